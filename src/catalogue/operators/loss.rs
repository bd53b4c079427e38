// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Binary cross entropy of probabilities.
///
/// `aclnnBinaryCrossEntropy`, from `aclnn_binary_cross_entropy.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/binary_cross_entropy/docs/aclnnBinaryCrossEntropy.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the probabilities.
/// - `target`: the targets, from 0 to 1, shaped like `self_`.
/// - `weight`: a factor for each loss.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBinaryCrossEntropy")]
pub unsafe fn binary_cross_entropy(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINARY_CROSS_ENTROPY.launch(
            stream,
            (self_.or_null(), target.or_null(), weight.or_null(), reduction, out.or_null()),
        )
    }
}

/// What [`binary_cross_entropy()`] launches.
pub static BINARY_CROSS_ENTROPY: Operator<(Option<In>, Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnBinaryCrossEntropy").since("9.0.0").overwrites();

/// The gradient of [`binary_cross_entropy()`].
///
/// `aclnnBinaryCrossEntropyBackward`, from `aclnn_binary_cross_entropy_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/binary_cross_entropy_grad/docs/aclnnBinaryCrossEntropyBackward.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the probabilities.
/// - `target`: the targets, from 0 to 1, shaped like `self_`.
/// - `weight_optional`: a factor for each loss.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBinaryCrossEntropyBackward")]
pub unsafe fn binary_cross_entropy_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINARY_CROSS_ENTROPY_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                reduction,
                out.or_null(),
            ),
        )
    }
}

/// What [`binary_cross_entropy_backward()`] launches.
pub static BINARY_CROSS_ENTROPY_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnBinaryCrossEntropyBackward").since("9.0.0").overwrites();

/// Binary cross entropy of `sigmoid(self_)`.
///
/// `aclnnBinaryCrossEntropyWithLogits`, from `aclnn_binary_cross_entropy_with_logits.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/sigmoid_cross_entropy_with_logits_v2/docs/aclnnBinaryCrossEntropyWithLogits.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `pos_weight_optional`.
///
/// # Arguments
///
/// - `self_`: the logits.
/// - `target`: the targets, shaped like `self_`.
/// - `weight_optional`: a factor for each loss; broadcasts to `self_`.
/// - `pos_weight_optional`: a factor for the positive term; broadcasts to `self_`.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBinaryCrossEntropyWithLogits")]
pub unsafe fn binary_cross_entropy_with_logits(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    pos_weight_optional: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINARY_CROSS_ENTROPY_WITH_LOGITS.launch(
            stream,
            (
                self_.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                pos_weight_optional.or_null(),
                reduction,
                out.or_null(),
            ),
        )
    }
}

/// What [`binary_cross_entropy_with_logits()`] launches.
pub static BINARY_CROSS_ENTROPY_WITH_LOGITS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnBinaryCrossEntropyWithLogits").since("9.0.0").overwrites();

/// The gradient of [`binary_cross_entropy_with_logits()`] with respect to the logits.
///
/// `aclnnBinaryCrossEntropyWithLogitsBackward`, from `aclnn_binary_cross_entropy_with_logits_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/sigmoid_cross_entropy_with_logits_grad_v2/docs/aclnnBinaryCrossEntropyWithLogitsBackward.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `pos_weight_optional`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the logits.
/// - `target`: the targets, shaped like `self_`.
/// - `weight_optional`: a factor for each loss; broadcasts to `self_`.
/// - `pos_weight_optional`: a factor for the positive term; broadcasts to `self_`.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBinaryCrossEntropyWithLogitsBackward")]
pub unsafe fn binary_cross_entropy_with_logits_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    pos_weight_optional: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINARY_CROSS_ENTROPY_WITH_LOGITS_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                pos_weight_optional.or_null(),
                reduction,
                out.or_null(),
            ),
        )
    }
}

/// What [`binary_cross_entropy_with_logits_backward()`] launches.
pub static BINARY_CROSS_ENTROPY_WITH_LOGITS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnBinaryCrossEntropyWithLogitsBackward").since("9.1.0").overwrites();

