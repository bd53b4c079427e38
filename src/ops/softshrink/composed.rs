//! Softshrink and its backward from stock operators, where CANN has no kernel for them.
//!
//! Each compares and subtracts in `f32`, as the kernel does. Only the last launch writes the output,
//! so that may be an input too.

use crate::error::status::OPERATOR_NULL_POINTER;
use crate::launch::Lookup;
use crate::ops::call::Call;
use crate::{DynView, DynViewMut, ErrorKind, Result, Stream, ops};

/// Calls `launch`, unless the device is known to lack the operator. False if it does lack it.
pub(in crate::ops) fn try_kernel(
    stream: &Stream,
    operator: &Lookup,
    launch: impl FnOnce() -> Result<()>,
) -> Result<bool> {
    let device = stream.device();
    if device.lacks_kernel(operator.name) {
        return Ok(false);
    }
    match launch() {
        Err(error)
            if error.kind() == ErrorKind::MissingOperator
                || error.status() == Some(OPERATOR_NULL_POINTER) =>
        {
            // CANN logs each such failure, so it is not asked again.
            device.note_missing_kernel(operator.name);
            Ok(false)
        }
        outcome => outcome.map(|()| true),
    }
}

/// `x - clamp(x, -lambda, lambda)`.
pub(super) fn forward(
    stream: &Stream,
    x: &DynView<'_>,
    lambda: f32,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let mut wide = ops::cast::<f32>(stream, x)?;
    if lambda.is_infinite() {
        // Even an infinite `x` gives 0 then, and infinity minus infinity would be NaN.
        wide = ops::clamp(stream, &wide, f32::MIN, f32::MAX)?;
    }
    let clamped = ops::clamp(stream, &wide, -lambda, lambda)?;
    ops::sub_in_place(stream, &mut wide, &clamped)?;
    if lambda == 0.0 {
        // The clamp may turn -0 into +0, whose difference is -0. The kernel gives +0.
        ops::adds_in_place(stream, &mut wide, 0.0)?;
    }
    ops::cast_into(stream, &wide, out)
}

/// 0 where `|x| <= lambda`, and `grad` elsewhere, which includes where `x` is NaN.
pub(super) fn backward(
    call: Call<'_>,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    lambda: f32,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    let magnitude = ops::abs(stream, &ops::cast::<f32>(stream, x)?)?;
    let is_shrunk_away = ops::le_scalar(stream, &magnitude, lambda)?;
    let zero = call.zeros(call.dtype, &[])?;
    let mut result = call.scratch(call.dtype, out.shape())?;
    ops::where_cond_into(stream, &is_shrunk_away, &zero, grad, &mut result)?;
    ops::copy_into(stream, &result, out)
}
