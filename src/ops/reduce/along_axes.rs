//! Sums, means and extremes, along any number of axes.

use arrayvec::ArrayVec;

use super::{KEEP_AXES, require_elements, without};
use crate::error::ensure;
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{AMAX, AMIN, MEAN, REDUCE_SUM};
use crate::ops::{check, copy_into, table};
use crate::tensor::MAX_RANK;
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
        axes: &[usize],
        out: Destination<'_>,
    ) -> Result<()> {
        let call = Call::begin(self.row(), stream, "x", x)?;
        for (position, &axis) in axes.iter().enumerate() {
            check::axis(call.name, axis, x.shape())?;
            let is_repeated = axes[..position].contains(&axis);
            ensure!(!is_repeated, call.name, "axes {axes:?} name axis {axis} twice");
            if matches!(self, Self::Amax | Self::Amin) {
                require_elements(call.name, axis, x.shape())?;
            }
        }
        let mut out = call.output("out", out, &without(x.shape(), axes))?;
        // CANN would take an empty list for every axis.
        if axes.is_empty() {
            return copy_into(stream, x, &mut out);
        }
        let dims: ArrayVec<i64, MAX_RANK> = axes.iter().map(|&axis| axis as i64).collect();
        let dims = dims.as_slice();
        // SAFETY: the dims are distinct axes of `x`, and `out` has the others. If `x` is empty and
        // `out` is not, this is a sum or a mean, which fills `out`.
        unsafe {
            match self {
                Self::Sum => REDUCE_SUM.launch(stream, (x, dims, KEEP_AXES, call.dtype, &out)),
                Self::Mean => MEAN.launch(stream, (x, dims, KEEP_AXES, call.dtype, &out)),
                Self::Amax => AMAX.launch(stream, (x, dims, KEEP_AXES, &out)),
                Self::Amin => AMIN.launch(stream, (x, dims, KEEP_AXES, &out)),
            }
        }
    }
}

/// The sum along `axes`, which the result lacks. An empty list of axes reduces nothing.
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
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Sum.run(stream, &x.as_dyn(), axes, out))
}

/// [`sum`] into `out`, which has `x`'s shape without `axes`.
pub fn sum_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Sum.run(stream, &x.as_dyn(), axes, out.into())
}

/// The mean along `axes`, which the result lacks. An empty list of axes reduces nothing.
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
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Mean.run(stream, &x.as_dyn(), axes, out))
}

/// [`mean`] into `out`, which has `x`'s shape without `axes`.
pub fn mean_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Mean.run(stream, &x.as_dyn(), axes, out.into())
}

/// The largest element along `axes`, which the result lacks. It is NaN where one of them is. An
/// empty list of axes reduces nothing.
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
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Amax.run(stream, &x.as_dyn(), axes, out))
}

/// [`amax`] into `out`, which has `x`'s shape without `axes`.
pub fn amax_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Amax.run(stream, &x.as_dyn(), axes, out.into())
}

/// The smallest element along `axes`. All else is as for [`amax`], NaN included.
#[doc = table::facts!(amin)]
pub fn amin<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| Reducer::Amin.run(stream, &x.as_dyn(), axes, out))
}

/// [`amin`] into `out`, which has `x`'s shape without `axes`.
pub fn amin_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    Reducer::Amin.run(stream, &x.as_dyn(), axes, out.into())
}
