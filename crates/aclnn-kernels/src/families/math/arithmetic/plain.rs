//! The loop for integers, `bool` and f64, and for selection.
//!
//! It is plain code for one element, which the compiler vectorises. Only logic, the selection of floats
//! and comparisons of i64 are compiled for each instruction set; the rest uses the one that every CPU has.

use std::cell::Cell;

use bytemuck::Pod;

use super::{Binary, Test, Unary};
use crate::base::DType;
use crate::simd::{Level, dispatch};
use crate::tiles::Matrix;

/// The loops take rows of whole blocks of this many elements.
pub(super) const BLOCK: usize = 32;

/// The elements of a step in the loops on numbers. More would only take longer to compile.
const NARROW: usize = 8;

/// A type that has loops for arithmetic.
pub(super) trait Numeric: Pod + PartialOrd + From<i8> + Sync {
    const DTYPE: DType;
    const LOWEST: Self;
    const HIGHEST: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn plus_product(self, a: Self, b: Self) -> Self;
    fn negated(self) -> Self;
    fn magnitude(self) -> Self;

    /// The quotient, for a type that has one.
    const DIVIDE: Option<fn(Self, Self) -> Self> = None;

    #[cfg_attr(optimised, inline(always))]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }

    #[cfg_attr(optimised, inline(always))]
    fn larger(self, other: Self) -> Self {
        if self > other || self.is_nan() { self } else { other }
    }

    #[cfg_attr(optimised, inline(always))]
    fn smaller(self, other: Self) -> Self {
        if self < other || self.is_nan() { self } else { other }
    }
}

macro_rules! integer {
    ($type:ty, $dtype:expr) => {
        impl Numeric for $type {
            const DTYPE: DType = $dtype;
            const LOWEST: Self = Self::MIN;
            const HIGHEST: Self = Self::MAX;

            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            fn plus_product(self, a: Self, b: Self) -> Self {
                self.wrapping_add(a.wrapping_mul(b))
            }

            fn negated(self) -> Self {
                self.wrapping_neg()
            }

            fn magnitude(self) -> Self {
                self.wrapping_abs()
            }
        }
    };
}

integer!(i32, DType::I32);
integer!(i64, DType::I64);

impl Numeric for f64 {
    const DTYPE: DType = DType::F64;
    const LOWEST: Self = Self::NEG_INFINITY;
    const HIGHEST: Self = Self::INFINITY;
    const DIVIDE: Option<fn(Self, Self) -> Self> = Some(|x, y| x / y);

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn plus_product(self, a: Self, b: Self) -> Self {
        a.mul_add(b, self)
    }

    fn negated(self) -> Self {
        -self
    }

    fn magnitude(self) -> Self {
        self.abs()
    }
}

pub(super) fn unary<T: Numeric>(unary: Unary<T>, tile: &[Matrix]) {
    match unary {
        Unary::Abs => apply::<NARROW, T, T, T, 0>(tile, |x, []| x.magnitude()),
        Unary::Sign => apply::<NARROW, T, T, T, 0>(tile, |x, []| {
            T::from(i8::from(x > T::zeroed()) - i8::from(x < T::zeroed()))
        }),
        Unary::Add { term } => apply::<NARROW, T, T, T, 0>(tile, |x, []| x.plus(term)),
        Unary::AddProduct { a, b } => {
            apply::<NARROW, T, T, T, 0>(tile, |x, []| x.plus_product(a, b));
        }
        Unary::Scale { factor } => apply::<NARROW, T, T, T, 0>(tile, |x, []| x.times(factor)),
        Unary::Clamp { min, max } => {
            let (min, max) = (min.unwrap_or(T::LOWEST), max.unwrap_or(T::HIGHEST));
            apply::<NARROW, T, T, T, 0>(tile, |x, []| x.larger(min).smaller(max));
        }
    }
}