/// The gradients of the squared distances from each point of two sets in the plane to the nearest
/// in the other set.
///
/// `aclnnChamferDistanceBackward`, from `aclnn_chamfer_distance_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/chamfer_distance_grad/docs/aclnnChamferDistanceBackward.md).
/// - Writes `grad_xyz1`, `grad_xyz2`.
///
/// # Arguments
///
/// - `xyz1`: the first set, `[batch, points, 2]`.
/// - `xyz2`: the second set.
/// - `idx1`: the nearest neighbour of each point of the first set, as i32.
/// - `idx2`: the same for the second.
/// - `grad_dist1`: the gradient of the first set's distances.
/// - `grad_dist2`: that of the second's.
/// - `grad_xyz1`: the gradient of `xyz1`.
/// - `grad_xyz2`: the gradient of `xyz2`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnChamferDistanceBackward")]
pub unsafe fn chamfer_distance_backward(
    stream: &Stream,
    xyz1: impl Arg<In>,
    xyz2: impl Arg<In>,
    idx1: impl Arg<In>,
    idx2: impl Arg<In>,
    grad_dist1: impl Arg<In>,
    grad_dist2: impl Arg<In>,
    grad_xyz1: impl Arg<Out>,
    grad_xyz2: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CHAMFER_DISTANCE_BACKWARD.launch(
            stream,
            (
                xyz1.or_null(),
                xyz2.or_null(),
                idx1.or_null(),
                idx2.or_null(),
                grad_dist1.or_null(),
                grad_dist2.or_null(),
                grad_xyz1.or_null(),
                grad_xyz2.or_null(),
            ),
        )
    }
}

/// What [`chamfer_distance_backward()`] launches.
pub static CHAMFER_DISTANCE_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnChamferDistanceBackward").since("9.2.0-beta.2");

/// The cross entropy of logits against class indices.
///
/// `aclnnCrossEntropyLoss`, from `aclnn_cross_entropy_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/cross_entropy_loss/docs/aclnnCrossEntropyLoss.md).
/// - Writes `loss_out`, `log_prob_out`, `zloss_out`, `lse_for_zloss_out`.
/// - Takes `None` for `weight_optional`, `reduction_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input`: the logits, `[batch, classes]`.
/// - `target`: each row's class.
/// - `weight_optional`: an f32 factor for each class.
/// - `reduction_optional`: `"mean"`, `"sum"` or `"none"`.
/// - `ignore_index`: a target that counts for nothing.
/// - `label_smoothing`: from 0 to 1.
/// - `lse_square_scale_for_zloss`: for the z-loss, which is not supported.
/// - `return_zloss`: for the z-loss, which is not supported.
/// - `loss_out`: `[batch]`, or `[1]` if reduced.
/// - `log_prob_out`: the log-softmax, for the backward call.
/// - `zloss_out`: unused but required; shaped like `loss_out`.
/// - `lse_for_zloss_out`: unused but required; `[batch]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCrossEntropyLoss")]
pub unsafe fn cross_entropy_loss(
    stream: &Stream,
    input: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    reduction_optional: impl Arg<Text>,
    ignore_index: i64,
    label_smoothing: f64,
    lse_square_scale_for_zloss: f64,
    return_zloss: bool,
    loss_out: impl Arg<Out>,
    log_prob_out: impl Arg<Out>,
    zloss_out: impl Arg<Out>,
    lse_for_zloss_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CROSS_ENTROPY_LOSS.launch(
            stream,
            (
                input.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                reduction_optional.or_null(),
                ignore_index,
                label_smoothing,
                lse_square_scale_for_zloss,
                return_zloss,
                loss_out.or_null(),
                log_prob_out.or_null(),
                zloss_out.or_null(),
                lse_for_zloss_out.or_null(),
            ),
        )
    }
}

/// What [`cross_entropy_loss()`] launches.
pub static CROSS_ENTROPY_LOSS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    f64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnCrossEntropyLoss").since("9.0.0").dense_outputs();

