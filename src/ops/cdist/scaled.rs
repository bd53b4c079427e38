//! Cdist and its gradient for a `p` whose powers may leave the range of `f32`.
//!
//! CANN's kernels take the powers of the differences as they are, so 10 to the power of 50 becomes
//! infinite and 0.1 to that power becomes 0. Here the differences of each pair of rows are first
//! divided by a length of that pair. The kernels then get them as points around the origin, none of
//! whose coordinates is above 1.

use super::forward;
use super::pieces::Terms;
use crate::ops::call::Call;
use crate::ops::entry::CDIST_BACKWARD;
use crate::ops::tiles::{Tiles, part, part_mut, with_extent};
use crate::ops::{
    cast_into, clamp_into, contiguous, copy_into, div, div_in_place, mul_in_place, sub, sub_into,
    where_cond_into,
};
use crate::{DynView, DynViewMut, Input, Output, Result, Stream, Tensor, TensorView};

/// The most differences of one piece, unless a single pair has more.
const MAX_DIFFERENCES: usize = 1 << 23;

/// The operands have passed the checks of `cdist_into`, and none is empty.
pub(super) fn distances(
    call: Call<'_>,
    x1: &DynView<'_>,
    x2: &DynView<'_>,
    p: f32,
    mut out: DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    let last = out.shape().len() - 1;
    let columns = x1.shape()[x1.shape().len() - 1];
    // From the shape or a corner of the distances, those of the rows of either input.
    let in_x1 = |pairs: &[usize], columns| with_extent(pairs, last, columns);
    let in_x2 =
        |pairs: &[usize], columns| with_extent(&in_x1(pairs, columns), last - 1, pairs[last]);
    let x1 = x1.broadcast_to(&in_x1(out.shape(), columns))?;
    let x2 = x2.broadcast_to(&in_x2(out.shape(), columns))?;

    let tiles = Tiles::new(out.shape(), MAX_DIFFERENCES / columns);
    let tile = tiles.shape();
    let batches = tile[..last - 1].iter().product();
    let mut piece = Piece::new(call, [batches, tile[last - 1], tile[last], columns])?;
    for corner in tiles.corners() {
        let rows1 = part(&crate::Input::as_dyn(&x1), &in_x1(&corner, 0), &in_x1(tile, columns))?;
        let rows2 = part(&crate::Input::as_dyn(&x2), &in_x2(&corner, 0), &in_x2(tile, columns))?;
        cast_into(stream, &rows1, &mut piece.x1.view_mut().reshape(rows1.shape())?)?;
        cast_into(stream, &rows2, &mut piece.x2.view_mut().reshape(rows2.shape())?)?;
        let distances = piece.measure(stream, p)?.reshape(tile)?;
        cast_into(
            stream,
            &distances,
            &mut part_mut(crate::Output::as_dyn_mut(&mut out), &corner, tile)?,
        )?;
    }
    Ok(())
}

/// The scratch tensors for some pairs of rows.
struct Piece {
    /// `[B, P, M]`
    x1: Tensor<f32>,
    /// `[B, R, M]`
    x2: Tensor<f32>,
    /// `[B, P, R, M]`
    differences: Tensor<f32>,
    /// `[1, M]`
    origin: Tensor<f32>,
    /// `[B, P, R]`: first at p = ∞, and in the end at `p`.
    distances: Tensor<f32>,
    divisors: Divisors,
}

impl Piece {
    fn new(call: Call<'_>, sizes: [usize; 4]) -> Result<Self> {
        let [batches, rows1, rows2, columns] = sizes;
        let allocate = |shape: &[usize]| call.stream.allocate_for(call.name, shape);
        Ok(Self {
            x1: allocate(&[batches, rows1, columns])?,
            x2: allocate(&[batches, rows2, columns])?,
            differences: allocate(&sizes)?,
            distances: allocate(&[batches, rows1, rows2])?,
            divisors: Divisors::new(call, &[batches, rows1, rows2])?,
            origin: call.stream.zeros(&[1, columns])?,
        })
    }

