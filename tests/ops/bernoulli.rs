use aclnn::ops::{self, BernoulliElement};
use aclnn::{Generator, Philox, Stream, Tensor, bf16, f16};
use fastrand::Rng;
use proptest::prelude::*;

use crate::common::*;
use crate::strided::{Strided, broadcast, reals, shapes, shrunk};

const SEED_42: Philox = Philox { seed: 42, offset: 0 };
const TENSOR_LAYOUT: &str = "01111110101011001011111000001011";
const SCALAR_LAYOUT: &str = "01111101011001110101100111110111";

fn digits(stream: &Stream, mask: aclnn::Result<Tensor<u8>>) -> String {
    stream.download(&mask.unwrap()).unwrap().iter().map(u8::to_string).collect()
}

/// CANN up to 9.2.0-beta.2 uses the tensor layout for a scalar probability too.
fn has_scalar_layout(stream: &Stream) -> bool {
    is_cpu(stream) || digits(stream, ops::bernoulli(stream, &[32], 0.5, SEED_42)) == SCALAR_LAYOUT
}

#[test]
fn a_saved_seed_and_offset_give_the_known_samples() {
    let stream = stream();
    assert_eq!(
        digits(
            &stream,
            ops::bernoulli_tensor(&stream, &[32], &vector(&stream, &[0.5f32]), SEED_42)
        ),
        TENSOR_LAYOUT
    );
    let want = if has_scalar_layout(&stream) { SCALAR_LAYOUT } else { TENSOR_LAYOUT };
    assert_eq!(digits(&stream, ops::bernoulli(&stream, &[32], 0.5, SEED_42)), want);
}

#[test]
fn a_million_samples_have_the_known_number_of_ones() {
    let (stream, philox, shape) = (stream(), Philox { seed: 7, offset: 8 }, [1_000_003]);
    let ones =
        |mask: Tensor<bool>| stream.download(&mask).unwrap().iter().filter(|&&one| one).count();
    assert_eq!(
        ones(ops::bernoulli_tensor(&stream, &shape, &vector(&stream, &[0.3f32]), philox).unwrap()),
        300_154
    );
    let want = if has_scalar_layout(&stream) { 300_026 } else { 300_154 };
    assert_eq!(ones(ops::bernoulli(&stream, &shape, 0.3, philox).unwrap()), want);
}

#[test]
fn probability_one_gives_no_zero_even_where_the_kernel_would() {
    let stream = stream();
    let mask =
        ops::bernoulli::<u8>(&stream, &[65_536], 1.0, Philox { seed: 689, offset: 0 }).unwrap();
    assert_eq!(stream.download(&mask).unwrap().iter().position(|&sample| sample != 1), None);
}

#[test]
fn probabilities_out_of_range_act_as_the_nearest_end_and_nan_as_zero() {
    let stream = stream();
    let prob = vector(&stream, &[-1.0, 0.0, f32::NAN, 1.0, 2.0]);
    assert_eq!(
        digits(&stream, ops::bernoulli_tensor(&stream, &[4, 5], &prob, SEED_42)),
        "00011".repeat(4)
    );
}

#[test]
fn a_bad_probability_offset_or_shape_is_refused() {
    let stream = stream();
    for p in [-2.0, 1.5, f32::NAN] {
        assert_refused(
            ops::bernoulli::<u8>(&stream, &[2], p, SEED_42),
            &["bernoulli", &format!("p is {p}")],
        );
    }
    let odd = Philox { seed: 1, offset: 10 };
    assert_refused(ops::bernoulli::<u8>(&stream, &[2], 0.5, odd), &["offset is 10"]);
    assert_refused(
        ops::bernoulli_tensor::<u8>(&stream, &[2], &vector(&stream, &[0.5f32]), odd),
        &["offset is 10"],
    );
    assert_refused(Generator::resume(odd), &["offset is 10"]);
    for length in [5, 0] {
        let prob = stream.zeros::<f32>(&[length]).unwrap();
        assert_refused(
            ops::bernoulli_tensor::<u8>(&stream, &[2, 3], &prob, SEED_42),
            &["prob", &format!("[{length}]"), "[2, 3]"],
        );
    }
    assert_refused(ops::bernoulli::<u64>(&stream, &[(1 << 31) + 1], 0.5, SEED_42), &["16 GiB"]);
}

