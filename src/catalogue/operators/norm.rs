// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnAdaLayerNorm`, from `aclnn_ada_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm/docs/aclnnAdaLayerNorm.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `bias_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaLayerNorm")]
pub unsafe fn ada_layer_norm(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    shift: impl Arg<In>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    epsilon: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADA_LAYER_NORM.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                shift.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                epsilon,
                out.or_null(),
            ),
        )
    }
}

/// What [`ada_layer_norm()`] launches.
pub static ADA_LAYER_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnAdaLayerNorm").overwrites();

/// `aclnnAdaLayerNormBackward`, from `aclnn_ada_layer_norm_backward.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm_grad/docs/aclnnAdaLayerNormBackward.md).
/// - Writes `grad_input_out`, `grad_scale_out`, `grad_shift_out`, `grad_weight_out`,
///   `grad_bias_out`.
/// - Takes `None` for `weight_optional`, `bias_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaLayerNormBackward")]
pub unsafe fn ada_layer_norm_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    normalized_shape: impl Arg<Array<i64>>,
    rstd: impl Arg<In>,
    mean: impl Arg<In>,
    scale: impl Arg<In>,
    shift: impl Arg<In>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    grad_input_out: impl Arg<Out>,
    grad_scale_out: impl Arg<Out>,
    grad_shift_out: impl Arg<Out>,
    grad_weight_out: impl Arg<Out>,
    grad_bias_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADA_LAYER_NORM_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                normalized_shape.or_null(),
                rstd.or_null(),
                mean.or_null(),
                scale.or_null(),
                shift.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                grad_input_out.or_null(),
                grad_scale_out.or_null(),
                grad_shift_out.or_null(),
                grad_weight_out.or_null(),
                grad_bias_out.or_null(),
            ),
        )
    }
}

/// What [`ada_layer_norm_backward()`] launches.
pub static ADA_LAYER_NORM_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAdaLayerNormBackward");

/// `aclnnAdaLayerNormQuant`, from `aclnn_ada_layer_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm_quant/docs/aclnnAdaLayerNormQuant.md).
/// - Writes `out`, `quant_scale`, `quant_offset_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `smooth_scales_optional`,
///   `quant_offset_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaLayerNormQuant")]
pub unsafe fn ada_layer_norm_quant(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    shift: impl Arg<In>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    epsilon: f64,
    quant_mode: impl Arg<Text>,
    out: impl Arg<Out>,
    quant_scale: impl Arg<Out>,
    quant_offset_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADA_LAYER_NORM_QUANT.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                shift.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                smooth_scales_optional.or_null(),
                epsilon,
                quant_mode.or_null(),
                out.or_null(),
                quant_scale.or_null(),
                quant_offset_optional.or_null(),
            ),
        )
    }
}

/// What [`ada_layer_norm_quant()`] launches.
pub static ADA_LAYER_NORM_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAdaLayerNormQuant").since("9.0.0").dense_outputs();

/// `aclnnAdaLayerNormV2`, from `aclnn_ada_layer_norm_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm_v2/docs/aclnnAdaLayerNormV2.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaLayerNormV2")]
pub unsafe fn ada_layer_norm_v2(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    shift: impl Arg<In>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    epsilon: f64,
    out: impl Arg<Out>,
    mean_out_optional: impl Arg<Out>,
    rstd_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADA_LAYER_NORM_V2.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                shift.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                epsilon,
                out.or_null(),
                mean_out_optional.or_null(),
                rstd_out_optional.or_null(),
            ),
        )
    }
}

/// What [`ada_layer_norm_v2()`] launches.
pub static ADA_LAYER_NORM_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAdaLayerNormV2").since("9.0.0");

/// `aclnnAddLayerNorm`, from `aclnn_add_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm/docs/aclnnAddLayerNorm.md).
/// - Writes `y_out`, `mean_out`, `rstd_out`, `x_out`.
/// - Takes `None` for `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddLayerNorm")]
pub unsafe fn add_layer_norm(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    bias_optional: impl Arg<In>,
    epsilon: f64,
    additional_output: bool,
    y_out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_LAYER_NORM.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                beta.or_null(),
                bias_optional.or_null(),
                epsilon,
                additional_output,
                y_out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
                x_out.or_null(),
            ),
        )
    }
}

/// What [`add_layer_norm()`] launches.
pub static ADD_LAYER_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddLayerNorm").since("9.0.0").dense_outputs();

/// `aclnnAddLayerNormGrad`, from `aclnn_add_layer_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_grad/docs/aclnnAddLayerNormGrad.md).
/// - Writes `dx_out`, `dgamma_out`, `dbeta_out`.
/// - Takes `None` for `dsum_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddLayerNormGrad")]
pub unsafe fn add_layer_norm_grad(
    stream: &Stream,
    dy: impl Arg<In>,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    rstd: impl Arg<In>,
    mean: impl Arg<In>,
    gamma: impl Arg<In>,
    dsum_optional: impl Arg<In>,
    dx_out: impl Arg<Out>,
    dgamma_out: impl Arg<Out>,
    dbeta_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_LAYER_NORM_GRAD.launch(
            stream,
            (
                dy.or_null(),
                x1.or_null(),
                x2.or_null(),
                rstd.or_null(),
                mean.or_null(),
                gamma.or_null(),
                dsum_optional.or_null(),
                dx_out.or_null(),
                dgamma_out.or_null(),
                dbeta_out.or_null(),
            ),
        )
    }
}

/// What [`add_layer_norm_grad()`] launches.
pub static ADD_LAYER_NORM_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddLayerNormGrad").since("9.0.0").dense_outputs();

