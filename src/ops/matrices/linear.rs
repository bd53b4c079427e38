//! The fully connected layer.

use super::KEEP_DTYPE;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::copy_into;
use crate::ops::entry::{ADDMM, COPY, MATMUL};
use crate::tensor::{Layout, Parts, Shape};
use crate::{AsView, AsViewMut, Error, Float, Result, Stream, Tensor, TensorView, TensorViewMut};

const NAME: &str = "linear";

/// `x · weightᵀ + bias`, with the weight laid out as in PyTorch.
///
/// `x` is `[…, inputs]`, `weight` is `[outputs, inputs]`, `bias` is `[outputs]`, and the result is
/// `[…, outputs]`. For `f32`, `f16` and `bf16`, with `x` of rank 1 to 8. Each sum is kept in `f32`
/// with its bias, and rounded once. A contiguous weight is not copied.
///
/// ```
/// use aclnn::ops::linear;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0], &[2])?;
/// let weight = stream.upload(&[1.0, 0.0, 0.0, 1.0, 1.0, 1.0], &[3, 2])?;
/// let bias = stream.upload(&[10.0, 20.0, 30.0], &[3])?;
/// assert_eq!(stream.download(&linear(&stream, &x, &weight, None)?)?, [1.0, 2.0, 3.0]);
/// let y = linear(&stream, &x, &weight, Some(bias.view()))?;
/// assert_eq!(stream.download(&y)?, [11.0, 22.0, 33.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit.
pub fn linear<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    bias: Option<TensorView<'_, T>>,
) -> Result<Tensor<T>> {
    let mut out = stream.allocate_for(NAME, &result_shape(stream, x, weight, bias.as_ref())?)?;
    linear_into(stream, x, weight, bias, &mut out)?;
    Ok(out)
}

/// [`linear`] into `out`, which has the result's shape.
pub fn linear_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    bias: Option<TensorView<'_, T>>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    apply(stream, x.view(), weight.view(), bias, out.view_mut())
}

fn result_shape<T: Float>(
    stream: &Stream,
    x: &impl AsView,
    weight: &impl AsView,
    bias: Option<&TensorView<'_, T>>,
) -> Result<Shape> {
    on_device(NAME, stream, "x", x)?;
    on_device(NAME, stream, "weight", weight)?;
    let (x, weight) = (x.shape(), weight.shape());
    let &[outputs, inputs] = weight else {
        let problem = format_args!("weight has shape {weight:?}, but must be [outputs, inputs]");
        return Err(Error::invalid_argument(NAME, problem));
    };
    ensure!(
        x.last() == Some(&inputs),
        NAME,
        "x has shape {x:?}, but must end in the {inputs} inputs of weight {weight:?}"
    );
    if let Some(bias) = bias {
        // CANN would take an empty bias for one output, and then write nothing.
        shaped(NAME, stream, "bias", bias, &[outputs])?;
    }
    Ok(x[..x.len() - 1].iter().copied().chain([outputs]).collect())
}

/// CANN adds a bias only to a product of two matrices, so the leading axes become rows. Where no
/// strides can express that, the operand passes through a contiguous copy.
fn apply<T: Float>(
    stream: &Stream,
    x: TensorView<'_, T>,
    weight: TensorView<'_, T>,
    bias: Option<TensorView<'_, T>>,
    mut out: TensorViewMut<'_, T>,
) -> Result<()> {
    shaped(NAME, stream, "out", &out, &result_shape(stream, &x, &weight, bias.as_ref())?)?;
    if has_even_rows(x.layout()) && has_even_rows(out.layout()) {
        return multiply(stream, x, weight, bias, out);
    }
    let copy_unless_even = |layout: &Layout| -> Result<Option<Tensor<T>>> {
        if has_even_rows(layout) {
            return Ok(None);
        }
        COPY.library(stream.device())?;
        MATMUL.library(stream.device())?;
        ADDMM.library(stream.device())?;
        stream.allocate_for(NAME, layout.shape()).map(Some)
    };
    let mut x_copy = copy_unless_even(x.layout())?;
    let mut out_copy = copy_unless_even(out.layout())?;

    let bias_or_weight = bias.as_ref().unwrap_or(&weight);
    stream.as_one(&[reads(&x), reads(&weight), reads(bias_or_weight), writes(&out)]).run(|| {
        if let Some(copy) = &mut x_copy {
            copy_into(stream, &x, copy)?;
        }
        let source = x_copy.as_ref().map_or(x, Tensor::view);
        let target = out_copy.as_mut().map_or(out.view_mut(), Tensor::view_mut);
        multiply(stream, source, weight, bias, target)?;
        out_copy.map_or(Ok(()), |copy| copy_into(stream, &copy, &mut out))
    })
}

/// The operands have passed the checks, and `x` and `out` have even rows.
fn multiply<T: Float>(
    stream: &Stream,
    x: TensorView<'_, T>,
    weight: TensorView<'_, T>,
    bias: Option<TensorView<'_, T>>,
    out: TensorViewMut<'_, T>,
) -> Result<()> {
    let weight = weight.transpose(0, 1)?;
    let rows = x.shape().iter().rev().skip(1).product();
    let source = x.reshape(&[rows, weight.shape()[0]])?;
    let target = out.reshape(&[rows, weight.shape()[1]])?;
    // SAFETY: the operands are matrices that fit each other, and the bias is one row of the result.
    unsafe {
        match &bias {
            Some(bias) => {
                let (beta, alpha) = (1f32, 1f32);
                ADDMM.launch(stream, (bias, &source, &weight, beta, alpha, &target, KEEP_DTYPE))
            }
            None => MATMUL.launch(stream, (&source, &weight, &target, KEEP_DTYPE)),
        }
    }
}

/// Whether one stride steps through all axes but the last.
fn has_even_rows(layout: &Layout) -> bool {
    let leading = layout.shape().iter().zip(layout.strides()).rev().skip(1);
    let long_axes = leading.filter(|&(&extent, _)| extent > 1);
    let mut inner_and_outer = long_axes.clone().zip(long_axes.skip(1));
    layout.len() == 0
        || inner_and_outer.all(|((extent, inner), (_, &outer))| extent * inner == outer)
}
