// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `relu(self_ + alpha * other)`.
///
/// `aclnnAddRelu`, from `aclnn_add_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnAddRelu&aclnnInplaceAddRelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: broadcasts with `self_`.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddRelu")]
pub unsafe fn add_relu(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_RELU.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`add_relu()`] launches.
pub static ADD_RELU: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAddRelu").since("9.0.0").overwrites();

/// The gradient of binary cross entropy on logits with respect to the targets.
///
/// `aclnnBinaryCrossEntropyWithLogitsTargetBackward`, from `aclnn_binary_cross_entropy_with_logits_target_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnBinaryCrossEntropyWithLogitsTargetBackward.md).
/// - Writes `grad_target`.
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
/// - `grad_target`: the gradient, shaped like `self_`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBinaryCrossEntropyWithLogitsTargetBackward")]
pub unsafe fn binary_cross_entropy_with_logits_target_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    weight_optional: impl Arg<In>,
    pos_weight_optional: impl Arg<In>,
    reduction: i64,
    grad_target: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINARY_CROSS_ENTROPY_WITH_LOGITS_TARGET_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                target.or_null(),
                weight_optional.or_null(),
                pos_weight_optional.or_null(),
                reduction,
                grad_target.or_null(),
            ),
        )
    }
}

/// What [`binary_cross_entropy_with_logits_target_backward()`] launches.
pub static BINARY_CROSS_ENTROPY_WITH_LOGITS_TARGET_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnBinaryCrossEntropyWithLogitsTargetBackward").overwrites();

/// CELU: `max(0, x) + min(0, alpha * (exp(x / alpha) - 1))` for each element `x`.
///
/// `aclnnCelu`, from `aclnn_celu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/celu_v2/docs/aclnnCelu&aclnnInplaceCelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `alpha`: not 0.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCelu")]
pub unsafe fn celu(
    stream: &Stream,
    self_: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CELU.launch(stream, (self_.or_null(), alpha.or_null(), out.or_null())) }
}

/// What [`celu()`] launches.
pub static CELU: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnCelu").since("9.1.0").overwrites();

/// The clamped SwiGLU of GPT-OSS. It splits `x` into `a` and `b`, limits `a` from above and `b` on
/// both sides, and gives `a * sigmoid(alpha * a) * (b + bias)`.
///
/// `aclnnClippedSwiglu`, from `aclnn_clipped_swiglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/clipped_swiglu/docs/aclnnClippedSwiglu.md).
/// - Writes `out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `dim`: the axis to split; its length is even.
/// - `alpha`: the factor inside the sigmoid, usually 1.702.
/// - `limit`: the positive bound, usually 7.
/// - `bias`: usually 1.
/// - `interleaved`: true takes the even and the odd elements, false the two halves.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClippedSwiglu")]
pub unsafe fn clipped_swiglu(
    stream: &Stream,
    x: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dim: i64,
    alpha: f64,
    limit: f64,
    bias: f64,
    interleaved: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLIPPED_SWIGLU.launch(
            stream,
            (
                x.or_null(),
                group_index_optional.or_null(),
                dim,
                alpha,
                limit,
                bias,
                interleaved,
                out.or_null(),
            ),
        )
    }
}

/// What [`clipped_swiglu()`] launches.
pub static CLIPPED_SWIGLU: Operator<(
    Option<In>,
    Option<In>,
    i64,
    f64,
    f64,
    f64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnClippedSwiglu").since("9.1.0").dense_outputs();

/// The gradient of [`clipped_swiglu()`].
///
/// `aclnnClippedSwigluGrad`, from `aclnn_clipped_swiglu_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/clipped_swiglu_grad/docs/aclnnClippedSwigluGrad.md).
/// - Writes `grad_x_out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `dim`: the axis to split; its length is even.
/// - `alpha`: the factor inside the sigmoid, usually 1.702.
/// - `limit`: the positive bound, usually 7.
/// - `bias`: usually 1.
/// - `interleaved`: true takes the even and the odd elements, false the two halves.
/// - `grad_x_out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClippedSwigluGrad")]
pub unsafe fn clipped_swiglu_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    x: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dim: i64,
    alpha: f64,
    limit: f64,
    bias: f64,
    interleaved: bool,
    grad_x_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLIPPED_SWIGLU_GRAD.launch(
            stream,
            (
                grad_y.or_null(),
                x.or_null(),
                group_index_optional.or_null(),
                dim,
                alpha,
                limit,
                bias,
                interleaved,
                grad_x_out.or_null(),
            ),
        )
    }
}

/// What [`clipped_swiglu_grad()`] launches.
pub static CLIPPED_SWIGLU_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    f64,
    f64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnClippedSwigluGrad").since("9.2.0-beta.2").dense_outputs();

