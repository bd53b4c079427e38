//! Many queries of one sequence. Each lane of a vector has a query of its own.
//!
//! A *panel* is the queries of a pair of vectors, transposed. Its scores, weights and sums have a row
//! for each key or feature. So the softmax needs no step across lanes, and both products multiply rows of
//! the panel by single numbers of `k` or `v`, which are only widened and not packed.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::Sequence;
use super::hiding::{Skipping, TILE, bits_of, extent_of, unmasked};
use super::problem::{Problem, rows_of, shared};
use super::weights::{HIDDEN, Rounding};
use crate::base::{Result, spans};
use crate::simd::elementary::exp_of_negative;
use crate::simd::{Float, Isa, MAX_PAIR, dispatch, load, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Scratch, copy};

/// About the rows of a block, which share the widening of each tile of keys.
const BLOCK_ROWS: usize = 192;
/// The most heads of a block.
const BLOCK_HEADS: usize = 8;
/// The keys or features whose sums are in registers at once: as many as fit, and fewer for the rest.
const LONG_STRIP: usize = 6;
const SHORT_STRIP: usize = 4;

/// The queries of one task.
struct Block {
    sequence: usize,
    group: usize,
    heads: Range<usize>,
    /// Counted from the first of the sequence.
    queries: Range<usize>,
}

#[derive(Default)]
struct Workspace {
    keys: Scratch,
    values: Scratch,
    panels: Scratch,
}

thread_local! {
    /// It lasts from call to call, since fresh memory would take as long as a short prompt.
    static WORKSPACE: Cell<Workspace> = Cell::default();
}

pub(super) fn attend(cpu: &Cpu, problem: &Problem) -> Result {
    let per_group = problem.heads_per_group;
    let step = (BLOCK_ROWS / per_group.min(BLOCK_HEADS)).next_multiple_of(MAX_PAIR);
    let mut blocks = Vec::new();
    let mut scores = 0usize;
    let sequences = problem.attention.sequences.iter().enumerate();
    for (sequence, it) in sequences.filter(|(_, it)| problem.is_prefill(it)) {
        for group in 0..problem.groups {
            for heads in spans(per_group, BLOCK_HEADS) {
                let heads = group * per_group + heads.start..group * per_group + heads.end;
                for queries in spans(it.queries.len(), step) {
                    scores = scores.saturating_add(heads.len() * queries.len() * it.keys);
                    blocks.push(Block { sequence, group, heads: heads.clone(), queries });
                }
            }
        }
    }
    if blocks.is_empty() {
        return Ok(());
    }
    cpu.share(blocks.len(), problem.nanos(scores), &|mut tasks| {
        let mut workspace = WORKSPACE.try_with(Cell::take).unwrap_or_default();
        let outcome =
            (&mut tasks).try_for_each(|task| blocks[task].attend(problem, &mut workspace));
        _ = WORKSPACE.try_with(|kept| kept.set(workspace));
        outcome
    })
}

impl Block {
    fn attend(&self, problem: &Problem, workspace: &mut Workspace) -> Result {
        let &Problem { level, key_length, value_length, .. } = problem;
        let sequence = &problem.attention.sequences[self.sequence];
        let width = 2 * level.lanes();
        // A strip may run past the last key or feature. What it reads there reaches no result.
        let features = value_length.next_multiple_of(SHORT_STRIP);
        let keys = workspace.keys.matrix(TILE + SHORT_STRIP, key_length)?;
        let values = workspace.values.matrix(TILE, features)?;
        let rows = Panel::rows(key_length, features);
        let count = self.heads.len() * self.queries.len().div_ceil(width);
        let room = workspace.panels.matrix(count * rows, width)?;
        let mut panels = Vec::with_capacity(count);
        for head in self.heads.clone() {
            for part in spans(self.queries.len(), width) {
                let queries = self.queries.start + part.start..self.queries.start + part.end;
                let room = rows_of(room, &(panels.len() * rows..(panels.len() + 1) * rows));
                panels.push(Panel::new(problem, sequence, head, queries, room));
            }
        }

        let start = problem.band(sequence, self.queries.start).start;
        let end = problem.band(sequence, self.queries.end - 1).end;
        for first in (start / TILE * TILE..end).step_by(TILE) {
            let tile = first..sequence.keys.min(first + TILE);
            let mut verdict = None;
            let mut may_skip = || {
                *verdict.get_or_insert_with(|| {
                    Skipping::default().allows(problem, self.sequence, self.group, tile.clone())
                })
            };
            let mut used = 0;
            for panel in &mut panels {
                panel.look_at(problem, sequence, first, &mut may_skip);
                used |= bits_of(&panel.keys, 0);
            }
            let used = extent_of(used);
            for piece in
                problem.pieces(self.sequence, self.group, first + used.start..first + used.end)
            {
                let places = used.start + piece.places.start..used.start + piece.places.end;
                copy(level, piece.keys, rows_of(keys, &places));
                copy(level, piece.values, values.part(places, 0..value_length));
            }
            // Two loops, so that the keys and then the values stay in the first-level cache.
            let active = || panels.iter().filter(|panel| !panel.keys.is_empty());
            for panel in active() {
                dispatch!(level, s => panel.score(s, keys, problem.attention.scale));
                dispatch!(level, s => panel.weigh(s, problem.rounding));
            }
            for panel in active() {
                dispatch!(level, s => panel.mix(s, values));
            }
        }
        panels.iter().for_each(|panel| panel.finish(problem, sequence));
        Ok(())
    }
}

