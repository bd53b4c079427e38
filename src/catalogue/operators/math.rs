// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// `aclnnAbs`, from `aclnn_abs.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/abs/docs/aclnnAbs.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAbs")]
pub unsafe fn abs(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ABS.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`abs()`] launches.
pub static ABS: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAbs").since("9.0.0").overwrites();

/// `aclnnAcos`, from `aclnn_acos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acos/docs/aclnnAcos&aclnnInplaceAcos.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAcos")]
pub unsafe fn acos(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ACOS.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`acos()`] launches.
pub static ACOS: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnAcos").overwrites();

/// `aclnnAcosh`, from `aclnn_acosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acosh/docs/aclnnAcosh&aclnnInplaceAcosh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAcosh")]
pub unsafe fn acosh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ACOSH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`acosh()`] launches.
pub static ACOSH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnAcosh").overwrites();

/// `aclnnAdd`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdd")]
pub unsafe fn add(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`add()`] launches.
pub static ADD: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAdd").since("9.0.0").overwrites();

/// `aclnnAddLora`, from `aclnn_add_lora.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add_lora/docs/aclnnAddLora.md).
/// - Writes `out`.
/// - Updates `y` in place.
/// - Takes `None` for `weight_a_optional`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddLora")]
pub unsafe fn add_lora(
    stream: &Stream,
    y: impl Arg<Out>,
    x: impl Arg<In>,
    weight_b: impl Arg<In>,
    indices: impl Arg<In>,
    weight_a_optional: impl Arg<In>,
    layer_idx: i64,
    scale: f64,
    y_offset: i64,
    y_slice_size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_LORA.launch(
            stream,
            (
                y.or_null(),
                x.or_null(),
                weight_b.or_null(),
                indices.or_null(),
                weight_a_optional.or_null(),
                layer_idx,
                scale,
                y_offset,
                y_slice_size,
                out.or_null(),
            ),
        )
    }
}

/// What [`add_lora()`] launches.
pub static ADD_LORA: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    f64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnAddLora").dense_outputs();

/// `aclnnAddN`, from `aclnn_add_n.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add_n/docs/aclnnAddN.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddN")]
pub unsafe fn add_n(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ADD_N.launch(stream, (tensors.or_null(), out.or_null())) }
}

/// What [`add_n()`] launches.
pub static ADD_N: Operator<(Option<List<In>>, Option<Out>)> =
    Operator::new("aclnnAddN").overwrites();

/// `aclnnAddV3`, from `aclnn_add_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAddV3&aclnnInplaceAddV3.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddV3")]
pub unsafe fn add_v3(
    stream: &Stream,
    self_: impl Arg<Scalar>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADD_V3.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`add_v3()`] launches.
pub static ADD_V3: Operator<(Option<Scalar>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAddV3").since("9.0.0").overwrites();

/// `aclnnAddcdiv`, from `aclnn_addcdiv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddcdiv")]
pub unsafe fn addcdiv(
    stream: &Stream,
    self_: impl Arg<In>,
    tensor1: impl Arg<In>,
    tensor2: impl Arg<In>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDCDIV.launch(
            stream,
            (self_.or_null(), tensor1.or_null(), tensor2.or_null(), value.or_null(), out.or_null()),
        )
    }
}

/// What [`addcdiv()`] launches.
pub static ADDCDIV: Operator<(Option<In>, Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAddcdiv").since("9.0.0").overwrites();

/// `aclnnAddcmul`, from `aclnn_addcmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcmul/docs/aclnnAddcmul&aclnnInplaceAddcmul.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddcmul")]
pub unsafe fn addcmul(
    stream: &Stream,
    self_: impl Arg<In>,
    tensor1: impl Arg<In>,
    tensor2: impl Arg<In>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDCMUL.launch(
            stream,
            (self_.or_null(), tensor1.or_null(), tensor2.or_null(), value.or_null(), out.or_null()),
        )
    }
}

/// What [`addcmul()`] launches.
pub static ADDCMUL: Operator<(Option<In>, Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAddcmul").since("9.0.0").overwrites();

/// `aclnnAddr`, from `aclnn_addr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addr/docs/aclnnAddr&aclnnInplaceAddr.md).
/// - Writes `out`.
/// - Takes `None` for `beta_optional`, `alpha_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAddr")]
pub unsafe fn addr(
    stream: &Stream,
    self_: impl Arg<In>,
    vec1: impl Arg<In>,
    vec2: impl Arg<In>,
    beta_optional: impl Arg<Scalar>,
    alpha_optional: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDR.launch(
            stream,
            (
                self_.or_null(),
                vec1.or_null(),
                vec2.or_null(),
                beta_optional.or_null(),
                alpha_optional.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`addr()`] launches.
pub static ADDR: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnAddr").since("9.0.0").overwrites();

/// `aclnnAdds`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdds.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdds")]
pub unsafe fn adds(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADDS.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`adds()`] launches.
pub static ADDS: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnAdds").since("9.0.0").overwrites();

/// `aclnnAffineGrid`, from `aclnn_affine_grid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/affine_grid/docs/aclnnAffineGrid.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAffineGrid")]
pub unsafe fn affine_grid(
    stream: &Stream,
    theta: impl Arg<In>,
    size: impl Arg<Array<i64>>,
    align_corners: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AFFINE_GRID.launch(stream, (theta.or_null(), size.or_null(), align_corners, out.or_null()))
    }
}

/// What [`affine_grid()`] launches.
pub static AFFINE_GRID: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnAffineGrid").overwrites();

/// `aclnnAll`, from `aclnn_all.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_all/docs/aclnnAll.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAll")]
pub unsafe fn all(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ALL.launch(stream, (self_.or_null(), dim.or_null(), keepdim, out.or_null())) }
}

/// What [`all()`] launches.
pub static ALL: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnAll").since("9.0.0").overwrites();

/// `aclnnAmax`, from `aclnn_amax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnAmax.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAmax")]
pub unsafe fn amax(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { AMAX.launch(stream, (self_.or_null(), dim.or_null(), keep_dim, out.or_null())) }
}

/// What [`amax()`] launches.
pub static AMAX: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnAmax").since("9.0.0").overwrites();

/// `aclnnAmin`, from `aclnn_amin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAmin.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAmin")]
pub unsafe fn amin(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { AMIN.launch(stream, (self_.or_null(), dim.or_null(), keep_dim, out.or_null())) }
}

/// What [`amin()`] launches.
pub static AMIN: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnAmin").since("9.0.0").overwrites();

/// `aclnnAminmax`, from `aclnn_aminmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmax.md).
/// - Writes `max_out`.
/// - Updates `min_out` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAminmax")]
pub unsafe fn aminmax(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    min_out: impl Arg<Out>,
    max_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AMINMAX.launch(
            stream,
            (self_.or_null(), dim.or_null(), keep_dim, min_out.or_null(), max_out.or_null()),
        )
    }
}

/// What [`aminmax()`] launches.
pub static AMINMAX: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnAminmax").since("9.0.0");

/// `aclnnAminmaxAll`, from `aclnn_aminmax_all.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmaxAll.md).
/// - Writes `min_out`, `max_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAminmaxAll")]
pub unsafe fn aminmax_all(
    stream: &Stream,
    self_: impl Arg<In>,
    min_out: impl Arg<Out>,
    max_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { AMINMAX_ALL.launch(stream, (self_.or_null(), min_out.or_null(), max_out.or_null())) }
}

/// What [`aminmax_all()`] launches.
pub static AMINMAX_ALL: Operator<(Option<In>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnAminmaxAll").since("9.0.0");

/// `aclnnAminmaxDim`, from `aclnn_aminmax_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmaxDim.md).
/// - Writes `min_out`, `max_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAminmaxDim")]
pub unsafe fn aminmax_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keep_dim: bool,
    min_out: impl Arg<Out>,
    max_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AMINMAX_DIM
            .launch(stream, (self_.or_null(), dim, keep_dim, min_out.or_null(), max_out.or_null()))
    }
}

/// What [`aminmax_dim()`] launches.
pub static AMINMAX_DIM: Operator<(Option<In>, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnAminmaxDim").since("9.0.0");

/// `aclnnAmpUpdateScale`, from `aclnn_amp_update_scale.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/amp_update_scale/docs/aclnnAmpUpdateScale.md).
/// - Writes `updated_scale`, `updated_growth_tracker`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAmpUpdateScale")]
pub unsafe fn amp_update_scale(
    stream: &Stream,
    current_scale: impl Arg<In>,
    growth_tracker: impl Arg<In>,
    found_inf: impl Arg<In>,
    growth_factor: f64,
    backoff_factor: f64,
    growth_interval: i64,
    updated_scale: impl Arg<Out>,
    updated_growth_tracker: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AMP_UPDATE_SCALE.launch(
            stream,
            (
                current_scale.or_null(),
                growth_tracker.or_null(),
                found_inf.or_null(),
                growth_factor,
                backoff_factor,
                growth_interval,
                updated_scale.or_null(),
                updated_growth_tracker.or_null(),
            ),
        )
    }
}

/// What [`amp_update_scale()`] launches.
pub static AMP_UPDATE_SCALE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    f64,
    f64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAmpUpdateScale").since("9.1.0").dense_outputs();

/// `aclnnAngleV2`, from `aclnn_angle_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/angle_v2/docs/aclnnAngleV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAngleV2")]
pub unsafe fn angle_v2(stream: &Stream, x: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ANGLE_V2.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`angle_v2()`] launches.
pub static ANGLE_V2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAngleV2").since("9.1.0").dense_outputs();

/// `aclnnAny`, from `aclnn_any.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_any/docs/aclnnAny.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAny")]
pub unsafe fn any(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ANY.launch(stream, (self_.or_null(), dim.or_null(), keepdim, out.or_null())) }
}

/// What [`any()`] launches.
pub static ANY: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnAny").since("9.0.0").overwrites();

/// `aclnnArange`, from `aclnn_arange.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/range/docs/aclnnArange.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnArange")]
pub unsafe fn arange(
    stream: &Stream,
    start: impl Arg<Scalar>,
    end: impl Arg<Scalar>,
    step: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ARANGE.launch(stream, (start.or_null(), end.or_null(), step.or_null(), out.or_null()))
    }
}

/// What [`arange()`] launches.
pub static ARANGE: Operator<(Option<Scalar>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnArange").since("9.0.0");

/// `aclnnArgMax`, from `aclnn_argmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_v2/docs/aclnnArgMax.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnArgMax")]
pub unsafe fn arg_max(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ARG_MAX.launch(stream, (self_.or_null(), dim, keepdim, out.or_null())) }
}

/// What [`arg_max()`] launches.
pub static ARG_MAX: Operator<(Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnArgMax").since("9.0.0").overwrites();

/// `aclnnArgMin`, from `aclnn_argmin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_min/docs/aclnnArgMin.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnArgMin")]
pub unsafe fn arg_min(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ARG_MIN.launch(stream, (self_.or_null(), dim, keepdim, out.or_null())) }
}

/// What [`arg_min()`] launches.
pub static ARG_MIN: Operator<(Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnArgMin").since("9.0.0").overwrites();

/// `aclnnArgsort`, from `aclnn_argsort.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnArgsort.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnArgsort")]
pub unsafe fn argsort(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    descending: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ARGSORT.launch(stream, (self_.or_null(), dim, descending, out.or_null())) }
}

/// What [`argsort()`] launches.
pub static ARGSORT: Operator<(Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnArgsort").since("9.0.0").overwrites();

/// `aclnnAsin`, from `aclnn_asin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asin/docs/aclnnAsin&aclnnInplaceAsin.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAsin")]
pub unsafe fn asin(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ASIN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`asin()`] launches.
pub static ASIN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAsin").since("9.1.0").overwrites();

/// `aclnnAsinh`, from `aclnn_asinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asinh/docs/aclnnAsinh&aclnnInplaceAsinh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAsinh")]
pub unsafe fn asinh(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ASINH.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`asinh()`] launches.
pub static ASINH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnAsinh").overwrites();

/// `aclnnAtan`, from `aclnn_atan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan/docs/aclnnAtan&aclnnInplaceAtan.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAtan")]
pub unsafe fn atan(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ATAN.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`atan()`] launches.
pub static ATAN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAtan").since("9.0.0").overwrites();

/// `aclnnAtan2`, from `aclnn_atan2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan2/docs/aclnnAtan2&aclnnInplaceAtan2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAtan2")]
pub unsafe fn atan2(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ATAN2.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`atan2()`] launches.
pub static ATAN2: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnAtan2").since("9.0.0").overwrites();

/// `aclnnAtanh`, from `aclnn_atanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atanh/docs/aclnnAtanh&aclnnInplaceAtanh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAtanh")]
pub unsafe fn atanh(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ATANH.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`atanh()`] launches.
pub static ATANH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnAtanh").overwrites();

/// `aclnnBatchNormStats`, from `aclnn_batch_norm_stats.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_with_mean/docs/aclnnBatchNormStats.md).
/// - Writes `mean`, `invstd`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBatchNormStats")]
pub unsafe fn batch_norm_stats(
    stream: &Stream,
    input: impl Arg<In>,
    eps: f64,
    mean: impl Arg<Out>,
    invstd: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BATCH_NORM_STATS.launch(stream, (input.or_null(), eps, mean.or_null(), invstd.or_null()))
    }
}

/// What [`batch_norm_stats()`] launches.
pub static BATCH_NORM_STATS: Operator<(Option<In>, f64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnBatchNormStats").since("9.0.0").formats_by_rank();

/// `aclnnBincount`, from `aclnn_bincount.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bincount/docs/aclnnBincount.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBincount")]
pub unsafe fn bincount(
    stream: &Stream,
    self_: impl Arg<In>,
    weights: impl Arg<In>,
    minlength: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BINCOUNT.launch(stream, (self_.or_null(), weights.or_null(), minlength, out.or_null()))
    }
}

/// What [`bincount()`] launches.
pub static BINCOUNT: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnBincount").since("9.0.0").overwrites();

