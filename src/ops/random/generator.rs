//! A seed and an offset in device memory, and the two kinds of draw that CANN makes from them.

use crate::error::ensure;
use crate::ops::access::updates;
use crate::ops::call::Call;
use crate::ops::check::on_device;
use crate::ops::entry::{DROPOUT_GEN_MASK, INPLACE_ADDS, RANDOM};
use crate::ops::{UNIT_ALPHA, fill};
use crate::runtime::{Access, Block};
use crate::{DType, Device, Numeric, Output, Philox, Result, Stream, Tensor};

/// What a mask adds to the offset, however many samples it has. Whole numbers add it for each step.
const OFFSET_PER_STEP: i64 = 4;

/// The upper half of Philox's counter is its *subsequence*. For a mask, CANN makes that by adding the
/// offset to a number that we pass. Ours begin here, above any that Bernoulli uses with the same seed.
const FIRST_SUBSEQUENCE: i64 = 1 << 62;

/// Two masks share a counter only if their subsequences are equal and their offsets differ by less
/// than 2^30, the most counters that a mask takes. With this gap between ranks, equal subsequences
/// mean offsets that differ by 2^32 or more.
const SUBSEQUENCES_PER_RANK: i64 = 1 << 32;

/// With offsets and ranks below these, the subsequence fits an `i64`.
const OFFSET_LIMIT: u64 = 1 << 61;
const RANK_LIMIT: usize = 1 << 28;

/// A mask has a bit for each element, in whole groups of this many.
const BITS_PER_GROUP: usize = 128;

/// For whole numbers, CANN imitates a GPU of 624 blocks of 256 threads. Each thread has a subsequence,
/// and each step gives it 16 bytes.
const BYTES_PER_STEP: usize = 624 * 256 * 16;

/// CANN lays out 2 GiB or more differently, so we launch for about 1 GiB at a time.
const STEPS_PER_LAUNCH: usize = 400;

/// The subsequences of whole numbers cannot be chosen, and their steps have no room for the ranks. So
/// each rank gets a key of its own. This factor is odd: its multiples from 1 to 2^28 differ from each
/// other and from 0. They are also scattered, so that neighbouring seeds do not trade keys.
const KEY_PER_RANK: u64 = 0x9E37_79B9_7F4A_7C15;

/// A source of random numbers whose seed and offset are in device memory.
///
/// A draw reads them when it runs, and then moves the offset on. So each replay of a graph draws
/// fresh numbers, and replays give the same numbers as plain calls. [`ops::uniform`], [`ops::normal`],
/// [`ops::random_integers`], [`ops::permutation`], [`ops::sample`], [`ops::dropout`] and
/// [`ops::random_mask`] draw from it, with CANN 9.1.0 or later.
///
/// ```
/// use aclnn::{DeviceGenerator, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut generator = DeviceGenerator::new(&stream, 42)?;
/// let (graph, mask) = stream.capture(|s| ops::random_mask::<bool>(s, &[64], 0.5, &mut generator))?;
/// let saved = generator.state(&stream)?;
///
/// let draw = || graph.replay(&stream).and_then(|()| stream.download(&mask));
/// let first = draw()?;
/// assert_ne!(draw()?, first);
/// generator.set_state(&stream, saved)?;
/// assert_eq!(draw()?, first);
/// # aclnn::Result::Ok(())
/// ```
///
/// # The bits
///
/// The same seed, rank and offset give the same bits in this and every later version of the crate. They
/// are words of Philox4x32-10, whose counter is a 64-bit step and a 64-bit subsequence. The two dropout
/// operators draw a mask, and the others draw *whole numbers* of 31 or 63 bits. For element `i` in
/// row-major order, with `T` = 159,744:
///
/// | | A mask | 31 bits | 63 bits |
/// |---|---|---|---|
/// | key | `seed` | `seed` XOR `(rank + 1) · 0x9E3779B97F4A7C15`, modulo 2⁶⁴ | the same |
/// | step | `offset + i / 4` | `offset / 4 + i / 4T` | `offset / 4 + i / 2T` |
/// | subsequence | `offset + 2⁶² + rank · 2³²` | `i % T` | `i % T` |
/// | value | word `i % 4` | word `i / T % 4`, without its top bit | words `2j` and `2j + 1` for `j = i / T % 2`, high word first, without the top bit |
/// | the offset moves on by | 4 | 4 for each step that was used | the same |
///
/// So no two draws with one seed encrypt the same counter under the same key. Whole numbers have
/// subsequences below `T`, and masks from 2⁶² on. One rank's whole numbers never return to a step, and
/// another rank's have another key.
///
/// **A mask differs from the samples of [`ops::bernoulli`]**, since none of CANN's Bernoulli entry
/// points takes a seed from the device.
///
/// [`ops::uniform`]: crate::ops::uniform
/// [`ops::normal`]: crate::ops::normal
/// [`ops::random_integers`]: crate::ops::random_integers
/// [`ops::permutation`]: crate::ops::permutation
/// [`ops::sample`]: crate::ops::sample
/// [`ops::dropout`]: crate::ops::dropout
/// [`ops::random_mask`]: crate::ops::random_mask
/// [`ops::bernoulli`]: crate::ops::bernoulli
#[derive(Debug)]
pub struct DeviceGenerator {
    seed: Tensor<i64>,
    /// Philox's key for whole numbers.
    key: Tensor<i64>,
    offset: Tensor<i64>,
    rank: usize,
}