/// The clamped SwiGLU of GPT-OSS. It splits `x` into `a` and `b`, limits `a` from above and `b` on
/// both sides, and gives `a * sigmoid(alpha * a) * (b + bias)`. The clamp of `a` may come after the
/// activation instead.
///
/// `aclnnClippedSwigluV2`, from `aclnn_clipped_swiglu_v2.h`.
///
/// - Oldest CANN: no release yet. On Ascend950: no release yet.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/e5c3fa9327ea95ba26d06227e746923580d10921/activation/clipped_swiglu/docs/aclnnClippedSwigluV2.md).
/// - Writes `out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `dim`: the axis to split; its length is even.
/// - `alpha`: the factor inside the sigmoid, usually 1.702.
/// - `limit`: the positive bound, usually 7.
/// - `bias`: usually 1.
/// - `interleaved`: true takes the even and the odd elements, false the two halves.
/// - `clamp_mode`: 0 clamps `a`; 1 clamps `silu(a)`, in which `alpha` has no part.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClippedSwigluV2")]
pub unsafe fn clipped_swiglu_v2(
    stream: &Stream,
    x: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    dim: i64,
    alpha: f64,
    limit: f64,
    bias: f64,
    interleaved: bool,
    clamp_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLIPPED_SWIGLU_V2.launch(
            stream,
            (
                x.or_null(),
                group_index_optional.or_null(),
                dim,
                alpha,
                limit,
                bias,
                interleaved,
                clamp_mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`clipped_swiglu_v2()`] launches.
pub static CLIPPED_SWIGLU_V2: Operator<(
    Option<In>,
    Option<In>,
    i64,
    f64,
    f64,
    f64,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnClippedSwigluV2").dense_outputs();

/// ELU: `scale * x` for a positive element `x`, else `alpha * scale * (exp(x * input_scale) - 1)`.
///
/// `aclnnElu`, from `aclnn_elu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu/docs/aclnnElu&aclnnInplaceElu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `alpha`: the factor of the negative branch.
/// - `scale`: the factor of both branches.
/// - `input_scale`: the factor inside the exponential.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnElu")]
pub unsafe fn elu(
    stream: &Stream,
    self_: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    scale: impl Arg<Scalar>,
    input_scale: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ELU.launch(
            stream,
            (
                self_.or_null(),
                alpha.or_null(),
                scale.or_null(),
                input_scale.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`elu()`] launches.
pub static ELU: Operator<(
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnElu").since("9.0.0").overwrites();

/// The gradient of [`elu()`].
///
/// `aclnnEluBackward`, from `aclnn_elu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu_grad_v2/docs/aclnnEluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `alpha`: the factor of the negative branch.
/// - `scale`: the factor of both branches.
/// - `input_scale`: the factor inside the exponential.
/// - `is_result`: whether `self_or_result` is the forward result; `alpha` must then not be
///   negative.
/// - `self_or_result`: the forward input or result.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEluBackward")]
pub unsafe fn elu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    scale: impl Arg<Scalar>,
    input_scale: impl Arg<Scalar>,
    is_result: bool,
    self_or_result: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ELU_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                alpha.or_null(),
                scale.or_null(),
                input_scale.or_null(),
                is_result,
                self_or_result.or_null(),
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`elu_backward()`] launches.
pub static ELU_BACKWARD: Operator<(
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Scalar>,
    bool,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnEluBackward").since("9.0.0").overwrites();

/// The inverse of the error function, for each element.
///
/// `aclnnErfinv`, from `aclnn_erfinv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/erfinv/docs/aclnnErfinv&aclnnInplaceErfinv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnErfinv")]
pub unsafe fn erfinv(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ERFINV.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`erfinv()`] launches.
pub static ERFINV: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnErfinv").since("9.0.0").overwrites();

/// An approximation of GELU: `self_ * sigmoid(1.702 * self_)`.
///
/// `aclnnFastGelu`, from `aclnn_fast_gelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fast_gelu/docs/aclnnFastGelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFastGelu")]
pub unsafe fn fast_gelu(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FAST_GELU.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`fast_gelu()`] launches.
pub static FAST_GELU: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnFastGelu").since("9.0.0").overwrites();

/// The gradient of [`fast_gelu()`].
///
/// `aclnnFastGeluBackward`, from `aclnn_fast_gelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fast_gelu_grad/docs/aclnnFastGeluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFastGeluBackward")]
pub unsafe fn fast_gelu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FAST_GELU_BACKWARD
            .launch(stream, (grad_output.or_null(), self_.or_null(), grad_input.or_null()))
    }
}

/// What [`fast_gelu_backward()`] launches.
pub static FAST_GELU_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnFastGeluBackward").since("9.0.0").overwrites();

/// Splits the last axis into halves, zeroes the elements of the first that are below `threshold`,
/// and multiplies it by the second.
///
/// `aclnnFatreluMul`, from `aclnn_fatrelu_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fatrelu_mul/docs/aclnnFatreluMul.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input`: its last axis is even and at most 1024.
/// - `threshold`: a tensor of one element.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFatreluMul")]
pub unsafe fn fatrelu_mul(
    stream: &Stream,
    input: impl Arg<In>,
    threshold: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FATRELU_MUL.launch(stream, (input.or_null(), threshold.or_null(), out.or_null())) }
}

/// What [`fatrelu_mul()`] launches.
pub static FATRELU_MUL: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnFatreluMul").dense_outputs();

/// `a * gelu(b)`, where `a` and `b` are the first and the second half of `self_`.
///
/// `aclnnGeGlu`, from `aclnn_geglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_v2/docs/aclnnGeGlu.md).
/// - Writes `out`, `out_gelu`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis to split; its length is even.
/// - `approximate`: 0 for the exact GELU, 1 for the tanh form.
/// - `out`: the result; the split axis is half as long.
/// - `out_gelu`: a second result, shaped like `out`, for the backward call.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeGlu")]
pub unsafe fn ge_glu(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    approximate: i64,
    out: impl Arg<Out>,
    out_gelu: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GE_GLU
            .launch(stream, (self_.or_null(), dim, approximate, out.or_null(), out_gelu.or_null()))
    }
}

/// What [`ge_glu()`] launches.
pub static GE_GLU: Operator<(Option<In>, i64, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnGeGlu").since("9.0.0");

/// The gradient of [`ge_glu()`].
///
/// `aclnnGeGluBackward`, from `aclnn_geglu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_grad_v2/docs/aclnnGeGluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `gelu`: the second forward result.
/// - `dim`: the axis to split; its length is even.
/// - `approximate`: 0 for the exact GELU, 1 for the tanh form.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeGluBackward")]
pub unsafe fn ge_glu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    gelu: impl Arg<In>,
    dim: i64,
    approximate: i64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GE_GLU_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                gelu.or_null(),
                dim,
                approximate,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`ge_glu_backward()`] launches.
pub static GE_GLU_BACKWARD: Operator<(Option<In>, Option<In>, Option<In>, i64, i64, Option<Out>)> =
    Operator::new("aclnnGeGluBackward").since("9.0.0").overwrites();

/// Splits `self_` into halves, and multiplies the GELU of one by the other.
///
/// `aclnnGeGluV3`, from `aclnn_geglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_v2/docs/aclnnGeGluV3.md).
/// - Writes `out`, `out_gelu`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis to split; its length is even.
/// - `approximate`: 0 for the exact GELU, 1 for the tanh form.
/// - `activate_left`: true applies GELU to the first half, false to the second.
/// - `out`: the result; the split axis is half as long.
/// - `out_gelu`: a second result, shaped like `out`, for the backward call.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeGluV3")]
pub unsafe fn ge_glu_v3(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    approximate: i64,
    activate_left: bool,
    out: impl Arg<Out>,
    out_gelu: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GE_GLU_V3.launch(
            stream,
            (self_.or_null(), dim, approximate, activate_left, out.or_null(), out_gelu.or_null()),
        )
    }
}

/// What [`ge_glu_v3()`] launches.
pub static GE_GLU_V3: Operator<(Option<In>, i64, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnGeGluV3").since("9.0.0");

/// The gradient of [`ge_glu_v3()`].
///
/// `aclnnGeGluV3Backward`, from `aclnn_geglu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_grad_v2/docs/aclnnGeGluV3Backward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `gelu`: the second forward result.
/// - `dim`: the axis to split; its length is even.
/// - `approximate`: 0 for the exact GELU, 1 for the tanh form.
/// - `activate_left`: true applies GELU to the first half, false to the second.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeGluV3Backward")]
pub unsafe fn ge_glu_v3_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    gelu: impl Arg<In>,
    dim: i64,
    approximate: i64,
    activate_left: bool,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GE_GLU_V3_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                gelu.or_null(),
                dim,
                approximate,
                activate_left,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`ge_glu_v3_backward()`] launches.
pub static GE_GLU_V3_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    bool,
    Option<Out>,
)> = Operator::new("aclnnGeGluV3Backward").since("9.0.0").overwrites();

/// GELU in its tanh form. [`gelu_v2()`] also has the exact one.
///
/// `aclnnGelu`, from `aclnn_gelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu/docs/aclnnGelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGelu")]
pub unsafe fn gelu(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GELU.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`gelu()`] launches.
pub static GELU: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnGelu").since("9.0.0").overwrites();

/// The gradient of [`gelu()`].
///
/// `aclnnGeluBackward`, from `aclnn_gelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad/docs/aclnnGeluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `grad_input`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeluBackward")]
pub unsafe fn gelu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GELU_BACKWARD.launch(stream, (grad_output.or_null(), self_.or_null(), grad_input.or_null()))
    }
}

/// What [`gelu_backward()`] launches.
pub static GELU_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGeluBackward").since("9.0.0");

/// The gradient of [`gelu_v2()`].
///
/// `aclnnGeluBackwardV2`, from `aclnn_gelu_backward_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad_v2/docs/aclnnGeluBackwardV2.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `approximate`: `"none"` for the exact GELU, or `"tanh"`.
/// - `grad_input`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeluBackwardV2")]
pub unsafe fn gelu_backward_v2(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    approximate: impl Arg<Text>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GELU_BACKWARD_V2.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), approximate.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`gelu_backward_v2()`] launches.
pub static GELU_BACKWARD_V2: Operator<(Option<In>, Option<In>, Option<Text>, Option<Out>)> =
    Operator::new("aclnnGeluBackwardV2").since("9.1.0").overwrites();

