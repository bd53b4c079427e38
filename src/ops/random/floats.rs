//! Uniform and normal floats.

use std::f32::consts::TAU;

use super::DeviceGenerator;
use crate::error::ensure;
use crate::ops::access::writes;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::non_negative;
use crate::ops::{
    adds_in_place, cast, cast_into, clamp, cos_into, log, mul_in_place, muls_in_place,
    remainder_scalar, sin_into, sqrt, table,
};
use crate::{DType, DynViewMut, Float, FloatKind, Output, Result, Stream, Tensor, bf16, f16};

/// An `f32` holds every multiple of `1 / LEVELS` from 0 to 1.
const LEVELS: i32 = 1 << f32::MANTISSA_DIGITS;
const SPACING: f32 = 1.0 / LEVELS as f32;

/// Numbers that are spread evenly from `low` up to `high`, which is never reached.
///
/// Each is `low + (high - low) · u` in `f32`, where `u` is the low 24 bits of a
/// [whole number of 31 bits](DeviceGenerator#the-bits), times 2⁻²⁴. It is then rounded to the nearest `T`
/// that is in the range. Plans and graphs take it, and each run draws fresh numbers.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let weights = ops::uniform::<f32>(&stream, &[64, 10], -0.125, 0.125, &mut generator)?;
/// assert!(stream.download(&weights)?.iter().all(|weight| (-0.125..0.125).contains(weight)));
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// A bound is not finite in `T`, their difference is not finite in `f32`, no `T` is in the range, or CANN
/// is older than 9.1.0. The generator is then unchanged.
#[doc = table::facts!(uniform)]
pub fn uniform<T: Float>(
    stream: &Stream,
    shape: &[usize],
    low: f32,
    high: f32,
    generator: &mut DeviceGenerator,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw_uniform(stream, T::DTYPE, shape, low, high, generator, out))
}

/// [`uniform`] into `out`, whose strides do not affect the numbers.
pub fn uniform_into<T: FloatKind>(
    stream: &Stream,
    low: f32,
    high: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw_uniform(stream, out.dtype(), out.shape(), low, high, generator, out.into())
}

fn draw_uniform(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    low: f32,
    high: f32,
    generator: &mut DeviceGenerator,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::UNIFORM, stream, "out", dtype)?;
    require_finite(call, "low", low)?;
    require_finite(call, "high", high)?;
    let width = high - low;
    ensure!(
        width.is_finite(),
        call.name,
        "low {low:?} and high {high:?} are too far apart for f32"
    );
    let least = -largest_up_to(dtype, -low);
    let most = largest_up_to(dtype, high.next_down());
    ensure!(least <= most, call.name, "no {dtype} is at least low {low:?} and below high {high:?}");
    generator.check_numbers(call)?;
    let mut out = call.output("out", out, shape)?;

    // Each step rounds as it does here, and keeps the order. So these are the extreme results.
    let stays_within =
        dtype.round(low) >= least && dtype.round((1.0 - SPACING) * width + low) <= most;
    stream.as_one(&[generator.draws(), writes(&out)]).run(|| {
        generator.draw_numbers(call, out.len(), |numbers| {
            let mut values = unit_floats(stream, numbers)?;
            if width != 1.0 {
                muls_in_place(stream, &mut values, width)?;
            }
            if low != 0.0 {
                adds_in_place(stream, &mut values, low)?;
            }
            if !stays_within {
                values = clamp(stream, &values, least, most)?;
            }
            write(stream, &values, &mut out)
        })
    })
}

/// Normally distributed numbers with this mean and standard deviation.
///
/// They are the Box-Muller transform, in `f32`, of a draw of [`uniform`] from 0 to 1 with the shape
/// `[2, ceil(n / 2)]` for `n` elements. With its rows `u` and `v`, the radius is `sqrt(-2 log(u + 2⁻²⁴))` and the
/// angle `2πv`. The cosines come first, and then the sines. So none lies more than 5.77 deviations from the mean,
/// and the last bits depend on the device. Plans and graphs take it, and each run draws fresh numbers.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let x = ops::normal::<f32>(&stream, &[10_000], 3.0, 0.5, &mut generator)?;
/// assert!((2.98..3.02).contains(&stream.item(&ops::mean(&stream, &x, &[0])?)?));
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `mean` or `std` is not finite in `T`, `std` is negative, or CANN is older than 9.1.0. The generator
/// is then unchanged.
#[doc = table::facts!(normal)]
pub fn normal<T: Float>(
    stream: &Stream,
    shape: &[usize],
    mean: f32,
    std: f32,
    generator: &mut DeviceGenerator,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw_normal(stream, T::DTYPE, shape, mean, std, generator, out))
}

