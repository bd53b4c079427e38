//! One value wherever a mask is true.

use super::access::{reads, writes};
use super::call::{Call, Destination, allocating};
use super::entry::{INPLACE_MASKED_FILL_SCALAR, S_WHERE};
use super::table;
use crate::{DType, DynView, DynViewMut, Input, InputOf, Kind, Output, Result, Scalar, Stream};

/// `x`, with `value` where `mask` is true. `mask` broadcasts to the shape of `x`.
///
/// A float type rounds `value`. For `bool`, pass 0 or 1.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let scores = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
/// let is_padding = stream.upload(&[false, true], &[2])?;
/// let y = aclnn::ops::masked_fill(&stream, &scores, &is_padding, -9)?;
/// assert_eq!(stream.download(&y)?, [1.0, -9.0, 3.0, -9.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `mask` does not broadcast to the shape of `x`. For an integer `T`, `value` is not a whole number in its
/// range. For a float, a finite `value` would round to an infinity.
#[doc = table::facts!(masked_fill)]
pub fn masked_fill<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    value: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), &mask.as_dyn(), value.into(), out))
}

/// [`masked_fill`] into `out`, which has `x`'s shape.
pub fn masked_fill_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    value: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), &mask.as_dyn(), value.into(), out.into())
}

/// [`masked_fill`] over `x` itself, which takes one launch instead of two.
pub fn masked_fill_in_place<T: Kind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    mask: &impl InputOf<bool>,
    value: impl Into<Scalar>,
) -> Result<()> {
    in_place(stream, x.as_dyn_mut(), &mask.as_dyn(), value.into())
}

/// CANN would wrap `value` into the dtype.
fn begin<'s>(
    stream: &'s Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    value: Scalar,
) -> Result<Call<'s>> {
    let call = Call::begin(&table::MASKED_FILL, stream, "x", x)?;
    call.input_of("mask", mask, DType::Bool)?;
    mask.broadcast_as(call.name, "mask", x.shape())?;
    call.element("value", value)?;
    Ok(call)
}

/// CANN fills only in place. A selection moves fewer bytes than a copy and then that.
fn body(
    stream: &Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    value: Scalar,
    out: Destination<'_>,
) -> Result<()> {
    let call = begin(stream, x, mask, value)?;
    let out = call.output("out", out, x.shape())?;
    S_WHERE.require(stream)?;
    let mut filler = call.scratch(call.dtype, &[])?;
    stream.as_one(&[reads(x), reads(mask), writes(&out)]).run(|| {
        call.fill_with_number(filler.view_mut(), value)?;
        // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
        unsafe { S_WHERE.launch(stream, (mask, &filler, x, &out)) }
    })
}

fn in_place(stream: &Stream, x: DynViewMut<'_>, mask: &DynView<'_>, value: Scalar) -> Result<()> {
    begin(stream, &x.view(), mask, value)?;
    // SAFETY: the operator is element-wise, and `mask` broadcasts to the shape of `x`.
    unsafe { INPLACE_MASKED_FILL_SCALAR.launch(stream, (&x, mask, value)) }
}