/// Splits the last axis into halves, and multiplies the GELU of the first by the second.
///
/// `aclnnGeluMul`, from `aclnn_gelu_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_mul/docs/aclnnGeluMul.md).
/// - Writes `out`.
/// - Takes `None` for `approximate_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input`: its last axis is even and at most 1024.
/// - `approximate_optional`: `"none"`, the default, or `"tanh"`.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeluMul")]
pub unsafe fn gelu_mul(
    stream: &Stream,
    input: impl Arg<In>,
    approximate_optional: impl Arg<Text>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GELU_MUL.launch(stream, (input.or_null(), approximate_optional.or_null(), out.or_null()))
    }
}

/// What [`gelu_mul()`] launches.
pub static GELU_MUL: Operator<(Option<In>, Option<Text>, Option<Out>)> =
    Operator::new("aclnnGeluMul").since("9.0.0").dense_outputs();

/// GELU, then quantisation. The static mode rounds
/// `gelu(self_) * input_scale_optional + input_offset_optional`; the dynamic one finds a scale for
/// each row of `gelu(self_) * input_scale_optional`.
///
/// `aclnnGeluQuant`, from `aclnn_gelu_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_quant/docs/aclnnGeluQuant.md).
/// - Writes `y`, `out_scale_optional`.
/// - Takes `None` for `input_scale_optional`, `input_offset_optional`, `out_scale_optional`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `input_scale_optional`: one factor, or one for each column; the static mode needs it.
/// - `input_offset_optional`: the offset of the static mode.
/// - `approximate`: `"none"` or `"tanh"`.
/// - `quant_mode`: `"static"` or `"dynamic"`.
/// - `round_mode`: `"rint"`; for HiFloat8, `"round"` or `"hybrid"`.
/// - `dst_type`: the dtype of `y`: 2 is i8, 34 HiFloat8, 35 F8E5M2 and 36 F8E4M3.
/// - `y`: the result, shaped like `self_`.
/// - `out_scale_optional`: the scale of each row; `None` in the static mode.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeluQuant")]
pub unsafe fn gelu_quant(
    stream: &Stream,
    self_: impl Arg<In>,
    input_scale_optional: impl Arg<In>,
    input_offset_optional: impl Arg<In>,
    approximate: impl Arg<Text>,
    quant_mode: impl Arg<Text>,
    round_mode: impl Arg<Text>,
    dst_type: i64,
    y: impl Arg<Out>,
    out_scale_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GELU_QUANT.launch(
            stream,
            (
                self_.or_null(),
                input_scale_optional.or_null(),
                input_offset_optional.or_null(),
                approximate.or_null(),
                quant_mode.or_null(),
                round_mode.or_null(),
                dst_type,
                y.or_null(),
                out_scale_optional.or_null(),
            ),
        )
    }
}

/// What [`gelu_quant()`] launches.
pub static GELU_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Text>,
    Option<Text>,
    Option<Text>,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGeluQuant").since("9.0.0");

/// GELU: each element times the standard normal distribution function at it.
///
/// `aclnnGeluV2`, from `aclnn_gelu_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_v2/docs/aclnnGeluV2.md).
/// - Writes `y`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `approximate`: 0 for the exact GELU, 1 for the tanh form.
/// - `y`: the result, shaped like `x`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeluV2")]
pub unsafe fn gelu_v2(
    stream: &Stream,
    x: impl Arg<In>,
    approximate: i64,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GELU_V2.launch(stream, (x.or_null(), approximate, y.or_null())) }
}

/// What [`gelu_v2()`] launches.
pub static GELU_V2: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnGeluV2").since("9.0.0").overwrites();

/// `a * sigmoid(b)`, where `a` and `b` are the first and the second half of `self_`.
///
/// `aclnnGlu`, from `aclnn_glu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/glu/docs/aclnnGlu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis to split; its length is even.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGlu")]
pub unsafe fn glu(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GLU.launch(stream, (self_.or_null(), dim, out.or_null())) }
}

/// What [`glu()`] launches.
pub static GLU: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnGlu").since("9.0.0").overwrites();

/// The gradient of [`glu()`].
///
/// `aclnnGluBackward`, from `aclnn_glu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnGluBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `dim`: the axis to split; its length is even.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGluBackward")]
pub unsafe fn glu_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    self_: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GLU_BACKWARD.launch(stream, (grad_out.or_null(), self_.or_null(), dim, out.or_null()))
    }
}

/// What [`glu_backward()`] launches.
pub static GLU_BACKWARD: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnGluBackward").since("9.0.0").overwrites();

/// Zeroes each element whose magnitude is at most `lambd`.
///
/// `aclnnHardshrink`, from `aclnn_hardshrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_shrink/docs/aclnnHardshrink.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `lambd`: the threshold.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardshrink")]
pub unsafe fn hardshrink(
    stream: &Stream,
    self_: impl Arg<In>,
    lambd: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { HARDSHRINK.launch(stream, (self_.or_null(), lambd.or_null(), out.or_null())) }
}

/// What [`hardshrink()`] launches.
pub static HARDSHRINK: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnHardshrink").overwrites();

/// The gradient of [`hardshrink()`].
///
/// `aclnnHardshrinkBackward`, from `aclnn_hardshrink_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_shrink_grad/docs/aclnnHardshrinkBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `lambd`: the threshold.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardshrinkBackward")]
pub unsafe fn hardshrink_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    lambd: impl Arg<Scalar>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDSHRINK_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), lambd.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`hardshrink_backward()`] launches.
pub static HARDSHRINK_BACKWARD: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnHardshrinkBackward").since("9.1.0").overwrites();

/// `clamp(self_ / 6 + 0.5, 0, 1)`.
///
/// `aclnnHardsigmoid`, from `aclnn_hardsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid/docs/aclnnHardsigmoid&aclnnInplaceHardsigmoid.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardsigmoid")]
pub unsafe fn hardsigmoid(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { HARDSIGMOID.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`hardsigmoid()`] launches.
pub static HARDSIGMOID: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnHardsigmoid").since("9.2.0-beta.2").overwrites();

/// The gradient of [`hardsigmoid()`].
///
/// `aclnnHardsigmoidBackward`, from `aclnn_hardsigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid_grad/docs/aclnnHardsigmoidBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardsigmoidBackward")]
pub unsafe fn hardsigmoid_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDSIGMOID_BACKWARD.launch(stream, (grad_output.or_null(), self_.or_null(), out.or_null()))
    }
}

/// What [`hardsigmoid_backward()`] launches.
pub static HARDSIGMOID_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnHardsigmoidBackward").since("9.1.0").overwrites();

/// `self_ * clamp(self_ + 3, 0, 6) / 6`.
///
/// `aclnnHardswish`, from `aclnn_hardswish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardswish")]
pub unsafe fn hardswish(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { HARDSWISH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`hardswish()`] launches.
pub static HARDSWISH: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnHardswish").since("9.1.0").overwrites();

/// The gradient of [`hardswish()`]. At -3 and 3 it takes the slope of the curved part.
///
/// `aclnnHardswishBackward`, from `aclnn_hardswish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish_grad/docs/aclnnHardswishBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardswishBackward")]
pub unsafe fn hardswish_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDSWISH_BACKWARD.launch(stream, (grad_output.or_null(), self_.or_null(), out.or_null()))
    }
}

