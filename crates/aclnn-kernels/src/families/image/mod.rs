//! Pooling, resizing and their gradients. A *plane* is one channel of one image: the last two axes of an
//! operand.
//!
//! Both work on one axis of a plane at a time. [`bands`] brings a few rows into the cache as f32, and
//! shares those among threads.

mod bands;
mod pool;
mod resize;
mod spread;
mod spread_rounding;
mod unpool;
mod windows;

pub use self::{pool::*, resize::*, spread::*, spread_rounding::*, unpool::*, windows::*};
