//! Convolutions.

mod backward;
mod geometry;
mod gradients;
mod options;

pub use self::backward::*;
use self::geometry::{Direction, Geometry};
pub use self::options::ConvOptions;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::CONVOLUTION;
use crate::ops::matrices::KEEP_DTYPE;
use crate::ops::{copy_into, table};
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// Slides filters over images, as a convolutional layer does.
///
/// `x` is `[batch, inputs, height, width]`, `weight` is `[outputs, inputs / groups, height, width]`
/// and `bias` is `[outputs]`, as in PyTorch. The result is `[batch, outputs, height, width]`, where a
/// side is `(side + 2 * padding - dilation * (filter - 1) - 1) / stride + 1`. Each sum is kept in `f32`.
///
/// ```
/// use aclnn::ops::{ConvOptions, conv2d};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0], &[1, 1, 3, 3])?;
/// let weight = stream.full(&[1, 1, 3, 3], 1.0)?;
/// let options = ConvOptions::default().stride([2, 2]).padding([1, 1]);
/// let y = conv2d(&stream, &x, &weight, None, options)?;
/// assert_eq!(y.shape(), [1, 1, 2, 2]);
/// assert_eq!(stream.download(&y)?, [12.0, 16.0, 24.0, 28.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes and the options do not fit each other, or pass a limit. CANN takes filters with sides up
/// to 511, and up to 65,535 groups. No extent or other option may be above 1,000,000.
#[doc = table::facts!(conv2d)]
pub fn conv2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions,
) -> Result<T::Tensor> {
    let bias = bias.as_ref().map(Input::as_dyn);
    allocating::<T>(|out| conv2d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out))
}

/// [`conv2d`] into `out`, which has the result's shape.
pub fn conv2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let bias = bias.as_ref().map(Input::as_dyn);
    conv2d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out.into())
}

/// [`conv2d`] for signals: `x` is `[batch, inputs, length]`, and `weight` is
/// `[outputs, inputs / groups, length]`.
///
/// # Errors
///
/// As for [`conv2d`].
#[doc = table::facts!(conv1d)]
pub fn conv1d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions<1>,
) -> Result<T::Tensor> {
    let bias = bias.as_ref().map(Input::as_dyn);
    allocating::<T>(|out| conv1d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out))
}

/// [`conv1d`] into `out`, which has the result's shape.
pub fn conv1d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions<1>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let bias = bias.as_ref().map(Input::as_dyn);
    conv1d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out.into())
}

/// The transpose of [`conv2d`], which enlarges images: each pixel adds a filter, times its value, to
/// the result.
///
/// `weight` is `[inputs, outputs / groups, height, width]`. A side of the result is
/// `(side - 1) * stride + dilation * (filter - 1) + 1 - 2 * padding + output_padding`.
///
/// # Errors
///
/// As for [`conv2d`], but a filter may be larger, and an image must not be empty. An image of the result
/// must have fewer than 2³² pixels. Its sides, and those of `x` times the stride, must be below 2³¹.
///
/// CANN 9.0.0 has further limits. The padding must be less than the filter's side, and neither it nor
/// `dilation * (filter - 1) - padding` may be above 255.
#[doc = table::facts!(conv_transpose2d)]
pub fn conv_transpose2d<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions,
) -> Result<T::Tensor> {
    let bias = bias.as_ref().map(Input::as_dyn);
    allocating::<T>(|out| {
        conv_transpose2d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out)
    })
}

/// [`conv_transpose2d`] into `out`, which has the result's shape.
pub fn conv_transpose2d_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: Option<T::View<'_>>,
    options: ConvOptions,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let bias = bias.as_ref().map(Input::as_dyn);
    conv_transpose2d_body(stream, x.as_dyn(), weight.as_dyn(), bias, options, out.into())
}

fn conv2d_body(
    stream: &Stream,
    x: DynView<'_>,
    weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    options: ConvOptions,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CONV2D, stream, "x", &x)?;
    let geometry = Geometry::new(call, Direction::Plain, x.shape(), weight.shape(), options)?;
    convolve(call, &geometry, x, weight, bias, out)
}

fn conv1d_body(
    stream: &Stream,
    x: DynView<'_>,
    weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    options: ConvOptions<1>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CONV1D, stream, "x", &x)?;
    let geometry = Geometry::new(call, Direction::Plain, x.shape(), weight.shape(), options)?;
    convolve(call, &geometry, x, weight, bias, out)
}

fn conv_transpose2d_body(
    stream: &Stream,
    x: DynView<'_>,
    weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    options: ConvOptions,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CONV_TRANSPOSE2D, stream, "x", &x)?;
    let geometry = Geometry::new(call, Direction::Transposed, x.shape(), weight.shape(), options)?;
    convolve(call, &geometry, x, weight, bias, out)
}

fn convolve(
    call: Call<'_>,
    geometry: &Geometry,
    mut x: DynView<'_>,
    mut weight: DynView<'_>,
    bias: Option<DynView<'_>>,
    out: Destination<'_>,
) -> Result<()> {
    call.input("weight", &weight)?;
    if let Some(bias) = &bias {
        call.input_shaped("bias", bias, &geometry.result[1..2])?;
    }
    let mut out = call.output("out", out, &geometry.result)?;
    if out.is_empty() {
        return Ok(());
    }
    if geometry.result.len() == 3 {
        x = x.unsqueeze(2)?;
        weight = weight.unsqueeze(2)?;
        out = out.unsqueeze(2)?;
    }
    if x.is_empty() {
        // CANN refuses sums that have no terms, or only padding.
        let Some(bias) = bias else { return call.fill_with_zeros(out) };
        let per_channel = bias.unsqueeze(1)?.unsqueeze(2)?;
        return copy_into(call.stream, &per_channel.broadcast_to(out.shape())?, &mut out);
    }
    // SAFETY: the geometry has checked the shapes and the options, and `out` has the result's shape.
    unsafe { launch_forward(call, geometry, &x, &weight, bias.as_ref(), &out) }
}

/// # Safety
///
/// The operands are images that are not empty, and their shapes fit each other and the options.
unsafe fn launch_forward(
    call: Call<'_>,
    geometry: &Geometry,
    x: &DynView<'_>,
    weight: &DynView<'_>,
    bias: Option<&DynView<'_>>,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let Geometry { stride, padding, dilation, output_padding, groups, is_transposed, .. } =
        *geometry;
    let arguments = (
        x,
        weight,
        bias,
        stride,
        padding,
        dilation,
        is_transposed,
        Some(output_padding),
        groups,
        out,
        KEEP_DTYPE,
    );
    // SAFETY: the caller promises the same.
    unsafe { CONVOLUTION.launch(call.stream, arguments) }
}
