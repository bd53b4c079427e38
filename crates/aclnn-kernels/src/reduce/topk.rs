//! The best `k` elements of each line, in order.
//!
//! Elements that may be among the best are gathered in a buffer of about `2 k`. Whenever it is
//! full, a selection keeps the better half, whose worst member is then the one to beat. Vector code
//! skips the blocks in which nothing does. A line of `n` takes O(`n` + `k` log `k`) in any order.

use std::cell::Cell;

use bytemuck::Pod;

use super::End;
use super::lines::Lines;
use super::ranking::{Key, Ranking, ranked_as};
use crate::copy::copy;
use crate::grid::Grid;
use crate::matrix::{Matrix, Stage, spans};
use crate::operands::Operands;
use crate::simd::{Level, dispatch};
use crate::{Cpu, DType, Failure, elementwise};

/// The elements that are skipped or gathered together.
const BLOCK: usize = 32;

/// Lines that are not dense are copied this many at a time, which uses whole cache lines if they
/// lie side by side, and this many elements of each.
const STAGED_LINES: usize = 16;
const STAGED_DEPTH: usize = 256;

/// What one thread takes at a time.
const NANOS_PER_TASK: usize = 10_000;

/// Rough costs on one thread: most elements are only skipped, and each result takes a few gathered
/// elements and their sorting.
const SKIPPED_PER_NANO: usize = 8;
const NANOS_PER_RESULT: usize = 40;

pub(super) fn run(cpu: &Cpu, operands: Operands, axis: usize, end: End) -> Result<(), Failure> {
    let lines = Lines::new(operands, &|other| other == axis);
    let dtype = ranked_as(operands.dtype(0));
    let matrix = lines.input(0, 0);
    let line_len = matrix.cols();
    let k = lines.output(1, 0).cols();
    let offer: &(dyn Fn(&mut Leaders, Matrix, usize) + Sync) = match dtype.size() {
        2 => &offering::<i16>(cpu.level, dtype, end),
        4 => &offering::<i32>(cpu.level, dtype, end),
        _ => &offering::<i64>(cpu.level, dtype, end),
    };

    let is_staged = !matrix.has_rows_of(dtype);
    let group = if is_staged { matrix.rows().min(STAGED_LINES) } else { 1 };
    let nanos_per_line = line_len / SKIPPED_PER_NANO + k.saturating_mul(NANOS_PER_RESULT);
    let grid = Grid {
        matrices: lines.batches(),
        shape: [matrix.rows(), 1],
        tile: [group, 1],
        tiles_per_task: (NANOS_PER_TASK / nanos_per_line / group).max(1),
    };
    let nanos = nanos_per_line.saturating_mul(lines.batches() * matrix.rows());
    cpu.share(grid.tasks(), nanos, &|tasks| {
        let mut stage = Stage::<{ 8 * STAGED_LINES * STAGED_DEPTH }>::new();
        let mut all_leaders = Vec::new();
        for _ in 0..group {
            all_leaders.push(Leaders::new(k, line_len)?);
        }
        for tile in grid.tiles(tasks) {
            let x = lines.input(tile.matrix, 0);
            let leaders = &mut all_leaders[..tile.rows.len()];
            for cols in spans(line_len, if is_staged { STAGED_DEPTH } else { line_len }) {
                let mut part = x.part(tile.rows.clone(), cols.clone());
                if is_staged {
                    let staged = stage.matrix(dtype, part.rows(), part.cols());
                    copy(cpu.level, part, staged);
                    part = staged;
                }
                for (row, leaders) in leaders.iter_mut().enumerate() {
                    offer(leaders, part.part(row..row + 1, 0..part.cols()), cols.start);
                }
            }
            let all = [x, lines.output(1, tile.matrix), lines.output(2, tile.matrix)];
            for (row, leaders) in tile.rows.zip(leaders) {
                write(leaders.take_sorted(), all, row);
            }
        }
        Ok(())
    })
}

/// An element with its index, as one number that is smaller for a better element. Of two equal
/// elements, the earlier is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(i128);

impl Entry {
    #[inline(always)]
    fn new(key: i64, index: usize) -> Self {
        Self(i128::from(!key) << 64 | index as i128)
    }

