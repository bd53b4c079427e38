// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Adaptive layer norm over the last axis: `layer_norm(x) * (1 + scale) + shift`.
///
/// `aclnnAdaLayerNorm`, from `aclnn_ada_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm/docs/aclnnAdaLayerNorm.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `bias_optional`.
///
/// # Arguments
///
/// - `x`: the input, `[…, S, H]`.
/// - `scale`: `[…, H]` or `[…, 1, H]`.
/// - `shift`: shaped like `scale`.
/// - `weight_optional`: the norm's weight, `[H]`.
/// - `bias_optional`: the norm's bias, `[H]`.
/// - `epsilon`: added under the square root.
/// - `out`: the result, with the shape of the input.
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

/// The gradients of [`ada_layer_norm_v2()`].
///
/// `aclnnAdaLayerNormBackward`, from `aclnn_ada_layer_norm_backward.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm_grad/docs/aclnnAdaLayerNormBackward.md).
/// - Writes `grad_input_out`, `grad_scale_out`, `grad_shift_out`, `grad_weight_out`,
///   `grad_bias_out`.
/// - Takes `None` for `weight_optional`, `bias_optional`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the forward input.
/// - `normalized_shape`: `[H]`.
/// - `rstd`: from the forward call.
/// - `mean`: from the forward call.
/// - `scale`: `[…, H]` or `[…, 1, H]`.
/// - `shift`: shaped like `scale`.
/// - `weight_optional`: the norm's weight, `[H]`.
/// - `bias_optional`: the norm's bias, `[H]`.
/// - `grad_input_out`: the gradient of the forward input, with that input's shape.
/// - `grad_scale_out`: the gradient of `scale`.
/// - `grad_shift_out`: the gradient of `shift`.
/// - `grad_weight_out`: the gradient of the weight.
/// - `grad_bias_out`: the gradient of the bias.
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

/// Adaptive layer norm over the last axis: `layer_norm(x) * (1 + scale) + shift`. Each row is then
/// quantised with a scale of its own.
///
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
/// # Arguments
///
/// - `x`: the input, `[…, S, H]`.
/// - `scale`: `[…, H]` or `[…, 1, H]`.
/// - `shift`: shaped like `scale`.
/// - `weight_optional`: the norm's weight, `[H]`.
/// - `bias_optional`: the norm's bias, `[H]`.
/// - `smooth_scales_optional`: factors applied before quantising, `[H]`.
/// - `epsilon`: added under the square root.
/// - `quant_mode`: `"dynamic"`.
/// - `out`: the result, with the shape of the input.
/// - `quant_scale`: the scales that it found, `[…, S]`.
/// - `quant_offset_optional`: reserved; pass `None`.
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

/// Adaptive layer norm over the last axis: `layer_norm(x) * (1 + scale) + shift`. It also gives the
/// statistics.
///
/// `aclnnAdaLayerNormV2`, from `aclnn_ada_layer_norm_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/ada_layer_norm_v2/docs/aclnnAdaLayerNormV2.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Arguments
///
/// - `x`: the input, `[…, S, H]`.
/// - `scale`: `[…, H]` or `[…, 1, H]`.
/// - `shift`: shaped like `scale`.
/// - `weight_optional`: the norm's weight, `[H]`.
/// - `bias_optional`: the norm's bias, `[H]`.
/// - `epsilon`: added under the square root.
/// - `out`: the result, with the shape of the input.
/// - `mean_out_optional`: the means, `[…, S, 1]`.
/// - `rstd_out_optional`: the inverse standard deviations, `[…, S, 1]`.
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

/// The layer norm of `x1 + x2 + bias_optional`.
///
/// `aclnnAddLayerNorm`, from `aclnn_add_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm/docs/aclnnAddLayerNorm.md).
/// - Writes `y_out`, `mean_out`, `rstd_out`, `x_out`.
/// - Takes `None` for `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `bias_optional`: shaped like `gamma` or `x1`.
/// - `epsilon`: added under the square root.
/// - `additional_output`: whether to write `x_out`.
/// - `y_out`: the result, with the shape of the input.
/// - `mean_out`: the mean for each normalised slice; the normalised axes have length 1.
/// - `rstd_out`: the inverse standard deviation for each normalised slice; the normalised axes have
///   length 1.
/// - `x_out`: the sum before the norm.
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

/// The gradients of [`add_layer_norm()`].
///
/// `aclnnAddLayerNormGrad`, from `aclnn_add_layer_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_grad/docs/aclnnAddLayerNormGrad.md).
/// - Writes `dx_out`, `dgamma_out`, `dbeta_out`.
/// - Takes `None` for `dsum_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `x1`: the forward input.
/// - `x2`: shaped like `x1`.
/// - `rstd`: from the forward call.
/// - `mean`: from the forward call.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `dsum_optional`: a gradient of the sum, which is added to `dx_out`.
/// - `dx_out`: the gradient of the sum, and so of each input.
/// - `dgamma_out`: the gradient of `gamma`, in f32.
/// - `dbeta_out`: the gradient of the norm's bias, in f32.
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

