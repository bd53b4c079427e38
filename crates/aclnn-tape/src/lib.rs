//! Gradients for any model that is written with [`aclnn`]'s operators, by reverse-mode automatic
//! differentiation.
//!
//! A [`Var`] is a tensor that can remember how it was computed. The functions of [`ops`] take the place of
//! those of [`aclnn::ops`], and write that history if one of their operands is *tracked*. The history is
//! the *tape*. The *backward pass* goes through it from the loss to its inputs, and applies the chain rule.
//!
//! ```
//! use aclnn_tape::{Var, gradients, ops};
//! # let s = &aclnn::Device::auto()?.stream()?;
//! let x = Var::tracked(s.upload(&[1.0f32, 2.0, 3.0], &[3])?)?;
//! let loss = ops::sum(s, &ops::mul(s, &x, &x)?, &[0])?;
//! let [slope] = gradients(s, &loss, [&x])?;
//! assert_eq!(s.download::<f32>(&slope)?, [2.0, 4.0, 6.0]);
//! # aclnn::Result::Ok(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | train a model | [`Weights`], [`Gradients`], [`Optimiser`] |
//! | train on several devices | [`Gradients::average`] |
//! | differentiate by any tensor | [`Var::tracked`], [`gradients`] |
//! | save memory | [`recompute`] |
//! | add an operator | [`Operation`] |
//!
//! Everything here only queues operators on a stream, so all of it can be recorded in a plan or a graph.
//! Record the forward and the backward pass together.
//!
//! **Nothing here has yet run on Ascend hardware.** It is tested on `aclnn`'s host runtime.
#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod average;
mod backward;
mod gradients;
mod node;
mod operation;
pub mod ops;
mod optimiser;
mod recompute;
mod var;
mod views;
mod weights;

pub use crate::backward::gradients;
pub use crate::gradients::Gradients;
pub use crate::operation::Operation;
pub use crate::ops::{AttentionOptions, ChannelNormOptions};
pub use crate::optimiser::{AdamwParams, Optimiser, SgdParams};
pub use crate::recompute::recompute;
pub use crate::var::Var;
pub use crate::weights::Weights;

/// Refuses an argument of `operator` with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $operator:expr, $($problem:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(aclnn::Error::invalid_argument($operator, format_args!($($problem)+)));
        }
    };
}
pub(crate) use ensure;
