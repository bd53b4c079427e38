//! The kernels that copy a strided view to or from a dense tensor, and what they cannot do.

use aclnn_kernels::DType::F8E8M0;
use aclnn_kernels::{MAX_RANK, View};
use arrayvec::ArrayVec;

use crate::base::error::*;
use crate::state::data::descriptor::Tensor;

#[derive(Clone, Copy)]
struct Axis {
    extent: i64,
    stride: i64,
}

/// The axes along which the address changes.
fn moving_axes(view: &View) -> ArrayVec<Axis, MAX_RANK> {
    let axes = view.shape.iter().zip(&view.strides);
    axes.filter(|&(&extent, &stride)| extent > 1 && stride != 0)
        .map(|(&extent, &stride)| Axis { extent: extent as i64, stride: stride as i64 })
        .collect()
}

/// Whether the view is a dense tensor with its axes in another order, or broadcast.
fn is_rearranged(view: &View) -> bool {
    let mut axes = moving_axes(view);
    axes.sort_unstable_by_key(|axis| axis.stride);
    let follows = |size: i64, axis: &Axis| (axis.stride == size).then(|| size * axis.extent);
    axes.iter().try_fold(1, follows).is_some()
}

impl Tensor {
    /// Whether the view is a box cut out of its storage, with that seen as a dense tensor.
    pub(super) fn is_slice(&self, view: &View) -> bool {
        let axes = moving_axes(view);
        let mut outer_size = self.storage;
        let mut offset = self.offset;
        for (index, axis) in axes.iter().enumerate() {
            let divides = axis.stride > 0 && (index == 0 || outer_size % axis.stride == 0);
            if !divides || offset / axis.stride + axis.extent > outer_size / axis.stride {
                return false;
            }
            outer_size = axis.stride;
            offset %= axis.stride;
        }
        // A single axis is a column of a matrix.
        axes.len() == 1 || outer_size == 1
    }

    /// Refuses what AsStrided cannot read. That kernel copies each view that has no special one.
    /// CANN has special ones for a few more views than are let through here.
    pub(super) fn check_as_strided(&self, view: &View) -> Result {
        if is_rearranged(view) || self.is_slice(view) {
            return Ok(());
        }
        ensure!(view.dtype != F8E8M0, ACLNN_INNER_STEP, "CANN cannot read this view of F8E8M0");
        let reach: i64 =
            moving_axes(view).iter().map(|it| (it.extent - 1) * it.stride.max(0)).sum();
        // Where CANN's 32-bit check lets a longer reach pass, the kernel's offsets may wrap too.
        let wrapped_room = (self.storage - self.offset) as u32;
        ensure!(
            reach < wrapped_room.into(),
            ACLNN_INNER_STEP,
            "a view reaches element {reach} of a storage whose length wraps to {wrapped_room}"
        );
        Ok(())
    }
}

/// Refuses an output that no kernel can copy a dense result into.
pub(super) fn check_write(out: &View) -> Result {
    let has_kernel = out.dtype != F8E8M0 || is_rearranged(out);
    ensure!(has_kernel, ACLNN_INNER_STEP, "CANN cannot write this view of F8E8M0");
    Ok(())
}
