//! The argument checks that the operators share.

use crate::error::ensure;
use crate::{AsView, Result, Stream};

#[inline]
pub(crate) fn on_device(
    operator: &str,
    stream: &Stream,
    name: &str,
    view: &impl AsView,
) -> Result<()> {
    let (ours, theirs) = (stream.device(), view.device());
    ensure!(ours == theirs, operator, "{name} is on {theirs}, but the stream is on {ours}");
    Ok(())
}

/// Checks that an operand is on the stream's device and has this shape.
#[inline]
pub(super) fn shaped(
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
