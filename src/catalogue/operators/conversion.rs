// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Joins tensors along an axis that they have.
///
/// `aclnnCat`, from `aclnn_cat.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/concat_d/docs/aclnnCat.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: of one shape, except along that axis.
/// - `dim`: the axis.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCat")]
pub unsafe fn cat(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CAT.launch(stream, (tensors.or_null(), dim, out.or_null())) }
}

/// What [`cat()`] launches.
pub static CAT: Operator<(Option<List<In>>, i64, Option<Out>)> =
    Operator::new("aclnnCat").since("9.0.0").overwrites();

/// Interleaves groups of channels, as PyTorch's `channel_shuffle`.
///
/// `aclnnChannelShuffle`, from `aclnn_channel_shuffle.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/transpose/docs/aclnnChannelShuffle.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `groups`: the number of groups, which divides that of channels.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnChannelShuffle")]
pub unsafe fn channel_shuffle(
    stream: &Stream,
    self_: impl Arg<In>,
    groups: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CHANNEL_SHUFFLE.launch(stream, (self_.or_null(), groups, out.or_null())) }
}

/// What [`channel_shuffle()`] launches.
pub static CHANNEL_SHUFFLE: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnChannelShuffle").since("9.0.0").overwrites();

/// Cuts each tensor into chunks, and joins the corresponding chunks along the next axis.
///
/// `aclnnChunkCat`, from `aclnn_chunk_cat.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/chunk_cat/docs/aclnnChunkCat.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `dim`: 0.
/// - `num_chunks`: the number of chunks.
/// - `out`: the result, whose dtype may be wider.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnChunkCat")]
pub unsafe fn chunk_cat(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    dim: i64,
    num_chunks: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CHUNK_CAT.launch(stream, (tensors.or_null(), dim, num_chunks, out.or_null())) }
}

/// What [`chunk_cat()`] launches.
pub static CHUNK_CAT: Operator<(Option<List<In>>, i64, i64, Option<Out>)> =
    Operator::new("aclnnChunkCat").since("9.1.0").overwrites();

/// Pads the last two axes by wrapping around.
///
/// `aclnnCircularPad2d`, from `aclnn_circular_pad2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/circular_pad/docs/aclnnCircularPad2d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 3 or 4.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCircularPad2d")]
pub unsafe fn circular_pad2d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CIRCULAR_PAD2D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`circular_pad2d()`] launches.
pub static CIRCULAR_PAD2D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnCircularPad2d");

/// The gradient of [`circular_pad2d()`].
///
/// `aclnnCircularPad2dBackward`, from `aclnn_circular_pad2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/circular_pad_grad/docs/aclnnCircularPad2dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCircularPad2dBackward")]
pub unsafe fn circular_pad2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CIRCULAR_PAD2D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`circular_pad2d_backward()`] launches.
pub static CIRCULAR_PAD2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnCircularPad2dBackward").since("9.1.0").overwrites();

/// Pads the last three axes by wrapping around.
///
/// `aclnnCircularPad3d`, from `aclnn_circular_pad3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/circular_pad/docs/aclnnCircularPad3d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 4 or 5.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCircularPad3d")]
pub unsafe fn circular_pad3d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CIRCULAR_PAD3D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`circular_pad3d()`] launches.
pub static CIRCULAR_PAD3D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnCircularPad3d");

/// The gradient of [`circular_pad3d()`].
///
/// `aclnnCircularPad3dBackward`, from `aclnn_circular_pad3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/circular_pad_grad/docs/aclnnCircularPad3dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnCircularPad3dBackward")]
pub unsafe fn circular_pad3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CIRCULAR_PAD3D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`circular_pad3d_backward()`] launches.
pub static CIRCULAR_PAD3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnCircularPad3dBackward").since("9.1.0").overwrites();

/// Limits each element to a range.
///
/// `aclnnClamp`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClamp.md).
/// - Writes `out`.
/// - Takes `None` for `clip_value_min`, `clip_value_max`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_min`: the lower bound, or `None`.
/// - `clip_value_max`: the upper bound, or `None`.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClamp")]
pub unsafe fn clamp(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_min: impl Arg<Scalar>,
    clip_value_max: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLAMP.launch(
            stream,
            (self_.or_null(), clip_value_min.or_null(), clip_value_max.or_null(), out.or_null()),
        )
    }
}

/// What [`clamp()`] launches.
pub static CLAMP: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnClamp").since("9.0.0").overwrites();

/// Limits each element from above.
///
/// `aclnnClampMax`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMax&aclnnInplaceClampMax.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_max`: the bound.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClampMax")]
pub unsafe fn clamp_max(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_max: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CLAMP_MAX.launch(stream, (self_.or_null(), clip_value_max.or_null(), out.or_null())) }
}

/// What [`clamp_max()`] launches.
pub static CLAMP_MAX: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnClampMax").since("9.0.0").overwrites();

/// Limits each element from above.
///
/// `aclnnClampMaxTensor`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMaxTensor&aclnnInplaceClampMaxTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `max`: a tensor of bounds.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClampMaxTensor")]
pub unsafe fn clamp_max_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    max: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CLAMP_MAX_TENSOR.launch(stream, (self_.or_null(), max.or_null(), out.or_null())) }
}

