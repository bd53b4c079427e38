// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnAddRelu`, from `aclnn_add_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnAddRelu&aclnnInplaceAddRelu.md).
/// - Writes `out`.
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

/// `aclnnBinaryCrossEntropyWithLogitsTargetBackward`, from `aclnn_binary_cross_entropy_with_logits_target_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnBinaryCrossEntropyWithLogitsTargetBackward.md).
/// - Writes `grad_target`.
/// - Takes `None` for `weight_optional`, `pos_weight_optional`.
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

/// `aclnnCelu`, from `aclnn_celu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/celu_v2/docs/aclnnCelu&aclnnInplaceCelu.md).
/// - Writes `out`.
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

/// `aclnnClippedSwiglu`, from `aclnn_clipped_swiglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/clipped_swiglu/docs/aclnnClippedSwiglu.md).
/// - Writes `out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnClippedSwigluGrad`, from `aclnn_clipped_swiglu_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/clipped_swiglu_grad/docs/aclnnClippedSwigluGrad.md).
/// - Writes `grad_x_out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnClippedSwigluV2`, from `aclnn_clipped_swiglu_v2.h`.
///
/// - Oldest CANN: no release yet. On Ascend950: no release yet.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/e5c3fa9327ea95ba26d06227e746923580d10921/activation/clipped_swiglu/docs/aclnnClippedSwigluV2.md).
/// - Writes `out`.
/// - Takes `None` for `group_index_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnElu`, from `aclnn_elu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu/docs/aclnnElu&aclnnInplaceElu.md).
/// - Writes `out`.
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

/// `aclnnEluBackward`, from `aclnn_elu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu_grad_v2/docs/aclnnEluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnErfinv`, from `aclnn_erfinv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/erfinv/docs/aclnnErfinv&aclnnInplaceErfinv.md).
/// - Writes `out`.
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

/// `aclnnFastGelu`, from `aclnn_fast_gelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fast_gelu/docs/aclnnFastGelu.md).
/// - Writes `out`.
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

/// `aclnnFastGeluBackward`, from `aclnn_fast_gelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fast_gelu_grad/docs/aclnnFastGeluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnFatreluMul`, from `aclnn_fatrelu_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/fatrelu_mul/docs/aclnnFatreluMul.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnGeGlu`, from `aclnn_geglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_v2/docs/aclnnGeGlu.md).
/// - Writes `out`, `out_gelu`.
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

/// `aclnnGeGluBackward`, from `aclnn_geglu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_grad_v2/docs/aclnnGeGluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnGeGluV3`, from `aclnn_geglu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_v2/docs/aclnnGeGluV3.md).
/// - Writes `out`, `out_gelu`.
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

/// `aclnnGeGluV3Backward`, from `aclnn_geglu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/ge_glu_grad_v2/docs/aclnnGeGluV3Backward.md).
/// - Writes `grad_input`.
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

/// `aclnnGelu`, from `aclnn_gelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu/docs/aclnnGelu.md).
/// - Writes `out`.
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

/// `aclnnGeluBackward`, from `aclnn_gelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad/docs/aclnnGeluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnGeluBackwardV2`, from `aclnn_gelu_backward_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_grad_v2/docs/aclnnGeluBackwardV2.md).
/// - Writes `grad_input`.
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

/// `aclnnGeluMul`, from `aclnn_gelu_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_mul/docs/aclnnGeluMul.md).
/// - Writes `out`.
/// - Takes `None` for `approximate_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnGeluQuant`, from `aclnn_gelu_quant.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_quant/docs/aclnnGeluQuant.md).
/// - Writes `y`, `out_scale_optional`.
/// - Takes `None` for `input_scale_optional`, `input_offset_optional`, `out_scale_optional`.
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

/// `aclnnGeluV2`, from `aclnn_gelu_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/gelu_v2/docs/aclnnGeluV2.md).
/// - Writes `y`.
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

/// `aclnnGlu`, from `aclnn_glu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/glu/docs/aclnnGlu.md).
/// - Writes `out`.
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

/// `aclnnGluBackward`, from `aclnn_glu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnGluBackward.md).
/// - Writes `out`.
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

/// `aclnnHardshrink`, from `aclnn_hardshrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_shrink/docs/aclnnHardshrink.md).
/// - Writes `out`.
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

/// `aclnnHardshrinkBackward`, from `aclnn_hardshrink_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_shrink_grad/docs/aclnnHardshrinkBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnHardsigmoid`, from `aclnn_hardsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid/docs/aclnnHardsigmoid&aclnnInplaceHardsigmoid.md).
/// - Writes `out`.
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

