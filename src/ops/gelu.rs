//! The Gaussian error linear unit.

use super::check::{on_device, shaped};
use super::entry::GELU;
use crate::launch::Untyped;
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor};

const NAME: &str = "gelu";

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
/// For `f32`, `f16` and `bf16` of rank 0 to 8, computed in `f32` and rounded once.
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
pub fn gelu<T: Float>(stream: &Stream, x: &impl AsView<Elem = T>, form: Gelu) -> Result<Tensor<T>> {
    on_device(NAME, stream, "x", x)?;
    let mut out = stream.allocate_for(NAME, x.shape())?;
    gelu_into(stream, x, form, &mut out)?;
    Ok(out)
}

/// [`gelu`] into `out`, which has `x`'s shape.
pub fn gelu_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    form: Gelu,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    shaped(NAME, stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal, and `out` is ours to write.
    unsafe { launch(stream, &Untyped::of(x), form, &Untyped::of(out)) }
}

/// # Safety
///
/// `out` has `x`'s shape, and may be written.
unsafe fn launch(stream: &Stream, x: &Untyped, form: Gelu, out: &Untyped) -> Result<()> {
    let approximate: i64 = match form {
        Gelu::Erf => 0,
        Gelu::Tanh => 1,
    };
    // SAFETY: the operator is element-wise, and the caller vouches for `out`.
    unsafe { GELU.launch(stream, (x, approximate, out)) }
}
