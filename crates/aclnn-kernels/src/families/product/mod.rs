//! Matrix products, summed in f32.
//!
//! A [`Method`] is chosen by the operands' sizes and layouts alone, and tasks only ever split the
//! output, so the order of each sum is the same on any number of threads.

#[cfg(target_arch = "x86_64")]
mod bf16_dots;
mod dots;
mod finish;
mod method;
mod panels;
mod plain_operands;
mod quantized;
mod rows;
mod strips;

use std::cell::Cell;
use std::mem;

pub(crate) use self::finish::element;
use self::method::Method;
pub(crate) use self::panels::Panels;
pub use self::quantized::*;
use crate::base::{DType, Result, even_step};
use crate::kernel::Kernel;
use crate::simd::Level;
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrix, Operands, Scratch, Stage, copy};

/// The sums of a tile with up to this many elements are staged on the stack.
const SMALL_TILE: usize = 256;

/// `alpha · (a · b)`, and perhaps an addend `c`.
///
/// The operands are `[a, b, out]` or `[a, b, c, out]`, each of any float dtype. They are shaped
/// `[B.., M, K]`, `[B.., K, N]` and `[B.., M, N]`, where `K` alone may be 0. Without `c`, `out` may
/// have any other shape with as many elements.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Product {
    /// `a` and `b` are rounded to this float dtype first.
    pub factors: DType,
    /// `a · b` is rounded to this float dtype.
    pub product: DType,
    /// The factor of the rounded product.
    pub alpha: f32,
    /// What is added.
    pub addend: Addend,
}

/// What a [`Product`] does with the operand `c`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Addend {
    /// There is no `c`.
    None,
    /// `c` is one more term of each sum, and so is added before any rounding.
    Term,
    /// `beta · c` is added last.
    Scaled {
        /// The factor of `c`.
        beta: f32,
        /// `beta · c` is rounded to this float dtype, and so is the sum if the product has it too.
        dtype: DType,
    },
}

/// The matrices of one product.
#[derive(Clone, Copy)]
struct Parts<'a> {
    a: Matrix<'a>,
    b: Matrix<'a>,
    /// Any matrix of `out`'s shape, where there is no addend.
    c: Matrix<'a>,
    out: Matrix<'a>,
}

impl Parts<'_> {
    /// The same product, as `outᵀ = bᵀ · aᵀ`.
    fn transposed(self) -> Self {
        let [a, b, c, out] = [self.b, self.a, self.c, self.out].map(Matrix::transposed);
        Self { a, b, c, out }
    }

    /// All that one tile of `out` needs.
    fn tile(self, Tile { rows, cols, .. }: Tile) -> Self {
        let depth = 0..self.a.cols();
        Self {
            a: self.a.part(rows.clone(), depth.clone()),
            b: self.b.part(depth, cols.clone()),
            c: self.c.part(rows.clone(), cols.clone()),
            out: self.out.part(rows, cols),
        }
    }
}

/// One thread's room for copies of the two factors, and for sums that the output cannot hold.
#[derive(Default)]
pub(crate) struct Workspace {
    pub(crate) a: Scratch,
    pub(crate) b: Scratch,
    pub(crate) sums: Scratch,
}

impl Workspace {
    /// Lends this thread's.
    pub(crate) fn with(work: impl FnOnce(&mut Self) -> Result) -> Result {
        let mut workspace = WORKSPACE.try_with(Cell::take).unwrap_or_default();
        let result = work(&mut workspace);
        // This fails only while the thread ends.
        _ = WORKSPACE.try_with(|kept| kept.set(workspace));
        result
    }
}

thread_local! {
    /// It lasts from call to call, since fresh memory would take as long as a small product.
    static WORKSPACE: Cell<Workspace> = Cell::default();
}

/// The kernel of a [`Product`], which lists its operands.
pub fn product(product: Product) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        plain_operands::with_plain_operands(cpu, operands, product.factors, &|plain| {
            product.share(cpu, plain)
        })
    })
}