/// `aclnnAddLayerNormQuant`, from `aclnn_add_layer_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_quant/docs/aclnnAddLayerNormQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `out_scales1_out`, `out_scales2_out`.
/// - Takes `None` for `bias_optional`, `scales1_optional`, `scales2_optional`,
///   `zero_points1_optional`, `zero_points2_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddLayerNormQuant")]
pub unsafe fn add_layer_norm_quant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    bias_optional: impl Arg<In>,
    scales1_optional: impl Arg<In>,
    scales2_optional: impl Arg<In>,
    zero_points1_optional: impl Arg<In>,
    zero_points2_optional: impl Arg<In>,
    quant_mode: impl Arg<Text>,
    epsilon: f64,
    additional_output: bool,
    div_mode: bool,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    out_scales1_out: impl Arg<Out>,
    out_scales2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_LAYER_NORM_QUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                beta.or_null(),
                bias_optional.or_null(),
                scales1_optional.or_null(),
                scales2_optional.or_null(),
                zero_points1_optional.or_null(),
                zero_points2_optional.or_null(),
                quant_mode.or_null(),
                epsilon,
                additional_output,
                div_mode,
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
                out_scales1_out.or_null(),
                out_scales2_out.or_null(),
            ),
        )
    }
}

/// What [`add_layer_norm_quant()`] launches.
pub static ADD_LAYER_NORM_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    f64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddLayerNormQuant").since("9.0.0");

/// `aclnnAddLayerNormQuantV2`, from `aclnn_add_layer_norm_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_quant_v2/docs/aclnnAddLayerNormQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `layernorm_res`, `out_scales1_out`, `out_scales2_out`.
/// - Takes `None` for `bias_optional`, `scales1_optional`, `scales2_optional`,
///   `zero_points1_optional`, `zero_points2_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddLayerNormQuantV2")]
pub unsafe fn add_layer_norm_quant_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    bias_optional: impl Arg<In>,
    scales1_optional: impl Arg<In>,
    scales2_optional: impl Arg<In>,
    zero_points1_optional: impl Arg<In>,
    zero_points2_optional: impl Arg<In>,
    quant_mode: impl Arg<Text>,
    epsilon: f64,
    additional_output: bool,
    div_mode: bool,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    layernorm_res: impl Arg<Out>,
    out_scales1_out: impl Arg<Out>,
    out_scales2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_LAYER_NORM_QUANT_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                beta.or_null(),
                bias_optional.or_null(),
                scales1_optional.or_null(),
                scales2_optional.or_null(),
                zero_points1_optional.or_null(),
                zero_points2_optional.or_null(),
                quant_mode.or_null(),
                epsilon,
                additional_output,
                div_mode,
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
                layernorm_res.or_null(),
                out_scales1_out.or_null(),
                out_scales2_out.or_null(),
            ),
        )
    }
}

/// What [`add_layer_norm_quant_v2()`] launches.
pub static ADD_LAYER_NORM_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    f64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddLayerNormQuantV2").since("9.1.0");

/// `aclnnAddRmsNorm`, from `aclnn_add_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm/docs/aclnnAddRmsNorm.md).
/// - Writes `y_out`, `rstd_out`, `x_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNorm")]
pub unsafe fn add_rms_norm(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    epsilon: f64,
    y_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                epsilon,
                y_out.or_null(),
                rstd_out.or_null(),
                x_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm()`] launches.
pub static ADD_RMS_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNorm").since("9.0.0");

/// `aclnnAddRmsNormCast`, from `aclnn_add_rms_norm_cast.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_cast/docs/aclnnAddRmsNormCast.md).
/// - Writes `y1_out`, `y2_out`, `rstd_out`, `x_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormCast")]
pub unsafe fn add_rms_norm_cast(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    epsilon: f64,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_CAST.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                epsilon,
                y1_out.or_null(),
                y2_out.or_null(),
                rstd_out.or_null(),
                x_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_cast()`] launches.
pub static ADD_RMS_NORM_CAST: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormCast").since("9.0.0").dense_outputs();

/// `aclnnAddRmsNormDynamicMxQuant`, from `aclnn_add_rms_norm_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_mx_quant/docs/aclnnAddRmsNormDynamicMxQuant.md).
/// - Writes `y_out`, `x_out`, `mxscale_out`, `rstd_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormDynamicMxQuant")]
pub unsafe fn add_rms_norm_dynamic_mx_quant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    epsilon: f64,
    scale_alg: i64,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    output_rstd: bool,
    y_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_DYNAMIC_MX_QUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                beta.or_null(),
                epsilon,
                scale_alg,
                round_mode.or_null(),
                dst_type,
                output_rstd,
                y_out.or_null(),
                x_out.or_null(),
                mxscale_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_dynamic_mx_quant()`] launches.
pub static ADD_RMS_NORM_DYNAMIC_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    i64,
    Option<Text>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormDynamicMxQuant").since("9.1.0");

/// `aclnnAddRmsNormDynamicQuant`, from `aclnn_add_rms_norm_dynamic_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `smooth_scale1_optional`, `smooth_scale2_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormDynamicQuant")]
pub unsafe fn add_rms_norm_dynamic_quant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    smooth_scale1_optional: impl Arg<In>,
    smooth_scale2_optional: impl Arg<In>,
    epsilon: f64,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    scale1_out: impl Arg<Out>,
    scale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_DYNAMIC_QUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                smooth_scale1_optional.or_null(),
                smooth_scale2_optional.or_null(),
                epsilon,
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
                scale1_out.or_null(),
                scale2_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_dynamic_quant()`] launches.
pub static ADD_RMS_NORM_DYNAMIC_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormDynamicQuant").since("9.0.0");

