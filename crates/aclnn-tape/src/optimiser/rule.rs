//! What sets one optimiser apart from another.

use aclnn::{Error, Result, Stream, Tensor, TensorView, TensorViewMut};

use crate::ensure;

pub(super) struct Rule {
    /// That of its constructor.
    pub(super) name: &'static str,
    /// The state in the weights' shape, which starts as zeros.
    pub(super) moments: &'static [&'static str],
    /// The state of rank 0, with its first values.
    pub(super) powers: Vec<(&'static str, f32)>,
    /// The first is the learning rate.
    pub(super) numbers: Vec<Number>,
    pub(super) update: Update,
}

/// Updates the weights and the state, which is the moments and then the powers.
pub(super) type Update =
    fn(&Step<'_>, &mut TensorViewMut<'_, f32>, &mut [TensorViewMut<'_, f32>]) -> Result<()>;

/// A hyper-parameter.
pub(super) struct Number {
    pub(super) name: &'static str,
    pub(super) value: f32,
    /// The value with which a step changes nothing, if its gradient is zero.
    pub(super) when_skipped: f32,
    is_valid: bool,
    /// What a valid value is.
    range: &'static str,
}

impl Number {
    pub(super) fn lr(value: f32) -> Self {
        Self { name: "lr", value, when_skipped: 0.0, is_valid: value.is_finite(), range: "finite" }
    }

    /// The share of a moment that a step keeps.
    pub(super) fn decay(name: &'static str, value: f32) -> Self {
        let is_valid = (0.0..1.0).contains(&value);
        Self { name, value, when_skipped: 1.0, is_valid, range: "in [0, 1)" }
    }

    pub(super) fn weight_decay(value: f32) -> Self {
        let is_valid = (0.0..f32::INFINITY).contains(&value);
        let range = "finite and at least 0";
        Self { name: "weight_decay", value, when_skipped: 0.0, is_valid, range }
    }

    /// It is at least the least normal number, so that a gradient of zero does not divide 0 by 0.
    pub(super) fn epsilon(value: f32) -> Self {
        let is_valid = value >= 0.0;
        let value = if is_valid { value.max(f32::MIN_POSITIVE) } else { value };
        Self { name: "epsilon", value, when_skipped: 1.0, is_valid, range: "at least 0" }
    }

    pub(super) fn check(&self, caller: &str) -> Result<()> {
        let Self { name, value, is_valid, range, .. } = *self;
        ensure!(is_valid, caller, "{name} is {value}, but must be {range}");
        Ok(())
    }
}

/// What an [`Update`] reads.
pub(super) struct Step<'a> {
    pub(super) stream: &'a Stream,
    /// Zeros if the step is skipped.
    pub(super) gradients: &'a TensorView<'a, f32>,
    /// False if the step is skipped.
    pub(super) is_finite: &'a Tensor<bool>,
    pub(super) zero: &'a Tensor<f32>,
    pub(super) names: &'a [&'static str],
    pub(super) numbers: &'a Tensor<f32>,
}

impl Step<'_> {
    /// This step's value of a hyper-parameter, with rank 0.
    pub(super) fn number(&self, name: &str) -> Result<TensorView<'_, f32>> {
        let position = self.names.iter().position(|&it| it == name).ok_or_else(mismatch)?;
        self.numbers.select(0, position)
    }
}

/// An update has asked for something that its rule does not list.
pub(super) fn mismatch() -> Error {
    Error::invalid_argument("Optimiser::step", "the state is not that of this optimiser")
}
