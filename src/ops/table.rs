// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The facts of each safe operator, for its checks and its documentation.

use super::call::Row;
use crate::DType;

pub(crate) const ABS: Row =
    Row { name: "abs", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ADD: Row =
    Row { name: "add", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ADDS: Row = Row {
    name: "adds",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64, DType::I16],
};
pub(crate) const AMAX: Row =
    Row { name: "amax", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const AMIN: Row =
    Row { name: "amin", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const AND: Row = Row { name: "and", dtypes: &[DType::Bool] };
pub(crate) const APPLY_ADAMAX: Row =
    Row { name: "apply_adamax", dtypes: &[DType::F32, DType::F16] };
pub(crate) const APPLY_ADAMAX_TENSOR: Row =
    Row { name: "apply_adamax_tensor", dtypes: &[DType::F32, DType::F16] };
pub(crate) const ARANGE: Row =
    Row { name: "arange", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ARGMAX: Row =
    Row { name: "argmax", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ARGMIN: Row =
    Row { name: "argmin", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ATTENTION: Row =
    Row { name: "attention", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const BERNOULLI: Row = Row {
    name: "bernoulli",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I8,
        DType::I16,
        DType::I32,
        DType::I64,
        DType::U8,
        DType::U16,
        DType::U32,
        DType::U64,
        DType::Bool,
    ],
};
pub(crate) const BERNOULLI_TENSOR: Row = Row {
    name: "bernoulli_tensor",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I8,
        DType::I16,
        DType::I32,
        DType::I64,
        DType::U8,
        DType::U16,
        DType::U32,
        DType::U64,
        DType::Bool,
    ],
};
pub(crate) const CAST: Row = Row { name: "cast", dtypes: DType::ALL };
pub(crate) const CAT: Row = Row { name: "cat", dtypes: DType::ALL };
pub(crate) const CDIST: Row = Row { name: "cdist", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CDIST_BACKWARD: Row =
    Row { name: "cdist_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CLAMP: Row =
    Row { name: "clamp", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const CLAMP_INDICES: Row = Row {
    name: "clamp_indices",
    dtypes: &[
        DType::I8,
        DType::I16,
        DType::I32,
        DType::I64,
        DType::U8,
        DType::U16,
        DType::U32,
        DType::Bool,
    ],
};
pub(crate) const CONTIGUOUS: Row = Row { name: "contiguous", dtypes: DType::ALL };
pub(crate) const COPY_INTO: Row = Row { name: "copy_into", dtypes: DType::ALL };
pub(crate) const COS: Row = Row { name: "cos", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY: Row =
    Row { name: "cross_entropy", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY_BACKWARD: Row =
    Row { name: "cross_entropy_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const DIV: Row = Row { name: "div", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const DROPOUT: Row =
    Row { name: "dropout", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const DROPOUT_BACKWARD: Row =
    Row { name: "dropout_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const EQ: Row = Row {
    name: "eq",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I32,
        DType::I64,
        DType::I8,
        DType::U8,
        DType::Bool,
    ],
};
pub(crate) const EXP: Row = Row { name: "exp", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const FILL: Row = Row { name: "fill", dtypes: DType::ALL };
pub(crate) const GATHER: Row = Row { name: "gather", dtypes: DType::ALL };
pub(crate) const GE: Row =
    Row { name: "ge", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const GELU: Row = Row { name: "gelu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GT: Row =
    Row { name: "gt", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const INDEX_ADD_IN_PLACE: Row = Row {
    name: "index_add_in_place",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const INDEX_COPY_IN_PLACE: Row = Row { name: "index_copy_in_place", dtypes: DType::ALL };
pub(crate) const INDEX_SELECT: Row = Row { name: "index_select", dtypes: DType::ALL };
pub(crate) const LAYER_NORM: Row =
    Row { name: "layer_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LE: Row =
    Row { name: "le", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const LINEAR: Row =
    Row { name: "linear", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG: Row = Row { name: "log", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG_SOFTMAX: Row =
    Row { name: "log_softmax", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LT: Row =
    Row { name: "lt", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const MATMUL: Row =
    Row { name: "matmul", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MATMUL_F32: Row =
    Row { name: "matmul_f32", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MAXIMUM: Row =
    Row { name: "maximum", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const MEAN: Row = Row { name: "mean", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MINIMUM: Row =
    Row { name: "minimum", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const MUL: Row =
    Row { name: "mul", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const MULS: Row =
    Row { name: "muls", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const NE: Row = Row {
    name: "ne",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I32,
        DType::I64,
        DType::I8,
        DType::U8,
        DType::Bool,
    ],
};
pub(crate) const NEG: Row =
    Row { name: "neg", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const NOT: Row = Row { name: "not", dtypes: &[DType::Bool] };
pub(crate) const OR: Row = Row { name: "or", dtypes: &[DType::Bool] };
pub(crate) const POW: Row =
    Row { name: "pow", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const RANDOM_MASK: Row = Row {
    name: "random_mask",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I8,
        DType::I16,
        DType::I32,
        DType::I64,
        DType::U8,
        DType::U16,
        DType::U32,
        DType::U64,
        DType::Bool,
    ],
};
pub(crate) const RELU: Row =
    Row { name: "relu", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const RELU_BACKWARD: Row = Row {
    name: "relu_backward",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const RMS_NORM: Row =
    Row { name: "rms_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROPE: Row = Row { name: "rope", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RSQRT: Row = Row { name: "rsqrt", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIGMOID: Row =
    Row { name: "sigmoid", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SILU: Row = Row { name: "silu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIN: Row = Row { name: "sin", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTMAX: Row =
    Row { name: "softmax", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTSHRINK: Row =
    Row { name: "softshrink", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTSHRINK_BACKWARD: Row =
    Row { name: "softshrink_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SQRT: Row = Row { name: "sqrt", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SUB: Row =
    Row { name: "sub", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const SUM: Row =
    Row { name: "sum", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const TANH: Row = Row { name: "tanh", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const TOPK: Row =
    Row { name: "topk", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const WHERE_COND: Row = Row {
    name: "where_cond",
    dtypes: &[
        DType::F32,
        DType::F16,
        DType::Bf16,
        DType::I32,
        DType::I64,
        DType::I8,
        DType::U8,
        DType::Bool,
    ],
};

/// A section for the end of an operator's documentation.
#[rustfmt::skip]
macro_rules! facts {
    (abs) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnAbs`." };
    (add) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnAdd`." };
    (adds) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i16`.\n - In CANN: `aclnnAdds`." };
    (amax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnAmax`." };
    (amin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnAmin`." };
    (and) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: `aclnnLogicalAnd`." };
    (apply_adamax) => { "\n # In short\n\n - Element types: `f32`, `f16`.\n - In CANN: `aclnnInplaceAddcdiv`, `aclnnMaximum`." };
    (apply_adamax_tensor) => { "\n # In short\n\n - Element types: `f32`, `f16`.\n - In CANN: `aclnnInplaceAddcdiv`, `aclnnMaximum`." };
    (arange) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnArange`." };
    (argmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnArgMax`." };
    (argmin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnArgMin`." };
    (attention) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnMatmul`, `aclnnSoftmax`." };
    (bernoulli) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: `aclnnInplaceBernoulli`." };
    (bernoulli_tensor) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: `aclnnInplaceBernoulliTensor`." };
    (cast) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnCast`." };
    (cat) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnCat`." };
    (cdist) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnCdist`." };
    (cdist_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnCdistBackward`." };
    (clamp) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnClamp`." };
    (clamp_indices) => { "\n # In short\n\n - Element types: `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `bool`.\n - In CANN: `aclnnClamp`." };
    (contiguous) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnInplaceCopy`." };
    (copy_into) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnInplaceCopy`." };
    (cos) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnCos`." };
    (cross_entropy) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnLogSoftmax`, `aclnnGather`." };
    (cross_entropy_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSoftmax`, `aclnnIndexAdd`." };
    (div) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnDiv`." };
    (dropout) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnDropoutGenMaskV2Tensor`, `aclnnDropoutDoMask`." };
    (dropout_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnDropoutDoMask`." };
    (eq) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: `aclnnEqTensor`." };
    (exp) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnExp`." };
    (fill) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnInplaceFillScalar`." };
    (gather) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnGather`." };
    (ge) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnGeTensor`." };
    (gelu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnGeluV2`." };
    (gt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnGtTensor`." };
    (index_add_in_place) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnIndexAdd`." };
    (index_copy_in_place) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnInplaceIndexCopy`." };
    (index_select) => { "\n # In short\n\n - Element types: all.\n - In CANN: `aclnnIndexSelect`." };
    (layer_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnLayerNorm`." };
    (le) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnLeTensor`." };
    (linear) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnAddmm`, `aclnnMatmul`." };
    (log) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnLog`." };
    (log_softmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnLogSoftmax`." };
    (lt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnLtTensor`." };
    (matmul) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnMatmul`." };
    (matmul_f32) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnMatmul`." };
    (maximum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnMaximum`." };
    (mean) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnMean`." };
    (minimum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnMinimum`." };
    (mul) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnMul`." };
    (muls) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnMuls`." };
    (ne) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: `aclnnNeTensor`." };
    (neg) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnNeg`." };
    (not) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: `aclnnLogicalNot`." };
    (or) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: `aclnnLogicalOr`." };
    (pow) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnPowTensorScalar`." };
    (random_mask) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: `aclnnDropoutGenMaskV2Tensor`, `aclnnDropoutDoMask`." };
    (relu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnRelu`." };
    (relu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnLeTensor`, `aclnnSWhere`." };
    (rms_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnRmsNorm`." };
    (rope) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnMul`, `aclnnSub`, `aclnnAdd`." };
    (rsqrt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnRsqrt`." };
    (sigmoid) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSigmoid`." };
    (silu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSilu`." };
    (sin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSin`." };
    (softmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSoftmax`." };
    (softshrink) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSoftshrink`." };
    (softshrink_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSoftshrinkBackward`." };
    (sqrt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnSqrt`." };
    (sub) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnSub`." };
    (sum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnReduceSum`." };
    (tanh) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnTanh`." };
    (topk) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: `aclnnTopk`, `aclnnGather`." };
    (where_cond) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: `aclnnSWhere`." };
}
pub(crate) use facts;
