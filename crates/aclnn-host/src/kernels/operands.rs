//! A kernel's operands of any rank, seen as stacks of matrices.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::matrix::Matrix;
use crate::view::{DType, MAX_RANK, View};

/// AdaMax has the most.
pub(super) const MAX_OPERANDS: usize = 7;

/// One matrix of each operand.
pub(super) type Matrices<'a> = ArrayVec<Matrix<'a>, MAX_OPERANDS>;

/// Views whose elements are known to be valid.
#[derive(Clone, Copy)]
pub(super) struct Operands<'a>(&'a [View]);

/// An axis that all operands share, with the stride of each.
#[derive(Clone, Copy)]
struct Axis {
    len: usize,
    strides: [isize; MAX_OPERANDS],
}

impl Axis {
    const UNIT: Self = Self {
        len: 1,
        strides: [1; MAX_OPERANDS],
    };
}

type Axes = ArrayVec<Axis, MAX_RANK>;

impl<'a> Operands<'a> {
    /// # Safety
    ///
    /// As for [`Kernel::run`](super::Kernel::run), throughout `'a`. The result goes only to the
    /// kernel that the views are shaped for.
    pub(super) unsafe fn new(views: &'a [View]) -> Self {
        Self(views)
    }

    pub(super) fn count(self) -> usize {
        self.0.len()
    }

    pub(super) fn dtype(self, operand: usize) -> DType {
        self.0[operand].dtype
    }

    /// The number of elements in the first operand.
    pub(super) fn len(self) -> usize {
        self.0[0].len()
    }

    /// An operand's elements as one row, if they lie in row-major order without gaps.
    #[inline]
    pub(super) fn dense(self, operand: usize) -> Option<Matrix<'a>> {
        let view = &self.0[operand];
        let mut len = 1;
        for (&extent, &stride) in view.shape.iter().zip(&view.strides).rev() {
            if extent != 1 && stride != len as isize {
                return None;
            }
            len *= extent;
        }
        // SAFETY: the row holds exactly the view's elements.
        Some(unsafe { Matrix::new(view.first, view.dtype, [1, len], [0, 1]) })
    }

    /// The last two axes of each operand, stacked along the others, which they share.
    pub(super) fn batches(self) -> Stack<'a> {
        let batch_rank = self.0[0].shape.len() - 2;
        let matrices = self.0.iter().map(|view| {
            let [row, col] = [batch_rank, batch_rank + 1];
            let shape = [view.shape[row], view.shape[col]];
            // SAFETY: these are the view's elements whose batch indices are zero.
            unsafe {
                Matrix::new(
                    view.first,
                    view.dtype,
                    shape,
                    [view.strides[row], view.strides[col]],
                )
            }
        });
        Stack {
            matrices: matrices.collect(),
            outer: merged(self.axes(batch_rank)),
        }
    }

    /// Operands of one shape, with their elements in row-major order.
    pub(super) fn in_order(self) -> Stack<'a> {
        self.stacked(merged(self.axes(self.0[0].shape.len())))
    }

    /// Operands of one shape, with their elements in the order that suits the memory: the last
    /// operand's tightest axis runs along the rows.
    pub(super) fn in_any_order(self) -> Stack<'a> {
        let mut axes = self.axes(self.0[0].shape.len());
        axes.sort_unstable_by_key(|axis| Reverse(axis.strides[self.count() - 1].unsigned_abs()));
        let mut axes = merged(axes);
        if let [outer @ .., cols] = &mut axes[..]
            && let Some(last) = outer.len().checked_sub(1)
        {
            let transposed = (0..self.count()).filter(|&i| cols.strides[i].unsigned_abs() > 1);
            let mut dense_axes =
                transposed.filter_map(|i| outer.iter().position(|axis| axis.strides[i] == 1));
            // A matrix should use whole cache lines of every operand, and be worth a call.
            let rows = dense_axes.next().unwrap_or(last);
            let longest = (0..=last)
                .max_by_key(|&axis| outer[axis].len)
                .unwrap_or(last);
            let rows = if outer[rows].len * cols.len < 64 {
                longest
            } else {
                rows
            };
            outer[rows..].rotate_left(1);
        }
        self.stacked(axes)
    }

    /// The first `rank` axes, less those with one element.
    fn axes(self, rank: usize) -> Axes {
        let axes = (0..rank).map(|axis| Axis {
            len: self.0[0].shape[axis],
            strides: std::array::from_fn(|i| self.0.get(i).map_or(0, |view| view.strides[axis])),
        });
        axes.filter(|axis| axis.len != 1).collect()
    }

    fn stacked(self, mut outer: Axes) -> Stack<'a> {
        let cols = outer.pop().unwrap_or(Axis::UNIT);
        let rows = outer.pop().unwrap_or(Axis::UNIT);
        let matrices = self.0.iter().enumerate().map(|(i, view)| {
            let strides = [rows.strides[i], cols.strides[i]];
            // SAFETY: the axes span the view's elements, and these are two of them.
            unsafe { Matrix::new(view.first, view.dtype, [rows.len, cols.len], strides) }
        });
        Stack {
            matrices: matrices.collect(),
            outer,
        }
    }
}

/// Joins neighbouring axes that every operand steps through as one.
fn merged(axes: Axes) -> Axes {
    let mut merged = Axes::new();
    for axis in axes {
        let continued = axis
            .strides
            .map(|stride| stride.wrapping_mul(axis.len as isize));
        match merged.last_mut() {
            Some(outer) if outer.strides == continued => {
                *outer = Axis {
                    len: outer.len * axis.len,
                    ..axis
                }
            }
            _ => merged.push(axis),
        }
    }
    merged
}

/// Equally many matrices of each operand.
pub(super) struct Stack<'a> {
    matrices: Matrices<'a>,
    outer: Axes,
}

// SAFETY: the kernels give each output element to one task, and only that task reads it.
unsafe impl Sync for Stack<'_> {}

impl<'a> Stack<'a> {
    /// The number of matrices in each operand.
    pub(super) fn len(&self) -> usize {
        self.outer.iter().map(|axis| axis.len).product()
    }

    #[inline]
    pub(super) fn matrix(&self, operand: usize, mut index: usize) -> Matrix<'a> {
        // The strides of an empty operand are arbitrary, hence the wrapping.
        let mut offset = 0isize;
        let mut step = |axis: &Axis, index: usize| {
            offset = offset.wrapping_add(axis.strides[operand].wrapping_mul(index as isize))
        };
        if let [outermost, inner @ ..] = &self.outer[..] {
            for axis in inner.iter().rev() {
                step(axis, index % axis.len);
                index /= axis.len;
            }
            assert!(index < outermost.len);
            step(outermost, index);
        }
        // SAFETY: the index along each outer axis is in bounds.
        unsafe { self.matrices[operand].shifted(offset) }
    }
}
