// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// Samples an image at given points, as PyTorch's `grid_sample`.
///
/// `aclnnGridSampler2D`, from `aclnn_grid_sampler2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/grid_sample/docs/aclnnGridSampler2D.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `input`: `[N, C, H, W]`.
/// - `grid`: each result pixel's x and y, from -1 to 1: `[N, height, width, 2]`.
/// - `interpolation_mode`: 0 is bilinear, 1 nearest and 2 bicubic.
/// - `padding_mode`: outside the input, 0 gives zeros, 1 the border and 2 a reflection.
/// - `align_corners`: whether -1 and 1 are the centres of the corner pixels, rather than their
///   outer edges.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGridSampler2D")]
pub unsafe fn grid_sampler2d(
    stream: &Stream,
    input: impl Arg<In>,
    grid: impl Arg<In>,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRID_SAMPLER2D.launch(
            stream,
            (
                input.or_null(),
                grid.or_null(),
                interpolation_mode,
                padding_mode,
                align_corners,
                out.or_null(),
            ),
        )
    }
}

/// What [`grid_sampler2d()`] launches.
pub static GRID_SAMPLER2D: Operator<(Option<In>, Option<In>, i64, i64, bool, Option<Out>)> =
    Operator::new("aclnnGridSampler2D").since("9.0.0").overwrites();

/// The gradients of [`grid_sampler2d()`].
///
/// `aclnnGridSampler2DBackward`, from `aclnn_grid_sampler2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/grid_sampler2_d_grad/docs/aclnnGridSampler2DBackward.md).
/// - Writes `input_grad`, `grid_grad`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `input`: `[N, C, H, W]`.
/// - `grid`: each result pixel's x and y, from -1 to 1: `[N, height, width, 2]`.
/// - `interpolation_mode`: 0 is bilinear, 1 nearest and 2 bicubic.
/// - `padding_mode`: outside the input, 0 gives zeros, 1 the border and 2 a reflection.
/// - `align_corners`: whether -1 and 1 are the centres of the corner pixels, rather than their
///   outer edges.
/// - `output_mask`: which of the two gradients to write.
/// - `input_grad`: the gradient of `input`.
/// - `grid_grad`: the gradient of `grid`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGridSampler2DBackward")]
pub unsafe fn grid_sampler2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    input: impl Arg<In>,
    grid: impl Arg<In>,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: impl Arg<Array<bool>>,
    input_grad: impl Arg<Out>,
    grid_grad: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRID_SAMPLER2D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                input.or_null(),
                grid.or_null(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.or_null(),
                input_grad.or_null(),
                grid_grad.or_null(),
            ),
        )
    }
}

/// What [`grid_sampler2d_backward()`] launches.
pub static GRID_SAMPLER2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    bool,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGridSampler2DBackward").since("9.0.0");

/// Samples a volume at given points, as PyTorch's `grid_sample`.
///
/// `aclnnGridSampler3D`, from `aclnn_grid_sampler3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/grid_sample/docs/aclnnGridSampler3D.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, D, H, W]`.
/// - `grid`: each point's x, y and z, from -1 to 1: `[N, depth, height, width, 3]`.
/// - `interpolation_mode`: 0 is linear and 1 nearest.
/// - `padding_mode`: outside the input, 0 gives zeros, 1 the border and 2 a reflection.
/// - `align_corners`: whether -1 and 1 are the centres of the corner pixels, rather than their
///   outer edges.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGridSampler3D")]
pub unsafe fn grid_sampler3d(
    stream: &Stream,
    input: impl Arg<In>,
    grid: impl Arg<In>,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRID_SAMPLER3D.launch(
            stream,
            (
                input.or_null(),
                grid.or_null(),
                interpolation_mode,
                padding_mode,
                align_corners,
                out.or_null(),
            ),
        )
    }
}

/// What [`grid_sampler3d()`] launches.
pub static GRID_SAMPLER3D: Operator<(Option<In>, Option<In>, i64, i64, bool, Option<Out>)> =
    Operator::new("aclnnGridSampler3D").since("9.0.0").overwrites().formats_by_rank();

