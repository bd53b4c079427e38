//! Element-wise arithmetic.

use aclnn::{Result, bf16, f16, ops};

use crate::common::*;

#[test]
fn integers_keep_every_bit_and_wrap() -> Result<()> {
    let s = &stream();
    let big = (1i64 << 60) + 1;
    let x = &vector(s, &[big, i64::MAX, i64::MIN]);
    let one = &s.upload(&[1i64], &[])?;
    assert_eq!(s.download(&ops::add(s, x, one)?)?, [big + 1, i64::MIN, i64::MIN + 1]);
    assert_eq!(s.download(&ops::sub(s, x, one)?)?, [big - 1, i64::MAX - 1, i64::MAX]);
    assert_eq!(s.download(&ops::muls(s, x, 2)?)?, [2 * big, -2, 0]);
    assert_eq!(s.download(&ops::neg(s, x)?)?, [-big, -i64::MAX, i64::MIN]);
    assert_eq!(s.download(&ops::abs(s, x)?)?, [big, i64::MAX, i64::MIN]);
    assert_eq!(s.download(&ops::clamp(s, x, big + 1, big + 2)?)?, [big + 1, big + 2, big + 1]);
    Ok(())
}

/// `aclnnDivs` would multiply by the reciprocal, which is an ulp off for 5 / 3 and overflows for a
/// tiny divisor.
#[test]
fn a_division_by_one_number_is_a_true_quotient() -> Result<()> {
    let s = &stream();
    for (dividend, divisor) in [(5.0f32, 3.0f32), (1e-30, 1e-39)] {
        assert_ne!(dividend * divisor.recip(), dividend / divisor);
        let quotient = ops::div(s, &vector(s, &[dividend; 3]), &s.upload(&[divisor], &[])?)?;
        assert_eq!(s.download(&quotient)?, [dividend / divisor; 3]);
    }
    Ok(())
}

#[test]
fn a_scalar_that_cann_would_narrow_is_refused() -> Result<()> {
    let s = &stream();
    let mut ints = vector(s, &[7i32]);
    let wraps_to_5 = (1i64 << 32) + 5;
    assert_refused(ops::muls(s, &ints, wraps_to_5), &["muls", "factor 4294967301", "i32"]);
    assert_refused(ops::muls_in_place(s, &mut ints, 0.5), &["muls", "factor 0.5", "i32"]);
    assert_refused(ops::clamp(s, &ints, 0, wraps_to_5), &["clamp", "max 4294967301", "i32"]);
    assert_refused(ops::clamp(s, &ints, 0.5, 9), &["clamp", "min 0.5", "i32"]);
    assert_refused(ops::clamp(s, &ints, 0, f32::INFINITY), &["clamp", "max inf", "i32"]);
    assert_eq!(s.download(&ints)?, [7]);

    let halves = &vector(s, &[f16::ONE]);
    assert_refused(ops::muls(s, halves, 1e39), &["muls", "factor 1e39", "f32"]);
    assert_refused(ops::clamp(s, halves, 70000, 80000), &["clamp", "min 70000", "f16"]);
    assert_refused(ops::clamp(s, &vector(s, &[bf16::ONE]), 0, f32::MAX), &["max 3.4", "bf16"]);
    Ok(())
}

/// Given a float scalar, CANN would compute these in f32.
#[test]
fn a_whole_float_scalar_leaves_integers_exact() -> Result<()> {
    let s = &stream();
    let x = &vector(s, &[16_777_217i32]);
    assert_eq!(s.download(&ops::muls(s, x, 3.0)?)?, [50_331_651]);
    assert_eq!(s.download(&ops::clamp(s, x, 0.0, 2e9)?)?, [16_777_217]);
    Ok(())
}

#[test]
fn a_factor_is_not_rounded_to_a_half() -> Result<()> {
    let s = &stream();
    let product = ops::muls(s, &vector(s, &[f16::from_f32(1.0 / 1024.0)]), 1 << 20)?;
    assert_eq!(s.download(&product)?, [f16::from_f32(1024.0)]);
    Ok(())
}

