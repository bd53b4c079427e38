//! Max and average pooling. The rows of each window are folded into one line first, and then its columns.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::bands::{Band, for_each_band, plane_shape, table};
use super::windows::{Sliding, Window, Windows, covering};
use crate::base::{DType, Result};
use crate::kernel::Kernel;
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store, store_up_to};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Scratch, copy, copy_cells};

/// A wider window is folded an element at a time, which needs no room for its padding.
const WIDEST_VECTOR_WINDOW: usize = 64;

/// In a taller window, the largest element is found for each column first.
const TALLEST_SMALL_WINDOW: usize = 16;

/// What the sum of a window is divided by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divisor {
    /// The number of its elements that are no padding.
    Elements,
    /// The same with the padding, but without what reaches beyond that.
    PaddedElements,
    /// This number.
    Fixed(f32),
}

/// `[x, out]` or `[x, out, indices]`: the largest float in each window, or NaN if it has one.
///
/// `windows` are those down and across the last two axes, and the other axes are alike. The indices are
/// i32 or i64, and count through a plane in row-major order. The first of equal elements wins, and the
/// last NaN.
pub fn max_pool(windows: [Windows; 2]) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, windows, None))
}

/// `[x, out]`, floats: the sum of each window over its divisor. The shapes are as for [`max_pool`].
pub fn average_pool(windows: [Windows; 2], divisor: Divisor) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, windows, Some(divisor)))
}

/// What all planes of a call share.
struct Pooling {
    /// The width of the input.
    width: usize,
    down: Vec<Window>,
    across: Vec<Window>,
    /// The windows across, if neighbouring ones can fill a vector.
    in_vectors: Option<Sliding>,
    /// The same, if their indices can be found so too.
    small_windows: Option<Sliding>,
    /// The first column of each window, in whole vectors.
    first_columns: Vec<u32>,
    /// A window's divisor is that of its row times that of its column. Those are in whole vectors.
    row_divisors: Vec<f32>,
    column_divisors: Vec<f32>,
}

/// It takes the maximum if there is no divisor.
fn run(cpu: &Cpu, operands: Operands, windows: [Windows; 2], divisor: Option<Divisor>) -> Result {
    let pooling = Pooling::new(operands, windows, divisor.unwrap_or(Divisor::Elements))?;
    for_each_band(cpu, operands, &|rows| covering(&pooling.down[rows]), &|band, scratch| {
        dispatch!(cpu.level, s => match (divisor, band.indices) {
            (Some(_), _) => pooling.fold::<_, Sum>(s, band, scratch),
            (None, None) => pooling.fold::<_, Max>(s, band, scratch),
            (None, Some(indices)) => match pooling.small_windows {
                Some(across) => pooling.find_maxima_in_vectors(s, cpu.level, across, band, indices, scratch),
                None => pooling.find_maxima(s, band, indices, scratch),
            },
        })
    })
}

/// How two elements of a window combine.
trait Fold {
    /// What padding counts as.
    const NEUTRAL: f32;
    const IS_DIVIDED: bool;

    fn vectors<S: Isa>(a: S::f32s, b: S::f32s) -> S::f32s;

    fn elements(a: f32, b: f32) -> f32;
}

struct Max;

impl Fold for Max {
    const NEUTRAL: f32 = f32::NEG_INFINITY;
    const IS_DIVIDED: bool = false;

    #[cfg_attr(optimised, inline(always))]
    fn vectors<S: Isa>(a: S::f32s, b: S::f32s) -> S::f32s {
        (b.simd_gt(a) | b.is_nan()).select(b, a)
    }

    #[cfg_attr(optimised, inline(always))]
    fn elements(a: f32, b: f32) -> f32 {
        let larger = if b > a { b } else { a };
        if b.is_nan() { b } else { larger }
    }
}

struct Sum;

impl Fold for Sum {
    const NEUTRAL: f32 = 0.0;
    const IS_DIVIDED: bool = true;

