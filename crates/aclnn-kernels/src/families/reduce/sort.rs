//! Whole lines in order. This file walks them, and [`radix`](super::radix) sorts each.

use std::cell::Cell;

use super::End;
use super::lines::Lines;
use super::radix::Sorter;
use super::ranking::{Key, Ranking, ranked_as};
use super::sum::count_true;
use super::topk::write;
use crate::base::{DType, Number, Result, span, with_bits};
use crate::kernel::Kernel;
use crate::simd::Level;
use crate::threads::{Cpu, Grid};
use crate::tiles::{Matrix, Operands, cast_number, with_stand_ins};

const NANOS_PER_ELEMENT: usize = 8;
/// What one thread takes at a time.
const ELEMENTS_PER_TASK: usize = 2048;
/// The same for a mask, whose elements take about a nanosecond.
const FLAGS_PER_TASK: usize = 1 << 15;

/// `[x, values, indices]`, of one shape: each line along `axis`, starting at `end`, and the i64 index
/// that each element had. Equal elements keep their order, and a NaN lies beyond the infinity of its
/// sign.
///
/// A line of floats that starts with its largest element is sorted as if `padding` elements of −∞
/// followed it. So those take the places of negative NaNs.
pub fn sort(axis: usize, end: End, padding: usize) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let is_one_line = operands.view(0).shape[axis] == operands.len();
        let is_dense_mask =
            |operand| operands.dtype(operand) == DType::Bool && operands.dense(operand).is_some();
        if is_one_line && is_dense_mask(0) && is_dense_mask(1) && operands.dense(2).is_some() {
            return partition(cpu, operands, end == End::Largest);
        }
        let dtype = ranked_as(operands.dtype(0));
        let wanted = |operand| (operand < 2 && operands.dtype(operand) != dtype).then_some(dtype);
        with_stand_ins(cpu, operands, 1, &wanted, &|operands| {
            sort_lines(cpu, &Lines::new(operands, &|other| other == axis), end, padding)
        })
    })
}

fn sort_lines(cpu: &Cpu, lines: &Lines, end: End, padding: usize) -> Result {
    let matrix = lines.input(0, 0);
    let read = match matrix.dtype().size() {
        2 => read_keys::<i16>,
        4 => read_keys::<i32>,
        _ => read_keys::<i64>,
    };
    let is_padded = padding > 0 && end == End::Largest && matrix.dtype().is_float();
    let line_len = matrix.cols();
    let lines_per_tile = ELEMENTS_PER_TASK.div_ceil(line_len);
    let grid = Grid {
        matrices: lines.batches(),
        shape: [matrix.rows(), 1],
        tile: [lines_per_tile, 1],
        tiles_per_task: (lines_per_tile / matrix.rows()).max(1),
    };
    let elements = lines.batches() * matrix.rows() * line_len;
    cpu.share(grid.tasks(), elements.saturating_mul(NANOS_PER_ELEMENT), &|tasks| {
        let mut sorter = Sorter::new(line_len)?;
        for tile in grid.tiles(tasks) {
            let x = lines.input(tile.matrix, 0);
            let values = lines.output(1, tile.matrix);
            let indices = lines.output(2, tile.matrix);
            for row in tile.rows.clone() {
                let order = sorter.sort(&|first, keys| read(x, row, first, end, keys));
                write(order, [x, values, indices], row);
                if is_padded {
                    put_in_padding(cpu.level, [values, indices], row, padding);
                }
            }
        }
        Ok(())
    })
}

/// The keys of a row's elements from `first` on. The smallest is that of the element nearest to `end`.
fn read_keys<K: Key>(x: Matrix, row: usize, first: usize, end: End, keys: &mut [u64]) {
    let ranking = Ranking::<K>::new(x.dtype(), end).with_equal_zeros();
    let key_of = |bits: &Cell<K>| (ranking.key(bits.get()) ^ i64::MAX).cast_unsigned();
    if x.has_dense_rows() {
        keys.iter_mut().zip(&x.row(row)[first..]).for_each(|(key, bits)| *key = key_of(bits));
    } else {
        keys.iter_mut().zip(first..).for_each(|(key, col)| *key = key_of(x.at(row, col)));
    }
}

/// Moves the negative NaNs at the end of a descending row back, behind `padding` elements of −∞.
fn put_in_padding(level: Level, [values, indices]: [Matrix; 2], row: usize, padding: usize) {
    let dtype = values.dtype();
    let len = values.cols();
    with_bits!(dtype, T => {
        let lowest: T = cast_number(level, Number::Float(f64::NEG_INFINITY), dtype, dtype);
        // As unsigned integers, only negative NaNs are above −∞.
        let is_nan = |&col: &usize| values.at::<T>(row, col).get() > lowest;
        let first_nan = len - (0..len).rev().take_while(is_nan).count();
        for col in (first_nan..len).rev() {
            let (value, index) = match col - first_nan {
                place if place < padding => (lowest, (len + place) as i64),
                _ => (values.at(row, col - padding).get(), indices.at(row, col - padding).get()),
            };
            values.at(row, col).set(value);
            indices.at(row, col).set(index);
        }
    })
}

/// Sorts one dense line of `bool`, which is how the true positions of a mask are found.
fn partition(cpu: &Cpu, operands: Operands, first: bool) -> Result {
    let len = operands.len();
    let dense = |operand| operands.dense(operand).ok_or("an operand is not dense");
    let leads = move |flag: &Cell<u8>| (flag.get() != 0) == first;
    // For each task, the number of elements before it that go to the front.
    let mut leading_before = Vec::new();
    let mut all_leading = 0;
    for flags in dense(0)?.row::<u8>(0).chunks(FLAGS_PER_TASK) {
        leading_before.push(all_leading);
        let trues = count_true(flags);
        all_leading += if first { trues } else { flags.len() - trues };
    }
    cpu.share(leading_before.len(), len, &|tasks| {
        let flags = dense(0)?.row::<u8>(0);
        let values = dense(1)?.row::<u8>(0);
        let indices = dense(2)?.row::<i64>(0);
        for task in tasks {
            let own = span(len, FLAGS_PER_TASK, task);
            let mut leading = leading_before[task];
            for (flag, index) in flags[own.clone()].iter().zip(own.clone()) {
                let is_leading = leads(flag);
                let trailing = all_leading + index - leading;
                let place = std::hint::select_unpredictable(is_leading, leading, trailing);
                indices[place].set(index as i64);
                leading += usize::from(is_leading);
            }
            let boundary = all_leading.clamp(own.start, own.end);
            values[own.start..boundary].iter().for_each(|value| value.set(first.into()));
            values[boundary..own.end].iter().for_each(|value| value.set((!first).into()));
        }
        Ok(())
    })
}
