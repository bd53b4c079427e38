//! Plain types and arithmetic, with no SIMD and no threads.

mod cache;
mod dtype;
mod failure;
mod moments;
pub(crate) mod one_byte;
mod spans;
mod view;

pub(crate) use self::{cache::*, moments::*, spans::*};
pub use self::{dtype::*, failure::*, view::*};
