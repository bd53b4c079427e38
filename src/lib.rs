//! Safe, fast bindings to Huawei CANN's ACL runtime and its two-phase aclnn operators, for the
//! Ascend950 NPU. Without an NPU, an embedded host runtime computes the same C interface on the
//! CPU.
//!
//! **Nothing here has yet run on Ascend hardware.** It is built from the vendor's published source,
//! and tested on the host runtime.
//!
//! ```
//! use aclnn::{Device, ops};
//!
//! let stream = Device::auto()?.stream()?;
//! let x = stream.upload(&[-2.0f32, -0.25, 0.25, 2.0], &[2, 2])?;
//! let y = ops::softshrink(&stream, &ops::adds(&stream, &x, 0.5)?, 0.5)?;
//! assert_eq!(stream.download(&y)?, [-1.0, 0.0, 0.25, 2.0]);
//! # aclnn::Result::Ok(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | open a device and queue work | [`Device`], [`Stream`], [`Event`] |
//! | hold and move data | [`Tensor`], [`TensorView`], [`DynTensor`], [`Stream::upload`], [`PinnedBuffer`] |
//! | compute | [`ops`]; [`Indices`] for indexing |
//! | look at values | [`Stream::download`], [`Stream::item`], [`Stream::display`] |
//! | launch more cheaply | [`Stream::plan`], [`Stream::capture`] |
//! | wait without blocking | [`Stream::download_async`], [`Stream::synchronize_async`] |
//! | see where the time goes | [`Stream::profile`] |
//! | train a model | the crate `aclnn-tape`, for gradients and optimisers; [`train`], [`DeviceGenerator`] |
//! | use several devices or machines | [`collective`], [`Device::auto_many`], [`Stream::transfer`] |
//! | call any other aclnn operator | the feature `catalogue`, or [`declare`] |
//! | test such a call without an NPU | `host::define_kernel` |
//! | run a kernel of your own | [`kernel`] |
//! | share memory and streams with other code | [`Stream::foreign_work`], [`Tensor::from_foreign`] |
//!
//! Launches are asynchronous, and safe code cannot make them race or outlive their memory, whatever
//! it drops, leaks or sends to another thread. Nothing panics: bad input, a missing library and a
//! device's fault are each an [`Error`].
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `host` (default) | the CPU runtime: `Device::host`, `Device::checked` and the module `host` |
//! | `catalogue` | the module `catalogue`: the rest of CANN's operators, typed and `unsafe` |
//! | `mpi` | collectives between processes on the host runtime. Needs MPI; NPUs do not |
//! | `ndarray` | `Stream::upload_array` and `Stream::download_array` |
//! | `safetensors` | the module `safetensors`: load and save weights and checkpoints |
//! | `tracing` | a span for each `launch`, `replay`, `copy` and `synchronize` |
//! | `bindgen` | a build on the toolkit's headers, which fails if they differ from our declarations |
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(not(all(unix, target_pointer_width = "64")))]
compile_error!("aclnn needs a 64-bit Unix target, as CANN does");

#[cfg(feature = "catalogue")]
pub mod catalogue;
pub mod collective;
#[cfg(doctest)]
mod compile_fail;
pub mod declare;
mod error;
mod foreign;
#[cfg(feature = "host")]
pub mod host;
mod indices;
pub mod kernel;
mod launch;
mod open;
pub mod ops;
mod runtime;
#[cfg(feature = "safetensors")]
pub mod safetensors;
mod sys;
mod tensor;
pub mod train;
mod transfer;

/// Compiles and runs the manual's programs as tests.
#[cfg(all(doctest, feature = "host"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-CN.md")]
#[doc = include_str!("../docs/extending.md")]
#[doc = include_str!("../docs/host-runtime.md")]
#[doc = include_str!("../docs/launching.md")]
#[doc = include_str!("../docs/training.md")]
#[doc = include_str!("../docs/serving.md")]
#[doc = include_str!("../docs/collectives.md")]
#[doc = include_str!("../docs/first-program.md")]
struct Manual;

pub use half::{bf16, f16};

pub use crate::error::{Error, ErrorKind, Result};
pub use crate::foreign::ForeignWork;
pub use crate::indices::Indices;
pub use crate::launch::Plan;
pub use crate::ops::adamax::{AdamaxParams, AdamaxTensors};
pub use crate::ops::adamw::AdamwTensors;
pub use crate::ops::channel_norm::{ChannelNormOptions, ChannelStatistics, RunningStatistics};
pub use crate::ops::dropout::DropoutMask;
pub use crate::ops::gelu::Gelu;
pub use crate::ops::image::{
    AvgPoolDivisor, AvgPoolOptions, Corners, MaxPoolIndices, MaxPoolOptions, PoolRounding,
};
pub use crate::ops::indexing::Reduction;
pub use crate::ops::layer_gradients::{LayerGradients, Wanted};
pub use crate::ops::matrices::RopePairs;
pub use crate::ops::matrices::attention::{
    Attended, AttentionGradientViews, AttentionGradients, AttentionOperand, AttentionOptions,
    CausalMask, SoftmaxStatistics,
};
pub use crate::ops::norm::NormStatistics;
pub use crate::ops::paged::{CacheShape, CachedSequence, DecodeShape, PagedCache};
pub use crate::ops::philox::{Generator, Philox};
pub use crate::ops::quantized::{Quantization, QuantizedInput, QuantizedWeight};
pub use crate::ops::random::{DeviceGenerator, Replacement};
pub use crate::ops::reduce::Order;
pub use crate::ops::reduce::axes::{Axes, Axis, Keep};
pub use crate::ops::shapes::{Pad, PadMode};
pub use crate::runtime::{
    Completion, Device, Event, Graph, MemoryInfo, PoolStats, Profile, ProfileRow, Stream,
};
pub use crate::sys::{Library, Toolkit};
#[doc(hidden)] // For `aclnn doctor`.
pub use crate::sys::{PassedOver, Survey};
pub use crate::tensor::{
    AsView, AsViewMut, DType, Dyn, DynTensor, DynView, DynViewMut, Element, F8E4M3, F8E5M2, F8E8M0,
    Float, FloatKind, HiFloat8, Input, InputOf, Kind, Numeric, NumericKind, Output, OutputOf,
    PinnedBuffer, Scalar, Tensor, TensorView, TensorViewMut,
};
