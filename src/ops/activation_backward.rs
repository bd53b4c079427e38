//! The gradients of the smooth activations, and of leaky ReLU.

use std::f32::consts::PI;

use super::access::{reads, writes};
use super::call::{Call, Destination, Row, allocating};
use super::check::broadcast;
use super::dense::Dense;
use super::entry::{
    GELU_BACKWARD, GELU_BACKWARD_V2, LEAKY_RELU_BACKWARD, SIGMOID_BACKWARD, SILU_BACKWARD,
    TANH_BACKWARD,
};
use super::fallback::try_fused;
use super::table;
use crate::declare::{In, Operator, Out};
use crate::error::ensure;
use crate::{
    DType, DynView, DynViewMut, FloatKind, Gelu, Input, Output, Result, Scalar, Stream, ops,
};

/// The gradient of [`sigmoid`](super::sigmoid), from its result `y`: `grad * y * (1 - y)`.
///
/// The operands broadcast. It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let y = stream.upload(&[0.5f32, 1.0], &[2])?;
/// let grad = stream.upload(&[8.0], &[])?;
/// assert_eq!(stream.download(&aclnn::ops::sigmoid_backward(&stream, &grad, &y)?)?, [2.0, 0.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast.
#[doc = table::facts!(sigmoid_backward)]
pub fn sigmoid_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| SIGMOID.launch(stream, &grad.as_dyn(), &y.as_dyn(), out))
}

/// [`sigmoid_backward`] into `out`, which has the broadcast shape.
pub fn sigmoid_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    SIGMOID.launch(stream, &grad.as_dyn(), &y.as_dyn(), out.into())
}

/// The gradient of [`tanh`](super::tanh), from its result `y`: `grad * (1 - y²)`.
///
/// The operands broadcast. It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let y = stream.upload(&[0.0f32, -0.5], &[2])?;
/// let grad = stream.upload(&[8.0], &[])?;
/// assert_eq!(stream.download(&aclnn::ops::tanh_backward(&stream, &grad, &y)?)?, [8.0, 6.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast.
#[doc = table::facts!(tanh_backward)]
pub fn tanh_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| TANH.launch(stream, &grad.as_dyn(), &y.as_dyn(), out))
}

/// [`tanh_backward`] into `out`, which has the broadcast shape.
pub fn tanh_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    y: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    TANH.launch(stream, &grad.as_dyn(), &y.as_dyn(), out.into())
}

/// The gradient of [`silu`](super::silu) for its input `x`: `grad * s * (1 + x * (1 - s))`, where `s` is
/// the sigmoid of `x`. It is NaN for an infinite `x`.
///
/// The operands broadcast. It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[0.0f32, 200.0], &[2])?;
/// let grad = stream.upload(&[8.0], &[])?;
/// assert_eq!(stream.download(&aclnn::ops::silu_backward(&stream, &grad, &x)?)?, [4.0, 8.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast.
#[doc = table::facts!(silu_backward)]
pub fn silu_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| SILU.launch(stream, &grad.as_dyn(), &x.as_dyn(), out))
}

/// [`silu_backward`] into `out`, which has the broadcast shape.
pub fn silu_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    SILU.launch(stream, &grad.as_dyn(), &x.as_dyn(), out.into())
}

/// The gradient of [`gelu`](super::gelu) in the same form, for its input `x`.
///
/// The operands broadcast. It is computed in `f32` and rounded once. CANN 9.0.0 has no kernel for
/// [`Gelu::Erf`], so there that is composed of about a dozen launches.
///
/// ```
/// use aclnn::{Gelu, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32], &[])?;
/// let exact = stream.item(&ops::gelu_backward(&stream, &x, &x, Gelu::Erf)?)?;
/// let approximate = stream.item(&ops::gelu_backward(&stream, &x, &x, Gelu::Tanh)?)?;
/// assert_eq!(format!("{exact:.4} {approximate:.4}"), "1.0833 1.0830");
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast.
#[doc = table::facts!(gelu_backward)]
pub fn gelu_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    form: Gelu,
) -> Result<T::Tensor> {
    allocating::<T>(|out| gelu(stream, &grad.as_dyn(), &x.as_dyn(), form, out))
}

/// [`gelu_backward`] into `out`, which has the broadcast shape.
pub fn gelu_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    form: Gelu,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    gelu(stream, &grad.as_dyn(), &x.as_dyn(), form, out.into())
}

/// The gradient of [`leaky_relu`](super::leaky_relu) for its input `x`: `grad` where `x` is above 0, else
/// `grad * slope`.
///
/// The operands broadcast. Unless `slope` is negative, `x` may also be the result.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-2.0f32, 0.0, 3.0], &[3])?;
/// let grad = stream.upload(&[8.0], &[])?;
/// let dx = aclnn::ops::leaky_relu_backward(&stream, &grad, &x, 0.25)?;
/// assert_eq!(stream.download(&dx)?, [2.0, 2.0, 8.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `slope` is infinite or NaN, or the shapes do not broadcast.
#[doc = table::facts!(leaky_relu_backward)]
pub fn leaky_relu_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    slope: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| leaky_relu(stream, &grad.as_dyn(), &x.as_dyn(), slope, out))
}