    #[cfg_attr(optimised, inline(always))]
    fn vectors<S: Isa>(a: S::f32s, b: S::f32s) -> S::f32s {
        a + b
    }

    #[cfg_attr(optimised, inline(always))]
    fn elements(a: f32, b: f32) -> f32 {
        a + b
    }
}

impl Pooling {
    fn new(operands: Operands, windows: [Windows; 2], divisor: Divisor) -> Result<Self> {
        let [height, width] = plane_shape(operands, 0);
        let [out_height, out_width] = plane_shape(operands, 1);
        let down = windows[0].list(height, out_height)?;
        let across = windows[1].list(width, out_width)?;
        let in_vectors = match windows[1] {
            Windows::Sliding(it) if it.stride <= 2 && it.extent() <= WIDEST_VECTOR_WINDOW => {
                Some(it)
            }
            _ => None,
        };
        let factor = |window: &Window| match divisor {
            Divisor::Elements => window.count as f32,
            Divisor::PaddedElements => window.padded_count as f32,
            Divisor::Fixed(_) => 1.0,
        };
        let row_divisors = table(out_height, |row| match divisor {
            Divisor::Fixed(divisor) => divisor,
            _ => factor(&down[row]),
        })?;
        let column_divisors =
            table(out_width + MAX_LANES, |col| across.get(col).map_or(1.0, factor))?;
        let is_small = down.iter().all(|window| window.count <= TALLEST_SMALL_WINDOW);
        let has_short_indices = i32::try_from(height * width).is_ok();
        let small_windows = in_vectors.filter(|_| is_small && has_short_indices);
        let first_columns =
            table(out_width + MAX_LANES, |col| across.get(col).map_or(0, |it| it.first as u32))?;
        Ok(Self {
            width,
            down,
            across,
            in_vectors,
            small_windows,
            first_columns,
            row_divisors,
            column_divisors,
        })
    }

    #[cfg_attr(optimised, inline(always))]
    fn fold<S: Isa, F: Fold>(&self, s: S, band: &Band, scratch: &mut Scratch) -> Result {
        // A line has its padding around it, and then room for the lanes beyond the last window.
        let (left, reach) = match self.in_vectors {
            Some(it) => (it.padding, (self.across.len() - 1) * it.stride + it.extent()),
            None => (0, 0),
        };
        let right = left + self.width;
        let end = reach.max(right);
        let lines = scratch.matrix(band.rows.len(), end + 2 * MAX_LANES)?;
        // All lines come first, since loading across vectors that were just stored is slow.
        for (place, &window) in self.down[band.rows.clone()].iter().enumerate() {
            let line = lines.row::<f32>(place);
            fold_rows::<S, F>(s, band, window, &line[left..], self.width);
            for cell in line[..left].iter().chain(&line[right..end]) {
                cell.set(F::NEUTRAL);
            }
        }
        for (place, &divisor) in self.row_divisors[band.rows.clone()].iter().enumerate() {
            let (line, out) = (lines.row(place), band.out.row(place));
            match self.in_vectors {
                Some(sliding) => self.fold_in_vectors::<S, F>(s, sliding, line, divisor, out),
                None => self.fold_one_by_one::<F>(line, divisor, out),
            }
        }
        Ok(())
    }

    #[cfg_attr(optimised, inline(always))]
    fn fold_in_vectors<S: Isa, F: Fold>(
        &self,
        s: S,
        Sliding { kernel, stride, dilation, .. }: Sliding,
        line: &[Cell<f32>],
        row_divisor: f32,
        out: &[Cell<f32>],
    ) {
        for vector in 0..out.len().div_ceil(S::LANES) {
            let col = vector * S::LANES;
            let mut result = s.splat(F::NEUTRAL);
            for tap in 0..kernel {
                let values = every(s, stride, &line[col * stride + tap * dilation..]);
                result = F::vectors::<S>(result, values);
            }
            if F::IS_DIVIDED {
                let divisors = S::f32s::from_slice(s, &self.column_divisors[col..][..S::LANES]);
                result /= divisors * row_divisor;
            }
            store_up_to::<S>(result, &out[col..]);
        }
    }

