// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnFlashAttentionScore`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionScore.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`.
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

/// `aclnnFlashAttentionScoreV2`, from `aclnn_flash_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/flash_attention_score/docs/aclnnFlashAttentionScoreV2.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `softmax_out_out`, `attention_out_out`.
/// - Takes `None` for `real_shift_optional`, `drop_mask_optional`, `padding_mask_optional`,
///   `atten_mask_optional`, `prefix_optional`, `q_start_idx_optional`, `kv_start_idx_optional`.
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

/// `aclnnFusedInferAttentionScore`, from `aclnn_fused_infer_attention_score.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/fused_infer_attention_score/docs/aclnnFusedInferAttentionScore.md).
/// - Writes `attention_out`, `softmax_lse`.
/// - What it writes must be contiguous.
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

/// `aclnnFusedInferAttentionScoreV5`, from `aclnn_fused_infer_attention_score_v5.h`.
///
/// - Oldest CANN: not known. On Ascend950: listed, in a release that is not known.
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
)> = Operator::new("aclnnFusedInferAttentionScoreV5").dense_outputs();

/// `aclnnIncreFlashAttention`, from `aclnn_incre_flash_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttention.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnIncreFlashAttentionV2`, from `aclnn_incre_flash_attention_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV2.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnIncreFlashAttentionV3`, from `aclnn_incre_flash_attention_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV3.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnIncreFlashAttentionV4`, from `aclnn_incre_flash_attention_v4.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/incre_flash_attention/docs/aclnnIncreFlashAttentionV4.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnNsaCompress`, from `aclnn_nsa_compress.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress/docs/aclnnNsaCompress.md).
/// - Writes `output`.
/// - Takes `None` for `act_seq_len_optional`, `layout_optional`.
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

/// `aclnnNsaCompressAttention`, from `aclnn_nsa_compress_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_attention/docs/aclnnNsaCompressAttention.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `attention_out_out`, `topk_indices_out`.
/// - Takes `None` for `atten_mask_optional`, `topk_mask_optional`, `actual_seq_q_len_optional`,
///   `actual_cmp_seq_kv_len_optional`, `actual_sel_seq_kv_len_optional`.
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

/// `aclnnNsaCompressGrad`, from `aclnn_nsa_compress_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_grad/docs/aclnnNsaCompressGrad.md).
/// - Writes `input_grad_out`, `weight_grad_out`.
/// - Takes `None` for `act_seq_len_optional_optional`, `layout_optional_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnNsaCompressWithCache`, from `aclnn_nsa_compress_with_cache.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_compress_with_cache/docs/aclnnNsaCompressWithCache.md).
/// - Writes `output_cache`.
/// - Takes `None` for `act_seq_len_optional`, `block_table_optional`, `layout_optional`.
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

/// `aclnnNsaSelectedAttention`, from `aclnn_nsa_selected_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention/docs/aclnnNsaSelectedAttention.md).
/// - Writes `softmax_max_out`, `softmax_sum_out`, `attention_out`.
/// - Takes `None` for `atten_mask_optional`, `actual_seq_q_len_optional`,
///   `actual_seq_kv_len_optional`.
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

/// `aclnnNsaSelectedAttentionGrad`, from `aclnn_nsa_selected_attention_grad.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention_grad/docs/aclnnNsaSelectedAttentionGrad.md).
/// - Writes `attention_out`, `dq_out`, `dk_out`, `dv_out`.
/// - Takes `None` for `actual_seq_q_len_optional`, `actual_seq_kv_len_optional`,
///   `atten_mask_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnNsaSelectedAttentionInfer`, from `aclnn_nsa_selected_attention_infer.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/nsa_selected_attention_infer/docs/aclnnNsaSelectedAttentionInfer.md).
/// - Writes `output`.
/// - Takes `None` for `atten_mask_optional`, `block_table_optional`, `actual_q_seq_len_optional`,
///   `actual_kv_seq_len_optional`, `layout_optional`.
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

/// `aclnnPromptFlashAttention`, from `aclnn_prompt_flash_attention.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttention.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnPromptFlashAttentionV2`, from `aclnn_prompt_flash_attention_v2.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttentionV2.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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

/// `aclnnPromptFlashAttentionV3`, from `aclnn_prompt_flash_attention_v3.h`.
///
/// - Oldest CANN: not known. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-transformer/blob/c29bc1069d3252c641e2aa059ec88f392d3f05ac/attention/prompt_flash_attention/docs/aclnnPromptFlashAttentionV3.md).
/// - Writes `attention_out`.
/// - What it writes must be contiguous.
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
