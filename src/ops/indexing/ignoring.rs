//! The cross-entropy loss and its gradient, without the samples that have one particular target.
//!
//! The targets are clamped into [`Indices`] for the plain forms. Masks then replace the results of
//! those that were no class. They select and do not multiply, since 0 times NaN is NaN.

use super::cross_entropy::check_shapes;
use super::{Reduction, clamp_indices, cross_entropy, cross_entropy_backward};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::{cast, div, div_into, eq, ne_scalar, sum, sum_into, table};
use crate::ops::{where_cond, where_cond_into};
use crate::{
    DType, DynView, FloatKind, Indices, Input, InputOf, Output, OutputOf, Result, Stream, Tensor,
    TensorView,
};

/// [`cross_entropy`] without the samples whose target is `ignore_index`, such as padding with -100.
///
/// `targets` is a plain tensor of `i64`, from [`Stream::upload`] or from an operator. It is read on
/// the device, so each replay of a graph follows its new values.
///
/// | Target | The sample's loss, and its row of the gradient |
/// |---|---|
/// | `ignore_index` | 0, even if its logits are NaN. [`Reduction::Mean`] does not count it |
/// | a class | as in [`cross_entropy`] |
/// | anything else | NaN, since the device can report no error |
///
/// If all samples are ignored, their mean is NaN, their sum is 0, and the gradient is all zeros.
///
/// ```
/// use aclnn::{Reduction::Mean, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let logits = s.upload(&[3.0f32, 3.0, 9.0, 0.0], &[2, 2])?;
/// let targets = s.upload(&[1i64, -100], &[2])?;
/// let loss = ops::cross_entropy_ignoring(s, &logits, &targets, -100, Mean)?;
/// assert!((s.item(&loss)? - 2f32.ln()).abs() < 1e-6);
///
/// let one = s.full(&[], 1.0)?;
/// let slope = ops::cross_entropy_ignoring_backward(s, &one, &logits, &targets, -100, Mean)?;
/// assert_eq!(s.download(&slope)?, [0.5, -0.5, 0.0, 0.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not agree, there are samples but no classes, or `logits` has 2^31 elements or more.
#[doc = table::facts!(cross_entropy_ignoring)]
pub fn cross_entropy_ignoring<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    targets: &impl InputOf<i64>,
    ignore_index: i64,
    reduction: Reduction,
) -> Result<Tensor<f32>> {
    let batch = Batch { logits: logits.as_dyn(), targets: targets.as_dyn(), ignore_index };
    allocating::<f32>(|out| forward(stream, &batch, reduction, out))
}

/// [`cross_entropy_ignoring`] into `out`, which has rank 0, or for [`Reduction::None`] the shape of
/// `targets`.
pub fn cross_entropy_ignoring_into<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    targets: &impl InputOf<i64>,
    ignore_index: i64,
    reduction: Reduction,
    out: &mut impl OutputOf<f32>,
) -> Result<()> {
    let batch = Batch { logits: logits.as_dyn(), targets: targets.as_dyn(), ignore_index };
    forward(stream, &batch, reduction, out.into())
}

/// The gradient of [`cross_entropy_ignoring`] for its logits. That has an example, and
/// [`cross_entropy_backward`] explains `grad`.
///
/// # Errors
///
/// As for [`cross_entropy_ignoring`], or `grad` does not broadcast to the loss's shape.
#[doc = table::facts!(cross_entropy_ignoring_backward)]
pub fn cross_entropy_ignoring_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl InputOf<f32>,
    logits: &impl Input<Elem = T>,
    targets: &impl InputOf<i64>,
    ignore_index: i64,
    reduction: Reduction,
) -> Result<T::Tensor> {
    let batch = Batch { logits: logits.as_dyn(), targets: targets.as_dyn(), ignore_index };
    allocating::<T>(|out| backward(stream, &grad.as_dyn(), &batch, reduction, out))
}

/// [`cross_entropy_ignoring_backward`] into `out`, which has the shape of `logits`.
pub fn cross_entropy_ignoring_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl InputOf<f32>,
    logits: &impl Input<Elem = T>,
    targets: &impl InputOf<i64>,
    ignore_index: i64,
    reduction: Reduction,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let batch = Batch { logits: logits.as_dyn(), targets: targets.as_dyn(), ignore_index };
    backward(stream, &grad.as_dyn(), &batch, reduction, out.into())
}

struct Batch<'a> {
    logits: DynView<'a>,
    targets: DynView<'a>,
    ignore_index: i64,
}

