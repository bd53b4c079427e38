//! The Gaussian error linear unit.

use super::call::{Call, Destination, allocating};
use super::entry::GELU;
use super::table;
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// The form of [`gelu`]. The two differ by up to 0.0005, so take the one that a model was trained
/// with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gelu {
    /// `x / 2 * (1 + erf(x / √2))`, as in BERT. It is PyTorch's default.
    Erf,
    /// `x / 2 * (1 + tanh(√(2 / π) * (x + 0.044715 * x³)))`, as in GPT-2.
    Tanh,
}

/// The Gaussian error linear unit of each element, in either [form](Gelu). That of -∞ is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::{Gelu, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32], &[])?;
/// let exact = stream.item(&ops::gelu(&stream, &x, Gelu::Erf)?)?;
/// let approximate = stream.item(&ops::gelu(&stream, &x, Gelu::Tanh)?)?;
/// assert_eq!(format!("{exact:.4} {approximate:.4}"), "0.8413 0.8412");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(gelu)]
pub fn gelu<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    form: Gelu,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), form, out))
}

/// [`gelu`] into `out`, which has `x`'s shape.
pub fn gelu_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    form: Gelu,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), form, out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, form: Gelu, out: Destination<'_>) -> Result<()> {
    let out = Call::begin(&table::GELU, stream, "x", x)?.output("out", out, x.shape())?;
    let approximate: i64 = match form {
        Gelu::Erf => 0,
        Gelu::Tanh => 1,
    };
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { GELU.launch(stream, (x, approximate, &out)) }
}
