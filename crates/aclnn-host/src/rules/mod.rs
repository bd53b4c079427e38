//! Phase 1, `…GetWorkspaceSize`: what each operator accepts, and the work that it plans.
//!
//! A rule is a function that takes an operator's arguments in C's order, as [`Argument`] resolves
//! them, and gives a [`Job`]. The operator's row in `spec/` names it. The checks follow CANN's in
//! effect and in order, including the ones that it leaves out.

pub(crate) mod adamax;
pub(crate) mod adamw;
pub(crate) mod add;
pub(crate) mod addmm;
mod ai_cpu;
mod argument;
pub(crate) mod arithmetic;
pub(crate) mod attention;
pub(crate) mod bernoulli;
pub(crate) mod by_name;
pub(crate) mod cdist;
pub(crate) mod channel_norm;
pub(crate) mod channel_norm_backward;
pub(crate) mod collective;
pub(crate) mod convolution;
pub(crate) mod copy;
pub(crate) mod dropout;
mod elementwise;
pub(crate) mod formula;
pub(crate) mod fused;
pub(crate) mod image;
pub(crate) mod indexing;
mod job;
pub(crate) mod making;
pub(crate) mod matmul;
pub(crate) mod norm;
pub(crate) mod norm_backward;
mod operand;
mod plan;
pub(crate) mod power;
mod promotion;
pub(crate) mod quantize;
pub(crate) mod quantized_matmul;
pub(crate) mod random;
pub(crate) mod reduce;
pub(crate) mod shapes;
pub(crate) mod softmax;
pub(crate) mod softshrink;
mod staging;

pub(crate) use self::argument::{Argument, Raw};
pub(crate) use self::job::{Caching, Job};
pub(crate) use self::plan::{Call, Planned};