#[test]
fn a_generator_moves_past_every_counter_that_a_draw_can_use() {
    let mut generator = Generator::new(9);
    let offsets = [1, 638_976, 638_977, 0, 1 << 28, (1 << 28) + 1]
        .map(|n| generator.next_for(&[n]).unwrap().offset);
    assert_eq!(offsets, [0, 4, 8, 16, 16, 1700]);
    // In 8-byte elements the last draw is cut in two: it skips 421 steps, and then uses 211 twice.
    assert_eq!(generator.state(), Philox { seed: 9, offset: 5100 });

    let mut last = Generator::resume(Philox { seed: 0, offset: u64::MAX - 3 }).unwrap();
    assert_refused(last.next_for(&[1]), &["end of the seed's stream"]);
    assert_eq!(last.state().offset, u64::MAX - 3);
}

/// One Philox4x32-10 word as a variate in (0, 1], from the generator's published definition.
fn variate(seed: u64, step: u64, subsequence: usize, lane: usize) -> f32 {
    let (mut key, mut c) = (
        [seed as u32, (seed >> 32) as u32],
        [step as u32, (step >> 32) as u32, subsequence as u32, 0],
    );
    for _ in 0..10 {
        let (a, b) = (0xD251_1F53 * u64::from(c[0]), 0xCD9E_8D57 * u64::from(c[2]));
        c = [
            (b >> 32) as u32 ^ c[1] ^ key[0],
            b as u32,
            (a >> 32) as u32 ^ c[3] ^ key[1],
            a as u32,
        ];
        key = [key[0].wrapping_add(0x9E37_79B9), key[1].wrapping_add(0xBB67_AE85)];
    }
    c[lane] as f32 * 2f32.powi(-32) + 2f32.powi(-33)
}

/// `values` are what stand for 0 and 1, and a filler.
fn check<T: BernoulliElement, P: Real>(rng: &mut Rng, shape: &[usize], values: [T; 3]) {
    let (stream, Philox { seed, offset }) =
        (stream(), Philox { seed: rng.u64(..), offset: rng.u64(..) & !3 });
    let (philox, n) = (Philox { seed, offset }, shape.iter().product::<usize>());
    let tensor_layout = |i: usize, p: f32| variate(seed, offset / 4, i / 4, i % 4) <= p;
    let mut out = Strided::new(&stream, rng, shape, &[], values[2]);

    let small = shrunk(rng, shape);
    let chances: Vec<P> = reals::<f32>(rng, &small).iter().map(|x| P::of(x.abs() / 4.0)).collect();
    let mut prob = Strided::new(&stream, rng, &small, &chances, P::of(9.0));
    let samples = |chances: &[P]| -> Vec<bool> {
        chances.iter().enumerate().map(|(i, &p)| tensor_layout(i, p.into() as f32)).collect()
    };
    ops::bernoulli_tensor_into(&stream, &prob.view(), philox, &mut out.view_mut()).unwrap();
    let want = samples(&broadcast(&chances, &small, shape))
        .into_iter()
        .map(|one| values[usize::from(one)]);
    assert_eq!(out.read(&stream), want.collect::<Vec<T>>());
    ops::bernoulli_tensor_in_place(&stream, &mut prob.view_mut(), philox).unwrap();
    assert_eq!(
        prob.read_wide(&stream),
        samples(&chances).into_iter().map(f64::from).collect::<Vec<_>>()
    );

    let (p, width, is_scalar) = (rng.f32(), n.next_multiple_of(256), has_scalar_layout(&stream));
    let sample = |i| {
        if is_scalar {
            variate(seed, offset / 4, i % width, i / width) < p
        } else {
            tensor_layout(i, p)
        }
    };
    ops::bernoulli_into(&stream, p, philox, &mut out.view_mut()).unwrap();
    assert_eq!(
        out.read(&stream),
        (0..n).map(|i| values[usize::from(sample(i))]).collect::<Vec<T>>()
    );
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn every_output_type_matches_the_definition(shape in shapes(), seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        check::<bool, f32>(rng, &shape, [false, true, true]);
        check::<f32, f16>(rng, &shape, [0.0, 1.0, 2.0]);
        check::<f16, bf16>(rng, &shape, [0.0, 1.0, 2.0].map(f16::of));
        check::<bf16, f32>(rng, &shape, [0.0, 1.0, 2.0].map(bf16::of));
        macro_rules! integers {
            ($($ty:ty),*) => { $(check::<$ty, f32>(rng, &shape, [0, 1, 2]);)* };
        }
        integers!(i8, i16, i32, i64, u8, u16, u32, u64);
    }
}
