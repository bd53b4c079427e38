// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Attention for training:
/// `dropout(softmax(mask(scale_value * (query @ key.T + real_shift_optional)))) @ value`. B is the
/// batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnFlashAttentionScore`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionScore.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `softmax_max_out`: each row's maximum, `[B, N, S, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScore")]
pub unsafe fn flash_attention_score(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score()`] launches.
pub static FLASH_ATTENTION_SCORE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScore");

/// The gradients of [`flash_attention_score()`].
///
/// `aclnnFlashAttentionScoreGrad`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionScoreGrad.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScoreGrad")]
pub unsafe fn flash_attention_score_grad(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE_GRAD.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score_grad()`] launches.
pub static FLASH_ATTENTION_SCORE_GRAD: Operator<(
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
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreGrad");

/// The gradients of [`flash_attention_score_v2()`].
///
/// `aclnnFlashAttentionScoreGradV2`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionScoreGradV2.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScoreGradV2")]
pub unsafe fn flash_attention_score_grad_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE_GRAD_V2.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score_grad_v2()`] launches.
pub static FLASH_ATTENTION_SCORE_GRAD_V2: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreGradV2");

/// The gradients of [`flash_attention_score_v4()`].
///
/// `aclnnFlashAttentionScoreGradV4`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: 9.0.0.
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dq_rope_out`, `dk_rope_out`, `dpse_out`, `dsink_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_in_optional`, `sink_in_optional`, `query_rope_optional`,
///   `key_rope_optional`, `d_scale_q_optional`, `d_scale_k_optional`, `d_scale_v_optional`,
///   `d_scale_dy_optional`, `d_scale_o_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`, `q_start_idx_optional`, `kv_start_idx_optional`, `dq_rope_out`,
///   `dk_rope_out`, `dpse_out`, `dsink_out`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `sink_in_optional`: the forward sinks.
/// - `query_rope_optional`: the rotary part of the queries, for latent attention.
/// - `key_rope_optional`: the rotary part of the keys.
/// - `d_scale_q_optional`: the scales of quantised queries.
/// - `d_scale_k_optional`: the scales of quantised keys.
/// - `d_scale_v_optional`: the scales of quantised values.
/// - `d_scale_dy_optional`: the scales of a quantised `dy`.
/// - `d_scale_o_optional`: the scales of a quantised forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: with `"TND"`, the running totals of the sequences' queries.
/// - `actual_seq_kv_len_optional`: the same for the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `softmax_in_layout`: an empty string, or with `"TND"` what the forward call was given.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `seed`: the forward seed.
/// - `offset`: the forward offset.
/// - `out_dtype`: for quantised operands, 0 for gradients in f16 and 1 for bf16.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dq_rope_out`: the gradient of `query_rope_optional`.
/// - `dk_rope_out`: the gradient of `key_rope_optional`.
/// - `dpse_out`: unused.
/// - `dsink_out`: the gradient of `sink_in_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScoreGradV4")]
pub unsafe fn flash_attention_score_grad_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    sink_in_optional: impl Arg<In>,
    query_rope_optional: impl Arg<In>,
    key_rope_optional: impl Arg<In>,
    d_scale_q_optional: impl Arg<In>,
    d_scale_k_optional: impl Arg<In>,
    d_scale_v_optional: impl Arg<In>,
    d_scale_dy_optional: impl Arg<In>,
    d_scale_o_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    softmax_in_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    seed: i64,
    offset: i64,
    out_dtype: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dq_rope_out: impl Arg<Out>,
    dk_rope_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
    dsink_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE_GRAD_V4.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                sink_in_optional.or_null(),
                query_rope_optional.or_null(),
                key_rope_optional.or_null(),
                d_scale_q_optional.or_null(),
                d_scale_k_optional.or_null(),
                d_scale_v_optional.or_null(),
                d_scale_dy_optional.or_null(),
                d_scale_o_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                softmax_in_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                seed,
                offset,
                out_dtype,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dq_rope_out.or_null(),
                dk_rope_out.or_null(),
                dpse_out.or_null(),
                dsink_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score_grad_v4()`] launches.
pub static FLASH_ATTENTION_SCORE_GRAD_V4: Operator<(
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
    Option<Text>,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreGradV4").since("9.0.0");

/// Attention for training:
/// `dropout(softmax(mask(scale_value * (query @ key.T + real_shift_optional)))) @ value`. B is the
/// batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnFlashAttentionScoreV2`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionScoreV2.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `softmax_max_out`: each row's maximum, `[B, N, S, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScoreV2")]
pub unsafe fn flash_attention_score_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE_V2.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score_v2()`] launches.
pub static FLASH_ATTENTION_SCORE_V2: Operator<(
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
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreV2");

/// Attention for training:
/// `dropout(softmax(mask(scale_value * (query @ key.T + real_shift_optional)))) @ value`. B is the
/// batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnFlashAttentionScoreV4`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: 9.0.0.
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `query_rope_optional`, `key_rope_optional`, `d_scale_q_optional`,
///   `d_scale_k_optional`, `d_scale_v_optional`, `sink_optional`, `prefix_optional`,
///   `actual_seq_q_len_optional`, `actual_seq_kv_len_optional`, `q_start_idx_optional`,
///   `kv_start_idx_optional`, `softmax_out_out`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `query_rope_optional`: the rotary part of the queries, for latent attention.
/// - `key_rope_optional`: the rotary part of the keys.
/// - `d_scale_q_optional`: the scales of quantised queries.
/// - `d_scale_k_optional`: the scales of quantised keys.
/// - `d_scale_v_optional`: the scales of quantised values.
/// - `sink_optional`: a score for each head that joins each softmax and has no value.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: with `"TND"`, the running totals of the sequences' queries.
/// - `actual_seq_kv_len_optional`: the same for the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: the order of the axes: `"BSH"`, `"SBH"`, `"BSND"` or `"BNSD"`.
/// - `inner_precise`: 2 takes care of rows that are wholly masked, at a cost; else 0.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `out_dtype`: for quantised operands, 0 for a result in f16 and 1 for bf16.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `softmax_out_layout`: pass an empty string. CANN's executor cache ignores it, so never vary
///   it.
/// - `seed`: the seed of the dropout, if there is no mask for it. A plan or a graph repeats it.
/// - `offset`: the offset of that dropout.
/// - `softmax_max_out`: each row's maximum, `[B, N, S, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionScoreV4")]
pub unsafe fn flash_attention_score_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    query_rope_optional: impl Arg<In>,
    key_rope_optional: impl Arg<In>,
    d_scale_q_optional: impl Arg<In>,
    d_scale_k_optional: impl Arg<In>,
    d_scale_v_optional: impl Arg<In>,
    sink_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    out_dtype: i64,
    pse_type: i64,
    softmax_out_layout: impl Arg<Text>,
    seed: i64,
    offset: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_SCORE_V4.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                query_rope_optional.or_null(),
                key_rope_optional.or_null(),
                d_scale_q_optional.or_null(),
                d_scale_k_optional.or_null(),
                d_scale_v_optional.or_null(),
                sink_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                out_dtype,
                pse_type,
                softmax_out_layout.or_null(),
                seed,
                offset,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_score_v4()`] launches.
pub static FLASH_ATTENTION_SCORE_V4: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionScoreV4").since("9.0.0");

/// The gradients of [`flash_attention_var_len_score()`].
///
/// `aclnnFlashAttentionUnpaddingScoreGrad`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionUnpaddingScoreGrad.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionUnpaddingScoreGrad")]
pub unsafe fn flash_attention_unpadding_score_grad(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_UNPADDING_SCORE_GRAD.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_unpadding_score_grad()`] launches.
pub static FLASH_ATTENTION_UNPADDING_SCORE_GRAD: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionUnpaddingScoreGrad");

