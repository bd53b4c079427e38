//! Drawing classes from logits.

use std::ops::RangeInclusive;

use super::DeviceGenerator;
use super::floats::unit_floats;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::Call;
use crate::ops::dense::Dense;
use crate::ops::indexing::{IndicesDestination, check_size};
use crate::ops::tiles::with_extent;
use crate::ops::{self, table};
use crate::{DType, DynView, FloatKind, Indices, Input, Order, Result, Stream, Tensor};

/// Neither these nor their reciprocals make the noise overflow or vanish.
const TEMPERATURES: RangeInclusive<f32> = 1e-30..=1e30;

/// Bounds for the logarithm of a uniform number. They keep the noise finite for 0, and where a device
/// rounds the logarithm of the largest number to 0. No other value reaches them.
const LEAST_LOG: f32 = -18.0;
const MOST_LOG: f32 = -f32::EPSILON / 4.0;

/// What every whole number of 31 bits is below.
const NUMBER_LIMIT: i64 = 1 << 31;

/// Whether [`sample`] can draw a class of one row more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Replacement {
    /// The draws are independent.
    With,
    /// Each draw is among the classes that the earlier ones have left.
    Without,
}

/// Draws `count` classes for each row, with the probabilities `softmax(logits / temperature)`.
///
/// The classes are on the last axis. In the result that axis has `count` elements, and the bound of the
/// indices is the number of classes. Plans and graphs take it, and each run draws anew.
///
/// Nothing on the device can refuse a row, so every row has an answer. NaN counts as −∞, and such a
/// class is drawn only when no other is left. In a row of only NaN and −∞, all classes are equally
/// likely. If some logits are +∞, they share all the probability.
///
/// ```
/// use aclnn::{DeviceGenerator, Replacement, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let logits = stream.upload(&[0.5f32, f32::NEG_INFINITY, 2.0], &[1, 3])?;
/// let tokens = ops::sample(&stream, &logits, 20, 0.8, Replacement::With, &mut generator)?;
/// assert_eq!(tokens.shape(), [1, 20]);
/// assert!(!stream.download(&tokens)?.contains(&1));
/// # aclnn::Result::Ok(())
/// ```
///
/// # With your own noise
///
/// One class is the [`argmax`](ops::argmax) of `logits - temperature · log(-log(u))` in `f32`, where `u` is a
/// draw of [`uniform`](ops::uniform) from 0 to 1 in the logits' shape. Several without replacement are
/// its [`topk`](ops::topk). So a row's noise depends on its place in the batch. To avoid that, draw
/// each row of `u` from a generator of its own, and take these steps yourself. Clamp `log(u)` to
/// `-18.0..=-3e-8`, which keeps the noise finite.
///
/// Several classes with replacement take one [whole number of 31 bits](DeviceGenerator#the-bits) each,
/// which is looked up among the running sums of the probabilities. That takes five launches for each bit of
/// the number of classes, and never draws a class whose probability is below 2⁻³¹.
///
/// # Errors
///
/// `logits` has rank 0, or no classes. `temperature` is not from 10⁻³⁰ to 10³⁰; for 0, call `argmax`. Without
/// replacement, `count` exceeds the classes. The logits or the result have 2³¹ elements or more. CANN is
/// older than 9.1.0. The generator is then unchanged.
#[doc = table::facts!(sample)]
pub fn sample<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    count: usize,
    temperature: f32,
    replacement: Replacement,
    generator: &mut DeviceGenerator,
) -> Result<Indices> {
    IndicesDestination::allocating(|out| {
        body(stream, &logits.as_dyn(), count, temperature, replacement, generator, out)
    })
}

/// [`sample`] into `out`, which has the shape and the bound of its result.
pub fn sample_into<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    count: usize,
    temperature: f32,
    replacement: Replacement,
    generator: &mut DeviceGenerator,
    out: &mut Indices,
) -> Result<()> {
    body(stream, &logits.as_dyn(), count, temperature, replacement, generator, out.into())
}