/// `aclnnHardsigmoidBackward`, from `aclnn_hardsigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid_grad/docs/aclnnHardsigmoidBackward.md).
/// - Writes `out`.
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

/// `aclnnHardswish`, from `aclnn_hardswish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md).
/// - Writes `out`.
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

/// `aclnnHardswishBackward`, from `aclnn_hardswish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish_grad/docs/aclnnHardswishBackward.md).
/// - Writes `out`.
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

/// `aclnnHardswishBackwardV2`, from `aclnn_hardswish_backward_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish_grad_v2/docs/aclnnHardswishBackwardV2.md).
/// - Writes `out`.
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

/// `aclnnHardtanhBackward`, from `aclnn_hardtanh_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hardtanh_grad/docs/aclnnHardtanhBackward.md).
/// - Writes `out`.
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

/// `aclnnHeaviside`, from `aclnn_heaviside.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/heaviside/docs/aclnnHeaviside.md).
/// - Writes `out`.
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

/// `aclnnInplaceAddRelu`, from `aclnn_add_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnAddRelu&aclnnInplaceAddRelu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceCelu`, from `aclnn_celu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/celu_v2/docs/aclnnCelu&aclnnInplaceCelu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceElu`, from `aclnn_elu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/elu/docs/aclnnElu&aclnnInplaceElu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceErfinv`, from `aclnn_erfinv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/erfinv/docs/aclnnErfinv&aclnnInplaceErfinv.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceHardsigmoid`, from `aclnn_hardsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_sigmoid/docs/aclnnHardsigmoid&aclnnInplaceHardsigmoid.md).
/// - Updates `self_` in place.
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

/// `aclnnInplaceHardswish`, from `aclnn_hardswish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/hard_swish/docs/aclnnHardswish&aclnnInplaceHardswish.md).
/// - Updates `self_` in place.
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

/// `aclnnInplaceLeakyRelu`, from `aclnn_leaky_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceMish`, from `aclnn_mish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish/docs/aclnnMish&aclnnInplaceMish.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceRReluWithNoise`, from `aclnn_rrelu_with_noise.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnRReluWithNoise&aclnnInplaceRReluWithNoise.md).
/// - Updates `self_`, `noise` in place.
/// - Refused in plans and captures, which would fix its seed.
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

/// `aclnnInplaceRelu`, from `aclnn_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceSelu`, from `aclnn_selu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu/docs/aclnnSelu&aclnnInplaceSelu.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceSigmoid`, from `aclnn_sigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md).
/// - Updates `self_ref` in place.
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

/// `aclnnInplaceThreshold`, from `aclnn_threshold.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold/docs/aclnnThreshold&aclnnInplaceThreshold.md).
/// - Updates `self_ref` in place.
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

/// `aclnnLeakyRelu`, from `aclnn_leaky_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnLeakyRelu&aclnnInplaceLeakyRelu.md).
/// - Writes `out`.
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

/// `aclnnLeakyReluBackward`, from `aclnn_leaky_relu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu_grad/docs/aclnnLeakyReluBackward.md).
/// - Writes `out`.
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

/// `aclnnLogSigmoid`, from `aclnn_logsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnLogSigmoid.md).
/// - Writes `out`.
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

/// `aclnnLogSigmoidBackward`, from `aclnn_logsigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/logsigmoid_grad/docs/aclnnLogSigmoidBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnLogSigmoidForward`, from `aclnn_logsigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_sigmoid/docs/aclnnLogSigmoidForward.md).
/// - Writes `out`, `buffer`.
/// - What it writes must be contiguous.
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

/// `aclnnLogSoftmax`, from `aclnn_logsoftmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_v2/docs/aclnnLogSoftmax.md).
/// - Writes `out`.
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

/// `aclnnLogSoftmaxBackward`, from `aclnn_logsoftmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/log_softmax_grad/docs/aclnnLogSoftmaxBackward.md).
/// - Writes `out`.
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

/// `aclnnMish`, from `aclnn_mish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish/docs/aclnnMish&aclnnInplaceMish.md).
/// - Writes `out`.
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

/// `aclnnMishBackward`, from `aclnn_mish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/mish_grad/docs/aclnnMishBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnPrelu`, from `aclnn_prelu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/p_relu/docs/aclnnPrelu.md).
/// - Writes `out`.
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

/// `aclnnPreluBackward`, from `aclnn_prelu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/p_relu_grad_update/docs/aclnnPreluBackward.md).
/// - Writes `grad_input`, `grad_weight`.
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

