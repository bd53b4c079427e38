//! A transposed convolution, as plain ones.
//!
//! The outputs that lie a stride apart form a *phase*. They all get their terms from the same taps, so
//! a phase is a plain convolution with a stride of 1, whose filters are those taps in reverse.

use super::images::Images;
use super::winograd::{self, Weight};
use super::{Convolution, ConvolutionAxis, Layer, bias_of, dense_copy};
use crate::base::{Number, Result, View};
use crate::families::making::fill;
use crate::threads::Cpu;
use crate::tiles::Operands;

/// One phase along one axis.
struct Phase {
    /// That of its plain convolution.
    axis: ConvolutionAxis,
    outputs: usize,
    /// It takes this many taps, from `last_tap` back, at a distance of `tap_step`.
    taps: usize,
    last_tap: usize,
    tap_step: usize,
}

impl Phase {
    /// The phase that starts at the output `first`, of `extent`.
    fn new(axis: ConvolutionAxis, window: usize, first: usize, extent: usize) -> Self {
        let stride = axis.stride as isize;
        // Input `i` adds its tap to the output `i * stride - shift(tap)`, counted from `first`.
        let shift = |tap: usize| first as isize - axis.source(0, tap);
        let common = greatest_common_divisor(axis.stride, axis.dilation);
        let tap_step = axis.stride / common;
        let last_tap = (0..window).rev().take(tap_step).find(|&tap| shift(tap) % stride == 0);
        Self {
            axis: ConvolutionAxis {
                stride: 1,
                dilation: axis.dilation / common,
                padding: last_tap.map_or(0, |tap| -shift(tap) / stride),
            },
            outputs: (extent - first).div_ceil(axis.stride),
            taps: last_tap.map_or(0, |tap| tap / tap_step + 1),
            last_tap: last_tap.unwrap_or(0),
            tap_step,
        }
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

pub(super) fn convolve(cpu: &Cpu, convolution: &Convolution, operands: Operands) -> Result {
    let Convolution { axes, groups, .. } = *convolution;
    let weight = operands.view(1);
    let out = operands.view(operands.count() - 1);
    let count = |axis: usize| axes[axis].stride.min(out.shape[axis + 2]);
    // One pass over all outputs is faster than one for each phase that has no terms.
    let has_gaps = (0..2).any(|axis| weight.shape[axis + 2] < axes[axis].stride);
    let is_cleared = has_gaps && bias_of(operands).is_none();
    if is_cleared {
        fill(Number::Int(0)).call(cpu, operands.starting_at(operands.count() - 1))?;
    }
    for index in 0..count(0) * count(1) {
        let first = [index / count(1), index % count(1)];
        let phases = [0, 1].map(|axis| {
            Phase::new(axes[axis], weight.shape[axis + 2], first[axis], out.shape[axis + 2])
        });
        if is_cleared && phases.iter().any(|phase| phase.taps == 0) {
            continue;
        }
        let mut taps = weight.clone();
        let mut outputs = [out.clone()];
        for (axis, phase) in phases.iter().enumerate() {
            keep(&mut taps, axis + 2, phase.last_tap, -(phase.tap_step as isize), phase.taps);
            keep(&mut outputs[0], axis + 2, first[axis], axes[axis].stride as isize, phase.outputs);
        }
        let layer = Layer {
            axes: phases.each_ref().map(|phase| phase.axis),
            groups,
            window: phases.each_ref().map(|phase| phase.taps),
            x: Images::of(operands, 0),
            weight,
            bias: bias_of(operands),
            // SAFETY: these are some of the output's elements.
            out: Images::of(unsafe { Operands::new(&outputs) }, 0),
        };
        // Winograd's method rearranges the filters anyway, so it needs no copy of them.
        let is_done = taps.shape == weight.shape
            && weight.is_dense()
            && winograd::suits(&layer)
            && winograd::convolve(cpu, &layer, Weight::Transposed)?;
        if !is_done {
            let filters = dense_copy(cpu, &by_filter(taps, groups))?;
            Layer { weight: &filters.view, ..layer }.convolve(cpu)?;
        }
    }
    Ok(())
}

/// Narrows an axis to `count` elements, from `first` on, that lie `step` apart.
fn keep(view: &mut View, axis: usize, first: usize, step: isize, count: usize) {
    let offset = first as isize * view.strides[axis];
    view.first = view.first.wrapping_offset(offset * view.dtype.size() as isize);
    view.shape[axis] = count;
    view.strides[axis] = if count > 1 { view.strides[axis] * step } else { 0 };
}

/// `[C, F / groups, KH, KW]` as `[groups, F / groups, C / groups, KH, KW]`.
fn by_filter(mut weight: View, groups: usize) -> View {
    let channels = weight.shape[0] / groups;
    weight.shape.insert(2, channels);
    weight.strides.insert(2, weight.strides[0]);
    weight.shape[0] = groups;
    weight.strides[0] *= channels as isize;
    weight
}
