//! An executor, which is released exactly once.

use std::cell::Cell;
use std::ptr;

use super::descriptor::{Descriptor, Descriptors};
use super::erased::ErasedCall;
use super::lookup::Resolved;
use super::operands::{Operand, describe_shapes};
use super::signature::Phase1Type;
use crate::runtime::Entered;
use crate::sys::thread_exit::{self, CallKind};
use crate::sys::{ACL_SUCCESS, aclOpExecutor, aclnnStatus};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// Marks the [`CallKind`] of a phase 1 that no phase 2 follows at once. Otherwise one kind stands for both.
const PHASE_1_ALONE: u64 = u64::MAX;

/// The result of phase 1. It points into its thread's executor cache, so it must not be `Send`, which
/// its raw pointer sees to.
pub(super) struct Executor {
    /// Null once a one-shot phase 2 has consumed it.
    raw: Cell<*mut aclOpExecutor>,
    resolved: &'static Resolved,
    is_repeatable: bool,
    kind: CallKind,
    pub(super) workspace_size: u64,
}

impl Drop for Executor {
    #[inline]
    fn drop(&mut self) {
        if !self.raw.get().is_null() {
            self.destroy();
        }
    }
}

/// Refuses a call that would crash in CANN, whose state for this thread may be gone.
#[inline]
pub(crate) fn require_running_thread(operator: &str) -> Result<()> {
    if thread_exit::is_exiting() { Err(thread_is_exiting(operator)) } else { Ok(()) }
}

#[cold]
fn thread_is_exiting(operator: &str) -> Error {
    let problem = "this thread is exiting, and CANN may have destroyed its state for it. Launch \
        before the thread ends, and not from the destructor of a thread-local";
    Error::new(ErrorKind::Other, format_args!("{operator}: {problem}"))
}

#[cold]
fn refusal(device: &Device, resolved: &Resolved, kind: CallKind, status: aclnnStatus) -> Error {
    // A call that fails may stop short of state that the same call makes when it succeeds.
    kind.with(status as u64).with(PHASE_1_ALONE).was_made();
    resolved.failure(device, "GetWorkspaceSize", status)
}

impl Executor {
    /// Runs phase 1.
    ///
    /// # Safety
    ///
    /// - This thread is [running](require_running_thread), and `phase_1` is the operator's type.
    /// - The descriptors are those of valid arguments for it, and `kind` is theirs.
    /// - Both outlive the executor, since destroying that follows pointers to them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) unsafe fn new(
        _: &Entered,
        device: &Device,
        resolved: &'static Resolved,
        phase_1: &Phase1Type,
        descriptors: &[Descriptor],
        kind: CallKind,
    ) -> Result<Self> {
        // A real phase 1 only writes this. That of an added operator first reads from it which one it is.
        let mut workspace_size = resolved.points.context;
        let mut raw = ptr::null_mut();
        // SAFETY: the caller's promise.
        let status = unsafe {
            (phase_1.call)(resolved.points.phase_1, descriptors, &mut workspace_size, &mut raw)
        };
        // After a failure the executor is not ours, even where CANN has written one.
        if status != ACL_SUCCESS || raw.is_null() {
            return Err(refusal(device, resolved, kind, status));
        }
        let kind = kind.with_size(workspace_size);
        Ok(Self { raw: raw.into(), resolved, is_repeatable: false, kind, workspace_size })
    }

    /// Describes the call's arguments, and runs phase 1.
    ///
    /// # Safety
    ///
    /// The call has the operator's signature, and its arguments are valid for it. They and `descriptors`
    /// outlive the executor.
    pub(super) unsafe fn for_call(
        entered: &Entered,
        device: &Device,
        resolved: &'static Resolved,
        call: &ErasedCall<'_>,
        descriptors: &mut Descriptors,
    ) -> Result<Self> {
        require_running_thread(resolved.name())?;
        let kind = resolved.describer.check(device, call.operands)?;
        *descriptors = resolved.describer.describe_all(call)?;
        // SAFETY: the caller's promise.
        unsafe { Self::new(entered, device, resolved, call.phase_1, descriptors, kind) }
    }

    /// Lets phase 2 run any number of times. That also takes the executor out of CANN's cache.
    ///
    /// Must come straight after [`Self::new`]. If CANN refuses, as it does on every cache hit, it
    /// is unclear who would own the executor after a run, so it is destroyed.
    pub(super) fn into_repeatable(mut self) -> Option<Self> {
        let api = self.resolved.api();
        // SAFETY: the executor is fresh.
        let status =
            unsafe { (api.descriptors.aclSetAclOpExecutorRepeatable.call)(self.raw.get()) };
        if status != ACL_SUCCESS {
            // An unread message would turn up in the next error.
            api.take_message();
            return None;
        }
        self.kind.with(PHASE_1_ALONE).was_made();
        self.is_repeatable = true;
        Some(self)
    }

    #[cold]
    fn destroy(&mut self) {
        let raw = self.raw.get();
        // SAFETY: the executor never ran, or is repeatable, so it is still ours.
        unsafe { (self.resolved.api().descriptors.aclDestroyAclOpExecutor.call)(raw) };
        if !self.is_repeatable {
            self.kind.with(PHASE_1_ALONE).was_made();
        }
    }

    /// Phase 2.
    ///
    /// # Safety
    ///
    /// The operands are those of [`Self::new`].
    #[inline(never)]
    pub(super) unsafe fn run(
        &self,
        entered: &Entered,
        stream: &Stream,
        operands: &[Operand<'_>],
    ) -> Result<()> {
        let Self { raw, resolved, is_repeatable, kind, workspace_size } = self;
        #[cfg(feature = "tracing")]
        let _span = launch_span(resolved.name(), operands, *workspace_size);
        let label = move || (resolved.name(), describe_shapes(operands));
        stream.submit(
            entered,
            operands,
            *workspace_size,
            #[inline(always)]
            move |c_stream, workspace| {
                stream.timed(
                    entered,
                    label,
                    #[inline(always)]
                    move || {
                        // Phase 2 frees a one-shot executor, even when it fails. It refuses a null one.
                        let executor =
                            if *is_repeatable { raw.get() } else { raw.replace(ptr::null_mut()) };
                        // SAFETY: the operands and a workspace of the size asked for are stamped for this
                        // stream.
                        let status = unsafe {
                            (resolved.points.phase_2)(
                                workspace,
                                *workspace_size,
                                executor,
                                c_stream,
                            )
                        };
                        if status == ACL_SUCCESS {
                            kind.was_made();
                            return Ok(());
                        }
                        kind.with(status as u64).was_made();
                        Err(resolved.failure(stream.device(), "", status))
                    },
                )
            },
        )
    }
}

#[cfg(feature = "tracing")]
pub(super) fn launch_span(
    operator: &str,
    operands: &[Operand<'_>],
    workspace_size: u64,
) -> tracing::span::EnteredSpan {
    tracing::debug_span!(
        target: "aclnn",
        "launch",
        operator,
        shapes = ?Vec::from_iter(operands.iter().map(|operand| operand.layout.shape())),
        workspace = workspace_size,
    )
    .entered()
}
