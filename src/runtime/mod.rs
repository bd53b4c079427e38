//! Devices, streams, events, memory and graphs, and the order between uses of memory.
//!
//! Each device has one [`Ledger`](ledger::Ledger) behind one lock. It is held to enqueue, and never
//! across a synchronise or user code. Dropping a [`Block`] takes it, so none is dropped under it.

mod block;
mod context;
mod device;
mod event;
mod graph;
mod ledger;
mod memory;
mod pool;
mod stream;
mod submit;
mod wait;

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use self::block::Block;
pub(crate) use self::context::Entered;
pub use self::device::Device;
pub use self::event::Event;
pub use self::graph::Graph;
pub(crate) use self::ledger::Access;
pub use self::memory::MemoryInfo;
pub use self::pool::PoolStats;
pub(crate) use self::stream::Mode;
pub use self::stream::Stream;
pub(crate) use self::submit::Touches;

/// A C handle or address, which only CANN follows.
#[derive(Clone, Copy, PartialEq)]
struct Raw(*mut c_void);

// SAFETY: CANN's handles may be used on any thread that has their context current.
unsafe impl Send for Raw {}
// SAFETY: as above.
unsafe impl Sync for Raw {}

impl Raw {
    const NULL: Self = Self(std::ptr::null_mut());
}

/// No user code runs under these locks, so a poisoned one holds nothing half done.
#[inline]
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
