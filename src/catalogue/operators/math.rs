// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// The absolute value of each element.
///
/// `aclnnAbs`, from `aclnn_abs.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/abs/docs/aclnnAbs.md).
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
#[doc(alias = "aclnnAbs")]
pub unsafe fn abs(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ABS.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`abs()`] launches.
pub static ABS: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAbs").since("9.0.0").overwrites();

/// The arccosine of each element.
///
/// `aclnnAcos`, from `aclnn_acos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acos/docs/aclnnAcos&aclnnInplaceAcos.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The inverse hyperbolic cosine of each element.
///
/// `aclnnAcosh`, from `aclnn_acosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acosh/docs/aclnnAcosh&aclnnInplaceAcosh.md).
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
#[doc(alias = "aclnnAcosh")]
pub unsafe fn acosh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ACOSH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`acosh()`] launches.
pub static ACOSH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnAcosh").overwrites();

/// `self_ + alpha * other`.
///
/// `aclnnAdd`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Adds each row's own LoRA update to a range of the columns of `y`.
///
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
/// # Arguments
///
/// - `y`: the base result, `[rows, columns]`.
/// - `x`: `[rows, input width]`.
/// - `weight_b`: the up projections, `[adapters, layers, output width, rank]`.
/// - `indices`: each row's adapter, as i32.
/// - `weight_a_optional`: the down projections, `[adapters, layers, rank, input width]`; `None`
///   skips them.
/// - `layer_idx`: the layer.
/// - `scale`: the factor of the update.
/// - `y_offset`: the first column.
/// - `y_slice_size`: the number of columns.
/// - `out`: the result, shaped like `y`.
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

/// The element-wise sum of tensors of one shape.
///
/// `aclnnAddN`, from `aclnn_add_n.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add_n/docs/aclnnAddN.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `out`: the result, of that shape.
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

/// `self_ + alpha * other`, for a scalar `self_`.
///
/// `aclnnAddV3`, from `aclnn_add_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAddV3&aclnnInplaceAddV3.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the scalar.
/// - `other`: the tensor.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, shaped like `other`.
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

/// `self_ + value * tensor1 / tensor2`.
///
/// `aclnnAddcdiv`, from `aclnn_addcdiv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `tensor1`: the numerators.
/// - `tensor2`: the denominators.
/// - `value`: a scalar factor.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ + value * tensor1 * tensor2`.
///
/// `aclnnAddcmul`, from `aclnn_addcmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcmul/docs/aclnnAddcmul&aclnnInplaceAddcmul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `tensor1`: the first factors.
/// - `tensor2`: the second factors.
/// - `value`: a scalar factor.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `beta_optional * self_ + alpha_optional * outer(vec1, vec2)`.
///
/// `aclnnAddr`, from `aclnn_addr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addr/docs/aclnnAddr&aclnnInplaceAddr.md).
/// - Writes `out`.
/// - Takes `None` for `beta_optional`, `alpha_optional`.
///
/// # Arguments
///
/// - `self_`: the addend, which broadcasts to the product.
/// - `vec1`: `[m]`.
/// - `vec2`: `[n]`.
/// - `beta_optional`: the factor of the addend.
/// - `alpha_optional`: the factor of the product.
/// - `out`: the result, `[m, n]`.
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

/// `self_ + alpha * other`, for a scalar `other`.
///
/// `aclnnAdds`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdds.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, with the shape of the input.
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

/// The sampling grid of a batch of affine maps, as PyTorch's `affine_grid`.
///
/// `aclnnAffineGrid`, from `aclnn_affine_grid.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/affine_grid/docs/aclnnAffineGrid.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `theta`: the maps, `[N, 2, 3]` or `[N, 3, 4]`.
/// - `size`: the shape of the target image, `[N, C, H, W]` or `[N, C, D, H, W]`.
/// - `align_corners`: PyTorch's flag of that name.
/// - `out`: the source coordinates of each pixel.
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

/// Whether all elements along some axes are true.
///
/// `aclnnAll`, from `aclnn_all.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_all/docs/aclnnAll.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty for all.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The maximum over some axes.
///
/// `aclnnAmax`, from `aclnn_amax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnAmax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The minimum over some axes.
///
/// `aclnnAmin`, from `aclnn_amin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAmin.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The minimum and the maximum over some axes.
///
/// `aclnnAminmax`, from `aclnn_aminmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmax.md).
/// - Writes `max_out`.
/// - Updates `min_out` in place.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `min_out`: the minima.
/// - `max_out`: the maxima.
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

/// The minimum and the maximum of all elements.
///
/// `aclnnAminmaxAll`, from `aclnn_aminmax_all.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmaxAll.md).
/// - Writes `min_out`, `max_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `min_out`: the minima.
/// - `max_out`: the maxima.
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

/// The minimum and the maximum along one axis.
///
/// `aclnnAminmaxDim`, from `aclnn_aminmax_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnAminmaxDim.md).
/// - Writes `min_out`, `max_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `min_out`: the minima.
/// - `max_out`: the maxima.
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

/// Updates the loss scale of mixed-precision training. Each tensor is `[1]`.
///
/// `aclnnAmpUpdateScale`, from `aclnn_amp_update_scale.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/amp_update_scale/docs/aclnnAmpUpdateScale.md).
/// - Writes `updated_scale`, `updated_growth_tracker`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `current_scale`: the scale.
/// - `growth_tracker`: the number of finite steps in a row, as i32.
/// - `found_inf`: not 0 if this step was not finite.
/// - `growth_factor`: multiplies the scale after enough finite steps.
/// - `backoff_factor`: multiplies it after one that is not.
/// - `growth_interval`: how many are enough.
/// - `updated_scale`: the new scale.
/// - `updated_growth_tracker`: the new count.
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

/// The angle of each element as a complex number, in radians.
///
/// `aclnnAngleV2`, from `aclnn_angle_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/angle_v2/docs/aclnnAngleV2.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `out`: the result, with the shape of the input.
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

/// Whether any element along some axes is true.
///
/// `aclnnAny`, from `aclnn_any.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_any/docs/aclnnAny.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The numbers from `start` up to `end`, which is left out.
///
/// `aclnnArange`, from `aclnn_arange.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/range/docs/aclnnArange.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `start`: the first number.
/// - `end`: the bound.
/// - `step`: the difference between neighbours; not 0.
/// - `out`: the result, a vector.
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

/// The position of the maximum along one axis.
///
/// `aclnnArgMax`, from `aclnn_argmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_v2/docs/aclnnArgMax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The position of the minimum along one axis.
///
/// `aclnnArgMin`, from `aclnn_argmin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_min/docs/aclnnArgMin.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The positions that sort a tensor along one axis.
///
/// `aclnnArgsort`, from `aclnn_argsort.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnArgsort.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `descending`: whether the largest comes first.
/// - `out`: the positions, as i64.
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

/// The arcsine of each element.
///
/// `aclnnAsin`, from `aclnn_asin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asin/docs/aclnnAsin&aclnnInplaceAsin.md).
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
#[doc(alias = "aclnnAsin")]
pub unsafe fn asin(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ASIN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`asin()`] launches.
pub static ASIN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnAsin").since("9.1.0").overwrites();

/// The inverse hyperbolic sine of each element.
///
/// `aclnnAsinh`, from `aclnn_asinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asinh/docs/aclnnAsinh&aclnnInplaceAsinh.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The arctangent of each element.
///
/// `aclnnAtan`, from `aclnn_atan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan/docs/aclnnAtan&aclnnInplaceAtan.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The angle of the point whose y is `self_` and whose x is `other`.
///
/// `aclnnAtan2`, from `aclnn_atan2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan2/docs/aclnnAtan2&aclnnInplaceAtan2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The inverse hyperbolic tangent of each element.
///
/// `aclnnAtanh`, from `aclnn_atanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atanh/docs/aclnnAtanh&aclnnInplaceAtanh.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The mean and the inverse standard deviation of each channel.
///
/// `aclnnBatchNormStats`, from `aclnn_batch_norm_stats.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_with_mean/docs/aclnnBatchNormStats.md).
/// - Writes `mean`, `invstd`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, …]`.
/// - `eps`: added to the variance.
/// - `mean`: the means, `[C]` in f32.
/// - `invstd`: the inverse standard deviations, likewise.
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

/// Counts how often each number occurs.
///
/// `aclnnBincount`, from `aclnn_bincount.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bincount/docs/aclnnBincount.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: integers that are not negative.
/// - `weights`: what each element adds instead of 1.
/// - `minlength`: the least length of the result.
/// - `out`: the counts, up to the largest number at least.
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