/// The gradient of [`cross_entropy_loss()`].
///
/// `aclnnCrossEntropyLossGrad`, from `aclnn_cross_entropy_loss_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/cross_entropy_loss_grad/docs/aclnnCrossEntropyLossGrad.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `grad_zloss_optional`, `lse_for_zloss_optional`,
///   `reduction_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_loss`: the gradient of the loss; of rank 0 if that was reduced.
/// - `log_prob`: from the forward call.
/// - `target`: each row's class.
/// - `weight_optional`: an f32 factor for each class.
/// - `grad_zloss_optional`: for the z-loss, which is not supported.
/// - `lse_for_zloss_optional`: for the z-loss, which is not supported.
/// - `reduction_optional`: `"mean"`, `"sum"` or `"none"`.
/// - `ignore_index`: a target that counts for nothing.
/// - `label_smoothing`: 0.
/// - `lse_square_scale_for_zloss`: for the z-loss, which is not supported.
/// - `out`: the gradient of the logits.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCrossEntropyLossGrad")]
pub unsafe fn cross_entropy_loss_grad(
    stream: &Stream,
    grad_loss: impl Arg<In>,
    log_prob: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    grad_zloss_optional: impl Arg<In>,
    lse_for_zloss_optional: impl Arg<In>,
    reduction_optional: impl Arg<Text>,
    ignore_index: i64,
    label_smoothing: f64,
    lse_square_scale_for_zloss: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CROSS_ENTROPY_LOSS_GRAD.launch(
            stream,
            (
                grad_loss.or_null(),
                log_prob.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                grad_zloss_optional.or_null(),
                lse_for_zloss_optional.or_null(),
                reduction_optional.or_null(),
                ignore_index,
                label_smoothing,
                lse_square_scale_for_zloss,
                out.or_null(),
            ),
        )
    }
}

/// What [`cross_entropy_loss_grad()`] launches.
pub static CROSS_ENTROPY_LOSS_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    i64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnCrossEntropyLossGrad").since("9.0.0").dense_outputs();

/// One device's part of a cross entropy whose vocabulary is split, once the rows' maxima are known.
///
/// `aclnnCrossEntropySumExpAndIndexLogit`, from `aclnn_cross_entropy_sum_exp_and_index_logit.h`.
///
/// - Oldest CANN: no release yet. On Ascend950: no release yet.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/e5c3fa9327ea95ba26d06227e746923580d10921/loss/cross_entropy_sum_exp_and_index_logit/docs/aclnnCrossEntropySumExpAndIndexLogit.md).
/// - Writes `predicted_logits_out`, `sum_exp_logits_out`, `exp_logits_out`, `target_offset_out`,
///   `target_mask_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `vocab_parallel_logits`: this device's logits, with the classes on the last axis.
/// - `target`: each token's class, as i32.
/// - `global_logits_max`: each row's maximum over all devices.
/// - `vocab_start_index`: this device's first class.
/// - `vocab_end_index`: one past its last.
/// - `predicted_logits_out`: the target's logit less the maximum; 0 if it is on another device.
/// - `sum_exp_logits_out`: the row sums of `exp_logits_out`.
/// - `exp_logits_out`: `exp(logit - maximum)`.
/// - `target_offset_out`: the targets as local indices, or 0.
/// - `target_mask_out`: 1 where the target is on another device.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCrossEntropySumExpAndIndexLogit")]
pub unsafe fn cross_entropy_sum_exp_and_index_logit(
    stream: &Stream,
    vocab_parallel_logits: impl Arg<In>,
    target: impl Arg<In>,
    global_logits_max: impl Arg<In>,
    vocab_start_index: i64,
    vocab_end_index: i64,
    predicted_logits_out: impl Arg<Out>,
    sum_exp_logits_out: impl Arg<Out>,
    exp_logits_out: impl Arg<Out>,
    target_offset_out: impl Arg<Out>,
    target_mask_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CROSS_ENTROPY_SUM_EXP_AND_INDEX_LOGIT.launch(
            stream,
            (
                vocab_parallel_logits.or_null(),
                target.or_null(),
                global_logits_max.or_null(),
                vocab_start_index,
                vocab_end_index,
                predicted_logits_out.or_null(),
                sum_exp_logits_out.or_null(),
                exp_logits_out.or_null(),
                target_offset_out.or_null(),
                target_mask_out.or_null(),
            ),
        )
    }
}

