//! The distances.

use super::{scaled, shapes};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::CDIST;
use crate::ops::table;
use crate::tensor::Shape;
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// The only `compute_mode` that CANN takes for every `p`. It never affects the result.
const DIRECT: i64 = 2;
/// Longer rows go to a kernel whose offsets have 32 bits.
const LONGEST_SHORT_ROW: usize = 256;
/// The root magnifies the rounding of the powers by `1 / p`, which below this is too much.
const LEAST_UNSCALED_P: f32 = 0.01;

fn result_shape(call: Call<'_>, x1: &DynView<'_>, x2: &DynView<'_>, p: f32) -> Result<Shape> {
    let shapes = shapes(call, x1, x2, p)?;
    let has_long_rows = x1.shape().last().is_some_and(|&columns| columns > LONGEST_SHORT_ROW);
    let fits_32_bits = |shape: &Shape| u32::try_from(shape.iter().product::<usize>()).is_ok();
    ensure!(
        !has_long_rows || shapes.all().into_iter().all(fits_32_bits),
        call.name,
        "x1 has shape {:?} and x2 has {:?}, but with rows longer than {LONGEST_SHORT_ROW}, the \
         result and each broadcast input must have fewer than 2^32 elements",
        x1.shape(),
        x2.shape()
    );
    Ok(shapes.distances)
}

/// The `p`-norm distance from each row of `x1` to each row of `x2`.
///
/// `[…, P, M]` and `[…, R, M]` give `[…, P, R]`, and the batch axes broadcast. The rank is 2 to 8.
/// It sums direct differences `d` in `f32`, so equal rows give exactly 0.
///
/// | `p` | Distance |
/// |---|---|
/// | 0 | how many `d` are not 0 |
/// | `f32::INFINITY` | max \|`d`\| |
/// | any other | (Σ \|`d`\|ᵖ)^(1/p) |
///
/// A `p` of 0, 2, ∞ or from 0.01 to 1 takes one launch. As in PyTorch, the squares of `p` = 2 must
/// fit `f32`, which holds for differences from about 1e-19 to 1e17. Any other `p` gives the distance
/// wherever that fits the type, since each pair's differences are first divided by the largest of
/// them. That stores the differences, in pieces of about eight million.
///
/// **Distances in 16 bits tie often.** From one power of two to the next, `f16` has 1,024 values
/// and `bf16` has 128. To rank neighbours, cast the rows to `f32` first.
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
///
/// # Range and memory
///
/// CANN's kernels sum the powers in `f32` as they are. At p = 50, a difference of 10 would give infinity,
/// and one of 0.1 would give 0. That is why the differences are scaled.
///
/// | p | Launches | The distance is right |
/// |---|---|---|
/// | 0, ∞, and from 0.01 to 1 | 1 | wherever it fits the element type |
/// | 2 | 1 | where its square fits f32, as in PyTorch |
/// | any other | 2, and 11 for each piece | wherever it fits the element type |
/// | any, with M = 1 | 1 | wherever it fits the element type |
///
/// For p = 2 and rows of up to 4,096 elements, the square fits if the pair's largest `abs(d)` is 0 or lies
/// between 1.1e-19 and 2.8e17. That includes all of f16. Above it the distance can be infinite. Below it,
/// it loses digits and then becomes 0.
///
/// A piece has up to 2²³ differences, or one pair if its rows are longer. Those take 32 MiB, and the
/// piece's rows and distances take up to 116 MiB more. All pieces share that memory.
#[doc = table::facts!(cdist)]
pub fn cdist<T: FloatKind>(
    stream: &Stream,
    x1: &impl Input<Elem = T>,
    x2: &impl Input<Elem = T>,
    p: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| measure(stream, &x1.as_dyn(), &x2.as_dyn(), p, out))
}

/// [`cdist`] into `out`, which has the result's shape.
pub fn cdist_into<T: FloatKind>(
    stream: &Stream,
    x1: &impl Input<Elem = T>,
    x2: &impl Input<Elem = T>,
    p: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    measure(stream, &x1.as_dyn(), &x2.as_dyn(), p, out.into())
}

fn measure(
    stream: &Stream,
    x1: &DynView<'_>,
    x2: &DynView<'_>,
    p: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CDIST, stream, "x1", x1)?;
    let out = call.output("out", out, &result_shape(call, x1, x2, p)?)?;
    // Every norm of one difference is its magnitude, which needs no power.
    let has_one_column = x1.shape().last().is_some_and(|&columns| columns <= 1);
    let p = if has_one_column && p > 0.0 { 1.0 } else { p };
    if needs_scaling(p) && !out.is_empty() {
        let as_one = stream.as_one(&[reads(x1), reads(x2), writes(&out)]);
        return as_one.run(|| scaled::distances(call, x1, x2, p, out));
    }
    // SAFETY: the three shapes fit each other and the kernel's offsets.
    unsafe { launch(stream, x1, x2, p, &out) }
}

/// A power of up to 1 lies between its base and 1, so it can neither overflow nor vanish.
fn needs_scaling(p: f32) -> bool {
    ![0.0, 2.0, f32::INFINITY].contains(&p) && !(LEAST_UNSCALED_P..=1.0).contains(&p)
}

/// # Safety
///
/// `out` has the [`result_shape`] of the inputs.
#[inline]
pub(super) unsafe fn launch(
    stream: &Stream,
    x1: &DynView<'_>,
    x2: &DynView<'_>,
    p: f32,
    out: &DynViewMut<'_>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { CDIST.launch(stream, (x1, x2, p, DIRECT, out)) }
}
