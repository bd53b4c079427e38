// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Dequantises what [`dynamic_mx_quant()`] made.
///
/// `aclnnAntiMxQuant`, from `aclnn_anti_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/anti_mx_quant/docs/aclnnAntiMxQuant.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the quantised values.
/// - `mxscale`: their scales.
/// - `axis`: the axis of the blocks.
/// - `dst_type`: 0 is f32, 1 f16 and 27 bf16.
/// - `y`: the result, with the shape of the input.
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

/// Dequantises: `(x + offset) * scale`.
///
/// `aclnnAscendAntiQuant`, from `aclnn_ascend_anti_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_anti_quant_v2/docs/aclnnAscendAntiQuant.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the quantised values; an i32 holds eight of 4 bits.
/// - `scale`: one scale, or one for each index of one of the last two axes.
/// - `offset`: shaped like `scale`.
/// - `dst_type`: 1 is f16 and 27 bf16.
/// - `sqrt_mode`: whether the scale is applied twice.
/// - `y`: the result.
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

/// Quantises with given scales: `round(x * scale + offset)`.
///
/// `aclnnAscendQuant`, from `aclnn_ascend_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_quant_v2/docs/aclnnAscendQuant.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scale`: one scale, or one for each column.
/// - `offset`: shaped like `scale`.
/// - `sqrt_mode`: whether the scale is applied twice.
/// - `round_mode`: `"round"`, `"ceil"`, `"trunc"` or `"floor"`.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32.
/// - `y`: the result.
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

/// Quantises with given scales: `round(x * scale + offset)`.
///
/// `aclnnAscendQuantV3`, from `aclnn_ascend_quant_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/ascend_quant_v2/docs/aclnnAscendQuantV3.md).
/// - Writes `y`.
/// - Kept out of CANN's executor cache, which ignores `axis`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scale`: one scale, or one for each index of `axis`.
/// - `offset`: shaped like `scale`.
/// - `sqrt_mode`: whether the scale is applied twice.
/// - `round_mode`: `"round"`, `"ceil"`, `"trunc"`, `"floor"` or `"hybrid"`.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32; 34 is
///   HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `axis`: the axis of the scales.
/// - `y`: the result.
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

/// Dequantises an i32 matrix: `x * weight_scale * activate_scale_optional`, with a bias.
///
/// `aclnnDequantBias`, from `aclnn_dequant_bias.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dequant_bias/docs/aclnnDequantBias.md).
/// - Writes `out`.
/// - Takes `None` for `activate_scale_optional`, `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[m, n]`.
/// - `weight_scale`: `[n]`.
/// - `activate_scale_optional`: `[m]`.
/// - `bias_optional`: `[n]`.
/// - `output_dtype`: 1 for f16, with f32 scales; 27 for bf16, with bf16 scales.
/// - `out`: the result, with the shape of the input.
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

/// Dequantises a product, applies [`situ_glu()`], and quantises the result to i8.
///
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
/// # Arguments
///
/// - `x`: the input.
/// - `weight_scale_optional`: the scale of each column.
/// - `activation_scale_optional`: the scale of an i32 input.
/// - `bias_optional`: the product's bias.
/// - `quant_scale_optional`: the scales of the quantisation.
/// - `quant_offset_optional`: its offsets, in the static mode.
/// - `group_index_optional`: the experts' groups of rows.
/// - `beta`: the soft limit of the gate; not 0.
/// - `linear_beta`: if positive, the soft limit of the other half.
/// - `activate_left`: whether the gate is the first half.
/// - `quant_type_optional`: `"static"` or `"dynamic"`.
/// - `y_out`: the result; the split axis is half as long.
/// - `y_scale_out`: the scale of each row, in the dynamic mode.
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

/// Dequantises a product, applies SwiGLU to the halves of its last axis, and quantises the result.
///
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
/// # Arguments
///
/// - `x`: the input.
/// - `weight_scale_optional`: the scale of each column.
/// - `activation_scale_optional`: the scale of each row.
/// - `bias_optional`: the product's bias.
/// - `quant_scale_optional`: the scales of the quantisation.
/// - `quant_offset_optional`: its offsets, in the static mode.
/// - `group_index_optional`: the experts' groups of rows.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `quant_mode_optional`: `"static"` or `"dynamic"`.
/// - `y_out`: the result; the split axis is half as long.
/// - `scale_out`: the scale of each row, in the dynamic mode.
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