/// The gradients of [`grid_sampler3d()`].
///
/// `aclnnGridSampler3DBackward`, from `aclnn_grid_sampler3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/grid_sampler3_d_grad/docs/aclnnGridSampler3DBackward.md).
/// - Writes `input_grad`, `grid_grad`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `input`: `[N, C, D, H, W]`.
/// - `grid`: each point's x, y and z, from -1 to 1: `[N, depth, height, width, 3]`.
/// - `interpolation_mode`: 0 is linear and 1 nearest.
/// - `padding_mode`: outside the input, 0 gives zeros, 1 the border and 2 a reflection.
/// - `align_corners`: whether -1 and 1 are the centres of the corner pixels, rather than their
///   outer edges.
/// - `output_mask`: which of the two gradients to write.
/// - `input_grad`: the gradient of `input`.
/// - `grid_grad`: the gradient of `grid`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnGridSampler3DBackward")]
pub unsafe fn grid_sampler3d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    input: impl Arg<In>,
    grid: impl Arg<In>,
    interpolation_mode: i64,
    padding_mode: i64,
    align_corners: bool,
    output_mask: impl Arg<Array<bool>>,
    input_grad: impl Arg<Out>,
    grid_grad: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        GRID_SAMPLER3D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                input.or_null(),
                grid.or_null(),
                interpolation_mode,
                padding_mode,
                align_corners,
                output_mask.or_null(),
                input_grad.or_null(),
                grid_grad.or_null(),
            ),
        )
    }
}

/// What [`grid_sampler3d_backward()`] launches.
pub static GRID_SAMPLER3D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    bool,
    Option<Array<bool>>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnGridSampler3DBackward").since("9.0.0").formats_by_rank();

/// The gradient of [`im2col()`]: adds each column back to its window, as PyTorch's `fold`.
///
/// `aclnnIm2colBackward`, from `aclnn_im2col_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/col2im/docs/aclnnIm2colBackward.md).
/// - Writes `out`.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `input_size`: the image's height and width.
/// - `kernel_size`: the window's height and width.
/// - `dilation`: the spacing of its elements.
/// - `padding`: the padding on each side.
/// - `stride`: the steps between windows.
/// - `out`: the image.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnIm2colBackward")]
pub unsafe fn im2col_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    input_size: impl Arg<Array<i64>>,
    kernel_size: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        IM2COL_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                input_size.or_null(),
                kernel_size.or_null(),
                dilation.or_null(),
                padding.or_null(),
                stride.or_null(),
                out.or_null(),
            ),
        )
    }
}

/// What [`im2col_backward()`] launches.
pub static IM2COL_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
)> = Operator::new("aclnnIm2colBackward").since("9.0.0").overwrites();

/// Finds the nearest triangle at each pixel of a screen.
///
/// `aclnnRasterizer`, from `aclnn_rasterizer.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/rasterizer/docs/aclnnRasterizer.md).
/// - Writes `findices_out`, `barycentric_out`.
/// - Takes `None` for `d_optional`.
/// - What it writes must be contiguous.
///
/// # Arguments
///
/// - `v`: the vertices' x, y, z and w, `[vertices, 4]`.
/// - `f`: each triangle's vertices, `[triangles, 3]`.
/// - `d_optional`: has no effect.
/// - `width`: the screen's width, up to 4096.
/// - `height`: its height, up to 4096.
/// - `occlusion_truncation`: has no effect.
/// - `use_depth_prior`: 0.
/// - `findices_out`: each pixel's triangle, `[height, width]` as i32.
/// - `barycentric_out`: its barycentric coordinates, corrected for perspective:
///   `[height, width, 3]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnRasterizer")]
pub unsafe fn rasterizer(
    stream: &Stream,
    v: impl Arg<In>,
    f: impl Arg<In>,
    d_optional: impl Arg<In>,
    width: i64,
    height: i64,
    occlusion_truncation: f64,
    use_depth_prior: i64,
    findices_out: impl Arg<Out>,
    barycentric_out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RASTERIZER.launch(
            stream,
            (
                v.or_null(),
                f.or_null(),
                d_optional.or_null(),
                width,
                height,
                occlusion_truncation,
                use_depth_prior,
                findices_out.or_null(),
                barycentric_out.or_null(),
            ),
        )
    }
}