/// The layer norm of `x1 + x2 + bias_optional`. The result is quantised to i8, once or twice.
///
/// `aclnnAddLayerNormQuant`, from `aclnn_add_layer_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_quant/docs/aclnnAddLayerNormQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `out_scales1_out`, `out_scales2_out`.
/// - Takes `None` for `bias_optional`, `scales1_optional`, `scales2_optional`,
///   `zero_points1_optional`, `zero_points2_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `bias_optional`: shaped like `gamma` or `x1`.
/// - `scales1_optional`: the first static scale, or smoothing factors in the dynamic mode.
/// - `scales2_optional`: the same for the second result.
/// - `zero_points1_optional`: added after the first static scale.
/// - `zero_points2_optional`: added after the second.
/// - `quant_mode`: `"static"` or `"dynamic"`.
/// - `epsilon`: added under the square root.
/// - `additional_output`: whether to write `x_out`.
/// - `div_mode`: whether a static scale divides, rather than multiplies.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result.
/// - `x_out`: the sum before the norm.
/// - `out_scales1_out`: the first dynamic scale of each row.
/// - `out_scales2_out`: the second.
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

/// The layer norm of `x1 + x2 + bias_optional`. The result is quantised to i8, once or twice.
///
/// `aclnnAddLayerNormQuantV2`, from `aclnn_add_layer_norm_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_layer_norm_quant_v2/docs/aclnnAddLayerNormQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `layernorm_res`, `out_scales1_out`, `out_scales2_out`.
/// - Takes `None` for `bias_optional`, `scales1_optional`, `scales2_optional`,
///   `zero_points1_optional`, `zero_points2_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `bias_optional`: shaped like `gamma` or `x1`.
/// - `scales1_optional`: the first static scale, or smoothing factors in the dynamic mode.
/// - `scales2_optional`: the same for the second result.
/// - `zero_points1_optional`: added after the first static scale.
/// - `zero_points2_optional`: added after the second.
/// - `quant_mode`: `"static"` or `"dynamic"`.
/// - `epsilon`: added under the square root.
/// - `additional_output`: whether to write `x_out`.
/// - `div_mode`: whether a static scale divides, rather than multiplies.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result.
/// - `x_out`: the sum before the norm.
/// - `layernorm_res`: the result before quantisation.
/// - `out_scales1_out`: the first dynamic scale of each row.
/// - `out_scales2_out`: the second.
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

/// The RMS norm of `x1 + x2`.
///
/// `aclnnAddRmsNorm`, from `aclnn_add_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm/docs/aclnnAddRmsNorm.md).
/// - Writes `y_out`, `rstd_out`, `x_out`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `epsilon`: added under the square root.
/// - `y_out`: the result, with the shape of the input.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
/// - `x_out`: the sum before the norm.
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

/// The RMS norm of `x1 + x2`. It gives the result in two dtypes.
///
/// `aclnnAddRmsNormCast`, from `aclnn_add_rms_norm_cast.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_cast/docs/aclnnAddRmsNormCast.md).
/// - Writes `y1_out`, `y2_out`, `rstd_out`, `x_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `epsilon`: added under the square root.
/// - `y1_out`: the result in f32.
/// - `y2_out`: the result in the inputs' dtype.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
/// - `x_out`: the sum before the norm.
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

/// The RMS norm of `x1 + x2`, quantised to an MX format in blocks of 32 along the last axis.
///
/// `aclnnAddRmsNormDynamicMxQuant`, from `aclnn_add_rms_norm_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_mx_quant/docs/aclnnAddRmsNormDynamicMxQuant.md).
/// - Writes `y_out`, `x_out`, `mxscale_out`, `rstd_out`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, as long as the last axis.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `epsilon`: added under the square root.
/// - `scale_alg`: how scales are found: 0 as the OCP specification says, 1 as cuBLAS does; 4-bit
///   floats need 0.
/// - `round_mode`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `output_rstd`: whether to write `rstd_out`.
/// - `y_out`: the result, with the shape of the input.
/// - `x_out`: the sum before the norm.
/// - `mxscale_out`: the scale of each block, padded to an even number in a row.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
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

/// The RMS norm of `x1 + x2`. Each row is then quantised symmetrically with a scale of its own,
/// once or twice.
///
/// `aclnnAddRmsNormDynamicQuant`, from `aclnn_add_rms_norm_dynamic_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `smooth_scale1_optional`, `smooth_scale2_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, as long as the last axis.
/// - `smooth_scale1_optional`: factors applied before the first quantisation, shaped like `gamma`.
/// - `smooth_scale2_optional`: the same for the second.
/// - `epsilon`: added under the square root.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result, if there are second factors.
/// - `x_out`: the sum before the norm.
/// - `scale1_out`: the first scale of each row.
/// - `scale2_out`: the second.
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

