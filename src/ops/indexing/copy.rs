//! Replacing the slices that indices name.

use super::operand::{Update, bits_of, flattened};
use super::shape_of_slices;
use crate::ops::access::{reads, updates};
use crate::ops::call::Call;
use crate::ops::entry::INDEX_COPY;
use crate::ops::table;
use crate::{DynView, DynViewMut, Indices, Input, Kind, Output, Result, Stream};

/// Replaces slices of `x`: `x[a, indices[i], b] = source[a, i, b]`.
///
/// `source` has `x`'s shape, with the indices' shape in place of the axis. Where an index repeats,
/// each element gets one of its values, and which one is unspecified.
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
#[doc = table::facts!(index_copy_in_place)]
pub fn index_copy_in_place<T: Kind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    axis: usize,
    indices: &Indices,
    source: &impl Input<Elem = T>,
) -> Result<()> {
    body(stream, x.as_dyn_mut(), axis, indices, source.as_dyn())
}

fn body(
    stream: &Stream,
    x: DynViewMut<'_>,
    axis: usize,
    indices: &Indices,
    source: DynView<'_>,
) -> Result<()> {
    let call = Call::begin(&table::INDEX_COPY_IN_PLACE, stream, "x", &x)?;
    let shape = shape_of_slices(call, "source", x.shape(), axis, indices)?;
    call.input_shaped("source", &source, &shape)?;
    stream.as_one(&[updates(&x), reads(indices), reads(&source)]).run(|| {
        INDEX_COPY.require(stream)?;
        let bits = bits_of(call.dtype);
        let Update { x, axis, mut source } =
            Update::new(call, x.reinterpreted(bits), axis, indices, source.reinterpreted(bits))?;
        let source = source.load(stream)?;
        // SAFETY: every index lies on the axis, and `source` has a slice of `x` for each.
        unsafe { INDEX_COPY.launch(stream, (&x, axis as i64, &flattened(indices)?, &source)) }
    })
}
