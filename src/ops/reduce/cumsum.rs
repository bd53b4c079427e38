//! Running sums along an axis.

use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{CAST, CUMSUM};
use crate::ops::{check, table};
use crate::{DType, DynView, Input, NumericKind, Output, Result, Stream};

/// The running sum along `axis`: each element plus all those before it.
///
/// Halves are added in `f32`, and each result is rounded once. That takes a second launch and an
/// `f32` temporary of `x`'s shape. Integers keep their type, and wrap. A tensor of rank 0 counts as
/// having the axis 0.
///
/// The order of the additions may depend on the shape, so the last bits of a float may differ from
/// those of a plain loop, or of [`sum`](crate::ops::sum).
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&ops::cumsum(&stream, &x, 1)?)?, [1, 3, 6, 4, 9, 15]);
/// assert_eq!(stream.download(&ops::cumsum(&stream, &x, 0)?)?, [1, 2, 3, 5, 7, 9]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis.
#[doc = table::facts!(cumsum)]
pub fn cumsum<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axis, out))
}

/// [`cumsum`] into `out`, which has `x`'s shape.
pub fn cumsum_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), axis, out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, axis: usize, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::CUMSUM, stream, "x", x)?;
    let is_single_element = x.shape().is_empty() && axis == 0;
    if !is_single_element {
        check::axis(call.name, axis, x.shape())?;
    }
    let out = call.output("out", out, x.shape())?;
    let dim = axis as i64;
    if !matches!(call.dtype, DType::F16 | DType::Bf16) {
        // SAFETY: `dim` is an axis of `x`, and `out` has its shape and dtype.
        return unsafe { CUMSUM.launch(stream, (x, dim, call.dtype, &out)) };
    }
    // Cores that share a long axis pass their sums on in the output's dtype. In halves those would
    // lose digits, or overflow where no result does.
    CUMSUM.require(stream)?;
    let mut wide = call.scratch(DType::F32, x.shape())?;
    // SAFETY: `dim` is an axis of `x`, all shapes are equal, and each output has the dtype named.
    stream.as_one(&[reads(x), writes(&out)]).run(|| unsafe {
        CUMSUM.launch(stream, (x, dim, DType::F32, &mut wide))?;
        CAST.launch(stream, (&wide, call.dtype, &out))
    })
}
