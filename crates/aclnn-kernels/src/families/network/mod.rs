//! The layers that normalise lines of a tensor. A line is the elements along the chosen axes.
//!
//! [`tiles`] brings lines into the cache as f32 and shares them among threads. A layer is then a few
//! passes over a [`line::Line`].

mod line;
mod norm;
mod residual;
mod rope;
mod softmax;
mod swiglu;
mod tiles;

pub use self::{norm::*, softmax::*};
pub use self::{residual::*, rope::*, swiglu::*};
