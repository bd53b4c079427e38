//! What the device is told of a step: where its tokens go, and what each of them sees.

use std::collections::HashMap;

use super::attend::takes_fused;
use super::cache::{MOST_ELEMENTS, PagedCache};
use super::pages::{CachedSequence, SPARE_PAGE, ZERO_PAGE};
use crate::error::ensure;
use crate::ops::call::Call;
use crate::ops::matrices::attention::fused::{TRIANGLE, comes_after};
use crate::tensor::Parts;
use crate::{DynView, Error, Indices, Input, Result, Stream, Tensor};

const PREFILL: &str = "begin_prefill";
const DECODE: &str = "begin_decode";

/// CANN's limit for the batch.
const MOST_ROWS: usize = u16::MAX as usize;
/// A shorter window would save less than its graph costs.
const LEAST_WINDOW: usize = 128;
/// A window grows in this many steps to twice its size. A device reads all of it, and each takes a graph.
const WINDOWS_PER_DOUBLING: usize = 4;

const ENDED: &str = "this graph or plan reads a step of a paged cache that is over; it serves only \
    while `begin_decode` returns the shape that it was made for";

/// The sizes of a decoding step. A graph or a plan of one step serves all later steps of the same cache
/// that have an equal shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DecodeShape {
    /// The sequences and the spare rows.
    pub rows: usize,
    /// The positions that are read for each row: what the longest needs, and up to a quarter more.
    pub window: usize,
    /// The cache's pages, since they move when it [grows](PagedCache::grow).
    pub pages: usize,
}

/// Page numbers on the device, all of which are in range at all times.
///
/// Its zeros are known to be there before its first use, only whole numbers of pages are uploaded, and CANN
/// reads it where it lies. [`Indices`] rest on the same, but CANN wants `i32` here.
pub(super) struct PageTable(Tensor<i32>);

impl PageTable {
    fn new(stream: &Stream, len: usize) -> Result<Self> {
        let zeros = stream.zeros(&[len])?;
        stream.synchronize()?;
        Ok(Self(zeros))
    }

    /// Gives each sequence a row of this width.
    fn upload(&mut self, stream: &Stream, growths: &Growths<'_>, width: usize) -> Result<()> {
        let mut numbers = vec![ZERO_PAGE as i32; self.0.len()];
        for (row, (sequence, _)) in numbers.chunks_exact_mut(width).zip(growths) {
            row.iter_mut().zip(&sequence.pages).for_each(|(entry, &page)| *entry = page as i32);
        }
        stream.upload_into(&numbers, &mut self.0)
    }

    pub(super) fn view(&self, rows: usize, width: usize) -> Result<DynView<'_>> {
        self.0.as_dyn().narrow(0, 0, rows * width)?.reshape(&[rows, width])
    }
}

/// Sequences, each with its number of new tokens.
type Growths<'a> = [(&'a mut CachedSequence, usize)];

/// The tensors of all decoding steps of one shape.
pub(super) struct Decode {
    pub(super) shape: DecodeShape,
    pub(super) slots: Indices,
    pub(super) table: PageTable,
    /// `[rows, 1, window]`, true for the positions that a row does not see.
    pub(super) hidden: Tensor<bool>,
}

pub(super) struct Prefill {
    pub(super) slots: Indices,
    pub(super) table: PageTable,
    pub(super) width: usize,
    /// For each sequence, the row after its last.
    pub(super) ends: Vec<i64>,
    /// For each sequence, its tokens from the start of its first page on.
    pub(super) lengths: Vec<i64>,
    /// None if the step is composed.
    pub(super) triangle: Option<Tensor<bool>>,
}

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Prefill(&'a Prefill),
    Decode(&'a Decode),
}

impl<'a> Step<'a> {
    pub(super) fn slots(self) -> &'a Indices {
        match self {
            Self::Prefill(prefill) => &prefill.slots,
            Self::Decode(decode) => &decode.slots,
        }
    }
}

#[derive(Clone, Copy, Default)]
enum Current {
    #[default]
    None,
    Prefill,
    Decode(DecodeShape),
}

#[derive(Default)]
pub(super) struct Steps {
    current: Current,
    /// The latest. The next one takes over its table and its triangle.
    prefill: Option<Prefill>,
    decodes: HashMap<DecodeShape, Decode>,
}

