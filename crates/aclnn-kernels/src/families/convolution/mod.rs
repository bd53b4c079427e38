//! Convolutions of images, summed in f32.
//!
//! The shapes alone choose the method, and where a sum is split, so the order of each sum is the same on
//! any number of threads.

mod ahead;
mod backward;
mod depthwise;
mod direct;
mod gather;
mod images;
mod patch;
mod picked;
mod transposed;
mod weight_gradient;
mod winograd;

use std::ops::Range;

pub use self::backward::*;
use self::images::Images;
use self::winograd::Weight;
use crate::base::{DType, Result, View};
use crate::kernel::Kernel;
use crate::simd::MAX_LANES;
use crate::threads::Cpu;
use crate::tiles::{DenseCopy, Matrix, Operands, Scratch, cast_view};

/// A convolution as neural networks have it, with filters that are not flipped.
///
/// The operands are `[x, weight, out]` or `[x, weight, bias, out]`, each of any float dtype, and none
/// empty. They are shaped `[N, C, H, W]`, `[F, C / groups, KH, KW]`, `[F]` and `[N, F, OH, OW]`. The
/// weight of a transposed convolution is `[C, F / groups, KH, KW]`. The shape of `out` settles the
/// padding at the ends of the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convolution {
    /// Down and across the image.
    pub axes: [ConvolutionAxis; 2],
    /// The channels form this many independent groups.
    pub groups: usize,
    /// Whether each element of `x` adds a window to `out`, instead of each element of `out` summing a
    /// window of `x`.
    pub is_transposed: bool,
    /// The inputs and the result are rounded to this float dtype.
    pub dtype: DType,
}

/// How the window of a [`Convolution`] moves along one axis. No product of one of these numbers and an
/// extent overflows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConvolutionAxis {
    /// From one window to the next, at least 1.
    pub stride: usize,
    /// From one *tap*, which is an element of the window, to the next. At least 1.
    pub dilation: usize,
    /// How far before the image the first window starts.
    pub padding: isize,
}

impl ConvolutionAxis {
    /// Where a tap of a window lies in the image, or outside it.
    fn source(self, window: usize, tap: usize) -> isize {
        (window * self.stride + tap * self.dilation) as isize - self.padding
    }

    /// The windows whose tap lies inside an image of this extent.
    fn windows_inside(self, tap: usize, extent: usize) -> Range<usize> {
        let first_to_reach = |place: isize| {
            let distance = place - self.source(0, tap);
            (distance.max(0) as usize).div_ceil(self.stride)
        };
        first_to_reach(0)..first_to_reach(extent as isize)
    }
}

/// The kernel of a [`Convolution`], which lists its operands.
pub fn convolution(convolution: Convolution) -> Kernel {
    Kernel::disjoint(move |cpu, operands| convolution.run_rounded(cpu, operands))
}

impl Convolution {
    fn run_rounded(&self, cpu: &Cpu, operands: Operands) -> Result {
        with_rounded(cpu, self.dtype, operands, &|rounded| self.run(cpu, rounded))
    }

    fn run(&self, cpu: &Cpu, operands: Operands) -> Result {
        if self.is_transposed {
            return transposed::convolve(cpu, self, operands);
        }
        let weight = operands.view(1);
        let window = [weight.shape[2], weight.shape[3]];
        let dense = (!weight.is_dense()).then(|| dense_copy(cpu, weight)).transpose()?;
        let layer = Layer {
            axes: self.axes,
            groups: self.groups,
            window,
            x: Images::of(operands, 0),
            weight: dense.as_ref().map_or(weight, |copy| &copy.view),
            bias: bias_of(operands),
            out: Images::of(operands, operands.count() - 1),
        };
        layer.convolve(cpu)
    }
}