/// `aclnnRReluWithNoise`, from `aclnn_rrelu_with_noise.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/leaky_relu/docs/aclnnRReluWithNoise&aclnnInplaceRReluWithNoise.md).
/// - Writes `out`.
/// - Updates `noise` in place.
/// - Refused in plans and captures, which would fix its seed.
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

/// `aclnnRelu`, from `aclnn_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/relu/docs/aclnnRelu&aclnnInplaceRelu.md).
/// - Writes `out`.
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

/// `aclnnSelu`, from `aclnn_selu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu/docs/aclnnSelu&aclnnInplaceSelu.md).
/// - Writes `out`.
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

/// `aclnnSeluBackward`, from `aclnn_selu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/selu_grad/docs/aclnnSeluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnShrink`, from `aclnn_shrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/shrink/docs/aclnnShrink.md).
/// - Writes `out`.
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

/// `aclnnSigmoid`, from `aclnn_sigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid/docs/aclnnSigmoid&aclnnInplaceSigmoid.md).
/// - Writes `out`.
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

/// `aclnnSigmoidBackward`, from `aclnn_sigmoid_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/sigmoid_grad/docs/aclnnSigmoidBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnSilu`, from `aclnn_silu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish/docs/aclnnSilu.md).
/// - Writes `out`.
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

/// `aclnnSiluBackward`, from `aclnn_silu_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/silu_grad/docs/aclnnSiluBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnSituGlu`, from `aclnn_situ_glu.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/situ_glu/docs/aclnnSituGlu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnSituGluGrad`, from `aclnn_situ_glu_grad.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/situ_glu_grad/docs/aclnnSituGluGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnSoftmax`, from `aclnn_softmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_v2/docs/aclnnSoftmax.md).
/// - Writes `out`.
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

/// `aclnnSoftmaxBackward`, from `aclnn_softmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_grad/docs/aclnnSoftmaxBackward.md).
/// - Writes `out`.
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

/// `aclnnSoftmaxCrossEntropyWithLogits`, from `aclnn_softmax_cross_entropy_with_logits.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softmax_cross_entropy_with_logits/docs/aclnnSoftmaxCrossEntropyWithLogits.md).
/// - Writes `loss`, `backprop`.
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

/// `aclnnSoftplus`, from `aclnn_softplus.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softplus_v2/docs/aclnnSoftplus.md).
/// - Writes `out`.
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

/// `aclnnSoftplusBackward`, from `aclnn_softplus_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softplus_v2_grad/docs/aclnnSoftplusBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnSoftshrink`, from `aclnn_softshrink.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink/docs/aclnnSoftshrink.md).
/// - Writes `out`.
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

/// `aclnnSoftshrinkBackward`, from `aclnn_softshrink_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/softshrink_grad/docs/aclnnSoftshrinkBackward.md).
/// - Writes `grad_input`.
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

/// `aclnnSquaredRelu`, from `aclnn_squared_relu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/squared_relu/docs/aclnnSquaredRelu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnSwiGlu`, from `aclnn_swi_glu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu/docs/aclnnSwiGlu.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnSwiGluGrad`, from `aclnn_swi_glu_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swi_glu_grad/docs/aclnnSwiGluGrad.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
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

/// `aclnnSwigluGroup`, from `aclnn_swiglu_group.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/activation/swiglu_group/docs/aclnnSwigluGroup.md).
/// - Writes `out`.
/// - Takes `None` for `weight_optional`, `group_index_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnSwigluGroupQuant`, from `aclnn_swiglu_group_quant.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swiglu_group_quant/docs/aclnnSwigluGroupQuant.md).
/// - Writes `y_out`, `y_scale_out`, `y_origin_out`.
/// - Takes `None` for `weight_optional`, `group_index_optional`, `scale_optional`.
/// - What it writes must be contiguous.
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

/// `aclnnSwish`, from `aclnn_swish.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish/docs/aclnnSwish.md).
/// - Writes `out`.
/// - Takes `None` for `beta_optional`.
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

/// `aclnnSwishBackward`, from `aclnn_swish_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/swish_grad/docs/aclnnSwishBackward.md).
/// - Writes `grad_input`.
/// - Takes `None` for `beta_optional`.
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

/// `aclnnThreshold`, from `aclnn_threshold.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold/docs/aclnnThreshold&aclnnInplaceThreshold.md).
/// - Writes `out`.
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

/// `aclnnThresholdBackward`, from `aclnn_threshold_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/activation/threshold_grad_v2_d/docs/aclnnThresholdBackward.md).
/// - Writes `out`.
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
