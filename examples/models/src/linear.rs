//! Fully connected layers, whose weights are floats or have 8 bits.

use aclnn::{
    Dyn, DynTensor, Quantization, QuantizedInput, QuantizedWeight, Result, Stream, Tensor, ops,
};
use aclnn_tape::{Operation, Var};

/// A fully connected layer.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a model has few, and they stay where they are")]
pub(crate) enum Linear {
    Floats { weight: DynTensor, bias: Option<DynTensor> },
    Quantized(QuantizedWeight),
}

impl Linear {
    pub(crate) fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        SharedInput::new(x).through(s, self)
    }

    /// The result in f32, since scores in 16 bits would often tie. With 8-bit weights it has been
    /// rounded to their layer's type.
    pub(crate) fn forward_to_f32(&self, s: &Stream, x: &DynTensor) -> Result<Tensor<f32>> {
        let x = match self {
            Self::Floats { weight, bias: None } => {
                return ops::matmul_f32(s, x, &weight.transpose(0, 1)?);
            }
            Self::Floats { .. } => x,
            Self::Quantized(weight) => &x.to_dtype(s, weight.dtype())?,
        };
        ops::cast(s, &self.forward(s, x)?)
    }
}

/// A layer whose weights do not train. A gradient only passes through it.
pub(crate) trait Frozen: Clone + Send + 'static {
    /// The gradient of the input's rows, from that of the result's.
    fn backward(&self, s: &Stream, grad: &DynTensor) -> Result<DynTensor>;

    /// `y`, which the layer has made of the rows `x`, with its history.
    fn on_tape(&self, x: &Var, y: impl Into<DynTensor>) -> Var {
        let (layer, dtype) = (self.clone(), x.dtype());
        Operation::new("linear")
            .input(x, move |s, grad| layer.backward(s, grad)?.to_dtype(s, dtype))
            .finish(y)
    }
}

/// Weights of 8 bits are widened for the moment. Where the input was rounded to 8 bits, the gradient
/// is as if it was not.
impl Frozen for Linear {
    fn backward(&self, s: &Stream, grad: &DynTensor) -> Result<DynTensor> {
        let weight = match self {
            Self::Floats { weight, .. } => weight,
            Self::Quantized(weight) => &weight.dequantize(s)?,
        };
        ops::matmul(s, &grad.to_dtype(s, weight.dtype())?, weight)
    }
}

impl Frozen for LinearPair {
    fn backward(&self, s: &Stream, grad: &DynTensor) -> Result<DynTensor> {
        match self {
            Self::Stacked(both) => both.backward(s, grad),
            Self::Apart(layers) => {
                let [first, second] = grad.chunks(1)?;
                ops::add(s, &layers[0].backward(s, &first)?, &layers[1].backward(s, &second)?)
            }
        }
    }
}

/// The input of several layers. It is quantised once for all that have the same scheme.
pub(crate) struct SharedInput<'a> {
    x: &'a DynTensor,
    quantized: Option<(Quantization, QuantizedInput<'a, Dyn>)>,
}

impl<'a> SharedInput<'a> {
    pub(crate) fn new(x: &'a DynTensor) -> Self {
        Self { x, quantized: None }
    }

    pub(crate) fn through(&mut self, s: &Stream, layer: &Linear) -> Result<DynTensor> {
        match layer {
            Linear::Floats { weight, bias } => {
                ops::linear(s, self.x, weight, bias.as_ref().map(DynTensor::view))
            }
            Linear::Quantized(weight) => {
                let scheme = weight.scheme();
                let x = match self.quantized.take() {
                    Some((earlier, x)) if earlier == scheme => x,
                    _ => ops::quantize_input(s, self.x, scheme)?,
                };
                let y = ops::quantized_linear(s, &x, weight);
                self.quantized = Some((scheme, x));
                y
            }
        }
    }
}

/// Two layers of one shape and one input, whose results lie side by side.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a model has few, and they stay where they are")]
pub(crate) enum LinearPair {
    /// One weight above the other, so that one product gives both results.
    Stacked(Linear),
    /// The two have different schemes, or a block of scales would span both.
    Apart(Box<[Linear; 2]>),
}

impl LinearPair {
    pub(crate) fn new(s: &Stream, first: Linear, second: Linear) -> Result<Self> {
        Ok(match (&first, &second) {
            (
                Linear::Floats { weight: upper, bias: upper_bias },
                Linear::Floats { weight: lower, bias: lower_bias },
            ) if upper_bias.is_some() == lower_bias.is_some() => {
                let biases = upper_bias.as_ref().zip(lower_bias.as_ref());
                let bias = biases.map(|(upper, lower)| ops::cat(s, &[upper, lower], 0));
                let weight = ops::cat(s, &[upper, lower], 0)?;
                Self::Stacked(Linear::Floats { weight, bias: bias.transpose()? })
            }
            (Linear::Quantized(upper), Linear::Quantized(lower))
                if upper.scheme() == lower.scheme() && upper.is_stackable() =>
            {
                Self::Stacked(Linear::Quantized(upper.stack(s, lower)?))
            }
            _ => Self::Apart(Box::new([first, second])),
        })
    }

    /// `x` is a matrix.
    pub(crate) fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        match self {
            Self::Stacked(both) => both.forward(s, x),
            Self::Apart(layers) => {
                let mut x = SharedInput::new(x);
                ops::cat(s, &[x.through(s, &layers[0])?, x.through(s, &layers[1])?], 1)
            }
        }
    }
}
