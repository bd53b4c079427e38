// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// [`acos()`] for each tensor of a list. It works in place.
///
/// `aclnnForeachACosInplace`, from `aclnn_foreach_a_cos_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_a_cos_inplace/docs/aclnnForeachACosInplace.md).
/// - Updates `x` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs; the results replace them.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachACosInplace")]
pub unsafe fn foreach_a_cos_inplace(stream: &Stream, x: impl Arg<List<Out>>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_A_COS_INPLACE.launch(stream, (x.or_null(),)) }
}

/// What [`foreach_a_cos_inplace()`] launches.
pub static FOREACH_A_COS_INPLACE: Operator<(Option<List<Out>>,)> =
    Operator::new("aclnnForeachACosInplace").since("9.2.0-beta.2").dense_outputs();

/// [`abs()`] for each tensor of a list.
///
/// `aclnnForeachAbs`, from `aclnn_foreach_abs.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_abs/docs/aclnnForeachAbs.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAbs")]
pub unsafe fn foreach_abs(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ABS.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_abs()`] launches.
pub static FOREACH_ABS: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAbs").since("9.1.0").dense_outputs();

/// [`acos()`] for each tensor of a list.
///
/// `aclnnForeachAcos`, from `aclnn_foreach_acos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_acos/docs/aclnnForeachAcos.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAcos")]
pub unsafe fn foreach_acos(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ACOS.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_acos()`] launches.
pub static FOREACH_ACOS: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAcos").since("9.1.0").dense_outputs();

/// `x1 + alpha * x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachAddList`, from `aclnn_foreach_add_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_add_list/docs/aclnnForeachAddList.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a tensor of one element.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddList")]
pub unsafe fn foreach_add_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADD_LIST
            .launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`foreach_add_list()`] launches.
pub static FOREACH_ADD_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddList").since("9.1.0").overwrites();

/// `x1 + alpha * x2`, for each pair of tensors from two lists. It works in place.
///
/// `aclnnForeachAddListInplace`, from `aclnn_foreach_add_list_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_add_list_inplace/docs/aclnnForeachAddListInplace.md).
/// - Updates `x1` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands; the results replace them.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a tensor of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddListInplace")]
pub unsafe fn foreach_add_list_inplace(
    stream: &Stream,
    x1: impl Arg<List<Out>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADD_LIST_INPLACE.launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null()))
    }
}

/// What [`foreach_add_list_inplace()`] launches.
pub static FOREACH_ADD_LIST_INPLACE: Operator<(Option<List<Out>>, Option<List<In>>, Option<In>)> =
    Operator::new("aclnnForeachAddListInplace").since("9.2.0-beta.2").dense_outputs();

/// `x1 + alpha * x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachAddListV2`, from `aclnn_foreach_add_list_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_add_list/docs/aclnnForeachAddListV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a scalar.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddListV2")]
pub unsafe fn foreach_add_list_v2(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADD_LIST_V2
            .launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`foreach_add_list_v2()`] launches.
pub static FOREACH_ADD_LIST_V2: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddListV2").since("9.1.0").overwrites();

/// `x + scalar`, for each tensor of a list.
///
/// `aclnnForeachAddScalar`, from `aclnn_foreach_add_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_add_scalar/docs/aclnnForeachAddScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddScalar")]
pub unsafe fn foreach_add_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ADD_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_add_scalar()`] launches.
pub static FOREACH_ADD_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAddScalar").since("9.0.0").dense_outputs();

/// `x[i] + scalars[i]`, for each tensor of a list.
///
/// `aclnnForeachAddScalarList`, from `aclnn_foreach_add_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_add_scalar_list/docs/aclnnForeachAddScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddScalarList")]
pub unsafe fn foreach_add_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADD_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_add_scalar_list()`] launches.
pub static FOREACH_ADD_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddScalarList").since("9.1.0").dense_outputs();

/// `x + scalar`, for each tensor of a list.
///
/// `aclnnForeachAddScalarV2`, from `aclnn_foreach_add_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_add_scalar/docs/aclnnForeachAddScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddScalarV2")]
pub unsafe fn foreach_add_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ADD_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_add_scalar_v2()`] launches.
pub static FOREACH_ADD_SCALAR_V2: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAddScalarV2").since("9.0.0").dense_outputs();

/// `x1[i] + scalars[i] * x2[i] / x3[i]`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcdivList`, from `aclnn_foreach_addcdiv_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: no release yet.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcdiv_list/docs/aclnnForeachAddcdivList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalars`: a tensor with an element for each triple.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcdivList")]
pub unsafe fn foreach_addcdiv_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalars: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCDIV_LIST.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalars.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcdiv_list()`] launches.
pub static FOREACH_ADDCDIV_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcdivList").dense_outputs();

/// `x1 + scalar * x2 / x3`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcdivScalar`, from `aclnn_foreach_addcdiv_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcdiv_scalar/docs/aclnnForeachAddcdivScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcdivScalar")]
pub unsafe fn foreach_addcdiv_scalar(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCDIV_SCALAR.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalar.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcdiv_scalar()`] launches.
pub static FOREACH_ADDCDIV_SCALAR: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcdivScalar").since("9.1.0").overwrites();