/// `aclnnBitwiseAndScalar`, from `aclnn_bitwise_and_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseAndScalar")]
pub unsafe fn bitwise_and_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_AND_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_and_scalar()`] launches.
pub static BITWISE_AND_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnBitwiseAndScalar").since("9.0.0").overwrites();

/// `aclnnBitwiseAndTensor`, from `aclnn_bitwise_and_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseAndTensor")]
pub unsafe fn bitwise_and_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_AND_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_and_tensor()`] launches.
pub static BITWISE_AND_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseAndTensor").since("9.0.0").overwrites();

/// `aclnnBitwiseAndTensorOut`, from `aclnn_bitwiseand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensorOut&aclnnInplaceBitwiseAndTensorOut.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseAndTensorOut")]
pub unsafe fn bitwise_and_tensor_out(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        BITWISE_AND_TENSOR_OUT.launch(stream, (self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`bitwise_and_tensor_out()`] launches.
pub static BITWISE_AND_TENSOR_OUT: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseAndTensorOut").since("9.0.0").overwrites();

/// `aclnnBitwiseNot`, from `aclnn_bitwise_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_not/docs/aclnnBitwiseNot.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseNot")]
pub unsafe fn bitwise_not(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_NOT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`bitwise_not()`] launches.
pub static BITWISE_NOT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseNot").since("9.0.0").overwrites();

/// `aclnnBitwiseOrScalar`, from `aclnn_bitwise_or_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrScalar&aclnnInplaceBitwiseOrScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseOrScalar")]
pub unsafe fn bitwise_or_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_OR_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_or_scalar()`] launches.
pub static BITWISE_OR_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnBitwiseOrScalar").since("9.0.0").overwrites();

/// `aclnnBitwiseOrTensor`, from `aclnn_bitwise_or_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrTensor&aclnnInplaceBitwiseOrTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseOrTensor")]
pub unsafe fn bitwise_or_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_OR_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_or_tensor()`] launches.
pub static BITWISE_OR_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseOrTensor").since("9.0.0").overwrites();

/// `aclnnBitwiseXorScalar`, from `aclnn_bitwise_xor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseXorScalar")]
pub unsafe fn bitwise_xor_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_XOR_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_xor_scalar()`] launches.
pub static BITWISE_XOR_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnBitwiseXorScalar").since("9.0.0").overwrites();

/// `aclnnBitwiseXorTensor`, from `aclnn_bitwise_xor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnBitwiseXorTensor")]
pub unsafe fn bitwise_xor_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_XOR_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`bitwise_xor_tensor()`] launches.
pub static BITWISE_XOR_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseXorTensor").since("9.1.0").overwrites();

/// `aclnnCast`, from `aclnn_cast.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cast/docs/aclnnCast.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCast")]
pub unsafe fn cast(
    stream: &Stream,
    self_: impl Arg<In>,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CAST.launch(stream, (self_.or_null(), dtype, out.or_null())) }
}

/// What [`cast()`] launches.
pub static CAST: Operator<(Option<In>, DType, Option<Out>)> =
    Operator::new("aclnnCast").since("9.0.0").overwrites();

/// `aclnnCdist`, from `aclnn_cdist.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist/docs/aclnnCdist.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCdist")]
pub unsafe fn cdist(
    stream: &Stream,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    p: f32,
    compute_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CDIST.launch(stream, (x1.or_null(), x2.or_null(), p, compute_mode, out.or_null())) }
}

/// What [`cdist()`] launches.
pub static CDIST: Operator<(Option<In>, Option<In>, f32, i64, Option<Out>)> =
    Operator::new("aclnnCdist").since("9.0.0").overwrites();

/// `aclnnCdistBackward`, from `aclnn_cdist_backward.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist_grad/docs/aclnnCdistBackward.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCdistBackward")]
pub unsafe fn cdist_backward(
    stream: &Stream,
    grad: impl Arg<In>,
    x1: impl Arg<In>,
    x2: impl Arg<In>,
    cdist: impl Arg<In>,
    p: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CDIST_BACKWARD.launch(
            stream,
            (grad.or_null(), x1.or_null(), x2.or_null(), cdist.or_null(), p, out.or_null()),
        )
    }
}

/// What [`cdist_backward()`] launches.
pub static CDIST_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    f32,
    Option<Out>,
)> = Operator::new("aclnnCdistBackward").since("9.1.0").overwrites();

/// `aclnnCeil`, from `aclnn_ceil.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCeil")]
pub unsafe fn ceil(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CEIL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`ceil()`] launches.
pub static CEIL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnCeil").since("9.0.0").overwrites();

/// `aclnnComplex`, from `aclnn_complex.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/complex/docs/aclnnComplex.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnComplex")]
pub unsafe fn complex(
    stream: &Stream,
    real: impl Arg<In>,
    imag: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { COMPLEX.launch(stream, (real.or_null(), imag.or_null(), out.or_null())) }
}

/// What [`complex()`] launches.
pub static COMPLEX: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnComplex").since("9.1.0").overwrites();

/// `aclnnCos`, from `aclnn_cos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCos")]
pub unsafe fn cos(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { COS.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`cos()`] launches.
pub static COS: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnCos").since("9.0.0").overwrites();

/// `aclnnCosh`, from `aclnn_cosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCosh")]
pub unsafe fn cosh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { COSH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`cosh()`] launches.
pub static COSH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnCosh").overwrites();

/// `aclnnCummax`, from `aclnn_cummax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cummax/docs/aclnnCummax.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCummax")]
pub unsafe fn cummax(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CUMMAX.launch(stream, (self_.or_null(), dim, values_out.or_null(), indices_out.or_null()))
    }
}

/// What [`cummax()`] launches.
pub static CUMMAX: Operator<(Option<In>, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnCummax");

/// `aclnnCummin`, from `aclnn_cummin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cummin/docs/aclnnCummin.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCummin")]
pub unsafe fn cummin(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CUMMIN.launch(stream, (self_.or_null(), dim, values_out.or_null(), indices_out.or_null()))
    }
}

/// What [`cummin()`] launches.
pub static CUMMIN: Operator<(Option<In>, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnCummin").since("9.0.0");

/// `aclnnCumprod`, from `aclnn_cumprod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumprod/docs/aclnnCumprod&aclnnInplaceCumprod.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCumprod")]
pub unsafe fn cumprod(
    stream: &Stream,
    input: impl Arg<In>,
    dim: impl Arg<Scalar>,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CUMPROD.launch(stream, (input.or_null(), dim.or_null(), dtype, out.or_null())) }
}

/// What [`cumprod()`] launches.
pub static CUMPROD: Operator<(Option<In>, Option<Scalar>, DType, Option<Out>)> =
    Operator::new("aclnnCumprod").overwrites();

/// `aclnnCumsum`, from `aclnn_cumsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCumsum")]
pub unsafe fn cumsum(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CUMSUM.launch(stream, (self_.or_null(), dim, dtype, out.or_null())) }
}

/// What [`cumsum()`] launches.
pub static CUMSUM: Operator<(Option<In>, i64, DType, Option<Out>)> =
    Operator::new("aclnnCumsum").since("9.0.0").overwrites();

/// `aclnnCumsumV2`, from `aclnn_cumsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsumV2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCumsumV2")]
pub unsafe fn cumsum_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    exclusive: bool,
    reverse: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CUMSUM_V2.launch(stream, (self_.or_null(), dim, exclusive, reverse, out.or_null())) }
}

/// What [`cumsum_v2()`] launches.
pub static CUMSUM_V2: Operator<(Option<In>, i64, bool, bool, Option<Out>)> =
    Operator::new("aclnnCumsumV2").since("9.0.0").overwrites();

/// `aclnnDigamma`, from `aclnn_digamma.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/digamma/docs/aclnnDigamma.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDigamma")]
pub unsafe fn digamma(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIGAMMA.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`digamma()`] launches.
pub static DIGAMMA: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnDigamma").since("9.1.0").overwrites();

/// `aclnnDiv`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDiv")]
pub unsafe fn div(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIV.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`div()`] launches.
pub static DIV: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnDiv").since("9.0.0").overwrites();

/// `aclnnDivMod`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMod&aclnnInplaceDivMod.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDivMod")]
pub unsafe fn div_mod(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    mode: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIV_MOD.launch(stream, (self_.or_null(), other.or_null(), mode, out.or_null())) }
}

/// What [`div_mod()`] launches.
pub static DIV_MOD: Operator<(Option<In>, Option<In>, i32, Option<Out>)> =
    Operator::new("aclnnDivMod").since("9.0.0").overwrites();

/// `aclnnDivMods`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMods&aclnnInplaceDivMods.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDivMods")]
pub unsafe fn div_mods(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    mode: i32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIV_MODS.launch(stream, (self_.or_null(), other.or_null(), mode, out.or_null())) }
}

/// What [`div_mods()`] launches.
pub static DIV_MODS: Operator<(Option<In>, Option<Scalar>, i32, Option<Out>)> =
    Operator::new("aclnnDivMods").since("9.0.0").overwrites();

/// `aclnnDivs`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivs&aclnnInplaceDivs.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDivs")]
pub unsafe fn divs(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIVS.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`divs()`] launches.
pub static DIVS: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnDivs").since("9.0.0").overwrites();

/// `aclnnDot`, from `aclnn_dot.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/dot/docs/aclnnDot.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDot")]
pub unsafe fn dot(
    stream: &Stream,
    self_: impl Arg<In>,
    tensor: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DOT.launch(stream, (self_.or_null(), tensor.or_null(), out.or_null())) }
}

/// What [`dot()`] launches.
pub static DOT: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnDot").since("9.0.0").overwrites();

/// `aclnnEqScalar`, from `aclnn_eq_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEqScalar")]
pub unsafe fn eq_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EQ_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`eq_scalar()`] launches.
pub static EQ_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnEqScalar").since("9.0.0").overwrites();

/// `aclnnEqTensor`, from `aclnn_eq_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEqTensor")]
pub unsafe fn eq_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EQ_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`eq_tensor()`] launches.
pub static EQ_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnEqTensor").since("9.0.0").overwrites();

/// `aclnnEqual`, from `aclnn_equal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tensor_equal/docs/aclnnEqual.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEqual")]
pub unsafe fn equal(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EQUAL.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`equal()`] launches.
pub static EQUAL: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnEqual").since("9.0.0").overwrites();

/// `aclnnErf`, from `aclnn_erf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erf/docs/aclnnErf&aclnnInplaceErf.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnErf")]
pub unsafe fn erf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ERF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`erf()`] launches.
pub static ERF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnErf").since("9.0.0").overwrites();

/// `aclnnErfc`, from `aclnn_erfc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erfc/docs/aclnnErfc&aclnnInplaceErfc.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnErfc")]
pub unsafe fn erfc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ERFC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`erfc()`] launches.
pub static ERFC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnErfc").since("9.2.0-beta.2").overwrites();

/// `aclnnExp`, from `aclnn_exp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp/docs/aclnnExp&aclnnInplaceExp.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExp")]
pub unsafe fn exp(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXP.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`exp()`] launches.
pub static EXP: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExp").since("9.0.0").overwrites();

/// `aclnnExp2`, from `aclnn_exp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExp2")]
pub unsafe fn exp2(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXP2.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`exp2()`] launches.
pub static EXP2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExp2").since("9.0.0").overwrites();

/// `aclnnExpSegsum`, from `aclnn_segsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/segsum/docs/aclnnExpSegsum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExpSegsum")]
pub unsafe fn exp_segsum(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXP_SEGSUM.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`exp_segsum()`] launches.
pub static EXP_SEGSUM: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExpSegsum").since("9.2.0-beta.2").overwrites();

/// `aclnnExpSegsumBackward`, from `aclnn_exp_segsum_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp_segsum_grad/docs/aclnnExpSegsumBackward.md).
/// - Updates `grad_input` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExpSegsumBackward")]
pub unsafe fn exp_segsum_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    grad_self: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        EXP_SEGSUM_BACKWARD
            .launch(stream, (grad_output.or_null(), grad_self.or_null(), grad_input.or_null()))
    }
}

/// What [`exp_segsum_backward()`] launches.
pub static EXP_SEGSUM_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnExpSegsumBackward");

/// `aclnnExpand`, from `aclnn_expand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expand/docs/aclnnExpand.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExpand")]
pub unsafe fn expand(
    stream: &Stream,
    self_: impl Arg<In>,
    size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXPAND.launch(stream, (self_.or_null(), size.or_null(), out.or_null())) }
}

/// What [`expand()`] launches.
pub static EXPAND: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnExpand").since("9.0.0").overwrites();

/// `aclnnExpm1`, from `aclnn_expm1.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnExpm1")]
pub unsafe fn expm1(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXPM1.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`expm1()`] launches.
pub static EXPM1: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExpm1").since("9.0.0").overwrites();

/// `aclnnEye`, from `aclnn_eye.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/eye/docs/aclnnEye.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnEye")]
pub unsafe fn eye(stream: &Stream, n: i64, m: i64, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EYE.launch(stream, (n, m, out.or_null())) }
}

/// What [`eye()`] launches.
pub static EYE: Operator<(i64, i64, Option<Out>)> =
    Operator::new("aclnnEye").since("9.0.0").overwrites();

/// `aclnnFloor`, from `aclnn_floor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFloor")]
pub unsafe fn floor(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLOOR.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`floor()`] launches.
pub static FLOOR: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnFloor").since("9.0.0").overwrites();

/// `aclnnFloorDivide`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivide&aclnnInplaceFloorDivide.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFloorDivide")]
pub unsafe fn floor_divide(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLOOR_DIVIDE.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`floor_divide()`] launches.
pub static FLOOR_DIVIDE: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnFloorDivide").since("9.0.0").overwrites();

/// `aclnnFloorDivides`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivides&aclnnInplaceFloorDivides.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFloorDivides")]
pub unsafe fn floor_divides(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLOOR_DIVIDES.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`floor_divides()`] launches.
pub static FLOOR_DIVIDES: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnFloorDivides").since("9.0.0").overwrites();

/// `aclnnFmodScalar`, from `aclnn_fmod_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodScalar&aclnnInplaceFmodScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFmodScalar")]
pub unsafe fn fmod_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FMOD_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`fmod_scalar()`] launches.
pub static FMOD_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnFmodScalar").since("9.0.0").overwrites();

/// `aclnnFmodTensor`, from `aclnn_fmod_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodTensor&aclnnInplaceFmodTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFmodTensor")]
pub unsafe fn fmod_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FMOD_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`fmod_tensor()`] launches.
pub static FMOD_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnFmodTensor").since("9.0.0").overwrites();

/// `aclnnFrac`, from `aclnn_frac.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnFrac&aclnnInplaceFrac.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFrac")]
pub unsafe fn frac(stream: &Stream, input: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FRAC.launch(stream, (input.or_null(), out.or_null())) }
}

/// What [`frac()`] launches.
pub static FRAC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnFrac").since("9.0.0").overwrites();

/// `aclnnGcd`, from `aclnn_gcd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/gcd/docs/aclnnGcd.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGcd")]
pub unsafe fn gcd(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GCD.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`gcd()`] launches.
pub static GCD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGcd").since("9.0.0").overwrites();

