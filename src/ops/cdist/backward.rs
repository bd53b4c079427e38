//! The gradient of the distances.

use super::pieces::Terms;
use super::{Shapes, shapes};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::check::shaped;
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor};

pub(super) const NAME: &str = "cdist_backward";

fn backward_shapes(
    stream: &Stream,
    grad: &impl AsView,
    x1: &impl AsView,
    x2: &impl AsView,
    distances: &impl AsView,
    p: f32,
) -> Result<Shapes> {
    let shapes = shapes(NAME, stream, x1, x2, p)?;
    let result = &shapes.distances;
    ensure!(
        result.len() <= 7,
        NAME,
        "the distances have shape {result:?}, but CANN's backward stops at rank 7"
    );
    shaped(NAME, stream, "grad", grad, result)?;
    shaped(NAME, stream, "distances", distances, result)?;
    Ok(shapes)
}

/// The gradient of [`cdist`] for `x1`, given `grad` for its result `distances`.
///
/// For `f32`, `f16` and `bf16`. With `d = x1 - x2` and `c` the distance, it sums
/// `grad · sign(d) · (|d| / c)^(p-1)` over the rows of `x2`. Terms with `d` or `c` of 0 are 0,
/// `p = 0` gives zeros, and infinity selects `|d| = c`.
///
/// The result is `[…, P, M]` with the broadcast batch, of rank 2 to 7. If `x1` was broadcast, its
/// gradient is the sum over those axes. For the gradient of `x2`, exchange the inputs and transpose
/// the last two axes of `grad` and `distances`. Needs CANN 9.1.0.
///
/// CANN wants a workspace of four times `P × R × M` elements for each batch, so a large call is
/// cut into launches that take **at most 256 MiB** each.
///
/// For a finite `p` above 2, `d` is divided by `c` before the power is taken, so that cannot
/// overflow. For `f16` and `bf16` and any `p` but 0, 1 and 2, `c` is computed anew in `f32`, since
/// the rounding of `distances` would spoil the result.
///
/// [`cdist`]: super::cdist
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let (x1, x2) = (stream.upload(&[0.0f32, 4.0], &[1, 2])?, stream.zeros(&[1, 2])?);
/// let distances = ops::cdist(&stream, &x1, &x2, 2.0)?;
/// let grad = stream.upload(&[2.0], &[1, 1])?;
/// let dx1 = ops::cdist_backward(&stream, &grad, &x1, &x2, &distances, 2.0)?;
/// assert_eq!(stream.download(&dx1)?, [0.0, 2.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `p` is negative or NaN, the rank is 8, or the shapes do not fit.
pub fn cdist_backward<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x1: &impl AsView<Elem = T>,
    x2: &impl AsView<Elem = T>,
    distances: &impl AsView<Elem = T>,
    p: f32,
) -> Result<Tensor<T>> {
    let mut out =
        stream.allocate_for(NAME, &backward_shapes(stream, grad, x1, x2, distances, p)?.x1)?;
    cdist_backward_into(stream, grad, x1, x2, distances, p, &mut out)?;
    Ok(out)
}

/// [`cdist_backward`] into `out`, which has the result's shape.
pub fn cdist_backward_into<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    x1: &impl AsView<Elem = T>,
    x2: &impl AsView<Elem = T>,
    distances: &impl AsView<Elem = T>,
    p: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let shapes = backward_shapes(stream, grad, x1, x2, distances, p)?;
    shaped(NAME, stream, "out", out, &shapes.x1)?;
    if shapes.x1.contains(&0) {
        return stream.check_usable();
    }
    // CANN wants one rank throughout, and the whole batch in `x1`.
    let terms = Terms {
        grad: grad.view(),
        x1: x1.view().broadcast_to(&shapes.x1)?,
        x2: x2.view().broadcast_to(&shapes.x2)?,
        distances: distances.view(),
        p,
    };
    let operands = [reads(grad), reads(x1), reads(x2), reads(distances), writes(out)];
    stream.as_one(&operands).run(|| terms.sum_into(stream, &mut out.view_mut()))
}
