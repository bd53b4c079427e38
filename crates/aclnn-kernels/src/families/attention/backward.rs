//! The gradients of an attention, which computes its weights again from their statistics.
//!
//! A *block* of keys is packed once, and then meets the queries of its group, a few rows
//! at a time. The *slopes* are the gradients of their scores. The gradients of the keys and the values are
//! summed transposed, so that the weights and the slopes can be written straight into panels.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::hiding::{TILE, bits_of, unmasked};
use super::problem::{Heads, require_triangle, rows_of};
use super::weights::{HIDDEN, Rounding};
use super::{AttentionMask, Band};
use crate::base::{DType, Result, spans};
use crate::families::product::Panels;
use crate::kernel::Kernel;
use crate::simd::elementary::exp_of_negative;
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Scratch, copy, widened};

/// The keys of a block.
const KEYS: usize = 4 * TILE;
/// The queries that meet a block at once. Few enough that little is computed beyond a causal band.
const QUERIES: usize = 8 * Panels::STRIP;
/// The queries of a task that computes only their gradient. They repay packing each block.
const TASK_QUERIES: usize = 8 * QUERIES;
/// The length of a row with a number for each key of a block. A power of 2 would make the rows compete
/// for the same sets of the cache.
const ROW: usize = KEYS + MAX_LANES;

/// The gradients of an [`Attention`](super::Attention) without pages, in which each sample is one sequence.
///
/// The operands are `q`, `k`, `v` and any mask; then the gradient of the result, the result, its greatest
/// scores and its sums; then the gradients of `q`, `k` and `v`.
///
/// As on a device, the weights and the gradients of the scores are rounded to the dtype of `v`. Keys and
/// values that the mask hides are multiplied by 0, and so must be finite.
pub fn attention_backward(scale: f32, band: Band, mask: AttentionMask) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        Gradients::new(scale, band, mask, cpu.level, operands)?.compute(cpu)
    })
}

struct Gradients<'a> {
    level: Level,
    scale: f32,
    band: Band,
    rounding: Rounding,
    q: Heads<'a>,
    k: Heads<'a>,
    v: Heads<'a>,
    mask: Option<Heads<'a>>,
    grad: Heads<'a>,
    result: Heads<'a>,
    greatest: Heads<'a>,
    sum: Heads<'a>,
    q_grad: Heads<'a>,
    k_grad: Heads<'a>,
    v_grad: Heads<'a>,
}

/// Some scores of one group. A gradient that it writes has all of its terms among them.
#[derive(Clone)]
struct Task {
    batch: usize,
    group: usize,
    heads: Range<usize>,
    queries: Range<usize>,
    keys: Range<usize>,
    writes_queries: bool,
    writes_keys: bool,
}

#[derive(Default)]
struct Workspace {
    for_block: BlockRoom,
    for_rows: RowRoom,
}

#[derive(Default)]
struct BlockRoom {
    panels: [Scratch; 3],
    sums: [Scratch; 2],
}

#[derive(Default)]
struct RowRoom {
    widened: [Scratch; 3],
    scores: Scratch,
    slopes: Scratch,
    panels: Scratch,
    spare: Scratch,
}

thread_local! {
    /// It lasts from call to call, since fresh memory would take as long as a short sequence.
    static WORKSPACE: Cell<Workspace> = Cell::default();
}

struct Block<'a> {
    keys: Range<usize>,
    keys_transposed: Panels<'a>,
    values_transposed: Panels<'a>,
    /// Only for a task that writes the gradient of the queries.
    keys_as_rows: Panels<'a>,
    /// Transposed, as is the next.
    k_grad: Matrix<'a>,
    v_grad: Matrix<'a>,
}

/// A few queries of one head, and their numbers for the first keys of a block.
struct Rows<'a> {
    batch: usize,
    head: usize,
    queries: Range<usize>,
    keys: Range<usize>,
    grad: Matrix<'a>,
    result: Matrix<'a>,
    /// `q · kᵀ`.
    products: Matrix<'a>,
    /// The gradients of the weights, and then the slopes.
    slopes: Matrix<'a>,
    packed_weights: Panels<'a>,
    packed_slopes: Panels<'a>,
}