/// The gradients of [`flash_attention_var_len_score_v2()`].
///
/// `aclnnFlashAttentionUnpaddingScoreGradV2`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionUnpaddingScoreGradV2.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionUnpaddingScoreGradV2")]
pub unsafe fn flash_attention_unpadding_score_grad_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V2.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_unpadding_score_grad_v2()`] launches.
pub static FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V2: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionUnpaddingScoreGradV2");

/// The gradients of [`flash_attention_var_len_score_v3()`].
///
/// `aclnnFlashAttentionUnpaddingScoreGradV3`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionUnpaddingScoreGradV3.md).
/// - Writes `dq_out`, `dq_rope_out`, `dk_out`, `dk_rope_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `query_rope`: the rotary part of the queries.
/// - `key_in`: the keys.
/// - `key_in_rope`: the rotary part of the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: `None`.
/// - `drop_mask_optional`: `None`.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 1.
/// - `dq_out`: the gradient of the queries.
/// - `dq_rope_out`: the gradient of `query_rope`.
/// - `dk_out`: the gradient of the keys.
/// - `dk_rope_out`: the gradient of `key_in_rope`.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionUnpaddingScoreGradV3")]
pub unsafe fn flash_attention_unpadding_score_grad_v3(
    stream: &Stream,
    query: impl Arg<In>,
    query_rope: impl Arg<In>,
    key_in: impl Arg<In>,
    key_in_rope: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    dq_out: impl Arg<Out>,
    dq_rope_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dk_rope_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V3.launch(
            stream,
            (
                query.or_null(),
                query_rope.or_null(),
                key_in.or_null(),
                key_in_rope.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                dq_out.or_null(),
                dq_rope_out.or_null(),
                dk_out.or_null(),
                dk_rope_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_unpadding_score_grad_v3()`] launches.
pub static FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V3: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionUnpaddingScoreGradV3");

/// The gradients of [`flash_attention_var_len_score_v4()`].
///
/// `aclnnFlashAttentionUnpaddingScoreGradV4`, from `aclnn_flash_attention_score_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score_grad/docs/aclnnFlashAttentionUnpaddingScoreGradV4.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`, `dpse_out`.
/// - Takes `None` for `pse_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `softmax_max_optional`, `softmax_sum_optional`, `softmax_in_optional`,
///   `attention_in_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key_in`: the keys.
/// - `value`: the values.
/// - `dy`: the gradient of the forward result.
/// - `pse_shift_optional`: the forward position bias.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: reserved; pass `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `softmax_max_optional`: from the forward call.
/// - `softmax_sum_optional`: from the forward call.
/// - `softmax_in_optional`: reserved; pass `None`.
/// - `attention_in_optional`: the forward result.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
/// - `dpse_out`: unused.
/// - `softmax_in_layout`: the layout of the statistics, as in the forward call.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionUnpaddingScoreGradV4")]
pub unsafe fn flash_attention_unpadding_score_grad_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key_in: impl Arg<In>,
    value: impl Arg<In>,
    dy: impl Arg<In>,
    pse_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    softmax_max_optional: impl Arg<In>,
    softmax_sum_optional: impl Arg<In>,
    softmax_in_optional: impl Arg<In>,
    attention_in_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
    dpse_out: impl Arg<Out>,
    softmax_in_layout: impl Arg<Text>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V4.launch(
            stream,
            (
                query.or_null(),
                key_in.or_null(),
                value.or_null(),
                dy.or_null(),
                pse_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                softmax_max_optional.or_null(),
                softmax_sum_optional.or_null(),
                softmax_in_optional.or_null(),
                attention_in_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
                dpse_out.or_null(),
                softmax_in_layout.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_unpadding_score_grad_v4()`] launches.
pub static FLASH_ATTENTION_UNPADDING_SCORE_GRAD_V4: Operator<(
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
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Text>,
)> = Operator::new("aclnnFlashAttentionUnpaddingScoreGradV4");

/// [`flash_attention_score()`] for sequences of unequal length, laid end to end.
///
/// `aclnnFlashAttentionVarLenScore`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionVarLenScore.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `softmax_max_out`: each row's maximum, `[N, T, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionVarLenScore")]
pub unsafe fn flash_attention_var_len_score(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_VAR_LEN_SCORE.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_var_len_score()`] launches.
pub static FLASH_ATTENTION_VAR_LEN_SCORE: Operator<(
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
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionVarLenScore");

/// [`flash_attention_score()`] for sequences of unequal length, laid end to end.
///
/// `aclnnFlashAttentionVarLenScoreV2`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionVarLenScoreV2.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 0 adds the position bias after the scale and 1 before it; 2 and 3 generate the
///   bias.
/// - `softmax_max_out`: each row's maximum, `[N, T, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionVarLenScoreV2")]
pub unsafe fn flash_attention_var_len_score_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_VAR_LEN_SCORE_V2.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_var_len_score_v2()`] launches.
pub static FLASH_ATTENTION_VAR_LEN_SCORE_V2: Operator<(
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
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionVarLenScoreV2");

/// [`flash_attention_score()`] for sequences of unequal length, laid end to end. The scores also
/// include `query_rope @ key_rope.T`.
///
/// `aclnnFlashAttentionVarLenScoreV3`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionVarLenScoreV3.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `query_rope`: the rotary part of the queries.
/// - `key`: the keys.
/// - `key_rope`: the rotary part of the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `q_start_idx_optional`: where these queries start in a sequence that is split.
/// - `kv_start_idx_optional`: the same for the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `pse_type`: 1.
/// - `softmax_max_out`: each row's maximum, `[N, T, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionVarLenScoreV3")]
pub unsafe fn flash_attention_var_len_score_v3(
    stream: &Stream,
    query: impl Arg<In>,
    query_rope: impl Arg<In>,
    key: impl Arg<In>,
    key_rope: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_VAR_LEN_SCORE_V3.launch(
            stream,
            (
                query.or_null(),
                query_rope.or_null(),
                key.or_null(),
                key_rope.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                pse_type,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_var_len_score_v3()`] launches.
pub static FLASH_ATTENTION_VAR_LEN_SCORE_V3: Operator<(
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
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionVarLenScoreV3");

/// [`flash_attention_score()`] for sequences of unequal length, laid end to end.
///
/// `aclnnFlashAttentionVarLenScoreV4`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionVarLenScoreV4.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `real_shift_optional`: a position bias, such as `[B, N, S, S]`.
/// - `drop_mask_optional`: the dropout mask, as u8.
/// - `padding_mask_optional`: not documented; the backward call's page asks for `None`.
/// - `atten_mask_optional`: 1 hides a score; `[S, S]`, or of rank 4.
/// - `prefix_optional`: each sample's prefix length, for the prefix modes.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `keep_prob`: the share that dropout keeps.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `inner_precise`: unused.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `softmax_out_layout`: `""`, or `"same_as_input"` for statistics of `[T, N, 8]`.
/// - `softmax_max_out`: each row's maximum, `[N, T, 8]` in f32, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `softmax_out_out`: not documented.
/// - `attention_out_out`: the result, shaped like `query`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlashAttentionVarLenScoreV4")]
pub unsafe fn flash_attention_var_len_score_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    real_shift_optional: impl Arg<In>,
    drop_mask_optional: impl Arg<In>,
    padding_mask_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    prefix_optional: impl Arg<Array<i64>>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    inner_precise: i64,
    sparse_mode: i64,
    softmax_out_layout: impl Arg<Text>,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    softmax_out_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FLASH_ATTENTION_VAR_LEN_SCORE_V4.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                real_shift_optional.or_null(),
                drop_mask_optional.or_null(),
                padding_mask_optional.or_null(),
                atten_mask_optional.or_null(),
                prefix_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                scale_value,
                keep_prob,
                pre_tokens,
                next_tokens,
                head_num,
                input_layout.or_null(),
                inner_precise,
                sparse_mode,
                softmax_out_layout.or_null(),
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                softmax_out_out.or_null(),
                attention_out_out.or_null(),
            ),
        )
    }
}

/// What [`flash_attention_var_len_score_v4()`] launches.
pub static FLASH_ATTENTION_VAR_LEN_SCORE_V4: Operator<(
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
    f64,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFlashAttentionVarLenScoreV4");

/// Attention for inference, in both prefill and decoding:
/// `softmax(scale_value * query @ key.T) @ value`. B is the batch, S the sequence, N the heads, D
/// their width and H is `N * D`.
///
/// `aclnnFusedInferAttentionScore`, from `aclnn_fused_infer_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScore.md).
/// - Writes `attention_out`, `softmax_lse`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift`: a position bias for the scores.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv`: each sample's number of valid keys.
/// - `deq_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `deq_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `antiquant_scale`: the scales of a quantised cache.
/// - `antiquant_offset`: its offsets.
/// - `block_table`: each sample's blocks of a paged cache, as i32.
/// - `query_padding_size`: for queries aligned to the right, how many positions follow them.
/// - `kv_padding_size`: the same for keys and values.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `antiquant_mode`: 0 for cache scales by channel or tensor, 1 by token.
/// - `softmax_lse_flag`: whether to write `softmax_lse`.
/// - `attention_out`: the result.
/// - `softmax_lse`: each row's log-sum-exp, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedInferAttentionScore")]
pub unsafe fn fused_infer_attention_score(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    actual_seq_lengths_kv: impl Arg<Array<i64>>,
    deq_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    deq_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset: impl Arg<In>,
    block_table: impl Arg<In>,
    query_padding_size: impl Arg<In>,
    kv_padding_size: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    attention_out: impl Arg<Out>,
    softmax_lse: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_INFER_ATTENTION_SCORE.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                actual_seq_lengths_kv.or_null(),
                deq_scale1.or_null(),
                quant_scale1.or_null(),
                deq_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset.or_null(),
                block_table.or_null(),
                query_padding_size.or_null(),
                kv_padding_size.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                block_size,
                antiquant_mode,
                softmax_lse_flag,
                attention_out.or_null(),
                softmax_lse.or_null(),
            ),
        )
    }
}

/// What [`fused_infer_attention_score()`] launches.
pub static FUSED_INFER_ATTENTION_SCORE: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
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
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScore").dense_outputs();

/// Attention for inference, in both prefill and decoding:
/// `softmax(scale_value * query @ key.T) @ value`. B is the batch, S the sequence, N the heads, D
/// their width and H is `N * D`.
///
/// `aclnnFusedInferAttentionScoreV2`, from `aclnn_fused_infer_attention_score_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScoreV2.md).
/// - Writes `attention_out`, `softmax_lse`.
/// - Takes `None` for `pse_shift_optional`, `atten_mask_optional`, `actual_seq_lengths_optional`,
///   `actual_seq_lengths_kv_optional`, `deq_scale1_optional`, `quant_scale1_optional`,
///   `deq_scale2_optional`, `quant_scale2_optional`, `quant_offset2_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `block_table_optional`,
///   `query_padding_size_optional`, `kv_padding_size_optional`, `key_antiquant_scale_optional`,
///   `key_antiquant_offset_optional`, `value_antiquant_scale_optional`,
///   `value_antiquant_offset_optional`, `key_shared_prefix_optional`,
///   `value_shared_prefix_optional`, `actual_shared_prefix_len_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift_optional`: a position bias for the scores.
/// - `atten_mask_optional`: the scores to hide.
/// - `actual_seq_lengths_optional`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv_optional`: each sample's number of valid keys.
/// - `deq_scale1_optional`: dequantises the scores.
/// - `quant_scale1_optional`: quantises the probabilities.
/// - `deq_scale2_optional`: dequantises the product with the values.
/// - `quant_scale2_optional`: quantises the result.
/// - `quant_offset2_optional`: the offset for that.
/// - `antiquant_scale_optional`: the scales of a quantised cache.
/// - `antiquant_offset_optional`: its offsets.
/// - `block_table_optional`: each sample's blocks of a paged cache, as i32.
/// - `query_padding_size_optional`: for queries aligned to the right, how many positions follow
///   them.
/// - `kv_padding_size_optional`: the same for keys and values.
/// - `key_antiquant_scale_optional`: scales for quantised keys alone.
/// - `key_antiquant_offset_optional`: their offsets.
/// - `value_antiquant_scale_optional`: scales for quantised values alone.
/// - `value_antiquant_offset_optional`: their offsets.
/// - `key_shared_prefix_optional`: the keys of a prefix that all samples share.
/// - `value_shared_prefix_optional`: its values.
/// - `actual_shared_prefix_len_optional`: its valid length.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `antiquant_mode`: 0 for cache scales by channel or tensor, 1 by token.
/// - `softmax_lse_flag`: whether to write `softmax_lse`.
/// - `key_antiquant_mode`: what shares a scale among the keys; 0 is a channel.
/// - `value_antiquant_mode`: the same for the values.
/// - `attention_out`: the result.
/// - `softmax_lse`: each row's log-sum-exp, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedInferAttentionScoreV2")]
pub unsafe fn fused_infer_attention_score_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    actual_seq_lengths_optional: impl Arg<Array<i64>>,
    actual_seq_lengths_kv_optional: impl Arg<Array<i64>>,
    deq_scale1_optional: impl Arg<In>,
    quant_scale1_optional: impl Arg<In>,
    deq_scale2_optional: impl Arg<In>,
    quant_scale2_optional: impl Arg<In>,
    quant_offset2_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    query_padding_size_optional: impl Arg<In>,
    kv_padding_size_optional: impl Arg<In>,
    key_antiquant_scale_optional: impl Arg<In>,
    key_antiquant_offset_optional: impl Arg<In>,
    value_antiquant_scale_optional: impl Arg<In>,
    value_antiquant_offset_optional: impl Arg<In>,
    key_shared_prefix_optional: impl Arg<In>,
    value_shared_prefix_optional: impl Arg<In>,
    actual_shared_prefix_len_optional: impl Arg<Array<i64>>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    attention_out: impl Arg<Out>,
    softmax_lse: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_INFER_ATTENTION_SCORE_V2.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift_optional.or_null(),
                atten_mask_optional.or_null(),
                actual_seq_lengths_optional.or_null(),
                actual_seq_lengths_kv_optional.or_null(),
                deq_scale1_optional.or_null(),
                quant_scale1_optional.or_null(),
                deq_scale2_optional.or_null(),
                quant_scale2_optional.or_null(),
                quant_offset2_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                block_table_optional.or_null(),
                query_padding_size_optional.or_null(),
                kv_padding_size_optional.or_null(),
                key_antiquant_scale_optional.or_null(),
                key_antiquant_offset_optional.or_null(),
                value_antiquant_scale_optional.or_null(),
                value_antiquant_offset_optional.or_null(),
                key_shared_prefix_optional.or_null(),
                value_shared_prefix_optional.or_null(),
                actual_shared_prefix_len_optional.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                block_size,
                antiquant_mode,
                softmax_lse_flag,
                key_antiquant_mode,
                value_antiquant_mode,
                attention_out.or_null(),
                softmax_lse.or_null(),
            ),
        )
    }
}

/// What [`fused_infer_attention_score_v2()`] launches.
pub static FUSED_INFER_ATTENTION_SCORE_V2: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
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
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScoreV2").dense_outputs();

/// Attention for inference, in both prefill and decoding:
/// `softmax(scale_value * query @ key.T) @ value`. B is the batch, S the sequence, N the heads, D
/// their width and H is `N * D`.
///
/// `aclnnFusedInferAttentionScoreV3`, from `aclnn_fused_infer_attention_score_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScoreV3.md).
/// - Writes `attention_out`, `softmax_lse`.
/// - Takes `None` for `pse_shift_optional`, `atten_mask_optional`, `actual_seq_lengths_optional`,
///   `actual_seq_lengths_kv_optional`, `deq_scale1_optional`, `quant_scale1_optional`,
///   `deq_scale2_optional`, `quant_scale2_optional`, `quant_offset2_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `block_table_optional`,
///   `query_padding_size_optional`, `kv_padding_size_optional`, `key_antiquant_scale_optional`,
///   `key_antiquant_offset_optional`, `value_antiquant_scale_optional`,
///   `value_antiquant_offset_optional`, `key_shared_prefix_optional`,
///   `value_shared_prefix_optional`, `actual_shared_prefix_len_optional`, `query_rope_optional`,
///   `key_rope_optional`, `key_rope_antiquant_scale_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift_optional`: a position bias for the scores.
/// - `atten_mask_optional`: the scores to hide.
/// - `actual_seq_lengths_optional`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv_optional`: each sample's number of valid keys.
/// - `deq_scale1_optional`: dequantises the scores.
/// - `quant_scale1_optional`: quantises the probabilities.
/// - `deq_scale2_optional`: dequantises the product with the values.
/// - `quant_scale2_optional`: quantises the result.
/// - `quant_offset2_optional`: the offset for that.
/// - `antiquant_scale_optional`: the scales of a quantised cache.
/// - `antiquant_offset_optional`: its offsets.
/// - `block_table_optional`: each sample's blocks of a paged cache, as i32.
/// - `query_padding_size_optional`: for queries aligned to the right, how many positions follow
///   them.
/// - `kv_padding_size_optional`: the same for keys and values.
/// - `key_antiquant_scale_optional`: scales for quantised keys alone.
/// - `key_antiquant_offset_optional`: their offsets.
/// - `value_antiquant_scale_optional`: scales for quantised values alone.
/// - `value_antiquant_offset_optional`: their offsets.
/// - `key_shared_prefix_optional`: the keys of a prefix that all samples share.
/// - `value_shared_prefix_optional`: its values.
/// - `actual_shared_prefix_len_optional`: its valid length.
/// - `query_rope_optional`: the rotary part of the queries, for latent attention.
/// - `key_rope_optional`: the rotary part of the keys.
/// - `key_rope_antiquant_scale_optional`: reserved; pass `None`.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `antiquant_mode`: 0 for cache scales by channel or tensor, 1 by token.
/// - `softmax_lse_flag`: whether to write `softmax_lse`.
/// - `key_antiquant_mode`: what shares a scale among the keys; 0 is a channel.
/// - `value_antiquant_mode`: the same for the values.
/// - `attention_out`: the result.
/// - `softmax_lse`: each row's log-sum-exp, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedInferAttentionScoreV3")]
pub unsafe fn fused_infer_attention_score_v3(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    actual_seq_lengths_optional: impl Arg<Array<i64>>,
    actual_seq_lengths_kv_optional: impl Arg<Array<i64>>,
    deq_scale1_optional: impl Arg<In>,
    quant_scale1_optional: impl Arg<In>,
    deq_scale2_optional: impl Arg<In>,
    quant_scale2_optional: impl Arg<In>,
    quant_offset2_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    query_padding_size_optional: impl Arg<In>,
    kv_padding_size_optional: impl Arg<In>,
    key_antiquant_scale_optional: impl Arg<In>,
    key_antiquant_offset_optional: impl Arg<In>,
    value_antiquant_scale_optional: impl Arg<In>,
    value_antiquant_offset_optional: impl Arg<In>,
    key_shared_prefix_optional: impl Arg<In>,
    value_shared_prefix_optional: impl Arg<In>,
    actual_shared_prefix_len_optional: impl Arg<Array<i64>>,
    query_rope_optional: impl Arg<In>,
    key_rope_optional: impl Arg<In>,
    key_rope_antiquant_scale_optional: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    attention_out: impl Arg<Out>,
    softmax_lse: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_INFER_ATTENTION_SCORE_V3.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift_optional.or_null(),
                atten_mask_optional.or_null(),
                actual_seq_lengths_optional.or_null(),
                actual_seq_lengths_kv_optional.or_null(),
                deq_scale1_optional.or_null(),
                quant_scale1_optional.or_null(),
                deq_scale2_optional.or_null(),
                quant_scale2_optional.or_null(),
                quant_offset2_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                block_table_optional.or_null(),
                query_padding_size_optional.or_null(),
                kv_padding_size_optional.or_null(),
                key_antiquant_scale_optional.or_null(),
                key_antiquant_offset_optional.or_null(),
                value_antiquant_scale_optional.or_null(),
                value_antiquant_offset_optional.or_null(),
                key_shared_prefix_optional.or_null(),
                value_shared_prefix_optional.or_null(),
                actual_shared_prefix_len_optional.or_null(),
                query_rope_optional.or_null(),
                key_rope_optional.or_null(),
                key_rope_antiquant_scale_optional.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                block_size,
                antiquant_mode,
                softmax_lse_flag,
                key_antiquant_mode,
                value_antiquant_mode,
                attention_out.or_null(),
                softmax_lse.or_null(),
            ),
        )
    }
}

/// What [`fused_infer_attention_score_v3()`] launches.
pub static FUSED_INFER_ATTENTION_SCORE_V3: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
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
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScoreV3").dense_outputs();

/// Attention for inference, in both prefill and decoding:
/// `softmax(scale_value * query @ key.T) @ value`. B is the batch, S the sequence, N the heads, D
/// their width and H is `N * D`.
///
/// `aclnnFusedInferAttentionScoreV4`, from `aclnn_fused_infer_attention_score_v4.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScoreV4.md).
/// - Writes `attention_out`, `softmax_lse`.
/// - Takes `None` for `pse_shift_optional`, `atten_mask_optional`, `actual_seq_lengths_optional`,
///   `actual_seq_lengths_kv_optional`, `deq_scale1_optional`, `quant_scale1_optional`,
///   `deq_scale2_optional`, `quant_scale2_optional`, `quant_offset2_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `block_table_optional`,
///   `query_padding_size_optional`, `kv_padding_size_optional`, `key_antiquant_scale_optional`,
///   `key_antiquant_offset_optional`, `value_antiquant_scale_optional`,
///   `value_antiquant_offset_optional`, `key_shared_prefix_optional`,
///   `value_shared_prefix_optional`, `actual_shared_prefix_len_optional`, `query_rope_optional`,
///   `key_rope_optional`, `key_rope_antiquant_scale_optional`, `dequant_scale_query_optional`,
///   `learnable_sink_optional`, `input_layout`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift_optional`: a position bias for the scores.
/// - `atten_mask_optional`: the scores to hide.
/// - `actual_seq_lengths_optional`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv_optional`: each sample's number of valid keys.
/// - `deq_scale1_optional`: dequantises the scores.
/// - `quant_scale1_optional`: quantises the probabilities.
/// - `deq_scale2_optional`: dequantises the product with the values.
/// - `quant_scale2_optional`: quantises the result.
/// - `quant_offset2_optional`: the offset for that.
/// - `antiquant_scale_optional`: the scales of a quantised cache.
/// - `antiquant_offset_optional`: its offsets.
/// - `block_table_optional`: each sample's blocks of a paged cache, as i32.
/// - `query_padding_size_optional`: for queries aligned to the right, how many positions follow
///   them.
/// - `kv_padding_size_optional`: the same for keys and values.
/// - `key_antiquant_scale_optional`: scales for quantised keys alone.
/// - `key_antiquant_offset_optional`: their offsets.
/// - `value_antiquant_scale_optional`: scales for quantised values alone.
/// - `value_antiquant_offset_optional`: their offsets.
/// - `key_shared_prefix_optional`: the keys of a prefix that all samples share.
/// - `value_shared_prefix_optional`: its values.
/// - `actual_shared_prefix_len_optional`: its valid length.
/// - `query_rope_optional`: the rotary part of the queries, for latent attention.
/// - `key_rope_optional`: the rotary part of the keys.
/// - `key_rope_antiquant_scale_optional`: reserved; pass `None`.
/// - `dequant_scale_query_optional`: the scales of quantised queries.
/// - `learnable_sink_optional`: not documented.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `antiquant_mode`: 0 for cache scales by channel or tensor, 1 by token.
/// - `softmax_lse_flag`: whether to write `softmax_lse`.
/// - `key_antiquant_mode`: what shares a scale among the keys; 0 is a channel.
/// - `value_antiquant_mode`: the same for the values.
/// - `query_quant_mode`: 3, for a scale for each token and head.
/// - `attention_out`: the result.
/// - `softmax_lse`: each row's log-sum-exp, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedInferAttentionScoreV4")]
pub unsafe fn fused_infer_attention_score_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    actual_seq_lengths_optional: impl Arg<Array<i64>>,
    actual_seq_lengths_kv_optional: impl Arg<Array<i64>>,
    deq_scale1_optional: impl Arg<In>,
    quant_scale1_optional: impl Arg<In>,
    deq_scale2_optional: impl Arg<In>,
    quant_scale2_optional: impl Arg<In>,
    quant_offset2_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    query_padding_size_optional: impl Arg<In>,
    kv_padding_size_optional: impl Arg<In>,
    key_antiquant_scale_optional: impl Arg<In>,
    key_antiquant_offset_optional: impl Arg<In>,
    value_antiquant_scale_optional: impl Arg<In>,
    value_antiquant_offset_optional: impl Arg<In>,
    key_shared_prefix_optional: impl Arg<In>,
    value_shared_prefix_optional: impl Arg<In>,
    actual_shared_prefix_len_optional: impl Arg<Array<i64>>,
    query_rope_optional: impl Arg<In>,
    key_rope_optional: impl Arg<In>,
    key_rope_antiquant_scale_optional: impl Arg<In>,
    dequant_scale_query_optional: impl Arg<In>,
    learnable_sink_optional: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    query_quant_mode: i64,
    attention_out: impl Arg<Out>,
    softmax_lse: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_INFER_ATTENTION_SCORE_V4.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift_optional.or_null(),
                atten_mask_optional.or_null(),
                actual_seq_lengths_optional.or_null(),
                actual_seq_lengths_kv_optional.or_null(),
                deq_scale1_optional.or_null(),
                quant_scale1_optional.or_null(),
                deq_scale2_optional.or_null(),
                quant_scale2_optional.or_null(),
                quant_offset2_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                block_table_optional.or_null(),
                query_padding_size_optional.or_null(),
                kv_padding_size_optional.or_null(),
                key_antiquant_scale_optional.or_null(),
                key_antiquant_offset_optional.or_null(),
                value_antiquant_scale_optional.or_null(),
                value_antiquant_offset_optional.or_null(),
                key_shared_prefix_optional.or_null(),
                value_shared_prefix_optional.or_null(),
                actual_shared_prefix_len_optional.or_null(),
                query_rope_optional.or_null(),
                key_rope_optional.or_null(),
                key_rope_antiquant_scale_optional.or_null(),
                dequant_scale_query_optional.or_null(),
                learnable_sink_optional.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                block_size,
                antiquant_mode,
                softmax_lse_flag,
                key_antiquant_mode,
                value_antiquant_mode,
                query_quant_mode,
                attention_out.or_null(),
                softmax_lse.or_null(),
            ),
        )
    }
}

