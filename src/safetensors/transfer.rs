//! Streams a view's bytes to or from the device in row-major order, in bounded memory.
//!
//! A strided or unaligned view is copied through a contiguous tensor. A large one is first halved
//! until its parts are small, so that no second copy of it ever exists.

use crate::runtime::Access;
use crate::tensor::Parts;
use crate::transfer::{PIECE_BYTES, is_staged};
use crate::{DynView, DynViewMut, Result, Stream};

/// Writes the next bytes.
type Fill<'a> = dyn FnMut(&mut [u8]) -> Result<()> + 'a;
/// Takes the next bytes.
type Receive<'a> = dyn FnMut(&[u8]) -> Result<()> + 'a;

/// If this fails when a part of `out` is already written, reading its tensor becomes an error.
pub(super) fn upload(stream: &Stream, out: DynViewMut<'_>, fill: &mut Fill<'_>) -> Result<()> {
    let Some((axis, middle)) = place_to_halve(&out.view()) else {
        return stream.upload_pieces("load", out, &mut |_, bytes| fill(bytes));
    };
    stream.as_one(&[(out.block(), Access::Write)]).run(|| {
        let (first, second) = out.split_at(axis, middle)?;
        upload(stream, first, fill)?;
        upload(stream, second, fill)
    })
}

pub(super) fn download(stream: &Stream, x: DynView<'_>, receive: &mut Receive<'_>) -> Result<()> {
    let Some((axis, middle)) = place_to_halve(&x) else {
        return stream.download_pieces(&x, &mut |_, piece| receive(piece));
    };
    let (first, second) = x.split_at(axis, middle)?;
    download(stream, first, receive)?;
    download(stream, second, receive)
}

/// The outermost axis that can be split, and its middle, if the view is too large to stage whole.
fn place_to_halve(view: &DynView<'_>) -> Option<(usize, usize)> {
    if view.bytes() <= PIECE_BYTES || !is_staged(view) {
        return None;
    }
    let axis = view.shape().iter().position(|&extent| extent > 1)?;
    Some((axis, view.shape()[axis] / 2))
}
