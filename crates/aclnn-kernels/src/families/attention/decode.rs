//! Single queries. The keys and values are read from memory once for all heads of their group, in their
//! own dtype, and a vector holds neighbouring features.
//!
//! A task is one *segment* of a query's keys, so that even one sequence keeps all threads busy. The
//! segments start at fixed keys and are merged in order, so the threads do not change a result.

use std::cell::Cell;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;

use super::hiding::{Skipping, TILE, bits_of, extent_of, unmasked};
use super::prefill::{add_multiple, store_pair};
use super::problem::{Fetcher, Problem, rows_of, shared};
use super::weights::{HIDDEN, Rounding};
use crate::base::{CACHE_LINE, Cache, NO_SCRATCH_MEMORY, Result, spans};
use crate::simd::elementary::exp_of_negative;
use crate::simd::{Float, Isa, Level, MAX_LANES, dispatch, load, store, with_float};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Scratch, copy};

/// The keys of a task.
const SEGMENT: usize = 4 * TILE;
/// The most heads whose sums are in registers at once.
const STRIP: usize = 4;
/// The rough time to merge one number of a task's result.
const MERGING_NANOS: usize = 1;

/// One query of a sequence, in all heads.
struct Query {
    sequence: usize,
    batch: usize,
    /// Where it is on the axis of the queries.
    token: usize,
    band: Range<usize>,
    /// It has one for each group of each segment that its band meets.
    tasks: Range<usize>,
}

#[derive(Default)]
struct Workspace {
    queries: Scratch,
    /// For each head and key, a vector whose lanes add up to the score.
    partial_scores: Scratch,
    weights: Scratch,
    mixed: Scratch,
    /// Keys or values that cannot be read where they lie.
    staged: Scratch,
}

thread_local! {
    /// It lasts from call to call, since fresh memory would take longer than a task.
    static WORKSPACE: Cell<Workspace> = Cell::default();
}

/// Before a head's weighted sum of values, a task's result has its greatest score and its sum of weights.
const HEADER: usize = 2;
/// The greatest score of a segment that was skipped. That of any other is at least [`HIDDEN`].
const SKIPPED: f32 = f32::NEG_INFINITY;

pub(super) fn attend(cpu: &Cpu, problem: &Problem) -> Result {
    let mut queries = Vec::new();
    let mut task_count = 0;
    let sequences = problem.attention.sequences.iter().enumerate();
    for (sequence, it) in sequences.filter(|(_, it)| !problem.is_prefill(it)) {
        for (query, token) in it.queries.clone().enumerate() {
            let band = problem.band(it, query);
            let segments = band.end.div_ceil(SEGMENT) - band.start / SEGMENT;
            let tasks = task_count..task_count + segments * problem.groups;
            task_count = tasks.end;
            queries.push(Query { sequence, batch: it.batch, token, band, tasks });
        }
    }
    let per_task = problem.heads_per_group * (HEADER + problem.value_length);
    let len = task_count.checked_mul(per_task).ok_or(NO_SCRATCH_MEMORY)?;
    let mut results = Vec::new();
    results.try_reserve_exact(len).map_err(|_| NO_SCRATCH_MEMORY)?;
    results.resize(len, 0.0);
    let places: Vec<_> = results.chunks_exact_mut(per_task).map(Mutex::new).collect();
    let keys: usize = queries.iter().map(|query| query.band.len()).sum();
    // Each key also has to come from memory.
    let nanos = problem.nanos(keys * problem.groups * (problem.heads_per_group + STRIP));
    let segment = |task: usize| {
        let query = &queries[queries.partition_point(|query| query.tasks.end <= task)];
        let own = task - query.tasks.start;
        let first = (query.band.start / SEGMENT + own / problem.groups) * SEGMENT;
        Segment { problem, query, group: own % problem.groups, first }
    };
    cpu.share(task_count, nanos, &|mut tasks| {
        let mut workspace = WORKSPACE.try_with(Cell::take).unwrap_or_default();
        let mut skipping = Vec::from_iter((0..problem.groups).map(|_| Skipping::default()));
        let outcome = (&mut tasks).try_for_each(|task| {
            let result = &mut **places[task].lock().unwrap_or_else(PoisonError::into_inner);
            let own = segment(task);
            let next = segment((task + 1).min(task_count - 1));
            own.attend(&next, &mut workspace, &mut skipping[own.group], result)
        });
        _ = WORKSPACE.try_with(|kept| kept.set(workspace));
        outcome
    })?;
    drop(places);
    cpu.share(queries.len(), len.saturating_mul(MERGING_NANOS), &|tasks| {
        let mut merged = Vec::new();
        for query in tasks.map(|task| &queries[task]) {
            let own = &results[query.tasks.start * per_task..query.tasks.end * per_task];
            query.finish(problem, own, &mut merged);
        }
        Ok(())
    })
}

