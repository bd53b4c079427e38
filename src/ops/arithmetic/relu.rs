//! ReLU in place, and leaky ReLU.

use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{INPLACE_RELU, LEAKY_RELU};
use crate::ops::table;
use crate::{DynView, DynViewMut, FloatKind, Input, NumericKind, Output, Result, Scalar, Stream};

/// [`relu`](crate::ops::relu()) over `x` itself.
pub fn relu_in_place<T: NumericKind>(stream: &Stream, x: &mut impl Output<Elem = T>) -> Result<()> {
    in_place(stream, x.as_dyn_mut())
}

fn in_place(stream: &Stream, x: DynViewMut<'_>) -> Result<()> {
    Call::begin(&table::RELU, stream, "x", &x)?;
    // SAFETY: there is only one tensor.
    unsafe { INPLACE_RELU.launch(stream, (&x,)) }
}

/// `x` where it is above 0, else `x * slope`. PyTorch's default `slope` is 0.01.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-2.0f32, 3.0], &[2])?;
/// assert_eq!(stream.download(&aclnn::ops::leaky_relu(&stream, &x, 0.25)?)?, [-0.5, 3.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `slope` is infinite or NaN.
#[doc = table::facts!(leaky_relu)]
pub fn leaky_relu<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    slope: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| leaky(stream, &x.as_dyn(), slope, out))
}

/// [`leaky_relu`] into `out`, which has `x`'s shape.
pub fn leaky_relu_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    slope: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    leaky(stream, &x.as_dyn(), slope, out.into())
}

fn leaky(stream: &Stream, x: &DynView<'_>, slope: f32, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::LEAKY_RELU, stream, "x", x)?;
    ensure!(slope.is_finite(), call.name, "slope is {slope}, but must be finite");
    let out = call.output("out", out, x.shape())?;
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { LEAKY_RELU.launch(stream, (x, Scalar::from(slope), &out)) }
}
