//! StatelessBernoulli: ones and zeros from a seed and an offset.

use super::access::writes;
use super::call::{Call, Destination, Row, allocating};
use super::check::probability;
use super::entry::{BERNOULLI, BERNOULLI_TENSOR};
use super::philox::MOST_PIECES;
use super::table;
use crate::error::ensure;
use crate::tensor::{BernoulliElement, BernoulliKind, Layout, UniqueTensor};
use crate::{DType, DynView, FloatKind, Input, Output, Philox, Result, Stream, Tensor};

/// The dtypes of `prob`. Those in the table are the samples'.
const PROB: Row = Row { dtypes: &[DType::F32, DType::F16, DType::Bf16], ..table::BERNOULLI_TENSOR };

/// Checks a draw, and gives its seed and offset as CANN takes them.
fn check(call: Call<'_>, philox: Philox) -> Result<(i64, i64)> {
    call.stream.require_live_because(
        call.name,
        "the seed and offset would be frozen, so every run would repeat one mask; \
        ops::random_mask and ops::dropout draw fresh ones from a DeviceGenerator",
    )?;
    philox.checked(call.name)
}

/// The probabilities in a form that every CANN version reads rightly: one element of rank 0, or
/// exactly the output's shape. Released versions do not broadcast, and would read past the end.
fn probabilities<'a>(prob: &DynView<'a>, shape: &[usize]) -> Result<DynView<'a>> {
    let prob = prob.broadcast_as(PROB.name, "prob", shape)?;
    let mut axes = shape.iter().zip(prob.strides());
    let names_one_element = axes.all(|(&extent, &stride)| extent == 1 || stride == 0);
    if prob.is_empty() || !names_one_element {
        return Ok(prob);
    }
    // CANN would copy this view to the workspace, once for each sample.
    let mut element = prob;
    for axis in 0..shape.len() {
        element = element.narrow(axis, 0, 1)?;
    }
    element.reshape(&[])
}

/// A tensor of rank 0 that holds 1. It is drawn and not filled, since a fill crosses the bus.
fn one(call: Call<'_>) -> Result<UniqueTensor> {
    // On every CANN version, the first random number of this seed and offset is 0.613, which is below `P`.
    const SEED: i64 = 42;
    const OFFSET: i64 = 0;
    const P: f32 = 0.75;
    let mut one = call.scratch(DType::F32, &[])?;
    // SAFETY: there is only one tensor.
    unsafe { BERNOULLI.launch(call.stream, (&mut one, P, SEED, OFFSET))? };
    Ok(one)
}

/// Samples that are 1 with probability `p`, and else 0, for rank 0 to 8.
///
/// **The samples depend on the CANN version.** Releases up to 9.2.0-beta.2 give those of
/// [`bernoulli_tensor`]; later development versions and the host give PyTorch's CUDA layout. Only
/// [`bernoulli_tensor`] is the same everywhere. `p = 1` gives all ones on every version.
///
/// ```
/// use aclnn::{Generator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let philox = Generator::new(42).next_for(&[1000])?;
/// let mask = ops::bernoulli::<bool>(&stream, &[1000], 0.25, philox)?;
/// let ones = stream.download(&mask)?.into_iter().filter(|&one| one).count();
/// assert!((200..300).contains(&ones));
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `p` is not from 0 to 1, the offset is no multiple of 4, or the output takes 16 GiB or more. In a
/// plan or a capture it is refused, because each run would repeat one mask.
/// Use [`random_mask`](super::random_mask) there.
#[doc = table::facts!(bernoulli)]
pub fn bernoulli<T: BernoulliElement>(
    stream: &Stream,
    shape: &[usize],
    p: f32,
    philox: Philox,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw(stream, T::DTYPE, shape, p, philox, out))
}

/// [`bernoulli`] into `out`, whose strides do not affect the samples.
pub fn bernoulli_into<T: BernoulliKind>(
    stream: &Stream,
    p: f32,
    philox: Philox,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw(stream, out.dtype(), out.shape(), p, philox, out.into())
}

