//! Pooling and upsampling.

use aclnn::{AvgPoolOptions, Corners, DynTensor, MaxPoolOptions, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::max_pool2d`]. It saves an index of 8 bytes for each element of the result, and not `x`.
///
/// For a tracked `x` it is [`aclnn::ops::max_pool2d_with_indices`], which tells how ties are settled.
pub fn max_pool2d(
    stream: &Stream,
    x: &Var,
    kernel: [usize; 2],
    options: &MaxPoolOptions,
) -> Result<Var> {
    if !x.is_tracked() {
        return plain::max_pool2d(stream, x.value(), kernel, options).map(Var::from);
    }
    let (y, indices) = plain::max_pool2d_with_indices(stream, x.value(), kernel, options)?;
    Ok(Operation::new("max_pool2d")
        .input(x, move |s, grad| plain::max_pool2d_backward(s, grad, &indices))
        .finish(y))
}

/// [`aclnn::ops::adaptive_max_pool2d`]. It saves what [`max_pool2d`] does.
pub fn adaptive_max_pool2d(stream: &Stream, x: &Var, size: [usize; 2]) -> Result<Var> {
    if !x.is_tracked() {
        return plain::adaptive_max_pool2d(stream, x.value(), size).map(Var::from);
    }
    let (y, indices) = plain::adaptive_max_pool2d_with_indices(stream, x.value(), size)?;
    Ok(Operation::new("adaptive_max_pool2d")
        .input(x, move |s, grad| plain::adaptive_max_pool2d_backward(s, grad, &indices))
        .finish(y))
}

/// [`aclnn::ops::avg_pool2d`]. It saves nothing.
pub fn avg_pool2d(
    stream: &Stream,
    x: &Var,
    kernel: [usize; 2],
    options: &AvgPoolOptions,
) -> Result<Var> {
    let y = plain::avg_pool2d(stream, x.value(), kernel, options)?;
    let options = *options;
    Ok(resized("avg_pool2d", x, y, move |s, grad, input_size| {
        plain::avg_pool2d_backward(s, grad, input_size, kernel, &options)
    }))
}

/// [`aclnn::ops::adaptive_avg_pool2d`]. It saves nothing.
pub fn adaptive_avg_pool2d(stream: &Stream, x: &Var, size: [usize; 2]) -> Result<Var> {
    let y = plain::adaptive_avg_pool2d(stream, x.value(), size)?;
    Ok(resized("adaptive_avg_pool2d", x, y, plain::adaptive_avg_pool2d_backward))
}

/// [`aclnn::ops::upsample_nearest2d`]. It saves nothing.
pub fn upsample_nearest2d(stream: &Stream, x: &Var, size: [usize; 2]) -> Result<Var> {
    let y = plain::upsample_nearest2d(stream, x.value(), size)?;
    Ok(resized("upsample_nearest2d", x, y, plain::upsample_nearest2d_backward))
}

/// [`aclnn::ops::upsample_bilinear2d`]. It saves nothing.
pub fn upsample_bilinear2d(
    stream: &Stream,
    x: &Var,
    size: [usize; 2],
    corners: Corners,
) -> Result<Var> {
    let y = plain::upsample_bilinear2d(stream, x.value(), size, corners)?;
    Ok(resized("upsample_bilinear2d", x, y, move |s, grad, input_size| {
        plain::upsample_bilinear2d_backward(s, grad, input_size, corners)
    }))
}

/// The result `y` of an operator that has taken `x` as images, and whose gradient needs only their size.
fn resized(
    name: &'static str,
    x: &Var,
    y: DynTensor,
    backward: impl FnOnce(&Stream, &DynTensor, [usize; 2]) -> Result<DynTensor> + Send + 'static,
) -> Var {
    let input_size = x.shape().last_chunk().copied().unwrap_or_default();
    Operation::new(name).input(x, move |s, grad| backward(s, grad, input_size)).finish(y)
}