/// What [`cross_entropy_sum_exp_and_index_logit()`] launches.
pub static CROSS_ENTROPY_SUM_EXP_AND_INDEX_LOGIT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnCrossEntropySumExpAndIndexLogit").dense_outputs();

/// The loss of connectionist temporal classification, for each sample.
///
/// `aclnnCtcLoss`, from `aclnn_ctc_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/ctc_loss_v2/docs/aclnnCtcLoss.md).
/// - Writes `neg_log_likelihood_out`, `log_alpha_out`.
///
/// # Arguments
///
/// - `log_probs`: log-probabilities, `[time, batch, classes]`.
/// - `targets`: the labels, padded as `[batch, length]` or laid end to end.
/// - `input_lengths`: each sample's time steps.
/// - `targetlengths`: each sample's number of labels.
/// - `blank`: the blank class.
/// - `zero_infinity`: whether infinite losses and their gradients become 0.
/// - `neg_log_likelihood_out`: the losses.
/// - `log_alpha_out`: the forward variables, for the backward call.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCtcLoss")]
pub unsafe fn ctc_loss(
    stream: &Stream,
    log_probs: impl Arg<In>,
    targets: impl Arg<In>,
    input_lengths: impl Arg<Array<i64>>,
    targetlengths: impl Arg<Array<i64>>,
    blank: i64,
    zero_infinity: bool,
    neg_log_likelihood_out: impl Arg<Out>,
    log_alpha_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CTC_LOSS.launch(
            stream,
            (
                log_probs.or_null(),
                targets.or_null(),
                input_lengths.or_null(),
                targetlengths.or_null(),
                blank,
                zero_infinity,
                neg_log_likelihood_out.or_null(),
                log_alpha_out.or_null(),
            ),
        )
    }
}

/// What [`ctc_loss()`] launches.
pub static CTC_LOSS: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnCtcLoss").since("9.0.0");

/// The gradient of [`ctc_loss()`].
///
/// `aclnnCtcLossBackward`, from `aclnn_ctc_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/ctc_loss_v2_grad/docs/aclnnCtcLossBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `log_probs`: log-probabilities, `[time, batch, classes]`.
/// - `targets`: the labels, padded as `[batch, length]` or laid end to end.
/// - `input_lengths`: each sample's time steps.
/// - `target_lengths`: each sample's number of labels.
/// - `neg_log_likelihood`: from the forward call.
/// - `log_alpha`: from the forward call.
/// - `blank`: the blank class.
/// - `zero_infinity`: whether infinite losses and their gradients become 0.
/// - `out`: the gradient of `log_probs`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCtcLossBackward")]
pub unsafe fn ctc_loss_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    log_probs: impl Arg<In>,
    targets: impl Arg<In>,
    input_lengths: impl Arg<Array<i64>>,
    target_lengths: impl Arg<Array<i64>>,
    neg_log_likelihood: impl Arg<In>,
    log_alpha: impl Arg<In>,
    blank: i64,
    zero_infinity: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CTC_LOSS_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                log_probs.or_null(),
                targets.or_null(),
                input_lengths.or_null(),
                target_lengths.or_null(),
                neg_log_likelihood.or_null(),
                log_alpha.or_null(),
                blank,
                zero_infinity,
                out.or_null(),
            ),
        )
    }
}

/// What [`ctc_loss_backward()`] launches.
pub static CTC_LOSS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnCtcLossBackward").since("9.0.0").overwrites();

