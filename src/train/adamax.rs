//! The AdaMax optimiser, with all of its state on the device.

use std::fmt;

use arrayvec::ArrayVec;

use crate::ops::access::{reads, updates};
use crate::ops::adamax::{check_learning_rate, require_product_in_place};
use crate::ops::check::{on_device, shaped};
use crate::ops::wide_copy::WideCopy;
use crate::{
    AdamaxParams, AdamaxTensors, AsView, AsViewMut, DType, Element, Float, Result, Stream, Tensor,
    TensorView, TensorViewMut, ops,
};

/// AdaMax for one tensor of weights, which is usually all of a model's
/// [`Parameters`](super::Parameters).
///
/// It owns `m`, `v` and the hyper-parameters, all in `f32` on the device, and advances them there.
/// So a captured [`step`](Self::step) is the next step on every replay.
///
/// For `f16` or `bf16` weights it also keeps and updates a copy in `f32`, and rounds that into the
/// model after each step. Updates that are too small for the model's type then still add up. You may
/// write either between steps: a step starts from the weights if any of them has changed, and else
/// from the copy. A weight that is still the copy's rounded value keeps the copy's extra bits.
///
/// ```
/// use aclnn::AdamaxParams;
/// use aclnn::train::Adamax;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut weights = stream.upload(&[1.0f32], &[1])?;
/// let grad = stream.upload(&[4.0f32], &[1])?;
/// let params = AdamaxParams { lr: 0.25, beta1: 0.5, ..Default::default() };
/// let mut adamax = Adamax::new(&stream, &weights, params)?;
/// let (step, ()) = stream.capture(|s| adamax.step(s, &mut weights, &grad))?;
///
/// step.replay(&stream)?;
/// adamax.set_lr(&stream, 0.5)?;
/// step.replay(&stream)?;
/// assert_eq!(stream.download(&weights)?, [0.25]);
/// # aclnn::Result::Ok(())
/// ```
pub struct Adamax<T> {
    m: Tensor<f32>,
    v: Tensor<f32>,
    /// None if the model's own are `f32`.
    copy: Option<WideCopy<T>>,
    beta1_power: Tensor<f32>,
    lr: Tensor<f32>,
    beta1: Tensor<f32>,
    beta2: Tensor<f32>,
    epsilon: Tensor<f32>,
}

impl<T: Float> Adamax<T> {
    /// An optimiser before its first step. It ignores `params.beta1_power`, and starts that at
    /// `beta1`.
    ///
    /// # Errors
    ///
    /// A parameter is out of range or NaN. In a plan or a capture it is refused.
    pub fn new(
        stream: &Stream,
        weights: &impl AsView<Elem = T>,
        params: AdamaxParams,
    ) -> Result<Self> {
        const NAME: &str = "Adamax::new";
        stream.require_live_because(NAME, "every run would start the optimiser again")?;
        let params = params.at_step(1);
        params.check(NAME)?;
        on_device(NAME, stream, "weights", weights)?;
        let number = |value: f32| stream.upload(&[value], &[]);
        Ok(Self {
            m: stream.zeros(weights.shape())?,
            v: stream.zeros(weights.shape())?,
            copy: (T::DTYPE != DType::F32).then(|| WideCopy::new(stream, weights)).transpose()?,
            beta1_power: number(params.beta1_power)?,
            lr: number(params.lr)?,
            beta1: number(params.beta1)?,
            beta2: number(params.beta2)?,
            epsilon: number(params.epsilon)?,
        })
    }

    /// Updates the weights by [`ops::apply_adamax_tensor`], and multiplies `beta1_power` by `beta1`.
    ///
    /// That running product can differ from [`AdamaxParams::at_step`] in its last bits. `grad` may
    /// have any float type. A step takes 2 launches, or 15 where `apply_adamax_tensor` is composed.
    /// There are ten more for weights that are not `f32`, and one more for such a gradient.
    ///
    /// # Errors
    ///
    /// `weights` or `grad` has another shape than the weights that the optimiser was made for. If a
    /// step fails after it has changed something, neither the weights nor the moments can be read until
    /// they are overwritten, as by loading a checkpoint.
    pub fn step(
        &mut self,
        stream: &Stream,
        weights: &mut impl AsViewMut<Elem = T>,
        grad: &impl AsView<Elem: Float>,
    ) -> Result<()> {
        const NAME: &str = "Adamax::step";
        on_device(NAME, stream, "the optimiser", &self.m)?;
        shaped(NAME, stream, "weights", weights, self.m.shape())?;
        shaped(NAME, stream, "grad", grad, self.m.shape())?;
        require_product_in_place(stream)?;
        let mut work = ArrayVec::<_, 11>::new();
        work.extend([&self.m, &self.v, &self.beta1_power].map(updates));
        work.extend([&self.lr, &self.beta1, &self.beta2, &self.epsilon].map(reads));
        work.extend([updates(weights), reads(grad)]);
        if let Some(copy) = &self.copy {
            work.extend([updates(&copy.wide), updates(&copy.as_last_left)]);
        }
        let as_one = stream.as_one(&work[..]);
        drop(work);

        // Up to the update, a failure leaves the state as good as it was.
        let wide_grad = widened(stream, grad)?;
        let grad = wide_grad.as_ref().map_or_else(|| grad.view().reinterpreted(), Tensor::view);
        if let Some(copy) = &mut self.copy {
            copy.follow(stream, &weights.view())?;
        }
        as_one.run(|| self.update(stream, weights, &grad))
    }