impl<'a> Gradients<'a> {
    fn new(
        scale: f32,
        band: Band,
        mask: AttentionMask,
        level: Level,
        operands: Operands<'a>,
    ) -> Result<Self> {
        let heads = |operand| Heads::new(operands, operand);
        if mask == AttentionMask::Triangle {
            require_triangle(heads(3))?;
        }
        let [q, k, v] = [0, 1, 2].map(heads);
        let after_mask = 3 + usize::from(mask != AttentionMask::None);
        let [grad, result, greatest, sum, q_grad, k_grad, v_grad] =
            std::array::from_fn(|place| heads(after_mask + place));
        Ok(Self {
            level,
            scale,
            band,
            rounding: Rounding::to(v.dtype()),
            q,
            k,
            v,
            mask: (mask == AttentionMask::Any).then(|| heads(3)),
            grad,
            result,
            greatest,
            sum,
            q_grad,
            k_grad,
            v_grad,
        })
    }

    fn compute(&self, cpu: &Cpu) -> Result {
        let [samples, heads, queries, key_length] = [0, 1, 2, 3].map(|axis| self.q.extent(axis));
        let rows = samples * heads * queries;
        let nanos = Panels::nanos(rows, 3 * key_length + 2 * self.v.extent(3), self.k.extent(2));
        let tasks = self.tasks(cpu.threads_for(nanos));
        cpu.share(tasks.len(), nanos, &|mut numbers| {
            let mut workspace = WORKSPACE.try_with(Cell::take).unwrap_or_default();
            // It grows with the queries, so it is not kept.
            let mut wide_q_grad = Scratch::default();
            let outcome = (&mut numbers)
                .try_for_each(|number| self.run(&tasks[number], &mut workspace, &mut wide_q_grad));
            _ = WORKSPACE.try_with(|kept| kept.set(workspace));
            outcome
        })
    }

    /// Whole groups take five products. Cutting them up takes seven, but may keep more threads busy.
    /// Either way each sum has the same terms in the same order.
    fn tasks(&self, threads: usize) -> Vec<Task> {
        let [samples, groups, keys] = [0, 1, 2].map(|axis| self.k.extent(axis));
        let per_group = self.q.extent(1) / groups;
        let count = samples * groups;
        let wholes = (0..count).map(|index| {
            let group = index % groups;
            Task {
                batch: index / groups,
                group,
                heads: group * per_group..(group + 1) * per_group,
                queries: 0..self.q.extent(2),
                keys: 0..keys,
                writes_queries: true,
                writes_keys: true,
            }
        });
        if 5 * count.next_multiple_of(threads) <= 7 * count {
            return wholes.collect();
        }
        let mut tasks = Vec::new();
        for whole in wholes {
            for keys in spans(keys, KEYS) {
                tasks.push(Task { keys, writes_queries: false, ..whole.clone() });
            }
            for head in whole.heads.clone() {
                for queries in spans(whole.queries.len(), TASK_QUERIES) {
                    let heads = head..head + 1;
                    tasks.push(Task { heads, queries, writes_keys: false, ..whole.clone() });
                }
            }
        }
        tasks
    }

    fn band_of(&self, query: usize) -> Range<usize> {
        self.band.of(query, self.q.extent(2), self.k.extent(2))
    }

    /// The keys of a block, up to the last that is in the band of some of these queries. None if no key is.
    fn keys_seen(&self, queries: &Range<usize>, block: &Range<usize>) -> Option<Range<usize>> {
        let start = self.band_of(queries.start).start.max(block.start);
        let end = self.band_of(queries.end - 1).end.min(block.end);
        (start < end).then_some(block.start..end)
    }

