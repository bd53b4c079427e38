//! The collectives that combine the ranks' elements.

use super::Communicator;
use super::operand::{Dense, Operand, Output};
use super::operation::{Operands, Operation};
use crate::{AsView, AsViewMut, Element, Result, Stream, Tensor};

/// How the ranks' elements are combined. For a mean, divide the sum.
///
/// HCCL reduces `f32`, `f16`, `bf16`, `i8`, `i16` and `i32`, and within one machine also `f64`, `i64`
/// and `u64`. A sum of floats is the same from run to run, but its order depends on the algorithm
/// that HCCL chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reduce {
    /// The sum.
    Sum,
    /// The product, which `i16` and `bf16` do not have.
    Product,
    /// The largest.
    Max,
    /// The smallest.
    Min,
}

impl Communicator {
    /// Combines the ranks' `x` element by element, and gives every rank the result.
    ///
    /// All ranks get the same bits, or all get a NaN. Where HCCL would let each rank round in an order
    /// of its own, that takes a broadcast of rank 0's result as well.
    pub fn all_reduce<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
    ) -> Result<Tensor<T>> {
        let operation = Operation::AllReduce(reduce);
        self.run_into_new(stream, operation, Operand::of(x)).map(Dense::into_tensor)
    }

    /// [`Self::all_reduce`] into `out`, which has `x`'s shape.
    pub fn all_reduce_into<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        let operands = Operands::Both(Operand::of(x), Output::of(out));
        self.run(stream, Operation::AllReduce(reduce), operands)
    }

    /// [`Self::all_reduce`] into `x` itself.
    ///
    /// Like any operator, a collective can read [`Indices`](crate::Indices) but not write them:
    ///
    /// ```compile_fail,E0277
    /// use aclnn::collective::{Communicator, Reduce};
    ///
    /// fn f(comm: &Communicator, stream: &aclnn::Stream, mut indices: aclnn::Indices) {
    ///     comm.all_reduce_in_place(stream, &mut indices, Reduce::Sum);
    /// }
    /// ```
    pub fn all_reduce_in_place(
        &self,
        stream: &Stream,
        x: &mut impl AsViewMut,
        reduce: Reduce,
    ) -> Result<()> {
        self.run(stream, Operation::AllReduce(reduce), Operands::InPlace(Output::of(x)))
    }

    /// Combines the ranks' `x` element by element. The rank `root` gets the result, and the others
    /// get `None`.
    pub fn reduce<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
        root: usize,
    ) -> Result<Option<Tensor<T>>> {
        // HCCL wants an output on every rank.
        let out = self.run_into_new(stream, Operation::Reduce { reduce, root }, Operand::of(x))?;
        Ok((root == self.rank()).then(|| out.into_tensor()))
    }

    /// [`Self::reduce`] into the root's `out`, which has `x`'s shape. On the other ranks, `out` stays
    /// as it is.
    pub fn reduce_into<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
        root: usize,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        let (operation, x) = (Operation::Reduce { reduce, root }, Operand::of(x));
        let operands = Operands::Both(x, Output::of(out));
        if root == self.rank() {
            return self.run(stream, operation, operands);
        }
        // HCCL does not promise to leave this rank's output alone, so it gets another.
        self.leave_unless(|| self.check(stream, operation, operands))?;
        self.run_into_new(stream, operation, x).map(drop)
    }

    /// Combines the ranks' `x` element by element, splits the result evenly along axis 0, and gives
    /// rank `i` part `i`.
    pub fn reduce_scatter<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
    ) -> Result<Tensor<T>> {
        let operation = Operation::ReduceScatter(reduce);
        self.run_into_new(stream, operation, Operand::of(x)).map(Dense::into_tensor)
    }

    /// [`Self::reduce_scatter`] into `out`, which has the shape of one part.
    pub fn reduce_scatter_into<T: Element>(
        &self,
        stream: &Stream,
        x: &impl AsView<Elem = T>,
        reduce: Reduce,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        let operands = Operands::Both(Operand::of(x), Output::of(out));
        self.run(stream, Operation::ReduceScatter(reduce), operands)
    }
}
