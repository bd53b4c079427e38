//! The gradients of the convolutions.

use super::geometry::{Direction, Geometry};
use super::{ConvOptions, gradients};
use crate::ops::call::{Call, Destination, NewTensor, Row};
use crate::ops::table;
use crate::{DynView, FloatKind, Input, LayerGradients, Output, Result, Stream, Wanted};

/// The operand of a convolution whose gradient an `_into` form writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConvOperand {
    /// The images or the signals.
    X,
    /// The filters.
    Weight,
    /// The bias, which has a number for each output channel.
    Bias,
}

/// The `wanted` gradients of [`conv2d`](super::conv2d), from `grad`, the gradient of its result.
///
/// The other arguments are those of the forward call. Each sum is kept in `f32`.
///
/// ```
/// use aclnn::Wanted;
/// use aclnn::ops::{ConvOptions, conv2d_backward};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0, 3.0], &[1, 1, 1, 3])?;
/// let weight = stream.upload(&[1.0, -1.0], &[1, 1, 1, 2])?;
/// let grad = stream.upload(&[10.0, 1.0], &[1, 1, 1, 2])?;
/// let wanted = Wanted { bias: false, ..Wanted::ALL };
/// let gradients = conv2d_backward(&stream, &grad, &x, &weight, ConvOptions::default(), wanted)?;
/// assert_eq!(stream.download(&gradients.x.unwrap())?, [10.0, -9.0, -1.0]);
/// assert_eq!(stream.download(&gradients.weight.unwrap())?, [12.0, 23.0]);
/// assert!(gradients.bias.is_none());
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for [`conv2d`](super::conv2d), or `grad` has not the shape of its result.
#[doc = table::facts!(conv2d_backward)]
pub fn conv2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions,
    wanted: Wanted,
) -> Result<LayerGradients<T>> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    allocating::<T>(wanted, &|outputs| CONV2D.body(stream, &operands, options, outputs))
}

/// The gradient of one operand of [`conv2d`](super::conv2d) into `out`, which has that operand's shape.
pub fn conv2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions,
    wanted: ConvOperand,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    CONV2D.body(stream, &operands, options, only(wanted, out.into()))
}

/// [`conv2d_backward`] for [`conv1d`](super::conv1d).
///
/// # Errors
///
/// As for [`conv2d_backward`].
#[doc = table::facts!(conv1d_backward)]
pub fn conv1d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions<1>,
    wanted: Wanted,
) -> Result<LayerGradients<T>> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    allocating::<T>(wanted, &|outputs| CONV1D.body(stream, &operands, options, outputs))
}

/// [`conv2d_backward_into`] for [`conv1d`](super::conv1d).
pub fn conv1d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions<1>,
    wanted: ConvOperand,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    CONV1D.body(stream, &operands, options, only(wanted, out.into()))
}

/// [`conv2d_backward`] for [`conv_transpose2d`](super::conv_transpose2d).
///
/// # Errors
///
/// As for [`conv_transpose2d`](super::conv_transpose2d), or `grad` has not the shape of its result. For
/// the gradient of `x`, CANN takes filters with sides up to 511.
#[doc = table::facts!(conv_transpose2d_backward)]
pub fn conv_transpose2d_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions,
    wanted: Wanted,
) -> Result<LayerGradients<T>> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    allocating::<T>(wanted, &|outputs| TRANSPOSED.body(stream, &operands, options, outputs))
}

/// [`conv2d_backward_into`] for [`conv_transpose2d`](super::conv_transpose2d).
pub fn conv_transpose2d_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    options: ConvOptions,
    wanted: ConvOperand,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let operands = [grad.as_dyn(), x.as_dyn(), weight.as_dyn()];
    TRANSPOSED.body(stream, &operands, options, only(wanted, out.into()))
}

/// Where each gradient goes if it is wanted, in the order of [`ConvOperand`].
type Outputs<'a> = [Option<Destination<'a>>; 3];

fn only(operand: ConvOperand, out: Destination<'_>) -> Outputs<'_> {
    let mut outputs = [None, None, None];
    outputs[operand as usize] = Some(out);
    outputs
}

fn allocating<T: FloatKind>(
    wanted: Wanted,
    body: &dyn Fn(Outputs<'_>) -> Result<()>,
) -> Result<LayerGradients<T>> {
    let mut results =
        [wanted.x, wanted.weight, wanted.bias].map(|is_wanted| is_wanted.then(NewTensor::default));
    body(results.each_mut().map(|result| result.as_mut().map(NewTensor::destination)))?;
    let [x, weight, bias] = results.map(|result| result.map(NewTensor::finish::<T>).transpose());
    Ok(LayerGradients { x: x?, weight: weight?, bias: bias? })
}

/// One of the three operators.
struct Backward(&'static Row, Direction);

const CONV1D: Backward = Backward(&table::CONV1D_BACKWARD, Direction::Plain);
const CONV2D: Backward = Backward(&table::CONV2D_BACKWARD, Direction::Plain);
const TRANSPOSED: Backward = Backward(&table::CONV_TRANSPOSE2D_BACKWARD, Direction::Transposed);

impl Backward {
    fn body<const AXES: usize>(
        self,
        stream: &Stream,
        operands: &[DynView<'_>; 3],
        options: ConvOptions<AXES>,
        outputs: Outputs<'_>,
    ) -> Result<()> {
        let Self(row, direction) = self;
        let [_, x, weight] = operands;
        let call = Call::begin(row, stream, "x", x)?;
        let geometry = Geometry::new(call, direction, x.shape(), weight.shape(), options)?;
        gradients::compute(call, geometry, operands, outputs)
    }
}
