//! Whether any element of a line is true, or all are.

use std::cell::Cell;

use super::fold::{self, Fold};
use super::tiling::{Direction, MAX_LINES};
use crate::base::DType;
use crate::kernel::Kernel;
use crate::simd::Level;
use crate::tiles::{Matrix, Stage, copy};

/// The search of a line may stop after each run of this many elements.
const RUN: usize = 512;

/// Whether any element is not 0.
pub fn any() -> Kernel {
    search(true)
}

/// Whether no element is 0.
pub fn all() -> Kernel {
    search(false)
}

fn search(decisive: bool) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        fold::run(cpu, operands, DType::Bool, &Search { level: cpu.level, decisive })
    })
}

/// A line's word is 1 once a decisive element was found in it.
struct Search {
    level: Level,
    /// One element with this value makes it the result.
    decisive: bool,
}

impl Fold for Search {
    fn dtype(&self) -> DType {
        DType::Bool
    }

    fn words(&self) -> usize {
        1
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, found: &mut [u64]) {
        let decisive = self.decisive;
        let decides = |flag: &Cell<u8>| u8::from((flag.get() != 0) == decisive);
        if direction == Direction::Along {
            let has_one =
                |run: &[Cell<u8>]| run.iter().fold(0, |so_far, it| so_far | decides(it)) != 0;
            for (row, found) in found.iter_mut().enumerate() {
                *found = u64::from(*found != 0 || tile.row(row).chunks(RUN).any(has_one));
            }
            return;
        }
        let mut in_tile = vec![0u8; tile.cols()];
        for row in 0..tile.rows() {
            in_tile.iter_mut().zip(tile.row(row)).for_each(|(found, it)| *found |= decides(it));
        }
        found.iter_mut().zip(in_tile).for_each(|(found, now)| *found |= u64::from(now));
    }

    fn merge(&self, found: &mut [u64], later: &[u64]) {
        found.iter_mut().zip(later).for_each(|(found, later)| *found |= later);
    }

    fn finish(&self, found: &[u64], out: Matrix) {
        let mut stage = Stage::<MAX_LINES>::new();
        let results = stage.matrix(DType::Bool, 1, found.len());
        for (result, &found) in results.row(0).iter().zip(found) {
            result.set(u8::from((found != 0) == self.decisive));
        }
        copy(self.level, results, out);
    }
}
