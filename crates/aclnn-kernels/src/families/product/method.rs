//! The ways to multiply two matrices, and which suits which.

use std::ops::Range;

use super::{Panels, Parts, Workspace, dots, finish, panels, rows, start_from};
use crate::base::{DType, Result, even_step, spans};
use crate::simd::{Level, MAX_PAIR};
use crate::tiles::Matrix;

/// The sides of a tile are multiples of this, so that only the output's own edge cuts a step of a
/// method short.
pub(super) const TILE_UNIT: usize = MAX_PAIR;

/// Up to this many rows of `a` do not repay packing `b`.
pub(super) const FEW_ROWS: usize = 16;

/// Each dot product ends by adding up its lanes. With fewer terms than this for each row of `a`, that
/// takes longer than packing would.
const TERMS_PER_ROW: usize = 8;

/// With up to this many rows, reading `b` takes longer than the arithmetic of any method.
const MEMORY_BOUND_ROWS: usize = 2;

/// A factor with up to this many columns is the one to pack, even if the sums then have to be
/// transposed.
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
    /// Dense rows of `a` times packed panels of `b`.
    Panels,
    /// Dot products of two factors of bf16, with an instruction for just that.
    #[cfg(target_arch = "x86_64")]
    Bf16Dots,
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
        let has_long_sums = a.cols() >= MAX_PAIR;
        // The side on which the result has the fewer rows.
        let flat = Side::given_if(out.rows() <= out.cols());
        // The side on which its rows are dense.
        let upright = Side::given_if(out.has_dense_rows() || out.strides()[0] != 1);
        let rows = flat.of(parts).a.rows();
        let matrix = flat.of(parts).b;
        let is_narrow = |side: &Side| {
            let Parts { a, b, .. } = side.of(parts);
            a.has_dense_rows() && b.cols() <= FEW_COLUMNS
        };
        let suits_dots = matrix.transposed().has_dense_rows()
            && has_long_sums
            && a.cols() >= rows * TERMS_PER_ROW;

        if (out.rows() * out.cols()).saturating_mul(a.cols()) <= FEW_TERMS {
            (Self::Scalars, upright)
        } else if rows <= FEW_ROWS && matrix.has_dense_rows() && matrix.cols() >= MAX_PAIR {
            (Self::Rows, flat)
        } else if let Some(own) = Self::for_dtypes(level, [a.dtype(), b.dtype()])
            && has_long_sums
            && rows > MEMORY_BOUND_ROWS
        {
            (own, upright)
        } else if rows <= FEW_ROWS && suits_dots {
            (Self::Dots, flat)
        } else {
            let narrow = [upright, Side::Given, Side::Transposed].into_iter().find(is_narrow);
            (Self::Panels, narrow.unwrap_or(upright))
        }
    }

    /// The method that this CPU has for these dtypes alone.
    fn for_dtypes(level: Level, dtypes: [DType; 2]) -> Option<Self> {
        match (dtypes, level) {
            #[cfg(target_arch = "x86_64")]
            ([DType::Bf16, DType::Bf16], _) if super::bf16_dots::are_available(level) => {
                Some(Self::Bf16Dots)
            }
            _ => None,
        }
    }

    /// Cuts the terms of a sum into even parts, for a call of [`Self::add_product`] each.
    pub(super) fn terms(self, count: usize) -> impl Iterator<Item = Range<usize>> {
        spans(count, even_step(count.max(1), self.depth(), MAX_PAIR))
    }

    /// The most terms in one such part, which bounds the scratch memory.
    fn depth(self) -> usize {
        match self {
            // A few more terms cost less than a second pass over the sums.
            Self::Scalars | Self::Panels => Panels::DEPTH + Panels::DEPTH / 8,
            // Long runs of memory are what the prefetcher needs.
            Self::Dots | Self::Rows => 4096,
            #[cfg(target_arch = "x86_64")]
            // The columns of a tile then take 512 KiB.
            Self::Bf16Dots => 2048,
        }
    }

    /// The most rows and columns of a tile.
    pub(super) fn largest_tile(self) -> [usize; 2] {
        match self {
            Self::Scalars | Self::Panels => Panels::LARGEST_TILE,
            // Each tile widens `a` anew, and has to wait for its first columns.
            Self::Dots => [FEW_ROWS, 1024],
            // A page of f32 from each row of `b`.
            Self::Rows => [FEW_ROWS, 1024],
            #[cfg(target_arch = "x86_64")]
            // Its columns stay in the second-level cache while the rows pass them.
            Self::Bf16Dots => [1024, 128],
        }
    }

    /// The rough time of a product on one thread, with its setting up.
    pub(super) fn nanos(self, rows: usize, depth: usize, cols: usize) -> usize {
        const MOVED_PER_NANO: usize = 16;
        const SETUP_NANOS: usize = 50;
        let terms_per_nano = match self {
            Self::Scalars => 1,
            Self::Dots | Self::Rows => 16,
            Self::Panels => 32,
            #[cfg(target_arch = "x86_64")]
            Self::Bf16Dots => 128,
        };
        let outputs = rows * cols;
        let moved = (rows + cols).saturating_mul(depth).saturating_add(outputs);
        let arithmetic = outputs.saturating_mul(depth) / terms_per_nano;
        arithmetic.saturating_add(moved / MOVED_PER_NANO + SETUP_NANOS)
    }

    /// Writes `earlier + a · b` to `sums`. Those two have dense rows of f32, and may be one matrix.
    pub(super) fn add_product(
        self,
        level: Level,
        [a, b]: [Matrix; 2],
        earlier: Option<Matrix>,
        sums: Matrix,
        workspace: &mut Workspace,
    ) -> Result {
        if self != Self::Panels {
            start_from(level, earlier, sums);
        }
        let whole = |len: usize, step: usize| len - len % step;
        match self {
            Self::Scalars => {
                add_scalars(a, b, sums);
                Ok(())
            }
            Self::Dots => {
                let taken = [whole(b.rows(), MAX_PAIR), b.cols()];
                add_with_edges(level, dots::add_product, taken, [a, b], sums, workspace)
            }
            Self::Rows => {
                let taken = [whole(b.rows(), rows::SIDE_BY_SIDE), whole(b.cols(), MAX_PAIR)];
                add_with_edges(level, rows::add_product, taken, [a, b], sums, workspace)
            }
            Self::Panels => panels::add_product(level, [a, b], earlier, sums, workspace),
            #[cfg(target_arch = "x86_64")]
            Self::Bf16Dots => super::bf16_dots::add_product(level, [a, b], sums, workspace),
        }
    }
}

/// Adds `a · b` to `sums`. `loops` takes so many rows and columns of `b`, and the panels the rest.
fn add_with_edges(
    level: Level,
    loops: fn(Level, [Matrix; 2], Matrix, &mut Workspace) -> Result,
    [taken_terms, taken_cols]: [usize; 2],
    [a, b]: [Matrix; 2],
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    let part = |terms: Range<usize>, cols: Range<usize>| {
        let rows = 0..a.rows();
        [a.part(rows.clone(), terms.clone()), b.part(terms, cols.clone()), sums.part(rows, cols)]
    };
    if taken_terms > 0 && taken_cols > 0 {
        let [a, b, sums] = part(0..taken_terms, 0..taken_cols);
        loops(level, [a, b], sums, workspace)?;
    }
    let last_terms = (taken_terms..b.rows(), 0..taken_cols);
    let last_cols = (0..b.rows(), taken_cols..b.cols());
    for (terms, cols) in [last_terms, last_cols] {
        if !terms.is_empty() && !cols.is_empty() {
            let [a, b, sums] = part(terms, cols);
            panels::add_product(level, [a, b], Some(sums), sums, workspace)?;
        }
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
