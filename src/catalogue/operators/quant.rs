// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnAntiMxQuant`, from `aclnn_anti_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/anti_mx_quant/docs/aclnnAntiMxQuant.md).
/// - Writes `y`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAntiMxQuant")]
pub unsafe fn anti_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    mxscale: impl Arg<In>,
    axis: i64,
    dst_type: i64,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ANTI_MX_QUANT.launch(stream, (x.or_null(), mxscale.or_null(), axis, dst_type, y.or_null()))
    }
}

/// What [`anti_mx_quant()`] launches.
pub static ANTI_MX_QUANT: Operator<(Option<In>, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnAntiMxQuant").since("9.1.0").overwrites();

/// `aclnnAscendAntiQuant`, from `aclnn_ascend_anti_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_anti_quant_v2/docs/aclnnAscendAntiQuant.md).
/// - Writes `y`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAscendAntiQuant")]
pub unsafe fn ascend_anti_quant(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    dst_type: i64,
    sqrt_mode: bool,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ASCEND_ANTI_QUANT.launch(
            stream,
            (x.or_null(), scale.or_null(), offset.or_null(), dst_type, sqrt_mode, y.or_null()),
        )
    }
}

/// What [`ascend_anti_quant()`] launches.
pub static ASCEND_ANTI_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnAscendAntiQuant").overwrites();

/// `aclnnAscendQuant`, from `aclnn_ascend_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_quant_v2/docs/aclnnAscendQuant.md).
/// - Writes `y`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAscendQuant")]
pub unsafe fn ascend_quant(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    sqrt_mode: bool,
    round_mode: impl Arg<Text>,
    dst_type: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ASCEND_QUANT.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                offset.or_null(),
                sqrt_mode,
                round_mode.or_null(),
                dst_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`ascend_quant()`] launches.
pub static ASCEND_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnAscendQuant").overwrites();

/// `aclnnAscendQuantV3`, from `aclnn_ascend_quant_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_quant_v2/docs/aclnnAscendQuantV3.md).
/// - Writes `y`.
/// - Kept out of CANN's executor cache, which ignores `axis`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAscendQuantV3")]
pub unsafe fn ascend_quant_v3(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    sqrt_mode: bool,
    round_mode: impl Arg<Text>,
    dst_type: i32,
    axis: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ASCEND_QUANT_V3.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                offset.or_null(),
                sqrt_mode,
                round_mode.or_null(),
                dst_type,
                axis,
                y.or_null(),
            ),
        )
    }
}

/// What [`ascend_quant_v3()`] launches.
pub static ASCEND_QUANT_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i32,
    i32,
    Option<Out>,
)> = Operator::new("aclnnAscendQuantV3").since("9.0.0").overwrites().uncached();

/// `aclnnDequantBias`, from `aclnn_dequant_bias.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dequant_bias/docs/aclnnDequantBias.md).
/// - Writes `out`.
/// - Takes `None` for `activate_scale_optional`, `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDequantBias")]
pub unsafe fn dequant_bias(
    stream: &Stream,
    x: impl Arg<In>,
    weight_scale: impl Arg<In>,
    activate_scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    output_dtype: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEQUANT_BIAS.launch(
            stream,
            (
                x.or_null(),
                weight_scale.or_null(),
                activate_scale_optional.or_null(),
                bias_optional.or_null(),
                output_dtype,
                out.or_null(),
            ),
        )
    }
}

/// What [`dequant_bias()`] launches.
pub static DEQUANT_BIAS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnDequantBias").dense_outputs();

/// `aclnnDequantSituQuant`, from `aclnn_dequant_situ_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/dequant_situ_quant/docs/aclnnDequantSituQuant.md).
/// - Writes `y_out`, `y_scale_out`.
/// - Takes `None` for `weight_scale_optional`, `activation_scale_optional`, `bias_optional`,
///   `quant_scale_optional`, `quant_offset_optional`, `group_index_optional`,
///   `quant_type_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDequantSituQuant")]
pub unsafe fn dequant_situ_quant(
    stream: &Stream,
    x: impl Arg<In>,
    weight_scale_optional: impl Arg<In>,
    activation_scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    beta: f64,
    linear_beta: f64,
    activate_left: bool,
    quant_type_optional: impl Arg<Text>,
    y_out: impl Arg<Out>,
    y_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEQUANT_SITU_QUANT.launch(
            stream,
            (
                x.or_null(),
                weight_scale_optional.or_null(),
                activation_scale_optional.or_null(),
                bias_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                group_index_optional.or_null(),
                beta,
                linear_beta,
                activate_left,
                quant_type_optional.or_null(),
                y_out.or_null(),
                y_scale_out.or_null(),
            ),
        )
    }
}

/// What [`dequant_situ_quant()`] launches.
pub static DEQUANT_SITU_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    bool,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDequantSituQuant").dense_outputs();

