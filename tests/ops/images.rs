//! Pooling, upsampling, batch norm and group norm: their refusals, and CANN's traps.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{
    AvgPoolDivisor, AvgPoolOptions, ChannelNormOptions, Corners, Device, MaxPoolOptions, Result,
    RunningStatistics, Stream, Wanted, bf16, f16, ops,
};

use crate::common::*;

#[test]
fn bad_windows_are_refused_by_name() -> Result<()> {
    let s = &stream();
    let x = &s.zeros::<f32>(&[1, 1, 4, 4])?;
    let plain = MaxPoolOptions::new();
    let huge = usize::MAX;
    for (kernel, options, words) in [
        ([0, 2], plain, "kernel is [0, 2]"),
        ([huge, 2], plain, "kernel is [18446744073709551615, 2]"),
        ([2, 2], plain.stride([1, 0]), "stride is [1, 0]"),
        ([2, 2], plain.dilation([huge, 1]), "dilation is [18446744073709551615, 1]"),
        ([3, 3], plain.padding([0, 2]), "padding is [0, 2]"),
        ([5, 1], plain, "kernel [5, 1] with dilation [1, 1] does not fit"),
        ([2, 2], plain.dilation([1, 4]), "dilation [1, 4] does not fit"),
    ] {
        assert_refused(ops::max_pool2d(s, x, kernel, &options), &["max_pool2d", words]);
    }
    let by_zero = AvgPoolOptions::new().divisor(AvgPoolDivisor::Fixed(0));
    assert_refused(ops::avg_pool2d(s, x, [2, 2], &by_zero), &["avg_pool2d", "divisor is 0"]);
    // CANN rounds towards 0 here, and would find one window.
    assert_refused(ops::avg_pool2d(s, x, [5, 5], &AvgPoolOptions::new()), &["does not fit"]);
    Ok(())
}

/// For an image without pixels, CANN's bilinear upsampling reports success and writes nothing.
#[test]
fn what_is_no_image_or_too_large_is_refused() -> Result<()> {
    let s = &stream();
    let one = s.zeros::<f32>(&[])?;
    for (shape, size, words) in [
        (&[4, 4][..], [2, 2], "x has shape [4, 4]"),
        (&[1, 1, 1, 4, 4], [2, 2], "[N, C, H, W]"),
        (&[1, 1, 0, 4], [2, 2], "x has shape [1, 1, 0, 4]"),
        (&[1, 1 << 16, 1 << 15], [2, 2], "2^31"),
        (&[1 << 16, 1 << 15, 1, 1], [1, 1], "2^31 channels"),
        (&[1, 2, 2], [(1 << 32) + 2, 1], "size [4294967298, 1]"),
        (&[1, 2, 2], [usize::MAX, 0], "size [18446744073709551615, 0]"),
    ] {
        let x = &one.view().broadcast_to(shape)?;
        assert_refused(ops::upsample_bilinear2d(s, x, size, Corners::Aligned), &[words]);
        assert_refused(ops::upsample_nearest2d(s, x, size), &[words]);
        assert_refused(ops::adaptive_avg_pool2d(s, x, size), &[words]);
        assert_refused(ops::adaptive_max_pool2d(s, x, size), &[words]);
    }
    Ok(())
}

#[test]
fn windows_lie_side_by_side_by_default_and_may_be_far_larger_than_the_image() -> Result<()> {
    let s = &stream();
    let x = &s.upload(&[1f32, 2.0, 3.0, 4.0, 9.0], &[1, 1, 5])?;
    assert_eq!(s.download(&ops::max_pool2d(s, x, [1, 2], &MaxPoolOptions::new())?)?, [2.0, 4.0]);
    assert_eq!(s.download(&ops::avg_pool2d(s, x, [1, 2], &AvgPoolOptions::new())?)?, [1.5, 3.5]);
    let padded = MaxPoolOptions::new().padding([1 << 29; 2]);
    assert_eq!(s.download(&ops::max_pool2d(s, x, [(1 << 30) + 1; 2], &padded)?)?, [9.0]);
    Ok(())
}

#[test]
fn an_average_of_halves_is_summed_in_f32_on_both_routes() -> Result<()> {
    let s = &stream();
    let x = &s.full(&[1, 4, 4], f16::MAX)?;
    let check = || -> Result<()> {
        let pooled = ops::avg_pool2d(s, x, [2, 4], &AvgPoolOptions::new())?;
        assert_eq!(s.download(&pooled)?, [f16::MAX; 2]);
        assert_eq!(s.download(&ops::adaptive_avg_pool2d(s, x, [3, 1])?)?, [f16::MAX; 3]);
        Ok(())
    };
    check()?;
    ops::composing(s.device(), check)
}

