//! The limits of `pow`.

use aclnn::{bf16, f16, ops};

use crate::common::*;

#[test]
fn the_exponent_is_not_rounded_to_a_half_type() {
    let stream = stream();
    // With bf16's 0.30078125 for 0.3, the power would be 5% larger.
    let y = ops::pow(&stream, &vector(&stream, &[bf16::from_f32(2f32.powi(100))]), 0.3).unwrap();
    assert_close(&widened(&stream.download(&y).unwrap()), &[2f64.powi(30)], 0.01, 0.0);
    // f16 would round the first to an even number, and CANN would refuse the second for it.
    let minus_one = vector(&stream, &[f16::NEG_ONE]);
    for exponent in [2049, 100_001] {
        let y = ops::pow(&stream, &minus_one, exponent).unwrap();
        assert_eq!(stream.download(&y).unwrap(), [f16::NEG_ONE]);
    }
}

#[test]
fn pow_refuses_an_exponent_that_would_be_narrowed() {
    let stream = stream();
    let floats = vector(&stream, &[2f32]);
    assert_refused(ops::pow(&stream, &floats, 1e39), &["pow", "exponent 1e39", "f32"]);
    assert_refused(ops::pow(&stream, &floats, 16_777_217), &["pow", "exponent 16777217", "f32"]);
    assert_refused(ops::pow(&stream, &floats, 16_777_217.0), &["exponent 16777217.0", "f32"]);
    let integers = vector(&stream, &[2i32]);
    assert_refused(ops::pow(&stream, &integers, 0.5), &["pow", "exponent 0.5", "i32"]);
    assert_refused(ops::pow(&stream, &integers, 1i64 << 32), &["pow", "exponent 4294967296"]);
    assert_eq!(stream.download(&ops::pow(&stream, &integers, 3.0).unwrap()).unwrap(), [8]);
}

#[test]
fn a_negative_power_of_integers_is_refused_even_if_there_are_none() {
    let stream = stream();
    for values in [&[2i64][..], &[]] {
        let power = ops::pow(&stream, &vector(&stream, values), -1);
        assert_refused(power, &["pow", "exponent is -1", "at least 0"]);
    }
}

#[test]
fn an_i32_power_that_would_time_out_is_refused() {
    let stream = stream();
    let one = stream.upload(&[1i32], &[]).unwrap();
    assert_refused(ops::pow(&stream, &one, 200_000_001), &["pow", "200000001", "times out"]);
    let many = one.broadcast_to(&[1_000_000_000]).unwrap();
    assert_refused(ops::pow(&stream, &many, 20_001), &["pow", "20001", "above 20000 "]);
}
