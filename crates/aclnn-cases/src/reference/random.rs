//! The whole numbers of a generator on the device, and the distributions that are made from them.

use std::f64::consts::TAU;

use super::bernoulli::{halves, philox};

/// The subsequences that a draw spreads its elements over.
const THREADS: usize = 159_744;

/// One draw of whole numbers.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// The generator's seed.
    pub seed: u64,
    /// Its rank.
    pub rank: u64,
    /// Its offset before the draw.
    pub offset: u64,
}

impl Numbers {
    fn words(self, index: usize, per_counter: usize) -> [u32; 4] {
        let key = self.seed ^ (self.rank + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let [step_low, step_high] =
            halves(self.offset / 4 + (index / THREADS / per_counter) as u64);
        philox([step_low, step_high, (index % THREADS) as u32, 0], halves(key))
    }

    /// Number `index` of a draw of 31 bits.
    pub fn narrow(self, index: usize) -> u32 {
        self.words(index, 4)[index / THREADS % 4] % (1 << 31)
    }

    /// Number `index` of a draw of 63 bits.
    pub fn wide(self, index: usize) -> u64 {
        let words = self.words(index, 2);
        let first = 2 * (index / THREADS % 2);
        (u64::from(words[first]) * (1 << 32) + u64::from(words[first + 1])) % (1 << 63)
    }

    /// Number `index` of a uniform draw from 0 to 1.
    pub fn unit(self, index: usize) -> f64 {
        f64::from(self.narrow(index) % (1 << 24)) / f64::from(1 << 24)
    }

    /// Number `index` of `count` from the standard normal distribution.
    pub fn normal(self, index: usize, count: usize) -> f64 {
        let pairs = count.div_ceil(2);
        let radius = (-2.0 * (self.unit(index % pairs) + 2f64.powi(-24)).ln()).sqrt();
        let angle = TAU * self.unit(pairs + index % pairs);
        radius * if index < pairs { angle.cos() } else { angle.sin() }
    }

    /// The Gumbel noise of logit `index`.
    pub fn gumbel(self, index: usize) -> f64 {
        -(-self.unit(index).ln().max(-18.0)).ln()
    }
}
