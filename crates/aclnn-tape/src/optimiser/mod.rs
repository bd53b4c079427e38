//! Optimisers, with all of their state on the device.
//!
//! A graph cannot branch. So a step that is to be skipped still runs, but with a gradient of zeros and
//! with hyper-parameters that make it change nothing. The device selects those.

mod adamax;
mod adamw;
mod clipping;
mod rule;
mod sgd;

use std::fmt;

use aclnn::train::{MasterWeights, Parts};
use aclnn::{
    AdamaxParams, DynViewMut, Input, Result, Stream, Tensor, TensorView, TensorViewMut,
    ops as plain,
};

pub use self::adamw::AdamwParams;
use self::clipping::Clipping;
use self::rule::{Number, Rule, Step, Update};
pub use self::sgd::SgdParams;
use crate::{Gradients, Weights, ensure};

/// Updates [`Weights`] from their [`Gradients`], by AdamW, AdaMax, or SGD with momentum.
///
/// It keeps its state and its hyper-parameters in `f32` on the device, and advances them there. So a
/// captured [`step`](Self::step) is the next step on every replay. For `f16` or `bf16` weights it updates
/// a copy in `f32`, and you may write either between steps, as [`MasterWeights`] describes.
///
/// A step whose gradient is not finite is [counted](Self::skipped_steps), and leaves the weights and the
/// state with the same bits, except that a -0 may become 0.
///
/// ```
/// use aclnn::DType;
/// use aclnn_tape::{AdamwParams, Gradients, Optimiser, Weights, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let mut weights = Weights::zeros(s, DType::F32, &[("x", &[])])?;
/// let mut gradients = Gradients::new(s, &weights)?;
/// let params = AdamwParams { lr: 0.1, weight_decay: 0.0, ..Default::default() };
/// let mut optimiser = Optimiser::adamw(s, &weights, params)?.with_max_norm(s, 1.0)?;
///
/// let (step, ()) = s.capture(|s| {
///     // (x - 3)²
///     gradients.compute(s, &weights, |w| ops::pow(s, &ops::adds(s, &w.get("x")?, -3.0)?, 2.0))?;
///     optimiser.step(s, &mut weights, &mut gradients)
/// })?;
/// for _ in 0..200 {
///     step.replay(s)?;
/// }
/// assert!((s.item::<f32>(weights.flat())? - 3.0).abs() < 0.01);
/// assert_eq!(optimiser.skipped_steps(s)?, 0);
/// # aclnn::Result::Ok(())
/// ```
pub struct Optimiser {
    name: &'static str,
    update: Update,
    parts: Parts,
    master: MasterWeights,
    /// What a step writes: the rule's tensors, and then the count of skipped steps.
    state: Vec<(&'static str, Tensor<f32>)>,
    /// The names of the hyper-parameters. The first is the learning rate.
    names: Vec<&'static str>,
    /// The hyper-parameters, and then what a step adds to the count. One launch chooses between the two.
    numbers: Tensor<f32>,
    numbers_when_skipped: Tensor<f32>,
    zero: Tensor<f32>,
    norm: Tensor<f32>,
    clipping: Option<Clipping>,
}

/// Users' checkpoints hold these names.
const SKIPPED_STEPS: &str = "skipped_steps";
const MASTER_WEIGHTS: &str = "weights";

impl Optimiser {
    /// PyTorch's `AdamW`, on [CANN's kernel](aclnn::ops::apply_adamw). A step takes 15 launches, of which
    /// three go over all the weights.
    ///
    /// # Errors
    ///
    /// A parameter is out of range or NaN. In a plan or a capture it is refused.
    pub fn adamw(stream: &Stream, weights: &Weights, params: AdamwParams) -> Result<Self> {
        Self::new(stream, weights, adamw::rule(params))
    }

    /// AdaMax, as [`aclnn::train::Adamax`] computes it. It ignores `params.beta1_power`. A step takes 7
    /// launches, or 20 where AdaMax is [not fused](aclnn::ops::adamax_is_fused).
    ///
    /// # Errors
    ///
    /// As for [`Self::adamw`].
    pub fn adamax(stream: &Stream, weights: &Weights, params: AdamaxParams) -> Result<Self> {
        Self::new(stream, weights, adamax::rule(params))
    }

    /// PyTorch's `SGD`, without dampening or Nesterov's form. A step takes 9 launches, and three more with
    /// weight decay.
    ///
    /// # Errors
    ///
    /// As for [`Self::adamw`].
    pub fn sgd(stream: &Stream, weights: &Weights, params: SgdParams) -> Result<Self> {
        Self::new(stream, weights, sgd::rule(params))
    }