    fn run(&self, task: &Task, workspace: &mut Workspace, wide_q_grad: &mut Scratch) -> Result {
        let q_grad = |head| rows_of(self.q_grad.head(task.batch, head), &task.queries);
        let count = task.queries.len();
        let needs_widening =
            task.writes_queries && !q_grad(task.heads.start).has_rows_of(DType::F32);
        let wide_rows = if needs_widening { task.heads.len() * count } else { 0 };
        let wide = wide_q_grad.matrix(wide_rows, self.q.extent(3))?;
        let q_sums = |head: usize| {
            let first = (head - task.heads.start) * count;
            if needs_widening { rows_of(wide, &(first..first + count)) } else { q_grad(head) }
        };
        if task.writes_queries {
            task.heads.clone().for_each(|head| q_sums(head).clear());
        }
        for keys in spans(task.keys.len(), KEYS) {
            let keys = task.keys.start + keys.start..task.keys.start + keys.end;
            if !task.writes_keys && self.keys_seen(&task.queries, &keys).is_none() {
                continue;
            }
            let block =
                self.pack(task, keys, &mut workspace.for_block, &mut workspace.for_rows.spare)?;
            for head in task.heads.clone() {
                for own in spans(count, QUERIES) {
                    let queries = task.queries.start + own.start..task.queries.start + own.end;
                    let q_sums = rows_of(q_sums(head), &own);
                    self.add_terms(task, &block, head, queries, q_sums, &mut workspace.for_rows)?;
                }
            }
            if task.writes_keys {
                for (sums, out) in [(block.k_grad, self.k_grad), (block.v_grad, self.v_grad)] {
                    let out = rows_of(out.head(task.batch, task.group), &block.keys);
                    copy(self.level, sums.transposed(), out);
                }
            }
        }
        if needs_widening {
            task.heads.clone().for_each(|head| copy(self.level, q_sums(head), q_grad(head)));
        }
        Ok(())
    }

