//! Whole slices, chosen by indices.

use super::operand::{Slices, as_bits, flattened};
use super::shape_of_slices;
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::INDEX_SELECT;
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Element, Indices, Result, Stream, Tensor};

const NAME: &str = "index_select";

fn result_shape(stream: &Stream, x: &impl AsView, axis: usize, indices: &Indices) -> Result<Shape> {
    on_device(NAME, stream, "x", x)?;
    shape_of_slices(NAME, stream, "the result", x.shape(), axis, indices)
}

/// The slices of `x` at the given positions of an axis: `out[a, i, b] = x[a, indices[i], b]`.
///
/// For every element type. The indices' shape replaces the axis, so axis 0 of a table gives an
/// embedding, and indices of rank 0 drop the axis.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let table = stream.upload(&[0.0f32, 0.5, 1.0, 1.5, 2.0, 2.5], &[3, 2])?;
/// let tokens = stream.upload_indices(&[2, 0], &[1, 2], 3)?;
/// let embedded = aclnn::ops::index_select(&stream, &table, 0, &tokens)?;
/// assert_eq!(embedded.shape(), [1, 2, 2]);
/// assert_eq!(stream.download(&embedded)?, [2.0, 2.5, 0.0, 0.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis, the indices' bound exceeds its extent, the result's rank is above 8, or an
/// operand has 2^31 elements or more.
pub fn index_select<T: Element>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    indices: &Indices,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(NAME, &result_shape(stream, x, axis, indices)?)?;
    index_select_into(stream, x, axis, indices, &mut out)?;
    Ok(out)
}

/// [`index_select`] into `out`, which has the result's shape.
pub fn index_select_into<T: Element>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    indices: &Indices,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(NAME, stream, "out", out, &result_shape(stream, x, axis, indices)?)?;
    let as_one = stream.as_one(&[reads(x), reads(indices), writes(out)]);
    // SAFETY: the operands are checked, and `out` is borrowed exclusively.
    as_one.run(|| unsafe { select(stream, as_bits(x), axis, indices, as_bits(out)) })
}

/// # Safety
///
/// `out` has the [`result_shape`] and `x`'s dtype, and may be written.
unsafe fn select(
    stream: &Stream,
    x: Untyped<'_>,
    axis: usize,
    indices: &Indices,
    out: Untyped<'_>,
) -> Result<()> {
    let out = Slices::new(NAME, stream, out, axis, indices)?;
    // SAFETY: every index lies on the axis. So if `x` is empty, `out` is too, and CANN leaves no
    // element of it unwritten.
    unsafe {
        INDEX_SELECT.launch(stream, (&x, axis as i64, &flattened(indices)?, &out.flat()?))?;
        out.store(stream)
    }
}