/// The bitwise AND with a scalar, or the logical one of bools.
///
/// `aclnnBitwiseAndScalar`, from `aclnn_bitwise_and_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The bitwise AND of integers, or the logical one of bools.
///
/// `aclnnBitwiseAndTensor`, from `aclnn_bitwise_and_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The bitwise AND of integers, or the logical one of bools.
///
/// `aclnnBitwiseAndTensorOut`, from `aclnn_bitwiseand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensorOut&aclnnInplaceBitwiseAndTensorOut.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Inverts the bits of each integer, or negates each bool.
///
/// `aclnnBitwiseNot`, from `aclnn_bitwise_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_not/docs/aclnnBitwiseNot.md).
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
#[doc(alias = "aclnnBitwiseNot")]
pub unsafe fn bitwise_not(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { BITWISE_NOT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`bitwise_not()`] launches.
pub static BITWISE_NOT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnBitwiseNot").since("9.0.0").overwrites();

/// The bitwise OR with a scalar, or the logical one of bools.
///
/// `aclnnBitwiseOrScalar`, from `aclnn_bitwise_or_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrScalar&aclnnInplaceBitwiseOrScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The bitwise OR of integers, or the logical one of bools.
///
/// `aclnnBitwiseOrTensor`, from `aclnn_bitwise_or_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrTensor&aclnnInplaceBitwiseOrTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The bitwise XOR with a scalar, or the logical one of bools.
///
/// `aclnnBitwiseXorScalar`, from `aclnn_bitwise_xor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The bitwise XOR of integers, or the logical one of bools.
///
/// `aclnnBitwiseXorTensor`, from `aclnn_bitwise_xor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Converts each element to another dtype.
///
/// `aclnnCast`, from `aclnn_cast.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cast/docs/aclnnCast.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dtype`: the dtype of `out`.
/// - `out`: the result, with the shape of the input.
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

/// The p-norm distance between each row of one matrix and each row of another.
///
/// `aclnnCdist`, from `aclnn_cdist.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist/docs/aclnnCdist.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x1`: `[…, P, M]`.
/// - `x2`: `[…, R, M]`.
/// - `p`: the order, from 0 to infinity.
/// - `compute_mode`: has no effect; must be 2 if `p` is 2.
/// - `out`: the distances, `[…, P, R]`.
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

/// The gradient of [`cdist()`] with respect to `x1`.
///
/// `aclnnCdistBackward`, from `aclnn_cdist_backward.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cdist_grad/docs/aclnnCdistBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad`: the gradient of the distances.
/// - `x1`: `[…, P, M]`.
/// - `x2`: `[…, R, M]`.
/// - `cdist`: the distances.
/// - `p`: the order, from 0 to infinity.
/// - `out`: the gradient, shaped like `x1`.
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

/// Rounds each element up to a whole number.
///
/// `aclnnCeil`, from `aclnn_ceil.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md).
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
#[doc(alias = "aclnnCeil")]
pub unsafe fn ceil(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CEIL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`ceil()`] launches.
pub static CEIL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnCeil").since("9.0.0").overwrites();

/// Makes complex numbers from their parts.
///
/// `aclnnComplex`, from `aclnn_complex.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/complex/docs/aclnnComplex.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `real`: the real parts.
/// - `imag`: the imaginary parts.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The cosine of each element.
///
/// `aclnnCos`, from `aclnn_cos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The hyperbolic cosine of each element.
///
/// `aclnnCosh`, from `aclnn_cosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md).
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
#[doc(alias = "aclnnCosh")]
pub unsafe fn cosh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { COSH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`cosh()`] launches.
pub static COSH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnCosh").overwrites();

/// The running maximum along one axis, and its position.
///
/// `aclnnCummax`, from `aclnn_cummax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cummax/docs/aclnnCummax.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `values_out`: the values, shaped like `self_`.
/// - `indices_out`: their positions.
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

/// The running minimum along one axis, and its position.
///
/// `aclnnCummin`, from `aclnn_cummin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cummin/docs/aclnnCummin.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `values_out`: the values, shaped like `self_`.
/// - `indices_out`: their positions.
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

/// The running product along one axis.
///
/// `aclnnCumprod`, from `aclnn_cumprod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumprod/docs/aclnnCumprod&aclnnInplaceCumprod.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `dim`: the axis.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, with the shape of the input.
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

/// The running sum along one axis.
///
/// `aclnnCumsum`, from `aclnn_cumsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, with the shape of the input.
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

/// The running sum along one axis.
///
/// `aclnnCumsumV2`, from `aclnn_cumsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumsum/docs/aclnnCumsumV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `exclusive`: whether each sum leaves out its own element.
/// - `reverse`: whether it runs from the end.
/// - `out`: the result, with the shape of the input.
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

/// The derivative of the logarithm of the gamma function, for each element.
///
/// `aclnnDigamma`, from `aclnn_digamma.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/digamma/docs/aclnnDigamma.md).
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
#[doc(alias = "aclnnDigamma")]
pub unsafe fn digamma(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIGAMMA.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`digamma()`] launches.
pub static DIGAMMA: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnDigamma").since("9.1.0").overwrites();

/// `self_ / other`.
///
/// `aclnnDiv`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ / other`.
///
/// `aclnnDivMod`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMod&aclnnInplaceDivMod.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `mode`: 0 does not round, 1 rounds towards 0 and 2 rounds down.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ / other`, for a scalar `other`.
///
/// `aclnnDivMods`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMods&aclnnInplaceDivMods.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `mode`: 0 does not round, 1 rounds towards 0 and 2 rounds down.
/// - `out`: the result, with the shape of the input.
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

/// `self_ / other`, for a scalar `other`.
///
/// `aclnnDivs`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivs&aclnnInplaceDivs.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The dot product of two vectors.
///
/// `aclnnDot`, from `aclnn_dot.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/dot/docs/aclnnDot.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: a vector.
/// - `tensor`: another of the same length.
/// - `out`: the result, of rank 0.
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

/// Whether each element equals a scalar.
///
/// `aclnnEqScalar`, from `aclnn_eq_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ == other`, for each pair of elements.
///
/// `aclnnEqTensor`, from `aclnn_eq_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether two tensors have the same shape and elements.
///
/// `aclnnEqual`, from `aclnn_equal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tensor_equal/docs/aclnnEqual.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the second tensor.
/// - `out`: one bool, `[1]`.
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

/// The error function of each element.
///
/// `aclnnErf`, from `aclnn_erf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erf/docs/aclnnErf&aclnnInplaceErf.md).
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
#[doc(alias = "aclnnErf")]
pub unsafe fn erf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ERF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`erf()`] launches.
pub static ERF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnErf").since("9.1.0").overwrites();

/// `1 - erf(self_)`.
///
/// `aclnnErfc`, from `aclnn_erfc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erfc/docs/aclnnErfc&aclnnInplaceErfc.md).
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
#[doc(alias = "aclnnErfc")]
pub unsafe fn erfc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ERFC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`erfc()`] launches.
pub static ERFC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnErfc").since("9.2.0-beta.2").overwrites();

/// The exponential of each element.
///
/// `aclnnExp`, from `aclnn_exp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp/docs/aclnnExp&aclnnInplaceExp.md).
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
#[doc(alias = "aclnnExp")]
pub unsafe fn exp(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXP.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`exp()`] launches.
pub static EXP: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExp").since("9.0.0").overwrites();

/// 2 to the power of each element.
///
/// `aclnnExp2`, from `aclnn_exp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md).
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
#[doc(alias = "aclnnExp2")]
pub unsafe fn exp2(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXP2.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`exp2()`] launches.
pub static EXP2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExp2").since("9.0.0").overwrites();

/// The exponentials of the sums of all segments of the last axis. Entry `(i, j)` sums the elements
/// after `j` up to `i`, and is 0 above the diagonal.
///
/// `aclnnExpSegsum`, from `aclnn_segsum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/segsum/docs/aclnnExpSegsum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[…, n]`, of rank 3 or 4.
/// - `out`: the result, `[…, n, n]`.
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

/// The gradient of [`exp_segsum()`].
///
/// `aclnnExpSegsumBackward`, from `aclnn_exp_segsum_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp_segsum_grad/docs/aclnnExpSegsumBackward.md).
/// - Updates `grad_input` in place.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `grad_self`: the forward result.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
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

/// Broadcasts a tensor to a shape, as a copy.
///
/// `aclnnExpand`, from `aclnn_expand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expand/docs/aclnnExpand.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `size`: the shape.
/// - `out`: the result.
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

