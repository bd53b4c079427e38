// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmul`, from `aclnn_grouped_matmul.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmul.md).
/// - Writes `y`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `group_list_optional`.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `group_list_optional`: the bounds of the groups.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `y`: the results.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmul")]
pub unsafe fn grouped_matmul(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<Array<i64>>,
    split_item: i64,
    y: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                group_list_optional.or_null(),
                split_item,
                y.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul()`] launches.
pub static GROUPED_MATMUL: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<Array<i64>>,
    i64,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmul");

/// Multiplies each expert's rows by its quantised weight, and adds the weighted results up for each
/// token.
///
/// `aclnnGroupedMatmulFinalizeRouting`, from `aclnn_grouped_matmul_finalize_routing.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRouting.md).
/// - Writes `y`.
/// - Takes `None` for `scale_optional`, `bias_optional`, `pertoken_scale_optional`,
///   `group_list_optional`, `shared_input_optional`, `logit_optional`, `row_index_optional`.
///
/// # Arguments
///
/// - `x`: `[m, k]` in i8.
/// - `w`: the 4-bit weights, `[experts, k, n]`.
/// - `scale_optional`: the weights' scales, one for each expert and column.
/// - `bias_optional`: `[experts, n]`.
/// - `pertoken_scale_optional`: each row's scale.
/// - `group_list_optional`: the ends or sizes of the experts' groups of rows.
/// - `shared_input_optional`: the result of a shared expert, which is added.
/// - `logit_optional`: each row's routing weight.
/// - `row_index_optional`: the token that each row is added to.
/// - `dtype`: 0, for f32.
/// - `shared_input_weight`: the factor of the shared expert.
/// - `shared_input_offset`: where its rows start in the result.
/// - `transpose_x`: false.
/// - `transpose_w`: false.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `y`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulFinalizeRouting")]
pub unsafe fn grouped_matmul_finalize_routing(
    stream: &Stream,
    x: impl Arg<In>,
    w: impl Arg<In>,
    scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    group_list_optional: impl Arg<In>,
    shared_input_optional: impl Arg<In>,
    logit_optional: impl Arg<In>,
    row_index_optional: impl Arg<In>,
    dtype: i64,
    shared_input_weight: f32,
    shared_input_offset: i64,
    transpose_x: bool,
    transpose_w: bool,
    group_list_type: i64,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_FINALIZE_ROUTING.launch(
            stream,
            (
                x.or_null(),
                w.or_null(),
                scale_optional.or_null(),
                bias_optional.or_null(),
                pertoken_scale_optional.or_null(),
                group_list_optional.or_null(),
                shared_input_optional.or_null(),
                logit_optional.or_null(),
                row_index_optional.or_null(),
                dtype,
                shared_input_weight,
                shared_input_offset,
                transpose_x,
                transpose_w,
                group_list_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_finalize_routing()`] launches.
pub static GROUPED_MATMUL_FINALIZE_ROUTING: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f32,
    i64,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnGroupedMatmulFinalizeRouting");

/// Multiplies each expert's rows by its quantised weight, and adds the weighted results up for each
/// token.
///
/// `aclnnGroupedMatmulFinalizeRoutingV2`, from `aclnn_grouped_matmul_finalize_routing_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingV2.md).
/// - Writes `out`.
/// - Takes `None` for `scale_optional`, `bias_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `pertoken_scale_optional`,
///   `group_list_optional`, `shared_input_optional`, `logit_optional`, `row_index_optional`.
///
/// # Arguments
///
/// - `x1`: `[m, k]` in i8.
/// - `x2`: the 4-bit weights, `[experts, k, n]`.
/// - `scale_optional`: the weights' scales, one for each expert and column.
/// - `bias_optional`: `[experts, n]`.
/// - `offset_optional`: the weights' offsets, `[experts, 1, n]`.
/// - `antiquant_scale_optional`: reserved; pass `None`.
/// - `antiquant_offset_optional`: reserved; pass `None`.
/// - `pertoken_scale_optional`: each row's scale.
/// - `group_list_optional`: the ends or sizes of the experts' groups of rows.
/// - `shared_input_optional`: the result of a shared expert, which is added.
/// - `logit_optional`: each row's routing weight.
/// - `row_index_optional`: the token that each row is added to.
/// - `dtype`: 0, for f32.
/// - `shared_input_weight`: the factor of the shared expert.
/// - `shared_input_offset`: where its rows start in the result.
/// - `transpose_x1`: false.
/// - `transpose_x2`: false.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulFinalizeRoutingV2")]
pub unsafe fn grouped_matmul_finalize_routing_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    offset_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    group_list_optional: impl Arg<In>,
    shared_input_optional: impl Arg<In>,
    logit_optional: impl Arg<In>,
    row_index_optional: impl Arg<In>,
    dtype: i64,
    shared_input_weight: f32,
    shared_input_offset: i64,
    transpose_x1: bool,
    transpose_x2: bool,
    group_list_type: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_FINALIZE_ROUTING_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale_optional.or_null(),
                bias_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                pertoken_scale_optional.or_null(),
                group_list_optional.or_null(),
                shared_input_optional.or_null(),
                logit_optional.or_null(),
                row_index_optional.or_null(),
                dtype,
                shared_input_weight,
                shared_input_offset,
                transpose_x1,
                transpose_x2,
                group_list_type,
                out.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_finalize_routing_v2()`] launches.
pub static GROUPED_MATMUL_FINALIZE_ROUTING_V2: Operator<(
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
    i64,
    f32,
    i64,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnGroupedMatmulFinalizeRoutingV2");

/// Multiplies each expert's rows by its quantised weight, and adds the weighted results up for each
/// token.
///
/// `aclnnGroupedMatmulFinalizeRoutingV3`, from `aclnn_grouped_matmul_finalize_routing_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingV3.md).
/// - Writes `out`.
/// - Takes `None` for `scale_optional`, `bias_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `pertoken_scale_optional`,
///   `group_list_optional`, `shared_input_optional`, `logit_optional`, `row_index_optional`,
///   `tuning_config_optional`.
/// - Kept out of CANN's executor cache, which ignores `tuning_config_optional`.
///
/// # Arguments
///
/// - `x1`: `[m, k]` in i8.
/// - `x2`: the 4-bit weights, `[experts, k, n]`.
/// - `scale_optional`: the weights' scales, one for each expert and column.
/// - `bias_optional`: `[experts, n]`.
/// - `offset_optional`: the weights' offsets, `[experts, 1, n]`.
/// - `antiquant_scale_optional`: reserved; pass `None`.
/// - `antiquant_offset_optional`: reserved; pass `None`.
/// - `pertoken_scale_optional`: each row's scale.
/// - `group_list_optional`: the ends or sizes of the experts' groups of rows.
/// - `shared_input_optional`: the result of a shared expert, which is added.
/// - `logit_optional`: each row's routing weight.
/// - `row_index_optional`: the token that each row is added to.
/// - `dtype`: 0, for f32.
/// - `shared_input_weight`: the factor of the shared expert.
/// - `shared_input_offset`: where its rows start in the result.
/// - `transpose_x1`: false.
/// - `transpose_x2`: false.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `tuning_config_optional`: a hint: the expected number of tokens of an expert.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulFinalizeRoutingV3")]
pub unsafe fn grouped_matmul_finalize_routing_v3(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    offset_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    group_list_optional: impl Arg<In>,
    shared_input_optional: impl Arg<In>,
    logit_optional: impl Arg<In>,
    row_index_optional: impl Arg<In>,
    dtype: i64,
    shared_input_weight: f32,
    shared_input_offset: i64,
    transpose_x1: bool,
    transpose_x2: bool,
    group_list_type: i64,
    tuning_config_optional: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_FINALIZE_ROUTING_V3.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale_optional.or_null(),
                bias_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                pertoken_scale_optional.or_null(),
                group_list_optional.or_null(),
                shared_input_optional.or_null(),
                logit_optional.or_null(),
                row_index_optional.or_null(),
                dtype,
                shared_input_weight,
                shared_input_offset,
                transpose_x1,
                transpose_x2,
                group_list_type,
                tuning_config_optional.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_finalize_routing_v3()`] launches.
pub static GROUPED_MATMUL_FINALIZE_ROUTING_V3: Operator<(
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
    i64,
    f32,
    i64,
    bool,
    bool,
    i64,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnGroupedMatmulFinalizeRoutingV3").uncached();

/// Multiplies each expert's rows by its quantised weight, and adds the weighted results up for each
/// token.
///
/// `aclnnGroupedMatmulFinalizeRoutingWeightNz`, from `aclnn_grouped_matmul_finalize_routing_weight_nz.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingWeightNz.md).
/// - Writes `out`.
/// - Takes `None` for `pertoken_scale_optional`.
///
/// # Arguments
///
/// - `x1`: `[m, k]` in i8.
/// - `x2`: the weights, in the `FRACTAL_NZ` format.
/// - `scale`: the weights' scales, one for each expert and column.
/// - `bias`: reserved; pass `None`.
/// - `pertoken_scale_optional`: each row's scale.
/// - `group_list`: the ends or sizes of the experts' groups of rows.
/// - `shared_input`: the result of a shared expert, which is added.
/// - `logit`: each row's routing weight.
/// - `row_index`: the token that each row is added to.
/// - `dtype`: 0, for f32.
/// - `shared_input_weight`: the factor of the shared expert.
/// - `shared_input_offset`: where its rows start in the result.
/// - `transpose_x1`: false.
/// - `transpose_x2`: false.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulFinalizeRoutingWeightNz")]
pub unsafe fn grouped_matmul_finalize_routing_weight_nz(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale: impl Arg<In>,
    bias: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    group_list: impl Arg<In>,
    shared_input: impl Arg<In>,
    logit: impl Arg<In>,
    row_index: impl Arg<In>,
    dtype: i64,
    shared_input_weight: f32,
    shared_input_offset: i64,
    transpose_x1: bool,
    transpose_x2: bool,
    group_list_type: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_FINALIZE_ROUTING_WEIGHT_NZ.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale.or_null(),
                bias.or_null(),
                pertoken_scale_optional.or_null(),
                group_list.or_null(),
                shared_input.or_null(),
                logit.or_null(),
                row_index.or_null(),
                dtype,
                shared_input_weight,
                shared_input_offset,
                transpose_x1,
                transpose_x2,
                group_list_type,
                out.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_finalize_routing_weight_nz()`] launches.
pub static GROUPED_MATMUL_FINALIZE_ROUTING_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f32,
    i64,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnGroupedMatmulFinalizeRoutingWeightNz");

/// Multiplies each expert's rows by its quantised weight, and adds the weighted results up for each
/// token.
///
/// `aclnnGroupedMatmulFinalizeRoutingWeightNzV2`, from `aclnn_grouped_matmul_finalize_routing_weight_nz_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_finalize_routing/docs/aclnnGroupedMatmulFinalizeRoutingWeightNzV2.md).
/// - Writes `out`.
/// - Takes `None` for `offset_optional`, `antiquant_scale_optional`, `antiquant_offset_optional`,
///   `pertoken_scale_optional`, `tuning_config_optional`.
/// - Kept out of CANN's executor cache, which ignores `tuning_config_optional`.
///
/// # Arguments
///
/// - `x1`: `[m, k]` in i8.
/// - `x2`: the weights, in the `FRACTAL_NZ` format.
/// - `scale`: the weights' scales, one for each expert and column.
/// - `bias`: `[experts, n]`.
/// - `offset_optional`: reserved; pass `None`.
/// - `antiquant_scale_optional`: reserved; pass `None`.
/// - `antiquant_offset_optional`: reserved; pass `None`.
/// - `pertoken_scale_optional`: each row's scale.
/// - `group_list`: the ends or sizes of the experts' groups of rows.
/// - `shared_input`: the result of a shared expert, which is added.
/// - `logit`: each row's routing weight.
/// - `row_index`: the token that each row is added to.
/// - `dtype`: 0, for f32.
/// - `shared_input_weight`: the factor of the shared expert.
/// - `shared_input_offset`: where its rows start in the result.
/// - `transpose_x1`: false.
/// - `transpose_x2`: false.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `tuning_config_optional`: a hint: the expected number of tokens of an expert.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulFinalizeRoutingWeightNzV2")]
pub unsafe fn grouped_matmul_finalize_routing_weight_nz_v2(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    scale: impl Arg<In>,
    bias: impl Arg<In>,
    offset_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    pertoken_scale_optional: impl Arg<In>,
    group_list: impl Arg<In>,
    shared_input: impl Arg<In>,
    logit: impl Arg<In>,
    row_index: impl Arg<In>,
    dtype: i64,
    shared_input_weight: f32,
    shared_input_offset: i64,
    transpose_x1: bool,
    transpose_x2: bool,
    group_list_type: i64,
    tuning_config_optional: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_FINALIZE_ROUTING_WEIGHT_NZ_V2.launch(
            stream,
            (
                x1.or_null(),
                x2.or_null(),
                scale.or_null(),
                bias.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                pertoken_scale_optional.or_null(),
                group_list.or_null(),
                shared_input.or_null(),
                logit.or_null(),
                row_index.or_null(),
                dtype,
                shared_input_weight,
                shared_input_offset,
                transpose_x1,
                transpose_x2,
                group_list_type,
                tuning_config_optional.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_finalize_routing_weight_nz_v2()`] launches.
pub static GROUPED_MATMUL_FINALIZE_ROUTING_WEIGHT_NZ_V2: Operator<(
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
    i64,
    f32,
    i64,
    bool,
    bool,
    i64,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnGroupedMatmulFinalizeRoutingWeightNzV2").uncached();

/// Multiplies each expert's rows by its i8 weight, applies SwiGLU, and quantises each row to i8
/// again.
///
/// `aclnnGroupedMatmulSwigluQuant`, from `aclnn_grouped_matmul_swiglu_quant.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_swiglu_quant/docs/aclnnGroupedMatmulSwigluQuant.md).
/// - Writes `output`, `output_scale`, `output_offset`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[m, k]` in i8.
/// - `weight`: `[experts, k, n]`.
/// - `bias`: not supported.
/// - `offset`: not supported.
/// - `weight_scale`: `[experts, n]`.
/// - `x_scale`: `[m]`.
/// - `group_list`: where each expert's rows end; later rows are not written.
/// - `output`: the result, `[m, n / 2]`.
/// - `output_scale`: its scales, `[m]`.
/// - `output_offset`: not supported.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulSwigluQuant")]
pub unsafe fn grouped_matmul_swiglu_quant(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    offset: impl Arg<In>,
    weight_scale: impl Arg<In>,
    x_scale: impl Arg<In>,
    group_list: impl Arg<In>,
    output: impl Arg<Out>,
    output_scale: impl Arg<Out>,
    output_offset: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_SWIGLU_QUANT.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias.or_null(),
                offset.or_null(),
                weight_scale.or_null(),
                x_scale.or_null(),
                group_list.or_null(),
                output.or_null(),
                output_scale.or_null(),
                output_offset.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_swiglu_quant()`] launches.
pub static GROUPED_MATMUL_SWIGLU_QUANT: Operator<(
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
)> = Operator::new("aclnnGroupedMatmulSwigluQuant").dense_outputs();

/// Multiplies each expert's rows by its i8 weight, applies SwiGLU, and quantises each row to i8
/// again.
///
/// `aclnnGroupedMatmulSwigluQuantWeightNZ`, from `aclnn_grouped_matmul_swiglu_quant_weight_nz.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul_swiglu_quant/docs/aclnnGroupedMatmulSwigluQuantWeightNZ.md).
/// - Writes `output`, `output_scale`, `output_offset`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[m, k]` in i8.
/// - `weight`: the weights, in the `FRACTAL_NZ` format.
/// - `bias`: not supported.
/// - `offset`: not supported.
/// - `weight_scale`: `[experts, n]`.
/// - `x_scale`: `[m]`.
/// - `group_list`: where each expert's rows end; later rows are not written.
/// - `output`: the result, `[m, n / 2]`.
/// - `output_scale`: its scales, `[m]`.
/// - `output_offset`: not supported.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulSwigluQuantWeightNZ")]
pub unsafe fn grouped_matmul_swiglu_quant_weight_nz(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    offset: impl Arg<In>,
    weight_scale: impl Arg<In>,
    x_scale: impl Arg<In>,
    group_list: impl Arg<In>,
    output: impl Arg<Out>,
    output_scale: impl Arg<Out>,
    output_offset: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_SWIGLU_QUANT_WEIGHT_NZ.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias.or_null(),
                offset.or_null(),
                weight_scale.or_null(),
                x_scale.or_null(),
                group_list.or_null(),
                output.or_null(),
                output_scale.or_null(),
                output_offset.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_swiglu_quant_weight_nz()`] launches.
pub static GROUPED_MATMUL_SWIGLU_QUANT_WEIGHT_NZ: Operator<(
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
)> = Operator::new("aclnnGroupedMatmulSwigluQuantWeightNZ").dense_outputs();

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmulV2`, from `aclnn_grouped_matmul_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmulV2.md).
/// - Writes `y`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `group_list_optional`.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `group_list_optional`: the bounds of the groups.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `group_type`: the axis that is split: -1 for none, 0 for the rows, 2 for the summed axis.
/// - `y`: the results.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulV2")]
pub unsafe fn grouped_matmul_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<Array<i64>>,
    split_item: i64,
    group_type: i64,
    y: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_V2.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                group_list_optional.or_null(),
                split_item,
                group_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_v2()`] launches.
pub static GROUPED_MATMUL_V2: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<Array<i64>>,
    i64,
    i64,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmulV2");

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmulV3`, from `aclnn_grouped_matmul_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmulV3.md).
/// - Writes `y`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `group_list_optional`.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `group_list_optional`: the bounds of the groups.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `group_type`: the axis that is split: -1 for none, 0 for the rows, 2 for the summed axis.
/// - `y`: the results.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulV3")]
pub unsafe fn grouped_matmul_v3(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<In>,
    split_item: i64,
    group_type: i64,
    y: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_V3.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                group_list_optional.or_null(),
                split_item,
                group_type,
                y.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_v3()`] launches.
pub static GROUPED_MATMUL_V3: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    i64,
    i64,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmulV3");

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmulV4`, from `aclnn_grouped_matmul_v4.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmulV4.md).
/// - Writes `out`, `activation_feature_out_optional`, `dyn_quant_scale_out_optional`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `per_token_scale_optional`,
///   `group_list_optional`, `activation_input_optional`, `activation_quant_scale_optional`,
///   `activation_quant_offset_optional`, `activation_feature_out_optional`,
///   `dyn_quant_scale_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `per_token_scale_optional`: a further factor for each row.
/// - `group_list_optional`: the groups' ends or sizes.
/// - `activation_input_optional`: reserved; pass `None`.
/// - `activation_quant_scale_optional`: reserved; pass `None`.
/// - `activation_quant_offset_optional`: reserved; pass `None`.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `group_type`: the axis that is split: -1 for none, 0 for the rows, 2 for the summed axis.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `act_type`: 0, for no activation.
/// - `out`: the results.
/// - `activation_feature_out_optional`: reserved; pass `None`.
/// - `dyn_quant_scale_out_optional`: reserved; pass `None`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulV4")]
pub unsafe fn grouped_matmul_v4(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    per_token_scale_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<In>,
    activation_input_optional: impl Arg<List<In>>,
    activation_quant_scale_optional: impl Arg<List<In>>,
    activation_quant_offset_optional: impl Arg<List<In>>,
    split_item: i64,
    group_type: i64,
    group_list_type: i64,
    act_type: i64,
    out: impl Arg<List<Out>>,
    activation_feature_out_optional: impl Arg<List<Out>>,
    dyn_quant_scale_out_optional: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_V4.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                per_token_scale_optional.or_null(),
                group_list_optional.or_null(),
                activation_input_optional.or_null(),
                activation_quant_scale_optional.or_null(),
                activation_quant_offset_optional.or_null(),
                split_item,
                group_type,
                group_list_type,
                act_type,
                out.or_null(),
                activation_feature_out_optional.or_null(),
                dyn_quant_scale_out_optional.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_v4()`] launches.
pub static GROUPED_MATMUL_V4: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    i64,
    i64,
    i64,
    i64,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmulV4").dense_outputs();

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmulV5`, from `aclnn_grouped_matmul_v5.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmulV5.md).
/// - Writes `out`, `activation_feature_out_optional`, `dyn_quant_scale_out_optional`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `per_token_scale_optional`,
///   `group_list_optional`, `activation_input_optional`, `activation_quant_scale_optional`,
///   `activation_quant_offset_optional`, `tuning_config_optional`,
///   `activation_feature_out_optional`, `dyn_quant_scale_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `per_token_scale_optional`: a further factor for each row.
/// - `group_list_optional`: the groups' ends or sizes.
/// - `activation_input_optional`: reserved; pass `None`.
/// - `activation_quant_scale_optional`: reserved; pass `None`.
/// - `activation_quant_offset_optional`: reserved; pass `None`.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `group_type`: the axis that is split: -1 for none, 0 for the rows, 2 for the summed axis.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `act_type`: 0, for no activation.
/// - `tuning_config_optional`: a hint: the expected number of tokens of an expert.
/// - `out`: the results.
/// - `activation_feature_out_optional`: reserved; pass `None`.
/// - `dyn_quant_scale_out_optional`: reserved; pass `None`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulV5")]
pub unsafe fn grouped_matmul_v5(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    per_token_scale_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<In>,
    activation_input_optional: impl Arg<List<In>>,
    activation_quant_scale_optional: impl Arg<List<In>>,
    activation_quant_offset_optional: impl Arg<List<In>>,
    split_item: i64,
    group_type: i64,
    group_list_type: i64,
    act_type: i64,
    tuning_config_optional: impl Arg<Array<i64>>,
    out: impl Arg<List<Out>>,
    activation_feature_out_optional: impl Arg<List<Out>>,
    dyn_quant_scale_out_optional: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_V5.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                per_token_scale_optional.or_null(),
                group_list_optional.or_null(),
                activation_input_optional.or_null(),
                activation_quant_scale_optional.or_null(),
                activation_quant_offset_optional.or_null(),
                split_item,
                group_type,
                group_list_type,
                act_type,
                tuning_config_optional.or_null(),
                out.or_null(),
                activation_feature_out_optional.or_null(),
                dyn_quant_scale_out_optional.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_v5()`] launches.
pub static GROUPED_MATMUL_V5: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    i64,
    i64,
    i64,
    i64,
    Option<Array<i64>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmulV5").dense_outputs();

/// A product `x @ weight + bias_optional` for each group, such as each expert's tokens. The
/// operands come in lists.
///
/// `aclnnGroupedMatmulWeightNz`, from `aclnn_grouped_matmul_weight_nz.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/gmm/grouped_matmul/docs/aclnnGroupedMatmulWeightNz.md).
/// - Writes `out`, `activation_feature_out_optional`, `dyn_quant_scale_out_optional`.
/// - Takes `None` for `bias_optional`, `scale_optional`, `offset_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `per_token_scale_optional`,
///   `group_list_optional`, `activation_input_optional`, `activation_quant_scale_optional`,
///   `activation_quant_offset_optional`, `tuning_config_optional`,
///   `activation_feature_out_optional`, `dyn_quant_scale_out_optional`.
/// - What it writes must be contiguous.
/// - Kept out of CANN's executor cache, which ignores `quant_group_size`.
///
/// # Arguments
///
/// - `x`: the left matrices.
/// - `weight`: the right matrices, in the `FRACTAL_NZ` format.
/// - `bias_optional`: a bias for each.
/// - `scale_optional`: multiplies each quantised product.
/// - `offset_optional`: added after that scale.
/// - `antiquant_scale_optional`: the scales of quantised weights.
/// - `antiquant_offset_optional`: their offsets.
/// - `per_token_scale_optional`: a further factor for each row.
/// - `group_list_optional`: the groups' ends or sizes.
/// - `activation_input_optional`: reserved; pass `None`.
/// - `activation_quant_scale_optional`: reserved; pass `None`.
/// - `activation_quant_offset_optional`: reserved; pass `None`.
/// - `split_item`: 0 or 1 for a result for each group, 2 or 3 for a single one.
/// - `group_type`: the axis that is split: -1 for none, 0 for the rows, 2 for the summed axis.
/// - `group_list_type`: 0 for ends, 1 for sizes.
/// - `act_type`: 0, for no activation.
/// - `tuning_config_optional`: a hint: the expected number of tokens of an expert.
/// - `quant_group_size`: how many elements share a scale, or 0 without such groups.
/// - `out`: the results.
/// - `activation_feature_out_optional`: reserved; pass `None`.
/// - `dyn_quant_scale_out_optional`: reserved; pass `None`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedMatmulWeightNz")]
pub unsafe fn grouped_matmul_weight_nz(
    stream: &Stream,
    x: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    bias_optional: impl Arg<List<In>>,
    scale_optional: impl Arg<List<In>>,
    offset_optional: impl Arg<List<In>>,
    antiquant_scale_optional: impl Arg<List<In>>,
    antiquant_offset_optional: impl Arg<List<In>>,
    per_token_scale_optional: impl Arg<List<In>>,
    group_list_optional: impl Arg<In>,
    activation_input_optional: impl Arg<List<In>>,
    activation_quant_scale_optional: impl Arg<List<In>>,
    activation_quant_offset_optional: impl Arg<List<In>>,
    split_item: i64,
    group_type: i64,
    group_list_type: i64,
    act_type: i64,
    tuning_config_optional: impl Arg<Array<i64>>,
    quant_group_size: i64,
    out: impl Arg<List<Out>>,
    activation_feature_out_optional: impl Arg<List<Out>>,
    dyn_quant_scale_out_optional: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_MATMUL_WEIGHT_NZ.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                bias_optional.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                per_token_scale_optional.or_null(),
                group_list_optional.or_null(),
                activation_input_optional.or_null(),
                activation_quant_scale_optional.or_null(),
                activation_quant_offset_optional.or_null(),
                split_item,
                group_type,
                group_list_type,
                act_type,
                tuning_config_optional.or_null(),
                quant_group_size,
                out.or_null(),
                activation_feature_out_optional.or_null(),
                dyn_quant_scale_out_optional.or_null(),
            ),
        )
    }
}

/// What [`grouped_matmul_weight_nz()`] launches.
pub static GROUPED_MATMUL_WEIGHT_NZ: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    i64,
    i64,
    i64,
    i64,
    Option<Array<i64>>,
    i64,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
)> = Operator::new("aclnnGroupedMatmulWeightNz").uncached().dense_outputs();
