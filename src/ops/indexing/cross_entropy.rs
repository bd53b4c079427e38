//! The cross-entropy loss and its gradient, composed from other operators.
//!
//! CANN's fused pair never looks at the shape of an output. Its `NLLLoss` would need a tensor of
//! weights, and rounds their total to the type of the logits.

use super::{check_size, clamp_indices_into, index_add_in_place};
use crate::error::ensure;
use crate::launch::Lookup;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::*;
use crate::ops::softmax::launch_along;
use crate::ops::{
    add_in_place, arange_into, fill, mean_into, muls_into, neg_into, sum_into, table,
};
use crate::tensor::UniqueTensor;
use crate::{
    DType, DynView, DynViewMut, FloatKind, Indices, Input, InputOf, Output, OutputOf, Result,
    Stream, Tensor,
};

/// How a loss combines its samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reduction {
    /// Not at all: the loss has an element for each sample.
    None,
    /// Their mean, of rank 0. That of no samples is NaN.
    Mean,
    /// Their sum, of rank 0.
    Sum,
}

impl Reduction {
    pub(super) fn shape_of_loss(self, samples: &[usize]) -> &[usize] {
        match self {
            Self::None => samples,
            Self::Mean | Self::Sum => &[],
        }
    }
}

/// Gives the number of classes.
pub(super) fn check_shapes(call: Call<'_>, logits: &[usize], targets: &[usize]) -> Result<usize> {
    ensure!(
        logits.len() == targets.len() + 1 && logits.starts_with(targets),
        call.name,
        "logits has shape {logits:?}, but must have that of targets, {targets:?}, and then the classes"
    );
    check_size(call.name, "logits", logits)?;
    Ok(logits[targets.len()])
}

fn check(call: Call<'_>, logits: &DynView<'_>, targets: &Indices) -> Result<()> {
    call.input_of("targets", targets, DType::I64)?;
    let classes = check_shapes(call, logits.shape(), targets.shape())?;
    let bound = targets.bound();
    ensure!(
        bound <= classes,
        call.name,
        "targets has the bound {bound}, but logits has only {classes} classes"
    );
    Ok(())
}

/// The loss `-log(softmax(logits)[target])` of each sample, combined as `reduction` says.
///
/// `logits` has the classes along its last axis. `targets` has its other axes. The loss is computed
/// in `f32` and stays in it, since a sum would soon overflow `f16`.
///
/// To weigh the samples, take [`Reduction::None`] and multiply. The weights are then the `grad` of
/// [`cross_entropy_backward`]. To leave out padding, see
/// [`cross_entropy_ignoring`](crate::ops::cross_entropy_ignoring).
///
/// ```
/// use aclnn::{Reduction, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let logits = stream.upload(&[3.0f32, 3.0, 0.0, 0.0], &[2, 2])?;
/// let targets = stream.upload_indices(&[1, 0], &[2], 2)?;
/// let loss = ops::cross_entropy(&stream, &logits, &targets, Reduction::Mean)?;
/// assert!((stream.item(&loss)? - 2f32.ln()).abs() < 1e-6);
///
/// let one = stream.full(&[], 1.0)?;
/// let slope = ops::cross_entropy_backward(&stream, &one, &logits, &targets, Reduction::Mean)?;
/// assert_eq!(stream.download(&slope)?, [0.25, -0.25, -0.25, 0.25]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not agree, the bound of `targets` exceeds the number of classes, or `logits` has
/// 2^31 elements or more.
#[doc = table::facts!(cross_entropy)]
pub fn cross_entropy<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
) -> Result<Tensor<f32>> {
    allocating::<f32>(|out| forward(stream, &logits.as_dyn(), targets, reduction, out))
}

/// [`cross_entropy`] into `out`, which has rank 0, or for [`Reduction::None`] the shape of `targets`.
pub fn cross_entropy_into<T: FloatKind>(
    stream: &Stream,
    logits: &impl Input<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
    out: &mut impl OutputOf<f32>,
) -> Result<()> {
    forward(stream, &logits.as_dyn(), targets, reduction, out.into())
}

fn forward(
    stream: &Stream,
    logits: &DynView<'_>,
    targets: &Indices,
    reduction: Reduction,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CROSS_ENTROPY, stream, "logits", logits)?;
    check(call, logits, targets)?;
    let mut out =
        call.output_of("out", out, DType::F32, reduction.shape_of_loss(targets.shape()))?;
    stream.as_one(&[reads(logits), reads(targets), writes(&out)]).run(|| {
        let operators = [&GATHER.lookup, &NEG.lookup, &MEAN.lookup, &REDUCE_SUM.lookup];
        Lookup::require_all(stream.device(), &operators)?;
        let last_axis = targets.shape().len();
        let samples = targets.len();
        let mut logs = call.scratch(DType::F32, logits.shape())?;
        let mut chosen = call.scratch(DType::F32, &[samples, 1])?;
        let mut losses = call.scratch(DType::F32, &[samples, 1])?;
        let column = targets.view().reshape(&[samples, 1])?;

        // SAFETY: the shapes are equal. CANN widens a half before it computes.
        unsafe { launch_along(&LOG_SOFTMAX, stream, logits, last_axis, logs.view_mut())? };
        let rows = logs.reshape(&[samples, logits.shape()[last_axis]])?;
        const CLASS_AXIS: i64 = 1;
        // SAFETY: each row has one target, which is one of the classes, and `column` is contiguous.
        unsafe { GATHER.launch(stream, (&rows, CLASS_AXIS, &column, &mut chosen))? };
        if reduction == Reduction::None {
            return neg_into(stream, &chosen.reshape(targets.shape())?, &mut out);
        }
        neg_into(stream, &chosen, &mut losses)?;
        if reduction == Reduction::Mean {
            mean_into(stream, &losses, &[0, 1], &mut out)
        } else {
            sum_into(stream, &losses, &[0, 1], &mut out)
        }
    })
}

