//! `aclnnBatchNormBackward` and `aclnnGroupNormBackward`.

use aclnn_kernels::DType::{self, F32};
use aclnn_kernels::{self as kernels, ChannelNormBackward, ChannelStatistics, View};
use smallvec::smallvec;

use crate::base::c_types::{ACL_FORMAT_NCDHW, ACL_FORMAT_ND};
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::channel_norm::{channels_first, overflowing_offsets, shaped};
use crate::rules::image::{NDHWC, same_format};
use crate::rules::job::Views;
use crate::rules::operand::{FLOATS, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

/// The most channels in a group that the tiling takes.
const LARGEST_GROUP: usize = 8000;

type Outputs<'a> = [Option<&'a Tensor>; 3];

/// The outputs that the mask names. `status` is that for a bad mask, or for a null among them.
fn masked<'a>(mask: &[bool], mut outputs: Outputs<'a>, status: i32) -> Result<Outputs<'a>> {
    ensure!(mask.len() == outputs.len(), status, "outputMask has {} flags, not 3", mask.len());
    for (output, &is_wanted) in outputs.iter_mut().zip(mask) {
        ensure!(output.is_some() || !is_wanted, status, "an output that the mask names is null");
        *output = output.filter(|_| is_wanted);
    }
    Ok(outputs)
}

/// `views` has `grad` and `x`. `inputs` are the mean, the spread and the weight.
fn job(
    extents: [usize; 3],
    statistics: ChannelStatistics,
    mut views: Views,
    inputs: [Option<View>; 3],
    outputs: [Option<View>; 3],
) -> Job {
    let [given, wanted] = [&inputs, &outputs].map(|it| it.each_ref().map(Option::is_some));
    if !wanted.contains(&true) {
        return Job::default();
    }
    views.extend(inputs.into_iter().flatten());
    let inputs = views.len();
    views.extend(outputs.into_iter().flatten());
    let norm = ChannelNormBackward { extents, statistics, given, wanted };
    Job { inputs, ..Job::kernel(kernels::channel_norm_backward(norm), views) }
}

/// Training reads the saved statistics, and evaluation the running ones. Null ones count as 0 and 1.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn batch_norm(
    grad_out: &Tensor,
    input: &Tensor,
    weight: Option<&Tensor>,
    running_mean: Option<&Tensor>,
    running_variance: Option<&Tensor>,
    saved_mean: Option<&Tensor>,
    saved_rstd: Option<&Tensor>,
    is_training: bool,
    eps: f64,
    mask: &[bool],
    grad_input: Option<&Tensor>,
    grad_weight: Option<&Tensor>,
    grad_bias: Option<&Tensor>,
) -> Result<Job> {
    // CANN checks nothing then, and the gradients of the weight and the bias stay unwritten.
    if input.shape.contains(&0) || grad_out.shape.contains(&0) {
        return Ok(Job::default());
    }
    let outputs = masked(mask, [grad_input, grad_weight, grad_bias], ACLNN_NULL)?;
    let (grad, x) = (channels_first(grad_out)?, channels_first(input)?);
    let grad_x = outputs[0].map(channels_first).transpose()?;
    for (tensor, view) in [(grad_out, &grad)].into_iter().chain(outputs[0].zip(grad_x.as_ref())) {
        same_dtype(&[&x, view])?;
        same_format(input, tensor)?;
        same_shape(&x, view)?;
    }
    for pair in
        [[running_mean, running_variance], [saved_mean, saved_rstd], [grad_weight, grad_bias]]
    {
        let differ = matches!(pair, [Some(a), Some(b)] if a.dtype != b.dtype);
        ensure!(!differ, ACLNN_INVALID, "two statistics or two gradients differ in their dtypes");
    }
    let (rank, format) = (x.shape.len(), input.format);
    let has_volume_format = [ACL_FORMAT_NCDHW, NDHWC].contains(&format);
    ensure!(rank != 5 || has_volume_format, ACLNN_INVALID, "rank 5 has format {format}, not NCDHW");

    let vector = |tensor: Option<&Tensor>, dtypes: &[DType]| {
        tensor.map(|tensor| shaped(tensor, dtypes, &x.shape[1..2])).transpose()
    };
    let like_x = [x.dtype, F32];
    let weight = vector(weight, &like_x)?;
    let running = [vector(running_mean, &like_x)?, vector(running_variance, &like_x)?];
    // Outside training they may be empty.
    let [saved_mean, saved_rstd] =
        [saved_mean, saved_rstd].map(|it| it.filter(|it| is_training || it.shape[..] != [0]));
    let saved = [vector(saved_mean, &like_x)?, vector(saved_rstd, &like_x)?];
    let like_weight = weight.as_ref().map(|weight| [weight.dtype, F32]);
    let dtypes = like_weight.as_ref().map_or(FLOATS, |it| it);
    let outputs = [grad_x, vector(outputs[1], dtypes)?, vector(outputs[2], dtypes)?];
    input.check_storage(&input.view()?)?;
    grad_out.check_storage(&grad_out.view()?)?;
    ensure!(rank != 4 || format != ACL_FORMAT_ND, ACLNN_TILING, "rank 4 has the format ND");

    let extents = [x.shape[0], x.shape[1], x.shape[2..].iter().product()];
    let (statistics, [mean, spread]) = if is_training {
        (ChannelStatistics::OfBatch, saved)
    } else {
        (ChannelStatistics::Given { eps: eps as f32 }, running)
    };
    Ok(job(extents, statistics, smallvec![grad, x], [mean, spread, weight], outputs))
}