/// The RMS norm of `x1 + x2`. Each row is then quantised symmetrically with a scale of its own,
/// once or twice.
///
/// `aclnnAddRmsNormDynamicQuantV2`, from `aclnn_add_rms_norm_dynamic_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_dynamic_quant/docs/aclnnAddRmsNormDynamicQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `smooth_scale1_optional`, `smooth_scale2_optional`, `beta_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, as long as the last axis.
/// - `smooth_scale1_optional`: factors applied before the first quantisation, shaped like `gamma`.
/// - `smooth_scale2_optional`: the same for the second.
/// - `beta_optional`: added after the norm; shaped like `gamma`.
/// - `epsilon`: added under the square root.
/// - `output_mask`: which of the two results to write.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result; `[1]` if it is not written.
/// - `x_out`: the sum before the norm.
/// - `scale1_out`: the first scale of each row.
/// - `scale2_out`: the second.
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

/// The RMS norm of `x1 + x2`. The result is quantised with given scales, once or twice.
///
/// `aclnnAddRmsNormQuant`, from `aclnn_add_rms_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_quant/docs/aclnnAddRmsNormQuant.md).
/// - Writes `y1_out`, `y2_out`, `x_out`.
/// - Takes `None` for `scales2_optional`, `zero_points1_optional`, `zero_points2_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `scales1`: the first scales, shaped like `gamma`.
/// - `scales2_optional`: the second scales.
/// - `zero_points1_optional`: added after the first scales.
/// - `zero_points2_optional`: added after the second.
/// - `axis`: -1.
/// - `epsilon`: added under the square root.
/// - `div_mode`: whether the scales divide, rather than multiply.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result.
/// - `x_out`: the sum before the norm.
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

/// The RMS norm of `x1 + x2`. The result is quantised with given scales, once or twice.
///
/// `aclnnAddRmsNormQuantV2`, from `aclnn_add_rms_norm_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/add_rms_norm_quant_v2/docs/aclnnAddRmsNormQuantV2.md).
/// - Writes `y1_out`, `y2_out`, `x_out`, `rms_norm_out`.
/// - Takes `None` for `scales2_optional`, `zero_points1_optional`, `zero_points2_optional`,
///   `beta_optional`.
///
/// # Arguments
///
/// - `x1`: the input.
/// - `x2`: shaped like `x1`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `scales1`: the first scales, shaped like `gamma`.
/// - `scales2_optional`: the second scales.
/// - `zero_points1_optional`: added after the first scales.
/// - `zero_points2_optional`: added after the second.
/// - `beta_optional`: added after the norm; shaped like `gamma`.
/// - `axis`: -1.
/// - `epsilon`: added under the square root.
/// - `div_mode`: whether the scales divide, rather than multiply.
/// - `y1_out`: the first result.
/// - `y2_out`: the second result.
/// - `x_out`: the sum before the norm.
/// - `rms_norm_out`: the norm, before `beta_optional` and quantisation.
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

/// Batch norm: normalises each channel over all other axes, then scales and shifts it.
///
/// `aclnnBatchNorm`, from `aclnn_batch_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_v3/docs/aclnnBatchNorm.md).
/// - Writes `output`, `save_mean`, `save_invstd`.
/// - Updates `running_mean`, `running_var` in place.
/// - Takes `None` for `weight`, `bias`, `running_mean`, `running_var`, `save_mean`, `save_invstd`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: the input, `[N, C, …]`.
/// - `weight`: the scales, `[C]`.
/// - `bias`: the shifts, `[C]`.
/// - `running_mean`: the running means, `[C]`.
/// - `running_var`: the running variances, `[C]`.
/// - `training`: true uses the batch's statistics, false the running ones.
/// - `momentum`: the batch's share in an update of the running statistics.
/// - `eps`: added to the variance.
/// - `output`: the result, with the shape of the input.
/// - `save_mean`: in training, the batch's means.
/// - `save_invstd`: in training, the batch's inverse standard deviations on Ascend950; some other
///   products give variances.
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

/// The gradients of [`batch_norm()`].
///
/// `aclnnBatchNormBackward`, from `aclnn_batch_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnBatchNormBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Takes `None` for `weight`, `running_mean`, `running_var`, `save_mean`, `save_invstd`,
///   `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the input, `[N, C, …]`.
/// - `weight`: the scales, `[C]`.
/// - `running_mean`: the running means, `[C]`.
/// - `running_var`: the running variances, `[C]`.
/// - `save_mean`: from the forward call.
/// - `save_invstd`: from the forward call.
/// - `training`: true uses the batch's statistics, false the running ones.
/// - `eps`: added to the variance.
/// - `output_mask`: which of the three gradients to write.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of the scales, `[C]`.
/// - `grad_bias`: the gradient of the shifts, `[C]`.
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

/// Batch norm with given statistics: `(input - mean) * invstd * weight + bias`.
///
/// `aclnnBatchNormElemt`, from `aclnn_batch_norm_elemt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_elemt/docs/aclnnBatchNormElemt.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: the input, `[N, C, …]`.
/// - `weight`: the scales, `[C]`.
/// - `bias`: the shifts, `[C]`.
/// - `mean`: the means, `[C]`.
/// - `invstd`: the inverse standard deviations, `[C]`.
/// - `eps`: added to the variance.
/// - `output`: the result, with the shape of the input.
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