/// What [`fused_infer_attention_score_v4()`] launches.
pub static FUSED_INFER_ATTENTION_SCORE_V4: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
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
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    bool,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScoreV4").dense_outputs();

/// Attention for inference, in both prefill and decoding:
/// `softmax(scale_value * query @ key.T) @ value`. B is the batch, S the sequence, N the heads, D
/// their width and H is `N * D`. The arguments are described as
/// [`fused_infer_attention_score_v4()`] documents them.
///
/// `aclnnFusedInferAttentionScoreV5`, from `aclnn_fused_infer_attention_score_v5.h`.
///
/// - Oldest CANN: not known. On Ascend950: 9.0.0.
/// - Writes `attention_out`, `softmax_lse`.
/// - Takes `None` for `pse_shift_optional`, `atten_mask_optional`, `actual_seq_lengths_optional`,
///   `actual_seq_lengths_kv_optional`, `deq_scale1_optional`, `quant_scale1_optional`,
///   `deq_scale2_optional`, `quant_scale2_optional`, `quant_offset2_optional`,
///   `antiquant_scale_optional`, `antiquant_offset_optional`, `block_table_optional`,
///   `query_padding_size_optional`, `kv_padding_size_optional`, `key_antiquant_scale_optional`,
///   `key_antiquant_offset_optional`, `value_antiquant_scale_optional`,
///   `value_antiquant_offset_optional`, `key_shared_prefix_optional`,
///   `value_shared_prefix_optional`, `actual_shared_prefix_len_optional`, `query_rope_optional`,
///   `key_rope_optional`, `key_rope_antiquant_scale_optional`, `dequant_scale_query_optional`,
///   `learnable_sink_optional`, `q_start_idx_optional`, `kv_start_idx_optional`, `softmax_lse`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift_optional`: a position bias for the scores.
/// - `atten_mask_optional`: the scores to hide.
/// - `actual_seq_lengths_optional`: each sample's number of valid queries; with `"TND"`, their
///   running totals.
/// - `actual_seq_lengths_kv_optional`: each sample's number of valid keys.
/// - `deq_scale1_optional`: dequantises the scores.
/// - `quant_scale1_optional`: quantises the probabilities.
/// - `deq_scale2_optional`: dequantises the product with the values.
/// - `quant_scale2_optional`: quantises the result.
/// - `quant_offset2_optional`: the offset for that.
/// - `antiquant_scale_optional`: the scales of a quantised cache.
/// - `antiquant_offset_optional`: its offsets.
/// - `block_table_optional`: each sample's blocks of a paged cache, as i32.
/// - `query_padding_size_optional`: for queries aligned to the right, how many positions follow
///   them.
/// - `kv_padding_size_optional`: the same for keys and values.
/// - `key_antiquant_scale_optional`: scales for quantised keys alone.
/// - `key_antiquant_offset_optional`: their offsets.
/// - `value_antiquant_scale_optional`: scales for quantised values alone.
/// - `value_antiquant_offset_optional`: their offsets.
/// - `key_shared_prefix_optional`: the keys of a prefix that all samples share.
/// - `value_shared_prefix_optional`: its values.
/// - `actual_shared_prefix_len_optional`: its valid length.
/// - `query_rope_optional`: the rotary part of the queries, for latent attention.
/// - `key_rope_optional`: the rotary part of the keys.
/// - `key_rope_antiquant_scale_optional`: reserved; pass `None`.
/// - `dequant_scale_query_optional`: the scales of quantised queries.
/// - `learnable_sink_optional`: not documented.
/// - `q_start_idx_optional`: new in this version; [`flash_attention_score_v2()`] has an argument of
///   this name.
/// - `kv_start_idx_optional`: new in this version; [`flash_attention_score_v2()`] has an argument
///   of this name.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `antiquant_mode`: 0 for cache scales by channel or tensor, 1 by token.
/// - `softmax_lse_flag`: whether to write `softmax_lse`.
/// - `key_antiquant_mode`: what shares a scale among the keys; 0 is a channel.
/// - `value_antiquant_mode`: the same for the values.
/// - `query_quant_mode`: 3, for a scale for each token and head.
/// - `pse_type`: new in this version; [`flash_attention_score_v2()`] has an argument of this name.
/// - `attention_out`: the result.
/// - `softmax_lse`: each row's log-sum-exp, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedInferAttentionScoreV5")]
pub unsafe fn fused_infer_attention_score_v5(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift_optional: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    actual_seq_lengths_optional: impl Arg<Array<i64>>,
    actual_seq_lengths_kv_optional: impl Arg<Array<i64>>,
    deq_scale1_optional: impl Arg<In>,
    quant_scale1_optional: impl Arg<In>,
    deq_scale2_optional: impl Arg<In>,
    quant_scale2_optional: impl Arg<In>,
    quant_offset2_optional: impl Arg<In>,
    antiquant_scale_optional: impl Arg<In>,
    antiquant_offset_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    query_padding_size_optional: impl Arg<In>,
    kv_padding_size_optional: impl Arg<In>,
    key_antiquant_scale_optional: impl Arg<In>,
    key_antiquant_offset_optional: impl Arg<In>,
    value_antiquant_scale_optional: impl Arg<In>,
    value_antiquant_offset_optional: impl Arg<In>,
    key_shared_prefix_optional: impl Arg<In>,
    value_shared_prefix_optional: impl Arg<In>,
    actual_shared_prefix_len_optional: impl Arg<Array<i64>>,
    query_rope_optional: impl Arg<In>,
    key_rope_optional: impl Arg<In>,
    key_rope_antiquant_scale_optional: impl Arg<In>,
    dequant_scale_query_optional: impl Arg<In>,
    learnable_sink_optional: impl Arg<In>,
    q_start_idx_optional: impl Arg<Array<i64>>,
    kv_start_idx_optional: impl Arg<Array<i64>>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    query_quant_mode: i64,
    pse_type: i64,
    attention_out: impl Arg<Out>,
    softmax_lse: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_INFER_ATTENTION_SCORE_V5.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift_optional.or_null(),
                atten_mask_optional.or_null(),
                actual_seq_lengths_optional.or_null(),
                actual_seq_lengths_kv_optional.or_null(),
                deq_scale1_optional.or_null(),
                quant_scale1_optional.or_null(),
                deq_scale2_optional.or_null(),
                quant_scale2_optional.or_null(),
                quant_offset2_optional.or_null(),
                antiquant_scale_optional.or_null(),
                antiquant_offset_optional.or_null(),
                block_table_optional.or_null(),
                query_padding_size_optional.or_null(),
                kv_padding_size_optional.or_null(),
                key_antiquant_scale_optional.or_null(),
                key_antiquant_offset_optional.or_null(),
                value_antiquant_scale_optional.or_null(),
                value_antiquant_offset_optional.or_null(),
                key_shared_prefix_optional.or_null(),
                value_shared_prefix_optional.or_null(),
                actual_shared_prefix_len_optional.or_null(),
                query_rope_optional.or_null(),
                key_rope_optional.or_null(),
                key_rope_antiquant_scale_optional.or_null(),
                dequant_scale_query_optional.or_null(),
                learnable_sink_optional.or_null(),
                q_start_idx_optional.or_null(),
                kv_start_idx_optional.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                block_size,
                antiquant_mode,
                softmax_lse_flag,
                key_antiquant_mode,
                value_antiquant_mode,
                query_quant_mode,
                pse_type,
                attention_out.or_null(),
                softmax_lse.or_null(),
            ),
        )
    }
}

