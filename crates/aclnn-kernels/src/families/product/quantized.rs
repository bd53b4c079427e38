//! Products with an 8-bit weight, summed in f32.
//!
//! The weight is widened a *slab* at a time, which the methods for floats then take. Only a few rows
//! times i8 with a scale for each output need no slab: `dots` reads those where they lie.

use std::cell::Cell;
use std::ops::Range;

use half::{bf16, f16};

use super::method::{FEW_ROWS, Method};
use super::{Workspace, tiles};
use crate::base::{DType, Result, one_byte, spans};
use crate::kernel::Kernel;
use crate::simd::{Isa, Level, MAX_PAIR, dispatch, load, store};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{DenseCopy, Matrix, Operands, Scratch, Stack, Stage, copy, widened};

/// The outputs in a slab that a few rows multiply. It stays in the nearest caches.
const NARROW_SLAB: usize = 12;
/// No tile has more outputs than this.
const MOST_OUTPUTS: usize = 1024;

/// `x · weightᵀ + bias`, where an element of the weight, and perhaps of `x`, is `(value + offset) · scale`.
///
/// The operands are the matrices `[x, x_scales, weight, scales, offsets, bias, out]`, less the absent
/// ones. `x` is `[M, K]`, `weight` `[N, K]`, `bias` `[1, N]` and `out` `[M, N]`. Values are i8, e4m3 or
/// e5m2. Scales are floats or e8m0, with an element for each block, and the rest are floats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuantizedProduct {
    /// The rows and columns of `x` that share a scale. None if it holds floats.
    pub x_block: Option<[usize; 2]>,
    /// The same for the weight.
    pub weight_block: [usize; 2],
    /// Whether the weight has offsets.
    pub has_offsets: bool,
    /// What is added.
    pub bias: Bias,
}

/// What a [`QuantizedProduct`] does with its bias.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bias {
    /// There is none.
    None,
    /// It is added last.
    Plain,
    /// It is multiplied by the scales too. Each row of `x` and of the weight is one block.
    Scaled,
}

/// The kernel of a [`QuantizedProduct`], which lists its operands.
pub fn quantized_product(product: QuantizedProduct) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stack = operands.batches();
        let Some(block) = product.x_block else { return product.share(cpu, &stack, &stack) };
        // Every tile of a row of tiles needs the same part of `x`, so that is widened once.
        let wide = DenseCopy::new(DType::F32, &operands.view(0).shape)?;
        let views = [wide.view.clone()];
        // SAFETY: the view is that of `wide`, which outlives the stack.
        let floats = unsafe { Operands::new(&views) }.batches();
        widen_all(cpu, &stack, block, &floats)?;
        product.share(cpu, &stack, &floats)
    })
}

/// Writes the elements of `x`, whose values and scales start `stack`, to the matrix of `floats`.
fn widen_all(cpu: &Cpu, stack: &Stack, block: [usize; 2], floats: &Stack) -> Result {
    const ELEMENTS_PER_NANO: usize = 4;
    let x = stack.matrix(0, 0);
    let shape = [x.rows(), x.cols()];
    let height = (TASK_NANOS * ELEMENTS_PER_NANO).div_ceil(shape[1]);
    let grid = Grid { matrices: 1, shape, tile: [height, shape[1]], tiles_per_task: 1 };
    cpu.share(grid.tasks(), shape[0] * shape[1] / ELEMENTS_PER_NANO, &|tasks| {
        let [values, scales] = stack.matrices(0);
        let x = Scaled { values, scales, offsets: None, block };
        for Tile { rows, cols, .. } in grid.tiles(tasks) {
            let to = floats.matrix(0, 0).part(rows.clone(), cols.clone());
            x.widen(cpu.level, rows, cols, to);
        }
        Ok(())
    })
}

