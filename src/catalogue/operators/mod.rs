// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The catalogue's functions and their `Operator`s, in a module for each family.
#![allow(clippy::too_many_arguments, clippy::type_complexity, reason = "they are as in C")]

use super::Arg;
use crate::declare::*;
use crate::{DType, Result, Scalar, Stream};

mod activation;
mod attention;
mod control;
mod conv;
mod conversion;
mod ffn;
mod foreach;
mod gmm;
mod image;
mod index;
mod loss;
mod math;
mod matmul;
mod mc2;
mod moe;
mod norm;
mod objdetect;
mod optim;
mod pooling;
mod posembedding;
mod quant;
mod random;
mod rnn;
mod vfusion;

pub use self::activation::*;
pub use self::attention::*;
pub use self::control::*;
pub use self::conv::*;
pub use self::conversion::*;
pub use self::ffn::*;
pub use self::foreach::*;
pub use self::gmm::*;
pub use self::image::*;
pub use self::index::*;
pub use self::loss::*;
pub use self::math::*;
pub use self::matmul::*;
pub use self::mc2::*;
pub use self::moe::*;
pub use self::norm::*;
pub use self::objdetect::*;
pub use self::optim::*;
pub use self::pooling::*;
pub use self::posembedding::*;
pub use self::quant::*;
pub use self::random::*;
pub use self::rnn::*;
pub use self::vfusion::*;
