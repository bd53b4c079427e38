//! Writes the generated files from the table of entry points. See `spec/README.md`.

mod emit;
mod file;
mod spec;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::spec::Spec;

const USAGE: &str = "usage: cargo xtask generate [REPOSITORY]   write the generated files
       cargo xtask check [REPOSITORY]      fail if any of them is out of date";

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let command = arguments.next().context(USAGE)?;
    let this_repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let root = arguments.next().map_or(this_repository, PathBuf::from);
    match command.as_str() {
        "generate" => generate(&root),
        "check" => check(&root),
        _ => bail!(USAGE),
    }
}

fn generate(root: &Path) -> Result<()> {
    for (path, text) in outdated(root)? {
        let target = root.join(&path);
        fs::create_dir_all(target.parent().unwrap_or(root))?;
        fs::write(target, text).with_context(|| format!("cannot write {path}"))?;
        println!("wrote {path}");
    }
    Ok(())
}

fn check(root: &Path) -> Result<()> {
    let paths: Vec<String> = outdated(root)?.into_iter().map(|(path, _)| path).collect();
    ensure!(paths.is_empty(), "out of date: {}. Run `cargo xtask generate`", paths.join(", "));
    Ok(())
}

/// The path and the right text of each generated file that is missing or differs from the table.
fn outdated(root: &Path) -> Result<Vec<(String, String)>> {
    let spec = Spec::read(&root.join("spec"))?;
    let mut outdated = Vec::new();
    for file in emit::all(&spec)? {
        let text = file.render(root)?;
        if !fs::read_to_string(root.join(&file.path)).is_ok_and(|found| found == text) {
            outdated.push((file.path, text));
        }
    }
    Ok(outdated)
}
