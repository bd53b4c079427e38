//! The layers that normalise lines of a tensor. A line is the elements along the chosen axes.
//!
//! [`tiles`] brings lines into the cache as f32 and shares them among threads. A layer is then a few
//! passes over a [`line::Line`].

mod line;
mod norm;
mod softmax;
mod tiles;

pub use self::norm::Norm;
use crate::operands::Operands;
use crate::{Cpu, DType, Failure};

/// A layer that normalises. All but an f64 softmax are computed in f32.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Network {
    /// `[x, out]`, floats or f64 of rank 1 or more: `e^x / Σ e^x` along the last axis, whatever its
    /// stride. `x` is cast to `compute`, and the result is rounded to that before `out`'s dtype.
    Softmax { compute: DType },
    /// The logarithm of [`Network::Softmax`].
    LogSoftmax { compute: DType },
    /// A layer norm or an RMS norm.
    Norm(Norm),
    /// `[mean, rstd]`, floats: 0 and NaN, the statistics of lines without elements.
    StatisticsOfNothing,
}

impl Network {
    pub(crate) fn run(&self, cpu: &Cpu, operands: Operands) -> Result<(), Failure> {
        match *self {
            Self::Softmax { compute } => softmax::run(cpu, operands, compute, softmax::Form::Plain),
            Self::LogSoftmax { compute } => {
                softmax::run(cpu, operands, compute, softmax::Form::Log)
            }
            Self::Norm(ref norm) => norm.run(cpu, operands),
            Self::StatisticsOfNothing => norm::statistics_of_nothing(cpu, operands),
        }
    }
}
