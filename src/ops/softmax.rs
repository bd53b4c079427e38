//! Softmax and its logarithm.

use super::check::{self, on_device, shaped};
use super::entry::{LOG_SOFTMAX, SOFTMAX};
use crate::declare::{In, Operator, Out};
use crate::launch::Untyped;
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor};

const PLAIN: &str = "softmax";
const LOG: &str = "log_softmax";

fn check_input(operator: &str, stream: &Stream, x: &impl AsView, axis: usize) -> Result<()> {
    on_device(operator, stream, "x", x)?;
    let is_single_element = x.shape().is_empty() && axis == 0;
    if is_single_element { Ok(()) } else { check::axis(operator, axis, x.shape()) }
}

/// # Safety
///
/// `out` may be written and has `x`'s shape, also if `x` is empty, where CANN would not compare them.
unsafe fn launch(
    entry: &'static Operator<(In, i64, Out)>,
    stream: &Stream,
    x: &Untyped,
    axis: usize,
    out: &Untyped,
) -> Result<()> {
    // SAFETY: the caller's promise. CANN checks the axis.
    unsafe { entry.launch(stream, (x, axis as i64, out)) }
}

/// `exp(x) / sum(exp(x))` along `axis`.
///
/// For `f32`, `f16` and `bf16`, computed in `f32` and rounded once. The greatest element is
/// subtracted first, so nothing overflows, and an element of -∞ gives 0. All results along the axis
/// are NaN if it holds NaN or +∞, or only -∞. A tensor of rank 0 counts as having the axis 0.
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
pub fn softmax<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
) -> Result<Tensor<T>> {
    check_input(PLAIN, stream, x, axis)?;
    let mut out = stream.allocate_for(PLAIN, x.shape())?;
    softmax_into(stream, x, axis, &mut out)?;
    Ok(out)
}

/// [`softmax`] into `out`, which has `x`'s shape.
pub fn softmax_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check_input(PLAIN, stream, x, axis)?;
    shaped(PLAIN, stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal, and `out` is ours to write.
    unsafe { launch(&SOFTMAX, stream, &Untyped::of(x), axis, &Untyped::of(out)) }
}

/// `x - log(sum(exp(x)))` along `axis`: the logarithm of [`softmax`], which stays accurate where
/// that is too small for `T`.
///
/// Its types and its special values are those of [`softmax`], which has an example.
///
/// # Errors
///
/// `x` has no such axis.
pub fn log_softmax<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
) -> Result<Tensor<T>> {
    check_input(LOG, stream, x, axis)?;
    let mut out = stream.allocate_for(LOG, x.shape())?;
    log_softmax_into(stream, x, axis, &mut out)?;
    Ok(out)
}

/// [`log_softmax`] into `out`, which has `x`'s shape.
pub fn log_softmax_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check_input(LOG, stream, x, axis)?;
    shaped(LOG, stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal, and `out` is ours to write.
    unsafe { launch(&LOG_SOFTMAX, stream, &Untyped::of(x), axis, &Untyped::of(out)) }
}