/// The gradient of [`batch_norm_elemt()`] for its input, from the sums of
/// [`batch_norm_reduce_backward()`].
///
/// `aclnnBatchNormElemtBackward`, from `aclnn_batch_norm_elemt_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_backward_elemt/docs/aclnnBatchNormElemtBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the input, `[N, C, …]`.
/// - `mean`: the means, `[C]`.
/// - `invstd`: the inverse standard deviations, `[C]`.
/// - `weight`: the scales, `[C]`.
/// - `sum_dy`: each channel's sum of `grad_out`.
/// - `sum_dy_xmu`: each channel's sum of `grad_out * (input - mean)`.
/// - `counter`: the counts of the elements in those sums.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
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

/// Merges the batch norm statistics of several devices, and updates the running ones.
///
/// `aclnnBatchNormGatherStatsWithCounts`, from `aclnn_batch_norm_gather_stats_with_counts.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_gather_stats_with_counts/docs/aclnnBatchNormGatherStatsWithCounts.md).
/// - Writes `mean_all`, `invstd_all`.
/// - Updates `running_mean`, `running_var` in place.
///
/// # Arguments
///
/// - `input`: the input, `[N, C, …]`.
/// - `mean`: the means, `[devices, C]`.
/// - `invstd`: the inverse standard deviations, `[devices, C]`.
/// - `running_mean`: the running means, `[C]`.
/// - `running_var`: the running variances, `[C]`.
/// - `momentum`: the batch's share in an update of the running statistics.
/// - `eps`: added to the variance.
/// - `counts`: each device's number of elements.
/// - `mean_all`: the merged means, `[C]`.
/// - `invstd_all`: the merged inverse standard deviations, `[C]`.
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

/// The sum and the sum of squares of each channel.
///
/// `aclnnBatchNormReduce`, from `aclnn_batch_norm_reduce.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/bn_training_reduce/docs/aclnnBatchNormReduce.md).
/// - Writes `sum`, `square_sum`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `x`: the input, `[N, C, H, W]`.
/// - `sum`: the sums, `[C]` in f32.
/// - `square_sum`: the sums of squares, `[C]` in f32.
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

/// The sums over each channel that the backward pass of a synchronised batch norm needs.
///
/// `aclnnBatchNormReduceBackward`, from `aclnn_batch_norm_backward_reduce.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_backward_reduce/docs/aclnnBatchNormReduceBackward.md).
/// - Writes `sum_dy`, `sum_dy_xmu`, `grad_weight`, `grad_bias`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the input, `[N, C, …]`.
/// - `mean`: the means, `[C]`.
/// - `invstd`: the inverse standard deviations, `[C]`.
/// - `weight`: the scales, `[C]`.
/// - `input_g`: whether to write `sum_dy` and `sum_dy_xmu`.
/// - `weight_g`: whether to write `grad_weight`.
/// - `bias_g`: whether to write `grad_bias`.
/// - `sum_dy`: each channel's sum of `grad_out`.
/// - `sum_dy_xmu`: each channel's sum of `grad_out * (input - mean)`.
/// - `grad_weight`: the gradient of the scales, `[C]`.
/// - `grad_bias`: the gradient of the shifts, `[C]`.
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

/// DeepNorm: the layer norm of `alpha * x + gx`.
///
/// `aclnnDeepNorm`, from `aclnn_deep_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/deep_norm/docs/aclnnDeepNorm.md).
/// - Writes `mean_out`, `rstd_out`, `y_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gx`: shaped like `x`.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `alpha`: the factor of `x`.
/// - `epsilon`: added under the square root.
/// - `mean_out`: the mean for each normalised slice; the normalised axes have length 1.
/// - `rstd_out`: the inverse standard deviation for each normalised slice; the normalised axes have
///   length 1.
/// - `y_out`: the result, with the shape of the input.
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

/// The gradients of [`deep_norm()`].
///
/// `aclnnDeepNormGrad`, from `aclnn_deep_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/deep_norm_grad/docs/aclnnDeepNormGrad.md).
/// - Writes `dx_out`, `dgx_out`, `dbeta_out`, `dgamma_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `gx`: shaped like `x`.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `mean`: from the forward call.
/// - `rstd`: from the forward call.
/// - `alpha`: the factor of `x`.
/// - `dx_out`: the gradient of `x`.
/// - `dgx_out`: the gradient of `gx`.
/// - `dbeta_out`: the gradient of the bias, in f32.
/// - `dgamma_out`: the gradient of `gamma`, in f32.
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

/// Scales down the chosen rows of a table whose norm exceeds `max_norm`.
///
/// `aclnnEmbeddingRenorm`, from `aclnn_embedding_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnEmbeddingRenorm.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the table, a matrix.
/// - `indices`: the rows, which must be in range.
/// - `max_norm`: the greatest norm.
/// - `norm_type`: the p of the p-norm.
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

