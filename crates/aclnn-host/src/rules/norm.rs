//! `aclnnLayerNorm`, and `aclnnRmsNorm`, which CANN generates from an operator definition.

use aclnn_kernels::{self as kernels, DType, Norm, Number, View};
use smallvec::smallvec;

use crate::base::dtype;
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::{FLOATS, Shape, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;
use crate::state::machine::context;

/// `shape` with 1 for each of its last `axes` axes.
pub(super) fn statistics_shape(shape: &Shape, axes: usize) -> Shape {
    let mut statistics = shape.clone();
    statistics[shape.len() - axes..].fill(1);
    statistics
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn layer_norm(
    input: &Tensor,
    normalized_shape: &[i64],
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    eps: f64,
    out: &Tensor,
    mean: Option<&Tensor>,
    rstd: Option<&Tensor>,
) -> Result<Job> {
    let x = input.view()?;
    let out = out.view()?;
    let axes = normalized_shape.len();
    ensure!(
        axes > 0 && input.shape.ends_with(normalized_shape),
        ACLNN_INVALID,
        "normalizedShape {normalized_shape:?} is not the end of {:?}",
        x.shape
    );
    same_shape(&x, &out)?;
    let mut views: Views = smallvec![x.clone()];
    for tensor in weight.into_iter().chain(bias) {
        check_parameter(tensor, normalized_shape)?;
        views.push(tensor.view_of("the weight or bias", &[x.dtype, DType::F32])?);
    }
    if let [_, weight, bias] = &views[..] {
        same_dtype(&[weight, bias])?;
    }
    let statistics = || mean.into_iter().chain(rstd);
    let shape = statistics_shape(&x.shape, axes);
    statistics().try_for_each(|tensor| check_statistic(tensor, &shape))?;

    if shape.contains(&0) {
        return Ok(Job::default());
    }
    if x.is_empty() {
        return statistics_of_nothing(mean, rstd);
    }
    for (tensor, view) in [input].into_iter().chain(weight).chain(bias).zip(&views) {
        tensor.check_storage(view)?;
    }
    views.push(out);
    for tensor in statistics() {
        views.push(tensor.view_for_result(tensor.view()?.dtype, &shape)?);
    }
    let norm = Norm {
        axes,
        eps: eps as f32,
        is_centred: true,
        has_weight: weight.is_some(),
        has_bias: bias.is_some(),
        has_mean: mean.is_some(),
        has_rstd: rstd.is_some(),
    };
    let inputs = norm.inputs();
    Ok(Job::with_little_workspace(kernels::norm(norm), views, inputs))
}

pub(super) fn check_parameter(tensor: &Tensor, normalized_shape: &[i64]) -> Result {
    ensure!(
        tensor.shape[..] == *normalized_shape,
        ACLNN_INVALID,
        "the weight or bias has shape {:?}, not {normalized_shape:?}",
        tensor.shape
    );
    Ok(())
}

/// CANN 9.0.0 leaves the shape to the final copy.
fn check_statistic(tensor: &Tensor, shape: &Shape) -> Result {
    let view = tensor.view_of("the mean or rstd", FLOATS)?;
    ensure!(
        view.shape == *shape || context::presents(Release::V9_0_0),
        ACLNN_INVALID,
        "the mean or rstd has shape {:?}, not {shape:?}",
        view.shape
    );
    Ok(())
}

/// Lines without elements have the mean 0 and the rstd NaN.
pub(super) fn statistics_of_nothing(mean: Option<&Tensor>, rstd: Option<&Tensor>) -> Result<Job> {
    let with_elements = |tensor: &&Tensor| !tensor.shape.contains(&0);
    let fill = |value| kernels::fill(Number::Float(value));
    let (kernel, views) = match (mean.filter(with_elements), rstd.filter(with_elements)) {
        (None, None) => return Ok(Job::default()),
        (Some(mean), None) => (fill(0.0), smallvec![mean.view()?]),
        (None, Some(rstd)) => (fill(f64::NAN), smallvec![rstd.view()?]),
        (Some(mean), Some(rstd)) => {
            (kernels::statistics_of_nothing(), smallvec![mean.view()?, rstd.view()?])
        }
    };
    Ok(Job { inputs: 0, ..Job::kernel(kernel, views) })
}

/// There is no final copy. The kernel writes both outputs densely from their first elements,
/// whatever their strides, and one rstd for each line, whatever the shape of `rstd`.
pub(crate) fn rms_norm(
    input: &Tensor,
    gamma: &Tensor,
    eps: f64,
    out: &Tensor,
    rstd: &Tensor,
) -> Result<Job> {
    let dtype = dtype::from_code(input.dtype)?;
    let f32_code = dtype::code(DType::F32);
    ensure!(
        FLOATS.contains(&dtype)
            && [input.dtype, f32_code].contains(&gamma.dtype)
            && [out.dtype, rstd.dtype] == [input.dtype, f32_code],
        ACLNN_INVALID,
        "x is {dtype:?}; it must be a float like yOut, rstdOut F32, and gamma like either"
    );
    if out.shape.contains(&0) && rstd.shape.contains(&0) {
        return Ok(Job::default());
    }
    let eps = eps as f32;
    check_rms_tiling(&input.shape, &gamma.shape, eps, &out.shape, &rstd.shape)?;
    let [x, weight, out, rstd] = [input.view()?, gamma.view()?, out.view()?, rstd.view()?];
    input.check_storage(&x)?;
    gamma.check_storage(&weight)?;

    let axes = weight.shape.len();
    let written_out = View::dense(out.first, out.dtype, &out.shape);
    let written_rstd = View::dense(rstd.first, rstd.dtype, &statistics_shape(&x.shape, axes));
    let lines = written_rstd.len();
    let kernel = kernels::norm(Norm {
        axes,
        eps,
        is_centred: false,
        has_weight: true,
        has_bias: false,
        has_mean: false,
        has_rstd: true,
    });
    let views = smallvec![x, weight, written_out, written_rstd];
    let mut job = Job { inputs: 2, ..Job::kernel(kernel, views) };
    if rstd.len() < lines {
        let cause = format!("the kernel writes {lines} floats, and rstdOut has {}", rstd.len());
        job.action = Some(Action::Defect(cause));
    }
    Ok(job)
}

fn check_rms_tiling(x: &[i64], gamma: &[i64], eps: f32, out: &[i64], rstd: &[i64]) -> Result {
    let is_usable = (1..=aclnn_kernels::MAX_RANK).contains(&x.len()) && !x.contains(&0);
    ensure!(is_usable, ACLNN_TILING, "x has shape {x:?}, but needs elements and a rank of 1 to 8");
    ensure!(
        !gamma.is_empty() && x.ends_with(gamma),
        ACLNN_TILING,
        "gamma's shape {gamma:?} is not the end of {x:?}"
    );
    ensure!(out == x, ACLNN_TILING, "yOut has shape {out:?}, not {x:?}");
    let fits = |(axis, extent): (usize, &i64)| *extent == 1 || x.get(axis) == Some(extent);
    ensure!(
        rstd.iter().enumerate().all(fits),
        ACLNN_TILING,
        "each axis of rstdOut {rstd:?} must be 1 or that of {x:?}"
    );
    ensure!(eps >= 0.0 || eps.is_nan(), ACLNN_TILING, "epsilon is {eps}, below 0");
    Ok(())
}