/// `aclnnDequantSwigluQuant`, from `aclnn_dequant_swiglu_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dequant_swiglu_quant/docs/aclnnDequantSwigluQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `weight_scale_optional`, `activation_scale_optional`, `bias_optional`,
///   `quant_scale_optional`, `quant_offset_optional`, `group_index_optional`,
///   `quant_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDequantSwigluQuant")]
pub unsafe fn dequant_swiglu_quant(
    stream: &Stream,
    x: impl Arg<In>,
    weight_scale_optional: impl Arg<In>,
    activation_scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    quant_mode_optional: impl Arg<Text>,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEQUANT_SWIGLU_QUANT.launch(
            stream,
            (
                x.or_null(),
                weight_scale_optional.or_null(),
                activation_scale_optional.or_null(),
                bias_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                group_index_optional.or_null(),
                activate_left,
                quant_mode_optional.or_null(),
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`dequant_swiglu_quant()`] launches.
pub static DEQUANT_SWIGLU_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDequantSwigluQuant").since("9.0.0").dense_outputs();

/// `aclnnDequantSwigluQuantV2`, from `aclnn_dequant_swiglu_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dequant_swiglu_quant/docs/aclnnDequantSwigluQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `weight_scale_optional`, `activation_scale_optional`, `bias_optional`,
///   `quant_scale_optional`, `quant_offset_optional`, `group_index_optional`,
///   `quant_mode_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDequantSwigluQuantV2")]
pub unsafe fn dequant_swiglu_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    weight_scale_optional: impl Arg<In>,
    activation_scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    quant_scale_optional: impl Arg<In>,
    quant_offset_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    quant_mode_optional: impl Arg<Text>,
    dst_type: i64,
    round_mode_optional: impl Arg<Text>,
    activate_dim: i64,
    swiglu_mode: i64,
    clamp_limit: f64,
    glu_alpha: f64,
    glu_bias: f64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEQUANT_SWIGLU_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                weight_scale_optional.or_null(),
                activation_scale_optional.or_null(),
                bias_optional.or_null(),
                quant_scale_optional.or_null(),
                quant_offset_optional.or_null(),
                group_index_optional.or_null(),
                activate_left,
                quant_mode_optional.or_null(),
                dst_type,
                round_mode_optional.or_null(),
                activate_dim,
                swiglu_mode,
                clamp_limit,
                glu_alpha,
                glu_bias,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`dequant_swiglu_quant_v2()`] launches.
pub static DEQUANT_SWIGLU_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i64,
    Option<Text>,
    i64,
    i64,
    f64,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDequantSwigluQuantV2").since("9.0.0").dense_outputs();

/// `aclnnDynamicBlockMxQuant`, from `aclnn_dynamic_block_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_mx_quant/docs/aclnnDynamicBlockMxQuant.md).
/// - Writes `y_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicBlockMxQuant")]
pub unsafe fn dynamic_block_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    scale_alg: i64,
    dst_type_max: f64,
    y_out: impl Arg<Out>,
    scale1_out: impl Arg<Out>,
    scale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_BLOCK_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                round_mode_optional.or_null(),
                dst_type,
                scale_alg,
                dst_type_max,
                y_out.or_null(),
                scale1_out.or_null(),
                scale2_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_block_mx_quant()`] launches.
pub static DYNAMIC_BLOCK_MX_QUANT: Operator<(
    Option<In>,
    Option<Text>,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicBlockMxQuant").since("9.1.0").dense_outputs();

/// `aclnnDynamicBlockQuant`, from `aclnn_dynamic_block_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicBlockQuant")]
pub unsafe fn dynamic_block_quant(
    stream: &Stream,
    x: impl Arg<In>,
    min_scale: f64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_BLOCK_QUANT.launch(
            stream,
            (
                x.or_null(),
                min_scale,
                round_mode_optional.or_null(),
                dst_type,
                row_block_size,
                col_block_size,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_block_quant()`] launches.
pub static DYNAMIC_BLOCK_QUANT: Operator<(
    Option<In>,
    f64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicBlockQuant").since("9.0.0").dense_outputs();

/// `aclnnDynamicBlockQuantV2`, from `aclnn_dynamic_block_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicBlockQuantV2")]
pub unsafe fn dynamic_block_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    min_scale: f64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    dst_type_max: f64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_BLOCK_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                min_scale,
                round_mode_optional.or_null(),
                dst_type,
                row_block_size,
                col_block_size,
                dst_type_max,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_block_quant_v2()`] launches.
pub static DYNAMIC_BLOCK_QUANT_V2: Operator<(
    Option<In>,
    f64,
    Option<Text>,
    i64,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicBlockQuantV2").since("9.1.0").dense_outputs();

/// `aclnnDynamicDualLevelMxQuant`, from `aclnn_dynamic_dual_level_mx_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_dual_level_mx_quant/docs/aclnnDynamicDualLevelMxQuant.md).
/// - Writes `y_out`, `level0_scale_out`, `level1_scale_out`.
/// - Takes `None` for `smooth_scale_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicDualLevelMxQuant")]
pub unsafe fn dynamic_dual_level_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scale_optional: impl Arg<In>,
    round_mode_optional: impl Arg<Text>,
    level0_block_size: i64,
    level1_block_size: i64,
    y_out: impl Arg<Out>,
    level0_scale_out: impl Arg<Out>,
    level1_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_DUAL_LEVEL_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                smooth_scale_optional.or_null(),
                round_mode_optional.or_null(),
                level0_block_size,
                level1_block_size,
                y_out.or_null(),
                level0_scale_out.or_null(),
                level1_scale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_dual_level_mx_quant()`] launches.
pub static DYNAMIC_DUAL_LEVEL_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicDualLevelMxQuant").since("9.0.0").dense_outputs();

/// `aclnnDynamicMxQuant`, from `aclnn_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuant.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicMxQuant")]
pub unsafe fn dynamic_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    axis: i64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    y_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                axis,
                round_mode_optional.or_null(),
                dst_type,
                blocksize,
                scale_alg,
                y_out.or_null(),
                mxscale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_mx_quant()`] launches.
pub static DYNAMIC_MX_QUANT: Operator<(
    Option<In>,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicMxQuant").since("9.0.0").dense_outputs();

/// `aclnnDynamicMxQuantV2`, from `aclnn_dynamic_mx_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuantV2.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicMxQuantV2")]
pub unsafe fn dynamic_mx_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    axis: i64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    dst_type_max: f64,
    y_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_MX_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                axis,
                round_mode_optional.or_null(),
                dst_type,
                blocksize,
                scale_alg,
                dst_type_max,
                y_out.or_null(),
                mxscale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_mx_quant_v2()`] launches.
pub static DYNAMIC_MX_QUANT_V2: Operator<(
    Option<In>,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicMxQuantV2").since("9.1.0").dense_outputs();

/// `aclnnDynamicMxQuantV3`, from `aclnn_dynamic_mx_quant_v3.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuantV3.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicMxQuantV3")]
pub unsafe fn dynamic_mx_quant_v3(
    stream: &Stream,
    x: impl Arg<In>,
    axis: i64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    dst_type_max: f64,
    max_low_bound: f64,
    y_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_MX_QUANT_V3.launch(
            stream,
            (
                x.or_null(),
                axis,
                round_mode_optional.or_null(),
                dst_type,
                blocksize,
                scale_alg,
                dst_type_max,
                max_low_bound,
                y_out.or_null(),
                mxscale_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_mx_quant_v3()`] launches.
pub static DYNAMIC_MX_QUANT_V3: Operator<(
    Option<In>,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicMxQuantV3").since("9.2.0-beta.2").dense_outputs();

/// `aclnnDynamicMxQuantWithDualAxis`, from `aclnn_dynamic_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant_with_dual_axis/docs/aclnnDynamicMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicMxQuantWithDualAxis")]
pub unsafe fn dynamic_mx_quant_with_dual_axis(
    stream: &Stream,
    x: impl Arg<In>,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    scale_alg: i64,
    y1_out: impl Arg<Out>,
    mxscale1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    mxscale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_MX_QUANT_WITH_DUAL_AXIS.launch(
            stream,
            (
                x.or_null(),
                round_mode_optional.or_null(),
                dst_type,
                scale_alg,
                y1_out.or_null(),
                mxscale1_out.or_null(),
                y2_out.or_null(),
                mxscale2_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_mx_quant_with_dual_axis()`] launches.
pub static DYNAMIC_MX_QUANT_WITH_DUAL_AXIS: Operator<(
    Option<In>,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicMxQuantWithDualAxis").since("9.0.0").dense_outputs();

/// `aclnnDynamicMxQuantWithDualAxisV2`, from `aclnn_dynamic_mx_quant_with_dual_axis_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant_with_dual_axis/docs/aclnnDynamicMxQuantWithDualAxisV2.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicMxQuantWithDualAxisV2")]
pub unsafe fn dynamic_mx_quant_with_dual_axis_v2(
    stream: &Stream,
    x: impl Arg<In>,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    scale_alg: i64,
    dst_type_max: f64,
    y1_out: impl Arg<Out>,
    mxscale1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    mxscale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_MX_QUANT_WITH_DUAL_AXIS_V2.launch(
            stream,
            (
                x.or_null(),
                round_mode_optional.or_null(),
                dst_type,
                scale_alg,
                dst_type_max,
                y1_out.or_null(),
                mxscale1_out.or_null(),
                y2_out.or_null(),
                mxscale2_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_mx_quant_with_dual_axis_v2()`] launches.
pub static DYNAMIC_MX_QUANT_WITH_DUAL_AXIS_V2: Operator<(
    Option<In>,
    Option<Text>,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicMxQuantWithDualAxisV2").since("9.1.0").dense_outputs();

/// `aclnnDynamicQuant`, from `aclnn_dynamic_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicQuant")]
pub unsafe fn dynamic_quant(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_QUANT.launch(
            stream,
            (x.or_null(), smooth_scales_optional.or_null(), y_out.or_null(), scale_out.or_null()),
        )
    }
}

/// What [`dynamic_quant()`] launches.
pub static DYNAMIC_QUANT: Operator<(Option<In>, Option<In>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnDynamicQuant").since("9.0.0");

/// `aclnnDynamicQuantV2`, from `aclnn_dynamic_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant_v2/docs/aclnnDynamicQuantV2.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicQuantV2")]
pub unsafe fn dynamic_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dst_type: i64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
    offset_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                smooth_scales_optional.or_null(),
                group_index_optional.or_null(),
                dst_type,
                y_out.or_null(),
                scale_out.or_null(),
                offset_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_quant_v2()`] launches.
pub static DYNAMIC_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicQuantV2").since("9.0.0");

/// `aclnnDynamicQuantV3`, from `aclnn_dynamic_quant_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuantV3.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicQuantV3")]
pub unsafe fn dynamic_quant_v3(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dst_type: i64,
    is_symmetrical: bool,
    quant_mode: impl Arg<Text>,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
    offset_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_QUANT_V3.launch(
            stream,
            (
                x.or_null(),
                smooth_scales_optional.or_null(),
                group_index_optional.or_null(),
                dst_type,
                is_symmetrical,
                quant_mode.or_null(),
                y_out.or_null(),
                scale_out.or_null(),
                offset_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_quant_v3()`] launches.
pub static DYNAMIC_QUANT_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Text>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicQuantV3").since("9.0.0");

/// `aclnnDynamicQuantV4`, from `aclnn_dynamic_quant_v4.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuantV4.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`.
/// - Kept out of CANN's executor cache, which ignores `dst_type_max`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDynamicQuantV4")]
pub unsafe fn dynamic_quant_v4(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dst_type: i64,
    is_symmetrical: bool,
    quant_mode: impl Arg<Text>,
    dst_type_max: f32,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
    offset_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DYNAMIC_QUANT_V4.launch(
            stream,
            (
                x.or_null(),
                smooth_scales_optional.or_null(),
                group_index_optional.or_null(),
                dst_type,
                is_symmetrical,
                quant_mode.or_null(),
                dst_type_max,
                y_out.or_null(),
                scale_out.or_null(),
                offset_out.or_null(),
            ),
        )
    }
}

/// What [`dynamic_quant_v4()`] launches.
pub static DYNAMIC_QUANT_V4: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Text>,
    f32,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDynamicQuantV4").since("9.1.0").uncached();

/// `aclnnFakeQuantPerChannelAffineCachemask`, from `aclnn_fake_quant_per_channel_affine_cachemask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/fake_quant_affine_cachemask/docs/aclnnFakeQuantPerChannelAffineCachemask.md).
/// - Writes `out`, `mask`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFakeQuantPerChannelAffineCachemask")]
pub unsafe fn fake_quant_per_channel_affine_cachemask(
    stream: &Stream,
    self_: impl Arg<In>,
    scale: impl Arg<In>,
    zero_point: impl Arg<In>,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    out: impl Arg<Out>,
    mask: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FAKE_QUANT_PER_CHANNEL_AFFINE_CACHEMASK.launch(
            stream,
            (
                self_.or_null(),
                scale.or_null(),
                zero_point.or_null(),
                axis,
                quant_min,
                quant_max,
                out.or_null(),
                mask.or_null(),
            ),
        )
    }
}

/// What [`fake_quant_per_channel_affine_cachemask()`] launches.
pub static FAKE_QUANT_PER_CHANNEL_AFFINE_CACHEMASK: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFakeQuantPerChannelAffineCachemask");

/// `aclnnFakeQuantPerTensorAffineCachemask`, from `aclnn_fake_quant_per_tensor_affine_cachemask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/fake_quant_affine_cachemask/docs/aclnnFakeQuantPerTensorAffineCachemask.md).
/// - Writes `out`, `mask`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFakeQuantPerTensorAffineCachemask")]
pub unsafe fn fake_quant_per_tensor_affine_cachemask(
    stream: &Stream,
    self_: impl Arg<In>,
    scale: impl Arg<In>,
    zero_point: impl Arg<In>,
    fake_quant_enabled: f32,
    quant_min: i64,
    quant_max: i64,
    out: impl Arg<Out>,
    mask: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FAKE_QUANT_PER_TENSOR_AFFINE_CACHEMASK.launch(
            stream,
            (
                self_.or_null(),
                scale.or_null(),
                zero_point.or_null(),
                fake_quant_enabled,
                quant_min,
                quant_max,
                out.or_null(),
                mask.or_null(),
            ),
        )
    }
}

/// What [`fake_quant_per_tensor_affine_cachemask()`] launches.
pub static FAKE_QUANT_PER_TENSOR_AFFINE_CACHEMASK: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFakeQuantPerTensorAffineCachemask");

/// `aclnnFlatQuant`, from `aclnn_flat_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/flat_quant/docs/aclnnFlatQuant.md).
/// - Writes `out`, `quant_scale`.
/// - Kept out of CANN's executor cache, which ignores `clip_ratio`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlatQuant")]
pub unsafe fn flat_quant(
    stream: &Stream,
    x: impl Arg<In>,
    kronecker_p1: impl Arg<In>,
    kronecker_p2: impl Arg<In>,
    clip_ratio: f64,
    out: impl Arg<Out>,
    quant_scale: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLAT_QUANT.launch(
            stream,
            (
                x.or_null(),
                kronecker_p1.or_null(),
                kronecker_p2.or_null(),
                clip_ratio,
                out.or_null(),
                quant_scale.or_null(),
            ),
        )
    }
}

/// What [`flat_quant()`] launches.
pub static FLAT_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlatQuant").since("9.0.0").uncached();

/// `aclnnFlatQuantV2`, from `aclnn_flat_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/flat_quant/docs/aclnnFlatQuantV2.md).
/// - Writes `out`, `quant_scale`.
/// - Kept out of CANN's executor cache, which ignores `clip_ratio`, `dst_type_max`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlatQuantV2")]
pub unsafe fn flat_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    kronecker_p1: impl Arg<In>,
    kronecker_p2: impl Arg<In>,
    clip_ratio: f64,
    dst_type_max: f64,
    out: impl Arg<Out>,
    quant_scale: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLAT_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                kronecker_p1.or_null(),
                kronecker_p2.or_null(),
                clip_ratio,
                dst_type_max,
                out.or_null(),
                quant_scale.or_null(),
            ),
        )
    }
}

/// What [`flat_quant_v2()`] launches.
pub static FLAT_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlatQuantV2").since("9.1.0").uncached();

/// `aclnnFlatQuantV3`, from `aclnn_flat_quant_v3.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/flat_quant/docs/aclnnFlatQuantV3.md).
/// - Writes `out`, `quant_scale`.
/// - Takes `None` for `group_list_optional`.
/// - Kept out of CANN's executor cache, which ignores `clip_ratio`, `dst_type_max`,
///   `group_list_type`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlatQuantV3")]
pub unsafe fn flat_quant_v3(
    stream: &Stream,
    x: impl Arg<In>,
    kronecker_p1: impl Arg<In>,
    kronecker_p2: impl Arg<In>,
    group_list_optional: impl Arg<In>,
    clip_ratio: f64,
    dst_type_max: f64,
    group_list_type: i64,
    out: impl Arg<Out>,
    quant_scale: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLAT_QUANT_V3.launch(
            stream,
            (
                x.or_null(),
                kronecker_p1.or_null(),
                kronecker_p2.or_null(),
                group_list_optional.or_null(),
                clip_ratio,
                dst_type_max,
                group_list_type,
                out.or_null(),
                quant_scale.or_null(),
            ),
        )
    }
}

/// What [`flat_quant_v3()`] launches.
pub static FLAT_QUANT_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlatQuantV3").since("9.2.0-beta.2").uncached();

/// `aclnnGroupQuant`, from `aclnn_group_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/group_quant/docs/aclnnGroupQuant.md).
/// - Writes `y`.
/// - Takes `None` for `offset_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupQuant")]
pub unsafe fn group_quant(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    group_index: impl Arg<In>,
    offset_optional: impl Arg<In>,
    dst_type: i32,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUP_QUANT.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                group_index.or_null(),
                offset_optional.or_null(),
                dst_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`group_quant()`] launches.
pub static GROUP_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnGroupQuant").overwrites();

/// `aclnnGroupedDynamicBlockQuant`, from `aclnn_grouped_dynamic_block_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_block_quant/docs/aclnnGroupedDynamicBlockQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedDynamicBlockQuant")]
pub unsafe fn grouped_dynamic_block_quant(
    stream: &Stream,
    x: impl Arg<In>,
    group_list: impl Arg<In>,
    min_scale: f64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    group_list_type: i64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_DYNAMIC_BLOCK_QUANT.launch(
            stream,
            (
                x.or_null(),
                group_list.or_null(),
                min_scale,
                round_mode_optional.or_null(),
                dst_type,
                row_block_size,
                col_block_size,
                group_list_type,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`grouped_dynamic_block_quant()`] launches.
pub static GROUPED_DYNAMIC_BLOCK_QUANT: Operator<(
    Option<In>,
    Option<In>,
    f64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedDynamicBlockQuant").since("9.0.0").dense_outputs();

/// `aclnnGroupedDynamicBlockQuantV2`, from `aclnn_grouped_dynamic_block_quant_v2.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_dynamic_block_quant/docs/aclnnGroupedDynamicBlockQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedDynamicBlockQuantV2")]
pub unsafe fn grouped_dynamic_block_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    group_list: impl Arg<In>,
    min_scale: f64,
    round_mode_optional: impl Arg<Text>,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    group_list_type: i64,
    dst_type_max: f64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_DYNAMIC_BLOCK_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                group_list.or_null(),
                min_scale,
                round_mode_optional.or_null(),
                dst_type,
                row_block_size,
                col_block_size,
                group_list_type,
                dst_type_max,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`grouped_dynamic_block_quant_v2()`] launches.
pub static GROUPED_DYNAMIC_BLOCK_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    f64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedDynamicBlockQuantV2").since("9.2.0-beta.2").dense_outputs();

/// `aclnnGroupedDynamicMxQuant`, from `aclnn_grouped_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_mx_quant/docs/aclnnGroupedDynamicMxQuant.md).
/// - Writes `y`, `mxscale`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedDynamicMxQuant")]
pub unsafe fn grouped_dynamic_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    group_index: impl Arg<In>,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    blocksize: i64,
    y: impl Arg<Out>,
    mxscale: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_DYNAMIC_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                group_index.or_null(),
                round_mode.or_null(),
                dst_type,
                blocksize,
                y.or_null(),
                mxscale.or_null(),
            ),
        )
    }
}

/// What [`grouped_dynamic_mx_quant()`] launches.
pub static GROUPED_DYNAMIC_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedDynamicMxQuant").since("9.0.0");

/// `aclnnGroupedDynamicMxQuantV2`, from `aclnn_grouped_dynamic_mx_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_mx_quant/docs/aclnnGroupedDynamicMxQuantV2.md).
/// - Writes `y`, `mxscale`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedDynamicMxQuantV2")]
pub unsafe fn grouped_dynamic_mx_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    group_index: impl Arg<In>,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    dst_type_max: f64,
    y: impl Arg<Out>,
    mxscale: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_DYNAMIC_MX_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                group_index.or_null(),
                round_mode.or_null(),
                dst_type,
                blocksize,
                scale_alg,
                dst_type_max,
                y.or_null(),
                mxscale.or_null(),
            ),
        )
    }
}