/// `x1[i] + scalars[i] * x2[i] / x3[i]`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcdivScalarList`, from `aclnn_foreach_addcdiv_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcdiv_scalar_list/docs/aclnnForeachAddcdivScalarList.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalars`: a tensor with an element for each triple.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcdivScalarList")]
pub unsafe fn foreach_addcdiv_scalar_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalars: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCDIV_SCALAR_LIST.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalars.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcdiv_scalar_list()`] launches.
pub static FOREACH_ADDCDIV_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcdivScalarList").since("9.1.0").overwrites();

/// `x1 + scalar * x2 / x3`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcdivScalarV2`, from `aclnn_foreach_addcdiv_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcdiv_scalar/docs/aclnnForeachAddcdivScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalar`: one number for all.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcdivScalarV2")]
pub unsafe fn foreach_addcdiv_scalar_v2(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCDIV_SCALAR_V2.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalar.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcdiv_scalar_v2()`] launches.
pub static FOREACH_ADDCDIV_SCALAR_V2: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcdivScalarV2").since("9.1.0").dense_outputs();

/// `x1[i] + scalars[i] * x2[i] * x3[i]`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcmulList`, from `aclnn_foreach_addcmul_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: no release yet.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcmul_list/docs/aclnnForeachAddcmulList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalars`: a tensor with an element for each triple.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcmulList")]
pub unsafe fn foreach_addcmul_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalars: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCMUL_LIST.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalars.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcmul_list()`] launches.
pub static FOREACH_ADDCMUL_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcmulList").dense_outputs();

/// `x1 + scalar * x2 * x3`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcmulScalar`, from `aclnn_foreach_addcmul_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcmul_scalar/docs/aclnnForeachAddcmulScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcmulScalar")]
pub unsafe fn foreach_addcmul_scalar(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCMUL_SCALAR.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalar.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcmul_scalar()`] launches.
pub static FOREACH_ADDCMUL_SCALAR: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcmulScalar").since("9.0.0").dense_outputs();

/// `x1[i] + scalars[i] * x2[i] * x3[i]`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcmulScalarList`, from `aclnn_foreach_addcmul_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcmul_scalar_list/docs/aclnnForeachAddcmulScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalars`: a tensor with an element for each triple.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcmulScalarList")]
pub unsafe fn foreach_addcmul_scalar_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalars: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCMUL_SCALAR_LIST.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalars.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcmul_scalar_list()`] launches.
pub static FOREACH_ADDCMUL_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcmulScalarList").since("9.1.0").dense_outputs();

/// `x1 + scalar * x2 * x3`, for each triple of tensors from three lists.
///
/// `aclnnForeachAddcmulScalarV2`, from `aclnn_foreach_addcmul_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_addcmul_scalar/docs/aclnnForeachAddcmulScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `x3`: the third operands.
/// - `scalar`: one number for all.
/// - `out`: a result for each triple.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAddcmulScalarV2")]
pub unsafe fn foreach_addcmul_scalar_v2(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    x3: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ADDCMUL_SCALAR_V2.launch(
            stream,
            (x1.or_null(), x2.or_null(), x3.or_null(), scalar.or_null(), out.or_null()),
        )
    }
}

/// What [`foreach_addcmul_scalar_v2()`] launches.
pub static FOREACH_ADDCMUL_SCALAR_V2: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachAddcmulScalarV2").since("9.0.0").dense_outputs();

