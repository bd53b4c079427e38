//! The gate of a Llama's feed-forward layer.

use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::dense::write_densely;
use crate::ops::entry::{SWI_GLU, SWI_GLU_GRAD};
use crate::ops::table;
use crate::ops::tiles::with_extent;
use crate::tensor::Shape;
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// `silu(gate) * up`, where `gate` is the first half of the last axis of `x`, and `up` the second.
///
/// If the weight of `gate` is stacked above that of `up`, one [`linear`](crate::ops::linear) gives `x`.
/// The result is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[0.0f32, 64.0, 5.0, 0.5], &[1, 4])?;
/// assert_eq!(stream.download(&aclnn::ops::swiglu(&stream, &x)?)?, [0.0, 32.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has rank 0, or its last axis has an odd length.
#[doc = table::facts!(swiglu)]
pub fn swiglu<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), out))
}

/// [`swiglu`] into `out`, whose last axis is half as long as that of `x`. One that is not contiguous
/// costs a copy.
pub fn swiglu_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), out.into())
}

/// The gradient of [`swiglu`] for its input `x`, given `grad`, that of its result.
///
/// It has the shape of `x`. It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[0.0f32, 64.0, 5.0, 0.5], &[1, 4])?;
/// let grad = stream.upload(&[2.0, 2.0], &[1, 2])?;
/// let dx = aclnn::ops::swiglu_backward(&stream, &grad, &x)?;
/// assert_eq!(stream.download(&dx)?, [5.0, 1.0, 0.0, 128.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `grad` does not have the shape of the result, or as for [`swiglu`].
#[doc = table::facts!(swiglu_backward)]
pub fn swiglu_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| backward(stream, &grad.as_dyn(), &x.as_dyn(), out))
}

/// [`swiglu_backward`] into `out`, which has `x`'s shape. One that is not contiguous costs a copy.
pub fn swiglu_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(stream, &grad.as_dyn(), &x.as_dyn(), out.into())
}

/// The shape of the result for an `x` of this shape.
fn halved(call: Call<'_>, shape: &[usize]) -> Result<Shape> {
    ensure!(
        shape.last().is_some_and(|length| length.is_multiple_of(2)),
        call.name,
        "x has shape {shape:?}, but needs a last axis of even length"
    );
    let last = shape.len() - 1;
    Ok(with_extent(shape, last, shape[last] / 2))
}

fn body(stream: &Stream, x: &DynView<'_>, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::SWIGLU, stream, "x", x)?;
    let out = call.output("out", out, &halved(call, x.shape())?)?;
    if x.is_empty() {
        return Ok(());
    }
    let last = x.shape().len() - 1;
    write_densely(call, &[x], out, |dense| {
        // SAFETY: `dense` is contiguous and has the result's shape. CANN checks neither.
        unsafe { SWI_GLU.launch(stream, (x, last as i64, dense)) }
    })
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::SWIGLU_BACKWARD, stream, "x", x)?;
    call.input_shaped("grad", grad, &halved(call, x.shape())?)?;
    let out = call.output("out", out, x.shape())?;
    if x.is_empty() {
        return Ok(());
    }
    let last = x.shape().len() - 1;
    write_densely(call, &[grad, x], out, |dense| {
        // SAFETY: `dense` is contiguous and has the shape of `x`. CANN checks neither.
        unsafe { SWI_GLU_GRAD.launch(stream, (grad, x, last as i64, dense)) }
    })
}
