//! A *patch* is a copy of the pixels that some windows read, in f32 and with their padding.

use std::ops::Range;

use super::images::Images;
use super::{ConvolutionAxis, row_as_matrix};
use crate::base::{even_step, span};
use crate::simd::Level;
use crate::tiles::{Matrix, copy};

/// The windows that are taken at a time: a rectangle of them in each of some images.
#[derive(Clone)]
pub(super) struct Chunk {
    pub(super) images: Range<usize>,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Chunk {
    pub(super) fn len(&self) -> usize {
        self.images.len() * self.rows.len() * self.cols.len()
    }

    /// The positions of its whole rows and all between them, in images of this size.
    pub(super) fn positions(&self, [height, width]: [usize; 2]) -> Range<usize> {
        let start = self.images.start * height + self.rows.start;
        let end = (self.images.end - 1) * height + self.rows.end;
        start * width..end * width
    }
}

/// Cuts all windows into chunks of nearly one size. Each array counts images, rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Chunks {
    whole: [usize; 3],
    pub(super) largest: [usize; 3],
}

impl Chunks {
    pub(super) fn new(images: usize, [height, width]: [usize; 2], most: usize) -> Self {
        let cols = even_step(width, most, 1);
        let rows = even_step(height, most / width, 1);
        let largest = [even_step(images, most / width / height, 1), rows, cols];
        Self { whole: [images, height, width], largest }
    }

    fn counts(self) -> [usize; 3] {
        [0, 1, 2].map(|axis| self.whole[axis].div_ceil(self.largest[axis]))
    }

    pub(super) fn len(self) -> usize {
        self.counts().iter().product()
    }

    /// The windows of all chunks.
    pub(super) fn windows(self) -> usize {
        self.whole.iter().product()
    }

    /// The windows of the largest chunk.
    pub(super) fn most_windows(self) -> usize {
        self.largest.iter().product()
    }

    pub(super) fn get(self, index: usize) -> Chunk {
        let [_, down, across] = self.counts();
        let place = [index / across / down, index / across % down, index % across];
        let [images, rows, cols] =
            [0, 1, 2].map(|axis| span(self.whole[axis], self.largest[axis], place[axis]));
        Chunk { images, rows, cols }
    }
}

/// How a patch is laid out along one axis of the images.
#[derive(Clone, Copy)]
pub(super) struct Side {
    axis: ConvolutionAxis,
    taps: usize,
    windows: usize,
    /// Whether it has the pixels of each tap in turn, one for each window. Otherwise it has all pixels
    /// from the first window to the last.
    is_by_tap: bool,
}

/// Evenly spaced pixels along one axis, and where a patch has them.
struct Stretch {
    first: usize,
    step: usize,
    places: Range<usize>,
}

impl Side {
    /// The shorter layout.
    pub(super) fn new(axis: ConvolutionAxis, taps: usize, windows: usize) -> Self {
        let by_tap = Self { axis, taps, windows, is_by_tap: true };
        let whole = Self { is_by_tap: false, ..by_tap };
        if by_tap.len() < whole.len() { by_tap } else { whole }
    }

    /// A layout whose [`Self::window_step`] is 1.
    pub(super) fn with_adjacent_windows(self) -> Self {
        Self { is_by_tap: self.window_step() > 1 || self.is_by_tap, ..self }
    }

    pub(super) fn len(self) -> usize {
        (self.windows - 1) * self.window_step() + (self.taps - 1) * self.tap_step() + 1
    }

    pub(super) fn window_step(self) -> usize {
        if self.is_by_tap { 1 } else { self.axis.stride }
    }

    pub(super) fn tap_step(self) -> usize {
        if self.is_by_tap { self.windows } else { self.axis.dilation }
    }

    /// What is no padding, for the windows from `first_window` on in an image of this extent.
    fn stretches(self, first_window: usize, extent: usize) -> impl Iterator<Item = Stretch> {
        let (count, len, step) = match self.is_by_tap {
            true => (self.taps, self.windows, self.axis.stride),
            false => (1, self.len(), 1),
        };
        (0..count).filter_map(move |tap| {
            let start = self.axis.source(first_window, tap);
            let before = |pixel: isize| ((pixel - start).max(0) as usize).div_ceil(step).min(len);
            let inside = before(0)..before(extent as isize);
            (!inside.is_empty()).then(|| Stretch {
                first: (start + (inside.start * step) as isize) as usize,
                step,
                places: tap * len + inside.start..tap * len + inside.end,
            })
        })
    }
}

/// Room for the pixels of any chunk, in some channels.
pub(super) struct Patch<'a> {
    /// A row for each channel, with one image after the other. Its rows are dense.
    memory: Matrix<'a>,
    sides: [Side; 2],
    /// The places that hold pixels, down and across. The others hold zeros.
    filled: Option<[Vec<Range<usize>>; 2]>,
}

impl<'a> Patch<'a> {
    pub(super) fn new(memory: Matrix<'a>, sides: [Side; 2]) -> Self {
        Self { memory, sides, filled: None }
    }

    /// The pixels of one channel, for the largest of the chunks.
    pub(super) fn len(chunks: Chunks, [down, across]: [Side; 2]) -> usize {
        chunks.largest[0] * down.len() * across.len()
    }

    /// Lists the pixel at which each window of a chunk starts.
    pub(super) fn starts(&self, chunk: &Chunk, starts: &mut Vec<usize>) {
        let [down, across] = self.sides;
        starts.clear();
        for image in 0..chunk.images.len() {
            for row in 0..chunk.rows.len() {
                let first = (image * down.len() + row * down.window_step()) * across.len();
                starts.extend((0..chunk.cols.len()).map(|col| first + col * across.window_step()));
            }
        }
    }

    /// Copies the pixels of a chunk.
    pub(super) fn fill(&mut self, level: Level, x: Images, channels: Range<usize>, chunk: &Chunk) {
        let first_window = [chunk.rows.start, chunk.cols.start];
        let stretches = [0, 1].map(|axis| -> Vec<Stretch> {
            self.sides[axis].stretches(first_window[axis], x.size()[axis]).collect()
        });
        let filled =
            stretches.each_ref().map(|side| side.iter().map(|it| it.places.clone()).collect());
        if self.filled.as_ref() != Some(&filled) {
            self.memory.clear();
            self.filled = Some(filled);
        }

        let size = self.sides.map(Side::len);
        let area = size[0] * size[1];
        for (index, image) in chunk.images.clone().enumerate() {
            let patch = self.memory.part(0..channels.len(), index * area..(index + 1) * area);
            for rows in &stretches[0] {
                for cols in &stretches[1] {
                    let shape = [rows.places.len(), cols.places.len()];
                    if channels.len() < shape[0] {
                        for (place, channel) in channels.clone().enumerate() {
                            let from = x.plane(image, channel);
                            let from =
                                from.every([rows.first, cols.first], [rows.step, cols.step], shape);
                            let to = row_as_matrix(patch, place, size);
                            copy(level, from, to.part(rows.places.clone(), cols.places.clone()));
                        }
                        continue;
                    }
                    for (row, place) in rows.places.clone().enumerate() {
                        let from = x.line(image, rows.first + row * rows.step).every(
                            [channels.start, cols.first],
                            [1, cols.step],
                            [channels.len(), shape[1]],
                        );
                        let start = place * size[1] + cols.places.start;
                        copy(level, from, patch.part(0..channels.len(), start..start + shape[1]));
                    }
                }
            }
        }
    }
}
