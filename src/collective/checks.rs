//! What is refused before HCCL sees it. HCCL checks no length, and its refusal would leak the operands.

use super::operation::{Operands, Operation};
use super::{Communicator, Reduce};
use crate::error::ensure;
use crate::launch::require_running_thread;
use crate::ops::check::{elsewhere, of_dtype};
use crate::runtime::Mode;
use crate::tensor::Shape;
use crate::{DType, Result, Stream};

/// The most elements that HCCL takes in one call.
const MAX_COUNT: usize = (1 << 35) - 1;

impl Communicator {
    /// Checks the stream, the ranks that the operation names, and each operand by itself.
    pub(super) fn check(
        &self,
        stream: &Stream,
        operation: Operation,
        operands: &Operands<'_>,
    ) -> Result<()> {
        let name = operation.name();
        self.check_stream(name, stream)?;
        self.check_ranks(operation)?;
        for (label, operand) in [("x", operands.input()), ("out", operands.output())] {
            let Some(operand) = operand else { continue };
            let (theirs, len) = (operand.device(), operand.len());
            if theirs != self.device() {
                return Err(elsewhere(name, label, theirs, self.device()));
            }
            ensure!(len <= MAX_COUNT, name, "{label} has {len} elements, above HCCL's {MAX_COUNT}");
        }
        if let Some(x) = operands.input()
            && let Operation::AllReduce(reduce)
            | Operation::Reduce { reduce, .. }
            | Operation::ReduceScatter(reduce) = operation
        {
            check_reduction(name, reduce, x.dtype())?;
        }
        if let Operands::Both(x, out) = operands {
            of_dtype(name, "out", out, &[x.dtype()])?;
            self.check_shapes(operation, x.shape(), out.shape())?;
        }
        Ok(())
    }

    fn check_stream(&self, name: &str, stream: &Stream) -> Result<()> {
        stream.require_device(name, "the communicator is on", self.device())?;
        if let Mode::Planning(_) = stream.mode() {
            let why = "a collective has no first phase to save. Capture it in a graph instead";
            stream.require_live_because(name, why)?;
        }
        require_running_thread(name)?;
        self.token(name)?;
        stream.check_usable()
    }

    fn check_ranks(&self, operation: Operation) -> Result<()> {
        let (name, rank, ranks) = (operation.name(), self.rank(), self.ranks());
        let exists = |label: &str, other: usize| {
            ensure!(other < ranks, name, "{label} is {other}, but there are only {ranks} ranks");
            Ok(())
        };
        let is_peer = |label: &str, other: usize| {
            ensure!(other != rank, name, "{label} is {other}, which is this rank itself");
            exists(label, other)
        };
        match operation {
            Operation::Reduce { root, .. } | Operation::Broadcast { root } => exists("root", root),
            Operation::Send { to } => is_peer("to", to),
            Operation::Receive { from } => is_peer("from", from),
            Operation::Exchange { to, from } => {
                exists("to", to)?;
                exists("from", from)?;
                ensure!(
                    (to == rank) == (from == rank),
                    name,
                    "to is {to} and from is {from}, but both or neither must be this rank, {rank}"
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_shapes(&self, operation: Operation, x: &[usize], out: &[usize]) -> Result<()> {
        // What is sent to a peer has nothing to do with what comes from one.
        if matches!(operation, Operation::Exchange { to, .. } if to != self.rank()) {
            return Ok(());
        }
        let (name, wanted) = (operation.name(), self.result_shape(operation, x)?);
        ensure!(*out == *wanted, name, "out has shape {out:?}, but must have {wanted:?}");
        Ok(())
    }

    /// The shape of the result for an `x` of this shape. The ranks' parts lie along axis 0.
    pub(super) fn result_shape(&self, operation: Operation, x: &[usize]) -> Result<Shape> {
        let (name, ranks) = (operation.name(), self.ranks());
        let mut shape: Shape = x.iter().copied().collect();
        if let Operation::ReduceScatter(_) | Operation::AllToAll = operation {
            ensure!(
                x.first().is_some_and(|extent| extent.is_multiple_of(ranks)),
                name,
                "x has shape {x:?}, but its axis 0 must split evenly among {ranks} ranks"
            );
        }
        match operation {
            Operation::ReduceScatter(_) => shape[0] /= ranks,
            Operation::AllGather if x.is_empty() => shape.push(ranks),
            Operation::AllGather => shape[0] = shape[0].saturating_mul(ranks),
            _ => {}
        }
        Ok(shape)
    }
}

fn check_reduction(name: &str, reduce: Reduce, dtype: DType) -> Result<()> {
    use DType::*;
    ensure!(
        matches!(dtype, F32 | F16 | Bf16 | F64 | I8 | I16 | I32 | I64 | U64),
        name,
        "HCCL does not reduce {dtype}, only f32, f16, bf16, f64, i8, i16, i32, i64 and u64"
    );
    ensure!(
        reduce != Reduce::Product || !matches!(dtype, I16 | Bf16),
        name,
        "HCCL has no product of {dtype}"
    );
    Ok(())
}
