// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Adds up the experts' weighted results for each token.
///
/// `aclnnMoeFinalizeRoutingV2`, from `aclnn_moe_finalize_routing_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_finalize_routing_v2/docs/aclnnMoeFinalizeRoutingV2.md).
/// - Writes `out`.
/// - Takes `None` for `x1_optional`, `x2_optional`, `bias_optional`, `scales_optional`,
///   `expert_idx_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `expanded_x`: the results, sorted by expert.
/// - `expanded_row_idx`: the row of each token's result from each of its experts, as i32.
/// - `x1_optional`: added to the sum, such as a residual.
/// - `x2_optional`: a second such addend.
/// - `bias_optional`: each expert's bias, added before the weights.
/// - `scales_optional`: the weights, `[tokens, k]`.
/// - `expert_idx_optional`: the experts, `[tokens, k]`.
/// - `drop_pad_mode`: whether rows were dropped, and the order of `expanded_row_idx`.
/// - `out`: the result, `[tokens, width]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeFinalizeRoutingV2")]
pub unsafe fn moe_finalize_routing_v2(
    stream: &Stream,
    expanded_x: impl Arg<In>,
    expanded_row_idx: impl Arg<In>,
    x1_optional: impl Arg<In>,
    x2_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    scales_optional: impl Arg<In>,
    expert_idx_optional: impl Arg<In>,
    drop_pad_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_FINALIZE_ROUTING_V2.launch(
            stream,
            (
                expanded_x.or_null(),
                expanded_row_idx.or_null(),
                x1_optional.or_null(),
                x2_optional.or_null(),
                bias_optional.or_null(),
                scales_optional.or_null(),
                expert_idx_optional.or_null(),
                drop_pad_mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`moe_finalize_routing_v2()`] launches.
pub static MOE_FINALIZE_ROUTING_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnMoeFinalizeRoutingV2").dense_outputs();

/// The gradients of [`moe_finalize_routing_v2()`].
///
/// `aclnnMoeFinalizeRoutingV2Grad`, from `aclnn_moe_finalize_routing_v2_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_finalize_routing_v2_grad/docs/aclnnMoeFinalizeRoutingV2Grad.md).
/// - Writes `grad_expanded_x_out`, `grad_scales_out`.
/// - Takes `None` for `expanded_x_optional`, `scales_optional`, `expert_idx_optional`,
///   `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `expanded_row_idx`: the row of each token's result from each of its experts, as i32.
/// - `expanded_x_optional`: the results, sorted by expert.
/// - `scales_optional`: the weights, `[tokens, k]`.
/// - `expert_idx_optional`: the experts, `[tokens, k]`.
/// - `bias_optional`: each expert's bias, added before the weights.
/// - `drop_pad_mode`: whether rows were dropped, and the order of `expanded_row_idx`.
/// - `active_num`: the most rows to write.
/// - `expert_num`: the number of experts.
/// - `expert_capacity`: the rows of each expert.
/// - `grad_expanded_x_out`: the gradient of the experts' results.
/// - `grad_scales_out`: the gradient of the weights.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeFinalizeRoutingV2Grad")]
pub unsafe fn moe_finalize_routing_v2_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    expanded_row_idx: impl Arg<In>,
    expanded_x_optional: impl Arg<In>,
    scales_optional: impl Arg<In>,
    expert_idx_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    drop_pad_mode: i64,
    active_num: i64,
    expert_num: i64,
    expert_capacity: i64,
    grad_expanded_x_out: impl Arg<Out>,
    grad_scales_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_FINALIZE_ROUTING_V2_GRAD.launch(
            stream,
            (
                grad_y.or_null(),
                expanded_row_idx.or_null(),
                expanded_x_optional.or_null(),
                scales_optional.or_null(),
                expert_idx_optional.or_null(),
                bias_optional.or_null(),
                drop_pad_mode,
                active_num,
                expert_num,
                expert_capacity,
                grad_expanded_x_out.or_null(),
                grad_scales_out.or_null(),
            ),
        )
    }
}

/// What [`moe_finalize_routing_v2_grad()`] launches.
pub static MOE_FINALIZE_ROUTING_V2_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeFinalizeRoutingV2Grad").dense_outputs();

