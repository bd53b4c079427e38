// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! Calls an operator by its name.

use aclnn_host::c::{self, aclOpExecutor};

use crate::harness::{Arg, Phase2};

/// The entry points that have recorded verdicts, but no operator on the host.
pub const NOT_ON_THE_HOST: &[&str] = &[];

/// Calls phase 1, and gives its status and the operator's phase 2.
pub fn phase_1(
    api: &str,
    args: &[Arg],
    size: &mut u64,
    executor: &mut *mut aclOpExecutor,
) -> (i32, Phase2) {
    // SAFETY: see the crate's documentation.
    unsafe {
        match (api, args) {
            ("aclnnAbs", [self_, out]) => {
                (c::aclnnAbsGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnAbs)
            }
            ("aclnnAdaptiveAvgPool2d", [self_, output_size, out]) => (
                c::aclnnAdaptiveAvgPool2dGetWorkspaceSize(
                    self_.to_c(),
                    output_size.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAdaptiveAvgPool2d,
            ),
            ("aclnnAdaptiveMaxPool2d", [self_, output_size, output_out, indices_out]) => (
                c::aclnnAdaptiveMaxPool2dGetWorkspaceSize(
                    self_.to_c(),
                    output_size.to_c(),
                    output_out.to_c(),
                    indices_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAdaptiveMaxPool2d,
            ),
            ("aclnnAdd", [self_, other, alpha, out]) => (
                c::aclnnAddGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAdd,
            ),
            ("aclnnAddRmsNorm", [x1, x2, gamma, epsilon, y_out, rstd_out, x_out]) => (
                c::aclnnAddRmsNormGetWorkspaceSize(
                    x1.to_c(),
                    x2.to_c(),
                    gamma.to_c(),
                    epsilon.to_c(),
                    y_out.to_c(),
                    rstd_out.to_c(),
                    x_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAddRmsNorm,
            ),
            ("aclnnAddcdiv", [self_, tensor1, tensor2, value, out]) => (
                c::aclnnAddcdivGetWorkspaceSize(
                    self_.to_c(),
                    tensor1.to_c(),
                    tensor2.to_c(),
                    value.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAddcdiv,
            ),
            ("aclnnAddmm", [self_, mat1, mat2, beta, alpha, out, cube_math_type]) => (
                c::aclnnAddmmGetWorkspaceSize(
                    self_.to_c(),
                    mat1.to_c(),
                    mat2.to_c(),
                    beta.to_c(),
                    alpha.to_c(),
                    out.to_c(),
                    cube_math_type.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAddmm,
            ),
            ("aclnnAdds", [self_, other, alpha, out]) => (
                c::aclnnAddsGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAdds,
            ),
            ("aclnnAll", [self_, dim, keepdim, out]) => (
                c::aclnnAllGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAll,
            ),
            ("aclnnAmax", [self_, dim, keep_dim, out]) => (
                c::aclnnAmaxGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keep_dim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAmax,
            ),
            ("aclnnAmin", [self_, dim, keep_dim, out]) => (
                c::aclnnAminGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keep_dim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAmin,
            ),
            ("aclnnAny", [self_, dim, keepdim, out]) => (
                c::aclnnAnyGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAny,
            ),
            (
                "aclnnApplyAdamax",
                [var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad, var_out, m_out, v_out],
            ) => (
                c::aclnnApplyAdamaxGetWorkspaceSize(
                    var.to_c(),
                    m.to_c(),
                    v.to_c(),
                    beta1_power.to_c(),
                    lr.to_c(),
                    beta1.to_c(),
                    beta2.to_c(),
                    epsilon.to_c(),
                    grad.to_c(),
                    var_out.to_c(),
                    m_out.to_c(),
                    v_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnApplyAdamax,
            ),
            ("aclnnApplyRotaryPosEmbV2", [query_ref, key_ref, cos, sin, layout, rotary_mode]) => (
                c::aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
                    query_ref.to_c(),
                    key_ref.to_c(),
                    cos.to_c(),
                    sin.to_c(),
                    layout.to_c(),
                    rotary_mode.to_c(),
                    size,
                    executor,
                ),
                c::aclnnApplyRotaryPosEmbV2,
            ),
            ("aclnnArange", [start, end, step, out]) => (
                c::aclnnArangeGetWorkspaceSize(
                    start.to_c(),
                    end.to_c(),
                    step.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnArange,
            ),
            ("aclnnArgMax", [self_, dim, keepdim, out]) => (
                c::aclnnArgMaxGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnArgMax,
            ),
            ("aclnnArgMin", [self_, dim, keepdim, out]) => (
                c::aclnnArgMinGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnArgMin,
            ),
            (
                "aclnnAvgPool2d",
                [
                    self_,
                    kernel_size,
                    strides,
                    paddings,
                    ceil_mode,
                    count_include_pad,
                    divisor_override,
                    cube_math_type,
                    out,
                ],
            ) => (
                c::aclnnAvgPool2dGetWorkspaceSize(
                    self_.to_c(),
                    kernel_size.to_c(),
                    strides.to_c(),
                    paddings.to_c(),
                    ceil_mode.to_c(),
                    count_include_pad.to_c(),
                    divisor_override.to_c(),
                    cube_math_type.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnAvgPool2d,
            ),
            (
                "aclnnBatchNorm",
                [
                    input,
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    output,
                    save_mean,
                    save_invstd,
                ],
            ) => (
                c::aclnnBatchNormGetWorkspaceSize(
                    input.to_c(),
                    weight.to_c(),
                    bias.to_c(),
                    running_mean.to_c(),
                    running_var.to_c(),
                    training.to_c(),
                    momentum.to_c(),
                    eps.to_c(),
                    output.to_c(),
                    save_mean.to_c(),
                    save_invstd.to_c(),
                    size,
                    executor,
                ),
                c::aclnnBatchNorm,
            ),
            ("aclnnBernoulli", [self_, prob, seed, offset, out]) => (
                c::aclnnBernoulliGetWorkspaceSize(
                    self_.to_c(),
                    prob.to_c(),
                    seed.to_c(),
                    offset.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnBernoulli,
            ),
            ("aclnnBernoulliTensor", [self_, prob, seed, offset, out]) => (
                c::aclnnBernoulliTensorGetWorkspaceSize(
                    self_.to_c(),
                    prob.to_c(),
                    seed.to_c(),
                    offset.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnBernoulliTensor,
            ),
            ("aclnnCast", [self_, dtype, out]) => (
                c::aclnnCastGetWorkspaceSize(
                    self_.to_c(),
                    dtype.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnCast,
            ),
            ("aclnnCat", [tensors, dim, out]) => (
                c::aclnnCatGetWorkspaceSize(tensors.to_c(), dim.to_c(), out.to_c(), size, executor),
                c::aclnnCat,
            ),
            ("aclnnCdist", [x1, x2, p, compute_mode, out]) => (
                c::aclnnCdistGetWorkspaceSize(
                    x1.to_c(),
                    x2.to_c(),
                    p.to_c(),
                    compute_mode.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnCdist,
            ),
            ("aclnnCdistBackward", [grad, x1, x2, cdist, p, out]) => (
                c::aclnnCdistBackwardGetWorkspaceSize(
                    grad.to_c(),
                    x1.to_c(),
                    x2.to_c(),
                    cdist.to_c(),
                    p.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnCdistBackward,
            ),
            ("aclnnCeil", [self_, out]) => (
                c::aclnnCeilGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnCeil,
            ),
            ("aclnnClamp", [self_, clip_value_min, clip_value_max, out]) => (
                c::aclnnClampGetWorkspaceSize(
                    self_.to_c(),
                    clip_value_min.to_c(),
                    clip_value_max.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnClamp,
            ),
            ("aclnnConstantPadNd", [self_, pad, value, out]) => (
                c::aclnnConstantPadNdGetWorkspaceSize(
                    self_.to_c(),
                    pad.to_c(),
                    value.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnConstantPadNd,
            ),
            (
                "aclnnConvolution",
                [
                    input,
                    weight,
                    bias,
                    stride,
                    padding,
                    dilation,
                    transposed,
                    output_padding,
                    groups,
                    output,
                    cube_math_type,
                ],
            ) => (
                c::aclnnConvolutionGetWorkspaceSize(
                    input.to_c(),
                    weight.to_c(),
                    bias.to_c(),
                    stride.to_c(),
                    padding.to_c(),
                    dilation.to_c(),
                    transposed.to_c(),
                    output_padding.to_c(),
                    groups.to_c(),
                    output.to_c(),
                    cube_math_type.to_c(),
                    size,
                    executor,
                ),
                c::aclnnConvolution,
            ),
            ("aclnnCos", [input, out]) => {
                (c::aclnnCosGetWorkspaceSize(input.to_c(), out.to_c(), size, executor), c::aclnnCos)
            }
            ("aclnnCumsum", [self_, dim, dtype, out]) => (
                c::aclnnCumsumGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    dtype.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnCumsum,
            ),
            ("aclnnDiv", [self_, other, out]) => (
                c::aclnnDivGetWorkspaceSize(self_.to_c(), other.to_c(), out.to_c(), size, executor),
                c::aclnnDiv,
            ),
            ("aclnnDropoutDoMask", [self_, mask, prob, out]) => (
                c::aclnnDropoutDoMaskGetWorkspaceSize(
                    self_.to_c(),
                    mask.to_c(),
                    prob.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnDropoutDoMask,
            ),
            (
                "aclnnDropoutGenMaskV2Tensor",
                [shape, prob, seed_tensor, offset_tensor, offset, prob_data_type, out],
            ) => (
                c::aclnnDropoutGenMaskV2TensorGetWorkspaceSize(
                    shape.to_c(),
                    prob.to_c(),
                    seed_tensor.to_c(),
                    offset_tensor.to_c(),
                    offset.to_c(),
                    prob_data_type.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnDropoutGenMaskV2Tensor,
            ),
            (
                "aclnnDynamicBlockQuant",
                [
                    x,
                    min_scale,
                    round_mode_optional,
                    dst_type,
                    row_block_size,
                    col_block_size,
                    y_out,
                    scale_out,
                ],
            ) => (
                c::aclnnDynamicBlockQuantGetWorkspaceSize(
                    x.to_c(),
                    min_scale.to_c(),
                    round_mode_optional.to_c(),
                    dst_type.to_c(),
                    row_block_size.to_c(),
                    col_block_size.to_c(),
                    y_out.to_c(),
                    scale_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnDynamicBlockQuant,
            ),
            (
                "aclnnDynamicMxQuant",
                [x, axis, round_mode_optional, dst_type, blocksize, scale_alg, y_out, mxscale_out],
            ) => (
                c::aclnnDynamicMxQuantGetWorkspaceSize(
                    x.to_c(),
                    axis.to_c(),
                    round_mode_optional.to_c(),
                    dst_type.to_c(),
                    blocksize.to_c(),
                    scale_alg.to_c(),
                    y_out.to_c(),
                    mxscale_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnDynamicMxQuant,
            ),
            (
                "aclnnDynamicQuantV2",
                [
                    x,
                    smooth_scales_optional,
                    group_index_optional,
                    dst_type,
                    y_out,
                    scale_out,
                    offset_out,
                ],
            ) => (
                c::aclnnDynamicQuantV2GetWorkspaceSize(
                    x.to_c(),
                    smooth_scales_optional.to_c(),
                    group_index_optional.to_c(),
                    dst_type.to_c(),
                    y_out.to_c(),
                    scale_out.to_c(),
                    offset_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnDynamicQuantV2,
            ),
            ("aclnnEmbedding", [weight, indices, out]) => (
                c::aclnnEmbeddingGetWorkspaceSize(
                    weight.to_c(),
                    indices.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnEmbedding,
            ),
            ("aclnnEqScalar", [self_, other, out]) => (
                c::aclnnEqScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnEqScalar,
            ),
            ("aclnnEqTensor", [self_, other, out]) => (
                c::aclnnEqTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnEqTensor,
            ),
            ("aclnnErf", [self_, out]) => {
                (c::aclnnErfGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnErf)
            }
            ("aclnnExp", [self_, out]) => {
                (c::aclnnExpGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnExp)
            }
            ("aclnnFlip", [self_, dims, out]) => (
                c::aclnnFlipGetWorkspaceSize(self_.to_c(), dims.to_c(), out.to_c(), size, executor),
                c::aclnnFlip,
            ),
            ("aclnnFloor", [self_, out]) => (
                c::aclnnFloorGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnFloor,
            ),
            ("aclnnGather", [self_, dim, index, out]) => (
                c::aclnnGatherGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    index.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGather,
            ),
            ("aclnnGeScalar", [self_, other, out]) => (
                c::aclnnGeScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGeScalar,
            ),
            ("aclnnGeTensor", [self_, other, out]) => (
                c::aclnnGeTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGeTensor,
            ),
            ("aclnnGeluV2", [x, approximate, y]) => (
                c::aclnnGeluV2GetWorkspaceSize(
                    x.to_c(),
                    approximate.to_c(),
                    y.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGeluV2,
            ),
            (
                "aclnnGroupNorm",
                [self_, gamma, beta, n, c, hx_w, group, eps, out, mean_out, rstd_out],
            ) => (
                c::aclnnGroupNormGetWorkspaceSize(
                    self_.to_c(),
                    gamma.to_c(),
                    beta.to_c(),
                    n.to_c(),
                    c.to_c(),
                    hx_w.to_c(),
                    group.to_c(),
                    eps.to_c(),
                    out.to_c(),
                    mean_out.to_c(),
                    rstd_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGroupNorm,
            ),
            ("aclnnGtScalar", [self_, other, out]) => (
                c::aclnnGtScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGtScalar,
            ),
            ("aclnnGtTensor", [self_, other, out]) => (
                c::aclnnGtTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnGtTensor,
            ),
            ("aclnnIndexAdd", [self_, dim, index, source, alpha, out]) => (
                c::aclnnIndexAddGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    index.to_c(),
                    source.to_c(),
                    alpha.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnIndexAdd,
            ),
            ("aclnnIndexSelect", [self_, dim, index, out]) => (
                c::aclnnIndexSelectGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    index.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnIndexSelect,
            ),
            ("aclnnInplaceAdd", [self_ref, other, alpha]) => (
                c::aclnnInplaceAddGetWorkspaceSize(
                    self_ref.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceAdd,
            ),
            ("aclnnInplaceAddcdiv", [self_ref, tensor1, tensor2, value]) => (
                c::aclnnInplaceAddcdivGetWorkspaceSize(
                    self_ref.to_c(),
                    tensor1.to_c(),
                    tensor2.to_c(),
                    value.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceAddcdiv,
            ),
            ("aclnnInplaceAdds", [self_ref, other, alpha]) => (
                c::aclnnInplaceAddsGetWorkspaceSize(
                    self_ref.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceAdds,
            ),
            ("aclnnInplaceBernoulli", [self_ref, prob, seed, offset]) => (
                c::aclnnInplaceBernoulliGetWorkspaceSize(
                    self_ref.to_c(),
                    prob.to_c(),
                    seed.to_c(),
                    offset.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceBernoulli,
            ),
            ("aclnnInplaceBernoulliTensor", [self_ref, prob, seed, offset]) => (
                c::aclnnInplaceBernoulliTensorGetWorkspaceSize(
                    self_ref.to_c(),
                    prob.to_c(),
                    seed.to_c(),
                    offset.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceBernoulliTensor,
            ),
            ("aclnnInplaceCopy", [self_ref, src]) => (
                c::aclnnInplaceCopyGetWorkspaceSize(self_ref.to_c(), src.to_c(), size, executor),
                c::aclnnInplaceCopy,
            ),
            ("aclnnInplaceDiv", [self_ref, other]) => (
                c::aclnnInplaceDivGetWorkspaceSize(self_ref.to_c(), other.to_c(), size, executor),
                c::aclnnInplaceDiv,
            ),
            ("aclnnInplaceFillScalar", [self_ref, value]) => (
                c::aclnnInplaceFillScalarGetWorkspaceSize(
                    self_ref.to_c(),
                    value.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceFillScalar,
            ),
            ("aclnnInplaceIndexCopy", [self_ref, dim, index, source]) => (
                c::aclnnInplaceIndexCopyGetWorkspaceSize(
                    self_ref.to_c(),
                    dim.to_c(),
                    index.to_c(),
                    source.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceIndexCopy,
            ),
            ("aclnnInplaceMaskedFillScalar", [self_ref, mask, value]) => (
                c::aclnnInplaceMaskedFillScalarGetWorkspaceSize(
                    self_ref.to_c(),
                    mask.to_c(),
                    value.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceMaskedFillScalar,
            ),
            ("aclnnInplaceMul", [self_ref, other]) => (
                c::aclnnInplaceMulGetWorkspaceSize(self_ref.to_c(), other.to_c(), size, executor),
                c::aclnnInplaceMul,
            ),
            ("aclnnInplaceMuls", [self_ref, other]) => (
                c::aclnnInplaceMulsGetWorkspaceSize(self_ref.to_c(), other.to_c(), size, executor),
                c::aclnnInplaceMuls,
            ),
            (
                "aclnnInplaceRandomWithoutFromToTensor",
                [self_ref, seed_tensor, offset_tensor, offset],
            ) => (
                c::aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
                    self_ref.to_c(),
                    seed_tensor.to_c(),
                    offset_tensor.to_c(),
                    offset.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceRandomWithoutFromToTensor,
            ),
            ("aclnnInplaceRelu", [self_ref]) => (
                c::aclnnInplaceReluGetWorkspaceSize(self_ref.to_c(), size, executor),
                c::aclnnInplaceRelu,
            ),
            ("aclnnInplaceSub", [self_ref, other, alpha]) => (
                c::aclnnInplaceSubGetWorkspaceSize(
                    self_ref.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    size,
                    executor,
                ),
                c::aclnnInplaceSub,
            ),
            ("aclnnIsFinite", [self_, out]) => (
                c::aclnnIsFiniteGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnIsFinite,
            ),
            (
                "aclnnLayerNorm",
                [
                    input,
                    normalized_shape,
                    weight_optional,
                    bias_optional,
                    eps,
                    out,
                    mean_out_optional,
                    rstd_out_optional,
                ],
            ) => (
                c::aclnnLayerNormGetWorkspaceSize(
                    input.to_c(),
                    normalized_shape.to_c(),
                    weight_optional.to_c(),
                    bias_optional.to_c(),
                    eps.to_c(),
                    out.to_c(),
                    mean_out_optional.to_c(),
                    rstd_out_optional.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLayerNorm,
            ),
            ("aclnnLeScalar", [self_, other, out]) => (
                c::aclnnLeScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLeScalar,
            ),
            ("aclnnLeTensor", [self_, other, out]) => (
                c::aclnnLeTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLeTensor,
            ),
            ("aclnnLeakyRelu", [self_, negative_slope, out]) => (
                c::aclnnLeakyReluGetWorkspaceSize(
                    self_.to_c(),
                    negative_slope.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLeakyRelu,
            ),
            ("aclnnLog", [self_, out]) => {
                (c::aclnnLogGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnLog)
            }
            ("aclnnLog1p", [self_, out]) => (
                c::aclnnLog1pGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnLog1p,
            ),
            ("aclnnLogSoftmax", [self_, dim, out]) => (
                c::aclnnLogSoftmaxGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLogSoftmax,
            ),
            ("aclnnLogSumExp", [self_, dim, keep_dim, out]) => (
                c::aclnnLogSumExpGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keep_dim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLogSumExp,
            ),
            ("aclnnLogicalAnd", [self_, other, out]) => (
                c::aclnnLogicalAndGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLogicalAnd,
            ),
            ("aclnnLogicalNot", [self_, out]) => (
                c::aclnnLogicalNotGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnLogicalNot,
            ),
            ("aclnnLogicalOr", [self_, other, out]) => (
                c::aclnnLogicalOrGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLogicalOr,
            ),
            ("aclnnLogicalXor", [self_, other, out]) => (
                c::aclnnLogicalXorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLogicalXor,
            ),
            ("aclnnLtScalar", [self_, other, out]) => (
                c::aclnnLtScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLtScalar,
            ),
            ("aclnnLtTensor", [self_, other, out]) => (
                c::aclnnLtTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnLtTensor,
            ),
            ("aclnnMatmul", [self_, mat2, out, cube_math_type]) => (
                c::aclnnMatmulGetWorkspaceSize(
                    self_.to_c(),
                    mat2.to_c(),
                    out.to_c(),
                    cube_math_type.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMatmul,
            ),
            (
                "aclnnMaxPool",
                [self_, kernel_shape, strides, auto_pad, pads, dilations, ceil_mode, out],
            ) => (
                c::aclnnMaxPoolGetWorkspaceSize(
                    self_.to_c(),
                    kernel_shape.to_c(),
                    strides.to_c(),
                    auto_pad.to_c(),
                    pads.to_c(),
                    dilations.to_c(),
                    ceil_mode.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMaxPool,
            ),
            (
                "aclnnMaxPool2dWithIndices",
                [self_, kernel_size, stride, padding, dilation, ceil_mode, out, indices],
            ) => (
                c::aclnnMaxPool2dWithIndicesGetWorkspaceSize(
                    self_.to_c(),
                    kernel_size.to_c(),
                    stride.to_c(),
                    padding.to_c(),
                    dilation.to_c(),
                    ceil_mode.to_c(),
                    out.to_c(),
                    indices.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMaxPool2dWithIndices,
            ),
            ("aclnnMaximum", [self_, other, out]) => (
                c::aclnnMaximumGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMaximum,
            ),
            ("aclnnMean", [self_, dim, keep_dim, dtype, out]) => (
                c::aclnnMeanGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keep_dim.to_c(),
                    dtype.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMean,
            ),
            ("aclnnMinimum", [self_, other, out]) => (
                c::aclnnMinimumGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMinimum,
            ),
            ("aclnnMul", [self_, other, out]) => (
                c::aclnnMulGetWorkspaceSize(self_.to_c(), other.to_c(), out.to_c(), size, executor),
                c::aclnnMul,
            ),
            ("aclnnMuls", [self_, other, out]) => (
                c::aclnnMulsGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnMuls,
            ),
            ("aclnnNeScalar", [self_, other, out]) => (
                c::aclnnNeScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnNeScalar,
            ),
            ("aclnnNeTensor", [self_, other, out]) => (
                c::aclnnNeTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnNeTensor,
            ),
            ("aclnnNeg", [self_, out]) => {
                (c::aclnnNegGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnNeg)
            }
            ("aclnnNorm", [self_, p_scalar, dim, keepdim, out]) => (
                c::aclnnNormGetWorkspaceSize(
                    self_.to_c(),
                    p_scalar.to_c(),
                    dim.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnNorm,
            ),
            ("aclnnOneHot", [self_, num_classes, on_value, off_value, axis, out]) => (
                c::aclnnOneHotGetWorkspaceSize(
                    self_.to_c(),
                    num_classes.to_c(),
                    on_value.to_c(),
                    off_value.to_c(),
                    axis.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnOneHot,
            ),
            ("aclnnPowTensorScalar", [self_, exponent, out]) => (
                c::aclnnPowTensorScalarGetWorkspaceSize(
                    self_.to_c(),
                    exponent.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnPowTensorScalar,
            ),
            ("aclnnProdDim", [self_, dim, keep_dim, dtype, out]) => (
                c::aclnnProdDimGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    keep_dim.to_c(),
                    dtype.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnProdDim,
            ),
            (
                "aclnnQuantMatmulV5",
                [
                    x1,
                    x2,
                    x1_scale,
                    x2_scale,
                    y_scale,
                    x1_offset,
                    x2_offset,
                    y_offset,
                    bias,
                    transpose_x1,
                    transpose_x2,
                    group_size,
                    out,
                ],
            ) => (
                c::aclnnQuantMatmulV5GetWorkspaceSize(
                    x1.to_c(),
                    x2.to_c(),
                    x1_scale.to_c(),
                    x2_scale.to_c(),
                    y_scale.to_c(),
                    x1_offset.to_c(),
                    x2_offset.to_c(),
                    y_offset.to_c(),
                    bias.to_c(),
                    transpose_x1.to_c(),
                    transpose_x2.to_c(),
                    group_size.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnQuantMatmulV5,
            ),
            ("aclnnReciprocal", [self_, out]) => (
                c::aclnnReciprocalGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnReciprocal,
            ),
            ("aclnnReduceSum", [self_, dims, keep_dims, dtype, out]) => (
                c::aclnnReduceSumGetWorkspaceSize(
                    self_.to_c(),
                    dims.to_c(),
                    keep_dims.to_c(),
                    dtype.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnReduceSum,
            ),
            ("aclnnReflectionPad2d", [self_, padding, out]) => (
                c::aclnnReflectionPad2dGetWorkspaceSize(
                    self_.to_c(),
                    padding.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnReflectionPad2d,
            ),
            ("aclnnRelu", [self_, out]) => (
                c::aclnnReluGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnRelu,
            ),
            ("aclnnRemainderTensorScalar", [self_, other, out]) => (
                c::aclnnRemainderTensorScalarGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnRemainderTensorScalar,
            ),
            ("aclnnRemainderTensorTensor", [self_, other, out]) => (
                c::aclnnRemainderTensorTensorGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnRemainderTensorTensor,
            ),
            ("aclnnRepeat", [self_, repeats, out]) => (
                c::aclnnRepeatGetWorkspaceSize(
                    self_.to_c(),
                    repeats.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnRepeat,
            ),
            ("aclnnReplicationPad2d", [self_, padding, out]) => (
                c::aclnnReplicationPad2dGetWorkspaceSize(
                    self_.to_c(),
                    padding.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnReplicationPad2d,
            ),
            ("aclnnRmsNorm", [x, gamma, epsilon, y_out, rstd_out]) => (
                c::aclnnRmsNormGetWorkspaceSize(
                    x.to_c(),
                    gamma.to_c(),
                    epsilon.to_c(),
                    y_out.to_c(),
                    rstd_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnRmsNorm,
            ),
            ("aclnnRoll", [x, shifts, dims, out]) => (
                c::aclnnRollGetWorkspaceSize(
                    x.to_c(),
                    shifts.to_c(),
                    dims.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnRoll,
            ),
            ("aclnnRound", [self_, out]) => (
                c::aclnnRoundGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnRound,
            ),
            ("aclnnRsqrt", [self_, out]) => (
                c::aclnnRsqrtGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnRsqrt,
            ),
            ("aclnnSWhere", [condition, self_, other, out]) => (
                c::aclnnSWhereGetWorkspaceSize(
                    condition.to_c(),
                    self_.to_c(),
                    other.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSWhere,
            ),
            ("aclnnSigmoid", [self_, out]) => (
                c::aclnnSigmoidGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnSigmoid,
            ),
            ("aclnnSign", [self_, result]) => (
                c::aclnnSignGetWorkspaceSize(self_.to_c(), result.to_c(), size, executor),
                c::aclnnSign,
            ),
            ("aclnnSilu", [self_, out]) => (
                c::aclnnSiluGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnSilu,
            ),
            ("aclnnSin", [self_, out]) => {
                (c::aclnnSinGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor), c::aclnnSin)
            }
            ("aclnnSoftmax", [self_, dim, out]) => (
                c::aclnnSoftmaxGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSoftmax,
            ),
            ("aclnnSoftshrink", [self_, lambd, out]) => (
                c::aclnnSoftshrinkGetWorkspaceSize(
                    self_.to_c(),
                    lambd.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSoftshrink,
            ),
            ("aclnnSoftshrinkBackward", [grad_output, self_, lambda, grad_input]) => (
                c::aclnnSoftshrinkBackwardGetWorkspaceSize(
                    grad_output.to_c(),
                    self_.to_c(),
                    lambda.to_c(),
                    grad_input.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSoftshrinkBackward,
            ),
            ("aclnnSort", [self_, stable, dim, descending, values_out, indices_out]) => (
                c::aclnnSortGetWorkspaceSize(
                    self_.to_c(),
                    stable.to_c(),
                    dim.to_c(),
                    descending.to_c(),
                    values_out.to_c(),
                    indices_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSort,
            ),
            ("aclnnSqrt", [self_, out]) => (
                c::aclnnSqrtGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnSqrt,
            ),
            ("aclnnStd", [self_, dim, correction, keepdim, out]) => (
                c::aclnnStdGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    correction.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnStd,
            ),
            ("aclnnSub", [self_, other, alpha, out]) => (
                c::aclnnSubGetWorkspaceSize(
                    self_.to_c(),
                    other.to_c(),
                    alpha.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnSub,
            ),
            ("aclnnSwiGlu", [x, dim, out]) => (
                c::aclnnSwiGluGetWorkspaceSize(x.to_c(), dim.to_c(), out.to_c(), size, executor),
                c::aclnnSwiGlu,
            ),
            ("aclnnTanh", [self_, out]) => (
                c::aclnnTanhGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnTanh,
            ),
            ("aclnnTopk", [self_, k, dim, largest, sorted, values_out, indices_out]) => (
                c::aclnnTopkGetWorkspaceSize(
                    self_.to_c(),
                    k.to_c(),
                    dim.to_c(),
                    largest.to_c(),
                    sorted.to_c(),
                    values_out.to_c(),
                    indices_out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnTopk,
            ),
            ("aclnnTril", [self_, diagonal, out]) => (
                c::aclnnTrilGetWorkspaceSize(
                    self_.to_c(),
                    diagonal.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnTril,
            ),
            ("aclnnTriu", [self_, diagonal, out]) => (
                c::aclnnTriuGetWorkspaceSize(
                    self_.to_c(),
                    diagonal.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnTriu,
            ),
            ("aclnnTrunc", [self_, out]) => (
                c::aclnnTruncGetWorkspaceSize(self_.to_c(), out.to_c(), size, executor),
                c::aclnnTrunc,
            ),
            (
                "aclnnUpsampleBilinear2d",
                [self_, output_size, align_corners, scales_h, scales_w, out],
            ) => (
                c::aclnnUpsampleBilinear2dGetWorkspaceSize(
                    self_.to_c(),
                    output_size.to_c(),
                    align_corners.to_c(),
                    scales_h.to_c(),
                    scales_w.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnUpsampleBilinear2d,
            ),
            ("aclnnUpsampleNearest2d", [self_, output_size, out]) => (
                c::aclnnUpsampleNearest2dGetWorkspaceSize(
                    self_.to_c(),
                    output_size.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnUpsampleNearest2d,
            ),
            ("aclnnVarCorrection", [self_, dim, correction, keepdim, out]) => (
                c::aclnnVarCorrectionGetWorkspaceSize(
                    self_.to_c(),
                    dim.to_c(),
                    correction.to_c(),
                    keepdim.to_c(),
                    out.to_c(),
                    size,
                    executor,
                ),
                c::aclnnVarCorrection,
            ),
            (
                "aclnnWeightQuantBatchMatmulV2",
                [
                    x,
                    weight,
                    antiquant_scale,
                    antiquant_offset_optional,
                    quant_scale_optional,
                    quant_offset_optional,
                    bias_optional,
                    antiquant_group_size,
                    y,
                ],
            ) => (
                c::aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
                    x.to_c(),
                    weight.to_c(),
                    antiquant_scale.to_c(),
                    antiquant_offset_optional.to_c(),
                    quant_scale_optional.to_c(),
                    quant_offset_optional.to_c(),
                    bias_optional.to_c(),
                    antiquant_group_size.to_c(),
                    y.to_c(),
                    size,
                    executor,
                ),
                c::aclnnWeightQuantBatchMatmulV2,
            ),

            _ => panic!("the host has no {api} with {} arguments", args.len()),
        }
    }
}