/// `aclnnGeScalar`, from `aclnn_ge_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeScalar")]
pub unsafe fn ge_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GE_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`ge_scalar()`] launches.
pub static GE_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnGeScalar").since("9.0.0").overwrites();

/// `aclnnGeTensor`, from `aclnn_ge_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeTensor&aclnnInplaceGeTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGeTensor")]
pub unsafe fn ge_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GE_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`ge_tensor()`] launches.
pub static GE_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGeTensor").since("9.0.0").overwrites();

/// `aclnnGer`, from `aclnn_ger.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ger/docs/aclnnGer.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGer")]
pub unsafe fn ger(
    stream: &Stream,
    self_: impl Arg<In>,
    vec2: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GER.launch(stream, (self_.or_null(), vec2.or_null(), out.or_null())) }
}

/// What [`ger()`] launches.
pub static GER: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGer").since("9.0.0").overwrites();

/// `aclnnGlobalAveragePool`, from `aclnn_global_average_pool.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnGlobalAveragePool.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGlobalAveragePool")]
pub unsafe fn global_average_pool(
    stream: &Stream,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GLOBAL_AVERAGE_POOL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`global_average_pool()`] launches.
pub static GLOBAL_AVERAGE_POOL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnGlobalAveragePool").since("9.0.0").overwrites().formats_by_rank();

/// `aclnnGlobalMaxPool`, from `aclnn_global_max_pool.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnGlobalMaxPool.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGlobalMaxPool")]
pub unsafe fn global_max_pool(
    stream: &Stream,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GLOBAL_MAX_POOL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`global_max_pool()`] launches.
pub static GLOBAL_MAX_POOL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnGlobalMaxPool").since("9.0.0").overwrites().formats_by_rank();

/// `aclnnGroupedBiasAddGrad`, from `aclnn_grouped_bias_add_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/grouped_bias_add_grad/docs/aclnnGroupedBiasAddGrad.md).
/// - Writes `out`.
/// - Takes `None` for `group_idx_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedBiasAddGrad")]
pub unsafe fn grouped_bias_add_grad(
    stream: &Stream,
    grad_y: impl Arg<In>,
    group_idx_optional: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_BIAS_ADD_GRAD
            .launch(stream, (grad_y.or_null(), group_idx_optional.or_null(), out.or_null()))
    }
}

/// What [`grouped_bias_add_grad()`] launches.
pub static GROUPED_BIAS_ADD_GRAD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGroupedBiasAddGrad").since("9.0.0").overwrites();

/// `aclnnGroupedBiasAddGradV2`, from `aclnn_grouped_bias_add_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/grouped_bias_add_grad/docs/aclnnGroupedBiasAddGradV2.md).
/// - Writes `out`.
/// - Takes `None` for `group_idx_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGroupedBiasAddGradV2")]
pub unsafe fn grouped_bias_add_grad_v2(
    stream: &Stream,
    grad_y: impl Arg<In>,
    group_idx_optional: impl Arg<In>,
    group_idx_type: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GROUPED_BIAS_ADD_GRAD_V2.launch(
            stream,
            (grad_y.or_null(), group_idx_optional.or_null(), group_idx_type, out.or_null()),
        )
    }
}

/// What [`grouped_bias_add_grad_v2()`] launches.
pub static GROUPED_BIAS_ADD_GRAD_V2: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnGroupedBiasAddGradV2").since("9.0.0").overwrites();

/// `aclnnGtScalar`, from `aclnn_gt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtScalar&aclnnInplaceGtScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGtScalar")]
pub unsafe fn gt_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GT_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`gt_scalar()`] launches.
pub static GT_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnGtScalar").since("9.0.0").overwrites();

/// `aclnnGtTensor`, from `aclnn_gt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtTensor&aclnnInplaceGtTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGtTensor")]
pub unsafe fn gt_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { GT_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`gt_tensor()`] launches.
pub static GT_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnGtTensor").since("9.0.0").overwrites();

/// `aclnnHansDecode`, from `aclnn_hans_decode.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/hans_decode/docs/aclnnHansDecode.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHansDecode")]
pub unsafe fn hans_decode(
    stream: &Stream,
    mantissa: impl Arg<In>,
    fixed: impl Arg<In>,
    var: impl Arg<In>,
    pdf: impl Arg<In>,
    reshuff: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HANS_DECODE.launch(
            stream,
            (
                mantissa.or_null(),
                fixed.or_null(),
                var.or_null(),
                pdf.or_null(),
                reshuff,
                out.or_null(),
            ),
        )
    }
}

/// What [`hans_decode()`] launches.
pub static HANS_DECODE: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnHansDecode").dense_outputs();

/// `aclnnHansEncode`, from `aclnn_hans_encode.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/hans_encode/docs/aclnnHansEncode.md).
/// - Writes `mantissa_out`, `fixed_out`, `var_out`.
/// - Updates `pdf_ref` in place.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHansEncode")]
pub unsafe fn hans_encode(
    stream: &Stream,
    input_tensor: impl Arg<In>,
    pdf_ref: impl Arg<Out>,
    statistic: bool,
    reshuff: bool,
    mantissa_out: impl Arg<Out>,
    fixed_out: impl Arg<Out>,
    var_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HANS_ENCODE.launch(
            stream,
            (
                input_tensor.or_null(),
                pdf_ref.or_null(),
                statistic,
                reshuff,
                mantissa_out.or_null(),
                fixed_out.or_null(),
                var_out.or_null(),
            ),
        )
    }
}

/// What [`hans_encode()`] launches.
pub static HANS_ENCODE: Operator<(
    Option<In>,
    Option<Out>,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnHansEncode").dense_outputs();

/// `aclnnHistc`, from `aclnn_histc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/histogram_v2/docs/aclnnHistc.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHistc")]
pub unsafe fn histc(
    stream: &Stream,
    self_: impl Arg<In>,
    bins: i64,
    min: impl Arg<Scalar>,
    max: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HISTC.launch(stream, (self_.or_null(), bins, min.or_null(), max.or_null(), out.or_null()))
    }
}

/// What [`histc()`] launches.
pub static HISTC: Operator<(Option<In>, i64, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnHistc").since("9.0.0");

/// `aclnnInplaceAcos`, from `aclnn_acos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acos/docs/aclnnAcos&aclnnInplaceAcos.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAcos")]
pub unsafe fn inplace_acos(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ACOS.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_acos()`] launches.
pub static INPLACE_ACOS: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceAcos");

/// `aclnnInplaceAcosh`, from `aclnn_acosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acosh/docs/aclnnAcosh&aclnnInplaceAcosh.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAcosh")]
pub unsafe fn inplace_acosh(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ACOSH.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_acosh()`] launches.
pub static INPLACE_ACOSH: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceAcosh");

/// `aclnnInplaceAdd`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAdd")]
pub unsafe fn inplace_add(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ADD.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null())) }
}

/// What [`inplace_add()`] launches.
pub static INPLACE_ADD: Operator<(Option<Out>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAdd").since("9.0.0");

/// `aclnnInplaceAddV3`, from `aclnn_add_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAddV3&aclnnInplaceAddV3.md).
/// - Updates `other` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddV3")]
pub unsafe fn inplace_add_v3(
    stream: &Stream,
    self_ref: impl Arg<Scalar>,
    other: impl Arg<Out>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ADD_V3.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null())) }
}

/// What [`inplace_add_v3()`] launches.
pub static INPLACE_ADD_V3: Operator<(Option<Scalar>, Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAddV3").since("9.0.0");

/// `aclnnInplaceAddcdiv`, from `aclnn_addcdiv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddcdiv")]
pub unsafe fn inplace_addcdiv(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    tensor1: impl Arg<In>,
    tensor2: impl Arg<In>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADDCDIV.launch(
            stream,
            (self_ref.or_null(), tensor1.or_null(), tensor2.or_null(), value.or_null()),
        )
    }
}

/// What [`inplace_addcdiv()`] launches.
pub static INPLACE_ADDCDIV: Operator<(Option<Out>, Option<In>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAddcdiv").since("9.0.0");

/// `aclnnInplaceAddcmul`, from `aclnn_addcmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcmul/docs/aclnnAddcmul&aclnnInplaceAddcmul.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddcmul")]
pub unsafe fn inplace_addcmul(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    tensor1: impl Arg<In>,
    tensor2: impl Arg<In>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADDCMUL.launch(
            stream,
            (self_ref.or_null(), tensor1.or_null(), tensor2.or_null(), value.or_null()),
        )
    }
}

/// What [`inplace_addcmul()`] launches.
pub static INPLACE_ADDCMUL: Operator<(Option<Out>, Option<In>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAddcmul").since("9.0.0");

/// `aclnnInplaceAddr`, from `aclnn_addr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addr/docs/aclnnAddr&aclnnInplaceAddr.md).
/// - Updates `self_ref` in place.
/// - Takes `None` for `beta_optional`, `alpha_optional`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAddr")]
pub unsafe fn inplace_addr(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    vec1: impl Arg<In>,
    vec2: impl Arg<In>,
    beta_optional: impl Arg<Scalar>,
    alpha_optional: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_ADDR.launch(
            stream,
            (
                self_ref.or_null(),
                vec1.or_null(),
                vec2.or_null(),
                beta_optional.or_null(),
                alpha_optional.or_null(),
            ),
        )
    }
}

/// What [`inplace_addr()`] launches.
pub static INPLACE_ADDR: Operator<(
    Option<Out>,
    Option<In>,
    Option<In>,
    Option<Scalar>,
    Option<Scalar>,
)> = Operator::new("aclnnInplaceAddr").since("9.0.0");

/// `aclnnInplaceAdds`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnInplaceAdds.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAdds")]
pub unsafe fn inplace_adds(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ADDS.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null())) }
}

/// What [`inplace_adds()`] launches.
pub static INPLACE_ADDS: Operator<(Option<Out>, Option<Scalar>, Option<Scalar>)> =
    Operator::new("aclnnInplaceAdds").since("9.0.0");

