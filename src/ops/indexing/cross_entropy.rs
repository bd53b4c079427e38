//! The cross-entropy loss and its gradient, composed from other operators.
//!
//! CANN's fused pair never looks at the shape of an output. Its `NLLLoss` would need a tensor of
//! weights, and rounds their total to the type of the logits.

use super::{check_size, clamp_indices_into, index_add_in_place};
use crate::error::ensure;
use crate::launch::{Lookup, Untyped};
use crate::ops::access::{reads, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::*;
use crate::ops::{add_in_place, arange_into, fill, mean_into, muls_into, neg_into, sum_into};
use crate::{AsView, AsViewMut, DType, Float, Indices, Result, Stream, Tensor};
use crate::{TensorView, TensorViewMut};

const FORWARD: &str = "cross_entropy";
const BACKWARD: &str = "cross_entropy_backward";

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
    fn shape_of_loss(self, targets: &Indices) -> &[usize] {
        match self {
            Self::None => targets.shape(),
            Self::Mean | Self::Sum => &[],
        }
    }
}

fn check(operator: &str, stream: &Stream, logits: &impl AsView, targets: &Indices) -> Result<()> {
    on_device(operator, stream, "logits", logits)?;
    on_device(operator, stream, "targets", targets)?;
    let logits_shape = logits.shape();
    let targets_shape = targets.shape();
    let bound = targets.bound();
    ensure!(
        logits_shape.len() == targets_shape.len() + 1 && logits_shape.starts_with(targets_shape),
        operator,
        "logits has shape {logits_shape:?}, but must have that of targets, {targets_shape:?}, and then the classes"
    );
    let classes = logits_shape[targets_shape.len()];
    ensure!(
        bound <= classes,
        operator,
        "targets has the bound {bound}, but logits has only {classes} classes"
    );
    check_size(operator, "logits", logits_shape)
}

/// The loss `-log(softmax(logits)[target])` of each sample, combined as `reduction` says.
///
/// `logits` is `f32`, `f16` or `bf16`, with the classes along its last axis. `targets` has its other
/// axes. The loss is computed in `f32` and stays in it, since a sum would soon overflow `f16`.
///
/// To weigh the samples, take [`Reduction::None`] and multiply. The weights are then the `grad` of
/// [`cross_entropy_backward`]. To leave out padding, select zeros for its losses and for its rows of
/// the gradient with [`where_cond`](crate::ops::where_cond), since 0 times an infinite loss is NaN.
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
pub fn cross_entropy<T: Float>(
    stream: &Stream,
    logits: &impl AsView<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
) -> Result<Tensor<f32>> {
    check(FORWARD, stream, logits, targets)?;
    let mut out = stream.allocate_for(FORWARD, reduction.shape_of_loss(targets))?;
    cross_entropy_into(stream, logits, targets, reduction, &mut out)?;
    Ok(out)
}

/// [`cross_entropy`] into `out`, which has rank 0, or for [`Reduction::None`] the shape of `targets`.
pub fn cross_entropy_into<T: Float>(
    stream: &Stream,
    logits: &impl AsView<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
    out: &mut impl AsViewMut<Elem = f32>,
) -> Result<()> {
    check(FORWARD, stream, logits, targets)?;
    shaped(FORWARD, stream, "out", out, reduction.shape_of_loss(targets))?;
    let as_one = stream.as_one(&[reads(logits), reads(targets), writes(out)]);
    // SAFETY: the operands are checked.
    as_one.run(|| unsafe {
        forward(stream, Untyped::of(logits), targets, reduction, &mut out.view_mut())
    })
}

/// # Safety
///
/// `logits` is of a float type, and passes [`check`] with `targets`.
unsafe fn forward(
    stream: &Stream,
    logits: Untyped<'_>,
    targets: &Indices,
    reduction: Reduction,
    out: &mut TensorViewMut<'_, f32>,
) -> Result<()> {
    Lookup::require_all(
        stream.device(),
        &[&GATHER.lookup, &NEG.lookup, &MEAN.lookup, &REDUCE_SUM.lookup],
    )?;
    let last_axis = targets.shape().len();
    let samples = targets.len();
    let classes = logits.layout.shape()[last_axis];
    let mut logs = stream.allocate_for::<f32>(FORWARD, logits.layout.shape())?;
    let mut chosen = stream.allocate_for::<f32>(FORWARD, &[samples, 1])?;
    let mut losses = stream.allocate_for::<f32>(FORWARD, &[samples, 1])?;
    let column = targets.view().reshape(&[samples, 1])?;

    // SAFETY: the shapes are equal. CANN widens a half before it computes.
    unsafe { LOG_SOFTMAX.launch(stream, (&logits, last_axis as i64, &mut logs))? };
    logs.set_shape(&[samples, classes])?;
    const CLASS_AXIS: i64 = 1;
    // SAFETY: each row has one target, which is below `classes`, and `column` is contiguous.
    unsafe { GATHER.launch(stream, (&logs, CLASS_AXIS, &column, &mut chosen))? };
    if reduction == Reduction::None {
        return neg_into(stream, &chosen.reshape(targets.shape())?, out);
    }
    neg_into(stream, &chosen, &mut losses)?;
    if reduction == Reduction::Mean {
        mean_into(stream, &losses, &[0, 1], out)
    } else {
        sum_into(stream, &losses, &[0, 1], out)
    }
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
pub fn cross_entropy_backward<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = f32>,
    logits: &impl AsView<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
) -> Result<Tensor<T>> {
    check(BACKWARD, stream, logits, targets)?;
    let mut out = stream.allocate_for(BACKWARD, logits.shape())?;
    cross_entropy_backward_into(stream, grad, logits, targets, reduction, &mut out)?;
    Ok(out)
}

