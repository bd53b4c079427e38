//! Gives a new file the owner, the extended attributes and the mode of the one that it replaces.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use xattr::{FileExt, XAttrs};

use super::failed;

/// The kernel derives these from a file's contents, so the old ones would be wrong.
const DERIVED: [&str; 2] = ["security.ima", "security.evm"];

/// Sets only what differs, since some file systems refuse every change.
pub(super) fn copy(old_path: &Path, old: &fs::Metadata, new: &File) -> io::Result<()> {
    let fresh = new.metadata()?;
    if (fresh.uid(), fresh.gid()) != (old.uid(), old.gid()) {
        fchown(new, Some(old.uid()), Some(old.gid())).map_err(|error| {
            failed(&format!("keep its owner {} and group {}", old.uid(), old.gid()), error)
        })?;
    }
    copy_extended(old_path, new).map_err(|error| failed("keep its extended attributes", error))?;
    // This comes last, because a new owner and an access control list both change the mode.
    if new.metadata()?.mode() != old.mode() {
        new.set_permissions(old.permissions()).map_err(|error| failed("keep its mode", error))?;
    }
    Ok(())
}

/// They include access control lists, and the new file may have inherited one from its folder.
fn copy_extended(old_path: &Path, new: &File) -> io::Result<()> {
    let wanted = read_all(xattr::list(old_path), |name| xattr::get(old_path, name))?;
    let present = read_all(new.list_xattr(), |name| new.get_xattr(name))?;
    for name in present.keys().filter(|name| !wanted.contains_key(*name)) {
        new.remove_xattr(name)?;
    }
    for (name, value) in &wanted {
        if present.get(name) != Some(value) {
            new.set_xattr(name, value)?;
        }
    }
    Ok(())
}

fn read_all(
    names: io::Result<XAttrs>,
    read: impl Fn(&OsString) -> io::Result<Option<Vec<u8>>>,
) -> io::Result<BTreeMap<OsString, Vec<u8>>> {
    let mut attributes = BTreeMap::new();
    if names.as_ref().is_err_and(|error| error.kind() == ErrorKind::Unsupported) {
        return Ok(attributes);
    }
    for name in names?.filter(|name| !DERIVED.iter().any(|derived| name == derived)) {
        if let Some(value) = read(&name)? {
            attributes.insert(name, value);
        }
    }
    Ok(attributes)
}
