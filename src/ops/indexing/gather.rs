//! Single elements, each chosen by an index of its own.

use super::operand::bits_of;
use super::{MOST_INDEXED, check_indices};
use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::GATHER;
use crate::ops::table;
use crate::{DynView, Indices, Input, Kind, Output, Result, Stream};

fn check(call: Call<'_>, x: &DynView<'_>, axis: usize, indices: &Indices) -> Result<()> {
    let x_shape = x.shape();
    let indices_shape = indices.shape();
    check_indices(call, x_shape, axis, indices)?;
    let fits = |other: usize| other == axis || indices_shape[other] <= x_shape[other];
    ensure!(
        indices_shape.len() == x_shape.len() && (0..x_shape.len()).all(fits),
        call.name,
        "indices has shape {indices_shape:?}, but must have the rank of x's {x_shape:?}, and no larger \
         extents off axis {axis}"
    );
    // CANN reads a strided `x` where it lies, and may take its offsets to fit 32 bits.
    let strides = x.strides();
    let spans =
        x_shape.iter().zip(strides).map(|(extent, stride)| extent.saturating_sub(1) * stride);
    ensure!(
        spans.sum::<usize>() < MOST_INDEXED,
        call.name,
        "x has the strides {strides:?}, which span 2^31 elements or more; use ops::contiguous"
    );
    Ok(())
}

/// One element of `x` for each index: `out[a, i, b] = x[a, indices[a, i, b], b]`.
///
/// The indices have `x`'s rank, and off the axis no larger extents than `x`. The result has their
/// shape.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let scores = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// let chosen = stream.upload_indices(&[2, 0], &[2, 1], 3)?;
/// assert_eq!(stream.download(&aclnn::ops::gather(&stream, &scores, 1, &chosen)?)?, [3, 4]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis, the indices' bound exceeds its extent, their shape does not fit, or an
/// operand spans 2^31 elements or more.
#[doc = table::facts!(gather)]
pub fn gather<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    indices: &Indices,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axis, indices, out))
}

/// [`gather`] into `out`, which has the indices' shape.
pub fn gather_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    indices: &Indices,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), axis, indices, out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    axis: usize,
    indices: &Indices,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::GATHER, stream, "x", x)?;
    check(call, x, axis, indices)?;
    let bits = bits_of(call.dtype);
    let out = call.output("out", out, indices.shape())?.reinterpreted(bits);
    // SAFETY: every index names an element of `x`, and `out` has one for each.
    unsafe { GATHER.launch(stream, (&x.reinterpreted(bits), axis as i64, indices, &out)) }
}
