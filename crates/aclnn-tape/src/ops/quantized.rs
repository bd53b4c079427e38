//! Layers in 8 bits, which do not train. A gradient only passes through them, as in QLoRA.

use aclnn::{QuantizedWeight, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::quantize_input`] and then [`aclnn::ops::quantized_linear`]. It saves only the weight, and
/// the backward pass widens that to floats for a moment.
///
/// Where the scheme rounds `x` to 8 bits, the gradient is as if it did not. The true one would be zero.
pub fn quantized_linear(stream: &Stream, x: &Var, weight: &QuantizedWeight) -> Result<Var> {
    let input = plain::quantize_input(stream, x.value(), weight.scheme())?;
    let y = plain::quantized_linear(stream, &input, weight)?;
    let weight = weight.clone();
    Ok(Operation::new("quantized_linear")
        .input(x, move |s, grad| plain::matmul(s, grad, &weight.dequantize(s)?))
        .finish(y))
}