/// What [`grouped_dynamic_mx_quant_v2()`] launches.
pub static GROUPED_DYNAMIC_MX_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedDynamicMxQuantV2").since("9.1.0");

/// `aclnnGroupedDynamicMxQuantWithDualAxis`, from `aclnn_grouped_dynamic_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_dynamic_mx_quant_with_dual_axis/docs/aclnnGroupedDynamicMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `y1_scale_out`, `y2_out`, `y2_scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedDynamicMxQuantWithDualAxis")]
pub unsafe fn grouped_dynamic_mx_quant_with_dual_axis(
    stream: &Stream,
    x: impl Arg<In>,
    group_index: impl Arg<In>,
    round_mode_optional: impl Arg<Text>,
    scale_alg: i64,
    dst_dtype: i64,
    max_dtype_value: f64,
    y1_out: impl Arg<Out>,
    y1_scale_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    y2_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_DYNAMIC_MX_QUANT_WITH_DUAL_AXIS.launch(
            stream,
            (
                x.or_null(),
                group_index.or_null(),
                round_mode_optional.or_null(),
                scale_alg,
                dst_dtype,
                max_dtype_value,
                y1_out.or_null(),
                y1_scale_out.or_null(),
                y2_out.or_null(),
                y2_scale_out.or_null(),
            ),
        )
    }
}

