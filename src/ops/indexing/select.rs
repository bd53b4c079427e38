//! Whole slices, chosen by indices.

use super::operand::{bits_of, flattened, temporary_for};
use super::shape_of_slices;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{COPY, INDEX_SELECT};
use crate::ops::table;
use crate::ops::tiles::with_extent;
use crate::{DynView, DynViewMut, Indices, Input, Kind, Output, Result, Stream};

/// The slices of `x` at the given positions of an axis: `out[a, i, b] = x[a, indices[i], b]`.
///
/// The indices' shape replaces the axis, so axis 0 of a table gives an embedding, and indices of
/// rank 0 drop the axis.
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
#[doc = table::facts!(index_select)]
pub fn index_select<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    indices: &Indices,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axis, indices, out))
}

/// [`index_select`] into `out`, which has the result's shape.
pub fn index_select_into<T: Kind>(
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
    let call = Call::begin(&table::INDEX_SELECT, stream, "x", x)?;
    let shape = shape_of_slices(call, "the result", x.shape(), axis, indices)?;
    let bits = bits_of(call.dtype);
    let out = call.output("out", out, &shape)?.reinterpreted(bits);
    let x = x.reinterpreted(bits);
    let select_into = |slices: DynViewMut<'_>| {
        let flat = slices.reshape(&with_extent(x.shape(), axis, indices.len()))?;
        // SAFETY: every index lies on the axis. So if `x` is empty, `flat` is too, and CANN leaves
        // no element of it unwritten.
        unsafe { INDEX_SELECT.launch(stream, (&x, axis as i64, &flattened(indices)?, &flat)) }
    };
    stream.as_one(&[reads(&x), reads(indices), writes(&out)]).run(|| {
        let Some(mut temporary) = temporary_for(call, &out.view(), axis, indices)? else {
            return select_into(out);
        };
        select_into(temporary.view_mut())?;
        // SAFETY: the shapes are equal.
        unsafe { COPY.launch(stream, (&out, &temporary)) }
    })
}
