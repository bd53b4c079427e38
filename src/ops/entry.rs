// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The C entry points behind the operators, with the oldest CANN that runs each on Ascend950.
#![allow(clippy::type_complexity, reason = "a signature is as long as the C function's")]

use crate::declare::*;
use crate::launch::Lookup;
use crate::{DType, Scalar};

pub(super) static ABS: Operator<(In, Out)> = Operator::new("aclnnAbs").since("9.0.0").overwrites();
pub(super) static ADAPTIVE_AVG_POOL: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnAdaptiveAvgPool2d").since("9.1.0").overwrites().formats_by_rank();
pub(super) static ADAPTIVE_AVG_POOL_BACKWARD: Operator<(In, In, Out)> =
    Operator::new("aclnnAdaptiveAvgPool2dBackward").since("9.1.0").overwrites().formats_by_rank();
pub(super) static ADAPTIVE_MAX_POOL: Operator<(In, Array<i64>, Out, Out)> =
    Operator::new("aclnnAdaptiveMaxPool2d").since("9.0.0").formats_by_rank().overwrites();
pub(super) static ADD: Operator<(In, In, Scalar, Out)> =
    Operator::new("aclnnAdd").since("9.0.0").overwrites();
pub(super) static ADD_RMS_NORM: Operator<(In, In, In, f64, Out, Out, Out)> =
    Operator::new("aclnnAddRmsNorm").since("9.0.0").overwrites();
pub(super) static ADDMM: Operator<(In, In, In, Scalar, Scalar, Out, i8)> =
    Operator::new("aclnnAddmm").since("9.0.0").overwrites();
pub(super) static ADDS: Operator<(In, Scalar, Scalar, Out)> =
    Operator::new("aclnnAdds").since("9.0.0").overwrites();
pub(super) static ALL: Operator<(In, Array<i64>, bool, Out)> =
    Operator::new("aclnnAll").since("9.0.0").overwrites();
pub(super) static AMAX: Operator<(In, Array<i64>, bool, Out)> =
    Operator::new("aclnnAmax").since("9.0.0").overwrites();
pub(super) static AMIN: Operator<(In, Array<i64>, bool, Out)> =
    Operator::new("aclnnAmin").since("9.0.0").overwrites();
pub(super) static ANY: Operator<(In, Array<i64>, bool, Out)> =
    Operator::new("aclnnAny").since("9.0.0").overwrites();
pub(super) static APPLY_ADAM_W: Operator<(
    Out,
    Out,
    Out,
    In,
    In,
    In,
    In,
    In,
    In,
    In,
    In,
    Option<In>,
    bool,
    bool,
)> = Operator::new("aclnnApplyAdamW").since("9.0.0");
pub(super) static APPLY_ROTARY_POS_EMB_V2: Operator<(Out, Out, In, In, i64, Text)> =
    Operator::new("aclnnApplyRotaryPosEmbV2").dense_outputs();
pub(super) static ARANGE: Operator<(Scalar, Scalar, Scalar, Out)> =
    Operator::new("aclnnArange").since("9.0.0").overwrites();
pub(super) static ARG_MAX: Operator<(In, i64, bool, Out)> =
    Operator::new("aclnnArgMax").since("9.0.0").overwrites();
pub(super) static ARG_MIN: Operator<(In, i64, bool, Out)> =
    Operator::new("aclnnArgMin").since("9.0.0").overwrites();