/// `aclnnInplaceAsin`, from `aclnn_asin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asin/docs/aclnnAsin&aclnnInplaceAsin.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAsin")]
pub unsafe fn inplace_asin(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ASIN.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_asin()`] launches.
pub static INPLACE_ASIN: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceAsin").since("9.1.0");

/// `aclnnInplaceAsinh`, from `aclnn_asinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asinh/docs/aclnnAsinh&aclnnInplaceAsinh.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAsinh")]
pub unsafe fn inplace_asinh(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ASINH.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_asinh()`] launches.
pub static INPLACE_ASINH: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceAsinh");

/// `aclnnInplaceAtan`, from `aclnn_atan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan/docs/aclnnAtan&aclnnInplaceAtan.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAtan")]
pub unsafe fn inplace_atan(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ATAN.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_atan()`] launches.
pub static INPLACE_ATAN: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceAtan").since("9.0.0");

/// `aclnnInplaceAtan2`, from `aclnn_atan2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan2/docs/aclnnAtan2&aclnnInplaceAtan2.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAtan2")]
pub unsafe fn inplace_atan2(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ATAN2.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_atan2()`] launches.
pub static INPLACE_ATAN2: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceAtan2").since("9.0.0");

/// `aclnnInplaceAtanh`, from `aclnn_atanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atanh/docs/aclnnAtanh&aclnnInplaceAtanh.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceAtanh")]
pub unsafe fn inplace_atanh(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ATANH.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_atanh()`] launches.
pub static INPLACE_ATANH: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceAtanh");

/// `aclnnInplaceBitwiseAndScalar`, from `aclnn_bitwise_and_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnInplaceBitwiseAndScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseAndScalar")]
pub unsafe fn inplace_bitwise_and_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_AND_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_and_scalar()`] launches.
pub static INPLACE_BITWISE_AND_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceBitwiseAndScalar").since("9.0.0");

/// `aclnnInplaceBitwiseAndTensor`, from `aclnn_bitwise_and_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnInplaceBitwiseAndTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseAndTensor")]
pub unsafe fn inplace_bitwise_and_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_AND_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_and_tensor()`] launches.
pub static INPLACE_BITWISE_AND_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceBitwiseAndTensor").since("9.0.0");

/// `aclnnInplaceBitwiseAndTensorOut`, from `aclnn_bitwiseand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensorOut&aclnnInplaceBitwiseAndTensorOut.md).
/// - Updates `self_` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseAndTensorOut")]
pub unsafe fn inplace_bitwise_and_tensor_out(
    stream: &Stream,
    self_: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_AND_TENSOR_OUT.launch(stream, (self_.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_and_tensor_out()`] launches.
pub static INPLACE_BITWISE_AND_TENSOR_OUT: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceBitwiseAndTensorOut").since("9.0.0");

/// `aclnnInplaceBitwiseOrScalar`, from `aclnn_bitwise_or_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrScalar&aclnnInplaceBitwiseOrScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseOrScalar")]
pub unsafe fn inplace_bitwise_or_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_OR_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_or_scalar()`] launches.
pub static INPLACE_BITWISE_OR_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceBitwiseOrScalar").since("9.0.0");

/// `aclnnInplaceBitwiseOrTensor`, from `aclnn_bitwise_or_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrTensor&aclnnInplaceBitwiseOrTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseOrTensor")]
pub unsafe fn inplace_bitwise_or_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_OR_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_or_tensor()`] launches.
pub static INPLACE_BITWISE_OR_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceBitwiseOrTensor").since("9.0.0");

/// `aclnnInplaceBitwiseXorScalar`, from `aclnn_bitwise_xor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseXorScalar")]
pub unsafe fn inplace_bitwise_xor_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_XOR_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_xor_scalar()`] launches.
pub static INPLACE_BITWISE_XOR_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceBitwiseXorScalar").since("9.0.0");

/// `aclnnInplaceBitwiseXorTensor`, from `aclnn_bitwise_xor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceBitwiseXorTensor")]
pub unsafe fn inplace_bitwise_xor_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_BITWISE_XOR_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_bitwise_xor_tensor()`] launches.
pub static INPLACE_BITWISE_XOR_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceBitwiseXorTensor").since("9.1.0");

/// `aclnnInplaceCeil`, from `aclnn_ceil.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCeil")]
pub unsafe fn inplace_ceil(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_CEIL.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_ceil()`] launches.
pub static INPLACE_CEIL: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceCeil").since("9.0.0");

/// `aclnnInplaceCos`, from `aclnn_cos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCos")]
pub unsafe fn inplace_cos(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_COS.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_cos()`] launches.
pub static INPLACE_COS: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceCos").since("9.0.0");

/// `aclnnInplaceCosh`, from `aclnn_cosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCosh")]
pub unsafe fn inplace_cosh(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_COSH.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_cosh()`] launches.
pub static INPLACE_COSH: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceCosh");

/// `aclnnInplaceCumprod`, from `aclnn_cumprod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumprod/docs/aclnnCumprod&aclnnInplaceCumprod.md).
/// - Updates `input` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCumprod")]
pub unsafe fn inplace_cumprod(
    stream: &Stream,
    input: impl Arg<Out>,
    dim: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_CUMPROD.launch(stream, (input.or_null(), dim.or_null())) }
}

/// What [`inplace_cumprod()`] launches.
pub static INPLACE_CUMPROD: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceCumprod");

/// `aclnnInplaceDiv`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceDiv")]
pub unsafe fn inplace_div(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_DIV.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_div()`] launches.
pub static INPLACE_DIV: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceDiv").since("9.0.0");

/// `aclnnInplaceDivMod`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMod&aclnnInplaceDivMod.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceDivMod")]
pub unsafe fn inplace_div_mod(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
    mode: i32,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_DIV_MOD.launch(stream, (self_ref.or_null(), other.or_null(), mode)) }
}

/// What [`inplace_div_mod()`] launches.
pub static INPLACE_DIV_MOD: Operator<(Option<Out>, Option<In>, i32)> =
    Operator::new("aclnnInplaceDivMod").since("9.0.0");

/// `aclnnInplaceDivMods`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMods&aclnnInplaceDivMods.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceDivMods")]
pub unsafe fn inplace_div_mods(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
    mode: i32,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_DIV_MODS.launch(stream, (self_ref.or_null(), other.or_null(), mode)) }
}

/// What [`inplace_div_mods()`] launches.
pub static INPLACE_DIV_MODS: Operator<(Option<Out>, Option<Scalar>, i32)> =
    Operator::new("aclnnInplaceDivMods").since("9.0.0");

/// `aclnnInplaceDivs`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivs&aclnnInplaceDivs.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceDivs")]
pub unsafe fn inplace_divs(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_DIVS.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_divs()`] launches.
pub static INPLACE_DIVS: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceDivs").since("9.0.0");

/// `aclnnInplaceEqScalar`, from `aclnn_eq_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceEqScalar")]
pub unsafe fn inplace_eq_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_EQ_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_eq_scalar()`] launches.
pub static INPLACE_EQ_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceEqScalar").since("9.0.0");

/// `aclnnInplaceEqTensor`, from `aclnn_eq_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceEqTensor")]
pub unsafe fn inplace_eq_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_EQ_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_eq_tensor()`] launches.
pub static INPLACE_EQ_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceEqTensor").since("9.0.0");

/// `aclnnInplaceErf`, from `aclnn_erf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erf/docs/aclnnErf&aclnnInplaceErf.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceErf")]
pub unsafe fn inplace_erf(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ERF.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_erf()`] launches.
pub static INPLACE_ERF: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceErf").since("9.0.0");

/// `aclnnInplaceErfc`, from `aclnn_erfc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erfc/docs/aclnnErfc&aclnnInplaceErfc.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceErfc")]
pub unsafe fn inplace_erfc(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ERFC.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_erfc()`] launches.
pub static INPLACE_ERFC: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceErfc").since("9.2.0-beta.2");

/// `aclnnInplaceExp`, from `aclnn_exp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp/docs/aclnnExp&aclnnInplaceExp.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceExp")]
pub unsafe fn inplace_exp(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_EXP.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_exp()`] launches.
pub static INPLACE_EXP: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceExp").since("9.0.0");

/// `aclnnInplaceExp2`, from `aclnn_exp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceExp2")]
pub unsafe fn inplace_exp2(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_EXP2.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_exp2()`] launches.
pub static INPLACE_EXP2: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceExp2").since("9.0.0");

/// `aclnnInplaceExpm1`, from `aclnn_expm1.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceExpm1")]
pub unsafe fn inplace_expm1(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_EXPM1.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_expm1()`] launches.
pub static INPLACE_EXPM1: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceExpm1").since("9.0.0");

/// `aclnnInplaceFloor`, from `aclnn_floor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFloor")]
pub unsafe fn inplace_floor(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FLOOR.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_floor()`] launches.
pub static INPLACE_FLOOR: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceFloor").since("9.0.0");

/// `aclnnInplaceFloorDivide`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivide&aclnnInplaceFloorDivide.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFloorDivide")]
pub unsafe fn inplace_floor_divide(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FLOOR_DIVIDE.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_floor_divide()`] launches.
pub static INPLACE_FLOOR_DIVIDE: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceFloorDivide").since("9.0.0");

/// `aclnnInplaceFloorDivides`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivides&aclnnInplaceFloorDivides.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFloorDivides")]
pub unsafe fn inplace_floor_divides(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FLOOR_DIVIDES.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_floor_divides()`] launches.
pub static INPLACE_FLOOR_DIVIDES: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceFloorDivides").since("9.0.0");

/// `aclnnInplaceFmodScalar`, from `aclnn_fmod_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodScalar&aclnnInplaceFmodScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFmodScalar")]
pub unsafe fn inplace_fmod_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FMOD_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_fmod_scalar()`] launches.
pub static INPLACE_FMOD_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceFmodScalar").since("9.0.0");

/// `aclnnInplaceFmodTensor`, from `aclnn_fmod_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodTensor&aclnnInplaceFmodTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFmodTensor")]
pub unsafe fn inplace_fmod_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FMOD_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_fmod_tensor()`] launches.
pub static INPLACE_FMOD_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceFmodTensor").since("9.0.0");

/// `aclnnInplaceFrac`, from `aclnn_frac.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnFrac&aclnnInplaceFrac.md).
/// - Updates `input_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFrac")]
pub unsafe fn inplace_frac(stream: &Stream, input_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FRAC.launch(stream, (input_ref.or_null(),)) }
}

/// What [`inplace_frac()`] launches.
pub static INPLACE_FRAC: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceFrac").since("9.0.0");

/// `aclnnInplaceGeScalar`, from `aclnn_ge_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceGeScalar")]
pub unsafe fn inplace_ge_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_GE_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_ge_scalar()`] launches.
pub static INPLACE_GE_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceGeScalar").since("9.0.0");

/// `aclnnInplaceGeTensor`, from `aclnn_ge_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeTensor&aclnnInplaceGeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceGeTensor")]
pub unsafe fn inplace_ge_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_GE_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_ge_tensor()`] launches.
pub static INPLACE_GE_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceGeTensor").since("9.0.0");

/// `aclnnInplaceGtScalar`, from `aclnn_gt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtScalar&aclnnInplaceGtScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceGtScalar")]
pub unsafe fn inplace_gt_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_GT_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_gt_scalar()`] launches.
pub static INPLACE_GT_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceGtScalar").since("9.0.0");

/// `aclnnInplaceGtTensor`, from `aclnn_gt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtTensor&aclnnInplaceGtTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceGtTensor")]
pub unsafe fn inplace_gt_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_GT_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_gt_tensor()`] launches.
pub static INPLACE_GT_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceGtTensor").since("9.0.0");

/// `aclnnInplaceLeScalar`, from `aclnn_le_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeScalar&aclnnInplaceLeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLeScalar")]
pub unsafe fn inplace_le_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LE_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_le_scalar()`] launches.
pub static INPLACE_LE_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceLeScalar").since("9.0.0");

/// `aclnnInplaceLeTensor`, from `aclnn_le_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLeTensor")]
pub unsafe fn inplace_le_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LE_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_le_tensor()`] launches.
pub static INPLACE_LE_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceLeTensor").since("9.0.0");

/// `aclnnInplaceLerp`, from `aclnn_lerp_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerp&aclnnInplaceLerp.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLerp")]
pub unsafe fn inplace_lerp(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    end: impl Arg<In>,
    weight: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LERP.launch(stream, (self_ref.or_null(), end.or_null(), weight.or_null())) }
}

/// What [`inplace_lerp()`] launches.
pub static INPLACE_LERP: Operator<(Option<Out>, Option<In>, Option<In>)> =
    Operator::new("aclnnInplaceLerp").since("9.0.0");

/// `aclnnInplaceLerps`, from `aclnn_lerp_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLerps")]
pub unsafe fn inplace_lerps(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    end: impl Arg<In>,
    weight: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LERPS.launch(stream, (self_ref.or_null(), end.or_null(), weight.or_null())) }
}

/// What [`inplace_lerps()`] launches.
pub static INPLACE_LERPS: Operator<(Option<Out>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceLerps").since("9.0.0");

/// `aclnnInplaceLog`, from `aclnn_log.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLog")]
pub unsafe fn inplace_log(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOG.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_log()`] launches.
pub static INPLACE_LOG: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceLog").since("9.0.0");

/// `aclnnInplaceLog10`, from `aclnn_log10.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog10&aclnnInplaceLog10.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLog10")]
pub unsafe fn inplace_log10(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOG10.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_log10()`] launches.
pub static INPLACE_LOG10: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceLog10").since("9.0.0");

/// `aclnnInplaceLog1p`, from `aclnn_log1p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLog1p")]
pub unsafe fn inplace_log1p(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOG1P.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_log1p()`] launches.
pub static INPLACE_LOG1P: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceLog1p").since("9.0.0");

/// `aclnnInplaceLog2`, from `aclnn_log2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog2&aclnnInplaceLog2.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLog2")]
pub unsafe fn inplace_log2(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOG2.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_log2()`] launches.
pub static INPLACE_LOG2: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceLog2").since("9.0.0");

/// `aclnnInplaceLogicalAnd`, from `aclnn_logical_and.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLogicalAnd")]
pub unsafe fn inplace_logical_and(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOGICAL_AND.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_logical_and()`] launches.
pub static INPLACE_LOGICAL_AND: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceLogicalAnd").since("9.0.0");

/// `aclnnInplaceLogicalNot`, from `aclnn_logical_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLogicalNot")]
pub unsafe fn inplace_logical_not(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOGICAL_NOT.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_logical_not()`] launches.
pub static INPLACE_LOGICAL_NOT: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceLogicalNot").since("9.0.0");

/// `aclnnInplaceLogicalOr`, from `aclnn_logical_or.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_or/docs/aclnnLogicalOr&aclnnInplaceLogicalOr.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLogicalOr")]
pub unsafe fn inplace_logical_or(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LOGICAL_OR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_logical_or()`] launches.
pub static INPLACE_LOGICAL_OR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceLogicalOr").since("9.0.0");

/// `aclnnInplaceLtScalar`, from `aclnn_lt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLtScalar")]
pub unsafe fn inplace_lt_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LT_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_lt_scalar()`] launches.
pub static INPLACE_LT_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceLtScalar").since("9.0.0");

/// `aclnnInplaceLtTensor`, from `aclnn_lt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceLtTensor")]
pub unsafe fn inplace_lt_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_LT_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_lt_tensor()`] launches.
pub static INPLACE_LT_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceLtTensor").since("9.0.0");

/// `aclnnInplaceMul`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMul")]
pub unsafe fn inplace_mul(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_MUL.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_mul()`] launches.
pub static INPLACE_MUL: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceMul").since("9.0.0");

/// `aclnnInplaceMuls`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMuls")]
pub unsafe fn inplace_muls(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_MULS.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_muls()`] launches.
pub static INPLACE_MULS: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceMuls").since("9.0.0");

/// `aclnnInplaceNanToNum`, from `aclnn_nan_to_num.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/nan_to_num/docs/aclnnNanToNum&aclnnInplaceNanToNum.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNanToNum")]
pub unsafe fn inplace_nan_to_num(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    nan: f32,
    posinf: f32,
    neginf: f32,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_NAN_TO_NUM.launch(stream, (self_ref.or_null(), nan, posinf, neginf)) }
}

/// What [`inplace_nan_to_num()`] launches.
pub static INPLACE_NAN_TO_NUM: Operator<(Option<Out>, f32, f32, f32)> =
    Operator::new("aclnnInplaceNanToNum").since("9.0.0");

/// `aclnnInplaceNeScalar`, from `aclnn_ne_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNeScalar")]
pub unsafe fn inplace_ne_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_NE_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_ne_scalar()`] launches.
pub static INPLACE_NE_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceNeScalar").since("9.0.0");

/// `aclnnInplaceNeTensor`, from `aclnn_ne_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNeTensor")]
pub unsafe fn inplace_ne_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_NE_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_ne_tensor()`] launches.
pub static INPLACE_NE_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceNeTensor").since("9.0.0");

/// `aclnnInplaceNeg`, from `aclnn_neg.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceNeg")]
pub unsafe fn inplace_neg(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_NEG.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_neg()`] launches.
pub static INPLACE_NEG: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceNeg").since("9.0.0");

/// `aclnnInplaceOne`, from `aclnn_ones.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ones_like/docs/aclnnInplaceOne.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceOne")]
pub unsafe fn inplace_one(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ONE.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_one()`] launches.
pub static INPLACE_ONE: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceOne").since("9.0.0");

/// `aclnnInplacePowTensorScalar`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md).
/// - Updates `self_` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplacePowTensorScalar")]
pub unsafe fn inplace_pow_tensor_scalar(
    stream: &Stream,
    self_: impl Arg<Out>,
    exponent: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_POW_TENSOR_SCALAR.launch(stream, (self_.or_null(), exponent.or_null())) }
}

/// What [`inplace_pow_tensor_scalar()`] launches.
pub static INPLACE_POW_TENSOR_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplacePowTensorScalar").since("9.0.0");

/// `aclnnInplacePowTensorTensor`, from `aclnn_pow_tensor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md).
/// - Updates `self_` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplacePowTensorTensor")]
pub unsafe fn inplace_pow_tensor_tensor(
    stream: &Stream,
    self_: impl Arg<Out>,
    exponent: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_POW_TENSOR_TENSOR.launch(stream, (self_.or_null(), exponent.or_null())) }
}

/// What [`inplace_pow_tensor_tensor()`] launches.
pub static INPLACE_POW_TENSOR_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplacePowTensorTensor").since("9.0.0");

/// `aclnnInplaceReciprocal`, from `aclnn_reciprocal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceReciprocal")]
pub unsafe fn inplace_reciprocal(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_RECIPROCAL.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_reciprocal()`] launches.
pub static INPLACE_RECIPROCAL: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceReciprocal").since("9.0.0");

/// `aclnnInplaceRemainderTensorScalar`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRemainderTensorScalar")]
pub unsafe fn inplace_remainder_tensor_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_REMAINDER_TENSOR_SCALAR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_remainder_tensor_scalar()`] launches.
pub static INPLACE_REMAINDER_TENSOR_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceRemainderTensorScalar").since("9.0.0");

/// `aclnnInplaceRemainderTensorTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRemainderTensorTensor")]
pub unsafe fn inplace_remainder_tensor_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_REMAINDER_TENSOR_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_remainder_tensor_tensor()`] launches.
pub static INPLACE_REMAINDER_TENSOR_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceRemainderTensorTensor").since("9.0.0");

/// `aclnnInplaceRound`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRound&aclnnInplaceRound.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRound")]
pub unsafe fn inplace_round(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ROUND.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_round()`] launches.
pub static INPLACE_ROUND: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceRound").since("9.0.0");

/// `aclnnInplaceRoundDecimals`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRoundDecimals&aclnnInplaceRoundDecimals.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRoundDecimals")]
pub unsafe fn inplace_round_decimals(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    decimals: i64,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ROUND_DECIMALS.launch(stream, (self_ref.or_null(), decimals)) }
}

/// What [`inplace_round_decimals()`] launches.
pub static INPLACE_ROUND_DECIMALS: Operator<(Option<Out>, i64)> =
    Operator::new("aclnnInplaceRoundDecimals").since("9.0.0");

/// `aclnnInplaceRsqrt`, from `aclnn_rsqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceRsqrt")]
pub unsafe fn inplace_rsqrt(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_RSQRT.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_rsqrt()`] launches.
pub static INPLACE_RSQRT: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceRsqrt").since("9.0.0");

/// `aclnnInplaceSin`, from `aclnn_sin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSin")]
pub unsafe fn inplace_sin(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SIN.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_sin()`] launches.
pub static INPLACE_SIN: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceSin").since("9.0.0");

/// `aclnnInplaceSinc`, from `aclnn_sinc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSinc")]
pub unsafe fn inplace_sinc(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SINC.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_sinc()`] launches.
pub static INPLACE_SINC: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceSinc").since("9.1.0");

/// `aclnnInplaceSinh`, from `aclnn_sinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinh/docs/aclnnSinh&aclnnInplaceSinh.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSinh")]
pub unsafe fn inplace_sinh(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SINH.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_sinh()`] launches.
pub static INPLACE_SINH: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceSinh");

/// `aclnnInplaceSqrt`, from `aclnn_sqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md).
/// - Updates `self_` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSqrt")]
pub unsafe fn inplace_sqrt(stream: &Stream, self_: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SQRT.launch(stream, (self_.or_null(),)) }
}

/// What [`inplace_sqrt()`] launches.
pub static INPLACE_SQRT: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceSqrt").since("9.0.0");

/// `aclnnInplaceSub`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSub")]
pub unsafe fn inplace_sub(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SUB.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null())) }
}

/// What [`inplace_sub()`] launches.
pub static INPLACE_SUB: Operator<(Option<Out>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceSub").since("9.0.0");

/// `aclnnInplaceSubs`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSubs&aclnnInplaceSubs.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceSubs")]
pub unsafe fn inplace_subs(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_SUBS.launch(stream, (self_ref.or_null(), other.or_null(), alpha.or_null())) }
}

/// What [`inplace_subs()`] launches.
pub static INPLACE_SUBS: Operator<(Option<Out>, Option<Scalar>, Option<Scalar>)> =
    Operator::new("aclnnInplaceSubs").since("9.0.0");

/// `aclnnInplaceTan`, from `aclnn_tan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tan/docs/aclnnTan&aclnnInplaceTan.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceTan")]
pub unsafe fn inplace_tan(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_TAN.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_tan()`] launches.
pub static INPLACE_TAN: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceTan");

/// `aclnnInplaceTanh`, from `aclnn_tanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh/docs/aclnnTanh&aclnnInplaceTanh.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceTanh")]
pub unsafe fn inplace_tanh(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_TANH.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_tanh()`] launches.
pub static INPLACE_TANH: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceTanh").since("9.0.0");

/// `aclnnInplaceTrunc`, from `aclnn_trunc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceTrunc")]
pub unsafe fn inplace_trunc(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_TRUNC.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_trunc()`] launches.
pub static INPLACE_TRUNC: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceTrunc").since("9.0.0");

/// `aclnnInplaceXLogYScalarOther`, from `aclnn_x_log_y_scalar_other.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceXLogYScalarOther")]
pub unsafe fn inplace_x_log_y_scalar_other(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_X_LOG_Y_SCALAR_OTHER.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_x_log_y_scalar_other()`] launches.
pub static INPLACE_X_LOG_Y_SCALAR_OTHER: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceXLogYScalarOther");

/// `aclnnInplaceXLogYTensor`, from `aclnn_x_log_y_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceXLogYTensor")]
pub unsafe fn inplace_x_log_y_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    other: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_X_LOG_Y_TENSOR.launch(stream, (self_ref.or_null(), other.or_null())) }
}

/// What [`inplace_x_log_y_tensor()`] launches.
pub static INPLACE_X_LOG_Y_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceXLogYTensor");

/// `aclnnInplaceZero`, from `aclnn_zero.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/zero_op/docs/aclnnInplaceZero.md).
/// - Updates `self_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceZero")]
pub unsafe fn inplace_zero(stream: &Stream, self_ref: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_ZERO.launch(stream, (self_ref.or_null(),)) }
}

/// What [`inplace_zero()`] launches.
pub static INPLACE_ZERO: Operator<(Option<Out>,)> =
    Operator::new("aclnnInplaceZero").since("9.0.0");

/// `aclnnIsClose`, from `aclnn_isclose.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_close/docs/aclnnIsClose.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsClose")]
pub unsafe fn is_close(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    rtol: f64,
    atol: f64,
    equal_nan: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IS_CLOSE.launch(
            stream,
            (self_.or_null(), other.or_null(), rtol, atol, equal_nan, out.or_null()),
        )
    }
}

/// What [`is_close()`] launches.
pub static IS_CLOSE: Operator<(Option<In>, Option<In>, f64, f64, bool, Option<Out>)> =
    Operator::new("aclnnIsClose").since("9.0.0").overwrites();

/// `aclnnIsFinite`, from `aclnn_isfinite.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_finite/docs/aclnnIsFinite.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsFinite")]
pub unsafe fn is_finite(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_FINITE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_finite()`] launches.
pub static IS_FINITE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsFinite").since("9.0.0").overwrites();

/// `aclnnIsInScalarTensor`, from `aclnn_isin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnIsInScalarTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsInScalarTensor")]
pub unsafe fn is_in_scalar_tensor(
    stream: &Stream,
    element: impl Arg<Scalar>,
    test_elements: impl Arg<In>,
    assume_unique: bool,
    invert: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IS_IN_SCALAR_TENSOR.launch(
            stream,
            (element.or_null(), test_elements.or_null(), assume_unique, invert, out.or_null()),
        )
    }
}

/// What [`is_in_scalar_tensor()`] launches.
pub static IS_IN_SCALAR_TENSOR: Operator<(Option<Scalar>, Option<In>, bool, bool, Option<Out>)> =
    Operator::new("aclnnIsInScalarTensor").overwrites();

/// `aclnnIsInTensorScalar`, from `aclnn_isin_tensor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnIsInTensorScalar.md).
/// - Writes `out`.
/// - Kept out of CANN's executor cache, which ignores `assume_unique`, `invert`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsInTensorScalar")]
pub unsafe fn is_in_tensor_scalar(
    stream: &Stream,
    element: impl Arg<In>,
    test_element: impl Arg<Scalar>,
    assume_unique: bool,
    invert: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IS_IN_TENSOR_SCALAR.launch(
            stream,
            (element.or_null(), test_element.or_null(), assume_unique, invert, out.or_null()),
        )
    }
}

/// What [`is_in_tensor_scalar()`] launches.
pub static IS_IN_TENSOR_SCALAR: Operator<(Option<In>, Option<Scalar>, bool, bool, Option<Out>)> =
    Operator::new("aclnnIsInTensorScalar").since("9.0.0").overwrites().uncached();

/// `aclnnIsInf`, from `aclnn_is_inf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_inf/docs/aclnnIsInf.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsInf")]
pub unsafe fn is_inf(stream: &Stream, x: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_INF.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`is_inf()`] launches.
pub static IS_INF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsInf").since("9.0.0").dense_outputs();

/// `aclnnIsNegInf`, from `aclnn_isneginf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_neg_inf/docs/aclnnIsNegInf.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsNegInf")]
pub unsafe fn is_neg_inf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_NEG_INF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_neg_inf()`] launches.
pub static IS_NEG_INF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsNegInf").since("9.0.0").overwrites();

/// `aclnnIsPosInf`, from `aclnn_isposinf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_pos_inf/docs/aclnnIsPosInf.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIsPosInf")]
pub unsafe fn is_pos_inf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_POS_INF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_pos_inf()`] launches.
pub static IS_POS_INF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsPosInf").since("9.0.0").overwrites();

/// `aclnnKlDiv`, from `aclnn_kl_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/kl_div_v2/docs/aclnnKlDiv.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnKlDiv")]
pub unsafe fn kl_div(
    stream: &Stream,
    self_: impl Arg<In>,
    target: impl Arg<In>,
    reduction: i64,
    log_target: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        KL_DIV.launch(
            stream,
            (self_.or_null(), target.or_null(), reduction, log_target, out.or_null()),
        )
    }
}

/// What [`kl_div()`] launches.
pub static KL_DIV: Operator<(Option<In>, Option<In>, i64, bool, Option<Out>)> =
    Operator::new("aclnnKlDiv").since("9.0.0").overwrites();

/// `aclnnLeScalar`, from `aclnn_le_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeScalar&aclnnInplaceLeScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeScalar")]
pub unsafe fn le_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LE_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`le_scalar()`] launches.
pub static LE_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnLeScalar").since("9.0.0").overwrites();

/// `aclnnLeTensor`, from `aclnn_le_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeTensor")]
pub unsafe fn le_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LE_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`le_tensor()`] launches.
pub static LE_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLeTensor").since("9.0.0").overwrites();

/// `aclnnLeftShift`, from `aclnn_left_shift.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/left_shift/docs/aclnnLeftShift.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeftShift")]
pub unsafe fn left_shift(
    stream: &Stream,
    self_: impl Arg<In>,
    shift_bits: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LEFT_SHIFT.launch(stream, (self_.or_null(), shift_bits.or_null(), out.or_null())) }
}

/// What [`left_shift()`] launches.
pub static LEFT_SHIFT: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLeftShift").since("9.0.0").overwrites();

/// `aclnnLeftShifts`, from `aclnn_left_shift.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/left_shift/docs/aclnnLeftShifts.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLeftShifts")]
pub unsafe fn left_shifts(
    stream: &Stream,
    self_: impl Arg<In>,
    shift_bits: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LEFT_SHIFTS.launch(stream, (self_.or_null(), shift_bits.or_null(), out.or_null())) }
}

/// What [`left_shifts()`] launches.
pub static LEFT_SHIFTS: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnLeftShifts").since("9.0.0").overwrites();

/// `aclnnLerp`, from `aclnn_lerp_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerp&aclnnInplaceLerp.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLerp")]
pub unsafe fn lerp(
    stream: &Stream,
    self_: impl Arg<In>,
    end: impl Arg<In>,
    weight: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LERP.launch(stream, (self_.or_null(), end.or_null(), weight.or_null(), out.or_null()))
    }
}

/// What [`lerp()`] launches.
pub static LERP: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLerp").since("9.0.0").overwrites();

/// `aclnnLerps`, from `aclnn_lerp_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLerps")]
pub unsafe fn lerps(
    stream: &Stream,
    self_: impl Arg<In>,
    end: impl Arg<In>,
    weight: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LERPS.launch(stream, (self_.or_null(), end.or_null(), weight.or_null(), out.or_null()))
    }
}

/// What [`lerps()`] launches.
pub static LERPS: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnLerps").since("9.0.0").overwrites();

/// `aclnnLgamma`, from `aclnn_lgamma.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lgamma/docs/aclnnLgamma.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLgamma")]
pub unsafe fn lgamma(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LGAMMA.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`lgamma()`] launches.
pub static LGAMMA: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLgamma").since("9.1.0").overwrites();

/// `aclnnLinalgCholesky`, from `aclnn_linalg_cholesky.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cholesky/docs/aclnnLinalgCholesky.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLinalgCholesky")]
pub unsafe fn linalg_cholesky(
    stream: &Stream,
    self_: impl Arg<In>,
    upper: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LINALG_CHOLESKY.launch(stream, (self_.or_null(), upper, out.or_null())) }
}

/// What [`linalg_cholesky()`] launches.
pub static LINALG_CHOLESKY: Operator<(Option<In>, bool, Option<Out>)> =
    Operator::new("aclnnLinalgCholesky").overwrites();

/// `aclnnLinalgCross`, from `aclnn_linalg_cross.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cross/docs/aclnnLinalgCross.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLinalgCross")]
pub unsafe fn linalg_cross(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LINALG_CROSS.launch(stream, (self_.or_null(), other.or_null(), dim, out.or_null())) }
}

/// What [`linalg_cross()`] launches.
pub static LINALG_CROSS: Operator<(Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnLinalgCross").since("9.0.0").overwrites();

/// `aclnnLinalgQr`, from `aclnn_linalg_qr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/linalg_qr/docs/aclnnLinalgQr.md).
/// - Writes `q`, `r`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLinalgQr")]
pub unsafe fn linalg_qr(
    stream: &Stream,
    self_: impl Arg<In>,
    mode: i64,
    q: impl Arg<Out>,
    r: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LINALG_QR.launch(stream, (self_.or_null(), mode, q.or_null(), r.or_null())) }
}

/// What [`linalg_qr()`] launches.
pub static LINALG_QR: Operator<(Option<In>, i64, Option<Out>, Option<Out>)> =
    Operator::new("aclnnLinalgQr");

/// `aclnnLinspace`, from `aclnn_linspace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lin_space/docs/aclnnLinspace.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLinspace")]
pub unsafe fn linspace(
    stream: &Stream,
    start: impl Arg<Scalar>,
    end: impl Arg<Scalar>,
    steps: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LINSPACE.launch(stream, (start.or_null(), end.or_null(), steps, out.or_null())) }
}

/// What [`linspace()`] launches.
pub static LINSPACE: Operator<(Option<Scalar>, Option<Scalar>, i64, Option<Out>)> =
    Operator::new("aclnnLinspace").since("9.0.0").overwrites();

/// `aclnnLog`, from `aclnn_log.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLog")]
pub unsafe fn log(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log()`] launches.
pub static LOG: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog").since("9.0.0").overwrites();

/// `aclnnLog10`, from `aclnn_log10.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog10&aclnnInplaceLog10.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLog10")]
pub unsafe fn log10(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG10.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log10()`] launches.
pub static LOG10: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog10").since("9.0.0").overwrites();

/// `aclnnLog1p`, from `aclnn_log1p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLog1p")]
pub unsafe fn log1p(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG1P.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log1p()`] launches.
pub static LOG1P: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog1p").since("9.0.0").overwrites();

/// `aclnnLog2`, from `aclnn_log2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog2&aclnnInplaceLog2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLog2")]
pub unsafe fn log2(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG2.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log2()`] launches.
pub static LOG2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog2").since("9.0.0").overwrites();

/// `aclnnLogAddExp`, from `aclnn_logaddexp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log_add_exp/docs/aclnnLogAddExp.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogAddExp")]
pub unsafe fn log_add_exp(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG_ADD_EXP.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`log_add_exp()`] launches.
pub static LOG_ADD_EXP: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogAddExp").since("9.1.0").overwrites();

/// `aclnnLogAddExp2`, from `aclnn_logaddexp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log_add_exp/docs/aclnnLogAddExp2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogAddExp2")]
pub unsafe fn log_add_exp2(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG_ADD_EXP2.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`log_add_exp2()`] launches.
pub static LOG_ADD_EXP2: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogAddExp2").since("9.1.0").overwrites();

/// `aclnnLogSpace`, from `aclnn_logspace.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logspace/docs/aclnnLogSpace.md).
/// - Writes `result`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSpace")]
pub unsafe fn log_space(
    stream: &Stream,
    start: impl Arg<Scalar>,
    end: impl Arg<Scalar>,
    steps: i64,
    base: f64,
    result: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        LOG_SPACE.launch(stream, (start.or_null(), end.or_null(), steps, base, result.or_null()))
    }
}

/// What [`log_space()`] launches.
pub static LOG_SPACE: Operator<(Option<Scalar>, Option<Scalar>, i64, f64, Option<Out>)> =
    Operator::new("aclnnLogSpace").since("9.1.0").overwrites();

/// `aclnnLogSumExp`, from `aclnn_logsumexp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_log_sum_exp/docs/aclnnLogSumExp.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogSumExp")]
pub unsafe fn log_sum_exp(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG_SUM_EXP.launch(stream, (self_.or_null(), dim.or_null(), keep_dim, out.or_null())) }
}

/// What [`log_sum_exp()`] launches.
pub static LOG_SUM_EXP: Operator<(Option<In>, Option<Array<i64>>, bool, Option<Out>)> =
    Operator::new("aclnnLogSumExp").since("9.0.0").overwrites();

/// `aclnnLogdet`, from `aclnn_logdet.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logdet/docs/aclnnLogdet.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogdet")]
pub unsafe fn logdet(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGDET.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`logdet()`] launches.
pub static LOGDET: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLogdet").since("9.0.0").overwrites();

/// `aclnnLogicalAnd`, from `aclnn_logical_and.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogicalAnd")]
pub unsafe fn logical_and(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGICAL_AND.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`logical_and()`] launches.
pub static LOGICAL_AND: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogicalAnd").since("9.0.0").overwrites();

/// `aclnnLogicalNot`, from `aclnn_logical_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogicalNot")]
pub unsafe fn logical_not(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGICAL_NOT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`logical_not()`] launches.
pub static LOGICAL_NOT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLogicalNot").since("9.0.0").overwrites();

/// `aclnnLogicalOr`, from `aclnn_logical_or.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_or/docs/aclnnLogicalOr&aclnnInplaceLogicalOr.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogicalOr")]
pub unsafe fn logical_or(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGICAL_OR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`logical_or()`] launches.
pub static LOGICAL_OR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogicalOr").since("9.0.0").overwrites();

/// `aclnnLogicalXor`, from `aclnn_logical_xor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnLogicalXor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLogicalXor")]
pub unsafe fn logical_xor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGICAL_XOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`logical_xor()`] launches.
pub static LOGICAL_XOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLogicalXor").since("9.0.0").overwrites();

/// `aclnnLtScalar`, from `aclnn_lt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLtScalar")]
pub unsafe fn lt_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LT_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`lt_scalar()`] launches.
pub static LT_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnLtScalar").since("9.0.0").overwrites();

/// `aclnnLtTensor`, from `aclnn_lt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnLtTensor")]
pub unsafe fn lt_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LT_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`lt_tensor()`] launches.
pub static LT_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnLtTensor").since("9.0.0").overwrites();

/// `aclnnMaskedScale`, from `aclnn_masked_scale.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/masked_scale/docs/aclnnMaskedScale.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaskedScale")]
pub unsafe fn masked_scale(
    stream: &Stream,
    self_: impl Arg<In>,
    mask: impl Arg<In>,
    scale: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MASKED_SCALE.launch(stream, (self_.or_null(), mask.or_null(), scale, out.or_null())) }
}

/// What [`masked_scale()`] launches.
pub static MASKED_SCALE: Operator<(Option<In>, Option<In>, f32, Option<Out>)> =
    Operator::new("aclnnMaskedScale").since("9.0.0").overwrites();

/// `aclnnMax`, from `aclnn_max.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnMax.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMax")]
pub unsafe fn max(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MAX.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`max()`] launches.
pub static MAX: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnMax").since("9.0.0").overwrites();

/// `aclnnMaxDim`, from `aclnn_max_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_with_value/docs/aclnnMaxDim.md).
/// - Writes `out`, `indices`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxDim")]
pub unsafe fn max_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keepdim: bool,
    out: impl Arg<Out>,
    indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_DIM.launch(stream, (self_.or_null(), dim, keepdim, out.or_null(), indices.or_null()))
    }
}

