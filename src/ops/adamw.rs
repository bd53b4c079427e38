//! ApplyAdamW: one step of the AdamW optimiser.

use super::access::{reads, updates};
use super::adamax::one_number;
use super::call::Call;
use super::entry::APPLY_ADAM_W;
use super::{contiguous, table};
use crate::{DynView, DynViewMut, Input, InputOf, OutputOf, Result, Stream, Tensor, TensorView};

/// The numbers of one [`apply_adamw`] step, on the device. Each has one element.
#[derive(Clone, Debug)]
pub struct AdamwTensors<'a> {
    /// `beta1` to the power of the number of earlier steps, so 1 at first.
    pub beta1_power: TensorView<'a, f32>,
    /// `beta2` to that power.
    pub beta2_power: TensorView<'a, f32>,
    /// The learning rate.
    pub lr: TensorView<'a, f32>,
    /// The share of itself that `var` loses, for a learning rate of 1.
    pub weight_decay: TensorView<'a, f32>,
    /// The decay of `m`.
    pub beta1: TensorView<'a, f32>,
    /// The decay of `v`.
    pub beta2: TensorView<'a, f32>,
    /// Added to the divisor.
    pub epsilon: TensorView<'a, f32>,
}

/// Updates `var`, `m` and `v` in place, as PyTorch's `AdamW` does.
///
/// ```text
/// m       = m · beta1 + grad · (1 - beta1)
/// v       = v · beta2 + grad² · (1 - beta2)
/// divisor = sqrt(v / (1 - beta2_power · beta2)) + epsilon
/// var     = var · (1 - lr · weight_decay) - m · lr / (1 - beta1_power · beta1) / divisor
/// ```
///
/// The four tensors have one shape. It takes only `f32`, because CANN wants the numbers in the type of
/// `var`, and in `bf16` 0.999 is 1. For halves, see [`MasterWeights`](crate::train::MasterWeights).
///
/// It reads the numbers when it runs, so plans and graphs can take it. It neither checks their values nor
/// changes them: multiply each power by its beta after the step. It takes one launch, and one more for
/// each number that is a view of a larger tensor.
///
/// ```
/// use aclnn::{AdamwTensors, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut var = stream.upload(&[1.0f32], &[1])?;
/// let (mut m, mut v) = (stream.zeros::<f32>(&[1])?, stream.zeros::<f32>(&[1])?);
/// let grad = stream.upload(&[4.0f32], &[1])?;
/// let (one, half) = (stream.full(&[], 1.0)?, stream.full(&[], 0.5)?);
/// let epsilon = stream.full(&[], 1e-8)?;
/// let params = AdamwTensors {
///     beta1_power: one.view(),
///     beta2_power: one.view(),
///     lr: half.view(),
///     weight_decay: half.view(),
///     beta1: half.view(),
///     beta2: half.view(),
///     epsilon: epsilon.view(),
/// };
/// ops::apply_adamw(&stream, &mut var, &mut m, &mut v, &grad, &params)?;
/// assert_eq!(stream.download(&var)?, [0.25]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes differ, or a number has not exactly one element.
#[doc = table::facts!(apply_adamw)]
pub fn apply_adamw(
    stream: &Stream,
    var: &mut impl OutputOf<f32>,
    m: &mut impl OutputOf<f32>,
    v: &mut impl OutputOf<f32>,
    grad: &impl InputOf<f32>,
    params: &AdamwTensors<'_>,
) -> Result<()> {
    body(stream, [var.as_dyn_mut(), m.as_dyn_mut(), v.as_dyn_mut()], &grad.as_dyn(), params)
}

fn body(
    stream: &Stream,
    [var, m, v]: [DynViewMut<'_>; 3],
    grad: &DynView<'_>,
    params: &AdamwTensors<'_>,
) -> Result<()> {
    let call = Call::begin(&table::APPLY_ADAMW, stream, "var", &var)?;
    call.input_shaped("m", &m, var.shape())?;
    call.input_shaped("v", &v, var.shape())?;
    call.input_shaped("grad", grad, var.shape())?;
    let numbers = [
        one_number(call, "beta1_power", &params.beta1_power)?,
        one_number(call, "beta2_power", &params.beta2_power)?,
        one_number(call, "lr", &params.lr)?,
        one_number(call, "weight_decay", &params.weight_decay)?,
        one_number(call, "beta1", &params.beta1)?,
        one_number(call, "beta2", &params.beta2)?,
        one_number(call, "epsilon", &params.epsilon)?,
    ];
    APPLY_ADAM_W.require(stream)?;

    let mut work = arrayvec::ArrayVec::<_, 11>::new();
    work.extend([updates(&var), updates(&m), updates(&v), reads(grad)]);
    work.extend(numbers.iter().map(reads));
    stream.as_one(&work[..]).run(|| {
        // CANN demands one element of each number's storage, and not only of its view.
        let mut copies: [Option<Tensor<f32>>; 7] = Default::default();
        for (copy, number) in copies.iter_mut().zip(&numbers) {
            if !number.as_dyn().is_whole() {
                *copy = Some(contiguous(stream, number)?);
            }
        }
        let alone =
            |at: usize| copies[at].as_ref().map_or_else(|| numbers[at].clone(), Tensor::view);
        let [beta1_power, beta2_power, lr, decay, beta1, beta2, epsilon] =
            &std::array::from_fn(alone);
        let largest_v: Option<&DynView<'_>> = None;
        let (amsgrad, maximize) = (false, false);
        #[rustfmt::skip]
        let arguments = (
            &var, &m, &v, beta1_power, beta2_power, lr, decay, beta1, beta2, epsilon, grad,
            largest_v, amsgrad, maximize,
        );
        // SAFETY: the four have one shape, and each number has one element.
        unsafe { APPLY_ADAM_W.launch(stream, arguments) }
    })
}