/// What [`clamp_max_tensor()`] launches.
pub static CLAMP_MAX_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnClampMaxTensor").since("9.0.0").overwrites();

/// Limits each element from below.
///
/// `aclnnClampMin`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMin.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_min`: the bound.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClampMin")]
pub unsafe fn clamp_min(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_min: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { CLAMP_MIN.launch(stream, (self_.or_null(), clip_value_min.or_null(), out.or_null())) }
}

/// What [`clamp_min()`] launches.
pub static CLAMP_MIN: Operator<(Option<In>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnClampMin").since("9.0.0").overwrites();

/// Limits each element from below.
///
/// `aclnnClampMinTensor`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMinTensor&aclnnInplaceClampMinTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_min`: a tensor of bounds.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClampMinTensor")]
pub unsafe fn clamp_min_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_min: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLAMP_MIN_TENSOR.launch(stream, (self_.or_null(), clip_value_min.or_null(), out.or_null()))
    }
}

/// What [`clamp_min_tensor()`] launches.
pub static CLAMP_MIN_TENSOR: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnClampMinTensor").since("9.0.0").overwrites();

/// Limits each element to a range. The bounds are tensors.
///
/// `aclnnClampTensor`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_min`: the lower bound, or `None`.
/// - `clip_value_max`: the upper bound, or `None`.
/// - `out`: the result, with the shape that the inputs broadcast to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnClampTensor")]
pub unsafe fn clamp_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_min: impl Arg<In>,
    clip_value_max: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CLAMP_TENSOR.launch(
            stream,
            (self_.or_null(), clip_value_min.or_null(), clip_value_max.or_null(), out.or_null()),
        )
    }
}

/// What [`clamp_tensor()`] launches.
pub static CLAMP_TENSOR: Operator<(Option<In>, Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnClampTensor").since("9.0.0").overwrites();

/// A reshape and a permutation of the axes, in either order.
///
/// `aclnnConfusionTranspose`, from `aclnn_confusion_transpose.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/confusion_transpose_d/docs/aclnnConfusionTranspose.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `perm`: the source of each axis.
/// - `shape`: the shape to reshape to.
/// - `transpose_first`: whether the permutation comes first.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConfusionTranspose")]
pub unsafe fn confusion_transpose(
    stream: &Stream,
    x: impl Arg<In>,
    perm: impl Arg<Array<i64>>,
    shape: impl Arg<Array<i64>>,
    transpose_first: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONFUSION_TRANSPOSE.launch(
            stream,
            (x.or_null(), perm.or_null(), shape.or_null(), transpose_first, out.or_null()),
        )
    }
}

/// What [`confusion_transpose()`] launches.
pub static CONFUSION_TRANSPOSE: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnConfusionTranspose").since("9.0.0").overwrites();

/// Pads with one value.
///
/// `aclnnConstantPadNd`, from `aclnn_constant_pad_nd.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnConstantPadNd.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `pad`: the lengths before and after each axis, starting from the last axis.
/// - `value`: the value.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConstantPadNd")]
pub unsafe fn constant_pad_nd(
    stream: &Stream,
    self_: impl Arg<In>,
    pad: impl Arg<Array<i64>>,
    value: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONSTANT_PAD_ND
            .launch(stream, (self_.or_null(), pad.or_null(), value.or_null(), out.or_null()))
    }
}

/// What [`constant_pad_nd()`] launches.
pub static CONSTANT_PAD_ND: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Scalar>,
    Option<Out>,
)> = Operator::new("aclnnConstantPadNd").since("9.0.0").overwrites();

/// Puts a vector on a diagonal of a matrix of zeros, or takes a diagonal from a matrix.
///
/// `aclnnDiag`, from `aclnn_diag.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/diag_v2/docs/aclnnDiag.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDiag")]
pub unsafe fn diag(
    stream: &Stream,
    self_: impl Arg<In>,
    diagonal: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIAG.launch(stream, (self_.or_null(), diagonal, out.or_null())) }
}

/// What [`diag()`] launches.
pub static DIAG: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnDiag").since("9.0.0").overwrites();

/// Puts all elements on a diagonal of a matrix of zeros.
///
/// `aclnnDiagFlat`, from `aclnn_diag_flat.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/diag_flat/docs/aclnnDiagFlat.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDiagFlat")]
pub unsafe fn diag_flat(
    stream: &Stream,
    self_: impl Arg<In>,
    diagonal: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { DIAG_FLAT.launch(stream, (self_.or_null(), diagonal, out.or_null())) }
}

/// What [`diag_flat()`] launches.
pub static DIAG_FLAT: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnDiagFlat").since("9.0.0").overwrites();

/// Copies a tensor into a matrix.
///
/// `aclnnFlatten`, from `aclnn_flatten.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/flatten/docs/aclnnFlatten.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `axis`: the axes before it form the rows, and the rest the columns.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnFlatten")]
pub unsafe fn flatten(
    stream: &Stream,
    self_: impl Arg<In>,
    axis: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { FLATTEN.launch(stream, (self_.or_null(), axis, out.or_null())) }
}

