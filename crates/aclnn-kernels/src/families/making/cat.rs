//! Joins tensors along an axis.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use crate::base::{DType, Result, View, span};
use crate::kernel::Kernel;
use crate::simd::{Isa, dispatch, load, store};
use crate::threads::Cpu;
use crate::tiles::{DenseCopy, Operands, cast_view, copy_cells};

/// The bytes of the output that a thread takes at a time. They stay in its cache while each input
/// adds its columns.
const TASK_BYTES: usize = 32 << 10;
const BYTES_PER_NANO: usize = 24;
/// Up to this many bytes, a loop over vectors is quicker than a call of `memcpy`.
const SHORT_RUN: usize = 256;

/// `[inputs.., out]`, none of them empty: the inputs side by side along `axis`, each cast to
/// `common` and then to `out`'s dtype. They have `out`'s extents on the other axes.
pub fn cat(axis: usize, common: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let inputs = operands.count() - 1;
        let out = operands.view(inputs);
        let rows: usize = out.shape[..axis].iter().product();
        let row_bytes = out.len() / rows * out.dtype.size();
        let is_plain = |view: &View| view.dtype == common && view.is_dense();
        if row_bytes <= TASK_BYTES && (0..=inputs).all(|operand| is_plain(operands.view(operand))) {
            let step = TASK_BYTES / row_bytes;
            return cpu.share(rows.div_ceil(step), rows * row_bytes / BYTES_PER_NANO, &|tasks| {
                for task in tasks {
                    dispatch!(cpu.level, s => join_rows(s, operands, rows, span(rows, step, task)));
                }
                Ok(())
            });
        }

        let mut part = out.clone();
        for input in (0..inputs).map(|index| operands.view(index)) {
            part.shape[axis] = input.shape[axis];
            // SAFETY: the inputs' extents add up to the output's, so `part` lies within that.
            unsafe { cast_through(cpu, input, common, &part)? };
            let elements = part.strides[axis] * input.shape[axis] as isize;
            part.first = part.first.wrapping_offset(elements * part.dtype.size() as isize);
        }
        Ok(())
    })
}

/// Joins some of the `rows` that each dense operand is seen as.
#[cfg_attr(optimised, inline(always))]
fn join_rows<S: Isa>(s: S, operands: Operands, rows: usize, chosen: Range<usize>) {
    let bytes = |operand: usize| -> &[Cell<u8>] {
        let view = operands.view(operand);
        // SAFETY: the operand is dense and valid. Each thread writes only the rows that it chose.
        unsafe { std::slice::from_raw_parts(view.first.cast(), view.len() * view.dtype.size()) }
    };
    let inputs = operands.count() - 1;
    let out = bytes(inputs);
    let out_width = out.len() / rows;
    let mut column = 0;
    for input in 0..inputs {
        let input = bytes(input);
        let width = input.len() / rows;
        let is_short = width <= SHORT_RUN && width.is_multiple_of(S::u8s::LEN);
        for row in chosen.clone() {
            let from = &input[row * width..][..width];
            let to = &out[row * out_width + column..][..width];
            if !is_short {
                copy_cells(from, to);
                continue;
            }
            for (from, to) in from.chunks_exact(S::u8s::LEN).zip(to.chunks_exact(S::u8s::LEN)) {
                store(load::<S, S::u8s>(s, from), to);
            }
        }
        column += width;
    }
}

/// # Safety
///
/// Both views are valid for a kernel, and have one shape.
unsafe fn cast_through(cpu: &Cpu, from: &View, common: DType, to: &View) -> Result {
    // SAFETY: the caller's promise, and `between` below has the same shape.
    let cast = |from: &View, to: &View| unsafe { cast_view(cpu, from, to) };
    if common == from.dtype || common == to.dtype {
        return cast(from, to);
    }
    let between = DenseCopy::new(common, &from.shape)?;
    cast(from, &between.view)?;
    cast(&between.view, to)
}
