//! A C stream, and the turns that threads take to put work on it.
//!
//! A launch on a full stream blocks inside CANN, so no lock of the device may be held across it.
//! Instead, each submission waits until those that it must follow have reached their streams. They
//! all have lower numbers, so these waits cannot form a cycle.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use once_cell::sync::OnceCell;

use super::context::{Entered, is_in_kernel};
use super::ledger::Place;
use super::{Raw, lock};
use crate::Result;
use crate::sys::{ACL_EVENT_SYNC, ACL_STREAM_FAST_LAUNCH, ACL_STREAM_FAST_SYNC, Api, call};

/// A C stream. It outlives the [`Stream`](super::Stream) that uses it and then serves the next one:
/// on Ascend950, destroying a stream resets the counter that other streams' queued waits test, and
/// they would wait for ever.
pub(super) struct Channel {
    pub(super) raw: Raw,
    /// What this stream waits on to follow another. Made on first need, and used only in a turn.
    event: OnceCell<Raw>,
    /// The number of the last submission that has reached the stream.
    queued: AtomicU64,
    /// How many threads wait for `queued` to rise. With none, a launch wakes nobody.
    sleepers: AtomicUsize,
    sleep: Mutex<()>,
    wake: Condvar,
    /// Keeps two threads from recording events on the stream at once.
    event_record: Mutex<()>,
    /// See [`Self::lock_for_synchronise`].
    synchronising: Mutex<()>,
    has_lost_order: AtomicBool,
}

/// A submission's right to put work on its stream. Dropping it lets the next one go.
pub(super) struct Turn<'a> {
    channel: &'a Channel,
    number: u64,
}

impl Channel {
    pub(super) fn create(api: &Api, _: &Entered) -> Result<Self> {
        const DEFAULT_PRIORITY: u32 = 0;
        let flags = ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC;
        let mut raw = Raw::NULL;
        // SAFETY: the handle is valid to write.
        unsafe { call!(api, aclrtCreateStreamWithConfig(&mut raw.0, DEFAULT_PRIORITY, flags))? };
        Ok(Self {
            raw,
            event: OnceCell::new(),
            queued: AtomicU64::new(0),
            sleepers: AtomicUsize::new(0),
            sleep: Mutex::new(()),
            wake: Condvar::new(),
            event_record: Mutex::new(()),
            synchronising: Mutex::new(()),
            has_lost_order: AtomicBool::new(false),
        })
    }

    /// # Safety
    ///
    /// All work on every stream of the device is over, and the channel is not used again.
    pub(super) unsafe fn destroy(&self, api: &Api, _: &Entered) {
        // SAFETY: the caller's promise.
        unsafe {
            if let Some(event) = self.event.get() {
                let _ = call!(api, aclrtDestroyEvent(event.0));
            }
            let _ = call!(api, aclrtDestroyStream(self.raw.0));
        }
    }

    #[inline]
    pub(super) fn queued(&self) -> u64 {
        self.queued.load(SeqCst)
    }

    #[inline]
    pub(super) fn set_queued(&self, number: u64) {
        self.queued.store(number, SeqCst);
        if self.sleepers.load(SeqCst) > 0 {
            self.wake_sleepers();
        }
    }

    #[cold]
    fn wake_sleepers(&self) {
        let _sleep = lock(&self.sleep);
        self.wake.notify_all();
    }

    /// Blocks until a submission of this stream has reached it. Hold no lock of the device.
    #[inline]
    pub(super) fn wait_until_queued(&self, number: u64) {
        if self.queued() < number {
            self.sleep_until_queued(number);
        }
    }

    #[cold]
    fn sleep_until_queued(&self, number: u64) {
        self.sleepers.fetch_add(1, SeqCst);
        let woken = self.wake.wait_while(lock(&self.sleep), |()| self.queued() < number);
        drop(woken.unwrap_or_else(PoisonError::into_inner));
        self.sleepers.fetch_sub(1, SeqCst);
    }

    /// Waits for a submission's turn, which comes when the one before it has reached the stream.
    #[inline]
    pub(super) fn turn(&self, place: Place) -> Turn<'_> {
        self.wait_until_queued(place.previous);
        Turn { channel: self, number: place.stamp.number }
    }

    /// Records an event after all that has reached the stream.
    ///
    /// # Safety
    ///
    /// The event is alive and of this device, and the stream is not capturing.
    pub(super) unsafe fn record(&self, api: &Api, _: &Entered, event: Raw) -> Result<()> {
        let _alone = lock(&self.event_record);
        // SAFETY: the caller's promise, and the stream lives as long as the device.
        unsafe { call!(api, aclrtRecordEvent(event.0, self.raw.0)) }
    }

    /// To hold from a synchronise until its outcome is noted. CANN reports a fault to one waiter
    /// only, so a second must not finish before the first has poisoned the lane.
    ///
    /// None inside a CPU kernel, which that very synchronise may be running.
    pub(super) fn lock_for_synchronise(&self) -> Option<MutexGuard<'_, ()>> {
        (!is_in_kernel()).then(|| lock(&self.synchronising))
    }

    /// Whether a wait for another stream could be neither queued nor made on the host. The end of
    /// this stream's work then no longer proves the end of what that work had to follow.
    #[inline]
    pub(super) fn has_lost_order(&self) -> bool {
        self.has_lost_order.load(Relaxed)
    }
}

impl Turn<'_> {
    /// Makes this stream wait for all that has reached `source`.
    ///
    /// # Safety
    ///
    /// `source` is of the same device, and neither stream is capturing.
    pub(super) unsafe fn follow(
        &self,
        api: &Api,
        entered: &Entered,
        source: &Channel,
    ) -> Result<()> {
        let event = *self.channel.event.get_or_try_init(|| {
            let mut event = Raw::NULL;
            // SAFETY: the handle is valid to write.
            unsafe { call!(api, aclrtCreateEventExWithFlag(&mut event.0, ACL_EVENT_SYNC))? };
            Result::Ok(event)
        })?;
        // SAFETY: the caller's promise. A wait binds to the record before it, so the event can be
        // recorded again.
        unsafe {
            source.record(api, entered, event)?;
            call!(api, aclrtStreamWaitEvent(self.channel.raw.0, event.0))
        }
    }

    /// Sets [`Channel::has_lost_order`]. A thread that sees this turn end sees that too.
    pub(super) fn lose_order(&self) {
        self.channel.has_lost_order.store(true, Relaxed);
    }
}

impl Drop for Turn<'_> {
    #[inline]
    fn drop(&mut self) {
        self.channel.set_queued(self.number);
    }
}
