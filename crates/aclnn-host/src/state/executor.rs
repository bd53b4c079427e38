//! An executor, which is a planned call, and phase 2, which runs it.

use std::ffi::c_void;
use std::sync::Arc;

use aclnn_kernels::View;
use smallvec::SmallVec;

use crate::base::c_types::aclOpExecutor;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::state::objects::{self, Kind, Object, Objects};
use crate::state::queue::Task;
use crate::state::stream::Locked;
use crate::state::work::Work;
use crate::state::{cache, context};

/// Where an executor came from, and so what may become of it.
#[derive(Clone, Default)]
pub(crate) enum Reuse {
    /// Runs once, unless it is made repeatable first.
    #[default]
    Uncached,
    /// The same, but its one run enters it in the thread's cache.
    Fresh {
        key: u64,
        entry: cache::Entry,
    },
    /// Can never be made repeatable. It may hold an earlier call's scalars instead of its own.
    CacheHit {
        has_stale_scalars: bool,
    },
    Repeatable,
}

#[derive(Clone, Default)]
pub(crate) struct Executor {
    /// None for an empty call.
    pub(crate) work: Option<Arc<Work>>,
    pub(crate) workspace: u64,
    /// What only phase 2 notices.
    pub(crate) late_error: Option<Box<Error>>,
    pub(crate) reuse: Reuse,
    /// CANN would do the work with a memcpy instead of a kernel, and cannot repeat that.
    pub(crate) is_memcpy: bool,
    /// Those that it was planned from, which must outlive it.
    pub(crate) descriptors: SmallVec<[usize; 4]>,
}

impl Executor {
    fn is_repeatable(&self) -> bool {
        matches!(self.reuse, Reuse::Repeatable)
    }
}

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
