//! The collectives against their plain definitions.
//!
//! An input depends only on its rank and its position, so each rank works out by itself what it
//! should get. Every result is exact, in whatever order the ranks' terms are combined.

mod definitions;
mod inputs;
mod rank;

use std::sync::atomic::AtomicUsize;
use std::thread;

use aclnn::collective::Communicator;
use aclnn::{DType, Error, ErrorKind, Result, Stream};

pub use self::definitions::all;
use self::rank::Rank;
use crate::Launch;

/// One collective in one element type, with each reduction that the type has.
pub struct Case {
    /// Such as `all_reduce f32`.
    pub name: String,
    /// Its name on [`Communicator`].
    pub operator: &'static str,
    /// None for the barrier.
    pub dtype: Option<DType>,
    run: fn(&mut Rank) -> Result<()>,
    timed: Option<TimedRun>,
}

/// What [`Case::time`] runs.
type TimedRun = fn(&Communicator, &Stream, usize, Stopwatch) -> Result<f64>;

/// Gives the time of a launch.
pub type Stopwatch<'a> = &'a mut dyn FnMut(Launch) -> Result<f64>;

/// How a collective reaches its stream.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// A plain call.
    Call,
    /// A capture, and one replay.
    Graph,
}

impl Case {
    /// Runs it on all ranks of a communicator, with `count` elements in each rank's part. Gives the
    /// first wrong result, if there is one.
    pub fn check(&self, comms: &[Communicator], count: usize, way: Way) -> Result<Option<String>> {
        let arrivals = &AtomicUsize::new(0);
        let misses = on_each_rank(comms, |comm| {
            let stream = comm.device().stream()?;
            let mut rank = Rank { comm, stream, count, way, arrivals, first_miss: None };
            (self.run)(&mut rank)?;
            rank.stream.synchronize()?;
            Ok(rank.first_miss)
        })?;
        Ok(misses.into_iter().flatten().next())
    }

    /// Whether `aclnn bench` times it.
    pub fn is_timed(&self) -> bool {
        self.timed.is_some()
    }

    /// One rank's time for `count` elements. All ranks call this together.
    pub fn time(
        &self,
        comm: &Communicator,
        stream: &Stream,
        count: usize,
        stopwatch: Stopwatch,
    ) -> Result<f64> {
        let timed = self.timed.ok_or_else(|| Error::invalid_argument(&self.name, "not timed"))?;
        timed(comm, stream, count, stopwatch)
    }
}

/// Runs `work` for each rank on a thread of its own, and gives the results in their order.
pub fn on_each_rank<T: Send>(
    comms: &[Communicator],
    work: impl Fn(&Communicator) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let outcomes: Vec<Result<T>> = thread::scope(|scope| {
        let threads: Vec<_> = comms.iter().map(|comm| scope.spawn(|| work(comm))).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    // One rank's failure makes the others time out, so their errors say less.
    let mut errors = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
    match errors.find(|error| error.kind() != ErrorKind::Timeout) {
        Some(cause) => Err(cause.clone()),
        None => outcomes.into_iter().collect(),
    }
}