/// The inputs are checked only by their numbers of elements.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn group_norm(
    grad_out: &Tensor,
    input: &Tensor,
    mean: &Tensor,
    rstd: &Tensor,
    weight: Option<&Tensor>,
    samples: i64,
    channels: i64,
    len: i64,
    groups: i64,
    mask: &[bool],
    grad_input: Option<&Tensor>,
    grad_weight: Option<&Tensor>,
    grad_bias: Option<&Tensor>,
) -> Result<Job> {
    let wanted = masked(mask, [grad_input, grad_weight, grad_bias], ACLNN_INVALID)?;
    let dtype = grad_out.view_of("gradOut", FLOATS)?.dtype;
    let wide = mean.view_of("mean", &[dtype, F32])?.dtype;
    let divides = groups > 0 && channels % groups == 0;
    ensure!(divides, ACLNN_INVALID, "group is {groups}, and C is {channels}");
    let counted = |name: &str, tensor: &Tensor, dtype: DType, extents: &[i64]| {
        let view = tensor.view_of(name, &[dtype])?;
        let count =
            extents.iter().try_fold(1usize, |count, &it| count.checked_mul(it.try_into().ok()?));
        let shape = &view.shape;
        ensure!(
            count == Some(view.len()),
            ACLNN_INVALID,
            "{name} has shape {shape:?}, not {extents:?}"
        );
        if !view.is_empty() {
            tensor.check_storage(&view)?;
        }
        Ok(view)
    };
    let extents = [samples, channels, len];
    let grad = counted("gradOut", grad_out, dtype, &extents)?;
    let x = counted("input", input, dtype, &extents)?;
    let mean = counted("mean", mean, wide, &[samples, groups])?;
    let rstd = counted("rstd", rstd, wide, &[samples, groups])?;
    let weight = weight.map(|it| counted("gamma", it, wide, &[channels])).transpose()?;

    let extents = extents.map(|extent| extent as usize);
    let vector_shape = weight.as_ref().map_or(&extents[1..2], |it| &it.shape);
    let vector = |tensor: &Tensor| shaped(tensor, &[wide], vector_shape);
    let grad_x = wanted[0].map(|it| it.view_of("gradInput", &[dtype])).transpose()?;
    grad_x.iter().try_for_each(|grad_x| same_shape(&x, grad_x))?;
    let outputs = [grad_x, wanted[1].map(vector).transpose()?, wanted[2].map(vector).transpose()?];
    if channels == 0 {
        return Ok(Job::default());
    }
    // CANN makes an absent weight in the dtype of the gradient.
    ensure!(weight.is_some() || wide == dtype, ACLNN_TILING, "gamma is null, and mean is {wide:?}");
    let groups = groups as usize;
    let group_size = extents[1] / groups;
    ensure!(group_size <= LARGEST_GROUP, ACLNN_TILING, "a group has {group_size} channels");
    if x.is_empty() {
        // It copies to both, whatever the mask says.
        let null = || Error::new(ACLNN_INNER_STEP, "the input is empty, and an output is null");
        let (of_weight, of_bias) = grad_weight.zip(grad_bias).ok_or_else(null)?;
        return Ok(Job::zeros(smallvec![vector(of_weight)?, vector(of_bias)?]));
    }
    if x.len() > 1 << 32 && context::presents(Release::V9_0_0) {
        return Ok(overflowing_offsets());
    }
    let inputs = [Some(mean), Some(rstd), weight];
    Ok(job(extents, ChannelStatistics::OfGroups(groups), smallvec![grad, x], inputs, outputs))
}