/// What [`flatten()`] launches.
pub static FLATTEN: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnFlatten").since("9.0.0").overwrites();

/// Limits each element to a range.
///
/// `aclnnHardtanh`, from `aclnn_hardtanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnHardtanh&aclnnInplaceHardtanh.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `clip_value_min`: the lower bound.
/// - `clip_value_max`: the upper bound.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnHardtanh")]
pub unsafe fn hardtanh(
    stream: &Stream,
    self_: impl Arg<In>,
    clip_value_min: impl Arg<Scalar>,
    clip_value_max: impl Arg<Scalar>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        HARDTANH.launch(
            stream,
            (self_.or_null(), clip_value_min.or_null(), clip_value_max.or_null(), out.or_null()),
        )
    }
}

/// What [`hardtanh()`] launches.
pub static HARDTANH: Operator<(Option<In>, Option<Scalar>, Option<Scalar>, Option<Out>)> =
    Operator::new("aclnnHardtanh").since("9.0.0").overwrites();

/// Copies each window of an image into a column, as PyTorch's `unfold`.
///
/// `aclnnIm2col`, from `aclnn_im2col.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/im2col/docs/aclnnIm2col.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_size`: the window's height and width.
/// - `dilation`: the spacing of its elements.
/// - `padding`: the padding on each side.
/// - `stride`: the steps between windows.
/// - `out`: the result, `[N, C * height * width, windows]`, without `N` if the input has none.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIm2col")]
pub unsafe fn im2col(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IM2COL.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                dilation.or_null(),
                padding.or_null(),
                stride.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`im2col()`] launches.
pub static IM2COL: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnIm2col").since("9.0.0").overwrites();

/// Limits each element from above. It works in place.
///
/// `aclnnInplaceClampMax`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMax&aclnnInplaceClampMax.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `clip_value_max`: the bound.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceClampMax")]
pub unsafe fn inplace_clamp_max(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    clip_value_max: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_CLAMP_MAX.launch(stream, (self_ref.or_null(), clip_value_max.or_null())) }
}

/// What [`inplace_clamp_max()`] launches.
pub static INPLACE_CLAMP_MAX: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceClampMax").since("9.0.0");

/// Limits each element from above. It works in place.
///
/// `aclnnInplaceClampMaxTensor`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMaxTensor&aclnnInplaceClampMaxTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `max`: a tensor of bounds.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceClampMaxTensor")]
pub unsafe fn inplace_clamp_max_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    max: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_CLAMP_MAX_TENSOR.launch(stream, (self_ref.or_null(), max.or_null())) }
}

/// What [`inplace_clamp_max_tensor()`] launches.
pub static INPLACE_CLAMP_MAX_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceClampMaxTensor").since("9.0.0");

/// Limits each element from below. It works in place.
///
/// `aclnnInplaceClampMinTensor`, from `aclnn_clamp.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnClampMinTensor&aclnnInplaceClampMinTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `clip_value_min`: a tensor of bounds.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceClampMinTensor")]
pub unsafe fn inplace_clamp_min_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    clip_value_min: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_CLAMP_MIN_TENSOR.launch(stream, (self_ref.or_null(), clip_value_min.or_null()))
    }
}

/// What [`inplace_clamp_min_tensor()`] launches.
pub static INPLACE_CLAMP_MIN_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceClampMinTensor").since("9.0.0");

/// Copies one tensor into another. It works in place.
///
/// `aclnnInplaceCopy`, from `aclnn_copy.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/view_copy/docs/aclnnInplaceCopy.md).
/// - Writes `self_ref`.
///
/// # Arguments
///
/// - `self_ref`: the destination.
/// - `src`: the source, which broadcasts to it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceCopy")]
pub unsafe fn inplace_copy(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    src: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_COPY.launch(stream, (self_ref.or_null(), src.or_null())) }
}

/// What [`inplace_copy()`] launches.
pub static INPLACE_COPY: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceCopy").since("9.0.0").overwrites();

/// Fills the main diagonal with one value. It works in place.
///
/// `aclnnInplaceFillDiagonal`, from `aclnn_fill_diagonal.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/fill_diagonal_v2/docs/aclnnInplaceFillDiagonal.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `fill_value`: the value.
/// - `wrap`: whether the diagonal starts again in a tall matrix.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFillDiagonal")]
pub unsafe fn inplace_fill_diagonal(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    fill_value: impl Arg<Scalar>,
    wrap: bool,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_FILL_DIAGONAL.launch(stream, (self_ref.or_null(), fill_value.or_null(), wrap))
    }
}

/// What [`inplace_fill_diagonal()`] launches.
pub static INPLACE_FILL_DIAGONAL: Operator<(Option<Out>, Option<Scalar>, bool)> =
    Operator::new("aclnnInplaceFillDiagonal").since("9.2.0-beta.2");

/// Fills a tensor with one value. It works in place.
///
/// `aclnnInplaceFillScalar`, from `aclnn_fill_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/fill/docs/aclnnInplaceFillScalar.md).
/// - Writes `self_ref`.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `value`: the value.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFillScalar")]
pub unsafe fn inplace_fill_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FILL_SCALAR.launch(stream, (self_ref.or_null(), value.or_null())) }
}

