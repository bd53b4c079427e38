//! The collectives that combine the ranks' elements.

use super::Communicator;
use super::operation::{Operands, Operation};
use crate::{Input, Kind, Output, Result, Stream};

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
    pub fn all_reduce<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
    ) -> Result<T::Tensor> {
        let operation = Operation::AllReduce(reduce);
        T::wrap(self.run_into_new(stream, operation, x.as_dyn())?)
    }

    /// [`Self::all_reduce`] into `out`, which has `x`'s shape.
    pub fn all_reduce_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        let operands = Operands::Both(x.as_dyn(), out.as_dyn_mut());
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
        x: &mut impl Output,
        reduce: Reduce,
    ) -> Result<()> {
        self.run(stream, Operation::AllReduce(reduce), Operands::InPlace(x.as_dyn_mut()))
    }

    /// Combines the ranks' `x` element by element. The rank `root` gets the result, and the others
    /// get `None`.
    pub fn reduce<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
        root: usize,
    ) -> Result<Option<T::Tensor>> {
        // HCCL wants an output on every rank.
        let out = self.run_into_new(stream, Operation::Reduce { reduce, root }, x.as_dyn())?;
        (root == self.rank()).then(|| T::wrap(out)).transpose()
    }

    /// [`Self::reduce`] into the root's `out`, which has `x`'s shape. On the other ranks, `out` stays
    /// as it is.
    pub fn reduce_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
        root: usize,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        let operation = Operation::Reduce { reduce, root };
        let operands = Operands::Both(x.as_dyn(), out.as_dyn_mut());
        if root == self.rank() {
            return self.run(stream, operation, operands);
        }
        // HCCL does not promise to leave this rank's output alone, so it gets another.
        self.leave_unless(|| self.check(stream, operation, &operands))?;
        self.run_into_new(stream, operation, x.as_dyn()).map(drop)
    }

    /// Combines the ranks' `x` element by element, splits the result evenly along axis 0, and gives
    /// rank `i` part `i`.
    pub fn reduce_scatter<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
    ) -> Result<T::Tensor> {
        let operation = Operation::ReduceScatter(reduce);
        T::wrap(self.run_into_new(stream, operation, x.as_dyn())?)
    }

    /// [`Self::reduce_scatter`] into `out`, which has the shape of one part.
    pub fn reduce_scatter_into<T: Kind>(
        &self,
        stream: &Stream,
        x: &impl Input<Elem = T>,
        reduce: Reduce,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        let operands = Operands::Both(x.as_dyn(), out.as_dyn_mut());
        self.run(stream, Operation::ReduceScatter(reduce), operands)
    }
}