/// `aclnnAddRmsNormDynamicQuantV2`, from `aclnn_add_rms_norm_dynamic_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `smooth_scale1_optional`, `smooth_scale2_optional`, `beta_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormDynamicQuantV2")]
pub unsafe fn add_rms_norm_dynamic_quant_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    smooth_scale1_optional: impl Arg<In>,
    smooth_scale2_optional: impl Arg<In>,
    beta_optional: impl Arg<In>,
    epsilon: f64,
    output_mask: impl Arg<Array<bool>>,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    scale1_out: impl Arg<Out>,
    scale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_DYNAMIC_QUANT_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                smooth_scale1_optional.or_null(),
                smooth_scale2_optional.or_null(),
                beta_optional.or_null(),
                epsilon,
                output_mask.or_null(),
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
                scale1_out.or_null(),
                scale2_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_dynamic_quant_v2()`] launches.
pub static ADD_RMS_NORM_DYNAMIC_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormDynamicQuantV2").since("9.1.0");

/// `aclnnAddRmsNormQuant`, from `aclnn_add_rms_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_quant/docs/aclnnAddRmsNormQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`.
/// - Takes `None` for `scales2_optional`, `zero_points1_optional`, `zero_points2_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormQuant")]
pub unsafe fn add_rms_norm_quant(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    scales1: impl Arg<In>,
    scales2_optional: impl Arg<In>,
    zero_points1_optional: impl Arg<In>,
    zero_points2_optional: impl Arg<In>,
    axis: i64,
    epsilon: f64,
    div_mode: bool,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_QUANT.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                scales1.or_null(),
                scales2_optional.or_null(),
                zero_points1_optional.or_null(),
                zero_points2_optional.or_null(),
                axis,
                epsilon,
                div_mode,
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_quant()`] launches.
pub static ADD_RMS_NORM_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormQuant").since("9.0.0");

/// `aclnnAddRmsNormQuantV2`, from `aclnn_add_rms_norm_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_quant_v2/docs/aclnnAddRmsNormQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `rms_norm_out`.
/// - Takes `None` for `scales2_optional`, `zero_points1_optional`, `zero_points2_optional`,
///   `beta_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRmsNormQuantV2")]
pub unsafe fn add_rms_norm_quant_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    gamma: impl Arg<In>,
    scales1: impl Arg<In>,
    scales2_optional: impl Arg<In>,
    zero_points1_optional: impl Arg<In>,
    zero_points2_optional: impl Arg<In>,
    beta_optional: impl Arg<In>,
    axis: i64,
    epsilon: f64,
    div_mode: bool,
    y1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    x_out: impl Arg<Out>,
    rms_norm_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RMS_NORM_QUANT_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                gamma.or_null(),
                scales1.or_null(),
                scales2_optional.or_null(),
                zero_points1_optional.or_null(),
                zero_points2_optional.or_null(),
                beta_optional.or_null(),
                axis,
                epsilon,
                div_mode,
                y1_out.or_null(),
                y2_out.or_null(),
                x_out.or_null(),
                rms_norm_out.or_null(),
            ),
        )
    }
}

/// What [`add_rms_norm_quant_v2()`] launches.
pub static ADD_RMS_NORM_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAddRmsNormQuantV2").since("9.2.0-beta.2");

/// `aclnnBatchNorm`, from `aclnn_batch_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_v3/docs/aclnnBatchNorm.md).
/// - Writes `output`, `save_mean`, `save_invstd`.
/// - Updates `running_mean`, `running_var` in place.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNorm")]
pub unsafe fn batch_norm(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    running_mean: impl Arg<Out>,
    running_var: impl Arg<Out>,
    training: bool,
    momentum: f64,
    eps: f64,
    output: impl Arg<Out>,
    save_mean: impl Arg<Out>,
    save_invstd: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                running_mean.or_null(),
                running_var.or_null(),
                training,
                momentum,
                eps,
                output.or_null(),
                save_mean.or_null(),
                save_invstd.or_null(),
            ),
        )
    }
}

/// What [`batch_norm()`] launches.
pub static BATCH_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    bool,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNorm").since("9.0.0").formats_by_rank();

/// `aclnnBatchNormBackward`, from `aclnn_batch_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnBatchNormBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormBackward")]
pub unsafe fn batch_norm_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    running_mean: impl Arg<In>,
    running_var: impl Arg<In>,
    save_mean: impl Arg<In>,
    save_invstd: impl Arg<In>,
    training: bool,
    eps: f64,
    output_mask: impl Arg<Array<bool>>,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                weight.or_null(),
                running_mean.or_null(),
                running_var.or_null(),
                save_mean.or_null(),
                save_invstd.or_null(),
                training,
                eps,
                output_mask.or_null(),
                grad_input.or_null(),
                grad_weight.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`batch_norm_backward()`] launches.
pub static BATCH_NORM_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    f64,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNormBackward").since("9.0.0").formats_by_rank();

/// `aclnnBatchNormElemt`, from `aclnn_batch_norm_elemt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_elemt/docs/aclnnBatchNormElemt.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormElemt")]
pub unsafe fn batch_norm_elemt(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    mean: impl Arg<In>,
    invstd: impl Arg<In>,
    eps: f64,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_ELEMT.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                mean.or_null(),
                invstd.or_null(),
                eps,
                output.or_null(),
            ),
        )
    }
}

/// What [`batch_norm_elemt()`] launches.
pub static BATCH_NORM_ELEMT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnBatchNormElemt").since("9.1.0").overwrites().formats_by_rank();

/// `aclnnBatchNormElemtBackward`, from `aclnn_batch_norm_elemt_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_backward_elemt/docs/aclnnBatchNormElemtBackward.md).
/// - Writes `grad_input`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormElemtBackward")]
pub unsafe fn batch_norm_elemt_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    mean: impl Arg<In>,
    invstd: impl Arg<In>,
    weight: impl Arg<In>,
    sum_dy: impl Arg<In>,
    sum_dy_xmu: impl Arg<In>,
    counter: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_ELEMT_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                mean.or_null(),
                invstd.or_null(),
                weight.or_null(),
                sum_dy.or_null(),
                sum_dy_xmu.or_null(),
                counter.or_null(),
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`batch_norm_elemt_backward()`] launches.
pub static BATCH_NORM_ELEMT_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnBatchNormElemtBackward").since("9.0.0").overwrites();

/// `aclnnBatchNormGatherStatsWithCounts`, from `aclnn_batch_norm_gather_stats_with_counts.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_gather_stats_with_counts/docs/aclnnBatchNormGatherStatsWithCounts.md).
/// - Writes `mean_all`, `invstd_all`.
/// - Updates `running_mean`, `running_var` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormGatherStatsWithCounts")]
pub unsafe fn batch_norm_gather_stats_with_counts(
    stream: &Stream,
    input: impl Arg<In>,
    mean: impl Arg<In>,
    invstd: impl Arg<In>,
    running_mean: impl Arg<Out>,
    running_var: impl Arg<Out>,
    momentum: f64,
    eps: f64,
    counts: impl Arg<In>,
    mean_all: impl Arg<Out>,
    invstd_all: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_GATHER_STATS_WITH_COUNTS.launch(
            stream,
            (
                input.or_null(),
                mean.or_null(),
                invstd.or_null(),
                running_mean.or_null(),
                running_var.or_null(),
                momentum,
                eps,
                counts.or_null(),
                mean_all.or_null(),
                invstd_all.or_null(),
            ),
        )
    }
}

