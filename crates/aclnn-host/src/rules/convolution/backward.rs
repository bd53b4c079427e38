//! `aclnnConvolutionBackward`, in one and two dimensions.

use aclnn_kernels::{self as kernels, Convolution, View};

use super::{
    Axis, MAX_GROUPS, MAX_WINDOW, as_images, axes, check_formats, check_oldest_padding,
    kernel_axes, output_channels,
};
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::matmul::plain_product;
use crate::rules::operand::{FLOATS, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;
use crate::state::machine::context;

/// The limits of the kernel in three dimensions that gives a transposed convolution's input its
/// gradient: on the stride, and on the padding and the dilation.
const MAX_TRANSPOSED_STRIDE: i64 = 63;
const MAX_TRANSPOSED_SPACING: i64 = 255;

/// From this side on, filters that tile the image take a shortcut to their gradient.
const SHORTCUT_SIDE: usize = 8;

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: Option<&[i64]>,
    stride: &[i64],
    padding: &[i64],
    dilation: &[i64],
    is_transposed: bool,
    output_padding: &[i64],
    groups: i32,
    mask: &[bool],
    math_type: i8,
    grad_input: Option<&Tensor>,
    grad_weight: Option<&Tensor>,
    grad_bias: Option<&Tensor>,
) -> Result<Job> {
    let Ok(mut wanted) = <[bool; 3]>::try_from(mask) else {
        return Err(Error::new(ACLNN_NULL, "outputMask must have 3 flags"));
    };
    let gradients = [grad_input, grad_weight, grad_bias];
    let has_all = gradients.iter().zip(wanted).all(|(it, is_wanted)| it.is_some() || !is_wanted);
    ensure!(has_all, ACLNN_NULL, "a gradient that outputMask asks for is null");
    let [grad, x, filters] = [grad_output.view()?, input.view()?, weight.view()?];
    check_formats([grad_output, input, weight])?;
    let mut outputs = Views::new();
    for (index, operand) in [&x, &filters, &grad].into_iter().enumerate() {
        let Some(gradient) = gradients[index] else { continue };
        let out = gradient.view_of("a gradient", FLOATS)?;
        same_dtype(&[operand, &out])?;
        if index < 2 {
            check_formats([grad_output, input, gradient])?;
            same_shape(operand, &out)?;
        } else {
            let fits = out.shape[..] == grad.shape[1..2];
            ensure!(fits, ACLNN_INVALID, "gradBias has shape {:?}", out.shape);
        }
        wanted[index] &= !out.is_empty();
        if wanted[index] {
            outputs.push(out);
        }
    }
    let fits = is_transposed || output_padding.iter().all(|&extra| extra == 0);
    ensure!(fits, ACLNN_INVALID, "outputPadding is {output_padding:?}, but it is not transposed");
    ensure!(padding.iter().all(|&it| it >= 0), ACLNN_INVALID, "padding is {padding:?}");
    let mut axes = axes(x.shape.len() - 2, stride, padding, dilation, Some(output_padding))?;
    let mut dtype = plain_product(&x, &filters, x.dtype, math_type)?.factors;
    if grad.dtype != x.dtype {
        dtype = plain_product(&grad, &x, x.dtype, math_type)?.factors;
    }
    if x.is_empty() {
        ensure!(!wanted[2] || bias_sizes.is_some(), ACLNN_INVALID, "biasSizes is null");
        // Even the bias gets zeros, whatever `gradOutput` holds.
        return Ok(Job::zeros(outputs));
    }
    ensure!(
        !grad.is_empty() && !filters.is_empty(),
        ACLNN_INVALID,
        "gradOutput or weight is empty"
    );
    let channels = output_channels(&x, &filters, groups.into(), is_transposed)?;
    let shape = &grad.shape;
    ensure!(shape[1] == channels, ACLNN_INVALID, "gradOutput has shape {shape:?}");
    if outputs.is_empty() {
        return Ok(Job::default());
    }
    if wanted[0] || wanted[1] {
        check_limits([&grad, &x, &filters], &axes, groups.into(), is_transposed, wanted[0])?;
    }
    for (tensor, view) in [(grad_output, &grad), (input, &x), (weight, &filters)] {
        tensor.check_storage(view)?;
    }

    let is_signal = axes.len() == 1;
    let [grad, x, filters] = [grad, x, filters].map(as_images);
    if !is_signal && !is_transposed && groups == 1 && overlooks_padding(&filters, &axes) {
        let window = [filters.shape[2], filters.shape[3]];
        let fails = wanted[0] && window == [1, 1] && x.shape[0] == 1 && x.len() > x.shape[1];
        ensure!(!fails, ACLNN_INNER_STEP, "the input's gradient comes out in the padded shape");
        let tiles = |axis: usize| grad.shape[axis + 2] * window[axis] == x.shape[axis + 2];
        if wanted[1] && (0..2).all(|axis| window[axis] >= SHORTCUT_SIDE && tiles(axis)) {
            if wanted[0] {
                let cause = "the weight's gradient ignores the padding of the columns".into();
                return Ok(Job::new(Action::Defect(cause), outputs, 0, 0));
            }
            axes[1].padding = [0; 2];
        }
    }
    let convolution =
        Convolution { axes: kernel_axes(&axes), groups: groups as usize, is_transposed, dtype };
    let views = [grad, x, filters].into_iter().chain(outputs.into_iter().map(as_images)).collect();
    Ok(Job { inputs: 3, ..Job::kernel(kernels::convolution_backward(convolution, wanted), views) })
}

/// CANN's own checks let these through, and leave them to the tiling of its kernels.
fn check_limits(
    [grad, x, weight]: [&View; 3],
    axes: &[Axis],
    groups: i64,
    is_transposed: bool,
    wants_input: bool,
) -> Result {
    let [images, windows] = if is_transposed { [grad, x] } else { [x, grad] };
    let mut fits = groups <= MAX_GROUPS && grad.shape[0] == x.shape[0];
    for (index, axis) in axes.iter().enumerate() {
        let [extent, count, window] = [images, windows, weight].map(|view| view.shape[index + 2]);
        let numbers = [axis.stride, axis.dilation, axis.padding[0], axis.padding[1]];
        fits &= numbers.iter().all(|&number| number < i32::MAX.into())
            && extent < i32::MAX as usize
            && axis.result(extent, window, false).is_ok_and(|it| it == count as i128);
        if wants_input && is_transposed {
            fits &= axis.stride <= MAX_TRANSPOSED_STRIDE
                && numbers[1..].iter().all(|&number| number <= MAX_TRANSPOSED_SPACING)
                && window <= MAX_WINDOW;
        } else if wants_input {
            check_oldest_padding(axis, window as i64)?;
        }
    }
    ensure!(fits, ACLNN_INNER_STEP, "a shape or an attribute is outside what the kernel takes");
    Ok(())
}

/// Up to 9.1.0, two shortcuts for filters that do not overlap look only at the padding above the image.
fn overlooks_padding(weight: &View, axes: &[Axis]) -> bool {
    let tiles = |axis: usize| {
        axes[axis].dilation == 1 && axes[axis].stride == weight.shape[axis + 2] as i64
    };
    context::release().is_some_and(|release| release <= Release::V9_1_0)
        && axes[0].padding == [0; 2]
        && axes[1].padding != [0; 2]
        && (0..2).all(tiles)
}
