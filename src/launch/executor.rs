//! An executor with its descriptors, each released exactly once and in the right order.

use std::cell::Cell;
use std::ptr;

use super::descriptor::Describer;
use super::lookup::Resolved;
use super::operands::{Operand, describe_shapes};
use super::signature::{Arguments, Signature};
use crate::runtime::Entered;
use crate::sys::thread_exit::{self, CallKind};
use crate::sys::{ACL_SUCCESS, Api, aclOpExecutor};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// Marks the [`CallKind`] of a phase 1 that no phase 2 follows at once. Otherwise one kind stands for both.
const PHASE_1_ALONE: u64 = u64::MAX;

/// The result of phase 1. It points into its thread's executor cache, so it must not be `Send`, which
/// its raw pointers see to.
pub(super) struct Prepared<S: Signature> {
    /// Before the descriptors, because destroying it follows pointers to them.
    executor: Executor,
    _described: S::Described,
    pub(super) workspace_size: u64,
}

struct Executor {
    /// Null once a one-shot phase 2 has consumed it.
    raw: Cell<*mut aclOpExecutor>,
    api: &'static Api,
    is_repeatable: bool,
    kind: CallKind,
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

impl<S: Signature> Prepared<S> {
    /// # Safety
    ///
    /// `resolved` is an operator with this signature, for which the arguments are valid.
    #[inline(always)]
    pub(super) unsafe fn new(
        _: &Entered,
        device: &Device,
        resolved: &Resolved,
        arguments: &(impl Arguments<S> + ?Sized),
    ) -> Result<Self> {
        require_running_thread(resolved.name)?;
        let describer = Describer::new(resolved);
        let described = arguments.describe(&describer)?;
        // A real phase 1 only writes this. That of an added operator first reads from it which one it is.
        let mut workspace_size = resolved.points.context;
        let mut raw = ptr::null_mut();
        // SAFETY: the caller's promise.
        let status =
            unsafe { S::call(resolved.points.phase_1, &described, &mut workspace_size, &mut raw) };
        let kind = describer.call_kind();
        // After a failure the executor is not ours, even where CANN has written one.
        if status != ACL_SUCCESS || raw.is_null() {
            // A call that fails may stop short of state that the same call makes when it succeeds.
            kind.with(status as u64).with(PHASE_1_ALONE).was_made();
            return Err(resolved.failure(device, "GetWorkspaceSize", status));
        }
        let kind = kind.with(workspace_size.leading_zeros().into());
        let executor = Executor { raw: raw.into(), api: resolved.api, is_repeatable: false, kind };
        Ok(Self { executor, _described: described, workspace_size })
    }

    /// Lets phase 2 run any number of times. That also takes the executor out of CANN's cache.
    ///
    /// Must come straight after [`Self::new`]. If CANN refuses, as it does on every cache hit, it
    /// is unclear who would own the executor after a run, so it is destroyed.
    pub(super) fn into_repeatable(mut self) -> Option<Self> {
        let Executor { raw, api, .. } = &self.executor;
        // SAFETY: the executor is fresh.
        let status = unsafe { (api.descriptors.aclSetAclOpExecutorRepeatable.call)(raw.get()) };
        if status != ACL_SUCCESS {
            // An unread message would turn up in the next error.
            api.take_message();
            return None;
        }
        self.executor.kind.with(PHASE_1_ALONE).was_made();
        self.executor.is_repeatable = true;
        Some(self)
    }

    /// Phase 2.
    ///
    /// # Safety
    ///
    /// `resolved` and the operands are those of [`Self::new`].
    #[inline]
    pub(super) unsafe fn run(
        &self,
        entered: &Entered,
        stream: &Stream,
        resolved: &Resolved,
        operands: &[Operand<'_>],
    ) -> Result<()> {
        // SAFETY: the caller's promise, and the descriptors are alive.
        unsafe { self.executor.run(entered, stream, resolved, operands, self.workspace_size) }
    }
}

impl Executor {
    #[cold]
    fn destroy(&mut self) {
        // SAFETY: the executor never ran, or is repeatable, so it is still ours.
        unsafe { (self.api.descriptors.aclDestroyAclOpExecutor.call)(self.raw.get()) };
        if !self.is_repeatable {
            self.kind.with(PHASE_1_ALONE).was_made();
        }
    }

    /// # Safety
    ///
    /// It was made by `resolved` for these operands, and asked for this workspace.
    #[inline(never)]
    unsafe fn run(
        &self,
        entered: &Entered,
        stream: &Stream,
        resolved: &Resolved,
        operands: &[Operand<'_>],
        workspace_size: u64,
    ) -> Result<()> {
        #[cfg(feature = "tracing")]
        let _span = launch_span(resolved.name, operands, workspace_size);
        let label = || (resolved.name, describe_shapes(operands));
        stream.submit(entered, operands, workspace_size, |c_stream, workspace| {
            stream.timed(entered, label, || {
                let Self { raw, is_repeatable, .. } = self;
                // Phase 2 frees a one-shot executor, even when it fails. It refuses a null one.
                let executor =
                    if *is_repeatable { raw.get() } else { raw.replace(ptr::null_mut()) };
                // SAFETY: the operands and a workspace of the size asked for are stamped for this
                // stream.
                let status = unsafe {
                    (resolved.points.phase_2)(workspace, workspace_size, executor, c_stream)
                };
                self.kind.with(status as u64).was_made();
                if status == ACL_SUCCESS {
                    Ok(())
                } else {
                    Err(resolved.failure(stream.device(), "", status))
                }
            })
        })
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
