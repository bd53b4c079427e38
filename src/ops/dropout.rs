//! Dropout and masks of ones and zeros, drawn from a [`DeviceGenerator`].

use super::access::{reads, writes};
use super::call::{Call, Destination, NewTensor, allocating};
use super::check::{self, on_device};
use super::copy::cast;
use super::entry::{CAST, DROPOUT_DO_MASK};
use super::{DeviceGenerator, table};
use crate::tensor::{BernoulliElement, BernoulliKind, Layout, Shape};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream, Tensor, f16};

/// Which elements one [`dropout`] kept, for [`dropout_backward`]. It takes a bit for each.
///
/// If the dropout is in a plan or a graph, each run draws it anew.
#[derive(Debug)]
pub struct DropoutMask {
    bits: Tensor<u8>,
    shape: Shape,
    p: f32,
}

impl DropoutMask {
    /// The shape of the tensor that it was drawn for.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }
}

/// `x` with each element set to 0 with probability `p`, and the others divided by `1 - p`.
///
/// As in CANN, the divisor is first rounded to `x`'s type. Plans and graphs take it, and each run
/// draws a fresh mask.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let x = stream.full(&[1000], 3.0f32)?;
/// let (y, mask) = ops::dropout(&stream, &x, 0.25, &mut generator)?;
/// let y = stream.download(&y)?;
/// assert!(y.iter().all(|&y| y == 0.0 || y == 4.0));
/// assert_eq!(stream.download(&ops::dropout_backward(&stream, &x, &mask)?)?, y);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `p` is not from 0 to 1, `x` has more than 2³² - 128 elements, or CANN is older than 9.1.0. The
/// generator is then unchanged.
#[doc = table::facts!(dropout)]
pub fn dropout<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    p: f32,
    generator: &mut DeviceGenerator,
) -> Result<(T::Tensor, DropoutMask)> {
    let mut out = NewTensor::default();
    let mask = forward(stream, &x.as_dyn(), p, generator, out.destination())?;
    Ok((out.finish::<T>()?, mask))
}

/// [`dropout`] into `out`, which has `x`'s shape. Strides do not affect the mask.
pub fn dropout_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    p: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl Output<Elem = T>,
) -> Result<DropoutMask> {
    forward(stream, &x.as_dyn(), p, generator, out.into())
}

fn forward(
    stream: &Stream,
    x: &DynView<'_>,
    p: f32,
    generator: &mut DeviceGenerator,
    out: Destination<'_>,
) -> Result<DropoutMask> {
    let call = Call::begin(&table::DROPOUT, stream, "x", x)?;
    check::probability(call.name, p)?;
    generator.check_mask(call, x.len())?;
    let out = call.output("out", out, x.shape())?;
    let bits = DeviceGenerator::prepare_mask(call, x.len())?;
    let mut mask = DropoutMask { bits, shape: x.shape().iter().copied().collect(), p };
    stream.as_one(&[reads(x), generator.draws(), writes(&out)]).run(|| {
        let wide = widened_if_needed(stream, x, p)?;
        DROPOUT_DO_MASK.require(stream)?;
        generator.draw_mask(stream, x.len(), p.into(), &mut mask.bits)?;
        apply(stream, x, wide, &mask, &out)?;
        Ok(mask)
    })
}

/// The gradient of [`dropout`]: `grad`, masked and divided as its input was.
///
/// # Errors
///
/// `grad` has another shape than the dropout's input.
#[doc = table::facts!(dropout_backward)]
pub fn dropout_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    mask: &DropoutMask,
) -> Result<T::Tensor> {
    allocating::<T>(|out| backward(stream, &grad.as_dyn(), mask, out))
}

/// [`dropout_backward`] into `out`, which has `grad`'s shape.
pub fn dropout_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    mask: &DropoutMask,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    backward(stream, &grad.as_dyn(), mask, out.into())
}

fn backward(
    stream: &Stream,
    grad: &DynView<'_>,
    mask: &DropoutMask,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::DROPOUT_BACKWARD, stream, "grad", grad)?;
    call.input_shaped("grad", grad, &mask.shape)?;
    on_device(call.name, stream, "mask", &mask.bits)?;
    let out = call.output("out", out, &mask.shape)?;
    stream
        .as_one(&[reads(grad), reads(&mask.bits), writes(&out)])
        .run(|| apply(stream, grad, widened_if_needed(stream, grad, mask.p)?, mask, &out))
}