    fn update(
        &mut self,
        stream: &Stream,
        weights: &mut impl AsViewMut<Elem = T>,
        grad: &TensorView<'_, f32>,
    ) -> Result<()> {
        let params = AdamaxTensors {
            beta1_power: self.beta1_power.view(),
            lr: self.lr.view(),
            beta1: self.beta1.view(),
            beta2: self.beta2.view(),
            epsilon: self.epsilon.view(),
        };
        let mut var = match &mut self.copy {
            Some(copy) => copy.wide.view_mut(),
            None => weights.view_mut().reinterpreted(),
        };
        ops::apply_adamax_tensor(stream, &mut var, &mut self.m, &mut self.v, grad, &params)?;
        if let Some(copy) = &mut self.copy {
            copy.write_back(stream, weights)?;
        }
        ops::mul_in_place(stream, &mut self.beta1_power, &self.beta1)
    }

    /// Sets the learning rate of the steps that are queued after this, replays included. It is one
    /// upload of four bytes, and does not wait for earlier steps.
    ///
    /// # Errors
    ///
    /// `lr` is not finite. In a plan or a capture it is refused: call it between runs.
    pub fn set_lr(&mut self, stream: &Stream, lr: f32) -> Result<()> {
        const NAME: &str = "Adamax::set_lr";
        stream.require_live_because(NAME, "every run would repeat one learning rate")?;
        check_learning_rate(NAME, lr)?;
        on_device(NAME, stream, "the optimiser", &self.lr)?;
        stream.upload_into(&[lr], &mut self.lr)
    }

    /// All that a checkpoint needs, by name.
    ///
    /// | Name | Holds |
    /// |---|---|
    /// | `m`, `v` | the two moments, in the weights' shape |
    /// | `beta1_power`, `lr`, `beta1`, `beta2`, `epsilon` | the next step's numbers, with rank 0 |
    /// | `weights` | the copy in `f32`, only for `f16` and `bf16` weights |
    pub fn state(&self) -> Vec<(&'static str, TensorView<'_, f32>)> {
        let Self { m, v, copy, beta1_power, lr, beta1, beta2, epsilon } = self;
        let wide_weights = copy.as_ref().map(|copy| &copy.wide);
        let tensors =
            [m, v, beta1_power, lr, beta1, beta2, epsilon].into_iter().chain(wide_weights);
        STATE_NAMES.into_iter().zip(tensors.map(Tensor::view)).collect()
    }

    /// [`state`](Self::state), to load a checkpoint into. Graphs that hold a step stay valid.
    pub fn state_mut(&mut self) -> Vec<(&'static str, TensorViewMut<'_, f32>)> {
        let Self { m, v, copy, beta1_power, lr, beta1, beta2, epsilon } = self;
        let wide_weights = copy.as_mut().map(WideCopy::for_loading);
        let tensors =
            [m, v, beta1_power, lr, beta1, beta2, epsilon].into_iter().chain(wide_weights);
        STATE_NAMES.into_iter().zip(tensors.map(Tensor::view_mut)).collect()
    }
}

impl<T: Float> fmt::Debug for Adamax<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Adamax<{}>({:?} on {})", T::DTYPE, self.m.shape(), self.m.device())
    }
}

/// Users' checkpoints hold these names.
const STATE_NAMES: [&str; 8] =
    ["m", "v", "beta1_power", "lr", "beta1", "beta2", "epsilon", "weights"];

/// A copy in `f32`, or none if `x` is `f32` already.
fn widened<V: AsView>(stream: &Stream, x: &V) -> Result<Option<Tensor<f32>>> {
    (V::Elem::DTYPE != DType::F32).then(|| ops::cast(stream, x)).transpose()
}
