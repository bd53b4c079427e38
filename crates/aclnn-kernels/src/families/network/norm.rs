//! Layer norm and RMS norm. The variance takes a pass of its own, so a large mean does not spoil it.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::line::{Direction, GROUP, Line};
use super::tiles::{self, Lines, MOST_LINES};
use crate::base::{Cache, DType, Number, Result, View, prefetch};
use crate::families::making::fill;
use crate::kernel::Kernel;
use crate::simd::{Isa, dispatch, load, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stack, Stage, copy, with_stand_ins};

/// `(x - mean) * rstd * weight + bias` with `rstd = 1 / √(variance + eps)`.
///
/// The operands are `[x, weight, bias, out, mean, rstd]`, less the absent ones, and are floats.
/// `weight` and `bias` have the shape of a line. The statistics have `x`'s, with 1 for each axis of a
/// line. The result is rounded to `x`'s dtype before `out`'s.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "`has_x` says whether `x` is among the operands")]
pub struct Norm {
    /// How many of the last axes make a line. At least 1.
    pub axes: usize,
    pub eps: f32,
    /// If not, the mean counts as 0, which makes it an RMS norm.
    pub is_centred: bool,
    pub has_weight: bool,
    pub has_bias: bool,
    pub has_mean: bool,
    pub has_rstd: bool,
}

/// The kernel of a [`Norm`], which lists its operands. It computes in f32.
pub fn norm(norm: Norm) -> Kernel {
    Kernel::disjoint(move |cpu, operands| norm.run(cpu, operands))
}

impl Norm {
    /// How many of the operands are read.
    pub fn inputs(&self) -> usize {
        1 + usize::from(self.has_weight) + usize::from(self.has_bias)
    }

    fn run(&self, cpu: &Cpu, operands: Operands) -> Result {
        let out = self.inputs();
        let dtype = operands.dtype(0);
        let stand_in = |operand: usize| {
            let view = operands.view(operand);
            if operand == 0 || operand == out {
                let rounds_twice = dtype != DType::F32 && view.dtype != dtype;
                (rounds_twice || joined(view, self.axes).is_none()).then_some(dtype)
            } else {
                let is_parameter = operand < out;
                let is_ready = view.dtype == DType::F32 && view.is_dense();
                (is_parameter && !is_ready).then_some(DType::F32)
            }
        };
        with_stand_ins(cpu, operands, out, &stand_in, &|operands| self.run_joined(cpu, operands))
    }

    /// The axes of a line can be joined, and the parameters are dense f32.
    fn run_joined(&self, cpu: &Cpu, operands: Operands) -> Result {
        let views = [0].into_iter().chain(self.inputs()..operands.count());
        let views = views.map(|operand| joined(operands.view(operand), self.axes));
        let views: ArrayVec<View, 4> = views.collect::<Option<_>>().ok_or("a line has gaps")?;
        // SAFETY: each view has the elements of an operand.
        let stack = unsafe { Operands::new(&views) }.lines();
        tiles::for_each(cpu, &stack, Direction::Along, &|lines| {
            let weight = if self.has_weight { operands.dense(1) } else { None };
            let bias = if self.has_bias { operands.dense(self.inputs() - 1) } else { None };
            let mut stage = Stage::<{ 2 * size_of::<f32>() * MOST_LINES }>::new();
            let statistics = stage.matrix(DType::F32, 2, lines.from.rows());
            dispatch!(cpu.level, s => self.normalise(s, lines, weight, bias, statistics));
            self.store_statistics(cpu, &stack, lines, statistics);
        })
    }

