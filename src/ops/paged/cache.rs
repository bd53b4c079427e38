//! The cache's memory, and how sequences get their pages.

use std::fmt;

use super::pages::{CachedSequence, Pool, RESERVED_PAGES};
use super::step::Steps;
use crate::error::ensure;
use crate::ops::call::{Call, Row};
use crate::ops::check::require_device;
use crate::ops::{copy_into, table};
use crate::tensor::UniqueTensor;
use crate::{DType, Device, Error, ErrorKind, Result, Stream};

const NEW: &str = "PagedCache::new";
const GROW: &str = "PagedCache::grow";

/// CANN's indexing kernels count in 32 bits.
pub(super) const MOST_ELEMENTS: usize = i32::MAX as usize;
const MOST_LAYERS: usize = 1 << 16;

/// The sizes of a [`PagedCache`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CacheShape {
    /// The model's layers of attention. A page has room in each.
    pub layers: usize,
    /// The heads of the keys and of the values.
    pub groups: usize,
    /// The length of one head's query, key or value.
    pub head_size: usize,
    /// The pages that all sequences share.
    pub pages: usize,
    /// The tokens in a page: a multiple of 16, up to 512. The vendor's own server takes 128.
    pub page_size: usize,
    /// How many tokens a query sees, with its own, as in Mistral. Older pages are given back. With
    /// `None` it sees all earlier ones.
    pub sliding_window: Option<usize>,
}

impl CacheShape {
    fn check(&self, caller: &'static str) -> Result<()> {
        let Self { layers, groups, head_size, pages, page_size, sliding_window } = *self;
        let window = sliding_window.unwrap_or(1);
        let counts = [
            ("groups", groups),
            ("head_size", head_size),
            ("pages", pages),
            ("sliding_window", window),
        ];
        for (name, count) in counts {
            ensure!(count > 0, caller, "{name} is 0, but must be at least 1");
        }
        let has_layers = (1..=MOST_LAYERS).contains(&layers);
        ensure!(has_layers, caller, "layers is {layers}, but must be from 1 to {MOST_LAYERS}");
        ensure!(
            (16..=512).contains(&page_size) && page_size.is_multiple_of(16),
            caller,
            "page_size is {page_size}, but must be a multiple of 16 from 16 to 512"
        );
        ensure!(
            self.of_layer().into_iter().fold(1, usize::saturating_mul) <= MOST_ELEMENTS,
            caller,
            "pages is {pages}, but one layer's keys must have fewer than 2^31 elements, and a page \
             has {page_size} × {groups} × {head_size}"
        );
        Ok(())
    }

    /// The shape of one layer's keys.
    pub(super) fn of_layer(&self) -> [usize; 4] {
        [self.pages.saturating_add(RESERVED_PAGES), self.page_size, self.groups, self.head_size]
    }

    /// The first position that the token at `position` sees.
    pub(super) fn first_seen(&self, position: usize) -> usize {
        self.sliding_window.map_or(0, |window| (position + 1).saturating_sub(window))
    }
}

/// The keys and values of a language model, for many sequences at once.
///
/// A *step* adds tokens to some sequences. Begin it with [`begin_prefill`](Self::begin_prefill) or
/// [`begin_decode`](Self::begin_decode). Then each layer calls [`paged_write`](super::paged_write) and
/// [`paged_attention`](super::paged_attention), with one row for each new token.
///
/// The cache chooses the pages itself. None is ever out of range, and what one sequence wrote never
/// reaches another, even if it is NaN.
///
/// ```
/// use aclnn::{CacheShape, DType, PagedCache, ops};
/// # let stream = &aclnn::Device::auto()?.stream()?;
/// let shape = CacheShape {
///     layers: 1, groups: 1, head_size: 1, pages: 4, page_size: 16, sliding_window: None,
/// };
/// let mut cache = PagedCache::new(stream, DType::F32, shape)?;
/// let mut text = cache.sequence();
///
/// cache.begin_prefill(stream, [(&mut text, 2)])?;
/// let zeros = stream.zeros::<f32>(&[2, 1, 1])?;
/// ops::paged_write(stream, &mut cache, 0, &zeros, &stream.upload(&[10.0, 20.0], &[2, 1, 1])?)?;
/// let y = ops::paged_attention(stream, &cache, 0, &zeros, None)?;
/// assert_eq!(stream.download(&y)?, [10.0, 15.0]);
/// # aclnn::Result::Ok(())
/// ```
pub struct PagedCache {
    pub(super) shape: CacheShape,
    dtype: DType,
    device: Device,
    /// The keys and the values of each layer. After a failure to grow, some have unused pages at their end.
    pub(super) layers: Vec<[UniqueTensor; 2]>,
    pool: Pool,
    pub(super) steps: Steps,
}

impl PagedCache {
    /// Allocates all pages, and two more for its own use.
    ///
    /// # Errors
    ///
    /// `dtype` is not `f32`, `f16` or `bf16`, a size is out of range, memory runs out, or the stream
    /// belongs to a plan or a capture.
    pub fn new(stream: &Stream, dtype: DType, shape: CacheShape) -> Result<Self> {
        stream.require_live(NEW)?;
        let row = Row { name: NEW, ..table::PAGED_WRITE };
        let call = Call::begin_with_dtype(&row, stream, "dtype", dtype)?;
        shape.check(NEW)?;
        let zeros = || call.zeros(dtype, &shape.of_layer());
        let layers = (0..shape.layers).map(|_| Ok([zeros()?, zeros()?])).collect::<Result<_>>()?;
        let device = stream.device().clone();
        Ok(Self {
            shape,
            dtype,
            device,
            layers,
            pool: Pool::new(shape.pages),
            steps: Steps::default(),
        })
    }