/// Chooses `k` experts for each token from its best groups of experts, with normalised weights.
///
/// `aclnnMoeGatingTopK`, from `aclnn_moe_gating_top_k.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_gating_top_k/docs/aclnnMoeGatingTopK.md).
/// - Writes `y_out`, `expert_idx_out`, `out_out`.
/// - Takes `None` for `bias_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the logits, `[tokens, experts]`.
/// - `bias_optional`: added to each expert's score.
/// - `k`: how many experts.
/// - `k_group`: how many groups are kept.
/// - `group_count`: the number of groups.
/// - `group_select_mode`: 0 ranks a group by its best score, 1 by the sum of its best two.
/// - `renorm`: a flag for renormalising, whose values are not documented.
/// - `norm_type`: 0 makes scores by softmax, 1 by sigmoid.
/// - `out_flag`: whether to write `out_out`.
/// - `routed_scaling_factor`: multiplies the normalised weights.
/// - `eps`: added to their sum before it divides.
/// - `y_out`: the weights.
/// - `expert_idx_out`: the experts, as i32.
/// - `out_out`: all scores, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeGatingTopK")]
pub unsafe fn moe_gating_top_k(
    stream: &Stream,
    x: impl Arg<In>,
    bias_optional: impl Arg<In>,
    k: i64,
    k_group: i64,
    group_count: i64,
    group_select_mode: i64,
    renorm: i64,
    norm_type: i64,
    out_flag: bool,
    routed_scaling_factor: f64,
    eps: f64,
    y_out: impl Arg<Out>,
    expert_idx_out: impl Arg<Out>,
    out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_GATING_TOP_K.launch(
            stream,
            (
                x.or_null(),
                bias_optional.or_null(),
                k,
                k_group,
                group_count,
                group_select_mode,
                renorm,
                norm_type,
                out_flag,
                routed_scaling_factor,
                eps,
                y_out.or_null(),
                expert_idx_out.or_null(),
                out_out.or_null(),
            ),
        )
    }
}

/// What [`moe_gating_top_k()`] launches.
pub static MOE_GATING_TOP_K: Operator<(
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeGatingTopK").dense_outputs();

/// Copies each token once for each of its experts, and sorts the copies by expert.
///
/// `aclnnMoeInitRoutingV2`, from `aclnn_moe_init_routing_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_init_routing_v2/docs/aclnnMoeInitRoutingV2.md).
/// - Writes `expanded_x_out`, `expanded_row_idx_out`, `expert_tokens_count_or_cumsum_out_optional`,
///   `expert_tokens_before_capacity_out_optional`.
/// - Takes `None` for `expert_tokens_count_or_cumsum_out_optional`,
///   `expert_tokens_before_capacity_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: `[tokens, width]`.
/// - `expert_idx`: each token's experts, `[tokens, k]` as i32.
/// - `active_num_optional`: the most rows to process.
/// - `expert_capacity_optional`: the rows of each expert, when it drops and pads.
/// - `expert_num_optional`: the number of experts.
/// - `drop_pad_mode_optional`: 1 drops or pads to the capacity, 0 keeps all.
/// - `expert_tokens_count_or_cumsum_flag_optional`: 0 for no counts, 1 for running totals, 2 for
///   counts.
/// - `expert_tokens_before_capacity_flag_optional`: whether to write the counts before dropping.
/// - `expanded_x_out`: the sorted copies.
/// - `expanded_row_idx_out`: where each copy went.
/// - `expert_tokens_count_or_cumsum_out_optional`: the experts' counts or totals.
/// - `expert_tokens_before_capacity_out_optional`: their counts before dropping.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeInitRoutingV2")]
pub unsafe fn moe_init_routing_v2(
    stream: &Stream,
    x: impl Arg<In>,
    expert_idx: impl Arg<In>,
    active_num_optional: i64,
    expert_capacity_optional: i64,
    expert_num_optional: i64,
    drop_pad_mode_optional: i64,
    expert_tokens_count_or_cumsum_flag_optional: i64,
    expert_tokens_before_capacity_flag_optional: bool,
    expanded_x_out: impl Arg<Out>,
    expanded_row_idx_out: impl Arg<Out>,
    expert_tokens_count_or_cumsum_out_optional: impl Arg<Out>,
    expert_tokens_before_capacity_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_INIT_ROUTING_V2.launch(
            stream,
            (
                x.or_null(),
                expert_idx.or_null(),
                active_num_optional,
                expert_capacity_optional,
                expert_num_optional,
                drop_pad_mode_optional,
                expert_tokens_count_or_cumsum_flag_optional,
                expert_tokens_before_capacity_flag_optional,
                expanded_x_out.or_null(),
                expanded_row_idx_out.or_null(),
                expert_tokens_count_or_cumsum_out_optional.or_null(),
                expert_tokens_before_capacity_out_optional.or_null(),
            ),
        )
    }
}

