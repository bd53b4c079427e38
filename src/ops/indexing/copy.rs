//! Replacing the slices that indices name.

use super::operand::{Slices, Update, as_bits, flattened};
use super::shape_of_slices;
use crate::launch::Untyped;
use crate::ops::access::{reads, updates};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::INDEX_COPY;
use crate::{AsView, AsViewMut, Element, Indices, Result, Stream};

const NAME: &str = "index_copy_in_place";

/// Replaces slices of `x`: `x[a, indices[i], b] = source[a, i, b]`.
///
/// For every element type. `source` has `x`'s shape, with the indices' shape in place of the axis.
/// Where an index repeats, each element gets one of its values, and which one is unspecified.
///
/// This is how a graph writes to a KV cache at a position that changes. Only the named slices are
/// touched, provided that `x` has no gaps; its axes may be in any order. CANN 9.0.0 also needs the
/// axis to be the outermost in memory, apart from those of extent 1. Otherwise the device copies
/// all of `x` there and back.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut cache = stream.zeros::<f32>(&[3, 2])?;
/// let key = stream.upload(&[7.0, 8.0], &[2])?;
/// let mut position = stream.upload_indices(&[0], &[], 3)?;
/// let (graph, ()) =
///     stream.capture(|s| ops::index_copy_in_place(s, &mut cache, 0, &position, &key))?;
///
/// stream.upload_indices_into(&[1], &mut position)?;
/// graph.replay(&stream)?;
/// assert_eq!(stream.download(&cache)?, [0.0, 0.0, 7.0, 8.0, 0.0, 0.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis, the indices' bound exceeds its extent, `source` has another shape, or an
/// operand has 2^31 elements or more.
pub fn index_copy_in_place<T: Element>(
    stream: &Stream,
    x: &mut impl AsViewMut<Elem = T>,
    axis: usize,
    indices: &Indices,
    source: &impl AsView<Elem = T>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    let shape = shape_of_slices(NAME, stream, "source", x.shape(), axis, indices)?;
    shaped(NAME, stream, "source", source, &shape)?;
    let as_one = stream.as_one(&[updates(x), reads(indices), reads(source)]);
    // SAFETY: the operands are checked, and `x` is borrowed exclusively.
    as_one.run(|| unsafe { copy(stream, as_bits(x), axis, indices, as_bits(source)) })
}

/// # Safety
///
/// `source` has the [`shape_of_slices`] and the dtype of `x`, which may be written.
unsafe fn copy(
    stream: &Stream,
    x: Untyped<'_>,
    axis: usize,
    indices: &Indices,
    source: Untyped<'_>,
) -> Result<()> {
    INDEX_COPY.require(stream)?;
    let slices = Slices::new(NAME, stream, source, axis, indices)?;
    let Update { x, axis, source } =
        Update { x, axis, source: slices.flat()? }.in_memory_order()?;
    slices.load(stream)?;
    // SAFETY: every index lies on the axis, and the caller vouches for the rest.
    unsafe { INDEX_COPY.launch(stream, (&x, axis as i64, &flattened(indices)?, &source)) }
}