/// Finishes the cross entropy that [`fused_linear_online_max_sum()`] begins:
/// `log(sum_exp_logits) - predicted_logits`.
///
/// `aclnnFusedCrossEntropyLossWithMaxSum`, from `aclnn_fused_cross_entropy_loss_with_max_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/fused_cross_entropy_loss_with_max_sum/docs/aclnnFusedCrossEntropyLossWithMaxSum.md).
/// - Writes `loss_out`, `soft_max_out_optional`.
/// - Takes `None` for `input_optional`, `weight_optional`, `vocab_parallel_logits_optional`,
///   `soft_max_out_optional`.
///
/// # Arguments
///
/// - `logits_max`: each row's maximum.
/// - `sum_exp_logits`: each row's sum of `exp(logit - maximum)`.
/// - `predicted_logits`: the target's logit less the maximum.
/// - `label_smoothing`: 0.
/// - `input_optional`: reserved; pass `None`.
/// - `weight_optional`: reserved; pass `None`.
/// - `vocab_parallel_logits_optional`: this device's logits.
/// - `loss_out`: each row's loss.
/// - `soft_max_out_optional`: the softmax of this device's logits.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFusedCrossEntropyLossWithMaxSum")]
pub unsafe fn fused_cross_entropy_loss_with_max_sum(
    stream: &Stream,
    logits_max: impl Arg<In>,
    sum_exp_logits: impl Arg<In>,
    predicted_logits: impl Arg<In>,
    label_smoothing: f32,
    input_optional: impl Arg<In>,
    weight_optional: impl Arg<In>,
    vocab_parallel_logits_optional: impl Arg<In>,
    loss_out: impl Arg<Out>,
    soft_max_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FUSED_CROSS_ENTROPY_LOSS_WITH_MAX_SUM.launch(
            stream,
            (
                logits_max.or_null(),
                sum_exp_logits.or_null(),
                predicted_logits.or_null(),
                label_smoothing,
                input_optional.or_null(),
                weight_optional.or_null(),
                vocab_parallel_logits_optional.or_null(),
                loss_out.or_null(),
                soft_max_out_optional.or_null(),
            ),
        )
    }
}

/// What [`fused_cross_entropy_loss_with_max_sum()`] launches.
pub static FUSED_CROSS_ENTROPY_LOSS_WITH_MAX_SUM: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnFusedCrossEntropyLossWithMaxSum").since("9.2.0-beta.2");

/// The gradient of [`kl_div()`] with respect to `self_`.
///
/// `aclnnKlDivBackward`, from `aclnn_kl_div_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/kl_div_loss_grad/docs/aclnnKlDivBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: log-probabilities.
/// - `target`: probabilities, which broadcast with `self_`.
/// - `reduction`: 0 keeps each term, 1 takes their mean, 2 their sum, and 3 their sum over the
///   batch size.
/// - `log_target`: whether `target` holds logarithms.
/// - `out`: the gradient.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnKlDivBackward")]
pub unsafe fn kl_div_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    log_target: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        KL_DIV_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                reduction,
                log_target,
                out.or_null(),
            ),
        )
    }
}

/// What [`kl_div_backward()`] launches.
pub static KL_DIV_BACKWARD: Operator<(Option<In>, Option<In>, Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnKlDivBackward").since("9.0.0").overwrites();

/// The gradient of [`kl_div()`] with respect to `target`.
///
/// `aclnnKlDivTargetBackward`, from `aclnn_kl_div_target_backward.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/kl_div_target_loss_grad/docs/aclnnKlDivTargetBackward.md).
/// - Writes `grad_target`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: log-probabilities.
/// - `target`: probabilities, which broadcast with `self_`.
/// - `reduction`: 0 keeps each term, 1 takes their mean, 2 their sum, and 3 their sum over the
///   batch size.
/// - `log_target`: whether `target` holds logarithms.
/// - `grad_target`: the gradient.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnKlDivTargetBackward")]
pub unsafe fn kl_div_target_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    log_target: bool,
    grad_target: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        KL_DIV_TARGET_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                reduction,
                log_target,
                grad_target.or_null(),
            ),
        )
    }
}

/// What [`kl_div_target_backward()`] launches.
pub static KL_DIV_TARGET_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnKlDivTargetBackward").since("9.1.0").overwrites();

/// The absolute error between predictions and targets.
///
/// `aclnnL1Loss`, from `aclnn_l1_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/lp_loss/docs/aclnnL1Loss.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnL1Loss")]
pub unsafe fn l1_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { L1_LOSS.launch(stream, (self_.or_null(), target.or_null(), reduction, out.or_null())) }
}

