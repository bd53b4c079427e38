//! Convolutions. The gradient of `x` saves only the weight, and that of the weight saves both.

use aclnn::ops::{ConvOperand, ConvOptions};
use aclnn::{DynTensor, DynViewMut, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::conv2d`]. With a constant weight it does not save `x`.
pub fn conv2d(
    stream: &Stream,
    x: &Var,
    weight: &Var,
    bias: Option<&Var>,
    options: ConvOptions,
) -> Result<Var> {
    let bias_value = bias.map(|bias| bias.value().view());
    let y = plain::conv2d(stream, x.value(), weight.value(), bias_value, options)?;
    let rules = rules("conv2d", x, weight, bias, move |s, [grad, x, weight], wanted, out| {
        plain::conv2d_backward_into(s, grad, x, weight, options, wanted, out)
    });
    Ok(rules.finish(y))
}

/// [`aclnn::ops::conv1d`]. With a constant weight it does not save `x`.
pub fn conv1d(
    stream: &Stream,
    x: &Var,
    weight: &Var,
    bias: Option<&Var>,
    options: ConvOptions<1>,
) -> Result<Var> {
    let bias_value = bias.map(|bias| bias.value().view());
    let y = plain::conv1d(stream, x.value(), weight.value(), bias_value, options)?;
    let rules = rules("conv1d", x, weight, bias, move |s, [grad, x, weight], wanted, out| {
        plain::conv1d_backward_into(s, grad, x, weight, options, wanted, out)
    });
    Ok(rules.finish(y))
}

/// [`aclnn::ops::conv_transpose2d`]. With a constant weight it does not save `x`.
pub fn conv_transpose2d(
    stream: &Stream,
    x: &Var,
    weight: &Var,
    bias: Option<&Var>,
    options: ConvOptions,
) -> Result<Var> {
    const NAME: &str = "conv_transpose2d";
    let bias_value = bias.map(|bias| bias.value().view());
    let y = plain::conv_transpose2d(stream, x.value(), weight.value(), bias_value, options)?;
    let rules = rules(NAME, x, weight, bias, move |s, [grad, x, weight], wanted, out| {
        plain::conv_transpose2d_backward_into(s, grad, x, weight, options, wanted, out)
    });
    Ok(rules.finish(y))
}

/// `backward` writes one gradient, given `grad`, `x` and the weight. A device has a kernel for each
/// gradient anyway, and so each can go straight to its place.
fn rules(
    name: &'static str,
    x: &Var,
    weight: &Var,
    bias: Option<&Var>,
    backward: impl Fn(&Stream, [&DynTensor; 3], ConvOperand, &mut DynViewMut<'_>) -> Result<()>
    + Copy
    + Send
    + 'static,
) -> Operation {
    let mut operation = Operation::new(name);
    if let Some(bias) = bias {
        operation = operation.input_into(bias, |s, grad, out| {
            let other_axes: Vec<usize> = (0..grad.shape().len()).filter(|&it| it != 1).collect();
            plain::sum_into(s, grad, &other_axes, out)
        });
    }
    let (saved_x, saved_weight) = (x.value().clone(), weight.value().clone());
    operation = operation.input_into(weight, move |s, grad, out| {
        backward(s, [grad, &saved_x, &saved_weight], ConvOperand::Weight, out)
    });
    let saved_x = weight.is_tracked().then(|| x.value().clone());
    let saved_weight = weight.value().clone();
    operation.input_into(x, move |s, grad, out| {
        // CANN wants an `x` for this gradient too, but takes only its shape.
        let x = saved_x.map_or_else(|| DynTensor::empty(s, out.dtype(), out.shape()), Ok)?;
        backward(s, [grad, &x, &saved_weight], ConvOperand::X, out)
    })
}
