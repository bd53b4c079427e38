// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Moves vLLM's decoding state on by one token. All tensors are i64.
///
/// `aclnnAdvanceStep`, from `aclnn_advance_step.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/advance_step/docs/aclnnAdvanceStep.md).
/// - Updates `input_tokens`, `input_positions`, `seq_lens`, `slot_mapping` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input_tokens`: gets the sampled tokens.
/// - `sampled_token_ids`: `[num_queries, 1]`.
/// - `input_positions`: gets their positions.
/// - `seq_lens`: the lengths, which grow by one.
/// - `slot_mapping`: gets their slots in the paged cache.
/// - `block_tables`: each sequence's blocks.
/// - `num_seqs`: the number of sequences.
/// - `num_queries`: how many of them have a new token.
/// - `block_size`: the tokens in a block.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdvanceStep")]
pub unsafe fn advance_step(
    stream: &Stream,
    input_tokens: impl Arg<Out>,
    sampled_token_ids: impl Arg<In>,
    input_positions: impl Arg<Out>,
    seq_lens: impl Arg<Out>,
    slot_mapping: impl Arg<Out>,
    block_tables: impl Arg<In>,
    num_seqs: i64,
    num_queries: i64,
    block_size: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADVANCE_STEP.launch(
            stream,
            (
                input_tokens.or_null(),
                sampled_token_ids.or_null(),
                input_positions.or_null(),
                seq_lens.or_null(),
                slot_mapping.or_null(),
                block_tables.or_null(),
                num_seqs,
                num_queries,
                block_size,
            ),
        )
    }
}

/// What [`advance_step()`] launches.
pub static ADVANCE_STEP: Operator<(
    Option<Out>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    i64,
    i64,
    i64,
)> = Operator::new("aclnnAdvanceStep").since("9.2.0-beta.2").dense_outputs();

/// Moves vLLM's decoding state on, with speculative tokens. All tensors are i64.
///
/// `aclnnAdvanceStepV2`, from `aclnn_advance_step_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/advance_step/docs/aclnnAdvanceStepV2.md).
/// - Updates `input_tokens`, `input_positions`, `seq_lens`, `slot_mapping` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input_tokens`: gets the sampled tokens.
/// - `sampled_token_ids`: `[num_seqs, 1 + drafts]`.
/// - `input_positions`: gets their positions.
/// - `seq_lens`: the lengths, which it updates.
/// - `slot_mapping`: gets their slots in the paged cache.
/// - `block_tables`: each sequence's blocks.
/// - `spec_token`: the draft tokens, `[num_seqs, drafts]`.
/// - `accepted_num`: how many each request accepted.
/// - `num_seqs`: the number of sequences.
/// - `num_queries`: how many of them have a new token.
/// - `block_size`: the tokens in a block.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdvanceStepV2")]
pub unsafe fn advance_step_v2(
    stream: &Stream,
    input_tokens: impl Arg<Out>,
    sampled_token_ids: impl Arg<In>,
    input_positions: impl Arg<Out>,
    seq_lens: impl Arg<Out>,
    slot_mapping: impl Arg<Out>,
    block_tables: impl Arg<In>,
    spec_token: impl Arg<In>,
    accepted_num: impl Arg<In>,
    num_seqs: i64,
    num_queries: i64,
    block_size: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADVANCE_STEP_V2.launch(
            stream,
            (
                input_tokens.or_null(),
                sampled_token_ids.or_null(),
                input_positions.or_null(),
                seq_lens.or_null(),
                slot_mapping.or_null(),
                block_tables.or_null(),
                spec_token.or_null(),
                accepted_num.or_null(),
                num_seqs,
                num_queries,
                block_size,
            ),
        )
    }
}

/// What [`advance_step_v2()`] launches.
pub static ADVANCE_STEP_V2: Operator<(
    Option<Out>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
)> = Operator::new("aclnnAdvanceStepV2").since("9.2.0-beta.2").dense_outputs();

/// One step of Adam. Its numbers come in f32 tensors of `[1]`.
///
/// `aclnnApplyAdam`, from `aclnn_apply_adam.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_adam/docs/aclnnApplyAdam.md).
/// - Updates `var_ref`, `m`, `v` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the parameters.
/// - `m`: the first moments.
/// - `v`: the second moments.
/// - `beta1_power`: `beta1` to the power of the step's number.
/// - `beta2_power`: the same of `beta2`.
/// - `lr`: the learning rate.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `epsilon`: added to the denominator.
/// - `grad`: the gradients.
/// - `use_locking`: whether the update takes a lock.
/// - `use_nesterov`: whether to use Nesterov's momentum.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyAdam")]
pub unsafe fn apply_adam(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    m: impl Arg<Out>,
    v: impl Arg<Out>,
    beta1_power: impl Arg<In>,
    beta2_power: impl Arg<In>,
    lr: impl Arg<In>,
    beta1: impl Arg<In>,
    beta2: impl Arg<In>,
    epsilon: impl Arg<In>,
    grad: impl Arg<In>,
    use_locking: bool,
    use_nesterov: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ADAM.launch(
            stream,
            (
                var_ref.or_null(),
                m.or_null(),
                v.or_null(),
                beta1_power.or_null(),
                beta2_power.or_null(),
                lr.or_null(),
                beta1.or_null(),
                beta2.or_null(),
                epsilon.or_null(),
                grad.or_null(),
                use_locking,
                use_nesterov,
            ),
        )
    }
}

