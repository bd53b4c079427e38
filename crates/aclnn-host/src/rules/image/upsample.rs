//! `aclnnUpsampleNearest2d`, `aclnnUpsampleBilinear2d` and their gradients.

use aclnn_kernels::{self as kernels, DType, Kernel, Sampling, View};
use smallvec::smallvec;

use super::{
    NHWC, both_planes, output_size, plane_shape, planes, require_images, require_planes_of,
    same_format,
};
use crate::base::c_types::ACL_FORMAT_NCHW;
use crate::base::error::*;
use crate::base::lock;
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

fn checked_planes(input: &Tensor, size: &[i64], out: &Tensor) -> Result<[View; 2]> {
    let (rank, format) = (input.shape.len(), input.format);
    ensure!(
        rank == 4 && [ACL_FORMAT_NCHW, NHWC].contains(&format),
        ACLNN_INVALID,
        "self has rank {rank} and format {format}, but must be NCHW or NHWC of rank 4"
    );
    let [x, out] = both_planes(input, out)?;
    require_planes_of(output_size(size)?, &x, &out)?;
    Ok([x, out])
}

/// The kernel writes a dense `output` itself. CANN's final copy then has one address for its source and
/// its destination, and such a call can be neither cached nor repeated.
fn job(kernel: Kernel, input: &Tensor, output: &Tensor, [x, out]: [View; 2]) -> Result<Job> {
    if x.is_empty() || out.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&input.view()?)?;
    let is_dense = output.view()?.is_dense();
    let caching = if is_dense { Caching::Never } else { Caching::ByArguments };
    Ok(Job { caching, is_memcpy: is_dense, ..Job::kernel(kernel, smallvec![x, out]) })
}

pub(crate) fn nearest(input: &Tensor, size: &[i64], output: &Tensor) -> Result<Job> {
    let [x, out] = checked_planes(input, size, output)?;
    require_images(&x)?;
    ensure!(!size.contains(&0), ACLNN_INVALID, "outputSize is {size:?}");
    let (from, to) = (plane_shape(&x), plane_shape(&out));
    let sampling = |axis: usize| Sampling { step: from[axis] as f32 / to[axis] as f32, shift: 0.0 };
    job(kernels::resize_nearest([0, 1].map(sampling)), input, output, [x, out])
}

/// It takes an input without rows or columns, and then leaves `output` unwritten.
pub(crate) fn bilinear(
    input: &Tensor,
    size: &[i64],
    aligns_corners: bool,
    scale_down: f64,
    scale_across: f64,
    output: &Tensor,
) -> Result<Job> {
    let [x, out] = checked_planes(input, size, output)?;
    let scales = [scale_down, scale_across];
    ensure!(!scales.iter().any(|&scale| scale < 0.0), ACLNN_INVALID, "the scales are {scales:?}");
    let samplings = samplings(&x, &out, aligns_corners, scales);
    job(kernels::resize_bilinear(samplings), input, output, [x, out])
}

/// Where bilinear resizing finds the elements of `result` in `x`. A scale that is not positive is derived.
fn samplings(x: &View, result: &View, aligns_corners: bool, scales: [f64; 2]) -> [Sampling; 2] {
    [0, 1].map(|axis| {
        let (from, to) = (plane_shape(x)[axis] as f32, plane_shape(result)[axis] as f32);
        if aligns_corners {
            let step = if to > 1.0 { (from - 1.0) / (to - 1.0) } else { 0.0 };
            return Sampling { step, shift: 0.0 };
        }
        let step = if scales[axis] > 0.0 { 1.0 / scales[axis] as f32 } else { from / to };
        Sampling { step, shift: 0.5 }
    })
}

/// Checks a gradient and the result against the sizes, and then has `kernel` choose one for their planes.
/// `format_status` is that for a format other than NCHW and NHWC.
fn backward(
    [grad_out, grad_input]: [&Tensor; 2],
    [size, input_size]: [&[i64]; 2],
    format_status: i32,
    kernel: impl FnOnce(&View, &View) -> Kernel,
) -> Result<Job> {
    let (shape, format) = (&grad_input.shape[..], grad_out.format);
    ensure!(
        input_size.len() == 4 && shape == input_size,
        ACLNN_INVALID,
        "the result has shape {shape:?}, and inputSize is {input_size:?}"
    );
    same_format(grad_out, grad_input)?;
    let (grad, out) = (planes(grad_out)?, planes(grad_input)?);
    require_planes_of(output_size(size)?, &out, &grad)?;
    let sizes = [plane_shape(&grad), plane_shape(&out)];
    ensure!(!sizes.as_flattened().contains(&0), ACLNN_INVALID, "the sizes are {sizes:?}");
    ensure!([ACL_FORMAT_NCHW, NHWC].contains(&format), format_status, "the format is {format}");
    if grad.is_empty() {
        return Ok(Job::default());
    }
    grad_out.check_storage(&grad_out.view()?)?;
    // For equal sizes it copies, whatever the scales.
    let is_copy = sizes[0] == sizes[1];
    let kernel =
        if is_copy { kernels::resize_nearest_backward([1.0; 2]) } else { kernel(&grad, &out) };
    Ok(Job::kernel(kernel, smallvec![grad, out]))
}

/// It multiplies by the inverse of the forward step, so for some sizes it is not the forward call's gradient.
pub(crate) fn nearest_backward(
    grad_out: &Tensor,
    size: &[i64],
    input_size: &[i64],
    scale_down: f64,
    scale_across: f64,
    grad_input: &Tensor,
) -> Result<Job> {
    ensure!(
        grad_out.dtype == grad_input.dtype,
        ACLNN_INVALID,
        "gradOut and gradInput differ in their dtypes"
    );
    backward([grad_out, grad_input], [size, input_size], ACLNN_TILING, |grad, out| {
        let forward = samplings(out, grad, false, [scale_down, scale_across]);
        kernels::resize_nearest_backward(forward.map(|it| 1.0 / it.step))
    })
}

/// Unless it casts, or a step lies between 0 and 1, a device adds atomically in the result's dtype. With aligned
/// corners, an axis of one element has the step 0 however much it grows.
pub(crate) fn bilinear_backward(
    grad_out: &Tensor,
    size: &[i64],
    input_size: &[i64],
    aligns_corners: bool,
    scale_down: f64,
    scale_across: f64,
    output: &Tensor,
) -> Result<Job> {
    let may_narrow = grad_out.view()?.dtype == DType::F32 && grad_out.shape[..] != *input_size;
    ensure!(
        grad_out.dtype == output.dtype || may_narrow,
        ACLNN_INVALID,
        "gradOut and out differ in their dtypes"
    );
    backward([grad_out, output], [size, input_size], ACLNN_INVALID, |grad, out| {
        let samplings = samplings(out, grad, aligns_corners, [scale_down, scale_across]);
        let gathers = samplings.iter().any(|it| it.step > 0.0 && it.step < 1.0);
        if grad.dtype == DType::F32 || gathers || is_deterministic() {
            return kernels::resize_bilinear_backward(samplings);
        }
        kernels::resize_bilinear_backward_rounding(samplings)
    })
}

fn is_deterministic() -> bool {
    context::require().is_ok_and(|context| *lock(&context.deterministic) == Some(1))
}