/// The gradients of [`batch_norm()`]. This is the form that the vendor tunes for speed.
///
/// `aclnnFastBatchNormBackward`, from `aclnn_fast_batch_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/batch_norm_grad_v3/docs/aclnnFastBatchNormBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the input, `[N, C, …]`.
/// - `weight`: the scales, `[C]`.
/// - `running_mean`: the running means, `[C]`.
/// - `running_var`: the running variances, `[C]`.
/// - `save_mean`: from the forward call.
/// - `save_invstd`: from the forward call.
/// - `training`: true uses the batch's statistics, false the running ones.
/// - `eps`: added to the variance.
/// - `output_mask`: which of the three gradients to write.
/// - `version`: the algorithm: 0, the default, or 1.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of the scales, `[C]`.
/// - `grad_bias`: the gradient of the shifts, `[C]`.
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

/// Layer norm: gives the last axes mean 0 and variance 1, then scales and shifts them. It sums in
/// another order than [`layer_norm()`], for speed, so the roundings differ.
///
/// `aclnnFastLayerNorm`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnFastLayerNorm.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `normalized_shape`: the lengths of those axes.
/// - `weight_optional`: the scales, of that shape.
/// - `bias_optional`: the shifts, of that shape.
/// - `eps`: added to the variance.
/// - `out`: the result, with the shape of the input.
/// - `mean_out_optional`: the mean for each normalised slice; the normalised axes have length 1.
/// - `rstd_out_optional`: the inverse standard deviation for each normalised slice; the normalised
///   axes have length 1.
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

/// The RMS norm of Gemma, whose factor is `1 + gamma`.
///
/// `aclnnGemmaRmsNorm`, from `aclnn_gemma_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/gemma_rms_norm/docs/aclnnGemmaRmsNorm.md).
/// - Writes `y_out`, `rstd_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `epsilon`: added under the square root.
/// - `y_out`: the result, with the shape of the input.
/// - `rstd_out`: the inverse root mean square of each normalised slice, in f32.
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

/// Group norm: normalises each sample's groups of channels, then scales and shifts each channel.
///
/// `aclnnGroupNorm`, from `aclnn_group_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm/docs/aclnnGroupNorm.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
/// - Takes `None` for `gamma`, `beta`.
///
/// # Arguments
///
/// - `self_`: the input, with the batch on axis 0 and the channels on axis 1.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `n`: the batch size.
/// - `c`: the number of channels.
/// - `hx_w`: the product of the other axes, or 1.
/// - `group`: the number of groups, which divides that of channels.
/// - `eps`: added to the variance.
/// - `out`: the result, with the shape of the input.
/// - `mean_out`: the means, `[batch, groups]`.
/// - `rstd_out`: the inverse standard deviations, `[batch, groups]`.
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

/// The gradients of [`group_norm()`].
///
/// `aclnnGroupNormBackward`, from `aclnn_group_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_grad/docs/aclnnGroupNormBackward.md).
/// - Writes `grad_input`, `grad_gamma_out`, `grad_beta_out`.
/// - Takes `None` for `gamma`, `grad_input`, `grad_gamma_out`, `grad_beta_out`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the forward input.
/// - `mean`: from the forward call.
/// - `rstd`: from the forward call.
/// - `gamma`: a scale for each channel.
/// - `n`: the batch size.
/// - `c`: the number of channels.
/// - `hx_w`: the product of the other axes, or 1.
/// - `group`: the number of groups, which divides that of channels.
/// - `output_mask`: which of the three gradients to write.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_gamma_out`: the gradient of the scales.
/// - `grad_beta_out`: the gradient of the shifts.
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

/// Group norm: normalises each sample's groups of channels, then scales and shifts each channel.
/// SiLU follows.
///
/// `aclnnGroupNormSilu`, from `aclnn_group_norm_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu/docs/aclnnGroupNormSilu.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
///
/// # Arguments
///
/// - `self_`: the input, with the batch on axis 0 and the channels on axis 1.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `group`: the number of groups, which divides that of channels.
/// - `eps`: added to the variance.
/// - `out`: the result, with the shape of the input.
/// - `mean_out`: the means, `[batch, groups]`.
/// - `rstd_out`: the inverse standard deviations, `[batch, groups]`.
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

/// Group norm: normalises each sample's groups of channels, then scales and shifts each channel.
/// SiLU follows. The result is quantised to i8.
///
/// `aclnnGroupNormSiluQuant`, from `aclnn_group_norm_silu_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu_quant/docs/aclnnGroupNormSiluQuant.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
/// - Takes `None` for `gamma`, `beta`.
///
/// # Arguments
///
/// - `self_`: the input, with the batch on axis 0 and the channels on axis 1.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `quant_scale`: one f32 divisor, or one for each channel.
/// - `group`: the number of groups, which divides that of channels.
/// - `eps`: added to the variance.
/// - `activate_silu`: true.
/// - `out`: the result, with the shape of the input.
/// - `mean_out`: the means, `[batch, groups]`.
/// - `rstd_out`: the inverse standard deviations, `[batch, groups]`.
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

