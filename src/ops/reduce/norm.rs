//! The p-norm along axes.

use super::axes::{Axes, Reduced};
use super::require_elements;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{ABS, CLAMP, DIV, MUL, NE_SCALAR, NORM};
use crate::ops::table;
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Scalar, Stream};

/// Beyond this magnitude of `p`, the powers of ordinary numbers may leave the range of `f32`.
const MOST_UNSCALED: f32 = 2.0;

/// `(Σ |x|^p)^(1/p)` along [`axes`](Axes), computed in `f32` and rounded once.
///
/// | `p` | Result |
/// |---|---|
/// | 2 | the Euclidean length |
/// | 0 | the number of elements that are not 0 |
/// | ∞, -∞ | the largest or the smallest magnitude |
/// | any other beyond ±2 | the elements are scaled first, so that no power overflows. That takes five launches, and a copy of `x` in `f32` |
///
/// The norm of no elements is 0.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3.0f32, -4.0], &[2])?;
/// assert_eq!(stream.item(&ops::norm(&stream, &x, &[0], 2.0)?)?, 5.0);
/// assert_eq!(stream.item(&ops::norm(&stream, &x, &[0], f32::INFINITY)?)?, 4.0);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice. `p` is NaN. An axis has no elements, and `p` is
/// negative or infinite.
#[doc = table::facts!(norm)]
pub fn norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    p: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axes.reduced(), p, out))
}

/// [`norm`](norm()) into `out`, which has the result's shape.
pub fn norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    p: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), axes.reduced(), p, out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    p: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::NORM, stream, "x", x)?;
    let shape = reduced.check(call.name, x.shape())?;
    ensure!(!p.is_nan(), call.name, "p is NaN, but must be a number");
    if p < 0.0 || p.is_infinite() {
        reduced.axes.iter().try_for_each(|&axis| require_elements(call.name, axis, x.shape()))?;
    }
    let out = call.output("out", out, &shape)?;
    if x.is_empty() {
        return call.fill_with_zeros(out);
    }
    if reduced.axes.is_empty() {
        // SAFETY: both are element-wise, and the shapes are equal.
        return unsafe {
            match p {
                0.0 => NE_SCALAR.launch(stream, (x, Scalar::from(0), &out)),
                _ => ABS.launch(stream, (x, &out)),
            }
        };
    }
    if p.is_finite() && p.abs() > MOST_UNSCALED {
        return scaled(call, x, reduced, p, out);
    }
    // SAFETY: the dims are distinct axes of `x`, which has elements, and `out` has the result's shape.
    unsafe {
        NORM.launch(stream, (x, Scalar::from(p), &reduced.dims()[..], reduced.are_kept, &out))
    }
}

/// Divides by the magnitude that has the largest power, so that this power is 1.
fn scaled(
    call: Call<'_>,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    p: f32,
    out: DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    NORM.require(stream)?;
    CLAMP.require(stream)?;
    DIV.require(stream)?;
    MUL.require(stream)?;
    let kept_shape = Reduced { are_kept: true, ..reduced }.result_shape(x.shape());
    let mut extreme = call.scratch(DType::F32, &kept_shape)?;
    let mut scale = call.scratch(DType::F32, &kept_shape)?;
    let mut quotients = call.scratch(DType::F32, x.shape())?;
    let mut their_norm = call.scratch(DType::F32, out.shape())?;
    let dims = &reduced.dims()[..];
    let toward_infinity = Scalar::from(f32::INFINITY.copysign(p));
    // A scale of 0 or ∞ would give quotients that are NaN.
    let [least, most] = [f32::MIN_POSITIVE, f32::MAX].map(|bound| Some(Scalar::from(bound)));
    // SAFETY: the dims are distinct axes of `x`, which has elements, and each norm's output has the result's
    // shape. The others are element-wise, and their inputs broadcast to the shapes of their outputs.
    stream.as_one(&[reads(x), writes(&out)]).run(|| unsafe {
        NORM.launch(stream, (x, toward_infinity, dims, true, &mut extreme))?;
        CLAMP.launch(stream, (&extreme, least, most, &mut scale))?;
        DIV.launch(stream, (x, &scale, &mut quotients))?;
        NORM.launch(
            stream,
            (&quotients, Scalar::from(p), dims, reduced.are_kept, &mut their_norm),
        )?;
        MUL.launch(stream, (&their_norm, &scale.view().reshape(out.shape())?, &out))
    })
}
