//! The rows of `serving.py`.

use aclnn::{Quantization, Result, RopePairs, Stream, ops};

use super::row::Row;

pub fn replay(s: &Stream, row: &Row) -> Result<()> {
    match row.text("op") {
        "fused_layer" => {
            let [x, residual, weight] = &["x", "residual", "weight"].map(|name| row.floats(name));
            let (normed, sum) = ops::add_rms_norm(s, x, residual, weight, 1e-5)?;
            row.near("normed", &normed);
            row.equals("sum", &sum);
            row.near("gated", &ops::swiglu(s, x)?);
        }
        "rope_pair" => {
            let [q, k, cos, sin] = &mut ["q", "k", "cos", "sin"].map(|name| row.floats(name));
            ops::rope_pair_in_place(s, q, k, cos, sin, RopePairs::Halves)?;
            row.near("q_turned", q);
            row.near("k_turned", k);
        }
        _ => {
            let scheme = match row.text("scheme") {
                "Int8" => Quantization::Int8,
                "Fp8" => Quantization::Fp8,
                "Fp8Blocks" => Quantization::Fp8Blocks,
                _ => Quantization::MxFp8,
            };
            let weight = ops::quantize_weight(s, &row.floats("weight"), scheme)?;
            let x = row.floats("x");
            row.near(
                "y",
                &ops::quantized_linear(s, &ops::quantize_input(s, &x, scheme)?, &weight)?,
            );
        }
    }
    Ok(())
}