/// What [`hardswish_backward()`] launches.
pub static HARDSWISH_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnHardswishBackward").since("9.1.0").overwrites();

/// The gradient of [`hardswish()`]. The slope is 0 at -3 and 1 at 3.
///
/// `aclnnHardswishBackwardV2`, from `aclnn_hardswish_backward_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish_grad_v2/docs/aclnnHardswishBackwardV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardswishBackwardV2")]
pub unsafe fn hardswish_backward_v2(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDSWISH_BACKWARD_V2
            .launch(stream, (grad_output.or_null(), self_.or_null(), out.or_null()))
    }
}

/// What [`hardswish_backward_v2()`] launches.
pub static HARDSWISH_BACKWARD_V2: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnHardswishBackwardV2").since("9.1.0").overwrites();

/// The gradient of hardtanh: `grad_output` inside the bounds, and 0 outside.
///
/// `aclnnHardtanhBackward`, from `aclnn_hardtanh_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hardtanh_grad/docs/aclnnHardtanhBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `min`: the lower bound.
/// - `max`: the upper bound.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardtanhBackward")]
pub unsafe fn hardtanh_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    min: impl Arg<Scalar>,
    max: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDTANH_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), min.or_null(), max.or_null(), out.or_null()),
        )
    }
}

/// What [`hardtanh_backward()`] launches.
pub static HARDTANH_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnHardtanhBackward").since("9.0.0");

/// The step function: 0 where `input` is negative, 1 where it is positive, and `values` where it is
/// 0.
///
/// `aclnnHeaviside`, from `aclnn_heaviside.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/heaviside/docs/aclnnHeaviside.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `values`: broadcasts with `input`.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHeaviside")]
pub unsafe fn heaviside(
    stream: &Stream,
    input: impl Arg<In>,
    values: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { HEAVISIDE.launch(stream, (input.or_null(), values.or_null(), out.or_null())) }
}

/// What [`heaviside()`] launches.
pub static HEAVISIDE: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnHeaviside").overwrites();

/// `relu(self_ref + alpha * other)`. It works in place.
///
/// `aclnnInplaceAddRelu`, from `aclnn_add_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnAddRelu&aclnnInplaceAddRelu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: broadcasts with `self_ref`.
/// - `alpha`: the factor of `other`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddRelu")]
pub unsafe fn inplace_add_relu(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADD_RELU.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null()))
    }
}

/// What [`inplace_add_relu()`] launches.
pub static INPLACE_ADD_RELU: Operator<(Option<Out>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAddRelu").since("9.0.0");

/// CELU: `max(0, x) + min(0, alpha * (exp(x / alpha) - 1))` for each element `x`. It works in
/// place.
///
/// `aclnnInplaceCelu`, from `aclnn_celu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/celu_v2/docs/aclnnCelu&aclnnInplaceCelu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `alpha`: not 0.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCelu")]
pub unsafe fn inplace_celu(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_CELU.launch(stream, (self_ref.or_null(), alpha.or_null())) }
}

/// What [`inplace_celu()`] launches.
pub static INPLACE_CELU: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceCelu").since("9.1.0");

/// ELU: `scale * x` for a positive element `x`, else `alpha * scale * (exp(x * input_scale) - 1)`.
/// It works in place.
///
/// `aclnnInplaceElu`, from `aclnn_elu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu/docs/aclnnElu&aclnnInplaceElu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `alpha`: the factor of the negative branch.
/// - `scale`: the factor of both branches.
/// - `input_scale`: the factor inside the exponential.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceElu")]
pub unsafe fn inplace_elu(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    alpha: impl Arg<Scalar>,
    scale: impl Arg<Scalar>,
    input_scale: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ELU.launch(
            stream,
            (self_ref.or_null(), alpha.or_null(), scale.or_null(), input_scale.or_null()),
        )
    }
}

/// What [`inplace_elu()`] launches.
pub static INPLACE_ELU: Operator<(Option<Out>, Option<Scalar>, Option<Scalar>, Option<Scalar>)> =
    Operator::new("aclnnInplaceElu").since("9.0.0");

/// The inverse of the error function, for each element. It works in place.
///
/// `aclnnInplaceErfinv`, from `aclnn_erfinv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/erfinv/docs/aclnnErfinv&aclnnInplaceErfinv.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceErfinv")]
pub unsafe fn inplace_erfinv(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ERFINV.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_erfinv()`] launches.
pub static INPLACE_ERFINV: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceErfinv").since("9.0.0");

/// `clamp(self_ / 6 + 0.5, 0, 1)`. It works in place.
///
/// `aclnnInplaceHardsigmoid`, from `aclnn_hardsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid/docs/aclnnHardsigmoid&aclnnInplaceHardsigmoid.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceHardsigmoid")]
pub unsafe fn inplace_hardsigmoid(stream: &Stream, self_: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_HARDSIGMOID.launch(stream, (self_.or_null(),)) }
}

/// What [`inplace_hardsigmoid()`] launches.
pub static INPLACE_HARDSIGMOID: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceHardsigmoid").since("9.2.0-beta.2");

/// `self_ * clamp(self_ + 3, 0, 6) / 6`. It works in place.
///
/// `aclnnInplaceHardswish`, from `aclnn_hardswish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceHardswish")]
pub unsafe fn inplace_hardswish(stream: &Stream, self_: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_HARDSWISH.launch(stream, (self_.or_null(),)) }
}

/// What [`inplace_hardswish()`] launches.
pub static INPLACE_HARDSWISH: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceHardswish").since("9.1.0");

/// Multiplies the negative elements by `negative_slope`, and keeps the others. It works in place.
///
/// `aclnnInplaceLeakyRelu`, from `aclnn_leaky_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `negative_slope`: the slope below 0.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLeakyRelu")]
pub unsafe fn inplace_leaky_relu(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    negative_slope: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LEAKY_RELU.launch(stream, (self_ref.or_null(), negative_slope.or_null())) }
}

/// What [`inplace_leaky_relu()`] launches.
pub static INPLACE_LEAKY_RELU: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceLeakyRelu").since("9.0.0");

/// `self_ref * tanh(softplus(self_ref))`. It works in place.
///
/// `aclnnInplaceMish`, from `aclnn_mish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish/docs/aclnnMish&aclnnInplaceMish.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMish")]
pub unsafe fn inplace_mish(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_MISH.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_mish()`] launches.
pub static INPLACE_MISH: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceMish").since("9.0.0");

/// A leaky ReLU whose slopes are drawn uniformly in training, as PyTorch's `rrelu_with_noise`. It
/// works in place.
///
/// `aclnnInplaceRReluWithNoise`, from `aclnn_rrelu_with_noise.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnRReluWithNoise&aclnnInplaceRReluWithNoise.md).
/// - Updates `self_`, `noise` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
/// - `noise`: each element's slope in training, shaped like `self_`.
/// - `lower`: the least slope.
/// - `upper`: the greatest slope.
/// - `training`: true for training, false for inference.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRReluWithNoise")]
pub unsafe fn inplace_r_relu_with_noise(
    stream: &Stream,
    self_: impl Arg<Out>,
    noise: impl Arg<Out>,
    lower: impl Arg<Scalar>,
    upper: impl Arg<Scalar>,
    training: bool,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_R_RELU_WITH_NOISE.launch(
            stream,
            (
                self_.or_null(),
                noise.or_null(),
                lower.or_null(),
                upper.or_null(),
                training,
                seed,
                offset,
            ),
        )
    }
}