pub(super) static AVG_POOL: Operator<(
    In,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    bool,
    i64,
    i8,
    Out,
)> = Operator::new("aclnnAvgPool2d").since("9.1.0").overwrites().formats_by_rank();
pub(super) static AVG_POOL_BACKWARD: Operator<(
    In,
    In,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    bool,
    i64,
    i8,
    Out,
)> = Operator::new("aclnnAvgPool2dBackward").since("9.0.0").overwrites().formats_by_rank();
pub(super) static BATCH_NORM: Operator<(
    In,
    Option<In>,
    Option<In>,
    Option<InOut>,
    Option<InOut>,
    bool,
    f64,
    f64,
    Out,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNorm").since("9.0.0").formats_by_rank().overwrites();
pub(super) static BATCH_NORM_BACKWARD: Operator<(
    In,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    f64,
    Array<bool>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNormBackward").since("9.0.0").formats_by_rank().overwrites();
pub(super) static CAST: Operator<(In, DType, Out)> =
    Operator::new("aclnnCast").since("9.0.0").overwrites();
pub(super) static CAT: Operator<(List<In>, i64, Out)> =
    Operator::new("aclnnCat").since("9.0.0").overwrites();
pub(super) static CDIST: Operator<(In, In, f32, i64, Out)> =
    Operator::new("aclnnCdist").since("9.0.0").overwrites();
pub(super) static CDIST_BACKWARD: Operator<(In, In, In, In, f32, Out)> =
    Operator::new("aclnnCdistBackward").since("9.1.0").overwrites();
pub(super) static CEIL: Operator<(In, Out)> =
    Operator::new("aclnnCeil").since("9.0.0").overwrites();
pub(super) static CLAMP: Operator<(In, Option<Scalar>, Option<Scalar>, Out)> =
    Operator::new("aclnnClamp").since("9.0.0").overwrites();
pub(super) static CONSTANT_PAD_ND: Operator<(In, Array<i64>, Scalar, Out)> =
    Operator::new("aclnnConstantPadNd").since("9.0.0").overwrites();
pub(super) static CONVOLUTION: Operator<(
    In,
    In,
    Option<In>,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    Option<Array<i64>>,
    i64,
    Out,
    i8,
)> = Operator::new("aclnnConvolution").since("9.0.0").overwrites().formats_by_rank();
pub(super) static CONVOLUTION_BACKWARD: Operator<(
    In,
    In,
    In,
    Option<Array<i64>>,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    Array<i64>,
    i32,
    Array<bool>,
    i8,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnConvolutionBackward").since("9.0.0").formats_by_rank().overwrites();
pub(super) static COS: Operator<(In, Out)> = Operator::new("aclnnCos").since("9.0.0").overwrites();
pub(super) static CUMSUM: Operator<(In, i64, DType, Out)> =
    Operator::new("aclnnCumsum").since("9.0.0").overwrites();
pub(super) static DIV: Operator<(In, In, Out)> =
    Operator::new("aclnnDiv").since("9.0.0").overwrites();
pub(super) static DROPOUT_DO_MASK: Operator<(In, In, f64, Out)> =
    Operator::new("aclnnDropoutDoMask").since("9.0.0").overwrites();
pub(super) static DROPOUT_GEN_MASK: Operator<(Array<i64>, f64, In, In, i64, DType, Out)> =
    Operator::new("aclnnDropoutGenMaskV2Tensor").since("9.1.0").overwrites();
pub(super) static DYNAMIC_BLOCK_QUANT: Operator<(In, f64, Option<Text>, i64, i64, i64, Out, Out)> =
    Operator::new("aclnnDynamicBlockQuant").since("9.0.0").dense_outputs().overwrites();
pub(super) static DYNAMIC_MX_QUANT: Operator<(In, i64, Option<Text>, i64, i64, i64, Out, Out)> =
    Operator::new("aclnnDynamicMxQuant").since("9.0.0").dense_outputs().overwrites();
pub(super) static DYNAMIC_QUANT_V2: Operator<(
    In,
    Option<In>,
    Option<In>,
    i64,
    Out,
    Out,
    Option<Out>,
)> = Operator::new("aclnnDynamicQuantV2").since("9.0.0").overwrites();
pub(super) static EMBEDDING_DENSE_BACKWARD: Operator<(In, In, u64, u64, bool, Out)> =
    Operator::new("aclnnEmbeddingDenseBackward").since("9.0.0").overwrites();
pub(super) static EQ_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnEqScalar").since("9.0.0").overwrites();
pub(super) static EQ_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnEqTensor").since("9.0.0").overwrites();
pub(super) static ERF: Operator<(In, Out)> = Operator::new("aclnnErf").since("9.1.0").overwrites();
pub(super) static EXP: Operator<(In, Out)> = Operator::new("aclnnExp").since("9.0.0").overwrites();
pub(super) static FLASH_ATTENTION_GRADIENT: Operator<(
    In,
    In,
    In,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    In,
    In,
    Option<In>,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Text,
    Text,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    Out,
    Out,
    Out,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreGradV4").since("9.0.0").overwrites();
pub(super) static FLASH_ATTENTION: Operator<(
    In,
    In,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Text,
    i64,
    i64,
    i64,
    i64,
    Text,
    i64,
    i64,
    Out,
    Out,
    Option<Out>,
    Out,
)> = Operator::new("aclnnFlashAttentionScoreV4").since("9.0.0").overwrites();
pub(super) static FLIP: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnFlip").since("9.1.0").overwrites();
pub(super) static FLOOR: Operator<(In, Out)> =
    Operator::new("aclnnFloor").since("9.0.0").overwrites();
pub(super) static INFER_ATTENTION: Operator<(
    In,
    List<In>,
    List<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    f64,
    i64,
    i64,
    Text,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    i64,
    i64,
    i64,
    i64,
    Out,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScoreV5").since("9.0.0").dense_outputs().overwrites();
pub(super) static GATHER: Operator<(In, i64, In, Out)> =
    Operator::new("aclnnGather").since("9.0.0").overwrites();
pub(super) static GE_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnGeScalar").since("9.0.0").overwrites();
pub(super) static GE_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnGeTensor").since("9.0.0").overwrites();
pub(super) static GELU_BACKWARD: Operator<(In, In, Out)> =
    Operator::new("aclnnGeluBackward").since("9.0.0").overwrites();
pub(super) static GELU_BACKWARD_V2: Operator<(In, In, Text, Out)> =
    Operator::new("aclnnGeluBackwardV2").since("9.1.0").overwrites();
pub(super) static GELU: Operator<(In, i64, Out)> =
    Operator::new("aclnnGeluV2").since("9.0.0").overwrites();
pub(super) static GROUP_NORM: Operator<(
    In,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    f64,
    Out,
    Out,
    Out,
)> = Operator::new("aclnnGroupNorm").since("9.0.0").overwrites();
pub(super) static GROUP_NORM_BACKWARD: Operator<(
    In,
    In,
    In,
    In,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    Array<bool>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormBackward").since("9.0.0").overwrites();
pub(super) static GT_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnGtScalar").since("9.0.0").overwrites();
pub(super) static GT_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnGtTensor").since("9.0.0").overwrites();
pub(super) static INDEX_ADD: Operator<(Out, i64, In, In, Scalar, Out)> =
    Operator::new("aclnnIndexAdd").since("9.0.0");
pub(super) static INDEX_SELECT: Operator<(In, i64, In, Out)> =
    Operator::new("aclnnIndexSelect").since("9.0.0").overwrites();
pub(super) static INPLACE_ADD: Operator<(Out, In, Scalar)> =
    Operator::new("aclnnInplaceAdd").since("9.0.0");
pub(super) static INPLACE_ADDCDIV: Operator<(Out, In, In, Scalar)> =
    Operator::new("aclnnInplaceAddcdiv").since("9.0.0");
pub(super) static INPLACE_ADDS: Operator<(Out, Scalar, Scalar)> =
    Operator::new("aclnnInplaceAdds").since("9.0.0");
pub(super) static BERNOULLI: Operator<(Out, Scalar, i64, i64)> =
    Operator::new("aclnnInplaceBernoulli")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");
pub(super) static BERNOULLI_TENSOR: Operator<(Out, In, i64, i64)> =
    Operator::new("aclnnInplaceBernoulliTensor")
        .since("9.0.0")
        .overwrites()
        .unrepeatable("each run would repeat its seed and offset");
pub(super) static COPY: Operator<(Out, In)> =
    Operator::new("aclnnInplaceCopy").since("9.0.0").overwrites();
pub(super) static INPLACE_DIV: Operator<(Out, In)> =
    Operator::new("aclnnInplaceDiv").since("9.0.0");
pub(super) static FILL: Operator<(Out, Scalar)> =
    Operator::new("aclnnInplaceFillScalar").since("9.0.0").overwrites();
pub(super) static INDEX_COPY: Operator<(Out, i64, In, In)> =
    Operator::new("aclnnInplaceIndexCopy").since("9.0.0");
pub(super) static INPLACE_MASKED_FILL_SCALAR: Operator<(Out, In, Scalar)> =
    Operator::new("aclnnInplaceMaskedFillScalar").since("9.0.0");
pub(super) static INPLACE_MUL: Operator<(Out, In)> =
    Operator::new("aclnnInplaceMul").since("9.0.0");
pub(super) static INPLACE_MULS: Operator<(Out, Scalar)> =
    Operator::new("aclnnInplaceMuls").since("9.0.0");
pub(super) static RANDOM: Operator<(Out, In, In, i64)> =
    Operator::new("aclnnInplaceRandomWithoutFromToTensor").since("9.1.0").overwrites();
pub(super) static INPLACE_RELU: Operator<(Out,)> = Operator::new("aclnnInplaceRelu").since("9.0.0");
pub(super) static INPLACE_SUB: Operator<(Out, In, Scalar)> =
    Operator::new("aclnnInplaceSub").since("9.0.0");
pub(super) static IS_FINITE: Operator<(In, Out)> =
    Operator::new("aclnnIsFinite").since("9.0.0").overwrites();
pub(super) static LAYER_NORM: Operator<(
    In,
    Array<i64>,
    Option<In>,
    Option<In>,
    f64,
    Out,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnLayerNorm").since("9.0.0").overwrites();
pub(super) static LAYER_NORM_BACKWARD: Operator<(
    In,
    In,
    Array<i64>,
    In,
    In,
    Option<In>,
    Option<In>,
    Array<bool>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnLayerNormBackward").since("9.0.0").overwrites();
pub(super) static LE_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnLeScalar").since("9.0.0").overwrites();
pub(super) static LE_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnLeTensor").since("9.0.0").overwrites();
pub(super) static LEAKY_RELU: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnLeakyRelu").since("9.0.0").overwrites();
pub(super) static LEAKY_RELU_BACKWARD: Operator<(In, In, Scalar, bool, Out)> =
    Operator::new("aclnnLeakyReluBackward").since("9.0.0").overwrites();
pub(super) static LOG: Operator<(In, Out)> = Operator::new("aclnnLog").since("9.0.0").overwrites();
pub(super) static LOG1P: Operator<(In, Out)> =
    Operator::new("aclnnLog1p").since("9.0.0").overwrites();
pub(super) static LOG_SOFTMAX: Operator<(In, i64, Out)> =
    Operator::new("aclnnLogSoftmax").since("9.0.0").overwrites();
pub(super) static LOG_SOFTMAX_BACKWARD: Operator<(In, In, i64, Out)> =
    Operator::new("aclnnLogSoftmaxBackward").since("9.0.0").overwrites();
pub(super) static LOG_SUM_EXP: Operator<(In, Array<i64>, bool, Out)> =
    Operator::new("aclnnLogSumExp").since("9.0.0").overwrites();
pub(super) static LOGICAL_AND: Operator<(In, In, Out)> =
    Operator::new("aclnnLogicalAnd").since("9.0.0").overwrites();
pub(super) static LOGICAL_NOT: Operator<(In, Out)> =
    Operator::new("aclnnLogicalNot").since("9.0.0").overwrites();
pub(super) static LOGICAL_OR: Operator<(In, In, Out)> =
    Operator::new("aclnnLogicalOr").since("9.0.0").overwrites();
pub(super) static LOGICAL_XOR: Operator<(In, In, Out)> =
    Operator::new("aclnnLogicalXor").since("9.0.0").overwrites();
pub(super) static LT_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnLtScalar").since("9.0.0").overwrites();
pub(super) static LT_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnLtTensor").since("9.0.0").overwrites();
pub(super) static MATMUL: Operator<(In, In, Out, i8)> =
    Operator::new("aclnnMatmul").since("9.0.0").overwrites();
pub(super) static MAX_POOL: Operator<(
    In,
    Array<i64>,
    Array<i64>,
    i64,
    Array<i64>,
    Array<i64>,
    i64,
    Out,
)> = Operator::new("aclnnMaxPool").since("9.0.0").overwrites();
pub(super) static MAX_POOL_WITH_INDICES: Operator<(
    In,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    Out,
    Out,
)> = Operator::new("aclnnMaxPool2dWithIndices").since("9.0.0").formats_by_rank().overwrites();
pub(super) static MAX_POOL_BACKWARD: Operator<(
    In,
    In,
    In,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    Array<i64>,
    bool,
    Out,
)> = Operator::new("aclnnMaxPool2dWithIndicesBackward")
    .since("9.0.0")
    .formats_by_rank()
    .overwrites();
pub(super) static MAXIMUM: Operator<(In, In, Out)> =
    Operator::new("aclnnMaximum").since("9.0.0").overwrites();
pub(super) static MEAN: Operator<(In, Array<i64>, bool, DType, Out)> =
    Operator::new("aclnnMean").since("9.0.0").overwrites();
pub(super) static MINIMUM: Operator<(In, In, Out)> =
    Operator::new("aclnnMinimum").since("9.0.0").overwrites();
pub(super) static MUL: Operator<(In, In, Out)> =
    Operator::new("aclnnMul").since("9.0.0").overwrites();
pub(super) static MULS: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnMuls").since("9.0.0").overwrites();
pub(super) static NE_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnNeScalar").since("9.0.0").overwrites();
pub(super) static NE_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnNeTensor").since("9.0.0").overwrites();
pub(super) static NEG: Operator<(In, Out)> = Operator::new("aclnnNeg").since("9.0.0").overwrites();
pub(super) static NORM: Operator<(In, Scalar, Array<i64>, bool, Out)> =
    Operator::new("aclnnNorm").since("9.0.0").overwrites();
pub(super) static ONE_HOT: Operator<(In, i32, In, In, i64, Out)> =
    Operator::new("aclnnOneHot").since("9.0.0").overwrites();
pub(super) static POW: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnPowTensorScalar").since("9.0.0").overwrites();
pub(super) static PROD_DIM: Operator<(In, i64, bool, DType, Out)> =
    Operator::new("aclnnProdDim").since("9.0.0").overwrites();
pub(super) static QUANT_MATMUL_V5: Operator<(
    In,
    In,
    Option<In>,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    i64,
    Out,
)> = Operator::new("aclnnQuantMatmulV5").since("9.0.0").overwrites();
pub(super) static RECIPROCAL: Operator<(In, Out)> =
    Operator::new("aclnnReciprocal").since("9.0.0").overwrites();
pub(super) static REDUCE_SUM: Operator<(In, Array<i64>, bool, DType, Out)> =
    Operator::new("aclnnReduceSum").since("9.0.0").overwrites();
pub(super) static REFLECTION_PAD: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnReflectionPad2d").since("9.0.0").overwrites();
pub(super) static RELU: Operator<(In, Out)> =
    Operator::new("aclnnRelu").since("9.0.0").overwrites();
pub(super) static REMAINDER_TENSOR_SCALAR: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnRemainderTensorScalar").since("9.0.0").overwrites();
pub(super) static REMAINDER_TENSOR_TENSOR: Operator<(In, In, Out)> =
    Operator::new("aclnnRemainderTensorTensor").since("9.0.0").overwrites();
pub(super) static REPEAT: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnRepeat").since("9.0.0").overwrites();
pub(super) static REPLICATION_PAD: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnReplicationPad2d").since("9.0.0").overwrites();
pub(super) static RMS_NORM: Operator<(In, In, f64, Out, Out)> =
    Operator::new("aclnnRmsNorm").since("9.0.0").dense_outputs().overwrites();
pub(super) static RMS_NORM_GRAD: Operator<(In, In, In, In, Out, Out)> =
    Operator::new("aclnnRmsNormGrad").since("9.0.0").dense_outputs().overwrites();
pub(super) static ROLL: Operator<(In, Array<i64>, Array<i64>, Out)> =
    Operator::new("aclnnRoll").since("9.0.0").overwrites();
pub(super) static ROUND: Operator<(In, Out)> =
    Operator::new("aclnnRound").since("9.0.0").overwrites();
pub(super) static RSQRT: Operator<(In, Out)> =
    Operator::new("aclnnRsqrt").since("9.0.0").overwrites();
pub(super) static S_WHERE: Operator<(In, In, In, Out)> =
    Operator::new("aclnnSWhere").since("9.0.0").overwrites();
pub(super) static SCATTER_PA_KV_CACHE: Operator<(
    In,
    Out,
    In,
    In,
    Out,
    Option<In>,
    Option<In>,
    Option<In>,
    Text,
    Text,
    Option<Array<i64>>,
    Option<Array<i64>>,
)> = Operator::new("aclnnScatterPaKvCache").since("9.0.0");
pub(super) static SIGMOID: Operator<(In, Out)> =
    Operator::new("aclnnSigmoid").since("9.0.0").overwrites();
pub(super) static SIGMOID_BACKWARD: Operator<(In, In, Out)> =
    Operator::new("aclnnSigmoidBackward").since("9.0.0").overwrites();
pub(super) static SIGN: Operator<(In, Out)> =
    Operator::new("aclnnSign").since("9.0.0").overwrites();
pub(super) static SILU: Operator<(In, Out)> =
    Operator::new("aclnnSilu").since("9.0.0").overwrites();
pub(super) static SILU_BACKWARD: Operator<(In, In, Out)> =
    Operator::new("aclnnSiluBackward").since("9.0.0").overwrites();
pub(super) static SIN: Operator<(In, Out)> = Operator::new("aclnnSin").since("9.0.0").overwrites();
pub(super) static SOFTMAX: Operator<(In, i64, Out)> =
    Operator::new("aclnnSoftmax").since("9.0.0").overwrites();
pub(super) static SOFTMAX_BACKWARD: Operator<(In, In, i64, Out)> =
    Operator::new("aclnnSoftmaxBackward").since("9.0.0").overwrites();
pub(super) static SOFTSHRINK: Operator<(In, Scalar, Out)> =
    Operator::new("aclnnSoftshrink").since("9.1.0").overwrites();
pub(super) static SOFTSHRINK_BACKWARD: Operator<(In, In, Scalar, Out)> =
    Operator::new("aclnnSoftshrinkBackward").since("9.2.0-beta.2").overwrites();
pub(super) static SORT: Operator<(In, bool, i64, bool, Out, Out)> =
    Operator::new("aclnnSort").since("9.0.0").overwrites();
pub(super) static SQRT: Operator<(In, Out)> =
    Operator::new("aclnnSqrt").since("9.0.0").overwrites();
pub(super) static STD: Operator<(In, Array<i64>, i64, bool, Out)> =
    Operator::new("aclnnStd").since("9.0.0").overwrites();
pub(super) static SUB: Operator<(In, In, Scalar, Out)> =
    Operator::new("aclnnSub").since("9.0.0").overwrites();
pub(super) static SWI_GLU: Operator<(In, i64, Out)> =
    Operator::new("aclnnSwiGlu").since("9.0.0").dense_outputs().overwrites();
pub(super) static SWI_GLU_GRAD: Operator<(In, In, i64, Out)> =
    Operator::new("aclnnSwiGluGrad").since("9.0.0").dense_outputs().overwrites();
pub(super) static TANH: Operator<(In, Out)> =
    Operator::new("aclnnTanh").since("9.0.0").overwrites();
pub(super) static TANH_BACKWARD: Operator<(In, In, Out)> =
    Operator::new("aclnnTanhBackward").since("9.0.0").overwrites();
pub(super) static TOPK: Operator<(In, i64, i64, bool, bool, Out, Out)> =
    Operator::new("aclnnTopk").since("9.0.0").overwrites();
pub(super) static TRIL: Operator<(In, i64, Out)> =
    Operator::new("aclnnTril").since("9.0.0").overwrites();
pub(super) static TRIU: Operator<(In, i64, Out)> =
    Operator::new("aclnnTriu").since("9.0.0").overwrites();
pub(super) static TRUNC: Operator<(In, Out)> =
    Operator::new("aclnnTrunc").since("9.0.0").overwrites();
pub(super) static UPSAMPLE_BILINEAR: Operator<(In, Array<i64>, bool, f64, f64, Out)> =
    Operator::new("aclnnUpsampleBilinear2d").since("9.0.0").formats_by_rank().overwrites();
pub(super) static UPSAMPLE_BILINEAR_BACKWARD: Operator<(
    In,
    Array<i64>,
    Array<i64>,
    bool,
    f64,
    f64,
    Out,
)> = Operator::new("aclnnUpsampleBilinear2dBackward").since("9.0.0").overwrites().formats_by_rank();
pub(super) static UPSAMPLE_NEAREST: Operator<(In, Array<i64>, Out)> =
    Operator::new("aclnnUpsampleNearest2d").since("9.0.0").formats_by_rank().overwrites();
pub(super) static UPSAMPLE_NEAREST_BACKWARD: Operator<(In, Array<i64>, Array<i64>, f64, f64, Out)> =
    Operator::new("aclnnUpsampleNearest2dBackward").since("9.0.0").overwrites().formats_by_rank();
pub(super) static VAR_CORRECTION: Operator<(In, Array<i64>, i64, bool, Out)> =
    Operator::new("aclnnVarCorrection").since("9.0.0").overwrites();
pub(super) static WEIGHT_QUANT_BATCH_MATMUL_V2: Operator<(
    In,
    In,
    In,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Out,
)> = Operator::new("aclnnWeightQuantBatchMatmulV2").since("9.0.0").overwrites().uncached();

/// Those that stock CANN has.
pub(super) static STOCK: &[&Lookup] = &[
    &ABS.lookup,
    &ADAPTIVE_AVG_POOL.lookup,
    &ADAPTIVE_AVG_POOL_BACKWARD.lookup,
    &ADAPTIVE_MAX_POOL.lookup,
    &ADD.lookup,
    &ADD_RMS_NORM.lookup,
    &ADDMM.lookup,
    &ADDS.lookup,
    &ALL.lookup,
    &AMAX.lookup,
    &AMIN.lookup,
    &ANY.lookup,
    &APPLY_ADAM_W.lookup,
    &APPLY_ROTARY_POS_EMB_V2.lookup,
    &ARANGE.lookup,
    &ARG_MAX.lookup,
    &ARG_MIN.lookup,
    &AVG_POOL.lookup,
    &AVG_POOL_BACKWARD.lookup,
    &BATCH_NORM.lookup,
    &BATCH_NORM_BACKWARD.lookup,
    &CAST.lookup,
    &CAT.lookup,
    &CDIST.lookup,
    &CDIST_BACKWARD.lookup,
    &CEIL.lookup,
    &CLAMP.lookup,
    &CONSTANT_PAD_ND.lookup,
    &CONVOLUTION.lookup,
    &CONVOLUTION_BACKWARD.lookup,
    &COS.lookup,
    &CUMSUM.lookup,
    &DIV.lookup,
    &DROPOUT_DO_MASK.lookup,
    &DROPOUT_GEN_MASK.lookup,
    &DYNAMIC_BLOCK_QUANT.lookup,
    &DYNAMIC_MX_QUANT.lookup,
    &DYNAMIC_QUANT_V2.lookup,
    &EMBEDDING_DENSE_BACKWARD.lookup,
    &EQ_SCALAR.lookup,
    &EQ_TENSOR.lookup,
    &ERF.lookup,
    &EXP.lookup,
    &FLASH_ATTENTION_GRADIENT.lookup,
    &FLASH_ATTENTION.lookup,
    &FLIP.lookup,
    &FLOOR.lookup,
    &INFER_ATTENTION.lookup,
    &GATHER.lookup,
    &GE_SCALAR.lookup,
    &GE_TENSOR.lookup,
    &GELU_BACKWARD.lookup,
    &GELU_BACKWARD_V2.lookup,
    &GELU.lookup,
    &GROUP_NORM.lookup,
    &GROUP_NORM_BACKWARD.lookup,
    &GT_SCALAR.lookup,
    &GT_TENSOR.lookup,
    &INDEX_ADD.lookup,
    &INDEX_SELECT.lookup,
    &INPLACE_ADD.lookup,
    &INPLACE_ADDCDIV.lookup,
    &INPLACE_ADDS.lookup,
    &BERNOULLI.lookup,
    &BERNOULLI_TENSOR.lookup,
    &COPY.lookup,
    &INPLACE_DIV.lookup,
    &FILL.lookup,
    &INDEX_COPY.lookup,
    &INPLACE_MASKED_FILL_SCALAR.lookup,
    &INPLACE_MUL.lookup,
    &INPLACE_MULS.lookup,
    &RANDOM.lookup,
    &INPLACE_RELU.lookup,
    &INPLACE_SUB.lookup,
    &IS_FINITE.lookup,
    &LAYER_NORM.lookup,
    &LAYER_NORM_BACKWARD.lookup,
    &LE_SCALAR.lookup,
    &LE_TENSOR.lookup,
    &LEAKY_RELU.lookup,
    &LEAKY_RELU_BACKWARD.lookup,
    &LOG.lookup,
    &LOG1P.lookup,
    &LOG_SOFTMAX.lookup,
    &LOG_SOFTMAX_BACKWARD.lookup,
    &LOG_SUM_EXP.lookup,
    &LOGICAL_AND.lookup,
    &LOGICAL_NOT.lookup,
    &LOGICAL_OR.lookup,
    &LOGICAL_XOR.lookup,
    &LT_SCALAR.lookup,
    &LT_TENSOR.lookup,
    &MATMUL.lookup,
    &MAX_POOL.lookup,
    &MAX_POOL_WITH_INDICES.lookup,
    &MAX_POOL_BACKWARD.lookup,
    &MAXIMUM.lookup,
    &MEAN.lookup,
    &MINIMUM.lookup,
    &MUL.lookup,
    &MULS.lookup,
    &NE_SCALAR.lookup,
    &NE_TENSOR.lookup,
    &NEG.lookup,
    &NORM.lookup,
    &ONE_HOT.lookup,
    &POW.lookup,
    &PROD_DIM.lookup,
    &QUANT_MATMUL_V5.lookup,
    &RECIPROCAL.lookup,
    &REDUCE_SUM.lookup,
    &REFLECTION_PAD.lookup,
    &RELU.lookup,
    &REMAINDER_TENSOR_SCALAR.lookup,
    &REMAINDER_TENSOR_TENSOR.lookup,
    &REPEAT.lookup,
    &REPLICATION_PAD.lookup,
    &RMS_NORM.lookup,
    &RMS_NORM_GRAD.lookup,
    &ROLL.lookup,
    &ROUND.lookup,
    &RSQRT.lookup,
    &S_WHERE.lookup,
    &SCATTER_PA_KV_CACHE.lookup,
    &SIGMOID.lookup,
    &SIGMOID_BACKWARD.lookup,
    &SIGN.lookup,
    &SILU.lookup,
    &SILU_BACKWARD.lookup,
    &SIN.lookup,
    &SOFTMAX.lookup,
    &SOFTMAX_BACKWARD.lookup,
    &SOFTSHRINK.lookup,
    &SOFTSHRINK_BACKWARD.lookup,
    &SORT.lookup,
    &SQRT.lookup,
    &STD.lookup,
    &SUB.lookup,
    &SWI_GLU.lookup,
    &SWI_GLU_GRAD.lookup,
    &TANH.lookup,
    &TANH_BACKWARD.lookup,
    &TOPK.lookup,
    &TRIL.lookup,
    &TRIU.lookup,
    &TRUNC.lookup,
    &UPSAMPLE_BILINEAR.lookup,
    &UPSAMPLE_BILINEAR_BACKWARD.lookup,
    &UPSAMPLE_NEAREST.lookup,
    &UPSAMPLE_NEAREST_BACKWARD.lookup,
    &VAR_CORRECTION.lookup,
    &WEIGHT_QUANT_BATCH_MATMUL_V2.lookup,
];

#[test]
fn each_signature_is_that_of_its_c_declaration() {
    let without_const = |name: &str| name.replace("*const", "*mut");
    for (ours, declared) in [
        ABS.phase_1_types(),
        ADAPTIVE_AVG_POOL.phase_1_types(),
        ADAPTIVE_AVG_POOL_BACKWARD.phase_1_types(),
        ADAPTIVE_MAX_POOL.phase_1_types(),
        ADD.phase_1_types(),
        ADD_RMS_NORM.phase_1_types(),
        ADDMM.phase_1_types(),
        ADDS.phase_1_types(),
        ALL.phase_1_types(),
        AMAX.phase_1_types(),
        AMIN.phase_1_types(),
        ANY.phase_1_types(),
        APPLY_ADAM_W.phase_1_types(),
        APPLY_ROTARY_POS_EMB_V2.phase_1_types(),
        ARANGE.phase_1_types(),
        ARG_MAX.phase_1_types(),
        ARG_MIN.phase_1_types(),
        AVG_POOL.phase_1_types(),
        AVG_POOL_BACKWARD.phase_1_types(),
        BATCH_NORM.phase_1_types(),
        BATCH_NORM_BACKWARD.phase_1_types(),
        CAST.phase_1_types(),
        CAT.phase_1_types(),
        CDIST.phase_1_types(),
        CDIST_BACKWARD.phase_1_types(),
        CEIL.phase_1_types(),
        CLAMP.phase_1_types(),
        CONSTANT_PAD_ND.phase_1_types(),
        CONVOLUTION.phase_1_types(),
        CONVOLUTION_BACKWARD.phase_1_types(),
        COS.phase_1_types(),
        CUMSUM.phase_1_types(),
        DIV.phase_1_types(),
        DROPOUT_DO_MASK.phase_1_types(),
        DROPOUT_GEN_MASK.phase_1_types(),
        DYNAMIC_BLOCK_QUANT.phase_1_types(),
        DYNAMIC_MX_QUANT.phase_1_types(),
        DYNAMIC_QUANT_V2.phase_1_types(),
        EMBEDDING_DENSE_BACKWARD.phase_1_types(),
        EQ_SCALAR.phase_1_types(),
        EQ_TENSOR.phase_1_types(),
        ERF.phase_1_types(),
        EXP.phase_1_types(),
        FLASH_ATTENTION_GRADIENT.phase_1_types(),
        FLASH_ATTENTION.phase_1_types(),
        FLIP.phase_1_types(),
        FLOOR.phase_1_types(),
        INFER_ATTENTION.phase_1_types(),
        GATHER.phase_1_types(),
        GE_SCALAR.phase_1_types(),
        GE_TENSOR.phase_1_types(),
        GELU_BACKWARD.phase_1_types(),
        GELU_BACKWARD_V2.phase_1_types(),
        GELU.phase_1_types(),
        GROUP_NORM.phase_1_types(),
        GROUP_NORM_BACKWARD.phase_1_types(),
        GT_SCALAR.phase_1_types(),
        GT_TENSOR.phase_1_types(),
        INDEX_ADD.phase_1_types(),
        INDEX_SELECT.phase_1_types(),
        INPLACE_ADD.phase_1_types(),
        INPLACE_ADDCDIV.phase_1_types(),
        INPLACE_ADDS.phase_1_types(),
        BERNOULLI.phase_1_types(),
        BERNOULLI_TENSOR.phase_1_types(),
        COPY.phase_1_types(),
        INPLACE_DIV.phase_1_types(),
        FILL.phase_1_types(),
        INDEX_COPY.phase_1_types(),
        INPLACE_MASKED_FILL_SCALAR.phase_1_types(),
        INPLACE_MUL.phase_1_types(),
        INPLACE_MULS.phase_1_types(),
        RANDOM.phase_1_types(),
        INPLACE_RELU.phase_1_types(),
        INPLACE_SUB.phase_1_types(),
        IS_FINITE.phase_1_types(),
        LAYER_NORM.phase_1_types(),
        LAYER_NORM_BACKWARD.phase_1_types(),
        LE_SCALAR.phase_1_types(),
        LE_TENSOR.phase_1_types(),
        LEAKY_RELU.phase_1_types(),
        LEAKY_RELU_BACKWARD.phase_1_types(),
        LOG.phase_1_types(),
        LOG1P.phase_1_types(),
        LOG_SOFTMAX.phase_1_types(),
        LOG_SOFTMAX_BACKWARD.phase_1_types(),
        LOG_SUM_EXP.phase_1_types(),
        LOGICAL_AND.phase_1_types(),
        LOGICAL_NOT.phase_1_types(),
        LOGICAL_OR.phase_1_types(),
        LOGICAL_XOR.phase_1_types(),
        LT_SCALAR.phase_1_types(),
        LT_TENSOR.phase_1_types(),
        MATMUL.phase_1_types(),
        MAX_POOL.phase_1_types(),
        MAX_POOL_WITH_INDICES.phase_1_types(),
        MAX_POOL_BACKWARD.phase_1_types(),
        MAXIMUM.phase_1_types(),
        MEAN.phase_1_types(),
        MINIMUM.phase_1_types(),
        MUL.phase_1_types(),
        MULS.phase_1_types(),
        NE_SCALAR.phase_1_types(),
        NE_TENSOR.phase_1_types(),
        NEG.phase_1_types(),
        NORM.phase_1_types(),
        ONE_HOT.phase_1_types(),
        POW.phase_1_types(),
        PROD_DIM.phase_1_types(),
        QUANT_MATMUL_V5.phase_1_types(),
        RECIPROCAL.phase_1_types(),
        REDUCE_SUM.phase_1_types(),
        REFLECTION_PAD.phase_1_types(),
        RELU.phase_1_types(),
        REMAINDER_TENSOR_SCALAR.phase_1_types(),
        REMAINDER_TENSOR_TENSOR.phase_1_types(),
        REPEAT.phase_1_types(),
        REPLICATION_PAD.phase_1_types(),
        RMS_NORM.phase_1_types(),
        RMS_NORM_GRAD.phase_1_types(),
        ROLL.phase_1_types(),
        ROUND.phase_1_types(),
        RSQRT.phase_1_types(),
        S_WHERE.phase_1_types(),
        SCATTER_PA_KV_CACHE.phase_1_types(),
        SIGMOID.phase_1_types(),
        SIGMOID_BACKWARD.phase_1_types(),
        SIGN.phase_1_types(),
        SILU.phase_1_types(),
        SILU_BACKWARD.phase_1_types(),
        SIN.phase_1_types(),
        SOFTMAX.phase_1_types(),
        SOFTMAX_BACKWARD.phase_1_types(),
        SOFTSHRINK.phase_1_types(),
        SOFTSHRINK_BACKWARD.phase_1_types(),
        SORT.phase_1_types(),
        SQRT.phase_1_types(),
        STD.phase_1_types(),
        SUB.phase_1_types(),
        SWI_GLU.phase_1_types(),
        SWI_GLU_GRAD.phase_1_types(),
        TANH.phase_1_types(),
        TANH_BACKWARD.phase_1_types(),
        TOPK.phase_1_types(),
        TRIL.phase_1_types(),
        TRIU.phase_1_types(),
        TRUNC.phase_1_types(),
        UPSAMPLE_BILINEAR.phase_1_types(),
        UPSAMPLE_BILINEAR_BACKWARD.phase_1_types(),
        UPSAMPLE_NEAREST.phase_1_types(),
        UPSAMPLE_NEAREST_BACKWARD.phase_1_types(),
        VAR_CORRECTION.phase_1_types(),
        WEIGHT_QUANT_BATCH_MATMUL_V2.phase_1_types(),
    ] {
        assert_eq!(Some(without_const(ours)), declared.map(without_const));
    }
}