/// [`asin()`] for each tensor of a list.
///
/// `aclnnForeachAsin`, from `aclnn_foreach_asin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_asin/docs/aclnnForeachAsin.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAsin")]
pub unsafe fn foreach_asin(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ASIN.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_asin()`] launches.
pub static FOREACH_ASIN: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAsin").since("9.1.0").dense_outputs();

/// [`atan()`] for each tensor of a list.
///
/// `aclnnForeachAtan`, from `aclnn_foreach_atan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_atan/docs/aclnnForeachAtan.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachAtan")]
pub unsafe fn foreach_atan(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ATAN.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_atan()`] launches.
pub static FOREACH_ATAN: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachAtan").since("9.1.0").dense_outputs();

/// Copies each tensor of a list.
///
/// `aclnnForeachCopy`, from `aclnn_foreach_copy.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_copy/docs/aclnnForeachCopy.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachCopy")]
pub unsafe fn foreach_copy(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_COPY.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_copy()`] launches.
pub static FOREACH_COPY: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachCopy").since("9.0.0").overwrites();

/// [`cos()`] for each tensor of a list.
///
/// `aclnnForeachCos`, from `aclnn_foreach_cos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_cos/docs/aclnnForeachCos.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachCos")]
pub unsafe fn foreach_cos(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_COS.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_cos()`] launches.
pub static FOREACH_COS: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachCos").since("9.1.0").dense_outputs();

/// [`cosh()`] for each tensor of a list.
///
/// `aclnnForeachCosh`, from `aclnn_foreach_cosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_cosh/docs/aclnnForeachCosh.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachCosh")]
pub unsafe fn foreach_cosh(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_COSH.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_cosh()`] launches.
pub static FOREACH_COSH: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachCosh").since("9.1.0").dense_outputs();

/// `x1 / x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachDivList`, from `aclnn_foreach_div_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_div_list/docs/aclnnForeachDivList.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachDivList")]
pub unsafe fn foreach_div_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_DIV_LIST.launch(stream, (x1.or_null(), x2.or_null(), out.or_null())) }
}

/// What [`foreach_div_list()`] launches.
pub static FOREACH_DIV_LIST: Operator<(Option<List<In>>, Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachDivList").since("9.1.0").overwrites();

/// `x1 / x2`, for each pair of tensors from two lists. It works in place.
///
/// `aclnnForeachDivListInplace`, from `aclnn_foreach_div_list_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_div_list_inplace/docs/aclnnForeachDivListInplace.md).
/// - Updates `x1` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands; the results replace them.
/// - `x2`: the second operands, with the same shapes.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachDivListInplace")]
pub unsafe fn foreach_div_list_inplace(
    stream: &Stream,
    x1: impl Arg<List<Out>>,
    x2: impl Arg<List<In>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_DIV_LIST_INPLACE.launch(stream, (x1.or_null(), x2.or_null())) }
}

/// What [`foreach_div_list_inplace()`] launches.
pub static FOREACH_DIV_LIST_INPLACE: Operator<(Option<List<Out>>, Option<List<In>>)> =
    Operator::new("aclnnForeachDivListInplace").since("9.2.0-beta.2").dense_outputs();

/// `x / scalar`, for each tensor of a list.
///
/// `aclnnForeachDivScalar`, from `aclnn_foreach_div_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_div_scalar/docs/aclnnForeachDivScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachDivScalar")]
pub unsafe fn foreach_div_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_DIV_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_div_scalar()`] launches.
pub static FOREACH_DIV_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachDivScalar").since("9.1.0").overwrites();

/// `x[i] / scalars[i]`, for each tensor of a list.
///
/// `aclnnForeachDivScalarList`, from `aclnn_foreach_div_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_div_scalar_list/docs/aclnnForeachDivScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachDivScalarList")]
pub unsafe fn foreach_div_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_DIV_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_div_scalar_list()`] launches.
pub static FOREACH_DIV_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachDivScalarList").since("9.0.0").dense_outputs();

/// `x / scalar`, for each tensor of a list.
///
/// `aclnnForeachDivScalarV2`, from `aclnn_foreach_div_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_div_scalar/docs/aclnnForeachDivScalarV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachDivScalarV2")]
pub unsafe fn foreach_div_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_DIV_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_div_scalar_v2()`] launches.
pub static FOREACH_DIV_SCALAR_V2: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachDivScalarV2").since("9.1.0").overwrites();

/// [`erf()`] for each tensor of a list.
///
/// `aclnnForeachErf`, from `aclnn_foreach_erf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_erf/docs/aclnnForeachErf.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachErf")]
pub unsafe fn foreach_erf(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ERF.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_erf()`] launches.
pub static FOREACH_ERF: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachErf").since("9.1.0").dense_outputs();

/// [`erfc()`] for each tensor of a list.
///
/// `aclnnForeachErfc`, from `aclnn_foreach_erfc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_erfc/docs/aclnnForeachErfc.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachErfc")]
pub unsafe fn foreach_erfc(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ERFC.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_erfc()`] launches.
pub static FOREACH_ERFC: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachErfc").since("9.1.0").dense_outputs();

/// [`exp()`] for each tensor of a list.
///
/// `aclnnForeachExp`, from `aclnn_foreach_exp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_exp/docs/aclnnForeachExp.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachExp")]
pub unsafe fn foreach_exp(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_EXP.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_exp()`] launches.
pub static FOREACH_EXP: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachExp").since("9.1.0").dense_outputs();

/// [`expm1()`] for each tensor of a list.
///
/// `aclnnForeachExpm1`, from `aclnn_foreach_expm1.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_expm1/docs/aclnnForeachExpm1.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachExpm1")]
pub unsafe fn foreach_expm1(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_EXPM1.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_expm1()`] launches.
pub static FOREACH_EXPM1: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachExpm1").since("9.1.0").dense_outputs();

/// `x1 + weight * (x2 - x1)`, for each pair of tensors from two lists.
///
/// `aclnnForeachLerpList`, from `aclnn_foreach_lerp_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_lerp_list/docs/aclnnForeachLerpList.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `weight`: a tensor of weights for each pair.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLerpList")]
pub unsafe fn foreach_lerp_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    weight: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_LERP_LIST
            .launch(stream, (x1.or_null(), x2.or_null(), weight.or_null(), out.or_null()))
    }
}

/// What [`foreach_lerp_list()`] launches.
pub static FOREACH_LERP_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<List<In>>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachLerpList").since("9.1.0").overwrites();

/// `x1 + weight * (x2 - x1)`, for each pair of tensors from two lists.
///
/// `aclnnForeachLerpScalar`, from `aclnn_foreach_lerp_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_lerp_scalar/docs/aclnnForeachLerpScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `weight`: one weight for all.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLerpScalar")]
pub unsafe fn foreach_lerp_scalar(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    weight: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_LERP_SCALAR
            .launch(stream, (x1.or_null(), x2.or_null(), weight.or_null(), out.or_null()))
    }
}

/// What [`foreach_lerp_scalar()`] launches.
pub static FOREACH_LERP_SCALAR: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachLerpScalar").since("9.0.0").overwrites();

/// [`log()`] for each tensor of a list.
///
/// `aclnnForeachLog`, from `aclnn_foreach_log.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_log/docs/aclnnForeachLog.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLog")]
pub unsafe fn foreach_log(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_LOG.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_log()`] launches.
pub static FOREACH_LOG: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachLog").since("9.1.0").dense_outputs();

/// [`log10()`] for each tensor of a list.
///
/// `aclnnForeachLog10`, from `aclnn_foreach_log10.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_log10/docs/aclnnForeachLog10.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLog10")]
pub unsafe fn foreach_log10(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_LOG10.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_log10()`] launches.
pub static FOREACH_LOG10: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachLog10").since("9.1.0").dense_outputs();

/// [`log1p()`] for each tensor of a list.
///
/// `aclnnForeachLog1p`, from `aclnn_foreach_log1p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_log1p/docs/aclnnForeachLog1p.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLog1p")]
pub unsafe fn foreach_log1p(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_LOG1P.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_log1p()`] launches.
pub static FOREACH_LOG1P: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachLog1p").since("9.1.0").dense_outputs();

/// [`log2()`] for each tensor of a list.
///
/// `aclnnForeachLog2`, from `aclnn_foreach_log2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_log2/docs/aclnnForeachLog2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLog2")]
pub unsafe fn foreach_log2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_LOG2.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_log2()`] launches.
pub static FOREACH_LOG2: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachLog2").since("9.1.0").dense_outputs();

/// [`log()`] for each tensor of a list. It works in place.
///
/// `aclnnForeachLogInplace`, from `aclnn_foreach_log_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_log_inplace/docs/aclnnForeachLogInplace.md).
/// - Updates `x` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs; the results replace them.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachLogInplace")]
pub unsafe fn foreach_log_inplace(stream: &Stream, x: impl Arg<List<Out>>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_LOG_INPLACE.launch(stream, (x.or_null(),)) }
}

/// What [`foreach_log_inplace()`] launches.
pub static FOREACH_LOG_INPLACE: Operator<(Option<List<Out>>,)> =
    Operator::new("aclnnForeachLogInplace").since("9.2.0-beta.2").dense_outputs();

/// `maximum(x1, x2)`, for each pair of tensors from two lists.
///
/// `aclnnForeachMaximumList`, from `aclnn_foreach_maximum_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_maximum_list/docs/aclnnForeachMaximumList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMaximumList")]
pub unsafe fn foreach_maximum_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MAXIMUM_LIST.launch(stream, (x1.or_null(), x2.or_null(), out.or_null())) }
}

/// What [`foreach_maximum_list()`] launches.
pub static FOREACH_MAXIMUM_LIST: Operator<(Option<List<In>>, Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMaximumList").since("9.1.0").dense_outputs();

/// `maximum(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachMaximumScalar`, from `aclnn_foreach_maximum_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_maximum_scalar/docs/aclnnForeachMaximumScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMaximumScalar")]
pub unsafe fn foreach_maximum_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MAXIMUM_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_maximum_scalar()`] launches.
pub static FOREACH_MAXIMUM_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMaximumScalar").dense_outputs();

/// `maximum(x[i], scalars[i])`, for each tensor of a list.
///
/// `aclnnForeachMaximumScalarList`, from `aclnn_foreach_maximum_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_maximum_scalar_list/docs/aclnnForeachMaximumScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMaximumScalarList")]
pub unsafe fn foreach_maximum_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_MAXIMUM_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_maximum_scalar_list()`] launches.
pub static FOREACH_MAXIMUM_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachMaximumScalarList").since("9.1.0").dense_outputs();

/// `maximum(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachMaximumScalarV2`, from `aclnn_foreach_maximum_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_maximum_scalar/docs/aclnnForeachMaximumScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMaximumScalarV2")]
pub unsafe fn foreach_maximum_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_MAXIMUM_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null()))
    }
}

/// What [`foreach_maximum_scalar_v2()`] launches.
pub static FOREACH_MAXIMUM_SCALAR_V2: Operator<(
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachMaximumScalarV2").since("9.1.0").dense_outputs();

/// `minimum(x1, x2)`, for each pair of tensors from two lists.
///
/// `aclnnForeachMinimumList`, from `aclnn_foreach_minimum_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_minimum_list/docs/aclnnForeachMinimumList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMinimumList")]
pub unsafe fn foreach_minimum_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MINIMUM_LIST.launch(stream, (x1.or_null(), x2.or_null(), out.or_null())) }
}

