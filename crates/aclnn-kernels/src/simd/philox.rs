//! Philox4x32-10, of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3" (2011).

use fearless_simd::prelude::*;

use super::Isa;

const ROUNDS: usize = 10;
const MULTIPLIERS: [u32; 2] = [0xD251_1F53, 0xCD9E_8D57];
/// What each round adds to the two words of the key.
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];

/// Encrypts `N` vectors of counters, low word first. Several at once hide the multiplier's latency.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn philox<S: Isa, const N: usize>(
    s: S,
    key: u64,
    mut counters: [[S::u32s; 4]; N],
) -> [[S::u32s; 4]; N] {
    let (mut k0, mut k1) = (S::u32s::splat(s, key as u32), S::u32s::splat(s, (key >> 32) as u32));
    for _ in 0..ROUNDS {
        for counter in &mut counters {
            let [c0, c1, c2, c3] = *counter;
            let (a_high, a_low) = s.mul_high_low(c0, MULTIPLIERS[0]);
            let (b_high, b_low) = s.mul_high_low(c2, MULTIPLIERS[1]);
            *counter = [b_high ^ (c1 ^ k0), b_low, a_high ^ (c3 ^ k1), a_low];
        }
        k0 += KEY_STEPS[0];
        k1 += KEY_STEPS[1];
    }
    counters
}

/// Maps words to 2^-33 ..= 1. The product is exact, so fusing it changes nothing.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn to_unit<S: Isa>(words: S::u32s) -> S::f32s {
    const SCALE: f32 = 1.0 / (1u64 << 32) as f32;
    words.to_float::<S::f32s>().mul_add(SCALE, SCALE / 2.0)
}