/// What [`fused_infer_attention_score_v5()`] launches.
pub static FUSED_INFER_ATTENTION_SCORE_V5: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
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
    Option<Text>,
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
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedInferAttentionScoreV5").since("9.0.0").dense_outputs();

/// Attention for a decoding step: one query for each sample, against cached keys and values. B is
/// the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnIncreFlashAttention`, from `aclnn_incre_flash_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttention.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift`: unused.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid keys.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `input_layout`: the order of the axes: `"BSH"`, `"BNSD"` or `"BSND"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIncreFlashAttention")]
pub unsafe fn incre_flash_attention(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    num_heads: i64,
    scale_value: f64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INCRE_FLASH_ATTENTION.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                num_heads,
                scale_value,
                input_layout.or_null(),
                num_key_value_heads,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`incre_flash_attention()`] launches.
pub static INCRE_FLASH_ATTENTION: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    i64,
    f64,
    Option<Text>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnIncreFlashAttention").dense_outputs();

/// Attention for a decoding step: one query for each sample, against cached keys and values. B is
/// the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnIncreFlashAttentionV2`, from `aclnn_incre_flash_attention_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV2.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift`: unused.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid keys.
/// - `dequant_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `dequant_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `input_layout`: the order of the axes: `"BSH"`, `"BNSD"` or `"BSND"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIncreFlashAttentionV2")]
pub unsafe fn incre_flash_attention_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    dequant_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    dequant_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INCRE_FLASH_ATTENTION_V2.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                dequant_scale1.or_null(),
                quant_scale1.or_null(),
                dequant_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                num_heads,
                scale_value,
                input_layout.or_null(),
                num_key_value_heads,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`incre_flash_attention_v2()`] launches.
pub static INCRE_FLASH_ATTENTION_V2: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    Option<Text>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnIncreFlashAttentionV2").dense_outputs();

/// Attention for a decoding step: one query for each sample, against cached keys and values. B is
/// the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnIncreFlashAttentionV3`, from `aclnn_incre_flash_attention_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV3.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift`: a position bias, `[B, N, 1, S]` or `[1, N, 1, S]`.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid keys.
/// - `dequant_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `dequant_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `antiquant_scale`: the scales of a quantised cache.
/// - `antiquant_offset`: its offsets.
/// - `blocktable`: each sample's blocks of a paged cache, as i32.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `input_layout`: the order of the axes: `"BSH"`, `"BNSD"` or `"BSND"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `inner_precise`: 0 for precision, 1 for speed.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIncreFlashAttentionV3")]
pub unsafe fn incre_flash_attention_v3(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    dequant_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    dequant_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset: impl Arg<In>,
    blocktable: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    block_size: i64,
    inner_precise: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INCRE_FLASH_ATTENTION_V3.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                dequant_scale1.or_null(),
                quant_scale1.or_null(),
                dequant_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset.or_null(),
                blocktable.or_null(),
                num_heads,
                scale_value,
                input_layout.or_null(),
                num_key_value_heads,
                block_size,
                inner_precise,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`incre_flash_attention_v3()`] launches.
pub static INCRE_FLASH_ATTENTION_V3: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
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
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnIncreFlashAttentionV3").dense_outputs();

/// Attention for a decoding step: one query for each sample, against cached keys and values. B is
/// the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnIncreFlashAttentionV4`, from `aclnn_incre_flash_attention_v4.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV4.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys, in a list.
/// - `value`: the values, in a list.
/// - `pse_shift`: a position bias, `[B, N, 1, S]` or `[1, N, 1, S]`.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid keys.
/// - `dequant_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `dequant_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `antiquant_scale`: the scales of a quantised cache.
/// - `antiquant_offset`: its offsets.
/// - `blocktable`: each sample's blocks of a paged cache, as i32.
/// - `kv_padding_size`: for keys and values that are padded on the left.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `input_layout`: the order of the axes: `"BSH"`, `"BNSD"` or `"BSND"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `block_size`: the tokens in a block of a paged cache, or 0.
/// - `inner_precise`: 0 for precision, 1 for speed.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIncreFlashAttentionV4")]
pub unsafe fn incre_flash_attention_v4(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<List<In>>,
    value: impl Arg<List<In>>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    dequant_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    dequant_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    antiquant_scale: impl Arg<In>,
    antiquant_offset: impl Arg<In>,
    blocktable: impl Arg<In>,
    kv_padding_size: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    block_size: i64,
    inner_precise: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INCRE_FLASH_ATTENTION_V4.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                dequant_scale1.or_null(),
                quant_scale1.or_null(),
                dequant_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                antiquant_scale.or_null(),
                antiquant_offset.or_null(),
                blocktable.or_null(),
                kv_padding_size.or_null(),
                num_heads,
                scale_value,
                input_layout.or_null(),
                num_key_value_heads,
                block_size,
                inner_precise,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`incre_flash_attention_v4()`] launches.
pub static INCRE_FLASH_ATTENTION_V4: Operator<(
    Option<In>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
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
    i64,
    f64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnIncreFlashAttentionV4").dense_outputs();

/// The steps before multi-head latent attention: projects the tokens down, normalises them, forms
/// the queries, applies the rotary embedding, and stores the latent keys in paged caches.
///
/// `aclnnMlaProlog`, from `aclnn_mla_prolog.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/mla_prolog/docs/aclnnMlaProlog.md).
/// - Writes `query_out`, `query_rope_out`.
/// - Updates `kv_cache_ref`, `kr_cache_ref` in place.
/// - Takes `None` for `dequant_scale_x_optional`, `dequant_scale_w_dq_optional`,
///   `dequant_scale_w_uq_qr_optional`, `dequant_scale_w_dkv_kr_optional`,
///   `quant_scale_ckv_optional`, `quant_scale_ckr_optional`, `smooth_scales_cq_optional`,
///   `cache_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `token_x`: the tokens, `[B, S, He]` or `[T, He]`.
/// - `weight_dq`: the queries' down projection, `[He, Hcq]`.
/// - `weight_uq_qr`: their up projection with its rotary part, `[Hcq, N * (D + Dr)]`.
/// - `weight_uk`: the keys' up projection, `[N, D, Hckv]`.
/// - `weight_dkv_kr`: the keys' down projection with its rotary part, `[He, Hckv + Dr]`.
/// - `rmsnorm_gamma_cq`: the weight of the queries' norm, `[Hcq]`.
/// - `rmsnorm_gamma_ckv`: that of the keys' norm, `[Hckv]`.
/// - `rope_sin`: `Dr` sines for each token.
/// - `rope_cos`: the cosines.
/// - `cache_index`: each token's slot in the caches, as i64.
/// - `kv_cache_ref`: the latent cache, `[blocks, block size, heads, Hckv]`.
/// - `kr_cache_ref`: the rotary cache, `[blocks, block size, heads, Dr]`.
/// - `dequant_scale_x_optional`: the scales of quantised tokens.
/// - `dequant_scale_w_dq_optional`: those of `weight_dq`.
/// - `dequant_scale_w_uq_qr_optional`: those of `weight_uq_qr`.
/// - `dequant_scale_w_dkv_kr_optional`: those of `weight_dkv_kr`.
/// - `quant_scale_ckv_optional`: quantises the latent cache, `[1, Hckv]`.
/// - `quant_scale_ckr_optional`: quantises the rotary cache, `[1, Dr]`.
/// - `smooth_scales_cq_optional`: factors applied before the normalised queries are quantised,
///   `[1, Hcq]`.
/// - `rmsnorm_epsilon_cq`: the epsilon of the queries' norm.
/// - `rmsnorm_epsilon_ckv`: that of the keys' norm.
/// - `cache_mode_optional`: `"PA_BSND"` or `"PA_NZ"`.
/// - `query_out`: the queries, `[N, Hckv]` for each token.
/// - `query_rope_out`: their rotary part, `[N, Dr]` for each token.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMlaProlog")]
pub unsafe fn mla_prolog(
    stream: &Stream,
    token_x: impl Arg<In>,
    weight_dq: impl Arg<In>,
    weight_uq_qr: impl Arg<In>,
    weight_uk: impl Arg<In>,
    weight_dkv_kr: impl Arg<In>,
    rmsnorm_gamma_cq: impl Arg<In>,
    rmsnorm_gamma_ckv: impl Arg<In>,
    rope_sin: impl Arg<In>,
    rope_cos: impl Arg<In>,
    cache_index: impl Arg<In>,
    kv_cache_ref: impl Arg<Out>,
    kr_cache_ref: impl Arg<Out>,
    dequant_scale_x_optional: impl Arg<In>,
    dequant_scale_w_dq_optional: impl Arg<In>,
    dequant_scale_w_uq_qr_optional: impl Arg<In>,
    dequant_scale_w_dkv_kr_optional: impl Arg<In>,
    quant_scale_ckv_optional: impl Arg<In>,
    quant_scale_ckr_optional: impl Arg<In>,
    smooth_scales_cq_optional: impl Arg<In>,
    rmsnorm_epsilon_cq: f64,
    rmsnorm_epsilon_ckv: f64,
    cache_mode_optional: impl Arg<Text>,
    query_out: impl Arg<Out>,
    query_rope_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MLA_PROLOG.launch(
            stream,
            (
                token_x.or_null(),
                weight_dq.or_null(),
                weight_uq_qr.or_null(),
                weight_uk.or_null(),
                weight_dkv_kr.or_null(),
                rmsnorm_gamma_cq.or_null(),
                rmsnorm_gamma_ckv.or_null(),
                rope_sin.or_null(),
                rope_cos.or_null(),
                cache_index.or_null(),
                kv_cache_ref.or_null(),
                kr_cache_ref.or_null(),
                dequant_scale_x_optional.or_null(),
                dequant_scale_w_dq_optional.or_null(),
                dequant_scale_w_uq_qr_optional.or_null(),
                dequant_scale_w_dkv_kr_optional.or_null(),
                quant_scale_ckv_optional.or_null(),
                quant_scale_ckr_optional.or_null(),
                smooth_scales_cq_optional.or_null(),
                rmsnorm_epsilon_cq,
                rmsnorm_epsilon_ckv,
                cache_mode_optional.or_null(),
                query_out.or_null(),
                query_rope_out.or_null(),
            ),
        )
    }
}