/// What [`foreach_minimum_list()`] launches.
pub static FOREACH_MINIMUM_LIST: Operator<(Option<List<In>>, Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMinimumList").since("9.1.0").dense_outputs();

/// `minimum(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachMinimumScalar`, from `aclnn_foreach_minimum_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_minimum_scalar/docs/aclnnForeachMinimumScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMinimumScalar")]
pub unsafe fn foreach_minimum_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MINIMUM_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_minimum_scalar()`] launches.
pub static FOREACH_MINIMUM_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMinimumScalar").dense_outputs();

/// `minimum(x[i], scalars[i])`, for each tensor of a list.
///
/// `aclnnForeachMinimumScalarList`, from `aclnn_foreach_minimum_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_minimum_scalar_list/docs/aclnnForeachMinimumScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMinimumScalarList")]
pub unsafe fn foreach_minimum_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_MINIMUM_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_minimum_scalar_list()`] launches.
pub static FOREACH_MINIMUM_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachMinimumScalarList").since("9.1.0").dense_outputs();

/// `minimum(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachMinimumScalarV2`, from `aclnn_foreach_minimum_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_minimum_scalar/docs/aclnnForeachMinimumScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMinimumScalarV2")]
pub unsafe fn foreach_minimum_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_MINIMUM_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null()))
    }
}

