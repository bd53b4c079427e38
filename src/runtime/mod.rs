//! Devices, streams, events, memory and graphs, and the order between uses of memory.
//!
//! Each device has one [`Ledger`](ledger::Ledger) behind one lock. It is never held across a C call
//! or user code. Dropping a [`Block`] takes it, so none is dropped under it.
//!
//! `docs/architecture.md` defines the words. Read each row's modules in the order given.
//!
//! | Subject | Modules |
//! |---|---|
//! | the order between uses of memory | [`lane`], [`history`], [`submit`], [`dependencies`], [`channel`], [`wait`] |
//! | memory | [`block`], [`shared`], [`pool`], [`allocate`], [`device_cache`], [`pinned_cache`], [`rota`], [`memory`] |
//! | plans and graphs | [`recording`], [`footprint`], [`spare`], [`guest`], [`capture`], [`graph`], [`claim`] |
//! | what collectives need | [`loan`], [`membership`], [`stopping`] |
//! | futures | [`waiter`] |
//! | kernels by name | [`verdicts`] |
//! | profiles | [`profiler`], [`profile`] |

mod allocate;
mod block;
mod capture;
mod channel;
mod claim;
mod context;
mod dependencies;
mod determinism;
mod device;
mod device_cache;
mod event;
mod footprint;
mod graph;
mod guest;
mod history;
mod lane;
mod ledger;
mod loan;
mod membership;
mod memory;
mod pinned_cache;
mod pool;
mod profile;
mod profiler;
mod recording;
mod rota;
mod shared;
mod spare;
mod stopping;
mod stream;
mod submit;
mod verdicts;
mod wait;
mod waiter;

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use self::block::Block;
pub(crate) use self::capture::Capture;
pub(crate) use self::claim::AsOne;
pub(crate) use self::context::Entered;
#[cfg(feature = "host")]
pub(crate) use self::context::run_as_kernel;
pub use self::device::Device;
pub(crate) use self::device::Setup;
pub use self::event::Event;
pub(crate) use self::footprint::BodyDrops;
pub use self::graph::Graph;
pub(crate) use self::history::Access;
pub(crate) use self::loan::Lending;
pub(crate) use self::membership::Membership;
pub use self::memory::MemoryInfo;
pub use self::pool::PoolStats;
pub use self::profile::{Profile, ProfileRow};
pub(crate) use self::recording::{Recording, RecordingId};
pub(crate) use self::shared::SharedBlock;
pub(crate) use self::stream::Mode;
pub use self::stream::Stream;
pub(crate) use self::submit::{Touches, Visited};
pub(crate) use self::verdicts::KernelKey;
pub use self::waiter::Completion;

/// Ends the error for an operand on the wrong device.
pub(crate) const TRANSFER_REMEDY: &str = "Stream::transfer copies a tensor to another device";

/// A C handle or a device address. Only CANN dereferences it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Raw(pub(crate) *mut c_void);

// SAFETY: CANN's handles may be used on any thread that has their context current.
unsafe impl Send for Raw {}
// SAFETY: as above.
unsafe impl Sync for Raw {}

impl Raw {
    pub(crate) const NULL: Self = Self(std::ptr::null_mut());
}

/// No user code runs under these locks, so a poisoned one holds nothing half done.
#[inline]
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
