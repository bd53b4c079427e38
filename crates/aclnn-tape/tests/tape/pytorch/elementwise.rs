use aclnn::{DType, DeviceGenerator, Result, ops as plain};
use aclnn_tape::{Var, gradients, ops};

use super::harness::check;
use crate::common::{stream, vector};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_elementwise.jsonl");

#[test]
fn arithmetic() {
    macro_rules! of_two {
        ($($op:ident),*) => { $(check(ROWS, stringify!($op), |c| ops::$op(c.s, &c.x[0], &c.x[1]));)* };
    }
    of_two!(add, sub, mul, div, remainder, maximum, minimum);
    check(ROWS, "adds", |c| ops::adds(c.s, &c.x[0], 1.5));
    check(ROWS, "muls", |c| ops::muls(c.s, &c.x[0], 1.5));
    check(ROWS, "remainder_scalar", |c| ops::remainder_scalar(c.s, &c.x[0], 1.5));
    check(ROWS, "clamp", |c| ops::clamp(c.s, &c.x[0], -1, 1));
    check(ROWS, "pow", |c| ops::pow(c.s, &c.x[0], c.field::<f64>("exponent")));
}

#[test]
fn functions() {
    macro_rules! of_one {
        ($($op:ident),*) => { $(check(ROWS, stringify!($op), |c| ops::$op(c.s, &c.x[0]));)* };
    }
    of_one!(abs, cos, sin, erf, exp, log, log1p, neg, reciprocal, relu, rsqrt, sqrt);
    of_one!(ceil, floor, round, sign, trunc);
    check(ROWS, "softshrink", |c| ops::softshrink(c.s, &c.x[0], 1.0));
}

#[test]
fn in_place() {
    check(ROWS, "add_in_place", |c| c.in_place(|a| ops::add_in_place(c.s, a, &c.x[1])));
    check(ROWS, "sub_in_place", |c| c.in_place(|a| ops::sub_in_place(c.s, a, &c.x[1])));
    check(ROWS, "mul_in_place", |c| c.in_place(|a| ops::mul_in_place(c.s, a, &c.x[1])));
    check(ROWS, "div_in_place", |c| c.in_place(|a| ops::div_in_place(c.s, a, &c.x[1])));
    check(ROWS, "adds_in_place", |c| c.in_place(|x| ops::adds_in_place(c.s, x, 1.5)));
    check(ROWS, "muls_in_place", |c| c.in_place(|x| ops::muls_in_place(c.s, x, 1.5)));
    check(ROWS, "relu_in_place", |c| c.in_place(|x| ops::relu_in_place(c.s, x)));
    check(ROWS, "softshrink_in_place", |c| c.in_place(|x| ops::softshrink_in_place(c.s, x, 1.0)));
}

#[test]
fn masks() {
    check(ROWS, "where_cond", |c| ops::where_cond(c.s, c.constant("mask"), &c.x[0], &c.x[1]));
    check(ROWS, "where_cond", |c| {
        let mut a = ops::contiguous(c.s, &c.x[0].broadcast_to(&[2, 2, 3])?)?;
        ops::where_cond_in_place(c.s, c.constant("mask"), &mut a, &c.x[1])?;
        Ok(a)
    });
    check(ROWS, "masked_fill", |c| ops::masked_fill(c.s, &c.x[0], c.constant("mask"), 1.5));
    check(ROWS, "masked_fill_in_place", |c| {
        c.in_place(|x| ops::masked_fill_in_place(c.s, x, c.constant("mask"), 1.5))
    });
    check(ROWS, "masked_select", |c| ops::masked_select(c.s, &c.x[0], c.constant("mask")));
    check(ROWS, "masked_select_padded", |c| {
        Ok(ops::masked_select_padded(c.s, &c.x[0], c.constant("mask"), c.field("size"))?.0)
    });
}

/// PyTorch draws another mask. But dropout is linear, so its slopes are what it makes of ones.
#[test]
fn the_gradient_of_dropout_has_its_mask() -> Result<()> {
    let s = &stream();
    let x = Var::tracked(s.full(&[64], 1.0f32)?)?;
    let y = ops::dropout(s, &x, 0.5, &mut DeviceGenerator::new(s, 1)?)?;
    let [slopes] = gradients(s, &ops::sum(s, &y, &[0])?, [&x])?;
    let slopes = s.download::<f32>(&slopes)?;
    assert!(slopes.contains(&0.0) && slopes.contains(&2.0));
    assert_eq!(slopes, s.download::<f32>(y.value())?);
    Ok(())
}

#[test]
fn what_a_mask_hides_gets_0_even_from_an_infinite_gradient() -> Result<()> {
    let s = &stream();
    let x = Var::tracked(vector(s, &[-1.0f32, 4.0]))?;
    let is_negative = plain::lt_scalar(s, x.value(), 0.0)?.into();
    let zero = Var::from(s.zeros::<f32>(&[])?);
    let hidden = [
        ops::relu(s, &x)?,
        ops::clamp(s, &x, 0, 9)?,
        ops::maximum(s, &x, &zero)?,
        ops::masked_fill(s, &x, &is_negative, 0.0)?,
        ops::where_cond(s, &is_negative, &zero, &x)?,
    ];
    for y in hidden {
        let [slopes] = gradients(s, &ops::sum(s, &ops::sqrt(s, &y)?, &[0])?, [&x])?;
        assert_eq!(s.download::<f32>(&slopes)?, [0.0, 0.25], "{y:?}");
    }
    Ok(())
}

#[test]
fn integers_are_constants() -> Result<()> {
    let s = &stream();
    let x = Var::tracked(vector(s, &[1.5f32]))?;
    assert!(x.to_dtype(s, DType::Bf16)?.is_tracked());
    assert!(!x.to_dtype(s, DType::I32)?.is_tracked());
    Ok(())
}