/// What [`l1_loss()`] launches.
pub static L1_LOSS: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnL1Loss").since("9.0.0").overwrites();

/// The gradient of [`l1_loss()`].
///
/// `aclnnL1LossBackward`, from `aclnn_l1_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/l1_loss_grad/docs/aclnnL1LossBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnL1LossBackward")]
pub unsafe fn l1_loss_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        L1_LOSS_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                reduction,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`l1_loss_backward()`] launches.
pub static L1_LOSS_BACKWARD: Operator<(Option<In>, Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnL1LossBackward").since("9.0.0").overwrites();

/// `log(input / (1 - input))`.
///
/// `aclnnLogit`, from `aclnn_logit.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/logit/docs/aclnnLogit.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input`: the input.
/// - `eps`: the input is first clamped to lie between it and `1 - eps`; negative for no clamp.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogit")]
pub unsafe fn logit(
    stream: &Stream,
    input: impl Arg<In>,
    eps: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGIT.launch(stream, (input.or_null(), eps, out.or_null())) }
}

/// What [`logit()`] launches.
pub static LOGIT: Operator<(Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnLogit").since("9.0.0").dense_outputs();

/// The gradient of [`logit()`].
///
/// `aclnnLogitGrad`, from `aclnn_logit_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/logit_grad/docs/aclnnLogitGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the forward input.
/// - `dy`: the gradient of the forward result.
/// - `eps`: as in the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogitGrad")]
pub unsafe fn logit_grad(
    stream: &Stream,
    x: impl Arg<In>,
    dy: impl Arg<In>,
    eps: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGIT_GRAD.launch(stream, (x.or_null(), dy.or_null(), eps, out.or_null())) }
}

/// What [`logit_grad()`] launches.
pub static LOGIT_GRAD: Operator<(Option<In>, Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnLogitGrad").since("9.0.0").dense_outputs();

/// The squared error between predictions and targets.
///
/// `aclnnMseLoss`, from `aclnn_mse_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/mse_loss/docs/aclnnMseLoss.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMseLoss")]
pub unsafe fn mse_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MSE_LOSS.launch(stream, (self_.or_null(), target.or_null(), reduction, out.or_null()))
    }
}

/// What [`mse_loss()`] launches.
pub static MSE_LOSS: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnMseLoss").since("9.0.0").overwrites();

/// The gradient of [`mse_loss()`].
///
/// `aclnnMseLossBackward`, from `aclnn_mse_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/mse_loss_grad_v2/docs/aclnnMseLossBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the gradient of the predictions.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMseLossBackward")]
pub unsafe fn mse_loss_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MSE_LOSS_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), target.or_null(), reduction, out.or_null()),
        )
    }
}

/// What [`mse_loss_backward()`] launches.
pub static MSE_LOSS_BACKWARD: Operator<(Option<In>, Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnMseLossBackward").since("9.0.0").overwrites();

/// The squared error between predictions and targets. It reduces along the first axis only.
///
/// `aclnnMseLossOut`, from `aclnn_mse_loss_out.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/mse_loss/docs/aclnnMseLossOut.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMseLossOut")]
pub unsafe fn mse_loss_out(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MSE_LOSS_OUT.launch(stream, (self_.or_null(), target.or_null(), reduction, out.or_null()))
    }
}

/// What [`mse_loss_out()`] launches.
pub static MSE_LOSS_OUT: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnMseLossOut").since("9.0.0").overwrites();

/// The hinge loss for samples of several classes, as PyTorch's `multilabel_margin_loss`.
///
/// `aclnnMultilabelMarginLoss`, from `aclnn_multilabel_margin_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/multilabel_margin_loss/docs/aclnnMultilabelMarginLoss.md).
/// - Writes `out`, `is_target`.
///
/// # Arguments
///
/// - `self_`: the scores, `[batch, classes]` or `[classes]`.
/// - `target`: each sample's classes, ended by -1; of the same shape.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
/// - `is_target`: 1 for each of a sample's classes, else 0.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMultilabelMarginLoss")]
pub unsafe fn multilabel_margin_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
    is_target: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MULTILABEL_MARGIN_LOSS.launch(
            stream,
            (self_.or_null(), target.or_null(), reduction, out.or_null(), is_target.or_null()),
        )
    }
}