/// A scale or an offset. It is converted without a call, since a block may be only a few vectors long.
#[cfg_attr(optimised, inline(always))]
fn number(matrix: Matrix, row: usize, col: usize) -> f32 {
    match matrix.dtype() {
        DType::F8E8M0 => one_byte::from_e8m0(matrix.at(row, col).get()),
        DType::Bf16 => matrix.at::<bf16>(row, col).get().to_f32_const(),
        DType::F16 => matrix.at::<f16>(row, col).get().to_f32_const(),
        _ => matrix.at(row, col).get(),
    }
}

/// 8-bit values with their scales.
#[derive(Clone, Copy)]
struct Scaled<'a> {
    values: Matrix<'a>,
    scales: Matrix<'a>,
    offsets: Option<Matrix<'a>>,
    block: [usize; 2],
}

impl Scaled<'_> {
    /// Whether the scale of a row can wait until its products are summed.
    fn has_one_factor_a_row(&self) -> bool {
        let is_one_block = self.block[0] == 1 && self.block[1] >= self.values.cols();
        is_one_block && self.offsets.is_none() && self.scales.dtype().is_float()
    }

    /// Writes some of the elements to dense rows of f32.
    fn widen(&self, level: Level, rows: Range<usize>, cols: Range<usize>, to: Matrix) {
        copy(level, self.values.part(rows.clone(), cols.clone()), to);
        dispatch!(level, s => self.scale(s, [rows.start, cols.start], to));
    }

    /// `part` holds the values from `corner` on.
    #[cfg_attr(optimised, inline(always))]
    fn scale<S: Isa>(&self, s: S, corner: [usize; 2], part: Matrix) {
        let [height, width] = self.block;
        for row in 0..part.rows() {
            let band = (corner[0] + row) / height;
            let mut index = corner[1] / width;
            let mut rest = part.row::<f32>(row);
            let mut len = width - corner[1] % width;
            while !rest.is_empty() {
                let scale = s.splat(number(self.scales, band, index));
                let offset = match self.offsets {
                    Some(offsets) => s.splat(number(offsets, band, index)),
                    None => s.splat(0.0),
                };
                let block;
                (block, rest) = rest.split_at(len.min(rest.len()));
                let vectors = block.chunks_exact(S::LANES);
                for cell in vectors.remainder() {
                    cell.set((cell.get() + offset[0]) * scale[0]);
                }
                for cells in vectors {
                    store((load::<S, S::f32s>(s, cells) + offset) * scale, cells);
                }
                index += 1;
                len = width;
            }
        }
    }
}