/// What [`inplace_fill_scalar()`] launches.
pub static INPLACE_FILL_SCALAR: Operator<(Option<Out>, Option<Scalar>)> =
    Operator::new("aclnnInplaceFillScalar").since("9.0.0").overwrites();

/// Fills a tensor with one value. It works in place.
///
/// `aclnnInplaceFillTensor`, from `aclnn_fill_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/fill/docs/aclnnInplaceFillTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `value`: a tensor of one element.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceFillTensor")]
pub unsafe fn inplace_fill_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    value: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_FILL_TENSOR.launch(stream, (self_ref.or_null(), value.or_null())) }
}

/// What [`inplace_fill_tensor()`] launches.
pub static INPLACE_FILL_TENSOR: Operator<(Option<Out>, Option<In>)> =
    Operator::new("aclnnInplaceFillTensor").since("9.0.0");

/// Limits each element to a range. It works in place.
///
/// `aclnnInplaceHardtanh`, from `aclnn_hardtanh.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/clip_by_value_v2/docs/aclnnHardtanh&aclnnInplaceHardtanh.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `clip_value_min`: the lower bound.
/// - `clip_value_max`: the upper bound.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceHardtanh")]
pub unsafe fn inplace_hardtanh(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    clip_value_min: impl Arg<Scalar>,
    clip_value_max: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_HARDTANH.launch(
            stream,
            (self_ref.or_null(), clip_value_min.or_null(), clip_value_max.or_null()),
        )
    }
}

/// What [`inplace_hardtanh()`] launches.
pub static INPLACE_HARDTANH: Operator<(Option<Out>, Option<Scalar>, Option<Scalar>)> =
    Operator::new("aclnnInplaceHardtanh").since("9.0.0");

/// Stores one value where a mask is true. It works in place.
///
/// `aclnnInplaceMaskedFillScalar`, from `aclnn_masked_fill_scalar.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/masked_fill/docs/aclnnInplaceMaskedFillScalar.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `mask`: broadcasts to `self_ref`.
/// - `value`: the value.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMaskedFillScalar")]
pub unsafe fn inplace_masked_fill_scalar(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mask: impl Arg<In>,
    value: impl Arg<Scalar>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_MASKED_FILL_SCALAR
            .launch(stream, (self_ref.or_null(), mask.or_null(), value.or_null()))
    }
}

/// What [`inplace_masked_fill_scalar()`] launches.
pub static INPLACE_MASKED_FILL_SCALAR: Operator<(Option<Out>, Option<In>, Option<Scalar>)> =
    Operator::new("aclnnInplaceMaskedFillScalar").since("9.0.0");

/// Stores one value where a mask is true. It works in place.
///
/// `aclnnInplaceMaskedFillTensor`, from `aclnn_masked_fill_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/masked_fill/docs/aclnnInplaceMaskedFillTensor.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `mask`: broadcasts to `self_ref`.
/// - `value`: a tensor of rank 0.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceMaskedFillTensor")]
pub unsafe fn inplace_masked_fill_tensor(
    stream: &Stream,
    self_ref: impl Arg<Out>,
    mask: impl Arg<In>,
    value: impl Arg<In>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        INPLACE_MASKED_FILL_TENSOR
            .launch(stream, (self_ref.or_null(), mask.or_null(), value.or_null()))
    }
}

/// What [`inplace_masked_fill_tensor()`] launches.
pub static INPLACE_MASKED_FILL_TENSOR: Operator<(Option<Out>, Option<In>, Option<In>)> =
    Operator::new("aclnnInplaceMaskedFillTensor").since("9.0.0");

/// Zeroes what lies above a diagonal of each matrix. It works in place.
///
/// `aclnnInplaceTril`, from `aclnn_tril.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/tril/docs/aclnnTril&aclnnInplaceTril.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceTril")]
pub unsafe fn inplace_tril(stream: &Stream, self_ref: impl Arg<Out>, diagonal: i64) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_TRIL.launch(stream, (self_ref.or_null(), diagonal)) }
}

/// What [`inplace_tril()`] launches.
pub static INPLACE_TRIL: Operator<(Option<Out>, i64)> =
    Operator::new("aclnnInplaceTril").since("9.0.0");

/// Zeroes what lies below a diagonal of each matrix. It works in place.
///
/// `aclnnInplaceTriu`, from `aclnn_triu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/triu/docs/aclnnTriu&aclnnInplaceTriu.md).
/// - Updates `self_ref` in place.
///
/// # Arguments
///
/// - `self_ref`: the input; the result replaces it.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnInplaceTriu")]
pub unsafe fn inplace_triu(stream: &Stream, self_ref: impl Arg<Out>, diagonal: i64) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { INPLACE_TRIU.launch(stream, (self_ref.or_null(), diagonal)) }
}

/// What [`inplace_triu()`] launches.
pub static INPLACE_TRIU: Operator<(Option<Out>, i64)> =
    Operator::new("aclnnInplaceTriu").since("9.0.0");