/// `exp(self_) - 1`, with better precision near 0.
///
/// `aclnnExpm1`, from `aclnn_expm1.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md).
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
#[doc(alias = "aclnnExpm1")]
pub unsafe fn expm1(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { EXPM1.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`expm1()`] launches.
pub static EXPM1: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnExpm1").since("9.0.0").overwrites();

/// A matrix with ones on its diagonal and zeros elsewhere.
///
/// `aclnnEye`, from `aclnn_eye.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/eye/docs/aclnnEye.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `n`: the number of rows.
/// - `m`: the number of columns.
/// - `out`: the result.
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

/// Rounds each element down to a whole number.
///
/// `aclnnFloor`, from `aclnn_floor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md).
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
#[doc(alias = "aclnnFloor")]
pub unsafe fn floor(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLOOR.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`floor()`] launches.
pub static FLOOR: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnFloor").since("9.0.0").overwrites();

/// `floor(self_ / other)`.
///
/// `aclnnFloorDivide`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivide&aclnnInplaceFloorDivide.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `floor(self_ / other)`, for a scalar `other`.
///
/// `aclnnFloorDivides`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivides&aclnnInplaceFloorDivides.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The remainder of `self_ / other`, with the sign of `self_`.
///
/// `aclnnFmodScalar`, from `aclnn_fmod_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodScalar&aclnnInplaceFmodScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The remainder of `self_ / other`, with the sign of `self_`.
///
/// `aclnnFmodTensor`, from `aclnn_fmod_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodTensor&aclnnInplaceFmodTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The fractional part of each element, with its sign.
///
/// `aclnnFrac`, from `aclnn_frac.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnFrac&aclnnInplaceFrac.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `out`: the result, with the shape of the input.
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

/// The greatest common divisor of each pair of integers.
///
/// `aclnnGcd`, from `aclnn_gcd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/gcd/docs/aclnnGcd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether each element is at least a scalar.
///
/// `aclnnGeScalar`, from `aclnn_ge_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ >= other`, for each pair of elements.
///
/// `aclnnGeTensor`, from `aclnn_ge_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeTensor&aclnnInplaceGeTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The outer product of two vectors.
///
/// `aclnnGer`, from `aclnn_ger.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ger/docs/aclnnGer.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[m]`.
/// - `vec2`: `[n]`.
/// - `out`: the result, `[m, n]`.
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

/// The mean of each channel of each sample.
///
/// `aclnnGlobalAveragePool`, from `aclnn_global_average_pool.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnGlobalAveragePool.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, …]`, of rank 4 or more.
/// - `out`: the result, `[N, C, 1, …]`.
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

/// The maximum of each channel of each sample.
///
/// `aclnnGlobalMaxPool`, from `aclnn_global_max_pool.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnGlobalMaxPool.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, …]`, of rank 4 or more.
/// - `out`: the result, `[N, C, 1, …]`.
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

/// The gradient of a bias for each group of rows: the sum of that group's rows.
///
/// `aclnnGroupedBiasAddGrad`, from `aclnn_grouped_bias_add_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/grouped_bias_add_grad/docs/aclnnGroupedBiasAddGrad.md).
/// - Writes `out`.
/// - Takes `None` for `group_idx_optional`.
///
/// # Arguments
///
/// - `grad_y`: `[rows, width]` with `group_idx_optional`, else `[groups, rows, width]`.
/// - `group_idx_optional`: where each group ends.
/// - `out`: the sums, `[groups, width]`.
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

/// The gradient of a bias for each group of rows: the sum of that group's rows.
///
/// `aclnnGroupedBiasAddGradV2`, from `aclnn_grouped_bias_add_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/grouped_bias_add_grad/docs/aclnnGroupedBiasAddGradV2.md).
/// - Writes `out`.
/// - Takes `None` for `group_idx_optional`.
///
/// # Arguments
///
/// - `grad_y`: `[rows, width]` with `group_idx_optional`, else `[groups, rows, width]`.
/// - `group_idx_optional`: the groups' ends or sizes.
/// - `group_idx_type`: 0 for ends, 1 for sizes.
/// - `out`: the sums, `[groups, width]`.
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

/// Whether each element is greater than a scalar.
///
/// `aclnnGtScalar`, from `aclnn_gt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtScalar&aclnnInplaceGtScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ > other`, for each pair of elements.
///
/// `aclnnGtTensor`, from `aclnn_gt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtTensor&aclnnInplaceGtTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Restores what [`hans_encode()`] compressed.
///
/// `aclnnHansDecode`, from `aclnn_hans_decode.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/hans_decode/docs/aclnnHansDecode.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `mantissa`: from that call.
/// - `fixed`: from that call.
/// - `var`: from that call.
/// - `pdf`: from that call.
/// - `reshuff`: as in that call.
/// - `out`: the restored tensor.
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

/// Compresses floats without loss, by coding the byte that holds each exponent.
///
/// `aclnnHansEncode`, from `aclnn_hans_encode.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/hans_encode/docs/aclnnHansEncode.md).
/// - Writes `mantissa_out`, `fixed_out`, `var_out`.
/// - Updates `pdf_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `input_tensor`: at least 32768 elements, and a multiple of 64.
/// - `pdf_ref`: the distribution of that byte, `[1, 256]`.
/// - `statistic`: whether it measures that distribution.
/// - `reshuff`: whether it packs the cores' outputs together.
/// - `mantissa_out`: the mantissas.
/// - `fixed_out`: the first part of the code.
/// - `var_out`: what does not fit there.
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

/// A histogram with bins of equal width. Elements outside the bounds are not counted.
///
/// `aclnnHistc`, from `aclnn_histc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/histogram_v2/docs/aclnnHistc.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `bins`: the number of bins.
/// - `min`: the lower bound.
/// - `max`: the upper bound; if the two are equal, it uses those of the data.
/// - `out`: the counts.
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

/// The arccosine of each element. It works in place.
///
/// `aclnnInplaceAcos`, from `aclnn_acos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acos/docs/aclnnAcos&aclnnInplaceAcos.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// The inverse hyperbolic cosine of each element. It works in place.
///
/// `aclnnInplaceAcosh`, from `aclnn_acosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/acosh/docs/aclnnAcosh&aclnnInplaceAcosh.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `self_ref + alpha * other`. It works in place.
///
/// `aclnnInplaceAdd`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAdd&aclnnInplaceAdd.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
/// - `alpha`: the factor of `other`.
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

/// `self_ref + alpha * other`, for a scalar `self_ref`. It works in place.
///
/// `aclnnInplaceAddV3`, from `aclnn_add_v3.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnAddV3&aclnnInplaceAddV3.md).
/// - Updates `other` in place.
///
/// # Arguments
///
/// - `self_ref`: the scalar.
/// - `other`: the tensor; the result replaces it.
/// - `alpha`: the factor of `other`.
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

/// `self_ref + value * tensor1 / tensor2`. It works in place.
///
/// `aclnnInplaceAddcdiv`, from `aclnn_addcdiv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcdiv/docs/aclnnAddcdiv&aclnnInplaceAddcdiv.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `tensor1`: the numerators.
/// - `tensor2`: the denominators.
/// - `value`: a scalar factor.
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

/// `self_ref + value * tensor1 * tensor2`. It works in place.
///
/// `aclnnInplaceAddcmul`, from `aclnn_addcmul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addcmul/docs/aclnnAddcmul&aclnnInplaceAddcmul.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `tensor1`: the first factors.
/// - `tensor2`: the second factors.
/// - `value`: a scalar factor.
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

/// `beta_optional * self_ref + alpha_optional * outer(vec1, vec2)`. It works in place.
///
/// `aclnnInplaceAddr`, from `aclnn_addr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/addr/docs/aclnnAddr&aclnnInplaceAddr.md).
/// - Updates `self_ref` in place.
/// - Takes `None` for `beta_optional`, `alpha_optional`.
///
/// # Arguments
///
/// - `self_ref`: the addend, which broadcasts to the product; the result replaces it.
/// - `vec1`: `[m]`.
/// - `vec2`: `[n]`.
/// - `beta_optional`: the factor of the addend.
/// - `alpha_optional`: the factor of the product.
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

/// `self_ref + alpha * other`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceAdds`, from `aclnn_add.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/add/docs/aclnnInplaceAdds.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
/// - `alpha`: the factor of `other`.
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

/// The arcsine of each element. It works in place.
///
/// `aclnnInplaceAsin`, from `aclnn_asin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asin/docs/aclnnAsin&aclnnInplaceAsin.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The inverse hyperbolic sine of each element. It works in place.
///
/// `aclnnInplaceAsinh`, from `aclnn_asinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/asinh/docs/aclnnAsinh&aclnnInplaceAsinh.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// The arctangent of each element. It works in place.
///
/// `aclnnInplaceAtan`, from `aclnn_atan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan/docs/aclnnAtan&aclnnInplaceAtan.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// The angle of the point whose y is `self_ref` and whose x is `other`. It works in place.
///
/// `aclnnInplaceAtan2`, from `aclnn_atan2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atan2/docs/aclnnAtan2&aclnnInplaceAtan2.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// The inverse hyperbolic tangent of each element. It works in place.
///
/// `aclnnInplaceAtanh`, from `aclnn_atanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/atanh/docs/aclnnAtanh&aclnnInplaceAtanh.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// The bitwise AND with a scalar, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseAndScalar`, from `aclnn_bitwise_and_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnInplaceBitwiseAndScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The bitwise AND of integers, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseAndTensor`, from `aclnn_bitwise_and_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnInplaceBitwiseAndTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// The bitwise AND of integers, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseAndTensorOut`, from `aclnn_bitwiseand.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_and/docs/aclnnBitwiseAndTensorOut&aclnnInplaceBitwiseAndTensorOut.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_`.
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

/// The bitwise OR with a scalar, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseOrScalar`, from `aclnn_bitwise_or_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrScalar&aclnnInplaceBitwiseOrScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The bitwise OR of integers, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseOrTensor`, from `aclnn_bitwise_or_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_or/docs/aclnnBitwiseOrTensor&aclnnInplaceBitwiseOrTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// The bitwise XOR with a scalar, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseXorScalar`, from `aclnn_bitwise_xor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorScalar&aclnnInplaceBitwiseXorScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The bitwise XOR of integers, or the logical one of bools. It works in place.
///
/// `aclnnInplaceBitwiseXorTensor`, from `aclnn_bitwise_xor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/bitwise_xor/docs/aclnnBitwiseXorTensor&aclnnInplaceBitwiseXorTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Rounds each element up to a whole number. It works in place.
///
/// `aclnnInplaceCeil`, from `aclnn_ceil.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ceil/docs/aclnnCeil&aclnnInplaceCeil.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The cosine of each element. It works in place.
///
/// `aclnnInplaceCos`, from `aclnn_cos.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cos/docs/aclnnCos&aclnnInplaceCos.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// The hyperbolic cosine of each element. It works in place.
///
/// `aclnnInplaceCosh`, from `aclnn_cosh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cosh/docs/aclnnCosh&aclnnInplaceCosh.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The running product along one axis. It works in place.
///
/// `aclnnInplaceCumprod`, from `aclnn_cumprod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cumprod/docs/aclnnCumprod&aclnnInplaceCumprod.md).
/// - Updates `input` in place.
///
/// # Arguments
///
/// - `input`: the input; the result replaces it.
/// - `dim`: the axis.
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

/// `self_ref / other`. It works in place.
///
/// `aclnnInplaceDiv`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDiv&aclnnInplaceDiv.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// `self_ref / other`. It works in place.
///
/// `aclnnInplaceDivMod`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMod&aclnnInplaceDivMod.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
/// - `mode`: 0 does not round, 1 rounds towards 0 and 2 rounds down.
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

/// `self_ref / other`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceDivMods`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivMods&aclnnInplaceDivMods.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
/// - `mode`: 0 does not round, 1 rounds towards 0 and 2 rounds down.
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

/// `self_ref / other`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceDivs`, from `aclnn_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/div/docs/aclnnDivs&aclnnInplaceDivs.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// Whether each element equals a scalar. It works in place.
///
/// `aclnnInplaceEqScalar`, from `aclnn_eq_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqScalar&aclnnInplaceEqScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref == other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceEqTensor`, from `aclnn_eq_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnEqTensor&aclnnInplaceEqTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// The error function of each element. It works in place.
///
/// `aclnnInplaceErf`, from `aclnn_erf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erf/docs/aclnnErf&aclnnInplaceErf.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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
pub static INPLACE_ERF: Operator<(Option<Out>,)> = Operator::new("aclnnInplaceErf").since("9.1.0");

/// `1 - erf(self_ref)`. It works in place.
///
/// `aclnnInplaceErfc`, from `aclnn_erfc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/erfc/docs/aclnnErfc&aclnnInplaceErfc.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The exponential of each element. It works in place.
///
/// `aclnnInplaceExp`, from `aclnn_exp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/exp/docs/aclnnExp&aclnnInplaceExp.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// 2 to the power of each element. It works in place.
///
/// `aclnnInplaceExp2`, from `aclnn_exp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnExp2&aclnnInplaceExp2.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `exp(self_ref) - 1`, with better precision near 0. It works in place.
///
/// `aclnnInplaceExpm1`, from `aclnn_expm1.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/expm1/docs/aclnnExpm1&aclnnInplaceExpm1.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Rounds each element down to a whole number. It works in place.
///
/// `aclnnInplaceFloor`, from `aclnn_floor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor/docs/aclnnFloor&aclnnInplaceFloor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `floor(self_ref / other)`. It works in place.
///
/// `aclnnInplaceFloorDivide`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivide&aclnnInplaceFloorDivide.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// `floor(self_ref / other)`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceFloorDivides`, from `aclnn_floor_divide.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_div/docs/aclnnFloorDivides&aclnnInplaceFloorDivides.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The remainder of `self_ref / other`, with the sign of `self_ref`. It works in place.
///
/// `aclnnInplaceFmodScalar`, from `aclnn_fmod_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodScalar&aclnnInplaceFmodScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The remainder of `self_ref / other`, with the sign of `self_ref`. It works in place.
///
/// `aclnnInplaceFmodTensor`, from `aclnn_fmod_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mod/docs/aclnnFmodTensor&aclnnInplaceFmodTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// The fractional part of each element, with its sign. It works in place.
///
/// `aclnnInplaceFrac`, from `aclnn_frac.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnFrac&aclnnInplaceFrac.md).
/// - Updates `input_ref` in place.
///
/// # Arguments
///
/// - `input_ref`: the input; the result replaces it.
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

/// Whether each element is at least a scalar. It works in place.
///
/// `aclnnInplaceGeScalar`, from `aclnn_ge_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeScalar&aclnnInplaceGeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref >= other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceGeTensor`, from `aclnn_ge_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater_equal/docs/aclnnGeTensor&aclnnInplaceGeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Whether each element is greater than a scalar. It works in place.
///
/// `aclnnInplaceGtScalar`, from `aclnn_gt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtScalar&aclnnInplaceGtScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref > other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceGtTensor`, from `aclnn_gt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/greater/docs/aclnnGtTensor&aclnnInplaceGtTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Whether each element is at most a scalar. It works in place.
///
/// `aclnnInplaceLeScalar`, from `aclnn_le_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeScalar&aclnnInplaceLeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref <= other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceLeTensor`, from `aclnn_le_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Linear interpolation: `self_ref + weight * (end - self_ref)`. It works in place.
///
/// `aclnnInplaceLerp`, from `aclnn_lerp_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerp&aclnnInplaceLerp.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the values at weight 0; the result replaces it.
/// - `end`: the values at weight 1.
/// - `weight`: a tensor of weights.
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

/// Linear interpolation: `self_ref + weight * (end - self_ref)`. It works in place.
///
/// `aclnnInplaceLerps`, from `aclnn_lerp_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the values at weight 0; the result replaces it.
/// - `end`: the values at weight 1.
/// - `weight`: one weight for all.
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

/// The natural logarithm of each element. It works in place.
///
/// `aclnnInplaceLog`, from `aclnn_log.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The logarithm of each element to base 10. It works in place.
///
/// `aclnnInplaceLog10`, from `aclnn_log10.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog10&aclnnInplaceLog10.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `log(1 + self_ref)`. It works in place.
///
/// `aclnnInplaceLog1p`, from `aclnn_log1p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The logarithm of each element to base 2. It works in place.
///
/// `aclnnInplaceLog2`, from `aclnn_log2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog2&aclnnInplaceLog2.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Whether neither element of each pair is 0. It works in place.
///
/// `aclnnInplaceLogicalAnd`, from `aclnn_logical_and.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Whether each element is 0. It works in place.
///
/// `aclnnInplaceLogicalNot`, from `aclnn_logical_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Whether either element of each pair is not 0. It works in place.
///
/// `aclnnInplaceLogicalOr`, from `aclnn_logical_or.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_or/docs/aclnnLogicalOr&aclnnInplaceLogicalOr.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Whether each element is less than a scalar. It works in place.
///
/// `aclnnInplaceLtScalar`, from `aclnn_lt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref < other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceLtTensor`, from `aclnn_lt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// `self_ref * other`. It works in place.
///
/// `aclnnInplaceMul`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// `self_ref * other`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceMuls`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// Replaces the elements that are not finite. It works in place.
///
/// `aclnnInplaceNanToNum`, from `aclnn_nan_to_num.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/nan_to_num/docs/aclnnNanToNum&aclnnInplaceNanToNum.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `nan`: the value for NaN.
/// - `posinf`: the value for plus infinity.
/// - `neginf`: the value for minus infinity.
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

/// Whether each element differs from a scalar. It works in place.
///
/// `aclnnInplaceNeScalar`, from `aclnn_ne_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref != other`, for each pair of elements. It works in place.
///
/// `aclnnInplaceNeTensor`, from `aclnn_ne_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Negates each element. It works in place.
///
/// `aclnnInplaceNeg`, from `aclnn_neg.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Sets each element to 1. It works in place.
///
/// `aclnnInplaceOne`, from `aclnn_ones.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/ones_like/docs/aclnnInplaceOne.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Raises each element to one power. It works in place.
///
/// `aclnnInplacePowTensorScalar`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
/// - `exponent`: the power.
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

/// Raises each element to a power of its own. It works in place.
///
/// `aclnnInplacePowTensorTensor`, from `aclnn_pow_tensor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
/// - `exponent`: the exponents, which broadcast with them.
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

/// `1 / self_ref`. It works in place.
///
/// `aclnnInplaceReciprocal`, from `aclnn_reciprocal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The remainder of `self_ref / other`, with the sign of `other`. It works in place.
///
/// `aclnnInplaceRemainderTensorScalar`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// The remainder of `self_ref / other`, with the sign of `other`. It works in place.
///
/// `aclnnInplaceRemainderTensorTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Rounds each element to the nearest whole number, and a half to the even one. It works in place.
///
/// `aclnnInplaceRound`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRound&aclnnInplaceRound.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Rounds each element to a number of decimal places. It works in place.
///
/// `aclnnInplaceRoundDecimals`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRoundDecimals&aclnnInplaceRoundDecimals.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `decimals`: that number.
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

/// `1 / sqrt(self_ref)`. It works in place.
///
/// `aclnnInplaceRsqrt`, from `aclnn_rsqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The sine of each element. It works in place.
///
/// `aclnnInplaceSin`, from `aclnn_sin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `sin(pi * self_ref) / (pi * self_ref)`, and 1 at 0. It works in place.
///
/// `aclnnInplaceSinc`, from `aclnn_sinc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The hyperbolic sine of each element. It works in place.
///
/// `aclnnInplaceSinh`, from `aclnn_sinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinh/docs/aclnnSinh&aclnnInplaceSinh.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The square root of each element; NaN for a negative one. It works in place.
///
/// `aclnnInplaceSqrt`, from `aclnn_sqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md).
/// - Updates `self_` in place.
///
/// # Arguments
///
/// - `self_`: the input; the result replaces it.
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

/// `self_ref - alpha * other`. It works in place.
///
/// `aclnnInplaceSub`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
/// - `alpha`: the factor of `other`.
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

/// `self_ref - alpha * other`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceSubs`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSubs&aclnnInplaceSubs.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
/// - `alpha`: the factor of `other`.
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

/// The tangent of each element. It works in place.
///
/// `aclnnInplaceTan`, from `aclnn_tan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tan/docs/aclnnTan&aclnnInplaceTan.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// The hyperbolic tangent of each element. It works in place.
///
/// `aclnnInplaceTanh`, from `aclnn_tanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh/docs/aclnnTanh&aclnnInplaceTanh.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Rounds each element towards 0, to a whole number. It works in place.
///
/// `aclnnInplaceTrunc`, from `aclnn_trunc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// `self_ref * log(other)`, for a scalar `other`. It works in place.
///
/// `aclnnInplaceXLogYScalarOther`, from `aclnn_x_log_y_scalar_other.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: the scalar.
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

/// `self_ref * log(other)`. It works in place.
///
/// `aclnnInplaceXLogYTensor`, from `aclnn_x_log_y_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `other`: a tensor that broadcasts with `self_ref`.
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

/// Sets each element to 0. It works in place.
///
/// `aclnnInplaceZero`, from `aclnn_zero.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/zero_op/docs/aclnnInplaceZero.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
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

/// Whether `abs(self_ - other) <= atol + rtol * abs(other)`, for each pair of elements.
///
/// `aclnnIsClose`, from `aclnn_isclose.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_close/docs/aclnnIsClose.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `rtol`: the relative tolerance.
/// - `atol`: the absolute tolerance.
/// - `equal_nan`: whether two NaNs count as close.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether each element is neither infinite nor NaN.
///
/// `aclnnIsFinite`, from `aclnn_isfinite.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_finite/docs/aclnnIsFinite.md).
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
#[doc(alias = "aclnnIsFinite")]
pub unsafe fn is_finite(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_FINITE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_finite()`] launches.
pub static IS_FINITE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsFinite").since("9.0.0").overwrites();

/// Whether a scalar is among a tensor's elements, as `torch.isin`.
///
/// `aclnnIsInScalarTensor`, from `aclnn_isin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnIsInScalarTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `element`: the scalar.
/// - `test_elements`: the tensor.
/// - `assume_unique`: whether it may assume that no value repeats.
/// - `invert`: whether to negate the answer.
/// - `out`: the answer, as bool.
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

/// Whether each element equals a scalar, as `torch.isin`.
///
/// `aclnnIsInTensorScalar`, from `aclnn_isin_tensor_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/equal/docs/aclnnIsInTensorScalar.md).
/// - Writes `out`.
/// - Kept out of CANN's executor cache, which ignores `assume_unique`, `invert`.
///
/// # Arguments
///
/// - `element`: the tensor.
/// - `test_element`: the scalar.
/// - `assume_unique`: whether it may assume that no value repeats.
/// - `invert`: whether to negate the answer.
/// - `out`: the answers, shaped like `element`.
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

/// Whether each element is infinite.
///
/// `aclnnIsInf`, from `aclnn_is_inf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_inf/docs/aclnnIsInf.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `x`: the input.
/// - `out`: the result, with the shape of the input.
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

/// Whether each element is minus infinity.
///
/// `aclnnIsNegInf`, from `aclnn_isneginf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_neg_inf/docs/aclnnIsNegInf.md).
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
#[doc(alias = "aclnnIsNegInf")]
pub unsafe fn is_neg_inf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_NEG_INF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_neg_inf()`] launches.
pub static IS_NEG_INF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsNegInf").since("9.0.0").overwrites();

/// Whether each element is plus infinity.
///
/// `aclnnIsPosInf`, from `aclnn_isposinf.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/is_pos_inf/docs/aclnnIsPosInf.md).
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
#[doc(alias = "aclnnIsPosInf")]
pub unsafe fn is_pos_inf(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { IS_POS_INF.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`is_pos_inf()`] launches.
pub static IS_POS_INF: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnIsPosInf").since("9.0.0").overwrites();

/// The Kullback-Leibler divergence, whose terms are `target * (log(target) - self_)`.
///
/// `aclnnKlDiv`, from `aclnn_kl_div.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/kl_div_v2/docs/aclnnKlDiv.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: log-probabilities.
/// - `target`: probabilities, which broadcast with `self_`.
/// - `reduction`: 0 keeps each term, 1 takes their mean, 2 their sum, and 3 their sum over the
///   batch size.
/// - `log_target`: whether `target` holds logarithms.
/// - `out`: the losses, or their reduction.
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

/// Whether each element is at most a scalar.
///
/// `aclnnLeScalar`, from `aclnn_le_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeScalar&aclnnInplaceLeScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ <= other`, for each pair of elements.
///
/// `aclnnLeTensor`, from `aclnn_le_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less_equal/docs/aclnnLeTensor&aclnnInplaceLeTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ << shift_bits`.
///
/// `aclnnLeftShift`, from `aclnn_left_shift.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/left_shift/docs/aclnnLeftShift.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `shift_bits`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ << shift_bits`, for a scalar.
///
/// `aclnnLeftShifts`, from `aclnn_left_shift.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/left_shift/docs/aclnnLeftShifts.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `shift_bits`: the number of bits.
/// - `out`: the result, with the shape of the input.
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

/// Linear interpolation: `self_ + weight * (end - self_)`.
///
/// `aclnnLerp`, from `aclnn_lerp_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerp&aclnnInplaceLerp.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the values at weight 0.
/// - `end`: the values at weight 1.
/// - `weight`: a tensor of weights.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Linear interpolation: `self_ + weight * (end - self_)`.
///
/// `aclnnLerps`, from `aclnn_lerp_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lerp/docs/aclnnLerps&aclnnInplaceLerps.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the values at weight 0.
/// - `end`: the values at weight 1.
/// - `weight`: one weight for all.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The log-gamma function of each element.
///
/// `aclnnLgamma`, from `aclnn_lgamma.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lgamma/docs/aclnnLgamma.md).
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
#[doc(alias = "aclnnLgamma")]
pub unsafe fn lgamma(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LGAMMA.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`lgamma()`] launches.
pub static LGAMMA: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLgamma").since("9.1.0").overwrites();

/// The Cholesky factor of each symmetric positive-definite matrix.
///
/// `aclnnLinalgCholesky`, from `aclnn_linalg_cholesky.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cholesky/docs/aclnnLinalgCholesky.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[…, n, n]`.
/// - `upper`: true for the upper factor, false for the lower.
/// - `out`: the result, with the shape of the input.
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

/// The cross product of vectors of three elements.
///
/// `aclnnLinalgCross`, from `aclnn_linalg_cross.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/cross/docs/aclnnLinalgCross.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `dim`: the axis that holds them.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The QR decomposition of each matrix.
///
/// `aclnnLinalgQr`, from `aclnn_linalg_qr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/linalg_qr/docs/aclnnLinalgQr.md).
/// - Writes `q`, `r`.
///
/// # Arguments
///
/// - `self_`: `[…, m, n]`.
/// - `mode`: 0 for the reduced form, 1 for the complete one, and 2 for the reduced triangular
///   factor alone.
/// - `q`: the orthogonal factor.
/// - `r`: the upper triangular factor.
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

/// Evenly spaced numbers from `start` to `end`.
///
/// `aclnnLinspace`, from `aclnn_linspace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/lin_space/docs/aclnnLinspace.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `start`: the first number.
/// - `end`: the last number.
/// - `steps`: how many.
/// - `out`: the result, a vector.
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

/// The natural logarithm of each element.
///
/// `aclnnLog`, from `aclnn_log.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog&aclnnInplaceLog.md).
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
#[doc(alias = "aclnnLog")]
pub unsafe fn log(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log()`] launches.
pub static LOG: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog").since("9.0.0").overwrites();

/// The logarithm of each element to base 10.
///
/// `aclnnLog10`, from `aclnn_log10.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog10&aclnnInplaceLog10.md).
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
#[doc(alias = "aclnnLog10")]
pub unsafe fn log10(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG10.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log10()`] launches.
pub static LOG10: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog10").since("9.0.0").overwrites();

/// `log(1 + self_)`.
///
/// `aclnnLog1p`, from `aclnn_log1p.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log1p/docs/aclnnLog1p&aclnnInplaceLog1p.md).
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
#[doc(alias = "aclnnLog1p")]
pub unsafe fn log1p(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG1P.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log1p()`] launches.
pub static LOG1P: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog1p").since("9.0.0").overwrites();

/// The logarithm of each element to base 2.
///
/// `aclnnLog2`, from `aclnn_log2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log/docs/aclnnLog2&aclnnInplaceLog2.md).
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
#[doc(alias = "aclnnLog2")]
pub unsafe fn log2(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOG2.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`log2()`] launches.
pub static LOG2: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLog2").since("9.0.0").overwrites();

/// `log(exp(self_) + exp(other))`, computed so that it does not overflow.
///
/// `aclnnLogAddExp`, from `aclnn_logaddexp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log_add_exp/docs/aclnnLogAddExp.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `log2(exp2(self_) + exp2(other))`, computed so that it does not overflow.
///
/// `aclnnLogAddExp2`, from `aclnn_logaddexp2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/log_add_exp/docs/aclnnLogAddExp2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Powers of `base`, with evenly spaced exponents.
///
/// `aclnnLogSpace`, from `aclnn_logspace.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logspace/docs/aclnnLogSpace.md).
/// - Writes `result`.
///
/// # Arguments
///
/// - `start`: the first exponent.
/// - `end`: the last exponent.
/// - `steps`: how many.
/// - `base`: the base.
/// - `result`: a vector.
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

/// `log(sum(exp(self_)))` over some axes.
///
/// `aclnnLogSumExp`, from `aclnn_logsumexp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_log_sum_exp/docs/aclnnLogSumExp.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The logarithm of each determinant: minus infinity if that is 0, and NaN if it is negative.
///
/// `aclnnLogdet`, from `aclnn_logdet.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logdet/docs/aclnnLogdet.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[…, n, n]`.
/// - `out`: one value for each matrix.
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

/// Whether neither element of each pair is 0.
///
/// `aclnnLogicalAnd`, from `aclnn_logical_and.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_and/docs/aclnnLogicalAnd&aclnnInplaceLogicalAnd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether each element is 0.
///
/// `aclnnLogicalNot`, from `aclnn_logical_not.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_not/docs/aclnnLogicalNot&aclnnInplaceLogicalNot.md).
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
#[doc(alias = "aclnnLogicalNot")]
pub unsafe fn logical_not(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { LOGICAL_NOT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`logical_not()`] launches.
pub static LOGICAL_NOT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnLogicalNot").since("9.0.0").overwrites();

/// Whether either element of each pair is not 0.
///
/// `aclnnLogicalOr`, from `aclnn_logical_or.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/logical_or/docs/aclnnLogicalOr&aclnnInplaceLogicalOr.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether exactly one element of each pair is not 0.
///
/// `aclnnLogicalXor`, from `aclnn_logical_xor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnLogicalXor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Whether each element is less than a scalar.
///
/// `aclnnLtScalar`, from `aclnn_lt_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtScalar&aclnnInplaceLtScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ < other`, for each pair of elements.
///
/// `aclnnLtTensor`, from `aclnn_lt_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/less/docs/aclnnLtTensor&aclnnInplaceLtTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ * mask * scale`.
///
/// `aclnnMaskedScale`, from `aclnn_masked_scale.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/masked_scale/docs/aclnnMaskedScale.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `mask`: shaped like `self_`.
/// - `scale`: a scalar factor.
/// - `out`: the result, with the shape of the input.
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

/// The largest element.
///
/// `aclnnMax`, from `aclnn_max.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnMax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, of one element.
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

/// The maximum along one axis, and its position.
///
/// `aclnnMaxDim`, from `aclnn_max_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_max_with_value/docs/aclnnMaxDim.md).
/// - Writes `out`, `indices`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
/// - `indices`: the positions, shaped like `out`.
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

/// The element-wise maximum of a list of tensors.
///
/// `aclnnMaxN`, from `aclnn_maxn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaxN.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The maximum over some axes.
///
/// `aclnnMaxV2`, from `aclnn_max_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_max/docs/aclnnMaxV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dims`: the axes.
/// - `keep_dims`: whether each reduced axis stays, with length 1.
/// - `noop_with_empty_dims`: whether no axes means no reduction, rather than one over all.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The larger of each pair of elements.
///
/// `aclnnMaximum`, from `aclnn_maximum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/maximum/docs/aclnnMaximum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The mean over some axes.
///
/// `aclnnMean`, from `aclnn_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnMean.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The mean over some axes.
///
/// `aclnnMeanV2`, from `aclnn_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_mean/docs/aclnnMeanV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `noop_with_empty_axes`: whether no axes means no reduction, rather than one over all.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The smallest element.
///
/// `aclnnMin`, from `aclnn_min.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_min/docs/aclnnMin.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, of one element.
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

/// The minimum along one axis, and its position.
///
/// `aclnnMinDim`, from `aclnn_min_dim.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/arg_min_with_value/docs/aclnnMinDim.md).
/// - Writes `out`, `indices`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
/// - `indices`: the positions, shaped like `out`.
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

/// The element-wise minimum of a list of tensors.
///
/// `aclnnMinN`, from `aclnn_minn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/minimum/docs/aclnnMinN.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The smaller of each pair of elements.
///
/// `aclnnMinimum`, from `aclnn_minimum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/minimum/docs/aclnnMinimum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ * other`.
///
/// `aclnnMul`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/mul/docs/aclnnMul&aclnnInplaceMul.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ * other`, for a scalar `other`.
///
/// `aclnnMuls`, from `aclnn_mul.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/muls/docs/aclnnMuls&aclnnInplaceMuls.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// Replaces the elements that are not finite.
///
/// `aclnnNanToNum`, from `aclnn_nan_to_num.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/nan_to_num/docs/aclnnNanToNum&aclnnInplaceNanToNum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `nan`: the value for NaN.
/// - `posinf`: the value for plus infinity.
/// - `neginf`: the value for minus infinity.
/// - `out`: the result, with the shape of the input.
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

/// Whether each element differs from a scalar.
///
/// `aclnnNeScalar`, from `aclnn_ne_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeScalar&aclnnInplaceNeScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ != other`, for each pair of elements.
///
/// `aclnnNeTensor`, from `aclnn_ne_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/not_equal/docs/aclnnNeTensor&aclnnInplaceNeTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Negates each element.
///
/// `aclnnNeg`, from `aclnn_neg.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/neg/docs/aclnnNeg&aclnnInplaceNeg.md).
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
#[doc(alias = "aclnnNeg")]
pub unsafe fn neg(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NEG.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`neg()`] launches.
pub static NEG: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNeg").since("9.0.0").overwrites();

/// Turns each class index into a vector that marks it.
///
/// `aclnnOneHot`, from `aclnn_one_hot.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/one_hot/docs/aclnnOneHot.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the indices.
/// - `num_classes`: the length of a vector.
/// - `on_value`: a tensor whose first element is the mark.
/// - `off_value`: the same for the other positions.
/// - `axis`: where the new axis goes; -1 for last.
/// - `out`: the result.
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

/// The p-norm distance between each pair of rows.
///
/// `aclnnPdist`, from `aclnn_pdist.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pdist/docs/aclnnPdist.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: a matrix of `n` rows.
/// - `p`: the order, from 0 to infinity.
/// - `out`: the distances, `[n * (n - 1) / 2]`.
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

/// The p-norm distance between each pair of rows.
///
/// `aclnnPdistForward`, from `aclnn_pdist_forward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pdist/docs/aclnnPdistForward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: a matrix of `n` rows.
/// - `p_scalar`: the order, from 0 to infinity.
/// - `out`: the distances, `[n * (n - 1) / 2]`.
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

/// Makes complex numbers from magnitudes and angles.
///
/// `aclnnPolar`, from `aclnn_polar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/polar/docs/aclnnPolar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the magnitudes.
/// - `angle`: the angles.
/// - `out`: the result, with the shape of the input.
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

/// Raises a scalar to the power of each element.
///
/// `aclnnPowScalarTensor`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowScalarTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the base.
/// - `exponent`: the exponents.
/// - `out`: the result, shaped like `exponent`.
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

/// Raises each element to one power.
///
/// `aclnnPowTensorScalar`, from `aclnn_pow.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorScalar&aclnnInplacePowTensorScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `exponent`: the power.
/// - `out`: the result, with the shape of the input.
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

/// Raises each element to a power of its own.
///
/// `aclnnPowTensorTensor`, from `aclnn_pow_tensor_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/pow/docs/aclnnPowTensorTensor&aclnnInplacePowTensorTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the bases.
/// - `exponent`: the exponents, which broadcast with them.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Compares two tensors, and gives a status.
///
/// `aclnnPrecisionCompare`, from `aclnn_precision_compare.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/precision_compare/docs/aclnnPrecisionCompare.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `golden`: the expected values.
/// - `realdata`: the values to check.
/// - `out`: of rank 0; it holds 0 if they agree.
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

/// The product of all elements.
///
/// `aclnnProd`, from `aclnn_prod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_prod/docs/aclnnProd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, of one element.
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

/// The product along one axis.
///
/// `aclnnProdDim`, from `aclnn_prod.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_prod/docs/aclnnProdDim.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The QR decomposition of each matrix.
///
/// `aclnnQr`, from `aclnn_qr.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/q_r/docs/aclnnQr.md).
/// - Writes `q`, `r`.
///
/// # Arguments
///
/// - `self_`: `[…, m, n]`.
/// - `some`: true for the reduced form, false for the complete one.
/// - `q`: the orthogonal factor.
/// - `r`: the upper triangular factor.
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

/// The numbers from `start` up to and including `end`.
///
/// `aclnnRange`, from `aclnn_range.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/range/docs/aclnnRange.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `start`: the first number.
/// - `end`: the bound.
/// - `step`: the difference between neighbours; not 0.
/// - `out`: the result, a vector.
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

/// The real part of each element.
///
/// `aclnnReal`, from `aclnn_real.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/real/docs/aclnnReal.md).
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
#[doc(alias = "aclnnReal")]
pub unsafe fn real(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REAL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`real()`] launches.
pub static REAL: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnReal").overwrites();

/// `1 / self_`.
///
/// `aclnnReciprocal`, from `aclnn_reciprocal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reciprocal/docs/aclnnReciprocal&aclnnInplaceReciprocal.md).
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
#[doc(alias = "aclnnReciprocal")]
pub unsafe fn reciprocal(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RECIPROCAL.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`reciprocal()`] launches.
pub static RECIPROCAL: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnReciprocal").since("9.0.0").overwrites();

/// The logarithm of the sum over some axes.
///
/// `aclnnReduceLogSum`, from `aclnn_reduce_log_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_log_sum/docs/aclnnReduceLogSum.md).
/// - Writes `reduce`.
///
/// # Arguments
///
/// - `data`: the input.
/// - `axes`: the axes.
/// - `keep_dims`: whether each reduced axis stays, with length 1.
/// - `noop_with_empty_axes`: whether no axes means no reduction, rather than one over all.
/// - `reduce`: the result, without the reduced axes or with length 1 there.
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

/// The sum over some axes, with NaN taken as 0.
///
/// `aclnnReduceNansum`, from `aclnn_reduce_nansum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_nansum/docs/aclnnReduceNansum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty for all.
/// - `keep_dim`: whether each reduced axis stays, with length 1.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The sum over some axes.
///
/// `aclnnReduceSum`, from `aclnn_reduce_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_sum/docs/aclnnReduceSum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dims`: the axes.
/// - `keep_dims`: whether each reduced axis stays, with length 1.
/// - `dtype`: the dtype of the result.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The remainder of `self_ / other`, with the sign of `other`.
///
/// `aclnnRemainderScalarTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderScalarTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the scalar.
/// - `other`: the tensor.
/// - `out`: the result, shaped like `other`.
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

/// The remainder of `self_ / other`, with the sign of `other`.
///
/// `aclnnRemainderTensorScalar`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorScalar&aclnnInplaceRemainderTensorScalar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// The remainder of `self_ / other`, with the sign of `other`.
///
/// `aclnnRemainderTensorTensor`, from `aclnn_remainder.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/floor_mod/docs/aclnnRemainderTensorTensor&aclnnInplaceRemainderTensorTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// Tiles a tensor, as PyTorch's `repeat`.
///
/// `aclnnRepeat`, from `aclnn_repeat.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tile/docs/aclnnRepeat.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `repeats`: the number of copies along each axis.
/// - `out`: the result.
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
    Operator::new("aclnnRepeat").since("9.0.0");

/// `input >> shift_bits`.
///
/// `aclnnRightShift`, from `aclnn_right_shift.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/right_shift/docs/aclnnRightShift.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: the input.
/// - `shift_bits`: a tensor that broadcasts to `input`; a negative count acts as 0.
/// - `out`: the result, with the shape of the input.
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

/// Rounds each element to the nearest whole number, and a half to the even one.
///
/// `aclnnRound`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRound&aclnnInplaceRound.md).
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
#[doc(alias = "aclnnRound")]
pub unsafe fn round(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ROUND.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`round()`] launches.
pub static ROUND: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnRound").since("9.0.0").overwrites();

/// Rounds each element to a number of decimal places.
///
/// `aclnnRoundDecimals`, from `aclnn_round.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/round/docs/aclnnRoundDecimals&aclnnInplaceRoundDecimals.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `decimals`: that number.
/// - `out`: the result, with the shape of the input.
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

/// `1 / sqrt(self_)`.
///
/// `aclnnRsqrt`, from `aclnn_rsqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/rsqrt/docs/aclnnRsqrt&aclnnInplaceRsqrt.md).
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
#[doc(alias = "aclnnRsqrt")]
pub unsafe fn rsqrt(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { RSQRT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`rsqrt()`] launches.
pub static RSQRT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnRsqrt").since("9.0.0").overwrites();

/// `other - alpha * self_`.
///
/// `aclnnRsub`, from `aclnn_rsub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnRsub.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `alpha`: the factor of `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `other - alpha * self_`, for a scalar `other`.
///
/// `aclnnRsubs`, from `aclnn_rsub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnRsubs.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `alpha`: the factor of `self_`.
/// - `out`: the result, with the shape of the input.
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

/// Takes `self_` where `condition` is true, and `other` elsewhere.
///
/// `aclnnSWhere`, from `aclnn_s_where.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/select/docs/aclnnSWhere.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `condition`: the mask.
/// - `self_`: the values for true.
/// - `other`: the values for false.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `x * scale + bias`, where `scale` spans a run of the axes of `x`.
///
/// `aclnnScale`, from `aclnn_scale.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/scale/docs/aclnnScale.md).
/// - Writes `y`.
/// - Takes `None` for `bias`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `scale`: shaped like those axes.
/// - `bias`: shaped like `scale`.
/// - `axis`: the first of those axes.
/// - `num_axes`: how many; -1 for all that follow.
/// - `scale_from_blob`: false takes their number from the rank of `scale` instead.
/// - `y`: the result, with the shape of the input.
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

/// Where each value would go in a sorted sequence, as `torch.searchsorted`.
///
/// `aclnnSearchSorted`, from `aclnn_searchsorted.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/search_sorted/docs/aclnnSearchSorted.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `sorted_sequence`: sorted along its last axis.
/// - `self_`: the values.
/// - `out_int32`: true for i32 positions, false for i64.
/// - `right`: whether a value goes after those that equal it.
/// - `sorter`: i64 indices that sort the sequence, if it is not sorted.
/// - `out`: the positions, shaped like `self_`.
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

/// Where each value would go in a sorted sequence, as `torch.searchsorted`.
///
/// `aclnnSearchSorteds`, from `aclnn_searchsorted.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/search_sorted/docs/aclnnSearchSorteds.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `sorted_sequence`: a sorted vector.
/// - `self_`: one value.
/// - `out_int32`: true for i32 positions, false for i64.
/// - `right`: whether a value goes after those that equal it.
/// - `sorter`: i64 indices that sort the sequence, if it is not sorted.
/// - `out`: the position.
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

/// The sign of each element: -1, 0 or 1.
///
/// `aclnnSign`, from `aclnn_sign.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign/docs/aclnnSign.md).
/// - Writes `result`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `result`: the result, with the shape of the input.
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

/// Packs the signs of floats into bytes, eight in each, as 1-bit Adam does.
///
/// `aclnnSignBitsPack`, from `aclnn_sign_bits_pack.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign_bits_pack/docs/aclnnSignBitsPack.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: a vector without NaN.
/// - `size`: the number of rows of the result.
/// - `out`: a u8 matrix.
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

/// Unpacks the signs that [`sign_bits_pack()`] packed.
///
/// `aclnnSignBitsUnpack`, from `aclnn_sign_bits_unpack.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sign_bits_unpack/docs/aclnnSignBitsUnpack.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: a u8 vector.
/// - `size`: the number of rows of the result.
/// - `dtype`: f16 or f32.
/// - `out`: a matrix of that dtype.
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

/// Whether each element's sign bit is set, as it is for -0.
///
/// `aclnnSignbit`, from `aclnn_signbit.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/signbit/docs/aclnnSignbit.md).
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
#[doc(alias = "aclnnSignbit")]
pub unsafe fn signbit(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIGNBIT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`signbit()`] launches.
pub static SIGNBIT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSignbit").since("9.0.0").overwrites();

/// Looks for silent faults of the hardware, by comparing a statistic of the gradients with bounds
/// and with its history.
///
/// `aclnnSilentCheck`, from `aclnn_silent_check.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/silent_check/docs/aclnnSilentCheck.md).
/// - Writes `result`.
/// - Updates `input_grad_ref`, `sfda_ref`, `step_ref` in place.
///
/// # Arguments
///
/// - `val`: the statistic.
/// - `input_grad_ref`: the gradients.
/// - `sfda_ref`: the statistic's last, least and greatest value.
/// - `step_ref`: the number of checks so far.
/// - `c_min_steps`: the number of checks before jumps count.
/// - `c_thresh_l1`: the value that means a fault.
/// - `c_coeff_l1`: the jump that means a fault.
/// - `c_thresh_l2`: the value that means a warning.
/// - `c_coeff_l2`: the jump that means a warning.
/// - `npu_asd_detect`: 1 logs; 2 also starts a restart from a checkpoint; 3 also logs normal
///   values.
/// - `result`: the level of what it found, as i32.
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

/// Looks for silent faults of the hardware, by comparing a statistic of the gradients with its
/// running average.
///
/// `aclnnSilentCheckV2`, from `aclnn_silent_check_v2.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/silent_check_v2/docs/aclnnSilentCheckV2.md).
/// - Writes `result`.
/// - Updates `avg_ref`, `input_grad_ref`, `step_ref` in place.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `val`: the statistic.
/// - `max`: not documented.
/// - `avg_ref`: the running average.
/// - `input_grad_ref`: the gradients.
/// - `step_ref`: the number of checks so far.
/// - `dst_size`: not documented.
/// - `dst_stride`: not documented.
/// - `dst_offset`: not documented.
/// - `c_thresh_l1`: the multiple of the average that means a fault.
/// - `c_thresh_l2`: the multiple that means a warning.
/// - `beta1`: the decay of the average.
/// - `npu_asd_detect`: 1 logs; 2 also starts a restart from a checkpoint; 3 also logs normal
///   values.
/// - `result`: the level of what it found, as i32.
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

/// The sine of each element.
///
/// `aclnnSin`, from `aclnn_sin.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sin/docs/aclnnSin&aclnnInplaceSin.md).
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
#[doc(alias = "aclnnSin")]
pub unsafe fn sin(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SIN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sin()`] launches.
pub static SIN: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSin").since("9.0.0").overwrites();

/// `sin(pi * self_) / (pi * self_)`, and 1 at 0.
///
/// `aclnnSinc`, from `aclnn_sinc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinc/docs/aclnnSinc&aclnnInplaceSinc.md).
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
#[doc(alias = "aclnnSinc")]
pub unsafe fn sinc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SINC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sinc()`] launches.
pub static SINC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSinc").since("9.1.0").overwrites();

/// The hyperbolic sine of each element.
///
/// `aclnnSinh`, from `aclnn_sinh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinh/docs/aclnnSinh&aclnnInplaceSinh.md).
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
#[doc(alias = "aclnnSinh")]
pub unsafe fn sinh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SINH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sinh()`] launches.
pub static SINH: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnSinh").overwrites();

/// Scales the rows and columns of `exp(cost)` until their sums are even, as for routing tokens to
/// experts.
///
/// `aclnnSinkhorn`, from `aclnn_sinkhorn.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sinkhorn/docs/aclnnSinkhorn.md).
/// - Writes `p`.
///
/// # Arguments
///
/// - `cost`: a matrix of values from 0 to 1.
/// - `tol`: the change at which it stops; 1e-4 if `None`.
/// - `p`: the result, shaped like `cost`.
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

/// The sign of each determinant, and the logarithm of its magnitude.
///
/// `aclnnSlogdet`, from `aclnn_slogdet.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/slogdet/docs/aclnnSlogdet.md).
/// - Writes `sign_out`, `log_out`.
///
/// # Arguments
///
/// - `self_`: `[…, n, n]`.
/// - `sign_out`: the signs.
/// - `log_out`: the logarithms.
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

/// Sorts along one axis.
///
/// `aclnnSort`, from `aclnn_sort.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sort/docs/aclnnSort.md).
/// - Writes `values_out`, `indices_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `stable`: whether equal elements keep their order.
/// - `dim`: the axis.
/// - `descending`: whether the largest comes first.
/// - `values_out`: the sorted elements.
/// - `indices_out`: where each came from, as i64.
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

/// The square root of each element; NaN for a negative one.
///
/// `aclnnSqrt`, from `aclnn_sqrt.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sqrt/docs/aclnnSqrt&aclnnInplaceSqrt.md).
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
#[doc(alias = "aclnnSqrt")]
pub unsafe fn sqrt(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SQRT.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`sqrt()`] launches.
pub static SQRT: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSqrt").since("9.0.0").overwrites();

/// The square of each element.
///
/// `aclnnSquare`, from `aclnn_square.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/square/docs/aclnnSquare.md).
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
#[doc(alias = "aclnnSquare")]
pub unsafe fn square(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SQUARE.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`square()`] launches.
pub static SQUARE: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnSquare").since("9.0.0").overwrites();

/// The standard deviation over some axes.
///
/// `aclnnStd`, from `aclnn_std.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_v2/docs/aclnnStd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty or `None` for all.
/// - `correction`: subtracted from the count in the divisor.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The standard deviation and the mean over some axes.
///
/// `aclnnStdMeanCorrection`, from `aclnn_std_mean_correction.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_std_with_mean/docs/aclnnStdMeanCorrection.md).
/// - Writes `std_out`, `mean_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty or `None` for all.
/// - `correction`: subtracted from the count in the divisor.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `std_out`: the standard deviations.
/// - `mean_out`: the means.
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

/// `self_ - alpha * other`.
///
/// `aclnnSub`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSub&aclnnInplaceSub.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `self_ - alpha * other`, for a scalar `other`.
///
/// `aclnnSubs`, from `aclnn_sub.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/sub/docs/aclnnSubs&aclnnInplaceSubs.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `alpha`: the factor of `other`.
/// - `out`: the result, with the shape of the input.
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

/// The element-wise sum of a list of tensors.
///
/// `aclnnSum`, from `aclnn_sum.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/accumulate_nv2/docs/aclnnSum.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// The singular value decomposition `u @ diag(sigma) @ v.T` of each matrix.
///
/// `aclnnSvd`, from `aclnn_svd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/svd/docs/aclnnSvd.md).
/// - Writes `sigma`, `u`, `v`.
///
/// # Arguments
///
/// - `input`: `[…, m, n]`.
/// - `full_matrices`: false for the reduced form.
/// - `compute_uv`: false for the singular values alone.
/// - `sigma`: the singular values.
/// - `u`: the left singular vectors.
/// - `v`: the right singular vectors.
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

/// The tangent of each element.
///
/// `aclnnTan`, from `aclnn_tan.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tan/docs/aclnnTan&aclnnInplaceTan.md).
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
#[doc(alias = "aclnnTan")]
pub unsafe fn tan(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TAN.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`tan()`] launches.
pub static TAN: Operator<(Option<In>, Option<Out>)> = Operator::new("aclnnTan").overwrites();

/// The hyperbolic tangent of each element.
///
/// `aclnnTanh`, from `aclnn_tanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh/docs/aclnnTanh&aclnnInplaceTanh.md).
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
#[doc(alias = "aclnnTanh")]
pub unsafe fn tanh(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TANH.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`tanh()`] launches.
pub static TANH: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnTanh").since("9.0.0").overwrites();

/// The gradient of [`tanh()`]: `grad_output * (1 - output * output)`.
///
/// `aclnnTanhBackward`, from `aclnn_tanh_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/tanh_grad/docs/aclnnTanhBackward.md).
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

/// The sum of a matrix's diagonal.
///
/// `aclnnTrace`, from `aclnn_trace.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// - [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trace/docs/aclnnTrace.md).
/// - Updates `out` in place.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `out`: the result, of one element.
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

/// Adds a bias to packed queries, keys and values, splits them into heads, and divides the queries
/// by the root of a head's width.
///
/// `aclnnTransformBiasRescaleQkv`, from `aclnn_transform_bias_rescale_qkv.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/transform_bias_rescale_qkv/docs/aclnnTransformBiasRescaleQkv.md).
/// - Writes `q_out`, `k_out`, `v_out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `qkv`: `[batch, tokens, 3 * heads * width]`.
/// - `qkv_bias`: as long as that last axis.
/// - `num_heads`: the number of heads.
/// - `q_out`: the queries, `[batch, heads, tokens, width]`.
/// - `k_out`: the keys.
/// - `v_out`: the values.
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

/// Solves `a @ X = self_` for a triangular matrix, or a batch of them.
///
/// `aclnnTriangularSolve`, from `aclnn_triangular_solve.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/triangular_solve/docs/aclnnTriangularSolve.md).
/// - Writes `x_out`, `m_out`.
///
/// # Arguments
///
/// - `self_`: the right-hand sides.
/// - `a`: the square matrices.
/// - `upper`: whether they are upper triangular.
/// - `transpose`: whether to solve with their transposes.
/// - `unitriangular`: whether to take their diagonals as 1.
/// - `x_out`: the solutions.
/// - `m_out`: a copy of the triangles, after broadcasting.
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

/// Rounds each element towards 0, to a whole number.
///
/// `aclnnTrunc`, from `aclnn_trunc.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/trunc/docs/aclnnTrunc&aclnnInplaceTrunc.md).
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
#[doc(alias = "aclnnTrunc")]
pub unsafe fn trunc(stream: &Stream, self_: impl Arg<In>, out: impl Arg<Out>) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TRUNC.launch(stream, (self_.or_null(), out.or_null())) }
}