/// Dequantises a product, applies SwiGLU to the halves of its last axis, and quantises the result.
///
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
/// # Arguments
///
/// - `x`: the input.
/// - `weight_scale_optional`: the scale of each column.
/// - `activation_scale_optional`: the scale of each row.
/// - `bias_optional`: the product's bias.
/// - `quant_scale_optional`: the scales of the quantisation.
/// - `quant_offset_optional`: its offsets, in the static mode.
/// - `group_index_optional`: the experts' groups of rows.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `quant_mode_optional`: `"static"` or `"dynamic"`.
/// - `dst_type`: 2 is i8, 34 HiFloat8, 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `round_mode_optional`: `"rint"` for i8 and F8, `"round"` for HiFloat8; else also `"floor"`,
///   `"ceil"` or `"trunc"`.
/// - `activate_dim`: the axis to split; its length is even.
/// - `swiglu_mode`: 0 for plain SwiGLU; 1 for the form of [`clipped_swiglu()`] on even and odd
///   elements, and 2 on halves.
/// - `clamp_limit`: the bound of the clamped form.
/// - `glu_alpha`: its factor inside the sigmoid.
/// - `glu_bias`: what it adds to the linear half.
/// - `y_out`: the result; the split axis is half as long.
/// - `scale_out`: the scale of each row, in the dynamic mode.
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

/// Quantises to an MX format with one scale for each tile of 32 by 32.
///
/// `aclnnDynamicBlockMxQuant`, from `aclnn_dynamic_block_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_mx_quant/docs/aclnnDynamicBlockMxQuant.md).
/// - Writes `y_out`, `scale1_out`, `scale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: of rank 2 or 3.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `scale_alg`: 0 as the OCP specification says, or 2 for F4E2M1 with `dst_type_max`.
/// - `dst_type_max`: 0, 6 or 7.
/// - `y_out`: the result, with the shape of the input.
/// - `scale1_out`: the scales, laid out for blocks along the last axis.
/// - `scale2_out`: the same scales, for blocks along the axis before.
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

/// Quantises each tile of a matrix with a scale from its largest magnitude.
///
/// `aclnnDynamicBlockQuant`, from `aclnn_dynamic_block_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: of rank 2 or 3.
/// - `min_scale`: no scale exceeds its reciprocal; not negative.
/// - `round_mode_optional`: `"rint"` or `"round"`.
/// - `dst_type`: 2 is i8, 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `row_block_size`: a tile's rows: 1, 64, 128, 256 or 512.
/// - `col_block_size`: its columns: 64, 128, 192 or 256.
/// - `y_out`: the result, with the shape of the input.
/// - `scale_out`: the scale of each tile.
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

/// Quantises each tile of a matrix with a scale from its largest magnitude.
///
/// `aclnnDynamicBlockQuantV2`, from `aclnn_dynamic_block_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_block_quant/docs/aclnnDynamicBlockQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: of rank 2 or 3.
/// - `min_scale`: no scale exceeds its reciprocal; not negative.
/// - `round_mode_optional`: `"rint"` or `"round"`.
/// - `dst_type`: 2 is i8, 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `row_block_size`: a tile's rows: 1, 128, 256 or 512.
/// - `col_block_size`: its columns: 64, 128, 192 or 256.
/// - `dst_type_max`: the largest HiFloat8 value to aim for; 0 for the dtype's own.
/// - `y_out`: the result, with the shape of the input.
/// - `scale_out`: the scale of each tile.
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

/// Quantises the last axis to F4E2M1, with a coarse and a fine level of scales.
///
/// `aclnnDynamicDualLevelMxQuant`, from `aclnn_dynamic_dual_level_mx_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_dual_level_mx_quant/docs/aclnnDynamicDualLevelMxQuant.md).
/// - Writes `y_out`, `level0_scale_out`, `level1_scale_out`.
/// - Takes `None` for `smooth_scale_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `smooth_scale_optional`: factors applied first, one for each column.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `level0_block_size`: 512.
/// - `level1_block_size`: 32.
/// - `y_out`: the result, with the shape of the input.
/// - `level0_scale_out`: the coarse f32 scales.
/// - `level1_scale_out`: the fine F8E8M0 scales, in pairs.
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

