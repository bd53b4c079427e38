//! Indices on the device, with the proof that each is in range.
//!
//! The proof has three parts, and holds even where work fails or never runs:
//!
//! 1. The memory starts in range. It comes from [`Stream::allocate_indices`], and is never shared
//!    with a tensor or a workspace.
//! 2. Only values in range are written to it, straight from a checked upload or a clamp.
//! 3. It is read where it lies. Indices are always contiguous, so CANN makes no copy of them in its
//!    workspace, which a failed kernel could leave unwritten.
//!
//! A launch can run before an earlier fault is known, and before a graph that writes the indices was
//! ever replayed. So the bound must hold at each of these moments:
//!
//! | Moment | Why the bound holds |
//! |---|---|
//! | new memory | it is zeroed by a blocking fill before the allocation returns, also inside a capture |
//! | reused memory | a block that holds indices never holds anything else. It remembers its last bound, and serves only that or a larger one |
//! | plans and graphs | indices move only into the block of a temporary that had the same bound |
//! | an upload, also one that stops halfway | each value is checked on its way into pinned memory, and a piece is a whole number of them |
//! | a clamp | it is the only kernel that writes the indices. A narrower input is widened before it, not after |
//! | a launch that reads them | they are contiguous, so CANN makes no copy of them in its workspace |
//!
//! These blocks are cached, counted and trimmed like the others, so warm indices need no fill and no
//! synchronise. A bound that falls from call to call takes a new block each time.
//!
//! This assumes that a copy or a kernel which fails leaves each aligned 8-byte value either old or new.

use std::fmt::{self, Display};

use crate::error::ensure;
use crate::ops::check::on_device;
use crate::runtime::{Block, SharedBlock};
use crate::tensor::{Layout, Parts};
use crate::transfer::check_length;
use crate::{AsView, DType, Device, DynViewMut, Error, Result, Stream, TensorView};

/// Positions along an axis, in device memory. Each is at least 0 and below the [bound](Self::bound).
///
/// CANN checks no index, and a bad one is a wild read or write on the device. So the indexing
/// operators take only this type, and compare its bound with the axis. Make it from the host's data
/// with [`Stream::upload_indices`], or from a tensor with
/// [`ops::clamp_indices`](crate::ops::clamp_indices).
///
/// Any operator can read it as a tensor of `i64`, but none can write it as one. A clone shares its
/// memory, and neither can be given new values while the other lives.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let tokens = stream.upload_indices(&[7u32, 0, 3], &[1, 3], 10)?;
/// assert_eq!((tokens.shape(), tokens.bound()), (&[1, 3][..], 10));
/// assert_eq!(stream.download(&tokens)?, [7i64, 0, 3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// ```compile_fail,E0277
/// fn f(stream: &aclnn::Stream, mut indices: aclnn::Indices) -> aclnn::Result<()> {
///     aclnn::ops::adds_in_place(stream, &mut indices, 1)
/// }
/// ```
#[derive(Clone)]
pub struct Indices {
    block: SharedBlock,
    layout: Layout,
    bound: usize,
}

impl Indices {
    /// Indices with unspecified values, all below the bound.
    pub(crate) fn allocate(
        operator: &str,
        stream: &Stream,
        shape: &[usize],
        bound: usize,
    ) -> Result<Self> {
        let layout = Layout::dense(operator, shape)?;
        ensure!(i64::try_from(bound).is_ok(), operator, "bound is {bound}, which is no i64");
        ensure!(
            bound > 0 || layout.len() == 0,
            operator,
            "bound is 0, so there is no value for the indices of shape {shape:?}"
        );
        // SAFETY: only `values_mut` gives write access, and its callers promise the same.
        let block = unsafe { stream.allocate_indices(layout.len() * size_of::<i64>(), bound)? };
        Ok(Self { block: SharedBlock::new(block), layout, bound })
    }

    /// Refuses them as an output if a clone would change with them.
    pub(crate) fn require_unshared(&mut self, operator: &str, name: &str) -> Result<()> {
        ensure!(
            self.block.is_only_handle(),
            operator,
            "{name} shares its memory with a clone, so it cannot be written"
        );
        Ok(())
    }