/// What [`max_dim()`] launches.
pub static MAX_DIM: Operator<(Option<In>, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnMaxDim").since("9.0.0");

/// `aclnnMaxN`, from `aclnn_maxn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaxN.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxN")]
pub unsafe fn max_n(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MAX_N.launch(stream, (tensors.or_null(), out.or_null())) }
}

/// What [`max_n()`] launches.
pub static MAX_N: Operator<(Option<List<In>>, Option<Out>)> =
    Operator::new("aclnnMaxN").since("9.0.0").overwrites();

/// `aclnnMaxV2`, from `aclnn_max_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnMaxV2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxV2")]
pub unsafe fn max_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    dims: impl Arg<Array<i64>>,
    keep_dims: bool,
    noop_with_empty_dims: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_V2.launch(
            stream,
            (self_.or_null(), dims.or_null(), keep_dims, noop_with_empty_dims, out.or_null()),
        )
    }
}

/// What [`max_v2()`] launches.
pub static MAX_V2: Operator<(Option<In>, Option<Array<i64>>, bool, bool, Option<Out>)> =
    Operator::new("aclnnMaxV2").since("9.0.0").overwrites();

/// `aclnnMaximum`, from `aclnn_maximum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaximum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaximum")]
pub unsafe fn maximum(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MAXIMUM.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`maximum()`] launches.
pub static MAXIMUM: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMaximum").since("9.0.0").overwrites();

