//! Max pooling.

use super::windows::{PoolRounding, Windows};
use super::{plane_of, with_result};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{MAX_POOL, MAX_POOL_WITH_INDICES};
use crate::ops::table;
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// CANN's `autoPad`, for padding that is given in numbers.
const EXPLICIT_PADDING: i64 = 0;

/// The options of [`max_pool2d`]. Each pair is `[height, width]`.
///
/// By default the windows lie side by side, without padding or dilation, and only whole ones count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct MaxPoolOptions {
    stride: Option<[usize; 2]>,
    padding: [usize; 2],
    dilation: [usize; 2],
    rounding: PoolRounding,
}

impl Default for MaxPoolOptions {
    fn default() -> Self {
        Self { stride: None, padding: [0; 2], dilation: [1; 2], rounding: PoolRounding::Floor }
    }
}

impl MaxPoolOptions {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// The distance from one window to the next. The default is the kernel's size.
    pub fn stride(self, stride: [usize; 2]) -> Self {
        Self { stride: Some(stride), ..self }
    }

    /// How many elements of -∞ are added on each side. At most half the kernel.
    pub fn padding(self, padding: [usize; 2]) -> Self {
        Self { padding, ..self }
    }

    /// The distance between the elements of a window.
    pub fn dilation(self, dilation: [usize; 2]) -> Self {
        Self { dilation, ..self }
    }

    /// Whether a last window that does not quite fit counts.
    pub fn rounding(self, rounding: PoolRounding) -> Self {
        Self { rounding, ..self }
    }

    pub(super) fn windows(&self, kernel: [usize; 2]) -> Windows {
        let Self { stride, padding, dilation, rounding } = *self;
        Windows { kernel, stride: stride.unwrap_or(kernel), padding, dilation, rounding }
    }
}

/// The largest element in each window of `kernel` rows and columns. A window with a NaN gives NaN.
///
/// `x` is `[N, C, H, W]` or `[C, H, W]`. On an axis of `len` elements the result has
/// `(len + 2 * padding - dilation * (kernel - 1) - 1) / stride + 1`, [rounded](PoolRounding) as asked.
///
/// ```
/// use aclnn::{MaxPoolOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0, 2.0, 0.0, 3.0, 4.0, 8.0, 6.0], &[1, 1, 2, 4])?;
/// let y = ops::max_pool2d(&stream, &x, [2, 2], &MaxPoolOptions::new())?;
/// assert_eq!(stream.download(&y)?, [5.0, 8.0]);
/// let overlapping = MaxPoolOptions::new().stride([2, 2]).padding([1, 1]);
/// assert_eq!(ops::max_pool2d(&stream, &x, [3, 3], &overlapping)?.shape(), [1, 1, 1, 2]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has another rank, or `H * W` is 0 or at least 2³¹. The kernel, stride or dilation has a 0 or a
/// number of 2³¹ or more. The padding is more than half the kernel, or no window fits.
#[doc = table::facts!(max_pool2d)]
pub fn max_pool2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    kernel: [usize; 2],
    options: &MaxPoolOptions,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), &options.windows(kernel), out))
}

/// [`max_pool2d`] into `out`, which has the result's shape.
pub fn max_pool2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    kernel: [usize; 2],
    options: &MaxPoolOptions,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), &options.windows(kernel), out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, windows: &Windows, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::MAX_POOL2D, stream, "x", x)?;
    let size = windows.counts(call.name, plane_of(call, x)?)?;
    // SAFETY: the windows are checked, and `out` has one element for each.
    with_result(call, x, size, out, |x, out| unsafe { launch(call, x, windows, &out) })
}

/// # Safety
///
/// `x` and `out` have rank 4 and elements, and the size of `out` is what [`Windows::counts`] gives.
pub(super) unsafe fn launch(
    call: Call<'_>,
    x: &DynView<'_>,
    windows: &Windows,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let [kernel, stride, padding, dilation] = windows.numbers();
    let rounds_up = windows.rounds_up();
    if dilation == [1, 1] {
        let ceil_mode = i64::from(rounds_up);
        let arguments = (x, kernel, stride, EXPLICIT_PADDING, padding, dilation, ceil_mode, out);
        // SAFETY: the caller's promise.
        return unsafe { MAX_POOL.launch(call.stream, arguments) };
    }
    // Only the entry point that also writes indices takes a dilation.
    let mut indices = call.scratch(DType::I32, out.shape())?;
    let arguments = (x, kernel, stride, padding, dilation, rounds_up, out, &mut indices);
    // SAFETY: the caller's promise, and the indices have the shape of `out`.
    unsafe { MAX_POOL_WITH_INDICES.launch(call.stream, arguments) }
}