/// What [`batch_norm_gather_stats_with_counts()`] launches.
pub static BATCH_NORM_GATHER_STATS_WITH_COUNTS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    f64,
    f64,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNormGatherStatsWithCounts").since("9.1.0");

/// `aclnnBatchNormReduce`, from `aclnn_batch_norm_reduce.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/bn_training_reduce/docs/aclnnBatchNormReduce.md).
/// - Writes `sum`, `square_sum`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormReduce")]
pub unsafe fn batch_norm_reduce(
    stream: &Stream,
    x: impl Arg<In>,
    sum: impl Arg<Out>,
    square_sum: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BATCH_NORM_REDUCE.launch(stream, (x.or_null(), sum.or_null(), square_sum.or_null())) }
}

/// What [`batch_norm_reduce()`] launches.
pub static BATCH_NORM_REDUCE: Operator<(Option<In>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnBatchNormReduce").since("9.2.0-beta.2").formats_by_rank();

/// `aclnnBatchNormReduceBackward`, from `aclnn_batch_norm_backward_reduce.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_backward_reduce/docs/aclnnBatchNormReduceBackward.md).
/// - Writes `sum_dy`, `sum_dy_xmu`, `grad_weight`, `grad_bias`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormReduceBackward")]
pub unsafe fn batch_norm_reduce_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    mean: impl Arg<In>,
    invstd: impl Arg<In>,
    weight: impl Arg<In>,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
    sum_dy: impl Arg<Out>,
    sum_dy_xmu: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_REDUCE_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                mean.or_null(),
                invstd.or_null(),
                weight.or_null(),
                input_g,
                weight_g,
                bias_g,
                sum_dy.or_null(),
                sum_dy_xmu.or_null(),
                grad_weight.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`batch_norm_reduce_backward()`] launches.
pub static BATCH_NORM_REDUCE_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnBatchNormReduceBackward").since("9.0.0");

/// `aclnnDeepNorm`, from `aclnn_deep_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/deep_norm/docs/aclnnDeepNorm.md).
/// - Writes `mean_out`, `rstd_out`, `y_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDeepNorm")]
pub unsafe fn deep_norm(
    stream: &Stream,
    x: impl Arg<In>,
    gx: impl Arg<In>,
    beta: impl Arg<In>,
    gamma: impl Arg<In>,
    alpha: f64,
    epsilon: f64,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
    y_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEEP_NORM.launch(
            stream,
            (
                x.or_null(),
                gx.or_null(),
                beta.or_null(),
                gamma.or_null(),
                alpha,
                epsilon,
                mean_out.or_null(),
                rstd_out.or_null(),
                y_out.or_null(),
            ),
        )
    }
}

/// What [`deep_norm()`] launches.
pub static DEEP_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDeepNorm").since("9.2.0-beta.2").dense_outputs();

/// `aclnnDeepNormGrad`, from `aclnn_deep_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/deep_norm_grad/docs/aclnnDeepNormGrad.md).
/// - Writes `dx_out`, `dgx_out`, `dbeta_out`, `dgamma_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDeepNormGrad")]
pub unsafe fn deep_norm_grad(
    stream: &Stream,
    dy: impl Arg<In>,
    x: impl Arg<In>,
    gx: impl Arg<In>,
    gamma: impl Arg<In>,
    mean: impl Arg<In>,
    rstd: impl Arg<In>,
    alpha: f64,
    dx_out: impl Arg<Out>,
    dgx_out: impl Arg<Out>,
    dbeta_out: impl Arg<Out>,
    dgamma_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEEP_NORM_GRAD.launch(
            stream,
            (
                dy.or_null(),
                x.or_null(),
                gx.or_null(),
                gamma.or_null(),
                mean.or_null(),
                rstd.or_null(),
                alpha,
                dx_out.or_null(),
                dgx_out.or_null(),
                dbeta_out.or_null(),
                dgamma_out.or_null(),
            ),
        )
    }
}

/// What [`deep_norm_grad()`] launches.
pub static DEEP_NORM_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDeepNormGrad").since("9.2.0-beta.2").dense_outputs();

/// `aclnnEmbeddingRenorm`, from `aclnn_embedding_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnEmbeddingRenorm.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEmbeddingRenorm")]
pub unsafe fn embedding_renorm(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    indices: impl Arg<In>,
    max_norm: f64,
    norm_type: f64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        EMBEDDING_RENORM
            .launch(stream, (self_ref.or_null(), indices.or_null(), max_norm, norm_type))
    }
}

/// What [`embedding_renorm()`] launches.
pub static EMBEDDING_RENORM: Operator<(Option<Out>, Option<In>, f64, f64)> =
    Operator::new("aclnnEmbeddingRenorm").since("9.0.0");

/// `aclnnFastBatchNormBackward`, from `aclnn_fast_batch_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnFastBatchNormBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFastBatchNormBackward")]
pub unsafe fn fast_batch_norm_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    running_mean: impl Arg<In>,
    running_var: impl Arg<In>,
    save_mean: impl Arg<In>,
    save_invstd: impl Arg<In>,
    training: bool,
    eps: f64,
    output_mask: impl Arg<Array<bool>>,
    version: i32,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FAST_BATCH_NORM_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                weight.or_null(),
                running_mean.or_null(),
                running_var.or_null(),
                save_mean.or_null(),
                save_invstd.or_null(),
                training,
                eps,
                output_mask.or_null(),
                version,
                grad_input.or_null(),
                grad_weight.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`fast_batch_norm_backward()`] launches.
pub static FAST_BATCH_NORM_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    f64,
    Option<Array<bool>>,
    i32,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFastBatchNormBackward").formats_by_rank();

