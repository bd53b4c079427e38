//! Nearest and bilinear resizing.

use super::{plane_of, signed, with_result};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{UPSAMPLE_BILINEAR, UPSAMPLE_NEAREST};
use crate::ops::{copy_into, table};
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// The scale that makes CANN derive it from the sizes.
pub(super) const FROM_SIZES: f64 = 0.0;

/// How [`upsample_bilinear2d`] lays the result over its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corners {
    /// The outer edges of the two images meet, as in most image libraries.
    #[default]
    Unaligned,
    /// The centres of their corner pixels meet. This is PyTorch's `align_corners=True`.
    Aligned,
}

/// Resizes each channel to `size` rows and columns, by repeating or dropping elements.
///
/// `x` is `[N, C, H, W]` or `[C, H, W]`. On an axis that goes from `len` to `n` elements, element `i` is the
/// input's `⌊i * (len / n)⌋`, computed in `f32`. That is PyTorch's mode `nearest`, not `nearest-exact`.
///
/// For PyTorch's `scale_factor`, pass the size `⌊len * scale_factor⌋`. That gives what PyTorch does with
/// `recompute_scale_factor=True`. It is also what PyTorch does by default if the product is whole, as for
/// any whole factor, or if the corners are aligned. Otherwise PyTorch steps by `1 / scale_factor` in place
/// of `len / n`.
///
/// ```
/// use aclnn::{Corners, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[0.0f32, 4.0], &[1, 1, 1, 2])?;
/// let y = ops::upsample_nearest2d(&stream, &x, [1, 4])?;
/// assert_eq!(stream.download(&y)?, [0.0, 0.0, 4.0, 4.0]);
/// let y = ops::upsample_bilinear2d(&stream, &x, [1, 4], Corners::Unaligned)?;
/// assert_eq!(stream.download(&y)?, [0.0, 1.0, 3.0, 4.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has another rank, or `H * W` is 0. `H * W` or the product of `size` is 2³¹ or more.
#[doc = table::facts!(upsample_nearest2d)]
pub fn upsample_nearest2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
) -> Result<T::Tensor> {
    allocating::<T>(|out| nearest(stream, &x.as_dyn(), size, out))
}

/// [`upsample_nearest2d`] into `out`, which has `x`'s shape with `size` for its last two axes.
pub fn upsample_nearest2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    nearest(stream, &x.as_dyn(), size, out.into())
}

fn nearest(stream: &Stream, x: &DynView<'_>, size: [usize; 2], out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::UPSAMPLE_NEAREST2D, stream, "x", x)?;
    plane_of(call, x)?;
    // SAFETY: both have elements, and `out` has `x`'s channels at this size, which fits an `i32`.
    with_result(call, x, size, out, |x, out| unsafe {
        UPSAMPLE_NEAREST.launch(stream, (x, signed(size), &out))
    })
}

/// Resizes each channel to `size` rows and columns, by interpolating between the four nearest elements.
///
/// It is computed in `f32` and rounded once. A smaller size is not smoothed first. See
/// [`upsample_nearest2d`] for the shapes, PyTorch's `scale_factor` and an example.
///
/// # Errors
///
/// As for [`upsample_nearest2d`].
#[doc = table::facts!(upsample_bilinear2d)]
pub fn upsample_bilinear2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
    corners: Corners,
) -> Result<T::Tensor> {
    allocating::<T>(|out| bilinear(stream, &x.as_dyn(), size, corners, out))
}

/// [`upsample_bilinear2d`] into `out`, which has `x`'s shape with `size` for its last two axes.
pub fn upsample_bilinear2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
    corners: Corners,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    bilinear(stream, &x.as_dyn(), size, corners, out.into())
}

fn bilinear(
    stream: &Stream,
    x: &DynView<'_>,
    size: [usize; 2],
    corners: Corners,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::UPSAMPLE_BILINEAR2D, stream, "x", x)?;
    let plane = plane_of(call, x)?;
    with_result(call, x, size, out, |x, mut out| {
        // Interpolating would spread an infinity or a NaN to its neighbours.
        if size == plane {
            return copy_into(stream, x, &mut out);
        }
        let arguments =
            (x, signed(size), corners == Corners::Aligned, FROM_SIZES, FROM_SIZES, &out);
        // SAFETY: both have elements, and `out` has `x`'s channels at this size, which fits an `i32`.
        unsafe { UPSAMPLE_BILINEAR.launch(stream, arguments) }
    })
}
