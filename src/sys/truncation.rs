//! Finds a half-copied library before `dlopen` does.
//!
//! `dlopen` maps a file without checking its length. Touching the missing part then kills the
//! process with SIGBUS.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use elf::abi::{DT_NEEDED, SHT_DYNAMIC};
use elf::endian::AnyEndian;
use elf::{ElfStream, ParseError};

/// The first file that ends too early, among `library` and all that it needs from its own folder.
/// Whatever else may be wrong with a file is left for `dlopen` to report.
pub(super) fn find_truncated(library: &Path) -> Option<PathBuf> {
    let mut pending = vec![library.to_owned()];
    let mut seen = HashSet::new();
    while let Some(path) = pending.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        match needed_libraries(&path) {
            Ok(names) => pending.extend(names.iter().map(|name| library.with_file_name(name))),
            Err(ParseError::BadOffset(_)) => return Some(path),
            Err(_) => {}
        }
    }
    None
}

/// Fails with `BadOffset` if the file's headers describe bytes that it does not have.
fn needed_libraries(path: &Path) -> Result<Vec<String>, ParseError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    let mut elf = ElfStream::<AnyEndian, _>::open_stream(file)?;
    for segment in elf.segments() {
        let end = segment.p_offset.saturating_add(segment.p_filesz);
        if end > length {
            return Err(ParseError::BadOffset(end));
        }
    }

    // The dynamic section gives each name as an offset into the string table that it links to.
    let sections = elf.section_headers();
    let dynamic = sections.iter().find(|section| section.sh_type == SHT_DYNAMIC);
    let Some(&strings) = dynamic.and_then(|dynamic| sections.get(dynamic.sh_link as usize)) else {
        return Ok(Vec::new());
    };
    let entries = elf.dynamic()?.into_iter().flatten();
    let needed: Vec<_> = entries.filter(|entry| entry.d_tag == DT_NEEDED).collect();
    let strings = elf.section_data_as_strtab(&strings)?;
    let names = needed.into_iter().filter_map(|entry| strings.get(entry.d_val() as usize).ok());
    Ok(names.map(str::to_owned).collect())
}
