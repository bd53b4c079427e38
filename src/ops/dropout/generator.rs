//! Random bits from a seed and an offset in device memory.

use crate::error::ensure;
use crate::ops::access::updates;
use crate::ops::call::Call;
use crate::ops::check::on_device;
use crate::ops::entry::{DROPOUT_GEN_MASK, INPLACE_ADDS};
use crate::ops::{UNIT_ALPHA, fill};
use crate::runtime::{Access, Block};
use crate::{DType, Device, Philox, Result, Stream, Tensor};

/// What a draw adds to the offset, however many samples it has.
const OFFSET_PER_DRAW: i64 = 4;

/// The upper half of Philox's counter is its *subsequence*. CANN makes that by adding the offset to
/// a number that we pass. Ours begin here, above any that Bernoulli uses with the same seed.
const FIRST_SUBSEQUENCE: i64 = 1 << 62;

/// Two draws share a counter only if their subsequences are equal and their offsets differ by less
/// than 2^30, the most counters that a draw takes. With this gap between ranks, equal subsequences
/// mean offsets that differ by 2^32 or more.
const SUBSEQUENCES_PER_RANK: i64 = 1 << 32;

/// With offsets and ranks below these, the subsequence fits an `i64`.
const OFFSET_LIMIT: u64 = 1 << 61;
const RANK_LIMIT: usize = 1 << 28;

/// A mask has a bit for each element, in whole groups of this many.
const BITS_PER_GROUP: usize = 128;

/// A source of random masks whose seed and offset are in device memory.
///
/// A draw reads them when it runs, and then moves the offset on. So each replay of a graph draws a
/// fresh mask, and replays give the same masks as plain calls. [`ops::dropout`] and
/// [`ops::random_mask`] draw from it, with CANN 9.1.0 or later.
///
/// **Its samples differ from those of [`ops::bernoulli`]**, since none of CANN's Bernoulli entry
/// points takes a seed from the device. The same seed, rank and offset give the same samples in this
/// and every later version of the crate. Element `i` in row-major order uses word `i % 4` of
/// Philox4x32-10 at the counter (`offset + i / 4`, `offset + 2⁶² + rank · 2³²`), and each draw adds 4
/// to the offset.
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
/// [`ops::dropout`]: crate::ops::dropout
/// [`ops::random_mask`]: crate::ops::random_mask
/// [`ops::bernoulli`]: crate::ops::bernoulli
#[derive(Debug)]
pub struct DeviceGenerator {
    seed: Tensor<i64>,
    offset: Tensor<i64>,
    rank: usize,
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
        let seed = stream.upload(&[seed.cast_signed()], &[1])?;
        let offset = stream.upload(&[0], &[1])?;
        Ok(Self { seed, offset, rank })
    }

    /// Waits for the queued draws, and gives the seed and the offset of the next one.
    ///
    /// The rank is no part of it. So ranks that have made equally many draws have one state, and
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
        stream.as_one(&[updates(&self.seed), updates(&self.offset)]).run(|| {
            stream.upload_into(&[seed], &mut self.seed)?;
            stream.upload_into(&[offset], &mut self.offset)
        })
    }

    /// The device that holds the seed and the offset.
    pub fn device(&self) -> &Device {
        self.seed.device()
    }

    /// What a draw does to it. Only [`Self::set_state`] writes the seed, and that writes this too.
    pub(super) fn draws(&self) -> (&Block, Access) {
        updates(&self.offset)
    }

    /// Checks the arguments of a draw of `count` bits.
    pub(super) fn check(&self, call: Call<'_>, count: usize) -> Result<()> {
        on_device(call.name, call.stream, "the generator", &self.seed)?;
        // The kernel counts in 32 bits, and that includes the last group's spare bits.
        ensure!(
            u32::try_from(count.next_multiple_of(BITS_PER_GROUP)).is_ok(),
            call.name,
            "there are {count} elements, but one draw takes at most 2^32 - 128; draw them in parts"
        );
        Ok(())
    }

    /// Allocates the bits of a draw that has passed [`Self::check`]. Nothing is drawn yet.
    pub(super) fn prepare(call: Call<'_>, count: usize) -> Result<Tensor<u8>> {
        let stream = call.stream;
        // CANN 9.0.0 exports the entry point, but plans another chip's kernel.
        DROPOUT_GEN_MASK.lookup.require_since(stream.device())?;
        INPLACE_ADDS.require(stream)?;
        stream
            .allocate_for(call.name, &[count.next_multiple_of(BITS_PER_GROUP) / u8::BITS as usize])
    }

    /// Draws the `count` bits that [`Self::prepare`] allocated, each 0 with the probability `p_zero`.
    pub(super) fn draw(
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
            // SAFETY: the seed and the offset are one i64 each, and `prepare` has sized `bits` for a
            // count that the kernel handles.
            unsafe { DROPOUT_GEN_MASK.launch(stream, arguments)? };
        }
        // SAFETY: there is only one tensor.
        unsafe { INPLACE_ADDS.launch(stream, (&mut self.offset, OFFSET_PER_DRAW, UNIT_ALPHA)) }
    }
}
