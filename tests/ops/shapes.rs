//! Refusals, rare types and large sizes of the operators that move elements, and splitting into views.

use aclnn::{DType, DynTensor, Element, F8E4M3, F8E8M0, Pad, PadMode, Result, Stream, f16, ops};

use crate::common::*;

#[test]
fn every_type_is_moved_bit_for_bit() -> Result<()> {
    fn check<T: Element>(s: &Stream, [a, b, zero]: [T; 3]) -> Result<()> {
        let x = DynTensor::from(s.upload(&[a, b], &[1, 2])?);
        let pad = |mode| ops::pad(s, &x, &[Pad { axis: 1, before: 1, after: 0 }], mode);
        for (got, want) in [
            (pad(PadMode::Zeros)?, &[zero, a, b][..]),
            (pad(PadMode::Reflect)?, &[b, a, b]),
            (pad(PadMode::Replicate)?, &[a, a, b]),
            (ops::flip(s, &x, &[1])?, &[b, a]),
            (ops::roll(s, &x, &[isize::MIN + 1], &[1])?, &[b, a]),
            (ops::repeat(s, &x, &[2, 1])?, &[a, b, a, b]),
            (ops::stack(s, &[&x, &x], 2)?, &[a, a, b, b]),
            (ops::tril(s, &x, 0)?, &[a, zero]),
            (ops::triu(s, &x, 1)?, &[zero, b]),
            (ops::tril(s, &x, isize::MAX)?, &[a, b]),
            (ops::triu(s, &x, isize::MIN)?, &[a, b]),
        ] {
            assert_eq!(s.download::<T>(&got)?, want);
        }
        Ok(())
    }
    let s = &checked_stream();
    check(s, [true, false, false])?;
    // As f16, the first is a signalling NaN.
    check(s, [0x7C01u16, 1, 0])?;
    check(s, [-1i16, 2, 0])?;
    check(s, [u32::MAX, 1, 0])?;
    check(s, [u64::MAX, 1, 0])?;
    check(s, [0.1f64, f64::MIN, 0.0])?;
    check(s, [0xB9, 1, 0].map(F8E4M3::from_bits))?;
    check(s, [0x80, 1, 0].map(F8E8M0::from_bits))
}

#[test]
fn a_constant_and_a_one_are_values_of_the_type() -> Result<()> {
    fn padded<T: Element>(s: &Stream, value: impl Into<aclnn::Scalar>) -> Result<T> {
        let pads = [Pad { axis: 0, before: 0, after: 1 }];
        let y = ops::pad(s, &s.zeros::<T>(&[1])?, &pads, PadMode::Constant(value.into()))?;
        Ok(s.download(&y)?[1])
    }
    let s = &stream();
    assert_eq!(padded::<i64>(s, i64::MAX - 1)?, i64::MAX - 1);
    assert_eq!(padded::<u16>(s, 65_535)?, u16::MAX);
    assert_eq!(padded::<f64>(s, 0.1)?, 0.1);
    assert_eq!(padded::<f16>(s, f32::NEG_INFINITY)?, f16::NEG_INFINITY);
    assert!(padded::<f32>(s, f32::NAN)?.is_nan());
    assert!(padded::<bool>(s, 1)?);
    assert_refused(padded::<u8>(s, 256), &["pad: the constant 256 does not convert to u8"]);

    let label = s.upload_indices(&[1], &[], 2)?;
    assert_eq!(s.download(&ops::one_hot::<bool>(s, &label, 3)?)?, [false, true, false]);
    assert_eq!(s.download(&ops::one_hot::<f16>(s, &label, 2)?)?, [f16::ZERO, f16::ONE]);
    Ok(())
}

#[test]
fn rows_that_are_longer_than_the_hosts_tiles_are_moved_whole() -> Result<()> {
    const LEN: i64 = 9001;
    let s = &stream();
    let x = ops::arange::<i64>(s, 0, LEN, 1)?;
    let expect = |got, want: Vec<i64>| assert!(s.download::<i64>(&got).unwrap() == want);
    let pad = |mode| ops::pad(s, &x, &[Pad::both_ends(0, 5000)], mode);
    let padded = -5000..LEN + 5000;
    let mirrored = (1..=5000).rev().chain(0..LEN).chain((LEN - 5001..LEN - 1).rev());
    expect(pad(PadMode::Reflect)?, mirrored.collect());
    expect(pad(PadMode::Replicate)?, padded.map(|it| it.clamp(0, LEN - 1)).collect());
    expect(ops::flip(s, &x, &[0])?, (0..LEN).rev().collect());
    expect(ops::roll(s, &x, &[-4500], &[0])?, (4500..LEN).chain(0..4500).collect());
    expect(ops::repeat(s, &x, &[2])?, (0..LEN).chain(0..LEN).collect());
    let lower = (0..LEN).map(|it| if it <= 5000 { it } else { 0 });
    expect(ops::tril(s, &x.unsqueeze(0)?, 5000)?, lower.collect());
    let label = s.upload_indices(&[5000], &[], 5001)?;
    expect(ops::one_hot(s, &label, 9001)?, (0..LEN).map(|it| (it == 5000).into()).collect());
    Ok(())
}

