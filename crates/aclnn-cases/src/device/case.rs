//! One operator in one element type, and the four ways to run it.

use std::rc::Rc;

use aclnn::{DType, Result, Stream};

use super::refusal::Spoiler;
use super::trial::{Outcome, Purpose, Stop, Trial};
use super::{BadInput, Comparison, Precision, Standard, Timer, Variant, Variants};

const USUAL_ROUNDS: u64 = 96;

/// An entry point that older releases of CANN cannot run on Ascend950.
#[derive(Clone, Copy, Debug)]
pub struct Requirement {
    /// Its C name.
    pub entry_point: &'static str,
    /// The first release that can.
    pub since: &'static str,
}

/// One operator in one element type.
pub struct Case {
    /// The name of its check in `selftest`, such as `adds f32`.
    pub name: String,
    /// The name of the function in `aclnn::ops`.
    pub operator: &'static str,
    /// The element type.
    pub dtype: DType,
    /// What `selftest` holds the result to.
    pub standard: Standard,
    /// The relative error that the property test allows each element. With 0, each must be its
    /// definition rounded to the element type.
    pub bound: f64,
    /// How many random trials the property test takes.
    pub rounds: u64,
    /// Whether plans and graphs take the operator.
    pub is_repeatable: bool,
    /// Whether it has a launch for `bench` to time.
    pub is_timed: bool,
    /// None if every release runs it.
    pub requirement: Option<Requirement>,
    body: Box<dyn Fn(&mut Trial) -> Outcome>,
}

impl Case {
    /// A case that is exact, repeatable and in every release, until a method below says otherwise.
    pub(super) fn new(
        operator: &'static str,
        dtype: DType,
        body: impl Fn(&mut Trial) -> Outcome + 'static,
    ) -> Self {
        Self {
            name: format!("{} {dtype}", operator.replace('_', " ")),
            operator,
            dtype,
            standard: dtype.standard(),
            bound: 0.0,
            rounds: USUAL_ROUNDS,
            is_repeatable: true,
            is_timed: true,
            requirement: None,
            body: Box::new(body),
        }
    }

    pub(super) fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(super) fn standard(self, standard: Standard) -> Self {
        Self { standard, ..self }
    }

    /// Has `selftest` demand each element's definition too.
    pub(super) fn exact(self) -> Self {
        self.standard(Standard::Exact)
    }

    /// Allows the error of a few roundings.
    pub(super) fn approximate(self) -> Self {
        Self { bound: self.dtype.few_roundings(), ..self }
    }

    pub(super) fn within(self, bound: f64) -> Self {
        Self { bound, ..self }
    }

    pub(super) fn rounds(self, rounds: u64) -> Self {
        Self { rounds, ..self }
    }

    pub(super) fn unrepeatable(self) -> Self {
        Self { is_repeatable: false, ..self }
    }

    pub(super) fn untimed(self) -> Self {
        Self { is_timed: false, ..self }
    }

    pub(super) fn needs(self, entry_point: &'static str, since: &'static str) -> Self {
        Self { requirement: Some(Requirement { entry_point, since }), ..self }
    }

    /// Runs it on its usual operands, to be judged by [`Case::standard`](#structfield.standard).
    pub fn check(&self, stream: &Stream, variants: Variants) -> Result<Comparison> {
        self.run(Trial::new(stream, self.dtype, Purpose::Selftest, variants, 0))
    }

    /// Runs it on random operands, to be judged by [`Case::bound`].
    pub fn check_random(
        &self,
        stream: &Stream,
        variants: Variants,
        seed: u64,
    ) -> Result<Comparison> {
        let purpose = Purpose::Property { may_record: self.is_repeatable };
        self.run(Trial::new(stream, self.dtype, purpose, variants, seed))
    }

    /// Like [`Self::check`], but repeats each launch with each of its operands spoiled in turn. A
    /// missing or unclear refusal is a defect of the comparison. Also gives the number of such tries.
    pub fn check_refusals(
        &self,
        stream: &Stream,
        variants: Variants,
        bad: BadInput,
    ) -> Result<(Comparison, usize)> {
        let spoiler = Rc::<Spoiler>::default();
        let purpose = Purpose::Refusals { operator: self.operator, bad, spoiler: spoiler.clone() };
        let comparison = self.run(Trial::new(stream, self.dtype, purpose, variants, 0))?;
        Ok((comparison, spoiler.tried.get()))
    }

    /// Makes operands of `side` by `side` elements, and hands their launch to `timer`.
    pub fn time(&self, stream: &Stream, side: usize, timer: Timer) -> Result<()> {
        // No result is looked at, so any variants will do.
        let variants = Variants { bernoulli_layout: Variant::Later };
        self.run(Trial::new(stream, self.dtype, Purpose::Bench { side, timer }, variants, 0))
            .map(drop)
    }

    fn run(&self, mut trial: Trial) -> Result<Comparison> {
        match (self.body)(&mut trial) {
            Ok(()) | Err(Stop::Timed) => Ok(trial.comparison),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}
