//! Cdist's backward, cut into launches whose workspace stays under a cap.
//!
//! The gradient is a sum of one term for each batch, row of `x1`, row of `x2` and column. CANN
//! expands all four inputs to that many elements. Since the distances are given, no term depends on
//! another, so the work can be halved along any of those axes until it fits.

use super::{cdist, scaled};
use crate::ops::call::Call;
use crate::ops::copy::{cast, cast_into, copy_into};
use crate::ops::entry::{CAST, CDIST_BACKWARD, COPY, INPLACE_ADD};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, DynViewMut, Input, Result};

/// The most workspace that one launch may ask for.
const WORKSPACE_CAP: usize = 256 << 20;
/// Left for the 16 MiB that CANN's kernels ask for at any size, and for alignment.
const WORKSPACE_RESERVE: usize = 32 << 20;
/// A piece of the result with fewer rows reads `x2` too often, and one with fewer columns reads it
/// in too short runs. Below these, the rows of `x2` are cut instead.
const FEWEST_ROWS: usize = 16;
const FEWEST_COLUMNS: usize = 64;

/// The operands of some of the terms. All have the same batch axes, and one dtype.
pub(super) struct Terms<'a> {
    /// `[…, P, R]`
    pub(super) grad: DynView<'a>,
    /// `[…, P, M]`
    pub(super) x1: DynView<'a>,
    /// `[…, R, M]`
    pub(super) x2: DynView<'a>,
    /// `[…, P, R]`
    pub(super) distances: DynView<'a>,
    pub(super) p: f32,
}

/// An axis along which the terms can be cut.
#[derive(Clone, Copy)]
enum Axis {
    Batch(usize),
    RowsOfX1,
    RowsOfX2,
    Columns,
}

/// The start and the length of each half of an axis.
fn halves(extent: usize) -> [(usize, usize); 2] {
    let middle = extent / 2;
    [(0, middle), (middle, extent - middle)]
}