/// What [`rasterizer()`] launches.
pub static RASTERIZER: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i64,
    f64,
    i64,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnRasterizer").dense_outputs();

/// Scales the height and width of images.
///
/// `aclnnResize`, from `aclnn_resize.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_bilinear_v2/docs/aclnnResize.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: of rank 4.
/// - `scales`: a factor for each axis; 1 for batch and channels.
/// - `mode`: `"nearest"` or `"bilinear"`.
/// - `out`: the result, whose lengths round down.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnResize")]
pub unsafe fn resize(
    stream: &Stream,
    self_: impl Arg<In>,
    scales: impl Arg<Array<f32>>,
    mode: impl Arg<Text>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        RESIZE.launch(stream, (self_.or_null(), scales.or_null(), mode.or_null(), out.or_null()))
    }
}

/// What [`resize()`] launches.
pub static RESIZE: Operator<(Option<In>, Option<Array<f32>>, Option<Text>, Option<Out>)> =
    Operator::new("aclnnResize").since("9.0.0").formats_by_rank();

/// The gradient of an interpolation from three neighbours in a point cloud.
///
/// `aclnnThreeInterpolateBackward`, from `aclnn_three_interpolate_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.2.0-beta.2.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/three_interpolate_backward/docs/aclnnThreeInterpolateBackward.md).
/// - Writes `grad_y`.
/// - Kept out of CANN's executor cache, which ignores `m`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_x`: the gradient of the forward result, `[batch, channels, n]`.
/// - `idx`: each point's neighbours, `[batch, n, 3]`.
/// - `weight`: their weights.
/// - `m`: the number of source points.
/// - `grad_y`: the gradient of the sources, `[batch, channels, m]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnThreeInterpolateBackward")]
pub unsafe fn three_interpolate_backward(
    stream: &Stream,
    grad_x: impl Arg<In>,
    idx: impl Arg<In>,
    weight: impl Arg<In>,
    m: i32,
    grad_y: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        THREE_INTERPOLATE_BACKWARD.launch(
            stream,
            (grad_x.or_null(), idx.or_null(), weight.or_null(), m, grad_y.or_null()),
        )
    }
}

/// What [`three_interpolate_backward()`] launches.
pub static THREE_INTERPOLATE_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    i32,
    Option<Out>,
)> = Operator::new("aclnnThreeInterpolateBackward")
    .since("9.2.0-beta.2")
    .overwrites()
    .uncached()
    .formats_by_rank();