/// What [`inplace_r_relu_with_noise()`] launches.
pub static INPLACE_R_RELU_WITH_NOISE: Operator<(
    Option<Out>,
    Option<Out>,
    Option<Scalar>,
    Option<Scalar>,
    bool,
    i64,
    i64,
)> = Operator::new("aclnnInplaceRReluWithNoise")
    .since("9.2.0-beta.2")
    .unrepeatable("each run would repeat its seed and offset");

/// `max(self_ref, 0)`. It works in place.
///
/// `aclnnInplaceRelu`, from `aclnn_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRelu")]
pub unsafe fn inplace_relu(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_RELU.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_relu()`] launches.
pub static INPLACE_RELU: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceRelu").since("9.0.0");

/// SELU: an ELU with an alpha of about 1.6733, times about 1.0507. It works in place.
///
/// `aclnnInplaceSelu`, from `aclnn_selu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu/docs/aclnnSelu&aclnnInplaceSelu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSelu")]
pub unsafe fn inplace_selu(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SELU.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_selu()`] launches.
pub static INPLACE_SELU: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceSelu");

/// `1 / (1 + exp(-self_ref))`. It works in place.
///
/// `aclnnInplaceSigmoid`, from `aclnn_sigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSigmoid")]
pub unsafe fn inplace_sigmoid(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SIGMOID.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_sigmoid()`] launches.
pub static INPLACE_SIGMOID: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceSigmoid").since("9.0.0");

/// Keeps the elements above `threshold`, and replaces the others. It works in place.
///
/// `aclnnInplaceThreshold`, from `aclnn_threshold.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold/docs/aclnnThreshold&aclnnInplaceThreshold.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `threshold`: the bound.
/// - `value`: the replacement.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceThreshold")]
pub unsafe fn inplace_threshold(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    threshold: impl Arg<Scalar>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_THRESHOLD.launch(stream, (self_ref.or_null(), threshold.or_null(), value.or_null()))
    }
}

/// What [`inplace_threshold()`] launches.
pub static INPLACE_THRESHOLD: Operator<(Option<Out>, Option<Scalar>, Option<Scalar>)> =
    Operator::new("aclnnInplaceThreshold").since("9.1.0");

/// Multiplies the negative elements by `negative_slope`, and keeps the others.
///
/// `aclnnLeakyRelu`, from `aclnn_leaky_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `negative_slope`: the slope below 0.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeakyRelu")]
pub unsafe fn leaky_relu(
    stream: &Stream,
    self_: impl Arg<In>,
    negative_slope: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LEAKY_RELU.launch(stream, (self_.or_null(), negative_slope.or_null(), out.or_null())) }
}

/// What [`leaky_relu()`] launches.
pub static LEAKY_RELU: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnLeakyRelu").since("9.0.0").overwrites();

/// The gradient of [`leaky_relu()`].
///
/// `aclnnLeakyReluBackward`, from `aclnn_leaky_relu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu_grad/docs/aclnnLeakyReluBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input or result.
/// - `negative_slope`: the slope below 0.
/// - `self_is_result`: whether `self_` is the result; the slope must then not be negative.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeakyReluBackward")]
pub unsafe fn leaky_relu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    negative_slope: impl Arg<Scalar>,
    self_is_result: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LEAKY_RELU_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                negative_slope.or_null(),
                self_is_result,
                out.or_null(),
            ),
        )
    }
}

/// What [`leaky_relu_backward()`] launches.
pub static LEAKY_RELU_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Scalar>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnLeakyReluBackward").since("9.0.0").overwrites();

/// `log(sigmoid(self_))`.
///
/// `aclnnLogSigmoid`, from `aclnn_logsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnLogSigmoid.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSigmoid")]
pub unsafe fn log_sigmoid(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG_SIGMOID.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log_sigmoid()`] launches.
pub static LOG_SIGMOID: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLogSigmoid").since("9.0.0").overwrites();

/// The gradient of [`log_sigmoid()`].
///
/// `aclnnLogSigmoidBackward`, from `aclnn_logsigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/logsigmoid_grad/docs/aclnnLogSigmoidBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `buffer`: unused; shaped like `self_`.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSigmoidBackward")]
pub unsafe fn log_sigmoid_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    buffer: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LOG_SIGMOID_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), buffer.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`log_sigmoid_backward()`] launches.
pub static LOG_SIGMOID_BACKWARD: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogSigmoidBackward").since("9.1.0").overwrites();

/// `log(sigmoid(self_))`.
///
/// `aclnnLogSigmoidForward`, from `aclnn_logsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnLogSigmoidForward.md).
/// - Writes `out`, `buffer`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
/// - `buffer`: unused.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSigmoidForward")]
pub unsafe fn log_sigmoid_forward(
    stream: &Stream,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
    buffer: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LOG_SIGMOID_FORWARD.launch(stream, (self_.or_null(), out.or_null(), buffer.or_null()))
    }
}

/// What [`log_sigmoid_forward()`] launches.
pub static LOG_SIGMOID_FORWARD: Operator<(Option<In>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnLogSigmoidForward").since("9.0.0").dense_outputs();

/// The logarithm of the softmax along one axis, computed so that it does not overflow.
///
/// `aclnnLogSoftmax`, from `aclnn_logsoftmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_v2/docs/aclnnLogSoftmax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSoftmax")]
pub unsafe fn log_softmax(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG_SOFTMAX.launch(stream, (self_.or_null(), dim, out.or_null())) }
}

/// What [`log_softmax()`] launches.
pub static LOG_SOFTMAX: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnLogSoftmax").since("9.0.0").overwrites();

/// The gradient of [`log_softmax()`].
///
/// `aclnnLogSoftmaxBackward`, from `aclnn_logsoftmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_grad/docs/aclnnLogSoftmaxBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output`: the forward result.
/// - `dim`: the axis.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSoftmaxBackward")]
pub unsafe fn log_softmax_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LOG_SOFTMAX_BACKWARD
            .launch(stream, (grad_output.or_null(), output.or_null(), dim, out.or_null()))
    }
}

/// What [`log_softmax_backward()`] launches.
pub static LOG_SOFTMAX_BACKWARD: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnLogSoftmaxBackward").since("9.0.0").overwrites();

/// `self_ * tanh(softplus(self_))`.
///
/// `aclnnMish`, from `aclnn_mish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish/docs/aclnnMish&aclnnInplaceMish.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMish")]
pub unsafe fn mish(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MISH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`mish()`] launches.
pub static MISH: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnMish").since("9.0.0").overwrites();

/// The gradient of [`mish()`].
///
/// `aclnnMishBackward`, from `aclnn_mish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish_grad/docs/aclnnMishBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMishBackward")]
pub unsafe fn mish_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MISH_BACKWARD.launch(stream, (grad_output.or_null(), self_.or_null(), grad_input.or_null()))
    }
}

/// What [`mish_backward()`] launches.
pub static MISH_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMishBackward").since("9.0.0").overwrites();

