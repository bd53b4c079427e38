//! Pooling, resizing and the norms of channels, on operands that take several bands or pieces.

use aclnn_cases::reference::images::{self as reference, Taps};
use aclnn_cases::reference::networks::{mean, rstd, through_standardising};
use aclnn_kernels::{
    self as kernels, Affine, BatchNorm, ChannelNormBackward, ChannelStatistics, DType, Divisor,
    Kernel, Sampling, Sliding, Windows,
};

use super::tensor::{Layout, Tensor};
use super::{CPUS, Random, assert_each, run};

/// More than one band, with a tail for every width of vector.
const PLANE: [usize; 2] = [67, 75];

#[track_caller]
fn assert_near(got: &Tensor, want: &[f64], case: impl std::fmt::Debug) {
    let error = if got.view().dtype == DType::F32 { 1e-4 } else { 1e-3 };
    let is_near = |got: f64, want: f64| (got - want).abs() <= error * want.abs().max(1.0);
    assert_each(&got.numbers(), want, &case, is_near);
}

fn uniform(random: &mut Random) -> f32 {
    (random.bits() % 1024) as f32 / 256.0 - 3.0
}

/// With an `index` dtype, the kernel also writes indices, which must lead to its results.
#[track_caller]
fn check(
    kernel: Kernel,
    taps: [Vec<Taps>; 2],
    combine: fn(&[(f64, f64)]) -> f64,
    index: Option<DType>,
) {
    let mut random = Random::new(1);
    let shape = [1, taps[0].len(), taps[1].len()];
    let x =
        Tensor::dense(DType::F32, &[1, PLANE[0], PLANE[1]]).with_floats(|| uniform(&mut random));
    let values = x.numbers();
    let want = reference::resample(&values, PLANE, &taps, combine);
    for cpu in CPUS.iter() {
        let out = Tensor::new(DType::F32, &shape, random.pick(&Layout::OUTPUTS));
        if let Some(dtype) = index {
            let indices = Tensor::dense(dtype, &shape);
            run(cpu, kernel.clone(), &[&x, &out, &indices]);
            let named: Vec<f64> = indices.bits().iter().map(|&at| values[at as usize]).collect();
            assert_eq!(named, want, "{cpu:?}");
        } else {
            run(cpu, kernel.clone(), &[&x, &out]);
        }
        assert_near(&out, &want, (shape, cpu));
    }
}

#[test]
fn pooling_matches_its_definition() {
    for (kernel, stride, padding, dilation) in [(3, 2, 1, 1), (2, 1, 1, 2), (4, 3, 2, 1)] {
        let windows = [Windows::Sliding(Sliding { kernel, stride, padding, dilation }); 2];
        let defined = reference::Sliding { kernel, stride, padding, dilation, ceil_mode: true };
        let taps = || PLANE.map(|len| defined.taps(len));
        check(kernels::max_pool(windows), taps(), reference::largest, None);
        let sums = kernels::average_pool(windows, Divisor::Fixed(1.0));
        check(sums, taps(), reference::weighted_sum, None);
    }
    let windows = [Windows::Adaptive; 2];
    let taps = || PLANE.map(|len| reference::adaptive(len, 9));
    check(kernels::max_pool(windows), taps(), reference::largest, Some(DType::I64));
    check(kernels::average_pool(windows, Divisor::Elements), taps(), reference::weighted_sum, None);
}

#[test]
fn resizing_matches_its_definition() {
    for count in [21, 83] {
        let samplings =
            |shift| PLANE.map(|len| Sampling { step: len as f32 / count as f32, shift });
        let taps = PLANE.map(|len| reference::nearest(len, count));
        check(kernels::resize_nearest(samplings(0.0)), taps, reference::weighted_sum, None);
        let taps = PLANE.map(|len| reference::linear(len, count, false));
        check(kernels::resize_bilinear(samplings(0.5)), taps, reference::weighted_sum, None);
    }
}

