//! A sum, and its RMS norm.

use super::line::{Direction, Line};
use super::tiles::{self, Lines, MOST_LINES, TILE_LEN};
use crate::base::{DType, Result, View, spans};
use crate::kernel::Kernel;
use crate::simd::{Isa, dispatch};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stage, copy, with_stand_ins};

/// The place of the weight among the operands, of which it is the last input.
const WEIGHT: usize = 2;

/// `[x, residual, weight, out, rstd, sum]`, floats. `out` is the RMS norm of the sum before that is
/// rounded, over the axes of `weight`. `rstd` has the shape of `x`, with 1 for each of those axes.
pub fn add_rms_norm(eps: f32) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stand_in = |operand: usize| {
            let view = operands.view(operand);
            let dtype = if operand == WEIGHT { DType::F32 } else { view.dtype };
            (dtype != view.dtype || !view.is_dense()).then_some(dtype)
        };
        with_stand_ins(cpu, operands, WEIGHT + 1, &stand_in, &|dense| run(cpu, dense, eps))
    })
}

/// All operands are dense, and the weight is f32.
fn run(cpu: &Cpu, operands: Operands, eps: f32) -> Result {
    let lines = operands.len() / operands.view(WEIGHT).len();
    let as_matrix = |operand: usize| {
        let view = operands.view(operand);
        View::dense(view.first, view.dtype, &[lines, view.len() / lines].into_iter().collect())
    };
    // The tiles want `x` and `out` first.
    let views = [0, 3, 1, 4, 5].map(as_matrix);
    // SAFETY: each view has the elements of an operand.
    let stack = unsafe { Operands::new(&views) }.batches();
    tiles::for_each(cpu, &stack, Direction::Along, &|Lines { from, to, tile, .. }| {
        let [_, _, residual, rstd, sum] =
            stack.matrices(0).map(|it| it.part(tile.rows.clone(), 0..it.cols()));
        let rows = 0..from.rows();
        let mut stage = Stage::<{ TILE_LEN * size_of::<f32>() }>::new();
        // Only a tile of one line is longer than the stage.
        for cols in spans(from.cols(), TILE_LEN) {
            let wide = stage.matrix(DType::F32, rows.len(), cols.len());
            let [from, residual, to] =
                [*from, residual, *to].map(|it| it.part(rows.clone(), cols.clone()));
            copy(cpu.level, residual, wide);
            dispatch!(cpu.level, s => add(s, from, wide, to));
        }
        copy(cpu.level, *to, sum);

        let mut stage = Stage::<{ MOST_LINES * size_of::<f32>() }>::new();
        let factors = stage.matrix(DType::F32, rows.len(), 1);
        if let Some(weight) = operands.dense(WEIGHT) {
            dispatch!(cpu.level, s => normalise(s, *to, weight, eps, factors));
        }
        copy(cpu.level, factors, rstd);
    })
}

#[cfg_attr(optimised, inline(always))]
fn add<S: Isa>(s: S, a: Matrix, b: Matrix, sums: Matrix) {
    let zero = s.splat(0.0);
    for row in 0..a.rows() {
        let a = Line::new(s, a, Direction::Along, row);
        let b = Line::new(s, b, Direction::Along, row);
        let sums = Line::new(s, sums, Direction::Along, row);
        for i in 0..a.vectors {
            sums.set(i, a.get(i, zero) + b.get(i, zero));
        }
    }
}

/// Normalises each row in place, and notes its factor in the column `rstds`.
#[cfg_attr(optimised, inline(always))]
fn normalise<S: Isa>(s: S, lines: Matrix, weight: Matrix, eps: f32, rstds: Matrix) {
    let zero = s.splat(0.0);
    let weight = Line::new(s, weight, Direction::Along, 0);
    for row in 0..lines.rows() {
        let x = Line::new(s, lines, Direction::Along, row);
        let squares = x.sum(
            #[cfg_attr(optimised, inline(always))]
            |i| x.get(i, zero) * x.get(i, zero),
        );
        let rstd = 1.0 / (squares[0] / lines.cols() as f32 + eps).sqrt();
        for i in 0..x.vectors {
            x.set(i, x.get(i, zero) * rstd * weight.get(i, zero));
        }
        rstds.at(row, 0).set(rstd);
    }
}
