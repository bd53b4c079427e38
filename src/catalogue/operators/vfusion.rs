// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `self_ * (1 + scale_optional) + shift_optional`, with one scale and shift for all tokens of a
/// sample.
///
/// `aclnnModulate`, from `aclnn_modulate.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/modulate/docs/aclnnModulate.md).
/// - Writes `out`.
/// - Takes `None` for `scale_optional`, `shift_optional`.
///
/// # Arguments
///
/// - `self_`: `[batch, tokens, width]`.
/// - `scale_optional`: `[batch, width]` or `[batch, 1, width]`.
/// - `shift_optional`: likewise.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnModulate")]
pub unsafe fn modulate(
    stream: &Stream,
    self_: impl Arg<In>,
    scale_optional: impl Arg<In>,
    shift_optional: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MODULATE.launch(
            stream,
            (self_.or_null(), scale_optional.or_null(), shift_optional.or_null(), out.or_null()),
        )
    }
}

/// What [`modulate()`] launches.
pub static MODULATE: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnModulate").since("9.0.0").overwrites();

/// The gradients of [`modulate()`].
///
/// `aclnnModulateBackward`, from `aclnn_modulate_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/modulate_grad/docs/aclnnModulateBackward.md).
/// - Writes `grad_input`, `grad_scale`, `grad_shift`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `input`: the forward input.
/// - `scale`: `[batch, width]`, as in the forward call.
/// - `shift`: `[batch, width]`, as in the forward call.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_scale`: the gradient of `scale`.
/// - `grad_shift`: the gradient of `shift`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnModulateBackward")]
pub unsafe fn modulate_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    input: impl Arg<In>,
    scale: impl Arg<In>,
    shift: impl Arg<In>,
    grad_input: impl Arg<Out>,
    grad_scale: impl Arg<Out>,
    grad_shift: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MODULATE_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                input.or_null(),
                scale.or_null(),
                shift.or_null(),
                grad_input.or_null(),
                grad_scale.or_null(),
                grad_shift.or_null(),
            ),
        )
    }
}

/// What [`modulate_backward()`] launches.
pub static MODULATE_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnModulateBackward").since("9.2.0-beta.2");

/// The gradients of [`multi_scale_deformable_attn_function()`].
///
/// `aclnnMultiScaleDeformableAttentionGrad`, from `aclnn_multi_scale_deformable_attention_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/multi_scale_deformable_attention_grad/docs/aclnnMultiScaleDeformableAttentionGrad.md).
/// - Writes `grad_value`, `grad_location`, `grad_attn_weight`.
///
/// # Arguments
///
/// - `value`: the maps, laid end to end: `[batch, keys, heads, channels]`.
/// - `spatial_shape`: each map's height and width.
/// - `level_start_index`: where each map starts.
/// - `location`: the points, from 0 to 1: `[batch, queries, heads, maps, points, 2]`.
/// - `attn_weight`: a weight for each point.
/// - `grad_output`: the gradient of the forward result.
/// - `grad_value`: the gradient of `value`.
/// - `grad_location`: the gradient of `location`.
/// - `grad_attn_weight`: the gradient of `attn_weight`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMultiScaleDeformableAttentionGrad")]
pub unsafe fn multi_scale_deformable_attention_grad(
    stream: &Stream,
    value: impl Arg<In>,
    spatial_shape: impl Arg<In>,
    level_start_index: impl Arg<In>,
    location: impl Arg<In>,
    attn_weight: impl Arg<In>,
    grad_output: impl Arg<In>,
    grad_value: impl Arg<Out>,
    grad_location: impl Arg<Out>,
    grad_attn_weight: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MULTI_SCALE_DEFORMABLE_ATTENTION_GRAD.launch(
            stream,
            (
                value.or_null(),
                spatial_shape.or_null(),
                level_start_index.or_null(),
                location.or_null(),
                attn_weight.or_null(),
                grad_output.or_null(),
                grad_value.or_null(),
                grad_location.or_null(),
                grad_attn_weight.or_null(),
            ),
        )
    }
}