/// Quantises to an MX format: each block along one axis shares a scale that is a power of two.
///
/// `aclnnDynamicMxQuant`, from `aclnn_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuant.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `axis`: the axis of the blocks.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `blocksize`: a multiple of 32, up to 1024.
/// - `scale_alg`: how scales are found: 0 rounds the largest magnitude's exponent down, and 1 is
///   another rule for 8-bit floats.
/// - `y_out`: the result, with the shape of the input.
/// - `mxscale_out`: the F8E8M0 scales, padded to an even number along the axis and stored in pairs.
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

/// Quantises to an MX format: each block along one axis shares a scale that is a power of two.
///
/// `aclnnDynamicMxQuantV2`, from `aclnn_dynamic_mx_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuantV2.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `axis`: the axis of the blocks.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `blocksize`: a multiple of 32, up to 1024.
/// - `scale_alg`: how scales are found: 0 for any dtype, 1 for 8-bit floats, or 2 for F4E2M1 with
///   `dst_type_max`.
/// - `dst_type_max`: the largest F4E2M1 value to aim for, from 6 to 12; 0 for the dtype's own.
/// - `y_out`: the result, with the shape of the input.
/// - `mxscale_out`: the F8E8M0 scales, padded to an even number along the axis and stored in pairs.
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

/// Quantises to an MX format: each block along one axis shares a scale that is a power of two.
///
/// `aclnnDynamicMxQuantV3`, from `aclnn_dynamic_mx_quant_v3.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/dynamic_mx_quant/docs/aclnnDynamicMxQuantV3.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `axis`: the axis of the blocks.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `blocksize`: a multiple of 32, up to 1024.
/// - `scale_alg`: how scales are found: 0 for any dtype, 1 for 8-bit floats, or 2 for F4E2M1 with
///   `dst_type_max`.
/// - `dst_type_max`: the largest F4E2M1 value to aim for, from 6 to 12; 0 for the dtype's own.
/// - `max_low_bound`: a floor for a block's largest magnitude; 0 unless `scale_alg` is 1.
/// - `y_out`: the result, with the shape of the input.
/// - `mxscale_out`: the F8E8M0 scales, padded to an even number along the axis and stored in pairs.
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

/// Quantises to an MX format twice, in blocks of 32 along each of the last two axes.
///
/// `aclnnDynamicMxQuantWithDualAxis`, from `aclnn_dynamic_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant_with_dual_axis/docs/aclnnDynamicMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `scale_alg`: how scales are found: 0 rounds the largest magnitude's exponent down, and 1 is
///   another rule for 8-bit floats.
/// - `y1_out`: the result with blocks along the last axis.
/// - `mxscale1_out`: its F8E8M0 scales.
/// - `y2_out`: the result with blocks along the axis before.
/// - `mxscale2_out`: its scales.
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

/// Quantises to an MX format twice, in blocks of 32 along each of the last two axes.
///
/// `aclnnDynamicMxQuantWithDualAxisV2`, from `aclnn_dynamic_mx_quant_with_dual_axis_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_mx_quant_with_dual_axis/docs/aclnnDynamicMxQuantWithDualAxisV2.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `scale_alg`: how scales are found: 0 for any dtype, 1 for 8-bit floats, or 2 for F4E2M1 with
///   `dst_type_max`.
/// - `dst_type_max`: the largest F4E2M1 value to aim for, from 6 to 12; 0 for the dtype's own.
/// - `y1_out`: the result with blocks along the last axis.
/// - `mxscale1_out`: its F8E8M0 scales.
/// - `y2_out`: the result with blocks along the axis before.
/// - `mxscale2_out`: its scales.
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

