//! What 8-bit linear layers cost, and the routes that they take on each release.

use aclnn::Quantization::*;
use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Result, bf16, ops};

use crate::common::*;
use crate::fused::launches;

#[test]
fn one_launch_quantises_an_input_for_three_products_of_one_launch_each() -> Result<()> {
    let host = HostDevice::with_release(Schedule::Checked, Release::V9_1_0);
    let s = &Device::from_host(&host)?.stream()?;
    let both = ("aclnnQuantMatmulV5", 3);
    let alone = ("aclnnWeightQuantBatchMatmulV2", 3);
    for (scheme, expected) in [
        (Int8Weights, &[alone][..]),
        (Int8WeightGroups(32), &[alone]),
        (Int8, &[("aclnnDynamicQuantV2", 1), both]),
        (Fp8, &[("aclnnDynamicQuantV2", 1), both]),
        (Fp8Blocks, &[("aclnnDynamicBlockQuant", 1), both]),
        (MxFp8, &[("aclnnDynamicMxQuant", 1), both]),
    ] {
        let weight = ops::quantize_weight(s, &s.zeros::<bf16>(&[8, 64])?, scheme)?;
        let x = s.zeros::<bf16>(&[1, 1, 64])?;
        let launched = launches(&host, || {
            let x = ops::quantize_input(s, &x, scheme)?;
            (0..3).try_for_each(|_| ops::quantized_linear(s, &x, &weight).map(drop))
        });
        assert_eq!(launched, expected, "{scheme:?}");
    }
    assert_eq!(host.ai_cpu_launches(), 0);
    Ok(())
}

#[test]
fn cann_9_0_0_neither_scales_a_bias_nor_loses_a_nan() -> Result<()> {
    let host = HostDevice::with_release(Schedule::Checked, Release::V9_0_0);
    let s = &Device::from_host(&host)?.stream()?;
    let x = s.upload(&narrowed::<bf16>(&[2.0, f32::NAN]), &[2, 1])?;
    for scheme in [Fp8, Fp8Blocks] {
        let weight = ops::quantize_weight(s, &s.full(&[1, 1], bf16::ONE)?, scheme)?;
        let weight = weight.with_bias(s, &s.full(&[1], bf16::ONE)?)?;
        let y = ops::quantized_linear(s, &ops::quantize_input(s, &x, scheme)?, &weight)?;
        assert_close(&widened(&s.download(&y)?), &[3.0, f64::NAN], 0.0, 0.0);
    }
    Ok(())
}
