//! The collectives that move elements of any type among all ranks, and the barrier.

use super::Communicator;
use super::operation::{Operands, Operation};
use crate::{Input, Kind, Output, Result, Stream};

impl Communicator {
    /// Gives every rank all the ranks' `x`, joined along axis 0 in the order of the ranks. An `x`
    /// without axes gives a vector. To stack them along a new axis instead, pass `x.unsqueeze(0)`.
    pub fn all_gather<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
    ) -> Result<T::Tensor> {
        T::wrap(self.run_into_new(stream, Operation::AllGather, x.as_dyn())?)
    }

    /// [`Self::all_gather`] into `out`, which has the joined shape.
    pub fn all_gather_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        self.run(stream, Operation::AllGather, Operands::Both(x.as_dyn(), out.as_dyn_mut()))
    }

    /// Replaces every rank's `x` with that of the rank `root`.
    pub fn broadcast_in_place(
        &self,
        stream: &Stream,
        x: &mut impl Output,
        root: usize,
    ) -> Result<()> {
        let x = x.as_dyn_mut();
        let operands = if root == self.rank() { Operands::InPlace(x) } else { Operands::Output(x) };
        self.run(stream, Operation::Broadcast { root }, operands)
    }

    /// Splits `x` evenly along axis 0, and sends part `i` to rank `i`. Part `i` of the result, which
    /// has `x`'s shape, comes from rank `i`.
    pub fn all_to_all<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
    ) -> Result<T::Tensor> {
        T::wrap(self.run_into_new(stream, Operation::AllToAll, x.as_dyn())?)
    }

    /// [`Self::all_to_all`] into `out`, which has `x`'s shape.
    pub fn all_to_all_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        self.run(stream, Operation::AllToAll, Operands::Both(x.as_dyn(), out.as_dyn_mut()))
    }

    /// Holds the stream until every rank's stream has reached its barrier. To hold the thread too,
    /// synchronise the stream afterwards.
    pub fn barrier(&self, stream: &Stream) -> Result<()> {
        self.run(stream, Operation::Barrier, Operands::None)
    }
}
