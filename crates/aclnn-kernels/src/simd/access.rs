//! Vectors to and from slices of cells.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;

use super::{Isa, rarely};

/// The vector at the start of `cells`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn load<S: Simd, V: SimdBase<S, Element: Pod>>(s: S, cells: &[Cell<V::Element>]) -> V {
    let cells = &cells[..V::LEN];
    // SAFETY: `V::Array` is `V::LEN` elements, and a cell has its content's layout.
    V::load_array(s, unsafe { cells.as_ptr().cast::<V::Array>().read() })
}

/// Writes a vector to the start of `cells`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn store<S: Simd, V: SimdBase<S, Element: Pod>>(vector: V, cells: &[Cell<V::Element>]) {
    let first = cells[..V::LEN].as_ptr().cast_mut();
    // SAFETY: as in `load`, and cells may be written through a shared reference.
    unsafe { first.cast::<V::Array>().write(vector.to_array()) }
}

/// Like [`load`], with zeros for the lanes that `cells` is too short for.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn load_up_to<S: Isa>(s: S, cells: &[Cell<f32>]) -> S::f32s {
    if cells.len() >= S::LANES { load(s, cells) } else { s.load_short(cells) }
}

/// Like [`store`], without the lanes that `cells` is too short for.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn store_up_to<S: Isa>(vector: S::f32s, cells: &[Cell<f32>]) {
    if cells.len() >= S::LANES {
        store(vector, cells)
    } else {
        vector.token().store_short(vector, cells)
    }
}

/// Writes whole vectors. If they are *streamed*, they bypass the caches, which spares reading what
/// they overwrite. They are complete once this is dropped.
pub(crate) struct Writer<S: Isa> {
    pub(crate) s: S,
    pub(crate) is_streamed: bool,
}

impl<S: Isa> Writer<S> {
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn write<V: SimdBase<S, Element: Pod, ByteVector = S::u8s>>(
        &self,
        vector: V,
        cells: &[Cell<V::Element>],
    ) {
        let first = cells[..V::LEN].as_ptr().cast_mut().cast::<u8>();
        if self.is_streamed {
            // Memory then sets the pace, so the other case gets the straight path.
            rarely();
            if first.addr().is_multiple_of(S::u8s::LEN) {
                // SAFETY: the cells are aligned and hold a vector, and `drop` fences.
                return unsafe { self.s.stream(vector.to_bytes(), first) };
            }
        }
        store(vector, cells);
    }
}

impl<S: Isa> Drop for Writer<S> {
    #[cfg_attr(optimised, inline(always))]
    fn drop(&mut self) {
        if self.is_streamed {
            self.s.fence();
        }
    }
}
