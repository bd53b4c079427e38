//! Copies and casts on the device.

use super::access::{reads, writes};
use super::call::{Call, Destination, allocating};
use super::check::on_device;
use super::entry::{CAST, COPY};
use super::table;
use crate::launch::is_too_spread_out;
use crate::{
    DType, Dyn, DynTensor, DynView, DynViewMut, Element, Error, Input, Kind, Output, Result,
    Stream, Tensor,
};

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
#[doc = table::facts!(cast)]
pub fn cast<U: Element>(stream: &Stream, x: &impl Input) -> Result<Tensor<U>> {
    allocating::<U>(|out| convert(stream, &x.as_dyn(), U::DTYPE, out))
}

/// [`cast`] into `out`, which has `x`'s shape.
pub fn cast_into<U: Kind>(
    stream: &Stream,
    x: &impl Input,
    out: &mut impl Output<Elem = U>,
) -> Result<()> {
    convert(stream, &x.as_dyn(), out.dtype(), out.into())
}

pub(super) fn convert(
    stream: &Stream,
    x: &DynView<'_>,
    dtype: DType,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CAST, stream, "x", x)?;
    check_cast(call.dtype, dtype)?;
    let out = call.output_of("out", out, dtype, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { CAST.launch(stream, (x, dtype, &out)) }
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
#[doc = table::facts!(contiguous)]
pub fn contiguous<T: Kind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| duplicate(stream, &x.as_dyn(), out))
}

fn duplicate(stream: &Stream, x: &DynView<'_>, out: Destination<'_>) -> Result<()> {
    let out = Call::begin(&table::CONTIGUOUS, stream, "x", x)?.output("out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { copy(stream, x, out) }
}

impl DynTensor {
    /// The same values as this type, converted as by [`cast`]. If it has that type already, this is a
    /// clone, and shares its memory.
    pub fn to_dtype(&self, stream: &Stream, dtype: DType) -> Result<Self> {
        on_device("to_dtype", stream, "the tensor", self)?;
        if dtype == self.dtype() {
            return Ok(self.clone());
        }
        allocating::<Dyn>(|out| convert(stream, &self.view(), dtype, out))
    }

    /// A view of all of it to write. If [`Self::try_view_mut`] would fail, it first becomes a contiguous
    /// copy, which is made on `stream`.
    ///
    /// # Errors
    ///
    /// It needs that copy inside a plan or a capture, whose every run would start from the old values.
    pub fn make_mut(&mut self, stream: &Stream) -> Result<DynViewMut<'_>> {
        if !self.is_writable() {
            let why = "the tensor shares its memory, and each run would copy the old values; call it before";
            stream.require_live_because("make_mut", why)?;
            on_device("make_mut", stream, "the tensor", self)?;
            *self = contiguous(stream, self)?;
        }
        self.try_view_mut()
    }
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
/// It takes all views, and keeps every bit.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut out = stream.empty(&[2, 2])?;
/// aclnn::ops::copy_into(&stream, &stream.upload(&[1, 2], &[2])?, &mut out)?;
/// assert_eq!(stream.download(&out)?, [1, 2, 1, 2]);
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(copy_into)]
pub fn copy_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    broadcast_into(stream, &x.as_dyn(), out.as_dyn_mut())
}

fn broadcast_into(stream: &Stream, x: &DynView<'_>, out: DynViewMut<'_>) -> Result<()> {
    let call = Call::begin(&table::COPY_INTO, stream, "x", x)?;
    call.input("out", &out)?;
    let x = x.broadcast_as(call.name, "x", out.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { copy(stream, &x, out) }
}

/// A type of the same size that CANN moves on its vector cores. It has no kernel for most views of
/// F8E8M0, and gives strided f64 and the broadcasts of the others to its AI CPU.
pub(super) fn movable(dtype: DType) -> DType {
    match dtype {
        DType::F8E8M0 => DType::U8,
        DType::I16 | DType::U16 => DType::F16,
        DType::U64 | DType::F64 => DType::I64,
        dtype => dtype,
    }
}

/// Halves the views for as long as one is too spread out for CANN.
///
/// # Safety
///
/// The two have one shape and one dtype.
unsafe fn copy(stream: &Stream, from: &DynView<'_>, mut to: DynViewMut<'_>) -> Result<()> {
    let strides = if is_too_spread_out(from) {
        from.strides()
    } else if is_too_spread_out(&to) {
        to.strides()
    } else {
        let dtype = movable(from.dtype());
        // SAFETY: the caller's promise.
        return unsafe {
            COPY.launch(stream, (&to.reinterpreted(dtype), &from.reinterpreted(dtype)))
        };
    };
    let shape = from.shape();
    let reach = |&axis: &usize| (shape[axis] - 1) * strides[axis];
    let axis = (0..shape.len()).max_by_key(reach).unwrap_or_default();
    let (from_first, from_second) = from.split_at(axis, shape[axis] / 2)?;
    stream.as_one(&[reads(from), writes(&to)]).run(|| {
        let (to_first, to_second) = to.view_mut().split_at(axis, shape[axis] / 2)?;
        // SAFETY: they are the same halves of each view.
        unsafe {
            copy(stream, &from_first, to_first)?;
            copy(stream, &from_second, to_second)
        }
    })
}