    /// # Safety
    ///
    /// Only values in `0..bound` are written, even by work that fails or follows a failure. They are
    /// new, or have passed [`Self::require_unshared`].
    pub(crate) unsafe fn values_mut(&mut self) -> DynViewMut<'_> {
        DynViewMut::borrowing(&self.block, &self.layout, DType::I64)
    }

    /// The number that every index is below. It never changes.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The extent of each axis.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }

    /// The number of indices.
    pub fn len(&self) -> usize {
        self.layout.len()
    }

    /// Whether some axis has extent 0.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The device that holds the indices.
    pub fn device(&self) -> &Device {
        self.block.device()
    }

    /// The values as a view, to narrow or to broadcast.
    pub fn view(&self) -> TensorView<'_, i64> {
        AsView::view(self)
    }

    /// Gives the indices another shape with as many elements. Nothing is copied.
    pub fn set_shape(&mut self, shape: &[usize]) -> Result<()> {
        self.layout = self.layout.reshape(shape)?;
        Ok(())
    }
}

impl Parts for Indices {
    #[inline]
    fn block(&self) -> &Block {
        &self.block
    }

    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

impl AsView for Indices {
    type Elem = i64;
}

/// Shows no data, which would take a download.
impl fmt::Debug for Indices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Indices({:?} below {} on {})", self.shape(), self.bound, self.device())
    }
}

const UPLOAD: &str = "upload_indices";

impl Stream {
    /// New [`Indices`] with these values, in row-major order. They may be of any integer type.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// assert!(stream.upload_indices(&[4, 0], &[2], 5).is_ok());
    /// let error = stream.upload_indices(&[4, 5], &[2], 5).unwrap_err();
    /// assert_eq!(error.to_string(), "upload_indices: values[1] is 5, but must be in 0..5");
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// A value is negative or not below `bound`, or as for [`Stream::upload`].
    pub fn upload_indices<I: TryInto<usize> + Copy + Display>(
        &self,
        values: &[I],
        shape: &[usize],
        bound: usize,
    ) -> Result<Indices> {
        self.require_live(UPLOAD)?;
        check_length(UPLOAD, "values", values.len(), &Layout::dense(UPLOAD, shape)?)?;
        check_range(values, bound)?;
        let mut indices = Indices::allocate(UPLOAD, self, shape, bound)?;
        self.write_indices(values, &mut indices)?;
        Ok(indices)
    }

    /// Like [`Stream::upload_indices`], into indices that keep their shape and their bound. This
    /// gives a plan or a graph new ones to read. A refusal leaves them as they were.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let mut position = stream.upload_indices(&[0], &[], 2048)?;
    /// let (graph, angle) = stream.capture(|s| aclnn::ops::cast::<f32>(s, &position))?;
    ///
    /// stream.upload_indices_into(&[17], &mut position)?;
    /// graph.replay(&stream)?;
    /// assert_eq!(stream.download(&angle)?, [17.0]);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn upload_indices_into<I: TryInto<usize> + Copy + Display>(
        &self,
        values: &[I],
        out: &mut Indices,
    ) -> Result<()> {
        on_device(UPLOAD, self, "out", out)?;
        out.require_unshared(UPLOAD, "out")?;
        check_length(UPLOAD, "values", values.len(), out.layout())?;
        check_range(values, out.bound)?;
        self.write_indices(values, out)
    }

    fn write_indices<I: TryInto<usize> + Copy>(
        &self,
        values: &[I],
        out: &mut Indices,
    ) -> Result<()> {
        let bound = out.bound;
        // SAFETY: the copies go straight from pinned memory to the indices, in whole elements. The
        // range is tested once more on the way there, since `try_into` may be the user's own.
        let out = unsafe { out.values_mut() };
        self.upload_pieces(UPLOAD, out, &mut |start, piece| {
            let values = &values[start / size_of::<i64>()..];
            for (&value, index) in values.iter().zip(bytemuck::cast_slice_mut(piece)) {
                *index = below(value, bound).unwrap_or(0) as i64;
            }
            Ok(())
        })
    }
}

/// The value, if it lies in `0..bound`.
fn below(value: impl TryInto<usize>, bound: usize) -> Option<usize> {
    value.try_into().ok().filter(|&index| index < bound)
}

fn check_range<I: TryInto<usize> + Copy + Display>(values: &[I], bound: usize) -> Result<()> {
    let Some(position) = values.iter().position(|&value| below(value, bound).is_none()) else {
        return Ok(());
    };
    let value = values[position];
    let problem = format_args!("values[{position}] is {value}, but must be in 0..{bound}");
    Err(Error::invalid_argument(UPLOAD, problem))
}
