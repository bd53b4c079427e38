//! The loop for f32, f16 and bf16.
//!
//! It chooses the operation at each step, so all operations with the same operands share one loop
//! for each dtype and instruction set. The branch always goes the same way, and costs less than the
//! step's loads.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::blocks::window;
use super::{Binary, Test, Unary};
use crate::DType;
use crate::float::Float;
use crate::formula::Formula;
use crate::matrix::Matrix;
use crate::simd::{Isa, Level, Streamed, Writer, dispatch};

/// A [`Unary`] with no optional bound. The compiler would test such an `Option` before the loop,
/// also for the operations that have none, and valgrind would report that as uninitialised.
#[derive(Clone, Copy)]
enum Step {
    Abs,
    Add { term: f32 },
    AddProduct { a: f32, b: f32 },
    Scale { factor: f32 },
    Clamp { min: f32, max: f32 },
}

impl Step {
    fn of(unary: Unary<f32>) -> Self {
        match unary {
            Unary::Abs => Self::Abs,
            Unary::Add { term } => Self::Add { term },
            Unary::AddProduct { a, b } => Self::AddProduct { a, b },
            Unary::Scale { factor } => Self::Scale { factor },
            Unary::Clamp { min, max } => {
                let min = min.unwrap_or(f32::NEG_INFINITY);
                let max = max.unwrap_or(f32::INFINITY);
                // A NaN bound makes every result NaN.
                if min.is_nan() || max.is_nan() {
                    Self::Add { term: f32::NAN }
                } else {
                    Self::Clamp { min, max }
                }
            }
        }
    }
}

impl Formula<1, 1> for Step {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [match self {
            Self::Abs => x.abs(),
            Self::Add { term } => x + term,
            Self::AddProduct { a, b } => s.splat(a).mul_add_precise(b, x),
            Self::Scale { factor } => x * factor,
            Self::Clamp { min, max } => {
                let (min, max) = (s.splat(min), s.splat(max));
                // Each line is one instruction. It keeps a NaN in `x`, but would ignore a NaN bound.
                let raised = min.simd_gt(x).select(min, x);
                max.simd_lt(raised).select(max, raised)
            }
        }]
    }
}

impl Formula<2, 1> for Binary<f32> {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        [match self {
            Self::Add => x + y,
            Self::Sub => x - y,
            Self::AddScaled { alpha } | Self::SubScaled { alpha } => {
                let is_sum = matches!(self, Self::AddScaled { .. });
                y.mul_add_precise(if is_sum { alpha } else { -alpha }, x)
            }
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Maximum => maximum::<S>(x, y),
            Self::Minimum => minimum::<S>(x, y),
        }]
    }
}

/// Each lane of the result has the bits of the integer 1 or 0, for [`Truth`] to store.
impl Formula<2, 1> for Test {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        let fails = match self {
            Self::Equal => !x.simd_eq(y),
            Self::NotEqual => x.simd_eq(y),
            Self::Less => !x.simd_lt(y),
            Self::LessOrEqual => !x.simd_le(y),
        };
        [s.zero_where(fails, s.splat(f32::from_bits(1)))]
    }
}

/// The instruction sets' own maxima and minima disagree about NaN and the two zeros.
#[inline(always)]
fn maximum<S: Isa>(x: S::f32s, y: S::f32s) -> S::f32s {
    x.is_nan().select(x, x.simd_gt(y).select(x, y))
}

#[inline(always)]
fn minimum<S: Isa>(x: S::f32s, y: S::f32s) -> S::f32s {
    x.is_nan().select(x, x.simd_lt(y).select(x, y))
}

/// Applies `unary` to a tile of one float dtype.
pub(super) fn unary(level: Level, unary: Unary<f32>, tile: &[Matrix], streamed: bool) {
    map(level, Step::of(unary), tile, streamed);
}

/// Applies `binary` to a tile of one float dtype.
pub(super) fn binary(level: Level, binary: Binary<f32>, tile: &[Matrix], streamed: bool) {
    map(level, binary, tile, streamed);
}

fn map<const I: usize>(level: Level, formula: impl Formula<I, 1>, tile: &[Matrix], streamed: bool) {
    match tile[0].dtype() {
        DType::F16 => dispatch!(level, s => apply::<_, f16, f16, I>(s, formula, tile, streamed)),
        DType::Bf16 => dispatch!(level, s => apply::<_, bf16, bf16, I>(s, formula, tile, streamed)),
        _ => dispatch!(level, s => apply::<_, f32, f32, I>(s, formula, tile, streamed)),
    }
}

/// Applies `test` to a tile with two inputs of one float dtype, and an output of `bool`.
pub(super) fn compare(level: Level, test: Test, tile: &[Matrix]) {
    match tile[0].dtype() {
        DType::F16 => dispatch!(level, s => apply::<_, f16, Truth, 2>(s, test, tile, false)),
        DType::Bf16 => dispatch!(level, s => apply::<_, bf16, Truth, 2>(s, test, tile, false)),
        _ => dispatch!(level, s => apply::<_, f32, Truth, 2>(s, test, tile, false)),
    }
}

#[inline(always)]
fn apply<S: Isa, A: Float, B: Output, const I: usize>(
    s: S,
    formula: impl Formula<I, 1>,
    tile: &[Matrix],
    streamed: bool,
) {
    let width = 2 * S::LANES;
    let writer = if streamed { Some(Streamed(s)) } else { None };
    for row in 0..tile[I].rows() {
        let mut inputs = [&[][..]; I];
        for i in 0..I {
            inputs[i] = tile[i].row(row);
            assert!(inputs[i].len() >= width);
        }
        for (step, out) in tile[I].row(row).chunks_exact(width).enumerate() {
            let (mut low, mut high) = ([s.splat(0.0); I], [s.splat(0.0); I]);
            for i in 0..I {
                [low[i], high[i]] = A::load(s, window(inputs[i], step * width, width));
            }
            let ([low], [high]) = (formula.compute(s, low), formula.compute(s, high));
            B::write(s, &writer, [low, high], out);
        }
    }
}

/// A format that two vectors of results can be stored in.
trait Output {
    type Element: Pod;

    fn write<S: Isa>(
        s: S,
        writer: &impl Writer<S>,
        pair: [S::f32s; 2],
        cells: &[Cell<Self::Element>],
    );
}

impl<F: Float> Output for F {
    type Element = F::Stored;

    #[inline(always)]
    fn write<S: Isa>(s: S, writer: &impl Writer<S>, pair: [S::f32s; 2], cells: &[Cell<F::Stored>]) {
        F::store(s, writer, pair, cells);
    }
}

/// A `bool`, from the lowest byte of each lane.
struct Truth;

impl Output for Truth {
    type Element = u8;

    #[inline(always)]
    fn write<S: Isa>(_: S, _: &impl Writer<S>, [low, high]: [S::f32s; 2], cells: &[Cell<u8>]) {
        let halves: S::u16s = low.to_bits().relaxed_narrow(high.to_bits());
        // The bytes fill only half a vector.
        let bytes: S::u8s = halves.relaxed_narrow(halves);
        let len = 2 * S::LANES;
        let (from, to) = (&bytes.as_slice()[..len], &cells[..len]);
        // SAFETY: both are `len` bytes, and cells may be written through a shared reference.
        unsafe { to.as_ptr().cast_mut().cast::<u8>().copy_from_nonoverlapping(from.as_ptr(), len) }
    }
}
