//! How long a view's storage is said to be.
//!
//! CANN makes a dense copy of most strided operands. It has special kernels for a rearranged tensor
//! and for a slice. Its kernel for all other views counts in 32 bits, from the view's first element
//! to the end of the storage.

use arrayvec::ArrayVec;

use crate::Input;
use crate::tensor::{Layout, MAX_RANK};

/// The most elements that the general kernel can count.
pub(super) const MOST_COUNTED: usize = u32::MAX as usize;

/// The length to state for a view of a block with `block_len` elements. None if CANN might misread
/// the view whatever is stated.
///
/// It is the block's own wherever that works, because CANN recognises a slice by it.
#[inline]
pub(super) fn stated_len(layout: &Layout, block_len: usize) -> Option<usize> {
    if block_len <= MOST_COUNTED { Some(block_len) } else { stated_len_if_huge(layout, block_len) }
}

#[cold]
fn stated_len_if_huge(layout: &Layout, block_len: usize) -> Option<usize> {
    let axes = moving_axes(layout);
    let offset = layout.offset();
    if layout.len() == 0 || is_rearranged(axes.clone()) || is_slice(&axes, offset, block_len) {
        return Some(block_len);
    }
    let span = 1 + axes.iter().map(|axis| (axis.extent - 1) * axis.stride).sum::<usize>();
    (span <= MOST_COUNTED).then_some(offset + span)
}

#[derive(Clone, Copy)]
struct Axis {
    extent: usize,
    stride: usize,
}

type Axes = ArrayVec<Axis, MAX_RANK>;

/// The axes along which the address changes.
fn moving_axes(layout: &Layout) -> Axes {
    let axes = layout.shape().iter().zip(layout.strides());
    let axes = axes.map(|(&extent, &stride)| Axis { extent, stride });
    axes.filter(|axis| axis.extent > 1 && axis.stride > 0).collect()
}

/// Whether the axes are those of a dense tensor, in any order.
fn is_rearranged(mut axes: Axes) -> bool {
    axes.sort_unstable_by_key(|axis| axis.stride);
    let is_next = |pair: &[Axis]| pair[1].stride == pair[0].extent * pair[0].stride;
    axes.first().is_none_or(|finest| finest.stride == 1) && axes.windows(2).all(is_next)
}

/// Whether narrowing and selecting can make the view of the whole block, seen as a dense tensor.
/// Its strides must fit 32 bits too, because a matrix product reads a slice in place and cuts them
/// to that.
fn is_slice(axes: &[Axis], offset: usize, block_len: usize) -> bool {
    let Some((first, last)) = axes.first().zip(axes.last()) else { return false };
    let fits = |axis: &Axis, start: usize, room: usize| {
        start / axis.stride + axis.extent <= room / axis.stride
    };
    let is_nested = |pair: &[Axis]| {
        let outer = pair[0].stride;
        outer.is_multiple_of(pair[1].stride) && fits(&pair[1], offset % outer, outer)
    };
    first.stride <= MOST_COUNTED
        && (last.stride == 1 || axes.len() == 1)
        && fits(first, offset, block_len)
        && axes.windows(2).all(is_nested)
}

/// Whether a launch would refuse the view, because its elements lie too far apart for CANN.
#[inline]
pub(crate) fn is_too_spread_out(view: &impl Input) -> bool {
    stated_len(view.layout(), view.block().bytes() / view.dtype().size()).is_none()
}