/// What [`grouped_dynamic_mx_quant_with_dual_axis()`] launches.
pub static GROUPED_DYNAMIC_MX_QUANT_WITH_DUAL_AXIS: Operator<(
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedDynamicMxQuantWithDualAxis").since("9.2.0-beta.2").dense_outputs();

/// `aclnnGroupedQuantMax`, from `aclnn_grouped_quant_max.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_quant_max/docs/aclnnGroupedQuantMax.md).
/// - Writes `y`, `amax`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedQuantMax")]
pub unsafe fn grouped_quant_max(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    group_list: impl Arg<In>,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    y: impl Arg<Out>,
    amax: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_QUANT_MAX.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                group_list.or_null(),
                round_mode.or_null(),
                dst_type,
                y.or_null(),
                amax.or_null(),
            ),
        )
    }
}

/// What [`grouped_quant_max()`] launches.
pub static GROUPED_QUANT_MAX: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGroupedQuantMax").since("9.2.0-beta.2");

/// `aclnnMxToBlockMxQuant`, from `aclnn_mx_to_block_mx_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/mx_to_block_mx_quant/docs/aclnnMxToBlockMxQuant.md).
/// - Writes `y`, `scale1`, `scale2`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMxToBlockMxQuant")]
pub unsafe fn mx_to_block_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    mxscale: impl Arg<In>,
    dst_type: i64,
    y: impl Arg<Out>,
    scale1: impl Arg<Out>,
    scale2: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MX_TO_BLOCK_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                mxscale.or_null(),
                dst_type,
                y.or_null(),
                scale1.or_null(),
                scale2.or_null(),
            ),
        )
    }
}