impl Query {
    /// Merges the results of its tasks.
    fn finish(&self, problem: &Problem, results: &[f32], merged: &mut Vec<f32>) {
        let heads = problem.groups * problem.heads_per_group;
        let per_head = HEADER + problem.value_length;
        merged.clear();
        merged.resize(heads * per_head, 0.0);
        for (head, merged) in merged.chunks_exact_mut(per_head).enumerate() {
            let segments = || results.chunks_exact(per_head).skip(head).step_by(heads);
            let greatest = segments().fold(HIDDEN, |greatest, it| greatest.max(it[0]));
            for segment in segments().filter(|it| it[0] != SKIPPED) {
                let decay = (segment[0] - greatest).exp();
                merged[1..].iter_mut().zip(&segment[1..]).for_each(|(sum, x)| *sum += decay * x);
            }
            merged[0] = greatest;
            match problem.normaliser(greatest, merged[1]) {
                Some(factor) => merged[HEADER..].iter_mut().for_each(|x| *x *= factor),
                None => merged[HEADER..].fill(0.0),
            }
        }
        let merged = Matrix::of(merged, heads, per_head);
        let out = problem.out.token(self.batch, self.token);
        copy(problem.level, merged.part(0..heads, HEADER..per_head), out);
        let statistics = |head| [merged.at(head, 0).get(), merged.at(head, 1).get()];
        problem.write_statistics(|it| it.token(self.batch, self.token), statistics);
    }
}

/// The keys of one task.
struct Segment<'a> {
    problem: &'a Problem<'a>,
    query: &'a Query,
    group: usize,
    first: usize,
}

/// Evaluates `$body` with `$ROWS` as the number of rows, which is at most [`strip`].
macro_rules! with_rows {
    ($S:ty, $rows:expr, $ROWS:ident => $body:expr) => {
        match $rows {
            4 if const { !<$S>::IS_LAST_RESORT } => {
                const $ROWS: usize = 4;
                $body
            }
            3 if const { !<$S>::IS_LAST_RESORT } => {
                const $ROWS: usize = 3;
                $body
            }
            _ => {
                const $ROWS: usize = 1;
                $body
            }
        }
    };
}

/// How many of the heads that are left are taken at once.
fn strip<S: Isa>(left: usize) -> usize {
    match left {
        _ if S::IS_LAST_RESORT => 1,
        ..3 => 1,
        3 | 6 => 3,
        _ => STRIP,
    }
}

impl Segment<'_> {
    /// `next` is what this thread will probably take next.
    fn attend(
        &self,
        next: &Self,
        workspace: &mut Workspace,
        skipping: &mut Skipping,
        result: &mut [f32],
    ) -> Result {
        let Self { problem, query, group, first } = *self;
        let &Problem { level, key_length, value_length, heads_per_group: rows, .. } = problem;
        let heads = group * rows..(group + 1) * rows;
        let result = Matrix::of(result, rows, HEADER + value_length);
        let mask = problem.mask.map(|mask| rows_of(mask.token(query.batch, query.token), &heads));
        let keys = self.keys_to_compute(mask, skipping);
        if keys.is_empty() {
            (0..rows).for_each(|row| result.at(row, 0).set(SKIPPED));
            return Ok(());
        }
        let offset = keys.start - first;
        let pieces = || problem.pieces(query.sequence, group, keys.clone());
        let lanes = level.lanes();

        let queries = workspace.queries.matrix(rows, key_length.next_multiple_of(2 * lanes))?;
        queries.clear();
        let own = rows_of(problem.q.token(query.batch, query.token), &heads);
        copy(level, own, queries.part(0..rows, 0..key_length));
        let partial = workspace.partial_scores.matrix(rows, SEGMENT * lanes)?;
        for piece in pieces() {
            let keys = readable(level, piece.keys, &mut workspace.staged)?;
            let places = (offset + piece.places.start) * lanes..(offset + piece.places.end) * lanes;
            let partial = partial.part(0..rows, places);
            with_float!(keys.dtype(), F => dispatch!(level, s => {
                score::<_, F>(s, queries, keys, Fetcher::of(piece.values), partial)
            }));
        }

        let weights = workspace.weights.matrix(rows, SEGMENT)?;
        for row in 0..rows {
            let scores = Scores { segment: self, keys: &keys, mask, row };
            let header = dispatch!(level, s => scores.weigh(s, partial.row(row), weights.row(row), problem.rounding));
            (0..HEADER).for_each(|col| result.at(row, col).set(header[col]));
        }

        let mixed = workspace.mixed.matrix(rows, value_length.next_multiple_of(2 * lanes))?;
        mixed.clear();
        let mut later = problem.pieces(next.query.sequence, next.group, next.in_band());
        for piece in pieces() {
            let later = Fetcher::of(later.next().map_or(piece.values, |it| it.keys));
            let values = readable(level, piece.values, &mut workspace.staged)?;
            let places = offset + piece.places.start..offset + piece.places.end;
            let weights = weights.part(0..rows, places);
            with_float!(values.dtype(), F => dispatch!(level, s => mix::<_, F>(s, weights, values, later, mixed)));
        }
        copy(
            level,
            mixed.part(0..rows, 0..value_length),
            result.part(0..rows, HEADER..result.cols()),
        );
        Ok(())
    }

    fn in_band(&self) -> Range<usize> {
        shared(&self.query.band, &(self.first..self.first + SEGMENT))
    }

    /// From the first key that a head sees to the last, if the others can be skipped.
    fn keys_to_compute(&self, mask: Option<Matrix>, skipping: &mut Skipping) -> Range<usize> {
        let Self { problem, query, group, first } = *self;
        let in_band = self.in_band();
        let Some(mask) = mask else { return in_band };
        let distinct_rows = if mask.strides()[0] == 0 { 1 } else { mask.rows() };
        let mut seen = in_band.end..in_band.end;
        for tile in (first..in_band.end).step_by(TILE) {
            let mut bits = 0;
            dispatch!(problem.level, s => for row in 0..distinct_rows {
                bits |= unmasked(s, mask, row, tile);
            });
            let keys = extent_of(bits & bits_of(&in_band, tile));
            if !keys.is_empty() {
                seen = seen.start.min(tile + keys.start)..tile + keys.end;
            }
        }
        let hidden = [in_band.start..seen.start, seen.end..in_band.end];
        let may_skip =
            hidden.into_iter().all(|keys| skipping.allows(problem, query.sequence, group, keys));
        if may_skip { seen } else { in_band }
    }
}

