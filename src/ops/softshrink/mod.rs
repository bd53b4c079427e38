//! Softshrink and its backward.

mod composed;

use self::composed::try_kernel;
use super::check::{broadcast, non_negative, on_device, shaped};
use super::entry::{EQ_TENSOR, S_WHERE, SOFTSHRINK, SOFTSHRINK_BACKWARD};
use super::{cast_into, copy_into};
use crate::launch::Lookup;
use crate::ops::access::{reads, updates, writes};
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Device, Float, Result, Stream, Tensor, TensorViewMut};

const FORWARD: &str = "softshrink";
const BACKWARD: &str = "softshrink_backward";
/// Every released kernel gives 0 for NaN. The vendor has mended that in development, and has not
/// said which release of CANN 9 will have it, if any.
const KEEPS_NAN_SINCE: &str = "10.0.0";

fn check(operator: &str, stream: &Stream, x: &impl AsView, lambda: f32) -> Result<()> {
    non_negative(operator, "lambda", lambda)?;
    on_device(operator, stream, "x", x)
}

/// `x - lambda` where `x > lambda`, `x + lambda` where `x < -lambda`, and 0 between.
///
/// For `f32`, `f16` and `bf16` of rank 0 to 8, computed in `f32` with `lambda` kept in `f32`. NaN
/// stays NaN. The kernel of CANN 9 gives 0 for it, so there two more launches put it back. Where
/// CANN has no kernel, as in 9.0.0, it is composed of four launches.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-2.0f32, 0.25, 1.0], &[3])?;
/// let y = aclnn::ops::softshrink(&stream, &x, 0.5)?;
/// assert_eq!(stream.download(&y)?, [-1.5, 0.0, 0.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `lambda` is negative or NaN.
pub fn softshrink<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    lambda: f32,
) -> Result<Tensor<T>> {
    check(FORWARD, stream, x, lambda)?;
    let mut out = stream.allocate_for(FORWARD, x.shape())?;
    softshrink_into(stream, x, lambda, &mut out)?;
    Ok(out)
}

/// [`softshrink`] into `out`, which has `x`'s shape.
pub fn softshrink_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    lambda: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check(FORWARD, stream, x, lambda)?;
    shaped(FORWARD, stream, "out", out, x.shape())?;
    let launch = || launch_forward(stream, x, lambda, &out.view_mut());
    if try_kernel(stream, &SOFTSHRINK.lookup, launch)? {
        return Ok(());
    }
    stream
        .as_one(&[reads(x), writes(out)])
        .run(|| cast_into(stream, &composed::forward(stream, x, lambda)?, out))
}

/// [`softshrink`] over `x` itself.
pub fn softshrink_in_place<T: Float>(
    stream: &Stream,
    x: &mut impl AsViewMut<Elem = T>,
    lambda: f32,
) -> Result<()> {
    check(FORWARD, stream, x, lambda)?;
    let mut x = x.view_mut();
    let launch = || launch_forward(stream, &x, lambda, &x);
    if try_kernel(stream, &SOFTSHRINK.lookup, launch)? {
        return Ok(());
    }
    stream
        .as_one(&[updates(&x)])
        .run(|| cast_into(stream, &composed::forward(stream, &x, lambda)?, &mut x))
}

/// `x` and `out` have one shape, and may be one view.
#[inline]
fn launch_forward<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    lambda: f32,
    out: &TensorViewMut<'_, T>,
) -> Result<()> {
    if !stream.device().is_older_than(KEEPS_NAN_SINCE) {
        // SAFETY: the shapes are equal, and an element-wise kernel may write the view that it reads.
        return unsafe { SOFTSHRINK.launch(stream, (x, lambda, out)) };
    }
    let mut shrunk = stream.allocate_for::<T>(FORWARD, x.shape())?;
    let mut is_number = stream.allocate_for::<bool>(FORWARD, x.shape())?;
    // SAFETY: as above, for all three.
    stream.as_one(&[reads(x), writes(out)]).run(|| unsafe {
        SOFTSHRINK.launch(stream, (x, lambda, &mut shrunk))?;
        EQ_TENSOR.launch(stream, (x, x, &mut is_number))?;
        S_WHERE.launch(stream, (&is_number, &shrunk, x, out))
    })
}

fn backward_shape(
    stream: &Stream,
    grad: &impl AsView,
    x: &impl AsView,
    lambda: f32,
) -> Result<Shape> {
    check(BACKWARD, stream, x, lambda)?;
    on_device(BACKWARD, stream, "grad", grad)?;
    broadcast(BACKWARD, ("grad", grad.shape()), ("x", x.shape()))
}

/// The gradient of [`softshrink`] for its input `x`: `grad` where `|x| > lambda` or `x` is NaN,
/// else 0.
///
/// For `f32`, `f16` and `bf16`. `grad` and `x` broadcast against each other. Where CANN has no
/// kernel, as before 9.2.0-beta.2, it is composed of seven launches.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-2.0f32, 0.25, 1.0], &[3])?;
/// let grad = stream.upload(&[7.0], &[])?;
/// let dx = aclnn::ops::softshrink_backward(&stream, &grad, &x, 0.5)?;
/// assert_eq!(stream.download(&dx)?, [7.0, 0.0, 7.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `lambda` is negative or NaN, or the shapes do not broadcast.
pub fn softshrink_backward<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x: &impl AsView<Elem = T>,
    lambda: f32,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(BACKWARD, &backward_shape(stream, grad, x, lambda)?)?;
    softshrink_backward_into(stream, grad, x, lambda, &mut out)?;
    Ok(out)
}

/// [`softshrink_backward`] into `out`, which has the broadcast shape.
pub fn softshrink_backward_into<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x: &impl AsView<Elem = T>,
    lambda: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(BACKWARD, stream, "out", out, &backward_shape(stream, grad, x, lambda)?)?;
    // SAFETY: CANN broadcasts the inputs to the shape that `out` has.
    let launch = || unsafe { SOFTSHRINK_BACKWARD.launch(stream, (grad, x, lambda, &mut *out)) };
    if try_kernel(stream, &SOFTSHRINK_BACKWARD.lookup, launch)? {
        return Ok(());
    }
    stream
        .as_one(&[reads(grad), reads(x), writes(out)])
        .run(|| copy_into(stream, &composed::backward(stream, grad, x, lambda)?, out))
}

/// [`softshrink_backward`] over `grad` itself, which has the broadcast shape.
pub fn softshrink_backward_in_place<T: Float>(
    stream: &Stream,
    grad: &mut impl AsViewMut<Elem = T>,
    x: &impl AsView<Elem = T>,
    lambda: f32,
) -> Result<()> {
    shaped(BACKWARD, stream, "grad", grad, &backward_shape(stream, grad, x, lambda)?)?;
    let mut grad = grad.view_mut();
    // SAFETY: as above, and an element-wise kernel may write the very view that it reads.
    let launch = || unsafe { SOFTSHRINK_BACKWARD.launch(stream, (&grad, x, lambda, &grad)) };
    if try_kernel(stream, &SOFTSHRINK_BACKWARD.lookup, launch)? {
        return Ok(());
    }
    stream
        .as_one(&[updates(&grad), reads(x)])
        .run(|| copy_into(stream, &composed::backward(stream, &grad, x, lambda)?, &mut grad))
}

/// Whether this entry point is one of the two, and the device is known to lack it.
pub(super) fn is_composed(device: &Device, operator: &Lookup) -> bool {
    [SOFTSHRINK.name(), SOFTSHRINK_BACKWARD.name()].contains(&operator.name)
        && (device.lacks_kernel(operator.name) || !operator.is_present(device))
}
