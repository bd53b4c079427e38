//! The loop for long formulas. It chooses the dtype as it goes, so a formula is compiled only once
//! for each instruction set, and halves still need no staging.

use std::cell::Cell;

use half::{bf16, f16};

use crate::elementwise::{Compute, run_staged};
use crate::float::Float;
use crate::formula::Formula;
use crate::matrix::{Matrix, Stage};
use crate::operands::{Matrices, Operands};
use crate::simd::{Isa, Level, MAX_PAIR, Streamed, Writer, dispatch};
use crate::staging::Staging;
use crate::{Cpu, DType, Failure, copy};

/// The padded end of a row has room for this many.
const MOST_OPERANDS: usize = 16;

/// A typical formula takes this many times as long as moving its operands.
const EFFORT: usize = 3;

/// Applies `formula` in f32 to `[inputs.., out]`, which have any arithmetic dtypes.
pub(crate) fn map_in_f32<const I: usize>(
    cpu: &Cpu,
    operands: Operands,
    formula: impl Formula<I, 1>,
) -> Result<(), Failure> {
    const { assert!(I < MOST_OPERANDS) };
    let compute: &Compute =
        &|tile, streamed| dispatch!(cpu.level, s => apply(s, formula, tile, streamed));
    run(cpu, operands, compute)
}

fn run(cpu: &Cpu, operands: Operands, compute: &Compute) -> Result<(), Failure> {
    let first = operands.dtype(0);
    let is_shared = (1..operands.count()).all(|operand| operands.dtype(operand) == first);
    let is_half = matches!(first, DType::F16 | DType::Bf16);
    let dtype = if is_shared && is_half { first } else { DType::F32 };
    let staging = Staging { effort: EFFORT, ..Staging::uniform(operands.count() - 1, dtype) };
    run_staged(cpu, operands, staging, &|tile, streamed| {
        in_whole_pairs(cpu.level, tile, streamed, compute)
    })
}

/// Pads the end of each row, so that it runs through the same instructions as the rest.
fn in_whole_pairs(level: Level, tile: &[Matrix], streamed: bool, compute: &Compute) {
    let (rows, cols) = (tile[0].rows(), tile[0].cols());
    let whole = cols - cols % MAX_PAIR;
    if whole == cols {
        return compute(tile, streamed);
    }
    if whole > 0 {
        compute(&tile.iter().map(|it| it.part(0..rows, 0..whole)).collect::<Matrices>(), streamed);
    }
    let mut stage = Stage::<{ MOST_OPERANDS * MAX_PAIR * size_of::<f32>() }>::new();
    let stage = stage.matrix(tile[0].dtype(), tile.len(), MAX_PAIR);
    let padded: Matrices =
        (0..tile.len()).map(|row| stage.part(row..row + 1, 0..MAX_PAIR)).collect();
    let used = |operand: usize| padded[operand].part(0..1, 0..cols - whole);
    let out = tile.len() - 1;
    for row in 0..rows {
        let end = |operand: usize| tile[operand].part(row..row + 1, whole..cols);
        (0..out).for_each(|input| copy::copy(level, end(input), used(input)));
        compute(&padded, false);
        copy::copy(level, used(out), end(out));
    }
}

#[inline(always)]
fn apply<S: Isa, const I: usize>(
    s: S,
    formula: impl Formula<I, 1>,
    tile: &[Matrix],
    streamed: bool,
) {
    let writer = if streamed { Some(Streamed(s)) } else { None };
    for row in 0..tile[0].rows() {
        let out = Row::of(tile[I], row);
        let mut inputs = [out; I];
        for i in 0..I {
            inputs[i] = Row::of(tile[i], row);
        }
        for step in 0..tile[0].cols() / (2 * S::LANES) {
            let at = step * 2 * S::LANES;
            let (mut low, mut high) = ([s.splat(0.0); I], [s.splat(0.0); I]);
            for i in 0..I {
                [low[i], high[i]] = inputs[i].load(s, at);
            }
            let ([low], [high]) = (formula.compute(s, low), formula.compute(s, high));
            out.store(s, &writer, [low, high], at);
        }
    }
}

/// A dense row of floats.
#[derive(Clone, Copy)]
enum Row<'a> {
    F32(&'a [Cell<f32>]),
    F16(&'a [Cell<u16>]),
    Bf16(&'a [Cell<u16>]),
}

impl<'a> Row<'a> {
    fn of(matrix: Matrix<'a>, row: usize) -> Self {
        match matrix.dtype() {
            DType::F16 => Self::F16(matrix.row(row)),
            DType::Bf16 => Self::Bf16(matrix.row(row)),
            _ => Self::F32(matrix.row(row)),
        }
    }

    #[inline(always)]
    fn load<S: Isa>(self, s: S, at: usize) -> [S::f32s; 2] {
        let span = at..at + 2 * S::LANES;
        match self {
            Self::F32(cells) => f32::load(s, &cells[span]),
            Self::F16(cells) => f16::load(s, &cells[span]),
            Self::Bf16(cells) => bf16::load(s, &cells[span]),
        }
    }

    #[inline(always)]
    fn store<S: Isa>(self, s: S, writer: &impl Writer<S>, pair: [S::f32s; 2], at: usize) {
        let span = at..at + 2 * S::LANES;
        match self {
            Self::F32(cells) => f32::store(s, writer, pair, &cells[span]),
            Self::F16(cells) => f16::store(s, writer, pair, &cells[span]),
            Self::Bf16(cells) => bf16::store(s, writer, pair, &cells[span]),
        }
    }
}
