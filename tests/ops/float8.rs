//! The one-byte floats, against the formats' definitions.

use aclnn::{Element, F8E4M3, F8E5M2, F8E8M0, HiFloat8, Result, bf16, f16, ops};

use crate::common::*;

/// A finite float with a sign bit, an exponent and `mantissa_bits` below it, and subnormals.
fn decode(bits: u8, mantissa_bits: i32, bias: i32) -> f32 {
    let exponent = i32::from(bits & 0x7F) >> mantissa_bits;
    let fraction = f32::from(bits % (1 << mantissa_bits)) / 2f32.powi(mantissa_bits);
    let magnitude = match exponent {
        0 => fraction * 2f32.powi(1 - bias),
        _ => (1.0 + fraction) * 2f32.powi(exponent - bias),
    };
    if bits & 0x80 == 0 { magnitude } else { -magnitude }
}

fn e4m3(bits: u8) -> f32 {
    if bits & 0x7F == 0x7F { f32::NAN } else { decode(bits, 3, 7) }
}

fn e5m2(bits: u8) -> f32 {
    match bits & 0x7F {
        0x7C => f32::INFINITY.copysign(decode(bits, 2, 15)),
        0x7D.. => f32::NAN,
        _ => decode(bits, 2, 15),
    }
}

/// What a format's test needs.
struct Format<T> {
    definition: fn(u8) -> f32,
    from_bits: fn(u8) -> T,
    to_bits: fn(T) -> u8,
    from_f32: fn(f32) -> T,
    to_f32: fn(T) -> f32,
    max: T,
}

fn check<T: Element>(format: Format<T>) -> Result<()> {
    let stream = stream();
    // As text, all NaNs are equal and the two zeros differ.
    let text = |values: Vec<f32>| format!("{values:?}");
    let expected = text((0..=255).map(format.definition).collect());
    let all: Vec<T> = (0..=255).map(format.from_bits).collect();
    assert_eq!(text(all.iter().copied().map(format.to_f32).collect()), expected);
    let x = stream.upload(&all, &[256])?;
    assert_eq!(text(stream.download(&ops::cast::<f32>(&stream, &x)?)?), expected);
    let halves = stream.download(&ops::cast::<f16>(&stream, &x)?)?;
    assert_eq!(text(halves.into_iter().map(f32::from).collect()), expected);
    let halves = stream.download(&ops::cast::<bf16>(&stream, &x)?)?;
    assert_eq!(text(halves.into_iter().map(f32::from).collect()), expected);

    // Each midpoint goes to the even neighbour, and anything beside it to the nearer one.
    let mut cases = Vec::new();
    for below in 0..(format.to_bits)(format.max) {
        let middle = ((format.definition)(below) + (format.definition)(below + 1)) / 2.0;
        cases.push((middle.next_down(), below));
        cases.push((middle, below.next_multiple_of(2)));
        cases.push((-middle.next_up(), (below + 1) | 0x80));
    }
    let (values, expected): (Vec<f32>, Vec<u8>) = cases.into_iter().unzip();
    let bits = |values: Vec<T>| values.into_iter().map(format.to_bits).collect::<Vec<_>>();
    assert_eq!(bits(values.iter().copied().map(format.from_f32).collect()), expected);
    let x = stream.upload(&values, &[values.len()])?;
    assert_eq!(bits(stream.download(&ops::cast::<T>(&stream, &x)?)?), expected);
    assert_eq!((format.from_f32)(f32::INFINITY), format.max);
    Ok(())
}

#[test]
fn e4m3_converts_and_casts_by_its_definition() -> Result<()> {
    assert_eq!(F8E4M3::MAX.to_f32(), 448.0);
    check(Format {
        definition: e4m3,
        from_bits: F8E4M3::from_bits,
        to_bits: F8E4M3::to_bits,
        from_f32: F8E4M3::from_f32,
        to_f32: F8E4M3::to_f32,
        max: F8E4M3::MAX,
    })
}