/// Quantises each row symmetrically, with a scale from its largest magnitude.
///
/// `aclnnDynamicQuant`, from `aclnn_dynamic_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `smooth_scales_optional`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `smooth_scales_optional`: factors applied first, one for each column.
/// - `y_out`: the result.
/// - `scale_out`: the f32 scale of each row.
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

/// Quantises each row with a scale that it finds, and perhaps an offset.
///
/// `aclnnDynamicQuantV2`, from `aclnn_dynamic_quant_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant_v2/docs/aclnnDynamicQuantV2.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`, `offset_out`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `smooth_scales_optional`: factors applied first: one for each column, or a row of them for
///   each group.
/// - `group_index_optional`: the bounds of the groups of rows.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32.
/// - `y_out`: the result.
/// - `scale_out`: the f32 scale of each row.
/// - `offset_out`: the offset of each row, for asymmetric quantisation.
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

/// Quantises with scales that it finds for each row, each column or the whole tensor.
///
/// `aclnnDynamicQuantV3`, from `aclnn_dynamic_quant_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuantV3.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `smooth_scales_optional`: factors applied first: one for each column, or a row of them for
///   each group.
/// - `group_index_optional`: the bounds of the groups of rows.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32; 34 is
///   HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `is_symmetrical`: false also finds offsets.
/// - `quant_mode`: `"pertoken"`, `"perchannel"` or `"pertensor"`.
/// - `y_out`: the result.
/// - `scale_out`: the f32 scales.
/// - `offset_out`: the offsets; `None` if symmetrical.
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

/// Quantises with scales that it finds for each row, each column or the whole tensor.
///
/// `aclnnDynamicQuantV4`, from `aclnn_dynamic_quant_v4.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/dynamic_quant/docs/aclnnDynamicQuantV4.md).
/// - Writes `y_out`, `scale_out`, `offset_out`.
/// - Takes `None` for `smooth_scales_optional`, `group_index_optional`.
/// - Kept out of CANN's executor cache, which ignores `dst_type_max`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `smooth_scales_optional`: factors applied first: one for each column, or a row of them for
///   each group.
/// - `group_index_optional`: the bounds of the groups of rows.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32; 34 is
///   HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `is_symmetrical`: false also finds offsets.
/// - `quant_mode`: `"pertoken"`, `"perchannel"` or `"pertensor"`.
/// - `dst_type_max`: the largest HiFloat8 value to aim for, up to 32768.
/// - `y_out`: the result.
/// - `scale_out`: the f32 scales.
/// - `offset_out`: the offsets; `None` if symmetrical.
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

/// Quantises, clamps and dequantises again, to train with quantisation in view.
///
/// `aclnnFakeQuantPerChannelAffineCachemask`, from `aclnn_fake_quant_per_channel_affine_cachemask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/fake_quant_affine_cachemask/docs/aclnnFakeQuantPerChannelAffineCachemask.md).
/// - Writes `out`, `mask`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `scale`: a scale for each index of `axis`.
/// - `zero_point`: a zero point for each.
/// - `axis`: the axis of the channels.
/// - `quant_min`: the least quantised value.
/// - `quant_max`: the greatest.
/// - `out`: the result, with the shape of the input.
/// - `mask`: true where no clamp was needed.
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

/// Quantises, clamps and dequantises again, to train with quantisation in view.
///
/// `aclnnFakeQuantPerTensorAffineCachemask`, from `aclnn_fake_quant_per_tensor_affine_cachemask.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/fake_quant_affine_cachemask/docs/aclnnFakeQuantPerTensorAffineCachemask.md).
/// - Writes `out`, `mask`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `scale`: one scale.
/// - `zero_point`: one zero point.
/// - `fake_quant_enabled`: below 1, it only copies.
/// - `quant_min`: the least quantised value.
/// - `quant_max`: the greatest.
/// - `out`: the result, with the shape of the input.
/// - `mask`: true where no clamp was needed.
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

