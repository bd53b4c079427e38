//! The logarithm of a sum of exponentials.

use super::axes::{Axes, Reduced};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::LOG_SUM_EXP;
use crate::ops::{copy_into, table};
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// `ln Σ e^x` along [`axes`](Axes), in `f32` and without overflow.
///
/// The result is NaN if an element is NaN, and otherwise ∞ if an element is ∞. It is -∞ if all elements
/// are -∞, or if there are none.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1000.0f32, 1000.0, f32::NEG_INFINITY, f32::NEG_INFINITY], &[2, 2])?;
/// let y = stream.download(&ops::logsumexp(&stream, &x, &[1])?)?;
/// assert_eq!(format!("{y:.2?}"), "[1000.69, -inf]");
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice.
#[doc = table::facts!(logsumexp)]
pub fn logsumexp<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`logsumexp`](logsumexp()) into `out`, which has the result's shape.
pub fn logsumexp_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), axes.reduced(), out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::LOGSUMEXP, stream, "x", x)?;
    let mut out = call.output("out", out, &reduced.check(call.name, x.shape())?)?;
    // CANN would ask for no workspace, and then use one.
    if x.is_empty() {
        return call.fill_with_number(out, f32::NEG_INFINITY.into());
    }
    if reduced.axes.is_empty() {
        return copy_into(stream, x, &mut out);
    }
    // SAFETY: the dims are distinct axes of `x`, which has elements, and `out` has the result's shape.
    unsafe { LOG_SUM_EXP.launch(stream, (x, &reduced.dims()[..], reduced.are_kept, &out)) }
}
