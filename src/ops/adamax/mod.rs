//! ApplyAdaMax: one step of the AdaMax optimiser.

mod composed;
mod tensors;

use self::composed::{AnyFactors, Factors};
pub use self::tensors::{AdamaxTensors, apply_adamax_tensor};
use super::check::{non_negative, on_device, shaped};
use super::entry::APPLY_ADAMAX;
use crate::error::ensure;
use crate::ops::access::{reads, updates};
use crate::tensor::AdamaxElement;
use crate::{AsView, AsViewMut, Device, Float, Result, Stream, TensorView, TensorViewMut};

const NAME: &str = "apply_adamax";
const FUSED: &str = "aclnnApplyAdamax";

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

/// Whether [`apply_adamax`] is one launch of `aclnnApplyAdamax` on this device, not a composition.
///
/// It is on the eager host. Stock CANN has no such entry point, and packages export that name with
/// different parameters, so there it takes `ACLNN_FUSED_ADAMAX=1` and the package of the vendor's
/// `experimental/optim/apply_adamax`. `ACLNN_FUSED_ADAMAX=0` composes everywhere. The variable is
/// read when the device is opened.
pub fn adamax_is_fused(device: &Device) -> bool {
    device.trusts(FUSED) && APPLY_ADAMAX.lookup.is_present(device)
}

/// The entry points outside stock CANN that a device which is being opened may use.
pub(crate) fn trusted_entry_points(is_fused_by_default: bool) -> Result<&'static [&'static str]> {
    const VARIABLE: &str = "ACLNN_FUSED_ADAMAX";
    let value = std::env::var_os(VARIABLE).unwrap_or_default();
    ensure!(
        value.is_empty() || value == "0" || value == "1",
        VARIABLE,
        "{value:?} is neither 0 nor 1"
    );
    let is_fused = if value.is_empty() { is_fused_by_default } else { value == "1" };
    Ok(if is_fused { &[FUSED] } else { &[] })
}

/// Updates `var`, `m` and `v` in place, as TensorFlow's `ResourceApplyAdaMax` does.
///
/// ```text
/// m   = m · beta1 + grad · (1 - beta1)
/// v   = max(v · beta2, |grad|)
/// var = var - m · lr / (1 - beta1_power) / (v + max(epsilon, f32::MIN_POSITIVE))
/// ```
///
/// The four tensors are `f32` or `f16` of one shape, of rank 0 to 8. Either is computed in `f32`.
/// Unless [`adamax_is_fused`], it takes 9 launches, or 16 for `f16`.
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
pub fn apply_adamax<T: AdamaxElement>(
    stream: &Stream,
    var: &mut impl AsViewMut<Elem = T>,
    m: &mut impl AsViewMut<Elem = T>,
    v: &mut impl AsViewMut<Elem = T>,
    grad: &impl AsView<Elem = T>,
    params: &AdamaxParams,
) -> Result<()> {
    let why = "the scalars would be frozen, so every run would repeat one learning rate and one \
        beta1_power; ops::apply_adamax_tensor and train::Adamax read them from the device";
    stream.require_live_because(NAME, why)?;
    params.check(NAME)?;
    let state = [var.view_mut(), m.view_mut(), v.view_mut()];
    let grad = grad.view();
    check_operands(NAME, stream, &state, &grad)?;
    if grad.shape().is_empty() {
        // The fused operator refuses rank 0.
        let [var, m, v] = state.map(|view| view.reshape(&[1]));
        return step(stream, [var?, m?, v?], &grad.reshape(&[1])?, params);
    }
    step(stream, state, &grad, params)
}

fn check_operands<T: Float>(
    operator: &str,
    stream: &Stream,
    [var, m, v]: &[TensorViewMut<'_, T>; 3],
    grad: &TensorView<'_, T>,
) -> Result<()> {
    on_device(operator, stream, "var", var)?;
    shaped(operator, stream, "m", m, var.shape())?;
    shaped(operator, stream, "v", v, var.shape())?;
    shaped(operator, stream, "grad", grad, var.shape())
}

/// `state` is `var`, `m` and `v`: three different tensors, with `grad`'s shape.
fn step<T: Float>(
    stream: &Stream,
    state: [TensorViewMut<'_, T>; 3],
    grad: &TensorView<'_, T>,
    params: &AdamaxParams,
) -> Result<()> {
    let [var, m, v] = &state;
    let AdamaxParams { beta1_power, lr, beta1, beta2, epsilon } = *params;
    let arguments = (var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad, var, m, v);
    // CANN's cache ignores these scalars, so a cached executor would repeat an earlier step's.
    // SAFETY: the shapes are equal, and the outputs are meant to be the inputs.
    let fused = || unsafe { APPLY_ADAMAX.launch_uncached(stream, &arguments) };
    if adamax_is_fused(stream.device()) && fused()? {
        return Ok(());
    }
    let factors = Factors {
        beta1,
        one_minus_beta1: 1.0 - beta1,
        beta2,
        epsilon: epsilon.max(f32::MIN_POSITIVE),
        step_size: lr / (1.0 - beta1_power),
    };
    let as_one = stream.as_one(&[updates(var), updates(m), updates(v), reads(grad)]);
    as_one.run(|| composed::step(NAME, stream, state, grad, &AnyFactors::Host(factors)))
}
