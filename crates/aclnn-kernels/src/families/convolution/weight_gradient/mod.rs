//! The gradient of a convolution's weight. For each filter, channel and tap, it sums the products of a
//! window's pixel and that window's gradient.
//!
//! A small weight has few sums, which are long. The windows are then cut into *segments*, whose number
//! the shapes alone settle, and the segments' sums are added last.

mod direct;
mod winograd;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::ahead::Ahead;
use super::images::Images;
use super::patch::{Chunk, Chunks, Side};
use super::{Convolution, ConvolutionAxis, shifted};
use crate::base::{DType, Result, View, even_span, span};
use crate::families::product::{Panels, Workspace};
use crate::families::reduce::sum;
use crate::simd::Level;
use crate::threads::Cpu;
use crate::tiles::{DenseCopy, Matrix, Operands, Scratch};

/// Sums are split until there are this many tasks.
const ENOUGH_TASKS: usize = 32;

/// The operands are `[x, grad, out]`: the images that the windows lie in, a value for each window and
/// filter, and the weight's gradient.
pub(super) fn compute(cpu: &Cpu, convolution: &Convolution, operands: Operands) -> Result {
    let out = operands.view(2);
    let problem = Problem {
        axes: convolution.axes,
        groups: convolution.groups,
        window: [out.shape[2], out.shape[3]],
        x: Images::of(operands, 0),
        grad: Images::of(operands, 1),
        out,
    };
    if !(winograd::suits(&problem) && problem.run(cpu, &winograd::method(&problem))?) {
        problem.run(cpu, &direct::method(&problem))?;
    }
    Ok(())
}

/// The operands, whose elements are valid.
struct Problem<'a> {
    axes: [ConvolutionAxis; 2],
    groups: usize,
    /// The taps down and across.
    window: [usize; 2],
    x: Images<'a>,
    grad: Images<'a>,
    out: &'a View,
}

/// How the work is cut up, and what does a task of it.
struct Method {
    /// The most channels and filters in a task.
    tile: [usize; 2],
    chunks: Chunks,
    /// A segment with fewer windows would not repay writing and adding its sums.
    least_windows: usize,
    /// Tells whether its results are of use.
    compute: fn(Level, &Problem, &Task, &mut Scratch) -> Result<bool>,
}

/// The sums for some channels and filters of one group, over one segment.
struct Task<'a> {
    channels: Range<usize>,
    filters: Range<usize>,
    chunks: Chunks,
    segment: Range<usize>,
    /// A row for each tap of each channel, and a column for each filter.
    out: Matrix<'a>,
}

impl Task<'_> {
    fn chunks(&self) -> impl Iterator<Item = Chunk> {
        self.segment.clone().map(|index| self.chunks.get(index))
    }

    /// Lists the memory that is needed after the chunk at `index`. `pixels` tells which pixels of `x`
    /// and of `grad` a chunk reads.
    fn list_what_follows(
        &self,
        problem: &Problem,
        index: usize,
        pixels: impl Fn(&Chunk) -> [Chunk; 2],
        ahead: &mut Ahead,
    ) {
        ahead.clear();
        if index + 1 == self.segment.end {
            return ahead.add(self.out.transposed());
        }
        let [of_x, of_grad] = pixels(&self.chunks.get(index + 1));
        let Problem { x, grad, .. } = *problem;
        ahead.add_pixels(grad, self.filters.clone(), of_grad.positions(grad.size()));
        ahead.add_pixels(x, self.channels.clone(), of_x.positions(x.size()));
    }

    /// The layout of a patch for windows of this size.
    fn sides(&self, axes: [ConvolutionAxis; 2], window: [usize; 2]) -> [Side; 2] {
        [0, 1].map(|axis| Side::new(axes[axis], window[axis], self.chunks.largest[axis + 1]))
    }
}

impl Problem<'_> {
    fn taps(&self) -> usize {
        self.window[0] * self.window[1]
    }

    fn channels_per_group(&self) -> usize {
        self.x.channels() / self.groups
    }

    fn filters_per_group(&self) -> usize {
        self.grad.channels() / self.groups
    }

    /// Writes the output, and tells whether it is of use.
    fn run(&self, cpu: &Cpu, method: &Method) -> Result<bool> {
        let Method { tile, chunks, .. } = *method;
        let group = [self.channels_per_group(), self.filters_per_group()];
        let counts = [0, 1].map(|axis| group[axis].div_ceil(tile[axis]));
        let tiles = self.groups * counts[0] * counts[1];
        let most_segments = chunks.len().min(chunks.windows() / method.least_windows);
        // A power of two divides evenly among the usual numbers of threads.
        let segments = 1 << (ENOUGH_TASKS / tiles).min(most_segments).max(1).ilog2();

        let mut whole = self.out.clone();
        whole.shape.insert(0, 1);
        whole.strides.insert(0, 0);
        let mut shape = whole.shape.clone();
        shape[0] = segments;
        let is_in_parts = segments > 1 || !self.out.is_dense();
        let parts = is_in_parts.then(|| DenseCopy::new(DType::F32, &shape)).transpose()?;
        let target = parts.as_ref().map_or(self.out, |parts| &parts.view);

        let filters = self.grad.channels();
        let depth = group[0] * self.taps();
        let nanos = Panels::nanos(filters, self.grad.count() * self.grad.area(), depth);
        let task = |index: usize| {
            let segment = index / tiles;
            let group_index = index % tiles / counts[0] / counts[1];
            let channels = span(group[0], tile[0], index % counts[0]);
            let own_filters = span(group[1], tile[1], index / counts[0] % counts[1]);
            let own_filters = shifted(own_filters, group_index * group[1]);
            // SAFETY: the target is dense with these elements, and each task has a part of its own.
            let all = unsafe {
                let shape = [segments * filters, depth];
                Matrix::new(target.first, target.dtype, shape, [depth as isize, 1])
            };
            let taps = channels.start * self.taps()..channels.end * self.taps();
            Task {
                out: all.part(shifted(own_filters.clone(), segment * filters), taps).transposed(),
                channels: shifted(channels, group_index * group[0]),
                filters: own_filters,
                chunks,
                segment: even_span(chunks.len(), segments, segment),
            }
        };
        let is_of_use = AtomicBool::new(true);
        cpu.share(segments * tiles, nanos, &|tasks| {
            Workspace::with(|workspace| {
                for index in tasks.take_while(|_| is_of_use.load(Relaxed)) {
                    let done = (method.compute)(cpu.level, self, &task(index), &mut workspace.b)?;
                    is_of_use.fetch_and(done, Relaxed);
                }
                Ok(())
            })
        })?;
        if is_in_parts {
            let views = [target.clone(), whole];
            // SAFETY: these are the parts, and the output's elements.
            sum(DType::F32).call(cpu, unsafe { Operands::new(&views) })?;
        }
        Ok(is_of_use.into_inner())
    }
}
