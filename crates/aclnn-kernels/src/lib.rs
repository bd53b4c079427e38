//! Tensor arithmetic on the CPU, with SIMD and threads.
//!
//! These are the kernels of [`aclnn-host`](https://docs.rs/aclnn-host), which depends on one exact
//! version of this crate. They are no stable interface: use [`aclnn`](https://docs.rs/aclnn).
//!
//! A [`Kernel`] is a computation with its scalars. It runs on a [`Cpu`], over one [`View`] for each
//! operand. Inside, the views become matrices, on which the kernels are safe code. Each kernel is
//! written once for every instruction set, and how its work is cut up never changes a result.
//!
//! `DESIGN.md`, beside this crate's manifest, defines the words that the code uses.

#![allow(clippy::needless_range_loop, reason = "counted loops over vectors unroll into registers")]

mod adamax;
mod adds;
mod arange;
mod arithmetic;
mod bernoulli;
mod cache;
mod cat;
mod cdist;
mod convert;
mod copy;
mod cpu;
mod dense_copy;
mod dropout;
mod dtype;
mod elementary;
mod elementwise;
mod fill;
mod float;
mod formula;
mod formula_loop;
pub mod formulas;
mod grid;
mod indexing;
mod kernel;
mod mapping;
mod matrix;
mod network;
mod one_byte;
mod operands;
mod philox;
mod power;
mod probabilities;
mod product;
mod reduce;
mod simd;
mod softshrink;
mod spans;
mod staging;
mod stand_in;
mod tasks;
mod team;
#[cfg(test)]
mod tests;
mod view;

pub use self::arange::Arange;
pub use self::arithmetic::{Arithmetic, Binary, Relation, Unary};
pub use self::cpu::Cpu;
pub use self::dtype::{DType, Number};
pub use self::indexing::{INDEX_OUT_OF_RANGE, Indexing, Stray, Transfer};
pub use self::kernel::{Aliasing, Failure, Kernel};
pub use self::mapping::{Elementwise, Mapping};
pub use self::network::{Network, Norm};
pub use self::product::{Addend, Product};
pub use self::reduce::{End, Reduction};
pub use self::view::{MAX_RANK, View};
