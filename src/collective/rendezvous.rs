//! Passing bytes from rank 0 to the other processes of a job, through a folder that they all see.
//!
//! Each other rank leaves a *question*: an empty file with its rank and a random number in its name.
//! Rank 0 answers each question with a file whose name has the same number, and the rank takes both
//! away. So nobody can read what an earlier job left behind, even one of the same name, and rank 0
//! learns who is missing.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::{Error, ErrorKind, Result};

const QUESTION: &str = "question";
const ANSWER: &str = "answer";
/// An answer that is still being written.
const DRAFT: &str = "draft";

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A file of this age is from a job that was killed. HCCL waits for two hours at most.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

const OWNER_ONLY: u32 = 0o700;
const GROUP_AND_OTHERS: u32 = 0o077;

/// One meeting. Its files are named `MEETING.RANK.NUMBER.KIND`.
pub(super) struct Rendezvous {
    folder: PathBuf,
    /// `MEETING.`
    prefix: String,
    timeout: Duration,
}

impl Rendezvous {
    /// The files go into a folder of this user's own, inside `parent`.
    pub(super) fn open(parent: &Path, meeting: &str, timeout: Duration) -> Result<Self> {
        // SAFETY: `geteuid` has no precondition.
        let user = unsafe { libc::geteuid() };
        let folder = parent.join(format!("aclnn-{user}"));
        let prefix = format!("{:08x}.", crc32fast::hash(meeting.as_bytes()));
        let rendezvous = Self { folder, prefix, timeout };
        make_private_folder(&rendezvous.folder, user).map_err(|error| rendezvous.failed(error))?;
        Ok(rendezvous)
    }

    /// Rank 0's side. It returns once each of the other ranks has taken the bytes.
    pub(super) fn hand_out(&self, bytes: &[u8], ranks: usize) -> Result<()> {
        let mut missing: BTreeSet<usize> = (1..ranks).collect();
        // The questions that have an answer, and whose they are.
        let mut answered = BTreeMap::new();
        let outcome = self.poll(|files| {
            for question in files.iter().filter(|file| is_kind(file, QUESTION)) {
                if let Some(rank) = rank_in(question).filter(|_| !answered.contains_key(question)) {
                    let draft = question.with_extension(DRAFT);
                    fs::write(&draft, bytes)?;
                    fs::rename(&draft, question.with_extension(ANSWER))?;
                    answered.insert(question.clone(), rank);
                }
            }
            // A dead job's questions get answers too, but nobody takes them away.
            for (_, rank) in answered.iter().filter(|(question, _)| !files.contains(*question)) {
                missing.remove(rank);
            }
            Ok(missing.is_empty().then_some(()))
        });
        self.clean_up();
        outcome?.ok_or_else(|| self.timed_out(format_args!("the ranks {missing:?} did not arrive")))
    }

    /// Another rank's side.
    pub(super) fn ask(&self, rank: usize) -> Result<Vec<u8>> {
        let random = RandomState::new().hash_one(std::process::id());
        let question = self.folder.join(format!("{}{rank}.{random:016x}.{QUESTION}", self.prefix));
        let answer = question.with_extension(ANSWER);
        fs::write(&question, []).map_err(|error| self.failed(error))?;
        let outcome =
            self.poll(|files| files.contains(&answer).then(|| fs::read(&answer)).transpose());
        for file in [answer, question] {
            let _ = fs::remove_file(file);
        }
        outcome?.ok_or_else(|| self.timed_out(format_args!("rank 0 did not answer rank {rank}")))
    }

    /// Shows `look` the meeting's files again and again, until it gives something or time is up.
    ///
    /// It lists the folder instead of asking for names, because NFS remembers that a name was missing.
    fn poll<T>(
        &self,
        mut look: impl FnMut(&BTreeSet<PathBuf>) -> io::Result<Option<T>>,
    ) -> Result<Option<T>> {
        let start = Instant::now();
        loop {
            let found = self.files().and_then(|files| look(&files));
            let found = found.map_err(|error| self.failed(error))?;
            if found.is_some() || start.elapsed() >= self.timeout {
                return Ok(found);
            }
            thread::sleep(POLL_INTERVAL);
        }
    }

    fn files(&self) -> io::Result<BTreeSet<PathBuf>> {
        let all: Vec<fs::DirEntry> = fs::read_dir(&self.folder)?.collect::<io::Result<_>>()?;
        Ok(all.iter().filter(|file| self.owns(file)).map(fs::DirEntry::path).collect())
    }

    fn owns(&self, file: &fs::DirEntry) -> bool {
        file.file_name().to_string_lossy().starts_with(&self.prefix)
    }

    /// Removes this meeting's files, and those that killed jobs left long ago.
    fn clean_up(&self) {
        for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let written = file.metadata().and_then(|metadata| metadata.modified());
            let age = written.ok().and_then(|written| written.elapsed().ok());
            let path = file.path();
            let is_of_a_meeting = [QUESTION, ANSWER, DRAFT].iter().any(|kind| is_kind(&path, kind));
            if is_of_a_meeting && (self.owns(&file) || age > Some(ABANDONED_AFTER)) {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn failed(&self, error: io::Error) -> Error {
        let message = format!(
            "connect: the ranks cannot meet in {}: {error}. Name another folder in ACLNN_SHARED_DIR",
            self.folder.display()
        );
        Error::new(ErrorKind::Other, message)
    }

    fn timed_out(&self, problem: std::fmt::Arguments<'_>) -> Error {
        let message = format!(
            "connect: {problem} within {} s, in {}. Check that every process is running, and that \
             all have the same ACLNN_SHARED_DIR and ACLNN_JOB. HCCL_CONNECT_TIMEOUT sets the time",
            self.timeout.as_secs(),
            self.folder.display()
        );
        Error::new(ErrorKind::Timeout, message)
    }
}

/// Whoever can write the folder can make the ranks connect to any address, and whoever can read it
/// can join them. So a folder that someone else has prepared is refused.
fn make_private_folder(folder: &Path, user: u32) -> io::Result<()> {
    match fs::DirBuilder::new().mode(OWNER_ONLY).create(folder) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
        _ => {}
    }
    let metadata = fs::symlink_metadata(folder)?;
    if metadata.is_dir() && metadata.uid() == user && metadata.mode() & GROUP_AND_OTHERS == 0 {
        return Ok(());
    }
    Err(io::Error::other("it must be a folder that belongs to you and is closed to others"))
}

fn is_kind(file: &Path, kind: &str) -> bool {
    file.extension().is_some_and(|extension| extension == kind)
}

fn rank_in(file: &Path) -> Option<usize> {
    file.file_name()?.to_str()?.split('.').nth(1)?.parse().ok()
}
