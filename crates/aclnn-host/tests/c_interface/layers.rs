//! Each folder of the source imports only itself and those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first.
const LAYERS: [&str; 4] = ["base", "state", "rules", "exports"];

/// The lines that reach out of `allowed`. `depth` is how many `super`s lead to the crate's root.
fn upward_imports<'a>(source: &'a str, allowed: &[&str], depth: usize) -> Vec<&'a str> {
    let to_the_root = "super::".repeat(depth);
    let is_upward = |line: &&str| {
        let mut paths = line.split("crate::").skip(1);
        line.contains(&to_the_root)
            || paths
                .any(|path| !allowed.iter().any(|layer| path.starts_with(&format!("{layer}::"))))
    };
    source.lines().filter(|line| !line.trim_start().starts_with("//")).filter(is_upward).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn no_folder_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_in(&source).into_iter().filter(|file| *file != source.join("lib.rs")) {
        let relative = file.strip_prefix(&source).unwrap();
        let layer = LAYERS.iter().position(|layer| relative.starts_with(layer));
        let layer = layer.unwrap_or_else(|| panic!("{relative:?} is in none of {LAYERS:?}"));
        let depth = relative.components().count() - usize::from(file.ends_with("mod.rs"));
        let text = fs::read_to_string(&file).unwrap();
        let upward = upward_imports(&text, &LAYERS[..=layer], depth);
        assert!(upward.is_empty(), "{relative:?} imports upward: {upward:?}");
    }
}

#[test]
fn every_way_up_is_noticed() {
    let in_state = |line| upward_imports(line, &LAYERS[..2], 2).len();
    assert_eq!(in_state("use crate::base::lock;\nuse super::queue;\n// crate::rules"), 0);
    for line in [
        "use crate::rules::Job;",
        "use crate::{base::lock, rules};",
        "let host = crate::HostDevice::new(schedule);",
        "use super::super::exports::c;",
    ] {
        assert_eq!(in_state(line), 1, "{line}");
    }
}