/// Collects the elements where a mask is true.
///
/// `aclnnMaskedSelect`, from `aclnn_masked_select.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/masked_select_v3/docs/aclnnMaskedSelect.md).
/// - Writes `out`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `mask`: broadcasts with `self_`.
/// - `out`: a vector of exactly as many elements as that broadcast has, of which the first are
///   written. It is written as if it were contiguous, so any other strides give a wild write on the
///   device. The call synchronises, and cannot be captured.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaskedSelect")]
pub unsafe fn masked_select(
    stream: &Stream,
    self_: impl Arg<In>,
    mask: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { MASKED_SELECT.launch(stream, (self_.or_null(), mask.or_null(), out.or_null())) }
}

/// What [`masked_select()`] launches.
pub static MASKED_SELECT: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnMaskedSelect").since("9.0.0").dense_outputs();

/// Converts between the plain layout and a blocked one such as `FRACTAL_NZ`.
///
/// `aclnnNpuFormatCast`, from `aclnn_npu_format_cast.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/npu_format_cast/docs/aclnnNpuFormatCast.md).
/// - Updates `dst_tensor` in place.
///
/// # Arguments
///
/// - `src_tensor`: the source.
/// - `dst_tensor`: the destination, whose format says what to convert to.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnNpuFormatCast")]
pub unsafe fn npu_format_cast(
    stream: &Stream,
    src_tensor: impl Arg<In>,
    dst_tensor: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { NPU_FORMAT_CAST.launch(stream, (src_tensor.or_null(), dst_tensor.or_null())) }
}

/// What [`npu_format_cast()`] launches.
pub static NPU_FORMAT_CAST: Operator<(Option<In>, Option<Out>)> =
    Operator::new("aclnnNpuFormatCast").since("9.0.0");

/// Copies a tensor with its axes in another order.
///
/// `aclnnPermute`, from `aclnn_permute.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/transpose/docs/aclnnPermute.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dims`: the source of each axis.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnPermute")]
pub unsafe fn permute(
    stream: &Stream,
    self_: impl Arg<In>,
    dims: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { PERMUTE.launch(stream, (self_.or_null(), dims.or_null(), out.or_null())) }
}

/// What [`permute()`] launches.
pub static PERMUTE: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnPermute").since("9.0.0").overwrites();

/// Pads the last axis with its mirror image, without repeating the edge.
///
/// `aclnnReflectionPad1d`, from `aclnn_reflection_pad1d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/mirror_pad/docs/aclnnReflectionPad1d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 2 or 3.
/// - `padding`: the lengths on the left and on the right.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad1d")]
pub unsafe fn reflection_pad1d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REFLECTION_PAD1D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`reflection_pad1d()`] launches.
pub static REFLECTION_PAD1D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReflectionPad1d").since("9.0.0").overwrites();

/// The gradient of [`reflection_pad1d()`].
///
/// `aclnnReflectionPad1dBackward`, from `aclnn_reflection_pad1d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v4_grad/docs/aclnnReflectionPad1dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left and on the right.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad1dBackward")]
pub unsafe fn reflection_pad1d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REFLECTION_PAD1D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`reflection_pad1d_backward()`] launches.
pub static REFLECTION_PAD1D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReflectionPad1dBackward").since("9.1.0");

/// Pads the last two axes with their mirror images, without repeating the edge.
///
/// `aclnnReflectionPad2d`, from `aclnn_reflection_pad2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/mirror_pad/docs/aclnnReflectionPad2d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 3 or 4.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad2d")]
pub unsafe fn reflection_pad2d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REFLECTION_PAD2D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`reflection_pad2d()`] launches.
pub static REFLECTION_PAD2D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReflectionPad2d").since("9.0.0").overwrites();

/// The gradient of [`reflection_pad2d()`].
///
/// `aclnnReflectionPad2dBackward`, from `aclnn_pad2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v4_grad/docs/aclnnReflectionPad2dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad2dBackward")]
pub unsafe fn reflection_pad2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REFLECTION_PAD2D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`reflection_pad2d_backward()`] launches.
pub static REFLECTION_PAD2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReflectionPad2dBackward").since("9.1.0").overwrites();

/// Pads the last three axes with their mirror images, without repeating the edge.
///
/// `aclnnReflectionPad3d`, from `aclnn_reflection_pad3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/mirror_pad/docs/aclnnReflectionPad3d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 4 or 5.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad3d")]
pub unsafe fn reflection_pad3d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REFLECTION_PAD3D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`reflection_pad3d()`] launches.
pub static REFLECTION_PAD3D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReflectionPad3d").since("9.0.0").overwrites();

/// The gradient of [`reflection_pad3d()`].
///
/// `aclnnReflectionPad3dBackward`, from `aclnn_reflection_pad3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/reflection_pad3d_grad/docs/aclnnReflectionPad3dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReflectionPad3dBackward")]
pub unsafe fn reflection_pad3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REFLECTION_PAD3D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`reflection_pad3d_backward()`] launches.
pub static REFLECTION_PAD3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReflectionPad3dBackward").since("9.1.0").overwrites();

