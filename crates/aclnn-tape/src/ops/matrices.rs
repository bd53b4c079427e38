//! Matrix products. The gradient of each factor saves only the other one.

use aclnn::{DynTensor, DynViewMut, Result, Stream, ops as plain};

use super::reshaped;
use crate::{Operation, Var};

/// [`aclnn::ops::linear`]. With a constant weight it does not save `x`.
pub fn linear(stream: &Stream, x: &Var, weight: &Var, bias: Option<&Var>) -> Result<Var> {
    let y = plain::linear(stream, x.value(), weight.value(), bias.map(|bias| bias.value().view()))?;
    let (saved_x, saved_weight) = (x.value().clone(), weight.value().clone());
    let shape = x.shape().to_vec();
    let mut operation = Operation::new("linear").input_into(weight, move |s, grad, out| {
        plain::matmul_into(s, &transposed(&rows(s, grad)?)?, &rows(s, &saved_x)?, out)
    });
    if let Some(bias) = bias {
        operation = operation.input_into(bias, |s, grad, out| {
            let leading_axes: Vec<usize> = (0..grad.shape().len() - 1).collect();
            plain::sum_into(s, grad, &leading_axes, out)
        });
    }
    Ok(operation
        .input(x, move |s, grad| plain::matmul(s, &rows(s, grad)?, &saved_weight)?.reshape(&shape))
        .finish(y))
}

/// [`aclnn::ops::matmul`].
pub fn matmul(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::matmul(stream, a.value(), b.value())?;
    Ok(product_of("matmul", a, b).finish(y))
}

/// [`aclnn::ops::matmul_f32`]. The result's gradient is rounded to the operands' type first.
pub fn matmul_f32(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::matmul_f32(stream, a.value(), b.value())?;
    Ok(product_of("matmul_f32", a, b).finish(y))
}

/// The rules of `a · b`, whose shapes fit.
fn product_of(name: &'static str, a: &Var, b: &Var) -> Operation {
    let (saved_a, saved_b) = (a.value().clone(), b.value().clone());
    let (a_is_vector, b_is_vector) = (a.shape().len() == 1, b.shape().len() == 1);
    let dtype = a.dtype();
    // A vector counts as a row on the left and as a column on the right, and the result lacks that axis.
    let as_matrices = move |s: &Stream, grad: &DynTensor| {
        let mut grad = grad.to_dtype(s, dtype)?;
        if b_is_vector {
            grad = grad.unsqueeze(grad.shape().len())?;
        }
        if a_is_vector {
            grad = grad.unsqueeze(grad.shape().len() - 1)?;
        }
        Ok(grad)
    };
    let with_a = Operation::new(name).input(a, move |s, grad| {
        let b = if b_is_vector { saved_b.unsqueeze(1)? } else { saved_b };
        plain::matmul(s, &as_matrices(s, grad)?, &transposed(&b)?)
    });
    if b.shape().len() > 2 {
        return with_a.input(b, move |s, grad| {
            let a = if a_is_vector { saved_a.unsqueeze(0)? } else { saved_a };
            plain::matmul(s, &transposed(&a)?, &as_matrices(s, grad)?)
        });
    }
    // All batches share `b`, so one product over all their rows gives the sum.
    with_a.input_into(b, move |s, grad, out: &mut DynViewMut<'_>| {
        let mut out = if b_is_vector { out.view_mut().unsqueeze(1)? } else { out.view_mut() };
        let grad = rows(s, &as_matrices(s, grad)?)?;
        plain::matmul_into(s, &transposed(&rows(s, &saved_a)?)?, &grad, &mut out)
    })
}

/// `x`, which has an axis, as one matrix whose rows are its last axis.
fn rows(s: &Stream, x: &DynTensor) -> Result<DynTensor> {
    let (leading, last) = x.shape().split_at(x.shape().len() - 1);
    reshaped(s, x, &[leading.iter().product(), last[0]])
}

/// `x`, which has two axes or more, with the last two exchanged.
pub(super) fn transposed(x: &DynTensor) -> Result<DynTensor> {
    let rank = x.shape().len();
    x.transpose(rank - 2, rank - 1)
}
