//! Keeps the values of unused positions, such as padding or the rest of a cache, out of the result.
//!
//! Their weight is 0, but 0 times NaN or an infinity is NaN. So they are replaced by zeros.

use super::{Operands, Sizes};
use crate::ops::{any, where_cond_into};
use crate::tensor::{Shape, UniqueTensor};
use crate::{DynView, DynViewMut, Input, Keep, Result, Stream, Tensor};

/// Copies the values or the keys, with zeros for each position that the mask hides from all queries of its group.
pub(super) fn copy_without_unused(
    operands: &Operands<'_>,
    rows: &DynView<'_>,
    mask: &DynView<'_>,
    zero: &UniqueTensor,
    used: &mut DynViewMut<'_>,
) -> Result<()> {
    let Sizes { heads, groups, .. } = operands.sizes;
    let stream = operands.call.stream;

    let query_axis = mask.shape().len() - 2;
    let head_axis = query_axis - 1;
    let by_head = any_along(stream, mask, query_axis)?;
    let mut is_used = by_head.as_ref().map_or_else(|| mask.clone(), Tensor::as_dyn);
    if is_used.shape()[head_axis] > 1 {
        // Each group's heads take the place of the queries.
        let mut shape: Shape = is_used.shape().iter().copied().collect();
        shape[head_axis] = groups;
        shape[query_axis] = heads / groups;
        is_used = is_used.reshape(&shape)?;
    }
    let by_group = any_along(stream, &is_used, query_axis)?;
    let is_used = by_group.as_ref().map_or(is_used, Tensor::as_dyn);
    let is_used = is_used.transpose(query_axis, query_axis + 1)?;
    // CANN would copy operands that are not contiguous, so all get the axes in the order of the memory.
    let (a, b) = if used.is_contiguous() { (0, 0) } else { (head_axis, query_axis) };
    let [is_used, rows] = [is_used.transpose(a, b)?, rows.transpose(a, b)?];
    where_cond_into(stream, &is_used, &rows, zero, &mut used.view_mut().transpose(a, b)?)
}

/// Whether any flag along an axis is set, with an extent of 1 there. None if it has that already.
fn any_along(stream: &Stream, flags: &DynView<'_>, axis: usize) -> Result<Option<Tensor<bool>>> {
    (flags.shape()[axis] != 1).then(|| any(stream, flags, Keep(&[axis]))).transpose()
}
