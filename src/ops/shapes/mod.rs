//! Operators that move a tensor's elements to other places, or make rows from indices.
//!
//! None computes with an element, so each passes it as one of the few types that CANN moves on its
//! vector cores.

mod flip;
mod one_hot;
mod pad;
mod repeat;
mod roll;
mod triangle;

pub use self::flip::*;
pub use self::one_hot::*;
pub use self::pad::*;
pub use self::repeat::*;
pub use self::roll::*;
pub use self::triangle::*;
use super::call::{Call, Destination};
use super::indexing::bits_of;
use crate::{DynView, DynViewMut, Result};

/// Finds the output of this shape, and unless that is empty calls `launch` with the bits of both.
fn move_bits(
    call: Call<'_>,
    x: &DynView<'_>,
    out: Destination<'_>,
    shape: &[usize],
    launch: impl FnOnce(&DynView<'_>, DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    let out = call.output("out", out, shape)?;
    if out.is_empty() {
        return Ok(());
    }
    let bits = bits_of(call.dtype);
    launch(&x.reinterpreted(bits), out.reinterpreted(bits))
}
