//! One rank's side of a check.

use std::sync::atomic::AtomicUsize;

use aclnn::collective::Communicator;
use aclnn::{DType, DynTensor, Result, Stream};

use super::{Way, bits};

pub(super) struct Rank<'a> {
    pub(super) comm: &'a Communicator,
    pub(super) stream: Stream,
    /// That of the current case. The barrier does not look at it.
    pub(super) dtype: DType,
    /// The elements in one rank's part.
    pub(super) count: usize,
    pub(super) way: Way,
    /// Shared by all ranks, for the barrier's check: how often any of them has come to one.
    pub(super) arrivals: &'a AtomicUsize,
    /// How many barriers this rank has passed.
    pub(super) barriers: usize,
    /// A wrong result does not end the check, because the others would wait for this rank.
    pub(super) first_miss: Option<String>,
}

impl Rank<'_> {
    pub(super) fn upload(&self, elements: &[u64]) -> Result<DynTensor> {
        bits::upload(&self.stream, self.dtype, elements)
    }

    pub(super) fn launch<R>(&self, launch: impl FnOnce(&Stream) -> Result<R>) -> Result<R> {
        if self.way == Way::Call {
            return launch(&self.stream);
        }
        let (graph, result) = self.stream.capture(launch)?;
        graph.replay(&self.stream)?;
        Ok(result)
    }

    /// The bits must be equal.
    pub(super) fn expect(&mut self, what: &str, result: &DynTensor, wanted: &[u64]) -> Result<()> {
        let got = bits::download(&self.stream, result)?;
        let differs = |&index: &usize| got[index] != wanted[index];
        if result.dtype() != self.dtype {
            self.miss(format!("{what} is {}", result.dtype()));
        } else if result.shape() != [wanted.len()] {
            self.miss(format!("{what} has shape {:?}, not [{}]", result.shape(), wanted.len()));
        } else if got != wanted
            && let Some(index) = (0..got.len()).find(differs)
        {
            let [got, wanted] =
                [got[index], wanted[index]].map(|it| bits::describe(self.dtype, it));
            self.miss(format!("element {index} of {what} is {got}, not {wanted}"));
        }
        Ok(())
    }

    pub(super) fn miss(&mut self, problem: String) {
        let Self { comm, count, way, .. } = *self;
        let (rank, ranks) = (comm.rank(), comm.ranks());
        self.first_miss.get_or_insert(format!(
            "on rank {rank} of {ranks}, with a count of {count}, in a {way:?}: {problem}"
        ));
    }
}
