// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The facts of each safe operator, for its checks and its documentation.

use super::call::Row;
use crate::DType;

pub(crate) const ABS: Row =
    Row { name: "abs", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ADAPTIVE_AVG_POOL2D: Row =
    Row { name: "adaptive_avg_pool2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADAPTIVE_AVG_POOL2D_BACKWARD: Row =
    Row { name: "adaptive_avg_pool2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADAPTIVE_MAX_POOL2D: Row =
    Row { name: "adaptive_max_pool2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADAPTIVE_MAX_POOL2D_BACKWARD: Row =
    Row { name: "adaptive_max_pool2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADAPTIVE_MAX_POOL2D_WITH_INDICES: Row = Row {
    name: "adaptive_max_pool2d_with_indices",
    dtypes: &[DType::F32, DType::F16, DType::Bf16],
};
pub(crate) const ADD: Row =
    Row { name: "add", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ADD_RMS_NORM: Row =
    Row { name: "add_rms_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADD_RMS_NORM_WITH_STATISTICS: Row =
    Row { name: "add_rms_norm_with_statistics", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ADDS: Row = Row {
    name: "adds",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64, DType::I16],
};
pub(crate) const ALL: Row = Row { name: "all", dtypes: &[DType::Bool] };
pub(crate) const AMAX: Row =
    Row { name: "amax", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const AMIN: Row =
    Row { name: "amin", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const AND: Row = Row { name: "and", dtypes: &[DType::Bool] };
pub(crate) const ANY: Row = Row { name: "any", dtypes: &[DType::Bool] };
pub(crate) const APPLY_ADAMAX: Row =
    Row { name: "apply_adamax", dtypes: &[DType::F32, DType::F16] };
pub(crate) const APPLY_ADAMAX_TENSOR: Row =
    Row { name: "apply_adamax_tensor", dtypes: &[DType::F32, DType::F16] };
pub(crate) const APPLY_ADAMW: Row = Row { name: "apply_adamw", dtypes: &[DType::F32] };
pub(crate) const ARANGE: Row =
    Row { name: "arange", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ARGMAX: Row =
    Row { name: "argmax", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ARGMIN: Row =
    Row { name: "argmin", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ARGSORT: Row =
    Row { name: "argsort", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const ATTENTION: Row =
    Row { name: "attention", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ATTENTION_BACKWARD: Row =
    Row { name: "attention_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const AVG_POOL2D: Row =
    Row { name: "avg_pool2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const AVG_POOL2D_BACKWARD: Row =
    Row { name: "avg_pool2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const BATCH_NORM: Row =
    Row { name: "batch_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const BATCH_NORM_BACKWARD: Row =
    Row { name: "batch_norm_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const BATCH_NORM_TRAINING: Row =
    Row { name: "batch_norm_training", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const BATCH_NORM_TRAINING_BACKWARD: Row =
    Row { name: "batch_norm_training_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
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
pub(crate) const CEIL: Row = Row { name: "ceil", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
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
pub(crate) const CONV1D: Row =
    Row { name: "conv1d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CONV1D_BACKWARD: Row =
    Row { name: "conv1d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CONV2D: Row =
    Row { name: "conv2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CONV2D_BACKWARD: Row =
    Row { name: "conv2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CONV_TRANSPOSE2D: Row =
    Row { name: "conv_transpose2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CONV_TRANSPOSE2D_BACKWARD: Row =
    Row { name: "conv_transpose2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const COPY_INTO: Row = Row { name: "copy_into", dtypes: DType::ALL };
pub(crate) const COS: Row = Row { name: "cos", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY: Row =
    Row { name: "cross_entropy", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY_BACKWARD: Row =
    Row { name: "cross_entropy_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY_IGNORING: Row =
    Row { name: "cross_entropy_ignoring", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CROSS_ENTROPY_IGNORING_BACKWARD: Row =
    Row { name: "cross_entropy_ignoring_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const CUMSUM: Row =
    Row { name: "cumsum", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const DIV: Row = Row { name: "div", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const DROPOUT: Row =
    Row { name: "dropout", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const DROPOUT_BACKWARD: Row =
    Row { name: "dropout_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const EMBEDDING_BACKWARD: Row =
    Row { name: "embedding_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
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
pub(crate) const EQ_SCALAR: Row = Row {
    name: "eq_scalar",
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
pub(crate) const ERF: Row = Row { name: "erf", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const EXP: Row = Row { name: "exp", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const FILL: Row = Row { name: "fill", dtypes: DType::ALL };
pub(crate) const FLASH_ATTENTION: Row =
    Row { name: "flash_attention", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const FLASH_ATTENTION_BACKWARD: Row =
    Row { name: "flash_attention_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const FLIP: Row = Row { name: "flip", dtypes: DType::ALL };
pub(crate) const FLOOR: Row = Row { name: "floor", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GATHER: Row = Row { name: "gather", dtypes: DType::ALL };
pub(crate) const GE: Row =
    Row { name: "ge", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const GE_SCALAR: Row = Row {
    name: "ge_scalar",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const GELU: Row = Row { name: "gelu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GELU_BACKWARD: Row =
    Row { name: "gelu_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GROUP_NORM: Row =
    Row { name: "group_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GROUP_NORM_BACKWARD: Row =
    Row { name: "group_norm_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const GT: Row =
    Row { name: "gt", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const GT_SCALAR: Row = Row {
    name: "gt_scalar",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const INDEX_ADD_IN_PLACE: Row = Row {
    name: "index_add_in_place",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const INDEX_COPY_IN_PLACE: Row = Row { name: "index_copy_in_place", dtypes: DType::ALL };
pub(crate) const INDEX_SELECT: Row = Row { name: "index_select", dtypes: DType::ALL };
pub(crate) const IS_FINITE: Row =
    Row { name: "is_finite", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const IS_NAN: Row =
    Row { name: "is_nan", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LAYER_NORM: Row =
    Row { name: "layer_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LAYER_NORM_BACKWARD: Row =
    Row { name: "layer_norm_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LAYER_NORM_OVER: Row =
    Row { name: "layer_norm_over", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LAYER_NORM_WITH_STATISTICS: Row =
    Row { name: "layer_norm_with_statistics", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LE: Row =
    Row { name: "le", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const LE_SCALAR: Row = Row {
    name: "le_scalar",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const LEAKY_RELU: Row =
    Row { name: "leaky_relu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LEAKY_RELU_BACKWARD: Row =
    Row { name: "leaky_relu_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LINEAR: Row =
    Row { name: "linear", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG: Row = Row { name: "log", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG1P: Row = Row { name: "log1p", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG_SOFTMAX: Row =
    Row { name: "log_softmax", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOG_SOFTMAX_BACKWARD: Row =
    Row { name: "log_softmax_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LOGSUMEXP: Row =
    Row { name: "logsumexp", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const LT: Row =
    Row { name: "lt", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const LT_SCALAR: Row = Row {
    name: "lt_scalar",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const MASKED_FILL: Row = Row {
    name: "masked_fill",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64, DType::I8, DType::Bool],
};
pub(crate) const MASKED_SELECT: Row = Row {
    name: "masked_select",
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
pub(crate) const MASKED_SELECT_PADDED: Row = Row {
    name: "masked_select_padded",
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
pub(crate) const MATMUL: Row =
    Row { name: "matmul", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MATMUL_F32: Row =
    Row { name: "matmul_f32", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MAX_POOL2D: Row =
    Row { name: "max_pool2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MAX_POOL2D_BACKWARD: Row =
    Row { name: "max_pool2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const MAX_POOL2D_WITH_INDICES: Row =
    Row { name: "max_pool2d_with_indices", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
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
pub(crate) const NE_SCALAR: Row = Row {
    name: "ne_scalar",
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
pub(crate) const NONZERO: Row = Row {
    name: "nonzero",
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
pub(crate) const NONZERO_PADDED: Row = Row {
    name: "nonzero_padded",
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
pub(crate) const NORM: Row = Row { name: "norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const NORMAL: Row =
    Row { name: "normal", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const NOT: Row = Row { name: "not", dtypes: &[DType::Bool] };
pub(crate) const ONE_HOT: Row = Row {
    name: "one_hot",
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
pub(crate) const OR: Row = Row { name: "or", dtypes: &[DType::Bool] };
pub(crate) const PAD: Row = Row { name: "pad", dtypes: DType::ALL };
pub(crate) const PAGED_ATTENTION: Row =
    Row { name: "paged_attention", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const PAGED_WRITE: Row =
    Row { name: "paged_write", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const PERMUTATION: Row = Row { name: "permutation", dtypes: &[DType::I64] };
pub(crate) const POW: Row =
    Row { name: "pow", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const PROD: Row =
    Row { name: "prod", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const QUANTIZE_INPUT: Row =
    Row { name: "quantize_input", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const QUANTIZE_WEIGHT: Row =
    Row { name: "quantize_weight", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const QUANTIZED_LINEAR: Row =
    Row { name: "quantized_linear", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RANDOM_INTEGERS: Row =
    Row { name: "random_integers", dtypes: &[DType::I32, DType::I64] };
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
pub(crate) const RECIPROCAL: Row =
    Row { name: "reciprocal", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RELU: Row =
    Row { name: "relu", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const RELU_BACKWARD: Row = Row {
    name: "relu_backward",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const REMAINDER: Row = Row {
    name: "remainder",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const REMAINDER_SCALAR: Row = Row {
    name: "remainder_scalar",
    dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64],
};
pub(crate) const REPEAT: Row = Row { name: "repeat", dtypes: DType::ALL };
pub(crate) const RMS_NORM: Row =
    Row { name: "rms_norm", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RMS_NORM_BACKWARD: Row =
    Row { name: "rms_norm_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RMS_NORM_OVER: Row =
    Row { name: "rms_norm_over", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RMS_NORM_WITH_STATISTICS: Row =
    Row { name: "rms_norm_with_statistics", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROLL: Row = Row { name: "roll", dtypes: DType::ALL };
pub(crate) const ROPE: Row = Row { name: "rope", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROPE_BACKWARD: Row =
    Row { name: "rope_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROPE_PAIR_BACKWARD_IN_PLACE: Row =
    Row { name: "rope_pair_backward_in_place", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROPE_PAIR_IN_PLACE: Row =
    Row { name: "rope_pair_in_place", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const ROUND: Row = Row { name: "round", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const RSQRT: Row = Row { name: "rsqrt", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SAMPLE: Row =
    Row { name: "sample", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIGMOID: Row =
    Row { name: "sigmoid", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIGMOID_BACKWARD: Row =
    Row { name: "sigmoid_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIGN: Row =
    Row { name: "sign", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const SILU: Row = Row { name: "silu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SILU_BACKWARD: Row =
    Row { name: "silu_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SIN: Row = Row { name: "sin", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTMAX: Row =
    Row { name: "softmax", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTMAX_BACKWARD: Row =
    Row { name: "softmax_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTSHRINK: Row =
    Row { name: "softshrink", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SOFTSHRINK_BACKWARD: Row =
    Row { name: "softshrink_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SORT: Row =
    Row { name: "sort", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const SQRT: Row = Row { name: "sqrt", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const STACK: Row = Row { name: "stack", dtypes: DType::ALL };
pub(crate) const STD: Row = Row { name: "std", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SUB: Row =
    Row { name: "sub", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const SUM: Row =
    Row { name: "sum", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const SWIGLU: Row =
    Row { name: "swiglu", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const SWIGLU_BACKWARD: Row =
    Row { name: "swiglu_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const TANH: Row = Row { name: "tanh", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const TANH_BACKWARD: Row =
    Row { name: "tanh_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const TOPK: Row =
    Row { name: "topk", dtypes: &[DType::F32, DType::F16, DType::Bf16, DType::I32, DType::I64] };
pub(crate) const TRAIN_ADAMAX: Row =
    Row { name: "train::Adamax", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const TRIL: Row = Row { name: "tril", dtypes: DType::ALL };
pub(crate) const TRIU: Row = Row { name: "triu", dtypes: DType::ALL };
pub(crate) const TRUNC: Row = Row { name: "trunc", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const UNIFORM: Row =
    Row { name: "uniform", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const UPSAMPLE_BILINEAR2D: Row =
    Row { name: "upsample_bilinear2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const UPSAMPLE_BILINEAR2D_BACKWARD: Row =
    Row { name: "upsample_bilinear2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const UPSAMPLE_NEAREST2D: Row =
    Row { name: "upsample_nearest2d", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const UPSAMPLE_NEAREST2D_BACKWARD: Row =
    Row { name: "upsample_nearest2d_backward", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
pub(crate) const VAR: Row = Row { name: "var", dtypes: &[DType::F32, DType::F16, DType::Bf16] };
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
pub(crate) const XOR: Row = Row { name: "xor", dtypes: &[DType::Bool] };

/// A section for the end of an operator's documentation.
#[rustfmt::skip]
macro_rules! facts {
    (abs) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnAbs`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/abs/docs/aclnnAbs.md).\n - In PyTorch: `torch.abs`." };
    (adaptive_avg_pool2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAdaptiveAvgPool2d`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool2d/docs/aclnnAdaptiveAvgPool2d.md).\n - In PyTorch: `F.adaptive_avg_pool2d`." };
    (adaptive_avg_pool2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAdaptiveAvgPool2dBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool2d_grad/docs/aclnnAdaptiveAvgPool2dBackward.md), [`aclnnAvgPool2dBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d_grad/docs/aclnnAvgPool2dBackward.md).\n - In PyTorch: `aten._adaptive_avg_pool2d_backward`." };
    (adaptive_max_pool2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAdaptiveMaxPool2d`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool2d/docs/aclnnAdaptiveMaxPool2d.md).\n - In PyTorch: `F.adaptive_max_pool2d`." };
    (adaptive_max_pool2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMaxPool2dWithIndicesBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithIndicesBackward.md), [`aclnnIndexAdd`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAdd.md).\n - In PyTorch: `aten.adaptive_max_pool2d_backward`." };
    (adaptive_max_pool2d_with_indices) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAdaptiveMaxPool2d`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool2d/docs/aclnnAdaptiveMaxPool2d.md), [`aclnnClamp`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClamp.md).\n - In PyTorch: `F.adaptive_max_pool2d(return_indices=True)`." };
    (add) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnAdd`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md).\n - In PyTorch: `torch.add`." };
    (add_rms_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAddRmsNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm/docs/aclnnAddRmsNorm.md)." };
    (add_rms_norm_with_statistics) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAddRmsNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm/docs/aclnnAddRmsNorm.md)." };
    (adds) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i16`.\n - In CANN: [`aclnnAdds`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdds.md).\n - In PyTorch: `torch.add`." };
    (all) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnAll`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_all/docs/aclnnAll.md).\n - In PyTorch: `torch.all`." };
    (amax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnAmax`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnAmax.md).\n - In PyTorch: `torch.amax`." };
    (amin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnAmin`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAmin.md).\n - In PyTorch: `torch.amin`." };
    (and) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnLogicalAnd`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md).\n - In PyTorch: `torch.logical_and`." };
    (any) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnAny`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_any/docs/aclnnAny.md).\n - In PyTorch: `torch.any`." };
    (apply_adamax) => { "\n # In short\n\n - Element types: `f32`, `f16`.\n - In CANN: [`aclnnInplaceAddcdiv`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md), [`aclnnMaximum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaximum.md).\n - In PyTorch: `optim.Adamax`." };
    (apply_adamax_tensor) => { "\n # In short\n\n - Element types: `f32`, `f16`.\n - In CANN: [`aclnnInplaceAddcdiv`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md), [`aclnnMaximum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaximum.md)." };
    (apply_adamw) => { "\n # In short\n\n - Element types: `f32`.\n - In CANN: [`aclnnApplyAdamW`](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_adam_w/docs/aclnnApplyAdamW.md).\n - In PyTorch: `optim.AdamW`." };
    (arange) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnArange`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/range/docs/aclnnArange.md).\n - In PyTorch: `torch.arange`." };
    (argmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnArgMax`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_v2/docs/aclnnArgMax.md).\n - In PyTorch: `torch.argmax`." };
    (argmin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnArgMin`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_min/docs/aclnnArgMin.md).\n - In PyTorch: `torch.argmin`." };
    (argsort) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md).\n - In PyTorch: `torch.argsort(stable=True)`." };
    (attention) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnFlashAttentionScoreV4`.\n - In PyTorch: `F.scaled_dot_product_attention`." };
    (attention_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnFlashAttentionScoreGradV4`." };
    (avg_pool2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAvgPool2d`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d/docs/aclnnAvgPool2d.md).\n - In PyTorch: `F.avg_pool2d`." };
    (avg_pool2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAvgPool2dBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d_grad/docs/aclnnAvgPool2dBackward.md).\n - In PyTorch: `aten.avg_pool2d_backward`." };
    (batch_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnBatchNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_v3/docs/aclnnBatchNorm.md).\n - In PyTorch: `F.batch_norm`." };
    (batch_norm_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnBatchNormBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnBatchNormBackward.md).\n - In PyTorch: `aten.native_batch_norm_backward`." };
    (batch_norm_training) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnBatchNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_v3/docs/aclnnBatchNorm.md).\n - In PyTorch: `F.batch_norm(training=True)`." };
    (batch_norm_training_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnBatchNormBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnBatchNormBackward.md).\n - In PyTorch: `aten.native_batch_norm_backward(train=True)`." };
    (bernoulli) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: [`aclnnInplaceBernoulli`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulli&aclnnInplaceBernoulli.md).\n - In PyTorch: `Tensor.bernoulli_`." };
    (bernoulli_tensor) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: [`aclnnInplaceBernoulliTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/stateless_bernoulli/docs/aclnnBernoulliTensor&aclnnInplaceBernoulliTensor.md).\n - In PyTorch: `torch.bernoulli`." };
    (cast) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnCast`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cast/docs/aclnnCast.md).\n - In PyTorch: `Tensor.to`." };
    (cat) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnCat`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/concat_d/docs/aclnnCat.md).\n - In PyTorch: `torch.cat`." };
    (cdist) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnCdist`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist/docs/aclnnCdist.md).\n - In PyTorch: `torch.cdist`." };
    (cdist_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnCdistBackward`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist_grad/docs/aclnnCdistBackward.md).\n - In PyTorch: `aten._cdist_backward`." };
    (ceil) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnCeil`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md).\n - In PyTorch: `torch.ceil`." };
    (clamp) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnClamp`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClamp.md).\n - In PyTorch: `torch.clamp`." };
    (clamp_indices) => { "\n # In short\n\n - Element types: `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `bool`.\n - In CANN: [`aclnnClamp`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClamp.md)." };
    (contiguous) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnInplaceCopy`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/view_copy/docs/aclnnInplaceCopy.md).\n - In PyTorch: `Tensor.contiguous`." };
    (conv1d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolution`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvolution.md).\n - In PyTorch: `F.conv1d`." };
    (conv1d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolutionBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnConvolutionBackward.md)." };
    (conv2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolution`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvolution.md).\n - In PyTorch: `F.conv2d`." };
    (conv2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolutionBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnConvolutionBackward.md)." };
    (conv_transpose2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolution`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvolution.md).\n - In PyTorch: `F.conv_transpose2d`." };
    (conv_transpose2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnConvolutionBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnConvolutionBackward.md)." };
    (copy_into) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnInplaceCopy`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/view_copy/docs/aclnnInplaceCopy.md).\n - In PyTorch: `Tensor.copy_`." };
    (cos) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnCos`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md).\n - In PyTorch: `torch.cos`." };
    (cross_entropy) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLogSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_v2/docs/aclnnLogSoftmax.md), [`aclnnGather`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md).\n - In PyTorch: `F.cross_entropy`." };
    (cross_entropy_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_v2/docs/aclnnSoftmax.md), [`aclnnIndexAdd`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAdd.md)." };
    (cross_entropy_ignoring) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLogSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_v2/docs/aclnnLogSoftmax.md), [`aclnnGather`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md), [`aclnnSWhere`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).\n - In PyTorch: `F.cross_entropy(ignore_index=)`." };
    (cross_entropy_ignoring_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_v2/docs/aclnnSoftmax.md), [`aclnnIndexAdd`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAdd.md), [`aclnnSWhere`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md)." };
    (cumsum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnCumsum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsum.md).\n - In PyTorch: `torch.cumsum`." };
    (div) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnDiv`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md).\n - In PyTorch: `torch.div`." };
    (dropout) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnDropoutGenMaskV2Tensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2Tensor.md), [`aclnnDropoutDoMask`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_do_mask/docs/aclnnDropoutDoMask.md).\n - In PyTorch: `F.dropout`." };
    (dropout_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnDropoutDoMask`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_do_mask/docs/aclnnDropoutDoMask.md).\n - In PyTorch: `aten.native_dropout_backward`." };
    (embedding_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnEmbeddingDenseBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/embedding_dense_grad/docs/aclnnEmbeddingDenseBackward.md).\n - In PyTorch: `aten.embedding_dense_backward`." };
    (eq) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnEqTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md).\n - In PyTorch: `torch.eq`." };
    (eq_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnEqScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md).\n - In PyTorch: `torch.eq`." };
    (erf) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnErf`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erf/docs/aclnnErf&aclnnInplaceErf.md).\n - In PyTorch: `torch.erf`." };
    (exp) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnExp`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp/docs/aclnnExp&aclnnInplaceExp.md).\n - In PyTorch: `torch.exp`." };
    (fill) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnInplaceFillScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/fill/docs/aclnnInplaceFillScalar.md).\n - In PyTorch: `Tensor.fill_`." };
    (flash_attention) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnFlashAttentionScoreV4`.\n - In PyTorch: `F.scaled_dot_product_attention`." };
    (flash_attention_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnFlashAttentionScoreGradV4`." };
    (flip) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnFlip`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/reverse_v2/docs/aclnnFlip.md).\n - In PyTorch: `torch.flip`." };
    (floor) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnFloor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md).\n - In PyTorch: `torch.floor`." };
    (gather) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnGather`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md).\n - In PyTorch: `torch.gather`." };
    (ge) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnGeTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeTensor&aclnnInplaceGeTensor.md).\n - In PyTorch: `torch.ge`." };
    (ge_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnGeScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md).\n - In PyTorch: `torch.ge`." };
    (gelu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnGeluV2`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_v2/docs/aclnnGeluV2.md).\n - In PyTorch: `F.gelu`." };
    (gelu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnGeluBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad/docs/aclnnGeluBackward.md), [`aclnnGeluBackwardV2`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad_v2/docs/aclnnGeluBackwardV2.md).\n - In PyTorch: `aten.gelu_backward`." };
    (group_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnGroupNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm/docs/aclnnGroupNorm.md).\n - In PyTorch: `F.group_norm`." };
    (group_norm_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnGroupNormBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_grad/docs/aclnnGroupNormBackward.md).\n - In PyTorch: `aten.native_group_norm_backward`." };
    (gt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnGtTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtTensor&aclnnInplaceGtTensor.md).\n - In PyTorch: `torch.gt`." };
    (gt_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnGtScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtScalar&aclnnInplaceGtScalar.md).\n - In PyTorch: `torch.gt`." };
    (index_add_in_place) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnIndexAdd`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/inplace_scatter_add/docs/aclnnIndexAdd.md).\n - In PyTorch: `Tensor.index_add_`." };
    (index_copy_in_place) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnInplaceIndexCopy`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/scatter_update/docs/aclnnIndexCopy&aclnnInplaceIndexCopy.md).\n - In PyTorch: `Tensor.index_copy_`." };
    (index_select) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnIndexSelect`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_v2/docs/aclnnIndexSelect.md).\n - In PyTorch: `torch.index_select`." };
    (is_finite) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnIsFinite`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_finite/docs/aclnnIsFinite.md).\n - In PyTorch: `torch.isfinite`." };
    (is_nan) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnNeTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).\n - In PyTorch: `torch.isnan`." };
    (layer_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLayerNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).\n - In PyTorch: `F.layer_norm`." };
    (layer_norm_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLayerNormBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_grad_v3/docs/aclnnLayerNormBackward.md).\n - In PyTorch: `aten.native_layer_norm_backward`." };
    (layer_norm_over) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLayerNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).\n - In PyTorch: `F.layer_norm`." };
    (layer_norm_with_statistics) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLayerNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).\n - In PyTorch: `torch.native_layer_norm`." };
    (le) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnLeTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md).\n - In PyTorch: `torch.le`." };
    (le_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnLeScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeScalar&aclnnInplaceLeScalar.md).\n - In PyTorch: `torch.le`." };
    (leaky_relu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLeakyRelu`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md).\n - In PyTorch: `F.leaky_relu`." };
    (leaky_relu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLeakyReluBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu_grad/docs/aclnnLeakyReluBackward.md).\n - In PyTorch: `aten.leaky_relu_backward`." };
    (linear) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAddmm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnAddmm&aclnnInplaceAddmm.md), [`aclnnMatmul`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMatmul.md).\n - In PyTorch: `F.linear`." };
    (log) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLog`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md).\n - In PyTorch: `torch.log`." };
    (log1p) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLog1p`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md).\n - In PyTorch: `torch.log1p`." };
    (log_softmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLogSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_v2/docs/aclnnLogSoftmax.md).\n - In PyTorch: `F.log_softmax`." };
    (log_softmax_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLogSoftmaxBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_grad/docs/aclnnLogSoftmaxBackward.md).\n - In PyTorch: `aten._log_softmax_backward_data`." };
    (logsumexp) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnLogSumExp`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_log_sum_exp/docs/aclnnLogSumExp.md).\n - In PyTorch: `torch.logsumexp`." };
    (lt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnLtTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md).\n - In PyTorch: `torch.lt`." };
    (lt_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnLtScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md).\n - In PyTorch: `torch.lt`." };
    (masked_fill) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `bool`.\n - In CANN: [`aclnnInplaceMaskedFillScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/masked_fill/docs/aclnnInplaceMaskedFillScalar.md), [`aclnnSWhere`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).\n - In PyTorch: `torch.masked_fill`." };
    (masked_select) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md), [`aclnnReduceSum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).\n - In PyTorch: `torch.masked_select`." };
    (masked_select_padded) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md), [`aclnnReduceSum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md)." };
    (matmul) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMatmul`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMatmul.md).\n - In PyTorch: `torch.matmul`." };
    (matmul_f32) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMatmul`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/mat_mul_v3/docs/aclnnMatmul.md)." };
    (max_pool2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMaxPool`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool_v3/docs/aclnnMaxPool.md), [`aclnnMaxPool2dWithIndices`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool2dWithIndices.md).\n - In PyTorch: `F.max_pool2d`." };
    (max_pool2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMaxPool2dWithIndicesBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithIndicesBackward.md).\n - In PyTorch: `aten.max_pool2d_with_indices_backward`." };
    (max_pool2d_with_indices) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMaxPool2dWithIndices`](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool2dWithIndices.md), [`aclnnClamp`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClamp.md).\n - In PyTorch: `F.max_pool2d(return_indices=True)`." };
    (maximum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnMaximum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaximum.md).\n - In PyTorch: `torch.maximum`." };
    (mean) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMean`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnMean.md).\n - In PyTorch: `torch.mean`." };
    (minimum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnMinimum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/minimum/docs/aclnnMinimum.md).\n - In PyTorch: `torch.minimum`." };
    (mul) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnMul`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md).\n - In PyTorch: `torch.mul`." };
    (muls) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnMuls`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md).\n - In PyTorch: `torch.mul`." };
    (ne) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnNeTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).\n - In PyTorch: `torch.ne`." };
    (ne_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnNeScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md).\n - In PyTorch: `torch.ne`." };
    (neg) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnNeg`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md).\n - In PyTorch: `torch.neg`." };
    (nonzero) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md), [`aclnnReduceSum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).\n - In PyTorch: `torch.nonzero`." };
    (nonzero_padded) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md), [`aclnnReduceSum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).\n - In PyTorch: `torch.nonzero_static`." };
    (norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/lp_norm_v2/docs/aclnnNorm.md).\n - In PyTorch: `torch.linalg.vector_norm`." };
    (normal) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnInplaceRandomWithoutFromToTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md), [`aclnnLog`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md), [`aclnnCos`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md), [`aclnnSin`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).\n - In PyTorch: `Tensor.normal_`." };
    (not) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnLogicalNot`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md).\n - In PyTorch: `torch.logical_not`." };
    (one_hot) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnOneHot`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/one_hot/docs/aclnnOneHot.md).\n - In PyTorch: `F.one_hot`." };
    (or) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnLogicalOr`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_or/docs/aclnnLogicalOr&aclnnInplaceLogicalOr.md).\n - In PyTorch: `torch.logical_or`." };
    (pad) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnConstantPadNd`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnConstantPadNd.md), [`aclnnReflectionPad2d`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/mirror_pad/docs/aclnnReflectionPad2d.md), [`aclnnReplicationPad2d`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnReplicationPad2d.md).\n - In PyTorch: `F.pad`." };
    (paged_attention) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnFusedInferAttentionScoreV5`." };
    (paged_write) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: `aclnnScatterPaKvCache`." };
    (permutation) => { "\n # In short\n\n - Element types: `i64`.\n - In CANN: [`aclnnInplaceRandomWithoutFromToTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md), [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md).\n - In PyTorch: `torch.randperm`." };
    (pow) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnPowTensorScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md).\n - In PyTorch: `torch.pow`." };
    (prod) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnProdDim`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_prod/docs/aclnnProdDim.md).\n - In PyTorch: `torch.prod`." };
    (quantize_input) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnDynamicQuantV2`](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant_v2/docs/aclnnDynamicQuantV2.md), [`aclnnDynamicBlockQuant`](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuant.md), [`aclnnDynamicMxQuant`](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuant.md)." };
    (quantize_weight) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnAmax`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnAmax.md), [`aclnnInplaceDiv`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md), [`aclnnCast`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cast/docs/aclnnCast.md)." };
    (quantized_linear) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnQuantMatmulV5`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/quant_batch_matmul_v4/docs/aclnnQuantMatmulV5.md), [`aclnnWeightQuantBatchMatmulV2`](https://gitcode.com/cann/ops-nn/blob/9.1.0/matmul/weight_quant_batch_matmul_v2/docs/aclnnWeightQuantBatchMatmulV2.md)." };
    (random_integers) => { "\n # In short\n\n - Element types: `i32`, `i64`.\n - In CANN: [`aclnnInplaceRandomWithoutFromToTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md), [`aclnnRemainderTensorScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).\n - In PyTorch: `torch.randint`." };
    (random_mask) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i8`, `i16`, `i32`, `i64`, `u8`, `u16`, `u32`, `u64`, `bool`.\n - In CANN: [`aclnnDropoutGenMaskV2Tensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_gen_bit_mask/docs/aclnnDropoutGenMaskV2Tensor.md), [`aclnnDropoutDoMask`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/drop_out_do_mask/docs/aclnnDropoutDoMask.md)." };
    (reciprocal) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnReciprocal`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md).\n - In PyTorch: `torch.reciprocal`." };
    (relu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnRelu`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md).\n - In PyTorch: `F.relu`." };
    (relu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnLeTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md), [`aclnnSWhere`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).\n - In PyTorch: `aten.threshold_backward`." };
    (remainder) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnRemainderTensorTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md).\n - In PyTorch: `torch.remainder`." };
    (remainder_scalar) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnRemainderTensorScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).\n - In PyTorch: `torch.remainder`." };
    (repeat) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnRepeat`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tile/docs/aclnnRepeat.md).\n - In PyTorch: `Tensor.repeat`." };
    (rms_norm) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRmsNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm/docs/aclnnRmsNorm.md).\n - In PyTorch: `F.rms_norm`." };
    (rms_norm_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRmsNormGrad`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_grad/docs/aclnnRmsNormGrad.md)." };
    (rms_norm_over) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRmsNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm/docs/aclnnRmsNorm.md).\n - In PyTorch: `F.rms_norm`." };
    (rms_norm_with_statistics) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRmsNorm`](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm/docs/aclnnRmsNorm.md)." };
    (roll) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnRoll`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/roll/docs/aclnnRoll.md).\n - In PyTorch: `torch.roll`." };
    (rope) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMul`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md), [`aclnnSub`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md), [`aclnnAdd`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md)." };
    (rope_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnMul`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md), [`aclnnSub`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md), [`aclnnAdd`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md)." };
    (rope_pair_backward_in_place) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnApplyRotaryPosEmbV2`](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmbV2.md)." };
    (rope_pair_in_place) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnApplyRotaryPosEmbV2`](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmbV2.md)." };
    (round) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRound`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRound&aclnnInplaceRound.md).\n - In PyTorch: `torch.round`." };
    (rsqrt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnRsqrt`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md).\n - In PyTorch: `torch.rsqrt`." };
    (sample) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnInplaceRandomWithoutFromToTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md), [`aclnnArgMax`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_v2/docs/aclnnArgMax.md), [`aclnnTopk`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/topk/docs/aclnnTopk.md), [`aclnnCumsum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsum.md).\n - In PyTorch: `torch.multinomial`." };
    (sigmoid) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSigmoid`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md).\n - In PyTorch: `torch.sigmoid`." };
    (sigmoid_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSigmoidBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid_grad/docs/aclnnSigmoidBackward.md).\n - In PyTorch: `aten.sigmoid_backward`." };
    (sign) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnSign`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign/docs/aclnnSign.md).\n - In PyTorch: `torch.sign`." };
    (silu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSilu`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish/docs/aclnnSilu.md).\n - In PyTorch: `F.silu`." };
    (silu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSiluBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/silu_grad/docs/aclnnSiluBackward.md).\n - In PyTorch: `aten.silu_backward`." };
    (sin) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSin`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).\n - In PyTorch: `torch.sin`." };
    (softmax) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftmax`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_v2/docs/aclnnSoftmax.md).\n - In PyTorch: `F.softmax`." };
    (softmax_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftmaxBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_grad/docs/aclnnSoftmaxBackward.md).\n - In PyTorch: `aten._softmax_backward_data`." };
    (softshrink) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftshrink`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink/docs/aclnnSoftshrink.md).\n - In PyTorch: `F.softshrink`." };
    (softshrink_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSoftshrinkBackward`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink_grad/docs/aclnnSoftshrinkBackward.md).\n - In PyTorch: `aten.softshrink_backward`." };
    (sort) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnSort`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md), [`aclnnGather`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md).\n - In PyTorch: `torch.sort(stable=True)`." };
    (sqrt) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSqrt`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md).\n - In PyTorch: `torch.sqrt`." };
    (stack) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnCat`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/concat_d/docs/aclnnCat.md).\n - In PyTorch: `torch.stack`." };
    (std) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnStd`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_v2/docs/aclnnStd.md).\n - In PyTorch: `torch.std`." };
    (sub) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnSub`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md).\n - In PyTorch: `torch.sub`." };
    (sum) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnReduceSum`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).\n - In PyTorch: `torch.sum`." };
    (swiglu) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSwiGlu`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu/docs/aclnnSwiGlu.md)." };
    (swiglu_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnSwiGluGrad`](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu_grad/docs/aclnnSwiGluGrad.md)." };
    (tanh) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnTanh`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh/docs/aclnnTanh&aclnnInplaceTanh.md).\n - In PyTorch: `torch.tanh`." };
    (tanh_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnTanhBackward`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh_grad/docs/aclnnTanhBackward.md).\n - In PyTorch: `aten.tanh_backward`." };
    (topk) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`.\n - In CANN: [`aclnnTopk`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/topk/docs/aclnnTopk.md), [`aclnnGather`](https://gitcode.com/cann/ops-nn/blob/9.1.0/index/gather_elements_v2/docs/aclnnGather.md).\n - In PyTorch: `torch.topk`." };
    (tril) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnTril`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/tril/docs/aclnnTril&aclnnInplaceTril.md).\n - In PyTorch: `torch.tril`." };
    (triu) => { "\n # In short\n\n - Element types: all.\n - In CANN: [`aclnnTriu`](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/triu/docs/aclnnTriu&aclnnInplaceTriu.md).\n - In PyTorch: `torch.triu`." };
    (trunc) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnTrunc`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md).\n - In PyTorch: `torch.trunc`." };
    (uniform) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnInplaceRandomWithoutFromToTensor`](https://gitcode.com/cann/ops-math/blob/9.1.0/random/dsa_random_uniform/docs/aclnnInplaceRandomWithoutFromToTensor.md), [`aclnnRemainderTensorScalar`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).\n - In PyTorch: `Tensor.uniform_`." };
    (upsample_bilinear2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnUpsampleBilinear2d`](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d/docs/aclnnUpsampleBilinear2d.md).\n - In PyTorch: `F.interpolate`." };
    (upsample_bilinear2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnUpsampleBilinear2dBackward`](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_bilinear_v2_grad/docs/aclnnUpsampleBilinear2dBackward.md).\n - In PyTorch: `aten.upsample_bilinear2d_backward`." };
    (upsample_nearest2d) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnUpsampleNearest2d`](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_nearest_neighbor_v2/docs/aclnnUpsampleNearest2d.md).\n - In PyTorch: `F.interpolate`." };
    (upsample_nearest2d_backward) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnUpsampleNearest2dBackward`](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest2d_grad/docs/aclnnUpsampleNearest2dBackward.md).\n - In PyTorch: `aten.upsample_nearest2d_backward`." };
    (var) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`.\n - In CANN: [`aclnnVarCorrection`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVarCorrection.md).\n - In PyTorch: `torch.var`." };
    (where_cond) => { "\n # In short\n\n - Element types: `f32`, `f16`, `bf16`, `i32`, `i64`, `i8`, `u8`, `bool`.\n - In CANN: [`aclnnSWhere`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).\n - In PyTorch: `torch.where`." };
    (xor) => { "\n # In short\n\n - Element types: `bool`.\n - In CANN: [`aclnnLogicalXor`](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnLogicalXor.md).\n - In PyTorch: `torch.logical_xor`." };
}
pub(crate) use facts;
