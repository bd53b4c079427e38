//! Copies of a whole tensor, side by side.

use arrayvec::ArrayVec;

use super::move_bits;
use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::REPEAT;
use crate::ops::{copy_into, table};
use crate::tensor::{MAX_RANK, Shape};
use crate::{DynView, Input, Kind, Output, Result, Stream};

/// All of `x`, `counts[i]` times along each axis `i`, like NumPy's `tile`.
///
/// With more counts than axes, `x` first gets leading axes of extent 1. To repeat only along such
/// axes, `broadcast_to` needs no copy.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let y = aclnn::ops::repeat(&stream, &stream.upload(&[1, 2], &[2])?, &[1, 3])?;
/// assert_eq!(y.shape(), [1, 6]);
/// assert_eq!(stream.download(&y)?, [1, 2, 1, 2, 1, 2]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// There are fewer counts than axes or more than 8, or the result's size overflows.
#[doc = table::facts!(repeat)]
pub fn repeat<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    counts: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), counts, out))
}

/// [`repeat`] into `out`, which has the result's shape.
pub fn repeat_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    counts: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), counts, out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, counts: &[usize], out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::REPEAT, stream, "x", x)?;
    let given = x.shape();
    ensure!(
        (given.len()..=MAX_RANK).contains(&counts.len()),
        call.name,
        "counts is {counts:?}, but must have one for each axis of x's {given:?}, and at most 8"
    );
    let mut shape: Shape = counts.iter().copied().collect();
    for (extent, &own) in shape.iter_mut().rev().zip(given.iter().rev()) {
        *extent = extent.saturating_mul(own);
    }
    move_bits(call, x, out, &shape, |x, mut out| {
        if counts.is_empty() {
            return copy_into(stream, x, &mut out);
        }
        let counts: ArrayVec<i64, MAX_RANK> = counts.iter().map(|&count| count as i64).collect();
        // SAFETY: `out` has the result's shape. It has elements, so CANN writes all of it.
        unsafe { REPEAT.launch(stream, (x, counts, &out)) }
    })
}
