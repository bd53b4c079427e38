//! One run of a case: it hands out the operands, launches, and collects the comparison.

use std::ops::Range;

use aclnn::{AsView, Result, Stream};
use fastrand::Rng;

use super::comparison::Want;
use super::{Comparison, Number, Operand, Variants, shapes};

/// Odd, so that every kernel has a tail.
const USUAL_SHAPE: [usize; 2] = [37, 113];

/// Launches an operator once, on the same operands each time.
pub type Launch<'a> = &'a mut dyn FnMut(&Stream) -> Result<()>;
/// Measures a launch. It is told how many bytes the operator reads and writes.
pub type Timer<'a> = &'a mut dyn FnMut(Launch, usize) -> Result<()>;

pub(super) enum Purpose<'a> {
    Selftest,
    Property { may_record: bool },
    Bench { side: usize, timer: Timer<'a> },
}

/// Why a case ends early.
pub(super) enum Stop {
    Failed(aclnn::Error),
    /// A benchmark ends a case at its first launch.
    Timed,
}

impl From<aclnn::Error> for Stop {
    fn from(error: aclnn::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Outcome<T = ()> = std::result::Result<T, Stop>;

pub(super) struct Trial<'a> {
    pub(super) stream: Stream,
    pub(super) variants: Variants,
    pub(super) comparison: Comparison,
    purpose: Purpose<'a>,
    rng: Rng,
    /// The bytes that a launch on all operands so far reads and writes.
    traffic: usize,
}

/// A uniform number.
pub(super) fn between(rng: &mut Rng, range: &Range<f64>) -> f64 {
    range.start + rng.f64() * (range.end - range.start)
}

impl<'a> Trial<'a> {
    pub(super) fn new(
        stream: &Stream,
        purpose: Purpose<'a>,
        variants: Variants,
        seed: u64,
    ) -> Self {
        Self {
            stream: stream.clone(),
            variants,
            comparison: Comparison::default(),
            purpose,
            rng: Rng::with_seed(seed),
            traffic: 0,
        }
    }

    /// `usual`, but in a property test what `random` draws.
    pub(super) fn vary<V>(&mut self, usual: V, random: impl FnOnce(&mut Rng) -> V) -> V {
        match self.purpose {
            Purpose::Property { .. } => random(&mut self.rng),
            _ => usual,
        }
    }

    /// In a benchmark, the side of its square operands.
    pub(super) fn side(&self) -> Option<usize> {
        match self.purpose {
            Purpose::Bench { side, .. } => Some(side),
            _ => None,
        }
    }

    /// A shape for an operator that takes any.
    pub(super) fn shape(&mut self) -> Vec<usize> {
        let usual = self.side().map_or(USUAL_SHAPE, |side| [side, side]);
        self.vary(usual.to_vec(), shapes::random)
    }

    /// `shape`, but in a property test any shape that broadcasts to it.
    pub(super) fn shape_within(&mut self, shape: &[usize]) -> Vec<usize> {
        self.vary(shape.to_vec(), |rng| shapes::shrunk(rng, shape))
    }

    /// Uniform numbers.
    pub(super) fn numbers(&mut self, count: usize, range: Range<f64>) -> Vec<f64> {
        (0..count).map(|_| between(&mut self.rng, &range)).collect()
    }

    /// An operand whose values `make` computes, given their number. A benchmark asks for one row.
    pub(super) fn operand<T: Number>(
        &mut self,
        shape: &[usize],
        make: impl FnOnce(&mut Self, usize) -> Vec<f64>,
    ) -> Result<Operand<T>> {
        let count: usize = shape.iter().product();
        self.traffic += count * size_of::<T>();
        if self.side().is_some() {
            let row = make(self, shape.last().copied().unwrap_or(1));
            return Operand::repeating(&self.stream, shape, &row);
        }
        let values = make(self, count);
        match self.purpose {
            Purpose::Selftest => Operand::dense(&self.stream, shape, &values),
            _ => Operand::scattered(&self.stream, &mut self.rng, shape, &values),
        }
    }

    /// An operand that is read, with uniform values.
    pub(super) fn input<T: Number>(
        &mut self,
        shape: &[usize],
        range: Range<f64>,
    ) -> Result<Operand<T>> {
        self.operand(shape, |trial, count| trial.numbers(count, range))
    }

    /// An operand that is written.
    pub(super) fn output<T: Number>(&mut self, shape: &[usize]) -> Result<Operand<T>> {
        self.operand(shape, |_, _| Vec::new())
    }

    /// An operand that is read and then written, and so counts twice in the traffic.
    pub(super) fn state<T: Number>(
        &mut self,
        shape: &[usize],
        range: Range<f64>,
    ) -> Result<Operand<T>> {
        self.traffic += shape.iter().product::<usize>() * size_of::<T>();
        self.input(shape, range)
    }

    /// Launches an operator. A benchmark times a case's first launch, so make that the form which
    /// allocates nothing, and ask for no other operand before it.
    pub(super) fn launch<R>(&mut self, mut launch: impl FnMut(&Stream) -> Result<R>) -> Outcome<R> {
        let mut result = None;
        self.dispatch(&mut |stream| {
            result = Some(launch(stream)?);
            Ok(())
        })?;
        result.ok_or(Stop::Timed)
    }

    fn dispatch(&mut self, launch: Launch) -> Outcome {
        let stream = &self.stream;
        match &mut self.purpose {
            Purpose::Bench { timer, .. } => {
                timer(launch, self.traffic)?;
                return Err(Stop::Timed);
            }
            // A quarter are plans, a quarter graphs, and the rest plain calls.
            Purpose::Property { may_record: true } => match self.rng.u8(..4) {
                0 => {
                    let (plan, ()) = stream.plan(launch)?;
                    plan.run(stream)?;
                }
                1 => {
                    let (graph, ()) = stream.capture(launch)?;
                    graph.replay(stream)?;
                }
                _ => launch(stream)?,
            },
            _ => launch(stream)?,
        }
        Ok(())
    }

    /// Compares an operand that was written with its definition.
    pub(super) fn expect<T: Number>(
        &mut self,
        got: &Operand<T>,
        want: &[impl Into<Want> + Copy],
    ) -> Outcome {
        match got.read(&self.stream)? {
            Some(got) => self.comparison.add(&got, &wants(want)),
            None => self.comparison.fail("an element outside the view was written".into()),
        }
        Ok(())
    }

    /// Compares a tensor that an operator made with its definition, and its shape too.
    pub(super) fn expect_tensor<T: Number>(
        &mut self,
        got: &impl AsView<Elem = T>,
        shape: &[usize],
        want: &[impl Into<Want> + Copy],
    ) -> Outcome {
        if got.shape() != shape {
            self.comparison.fail(format!("the shape is {:?}, not {shape:?}", got.shape()));
        }
        self.comparison.add(&self.stream.download(got)?, &wants(want));
        Ok(())
    }
}

fn wants(values: &[impl Into<Want> + Copy]) -> Vec<Want> {
    values.iter().map(|&value| value.into()).collect()
}
