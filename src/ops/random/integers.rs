//! Uniform integers and permutations.

use super::DeviceGenerator;
use crate::error::ensure;
use crate::ops::access::writes;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::fitting_scalar;
use crate::ops::indexing::{IndicesDestination, check_size};
use crate::ops::{
    add_in_place, adds_in_place, argsort_into, cast_into, clamp, muls_in_place, remainder_scalar,
    table,
};
use crate::{
    DType, Indices, Numeric, NumericKind, Order, Output, Result, Stream, Tensor, TensorView,
};

/// The remainders of 63 bits are even enough for a range that needs at most this many.
const NARROW_BITS: u32 = 32;

/// Integers that are spread evenly from `low` up to `high`, which is never reached.
///
/// For a range of up to 2³² values, each is `low` plus the remainder of a
/// [whole number of 63 bits](DeviceGenerator#the-bits). A wider range takes two such numbers for each
/// element: the draw's first half chooses blocks of the range, and its second half places in them. For
/// any range, the probability of any set of values is within 2⁻²⁹ of the exact one. Plans and graphs take
/// it, and each run draws fresh numbers.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let dice = ops::random_integers::<i32>(&stream, &[100], 1, 7, &mut generator)?;
/// assert!(stream.download(&dice)?.iter().all(|die| (1..=6).contains(die)));
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `low` is not below `high`, `low` or `high - 1` does not fit `T`, or CANN is older than
/// 9.1.0. The generator is then unchanged.
#[doc = table::facts!(random_integers)]
pub fn random_integers<T: Numeric + Into<i64>>(
    stream: &Stream,
    shape: &[usize],
    low: i64,
    high: i64,
    generator: &mut DeviceGenerator,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw_integers(stream, T::DTYPE, shape, low, high, generator, out))
}

/// [`random_integers`] into `out`, whose strides do not affect the numbers.
pub fn random_integers_into<T: NumericKind>(
    stream: &Stream,
    low: i64,
    high: i64,
    generator: &mut DeviceGenerator,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw_integers(stream, out.dtype(), out.shape(), low, high, generator, out.into())
}

fn draw_integers(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    low: i64,
    high: i64,
    generator: &mut DeviceGenerator,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::RANDOM_INTEGERS, stream, "out", dtype)?;
    ensure!(low < high, call.name, "low is {low}, but must be below high, which is {high}");
    let last = high - 1;
    fitting_scalar(call.name, "low", dtype, low.into())?;
    fitting_scalar(call.name, "high - 1 =", dtype, last.into())?;
    generator.check_numbers(call)?;
    let mut out = call.output("out", out, shape)?;
    let len = out.len();

    // A wide range is cut into at most 2^32 + 1 blocks, which start at the multiples of a power of two.
    let range_bits = u64::BITS - last.abs_diff(low).leading_zeros();
    let block: i64 = 1 << range_bits.saturating_sub(NARROW_BITS);
    let count = if block == 1 { len } else { 2 * len };
    stream.as_one(&[generator.draws(), writes(&out)]).run(|| {
        generator.draw_numbers::<i64>(call, count, |numbers| {
            let first_half = numbers.narrow(0, 0, len)?;
            let mut values =
                within(stream, &first_half, low.div_euclid(block), last.div_euclid(block))?;
            if block > 1 {
                muls_in_place(stream, &mut values, block)?;
                // The two outer blocks move into the range, where each overlaps its neighbour.
                values = clamp(stream, &values, low, high - block)?;
                let places = within(stream, &numbers.narrow(0, len, len)?, 0, block - 1)?;
                add_in_place(stream, &mut values, &places)?;
            }
            cast_into(stream, &values.reshape(shape)?, &mut out)
        })
    })
}

/// Maps whole numbers to `first..=last`.
fn within(
    stream: &Stream,
    numbers: &TensorView<'_, i64>,
    first: i64,
    last: i64,
) -> Result<Tensor<i64>> {
    let mut values = remainder_scalar(stream, numbers, last - first + 1)?;
    if first != 0 {
        adds_in_place(stream, &mut values, first)?;
    }
    Ok(values)
}

/// The numbers `0..len` in a random order.
///
/// They are the [`argsort`](crate::ops::argsort) of `len` [whole numbers of 63 bits](DeviceGenerator#the-bits).
/// Plans and graphs take it, and each run draws a fresh order.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let samples = stream.upload(&[10, 20, 30, 40], &[4])?;
/// let order = ops::permutation(&stream, 4, &mut generator)?;
/// let mut shuffled = stream.download(&ops::index_select(&stream, &samples, 0, &order)?)?;
/// shuffled.sort();
/// assert_eq!(shuffled, [10, 20, 30, 40]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `len` is 2³¹ or more, or CANN is older than 9.1.0. The generator is then unchanged.
#[doc = table::facts!(permutation)]
pub fn permutation(
    stream: &Stream,
    len: usize,
    generator: &mut DeviceGenerator,
) -> Result<Indices> {
    IndicesDestination::allocating(|out| shuffle(stream, len, generator, out))
}

/// [`permutation`] into `out`, a vector whose bound is its length.
pub fn permutation_into(
    stream: &Stream,
    generator: &mut DeviceGenerator,
    out: &mut Indices,
) -> Result<()> {
    shuffle(stream, out.len(), generator, out.into())
}

fn shuffle(
    stream: &Stream,
    len: usize,
    generator: &mut DeviceGenerator,
    out: IndicesDestination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::PERMUTATION, stream, "out", DType::I64)?;
    check_size(call.name, "the result", &[len])?;
    generator.check_numbers(call)?;
    let out = out.get(call, "out", &[len], len)?;
    stream.as_one(&[generator.draws(), writes(out)]).run(|| {
        generator.draw_numbers::<i64>(call, len, |numbers| {
            argsort_into(stream, &numbers, 0, Order::Ascending, out)
        })
    })
}