    fn new(s: &Stream, weights: &Weights, rule: Rule) -> Result<Self> {
        rule.numbers.iter().try_for_each(|number| number.check(rule.name))?;
        let master = MasterWeights::new(s, weights.flat())?;
        let mut state = Vec::new();
        for &name in rule.moments {
            state.push((name, s.zeros(weights.flat().shape())?));
        }
        for (name, value) in rule.powers.into_iter().chain([(SKIPPED_STEPS, 0.0)]) {
            state.push((name, s.upload(&[value], &[])?));
        }
        let upload_numbers = |value: fn(&Number) -> f32, added_to_count: f32| {
            let values: Vec<f32> = rule.numbers.iter().map(value).chain([added_to_count]).collect();
            s.upload(&values, &[values.len()])
        };
        Ok(Self {
            name: rule.name,
            update: rule.update,
            parts: weights.parts.clone(),
            master,
            state,
            names: rule.numbers.iter().map(|number| number.name).collect(),
            numbers: upload_numbers(|number| number.value, 0.0)?,
            numbers_when_skipped: upload_numbers(|number| number.when_skipped, 1.0)?,
            zero: s.zeros(&[])?,
            norm: s.zeros(&[])?,
            clipping: None,
        })
    }

    /// Makes each step first scale the gradients down, so that the Euclidean norm of all of them together
    /// is at most `max_norm`. That is PyTorch's `clip_grad_norm_`, but it also clips a gradient whose squares
    /// overflow `f32`. It takes nine more launches. Graphs that were captured earlier do not clip.
    ///
    /// # Errors
    ///
    /// `max_norm` is not above 0, or is above 10¹⁸. In a plan or a capture it is refused.
    pub fn with_max_norm(self, stream: &Stream, max_norm: f32) -> Result<Self> {
        self.require_device("Optimiser::with_max_norm", stream)?;
        Ok(Self { clipping: Some(Clipping::new(stream, max_norm)?), ..self })
    }

    /// Clips the gradients if there is a [limit](Self::with_max_norm), and updates the weights. Halves
    /// take ten more launches.
    ///
    /// If a gradient is infinite or NaN, the step sets the gradients to zero and is skipped. Without a
    /// limit, so is one whose squares overflow `f32`, which takes a norm above 1.8 · 10¹⁹.
    ///
    /// # Errors
    ///
    /// The weights or the gradients are not like those that the optimiser was made for, or the weights
    /// are [shared](Weights::flat_mut). That changes nothing. After any other failure the gradients must be
    /// computed again. If it came after the first write to the weights or the state, those cannot be read
    /// until they are overwritten whole.
    pub fn step(
        &mut self,
        stream: &Stream,
        weights: &mut Weights,
        gradients: &mut Gradients,
    ) -> Result<()> {
        const NAME: &str = "Optimiser::step";
        self.require_device(NAME, stream)?;
        ensure!(
            self.parts == weights.parts
                && self.master.dtype() == weights.dtype()
                && stream.device() == weights.flat().device(),
            NAME,
            "{self:?} was made for other names, other shapes, another type or another device than \
             {weights:?}"
        );
        gradients.require_made_for(NAME, weights)?;
        let weights = &mut weights.flat_mut()?;
        gradients.rewrite(|gradients| self.launch_step(stream, weights, gradients))
    }

    fn launch_step(
        &mut self,
        stream: &Stream,
        weights: &mut DynViewMut<'_>,
        gradients: &mut TensorViewMut<'_, f32>,
    ) -> Result<()> {
        let is_finite = self.prepare(stream, gradients)?;
        let numbers =
            plain::where_cond(stream, &is_finite, &self.numbers, &self.numbers_when_skipped)?;
        let gradients = gradients.view();
        let step = Step {
            stream,
            gradients: &gradients,
            is_finite: &is_finite,
            zero: &self.zero,
            names: &self.names,
            numbers: &numbers,
        };
        let added_to_count = numbers.select(0, self.names.len())?;
        let mut state: Vec<_> = self.state.iter_mut().map(|(_, it)| it.view_mut()).collect();
        let inputs = [gradients.as_dyn()];
        self.master.update(stream, weights, &mut state[..], &inputs, |weights, state| {
            let (state, count) = state.split_at_mut(state.len() - 1);
            (self.update)(&step, weights, state)?;
            plain::add_in_place(stream, &mut count[0], &added_to_count)
        })
    }

