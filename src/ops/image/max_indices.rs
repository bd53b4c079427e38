//! Max pooling that remembers where each maximum was, and its gradient.
//!
//! CANN's backward kernels add at an index without testing it. These are the ways in which one could be
//! wrong, and why none makes a wild access:
//!
//! | The index | Why it is harmless |
//! |---|---|
//! | is outside the plane, as CANN allows for NaN and -∞ | CANN writes to scratch, and only a clamp to the [`Indices`] |
//! | was never written: before a graph's first replay, after a failed launch, in reused memory | [`Indices`] keep to their bound at all times |
//! | belongs to another call | [`MaxPoolIndices`] hold their call's shapes and windows, and the backward operator takes no others |
//! | is in the plane, but outside its own window | see [`Windows::guarded`] |
//!
//! `aclnnAdaptiveMaxPool2dBackward` is not used. It casts the indices into its workspace, where a failed
//! kernel would leave junk, and CANN 9.0.0 has no kernel for it.

use super::adaptive::equal_windows;
use super::max_pool::MaxPoolOptions;
use super::windows::Windows;
use super::{plane_of, result_shape, signed, size_of_plane, with_gradient};
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor, Row, allocating};
use crate::ops::check::on_device;
use crate::ops::dense::write_densely;
use crate::ops::entry::{ADAPTIVE_MAX_POOL, MAX_POOL_BACKWARD, MAX_POOL_WITH_INDICES};
use crate::ops::indexing::check_size;
use crate::ops::{self, table};
use crate::{DType, DynView, DynViewMut, FloatKind, Indices, Input, Output, Result, Stream};

/// Where max pooling has found each maximum, for [`max_pool2d_backward`].
///
/// It also holds the shapes and the windows of its call. Nothing else can read or write it, since a wrong
/// index would be a wild access on the device. It takes 8 bytes for each element of the result.
#[derive(Debug)]
pub struct MaxPoolIndices {
    /// They have the result's shape. With `windows` they count through a plane, and else through all of `x`.
    indices: Indices,
    plane: [usize; 2],
    /// The windows for CANN's backward operator. None if it has none that fit.
    windows: Option<Windows>,
}

/// [`max_pool2d`](ops::max_pool2d), and what [`max_pool2d_backward`] needs. That takes one more launch.
///
/// Of equal elements the first counts, and of several NaNs the last. For a window with a NaN, or with nothing
/// but -∞, CANN does not promise which element gets the gradient.
///
/// # Errors
///
/// As for `max_pool2d`, or the dilation is so large that a window holds only padding.
#[doc = table::facts!(max_pool2d_with_indices)]
pub fn max_pool2d_with_indices<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    kernel: [usize; 2],
    options: &MaxPoolOptions,
) -> Result<(T::Tensor, MaxPoolIndices)> {
    let mut out = NewTensor::default();
    let indices = sliding(stream, &x.as_dyn(), &options.windows(kernel), out.destination())?;
    Ok((out.finish::<T>()?, indices))
}

fn sliding(
    stream: &Stream,
    x: &DynView<'_>,
    windows: &Windows,
    out: Destination<'_>,
) -> Result<MaxPoolIndices> {
    let call = Call::begin(&table::MAX_POOL2D_WITH_INDICES, stream, "x", x)?;
    let size = windows.counts(call.name, plane_of(call, x)?)?;
    pool(call, x, size, Some(windows), out)
}

/// [`adaptive_max_pool2d`](ops::adaptive_max_pool2d), and what [`adaptive_max_pool2d_backward`] needs. See
/// [`max_pool2d_with_indices`].
///
/// # Errors
///
/// As for `adaptive_max_pool2d`. Unless `size` divides `H` and `W`, `x` and the result must also have fewer
/// than 2³¹ elements.
#[doc = table::facts!(adaptive_max_pool2d_with_indices)]
pub fn adaptive_max_pool2d_with_indices<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    size: [usize; 2],
) -> Result<(T::Tensor, MaxPoolIndices)> {
    let mut out = NewTensor::default();
    let indices = adaptive(stream, &x.as_dyn(), size, out.destination())?;
    Ok((out.finish::<T>()?, indices))
}

fn adaptive(
    stream: &Stream,
    x: &DynView<'_>,
    size: [usize; 2],
    out: Destination<'_>,
) -> Result<MaxPoolIndices> {
    let call = Call::begin(&table::ADAPTIVE_MAX_POOL2D_WITH_INDICES, stream, "x", x)?;
    let windows = equal_windows(plane_of(call, x)?, size);
    pool(call, x, size, windows.as_ref(), out)
}