/// `aclnnFastLayerNorm`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnFastLayerNorm.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFastLayerNorm")]
pub unsafe fn fast_layer_norm(
    stream: &Stream,
    input: impl Arg<In>,
    normalized_shape: impl Arg<Array<i64>>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    eps: f64,
    out: impl Arg<Out>,
    mean_out_optional: impl Arg<Out>,
    rstd_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FAST_LAYER_NORM.launch(
            stream,
            (
                input.or_null(),
                normalized_shape.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                eps,
                out.or_null(),
                mean_out_optional.or_null(),
                rstd_out_optional.or_null(),
            ),
        )
    }
}

/// What [`fast_layer_norm()`] launches.
pub static FAST_LAYER_NORM: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFastLayerNorm");

/// `aclnnGemmaRmsNorm`, from `aclnn_gemma_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/gemma_rms_norm/docs/aclnnGemmaRmsNorm.md).
/// - Writes `y_out`, `rstd_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGemmaRmsNorm")]
pub unsafe fn gemma_rms_norm(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    epsilon: f64,
    y_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GEMMA_RMS_NORM.launch(
            stream,
            (x.or_null(), gamma.or_null(), epsilon, y_out.or_null(), rstd_out.or_null()),
        )
    }
}

/// What [`gemma_rms_norm()`] launches.
pub static GEMMA_RMS_NORM: Operator<(Option<In>, Option<In>, f64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnGemmaRmsNorm").since("9.2.0-beta.2").dense_outputs();

/// `aclnnGroupNorm`, from `aclnn_group_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm/docs/aclnnGroupNorm.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNorm")]
pub unsafe fn group_norm(
    stream: &Stream,
    self_: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    eps: f64,
    out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM.launch(
            stream,
            (
                self_.or_null(),
                gamma.or_null(),
                beta.or_null(),
                n,
                c,
                hx_w,
                group,
                eps,
                out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm()`] launches.
pub static GROUP_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNorm").since("9.0.0");

/// `aclnnGroupNormBackward`, from `aclnn_group_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_grad/docs/aclnnGroupNormBackward.md).
/// - Writes `grad_input`, `grad_gamma_out`, `grad_beta_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormBackward")]
pub unsafe fn group_norm_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    mean: impl Arg<In>,
    rstd: impl Arg<In>,
    gamma: impl Arg<In>,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: impl Arg<Array<bool>>,
    grad_input: impl Arg<Out>,
    grad_gamma_out: impl Arg<Out>,
    grad_beta_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                mean.or_null(),
                rstd.or_null(),
                gamma.or_null(),
                n,
                c,
                hx_w,
                group,
                output_mask.or_null(),
                grad_input.or_null(),
                grad_gamma_out.or_null(),
                grad_beta_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_backward()`] launches.
pub static GROUP_NORM_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormBackward").since("9.0.0");

/// `aclnnGroupNormSilu`, from `aclnn_group_norm_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu/docs/aclnnGroupNormSilu.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormSilu")]
pub unsafe fn group_norm_silu(
    stream: &Stream,
    self_: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    group: i64,
    eps: f64,
    out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_SILU.launch(
            stream,
            (
                self_.or_null(),
                gamma.or_null(),
                beta.or_null(),
                group,
                eps,
                out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_silu()`] launches.
pub static GROUP_NORM_SILU: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormSilu").since("9.0.0");

/// `aclnnGroupNormSiluQuant`, from `aclnn_group_norm_silu_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu_quant/docs/aclnnGroupNormSiluQuant.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
/// - Takes `None` for `gamma`, `beta`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormSiluQuant")]
pub unsafe fn group_norm_silu_quant(
    stream: &Stream,
    self_: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    quant_scale: impl Arg<In>,
    group: i64,
    eps: f64,
    activate_silu: bool,
    out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_SILU_QUANT.launch(
            stream,
            (
                self_.or_null(),
                gamma.or_null(),
                beta.or_null(),
                quant_scale.or_null(),
                group,
                eps,
                activate_silu,
                out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_silu_quant()`] launches.
pub static GROUP_NORM_SILU_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormSiluQuant").since("9.2.0-beta.2");

/// `aclnnGroupNormSiluV2`, from `aclnn_group_norm_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu/docs/aclnnGroupNormSiluV2.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormSiluV2")]
pub unsafe fn group_norm_silu_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    group: i64,
    eps: f64,
    activate_silu: bool,
    out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_SILU_V2.launch(
            stream,
            (
                self_.or_null(),
                gamma.or_null(),
                beta.or_null(),
                group,
                eps,
                activate_silu,
                out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_silu_v2()`] launches.
pub static GROUP_NORM_SILU_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormSiluV2").since("9.0.0");

/// `aclnnGroupNormSwish`, from `aclnn_group_norm_swish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_swish/docs/aclnnGroupNormSwish.md).
/// - Writes `y_out`, `mean_out`, `rstd_out`.
/// - Takes `None` for `data_format_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormSwish")]
pub unsafe fn group_norm_swish(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    num_groups: i64,
    data_format_optional: impl Arg<Text>,
    eps: f64,
    activate_swish: bool,
    swish_scale: f64,
    y_out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_SWISH.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                beta.or_null(),
                num_groups,
                data_format_optional.or_null(),
                eps,
                activate_swish,
                swish_scale,
                y_out.or_null(),
                mean_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_swish()`] launches.
pub static GROUP_NORM_SWISH: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Text>,
    f64,
    bool,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormSwish").since("9.1.0").dense_outputs();

/// `aclnnGroupNormSwishGrad`, from `aclnn_group_norm_swish_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_swish_grad/docs/aclnnGroupNormSwishGrad.md).
/// - Writes `dx_out`, `dgamma_out`, `dbeta_out`.
/// - Takes `None` for `data_format_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupNormSwishGrad")]
pub unsafe fn group_norm_swish_grad(
    stream: &Stream,
    dy: impl Arg<In>,
    mean: impl Arg<In>,
    rstd: impl Arg<In>,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    num_groups: i64,
    data_format_optional: impl Arg<Text>,
    swish_scale: f64,
    dgamma_is_require: bool,
    dbeta_is_require: bool,
    dx_out: impl Arg<Out>,
    dgamma_out: impl Arg<Out>,
    dbeta_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_NORM_SWISH_GRAD.launch(
            stream,
            (
                dy.or_null(),
                mean.or_null(),
                rstd.or_null(),
                x.or_null(),
                gamma.or_null(),
                beta.or_null(),
                num_groups,
                data_format_optional.or_null(),
                swish_scale,
                dgamma_is_require,
                dbeta_is_require,
                dx_out.or_null(),
                dgamma_out.or_null(),
                dbeta_out.or_null(),
            ),
        )
    }
}

/// What [`group_norm_swish_grad()`] launches.
pub static GROUP_NORM_SWISH_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Text>,
    f64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupNormSwishGrad").since("9.1.0").dense_outputs();

/// `aclnnInplaceAddRmsNorm`, from `aclnn_inplace_add_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/inplace_add_rms_norm/docs/aclnnInplaceAddRmsNorm.md).
/// - Writes `rstd_out`.
/// - Updates `x1_ref`, `x2_ref` in place.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddRmsNorm")]
pub unsafe fn inplace_add_rms_norm(
    stream: &Stream,
    x1_ref: impl Arg<Out>,
    x2_ref: impl Arg<Out>,
    gamma: impl Arg<In>,
    epsilon: f64,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADD_RMS_NORM.launch(
            stream,
            (x1_ref.or_null(), x2_ref.or_null(), gamma.or_null(), epsilon, rstd_out.or_null()),
        )
    }
}

/// What [`inplace_add_rms_norm()`] launches.
pub static INPLACE_ADD_RMS_NORM: Operator<(
    Option<Out>,
    Option<Out>,
    Option<In>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnInplaceAddRmsNorm").since("9.0.0").dense_outputs();

/// `aclnnInplaceRenorm`, from `aclnn_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnRenorm&aclnnInplaceRenorm.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRenorm")]
pub unsafe fn inplace_renorm(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    p: impl Arg<Scalar>,
    dim: i64,
    max_norm: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_RENORM.launch(stream, (self_ref.or_null(), p.or_null(), dim, max_norm.or_null()))
    }
}

/// What [`inplace_renorm()`] launches.
pub static INPLACE_RENORM: Operator<(Option<Out>, Option<Scalar>, i64, Option<Scalar>)> =
    Operator::new("aclnnInplaceRenorm").since("9.0.0");

/// `aclnnInstanceNorm`, from `aclnn_instance_norm.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/instance_norm_v3/docs/aclnnInstanceNorm.md).
/// - Writes `y`, `mean`, `variance`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInstanceNorm")]
pub unsafe fn instance_norm(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    data_format: impl Arg<Text>,
    eps: f64,
    y: impl Arg<Out>,
    mean: impl Arg<Out>,
    variance: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INSTANCE_NORM.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                beta.or_null(),
                data_format.or_null(),
                eps,
                y.or_null(),
                mean.or_null(),
                variance.or_null(),
            ),
        )
    }
}

/// What [`instance_norm()`] launches.
pub static INSTANCE_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnInstanceNorm").formats_by_rank();

/// `aclnnLayerNorm`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLayerNorm")]
pub unsafe fn layer_norm(
    stream: &Stream,
    input: impl Arg<In>,
    normalized_shape: impl Arg<Array<i64>>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    eps: f64,
    out: impl Arg<Out>,
    mean_out_optional: impl Arg<Out>,
    rstd_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LAYER_NORM.launch(
            stream,
            (
                input.or_null(),
                normalized_shape.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                eps,
                out.or_null(),
                mean_out_optional.or_null(),
                rstd_out_optional.or_null(),
            ),
        )
    }
}

/// What [`layer_norm()`] launches.
pub static LAYER_NORM: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnLayerNorm").since("9.0.0").overwrites();

/// `aclnnLayerNormBackward`, from `aclnn_layer_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_grad_v3/docs/aclnnLayerNormBackward.md).
/// - Writes `grad_input_out`, `grad_weight_out`, `grad_bias_out`.
/// - Takes `None` for `weight_optional`, `bias_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLayerNormBackward")]
pub unsafe fn layer_norm_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input: impl Arg<In>,
    normalized_shape: impl Arg<Array<i64>>,
    mean: impl Arg<In>,
    rstd: impl Arg<In>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    output_mask: impl Arg<Array<bool>>,
    grad_input_out: impl Arg<Out>,
    grad_weight_out: impl Arg<Out>,
    grad_bias_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LAYER_NORM_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                input.or_null(),
                normalized_shape.or_null(),
                mean.or_null(),
                rstd.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                output_mask.or_null(),
                grad_input_out.or_null(),
                grad_weight_out.or_null(),
                grad_bias_out.or_null(),
            ),
        )
    }
}

