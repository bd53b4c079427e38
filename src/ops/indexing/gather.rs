//! Single elements, each chosen by an index of its own.

use super::operand::as_bits;
use super::{MOST_INDEXED, check_indices};
use crate::error::ensure;
use crate::launch::Untyped;
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::GATHER;
use crate::tensor::Layout;
use crate::{AsView, AsViewMut, Element, Indices, Result, Stream, Tensor};

const NAME: &str = "gather";

fn check(stream: &Stream, x: &Layout, axis: usize, indices: &Indices) -> Result<()> {
    let x_shape = x.shape();
    let indices_shape = indices.shape();
    check_indices(NAME, stream, x_shape, axis, indices)?;
    let fits = |other: usize| other == axis || indices_shape[other] <= x_shape[other];
    ensure!(
        indices_shape.len() == x_shape.len() && (0..x_shape.len()).all(fits),
        NAME,
        "indices has shape {indices_shape:?}, but must have the rank of x's {x_shape:?}, and no larger \
         extents off axis {axis}"
    );
    // CANN reads a strided `x` where it lies, and may take its offsets to fit 32 bits.
    let strides = x.strides();
    let spans =
        x_shape.iter().zip(strides).map(|(extent, stride)| extent.saturating_sub(1) * stride);
    ensure!(
        spans.sum::<usize>() < MOST_INDEXED,
        NAME,
        "x has the strides {strides:?}, which span 2^31 elements or more; use ops::contiguous"
    );
    Ok(())
}

/// One element of `x` for each index: `out[a, i, b] = x[a, indices[a, i, b], b]`.
///
/// For every element type. The indices have `x`'s rank, and off the axis no larger extents than
/// `x`. The result has their shape.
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
pub fn gather<T: Element>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    indices: &Indices,
) -> Result<Tensor<T>> {
    on_device(NAME, stream, "x", x)?;
    check(stream, x.layout(), axis, indices)?;
    let mut out = stream.allocate_for(NAME, indices.shape())?;
    gather_into(stream, x, axis, indices, &mut out)?;
    Ok(out)
}

/// [`gather`] into `out`, which has the indices' shape.
pub fn gather_into<T: Element>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    indices: &Indices,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    check(stream, x.layout(), axis, indices)?;
    shaped(NAME, stream, "out", out, indices.shape())?;
    // SAFETY: the operands are checked, and `out` is borrowed exclusively.
    unsafe { launch(stream, as_bits(x), axis, indices, as_bits(out)) }
}

/// # Safety
///
/// The operands pass [`check`]. `out` has the indices' shape and `x`'s dtype, and may be written.
unsafe fn launch(
    stream: &Stream,
    x: Untyped<'_>,
    axis: usize,
    indices: &Indices,
    out: Untyped<'_>,
) -> Result<()> {
    // SAFETY: every index lies on the axis, and the caller vouches for the rest.
    unsafe { GATHER.launch(stream, (&x, axis as i64, indices, &out)) }
}
