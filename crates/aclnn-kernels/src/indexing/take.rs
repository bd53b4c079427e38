//! Reading the table into the list.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Pod;

use super::walk::{Sheet, Walk};
use crate::grid::{Grid, Tile};
use crate::matrix::{Matrix, copy_cells};
use crate::{Cpu, DType, Failure};

/// The bytes of the list that a thread takes at a time.
const TASK_BYTES: usize = 64 << 10;

/// Fills the given rows and columns of a sheet's list.
type TakeTile = fn(Sheet, Range<usize>, Range<usize>) -> Result<(), Failure>;

pub(super) fn take(cpu: &Cpu, walk: &Walk) -> Result<(), Failure> {
    let size = walk.dtype.size();
    let take_tile = match size {
        1 => for_tiles_of::<u8>(walk),
        2 => for_tiles_of::<u16>(walk),
        4 => for_tiles_of::<u32>(walk),
        _ => for_tiles_of::<u64>(walk),
    };
    let [rows, cols] = walk.shape;
    let width = cols.min(TASK_BYTES / size);
    let height = rows.min(TASK_BYTES / size / width);
    let tiles_per_task = TASK_BYTES / (size * width * height);
    let grid =
        Grid { matrices: walk.sheets(), shape: walk.shape, tile: [height, width], tiles_per_task };
    cpu.share(grid.tasks(), walk.nanos(), &|tasks| {
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            take_tile(walk.sheet(matrix), rows, cols)?;
        }
        Ok(())
    })
}

fn for_tiles_of<T: Pod>(walk: &Walk) -> TakeTile {
    if walk.moves_rows { take_rows::<T> } else { take_elements::<T> }
}

fn take_rows<T: Pod>(sheet: Sheet, rows: Range<usize>, cols: Range<usize>) -> Result<(), Failure> {
    let list = sheet.list;
    for row in rows {
        let partners = sheet.partners(row);
        match sheet.position(row, 0)? {
            Some(position) if list.has_dense_rows() && partners.has_dense_rows() => {
                let from = &partners.row::<T>(position)[cols.clone()];
                copy_cells(from, &list.row(row)[cols.clone()]);
            }
            position => {
                for col in cols.clone() {
                    list.at(row, col).set(partner_or_zero::<T>(partners, position, col));
                }
            }
        }
    }
    Ok(())
}

fn take_elements<T: Pod>(
    sheet: Sheet,
    rows: Range<usize>,
    cols: Range<usize>,
) -> Result<(), Failure> {
    let is_usual = sheet.index.has_rows_of(DType::I64) && sheet.list.has_dense_rows();
    for row in rows {
        let partners = sheet.partners(row);
        let mut rest = cols.clone();
        if is_usual {
            let index = &sheet.index.row(row)[cols.clone()];
            let list = &sheet.list.row(row)[cols.clone()];
            let partners = partners.part(0..partners.rows(), cols.clone());
            rest.start += take_while_in_range::<T>(index, partners, list);
        }
        for col in rest {
            let value = partner_or_zero::<T>(partners, sheet.position(row, col)?, col);
            sheet.list.at(row, col).set(value);
        }
    }
    Ok(())
}

/// The tight loop for dense rows. Tells how many elements it took.
#[inline(always)]
fn take_while_in_range<T: Pod>(index: &[Cell<u64>], partners: Matrix, list: &[Cell<T>]) -> usize {
    for (col, (position, element)) in index.iter().zip(list).enumerate() {
        let position = position.get() as usize;
        if position >= partners.rows() {
            return col;
        }
        element.set(partners.at(position, col).get());
    }
    list.len()
}

#[inline(always)]
fn partner_or_zero<T: Pod>(partners: Matrix, position: Option<usize>, col: usize) -> T {
    position.map_or(T::zeroed(), |position| partners.at(position, col).get())
}