fn key_of(seed: u64, rank: usize) -> i64 {
    (seed ^ KEY_PER_RANK.wrapping_mul(rank as u64 + 1)).cast_signed()
}

impl DeviceGenerator {
    /// A generator at the start of a seed's numbers, for rank 0.
    pub fn new(stream: &Stream, seed: u64) -> Result<Self> {
        Self::for_rank(stream, seed, 0)
    }

    /// A generator for one of the ranks of a job that share a seed. No two ranks ever draw the same
    /// numbers.
    ///
    /// # Errors
    ///
    /// `rank` is 2²⁸ or more.
    pub fn for_rank(stream: &Stream, seed: u64, rank: usize) -> Result<Self> {
        const NAME: &str = "DeviceGenerator::for_rank";
        ensure!(rank < RANK_LIMIT, NAME, "rank is {rank}, but must be below 2^28");
        let key = stream.upload(&[key_of(seed, rank)], &[1])?;
        let seed = stream.upload(&[seed.cast_signed()], &[1])?;
        let offset = stream.upload(&[0], &[1])?;
        Ok(Self { seed, key, offset, rank })
    }

    /// Waits for the queued draws, and gives the seed and the offset of the next one.
    ///
    /// The rank is no part of it. So ranks that have made the same draws have one state, and
    /// all can resume from the copy that one has saved.
    pub fn state(&self, stream: &Stream) -> Result<Philox> {
        on_device("DeviceGenerator::state", stream, "the generator", &self.seed)?;
        let seed = stream.item(&self.seed)?.cast_unsigned();
        let offset = stream.item(&self.offset)?.cast_unsigned();
        Ok(Philox { seed, offset })
    }

    /// Goes on from a saved [`state`](Self::state), also in the graphs that draw from it.
    ///
    /// # Errors
    ///
    /// The offset is no multiple of 4, or is 2⁶¹ or more.
    pub fn set_state(&mut self, stream: &Stream, state: Philox) -> Result<()> {
        const NAME: &str = "DeviceGenerator::set_state";
        on_device(NAME, stream, "the generator", &self.seed)?;
        let (seed, offset) = state.checked(NAME)?;
        ensure!(
            state.offset < OFFSET_LIMIT,
            NAME,
            "offset is {}, but must be below 2^61",
            state.offset
        );
        stream.as_one(&[updates(&self.seed), updates(&self.key), updates(&self.offset)]).run(|| {
            stream.upload_into(&[seed], &mut self.seed)?;
            stream.upload_into(&[key_of(state.seed, self.rank)], &mut self.key)?;
            stream.upload_into(&[offset], &mut self.offset)
        })
    }

    /// The device that holds the seed and the offset.
    pub fn device(&self) -> &Device {
        self.seed.device()
    }

    /// What a draw does to it. Only [`Self::set_state`] writes the seed and the key, and that writes this too.
    pub(in crate::ops) fn draws(&self) -> (&Block, Access) {
        updates(&self.offset)
    }

    /// Checks the arguments of a draw of `count` bits.
    pub(in crate::ops) fn check_mask(&self, call: Call<'_>, count: usize) -> Result<()> {
        on_device(call.name, call.stream, "the generator", &self.seed)?;
        // The kernel counts in 32 bits, and that includes the last group's spare bits.
        ensure!(
            u32::try_from(count.next_multiple_of(BITS_PER_GROUP)).is_ok(),
            call.name,
            "there are {count} elements, but one draw takes at most 2^32 - 128; draw them in parts"
        );
        Ok(())
    }