    #[inline(never)]
    fn fold_one_by_one<F: Fold>(&self, line: &[Cell<f32>], row_divisor: f32, out: &[Cell<f32>]) {
        for ((window, divisor), out) in self.across.iter().zip(&self.column_divisors).zip(out) {
            let values = (0..window.count).map(|tap| line[window.position(tap)].get());
            let result = values.fold(F::NEUTRAL, F::elements);
            out.set(if F::IS_DIVIDED { result / (divisor * row_divisor) } else { result });
        }
    }

    /// A vector of neighbouring windows goes through their elements in row-major order.
    #[cfg_attr(optimised, inline(always))]
    fn find_maxima_in_vectors<S: Isa>(
        &self,
        s: S,
        level: Level,
        sliding: Sliding,
        band: &Band,
        indices: Matrix,
        scratch: &mut Scratch,
    ) -> Result {
        let Sliding { kernel, stride, padding, dilation } = sliding;
        let down = &self.down[band.rows.clone()];
        let rows_read = covering(down);
        let right = padding + self.width;
        let end = right.max((self.across.len() - 1) * stride + sliding.extent());
        // The input's rows with their padding come first, and then a row of indices for each window down.
        let line_len = (end + 2 * MAX_LANES).next_multiple_of(MAX_LANES);
        let lines = scratch.matrix(rows_read.len() + down.len(), line_len)?;
        let found = lines.part(rows_read.len()..lines.rows(), 0..line_len);
        for (place, row) in rows_read.clone().enumerate() {
            let line = lines.row::<f32>(place);
            copy_cells(band.source_row(row), &line[padding..]);
            for cell in line[..padding].iter().chain(&line[right..end]) {
                cell.set(Max::NEUTRAL);
            }
        }
        // The columns at which the first vector of windows starts. Those in the padding wrap around.
        let starts = s.lane_indices() * stride as u32 - padding as u32;
        for (place, &window) in down.iter().enumerate() {
            let (out, found) = (band.out.row::<f32>(place), found.row::<u32>(place));
            for col in (0..out.len()).step_by(S::LANES) {
                let first_columns = S::u32s::from_slice(s, &self.first_columns[col..][..S::LANES]);
                let mut best = s.splat(Max::NEUTRAL);
                let mut best_index = first_columns + (window.first * self.width) as u32;
                for row in (0..window.count).map(|tap| window.position(tap)) {
                    let line = &lines.row::<f32>(row - rows_read.start)[col * stride..];
                    let mut index = starts + (row * self.width + col * stride) as u32;
                    for tap in 0..kernel {
                        let values = every(s, stride, &line[tap * dilation..]);
                        let wins = values.simd_gt(best) | values.is_nan();
                        best = wins.select(values, best);
                        best_index = wins.select(index, best_index);
                        index += dilation as u32;
                    }
                }
                store_up_to::<S>(best, &out[col..]);
                store(best_index, &found[col..]);
            }
        }
        let found = lines.reused_for(DType::I32);
        copy(level, found.part(rows_read.len()..lines.rows(), 0..indices.cols()), indices);
        Ok(())
    }

