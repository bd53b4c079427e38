//! The gradients of layer norm and RMS norm.
//!
//! A line is read from memory once. The gradients of the weight and the bias are sums over all lines:
//! each task adds up its own, and the tasks' sums are added last.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::tiles::{TILE_LEN, both_along};
use crate::base::{Cache, DType, Result, View, prefetch, span, spans};
use crate::families::reduce::sum;
use crate::kernel::Kernel;
use crate::simd::{Isa, dispatch, load_up_to, store_up_to};
use crate::threads::Cpu;
use crate::tiles::{DenseCopy, Matrix, Operands, Scratch, with_stand_ins};

/// The fewest elements and lines that repay a task's own sums.
const LEAST_TASK_LEN: usize = 16 << 10;
const LEAST_TASK_LINES: usize = 4;

/// Enough tasks for many threads. More would only add sums.
const ENOUGH_TASKS: usize = 64;

/// The most terms that a sum in f32 adds one after another.
const MOST_TERMS: usize = 256;

/// What one thread computes in a nanosecond.
const ELEMENTS_PER_NANO: usize = 2;

// The places of the operands that are always there.
const GRAD: usize = 0;
const X: usize = 1;
const RSTD: usize = 2;

/// The gradients of a [`Norm`](super::Norm).
///
/// The operands are `[grad, x, rstd, mean, weight, dx, dweight, dbias]`, less the absent ones, and are
/// floats. The statistics have an element for each line, and the weight and the last two have one for
/// each element of a line. Each gradient is rounded once.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "`has_x` says whether `x` is among the operands")]
pub struct NormBackward {
    /// Without a mean it is an RMS norm.
    pub has_mean: bool,
    pub has_weight: bool,
    /// For `dx`, `dweight` and `dbias`.
    pub has_outputs: [bool; 3],
}

/// The kernel of a [`NormBackward`], which lists its operands. It computes in f32.
pub fn norm_backward(backward: NormBackward) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let inputs = backward.inputs();
        let stand_in = |operand: usize| {
            let view = operands.view(operand);
            let dtype = if (RSTD..inputs).contains(&operand) { DType::F32 } else { view.dtype };
            (dtype != view.dtype || !view.is_dense()).then_some(dtype)
        };
        with_stand_ins(cpu, operands, inputs, &stand_in, &|dense| backward.run(cpu, dense))
    })
}

impl NormBackward {
    /// How many of the operands are read.
    pub fn inputs(&self) -> usize {
        RSTD + 1 + usize::from(self.has_mean) + usize::from(self.has_weight)
    }

    /// The places of `dx`, `dweight` and `dbias` among the operands.
    fn outputs(&self) -> [Option<usize>; 3] {
        let mut places = self.inputs()..;
        self.has_outputs.map(|is_there| if is_there { places.next() } else { None })
    }

    /// All operands are dense, and the statistics and the weight are f32.
    fn run(&self, cpu: &Cpu, operands: Operands) -> Result {
        let lines = operands.view(RSTD).len();
        let len = operands.len() / lines;
        // It depends only on the shape, so that the threads do not change the order of a sum.
        let task_lines =
            (LEAST_TASK_LEN / len).max(lines / ENOUGH_TASKS).clamp(LEAST_TASK_LINES, MOST_TERMS);
        let tasks = lines.div_ceil(task_lines);
        let [dx, dweight, dbias] = self.outputs();
        let new_sums = |output: Option<usize>| {
            output.map(|_| DenseCopy::new(DType::F32, &[tasks, len].into_iter().collect()))
        };
        let sums = [new_sums(dweight).transpose()?, new_sums(dbias).transpose()?];

        let matrix = |operand: usize, rows: usize| {
            let view = operands.view(operand);
            // SAFETY: the operand is dense. Each row of an output is written by one task.
            unsafe { dense_matrix(view, rows) }
        };
        cpu.share(tasks, operands.len() / ELEMENTS_PER_NANO, &|own_tasks| {
            let mut scratch = Scratch::default();
            for task in own_tasks {
                let own_sums = sums.each_ref().map(|sums| {
                    // SAFETY: the sums are dense, and only this task uses this row of them.
                    sums.as_ref().map(|it| unsafe { dense_matrix(&it.view, tasks) }.row(task))
                });
                let own = span(lines, task_lines, task);
                for rows in spans(own.len(), (TILE_LEN / len).max(1)) {
                    let rows = own.start + rows.start..own.start + rows.end;
                    let part = |operand| matrix(operand, lines).part(rows.clone(), 0..len);
                    let statistic = |operand| &matrix(operand, 1).row(0)[rows.clone()];
                    let tile = Tile {
                        rstds: statistic(RSTD),
                        means: self.has_mean.then(|| statistic(RSTD + 1)),
                        weight: self.has_weight.then(|| matrix(self.inputs() - 1, 1).row(0)),
                        dweight: own_sums[0],
                        dbias: own_sums[1],
                    };
                    let inputs = [part(GRAD), part(X)];
                    both_along(
                        cpu,
                        &mut scratch,
                        inputs,
                        dx.map(part),
                        &|inputs, dx| dispatch!(cpu.level, s => tile.compute(s, inputs, dx)),
                    )?;
                }
            }
            Ok(())
        })?;

        for (sums, output) in sums.iter().flatten().zip(dweight.into_iter().chain(dbias)) {
            let View { first, dtype, .. } = *operands.view(output);
            let total = View::dense(first, dtype, &[1, len].into_iter().collect());
            let views = [sums.view.clone(), total];
            // SAFETY: the sums are alive, and `total` has the elements of a dense output.
            sum(DType::F32).call(cpu, unsafe { Operands::new(&views) })?;
        }
        Ok(())
    }
}

