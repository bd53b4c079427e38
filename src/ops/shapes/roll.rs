//! Rotating along axes.

use arrayvec::ArrayVec;

use super::move_bits;
use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::distinct_axes;
use crate::ops::entry::ROLL;
use crate::ops::{copy_into, table};
use crate::tensor::MAX_RANK;
use crate::{DynView, Input, Kind, Output, Result, Stream};

/// `x` with its elements moved `shifts[i]` places towards the end of axis `axes[i]`. Those that leave
/// at the end come back at the start. A negative shift moves them the other way.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&aclnn::ops::roll(&stream, &x, &[1], &[1])?)?, [3, 1, 2, 6, 4, 5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// There are not as many shifts as axes, `x` lacks one of the axes, or one comes twice.
#[doc = table::facts!(roll)]
pub fn roll<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shifts: &[isize],
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), shifts, axes, out))
}

/// [`roll`] into `out`, which has `x`'s shape.
pub fn roll_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shifts: &[isize],
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), shifts, axes, out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    shifts: &[isize],
    axes: &[usize],
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::ROLL, stream, "x", x)?;
    distinct_axes(call.name, "axes", axes.iter().copied(), x.shape())?;
    ensure!(
        shifts.len() == axes.len(),
        call.name,
        "shifts is {shifts:?}, but must have one for each of axes {axes:?}"
    );
    move_bits(call, x, out, x.shape(), |x, mut out| {
        let mut dims = ArrayVec::<i64, MAX_RANK>::new();
        let mut places = ArrayVec::<i64, MAX_RANK>::new();
        for (&axis, &shift) in axes.iter().zip(shifts) {
            let shift = shift.rem_euclid(x.shape()[axis] as isize);
            if shift != 0 {
                dims.push(axis as i64);
                places.push(shift as i64);
            }
        }
        // To CANN, no axes mean the flattened tensor.
        if dims.is_empty() {
            return copy_into(stream, x, &mut out);
        }
        // SAFETY: the shapes are equal.
        unsafe { ROLL.launch(stream, (x, places, dims, &out)) }
    })
}