    /// The distances between `self.x1` and `self.x2`.
    fn measure(&mut self, stream: &Stream, p: f32) -> Result<&Tensor<f32>> {
        let Self { x1, x2, differences, origin, distances, divisors } = self;
        let (rows1, rows2) = (x1.as_dyn(), x2.as_dyn());
        // SAFETY: the shapes fit each other, and are no larger than those of the whole call.
        unsafe { forward::launch(stream, &rows1, &rows2, f32::INFINITY, &distances.as_dyn_mut())? };
        let divisors = divisors.of(stream, &distances.view())?;
        sub_into(stream, &x1.unsqueeze(2)?, &x2.unsqueeze(1)?, differences)?;
        div_in_place(stream, differences, &divisors.unsqueeze(3)?)?;

        let pairs = distances.len();
        let points = differences.reshape(&[pairs, origin.len()])?;
        let norms = distances.as_dyn_mut().reshape(&[pairs, 1])?;
        // SAFETY: the shapes fit each other. `points` has one row of `x1`'s length, or no more than
        // `MAX_DIFFERENCES` elements, so it fits the kernel's offsets.
        unsafe { forward::launch(stream, &points.as_dyn(), &origin.as_dyn(), p, &norms)? };
        mul_in_place(stream, distances, divisors)?;
        Ok(distances)
    }
}

/// One launch of the gradient, in `f32`. No operand is empty, and `out` has the shape of `x1`.
///
/// The gradient does not change if a pair's differences and its distance are divided by one number.
/// That is the distance itself here. Each row of `x1` then sees `x2` at another scale, so it becomes
/// a batch of its own, in which it is the origin.
pub(super) fn gradient(call: Call<'_>, terms: &Terms<'_>, out: &mut DynViewMut<'_>) -> Result<()> {
    let stream = call.stream;
    let (x1, x2) = (terms.x1.typed::<f32>()?, terms.x2.typed::<f32>()?);
    let (grad, distances) = (&terms.grad.typed::<f32>()?, &terms.distances.typed::<f32>()?);
    let last = x1.shape().len() - 1;
    let columns = x1.shape()[last];
    let rows1 = x1.len() / columns;
    let rows2 = x2.shape()[last - 1];

    let mut divisors = Divisors::new(call, distances.shape())?;
    let divisors = divisors.of(stream, distances)?;
    let mut points = sub(stream, &x2.unsqueeze(last - 1)?, &x1.unsqueeze(last)?)?;
    div_in_place(stream, &mut points, &divisors.unsqueeze(last + 1)?)?;
    let mut distances = div(stream, distances, divisors)?;
    let mut grad = contiguous(stream, grad)?;

    points.set_shape(&[rows1, rows2, columns])?;
    distances.set_shape(&[rows1, 1, rows2])?;
    grad.set_shape(&[rows1, 1, rows2])?;
    let origins = stream.zeros::<f32>(&[rows1, 1, columns])?;
    let mut sums = stream.allocate_for::<f32>(call.name, origins.shape())?;
    // SAFETY: the five shapes fit each other.
    unsafe {
        CDIST_BACKWARD.launch(stream, (&grad, &origins, &points, &distances, terms.p, &mut sums))?
    };
    copy_into(stream, &sums.as_dyn().reshape(x1.shape())?, out)
}

/// Turns lengths into numbers that are safe to divide by: 1 for 0, and the largest `f32` for infinity.
struct Divisors {
    one: Tensor<f32>,
    is_nonzero: Tensor<bool>,
    finite: Tensor<f32>,
    divisors: Tensor<f32>,
}

impl Divisors {
    fn new(call: Call<'_>, shape: &[usize]) -> Result<Self> {
        Ok(Self {
            is_nonzero: call.stream.allocate_for(call.name, shape)?,
            finite: call.stream.allocate_for(call.name, shape)?,
            divisors: call.stream.allocate_for(call.name, shape)?,
            one: call.stream.full(&[], 1.0)?,
        })
    }

    fn of(&mut self, stream: &Stream, lengths: &TensorView<'_, f32>) -> Result<&Tensor<f32>> {
        cast_into(stream, lengths, &mut self.is_nonzero)?;
        clamp_into(stream, lengths, 0.0, f32::MAX, &mut self.finite)?;
        where_cond_into(stream, &self.is_nonzero, &self.finite, &self.one, &mut self.divisors)?;
        Ok(&self.divisors)
    }
}
