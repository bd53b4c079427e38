//! Formulas on f32 vectors, and the one loop that applies them to rows of floats.
//!
//! The loop chooses the dtypes as it goes, so a formula is compiled only once for each instruction
//! set, and halves still need no staging. Those branches always go the same way.

use std::cell::Cell;
use std::marker::PhantomData;

use bytemuck::Pod;
use fearless_simd::prelude::*;

use super::blocks::in_blocks;
use super::matrix::{Matrix, copy_cells};
use crate::base::DType;
use crate::simd::{Float, Isa, Level, Writer, dispatch, narrow_bf16, with_float};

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

/// Computes the last `O` matrices of `tile` from the first `I`. The inputs share a float dtype, and so
/// do the outputs. All have dense rows, but an input may instead repeat one element along each. Only
/// a single output is `streamed`.
pub(crate) fn apply<const I: usize, const O: usize>(
    level: Level,
    formula: impl Formula<I, O>,
    tile: &[Matrix],
    streamed: bool,
) {
    in_blocks(
        tile,
        I,
        2 * level.lanes(),
        O == 1 && streamed,
        &|tile, streamed| dispatch!(level, s => sweep(s, formula, tile, streamed)),
    )
}

/// [`apply`] for rows of whole pairs.
#[inline(always)]
fn sweep<S: Isa, F: Formula<I, O>, const I: usize, const O: usize>(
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
    assert!(if F::GIVES_BOOL { to == DType::Bool } else { is_float(to) } && is_float(from));
    let writer = Writer { s, is_streamed };
    for row in 0..rows {
        for index in 0..pairs {
            let (mut low, mut high) = ([s.splat(0.0); I], [s.splat(0.0); I]);
            with_float!(from, T => for i in 0..I {
                // SAFETY: the indices are those of `Pairs::of`, and the inputs hold `T`.
                [low[i], high[i]] = T::load(s, unsafe { inputs[i].get(row, index, pair) });
            });
            let (low, high) = (formula.compute(s, low), formula.compute(s, high));
            for o in 0..O {
                let (out, results) = (outputs[o], [low[o], high[o]]);
                // SAFETY: the indices are those of `Pairs::of`, and each arm takes the size of `to`.
                unsafe {
                    match to {
                        _ if F::GIVES_BOOL => store_bools::<S>(results, out.get(row, index, pair)),
                        DType::F32 => {
                            let cells = out.get(row, index, pair);
                            writer.write(low[o], cells);
                            writer.write(high[o], &cells[S::LANES..]);
                        }
                        DType::F16 => {
                            writer.write(s.narrow_f16(results), out.get(row, index, pair))
                        }
                        _ => writer.write(narrow_bf16::<S>(results), out.get(row, index, pair)),
                    }
                }
            }
        }
    }
}

fn is_float(dtype: DType) -> bool {
    dtype == DType::F32 || dtype.is_half()
}

/// Stores the lowest byte of each lane.
#[inline(always)]
fn store_bools<S: Isa>([low, high]: [S::f32s; 2], cells: &[Cell<u8>]) {
    let halves: S::u16s = low.to_bits().relaxed_narrow(high.to_bits());
    // The bytes fill only half a vector.
    let mut bytes: S::u8s = halves.relaxed_narrow(halves);
    copy_cells(Cell::from_mut(bytes.as_mut_slice()).as_slice_of_cells(), cells);
}

/// A matrix as rows of pairs. Its bounds are checked once, which keeps the loop short.
#[derive(Clone, Copy)]
struct Pairs<'a> {
    first: *mut u8,
    /// The bytes from one row to the next, and from one pair to the next.
    down: isize,
    across: usize,
    memory: PhantomData<Matrix<'a>>,
}

impl<'a> Pairs<'a> {
    /// `N` matrices of one dtype, each with so many rows and pairs of `pair` elements. A row of a
    /// single pair stands for any number of them.
    fn of<const N: usize>(
        matrices: &[Matrix<'a>],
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
            Self { first: matrix.first(), down, across, memory: PhantomData }
        })
    }

    /// # Safety
    ///
    /// The indices and `pair` are within what [`Self::of`] was given, and `T` has an element's size.
    #[inline(always)]
    unsafe fn get<T: Pod>(self, row: usize, index: usize, pair: usize) -> &'a [Cell<T>] {
        // SAFETY: `of` has checked that the matrix has these elements, and any bits are a valid `T`.
        unsafe {
            let first = self.first.offset(self.down * row as isize).add(self.across * index);
            std::slice::from_raw_parts(first.cast(), pair)
        }
    }
}