/// What [`multilabel_margin_loss()`] launches.
pub static MULTILABEL_MARGIN_LOSS: Operator<(
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMultilabelMarginLoss").since("9.2.0-beta.2");

/// The negative log-likelihood of each sample's class.
///
/// `aclnnNLLLoss`, from `aclnn_nll_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/nll_loss/docs/aclnnNLLLoss.md).
/// - Writes `out`, `total_weight_out`.
///
/// # Arguments
///
/// - `self_`: log-probabilities, `[batch, classes]` or `[classes]`.
/// - `target`: each sample's class.
/// - `weight`: a factor for each class.
/// - `reduction`: 0 keeps each loss, 1 takes their weighted mean and 2 their sum.
/// - `ignore_index`: a target that counts for nothing.
/// - `out`: the losses, or their reduction.
/// - `total_weight_out`: the sum of the targets' factors, if it reduces.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNLLLoss")]
pub unsafe fn nll_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight: impl Arg<In>,
    reduction: i64,
    ignore_index: i64,
    out: impl Arg<Out>,
    total_weight_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NLL_LOSS.launch(
            stream,
            (
                self_.or_null(),
                target.or_null(),
                weight.or_null(),
                reduction,
                ignore_index,
                out.or_null(),
                total_weight_out.or_null(),
            ),
        )
    }
}

/// What [`nll_loss()`] launches.
pub static NLL_LOSS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNLLLoss").since("9.0.0");

/// The negative log-likelihood of each pixel's class.
///
/// `aclnnNLLLoss2d`, from `aclnn_nll_loss2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/nll_loss/docs/aclnnNLLLoss2d.md).
/// - Writes `out`, `total_weight_out`.
///
/// # Arguments
///
/// - `self_`: log-probabilities, `[N, classes, H, W]`.
/// - `target`: the classes, `[N, H, W]`.
/// - `weight`: a factor for each class.
/// - `reduction`: 0 keeps each loss, 1 takes their weighted mean and 2 their sum.
/// - `ignore_index`: a target that counts for nothing.
/// - `out`: the losses, or their reduction.
/// - `total_weight_out`: the sum of the targets' factors, if it reduces.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNLLLoss2d")]
pub unsafe fn nll_loss2d(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight: impl Arg<In>,
    reduction: i64,
    ignore_index: i64,
    out: impl Arg<Out>,
    total_weight_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NLL_LOSS2D.launch(
            stream,
            (
                self_.or_null(),
                target.or_null(),
                weight.or_null(),
                reduction,
                ignore_index,
                out.or_null(),
                total_weight_out.or_null(),
            ),
        )
    }
}

/// What [`nll_loss2d()`] launches.
pub static NLL_LOSS2D: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnNLLLoss2d").since("9.0.0");

/// The gradient of [`nll_loss2d()`].
///
/// `aclnnNLLLoss2dBackward`, from `aclnn_nll_loss2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/nll_loss_grad/docs/aclnnNLLLoss2dBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: log-probabilities, `[N, classes, H, W]`.
/// - `target`: the classes, `[N, H, W]`.
/// - `weight`: a factor for each class.
/// - `reduction`: 0 keeps each loss, 1 takes their weighted mean and 2 their sum.
/// - `ignore_index`: a target that counts for nothing.
/// - `total_weight`: from the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNLLLoss2dBackward")]
pub unsafe fn nll_loss2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight: impl Arg<In>,
    reduction: i64,
    ignore_index: i64,
    total_weight: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NLL_LOSS2D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                weight.or_null(),
                reduction,
                ignore_index,
                total_weight.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`nll_loss2d_backward()`] launches.
pub static NLL_LOSS2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnNLLLoss2dBackward").since("9.0.0").overwrites();