/// What [`foreach_minimum_scalar_v2()`] launches.
pub static FOREACH_MINIMUM_SCALAR_V2: Operator<(
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachMinimumScalarV2").since("9.1.0").dense_outputs();

/// `x1 * x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachMulList`, from `aclnn_foreach_mul_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_mul_list/docs/aclnnForeachMulList.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulList")]
pub unsafe fn foreach_mul_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MUL_LIST.launch(stream, (x1.or_null(), x2.or_null(), out.or_null())) }
}

/// What [`foreach_mul_list()`] launches.
pub static FOREACH_MUL_LIST: Operator<(Option<List<In>>, Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMulList").since("9.1.0").overwrites();

/// `x1 * x2`, for each pair of tensors from two lists. It works in place.
///
/// `aclnnForeachMulListInplace`, from `aclnn_foreach_mul_list_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_mul_list_inplace/docs/aclnnForeachMulListInplace.md).
/// - Updates `x1` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands; the results replace them.
/// - `x2`: the second operands, with the same shapes.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulListInplace")]
pub unsafe fn foreach_mul_list_inplace(
    stream: &Stream,
    x1: impl Arg<List<Out>>,
    x2: impl Arg<List<In>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MUL_LIST_INPLACE.launch(stream, (x1.or_null(), x2.or_null())) }
}

/// What [`foreach_mul_list_inplace()`] launches.
pub static FOREACH_MUL_LIST_INPLACE: Operator<(Option<List<Out>>, Option<List<In>>)> =
    Operator::new("aclnnForeachMulListInplace").since("9.2.0-beta.2").dense_outputs();

/// `x * scalar`, for each tensor of a list.
///
/// `aclnnForeachMulScalar`, from `aclnn_foreach_mul_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_mul_scalar/docs/aclnnForeachMulScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulScalar")]
pub unsafe fn foreach_mul_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MUL_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_mul_scalar()`] launches.
pub static FOREACH_MUL_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMulScalar").since("9.0.0").dense_outputs();

/// `x * scalar`, for each tensor of a list. It works in place.
///
/// `aclnnForeachMulScalarInplace`, from `aclnn_foreach_mul_scalar_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_mul_scalar_inplace/docs/aclnnForeachMulScalarInplace.md).
/// - Updates `x` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs; the results replace them.
/// - `scalar`: a tensor of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulScalarInplace")]
pub unsafe fn foreach_mul_scalar_inplace(
    stream: &Stream,
    x: impl Arg<List<Out>>,
    scalar: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MUL_SCALAR_INPLACE.launch(stream, (x.or_null(), scalar.or_null())) }
}

/// What [`foreach_mul_scalar_inplace()`] launches.
pub static FOREACH_MUL_SCALAR_INPLACE: Operator<(Option<List<Out>>, Option<In>)> =
    Operator::new("aclnnForeachMulScalarInplace").since("9.2.0-beta.2").dense_outputs();

/// `x[i] * scalars[i]`, for each tensor of a list.
///
/// `aclnnForeachMulScalarList`, from `aclnn_foreach_mul_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_mul_scalar_list/docs/aclnnForeachMulScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulScalarList")]
pub unsafe fn foreach_mul_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_MUL_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_mul_scalar_list()`] launches.
pub static FOREACH_MUL_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachMulScalarList").since("9.0.0").dense_outputs();

/// `x * scalar`, for each tensor of a list.
///
/// `aclnnForeachMulScalarV2`, from `aclnn_foreach_mul_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_mul_scalar/docs/aclnnForeachMulScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachMulScalarV2")]
pub unsafe fn foreach_mul_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_MUL_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_mul_scalar_v2()`] launches.
pub static FOREACH_MUL_SCALAR_V2: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachMulScalarV2").since("9.0.0").dense_outputs();

/// [`neg()`] for each tensor of a list.
///
/// `aclnnForeachNeg`, from `aclnn_foreach_neg.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_neg/docs/aclnnForeachNeg.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachNeg")]
pub unsafe fn foreach_neg(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_NEG.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_neg()`] launches.
pub static FOREACH_NEG: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachNeg").since("9.1.0").dense_outputs();

/// Multiplies gradients by `inv_scale`, and notes whether any is infinite or NaN.
///
/// `aclnnForeachNonFiniteCheckAndUnscale`, from `aclnn_foreach_non_finite_check_and_unscale.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_non_finite_check_and_unscale/docs/aclnnForeachNonFiniteCheckAndUnscale.md).
/// - Updates `scaled_grads`, `found_inf` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `scaled_grads`: the gradients; the results replace them.
/// - `found_inf`: one element, which becomes 1 if so and otherwise stays.
/// - `inv_scale`: one f32 element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachNonFiniteCheckAndUnscale")]
pub unsafe fn foreach_non_finite_check_and_unscale(
    stream: &Stream,
    scaled_grads: impl Arg<List<Out>>,
    found_inf: impl Arg<Out>,
    inv_scale: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_NON_FINITE_CHECK_AND_UNSCALE
            .launch(stream, (scaled_grads.or_null(), found_inf.or_null(), inv_scale.or_null()))
    }
}

