// Generated from spec/ by `cargo xtask generate`. Do not edit.

use super::*;

/// A 2-D convolution in which each input channel has kernels of its own.
///
/// `aclnnConvDepthwise2d`, from `aclnn_convolution.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvDepthwise2d.md).
/// - Writes `out`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[N, C, H, W]`.
/// - `weight`: `[a multiple of C, 1, height, width]`.
/// - `kernel_size`: that height and width.
/// - `bias`: one for each output channel.
/// - `stride`: the step on each spatial axis.
/// - `padding`: the padding on each spatial axis.
/// - `dilation`: the spacing of the kernel's elements on each.
/// - `out`: the result.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConvDepthwise2d")]
pub unsafe fn conv_depthwise2d(
    stream: &Stream,
    self_: impl Arg<In>,
    weight: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    bias: impl Arg<In>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    out: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONV_DEPTHWISE2D.launch(
            stream,
            (
                self_.or_null(),
                weight.or_null(),
                kernel_size.or_null(),
                bias.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                out.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`conv_depthwise2d()`] launches.
pub static CONV_DEPTHWISE2D: Operator<(
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Out>,
    i8,
)> = Operator::new("aclnnConvDepthwise2d").since("9.0.0").formats_by_rank();

/// A 1-D convolution of a tensor whose axes are time, batch and channels, as `torch.conv_tbc`.
///
/// `aclnnConvTbc`, from `aclnn_convolution.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvTbc.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: `[time, batch, channels]`.
/// - `weight`: `[kernel, channels, filters]`.
/// - `bias`: one for each output channel; required.
/// - `pad`: the padding at each end of time.
/// - `output`: the result.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConvTbc")]
pub unsafe fn conv_tbc(
    stream: &Stream,
    self_: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    pad: i64,
    output: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONV_TBC.launch(
            stream,
            (
                self_.or_null(),
                weight.or_null(),
                bias.or_null(),
                pad,
                output.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`conv_tbc()`] launches.
pub static CONV_TBC: Operator<(Option<In>, Option<In>, Option<In>, i64, Option<Out>, i8)> =
    Operator::new("aclnnConvTbc").since("9.0.0").overwrites().formats_by_rank();

/// The gradients of [`conv_tbc()`].
///
/// `aclnnConvTbcBackward`, from `aclnn_convolution_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnConvTbcBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `self_`: the gradient of the forward result.
/// - `input`: the forward input.
/// - `weight`: `[kernel, channels, filters]`.
/// - `bias`: one for each output channel; required.
/// - `pad`: the padding at each end of time.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of `weight`.
/// - `grad_bias`: the gradient of `bias`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConvTbcBackward")]
pub unsafe fn conv_tbc_backward(
    stream: &Stream,
    self_: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    pad: i64,
    cube_math_type: i8,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONV_TBC_BACKWARD.launch(
            stream,
            (
                self_.or_null(),
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                pad,
                cube_math_type,
                grad_input.or_null(),
                grad_weight.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`conv_tbc_backward()`] launches.
pub static CONV_TBC_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    i64,
    i8,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnConvTbcBackward").since("9.0.0").formats_by_rank();

/// A convolution in one, two or three dimensions, or its transpose, as PyTorch's `convolution`.
///
/// `aclnnConvolution`, from `aclnn_convolution.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnConvolution.md).
/// - Writes `output`.
/// - Takes `None` for `bias`, `output_padding`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, …]`.
/// - `weight`: `[filters, C / groups, …]`, or `[C, filters / groups, …]` if transposed.
/// - `bias`: one for each output channel.
/// - `stride`: the step on each spatial axis.
/// - `padding`: the padding on each spatial axis.
/// - `dilation`: the spacing of the kernel's elements on each.
/// - `transposed`: whether it is transposed.
/// - `output_padding`: extra length for the result, if transposed.
/// - `groups`: the number of independent groups of channels.
/// - `output`: the result.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConvolution")]
pub unsafe fn convolution(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    transposed: bool,
    output_padding: impl Arg<Array<i64>>,
    groups: i64,
    output: impl Arg<Out>,
    cube_math_type: i8,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONVOLUTION.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                transposed,
                output_padding.or_null(),
                groups,
                output.or_null(),
                cube_math_type,
            ),
        )
    }
}

/// What [`convolution()`] launches.
pub static CONVOLUTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Array<i64>>,
    i64,
    Option<Out>,
    i8,
)> = Operator::new("aclnnConvolution").since("9.0.0").overwrites().formats_by_rank();

/// The gradients of [`convolution()`].
///
/// `aclnnConvolutionBackward`, from `aclnn_convolution_backward.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnConvolutionBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_bias`.
/// - Takes `None` for `bias_sizes`, `grad_input`, `grad_weight`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `grad_output`: the gradient of the forward result.
/// - `input`: `[N, C, …]`.
/// - `weight`: `[filters, C / groups, …]`, or `[C, filters / groups, …]` if transposed.
/// - `bias_sizes`: the shape of the bias.
/// - `stride`: the step on each spatial axis.
/// - `padding`: the padding on each spatial axis.
/// - `dilation`: the spacing of the kernel's elements on each.
/// - `transposed`: whether it is transposed.
/// - `output_padding`: extra length for the result, if transposed.
/// - `groups`: the number of independent groups of channels.
/// - `output_mask`: which of the three gradients to write.
/// - `cube_math_type`: the precision of the products: 0 keeps the inputs' dtype, 1 lets CANN lower
///   f32, 2 computes in f16 and 3 in HF32.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of `weight`.
/// - `grad_bias`: the gradient of the bias.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnConvolutionBackward")]
pub unsafe fn convolution_backward(
    stream: &Stream,
    grad_output: impl Arg<In>,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias_sizes: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    transposed: bool,
    output_padding: impl Arg<Array<i64>>,
    groups: i32,
    output_mask: impl Arg<Array<bool>>,
    cube_math_type: i8,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        CONVOLUTION_BACKWARD.launch(
            stream,
            (
                grad_output.or_null(),
                input.or_null(),
                weight.or_null(),
                bias_sizes.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                transposed,
                output_padding.or_null(),
                groups,
                output_mask.or_null(),
                cube_math_type,
                grad_input.or_null(),
                grad_weight.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`convolution_backward()`] launches.
pub static CONVOLUTION_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Array<i64>>,
    i32,
    Option<Array<bool>>,
    i8,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnConvolutionBackward").since("9.0.0").formats_by_rank();

/// A 2-D convolution whose sampling points are moved and weighted.
///
/// `aclnnDeformableConv2d`, from `aclnn_deformable_conv2d.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/deformable_conv2d/docs/aclnnDeformableConv2d.md).
/// - Writes `out`, `deform_out_optional`.
/// - Takes `None` for `bias_optional`, `deform_out_optional`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `x`: `[N, C, H, W]`.
/// - `weight`: `[filters, C / groups, KH, KW]`.
/// - `offset`: two shifts and a weight for each point,
///   `[N, 3 * deformable_groups * KH * KW, OH, OW]`.
/// - `bias_optional`: one for each output channel.
/// - `kernel_size`: `[KH, KW]`.
/// - `stride`: four steps, of which those of batch and channels are 1.
/// - `padding`: top, bottom, left and right.
/// - `dilation`: four spacings, like `stride`.
/// - `groups`: the number of independent groups of channels.
/// - `deformable_groups`: how many groups of channels have offsets of their own.
/// - `modulated`: true.
/// - `out`: the result.
/// - `deform_out_optional`: the sampled values, `[N, C, OH * KH, OW * KW]`.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDeformableConv2d")]
pub unsafe fn deformable_conv2d(
    stream: &Stream,
    x: impl Arg<In>,
    weight: impl Arg<In>,
    offset: impl Arg<In>,
    bias_optional: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    groups: i64,
    deformable_groups: i64,
    modulated: bool,
    out: impl Arg<Out>,
    deform_out_optional: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEFORMABLE_CONV2D.launch(
            stream,
            (
                x.or_null(),
                weight.or_null(),
                offset.or_null(),
                bias_optional.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                groups,
                deformable_groups,
                modulated,
                out.or_null(),
                deform_out_optional.or_null(),
            ),
        )
    }
}

/// What [`deformable_conv2d()`] launches.
pub static DEFORMABLE_CONV2D: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDeformableConv2d").since("9.0.0").formats_by_rank();

/// The gradients of [`deformable_conv2d()`].
///
/// `aclnnDeformableConv2dBackward`, from `aclnn_convolution_backward.h`.
///
/// - Oldest CANN: 9.1.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_backward/docs/aclnnDeformableConv2dBackward.md).
/// - Writes `grad_input`, `grad_weight`, `grad_offset`, `grad_bias`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, …]`.
/// - `grad_output`: the gradient of the forward result.
/// - `offset_out`: the sampled values from the forward call.
/// - `weight`: `[filters, C / groups, KH, KW]`.
/// - `offset`: two shifts and a weight for each point,
///   `[N, 3 * deformable_groups * KH * KW, OH, OW]`.
/// - `kernel_size`: `[KH, KW]`.
/// - `stride`: four steps, of which those of batch and channels are 1.
/// - `padding`: top, bottom, left and right.
/// - `dilation`: four spacings, like `stride`.
/// - `groups`: the number of independent groups of channels.
/// - `deformable_groups`: how many groups of channels have offsets of their own.
/// - `modulated`: true.
/// - `grad_input`: the gradient of the forward input, with that input's shape.
/// - `grad_weight`: the gradient of `weight`.
/// - `grad_offset`: the gradient of `offset`.
/// - `grad_bias`: the gradient of the bias.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnDeformableConv2dBackward")]
pub unsafe fn deformable_conv2d_backward(
    stream: &Stream,
    input: impl Arg<In>,
    grad_output: impl Arg<In>,
    offset_out: impl Arg<In>,
    weight: impl Arg<In>,
    offset: impl Arg<In>,
    kernel_size: impl Arg<Array<i64>>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    groups: i64,
    deformable_groups: i64,
    modulated: bool,
    grad_input: impl Arg<Out>,
    grad_weight: impl Arg<Out>,
    grad_offset: impl Arg<Out>,
    grad_bias: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        DEFORMABLE_CONV2D_BACKWARD.launch(
            stream,
            (
                input.or_null(),
                grad_output.or_null(),
                offset_out.or_null(),
                weight.or_null(),
                offset.or_null(),
                kernel_size.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                groups,
                deformable_groups,
                modulated,
                grad_input.or_null(),
                grad_weight.or_null(),
                grad_offset.or_null(),
                grad_bias.or_null(),
            ),
        )
    }
}

/// What [`deformable_conv2d_backward()`] launches.
pub static DEFORMABLE_CONV2D_BACKWARD: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    i64,
    i64,
    bool,
    Option<Out>,
    Option<Out>,
    Option<Out>,
    Option<Out>,
)> = Operator::new("aclnnDeformableConv2dBackward").since("9.1.0").formats_by_rank();

/// A 2-D or 3-D convolution of quantised tensors, scaled for each output channel.
///
/// `aclnnQuantConvolution`, from `aclnn_quant_convolution.h`.
///
/// - Oldest CANN: 8.5.0 or earlier. On Ascend950: 9.0.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnQuantConvolution.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, …]`.
/// - `weight`: `[filters, C / groups, …]`.
/// - `bias`: one for each output channel.
/// - `scale`: one for each output channel.
/// - `offset`: reserved; pass `None`.
/// - `stride`: the step on each spatial axis.
/// - `padding`: the padding on each spatial axis.
/// - `dilation`: the spacing of the kernel's elements on each.
/// - `transposed`: false.
/// - `output_padding`: reserved; pass `None`.
/// - `groups`: the number of independent groups of channels.
/// - `offsetx`: a quantisation offset, from -128 to 127.
/// - `round_mode`: `"rint"`, `"round"` or `None`.
/// - `output`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantConvolution")]
pub unsafe fn quant_convolution(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    transposed: bool,
    output_padding: impl Arg<Array<i64>>,
    groups: i64,
    offsetx: i32,
    round_mode: impl Arg<Text>,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_CONVOLUTION.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                scale.or_null(),
                offset.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                transposed,
                output_padding.or_null(),
                groups,
                offsetx,
                round_mode.or_null(),
                output.or_null(),
            ),
        )
    }
}