/// `x` in f32, if its own type would round `1 - p` to 0 or 1. CANN would then ignore the mask.
fn widened_if_needed(stream: &Stream, x: &DynView<'_>, p: f32) -> Result<Option<Tensor<f32>>> {
    let keep = 1.0 - p;
    let rounded = x.dtype().round(keep);
    let is_lost = rounded != keep && (rounded == 0.0 || rounded == 1.0);
    is_lost.then(|| cast(stream, x)).transpose()
}

/// All shapes are the mask's. `wide` stands in for `x` if there is one.
fn apply(
    stream: &Stream,
    x: &DynView<'_>,
    wide: Option<Tensor<f32>>,
    mask: &DropoutMask,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let x = wide.as_ref().map_or_else(|| x.clone(), Input::as_dyn);
    // SAFETY: the shapes are equal, and the mask has a bit for each element.
    unsafe { DROPOUT_DO_MASK.launch(stream, (&x, &mask.bits, f64::from(mask.p), out)) }
}

/// Samples that are 1 with probability `p`, and else 0, drawn from a generator on the device.
///
/// Unlike [`bernoulli`](super::bernoulli), plans and graphs take it, and each run draws fresh
/// samples. They are [not Bernoulli's samples](DeviceGenerator).
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let mask = ops::random_mask::<i32>(&stream, &[1000], 0.25, &mut generator)?;
/// assert!((200..300).contains(&stream.item(&ops::sum(&stream, &mask, &[0])?)?));
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for [`dropout`].
#[doc = table::facts!(random_mask)]
pub fn random_mask<T: BernoulliElement>(
    stream: &Stream,
    shape: &[usize],
    p: f32,
    generator: &mut DeviceGenerator,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| draw_mask(stream, T::DTYPE, shape, p, generator, out))
}

/// [`random_mask`] into `out`, whose strides do not affect the samples.
pub fn random_mask_into<T: BernoulliKind>(
    stream: &Stream,
    p: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let out = &out.as_dyn_mut();
    draw_mask(stream, out.dtype(), out.shape(), p, generator, out.into())
}

fn draw_mask(
    stream: &Stream,
    dtype: DType,
    shape: &[usize],
    p: f32,
    generator: &mut DeviceGenerator,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::RANDOM_MASK, stream, "out", dtype)?;
    check::probability(call.name, p)?;
    let count = Layout::dense(call.name, shape)?.len();
    generator.check_mask(call, count)?;
    let out = call.output("out", out, shape)?;
    let mut bits = DeviceGenerator::prepare_mask(call, count)?;
    DROPOUT_DO_MASK.require(stream)?;
    CAST.require(stream)?;

    stream.as_one(&[generator.draws(), writes(&out)]).run(|| {
        // CANN has no operator that unpacks bits. But dropout with p = 0.5 doubles what it keeps, so it
        // turns 0.5 into exactly 0 or 1.
        let point_five = stream.full(&[], f16::from_f32(0.5))?;
        let point_five = point_five.broadcast_to(shape)?;
        // The dropout casts its result only to other floats.
        let unpacked = (!dtype.is_float()).then(|| call.scratch(DType::F16, shape)).transpose()?;

        generator.draw_mask(stream, count, 1.0 - f64::from(p), &mut bits)?;
        // SAFETY: the shapes are equal, there is a bit for each element, and `out` is borrowed for writing.
        unsafe {
            let Some(mut unpacked) = unpacked else {
                return DROPOUT_DO_MASK.launch(stream, (&point_five, &bits, 0.5, &out));
            };
            DROPOUT_DO_MASK.launch(stream, (&point_five, &bits, 0.5, &mut unpacked))?;
            let dtype = signed(dtype);
            CAST.launch(stream, (&unpacked, dtype, &out.reinterpreted(dtype)))
        }
    })
}

/// The type to write 0 and 1 as. CANN casts a float to the wider unsigned types on its AI CPU.
fn signed(dtype: DType) -> DType {
    match dtype {
        DType::U16 => DType::I16,
        DType::U32 => DType::I32,
        DType::U64 => DType::I64,
        dtype => dtype,
    }
}
