//! The instruction set and the threads that kernels run on.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::Failure;
use crate::simd::Level;
use crate::tasks::{Share, Tasks};

/// The least work, in nanoseconds, that repays handing it to another thread. That thread is still
/// awake if a kernel has just run, as in any loop. Waking it costs a lone call a few microseconds.
const NANOS_PER_THREAD: usize = 4_000;

/// More than the last-level cache that a core can count on.
const CACHE_BYTES: usize = 64 << 20;

/// How long the caller polls for the last tasks before it sleeps, since waking takes as long.
const POLLING: Duration = Duration::from_micros(100);

/// The instruction set and the threads that kernels run on. The threads start on first use.
pub struct Cpu {
    pub(crate) level: Level,
    /// The caller's thread counts as one.
    threads: usize,
    nanos_per_thread: usize,
    cache_bytes: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

/// What each thread does: take tasks until none is left.
type Work<'a> = dyn Fn(&Tasks) -> Result<(), Failure> + Sync + 'a;

impl Cpu {
    /// This machine's best instruction set, and `threads` threads, of which the caller's is one.
    /// 0 stands for as many as the process may use.
    pub fn detect(threads: usize) -> Result<Self, Failure> {
        let threads = NonZero::new(threads)
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        let level = Level::available().next();
        Ok(Self::new(level.ok_or("this CPU has none of the kernels' instruction sets")?, threads))
    }

    pub(crate) fn new(level: Level, threads: usize) -> Self {
        Self {
            level,
            threads,
            nanos_per_thread: NANOS_PER_THREAD,
            cache_bytes: CACHE_BYTES,
            pool: OnceLock::new(),
        }
    }

    /// Makes small operands take the paths of large ones.
    #[cfg(test)]
    pub(crate) fn treating_all_as_large(self) -> Self {
        Self { nanos_per_thread: 1, cache_bytes: 0, ..self }
    }

    pub(crate) fn outgrows_caches(&self, bytes: usize) -> bool {
        bytes >= self.cache_bytes
    }

    /// Whether work of about `nanos` on one thread is better left there.
    #[inline]
    pub(crate) fn is_small(&self, nanos: usize) -> bool {
        nanos < 2 * self.nanos_per_thread
    }

    /// The number of threads that [`Self::share`] gives work of about `nanos`.
    pub(crate) fn threads_for(&self, nanos: usize) -> usize {
        if self.is_small(nanos) { 1 } else { self.threads.min(nanos / self.nanos_per_thread) }
    }

    /// Runs tasks `0..count`, which take about `nanos` in all, here and on the pool.
    ///
    /// The caller may hold a lock and be a worker of another rayon pool. So it never waits inside
    /// rayon, which would run that pool's jobs meanwhile, and never waits for a thread to start.
    pub(crate) fn share(&self, count: usize, nanos: usize, work: &Work) -> Result<(), Failure> {
        let threads = self.threads_for(nanos).min(count);
        let Some(pool) = (threads > 1).then(|| self.pool()).flatten() else {
            return work(&Tasks::new(&[Share::new(count, 1, 0)], 0));
        };
        // SAFETY: threads use `work` only under the read lock, and `close` takes it away under the
        // write lock before this function returns or unwinds.
        let work = unsafe { std::mem::transmute::<&Work, &'static Work<'static>>(work) };
        let shares = (0..threads).map(|index| Share::new(count, threads, index)).collect();
        let job = Arc::new(Job { work: RwLock::new(Some(work)), shares, failure: OnceLock::new() });
        job.guard(|| {
            for _ in 1..threads {
                let job = Arc::clone(&job);
                pool.spawn(move || job.help());
            }
            work(&Tasks::new(&job.shares, 0))
        });
        job.close();
        job.failure.get().map_or(Ok(()), |&failure| Err(failure))
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let build = || {
            let builder = ThreadPoolBuilder::new().num_threads(self.threads - 1);
            builder.thread_name(|index| format!("aclnn-host-{index}")).build().ok()
        };
        self.pool.get_or_init(build).as_ref()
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

    fn guard(&self, work: impl FnOnce() -> Result<(), Failure>) {
        if let Err(failure) =
            catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err("a kernel panicked"))
        {
            self.failure.get_or_init(|| failure);
        }
    }

    /// Waits for the threads at work, and turns away those yet to come.
    fn close(&self) {
        let start = Instant::now();
        let mut lent = loop {
            match self.work.try_write() {
                Ok(lent) => break lent,
                Err(_) if start.elapsed() < POLLING => std::hint::spin_loop(),
                Err(_) => break self.work.write().unwrap_or_else(PoisonError::into_inner),
            }
        };
        *lent = None;
    }
}
