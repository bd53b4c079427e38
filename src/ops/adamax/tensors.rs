//! AdaMax with its five hyper-parameters in device memory, where a replay reads them anew.

use super::begin;
use super::step::{Numbers, step};
use crate::error::ensure;
use crate::ops::access::{reads, updates};
use crate::ops::call::Call;
use crate::ops::table;
use crate::tensor::AdamaxKind;
use crate::{DType, DynView, DynViewMut, Input, Output, Result, Stream, TensorView};

/// The numbers of [`AdamaxParams`](crate::AdamaxParams) on the device, for
/// [`apply_adamax_tensor`]. Each has one element.
#[derive(Clone, Debug)]
pub struct AdamaxTensors<'a> {
    /// `beta1` to the power of the step's number.
    pub beta1_power: TensorView<'a, f32>,
    /// The learning rate.
    pub lr: TensorView<'a, f32>,
    /// The decay of `m`.
    pub beta1: TensorView<'a, f32>,
    /// The decay of `v`.
    pub beta2: TensorView<'a, f32>,
    /// Added to the divisor.
    pub epsilon: TensorView<'a, f32>,
}

/// [`apply_adamax`](super::apply_adamax) with the hyper-parameters in device tensors, so that plans
/// and graphs can take it. The same values give the same bits.
///
/// It reads the five when it runs, and changes none. [`train::Adamax`](crate::train::Adamax) owns
/// them and advances `beta1_power`. Their values cannot be checked, and one outside the range that
/// [`AdamaxParams`](crate::AdamaxParams) gives it has unspecified results. But `beta1` and `beta2` may be
/// 1: with those, and 0 for `lr` and `grad`, a step changes no value. It takes one launch where
/// `apply_adamax` does, and else 14. For `f16` there are seven casts more.
///
/// ```
/// use aclnn::{AdamaxTensors, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut var = stream.upload(&[1.0f32], &[1])?;
/// let (mut m, mut v) = (stream.zeros(&[1])?, stream.zeros(&[1])?);
/// let grad = stream.upload(&[4.0], &[1])?;
/// let numbers = stream.upload(&[0.5, 0.25, 0.5, 0.999, 1e-8], &[5])?;
/// let params = AdamaxTensors {
///     beta1_power: numbers.select(0, 0)?,
///     lr: numbers.select(0, 1)?,
///     beta1: numbers.select(0, 2)?,
///     beta2: numbers.select(0, 3)?,
///     epsilon: numbers.select(0, 4)?,
/// };
/// let (graph, ()) =
///     stream.capture(|s| ops::apply_adamax_tensor(s, &mut var, &mut m, &mut v, &grad, &params))?;
/// graph.replay(&stream)?;
/// assert_eq!(stream.download(&var)?, [0.75]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes differ, or a hyper-parameter has not exactly one element.
#[doc = table::facts!(apply_adamax_tensor)]
pub fn apply_adamax_tensor<T: AdamaxKind>(
    stream: &Stream,
    var: &mut impl Output<Elem = T>,
    m: &mut impl Output<Elem = T>,
    v: &mut impl Output<Elem = T>,
    grad: &impl Input<Elem = T>,
    params: &AdamaxTensors<'_>,
) -> Result<()> {
    body(stream, [var.as_dyn_mut(), m.as_dyn_mut(), v.as_dyn_mut()], &grad.as_dyn(), params)
}

fn body(
    stream: &Stream,
    state: [DynViewMut<'_>; 3],
    grad: &DynView<'_>,
    params: &AdamaxTensors<'_>,
) -> Result<()> {
    let call = begin(&table::APPLY_ADAMAX_TENSOR, stream, &state, grad)?;
    let params = AdamaxTensors {
        beta1_power: one_number(call, "beta1_power", &params.beta1_power)?,
        lr: one_number(call, "lr", &params.lr)?,
        beta1: one_number(call, "beta1", &params.beta1)?,
        beta2: one_number(call, "beta2", &params.beta2)?,
        epsilon: one_number(call, "epsilon", &params.epsilon)?,
    };
    let [var, m, v] = state.each_ref().map(updates);
    let AdamaxTensors { beta1_power, lr, beta1, beta2, epsilon } = &params;
    let [beta1_power, lr, beta1, beta2, epsilon] =
        [beta1_power, lr, beta1, beta2, epsilon].map(reads);
    let operands = [var, m, v, reads(grad), beta1_power, lr, beta1, beta2, epsilon];
    stream.as_one(&operands).run(|| step(call, state, grad, Numbers::Device(&params)))
}

/// With rank 0.
pub(in crate::ops) fn one_number<'a>(
    call: Call<'_>,
    name: &str,
    number: &TensorView<'a, f32>,
) -> Result<TensorView<'a, f32>> {
    call.input_of(name, number, DType::F32)?;
    let shape = number.shape();
    ensure!(number.len() == 1, call.name, "{name} has shape {shape:?}, but must have one element");
    number.reshape(&[])
}
