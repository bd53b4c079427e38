//! 8-bit linear layers: checkpoints, stacking and special values.

use aclnn::Quantization::{self, *};
use aclnn::{DType, DynTensor, Element, F8E4M3, QuantizedWeight, Result, Stream, bf16, f16, ops};

use crate::common::*;

const SCHEMES: [Quantization; 6] = [Int8Weights, Int8WeightGroups(32), Int8, Fp8, Fp8Blocks, MxFp8];

fn tensor<T: Element>(s: &Stream, data: &[T], shape: &[usize]) -> DynTensor {
    s.upload(data, shape).unwrap().into()
}

fn floats(s: &Stream, x: &DynTensor) -> Vec<f32> {
    s.download(&ops::cast::<f32>(s, x).unwrap()).unwrap()
}

/// The weight must stand for `want`, both when it is dequantised and in a product.
#[track_caller]
fn assert_holds(s: &Stream, weight: &QuantizedWeight, want: &[f32]) {
    assert_eq!(floats(s, &weight.dequantize(s).unwrap()), want);
    let inputs = weight.shape()[1];
    let ones = DynTensor::full(s, weight.dtype(), &[inputs], 1.0).unwrap();
    let x = ops::quantize_input(s, &ones, weight.scheme()).unwrap();
    let sums = floats(s, &ops::quantized_linear(s, &x, weight).unwrap());
    let want: Vec<f32> = want.chunks(inputs).map(|row| row.iter().sum()).collect();
    assert_close(&widened(&sums), &widened(&want), 1e-2, 1e-3);
}

#[test]
fn scales_for_each_output_or_for_all_load_in_every_shape() -> Result<()> {
    let s = &checked_stream();
    let int8 = tensor(s, &[1i8, -2, 3, 4], &[2, 2]);
    let fp8 = tensor(s, &[1.0, -2.0, 3.0, 4.0].map(F8E4M3::from_f32), &[2, 2]);
    for (scheme, values) in [(Int8Weights, &int8), (Int8, &int8), (Fp8, &fp8)] {
        let load = |scales| {
            QuantizedWeight::from_stored(s, scheme, DType::F16, [2, 2], values, &scales, None)
        };
        for shape in [&[2][..], &[2, 1]] {
            let scales = tensor(s, &narrowed::<bf16>(&[0.5, 4.0]), shape);
            assert_holds(s, &load(scales)?, &[0.5, -1.0, 12.0, 16.0]);
        }
        for shape in [&[][..], &[1], &[1, 1]] {
            assert_holds(s, &load(tensor(s, &[2f32], shape))?, &[2.0, -4.0, 6.0, 8.0]);
        }
    }
    Ok(())
}

#[test]
fn blocks_load_with_their_edges() -> Result<()> {
    let s = &checked_stream();
    let ones = |shape: &[usize]| DynTensor::from(s.full(shape, F8E4M3::from_f32(1.0)).unwrap());
    let scales = tensor(s, &[1f32, 2.0, 4.0, 8.0], &[2, 2]);
    let shape = [130, 129];
    let weight = QuantizedWeight::from_stored(
        s,
        Fp8Blocks,
        DType::Bf16,
        shape,
        &ones(&shape),
        &scales,
        None,
    )?;
    let row = |first, last| [vec![first; 128], vec![last]].concat();
    assert_holds(s, &weight, &[row(1.0, 2.0).repeat(128), row(4.0, 8.0).repeat(2)].concat());

    // An odd number of scales, which CANN wants padded.
    let scales = tensor(s, &[127u8, 126, 130], &[1, 3]);
    let weight = QuantizedWeight::from_stored(
        s,
        MxFp8,
        DType::Bf16,
        [1, 65],
        &ones(&[1, 65]),
        &scales,
        None,
    )?;
    assert_holds(s, &weight, &[vec![1.0; 32], vec![0.5; 32], vec![8.0]].concat());
    Ok(())
}

#[test]
fn packed_values_load_with_their_zero_points() -> Result<()> {
    let s = &checked_stream();
    // Each word of the first row holds -128, 0, 1 and 127, and each of the second four times 3.
    let words = [vec![0xFF81_8000u32.cast_signed(); 16], vec![0x8383_8383u32.cast_signed(); 16]];
    let values = tensor(s, &words.concat(), &[2, 16]);
    let scales = tensor(s, &[1f32, 0.5, 2.0, 4.0], &[2, 2]);
    let plain = tensor(s, &[0i8, -1, 1, 5], &[2, 2]);
    let packed = tensor(s, &[0x8180i32, 0x857F], &[1, 2]);
    let groups = [[-128.0, 0.0, 1.0, 127.0], [-63.5, 0.5, 1.0, 64.0], [4.0; 4], [-8.0; 4]];
    let want = groups.map(|four| four.repeat(8)).concat();
    for (points, dtype) in [(&plain, DType::F32), (&packed, DType::F16)] {
        let scheme = Int8WeightGroups(32);
        let weight = QuantizedWeight::from_stored(
            s,
            scheme,
            dtype,
            [2, 64],
            &values,
            &scales,
            Some(points),
        )?;
        assert_holds(s, &weight, &want);
    }
    Ok(())
}