pub(super) fn binary<T: Numeric>(binary: Binary<T>, tile: &[Matrix]) {
    let add_scaled = |alpha| pairs(tile, move |x: T, y| x.plus_product(y, alpha));
    match binary {
        Binary::Add => pairs(tile, T::plus),
        Binary::Sub => pairs(tile, T::minus),
        Binary::AddScaled { alpha } => add_scaled(alpha),
        Binary::SubScaled { alpha } => add_scaled(alpha.negated()),
        Binary::Mul => pairs(tile, T::times),
        Binary::Div => {
            if let Some(divide) = T::DIVIDE {
                pairs(tile, divide);
            }
        }
        Binary::Maximum => pairs(tile, T::larger),
        Binary::Minimum => pairs(tile, T::smaller),
    }
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn compare<T: Pod + PartialOrd>(test: Test, tile: &[Matrix]) {
    /// The results of a step fill the narrowest vector.
    const WIDTH: usize = 16;
    match test {
        Test::Equal | Test::NotEqual => {
            let wants_equal = matches!(test, Test::Equal);
            apply::<WIDTH, T, T, u8, 1>(tile, |x, [y]| u8::from((x == y) == wants_equal));
        }
        Test::Less => apply::<WIDTH, T, T, u8, 1>(tile, |x, [y]| u8::from(x < y)),
        Test::LessOrEqual => apply::<WIDTH, T, T, u8, 1>(tile, |x, [y]| u8::from(x <= y)),
    }
}

pub(super) fn not(level: Level, tile: &[Matrix]) {
    logic(level, tile, |x, []| u8::from(x == 0));
}

pub(super) fn and(level: Level, tile: &[Matrix]) {
    let both = |x: u8, [y]: [u8; 1]| u8::from(x.min(y) != 0);
    logic(level, tile, both);
}

pub(super) fn or(level: Level, tile: &[Matrix]) {
    let either = |x: u8, [y]: [u8; 1]| u8::from(x.max(y) != 0);
    logic(level, tile, either);
}

pub(super) fn xor(level: Level, tile: &[Matrix]) {
    let only_one = |x: u8, [y]: [u8; 1]| u8::from((x == 0) != (y == 0));
    logic(level, tile, only_one);
}

/// A block of bytes fills only half of the widest vector, so a step takes two where it can.
fn logic<const OTHERS: usize>(
    level: Level,
    tile: &[Matrix],
    function: impl Fn(u8, [u8; OTHERS]) -> u8,
) {
    const TWO_BLOCKS: usize = 2 * BLOCK;
    if tile.iter().all(|matrix| matrix.cols().is_multiple_of(TWO_BLOCKS)) {
        dispatch!(level, s => apply::<TWO_BLOCKS, u8, u8, u8, OTHERS>(tile, function));
    } else {
        dispatch!(level, s => apply::<BLOCK, u8, u8, u8, OTHERS>(tile, function));
    }
}

pub(super) fn select(level: Level, tile: &[Matrix]) {
    #[cfg_attr(optimised, inline(always))]
    fn select_bits<const WIDTH: usize, T: Pod>(tile: &[Matrix]) {
        apply::<WIDTH, u8, T, T, 2>(tile, |condition, [x, y]| {
            std::hint::select_unpredictable(condition != 0, x, y)
        });
    }

    match tile[1].dtype().size() {
        1 => select_bits::<BLOCK, u8>(tile),
        2 => dispatch!(level, s => select_bits::<BLOCK, u16>(tile)),
        4 => dispatch!(level, s => select_bits::<{ BLOCK / 2 }, u32>(tile)),
        _ => select_bits::<NARROW, u64>(tile),
    }
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn pairs<T: Pod, R: Pod>(tile: &[Matrix], function: impl Fn(T, T) -> R) {
    apply::<NARROW, T, T, R, 1>(tile, |x, [y]| function(x, y));
}

/// Computes the last matrix, of `R`, from the first, of `A`, and the `OTHERS` between, of `B`.
///
/// A step reads `WIDTH` elements of each input before it writes any. That lets the compiler
/// vectorise it although the output may be an input.
#[cfg_attr(optimised, inline(always))]
fn apply<const WIDTH: usize, A: Pod, B: Pod, R: Pod, const OTHERS: usize>(
    tile: &[Matrix],
    function: impl Fn(A, [B; OTHERS]) -> R,
) {
    let out = tile[1 + OTHERS];
    for row in 0..out.rows() {
        let first = tile[0].row::<A>(row);
        assert!(first.len() >= WIDTH);
        let mut others = [&[][..]; OTHERS];
        for i in 0..OTHERS {
            others[i] = tile[1 + i].row::<B>(row);
            assert!(others[i].len() >= WIDTH);
        }
        for (step, out) in out.row::<R>(row).chunks_exact(WIDTH).enumerate() {
            let first = window(first, step * WIDTH, WIDTH);
            let mut windows = others;
            for i in 0..OTHERS {
                windows[i] = window(others[i], step * WIDTH, WIDTH);
            }
            let mut results = [R::zeroed(); WIDTH];
            for lane in 0..WIDTH {
                let mut values = [B::zeroed(); OTHERS];
                for i in 0..OTHERS {
                    values[i] = windows[i][lane].get();
                }
                results[lane] = function(first[lane].get(), values);
            }
            for lane in 0..WIDTH {
                out[lane].set(results[lane]);
            }
        }
    }
}

/// The `len` elements from `at` on. Past the end of a row, its last ones repeat.
#[cfg_attr(optimised, inline(always))]
fn window<T>(row: &[Cell<T>], at: usize, len: usize) -> &[Cell<T>] {
    let start = at.min(row.len() - len);
    &row[start..start + len]
}
