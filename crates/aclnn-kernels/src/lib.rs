//! Tensor arithmetic on the CPU, with SIMD and threads.
//!
//! These are the kernels of [`aclnn-host`](https://docs.rs/aclnn-host), which depends on one exact
//! version of this crate. They are no stable interface: use [`aclnn`](https://docs.rs/aclnn).
//!
//! Each function here gives a [`Kernel`], which is a computation with its scalars. That runs on a
//! [`Cpu`], over one [`View`] for each operand. Inside, the views become matrices, on which the
//! kernels are safe code. Each kernel is written once for every instruction set, and how its work is
//! cut up never changes a result.
//!
//! A function lists its kernel's operands, inputs before outputs. They have one shape, unless it says
//! otherwise. "Float" is f32, f16 or bf16: operands are widened to f32, and the result is narrowed
//! once, to nearest even.
//!
//! `DESIGN.md`, beside this crate's manifest, defines the words that the code uses.

#![allow(clippy::needless_range_loop, reason = "counted loops over vectors unroll into registers")]

mod base;
mod families;
mod kernel;
mod simd;
mod threads;
mod tiles;

pub use self::base::{DType, Failure, MAX_RANK, Number, View};
pub use self::families::*;
pub use self::kernel::{Aliasing, Kernel};
pub use self::threads::Cpu;
