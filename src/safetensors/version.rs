//! An open file, and whether it is still the version that was opened.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::file_error;
use crate::Result;

/// Before Linux 6.13, a file's times come from a clock that ticks every 10 ms at worst. This is two
/// such ticks.
const CLOCK_RESOLUTION: Duration = Duration::from_millis(20);

/// It stays open, so it keeps its contents when a save replaces the file at its path.
pub(super) struct Version {
    pub path: PathBuf,
    file: File,
    /// The file's size and times when it was opened.
    opened: fs::Metadata,
}

impl Version {
    /// Opens a regular file. Opening a named pipe could block for ever.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            if !fs::metadata(path)?.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            let file = File::open(path)?;
            Ok(Self { path: path.to_owned(), opened: file.metadata()?, file })
        };
        open().map_err(|error| file_error(path, format_args!("cannot open it: {error}")))
    }

    pub fn size(&self) -> usize {
        self.opened.len() as usize
    }

    /// Fails unless the bytes are those of this version.
    pub fn read(&self, position: usize, bytes: &mut [u8]) -> io::Result<()> {
        let outcome = self.file.read_exact_at(bytes, position as u64);
        // A write sets the file's times before it changes a byte, so this has to come second.
        self.check_unchanged().and(outcome)
    }

    /// Fails if the file was cut or written in place.
    pub fn check_unchanged(&self) -> io::Result<()> {
        let now = self.file.metadata()?;
        if now.len() != self.opened.len() || now.modified()? != self.opened.modified()? {
            return Err(changed());
        }
        Ok(())
    }

    /// Fails if the file was written and then given its old time of modification, as `cp -p` can do.
    /// That shows only in the time of its last change of status. But a rename, a new link, a `chmod`
    /// and a `chown` set that time too, and are harmless.
    pub fn check_not_backdated(&self) -> io::Result<()> {
        let now = self.file.metadata()?;
        let attributes = |it: &fs::Metadata| (it.nlink(), it.mode(), it.uid(), it.gid());
        if status_time(&now) != status_time(&self.opened)
            && attributes(&now) == attributes(&self.opened)
            && self.is_at_its_path()
        {
            return Err(changed());
        }
        Ok(())
    }

    /// Whether the file was written so lately that another write could leave its times as they are.
    /// If so, this waits until that is no longer possible.
    pub fn wait_if_just_written(&self) -> bool {
        let age = status_time(&self.opened).and_then(|time| time.elapsed().ok());
        let wait = age.and_then(|age| CLOCK_RESOLUTION.checked_sub(age));
        wait.map(std::thread::sleep).is_some()
    }

    /// False once the file was renamed, removed or replaced.
    pub fn is_at_its_path(&self) -> bool {
        let identity = |status: &fs::Metadata| (status.dev(), status.ino());
        fs::metadata(&self.path).is_ok_and(|there| identity(&there) == identity(&self.opened))
    }
}

/// When a file's contents, attributes or names last changed. No program can set it back.
fn status_time(status: &fs::Metadata) -> Option<SystemTime> {
    let seconds = u64::try_from(status.ctime()).ok()?;
    UNIX_EPOCH.checked_add(Duration::new(seconds, status.ctime_nsec() as u32))
}

fn changed() -> io::Error {
    io::Error::other("the file has changed since it was opened")
}