fn body(
    stream: &Stream,
    logits: &DynView<'_>,
    count: usize,
    temperature: f32,
    replacement: Replacement,
    generator: &mut DeviceGenerator,
    out: IndicesDestination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::SAMPLE, stream, "logits", logits)?;
    let shape = logits.shape();
    let classes = shape.last().copied().unwrap_or(0);
    ensure!(
        classes > 0,
        call.name,
        "logits has shape {shape:?}, but its last axis must hold classes"
    );
    ensure!(
        replacement == Replacement::With || count <= classes,
        call.name,
        "count is {count}, but without replacement there are only {classes} classes"
    );
    ensure!(
        TEMPERATURES.contains(&temperature),
        call.name,
        "temperature is {temperature:?}, but must be from 1e-30 to 1e30; for 0, use ops::argmax"
    );
    let result_shape = with_extent(shape, shape.len() - 1, count);
    check_size(call.name, "logits", shape)?;
    check_size(call.name, "the result", &result_shape)?;
    generator.check_numbers(call)?;
    let out = out.get(call, "out", &result_shape, classes)?;
    if out.is_empty() {
        return Ok(());
    }

    // Noise for every class and every draw would grow with their product.
    let searches = replacement == Replacement::With && count > 1;
    let numbers = if searches { out.len() } else { logits.len() };
    stream.as_one(&[reads(logits), generator.draws(), writes(out)]).run(|| {
        generator.draw_numbers(call, numbers, |numbers| {
            let gaps = gaps_to_largest(stream, logits)?;
            let chosen = match searches {
                true => by_search(stream, gaps, count, temperature, numbers)?,
                false => by_noise(stream, gaps, count, temperature, numbers)?,
            };
            ops::clamp_indices_into(stream, &chosen.reshape(&result_shape)?, out)
        })
    })
}

/// Each logit minus the largest of its row, as a matrix without NaN. So noise is not lost in rounding
/// against logits that are all large.
fn gaps_to_largest(stream: &Stream, logits: &DynView<'_>) -> Result<Tensor<f32>> {
    let classes = logits.shape()[logits.shape().len() - 1];
    let dense = Dense::cast(stream, logits, DType::F32)?;
    let logits = dense.view();
    let logits = logits.typed::<f32>()?.reshape(&[logits.len() / classes, classes])?;

    let is_number = ops::eq(stream, &logits, &logits)?;
    let numbers = ops::where_cond(stream, &is_number, &logits, &stream.full(&[], f32::MIN)?)?;
    // An infinity minus itself would be NaN.
    let mut gaps = ops::clamp(stream, &numbers, f32::MIN, f32::MAX)?;
    let largest = ops::amax(stream, &gaps, &[1])?;
    ops::sub_in_place(stream, &mut gaps, &largest.unsqueeze(1)?)?;
    Ok(gaps)
}

/// The classes with the largest sums of their logit and Gumbel noise.
fn by_noise(
    stream: &Stream,
    mut scores: Tensor<f32>,
    count: usize,
    temperature: f32,
    numbers: Tensor<i32>,
) -> Result<Tensor<i64>> {
    let mut noise = unit_floats(stream, numbers)?;
    noise = ops::log(stream, &noise)?;
    noise = ops::clamp(stream, &noise, LEAST_LOG, MOST_LOG)?;
    noise = ops::neg(stream, &noise)?;
    noise = ops::log(stream, &noise)?;
    if temperature != 1.0 {
        // Dividing the logits instead could make finite ones overflow.
        ops::muls_in_place(stream, &mut noise, temperature)?;
    }
    noise.set_shape(scores.shape())?;
    ops::sub_in_place(stream, &mut scores, &noise)?;
    match count {
        1 => ops::argmax(stream, &scores, 1),
        _ => Ok(ops::topk(stream, &scores, count, 1, Order::Descending)?.1),
    }
}

/// For each number, the first class at which the running share of the weights exceeds its share of
/// [`NUMBER_LIMIT`].
///
/// The weights are integers. A parallel sum of floats may rise at a weight of 0, whose class could then
/// be drawn.
fn by_search(
    stream: &Stream,
    mut gaps: Tensor<f32>,
    count: usize,
    temperature: f32,
    numbers: Tensor<i32>,
) -> Result<Tensor<i64>> {
    let rows = gaps.shape()[0];
    let classes = gaps.shape()[1];
    ops::muls_in_place(stream, &mut gaps, temperature.recip())?;
    let mut weights = ops::softmax(stream, &gaps, 1)?;
    ops::muls_in_place(stream, &mut weights, NUMBER_LIMIT as f32)?;
    let mut sums = ops::cumsum(stream, &ops::cast::<i64>(stream, &weights)?, 1)?;
    // Both shares are multiplied by both denominators, which gives about 2^62 at most.
    let mut targets = ops::cast::<i64>(stream, &numbers.reshape(&[rows, count])?)?;
    ops::mul_in_place(stream, &mut targets, &sums.narrow(1, classes - 1, 1)?)?;
    ops::muls_in_place(stream, &mut sums, NUMBER_LIMIT)?;

    // A binary search for the last class that falls short, from its highest bit down. No target reaches
    // the last sum, so a probe beyond it is never taken.
    let mut last_short = stream.full(&[rows, count], -1i64)?;
    for bit in (0..classes.next_power_of_two().ilog2()).rev() {
        let probes = ops::adds(stream, &last_short, 1i64 << bit)?;
        let found = ops::gather(stream, &sums, 1, &ops::clamp_indices(stream, &probes, classes)?)?;
        let falls_short = ops::le(stream, &found, &targets)?;
        last_short = ops::where_cond(stream, &falls_short, &probes, &last_short)?;
    }
    ops::adds(stream, &last_short, 1)
}
