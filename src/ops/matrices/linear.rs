//! The fully connected layer.

use super::KEEP_DTYPE;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{ADDMM, COPY, MATMUL};
use crate::ops::{copy_into, table};
use crate::tensor::{Layout, Parts, Shape, UniqueTensor};
use crate::{DynView, DynViewMut, Error, FloatKind, Input, Output, Result, Stream};

/// `x · weightᵀ + bias`, with the weight laid out as in PyTorch.
///
/// `x` is `[…, inputs]`, `weight` is `[outputs, inputs]`, `bias` is `[outputs]`, and the result is
/// `[…, outputs]`. Each sum is kept in `f32` with its bias, and rounded once.
/// A contiguous weight is not copied.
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
#[doc = table::facts!(linear)]
pub fn linear<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
) -> Result<T::Tensor> {
    let bias = bias.as_ref().map(Input::as_dyn);
    allocating::<T>(|out| apply(stream, x.as_dyn(), weight.as_dyn(), bias, out))
}

/// [`linear`] into `out`, which has the result's shape.
pub fn linear_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    apply(stream, x.as_dyn(), weight.as_dyn(), bias.as_ref().map(Input::as_dyn), out.into())
}

fn result_shape(
    call: Call<'_>,
    x: &[usize],
    weight: &[usize],
    bias: Option<&DynView<'_>>,
) -> Result<Shape> {
    let &[outputs, inputs] = weight else {
        let problem = format_args!("weight has shape {weight:?}, but must be [outputs, inputs]");
        return Err(Error::invalid_argument(call.name, problem));
    };
    ensure!(
        x.last() == Some(&inputs),
        call.name,
        "x has shape {x:?}, but must end in the {inputs} inputs of weight {weight:?}"
    );
    if let Some(bias) = bias {
        // CANN would take an empty bias for one output, and then write nothing.
        call.input_shaped("bias", bias, &[outputs])?;
    }
    Ok(x[..x.len() - 1].iter().copied().chain([outputs]).collect())
}

/// CANN adds a bias only to a product of two matrices, so the leading axes become rows. Where no
/// strides can express that, the operand passes through a contiguous copy.
fn apply(
    stream: &Stream,
    x: DynView<'_>,
    weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::LINEAR, stream, "x", &x)?;
    call.input("weight", &weight)?;
    let shape = result_shape(call, x.shape(), weight.shape(), bias.as_ref())?;
    let mut out = call.output("out", out, &shape)?;
    if has_even_rows(x.layout()) && has_even_rows(out.layout()) {
        return multiply(stream, x, weight, bias, out);
    }
    let copy_unless_even = |layout: &Layout| -> Result<Option<UniqueTensor>> {
        if has_even_rows(layout) {
            return Ok(None);
        }
        COPY.library(stream.device())?;
        MATMUL.library(stream.device())?;
        ADDMM.library(stream.device())?;
        call.scratch(call.dtype, layout.shape()).map(Some)
    };
    let mut x_copy = copy_unless_even(x.layout())?;
    let mut out_copy = copy_unless_even(out.layout())?;

    let bias_or_weight = bias.as_ref().unwrap_or(&weight);
    stream.as_one(&[reads(&x), reads(&weight), reads(bias_or_weight), writes(&out)]).run(|| {
        if let Some(copy) = &mut x_copy {
            copy_into(stream, &x, copy)?;
        }
        let source = x_copy.as_ref().map_or(x, UniqueTensor::view);
        let target = out_copy.as_mut().map_or(out.view_mut(), UniqueTensor::view_mut);
        multiply(stream, source, weight, bias, target)?;
        out_copy.map_or(Ok(()), |copy| copy_into(stream, &copy, &mut out))
    })
}

/// The operands have passed the checks, and `x` and `out` have even rows.
fn multiply(
    stream: &Stream,
    x: DynView<'_>,
    weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    out: DynViewMut<'_>,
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