#[test]
fn clamp_takes_open_sides_but_no_nan_and_no_reversed_bounds() -> Result<()> {
    let s = &stream();
    let x = &vector(s, &narrowed::<f16>(&[f32::NEG_INFINITY, 3.0, f32::INFINITY]));
    let at_least_0 = ops::clamp(s, x, 0, f64::INFINITY)?;
    assert_eq!(widened(&s.download(&at_least_0)?), [0.0, 3.0, f64::INFINITY]);
    assert_eq!(widened(&s.download(&ops::clamp(s, x, 2, 2.0)?)?), [2.0; 3]);
    assert_refused(ops::clamp(s, x, f32::NAN, 1), &["clamp", "min is NaN"]);
    assert_refused(ops::clamp(s, x, 1, f32::NAN), &["clamp", "max is NaN"]);
    assert_refused(ops::clamp(s, x, 2, 1.5), &["clamp", "min 2 is above max 1.5"]);
    let reversed = ops::clamp(s, &vector(s, &[0i64]), i64::MAX, i64::MAX - 1);
    assert_refused(reversed, &["clamp", "is above max"]);
    Ok(())
}

#[test]
fn relus_backward_masks_an_infinite_or_nan_gradient_to_zero() -> Result<()> {
    let s = &stream();
    let x = vector(s, &[-1.0, 0.0, -0.0, f32::NAN, f32::INFINITY]);
    let grad = vector(s, &[f32::INFINITY, f32::NAN, -1.0, 2.0, 3.0]);
    let got = s.download(&ops::relu_backward(s, &grad, &x)?)?;
    let bits: Vec<u32> = got.into_iter().map(f32::to_bits).collect();
    assert_eq!(bits, [0.0f32, 0.0, 0.0, 2.0, 3.0].map(f32::to_bits));
    Ok(())
}

#[test]
fn shapes_that_do_not_fit_are_refused_and_change_nothing() -> Result<()> {
    let s = &stream();
    let matrix = s.upload(&[1.0f32; 6], &[2, 3])?;
    let mut row = vector(s, &[2.0f32; 3]);
    let pair = &vector(s, &[3.0f32; 2]);
    assert_refused(ops::add(s, &matrix, pair), &["add", "a [2, 3]", "b [2]"]);
    assert_refused(ops::maximum_into(s, &matrix, pair, &mut row), &["maximum", "b [2]"]);
    assert_refused(ops::mul_in_place(s, &mut row, &matrix), &["mul", "b has shape [2, 3]", "[3]"]);
    assert_refused(ops::sub_in_place(s, &mut row, pair), &["sub", "b has shape [2]"]);
    assert_refused(ops::relu_backward(s, &row, pair), &["relu_backward", "grad [3]", "x [2]"]);
    assert_eq!(s.download(&row)?, [2.0; 3]);
    Ok(())
}

#[cfg(feature = "host")]
#[test]
fn an_operand_on_another_device_is_named() -> Result<()> {
    let s = &stream();
    let mut ours = vector(s, &[1.0f32]);
    let other = aclnn::host::HostDevice::new(aclnn::host::Schedule::Eager);
    let mut theirs = vector(&aclnn::Device::from_host(&other)?.stream()?, &[1.0f32]);
    assert_refused(ops::add(s, &theirs, &ours), &["add", "a is on"]);
    assert_refused(ops::add_in_place(s, &mut ours, &theirs), &["add", "b is on"]);
    assert_refused(ops::sub_into(s, &ours, &ours, &mut theirs), &["sub", "out is on"]);
    assert_refused(ops::relu_backward(s, &theirs, &ours), &["relu_backward", "grad is on"]);
    Ok(())
}

#[test]
fn one_part_of_a_tensor_can_be_added_to_another() -> Result<()> {
    let s = &stream();
    let mut x = s.upload(&[1, 10, 2, 20], &[2, 2])?;
    let (mut left, right) = x.view_mut().split_at(1, 1)?;
    ops::add_in_place(s, &mut left, &right)?;
    assert_eq!(s.download(&x)?, [11, 10, 22, 20]);
    Ok(())
}
