//! `aclnnBatchNorm` and `aclnnGroupNorm`.

use aclnn_kernels::{self as kernels, Affine, BatchNorm, DType, View};
use smallvec::smallvec;

use crate::base::c_types::{ACL_FORMAT_NCDHW, ACL_FORMAT_ND};
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::image::{NDHWC, NHWC, same_format};
use crate::rules::job::Views;
use crate::rules::norm::statistics_of_nothing;
use crate::rules::operand::{FLOATS, same_dtype, same_shape};
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;
use crate::state::machine::context;

/// The floats of a tensor of rank 2 or more, with the channels on axis 1.
pub(super) fn channels_first(tensor: &Tensor) -> Result<View> {
    let mut view = tensor.view_of("the input or output", FLOATS)?;
    ensure!(view.shape.len() >= 2, ACLNN_INVALID, "the shape {:?} has no channels", view.shape);
    if [NHWC, NDHWC].contains(&tensor.format) {
        view.shape[1..].rotate_right(1);
        view.strides[1..].rotate_right(1);
    }
    Ok(view)
}

/// The view of a parameter or a statistic.
pub(super) fn shaped(tensor: &Tensor, dtypes: &[DType], shape: &[usize]) -> Result<View> {
    let view = tensor.view_of("a parameter or a statistic", dtypes)?;
    let given = &view.shape[..];
    ensure!(
        given == shape,
        ACLNN_INVALID,
        "a parameter or a statistic is {given:?}, not {shape:?}"
    );
    tensor.check_storage(&view)?;
    Ok(view)
}

/// Null running statistics count as 0 and 1, also outside training.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn batch_norm(
    input: &Tensor,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    mean: Option<&Tensor>,
    variance: Option<&Tensor>,
    is_training: bool,
    momentum: f64,
    eps: f64,
    output: &Tensor,
    saved_mean: Option<&Tensor>,
    saved_rstd: Option<&Tensor>,
) -> Result<Job> {
    let can_save = saved_mean.is_some() && saved_rstd.is_some();
    ensure!(can_save || !is_training, ACLNN_NULL, "saveMean or saveInvstd is null in training");
    // CANN checks nothing then, so an output that has elements stays unwritten.
    if input.shape.contains(&0) {
        return statistics_of_nothing(saved_mean, saved_rstd);
    }
    let (x, out) = (channels_first(input)?, channels_first(output)?);
    same_format(input, output)?;
    let (rank, format) = (x.shape.len(), input.format);
    let has_volume_format = [ACL_FORMAT_NCDHW, NDHWC].contains(&format);
    ensure!(rank != 5 || has_volume_format, ACLNN_INVALID, "rank 5 has format {format}, not NCDHW");
    same_shape(&x, &out)?;
    input.check_storage(&input.view()?)?;
    let (dtype, channels) = (x.dtype, [x.shape[1]]);
    let mut views: Views = smallvec![x];
    for tensor in [weight, bias, mean, variance].into_iter().flatten() {
        views.push(shaped(tensor, FLOATS, &channels)?);
    }
    let affine = Affine { has_weight: weight.is_some(), has_bias: bias.is_some() };
    let inputs = if is_training { affine.operands() } else { views.len() };
    // The kernel updates a dense statistic itself, unless it needs a cast. CANN's final copy then has one
    // address for its source and its destination, and such a call can be neither cached nor repeated.
    let is_uniform = views.iter().all(|view| view.dtype == dtype);
    let needs_no_copy = |view: &View| view.is_dense() && (is_uniform || view.dtype == DType::F32);
    let updates_in_place = views[inputs..].iter().any(needs_no_copy);

    ensure!(out.dtype == dtype, ACLNN_INNER_STEP, "the result is {dtype:?}, not {:?}", out.dtype);
    views.push(out);
    for tensor in [saved_mean, saved_rstd].into_iter().flatten().filter(|_| is_training) {
        views.push(shaped(tensor, FLOATS, &channels)?);
    }
    let is_unlabelled = rank == 4 && format == ACL_FORMAT_ND;
    ensure!(
        !(is_unlabelled && context::presents(Release::V9_0_0)),
        ACLNN_TILING,
        "CANN 9.0.0 does not take the format ND at rank 4"
    );
    let kernel = kernels::batch_norm(BatchNorm {
        affine,
        has_mean: mean.is_some(),
        has_variance: variance.is_some(),
        eps: eps as f32,
        momentum: is_training.then_some(momentum as f32),
    });
    let caching = if updates_in_place { Caching::Never } else { Caching::ByArguments };
    Ok(Job { inputs, caching, is_memcpy: updates_in_place, ..Job::kernel(kernel, views) })
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn group_norm(
    input: &Tensor,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    samples: i64,
    channels: i64,
    len: i64,
    groups: i64,
    eps: f64,
    output: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
) -> Result<Job> {
    same_format(input, output)?;
    ensure!(![NHWC, NDHWC].contains(&input.format), ACLNN_INVALID, "the channels come last");
    let (x, out) = (channels_first(input)?, channels_first(output)?);
    same_dtype(&[&x, &out])?;
    same_shape(&x, &out)?;
    let divides = groups > 0 && channels % groups == 0;
    ensure!(divides, ACLNN_INVALID, "group is {groups}, and C is {channels}");
    ensure!(eps > 0.0, ACLNN_INVALID, "eps is {eps}, not above 0");
    let given = [samples, channels, len];
    let actual = [input.shape[0], input.shape[1], input.shape[2..].iter().product()];
    ensure!(given == actual, ACLNN_INVALID, "N, C and HxW are {given:?}, not {actual:?}");

    let dtype = [x.dtype];
    let mut views: Views = smallvec![x.clone()];
    for tensor in [weight, bias].into_iter().flatten() {
        views.push(shaped(tensor, &dtype, &[x.shape[1]])?);
    }
    views.push(out);
    for tensor in [mean, rstd] {
        views.push(shaped(tensor, &dtype, &[x.shape[0], groups as usize])?);
    }
    if samples == 0 {
        return Ok(Job::default());
    }
    if x.is_empty() {
        let cause = "an empty call reports no workspace, and its two fills use one".into();
        return Ok(Job::new(Action::Defect(cause), Views::new(), 0, 0));
    }
    input.check_storage(&x)?;
    if x.len() > 1 << 31 && context::presents(Release::V9_0_0) {
        return Ok(overflowing_offsets());
    }
    let affine = Affine { has_weight: weight.is_some(), has_bias: bias.is_some() };
    let kernel = kernels::group_norm(affine, groups as usize, eps as f32);
    Ok(Job { inputs: affine.operands(), ..Job::kernel(kernel, views) })
}

/// In 9.0.0, some kernels of group norm hold an offset in 32 bits: signed ones forward, and unsigned ones backward.
pub(super) fn overflowing_offsets() -> Job {
    let cause = "the offsets of group norm overflow 32 bits".into();
    Job::new(Action::Defect(cause), Views::new(), 0, 0)
}