/// Quantises `kronecker_p1 @ x @ kronecker_p2` to 4 bits, with scales that it finds.
///
/// `aclnnFlatQuant`, from `aclnn_flat_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/flat_quant/docs/aclnnFlatQuant.md).
/// - Writes `out`, `quant_scale`.
/// - Kept out of CANN's executor cache, which ignores `clip_ratio`.
///
/// # Arguments
///
/// - `x`: `[tokens, n1, n2]`.
/// - `kronecker_p1`: `[n1, n1]`.
/// - `kronecker_p2`: `[n2, n2]`.
/// - `clip_ratio`: the share of the largest magnitude that sets the scale; above 0 and at most 1.
/// - `out`: the result; its dtype chooses integers or F4E2M1.
/// - `quant_scale`: an f32 scale for each token, or MX scales for F4E2M1.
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

/// Quantises `kronecker_p1 @ x @ kronecker_p2` to 4 bits, with scales that it finds.
///
/// `aclnnFlatQuantV2`, from `aclnn_flat_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/flat_quant/docs/aclnnFlatQuantV2.md).
/// - Writes `out`, `quant_scale`.
/// - Kept out of CANN's executor cache, which ignores `clip_ratio`, `dst_type_max`.
///
/// # Arguments
///
/// - `x`: `[tokens, n1, n2]`.
/// - `kronecker_p1`: `[n1, n1]`.
/// - `kronecker_p2`: `[n2, n2]`.
/// - `clip_ratio`: the share of the largest magnitude that sets the scale; above 0 and at most 1.
/// - `dst_type_max`: the largest F4E2M1 value to aim for, from 6 to 12; 0 for the dtype's own.
/// - `out`: the result; its dtype chooses integers or F4E2M1.
/// - `quant_scale`: an f32 scale for each token, or MX scales for F4E2M1.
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

/// Quantises `kronecker_p1 @ x @ kronecker_p2` to 4 bits, with scales that it finds.
///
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
/// # Arguments
///
/// - `x`: `[tokens, n1, n2]`.
/// - `kronecker_p1`: `[n1, n1]`.
/// - `kronecker_p2`: `[n2, n2]`.
/// - `group_list_optional`: the groups of tokens.
/// - `clip_ratio`: the share of the largest magnitude that sets the scale; above 0 and at most 1.
/// - `dst_type_max`: the largest F4E2M1 value to aim for, from 6 to 12; 0 for the dtype's own.
/// - `group_list_type`: 0 for their ends, 1 for sizes, 2 for pairs of a group and its size.
/// - `out`: the result; its dtype chooses integers or F4E2M1.
/// - `quant_scale`: an f32 scale for each token, or MX scales for F4E2M1.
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

/// Quantises each group of rows with its own scales: `round(x * scale + offset_optional)`.
///
/// `aclnnGroupQuant`, from `aclnn_group_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/group_quant/docs/aclnnGroupQuant.md).
/// - Writes `y`.
/// - Takes `None` for `offset_optional`.
///
/// # Arguments
///
/// - `x`: a matrix.
/// - `scale`: `[groups, columns]`.
/// - `group_index`: the bounds of the groups.
/// - `offset_optional`: one element.
/// - `dst_type`: 2 is i8, 29 is 4-bit integers, and 3 packs eight of those in an i32.
/// - `y`: the result.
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

/// Quantises each tile of a matrix with a scale from its largest magnitude. Tiles stay within their
/// groups of rows.
///
/// `aclnnGroupedDynamicBlockQuant`, from `aclnn_grouped_dynamic_block_quant.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_block_quant/docs/aclnnGroupedDynamicBlockQuant.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: of rank 2 or 3.
/// - `group_list`: where each group ends, as i32.
/// - `min_scale`: no scale exceeds its reciprocal; not negative.
/// - `round_mode_optional`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
/// - `dst_type`: 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `row_block_size`: a tile's rows: 1, 128, 256 or 512.
/// - `col_block_size`: its columns: 64, 128, 192 or 256.
/// - `group_list_type`: 0.
/// - `y_out`: the result, with the shape of the input.
/// - `scale_out`: the scales, in `rows / row_block_size + groups` rows.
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

