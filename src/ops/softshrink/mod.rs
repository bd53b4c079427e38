//! Softshrink and its backward.

mod composed;

pub(super) use self::composed::try_kernel;
use super::access::{reads, updates, writes};
use super::call::{Call, Destination, allocating};
use super::check::{broadcast, non_negative};
use super::entry::{EQ_TENSOR, S_WHERE, SOFTSHRINK, SOFTSHRINK_BACKWARD};
use super::table;
use crate::launch::Lookup;
use crate::runtime::{Access, Block};
use crate::tensor::Parts;
use crate::{DType, Device, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// Every released kernel gives 0 for NaN. The vendor has mended that in development, and has not
/// said which release of CANN 9 will have it, if any.
const KEEPS_NAN_SINCE: &str = "10.0.0";

/// `x - lambda` where `x > lambda`, `x + lambda` where `x < -lambda`, and 0 between.
///
/// It is computed in `f32`, with `lambda` kept in `f32`. NaN stays NaN. The kernel of CANN 9 gives 0
/// for it, so there two more launches put it back. Where CANN has no kernel, as in 9.0.0, it is
/// composed of four launches.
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
#[doc = table::facts!(softshrink)]
pub fn softshrink<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    lambda: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| forward(stream, &x.as_dyn(), lambda, out))
}

/// [`softshrink`] into `out`, which has `x`'s shape.
pub fn softshrink_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    lambda: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    forward(stream, &x.as_dyn(), lambda, out.into())
}

/// [`softshrink`] over `x` itself.
pub fn softshrink_in_place<T: FloatKind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    lambda: f32,
) -> Result<()> {
    let x = &x.as_dyn_mut();
    forward(stream, &x.view(), lambda, x.into())
}

fn forward(stream: &Stream, x: &DynView<'_>, lambda: f32, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::SOFTSHRINK, stream, "x", x)?;
    non_negative(call.name, "lambda", lambda)?;
    let mut out = call.output("out", out, x.shape())?;
    if try_kernel(stream, &SOFTSHRINK.lookup, || launch_forward(call, x, lambda, &out))? {
        return Ok(());
    }
    stream
        .as_one(&[reads(x), replaces(x, &out)])
        .run(|| composed::forward(stream, x, lambda, &mut out))
}

/// `x` and `out` have one shape, and may be one view.
#[inline]
fn launch_forward(
    call: Call<'_>,
    x: &DynView<'_>,
    lambda: f32,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    if !stream.device().is_older_than(KEEPS_NAN_SINCE) {
        // SAFETY: the shapes are equal, and an element-wise kernel may write the view that it reads.
        return unsafe { SOFTSHRINK.launch(stream, (x, lambda, out)) };
    }
    let mut shrunk = call.scratch(call.dtype, x.shape())?;
    let mut is_number = call.scratch(DType::Bool, x.shape())?;
    // SAFETY: as above, for all three.
    stream.as_one(&[reads(x), replaces(x, out)]).run(|| unsafe {
        SOFTSHRINK.launch(stream, (x, lambda, &mut shrunk))?;
        EQ_TENSOR.launch(stream, (x, x, &mut is_number))?;
        S_WHERE.launch(stream, (&is_number, &shrunk, x, out))
    })
}

/// The gradient of [`softshrink`] for its input `x`: `grad` where `|x| > lambda` or `x` is NaN,
/// else 0.
///
/// `grad` and `x` broadcast against each other. Where CANN has no kernel, as before 9.2.0-beta.2,
/// it is composed of six launches.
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
#[doc = table::facts!(softshrink_backward)]
pub fn softshrink_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    lambda: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| backward(stream, &grad.as_dyn(), &x.as_dyn(), lambda, "out", out))
}

/// [`softshrink_backward`] into `out`, which has the broadcast shape.
pub fn softshrink_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    lambda: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(stream, &grad.as_dyn(), &x.as_dyn(), lambda, "out", out.into())
}

/// [`softshrink_backward`] over `grad` itself, which has the broadcast shape.
pub fn softshrink_backward_in_place<T: FloatKind>(
    stream: &Stream,
    grad: &mut impl Output<Elem = T>,
    x: &impl Input<Elem = T>,
    lambda: f32,
) -> Result<()> {
    let grad = &grad.as_dyn_mut();
    backward(stream, &grad.view(), &x.as_dyn(), lambda, "grad", grad.into())
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    lambda: f32,
    out_name: &str,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::SOFTSHRINK_BACKWARD, stream, "grad", grad)?;
    call.input("x", x)?;
    non_negative(call.name, "lambda", lambda)?;
    let shape = broadcast(call.name, ("grad", grad.shape()), ("x", x.shape()))?;
    let mut out = call.output(out_name, out, &shape)?;
    // SAFETY: CANN broadcasts the inputs to the shape that `out` has, and an element-wise kernel may
    // write the very view that it reads.
    let launch = || unsafe { SOFTSHRINK_BACKWARD.launch(stream, (grad, x, lambda, &out)) };
    if try_kernel(stream, &SOFTSHRINK_BACKWARD.lookup, launch)? {
        return Ok(());
    }
    let as_one = stream.as_one(&[reads(grad), reads(x), replaces(grad, &out)]);
    as_one.run(|| composed::backward(call, grad, x, lambda, &mut out))
}

/// What a call does to `out`, whose old values matter if it is `input` itself.
fn replaces<'a>(input: &DynView<'_>, out: &'a DynViewMut<'_>) -> (&'a Block, Access) {
    let is_in_place = std::ptr::eq(input.block(), out.block())
        && input.layout().offset() == out.layout().offset();
    if is_in_place { updates(out) } else { writes(out) }
}

/// Whether this entry point is one of the two, and the device is known to lack it.
pub(super) fn is_composed(device: &Device, operator: &Lookup) -> bool {
    [SOFTSHRINK.name(), SOFTSHRINK_BACKWARD.name()].contains(&operator.name)
        && (device.lacks_kernel(operator.name) || !operator.is_present(device))
}