/// Runs a computation whose last operand is its output. The rare operand that `dtype` rounds passes
/// through a whole copy.
fn with_rounded(
    cpu: &Cpu,
    dtype: DType,
    operands: Operands,
    run: &dyn Fn(Operands) -> Result,
) -> Result {
    let last = operands.count() - 1;
    let is_rounded = |&operand: &usize| ![DType::F32, operands.dtype(operand)].contains(&dtype);
    if !(0..=last).any(|operand| is_rounded(&operand)) {
        return run(operands);
    }
    let mut views: Vec<View> = (0..=last).map(|operand| operands.view(operand).clone()).collect();
    let mut copies = Vec::new();
    for operand in (0..=last).filter(is_rounded) {
        let copy = DenseCopy::new(dtype, &views[operand].shape)?;
        if operand != last {
            // SAFETY: the copy has the operand's shape.
            unsafe { cast_view(cpu, &views[operand], &copy.view)? };
        }
        views[operand] = copy.view.clone();
        copies.push(copy);
    }
    // SAFETY: each view is an operand, or one of `copies` with its shape.
    run(unsafe { Operands::new(&views) })?;
    if is_rounded(&last) {
        // SAFETY: as above.
        unsafe { cast_view(cpu, &views[last], operands.view(last))? };
    }
    Ok(())
}

fn bias_of(operands: Operands<'_>) -> Option<&View> {
    (operands.count() == 4).then(|| operands.view(2))
}

/// `weight` has elements of an operand.
fn dense_copy(cpu: &Cpu, weight: &View) -> Result<DenseCopy> {
    let copy = DenseCopy::new(DType::F32, &weight.shape)?;
    if !weight.is_empty() {
        // SAFETY: an operand's elements are valid, and the copy has their shape.
        unsafe { cast_view(cpu, weight, &copy.view)? };
    }
    Ok(copy)
}

fn shifted(range: Range<usize>, distance: usize) -> Range<usize> {
    range.start + distance..range.end + distance
}

/// The start of one row of `memory`, as a dense matrix.
fn row_as_matrix(memory: Matrix, row: usize, [rows, cols]: [usize; 2]) -> Matrix {
    memory.part(row..row + 1, 0..rows * cols).reshaped(rows, cols)
}

/// Dense matrices of these shapes and of unspecified values. Each starts on a cache line.
fn carve<const N: usize>(
    scratch: &mut Scratch,
    shapes: [[usize; 2]; N],
) -> Result<[Matrix<'_>; N]> {
    let room = |[rows, cols]: [usize; 2]| (rows * cols).next_multiple_of(MAX_LANES);
    let memory = scratch.matrix(1, shapes.into_iter().map(room).sum())?;
    let mut end = 0;
    Ok(shapes.map(|shape| {
        end += room(shape);
        row_as_matrix(memory.part(0..1, end - room(shape)..end), 0, shape)
    }))
}

/// A convolution that is not transposed, with its operands, whose elements are valid.
#[derive(Clone, Copy)]
struct Layer<'a> {
    axes: [ConvolutionAxis; 2],
    groups: usize,
    /// The taps down and across. There may be none.
    window: [usize; 2],
    x: Images<'a>,
    /// Dense, with one filter after the other.
    weight: &'a View,
    bias: Option<&'a View>,
    out: Images<'a>,
}

impl<'a> Layer<'a> {
    fn convolve(&self, cpu: &Cpu) -> Result {
        if depthwise::suits(self) {
            depthwise::convolve(cpu, self)
        } else if winograd::suits(self) && winograd::convolve(cpu, self, Weight::AsFilters)? {
            Ok(())
        } else {
            direct::convolve(cpu, self)
        }
    }

    fn taps(&self) -> usize {
        self.window[0] * self.window[1]
    }

    fn channels_per_group(&self) -> usize {
        self.x.channels() / self.groups
    }

    fn filters_per_group(&self) -> usize {
        self.out.channels() / self.groups
    }

    /// The terms of each sum.
    fn depth(&self) -> usize {
        self.channels_per_group() * self.taps()
    }

    /// A row for each of these filters, with the taps of one channel after those of the other.
    fn filters(&self, filters: Range<usize>) -> Matrix<'a> {
        let View { first, dtype, .. } = *self.weight;
        let shape = [self.out.channels(), self.depth()];
        assert!(self.weight.is_dense() && self.weight.len() == shape[0] * shape[1]);
        // SAFETY: these are the weight's elements.
        let all = unsafe { Matrix::new(first, dtype, shape, [shape[1] as isize, 1]) };
        all.part(filters, 0..shape[1])
    }

    /// A row for each of these filters, which repeats its bias.
    fn biases(&self, filters: Range<usize>, cols: usize) -> Option<Matrix<'a>> {
        let bias = self.bias?;
        // SAFETY: each row is one element of the bias.
        let all = unsafe {
            Matrix::new(bias.first, bias.dtype, [bias.shape[0], cols], [bias.strides[0], 0])
        };
        Some(all.part(filters, 0..cols))
    }
}
