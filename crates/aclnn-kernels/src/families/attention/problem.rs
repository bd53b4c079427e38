//! The operands of an attention, as matrices.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::weights::{HIDDEN, Rounding};
use super::{Attention, AttentionMask, Sequence, Statistics};
use crate::base::{CACHE_LINE, Cache, DType, Result, View, prefetch};
use crate::families::INDEX_OUT_OF_RANGE;
use crate::simd::Level;
use crate::tiles::{Matrix, Operands};

/// An operand of rank 4, such as `[batch, heads, tokens, features]`.
#[derive(Clone, Copy)]
pub(super) struct Heads<'a>(&'a View);

impl<'a> Heads<'a> {
    pub(super) fn new(operands: Operands<'a>, operand: usize) -> Self {
        Self(operands.view(operand))
    }

    pub(super) fn extent(self, axis: usize) -> usize {
        self.0.shape[axis]
    }

    pub(super) fn dtype(self) -> DType {
        self.0.dtype
    }

    /// A row for each token of one head.
    pub(super) fn head(self, batch: usize, head: usize) -> Matrix<'a> {
        self.matrix(batch, 1, head, 2)
    }

    /// A row for each head of one token.
    pub(super) fn token(self, batch: usize, token: usize) -> Matrix<'a> {
        self.matrix(batch, 2, token, 1)
    }

    fn matrix(self, batch: usize, axis: usize, index: usize, row_axis: usize) -> Matrix<'a> {
        let View { first, dtype, shape, strides } = self.0;
        assert!(batch < shape[0] && index < shape[axis]);
        let offset = strides[0] * batch as isize + strides[axis] * index as isize;
        // SAFETY: these are elements of an operand. The kernels give each output element to one task.
        unsafe {
            Matrix::new(
                *first,
                *dtype,
                [shape[row_axis], shape[3]],
                [strides[row_axis], strides[3]],
            )
            .shifted(offset)
        }
    }
}

/// Consecutive keys of a sequence that lie in one page, and their values.
pub(super) struct Piece<'a> {
    /// Where they are, counted from the first key that was asked for.
    pub(super) places: Range<usize>,
    pub(super) keys: Matrix<'a>,
    pub(super) values: Matrix<'a>,
}

pub(super) struct Problem<'a> {
    pub(super) attention: &'a Attention,
    pub(super) level: Level,
    pub(super) q: Heads<'a>,
    k: Heads<'a>,
    v: Heads<'a>,
    pub(super) mask: Option<Heads<'a>>,
    /// The pages of each sequence, if there is a table.
    pages: Vec<Vec<usize>>,
    pub(super) out: Heads<'a>,
    statistics: [Option<Heads<'a>>; 2],
    pub(super) groups: usize,
    pub(super) heads_per_group: usize,
    pub(super) key_length: usize,
    pub(super) value_length: usize,
    pub(super) rounding: Rounding,
    /// Whether to pass over keys that the mask hides, if their values are finite. That changes only the
    /// result of a query that sees no key.
    pub(super) skips_hidden: bool,
    has_blind_query: AtomicBool,
}

impl<'a> Problem<'a> {
    pub(super) fn new(
        attention: &'a Attention,
        level: Level,
        operands: Operands<'a>,
    ) -> Result<Self> {
        let heads = |operand| Heads::new(operands, operand);
        let [q, k, v] = [0, 1, 2].map(heads);
        if attention.mask == AttentionMask::Triangle {
            require_triangle(heads(3))?;
        }
        let table = 3 + usize::from(attention.mask != AttentionMask::None);
        let out = table + usize::from(attention.is_paged);
        let mut pages = Vec::new();
        if attention.is_paged {
            let table = operands.starting_at(table).first(1).batches().matrix(0, 0);
            for (row, sequence) in attention.sequences.iter().enumerate() {
                let page = |col| {
                    let page = usize::try_from(table.at::<i32>(row, col).get()).ok();
                    page.filter(|&page| page < k.extent(0)).ok_or(INDEX_OUT_OF_RANGE)
                };
                let count = sequence.keys.div_ceil(k.extent(2));
                pages.push((0..count).map(page).collect::<Result<_>>()?);
            }
        }
        Ok(Self {
            attention,
            level,
            q,
            k,
            v,
            mask: (attention.mask == AttentionMask::Any).then(|| heads(3)),
            pages,
            out: heads(out),
            statistics: [out + 1, out + 2].map(|it| (it < operands.count()).then(|| heads(it))),
            groups: k.extent(1),
            heads_per_group: q.extent(1) / k.extent(1),
            key_length: k.extent(3),
            value_length: v.extent(3),
            rounding: Rounding::to(v.dtype()),
            skips_hidden: true,
            has_blind_query: AtomicBool::new(false),
        })
    }

    /// Whether a sequence has enough queries to give each lane of a vector its own.
    pub(super) fn is_prefill(&self, sequence: &Sequence) -> bool {
        sequence.queries.len() >= self.level.lanes()
    }

    /// The keys in the band of a query, which is counted from the first of its sequence.
    pub(super) fn band(&self, sequence: &Sequence, query: usize) -> Range<usize> {
        self.attention.band.of(query, sequence.queries.len(), sequence.keys)
    }

