//! The threads that help a caller with its tasks.
//!
//! Kernels mostly come in quick succession, and waking a thread takes longer than a small one. So a
//! helper polls for the next job for a while before it goes back to sleep in the pool.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::tasks::{Share, Tasks};
use crate::base::{Failure, Result};

/// How long a thread polls before it sleeps, since waking takes as long.
const POLLING: Duration = Duration::from_micros(100);

/// What each thread does: take tasks until none is left.
pub(crate) type Work<'a> = dyn Fn(&Tasks) -> Result + Sync + 'a;

pub(crate) struct Team {
    pool: ThreadPool,
    board: Arc<Board>,
}

impl Team {
    /// None if the threads cannot be started.
    pub(crate) fn new(helpers: usize) -> Option<Self> {
        let builder = ThreadPoolBuilder::new().num_threads(helpers);
        let pool = builder.thread_name(|index| format!("aclnn-host-{index}")).build().ok()?;
        Some(Self { pool, board: Arc::default() })
    }

    /// Runs tasks `0..count` on about this many threads, of which the caller's is one.
    ///
    /// The caller may hold a lock and be a worker of another rayon pool. So it never waits inside
    /// rayon, which would run that pool's jobs meanwhile, and never waits for a thread to start.
    pub(crate) fn run(&self, count: usize, threads: usize, work: &Work) -> Result {
        // SAFETY: threads use `work` only under the read lock, and `close` takes it away under the
        // write lock before this function returns or unwinds.
        let work = unsafe { std::mem::transmute::<&Work, &'static Work<'static>>(work) };
        let shares = (0..threads).map(|index| Share::new(count, threads, index)).collect();
        let job = Arc::new(Job { work: RwLock::new(Some(work)), shares, failure: OnceLock::new() });
        job.guard(|| {
            // Freeing the last job touches memory that a helper had, so that waits until the end.
            let _replaced = self.board.post(&job);
            for _ in self.board.awake.load(SeqCst)..threads - 1 {
                self.board.awake.fetch_add(1, SeqCst);
                let board = Arc::clone(&self.board);
                self.pool.spawn(move || board.serve());
            }
            work(&Tasks::new(&job.shares, 0))
        });
        job.close();
        job.failure.get().map_or(Ok(()), |&failure| Err(failure))
    }
}

/// Where helpers find the latest job. A caller whose job is replaced before they come does its tasks
/// alone.
#[derive(Default)]
struct Board {
    latest: Mutex<Option<Arc<Job>>>,
    /// How many jobs have been posted.
    posted: AtomicUsize,
    /// How many helpers will see the next job without being woken.
    awake: AtomicUsize,
}

impl Board {
    /// Gives the job that was there before.
    fn post(&self, job: &Arc<Job>) -> Option<Arc<Job>> {
        let job = Arc::clone(job);
        let replaced = self.latest.lock().unwrap_or_else(PoisonError::into_inner).replace(job);
        self.posted.fetch_add(1, SeqCst);
        replaced
    }

    /// Helps with each job that is posted, until none has come for a while.
    fn serve(&self) {
        loop {
            let seen = self.posted.load(SeqCst);
            let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
            latest.iter().for_each(|job| job.help());
            poll(|| (self.posted.load(SeqCst) != seen).then_some(()));
            if self.posted.load(SeqCst) == seen && self.try_to_leave(seen) {
                return;
            }
        }
    }

    /// False if a job came meanwhile, whose caller may have counted on this helper.
    fn try_to_leave(&self, seen: usize) -> bool {
        self.awake.fetch_sub(1, SeqCst);
        let may_leave = self.posted.load(SeqCst) == seen;
        if !may_leave {
            self.awake.fetch_add(1, SeqCst);
        }
        may_leave
    }
}

struct Job {
    work: RwLock<Option<&'static Work<'static>>>,
    /// The first is the caller's.
    shares: Vec<Share>,
    failure: OnceLock<Failure>,
}

impl Job {
    fn help(&self) {
        // The lock is refused only once the caller has run out of tasks.
        if let Ok(lent) = self.work.try_read()
            && let Some(work) = *lent
        {
            // A thread of the pool gets the same share each time.
            let helpers = self.shares.len() - 1;
            let own = 1 + rayon_core::current_thread_index().unwrap_or(0) % helpers;
            self.guard(|| work(&Tasks::new(&self.shares, own)));
        }
    }

    fn guard(&self, work: impl FnOnce() -> Result) {
        if let Err(failure) =
            catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err("a kernel panicked"))
        {
            self.failure.get_or_init(|| failure);
        }
    }

    /// Waits for the threads at work, and turns away those yet to come.
    fn close(&self) {
        let lent = poll(|| self.work.try_write().ok());
        *lent.unwrap_or_else(|| self.work.write().unwrap_or_else(PoisonError::into_inner)) = None;
    }
}

/// Calls `attempt` until it succeeds, or for [`POLLING`].
fn poll<T>(attempt: impl Fn() -> Option<T>) -> Option<T> {
    /// Reading the clock takes longer than an attempt.
    const ATTEMPTS_PER_READING: usize = 16;
    let mut start = None;
    loop {
        for _ in 0..ATTEMPTS_PER_READING {
            if let Some(success) = attempt() {
                return Some(success);
            }
            std::hint::spin_loop();
        }
        if start.get_or_insert_with(Instant::now).elapsed() >= POLLING {
            return None;
        }
    }
}