    /// The two rows of `statistics` get the means and the rstds.
    #[cfg_attr(optimised, inline(always))]
    fn normalise<S: Isa>(
        &self,
        s: S,
        lines: &Lines,
        weight: Option<Matrix>,
        bias: Option<Matrix>,
        statistics: Matrix,
    ) {
        let zero = s.splat(0.0);
        let len = lines.from.cols() as f32;
        let weight = weight.map(|weight| Line::new(s, weight, Direction::Along, 0));
        let bias = bias.map(|bias| Line::new(s, bias, Direction::Along, 0));
        let [next_row, _] = lines.from.strides();
        for row in 0..lines.from.rows() {
            let x = Line::new(s, lines.from, Direction::Along, row);
            let out = Line::new(s, lines.to, Direction::Along, row);
            let mut mean = zero;
            if self.is_centred {
                let sum = x.sum_along(
                    zero,
                    #[cfg_attr(optimised, inline(always))]
                    |x| x,
                );
                mean = sum / len;
            }
            let squares = x.sum_along(
                mean,
                #[cfg_attr(optimised, inline(always))]
                |x| (x - mean) * (x - mean),
            );
            let rstd = s.splat(1.0) / (squares / len + self.eps).sqrt();
            // `x` stands in for an absent parameter, which is then not used.
            let weights = weight.unwrap_or(x);
            let biases = bias.unwrap_or(x);
            let parameters = weights.groups().zip(biases.groups());
            for ((x, out), (weights, biases)) in x.groups().zip(out.groups()).zip(parameters) {
                for at in (0..GROUP).map(|i| i * S::LANES) {
                    // The next row would otherwise be fetched only while it is summed.
                    prefetch(
                        Cache::FirstLevel,
                        x.as_ptr().wrapping_add(at).wrapping_offset(next_row),
                    );
                    let mut y = (load::<S, S::f32s>(s, &x[at..]) - mean) * rstd;
                    if weight.is_some() {
                        y *= load::<S, S::f32s>(s, &weights[at..]);
                    }
                    if bias.is_some() {
                        y += load::<S, S::f32s>(s, &biases[at..]);
                    }
                    store(y, &out[at..]);
                }
            }
            for i in x.rest() {
                let mut y = (x.get(i, zero) - mean) * rstd;
                if let Some(weight) = weight {
                    y *= weight.get(i, zero);
                }
                if let Some(bias) = bias {
                    y += bias.get(i, zero);
                }
                out.set(i, y);
            }
            statistics.at(0, row).set(mean[0]);
            statistics.at(1, row).set(rstd[0]);
        }
    }

    /// In `stack`, the statistics follow `x` and `out`.
    fn store_statistics(&self, cpu: &Cpu, stack: &Stack, lines: &Lines, statistics: Matrix) {
        let is_wanted = [self.has_mean, self.has_rstd];
        for (row, operand) in (0..2).filter(|&row| is_wanted[row]).zip(2..) {
            let from = statistics.part(row..row + 1, 0..statistics.cols());
            let to = stack.matrix(operand, lines.tile.matrix).part(lines.tile.rows.clone(), 0..1);
            copy(cpu.level, from, to.transposed());
        }
    }
}

/// `view` with its last `axes` axes as one, if one stride steps through them.
fn joined(view: &View, axes: usize) -> Option<View> {
    let kept = view.shape.len() - axes;
    let mut len = 1;
    let mut step = 1;
    for axis in (kept..view.shape.len()).rev().filter(|&axis| view.shape[axis] > 1) {
        if len == 1 {
            step = view.strides[axis];
        } else if view.strides[axis] != step.wrapping_mul(len as isize) {
            return None;
        }
        len *= view.shape[axis];
    }
    let shape = view.shape[..kept].iter().copied().chain([len]).collect();
    let strides = view.strides[..kept].iter().copied().chain([step]).collect();
    Some(View { shape, strides, ..*view })
}

/// `[mean, rstd]`, floats: 0 and NaN, the statistics of lines without elements.
pub fn statistics_of_nothing() -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        fill(Number::Float(0.0)).call(cpu, operands.first(1))?;
        fill(Number::Float(f64::NAN)).call(cpu, operands.starting_at(1))
    })
}
