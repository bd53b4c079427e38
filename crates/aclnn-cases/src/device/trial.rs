//! One run of a case: it hands out the operands, launches, and collects the comparison.

use std::ops::Range;
use std::rc::Rc;

use aclnn::{DType, DynTensor, DynView, Indices, Input, Result, Stream, ops};
use fastrand::Rng;

use super::comparison::Want;
use super::refusal::{Resource, Role, Spoiler, StandIns};
use super::{BadInput, Comparison, Operand, Variants, download, shapes};

/// Odd, so that every kernel has a tail.
const USUAL_SHAPE: [usize; 2] = [37, 113];

/// Launches an operator once, on the same operands each time.
pub type Launch<'a> = &'a mut dyn FnMut(&Stream) -> Result<()>;
/// Measures a launch. It is told how many bytes the operator reads and writes.
pub type Timer<'a> = &'a mut dyn FnMut(Launch, usize) -> Result<()>;

/// Computes an operand's values, given their number. A benchmark asks for one row.
type Values<'a> = &'a dyn Fn(&mut Trial, usize) -> Vec<f64>;

pub(super) enum Purpose<'a> {
    Selftest,
    Property { may_record: bool },
    Refusals { operator: &'static str, bad: BadInput<'a>, spoiler: Rc<Spoiler> },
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
    /// The case's dtype, which an operand has unless the case names another.
    pub(super) dtype: DType,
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

pub(super) fn no_values(_: &mut Trial, _: usize) -> Vec<f64> {
    Vec::new()
}

impl<'a> Trial<'a> {
    pub(super) fn new(
        stream: &Stream,
        dtype: DType,
        purpose: Purpose<'a>,
        variants: Variants,
        seed: u64,
    ) -> Self {
        Self {
            stream: stream.clone(),
            dtype,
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

    fn new_operand(
        &mut self,
        own_dtype: Option<DType>,
        has_fixed_shape: bool,
        shape: &[usize],
        make: Values,
    ) -> Result<Operand> {
        let dtype = own_dtype.unwrap_or(self.dtype);
        let count: usize = shape.iter().product();
        self.traffic += count * dtype.size();
        let row = self.side().map(|_| shape.last().copied().unwrap_or(1));
        let values = make(self, row.unwrap_or(count));
        let stream = &self.stream;
        match &self.purpose {
            Purpose::Selftest => Operand::dense(stream, dtype, shape, &values),
            Purpose::Property { .. } => {
                Operand::scattered(stream, &mut self.rng, dtype, shape, &values)
            }
            Purpose::Refusals { bad, spoiler, .. } => {
                let role = Role { shares_dtype: own_dtype.is_none(), has_fixed_shape };
                let mut operand = Operand::dense(stream, dtype, shape, &values)?;
                operand.stand_ins = Some(StandIns::new(spoiler, stream, *bad, role, dtype, shape)?);
                Ok(operand)
            }
            Purpose::Bench { .. } => Operand::repeating(stream, dtype, shape, &values),
        }
    }

    /// An operand that is read.
    pub(super) fn operand(&mut self, shape: &[usize], make: Values) -> Result<Operand> {
        self.new_operand(None, false, shape, make)
    }

    /// [`Self::operand`], with a dtype of its own.
    pub(super) fn operand_of(
        &mut self,
        dtype: DType,
        shape: &[usize],
        make: Values,
    ) -> Result<Operand> {
        self.new_operand(Some(dtype), false, shape, make)
    }

    /// An operand that is read, with uniform values.
    pub(super) fn input(&mut self, shape: &[usize], range: Range<f64>) -> Result<Operand> {
        self.operand(shape, &|trial, count| trial.numbers(count, range.clone()))
    }

    /// [`Self::input`], with a dtype of its own.
    pub(super) fn input_of(
        &mut self,
        dtype: DType,
        shape: &[usize],
        range: Range<f64>,
    ) -> Result<Operand> {
        self.operand_of(dtype, shape, &|trial, count| trial.numbers(count, range.clone()))
    }

    /// An operand that is written.
    pub(super) fn output(&mut self, shape: &[usize]) -> Result<Operand> {
        self.new_operand(None, true, shape, &no_values)
    }

    /// [`Self::output`], with a dtype of its own.
    pub(super) fn output_of(&mut self, dtype: DType, shape: &[usize]) -> Result<Operand> {
        self.new_operand(Some(dtype), true, shape, &no_values)
    }

    /// [`Self::output`], for an operator that fills whatever shape it is given.
    pub(super) fn output_of_any_shape(&mut self, shape: &[usize]) -> Result<Operand> {
        self.operand(shape, &no_values)
    }

    /// An operand that is read and then written, and so counts twice in the traffic.
    pub(super) fn state(&mut self, shape: &[usize], range: Range<f64>) -> Result<Operand> {
        self.traffic += shape.iter().product::<usize>() * self.dtype.size();
        self.input(shape, range)
    }

    /// An argument on the device that is no plain tensor, such as `Indices`.
    pub(super) fn resource<T>(&self, make: impl Fn(&Stream) -> Result<T>) -> Result<Resource<T>> {
        let stand_in = match &self.purpose {
            Purpose::Refusals { bad, spoiler, .. } => Some((spoiler.clone(), make(bad.elsewhere)?)),
            _ => None,
        };
        Ok(Resource { own: make(&self.stream)?, stand_in })
    }

    /// A [`Self::resource`] that a forward call makes of `x`. On another device it gets zeros.
    pub(super) fn resource_from<T>(
        &self,
        x: &Operand,
        make: impl Fn(&Stream, &DynView) -> Result<T>,
    ) -> Result<Resource<T>> {
        self.resource(|s| {
            if s.device() == self.stream.device() {
                return make(s, &x.view());
            }
            make(s, &DynTensor::zeros(s, x.dtype(), x.shape())?.view())
        })
    }

    /// `Indices` for an operator to overwrite.
    pub(super) fn index_output(
        &mut self,
        shape: &[usize],
        bound: usize,
    ) -> Result<Resource<Indices>> {
        self.traffic += shape.iter().product::<usize>() * DType::I64.size();
        self.resource(|s| ops::clamp_indices(s, &s.zeros::<i64>(shape)?, bound))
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
            Purpose::Refusals { operator, bad, spoiler } => {
                if let Some(defect) = spoiler.check(stream, launch, operator, *bad)? {
                    self.comparison.fail(defect);
                }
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
    pub(super) fn expect(&mut self, got: &Operand, want: &[impl Into<Want> + Copy]) -> Outcome {
        match got.read(&self.stream)? {
            Some(values) => self.comparison.add(got.dtype(), &values, &wants(want)),
            None => self.comparison.fail("an element outside the view was written".into()),
        }
        Ok(())
    }

    /// Compares a tensor that an operator made with its definition, and its shape too.
    pub(super) fn expect_tensor(
        &mut self,
        got: &impl Input,
        shape: &[usize],
        want: &[impl Into<Want> + Copy],
    ) -> Outcome {
        self.expect_view(&got.as_dyn(), shape, &wants(want))
    }

    fn expect_view(&mut self, got: &DynView, shape: &[usize], want: &[Want]) -> Outcome {
        if got.shape() != shape {
            self.comparison.fail(format!("the shape is {:?}, not {shape:?}", got.shape()));
        }
        self.comparison.add(got.dtype(), &download(&self.stream, got)?, want);
        Ok(())
    }
}

fn wants(values: &[impl Into<Want> + Copy]) -> Vec<Want> {
    values.iter().map(|&value| value.into()).collect()
}