/// What [`mla_prolog()`] launches.
pub static MLA_PROLOG: Operator<(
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
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMlaProlog").dense_outputs();

/// The steps before multi-head latent attention: projects the tokens down, normalises them, forms
/// the queries, applies the rotary embedding, and stores the latent keys in paged caches.
///
/// `aclnnMlaPrologV2`, from `aclnn_mla_prolog_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// - Writes `query_out`, `query_rope_out`, `dequant_scale_q_nope_out_optional`.
/// - Updates `kv_cache_ref`, `kr_cache_ref` in place.
/// - Takes `None` for `dequant_scale_x_optional`, `dequant_scale_w_dq_optional`,
///   `dequant_scale_w_uq_qr_optional`, `dequant_scale_w_dkv_kr_optional`,
///   `quant_scale_ckv_optional`, `quant_scale_ckr_optional`, `smooth_scales_cq_optional`,
///   `cache_mode_optional`, `dequant_scale_q_nope_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `token_x`: the tokens, `[B, S, He]` or `[T, He]`.
/// - `weight_dq`: the queries' down projection, `[He, Hcq]`.
/// - `weight_uq_qr`: their up projection with its rotary part, `[Hcq, N * (D + Dr)]`.
/// - `weight_uk`: the keys' up projection, `[N, D, Hckv]`.
/// - `weight_dkv_kr`: the keys' down projection with its rotary part, `[He, Hckv + Dr]`.
/// - `rmsnorm_gamma_cq`: the weight of the queries' norm, `[Hcq]`.
/// - `rmsnorm_gamma_ckv`: that of the keys' norm, `[Hckv]`.
/// - `rope_sin`: `Dr` sines for each token.
/// - `rope_cos`: the cosines.
/// - `cache_index`: each token's slot in the caches, as i64.
/// - `kv_cache_ref`: the latent cache, `[blocks, block size, heads, Hckv]`.
/// - `kr_cache_ref`: the rotary cache, `[blocks, block size, heads, Dr]`.
/// - `dequant_scale_x_optional`: the scales of quantised tokens.
/// - `dequant_scale_w_dq_optional`: those of `weight_dq`.
/// - `dequant_scale_w_uq_qr_optional`: those of `weight_uq_qr`.
/// - `dequant_scale_w_dkv_kr_optional`: those of `weight_dkv_kr`.
/// - `quant_scale_ckv_optional`: quantises the latent cache, `[1, Hckv]`.
/// - `quant_scale_ckr_optional`: quantises the rotary cache, `[1, Dr]`.
/// - `smooth_scales_cq_optional`: factors applied before the normalised queries are quantised,
///   `[1, Hcq]`.
/// - `rmsnorm_epsilon_cq`: the epsilon of the queries' norm.
/// - `rmsnorm_epsilon_ckv`: that of the keys' norm.
/// - `cache_mode_optional`: `"PA_BSND"` or `"PA_NZ"`.
/// - `query_out`: the queries, `[N, Hckv]` for each token.
/// - `query_rope_out`: their rotary part, `[N, Dr]` for each token.
/// - `dequant_scale_q_nope_out_optional`: the scales of the queries, if it quantises them.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMlaPrologV2")]
pub unsafe fn mla_prolog_v2(
    stream: &Stream,
    token_x: impl Arg<In>,
    weight_dq: impl Arg<In>,
    weight_uq_qr: impl Arg<In>,
    weight_uk: impl Arg<In>,
    weight_dkv_kr: impl Arg<In>,
    rmsnorm_gamma_cq: impl Arg<In>,
    rmsnorm_gamma_ckv: impl Arg<In>,
    rope_sin: impl Arg<In>,
    rope_cos: impl Arg<In>,
    cache_index: impl Arg<In>,
    kv_cache_ref: impl Arg<Out>,
    kr_cache_ref: impl Arg<Out>,
    dequant_scale_x_optional: impl Arg<In>,
    dequant_scale_w_dq_optional: impl Arg<In>,
    dequant_scale_w_uq_qr_optional: impl Arg<In>,
    dequant_scale_w_dkv_kr_optional: impl Arg<In>,
    quant_scale_ckv_optional: impl Arg<In>,
    quant_scale_ckr_optional: impl Arg<In>,
    smooth_scales_cq_optional: impl Arg<In>,
    rmsnorm_epsilon_cq: f64,
    rmsnorm_epsilon_ckv: f64,
    cache_mode_optional: impl Arg<Text>,
    query_out: impl Arg<Out>,
    query_rope_out: impl Arg<Out>,
    dequant_scale_q_nope_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MLA_PROLOG_V2.launch(
            stream,
            (
                token_x.or_null(),
                weight_dq.or_null(),
                weight_uq_qr.or_null(),
                weight_uk.or_null(),
                weight_dkv_kr.or_null(),
                rmsnorm_gamma_cq.or_null(),
                rmsnorm_gamma_ckv.or_null(),
                rope_sin.or_null(),
                rope_cos.or_null(),
                cache_index.or_null(),
                kv_cache_ref.or_null(),
                kr_cache_ref.or_null(),
                dequant_scale_x_optional.or_null(),
                dequant_scale_w_dq_optional.or_null(),
                dequant_scale_w_uq_qr_optional.or_null(),
                dequant_scale_w_dkv_kr_optional.or_null(),
                quant_scale_ckv_optional.or_null(),
                quant_scale_ckr_optional.or_null(),
                smooth_scales_cq_optional.or_null(),
                rmsnorm_epsilon_cq,
                rmsnorm_epsilon_ckv,
                cache_mode_optional.or_null(),
                query_out.or_null(),
                query_rope_out.or_null(),
                dequant_scale_q_nope_out_optional.or_null(),
            ),
        )
    }
}

/// What [`mla_prolog_v2()`] launches.
pub static MLA_PROLOG_V2: Operator<(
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
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMlaPrologV2").dense_outputs();

/// The steps before multi-head latent attention: projects the tokens down, normalises them, forms
/// the queries, applies the rotary embedding, and stores the latent keys in paged caches.
/// `weight_dq`, `weight_uq_qr` and `weight_dkv_kr` are in the `FRACTAL_NZ` format.
///
/// `aclnnMlaPrologV2WeightNz`, from `aclnn_mla_prolog_v2_weight_nz.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/mla_prolog_v2/docs/aclnnMlaPrologV2WeightNz.md).
/// - Writes `query_out`, `query_rope_out`, `dequant_scale_q_nope_out_optional`.
/// - Updates `kv_cache_ref`, `kr_cache_ref` in place.
/// - Takes `None` for `dequant_scale_x_optional`, `dequant_scale_w_dq_optional`,
///   `dequant_scale_w_uq_qr_optional`, `dequant_scale_w_dkv_kr_optional`,
///   `quant_scale_ckv_optional`, `quant_scale_ckr_optional`, `smooth_scales_cq_optional`,
///   `cache_mode_optional`, `dequant_scale_q_nope_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `token_x`: the tokens, `[B, S, He]` or `[T, He]`.
/// - `weight_dq`: the queries' down projection, `[He, Hcq]`.
/// - `weight_uq_qr`: their up projection with its rotary part, `[Hcq, N * (D + Dr)]`.
/// - `weight_uk`: the keys' up projection, `[N, D, Hckv]`.
/// - `weight_dkv_kr`: the keys' down projection with its rotary part, `[He, Hckv + Dr]`.
/// - `rmsnorm_gamma_cq`: the weight of the queries' norm, `[Hcq]`.
/// - `rmsnorm_gamma_ckv`: that of the keys' norm, `[Hckv]`.
/// - `rope_sin`: `Dr` sines for each token.
/// - `rope_cos`: the cosines.
/// - `cache_index`: each token's slot in the caches, as i64.
/// - `kv_cache_ref`: the latent cache, `[blocks, block size, heads, Hckv]`.
/// - `kr_cache_ref`: the rotary cache, `[blocks, block size, heads, Dr]`.
/// - `dequant_scale_x_optional`: the scales of quantised tokens.
/// - `dequant_scale_w_dq_optional`: those of `weight_dq`.
/// - `dequant_scale_w_uq_qr_optional`: those of `weight_uq_qr`.
/// - `dequant_scale_w_dkv_kr_optional`: those of `weight_dkv_kr`.
/// - `quant_scale_ckv_optional`: quantises the latent cache, `[1, Hckv]`.
/// - `quant_scale_ckr_optional`: quantises the rotary cache, `[1, Dr]`.
/// - `smooth_scales_cq_optional`: factors applied before the normalised queries are quantised,
///   `[1, Hcq]`.
/// - `rmsnorm_epsilon_cq`: the epsilon of the queries' norm.
/// - `rmsnorm_epsilon_ckv`: that of the keys' norm.
/// - `cache_mode_optional`: `"PA_BSND"` or `"PA_NZ"`.
/// - `query_out`: the queries, `[N, Hckv]` for each token.
/// - `query_rope_out`: their rotary part, `[N, Dr]` for each token.
/// - `dequant_scale_q_nope_out_optional`: the scales of the queries, if it quantises them.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMlaPrologV2WeightNz")]
pub unsafe fn mla_prolog_v2_weight_nz(
    stream: &Stream,
    token_x: impl Arg<In>,
    weight_dq: impl Arg<In>,
    weight_uq_qr: impl Arg<In>,
    weight_uk: impl Arg<In>,
    weight_dkv_kr: impl Arg<In>,
    rmsnorm_gamma_cq: impl Arg<In>,
    rmsnorm_gamma_ckv: impl Arg<In>,
    rope_sin: impl Arg<In>,
    rope_cos: impl Arg<In>,
    cache_index: impl Arg<In>,
    kv_cache_ref: impl Arg<Out>,
    kr_cache_ref: impl Arg<Out>,
    dequant_scale_x_optional: impl Arg<In>,
    dequant_scale_w_dq_optional: impl Arg<In>,
    dequant_scale_w_uq_qr_optional: impl Arg<In>,
    dequant_scale_w_dkv_kr_optional: impl Arg<In>,
    quant_scale_ckv_optional: impl Arg<In>,
    quant_scale_ckr_optional: impl Arg<In>,
    smooth_scales_cq_optional: impl Arg<In>,
    rmsnorm_epsilon_cq: f64,
    rmsnorm_epsilon_ckv: f64,
    cache_mode_optional: impl Arg<Text>,
    query_out: impl Arg<Out>,
    query_rope_out: impl Arg<Out>,
    dequant_scale_q_nope_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MLA_PROLOG_V2_WEIGHT_NZ.launch(
            stream,
            (
                token_x.or_null(),
                weight_dq.or_null(),
                weight_uq_qr.or_null(),
                weight_uk.or_null(),
                weight_dkv_kr.or_null(),
                rmsnorm_gamma_cq.or_null(),
                rmsnorm_gamma_ckv.or_null(),
                rope_sin.or_null(),
                rope_cos.or_null(),
                cache_index.or_null(),
                kv_cache_ref.or_null(),
                kr_cache_ref.or_null(),
                dequant_scale_x_optional.or_null(),
                dequant_scale_w_dq_optional.or_null(),
                dequant_scale_w_uq_qr_optional.or_null(),
                dequant_scale_w_dkv_kr_optional.or_null(),
                quant_scale_ckv_optional.or_null(),
                quant_scale_ckr_optional.or_null(),
                smooth_scales_cq_optional.or_null(),
                rmsnorm_epsilon_cq,
                rmsnorm_epsilon_ckv,
                cache_mode_optional.or_null(),
                query_out.or_null(),
                query_rope_out.or_null(),
                dequant_scale_q_nope_out_optional.or_null(),
            ),
        )
    }
}

