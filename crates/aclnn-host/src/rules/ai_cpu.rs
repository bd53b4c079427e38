//! Which steps an Ascend950 has no vector kernel for, and so runs on its far slower AI CPU.
//!
//! Each function tells whether the AI CPU takes one step. CANN never caches a call with such a step.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::View;

pub(super) fn casts(from: DType, to: DType) -> bool {
    match (from, to) {
        _ if from == to => false,
        (U64, _) | (_, U64) => true,
        (F64, _) => !matches!(to, F32 | Bf16 | I32 | I64),
        (_, F64) => from != I64,
        (F32 | F16 | Bf16 | Bool, U16 | U32) => true,
        _ => false,
    }
}

pub(super) fn adds(dtype: DType) -> bool {
    matches!(dtype, I16 | F64)
}

pub(super) fn broadcasts(dtype: DType) -> bool {
    matches!(dtype, I16 | U16 | U64 | F64 | F8E8M0)
}

/// Making a dense copy of an input.
pub(super) fn reads(input: &View) -> bool {
    let mut axes = input.shape.iter().zip(&input.strides);
    match input.dtype {
        F64 => !input.is_dense(),
        dtype => broadcasts(dtype) && axes.any(|(&extent, &stride)| extent > 1 && stride == 0),
    }
}

/// Copying a dense result into an output.
pub(super) fn writes(output: &View) -> bool {
    matches!(output.dtype, F64 | F8E8M0) && !output.is_dense()
}
