//! The gradients of attention: CANN's fused operator, or else matrix products in pieces.

mod composed;
mod fused;

use super::fused::COPIES;
use super::{AttentionOptions, Operands, SoftmaxStatistics, with_last};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Destination, NewTensor, Row};
use crate::ops::check::require_shape;
use crate::ops::table;
use crate::{Dyn, DynTensor, DynView, DynViewMut, FloatKind, Input, Kind, Output, Result, Stream};

/// An operand of an attention that has a gradient.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttentionOperand {
    /// The queries.
    Q,
    /// The keys.
    K,
    /// The values.
    V,
    /// The [additive mask](AttentionOptions::additive_mask).
    AdditiveMask,
}

/// The gradients of an attention that were wanted. Each has the shape and the dtype of its operand.
#[derive(Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after its operand")]
pub struct AttentionGradients<T: Kind> {
    pub q: Option<T::Tensor>,
    pub k: Option<T::Tensor>,
    pub v: Option<T::Tensor>,
    pub additive_mask: Option<DynTensor>,
}

/// Where the wanted gradients of an attention go. By default none is wanted.
#[derive(Debug, Default)]
#[must_use]
pub struct AttentionGradientViews<'a>([Option<DynViewMut<'a>>; 4]);

impl<'a> AttentionGradientViews<'a> {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has the gradient of `operand` written to `out`, which has that operand's shape and dtype.
    pub fn with(mut self, operand: AttentionOperand, out: &'a mut impl Output) -> Self {
        self.0[operand as usize] = Some(out.as_dyn_mut());
        self
    }

    fn destinations(&mut self) -> Destinations<'_> {
        self.0.each_mut().map(|out| out.as_mut().map(Destination::from))
    }
}

/// In the order of [`AttentionOperand`].
type Destinations<'a> = [Option<Destination<'a>>; 4];

/// The gradients of [`attention`](super::attention), given `grad` for its result.
///
/// A query that sees no key gets zeros and gives nothing, whatever it holds. So does a position that is
/// hidden from all queries of its group, whose key and value may hold all that `attention` allows.
/// Elsewhere, as in PyTorch, an element that is not finite can turn the gradients of its group into NaN.
///
/// It runs the forward operator again for the statistics of the softmax, and then CANN's backward operator.
/// [`flash_attention_backward`] saves the first, and the guards. In the cases that `attention` lists, it is
/// composed in `f32`, in pieces of about four million scores.
///
/// On a device CANN's operator is not deterministic, unless
/// [`Device::set_deterministic`](crate::Device::set_deterministic) asks for that.
///
/// ```
/// use aclnn::{AttentionOperand, AttentionOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// // One head and two tokens, whose scores are all equal.
/// let (q, k) = (stream.zeros::<f32>(&[1, 2, 4])?, stream.zeros(&[1, 2, 4])?);
/// let (v, grad) = (stream.zeros(&[1, 2, 1])?, stream.full(&[1, 2, 1], 1.0)?);
/// let causal = AttentionOptions::new().causal();
/// let wanted = [AttentionOperand::V];
/// let gradients = ops::attention_backward(&stream, &grad, &q, &k, &v, &causal, &wanted)?;
/// assert_eq!(stream.download(&gradients.v.unwrap())?, [1.5, 0.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit, the scale is not finite, or the gradient of a missing additive mask is wanted.
#[doc = table::facts!(attention_backward)]
pub fn attention_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
    wanted: &[AttentionOperand],
) -> Result<AttentionGradients<T>> {
    let inputs = [q.as_dyn(), k.as_dyn(), v.as_dyn()];
    allocating(wanted, |outs| body(stream, grad.as_dyn(), inputs, Forward::Guarded, options, outs))
}

/// [`attention_backward`] into `outs`.
///
/// CANN copies nothing if all operands and gradients are contiguous, or all are transposed out of contiguous
/// `[…, L, H, D]`.
pub fn attention_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
    mut outs: AttentionGradientViews<'_>,
) -> Result<()> {
    let inputs = [q.as_dyn(), k.as_dyn(), v.as_dyn()];
    body(stream, grad.as_dyn(), inputs, Forward::Guarded, options, outs.destinations())
}

/// The gradients of [`flash_attention`](super::flash_attention), for finite operands. `forward` is the
/// result and the statistics that it gave for these operands and options.
///
/// It is one launch, and those that make a mask. Without statistics, or where CANN lacks the operator, it is
/// composed as [`attention_backward`] is.
///
/// On a device CANN's operator is not deterministic, unless
/// [`Device::set_deterministic`](crate::Device::set_deterministic) asks for that.
///
/// ```
/// use aclnn::{AttentionOperand, AttentionOptions, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// // One head and two tokens, whose scores are all equal.
/// let (q, k) = (s.zeros::<f32>(&[1, 2, 4])?, s.zeros(&[1, 2, 4])?);
/// let (v, grad) = (s.zeros(&[1, 2, 1])?, s.full(&[1, 2, 1], 1.0)?);
/// let causal = AttentionOptions::new().causal();
/// let y = ops::flash_attention(s, &q, &k, &v, &causal)?;
/// let forward = (&y.output, y.statistics.as_ref());
/// let wanted = [AttentionOperand::V];
/// let gradients = ops::flash_attention_backward(s, &grad, &q, &k, &v, forward, &causal, &wanted)?;
/// assert_eq!(s.download(&gradients.v.unwrap())?, [1.5, 0.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for `attention_backward`.
#[doc = table::facts!(flash_attention_backward)]
#[expect(clippy::too_many_arguments, reason = "it takes all that the forward call took and gave")]
pub fn flash_attention_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    forward: (&impl Input<Elem = T>, Option<&SoftmaxStatistics>),
    options: &AttentionOptions<'_>,
    wanted: &[AttentionOperand],
) -> Result<AttentionGradients<T>> {
    let inputs = [q.as_dyn(), k.as_dyn(), v.as_dyn()];
    let forward = Forward::Flash(forward.0.as_dyn(), forward.1);
    allocating(wanted, |outs| body(stream, grad.as_dyn(), inputs, forward, options, outs))
}