/// What [`layer_norm_backward()`] launches.
pub static LAYER_NORM_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnLayerNormBackward").since("9.0.0");

/// `aclnnLayerNormQuant`, from `aclnn_layer_norm_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_quant/docs/aclnnLayerNormQuant.md).
/// - Writes `res`, `scale_out`.
/// - Takes `None` for `zero_points_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLayerNormQuant")]
pub unsafe fn layer_norm_quant(
    stream: &Stream,
    x: impl Arg<In>,
    gammma: impl Arg<In>,
    beta: impl Arg<In>,
    scale: impl Arg<In>,
    zero_points_optional: impl Arg<In>,
    quant_mode: i32,
    epsilon: f64,
    res: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LAYER_NORM_QUANT.launch(
            stream,
            (
                x.or_null(),
                gammma.or_null(),
                beta.or_null(),
                scale.or_null(),
                zero_points_optional.or_null(),
                quant_mode,
                epsilon,
                res.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`layer_norm_quant()`] launches.
pub static LAYER_NORM_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnLayerNormQuant").since("9.0.0");

/// `aclnnLayerNormWithImplMode`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLayerNormWithImplMode")]
pub unsafe fn layer_norm_with_impl_mode(
    stream: &Stream,
    input: impl Arg<In>,
    normalized_shape: impl Arg<Array<i64>>,
    weight_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    eps: f64,
    out: impl Arg<Out>,
    mean_out_optional: impl Arg<Out>,
    rstd_out_optional: impl Arg<Out>,
    impl_mode: i32,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LAYER_NORM_WITH_IMPL_MODE.launch(
            stream,
            (
                input.or_null(),
                normalized_shape.or_null(),
                weight_optional.or_null(),
                bias_optional.or_null(),
                eps,
                out.or_null(),
                mean_out_optional.or_null(),
                rstd_out_optional.or_null(),
                impl_mode,
            ),
        )
    }
}

/// What [`layer_norm_with_impl_mode()`] launches.
pub static LAYER_NORM_WITH_IMPL_MODE: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    i32,
)> = Operator::new("aclnnLayerNormWithImplMode").since("9.0.0");

