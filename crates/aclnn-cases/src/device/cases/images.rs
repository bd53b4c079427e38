//! Pooling and upsampling.

use aclnn::{AvgPoolDivisor, AvgPoolOptions, Corners, MaxPoolOptions, PoolRounding};

use super::prelude::*;
use crate::reference::images::{self as reference, Sliding, Taps};

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 6] {
    [
        Case::new("max_pool2d", dtype, max_pool).exact(),
        Case::new("avg_pool2d", dtype, avg_pool).approximate(),
        Case::new("adaptive_max_pool2d", dtype, adaptive_max_pool).exact(),
        Case::new("adaptive_avg_pool2d", dtype, adaptive_avg_pool).approximate(),
        Case::new("upsample_nearest2d", dtype, nearest).exact(),
        Case::new("upsample_bilinear2d", dtype, bilinear).approximate(),
    ]
    .map(|case| case.rounds(48))
}

/// An image, or a batch of them.
struct Images {
    /// The axes before the plane's.
    batch: Vec<usize>,
    plane: [usize; 2],
    x: Operand,
}

impl Images {
    /// They are positive, so that no sum cancels.
    fn to_average(trial: &mut Trial) -> Outcome<Self> {
        Self::new(trial, &|trial, count| trial.numbers(count, 1.0..4.0))
    }

    /// Most are negative, so that padding with 0 would show. A property test adds some that are not finite.
    fn to_choose_from(trial: &mut Trial) -> Outcome<Self> {
        Self::new(trial, &|trial, count| {
            let special = [f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
            let spoil =
                |value, rng: &mut Rng| special.get(rng.usize(..160)).copied().unwrap_or(value);
            let numbers = trial.numbers(count, -8.0..1.0);
            numbers.into_iter().map(|value| trial.vary(value, |rng| spoil(value, rng))).collect()
        })
    }

    fn new(trial: &mut Trial, values: &dyn Fn(&mut Trial, usize) -> Vec<f64>) -> Outcome<Self> {
        let usual = trial.side().map_or((vec![2, 3], [13, 37]), |side| (vec![1, 1], [side; 2]));
        let (batch, plane) = trial.vary(usual, |rng| {
            let extent = |rng: &mut Rng| if rng.u8(..16) == 0 { 0 } else { rng.usize(1..3) };
            let batch = (0..rng.usize(1..3)).map(|_| extent(rng)).collect();
            let widest = if rng.bool() { 8 } else { 40 };
            (batch, [rng.usize(1..8), rng.usize(1..widest)])
        });
        let x = trial.operand(&[&batch[..], &plane].concat(), values)?;
        Ok(Self { batch, plane, x })
    }

    /// Windows of which at least one fits each axis. Only a property test varies them.
    fn windows(&self, trial: &mut Trial, widest_dilation: usize) -> [Sliding; 2] {
        let ceil_mode = trial.vary(false, Rng::bool);
        let widest_dilation = trial.vary(1, |rng| if rng.bool() { widest_dilation } else { 1 });
        let usual = Sliding { kernel: 3, stride: 2, padding: 1, dilation: 1, ceil_mode };
        self.plane.map(|len| {
            trial.vary(usual, |rng| {
                loop {
                    let kernel = rng.usize(1..6);
                    let (stride, padding) = (rng.usize(1..5), rng.usize(..=kernel / 2));
                    let dilation = rng.usize(1..=widest_dilation);
                    let sliding = Sliding { kernel, stride, padding, dilation, ceil_mode };
                    if !sliding.padded_windows(len).is_empty() {
                        return sliding;
                    }
                }
            })
        })
    }

    /// A size to pool or resize to. A property test often takes 1, or the input's own.
    fn size(&self, trial: &mut Trial, usual: fn(usize) -> usize) -> [usize; 2] {
        trial.vary(self.plane.map(usual), |rng| match rng.u8(..8) {
            0 => [1, 1],
            1 => self.plane.map(|len| if len.is_multiple_of(2) { len / 2 } else { len }),
            _ => [rng.usize(..10), rng.usize(1..40)],
        })
    }

    fn launch(&self, trial: &mut Trial, size: [usize; 2], forms: Forms) -> Outcome<Results> {
        trial.launch_forms(&[&self.batch[..], &size].concat(), forms)
    }

    /// The definition, from the taps on each axis, given the axis and its extent.
    fn resampled(
        &self,
        taps: impl Fn(usize, usize) -> Vec<Taps>,
        combine: fn(&[(f64, f64)]) -> f64,
    ) -> Vec<f64> {
        let taps = [0, 1].map(|axis| taps(axis, self.plane[axis]));
        reference::resample(self.x.values(), self.plane, &taps, combine)
    }

    fn pooled_size(&self, windows: [Sliding; 2]) -> [usize; 2] {
        [0, 1].map(|axis| windows[axis].padded_windows(self.plane[axis]).len())
    }
}

fn rounding(windows: [Sliding; 2]) -> PoolRounding {
    if windows[0].ceil_mode { PoolRounding::Ceil } else { PoolRounding::Floor }
}

fn max_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let windows = images.windows(trial, 3);
    let kernel = windows.map(|it| it.kernel);
    let options = MaxPoolOptions::new()
        .stride(windows.map(|it| it.stride))
        .padding(windows.map(|it| it.padding))
        .dilation(windows.map(|it| it.dilation))
        .rounding(rounding(windows));
    let forms = forms!(max_pool2d, max_pool2d_into, &images.x.view(), kernel, &options);
    let results = images.launch(trial, images.pooled_size(windows), forms)?;

