//! Copies, with a change of dtype or layout.

use crate::kernel::Kernel;
use crate::tiles::cast_operands;

/// `[x, out]`, where [`casts_to`](crate::DType::casts_to) holds. Equal dtypes keep every bit. Integers wrap into
/// integers. A float is truncated toward zero with NaN as 0, saturates into i32 and i64, and wraps
/// from there into other integers. f16 and bf16 are reached through f32. Non-zero is `true`.
/// The one-byte floats are reached through f32 too, and do not saturate: beyond its range, e5m2
/// gives infinity and e4m3 gives NaN.
pub fn cast() -> Kernel {
    Kernel::in_place(cast_operands)
}
