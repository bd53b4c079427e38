//! The body of the element-wise functions of one tensor.

use super::call::{Call, Destination, Row};
use crate::declare::{In, Operator, Out};
use crate::{DynView, Result, Stream};

/// `entry` computes each element of its output from the same one of its input.
pub(super) fn body(
    row: &Row,
    entry: &'static Operator<(In, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let out = Call::begin(row, stream, "x", x)?.output("out", out, x.shape())?;
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { entry.launch(stream, (x, &out)) }
}