#[test]
fn bad_axes_and_amounts_are_refused() -> Result<()> {
    let s = &stream();
    let x = &s.zeros::<f32>(&[2, 3])?;
    let none = &s.zeros::<f32>(&[0])?;
    let pad = |x, pads: &[Pad], mode| ops::pad(s, x, pads, mode);
    let one = Pad::both_ends(0, 1);
    assert_refused(
        pad(x, &[one, one], PadMode::Zeros),
        &["pad: the padded axes [0, 0] name axis 0 twice"],
    );
    assert_refused(pad(x, &[Pad::both_ends(2, 1)], PadMode::Zeros), &["axis 2", "[2, 3]"]);
    assert_refused(pad(x, &[Pad::both_ends(1, 3)], PadMode::Reflect), &["before: 3", "[2, 3]"]);
    assert_refused(pad(none, &[one], PadMode::Replicate), &["no element to replicate"]);
    for amount in [1 << 31, usize::MAX] {
        assert_refused(pad(x, &[Pad::both_ends(0, amount)], PadMode::Zeros), &["below 2^31"]);
    }
    assert_refused(ops::flip(s, x, &[1, 1]), &["flip: axes [1, 1] name axis 1 twice"]);
    assert_refused(ops::roll(s, x, &[1], &[]), &["roll: shifts is [1]"]);
    assert_refused(ops::roll(s, x, &[1], &[2]), &["roll: axis 2"]);
    assert_refused(ops::repeat(s, x, &[2]), &["repeat: counts is [2]"]);
    assert_refused(ops::repeat(s, x, &[1; 9]), &["at most 8"]);
    assert_refused(ops::repeat(s, x, &[usize::MAX, 2]), &["repeat", "overflows"]);
    assert_refused(ops::tril(s, none, 0), &["tril: x has shape [0]"]);
    assert_refused(ops::stack(s, &[x; 0], 0), &["stack: parts is empty"]);
    assert_refused(ops::stack(s, &[x, none], 0), &["stack: parts[1] has shape [0]"]);
    assert_refused(ops::stack(s, &[x], 3), &["stack: axis 3"]);
    assert_refused(ops::stack(s, &[s.zeros::<u8>(&[1; 8])?], 0), &["stack", "highest rank"]);
    let label = &s.upload_indices(&[0], &[], 3)?;
    assert_refused(ops::one_hot::<f32>(s, label, 2), &["one_hot: classes is 2", "bound 3"]);
    assert_refused(ops::one_hot::<u8>(s, label, 1 << 31), &["below 2^31"]);
    let labels = &s.upload_indices(&[0], &[1; 8], 3)?;
    assert_refused(ops::one_hot::<f32>(s, labels, 3), &["one_hot", "highest rank"]);
    Ok(())
}

#[test]
fn a_repeat_with_no_elements_refuses_an_output_that_has_some() -> Result<()> {
    let s = &stream();
    let outcome = ops::repeat_into(s, &vector(s, &[1, 2]), &[0], &mut vector(s, &[3, 4]));
    assert_refused(outcome, &["repeat: out has shape [2], but must have [0]"]);
    Ok(())
}

#[test]
fn splitting_gives_views_of_the_same_memory() -> Result<()> {
    let s = &stream();
    let mut x = s.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
    let parts = x.split(1, &[2, 0, 1])?;
    let values = parts.iter().map(|part| s.download(part)).collect::<Result<Vec<_>>>()?;
    assert_eq!(values, [&[1, 2, 4, 5][..], &[], &[3, 6]]);

    let [left, middle, mut right] = x.view_mut().chunks(1)?;
    ops::mul_into(s, &left, &middle, &mut right)?;
    let x = DynTensor::from(x);
    let [_, bottom] = x.chunks(0)?;
    assert_refused(x.split(1, &[1, 1]), &["split: sizes [1, 1]", "axis 1 of shape [2, 3]"]);
    assert_refused(x.split(1, &[usize::MAX, 4]), &["do not add up"]);
    assert_refused(x.split(2, &[]), &["split: axis 2"]);
    assert_refused(x.chunks::<2>(1), &["chunks: axis 1 of shape [2, 3] has no 2 equal parts"]);
    assert_refused(x.chunks::<0>(1), &["no 0 equal parts"]);
    drop(x);
    assert_eq!((bottom.dtype(), s.download::<i32>(&bottom)?), (DType::I32, vec![4, 5, 20]));
    Ok(())
}
