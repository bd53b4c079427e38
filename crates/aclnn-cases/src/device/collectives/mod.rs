//! The collectives against their plain definitions.
//!
//! An input depends only on its rank and its position, so each rank works out by itself what it
//! should get. Every result is exact, in whatever order the ranks' terms are combined.

mod bits;
mod definitions;
mod inputs;
mod rank;

use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, PoisonError};

use aclnn::collective::{Communicator, Reduce, on_each_rank};
use aclnn::{DType, Device, DynTensor, Error, Result, Stream};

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
}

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

/// What came of [`check`].
pub struct Report {
    /// For each case that all ranks finished, its first wrong result if it had one.
    pub misses: Vec<Option<String>>,
    /// The failure that ended the checks early.
    pub error: Option<Error>,
}

/// Runs the cases with a rank on each device. Each of `runs` gives the elements in one rank's part, and
/// how they are launched.
pub fn check(devices: &[Device], cases: &[Case], runs: &[(usize, Way)]) -> Report {
    let arrivals = &AtomicUsize::new(0);
    let by_rank = Mutex::new(vec![Vec::new(); devices.len()]);
    let outcome = on_each_rank(devices, |comm| {
        let stream = comm.device().stream()?;
        let (dtype, count, way) = (DType::F32, 0, Way::Call);
        let mut rank = Rank {
            comm: &comm,
            stream,
            dtype,
            count,
            way,
            arrivals,
            barriers: 0,
            first_miss: None,
        };
        for case in cases {
            rank.dtype = case.dtype.unwrap_or(dtype);
            for &run in runs {
                (rank.count, rank.way) = run;
                (case.run)(&mut rank)?;
                rank.stream.synchronize()?;
            }
            let mut by_rank = by_rank.lock().unwrap_or_else(PoisonError::into_inner);
            by_rank[comm.rank()].push(rank.first_miss.take());
        }
        Ok(())
    });
    let by_rank = by_rank.into_inner().unwrap_or_else(PoisonError::into_inner);
    let finished = by_rank.iter().map(Vec::len).min().unwrap_or(0);
    let first_miss = |case: usize| by_rank.iter().find_map(|misses| misses[case].clone());
    Report { misses: (0..finished).map(first_miss).collect(), error: outcome.err() }
}

impl Case {
    /// Whether `aclnn bench` times it.
    pub fn is_timed(&self) -> bool {
        self.operator == "all_reduce"
    }

    /// One rank's time for `count` elements. All ranks call this together.
    pub fn time(
        &self,
        comm: &Communicator,
        stream: &Stream,
        count: usize,
        stopwatch: Stopwatch,
    ) -> Result<f64> {
        let dtype = self.dtype.filter(|_| self.is_timed());
        let dtype = dtype.ok_or_else(|| Error::invalid_argument(&self.name, "not timed"))?;
        // A sum of zeros in place, which stay zeros however often it runs.
        let mut zeros = DynTensor::zeros(stream, dtype, &[count])?;
        let mut x = zeros.try_view_mut()?;
        stopwatch(&mut |s| comm.all_reduce_in_place(s, &mut x, Reduce::Sum))
    }
}