/// Resizes images by bicubic interpolation.
///
/// `aclnnUpsampleBicubic2d`, from `aclnn_upsample_bicubic_2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bicubic2d/docs/aclnnUpsampleBicubic2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBicubic2d")]
pub unsafe fn upsample_bicubic2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BICUBIC2D.launch(
            stream,
            (
                self_.or_null(),
                output_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bicubic2d()`] launches.
pub static UPSAMPLE_BICUBIC2D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBicubic2d").since("9.0.0").formats_by_rank();

/// Resizes images by bicubic interpolation. It filters against aliasing.
///
/// `aclnnUpsampleBicubic2dAA`, from `aclnn_upsample_bicubic2d_aa.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bicubic2d_aa/docs/aclnnUpsampleBicubic2dAA.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `x`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBicubic2dAA")]
pub unsafe fn upsample_bicubic2d_aa(
    stream: &Stream,
    x: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BICUBIC2D_AA.launch(
            stream,
            (x.or_null(), output_size.or_null(), align_corners, scales_h, scales_w, out.or_null()),
        )
    }
}

/// What [`upsample_bicubic2d_aa()`] launches.
pub static UPSAMPLE_BICUBIC2D_AA: Operator<(
    Option<In>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBicubic2dAA").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_bicubic2d_aa()`].
///
/// `aclnnUpsampleBicubic2dAAGrad`, from `aclnn_upsample_bicubic2d_aa_grad.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bicubic2d_aa_grad/docs/aclnnUpsampleBicubic2dAAGrad.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBicubic2dAAGrad")]
pub unsafe fn upsample_bicubic2d_aa_grad(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BICUBIC2D_AA_GRAD.launch(
            stream,
            (
                grad_output.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bicubic2d_aa_grad()`] launches.
pub static UPSAMPLE_BICUBIC2D_AA_GRAD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBicubic2dAAGrad").since("9.0.0").formats_by_rank();

/// The gradient of [`upsample_bicubic2d()`].
///
/// `aclnnUpsampleBicubic2dBackward`, from `aclnn_upsample_bicubic_2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bicubic2d_grad/docs/aclnnUpsampleBicubic2dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBicubic2dBackward")]
pub unsafe fn upsample_bicubic2d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BICUBIC2D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`upsample_bicubic2d_backward()`] launches.
pub static UPSAMPLE_BICUBIC2D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBicubic2dBackward").since("9.0.0").formats_by_rank();

/// Resizes images by bilinear interpolation.
///
/// `aclnnUpsampleBilinear2d`, from `aclnn_upsample_bilinear_2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d/docs/aclnnUpsampleBilinear2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBilinear2d")]
pub unsafe fn upsample_bilinear2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BILINEAR2D.launch(
            stream,
            (
                self_.or_null(),
                output_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bilinear2d()`] launches.
pub static UPSAMPLE_BILINEAR2D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBilinear2d").since("9.0.0").formats_by_rank();

/// Resizes images by bilinear interpolation. It filters against aliasing.
///
/// `aclnnUpsampleBilinear2dAA`, from `aclnn_upsample_bilinear2d_aa.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d_aa/docs/aclnnUpsampleBilinear2dAA.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBilinear2dAA")]
pub unsafe fn upsample_bilinear2d_aa(
    stream: &Stream,
    input: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BILINEAR2D_AA.launch(
            stream,
            (
                input.or_null(),
                output_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bilinear2d_aa()`] launches.
pub static UPSAMPLE_BILINEAR2D_AA: Operator<(
    Option<In>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBilinear2dAA").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_bilinear2d_aa()`].
///
/// `aclnnUpsampleBilinear2dAABackward`, from `aclnn_upsample_bilinear2d_aa_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d_aa_backward/docs/aclnnUpsampleBilinear2dAABackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBilinear2dAABackward")]
pub unsafe fn upsample_bilinear2d_aa_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BILINEAR2D_AA_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bilinear2d_aa_backward()`] launches.
pub static UPSAMPLE_BILINEAR2D_AA_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBilinear2dAABackward")
    .since("9.0.0")
    .overwrites()
    .formats_by_rank();

/// The gradient of [`upsample_bilinear2d()`].
///
/// `aclnnUpsampleBilinear2dBackward`, from `aclnn_upsample_bilinear_2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_bilinear_v2_grad/docs/aclnnUpsampleBilinear2dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBilinear2dBackward")]
pub unsafe fn upsample_bilinear2d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BILINEAR2D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bilinear2d_backward()`] launches.
pub static UPSAMPLE_BILINEAR2D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBilinear2dBackward").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_bilinear2d()`].
///
/// `aclnnUpsampleBilinear2dBackwardV2`, from `aclnn_upsample_bilinear_2d_backward_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d_grad/docs/aclnnUpsampleBilinear2dBackwardV2.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleBilinear2dBackwardV2")]
pub unsafe fn upsample_bilinear2d_backward_v2(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_BILINEAR2D_BACKWARD_V2.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_bilinear2d_backward_v2()`] launches.
pub static UPSAMPLE_BILINEAR2D_BACKWARD_V2: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleBilinear2dBackwardV2").since("9.0.0").formats_by_rank();

/// Resizes the last axis by linear interpolation.
///
/// `aclnnUpsampleLinear1d`, from `aclnn_upsample_linear_1d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_linear1d/docs/aclnnUpsampleLinear1d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, L]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scale`: the factor of the length.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleLinear1d")]
pub unsafe fn upsample_linear1d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scale: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_LINEAR1D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), align_corners, scale, out.or_null()),
        )
    }
}

/// What [`upsample_linear1d()`] launches.
pub static UPSAMPLE_LINEAR1D: Operator<(Option<In>, Option<Array<i64>>, bool, f64, Option<Out>)> =
    Operator::new("aclnnUpsampleLinear1d").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_linear1d()`].
///
/// `aclnnUpsampleLinear1dBackward`, from `aclnn_upsample_linear_1d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_bilinear2d_grad/docs/aclnnUpsampleLinear1dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales`: the factor of the length.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleLinear1dBackward")]
pub unsafe fn upsample_linear1d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_LINEAR1D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_linear1d_backward()`] launches.
pub static UPSAMPLE_LINEAR1D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleLinear1dBackward").since("9.0.0").overwrites().formats_by_rank();

/// Resizes the last axis, by taking the source at `floor(position / factor)`.
///
/// `aclnnUpsampleNearest1d`, from `aclnn_upsample_nearest_1d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_nearest_neighbor_v2/docs/aclnnUpsampleNearest1d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, L]`.
/// - `output_size`: the resized lengths.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest1d")]
pub unsafe fn upsample_nearest1d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST1D.launch(stream, (self_.or_null(), output_size.or_null(), out.or_null()))
    }
}

/// What [`upsample_nearest1d()`] launches.
pub static UPSAMPLE_NEAREST1D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnUpsampleNearest1d").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_nearest1d_v2()`].
///
/// `aclnnUpsampleNearest1dBackward`, from `aclnn_upsample_nearest_1d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest2d_grad/docs/aclnnUpsampleNearest1dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales`: the factor of the length.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest1dBackward")]
pub unsafe fn upsample_nearest1d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST1D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest1d_backward()`] launches.
pub static UPSAMPLE_NEAREST1D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearest1dBackward").since("9.0.0").overwrites().formats_by_rank();

/// Resizes the last axis, by taking the source at `floor(position / factor)`.
///
/// `aclnnUpsampleNearest1dV2`, from `aclnn_upsample_nearest_1d_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest3d/docs/aclnnUpsampleNearest1dV2.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, L]`.
/// - `output_size`: the resized lengths.
/// - `scale_l`: the factor of the length.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest1dV2")]
pub unsafe fn upsample_nearest1d_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scale_l: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST1D_V2
            .launch(stream, (self_.or_null(), output_size.or_null(), scale_l, out.or_null()))
    }
}

/// What [`upsample_nearest1d_v2()`] launches.
pub static UPSAMPLE_NEAREST1D_V2: Operator<(Option<In>, Option<Array<i64>>, f32, Option<Out>)> =
    Operator::new("aclnnUpsampleNearest1dV2").since("9.0.0").overwrites().formats_by_rank();

/// Resizes images, by taking the source at `floor(position / factor)`.
///
/// `aclnnUpsampleNearest2d`, from `aclnn_upsample_nearest_2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_nearest_neighbor_v2/docs/aclnnUpsampleNearest2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest2d")]
pub unsafe fn upsample_nearest2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST2D.launch(stream, (self_.or_null(), output_size.or_null(), out.or_null()))
    }
}

/// What [`upsample_nearest2d()`] launches.
pub static UPSAMPLE_NEAREST2D: Operator<(Option<In>, Option<Array<i64>>, Option<Out>)> =
    Operator::new("aclnnUpsampleNearest2d").since("9.0.0").formats_by_rank();

/// The gradient of [`upsample_nearest2d_v2()`].
///
/// `aclnnUpsampleNearest2dBackward`, from `aclnn_upsample_nearest_2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest2d_grad/docs/aclnnUpsampleNearest2dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest2dBackward")]
pub unsafe fn upsample_nearest2d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales_h: f64,
    scales_w: f64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST2D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales_h,
                scales_w,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest2d_backward()`] launches.
pub static UPSAMPLE_NEAREST2D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearest2dBackward").since("9.0.0").overwrites().formats_by_rank();

/// Resizes images, by taking the source at `floor(position / factor)`.
///
/// `aclnnUpsampleNearest2dV2`, from `aclnn_upsample_nearest_2d_v2.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest3d/docs/aclnnUpsampleNearest2dV2.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest2dV2")]
pub unsafe fn upsample_nearest2d_v2(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scales_h: f32,
    scales_w: f32,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST2D_V2.launch(
            stream,
            (self_.or_null(), output_size.or_null(), scales_h, scales_w, out.or_null()),
        )
    }
}