    fn pack<'r>(
        &self,
        task: &Task,
        keys: Range<usize>,
        room: &'r mut BlockRoom,
        spare: &mut Scratch,
    ) -> Result<Block<'r>> {
        let [k, v] = [self.k, self.v].map(|it| rows_of(it.head(task.batch, task.group), &keys));
        let mut packed = |matrix: Matrix, room: &'r mut Scratch| -> Result<Panels<'r>> {
            let panels = Panels::new(self.level, matrix.rows(), matrix.cols(), room)?;
            panels.pack(matrix, spare)?;
            Ok(panels)
        };
        let zeros = |like: Matrix, room: &'r mut Scratch| -> Result<Matrix<'r>> {
            let sums = room.matrix(like.cols(), ROW)?.part(0..like.cols(), 0..like.rows());
            if task.writes_keys {
                sums.clear();
            }
            Ok(sums)
        };
        let BlockRoom { panels: [first, second, third], sums: [for_keys, for_values] } = room;
        let as_rows = if task.writes_queries { k } else { rows_of(k, &(0..0)) };
        Ok(Block {
            keys_transposed: packed(k.transposed(), first)?,
            values_transposed: packed(v.transposed(), second)?,
            keys_as_rows: packed(as_rows, third)?,
            k_grad: zeros(k, for_keys)?,
            v_grad: zeros(v, for_values)?,
            keys,
        })
    }

    /// Adds what the scores of some queries with a block give to each gradient.
    fn add_terms(
        &self,
        task: &Task,
        block: &Block,
        head: usize,
        queries: Range<usize>,
        q_sums: Matrix,
        room: &mut RowRoom,
    ) -> Result {
        let Some(keys) = self.keys_seen(&queries, &block.keys) else { return Ok(()) };
        let RowRoom { widened: [for_q, for_grad, for_result], scores, slopes, panels, spare } =
            room;
        let own = |operand: Heads<'a>| rows_of(operand.head(task.batch, head), &queries);
        let q = widened(self.level, own(self.q), for_q)?;
        let [packed_weights, packed_slopes] =
            Panels::several(self.level, queries.len(), keys.len(), panels)?;
        let rows = Rows {
            batch: task.batch,
            head,
            grad: widened(self.level, own(self.grad), for_grad)?,
            result: widened(self.level, own(self.result), for_result)?,
            products: scores.matrix(queries.len(), ROW)?,
            slopes: slopes.matrix(queries.len(), ROW)?,
            packed_weights,
            packed_slopes,
            queries,
            keys,
        };
        let count = rows.keys.len();
        let seen = |matrix| columns(matrix, count);
        let keys = block.keys_transposed.corner(q.cols(), count);
        keys.multiply(q, None, seen(rows.products), spare)?;
        let values = block.values_transposed.corner(rows.grad.cols(), count);
        values.multiply(rows.grad, None, seen(rows.slopes), spare)?;
        dispatch!(self.level, s => self.find_slopes(s, &rows));

        if task.writes_queries {
            let keys = block.keys_as_rows.corner(count, q.cols());
            keys.multiply(seen(rows.slopes), Some(q_sums), q_sums, spare)?;
        }
        if task.writes_keys {
            let [k_sums, v_sums] = [columns(block.k_grad, count), columns(block.v_grad, count)];
            packed_slopes.multiply(q.transposed(), Some(k_sums), k_sums, spare)?;
            packed_weights.multiply(rows.grad.transposed(), Some(v_sums), v_sums, spare)?;
        }
        Ok(())
    }

    /// Computes the weights and the slopes. These are scaled, and so are the gradients of `q · kᵀ`.
    #[cfg_attr(optimised, inline(always))]
    fn find_slopes<S: Isa>(&self, s: S, rows: &Rows) {
        const LANE_BITS: [u32; MAX_LANES] =
            [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
        let lane_bits = S::u32s::from_slice(s, &LANE_BITS[..S::LANES]);
        let mask = self.mask.map(|mask| mask.head(rows.batch, rows.head));
        let all_greatest = self.greatest.head(rows.batch, rows.head);
        let sums = self.sum.head(rows.batch, rows.head);
        for (row, query) in rows.queries.clone().enumerate() {
            let greatest: f32 = all_greatest.at(query, 0).get();
            let factor = sums.at::<f32>(query, 0).get().recip();
            // The sum of a query that sees no key is the greatest f32.
            let factor = if factor < f32::MIN_POSITIVE { 0.0 } else { factor };
            // The weighted mean of the gradients of the weights.
            let mean = dot(s, rows.grad.row(row), rows.result.row(row));
            let band = self.band_of(query);
            let (products, slopes) = (rows.products.row(row), rows.slopes.row(row));
            let packed_weights = rows.packed_weights.cells_from(row);
            let packed_slopes = rows.packed_slopes.cells_from(row);
            let mut visible = 0;
            for col in (0..rows.keys.len()).step_by(S::LANES) {
                if col % TILE == 0 {
                    visible = bits_of(&band, rows.keys.start + col);
                    if let Some(mask) = mask {
                        visible &= unmasked(s, mask, query, rows.keys.start + col);
                    }
                }
                let is_hidden = (lane_bits & (visible >> (col % TILE)) as u32).simd_eq(0);
                let scores = load::<S, S::f32s>(s, &products[col..]) * self.scale;
                let below = is_hidden.select(s.splat(HIDDEN), scores) - greatest;
                // The forward kernel may have summed the greatest score in another order.
                let weights =
                    exp_of_negative::<S>(s.zero_where(below.simd_gt(0.0), below)) * factor;
                let slope = weights * (load::<S, S::f32s>(s, &slopes[col..]) - mean);
                let slope = self.rounding.apply::<S>(slope.abs()).copysign(slope) * self.scale;
                let place = rows.packed_slopes.offset_of(s, col);
                store(self.rounding.apply::<S>(weights), &packed_weights[place..]);
                store(slope, &packed_slopes[place..]);
                store(slope, &slopes[col..]);
            }
        }
    }
}

/// The first columns of a matrix.
fn columns(matrix: Matrix, count: usize) -> Matrix {
    matrix.part(0..matrix.rows(), 0..count)
}

#[cfg_attr(optimised, inline(always))]
fn dot<S: Isa>(s: S, a: &[Cell<f32>], b: &[Cell<f32>]) -> f32 {
    let mut sum = s.splat(0.0);
    for at in (0..a.len()).step_by(S::LANES) {
        sum = load_up_to(s, &a[at..]).mul_add(load_up_to(s, &b[at..]), sum);
    }
    sum.reduce_sum()
}