/// What [`foreach_non_finite_check_and_unscale()`] launches.
pub static FOREACH_NON_FINITE_CHECK_AND_UNSCALE: Operator<(
    Option<List<Out>>,
    Option<Out>,
    Option<In>,
)> = Operator::new("aclnnForeachNonFiniteCheckAndUnscale").since("9.0.0").dense_outputs();

/// The p-norm of each tensor of a list.
///
/// `aclnnForeachNorm`, from `aclnn_foreach_norm.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_norm/docs/aclnnForeachNorm.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: the order.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachNorm")]
pub unsafe fn foreach_norm(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_NORM.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_norm()`] launches.
pub static FOREACH_NORM: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachNorm").since("9.0.0").dense_outputs();

/// `pow(x1, x2)`, for each pair of tensors from two lists.
///
/// `aclnnForeachPowList`, from `aclnn_foreach_pow_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_pow_list/docs/aclnnForeachPowList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachPowList")]
pub unsafe fn foreach_pow_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_POW_LIST.launch(stream, (x1.or_null(), x2.or_null(), out.or_null())) }
}

/// What [`foreach_pow_list()`] launches.
pub static FOREACH_POW_LIST: Operator<(Option<List<In>>, Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachPowList").since("9.2.0-beta.2").dense_outputs();

/// `pow(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachPowScalar`, from `aclnn_foreach_pow_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_pow_scalar/docs/aclnnForeachPowScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachPowScalar")]
pub unsafe fn foreach_pow_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_POW_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_pow_scalar()`] launches.
pub static FOREACH_POW_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachPowScalar").dense_outputs();

/// `pow(scalar, x)`, for each tensor of a list.
///
/// `aclnnForeachPowScalarAndTensor`, from `aclnn_foreach_pow_scalar_and_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_pow_scalar_and_tensor/docs/aclnnForeachPowScalarAndTensor.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `scalar`: the base.
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachPowScalarAndTensor")]
pub unsafe fn foreach_pow_scalar_and_tensor(
    stream: &Stream,
    scalar: impl Arg<Scalar>,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_POW_SCALAR_AND_TENSOR.launch(stream, (scalar.or_null(), x.or_null(), out.or_null()))
    }
}

/// What [`foreach_pow_scalar_and_tensor()`] launches.
pub static FOREACH_POW_SCALAR_AND_TENSOR: Operator<(
    Option<Scalar>,
    Option<List<In>>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachPowScalarAndTensor").since("9.2.0-beta.2").dense_outputs();

/// `pow(x[i], scalars[i])`, for each tensor of a list.
///
/// `aclnnForeachPowScalarList`, from `aclnn_foreach_pow_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_pow_scalar_list/docs/aclnnForeachPowScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachPowScalarList")]
pub unsafe fn foreach_pow_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_POW_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_pow_scalar_list()`] launches.
pub static FOREACH_POW_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachPowScalarList").since("9.2.0-beta.2").dense_outputs();

/// `pow(x, scalar)`, for each tensor of a list.
///
/// `aclnnForeachPowScalarV2`, from `aclnn_foreach_pow_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_pow_scalar/docs/aclnnForeachPowScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachPowScalarV2")]
pub unsafe fn foreach_pow_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_POW_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_pow_scalar_v2()`] launches.
pub static FOREACH_POW_SCALAR_V2: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachPowScalarV2").since("9.1.0").dense_outputs();

/// [`reciprocal()`] for each tensor of a list.
///
/// `aclnnForeachReciprocal`, from `aclnn_foreach_reciprocal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_reciprocal/docs/aclnnForeachReciprocal.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachReciprocal")]
pub unsafe fn foreach_reciprocal(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_RECIPROCAL.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_reciprocal()`] launches.
pub static FOREACH_RECIPROCAL: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachReciprocal").since("9.1.0").dense_outputs();

/// Rounds each tensor of a list to whole numbers.
///
/// `aclnnForeachRoundOffNumber`, from `aclnn_foreach_round_off_number.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_round_off_number/docs/aclnnForeachRoundOffNumber.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `round_mode`: one i8: 1 rounds to nearest with ties to even, 2 down, 3 up, 4 to nearest with
///   ties away from 0, 5 towards 0 and 6 to odd.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachRoundOffNumber")]
pub unsafe fn foreach_round_off_number(
    stream: &Stream,
    x: impl Arg<List<In>>,
    round_mode: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ROUND_OFF_NUMBER.launch(stream, (x.or_null(), round_mode.or_null(), out.or_null()))
    }
}

/// What [`foreach_round_off_number()`] launches.
pub static FOREACH_ROUND_OFF_NUMBER: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachRoundOffNumber").since("9.1.0").dense_outputs();

/// Rounds each tensor of a list to whole numbers.
///
/// `aclnnForeachRoundOffNumberV2`, from `aclnn_foreach_round_off_number_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_round_off_number/docs/aclnnForeachRoundOffNumberV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `round_mode`: one i8: 1 rounds to nearest with ties to even, 2 down, 3 up, 4 to nearest with
///   ties away from 0, 5 towards 0 and 6 to odd.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachRoundOffNumberV2")]
pub unsafe fn foreach_round_off_number_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    round_mode: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_ROUND_OFF_NUMBER_V2
            .launch(stream, (x.or_null(), round_mode.or_null(), out.or_null()))
    }
}