/// A leaky ReLU with learned slopes: `max(self_, 0) + weight * min(self_, 0)`.
///
/// `aclnnPrelu`, from `aclnn_prelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/p_relu/docs/aclnnPrelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `weight`: one slope, or one for each index of axis 1.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPrelu")]
pub unsafe fn prelu(
    stream: &Stream,
    self_: impl Arg<In>,
    weight: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PRELU.launch(stream, (self_.or_null(), weight.or_null(), out.or_null())) }
}

/// What [`prelu()`] launches.
pub static PRELU: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnPrelu").since("9.0.0").overwrites();

/// The gradients of [`prelu()`].
///
/// `aclnnPreluBackward`, from `aclnn_prelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/p_relu_grad_update/docs/aclnnPreluBackward.md).
/// - Writes `grad_input`, `grad_weight`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `weight`: one slope, or one for each index of axis 1.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of `weight`, with its shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPreluBackward")]
pub unsafe fn prelu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    weight: impl Arg<In>,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        PRELU_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                weight.or_null(),
                grad_input.or_null(),
                grad_weight.or_null(),
            ),
        )
    }
}

/// What [`prelu_backward()`] launches.
pub static PRELU_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnPreluBackward").since("9.0.0");

/// A leaky ReLU whose slopes are drawn uniformly in training, as PyTorch's `rrelu_with_noise`.
///
/// `aclnnRReluWithNoise`, from `aclnn_rrelu_with_noise.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnRReluWithNoise&aclnnInplaceRReluWithNoise.md).
/// - Writes `out`.
/// - Updates `noise` in place.
/// - Refused in plans and captures, which would fix its seed.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `noise`: each element's slope in training, shaped like `self_`.
/// - `lower`: the least slope.
/// - `upper`: the greatest slope.
/// - `training`: true for training, false for inference.
/// - `seed`: the seed of the random numbers.
/// - `offset`: where to start in the random sequence.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRReluWithNoise")]
pub unsafe fn r_relu_with_noise(
    stream: &Stream,
    self_: impl Arg<In>,
    noise: impl Arg<Out>,
    lower: impl Arg<Scalar>,
    upper: impl Arg<Scalar>,
    training: bool,
    seed: i64,
    offset: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        R_RELU_WITH_NOISE.launch(
            stream,
            (
                self_.or_null(),
                noise.or_null(),
                lower.or_null(),
                upper.or_null(),
                training,
                seed,
                offset,
                out.or_null(),
            ),
        )
    }
}

/// What [`r_relu_with_noise()`] launches.
pub static R_RELU_WITH_NOISE: Operator<(
    Option<In>,
    Option<Out>,
    Option<Scalar>,
    Option<Scalar>,
    bool,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnRReluWithNoise")
    .since("9.2.0-beta.2")
    .unrepeatable("each run would repeat its seed and offset");

/// `max(self_, 0)`.
///
/// `aclnnRelu`, from `aclnn_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRelu")]
pub unsafe fn relu(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RELU.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`relu()`] launches.
pub static RELU: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnRelu").since("9.0.0").overwrites();

/// SELU: an ELU with an alpha of about 1.6733, times about 1.0507.
///
/// `aclnnSelu`, from `aclnn_selu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu/docs/aclnnSelu&aclnnInplaceSelu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSelu")]
pub unsafe fn selu(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SELU.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`selu()`] launches.
pub static SELU: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnSelu").overwrites();

/// The gradient of [`selu()`].
///
/// `aclnnSeluBackward`, from `aclnn_selu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu_grad/docs/aclnnSeluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `result`: the forward result.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSeluBackward")]
pub unsafe fn selu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    result: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SELU_BACKWARD
            .launch(stream, (grad_output.or_null(), result.or_null(), grad_input.or_null()))
    }
}

/// What [`selu_backward()`] launches.
pub static SELU_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnSeluBackward").since("9.2.0-beta.2").overwrites();

/// Moves each element whose magnitude exceeds `lambd` towards 0 by `bias`, and zeroes the others.
///
/// `aclnnShrink`, from `aclnn_shrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/shrink/docs/aclnnShrink.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `lambd`: the threshold, not negative.
/// - `bias`: the distance.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnShrink")]
pub unsafe fn shrink(
    stream: &Stream,
    self_: impl Arg<In>,
    lambd: impl Arg<Scalar>,
    bias: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SHRINK.launch(stream, (self_.or_null(), lambd.or_null(), bias.or_null(), out.or_null()))
    }
}

/// What [`shrink()`] launches.
pub static SHRINK: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnShrink").since("9.1.0").overwrites();

/// `1 / (1 + exp(-self_))`.
///
/// `aclnnSigmoid`, from `aclnn_sigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSigmoid")]
pub unsafe fn sigmoid(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGMOID.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sigmoid()`] launches.
pub static SIGMOID: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSigmoid").since("9.0.0").overwrites();

/// The gradient of [`sigmoid()`]: `grad_output * output * (1 - output)`.
///
/// `aclnnSigmoidBackward`, from `aclnn_sigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid_grad/docs/aclnnSigmoidBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output`: the forward result.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSigmoidBackward")]
pub unsafe fn sigmoid_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SIGMOID_BACKWARD
            .launch(stream, (grad_output.or_null(), output.or_null(), grad_input.or_null()))
    }
}

/// What [`sigmoid_backward()`] launches.
pub static SIGMOID_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnSigmoidBackward").since("9.0.0").overwrites();

/// `self_ * sigmoid(self_)`.
///
/// `aclnnSilu`, from `aclnn_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish/docs/aclnnSilu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSilu")]
pub unsafe fn silu(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SILU.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`silu()`] launches.
pub static SILU: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSilu").since("9.0.0").overwrites();

/// The gradient of [`silu()`].
///
/// `aclnnSiluBackward`, from `aclnn_silu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/silu_grad/docs/aclnnSiluBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSiluBackward")]
pub unsafe fn silu_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SILU_BACKWARD.launch(stream, (grad_output.or_null(), self_.or_null(), grad_input.or_null()))
    }
}

/// What [`silu_backward()`] launches.
pub static SILU_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnSiluBackward").since("9.0.0").overwrites();

/// Splits `x` into halves `gate` and `up`, and gives
/// `beta * tanh(gate / beta) * sigmoid(gate) * up`.
///
/// `aclnnSituGlu`, from `aclnn_situ_glu.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/situ_glu/docs/aclnnSituGlu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `dim`: the axis to split; its length is even.
/// - `beta`: the soft limit of `gate`.
/// - `linear_beta`: if positive, `up` first becomes `linear_beta * tanh(up / linear_beta)`.
/// - `activate_left`: whether `gate` is the first half.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSituGlu")]
pub unsafe fn situ_glu(
    stream: &Stream,
    x: impl Arg<In>,
    dim: i64,
    beta: f64,
    linear_beta: f64,
    activate_left: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SITU_GLU.launch(stream, (x.or_null(), dim, beta, linear_beta, activate_left, out.or_null()))
    }
}

/// What [`situ_glu()`] launches.
pub static SITU_GLU: Operator<(Option<In>, i64, f64, f64, bool, Option<Out>)> =
    Operator::new("aclnnSituGlu").since("9.2.0-beta.2").dense_outputs();