/// What [`mx_to_block_mx_quant()`] launches.
pub static MX_TO_BLOCK_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMxToBlockMxQuant").since("9.2.0-beta.2").dense_outputs();

/// `aclnnQuantMax`, from `aclnn_quant_max.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/quant_max/docs/aclnnQuantMax.md).
/// - Writes `y`, `amax`.
/// - What it writes must be contiguous.
/// - Kept out of CANN's executor cache, which ignores `round_mode`, `dst_type`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantMax")]
pub unsafe fn quant_max(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    y: impl Arg<Out>,
    amax: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_MAX.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                round_mode.or_null(),
                dst_type,
                y.or_null(),
                amax.or_null(),
            ),
        )
    }
}

/// What [`quant_max()`] launches.
pub static QUANT_MAX: Operator<(
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnQuantMax").since("9.1.0").uncached().dense_outputs();

/// `aclnnQuantize`, from `aclnn_quantize.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/quantize/docs/aclnnQuantize.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantize")]
pub unsafe fn quantize(
    stream: &Stream,
    x: impl Arg<In>,
    scales: impl Arg<In>,
    zero_points: impl Arg<In>,
    dtype: DType,
    axis: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANTIZE.launch(
            stream,
            (x.or_null(), scales.or_null(), zero_points.or_null(), dtype, axis, out.or_null()),
        )
    }
}

