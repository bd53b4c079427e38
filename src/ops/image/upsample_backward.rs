//! The gradients of nearest and bilinear resizing.

use super::upsample::{Corners, FROM_SIZES};
use super::{check_gradient, signed, with_gradient};
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{UPSAMPLE_BILINEAR_BACKWARD, UPSAMPLE_NEAREST_BACKWARD};
use crate::ops::indexing::check_size;
use crate::ops::tiles::with_extent;
use crate::ops::{self, table};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor};

/// The gradient of [`upsample_nearest2d`](ops::upsample_nearest2d), for an `x` of `input_size` rows and columns.
///
/// `grad` has the shape of the forward result. It is summed in `f32` and rounded once.
///
/// For some pairs of sizes, CANN's backward kernel rounds otherwise than its forward one, and would add to the
/// wrong element. Those go through [`index_add_in_place`](ops::index_add_in_place) in about 15 launches, and are
/// not deterministic by default on a device. No factor that is a power of 2 is among them.
///
/// ```
/// use aclnn::{Corners, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let grad = stream.upload(&[4.0f32, 8.0, 16.0, 32.0], &[1, 1, 4])?;
/// let dx = ops::upsample_nearest2d_backward(&stream, &grad, [1, 2])?;
/// assert_eq!(stream.download(&dx)?, [12.0, 48.0]);
/// let dx = ops::upsample_bilinear2d_backward(&stream, &grad, [1, 2], Corners::Unaligned)?;
/// assert_eq!(stream.download(&dx)?, [14.0, 46.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for the forward call. For those pairs of sizes, `grad` and `x` must also have fewer than 2³¹ elements.
#[doc = table::facts!(upsample_nearest2d_backward)]
pub fn upsample_nearest2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
) -> Result<T::Tensor> {
    allocating::<T>(|out| nearest(stream, &grad.as_dyn(), input_size, out))
}

/// [`upsample_nearest2d_backward`] into `out`, which has the shape of `x`.
pub fn upsample_nearest2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    nearest(stream, &grad.as_dyn(), input_size, out.into())
}

fn nearest(
    stream: &Stream,
    grad: &DynView<'_>,
    plane: [usize; 2],
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::UPSAMPLE_NEAREST2D_BACKWARD, stream, "grad", grad)?;
    let size = check_gradient(call, grad, plane)?;
    with_gradient(call, grad, plane, out, |grad, mut out| {
        if size == plane || (0..2).all(|axis| kernels_agree(plane[axis], size[axis])) {
            let arguments = (grad, signed(size), extents(&out), FROM_SIZES, FROM_SIZES, &out);
            // SAFETY: both have elements and the same channels, and the sizes are theirs.
            return unsafe { UPSAMPLE_NEAREST_BACKWARD.launch(stream, arguments) };
        }
        check_size(call.name, "grad", grad.shape())?;
        check_size(call.name, "x", out.shape())?;
        // The axis that shrinks most goes first, so that nothing in between is larger than both.
        let first = usize::from(plane[0] * size[1] > size[0] * plane[1]);
        stream.as_one(&[reads(grad), writes(&out)]).run(|| {
            let mut sums = ops::cast(stream, grad)?;
            for axis in [first, 1 - first] {
                sums = add_to_nearest(stream, &sums, 2 + axis, plane[axis])?;
            }
            ops::cast_into(stream, &sums, &mut out)
        })
    })
}

/// The distance between two of `count` elements of the result, on an axis of `len` elements of `x`.
fn step(len: usize, count: usize) -> f32 {
    len as f32 / count as f32
}

/// Whether CANN's backward kernel gives each element of `x` just those that its forward kernel took from it.
/// The first multiplies by `1 / step` and rounds up, and the second by `step` and rounds down.
fn kernels_agree(len: usize, count: usize) -> bool {
    let step = step(len, count);
    let source = |index: usize| ((index as f32 * step) as usize).min(len - 1);
    (1..=len).all(|element| {
        let start = ((element as f32 * (1.0 / step)).ceil() as usize).min(count);
        source(start - 1) < element && (start == count || source(start) >= element)
    })
}

/// Adds each slice of `grad` on one axis to the one that it came from, of `len` in all.
fn add_to_nearest(
    stream: &Stream,
    grad: &Tensor<f32>,
    axis: usize,
    len: usize,
) -> Result<Tensor<f32>> {
    let count = grad.shape()[axis];
    let mut positions = ops::cast::<f32>(stream, &ops::arange::<i32>(stream, 0, count as i64, 1)?)?;
    ops::muls_in_place(stream, &mut positions, step(len, count))?;
    let sources = ops::clamp_indices(stream, &ops::cast::<i64>(stream, &positions)?, len)?;
    let mut sums = stream.zeros(&with_extent(grad.shape(), axis, len))?;
    ops::index_add_in_place(stream, &mut sums, axis, &sources, grad)?;
    Ok(sums)
}

/// The gradient of [`upsample_bilinear2d`](ops::upsample_bilinear2d), for an `x` of `input_size` rows and
/// columns. [`upsample_nearest2d_backward`] has an example.
///
/// `grad` has the shape of the forward result. It is computed in `f32` and rounded once. If no axis grows from `x`
/// to `grad`, halves take one more launch, and `f32` is not deterministic by default on a device. With aligned
/// corners, an axis on which `x` has one element does not count as growing.
///
/// # Errors
///
/// As for the forward call.
#[doc = table::facts!(upsample_bilinear2d_backward)]
pub fn upsample_bilinear2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    corners: Corners,
) -> Result<T::Tensor> {
    allocating::<T>(|out| bilinear(stream, &grad.as_dyn(), input_size, corners, out))
}

/// [`upsample_bilinear2d_backward`] into `out`, which has the shape of `x`.
pub fn upsample_bilinear2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    input_size: [usize; 2],
    corners: Corners,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    bilinear(stream, &grad.as_dyn(), input_size, corners, out.into())
}

fn bilinear(
    stream: &Stream,
    grad: &DynView<'_>,
    plane: [usize; 2],
    corners: Corners,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::UPSAMPLE_BILINEAR2D_BACKWARD, stream, "grad", grad)?;
    let size = check_gradient(call, grad, plane)?;
    with_gradient(call, grad, plane, out, |grad, out| {
        let is_aligned = corners == Corners::Aligned;
        let launch = |grad: &DynView<'_>| {
            let arguments =
                (grad, signed(size), extents(&out), is_aligned, FROM_SIZES, FROM_SIZES, &out);
            // SAFETY: both have elements and the same channels, and the sizes are theirs.
            unsafe { UPSAMPLE_BILINEAR_BACKWARD.launch(stream, arguments) }
        };
        let grows = |axis: usize| size[axis] > plane[axis] && !(is_aligned && plane[axis] == 1);
        if call.dtype == DType::F32 || size == plane || (0..2).any(grows) {
            return launch(grad);
        }
        // CANN would round each partial sum to the dtype. It sums in `f32` if it has to narrow the result.
        let as_one = stream.as_one(&[reads(grad), writes(&out)]);
        as_one.run(|| launch(&ops::cast::<f32>(stream, grad)?.as_dyn()))
    })
}

/// CANN's `inputSize`.
fn extents(out: &DynViewMut<'_>) -> [i64; 4] {
    std::array::from_fn(|axis| out.shape()[axis] as i64)
}
