//! Comparisons with a scalar, remainders, rounding and `masked_fill`, at the edges of their types.

use aclnn::{Result, bf16, f16, ops};

use crate::common::*;

/// CANN would wrap the scalar, or compare in f32.
#[test]
fn integers_compare_exactly_with_any_scalar() -> Result<()> {
    let s = &stream();
    let x = &vector(s, &[i32::MIN, 1, 16_777_217, i32::MAX]);
    assert_eq!(s.download(&ops::eq_scalar(s, x, (1i64 << 32) + 1)?)?, [false; 4]);
    assert_eq!(s.download(&ops::lt_scalar(s, x, 1i64 << 31)?)?, [true; 4]);
    assert_eq!(s.download(&ops::le_scalar(s, x, f64::NEG_INFINITY)?)?, [false; 4]);
    assert_eq!(s.download(&ops::ne_scalar(s, x, f64::NAN)?)?, [true; 4]);
    assert_eq!(s.download(&ops::gt_scalar(s, x, 16_777_216.5)?)?, [false, false, true, true]);

    let x = &vector(s, &[i64::MIN, i64::MAX - 1, i64::MAX]);
    assert_eq!(s.download(&ops::ge_scalar(s, x, i64::MAX)?)?, [false, false, true]);
    assert_eq!(s.download(&ops::ge_scalar(s, x, 2f64.powi(63))?)?, [false; 3]);
    assert_eq!(s.download(&ops::le_scalar(s, x, -2f64.powi(63))?)?, [true, false, false]);

    let bytes = &vector(s, &[0u8, 255]);
    assert_eq!(s.download(&ops::eq_scalar(s, bytes, 255)?)?, [false, true]);
    assert_eq!(s.download(&ops::eq_scalar(s, bytes, -1)?)?, [false; 2]);
    assert_eq!(s.download(&ops::ne_scalar(s, bytes, 256)?)?, [true; 2]);
    let flags = &vector(s, &[false, true]);
    assert_eq!(s.download(&ops::eq_scalar(s, flags, 1)?)?, [false, true]);
    assert_eq!(s.download(&ops::eq_scalar(s, flags, 2)?)?, [false; 2]);
    Ok(())
}

#[test]
fn floats_compare_with_the_rounded_scalar() -> Result<()> {
    let s = &stream();
    let x = &vector(s, &[bf16::from_f32(0.1), bf16::from_f32(256.0)]);
    assert_eq!(s.download(&ops::eq_scalar(s, x, 0.1)?)?, [true, false]);
    assert_eq!(s.download(&ops::ge_scalar(s, x, 257)?)?, [false, true]);
    let x = &vector(s, &[f16::MAX, f16::INFINITY]);
    assert_eq!(s.download(&ops::lt_scalar(s, x, 1e9)?)?, [true, false]);
    Ok(())
}

#[test]
fn an_integer_remainder_is_defined_for_every_divisor() -> Result<()> {
    let s = &stream();
    macro_rules! check {
        ($type:ty) => {
            let numbers = [<$type>::MIN, <$type>::MIN + 1, -7, -1, 0, 1, 3, 1 << 24, <$type>::MAX];
            let x = &vector(s, &numbers);
            for y in numbers {
                let floored = |x: $type, y: i128| ((i128::from(x) % y + y) % y) as $type;
                let want = numbers.map(|x| if y == 0 { 0 } else { floored(x, y.into()) });
                assert_eq!(s.download(&ops::remainder(s, x, &vector(s, &[y; 9]))?)?, want);
                match y {
                    0 => assert_refused(ops::remainder_scalar(s, x, y), &["divisor is 0"]),
                    _ => assert_eq!(s.download(&ops::remainder_scalar(s, x, y)?)?, want),
                }
            }
            assert_refused(ops::remainder_scalar(s, x, 2.5), &["remainder_scalar", "divisor 2.5"]);
        };
    }
    check!(i32);
    check!(i64);
    assert_refused(ops::remainder_scalar(s, &vector(s, &[1]), 1i64 << 32), &["does not fit i32"]);
    Ok(())
}

/// Its quotients are just below a whole number, or too large for f32 to hold.
#[test]
fn a_float_remainder_is_exact() -> Result<()> {
    let s = &stream();
    for y in [0.1f32, -0.1, 3.0, 1e-30] {
        for scale in [1.0, -1.0, 3e4, 1e20] {
            let x: Vec<f32> = (0..200).map(|i| i as f32 * scale * y).collect();
            let floored = |rest: f32| if rest * y.signum() < 0.0 { rest + y } else { rest };
            let want: Vec<f32> = x.iter().map(|x| floored(x % y)).collect();
            assert_eq!(s.download(&ops::remainder_scalar(s, &vector(s, &x), y)?)?, want);
        }
    }
    Ok(())
}

#[test]
fn masked_fill_refuses_a_larger_mask_and_a_value_that_does_not_fit() -> Result<()> {
    let s = &stream();
    let mask = &vector(s, &[true, false]);
    let mut x = vector(s, &[1i8, 2]);
    assert_refused(ops::masked_fill_in_place(s, &mut x, mask, 300), &["masked_fill", "300", "i8"]);
    assert_refused(
        ops::masked_fill(s, &x, &mask.unsqueeze(1)?, 0),
        &["masked_fill", "mask", "[2, 1]"],
    );
    assert_refused(ops::masked_fill(s, &vector(s, &[f16::ONE; 2]), mask, -1e9), &["f16"]);
    assert_eq!(s.download(&x)?, [1, 2]);

    let mut wide = vector(s, &[1i64, 2]);
    ops::masked_fill_in_place(s, &mut wide, mask, i64::MAX - 1)?;
    assert_eq!(s.download(&wide)?, [i64::MAX - 1, 2]);
    Ok(())
}

#[test]
fn leaky_relu_refuses_a_slope_that_is_not_finite() {
    let s = &stream();
    assert_refused(
        ops::leaky_relu(s, &vector(s, &[1f32]), f32::NAN),
        &["leaky_relu", "slope is NaN"],
    );
}