    /// Each column's largest element is found first, together with its row.
    #[cfg_attr(optimised, inline(always))]
    fn find_maxima<S: Isa>(
        &self,
        s: S,
        band: &Band,
        indices: Matrix,
        scratch: &mut Scratch,
    ) -> Result {
        let lines = scratch.matrix(2, self.width + MAX_LANES)?;
        let (maxima, rows) = (lines.row::<f32>(0), lines.row::<u32>(1));
        for (place, &window) in self.down[band.rows.clone()].iter().enumerate() {
            for col in (0..self.width).step_by(S::LANES) {
                let mut best = s.splat(Max::NEUTRAL);
                let mut best_row = S::u32s::splat(s, window.first as u32);
                for tap in 0..window.count {
                    let row = window.position(tap);
                    let values = load_up_to(s, &band.source_row(row)[col..]);
                    let wins = values.simd_gt(best) | values.is_nan();
                    best = wins.select(values, best);
                    best_row = wins.select(S::u32s::splat(s, row as u32), best_row);
                }
                store(best, &maxima[col..]);
                store(best_row, &rows[col..]);
            }
            let indices = indices.part(place..place + 1, 0..indices.cols());
            self.choose_columns(maxima, rows, band.out.row(place), indices);
        }
        Ok(())
    }

    #[inline(never)]
    fn choose_columns(
        &self,
        maxima: &[Cell<f32>],
        rows: &[Cell<u32>],
        out: &[Cell<f32>],
        indices: Matrix,
    ) {
        for (place, window) in self.across.iter().enumerate() {
            // The larger value wins, and then the earlier row, or for NaN the later one. As one number,
            // that needs no branch.
            let mut best_key = 0;
            let mut best_col = window.first;
            for tap in 0..window.count {
                let col = window.position(tap);
                let (value, row) = (maxima[col].get(), rows[col].get());
                let key = u64::from(rank(value)) << 32
                    | u64::from(if value.is_nan() { row } else { !row });
                let wins = key + u64::from(value.is_nan()) > best_key;
                best_col = std::hint::select_unpredictable(wins, col, best_col);
                best_key = best_key.max(key);
            }
            out[place].set(if window.count == 0 { Max::NEUTRAL } else { maxima[best_col].get() });
            let index = rows[best_col].get() as usize * self.width + best_col;
            match indices.dtype() {
                DType::I32 => indices.at(0, place).set(index as i32),
                _ => indices.at(0, place).set(index as i64),
            }
        }
    }
}

/// A vector of elements that lie 1 or 2 apart, from cells that hold at least two vectors.
#[cfg_attr(optimised, inline(always))]
fn every<S: Isa>(s: S, stride: usize, cells: &[Cell<f32>]) -> S::f32s {
    let cells = &cells[..2 * S::LANES];
    let values: S::f32s = load(s, cells);
    if stride == 2 { values.unzip_low(load::<S, S::f32s>(s, &cells[S::LANES..])) } else { values }
}

/// An integer in the order of the floats. The two zeros are equal, and NaN is the largest.
#[inline]
fn rank(value: f32) -> u32 {
    const SIGN: u32 = 1 << 31;
    let bits = (value + 0.0).to_bits();
    let all_if_negative = (bits.cast_signed() >> 31).cast_unsigned();
    if value.is_nan() { u32::MAX } else { bits ^ (all_if_negative | SIGN) }
}

/// Folds a window's rows into the first `width` cells of `line`, which has room for a vector more.
#[cfg_attr(optimised, inline(always))]
fn fold_rows<S: Isa, F: Fold>(s: S, band: &Band, window: Window, line: &[Cell<f32>], width: usize) {
    let mut folded = band.source_row(window.first);
    match window.count {
        0 => line[..width].iter().for_each(|cell| cell.set(F::NEUTRAL)),
        1 => copy_cells(folded, line),
        _ => {}
    }
    let whole = width / S::LANES * S::LANES;
    for tap in 1..window.count {
        let row = band.source_row(window.position(tap));
        let pairs = folded.chunks_exact(S::LANES).zip(row.chunks_exact(S::LANES));
        for ((a, b), to) in pairs.zip(line.chunks_exact(S::LANES)) {
            store(F::vectors::<S>(load(s, a), load(s, b)), to);
        }
        if whole < width {
            let rest =
                F::vectors::<S>(load_up_to(s, &folded[whole..]), s.load_short(&row[whole..]));
            store(rest, &line[whole..]);
        }
        folded = line;
    }
}
