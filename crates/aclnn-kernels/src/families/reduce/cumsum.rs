//! Running sums. Floats are added in f64, so the error does not grow with the length of a line.

use bytemuck::Pod;
use half::{bf16, f16};

use crate::base::{DType, Result};
use crate::kernel::Kernel;
use crate::threads::{Cpu, Grid};
use crate::tiles::{Operands, computing_in, with_stand_ins};

/// The lines that advance together if they lie side by side, so that whole cache lines are used.
const LINES_ACROSS: usize = 64;
/// The same if each line is dense. A few hide the time that an addition takes.
const LINES_ALONG: usize = 4;
/// The elements that a thread takes at a time, unless a tile has more.
const TASK_LEN: usize = 32 << 10;

/// `[x, out]` of one shape, of rank 1 or more: the running sum along the last axis, whatever its
/// stride. `x` is cast to `compute`, which is not `bool`, and each sum is rounded to that. Integers
/// wrap.
pub fn cumsum(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        computing_in(cpu, operands, 1, compute, &|operands| match compute {
            DType::F64 => scan(cpu, operands, DType::F64, |sum: &mut f64, _, x: f64| {
                *sum += x;
                *sum
            }),
            _ if compute.is_float() => {
                scan(cpu, operands, DType::F32, |sum: &mut f64, _, x: f32| {
                    *sum += f64::from(x);
                    *sum as f32
                })
            }
            _ => scan(cpu, operands, DType::I64, |sum: &mut i64, _, x: i64| {
                *sum = sum.wrapping_add(x);
                *sum
            }),
        })
    })
}

/// [`cumsum`] in f16 or bf16, as cores compute it that each take `len` elements of a line. The sums
/// within a piece are rounded to `compute`, and so is the total of the pieces before it.
pub fn cumsum_in_pieces(compute: DType, len: usize) -> Kernel {
    let round = move |sum: f32| match compute {
        DType::F16 => f16::from_f32(sum).to_f32(),
        _ => bf16::from_f32(sum).to_f32(),
    };
    let step = move |(before, within): &mut (f32, f32), index: usize, x: f32| {
        if index.is_multiple_of(len) {
            *before += round(std::mem::take(within));
        }
        *within += x;
        round(*before) + round(*within)
    };
    Kernel::disjoint(move |cpu, operands| {
        computing_in(cpu, operands, 1, compute, &|operands| scan(cpu, operands, DType::F32, step))
    })
}

/// Walks each line as elements of `T`, which is `dtype`. `step` gets the line's state, an index and
/// the element there, and gives the result there.
fn scan<T: Pod, State: Copy + Default>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    step: impl Fn(&mut State, usize, T) -> T + Sync,
) -> Result {
    let wanted = |operand| (operands.dtype(operand) != dtype).then_some(dtype);
    with_stand_ins(cpu, operands, 1, &wanted, &|operands| {
        let stack = operands.lines();
        let first = stack.matrix(0, 0);
        let len = first.cols();
        let height = if first.has_dense_rows() { LINES_ALONG } else { LINES_ACROSS };
        let grid = Grid {
            matrices: stack.len(),
            shape: [first.rows(), len],
            tile: [height, len],
            tiles_per_task: (TASK_LEN / height / len).max(1),
        };
        // An element takes about a nanosecond.
        cpu.share(grid.tasks(), operands.len(), &|tasks| {
            for tile in grid.tiles(tasks) {
                let [x, out] = stack.matrices(tile.matrix);
                let mut states = [State::default(); LINES_ACROSS];
                for col in 0..len {
                    for (row, state) in tile.rows.clone().zip(&mut states) {
                        out.at(row, col).set(step(state, col, x.at(row, col).get()));
                    }
                }
            }
            Ok(())
        })
    })
}