impl QuantizedProduct {
    fn weight<'a>(&self, stack: &Stack<'a>) -> Scaled<'a> {
        let first = 1 + usize::from(self.x_block.is_some());
        Scaled {
            values: stack.matrix(first, 0),
            scales: stack.matrix(first + 1, 0),
            offsets: self.has_offsets.then(|| stack.matrix(first + 2, 0)),
            block: self.weight_block,
        }
    }

    /// The first operand of `floats` holds the elements of `x`.
    fn share(&self, cpu: &Cpu, stack: &Stack, floats: &Stack) -> Result {
        let out = stack.matrix(stack.operands() - 1, 0);
        let depth = stack.matrix(0, 0).cols();
        let has_few_rows = out.rows() <= FEW_ROWS && depth >= MAX_PAIR;
        let method = if has_few_rows { Method::Dots } else { Method::Panels };
        let nanos = method.nanos(out.rows(), depth, out.cols());
        let grid = tiles(method, 1, out, depth, cpu.threads_for(nanos));
        cpu.share(grid.tasks(), nanos, &|tasks| {
            Workspace::with(|workspace| {
                let mut room = ROOM.try_with(Cell::take).unwrap_or_default();
                let Room { x, slab, sums } = &mut room;
                let weight = self.weight(stack);
                let mut all_of_x = floats.matrix(0, 0);
                if has_few_rows {
                    all_of_x = widened(cpu.level, all_of_x, x)?;
                }
                for tile in grid.tiles(tasks) {
                    let sums = sums.matrix(tile.rows.len(), tile.cols.len())?;
                    let x = all_of_x.part(tile.rows.clone(), 0..depth);
                    let part = TilePart { x, weight, outputs: tile.cols.clone(), sums };
                    part.sum(cpu.level, method, slab, workspace)?;
                    self.finish(cpu.level, stack, &tile, sums);
                }
                // This fails only while the thread ends.
                _ = ROOM.try_with(|kept| kept.set(room));
                Ok(())
            })
        })
    }

    /// Applies the scales that have waited, adds the bias, and rounds the sums into their tile.
    fn finish(&self, level: Level, stack: &Stack, tile: &Tile, sums: Matrix) {
        let weight = self.weight(stack);
        let last = stack.operands() - 1;
        let mut stage = Stage::<{ 2 * MOST_OUTPUTS * size_of::<f32>() }>::new();
        let stage = stage.matrix(DType::F32, 2, tile.cols.len());
        let [factors, terms] = [0, 1].map(|row| stage.part(row..row + 1, 0..tile.cols.len()));
        if weight.has_one_factor_a_row() {
            copy(level, weight.scales.part(tile.cols.clone(), 0..1).transposed(), factors);
        } else {
            factors.row(0).iter().for_each(|factor| factor.set(1f32));
        }
        if self.bias != Bias::None {
            copy(level, stack.matrix(last - 1, 0).part(0..1, tile.cols.clone()), terms);
        }
        for row in 0..sums.rows() {
            let cells =
                sums.row::<f32>(row).iter().zip(factors.row::<f32>(0)).zip(terms.row::<f32>(0));
            if self.bias == Bias::Scaled {
                let x_scale = number(stack.matrix(1, 0), tile.rows.start + row, 0);
                cells.for_each(|((sum, factor), term)| {
                    sum.set((sum.get() + term.get() * x_scale) * factor.get())
                });
            } else {
                cells.for_each(|((sum, factor), term)| {
                    sum.set(sum.get() * factor.get() + term.get())
                });
            }
        }
        copy(level, sums, stack.matrix(last, 0).part(tile.rows.clone(), tile.cols.clone()));
    }
}

/// One thread's room, beside that of the methods.
#[derive(Default)]
struct Room {
    x: Scratch,
    slab: Scratch,
    sums: Scratch,
}

thread_local! {
    static ROOM: Cell<Room> = Cell::default();
}

/// All that the sums of one tile need.
struct TilePart<'a> {
    x: Matrix<'a>,
    weight: Scaled<'a>,
    /// The rows of the weight.
    outputs: Range<usize>,
    /// Dense rows of f32.
    sums: Matrix<'a>,
}

impl TilePart<'_> {
    fn sum(
        &self,
        level: Level,
        method: Method,
        slab: &mut Scratch,
        workspace: &mut Workspace,
    ) -> Result {
        let Self { x, weight, .. } = self;
        let rows = 0..x.rows();
        let has_few_rows = method == Method::Dots;
        let is_read_in_place =
            has_few_rows && weight.has_one_factor_a_row() && weight.values.has_rows_of(DType::I8);
        let width =
            if has_few_rows && !is_read_in_place { NARROW_SLAB } else { self.outputs.len() };
        for cols in spans(self.outputs.len(), width) {
            let outputs = self.outputs.start + cols.start..self.outputs.start + cols.end;
            let sums = self.sums.part(rows.clone(), cols);
            let mut earlier = None;
            for terms in method.terms(x.cols()) {
                let values = weight.values.part(outputs.clone(), terms.clone());
                let factor = if is_read_in_place {
                    values
                } else if weight.has_one_factor_a_row() {
                    widened(level, values, slab)?
                } else {
                    let slab = slab.matrix(values.rows(), values.cols())?;
                    weight.widen(level, outputs.clone(), terms.clone(), slab);
                    slab
                };
                let factors = [x.part(rows.clone(), terms), factor.transposed()];
                method.add_product(level, factors, earlier, sums, workspace)?;
                earlier = Some(sums);
            }
        }
        Ok(())
    }
}
