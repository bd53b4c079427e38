//! The remainder that has the sign of the divisor.

use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::{broadcast, fitting_scalar};
use crate::ops::entry::{EQ_SCALAR, INPLACE_ADD, REMAINDER_TENSOR_SCALAR, REMAINDER_TENSOR_TENSOR};
use crate::ops::{UNIT_ALPHA, table};
use crate::tensor::Value;
use crate::{DynView, Input, NumericKind, Output, Result, Scalar, Stream};

/// `a - b * floor(a / b)`, which has the sign of `b`, as Python's `%` does. The operands broadcast.
///
/// A float is the true remainder, rounded once. Where `b` is 0, a float is NaN and an integer is 0, as
/// in NumPy. CANN leaves that integer undefined, so integers take two more launches, on `b` alone.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let a = stream.upload(&[7, -7, 7], &[3])?;
/// let b = stream.upload(&[3, 3, -3], &[3])?;
/// assert_eq!(stream.download(&ops::remainder(&stream, &a, &b)?)?, [1, 2, -2]);
/// assert_eq!(stream.download(&ops::remainder_scalar(&stream, &a, 4)?)?, [3, 1, 3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes of `a` and `b` do not broadcast against each other.
#[doc = table::facts!(remainder)]
pub fn remainder<T: NumericKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| by_tensor(stream, &a.as_dyn(), &b.as_dyn(), out))
}

/// [`remainder`] into `out`, which has the broadcast shape.
pub fn remainder_into<T: NumericKind>(
    stream: &Stream,
    a: &impl Input<Elem = T>,
    b: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    by_tensor(stream, &a.as_dyn(), &b.as_dyn(), out.into())
}

fn by_tensor(
    stream: &Stream,
    a: &DynView<'_>,
    b: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::REMAINDER, stream, "a", a)?;
    call.input("b", b)?;
    let shape = broadcast(call.name, ("a", a.shape()), ("b", b.shape()))?;
    let out = call.output("out", out, &shape)?;
    if call.dtype.is_float() || shape.contains(&0) {
        // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
        return unsafe { REMAINDER_TENSOR_TENSOR.launch(stream, (a, b, &out)) };
    }
    REMAINDER_TENSOR_TENSOR.require(stream)?;
    // `b + (b == 0)` has 1 in place of each 0, and that leaves a remainder of 0.
    let mut divisor = call.scratch(call.dtype, b.shape())?;
    // SAFETY: all are element-wise, and the inputs of each broadcast to the shape of its output.
    stream.as_one(&[reads(a), reads(b), writes(&out)]).run(|| unsafe {
        EQ_SCALAR.launch(stream, (b, Scalar::from(0), &mut divisor))?;
        INPLACE_ADD.launch(stream, (&mut divisor, b, UNIT_ALPHA))?;
        REMAINDER_TENSOR_TENSOR.launch(stream, (a, &divisor, &out))
    })
}

/// The [`remainder`] of each element by one number, in one launch.
///
/// For a float `T`, `divisor` is rounded to `T`, as in PyTorch.
///
/// # Errors
///
/// For an integer `T`, `divisor` is 0, or is not a whole number in its range. For a float, a finite
/// `divisor` does not fit `f32`.
#[doc = table::facts!(remainder_scalar)]
pub fn remainder_scalar<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    divisor: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| by_scalar(stream, &x.as_dyn(), divisor.into(), out))
}

/// [`remainder_scalar`] into `out`, which has `x`'s shape.
pub fn remainder_scalar_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    divisor: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    by_scalar(stream, &x.as_dyn(), divisor.into(), out.into())
}

fn by_scalar(
    stream: &Stream,
    x: &DynView<'_>,
    divisor: Scalar,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::REMAINDER_SCALAR, stream, "x", x)?;
    let divisor = fitting_scalar(call.name, "divisor", call.dtype, divisor)?;
    let dtype = call.dtype;
    ensure!(divisor.0 != Value::Int(0), call.name, "divisor is 0, which {dtype} cannot divide by");
    let out = call.output("out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { REMAINDER_TENSOR_SCALAR.launch(stream, (x, divisor, &out)) }
}
