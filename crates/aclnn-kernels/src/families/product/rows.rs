//! A few rows times a matrix with dense rows. The matrix is read from memory once, in its own dtype,
//! and a vector holds neighbouring sums.

use fearless_simd::prelude::*;

use super::Workspace;
use crate::base::Result;
use crate::simd::{Float, Isa, Level, dispatch, store, with_float};
use crate::tiles::{Matrix, widened};

/// The rows of `b` that are read side by side.
pub(super) const SIDE_BY_SIDE: usize = 8;

/// Adds `a · b` to `sums`, which has dense rows of f32. `b` has a multiple of
/// [`SIDE_BY_SIDE`] rows, which fill whole pairs of vectors.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    let a = widened(level, a, &mut workspace.a)?;
    with_float!(b.dtype(), F => dispatch!(level, s => add_all::<_, F>(s, a, b, sums)));
    Ok(())
}

#[cfg_attr(optimised, inline(always))]
fn add_all<S: Isa, F: Float>(s: S, a: Matrix, b: Matrix, sums: Matrix) {
    let width = sums.cols();
    let step = 2 * S::LANES;
    for first in (0..b.rows()).step_by(SIDE_BY_SIDE) {
        let mut rows = [&b.row(first)[..width]; SIDE_BY_SIDE];
        for i in 1..SIDE_BY_SIDE {
            rows[i] = &b.row(first + i)[..width];
        }
        for row in 0..a.rows() {
            let vector = &a.row::<f32>(row)[first..first + SIDE_BY_SIDE];
            let mut weights = [s.splat(0.0); SIDE_BY_SIDE];
            for i in 0..SIDE_BY_SIDE {
                weights[i] = s.splat(vector[i].get());
            }
            let sums = sums.row(row);
            let mut at = 0;
            while at + step <= width {
                let [mut low, mut high] = f32::load(s, &sums[at..at + step]);
                for i in 0..SIDE_BY_SIDE {
                    let factors = F::load(s, &rows[i][at..at + step]);
                    low = factors[0].mul_add(weights[i], low);
                    high = factors[1].mul_add(weights[i], high);
                }
                store(low, &sums[at..at + step]);
                store(high, &sums[at + S::LANES..at + step]);
                at += step;
            }
        }
    }
}