impl Product {
    fn share(&self, cpu: &Cpu, operands: Operands) -> Result {
        let stack = operands.batches();
        let out_operand = operands.count() - 1;
        let as_given = |index| {
            let [a, b, c] = stack.matrices(index);
            Parts { a, b, c, out: stack.matrix(out_operand, index) }
        };
        let (method, side) = Method::choose(cpu.level, as_given(0));
        let parts = |index| side.of(as_given(index));

        let Parts { a, out, .. } = parts(0);
        let nanos = method.nanos(out.rows(), a.cols(), out.cols()).saturating_mul(stack.len());
        let grid = tiles(method, stack.len(), out, a.cols(), cpu.threads_for(nanos));
        cpu.share(grid.tasks(), nanos, &|tasks| {
            Workspace::with(|workspace| {
                let mut small = Stage::<{ SMALL_TILE * size_of::<f32>() }>::new();
                let mut large = mem::take(&mut workspace.sums);
                for tile in grid.tiles(tasks) {
                    let parts = parts(tile.matrix).tile(tile);
                    let (rows, cols) = (parts.out.rows(), parts.out.cols());
                    let is_direct = parts.out.has_rows_of(DType::F32);
                    let sums = if is_direct {
                        parts.out
                    } else if rows * cols <= SMALL_TILE {
                        small.matrix(DType::F32, rows, cols)
                    } else {
                        large.matrix(rows, cols)?
                    };
                    self.sum(cpu.level, method, parts, sums, workspace)?;
                    self.finish(parts.c, parts.out.dtype(), sums);
                    if !is_direct {
                        copy(cpu.level, sums, parts.out);
                    }
                }
                workspace.sums = large;
                Ok(())
            })
        })
    }

    /// Writes the sums of one tile as dense rows of f32.
    fn sum(
        &self,
        level: Level,
        method: Method,
        Parts { a, b, c, .. }: Parts,
        sums: Matrix,
        workspace: &mut Workspace,
    ) -> Result {
        let mut earlier = (self.addend == Addend::Term).then_some(c);
        if a.cols() == 0 || earlier.is_some_and(|c| !c.has_rows_of(DType::F32)) {
            start_from(level, earlier, sums);
            earlier = Some(sums);
        }
        for terms in method.terms(a.cols()) {
            let a = a.part(0..a.rows(), terms.clone());
            let b = b.part(terms, 0..b.cols());
            method.add_product(level, [a, b], earlier, sums, workspace)?;
            earlier = Some(sums);
        }
        Ok(())
    }
}

/// Gives dense rows of f32 the values of `earlier`, or else zeros.
pub(crate) fn start_from(level: Level, earlier: Option<Matrix>, sums: Matrix) {
    match earlier {
        Some(earlier) if earlier.first() == sums.first() => {}
        Some(earlier) => copy(level, earlier, sums),
        None => sums.clear(),
    }
}

/// Tiles of `out` that are as large as the method likes, yet enough to keep the threads busy.
fn tiles(method: Method, matrices: usize, out: Matrix, depth: usize, threads: usize) -> Grid {
    /// With more, the threads would finish closer together, but each tile packs its own factors.
    const TILES_PER_THREAD: usize = 2;
    /// In a product that takes less, that packing costs more than the wait does.
    const SHORT_NANOS: usize = 1_000_000;
    let shape = [out.rows(), out.cols()];
    let largest = method.largest_tile();
    let tile = [0, 1].map(|axis| even_step(shape[axis], largest[axis], method::TILE_UNIT));
    let mut grid = Grid { matrices, shape, tile, tiles_per_task: 1 };
    let is_short = matches!(method, Method::Panels | Method::Dots)
        && method.nanos(shape[0], depth, shape[1]) < SHORT_NANOS;
    let wanted = if is_short { threads } else { TILES_PER_THREAD * threads };
    if method == Method::Dots && matrices == 1 {
        // Each thread gets equally many tiles, of one width.
        let count = grid.len().next_multiple_of(wanted);
        grid.tile[1] = shape[1].div_ceil(count).next_multiple_of(method::TILE_UNIT);
    }
    while threads > 1 && grid.len() < wanted {
        let [height, width] = &mut grid.tile;
        let longer = if width >= height { width } else { height };
        if *longer == method::TILE_UNIT {
            break;
        }
        *longer = (*longer / 2).next_multiple_of(method::TILE_UNIT);
    }
    let nanos = method.nanos(grid.tile[0].min(shape[0]), depth, grid.tile[1].min(shape[1]));
    let most_per_task = (grid.len() / (TILES_PER_THREAD * threads)).max(1);
    Grid { tiles_per_task: TASK_NANOS.div_ceil(nanos).min(most_per_task), ..grid }
}