/// Pads the last axis with copies of its edges.
///
/// `aclnnReplicationPad1d`, from `aclnn_replication_pad1d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnReplicationPad1d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 2 or 3.
/// - `padding`: the lengths on the left and on the right.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad1d")]
pub unsafe fn replication_pad1d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REPLICATION_PAD1D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`replication_pad1d()`] launches.
pub static REPLICATION_PAD1D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReplicationPad1d").since("9.0.0").overwrites();

/// The gradient of [`replication_pad1d()`].
///
/// `aclnnReplicationPad1dBackward`, from `aclnn_replication_pad1d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3_grad_replicate/docs/aclnnReplicationPad1dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left and on the right.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad1dBackward")]
pub unsafe fn replication_pad1d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPLICATION_PAD1D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`replication_pad1d_backward()`] launches.
pub static REPLICATION_PAD1D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReplicationPad1dBackward").since("9.1.0");

/// Pads the last two axes with copies of their edges.
///
/// `aclnnReplicationPad2d`, from `aclnn_replication_pad2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnReplicationPad2d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 3 or 4.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad2d")]
pub unsafe fn replication_pad2d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REPLICATION_PAD2D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`replication_pad2d()`] launches.
pub static REPLICATION_PAD2D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReplicationPad2d").since("9.0.0").overwrites();

/// The gradient of [`replication_pad2d()`].
///
/// `aclnnReplicationPad2dBackward`, from `aclnn_pad2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3_grad_replicate/docs/aclnnReplicationPad2dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top and bottom.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad2dBackward")]
pub unsafe fn replication_pad2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPLICATION_PAD2D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`replication_pad2d_backward()`] launches.
pub static REPLICATION_PAD2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReplicationPad2dBackward").since("9.1.0").overwrites();

/// Pads the last three axes with copies of their edges.
///
/// `aclnnReplicationPad3d`, from `aclnn_replication_pad3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3/docs/aclnnReplicationPad3d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: of rank 4 or 5.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad3d")]
pub unsafe fn replication_pad3d(
    stream: &Stream,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { REPLICATION_PAD3D.launch(stream, (self_.or_null(), padding.or_null(), out.or_null())) }
}

/// What [`replication_pad3d()`] launches.
pub static REPLICATION_PAD3D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnReplicationPad3d").since("9.0.0").overwrites();

/// The gradient of [`replication_pad3d()`].
///
/// `aclnnReplicationPad3dBackward`, from `aclnn_replication_pad3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pad_v3_grad_replication/docs/aclnnReplicationPad3dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `padding`: the lengths on the left, right, top, bottom, front and back.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnReplicationPad3dBackward")]
pub unsafe fn replication_pad3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    padding: impl Arg<Array<i64>>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        REPLICATION_PAD3D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), padding.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`replication_pad3d_backward()`] launches.
pub static REPLICATION_PAD3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnReplicationPad3dBackward").since("9.1.0").overwrites();

/// Shifts elements along some axes, and wraps them around.
///
/// `aclnnRoll`, from `aclnn_roll.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/roll/docs/aclnnRoll.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `x`: the input.
/// - `shifts`: how far along each.
/// - `dims`: the axes.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRoll")]
pub unsafe fn roll(
    stream: &Stream,
    x: impl Arg<In>,
    shifts: impl Arg<Array<i64>>,
    dims: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { ROLL.launch(stream, (x.or_null(), shifts.or_null(), dims.or_null(), out.or_null())) }
}

/// What [`roll()`] launches.
pub static ROLL: Operator<(Option<In>, Option<Array<i64>>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnRoll").since("9.0.0").overwrites();

/// Copies a range along one axis. A negative bound counts from the end, and bounds out of range are
/// clamped.
///
/// `aclnnSlice`, from `aclnn_slice.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/slice/docs/aclnnSlice.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `dim`: the axis.
/// - `start`: the first position.
/// - `end`: the position to stop before.
/// - `step`: positive.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSlice")]
pub unsafe fn slice(
    stream: &Stream,
    self_: impl Arg<In>,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SLICE.launch(stream, (self_.or_null(), dim, start, end, step, out.or_null())) }
}

/// What [`slice()`] launches.
pub static SLICE: Operator<(Option<In>, i64, i64, i64, i64, Option<Out>)> =
    Operator::new("aclnnSlice").since("9.0.0").overwrites();

