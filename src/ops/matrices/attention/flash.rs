//! CANN's flash attention without the guards of [`attention`](super::attention).

use super::fused::has_regular_batch;
use super::{AttentionOptions, Operands};
use crate::ops::call::{Destination, NewTensor};
use crate::ops::table;
use crate::{DynView, FloatKind, Input, Kind, Output, Result, Stream, Tensor};

/// The result of [`flash_attention`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Attended<T: Kind> {
    /// `[…, H, L, E]`, as from [`attention`](super::attention).
    pub output: T::Tensor,
    /// None if the call was composed of other operators.
    pub statistics: Option<SoftmaxStatistics>,
}

/// What [`flash_attention_backward`](super::flash_attention_backward) needs to compute the weights again.
/// Each is `[…, H, L, 8]`, with eight copies of each query's number.
#[derive(Debug)]
#[non_exhaustive]
pub struct SoftmaxStatistics {
    /// The greatest scaled score.
    pub max: Tensor<f32>,
    /// The sum of `exp(score - max)`, or `f32::MAX` for a query that sees no key.
    pub sum: Tensor<f32>,
}

/// [`attention`](super::attention) for finite operands, with the statistics of its softmax.
///
/// It is one launch, and up to five more to make a mask. That saves the passes over `v` and the result
/// with which `attention` guards against two things:
///
/// - Here a value that is not finite can give NaN even if it is hidden.
/// - A query whose scores are all −∞ can give NaN. One that sees no key still gives zeros.
///
/// The call is composed, and has no statistics, in the cases that `attention` lists.
///
/// ```
/// use aclnn::{AttentionOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// // One head and two tokens, whose scores are all equal.
/// let (q, k) = (stream.zeros::<f32>(&[1, 2, 4])?, stream.zeros(&[1, 2, 4])?);
/// let v = stream.upload(&[10.0, 20.0], &[1, 2, 1])?;
/// let y = ops::flash_attention(&stream, &q, &k, &v, &AttentionOptions::new().causal())?;
/// assert_eq!(stream.download(&y.output)?, [10.0, 15.0]);
/// if let Some(statistics) = y.statistics {
///     assert_eq!(stream.download(&statistics.sum.select(2, 0)?)?, [1.0, 2.0]);
/// }
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit, or the scale is not finite.
#[doc = table::facts!(flash_attention)]
pub fn flash_attention<T: FloatKind>(
    stream: &Stream,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
) -> Result<Attended<T>> {
    let mut output = NewTensor::default();
    let inputs = [q.as_dyn(), k.as_dyn(), v.as_dyn()];
    let statistics = attend(stream, inputs, options, output.destination())?;
    Ok(Attended { output: output.finish::<T>()?, statistics })
}

/// [`flash_attention`] into `out`, which has the result's shape.
pub fn flash_attention_into<T: FloatKind>(
    stream: &Stream,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
    out: &mut impl Output<Elem = T>,
) -> Result<Option<SoftmaxStatistics>> {
    attend(stream, [q.as_dyn(), k.as_dyn(), v.as_dyn()], options, out.into())
}

fn attend(
    stream: &Stream,
    inputs: [DynView<'_>; 3],
    options: &AttentionOptions<'_>,
    out: Destination<'_>,
) -> Result<Option<SoftmaxStatistics>> {
    let operands = Operands::new(&table::FLASH_ATTENTION, stream, inputs, options)?;
    let mut statistics = None;
    operands.run(out, |out| {
        if has_regular_batch(out) {
            statistics = operands.try_fused(out.view_mut())?;
        }
        Ok(statistics.is_some())
    })?;
    Ok(statistics)
}
