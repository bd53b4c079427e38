use aclnn_cases::reference::bernoulli::philox as plain_philox;
use fearless_simd::prelude::*;

use super::philox::philox;
use super::{Isa, Level, dispatch};
use crate::simd::elementary::{exp2, log2};

const BOUND: f64 = 1.0 / (1 << 23) as f64;

#[cfg_attr(optimised, inline(always))]
fn log_of<S: Isa>(s: S, x: f32) -> f64 {
    let [log] = log2(s, [s.splat(x)]);
    f64::from(log.whole[0]) + f64::from(log.fraction[0])
}

#[test]
fn log2_keeps_its_bound_from_the_least_subnormal_to_the_largest_float() {
    let everywhere = (1..=f32::MAX.to_bits()).step_by(65_521);
    let one_period = (0.7f32.to_bits()..1.42f32.to_bits()).step_by(101);
    for level in Level::available() {
        for x in everywhere.clone().chain(one_period.clone()).map(f32::from_bits) {
            let error = dispatch!(level, s => log_of(s, x)) - f64::from(x).log2();
            assert!(error.abs() < BOUND, "log2({x:e}) is off by {error:e} at {level:?}");
        }
        for exponent in -149..128 {
            assert_eq!(
                dispatch!(level, s => log_of(s, 2f64.powi(exponent) as f32)),
                f64::from(exponent)
            );
        }
    }
}

#[test]
fn exp2_keeps_its_bound_over_its_domain() {
    let everywhere = (-125_000..=127_000).step_by(7).map(|i| i as f32 / 1000.0);
    let one_period = (-50_000..=50_000).map(|i| i as f32 / 100_000.0);
    for level in Level::available() {
        for x in everywhere.clone().chain(one_period.clone()) {
            let error = f64::from(dispatch!(level, s => exp2(s, [s.splat(x)])[0][0]))
                / f64::from(x).exp2()
                - 1.0;
            assert!(
                error.abs() < BOUND && (error == 0.0 || x.fract() != 0.0),
                "exp2({x}) is off by {error:e} at {level:?}"
            );
        }
    }
}

#[test]
fn philox_gives_the_known_answers_of_random123() {
    fn encrypt<S: Isa>(s: S, counter: [u32; 4], key: [u32; 2]) -> [u32; 4] {
        let key = u64::from(key[0]) | u64::from(key[1]) << 32;
        philox(s, key, [counter.map(|word| S::u32s::splat(s, word))])[0]
            .map(|words| words[S::LANES - 1])
    }
    for (counter, key, want) in [
        ([0; 4], [0; 2], [0x6627_E8D5, 0xE169_C58D, 0xBC57_AC4C, 0x9B00_DBD8]),
        ([u32::MAX; 4], [u32::MAX; 2], [0x408F_276D, 0x41C8_3B0E, 0xA20B_C7C6, 0x6D54_51FD]),
        (
            [0x243F_6A88, 0x85A3_08D3, 0x1319_8A2E, 0x0370_7344],
            [0xA409_3822, 0x299F_31D0],
            [0xD16C_FE09, 0x94FD_CCEB, 0x5001_E420, 0x2412_6EA1],
        ),
    ] {
        assert_eq!(plain_philox(counter, key), want);
        for level in Level::available() {
            assert_eq!(dispatch!(level, s => encrypt(s, counter, key)), want, "{level:?}");
        }
    }
}
