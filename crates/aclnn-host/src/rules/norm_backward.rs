//! `aclnnLayerNormBackward`, and `aclnnRmsNormGrad`, which CANN generates from an operator definition.

use aclnn_kernels::{self as kernels, DType, NormBackward, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::norm::check_parameter;
use crate::rules::operand::{FLOATS, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn layer_norm(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: &[i64],
    mean: &Tensor,
    rstd: &Tensor,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    mask: &[bool],
    dx: Option<&Tensor>,
    dweight: Option<&Tensor>,
    dbias: Option<&Tensor>,
) -> Result<Job> {
    ensure!(mask.len() == 3, ACLNN_INVALID, "outputMask has {} flags, not 3", mask.len());
    let mut outputs = [None, None, None];
    for (index, tensor) in [dx, dweight, dbias].into_iter().enumerate() {
        ensure!(tensor.is_some() || !mask[index], ACLNN_NULL, "the flagged output {index} is null");
        let view = tensor.map(|it| it.view_of("an output", FLOATS)).transpose()?;
        outputs[index] = view.filter(|_| mask[index]);
    }
    let (grad, x) = (grad_out.view()?, input.view()?);
    same_dtype(&[&grad, &x])?;
    weight.iter().try_for_each(|it| it.require_dtype("the weight", &[x.dtype, DType::F32]))?;
    bias.iter().try_for_each(|it| it.require_dtype("the bias", FLOATS))?;

    let axes = normalized_shape.len();
    ensure!(
        (1..=x.shape.len()).contains(&axes),
        ACLNN_INVALID,
        "normalizedShape has {axes} axes, and the input has shape {:?}",
        x.shape
    );
    for tensor in weight.into_iter().chain(bias) {
        check_parameter(tensor, normalized_shape)?;
    }
    same_shape(&grad, &x)?;
    let (leading, end) = x.shape.split_at(x.shape.len() - axes);
    let [lines, len] = [leading, end].map(|extents| extents.iter().product::<usize>());
    let statistics = [rstd.view()?, mean.view()?];
    same_shape(&statistics[0], &statistics[1])?;
    let count = statistics[0].len();
    ensure!(count == lines, ACLNN_INVALID, "the mean has {count} elements, not {lines}");
    outputs[0].iter().try_for_each(|dx| same_shape(dx, &x))?;
    for count in outputs[1..].iter().flatten().map(View::len) {
        ensure!(count == len, ACLNN_INVALID, "a gradient has {count} elements, not {len}");
    }

    if len == 0 || !mask.contains(&true) {
        return Ok(Job::default());
    }
    if lines == 0 {
        return Ok(Job::zeros(outputs.into_iter().skip(1).flatten().collect()));
    }
    // CANN's own comparison skips axes, and with leading ones only tiling finds a difference.
    let status = if leading.is_empty() { ACLNN_INVALID } else { ACLNN_INNER_STEP };
    ensure!(
        input.shape.ends_with(normalized_shape),
        status,
        "normalizedShape {normalized_shape:?} is not the end of {:?}",
        x.shape
    );
    // The final copy of such an output fails, and CANN ignores that.
    for output in &mut outputs[1..] {
        output.take_if(|view| view.shape[..] != *end && len > 1);
    }

    let mut views = Views::new();
    for tensor in [grad_out, input, rstd, mean].into_iter().chain(weight) {
        let view = tensor.view()?;
        tensor.check_storage(&view)?;
        views.push(view);
    }
    let has_outputs = outputs.each_ref().map(Option::is_some);
    views.extend(outputs.into_iter().flatten());
    Ok(job(NormBackward { has_mean: true, has_weight: weight.is_some(), has_outputs }, views))
}

/// There is no final copy. The kernel writes both outputs densely from their first elements, whatever
/// their strides.
pub(crate) fn rms_norm(
    dy: &Tensor,
    input: &Tensor,
    rstd: &Tensor,
    gamma: &Tensor,
    dx: &Tensor,
    dgamma: &Tensor,
) -> Result<Job> {
    let as_if_dense = |view: View| View::dense(view.first, view.dtype, &view.shape);
    let (grad, x, factors) = (dy.view()?, input.view()?, rstd.view()?);
    let weight = gamma.view_of("gamma", &[x.dtype, DType::F32])?;
    let (dx, dweight) = (as_if_dense(dx.view()?), as_if_dense(dgamma.view()?));
    same_dtype(&[&grad, &x, &dx])?;
    if dx.is_empty() && dweight.is_empty() {
        return Ok(Job::default());
    }
    let fits = !weight.shape.is_empty()
        && x.shape.ends_with(&weight.shape)
        && [&grad.shape, &dx.shape] == [&x.shape; 2]
        && dweight.shape == weight.shape;
    ensure!(
        fits,
        ACLNN_TILING,
        "the shapes of dy, x, gamma, dxOut and dgammaOut do not fit: {:?}",
        [&grad, &x, &weight, &dx, &dweight].map(|it| &it.shape)
    );
    let leading = &x.shape[..x.shape.len() - weight.shape.len()];
    ensure!(
        factors.shape.iter().zip(leading).all(|(a, b)| a == b)
            && factors.len() == leading.iter().product(),
        ACLNN_TILING,
        "rstd has shape {:?}, and the lines have {leading:?}",
        factors.shape
    );
    if x.is_empty() {
        return Ok(Job::zeros(smallvec![dweight]));
    }
    let views: Views = smallvec![grad, x, factors, weight, dx, dweight];
    for (tensor, view) in [dy, input, rstd, gamma].into_iter().zip(&views) {
        tensor.check_storage(view)?;
    }
    let has_outputs = [true, true, false];
    Ok(job(NormBackward { has_mean: false, has_weight: true, has_outputs }, views))
}

fn job(backward: NormBackward, views: Views) -> Job {
    Job { inputs: backward.inputs(), ..Job::kernel(kernels::norm_backward(backward), views) }
}
