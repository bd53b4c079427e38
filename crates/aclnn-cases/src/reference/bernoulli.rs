//! Philox4x32-10 from its published definition, and CANN's three ways to turn it into samples.

/// The four words for a counter and a key.
pub fn philox(mut counter: [u32; 4], mut key: [u32; 2]) -> [u32; 4] {
    const MULTIPLIERS: [u64; 2] = [0xD251_1F53, 0xCD9E_8D57];
    const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
    for _ in 0..10 {
        let [a_low, a_high] = halves(MULTIPLIERS[0] * u64::from(counter[0]));
        let [b_low, b_high] = halves(MULTIPLIERS[1] * u64::from(counter[2]));
        counter = [b_high ^ counter[1] ^ key[0], b_low, a_high ^ counter[3] ^ key[1], a_low];
        key = [key[0].wrapping_add(KEY_STEPS[0]), key[1].wrapping_add(KEY_STEPS[1])];
    }
    counter
}

pub(super) fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

/// A number in (0, 1].
fn to_unit(word: u32) -> f32 {
    (word as f32 + 0.5) / 2f32.powi(32)
}

/// The samples of one seed and offset.
#[derive(Clone, Copy, Debug)]
pub struct Draw {
    /// Philox's key.
    pub seed: u64,
    /// Four times the first step of its counter.
    pub offset: u64,
}

impl Draw {
    /// One word as a number in (0, 1], `steps` steps after the offset.
    fn variate(self, steps: usize, subsequence: usize, word: usize) -> f32 {
        let [step_low, step_high] = halves(self.offset / 4 + steps as u64);
        let [low, high] = halves(subsequence as u64);
        let words = philox([step_low, step_high, low, high], halves(self.seed));
        to_unit(words[word])
    }

    /// Sample `index` in the tensor layout, where each subsequence gives four neighbours.
    pub fn tensor_layout(self, index: usize, p: f32) -> bool {
        self.variate(0, index / 4, index % 4) <= p
    }

    /// Sample `index` of `count` in the scalar layout, below 2 GiB. It is that of PyTorch on a GPU,
    /// where the threads take the samples in turn and each has a subsequence.
    pub fn scalar_layout(self, index: usize, count: usize, p: f32) -> bool {
        const THREADS_IN_A_BLOCK: usize = 256;
        const MOST_BLOCKS: usize = 624;
        let threads = THREADS_IN_A_BLOCK * count.div_ceil(THREADS_IN_A_BLOCK).min(MOST_BLOCKS);
        let turn = index / threads;
        self.variate(turn / 4, index % threads, turn % 4) < p
    }
}

/// The bits of one dropout mask, for which the counter simply counts.
#[derive(Clone, Copy, Debug)]
pub struct SequentialDraw {
    /// Philox's key.
    pub seed: u64,
    /// The offset in device memory, which starts both halves of the counter.
    pub offset: u64,
    /// The offset that is passed as a number, and added to the upper half.
    pub host_offset: u64,
}

impl SequentialDraw {
    /// Bit `index`, which is 1 with the chance `p`.
    pub fn is_one(self, index: usize, p: f32) -> bool {
        let (step, overflows) = self.offset.overflowing_add(index as u64 / 4);
        let subsequence = self.offset.wrapping_add(self.host_offset).wrapping_add(overflows.into());
        let [step_low, step_high] = halves(step);
        let [low, high] = halves(subsequence);
        to_unit(philox([step_low, step_high, low, high], halves(self.seed))[index % 4]) < p
    }
}
