//! A kernel's operands of any rank, seen as stacks of matrices.

use std::cmp::Reverse;
use std::ops::Range;

use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};

use super::matrix::Matrix;
use crate::base::{DType, MAX_RANK, View, sort_axes};

/// A kernel with more operands than this keeps its lists of them on the heap.
const INLINE_OPERANDS: usize = 8;

/// One matrix of each operand.
pub(crate) type Matrices<'a> = SmallVec<[Matrix<'a>; INLINE_OPERANDS]>;

/// Views whose elements are known to be valid.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a>(&'a [View]);

/// An axis that all operands share, with the stride of each.
#[derive(Clone)]
struct Axis {
    len: usize,
    strides: SmallVec<[isize; INLINE_OPERANDS]>,
}

type Axes = ArrayVec<Axis, MAX_RANK>;

impl<'a> Operands<'a> {
    /// # Safety
    ///
    /// As for [`Kernel::run`](crate::Kernel::run), throughout `'a`. The result goes only to the
    /// kernel that the views are shaped for.
    pub(crate) unsafe fn new(views: &'a [View]) -> Self {
        Self(views)
    }

    pub(crate) fn view(self, operand: usize) -> &'a View {
        &self.0[operand]
    }

    /// The first `count` operands.
    pub(crate) fn first(self, count: usize) -> Self {
        Self(&self.0[..count])
    }

    /// The operands from this one on.
    pub(crate) fn starting_at(self, operand: usize) -> Self {
        Self(&self.0[operand..])
    }

    pub(crate) fn count(self) -> usize {
        self.0.len()
    }

    pub(crate) fn dtype(self, operand: usize) -> DType {
        self.0[operand].dtype
    }

    /// The number of elements in the first operand.
    pub(crate) fn len(self) -> usize {
        self.0[0].len()
    }

    /// An operand's elements as one row, if they lie in row-major order without gaps.
    #[inline]
    pub(crate) fn dense(self, operand: usize) -> Option<Matrix<'a>> {
        let view = &self.0[operand];
        if !view.is_dense() {
            return None;
        }
        // SAFETY: the row holds exactly the view's elements.
        Some(unsafe { Matrix::new(view.first, view.dtype, [1, view.len()], [0, 1]) })
    }

    /// The last two axes of each operand, stacked along the others, which they share.
    pub(crate) fn batches(self) -> Stack<'a> {
        let batch_rank = self.0[0].shape.len() - 2;
        let matrices = self.0.iter().map(|view| {
            let [row, col] = [batch_rank, batch_rank + 1];
            let shape = [view.shape[row], view.shape[col]];
            // SAFETY: these are the view's elements whose batch indices are zero.
            unsafe {
                Matrix::new(view.first, view.dtype, shape, [view.strides[row], view.strides[col]])
            }
        });
        Stack { matrices: matrices.collect(), outer: merged(self.axes(batch_rank)) }
    }

    /// Operands of one shape, with their elements in row-major order.
    pub(crate) fn in_order(self) -> Stack<'a> {
        self.stacked(merged(self.axes(self.0[0].shape.len())))
    }

    /// Operands of one shape, with their elements in the order that suits the memory: the last
    /// operand's tightest axis runs along the rows.
    pub(crate) fn in_any_order(self) -> Stack<'a> {
        // The usual case needs no list of axes.
        if let Some(matrices) = (0..self.count()).map(|operand| self.dense(operand)).collect() {
            return Stack { matrices, outer: Axes::new() };
        }
        let mut axes = self.axes(self.0[0].shape.len());
        sort_axes(&mut axes, |axis| Reverse(axis.strides[self.count() - 1].unsigned_abs()));
        let mut axes = merged(axes);
        if let [outer @ .., cols] = &mut axes[..]
            && let Some(rows) = self.best_for_rows(outer, cols)
        {
            outer[rows..].rotate_left(1);
        }
        self.stacked(axes)
    }

    /// Which of the `outer` axes makes the best matrices with `cols`.
    fn best_for_rows(self, outer: &[Axis], cols: &Axis) -> Option<usize> {
        /// A matrix with fewer elements is not worth a call, if another axis is longer.
        const FEW_ELEMENTS: usize = 64;
        let innermost = outer.len().checked_sub(1)?;
        // An operand with gaps in its rows uses whole cache lines only along its own dense axis.
        let mut with_gaps = (0..self.count()).filter(|&i| cols.strides[i].unsigned_abs() > 1);
        let dense = with_gaps.find_map(|i| outer.iter().position(|axis| axis.strides[i] == 1));
        let rows = dense.unwrap_or(innermost);
        if outer[rows].len * cols.len < FEW_ELEMENTS {
            return (0..outer.len()).max_by_key(|&axis| outer[axis].len);
        }
        Some(rows)
    }

    /// Operands that share all axes but the last, which runs along the rows whatever its stride.
    /// The other axes are in the order that suits the first operand's memory.
    pub(crate) fn lines(self) -> Stack<'a> {
        /// Fewer rows than this are not worth a call, if another axis is longer.
        const FEW_ROWS: usize = 8;
        let last = self.0[0].shape.len() - 1;
        let mut axes = self.axes(last);
        sort_axes(&mut axes, |axis| Reverse(axis.strides[0].unsigned_abs()));
        let mut outer = merged(axes);
        if outer.last().is_some_and(|rows| rows.len < FEW_ROWS) {
            sort_axes(&mut outer, |axis| axis.len);
        }
        let rows = outer.pop().unwrap_or(Axis { len: 1, strides: smallvec![0; self.count()] });
        let matrices = self.0.iter().zip(rows.strides).map(|(view, down)| {
            let shape = [rows.len, view.shape[last]];
            // SAFETY: the axes span the view's elements, and these are two of them.
            unsafe { Matrix::new(view.first, view.dtype, shape, [down, view.strides[last]]) }
        });
        Stack { matrices: matrices.collect(), outer }
    }

    /// The first `rank` axes, less those with one element.
    fn axes(self, rank: usize) -> Axes {
        let axes = (0..rank).map(|axis| Axis {
            len: self.0[0].shape[axis],
            strides: self.0.iter().map(|view| view.strides[axis]).collect(),
        });
        axes.filter(|axis| axis.len != 1).collect()
    }

    fn stacked(self, mut outer: Axes) -> Stack<'a> {
        let unit = || Axis { len: 1, strides: smallvec![1; self.count()] };
        let cols = outer.pop().unwrap_or_else(unit);
        let rows = outer.pop().unwrap_or_else(unit);
        let matrices = self.0.iter().enumerate().map(|(i, view)| {
            let strides = [rows.strides[i], cols.strides[i]];
            // SAFETY: the axes span the view's elements, and these are two of them.
            unsafe { Matrix::new(view.first, view.dtype, [rows.len, cols.len], strides) }
        });
        Stack { matrices: matrices.collect(), outer }
    }
}

