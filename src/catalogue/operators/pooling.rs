// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Average pooling to a given height and width.
///
/// `aclnnAdaptiveAvgPool2d`, from `aclnn_adaptive_avg_pool2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool2d/docs/aclnnAdaptiveAvgPool2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `output_size`: the result's spatial lengths.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveAvgPool2d")]
pub unsafe fn adaptive_avg_pool2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_AVG_POOL2D.launch(stream, (self_.or_null(), output_size.or_null(), out.or_null()))
    }
}

/// What [`adaptive_avg_pool2d()`] launches.
pub static ADAPTIVE_AVG_POOL2D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnAdaptiveAvgPool2d").since("9.1.0").overwrites().formats_by_rank();

/// The gradient of [`adaptive_avg_pool2d()`].
///
/// `aclnnAdaptiveAvgPool2dBackward`, from `aclnn_adaptive_avg_pool2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool2d_grad/docs/aclnnAdaptiveAvgPool2dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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
#[doc(alias = "aclnnAdaptiveAvgPool2dBackward")]
pub unsafe fn adaptive_avg_pool2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_AVG_POOL2D_BACKWARD
            .launch(stream, (grad_output.or_null(), self_.or_null(), out.or_null()))
    }
}

/// What [`adaptive_avg_pool2d_backward()`] launches.
pub static ADAPTIVE_AVG_POOL2D_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnAdaptiveAvgPool2dBackward").since("9.1.0").overwrites().formats_by_rank();

/// Average pooling to a given depth, height and width.
///
/// `aclnnAdaptiveAvgPool3d`, from `aclnn_adaptive_avg_pool3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool3d/docs/aclnnAdaptiveAvgPool3d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `output_size`: the result's spatial lengths.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveAvgPool3d")]
pub unsafe fn adaptive_avg_pool3d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_AVG_POOL3D.launch(stream, (self_.or_null(), output_size.or_null(), out.or_null()))
    }
}

/// What [`adaptive_avg_pool3d()`] launches.
pub static ADAPTIVE_AVG_POOL3D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnAdaptiveAvgPool3d").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`adaptive_avg_pool3d()`].
///
/// `aclnnAdaptiveAvgPool3dBackward`, from `aclnn_adaptive_avg_pool3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_avg_pool3d_grad/docs/aclnnAdaptiveAvgPool3dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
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
#[doc(alias = "aclnnAdaptiveAvgPool3dBackward")]
pub unsafe fn adaptive_avg_pool3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_AVG_POOL3D_BACKWARD
            .launch(stream, (grad_output.or_null(), self_.or_null(), out.or_null()))
    }
}

/// What [`adaptive_avg_pool3d_backward()`] launches.
pub static ADAPTIVE_AVG_POOL3D_BACKWARD: Operator<(Option<In>, Option<In>, Option<Out>)> =
    Operator::new("aclnnAdaptiveAvgPool3dBackward").since("9.1.0").overwrites().formats_by_rank();

/// Max pooling to a given height and width.
///
/// `aclnnAdaptiveMaxPool2d`, from `aclnn_adaptive_max_pool2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool2d/docs/aclnnAdaptiveMaxPool2d.md).
/// - Writes `output_out`, `indices_out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `output_size`: the result's spatial lengths.
/// - `output_out`: the maxima.
/// - `indices_out`: their positions in the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveMaxPool2d")]
pub unsafe fn adaptive_max_pool2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    output_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_MAX_POOL2D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), output_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`adaptive_max_pool2d()`] launches.
pub static ADAPTIVE_MAX_POOL2D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAdaptiveMaxPool2d").since("9.0.0").formats_by_rank();

/// The gradient of [`adaptive_max_pool2d()`].
///
/// `aclnnAdaptiveMaxPool2dBackward`, from `aclnn_adaptive_max_pool2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool3d_grad/docs/aclnnAdaptiveMaxPool2dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `indices`: from the forward call.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveMaxPool2dBackward")]
pub unsafe fn adaptive_max_pool2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_MAX_POOL2D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), indices.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`adaptive_max_pool2d_backward()`] launches.
pub static ADAPTIVE_MAX_POOL2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnAdaptiveMaxPool2dBackward").since("9.2.0-beta.2").overwrites();

/// Max pooling to a given depth, height and width.
///
/// `aclnnAdaptiveMaxPool3d`, from `aclnn_adaptive_max_pool3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool3d/docs/aclnnAdaptiveMaxPool3d.md).
/// - Writes `output_out`, `indices_out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `output_size`: the result's spatial lengths.
/// - `output_out`: the maxima.
/// - `indices_out`: their positions in the input.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveMaxPool3d")]
pub unsafe fn adaptive_max_pool3d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    output_out: impl Arg<Out>,
    indices_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_MAX_POOL3D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), output_out.or_null(), indices_out.or_null()),
        )
    }
}

/// What [`adaptive_max_pool3d()`] launches.
pub static ADAPTIVE_MAX_POOL3D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnAdaptiveMaxPool3d").since("9.0.0").formats_by_rank();

