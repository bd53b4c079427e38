//! Pooling, upsampling and their gradients. A *plane* is one channel of one image: the last two axes of a tensor.

mod adaptive;
mod avg_backward;
mod avg_pool;
mod max_indices;
mod max_pool;
mod upsample;
mod upsample_backward;
mod windows;

pub use self::adaptive::{
    adaptive_avg_pool2d, adaptive_avg_pool2d_into, adaptive_max_pool2d, adaptive_max_pool2d_into,
};
pub use self::avg_backward::*;
pub use self::avg_pool::{AvgPoolDivisor, AvgPoolOptions, avg_pool2d, avg_pool2d_into};
pub use self::max_indices::*;
pub use self::max_pool::{MaxPoolOptions, max_pool2d, max_pool2d_into};
pub use self::upsample::{
    Corners, upsample_bilinear2d, upsample_bilinear2d_into, upsample_nearest2d,
    upsample_nearest2d_into,
};
pub use self::upsample_backward::*;
pub use self::windows::PoolRounding;
use super::call::{Call, Destination};
use crate::error::ensure;
use crate::tensor::Shape;
use crate::{DynView, DynViewMut, Result};

/// CANN's kernels hold sizes, the number of planes and positions within one in 32 bits.
const LARGEST: usize = i32::MAX as usize;

/// Checks that `x` is an image or a batch of them, and gives its height and its width.
fn plane_of(call: Call<'_>, x: &DynView<'_>) -> Result<[usize; 2]> {
    let shape = x.shape();
    ensure!(
        matches!(shape.len(), 3 | 4),
        call.name,
        "x has shape {shape:?}, but must be [N, C, H, W] or [C, H, W]"
    );
    let plane = size_of_plane(shape);
    ensure!(
        (1..=LARGEST).contains(&(plane[0] * plane[1])),
        call.name,
        "x has shape {shape:?}, but its last two axes must hold from 1 to 2^31 - 1 elements"
    );
    Ok(plane)
}

/// Calls `launch` on `x` and its result with planes of `size`, both of rank 4, unless the result is empty.
/// `x` has rank 3 or 4.
fn with_result(
    call: Call<'_>,
    x: &DynView<'_>,
    size: [usize; 2],
    out: Destination<'_>,
    launch: impl FnOnce(&DynView<'_>, DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    let out = call.output("out", out, &result_shape(call, x.shape(), size)?)?;
    if out.is_empty() {
        return Ok(());
    }
    if x.shape().len() == 3 { launch(&x.unsqueeze(0)?, out.unsqueeze(0)?) } else { launch(x, out) }
}

/// `shape` with planes of `size`.
fn result_shape(call: Call<'_>, shape: &[usize], size: [usize; 2]) -> Result<Shape> {
    ensure!(
        size[0].max(1).saturating_mul(size[1].max(1)) <= LARGEST,
        call.name,
        "the result has the size {size:?}, but must have fewer than 2^31 elements in each channel"
    );
    let channels = &shape[..shape.len() - 2];
    ensure!(
        channels.iter().product::<usize>() <= LARGEST,
        call.name,
        "the shape is {shape:?}, but must have fewer than 2^31 channels in all"
    );
    Ok(channels.iter().copied().chain(size).collect())
}

/// Checks that `grad` can be the gradient for an `x` with planes of `input_size`, and gives its own size.
fn check_gradient(
    call: Call<'_>,
    grad: &DynView<'_>,
    input_size: [usize; 2],
) -> Result<[usize; 2]> {
    let shape = grad.shape();
    ensure!(
        matches!(shape.len(), 3 | 4),
        call.name,
        "grad has shape {shape:?}, but must be [N, C, H, W] or [C, H, W]"
    );
    let size = size_of_plane(shape);
    ensure!(
        size[0].saturating_mul(size[1]) <= LARGEST,
        call.name,
        "grad has shape {shape:?}, but its last two axes must hold fewer than 2^31 elements"
    );
    ensure!(
        (1..=LARGEST).contains(&input_size[0].saturating_mul(input_size[1])),
        call.name,
        "input_size is {input_size:?}, but must hold from 1 to 2^31 - 1 elements"
    );
    Ok(size)
}

/// [`with_result`] for a backward operator. For an empty `grad`, of which CANN would write nothing, the result
/// is zeros.
fn with_gradient(
    call: Call<'_>,
    grad: &DynView<'_>,
    input_size: [usize; 2],
    out: Destination<'_>,
    launch: impl FnOnce(&DynView<'_>, DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    with_result(call, grad, input_size, out, |grad, out| {
        if grad.is_empty() { call.fill_with_zeros(out) } else { launch(grad, out) }
    })
}

/// The height and the width of a tensor of rank 3 or 4.
fn size_of_plane(shape: &[usize]) -> [usize; 2] {
    [shape[shape.len() - 2], shape[shape.len() - 1]]
}

/// Two numbers up to [`LARGEST`], as CANN takes them.
fn signed(pair: [usize; 2]) -> [i64; 2] {
    pair.map(|number| number as i64)
}