/// Joins neighbouring axes that every operand steps through as one.
fn merged(axes: Axes) -> Axes {
    let mut merged = Axes::new();
    for axis in axes {
        let continued = axis.strides.iter().map(|stride| stride.wrapping_mul(axis.len as isize));
        match merged.last_mut() {
            Some(outer) if outer.strides.iter().copied().eq(continued) => {
                *outer = Axis { len: outer.len * axis.len, ..axis }
            }
            _ => merged.push(axis),
        }
    }
    merged
}

/// Equally many matrices of each operand.
pub(crate) struct Stack<'a> {
    matrices: Matrices<'a>,
    outer: Axes,
}

// SAFETY: the kernels give each output element to one task, and only that task reads it.
unsafe impl Sync for Stack<'_> {}

impl<'a> Stack<'a> {
    /// The number of matrices in each operand.
    pub(crate) fn len(&self) -> usize {
        self.outer.iter().map(|axis| axis.len).product()
    }

    pub(crate) fn operands(&self) -> usize {
        self.matrices.len()
    }

    /// Makes each row a matrix of its own, in every operand but `repeated`, whose matrix serves them
    /// all. The others have equally many rows. Only for [`Operands::batches`].
    pub(crate) fn row_by_row(&self, repeated: usize) -> Self {
        let mut matrices = self.matrices.clone();
        let mut outer = self.outer.clone();
        let mut axis = Axis { len: matrices[0].rows(), strides: smallvec![0; matrices.len()] };
        for (operand, matrix) in
            matrices.iter_mut().enumerate().filter(|&(operand, _)| operand != repeated)
        {
            assert_eq!(matrix.rows(), axis.len);
            axis.strides[operand] = matrix.strides()[0];
            *matrix = matrix.part(0..1, 0..matrix.cols());
        }
        outer.push(axis);
        Self { matrices, outer }
    }

