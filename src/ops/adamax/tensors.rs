//! AdaMax with its five hyper-parameters in device memory, where a replay reads them anew.

use super::composed::{self, AnyFactors, Factors};
use super::{AdamaxElement, check_operands};
use crate::error::ensure;
use crate::ops::access::{reads, updates};
use crate::ops::check::on_device;
use crate::ops::{clamp, div, sub};
use crate::{AsView, AsViewMut, Result, Stream, TensorView};

const NAME: &str = "apply_adamax_tensor";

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
/// them and advances `beta1_power`. Their values cannot be checked: a `beta1_power` of 1 gives
/// infinities or NaN. It takes 14 launches, or 21 for `f16`.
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
pub fn apply_adamax_tensor<T: AdamaxElement>(
    stream: &Stream,
    var: &mut impl AsViewMut<Elem = T>,
    m: &mut impl AsViewMut<Elem = T>,
    v: &mut impl AsViewMut<Elem = T>,
    grad: &impl AsView<Elem = T>,
    params: &AdamaxTensors<'_>,
) -> Result<()> {
    let state = [var.view_mut(), m.view_mut(), v.view_mut()];
    let grad = grad.view();
    check_operands(NAME, stream, &state, &grad)?;
    let [var, m, v] = state.each_ref().map(updates);
    let AdamaxTensors { beta1_power, lr, beta1, beta2, epsilon } = params;
    let [beta1_power, lr, beta1, beta2, epsilon] =
        [beta1_power, lr, beta1, beta2, epsilon].map(reads);
    let operands = [var, m, v, reads(&grad), beta1_power, lr, beta1, beta2, epsilon];
    stream.as_one(&operands).run(|| {
        with_factors(stream, params, |factors| composed::step(NAME, stream, state, &grad, factors))
    })
}

/// Derives the factors on the device, with the operations that the host uses for its own.
fn with_factors(
    stream: &Stream,
    params: &AdamaxTensors<'_>,
    step: impl FnOnce(&AnyFactors<'_>) -> Result<()>,
) -> Result<()> {
    let beta1_power = one_number(stream, "beta1_power", &params.beta1_power)?;
    let lr = one_number(stream, "lr", &params.lr)?;
    let beta1 = one_number(stream, "beta1", &params.beta1)?;
    let beta2 = one_number(stream, "beta2", &params.beta2)?;
    let epsilon = one_number(stream, "epsilon", &params.epsilon)?;

    let one = stream.full(&[], 1.0f32)?;
    let one_minus_beta1 = sub(stream, &one, &beta1)?;
    let step_size = div(stream, &lr, &sub(stream, &one, &beta1_power)?)?;
    let epsilon = clamp(stream, &epsilon, f32::MIN_POSITIVE, f32::INFINITY)?;
    step(&AnyFactors::Device(&Factors {
        beta1,
        one_minus_beta1: one_minus_beta1.view(),
        beta2,
        epsilon: epsilon.view(),
        step_size: step_size.view(),
    }))
}

/// With rank 0.
fn one_number<'a>(
    stream: &Stream,
    name: &str,
    number: &TensorView<'a, f32>,
) -> Result<TensorView<'a, f32>> {
    on_device(NAME, stream, name, number)?;
    let shape = number.shape();
    ensure!(number.len() == 1, NAME, "{name} has shape {shape:?}, but must have one element");
    number.reshape(&[])
}