#[test]
fn bad_arguments_of_the_norms_are_refused_by_name() -> Result<()> {
    let s = &stream();
    let x = &s.zeros::<f16>(&[2, 6])?;
    let [six, five] = [&s.zeros::<f32>(&[6])?, &s.zeros::<f32>(&[5])?];
    let plain = ChannelNormOptions::new;
    assert_refused(ops::batch_norm(s, six, six, six, &plain()), &["x has shape [6]"]);
    assert_refused(ops::batch_norm(s, x, six, five, &plain()), &["variance has shape [5]"]);
    assert_refused(ops::batch_norm(s, x, six, six, &plain().bias(five)), &["bias has shape [5]"]);
    assert_refused(ops::batch_norm(s, x, six, six, &plain().eps(f32::NAN)), &["eps is NaN"]);
    assert_refused(ops::group_norm(s, x, 0, &plain()), &["groups is 0"]);
    assert_refused(ops::group_norm(s, x, 4, &plain()), &["groups is 4", "6 channels"]);
    assert_refused(ops::group_norm(s, x, 2, &plain().eps(0.0)), &["eps is 0"]);
    assert_refused(ops::group_norm(s, x, 2, &plain().weight(six)), &["weight is f32"]);
    let [mut mean, mut variance] = [s.zeros::<f32>(&[6])?, s.zeros(&[6])?];
    let running = RunningStatistics::new(&mut mean, &mut variance).momentum(1.5);
    assert_refused(ops::batch_norm_training(s, x, Some(running), &plain()), &["momentum is 1.5"]);
    Ok(())
}

/// CANN would make it NaN.
#[test]
fn a_batch_without_a_variance_leaves_the_running_one_as_it_was() -> Result<()> {
    let s = &stream();
    let [mut mean, mut variance] = [vector(s, &[3f32]), vector(s, &[5f32])];
    let mut train = |shape: &[usize]| {
        let running = Some(RunningStatistics::new(&mut mean, &mut variance));
        ops::batch_norm_training(s, &s.zeros::<f32>(shape)?, running, &ChannelNormOptions::new())
    };
    assert_refused(train(&[1, 1, 1]), &["x has shape [1, 1, 1]", "more than one element"]);
    assert_eq!(train(&[0, 1, 4])?.shape(), [0, 1, 4]);
    assert_eq!([s.download(&mean)?, s.download(&variance)?], [[3.0], [5.0]]);
    Ok(())
}

/// CANN would queue kernels without their workspace.
#[test]
fn a_group_norm_of_empty_channels_is_harmless() -> Result<()> {
    let s = &checked_stream();
    let y = ops::group_norm(s, &s.zeros::<f32>(&[2, 4, 0])?, 2, &ChannelNormOptions::new())?;
    assert_eq!(y.shape(), [2, 4, 0]);
    s.synchronize()
}

/// CANN cannot make the executor of any of the three repeatable.
#[test]
fn each_run_of_a_plan_or_a_graph_upsamples_and_updates_the_statistics_again() -> Result<()> {
    for is_plan in [true, false] {
        let s = &checked_stream();
        let mut x = s.zeros::<f32>(&[1, 1, 1, 2])?;
        let [mut mean, mut variance] = [vector(s, &[0f32]), vector(s, &[0f32])];
        let body = |s: &Stream| {
            let tall = ops::upsample_nearest2d(s, &x, [2, 2])?;
            let wide = ops::upsample_bilinear2d(s, &tall, [2, 3], Corners::Aligned)?;
            let running = RunningStatistics::new(&mut mean, &mut variance).momentum(0.5);
            ops::batch_norm_training(s, &wide, Some(running), &ChannelNormOptions::new())
        };
        let run: Box<dyn Fn() -> Result<()>> = if is_plan {
            let (plan, _) = s.plan(body)?;
            Box::new(move || plan.run(s))
        } else {
            let (graph, _) = s.capture(body)?;
            Box::new(move || graph.replay(s))
        };
        for (values, running_mean) in [([2.0, 6.0], 2.0), ([7.0, 9.0], 5.0)] {
            s.upload_into(&values, &mut x)?;
            run()?;
            assert_close(&widened(&s.download(&mean)?), &[running_mean], 1e-6, 0.0);
        }
    }
    Ok(())
}