/// Each of its matrices is dense, and has a column for each query.
struct Panel<'a> {
    head: usize,
    /// Counted from the first of the sequence.
    queries: Range<usize>,
    /// The keys that are in the band of any of its queries, and those that are in the band of all.
    any_band: Range<usize>,
    every_band: Range<usize>,
    mask: Option<Matrix<'a>>,
    transposed: Matrix<'a>,
    /// The scores of a tile, and then their weights.
    scores: &'a [Cell<f32>],
    mixed: Matrix<'a>,
    greatest: &'a [Cell<f32>],
    sum: &'a [Cell<f32>],
    /// What the latest tile multiplies the earlier sums by.
    decay: &'a [Cell<f32>],
    /// The part of the tile that it computes.
    keys: Range<usize>,
    /// Whether some query does not see one of those.
    hides_some: bool,
    /// If so, the bits of the keys that each query sees: the lower halves, and then the upper ones.
    visible: [[u32; MAX_PAIR]; 2],
}

impl<'a> Panel<'a> {
    /// The rows of scratch memory that it needs.
    fn rows(key_length: usize, features: usize) -> usize {
        key_length + (TILE + SHORT_STRIP) + features + 3
    }

    fn new(
        problem: &Problem<'a>,
        sequence: &Sequence,
        head: usize,
        queries: Range<usize>,
        room: Matrix<'a>,
    ) -> Self {
        let mut taken = 0;
        let mut take = |rows| {
            taken += rows;
            rows_of(room, &(taken - rows..taken))
        };
        let transposed = take(problem.key_length);
        let scores = take(TILE + SHORT_STRIP).flattened().row(0);
        let mixed = take(problem.value_length.next_multiple_of(SHORT_STRIP));
        let [greatest, sum, decay] = [(); 3].map(|()| take(1).row(0));
        mixed.clear();
        greatest.iter().for_each(|cell| cell.set(HIDDEN));
        sum.iter().for_each(|cell| cell.set(0.0));
        if queries.len() < room.cols() {
            transposed.clear();
        }
        let rows = within(sequence, &queries);
        let own = rows_of(problem.q.head(sequence.batch, head), &rows).transposed();
        copy(problem.level, own, transposed.part(0..own.rows(), 0..own.cols()));

        let first = problem.band(sequence, queries.start);
        let last = problem.band(sequence, queries.end - 1);
        Self {
            head,
            queries,
            any_band: first.start..last.end,
            every_band: last.start..first.end,
            mask: problem.mask.map(|mask| rows_of(mask.head(sequence.batch, head), &rows)),
            transposed,
            scores,
            mixed,
            greatest,
            sum,
            decay,
            keys: 0..0,
            hides_some: false,
            visible: [[0; MAX_PAIR]; 2],
        }
    }