/// Exactly `size` of the windows fit the planes of `x`. Without any, it pools adaptively.
fn pool(
    call: Call<'_>,
    x: &DynView<'_>,
    size: [usize; 2],
    windows: Option<&Windows>,
    out: Destination<'_>,
) -> Result<MaxPoolIndices> {
    let stream = call.stream;
    let plane = size_of_plane(x.shape());
    let area = plane[0] * plane[1];
    let shape = result_shape(call, x.shape(), size)?;
    let guarded = windows.map(|it| it.guarded(call.name, plane)).transpose()?;
    if windows.is_none() {
        check_size(call.name, "x", x.shape())?;
        check_size(call.name, "the result", &shape)?;
    }
    let out = call.output("out", out, &shape)?;
    let bound = if windows.is_some() { area } else { x.len() };
    let mut indices = Indices::allocate(call.name, stream, &shape, bound)?;
    if !out.is_empty() {
        let mut found = call.scratch(DType::I64, &shape)?;
        stream.as_one(&[reads(x), writes(&out)]).run(|| {
            if let Some(windows) = windows {
                let [kernel, stride, padding, dilation] = windows.numbers();
                let arguments =
                    (x, kernel, stride, padding, dilation, windows.rounds_up(), &out, &mut found);
                // SAFETY: the windows are checked, and both outputs have an element for each.
                unsafe { MAX_POOL_WITH_INDICES.launch(stream, arguments)? };
            } else {
                // SAFETY: all have elements, and both outputs have `x`'s channels at this size.
                unsafe { ADAPTIVE_MAX_POOL.launch(stream, (x, signed(size), &out, &mut found))? };
                let starts = ops::arange::<i64>(stream, 0, x.len() as i64, area as i64)?;
                let mut by_plane = found.view_mut().reshape(&[starts.len(), size[0] * size[1]])?;
                ops::add_in_place(stream, &mut by_plane, &starts.as_dyn().unsqueeze(1)?)?;
            }
            ops::clamp_indices_into(stream, &found.view(), &mut indices)
        })?;
    }
    Ok(MaxPoolIndices { indices, plane, windows: guarded })
}

/// The gradient of [`max_pool2d`](ops::max_pool2d): each element of `grad` goes to the element of `x` that was
/// its window's maximum.
///
/// `grad` has the shape of the forward result, and this has that of `x`. It is summed in `f32`.
///
/// ```
/// use aclnn::{MaxPoolOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0, 2.0, 3.0], &[1, 1, 4])?;
/// let options = MaxPoolOptions::new().stride([1, 1]);
/// let (y, indices) = ops::max_pool2d_with_indices(&stream, &x, [1, 2], &options)?;
/// assert_eq!(stream.download(&y)?, [5.0, 5.0, 3.0]);
/// let grad = stream.upload(&[10.0f32, 20.0, 40.0], y.shape())?;
/// let dx = ops::max_pool2d_backward(&stream, &grad, &indices)?;
/// assert_eq!(stream.download(&dx)?, [0.0, 30.0, 0.0, 40.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `grad` has another shape than the result that came with the indices.
#[doc = table::facts!(max_pool2d_backward)]
pub fn max_pool2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &MaxPoolIndices,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        backward(&table::MAX_POOL2D_BACKWARD, stream, &grad.as_dyn(), indices, out)
    })
}

/// [`max_pool2d_backward`] into `out`, which has the shape of `x`.
pub fn max_pool2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &MaxPoolIndices,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(&table::MAX_POOL2D_BACKWARD, stream, &grad.as_dyn(), indices, out.into())
}

/// The gradient of [`adaptive_max_pool2d`](ops::adaptive_max_pool2d). See [`max_pool2d_backward`].
///
/// Unless the size divides `H` and `W`, it is [`index_add_in_place`](ops::index_add_in_place) into zeros. On a
/// device that is not deterministic by default.
///
/// # Errors
///
/// `grad` has another shape than the result that came with the indices.
#[doc = table::facts!(adaptive_max_pool2d_backward)]
pub fn adaptive_max_pool2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &MaxPoolIndices,
) -> Result<T::Tensor> {
    let row = &table::ADAPTIVE_MAX_POOL2D_BACKWARD;
    allocating::<T>(|out| backward(row, stream, &grad.as_dyn(), indices, out))
}

/// [`adaptive_max_pool2d_backward`] into `out`, which has the shape of `x`.
pub fn adaptive_max_pool2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &MaxPoolIndices,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(&table::ADAPTIVE_MAX_POOL2D_BACKWARD, stream, &grad.as_dyn(), indices, out.into())
}

fn backward(
    row: &Row,
    stream: &Stream,
    grad: &DynView<'_>,
    MaxPoolIndices { indices, plane, windows }: &MaxPoolIndices,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "grad", grad)?;
    on_device(call.name, stream, "indices", indices)?;
    call.input_shaped("grad", grad, indices.shape())?;
    with_gradient(call, grad, *plane, out, |batched, out| {
        let Some(windows) = windows else { return add_at(call, grad, indices, out) };
        let indices = indices.as_dyn().reshape(batched.shape())?;
        let unread_x = call.scratch(call.dtype, out.shape())?;
        let [kernel, stride, padding, dilation] = windows.numbers();
        let arguments = (
            batched,
            &unread_x,
            &indices,
            kernel,
            stride,
            padding,
            dilation,
            windows.rounds_up(),
            &out,
        );
        // SAFETY: `grad` and the indices have an element for each window of `out`. The indices are contiguous
        // and lie in the plane, which is enough for guarded windows.
        unsafe { MAX_POOL_BACKWARD.launch(stream, arguments) }
    })
}

/// For indices that count through all of `out`.
fn add_at(
    call: Call<'_>,
    grad: &DynView<'_>,
    indices: &Indices,
    out: DynViewMut<'_>,
) -> Result<()> {
    call.stream.as_one(&[reads(grad), reads(indices), writes(&out)]).run(|| {
        write_densely(call, &[grad], out, |out| {
            let out = call.output("out", out.into(), out.shape())?;
            let len = out.len();
            let mut elements = out.reshape(&[len])?;
            call.fill_with_zeros(elements.view_mut())?;
            ops::index_add_in_place(call.stream, &mut elements, 0, indices, grad)
        })
    })
}
