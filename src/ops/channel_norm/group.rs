//! Group norm.

use super::{ChannelNormOptions, Channels};
use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::GROUP_NORM;
use crate::ops::table;
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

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
/// above 0.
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
    let call = Call::begin(&table::GROUP_NORM, stream, "x", x)?;
    let channels = Channels::of(call, x, call.dtype)?;
    let ChannelNormOptions { weight, bias, eps } = options;
    ensure!(*eps > 0.0, call.name, "eps is {eps}, but must be above 0");
    options.check(&channels)?;
    ensure!(
        groups > 0 && channels.count.is_multiple_of(groups),
        call.name,
        "groups is {groups}, but must divide the {} channels of x",
        channels.count
    );
    let out = call.output("out", out, x.shape())?;
    if x.is_empty() {
        // CANN would ask for no workspace, and then queue kernels that use one.
        return Ok(());
    }
    let samples = x.shape()[0];
    let mut saved_mean = call.scratch(call.dtype, &[samples, groups])?;
    let mut saved_rstd = call.scratch(call.dtype, &[samples, groups])?;
    let arguments = (
        x,
        weight.as_ref(),
        bias.as_ref(),
        samples as i64,
        channels.count as i64,
        x.shape()[2..].iter().product::<usize>() as i64,
        groups as i64,
        f64::from(*eps),
        &out,
        &mut saved_mean,
        &mut saved_rstd,
    );
    // SAFETY: the numbers are `x`'s own, the vectors have an element for each channel, the statistics have
    // one for each group, and `out` has `x`'s shape.
    unsafe { GROUP_NORM.launch(stream, arguments) }
}
