//! Cdist, the distances between two sets of rows, and its backward.

mod backward;
mod forward;
mod pieces;
mod scaled;

pub use self::backward::*;
pub use self::forward::*;
use super::call::Call;
use super::check::non_negative;
use crate::tensor::{Layout, Shape, broadcast_shapes};
use crate::{DynView, Error, Result};

/// The shapes of a call, with the batch axes broadcast.
struct Shapes {
    x1: Shape,
    x2: Shape,
    distances: Shape,
}

impl Shapes {
    fn all(&self) -> [&Shape; 3] {
        [&self.x1, &self.x2, &self.distances]
    }
}

/// The checks that the forward and the backward share. `call` has begun with `x1`.
fn shapes(call: Call<'_>, x1: &DynView<'_>, x2: &DynView<'_>, p: f32) -> Result<Shapes> {
    non_negative(call.name, "p", p)?;
    call.input("x2", x2)?;
    let (a, b) = (x1.shape(), x2.shape());
    let refuse = |why| {
        Error::invalid_argument(
            call.name,
            format_args!("x1 has shape {a:?} and x2 has {b:?}, but {why}"),
        )
    };
    let (&[ref batch1 @ .., rows1, m], &[ref batch2 @ .., rows2, m2]) = (a, b) else {
        return Err(refuse("each needs at least 2 axes"));
    };
    if m != m2 {
        return Err(refuse("their last axes must be equal"));
    }
    let batch = broadcast_shapes(batch1, batch2)
        .ok_or_else(|| refuse("their batch axes do not broadcast"))?;
    let batched = |rows, columns| batch.iter().copied().chain([rows, columns]).collect::<Shape>();
    let shapes =
        Shapes { x1: batched(rows1, m), x2: batched(rows2, m), distances: batched(rows1, rows2) };
    for shape in shapes.all() {
        Layout::dense(call.name, shape)?;
    }
    Ok(shapes)
}