/// What [`apply_adam()`] launches.
pub static APPLY_ADAM: Operator<(
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    bool,
)> = Operator::new("aclnnApplyAdam").since("9.1.0").dense_outputs();

/// One step of AdamW. Its numbers come in tensors of `[1]`.
///
/// `aclnnApplyAdamW`, from `aclnn_apply_adam_w.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_adam_w/docs/aclnnApplyAdamW.md).
/// - Updates `var_ref`, `m_ref`, `v_ref` in place.
/// - Takes `None` for `max_grad_norm_optional`.
///
/// # Arguments
///
/// - `var_ref`: the parameters.
/// - `m_ref`: the first moments.
/// - `v_ref`: the second moments.
/// - `beta1_power`: `beta1` to the power of the steps before this one.
/// - `beta2_power`: the same of `beta2`.
/// - `lr`: the learning rate.
/// - `weight_decay`: the decay of the parameters.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `eps`: added to the denominator.
/// - `grad`: the gradients.
/// - `max_grad_norm_optional`: the floor of the second moments; `amsgrad` needs it.
/// - `amsgrad`: whether to use AMSGrad.
/// - `maximize`: whether to climb instead of descend.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyAdamW")]
pub unsafe fn apply_adam_w(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    m_ref: impl Arg<Out>,
    v_ref: impl Arg<Out>,
    beta1_power: impl Arg<In>,
    beta2_power: impl Arg<In>,
    lr: impl Arg<In>,
    weight_decay: impl Arg<In>,
    beta1: impl Arg<In>,
    beta2: impl Arg<In>,
    eps: impl Arg<In>,
    grad: impl Arg<In>,
    max_grad_norm_optional: impl Arg<In>,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ADAM_W.launch(
            stream,
            (
                var_ref.or_null(),
                m_ref.or_null(),
                v_ref.or_null(),
                beta1_power.or_null(),
                beta2_power.or_null(),
                lr.or_null(),
                weight_decay.or_null(),
                beta1.or_null(),
                beta2.or_null(),
                eps.or_null(),
                grad.or_null(),
                max_grad_norm_optional.or_null(),
                amsgrad,
                maximize,
            ),
        )
    }
}

/// What [`apply_adam_w()`] launches.
pub static APPLY_ADAM_W: Operator<(
    Option<Out>,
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
    bool,
    bool,
)> = Operator::new("aclnnApplyAdamW").since("9.0.0");

/// One step of AdamW whose moments are stored in 8 bits.
///
/// `aclnnApplyAdamWQuant`, from `aclnn_apply_adam_w_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_adam_w_quant/docs/aclnnApplyAdamWQuant.md).
/// - Updates `var_ref`, `m_ref`, `v_ref`, `absmax_m_ref`, `absmax_v_ref` in place.
/// - Takes `None` for `quant_mode_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the parameters.
/// - `grad`: the gradients.
/// - `m_ref`: the first moments, as u8 indices into `qmap_m`.
/// - `v_ref`: the second moments, as indices into `qmap_v`.
/// - `qmap_m`: 256 rising f32 values.
/// - `qmap_v`: likewise.
/// - `absmax_m_ref`: the scale of each block of first moments.
/// - `absmax_v_ref`: that of each block of second moments.
/// - `step`: the step's number, from 1, in a tensor.
/// - `lr`: the learning rate.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `weight_decay`: the decay of the parameters.
/// - `eps`: added to the denominator.
/// - `gnorm_scale`: a factor for the gradients.
/// - `quant_mode_optional`: unused.
/// - `block_size`: 256.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyAdamWQuant")]
pub unsafe fn apply_adam_w_quant(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    grad: impl Arg<In>,
    m_ref: impl Arg<Out>,
    v_ref: impl Arg<Out>,
    qmap_m: impl Arg<In>,
    qmap_v: impl Arg<In>,
    absmax_m_ref: impl Arg<Out>,
    absmax_v_ref: impl Arg<Out>,
    step: impl Arg<In>,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    gnorm_scale: f64,
    quant_mode_optional: impl Arg<Text>,
    block_size: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ADAM_W_QUANT.launch(
            stream,
            (
                var_ref.or_null(),
                grad.or_null(),
                m_ref.or_null(),
                v_ref.or_null(),
                qmap_m.or_null(),
                qmap_v.or_null(),
                absmax_m_ref.or_null(),
                absmax_v_ref.or_null(),
                step.or_null(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                gnorm_scale,
                quant_mode_optional.or_null(),
                block_size,
            ),
        )
    }
}

