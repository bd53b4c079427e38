//! With the feature `bindgen`, turns `wrapper.h` into the declarations that `src/sys` builds on, and
//! with `catalogue` too, compares the catalogue with the toolkit's headers.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "bindgen")]
    if let Err(error) = generate() {
        eprintln!("The toolkit's headers do not parse, or differ from our declarations:\n{error}");
        std::process::exit(1);
    }
}

#[cfg(feature = "bindgen")]
fn generate() -> Result<(), Box<dyn std::error::Error>> {
    let include_flags = include_flags();
    let parser = |header: &str| {
        bindgen::builder()
            .header(header)
            .clang_args(["-x", "c++", "-std=c++17"])
            .clang_args(&include_flags)
            .generate_comments(false)
            .parse_callbacks(Box::new(bindgen::CargoCallbacks::new()))
    };
    let declarations = parser("wrapper.h")
        .allowlist_item("acl.*|ACL_.*|Hccl.*|HCCL_.*|Nnopbase.*|NNOPBASE_.*")
        .prepend_enum_name(false)
        .layout_tests(false)
        .generate()?;
    let out = std::path::Path::new(&std::env::var("OUT_DIR")?).join("generated.rs");
    declarations.write_to_file(out)?;

    if cfg!(feature = "catalogue") {
        // Its static assertions make the comparison, so nothing is kept. The flag lifts clang's
        // limit of 20 errors.
        let comparison = parser("src/catalogue/comparison.h").clang_arg("-ferror-limit=0");
        comparison.with_codegen_config(bindgen::CodegenConfig::empty()).generate()?;
    }
    Ok(())
}

/// The flags that let clang find the toolkit's headers, if there are any.
#[cfg(feature = "bindgen")]
fn include_flags() -> Vec<String> {
    let variables = ["ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME"];
    for name in variables {
        println!("cargo::rerun-if-env-changed={name}");
    }
    let mut roots = variables.into_iter().filter_map(std::env::var_os);
    let Some(root) = roots.find(|root| !root.is_empty()) else { return Vec::new() };
    let include = std::path::Path::new(&root).join("include");
    if !include.join("acl/acl.h").exists() {
        println!("cargo::warning={} has no acl/acl.h; using our own header", include.display());
        return Vec::new();
    }
    // A header that appears later is a change too.
    println!("cargo::rerun-if-changed={}", include.display());
    // The operator headers include their siblings and those of `aclnn` by bare name.
    let folders = [include.join("aclnn"), include.join("aclnnop"), include];
    folders.iter().map(|folder| format!("-I{}", folder.display())).collect()
}