/// Copies ranges along several axes. A negative bound counts from the end, and bounds out of range
/// are clamped.
///
/// `aclnnSliceV2`, from `aclnn_slice_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/strided_slice_v3/docs/aclnnSliceV2.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `starts`: the first position on each.
/// - `ends`: the position to stop before on each.
/// - `axes`: the axes.
/// - `steps`: a positive step for each.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSliceV2")]
pub unsafe fn slice_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    starts: impl Arg<Array<i64>>,
    ends: impl Arg<Array<i64>>,
    axes: impl Arg<Array<i64>>,
    steps: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SLICE_V2.launch(
            stream,
            (
                self_.or_null(),
                starts.or_null(),
                ends.or_null(),
                axes.or_null(),
                steps.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`slice_v2()`] launches.
pub static SLICE_V2: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnSliceV2").since("9.0.0").overwrites();

/// Cuts a tensor into pieces of one length; the last may be shorter.
///
/// `aclnnSplitTensor`, from `aclnn_split_tensor.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/split_v/docs/aclnnSplitTensor.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `split_sections`: that length.
/// - `dim`: the axis.
/// - `out`: the pieces.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSplitTensor")]
pub unsafe fn split_tensor(
    stream: &Stream,
    self_: impl Arg<In>,
    split_sections: u64,
    dim: i64,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { SPLIT_TENSOR.launch(stream, (self_.or_null(), split_sections, dim, out.or_null())) }
}

/// What [`split_tensor()`] launches.
pub static SPLIT_TENSOR: Operator<(Option<In>, u64, i64, Option<List<Out>>)> =
    Operator::new("aclnnSplitTensor").since("9.0.0").overwrites();

/// Cuts a tensor into pieces of given lengths.
///
/// `aclnnSplitWithSize`, from `aclnn_split_with_size.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/split_v/docs/aclnnSplitWithSize.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `split_size`: the lengths, which add up to that of the axis.
/// - `dim`: the axis.
/// - `out`: the pieces.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnSplitWithSize")]
pub unsafe fn split_with_size(
    stream: &Stream,
    self_: impl Arg<In>,
    split_size: impl Arg<Array<i64>>,
    dim: i64,
    out: impl Arg<List<Out>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        SPLIT_WITH_SIZE.launch(stream, (self_.or_null(), split_size.or_null(), dim, out.or_null()))
    }
}

/// What [`split_with_size()`] launches.
pub static SPLIT_WITH_SIZE: Operator<(Option<In>, Option<Array<i64>>, i64, Option<List<Out>>)> =
    Operator::new("aclnnSplitWithSize").since("9.0.0").overwrites();

/// Joins tensors along a new axis.
///
/// `aclnnStack`, from `aclnn_stack.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/pack/docs/aclnnStack.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `tensors`: the inputs.
/// - `dim`: where the new axis goes.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnStack")]
pub unsafe fn stack(
    stream: &Stream,
    tensors: impl Arg<List<In>>,
    dim: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { STACK.launch(stream, (tensors.or_null(), dim, out.or_null())) }
}

/// What [`stack()`] launches.
pub static STACK: Operator<(Option<List<In>>, i64, Option<Out>)> =
    Operator::new("aclnnStack").since("9.0.0").overwrites();

/// Copies a slice, as TensorFlow's `strided_slice`. Each mask has a bit for each entry of `begin`.
///
/// `aclnnStridedSlice`, from `aclnn_strided_slice.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/strided_slice/docs/aclnnStridedSlice.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `begin`: the first position on each axis.
/// - `end`: the position to stop before on each.
/// - `strides`: the step on each; not 0.
/// - `begin_mask`: the starts to ignore.
/// - `end_mask`: the ends to ignore.
/// - `ellipsis_mask`: the one entry that stands for whole axes.
/// - `new_axis_mask`: the entries that add an axis of length 1.
/// - `shrink_axis_mask`: the entries that pick a single position.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnStridedSlice")]
pub unsafe fn strided_slice(
    stream: &Stream,
    self_: impl Arg<In>,
    begin: impl Arg<Array<i64>>,
    end: impl Arg<Array<i64>>,
    strides: impl Arg<Array<i64>>,
    begin_mask: i64,
    end_mask: i64,
    ellipsis_mask: i64,
    new_axis_mask: i64,
    shrink_axis_mask: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        STRIDED_SLICE.launch(
            stream,
            (
                self_.or_null(),
                begin.or_null(),
                end.or_null(),
                strides.or_null(),
                begin_mask,
                end_mask,
                ellipsis_mask,
                new_axis_mask,
                shrink_axis_mask,
                out.or_null(),
            ),
        )
    }
}

/// What [`strided_slice()`] launches.
pub static STRIDED_SLICE: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    i64,
    i64,
    i64,
    i64,
    Option<Out>,
)> = Operator::new("aclnnStridedSlice").since("9.0.0").overwrites();

/// Writes a tensor into a slice of another.
///
/// `aclnnStridedSliceAssignV2`, from `aclnn_strided_slice_assign_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/strided_slice_assign_v2/docs/aclnnStridedSliceAssignV2.md).
/// - Updates `var_ref` in place.
/// - Takes `None` for `axes_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `var_ref`: the destination.
/// - `input_value`: shaped like the slice.
/// - `begin`: the first position on each axis.
/// - `end`: the position to stop before on each.
/// - `strides`: a positive step on each; 1 on the last axis.
/// - `axes_optional`: the axes that are sliced.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnStridedSliceAssignV2")]
pub unsafe fn strided_slice_assign_v2(
    stream: &Stream,
    var_ref: impl Arg<Out>,
    input_value: impl Arg<In>,
    begin: impl Arg<Array<i64>>,
    end: impl Arg<Array<i64>>,
    strides: impl Arg<Array<i64>>,
    axes_optional: impl Arg<Array<i64>>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        STRIDED_SLICE_ASSIGN_V2.launch(
            stream,
            (
                var_ref.or_null(),
                input_value.or_null(),
                begin.or_null(),
                end.or_null(),
                strides.or_null(),
                axes_optional.or_null(),
            ),
        )
    }
}

