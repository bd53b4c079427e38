//! The gradient of ReLU.

use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::broadcast;
use crate::ops::entry::{LE_TENSOR, S_WHERE};
use crate::ops::table;
use crate::{DType, DynView, Input, NumericKind, Output, Result, Stream};

/// The gradient of [`relu`](crate::ops::relu): 0 where `x <= 0`, else `grad`. The operands broadcast.
///
/// `x` may be the input of [`relu`](crate::ops::relu) or its result. As in PyTorch, a NaN in `x` lets `grad` through,
/// and an infinite or NaN `grad` gives 0 where it is masked.
///
/// It is a comparison and a selection, with a scratch `bool` for each element of `x`. CANN's own
/// `aclnnThresholdBackward` multiplies by the mask, which turns a masked infinity into NaN, and
/// shares its threshold with every other caller in the process.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-1.0f32, 0.0, 2.0], &[3])?;
/// let grad = stream.upload(&[f32::INFINITY, 5.0, 7.0], &[3])?;
/// let dx = aclnn::ops::relu_backward(&stream, &grad, &x)?;
/// assert_eq!(stream.download(&dx)?, [0.0, 0.0, 7.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes of `grad` and `x` do not broadcast against each other.
#[doc = table::facts!(relu_backward)]
pub fn relu_backward<T: NumericKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| backward(stream, &grad.as_dyn(), &x.as_dyn(), out))
}

/// [`relu_backward`] into `out`, which has the broadcast shape.
pub fn relu_backward_into<T: NumericKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(stream, &grad.as_dyn(), &x.as_dyn(), out.into())
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::RELU_BACKWARD, stream, "grad", grad)?;
    call.input("x", x)?;
    let shape = broadcast(call.name, ("grad", grad.shape()), ("x", x.shape()))?;
    let out = call.output("out", out, &shape)?;
    LE_TENSOR.require(stream)?;
    S_WHERE.require(stream)?;
    let mut masked = call.scratch(DType::Bool, x.shape())?;
    stream.as_one(&[reads(grad), reads(x), writes(&out)]).run(|| {
        let zero = call.zeros(call.dtype, &[])?;
        // SAFETY: both are element-wise, and the inputs of each broadcast to the shape of its output.
        unsafe {
            LE_TENSOR.launch(stream, (x, &zero, &mut masked))?;
            S_WHERE.launch(stream, (&masked, &zero, grad, &out))
        }
    })
}