    let want = images.resampled(|axis, len| windows[axis].taps(len), reference::largest);
    trial.expect_results(&results, &want)
}

fn avg_pool(trial: &mut Trial) -> Outcome {
    use AvgPoolDivisor::{Fixed, WithPadding, WithoutPadding};
    let images = Images::to_average(trial)?;
    let windows = images.windows(trial, 1);
    let kernel = windows.map(|it| it.kernel);
    let divisor =
        trial.vary(WithPadding, |rng| [WithPadding, WithoutPadding, Fixed(3)][rng.usize(..3)]);
    let options = AvgPoolOptions::new()
        .stride(windows.map(|it| it.stride))
        .padding(windows.map(|it| it.padding))
        .rounding(rounding(windows))
        .divisor(divisor);
    let forms = forms!(avg_pool2d, avg_pool2d_into, &images.x.view(), kernel, &options);
    let results = images.launch(trial, images.pooled_size(windows), forms)?;

    let weighted_taps = |axis: usize, len| {
        let mut all = windows[axis].taps(len);
        for (taps, padded) in all.iter_mut().zip(windows[axis].padded_windows(len)) {
            let count = match divisor {
                WithPadding => padded.len(),
                WithoutPadding => taps.len(),
                Fixed(number) => [number, 1][axis],
            };
            taps.iter_mut().for_each(|(_, weight)| *weight /= count as f64);
        }
        all
    };
    trial.expect_results(&results, &images.resampled(weighted_taps, reference::weighted_sum))
}

fn adaptive_max_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let size = images.size(trial, |len| len / 3 + 1);
    let forms = forms!(adaptive_max_pool2d, adaptive_max_pool2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let want =
        images.resampled(|axis, len| reference::adaptive(len, size[axis]), reference::largest);
    trial.expect_results(&results, &want)
}

fn adaptive_avg_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_average(trial)?;
    let size = images.size(trial, |len| len / 3 + 1);
    let forms = forms!(adaptive_avg_pool2d, adaptive_avg_pool2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::adaptive(len, size[axis]);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}

fn nearest(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let size = images.size(trial, |len| 2 * len);
    let forms = forms!(upsample_nearest2d, upsample_nearest2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::nearest(len, size[axis]);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}

fn bilinear(trial: &mut Trial) -> Outcome {
    let images = Images::to_average(trial)?;
    let size = images.size(trial, |len| 2 * len);
    let is_aligned = trial.vary(false, Rng::bool);
    let corners = if is_aligned { Corners::Aligned } else { Corners::Unaligned };
    let forms =
        forms!(upsample_bilinear2d, upsample_bilinear2d_into, &images.x.view(), size, corners);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::linear(len, size[axis], is_aligned);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}