    /// Allocates the bits of a draw that has passed [`Self::check_mask`]. Nothing is drawn yet.
    pub(in crate::ops) fn prepare_mask(call: Call<'_>, count: usize) -> Result<Tensor<u8>> {
        let stream = call.stream;
        // CANN 9.0.0 exports the entry point, but plans another chip's kernel.
        DROPOUT_GEN_MASK.lookup.require_since(stream.device())?;
        INPLACE_ADDS.require(stream)?;
        stream
            .allocate_for(call.name, &[count.next_multiple_of(BITS_PER_GROUP) / u8::BITS as usize])
    }

    /// Draws the `count` bits that [`Self::prepare_mask`] allocated, each 0 with the probability `p_zero`.
    pub(in crate::ops) fn draw_mask(
        &mut self,
        stream: &Stream,
        count: usize,
        p_zero: f64,
        bits: &mut Tensor<u8>,
    ) -> Result<()> {
        // CANN would fill these too, but through an intermediate tensor that holds the output's
        // address, which a cached executor might keep.
        if p_zero <= f64::EPSILON {
            fill(stream, bits, u8::MAX)?;
        } else if p_zero >= 1.0 - f64::EPSILON {
            fill(stream, bits, 0)?;
        } else {
            let shape = [count as i64];
            let subsequence = FIRST_SUBSEQUENCE + self.rank as i64 * SUBSEQUENCES_PER_RANK;
            let Self { seed, offset, .. } = &*self;
            let arguments = (&shape[..], p_zero, seed, offset, subsequence, DType::F32, bits);
            // SAFETY: the seed and the offset are one i64 each, and `prepare_mask` has sized `bits` for a
            // count that the kernel handles.
            unsafe { DROPOUT_GEN_MASK.launch(stream, arguments)? };
        }
        self.advance(stream, 1)
    }

    /// Checks the arguments of a draw of whole numbers, and that CANN can make it.
    pub(super) fn check_numbers(&self, call: Call<'_>) -> Result<()> {
        on_device(call.name, call.stream, "the generator", &self.seed)?;
        RANDOM.lookup.require_since(call.stream.device())?;
        INPLACE_ADDS.require(call.stream).map(drop)
    }

    /// Draws a vector of `count` whole numbers, `i32` or `i64`, for `finish` to make the result from. The
    /// offset moves on last, so a refusal by `finish` changes nothing.
    pub(super) fn draw_numbers<T: Numeric>(
        &mut self,
        call: Call<'_>,
        count: usize,
        finish: impl FnOnce(Tensor<T>) -> Result<()>,
    ) -> Result<()> {
        if count == 0 {
            return call.stream.check_usable();
        }
        finish(self.numbers(call, count, STEPS_PER_LAUNCH)?)?;
        let steps = count.div_ceil(BYTES_PER_STEP / size_of::<T>());
        self.advance(call.stream, steps as i64)
    }

    fn numbers<T: Numeric>(
        &self,
        call: Call<'_>,
        count: usize,
        steps_per_launch: usize,
    ) -> Result<Tensor<T>> {
        let mut numbers = call.stream.allocate_for::<T>(call.name, &[count])?;
        let per_step = BYTES_PER_STEP / size_of::<T>();
        let per_launch = steps_per_launch * per_step;
        for start in (0..count).step_by(per_launch) {
            let piece = numbers.as_dyn_mut().narrow(0, start, per_launch.min(count - start))?;
            let skipped = (start / per_step) as i64 * OFFSET_PER_STEP;
            // SAFETY: the key and the offset are one i64 each. The piece is contiguous, as 9.1.0 needs.
            unsafe { RANDOM.launch(call.stream, (&piece, &self.key, &self.offset, skipped))? };
        }
        Ok(numbers)
    }

    fn advance(&mut self, stream: &Stream, steps: i64) -> Result<()> {
        // SAFETY: there is only one tensor.
        unsafe {
            INPLACE_ADDS.launch(stream, (&mut self.offset, steps * OFFSET_PER_STEP, UNIT_ALPHA))
        }
    }
}

#[cfg(all(test, feature = "host"))]
#[test]
fn a_draw_in_several_launches_has_the_numbers_of_one() -> Result<()> {
    let stream = Device::host()?.stream()?;
    let call =
        Call::begin_with_dtype(&crate::ops::table::RANDOM_INTEGERS, &stream, "out", DType::I64)?;
    let generator = DeviceGenerator::new(&stream, 1)?;
    if stream.device().is_older_than("9.1.0") {
        assert!(generator.check_numbers(call).is_err());
        return Ok(());
    }
    let count = BYTES_PER_STEP / size_of::<i64>() + 300;
    let draw = |steps| stream.download(&generator.numbers::<i64>(call, count, steps)?);
    assert!(draw(1)? == draw(2)?);
    Ok(())
}
