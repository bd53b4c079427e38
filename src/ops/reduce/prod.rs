//! The product along axes.

use super::axes::{Axes, Reduced};
use super::lines::{ALONG_ROWS, as_matrix};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::PROD_DIM;
use crate::ops::{copy_into, table};
use crate::{DynView, DynViewMut, Input, NumericKind, Output, Result, Stream};

/// The product along [`axes`](Axes). The product of no elements is 1.
///
/// `f16` and `bf16` are multiplied in `f32` and rounded once. Integers keep their type, and wrap.
/// Several axes cost a copy of `x`, unless its strides let them be joined into one.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
/// assert_eq!(stream.download(&ops::prod(&stream, &x, &[1])?)?, [2, 12]);
/// assert_eq!(stream.item(&ops::prod(&stream, &x, &[0, 1])?)?, 24);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice.
#[doc = table::facts!(prod)]
pub fn prod<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`prod`](prod()) into `out`, which has the result's shape.
pub fn prod_into<T: NumericKind>(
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
    let call = Call::begin(&table::PROD, stream, "x", x)?;
    let mut out = call.output("out", out, &reduced.check(call.name, x.shape())?)?;
    if x.is_empty() {
        return call.fill_with_number(out, 1.into());
    }
    let along_one = |x: &DynView<'_>, reduced: Reduced<'_>, out: DynViewMut<'_>| {
        let dim = reduced.axes[0] as i64;
        // SAFETY: `dim` is an axis of `x`, which has elements, and `out` has the result's shape.
        unsafe { PROD_DIM.launch(stream, (x, dim, reduced.are_kept, call.dtype, &out)) }
    };
    match reduced.axes.len() {
        0 => copy_into(stream, x, &mut out),
        1 => along_one(x, reduced, out),
        // One axis after another would round halves each time.
        _ => {
            PROD_DIM.require(stream)?;
            as_matrix(call, x, reduced, out, &|x, out| along_one(x, ALONG_ROWS, out))
        }
    }
}
