//! The positions and the elements where a mask is true.
//!
//! CANN's own operators for these synchronise, cannot be captured, and rewrite their output's
//! descriptor. One of them never checks that output's size. So we sort the mask instead: a stable sort
//! puts the true positions first, and in order.

use super::access::{reads, writes};
use super::call::{Call, Destination, NewTensor, allocating};
use super::check::broadcast;
use super::entry::REDUCE_SUM;
use super::indexing::check_size;
use super::reduce::sort::positions;
use super::{
    arange, cast, cast_into, clamp_indices, contiguous, copy_into, fill, index_select,
    index_select_into, table, where_cond_into,
};
use crate::tensor::Shape;
use crate::{
    DType, DynTensor, DynView, DynViewMut, Indices, Input, InputOf, Kind, Order, Output, OutputOf,
    Result, Stream, Tensor,
};

/// What the rows of [`nonzero_padded`] hold after the last position.
const NO_POSITION: i64 = -1;

/// The positions of the elements that are not 0, in row-major order: a row for each, with a column for
/// each axis of `x`. NaN is not 0.
///
/// It waits for the stream, to learn the result's size. So plans and graphs need [`nonzero_padded`].
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[0, 7, 0, 0, 0, 9], &[2, 3])?;
/// assert_eq!(stream.download(&ops::nonzero(&stream, &x)?)?, [0, 1, 1, 2]);
///
/// let (rows, count) = ops::nonzero_padded(&stream, &x, 3)?;
/// assert_eq!(stream.download(&rows)?, [0, 1, 1, 2, -1, -1]);
/// assert_eq!(stream.item(&count)?, 2);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has 2³¹ elements or more, or the stream is recording.
#[doc = table::facts!(nonzero)]
pub fn nonzero(stream: &Stream, x: &impl Input) -> Result<Tensor<i64>> {
    allocating::<i64>(|out| all_positions(stream, &x.as_dyn(), out))
}

fn all_positions(stream: &Stream, x: &DynView<'_>, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::NONZERO, stream, "x", x)?;
    check_size(call.name, "x", x.shape())?;
    stream.require_live_because(
        call.name,
        "the result's size is not known yet; use nonzero_padded",
    )?;
    stream.as_one(&[reads(x)]).run(|| {
        let mask = FlatMask::new(call, x)?;
        let count = mask.wait_for_count()?;
        let out = call.output_of("out", out, DType::I64, &[count, x.shape().len()])?;
        if out.is_empty() {
            return Ok(());
        }
        write_coordinates(stream, x.shape(), &mask.first(count)?.positions, out)
    })
}

/// The first `size` rows of [`nonzero`], and the number of all its rows as a tensor of rank 0.
///
/// Rows beyond that count hold -1. A count above `size` tells that some were left out. Nothing waits,
/// so plans and graphs take it.
///
/// # Errors
///
/// `x` has 2³¹ elements or more.
#[doc = table::facts!(nonzero_padded)]
pub fn nonzero_padded(
    stream: &Stream,
    x: &impl Input,
    size: usize,
) -> Result<(Tensor<i64>, Tensor<i64>)> {
    let mut out = NewTensor::default();
    let mut count = NewTensor::default();
    padded_positions(stream, &x.as_dyn(), size, out.destination(), count.destination())?;
    Ok((out.finish::<i64>()?, count.finish::<i64>()?))
}

/// [`nonzero_padded`] into `out`, which has the shape `[size, rank]`, and `count`, which has rank 0.
pub fn nonzero_padded_into(
    stream: &Stream,
    x: &impl Input,
    size: usize,
    out: &mut impl OutputOf<i64>,
    count: &mut impl OutputOf<i64>,
) -> Result<()> {
    padded_positions(stream, &x.as_dyn(), size, out.into(), count.into())
}

fn padded_positions(
    stream: &Stream,
    x: &DynView<'_>,
    size: usize,
    out: Destination<'_>,
    count: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::NONZERO_PADDED, stream, "x", x)?;
    check_size(call.name, "x", x.shape())?;
    let out = call.output_of("out", out, DType::I64, &[size, x.shape().len()])?;
    let count = call.output_of("count", count, DType::I64, &[])?;
    stream.as_one(&[reads(x), writes(&out), writes(&count)]).run(|| {
        FlatMask::new(call, x)?.write_padded(NO_POSITION, out, count, &|positions| {
            let mut rows = call.scratch(DType::I64, &[positions.len(), x.shape().len()])?;
            write_coordinates(stream, x.shape(), positions, rows.view_mut())?;
            Ok(rows.into_shared())
        })
    })
}

