//! Group norm.

use super::{ChannelNormOptions, ChannelStatistics, Channels, Saved};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::entry::GROUP_NORM;
use crate::ops::{cast, cast_into, table};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// `(x - mean) / sqrt(variance + eps) * weight + bias`, where each sample's channels are split into
/// `groups` groups, and each group has its own mean and variance.
///
/// `x` is `[N, C, ...]`, of rank 2 or more. The weight and the bias have the shape `[C]` and `x`'s type. The
/// variance is the biased one. With a group for each channel, this is instance norm. The result is computed
/// in `f32` and rounded once.
///
/// ```
/// use aclnn::{ChannelNormOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 3.0, 9.0, 7.0], &[1, 4])?;
/// let y = ops::group_norm(&stream, &x, 2, &ChannelNormOptions::new().eps(3.0))?;
/// assert_eq!(stream.download(&y)?, [-0.5, 0.5, 0.5, -0.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has a rank below 2, `groups` does not divide `C`, a vector has another shape or type, or `eps` is not
/// above 0. Before CANN 9.1.0, `x` must have fewer than 2³¹ elements.
#[doc = table::facts!(group_norm)]
pub fn group_norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), groups, options, out))
}

/// [`group_norm`] into `out`, which has `x`'s shape.
pub fn group_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), groups, options, out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let (call, out) = check(stream, x, groups, options, out)?;
    // SAFETY: the arguments are checked.
    unsafe { launch(call, x, groups, options, &out) }.map(drop)
}

/// [`group_norm`], and the statistics for [`group_norm_backward`](super::group_norm_backward).
///
/// CANN would round those to `x`'s type. So halves are cast to `f32` and back, in up to four more launches.
pub fn group_norm_with_statistics<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
) -> Result<(T::Tensor, ChannelStatistics)> {
    let mut out = NewTensor::default();
    let statistics = in_f32(stream, &x.as_dyn(), groups, options, out.destination())?;
    Ok((out.finish::<T>()?, statistics))
}

fn in_f32(
    stream: &Stream,
    x: &DynView<'_>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
    out: Destination<'_>,
) -> Result<ChannelStatistics> {
    let (call, mut out) = check(stream, x, groups, options, out)?;
    let saved = if call.dtype == DType::F32 {
        // SAFETY: the arguments are checked.
        unsafe { launch(call, x, groups, options, &out)? }
    } else {
        let inputs = [x].into_iter().chain(&options.weight).chain(&options.bias);
        let operands: Vec<_> = inputs.map(reads).chain([writes(&out)]).collect();
        stream.as_one(operands.as_slice()).run(|| {
            let widened = |view: &DynView<'_>| cast::<f32>(stream, view);
            let weight = options.weight.as_ref().map(widened).transpose()?;
            let bias = options.bias.as_ref().map(widened).transpose()?;
            let [weight, bias] = [&weight, &bias].map(|it| it.as_ref().map(Input::as_dyn));
            let options = ChannelNormOptions { weight, bias, eps: options.eps };
            let mut wide = call.scratch(DType::F32, x.shape())?;
            // SAFETY: these are copies of the checked arguments.
            let saved =
                unsafe { launch(call, &widened(x)?.as_dyn(), groups, &options, &wide.view_mut())? };
            cast_into(stream, &wide, &mut out)?;
            Ok(saved)
        })?
    };
    ChannelStatistics::new(call, saved, &[x.shape()[0], groups])
}

fn check<'s, 'a>(
    stream: &'s Stream,
    x: &DynView<'_>,
    groups: usize,
    options: &ChannelNormOptions<'_>,
    out: Destination<'a>,
) -> Result<(Call<'s>, DynViewMut<'a>)> {
    let call = Call::begin(&table::GROUP_NORM, stream, "x", x)?;
    let channels = Channels::of(call, x, call.dtype)?;
    let eps = options.eps;
    ensure!(eps > 0.0, call.name, "eps is {eps}, but must be above 0");
    options.check(&channels)?;
    channels.check_groups(x, groups)?;
    Ok((call, call.output("out", out, x.shape())?))
}

/// # Safety
///
/// The arguments have the shapes that [`check`] demands, and one dtype.
unsafe fn launch(
    call: Call<'_>,
    x: &DynView<'_>,
    groups: usize,
    ChannelNormOptions { weight, bias, eps }: &ChannelNormOptions<'_>,
    out: &DynViewMut<'_>,
) -> Result<Saved> {
    if x.is_empty() {
        // CANN would ask for no workspace, and then queue kernels that use one.
        return Ok(None);
    }
    let samples = x.shape()[0];
    let mut saved_mean = call.scratch(x.dtype(), &[samples, groups])?;
    let mut saved_rstd = call.scratch(x.dtype(), &[samples, groups])?;
    let arguments = (
        x,
        weight.as_ref(),
        bias.as_ref(),
        samples as i64,
        x.shape()[1] as i64,
        x.shape()[2..].iter().product::<usize>() as i64,
        groups as i64,
        f64::from(*eps),
        out,
        &mut saved_mean,
        &mut saved_rstd,
    );
    // SAFETY: the numbers are `x`'s own, the vectors have an element for each channel, the statistics have
    // one for each group, and `out` has `x`'s shape.
    unsafe { GROUP_NORM.launch(call.stream, arguments)? };
    Ok(Some([saved_mean, saved_rstd]))
}