impl Steps {
    pub(super) fn current(&self, call: Call<'_>) -> Result<Step<'_>> {
        let step = match self.current {
            Current::None => None,
            Current::Prefill => {
                let why = "the lengths of a prefill are fixed when it is launched";
                call.stream.require_live_because(call.name, why)?;
                self.prefill.as_ref().map(Step::Prefill)
            }
            Current::Decode(shape) => self.decodes.get(&shape).map(Step::Decode),
        };
        let problem = "the cache is in no step; call `begin_prefill` or `begin_decode` first";
        step.ok_or_else(|| Error::invalid_argument(call.name, problem))
    }

    /// Afterwards no graph or plan can use the current step.
    pub(super) fn end(&mut self) {
        if let Current::Decode(shape) = std::mem::take(&mut self.current)
            && let Some(decode) = self.decodes.get(&shape)
        {
            decode.withdraw();
        }
    }

    /// Afterwards no graph or plan that was made so far can ever run again.
    pub(super) fn forget_decodes(&mut self) {
        self.end();
        self.decodes.clear();
    }
}

impl Decode {
    fn new(stream: &Stream, cache: &PagedCache, shape: DecodeShape) -> Result<Self> {
        let DecodeShape { rows, window, .. } = shape;
        Ok(Self {
            shape,
            slots: Indices::allocate(DECODE, stream, &[rows], cache.slot_count())?,
            table: PageTable::new(stream, rows * window / cache.shape.page_size)?,
            hidden: stream.empty(&[rows, 1, window])?,
        })
    }

    fn withdraw(&self) {
        for block in [self.slots.block(), self.table.0.block(), self.hidden.block()] {
            block.withdraw(ENDED);
        }
    }
}

impl PagedCache {
    /// Begins a step that adds so many tokens to each sequence: a prompt, the next piece of one, or a single
    /// token. The step's rows are those tokens, sequence after sequence.
    ///
    /// The lengths reach CANN from the host, so such a step cannot be part of a plan or a graph. It waits for
    /// the stream if it has more sequences or pages than any before.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`](crate::ErrorKind::OutOfMemory) if too few pages are [free](Self::free_pages). There
    /// is no sequence, or one gets no token or belongs to another cache. After an error no sequence has grown.
    pub fn begin_prefill<'a>(
        &mut self,
        stream: &Stream,
        sequences: impl IntoIterator<Item = (&'a mut CachedSequence, usize)>,
    ) -> Result<()> {
        self.prefill(stream, &mut Vec::from_iter(sequences))
    }

    /// Begins a step that adds one token to each sequence. Its first rows are those tokens. The others, up to
    /// `rows`, are spare: what they write is dropped, and their results mean nothing.
    ///
    /// The lengths are in tensors, so the step may be captured. Keep a graph for each shape that this returns,
    /// and replay it after each call that returns that shape again. At any other time a replay is an error.
    /// The first step of each shape waits for the stream.
    ///
    /// # Errors
    ///
    /// [`OutOfMemory`](crate::ErrorKind::OutOfMemory) if too few pages are [free](Self::free_pages). `rows`
    /// is too small or above 65,535, or a sequence belongs to another cache. After an error no sequence has
    /// grown.
    pub fn begin_decode<'a>(
        &mut self,
        stream: &Stream,
        sequences: impl IntoIterator<Item = &'a mut CachedSequence>,
        rows: usize,
    ) -> Result<DecodeShape> {
        self.decode(stream, &mut Vec::from_iter(sequences.into_iter().map(|it| (it, 1))), rows)
    }

