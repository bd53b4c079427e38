//! `topk` of floats, by way of [integers that have the same order](super::keys).

use super::keys::Keys;
use super::topk::{Order, launch};
use crate::launch::Lookup;
use crate::ops::call::Call;
use crate::ops::entry::{CLAMP, GATHER};
use crate::ops::tiles::{Tiles, part, part_mut, with_extent};
use crate::ops::{clamp_indices_into, copy_into, gather_into};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, DynViewMut, Indices, Result};

/// The most elements of one piece, unless a single line is longer.
const MAX_ELEMENTS: usize = 1 << 23;

/// `x` holds floats. The outputs have passed the checks of `topk`, and are not empty.
pub(super) fn select(
    call: Call<'_>,
    x: &DynView<'_>,
    axis: usize,
    order: Order,
    mut values: DynViewMut<'_>,
    mut indices: DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    // The other operators run before an output is first written.
    Lookup::require_all(stream.device(), &[&CLAMP.lookup, &GATHER.lookup])?;
    let line_length = x.shape()[axis];
    let k = values.shape()[axis];
    let lines = Tiles::new(&with_extent(x.shape(), axis, 1), MAX_ELEMENTS / line_length);
    let piece_shape = with_extent(lines.shape(), axis, line_length);
    let result_shape = with_extent(lines.shape(), axis, k);

    let mut keys = Keys::new(call, &piece_shape)?;
    let mut best_keys = call.scratch(DType::I32, &result_shape)?;
    let mut positions = Indices::allocate(call.name, stream, &result_shape, line_length)?;
    let mut dense: Option<UniqueTensor> = None;
    for corner in lines.corners() {
        let mut piece = part(x, &corner, &piece_shape)?;
        if !piece.is_contiguous() {
            // Else CANN would copy it for each launch. All pieces have the same strides, so this
            // allocates for the first or never.
            let copy = match &mut dense {
                Some(copy) => copy,
                none => none.insert(call.scratch(call.dtype, &piece_shape)?),
            };
            copy_into(stream, &piece, copy)?;
            piece = copy.view();
        }
        let keys = keys.of(stream, &piece)?;
        let indices = part_mut(indices.view_mut(), &corner, &result_shape)?;
        // SAFETY: a piece has whole lines, and both outputs have its shape with `k` for `axis`.
        unsafe { launch(stream, &keys, k, axis, order, &best_keys.view_mut(), &indices)? };
        // The indices are in range, unless a kernel has failed to write them.
        clamp_indices_into(stream, &indices, &mut positions)?;
        let mut values = part_mut(values.view_mut(), &corner, &result_shape)?;
        gather_into(stream, &piece, axis, &positions, &mut values)?;
    }
    Ok(())
}
