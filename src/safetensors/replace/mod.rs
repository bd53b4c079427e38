//! Gives a file new contents in one step, and changes nothing else about its path.
//!
//! The contents go to a temporary file beside the old one, which is then renamed. A rename puts
//! another file there, so this first follows symbolic links and copies the old file's attributes.
//! What a rename cannot keep is refused.

mod attributes;
mod temporary;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use rustix::fs::{Access, access};
use tempfile::NamedTempFile;

use super::excerpt;

/// What any new file asks for. The umask then takes its bits away.
const READ_AND_WRITE_FOR_ALL: u32 = 0o666;
/// A replacement starts out so, in case the old file is private.
const PRIVATE: u32 = 0o600;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// New contents for a path. Dropping it before [`Self::finish`] leaves the folder as it was.
pub(super) struct Replacement {
    /// Where the path's links lead.
    target: PathBuf,
    folder: File,
    temporary: NamedTempFile,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        // This comes first, so that the kernel has its say on which links may be followed.
        let old = replaceable(path)?;
        let target = follow_links(path)?;
        let folder_path = target.parent().ok_or_else(|| io::Error::other("it names no file"))?;
        let in_folder = |action: &str, error| {
            failed(&format!("{action} the folder {}", excerpt::path(folder_path)), error)
        };
        let folder = File::open(folder_path).map_err(|error| in_folder("open", error))?;

        temporary::remove_abandoned(folder_path);
        let mode = if old.is_some() { PRIVATE } else { READ_AND_WRITE_FOR_ALL };
        let temporary = temporary::create(folder_path, mode)
            .map_err(|error| in_folder("create a temporary file in", error))?;
        // `finish` does this again. Here it fails before gigabytes are written in vain.
        if let Some(old) = old {
            attributes::copy(&target, &old, temporary.as_file())?;
        }
        Ok(Self { target, folder, temporary })
    }

    pub fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Puts the contents in place. They and the folder's entry are on the disk when this returns.
    pub fn finish(self) -> io::Result<()> {
        // The old file may have changed meanwhile, and a write clears the set-user-ID bit.
        if let Some(old) = replaceable(&self.target)? {
            attributes::copy(&self.target, &old, self.file())?;
        }
        self.file().sync_all()?;
        let renamed = self.temporary.persist(&self.target);
        renamed.map_err(|failure| failed("rename the temporary file to it", failure.error))?;
        match self.folder.sync_all() {
            // Some network file systems have no such call for a folder.
            Err(error)
                if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) =>
            {
                Ok(())
            }
            outcome => outcome.map_err(|error| {
                failed("flush its folder, so a crash could still undo the save", error)
            }),
        }
    }
}

/// The status of the file at `path`, if there is one. Fails if a rename must not replace it.
fn replaceable(path: &Path) -> io::Result<Option<fs::Metadata>> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        outcome => outcome?,
    };
    if !old.is_file() {
        return Err(io::Error::other("it exists, and is not a regular file"));
    }
    if old.nlink() > 1 {
        return Err(io::Error::other(format!(
            "the file has {} hard links, and the others would keep the old contents; remove this \
             one first, or save to another path",
            old.nlink()
        )));
    }
    if old.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    // A rename would ask only for the right to write to the folder.
    access(path, Access::WRITE_OK).map_err(|error| failed("write to the file", error.into()))?;
    Ok(Some(old))
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let exists = path.exists();
    let mut target = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if !target.is_symlink() {
            break;
        }
        let link = fs::read_link(&target)?;
        target.pop();
        target.push(link);
    }
    // A link in `/proc/self/fd` can lead to an open file that is in no folder.
    if target.is_symlink() || exists && !target.exists() {
        return Err(io::Error::other("its symbolic links lead to no file in a folder"));
    }
    Ok(target)
}

fn failed(action: &str, error: io::Error) -> io::Error {
    io::Error::other(format!("failed to {action}: {error}"))
}