/// `aclnnLinalgVectorNorm`, from `aclnn_linalg_vector_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/lp_norm_v2/docs/aclnnLinalgVectorNorm.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLinalgVectorNorm")]
pub unsafe fn linalg_vector_norm(
    stream: &Stream,
    self_: impl Arg<In>,
    ord: impl Arg<Scalar>,
    dims: impl Arg<Array<i64>>,
    keep_dims: bool,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LINALG_VECTOR_NORM.launch(
            stream,
            (self_.or_null(), ord.or_null(), dims.or_null(), keep_dims, dtype, out.or_null()),
        )
    }
}

/// What [`linalg_vector_norm()`] launches.
pub static LINALG_VECTOR_NORM: Operator<(
    Option<In>,
    Option<Scalar>,
    Option<Array<i64>>,
    bool,
    DType,
    Option<Out>,
)> = Operator::new("aclnnLinalgVectorNorm").since("9.0.0").overwrites();

/// `aclnnMaskedSoftmaxWithRelPosBias`, from `aclnn_masked_softmax_with_rel_pos_bias.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/masked_softmax_with_rel_pos_bias/docs/aclnnMaskedSoftmaxWithRelPosBias.md).
/// - Writes `out`.
/// - Takes `None` for `atten_mask_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaskedSoftmaxWithRelPosBias")]
pub unsafe fn masked_softmax_with_rel_pos_bias(
    stream: &Stream,
    x: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    relative_pos_bias: impl Arg<In>,
    scale_value: f64,
    inner_precision_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MASKED_SOFTMAX_WITH_REL_POS_BIAS.launch(
            stream,
            (
                x.or_null(),
                atten_mask_optional.or_null(),
                relative_pos_bias.or_null(),
                scale_value,
                inner_precision_mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`masked_softmax_with_rel_pos_bias()`] launches.
pub static MASKED_SOFTMAX_WITH_REL_POS_BIAS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnMaskedSoftmaxWithRelPosBias").dense_outputs();

/// `aclnnNorm`, from `aclnn_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/lp_norm_v2/docs/aclnnNorm.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNorm")]
pub unsafe fn norm(
    stream: &Stream,
    self_: impl Arg<In>,
    p_scalar: impl Arg<Scalar>,
    dim: impl Arg<Array<i64>>,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NORM.launch(
            stream,
            (self_.or_null(), p_scalar.or_null(), dim.or_null(), keepdim, out.or_null()),
        )
    }
}

/// What [`norm()`] launches.
pub static NORM: Operator<(Option<In>, Option<Scalar>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnNorm").since("9.0.0").overwrites();

/// `aclnnQuantizedBatchNorm`, from `aclnn_quantized_batch_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/quantized_batch_norm/docs/aclnnQuantizedBatchNorm.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantizedBatchNorm")]
pub unsafe fn quantized_batch_norm(
    stream: &Stream,
    input: impl Arg<In>,
    mean: impl Arg<In>,
    var: impl Arg<In>,
    input_scale: impl Arg<Scalar>,
    input_zero_point: impl Arg<Scalar>,
    output_scale: impl Arg<Scalar>,
    output_zero_point: impl Arg<Scalar>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    epsilon: f32,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANTIZED_BATCH_NORM.launch(
            stream,
            (
                input.or_null(),
                mean.or_null(),
                var.or_null(),
                input_scale.or_null(),
                input_zero_point.or_null(),
                output_scale.or_null(),
                output_zero_point.or_null(),
                weight.or_null(),
                bias.or_null(),
                epsilon,
                output.or_null(),
            ),
        )
    }
}

/// What [`quantized_batch_norm()`] launches.
pub static QUANTIZED_BATCH_NORM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Scalar>,
    Option<In>,
    Option<In>,
    f32,
    Option<Out>,
)> = Operator::new("aclnnQuantizedBatchNorm").since("9.0.0").overwrites().formats_by_rank();

/// `aclnnRenorm`, from `aclnn_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnRenorm&aclnnInplaceRenorm.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRenorm")]
pub unsafe fn renorm(
    stream: &Stream,
    self_: impl Arg<In>,
    p: impl Arg<Scalar>,
    dim: i64,
    max_norm: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RENORM
            .launch(stream, (self_.or_null(), p.or_null(), dim, max_norm.or_null(), out.or_null()))
    }
}

/// What [`renorm()`] launches.
pub static RENORM: Operator<(Option<In>, Option<Scalar>, i64, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnRenorm").since("9.0.0").overwrites();

/// `aclnnRmsNorm`, from `aclnn_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm/docs/aclnnRmsNorm.md).
/// - Writes `y_out`, `rstd_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNorm")]
pub unsafe fn rms_norm(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    epsilon: f64,
    y_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM.launch(
            stream,
            (x.or_null(), gamma.or_null(), epsilon, y_out.or_null(), rstd_out.or_null()),
        )
    }
}