/// What [`apply_adam_w_quant()`] launches.
pub static APPLY_ADAM_W_QUANT: Operator<(
    Option<Out>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    f64,
    f64,
    f64,
    f64,
    f64,
    f64,
    Option<Text>,
    i64,
)> = Operator::new("aclnnApplyAdamWQuant").since("9.2.0-beta.2").dense_outputs();

/// One step of AdamW.
///
/// `aclnnApplyAdamWV2`, from `aclnn_apply_adam_w_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_adam_w_v2/docs/aclnnApplyAdamWV2.md).
/// - Updates `var_ref`, `m_ref`, `v_ref`, `max_grad_norm_optional_ref` in place.
///
/// # Arguments
///
/// - `var_ref`: the parameters.
/// - `m_ref`: the first moments.
/// - `v_ref`: the second moments.
/// - `max_grad_norm_optional_ref`: the largest second moments so far; `amsgrad` needs it.
/// - `grad`: the gradients.
/// - `step`: the step's number, from 1, in a tensor.
/// - `lr`: the learning rate.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `weight_decay`: the decay of the parameters.
/// - `eps`: added to the denominator.
/// - `amsgrad`: whether to use AMSGrad.
/// - `maximize`: whether to climb instead of descend.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyAdamWV2")]
pub unsafe fn apply_adam_wv2(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    m_ref: impl Arg<Out>,
    v_ref: impl Arg<Out>,
    max_grad_norm_optional_ref: impl Arg<Out>,
    grad: impl Arg<In>,
    step: impl Arg<In>,
    lr: f32,
    beta1: f32,
    beta2: f32,
    weight_decay: f32,
    eps: f32,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_ADAM_WV2.launch(
            stream,
            (
                var_ref.or_null(),
                m_ref.or_null(),
                v_ref.or_null(),
                max_grad_norm_optional_ref.or_null(),
                grad.or_null(),
                step.or_null(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// What [`apply_adam_wv2()`] launches.
pub static APPLY_ADAM_WV2: Operator<(
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    Option<In>,
    f32,
    f32,
    f32,
    f32,
    f32,
    bool,
    bool,
)> = Operator::new("aclnnApplyAdamWV2").since("9.0.0");

/// One step of Adam, which also updates a moving average of the parameters.
///
/// `aclnnApplyFusedEmaAdam`, from `aclnn_apply_fused_ema_adam.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/apply_fused_ema_adam/docs/aclnnApplyFusedEmaAdam.md).
/// - Updates `var_ref`, `m_ref`, `v_ref`, `s_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad`: the gradients.
/// - `var_ref`: the parameters.
/// - `m_ref`: the first moments.
/// - `v_ref`: the second moments.
/// - `s_ref`: the moving average.
/// - `step`: the step's number, from 1, in a tensor.
/// - `lr`: the learning rate.
/// - `ema_decay`: the decay of the moving average.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `eps`: added to the denominator.
/// - `mode`: 0 adds the weight decay to the gradient, 1 decays as AdamW does.
/// - `bias_correction`: whether to correct the moments' bias.
/// - `weight_decay`: the decay of the parameters.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnApplyFusedEmaAdam")]
pub unsafe fn apply_fused_ema_adam(
    stream: &Stream,
    grad: impl Arg<In>,
    var_ref: impl Arg<Out>,
    m_ref: impl Arg<Out>,
    v_ref: impl Arg<Out>,
    s_ref: impl Arg<Out>,
    step: impl Arg<In>,
    lr: f64,
    ema_decay: f64,
    beta1: f64,
    beta2: f64,
    eps: f64,
    mode: i64,
    bias_correction: bool,
    weight_decay: f64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        APPLY_FUSED_EMA_ADAM.launch(
            stream,
            (
                grad.or_null(),
                var_ref.or_null(),
                m_ref.or_null(),
                v_ref.or_null(),
                s_ref.or_null(),
                step.or_null(),
                lr,
                ema_decay,
                beta1,
                beta2,
                eps,
                mode,
                bias_correction,
                weight_decay,
            ),
        )
    }
}

/// What [`apply_fused_ema_adam()`] launches.
pub static APPLY_FUSED_EMA_ADAM: Operator<(
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<In>,
    f64,
    f64,
    f64,
    f64,
    f64,
    i64,
    bool,
    f64,
)> = Operator::new("aclnnApplyFusedEmaAdam").since("9.0.0").dense_outputs();

/// One step of AdamW for a list of tensors.
///
/// `aclnnFusedAdamw`, from `aclnn_fused_adamw.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/optim/fused_adamw/docs/aclnnFusedAdamw.md).
/// - Updates `params_ref`, `exp_avgs_ref`, `exp_avg_sqs_ref`, `max_exp_avg_sqs_ref` in place.
/// - Takes `None` for `grad_scale_optional`, `found_inf_optional`.
///
/// # Arguments
///
/// - `params_ref`: the parameters.
/// - `grads`: the gradients.
/// - `exp_avgs_ref`: the first moments.
/// - `exp_avg_sqs_ref`: the second moments.
/// - `max_exp_avg_sqs_ref`: the largest second moments so far; `amsgrad` needs them.
/// - `state_steps`: each tensor's step number, from 1.
/// - `grad_scale_optional`: the scale of the gradients.
/// - `found_inf_optional`: if it holds 1, there is no update.
/// - `lr`: the learning rate.
/// - `beta1`: the decay of the first moments.
/// - `beta2`: the decay of the second moments.
/// - `weight_decay`: the decay of the parameters.
/// - `eps`: added to the denominator.
/// - `amsgrad`: whether to use AMSGrad.
/// - `maximize`: whether to climb instead of descend.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedAdamw")]
pub unsafe fn fused_adamw(
    stream: &Stream,
    params_ref: impl Arg<List<Out>>,
    grads: impl Arg<List<In>>,
    exp_avgs_ref: impl Arg<List<Out>>,
    exp_avg_sqs_ref: impl Arg<List<Out>>,
    max_exp_avg_sqs_ref: impl Arg<List<Out>>,
    state_steps: impl Arg<List<In>>,
    grad_scale_optional: impl Arg<In>,
    found_inf_optional: impl Arg<In>,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_ADAMW.launch(
            stream,
            (
                params_ref.or_null(),
                grads.or_null(),
                exp_avgs_ref.or_null(),
                exp_avg_sqs_ref.or_null(),
                max_exp_avg_sqs_ref.or_null(),
                state_steps.or_null(),
                grad_scale_optional.or_null(),
                found_inf_optional.or_null(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// What [`fused_adamw()`] launches.
pub static FUSED_ADAMW: Operator<(
    Option<List<Out>>,
    Option<List<In>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<In>>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    f64,
    f64,
    f64,
    bool,
    bool,
)> = Operator::new("aclnnFusedAdamw").since("9.2.0-beta.2");

/// One step of SGD with momentum, for a list of tensors.
///
/// `aclnnFusedSgd`, from `aclnn_fused_sgd.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/optim/fused_sgd/docs/aclnnFusedSgd.md).
/// - Updates `params_ref`, `grads_ref`, `momentum_buffer_list_optional_ref` in place.
/// - Takes `None` for `grad_scale_optional`.
///
/// # Arguments
///
/// - `params_ref`: the parameters.
/// - `grads_ref`: the gradients.
/// - `momentum_buffer_list_optional_ref`: the velocities.
/// - `grad_scale_optional`: divides the gradients; `[1]`.
/// - `weight_decay`: the decay of the parameters.
/// - `momentum`: the decay of the velocities.
/// - `lr`: the learning rate.
/// - `dampening`: the share of a gradient that the velocity does not get.
/// - `nesterov`: whether to use Nesterov's momentum.
/// - `maximize`: whether to climb instead of descend.
/// - `is_first_step`: whether the velocities start from these gradients.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedSgd")]
pub unsafe fn fused_sgd(
    stream: &Stream,
    params_ref: impl Arg<List<Out>>,
    grads_ref: impl Arg<List<Out>>,
    momentum_buffer_list_optional_ref: impl Arg<List<Out>>,
    grad_scale_optional: impl Arg<In>,
    weight_decay: f32,
    momentum: f32,
    lr: f32,
    dampening: f32,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_SGD.launch(
            stream,
            (
                params_ref.or_null(),
                grads_ref.or_null(),
                momentum_buffer_list_optional_ref.or_null(),
                grad_scale_optional.or_null(),
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
            ),
        )
    }
}

/// What [`fused_sgd()`] launches.
pub static FUSED_SGD: Operator<(
    Option<List<Out>>,
    Option<List<Out>>,
    Option<List<Out>>,
    Option<In>,
    f32,
    f32,
    f32,
    f32,
    bool,
    bool,
    bool,
)> = Operator::new("aclnnFusedSgd").since("9.2.0-beta.2");