    /// Adds free pages until there are so many in all. The sequences keep their tokens.
    ///
    /// It copies one layer at a time, and ends the current step. No earlier graph or plan serves a later step.
    ///
    /// # Errors
    ///
    /// `pages` is too large or fewer than it has, memory runs out, or the stream belongs to a plan or a
    /// capture. After an error it has as many pages as before.
    pub fn grow(&mut self, stream: &Stream, pages: usize) -> Result<()> {
        stream.require_live(GROW)?;
        require_device(GROW, stream, "the cache", &self.device)?;
        let least = self.shape.pages;
        ensure!(pages >= least, GROW, "pages is {pages}, but the cache has {least} already");
        let shape = CacheShape { pages, ..self.shape };
        shape.check(GROW)?;
        let row = Row { name: GROW, ..table::PAGED_WRITE };
        let call = Call::begin_with_dtype(&row, stream, "dtype", self.dtype)?;

        self.steps.forget_decodes();
        let kept = self.shape.of_layer()[0];
        let enlarged = |old: &UniqueTensor| -> Result<UniqueTensor> {
            let mut new = call.zeros(call.dtype, &shape.of_layer())?;
            let mut start = new.view_mut().narrow(0, 0, kept)?;
            copy_into(stream, &old.view().narrow(0, 0, kept)?, &mut start)?;
            Ok(new)
        };
        for layer in &mut self.layers {
            *layer = [enlarged(&layer[0])?, enlarged(&layer[1])?];
        }
        self.pool.lock().fresh.end += pages - least;
        self.shape = shape;
        Ok(())
    }

    /// Its sizes.
    pub fn shape(&self) -> CacheShape {
        self.shape
    }

    /// The type of its keys and values.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// A new sequence, which has no tokens and no pages.
    pub fn sequence(&self) -> CachedSequence {
        self.pool.sequence()
    }

    /// How many pages no sequence has.
    pub fn free_pages(&self) -> usize {
        let free = self.pool.lock();
        free.fresh.len() + free.used.len()
    }

    /// How many free pages a sequence takes to grow by so many tokens. With a sliding window it also
    /// gives pages back.
    pub fn pages_needed(&self, sequence: &CachedSequence, tokens: usize) -> usize {
        let pages = sequence.len.saturating_add(tokens).div_ceil(self.shape.page_size);
        pages.saturating_sub(sequence.released + sequence.pages.len())
    }

    /// Checks what both operators take.
    pub(super) fn check_call(&self, call: Call<'_>, name: &str, layer: usize) -> Result<()> {
        require_device(call.name, call.stream, "cache", &self.device)?;
        let Self { dtype, shape: CacheShape { layers, .. }, .. } = *self;
        ensure!(
            call.dtype == dtype,
            call.name,
            "{name} is {}, but the cache is {dtype}",
            call.dtype
        );
        ensure!(layer < layers, call.name, "layer is {layer}, but must be in 0..{layers}");
        Ok(())
    }

    /// Ends the current step, and gives each sequence the pages for so many more tokens. If there are too
    /// few, the step goes on.
    pub(super) fn make_room(
        &mut self,
        name: &'static str,
        stream: &Stream,
        growths: &mut [(&mut CachedSequence, usize)],
    ) -> Result<()> {
        stream.require_live(name)?;
        require_device(name, stream, "the cache", &self.device)?;
        if let Some(index) = growths.iter().position(|(it, _)| !self.pool.has_made(it)) {
            let problem = format_args!("sequences[{index}] belongs to another cache");
            return Err(Error::invalid_argument(name, problem));
        }
        let mut needed = 0usize;
        for (sequence, tokens) in growths.iter_mut() {
            sequence.release_before(self.shape.first_seen(sequence.len) / self.shape.page_size);
            needed = needed.saturating_add(self.pages_needed(sequence, *tokens));
        }
        let free = self.free_pages();
        if needed > free {
            let problem =
                format_args!("{name}: the step needs {needed} more pages, but {free} are free");
            return Err(Error::new(ErrorKind::OutOfMemory, problem));
        }
        self.steps.end();
        let mut pages = self.take_zeroed(name, stream, needed)?.into_iter();
        for (sequence, tokens) in growths {
            let count = self.pages_needed(sequence, *tokens);
            sequence.pages.extend(pages.by_ref().take(count));
        }
        Ok(())
    }

    /// So many are free.
    fn take_zeroed(
        &mut self,
        name: &'static str,
        stream: &Stream,
        count: usize,
    ) -> Result<Vec<usize>> {
        // Other threads may add pages meanwhile, but only `&mut self` takes any.
        let free = self.pool.lock();
        let fresh = count.min(free.fresh.len());
        let mut pages: Vec<usize> = free.used.iter().copied().take(count - fresh).collect();
        drop(free);
        let row = Row { name, ..table::PAGED_WRITE };
        let call = Call::begin_with_dtype(&row, stream, "dtype", self.dtype)?;
        for run in pages.chunk_by(|page, next| page + 1 == *next) {
            for tensor in self.layers.iter_mut().flatten() {
                call.fill_with_zeros(tensor.view_mut().narrow(0, run[0], run.len())?)?;
            }
        }
        let mut free = self.pool.lock();
        pages.iter().for_each(|page| _ = free.used.remove(page));
        pages.extend(free.fresh.by_ref().take(fresh));
        Ok(pages)
    }
}

impl fmt::Debug for PagedCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PagedCache({} {:?} on {})", self.dtype, self.shape, self.device)
    }
}
