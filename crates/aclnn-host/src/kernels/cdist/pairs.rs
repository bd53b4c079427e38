//! The method for few rows of many coordinates: each lane holds a coordinate.
//!
//! With little reuse, transposing `x2` would cost more than merging the lanes of each pair of rows.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::Pass;
use super::norm::Norm;
use crate::kernels::matrix::{Matrix, spans};
use crate::kernels::simd::{Isa, MAX_LANES, load, load_up_to, store_up_to};

/// The rows of `x2` that meet a row of `x1` at a time.
const GROUP: usize = 4;

/// Folds one pass of coordinates into `out`. All three have dense rows of f32, and the pass is at
/// least a vector long.
#[inline(always)]
pub(super) fn distances<S: Isa>(
    s: S,
    norm: impl Norm,
    x1: Matrix,
    x2: Matrix,
    pass: Pass,
    out: Matrix,
) {
    for cols in spans(x2.rows(), S::LANES) {
        for row in 0..x1.rows() {
            let mut partial = [s.splat(0.0); MAX_LANES];
            for group in spans(cols.len(), GROUP) {
                let mut others = [&[][..]; GROUP];
                for i in 0..GROUP {
                    others[i] = x2.row((cols.start + group.start + i).min(cols.end - 1));
                }
                partial[group.start..][..GROUP].copy_from_slice(&fold(
                    s,
                    norm,
                    x1.row(row),
                    others,
                ));
            }
            // Each round halves both the vectors and the lanes that a pair is spread over.
            let mut vectors = S::LANES;
            while vectors > 1 {
                vectors /= 2;
                for i in 0..vectors {
                    let (even, odd) = partial[2 * i].deinterleave(partial[2 * i + 1]);
                    partial[i] = norm.merge(s, even, odd);
                }
            }
            let (mut result, results) = (partial[0], &out.row(row)[cols.clone()]);
            if !pass.first {
                result = norm.merge(s, load_up_to(s, results), result);
            }
            store_up_to::<S>(
                if pass.last {
                    norm.finish(s, result)
                } else {
                    result
                },
                results,
            );
        }
    }
}

#[inline(always)]
fn fold<S: Isa>(
    s: S,
    norm: impl Norm,
    point: &[Cell<f32>],
    others: [&[Cell<f32>]; GROUP],
) -> [S::f32s; GROUP] {
    let (len, zero) = (point.len(), s.splat(0.0));
    // The last vector ends with the row, and drops the lanes that it shares with the one before.
    let (whole, shared) = (len / S::LANES, S::LANES - len % S::LANES);
    let fresh = s.lane_indices().simd_ge(shared as u32);
    norm.fold(
        s,
        [zero; GROUP],
        len.div_ceil(S::LANES),
        #[inline(always)]
        |step| {
            let at = (step * S::LANES).min(len - S::LANES);
            let mut differences = [load::<S, S::f32s>(s, &point[at..]); GROUP];
            for i in 0..GROUP {
                differences[i] -= load::<S, S::f32s>(s, &others[i][..len][at..]);
            }
            if step == whole {
                for difference in &mut differences {
                    *difference = fresh.select(*difference, zero);
                }
            }
            differences
        },
    )
}