/// Quantises each tile of a matrix with a scale from its largest magnitude. Tiles stay within their
/// groups of rows.
///
/// `aclnnGroupedDynamicBlockQuantV2`, from `aclnn_grouped_dynamic_block_quant_v2.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_dynamic_block_quant/docs/aclnnGroupedDynamicBlockQuantV2.md).
/// - Writes `y_out`, `scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: of rank 2 or 3.
/// - `group_list`: where each group ends, as i32.
/// - `min_scale`: no scale exceeds its reciprocal; not negative.
/// - `round_mode_optional`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
/// - `dst_type`: 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `row_block_size`: a tile's rows: 1, 128, 256 or 512.
/// - `col_block_size`: its columns: 64, 128, 192 or 256.
/// - `group_list_type`: 0.
/// - `dst_type_max`: the largest HiFloat8 value to aim for; 0 for the dtype's own.
/// - `y_out`: the result, with the shape of the input.
/// - `scale_out`: the scales, in `rows / row_block_size + groups` rows.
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

/// Quantises a matrix to an MX format, in blocks of rows that stay within their groups.
///
/// `aclnnGroupedDynamicMxQuant`, from `aclnn_grouped_dynamic_mx_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_mx_quant/docs/aclnnGroupedDynamicMxQuant.md).
/// - Writes `y`, `mxscale`.
///
/// # Arguments
///
/// - `x`: `[m, n]`.
/// - `group_index`: where each group ends, as i32.
/// - `round_mode`: `"rint"`.
/// - `dst_type`: 35 is F8E5M2 and 36 F8E4M3.
/// - `blocksize`: 32.
/// - `y`: the result, with the shape of the input.
/// - `mxscale`: the F8E8M0 scales, `[m / 64 + groups, n, 2]`.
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

/// Quantises a matrix to an MX format, in blocks of rows that stay within their groups.
///
/// `aclnnGroupedDynamicMxQuantV2`, from `aclnn_grouped_dynamic_mx_quant_v2.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/grouped_dynamic_mx_quant/docs/aclnnGroupedDynamicMxQuantV2.md).
/// - Writes `y`, `mxscale`.
///
/// # Arguments
///
/// - `x`: `[m, n]`.
/// - `group_index`: where each group ends, as i32.
/// - `round_mode`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `blocksize`: 32.
/// - `scale_alg`: how scales are found: 0 for any dtype, 1 for 8-bit floats, or 2 for 4-bit floats.
/// - `dst_type_max`: the largest 4-bit value to aim for; 0 for the dtype's own.
/// - `y`: the result, with the shape of the input.
/// - `mxscale`: the F8E8M0 scales, `[m / 64 + groups, n, 2]`.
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

/// Quantises to an MX format twice, in blocks of 32 along each of the last two axes. Blocks stay
/// within their groups of rows.
///
/// `aclnnGroupedDynamicMxQuantWithDualAxis`, from `aclnn_grouped_dynamic_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_dynamic_mx_quant_with_dual_axis/docs/aclnnGroupedDynamicMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `y1_scale_out`, `y2_out`, `y2_scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[m, n]`, with `n` a multiple of 64.
/// - `group_index`: where each group ends, as i64.
/// - `round_mode_optional`: `"rint"`.
/// - `scale_alg`: 1.
/// - `dst_dtype`: 35 is F8E5M2 and 36 F8E4M3.
/// - `max_dtype_value`: 0.
/// - `y1_out`: the result with blocks along the last axis.
/// - `y1_scale_out`: its F8E8M0 scales, `[m, n / 64, 2]`.
/// - `y2_out`: the result with blocks along the axis before.
/// - `y2_scale_out`: its scales, `[m / 64 + groups, n, 2]`.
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

/// Converts `x * scale` to an 8-bit float, and finds the largest magnitude in `x`. It does so for
/// each group along the first axis.
///
/// `aclnnGroupedQuantMax`, from `aclnn_grouped_quant_max.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/grouped_quant_max/docs/aclnnGroupedQuantMax.md).
/// - Writes `y`, `amax`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scale`: an f32 for each group.
/// - `group_list`: where each group ends, as i64.
/// - `round_mode`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
/// - `dst_type`: 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `y`: the result, with the shape of the input.
/// - `amax`: each group's largest magnitude.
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

