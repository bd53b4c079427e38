//! The gradients of average pooling.

use super::adaptive::{adaptive_window, equal_windows};
use super::avg_pool::{AvgPoolDivisor, AvgPoolOptions};
use super::windows::Windows;
use super::{check_gradient, size_of_plane, with_gradient};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{ADAPTIVE_AVG_POOL_BACKWARD, AVG_POOL_BACKWARD};
use crate::ops::fallback::try_fused;
use crate::ops::matrices::KEEP_DTYPE;
use crate::ops::tiles::with_extent;
use crate::ops::{self, table};
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor};

/// The gradient of [`avg_pool2d`](ops::avg_pool2d), for an `x` of `input_size` rows and columns.
///
/// `grad` has the shape of the forward result. It is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::{AvgPoolOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let grad = stream.upload(&[2.0f32, 6.0], &[1, 1, 2])?;
/// let dx = ops::avg_pool2d_backward(&stream, &grad, [1, 5], [1, 2], &AvgPoolOptions::new())?;
/// assert_eq!(stream.download(&dx)?, [1.0, 1.0, 3.0, 3.0, 0.0]);
/// let dx = ops::adaptive_avg_pool2d_backward(&stream, &grad, [1, 3])?;
/// assert_eq!(stream.download(&dx)?, [1.0, 4.0, 3.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for the forward call, or `grad` has another size than that gives.
#[doc = table::facts!(avg_pool2d_backward)]
pub fn avg_pool2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    kernel: [usize; 2],
    options: &AvgPoolOptions,
) -> Result<T::Tensor> {
    allocating::<T>(|out| sliding(stream, &grad.as_dyn(), input_size, kernel, options, out))
}

/// [`avg_pool2d_backward`] into `out`, which has the shape of `x`.
pub fn avg_pool2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    kernel: [usize; 2],
    options: &AvgPoolOptions,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    sliding(stream, &grad.as_dyn(), input_size, kernel, options, out.into())
}

fn sliding(
    stream: &Stream,
    grad: &DynView<'_>,
    plane: [usize; 2],
    kernel: [usize; 2],
    options: &AvgPoolOptions,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::AVG_POOL2D_BACKWARD, stream, "grad", grad)?;
    let given = check_gradient(call, grad, plane)?;
    let windows = options.placement.windows(kernel);
    let size = windows.counts(call.name, plane)?;
    options.divisor.check(call.name)?;
    ensure!(
        given == size,
        call.name,
        "grad has shape {:?}, but pooling the input_size {plane:?} gives the size {size:?}",
        grad.shape()
    );
    // SAFETY: the windows and the divisor are checked, and `grad` has an element for each window.
    with_gradient(call, grad, plane, out, |grad, out| unsafe {
        launch(call, grad, &windows, options.divisor, &out)
    })
}

/// # Safety
///
/// `grad` and `out` have rank 4 and elements, and the size of `grad` is what [`Windows::counts`] gives for that
/// of `out`. The divisor is checked.
unsafe fn launch(
    call: Call<'_>,
    grad: &DynView<'_>,
    windows: &Windows,
    mut divisor: AvgPoolDivisor,
    out: &DynViewMut<'_>,
) -> Result<()> {
    // For one window as large as the plane, CANN has a shortcut that ignores the padding, divides in `f16` and
    // copies from the host. A fixed divisor keeps it from that.
    if windows.kernel == size_of_plane(out.shape()) && size_of_plane(grad.shape()) == [1, 1] {
        let [height, width] = windows.kernel;
        let [top, left] = windows.padding;
        divisor = AvgPoolDivisor::Fixed(match divisor {
            AvgPoolDivisor::WithPadding => height * width,
            AvgPoolDivisor::WithoutPadding => (height - top) * (width - left),
            AvgPoolDivisor::Fixed(number) => number,
        });
    }
    let unread_x = call.scratch(call.dtype, out.shape())?;
    let [kernel, stride, padding, _] = windows.numbers();
    let arguments = (
        grad,
        &unread_x,
        kernel,
        stride,
        padding,
        windows.rounds_up(),
        divisor.counts_padding(),
        divisor.fixed(),
        KEEP_DTYPE,
        out,
    );
    // SAFETY: the caller's promise.
    unsafe { AVG_POOL_BACKWARD.launch(call.stream, arguments) }
}

/// The gradient of [`adaptive_avg_pool2d`](ops::adaptive_avg_pool2d), for an `x` of `input_size` rows and
/// columns. [`avg_pool2d_backward`] has an example.
///
/// It is computed in `f32` and rounded once. Where CANN has no kernel, as in 9.0.0, a `grad` whose size does not
/// divide `input_size` takes two launches for each of its rows and columns.
///
/// # Errors
///
/// As for the forward call.
#[doc = table::facts!(adaptive_avg_pool2d_backward)]
pub fn adaptive_avg_pool2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
) -> Result<T::Tensor> {
    allocating::<T>(|out| adaptive(stream, &grad.as_dyn(), input_size, out))
}

/// [`adaptive_avg_pool2d_backward`] into `out`, which has the shape of `x`.
pub fn adaptive_avg_pool2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    adaptive(stream, &grad.as_dyn(), input_size, out.into())
}

fn adaptive(
    stream: &Stream,
    grad: &DynView<'_>,
    plane: [usize; 2],
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::ADAPTIVE_AVG_POOL2D_BACKWARD, stream, "grad", grad)?;
    let size = check_gradient(call, grad, plane)?;
    with_gradient(call, grad, plane, out, |grad, mut out| {
        // That includes global pooling, for which the adaptive entry point would round `1 / (H * W)` to the dtype.
        if let Some(windows) = equal_windows(plane, size) {
            // SAFETY: exactly `size` of these windows fit.
            return unsafe { launch(call, grad, &windows, AvgPoolDivisor::WithPadding, &out) };
        }
        let launch = || {
            let unread_x = call.scratch(call.dtype, out.shape())?;
            // SAFETY: all have elements and the same channels.
            unsafe { ADAPTIVE_AVG_POOL_BACKWARD.launch(stream, (grad, &unread_x, &out)) }
        };
        if try_fused(stream, &ADAPTIVE_AVG_POOL_BACKWARD.lookup, launch)? {
            return Ok(());
        }
        stream.as_one(&[reads(grad), writes(&out)]).run(|| {
            let lines = spread_along(stream, &ops::cast(stream, grad)?, 2, plane[0])?;
            ops::cast_into(stream, &spread_along(stream, &lines, 3, plane[1])?, &mut out)
        })
    })
}

/// Shares each slice of `grad` on one axis among the elements of its window, of `len` in all.
fn spread_along(
    stream: &Stream,
    grad: &Tensor<f32>,
    axis: usize,
    len: usize,
) -> Result<Tensor<f32>> {
    let count = grad.shape()[axis];
    let mut sums = stream.zeros(&with_extent(grad.shape(), axis, len))?;
    for index in 0..count {
        let window = adaptive_window(len, count, index);
        let share =
            ops::muls(stream, &grad.view().narrow(axis, index, 1)?, 1.0 / window.len() as f32)?;
        ops::add_in_place(
            stream,
            &mut sums.view_mut().narrow(axis, window.start, window.len())?,
            &share,
        )?;
    }
    Ok(sums)
}
