//! Positions in the Philox random stream, and a source of fresh ones.

use crate::Result;
use crate::error::ensure;
use crate::tensor::Layout;

/// One value of Philox's counter gives this many random words, and an offset counts words.
const WORDS_PER_COUNTER: u64 = 4;

// The scalar Bernoulli of newer CANN lays its samples out as PyTorch's CUDA kernel does. It imitates
// a grid of threads, in which each thread uses one counter in each round.
const THREADS_PER_BLOCK: u64 = 256;
const MOST_BLOCKS: u64 = 624;
const SAMPLES_PER_ROUND: u64 = WORDS_PER_COUNTER * THREADS_PER_BLOCK * MOST_BLOCKS;

/// With more samples than this the output may reach 2 GiB, where that kernel cuts it into pieces
/// that each begin a round of their own.
const MOST_SAMPLES_IN_ONE_PIECE: u64 = 1 << 28;
pub(super) const MOST_PIECES: u64 = 8;

/// Where a random operator draws from. The same seed and offset give the same samples, in this and
/// every later version of the crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Philox {
    /// The key of Philox4x32-10.
    pub seed: u64,
    /// The position in the stream, a multiple of 4.
    pub offset: u64,
}

impl Philox {
    /// The seed and the offset as CANN takes them. It reads their bits as unsigned.
    pub(super) fn checked(self, operator: &str) -> Result<(i64, i64)> {
        let offset = self.offset;
        ensure!(
            offset.is_multiple_of(WORDS_PER_COUNTER),
            operator,
            "offset is {offset}, but must be a multiple of 4"
        );
        Ok((self.seed as i64, offset as i64))
    }
}

/// Hands out [`Philox`] values whose samples never overlap, on any CANN version.
///
/// It is neither `Copy` nor `Clone`, since a stray copy would repeat samples. To save it, store the
/// two numbers of [`Generator::state`].
///
/// ```
/// use aclnn::Generator;
///
/// let mut generator = Generator::new(42);
/// let first = generator.next_for(&[128, 128])?;
/// let mut resumed = Generator::resume(generator.state())?;
/// assert_eq!(resumed.next_for(&[8])?, generator.next_for(&[8])?);
/// assert_ne!(first, resumed.state());
/// # aclnn::Result::Ok(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Generator(Philox);

impl Generator {
    /// A generator at the start of a seed's stream.
    pub fn new(seed: u64) -> Self {
        Self(Philox { seed, offset: 0 })
    }

    /// A generator that goes on from a saved [`Generator::state`].
    ///
    /// # Errors
    ///
    /// The offset is no multiple of 4.
    pub fn resume(state: Philox) -> Result<Self> {
        state.checked("Generator::resume").map(|_| Self(state))
    }

    /// The value that would be handed out next.
    pub fn state(&self) -> Philox {
        self.0
    }

    /// A value for one draw of this shape. For `n` elements, the offset moves on by
    /// `4 · ceil(n / 638976)`, and above 2²⁸ elements by twice that and 32. That is enough for
    /// every CANN version and any element type.
    ///
    /// # Errors
    ///
    /// The shape is invalid, or the offset would wrap around. The generator is then unchanged.
    pub fn next_for(&mut self, shape: &[usize]) -> Result<Philox> {
        const NAME: &str = "Generator::next_for";
        let current = self.0;
        let count = Layout::dense(NAME, shape)?.len() as u64;
        let mut rounds = count.div_ceil(SAMPLES_PER_ROUND);
        if count > MOST_SAMPLES_IN_ONE_PIECE {
            // An upper bound for the pieces. Saved generators depend on it, so it cannot be tightened.
            rounds = 2 * rounds + MOST_PIECES;
        }
        let advance = rounds * WORDS_PER_COUNTER;
        ensure!(
            current.offset <= u64::MAX - advance,
            NAME,
            "offset {} is at the end of the seed's stream",
            current.offset
        );
        self.0.offset += advance;
        Ok(current)
    }
}