/// What [`quant_convolution()`] launches.
pub static QUANT_CONVOLUTION: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Array<i64>>,
    i64,
    i32,
    Option<Text>,
    Option<Out>,
)> = Operator::new("aclnnQuantConvolution").since("9.0.0").formats_by_rank();

/// A 3-D convolution of i8 tensors, scaled for each output channel.
///
/// `aclnnQuantConvolutionWeightNz`, from `aclnn_quant_convolution.h`.
///
/// - Oldest CANN: 9.0.0. On Ascend950: 9.1.0.
/// -
///   [Documentation](https://gitcode.com/cann/ops-nn/blob/9.1.0/conv/convolution_forward/docs/aclnnQuantConvolutionWeightNz.md).
/// - Writes `output`.
/// - Tensors of rank 3, 4 and 5 are passed as NCL, NCHW and NCDHW.
///
/// # Arguments
///
/// - `input`: `[N, C, …]`.
/// - `weight`: the kernels, in the `FRACTAL_Z_3D` format.
/// - `bias`: one for each output channel.
/// - `scale`: one for each output channel.
/// - `offset`: reserved; pass `None`.
/// - `stride`: the step on each spatial axis.
/// - `padding`: the padding on each spatial axis.
/// - `dilation`: the spacing of the kernel's elements on each.
/// - `transposed`: false.
/// - `output_padding`: reserved; pass `None`.
/// - `groups`: 1.
/// - `offsetx`: a quantisation offset, from -128 to 127.
/// - `round_mode`: `"rint"`, `"round"` or `None`.
/// - `output`: the result.
///
/// # Safety
///
/// The arguments meet [the catalogue's conditions](crate::catalogue#safety).
#[doc(alias = "aclnnQuantConvolutionWeightNz")]
pub unsafe fn quant_convolution_weight_nz(
    stream: &Stream,
    input: impl Arg<In>,
    weight: impl Arg<In>,
    bias: impl Arg<In>,
    scale: impl Arg<In>,
    offset: impl Arg<In>,
    stride: impl Arg<Array<i64>>,
    padding: impl Arg<Array<i64>>,
    dilation: impl Arg<Array<i64>>,
    transposed: bool,
    output_padding: impl Arg<Array<i64>>,
    groups: i64,
    offsetx: i32,
    round_mode: impl Arg<Text>,
    output: impl Arg<Out>,
) -> Result<()> {
    // SAFETY: the signature is that of the header, and the rest is the caller's promise.
    unsafe {
        QUANT_CONVOLUTION_WEIGHT_NZ.launch(
            stream,
            (
                input.or_null(),
                weight.or_null(),
                bias.or_null(),
                scale.or_null(),
                offset.or_null(),
                stride.or_null(),
                padding.or_null(),
                dilation.or_null(),
                transposed,
                output_padding.or_null(),
                groups,
                offsetx,
                round_mode.or_null(),
                output.or_null(),
            ),
        )
    }
}

/// What [`quant_convolution_weight_nz()`] launches.
pub static QUANT_CONVOLUTION_WEIGHT_NZ: Operator<(
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<In>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    Option<Array<i64>>,
    bool,
    Option<Array<i64>>,
    i64,
    i32,
    Option<Text>,
    Option<Out>,
)> = Operator::new("aclnnQuantConvolutionWeightNz").since("9.1.0").formats_by_rank();