/// What [`trunc()`] launches.
pub static TRUNC: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnTrunc").since("9.0.0").overwrites();

/// The variance over some axes.
///
/// `aclnnVar`, from `aclnn_var.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVar.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty or `None` for all.
/// - `unbiased`: whether the divisor is one less than the count.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The variance over some axes.
///
/// `aclnnVarCorrection`, from `aclnn_var.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVarCorrection.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty or `None` for all.
/// - `correction`: subtracted from the count in the divisor.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `out`: the result, without the reduced axes or with length 1 there.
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

/// The variance and the mean over some axes.
///
/// `aclnnVarMean`, from `aclnn_var_mean.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/reduce_var/docs/aclnnVarMean.md).
/// - Writes `var_out`, `mean_out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axes; empty or `None` for all.
/// - `correction`: subtracted from the count in the divisor.
/// - `keepdim`: whether each reduced axis stays, with length 1.
/// - `var_out`: the variances.
/// - `mean_out`: the means.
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

/// `self_ * log(other)`, for a scalar `other`.
///
/// `aclnnXLogYScalarOther`, from `aclnn_x_log_y_scalar_other.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarOther&aclnnInplaceXLogYScalarOther.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: the scalar.
/// - `out`: the result, with the shape of the input.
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

/// `self_ * log(other)`, for a scalar `self_`.
///
/// `aclnnXLogYScalarSelf`, from `aclnn_x_log_y_scalar_self.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYScalarSelf.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the scalar.
/// - `other`: the tensor.
/// - `out`: the result, shaped like `other`.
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

/// `self_ * log(other)`.
///
/// `aclnnXLogYTensor`, from `aclnn_x_log_y_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/x_log_y/docs/aclnnXLogYTensor&aclnnInplaceXLogYTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `other`: a tensor that broadcasts with `self_`.
/// - `out`: the result, with the shape that the inputs broadcast to.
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

/// `x * log(1 + y)`, and 0 where `x` is 0, unless `y` is NaN.
///
/// `aclnnXlog1py`, from `aclnn_xlog1py.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/math/xlog1py/docs/aclnnXlog1py.md).
/// - Writes `z`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `y`: broadcasts with `x`.
/// - `z`: the result, with the shape that the inputs broadcast to.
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