/// What [`mla_prolog_v2_weight_nz()`] launches.
pub static MLA_PROLOG_V2_WEIGHT_NZ: Operator<(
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
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMlaPrologV2WeightNz").dense_outputs();

/// The steps before multi-head latent attention: projects the tokens down, normalises them, forms
/// the queries, applies the rotary embedding, and stores the latent keys in paged caches.
///
/// `aclnnMlaPrologV3`, from `aclnn_mla_prolog_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// - Writes `query_out`, `query_rope_out`, `dequant_scale_q_nope_out`, `query_norm_out`,
///   `dequant_scale_q_norm_out`.
/// - Updates `kv_cache_ref`, `kr_cache_ref` in place.
/// - Takes `None` for `cache_index_optional`, `dequant_scale_x_optional`,
///   `dequant_scale_w_dq_optional`, `dequant_scale_w_uq_qr_optional`,
///   `dequant_scale_w_dkv_kr_optional`, `quant_scale_ckv_optional`, `quant_scale_ckr_optional`,
///   `smooth_scales_cq_optional`, `actual_seq_len_optional`, `cache_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `token_x`: the tokens, `[B, S, He]` or `[T, He]`.
/// - `weight_dq`: the queries' down projection, `[He, Hcq]`.
/// - `weight_uq_qr`: their up projection with its rotary part, `[Hcq, N * (D + Dr)]`.
/// - `weight_uk`: the keys' up projection, `[N, D, Hckv]`.
/// - `weight_dkv_kr`: the keys' down projection with its rotary part, `[He, Hckv + Dr]`.
/// - `rmsnorm_gamma_cq`: the weight of the queries' norm, `[Hcq]`.
/// - `rmsnorm_gamma_ckv`: that of the keys' norm, `[Hckv]`.
/// - `rope_sin`: `Dr` sines for each token.
/// - `rope_cos`: the cosines.
/// - `kv_cache_ref`: the latent cache, `[blocks, block size, heads, Hckv]`.
/// - `kr_cache_ref`: the rotary cache, `[blocks, block size, heads, Dr]`.
/// - `cache_index_optional`: each token's slot in the caches, as i64.
/// - `dequant_scale_x_optional`: the scales of quantised tokens.
/// - `dequant_scale_w_dq_optional`: those of `weight_dq`.
/// - `dequant_scale_w_uq_qr_optional`: those of `weight_uq_qr`.
/// - `dequant_scale_w_dkv_kr_optional`: those of `weight_dkv_kr`.
/// - `quant_scale_ckv_optional`: quantises the latent cache, `[1, Hckv]`.
/// - `quant_scale_ckr_optional`: quantises the rotary cache, `[1, Dr]`.
/// - `smooth_scales_cq_optional`: factors applied before the normalised queries are quantised,
///   `[1, Hcq]`.
/// - `actual_seq_len_optional`: reserved; pass `None`.
/// - `rmsnorm_epsilon_cq`: the epsilon of the queries' norm.
/// - `rmsnorm_epsilon_ckv`: that of the keys' norm.
/// - `cache_mode_optional`: `"PA_BSND"` or `"PA_NZ"`.
/// - `query_norm_flag`: reserved; pass false.
/// - `weight_quant_mode`: reserved; pass 0.
/// - `kv_cache_quant_mode`: reserved; pass 0.
/// - `query_quant_mode`: reserved; pass 0.
/// - `ckvkr_repo_mode`: reserved; pass 0.
/// - `quant_scale_repo_mode`: reserved; pass 0.
/// - `tile_size`: reserved; pass 128.
/// - `k_nope_clip_alpha`: reserved; pass 1.
/// - `qc_qr_scale`: a factor for the queries, usually 1.
/// - `kc_scale`: a factor for the keys, usually 1.
/// - `query_out`: the queries, `[N, Hckv]` for each token.
/// - `query_rope_out`: their rotary part, `[N, Dr]` for each token.
/// - `dequant_scale_q_nope_out`: the scales of the queries, if it quantises them.
/// - `query_norm_out`: not documented.
/// - `dequant_scale_q_norm_out`: not documented.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMlaPrologV3")]
pub unsafe fn mla_prolog_v3(
    stream: &Stream,
    token_x: impl Arg<In>,
    weight_dq: impl Arg<In>,
    weight_uq_qr: impl Arg<In>,
    weight_uk: impl Arg<In>,
    weight_dkv_kr: impl Arg<In>,
    rmsnorm_gamma_cq: impl Arg<In>,
    rmsnorm_gamma_ckv: impl Arg<In>,
    rope_sin: impl Arg<In>,
    rope_cos: impl Arg<In>,
    kv_cache_ref: impl Arg<Out>,
    kr_cache_ref: impl Arg<Out>,
    cache_index_optional: impl Arg<In>,
    dequant_scale_x_optional: impl Arg<In>,
    dequant_scale_w_dq_optional: impl Arg<In>,
    dequant_scale_w_uq_qr_optional: impl Arg<In>,
    dequant_scale_w_dkv_kr_optional: impl Arg<In>,
    quant_scale_ckv_optional: impl Arg<In>,
    quant_scale_ckr_optional: impl Arg<In>,
    smooth_scales_cq_optional: impl Arg<In>,
    actual_seq_len_optional: impl Arg<In>,
    rmsnorm_epsilon_cq: f64,
    rmsnorm_epsilon_ckv: f64,
    cache_mode_optional: impl Arg<Text>,
    query_norm_flag: bool,
    weight_quant_mode: i64,
    kv_cache_quant_mode: i64,
    query_quant_mode: i64,
    ckvkr_repo_mode: i64,
    quant_scale_repo_mode: i64,
    tile_size: i64,
    k_nope_clip_alpha: f64,
    qc_qr_scale: f64,
    kc_scale: f64,
    query_out: impl Arg<Out>,
    query_rope_out: impl Arg<Out>,
    dequant_scale_q_nope_out: impl Arg<Out>,
    query_norm_out: impl Arg<Out>,
    dequant_scale_q_norm_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MLA_PROLOG_V3.launch(
            stream,
            (
                token_x.or_null(),
                weight_dq.or_null(),
                weight_uq_qr.or_null(),
                weight_uk.or_null(),
                weight_dkv_kr.or_null(),
                rmsnorm_gamma_cq.or_null(),
                rmsnorm_gamma_ckv.or_null(),
                rope_sin.or_null(),
                rope_cos.or_null(),
                kv_cache_ref.or_null(),
                kr_cache_ref.or_null(),
                cache_index_optional.or_null(),
                dequant_scale_x_optional.or_null(),
                dequant_scale_w_dq_optional.or_null(),
                dequant_scale_w_uq_qr_optional.or_null(),
                dequant_scale_w_dkv_kr_optional.or_null(),
                quant_scale_ckv_optional.or_null(),
                quant_scale_ckr_optional.or_null(),
                smooth_scales_cq_optional.or_null(),
                actual_seq_len_optional.or_null(),
                rmsnorm_epsilon_cq,
                rmsnorm_epsilon_ckv,
                cache_mode_optional.or_null(),
                query_norm_flag,
                weight_quant_mode,
                kv_cache_quant_mode,
                query_quant_mode,
                ckvkr_repo_mode,
                quant_scale_repo_mode,
                tile_size,
                k_nope_clip_alpha,
                qc_qr_scale,
                kc_scale,
                query_out.or_null(),
                query_rope_out.or_null(),
                dequant_scale_q_nope_out.or_null(),
                query_norm_out.or_null(),
                dequant_scale_q_norm_out.or_null(),
            ),
        )
    }
}

/// What [`mla_prolog_v3()`] launches.
pub static MLA_PROLOG_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Text>,
    bool,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    f64,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMlaPrologV3").dense_outputs();

/// The steps before multi-head latent attention: projects the tokens down, normalises them, forms
/// the queries, applies the rotary embedding, and stores the latent keys in paged caches.
/// `weight_dq`, `weight_uq_qr` and `weight_dkv_kr` are in the `FRACTAL_NZ` format.
///
/// `aclnnMlaPrologV3WeightNz`, from `aclnn_mla_prolog_v3_weight_nz.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/mla_prolog_v3/docs/aclnnMlaPrologV3WeightNz.md).
/// - Writes `query_out`, `query_rope_out`, `dequant_scale_q_nope_out_optional`,
///   `query_norm_out_optional`, `dequant_scale_q_norm_out_optional`.
/// - Updates `kv_cache_ref`, `kr_cache_ref` in place.
/// - Takes `None` for `cache_index_optional`, `dequant_scale_x_optional`,
///   `dequant_scale_w_dq_optional`, `dequant_scale_w_uq_qr_optional`,
///   `dequant_scale_w_dkv_kr_optional`, `quant_scale_ckv_optional`, `quant_scale_ckr_optional`,
///   `smooth_scales_cq_optional`, `actual_seq_len_optional`, `cache_mode_optional`,
///   `dequant_scale_q_nope_out_optional`, `query_norm_out_optional`,
///   `dequant_scale_q_norm_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `token_x`: the tokens, `[B, S, He]` or `[T, He]`.
/// - `weight_dq`: the queries' down projection, `[He, Hcq]`.
/// - `weight_uq_qr`: their up projection with its rotary part, `[Hcq, N * (D + Dr)]`.
/// - `weight_uk`: the keys' up projection, `[N, D, Hckv]`.
/// - `weight_dkv_kr`: the keys' down projection with its rotary part, `[He, Hckv + Dr]`.
/// - `rmsnorm_gamma_cq`: the weight of the queries' norm, `[Hcq]`.
/// - `rmsnorm_gamma_ckv`: that of the keys' norm, `[Hckv]`.
/// - `rope_sin`: `Dr` sines for each token.
/// - `rope_cos`: the cosines.
/// - `kv_cache_ref`: the latent cache, `[blocks, block size, heads, Hckv]`.
/// - `kr_cache_ref`: the rotary cache, `[blocks, block size, heads, Dr]`.
/// - `cache_index_optional`: each token's slot in the caches, as i64.
/// - `dequant_scale_x_optional`: the scales of quantised tokens.
/// - `dequant_scale_w_dq_optional`: those of `weight_dq`.
/// - `dequant_scale_w_uq_qr_optional`: those of `weight_uq_qr`.
/// - `dequant_scale_w_dkv_kr_optional`: those of `weight_dkv_kr`.
/// - `quant_scale_ckv_optional`: quantises the latent cache, `[1, Hckv]`.
/// - `quant_scale_ckr_optional`: quantises the rotary cache, `[1, Dr]`.
/// - `smooth_scales_cq_optional`: factors applied before the normalised queries are quantised,
///   `[1, Hcq]`.
/// - `actual_seq_len_optional`: reserved; pass `None`.
/// - `rmsnorm_epsilon_cq`: the epsilon of the queries' norm.
/// - `rmsnorm_epsilon_ckv`: that of the keys' norm.
/// - `cache_mode_optional`: `"PA_BSND"` or `"PA_NZ"`.
/// - `query_norm_flag`: reserved; pass false.
/// - `weight_quant_mode`: reserved; pass 0.
/// - `kv_cache_quant_mode`: reserved; pass 0.
/// - `query_quant_mode`: reserved; pass 0.
/// - `ckvkr_repo_mode`: reserved; pass 0.
/// - `quant_scale_repo_mode`: reserved; pass 0.
/// - `tile_size`: reserved; pass 128.
/// - `k_nope_clip_alpha`: reserved; pass 1.
/// - `qc_qr_scale`: a factor for the queries, usually 1.
/// - `kc_scale`: a factor for the keys, usually 1.
/// - `query_out`: the queries, `[N, Hckv]` for each token.
/// - `query_rope_out`: their rotary part, `[N, Dr]` for each token.
/// - `dequant_scale_q_nope_out_optional`: the scales of the queries, if it quantises them.
/// - `query_norm_out_optional`: not documented.
/// - `dequant_scale_q_norm_out_optional`: not documented.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMlaPrologV3WeightNz")]
pub unsafe fn mla_prolog_v3_weight_nz(
    stream: &Stream,
    token_x: impl Arg<In>,
    weight_dq: impl Arg<In>,
    weight_uq_qr: impl Arg<In>,
    weight_uk: impl Arg<In>,
    weight_dkv_kr: impl Arg<In>,
    rmsnorm_gamma_cq: impl Arg<In>,
    rmsnorm_gamma_ckv: impl Arg<In>,
    rope_sin: impl Arg<In>,
    rope_cos: impl Arg<In>,
    kv_cache_ref: impl Arg<Out>,
    kr_cache_ref: impl Arg<Out>,
    cache_index_optional: impl Arg<In>,
    dequant_scale_x_optional: impl Arg<In>,
    dequant_scale_w_dq_optional: impl Arg<In>,
    dequant_scale_w_uq_qr_optional: impl Arg<In>,
    dequant_scale_w_dkv_kr_optional: impl Arg<In>,
    quant_scale_ckv_optional: impl Arg<In>,
    quant_scale_ckr_optional: impl Arg<In>,
    smooth_scales_cq_optional: impl Arg<In>,
    actual_seq_len_optional: impl Arg<In>,
    rmsnorm_epsilon_cq: f64,
    rmsnorm_epsilon_ckv: f64,
    cache_mode_optional: impl Arg<Text>,
    query_norm_flag: bool,
    weight_quant_mode: i64,
    kv_cache_quant_mode: i64,
    query_quant_mode: i64,
    ckvkr_repo_mode: i64,
    quant_scale_repo_mode: i64,
    tile_size: i64,
    k_nope_clip_alpha: f64,
    qc_qr_scale: f64,
    kc_scale: f64,
    query_out: impl Arg<Out>,
    query_rope_out: impl Arg<Out>,
    dequant_scale_q_nope_out_optional: impl Arg<Out>,
    query_norm_out_optional: impl Arg<Out>,
    dequant_scale_q_norm_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MLA_PROLOG_V3_WEIGHT_NZ.launch(
            stream,
            (
                token_x.or_null(),
                weight_dq.or_null(),
                weight_uq_qr.or_null(),
                weight_uk.or_null(),
                weight_dkv_kr.or_null(),
                rmsnorm_gamma_cq.or_null(),
                rmsnorm_gamma_ckv.or_null(),
                rope_sin.or_null(),
                rope_cos.or_null(),
                kv_cache_ref.or_null(),
                kr_cache_ref.or_null(),
                cache_index_optional.or_null(),
                dequant_scale_x_optional.or_null(),
                dequant_scale_w_dq_optional.or_null(),
                dequant_scale_w_uq_qr_optional.or_null(),
                dequant_scale_w_dkv_kr_optional.or_null(),
                quant_scale_ckv_optional.or_null(),
                quant_scale_ckr_optional.or_null(),
                smooth_scales_cq_optional.or_null(),
                actual_seq_len_optional.or_null(),
                rmsnorm_epsilon_cq,
                rmsnorm_epsilon_ckv,
                cache_mode_optional.or_null(),
                query_norm_flag,
                weight_quant_mode,
                kv_cache_quant_mode,
                query_quant_mode,
                ckvkr_repo_mode,
                quant_scale_repo_mode,
                tile_size,
                k_nope_clip_alpha,
                qc_qr_scale,
                kc_scale,
                query_out.or_null(),
                query_rope_out.or_null(),
                dequant_scale_q_nope_out_optional.or_null(),
                query_norm_out_optional.or_null(),
                dequant_scale_q_norm_out_optional.or_null(),
            ),
        )
    }
}

