//! Which C calls serve an operator that has more than one way to its result.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Result, Stream, bf16, f16, ops};

use crate::common::*;
use crate::{calls, on_checked};

fn presenting(release: Release) -> Result<(HostDevice, Stream)> {
    let host = HostDevice::with_release(Schedule::Checked, release);
    let stream = Device::from_host(&host)?.stream()?;
    Ok((host, stream))
}

#[test]
fn zeros_uses_a_kernel_where_a_memset_would_cross_the_bus() -> Result<()> {
    for (release, memsets_and_kernels) in
        [(Release::V9_0_0, [0, 3]), (Release::V9_1_0, [0, 3]), (Release::V9_2_0Beta2, [3, 0])]
    {
        let (host, s) = presenting(release)?;
        assert_eq!(s.download(&s.zeros::<u16>(&[3])?)?, [0; 3]);
        let (plan, mut planned) = s.plan(|s| s.zeros::<f64>(&[2]))?;
        for _ in 0..2 {
            s.upload_into(&[1.0, 2.0], &mut planned)?;
            plan.run(&s)?;
            assert_eq!(s.download(&planned)?, [0.0; 2]);
        }
        let made = ["aclrtMemsetAsync", "aclnnInplaceFillScalar"].map(|name| calls(&host, name));
        assert_eq!((made, host.ai_cpu_launches()), (memsets_and_kernels, 0), "{release}");
    }
    Ok(())
}

#[test]
fn the_oldest_release_fills_the_types_that_its_kernel_lacks() -> Result<()> {
    let (host, s) = presenting(Release::V9_0_0)?;
    assert_eq!(s.item(&s.full(&[], u32::MAX)?)?, u32::MAX);
    assert_eq!(s.item(&s.full(&[], 200u8)?)?, 200);
    assert_eq!(s.item(&s.full(&[], 0.1f64)?)?, 0.1);
    assert_eq!(host.ai_cpu_launches(), 0);
    Ok(())
}

#[test]
fn erf_names_the_first_release_that_has_its_kernel() -> Result<()> {
    let erf_on = |release| {
        let (_host, s) = presenting(release)?;
        s.download(&ops::erf(&s, &vector(&s, &[9.0f32]))?)
    };
    let words = ["aclnnErf needs CANN 9.1.0"];
    assert_fails(erf_on(Release::V9_0_0), aclnn::ErrorKind::MissingOperator, &words);
    assert_eq!(erf_on(Release::V9_1_0)?, [1.0]);
    Ok(())
}

#[test]
fn the_oldest_release_limits_the_padding_of_a_transposed_convolution() -> Result<()> {
    use aclnn::declare::{Array, In, Operator, Out};
    type Ints = Array<i64>;
    type Parameters = (In, In, Option<In>, Ints, Ints, Ints, bool, Ints, i64, Out, i8);
    static RAW: Operator<Parameters> = Operator::new("aclnnConvolution").formats_by_rank();
    const LENGTH: usize = 300;

    for (filter, dilation, padding, refusal) in [
        (256, 1, 0, None),
        (300, 1, 255, None),
        (3, 2, 2, None),
        (300, 1, 256, Some("padding is [0, 256]")),
        (3, 2, 3, Some("padding is [0, 3]")),
        (1, 1, 2, Some("padding is [0, 2]")),
        (257, 1, 0, Some("weight has shape [1, 1, 1, 257]")),
        (2, 256, 0, Some("dilation [1, 256]")),
    ] {
        // With all operands 1, the result counts the products that land in each place.
        let mut whole = vec![0f32; LENGTH + (filter - 1) * dilation];
        for tap in 0..filter {
            whole[tap * dilation..][..LENGTH].iter_mut().for_each(|count| *count += 1.0);
        }
        let want = &whole[padding..whole.len() - padding];
        for release in [Release::V9_0_0, Release::V9_1_0] {
            let (_host, s) = presenting(release)?;
            let x = s.full(&[1, 1, 1, LENGTH], 1f32)?;
            let weight = s.full(&[1, 1, 1, filter], 1f32)?;
            let options = ops::ConvOptions::default().dilation([1, dilation]).padding([0, padding]);
            let safe = ops::conv_transpose2d(&s, &x, &weight, None, options);

            let mut out = s.zeros::<f32>(&[1, 1, 1, want.len()])?;
            let (pads, gaps) = ([0, padding as i64], [1, dilation as i64]);
            let bias = None::<&aclnn::Tensor<f32>>;
            let arguments = (&x, &weight, bias, [1, 1], pads, gaps, true, [0, 0], 1, &mut out, 0);
            // SAFETY: the parameters are those of aclnn_convolution.h, which checks every shape.
            let raw = unsafe { RAW.launch(&s, arguments) };
            match refusal.filter(|_| release == Release::V9_0_0) {
                Some(words) => {
                    assert!(raw.unwrap_err().status().is_some());
                    assert_refused(safe, &["conv_transpose2d", words, "before CANN 9.1.0"]);
                }
                None => assert_eq!(raw.and(s.download(&safe?))?, want),
            }
        }
    }
    Ok(())
}