/// `aclnnMean`, from `aclnn_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnMean.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMean")]
pub unsafe fn mean(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MEAN.launch(stream, (self_.or_null(), dim.or_null(), keep_dim, dtype, out.or_null())) }
}

/// What [`mean()`] launches.
pub static MEAN: Operator<(Option<In>, Option<Array<i64>>, bool, DType, Option<Out>)> =
    Operator::new("aclnnMean").since("9.0.0").overwrites();

/// `aclnnMeanV2`, from `aclnn_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnMeanV2.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMeanV2")]
pub unsafe fn mean_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    noop_with_empty_axes: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MEAN_V2.launch(
            stream,
            (self_.or_null(), dim.or_null(), keep_dim, noop_with_empty_axes, out.or_null()),
        )
    }
}

/// What [`mean_v2()`] launches.
pub static MEAN_V2: Operator<(Option<In>, Option<Array<i64>>, bool, bool, Option<Out>)> =
    Operator::new("aclnnMeanV2").since("9.0.0").overwrites();

/// `aclnnMin`, from `aclnn_min.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnMin.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMin")]
pub unsafe fn min(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MIN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`min()`] launches.
pub static MIN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnMin").since("9.0.0").overwrites();

/// `aclnnMinDim`, from `aclnn_min_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_min_with_value/docs/aclnnMinDim.md).
/// - Writes `out`, `indices`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMinDim")]
pub unsafe fn min_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keepdim: bool,
    out: impl Arg<Out>,
    indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MIN_DIM.launch(stream, (self_.or_null(), dim, keepdim, out.or_null(), indices.or_null()))
    }
}

/// What [`min_dim()`] launches.
pub static MIN_DIM: Operator<(Option<In>, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnMinDim").since("9.0.0");

/// `aclnnMinN`, from `aclnn_minn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/minimum/docs/aclnnMinN.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMinN")]
pub unsafe fn min_n(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MIN_N.launch(stream, (tensors.or_null(), out.or_null())) }
}

/// What [`min_n()`] launches.
pub static MIN_N: Operator<(Option<List<In>>, Option<Out>)> =
    Operator::new("aclnnMinN").since("9.0.0").overwrites();

/// `aclnnMinimum`, from `aclnn_minimum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/minimum/docs/aclnnMinimum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMinimum")]
pub unsafe fn minimum(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MINIMUM.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`minimum()`] launches.
pub static MINIMUM: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMinimum").since("9.0.0").overwrites();

/// `aclnnMul`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMul")]
pub unsafe fn mul(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MUL.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`mul()`] launches.
pub static MUL: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMul").since("9.0.0").overwrites();

/// `aclnnMuls`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMuls")]
pub unsafe fn muls(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MULS.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`muls()`] launches.
pub static MULS: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnMuls").since("9.0.0").overwrites();

/// `aclnnNanToNum`, from `aclnn_nan_to_num.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/nan_to_num/docs/aclnnNanToNum&aclnnInplaceNanToNum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNanToNum")]
pub unsafe fn nan_to_num(
    stream: &Stream,
    self_: impl Arg<In>,
    nan: f32,
    posinf: f32,
    neginf: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NAN_TO_NUM.launch(stream, (self_.or_null(), nan, posinf, neginf, out.or_null())) }
}

/// What [`nan_to_num()`] launches.
pub static NAN_TO_NUM: Operator<(Option<In>, f32, f32, f32, Option<Out>)> =
    Operator::new("aclnnNanToNum").since("9.0.0").overwrites();

/// `aclnnNeScalar`, from `aclnn_ne_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNeScalar")]
pub unsafe fn ne_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NE_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`ne_scalar()`] launches.
pub static NE_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnNeScalar").since("9.0.0").overwrites();

/// `aclnnNeTensor`, from `aclnn_ne_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNeTensor")]
pub unsafe fn ne_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NE_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`ne_tensor()`] launches.
pub static NE_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnNeTensor").since("9.0.0").overwrites();

/// `aclnnNeg`, from `aclnn_neg.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNeg")]
pub unsafe fn neg(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NEG.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`neg()`] launches.
pub static NEG: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNeg").since("9.0.0").overwrites();

/// `aclnnOneHot`, from `aclnn_one_hot.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/one_hot/docs/aclnnOneHot.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnOneHot")]
pub unsafe fn one_hot(
    stream: &Stream,
    self_: impl Arg<In>,
    num_classes: i32,
    on_value: impl Arg<In>,
    off_value: impl Arg<In>,
    axis: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ONE_HOT.launch(
            stream,
            (
                self_.or_null(),
                num_classes,
                on_value.or_null(),
                off_value.or_null(),
                axis,
                out.or_null(),
            ),
        )
    }
}

/// What [`one_hot()`] launches.
pub static ONE_HOT: Operator<(Option<In>, i32, Option<In>, Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnOneHot").since("9.0.0").overwrites();

/// `aclnnPdist`, from `aclnn_pdist.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pdist/docs/aclnnPdist.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPdist")]
pub unsafe fn pdist(
    stream: &Stream,
    self_: impl Arg<In>,
    p: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PDIST.launch(stream, (self_.or_null(), p, out.or_null())) }
}

/// What [`pdist()`] launches.
pub static PDIST: Operator<(Option<In>, f32, Option<Out>)> =
    Operator::new("aclnnPdist").overwrites();

/// `aclnnPdistForward`, from `aclnn_pdist_forward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pdist/docs/aclnnPdistForward.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPdistForward")]
pub unsafe fn pdist_forward(
    stream: &Stream,
    self_: impl Arg<In>,
    p_scalar: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PDIST_FORWARD.launch(stream, (self_.or_null(), p_scalar.or_null(), out.or_null())) }
}

/// What [`pdist_forward()`] launches.
pub static PDIST_FORWARD: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnPdistForward").overwrites();

/// `aclnnPolar`, from `aclnn_polar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/polar/docs/aclnnPolar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPolar")]
pub unsafe fn polar(
    stream: &Stream,
    input: impl Arg<In>,
    angle: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { POLAR.launch(stream, (input.or_null(), angle.or_null(), out.or_null())) }
}

/// What [`polar()`] launches.
pub static POLAR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnPolar").since("9.1.0").overwrites();

/// `aclnnPowScalarTensor`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowScalarTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPowScalarTensor")]
pub unsafe fn pow_scalar_tensor(
    stream: &Stream,
    self_: impl Arg<Scalar>,
    exponent: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        POW_SCALAR_TENSOR.launch(stream, (self_.or_null(), exponent.or_null(), out.or_null()))
    }
}

/// What [`pow_scalar_tensor()`] launches.
pub static POW_SCALAR_TENSOR: Operator<(Option<Scalar>, Option<In>, Option<Out>)> =
    Operator::new("aclnnPowScalarTensor").since("9.0.0").overwrites();

/// `aclnnPowTensorScalar`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPowTensorScalar")]
pub unsafe fn pow_tensor_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    exponent: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        POW_TENSOR_SCALAR.launch(stream, (self_.or_null(), exponent.or_null(), out.or_null()))
    }
}

/// What [`pow_tensor_scalar()`] launches.
pub static POW_TENSOR_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnPowTensorScalar").since("9.0.0").overwrites();