impl Batch<'_> {
    /// Gives the number of classes.
    fn check(&self, call: Call<'_>) -> Result<usize> {
        call.input_of("targets", &self.targets, DType::I64)?;
        let shape = self.logits.shape();
        let classes = check_shapes(call, shape, self.targets.shape())?;
        let has_classes = classes > 0 || self.targets.is_empty();
        ensure!(has_classes, call.name, "logits has shape {shape:?}, with no classes");
        Ok(classes)
    }
}

/// What the device has found out about each target.
struct Targets {
    clamped: Indices,
    is_class: Tensor<bool>,
    is_kept: Tensor<bool>,
}

impl Targets {
    fn new(stream: &Stream, batch: &Batch<'_>, classes: usize) -> Result<Self> {
        let given = batch.targets.typed::<i64>()?;
        let clamped = clamp_indices(stream, &given, classes)?;
        let is_class = eq(stream, &given, &clamped)?;
        Ok(Self { clamped, is_class, is_kept: ne_scalar(stream, &given, batch.ignore_index)? })
    }

    fn all_axes(&self) -> Vec<usize> {
        (0..self.clamped.shape().len()).collect()
    }

    fn count_kept(&self, stream: &Stream) -> Result<Tensor<f32>> {
        sum(stream, &cast::<f32>(stream, &self.is_kept)?, &self.all_axes())
    }

    /// A value for each sample, with NaN for those whose target is no class.
    fn nan_unless_class(
        &self,
        stream: &Stream,
        values: &TensorView<'_, f32>,
    ) -> Result<Tensor<f32>> {
        where_cond(stream, &self.is_class, values, &stream.full(&[], f32::NAN)?)
    }
}

fn forward(
    stream: &Stream,
    batch: &Batch<'_>,
    reduction: Reduction,
    out: Destination<'_>,
) -> Result<()> {
    let Batch { logits, targets, .. } = batch;
    let call = Call::begin(&table::CROSS_ENTROPY_IGNORING, stream, "logits", logits)?;
    let classes = batch.check(call)?;
    let shape = reduction.shape_of_loss(targets.shape());
    let mut out = call.output_of("out", out, DType::F32, shape)?.typed::<f32>()?;
    stream.as_one(&[reads(logits), reads(targets), writes(&out)]).run(|| {
        let targets = Targets::new(stream, batch, classes)?;
        let losses = cross_entropy(stream, logits, &targets.clamped, Reduction::None)?;
        let losses = targets.nan_unless_class(stream, &losses.view())?;
        let zero = stream.full(&[], 0.0f32)?;
        if reduction == Reduction::None {
            return where_cond_into(stream, &targets.is_kept, &losses, &zero, &mut out);
        }
        let losses = where_cond(stream, &targets.is_kept, &losses, &zero)?;
        if reduction == Reduction::Sum {
            return sum_into(stream, &losses, &targets.all_axes(), &mut out);
        }
        let total = sum(stream, &losses, &targets.all_axes())?;
        div_into(stream, &total, &targets.count_kept(stream)?, &mut out)
    })
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    batch: &Batch<'_>,
    reduction: Reduction,
    out: Destination<'_>,
) -> Result<()> {
    let Batch { logits, targets, .. } = batch;
    let call = Call::begin(&table::CROSS_ENTROPY_IGNORING_BACKWARD, stream, "logits", logits)?;
    let classes = batch.check(call)?;
    call.input_of("grad", grad, DType::F32)?;
    grad.broadcast_as(call.name, "grad", reduction.shape_of_loss(targets.shape()))?;
    let mut out = call.output("out", out, logits.shape())?;
    if out.is_empty() {
        return Ok(());
    }
    stream.as_one(&[reads(grad), reads(logits), reads(targets), writes(&out)]).run(|| {
        let targets = Targets::new(stream, batch, classes)?;
        let grad = grad.typed::<f32>()?;
        let factors = if reduction == Reduction::Mean {
            let divided = div(stream, &grad, &targets.count_kept(stream)?)?;
            targets.nan_unless_class(stream, &divided.view())?
        } else {
            targets.nan_unless_class(stream, &grad)?
        };
        let slopes =
            cross_entropy_backward(stream, &factors, logits, &targets.clamped, Reduction::None)?;
        let mut zero = call.scratch(call.dtype, &[])?;
        call.fill_with_zeros(zero.view_mut())?;
        let is_kept = targets.is_kept.unsqueeze(targets.clamped.shape().len())?;
        where_cond_into(stream, &is_kept, &slopes, &zero, &mut out)
    })
}