/// The elements of `x` where `mask` is true, as a vector in row-major order. The two broadcast.
///
/// It waits for the stream, to learn the result's size. So plans and graphs need [`masked_select_padded`].
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
/// let mask = stream.upload(&[false, true], &[2])?;
/// assert_eq!(stream.download(&ops::masked_select(&stream, &x, &mask)?)?, [2, 4]);
///
/// let (chosen, count) = ops::masked_select_padded(&stream, &x, &mask, 3)?;
/// assert_eq!(stream.download(&chosen)?, [2, 4, 0]);
/// assert_eq!(stream.item(&count)?, 2);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast, or do to 2³¹ elements or more. The stream is recording.
#[doc = table::facts!(masked_select)]
pub fn masked_select<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| all_elements(stream, &x.as_dyn(), &mask.as_dyn(), out))
}

fn all_elements(
    stream: &Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::MASKED_SELECT, stream, "x", x)?;
    let shape = common_shape(call, x, mask)?;
    let why = "the result's size is not known yet; use masked_select_padded";
    stream.require_live_because(call.name, why)?;
    stream.as_one(&[reads(x), reads(mask)]).run(|| {
        let mask = FlatMask::new(call, &mask.broadcast_to(&shape)?)?;
        let count = mask.wait_for_count()?;
        let mut out = call.output("out", out, &[count])?;
        if count == 0 {
            return Ok(());
        }
        take(stream, &x.broadcast_to(&shape)?, &mask.first(count)?.positions, &mut out)
    })
}

/// The first `size` elements of [`masked_select`], and the number of all its elements as a tensor of
/// rank 0.
///
/// Elements beyond that count are 0. A count above `size` tells that some were left out. Nothing waits,
/// so plans and graphs take it.
///
/// # Errors
///
/// The shapes do not broadcast, or do to 2³¹ elements or more.
#[doc = table::facts!(masked_select_padded)]
pub fn masked_select_padded<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    size: usize,
) -> Result<(T::Tensor, Tensor<i64>)> {
    let mut out = NewTensor::default();
    let mut count = NewTensor::default();
    padded_elements(
        stream,
        &x.as_dyn(),
        &mask.as_dyn(),
        size,
        out.destination(),
        count.destination(),
    )?;
    Ok((out.finish::<T>()?, count.finish::<i64>()?))
}

/// [`masked_select_padded`] into `out`, which has the shape `[size]`, and `count`, which has rank 0.
pub fn masked_select_padded_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    size: usize,
    out: &mut impl Output<Elem = T>,
    count: &mut impl OutputOf<i64>,
) -> Result<()> {
    padded_elements(stream, &x.as_dyn(), &mask.as_dyn(), size, out.into(), count.into())
}

fn padded_elements(
    stream: &Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    size: usize,
    out: Destination<'_>,
    count: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::MASKED_SELECT_PADDED, stream, "x", x)?;
    let shape = common_shape(call, x, mask)?;
    let out = call.output("out", out, &[size])?;
    let count = call.output_of("count", count, DType::I64, &[])?;
    stream.as_one(&[reads(x), reads(mask), writes(&out), writes(&count)]).run(|| {
        FlatMask::new(call, &mask.broadcast_to(&shape)?)?.write_padded(
            0,
            out,
            count,
            &|positions| {
                let mut elements = call.scratch(call.dtype, positions.shape())?;
                take(stream, &x.broadcast_to(&shape)?, positions, &mut elements.view_mut())?;
                Ok(elements.into_shared())
            },
        )
    })
}

fn common_shape(call: Call<'_>, x: &DynView<'_>, mask: &DynView<'_>) -> Result<Shape> {
    call.input_of("mask", mask, DType::Bool)?;
    let shape = broadcast(call.name, ("x", x.shape()), ("mask", mask.shape()))?;
    check_size(call.name, "the broadcast of x and mask", &shape)?;
    Ok(shape)
}

/// The elements of `x` at these row-major positions.
fn take(
    stream: &Stream,
    x: &DynView<'_>,
    positions: &Indices,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let copy = (!x.is_contiguous()).then(|| contiguous(stream, x)).transpose()?;
    let x = copy.as_ref().map_or_else(|| x.clone(), Input::as_dyn);
    index_select_into(stream, &x.reshape(&[x.len()])?, 0, positions, out)
}

