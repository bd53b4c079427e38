//! The kernels. Each is a public function that takes its scalars and gives a [`Kernel`](crate::Kernel).

mod cdist;
mod image;
mod indexing;
mod making;
mod math;
mod network;
mod product;
mod random;
mod reduce;

pub use self::image::*;
pub use self::{
    cdist::*, indexing::*, making::*, math::*, network::*, product::*, random::*, reduce::*,
};
