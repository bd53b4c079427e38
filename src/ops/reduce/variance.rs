//! The variance and the standard deviation.

use super::axes::{Axes, Reduced};
use super::lines::{ALONG_ROWS, as_matrix};
use crate::declare::{Array, In, Operator, Out};
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{MULS, STD, VAR_CORRECTION};
use crate::ops::table;
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, Scalar, Stream};

type Entry = &'static Operator<(In, Array<i64>, i64, bool, Out)>;

/// The variance along [`axes`](Axes): `Σ (x - mean)² / (count - correction)`.
///
/// A `correction` of 0 gives the population variance. PyTorch's default is 1, which gives the sample
/// variance. It is computed in `f32` and rounded once, and stays accurate when the mean is much larger
/// than the spread.
///
/// With no more elements than `correction`, the divisor counts as 0, as in PyTorch: the result is NaN
/// where they are all equal or there are none, and ∞ elsewhere.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 3.0, 5.0], &[3])?;
/// assert_eq!(stream.item(&ops::var(&stream, &x, &[0], 1)?)?, 4.0);
/// assert_eq!(stream.item(&ops::std(&stream, &x, &[0], 1)?)?, 2.0);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice.
#[doc = table::facts!(var)]
pub fn var<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    correction: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        body(&table::VAR, &VAR_CORRECTION, stream, &x.as_dyn(), axes.reduced(), correction, out)
    })
}

/// [`var`] into `out`, which has the result's shape.
pub fn var_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    correction: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::VAR, &VAR_CORRECTION, stream, &x.as_dyn(), axes.reduced(), correction, out.into())
}

/// The standard deviation along [`axes`](Axes): the square root of [`var`], rounded only once.
///
/// # Errors
///
/// As for [`var`], which also has an example.
#[doc = table::facts!(std)]
pub fn std<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    correction: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        body(&table::STD, &STD, stream, &x.as_dyn(), axes.reduced(), correction, out)
    })
}

/// [`std`](std()) into `out`, which has the result's shape.
pub fn std_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    correction: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::STD, &STD, stream, &x.as_dyn(), axes.reduced(), correction, out.into())
}

fn body(
    row: &Row,
    entry: Entry,
    stream: &Stream,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    correction: usize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    let out = call.output("out", out, &reduced.check(call.name, x.shape())?)?;
    if x.is_empty() {
        return call.fill_with_number(out, f32::NAN.into());
    }
    if reduced.axes.is_empty() {
        entry.require(stream)?;
        return as_matrix(call, x, reduced, out, &|x, out| {
            launch(call, entry, x, ALONG_ROWS, correction, out)
        });
    }
    launch(call, entry, x, reduced, correction, out)
}

/// `x` has elements, and there are some checked axes. `out` has the result's shape.
fn launch(
    call: Call<'_>,
    entry: Entry,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    correction: usize,
    out: DynViewMut<'_>,
) -> Result<()> {
    let stream = call.stream;
    let (dims, keep) = (&reduced.dims()[..], reduced.are_kept);
    if correction < reduced.count(x.shape()) {
        // SAFETY: the dims are distinct axes of `x`, which has elements, and `out` has the result's shape.
        return unsafe { entry.launch(stream, (x, dims, correction as i64, keep, &out)) };
    }
    // CANN would give ∞ without looking at the elements. The product with ∞ turns a spread of 0 into NaN.
    entry.require(stream)?;
    MULS.require(stream)?;
    let mut uncorrected = call.scratch(call.dtype, out.shape())?;
    // SAFETY: the first is as above. The second is element-wise, and the shapes are equal.
    stream.as_one(&[reads(x), writes(&out)]).run(|| unsafe {
        entry.launch(stream, (x, dims, 0i64, keep, &mut uncorrected))?;
        MULS.launch(stream, (&uncorrected, Scalar::from(f32::INFINITY), &out))
    })
}
