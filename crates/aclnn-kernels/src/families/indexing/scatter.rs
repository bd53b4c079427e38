//! Writing or adding the list into the table.
//!
//! Each element of the table belongs to one thread, which applies its updates in the list's order.
//! So no result depends on the number of threads.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Pod;
use half::{bf16, f16};

use super::take::{PREFETCH_BYTES, prefetch_all};
use super::walk::{Sheet, Walk};
use crate::base::{DType, Number, Result, with_bits};
use crate::simd::dispatch;
use crate::threads::{Cpu, Tile};
use crate::tiles::cast_number;

/// The elements of the list in one tile of whole rows.
const TILE_ELEMENTS: usize = 16 << 10;

/// Threads that own neighbouring rows of fewer bytes would spend their time on shared cache lines.
const LEAST_OWNED_BYTES: usize = 256;

/// Shorter rows are not worth a prefetch.
const LEAST_PREFETCHED_BYTES: usize = 1024;

/// The positions of the table that one thread writes: those that leave `owner` when divided by
/// `owners`.
#[derive(Clone, Copy)]
struct Ownership {
    owner: usize,
    owners: usize,
}

impl Ownership {
    const ALL: Self = Self { owner: 0, owners: 1 };

    #[cfg_attr(optimised, inline(always))]
    fn has(self, position: usize) -> bool {
        self.owners == 1 || position % self.owners == self.owner
    }
}

/// Applies the given rows of a sheet's list to one thread's part of the table.
type Apply<'a> = dyn Fn(Sheet, Range<usize>, Ownership) -> Result + Sync + 'a;

pub(super) fn put(cpu: &Cpu, walk: &Walk) -> Result {
    with_bits!(walk.dtype, T => scatter(cpu, walk, |_, new: T| new))
}

pub(super) fn add(cpu: &Cpu, walk: &Walk, alpha: Number) -> Result {
    use DType::*;
    let dtype = walk.dtype;
    let float: f64 = cast_number(cpu.level, alpha, dtype, F64);
    let single = float as f32;
    // Signed integers wrap to the same bits as the unsigned ones of their size.
    let whole: u64 = cast_number(cpu.level, alpha, dtype, U64);
    match dtype {
        F32 => add_floats(cpu, walk, single),
        I32 | U32 => scatter(cpu, walk, move |sum: u32, term| {
            sum.wrapping_add(term.wrapping_mul(whole as u32))
        }),
        I64 | U64 => {
            scatter(cpu, walk, move |sum: u64, term| sum.wrapping_add(term.wrapping_mul(whole)))
        }
        F16 => scatter_slowly(cpu, walk, &|sum: u16, term| {
            let [sum, term] = [sum, term].map(|bits| f16::from_bits(bits).to_f32());
            f16::from_f32(sum + term * single).to_bits()
        }),
        Bf16 => scatter_slowly(cpu, walk, &|sum: u16, term| {
            let [sum, term] = [sum, term].map(|bits| bf16::from_bits(bits).to_f32());
            bf16::from_f32(sum + term * single).to_bits()
        }),
        F64 => scatter_slowly(cpu, walk, &|sum: f64, term| sum + term * float),
        I16 | U16 => scatter_slowly(cpu, walk, &|sum: u16, term| {
            sum.wrapping_add(term.wrapping_mul(whole as u16))
        }),
        I8 | U8 => scatter_slowly(cpu, walk, &|sum: u8, term| {
            sum.wrapping_add(term.wrapping_mul(whole as u8))
        }),
        Bool => scatter_slowly(cpu, walk, &|sum: u8, term| {
            u8::from(sum != 0 || (term != 0 && whole != 0))
        }),
        F8E4M3 | F8E5M2 | HiFloat8 | F8E8M0 => Err("one-byte floats cannot be added"),
    }
}

/// Only these rows are added with the CPU's widest vectors.
fn add_floats(cpu: &Cpu, walk: &Walk, alpha: f32) -> Result {
    let update = move |sum: f32, term: f32| sum + term * alpha;
    if !walk.moves_rows {
        return share_rows(cpu, walk, &|sheet, rows, _| update_elements(sheet, rows, update));
    }
    share_positions(
        cpu,
        walk,
        &|sheet, rows, owned| dispatch!(cpu.level, _s => update_rows(sheet, rows, owned, update)),
    )
}

/// For the rare dtypes, which share one copy of the loops for each size.
fn scatter_slowly<T: Pod>(cpu: &Cpu, walk: &Walk, update: &(dyn Fn(T, T) -> T + Sync)) -> Result {
    scatter(cpu, walk, update)
}

