//! The gradients of a model's weights.

use std::fmt;

use aclnn::train::Parts;
use aclnn::{
    DType, DynTensor, DynViewMut, Error, Output, Result, Stream, Tensor, TensorView, TensorViewMut,
    ops as plain,
};

use crate::backward::{Pass, loss_target};
use crate::{Var, Weights, ensure};

/// The gradients of some [`Weights`], laid out like them. They are `f32` whatever the weights are.
///
/// ```
/// use aclnn::DType;
/// use aclnn_tape::{Gradients, Var, Weights, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let weights = Weights::zeros(s, DType::F32, &[("weight", &[1, 2])])?;
/// let mut gradients = Gradients::new(s, &weights)?;
/// let x = Var::from(s.upload(&[3.0f32, 4.0], &[2])?);
///
/// gradients.compute(s, &weights, |weights| ops::linear(s, &x, &weights.get("weight")?, None))?;
/// assert_eq!(s.download(&gradients.get("weight")?)?, [3.0, 4.0]);
/// # aclnn::Result::Ok(())
/// ```
pub struct Gradients {
    flat: Tensor<f32>,
    parts: Parts,
    /// The gradient of an `f32` loss by itself. Keeping it saves each backward pass a launch.
    one: DynTensor,
    allows_unused: bool,
    /// False after a call that failed, and may have written only some of them.
    are_whole: bool,
}

/// What a backward pass does with the gradients that are there.
#[derive(Clone, Copy, PartialEq)]
enum Earlier {
    Replace,
    AddTo,
}

impl Gradients {
    /// Zeros for these weights.
    pub fn new(stream: &Stream, weights: &Weights) -> Result<Self> {
        let flat = stream.zeros(weights.flat().shape())?;
        let one = stream.full(&[], 1.0f32)?.into();
        Ok(Self { flat, parts: weights.parts.clone(), one, allows_unused: false, are_whole: true })
    }

    /// Gives zeros to a weight that the loss does not depend on. By default that is an error, since it is
    /// how a gradient shows that was cut off by mistake.
    #[must_use]
    pub fn allowing_unused(self) -> Self {
        Self { allows_unused: true, ..self }
    }

    /// Calls `loss` with tracked weights, and overwrites the gradients with those of its result, which it
    /// returns.
    ///
    /// # Errors
    ///
    /// As for [`gradients`](crate::gradients), or they were made for other weights. If the backward pass
    /// fails, the gradients cannot be read until they are computed again.
    pub fn compute(
        &mut self,
        stream: &Stream,
        weights: &Weights,
        loss: impl FnOnce(&Weights) -> Result<Var>,
    ) -> Result<DynTensor> {
        self.backward("Gradients::compute", stream, weights, Box::new(loss), Earlier::Replace)
    }

    /// Like [`Self::compute`], but adds to the gradients. That splits a batch which memory cannot hold.
    pub fn accumulate(
        &mut self,
        stream: &Stream,
        weights: &Weights,
        loss: impl FnOnce(&Weights) -> Result<Var>,
    ) -> Result<DynTensor> {
        self.require_whole()?;
        self.backward("Gradients::accumulate", stream, weights, Box::new(loss), Earlier::AddTo)
    }

