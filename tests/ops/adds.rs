use aclnn::ops::{self, AddsElement};
use aclnn::{Scalar, bf16, f16};

use crate::common::*;

fn added<T: AddsElement>(data: &[T], value: impl Into<Scalar>) -> Vec<T> {
    let stream = stream();
    stream.download(&ops::adds(&stream, &vector(&stream, data), value).unwrap()).unwrap()
}

#[test]
fn a_fraction_on_integers_truncates_the_sum() {
    assert_eq!(added(&[3i32, -3], -0.5), [2, -3]);
    assert_eq!(added(&[3i16, -3], 0.5), [3, -2]);
}

#[test]
fn a_whole_number_on_integers_is_exact_even_as_a_float() {
    assert_eq!(added(&[16_777_217i64], 0.0), [16_777_217]);
    assert_eq!(added(&[16_777_217i64], 0), [16_777_217]);
    assert_eq!(added(&[1_700_000_001i32], 1.0f32), [1_700_000_002]);
    assert_eq!(added(&[1i64], -9_007_199_254_740_991.0), [-9_007_199_254_740_990]);
    assert_eq!(added(&[1i64], i64::MAX - 1), [i64::MAX]);
}

#[test]
fn a_whole_sum_wraps_and_one_with_a_fraction_saturates_as_in_the_vendors_kernel() {
    assert_eq!(added(&[i16::MAX], 1.0), [i16::MIN]);
    assert_eq!(added(&[i32::MAX], 1.0), [i32::MIN]);
    assert_eq!(added(&[i32::MAX], 1), [i32::MIN]);
    assert_eq!(added(&[i32::MAX], 1000.5), [i32::MAX]);
}

#[test]
fn a_float_that_is_no_fraction_must_be_a_value_of_the_integer_type() {
    let stream = stream();
    let x = vector(&stream, &[1i32]);
    assert_refused(ops::adds(&stream, &x, 1e10), &["adds", "10000000000.0 does not fit i32"]);
    assert_refused(ops::adds(&stream, &x, f32::NAN), &["adds", "NaN is not a value of i32"]);
    assert_refused(ops::adds(&stream, &x, f32::INFINITY), &["inf is not a value of i32"]);
}

#[test]
fn a_large_i16_sum_wraps_like_a_small_one() {
    let all: Vec<i16> = (i16::MIN..=i16::MAX).collect();
    for value in [1, -1, i16::MAX, i16::MIN] {
        let want: Vec<i16> = all.iter().map(|x| x.wrapping_add(value)).collect();
        assert!(added(&all, i32::from(value)) == want, "{value}");
    }
}

#[test]
fn a_value_that_does_not_fit_is_refused_and_changes_nothing() {
    let stream = stream();
    let mut x = vector(&stream, &[1i16]);
    assert_refused(ops::adds_in_place(&stream, &mut x, 100_000), &["adds", "value 100000", "i16"]);
    assert_refused(ops::adds(&stream, &x, -32_769), &["-32769"]);
    assert_refused(
        ops::adds(&stream, &vector(&stream, &[1i32]), 1i64 << 31),
        &["2147483648", "i32"],
    );
    assert_refused(ops::adds(&stream, &vector(&stream, &[1f32]), 1e300), &["1e300", "f32"]);
    assert_eq!(stream.download(&ops::adds(&stream, &x, -32_768).unwrap()).unwrap(), [-32_767]);
}

#[test]
fn a_tiny_value_is_not_rounded_to_the_tensors_type_first() {
    let x = bf16::from_f64(-1.001_358_032_226_562_5e-5);
    assert_eq!(added(&[x], 1e-5)[0].to_f64(), -1.356_238_499_283_790_6e-8);
    // 2^-25 + 2^-26 is 2^-24 in f16, which would make the sum a tie that rounds to 2^-13 + 2^-22.
    let x = f16::from_bits(0x0801);
    assert_eq!(added(&[x], 3.0 / 2f32.powi(26)), [x]);
}

#[test]
fn f16_overflows_to_infinity() {
    assert_eq!(added(&[f16::from_f32(60_000.0)], 1e4), [f16::INFINITY]);
}
