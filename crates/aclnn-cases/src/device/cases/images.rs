//! Pooling, upsampling and their gradients.

use aclnn::AvgPoolDivisor::{Fixed, WithPadding, WithoutPadding};
use aclnn::{
    AvgPoolDivisor, AvgPoolOptions, Corners, DynView, MaxPoolIndices, MaxPoolOptions, PoolRounding,
};

use super::prelude::*;
use crate::reference::images::{self as reference, Sliding, Taps};

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 14] {
    [
        Case::new("max_pool2d", dtype, max_pool).exact(),
        Case::new("avg_pool2d", dtype, avg_pool).approximate(),
        Case::new("adaptive_max_pool2d", dtype, adaptive_max_pool).exact(),
        Case::new("adaptive_avg_pool2d", dtype, adaptive_avg_pool).approximate(),
        Case::new("upsample_nearest2d", dtype, nearest).exact(),
        Case::new("upsample_bilinear2d", dtype, bilinear).approximate(),
        Case::new("max_pool2d_with_indices", dtype, max_pool_with_indices).exact(),
        Case::new("max_pool2d_backward", dtype, max_pool_backward).approximate(),
        Case::new("avg_pool2d_backward", dtype, avg_pool_backward).approximate(),
        Case::new("adaptive_max_pool2d_with_indices", dtype, adaptive_max_pool_with_indices)
            .exact(),
        Case::new("adaptive_max_pool2d_backward", dtype, adaptive_max_pool_backward).approximate(),
        Case::new("adaptive_avg_pool2d_backward", dtype, adaptive_avg_pool_backward).approximate(),
        Case::new("upsample_nearest2d_backward", dtype, nearest_backward).approximate(),
        Case::new("upsample_bilinear2d_backward", dtype, bilinear_backward).approximate(),
    ]
    .map(|case| case.rounds(48))
}

/// An image, or a batch of them.
struct Images {
    shape: Shape,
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
        let shape = Shape::new(trial);
        Ok(Self { x: trial.operand(&shape.with(shape.plane), values)?, shape })
    }

    fn launch(&self, trial: &mut Trial, size: [usize; 2], forms: Forms) -> Outcome<Results> {
        trial.launch_forms(&self.shape.with(size), forms)
    }

    /// The definition, from the taps on each axis, given the axis and its extent.
    fn resampled(
        &self,
        taps: impl Fn(usize, usize) -> Vec<Taps>,
        combine: fn(&[(f64, f64)]) -> f64,
    ) -> Vec<f64> {
        reference::resample(self.x.values(), self.shape.plane, &self.shape.taps(taps), combine)
    }

    /// The indices that `pool` finds in `x`.
    fn indices(
        &self,
        trial: &Trial,
        pool: impl Fn(&Stream, &DynView) -> Result<(DynTensor, MaxPoolIndices)>,
    ) -> Result<Resource<MaxPoolIndices>> {
        trial.resource_from(&self.x, |s, x| Ok(pool(s, x)?.1))
    }
}

/// That of an image, or of a batch of them.
struct Shape {
    /// The axes before the plane's.
    batch: Vec<usize>,
    plane: [usize; 2],
}

impl Shape {
    fn new(trial: &mut Trial) -> Self {
        let usual = trial.side().map_or((vec![2, 3], [13, 37]), |side| (vec![1, 1], [side; 2]));
        let (batch, plane) = trial.vary(usual, |rng| {
            let extent = |rng: &mut Rng| if rng.u8(..16) == 0 { 0 } else { rng.usize(1..3) };
            let batch = (0..rng.usize(1..3)).map(|_| extent(rng)).collect();
            let widest = if rng.bool() { 8 } else { 40 };
            (batch, [rng.usize(1..8), rng.usize(1..widest)])
        });
        Self { batch, plane }
    }

