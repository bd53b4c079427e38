//! Sums, extremes and the best `k` along axes.
//!
//! A *line* is the elements of the input that give one result, such as a row when the last axis is
//! summed. [`lines`] arranges them as matrices. [`fold`] is the template: it cuts those into tiles
//! and shares them among threads, so that [`sum`] and [`extreme`] are only loops over a dense tile.

mod extreme;
mod fold;
mod insertion;
mod leaders;
mod lines;
mod ranking;
mod rows;
mod sum;
mod tiling;
mod topk;

use self::extreme::Answer;
use crate::operands::Operands;
use crate::{Cpu, DType, Failure};

/// Which end of the order is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The largest elements.
    Largest,
    /// The smallest elements.
    Smallest,
}

/// A kernel that reduces axes. It takes any arithmetic dtypes, and no operand is empty.
///
/// Unless the variant says otherwise, the operands are `[x, out]`, and `out` has `x`'s shape with 1
/// for each axis that is reduced. The result is cast to `out`'s dtype.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Reduction {
    /// The sum of the elements, each cast to `compute`, rounded once to `compute`. Integers wrap,
    /// and for `bool` adding is OR.
    Sum { compute: DType },
    /// The sum in f32 times the reciprocal of the count, rounded to `compute`, which is not `bool`.
    /// f64 is divided instead, and so are integers, toward zero.
    Mean { compute: DType },
    /// The largest or the smallest element, or NaN if there is one. -0 is below +0.
    Extreme(End),
    /// The index of the first NaN, or else of the first extreme, along at most one axis.
    ArgExtreme(End),
    /// `[x, values, indices]`: the `k` elements nearest to `end`, starting there, and their i64
    /// indices. The outputs have `k` for `axis`, and `values` has `x`'s dtype. Equal elements come
    /// in the order of their indices. A NaN lies beyond the infinity of its sign.
    Topk { axis: usize, end: End },
    /// As [`Self::Topk`] of whole lines of f32, f16 or bf16, but no element moves past a NaN.
    InsertionSort { axis: usize, end: End },
    /// `[x, values, indices]`: `values` is a copy of `x`. The i64 `indices` may have any shape, and
    /// count from 0 to `count - 1` again and again in row-major order, each `repeats` times.
    Numbered { count: usize, repeats: usize },
}

impl Reduction {
    pub(crate) fn run(self, cpu: &Cpu, operands: Operands) -> Result<(), Failure> {
        let own = operands.dtype(0);
        match self {
            Self::Sum { compute: DType::Bool } => {
                extreme::run(cpu, operands, DType::Bool, End::Largest, Answer::Value)
            }
            Self::Sum { compute } => sum::run(cpu, operands, compute, 1),
            Self::Mean { compute } => {
                sum::run(cpu, operands, compute, operands.len() / operands.view(1).len())
            }
            Self::Extreme(end) => extreme::run(cpu, operands, own, end, Answer::Value),
            Self::ArgExtreme(end) => extreme::run(cpu, operands, own, end, Answer::Index),
            Self::Topk { axis, end } => topk::run(cpu, operands, axis, end),
            Self::InsertionSort { axis, end } => insertion::run(cpu, operands, axis, end),
            Self::Numbered { count, repeats } => topk::numbered(cpu, operands, count, repeats),
        }
    }
}