/// `matrix` with dense rows that fill whole pairs of vectors: itself, or a copy that ends in zeros.
fn readable<'a>(level: Level, matrix: Matrix<'a>, scratch: &'a mut Scratch) -> Result<Matrix<'a>> {
    let width = matrix.cols().next_multiple_of(2 * level.lanes());
    if matrix.has_dense_rows() && matrix.cols() == width {
        return Ok(matrix);
    }
    let padded = scratch.matrix(matrix.rows(), width)?;
    padded.clear();
    copy(level, matrix, padded.part(0..matrix.rows(), 0..matrix.cols()));
    Ok(padded)
}

/// Writes a vector for each query and key, whose lanes add up to their product. Meanwhile it asks for
/// `values`, which are needed next.
#[cfg_attr(optimised, inline(always))]
fn score<S: Isa, F: Float>(s: S, queries: Matrix, keys: Matrix, values: Fetcher, partial: Matrix) {
    let mut top = 0;
    while top < queries.rows() {
        let rows = strip::<S>(queries.rows() - top);
        with_rows!(S, rows, ROWS => {
            score_strip::<S, F, ROWS>(s, queries.rows_from(top), keys, values, partial.rows_from(top))
        });
        top += rows;
    }
}

#[cfg_attr(optimised, inline(always))]
fn score_strip<S: Isa, F: Float, const ROWS: usize>(
    s: S,
    queries: [&[Cell<f32>]; ROWS],
    keys: Matrix,
    values: Fetcher,
    partial: [&[Cell<f32>]; ROWS],
) {
    /// How many keys ahead it asks for memory.
    const AHEAD: usize = 8;
    let pair = 2 * S::LANES;
    let depth = keys.cols();
    let own_keys = Fetcher::of(keys);
    // Two keys share each load of the queries. An odd last one is taken twice.
    for both in spans(keys.rows(), 2) {
        let both = [both.start, both.end - 1];
        let own = [keys.row::<F::Stored>(both[0]), keys.row(both[1])];
        let mut sums = [[s.splat(0.0); 2]; ROWS];
        for step in 0..depth / pair {
            let terms = step * pair..(step + 1) * pair;
            if let Some(line) = line_at::<F>(terms.start) {
                for row in both {
                    own_keys.line(Cache::FirstLevel, row + AHEAD, line);
                    values.line(Cache::SecondLevel, row, line);
                }
            }
            let key = [F::load(s, &own[0][terms.clone()]), F::load(s, &own[1][terms.clone()])];
            for i in 0..ROWS {
                let [low, high] = f32::load(s, &queries[i][..depth][terms.clone()]);
                for j in 0..2 {
                    sums[i][j] = key[j][1].mul_add(high, key[j][0].mul_add(low, sums[i][j]));
                }
            }
        }
        for i in 0..ROWS {
            for j in 0..2 {
                store(sums[i][j], &partial[i][both[j] * S::LANES..]);
            }
        }
    }
}