/// What [`moe_init_routing_v2()`] launches.
pub static MOE_INIT_ROUTING_V2: Operator<(
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeInitRoutingV2").dense_outputs();

/// The gradient of [`moe_init_routing_v2()`]: sums the gradients of each token's copies.
///
/// `aclnnMoeInitRoutingV2Grad`, from `aclnn_moe_init_routing_v2_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_init_routing_v2_grad/docs/aclnnMoeInitRoutingV2Grad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_expanded_x`: the gradient of the copies.
/// - `expanded_row_idx`: from the forward call.
/// - `top_k`: the number of experts of a token.
/// - `drop_pad_mode`: as in the forward call.
/// - `active_num`: as in the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeInitRoutingV2Grad")]
pub unsafe fn moe_init_routing_v2_grad(
    stream: &Stream,
    grad_expanded_x: impl Arg<In>,
    expanded_row_idx: impl Arg<In>,
    top_k: i64,
    drop_pad_mode: i64,
    active_num: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_INIT_ROUTING_V2_GRAD.launch(
            stream,
            (
                grad_expanded_x.or_null(),
                expanded_row_idx.or_null(),
                top_k,
                drop_pad_mode,
                active_num,
                out.or_null(),
            ),
        )
    }
}

/// What [`moe_init_routing_v2_grad()`] launches.
pub static MOE_INIT_ROUTING_V2_GRAD: Operator<(
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnMoeInitRoutingV2Grad").dense_outputs();

/// Copies each token once for each of its experts, and sorts the copies by expert. It can quantise
/// them to i8.
///
/// `aclnnMoeInitRoutingV3`, from `aclnn_moe_init_routing_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_init_routing_v3/docs/aclnnMoeInitRoutingV3.md).
/// - Writes `expanded_x_out`, `expanded_row_idx_out`, `expert_tokens_count_or_cumsum_out`,
///   `expanded_scale_out`.
/// - Takes `None` for `scale_optional`, `offset_optional`, `active_expert_range_optional`.
///
/// # Arguments
///
/// - `x`: `[tokens, width]`.
/// - `expert_idx`: each token's experts, `[tokens, k]` as i32.
/// - `scale_optional`: a scale for each token; or smoothing factors for each expert and column, if
///   it finds scales.
/// - `offset_optional`: for static quantisation only.
/// - `active_num`: the most rows to process.
/// - `expert_capacity`: the rows of each expert, when it drops and pads.
/// - `expert_num`: the number of experts.
/// - `drop_pad_mode`: 1 drops or pads to the capacity, 0 keeps all.
/// - `expert_tokens_num_type`: 0 for running totals, 1 for counts, 2 for pairs of an expert and its
///   count.
/// - `expert_tokens_num_flag`: whether to write those.
/// - `quant_mode`: -1 for none, 0 for static and 1 for dynamic quantisation.
/// - `active_expert_range_optional`: the first expert to keep, and one past the last.
/// - `row_idx_type`: 0 for indices to gather with, 1 to scatter with.
/// - `expanded_x_out`: the sorted copies.
/// - `expanded_row_idx_out`: the map between tokens and copies.
/// - `expert_tokens_count_or_cumsum_out`: the experts' counts or totals.
/// - `expanded_scale_out`: the scale of each copy.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeInitRoutingV3")]
pub unsafe fn moe_init_routing_v3(
    stream: &Stream,
    x: impl Arg<In>,
    expert_idx: impl Arg<In>,
    scale_optional: impl Arg<In>,
    offset_optional: impl Arg<In>,
    active_num: i64,
    expert_capacity: i64,
    expert_num: i64,
    drop_pad_mode: i64,
    expert_tokens_num_type: i64,
    expert_tokens_num_flag: bool,
    quant_mode: i64,
    active_expert_range_optional: impl Arg<Array<i64>>,
    row_idx_type: i64,
    expanded_x_out: impl Arg<Out>,
    expanded_row_idx_out: impl Arg<Out>,
    expert_tokens_count_or_cumsum_out: impl Arg<Out>,
    expanded_scale_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_INIT_ROUTING_V3.launch(
            stream,
            (
                x.or_null(),
                expert_idx.or_null(),
                scale_optional.or_null(),
                offset_optional.or_null(),
                active_num,
                expert_capacity,
                expert_num,
                drop_pad_mode,
                expert_tokens_num_type,
                expert_tokens_num_flag,
                quant_mode,
                active_expert_range_optional.or_null(),
                row_idx_type,
                expanded_x_out.or_null(),
                expanded_row_idx_out.or_null(),
                expert_tokens_count_or_cumsum_out.or_null(),
                expanded_scale_out.or_null(),
            ),
        )
    }
}