#[test]
fn e5m2_converts_and_casts_by_its_definition() -> Result<()> {
    assert_eq!(F8E5M2::MAX.to_f32(), 57344.0);
    assert_ne!(F8E5M2::from_bits(0x7D), F8E5M2::from_bits(0x7D));
    check(Format {
        definition: e5m2,
        from_bits: F8E5M2::from_bits,
        to_bits: F8E5M2::to_bits,
        from_f32: F8E5M2::from_f32,
        to_f32: F8E5M2::to_f32,
        max: F8E5M2::MAX,
    })
}

#[test]
fn all_four_are_stored_and_copied_bit_for_bit_under_canns_codes() -> Result<()> {
    fn check<T: Element>(from_bits: fn(u8) -> T, to_bits: fn(T) -> u8, code: i32) -> Result<()> {
        assert_eq!((T::DTYPE.code(), T::DTYPE.size()), (code, 1));
        let stream = stream();
        let bits = |values: Vec<T>| values.into_iter().map(to_bits).collect::<Vec<_>>();
        let all: Vec<u8> = (0..=255).collect();
        let x =
            stream.upload(&all.iter().copied().map(from_bits).collect::<Vec<_>>(), &[128, 2])?;
        assert_eq!(bits(stream.download(&ops::contiguous(&stream, &x)?)?), all);
        assert_eq!(bits(stream.download(&stream.zeros::<T>(&[3])?)?), [0; 3]);

        let corner = x.narrow(0, 126, 2)?.transpose(0, 1)?;
        let sparse = x.as_strided(&[2, 2], &[5, 3], 1)?;
        let joined = ops::cat(&stream, &[&corner, &sparse], 0)?;
        assert_eq!(bits(stream.download(&joined)?), [252, 254, 253, 255, 1, 4, 6, 9]);
        assert_eq!(bits(stream.download(&sparse)?), [1, 4, 6, 9]);

        let mut wide = stream.zeros::<T>(&[2, 3])?;
        let columns = [x.narrow(0, 1, 1)?.transpose(0, 1)?, x.narrow(0, 2, 1)?.transpose(0, 1)?];
        ops::cat_into(&stream, &columns, 1, &mut wide.view_mut().narrow(1, 0, 2)?)?;
        let last = x.select(0, 127)?.select(0, 1)?;
        ops::copy_into(&stream, &last, &mut wide.view_mut().select(1, 2)?)?;
        assert_eq!(bits(stream.download(&wide)?), [2, 4, 255, 3, 5, 255]);
        Ok(())
    }
    check(HiFloat8::from_bits, HiFloat8::to_bits, 34)?;
    check(F8E5M2::from_bits, F8E5M2::to_bits, 35)?;
    check(F8E4M3::from_bits, F8E4M3::to_bits, 36)?;
    check(F8E8M0::from_bits, F8E8M0::to_bits, 37)
}

#[test]
fn a_cast_without_a_kernel_is_refused_before_cann_sees_it() -> Result<()> {
    let stream = stream();
    let e4m3 = stream.zeros::<F8E4M3>(&[2, 2])?;
    let scales = stream.zeros::<F8E8M0>(&[2, 2])?;
    let (double, single) = (vector(&stream, &[0f64]), vector(&stream, &[0f32]));
    assert_refused(ops::cast::<i32>(&stream, &e4m3), &["from F8E4M3 to i32"]);
    assert_refused(ops::cast::<F8E5M2>(&stream, &e4m3), &["F8E4M3 to F8E5M2"]);
    assert_refused(ops::cast::<F8E5M2>(&stream, &double), &["f64 to F8E5M2"]);
    assert_refused(ops::cast::<f32>(&stream, &scales), &["F8E8M0 to f32"]);
    assert_refused(ops::cast::<HiFloat8>(&stream, &single), &["f32 to HiFloat8"]);
    Ok(())
}