/// The gradient of [`situ_glu()`].
///
/// `aclnnSituGluGrad`, from `aclnn_situ_glu_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/situ_glu_grad/docs/aclnnSituGluGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `dim`: the axis to split; its length is even.
/// - `beta`: the soft limit of `gate`.
/// - `linear_beta`: if positive, `up` first becomes `linear_beta * tanh(up / linear_beta)`.
/// - `activate_left`: whether `gate` is the first half.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSituGluGrad")]
pub unsafe fn situ_glu_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    x: impl Arg<In>,
    dim: i64,
    beta: f64,
    linear_beta: f64,
    activate_left: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SITU_GLU_GRAD.launch(
            stream,
            (grad_y.or_null(), x.or_null(), dim, beta, linear_beta, activate_left, out.or_null()),
        )
    }
}

/// What [`situ_glu_grad()`] launches.
pub static SITU_GLU_GRAD: Operator<(Option<In>, Option<In>, i64, f64, f64, bool, Option<Out>)> =
    Operator::new("aclnnSituGluGrad").since("9.2.0-beta.2").dense_outputs();

/// `exp(self_)`, divided by its sum along one axis.
///
/// `aclnnSoftmax`, from `aclnn_softmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_v2/docs/aclnnSoftmax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftmax")]
pub unsafe fn softmax(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SOFTMAX.launch(stream, (self_.or_null(), dim, out.or_null())) }
}

/// What [`softmax()`] launches.
pub static SOFTMAX: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSoftmax").since("9.0.0").overwrites();

/// The gradient of [`softmax()`].
///
/// `aclnnSoftmaxBackward`, from `aclnn_softmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_grad/docs/aclnnSoftmaxBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output`: the forward result.
/// - `dim`: the axis.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftmaxBackward")]
pub unsafe fn softmax_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFTMAX_BACKWARD
            .launch(stream, (grad_output.or_null(), output.or_null(), dim, out.or_null()))
    }
}

/// What [`softmax_backward()`] launches.
pub static SOFTMAX_BACKWARD: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSoftmaxBackward").since("9.0.0").overwrites();

/// The cross entropy of each row of logits against a distribution, and its gradient.
///
/// `aclnnSoftmaxCrossEntropyWithLogits`, from `aclnn_softmax_cross_entropy_with_logits.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_cross_entropy_with_logits/docs/aclnnSoftmaxCrossEntropyWithLogits.md).
/// - Writes `loss`, `backprop`.
///
/// # Arguments
///
/// - `features`: the logits, `[batch, classes]`.
/// - `labels`: the distributions, of the same shape.
/// - `loss`: the losses, `[batch]`.
/// - `backprop`: `softmax(features) - labels`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftmaxCrossEntropyWithLogits")]
pub unsafe fn softmax_cross_entropy_with_logits(
    stream: &Stream,
    features: impl Arg<In>,
    labels: impl Arg<In>,
    loss: impl Arg<Out>,
    backprop: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFTMAX_CROSS_ENTROPY_WITH_LOGITS.launch(
            stream,
            (features.or_null(), labels.or_null(), loss.or_null(), backprop.or_null()),
        )
    }
}

/// What [`softmax_cross_entropy_with_logits()`] launches.
pub static SOFTMAX_CROSS_ENTROPY_WITH_LOGITS: Operator<(
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSoftmaxCrossEntropyWithLogits").since("9.0.0");

/// `log(1 + exp(beta * self_)) / beta`.
///
/// `aclnnSoftplus`, from `aclnn_softplus.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softplus_v2/docs/aclnnSoftplus.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `beta`: the sharpness.
/// - `threshold`: where `beta * self_` exceeds it, the function is the identity.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftplus")]
pub unsafe fn softplus(
    stream: &Stream,
    self_: impl Arg<In>,
    beta: impl Arg<Scalar>,
    threshold: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFTPLUS
            .launch(stream, (self_.or_null(), beta.or_null(), threshold.or_null(), out.or_null()))
    }
}

/// What [`softplus()`] launches.
pub static SOFTPLUS: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSoftplus").overwrites();

/// The gradient of [`softplus()`].
///
/// `aclnnSoftplusBackward`, from `aclnn_softplus_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softplus_v2_grad/docs/aclnnSoftplusBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `beta`: the sharpness.
/// - `threshold`: where `beta * self_` exceeds it, the function is the identity.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftplusBackward")]
pub unsafe fn softplus_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    beta: impl Arg<Scalar>,
    threshold: impl Arg<Scalar>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFTPLUS_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                beta.or_null(),
                threshold.or_null(),
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`softplus_backward()`] launches.
pub static SOFTPLUS_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnSoftplusBackward").since("9.2.0-beta.2").overwrites();

/// Moves each element towards 0 by `lambd`, and stops at 0.
///
/// `aclnnSoftshrink`, from `aclnn_softshrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink/docs/aclnnSoftshrink.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `lambd`: the distance, not negative.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftshrink")]
pub unsafe fn softshrink(
    stream: &Stream,
    self_: impl Arg<In>,
    lambd: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SOFTSHRINK.launch(stream, (self_.or_null(), lambd.or_null(), out.or_null())) }
}

/// What [`softshrink()`] launches.
pub static SOFTSHRINK: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSoftshrink").since("9.1.0").overwrites();

/// The gradient of [`softshrink()`].
///
/// `aclnnSoftshrinkBackward`, from `aclnn_softshrink_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink_grad/docs/aclnnSoftshrinkBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `lambda`: the forward distance.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSoftshrinkBackward")]
pub unsafe fn softshrink_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    lambda: impl Arg<Scalar>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SOFTSHRINK_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), lambda.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`softshrink_backward()`] launches.
pub static SOFTSHRINK_BACKWARD: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSoftshrinkBackward").since("9.2.0-beta.2").overwrites();

/// The square of `max(input, 0)`.
///
/// `aclnnSquaredRelu`, from `aclnn_squared_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/squared_relu/docs/aclnnSquaredRelu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSquaredRelu")]
pub unsafe fn squared_relu(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SQUARED_RELU.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`squared_relu()`] launches.
pub static SQUARED_RELU: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSquaredRelu").since("9.0.0").dense_outputs();

/// `silu(a) * b`, where `a` and `b` are the first and the second half of `x`.
///
/// `aclnnSwiGlu`, from `aclnn_swi_glu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu/docs/aclnnSwiGlu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `dim`: the axis to split; its length is even.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwiGlu")]
pub unsafe fn swi_glu(
    stream: &Stream,
    x: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SWI_GLU.launch(stream, (x.or_null(), dim, out.or_null())) }
}

/// What [`swi_glu()`] launches.
pub static SWI_GLU: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSwiGlu").since("9.0.0").dense_outputs();

/// The gradient of [`swi_glu()`].
///
/// `aclnnSwiGluGrad`, from `aclnn_swi_glu_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu_grad/docs/aclnnSwiGluGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `y_grad`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `dim`: the axis to split; its length is even.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwiGluGrad")]
pub unsafe fn swi_glu_grad(
    stream: &Stream,
    y_grad: impl Arg<In>,
    x: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SWI_GLU_GRAD.launch(stream, (y_grad.or_null(), x.or_null(), dim, out.or_null())) }
}

/// What [`swi_glu_grad()`] launches.
pub static SWI_GLU_GRAD: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSwiGluGrad").since("9.0.0").dense_outputs();

