//! Softmax, its logarithm, and their gradients.

use super::access::{reads, writes};
use super::call::{Call, Destination, Row, allocating};
use super::dense::Dense;
use super::entry::{LOG_SOFTMAX, LOG_SOFTMAX_BACKWARD, SOFTMAX, SOFTMAX_BACKWARD};
use super::{check, table};
use crate::declare::{In, Operator, Out};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Keep, Output, Result, Stream, ops};

/// `exp(x) / sum(exp(x))` along `axis`.
///
/// It is computed in `f32` and rounded once. The greatest element is subtracted first, so nothing
/// overflows, and an element of -∞ gives 0. All results along the axis are NaN if it holds NaN or
/// +∞, or only -∞. A tensor of rank 0 counts as having the axis 0.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[7.0f32, 7.0, 1000.0, f32::NEG_INFINITY], &[2, 2])?;
/// assert_eq!(stream.download(&ops::softmax(&stream, &x, 1)?)?, [0.5, 0.5, 1.0, 0.0]);
/// let logs = stream.download(&ops::log_softmax(&stream, &x, 1)?)?;
/// assert!((logs[0] - 0.5f32.ln()).abs() < 1e-6);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has no such axis.
#[doc = table::facts!(softmax)]
pub fn softmax<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SOFTMAX, &SOFTMAX, stream, &x.as_dyn(), axis, out))
}

/// [`softmax`] into `out`, which has `x`'s shape.
pub fn softmax_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SOFTMAX, &SOFTMAX, stream, &x.as_dyn(), axis, out.into())
}

/// `x - log(sum(exp(x)))` along `axis`: the logarithm of [`softmax`], which stays accurate where
/// that is too small for `T`.
///
/// Its special values are those of [`softmax`], which has an example.
///
/// # Errors
///
/// `x` has no such axis.
#[doc = table::facts!(log_softmax)]
pub fn log_softmax<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::LOG_SOFTMAX, &LOG_SOFTMAX, stream, &x.as_dyn(), axis, out))
}

/// [`log_softmax`] into `out`, which has `x`'s shape.
pub fn log_softmax_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::LOG_SOFTMAX, &LOG_SOFTMAX, stream, &x.as_dyn(), axis, out.into())
}

/// The gradient of [`softmax`], from its result `y`: `y * (grad - sum(grad * y))` along `axis`.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let y = stream.upload(&[0.25f32, 0.75], &[2])?;
/// let grad = stream.upload(&[16.0, 0.0], &[2])?;
/// assert_eq!(stream.download(&aclnn::ops::softmax_backward(&stream, &grad, &y, 0)?)?, [3.0, -3.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes differ, or have no such axis.
#[doc = table::facts!(softmax_backward)]
pub fn softmax_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    axis: usize,
) -> Result<T::Tensor> {
    let inputs = [grad.as_dyn(), y.as_dyn()];
    allocating::<T>(|out| {
        backward(&table::SOFTMAX_BACKWARD, &SOFTMAX_BACKWARD, stream, &inputs, axis, out)
    })
}

/// [`softmax_backward`] into `out`, which has `y`'s shape.
pub fn softmax_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let inputs = [grad.as_dyn(), y.as_dyn()];
    backward(&table::SOFTMAX_BACKWARD, &SOFTMAX_BACKWARD, stream, &inputs, axis, out.into())
}

/// The gradient of [`log_softmax`], from its result `y`: `grad - exp(y) * sum(grad)` along `axis`.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let y = stream.upload(&[0.0f32, f32::NEG_INFINITY], &[2])?;
/// let grad = stream.upload(&[1.0, 2.0], &[2])?;
/// assert_eq!(stream.download(&aclnn::ops::log_softmax_backward(&stream, &grad, &y, 0)?)?, [-2.0, 2.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes differ, or have no such axis.
#[doc = table::facts!(log_softmax_backward)]
pub fn log_softmax_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    axis: usize,
) -> Result<T::Tensor> {
    let inputs = [grad.as_dyn(), y.as_dyn()];
    allocating::<T>(|out| {
        backward(&table::LOG_SOFTMAX_BACKWARD, &LOG_SOFTMAX_BACKWARD, stream, &inputs, axis, out)
    })
}

/// [`log_softmax_backward`] into `out`, which has `y`'s shape.
pub fn log_softmax_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let inputs = [grad.as_dyn(), y.as_dyn()];
    backward(&table::LOG_SOFTMAX_BACKWARD, &LOG_SOFTMAX_BACKWARD, stream, &inputs, axis, out.into())
}