/// Group norm: normalises each sample's groups of channels, then scales and shifts each channel.
///
/// `aclnnGroupNormSiluV2`, from `aclnn_group_norm_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_silu/docs/aclnnGroupNormSiluV2.md).
/// - Writes `out`, `mean_out`, `rstd_out`.
///
/// # Arguments
///
/// - `self_`: the input, with the batch on axis 0 and the channels on axis 1.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `group`: the number of groups, which divides that of channels.
/// - `eps`: added to the variance.
/// - `activate_silu`: whether SiLU follows.
/// - `out`: the result, with the shape of the input.
/// - `mean_out`: the means, `[batch, groups]`.
/// - `rstd_out`: the inverse standard deviations, `[batch, groups]`.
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

/// Group norm: normalises each sample's groups of channels, then scales and shifts each channel.
///
/// `aclnnGroupNormSwish`, from `aclnn_group_norm_swish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_swish/docs/aclnnGroupNormSwish.md).
/// - Writes `y_out`, `mean_out`, `rstd_out`.
/// - Takes `None` for `data_format_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `num_groups`: the number of groups, which divides that of channels.
/// - `data_format_optional`: `"NCHW"`.
/// - `eps`: added to the variance.
/// - `activate_swish`: whether `y * sigmoid(swish_scale * y)` follows.
/// - `swish_scale`: the factor inside the sigmoid.
/// - `y_out`: the result, with the shape of the input.
/// - `mean_out`: the means, `[batch, groups]`.
/// - `rstd_out`: the inverse standard deviations, `[batch, groups]`.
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

/// The gradients of [`group_norm_swish()`].
///
/// `aclnnGroupNormSwishGrad`, from `aclnn_group_norm_swish_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/group_norm_swish_grad/docs/aclnnGroupNormSwishGrad.md).
/// - Writes `dx_out`, `dgamma_out`, `dbeta_out`.
/// - Takes `None` for `data_format_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `mean`: from the forward call.
/// - `rstd`: from the forward call.
/// - `x`: the forward input.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `num_groups`: the number of groups, which divides that of channels.
/// - `data_format_optional`: `"NCHW"`.
/// - `swish_scale`: the factor inside the sigmoid.
/// - `dgamma_is_require`: whether to write `dgamma_out`.
/// - `dbeta_is_require`: whether to write `dbeta_out`.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dgamma_out`: the gradient of the scales.
/// - `dbeta_out`: the gradient of the shifts.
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

/// The RMS norm of `x1_ref + x2_ref`. It works in place.
///
/// `aclnnInplaceAddRmsNorm`, from `aclnn_inplace_add_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/inplace_add_rms_norm/docs/aclnnInplaceAddRmsNorm.md).
/// - Writes `rstd_out`.
/// - Updates `x1_ref`, `x2_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1_ref`: the input; the result replaces it.
/// - `x2_ref`: shaped like `x1_ref`; the sum replaces it.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `epsilon`: added under the square root.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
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

/// Scales down each slice along `dim` whose p-norm exceeds `max_norm`, as `torch.renorm`. It works
/// in place.
///
/// `aclnnInplaceRenorm`, from `aclnn_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnRenorm&aclnnInplaceRenorm.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `p`: the order of the norm, not negative.
/// - `dim`: the axis that numbers the slices.
/// - `max_norm`: the greatest norm.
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

/// Instance norm: normalises each channel of each sample, then scales and shifts it.
///
/// `aclnnInstanceNorm`, from `aclnn_instance_norm.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/instance_norm_v3/docs/aclnnInstanceNorm.md).
/// - Writes `y`, `mean`, `variance`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `x`: the input, of rank 4.
/// - `gamma`: a scale for each channel.
/// - `beta`: a shift for each channel.
/// - `data_format`: `"NCHW"` or `"NHWC"`.
/// - `eps`: added to the variance.
/// - `y`: the result, with the shape of the input.
/// - `mean`: the mean for each normalised slice; the normalised axes have length 1.
/// - `variance`: the variances, shaped like `mean`.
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

/// Layer norm: gives the last axes mean 0 and variance 1, then scales and shifts them.
///
/// `aclnnLayerNorm`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `normalized_shape`: the lengths of those axes.
/// - `weight_optional`: the scales, of that shape.
/// - `bias_optional`: the shifts, of that shape.
/// - `eps`: added to the variance.
/// - `out`: the result, with the shape of the input.
/// - `mean_out_optional`: the mean for each normalised slice; the normalised axes have length 1.
/// - `rstd_out_optional`: the inverse standard deviation for each normalised slice; the normalised
///   axes have length 1.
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

/// The gradients of [`layer_norm()`].
///
/// `aclnnLayerNormBackward`, from `aclnn_layer_norm_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_grad_v3/docs/aclnnLayerNormBackward.md).
/// - Writes `grad_input_out`, `grad_weight_out`, `grad_bias_out`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `grad_input_out`, `grad_weight_out`,
///   `grad_bias_out`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input`: the forward input.
/// - `normalized_shape`: the lengths of those axes.
/// - `mean`: from the forward call.
/// - `rstd`: from the forward call.
/// - `weight_optional`: the scales, of that shape.
/// - `bias_optional`: the shifts, of that shape.
/// - `output_mask`: which of the three gradients to write.
/// - `grad_input_out`: the gradient of the forward input, with that input's shape.
/// - `grad_weight_out`: the gradient of the scales.
/// - `grad_bias_out`: the gradient of the shifts.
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