    /// The length of the runs of matrices that lie at equal distances.
    pub(crate) fn run(&self) -> usize {
        self.outer.last().map_or(1, |axis| axis.len)
    }

    /// Sees `count` matrices of one run, from `first` on, as the columns of one tall matrix, each with
    /// its elements in row-major order. Yields that in pieces, from top to bottom.
    pub(crate) fn across(
        &self,
        operand: usize,
        first: usize,
        count: usize,
    ) -> impl Iterator<Item = Matrix<'a>> {
        assert!(first % self.run() + count <= self.run());
        let stride = self.outer.last().map_or(0, |axis| axis.strides[operand]);
        let matrix = self.matrix(operand, first);
        let matrix = if matrix.is_dense() { matrix.flattened() } else { matrix };
        (0..matrix.rows()).map(move |row| {
            let first = matrix.part(row..row + 1, 0..matrix.cols()).first();
            // SAFETY: these are the elements of one row in each of the matrices.
            unsafe {
                Matrix::new(
                    first,
                    matrix.dtype(),
                    [matrix.cols(), count],
                    [matrix.strides()[1], stride],
                )
            }
        })
    }

    /// Visits a range of the elements of [`Operands::in_order`], a rectangle of each of the first `N`
    /// operands at a time. `visit` also gets the rectangle's positions within the range.
    pub(crate) fn for_each_part<const N: usize>(
        &self,
        elements: Range<usize>,
        visit: &mut dyn FnMut(Range<usize>, [Matrix<'a>; N]),
    ) {
        let (rows, cols) = (self.matrices[0].rows(), self.matrices[0].cols());
        let mut done = 0;
        while done < elements.len() {
            let position = elements.start + done;
            let left = elements.len() - done;
            let index = position / cols / rows;
            let row = position / cols % rows;
            let col = position % cols;
            let width = left.min(cols - col);
            let height = if width == cols { (left / cols).min(rows - row) } else { 1 };
            let mut parts = self.matrices(index);
            for part in &mut parts {
                *part = part.part(row..row + height, col..col + width);
            }
            visit(done..done + height * width, parts);
            done += height * width;
        }
    }

    pub(crate) fn matrix(&self, operand: usize, index: usize) -> Matrix<'a> {
        self.matrices_from::<1>(operand, index)[0]
    }

    /// A matrix of each of the first `N` operands.
    #[inline]
    pub(crate) fn matrices<const N: usize>(&self, index: usize) -> [Matrix<'a>; N] {
        self.matrices_from(0, index)
    }

    #[cfg_attr(optimised, inline(always))]
    fn matrices_from<const N: usize>(&self, first: usize, mut index: usize) -> [Matrix<'a>; N] {
        let mut matrices = [self.matrices[first]; N];
        matrices.copy_from_slice(&self.matrices[first..first + N]);
        for axis in self.outer.iter().rev() {
            // The test spares the usual case a division.
            let (outer_index, along) =
                if index < axis.len { (0, index) } else { (index / axis.len, index % axis.len) };
            index = outer_index;
            for (matrix, stride) in matrices.iter_mut().zip(&axis.strides[first..]) {
                // SAFETY: `along` is in bounds. The strides of an empty operand are arbitrary,
                // hence the wrapping, but it has no element to reach.
                *matrix = unsafe { matrix.shifted(stride.wrapping_mul(along as isize)) };
            }
        }
        matrices
    }
}