/// What [`upsample_nearest2d_v2()`] launches.
pub static UPSAMPLE_NEAREST2D_V2: Operator<(
    Option<In>,
    Option<Array<i64>>,
    f32,
    f32,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearest2dV2").since("9.0.0").formats_by_rank();

/// Resizes volumes, by taking the source at `floor(position / factor)`.
///
/// `aclnnUpsampleNearest3d`, from `aclnn_upsample_nearest_3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest3d/docs/aclnnUpsampleNearest3d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]`.
/// - `output_size`: the resized lengths.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest3d")]
pub unsafe fn upsample_nearest3d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST3D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), scales_d, scales_h, scales_w, out.or_null()),
        )
    }
}

/// What [`upsample_nearest3d()`] launches.
pub static UPSAMPLE_NEAREST3D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearest3d").since("9.0.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_nearest3d()`].
///
/// `aclnnUpsampleNearest3dBackward`, from `aclnn_upsample_nearest_3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest3d_grad/docs/aclnnUpsampleNearest3dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearest3dBackward")]
pub unsafe fn upsample_nearest3d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST3D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales_d,
                scales_h,
                scales_w,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest3d_backward()`] launches.
pub static UPSAMPLE_NEAREST3D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearest3dBackward").since("9.0.0").overwrites().formats_by_rank();

/// Resizes the last axis, by taking the source at `floor((position + 0.5) / factor)`.
///
/// `aclnnUpsampleNearestExact1d`, from `aclnn_upsample_nearest_exact1d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest/docs/aclnnUpsampleNearestExact1d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, L]`.
/// - `output_size`: the resized lengths.
/// - `scales`: the factor of the length.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact1d")]
pub unsafe fn upsample_nearest_exact1d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scales: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT1D
            .launch(stream, (self_.or_null(), output_size.or_null(), scales, out.or_null()))
    }
}

/// What [`upsample_nearest_exact1d()`] launches.
pub static UPSAMPLE_NEAREST_EXACT1D: Operator<(Option<In>, Option<Array<i64>>, f64, Option<Out>)> =
    Operator::new("aclnnUpsampleNearestExact1d").since("9.1.0").formats_by_rank();

/// The gradient of [`upsample_nearest_exact1d()`].
///
/// `aclnnUpsampleNearestExact1dBackward`, from `aclnn_upsample_nearest_exact1d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest_exact2d_grad/docs/aclnnUpsampleNearestExact1dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales`: the factor of the length.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact1dBackward")]
pub unsafe fn upsample_nearest_exact1d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT1D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest_exact1d_backward()`] launches.
pub static UPSAMPLE_NEAREST_EXACT1D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearestExact1dBackward")
    .since("9.1.0")
    .overwrites()
    .formats_by_rank();

