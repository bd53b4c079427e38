//! One rank's side of a check.

use std::sync::atomic::AtomicUsize;

use aclnn::collective::Communicator;
use aclnn::{Element, Result, Stream, Tensor};

use super::Way;

pub(super) struct Rank<'a> {
    pub(super) comm: &'a Communicator,
    pub(super) stream: Stream,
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
    pub(super) fn upload<T: Element>(&self, values: &[T]) -> Result<Tensor<T>> {
        self.stream.upload(values, &[values.len()])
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
    pub(super) fn expect<T: Element>(
        &mut self,
        what: &str,
        result: &Tensor<T>,
        wanted: &[T],
    ) -> Result<()> {
        let got = self.stream.download(result)?;
        let differs =
            |&index: &usize| bytemuck::bytes_of(&got[index]) != bytemuck::bytes_of(&wanted[index]);
        if result.shape() != [wanted.len()] {
            self.miss(format!("{what} has shape {:?}, not [{}]", result.shape(), wanted.len()));
        } else if let Some(index) = (0..got.len()).find(differs) {
            let (got, wanted) = (got[index], wanted[index]);
            self.miss(format!("element {index} of {what} is {got:?}, not {wanted:?}"));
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