/// What [`strided_slice_assign_v2()`] launches.
pub static STRIDED_SLICE_ASSIGN_V2: Operator<(
    Option<Out>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
)> = Operator::new("aclnnStridedSliceAssignV2").since("9.0.0").dense_outputs();

/// Zeroes what lies above a diagonal of each matrix.
///
/// `aclnnTril`, from `aclnn_tril.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/tril/docs/aclnnTril&aclnnInplaceTril.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTril")]
pub unsafe fn tril(
    stream: &Stream,
    self_: impl Arg<In>,
    diagonal: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TRIL.launch(stream, (self_.or_null(), diagonal, out.or_null())) }
}

/// What [`tril()`] launches.
pub static TRIL: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnTril").since("9.0.0").overwrites();

/// Zeroes what lies below a diagonal of each matrix.
///
/// `aclnnTriu`, from `aclnn_triu.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/triu/docs/aclnnTriu&aclnnInplaceTriu.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: the input.
/// - `diagonal`: 0 is the main diagonal, and a positive one lies above it.
/// - `out`: the result, with the shape of the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnTriu")]
pub unsafe fn triu(
    stream: &Stream,
    self_: impl Arg<In>,
    diagonal: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe { TRIU.launch(stream, (self_.or_null(), diagonal, out.or_null())) }
}

/// What [`triu()`] launches.
pub static TRIU: Operator<(Option<In>, i64, Option<Out>)> =
    Operator::new("aclnnTriu").since("9.0.0").overwrites();

/// The gradient of PyTorch's `Tensor.unfold`: adds each window back where it came from.
///
/// `aclnnUnfoldGrad`, from `aclnn_unfold_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.1.0/conversion/unfold_grad/docs/aclnnUnfoldGrad.md).
/// - Writes `grad_in`.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `input_sizes`: the shape of the forward input.
/// - `dim`: the axis, one of the last two.
/// - `size`: the length of a window.
/// - `step`: the step between windows.
/// - `grad_in`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUnfoldGrad")]
pub unsafe fn unfold_grad(
    stream: &Stream,
    grad_out: impl Arg<In>,
    input_sizes: impl Arg<Array<i64>>,
    dim: i64,
    size: i64,
    step: i64,
    grad_in: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UNFOLD_GRAD.launch(
            stream,
            (grad_out.or_null(), input_sizes.or_null(), dim, size, step, grad_in.or_null()),
        )
    }
}

/// What [`unfold_grad()`] launches.
pub static UNFOLD_GRAD: Operator<(Option<In>, Option<Array<i64>>, i64, i64, i64, Option<Out>)> =
    Operator::new("aclnnUnfoldGrad").since("9.1.0").overwrites();

/// Lays out an MXFP4 weight in `FRACTAL_NZ` for a quantised product, with its scales and bias.
///
/// `aclnnWeightQuantPreprocess`, from `aclnn_weight_quant_preprocess.h`.
///
/// - Oldest CANN: 9.2.0-beta.2. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-math/blob/9.2.0-beta.2/conversion/weight_quant_preprocess/docs/aclnnWeightQuantPreprocess.md).
/// - Writes `out_weight`, `out_weight_scale`, `out_weight_offset_optional`, `out_bias_optional`.
/// - Takes `None` for `weight_offset_optional`, `bias_optional`, `out_weight_offset_optional`,
///   `out_bias_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `weight`: the weight.
/// - `weight_scale`: its F8E8M0 scales.
/// - `weight_offset_optional`: reserved; pass `None`.
/// - `bias_optional`: the product's bias.
/// - `x_dtype`: the dtype of the product's other operand.
/// - `x_scale_dtype`: that of its scales.
/// - `k_group_size`: how many elements along the summed axis share a scale.
/// - `out_weight`: the prepared weight.
/// - `out_weight_scale`: the prepared scales.
/// - `out_weight_offset_optional`: reserved; pass `None`.
/// - `out_bias_optional`: the prepared bias.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnWeightQuantPreprocess")]
pub unsafe fn weight_quant_preprocess(
    stream: &Stream,
    weight: impl Arg<In>,
    weight_scale: impl Arg<In>,
    weight_offset_optional: impl Arg<In>,
    bias_optional: impl Arg<In>,
    x_dtype: DType,
    x_scale_dtype: DType,
    k_group_size: i64,
    out_weight: impl Arg<Out>,
    out_weight_scale: impl Arg<Out>,
    out_weight_offset_optional: impl Arg<Out>,
    out_bias_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        WEIGHT_QUANT_PREPROCESS.launch(
            stream,
            (
                weight.or_null(),
                weight_scale.or_null(),
                weight_offset_optional.or_null(),
                bias_optional.or_null(),
                x_dtype,
                x_scale_dtype,
                k_group_size,
                out_weight.or_null(),
                out_weight_scale.or_null(),
                out_weight_offset_optional.or_null(),
                out_bias_optional.or_null(),
            ),
        )
    }
}

/// What [`weight_quant_preprocess()`] launches.
pub static WEIGHT_QUANT_PREPROCESS: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    DType,
    DType,
    i64,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnWeightQuantPreprocess").since("9.2.0-beta.2").dense_outputs();
