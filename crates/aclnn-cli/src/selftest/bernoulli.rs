//! Bernoulli's three forms against Philox4x32-10, bit for bit.

use aclnn::ops::{self, BernoulliElement};
use aclnn::{Float, Philox, Result, Stream, bf16, f16};

use super::Selftest;
use super::compare::Tolerance::Exact;
use super::compare::{Comparison, Number, random};

const SHAPE: [usize; 2] = [37, 113];
const COUNT: usize = SHAPE[0] * SHAPE[1];
const PHILOX: Philox = Philox { seed: 0x0123_4567_89AB_CDEF, offset: 1 << 40 };
const P: f32 = 0.3;

/// One word of the stream, as a variate in (0, 1].
fn variate(subsequence: usize, lane: usize) -> f32 {
    let halves = |number: u64| [number as u32, (number >> 32) as u32];
    let ([mut k0, mut k1], [low, high]) = (halves(PHILOX.seed), halves(PHILOX.offset / 4));
    let mut words = [low, high, subsequence as u32, 0];
    for _ in 0..10 {
        let [[a_low, a_high], [b_low, b_high]] =
            [0xD251_1F53 * u64::from(words[0]), 0xCD9E_8D57 * u64::from(words[2])].map(halves);
        words = [b_high ^ words[1] ^ k0, b_low, a_high ^ words[3] ^ k1, a_low];
        (k0, k1) = (k0.wrapping_add(0x9E37_79B9), k1.wrapping_add(0xBB67_AE85));
    }
    (words[lane] as f32 + 0.5) / 2f32.powi(32)
}

fn tensor_layout(index: usize, p: f32) -> f64 {
    f64::from(variate(index / 4, index % 4) <= p)
}

/// With this few samples, each has a subsequence of its own.
fn scalar_layout(index: usize, p: f32) -> f64 {
    f64::from(variate(index, 0) < p)
}

type Layout = fn(usize, f32) -> f64;

fn scalar<T: BernoulliElement + Number>(stream: &Stream, layout: Layout) -> Result<Comparison> {
    Comparison::of(
        stream,
        &ops::bernoulli::<T>(stream, &SHAPE, P, PHILOX)?,
        (0..COUNT).map(|index| layout(index, P)),
    )
}

pub fn check_all(test: &mut Selftest) {
    let variants: [(_, Layout); 2] = [
        ("its own, as after CANN 9.2.0-beta.2", scalar_layout),
        ("the tensor form's, as in CANN up to 9.2.0-beta.2", tensor_layout),
    ];
    let follows = |layout| {
        test.target
            .stream()
            .and_then(|stream| scalar::<f32>(&stream, layout))
            .is_ok_and(|it| it.meets(Exact))
    };
    let found = variants.into_iter().find(|&(_, layout)| follows(layout));
    test.bernoulli_scalar_layout = found.map(|(name, _)| name);
    let (_, layout) = found.unwrap_or(variants[0]);
    macro_rules! outputs {
        ($($ty:ty),*) => {$(
            test.check(format!("bernoulli {}, scalar p", stringify!($ty)), Exact, |stream| scalar::<$ty>(stream, layout));
            tensor::<$ty, f32>(test, "same-shape", &SHAPE);
        )*};
    }
    outputs!(bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f16, bf16);
    tensor::<u8, f32>(test, "broadcast", &SHAPE[1..]);
    tensor::<u8, f16>(test, "broadcast", &SHAPE[1..]);
    tensor::<u8, bf16>(test, "broadcast", &[]);
}

fn tensor<T: BernoulliElement + Number, F: Float + Number>(
    test: &mut Selftest,
    form: &str,
    prob_shape: &[usize],
) {
    test.check(format!("bernoulli {}, {form} {} p", T::DTYPE, F::DTYPE), Exact, |stream| {
        let (prob, chances) = random::<F>(stream, prob_shape, 0.1, 0.9)?;
        let want =
            (0..COUNT).map(|index| tensor_layout(index, chances[index % chances.len()] as f32));
        Comparison::of(stream, &ops::bernoulli_tensor::<T>(stream, &SHAPE, &prob, PHILOX)?, want)
    });
}