    /// Measures and clips the gradients, and makes them zeros unless they are finite. Tells if they were.
    fn prepare(
        &mut self,
        s: &Stream,
        gradients: &mut TensorViewMut<'_, f32>,
    ) -> Result<Tensor<bool>> {
        let is_finite = match &self.clipping {
            Some(clipping) => clipping.clip(s, gradients, &mut self.norm)?,
            None => {
                plain::norm_into(s, gradients, &[0], 2.0, &mut self.norm)?;
                plain::is_finite(s, &self.norm)?
            }
        };
        plain::where_cond_in_place(s, &is_finite, gradients, &self.zero)?;
        Ok(is_finite)
    }

    /// Sets the learning rate of the steps that are queued after this, replays included. It is one
    /// upload of four bytes, and does not wait for earlier steps.
    ///
    /// # Errors
    ///
    /// `lr` is not finite. In a plan or a capture it is refused: call it between runs.
    pub fn set_lr(&mut self, stream: &Stream, lr: f32) -> Result<()> {
        const NAME: &str = "Optimiser::set_lr";
        Number::lr(lr).check(NAME)?;
        self.require_device(NAME, stream)?;
        stream.upload_into(&[lr], &mut self.numbers.view_mut().select(0, 0)?)
    }

    /// Waits for the steps so far, and tells how many were skipped. The count stops at 2²⁴.
    pub fn skipped_steps(&self, stream: &Stream) -> Result<u64> {
        let (_, count) = &self.state[self.state.len() - 1];
        Ok(stream.item(count)? as u64)
    }

    /// Waits for the last step, and gives the Euclidean norm of its gradients before they were clipped.
    /// That of a skipped step is infinite or NaN. Before the first step it is 0.
    pub fn last_norm(&self, stream: &Stream) -> Result<f32> {
        stream.item(&self.norm)
    }

    /// All that a checkpoint needs, by name. The limit on the norm is not part of it.
    ///
    /// | Optimiser | With the shape of [`Weights::flat`] | With rank 0 |
    /// |---|---|---|
    /// | AdamW | `m`, `v` | `beta1_power`, `beta2_power`, `lr`, `weight_decay`, `beta1`, `beta2`, `epsilon` |
    /// | AdaMax | `m`, `v` | `beta1_power`, `lr`, `beta1`, `beta2`, `epsilon` |
    /// | SGD | `velocity` | `lr`, `momentum`, and `weight_decay` unless it was made with 0 |
    /// | all | `weights`: the copy in `f32`, only for `f16` and `bf16` weights | `skipped_steps` |
    pub fn state(&self) -> Vec<(&'static str, TensorView<'_, f32>)> {
        let state = self.state.iter().map(|(name, tensor)| (*name, tensor.view()));
        // Each position is in range, so none is left out.
        let numbers = (0..self.names.len()).flat_map(|at| self.numbers.select(0, at));
        let copy = self.master.copy().map(|copy| (MASTER_WEIGHTS, copy));
        state.chain(self.names.iter().copied().zip(numbers)).chain(copy).collect()
    }

    /// [`state`](Self::state), to load a checkpoint into. Graphs that hold a step stay valid.
    ///
    /// After a fault on the device, load into new weights and a new optimiser. The hyper-parameters are
    /// parts of one tensor, and a write to a part does not make the result of failed work readable again.
    pub fn state_mut(&mut self) -> Vec<(&'static str, TensorViewMut<'_, f32>)> {
        let state = self.state.iter_mut().map(|(name, tensor)| (*name, tensor.view_mut()));
        // The sizes add up and each piece has one element, so none is left out.
        let sizes = vec![1; self.numbers.len()];
        let pieces = self.numbers.view_mut().split(0, &sizes).into_iter().flatten();
        let numbers = pieces.flat_map(|piece| piece.squeeze(0));
        let copy = self.master.copy_mut().map(|copy| (MASTER_WEIGHTS, copy));
        state.chain(self.names.iter().copied().zip(numbers)).chain(copy).collect()
    }

    fn require_device(&self, caller: &str, stream: &Stream) -> Result<()> {
        let (ours, theirs) = (self.norm.device(), stream.device());
        ensure!(ours == theirs, caller, "the optimiser is on {ours}, but the stream on {theirs}");
        Ok(())
    }
}

impl fmt::Debug for Optimiser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, dtype, device) = (self.name, self.master.dtype(), self.norm.device());
        write!(f, "{name}({} weights in {dtype} on {device})", self.parts.elements())
    }
}
