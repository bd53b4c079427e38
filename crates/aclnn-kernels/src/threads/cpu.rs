//! The instruction set and the threads that kernels run on.

use std::fmt;
use std::num::NonZero;
use std::sync::OnceLock;

use super::tasks::{Share, Tasks};
use super::team::{Team, Work};
use crate::base::Result;
use crate::simd::Level;

/// The least work, in nanoseconds, that repays handing it to another thread. That thread is still
/// awake if a kernel has just run, as in any loop. Waking it costs a lone call a few microseconds.
const NANOS_PER_THREAD: usize = 4_000;

/// More than the last-level cache that a core can count on.
const CACHE_BYTES: usize = 64 << 20;

/// The instruction set and the threads that kernels run on. The threads start on first use.
pub struct Cpu {
    pub(crate) level: Level,
    /// The caller's thread counts as one.
    threads: usize,
    nanos_per_thread: usize,
    cache_bytes: usize,
    team: OnceLock<Option<Team>>,
}

impl fmt::Debug for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} on {} threads", self.level, self.threads)
    }
}

impl Cpu {
    /// This machine's best instruction set, and `threads` threads, of which the caller's is one.
    /// 0 stands for as many as the process may use.
    pub fn detect(threads: usize) -> Result<Self> {
        let threads = NonZero::new(threads)
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        Self::each(threads).next().ok_or("this CPU has none of the kernels' instruction sets")
    }

    /// Each instruction set that this machine has, best first, with so many threads.
    pub fn each(threads: usize) -> impl Iterator<Item = Self> {
        Level::available().map(move |level| Self {
            level,
            threads: threads.max(1),
            nanos_per_thread: NANOS_PER_THREAD,
            cache_bytes: CACHE_BYTES,
            team: OnceLock::new(),
        })
    }

    /// Makes small operands take the paths of large ones, so that tests reach those quickly.
    pub fn treating_all_as_large(self) -> Self {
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

    /// Runs tasks `0..count`, which take about `nanos` in all, here and on the other threads.
    pub(crate) fn share(&self, count: usize, nanos: usize, work: &Work) -> Result {
        let threads = self.threads_for(nanos).min(count);
        if threads > 1
            && let Some(team) = self.team.get_or_init(|| Team::new(self.threads - 1))
        {
            return team.run(count, threads, work);
        }
        work(&Tasks::new(&[Share::new(count, 1, 0)], 0))
    }
}
