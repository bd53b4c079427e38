//! `topk` of floats, by way of integers that have the same order.
//!
//! The shape decides which of three sorts CANN takes, and each mishandles NaN. One puts a NaN with
//! the sign bit below −∞, one may return its own padding instead, and one moves no element past it.
//!
//! So each element gets a *key*: the bits of its magnitude as an `i32`, negated if the element is
//! below zero. No NaN is below zero, and its magnitude has higher bits than that of infinity.

use super::topk::{Order, launch};
use crate::launch::Lookup;
use crate::ops::call::Call;
use crate::ops::entry::{CLAMP, GATHER};
use crate::ops::tiles::{Tiles, part, part_mut, with_extent};
use crate::ops::{
    abs_into, cast_into, clamp_indices_into, copy_into, gather_into, lt_into, neg_into,
    where_cond_into,
};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, DynViewMut, Indices, Result, Stream};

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

/// The keys of one piece, and the steps towards them.
struct Keys {
    /// A piece of halves in `f32`.
    widened: Option<UniqueTensor>,
    magnitudes: UniqueTensor,
    is_negative: UniqueTensor,
    negated: UniqueTensor,
    keys: UniqueTensor,
}

impl Keys {
    fn new(call: Call<'_>, shape: &[usize]) -> Result<Self> {
        Ok(Self {
            widened: call.dtype.is_half().then(|| call.scratch(DType::F32, shape)).transpose()?,
            magnitudes: call.scratch(DType::F32, shape)?,
            is_negative: call.scratch(DType::Bool, shape)?,
            negated: call.scratch(DType::I32, shape)?,
            keys: call.scratch(DType::I32, shape)?,
        })
    }

    fn of(&mut self, stream: &Stream, x: &DynView<'_>) -> Result<DynView<'_>> {
        let x = match &mut self.widened {
            Some(widened) => {
                cast_into(stream, x, widened)?;
                widened.view()
            }
            None => x.clone(),
        };
        abs_into(stream, &x, &mut self.magnitudes)?;
        // This is `x < 0`, without a launch that makes the 0.
        lt_into(stream, &x, &self.magnitudes, &mut self.is_negative)?;
        let bits = self.magnitudes.view().reinterpreted(DType::I32);
        neg_into(stream, &bits, &mut self.negated)?;
        where_cond_into(stream, &self.is_negative, &self.negated, &bits, &mut self.keys)?;
        Ok(self.keys.view())
    }
}
