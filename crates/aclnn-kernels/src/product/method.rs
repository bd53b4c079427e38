//! The ways to multiply two matrices, and which suits which.

use super::{Parts, Sums, blocks, finish, narrow, vectors};
use crate::copy::widened;
use crate::matrix::{Matrix, Scratch};
use crate::simd::Level;
use crate::{DType, Failure};

/// The sides of a tile are multiples of this, so that only the output's own edge cuts a step of a
/// method short.
pub(super) const TILE_UNIT: usize = vectors::STEP;

/// Up to this many rows of `a` do not repay packing `b`.
const FEW_ROWS: usize = 16;

/// With more rows than this, a dot product for each takes longer than the narrow method.
const FEW_DOTS: usize = 12;

/// With up to this many rows, reading `b` takes longer than the arithmetic of any method.
const MEMORY_BOUND_ROWS: usize = 2;

/// Up to this many columns of `b` do not repay packing `a`.
const FEW_COLUMNS: usize = 128;

/// Up to this many multiplications cost less than setting up any other method.
const FEW_TERMS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    /// One element at a time.
    Scalars,
    /// Each of a few rows of `a` times each dense column of `b`.
    Dots,
    /// For each of a few rows of `a`, a weighted sum of the dense rows of `b`.
    Rows,
    /// Dense rows of `a` times a `b` with few columns.
    Narrow,
    /// Packed blocks of f32.
    Blocks,
    /// Dot products of two factors of bf16, with an instruction for just that.
    #[cfg(target_arch = "x86_64")]
    Pairs,
}

/// One thread's scratch memory.
#[derive(Default)]
pub(super) struct Workspace {
    a: Scratch,
    b: Scratch,
}

/// Whether a method takes the product as it is given, or as `outᵀ = bᵀ · aᵀ`.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Given,
    Transposed,
}

impl Side {
    fn given_if(condition: bool) -> Self {
        if condition { Self::Given } else { Self::Transposed }
    }

    pub(super) fn of(self, parts: Parts) -> Parts {
        match self {
            Self::Given => parts,
            Self::Transposed => parts.transposed(),
        }
    }
}

impl Method {
    pub(super) fn choose(level: Level, parts: Parts) -> (Self, Side) {
        let Parts { a, b, out, .. } = parts;
        let has_long_sums = a.cols() >= vectors::STEP;
        // The side on which the result has the fewer rows, and the one on which they are dense.
        let flat = Side::given_if(out.rows() <= out.cols());
        let upright = Side::given_if(out.has_dense_rows() || out.strides()[0] != 1);
        let (vectors, matrix) = (flat.of(parts).a.rows(), flat.of(parts).b);
        let is_narrow = |side: &Side| {
            let Parts { a, b, .. } = side.of(parts);
            a.has_dense_rows() && b.cols() <= FEW_COLUMNS
        };
        let has_dense_columns = matrix.transposed().has_dense_rows();

        if (out.rows() * out.cols()).saturating_mul(a.cols()) <= FEW_TERMS {
            (Self::Scalars, upright)
        } else if vectors <= FEW_ROWS && matrix.has_dense_rows() && matrix.cols() >= vectors::STEP {
            (Self::Rows, flat)
        } else if let Some(own) = Self::for_dtypes(level, [a.dtype(), b.dtype()])
            && has_long_sums
            && vectors > MEMORY_BOUND_ROWS
        {
            (own, upright)
        } else if vectors <= FEW_DOTS && has_dense_columns && has_long_sums {
            (Self::Dots, flat)
        } else if let Some(side) =
            [upright, Side::Given, Side::Transposed].into_iter().find(is_narrow)
        {
            (Self::Narrow, side)
        } else {
            (Self::Blocks, upright)
        }
    }

    /// The method that this CPU has for these dtypes alone.
    fn for_dtypes(level: Level, dtypes: [DType; 2]) -> Option<Self> {
        match (dtypes, level) {
            #[cfg(target_arch = "x86_64")]
            ([DType::Bf16, DType::Bf16], _) if super::pairs::are_available(level) => {
                Some(Self::Pairs)
            }
            _ => None,
        }
    }

    /// The most terms of a sum in one call of [`Self::add_product`], which bounds its scratch memory.
    pub(super) fn depth(self) -> usize {
        match self {
            Self::Scalars | Self::Blocks => blocks::DEPTH,
            // Long runs of memory are what the prefetcher needs.
            Self::Dots | Self::Rows => 4096,
            Self::Narrow => 1024,
            #[cfg(target_arch = "x86_64")]
            Self::Pairs => 2048,
        }
    }