/// Replaces each partner by `update(partner, element)`.
fn scatter<T: Pod>(cpu: &Cpu, walk: &Walk, update: impl Fn(T, T) -> T + Copy + Sync) -> Result {
    if walk.moves_rows {
        share_positions(cpu, walk, &|sheet, rows, owned| update_rows(sheet, rows, owned, update))
    } else {
        share_rows(cpu, walk, &|sheet, rows, _| update_elements(sheet, rows, update))
    }
}

/// Any two rows of the list may have the same partners. So each thread goes through them all, and
/// skips those whose position is another's.
fn share_positions(cpu: &Cpu, walk: &Walk, apply: &Apply) -> Result {
    let [rows, cols] = walk.shape;
    let has_long_rows = cols * walk.dtype.size() >= LEAST_OWNED_BYTES;
    let owners = if has_long_rows { cpu.threads_for(walk.nanos()) } else { 1 };
    cpu.share(owners, walk.nanos(), &|tasks| {
        for owner in tasks {
            for sheet in 0..walk.sheets() {
                apply(walk.sheet(sheet), 0..rows, Ownership { owner, owners })?;
            }
        }
        Ok(())
    })
}

/// The indexed axis runs along the rows, so no two rows have a partner in common.
fn share_rows(cpu: &Cpu, walk: &Walk, apply: &Apply) -> Result {
    let [rows, cols] = walk.shape;
    let grid = walk.grid(cpu, [(TILE_ELEMENTS / cols).clamp(1, rows), cols]);
    cpu.share(grid.tasks(), walk.nanos(), &|tasks| {
        for Tile { matrix, rows, .. } in grid.tiles(tasks) {
            apply(walk.sheet(matrix), rows, Ownership::ALL)?;
        }
        Ok(())
    })
}

#[cfg_attr(optimised, inline(always))]
fn update_rows<T: Pod>(
    sheet: Sheet,
    rows: Range<usize>,
    owned: Ownership,
    update: impl Fn(T, T) -> T,
) -> Result {
    let list = sheet.list;
    let looks_ahead = list.has_dense_rows()
        && sheet.partners(0).has_dense_rows()
        && (LEAST_PREFETCHED_BYTES..=PREFETCH_BYTES).contains(&(list.cols() * size_of::<T>()));
    let first_owned = |rows: Range<usize>| -> Result<Option<(usize, usize)>> {
        for row in rows {
            if let Some(position) = sheet.position(row, 0)?.filter(|&it| owned.has(it)) {
                return Ok(Some((row, position)));
            }
        }
        Ok(None)
    };
    let mut next = first_owned(rows.clone())?;
    while let Some((row, position)) = next {
        next = first_owned(row + 1..rows.end)?;
        if looks_ahead && let Some((row, position)) = next {
            prefetch_all(sheet.partners(row).row::<T>(position));
            prefetch_all(list.row::<T>(row));
        }
        let partners = sheet.partners(row);
        if list.has_dense_rows() && partners.has_dense_rows() {
            for (partner, element) in partners.row(position).iter().zip(list.row(row)) {
                partner.set(update(partner.get(), element.get()));
            }
        } else {
            for col in 0..list.cols() {
                let partner = partners.at(position, col);
                partner.set(update(partner.get(), list.at(row, col).get()));
            }
        }
    }
    Ok(())
}

fn update_elements<T: Pod>(
    sheet: Sheet,
    rows: Range<usize>,
    update: impl Fn(T, T) -> T + Copy,
) -> Result {
    for row in rows {
        let mut done = 0;
        if sheet.has_usual_rows()
            && let Some(shared) = sheet.shared_partners(row)
        {
            done = update_while_in_range(sheet.index.row(row), sheet.list.row(row), shared, update);
        }
        let partners = sheet.partners(row);
        for col in done..sheet.list.cols() {
            if let Some(position) = sheet.position(row, col)? {
                let partner = partners.at(position, col);
                partner.set(update(partner.get(), sheet.list.at(row, col).get()));
            }
        }
    }
    Ok(())
}

/// The tight loop for dense rows. Tells how many elements it applied.
#[inline(never)]
fn update_while_in_range<T: Pod>(
    index: &[Cell<u64>],
    list: &[Cell<T>],
    partners: &[Cell<T>],
    update: impl Fn(T, T) -> T,
) -> usize {
    for (col, (position, element)) in index.iter().zip(list).enumerate() {
        let Some(partner) = partners.get(position.get() as usize) else { return col };
        partner.set(update(partner.get(), element.get()));
    }
    list.len()
}