/// What [`quantize()`] launches.
pub static QUANTIZE: Operator<(Option<In>, Option<In>, Option<In>, DType, i32, Option<Out>)> =
    Operator::new("aclnnQuantize").since("9.0.0").overwrites();

/// `aclnnSituMxQuant`, from `aclnn_situ_mx_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/situ_mx_quant/docs/aclnnSituMxQuant.md).
/// - Writes `y_out`, `y_scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSituMxQuant")]
pub unsafe fn situ_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    beta: f64,
    linear_beta: f64,
    activate_left: bool,
    axis: i64,
    dst_type: i64,
    round_mode_optional: impl Arg<Text>,
    y_out: impl Arg<Out>,
    y_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SITU_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                beta,
                linear_beta,
                activate_left,
                axis,
                dst_type,
                round_mode_optional.or_null(),
                y_out.or_null(),
                y_scale_out.or_null(),
            ),
        )
    }
}

/// What [`situ_mx_quant()`] launches.
pub static SITU_MX_QUANT: Operator<(
    Option<In>,
    f64,
    f64,
    bool,
    i64,
    i64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSituMxQuant").since("9.2.0-beta.2").dense_outputs();

/// `aclnnSwiGluQuant`, from `aclnn_swi_glu_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swi_glu_quant/docs/aclnnSwiGluQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`, `offsets_optional`, `group_index_optional`,
///   `quant_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwiGluQuant")]
pub unsafe fn swi_glu_quant(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    offsets_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    quant_mode_optional: impl Arg<Text>,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWI_GLU_QUANT.launch(
            stream,
            (
                x.or_null(),
                smooth_scales_optional.or_null(),
                offsets_optional.or_null(),
                group_index_optional.or_null(),
                activate_left,
                quant_mode_optional.or_null(),
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`swi_glu_quant()`] launches.
pub static SWI_GLU_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwiGluQuant").since("9.0.0").dense_outputs();

/// `aclnnSwiGluQuantV2`, from `aclnn_swi_glu_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swi_glu_quant/docs/aclnnSwiGluQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`, `offsets_optional`, `group_index_optional`,
///   `quant_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwiGluQuantV2")]
pub unsafe fn swi_glu_quant_v2(
    stream: &Stream,
    x: impl Arg<In>,
    smooth_scales_optional: impl Arg<In>,
    offsets_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    quant_mode_optional: impl Arg<Text>,
    group_list_type: i64,
    dst_type: i64,
    y_out: impl Arg<Out>,
    scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWI_GLU_QUANT_V2.launch(
            stream,
            (
                x.or_null(),
                smooth_scales_optional.or_null(),
                offsets_optional.or_null(),
                group_index_optional.or_null(),
                activate_left,
                quant_mode_optional.or_null(),
                group_list_type,
                dst_type,
                y_out.or_null(),
                scale_out.or_null(),
            ),
        )
    }
}

/// What [`swi_glu_quant_v2()`] launches.
pub static SWI_GLU_QUANT_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwiGluQuantV2").since("9.0.0").dense_outputs();

/// `aclnnSwigluBackwardMxQuantWithDualAxis`, from `aclnn_swiglu_backward_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_backward_mx_quant_with_dual_axis/docs/aclnnSwigluBackwardMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluBackwardMxQuantWithDualAxis")]
pub unsafe fn swiglu_backward_mx_quant_with_dual_axis(
    stream: &Stream,
    x: impl Arg<In>,
    y_grad: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    round_mode_optional: impl Arg<Text>,
    scale_alg: i64,
    dst_dtype: i64,
    max_dtype_value: f64,
    y1_out: impl Arg<Out>,
    mxscale1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    mxscale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_BACKWARD_MX_QUANT_WITH_DUAL_AXIS.launch(
            stream,
            (
                x.or_null(),
                y_grad.or_null(),
                group_index_optional.or_null(),
                activate_left,
                round_mode_optional.or_null(),
                scale_alg,
                dst_dtype,
                max_dtype_value,
                y1_out.or_null(),
                mxscale1_out.or_null(),
                y2_out.or_null(),
                mxscale2_out.or_null(),
            ),
        )
    }
}

/// What [`swiglu_backward_mx_quant_with_dual_axis()`] launches.
pub static SWIGLU_BACKWARD_MX_QUANT_WITH_DUAL_AXIS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluBackwardMxQuantWithDualAxis").since("9.1.0").dense_outputs();

/// `aclnnSwigluGroupGrad`, from `aclnn_swiglu_group_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/swiglu_group_grad/docs/aclnnSwigluGroupGrad.md).
/// - Writes `grad_x_out`, `grad_weight_out_optional`.
/// - Takes `None` for `weight_optional`, `y_origin_optional`, `group_index_optional`,
///   `grad_weight_out_optional`.
/// - Kept out of CANN's executor cache, which ignores `clamp_limit`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluGroupGrad")]
pub unsafe fn swiglu_group_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    x: impl Arg<In>,
    weight_optional: impl Arg<In>,
    y_origin_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    clamp_limit: f32,
    grad_x_out: impl Arg<Out>,
    grad_weight_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_GROUP_GRAD.launch(
            stream,
            (
                grad_y.or_null(),
                x.or_null(),
                weight_optional.or_null(),
                y_origin_optional.or_null(),
                group_index_optional.or_null(),
                clamp_limit,
                grad_x_out.or_null(),
                grad_weight_out_optional.or_null(),
            ),
        )
    }
}

