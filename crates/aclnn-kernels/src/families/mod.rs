//! The kernels. Each is a public function that takes its scalars and gives a [`Kernel`](crate::Kernel).

mod attention;
mod cdist;
mod convolution;
mod image;
mod indexing;
mod making;
mod math;
mod network;
mod product;
mod quantize;
mod random;
mod reduce;
mod shapes;

pub use self::attention::*;
pub use self::image::*;
pub use self::quantize::*;
pub use self::{
    cdist::*, convolution::*, indexing::*, making::*, math::*, network::*, product::*, random::*,
    reduce::*, shapes::*,
};
