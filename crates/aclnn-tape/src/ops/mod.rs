//! The operators of [`aclnn::ops`], with their gradients.
//!
//! Each has the arguments, the result and the errors of its namesake there, with a [`Var`](crate::Var) for
//! each operand that can have a gradient. A mask is a [`DynTensor`], so that it can be saved.
//!
//! - Where a function has a kink or a tie, its gradient there is that of PyTorch 2.16.
//! - An `_in_place` form refuses an operand that something else holds. So it cannot change a saved value.
//! - There are no `_into` forms, and no gradients of gradients.
//! - A result that is a mask or a position has no gradient. Call [`aclnn::ops`] on the operands'
//!   [values](crate::Var::value) for those.

mod activations;
mod arithmetic;
mod attention;
mod cdist;
mod channel_norms;
mod convolution;
mod dropout;
mod functions;
mod images;
mod in_place;
mod indexing;
mod losses;
mod masks;
mod matrices;
mod norms;
mod order;
mod quantized;
mod reduce;
mod rope;
mod shapes;
mod statistics;

use aclnn::{DynTensor, Result, Stream, ops as plain};

pub use self::activations::*;
pub use self::arithmetic::*;
pub use self::attention::*;
pub use self::cdist::*;
pub use self::channel_norms::*;
pub use self::convolution::*;
pub use self::dropout::*;
pub use self::functions::*;
pub use self::images::*;
pub use self::in_place::*;
pub use self::indexing::*;
pub use self::losses::*;
pub use self::masks::*;
pub use self::matrices::*;
pub use self::norms::*;
pub use self::order::*;
pub use self::quantized::*;
pub use self::reduce::*;
pub use self::rope::*;
pub use self::shapes::*;
pub use self::statistics::*;

/// `x` in another shape: a view if its strides allow that, and else a copy.
pub(crate) fn reshaped(s: &Stream, x: &DynTensor, shape: &[usize]) -> Result<DynTensor> {
    x.reshape(shape).or_else(|_| plain::contiguous(s, x)?.reshape(shape))
}

/// The gradient of an operand that the result does not change with.
pub(crate) fn zeros_like(s: &Stream, grad: &DynTensor) -> Result<DynTensor> {
    DynTensor::zeros(s, grad.dtype(), grad.shape())
}
