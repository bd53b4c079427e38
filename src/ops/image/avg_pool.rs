//! Average pooling.

use super::max_pool::MaxPoolOptions;
use super::windows::{PoolRounding, Windows};
use super::{LARGEST, plane_of, size_of_plane, with_result};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::AVG_POOL;
use crate::ops::fallback::try_fused;
use crate::ops::matrices::KEEP_DTYPE;
use crate::ops::{self, table};
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor};

/// CANN's `divisorOverride`, where the windows' own sizes count.
const NO_FIXED_DIVISOR: i64 = 0;

/// What [`avg_pool2d`] divides the sum of a window by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AvgPoolDivisor {
    /// The number of its elements, with those of the padding.
    #[default]
    WithPadding,
    /// The number of its elements that are no padding. This is PyTorch's `count_include_pad=False`.
    WithoutPadding,
    /// This number, which is at least 1. It is PyTorch's `divisor_override`, and 1 gives the sums.
    Fixed(usize),
}

impl AvgPoolDivisor {
    pub(super) fn check(self, operator: &str) -> Result<()> {
        if let Self::Fixed(number) = self {
            let is_valid = (1..=LARGEST).contains(&number);
            ensure!(is_valid, operator, "divisor is {number}, but must be from 1 to 2^31 - 1");
        }
        Ok(())
    }

    /// CANN's `countIncludePad`.
    pub(super) fn counts_padding(self) -> bool {
        self != Self::WithoutPadding
    }

    /// CANN's `divisorOverride`.
    pub(super) fn fixed(self) -> i64 {
        if let Self::Fixed(number) = self { number as i64 } else { NO_FIXED_DIVISOR }
    }
}

/// The options of [`avg_pool2d`]. Each pair is `[height, width]`.
///
/// By default the windows lie side by side, without padding, and only whole ones count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct AvgPoolOptions {
    /// It has no dilation.
    pub(super) placement: MaxPoolOptions,
    pub(super) divisor: AvgPoolDivisor,
}

impl AvgPoolOptions {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// The distance from one window to the next. The default is the kernel's size.
    pub fn stride(self, stride: [usize; 2]) -> Self {
        Self { placement: self.placement.stride(stride), ..self }
    }

    /// How many zeros are added on each side. At most half the kernel.
    pub fn padding(self, padding: [usize; 2]) -> Self {
        Self { placement: self.placement.padding(padding), ..self }
    }

    /// Whether a last window that does not quite fit counts. Its part beyond the padding never counts
    /// in the divisor.
    pub fn rounding(self, rounding: PoolRounding) -> Self {
        Self { placement: self.placement.rounding(rounding), ..self }
    }

    /// What each sum is divided by.
    pub fn divisor(self, divisor: AvgPoolDivisor) -> Self {
        Self { divisor, ..self }
    }
}

/// The mean of each window of `kernel` rows and columns. It is computed in `f32` and rounded once.
///
/// The shapes are as for [`max_pool2d`](ops::max_pool2d). Where CANN has no kernel, as in 9.0.0, it is
/// composed of about ten launches.
///
/// ```
/// use aclnn::{AvgPoolDivisor, AvgPoolOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.0f32, 4.0, 8.0], &[1, 1, 3])?;
/// let padded = AvgPoolOptions::new().padding([0, 1]);
/// assert_eq!(stream.download(&ops::avg_pool2d(&stream, &x, [1, 2], &padded)?)?, [1.0, 6.0]);
/// let inside = padded.divisor(AvgPoolDivisor::WithoutPadding);
/// assert_eq!(stream.download(&ops::avg_pool2d(&stream, &x, [1, 2], &inside)?)?, [2.0, 6.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for [`max_pool2d`](ops::max_pool2d), or a fixed divisor is 0 or at least 2³¹.
#[doc = table::facts!(avg_pool2d)]
pub fn avg_pool2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    kernel: [usize; 2],
    options: &AvgPoolOptions,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), kernel, options, out))
}

/// [`avg_pool2d`] into `out`, which has the result's shape.
pub fn avg_pool2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    kernel: [usize; 2],
    options: &AvgPoolOptions,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), kernel, options, out.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    kernel: [usize; 2],
    &AvgPoolOptions { placement, divisor }: &AvgPoolOptions,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::AVG_POOL2D, stream, "x", x)?;
    let windows = placement.windows(kernel);
    let size = windows.counts(call.name, plane_of(call, x)?)?;
    divisor.check(call.name)?;
    let counts_padding = divisor.counts_padding();
    let fixed = divisor.fixed();
    let [kernel, stride, padding, _] = windows.numbers();
    let ceil_mode = windows.rounds_up();
    with_result(call, x, size, out, |x, mut out| {
        let arguments =
            (x, kernel, stride, padding, ceil_mode, counts_padding, fixed, KEEP_DTYPE, &out);
        // SAFETY: the windows are checked, and `out` has one element for each.
        if try_fused(stream, &AVG_POOL.lookup, || unsafe { AVG_POOL.launch(stream, arguments) })? {
            return Ok(());
        }
        let as_one = stream.as_one(&[reads(x), writes(&out)]);
        as_one.run(|| composed(stream, x, &windows, divisor, &mut out))
    })
}

/// Divides the windows' sums by those of a plane that is 1 wherever an element counts.
fn composed(
    stream: &Stream,
    x: &DynView<'_>,
    windows: &Windows,
    divisor: AvgPoolDivisor,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let Windows { kernel, stride, padding, .. } = *windows;
    let plane = size_of_plane(x.shape());
    let size = size_of_plane(out.shape());
    let padded = [0, 1].map(|axis| plane[axis] + 2 * padding[axis]);
    let [height, width] =
        [0, 1].map(|axis| padded[axis].max((size[axis] - 1) * stride[axis] + kernel[axis]));

    // Pads `values`, whose planes start at `corner`, with zeros. Then it sums down, and then across.
    let window_sums = |values: &DynView<'_>, corner: [usize; 2]| -> Result<Tensor<f32>> {
        let shape = values.shape();
        let mut wide = stream.zeros::<f32>(&[shape[0], shape[1], height, width])?;
        let inside = wide.view_mut().narrow(2, corner[0], shape[2])?;
        ops::cast_into(stream, values, &mut inside.narrow(3, corner[1], shape[3])?)?;
        let planes = shape[0] * shape[1];
        // A stride that no window follows may be longer than the plane.
        let row_step = stride[0].min(height) * width;
        let rows = wide.view().as_strided(
            &[planes, size[0], kernel[0], width],
            &[height * width, row_step, width, 1],
            0,
        )?;
        let lines = ops::sum(stream, &rows, &[2])?;
        let columns = lines.view().as_strided(
            &[shape[0], shape[1], size[0], size[1], kernel[1]],
            &[shape[1] * size[0] * width, size[0] * width, width, stride[1], 1],
            0,
        )?;
        ops::sum(stream, &columns, &[4])
    };
    let counts = |[rows, cols]: [usize; 2], corner| {
        let one = stream.full(&[], 1f32)?;
        window_sums(&one.view().broadcast_to(&[1, 1, rows, cols])?.as_dyn(), corner)
    };
    let divisors = match divisor {
        AvgPoolDivisor::WithPadding => counts(padded, [0, 0])?,
        AvgPoolDivisor::WithoutPadding => counts(plane, padding)?,
        AvgPoolDivisor::Fixed(number) => stream.full(&[], number as f32)?,
    };
    let means = ops::div(stream, &window_sums(x, padding)?, &divisors)?;
    ops::cast_into(stream, &means, out)
}
