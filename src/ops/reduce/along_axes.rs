//! Sums, means and extremes, along any number of axes.

use arrayvec::ArrayVec;

use super::{KEEP_AXES, require_elements, without};
use crate::error::ensure;
use crate::ops::check::{self, on_device, shaped};
use crate::ops::copy_into;
use crate::ops::entry::{AMAX, AMIN, MEAN, REDUCE_SUM};
use crate::tensor::{MAX_RANK, Shape};
use crate::{AsView, AsViewMut, Float, Numeric, Result, Stream, Tensor, TensorView, TensorViewMut};

#[derive(Clone, Copy)]
enum Reducer {
    Sum,
    Mean,
    Amax,
    Amin,
}

impl Reducer {
    fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Mean => "mean",
            Self::Amax => "amax",
            Self::Amin => "amin",
        }
    }

    fn result_shape(self, shape: &[usize], axes: &[usize]) -> Result<Shape> {
        let name = self.name();
        for (position, &axis) in axes.iter().enumerate() {
            check::axis(name, axis, shape)?;
            ensure!(
                !axes[..position].contains(&axis),
                name,
                "axes {axes:?} name axis {axis} twice"
            );
            if matches!(self, Self::Amax | Self::Amin) {
                require_elements(name, axis, shape)?;
            }
        }
        Ok(without(shape, axes))
    }

    fn allocating<T: Numeric>(
        self,
        stream: &Stream,
        x: &TensorView<T>,
        axes: &[usize],
    ) -> Result<Tensor<T>> {
        on_device(self.name(), stream, "x", x)?;
        let mut out = stream.allocate_for(self.name(), &self.result_shape(x.shape(), axes)?)?;
        self.writing(stream, x, axes, &mut out.view_mut())?;
        Ok(out)
    }

    fn writing<T: Numeric>(
        self,
        stream: &Stream,
        x: &TensorView<T>,
        axes: &[usize],
        out: &mut TensorViewMut<T>,
    ) -> Result<()> {
        on_device(self.name(), stream, "x", x)?;
        shaped(self.name(), stream, "out", out, &self.result_shape(x.shape(), axes)?)?;
        // CANN would take an empty list for every axis.
        if axes.is_empty() {
            return copy_into(stream, x, out);
        }
        let dims: ArrayVec<i64, MAX_RANK> = axes.iter().map(|&axis| axis as i64).collect();
        let dims = dims.as_slice();
        // SAFETY: the dims are distinct axes of `x`, and `out` has the others. If `x` is empty and
        // `out` is not, this is a sum or a mean, which fills `out`.
        unsafe {
            match self {
                Self::Sum => REDUCE_SUM.launch(stream, (x, dims, KEEP_AXES, T::DTYPE, out)),
                Self::Mean => MEAN.launch(stream, (x, dims, KEEP_AXES, T::DTYPE, out)),
                Self::Amax => AMAX.launch(stream, (x, dims, KEEP_AXES, out)),
                Self::Amin => AMIN.launch(stream, (x, dims, KEEP_AXES, out)),
            }
        }
    }
}

/// The sum along `axes`, which the result lacks. An empty list of axes reduces nothing.
///
/// For `f32`, `f16`, `bf16`, `i32` and `i64`. Halves are added in `f32` and rounded once. Integers
/// keep their type, and wrap. The sum of no elements is 0.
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
pub fn sum<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
) -> Result<Tensor<T>> {
    Reducer::Sum.allocating(stream, &x.view(), axes)
}

/// [`sum`] into `out`, which has `x`'s shape without `axes`.
pub fn sum_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    Reducer::Sum.writing(stream, &x.view(), axes, &mut out.view_mut())
}

/// The mean along `axes`, which the result lacks. An empty list of axes reduces nothing.
///
/// For `f32`, `f16` and `bf16`. It is the [`sum`] in `f32` times the reciprocal of the count, so its
/// last bit may differ from a quotient's. The mean of no elements is NaN.
///
/// # Errors
///
/// As for [`sum`], which also has an example.
pub fn mean<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
) -> Result<Tensor<T>> {
    Reducer::Mean.allocating(stream, &x.view(), axes)
}

/// [`mean`] into `out`, which has `x`'s shape without `axes`.
pub fn mean_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    Reducer::Mean.writing(stream, &x.view(), axes, &mut out.view_mut())
}

/// The largest element along `axes`, which the result lacks. It is NaN where one of them is. An
/// empty list of axes reduces nothing.
///
/// For `f32`, `f16`, `bf16`, `i32` and `i64`.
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
pub fn amax<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
) -> Result<Tensor<T>> {
    Reducer::Amax.allocating(stream, &x.view(), axes)
}

/// [`amax`] into `out`, which has `x`'s shape without `axes`.
pub fn amax_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    Reducer::Amax.writing(stream, &x.view(), axes, &mut out.view_mut())
}

/// The smallest element along `axes`. All else is as for [`amax`], NaN included.
pub fn amin<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
) -> Result<Tensor<T>> {
    Reducer::Amin.allocating(stream, &x.view(), axes)
}

/// [`amin`] into `out`, which has `x`'s shape without `axes`.
pub fn amin_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axes: &[usize],
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    Reducer::Amin.writing(stream, &x.view(), axes, &mut out.view_mut())
}
