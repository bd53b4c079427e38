//! Copies and fills of memory.

use std::ffi::c_void;
use std::sync::Arc;

use smallvec::smallvec;

use crate::base::c_types::{
    ACL_MEMCPY_DEVICE_TO_DEVICE, ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE,
    ACL_MEMCPY_HOST_TO_HOST,
};
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::state::calls::graph::allow_blocking_call;
use crate::state::calls::stream::Locked;
use crate::state::data::memory::Kind;
use crate::state::data::work::{Action, Work};
use crate::state::machine::context;
use crate::state::machine::device::State;
use aclnn_kernels::View;

/// The last value of `aclrtMemcpyKind`.
const HOST_TO_BUFFER_TO_DEVICE: u32 = 5;

/// A copy or a fill whose arguments are in order.
pub(crate) struct Transfer {
    work: Work,
    /// For each view, whether it may be ordinary host memory, of which the runtime knows nothing.
    may_be_pageable: [bool; 2],
    host_to_host: bool,
}

/// Whether this is a copy or fill of 0 bytes on a release that lets it succeed, unchecked.
pub(crate) fn is_skipped(count: usize) -> bool {
    count == 0 && context::release().is_some_and(|release| release >= Release::V9_1_0)
}

fn destination(to: *mut c_void, room: usize, count: usize) -> Result<View> {
    ensure!(!to.is_null(), INVALID_PARAM, "the destination is null");
    ensure!(count > 0, INVALID_PARAM, "the count is 0, which CANN refuses before 9.1.0");
    ensure!(count <= room, RT_PARAM_INVALID, "{count} bytes do not fit in {room}");
    Ok(View::bytes(to, count))
}

impl Transfer {
    pub(crate) fn copy(
        function: Function,
        to: *mut c_void,
        room: usize,
        from: *const c_void,
        count: usize,
        kind: u32,
    ) -> Result<Self> {
        ensure!(!from.is_null(), INVALID_PARAM, "the source is null");
        ensure!(kind <= HOST_TO_BUFFER_TO_DEVICE, INVALID_PARAM, "{kind} is no kind of copy");
        let views = smallvec![View::bytes(from, count), destination(to, room, count)?];
        let may_be_pageable = match kind {
            ACL_MEMCPY_HOST_TO_DEVICE | HOST_TO_BUFFER_TO_DEVICE => [true, false],
            ACL_MEMCPY_DEVICE_TO_HOST => [false, true],
            ACL_MEMCPY_DEVICE_TO_DEVICE => [false, false],
            _ => [true, true],
        };
        let work = Work { function, action: Action::Copy, views, inputs: 1, on_ai_cpu: false };
        Ok(Self { work, may_be_pageable, host_to_host: kind == ACL_MEMCPY_HOST_TO_HOST })
    }

    pub(crate) fn fill(
        function: Function,
        to: *mut c_void,
        room: usize,
        value: i32,
        count: usize,
    ) -> Result<Self> {
        let views = smallvec![destination(to, room, count)?];
        let work = Work {
            function,
            action: Action::Fill(value as u8),
            views,
            inputs: 0,
            on_ai_cpu: false,
        };
        Ok(Self { work, may_be_pageable: [false; 2], host_to_host: false })
    }

    fn is_pageable(&self, state: &mut State, index: usize) -> bool {
        let unknown = |view: &View| state.memory.kind_at(view.first.addr()).is_none();
        self.may_be_pageable[index] && self.work.views.get(index).is_some_and(unknown)
    }

    /// Runs now, ordered against no stream.
    ///
    /// # Safety
    ///
    /// A side in ordinary host memory is valid for the count.
    pub(crate) unsafe fn blocking(mut self) -> Result {
        let context = context::require()?;
        let mut state = context.device.state();
        allow_blocking_call(&state, context.handle)?;
        // This form goes by the addresses, so a kind that has them the wrong way round is forgiven.
        let has_one_host_side = self.may_be_pageable[0] != self.may_be_pageable[1];
        let is_on_device =
            |view: &View| state.memory.kind_at(view.first.addr()) == Some(Kind::Device);
        if has_one_host_side && self.work.views.iter().any(is_on_device) {
            self.may_be_pageable = [true; 2];
        }
        // SAFETY: the caller's promise.
        unsafe { self.run_now(&mut state) }
    }

    /// Queues the transfer. With ordinary host memory, it synchronises and runs now instead.
    ///
    /// # Safety
    ///
    /// As for [`Self::blocking`].
    pub(crate) unsafe fn queued(mut self, stream: *mut c_void) -> Result {
        ensure!(!self.host_to_host, NOT_SUPPORTED, "a copy from host to host cannot be queued");
        if let (Action::Fill(_), [to]) = (&self.work.action, &self.work.views[..])
            && to.len() > u32::MAX as usize
            && context::release().is_none_or(|release| release >= Release::V9_2_0Beta2)
        {
            self.work.action =
                Action::Defect("CANN 9.2 would silently cut short a fill of 4 GiB or more".into());
        }
        let mut stream = Locked::for_task(stream)?;
        if (0..2).any(|index| self.is_pageable(&mut stream.state, index)) {
            stream.forbid_in_capture(STREAM_CAPTURED, "a copy with pageable host memory")?;
            let mut stream = stream.synchronize()?;
            // SAFETY: the caller's promise.
            return unsafe { self.run_now(&mut stream.state) };
        }
        stream.state.submit(stream.device, stream.key, &Arc::new(self.work), None);
        Ok(())
    }

    unsafe fn run_now(&self, state: &mut State) -> Result {
        for (index, (view, writes)) in self.work.accesses().enumerate() {
            if self.is_pageable(state, index) {
                continue;
            }
            if view.span().and_then(|span| state.memory.holding(&span)).is_none() {
                let message = format!(
                    "{} bytes at {:p} are not within one allocation",
                    view.len(),
                    view.first
                );
                return Err(Error::new(RT_PARAM_INVALID, message).breaks(FindingKind::OutOfBounds));
            }
            if let Some(cause) = state.race(None, view, writes) {
                return Err(Error::new(RT_PARAM_INVALID, cause).breaks(FindingKind::Race));
            }
        }
        // SAFETY: each side is inside an allocation of the locked device, or vouched for by the
        // caller.
        unsafe { self.work.run() }.map_err(|failure| Error::new(INTERNAL, failure))
    }
}
