//! Pooling to a given size.

use std::ops::Range;

use super::max_pool::{self, MaxPoolOptions};
use super::windows::Windows;
use super::{plane_of, signed, with_result};
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{ADAPTIVE_AVG_POOL, ADAPTIVE_MAX_POOL};
use crate::ops::fallback::try_fused;
use crate::ops::{self, table};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor};

/// Average pooling to a result of `size`, which is `[height, width]`. The windows are chosen to cover
/// each channel.
///
/// `x` is `[N, C, H, W]` or `[C, H, W]`. Of `n` windows on an axis of `len` elements, window `i` runs from
/// `⌊i * len / n⌋` up to `⌈(i + 1) * len / n⌉`, so neighbours may overlap. A size of `[1, 1]` is global
/// average pooling. The result is computed in `f32` and rounded once.
///
/// Where CANN has no kernel, as in 9.0.0, any other size takes a launch for each of its rows and columns.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 3.0, 8.0], &[1, 1, 1, 3])?;
/// assert_eq!(stream.download(&ops::adaptive_avg_pool2d(&stream, &x, [1, 2])?)?, [2.0, 5.5]);
/// assert_eq!(stream.download(&ops::adaptive_max_pool2d(&stream, &x, [1, 2])?)?, [3.0, 8.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has another rank, or `H * W` is 0. `H * W` or the product of `size` is 2³¹ or more.
#[doc = table::facts!(adaptive_avg_pool2d)]
pub fn adaptive_avg_pool2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
) -> Result<T::Tensor> {
    allocating::<T>(|out| average(stream, &x.as_dyn(), size, out))
}

/// [`adaptive_avg_pool2d`] into `out`, which has `x`'s shape with `size` for its last two axes.
pub fn adaptive_avg_pool2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    average(stream, &x.as_dyn(), size, out.into())
}

fn average(stream: &Stream, x: &DynView<'_>, size: [usize; 2], out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::ADAPTIVE_AVG_POOL2D, stream, "x", x)?;
    plane_of(call, x)?;
    with_result(call, x, size, out, |x, mut out| {
        if size == [1, 1] {
            return ops::mean_into(stream, x, &[2, 3], &mut out.squeeze(3)?.squeeze(2)?);
        }
        // SAFETY: both have elements, and `out` has `x`'s channels at this size.
        let launch = || unsafe { ADAPTIVE_AVG_POOL.launch(stream, (x, signed(size), &out)) };
        if try_fused(stream, &ADAPTIVE_AVG_POOL.lookup, launch)? {
            return Ok(());
        }
        let as_one = stream.as_one(&[reads(x), writes(&out)]);
        as_one.run(|| composed_average(stream, x, size, &mut out))
    })
}

fn composed_average(
    stream: &Stream,
    x: &DynView<'_>,
    [rows, cols]: [usize; 2],
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let lines = means_along(stream, &ops::cast(stream, x)?, 2, rows)?;
    ops::cast_into(stream, &means_along(stream, &lines, 3, cols)?, out)
}

/// One of `count` windows on an axis of `len` elements.
pub(super) fn adaptive_window(len: usize, count: usize, index: usize) -> Range<usize> {
    index * len / count..((index + 1) * len).div_ceil(count)
}

/// The windows that pool a plane to `size`, if they are equal and lie side by side.
pub(super) fn equal_windows(plane: [usize; 2], size: [usize; 2]) -> Option<Windows> {
    let divides = plane[0].is_multiple_of(size[0]) && plane[1].is_multiple_of(size[1]);
    divides.then(|| MaxPoolOptions::new().windows([plane[0] / size[0], plane[1] / size[1]]))
}

/// The means of `count` windows on one axis.
fn means_along(stream: &Stream, x: &Tensor<f32>, axis: usize, count: usize) -> Result<Tensor<f32>> {
    let mut shape = x.shape().to_vec();
    let len = std::mem::replace(&mut shape[axis], count);
    let mut means = stream.zeros(&shape)?;
    for index in 0..count {
        let elements = adaptive_window(len, count, index);
        let window = x.view().narrow(axis, elements.start, elements.len())?;
        ops::mean_into(stream, &window, &[axis], &mut means.view_mut().select(axis, index)?)?;
    }
    Ok(means)
}

/// The largest element in each of the windows of [`adaptive_avg_pool2d`], which has an example. A
/// window with a NaN gives NaN.
///
/// # Errors
///
/// As for [`adaptive_avg_pool2d`].
#[doc = table::facts!(adaptive_max_pool2d)]
pub fn adaptive_max_pool2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
) -> Result<T::Tensor> {
    allocating::<T>(|out| maximum(stream, &x.as_dyn(), size, out))
}

/// [`adaptive_max_pool2d`] into `out`, which has `x`'s shape with `size` for its last two axes.
pub fn adaptive_max_pool2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    maximum(stream, &x.as_dyn(), size, out.into())
}

fn maximum(stream: &Stream, x: &DynView<'_>, size: [usize; 2], out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::ADAPTIVE_MAX_POOL2D, stream, "x", x)?;
    let plane = plane_of(call, x)?;
    with_result(call, x, size, out, |x, out| {
        // Equal windows are plain max pooling, which has no indices to write.
        if let Some(windows) = equal_windows(plane, size) {
            // SAFETY: exactly `size` of these windows fit.
            return unsafe { max_pool::launch(call, x, &windows, &out) };
        }
        let mut indices = call.scratch(DType::I64, out.shape())?;
        // SAFETY: all have elements, and both outputs have `x`'s channels at this size.
        unsafe { ADAPTIVE_MAX_POOL.launch(stream, (x, signed(size), &out, &mut indices)) }
    })
}
