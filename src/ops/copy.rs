//! Copies and casts on the device.

use super::check::{on_device, shaped};
use super::entry::{CAST, COPY};
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::{AsView, AsViewMut, DType, Element, Error, Result, Stream, Tensor};

/// `x` converted to the element type `U`.
///
/// Floats round to nearest even, reaching `f16` and `bf16` through `f32`. A float becomes an
/// integer by truncation, NaN becomes 0, and anything but zero becomes `true`. A value that does
/// not fit an integer type saturates or wraps, depending on the types.
///
/// [`F8E4M3`](crate::F8E4M3) and [`F8E5M2`](crate::F8E5M2) cast only to and from `f32`, `f16` and
/// `bf16`. A value that is too large does not saturate: it becomes NaN in the first, and infinite in
/// the second. The other one-byte floats do not cast.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.9f32, -2.9], &[2])?;
/// assert_eq!(stream.download(&aclnn::ops::cast::<i32>(&stream, &x)?)?, [2, -2]);
/// # aclnn::Result::Ok(())
/// ```
pub fn cast<U: Element>(stream: &Stream, x: &impl AsView) -> Result<Tensor<U>> {
    on_device("cast", stream, "x", x)?;
    let mut out = stream.allocate_for("cast", x.shape())?;
    cast_into(stream, x, &mut out)?;
    Ok(out)
}

/// [`cast`] into `out`, which has `x`'s shape.
pub fn cast_into<U: Element>(
    stream: &Stream,
    x: &impl AsView,
    out: &mut impl AsViewMut<Elem = U>,
) -> Result<()> {
    on_device("cast", stream, "x", x)?;
    shaped("cast", stream, "out", out, x.shape())?;
    check_cast(dtype_of(x), U::DTYPE)?;
    // SAFETY: the shapes are equal.
    unsafe { CAST.launch(stream, (x, U::DTYPE, out)) }
}

fn dtype_of<V: AsView>(_: &V) -> DType {
    V::Elem::DTYPE
}

#[inline]
fn check_cast(from: DType, to: DType) -> Result<()> {
    use DType::*;
    let problem = match (from, to) {
        (HiFloat8 | F8E8M0, _) | (_, HiFloat8 | F8E8M0) => "HiFloat8 and F8E8M0 can only be copied",
        (F8E4M3 | F8E5M2, F32 | F16 | Bf16) | (F32 | F16 | Bf16, F8E4M3 | F8E5M2) => return Ok(()),
        (F8E4M3, F8E4M3) | (F8E5M2, F8E5M2) => return Ok(()),
        (F8E4M3 | F8E5M2, _) | (_, F8E4M3 | F8E5M2) => "go through f32, f16 or bf16",
        _ => return Ok(()),
    };
    Err(Error::invalid_argument(
        "cast",
        format_args!("there is none from {from} to {to}; {problem}"),
    ))
}

/// A copy of `x` in row-major order, even if it is contiguous already.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1u8, 2, 3, 4], &[2, 2])?;
/// let transposed = aclnn::ops::contiguous(&stream, &x.transpose(0, 1)?)?;
/// assert_eq!(stream.download(&transposed.reshape(&[4])?)?, [1, 3, 2, 4]);
/// # aclnn::Result::Ok(())
/// ```
pub fn contiguous<T: Element>(stream: &Stream, x: &impl AsView<Elem = T>) -> Result<Tensor<T>> {
    on_device("contiguous", stream, "x", x)?;
    let mut out = stream.allocate_for("contiguous", x.shape())?;
    copy_into(stream, x, &mut out)?;
    Ok(out)
}

impl<T: Element> Tensor<T> {
    /// A new tensor with the same elements, copied on `stream`. For a view, see [`contiguous`].
    pub fn try_clone(&self, stream: &Stream) -> Result<Self> {
        on_device("try_clone", stream, "the tensor", self)?;
        contiguous(stream, self)
    }
}

/// Copies `x`, which broadcasts to `out`'s shape.
///
/// It takes all element types and all views, and keeps every bit.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut out = stream.empty(&[2, 2])?;
/// aclnn::ops::copy_into(&stream, &stream.upload(&[1, 2], &[2])?, &mut out)?;
/// assert_eq!(stream.download(&out)?, [1, 2, 1, 2]);
/// # aclnn::Result::Ok(())
/// ```
pub fn copy_into<T: Element>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    on_device("copy_into", stream, "x", x)?;
    on_device("copy_into", stream, "out", out)?;
    let x = x.view().broadcast_as("copy_into", "x", out.shape())?;
    // SAFETY: the shapes are equal, and `out` is borrowed for writing.
    unsafe { copy(stream, &movable(&x), &movable(out)) }
}

/// A view as a type of its size that CANN moves on its vector cores. It has no kernel for most views
/// of F8E8M0, and gives strided f64 and the broadcasts of the others to its AI CPU.
pub(super) fn movable<V: AsView>(view: &V) -> Untyped<'_> {
    let dtype = match V::Elem::DTYPE {
        DType::F8E8M0 => DType::U8,
        DType::I16 | DType::U16 => DType::F16,
        DType::U64 | DType::F64 => DType::I64,
        dtype => dtype,
    };
    Untyped { dtype, ..Untyped::of(view) }
}

/// Halves the views for as long as one is too spread out for CANN.
///
/// # Safety
///
/// The two have one shape, and `to` may be written.
unsafe fn copy(stream: &Stream, from: &Untyped<'_>, to: &Untyped<'_>) -> Result<()> {
    let Some(spread) = [from, to].into_iter().find(|view| view.is_too_spread_out()) else {
        // SAFETY: the caller's promise.
        return unsafe { COPY.launch(stream, (to, from)) };
    };
    let shape = spread.layout.shape();
    let reach = |&axis: &usize| (shape[axis] - 1) * spread.layout.strides()[axis];
    let axis = (0..shape.len()).max_by_key(reach).unwrap_or_default();
    let (from_first, from_second) = from.layout.split_at(axis, shape[axis] / 2)?;
    let (to_first, to_second) = to.layout.split_at(axis, shape[axis] / 2)?;
    stream.as_one(&[reads(from), writes(to)]).run(|| {
        for (from_half, to_half) in [(from_first, to_first), (from_second, to_second)] {
            let from = Untyped { layout: from_half, ..*from };
            let to = Untyped { layout: to_half, ..*to };
            // SAFETY: they are the same part of each view.
            unsafe { copy(stream, &from, &to)? };
        }
        Ok(())
    })
}