/// `aclnnPowTensorTensor`, from `aclnn_pow_tensor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPowTensorTensor")]
pub unsafe fn pow_tensor_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    exponent: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        POW_TENSOR_TENSOR.launch(stream, (self_.or_null(), exponent.or_null(), out.or_null()))
    }
}

/// What [`pow_tensor_tensor()`] launches.
pub static POW_TENSOR_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnPowTensorTensor").since("9.0.0").overwrites();

/// `aclnnPrecisionCompare`, from `aclnn_precision_compare.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/precision_compare/docs/aclnnPrecisionCompare.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPrecisionCompare")]
pub unsafe fn precision_compare(
    stream: &Stream,
    golden: impl Arg<In>,
    realdata: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        PRECISION_COMPARE.launch(stream, (golden.or_null(), realdata.or_null(), out.or_null()))
    }
}

/// What [`precision_compare()`] launches.
pub static PRECISION_COMPARE: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnPrecisionCompare").since("9.0.0").dense_outputs();

/// `aclnnProd`, from `aclnn_prod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_prod/docs/aclnnProd.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnProd")]
pub unsafe fn prod(
    stream: &Stream,
    self_: impl Arg<In>,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PROD.launch(stream, (self_.or_null(), dtype, out.or_null())) }
}

/// What [`prod()`] launches.
pub static PROD: Operator<(Option<In>, DType, Option<Out>)> =
    Operator::new("aclnnProd").since("9.0.0").overwrites();

/// `aclnnProdDim`, from `aclnn_prod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_prod/docs/aclnnProdDim.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnProdDim")]
pub unsafe fn prod_dim(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    keep_dim: bool,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PROD_DIM.launch(stream, (self_.or_null(), dim, keep_dim, dtype, out.or_null())) }
}

/// What [`prod_dim()`] launches.
pub static PROD_DIM: Operator<(Option<In>, i64, bool, DType, Option<Out>)> =
    Operator::new("aclnnProdDim").since("9.0.0").overwrites();

/// `aclnnQr`, from `aclnn_qr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/q_r/docs/aclnnQr.md).
/// - Writes `q`, `r`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQr")]
pub unsafe fn qr(
    stream: &Stream,
    self_: impl Arg<In>,
    some: bool,
    q: impl Arg<Out>,
    r: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { QR.launch(stream, (self_.or_null(), some, q.or_null(), r.or_null())) }
}

/// What [`qr()`] launches.
pub static QR: Operator<(Option<In>, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnQr").since("9.1.0");

/// `aclnnRange`, from `aclnn_range.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/range/docs/aclnnRange.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRange")]
pub unsafe fn range(
    stream: &Stream,
    start: impl Arg<Scalar>,
    end: impl Arg<Scalar>,
    step: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RANGE.launch(stream, (start.or_null(), end.or_null(), step.or_null(), out.or_null())) }
}

/// What [`range()`] launches.
pub static RANGE: Operator<(Option<Scalar>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnRange").since("9.0.0").overwrites();

/// `aclnnReal`, from `aclnn_real.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/real/docs/aclnnReal.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReal")]
pub unsafe fn real(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REAL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`real()`] launches.
pub static REAL: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnReal").overwrites();

/// `aclnnReciprocal`, from `aclnn_reciprocal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReciprocal")]
pub unsafe fn reciprocal(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RECIPROCAL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`reciprocal()`] launches.
pub static RECIPROCAL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnReciprocal").since("9.0.0").overwrites();

/// `aclnnReduceLogSum`, from `aclnn_reduce_log_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_log_sum/docs/aclnnReduceLogSum.md).
/// - Writes `reduce`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReduceLogSum")]
pub unsafe fn reduce_log_sum(
    stream: &Stream,
    data: impl Arg<In>,
    axes: impl Arg<Array<i64>>,
    keep_dims: bool,
    noop_with_empty_axes: bool,
    reduce: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REDUCE_LOG_SUM.launch(
            stream,
            (data.or_null(), axes.or_null(), keep_dims, noop_with_empty_axes, reduce.or_null()),
        )
    }
}

/// What [`reduce_log_sum()`] launches.
pub static REDUCE_LOG_SUM: Operator<(Option<In>, Option<Array<i64>>, bool, bool, Option<Out>)> =
    Operator::new("aclnnReduceLogSum").since("9.1.0").overwrites();

/// `aclnnReduceNansum`, from `aclnn_reduce_nansum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_nansum/docs/aclnnReduceNansum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReduceNansum")]
pub unsafe fn reduce_nansum(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    keep_dim: bool,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REDUCE_NANSUM
            .launch(stream, (self_.or_null(), dim.or_null(), keep_dim, dtype, out.or_null()))
    }
}

/// What [`reduce_nansum()`] launches.
pub static REDUCE_NANSUM: Operator<(Option<In>, Option<Array<i64>>, bool, DType, Option<Out>)> =
    Operator::new("aclnnReduceNansum").since("9.2.0-beta.2").overwrites();

/// `aclnnReduceSum`, from `aclnn_reduce_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReduceSum")]
pub unsafe fn reduce_sum(
    stream: &Stream,
    self_: impl Arg<In>,
    dims: impl Arg<Array<i64>>,
    keep_dims: bool,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REDUCE_SUM
            .launch(stream, (self_.or_null(), dims.or_null(), keep_dims, dtype, out.or_null()))
    }
}

/// What [`reduce_sum()`] launches.
pub static REDUCE_SUM: Operator<(Option<In>, Option<Array<i64>>, bool, DType, Option<Out>)> =
    Operator::new("aclnnReduceSum").since("9.0.0").overwrites();

/// `aclnnRemainderScalarTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderScalarTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRemainderScalarTensor")]
pub unsafe fn remainder_scalar_tensor(
    stream: &Stream,
    self_: impl Arg<Scalar>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REMAINDER_SCALAR_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`remainder_scalar_tensor()`] launches.
pub static REMAINDER_SCALAR_TENSOR: Operator<(Option<Scalar>, Option<In>, Option<Out>)> =
    Operator::new("aclnnRemainderScalarTensor").since("9.0.0").overwrites();

/// `aclnnRemainderTensorScalar`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRemainderTensorScalar")]
pub unsafe fn remainder_tensor_scalar(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REMAINDER_TENSOR_SCALAR.launch(stream, (self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`remainder_tensor_scalar()`] launches.
pub static REMAINDER_TENSOR_SCALAR: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnRemainderTensorScalar").since("9.0.0").overwrites();

/// `aclnnRemainderTensorTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRemainderTensorTensor")]
pub unsafe fn remainder_tensor_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REMAINDER_TENSOR_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`remainder_tensor_tensor()`] launches.
pub static REMAINDER_TENSOR_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnRemainderTensorTensor").since("9.0.0").overwrites();

/// `aclnnRepeat`, from `aclnn_repeat.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tile/docs/aclnnRepeat.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRepeat")]
pub unsafe fn repeat(
    stream: &Stream,
    self_: impl Arg<In>,
    repeats: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REPEAT.launch(stream, (self_.or_null(), repeats.or_null(), out.or_null())) }
}

/// What [`repeat()`] launches.
pub static REPEAT: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnRepeat").since("9.0.0").overwrites();

/// `aclnnRightShift`, from `aclnn_right_shift.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/right_shift/docs/aclnnRightShift.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRightShift")]
pub unsafe fn right_shift(
    stream: &Stream,
    input: impl Arg<In>,
    shift_bits: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RIGHT_SHIFT.launch(stream, (input.or_null(), shift_bits.or_null(), out.or_null())) }
}

/// What [`right_shift()`] launches.
pub static RIGHT_SHIFT: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnRightShift").since("9.0.0").overwrites();

/// `aclnnRound`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRound&aclnnInplaceRound.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRound")]
pub unsafe fn round(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ROUND.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`round()`] launches.
pub static ROUND: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnRound").since("9.0.0").overwrites();

/// `aclnnRoundDecimals`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRoundDecimals&aclnnInplaceRoundDecimals.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoundDecimals")]
pub unsafe fn round_decimals(
    stream: &Stream,
    self_: impl Arg<In>,
    decimals: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ROUND_DECIMALS.launch(stream, (self_.or_null(), decimals, out.or_null())) }
}

/// What [`round_decimals()`] launches.
pub static ROUND_DECIMALS: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnRoundDecimals").since("9.0.0").overwrites();

/// `aclnnRsqrt`, from `aclnn_rsqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRsqrt")]
pub unsafe fn rsqrt(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RSQRT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`rsqrt()`] launches.
pub static RSQRT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnRsqrt").since("9.0.0").overwrites();

/// `aclnnRsub`, from `aclnn_rsub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnRsub.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRsub")]
pub unsafe fn rsub(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RSUB.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`rsub()`] launches.
pub static RSUB: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnRsub").since("9.0.0").overwrites();

/// `aclnnRsubs`, from `aclnn_rsub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnRsubs.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRsubs")]
pub unsafe fn rsubs(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RSUBS.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`rsubs()`] launches.
pub static RSUBS: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnRsubs").since("9.0.0").overwrites();

/// `aclnnSWhere`, from `aclnn_s_where.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSWhere")]
pub unsafe fn s_where(
    stream: &Stream,
    condition: impl Arg<In>,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        S_WHERE
            .launch(stream, (condition.or_null(), self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`s_where()`] launches.
pub static S_WHERE: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnSWhere").since("9.0.0").overwrites();

/// `aclnnScale`, from `aclnn_scale.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/scale/docs/aclnnScale.md).
/// - Writes `y`.
/// - Takes `None` for `bias`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnScale")]
pub unsafe fn scale(
    stream: &Stream,
    x: impl Arg<In>,
    scale: impl Arg<In>,
    bias: impl Arg<In>,
    axis: i64,
    num_axes: i64,
    scale_from_blob: bool,
    y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SCALE.launch(
            stream,
            (
                x.or_null(),
                scale.or_null(),
                bias.or_null(),
                axis,
                num_axes,
                scale_from_blob,
                y.or_null(),
            ),
        )
    }
}

/// What [`scale()`] launches.
pub static SCALE: Operator<(Option<In>, Option<In>, Option<In>, i64, i64, bool, Option<Out>)> =
    Operator::new("aclnnScale").since("9.2.0-beta.2").overwrites();

/// `aclnnSearchSorted`, from `aclnn_searchsorted.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/search_sorted/docs/aclnnSearchSorted.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSearchSorted")]
pub unsafe fn search_sorted(
    stream: &Stream,
    sorted_sequence: impl Arg<In>,
    self_: impl Arg<In>,
    out_int32: bool,
    right: bool,
    sorter: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SEARCH_SORTED.launch(
            stream,
            (
                sorted_sequence.or_null(),
                self_.or_null(),
                out_int32,
                right,
                sorter.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`search_sorted()`] launches.
pub static SEARCH_SORTED: Operator<(Option<In>, Option<In>, bool, bool, Option<In>, Option<Out>)> =
    Operator::new("aclnnSearchSorted").since("9.1.0");

/// `aclnnSearchSorteds`, from `aclnn_searchsorted.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/search_sorted/docs/aclnnSearchSorteds.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSearchSorteds")]
pub unsafe fn search_sorteds(
    stream: &Stream,
    sorted_sequence: impl Arg<In>,
    self_: impl Arg<Scalar>,
    out_int32: bool,
    right: bool,
    sorter: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SEARCH_SORTEDS.launch(
            stream,
            (
                sorted_sequence.or_null(),
                self_.or_null(),
                out_int32,
                right,
                sorter.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`search_sorteds()`] launches.
pub static SEARCH_SORTEDS: Operator<(
    Option<In>,
    Option<Scalar>,
    bool,
    bool,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnSearchSorteds");

/// `aclnnSign`, from `aclnn_sign.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign/docs/aclnnSign.md).
/// - Writes `result`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSign")]
pub unsafe fn sign(stream: &Stream, self_: impl Arg<In>, result: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGN.launch(stream, (self_.or_null(), result.or_null())) }
}

/// What [`sign()`] launches.
pub static SIGN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSign").since("9.0.0").overwrites();

/// `aclnnSignBitsPack`, from `aclnn_sign_bits_pack.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign_bits_pack/docs/aclnnSignBitsPack.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSignBitsPack")]
pub unsafe fn sign_bits_pack(
    stream: &Stream,
    self_: impl Arg<In>,
    size: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGN_BITS_PACK.launch(stream, (self_.or_null(), size, out.or_null())) }
}

/// What [`sign_bits_pack()`] launches.
pub static SIGN_BITS_PACK: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnSignBitsPack").overwrites();

/// `aclnnSignBitsUnpack`, from `aclnn_sign_bits_unpack.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign_bits_unpack/docs/aclnnSignBitsUnpack.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSignBitsUnpack")]
pub unsafe fn sign_bits_unpack(
    stream: &Stream,
    self_: impl Arg<In>,
    size: i64,
    dtype: DType,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGN_BITS_UNPACK.launch(stream, (self_.or_null(), size, dtype, out.or_null())) }
}

/// What [`sign_bits_unpack()`] launches.
pub static SIGN_BITS_UNPACK: Operator<(Option<In>, i64, DType, Option<Out>)> =
    Operator::new("aclnnSignBitsUnpack").since("9.2.0-beta.2").overwrites();

/// `aclnnSignbit`, from `aclnn_signbit.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/signbit/docs/aclnnSignbit.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSignbit")]
pub unsafe fn signbit(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGNBIT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`signbit()`] launches.
pub static SIGNBIT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSignbit").since("9.0.0").overwrites();

/// `aclnnSilentCheck`, from `aclnn_silent_check.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/silent_check/docs/aclnnSilentCheck.md).
/// - Writes `result`.
/// - Updates `input_grad_ref`, `sfda_ref`, `step_ref` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSilentCheck")]
pub unsafe fn silent_check(
    stream: &Stream,
    val: impl Arg<In>,
    input_grad_ref: impl Arg<Out>,
    sfda_ref: impl Arg<Out>,
    step_ref: impl Arg<Out>,
    c_min_steps: i32,
    c_thresh_l1: f32,
    c_coeff_l1: f32,
    c_thresh_l2: f32,
    c_coeff_l2: f32,
    npu_asd_detect: i32,
    result: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SILENT_CHECK.launch(
            stream,
            (
                val.or_null(),
                input_grad_ref.or_null(),
                sfda_ref.or_null(),
                step_ref.or_null(),
                c_min_steps,
                c_thresh_l1,
                c_coeff_l1,
                c_thresh_l2,
                c_coeff_l2,
                npu_asd_detect,
                result.or_null(),
            ),
        )
    }
}

/// What [`silent_check()`] launches.
pub static SILENT_CHECK: Operator<(
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    i32,
    f32,
    f32,
    f32,
    f32,
    i32,
    Option<Out>,
)> = Operator::new("aclnnSilentCheck");

/// `aclnnSilentCheckV2`, from `aclnn_silent_check_v2.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/silent_check_v2/docs/aclnnSilentCheckV2.md).
/// - Writes `result`.
/// - Updates `avg_ref`, `input_grad_ref`, `step_ref` in place.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSilentCheckV2")]
pub unsafe fn silent_check_v2(
    stream: &Stream,
    val: impl Arg<In>,
    max: impl Arg<In>,
    avg_ref: impl Arg<Out>,
    input_grad_ref: impl Arg<Out>,
    step_ref: impl Arg<Out>,
    dst_size: impl Arg<Array<i64>>,
    dst_stride: impl Arg<Array<i64>>,
    dst_offset: impl Arg<Array<i64>>,
    c_thresh_l1: f32,
    c_thresh_l2: f32,
    beta1: f32,
    npu_asd_detect: i32,
    result: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SILENT_CHECK_V2.launch(
            stream,
            (
                val.or_null(),
                max.or_null(),
                avg_ref.or_null(),
                input_grad_ref.or_null(),
                step_ref.or_null(),
                dst_size.or_null(),
                dst_stride.or_null(),
                dst_offset.or_null(),
                c_thresh_l1,
                c_thresh_l2,
                beta1,
                npu_asd_detect,
                result.or_null(),
            ),
        )
    }
}

/// What [`silent_check_v2()`] launches.
pub static SILENT_CHECK_V2: Operator<(
    Option<In>,
    Option<In>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f32,
    f32,
    f32,
    i32,
    Option<Out>,
)> = Operator::new("aclnnSilentCheckV2").dense_outputs();

/// `aclnnSin`, from `aclnn_sin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSin")]
pub unsafe fn sin(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sin()`] launches.
pub static SIN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSin").since("9.0.0").overwrites();

/// `aclnnSinc`, from `aclnn_sinc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSinc")]
pub unsafe fn sinc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SINC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sinc()`] launches.
pub static SINC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSinc").since("9.1.0").overwrites();

/// `aclnnSinh`, from `aclnn_sinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinh/docs/aclnnSinh&aclnnInplaceSinh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSinh")]
pub unsafe fn sinh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SINH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sinh()`] launches.
pub static SINH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnSinh").overwrites();

/// `aclnnSinkhorn`, from `aclnn_sinkhorn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinkhorn/docs/aclnnSinkhorn.md).
/// - Writes `p`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSinkhorn")]
pub unsafe fn sinkhorn(
    stream: &Stream,
    cost: impl Arg<In>,
    tol: impl Arg<Scalar>,
    p: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SINKHORN.launch(stream, (cost.or_null(), tol.or_null(), p.or_null())) }
}