/// What [`mla_prolog_v3_weight_nz()`] launches.
pub static MLA_PROLOG_V3_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    Option<Text>,
    bool,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    f64,
    f64,
    f64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMlaPrologV3WeightNz").dense_outputs();

/// The compression step of native sparse attention: one weighted sum for each window of tokens.
///
/// `aclnnNsaCompress`, from `aclnn_nsa_compress.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress/docs/aclnnNsaCompress.md).
/// - Writes `output`.
/// - Takes `None` for `act_seq_len_optional`, `layout_optional`.
///
/// # Arguments
///
/// - `input`: `[tokens, heads, width]`.
/// - `weight`: `[window, heads]`.
/// - `act_seq_len_optional`: the running totals of the sequences' lengths.
/// - `layout_optional`: `"TND"`.
/// - `compress_block_size`: the window's length.
/// - `compress_stride`: the step between windows.
/// - `act_seq_len_type`: 0.
/// - `output`: `[windows, heads, width]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaCompress")]
pub unsafe fn nsa_compress(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    act_seq_len_optional: impl Arg<Array<i64>>,
    layout_optional: impl Arg<Text>,
    compress_block_size: i64,
    compress_stride: i64,
    act_seq_len_type: i64,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_COMPRESS.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                act_seq_len_optional.or_null(),
                layout_optional.or_null(),
                compress_block_size,
                compress_stride,
                act_seq_len_type,
                output.or_null(),
            ),
        )
    }
}

/// What [`nsa_compress()`] launches.
pub static NSA_COMPRESS: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnNsaCompress");

/// Attention over the compressed keys of native sparse attention, and the choice of the blocks that
/// score highest.
///
/// `aclnnNsaCompressAttention`, from `aclnn_nsa_compress_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_attention/docs/aclnnNsaCompressAttention.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `attention_out_out`, `topk_indices_out`.
/// - Takes `None` for `atten_mask_optional`, `topk_mask_optional`, `actual_seq_q_len_optional`,
///   `actual_cmp_seq_kv_len_optional`, `actual_sel_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `atten_mask_optional`: the scores to hide, a matrix.
/// - `topk_mask_optional`: a mask for the choice, a matrix.
/// - `actual_seq_q_len_optional`: the lengths of the queries.
/// - `actual_cmp_seq_kv_len_optional`: those of the compressed keys.
/// - `actual_sel_seq_kv_len_optional`: the numbers of blocks to choose from.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `sparse_mode`: 0 or 1.
/// - `compress_block_size`: the length of a compression window.
/// - `compress_stride`: the step between windows.
/// - `select_block_size`: the length of a block.
/// - `select_block_count`: how many blocks to choose.
/// - `softmax_max_out`: each row's maximum, for the backward pass.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `attention_out_out`: the result.
/// - `topk_indices_out`: the chosen blocks, as i32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaCompressAttention")]
pub unsafe fn nsa_compress_attention(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    topk_mask_optional: impl Arg<In>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_cmp_seq_kv_len_optional: impl Arg<Array<i64>>,
    actual_sel_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    sparse_mode: i64,
    compress_block_size: i64,
    compress_stride: i64,
    select_block_size: i64,
    select_block_count: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    attention_out_out: impl Arg<Out>,
    topk_indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_COMPRESS_ATTENTION.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                atten_mask_optional.or_null(),
                topk_mask_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_cmp_seq_kv_len_optional.or_null(),
                actual_sel_seq_kv_len_optional.or_null(),
                scale_value,
                head_num,
                input_layout.or_null(),
                sparse_mode,
                compress_block_size,
                compress_stride,
                select_block_size,
                select_block_count,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                attention_out_out.or_null(),
                topk_indices_out.or_null(),
            ),
        )
    }
}

/// What [`nsa_compress_attention()`] launches.
pub static NSA_COMPRESS_ATTENTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNsaCompressAttention");

/// [`nsa_compress_attention()`] for inference, on a paged cache.
///
/// `aclnnNsaCompressAttentionInfer`, from `aclnn_nsa_compress_attention_infer.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_attention_infer/docs/aclnnNsaCompressAttentionInfer.md).
/// - Writes `output`, `top_k_output`.
/// - Takes `None` for `attention_mask_optional`, `block_table_optional`,
///   `actual_q_seq_len_optional`, `actual_cmp_kv_seq_len_optional`,
///   `actual_sel_kv_seq_len_optional`, `top_k_mask_optional`, `layout_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `attention_mask_optional`: the scores to hide, with more than one query.
/// - `block_table_optional`: each sample's pages.
/// - `actual_q_seq_len_optional`: the lengths of the queries.
/// - `actual_cmp_kv_seq_len_optional`: those of the compressed keys.
/// - `actual_sel_kv_seq_len_optional`: those of the keys before compression.
/// - `top_k_mask_optional`: unused.
/// - `num_heads`: the number of query heads.
/// - `num_key_value_heads`: the number of key heads.
/// - `select_block_size`: the length of a block.
/// - `select_block_count`: how many blocks to choose.
/// - `compress_block_size`: the length of a compression window.
/// - `compress_block_stride`: the step between windows.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `layout_optional`: `"TND"` or `"BSND"`.
/// - `page_block_size`: the tokens in a page.
/// - `sparse_mode`: the kind of mask.
/// - `output`: the result.
/// - `top_k_output`: the chosen blocks, as i32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaCompressAttentionInfer")]
pub unsafe fn nsa_compress_attention_infer(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    attention_mask_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    actual_q_seq_len_optional: impl Arg<Array<i64>>,
    actual_cmp_kv_seq_len_optional: impl Arg<Array<i64>>,
    actual_sel_kv_seq_len_optional: impl Arg<Array<i64>>,
    top_k_mask_optional: impl Arg<In>,
    num_heads: i64,
    num_key_value_heads: i64,
    select_block_size: i64,
    select_block_count: i64,
    compress_block_size: i64,
    compress_block_stride: i64,
    scale_value: f64,
    layout_optional: impl Arg<Text>,
    page_block_size: i64,
    sparse_mode: i64,
    output: impl Arg<Out>,
    top_k_output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_COMPRESS_ATTENTION_INFER.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                attention_mask_optional.or_null(),
                block_table_optional.or_null(),
                actual_q_seq_len_optional.or_null(),
                actual_cmp_kv_seq_len_optional.or_null(),
                actual_sel_kv_seq_len_optional.or_null(),
                top_k_mask_optional.or_null(),
                num_heads,
                num_key_value_heads,
                select_block_size,
                select_block_count,
                compress_block_size,
                compress_block_stride,
                scale_value,
                layout_optional.or_null(),
                page_block_size,
                sparse_mode,
                output.or_null(),
                top_k_output.or_null(),
            ),
        )
    }
}

/// What [`nsa_compress_attention_infer()`] launches.
pub static NSA_COMPRESS_ATTENTION_INFER: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    i64,
    i64,
    i64,
    i64,
    i64,
    i64,
    f64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNsaCompressAttentionInfer");

/// The gradients of [`nsa_compress()`].
///
/// `aclnnNsaCompressGrad`, from `aclnn_nsa_compress_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_grad/docs/aclnnNsaCompressGrad.md).
/// - Writes `input_grad_out`, `weight_grad_out`.
/// - Takes `None` for `act_seq_len_optional_optional`, `layout_optional_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `output_grad`: the gradient of the forward result.
/// - `input`: `[tokens, heads, width]`.
/// - `weight`: `[window, heads]`.
/// - `act_seq_len_optional_optional`: as in the forward call.
/// - `compress_block_size`: the window's length.
/// - `compress_stride`: the step between windows.
/// - `act_seq_len_type`: 0.
/// - `layout_optional_optional`: as in the forward call.
/// - `input_grad_out`: the gradient of `input`.
/// - `weight_grad_out`: the gradient of `weight`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaCompressGrad")]
pub unsafe fn nsa_compress_grad(
    stream: &Stream,
    output_grad: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    act_seq_len_optional_optional: impl Arg<Array<i64>>,
    compress_block_size: i64,
    compress_stride: i64,
    act_seq_len_type: i64,
    layout_optional_optional: impl Arg<Text>,
    input_grad_out: impl Arg<Out>,
    weight_grad_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_COMPRESS_GRAD.launch(
            stream,
            (
                output_grad.or_null(),
                input.or_null(),
                weight.or_null(),
                act_seq_len_optional_optional.or_null(),
                compress_block_size,
                compress_stride,
                act_seq_len_type,
                layout_optional_optional.or_null(),
                input_grad_out.or_null(),
                weight_grad_out.or_null(),
            ),
        )
    }
}

/// What [`nsa_compress_grad()`] launches.
pub static NSA_COMPRESS_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    i64,
    i64,
    i64,
    Option<Text>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNsaCompressGrad").dense_outputs();

/// [`nsa_compress()`] for decoding: when a sample completes a window, its sum goes into a cache.
///
/// `aclnnNsaCompressWithCache`, from `aclnn_nsa_compress_with_cache.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_with_cache/docs/aclnnNsaCompressWithCache.md).
/// - Writes `output_cache`.
/// - Takes `None` for `act_seq_len_optional`, `block_table_optional`, `layout_optional`.
///
/// # Arguments
///
/// - `input`: the tokens, which may be paged.
/// - `weight`: `[window, heads]`.
/// - `slot_mapping`: each sample's slot in the cache, all different.
/// - `act_seq_len_optional`: the sequences' lengths.
/// - `block_table_optional`: each sample's pages, as i32.
/// - `layout_optional`: `"TND"`.
/// - `compress_block_size`: the window's length.
/// - `compress_stride`: the step between windows.
/// - `act_seq_len_type`: 0 if `act_seq_len_optional` holds running totals, else 1.
/// - `page_block_size`: 64 or 128.
/// - `output_cache`: the cache, `[slots, heads, width]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaCompressWithCache")]
pub unsafe fn nsa_compress_with_cache(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    slot_mapping: impl Arg<In>,
    act_seq_len_optional: impl Arg<Array<i64>>,
    block_table_optional: impl Arg<In>,
    layout_optional: impl Arg<Text>,
    compress_block_size: i64,
    compress_stride: i64,
    act_seq_len_type: i64,
    page_block_size: i64,
    output_cache: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_COMPRESS_WITH_CACHE.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                slot_mapping.or_null(),
                act_seq_len_optional.or_null(),
                block_table_optional.or_null(),
                layout_optional.or_null(),
                compress_block_size,
                compress_stride,
                act_seq_len_type,
                page_block_size,
                output_cache.or_null(),
            ),
        )
    }
}

/// What [`nsa_compress_with_cache()`] launches.
pub static NSA_COMPRESS_WITH_CACHE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnNsaCompressWithCache");

/// Attention over the chosen blocks of keys, in native sparse attention.
///
/// `aclnnNsaSelectedAttention`, from `aclnn_nsa_selected_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention/docs/aclnnNsaSelectedAttention.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `attention_out`.
/// - Takes `None` for `atten_mask_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `topk_indices`: the blocks, `[tokens, key heads, count]` as i32.
/// - `atten_mask_optional`: true hides a score.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `sparse_mode`: 0 or 2.
/// - `selected_block_size`: the length of a block.
/// - `selected_block_count`: how many are chosen.
/// - `softmax_max_out`: each row's maximum, for the backward call.
/// - `softmax_sum_out`: each row's sum, likewise.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaSelectedAttention")]
pub unsafe fn nsa_selected_attention(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    topk_indices: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    scale_value: f64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    sparse_mode: i64,
    selected_block_size: i64,
    selected_block_count: i64,
    softmax_max_out: impl Arg<Out>,
    softmax_sum_out: impl Arg<Out>,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_SELECTED_ATTENTION.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                topk_indices.or_null(),
                atten_mask_optional.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                scale_value,
                head_num,
                input_layout.or_null(),
                sparse_mode,
                selected_block_size,
                selected_block_count,
                softmax_max_out.or_null(),
                softmax_sum_out.or_null(),
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`nsa_selected_attention()`] launches.
pub static NSA_SELECTED_ATTENTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNsaSelectedAttention");

