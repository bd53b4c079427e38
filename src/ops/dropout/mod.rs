//! Dropout and masks of ones and zeros, drawn from a [`DeviceGenerator`].

mod generator;

pub use self::generator::DeviceGenerator;
use self::generator::check_count;
use super::check::{self, on_device, shaped};
use super::copy::cast;
use super::entry::{CAST, DROPOUT_DO_MASK};
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::tensor::{BernoulliElement, Layout, Shape};
use crate::{AsView, AsViewMut, DType, Float, Result, Stream, Tensor, f16};

const FORWARD: &str = "dropout";
const BACKWARD: &str = "dropout_backward";
const MASK: &str = "random_mask";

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
pub fn dropout<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    p: f32,
    generator: &mut DeviceGenerator,
) -> Result<(Tensor<T>, DropoutMask)> {
    check::probability(FORWARD, p)?;
    on_device(FORWARD, stream, "x", x)?;
    check_count(FORWARD, x.layout().len())?;
    let mut out = stream.allocate_for(FORWARD, x.shape())?;
    let mask = dropout_into(stream, x, p, generator, &mut out)?;
    Ok((out, mask))
}

/// [`dropout`] into `out`, which has `x`'s shape. Strides do not affect the mask.
pub fn dropout_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    p: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<DropoutMask> {
    check::probability(FORWARD, p)?;
    on_device(FORWARD, stream, "x", x)?;
    shaped(FORWARD, stream, "out", out, x.shape())?;
    let count = x.layout().len();
    let bits = generator.prepare(FORWARD, stream, count)?;
    let mut mask = DropoutMask { bits, shape: x.shape().iter().copied().collect(), p };
    stream.as_one(&[reads(x), generator.draws(), writes(out)]).run(|| {
        let wide = widened_if_needed(stream, x, p)?;
        DROPOUT_DO_MASK.require(stream)?;
        generator.draw(stream, count, p.into(), &mut mask.bits)?;
        apply(stream, x, wide, &mask, out)?;
        Ok(mask)
    })
}

/// The gradient of [`dropout`]: `grad`, masked and divided as its input was.
///
/// # Errors
///
/// `grad` has another shape than the dropout's input.
pub fn dropout_backward<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    mask: &DropoutMask,
) -> Result<Tensor<T>> {
    shaped(BACKWARD, stream, "grad", grad, &mask.shape)?;
    let mut out = stream.allocate_for(BACKWARD, &mask.shape)?;
    dropout_backward_into(stream, grad, mask, &mut out)?;
    Ok(out)
}

/// [`dropout_backward`] into `out`, which has `grad`'s shape.
pub fn dropout_backward_into<T: Float>(
    stream: &Stream,
    grad: &impl AsView<Elem = T>,
    mask: &DropoutMask,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    shaped(BACKWARD, stream, "grad", grad, &mask.shape)?;
    on_device(BACKWARD, stream, "mask", &mask.bits)?;
    shaped(BACKWARD, stream, "out", out, &mask.shape)?;
    stream
        .as_one(&[reads(grad), reads(&mask.bits), writes(out)])
        .run(|| apply(stream, grad, widened_if_needed(stream, grad, mask.p)?, mask, out))
}

/// `x` in f32, if its own type would round `1 - p` to 0 or 1. CANN would then ignore the mask.
fn widened_if_needed<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    p: f32,
) -> Result<Option<Tensor<f32>>> {
    let keep = 1.0 - p;
    let rounded = T::from_f32(keep).to_f32();
    let is_lost = rounded != keep && (rounded == 0.0 || rounded == 1.0);
    is_lost.then(|| cast(stream, x)).transpose()
}

/// All shapes are the mask's. `wide` stands in for `x` if there is one.
fn apply<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    wide: Option<Tensor<f32>>,
    mask: &DropoutMask,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let bits = &mask.bits;
    let p = f64::from(mask.p);
    // SAFETY: the shapes are equal, and the mask has a bit for each element.
    unsafe {
        match &wide {
            Some(wide) => DROPOUT_DO_MASK.launch(stream, (wide, bits, p, out)),
            None => DROPOUT_DO_MASK.launch(stream, (x, bits, p, out)),
        }
    }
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
pub fn random_mask<T: BernoulliElement>(
    stream: &Stream,
    shape: &[usize],
    p: f32,
    generator: &mut DeviceGenerator,
) -> Result<Tensor<T>> {
    check::probability(MASK, p)?;
    check_count(MASK, Layout::dense(MASK, shape)?.len())?;
    let mut out = stream.allocate_for(MASK, shape)?;
    random_mask_into(stream, p, generator, &mut out)?;
    Ok(out)
}

/// [`random_mask`] into `out`, whose strides do not affect the samples.
pub fn random_mask_into<T: BernoulliElement>(
    stream: &Stream,
    p: f32,
    generator: &mut DeviceGenerator,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check::probability(MASK, p)?;
    on_device(MASK, stream, "out", out)?;
    let count = out.layout().len();
    let mut bits = generator.prepare(MASK, stream, count)?;
    DROPOUT_DO_MASK.require(stream)?;
    CAST.require(stream)?;

    stream.as_one(&[generator.draws(), writes(out)]).run(|| {
        // CANN has no operator that unpacks bits. But dropout with p = 0.5 doubles what it keeps, so it
        // turns 0.5 into exactly 0 or 1.
        let point_five = stream.full(&[], f16::from_f32(0.5))?;
        let point_five = point_five.broadcast_to(out.shape())?;
        // The dropout casts its result only to other floats.
        let is_float = T::DTYPE.is_float();
        let unpacked =
            (!is_float).then(|| stream.allocate_for::<f16>(MASK, out.shape())).transpose()?;

        generator.draw(stream, count, 1.0 - f64::from(p), &mut bits)?;
        // SAFETY: the shapes are equal, there is a bit for each element, and `out` is borrowed for writing.
        unsafe {
            let Some(mut unpacked) = unpacked else {
                return DROPOUT_DO_MASK.launch(stream, (&point_five, &bits, 0.5, out));
            };
            DROPOUT_DO_MASK.launch(stream, (&point_five, &bits, 0.5, &mut unpacked))?;
            let dtype = signed(T::DTYPE);
            CAST.launch(stream, (&unpacked, dtype, &Untyped { dtype, ..Untyped::of(out) }))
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
