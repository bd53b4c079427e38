//! The traps of the 8-bit operators, which only `aclnn::ops` avoids.

use aclnn::declare::{In, Operator, Out};
use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{DType, Device, F8E4M3, F8E8M0, Result, Stream, Tensor, catalogue, f16};

use crate::common::*;

const E4M3: i64 = DType::F8E4M3.code() as i64;
const ABSENT: Option<&Tensor<f32>> = None;

fn presenting(release: Release) -> Result<Stream> {
    Device::from_host(&HostDevice::with_release(Schedule::Checked, release))?.stream()
}

#[test]
fn an_fp8_bias_is_scaled_on_9_0_0_and_refused_for_a_single_row() -> Result<()> {
    for (release, want) in [(Release::V9_0_0, 12.0), (Release::V9_1_0, 7.0)] {
        let s = &presenting(release)?;
        let weight = s.full(&[2, 1], F8E4M3::from_f32(1.0))?;
        let (scales, bias) = (s.full(&[2], 3f32)?, s.full(&[2], 1f32)?);
        let product = |rows: usize| {
            let (x, x_scales) = (weight.narrow(0, 0, rows)?, s.full(&[rows], 2f32)?);
            let mut out = s.empty::<f32>(&[rows, 2])?;
            // SAFETY: the shapes fit.
            unsafe {
                catalogue::quant_matmul_v5(
                    s, &x, &weight, &x_scales, &scales, None, None, None, None, &bias, false, true,
                    0, &mut out,
                )?;
            }
            s.download(&out)
        };
        assert_eq!(product(2)?, [want; 4]);
        assert!(product(1).unwrap_err().to_string().contains("no bias"));
    }
    Ok(())
}

#[test]
fn the_block_quantiser_of_9_0_0_makes_nan_finite_and_min_scale_is_a_cap() -> Result<()> {
    let s = &presenting(Release::V9_0_0)?;
    let x = s.upload(&narrowed::<f16>(&[448.0, f32::NAN]), &[1, 2])?;
    let (mut values, mut scales) = (s.empty::<F8E4M3>(&[1, 2])?, s.empty::<f32>(&[1, 1])?);
    // SAFETY: the shapes fit.
    unsafe {
        catalogue::dynamic_block_quant(s, &x, 4.0, c"rint", E4M3, 1, 128, &mut values, &mut scales)?
    };
    assert_eq!(s.download(&scales)?, [0.25]);
    assert_eq!(s.download(&values)?, [448.0, 0.0].map(F8E4M3::from_f32));
    Ok(())
}

#[test]
fn the_first_mx_algorithm_clips_the_largest_values() -> Result<()> {
    let s = &presenting(Release::V9_1_0)?;
    let x = s.full(&[1], f16::from_f32(510.0))?;
    for (algorithm, value, scale) in [(0, 448.0, 127), (1, 256.0, 128)] {
        let (mut values, mut scales) = (s.empty::<F8E4M3>(&[1])?, s.empty::<F8E8M0>(&[1, 2])?);
        // SAFETY: the shapes fit.
        unsafe {
            catalogue::dynamic_mx_quant(
                s,
                &x,
                -1,
                c"rint",
                E4M3,
                32,
                algorithm,
                &mut values,
                &mut scales,
            )?
        };
        assert_eq!(s.download(&values)?, [F8E4M3::from_f32(value)]);
        assert_eq!(s.download(&scales)?, [scale, 0].map(F8E8M0::from_bits));
    }
    Ok(())
}

#[test]
fn the_cache_repeats_an_earlier_size_of_groups() -> Result<()> {
    type Optional = Option<In>;
    type Parameters = (In, In, In, Optional, Optional, Optional, Optional, i32, Out);
    static CACHED: Operator<Parameters> = Operator::new("aclnnWeightQuantBatchMatmulV2");
    // By itself, the second size would give 96 + 2 · 32.
    let host = HostDevice::with_release(Schedule::Eager, Release::V9_1_0);
    let s = &Device::from_host(&host)?.stream()?;
    let (x, weight) = (s.full(&[1, 128], f16::ONE)?, s.full(&[128, 1], 1i8)?);
    let scales = s.upload(&narrowed::<f16>(&[1.0, 2.0]), &[2, 1])?;
    let mut out = s.empty::<f16>(&[1, 1])?;
    for group in [64, 96] {
        // SAFETY: the shapes fit both sizes.
        unsafe {
            CACHED.launch(
                s,
                (&x, &weight, &scales, ABSENT, ABSENT, ABSENT, ABSENT, group, &mut out),
            )?
        };
        assert_eq!(widened(&s.download(&out)?), [64.0 + 2.0 * 64.0]);
    }
    Ok(())
}