/// The gradient of [`cross_entropy`] for its logits: `grad * (softmax(logits) - one_hot(targets))`,
/// divided by the number of samples for [`Reduction::Mean`].
///
/// `grad` is the gradient for the loss, and broadcasts to its shape. To train on the loss itself,
/// pass a 1 of rank 0. The result is computed in `f32`, and rounded once to the type of `logits`.
/// [`cross_entropy`] has an example.
///
/// # Errors
///
/// As for [`cross_entropy`], or `grad` does not broadcast to the loss's shape.
#[doc = table::facts!(cross_entropy_backward)]
pub fn cross_entropy_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl InputOf<f32>,
    logits: &impl Input<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        backward(stream, &grad.as_dyn(), &logits.as_dyn(), targets, reduction, out)
    })
}

/// [`cross_entropy_backward`] into `out`, which has the shape of `logits`.
pub fn cross_entropy_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl InputOf<f32>,
    logits: &impl Input<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(stream, &grad.as_dyn(), &logits.as_dyn(), targets, reduction, out.into())
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    logits: &DynView<'_>,
    targets: &Indices,
    reduction: Reduction,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CROSS_ENTROPY_BACKWARD, stream, "logits", logits)?;
    check(call, logits, targets)?;
    call.input_of("grad", grad, DType::F32)?;
    grad.broadcast_as(call.name, "grad", reduction.shape_of_loss(targets.shape()))?;
    let out = call.output("out", out, logits.shape())?;
    stream.as_one(&[reads(grad), reads(logits), reads(targets), writes(&out)]).run(|| {
        if targets.is_empty() {
            return stream.check_usable();
        }
        Lookup::require_all(stream.device(), &[&SOFTMAX.lookup, &MULS.lookup, &MUL.lookup])?;
        let last_axis = targets.shape().len();
        let allocate = |shape| call.scratch(DType::F32, shape);
        let mut slopes = allocate(logits.shape())?;
        // CANN's Softmax rounds to the type of its input, whatever that of its output is.
        let mut widened = call.dtype.is_half().then(|| allocate(logits.shape())).transpose()?;
        let mut divided = (reduction == Reduction::Mean).then(|| allocate(&[])).transpose()?;
        let one_hot = OneHot::new(call, targets, slopes.len())?;

        if let Some(widened) = &mut widened {
            // SAFETY: the shapes are equal.
            unsafe { CAST.launch(stream, (logits, DType::F32, widened))? };
        }
        let wide = widened.as_ref().map_or(logits.clone(), UniqueTensor::view);
        // SAFETY: the shapes are equal.
        unsafe { launch_along(&SOFTMAX, stream, &wide, last_axis, slopes.view_mut())? };
        one_hot.subtract_from(stream, slopes.view_mut())?;

        if let Some(divided) = &mut divided {
            muls_into(stream, grad, 1.0 / targets.len() as f64, divided)?;
        }
        let factors = divided.as_ref().map_or(grad.clone(), UniqueTensor::view);
        let factors = factors.unsqueeze(factors.shape().len())?;
        // SAFETY: the factors broadcast to the shape of the slopes, which is that of `out`.
        unsafe { MUL.launch(stream, (&slopes, &factors, &out)) }
    })
}

/// The targets as ones among zeros, without a tensor for the zeros.
struct OneHot<'a> {
    targets: &'a Indices,
    /// For each sample, the place of its target among all elements.
    offsets: UniqueTensor,
    /// The same as indices.
    places: Indices,
    minus_ones: UniqueTensor,
}

impl<'a> OneHot<'a> {
    /// For a tensor of `len` elements, which has a row for each target. This launches nothing.
    fn new(call: Call<'_>, targets: &'a Indices, len: usize) -> Result<Self> {
        let operators =
            [&ARANGE.lookup, &INPLACE_ADD.lookup, &CLAMP.lookup, &FILL.lookup, &INDEX_ADD.lookup];
        Lookup::require_all(call.stream.device(), &operators)?;
        let shape = [targets.len()];
        Ok(Self {
            targets,
            offsets: call.scratch(DType::I64, &shape)?,
            places: Indices::allocate(call.name, call.stream, &shape, len)?,
            minus_ones: call.scratch(DType::F32, &shape)?,
        })
    }

    fn subtract_from(mut self, stream: &Stream, x: DynViewMut<'_>) -> Result<()> {
        let len = x.len();
        let samples = self.targets.len();
        let classes = len / samples;
        arange_into(stream, 0, len as i64, classes as i64, &mut self.offsets)?;
        add_in_place(stream, &mut self.offsets, &self.targets.as_dyn().reshape(&[samples])?)?;
        // The offsets are in range, unless a kernel has failed to write them.
        clamp_indices_into(stream, &self.offsets, &mut self.places)?;
        fill(stream, &mut self.minus_ones, -1.0f32)?;
        let mut elements = x.reshape(&[len])?;
        index_add_in_place(stream, &mut elements, 0, &self.places, &self.minus_ones)
    }
}
