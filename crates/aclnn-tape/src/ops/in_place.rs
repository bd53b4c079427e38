//! The operators that overwrite their first operand. Its history becomes that of the result.

use aclnn::{DynTensor, Result, Scalar, Stream, ops as plain};

use super::arithmetic::{difference_of, quotient_of, sum_of, times, unchanged};
use crate::{Operation, Var};

/// [`aclnn::ops::add_in_place`].
pub fn add_in_place(stream: &Stream, a: &mut Var, b: &Var) -> Result<()> {
    const NAME: &str = "add_in_place";
    plain::add_in_place(stream, &mut a.write(NAME, "a")?, b.value())?;
    sum_of(NAME, a, b).finish_in_place(a);
    Ok(())
}

/// [`aclnn::ops::sub_in_place`].
pub fn sub_in_place(stream: &Stream, a: &mut Var, b: &Var) -> Result<()> {
    const NAME: &str = "sub_in_place";
    plain::sub_in_place(stream, &mut a.write(NAME, "a")?, b.value())?;
    difference_of(NAME, a, b).finish_in_place(a);
    Ok(())
}

/// [`aclnn::ops::mul_in_place`]. If `b` is tracked, it saves a copy of `a`.
pub fn mul_in_place(stream: &Stream, a: &mut Var, b: &Var) -> Result<()> {
    const NAME: &str = "mul_in_place";
    let mut operation = Operation::new(NAME).input(a, times(b.value()));
    if b.is_tracked() {
        operation = operation.input(b, times(&plain::contiguous(stream, a.value())?));
    }
    plain::mul_in_place(stream, &mut a.write(NAME, "a")?, b.value())?;
    operation.finish_in_place(a);
    Ok(())
}

/// [`aclnn::ops::div_in_place`].
pub fn div_in_place(stream: &Stream, a: &mut Var, b: &Var) -> Result<()> {
    const NAME: &str = "div_in_place";
    plain::div_in_place(stream, &mut a.write(NAME, "a")?, b.value())?;
    quotient_of(NAME, a, b, a.value()).finish_in_place(a);
    Ok(())
}

/// [`aclnn::ops::adds_in_place`].
pub fn adds_in_place(stream: &Stream, x: &mut Var, value: impl Into<Scalar>) -> Result<()> {
    const NAME: &str = "adds_in_place";
    plain::adds_in_place(stream, &mut x.write(NAME, "x")?, value)?;
    Operation::new(NAME).input(x, unchanged).finish_in_place(x);
    Ok(())
}

/// [`aclnn::ops::muls_in_place`].
pub fn muls_in_place(stream: &Stream, x: &mut Var, factor: impl Into<Scalar>) -> Result<()> {
    const NAME: &str = "muls_in_place";
    let factor = factor.into();
    plain::muls_in_place(stream, &mut x.write(NAME, "x")?, factor)?;
    Operation::new(NAME).input(x, move |s, grad| plain::muls(s, grad, factor)).finish_in_place(x);
    Ok(())
}

/// [`aclnn::ops::relu_in_place`]. It saves its result.
pub fn relu_in_place(stream: &Stream, x: &mut Var) -> Result<()> {
    const NAME: &str = "relu_in_place";
    plain::relu_in_place(stream, &mut x.write(NAME, "x")?)?;
    let y = x.value().clone();
    Operation::new(NAME)
        .input(x, move |s, grad| plain::relu_backward(s, grad, &y))
        .finish_in_place(x);
    Ok(())
}

/// [`aclnn::ops::softshrink_in_place`]. It saves its result.
pub fn softshrink_in_place(stream: &Stream, x: &mut Var, lambda: f32) -> Result<()> {
    const NAME: &str = "softshrink_in_place";
    plain::softshrink_in_place(stream, &mut x.write(NAME, "x")?, lambda)?;
    let y = x.value().clone();
    // The result is 0 just where the operand was within `lambda`.
    let rule = move |s: &Stream, grad: &DynTensor| plain::softshrink_backward(s, grad, &y, 0.0);
    Operation::new(NAME).input(x, rule).finish_in_place(x);
    Ok(())
}
