//! The index of the largest or the smallest element along an axis.

use super::{KEEP_AXES, indexed_extent, require_elements, without};
use crate::declare::{In, Operator, Out};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::{ARG_MAX, ARG_MIN};
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Numeric, Result, Stream, Tensor, TensorView, TensorViewMut};

/// What tells `argmax` from `argmin`.
struct Search {
    name: &'static str,
    entry: &'static Operator<(In, i64, bool, Out)>,
}

static LARGEST: Search = Search { name: "argmax", entry: &ARG_MAX };
static SMALLEST: Search = Search { name: "argmin", entry: &ARG_MIN };

impl Search {
    fn result_shape(&self, shape: &[usize], axis: usize) -> Result<Shape> {
        indexed_extent(self.name, axis, shape)?;
        require_elements(self.name, axis, shape)?;
        Ok(without(shape, &[axis]))
    }

    fn allocating<T: Numeric>(
        &self,
        stream: &Stream,
        x: &TensorView<T>,
        axis: usize,
    ) -> Result<Tensor<i64>> {
        on_device(self.name, stream, "x", x)?;
        let mut out = stream.allocate_for(self.name, &self.result_shape(x.shape(), axis)?)?;
        self.writing(stream, x, axis, &mut out.view_mut())?;
        Ok(out)
    }

    fn writing<T: Numeric>(
        &self,
        stream: &Stream,
        x: &TensorView<T>,
        axis: usize,
        out: &mut TensorViewMut<i64>,
    ) -> Result<()> {
        on_device(self.name, stream, "x", x)?;
        shaped(self.name, stream, "out", out, &self.result_shape(x.shape(), axis)?)?;
        // For rank 0, ArgMin asks for no workspace and then uses one.
        let x = if x.shape().is_empty() { &x.unsqueeze(0)? } else { x };
        // SAFETY: `axis` is one of `x` and has elements, and `out` has the other axes.
        unsafe { self.entry.launch(stream, (x, axis as i64, KEEP_AXES, out)) }
    }
}

/// The index of the largest element along `axis`, which the result lacks.
///
/// For `f32`, `f16`, `bf16`, `i32` and `i64`. Of equal elements the first wins, and a NaN wins over
/// any number. A tensor of rank 0 counts as one element along axis 0.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3.0f32, 7.0, 7.0, 1.0, f32::NAN, 0.0], &[2, 3])?;
/// assert_eq!(stream.download(&ops::argmax(&stream, &x, 1)?)?, [1, 1]);
/// assert_eq!(stream.download(&ops::argmin(&stream, &x, 1)?)?, [0, 1]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `axis` is not one of `x`, has no elements, or has 2³¹ or more.
pub fn argmax<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
) -> Result<Tensor<i64>> {
    LARGEST.allocating(stream, &x.view(), axis)
}

/// [`argmax`] into `out`, which has `x`'s shape without `axis`.
pub fn argmax_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    out: &mut impl AsViewMut<Elem = i64>,
) -> Result<()> {
    LARGEST.writing(stream, &x.view(), axis, &mut out.view_mut())
}

/// The index of the smallest element along `axis`. All else is as for [`argmax`]: NaN wins here too.
pub fn argmin<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
) -> Result<Tensor<i64>> {
    SMALLEST.allocating(stream, &x.view(), axis)
}

/// [`argmin`] into `out`, which has `x`'s shape without `axis`.
pub fn argmin_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    axis: usize,
    out: &mut impl AsViewMut<Elem = i64>,
) -> Result<()> {
    SMALLEST.writing(stream, &x.view(), axis, &mut out.view_mut())
}