/// The cache line of a row that starts at this element, if one does.
#[cfg_attr(optimised, inline(always))]
fn line_at<F: Float>(element: usize) -> Option<usize> {
    let byte = element * size_of::<F::Stored>();
    byte.is_multiple_of(CACHE_LINE).then_some(byte / CACHE_LINE)
}

/// One head's scores in a segment.
struct Scores<'a> {
    segment: &'a Segment<'a>,
    /// Those that were computed.
    keys: &'a Range<usize>,
    mask: Option<Matrix<'a>>,
    row: usize,
}

impl Scores<'_> {
    /// Writes the weights. Returns the greatest score and the sum of the weights.
    #[cfg_attr(optimised, inline(always))]
    fn weigh<S: Isa>(
        &self,
        s: S,
        partial: &[Cell<f32>],
        weights: &[Cell<f32>],
        rounding: Rounding,
    ) -> [f32; HEADER] {
        let Segment { problem, first, .. } = *self.segment;
        let vectors =
            (self.keys.start - first) / S::LANES..(self.keys.end - first).div_ceil(S::LANES);
        let lane_bits = S::u32s::splat(s, 1) << s.lane_indices();
        let mut greatest = s.splat(HIDDEN);
        let mut computed = 0;
        let mut visible = 0;
        for vector in vectors.clone() {
            let place = vector * S::LANES;
            if vector == vectors.start || place.is_multiple_of(TILE) {
                let tile = first + place / TILE * TILE;
                computed = bits_of(self.keys, tile);
                visible = computed;
                if let Some(mask) = self.mask {
                    visible &= unmasked(s, mask, self.row, tile);
                }
            }
            let mut parts = [s.splat(0.0); MAX_LANES];
            let cells = &partial[place * S::LANES..][..S::LANES * S::LANES];
            for lane in 0..S::LANES {
                parts[lane] = load(s, &cells[lane * S::LANES..]);
            }
            let mut scores = s.sum_each(parts) * problem.attention.scale;
            if visible != u64::MAX {
                let is_visible = (lane_bits & (visible >> (place % TILE)) as u32).simd_gt(0);
                let is_computed = (lane_bits & (computed >> (place % TILE)) as u32).simd_gt(0);
                scores = is_visible.select(scores, s.splat(HIDDEN));
                scores = is_computed.select(scores, s.splat(f32::NEG_INFINITY));
            }
            greatest = greatest.max(scores);
            store(scores, &weights[place..]);
        }
        let greatest = greatest.reduce_max();
        let mut sum = s.splat(0.0);
        for cells in
            weights[vectors.start * S::LANES..vectors.end * S::LANES].chunks_exact(S::LANES)
        {
            let weight = exp_of_negative::<S>(load::<S, S::f32s>(s, cells) - greatest);
            sum += weight;
            store(rounding.apply::<S>(weight), cells);
        }
        [greatest, sum.reduce_sum()]
    }
}

/// Adds `weights · values` to `mixed`. Meanwhile it asks for as many rows of `later`.
#[cfg_attr(optimised, inline(always))]
fn mix<S: Isa, F: Float>(s: S, weights: Matrix, values: Matrix, later: Fetcher, mixed: Matrix) {
    let mut top = 0;
    while top < weights.rows() {
        let rows = strip::<S>(weights.rows() - top);
        with_rows!(S, rows, ROWS => {
            mix_strip::<S, F, ROWS>(s, weights.rows_from(top), values, later, mixed.rows_from(top))
        });
        top += rows;
    }
}

#[cfg_attr(optimised, inline(always))]
fn mix_strip<S: Isa, F: Float, const ROWS: usize>(
    s: S,
    weights: [&[Cell<f32>]; ROWS],
    values: Matrix,
    later: Fetcher,
    mixed: [&[Cell<f32>]; ROWS],
) {
    let pair = 2 * S::LANES;
    let keys = values.rows();
    for step in 0..values.cols() / pair {
        let features = step * pair..(step + 1) * pair;
        let mut sums = [[s.splat(0.0); 2]; ROWS];
        for i in 0..ROWS {
            sums[i] = f32::load(s, &mixed[i][features.clone()]);
        }
        let line = features.start * size_of::<F::Stored>() / CACHE_LINE;
        for key in 0..keys {
            later.line(Cache::SecondLevel, key, line);
            let value = F::load(s, &values.row(key)[features.clone()]);
            for i in 0..ROWS {
                add_multiple::<S>(&mut sums[i], value, s.splat(weights[i][..keys][key].get()));
            }
        }
        for i in 0..ROWS {
            store_pair::<S>(sums[i], &mixed[i][features.clone()]);
        }
    }
}