/// Resizes images, by taking the source at `floor((position + 0.5) / factor)`.
///
/// `aclnnUpsampleNearestExact2d`, from `aclnn_upsample_nearest_exact2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest/docs/aclnnUpsampleNearestExact2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `output_size`: the resized lengths.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact2d")]
pub unsafe fn upsample_nearest_exact2d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT2D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), scales_h, scales_w, out.or_null()),
        )
    }
}

/// What [`upsample_nearest_exact2d()`] launches.
pub static UPSAMPLE_NEAREST_EXACT2D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearestExact2d").since("9.1.0").formats_by_rank();

/// The gradient of [`upsample_nearest_exact2d()`].
///
/// `aclnnUpsampleNearestExact2dBackward`, from `aclnn_upsample_nearest_exact2d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest_exact2d_grad/docs/aclnnUpsampleNearestExact2dBackward.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact2dBackward")]
pub unsafe fn upsample_nearest_exact2d_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT2D_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest_exact2d_backward()`] launches.
pub static UPSAMPLE_NEAREST_EXACT2D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearestExact2dBackward").since("9.1.0").formats_by_rank();

/// Resizes volumes, by taking the source at `floor((position + 0.5) / factor)`.
///
/// `aclnnUpsampleNearestExact3d`, from `aclnn_upsample_nearest_exact3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest_exact3d/docs/aclnnUpsampleNearestExact3d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]`.
/// - `output_size`: the resized lengths.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact3d")]
pub unsafe fn upsample_nearest_exact3d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT3D.launch(
            stream,
            (self_.or_null(), output_size.or_null(), scales_d, scales_h, scales_w, out.or_null()),
        )
    }
}

/// What [`upsample_nearest_exact3d()`] launches.
pub static UPSAMPLE_NEAREST_EXACT3D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearestExact3d").since("9.1.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_nearest_exact3d()`].
///
/// `aclnnUpsampleNearestExact3dBackward`, from `aclnn_upsample_nearest_exact3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_nearest_exact3d_grad/docs/aclnnUpsampleNearestExact3dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleNearestExact3dBackward")]
pub unsafe fn upsample_nearest_exact3d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_NEAREST_EXACT3D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                scales_d,
                scales_h,
                scales_w,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`upsample_nearest_exact3d_backward()`] launches.
