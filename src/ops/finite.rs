//! Which elements are NaN, and which are finite.

use super::call::{Call, Destination, allocating};
use super::entry::{IS_FINITE, NE_TENSOR};
use super::table;
use crate::{DType, DynView, FloatKind, Input, OutputOf, Result, Stream, Tensor};

/// True where `x` is NaN.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0, f32::INFINITY, f32::NAN], &[3])?;
/// assert_eq!(stream.download(&ops::is_nan(&stream, &x)?)?, [false, false, true]);
/// assert_eq!(stream.download(&ops::is_finite(&stream, &x)?)?, [true, false, false]);
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(is_nan)]
pub fn is_nan<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<Tensor<bool>> {
    allocating::<bool>(|out| find_nans(stream, &x.as_dyn(), out))
}

/// [`is_nan`] into `out`, which has `x`'s shape.
pub fn is_nan_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl OutputOf<bool>,
) -> Result<()> {
    find_nans(stream, &x.as_dyn(), out.into())
}

/// CANN has no entry point for it, but only NaN differs from itself.
fn find_nans(stream: &Stream, x: &DynView<'_>, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::IS_NAN, stream, "x", x)?;
    let out = call.output_of("out", out, DType::Bool, x.shape())?;
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { NE_TENSOR.launch(stream, (x, x, &out)) }
}

/// True where `x` is neither infinite nor NaN. [`is_nan`] has an example.
#[doc = table::facts!(is_finite)]
pub fn is_finite<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<Tensor<bool>> {
    allocating::<bool>(|out| find_finite(stream, &x.as_dyn(), out))
}

/// [`is_finite`] into `out`, which has `x`'s shape.
pub fn is_finite_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl OutputOf<bool>,
) -> Result<()> {
    find_finite(stream, &x.as_dyn(), out.into())
}

fn find_finite(stream: &Stream, x: &DynView<'_>, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::IS_FINITE, stream, "x", x)?;
    let out = call.output_of("out", out, DType::Bool, x.shape())?;
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { IS_FINITE.launch(stream, (x, &out)) }
}
