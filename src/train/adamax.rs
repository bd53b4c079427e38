//! The AdaMax optimiser, with all of its state on the device.

use std::fmt;
use std::marker::PhantomData;

use super::MasterWeights;
use crate::ops::adamax::{check_learning_rate, require_product_in_place};
use crate::ops::call::{Call, Row};
use crate::ops::check::on_device;
use crate::ops::table;
use crate::{
    AdamaxParams, AdamaxTensors, DType, DynView, DynViewMut, FloatKind, Input, Output, Result,
    Stream, Tensor, TensorView, TensorViewMut, ops,
};

const NEW: Row = Row { name: "Adamax::new", ..table::TRAIN_ADAMAX };
const STEP: Row = Row { name: "Adamax::step", ..table::TRAIN_ADAMAX };

/// AdaMax for one tensor of weights, which is usually all of a model's
/// [`Parameters`](super::Parameters).
///
/// It owns `m`, `v` and the hyper-parameters, all in `f32` on the device, and advances them there.
/// So a captured [`step`](Self::step) is the next step on every replay.
///
/// For `f16` or `bf16` weights it also keeps and updates a copy in `f32`, and rounds that into the
/// model after each step. You may write either between steps, as [`MasterWeights`] describes.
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
    state: State,
    kind: PhantomData<T>,
}

struct State {
    master: MasterWeights,
    m: Tensor<f32>,
    v: Tensor<f32>,
    beta1_power: Tensor<f32>,
    lr: Tensor<f32>,
    beta1: Tensor<f32>,
    beta2: Tensor<f32>,
    epsilon: Tensor<f32>,
}

impl<T: FloatKind> Adamax<T> {
    /// An optimiser before its first step. It ignores `params.beta1_power`, and starts that at
    /// `beta1`.
    ///
    /// # Errors
    ///
    /// A parameter is out of range or NaN. In a plan or a capture it is refused.
    pub fn new(
        stream: &Stream,
        weights: &impl Input<Elem = T>,
        params: AdamaxParams,
    ) -> Result<Self> {
        Ok(Self { state: State::new(stream, &weights.as_dyn(), params)?, kind: PhantomData })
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
        weights: &mut impl Output<Elem = T>,
        grad: &impl Input<Elem: FloatKind>,
    ) -> Result<()> {
        self.state.step(stream, &mut weights.as_dyn_mut(), &grad.as_dyn())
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
        on_device(NAME, stream, "the optimiser", &self.state.lr)?;
        stream.upload_into(&[lr], &mut self.state.lr)
    }

    /// All that a checkpoint needs, by name.
    ///
    /// | Name | Holds |
    /// |---|---|
    /// | `m`, `v` | the two moments, in the weights' shape |
    /// | `beta1_power`, `lr`, `beta1`, `beta2`, `epsilon` | the next step's numbers, with rank 0 |
    /// | `weights` | the copy in `f32`, only for `f16` and `bf16` weights |
    pub fn state(&self) -> Vec<(&'static str, TensorView<'_, f32>)> {
        let State { master, m, v, beta1_power, lr, beta1, beta2, epsilon } = &self.state;
        let tensors = [m, v, beta1_power, lr, beta1, beta2, epsilon].map(Tensor::view);
        STATE_NAMES.into_iter().zip(tensors.into_iter().chain(master.copy())).collect()
    }

    /// [`state`](Self::state), to load a checkpoint into. Graphs that hold a step stay valid.
    pub fn state_mut(&mut self) -> Vec<(&'static str, TensorViewMut<'_, f32>)> {
        let State { master, m, v, beta1_power, lr, beta1, beta2, epsilon } = &mut self.state;
        let tensors = [m, v, beta1_power, lr, beta1, beta2, epsilon].map(Tensor::view_mut);
        STATE_NAMES.into_iter().zip(tensors.into_iter().chain(master.copy_mut())).collect()
    }
}

impl<T: FloatKind> fmt::Debug for Adamax<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { master, m, .. } = &self.state;
        write!(f, "Adamax<{}>({:?} on {})", master.dtype(), m.shape(), m.device())
    }
}

/// Users' checkpoints hold these names.
const STATE_NAMES: [&str; 8] =
    ["m", "v", "beta1_power", "lr", "beta1", "beta2", "epsilon", "weights"];

impl State {
    fn new(stream: &Stream, weights: &DynView<'_>, params: AdamaxParams) -> Result<Self> {
        let params = params.at_step(1);
        params.check(NEW.name)?;
        let number = |value: f32| stream.upload(&[value], &[]);
        Ok(Self {
            master: MasterWeights::for_operator(&NEW, stream, weights)?,
            m: stream.zeros(weights.shape())?,
            v: stream.zeros(weights.shape())?,
            beta1_power: number(params.beta1_power)?,
            lr: number(params.lr)?,
            beta1: number(params.beta1)?,
            beta2: number(params.beta2)?,
            epsilon: number(params.epsilon)?,
        })
    }

    fn step(
        &mut self,
        stream: &Stream,
        weights: &mut DynViewMut<'_>,
        grad: &DynView<'_>,
    ) -> Result<()> {
        on_device(STEP.name, stream, "the optimiser", &self.m)?;
        self.master.check(&STEP, stream, weights)?;
        Call::begin_with_dtype(&STEP, stream, "grad", grad.dtype())?.input_shaped(
            "grad",
            grad,
            self.m.shape(),
        )?;
        require_product_in_place(stream)?;

        let Self { master, m, v, beta1_power, lr, beta1, beta2, epsilon } = self;
        let state = &mut [m, v, beta1_power].map(Tensor::view_mut);
        let inputs = [grad.clone(), lr.as_dyn(), beta1.as_dyn(), beta2.as_dyn(), epsilon.as_dyn()];
        master.update(stream, weights, state, &inputs, |var, [m, v, beta1_power]| {
            let wide_grad =
                (grad.dtype() != DType::F32).then(|| ops::cast(stream, grad)).transpose()?;
            let grad = wide_grad.as_ref().map_or_else(|| grad.typed(), |wide| Ok(wide.view()))?;
            let params = AdamaxTensors {
                beta1_power: beta1_power.view(),
                lr: lr.view(),
                beta1: beta1.view(),
                beta2: beta2.view(),
                epsilon: epsilon.view(),
            };
            ops::apply_adamax_tensor(stream, var, m, v, &grad, &params)?;
            ops::mul_in_place(stream, beta1_power, beta1)
        })
    }
}