/// What [`sinkhorn()`] launches.
pub static SINKHORN: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSinkhorn").overwrites();

/// `aclnnSlogdet`, from `aclnn_slogdet.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/slogdet/docs/aclnnSlogdet.md).
/// - Writes `sign_out`, `log_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSlogdet")]
pub unsafe fn slogdet(
    stream: &Stream,
    self_: impl Arg<In>,
    sign_out: impl Arg<Out>,
    log_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SLOGDET.launch(stream, (self_.or_null(), sign_out.or_null(), log_out.or_null())) }
}

/// What [`slogdet()`] launches.
pub static SLOGDET: Operator<(Option<In>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnSlogdet").since("9.1.0");

/// `aclnnSort`, from `aclnn_sort.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSort")]
pub unsafe fn sort(
    stream: &Stream,
    self_: impl Arg<In>,
    stable: bool,
    dim: i64,
    descending: bool,
    values_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SORT.launch(
            stream,
            (self_.or_null(), stable, dim, descending, values_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`sort()`] launches.
pub static SORT: Operator<(Option<In>, bool, i64, bool, Option<Out>, Option<Out>)> =
    Operator::new("aclnnSort").since("9.0.0");

/// `aclnnSqrt`, from `aclnn_sqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSqrt")]
pub unsafe fn sqrt(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SQRT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sqrt()`] launches.
pub static SQRT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSqrt").since("9.0.0").overwrites();

/// `aclnnSquare`, from `aclnn_square.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/square/docs/aclnnSquare.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSquare")]
pub unsafe fn square(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SQUARE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`square()`] launches.
pub static SQUARE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSquare").since("9.0.0").overwrites();

/// `aclnnStd`, from `aclnn_std.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_v2/docs/aclnnStd.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnStd")]
pub unsafe fn std(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    correction: i64,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        STD.launch(stream, (self_.or_null(), dim.or_null(), correction, keepdim, out.or_null()))
    }
}

/// What [`std()`] launches.
pub static STD: Operator<(Option<In>, Option<Array<i64>>, i64, bool, Option<Out>)> =
    Operator::new("aclnnStd").since("9.0.0").overwrites();

/// `aclnnStdMeanCorrection`, from `aclnn_std_mean_correction.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_with_mean/docs/aclnnStdMeanCorrection.md).
/// - Writes `std_out`, `mean_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnStdMeanCorrection")]
pub unsafe fn std_mean_correction(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    correction: i64,
    keepdim: bool,
    std_out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        STD_MEAN_CORRECTION.launch(
            stream,
            (
                self_.or_null(),
                dim.or_null(),
                correction,
                keepdim,
                std_out.or_null(),
                mean_out.or_null(),
            ),
        )
    }
}

/// What [`std_mean_correction()`] launches.
pub static STD_MEAN_CORRECTION: Operator<(
    Option<In>,
    Option<Array<i64>>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnStdMeanCorrection").since("9.0.0");

/// `aclnnSub`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSub")]
pub unsafe fn sub(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SUB.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`sub()`] launches.
pub static SUB: Operator<(Option<In>, Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSub").since("9.0.0").overwrites();

/// `aclnnSubs`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSubs&aclnnInplaceSubs.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSubs")]
pub unsafe fn subs(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SUBS.launch(stream, (self_.or_null(), other.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`subs()`] launches.
pub static SUBS: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnSubs").since("9.0.0").overwrites();

/// `aclnnSum`, from `aclnn_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/accumulate_nv2/docs/aclnnSum.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSum")]
pub unsafe fn sum(stream: &Stream, tensors: impl Arg<List<In>>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SUM.launch(stream, (tensors.or_null(), out.or_null())) }
}

/// What [`sum()`] launches.
pub static SUM: Operator<(Option<List<In>>, Option<Out>)> =
    Operator::new("aclnnSum").since("9.2.0-beta.2").overwrites();

/// `aclnnSvd`, from `aclnn_svd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/svd/docs/aclnnSvd.md).
/// - Writes `sigma`, `u`, `v`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSvd")]
pub unsafe fn svd(
    stream: &Stream,
    input: impl Arg<In>,
    full_matrices: bool,
    compute_uv: bool,
    sigma: impl Arg<Out>,
    u: impl Arg<Out>,
    v: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SVD.launch(
            stream,
            (input.or_null(), full_matrices, compute_uv, sigma.or_null(), u.or_null(), v.or_null()),
        )
    }
}

/// What [`svd()`] launches.
pub static SVD: Operator<(Option<In>, bool, bool, Option<Out>, Option<Out>, Option<Out>)> =
    Operator::new("aclnnSvd").since("9.1.0");

/// `aclnnTan`, from `aclnn_tan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tan/docs/aclnnTan&aclnnInplaceTan.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTan")]
pub unsafe fn tan(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TAN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`tan()`] launches.
pub static TAN: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnTan").overwrites();

/// `aclnnTanh`, from `aclnn_tanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh/docs/aclnnTanh&aclnnInplaceTanh.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTanh")]
pub unsafe fn tanh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TANH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`tanh()`] launches.
pub static TANH: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnTanh").since("9.0.0").overwrites();

/// `aclnnTanhBackward`, from `aclnn_tanh_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh_grad/docs/aclnnTanhBackward.md).
/// - Writes `grad_input`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTanhBackward")]
pub unsafe fn tanh_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TANH_BACKWARD
            .launch(stream, (grad_output.or_null(), output.or_null(), grad_input.or_null()))
    }
}

/// What [`tanh_backward()`] launches.
pub static TANH_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnTanhBackward").since("9.0.0").overwrites();

/// `aclnnTrace`, from `aclnn_trace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trace/docs/aclnnTrace.md).
/// - Updates `out` in place.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTrace")]
pub unsafe fn trace(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TRACE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`trace()`] launches.
pub static TRACE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnTrace").since("9.2.0-beta.2");

/// `aclnnTransformBiasRescaleQkv`, from `aclnn_transform_bias_rescale_qkv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/transform_bias_rescale_qkv/docs/aclnnTransformBiasRescaleQkv.md).
/// - Writes `q_out`, `k_out`, `v_out`.
/// - What it writes must be contiguous.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTransformBiasRescaleQkv")]
pub unsafe fn transform_bias_rescale_qkv(
    stream: &Stream,
    qkv: impl Arg<In>,
    qkv_bias: impl Arg<In>,
    num_heads: i64,
    q_out: impl Arg<Out>,
    k_out: impl Arg<Out>,
    v_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRANSFORM_BIAS_RESCALE_QKV.launch(
            stream,
            (
                qkv.or_null(),
                qkv_bias.or_null(),
                num_heads,
                q_out.or_null(),
                k_out.or_null(),
                v_out.or_null(),
            ),
        )
    }
}

/// What [`transform_bias_rescale_qkv()`] launches.
pub static TRANSFORM_BIAS_RESCALE_QKV: Operator<(
    Option<In>,
    Option<In>,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnTransformBiasRescaleQkv").since("9.0.0").dense_outputs();

/// `aclnnTriangularSolve`, from `aclnn_triangular_solve.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/triangular_solve/docs/aclnnTriangularSolve.md).
/// - Writes `x_out`, `m_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTriangularSolve")]
pub unsafe fn triangular_solve(
    stream: &Stream,
    self_: impl Arg<In>,
    a: impl Arg<In>,
    upper: bool,
    transpose: bool,
    unitriangular: bool,
    x_out: impl Arg<Out>,
    m_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        TRIANGULAR_SOLVE.launch(
            stream,
            (
                self_.or_null(),
                a.or_null(),
                upper,
                transpose,
                unitriangular,
                x_out.or_null(),
                m_out.or_null(),
            ),
        )
    }
}

/// What [`triangular_solve()`] launches.
pub static TRIANGULAR_SOLVE: Operator<(
    Option<In>,
    Option<In>,
    bool,
    bool,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnTriangularSolve").since("9.0.0");

/// `aclnnTrunc`, from `aclnn_trunc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTrunc")]
pub unsafe fn trunc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TRUNC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`trunc()`] launches.
pub static TRUNC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnTrunc").since("9.0.0").overwrites();

/// `aclnnVar`, from `aclnn_var.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVar.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnVar")]
pub unsafe fn var(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    unbiased: bool,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        VAR.launch(stream, (self_.or_null(), dim.or_null(), unbiased, keepdim, out.or_null()))
    }
}

/// What [`var()`] launches.
pub static VAR: Operator<(Option<In>, Option<Array<i64>>, bool, bool, Option<Out>)> =
    Operator::new("aclnnVar").since("9.0.0").overwrites();

/// `aclnnVarCorrection`, from `aclnn_var.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVarCorrection.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnVarCorrection")]
pub unsafe fn var_correction(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    correction: i64,
    keepdim: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        VAR_CORRECTION
            .launch(stream, (self_.or_null(), dim.or_null(), correction, keepdim, out.or_null()))
    }
}

/// What [`var_correction()`] launches.
pub static VAR_CORRECTION: Operator<(Option<In>, Option<Array<i64>>, i64, bool, Option<Out>)> =
    Operator::new("aclnnVarCorrection").since("9.0.0").overwrites();

/// `aclnnVarMean`, from `aclnn_var_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVarMean.md).
/// - Writes `var_out`, `mean_out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnVarMean")]
pub unsafe fn var_mean(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: impl Arg<Array<i64>>,
    correction: i64,
    keepdim: bool,
    var_out: impl Arg<Out>,
    mean_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        VAR_MEAN.launch(
            stream,
            (
                self_.or_null(),
                dim.or_null(),
                correction,
                keepdim,
                var_out.or_null(),
                mean_out.or_null(),
            ),
        )
    }
}

/// What [`var_mean()`] launches.
pub static VAR_MEAN: Operator<(
    Option<In>,
    Option<Array<i64>>,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnVarMean").since("9.0.0");

/// `aclnnXLogYScalarOther`, from `aclnn_x_log_y_scalar_other.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnXLogYScalarOther")]
pub unsafe fn x_log_y_scalar_other(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        X_LOG_Y_SCALAR_OTHER.launch(stream, (self_.or_null(), other.or_null(), out.or_null()))
    }
}

/// What [`x_log_y_scalar_other()`] launches.
pub static X_LOG_Y_SCALAR_OTHER: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnXLogYScalarOther").overwrites();

/// `aclnnXLogYScalarSelf`, from `aclnn_x_log_y_scalar_self.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarSelf.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnXLogYScalarSelf")]
pub unsafe fn x_log_y_scalar_self(
    stream: &Stream,
    self_: impl Arg<Scalar>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { X_LOG_Y_SCALAR_SELF.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`x_log_y_scalar_self()`] launches.
pub static X_LOG_Y_SCALAR_SELF: Operator<(Option<Scalar>, Option<In>, Option<Out>)> =
    Operator::new("aclnnXLogYScalarSelf").overwrites();

/// `aclnnXLogYTensor`, from `aclnn_x_log_y_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md).
/// - Writes `out`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnXLogYTensor")]
pub unsafe fn x_log_y_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    other: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { X_LOG_Y_TENSOR.launch(stream, (self_.or_null(), other.or_null(), out.or_null())) }
}

/// What [`x_log_y_tensor()`] launches.
pub static X_LOG_Y_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnXLogYTensor").overwrites();

/// `aclnnXlog1py`, from `aclnn_xlog1py.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/xlog1py/docs/aclnnXlog1py.md).
/// - Writes `z`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnXlog1py")]
pub unsafe fn xlog1py(
    stream: &Stream,
    x: impl Arg<In>,
    y: impl Arg<In>,
    z: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { XLOG1PY.launch(stream, (x.or_null(), y.or_null(), z.or_null())) }
}

/// What [`xlog1py()`] launches.
pub static XLOG1PY: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnXlog1py").since("9.1.0").overwrites();
