//! The distributions of a generator on the device: their bits, their statistics and their edges.

use std::collections::HashSet;

use aclnn::Replacement::{With, Without};
use aclnn::{DeviceGenerator, Philox, Result, Stream, bf16, f16, ops};

use crate::common::*;

/// The subsequences of a draw.
const THREADS: usize = 159_744;
const KEY_PER_RANK: u64 = 0x9E37_79B9_7F4A_7C15;
const INF: f32 = f32::INFINITY;

/// Runs a test with a generator whose key is 42, if the release can draw from it.
fn with_generator(test: impl FnOnce(&Stream, &mut DeviceGenerator) -> Result<()>) -> Result<()> {
    let stream = checked_stream();
    let mut generator = DeviceGenerator::new(&stream, 42 ^ KEY_PER_RANK)?;
    let attempt = || ops::permutation(&stream, 1, &mut generator).map(drop);
    if lacks(&stream, "aclnnInplaceRandomWithoutFromToTensor", "9.1.0", attempt) {
        return Ok(());
    }
    test(&stream, &mut generator)
}

/// Pearson's test: the statistic must be within five deviations of its mean.
#[track_caller]
fn assert_distributed(bins: impl IntoIterator<Item = usize>, weights: &[f64]) {
    let mut counts = vec![0.0; weights.len()];
    bins.into_iter().for_each(|bin| counts[bin] += 1.0);
    let per_weight = counts.iter().sum::<f64>() / weights.iter().sum::<f64>();
    let term = |(&count, &weight): (&f64, &f64)| match count == 0.0 && weight == 0.0 {
        true => 0.0,
        false => (count - weight * per_weight).powi(2) / (weight * per_weight),
    };
    let statistic: f64 = counts.iter().zip(weights).map(term).sum();
    let freedom = weights.iter().filter(|&&weight| weight > 0.0).count() as f64 - 1.0;
    assert!(statistic <= freedom + 5.0 * (2.0 * freedom).sqrt(), "{counts:?} for {weights:?}");
}

fn bins(indices: Vec<i64>) -> impl Iterator<Item = usize> {
    indices.into_iter().map(|index| index as usize)
}

/// The words of Philox at the key 42 and the subsequence 0 are `9ceaf053 77f5493b 12bf50ad 5742b3d7` at
/// step 0, and begin with `fcdb2127 53ba6cfd` at step 1. Both come from the vendor's layout.
#[test]
fn the_bits_have_the_promised_layout() -> Result<()> {
    with_generator(|s, generator| {
        let start = generator.state(s)?;
        let units =
            s.download(&ops::uniform::<f32>(s, &[4 * THREADS + 3], 0.0, 1.0, generator)?)?;
        let unit = |word: u32| (word % (1 << 24)) as f32 / (1 << 24) as f32;
        assert_eq!(units[..3], [485_158_995, 43_202_409, 1_711_173_798].map(unit));
        let later_words = [1, 2, 3].map(|run| units[run * THREADS]);
        assert_eq!(later_words, [0x77F5_493B, 0x12BF_50AD, 0x5742_B3D7].map(unit));
        assert_eq!(units[4 * THREADS..], [2_094_735_655, 553_619_769, 266_735_452].map(unit));
        assert_eq!(generator.state(s)?.offset, 8);

        generator.set_state(s, start)?;
        let range = (1 << 32) - 5;
        let drawn = ops::random_integers::<i64>(s, &[2 * THREADS + 1], 0, range, generator)?;
        let firsts: Vec<i64> = s.download(&drawn)?.into_iter().step_by(THREADS).collect();
        let numbers = [0x1CEA_F053_77F5_493B, 0x12BF_50AD_5742_B3D7, 0x7CDB_2127_53BA_6CFD];
        assert_eq!(firsts, numbers.map(|number: i64| number % range));
        assert_eq!(generator.state(s)?.offset, 8);
        Ok(())
    })
}

#[test]
fn replays_and_a_resumed_generator_go_on_as_plain_calls_do() -> Result<()> {
    with_generator(|s, recorded| {
        let mut plain = DeviceGenerator::new(s, 0)?;
        let logits = s.zeros::<f32>(&[2, 50])?;
        let draw = |s: &Stream, generator: &mut DeviceGenerator| {
            ops::dropout(s, &logits, 0.5, generator)?;
            ops::normal::<f16>(s, &[3], 0.0, 1.0, generator)?;
            ops::sample(s, &logits, 8, 1.0, With, generator)
        };
        let (graph, captured) = s.capture(|s| draw(s, recorded))?;
        let (plan, planned) = s.plan(|s| draw(s, recorded))?;
        let mut seen = HashSet::new();
        for _ in 0..2 {
            plain.set_state(s, recorded.state(s)?)?;
            graph.replay(s)?;
            plan.run(s)?;
            for got in [s.download(&captured)?, s.download(&planned)?] {
                assert_eq!(got, s.download(&draw(s, &mut plain)?)?);
                assert!(seen.insert(got));
            }
        }
        Ok(())
    })
}