/// [`leaky_relu_backward`] into `out`, which has the broadcast shape.
pub fn leaky_relu_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    slope: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    leaky_relu(stream, &grad.as_dyn(), &x.as_dyn(), slope, out.into())
}

/// An entry point that takes only the gradient and one tensor from the forward call.
struct Plain {
    row: &'static Row,
    entry: &'static Operator<(In, In, Out)>,
    /// The name of that tensor.
    saved: &'static str,
}

static SIGMOID: Plain =
    Plain { row: &table::SIGMOID_BACKWARD, entry: &SIGMOID_BACKWARD, saved: "y" };
static TANH: Plain = Plain { row: &table::TANH_BACKWARD, entry: &TANH_BACKWARD, saved: "y" };
static SILU: Plain = Plain { row: &table::SILU_BACKWARD, entry: &SILU_BACKWARD, saved: "x" };
static GELU_TANH: Plain = Plain { row: &table::GELU_BACKWARD, entry: &GELU_BACKWARD, saved: "x" };

impl Plain {
    fn launch(
        &self,
        stream: &Stream,
        grad: &DynView<'_>,
        saved: &DynView<'_>,
        out: Destination<'_>,
    ) -> Result<()> {
        let call = Call::begin(self.row, stream, "grad", grad)?;
        let out = broadcast_output(call, grad, (self.saved, saved), out)?;
        // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
        unsafe { self.entry.launch(stream, (grad, saved, &out)) }
    }
}

/// Checks the tensor from the forward call, and finds the output.
fn broadcast_output<'a>(
    call: Call<'_>,
    grad: &DynView<'_>,
    (name, saved): (&str, &DynView<'_>),
    out: Destination<'a>,
) -> Result<DynViewMut<'a>> {
    call.input(name, saved)?;
    let shape = broadcast(call.name, ("grad", grad.shape()), (name, saved.shape()))?;
    call.output("out", out, &shape)
}

fn leaky_relu(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    slope: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::LEAKY_RELU_BACKWARD, stream, "grad", grad)?;
    ensure!(slope.is_finite(), call.name, "slope is {slope}, but must be finite");
    let out = broadcast_output(call, grad, ("x", x), out)?;
    if out.is_empty() {
        // CANN would go on if only `grad` is empty.
        return Ok(());
    }
    let x_is_result = false;
    // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
    unsafe { LEAKY_RELU_BACKWARD.launch(stream, (grad, x, Scalar::from(slope), x_is_result, &out)) }
}

fn gelu(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    form: Gelu,
    out: Destination<'_>,
) -> Result<()> {
    if form == Gelu::Tanh {
        return GELU_TANH.launch(stream, grad, x, out);
    }
    let call = Call::begin(&table::GELU_BACKWARD, stream, "grad", grad)?;
    let mut out = broadcast_output(call, grad, ("x", x), out)?;
    // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
    let launch = || unsafe { GELU_BACKWARD_V2.launch(stream, (grad, x, c"none", &out)) };
    if out.is_empty() || try_fused(stream, &GELU_BACKWARD_V2.lookup, launch)? {
        return Ok(());
    }
    let as_one = stream.as_one(&[reads(grad), reads(x), writes(&out)]);
    as_one.run(|| composed_gelu(stream, grad, x, &mut out))
}

/// `grad * (Φ(x) + x * φ(x))`, with the normal distribution and its density.
///
/// The release that needs this has no kernel for erf either, so Φ(x) is `gelu(x) / x`.
fn composed_gelu(
    stream: &Stream,
    grad: &DynView<'_>,
    x: &DynView<'_>,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    /// Nearer to 0 than this, Φ rounds to one half.
    const TINY: f32 = 1e-10;
    let wide = Dense::cast(stream, x, DType::F32)?;
    let x = &wide.view();
    let squares = ops::mul(stream, x, x)?;
    let is_tiny = ops::lt_scalar(stream, &squares, TINY * TINY)?;
    let divisor = ops::masked_fill(stream, x, &is_tiny, TINY)?;
    let distribution = ops::div(stream, &ops::gelu(stream, &divisor, Gelu::Erf)?, &divisor)?;
    let bell = ops::exp(stream, &ops::muls(stream, &squares, -0.5)?)?;
    let density = ops::muls(stream, &bell, (2.0 * PI).sqrt().recip())?;
    let slope = ops::add(stream, &distribution, &ops::mul(stream, x, &density)?)?;
    let wide_grad = Dense::cast(stream, grad, DType::F32)?;
    ops::cast_into(stream, &ops::mul(stream, &wide_grad.view(), &slope)?, out)
}