/// What [`rms_norm()`] launches.
pub static RMS_NORM: Operator<(Option<In>, Option<In>, f64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnRmsNorm").since("9.0.0").dense_outputs();

/// `aclnnRmsNormDynamicMxQuant`, from `aclnn_rms_norm_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_dynamic_mx_quant/docs/aclnnRmsNormDynamicMxQuant.md).
/// - Writes `y_out`, `mxscale_out`, `rstd_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormDynamicMxQuant")]
pub unsafe fn rms_norm_dynamic_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    epsilon: f64,
    scale_alg: i64,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    output_rstd: bool,
    y_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
    rstd_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_DYNAMIC_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                beta.or_null(),
                epsilon,
                scale_alg,
                round_mode.or_null(),
                dst_type,
                output_rstd,
                y_out.or_null(),
                mxscale_out.or_null(),
                rstd_out.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_dynamic_mx_quant()`] launches.
pub static RMS_NORM_DYNAMIC_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    i64,
    Option<Text>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRmsNormDynamicMxQuant").since("9.1.0");

/// `aclnnRmsNormDynamicQuant`, from `aclnn_rms_norm_dynamic_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/norm/rms_norm_dynamic_quant/docs/aclnnRmsNormDynamicQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`, `beta_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormDynamicQuant")]
pub unsafe fn rms_norm_dynamic_quant(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    beta_optional: impl Arg<In>,
    epsilon: f64,
    dst_type: i64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_DYNAMIC_QUANT.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                smooth_scales_optional.or_null(),
                beta_optional.or_null(),
                epsilon,
                dst_type,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_dynamic_quant()`] launches.
pub static RMS_NORM_DYNAMIC_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRmsNormDynamicQuant").dense_outputs();

/// `aclnnRmsNormGrad`, from `aclnn_rms_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_grad/docs/aclnnRmsNormGrad.md).
/// - Writes `dx_out`, `dgamma_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormGrad")]
pub unsafe fn rms_norm_grad(
    stream: &Stream,
    dy: impl Arg<In>,
    x: impl Arg<In>,
    rstd: impl Arg<In>,
    gamma: impl Arg<In>,
    dx_out: impl Arg<Out>,
    dgamma_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_GRAD.launch(
            stream,
            (
                dy.or_null(),
                x.or_null(),
                rstd.or_null(),
                gamma.or_null(),
                dx_out.or_null(),
                dgamma_out.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_grad()`] launches.
pub static RMS_NORM_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRmsNormGrad").since("9.0.0").dense_outputs();

/// `aclnnRmsNormGradQuant`, from `aclnn_rms_norm_grad_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_grad_quant/docs/aclnnRmsNormGradQuant.md).
/// - Writes `dx_out`, `dgamma_out`.
/// - Takes `None` for `offset_x_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormGradQuant")]
pub unsafe fn rms_norm_grad_quant(
    stream: &Stream,
    dy: impl Arg<In>,
    x: impl Arg<In>,
    rstd: impl Arg<In>,
    gamma: impl Arg<In>,
    scales_x: impl Arg<In>,
    offset_x_optional: impl Arg<In>,
    quant_mode: impl Arg<Text>,
    div_mode: bool,
    dx_out: impl Arg<Out>,
    dgamma_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_GRAD_QUANT.launch(
            stream,
            (
                dy.or_null(),
                x.or_null(),
                rstd.or_null(),
                gamma.or_null(),
                scales_x.or_null(),
                offset_x_optional.or_null(),
                quant_mode.or_null(),
                div_mode,
                dx_out.or_null(),
                dgamma_out.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_grad_quant()`] launches.
pub static RMS_NORM_GRAD_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRmsNormGradQuant").since("9.1.0");

/// `aclnnRmsNormQuant`, from `aclnn_rms_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_quant/docs/aclnnRmsNormQuant.md).
/// - Writes `y`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormQuant")]
pub unsafe fn rms_norm_quant(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    beta: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    epsilon: f64,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_QUANT.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                beta.or_null(),
                scale.or_null(),
                offset.or_null(),
                epsilon,
                y.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_quant()`] launches.
pub static RMS_NORM_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnRmsNormQuant").since("9.0.0").overwrites();

/// `aclnnRmsNormQuantV3`, from `aclnn_rms_norm_quant_v3.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_quant_v3/docs/aclnnRmsNormQuantV3.md).
/// - Writes `y`, `rstd`.
/// - Takes `None` for `offset`, `beta`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRmsNormQuantV3")]
pub unsafe fn rms_norm_quant_v3(
    stream: &Stream,
    x: impl Arg<In>,
    gamma: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    beta: impl Arg<In>,
    epsilon: f64,
    div_mode: bool,
    output_rstd: bool,
    y: impl Arg<Out>,
    rstd: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RMS_NORM_QUANT_V3.launch(
            stream,
            (
                x.or_null(),
                gamma.or_null(),
                scale.or_null(),
                offset.or_null(),
                beta.or_null(),
                epsilon,
                div_mode,
                output_rstd,
                y.or_null(),
                rstd.or_null(),
            ),
        )
    }
}

/// What [`rms_norm_quant_v3()`] launches.
pub static RMS_NORM_QUANT_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRmsNormQuantV3").since("9.1.0");

/// `aclnnSyncBatchNormGatherStats`, from `aclnn_sync_batch_norm_gather_stats.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_gather_stats/docs/aclnnSyncBatchNormGatherStats.md).
/// - Writes `batch_mean`, `batch_invstd`.
/// - Updates `mean`, `variance` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSyncBatchNormGatherStats")]
pub unsafe fn sync_batch_norm_gather_stats(
    stream: &Stream,
    total_sum: impl Arg<In>,
    total_square_sum: impl Arg<In>,
    sample_count: impl Arg<In>,
    mean: impl Arg<Out>,
    variance: impl Arg<Out>,
    momentum: f32,
    eps: f32,
    batch_mean: impl Arg<Out>,
    batch_invstd: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SYNC_BATCH_NORM_GATHER_STATS.launch(
            stream,
            (
                total_sum.or_null(),
                total_square_sum.or_null(),
                sample_count.or_null(),
                mean.or_null(),
                variance.or_null(),
                momentum,
                eps,
                batch_mean.or_null(),
                batch_invstd.or_null(),
            ),
        )
    }
}

/// What [`sync_batch_norm_gather_stats()`] launches.
pub static SYNC_BATCH_NORM_GATHER_STATS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    f32,
    f32,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSyncBatchNormGatherStats").since("9.0.0");
