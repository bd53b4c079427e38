//! An operand of the shape `[N, C, H, W]`, as matrices.
//!
//! A *position* counts the pixels of all images, row by row and image by image.

use std::ops::Range;

use super::patch::Chunk;
use crate::base::View;
use crate::simd::Level;
use crate::tiles::{Matrix, Operands, copy};

/// A view of rank 4 whose elements are valid.
#[derive(Clone, Copy)]
pub(super) struct Images<'a>(&'a View);

/// Consecutive positions in one row of one image.
pub(super) struct Run {
    pub(super) image: usize,
    pub(super) row: usize,
    pub(super) cols: Range<usize>,
    /// How many of the positions that were asked for come before these.
    pub(super) before: usize,
}

impl Run {
    pub(super) fn chunk(&self) -> Chunk {
        let Self { image, row, .. } = *self;
        Chunk { images: image..image + 1, rows: row..row + 1, cols: self.cols.clone() }
    }
}

/// Cuts positions in images of this size into runs.
pub(super) fn runs(
    [height, width]: [usize; 2],
    positions: Range<usize>,
) -> impl Iterator<Item = Run> {
    let mut image = positions.start / width / height;
    let mut row = positions.start / width % height;
    let mut col = positions.start % width;
    let mut before = 0;
    std::iter::from_fn(move || {
        let len = (width - col).min(positions.len() - before);
        let run = Run { image, row, cols: col..col + len, before };
        before += len;
        col = 0;
        row += 1;
        if row == height {
            row = 0;
            image += 1;
        }
        (len > 0).then_some(run)
    })
}

impl<'a> Images<'a> {
    pub(super) fn of(operands: Operands<'a>, operand: usize) -> Self {
        Self(operands.view(operand))
    }

    pub(super) fn count(self) -> usize {
        self.0.shape[0]
    }

    pub(super) fn channels(self) -> usize {
        self.0.shape[1]
    }

    /// The height and the width.
    pub(super) fn size(self) -> [usize; 2] {
        [self.0.shape[2], self.0.shape[3]]
    }

    pub(super) fn area(self) -> usize {
        self.0.shape[2] * self.0.shape[3]
    }

    /// All elements as one row, if they are dense.
    pub(super) fn dense(self) -> Option<Matrix<'a>> {
        // SAFETY: the view's elements are valid.
        unsafe { Operands::new(std::slice::from_ref(self.0)) }.dense(0)
    }

    /// One channel of one image.
    pub(super) fn plane(self, image: usize, channel: usize) -> Matrix<'a> {
        let strides = &self.0.strides;
        // SAFETY: these are the view's last two axes.
        unsafe { self.matrix([image, channel, 0], self.size(), [strides[2], strides[3]]) }
    }

    /// One row of one image, with a row of the matrix for each channel.
    pub(super) fn line(self, image: usize, row: usize) -> Matrix<'a> {
        let View { shape, strides, .. } = self.0;
        // SAFETY: these are the view's axes 1 and 3.
        unsafe { self.matrix([image, 0, row], [shape[1], shape[3]], [strides[1], strides[3]]) }
    }

    /// One image with a row for each channel, if one stride steps through its pixels.
    fn flat(self, image: usize) -> Option<Matrix<'a>> {
        let [height, width] = self.size();
        let strides = &self.0.strides;
        let step = if width == 1 { strides[2] } else { strides[3] };
        let is_even = height == 1 || strides[2] == step.wrapping_mul(width as isize);
        let shape = [self.channels(), self.area()];
        // SAFETY: these are the view's axis 1, and its last two as one.
        is_even.then(|| unsafe { self.matrix([image, 0, 0], shape, [strides[1], step]) })
    }

    /// Some positions with a row for each channel, if they are a matrix.
    pub(super) fn part(
        self,
        channels: Range<usize>,
        positions: Range<usize>,
    ) -> Option<Matrix<'a>> {
        let start = positions.start % self.area();
        let pixels = start..start + positions.len();
        let image = self.flat(positions.start / self.area())?;
        (pixels.end <= self.area()).then(|| image.part(channels, pixels))
    }

    /// Copies the positions of a chunk to a matrix with a row for each channel.
    pub(super) fn read(self, level: Level, channels: Range<usize>, chunk: &Chunk, to: Matrix) {
        let width = self.size()[1];
        let mut done = 0;
        let mut append = |from: Matrix| {
            copy(level, from, to.part(0..to.rows(), done..done + from.cols()));
            done += from.cols();
        };
        for image in chunk.images.clone() {
            match self.flat(image).filter(|_| chunk.cols.len() == width) {
                Some(flat) => {
                    append(
                        flat.part(
                            channels.clone(),
                            chunk.rows.start * width..chunk.rows.end * width,
                        ),
                    );
                }
                None => chunk.rows.clone().for_each(|row| {
                    append(self.line(image, row).part(channels.clone(), chunk.cols.clone()));
                }),
            }
        }
    }

    /// Copies a matrix with a row for each channel to these positions.
    pub(super) fn write(
        self,
        level: Level,
        from: Matrix,
        channels: Range<usize>,
        positions: Range<usize>,
    ) {
        let is_flat = self.flat(0).is_some();
        let size = if is_flat { [1, self.area()] } else { self.size() };
        for Run { image, row, cols, before } in runs(size, positions) {
            let from = from.part(0..from.rows(), before..before + cols.len());
            let to = self.flat(image).unwrap_or_else(|| self.line(image, row));
            copy(level, from, to.part(channels.clone(), cols));
        }
    }

    /// The matrix that starts at this image, channel and row.
    ///
    /// # Safety
    ///
    /// From there, `shape` and `strides` reach only elements of the view.
    unsafe fn matrix(
        self,
        start: [usize; 3],
        shape: [usize; 2],
        strides: [isize; 2],
    ) -> Matrix<'a> {
        let view = self.0;
        assert!((0..3).all(|axis| start[axis] < view.shape[axis]));
        let offset = (0..3).map(|axis| start[axis] as isize * view.strides[axis]).sum();
        // SAFETY: the start is in bounds, and the caller vouches for the rest.
        unsafe { Matrix::new(view.first, view.dtype, shape, strides).shifted(offset) }
    }
}
