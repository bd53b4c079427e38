//! Formulas on f32 vectors, and the one loop that applies them to rows of floats.
//!
//! The loop can choose the dtypes as it goes, so a long formula is compiled only once for each
//! instruction set, and halves still need no staging. Those branches would double the time of a short
//! formula on cached operands, so there the loop is also compiled for fixed dtypes.

use std::marker::PhantomData;
use std::slice;

use fearless_simd::prelude::*;

use super::blocks::in_blocks;
use super::matrix::Matrix;
use crate::base::DType;
use crate::simd::{Float, Isa, Level, Pair, Writer, bulky, dispatch, with_float};

/// The [`Formula::EFFORT`] of a typical function, such as the exponential.
pub(crate) const LONG_FORMULA: usize = 3;

/// An element-wise function of `I` inputs with `O` outputs.
pub(crate) trait Formula<const I: usize, const O: usize>: Copy + Sync {
    /// How many times as long it takes as moving its operands does.
    const EFFORT: usize = 1;

    /// Whether its outputs are `bool`. Each lane of a result then has the bits of the integer 1 or 0.
    const GIVES_BOOL: bool = false;

    fn compute<S: Isa>(self, s: S, inputs: [S::f32s; I]) -> [S::f32s; O];
}

/// A [`Formula`] as the loop takes it. Only one that calls the elementary functions is written so.
pub(crate) trait PairFormula<const I: usize, const O: usize>: Copy + Sync {
    const EFFORT: usize = LONG_FORMULA;
    const GIVES_BOOL: bool = false;

    fn compute_pairs<S: Isa>(self, s: S, inputs: [Pair<S>; I]) -> [Pair<S>; O];
}

impl<F: Formula<I, O>, const I: usize, const O: usize> PairFormula<I, O> for F {
    const EFFORT: usize = <F as Formula<I, O>>::EFFORT;
    const GIVES_BOOL: bool = <F as Formula<I, O>>::GIVES_BOOL;

    #[cfg_attr(optimised, inline(always))]
    fn compute_pairs<S: Isa>(self, s: S, inputs: [Pair<S>; I]) -> [Pair<S>; O] {
        let (mut low, mut high) = ([s.splat(0.0); I], [s.splat(0.0); I]);
        for i in 0..I {
            [low[i], high[i]] = inputs[i];
        }
        let (low, high) = (compute(s, self, low), compute(s, self, high));
        let mut outputs = [[s.splat(0.0); 2]; O];
        for o in 0..O {
            outputs[o] = [low[o], high[o]];
        }
        outputs
    }
}

/// Computes the last `O` matrices of `tile` from the first `I`. All but an output of `bool` share a
/// float dtype. They have dense rows, but an input may instead repeat one element along each. Only a
/// single output is `streamed`.
pub(crate) fn apply<F: PairFormula<I, O>, const I: usize, const O: usize>(
    level: Level,
    formula: F,
    tile: &[Matrix],
    streamed: bool,
) {
    let body =
        |tile: &[Matrix], streamed| dispatch!(level, s => choose_sweep(s, formula, tile, streamed));
    in_blocks(tile, I, 2 * level.lanes(), streamed, &body)
}

/// As [`apply`], from inputs of `A` to outputs of `B`.
pub(super) fn apply_as<A: Format, B: Format>(
    level: Level,
    formula: impl PairFormula<1, 1>,
    tile: &[Matrix],
) {
    in_blocks(tile, 1, 2 * level.lanes(), false, &|tile, _| {
        dispatch!(level, s => sweep::<_, A, B, _, 1, 1>(s, formula, tile, false));
    })
}

