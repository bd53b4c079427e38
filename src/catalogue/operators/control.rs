// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Keeps the device busy for a time.
///
/// `aclnnSleep`, from `aclnn_sleep.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/control/sleep/docs/aclnnSleep.md).
/// - Writes no tensor.
///
/// # Arguments
///
/// - `cycles`: one positive number of clock cycles.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSleep")]
pub unsafe fn sleep(stream: &Stream, cycles: impl Arg<Array<i64>>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SLEEP.launch(stream, (cycles.or_null(),)) }
}

/// What [`sleep()`] launches.
pub static SLEEP: Operator<(Option<Array<i64>>,)> =
    Operator::new("aclnnSleep").since("9.2.0-beta.2").overwrites();