/// Layer norm, then quantisation to i8 with a given scale.
///
/// `aclnnLayerNormQuant`, from `aclnn_layer_norm_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_quant/docs/aclnnLayerNormQuant.md).
/// - Writes `res`, `scale_out`.
/// - Takes `None` for `zero_points_optional`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gammma`: the norm's weight.
/// - `beta`: the norm's bias.
/// - `scale`: the divisor, `[1]`.
/// - `zero_points_optional`: added after the division; `[1]` in i8.
/// - `quant_mode`: 0, for static.
/// - `epsilon`: added under the square root.
/// - `res`: the result, with the shape of the input.
/// - `scale_out`: has no meaning in the static mode.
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

/// Layer norm: gives the last axes mean 0 and variance 1, then scales and shifts them.
///
/// `aclnnLayerNormWithImplMode`, from `aclnn_layer_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/layer_norm_v4/docs/aclnnLayerNorm&aclnnLayerNormWithImplMode.md).
/// - Writes `out`, `mean_out_optional`, `rstd_out_optional`.
/// - Takes `None` for `weight_optional`, `bias_optional`, `mean_out_optional`, `rstd_out_optional`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `normalized_shape`: the lengths of those axes.
/// - `weight_optional`: the scales, of that shape.
/// - `bias_optional`: the shifts, of that shape.
/// - `eps`: added to the variance.
/// - `out`: the result, with the shape of the input.
/// - `mean_out_optional`: the mean for each normalised slice; the normalised axes have length 1.
/// - `rstd_out_optional`: the inverse standard deviation for each normalised slice; the normalised
///   axes have length 1.
/// - `impl_mode`: the implementation: 0, 1, or 2 if all inputs are f16.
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

/// The vector norm over some axes, as `torch.linalg.vector_norm`.
///
/// `aclnnLinalgVectorNorm`, from `aclnn_linalg_vector_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/lp_norm_v2/docs/aclnnLinalgVectorNorm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `ord`: the order of the norm.
/// - `dims`: the axes; `None` for all.
/// - `keep_dims`: whether each reduced axis stays, with length 1.
/// - `dtype`: what it computes in, and the dtype of `out`.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The softmax of Swin's window attention:
/// `softmax(scale_value * x + atten_mask_optional + relative_pos_bias)`.
///
/// `aclnnMaskedSoftmaxWithRelPosBias`, from `aclnn_masked_softmax_with_rel_pos_bias.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/masked_softmax_with_rel_pos_bias/docs/aclnnMaskedSoftmaxWithRelPosBias.md).
/// - Writes `out`.
/// - Takes `None` for `atten_mask_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the scores, `[B * W, N, S1, S2]` or `[B, W, N, S1, S2]`.
/// - `atten_mask_optional`: `[W, S1, S2]`.
/// - `relative_pos_bias`: `[N, S1, S2]`.
/// - `scale_value`: the factor of the scores.
/// - `inner_precision_mode`: a precision mode, whose values are not documented.
/// - `out`: the result, with the shape of the input.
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

/// The p-norm over some axes.
///
/// `aclnnNorm`, from `aclnn_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/lp_norm_v2/docs/aclnnNorm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `p_scalar`: the order, which may be infinite.
/// - `dim`: the axes.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// Dequantises the input, applies batch norm with given statistics, and quantises the result.
///
/// `aclnnQuantizedBatchNorm`, from `aclnn_quantized_batch_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/quantized_batch_norm/docs/aclnnQuantizedBatchNorm.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: the input, of rank 4.
/// - `mean`: the means, `[C]`.
/// - `var`: the variances, `[C]`.
/// - `input_scale`: multiplies the input, after its zero point is subtracted.
/// - `input_zero_point`: the input's zero point.
/// - `output_scale`: divides the result.
/// - `output_zero_point`: added after that.
/// - `weight`: the scales, `[C]`.
/// - `bias`: the shifts, `[C]`.
/// - `epsilon`: added under the square root.
/// - `output`: the result, with the shape of the input.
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

/// Scales down each slice along `dim` whose p-norm exceeds `max_norm`, as `torch.renorm`.
///
/// `aclnnRenorm`, from `aclnn_renorm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/renorm/docs/aclnnRenorm&aclnnInplaceRenorm.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `p`: the order of the norm, not negative.
/// - `dim`: the axis that numbers the slices.
/// - `max_norm`: the greatest norm.
/// - `out`: the result, with the shape of the input.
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

/// RMS norm: `x / sqrt(mean(x * x) + epsilon) * gamma`.
///
/// `aclnnRmsNorm`, from `aclnn_rms_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm/docs/aclnnRmsNorm.md).
/// - Writes `y_out`, `rstd_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `epsilon`: added under the square root.
/// - `y_out`: the result, with the shape of the input.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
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