/// [`normal`] into `out`, whose strides do not affect the numbers.
pub fn normal_into<T: FloatKind>(
    stream: &Stream,
    mean: f32,
    std: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw_normal(stream, out.dtype(), out.shape(), mean, std, generator, out.into())
}

fn draw_normal(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    mean: f32,
    std: f32,
    generator: &mut DeviceGenerator,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::NORMAL, stream, "out", dtype)?;
    require_finite(call, "mean", mean)?;
    require_finite(call, "std", std)?;
    non_negative(call.name, "std", std)?;
    generator.check_numbers(call)?;
    let mut out = call.output("out", out, shape)?;
    let pairs = out.len().div_ceil(2);

    stream.as_one(&[generator.draws(), writes(&out)]).run(|| {
        generator.draw_numbers(call, 2 * pairs, |numbers| {
            let mut units = unit_floats(stream, numbers)?;
            let mut positive = units.view_mut().narrow(0, 0, pairs)?;
            adds_in_place(stream, &mut positive, SPACING)?;
            let mut squares = log(stream, &positive)?;
            muls_in_place(stream, &mut squares, -2.0)?;
            let radii = sqrt(stream, &squares)?;
            let mut angles = units.view_mut().narrow(0, pairs, pairs)?;
            muls_in_place(stream, &mut angles, TAU)?;

            let mut values = stream.allocate_for::<f32>(call.name, &[2, pairs])?;
            cos_into(stream, &angles, &mut values.view_mut().select(0, 0)?)?;
            sin_into(stream, &angles, &mut values.view_mut().select(0, 1)?)?;
            mul_in_place(stream, &mut values, &radii)?;
            if std != 1.0 {
                muls_in_place(stream, &mut values, std)?;
            }
            if mean != 0.0 {
                adds_in_place(stream, &mut values, mean)?;
            }
            write(stream, &values, &mut out)
        })
    })
}

/// Whole numbers of 31 bits as uniform numbers in [0, 1). No step rounds.
pub(super) fn unit_floats(stream: &Stream, numbers: Tensor<i32>) -> Result<Tensor<f32>> {
    let levels = remainder_scalar(stream, &numbers, LEVELS)?;
    drop(numbers);
    let mut units = cast(stream, &levels)?;
    muls_in_place(stream, &mut units, SPACING)?;
    Ok(units)
}

/// Fills `out` with the first of `values`, in row-major order.
fn write(stream: &Stream, values: &Tensor<f32>, out: &mut DynViewMut<'_>) -> Result<()> {
    let values = values.reshape(&[values.len()])?.narrow(0, 0, out.len())?.reshape(out.shape())?;
    cast_into(stream, &values, out)
}

fn require_finite(call: Call<'_>, name: &str, value: f32) -> Result<()> {
    let dtype = call.dtype;
    let is_finite = dtype.round(value).is_finite();
    ensure!(is_finite, call.name, "{name} is {value:?}, which is not finite in {dtype}");
    Ok(())
}

/// The largest value of a float type that is not above `limit`.
fn largest_up_to(dtype: DType, limit: f32) -> f32 {
    let nearest = dtype.round(limit);
    if nearest <= limit {
        return nearest;
    }
    // A float's bits count its magnitude. If `nearest` is a zero, it is the negative one.
    let one_down = |bits: u16| if nearest.is_sign_negative() { bits + 1 } else { bits - 1 };
    match dtype {
        DType::F16 => f16::from_bits(one_down(f16::from_f32(nearest).to_bits())).into(),
        _ => bf16::from_bits(one_down(bf16::from_f32(nearest).to_bits())).into(),
    }
}