#[test]
fn no_number_returns_in_another_rank_seed_or_draw() -> Result<()> {
    with_generator(|s, _| {
        let mut seen = HashSet::new();
        for (seed, rank) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, (1 << 28) - 1)] {
            let mut generator = DeviceGenerator::for_rank(s, seed, rank)?;
            for offset in [0, 4, 1 << 32, 1 << 34, (1 << 61) - 4] {
                generator.set_state(s, Philox { seed, offset })?;
                let drawn = ops::random_integers::<i64>(s, &[20], 0, 1 << 32, &mut generator)?;
                assert!(s.download(&drawn)?.into_iter().all(|number| seen.insert(number)));
            }
        }
        Ok(())
    })
}

#[test]
fn floats_have_their_distributions() -> Result<()> {
    with_generator(|s, generator| {
        let uniform = s.download(&ops::uniform::<f32>(s, &[20_000], -4.0, 12.0, generator)?)?;
        assert_distributed(uniform.iter().map(|x| (x.floor() + 4.0) as usize), &[1.0; 16]);

        // The standard normal's probabilities between the whole numbers from -3 to 3, and beyond.
        let shares = [0.00135, 0.0214, 0.13591, 0.34134, 0.34134, 0.13591, 0.0214, 0.00135];
        let normal = s.download(&ops::normal::<f32>(s, &[40_000], 5.0, 2.0, generator)?)?;
        let bin = |x: &f32| (((x - 5.0) / 2.0).floor() + 4.0).clamp(0.0, 7.0) as usize;
        assert_distributed(normal.iter().map(bin), &shares);
        // The two halves share their radii and angles, and must still be independent.
        let is_far = |x: &f32| usize::from((x - 5.0).abs() > 2.0 * 0.674_49);
        let pairs = normal.iter().zip(&normal[20_000..]);
        assert_distributed(pairs.map(|(a, b)| 2 * is_far(a) + is_far(b)), &[1.0; 4]);
        Ok(())
    })
}

#[test]
fn rounding_never_leaves_the_range() -> Result<()> {
    fn extremes<T: Real>(
        s: &Stream,
        low: f32,
        high: f32,
        generator: &mut DeviceGenerator,
    ) -> Result<[f64; 2]> {
        let values = widened(&s.download(&ops::uniform::<T>(s, &[3000], low, high, generator)?)?);
        Ok([f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap()))
    }
    with_generator(|s, generator| {
        assert_eq!(extremes::<bf16>(s, 0.0, 1.0, generator)?[1], 255.0 / 256.0);
        assert_eq!(extremes::<bf16>(s, 256.5, 263.9, generator)?, [258.0, 262.0]);
        assert_eq!(extremes::<f16>(s, -2055.9, -2048.0, generator)?, [-2054.0, -2050.0]);
        assert_eq!(extremes::<f16>(s, -1e-7, 0.0, generator)?, [-(0.5f64.powi(24)); 2]);
        assert_eq!(extremes::<f32>(s, 1.0, 1f32.next_up(), generator)?, [1.0; 2]);
        Ok(())
    })
}

#[test]
fn integers_are_even_in_ranges_of_any_width() -> Result<()> {
    with_generator(|s, generator| {
        // One remainder of 63 bits would favour a part of the third range, and miss half of the last.
        for (low, high) in [(-5, 7), (3, (1 << 32) + 4), (-1, 3 << 61), (i64::MIN, i64::MAX)] {
            let values =
                s.download(&ops::random_integers::<i64>(s, &[6000], low, high, generator)?)?;
            assert!(values.iter().all(|value| (low..high).contains(value)));
            let range = u128::from(high.abs_diff(low));
            let twelfth = |value: &i64| (u128::from(value.abs_diff(low)) * 12 / range) as usize;
            assert_distributed(values.iter().map(twelfth), &[1.0; 12]);
            assert_distributed(values.iter().map(|value| value.rem_euclid(4) as usize), &[1.0; 4]);
        }
        Ok(())
    })
}

#[test]
fn a_permutation_has_each_number_once_and_favours_no_place() -> Result<()> {
    with_generator(|s, generator| {
        let mut order = s.download(&ops::permutation(s, 4000, generator)?)?;
        let cell = |(place, &number): (usize, &i64)| place / 1000 * 4 + number as usize / 1000;
        assert_distributed(order.iter().enumerate().map(cell), &[1.0; 16]);
        order.sort_unstable();
        assert!(order.into_iter().eq(0..4000));
        Ok(())
    })
}

#[test]
fn samples_follow_the_softmax_at_their_temperature() -> Result<()> {
    with_generator(|s, generator| {
        let weights = [1.0, 0.0, 2.0, 7.0, 0.0];
        // Beside this offset, `f32` has only three digits left for noise.
        let logits = vector(s, &weights.map(|weight: f64| (9000.0 + 0.5 * weight.ln()) as f32));
        let rows = logits.broadcast_to(&[4000, 5])?;
        let singles = ops::sample(s, &rows, 1, 0.5, With, generator)?;
        assert_distributed(bins(s.download(&singles)?), &weights);
        let many = ops::sample(s, &logits, 4000, 0.5, With, generator)?;
        assert_distributed(bins(s.download(&many)?), &weights);

        let pairs = s.download(&ops::sample(s, &rows, 2, 0.5, Without, generator)?)?;
        let chance = |pair: usize| match (pair / 5, pair % 5) {
            (first, second) if first == second => 0.0,
            (first, second) => weights[first] * weights[second] / (10.0 - weights[first]),
        };
        let chances: Vec<f64> = (0..25).map(chance).collect();
        assert_distributed(pairs.chunks(2).map(|pair| (5 * pair[0] + pair[1]) as usize), &chances);
        Ok(())
    })
}