    /// The gradient of the weight with this name.
    pub fn get(&self, name: &str) -> Result<TensorView<'_, f32>> {
        let part = self.parts.find(name)?;
        self.flat()?.narrow(0, part.start, part.len)?.reshape(&part.shape)
    }

    /// All elements, with rank 1.
    pub fn flat(&self) -> Result<TensorView<'_, f32>> {
        self.require_whole()?;
        Ok(self.flat.view())
    }

    /// All elements, with rank 1, to write.
    pub fn flat_mut(&mut self) -> Result<TensorViewMut<'_, f32>> {
        self.require_whole()?;
        Ok(self.flat.view_mut())
    }

    /// Has `rewrite` change them in several launches. If that fails, they must be computed again.
    pub(crate) fn rewrite(
        &mut self,
        rewrite: impl FnOnce(&mut TensorViewMut<'_, f32>) -> Result<()>,
    ) -> Result<()> {
        let outcome = rewrite(&mut self.flat_mut()?);
        self.are_whole = outcome.is_ok();
        outcome
    }

    pub(crate) fn require_made_for(&self, caller: &str, weights: &Weights) -> Result<()> {
        ensure!(
            self.parts == weights.parts && self.flat.device() == weights.flat().device(),
            caller,
            "{self:?} were made for other names, other shapes or another device than {weights:?}"
        );
        Ok(())
    }

    fn require_whole(&self) -> Result<()> {
        ensure!(
            self.are_whole,
            "Gradients",
            "their last backward pass failed, or a call that changes them; compute them again"
        );
        Ok(())
    }

    fn backward(
        &mut self,
        caller: &str,
        stream: &Stream,
        weights: &Weights,
        loss: Loss<'_>,
        earlier: Earlier,
    ) -> Result<DynTensor> {
        self.require_made_for(caller, weights)?;
        let (tracked, first_number) = weights.tracked();
        let loss = loss(&tracked)?;
        let target = loss_target(caller, stream, &loss)?;

        if !self.are_whole {
            // After a failed launch, only a write of all elements makes a tensor readable again.
            plain::fill(stream, &mut self.flat, 0.0)?;
        }
        self.are_whole = false;
        let mut are_reached = vec![false; self.parts.all().len()];
        let Self { flat, parts, one, .. } = self;
        let slots =
            Slots { flat, parts, one, first_number, earlier, are_reached: &mut are_reached };
        Pass::new(stream, Some(slots)).run(&target)?;

        for part in self.parts.all().iter().filter(|part| !are_reached[part.position]) {
            if !self.allows_unused {
                let problem = format!(
                    "the loss does not depend on the weight {:?} through the tape; if that is \
                     meant, see `allowing_unused`",
                    part.name
                );
                return Err(Error::invalid_argument(caller, problem));
            }
            if earlier == Earlier::Replace {
                plain::fill(
                    stream,
                    &mut self.flat.view_mut().narrow(0, part.start, part.len)?,
                    0.0,
                )?;
            }
        }
        self.are_whole = true;
        Ok(loss.into_value())
    }
}

type Loss<'a> = Box<dyn FnOnce(&Weights) -> Result<Var> + 'a>;

impl fmt::Debug for Gradients {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tensors, elements) = (self.parts.all().len(), self.flat.len());
        write!(f, "Gradients({elements} in {tensors} tensors on {})", self.flat.device())
    }
}

/// [`Gradients`] while a backward pass writes them. A slot is the place of one weight's gradient.
pub(crate) struct Slots<'a> {
    flat: &'a mut Tensor<f32>,
    parts: &'a Parts,
    pub(crate) one: &'a DynTensor,
    /// The first weight's number on the tape.
    first_number: u64,
    earlier: Earlier,
    are_reached: &'a mut [bool],
}

impl Slots<'_> {
    /// Which weight has this number on the tape.
    pub(crate) fn position_of(&self, number: u64) -> Option<usize> {
        let position = number.checked_sub(self.first_number)? as usize;
        (position < self.are_reached.len()).then_some(position)
    }

    /// Whether the slot holds something to add to.
    pub(crate) fn has_sum(&self, position: usize) -> bool {
        self.earlier == Earlier::AddTo || self.are_reached[position]
    }

    /// The slot, whatever it holds.
    pub(crate) fn overwrite(&mut self, position: usize) -> Result<DynViewMut<'_>> {
        self.are_reached[position] = true;
        let part = &self.parts.all()[position];
        self.flat.as_dyn_mut().narrow(0, part.start, part.len)?.reshape(&part.shape)
    }

    /// The slot with its sum so far.
    pub(crate) fn sum(&mut self, s: &Stream, position: usize) -> Result<DynViewMut<'_>> {
        let has_sum = self.has_sum(position);
        let mut slot = self.overwrite(position)?;
        if !has_sum {
            plain::fill(s, &mut slot, 0.0f32)?;
        }
        Ok(slot)
    }

    pub(crate) fn add(&mut self, s: &Stream, position: usize, gradient: &DynTensor) -> Result<()> {
        let has_sum = self.has_sum(position);
        let slot = &mut self.overwrite(position)?;
        if has_sum {
            return plain::add_in_place(s, slot, &gradient.to_dtype(s, DType::F32)?);
        }
        plain::cast_into(s, gradient, slot)
    }
}