/// Converts MXFP4 to 8-bit floats with scales for whole tiles.
///
/// `aclnnMxToBlockMxQuant`, from `aclnn_mx_to_block_mx_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/mx_to_block_mx_quant/docs/aclnnMxToBlockMxQuant.md).
/// - Writes `y`, `scale1`, `scale2`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the 4-bit values.
/// - `mxscale`: their scales.
/// - `dst_type`: 35 is F8E5M2 and 36 F8E4M3.
/// - `y`: the result, with the shape of the input.
/// - `scale1`: the scales, laid out for blocks along the last axis.
/// - `scale2`: the scales, for blocks along the axis before.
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

/// Converts `x * scale` to an 8-bit float, and finds the largest magnitude in `x`.
///
/// `aclnnQuantMax`, from `aclnn_quant_max.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/quant_max/docs/aclnnQuantMax.md).
/// - Writes `y`, `amax`.
/// - What it writes must be contiguous.
/// - Kept out of CANN's executor cache, which ignores `round_mode`, `dst_type`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scale`: `[1]` in f32.
/// - `round_mode`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
/// - `dst_type`: 34 is HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `y`: the result, with the shape of the input.
/// - `amax`: that magnitude, `[1]`.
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

/// Quantises with given scales: `round(x / scales + zero_points)`.
///
/// `aclnnQuantize`, from `aclnn_quantize.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/quantize/docs/aclnnQuantize.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scales`: one scale, or one for each index of `axis`.
/// - `zero_points`: a zero point for each scale.
/// - `dtype`: the dtype of `out`.
/// - `axis`: the axis of the scales.
/// - `out`: the result, with the shape of the input.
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

/// [`situ_glu()`], quantised to an MX format.
///
/// `aclnnSituMxQuant`, from `aclnn_situ_mx_quant.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/quant/situ_mx_quant/docs/aclnnSituMxQuant.md).
/// - Writes `y_out`, `y_scale_out`.
/// - Takes `None` for `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `beta`: the soft limit of the gate; not 0.
/// - `linear_beta`: if positive, the soft limit of the other half.
/// - `activate_left`: whether the gate is the first half.
/// - `axis`: -1.
/// - `dst_type`: 35 is F8E5M2 and 36 F8E4M3.
/// - `round_mode_optional`: `"rint"`.
/// - `y_out`: the result; the split axis is half as long.
/// - `y_scale_out`: the F8E8M0 scales, in pairs.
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

/// SwiGLU on the halves of the last axis, quantised with factors for each expert.
///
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
/// # Arguments
///
/// - `x`: the input; its last axis is even and at most 8192.
/// - `smooth_scales_optional`: one factor for each group, or for each group and column.
/// - `offsets_optional`: of the same shape, in the static mode.
/// - `group_index_optional`: where each group of rows ends.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `quant_mode_optional`: `"static"` or `"dynamic"`.
/// - `y_out`: the result; the split axis is half as long.
/// - `scale_out`: in the dynamic mode, the factor that each row was multiplied by.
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

/// SwiGLU on the halves of the last axis, quantised with factors for each expert.
///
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
/// # Arguments
///
/// - `x`: the input; its last axis is even and at most 8192.
/// - `smooth_scales_optional`: one factor for each group, or for each group and column.
/// - `offsets_optional`: of the same shape, in the static mode.
/// - `group_index_optional`: the groups' ends or sizes; `None` without groups.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `quant_mode_optional`: `"static"` or `"dynamic"`.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `dst_type`: 2 is i8 and 29 is 4-bit integers.
/// - `y_out`: the result; the split axis is half as long.
/// - `scale_out`: in the dynamic mode, the factor that each row was multiplied by.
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

/// The gradient of SwiGLU, quantised to an MX format twice: in blocks of 32 along each of the last
/// two axes.
///
/// `aclnnSwigluBackwardMxQuantWithDualAxis`, from `aclnn_swiglu_backward_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_backward_mx_quant_with_dual_axis/docs/aclnnSwigluBackwardMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the forward input.
/// - `y_grad`: the gradient of the forward result.
/// - `group_index_optional`: where each group of rows ends, as i64.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `round_mode_optional`: `"rint"`.
/// - `scale_alg`: 1.
/// - `dst_dtype`: 36, for F8E4M3.
/// - `max_dtype_value`: 0.
/// - `y1_out`: the result with blocks along the last axis.
/// - `mxscale1_out`: its F8E8M0 scales.
/// - `y2_out`: the result with blocks along the axis before.
/// - `mxscale2_out`: its scales.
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

