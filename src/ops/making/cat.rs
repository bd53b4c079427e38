//! Tensors side by side.

use crate::error::ensure;
use crate::launch::is_too_spread_out;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::copy::{copy_into, movable};
use crate::ops::entry::CAT;
use crate::ops::{check, table};
use crate::tensor::{Parts, Shape};
use crate::{DynView, Error, Input, Kind, Output, Result, Stream};

/// The `parts` side by side along `axis`. They have the same extents on the other axes.
///
/// It takes all element types. To mix tensors and views, pass the `view()` of each.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let left = stream.upload(&[1, 2], &[2, 1])?;
/// let right = stream.upload(&[3, 4, 5, 6], &[2, 2])?;
/// let both = aclnn::ops::cat(&stream, &[&left, &right], 1)?;
/// assert_eq!(stream.download(&both)?, [1, 3, 4, 2, 5, 6]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// There are no parts, they lack `axis`, or they differ on another axis.
#[doc = table::facts!(cat)]
pub fn cat<T: Kind>(
    stream: &Stream,
    parts: &[impl Input<Elem = T>],
    axis: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| join(stream, parts.iter().map(Input::as_dyn).collect(), axis, out))
}

/// [`cat`] into `out`, which has the joined shape.
pub fn cat_into<T: Kind>(
    stream: &Stream,
    parts: &[impl Input<Elem = T>],
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    join(stream, parts.iter().map(Input::as_dyn).collect(), axis, out.into())
}

/// The `parts`, which have one shape, one after another along a new axis. That is axis `axis` of the
/// result.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let (x, y) = (stream.upload(&[1, 2, 3], &[3])?, stream.upload(&[4, 5, 6], &[3])?);
/// let points = aclnn::ops::stack(&stream, &[&x, &y], 1)?;
/// assert_eq!(points.shape(), [3, 2]);
/// assert_eq!(stream.download(&points)?, [1, 4, 2, 5, 3, 6]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// There are no parts, their shapes differ, they have rank 8, or `axis` is above their rank.
#[doc = table::facts!(stack)]
pub fn stack<T: Kind>(
    stream: &Stream,
    parts: &[impl Input<Elem = T>],
    axis: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| pile(stream, parts.iter().map(Input::as_dyn).collect(), axis, out))
}

/// [`stack`] into `out`, which has the result's shape.
pub fn stack_into<T: Kind>(
    stream: &Stream,
    parts: &[impl Input<Elem = T>],
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    pile(stream, parts.iter().map(Input::as_dyn).collect(), axis, out.into())
}

fn pile(
    stream: &Stream,
    mut parts: Vec<DynView<'_>>,
    axis: usize,
    out: Destination<'_>,
) -> Result<()> {
    let (call, first) = begin(&table::STACK, stream, &parts)?;
    ensure!(axis <= first.len(), call.name, "axis {axis} is past the end of shape {first:?}");
    ensure!(!first.is_full(), call.name, "parts[0] has shape {first:?}, of the highest rank");
    for (index, part) in parts.iter_mut().enumerate() {
        // The part's name is formatted only for an error.
        if call.input_shaped("a part", part, &first).is_err() {
            call.input_shaped(&format!("parts[{index}]"), part, &first)?;
        }
        *part = part.unsqueeze(axis)?;
    }
    let mut shape = first;
    shape.insert(axis, parts.len());
    launch(call, parts, axis, &shape, out)
}

/// Also gives the first part's shape.
fn begin<'s>(row: &Row, stream: &'s Stream, parts: &[DynView<'_>]) -> Result<(Call<'s>, Shape)> {
    let first = parts.first().ok_or_else(|| Error::invalid_argument(row.name, "parts is empty"))?;
    Ok((Call::begin(row, stream, "parts[0]", first)?, first.shape().iter().copied().collect()))
}

fn join(stream: &Stream, parts: Vec<DynView<'_>>, axis: usize, out: Destination<'_>) -> Result<()> {
    let (call, first) = begin(&table::CAT, stream, &parts)?;
    let shape = joined_shape(call, &first, &parts, axis)?;
    launch(call, parts, axis, &shape, out)
}

/// The parts are checked, and have this shape when they are joined.
fn launch(
    call: Call<'_>,
    mut parts: Vec<DynView<'_>>,
    axis: usize,
    shape: &[usize],
    out: Destination<'_>,
) -> Result<()> {
    let stream = call.stream;
    let dtype = movable(call.dtype);
    let mut out = call.output("out", out, shape)?.reinterpreted(dtype);
    if shape.contains(&0) {
        return Ok(());
    }
    parts.iter_mut().for_each(|part| *part = part.reinterpreted(dtype));
    if parts.iter().all(suits_cann) && !is_too_spread_out(&out) {
        // SAFETY: `out` has the joined shape.
        return unsafe { CAT.launch(stream, (&parts[..], axis as i64, &out)) };
    }
    let operands: Vec<_> = parts.iter().map(reads).chain([writes(&out)]).collect();
    stream.as_one(&operands[..]).run(|| {
        let mut start = 0;
        for part in &parts {
            let extent = part.shape()[axis];
            copy_into(stream, part, &mut out.view_mut().narrow(axis, start, extent)?)?;
            start += extent;
        }
        Ok(())
    })
}

/// CANN may hand a strided part to its kernel as it is. It checks the stride only as a 32-bit
/// number, and does not check that the rows lie apart.
fn suits_cann(part: &DynView<'_>) -> bool {
    let has_small_strides = part.strides().iter().all(|&stride| stride < u32::MAX as usize);
    has_small_strides && part.layout().is_disjoint() && !is_too_spread_out(part)
}

fn joined_shape(
    call: Call<'_>,
    first: &[usize],
    parts: &[DynView<'_>],
    axis: usize,
) -> Result<Shape> {
    check::axis(call.name, axis, first)?;
    let mut joined: Shape = first.iter().copied().collect();
    joined[axis] = 0;
    for (index, part) in parts.iter().enumerate() {
        // The part's name is formatted only for an error.
        if call.input("a part", part).is_err() {
            call.input(&format!("parts[{index}]"), part)?;
        }
        let shape = part.shape();
        let fits = shape.len() == first.len()
            && (0..shape.len()).all(|other| other == axis || shape[other] == first[other]);
        ensure!(
            fits,
            call.name,
            "parts[{index}] has shape {shape:?}, which differs from {first:?} on another axis than {axis}"
        );
        joined[axis] = joined[axis].saturating_add(shape[axis]);
    }
    Ok(joined)
}