/// What [`moe_init_routing_v3()`] launches.
pub static MOE_INIT_ROUTING_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    i64,
    Option<Array<i64>>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeInitRoutingV3");

/// Copies each token once for each of its experts, and sorts the copies by expert.
///
/// `aclnnMoeTokenPermute`, from `aclnn_moe_token_permute.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_permute/docs/aclnnMoeTokenPermute.md).
/// - Writes `permute_tokens_out`, `sorted_indices_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `tokens`: a row for each token.
/// - `indices`: each token's experts.
/// - `num_out_tokens`: how many copies to keep, as the end of a Python slice; 0 for all.
/// - `padded_mode`: false.
/// - `permute_tokens_out`: the sorted copies.
/// - `sorted_indices_out`: where each copy went, as i32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenPermute")]
pub unsafe fn moe_token_permute(
    stream: &Stream,
    tokens: impl Arg<In>,
    indices: impl Arg<In>,
    num_out_tokens: i64,
    padded_mode: bool,
    permute_tokens_out: impl Arg<Out>,
    sorted_indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_PERMUTE.launch(
            stream,
            (
                tokens.or_null(),
                indices.or_null(),
                num_out_tokens,
                padded_mode,
                permute_tokens_out.or_null(),
                sorted_indices_out.or_null(),
            ),
        )
    }
}

