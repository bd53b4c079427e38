//! The gradient of max pooling.

use std::cell::Cell;

use bytemuck::Pod;

use super::bands::plane_shape;
use super::windows::{Window, Windows};
use crate::base::{DType, Failure, Result, span};
use crate::kernel::Kernel;
use crate::tiles::{Matrix, Scratch, copy, widened, with_stand_ins};

/// The elements of the result that a thread takes at a time, unless one plane has more.
const TASK_LEN: usize = 32 << 10;

/// What one thread writes in a nanosecond.
const ELEMENTS_PER_NANO: usize = 3;

const OUTSIDE_PLANE: Failure = "an index of max pooling lies outside its plane";
const OUTSIDE_WINDOW: Failure = "an index of max pooling lies outside its window";

/// `[grad, indices, out]`: adds each float of `grad` to the element of its plane that its index names, and
/// gives 0 for the others. The operands are as for [`max_pool`](super::max_pool), in reverse.
///
/// It fails on an index outside the plane, and with `windows` on one outside its own window too.
pub fn max_pool_backward(windows: Option<[Windows; 2]>) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stand_in = |operand| {
            let view = operands.view(operand);
            (operand == 1 && !view.is_dense()).then_some(view.dtype)
        };
        with_stand_ins(cpu, operands, 2, &stand_in, &|operands| {
            let [rows, cols] = plane_shape(operands, 0);
            let [height, width] = plane_shape(operands, 2);
            let confines = match windows {
                Some([down, across]) => Some([down.list(height, rows)?, across.list(width, cols)?]),
                None => None,
            };
            let stack = operands.batches();
            let per_task = (TASK_LEN / (height * width)).max(1);
            let nanos = stack.len() * height * width / ELEMENTS_PER_NANO;
            cpu.share(stack.len().div_ceil(per_task), nanos, &|tasks| {
                let [mut for_grad, mut for_out] = <[Scratch; 2]>::default();
                for plane in tasks.flat_map(|task| span(stack.len(), per_task, task)) {
                    let [grad, indices, out] = stack.matrices(plane);
                    let grad = widened(cpu.level, grad, &mut for_grad)?;
                    let is_staged = !(out.dtype() == DType::F32 && out.is_dense());
                    let sums = if is_staged { for_out.matrix(height, width)? } else { out };
                    sums.clear();
                    match indices.dtype() {
                        DType::I32 => scatter::<i32>(grad, indices, confines.as_ref(), sums)?,
                        _ => scatter::<i64>(grad, indices, confines.as_ref(), sums)?,
                    }
                    if is_staged {
                        copy(cpu.level, sums, out);
                    }
                }
                Ok(())
            })
        })
    })
}

fn scatter<I: Pod + Into<i64>>(
    grad: Matrix,
    indices: Matrix,
    confines: Option<&[Vec<Window>; 2]>,
    sums: Matrix,
) -> Result {
    let width = sums.cols();
    let sums = sums.flattened().row::<f32>(0);
    // A negative index becomes a huge one.
    let position = |index: &Cell<I>| index.get().into() as usize;
    for row in 0..grad.rows() {
        let indices = indices.row::<I>(row);
        if let Some([down, across]) = confines {
            let is_inside = |(at, window): (usize, &Window)| {
                down[row].spans(at / width) && window.spans(at % width)
            };
            if !indices.iter().map(position).zip(across).all(is_inside) {
                return Err(OUTSIDE_WINDOW);
            }
        }
        for (grad, index) in grad.row::<f32>(row).iter().zip(indices) {
            let sum = sums.get(position(index)).ok_or(OUTSIDE_PLANE)?;
            sum.set(sum.get() + grad.get());
        }
    }
    Ok(())
}
