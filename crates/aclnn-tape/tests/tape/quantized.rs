//! The gradient through a layer in 8 bits.

use aclnn::{DType, DynTensor, Quantization, Result, ops as plain};
use aclnn_tape::{Var, gradients, ops};

use crate::common::checked_stream;

#[test]
fn it_is_that_of_the_floats_that_the_weight_stands_for() -> Result<()> {
    let s = &checked_stream();
    // Each scheme holds these weights exactly, since the largest of each row is that of its type.
    for (scheme, largest) in [
        (Quantization::Int8Weights, 127.0f32),
        (Quantization::Int8, 127.0),
        (Quantization::Fp8, 448.0),
        (Quantization::Fp8Blocks, 448.0),
        (Quantization::MxFp8, 448.0),
    ] {
        for dtype in [DType::F32, DType::F16] {
            let upload = |values: &[f32], shape: &[usize]| {
                DynTensor::from(s.upload(values, shape)?).to_dtype(s, dtype)
            };
            let weight = upload(&[largest, 2.0, -3.0, 5.0, -largest, 7.0], &[2, 3])?;
            let weight = plain::quantize_weight(s, &weight, scheme)?;
            let x = Var::tracked(upload(&[0.3, -0.7, 0.11], &[1, 1, 3])?)?;
            let y = ops::quantized_linear(s, &x, &weight)?;
            let weighted = ops::mul(s, &y, &upload(&[1.0, 2.0], &[2])?.into())?;
            let [gradient] = gradients(s, &ops::sum(s, &weighted, &[0, 1, 2])?, [&x])?;
            assert_eq!(
                s.download(&plain::cast::<f32>(s, &gradient)?)?,
                [largest + 10.0, 2.0 - 2.0 * largest, 11.0],
                "{scheme:?} in {dtype}"
            );
        }
    }
    Ok(())
}
