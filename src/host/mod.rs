//! Simulated devices: their schedules, findings, counters and injected faults, and CPU kernels of
//! your own.
//!
//! `docs/host-runtime.md` introduces the host runtime. This page has the details of how it follows CANN.
//!
//! # CANN's traps
//!
//! The host runtime has CANN's traps, so that a program which survives here has met them:
//!
//! - the per-thread executor cache, whose hits cannot be repeated and which is blind to the scalars of
//!   `aclnnApplyAdamax`. Calls that a device would run on its AI CPU never enter it;
//! - a workspace of 16 MiB for most operators, and of four times P × R × M elements more for Cdist's
//!   backward, although it never touches it. An allocation of 4 MiB or more takes RAM only for the pages that
//!   are used;
//! - whole pages of 2 MiB for an allocation above 1 MiB;
//! - an elapsed time of 584 years between events that are given the wrong way round;
//! - a current context for each thread, and status 100002 from a second `aclInit`;
//! - the refusal of zero-byte calls, as before CANN 9.1.0;
//! - no check of bounds, workspace size or the shape of Bernoulli's `prob`. Where a device would
//!   overrun memory, or cut a fill of 4 GiB short, the host faults at the next synchronise;
//! - no check of indices. A bad one faults where a device's kernel would follow it, and reads zeros or is
//!   skipped where that has a guard;
//! - status 0 with the output unwritten, for an empty input of ArgMax, Softmax or IndexSelect among
//!   others, and for the surplus of a long Arange;
//! - an IndexAdd that overwrites its input, an RmsNorm that writes densely and past a short `rstd`, and a
//!   Cat that may not store the workspace's size;
//! - scalars that are narrowed to the tensor's type without a check;
//! - a Cdist whose powers overflow f32, and a copy of strided views that counts their storage in 32 bits and
//!   lacks F8E8M0.
//!
//! A cast to e4m3 or e5m2 rounds to nearest even and does not saturate: beyond the range, e4m3 gives
//! NaN and e5m2 infinity. That is what the vendor's reference script expects of a device.
//!
//! # Releases
//!
//! A device can present one released CANN, and then behaves as in its column.
//!
//! | | Default | 9.0.0 | 9.1.0 | 9.2.0-beta.2 |
//! |---|---|---|---|---|
//! | Softshrink, Cdist's backward, `aclnnApplyAdamax` | run | no kernel | run | run |
//! | The kernels by name | run | absent | run | run |
//! | Softshrink's backward | runs | no kernel | no kernel | runs |
//! | Softshrink of NaN | NaN | | 0 | 0 |
//! | A product of halves into f32 | unrounded | rounded to the halves' type | unrounded | unrounded |
//! | A product with one matrix of a batch that is narrowed on its rows and columns | refused | runs | runs | refused |
//! | `aclnnTopk` that sorts whole rows of up to 8 floats, if there are one to four thousand | moves nothing past a NaN | sorts NaN by its sign | as the default | as the default |
//! | A fill of u16, u32 or u64 | runs | refused | runs | runs |
//! | Bernoulli with a scalar | its own layout | the tensor layout | the tensor layout | the tensor layout |
//! | A copy or fill of 0 bytes | refused | refused | succeeds | succeeds |
//! | A queued fill of 4 GiB or more | faults | runs | runs | faults |
//! | `aclrtMalloc` of exactly 2 MiB takes | 2 MiB | 4 MiB | 2 MiB | 2 MiB |
//! | aclrtc, and a kernel's table of parameters | there | refused | there | there |
//!
//! Without a kernel the symbol still resolves, and `GetWorkspaceSize` gives 561103 for a call that is
//! valid and not empty. `aclnnApplyAdamax` is in no release; it counts as installed where the vendor's
//! experimental package exists.
//!
//! # Kernels by name
//!
//! The host runtime has the `Nnopbase` functions, with the operator types `Adds` and `ApplyAdaMax`. As on a
//! device, their kernels get no strides: a strided output is written densely, and a strided input fails in
//! phase 2. `HostDevice::set_installed_kernels`, or `ACLNN_HOST_KERNELS` for every device, presents them as
//! missing or as wrong, so that the binding composes.
//!
//! CANN gives no error for these, and then crashes or computes with the wrong arguments. Here each is a finding:
//!
//! - destroying an executor before its phase 1, or after a failed one without making it repeatable first;
//! - destroying a repeatable executor whose phase 1 had the cache of tilings off;
//! - one space for two operator types;
//! - a tensor of rank 0 where an earlier call had a scalar, or the other way round;
//! - a scalar that is to be converted from f32 to f16;
//! - a strided input that has no name.
//!
//! `live()` does not count an executor that is meant to be leaked: one that could not be given an argument, or
//! that was made repeatable after a failed phase 1.
//!
//! # HCCL
//!
//! The host runtime has HCCL's communicators and operators, and reports the mistakes
//! that HCCL does not. Ranks in one process need nothing installed.
//!
//! - As on a device, the first call of an operator with a peer waits for that peer. Later calls only queue.
//! - A collective holds its stream until the peers have come. On the eager schedule, later work waits behind
//!   it. On the checked one, its stream runs up to it at once, since peers depend on it.
//! - It counts as reading and writing its buffers, and as writing its communicator. So an unordered use of
//!   either is a `Race`.
//! - A `HcclBatchSendRecv` with a new peer frees a table that earlier batches read, as in HCCL. A queued or
//!   captured batch that still needs it is `FreedInUse`.
//! - With the feature `mpi`, a communicator spans processes if `mpirun` has started as many as it has ranks.
//!   All of them must then make one. The runtime initialises MPI, and at exit waits for the others. A program that initialises MPI
//!   itself must ask for `MPI_THREAD_MULTIPLE`.
//! - In a small all-reduce each rank starts from its own terms, as in HCCL, so at the C level ranks can get
//!   different bits.
//! - Under `ACL_STOP_ON_FAILURE`, a fault stops every stream of its context.
//! - Each rank gets all ranks' terms and adds them itself, so its bandwidth says nothing about HCCL's.

mod call;
mod kernel;
mod twin;
mod view;

pub use aclnn_host::{
    Aliasing, Finding, FindingKind, HostDevice, InstalledKernels, Live, Release, Schedule,
};

pub use self::call::{Call, FromArgument};
pub use self::kernel::{KernelResult, define_kernel};
pub use self::twin::{Parameter, define_twin};
pub use self::view::{Format, View, ViewMut};
