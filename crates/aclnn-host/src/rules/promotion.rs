//! The types that CANN computes in when operands differ, and those that it may store a result in.

use aclnn_kernels::DType::{self, *};

use crate::base::error::*;

/// Whether a result may be stored in another type: no float in an integer, and no number in a bool.
pub(super) fn can_cast(from: DType, to: DType) -> bool {
    if to == Bool { from == Bool } else { to.is_float() || !from.is_float() }
}

/// Fails unless [`can_cast`] allows it. `what` names the value that has the type `from`.
#[inline]
pub(super) fn require_can_cast(what: &str, from: DType, to: DType) -> Result {
    ensure!(
        can_cast(from, to),
        ACLNN_INVALID,
        "{what} is {from:?}, which cannot be cast to {to:?}"
    );
    Ok(())
}

/// [`promote`] for any two types. CANN mixes the wide unsigned types and the one-byte floats with
/// no other.
pub(super) fn try_promote(a: DType, b: DType) -> Result<DType> {
    let mixes = |dtype: DType| !matches!(dtype, U16 | U32 | U64) && !dtype.is_one_byte_float();
    ensure!(a == b || mixes(a) && mixes(b), ACLNN_INVALID, "{a:?} and {b:?} have no common type");
    Ok(promote(a, b))
}

/// The smallest type that holds both, as in PyTorch. [`try_promote`] accepts them.
pub(super) fn promote(a: DType, b: DType) -> DType {
    match (a, b) {
        (Bool, other) | (other, Bool) => other,
        (F16, Bf16) | (Bf16, F16) => F32,
        (I8, U8) | (U8, I8) => I16,
        _ if a.is_float() && !b.is_float() => a,
        _ if b.is_float() && !a.is_float() => b,
        _ if a.size() >= b.size() => a,
        _ => b,
    }
}