impl Terms<'_> {
    /// Writes the gradient to `out`, which has the shape of `x1` and is not empty.
    pub(super) fn sum_into(&self, call: Call<'_>, out: &mut DynViewMut<'_>) -> Result<()> {
        if self.fits(self.dtype()) && !self.needs_exact_distances() {
            return self.launch(call, out);
        }
        // Look the operators up first, so that a missing one cannot stop the pieces halfway.
        CAST.library(call.stream.device())?;
        INPLACE_ADD.library(call.stream.device())?;
        let Some(axis) = self.axis_that_cuts_the_result() else {
            return cast_into(call.stream, &self.sum_in_f32(call)?, out);
        };
        let position = self.position(axis);
        for (start, length) in halves(out.shape()[position]) {
            let mut half = out.view_mut().narrow(position, start, length)?;
            self.narrow(axis, start, length)?.sum_into(call, &mut half)?;
        }
        Ok(())
    }

    /// The gradient, added up from sums over parts of the rows of `x2`.
    fn sum_in_f32(&self, call: Call<'_>) -> Result<UniqueTensor> {
        if !self.fits(DType::F32) && self.rows_of_x2() > 1 {
            let [first, second] = halves(self.rows_of_x2());
            let mut sum = self.narrow(Axis::RowsOfX2, first.0, first.1)?.sum_in_f32(call)?;
            let rest = self.narrow(Axis::RowsOfX2, second.0, second.1)?.sum_in_f32(call)?;
            // SAFETY: the two tensors have the shape of `x1`.
            unsafe { INPLACE_ADD.launch(call.stream, (&mut sum, &rest, 1.0f32))? };
            return Ok(sum);
        }
        if self.dtype() == DType::F32 {
            return self.sum(call);
        }
        // A partial sum in 16 bits would be rounded, and could overflow where the whole does not.
        let grad = cast::<f32>(call.stream, &self.grad)?;
        let x1 = cast::<f32>(call.stream, &self.x1)?;
        let x2 = cast::<f32>(call.stream, &self.x2)?;
        let distances = if self.needs_exact_distances() {
            cdist(call.stream, &x1, &x2, self.p)?
        } else {
            cast::<f32>(call.stream, &self.distances)?
        };
        let wide = Terms {
            grad: grad.as_dyn(),
            x1: x1.as_dyn(),
            x2: x2.as_dyn(),
            distances: distances.as_dyn(),
            p: self.p,
        };
        wide.sum(call)
    }

    /// The gradient in a new tensor.
    fn sum(&self, call: Call<'_>) -> Result<UniqueTensor> {
        let mut sum = call.scratch(self.dtype(), self.x1.shape())?;
        self.sum_into(call, &mut sum.view_mut())?;
        Ok(sum)
    }

    /// That of the call, or `f32` once the terms are widened.
    fn dtype(&self) -> DType {
        self.x1.dtype()
    }

    /// One launch. `out` has the shape of `x1`.
    fn launch(&self, call: Call<'_>, out: &mut DynViewMut<'_>) -> Result<()> {
        let Self { grad, x1, x2, distances, p } = self;
        if self.rows_of_x2() == 0 {
            // The sum has no terms, and CANN would leave `out` unwritten.
            COPY.library(call.stream.device())?;
            return copy_into(call.stream, &call.zeros(self.dtype(), &[])?, out);
        }
        // The kernel's powers of up to 1 cannot overflow. Halves with a higher one have been widened.
        if self.dtype() == DType::F32 && *p > 2.0 && p.is_finite() {
            return scaled::gradient(call, self, out);
        }
        // SAFETY: the five shapes fit each other.
        unsafe { CDIST_BACKWARD.launch(call.stream, (grad, x1, x2, distances, *p, out)) }
    }

    /// Whether one launch with elements of this type stays under the cap.
    fn fits(&self, dtype: DType) -> bool {
        let expanded = self.x1.len().saturating_mul(self.rows_of_x2()).saturating_mul(4);
        // CANN also makes a dense copy of each strided operand, and of a strided result.
        let staged = 2 * self.grad.len() + 2 * self.x1.len() + self.x2.len();
        expanded.saturating_add(staged) <= (WORKSPACE_CAP - WORKSPACE_RESERVE) / dtype.size()
    }

    /// Whether distances of 16 bits are too coarse, so that each piece computes its own in `f32`.
    /// The power would magnify their rounding, and at p = ∞ no difference might equal them.
    fn needs_exact_distances(&self) -> bool {
        self.dtype().is_half() && ![0.0, 1.0, 2.0].contains(&self.p)
    }

    /// The best axis to halve among those of the result. None if it is better to cut the sums.
    fn axis_that_cuts_the_result(&self) -> Option<Axis> {
        if self.fits(DType::F32) {
            return None;
        }
        let shape = self.x1.shape();
        let batch = &shape[..self.position(Axis::RowsOfX1)];
        if let Some(axis) = batch.iter().position(|&extent| extent > 1) {
            return Some(Axis::Batch(axis));
        }
        let rows = shape[self.position(Axis::RowsOfX1)];
        let columns = shape[self.position(Axis::Columns)];
        if rows < 2 * FEWEST_ROWS && columns < 2 * FEWEST_COLUMNS {
            None
        } else if self.needs_exact_distances() {
            // A distance needs all columns.
            (rows > 1).then_some(Axis::RowsOfX1)
        } else if rows > 1 && rows * FEWEST_COLUMNS >= columns * FEWEST_ROWS || columns == 1 {
            Some(Axis::RowsOfX1)
        } else {
            Some(Axis::Columns)
        }
    }

    fn rows_of_x2(&self) -> usize {
        self.x2.shape()[self.position(Axis::RowsOfX2)]
    }

    /// Where an axis lies in `x1` or `x2`.
    fn position(&self, axis: Axis) -> usize {
        let rank = self.x1.shape().len();
        match axis {
            Axis::Batch(position) => position,
            Axis::RowsOfX1 | Axis::RowsOfX2 => rank - 2,
            Axis::Columns => rank - 1,
        }
    }

    fn narrow(&self, axis: Axis, start: usize, length: usize) -> Result<Self> {
        let here = Some(self.position(axis));
        let last = Some(self.position(Axis::Columns));
        let (in_x1, in_x2, in_pairs) = match axis {
            Axis::Batch(_) => (here, here, here),
            Axis::RowsOfX1 => (here, None, here),
            Axis::RowsOfX2 => (None, here, last),
            Axis::Columns => (here, here, None),
        };
        let part = |view, position| match position {
            Some(position) => DynView::narrow(view, position, start, length),
            None => Ok(view.clone()),
        };
        Ok(Self {
            grad: part(&self.grad, in_pairs)?,
            x1: part(&self.x1, in_x1)?,
            x2: part(&self.x2, in_x2)?,
            distances: part(&self.distances, in_pairs)?,
            p: self.p,
        })
    }
}