pub static UPSAMPLE_NEAREST_EXACT3D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleNearestExact3dBackward")
    .since("9.1.0")
    .overwrites()
    .formats_by_rank();

/// Resizes volumes by trilinear interpolation.
///
/// `aclnnUpsampleTrilinear3d`, from `aclnn_upsample_trilinear_3d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/resize_upsample_trilinear/docs/aclnnUpsampleTrilinear3d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, D, H, W]`.
/// - `output_size`: the resized lengths.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `out`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleTrilinear3d")]
pub unsafe fn upsample_trilinear3d(
    stream: &Stream,
    self_: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    out: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_TRILINEAR3D.launch(
            stream,
            (
                self_.or_null(),
                output_size.or_null(),
                align_corners,
                scales_d,
                scales_h,
                scales_w,
                out.or_null(),
            ),
        )
    }
}

/// What [`upsample_trilinear3d()`] launches.
pub static UPSAMPLE_TRILINEAR3D: Operator<(
    Option<In>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleTrilinear3d").since("9.1.0").overwrites().formats_by_rank();

/// The gradient of [`upsample_trilinear3d()`].
///
/// `aclnnUpsampleTrilinear3dBackward`, from `aclnn_upsample_trilinear_3d_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: not listed.
/// -
///   [Documentation](https://gitcode.com/cann/ops-cv/blob/9.1.0/image/upsample_trilinear3d_backward/docs/aclnnUpsampleTrilinear3dBackward.md).
/// - Writes `grad_input`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_out`: the gradient of the forward result.
/// - `output_size`: the resized lengths.
/// - `input_size`: the shape of the forward input.
/// - `align_corners`: whether the centres of the corner pixels line up, rather than their outer
///   edges.
/// - `scales_d`: the factor of the depth.
/// - `scales_h`: the factor of the height.
/// - `scales_w`: the factor of the width.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnUpsampleTrilinear3dBackward")]
pub unsafe fn upsample_trilinear3d_backward(
    stream: &Stream,
    grad_out: impl Arg<In>,
    output_size: impl Arg<Array<i64>>,
    input_size: impl Arg<Array<i64>>,
    align_corners: bool,
    scales_d: f64,
    scales_h: f64,
    scales_w: f64,
    grad_input: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        UPSAMPLE_TRILINEAR3D_BACKWARD.launch(
            stream,
            (
                grad_out.or_null(),
                output_size.or_null(),
                input_size.or_null(),
                align_corners,
                scales_d,
                scales_h,
                scales_w,
                grad_input.or_null(),
            ),
        )
    }
}

/// What [`upsample_trilinear3d_backward()`] launches.
pub static UPSAMPLE_TRILINEAR3D_BACKWARD: Operator<(
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    f64,
    f64,
    f64,
    Option<Out>,
)> = Operator::new("aclnnUpsampleTrilinear3dBackward").overwrites().formats_by_rank();
