//! With the feature `bindgen`, turns `wrapper.h` into the declarations that `src/sys` builds on.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "bindgen")]
    if let Err(error) = generate() {
        eprintln!("The headers do not parse, or differ from include/aclnn_subset.h:\n{error}");
        std::process::exit(1);
    }
}

#[cfg(feature = "bindgen")]
fn generate() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, path::Path};

    // As at run time, the first of these that is set names the toolkit.
    let root = ["ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME"].into_iter().find_map(|name| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name).filter(|root| !root.is_empty())
    });
    let mut builder = bindgen::builder()
        .header("wrapper.h")
        .clang_args(["-x", "c++", "-std=c++17"])
        .allowlist_item("acl.*|ACL_.*")
        .prepend_enum_name(false)
        .generate_comments(false)
        .layout_tests(false)
        .parse_callbacks(Box::new(bindgen::CargoCallbacks::new()));
    if let Some(root) = root {
        let include = Path::new(&root).join("include");
        if include.join("acl/acl.h").exists() {
            // A header that appears later is a change too.
            println!("cargo::rerun-if-changed={}", include.display());
            // The operator headers include their siblings and those of `aclnn` by bare name.
            for folder in [include.join("aclnn"), include.join("aclnnop"), include] {
                builder = builder.clang_arg(format!("-I{}", folder.display()));
            }
        } else {
            println!("cargo::warning={} has no acl/acl.h; using our own header", include.display());
        }
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("generated.rs");
    Ok(builder.generate()?.write_to_file(out)?)
}