    /// Some keys of a group, page by page. `sequence` is a place in the list of sequences.
    pub(super) fn pieces(
        &self,
        sequence: usize,
        group: usize,
        keys: Range<usize>,
    ) -> impl Iterator<Item = Piece<'a>> {
        let mut next = keys.start;
        std::iter::from_fn(move || {
            (next < keys.end).then(|| {
                let piece = self.piece(sequence, group, keys.start, next..keys.end);
                next += piece.places.len();
                piece
            })
        })
    }

    /// As many of `keys` as lie in the page of the first.
    fn piece(&self, sequence: usize, group: usize, origin: usize, keys: Range<usize>) -> Piece<'a> {
        let page_size = self.k.extent(2);
        let (page, first) = match self.pages.get(sequence) {
            Some(pages) => (pages[keys.start / page_size], keys.start % page_size),
            None => (self.attention.sequences[sequence].batch, keys.start),
        };
        let count = keys.len().min(page_size - first);
        let place = keys.start - origin;
        Piece {
            places: place..place + count,
            keys: self.k.head(page, group).part(first..first + count, 0..self.key_length),
            values: self.v.head(page, group).part(first..first + count, 0..self.value_length),
        }
    }

    /// A rough time on one thread for so many scores.
    pub(super) fn nanos(&self, scores: usize) -> usize {
        const MULTIPLY_ADDS_PER_NANO: usize = 32;
        scores.saturating_mul(self.key_length + self.value_length) / MULTIPLY_ADDS_PER_NANO
    }

    /// The factor that turns a query's weighted sum of values into its result. None if that is zeros.
    pub(super) fn normaliser(&self, greatest: f32, sum: f32) -> Option<f32> {
        if self.gives_zeros(greatest, sum) {
            return None;
        }
        if is_blind(greatest, sum) {
            self.has_blind_query.store(true, Relaxed);
        }
        Some(sum.recip())
    }

    fn gives_zeros(&self, greatest: f32, sum: f32) -> bool {
        self.attention.zeroes_blind_queries && is_blind(greatest, sum)
    }

    /// Whether a query's result is a mean of hidden values, some of which may have been skipped.
    pub(super) fn needs_hidden_values(&self) -> bool {
        self.mask.is_some() && self.has_blind_query.load(Relaxed)
    }

    /// Writes the statistics of some rows. `rows` selects those from an operand, and `of` gives the
    /// greatest score and the sum for each.
    pub(super) fn write_statistics(
        &self,
        rows: impl Fn(Heads<'a>) -> Matrix<'a>,
        of: impl Fn(usize) -> [f32; 2],
    ) {
        for (index, operand) in self.statistics.into_iter().flatten().enumerate() {
            let matrix = rows(operand);
            for row in 0..matrix.rows() {
                let [greatest, sum] = of(row);
                let value = match self.attention.statistics {
                    Statistics::LogSumExp => greatest + sum.ln(),
                    // The search for the greatest score may have overlooked NaN.
                    Statistics::MaxAndSum { lowest } if index == 0 && !sum.is_nan() => {
                        greatest.max(lowest)
                    }
                    _ if self.gives_zeros(greatest, sum) => f32::MAX,
                    _ => sum,
                };
                if matrix.has_dense_rows() {
                    matrix.row(row).iter().for_each(|cell| cell.set(value));
                } else {
                    (0..matrix.cols()).for_each(|col| matrix.at(row, col).set(value));
                }
            }
        }
    }
}

/// Whether a query has no score above that of a hidden key.
fn is_blind(greatest: f32, sum: f32) -> bool {
    greatest <= HIDDEN && !sum.is_nan()
}

/// Asks for the rows of a matrix ahead of their use. One head's rows lie too far apart for the hardware
/// to do that.
#[derive(Clone, Copy)]
pub(super) struct Fetcher {
    first: *const u8,
    /// In bytes.
    stride: isize,
}

impl Fetcher {
    pub(super) fn of(matrix: Matrix) -> Self {
        let size = matrix.dtype().size();
        let stride = matrix.strides()[0].wrapping_mul(size as isize);
        Self { first: matrix.first(), stride }
    }

    /// One cache line of a row. Neither has to exist.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn line(self, cache: Cache, row: usize, line: usize) {
        let start = self.first.wrapping_offset(self.stride.wrapping_mul(row as isize));
        prefetch(cache, start.wrapping_add(line * CACHE_LINE));
    }
}

pub(super) fn require_triangle(mask: Heads) -> Result {
    const ROWS_APART: usize = 89;
    let mask = mask.head(0, 0);
    let hides = |row, col| mask.at::<u8>(row, col).get() != 0;
    let mut rows = (0..mask.rows() - 1).step_by(ROWS_APART);
    if rows.all(|row| !hides(row, row) && hides(row, row + 1)) {
        return Ok(());
    }
    Err("the mask of a causal mode does not hide just what is above its diagonal")
}

/// Some whole rows of a matrix.
pub(super) fn rows_of<'a>(matrix: Matrix<'a>, rows: &Range<usize>) -> Matrix<'a> {
    matrix.part(rows.clone(), 0..matrix.cols())
}

/// The part that two ranges share, which may be empty.
pub(super) fn shared(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    let start = a.start.max(b.start);
    start..a.end.min(b.end).max(start)
}
