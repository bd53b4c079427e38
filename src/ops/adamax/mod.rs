//! ApplyAdaMax: one step of the AdaMax optimiser.

mod composed;
mod step;
mod tensors;

use self::step::{Numbers, step};
pub(super) use self::tensors::one_number;
pub use self::tensors::{AdamaxTensors, apply_adamax_tensor};
use super::by_name::Kernel;
use super::call::{Call, Row};
use super::check::non_negative;
use super::entry::INPLACE_MUL;
use super::table;
use crate::error::ensure;
use crate::ops::access::{reads, updates};
use crate::tensor::AdamaxKind;
use crate::{Device, DynView, DynViewMut, Input, Output, Result, Stream};

/// The scalars of one [`apply_adamax`] step. The default is step 1 with the AdaMax paper's values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AdamaxParams {
    /// `beta1` to the power of the step's number, in `[0, 1)`.
    pub beta1_power: f32,
    /// The learning rate; any finite number.
    pub lr: f32,
    /// The decay of `m`, in `[0, 1)`.
    pub beta1: f32,
    /// The decay of `v`, in `[0, 1)`.
    pub beta2: f32,
    /// Added to the divisor; at least 0.
    pub epsilon: f32,
}

impl Default for AdamaxParams {
    fn default() -> Self {
        Self { beta1_power: 0.9, lr: 0.002, beta1: 0.9, beta2: 0.999, epsilon: 1e-8 }
    }
}

impl AdamaxParams {
    /// These parameters with `beta1_power` set for a step, counting from 1.
    ///
    /// ```
    /// let params = aclnn::AdamaxParams { beta1: 0.5, ..Default::default() };
    /// assert_eq!(params.at_step(3).beta1_power, 0.125);
    /// ```
    #[must_use]
    pub fn at_step(self, step: u64) -> Self {
        Self { beta1_power: f64::from(self.beta1).powf(step as f64) as f32, ..self }
    }

    pub(crate) fn check(&self, operator: &str) -> Result<()> {
        let Self { beta1_power, lr, beta1, beta2, epsilon } = *self;
        for (name, value, hint) in [
            ("beta1", beta1, ""),
            ("beta2", beta2, ""),
            ("beta1_power", beta1_power, "; steps count from 1"),
        ] {
            ensure!(
                (0.0..1.0).contains(&value),
                operator,
                "{name} is {value}, but must be in [0, 1){hint}"
            );
        }
        check_learning_rate(operator, lr)?;
        non_negative(operator, "epsilon", epsilon)
    }
}

pub(crate) fn check_learning_rate(operator: &str, lr: f32) -> Result<()> {
    ensure!(lr.is_finite(), operator, "lr is {lr}, but must be finite");
    Ok(())
}

/// Whether this device runs [`apply_adamax`] as the vendor's one kernel, and not as a composition.
/// [`kernel_routes`](super::kernel_routes) tells why not.
pub fn adamax_is_fused(device: &Device) -> bool {
    Kernel::Adamax.is_used(device)
}

/// Fails if the device could not advance `beta1_power` after a step.
pub(crate) fn require_product_in_place(stream: &Stream) -> Result<()> {
    INPLACE_MUL.require(stream)
}

/// Updates `var`, `m` and `v` in place, as TensorFlow's `ResourceApplyAdaMax` does.
///
/// ```text
/// m   = m · beta1 + grad · (1 - beta1)
/// v   = max(v · beta2, |grad|)
/// var = var - m · lr / (1 - beta1_power) / (v + max(epsilon, f32::MIN_POSITIVE))
/// ```
///
/// The four tensors have one shape. `f16` is computed in `f32`.
///
/// Where [`adamax_is_fused`] it takes one launch, if the tensors are contiguous and `var`, `m` and `v`
/// each start a multiple of 8 elements into their memory. Otherwise it takes 9. For `f16` there are
/// seven casts more, whose copies always meet that condition.
///
/// ```
/// use aclnn::{AdamaxParams, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut var = stream.upload(&[1.0f32], &[1])?;
/// let (mut m, mut v) = (stream.zeros(&[1])?, stream.zeros(&[1])?);
/// let grad = stream.upload(&[4.0], &[1])?;
/// let params = AdamaxParams { lr: 0.25, beta1: 0.5, ..Default::default() };
/// ops::apply_adamax(&stream, &mut var, &mut m, &mut v, &grad, &params.at_step(1))?;
/// assert_eq!(stream.download(&var)?, [0.75]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes differ, or a parameter is out of range or NaN. In a plan or a capture it is refused,
/// because each run would repeat one learning rate and one `beta1_power`. Use
/// [`apply_adamax_tensor`] or [`train::Adamax`](crate::train::Adamax) there.
#[doc = table::facts!(apply_adamax)]
pub fn apply_adamax<T: AdamaxKind>(
    stream: &Stream,
    var: &mut impl Output<Elem = T>,
    m: &mut impl Output<Elem = T>,
    v: &mut impl Output<Elem = T>,
    grad: &impl Input<Elem = T>,
    params: &AdamaxParams,
) -> Result<()> {
    body(stream, [var.as_dyn_mut(), m.as_dyn_mut(), v.as_dyn_mut()], &grad.as_dyn(), params)
}

fn body(
    stream: &Stream,
    state: [DynViewMut<'_>; 3],
    grad: &DynView<'_>,
    params: &AdamaxParams,
) -> Result<()> {
    let why = "the scalars would be frozen, so every run would repeat one learning rate and one \
        beta1_power; ops::apply_adamax_tensor and train::Adamax read them from the device";
    stream.require_live_because(table::APPLY_ADAMAX.name, why)?;
    let call = begin(&table::APPLY_ADAMAX, stream, &state, grad)?;
    params.check(call.name)?;
    let [var, m, v] = state.each_ref().map(updates);
    stream.as_one(&[var, m, v, reads(grad)]).run(|| step(call, state, grad, Numbers::Host(params)))
}

fn begin<'s>(
    row: &Row,
    stream: &'s Stream,
    [var, m, v]: &[DynViewMut<'_>; 3],
    grad: &DynView<'_>,
) -> Result<Call<'s>> {
    let call = Call::begin(row, stream, "var", var)?;
    call.input_shaped("m", m, var.shape())?;
    call.input_shaped("v", v, var.shape())?;
    call.input_shaped("grad", grad, var.shape())?;
    Ok(call)
}