/// [`cross_entropy_backward`] into `out`, which has the shape of `logits`.
pub fn cross_entropy_backward_into<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = f32>,
    logits: &impl AsView<Elem = T>,
    targets: &Indices,
    reduction: Reduction,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check(BACKWARD, stream, logits, targets)?;
    on_device(BACKWARD, stream, "grad", grad)?;
    grad.layout().broadcast(BACKWARD, "grad", reduction.shape_of_loss(targets))?;
    shaped(BACKWARD, stream, "out", out, logits.shape())?;
    let as_one = stream.as_one(&[reads(grad), reads(logits), reads(targets), writes(out)]);
    let logits = Untyped::of(logits);
    let out = Untyped::of(out);
    // SAFETY: the operands are checked, and `out` is borrowed exclusively.
    as_one.run(|| unsafe { backward(stream, grad.view(), logits, targets, reduction, out) })
}

/// # Safety
///
/// As for [`forward`]. `grad` broadcasts to the loss's shape. `out` is like `logits`, and may be
/// written.
unsafe fn backward(
    stream: &Stream,
    grad: TensorView<'_, f32>,
    logits: Untyped<'_>,
    targets: &Indices,
    reduction: Reduction,
    out: Untyped<'_>,
) -> Result<()> {
    if targets.is_empty() {
        return stream.check_usable();
    }
    Lookup::require_all(stream.device(), &[&SOFTMAX.lookup, &MULS.lookup, &MUL.lookup])?;
    let shape = logits.layout.shape();
    let last_axis = targets.shape().len();
    let allocate = |shape| stream.allocate_for::<f32>(BACKWARD, shape);
    let mut slopes = allocate(shape)?;
    // CANN's Softmax rounds to the type of its input, whatever that of its output is.
    let mut widened = (logits.dtype != DType::F32).then(|| allocate(shape)).transpose()?;
    let mut divided = (reduction == Reduction::Mean).then(|| allocate(&[])).transpose()?;
    let one_hot = OneHot::new(stream, targets, slopes.len())?;

    if let Some(widened) = &mut widened {
        // SAFETY: the shapes are equal.
        unsafe { CAST.launch(stream, (&logits, DType::F32, widened))? };
    }
    let wide = widened.as_ref().map_or(logits.clone(), Untyped::of);
    // SAFETY: the shapes are equal.
    unsafe { SOFTMAX.launch(stream, (&wide, last_axis as i64, &mut slopes))? };
    one_hot.subtract_from(stream, &mut slopes)?;

    if let Some(divided) = &mut divided {
        muls_into(stream, &grad, 1.0 / targets.len() as f64, divided)?;
    }
    let factors = divided.as_ref().map_or(grad, Tensor::view);
    let factors = factors.unsqueeze(factors.shape().len())?;
    // SAFETY: the factors broadcast to the shape of the slopes, which is that of `out`.
    unsafe { MUL.launch(stream, (&slopes, &factors, &out)) }
}

/// The targets as ones among zeros, without a tensor for the zeros.
struct OneHot<'a> {
    targets: &'a Indices,
    /// For each sample, the place of its target among all elements.
    offsets: Tensor<i64>,
    /// The same as indices.
    places: Indices,
    minus_ones: Tensor<f32>,
}

impl<'a> OneHot<'a> {
    /// For a tensor of `len` elements, which has a row for each target. This launches nothing.
    fn new(stream: &Stream, targets: &'a Indices, len: usize) -> Result<Self> {
        let operators =
            [&ARANGE.lookup, &INPLACE_ADD.lookup, &CLAMP.lookup, &FILL.lookup, &INDEX_ADD.lookup];
        Lookup::require_all(stream.device(), &operators)?;
        let shape = [targets.len()];
        Ok(Self {
            targets,
            offsets: stream.allocate_for(BACKWARD, &shape)?,
            places: Indices::allocate(BACKWARD, stream, &shape, len)?,
            minus_ones: stream.allocate_for(BACKWARD, &shape)?,
        })
    }

    fn subtract_from(mut self, stream: &Stream, x: &mut Tensor<f32>) -> Result<()> {
        let len = x.len();
        let samples = self.targets.len();
        let classes = len / samples;
        arange_into(stream, 0, len as i64, classes as i64, &mut self.offsets)?;
        add_in_place(stream, &mut self.offsets, &self.targets.view().reshape(&[samples])?)?;
        // The offsets are in range, unless a kernel has failed to write them.
        clamp_indices_into(stream, &self.offsets, &mut self.places)?;
        fill(stream, &mut self.minus_ones, -1.0)?;
        let mut elements = x.view_mut().reshape(&[len])?;
        index_add_in_place(stream, &mut elements, 0, &self.places, &self.minus_ones)
    }
}