/// The gradient of [`adaptive_max_pool3d()`].
///
/// `aclnnAdaptiveMaxPool3dBackward`, from `aclnn_adaptive_max_pool3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/adaptive_max_pool3d_grad/docs/aclnnAdaptiveMaxPool3dBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input.
/// - `indices`: from the forward call.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAdaptiveMaxPool3dBackward")]
pub unsafe fn adaptive_max_pool3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        ADAPTIVE_MAX_POOL3D_BACKWARD.launch(
            stream,
            (grad_output.or_null(), self_.or_null(), indices.or_null(), grad_input.or_null()),
        )
    }
}

/// What [`adaptive_max_pool3d_backward()`] launches.
pub static ADAPTIVE_MAX_POOL3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Out>,
)> = Operator::new("aclnnAdaptiveMaxPool3dBackward").since("9.1.0").overwrites();

/// The mean of each window of a plane.
///
/// `aclnnAvgPool2d`, from `aclnn_avgpool2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d/docs/aclnnAvgPool2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `strides`: the steps, likewise; empty for the window's lengths.
/// - `paddings`: the padding on each side, likewise.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `count_include_pad`: whether padding counts in the divisor.
/// - `divisor_override`: a fixed divisor, or 0 for none.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAvgPool2d")]
pub unsafe fn avg_pool2d(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    strides: impl Arg<Array<i64>>,
    paddings: impl Arg<Array<i64>>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AVG_POOL2D.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                strides.or_null(),
                paddings.or_null(),
                ceil_mode,
                count_include_pad,
                divisor_override,
                cube_math_type,
                out.or_null(),
            ),
        )
    }
}

/// What [`avg_pool2d()`] launches.
pub static AVG_POOL2D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    bool,
    i64,
    i8,
    Option<Out>,
)> = Operator::new("aclnnAvgPool2d").since("9.1.0").overwrites().formats_by_rank();

/// The gradient of [`avg_pool2d()`].
///
/// `aclnnAvgPool2dBackward`, from `aclnn_avgpool2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d_grad/docs/aclnnAvgPool2dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `count_include_pad`: whether padding counts in the divisor.
/// - `divisor_override`: a fixed divisor, or 0 for none.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAvgPool2dBackward")]
pub unsafe fn avg_pool2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AVG_POOL2D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                ceil_mode,
                count_include_pad,
                divisor_override,
                cube_math_type,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`avg_pool2d_backward()`] launches.
pub static AVG_POOL2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    bool,
    i64,
    i8,
    Option<Out>,
)> = Operator::new("aclnnAvgPool2dBackward").since("9.0.0").overwrites().formats_by_rank();

/// The mean of each window of a volume.
///
/// `aclnnAvgPool3d`, from `aclnn_avgpool3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d/docs/aclnnAvgPool3d.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `count_include_pad`: whether padding counts in the divisor.
/// - `divisor_override`: a fixed divisor, or 0 for none.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAvgPool3d")]
pub unsafe fn avg_pool3d(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AVG_POOL3D.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                ceil_mode,
                count_include_pad,
                divisor_override,
                out.or_null(),
            ),
        )
    }
}

/// What [`avg_pool3d()`] launches.
pub static AVG_POOL3D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnAvgPool3d").since("9.0.0").overwrites();

/// The gradient of [`avg_pool3d()`].
///
/// `aclnnAvgPool3dBackward`, from `aclnn_avgpool3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/avg_pool3_d_grad/docs/aclnnAvgPool3dBackward.md).
/// - Writes `output`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `count_include_pad`: whether padding counts in the divisor.
/// - `divisor_override`: a fixed divisor, or 0 for none.
/// - `output`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnAvgPool3dBackward")]
pub unsafe fn avg_pool3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        AVG_POOL3D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                ceil_mode,
                count_include_pad,
                divisor_override,
                output.or_null(),
            ),
        )
    }
}

/// What [`avg_pool3d_backward()`] launches.
pub static AVG_POOL3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    bool,
    i64,
    Option<Out>,
)> = Operator::new("aclnnAvgPool3dBackward").since("9.0.0").overwrites();

/// The maximum of each window of a plane.
///
/// `aclnnMaxPool`, from `aclnn_max_pool.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool_v3/docs/aclnnMaxPool.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_shape`: the window: one length or two.
/// - `strides`: the steps; empty for 1.
/// - `auto_pad`: 0.
/// - `pads`: up to two lengths, or top, left, bottom and right.
/// - `dilations`: only 1.
/// - `ceil_mode`: not 0 to round the result's lengths up.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool")]
pub unsafe fn max_pool(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_shape: impl Arg<Array<i64>>,
    strides: impl Arg<Array<i64>>,
    auto_pad: i64,
    pads: impl Arg<Array<i64>>,
    dilations: impl Arg<Array<i64>>,
    ceil_mode: i64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL.launch(
            stream,
            (
                self_.or_null(),
                kernel_shape.or_null(),
                strides.or_null(),
                auto_pad,
                pads.or_null(),
                dilations.or_null(),
                ceil_mode,
                out.or_null(),
            ),
        )
    }
}