/// The gradients of [`swiglu_group()`].
///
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
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `weight_optional`: an f32 factor for each row.
/// - `y_origin_optional`: the forward result; `weight_optional` needs it.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `clamp_limit`: the forward bound; not negative.
/// - `grad_x_out`: the gradient of the forward input, with that input's shape.
/// - `grad_weight_out_optional`: the gradient of `weight_optional`, in f32.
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

/// SwiGLU, quantised to an MX format in blocks of 32.
///
/// `aclnnSwigluMxQuant`, from `aclnn_swiglu_mx_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_mx_quant/docs/aclnnSwigluMxQuant.md).
/// - Writes `y_out`, `mxscale_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `group_index_optional`: the experts' groups of rows.
/// - `activate_dim`: the axis to split, one of the last two.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `swiglu_mode`: 0 for plain SwiGLU, 1 for the form of [`clipped_swiglu()`] on even and odd
///   elements.
/// - `clamp_limit`: the bound of the clamped form.
/// - `glu_alpha`: its factor inside the sigmoid.
/// - `glu_bias`: what it adds to the linear half.
/// - `group_mode`: 0 if the groups are given by size, 1 by their ends.
/// - `axis`: the axis of the blocks, one of the last two.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `scale_alg`: how scales are found: 0 rounds the largest magnitude's exponent down, and 1 is
///   another rule for 8-bit floats.
/// - `max_dtype_value`: has no effect while `scale_alg` is 0 or 1.
/// - `y_out`: the result; the split axis is half as long.
/// - `mxscale_out`: the F8E8M0 scales, padded to an even number along the axis and stored in pairs.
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

/// SwiGLU, quantised to an MX format twice: in blocks of 32 along each of the last two axes.
///
/// `aclnnSwigluMxQuantWithDualAxis`, from `aclnn_swiglu_mx_quant_with_dual_axis.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/swiglu_mx_quant_with_dual_axis/docs/aclnnSwigluMxQuantWithDualAxis.md).
/// - Writes `y1_out`, `mxscale1_out`, `y2_out`, `mxscale2_out`.
/// - Takes `None` for `group_index_optional`, `round_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `group_index_optional`: where each group of rows ends, as i64.
/// - `activate_left`: whether SiLU is applied to the first half.
/// - `round_mode_optional`: `"rint"`; for 4-bit floats also `"floor"` or `"round"`.
/// - `scale_alg`: how scales are found: 0 rounds the largest magnitude's exponent down, and 1 is
///   another rule for 8-bit floats.
/// - `dst_type`: 35 is F8E5M2, 36 F8E4M3, 40 F4E2M1 and 41 F4E1M2.
/// - `max_dtype_value`: 0.
/// - `y1_out`: the result with blocks along the last axis.
/// - `mxscale1_out`: its F8E8M0 scales.
/// - `y2_out`: the result with blocks along the axis before.
/// - `mxscale2_out`: its scales.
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

/// Packs f32 scales and offsets into the 64-bit words that quantised products take. A scale keeps
/// its top 19 bits.
///
/// `aclnnTransQuantParamV2`, from `aclnn_trans_quant_param_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `scale`: finite scales.
/// - `offset`: offsets, which are rounded and clamped to 9 bits.
/// - `out`: the words, as u64 or i64.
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

/// Packs f32 scales and offsets into the 64-bit words that quantised products take. A scale keeps
/// its top 19 bits.
///
/// `aclnnTransQuantParamV3`, from `aclnn_trans_quant_param_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/quant/trans_quant_param_v2/docs/aclnnTransQuantParamV3.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `scale`: finite scales.
/// - `offset`: offsets, which are rounded and clamped to 9 bits.
/// - `round_mode`: 0 truncates a scale, 1 rounds it.
/// - `out`: the words, as u64 or i64.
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