/// SwiGLU on the halves of the last axis, with a weight for each row, as in a mixture of experts.
///
/// `aclnnSwigluGroup`, from `aclnn_swiglu_group.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/swiglu_group/docs/aclnnSwigluGroup.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `group_index_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `weight_optional`: an f32 factor for each row.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `clamp_limit`: a positive bound for the first half from above and for the second on both
///   sides, or -1 for none.
/// - `out`: the result; the split axis is half as long.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluGroup")]
pub unsafe fn swiglu_group(
    stream: &Stream,
    x: impl Arg<In>,
    weight_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    clamp_limit: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_GROUP.launch(
            stream,
            (
                x.or_null(),
                weight_optional.or_null(),
                group_index_optional.or_null(),
                clamp_limit,
                out.or_null(),
            ),
        )
    }
}

/// What [`swiglu_group()`] launches.
pub static SWIGLU_GROUP: Operator<(Option<In>, Option<In>, Option<In>, f64, Option<Out>)> =
    Operator::new("aclnnSwigluGroup").since("9.2.0-beta.2").dense_outputs();

/// SwiGLU on the halves of the last axis, with a weight for each row, as in a mixture of experts.
/// The result is quantised.
///
/// `aclnnSwigluGroupQuant`, from `aclnn_swiglu_group_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swiglu_group_quant/docs/aclnnSwigluGroupQuant.md).
/// - Writes `y_out`, `y_scale_out`, `y_origin_out`.
/// - Takes `None` for `weight_optional`, `group_index_optional`, `scale_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input; its last axis is a multiple of 256.
/// - `weight_optional`: an f32 factor for each row.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `scale_optional`: for mode 2, the inverse scale of each group, or one for all.
/// - `dst_type`: for modes 0 and 1: 35 is F8E5M2, 36 F8E4M3, and 40 and 41 the 4-bit floats of mode
///   1.
/// - `quant_mode`: 0 for FP8 in blocks of 128, 1 for MX, 2 for static and 3 for dynamic HiFloat8.
/// - `block_size`: 0 for the mode's own.
/// - `round_scale`: whether scales are powers of two; mode 1 needs true.
/// - `clamp_limit`: a positive bound for the first half from above and for the second on both
///   sides, or -1 for none.
/// - `dst_type_max`: for mode 3, the largest quantised value.
/// - `output_origin`: whether to write `y_origin_out`; for modes 2 and 3.
/// - `y_out`: the result; the split axis is half as long.
/// - `y_scale_out`: the scales.
/// - `y_origin_out`: the result before quantisation.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluGroupQuant")]
pub unsafe fn swiglu_group_quant(
    stream: &Stream,
    x: impl Arg<In>,
    weight_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    scale_optional: impl Arg<In>,
    dst_type: i64,
    quant_mode: i64,
    block_size: i64,
    round_scale: bool,
    clamp_limit: f64,
    dst_type_max: f64,
    output_origin: bool,
    y_out: impl Arg<Out>,
    y_scale_out: impl Arg<Out>,
    y_origin_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_GROUP_QUANT.launch(
            stream,
            (
                x.or_null(),
                weight_optional.or_null(),
                group_index_optional.or_null(),
                scale_optional.or_null(),
                dst_type,
                quant_mode,
                block_size,
                round_scale,
                clamp_limit,
                dst_type_max,
                output_origin,
                y_out.or_null(),
                y_scale_out.or_null(),
                y_origin_out.or_null(),
            ),
        )
    }
}

/// What [`swiglu_group_quant()`] launches.
pub static SWIGLU_GROUP_QUANT: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    i64,
    bool,
    f64,
    f64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluGroupQuant").since("9.1.0").dense_outputs();

/// The gradients of the SwiGLU in [`swiglu_group_quant()`].
///
/// `aclnnSwigluGroupQuantGrad`, from `aclnn_swiglu_group_quant_grad.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swiglu_group_quant_grad/docs/aclnnSwigluGroupQuantGrad.md).
/// - Writes `grad_x_out`, `grad_weight_out_optional`.
/// - Takes `None` for `weight_optional`, `y_origin_optional`, `group_index_optional`,
///   `grad_weight_out_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `grad_y`: the gradient of the forward result.
/// - `x`: the forward input.
/// - `weight_optional`: an f32 factor for each row.
/// - `y_origin_optional`: the unquantised forward result; `weight_optional` needs it.
/// - `group_index_optional`: the number of rows in each group, as i64; only as many rows as their
///   sum are computed.
/// - `clamp_limit`: a positive bound for the first half from above and for the second on both
///   sides, or -1 for none.
/// - `grad_x_out`: the gradient of the forward input, with that input's shape.
/// - `grad_weight_out_optional`: the gradient of `weight_optional`, in f32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwigluGroupQuantGrad")]
pub unsafe fn swiglu_group_quant_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    x: impl Arg<In>,
    weight_optional: impl Arg<In>,
    y_origin_optional: impl Arg<In>,
    group_index_optional: impl Arg<In>,
    clamp_limit: f64,
    grad_x_out: impl Arg<Out>,
    grad_weight_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWIGLU_GROUP_QUANT_GRAD.launch(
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

/// What [`swiglu_group_quant_grad()`] launches.
pub static SWIGLU_GROUP_QUANT_GRAD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnSwigluGroupQuantGrad").since("9.1.0").dense_outputs();

/// `self_ * sigmoid(beta_optional * self_)`.
///
/// `aclnnSwish`, from `aclnn_swish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish/docs/aclnnSwish.md).
/// - Writes `out`.
/// - Takes `None` for `beta_optional`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `beta_optional`: 1 if `None`.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwish")]
pub unsafe fn swish(
    stream: &Stream,
    self_: impl Arg<In>,
    beta_optional: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SWISH.launch(stream, (self_.or_null(), beta_optional.or_null(), out.or_null())) }
}

/// What [`swish()`] launches.
pub static SWISH: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSwish").since("9.0.0").overwrites();

/// The gradient of [`swish()`].
///
/// `aclnnSwishBackward`, from `aclnn_swish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish_grad/docs/aclnnSwishBackward.md).
/// - Writes `grad_input`.
/// - Takes `None` for `beta_optional`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `beta_optional`: 1 if `None`.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSwishBackward")]
pub unsafe fn swish_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    beta_optional: impl Arg<Scalar>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SWISH_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), beta_optional.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`swish_backward()`] launches.
pub static SWISH_BACKWARD: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSwishBackward").since("9.0.0").overwrites();

/// Keeps the elements above `threshold`, and replaces the others.
///
/// `aclnnThreshold`, from `aclnn_threshold.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold/docs/aclnnThreshold&aclnnInplaceThreshold.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `threshold`: the bound.
/// - `value`: the replacement.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnThreshold")]
pub unsafe fn threshold(
    stream: &Stream,
    self_: impl Arg<In>,
    threshold: impl Arg<Scalar>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        THRESHOLD
            .launch(stream, (self_.or_null(), threshold.or_null(), value.or_null(), out.or_null()))
    }
}

/// What [`threshold()`] launches.
pub static THRESHOLD: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnThreshold").since("9.1.0").overwrites();

/// The gradient of [`threshold()`]: `grad_output` where `self_ > threshold`, else 0.
///
/// `aclnnThresholdBackward`, from `aclnn_threshold_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold_grad_v2_d/docs/aclnnThresholdBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `threshold`: the bound.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnThresholdBackward")]
pub unsafe fn threshold_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    threshold: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        THRESHOLD_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), threshold.or_null(), out.or_null()),
        )
    }
}

/// What [`threshold_backward()`] launches.
pub static THRESHOLD_BACKWARD: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnThresholdBackward").since("9.0.0").overwrites();
