//! Phase 2, which runs an executor, and the other calls that take one.

use std::ffi::c_void;

use aclnn_kernels::View;

use crate::base::c_types::aclOpExecutor;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::state::calls::objects::{self, Kind, Object, Objects};
use crate::state::calls::stream::Locked;
use crate::state::data::cache;
use crate::state::data::executor::{Executor, Reuse};
use crate::state::machine::context;
use crate::state::machine::queue::Task;

/// An operator reports any failure of the runtime under one status.
pub(crate) fn as_operator_error(mut error: Box<Error>) -> Box<Error> {
    error.status = ACLNN_RUNTIME;
    error
}

/// Looks an executor up, and releases it if `release` says so.
#[inline]
fn take(handle: *mut aclOpExecutor, release: impl FnOnce(&Executor) -> bool) -> Result<Executor> {
    let handle = handle.addr();
    let mut table = objects::table_of(handle);
    let Some(Object::Executor(stored)) = table.get_mut(handle) else {
        let mut error = Kind::Executor.stale(handle);
        error.message += "; a one-shot executor is released by its run";
        return Err(error);
    };
    let executor = if release(stored) {
        let executor = std::mem::take(stored);
        table.remove(handle, Kind::Executor)?;
        executor
    } else {
        stored.clone()
    };
    drop(table);
    if context::current().is_some_and(|context| context.device.is_checked()) {
        require_descriptors(&executor.descriptors)?;
    }
    Ok(executor)
}

/// CANN's executor follows its pointers to the descriptors when it runs and when it is destroyed.
fn require_descriptors(descriptors: &[usize]) -> Result {
    let objects = Objects::holding(descriptors);
    if descriptors.iter().any(|&descriptor| objects.get(descriptor).is_none()) {
        let error = Error::new(ACLNN_INVALID, "a descriptor was destroyed before its executor");
        return Err(error.breaks(FindingKind::DescriptorOrder));
    }
    Ok(())
}

/// Gives up a one-shot executor, as a failed phase 2 does.
pub(crate) fn abandon(handle: *mut aclOpExecutor) -> Result {
    take(handle, |executor| !executor.is_repeatable()).map(drop)
}

pub(crate) fn destroy(handle: *mut aclOpExecutor) -> Result {
    ensure!(!handle.is_null(), ACLNN_INNER_STEP, "the executor is null");
    take(handle, |_| true).map(drop)
}

pub(crate) fn set_repeatable(handle: *mut aclOpExecutor) -> Result {
    ensure!(!handle.is_null(), ACLNN_INNER_STEP, "the executor is null");
    let mut table = objects::table_of(handle.addr());
    let Some(Object::Executor(executor)) = table.get_mut(handle.addr()) else {
        return Err(Kind::Executor.stale(handle.addr()));
    };
    let is_hit = matches!(executor.reuse, Reuse::CacheHit { .. });
    ensure!(!is_hit, ACLNN_INNER, "an executor from the thread's cache cannot be repeated");
    ensure!(!executor.is_memcpy, ACLNN_INNER, "a plain copy of memory cannot be repeated");
    executor.reuse = Reuse::Repeatable;
    Ok(())
}

/// Phase 2 of every operator.
pub(crate) fn run(
    function: Function,
    workspace: *mut c_void,
    size: u64,
    handle: *mut aclOpExecutor,
    stream: *mut c_void,
) -> Result {
    ensure!(!handle.is_null(), ACLNN_NULL, "the executor is null");
    let no_workspace = size > 0 && workspace.is_null();
    let executor = take(handle, |executor| no_workspace || !executor.is_repeatable())?;
    cache::require()?;
    ensure!(!no_workspace, ACLNN_NULL, "the workspace is null");
    if let Some(error) = executor.late_error {
        return Err(error);
    }
    if !executor.is_memcpy && executor.work.as_ref().is_some_and(|work| !work.on_ai_cpu) {
        cache::require_kernel_arguments()?;
    }
    let Locked { device, mut state, key } = Locked::for_task(stream).map_err(as_operator_error)?;
    if let Reuse::CacheHit { has_stale_scalars: true } = executor.reuse {
        let cause =
            "the executor came from the thread's cache, with the scalars of an earlier call";
        device.report(FindingKind::StaleScalars, function, cause);
    }
    if size < executor.workspace {
        // CANN does not compare the sizes, so the kernel would overrun the workspace.
        let cause =
            format!("the workspace has {size} bytes, and phase 1 asked for {}", executor.workspace);
        let error = device.report_fault(FindingKind::Workspace, function, &cause);
        state.push(device, key, Task::Fault(error));
    } else if let Some(work) = &executor.work {
        let workspace =
            (executor.workspace > 0).then(|| View::bytes(workspace, executor.workspace as usize));
        state.submit(device, key, work, workspace.as_ref());
    }
    if let Reuse::Fresh { key, entry } = executor.reuse {
        cache::remember(key, entry);
    }
    Ok(())
}
