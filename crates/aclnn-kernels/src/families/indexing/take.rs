//! Reading the table into the list.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Pod;

use super::walk::{Sheet, Walk};
use crate::base::{CACHE_LINE, Cache, Result, prefetch, with_bits};
use crate::threads::{Cpu, Tile};
use crate::tiles::{Matrix, copy_cells};

/// The bytes of the list in one tile.
const TILE_BYTES: usize = 64 << 10;

/// The most that is prefetched for the next row. It must fit the first-level cache beside this one.
pub(super) const PREFETCH_BYTES: usize = 16 << 10;

/// Whether to prefetch for the next row. Small operands are in the caches anyway.
#[derive(Clone, Copy, PartialEq)]
enum Lookahead {
    Prefetch,
    None,
}

pub(super) fn take(cpu: &Cpu, walk: &Walk) -> Result {
    let size = walk.dtype.size();
    let take_tile = with_bits!(walk.dtype, T => {
        if walk.moves_rows { take_rows::<T> } else { take_elements::<T> }
    });
    let [rows, cols] = walk.shape;
    let width = cols.min(TILE_BYTES / size);
    let grid = walk.grid(cpu, [rows.min(TILE_BYTES / size / width), width]);
    let lookahead = if cpu.is_small(walk.nanos()) { Lookahead::None } else { Lookahead::Prefetch };
    cpu.share(grid.tasks(), walk.nanos(), &|tasks| {
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            take_tile(walk.sheet(matrix), rows, cols, lookahead)?;
        }
        Ok(())
    })
}

fn take_rows<T: Pod>(
    sheet: Sheet,
    rows: Range<usize>,
    cols: Range<usize>,
    lookahead: Lookahead,
) -> Result {
    let list = sheet.list;
    let is_dense = list.has_dense_rows() && sheet.partners(0).has_dense_rows();
    let dense_row = |row, position| &sheet.partners(row).row::<T>(position)[cols.clone()];
    let looks_ahead = lookahead == Lookahead::Prefetch
        && is_dense
        && cols.len() * size_of::<T>() <= PREFETCH_BYTES;
    for row in rows {
        if looks_ahead
            && row + 1 < list.rows()
            && let Some(next) = sheet.position(row + 1, 0)?
        {
            prefetch_all(dense_row(row + 1, next));
        }
        match sheet.position(row, 0)? {
            Some(position) if is_dense => {
                copy_cells(dense_row(row, position), &list.row(row)[cols.clone()]);
            }
            position => {
                let partners = sheet.partners(row);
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
    lookahead: Lookahead,
) -> Result {
    for row in rows {
        if lookahead == Lookahead::Prefetch && row + 1 < sheet.list.rows() {
            prefetch_shared_partners::<T>(sheet, row + 1, cols.len());
        }
        let partners = sheet.partners(row);
        let mut rest = cols.clone();
        if sheet.has_usual_rows() {
            let index = &sheet.index.row(row)[cols.clone()];
            let list = &sheet.list.row(row)[cols.clone()];
            let own = partners.part(0..partners.rows(), cols.clone());
            rest.start += match sheet.shared_partners::<T>(row) {
                Some(shared) => {
                    take_while_found(index, list, move |position, _| shared.get(position))
                }
                None => take_while_found(index, list, move |position, col| {
                    (position < own.rows()).then(|| own.at(position, col))
                }),
            };
        }
        for col in rest {
            let value = partner_or_zero::<T>(partners, sheet.position(row, col)?, col);
            sheet.list.at(row, col).set(value);
        }
    }
    Ok(())
}

/// Prefetches all of a row's possible partners, if `count` random ones would touch most of them.
fn prefetch_shared_partners<T: Pod>(sheet: Sheet, row: usize, count: usize) {
    if let Some(partners) = sheet.shared_partners::<T>(row)
        && size_of_val(partners) <= PREFETCH_BYTES.min(count * CACHE_LINE)
    {
        prefetch_all(partners);
    }
}

/// The CPU cannot foresee where indices lead.
#[cfg_attr(optimised, inline(always))]
pub(super) fn prefetch_all<T>(elements: &[Cell<T>]) {
    for element in elements.iter().step_by(CACHE_LINE / size_of::<T>()) {
        prefetch(Cache::FirstLevel, element);
    }
}

/// The tight loop for dense rows. It takes elements for as long as `find` has a partner for their
/// position and their column, and tells how many that was.
#[inline(never)]
fn take_while_found<'a, T: Pod>(
    index: &[Cell<u64>],
    list: &[Cell<T>],
    find: impl Fn(usize, usize) -> Option<&'a Cell<T>>,
) -> usize {
    for (col, (position, element)) in index.iter().zip(list).enumerate() {
        let Some(partner) = find(position.get() as usize, col) else { return col };
        element.set(partner.get());
    }
    list.len()
}

#[cfg_attr(optimised, inline(always))]
fn partner_or_zero<T: Pod>(partners: Matrix, position: Option<usize>, col: usize) -> T {
    position.map_or(T::zeroed(), |position| partners.at(position, col).get())
}
