//! The operands of a reduction as matrices with a row for each line.

use arrayvec::ArrayVec;

use crate::base::MAX_RANK;
use crate::tiles::{Matrix, Operands};

/// The input, and at most two outputs.
const MAX_OPERANDS: usize = 3;

/// A shorter axis makes too small a matrix, however closely its elements lie.
const SHORT_AXIS: usize = 8;

/// An axis of the input, with the stride of each operand along it.
#[derive(Clone, Copy)]
struct Axis {
    len: usize,
    strides: [isize; MAX_OPERANDS],
}

type Axes = ArrayVec<Axis, MAX_RANK>;

/// One kept axis gives the rows of a matrix, and one reduced axis its columns. The other kept axes
/// number the *batches*. The other reduced axes number the *runs*: a line is the same row in each
/// run of a batch.
pub(super) struct Lines<'a> {
    operands: Operands<'a>,
    batches: Axes,
    runs: Axes,
    rows: Axis,
    cols: Axis,
}

impl<'a> Lines<'a> {
    /// All operands have one rank, and the input's extent along each axis that is not reduced. An
    /// output is longer than 1 along a reduced axis only if no other is reduced.
    pub(super) fn new(operands: Operands<'a>, is_reduced: &dyn Fn(usize) -> bool) -> Self {
        let mut kept = Axes::new();
        let mut reduced = Axes::new();
        for (index, &len) in operands.view(0).shape.iter().enumerate() {
            if len == 1 {
                continue;
            }
            let mut strides = [0; MAX_OPERANDS];
            for operand in 0..operands.count() {
                let view = operands.view(operand);
                strides[operand] = if view.shape[index] > 1 { view.strides[index] } else { 0 };
            }
            let axes = if is_reduced(index) { &mut reduced } else { &mut kept };
            let place = axes.partition_point(|it| spread(it.strides[0]) >= spread(strides[0]));
            axes.insert(place, Axis { len, strides });
        }
        let mut batches = merged(&kept);
        let mut runs = merged(&reduced);
        let rows = take_innermost(&mut batches);
        let cols = take_innermost(&mut runs);
        Self { operands, batches, runs, rows, cols }
    }

    pub(super) fn batches(&self) -> usize {
        count(&self.batches)
    }

    pub(super) fn runs(&self) -> usize {
        count(&self.runs)
    }

    /// Whether the elements of a line lie closer together than neighbouring lines do.
    pub(super) fn are_compact(&self) -> bool {
        spread(self.cols.strides[0]) <= spread(self.rows.strides[0])
    }

    pub(super) fn input(&self, batch: usize, run: usize) -> Matrix<'a> {
        let offset = offset(&self.batches, 0, batch) + offset(&self.runs, 0, run);
        self.matrix(0, offset, self.cols.len)
    }

    /// The results of a batch, with a row for each line.
    pub(super) fn output(&self, operand: usize, batch: usize) -> Matrix<'a> {
        let results_per_line = self.operands.view(operand).len() / self.batches() / self.rows.len;
        self.matrix(operand, offset(&self.batches, operand, batch), results_per_line)
    }

    fn matrix(&self, operand: usize, offset: isize, cols: usize) -> Matrix<'a> {
        let view = self.operands.view(operand);
        let strides = [self.rows.strides[operand], self.cols.strides[operand]];
        // SAFETY: the rows and the columns are two of the view's axes, and `offset` is that of
        // indices within its others. The kernels give each line's results to one task.
        unsafe {
            Matrix::new(view.first, view.dtype, [self.rows.len, cols], strides).shifted(offset)
        }
    }
}

/// How far apart a stride puts elements. Repeating one counts as farthest, so that loops run along
/// memory where they can.
fn spread(stride: isize) -> usize {
    if stride == 0 { usize::MAX } else { stride.unsigned_abs() }
}

fn count(axes: &[Axis]) -> usize {
    axes.iter().map(|axis| axis.len).product()
}

/// Joins neighbouring axes that every operand steps through as one.
fn merged(axes: &[Axis]) -> Axes {
    let mut merged = Axes::new();
    for &axis in axes {
        let continued = axis.strides.map(|stride| stride.wrapping_mul(axis.len as isize));
        match merged.last_mut() {
            Some(outer) if outer.strides == continued => {
                *outer = Axis { len: outer.len * axis.len, ..axis }
            }
            _ => merged.push(axis),
        }
    }
    merged
}

/// Removes the last axis that is not short, or else the longest.
fn take_innermost(axes: &mut Axes) -> Axis {
    // Of several with the largest key, this gives the last.
    match (0..axes.len()).max_by_key(|&index| axes[index].len.min(SHORT_AXIS)) {
        Some(index) => axes.remove(index),
        None => Axis { len: 1, strides: [0; MAX_OPERANDS] },
    }
}

/// The distance in elements to the position `index` in the row-major order of `axes`.
fn offset(axes: &[Axis], operand: usize, mut index: usize) -> isize {
    let mut offset = 0;
    for axis in axes.iter().rev() {
        offset += axis.strides[operand] * (index % axis.len) as isize;
        index /= axis.len;
    }
    offset
}