/// What [`foreach_round_off_number_v2()`] launches.
pub static FOREACH_ROUND_OFF_NUMBER_V2: Operator<(
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachRoundOffNumberV2").since("9.1.0").dense_outputs();

/// [`sigmoid()`] for each tensor of a list.
///
/// `aclnnForeachSigmoid`, from `aclnn_foreach_sigmoid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sigmoid/docs/aclnnForeachSigmoid.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSigmoid")]
pub unsafe fn foreach_sigmoid(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SIGMOID.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_sigmoid()`] launches.
pub static FOREACH_SIGMOID: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSigmoid").since("9.1.0").dense_outputs();

/// [`sign()`] for each tensor of a list.
///
/// `aclnnForeachSign`, from `aclnn_foreach_sign.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sign/docs/aclnnForeachSign.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSign")]
pub unsafe fn foreach_sign(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SIGN.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_sign()`] launches.
pub static FOREACH_SIGN: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSign").since("9.1.0").dense_outputs();

/// [`sin()`] for each tensor of a list.
///
/// `aclnnForeachSin`, from `aclnn_foreach_sin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sin/docs/aclnnForeachSin.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSin")]
pub unsafe fn foreach_sin(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SIN.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_sin()`] launches.
pub static FOREACH_SIN: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSin").since("9.1.0").dense_outputs();

/// [`sinh()`] for each tensor of a list.
///
/// `aclnnForeachSinh`, from `aclnn_foreach_sinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sinh/docs/aclnnForeachSinh.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSinh")]
pub unsafe fn foreach_sinh(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SINH.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_sinh()`] launches.
pub static FOREACH_SINH: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSinh").since("9.1.0").dense_outputs();

/// [`sqrt()`] for each tensor of a list.
///
/// `aclnnForeachSqrt`, from `aclnn_foreach_sqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sqrt/docs/aclnnForeachSqrt.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSqrt")]
pub unsafe fn foreach_sqrt(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SQRT.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_sqrt()`] launches.
pub static FOREACH_SQRT: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSqrt").since("9.0.0").overwrites();

/// `x1 - alpha * x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachSubList`, from `aclnn_foreach_sub_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sub_list/docs/aclnnForeachSubList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a tensor of one element.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubList")]
pub unsafe fn foreach_sub_list(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_SUB_LIST
            .launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`foreach_sub_list()`] launches.
pub static FOREACH_SUB_LIST: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<In>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachSubList").dense_outputs();

/// `x1 - alpha * x2`, for each pair of tensors from two lists. It works in place.
///
/// `aclnnForeachSubListInplace`, from `aclnn_foreach_sub_list_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_sub_list_inplace/docs/aclnnForeachSubListInplace.md).
/// - Updates `x1` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands; the results replace them.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a tensor of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubListInplace")]
pub unsafe fn foreach_sub_list_inplace(
    stream: &Stream,
    x1: impl Arg<List<Out>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_SUB_LIST_INPLACE.launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null()))
    }
}

/// What [`foreach_sub_list_inplace()`] launches.
pub static FOREACH_SUB_LIST_INPLACE: Operator<(Option<List<Out>>, Option<List<In>>, Option<In>)> =
    Operator::new("aclnnForeachSubListInplace").since("9.2.0-beta.2").dense_outputs();

/// `x1 - alpha * x2`, for each pair of tensors from two lists.
///
/// `aclnnForeachSubListV2`, from `aclnn_foreach_sub_list_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sub_list/docs/aclnnForeachSubListV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x1`: the first operands, of one dtype.
/// - `x2`: the second operands, with the same shapes.
/// - `alpha`: a scalar.
/// - `out`: a result for each pair.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubListV2")]
pub unsafe fn foreach_sub_list_v2(
    stream: &Stream,
    x1: impl Arg<List<In>>,
    x2: impl Arg<List<In>>,
    alpha: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_SUB_LIST_V2
            .launch(stream, (x1.or_null(), x2.or_null(), alpha.or_null(), out.or_null()))
    }
}

/// What [`foreach_sub_list_v2()`] launches.
pub static FOREACH_SUB_LIST_V2: Operator<(
    Option<List<In>>,
    Option<List<In>>,
    Option<Scalar>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachSubListV2").since("9.1.0").dense_outputs();

/// `x - scalar`, for each tensor of a list.
///
/// `aclnnForeachSubScalar`, from `aclnn_foreach_sub_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sub_scalar/docs/aclnnForeachSubScalar.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: a tensor of one element.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubScalar")]
pub unsafe fn foreach_sub_scalar(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<In>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SUB_SCALAR.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_sub_scalar()`] launches.
pub static FOREACH_SUB_SCALAR: Operator<(Option<List<In>>, Option<In>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSubScalar").dense_outputs();

/// `x - scalar`, for each tensor of a list. It works in place.
///
/// `aclnnForeachSubScalarInplace`, from `aclnn_foreach_sub_scalar_inplace.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.2.0-beta.2/foreach/foreach_sub_scalar_inplace/docs/aclnnForeachSubScalarInplace.md).
/// - Updates `x` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs; the results replace them.
/// - `scalar`: a tensor of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubScalarInplace")]
pub unsafe fn foreach_sub_scalar_inplace(
    stream: &Stream,
    x: impl Arg<List<Out>>,
    scalar: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SUB_SCALAR_INPLACE.launch(stream, (x.or_null(), scalar.or_null())) }
}

/// What [`foreach_sub_scalar_inplace()`] launches.
pub static FOREACH_SUB_SCALAR_INPLACE: Operator<(Option<List<Out>>, Option<In>)> =
    Operator::new("aclnnForeachSubScalarInplace").since("9.2.0-beta.2").dense_outputs();

/// `x[i] - scalars[i]`, for each tensor of a list.
///
/// `aclnnForeachSubScalarList`, from `aclnn_foreach_sub_scalar_list.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sub_scalar_list/docs/aclnnForeachSubScalarList.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalars`: a number for each tensor.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubScalarList")]
pub unsafe fn foreach_sub_scalar_list(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalars: impl Arg<ScalarList>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        FOREACH_SUB_SCALAR_LIST.launch(stream, (x.or_null(), scalars.or_null(), out.or_null()))
    }
}

/// What [`foreach_sub_scalar_list()`] launches.
pub static FOREACH_SUB_SCALAR_LIST: Operator<(
    Option<List<In>>,
    Option<ScalarList>,
    Option<List<Out>>,
)> = Operator::new("aclnnForeachSubScalarList").since("9.1.0").dense_outputs();

/// `x - scalar`, for each tensor of a list.
///
/// `aclnnForeachSubScalarV2`, from `aclnn_foreach_sub_scalar_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_sub_scalar/docs/aclnnForeachSubScalarV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `scalar`: one number for all.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachSubScalarV2")]
pub unsafe fn foreach_sub_scalar_v2(
    stream: &Stream,
    x: impl Arg<List<In>>,
    scalar: impl Arg<Scalar>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_SUB_SCALAR_V2.launch(stream, (x.or_null(), scalar.or_null(), out.or_null())) }
}