/// RMS norm: `x / sqrt(mean(x * x) + epsilon) * gamma`. The result is quantised to an MX format, in
/// blocks of 32 along the last axis.
///
/// `aclnnRmsNormDynamicMxQuant`, from `aclnn_rms_norm_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_dynamic_mx_quant/docs/aclnnRmsNormDynamicMxQuant.md).
/// - Writes `y_out`, `mxscale_out`, `rstd_out`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, as long as the last axis.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `epsilon`: added under the square root.
/// - `scale_alg`: how scales are found: 0 as the OCP specification says, 1 as cuBLAS does; 4-bit
///   floats need 0.
/// - `round_mode`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `output_rstd`: whether to write `rstd_out`.
/// - `y_out`: the result, with the shape of the input.
/// - `mxscale_out`: the scale of each block, padded to an even number in a row.
/// - `rstd_out`: the inverse root mean square for each normalised slice; the normalised axes have
///   length 1.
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

/// RMS norm: `x / sqrt(mean(x * x) + epsilon) * gamma`. Each row is then quantised to i8 with a
/// scale of its own.
///
/// `aclnnRmsNormDynamicQuant`, from `aclnn_rms_norm_dynamic_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/norm/rms_norm_dynamic_quant/docs/aclnnRmsNormDynamicQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`, `beta_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, as long as the last axis.
/// - `smooth_scales_optional`: factors applied before quantising, shaped like `gamma`.
/// - `beta_optional`: added after the norm; shaped like `gamma`.
/// - `epsilon`: added under the square root.
/// - `dst_type`: 2, for i8.
/// - `y_out`: the result, with the shape of the input.
/// - `scale_out`: the f32 scale of each row.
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

/// The gradients of [`rms_norm()`].
///
/// `aclnnRmsNormGrad`, from `aclnn_rms_norm_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_grad/docs/aclnnRmsNormGrad.md).
/// - Writes `dx_out`, `dgamma_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `rstd`: from the forward call.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dgamma_out`: the gradient of `gamma`, in f32.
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

/// The gradients of [`rms_norm()`]. That of `x` is quantised.
///
/// `aclnnRmsNormGradQuant`, from `aclnn_rms_norm_grad_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_grad_quant/docs/aclnnRmsNormGradQuant.md).
/// - Writes `dx_out`, `dgamma_out`.
/// - Takes `None` for `offset_x_optional`.
///
/// # Arguments
///
/// - `dy`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `rstd`: from the forward call.
/// - `gamma`: the weight, shaped like the last axes, which are normalised.
/// - `scales_x`: the scale, `[1]`.
/// - `offset_x_optional`: added after the scale; `[1]` in i32.
/// - `quant_mode`: `"static"`.
/// - `div_mode`: whether the scale divides, rather than multiplies.
/// - `dx_out`: the gradient of the forward input, with that input's shape.
/// - `dgamma_out`: the gradient of `gamma`, in f32.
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

/// RMS norm: `x / sqrt(mean(x * x) + epsilon) * gamma`. The result is quantised with a given scale.
///
/// `aclnnRmsNormQuant`, from `aclnn_rms_norm_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_quant/docs/aclnnRmsNormQuant.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, as long as the last axis.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `scale`: the divisor, `[1]`.
/// - `offset`: added after the scale, with its shape.
/// - `epsilon`: added under the square root.
/// - `y`: the result, with the shape of the input.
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

/// RMS norm: `x / sqrt(mean(x * x) + epsilon) * gamma`. The result is quantised with a given scale.
///
/// `aclnnRmsNormQuantV3`, from `aclnn_rms_norm_quant_v3.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/rms_norm_quant_v3/docs/aclnnRmsNormQuantV3.md).
/// - Writes `y`, `rstd`.
/// - Takes `None` for `offset`, `beta`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `gamma`: the weight, as long as the last axis.
/// - `scale`: one scale, or one for each column.
/// - `offset`: added after the scale, with its shape.
/// - `beta`: added after the norm; shaped like `gamma`.
/// - `epsilon`: added under the square root.
/// - `div_mode`: whether the scale divides, rather than multiplies.
/// - `output_rstd`: whether to write `rstd`.
/// - `y`: the result, with the shape of the input.
/// - `rstd`: the inverse root mean square of each row.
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

/// Finds batch norm statistics from the sums of several devices, and updates the running ones.
///
/// `aclnnSyncBatchNormGatherStats`, from `aclnn_sync_batch_norm_gather_stats.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/norm/sync_batch_norm_gather_stats/docs/aclnnSyncBatchNormGatherStats.md).
/// - Writes `batch_mean`, `batch_invstd`.
/// - Updates `mean`, `variance` in place.
///
/// # Arguments
///
/// - `total_sum`: the sums, `[devices, C]`.
/// - `total_square_sum`: the sums of squares, `[devices, C]`.
/// - `sample_count`: each device's number of elements.
/// - `mean`: the running means, `[C]`.
/// - `variance`: the running variances, `[C]`.
/// - `momentum`: the batch's share in an update of the running statistics.
/// - `eps`: added to the variance.
/// - `batch_mean`: the batch's means.
/// - `batch_invstd`: the batch's inverse standard deviations.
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