/// A single element counts as having the axis 0.
fn check_axis(call: Call<'_>, axis: usize, shape: &[usize]) -> Result<()> {
    if shape.is_empty() && axis == 0 { Ok(()) } else { check::axis(call.name, axis, shape) }
}

fn body(
    row: &Row,
    entry: &'static Operator<(In, i64, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    axis: usize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    check_axis(call, axis, x.shape())?;
    let out = call.output("out", out, x.shape())?;
    // SAFETY: the shapes are equal, also if `x` is empty, where CANN would not compare them.
    unsafe { launch_along(entry, stream, x, axis, out) }
}

/// Launches Softmax or LogSoftmax.
///
/// # Safety
///
/// `x` and `out` have the same shape.
pub(super) unsafe fn launch_along(
    entry: &'static Operator<(In, i64, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    axis: usize,
    out: DynViewMut<'_>,
) -> Result<()> {
    let Some(front) = safer_axis(stream, &out, axis) else {
        // SAFETY: the caller's promise.
        return unsafe { entry.launch(stream, (x, axis as i64, &out)) };
    };
    let (x, out) = (x.transpose(front, axis)?, out.transpose(front, axis)?);
    // SAFETY: the shapes are still equal.
    unsafe { entry.launch(stream, (&x, front as i64, &out)) }
}

/// The length of the lines along `axis`, if CANN takes them as rows: each later axis has one element.
fn length_of_rows(shape: &[usize], axis: usize) -> Option<usize> {
    let (&len, later) = shape.get(axis..)?.split_first()?;
    later.iter().all(|&extent| extent == 1).then_some(len)
}

/// Where to move `axis`, so that CANN takes its kernel for columns.
///
/// In older releases the one for rows has room for the partial sums of 48, and overruns a core's memory
/// if that holds more.
fn safer_axis(stream: &Stream, out: &DynViewMut<'_>, axis: usize) -> Option<usize> {
    const HAS_ROOM_SINCE: &str = "9.2.0-beta.2";
    /// 48 for each core of the smallest Ascend950.
    const SAFE_ROWS: usize = 48 * 8;
    /// Up to this length a row needs no partial sums.
    const SHORT: usize = 128;
    // Of longer rows, no more than 48 fit.
    let longest = if out.dtype().is_half() { 416 } else { 256 };
    let len = length_of_rows(out.shape(), axis)?;
    let overruns = (SHORT + 1..=longest).contains(&len)
        && out.len() / len > SAFE_ROWS
        && stream.device().is_older_than(HAS_ROOM_SINCE);
    out.shape().iter().position(|&extent| extent > 1).filter(|_| overruns)
}

fn backward(
    row: &Row,
    entry: &'static Operator<(In, In, i64, Out)>,
    stream: &Stream,
    [grad, y]: &[DynView<'_>; 2],
    axis: usize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "y", y)?;
    call.input_shaped("grad", grad, y.shape())?;
    check_axis(call, axis, y.shape())?;
    let mut out = call.output("out", out, y.shape())?;
    if std::ptr::eq(entry, &SOFTMAX_BACKWARD) && has_wrong_sums(stream, y.shape(), axis) {
        let as_one = stream.as_one(&[reads(grad), reads(y), writes(&out)]);
        return as_one.run(|| composed_backward(stream, grad, y, axis, &mut out));
    }
    let Some(front) = safer_axis(stream, &out, axis) else {
        // SAFETY: the shapes are equal.
        return unsafe { entry.launch(stream, (grad, y, axis as i64, &out)) };
    };
    let (grad, y) = (grad.transpose(front, axis)?, y.transpose(front, axis)?);
    // SAFETY: the shapes are still equal.
    unsafe { entry.launch(stream, (&grad, &y, front as i64, &out.transpose(front, axis)?)) }
}

/// On 9.0.0, SoftmaxGrad's sum is wrong for rows that a core takes in pieces.
fn has_wrong_sums(stream: &Stream, shape: &[usize], axis: usize) -> bool {
    /// A core holds a row of so many f32.
    const LONGEST_WHOLE: usize = 10 * 1024;
    length_of_rows(shape, axis) > Some(LONGEST_WHOLE) && stream.device().is_older_than("9.1.0")
}

fn composed_backward(
    stream: &Stream,
    grad: &DynView<'_>,
    y: &DynView<'_>,
    axis: usize,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let (grad, y) = (Dense::cast(stream, grad, DType::F32)?, Dense::cast(stream, y, DType::F32)?);
    let (grad, y) = (&grad.view(), &y.view());
    let sums = ops::sum(stream, &ops::mul(stream, grad, y)?, Keep(&[axis]))?;
    ops::cast_into(stream, &ops::mul(stream, y, &ops::sub(stream, grad, &sums)?)?, out)
}
