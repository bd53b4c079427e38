//! Resizes and crops an image, to the very bytes that Pillow gives.
//!
//! The `image` crate rounds in other places, lacks two of the filters, and would also compute the
//! part that is cropped away.

use std::f64::consts::PI;
use std::iter::successors;
use std::ops::Range;

/// The weights are integers with this many binary places.
const PLACES: u32 = 22;

type Pixel = [u8; 3];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Nearest,
    Lanczos,
    Bilinear,
    Bicubic,
    Box,
    Hamming,
}

impl Filter {
    /// By its number in Pillow.
    pub(super) fn numbered(number: usize) -> Option<Self> {
        use Filter::*;
        [Nearest, Lanczos, Bilinear, Bicubic, Box, Hamming].get(number).copied()
    }

    /// The distance from which the weight is 0.
    fn radius(self) -> f64 {
        match self {
            Self::Nearest | Self::Box => 0.5,
            Self::Bilinear | Self::Hamming => 1.0,
            Self::Bicubic => 2.0,
            Self::Lanczos => 3.0,
        }
    }

    fn weight(self, offset: f64) -> f64 {
        let sinc = |x: f64| if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
        let x = offset.abs();
        match self {
            _ if offset <= -self.radius() || offset > self.radius() => 0.0,
            Self::Nearest | Self::Box => 1.0,
            Self::Bilinear => 1.0 - x,
            Self::Hamming => sinc(x) * (0.54 + 0.46 * (PI * x).cos()),
            // The spline of Catmull and Rom.
            Self::Bicubic if x < 1.0 => (1.5 * x - 2.5) * x * x + 1.0,
            Self::Bicubic => -0.5 * (((x - 5.0) * x + 8.0) * x - 4.0),
            Self::Lanczos => sinc(x) * sinc(x / 3.0),
        }
    }
}

/// What becomes of one axis: its `length` is `resized`, and a part of the result is `kept`.
pub(super) struct Span {
    pub(super) length: usize,
    pub(super) resized: usize,
    pub(super) kept: Range<usize>,
}

/// The old pixels of a line that make up a new one.
struct Window {
    start: usize,
    weights: Vec<i32>,
}

impl Span {
    /// One for each pixel that is kept.
    fn windows(&self, filter: Filter) -> Vec<Window> {
        let step = self.length as f64 / self.resized as f64;
        if filter == Filter::Nearest {
            // Pillow adds up the steps, and their rounding decides between two pixels equally near.
            let centres = successors(Some(step / 2.0), |centre| Some(centre + step));
            let kept = centres.skip(self.kept.start).take(self.kept.len());
            let window = |centre| Window { start: centre as usize, weights: vec![1 << PLACES] };
            return kept.map(window).collect();
        }
        // As an image shrinks the filter widens, so that every old pixel counts.
        let widening = step.max(1.0);
        let radius = filter.radius() * widening;
        let window = |index: usize| {
            let centre = (index as f64 + 0.5) * step;
            let start = (centre - radius + 0.5).max(0.0) as usize;
            let end = ((centre + radius + 0.5) as usize).min(self.length);
            let weight = |at: usize| filter.weight((at as f64 - centre + 0.5) * widening.recip());
            let total: f64 = (start..end).map(weight).sum();
            let share = |at| (weight(at) / total * f64::from(1 << PLACES)).round() as i32;
            Window { start, weights: (start..end).map(share).collect() }
        };
        self.kept.clone().map(window).collect()
    }
}

impl Window {
    fn end(&self) -> usize {
        self.start + self.weights.len()
    }

    /// `pixels` are those from the window's start on.
    fn blend(&self, pixels: &[Pixel]) -> Pixel {
        let [mut red, mut green, mut blue] = [1 << (PLACES - 1); 3];
        for (pixel, &weight) in pixels.iter().zip(&self.weights) {
            red += i32::from(pixel[0]) * weight;
            green += i32::from(pixel[1]) * weight;
            blue += i32::from(pixel[2]) * weight;
        }
        [red, green, blue].map(|sum| (sum >> PLACES).clamp(0, 255) as u8)
    }
}

/// The kept pixels, row by row. `read_row` fills in the row of the image with a given number.
pub(super) fn resize(
    read_row: impl Fn(usize, &mut [Pixel]),
    across: &Span,
    down: &Span,
    filter: Filter,
) -> Vec<Pixel> {
    let mut row = vec![[0; 3]; across.length];
    let across = across.windows(filter);
    let down = down.windows(filter);
    let top = down.first().map_or(0, |window| window.start);
    let bottom = down.last().map_or(0, Window::end);

    // First the rows get their new width, and then the columns their new height.
    let mut columns = vec![Vec::new(); across.len()];
    for y in top..bottom {
        read_row(y, &mut row);
        for (column, window) in columns.iter_mut().zip(&across) {
            column.push(window.blend(&row[window.start..]));
        }
    }
    let mut pixels = Vec::with_capacity(down.len() * across.len());
    for window in &down {
        pixels.extend(columns.iter().map(|column| window.blend(&column[window.start - top..])));
    }
    pixels
}
