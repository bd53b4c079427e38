//! Tensors side by side.

use crate::error::ensure;
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::ops::check::{self, on_device, shaped};
use crate::ops::copy::{copy_into, movable};
use crate::ops::entry::CAT;
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Element, Error, Result, Stream, Tensor};

const NAME: &str = "cat";

/// The `parts` side by side along `axis`. They have the same extents on the other axes.
///
/// It takes all element types. To mix tensors and views, pass the `view()` of each.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let left = stream.upload(&[1, 2], &[2, 1])?;
/// let right = stream.upload(&[3, 4, 5, 6], &[2, 2])?;
/// let both = aclnn::ops::cat(&stream, &[&left, &right], 1)?;
/// assert_eq!(stream.download(&both)?, [1, 3, 4, 2, 5, 6]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// There are no parts, they lack `axis`, or they differ on another axis.
pub fn cat<T: Element>(
    stream: &Stream,
    parts: &[impl AsView<Elem = T>],
    axis: usize,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(NAME, &joined_shape(stream, parts, axis)?)?;
    cat_into(stream, parts, axis, &mut out)?;
    Ok(out)
}

/// [`cat`] into `out`, which has the joined shape.
pub fn cat_into<T: Element>(
    stream: &Stream,
    parts: &[impl AsView<Elem = T>],
    axis: usize,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let shape = joined_shape(stream, parts, axis)?;
    shaped(NAME, stream, "out", out, &shape)?;
    if shape.contains(&0) {
        return stream.check_usable();
    }
    let sources: Vec<Untyped<'_>> = parts.iter().map(movable).collect();
    let target = movable(out);
    if sources.iter().all(suits_cann) && !target.is_too_spread_out() {
        // SAFETY: `out` has the joined shape, and is borrowed for writing.
        return unsafe { CAT.launch(stream, (&sources[..], axis as i64, &target)) };
    }
    let operands: Vec<_> = parts.iter().map(reads).chain([writes(out)]).collect();
    stream.as_one(&operands[..]).run(|| {
        let mut start = 0;
        for part in parts {
            let extent = part.shape()[axis];
            copy_into(stream, part, &mut out.view_mut().narrow(axis, start, extent)?)?;
            start += extent;
        }
        Ok(())
    })
}

/// CANN may hand a strided part to its kernel as it is. It checks the stride only as a 32-bit
/// number, and does not check that the rows lie apart.
fn suits_cann(part: &Untyped<'_>) -> bool {
    let has_small_strides = part.layout.strides().iter().all(|&stride| stride < u32::MAX as usize);
    has_small_strides && part.layout.is_disjoint() && !part.is_too_spread_out()
}

fn joined_shape(stream: &Stream, parts: &[impl AsView], axis: usize) -> Result<Shape> {
    let first = parts.first().ok_or_else(|| Error::invalid_argument(NAME, "parts is empty"))?;
    let first = first.shape();
    check::axis(NAME, axis, first)?;
    let mut joined: Shape = first.iter().copied().collect();
    joined[axis] = 0;
    for (index, part) in parts.iter().enumerate() {
        on_device(NAME, stream, "a part", part)?;
        let shape = part.shape();
        let fits = shape.len() == first.len()
            && (0..shape.len()).all(|other| other == axis || shape[other] == first[other]);
        ensure!(
            fits,
            NAME,
            "parts[{index}] has shape {shape:?}, which differs from {first:?} on another axis than {axis}"
        );
        joined[axis] = joined[axis].saturating_add(shape[axis]);
    }
    Ok(joined)
}