/// Writes a row of coordinates in `shape` for each row-major position.
fn write_coordinates(
    stream: &Stream,
    shape: &[usize],
    positions: &Indices,
    mut out: DynViewMut<'_>,
) -> Result<()> {
    if shape.len() == 1 {
        return copy_into(stream, &positions.as_dyn(), &mut out.select(1, 0)?);
    }
    for (axis, &extent) in shape.iter().enumerate() {
        let mut along_axis: Shape = shape.iter().map(|_| 1).collect();
        along_axis[axis] = extent;
        let steps = arange::<i32>(stream, 0, extent as i64, 1)?;
        let table = contiguous(stream, &steps.reshape(&along_axis)?.broadcast_to(shape)?)?;
        let column = index_select(stream, &table.reshape(&[table.len()])?, 0, positions)?;
        cast_into(stream, &column, &mut out.view_mut().select(1, axis)?)?;
    }
    Ok(())
}

/// Whether each element of a tensor differs from 0, as a contiguous vector.
struct FlatMask<'a> {
    call: Call<'a>,
    given: DynView<'a>,
    /// It stands in for a tensor that is no contiguous mask.
    copy: Option<Tensor<bool>>,
}

/// The start of a mask's positions, with the true ones first.
struct Leading {
    positions: Indices,
    /// The mask at those positions, and at all the later ones.
    is_true: Tensor<bool>,
}

impl<'a> FlatMask<'a> {
    fn new(call: Call<'a>, x: &DynView<'a>) -> Result<Self> {
        let needs_copy = x.dtype() != DType::Bool || !x.is_contiguous();
        let copy = (needs_copy && !x.is_empty()).then(|| cast(call.stream, x)).transpose()?;
        Ok(Self { call, given: x.clone(), copy })
    }

    fn flags(&self) -> Result<DynView<'_>> {
        let flags = self.copy.as_ref().map_or_else(|| self.given.clone(), Input::as_dyn);
        flags.reshape(&[self.given.len()])
    }

    /// `count` is an i64 of rank 0.
    fn write_count(&self, mut count: DynViewMut<'_>) -> Result<()> {
        let stream = self.call.stream;
        if self.given.is_empty() {
            return fill(stream, &mut count, 0i64);
        }
        // SAFETY: the flags are a vector with elements, and `count` has the shape and the type of their sum.
        unsafe {
            REDUCE_SUM.launch(stream, (&self.flags()?, &[0i64][..], false, DType::I64, &count))
        }
    }

    fn wait_for_count(&self) -> Result<usize> {
        let mut count = self.call.stream.allocate_for::<i64>(self.call.name, &[])?;
        self.write_count(count.as_dyn_mut())?;
        // A mask that was never written may have bytes above 1, which a device might add as they are.
        Ok((self.call.stream.item(&count)? as usize).min(self.given.len()))
    }

    /// `size` is from 1 to the mask's length.
    fn first(&self, size: usize) -> Result<Leading> {
        let Call { name, stream, .. } = self.call;
        let flags = self.flags()?;
        let mut is_true = stream.allocate_for(name, flags.shape())?;
        let all = positions(self.call, &flags, 0, Order::Descending, Some(&is_true.as_dyn_mut()))?;
        let positions = clamp_indices(stream, &all.narrow(0, 0, size)?, flags.len())?;
        Ok(Leading { positions, is_true })
    }

    /// Fills `out` with a row for each true position and then with `padding`, and writes the count.
    /// `rows_at` makes a row for each of some positions.
    fn write_padded(
        &self,
        padding: i64,
        mut out: DynViewMut<'_>,
        count: DynViewMut<'_>,
        rows_at: &dyn Fn(&Indices) -> Result<DynTensor>,
    ) -> Result<()> {
        let stream = self.call.stream;
        REDUCE_SUM.require(stream)?;
        if out.is_empty() {
            return self.write_count(count);
        }
        let size = out.shape()[0];
        let reached = size.min(self.given.len());
        let padding = DynTensor::full(stream, out.dtype(), &[], padding)?;
        if reached > 0 {
            let Leading { positions, is_true } = self.first(reached)?;
            let rows = rows_at(&positions)?;
            let is_true = is_true.narrow(0, 0, reached)?;
            let is_true = if rows.shape().len() == 2 { is_true.unsqueeze(1)? } else { is_true };
            let mut start = out.view_mut().narrow(0, 0, reached)?;
            where_cond_into(stream, &is_true, &rows, &padding, &mut start)?;
        }
        if reached < size {
            copy_into(stream, &padding, &mut out.narrow(0, reached, size - reached)?)?;
        }
        self.write_count(count)
    }
}
