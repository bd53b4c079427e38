//! Checks that each part of a crate imports only itself and the parts below it.

use std::fs;
use std::path::{Path, PathBuf};

/// `layers` are the modules of the crate in the folder `source`, lowest first, such as `base` or
/// `state::data`. A module may be listed after layers inside it, and then stands for its other files.
#[track_caller]
pub fn assert_layered(source: impl AsRef<Path>, layers: &[&str]) {
    let source = source.as_ref();
    for file in files_in(source).into_iter().filter(|file| *file != source.join("lib.rs")) {
        let relative = file.strip_prefix(source).unwrap().with_extension("");
        let names =
            relative.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
        let module = Vec::from_iter(names).join("::");
        let text = fs::read_to_string(&file).unwrap();
        let upward = upward_imports(&text, &module, layers);
        assert!(upward.is_empty(), "{file:?} imports upward: {upward:?}");
    }
}

/// The lines of `module` that name something outside its own layer and those below.
pub fn upward_imports<'a>(text: &'a str, module: &str, layers: &[&str]) -> Vec<&'a str> {
    let own =
        layer_of(module, layers).unwrap_or_else(|| panic!("{module} is in none of {layers:?}"));
    let mut module = Vec::from_iter(module.split("::"));
    let mut upward = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        // Such a module ends its file.
        if line == "mod tests {" {
            module.push("tests");
        }
        if paths(line, &module).any(|path| layer_of(&path, layers).is_none_or(|layer| layer > own))
        {
            upward.push(line);
        }
    }
    upward
}

/// Each path in `line` that starts with `crate::` or `super::`, from the crate's root to the line's end.
fn paths(line: &str, module: &[&str]) -> impl Iterator<Item = String> {
    let starts = line.match_indices("crate::").chain(line.match_indices("super::"));
    let is_start = |before: &str| !before.ends_with("super::") && !before.ends_with("pub(in ");
    starts.filter(move |&(at, _)| is_start(&line[..at])).map(move |(at, _)| {
        let mut path = &line[at..];
        let mut base = module;
        while let Some(rest) = path.strip_prefix("super::") {
            (path, base) = (rest, &base[..base.len().saturating_sub(1)]);
        }
        path.strip_prefix("crate::")
            .map_or_else(|| [base, &[path]].concat().join("::"), str::to_owned)
    })
}

fn layer_of(path: &str, layers: &[&str]) -> Option<usize> {
    let continues_name = |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || c == '_');
    layers
        .iter()
        .position(|layer| path.strip_prefix(layer).is_some_and(|rest| !continues_name(rest)))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