/// The gradient of [`nll_loss()`].
///
/// `aclnnNLLLossBackward`, from `aclnn_nll_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/nll_loss_grad/docs/aclnnNLLLossBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: log-probabilities, `[batch, classes]` or `[classes]`.
/// - `target`: each sample's class.
/// - `weight`: a factor for each class.
/// - `reduction`: 0 keeps each loss, 1 takes their weighted mean and 2 their sum.
/// - `ignore_index`: a target that counts for nothing.
/// - `total_weight`: from the forward call.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNLLLossBackward")]
pub unsafe fn nll_loss_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight: impl Arg<In>,
    reduction: i64,
    ignore_index: i64,
    total_weight: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        NLL_LOSS_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                weight.or_null(),
                reduction,
                ignore_index,
                total_weight.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`nll_loss_backward()`] launches.
pub static NLL_LOSS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnNLLLossBackward").since("9.0.0").overwrites();

/// The smooth L1 loss: `0.5 * d * d / beta` for a distance `d` below `beta`, else `d - 0.5 * beta`.
///
/// `aclnnSmoothL1Loss`, from `aclnn_smooth_l1_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/smooth_l1_loss_v2/docs/aclnnSmoothL1Loss.md).
/// - Writes `result`.
///
/// # Arguments
///
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `beta`: where the two parts meet; not negative.
/// - `result`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSmoothL1Loss")]
pub unsafe fn smooth_l1_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    beta: f32,
    result: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SMOOTH_L1_LOSS
            .launch(stream, (self_.or_null(), target.or_null(), reduction, beta, result.or_null()))
    }
}

/// What [`smooth_l1_loss()`] launches.
pub static SMOOTH_L1_LOSS: Operator<(Option<In>, Option<In>, i64, f32, Option<Out>)> =
    Operator::new("aclnnSmoothL1Loss").since("9.0.0").overwrites();

/// The gradient of [`smooth_l1_loss()`].
///
/// `aclnnSmoothL1LossBackward`, from `aclnn_smooth_l1_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/smooth_l1_loss_grad_v2/docs/aclnnSmoothL1LossBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `beta`: where the two parts meet; not negative.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSmoothL1LossBackward")]
pub unsafe fn smooth_l1_loss_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    beta: f32,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SMOOTH_L1_LOSS_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                self_.or_null(),
                target.or_null(),
                reduction,
                beta,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`smooth_l1_loss_backward()`] launches.
pub static SMOOTH_L1_LOSS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f32,
    Option<Out>,
)> = Operator::new("aclnnSmoothL1LossBackward").since("9.0.0").overwrites();

/// The logistic loss of two classes: `log(1 + exp(-target * self_))`.
///
/// `aclnnSoftMarginLoss`, from `aclnn_soft_margin_loss.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/soft_margin_loss/docs/aclnnSoftMarginLoss.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the losses, or their reduction.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftMarginLoss")]
pub unsafe fn soft_margin_loss(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFT_MARGIN_LOSS
            .launch(stream, (self_.or_null(), target.or_null(), reduction, out.or_null()))
    }
}

/// What [`soft_margin_loss()`] launches.
pub static SOFT_MARGIN_LOSS: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSoftMarginLoss").since("9.1.0").overwrites();

/// The gradient of [`soft_margin_loss()`].
///
/// `aclnnSoftMarginLossBackward`, from `aclnn_soft_margin_loss_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/loss/soft_margin_loss_grad/docs/aclnnSoftMarginLossBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the predictions.
/// - `target`: the targets, which broadcast with them.
/// - `reduction`: 0 keeps each loss, 1 takes their mean and 2 their sum.
/// - `out`: the gradient of the predictions.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftMarginLossBackward")]
pub unsafe fn soft_margin_loss_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFT_MARGIN_LOSS_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), target.or_null(), reduction, out.or_null()),
        )
    }
}

/// What [`soft_margin_loss_backward()`] launches.
pub static SOFT_MARGIN_LOSS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnSoftMarginLossBackward").since("9.2.0-beta.2").overwrites();
