//! `full`, `fill`, `arange` and `cat`.

use aclnn::{DType, DynTensor, Element, F8E4M3, F8E5M2, Input, Result, Scalar, Stream, f16, ops};

use crate::common::*;

#[test]
fn a_fill_keeps_every_bit_of_its_value() -> Result<()> {
    fn check<T: Element>(stream: &Stream, value: T) -> Result<()> {
        assert_eq!(stream.download(&stream.full(&[3], value)?)?, [value; 3]);
        Ok(())
    }
    let s = &stream();
    check(s, u8::MAX)?;
    check(s, u16::MAX - 1)?;
    check(s, u32::MAX - 1)?;
    check(s, u64::MAX - 1)?;
    check(s, i64::MIN + 1)?;
    check(s, 0.1f64)?;
    check(s, f16::MIN_POSITIVE_SUBNORMAL)?;
    check(s, f32::NEG_INFINITY)?;
    check(s, F8E4M3::from_bits(0xb9))?;
    assert!(s.item(&s.full(&[], -0.0f32)?)?.is_sign_negative());
    Ok(())
}

#[test]
fn a_range_that_points_away_from_its_end_is_empty() -> Result<()> {
    let s = &stream();
    assert_eq!(ops::arange::<i32>(s, 5, 0, 1)?.shape(), [0]);
    assert_eq!(ops::arange::<i64>(s, 3, 3, -1)?.shape(), [0]);
    assert_eq!(ops::arange::<f32>(s, 0, 5, -0.5)?.shape(), [0]);
    Ok(())
}

#[test]
fn a_range_refuses_what_cann_would_narrow() -> Result<()> {
    let s = &stream();
    let above_i32 = i64::from(i32::MAX) + 1;
    assert_refused(ops::arange::<i32>(s, 0, 5, 0), &["arange: step is 0"]);
    assert_refused(ops::arange::<i32>(s, 0.5, 5, 1), &["start 0.5", "i32"]);
    assert_refused(ops::arange::<i32>(s, 0, 2.5, 1), &["end 2.5"]);
    assert_refused(ops::arange::<i32>(s, above_i32, 0, -1), &["start 2147483648", "i32"]);
    assert_refused(ops::arange::<i32>(s, i32::MAX, above_i32 + 1, 1), &["element 2147483648"]);
    assert_refused(ops::arange::<i64>(s, i64::MIN, i64::MAX, i64::MAX), &["too far apart"]);
    assert_refused(ops::arange::<i64>(s, 0, i64::MAX, 1), &["arange", "overflows"]);
    assert_refused(ops::arange::<f32>(s, 0, f32::INFINITY, 1), &["end is inf"]);
    assert_refused(ops::arange::<f32>(s, 0, 1, f32::NAN), &["step is NaN"]);
    assert_refused(ops::arange::<f32>(s, 0, 1e-59, 1e-60), &["step is 1e-60"]);
    assert_refused(ops::arange::<f16>(s, 0, 100_000, 1000), &["element is 99000.0", "f16"]);
    assert_eq!(s.download(&ops::arange::<i32>(s, i32::MAX, above_i32, 1)?)?, [i32::MAX]);
    Ok(())
}

#[test]
fn cat_refuses_parts_that_do_not_fit() -> Result<()> {
    let s = &stream();
    let [matrix, wider, none, scalar] =
        [&[2, 3][..], &[2, 4], &[0], &[]].map(|shape| s.zeros::<f32>(shape).unwrap());
    assert_refused(ops::cat(s, &[&matrix; 0], 0), &["cat: parts is empty"]);
    assert_refused(ops::cat(s, &[&matrix, &wider], 0), &["parts[1]", "[2, 4]", "[2, 3]"]);
    // CANN would drop this part before it checks anything.
    assert_refused(ops::cat(s, &[&matrix, &none], 0), &["parts[1]", "[0]"]);
    let half = s.zeros::<f16>(&[2, 3])?;
    let mixed = [matrix.as_dyn(), matrix.as_dyn(), half.as_dyn()];
    assert_refused(ops::cat(s, &mixed, 0), &["parts[2] is f16, but parts[0] is f32"]);
    assert_refused(ops::cat(s, &[&matrix], 2), &["axis 2"]);
    assert_refused(ops::cat(s, &[&scalar, &scalar], 0), &["axis 0"]);
    // CANN would neither check nor write this output.
    let mut out = s.zeros(&[5])?;
    assert_refused(ops::cat_into(s, &[&none, &none], 0, &mut out), &["out has shape [5]"]);
    Ok(())
}

#[test]
fn cat_joins_more_parts_than_one_kernel_takes() -> Result<()> {
    let s = &stream();
    let numbers: Vec<i32> = (0..3000).collect();
    let x = vector(s, &numbers);
    let parts: Vec<_> = (0..3000).rev().map(|at| x.narrow(0, at, 1)).collect::<Result<_>>()?;
    assert!(s.download(&ops::cat(s, &parts, 0)?)?.iter().eq(numbers.iter().rev()));
    Ok(())
}

#[test]
fn copies_keep_integers_whose_bits_are_a_floats_nan() -> Result<()> {
    let s = &stream();
    // As f16, these are two signalling NaNs, -0 and a subnormal.
    let bits = [0x7C01u16, 0xFDFF, 0x8000, 1];
    let x = vector(s, &bits);
    assert_eq!(s.download(&ops::contiguous(s, &x.broadcast_to(&[2, 4])?)?)?, bits.repeat(2));
    assert_eq!(s.download(&ops::cat(s, &[&x, &x], 0)?)?, bits.repeat(2));
    Ok(())
}

#[test]
fn a_dyn_tensor_is_filled_only_with_a_value_that_its_dtype_holds() -> Result<()> {
    fn full<T: Element>(s: &Stream, value: impl Into<Scalar>) -> Result<T> {
        s.item(&DynTensor::full(s, T::DTYPE, &[], value)?.typed::<T>()?)
    }
    let s = &stream();
    assert_eq!(full::<i64>(s, i64::MAX)?, i64::MAX);
    assert_eq!(full::<u64>(s, 2f64.powi(63))?, 1 << 63);
    assert_eq!(full::<i8>(s, -128.0)?, i8::MIN);
    assert_eq!(full::<f64>(s, 1e300)?, 1e300);
    assert_eq!(full::<f16>(s, 65519)?, f16::MAX);
    assert_eq!(full::<f32>(s, f64::NEG_INFINITY)?, f32::NEG_INFINITY);
    assert_eq!(full::<F8E4M3>(s, 448)?.to_bits(), 0x7E);
    assert_eq!(full::<F8E5M2>(s, f32::NEG_INFINITY)?.to_bits(), 0xFC);
    assert!(full::<bool>(s, 1)?);

    for (dtype, value) in [
        (DType::I8, 128.0),
        (DType::U64, -1.0),
        (DType::I32, 0.5),
        (DType::I64, f64::NAN),
        (DType::Bool, 2.0),
        (DType::F16, 65520.0),
        (DType::F32, 1e39),
        (DType::F8E4M3, f64::INFINITY),
        (DType::F8E5M2, 1e5),
        (DType::HiFloat8, 1.0),
    ] {
        let words = ["full", &format!("{value:?}"), &dtype.to_string()];
        assert_refused(DynTensor::full(s, dtype, &[2], value), &words);
    }
    Ok(())
}