/// The gradients of [`nsa_selected_attention()`].
///
/// `aclnnNsaSelectedAttentionGrad`, from `aclnn_nsa_selected_attention_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention_grad/docs/aclnnNsaSelectedAttentionGrad.md).
/// - Writes `dq_out`, `dk_out`, `dv_out`.
/// - Updates `attention_out` in place.
/// - Takes `None` for `actual_seq_q_len_optional`, `actual_seq_kv_len_optional`,
///   `atten_mask_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `attention_out`: from the forward call.
/// - `attention_out_grad`: the gradient of the forward result.
/// - `softmax_max`: from the forward call.
/// - `softmax_sum`: from the forward call.
/// - `topk_indices`: the blocks, `[tokens, key heads, count]` as i32.
/// - `actual_seq_q_len_optional`: the running totals of the queries' lengths.
/// - `actual_seq_kv_len_optional`: those of the keys.
/// - `atten_mask_optional`: true hides a score.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `selected_block_size`: the length of a block.
/// - `selected_block_count`: how many are chosen.
/// - `head_num`: the number of query heads.
/// - `input_layout`: `"TND"`, with all tokens on the first axis.
/// - `sparse_mode`: 0 or 2.
/// - `dq_out`: the gradient of the queries.
/// - `dk_out`: the gradient of the keys.
/// - `dv_out`: the gradient of the values.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaSelectedAttentionGrad")]
pub unsafe fn nsa_selected_attention_grad(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    attention_out: impl Arg<Out>,
    attention_out_grad: impl Arg<In>,
    softmax_max: impl Arg<In>,
    softmax_sum: impl Arg<In>,
    topk_indices: impl Arg<In>,
    actual_seq_q_len_optional: impl Arg<Array<i64>>,
    actual_seq_kv_len_optional: impl Arg<Array<i64>>,
    atten_mask_optional: impl Arg<In>,
    scale_value: f64,
    selected_block_size: i64,
    selected_block_count: i64,
    head_num: i64,
    input_layout: impl Arg<Text>,
    sparse_mode: i64,
    dq_out: impl Arg<Out>,
    dk_out: impl Arg<Out>,
    dv_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_SELECTED_ATTENTION_GRAD.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                attention_out.or_null(),
                attention_out_grad.or_null(),
                softmax_max.or_null(),
                softmax_sum.or_null(),
                topk_indices.or_null(),
                actual_seq_q_len_optional.or_null(),
                actual_seq_kv_len_optional.or_null(),
                atten_mask_optional.or_null(),
                scale_value,
                selected_block_size,
                selected_block_count,
                head_num,
                input_layout.or_null(),
                sparse_mode,
                dq_out.or_null(),
                dk_out.or_null(),
                dv_out.or_null(),
            ),
        )
    }
}

/// What [`nsa_selected_attention_grad()`] launches.
pub static NSA_SELECTED_ATTENTION_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    f64,
    i64,
    i64,
    i64,
    Option<Text>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNsaSelectedAttentionGrad").dense_outputs();

/// [`nsa_selected_attention()`] for inference, on a paged cache.
///
/// `aclnnNsaSelectedAttentionInfer`, from `aclnn_nsa_selected_attention_infer.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention_infer/docs/aclnnNsaSelectedAttentionInfer.md).
/// - Writes `output`.
/// - Takes `None` for `atten_mask_optional`, `block_table_optional`, `actual_q_seq_len_optional`,
///   `actual_kv_seq_len_optional`, `layout_optional`.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `topk_indices`: the chosen blocks, as i32.
/// - `atten_mask_optional`: the scores to hide.
/// - `block_table_optional`: each sample's pages.
/// - `actual_q_seq_len_optional`: the lengths of the queries.
/// - `actual_kv_seq_len_optional`: the lengths of the keys.
/// - `layout_optional`: the order of the axes.
/// - `num_heads`: the number of query heads.
/// - `num_key_value_heads`: the number of key heads.
/// - `select_block_size`: the length of a block.
/// - `select_block_count`: how many blocks are chosen.
/// - `page_block_size`: the tokens in a page.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `sparse_mode`: unused.
/// - `output`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNsaSelectedAttentionInfer")]
pub unsafe fn nsa_selected_attention_infer(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    topk_indices: impl Arg<In>,
    atten_mask_optional: impl Arg<In>,
    block_table_optional: impl Arg<In>,
    actual_q_seq_len_optional: impl Arg<Array<i64>>,
    actual_kv_seq_len_optional: impl Arg<Array<i64>>,
    layout_optional: impl Arg<Text>,
    num_heads: i64,
    num_key_value_heads: i64,
    select_block_size: i64,
    select_block_count: i64,
    page_block_size: i64,
    scale_value: f64,
    sparse_mode: i64,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NSA_SELECTED_ATTENTION_INFER.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                topk_indices.or_null(),
                atten_mask_optional.or_null(),
                block_table_optional.or_null(),
                actual_q_seq_len_optional.or_null(),
                actual_kv_seq_len_optional.or_null(),
                layout_optional.or_null(),
                num_heads,
                num_key_value_heads,
                select_block_size,
                select_block_count,
                page_block_size,
                scale_value,
                sparse_mode,
                output.or_null(),
            ),
        )
    }
}

/// What [`nsa_selected_attention_infer()`] launches.
pub static NSA_SELECTED_ATTENTION_INFER: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Text>,
    i64,
    i64,
    i64,
    i64,
    i64,
    f64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnNsaSelectedAttentionInfer");

/// Attention for the prefill step of inference: `softmax(scale_value * query @ key.T) @ value`. B
/// is the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnPromptFlashAttention`, from `aclnn_prompt_flash_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttention.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `pse_shift`: ignored.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid queries.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPromptFlashAttention")]
pub unsafe fn prompt_flash_attention(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        PROMPT_FLASH_ATTENTION.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`prompt_flash_attention()`] launches.
pub static PROMPT_FLASH_ATTENTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnPromptFlashAttention").dense_outputs();

/// Attention for the prefill step of inference: `softmax(scale_value * query @ key.T) @ value`. B
/// is the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnPromptFlashAttentionV2`, from `aclnn_prompt_flash_attention_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttentionV2.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `pse_shift`: a position bias for the scores.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv`: each sample's number of valid keys.
/// - `deq_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `deq_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPromptFlashAttentionV2")]
pub unsafe fn prompt_flash_attention_v2(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    actual_seq_lengths_kv: impl Arg<Array<i64>>,
    deq_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    deq_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        PROMPT_FLASH_ATTENTION_V2.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                actual_seq_lengths_kv.or_null(),
                deq_scale1.or_null(),
                quant_scale1.or_null(),
                deq_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`prompt_flash_attention_v2()`] launches.
pub static PROMPT_FLASH_ATTENTION_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnPromptFlashAttentionV2").dense_outputs();

/// Attention for the prefill step of inference: `softmax(scale_value * query @ key.T) @ value`. B
/// is the batch, S the sequence, N the heads, D their width and H is `N * D`.
///
/// `aclnnPromptFlashAttentionV3`, from `aclnn_prompt_flash_attention_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttentionV3.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `query`: the queries.
/// - `key`: the keys.
/// - `value`: the values.
/// - `pse_shift`: a position bias for the scores.
/// - `atten_mask`: the scores to hide.
/// - `actual_seq_lengths`: each sample's number of valid queries.
/// - `actual_seq_lengths_kv`: each sample's number of valid keys.
/// - `deq_scale1`: dequantises the scores.
/// - `quant_scale1`: quantises the probabilities.
/// - `deq_scale2`: dequantises the product with the values.
/// - `quant_scale2`: quantises the result.
/// - `quant_offset2`: the offset for that.
/// - `num_heads`: the number of query heads.
/// - `scale_value`: the factor of the scores, usually `1 / sqrt(D)`.
/// - `pre_tokens`: how many earlier tokens the window holds.
/// - `next_tokens`: how many later tokens it holds.
/// - `input_layout`: the order of the axes, such as `"BSH"` or `"BNSD"`.
/// - `num_key_value_heads`: the number of key heads; 0 for as many as the queries have.
/// - `sparse_mode`: the kind of mask: 0 uses the window, 1 a full mask, 2 is causal from the top
///   left, 3 causal from the bottom right and 4 a band. The last three need the vendor's compressed
///   mask.
/// - `inner_precise`: chooses between precision and speed.
/// - `attention_out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPromptFlashAttentionV3")]
pub unsafe fn prompt_flash_attention_v3(
    stream: &Stream,
    query: impl Arg<In>,
    key: impl Arg<In>,
    value: impl Arg<In>,
    pse_shift: impl Arg<In>,
    atten_mask: impl Arg<In>,
    actual_seq_lengths: impl Arg<Array<i64>>,
    actual_seq_lengths_kv: impl Arg<Array<i64>>,
    deq_scale1: impl Arg<In>,
    quant_scale1: impl Arg<In>,
    deq_scale2: impl Arg<In>,
    quant_scale2: impl Arg<In>,
    quant_offset2: impl Arg<In>,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: impl Arg<Text>,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    attention_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        PROMPT_FLASH_ATTENTION_V3.launch(
            stream,
            (
                query.or_null(),
                key.or_null(),
                value.or_null(),
                pse_shift.or_null(),
                atten_mask.or_null(),
                actual_seq_lengths.or_null(),
                actual_seq_lengths_kv.or_null(),
                deq_scale1.or_null(),
                quant_scale1.or_null(),
                deq_scale2.or_null(),
                quant_scale2.or_null(),
                quant_offset2.or_null(),
                num_heads,
                scale_value,
                pre_tokens,
                next_tokens,
                input_layout.or_null(),
                num_key_value_heads,
                sparse_mode,
                inner_precise,
                attention_out.or_null(),
            ),
        )
    }
}

/// What [`prompt_flash_attention_v3()`] launches.
pub static PROMPT_FLASH_ATTENTION_V3: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    i64,
    i64,
    Option<Text>,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnPromptFlashAttentionV3").dense_outputs();

/// Copies each new token's key and value to its slot in a paged cache.
///
/// `aclnnScatterPaKvCache`, from `aclnn_scatter_pa_kv_cache.h`.
///
/// - Oldest CANN: not known. On Ascend950: 9.0.0.
/// - Updates `key_cache_ref`, `value_cache_ref` in place.
/// - Takes `None` for `compress_lens_optional`, `compress_seq_offset_optional`,
///   `seq_lens_optional`, `strides_optional`, `offsets_optional`.
///
/// # Arguments
///
/// - `key`: the new keys, `[tokens, heads, D]`. Their heads, and those of `value`, must not overlap
///   or lie 4 GiB apart, or it reads out of bounds.
/// - `key_cache_ref`: the pages of keys, `[pages, page size, heads, D]`.
/// - `slot_mapping`: each token's `page * page size + offset`, as i32 or i64. One outside the cache
///   is passed over, and equal ones race.
/// - `value`: the new values.
/// - `value_cache_ref`: the pages of values.
/// - `compress_lens_optional`: for a compressed cache, how many tokens are compressed.
/// - `compress_seq_offset_optional`: for a compressed cache, where that starts.
/// - `seq_lens_optional`: for a compressed cache, the sequences' lengths.
/// - `cache_mode_optional`: `"Norm"` for a cache in the plain format.
/// - `scatter_mode_optional`: `"None"` for a plain copy.
/// - `strides_optional`: `[1, 1]` for a plain copy.
/// - `offsets_optional`: `[0, 0]` for a plain copy.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScatterPaKvCache")]
pub unsafe fn scatter_pa_kv_cache(
    stream: &Stream,
    key: impl Arg<In>,
    key_cache_ref: impl Arg<Out>,
    slot_mapping: impl Arg<In>,
    value: impl Arg<In>,
    value_cache_ref: impl Arg<Out>,
    compress_lens_optional: impl Arg<In>,
    compress_seq_offset_optional: impl Arg<In>,
    seq_lens_optional: impl Arg<In>,
    cache_mode_optional: impl Arg<Text>,
    scatter_mode_optional: impl Arg<Text>,
    strides_optional: impl Arg<Array<i64>>,
    offsets_optional: impl Arg<Array<i64>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCATTER_PA_KV_CACHE.launch(
            stream,
            (
                key.or_null(),
                key_cache_ref.or_null(),
                slot_mapping.or_null(),
                value.or_null(),
                value_cache_ref.or_null(),
                compress_lens_optional.or_null(),
                compress_seq_offset_optional.or_null(),
                seq_lens_optional.or_null(),
                cache_mode_optional.or_null(),
                scatter_mode_optional.or_null(),
                strides_optional.or_null(),
                offsets_optional.or_null(),
            ),
        )
    }
}

/// What [`scatter_pa_kv_cache()`] launches.
pub static SCATTER_PA_KV_CACHE: Operator<(
    Option<In>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    Option<Text>,
    Option<Array<i64>>,
    Option<Array<i64>>,
)> = Operator::new("aclnnScatterPaKvCache").since("9.0.0");
