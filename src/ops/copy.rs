//! Copies and casts on the device.

use super::check::{on_device, shaped};
use super::entry::{CAST, COPY};
use crate::error::ensure;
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
/// For [`F8E8M0`](crate::F8E8M0), both must be contiguous and equally long.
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
    ensure!(
        T::DTYPE != DType::F8E8M0 || (x.is_contiguous() && out.view().is_contiguous()),
        "copy_into",
        "CANN copies F8E8M0 only between contiguous views, and does not broadcast it"
    );
    // SAFETY: the shapes are equal.
    unsafe { COPY.launch(stream, (out, &x)) }
}