#[test]
fn rows_with_nan_or_infinities_have_their_documented_answers() -> Result<()> {
    with_generator(|s, generator| {
        for (row, weights) in [
            ([-INF, -INF, f32::NAN], [1.0, 1.0, 1.0]),
            ([f32::NAN, -1e30, -f32::NAN], [0.0, 1.0, 0.0]),
            ([INF, 1e30, INF], [1.0, 0.0, 1.0]),
        ] {
            let logits = vector(s, &row);
            for temperature in [1e-30, 1e30] {
                let rows = logits.broadcast_to(&[300, 3])?;
                let singles = ops::sample(s, &rows, 1, temperature, Without, generator)?;
                assert_distributed(bins(s.download(&singles)?), &weights);
                let many = ops::sample(s, &logits, 300, temperature, With, generator)?;
                assert_distributed(bins(s.download(&many)?), &weights);
            }
        }
        // Once the finite logits are used up, the others follow, and still none comes twice.
        let logits = vector(s, &[-INF, -1e20, f32::NAN, 3.0]);
        let all = s.download(&ops::sample(s, &logits, 4, 1e-30, Without, generator)?)?;
        assert!(all == [3, 1, 0, 2] || all == [3, 1, 2, 0], "{all:?}");
        Ok(())
    })
}

#[test]
fn a_caller_can_compose_a_sample_from_uniform_numbers() -> Result<()> {
    with_generator(|s, generator| {
        let logits = ops::normal::<f32>(s, &[8, 100], 0.0, 2.0, generator)?;
        let state = generator.state(s)?;
        let sampled = ops::sample(s, &logits, 1, 0.8, With, generator)?;

        generator.set_state(s, state)?;
        let units = ops::uniform::<f32>(s, logits.shape(), 0.0, 1.0, generator)?;
        let logs = ops::clamp(s, &ops::log(s, &units)?, -18.0, -3e-8)?;
        let noise = ops::muls(s, &ops::log(s, &ops::neg(s, &logs)?)?, 0.8)?;
        let composed = ops::argmax(s, &ops::sub(s, &logits, &noise)?, 1)?;
        assert_eq!(s.download(&composed)?, s.download(&sampled)?);
        Ok(())
    })
}

#[test]
fn bad_arguments_are_refused_and_draw_nothing() -> Result<()> {
    with_generator(|s, g| {
        assert_refused(ops::uniform::<f32>(s, &[2], f32::NAN, 1.0, g), &["uniform: low is NaN"]);
        assert_refused(ops::uniform::<f16>(s, &[2], 0.0, 1e5, g), &["high is 100000.0", "f16"]);
        assert_refused(ops::uniform::<f32>(s, &[2], f32::MIN, f32::MAX, g), &["too far apart"]);
        assert_refused(
            ops::uniform::<f32>(s, &[2], 1.0, 1.0, g),
            &["no f32", "low 1.0", "high 1.0"],
        );
        assert_refused(ops::uniform::<bf16>(s, &[2], 256.5, 258.0, g), &["no bf16"]);
        assert_refused(ops::normal::<f32>(s, &[2], INF, 1.0, g), &["normal: mean is inf"]);
        assert_refused(ops::normal::<f32>(s, &[2], 0.0, -1.0, g), &["std is -1"]);
        assert_refused(ops::normal::<f32>(s, &[usize::MAX, 2], 0.0, 1.0, g), &["normal"]);
        assert_refused(ops::random_integers::<i64>(s, &[2], 3, 3, g), &["low is 3"]);
        let too_high = ops::random_integers::<i32>(s, &[2], 0, (1 << 31) + 1, g);
        assert_refused(too_high, &["high - 1 = 2147483648", "i32"]);
        assert_refused(ops::permutation(s, 1 << 31, g), &["permutation", "2^31"]);

        let logits = s.zeros::<f32>(&[2, 3])?;
        assert_refused(ops::sample(s, &logits, 4, 1.0, Without, g), &["count is 4", "3 classes"]);
        assert_refused(ops::sample(s, &logits, usize::MAX, 1.0, With, g), &["the result", "2^31"]);
        for temperature in [0.0, -1.0, f32::NAN, INF] {
            assert_refused(ops::sample(s, &logits, 1, temperature, With, g), &["temperature is"]);
        }
        for shape in [&[][..], &[2, 0]] {
            assert_refused(
                ops::sample(s, &s.zeros::<f32>(shape)?, 1, 1.0, With, g),
                &["logits has"],
            );
        }
        assert_eq!(g.state(s)?.offset, 0);
        Ok(())
    })
}
