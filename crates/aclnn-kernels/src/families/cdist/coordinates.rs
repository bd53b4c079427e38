//! The method for few rows of many coordinates: each lane holds a coordinate.
//!
//! With little reuse, transposing `x2` would cost more than merging the lanes of each pair of rows.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::Pass;
use super::norm::Norm;
use crate::base::spans;
use crate::simd::{Isa, MAX_LANES, load, load_up_to, store_up_to};
use crate::tiles::Matrix;

/// The rows of `x2` that meet a row of `x1` at a time.
const GROUP: usize = 4;

/// Folds one pass of coordinates into `out`. All three have dense rows of f32, and the pass is at
/// least a vector long.
#[cfg_attr(optimised, inline(always))]
pub(super) fn distances<S: Isa>(s: S, norm: Norm, x1: Matrix, x2: Matrix, pass: Pass, out: Matrix) {
    for cols in spans(x2.rows(), S::LANES) {
        for row in 0..x1.rows() {
            let mut partial = [s.splat(0.0); MAX_LANES];
            for group in spans(cols.len(), GROUP) {
                let mut others = [&[][..]; GROUP];
                for i in 0..GROUP {
                    others[i] = x2.row((cols.start + group.start + i).min(cols.end - 1));
                }
                let folded = fold(s, norm, x1.row(row), others);
                partial[group.start..][..GROUP].copy_from_slice(&folded);
            }
            // Each round halves both the vectors and the lanes that a pair is spread over.
            let mut vectors = S::LANES;
            while vectors > 1 {
                vectors /= 2;
                for i in 0..vectors {
                    let (even, odd) = partial[2 * i].deinterleave(partial[2 * i + 1]);
                    partial[i] = norm.merge::<S>(even, odd);
                }
            }
            let mut result = partial[0];
            let results = &out.row(row)[cols.clone()];
            if !pass.is_first {
                result = norm.merge::<S>(load_up_to(s, results), result);
            }
            store_up_to::<S>(
                if pass.is_last { norm.finish(s, [result])[0] } else { result },
                results,
            );
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn fold<S: Isa>(
    s: S,
    norm: Norm,
    point: &[Cell<f32>],
    others: [&[Cell<f32>]; GROUP],
) -> [S::f32s; GROUP] {
    let len = point.len();
    let mut partial = [s.splat(0.0); GROUP];
    let whole = len / S::LANES;
    if whole * S::LANES < len {
        // The last vector ends with the row, and drops the lanes that it shares with the one
        // before.
        let at = len - S::LANES;
        let shared = s.lane_indices().simd_lt((S::LANES - len % S::LANES) as u32);
        partial = norm.fold(
            s,
            partial,
            1,
            #[cfg_attr(optimised, inline(always))]
            |_, i| s.zero_where(shared, difference(s, point, others[i], at)),
        );
    }
    norm.fold(
        s,
        partial,
        whole,
        #[cfg_attr(optimised, inline(always))]
        |step, i| difference(s, point, others[i], step * S::LANES),
    )
}

#[cfg_attr(optimised, inline(always))]
fn difference<S: Isa>(s: S, point: &[Cell<f32>], other: &[Cell<f32>], at: usize) -> S::f32s {
    let lanes = at..at + S::LANES;
    load::<S, S::f32s>(s, &point[lanes.clone()])
        - load::<S, S::f32s>(s, &other[..point.len()][lanes])
}