/// What [`swiglu_group_grad()`] launches.
pub static SWIGLU_GROUP_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluGroupGrad").since("9.2.0-beta.2").uncached();

/// `aclnnSwigluMxQuant`, from `aclnn_swiglu_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_mx_quant/docs/aclnnSwigluMxQuant.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluMxQuant")]
pub unsafe fn swiglu_mx_quant(
    stream: &Stream,
    x: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_dim: i64,
    activate_left: bool,
    swiglu_mode: i64,
    clamp_limit: f64,
    glu_alpha: f64,
    glu_bias: f64,
    group_mode: i64,
    axis: i64,
    dst_type: i64,
    round_mode_optional: impl Arg<Text>,
    scale_alg: i64,
    max_dtype_value: f64,
    y_out: impl Arg<Out>,
    mxscale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_MX_QUANT.launch(
            stream,
            (
                x.or_null(),
                group_index_optional.or_null(),
                activate_dim,
                activate_left,
                swiglu_mode,
                clamp_limit,
                glu_alpha,
                glu_bias,
                group_mode,
                axis,
                dst_type,
                round_mode_optional.or_null(),
                scale_alg,
                max_dtype_value,
                y_out.or_null(),
                mxscale_out.or_null(),
            ),
        )
    }
}

/// What [`swiglu_mx_quant()`] launches.
pub static SWIGLU_MX_QUANT: Operator<(
    Option<In>,
    Option<In>,
    i64,
    bool,
    i64,
    f64,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluMxQuant").since("9.1.0").dense_outputs();

/// `aclnnSwigluMxQuantWithDualAxis`, from `aclnn_swiglu_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_mx_quant_with_dual_axis/docs/aclnnSwigluMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluMxQuantWithDualAxis")]
pub unsafe fn swiglu_mx_quant_with_dual_axis(
    stream: &Stream,
    x: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    activate_left: bool,
    round_mode_optional: impl Arg<Text>,
    scale_alg: i64,
    dst_type: i64,
    max_dtype_value: f64,
    y1_out: impl Arg<Out>,
    mxscale1_out: impl Arg<Out>,
    y2_out: impl Arg<Out>,
    mxscale2_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_MX_QUANT_WITH_DUAL_AXIS.launch(
            stream,
            (
                x.or_null(),
                group_index_optional.or_null(),
                activate_left,
                round_mode_optional.or_null(),
                scale_alg,
                dst_type,
                max_dtype_value,
                y1_out.or_null(),
                mxscale1_out.or_null(),
                y2_out.or_null(),
                mxscale2_out.or_null(),
            ),
        )
    }
}