/// What [`multi_scale_deformable_attention_grad()`] launches.
pub static MULTI_SCALE_DEFORMABLE_ATTENTION_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMultiScaleDeformableAttentionGrad").since("9.2.0-beta.2");

/// Multi-scale deformable attention: a weighted sum of points that are sampled bilinearly from
/// several feature maps.
///
/// `aclnnMultiScaleDeformableAttnFunction`, from `aclnn_multi_scale_deformable_attn_function.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/multi_scale_deformable_attn_function/docs/aclnnMultiScaleDeformableAttnFunction.md).
/// - Writes `output`.
///
/// # Arguments
///
/// - `value`: the maps, laid end to end: `[batch, keys, heads, channels]`.
/// - `spatial_shape`: each map's height and width.
/// - `level_start_index`: where each map starts.
/// - `location`: the points, from 0 to 1: `[batch, queries, heads, maps, points, 2]`.
/// - `attn_weight`: a weight for each point.
/// - `output`: the result, `[batch, queries, heads * channels]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMultiScaleDeformableAttnFunction")]
pub unsafe fn multi_scale_deformable_attn_function(
    stream: &Stream,
    value: impl Arg<In>,
    spatial_shape: impl Arg<In>,
    level_start_index: impl Arg<In>,
    location: impl Arg<In>,
    attn_weight: impl Arg<In>,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MULTI_SCALE_DEFORMABLE_ATTN_FUNCTION.launch(
            stream,
            (
                value.or_null(),
                spatial_shape.or_null(),
                level_start_index.or_null(),
                location.or_null(),
                attn_weight.or_null(),
                output.or_null(),
            ),
        )
    }
}

/// What [`multi_scale_deformable_attn_function()`] launches.
pub static MULTI_SCALE_DEFORMABLE_ATTN_FUNCTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnMultiScaleDeformableAttnFunction").since("9.2.0-beta.2").overwrites();

/// The softmax of scaled and masked scores, along the last axis.
///
/// `aclnnScaledMaskedSoftmax`, from `aclnn_scaled_masked_softmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/scaled_masked_softmax_v2/docs/aclnnScaledMaskedSoftmax.md).
/// - Writes `y`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the scores, of rank 4.
/// - `mask`: bools; its first two axes may have length 1.
/// - `scale`: the factor of the scores.
/// - `fixed_triu_mask`: false.
/// - `y`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScaledMaskedSoftmax")]
pub unsafe fn scaled_masked_softmax(
    stream: &Stream,
    x: impl Arg<In>,
    mask: impl Arg<In>,
    scale: f64,
    fixed_triu_mask: bool,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCALED_MASKED_SOFTMAX
            .launch(stream, (x.or_null(), mask.or_null(), scale, fixed_triu_mask, y.or_null()))
    }
}

/// What [`scaled_masked_softmax()`] launches.
pub static SCALED_MASKED_SOFTMAX: Operator<(Option<In>, Option<In>, f64, bool, Option<Out>)> =
    Operator::new("aclnnScaledMaskedSoftmax").dense_outputs();

/// The gradient of [`scaled_masked_softmax()`]. It is 0 where the mask is true.
///
/// `aclnnScaledMaskedSoftmaxBackward`, from `aclnn_scaled_masked_softmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/vfusion/scaled_masked_softmax_grad_v2/docs/aclnnScaledMaskedSoftmaxBackward.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `y`: the forward result.
/// - `mask`: bools; its first two axes may have length 1.
/// - `scale`: the factor of the scores.
/// - `fix_triu_mask`: false.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScaledMaskedSoftmaxBackward")]
pub unsafe fn scaled_masked_softmax_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    y: impl Arg<In>,
    mask: impl Arg<In>,
    scale: f64,
    fix_triu_mask: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCALED_MASKED_SOFTMAX_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                y.or_null(),
                mask.or_null(),
                scale,
                fix_triu_mask,
                out.or_null(),
            ),
        )
    }
}

/// What [`scaled_masked_softmax_backward()`] launches.
pub static SCALED_MASKED_SOFTMAX_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnScaledMaskedSoftmaxBackward").dense_outputs();