#[test]
fn stored_tensors_that_do_not_fit_are_refused() {
    let s = &stream();
    let zeros = |dtype, shape: &[usize]| DynTensor::zeros(s, dtype, shape).unwrap();
    let (int8, fp8) = (&zeros(DType::I8, &[4, 64]), &zeros(DType::F8E4M3, &[4, 64]));
    let (column, points) = (&zeros(DType::F32, &[4, 1]), &zeros(DType::I8, &[3]));
    let load = |scheme, values, scales, points| {
        QuantizedWeight::from_stored(s, scheme, DType::F32, [4, 64], values, scales, points)
    };
    let (turned, row) = (&zeros(DType::I8, &[64, 4]), &zeros(DType::F32, &[1, 4]));
    assert_refused(load(Int8, fp8, column, None), &["from_stored", "values is F8E4M3"]);
    assert_refused(load(Int8, turned, column, None), &["values has shape [64, 4]", "[4, 64]"]);
    assert_refused(load(Fp8, fp8, row, None), &["scales has shape [1, 4]", "[4, 1]"]);
    assert_refused(load(Fp8Blocks, fp8, column, None), &["scales has shape [4, 1]", "[1, 1]"]);
    assert_refused(load(MxFp8, fp8, column, None), &["scales is f32", "u8"]);
    assert_refused(load(Int8WeightGroups(32), int8, column, None), &["scales", "[4, 2]"]);
    assert_refused(load(Int8WeightGroups(0), int8, column, None), &["Int8WeightGroups(0)"]);
    assert_refused(load(Int8, int8, column, Some(points)), &["Int8 takes no zero_points"]);
    assert_refused(load(Int8Weights, int8, column, Some(points)), &["zero_points has shape [3]"]);
}

#[test]
fn an_input_must_fit_its_weight() -> Result<()> {
    let s = &stream();
    let weight = ops::quantize_weight(s, &s.zeros::<f16>(&[2, 4])?, Fp8)?;
    let product = |dtype, inputs, scheme| {
        let x = DynTensor::zeros(s, dtype, &[inputs])?;
        ops::quantized_linear(s, &ops::quantize_input(s, &x, scheme)?, &weight)
    };
    assert_refused(product(DType::F16, 4, MxFp8), &["quantized_linear", "MxFp8", "Fp8"]);
    assert_refused(product(DType::F16, 3, Fp8), &["x has shape [3]", "[2, 4]"]);
    assert_refused(product(DType::F32, 4, Fp8), &["weight is for f16", "x is f32"]);
    assert_refused(weight.with_bias(s, &s.zeros::<f16>(&[4])?), &["bias has shape [4]", "[2]"]);
    Ok(())
}

#[test]
fn stacked_weights_keep_their_numbers_and_biases() -> Result<()> {
    let s = &checked_stream();
    for scheme in SCHEMES {
        let of =
            |outputs, value: f32| ops::quantize_weight(s, &s.full(&[outputs, 64], value)?, scheme);
        let (gate, up) = (of(128, 3.0)?, of(2, -0.25)?.with_bias(s, &vector(s, &[16f32, 8.0]))?);
        let ones = s.full(&[64], 1f32)?;
        let x = ops::quantize_input(s, &ones, scheme)?;
        let sums = s.download(&ops::quantized_linear(s, &x, &gate.stack(s, &up)?)?)?;
        assert_close(&widened(&sums), &[vec![192.0; 128], vec![0.0, -8.0]].concat(), 1e-5, 16.0);
        assert_eq!(up.is_stackable(), scheme != Fp8Blocks);
        if !up.is_stackable() {
            assert_refused(up.stack(s, &gate), &["stack", "2 outputs", "128"]);
        }
        let narrower = ops::quantize_weight(s, &s.zeros::<f32>(&[2, 32])?, scheme)?;
        assert_refused(gate.stack(s, &narrower), &["stack", "32", "64"]);
    }
    Ok(())
}

#[test]
fn zeros_stay_zeros_and_nan_and_infinity_spoil_only_their_rows() -> Result<()> {
    let s = &checked_stream();
    let mut rows = [[0f32; 160], [1.0; 160], [1.0; 160], [1.0; 160]];
    rows[2][7] = f32::NAN;
    rows[3][150] = f32::INFINITY;
    let x = tensor(s, rows.as_flattened(), &[4, 160]);
    for dtype in [DType::F32, DType::F16] {
        let x = x.to_dtype(s, dtype)?;
        for scheme in [Int8, Fp8, Fp8Blocks, MxFp8] {
            let weight = ops::quantize_weight(s, &x.narrow(0, 0, 2)?, scheme)?;
            let sums = ops::quantized_linear(s, &ops::quantize_input(s, &x, scheme)?, &weight)?;
            let want = [[0.0, 0.0, 0.0, 160.0], [f64::NAN; 4]].concat();
            assert_close(&widened(&floats(s, &sums)), &want, 1e-3, 0.0);
        }
    }
    Ok(())
}

#[test]
fn a_weight_of_several_pieces_keeps_each_row_in_its_place() -> Result<()> {
    let s = &stream();
    let column: Vec<f32> = (0..1030).map(|row| (1 + row % 7) as f32).collect();
    let column_tensor = s.upload(&column, &[1030, 1])?;
    let weight = ops::quantize_weight(
        s,
        &column_tensor.broadcast_to(&[1030, 4096])?,
        Int8WeightGroups(2048),
    )?;
    let x = s.full(&[4096], 1f32 / 4096.0)?;
    let means = ops::quantized_linear(s, &ops::quantize_input(s, &x, Int8Weights)?, &weight)?;
    assert_close(&widened(&s.download(&means)?), &widened(&column), 1e-5, 0.0);
    Ok(())
}