    /// The extents, with planes of `size`.
    fn with(&self, size: [usize; 2]) -> Vec<usize> {
        [&self.batch[..], &size].concat()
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

    fn taps(&self, taps: impl Fn(usize, usize) -> Vec<Taps>) -> [Vec<Taps>; 2] {
        [0, 1].map(|axis| taps(axis, self.plane[axis]))
    }

    /// A gradient with planes of `size`. It is positive, so that no sum cancels.
    fn grad(&self, trial: &mut Trial, size: [usize; 2]) -> Result<Operand> {
        trial.input(&self.with(size), 1.0..4.0)
    }

    /// Launches a backward operator, and expects `grad` spread over the taps, or over the largest of `x` in them.
    fn check_gradient(
        &self,
        trial: &mut Trial,
        forms: Forms,
        grad: &Operand,
        taps: impl Fn(usize, usize) -> Vec<Taps>,
        x: Option<&Operand>,
    ) -> Outcome {
        let results = trial.launch_forms(&self.with(self.plane), forms)?;
        let (planes, x) = (self.batch.iter().product(), x.map(Operand::values));
        let sums = reference::spread(grad.values(), planes, self.plane, &self.taps(taps), x);
        // A bilinear weight is off by a rounding of its position, however small it is.
        let want: Vec<_> = sums.into_iter().map(|value| Want { value, scale: 4.0 }).collect();
        trial.expect_results(&results, &want)
    }

    /// [`Self::windows`] with any dilation, as long as each window has an element.
    fn filled_windows(&self, trial: &mut Trial) -> [Sliding; 2] {
        loop {
            let windows = self.windows(trial, 3);
            let taps = self.taps(|axis, len| windows[axis].taps(len));
            if self.plane.contains(&0) || taps.iter().flatten().all(|taps| !taps.is_empty()) {
                return windows;
            }
        }
    }

    fn pooled_size(&self, windows: [Sliding; 2]) -> [usize; 2] {
        [0, 1].map(|axis| windows[axis].padded_windows(self.plane[axis]).len())
    }
}

fn rounding(windows: [Sliding; 2]) -> PoolRounding {
    if windows[0].ceil_mode { PoolRounding::Ceil } else { PoolRounding::Floor }
}

fn max_pool_arguments(windows: [Sliding; 2]) -> ([usize; 2], MaxPoolOptions) {
    let options = MaxPoolOptions::new()
        .stride(windows.map(|it| it.stride))
        .padding(windows.map(|it| it.padding))
        .dilation(windows.map(|it| it.dilation))
        .rounding(rounding(windows));
    (windows.map(|it| it.kernel), options)
}

fn max_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let windows = images.shape.windows(trial, 3);
    let (kernel, options) = max_pool_arguments(windows);
    let forms = forms!(max_pool2d, max_pool2d_into, &images.x.view(), kernel, &options);
    let results = images.launch(trial, images.shape.pooled_size(windows), forms)?;

    let want = images.resampled(|axis, len| windows[axis].taps(len), reference::largest);
    trial.expect_results(&results, &want)
}

/// The arguments of average pooling.
struct Averaging {
    windows: [Sliding; 2],
    divisor: AvgPoolDivisor,
    kernel: [usize; 2],
    options: AvgPoolOptions,
}

impl Averaging {
    fn new(trial: &mut Trial, shape: &Shape) -> Self {
        let windows = shape.windows(trial, 1);
        let divisor =
            trial.vary(WithPadding, |rng| [WithPadding, WithoutPadding, Fixed(3)][rng.usize(..3)]);
        let options = AvgPoolOptions::new()
            .stride(windows.map(|it| it.stride))
            .padding(windows.map(|it| it.padding))
            .rounding(rounding(windows))
            .divisor(divisor);
        Self { windows, divisor, kernel: windows.map(|it| it.kernel), options }
    }

    fn taps(&self, axis: usize, len: usize) -> Vec<Taps> {
        let mut all = self.windows[axis].taps(len);
        for (taps, padded) in all.iter_mut().zip(self.windows[axis].padded_windows(len)) {
            let count = match self.divisor {
                WithPadding => padded.len(),
                WithoutPadding => taps.len(),
                Fixed(number) => [number, 1][axis],
            };
            taps.iter_mut().for_each(|(_, weight)| *weight /= count as f64);
        }
        all
    }
}

fn avg_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_average(trial)?;
    let it = Averaging::new(trial, &images.shape);
    let forms = forms!(avg_pool2d, avg_pool2d_into, &images.x.view(), it.kernel, &it.options);
    let results = images.launch(trial, images.shape.pooled_size(it.windows), forms)?;

    let want = images.resampled(|axis, len| it.taps(axis, len), reference::weighted_sum);
    trial.expect_results(&results, &want)
}

fn adaptive_max_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let size = images.shape.size(trial, |len| len / 3 + 1);
    let forms = forms!(adaptive_max_pool2d, adaptive_max_pool2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let want =
        images.resampled(|axis, len| reference::adaptive(len, size[axis]), reference::largest);
    trial.expect_results(&results, &want)
}