    fn prefill(&mut self, stream: &Stream, growths: &mut Growths<'_>) -> Result<()> {
        ensure!(!growths.is_empty(), PREFILL, "sequences is empty");
        if let Some(index) = growths.iter().position(|&(_, tokens)| tokens == 0) {
            let problem = format_args!("sequences[{index}] gets 0 tokens, but must get at least 1");
            return Err(Error::invalid_argument(PREFILL, problem));
        }
        self.make_room(PREFILL, stream, growths)?;
        let lengths: Vec<usize> = growths.iter().map(|(it, new)| self.held(it) + new).collect();
        let width = lengths.iter().max().unwrap_or(&0).div_ceil(self.shape.page_size);
        let entries = growths.len() * width;
        ensure!(
            entries <= MOST_ELEMENTS,
            PREFILL,
            "{} sequences of up to {width} pages are too many",
            growths.len()
        );

        let slots = self.slots(growths);
        let (table, kept_triangle) =
            self.steps.prefill.take().map(|it| (it.table, it.triangle)).unzip();
        let mut table = match table.filter(|table| table.0.len() >= entries) {
            Some(table) => table,
            None => PageTable::new(stream, entries.next_power_of_two())?,
        };
        table.upload(stream, growths, width)?;
        let triangle = match kept_triangle.flatten() {
            None if takes_fused(stream, self) => Some(comes_after(stream, 0, TRIANGLE, TRIANGLE)?),
            kept => kept,
        };
        let running_total = |total: &mut i64, &(_, tokens): &(_, usize)| {
            *total += tokens as i64;
            Some(*total)
        };
        self.steps.prefill = Some(Prefill {
            slots: stream.upload_indices(&slots, &[slots.len()], self.slot_count())?,
            table,
            width,
            ends: growths.iter().scan(0, running_total).collect(),
            lengths: lengths.into_iter().map(|length| length as i64).collect(),
            triangle,
        });
        self.commit(Current::Prefill, growths);
        Ok(())
    }

    fn decode(
        &mut self,
        stream: &Stream,
        growths: &mut Growths<'_>,
        rows: usize,
    ) -> Result<DecodeShape> {
        let least = growths.len().max(1);
        let fits = (least..=MOST_ROWS).contains(&rows);
        ensure!(fits, DECODE, "rows is {rows}, but must be from {least} to {MOST_ROWS}");
        self.make_room(DECODE, stream, growths)?;
        let page_size = self.shape.page_size;
        let longest =
            growths.iter().map(|(it, _)| self.held(it) + 1).fold(LEAST_WINDOW, usize::max);
        let pages = longest.div_ceil(page_size);
        let width = pages.next_multiple_of(
            (pages.next_power_of_two() / 2).div_ceil(WINDOWS_PER_DOUBLING).max(1),
        );
        let window = width * page_size;
        ensure!(
            rows * window <= MOST_ELEMENTS,
            DECODE,
            "{rows} rows of {window} positions are too many"
        );
        let shape = DecodeShape { rows, window, pages: self.shape.pages };

        let mut slots = self.slots(growths);
        slots.extend((slots.len()..rows).map(|row| SPARE_PAGE * page_size + row % page_size));
        let mut hidden = vec![true; rows * window];
        for (row, flags) in hidden.chunks_exact_mut(window).enumerate() {
            // A spare row sees one position of the page of zeros.
            let seen = growths.get(row).map_or(0..1, |(it, _)| {
                self.shape.first_seen(it.len) - it.released * page_size..self.held(it) + 1
            });
            flags[seen].fill(false);
        }
        let mut decode = match self.steps.decodes.remove(&shape) {
            Some(decode) => decode,
            None => Decode::new(stream, self, shape)?,
        };
        let outcome = (decode.table.upload(stream, growths, width))
            .and_then(|()| stream.upload_into(&hidden, &mut decode.hidden))
            .and_then(|()| stream.upload_indices_into(&slots, &mut decode.slots))
            .inspect_err(|_| decode.withdraw());
        self.steps.decodes.insert(shape, decode);
        outcome?;
        self.commit(Current::Decode(shape), growths);
        Ok(shape)
    }

    fn commit(&mut self, step: Current, growths: &mut Growths<'_>) {
        growths.iter_mut().for_each(|(sequence, tokens)| sequence.len += *tokens);
        self.steps.current = step;
    }

    /// The tokens of a sequence that are in its pages.
    fn held(&self, sequence: &CachedSequence) -> usize {
        sequence.len - sequence.released * self.shape.page_size
    }

    fn slot_count(&self) -> usize {
        self.shape.of_layer()[0] * self.shape.page_size
    }

    /// Where each new token goes.
    fn slots(&self, growths: &Growths<'_>) -> Vec<usize> {
        let size = self.shape.page_size;
        let mut slots = Vec::new();
        for (sequence, tokens) in growths {
            let places = self.held(sequence)..self.held(sequence) + tokens;
            slots.extend(places.map(|place| sequence.pages[place / size] * size + place % size));
        }
        slots
    }
}
