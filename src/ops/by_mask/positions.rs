//! The positions of the elements that are not 0.

use super::FlatMask;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::indexing::check_size;
use crate::ops::{arange, cast_into, contiguous, copy_into, index_select, table};
use crate::tensor::Shape;
use crate::{DType, DynView, DynViewMut, Indices, Input, OutputOf, Result, Stream, Tensor};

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

/// [`nonzero`] with exactly `size` rows, and a count of the elements that are not 0, as a tensor of rank 0.
///
/// If the count is below `size`, the remaining rows hold -1. If it is above, the last positions are left
/// out. It does not wait for the stream, so a plan or a graph can record it.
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