#[test]
fn cat_keeps_empty_results_and_unusual_strides_from_cann() {
    on_checked(|host, s| {
        let none = vector::<i32>(s, &[]);
        assert_eq!(ops::cat(s, &[&none, &none], 0)?.shape(), [0]);
        let x = vector(s, &[1, 2]);
        let far = x.as_strided(&[1, 2], &[1 << 32, 1], 0)?;
        assert_eq!(s.download(&ops::cat(s, &[&far, &far], 1)?)?, [1, 2, 1, 2]);
        let repeated = x.broadcast_to(&[2, 2])?;
        assert_eq!(s.download(&ops::cat(s, &[&repeated, &repeated], 1)?)?, [1, 2].repeat(4));
        assert_eq!(calls(host, "aclnnCatGetWorkspaceSize"), 0);
        Ok(())
    });
}

#[test]
fn a_device_tells_its_name_and_ordinal() -> Result<()> {
    let (host, s) = presenting(Release::V9_0_0)?;
    assert_eq!(s.device().ordinal(), host.ordinal() as usize);
    assert_eq!(s.device().name(), format!("host:{}", host.ordinal()));
    assert_eq!(Device::checked()?.name().parse::<Device>()?, Device::checked()?);
    Ok(())
}

/// The bits of Softshrink's results and gradients, for special values and every kind of `lambda`.
fn softshrink_bits<T: Real>(s: &Stream) -> Result<Vec<u32>> {
    let sizes = [0.0, 1e-40, 0.1, 0.3, 0.300_000_04, 0.5, 1.7, 6e4, f32::MAX, f32::INFINITY];
    let values: Vec<f32> = sizes.iter().flat_map(|&size| [size, -size]).chain([f32::NAN]).collect();
    let x = vector(s, &narrowed::<T>(&values));
    let mut bits = Vec::new();
    for lambda in [0.0, 0.3, 0.5, 1e30, f32::INFINITY] {
        let (graph, y) = s.capture(|s| ops::softshrink(s, &x, lambda))?;
        graph.replay(s)?;
        // Each value is the gradient for each other one.
        let dx = ops::softshrink_backward(s, &x.unsqueeze(1)?, &x, lambda)?;
        let results = [s.download(&y)?, s.download(&dx)?].concat().into_iter().map(T::to_f32);
        bits.extend(results.map(|value| if value.is_nan() { u32::MAX } else { value.to_bits() }));
    }
    Ok(bits)
}

#[test]
fn composed_softshrink_has_the_kernels_bits() -> Result<()> {
    let (host, old) = presenting(Release::V9_0_0)?;
    for bits in [softshrink_bits::<f32>, softshrink_bits::<f16>, softshrink_bits::<bf16>] {
        assert_eq!(bits(&old)?, bits(&Device::checked()?.stream()?)?);
    }
    let asked = ["aclnnSoftshrinkGetWorkspaceSize", "aclnnSoftshrinkBackwardGetWorkspaceSize"];
    assert_eq!(asked.map(|name| calls(&host, name)), [1, 1]);
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn softshrink_is_composed_on_any_release_that_turns_out_to_lack_its_kernel() {
    on_checked(|host, s| {
        let is_composed = || ops::support(s.device()).iter().any(|entry| entry.is_composed);
        let mut x = vector(s, &[-2f32, 0.25]);
        assert!(host.fail_next("aclnnSoftshrinkGetWorkspaceSize", 161_002));
        assert!(ops::softshrink_in_place(s, &mut x, 0.5).is_err() && !is_composed());
        assert!(host.fail_next("aclnnSoftshrinkGetWorkspaceSize", 561_103));
        ops::softshrink_in_place(s, &mut x, 0.5)?;
        assert_eq!((s.download(&x)?, is_composed()), (vec![-1.5, 0.0], true));
        Ok(())
    });
}
