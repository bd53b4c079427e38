//! From floats to 8-bit values with a scale for each block.

use std::cell::Cell;

use crate::base::{DType, one_byte, span};
use crate::kernel::Kernel;
use crate::simd::dispatch;
use crate::threads::{Grid, TASK_NANOS};
use crate::tiles::{Matrix, Scratch, copy};

/// Adding this to a small f32 rounds it to a whole number, with ties to even.
const ROUNDER: f32 = 1.5 * (1 << MANTISSA_BITS) as f32;
const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;

/// How a block's scale follows from its largest magnitude.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScaleRule {
    /// The f32 that takes it to the largest value.
    Ratio {
        /// No finite scale is larger than this.
        cap: f32,
    },
    /// The e8m0 that gives it the exponent of the largest value, which it may then exceed.
    PowerBelow,
    /// The least e8m0 with which it does not exceed the largest value.
    PowerAbove,
}

/// The operands are the matrices `[x, values, scales]`: floats, then i8, e4m3 or e5m2, then an element
/// for each block. The values saturate, and NaN becomes 0, so a block of zeros gives zeros.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantizer {
    /// The rows and columns that share a scale.
    pub block: [usize; 2],
    /// How that scale is chosen.
    pub rule: ScaleRule,
    /// Whether NaN and the infinities are left out of the largest magnitude.
    pub overlooks_non_finite: bool,
}

/// The kernel of a [`Quantizer`], which lists its operands.
pub fn quantize(quantizer: Quantizer) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stack = operands.batches();
        let x = stack.matrix(0, 0);
        let shape = [x.rows(), x.cols()];
        let tile = [quantizer.block[0], shape[1]];
        // An element takes about a nanosecond.
        let tiles_per_task = TASK_NANOS.div_ceil(tile[0] * tile[1]);
        let grid = Grid { matrices: 1, shape, tile, tiles_per_task };
        cpu.share(grid.tasks(), operands.len(), &|tasks| {
            let [x, values, scales] = stack.matrices(0);
            let mut scratch = Scratch::default();
            for tile in grid.tiles(tasks) {
                let band = tile.rows.start / quantizer.block[0];
                let scales = scales.part(band..band + 1, 0..scales.cols());
                let wide = scratch.matrix(tile.rows.len(), shape[1])?;
                copy(cpu.level, x.part(tile.rows.clone(), tile.cols.clone()), wide);
                dispatch!(cpu.level, _s => quantizer.scale_band(wide, values.dtype(), scales));
                copy(cpu.level, wide, values.part(tile.rows, tile.cols));
            }
            Ok(())
        })
    })
}

impl Quantizer {
    /// Writes the one row of `scales`, and leaves in `band` what a cast to `dtype` makes the values of.
    #[cfg_attr(optimised, inline(always))]
    fn scale_band(&self, band: Matrix, dtype: DType, scales: Matrix) {
        let (limit, rounder) = match dtype {
            DType::I8 => (127.0, ROUNDER),
            DType::F8E4M3 => (448.0, 0.0),
            _ => (57344.0, 0.0),
        };
        for index in 0..scales.cols() {
            // A scale that only pads its row has no elements.
            let cols = span(band.cols(), self.block[1], index);
            let block = |row: usize| band.row::<f32>(row).get(cols.clone()).unwrap_or_default();
            let mut largest = 0;
            for row in 0..band.rows() {
                largest = largest.max(self.largest_bits(block(row)));
            }
            let scale = self.store_scale(f32::from_bits(largest), limit, scales, index);
            for row in 0..band.rows() {
                for cell in block(row) {
                    let value = (cell.get() / scale).clamp(-limit, limit) + rounder - rounder;
                    cell.set(if value.is_nan() { 0.0 } else { value });
                }
            }
        }
    }

    /// As integers, magnitudes keep their order, and NaN is the largest.
    #[cfg_attr(optimised, inline(always))]
    fn largest_bits(&self, cells: &[Cell<f32>]) -> u32 {
        let ceiling = if self.overlooks_non_finite { f32::MAX.to_bits() } else { u32::MAX };
        let mut largest = 0;
        for cell in cells {
            let bits = cell.get().abs().to_bits();
            largest = largest.max(if bits > ceiling { 0 } else { bits });
        }
        largest
    }

    fn store_scale(&self, largest: f32, limit: f32, scales: Matrix, index: usize) -> f32 {
        let ratio = largest * limit.recip();
        let exponent = |x: f32| x.to_bits() >> MANTISSA_BITS;
        let byte = match self.rule {
            ScaleRule::Ratio { cap } => {
                let scale = if ratio.is_finite() { ratio.min(cap) } else { ratio };
                scales.at(0, index).set(scale);
                return scale;
            }
            _ if !largest.is_finite() => u8::MAX,
            ScaleRule::PowerBelow => {
                exponent(largest).saturating_sub(exponent(limit) - exponent(1.0)) as u8
            }
            ScaleRule::PowerAbove if ratio <= one_byte::from_e8m0(0) => 0,
            ScaleRule::PowerAbove => ratio.to_bits().div_ceil(1 << MANTISSA_BITS) as u8,
        };
        scales.at(0, index).set(byte);
        one_byte::from_e8m0(byte)
    }
}