    /// The most rows and columns of a tile.
    pub(super) fn largest_tile(self) -> [usize; 2] {
        match self {
            Self::Scalars | Self::Blocks => [512, 512],
            Self::Dots => [FEW_DOTS, 256],
            Self::Narrow => [512, FEW_COLUMNS],
            // A page of f32 from each row of `b`.
            Self::Rows => [FEW_ROWS, 1024],
            #[cfg(target_arch = "x86_64")]
            // Its columns stay in the second-level cache while the rows pass them.
            Self::Pairs => [1024, 128],
        }
    }

    /// The rough time of a product on one thread, with its setting up.
    pub(super) fn nanos(self, rows: usize, depth: usize, cols: usize) -> usize {
        let terms_per_nano = match self {
            Self::Scalars => 1,
            Self::Dots | Self::Rows => 16,
            Self::Narrow | Self::Blocks => 64,
            #[cfg(target_arch = "x86_64")]
            Self::Pairs => 128,
        };
        let outputs = rows * cols;
        let moved = (rows + cols).saturating_mul(depth).saturating_add(outputs);
        (outputs.saturating_mul(depth) / terms_per_nano).saturating_add(moved / 16 + 50)
    }

    /// Adds `a · b` to `sums`, which are dense rows of f32.
    pub(super) fn add_product(
        self,
        level: Level,
        a: Matrix,
        b: Matrix,
        sums: Matrix,
        state: Sums,
        workspace: &mut Workspace,
    ) -> Result<(), Failure> {
        let (rows, depth, cols) = (a.rows(), a.cols(), b.cols());
        // The vector methods take whole steps, and leave the edges to the blocks.
        let (loops, whole_depth, whole_cols): (vectors::Loops, _, _) = match self {
            Self::Scalars => {
                state.settle(sums);
                add_scalars(a, b, sums);
                return Ok(());
            }
            Self::Blocks => return add_blocks(level, a, b, sums, state, workspace),
            Self::Narrow => {
                let scratch = [&mut workspace.a, &mut workspace.b];
                return narrow::add_product(level, [a, b], sums, state, scratch);
            }
            #[cfg(target_arch = "x86_64")]
            Self::Pairs => {
                state.settle(sums);
                let scratch = [&mut workspace.a, &mut workspace.b];
                return super::pairs::add_product(level, [a, b], sums, scratch);
            }
            Self::Dots => (vectors::add_dots, depth - depth % vectors::STEP, cols),
            Self::Rows => {
                (vectors::add_rows, depth - depth % vectors::LINES, cols - cols % vectors::STEP)
            }
        };
        state.settle(sums);
        let left = sums.part(0..rows, 0..whole_cols);
        if whole_depth > 0 && whole_cols > 0 {
            let a = widened(level, a.part(0..rows, 0..whole_depth), &mut workspace.a)?;
            loops(level, a, b.part(0..whole_depth, 0..whole_cols), left);
        }
        let last_terms = a.part(0..rows, whole_depth..depth);
        let last_lines = b.part(whole_depth..depth, 0..whole_cols);
        add_blocks(level, last_terms, last_lines, left, Sums::Partial, workspace)?;
        let right = sums.part(0..rows, whole_cols..cols);
        add_blocks(level, a, b.part(0..depth, whole_cols..cols), right, Sums::Partial, workspace)
    }
}

fn add_blocks(
    level: Level,
    a: Matrix,
    b: Matrix,
    sums: Matrix,
    state: Sums,
    workspace: &mut Workspace,
) -> Result<(), Failure> {
    if b.rows() > 0 && b.cols() > 0 {
        let a = blocks::as_f32(level, a, &mut workspace.a)?;
        let b = blocks::as_f32(level, b, &mut workspace.b)?;
        blocks::add_product(a, b, sums, state);
    }
    Ok(())
}

fn add_scalars(a: Matrix, b: Matrix, sums: Matrix) {
    for row in 0..a.rows() {
        let sums = sums.row::<f32>(row);
        for term in 0..a.cols() {
            let weight = finish::element(a, row, term);
            for (col, sum) in sums.iter().enumerate() {
                sum.set(sum.get() + weight * finish::element(b, term, col));
            }
        }
    }
}