    fn key(self) -> i64 {
        !((self.0 >> 64) as i64)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

/// The elements of one line, so far, that may be among its best `k`.
struct Leaders {
    k: usize,
    /// The first `len` count. There is always room for another block.
    entries: Vec<Entry>,
    len: usize,
    /// Once `k` elements have a key of this or better, a later one must beat it.
    bar: Option<i64>,
}

impl Leaders {
    fn new(k: usize, line_len: usize) -> Result<Self, Failure> {
        let capacity = line_len.min(2 * k) + BLOCK;
        let mut entries = Vec::new();
        entries
            .try_reserve_exact(capacity)
            .map_err(|_| "no memory for a kernel's scratch space")?;
        entries.resize(capacity, Entry::default());
        Ok(Self { k, entries, len: 0, bar: None })
    }

    /// Gathers the elements of a block that beat the bar. Its indices start at `first`.
    fn gather<K: Key>(&mut self, ranking: Ranking<K>, block: &[Cell<K>], first: usize) {
        let (bar, mut len) = (self.bar, self.len);
        for (offset, bits) in block.iter().enumerate() {
            let key = ranking.key(bits.get()).into();
            // Each is written and only some are counted, since a branch would be mispredicted.
            self.entries[len] = Entry::new(key, first + offset);
            len += usize::from(Some(key) > bar);
        }
        self.len = len;
        if self.len >= 2 * self.k {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        let (_, worst, _) = self.entries[..self.len].select_nth_unstable(self.k - 1);
        self.bar = Some(worst.key());
        self.len = self.k;
    }

    /// The best `k`, best first. It is then ready for another line.
    fn take_sorted(&mut self) -> &[Entry] {
        if self.len > self.k {
            self.keep_best();
        }
        self.len = 0;
        self.bar = None;
        self.entries[..self.k].sort_unstable();
        &self.entries[..self.k]
    }
}

/// A function that shows leaders a dense row of `dtype`, given the index of its first element.
fn offering<K: Key>(
    level: Level,
    dtype: DType,
    end: End,
) -> impl Fn(&mut Leaders, Matrix, usize) + Sync {
    let ranking = Ranking::<K>::new(dtype, end).with_equal_zeros();
    move |leaders, row, first| {
        let elements = row.row::<K>(0);
        let mut done = 0;
        while done < elements.len() {
            if let Some(bar) = leaders.bar.map(K::wrapping_from) {
                done += dispatch!(level, _s => skippable(ranking, &elements[done..], bar));
            }
            let end = elements.len().min(done + BLOCK);
            leaders.gather(ranking, &elements[done..end], first + done);
            done = end;
        }
    }
}

/// The length of the whole blocks at the start of `elements` in which no key beats `bar`.
#[inline(always)]
fn skippable<K: Key>(ranking: Ranking<K>, elements: &[Cell<K>], bar: K) -> usize {
    let mut skipped = 0;
    for block in elements.as_chunks::<BLOCK>().0 {
        let mut has_better = false;
        for bits in block {
            has_better |= ranking.key(bits.get()) > bar;
        }
        if has_better {
            break;
        }
        skipped += BLOCK;
    }
    skipped
}

/// Writes one line's results. The values are copied from `x`, so that they keep every bit.
fn write(best: &[Entry], [x, values, indices]: [Matrix; 3], row: usize) {
    fn pick<T: Pod>(best: &[Entry], x: Matrix, values: Matrix, row: usize) {
        for (place, entry) in best.iter().enumerate() {
            values.at::<T>(row, place).set(x.at(row, entry.index()).get());
        }
    }
    match x.dtype().size() {
        1 => pick::<u8>(best, x, values, row),
        2 => pick::<u16>(best, x, values, row),
        4 => pick::<u32>(best, x, values, row),
        _ => pick::<u64>(best, x, values, row),
    }
    for (place, entry) in best.iter().enumerate() {
        indices.at(row, place).set(entry.index() as i64);
    }
}

/// [`Reduction::Numbered`](super::Reduction::Numbered).
pub(super) fn numbered(
    cpu: &Cpu,
    operands: Operands,
    count: usize,
    repeats: usize,
) -> Result<(), Failure> {
    let copied = [operands.view(0).clone(), operands.view(1).clone()];
    let numbered = std::slice::from_ref(operands.view(2));
    // SAFETY: these are the caller's operands. The first two have one shape, as a cast needs.
    let (copied, numbered) = unsafe { (Operands::new(&copied), Operands::new(numbered)) };
    elementwise::cast(cpu, copied)?;
    let stack = numbered.in_order();
    let mut position = 0;
    for index in 0..stack.len() {
        let indices = stack.matrix(0, index);
        for row in 0..indices.rows() {
            for col in 0..indices.cols() {
                indices.at(row, col).set((position / repeats % count) as i64);
                position += 1;
            }
        }
    }
    Ok(())
}
