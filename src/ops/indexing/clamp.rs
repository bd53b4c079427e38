//! Indices from a tensor on the device.

use super::operand::Scratch;
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::{CAST, CLAMP};
use crate::{AsView, DType, Element, Indices, Result, Stream};

const NAME: &str = "clamp_indices";

/// `x` as [`Indices`]: `min(max(x, 0), bound - 1)`.
///
/// For `i64`, `i32` and the other types that fit an `i64`. It needs no synchronise, so a plan or a
/// graph can index with the result of `argmax` or `topk`. But nothing reports a value that was out
/// of range: it silently becomes the first or the last position.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-1, 2, 9], &[3])?;
/// let indices = aclnn::ops::clamp_indices(&stream, &x, 4)?;
/// assert_eq!(stream.download(&indices)?, [0, 2, 3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `bound` is 0 although `x` has elements, or is above `i64::MAX`.
pub fn clamp_indices<T: Element + Into<i64>>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    bound: usize,
) -> Result<Indices> {
    on_device(NAME, stream, "x", x)?;
    let mut out = Indices::allocate(NAME, stream, x.shape(), bound)?;
    clamp(stream, Untyped::of(x), &mut out)?;
    Ok(out)
}

/// [`clamp_indices`] into `out`, which has `x`'s shape and gives the bound.
pub fn clamp_indices_into<T: Element + Into<i64>>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    out: &mut Indices,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    clamp(stream, Untyped::of(x), out)
}

/// The clamp must be the last kernel. Given another type than `out`'s, CANN would clamp into its
/// workspace and cast from there, and that cast would still run after a clamp that failed.
fn clamp(stream: &Stream, x: Untyped<'_>, out: &mut Indices) -> Result<()> {
    shaped(NAME, stream, "out", out, x.layout.shape())?;
    stream.as_one(&[reads(&x), writes(out)]).run(|| {
        let mut widened = None;
        if x.dtype != DType::I64 {
            CLAMP.require(stream)?;
            let wide = Scratch::new(NAME, stream, DType::I64, x.layout.shape())?;
            // SAFETY: the shapes are equal, and the temporary is ours.
            unsafe { CAST.launch(stream, (&x, DType::I64, &wide.view()))? };
            widened = Some(wide);
        }
        let x = widened.as_ref().map_or(x, Scratch::view);
        let last = out.bound() as i64 - 1;
        // SAFETY: the shapes and the types are equal and `out` is contiguous, so only the clamp's own
        // kernel writes to it, whatever that reads. With a bound of 0, `out` has no elements.
        unsafe { CLAMP.launch(stream, (&x, Some(0i64), Some(last), out.values_mut())) }
    })
}