/// What [`foreach_sub_scalar_v2()`] launches.
pub static FOREACH_SUB_SCALAR_V2: Operator<(Option<List<In>>, Option<Scalar>, Option<List<Out>>)> =
    Operator::new("aclnnForeachSubScalarV2").since("9.1.0").dense_outputs();

/// [`tan()`] for each tensor of a list.
///
/// `aclnnForeachTan`, from `aclnn_foreach_tan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_tan/docs/aclnnForeachTan.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachTan")]
pub unsafe fn foreach_tan(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_TAN.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_tan()`] launches.
pub static FOREACH_TAN: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachTan").since("9.1.0").dense_outputs();

/// [`tanh()`] for each tensor of a list.
///
/// `aclnnForeachTanh`, from `aclnn_foreach_tanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_tanh/docs/aclnnForeachTanh.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the inputs, of one dtype.
/// - `out`: a result for each input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachTanh")]
pub unsafe fn foreach_tanh(
    stream: &Stream,
    x: impl Arg<List<In>>,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_TANH.launch(stream, (x.or_null(), out.or_null())) }
}

/// What [`foreach_tanh()`] launches.
pub static FOREACH_TANH: Operator<(Option<List<In>>, Option<List<Out>>)> =
    Operator::new("aclnnForeachTanh").since("9.1.0").dense_outputs();

/// Sets each tensor of a list to 0.
///
/// `aclnnForeachZeroInplace`, from `aclnn_foreach_zero_inplace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/foreach/foreach_zero_inplace/docs/aclnnForeachZeroInplace.md).
/// - Updates `x` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the tensors.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnForeachZeroInplace")]
pub unsafe fn foreach_zero_inplace(stream: &Stream, x: impl Arg<List<Out>>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FOREACH_ZERO_INPLACE.launch(stream, (x.or_null(),)) }
}

/// What [`foreach_zero_inplace()`] launches.
pub static FOREACH_ZERO_INPLACE: Operator<(Option<List<Out>>,)> =
    Operator::new("aclnnForeachZeroInplace").since("9.2.0-beta.2").dense_outputs();
