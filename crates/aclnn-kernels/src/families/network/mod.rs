//! The layers that normalise lines of a tensor. A line is the elements along the chosen axes.
//!
//! [`tiles`] brings lines into the cache as f32 and shares them among threads. A layer is then a few
//! passes over a [`line::Line`].

mod channels;
mod channels_backward;
mod line;
mod moments;
mod norm;
mod norm_backward;
mod residual;
mod rope;
mod softmax;
mod softmax_backward;
mod swiglu;
mod tiles;

pub use self::channels_backward::*;
pub use self::{channels::*, norm::*, softmax::*};
pub use self::{norm_backward::*, softmax_backward::*};
pub use self::{residual::*, rope::*, swiglu::*};
