//! The template for a reduction with one result for each line: strides, casts, tiles and threads.

use std::ops::Range;
use std::sync::OnceLock;

use super::lines::Lines;
use super::tiling::{Direction, STAGED_TILE, Tiling};
use crate::base::{DType, Result, span, spans};
use crate::simd::Level;
use crate::threads::{Cpu, Tile};
use crate::tiles::{Matrix, Operands, Stage, copy_through};

/// What one thread folds in a nanosecond, where it lies and through a copy.
const BYTES_PER_NANO: usize = 64;
const STAGED_ELEMENTS_PER_NANO: usize = 2;

/// The arithmetic of one reduction.
///
/// `partials` is what is known so far of a group of lines, in [`Self::words`] words for each. Their
/// meaning is up to the fold, but all zeros stand for lines of which nothing was seen.
pub(super) trait Fold: Sync {
    /// The dtype of the tiles that it takes.
    fn dtype(&self) -> DType;

    fn words(&self) -> usize;

    /// Takes in a tile with dense rows, whose elements have indices from `first` on in their lines.
    fn add(&self, direction: Direction, tile: Matrix, first: usize, partials: &mut [u64]);

    /// Takes in what came of later elements.
    fn merge(&self, partials: &mut [u64], later: &[u64]);

    /// Writes the results to the row `out`, of any dtype and stride.
    fn finish(&self, partials: &[u64], out: Matrix);
}

/// Reduces the axes along which the operands `[x, out]` differ. `x` is cast to `compute` first.
pub(super) fn run(cpu: &Cpu, operands: Operands, compute: DType, fold: &dyn Fold) -> Result {
    let x = operands.view(0);
    let out = operands.view(1);
    let lines = Lines::new(operands, &|axis| x.shape[axis] != out.shape[axis]);
    let tiling = Tiling::new(&lines, x.dtype != compute || compute != fold.dtype());
    let nanos = match tiling.is_staged {
        true => x.len() / STAGED_ELEMENTS_PER_NANO,
        false => x.len() / BYTES_PER_NANO * x.dtype.size() + out.len(),
    };
    let folding = Folding { level: cpu.level, lines, tiling, compute, fold };
    if folding.tiling.segments() == 1 {
        folding.whole(cpu, nanos)
    } else {
        folding.in_segments(cpu, nanos)
    }
}

struct Folding<'a> {
    level: Level,
    lines: Lines<'a>,
    tiling: Tiling,
    compute: DType,
    fold: &'a dyn Fold,
}

/// Room for a tile in the dtype of the fold.
type TileStage = Stage<{ STAGED_TILE * size_of::<u64>() }>;

impl Folding<'_> {
    /// Gives each group to one thread.
    fn whole(&self, cpu: &Cpu, nanos: usize) -> Result {
        let grid = &self.tiling.grid;
        cpu.share(grid.tasks(), nanos, &|tasks| {
            let mut stage = Stage::new();
            let mut partials = Vec::new();
            for segment in grid.tiles(tasks) {
                partials.clear();
                partials.resize(self.fold.words() * segment.rows.len(), 0);
                self.fold_segment(&segment, &mut stage, &mut partials);
                self.finish(segment.matrix, segment.rows, &partials);
            }
            Ok(())
        })
    }

    /// Shares the segments among threads, and then merges each group's on this one.
    fn in_segments(&self, cpu: &Cpu, nanos: usize) -> Result {
        let grid = &self.tiling.grid;
        let ([count, segments], [group, _]) = (grid.shape, grid.tile);
        let place = |batch: usize, rows: &Range<usize>| {
            (batch * count.div_ceil(group) + rows.start / group) * segments
        };
        let results: Vec<OnceLock<Vec<u64>>> = vec![OnceLock::new(); grid.len()];
        cpu.share(grid.tasks(), nanos, &|tasks| {
            let mut stage = Stage::new();
            for segment in grid.tiles(tasks) {
                let mut partials = vec![0; self.fold.words() * segment.rows.len()];
                self.fold_segment(&segment, &mut stage, &mut partials);
                let result = &results[place(segment.matrix, &segment.rows) + segment.cols.start];
                result.get_or_init(|| partials);
            }
            Ok(())
        })?;
        for batch in 0..grid.matrices {
            for rows in spans(count, group) {
                let mut partials = vec![0; self.fold.words() * rows.len()];
                for result in &results[place(batch, &rows)..][..segments] {
                    self.fold.merge(&mut partials, result.get().ok_or("a segment was left out")?);
                }
                self.finish(batch, rows, &partials);
            }
        }
        Ok(())
    }

    fn fold_segment(&self, segment: &Tile, stage: &mut TileStage, partials: &mut [u64]) {
        let Tiling { direction, depth, steps_per_run, steps_per_segment, .. } = self.tiling;
        for step in span(steps_per_run * self.lines.runs(), steps_per_segment, segment.cols.start) {
            let run = self.lines.input(segment.matrix, step / steps_per_run);
            let elements = span(run.cols(), depth, step % steps_per_run);
            let tile = run.part(segment.rows.clone(), elements.clone());
            let mut tile = if direction == Direction::Along { tile } else { tile.transposed() };
            if self.tiling.is_staged {
                let staged = stage.matrix(self.fold.dtype(), tile.rows(), tile.cols());
                copy_through(self.level, tile, self.compute, staged);
                tile = staged;
            }
            self.fold.add(direction, tile, elements.start, partials);
        }
    }

    fn finish(&self, batch: usize, rows: Range<usize>, partials: &[u64]) {
        self.fold.finish(partials, self.lines.output(1, batch).part(rows, 0..1).transposed());
    }
}
