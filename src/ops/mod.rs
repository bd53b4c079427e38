//! The operators.
//!
//! Each takes its stream first and queues its work there. `x` allocates its result, `x_into`
//! writes to a tensor or a view, and `x_in_place` overwrites its operand. Inputs may be any views.
//! For typed operands the result is a [`Tensor`](crate::Tensor), and for those with a run-time dtype a
//! [`DynTensor`](crate::DynTensor). Masks and indices are always typed.
//!
//! Bad input is an [`ErrorKind::InvalidArgument`](crate::ErrorKind::InvalidArgument) that names the
//! argument, and changes nothing. That includes an operand on another device than the stream's, and
//! an output of the wrong shape. If a launch fails after that, reading an output is an error
//! until it is overwritten.

pub(crate) mod access;
pub(crate) mod adamax;
mod adds;
mod arithmetic;
mod bernoulli;
pub(crate) mod by_name;
pub(crate) mod call;
mod cdist;
pub(crate) mod check;
mod copy;
pub(crate) mod dropout;
mod elementwise;
mod entry;
pub(crate) mod gelu;
pub(crate) mod indexing;
mod making;
mod masks;
pub(crate) mod matrices;
mod norm;
mod pair;
pub(crate) mod philox;
mod pow;
pub(crate) mod reduce;
mod softmax;
mod softshrink;
mod support;
pub(crate) mod table;
mod tiles;
mod unary;
pub(crate) mod wide_copy;

pub use self::adamax::{adamax_is_fused, apply_adamax, apply_adamax_tensor};
pub use self::adds::*;
pub use self::arithmetic::*;
pub use self::bernoulli::*;
#[doc(hidden)]
pub use self::by_name::composing;
pub use self::by_name::{KernelRoute, kernel_routes};
pub use self::cdist::*;
pub use self::copy::*;
pub use self::dropout::*;
pub use self::elementwise::*;
pub use self::gelu::*;
pub use self::indexing::*;
pub use self::making::*;
pub use self::masks::*;
pub use self::matrices::*;
pub use self::norm::*;
pub use self::pow::*;
pub use self::reduce::*;
pub use self::softmax::*;
pub use self::softshrink::*;
pub use self::support::{Support, support};
pub use crate::tensor::{
    AdamaxElement, AdamaxKind, AddsElement, AddsKind, BernoulliElement, BernoulliKind,
};

/// CANN's additions compute `a + alpha * b`. This `alpha` is an integer, because CANN refuses a float
/// one for integer tensors.
const UNIT_ALPHA: i64 = 1;