#[test]
fn a_gradient_that_does_not_fit_its_forward_call_is_refused() -> Result<()> {
    let s = &stream();
    let x = &s.zeros::<f32>(&[1, 2, 4, 4])?;
    let (_, indices) = ops::max_pool2d_with_indices(s, x, [2, 2], &MaxPoolOptions::new())?;
    assert_refused(
        ops::max_pool2d_backward(s, x, &indices),
        &["grad has shape [1, 2, 4, 4]", "[1, 2, 2, 2]"],
    );
    let halving = AvgPoolOptions::new();
    assert_refused(
        ops::avg_pool2d_backward(s, x, [6, 8], [2, 2], &halving),
        &["grad", "gives the size [3, 4]"],
    );
    assert_refused(ops::upsample_nearest2d_backward(s, x, [0, 2]), &["input_size is [0, 2]"]);
    assert_refused(
        ops::adaptive_avg_pool2d_backward(s, x, [usize::MAX, 2]),
        &["input_size", "2^31"],
    );
    let one = s.zeros::<f32>(&[])?;
    let many = &one.broadcast_to(&[1 << 16, 1 << 15, 1, 1])?;
    assert_refused(ops::avg_pool2d_backward(s, many, [2, 2], [2, 2], &halving), &["2^31 channels"]);
    let flat = &x.view().reshape(&[8, 4])?;
    assert_refused(
        ops::upsample_bilinear2d_backward(s, flat, [2, 2], Corners::Aligned),
        &["grad has shape [8, 4]"],
    );
    // Its two elements lie on both sides of the image.
    let astride = MaxPoolOptions::new().padding([0, 1]).dilation([1, 5]);
    assert_refused(
        ops::max_pool2d_with_indices(s, x, [1, 2], &astride),
        &["a window holds no element"],
    );

    let plain = &ChannelNormOptions::new();
    let (_, of_batch) = ops::batch_norm_training_with_statistics(s, x, None, plain)?;
    assert_refused(
        ops::group_norm_backward(s, x, x, &of_batch, plain, Wanted::ALL),
        &["mean has shape [2]"],
    );
    let wide = &s.zeros::<f32>(&[1, 8001])?;
    let (_, of_groups) = ops::group_norm_with_statistics(s, wide, 1, plain)?;
    assert_refused(
        ops::group_norm_backward(s, wide, wide, &of_groups, plain, Wanted::ALL),
        &["8001 channels"],
    );
    assert_refused(
        ops::batch_norm_training_backward(s, x, x, &of_groups, plain, Wanted::ALL),
        &["mean has shape [1, 1]"],
    );
    Ok(())
}

/// CANN would divide by an area of ∞, or multiply by a share with few bits.
#[test]
fn the_gradient_of_a_global_average_of_halves_is_divided_in_f32() -> Result<()> {
    let s = &stream();
    let grad = &s.full(&[1, 1, 1], f16::from_f32(45_000.0))?;
    let size = [300, 300];
    let plain = ops::avg_pool2d_backward(s, grad, size, size, &AvgPoolOptions::new())?;
    for dx in [plain, ops::adaptive_avg_pool2d_backward(s, grad, size)?] {
        assert!(s.download(&dx)?.iter().all(|&share| share == f16::from_f32(0.5)));
    }
    Ok(())
}

/// In `f16`, their mean would be 2048.
#[test]
fn the_statistics_of_a_group_norm_of_halves_are_not_rounded() -> Result<()> {
    let s = &stream();
    let x = &s.upload(&[2048.0, 2050.0].map(f16::from_f32), &[1, 2])?;
    let (y, statistics) = ops::group_norm_with_statistics(s, x, 1, &ChannelNormOptions::new())?;
    assert_eq!(s.download(&y)?, [f16::NEG_ONE, f16::ONE]);
    assert_eq!(s.download(&statistics.mean)?, [2049.0]);
    Ok(())
}

/// CANN would add up these ones in `bf16`, where 256 + 1 is 256.
#[test]
fn the_gradient_of_an_aligned_pixel_of_halves_is_summed_in_f32() -> Result<()> {
    let s = &stream();
    for (size, input_size, sum) in [([32, 32], [1, 1], 1024.0), ([512, 2], [1, 2], 512.0)] {
        let grad = &s.full(&[1, 1, size[0], size[1]], bf16::ONE)?;
        let dx = ops::upsample_bilinear2d_backward(s, grad, input_size, Corners::Aligned)?;
        assert_eq!(s.download(&dx)?, vec![bf16::from_f32(sum); input_size[1]]);
    }
    Ok(())
}

#[test]
fn a_group_norm_whose_offsets_overflow_on_the_oldest_cann_is_refused() -> Result<()> {
    let host = HostDevice::with_release(Schedule::Checked, Release::V9_0_0);
    let s = &Device::from_host(&host)?.stream()?;
    let (small, bias) = (s.zeros::<f32>(&[1, 2, 1])?, s.zeros::<f32>(&[2])?);
    let options = &ChannelNormOptions::new().bias(&bias);
    let (_, statistics) = ops::group_norm_with_statistics(s, &small, 2, options)?;
    let x = &small.view().broadcast_to(&[1, 2, 1 << 32])?;
    let words = ["x has shape [1, 2, 4294967296]", "before CANN 9.1.0"];
    let wanted = Wanted { x: false, ..Wanted::ALL };
    assert_refused(ops::group_norm_backward(s, x, x, &statistics, options, wanted), &words);
    assert_refused(ops::group_norm(s, x, 2, options), &words);
    Ok(())
}
