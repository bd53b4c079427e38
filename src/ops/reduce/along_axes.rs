//! Sums, means and extremes, along any number of axes.

use super::axes::{Axes, Reduced};
use super::require_elements;
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{AMAX, AMIN, MEAN, REDUCE_SUM};
use crate::ops::{copy_into, table};
use crate::{DynView, FloatKind, Input, NumericKind, Output, Result, Stream};

#[derive(Clone, Copy)]
enum Reducer {
    Sum,
    Mean,
    Amax,
    Amin,
}

impl Reducer {
    fn row(self) -> &'static Row {
        match self {
            Self::Sum => &table::SUM,
            Self::Mean => &table::MEAN,
            Self::Amax => &table::AMAX,
            Self::Amin => &table::AMIN,
        }
    }

    fn run(
        self,
        stream: &Stream,
        x: &DynView<'_>,
        reduced: Reduced<'_>,
        out: Destination<'_>,
    ) -> Result<()> {
        let call = Call::begin(self.row(), stream, "x", x)?;
        let shape = reduced.check(call.name, x.shape())?;
        if matches!(self, Self::Amax | Self::Amin) {
            reduced
                .axes
                .iter()
                .try_for_each(|&axis| require_elements(call.name, axis, x.shape()))?;
        }
        let mut out = call.output("out", out, &shape)?;
        if reduced.axes.is_empty() {
            return copy_into(stream, x, &mut out);
        }
        let (dims, keep) = (&reduced.dims()[..], reduced.are_kept);
        // SAFETY: the dims are distinct axes of `x`, and `out` has the shape of the result.
        // If `x` is empty and `out` is not, this is a sum or a mean, which fills `out`.
        unsafe {
            match self {
                Self::Sum => REDUCE_SUM.launch(stream, (x, dims, keep, call.dtype, &out)),
                Self::Mean => MEAN.launch(stream, (x, dims, keep, call.dtype, &out)),
                Self::Amax => AMAX.launch(stream, (x, dims, keep, &out)),
                Self::Amin => AMIN.launch(stream, (x, dims, keep, &out)),
            }
        }
    }
}

/// The sum along `axes`, which the result lacks unless they are in a [`Keep`](crate::Keep). An empty list
/// of axes reduces nothing.
///
/// Halves are added in `f32` and rounded once. Integers keep their type, and wrap. The sum of no
/// elements is 0.
///
/// The order of the additions may depend on the shape and the strides, so the last bits of a row's
/// sum may change with the size of its batch.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0], &[2, 3])?;
/// assert_eq!(stream.download(&ops::sum(&stream, &x, &[1])?)?, [6.0, 15.0]);
/// assert_eq!(stream.item(&ops::sum(&stream, &x, &[0, 1])?)?, 21.0);
/// assert_eq!(stream.download(&ops::mean(&stream, &x, &[0])?)?, [2.5, 3.5, 4.5]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, or is named twice.
#[doc = table::facts!(sum)]
pub fn sum<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Sum.run(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`sum`] into `out`, which has the result's shape.
pub fn sum_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Sum.run(stream, &x.as_dyn(), axes.reduced(), out.into())
}

/// The mean along [`axes`](Axes).
///
/// It is the [`sum`] in `f32` times the reciprocal of the count, so its last bit may differ from a
/// quotient's. The mean of no elements is NaN.
///
/// # Errors
///
/// As for [`sum`], which also has an example.
#[doc = table::facts!(mean)]
pub fn mean<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Mean.run(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`mean`] into `out`, which has the result's shape.
pub fn mean_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Mean.run(stream, &x.as_dyn(), axes.reduced(), out.into())
}

/// The largest element along [`axes`](Axes). It is NaN where one of them is.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3, -1, 4, 1, -5, 9], &[2, 3])?;
/// assert_eq!(stream.download(&ops::amax(&stream, &x, &[1])?)?, [4, 9]);
/// assert_eq!(stream.download(&ops::amin(&stream, &x, &[0])?)?, [1, -5, 4]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An axis is not one of `x`, is named twice, or has no elements.
#[doc = table::facts!(amax)]
pub fn amax<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Amax.run(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`amax`] into `out`, which has the result's shape.
pub fn amax_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Amax.run(stream, &x.as_dyn(), axes.reduced(), out.into())
}

/// The smallest element along `axes`. All else is as for [`amax`], NaN included.
#[doc = table::facts!(amin)]
pub fn amin<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Amin.run(stream, &x.as_dyn(), axes.reduced(), out))
}

/// [`amin`] into `out`, which has the result's shape.
pub fn amin_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: impl Axes,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Amin.run(stream, &x.as_dyn(), axes.reduced(), out.into())
}
