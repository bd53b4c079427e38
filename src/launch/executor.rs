//! An executor with its descriptors, each released exactly once and in the right order.

use std::ptr;

use super::operator::Entry;
use super::signature::{Arguments, Signature};
use crate::runtime::{Access, Block, Entered, Touches};
use crate::sys::{ACL_SUCCESS, Api, aclOpExecutor};
use crate::{Result, Stream};

/// Phase 1, done. It points into its thread's cache, and its raw pointers keep it on that thread.
pub(super) struct Prepared<S: Signature> {
    /// Before the descriptors, because destroying it follows pointers to them.
    executor: Executor,
    _described: S::Described,
    pub(super) workspace_size: u64,
}

struct Executor {
    /// Null once a one-shot phase 2 has consumed it.
    raw: std::cell::Cell<*mut aclOpExecutor>,
    api: &'static Api,
    is_repeatable: bool,
}

impl Drop for Executor {
    #[inline]
    fn drop(&mut self) {
        if !self.raw.get().is_null() {
            // SAFETY: the executor never ran, or is repeatable, so it is still ours.
            unsafe { (self.api.descriptors.aclDestroyAclOpExecutor.call)(self.raw.get()) };
        }
    }
}

/// The blocks of a call's arguments.
struct Operands<'a, S, A>(&'a A, std::marker::PhantomData<S>);

impl<S: Signature, A: Arguments<S>> Touches for Operands<'_, S, A> {
    #[inline]
    fn each(&self, visit: &mut impl FnMut(&Block, Access) -> Result<()>) -> Result<()> {
        self.0.visit(&mut |block, _, access| visit(block, access))
    }
}

impl<S: Signature> Prepared<S> {
    /// # Safety
    ///
    /// `entry` is of an operator with this signature, for which the arguments are valid.
    #[inline]
    pub(super) unsafe fn new(
        _: &Entered,
        entry: &Entry,
        arguments: &impl Arguments<S>,
    ) -> Result<Self> {
        let described = arguments.describe(entry.describer)?;
        let (mut workspace_size, mut raw) = (0, ptr::null_mut());
        // SAFETY: the caller's promise.
        let status =
            unsafe { S::call(entry.points.phase_1, &described, &mut workspace_size, &mut raw) };
        // After a failure the executor is not ours, even where CANN has written one.
        if status != ACL_SUCCESS || raw.is_null() {
            return Err(entry.failure("GetWorkspaceSize", status));
        }
        let executor = Executor { raw: raw.into(), api: entry.describer.api, is_repeatable: false };
        Ok(Self { executor, _described: described, workspace_size })
    }

    /// Must come straight after [`Self::new`]. If CANN refuses, as it does on every cache hit, it
    /// is unclear who would own the executor after a run, so it is destroyed.
    pub(super) fn into_repeatable(mut self) -> Option<Self> {
        let Executor { raw, api, .. } = &self.executor;
        // SAFETY: the executor is fresh.
        if unsafe { (api.descriptors.aclSetAclOpExecutorRepeatable.call)(raw.get()) } != ACL_SUCCESS
        {
            api.take_message();
            return None;
        }
        self.executor.is_repeatable = true;
        Some(self)
    }

    /// Phase 2.
    ///
    /// # Safety
    ///
    /// `entry` and the arguments are those of [`Self::new`].
    #[inline]
    pub(super) unsafe fn run(
        &self,
        entered: &Entered,
        stream: &Stream,
        entry: &Entry,
        arguments: &impl Arguments<S>,
    ) -> Result<()> {
        #[cfg(feature = "tracing")]
        let _span = tracing::debug_span!(
            target: "aclnn",
            "launch",
            operator = entry.name,
            shapes = ?shapes(arguments),
            workspace = self.workspace_size,
        )
        .entered();
        let operands = Operands(arguments, std::marker::PhantomData);
        stream.submit(entered, &operands, self.workspace_size, |stream, workspace| {
            let Executor { raw, is_repeatable, .. } = &self.executor;
            // Phase 2 frees a one-shot executor, even when it fails. It refuses a null one.
            let executor = if *is_repeatable { raw.get() } else { raw.replace(ptr::null_mut()) };
            // SAFETY: the operands and a workspace of the size asked for are stamped for this
            // stream.
            match unsafe {
                (entry.points.phase_2)(workspace, self.workspace_size, executor, stream)
            } {
                ACL_SUCCESS => Ok(()),
                status => Err(entry.failure("", status)),
            }
        })
    }
}

#[cfg(feature = "tracing")]
fn shapes<S: Signature>(arguments: &impl Arguments<S>) -> Vec<Vec<usize>> {
    let mut shapes = Vec::new();
    let _ = arguments.visit(&mut |_, layout, _| {
        shapes.push(layout.shape().to_vec());
        Ok(())
    });
    shapes
}