/// Fixes the dtype where that pays. Streaming takes longer than any branch.
#[cfg_attr(optimised, inline(always))]
fn choose_sweep<S: Isa, F: PairFormula<I, O>, const I: usize, const O: usize>(
    s: S,
    formula: F,
    tile: &[Matrix],
    streamed: bool,
) {
    assert!(F::GIVES_BOOL || tile[0].dtype() == tile[I].dtype());
    let is_streamed = O == 1 && streamed;
    if const { F::EFFORT == 1 && !F::GIVES_BOOL && !S::IS_LAST_RESORT } && !is_streamed {
        with_float!(tile[0].dtype(), T => sweep::<S, Shuffled<T>, Shuffled<T>, F, I, O>(s, formula, tile, false))
    } else if const { F::GIVES_BOOL } {
        sweep::<S, AnyFloat<false>, f32, F, I, O>(s, formula, tile, false)
    } else {
        sweep::<S, AnyFloat<true>, AnyFloat<true>, F, I, O>(s, formula, tile, is_streamed)
    }
}

/// The loop, over rows of whole pairs. It reads `A` and writes `B`.
#[cfg_attr(optimised, inline(always))]
fn sweep<S: Isa, A: Format, B: Format, F: PairFormula<I, O>, const I: usize, const O: usize>(
    s: S,
    formula: F,
    tile: &[Matrix],
    is_streamed: bool,
) {
    let pair = 2 * S::LANES;
    let (from, to) = (tile[0].dtype(), tile[I].dtype());
    let (rows, pairs) = (tile[I].rows(), tile[I].cols() / pair);
    let inputs = Pairs::of::<I>(&tile[..I], [rows, pairs], pair);
    let outputs = Pairs::of::<O>(&tile[I..], [rows, pairs], pair);
    assert!(A::has(from) && if F::GIVES_BOOL { to == DType::Bool } else { B::has(to) });
    let writer = Writer { s, is_streamed };
    for row in 0..rows {
        for index in 0..pairs {
            let mut values = [[s.splat(0.0); 2]; I];
            for i in 0..I {
                // SAFETY: this is one of the input's pairs, and `A` has its dtype.
                values[i] = unsafe { A::read(s, from, inputs[i].at(row, index)) };
            }
            let results = formula.compute_pairs(s, values);
            for o in 0..O {
                let (at, results) = (outputs[o].at(row, index), results[o]);
                // SAFETY: this is one of the output's pairs, and its dtype is asserted above.
                unsafe {
                    if F::GIVES_BOOL {
                        write_bools::<S>(results, at)
                    } else {
                        B::write(&writer, to, results, at)
                    }
                }
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn compute<S: Isa, F: Formula<I, O>, const I: usize, const O: usize>(
    s: S,
    formula: F,
    inputs: [S::f32s; I],
) -> [S::f32s; O] {
    if F::EFFORT == 1 { formula.compute(s, inputs) } else { bulky!(s, formula.compute(s, inputs)) }
}

/// One or more float dtypes, as the loop moves them.
///
/// For both unsafe functions, [`Self::has`] holds for `dtype`, and `at` is the first of a pair's
/// elements in a matrix of it.
pub(super) trait Format {
    fn has(dtype: DType) -> bool;

    unsafe fn read<S: Isa>(s: S, dtype: DType, at: *mut u8) -> [S::f32s; 2];

    unsafe fn write<S: Isa>(writer: &Writer<S>, dtype: DType, pair: [S::f32s; 2], at: *mut u8);
}

impl<T: Float> Format for T {
    fn has(dtype: DType) -> bool {
        dtype == T::DTYPE
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn read<S: Isa>(s: S, _: DType, at: *mut u8) -> [S::f32s; 2] {
        // SAFETY: the caller vouches for the elements.
        T::load(s, unsafe { slice::from_raw_parts(at.cast(), 2 * S::LANES) })
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn write<S: Isa>(writer: &Writer<S>, _: DType, pair: [S::f32s; 2], at: *mut u8) {
        // SAFETY: the caller vouches for the elements.
        T::store(writer, pair, unsafe { slice::from_raw_parts(at.cast(), 2 * S::LANES) })
    }
}

/// `T` with its lanes in any order, for a loop that both reads and writes it.
struct Shuffled<T>(PhantomData<T>);

impl<T: Float> Format for Shuffled<T> {
    fn has(dtype: DType) -> bool {
        dtype == T::DTYPE
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn read<S: Isa>(s: S, _: DType, at: *mut u8) -> [S::f32s; 2] {
        // SAFETY: the caller vouches for the elements.
        T::load_shuffled(s, unsafe { slice::from_raw_parts(at.cast(), 2 * S::LANES) })
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn write<S: Isa>(writer: &Writer<S>, _: DType, pair: [S::f32s; 2], at: *mut u8) {
        // SAFETY: the caller vouches for the elements.
        T::store_shuffled(writer, pair, unsafe { slice::from_raw_parts(at.cast(), 2 * S::LANES) })
    }
}

/// Chooses the dtype at each step.
struct AnyFloat<const IS_SHUFFLED: bool>;

impl<const IS_SHUFFLED: bool> Format for AnyFloat<IS_SHUFFLED> {
    fn has(dtype: DType) -> bool {
        dtype == DType::F32 || dtype.is_half()
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn read<S: Isa>(s: S, dtype: DType, at: *mut u8) -> [S::f32s; 2] {
        // SAFETY: the caller promises the same, and `T` is `dtype`.
        with_float!(dtype, T => unsafe {
            if IS_SHUFFLED { Shuffled::<T>::read(s, dtype, at) } else { T::read(s, dtype, at) }
        })
    }

    #[cfg_attr(optimised, inline(always))]
    unsafe fn write<S: Isa>(writer: &Writer<S>, dtype: DType, pair: [S::f32s; 2], at: *mut u8) {
        // SAFETY: the caller promises the same, and `T` is `dtype`.
        with_float!(dtype, T => unsafe {
            if IS_SHUFFLED {
                Shuffled::<T>::write(writer, dtype, pair, at)
            } else {
                T::write(writer, dtype, pair, at)
            }
        })
    }
}

/// Writes the lowest byte of each lane.
///
/// # Safety
///
/// `at` is valid to write as many bytes as the pair has lanes.
#[cfg_attr(optimised, inline(always))]
unsafe fn write_bools<S: Isa>([low, high]: [S::f32s; 2], at: *mut u8) {
    let halves: S::u16s = low.to_bits().relaxed_narrow(high.to_bits());
    // The bytes fill only half a vector.
    let bytes: S::u8s = halves.relaxed_narrow(halves);
    // SAFETY: the caller vouches for `at`.
    unsafe { at.copy_from_nonoverlapping(bytes.as_slice().as_ptr(), 2 * S::LANES) }
}

/// A matrix as rows of pairs. Its bounds are checked once, which keeps the loop short.
#[derive(Clone, Copy)]
struct Pairs {
    first: *mut u8,
    /// The bytes from one row to the next, and from one pair to the next.
    down: isize,
    across: usize,
}

impl Pairs {
    /// `N` matrices of one dtype, each with so many rows and pairs of `pair` elements. A row of a
    /// single pair stands for any number of them.
    fn of<const N: usize>(
        matrices: &[Matrix],
        [rows, pairs]: [usize; 2],
        pair: usize,
    ) -> [Self; N] {
        std::array::from_fn(|index| {
            let matrix = matrices[index];
            let repeats = matrix.cols() == pair;
            assert!(matrix.has_rows_of(matrices[0].dtype()) && matrix.rows() == rows);
            assert!(repeats || matrix.cols() == pairs * pair);
            let size = matrix.dtype().size();
            let down = matrix.strides()[0].wrapping_mul(size as isize);
            let across = if repeats { 0 } else { pair * size };
            Self { first: matrix.first(), down, across }
        })
    }

    #[cfg_attr(optimised, inline(always))]
    fn at(self, row: usize, index: usize) -> *mut u8 {
        self.first
            .wrapping_offset(self.down.wrapping_mul(row as isize))
            .wrapping_add(self.across * index)
    }
}
