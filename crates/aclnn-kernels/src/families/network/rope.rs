//! Rotary position embedding.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use crate::kernel::Kernel;
use crate::simd::{Isa, dispatch, load_up_to, store_up_to};
use crate::threads::{Grid, TASK_NANOS};
use crate::tiles::{Matrix, Scratch, copy};

/// What one thread turns in a nanosecond.
const ELEMENTS_PER_NANO: usize = 1;

/// Turns each pair `(a, b)` of elements that lie `distance` apart into `(a·cos − b·sin, b·cos + a·sin)`.
///
/// The operands are `[cos, sin, q, k, q_out, k_out]`, floats of the shape `[B.., heads, D]`. The tables
/// have one head, and an entry for each element. `D` is a multiple of twice the distance.
pub fn rope_pair(distance: usize) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        let stack = operands.batches();
        let [_, _, q, k] = stack.matrices(0);
        let size = q.cols();
        let heads = q.rows().max(k.rows());
        let nanos = ((q.rows() + k.rows()) * size).div_ceil(ELEMENTS_PER_NANO);
        let tiles_per_task = TASK_NANOS.div_ceil(nanos);
        let grid = Grid { matrices: stack.len(), shape: [1, 1], tile: [1, 1], tiles_per_task };
        cpu.share(grid.tasks(), nanos.saturating_mul(stack.len()), &|tasks| {
            let mut scratch = Scratch::default();
            let stage = scratch.matrix(2 + heads, size)?;
            for tile in grid.tiles(tasks) {
                let [cos, sin, q, k, q_out, k_out] = stack.matrices(tile.matrix);
                let tables = stage.part(0..2, 0..size);
                copy(cpu.level, cos, tables.part(0..1, 0..size));
                copy(cpu.level, sin, tables.part(1..2, 0..size));
                for (x, out) in [(q, q_out), (k, k_out)] {
                    let wide = stage.part(2..2 + x.rows(), 0..size);
                    copy(cpu.level, x, wide);
                    dispatch!(cpu.level, s => turn_heads(s, wide, tables, distance));
                    copy(cpu.level, wide, out);
                }
            }
            Ok(())
        })
    })
}

/// The two rows of `tables` are the cosines and the sines. All are dense rows of f32.
#[cfg_attr(optimised, inline(always))]
fn turn_heads<S: Isa>(s: S, heads: Matrix, tables: Matrix, distance: usize) {
    let size = heads.cols();
    // Neighbours are taken two vectors at a time, and then sorted into firsts and seconds.
    let are_neighbours = distance == 1;
    let run = if are_neighbours { S::LANES } else { distance };
    for head in 0..heads.rows() {
        let x = heads.row(head);
        for start in (0..size).step_by(2 * run) {
            let middle = size.min(start + run);
            let end = size.min(middle + run);
            for offset in (0..run).step_by(S::LANES) {
                let places = [start + offset..middle, middle + offset..end];
                let [a, b] = load_pairs(s, x, &places, are_neighbours);
                let cos = load_pairs(s, tables.row(0), &places, are_neighbours);
                let sin = load_pairs(s, tables.row(1), &places, are_neighbours);
                let mut turned = (a * cos[0] - b * sin[0], b * cos[1] + a * sin[1]);
                if are_neighbours {
                    turned = turned.0.interleave(turned.1);
                }
                let [first, second] = places;
                store_up_to::<S>(turned.0, &x[first]);
                store_up_to::<S>(turned.1, &x[second]);
            }
        }
    }
}

/// The first and the second elements of a vector of pairs.
#[cfg_attr(optimised, inline(always))]
fn load_pairs<S: Isa>(
    s: S,
    row: &[Cell<f32>],
    places: &[Range<usize>; 2],
    are_neighbours: bool,
) -> [S::f32s; 2] {
    let first = load_up_to(s, &row[places[0].clone()]);
    let second = load_up_to(s, &row[places[1].clone()]);
    if are_neighbours { first.deinterleave(second).into() } else { [first, second] }
}