    /// Settles what it computes of the tile that starts at the key `first`.
    fn look_at(
        &mut self,
        problem: &Problem,
        sequence: &Sequence,
        first: usize,
        may_skip: &mut dyn FnMut() -> bool,
    ) {
        let in_band = bits_of(&self.any_band, first);
        let bands_agree = bits_of(&self.every_band, first) == in_band;
        self.keys = extent_of(in_band);
        self.hides_some = false;
        if in_band == 0 || (bands_agree && self.mask.is_none()) {
            return;
        }
        let mut visible = [in_band; MAX_PAIR];
        let visible = &mut visible[..self.queries.len()];
        if !bands_agree {
            for (bits, query) in visible.iter_mut().zip(self.queries.clone()) {
                *bits = bits_of(&problem.band(sequence, query), first);
            }
        }
        if let Some(mask) = self.mask {
            dispatch!(problem.level, s => for row in 0..visible.len() {
                visible[row] &= unmasked(s, mask, row, first);
            });
        }
        let seen = extent_of(visible.iter().fold(0, |any, bits| any | bits));
        if seen != self.keys && may_skip() {
            self.keys = seen;
        }
        let computed = bits_of(&self.keys, 0);
        self.hides_some = visible.iter().any(|&bits| bits != computed);
        for (lane, &bits) in visible.iter().enumerate() {
            self.visible[0][lane] = bits as u32;
            self.visible[1][lane] = (bits >> u32::BITS) as u32;
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn score<S: Isa>(&self, s: S, keys: Matrix, scale: f32) {
        let mut key = self.keys.start;
        while key < self.keys.end {
            key += if takes_long_strip::<S>(self.keys.end - key) {
                self.score_strip::<S, LONG_STRIP>(s, keys, key, scale)
            } else {
                self.score_strip::<S, SHORT_STRIP>(s, keys, key, scale)
            };
        }
    }

    /// Returns `STRIP`.
    #[cfg_attr(optimised, inline(always))]
    fn score_strip<S: Isa, const STRIP: usize>(
        &self,
        s: S,
        keys: Matrix,
        first: usize,
        scale: f32,
    ) -> usize {
        let width = 2 * S::LANES;
        let depth = keys.cols();
        let all = &keys.flattened().row::<f32>(0)[first * depth..];
        let mut strip = [all; STRIP];
        for i in 0..STRIP {
            strip[i] = &all[i * depth..][..depth];
        }
        let mut sums = [[s.splat(0.0); 2]; STRIP];
        for (term, queries) in
            (0..depth).zip(self.transposed.flattened().row(0).chunks_exact(width))
        {
            let queries = f32::load(s, queries);
            for i in 0..STRIP {
                add_multiple::<S>(&mut sums[i], queries, s.splat(strip[i][term].get()));
            }
        }
        let scores = &self.scores[first * width..][..STRIP * width];
        for i in 0..STRIP {
            store_pair::<S>([sums[i][0] * scale, sums[i][1] * scale], &scores[i * width..]);
        }
        STRIP
    }

    /// Turns the scores into weights.
    #[cfg_attr(optimised, inline(always))]
    fn weigh<S: Isa>(&self, s: S, rounding: Rounding) {
        let width = 2 * S::LANES;
        if self.hides_some {
            self.hide(s);
        }
        let scores = &self.scores[self.keys.start * width..self.keys.end * width];
        let before = f32::load(s, self.greatest);
        let mut greatest = before;
        for cells in scores.chunks_exact(width) {
            let pair = f32::load(s, cells);
            greatest = [greatest[0].max(pair[0]), greatest[1].max(pair[1])];
        }
        let mut sum = [s.splat(0.0); 2];
        for cells in scores.chunks_exact(width) {
            let mut pair = f32::load(s, cells);
            for v in 0..2 {
                let weight = exp_of_negative::<S>(pair[v] - greatest[v]);
                sum[v] += weight;
                pair[v] = rounding.apply::<S>(weight);
            }
            store_pair::<S>(pair, cells);
        }
        for v in 0..2 {
            let lanes = v * S::LANES..;
            let decay = exp_of_negative::<S>(before[v] - greatest[v]);
            let earlier: S::f32s = load(s, &self.sum[lanes.clone()]);
            store(earlier.mul_add(decay, sum[v]), &self.sum[lanes.clone()]);
            store(decay, &self.decay[lanes]);
        }
        store_pair::<S>(greatest, self.greatest);
    }

    #[cfg_attr(optimised, inline(always))]
    fn hide<S: Isa>(&self, s: S) {
        const HALF: usize = u32::BITS as usize;
        let width = 2 * S::LANES;
        for (half, visible) in self.visible.iter().enumerate() {
            let keys = shared(&self.keys, &(half * HALF..(half + 1) * HALF));
            let words = [
                S::u32s::from_slice(s, &visible[..S::LANES]),
                S::u32s::from_slice(s, &visible[S::LANES..width]),
            ];
            let mut bit = S::u32s::splat(s, 1 << (keys.start % HALF));
            for cells in self.scores[keys.start * width..keys.end * width].chunks_exact(width) {
                let mut pair = f32::load(s, cells);
                for v in 0..2 {
                    pair[v] = (words[v] & bit).simd_eq(0).select(s.splat(HIDDEN), pair[v]);
                }
                store_pair::<S>(pair, cells);
                bit += bit;
            }
        }
    }

    /// Adds the weighted values of the tile.
    #[cfg_attr(optimised, inline(always))]
    fn mix<S: Isa>(&self, s: S, values: Matrix) {
        let mut feature = 0;
        while feature < values.cols() {
            feature += if takes_long_strip::<S>(values.cols() - feature) {
                self.mix_strip::<S, LONG_STRIP>(s, values, feature)
            } else {
                self.mix_strip::<S, SHORT_STRIP>(s, values, feature)
            };
        }
    }

    /// Returns `STRIP`.
    #[cfg_attr(optimised, inline(always))]
    fn mix_strip<S: Isa, const STRIP: usize>(&self, s: S, values: Matrix, first: usize) -> usize {
        let width = 2 * S::LANES;
        let features = values.cols();
        let weights = &self.scores[self.keys.start * width..self.keys.end * width];
        let values = &values.flattened().row::<f32>(0)[self.keys.start * features..];
        let mut sums = [[s.splat(0.0); 2]; STRIP];
        for (weights, value) in weights.chunks_exact(width).zip(values.chunks_exact(features)) {
            let weights = f32::load(s, weights);
            let strip = &value[first..first + STRIP];
            for i in 0..STRIP {
                add_multiple::<S>(&mut sums[i], weights, s.splat(strip[i].get()));
            }
        }
        let decay = f32::load(s, self.decay);
        let mixed = &self.mixed.flattened().row(0)[first * width..][..STRIP * width];
        for i in 0..STRIP {
            let [low, high] = f32::load(s, &mixed[i * width..]);
            let pair = [low.mul_add(decay[0], sums[i][0]), high.mul_add(decay[1], sums[i][1])];
            store_pair::<S>(pair, &mixed[i * width..]);
        }
        STRIP
    }

    fn finish(&self, problem: &Problem, sequence: &Sequence) {
        let statistics = |lane: usize| [self.greatest[lane].get(), self.sum[lane].get()];
        let mut factors = [0.0; MAX_PAIR];
        for lane in 0..self.queries.len() {
            let [greatest, sum] = statistics(lane);
            match problem.normaliser(greatest, sum) {
                Some(factor) => factors[lane] = factor,
                None => (0..self.mixed.rows()).for_each(|row| self.mixed.at(row, lane).set(0f32)),
            }
        }
        dispatch!(problem.level, s => self.normalise(s, &factors));
        let rows = within(sequence, &self.queries);
        let out = rows_of(problem.out.head(sequence.batch, self.head), &rows);
        copy(problem.level, self.mixed.part(0..out.cols(), 0..out.rows()).transposed(), out);
        problem
            .write_statistics(|it| rows_of(it.head(sequence.batch, self.head), &rows), statistics);
    }

    #[cfg_attr(optimised, inline(always))]
    fn normalise<S: Isa>(&self, s: S, factors: &[f32; MAX_PAIR]) {
        let low = S::f32s::from_slice(s, &factors[..S::LANES]);
        let high = S::f32s::from_slice(s, &factors[S::LANES..2 * S::LANES]);
        for cells in self.mixed.flattened().row(0).chunks_exact(2 * S::LANES) {
            let pair = f32::load(s, cells);
            store_pair::<S>([pair[0] * low, pair[1] * high], cells);
        }
    }
}

/// Where some queries of a sequence are in the operands.
fn within(sequence: &Sequence, queries: &Range<usize>) -> Range<usize> {
    sequence.queries.start + queries.start..sequence.queries.start + queries.end
}

/// Whether the next strip is a long one, with so many rows left. An even number is then cut exactly.
const fn takes_long_strip<S: Isa>(left: usize) -> bool {
    !S::IS_LAST_RESORT && left >= LONG_STRIP && left != 2 * SHORT_STRIP
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn add_multiple<S: Isa>(sums: &mut [S::f32s; 2], pair: [S::f32s; 2], factor: S::f32s) {
    *sums = [pair[0].mul_add(factor, sums[0]), pair[1].mul_add(factor, sums[1])];
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn store_pair<S: Isa>(pair: [S::f32s; 2], cells: &[Cell<f32>]) {
    store(pair[0], cells);
    store(pair[1], &cells[S::LANES..]);
}
