//! The collectives that move elements of any type among all ranks, and the barrier.

use super::Communicator;
use super::operand::{Dense, Operand, Output};
use super::operation::{Operands, Operation};
use crate::{AsView, AsViewMut, Element, Result, Stream, Tensor};

impl Communicator {
    /// Gives every rank all the ranks' `x`, joined along axis 0 in the order of the ranks. An `x`
    /// without axes gives a vector. To stack them along a new axis instead, pass `x.unsqueeze(0)`.
    pub fn all_gather<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
    ) -> Result<Tensor<T>> {
        self.run_into_new(stream, Operation::AllGather, Operand::of(x)).map(Dense::into_tensor)
    }

    /// [`Self::all_gather`] into `out`, which has the joined shape.
    pub fn all_gather_into<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.run(stream, Operation::AllGather, Operands::Both(Operand::of(x), Output::of(out)))
    }

    /// Replaces every rank's `x` with that of the rank `root`.
    pub fn broadcast_in_place(
        &self,
        stream: &Stream,
        x: &mut impl AsViewMut,
        root: usize,
    ) -> Result<()> {
        let x = Output::of(x);
        let operands = if root == self.rank() { Operands::InPlace(x) } else { Operands::Output(x) };
        self.run(stream, Operation::Broadcast { root }, operands)
    }

    /// Splits `x` evenly along axis 0, and sends part `i` to rank `i`. Part `i` of the result, which
    /// has `x`'s shape, comes from rank `i`.
    pub fn all_to_all<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
    ) -> Result<Tensor<T>> {
        self.run_into_new(stream, Operation::AllToAll, Operand::of(x)).map(Dense::into_tensor)
    }

    /// [`Self::all_to_all`] into `out`, which has `x`'s shape.
    pub fn all_to_all_into<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.run(stream, Operation::AllToAll, Operands::Both(Operand::of(x), Output::of(out)))
    }

    /// Holds the stream until every rank's stream has reached its barrier. To hold the thread too,
    /// synchronise the stream afterwards.
    pub fn barrier(&self, stream: &Stream) -> Result<()> {
        self.run(stream, Operation::Barrier, Operands::None)
    }
}