fn draw(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    p: f32,
    philox: Philox,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::BERNOULLI, stream, "out", dtype)?;
    probability(call.name, p)?;
    // The kernel addresses the bytes of each piece with an `i32`.
    let count = Layout::dense(call.name, shape)?.len();
    let last_of_piece = count.div_ceil(MOST_PIECES as usize).saturating_sub(1);
    ensure!(
        last_of_piece * dtype.size() < i32::MAX as usize,
        call.name,
        "shape {shape:?} takes 16 GiB or more; draw it in parts, or use bernoulli_tensor"
    );
    let (seed, offset) = check(call, philox)?;
    let mut out = call.output("out", out, shape)?;
    if p == 1.0 {
        // The scalar kernel tests `u < p`, and `u` is 1 once in 2^25 draws. The tensor kernel tests
        // `u <= p`.
        let as_one = stream.as_one(&[writes(&out)]);
        return as_one.run(|| bernoulli_tensor_into(stream, &one(call)?, philox, &mut out));
    }
    // SAFETY: there is only one tensor, of a size that the kernel handles.
    unsafe { BERNOULLI.launch_sparing_cache(stream, (&out, p, seed, offset)) }
}

/// Samples that are 1 with the probabilities in `prob`, which broadcasts to `shape`.
///
/// `prob` is `f32`, `f16` or `bf16`. Its values are not checked: 0 or less and NaN give 0, and 1 or
/// more gives 1. The samples are the same on every CANN 9 version and on the host: element `i` in
/// row-major order uses word `i % 4` of Philox4x32-10 at the counter (`offset / 4`, `i / 4`).
///
/// ```
/// use aclnn::{Philox, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let prob = stream.upload(&[0.0f32, 1.0, 0.05, 0.5], &[4])?;
/// let mask = ops::bernoulli_tensor::<u8>(&stream, &[2, 4], &prob, Philox { seed: 42, offset: 0 })?;
/// assert_eq!(stream.download(&mask)?, [0, 1, 0, 1, 0, 1, 0, 0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `prob` does not broadcast to `shape`, or the offset is no multiple of 4. In a plan or a capture
/// it is refused, because each run would repeat one mask.
/// Use [`random_mask`](super::random_mask) there.
#[doc = table::facts!(bernoulli_tensor)]
pub fn bernoulli_tensor<T: BernoulliElement>(
    stream: &Stream,
    shape: &[usize],
    prob: &impl Input<Elem: FloatKind>,
    philox: Philox,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw_each(stream, T::DTYPE, shape, &prob.as_dyn(), philox, out))
}

/// [`bernoulli_tensor`] into `out`, whose strides do not affect the samples.
pub fn bernoulli_tensor_into<T: BernoulliKind>(
    stream: &Stream,
    prob: &impl Input<Elem: FloatKind>,
    philox: Philox,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw_each(stream, out.dtype(), out.shape(), &prob.as_dyn(), philox, out.into())
}

/// [`bernoulli_tensor`] that replaces each probability with its sample.
pub fn bernoulli_tensor_in_place<T: FloatKind>(
    stream: &Stream,
    prob: &mut impl Output<Elem = T>,
    philox: Philox,
) -> Result<()> {
    let prob = &prob.as_dyn_mut();
    draw_each(stream, prob.dtype(), prob.shape(), &prob.view(), philox, prob.into())
}

fn draw_each(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    prob: &DynView<'_>,
    philox: Philox,
    out: Destination<'_>,
) -> Result<()> {
    Call::begin(&PROB, stream, "prob", prob)?;
    let call = Call::begin_with_dtype(&table::BERNOULLI_TENSOR, stream, "out", dtype)?;
    let (seed, offset) = check(call, philox)?;
    let prob = probabilities(prob, shape)?;
    let out = call.output("out", out, shape)?;
    // SAFETY: `prob` has one element, or the shape of `out`. An element-wise kernel may write the very
    // view that it reads.
    unsafe { BERNOULLI_TENSOR.launch_sparing_cache(stream, (&out, &prob, seed, offset)) }
}