fn adaptive_avg_pool(trial: &mut Trial) -> Outcome {
    let images = Images::to_average(trial)?;
    let size = images.shape.size(trial, |len| len / 3 + 1);
    let forms = forms!(adaptive_avg_pool2d, adaptive_avg_pool2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::adaptive(len, size[axis]);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}

fn nearest(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let size = images.shape.size(trial, |len| 2 * len);
    let forms = forms!(upsample_nearest2d, upsample_nearest2d_into, &images.x.view(), size);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::nearest(len, size[axis]);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}

fn bilinear(trial: &mut Trial) -> Outcome {
    let images = Images::to_average(trial)?;
    let size = images.shape.size(trial, |len| 2 * len);
    let is_aligned = trial.vary(false, Rng::bool);
    let corners = if is_aligned { Corners::Aligned } else { Corners::Unaligned };
    let forms =
        forms!(upsample_bilinear2d, upsample_bilinear2d_into, &images.x.view(), size, corners);
    let results = images.launch(trial, size, forms)?;

    let taps = |axis: usize, len| reference::linear(len, size[axis], is_aligned);
    trial.expect_results(&results, &images.resampled(taps, reference::weighted_sum))
}

/// The case of the backward operator checks the indices.
fn max_pool_with_indices(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let Images { shape, x } = &images;
    let windows = shape.filled_windows(trial);
    let (kernel, options) = max_pool_arguments(windows);
    let (y, _) = trial.launch(|s| ops::max_pool2d_with_indices(s, &x.view(), kernel, &options))?;

    let want = images.resampled(|axis, len| windows[axis].taps(len), reference::largest);
    trial.expect_tensor(&y, &shape.with(shape.pooled_size(windows)), &want)
}

fn max_pool_backward(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let Images { shape, x } = &images;
    let windows = shape.filled_windows(trial);
    let (kernel, options) = max_pool_arguments(windows);
    let indices =
        images.indices(trial, |s, x| ops::max_pool2d_with_indices(s, x, kernel, &options))?;
    let grad = shape.grad(trial, shape.pooled_size(windows))?;
    let forms = forms!(max_pool2d_backward, max_pool2d_backward_into, &grad.view(), indices.get());
    shape.check_gradient(trial, forms, &grad, |axis, len| windows[axis].taps(len), Some(x))
}

fn avg_pool_backward(trial: &mut Trial) -> Outcome {
    let shape = Shape::new(trial);
    let it = Averaging::new(trial, &shape);
    let grad = shape.grad(trial, shape.pooled_size(it.windows))?;
    let forms = forms!(
        avg_pool2d_backward,
        avg_pool2d_backward_into,
        &grad.view(),
        shape.plane,
        it.kernel,
        &it.options
    );
    shape.check_gradient(trial, forms, &grad, |axis, len| it.taps(axis, len), None)
}

fn adaptive_max_pool_with_indices(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let size = images.shape.size(trial, |len| len / 3 + 1);
    let (y, _) =
        trial.launch(|s| ops::adaptive_max_pool2d_with_indices(s, &images.x.view(), size))?;

    let want =
        images.resampled(|axis, len| reference::adaptive(len, size[axis]), reference::largest);
    trial.expect_tensor(&y, &images.shape.with(size), &want)
}

fn adaptive_max_pool_backward(trial: &mut Trial) -> Outcome {
    let images = Images::to_choose_from(trial)?;
    let Images { shape, x } = &images;
    let size = shape.size(trial, |len| len / 3 + 1);
    let indices =
        images.indices(trial, |s, x| ops::adaptive_max_pool2d_with_indices(s, x, size))?;
    let grad = shape.grad(trial, size)?;
    let forms = forms!(
        adaptive_max_pool2d_backward,
        adaptive_max_pool2d_backward_into,
        &grad.view(),
        indices.get()
    );
    shape.check_gradient(
        trial,
        forms,
        &grad,
        |axis, len| reference::adaptive(len, size[axis]),
        Some(x),
    )
}

fn adaptive_avg_pool_backward(trial: &mut Trial) -> Outcome {
    let shape = Shape::new(trial);
    let size = shape.size(trial, |len| len / 3 + 1);
    let grad = shape.grad(trial, size)?;
    let forms = forms!(
        adaptive_avg_pool2d_backward,
        adaptive_avg_pool2d_backward_into,
        &grad.view(),
        shape.plane
    );
    shape.check_gradient(
        trial,
        forms,
        &grad,
        |axis, len| reference::adaptive(len, size[axis]),
        None,
    )
}

fn nearest_backward(trial: &mut Trial) -> Outcome {
    let shape = Shape::new(trial);
    let size = shape.size(trial, |len| 2 * len);
    let grad = shape.grad(trial, size)?;
    let forms = forms!(
        upsample_nearest2d_backward,
        upsample_nearest2d_backward_into,
        &grad.view(),
        shape.plane
    );
    shape.check_gradient(trial, forms, &grad, |axis, len| reference::nearest(len, size[axis]), None)
}

fn bilinear_backward(trial: &mut Trial) -> Outcome {
    let shape = Shape::new(trial);
    let size = shape.size(trial, |len| 2 * len);
    let is_aligned = trial.vary(false, Rng::bool);
    let corners = if is_aligned { Corners::Aligned } else { Corners::Unaligned };
    let grad = shape.grad(trial, size)?;
    let forms = forms!(
        upsample_bilinear2d_backward,
        upsample_bilinear2d_backward_into,
        &grad.view(),
        shape.plane,
        corners
    );
    shape.check_gradient(
        trial,
        forms,
        &grad,
        |axis, len| reference::linear(len, size[axis], is_aligned),
        None,
    )
}
