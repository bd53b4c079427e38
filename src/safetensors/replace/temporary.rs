//! The temporary files of saves, and removing those that killed processes left.
//!
//! A save holds a lock on its file, which ends with its process. So a file that can be locked is
//! abandoned. But a shared file system may keep each machine's locks to itself. A file's name
//! therefore tells which machine made it, and another machine's file must also have lain still.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, File, Permissions, TryLockError};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".safetensors-";
const SUFFIX: &str = ".tmp";
/// A save that has written nothing for so long counts as killed, if no lock says otherwise.
const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);
/// On average, a save looks at no more than so many of its folder's entries.
const ENTRIES_PER_SAVE: usize = 250;

/// Names the running kernel. Unlike the host's name, it is the same in all of its containers.
static MACHINE: LazyLock<Option<String>> = LazyLock::new(|| {
    let boot_id = fs::read("/proc/sys/kernel/random/boot_id").ok()?;
    Some(format!("{:08x}", crc32fast::hash(&boot_id)))
});

/// For each large folder, how many more saves go by before it is searched again.
static SAVES_TO_SKIP: Mutex<BTreeMap<PathBuf, usize>> = Mutex::new(BTreeMap::new());

/// An empty, locked file, which is removed if it is dropped.
pub(super) fn create(folder: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let prefix = format!("{PREFIX}{}-", MACHINE.as_deref().unwrap_or_default());
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix).suffix(SUFFIX).permissions(Permissions::from_mode(mode));
    loop {
        let temporary = builder.tempfile_in(folder)?;
        // Until it is locked, another save can take it for abandoned. Then we make a new one. Where
        // the file system has no locks, the save goes on without.
        let is_taken = matches!(temporary.as_file().try_lock(), Err(TryLockError::WouldBlock));
        if !is_taken && temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

/// What cannot be removed, such as another user's file, stays and does not stop the save.
pub(super) fn remove_abandoned(folder: &Path) {
    let saves_to_skip = || SAVES_TO_SKIP.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(saves @ 1..) = saves_to_skip().get_mut(folder) {
        *saves -= 1;
        return;
    }
    let mut entries = 0;
    for entry in fs::read_dir(folder).into_iter().flatten().map_while(Result::ok) {
        entries += 1;
        _ = remove_if_abandoned(&entry);
    }
    if entries >= ENTRIES_PER_SAVE {
        saves_to_skip().insert(folder.to_owned(), entries / ENTRIES_PER_SAVE);
    }
}

fn remove_if_abandoned(entry: &DirEntry) -> io::Result<()> {
    let name = entry.file_name();
    let middle = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    let Some(middle) = middle else {
        return Ok(());
    };
    if !entry.file_type()?.is_file() {
        return Ok(());
    }
    let is_from_here = MACHINE.as_ref().is_some_and(|machine| middle.starts_with(machine));
    // NFS locks only a file that is open for writing.
    let file = File::options().write(true).open(entry.path())?;
    let has_lain_still = file.metadata()?.modified()?.elapsed().is_ok_and(|it| it > LONGEST_PAUSE);
    let is_abandoned = match file.try_lock() {
        Ok(()) => is_from_here || has_lain_still,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => has_lain_still,
    };
    if is_abandoned { fs::remove_file(entry.path()) } else { Ok(()) }
}