/// The large mean would spoil a variance that came from the sum of the squares.
#[test]
fn the_norms_merge_the_statistics_of_many_pieces() {
    let affine = Affine { has_weight: false, has_bias: false };
    let eps = 1e-5;
    let training =
        BatchNorm { affine, has_mean: false, has_variance: false, eps, momentum: Some(0.0) };
    let mut random = Random::new(2);
    for (dtype, shape) in
        [(DType::F32, [2, 2, 2100]), (DType::F16, [2100, 2, 1]), (DType::F32, [3, 19, 1])]
    {
        let [samples, channels, len] = shape;
        let x = Tensor::dense(dtype, &shape).with_floats(|| 100.0 + uniform(&mut random));
        let values = x.numbers();
        let by_channel: &dyn Fn(usize) -> usize = &|at| at / len % channels;
        let by_sample: &dyn Fn(usize) -> usize = &|at| at / len / channels;
        for (kernel, saved_shape, set_of) in [
            (kernels::batch_norm(training), &[channels][..], by_channel),
            (kernels::group_norm(affine, 1, eps), &[samples, 1], by_sample),
        ] {
            let mut sets = vec![Vec::new(); saved_shape[0]];
            values.iter().enumerate().for_each(|(at, &x)| sets[set_of(at)].push(x));
            let means: Vec<f64> = sets.iter().map(|set| mean(set)).collect();
            let rstds: Vec<f64> = sets.iter().map(|set| rstd(set, mean(set), eps.into())).collect();
            let normalised = |(at, x): (usize, &f64)| (x - means[set_of(at)]) * rstds[set_of(at)];
            let want: Vec<f64> = values.iter().enumerate().map(normalised).collect();
            for cpu in CPUS.iter() {
                let out = Tensor::dense(dtype, &shape);
                let [saved_mean, saved_rstd] =
                    [(); 2].map(|()| Tensor::dense(DType::F32, saved_shape));
                run(cpu, kernel.clone(), &[&x, &out, &saved_mean, &saved_rstd]);
                for (got, want) in [(&out, &want), (&saved_mean, &means), (&saved_rstd, &rstds)] {
                    assert_near(got, want, (shape, saved_shape, cpu));
                }
            }
        }
    }
}

/// Pools with indices and sends a gradient back through them, among many ties, NaNs and infinities.
#[test]
fn the_gradient_of_max_pooling_goes_to_the_first_maximum_or_the_last_nan() {
    let mut random = Random::new(3);
    let shape = [2, PLANE[0], PLANE[1]];
    let x = Tensor::dense(DType::F32, &shape).with_floats(|| random.awkward().round());
    for (kernel, stride, padding, dilation, index) in
        [(3, 2, 1, 1, DType::I64), (2, 1, 1, 2, DType::I32), (4, 3, 2, 1, DType::I32)]
    {
        let windows = [Windows::Sliding(Sliding { kernel, stride, padding, dilation }); 2];
        let defined = reference::Sliding { kernel, stride, padding, dilation, ceil_mode: true };
        let taps = PLANE.map(|len| defined.taps(len));
        let pooled = [2, taps[0].len(), taps[1].len()];
        let grad = Tensor::dense(DType::F32, &pooled).with_floats(|| uniform(&mut random));
        let want = reference::spread(&grad.numbers(), 2, PLANE, &taps, Some(&x.numbers()));
        for cpu in CPUS.iter() {
            let [y, indices] = [DType::F32, index].map(|dtype| Tensor::dense(dtype, &pooled));
            run(cpu, kernels::max_pool(windows), &[&x, &y, &indices]);
            let out = Tensor::new(DType::F32, &shape, random.pick(&Layout::OUTPUTS));
            run(cpu, kernels::max_pool_backward(Some(windows)), &[&grad, &indices, &out]);
            assert_near(&out, &want, (kernel, cpu));
        }
    }
}