/// What [`moe_token_permute()`] launches.
pub static MOE_TOKEN_PERMUTE: Operator<(
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenPermute").dense_outputs();

/// The gradient of [`moe_token_permute()`].
///
/// `aclnnMoeTokenPermuteGrad`, from `aclnn_moe_token_permute_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_permute_grad/docs/aclnnMoeTokenPermuteGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `permuted_output_grad`: the gradient of the copies.
/// - `sorted_indices`: from the forward call.
/// - `num_topk`: the number of experts of a token.
/// - `padded_mode`: as in the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenPermuteGrad")]
pub unsafe fn moe_token_permute_grad(
    stream: &Stream,
    permuted_output_grad: impl Arg<In>,
    sorted_indices: impl Arg<In>,
    num_topk: i64,
    padded_mode: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_PERMUTE_GRAD.launch(
            stream,
            (
                permuted_output_grad.or_null(),
                sorted_indices.or_null(),
                num_topk,
                padded_mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`moe_token_permute_grad()`] launches.
pub static MOE_TOKEN_PERMUTE_GRAD: Operator<(Option<In>, Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnMoeTokenPermuteGrad").dense_outputs();

/// Copies each token once for each of its experts, and sorts the copies by expert. A mask names the
/// experts.
///
/// `aclnnMoeTokenPermuteWithRoutingMap`, from `aclnn_moe_token_permute_with_routing_map.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_permute_with_routing_map/docs/aclnnMoeTokenPermuteWithRoutingMap.md).
/// - Writes `permute_tokens_out`, `permute_probs_out_optional`, `sorted_indices_out`.
/// - Takes `None` for `probs_optional`, `permute_probs_out_optional`.
///
/// # Arguments
///
/// - `tokens`: a row for each token.
/// - `routing_map`: `[tokens, experts]`; without dropping, each row has as many set.
/// - `probs_optional`: the routing weights, of the same shape.
/// - `num_out_tokens`: the number of copies.
/// - `drop_and_pad`: whether each expert gets an equal share of them.
/// - `permute_tokens_out`: the sorted copies.
/// - `permute_probs_out_optional`: the weight of each copy.
/// - `sorted_indices_out`: the map between tokens and copies, as i32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenPermuteWithRoutingMap")]
pub unsafe fn moe_token_permute_with_routing_map(
    stream: &Stream,
    tokens: impl Arg<In>,
    routing_map: impl Arg<In>,
    probs_optional: impl Arg<In>,
    num_out_tokens: i64,
    drop_and_pad: bool,
    permute_tokens_out: impl Arg<Out>,
    permute_probs_out_optional: impl Arg<Out>,
    sorted_indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_PERMUTE_WITH_ROUTING_MAP.launch(
            stream,
            (
                tokens.or_null(),
                routing_map.or_null(),
                probs_optional.or_null(),
                num_out_tokens,
                drop_and_pad,
                permute_tokens_out.or_null(),
                permute_probs_out_optional.or_null(),
                sorted_indices_out.or_null(),
            ),
        )
    }
}

/// What [`moe_token_permute_with_routing_map()`] launches.
pub static MOE_TOKEN_PERMUTE_WITH_ROUTING_MAP: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenPermuteWithRoutingMap");

/// The gradients of [`moe_token_permute_with_routing_map()`].
///
/// `aclnnMoeTokenPermuteWithRoutingMapGrad`, from `aclnn_moe_token_permute_with_routing_map_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_permute_with_routing_map_grad/docs/aclnnMoeTokenPermuteWithRoutingMapGrad.md).
/// - Writes `tokens_grad_out`, `probs_grad_out_optional`.
/// - Takes `None` for `permuted_probs_output_grad_optional`, `routing_map_optional`,
///   `probs_grad_out_optional`.
///
/// # Arguments
///
/// - `permuted_token_output_grad`: the gradient of the copies.
/// - `permuted_probs_output_grad_optional`: the gradient of their weights.
/// - `sorted_indices`: from the forward call.
/// - `routing_map_optional`: as in the forward call.
/// - `num_experts`: the number of experts.
/// - `tokens_num`: the number of tokens.
/// - `drop_and_pad`: as in the forward call.
/// - `tokens_grad_out`: the gradient of the tokens.
/// - `probs_grad_out_optional`: the gradient of the routing weights.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenPermuteWithRoutingMapGrad")]
pub unsafe fn moe_token_permute_with_routing_map_grad(
    stream: &Stream,
    permuted_token_output_grad: impl Arg<In>,
    permuted_probs_output_grad_optional: impl Arg<In>,
    sorted_indices: impl Arg<In>,
    routing_map_optional: impl Arg<In>,
    num_experts: i64,
    tokens_num: i64,
    drop_and_pad: bool,
    tokens_grad_out: impl Arg<Out>,
    probs_grad_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_PERMUTE_WITH_ROUTING_MAP_GRAD.launch(
            stream,
            (
                permuted_token_output_grad.or_null(),
                permuted_probs_output_grad_optional.or_null(),
                sorted_indices.or_null(),
                routing_map_optional.or_null(),
                num_experts,
                tokens_num,
                drop_and_pad,
                tokens_grad_out.or_null(),
                probs_grad_out_optional.or_null(),
            ),
        )
    }
}

/// What [`moe_token_permute_with_routing_map_grad()`] launches.
pub static MOE_TOKEN_PERMUTE_WITH_ROUTING_MAP_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenPermuteWithRoutingMapGrad");

/// Undoes [`moe_token_permute()`]: adds up the weighted copies of each token.
///
/// `aclnnMoeTokenUnpermute`, from `aclnn_moe_token_unpermute.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_unpermute/docs/aclnnMoeTokenUnpermute.md).
/// - Writes `out`.
/// - Takes `None` for `probs_optional`, `restore_shape_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `permuted_tokens`: the copies.
/// - `sorted_indices`: from the permutation.
/// - `probs_optional`: the weights, `[tokens, k]`; with `None`, a token has one copy.
/// - `padded_mode`: false.
/// - `restore_shape_optional`: reserved; pass `None`.
/// - `out`: a row for each token.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenUnpermute")]
pub unsafe fn moe_token_unpermute(
    stream: &Stream,
    permuted_tokens: impl Arg<In>,
    sorted_indices: impl Arg<In>,
    probs_optional: impl Arg<In>,
    padded_mode: bool,
    restore_shape_optional: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_UNPERMUTE.launch(
            stream,
            (
                permuted_tokens.or_null(),
                sorted_indices.or_null(),
                probs_optional.or_null(),
                padded_mode,
                restore_shape_optional.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`moe_token_unpermute()`] launches.
pub static MOE_TOKEN_UNPERMUTE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenUnpermute").dense_outputs();

/// The gradients of [`moe_token_unpermute()`].
///
/// `aclnnMoeTokenUnpermuteGrad`, from `aclnn_moe_token_unpermute_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_unpermute_grad/docs/aclnnMoeTokenUnpermuteGrad.md).
/// - Writes `permuted_tokens_grad_out`, `probs_grad_out`.
/// - Takes `None` for `probs_optional`, `restore_shape_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `permute_tokens`: the copies.
/// - `unpermuted_tokens_grad`: the gradient of the forward result.
/// - `sorted_indices`: from the permutation.
/// - `probs_optional`: the weights, `[tokens, k]`; with `None`, a token has one copy.
/// - `padded_mode`: false.
/// - `restore_shape_optional`: reserved; pass `None`.
/// - `permuted_tokens_grad_out`: the gradient of the copies.
/// - `probs_grad_out`: the gradient of the weights.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenUnpermuteGrad")]
pub unsafe fn moe_token_unpermute_grad(
    stream: &Stream,
    permute_tokens: impl Arg<In>,
    unpermuted_tokens_grad: impl Arg<In>,
    sorted_indices: impl Arg<In>,
    probs_optional: impl Arg<In>,
    padded_mode: bool,
    restore_shape_optional: impl Arg<Array<i64>>,
    permuted_tokens_grad_out: impl Arg<Out>,
    probs_grad_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_UNPERMUTE_GRAD.launch(
            stream,
            (
                permute_tokens.or_null(),
                unpermuted_tokens_grad.or_null(),
                sorted_indices.or_null(),
                probs_optional.or_null(),
                padded_mode,
                restore_shape_optional.or_null(),
                permuted_tokens_grad_out.or_null(),
                probs_grad_out.or_null(),
            ),
        )
    }
}

/// What [`moe_token_unpermute_grad()`] launches.
pub static MOE_TOKEN_UNPERMUTE_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Array<i64>>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenUnpermuteGrad").dense_outputs();

/// Undoes [`moe_token_permute_with_routing_map()`]: adds up the weighted copies of each token.
///
/// `aclnnMoeTokenUnpermuteWithRoutingMap`, from `aclnn_moe_token_unpermute_with_routing_map.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/moe/moe_token_unpermute_with_routing_map/docs/aclnnMoeTokenUnpermuteWithRoutingMap.md).
/// - Writes `unpermuted_tokens`, `out_index`, `permute_token_id`, `permute_probs`.
/// - Takes `None` for `routing_map_optional`, `probs_optional`, `restore_shape_optional`.
///
/// # Arguments
///
/// - `permuted_tokens`: the copies.
/// - `sorted_indices`: from the permutation.
/// - `routing_map_optional`: which experts each token went to.
/// - `probs_optional`: the weights, `[tokens, experts]`.
/// - `padded_mode`: whether each expert had a fixed number of copies.
/// - `restore_shape_optional`: the shape of the result.
/// - `unpermuted_tokens`: the result.
/// - `out_index`: the order that sorts `sorted_indices`.
/// - `permute_token_id`: those indices, sorted.
/// - `permute_probs`: the weight of each copy.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMoeTokenUnpermuteWithRoutingMap")]
pub unsafe fn moe_token_unpermute_with_routing_map(
    stream: &Stream,
    permuted_tokens: impl Arg<In>,
    sorted_indices: impl Arg<In>,
    routing_map_optional: impl Arg<In>,
    probs_optional: impl Arg<In>,
    padded_mode: bool,
    restore_shape_optional: impl Arg<Array<i64>>,
    unpermuted_tokens: impl Arg<Out>,
    out_index: impl Arg<Out>,
    permute_token_id: impl Arg<Out>,
    permute_probs: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MOE_TOKEN_UNPERMUTE_WITH_ROUTING_MAP.launch(
            stream,
            (
                permuted_tokens.or_null(),
                sorted_indices.or_null(),
                routing_map_optional.or_null(),
                probs_optional.or_null(),
                padded_mode,
                restore_shape_optional.or_null(),
                unpermuted_tokens.or_null(),
                out_index.or_null(),
                permute_token_id.or_null(),
                permute_probs.or_null(),
            ),
        )
    }
}

/// What [`moe_token_unpermute_with_routing_map()`] launches.
pub static MOE_TOKEN_UNPERMUTE_WITH_ROUTING_MAP: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Array<i64>>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMoeTokenUnpermuteWithRoutingMap");
