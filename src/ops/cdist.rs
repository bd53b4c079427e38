//! Cdist, the distances between two sets of rows, and its backward.

use super::check::{non_negative, on_device, shaped};
use super::copy::copy_into;
use super::entry::{CDIST, CDIST_BACKWARD, COPY};
use crate::error::ensure;
use crate::tensor::{Layout, Shape, broadcast_shapes};
use crate::{AsView, AsViewMut, Error, Float, Result, Stream, Tensor};

const FORWARD: &str = "cdist";
const BACKWARD: &str = "cdist_backward";
/// The only `compute_mode` that CANN takes for every `p`. It never affects the result.
const DIRECT: i64 = 2;
/// Longer rows go to a kernel whose offsets have 32 bits.
const LONGEST_SHORT_ROW: usize = 256;

/// The shapes of a call, with the batch axes broadcast.
struct Shapes {
    x1: Shape,
    x2: Shape,
    distances: Shape,
}

fn shapes(
    operator: &str,
    stream: &Stream,
    x1: &impl AsView,
    x2: &impl AsView,
    p: f32,
) -> Result<Shapes> {
    non_negative(operator, "p", p)?;
    on_device(operator, stream, "x1", x1)?;
    on_device(operator, stream, "x2", x2)?;
    let (a, b) = (x1.shape(), x2.shape());
    let refuse = |why| {
        Error::invalid_argument(
            operator,
            format_args!("x1 has shape {a:?} and x2 has {b:?}, but {why}"),
        )
    };
    let (&[ref batch1 @ .., rows1, m], &[ref batch2 @ .., rows2, m2]) = (a, b) else {
        return Err(refuse("each needs at least 2 axes"));
    };
    if m != m2 {
        return Err(refuse("their last axes must be equal"));
    }
    let batch = broadcast_shapes(batch1, batch2)
        .ok_or_else(|| refuse("their batch axes do not broadcast"))?;
    let batched = |rows, columns| batch.iter().copied().chain([rows, columns]).collect::<Shape>();
    let shapes =
        Shapes { x1: batched(rows1, m), x2: batched(rows2, m), distances: batched(rows1, rows2) };
    for shape in [&shapes.x1, &shapes.x2, &shapes.distances] {
        if Layout::dense(operator, shape)?.len() >> 32 != 0
            && m > LONGEST_SHORT_ROW
            && operator == FORWARD
        {
            return Err(refuse(
                "with rows longer than 256, the result and each broadcast input must have fewer than 2^32 elements",
            ));
        }
    }
    Ok(shapes)
}

/// The `p`-norm distance from each row of `x1` to each row of `x2`.
///
/// `[…, P, M]` and `[…, R, M]` give `[…, P, R]`, and the batch axes broadcast. For `f32`, `f16` and
/// `bf16` of rank 2 to 8. It sums direct differences `d` in `f32`, so equal rows give exactly 0.
///
/// | `p` | Distance |
/// |---|---|
/// | 0 | how many `d` are not 0 |
/// | `f32::INFINITY` | max \|`d`\| |
/// | any other | (Σ \|`d`\|ᵖ)^(1/p) |
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let origin = stream.zeros::<f32>(&[1, 2])?;
/// let points = stream.upload(&[3.0, 4.0, 6.0, 8.0], &[2, 2])?;
/// let distances = aclnn::ops::cdist(&stream, &origin, &points, 2.0)?;
/// assert_eq!(stream.download(&distances)?, [5.0, 10.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `p` is negative or NaN, or the shapes do not fit. With `M` above 256, the result and each
/// broadcast input must have fewer than 2³² elements.
pub fn cdist<T: Float>(
    stream: &Stream,
    x1: &impl AsView<Elem = T>,
    x2: &impl AsView<Elem = T>,
    p: f32,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(FORWARD, &shapes(FORWARD, stream, x1, x2, p)?.distances)?;
    cdist_into(stream, x1, x2, p, &mut out)?;
    Ok(out)
}

/// [`cdist`] into `out`, which has the result's shape.
pub fn cdist_into<T: Float>(
    stream: &Stream,
    x1: &impl AsView<Elem = T>,
    x2: &impl AsView<Elem = T>,
    p: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(FORWARD, stream, "out", out, &shapes(FORWARD, stream, x1, x2, p)?.distances)?;
    // SAFETY: the three shapes fit each other and the kernel's offsets.
    unsafe { CDIST.launch(stream, (x1, x2, p, DIRECT, out)) }
}

fn backward_shapes(
    stream: &Stream,
    grad: &impl AsView,
    x1: &impl AsView,
    x2: &impl AsView,
    distances: &impl AsView,
    p: f32,
) -> Result<Shapes> {
    let shapes = shapes(BACKWARD, stream, x1, x2, p)?;
    let result = &shapes.distances;
    ensure!(
        result.len() <= 7,
        BACKWARD,
        "the distances have shape {result:?}, but CANN's backward stops at rank 7"
    );
    shaped(BACKWARD, stream, "grad", grad, result)?;
    shaped(BACKWARD, stream, "distances", distances, result)?;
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
/// the last two axes of `grad` and `distances`. Needs CANN 9.1.0, whose workspace holds four times
/// `P × R × M` elements.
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
        stream.allocate_for(BACKWARD, &backward_shapes(stream, grad, x1, x2, distances, p)?.x1)?;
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
    shaped(BACKWARD, stream, "out", out, &shapes.x1)?;
    if shapes.x2.contains(&0) {
        // The sum has no terms, and CANN would leave `out` unwritten.
        COPY.library(stream.device())?;
        return copy_into(stream, &stream.zeros(&[])?, out);
    }
    // CANN wants one rank throughout, and the whole batch in `x1`.
    let (x1, x2) = (x1.view().broadcast_to(&shapes.x1)?, x2.view().broadcast_to(&shapes.x2)?);
    // SAFETY: the five shapes fit each other.
    unsafe { CDIST_BACKWARD.launch(stream, (grad, &x1, &x2, distances, p, out)) }
}