#[test]
fn the_linear_gradients_match_their_definitions() {
    let mut random = Random::new(4);
    let mut check = |kernel: Kernel, taps: [Vec<Taps>; 2]| {
        let shape = [1, taps[0].len(), taps[1].len()];
        let grad = Tensor::dense(DType::F32, &shape).with_floats(|| uniform(&mut random));
        let want = reference::spread(&grad.numbers(), 1, PLANE, &taps, None);
        for cpu in CPUS.iter() {
            let out =
                Tensor::new(DType::F32, &[1, PLANE[0], PLANE[1]], random.pick(&Layout::OUTPUTS));
            run(cpu, kernel.clone(), &[&grad, &out]);
            assert_near(&out, &want, (shape, cpu));
        }
    };
    for (kernel, stride, padding) in [(3, 2, 1), (2, 5, 0)] {
        let windows = [Windows::Sliding(Sliding { kernel, stride, padding, dilation: 1 }); 2];
        let defined = reference::Sliding { kernel, stride, padding, dilation: 1, ceil_mode: false };
        check(
            kernels::average_pool_backward(windows, Divisor::Fixed(1.0)),
            PLANE.map(|len| defined.taps(len)),
        );
    }
    for count in [21, 83] {
        let adaptive = kernels::average_pool_backward([Windows::Adaptive; 2], Divisor::Elements);
        check(adaptive, PLANE.map(|len| reference::adaptive(len, count)));
        let samplings = PLANE.map(|len| Sampling { step: len as f32 / count as f32, shift: 0.5 });
        check(
            kernels::resize_bilinear_backward(samplings),
            PLANE.map(|len| reference::linear(len, count, false)),
        );
    }
    check(
        kernels::resize_nearest_backward([2.0; 2]),
        PLANE.map(|len| reference::nearest(len, 2 * len)),
    );
}

#[test]
fn the_gradients_of_the_norms_add_up_many_pieces_and_blocks() {
    let eps = 1e-5;
    let mut random = Random::new(5);
    for (dtype, extents) in [
        (DType::F32, [2, 2, 2100]),
        (DType::F16, [3, 50, 49]),
        (DType::F32, [5, 2100, 1]),
        (DType::F32, [70, 19, 1]),
        (DType::F16, [110, 1, 300]),
    ] {
        let [samples, channels, len] = extents;
        let grad = Tensor::dense(dtype, &extents).with_floats(|| uniform(&mut random));
        let x = Tensor::dense(dtype, &extents).with_floats(|| 10.0 + uniform(&mut random));
        let (grads, values) = (grad.numbers(), x.numbers());
        let by_channel: &dyn Fn(usize) -> usize = &|at| at / len % channels;
        let by_sample: &dyn Fn(usize) -> usize = &|at| at / len / channels;
        for (statistics, count, set_of) in [
            (ChannelStatistics::OfBatch, channels, by_channel),
            (ChannelStatistics::OfGroups(1), samples, by_sample),
        ] {
            let mut sets = vec![Vec::new(); count];
            (0..values.len()).for_each(|at| sets[set_of(at)].push(at));
            let mut want = [vec![0.0; values.len()], vec![0.0; channels], vec![0.0; channels]];
            let mut saved = [Vec::new(), Vec::new()];
            for set in sets {
                let [grad, line] =
                    [&grads, &values].map(|all| set.iter().map(|&at| all[at]).collect::<Vec<_>>());
                let rstd = rstd(&line, mean(&line), eps);
                // The kernel gets it in f32, and a long sum of gradients multiplies that rounding.
                let mean = f64::from(mean(&line) as f32);
                saved[0].push(mean);
                saved[1].push(rstd);
                for (at, of_x) in set.into_iter().zip(through_standardising(&grad, &line, eps)) {
                    want[0][at] = of_x;
                    want[1][by_channel(at)] += grads[at] * (values[at] - mean) * rstd;
                    want[2][by_channel(at)] += grads[at];
                }
            }
            let [mean, rstd] = saved.map(|all| {
                let mut all = all.into_iter();
                Tensor::dense(DType::F32, &[count]).with_floats(|| all.next().unwrap() as f32)
            });
            let norm = ChannelNormBackward {
                extents,
                statistics,
                given: [true, true, false],
                wanted: [true; 3],
            };
            for cpu in CPUS.iter() {
                let of_x = Tensor::dense(dtype, &extents);
                let [of_weight, of_bias] = [(); 2].map(|()| Tensor::dense(DType::F32, &[channels]));
                let operands = [&grad, &x, &mean, &rstd, &of_x, &of_weight, &of_bias];
                run(cpu, kernels::channel_norm_backward(norm), &operands);
                for (got, want) in operands[4..].iter().zip(&want) {
                    assert_near(got, want, (extents, statistics, cpu));
                }
            }
        }
    }
}