/// [`flash_attention_backward`] into `outs`, which are best laid out as for [`attention_backward_into`].
#[expect(clippy::too_many_arguments, reason = "it takes all that the forward call took and gave")]
pub fn flash_attention_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    forward: (&impl Input<Elem = T>, Option<&SoftmaxStatistics>),
    options: &AttentionOptions<'_>,
    mut outs: AttentionGradientViews<'_>,
) -> Result<()> {
    let inputs = [q.as_dyn(), k.as_dyn(), v.as_dyn()];
    let forward = Forward::Flash(forward.0.as_dyn(), forward.1);
    body(stream, grad.as_dyn(), inputs, forward, options, outs.destinations())
}

fn allocating<T: Kind>(
    wanted: &[AttentionOperand],
    body: impl FnOnce(Destinations<'_>) -> Result<()>,
) -> Result<AttentionGradients<T>> {
    let mut tensors: [Option<NewTensor>; 4] = Default::default();
    for &operand in wanted {
        tensors[operand as usize] = Some(NewTensor::default());
    }
    body(tensors.each_mut().map(|tensor| tensor.as_mut().map(NewTensor::destination)))?;
    let [q, k, v, additive_mask] = tensors;
    Ok(AttentionGradients {
        q: q.map(NewTensor::finish::<T>).transpose()?,
        k: k.map(NewTensor::finish::<T>).transpose()?,
        v: v.map(NewTensor::finish::<T>).transpose()?,
        additive_mask: additive_mask.map(NewTensor::finish::<Dyn>).transpose()?,
    })
}

/// The forward function, and what it gave.
enum Forward<'a> {
    Guarded,
    Flash(DynView<'a>, Option<&'a SoftmaxStatistics>),
}

impl Forward<'_> {
    fn row(&self) -> &'static Row {
        match self {
            Self::Guarded => &table::ATTENTION_BACKWARD,
            Self::Flash(..) => &table::FLASH_ATTENTION_BACKWARD,
        }
    }

    fn check(&self, operands: &Operands<'_>, result_shape: &[usize]) -> Result<()> {
        let Self::Flash(output, statistics) = self else { return Ok(()) };
        let call = operands.call;
        call.input_shaped("the forward result", output, result_shape)?;
        let Some(SoftmaxStatistics { max, sum }) = statistics else { return Ok(()) };
        for (name, statistic) in [("the statistic max", max), ("the statistic sum", sum)] {
            call.input_of(name, statistic, statistic.dtype())?;
            require_shape(call.name, name, statistic.shape(), &with_last(result_shape, COPIES))?;
        }
        Ok(())
    }
}

/// The wanted gradients, in the order of [`AttentionOperand`].
type Gradients<'a> = [Option<DynViewMut<'a>>; 4];

fn body(
    stream: &Stream,
    grad: DynView<'_>,
    inputs: [DynView<'_>; 3],
    forward: Forward<'_>,
    options: &AttentionOptions<'_>,
    destinations: Destinations<'_>,
) -> Result<()> {
    const NAMES: [&str; 4] = [
        "the gradient of q",
        "the gradient of k",
        "the gradient of v",
        "the gradient of additive_mask",
    ];
    let operands = Operands::new(forward.row(), stream, inputs, options)?;
    let Operands { call, q, k, v, sizes, .. } = &operands;
    let result_shape = with_last(q.shape(), sizes.value_length);
    call.input_shaped("grad", &grad, &result_shape)?;
    forward.check(&operands, &result_shape)?;
    ensure!(
        options.additive_mask.is_some()
            || destinations[AttentionOperand::AdditiveMask as usize].is_none(),
        call.name,
        "the gradient of additive_mask is wanted, but the options have none"
    );
    let mut outs = Gradients::default();
    let inputs = [Some(q), Some(k), Some(v), options.additive_mask.as_ref()];
    for (place, (destination, input)) in destinations.into_iter().zip(inputs).enumerate() {
        if let Some((destination, input)) = destination.zip(input) {
            let out = call.output_of(NAMES[place], destination, input.dtype(), input.shape())?;
            outs[place] = Some(out);
        }
    }
    if outs.iter().all(Option::is_none) {
        return stream.check_usable();
    }

    let mut touched = Vec::from(operands.reads());
    touched.push(reads(&grad));
    if let Forward::Flash(output, Some(statistics)) = &forward {
        touched.extend([reads(output), reads(&statistics.max), reads(&statistics.sum)]);
    }
    touched.extend(outs.iter().flatten().map(writes));
    stream.as_one(touched.as_slice()).run(|| {
        if grad.is_empty() || sizes.keys == 0 {
            return outs.into_iter().flatten().try_for_each(|out| call.fill_with_zeros(out));
        }
        let is_done = operands.can_fuse_backward(&grad, &outs)
            && match &forward {
                Forward::Guarded => operands.try_guarded_backward(&grad, &mut outs)?,
                Forward::Flash(output, Some(statistics)) => {
                    operands.try_fused_backward(&grad, output, statistics, &mut outs)?
                }
                Forward::Flash(_, None) => false,
            };
        if is_done { Ok(()) } else { operands.compose_backward(&grad, outs) }
    })
}
