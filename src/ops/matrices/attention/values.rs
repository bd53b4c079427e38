//! Keeps the values of unused positions, such as padding or the rest of a cache, out of the result.
//!
//! Their weight is 0, but 0 times NaN or an infinity is NaN. So they are replaced by zeros.

use super::{Call, NAME, Sizes};
use crate::ops::entry::AMAX;
use crate::ops::where_cond;
use crate::tensor::Shape;
use crate::{Float, Result, Stream, Tensor, TensorView};

/// `v` with zeros for each position that the mask hides from all queries of its group.
pub(super) fn without_unused<T: Float>(
    stream: &Stream,
    call: &Call<'_, T>,
    mask: &TensorView<'_, bool>,
    zero: &Tensor<T>,
) -> Result<Tensor<T>> {
    let Sizes { heads, groups, .. } = call.sizes;
    let query_axis = mask.shape().len() - 2;
    let head_axis = query_axis - 1;
    let by_head = any_along(stream, mask, query_axis)?;
    let mut is_used = by_head.as_ref().map_or_else(|| mask.clone(), Tensor::view);
    if is_used.shape()[head_axis] > 1 {
        // Each group's heads take the place of the queries.
        let mut shape: Shape = is_used.shape().iter().copied().collect();
        shape[head_axis] = groups;
        shape[query_axis] = heads / groups;
        is_used = is_used.reshape(&shape)?;
    }
    let by_group = any_along(stream, &is_used, query_axis)?;
    let is_used = by_group.as_ref().map_or(is_used, Tensor::view);
    where_cond(stream, &is_used.transpose(query_axis, query_axis + 1)?, &call.v, zero)
}

/// Whether any flag along an axis is set, with an extent of 1 there. None if it has that already.
fn any_along(
    stream: &Stream,
    flags: &TensorView<'_, bool>,
    axis: usize,
) -> Result<Option<Tensor<bool>>> {
    let mut shape: Shape = flags.shape().iter().copied().collect();
    if std::mem::replace(&mut shape[axis], 1) == 1 {
        return Ok(None);
    }
    let mut any = stream.allocate_for::<bool>(NAME, &shape)?;
    let bytes = flags.reinterpreted::<u8>();
    let keeps_axis = true;
    let arguments = (&bytes, &[axis as i64][..], keeps_axis, &any.view_mut().reinterpreted::<u8>());
    // SAFETY: the call is not empty, so the axis has elements. `any` has the other axes.
    unsafe { AMAX.launch(stream, arguments)? };
    Ok(Some(any))
}
