//! Tensors side by side.

use crate::error::ensure;
use crate::launch::is_too_spread_out;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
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

fn join(
    stream: &Stream,
    mut parts: Vec<DynView<'_>>,
    axis: usize,
    out: Destination<'_>,
) -> Result<()> {
    let first =
        parts.first().ok_or_else(|| Error::invalid_argument(table::CAT.name, "parts is empty"))?;
    let call = Call::begin(&table::CAT, stream, "parts[0]", first)?;
    let shape = joined_shape(call, first.shape(), &parts, axis)?;
    let dtype = movable(call.dtype);
    let mut out = call.output("out", out, &shape)?.reinterpreted(dtype);
    if shape.contains(&0) {
        return stream.check_usable();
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
