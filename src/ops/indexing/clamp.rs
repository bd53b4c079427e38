//! Indices from a tensor on the device.

use crate::ops::access::{reads, writes};
use crate::ops::call::Call;
use crate::ops::check::shaped;
use crate::ops::entry::{CAST, CLAMP};
use crate::ops::table;
use crate::tensor::UniqueTensor;
use crate::{DType, Dyn, DynView, Element, Indices, Input, Kind, Result, Stream};

/// An element type whose every value is an `i64`, or [`Dyn`].
pub trait IndexKind: Kind {}

impl<T: Element + Into<i64>> IndexKind for T {}
impl IndexKind for Dyn {}

/// `x` as [`Indices`]: `min(max(x, 0), bound - 1)`.
///
/// It needs no synchronise, so a plan or a graph can index with the result of `argmax` or `topk`.
/// But nothing reports a value that was out of range: it silently becomes the first or the last
/// position.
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
#[doc = table::facts!(clamp_indices)]
pub fn clamp_indices<T: IndexKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    bound: usize,
) -> Result<Indices> {
    let call = Call::begin(&table::CLAMP_INDICES, stream, "x", x)?;
    let mut out = Indices::allocate(call.name, stream, x.shape(), bound)?;
    body(call, x.as_dyn(), &mut out)?;
    Ok(out)
}

/// [`clamp_indices`] into `out`, which has `x`'s shape and gives the bound.
pub fn clamp_indices_into<T: IndexKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut Indices,
) -> Result<()> {
    let call = Call::begin(&table::CLAMP_INDICES, stream, "x", x)?;
    body(call, x.as_dyn(), out)
}

/// The clamp must be the last kernel. Given another type than `out`'s, CANN would clamp into its
/// workspace and cast from there, and that cast would still run after a clamp that failed.
fn body(call: Call<'_>, x: DynView<'_>, out: &mut Indices) -> Result<()> {
    let stream = call.stream;
    shaped(call.name, stream, "out", out, x.shape())?;
    out.require_unshared(call.name, "out")?;
    stream.as_one(&[reads(&x), writes(out)]).run(|| {
        let mut widened = None;
        if call.dtype != DType::I64 {
            CLAMP.require(stream)?;
            let wide = widened.insert(call.scratch(DType::I64, x.shape())?);
            // SAFETY: the shapes are equal.
            unsafe { CAST.launch(stream, (&x, DType::I64, wide))? };
        }
        let x = widened.as_ref().map_or(x, UniqueTensor::view);
        let last = out.bound() as i64 - 1;
        // SAFETY: the shapes and the types are equal and `out` is contiguous, so only the clamp's own
        // kernel writes to it, whatever that reads. With a bound of 0, `out` has no elements.
        unsafe { CLAMP.launch(stream, (&x, Some(0i64), Some(last), &out.values_mut())) }
    })
}
