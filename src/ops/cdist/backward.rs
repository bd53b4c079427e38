//! The gradient of the distances.

use super::pieces::Terms;
use super::shapes;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::table;
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// The gradient of [`cdist`] for `x1`, given `grad` for its result `distances`.
///
/// With `d = x1 - x2` and `c` the distance, it sums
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
///
/// # Accuracy and memory
///
/// CANN would magnify the rounding of a 16-bit distance `p - 1` times, and at infinity it might find no
/// difference that equals the distance. In `f32` the distance is rounded too, which gives the gradient
/// a relative error of about `p · 1e-7`.
///
/// Uncut, 196 rows of 16,000 in `f32` would take 9.2 GiB of workspace. A large call is cut along the
/// batch first, then along the rows of `x1` and the columns. Where that would leave too thin a piece,
/// the rows of `x2` are cut, and the partial sums are added in f32. For f16 and bf16 that takes f32
/// copies of one piece's operands, beside the workspace.
///
/// A piece that computes its own distances needs whole rows, so it is not cut along the columns until it
/// has them. A piece that divides its differences stores them beside the workspace.
#[doc = table::facts!(cdist_backward)]
pub fn cdist_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x1: &impl Input<Elem = T>,
    x2: &impl Input<Elem = T>,
    distances: &impl Input<Elem = T>,
    p: f32,
) -> Result<T::Tensor> {
    let operands = [grad.as_dyn(), x1.as_dyn(), x2.as_dyn(), distances.as_dyn()];
    allocating::<T>(|out| gradient(stream, operands, p, out))
}

/// [`cdist_backward`] into `out`, which has the result's shape.
pub fn cdist_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x1: &impl Input<Elem = T>,
    x2: &impl Input<Elem = T>,
    distances: &impl Input<Elem = T>,
    p: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let operands = [grad.as_dyn(), x1.as_dyn(), x2.as_dyn(), distances.as_dyn()];
    gradient(stream, operands, p, out.into())
}

fn gradient(
    stream: &Stream,
    [grad, x1, x2, distances]: [DynView<'_>; 4],
    p: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CDIST_BACKWARD, stream, "x1", &x1)?;
    let shapes = shapes(call, &x1, &x2, p)?;
    let result = &shapes.distances;
    ensure!(
        result.len() <= 7,
        call.name,
        "the distances have shape {result:?}, but CANN's backward stops at rank 7"
    );
    call.input_shaped("grad", &grad, result)?;
    call.input_shaped("distances", &distances, result)?;
    let mut out = call.output("out", out, &shapes.x1)?;
    if out.is_empty() {
        return Ok(());
    }
    let as_one =
        stream.as_one(&[reads(&grad), reads(&x1), reads(&x2), reads(&distances), writes(&out)]);
    as_one.run(|| {
        // CANN wants one rank throughout, and the whole batch in `x1`.
        let (x1, x2) = (x1.broadcast_to(&shapes.x1)?, x2.broadcast_to(&shapes.x2)?);
        Terms { grad, x1, x2, distances, p }.sum_into(call, &mut out)
    })
}
