//! Padding, flipping, rolling, repeating, triangles and one-hot rows. They only move elements.

mod one_hot;
mod remap;
mod triangle;

use bytemuck::Pod;

pub use self::{one_hot::*, remap::*, triangle::*};
use crate::base::Result;
use crate::threads::{Cpu, Grid, Tile};
use crate::tiles::{Matrix, rearrange};

/// The bytes of the output in a tile. They stay in the cache while each part of it is written.
const TILE_BYTES: usize = 32 << 10;
const BYTES_PER_NANO: usize = 16;

/// Calls `write` for each tile of `count` matrices like `out`, on all threads.
fn for_each_tile(cpu: &Cpu, count: usize, out: Matrix, write: &(dyn Fn(Tile) + Sync)) -> Result {
    let shape = [out.rows(), out.cols()];
    let size = out.dtype().size();
    let room = TILE_BYTES / size;
    let width = out.cols().min(room);
    let height = out.rows().min(room / width);
    let tiles_per_task = room / (height * width);
    let grid = Grid { matrices: count, shape, tile: [height, width], tiles_per_task };
    let nanos = count * out.rows() * out.cols() / BYTES_PER_NANO * size;
    cpu.share(grid.tasks(), nanos, &|tasks| {
        grid.tiles(tasks).for_each(write);
        Ok(())
    })
}

/// A word whose memory begins with `element`. That lets one value stand for any dtype.
fn widened<T: Pod>(element: T) -> u64 {
    let mut word = 0;
    bytemuck::bytes_of_mut(&mut word)[..size_of::<T>()]
        .copy_from_slice(bytemuck::bytes_of(&element));
    word
}

/// Sets each element of `to` to the one in a [`widened`] word.
fn fill_with_bits(to: Matrix, mut word: u64) {
    if to.cols() > 0 {
        let shape = [to.rows(), to.cols()];
        // SAFETY: every element is the start of `word`, which is aligned and large enough for any.
        rearrange(unsafe { Matrix::new((&raw mut word).cast(), to.dtype(), shape, [0, 0]) }, to);
    }
}