/// What [`swiglu_mx_quant_with_dual_axis()`] launches.
pub static SWIGLU_MX_QUANT_WITH_DUAL_AXIS: Operator<(
    Option<In>,
    Option<In>,
    bool,
    Option<Text>,
    i64,
    i64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluMxQuantWithDualAxis").since("9.1.0").dense_outputs();

/// `aclnnTransQuantParamV2`, from `aclnn_trans_quant_param_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransQuantParamV2")]
pub unsafe fn trans_quant_param_v2(
    stream: &Stream,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANS_QUANT_PARAM_V2.launch(stream, (scale.or_null(), offset.or_null(), out.or_null()))
    }
}

/// What [`trans_quant_param_v2()`] launches.
pub static TRANS_QUANT_PARAM_V2: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnTransQuantParamV2").since("9.0.0").dense_outputs();

/// `aclnnTransQuantParamV3`, from `aclnn_trans_quant_param_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV3.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransQuantParamV3")]
pub unsafe fn trans_quant_param_v3(
    stream: &Stream,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    round_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANS_QUANT_PARAM_V3
            .launch(stream, (scale.or_null(), offset.or_null(), round_mode, out.or_null()))
    }
}

/// What [`trans_quant_param_v3()`] launches.
pub static TRANS_QUANT_PARAM_V3: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnTransQuantParamV3").since("9.0.0").dense_outputs();
