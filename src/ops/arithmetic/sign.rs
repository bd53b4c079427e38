//! The functions that depend only on each element's sign.

use crate::ops::access::{reads, writes};
use crate::ops::check::{broadcast, on_device, shaped};
use crate::ops::entry::{self, LE_TENSOR, S_WHERE};
use crate::ops::unary::unary;
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Numeric, Result, Stream, Tensor};

const BACKWARD: &str = "relu_backward";

unary! {
    /// `-x`. The lowest integer wraps to itself.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[-2, 0, 3], &[3])?;
    /// assert_eq!(stream.download(&ops::neg(&stream, &x)?)?, [2, 0, -3]);
    /// assert_eq!(stream.download(&ops::abs(&stream, &x)?)?, [2, 0, 3]);
    /// assert_eq!(stream.download(&ops::relu(&stream, &x)?)?, [0, 0, 3]);
    /// # aclnn::Result::Ok(())
    /// ```
    neg, neg_into: NEG for Numeric
}

unary! {
    /// `|x|`. The lowest integer wraps to itself. [`neg`] has an example.
    abs, abs_into: ABS for Numeric
}

unary! {
    /// `max(x, 0)`. [`neg`] has an example.
    ///
    /// NaN stays NaN on the host. CANN does not say what it gives for NaN.
    relu, relu_into: RELU for Numeric
}

fn backward_shape(stream: &Stream, grad: &impl AsView, x: &impl AsView) -> Result<Shape> {
    on_device(BACKWARD, stream, "grad", grad)?;
    on_device(BACKWARD, stream, "x", x)?;
    broadcast(BACKWARD, ("grad", grad.shape()), ("x", x.shape()))
}

/// The gradient of [`relu`]: 0 where `x <= 0`, else `grad`. The operands broadcast.
///
/// `x` may be the input of [`relu`] or its result. As in PyTorch, a NaN in `x` lets `grad` through,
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
pub fn relu_backward<T: Numeric>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x: &impl AsView<Elem = T>,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(BACKWARD, &backward_shape(stream, grad, x)?)?;
    relu_backward_into(stream, grad, x, &mut out)?;
    Ok(out)
}

/// [`relu_backward`] into `out`, which has the broadcast shape.
pub fn relu_backward_into<T: Numeric>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x: &impl AsView<Elem = T>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(BACKWARD, stream, "out", out, &backward_shape(stream, grad, x)?)?;
    LE_TENSOR.require(stream)?;
    S_WHERE.require(stream)?;
    let mut masked = stream.allocate_for::<bool>(BACKWARD, x.shape())?;
    stream.as_one(&[reads(grad), reads(x), writes(out)]).run(|| {
        let zero = stream.zeros::<T>(&[])?;
        // SAFETY: both are element-wise, and the inputs of each broadcast to the shape of its output.
        unsafe {
            LE_TENSOR.launch(stream, (x, &zero, &mut masked))?;
            S_WHERE.launch(stream, (&masked, &zero, grad, out))
        }
    })
}