/// What [`max_pool()`] launches.
pub static MAX_POOL: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    Option<Out>,
)> = Operator::new("aclnnMaxPool").since("9.0.0").overwrites();

/// The maximum of each window of a plane, and its position.
///
/// `aclnnMaxPool2dWithIndices`, from `aclnn_max_pool2d_with_indices.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool2dWithIndices.md).
/// - Writes `out`, `indices`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: the spacing of the window's elements.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `out`: the maxima.
/// - `indices`: their positions.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool2dWithIndices")]
pub unsafe fn max_pool2d_with_indices(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    out: impl Arg<Out>,
    indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL2D_WITH_INDICES.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                out.or_null(),
                indices.or_null(),
            ),
        )
    }
}

/// What [`max_pool2d_with_indices()`] launches.
pub static MAX_POOL2D_WITH_INDICES: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMaxPool2dWithIndices").since("9.0.0").formats_by_rank();

/// The gradient of [`max_pool2d_with_indices()`].
///
/// `aclnnMaxPool2dWithIndicesBackward`, from `aclnn_max_pool2d_with_indices_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithIndicesBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `indices`: from the forward call.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: the spacing of the window's elements.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool2dWithIndicesBackward")]
pub unsafe fn max_pool2d_with_indices_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL2D_WITH_INDICES_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                indices.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`max_pool2d_with_indices_backward()`] launches.
pub static MAX_POOL2D_WITH_INDICES_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnMaxPool2dWithIndicesBackward").since("9.0.0").formats_by_rank();

/// The maximum of each window of a plane, and its position.
///
/// `aclnnMaxPool2dWithMask`, from `aclnn_max_pool2d_with_indices.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool2dWithMask.md).
/// - Writes `out`, `indices`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]` or `[C, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: only 1.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `out`: the maxima.
/// - `indices`: their positions, as an i8 mask in the vendor's own layout.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool2dWithMask")]
pub unsafe fn max_pool2d_with_mask(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    out: impl Arg<Out>,
    indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL2D_WITH_MASK.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                out.or_null(),
                indices.or_null(),
            ),
        )
    }
}

/// What [`max_pool2d_with_mask()`] launches.
pub static MAX_POOL2D_WITH_MASK: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMaxPool2dWithMask").formats_by_rank();

/// The gradient of [`max_pool2d_with_mask()`].
///
/// `aclnnMaxPool2dWithMaskBackward`, from `aclnn_max_pool2d_with_indices_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool2dWithMaskBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: the forward input, of rank 4.
/// - `indices`: from the forward call.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: only 1.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool2dWithMaskBackward")]
pub unsafe fn max_pool2d_with_mask_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL2D_WITH_MASK_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                indices.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`max_pool2d_with_mask_backward()`] launches.
pub static MAX_POOL2D_WITH_MASK_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnMaxPool2dWithMaskBackward").formats_by_rank();

/// The maximum of each window of a volume, and its position.
///
/// `aclnnMaxPool3dWithArgmax`, from `aclnn_max_pool3d_with_argmax.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_with_argmax_v2/docs/aclnnMaxPool3dWithArgmax.md).
/// - Writes `out`, `indices`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: the spacing of the window's elements.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `out`: the maxima.
/// - `indices`: their positions.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool3dWithArgmax")]
pub unsafe fn max_pool3d_with_argmax(
    stream: &Stream,
    self_: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    out: impl Arg<Out>,
    indices: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL3D_WITH_ARGMAX.launch(
            stream,
            (
                self_.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                out.or_null(),
                indices.or_null(),
            ),
        )
    }
}

/// What [`max_pool3d_with_argmax()`] launches.
pub static MAX_POOL3D_WITH_ARGMAX: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnMaxPool3dWithArgmax").since("9.0.0").formats_by_rank();

/// The gradient of [`max_pool3d_with_argmax()`].
///
/// `aclnnMaxPool3dWithArgmaxBackward`, from `aclnn_max_pool3d_with_argmax_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/pooling/max_pool3d_grad_with_argmax/docs/aclnnMaxPool3dWithArgmaxBackward.md).
/// - Writes `grad_input`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `self_`: `[N, C, D, H, W]` or `[C, D, H, W]`.
/// - `indices`: from the forward call.
/// - `kernel_size`: the window: one length, or one for each spatial axis.
/// - `stride`: the steps, likewise; empty for the window's lengths.
/// - `padding`: the padding on each side, likewise.
/// - `dilation`: only 1.
/// - `ceil_mode`: whether the result's lengths round up.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnMaxPool3dWithArgmaxBackward")]
pub unsafe fn max_pool3d_with_argmax_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    self_: impl Arg<In>,
    indices: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    ceil_mode: bool,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        MAX_POOL3D_WITH_ARGMAX_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                self_.or_null(),
                indices.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                ceil_mode,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`max_pool3d_with_argmax_backward()`] launches.
pub static MAX_POOL3D_WITH_ARGMAX_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Out>,
)> = Operator::new("aclnnMaxPool3dWithArgmaxBackward").since("9.0.0").overwrites();
