//! Cuts a shape into equal tiles, so that a composed operator needs scratch memory for only one.

use crate::tensor::Shape;
use crate::{DynView, DynViewMut, Result};

/// Tiles that cover a shape.
///
/// All have one shape, so that one set of scratch tensors serves them. Where that does not divide an
/// axis, the last tile overlaps the one before it, and a few results are computed twice.
pub(super) struct Tiles {
    whole: Shape,
    tile: Shape,
}

impl Tiles {
    /// Each tile has at most `room` elements, or else one. `whole` is not empty.
    pub(super) fn new(whole: &[usize], mut room: usize) -> Self {
        let whole: Shape = whole.iter().copied().collect();
        let mut tile = whole.clone();
        // The outer axes are cut first, which keeps the tiles of a contiguous tensor contiguous.
        for extent in tile.iter_mut().rev() {
            let count = extent.div_ceil(room.max(1));
            room /= *extent;
            *extent = extent.div_ceil(count);
        }
        Self { whole, tile }
    }

    pub(super) fn shape(&self) -> &Shape {
        &self.tile
    }

    /// The position of each tile's first element.
    pub(super) fn corners(&self) -> impl Iterator<Item = Shape> {
        let axes = || self.whole.iter().zip(&self.tile);
        let count: usize = axes().map(|(whole, &tile)| whole.div_ceil(tile)).product();
        (0..count).map(move |mut index| {
            let mut corner = Shape::new();
            for (&whole, &tile) in axes() {
                let tiles_on_axis = whole.div_ceil(tile);
                corner.push((index % tiles_on_axis * tile).min(whole - tile));
                index /= tiles_on_axis;
            }
            corner
        })
    }
}

/// The part of `view` that starts at `corner` and has this shape.
pub(super) fn part<'a>(
    view: &DynView<'a>,
    corner: &[usize],
    shape: &[usize],
) -> Result<DynView<'a>> {
    (0..shape.len())
        .try_fold(view.clone(), |view, axis| view.narrow(axis, corner[axis], shape[axis]))
}

/// [`part`], to write.
pub(super) fn part_mut<'a>(
    view: DynViewMut<'a>,
    corner: &[usize],
    shape: &[usize],
) -> Result<DynViewMut<'a>> {
    (0..shape.len()).try_fold(view, |view, axis| view.narrow(axis, corner[axis], shape[axis]))
}

/// `shape` with another extent for one axis.
pub(super) fn with_extent(shape: &[usize], axis: usize, extent: usize) -> Shape {
    let mut shape: Shape = shape.iter().copied().collect();
    shape[axis] = extent;
    shape
}
