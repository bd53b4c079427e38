//! The argument checks that the operators share.

use crate::error::ensure;
use crate::{AsView, Result, Stream};

/// Checks that an operand is on the stream's device.
///
/// A launch checks that too, but cannot name the argument, and by then the result is allocated.
///
/// # Errors
///
/// An invalid argument of `operator` that names the operand and both devices.
#[inline]
pub fn on_device(operator: &str, stream: &Stream, name: &str, view: &impl AsView) -> Result<()> {
    let (ours, theirs) = (stream.device(), view.device());
    ensure!(ours == theirs, operator, "{name} is on {theirs}, but the stream is on {ours}");
    Ok(())
}

/// Checks that an operand is on the stream's device and has this shape.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let out = stream.empty::<f32>(&[2, 3])?;
/// let error = aclnn::declare::check_shape("matmul", &stream, "out", &out, &[2, 4]).unwrap_err();
/// assert_eq!(error.to_string(), "matmul: out has shape [2, 3], but must have [2, 4]");
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An invalid argument of `operator` that names the operand, and both devices or both shapes.
#[inline]
pub fn shaped(
    operator: &str,
    stream: &Stream,
    name: &str,
    view: &impl AsView,
    shape: &[usize],
) -> Result<()> {
    on_device(operator, stream, name, view)?;
    let actual = view.shape();
    ensure!(
        actual.iter().eq(shape),
        operator,
        "{name} has shape {actual:?}, but must have {shape:?}"
    );
    Ok(())
}

/// Refuses NaN too, which CANN mostly lets through.
pub(super) fn non_negative(operator: &str, name: &str, value: f32) -> Result<()> {
    ensure!(value >= 0.0, operator, "{name} is {value}, but must be at least 0");
    Ok(())
}