/// # Safety
///
/// `view` is dense, and meets the conditions of [`Matrix::new`].
unsafe fn dense_matrix(view: &View, rows: usize) -> Matrix<'_> {
    let cols = view.len() / rows;
    // SAFETY: these are the view's elements, for which the caller vouches.
    unsafe { Matrix::new(view.first, view.dtype, [rows, cols], [cols as isize, 1]) }
}

type Cells<'a> = &'a [Cell<f32>];

/// What some lines need beside their own elements.
struct Tile<'a> {
    rstds: Cells<'a>,
    means: Option<Cells<'a>>,
    weight: Option<Cells<'a>>,
    /// The sums that the lines add to.
    dweight: Option<Cells<'a>>,
    dbias: Option<Cells<'a>>,
}

impl Tile<'_> {
    /// With `n = (x - mean) · rstd` and `g = grad · weight`, `dx` is
    /// `rstd · (g - mean(g) - n · mean(g · n))`. An RMS norm lacks the term `mean(g)`.
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(&self, s: S, [grads, xs]: [Matrix; 2], dxs: Option<Matrix>) {
        let zero = s.splat(0.0);
        let len = grads.cols();
        for row in 0..grads.rows() {
            let (grad, x): (Cells, Cells) = (grads.row(row), xs.row(row));
            let rstd = self.rstds[row].get();
            let mean = self.means.map_or(0.0, |means| means[row].get());
            // `x` stands in for an absent operand, which is then not used.
            let [weight, dweight, dbias] =
                [self.weight.unwrap_or(x), self.dweight.unwrap_or(x), self.dbias.unwrap_or(x)];

            let (mut total, mut total_of_products) = (zero, zero);
            for block in spans(len, MOST_TERMS * S::LANES) {
                let (mut sum, mut sum_of_products) = (zero, zero);
                for_each_vector::<S, 5>(
                    [grad, x, weight, dweight, dbias],
                    block,
                    #[cfg_attr(optimised, inline(always))]
                    |[grad, x, weight, dweight, dbias]| {
                        let grad = load_up_to(s, grad);
                        let centred = load_up_to(s, x) - mean;
                        if self.dweight.is_some() {
                            let sum = grad.mul_add(centred * rstd, load_up_to(s, dweight));
                            store_up_to::<S>(sum, dweight);
                        }
                        if self.dbias.is_some() {
                            store_up_to::<S>(grad + load_up_to(s, dbias), dbias);
                        }
                        let g = self.weighted(s, grad, weight);
                        sum += g;
                        sum_of_products += g * centred;
                    },
                );
                total += sum;
                total_of_products += sum_of_products;
            }

            let Some(dxs) = dxs else { continue };
            let shift = if self.means.is_some() { total.reduce_sum() / len as f32 } else { 0.0 };
            let slope = total_of_products.reduce_sum() * rstd / len as f32;
            for_each_vector::<S, 4>(
                [grad, x, weight, dxs.row(row)],
                0..len,
                #[cfg_attr(optimised, inline(always))]
                |[grad, x, weight, dx]| {
                    // The next row would otherwise be fetched only while it is summed.
                    prefetch(Cache::FirstLevel, grad.as_ptr().wrapping_add(len));
                    prefetch(Cache::FirstLevel, x.as_ptr().wrapping_add(len));
                    let g = self.weighted(s, load_up_to(s, grad), weight);
                    let normed = (load_up_to(s, x) - mean) * rstd;
                    store_up_to::<S>(normed.mul_add(-slope, g - shift) * rstd, dx);
                },
            );
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn weighted<S: Isa>(&self, s: S, grad: S::f32s, weight: Cells) -> S::f32s {
        if self.weight.is_some() { grad * load_up_to(s, weight) } else { grad }
    }
}

/// Gives `step` the cells of one vector of each row at a time. The last ones may be fewer.
#[cfg_attr(optimised, inline(always))]
fn for_each_vector<S: Isa, const N: usize>(
    mut rows: [Cells; N],
    cols: std::ops::Range<usize>,
    mut step: impl FnMut([Cells; N]),
) {
    for i in 0..N {
        rows[i] = &rows[i][cols.clone()];
    }
    let whole = cols.len() / S::LANES;
    let mut parts = rows;
    for vector in 0..whole {
        for i in 0..N {
            // SAFETY: each row has `whole` vectors.
            parts[i] = unsafe { rows[i].get_unchecked(vector * S::LANES..(vector + 1) * S::LANES) };
        }
        step(parts);
    }
    if whole * S::LANES < cols.len() {
        for i in 0..N {
            parts[i] = &rows[i][whole * S::LANES..];
        }
        step(parts);
    }
}
