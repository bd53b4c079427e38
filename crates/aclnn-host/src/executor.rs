//! The two phases of an operator, and the per-thread cache between them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use crate::c::aclOpExecutor;
use crate::config::CONFIG;
use crate::context;
use crate::error::*;
use crate::finding::FindingKind;
use crate::interface::Function;
use crate::kernels::Kernel;
use crate::objects::{Object, Table, table};
use crate::rules::Job;
use crate::stream::Locked;
use crate::view::{Number, View};
use crate::work::{Action, Work};

#[derive(Clone, Copy, PartialEq)]
enum Reuse {
    /// Enters the cache under this key when it has run, unless it is made repeatable first.
    Fresh(Option<u64>),
    /// Can never be made repeatable.
    CacheHit {
        stale_scalars: bool,
    },
    Repeatable,
}

#[derive(Clone)]
pub(crate) struct Executor {
    /// None for an empty call.
    work: Option<Arc<Work>>,
    workspace: u64,
    /// What only phase 2 notices.
    late_error: Option<Box<Error>>,
    reuse: Reuse,
    descriptors: SmallVec<[usize; 4]>,
}

/// The signatures that this thread has run, oldest first, with the kernel that each ran.
#[derive(Default)]
struct Cache {
    kernels: foldhash::HashMap<u64, Option<Kernel>>,
    order: VecDeque<u64>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// CANN uses its cache in both phases without a check, and crashes if the thread has destroyed it.
#[inline]
fn require_cache() -> Result {
    CACHE.try_with(|_| ()).map_err(|_| {
        let message = "the thread is exiting and its executor cache is gone, so CANN would crash";
        Error::new(ACLNN_INNER, message).breaks(FindingKind::ThreadExit)
    })
}

fn remember(key: u64, work: Option<&Work>) {
    let kernel = match work {
        Some(Work { action: Action::Kernel(kernel), .. }) => Some(*kernel),
        _ => None,
    };
    CACHE.with(|cache| {
        let cache = &mut *cache.borrow_mut();
        if cache.kernels.insert(key, kernel).is_none() {
            cache.order.push_back(key);
        }
        if cache.order.len() > CONFIG.cache_limit
            && let Some(oldest) = cache.order.pop_front()
        {
            cache.kernels.remove(&oldest);
        }
    });
}

/// An argument of phase 1 as the cache sees it.
#[derive(Clone, Copy)]
pub(crate) enum Raw {
    Descriptor(usize),
    Plain(u64),
}

/// Hashes what CANN does: everything but addresses, and for AdaMax everything but its scalars too.
#[inline]
fn cache_key(table: &Table, function: Function, arguments: &[Raw]) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    (function as u32).hash(&mut hasher);
    for &argument in arguments {
        let handle = match argument {
            Raw::Descriptor(handle) => handle,
            Raw::Plain(bits) => {
                bits.hash(&mut hasher);
                continue;
            }
        };
        match table.get(handle) {
            Some(Object::Tensor(t)) => {
                let same = arguments
                    .iter()
                    .position(|other| matches!(other, Raw::Descriptor(h) if *h == handle));
                (&t.shape[..], &t.strides[..], t.offset, t.storage, t.dtype, t.format, same)
                    .hash(&mut hasher);
            }
            Some(Object::Scalar(scalar)) if function != Function::aclnnApplyAdamax => {
                let bits = match scalar.value {
                    Number::Int(value) => value as u64,
                    Number::Float(value) => value.to_bits(),
                };
                (scalar.dtype as u32, bits).hash(&mut hasher);
            }
            _ => {}
        }
    }
    hasher.finish()
}

/// Phase 1 of the operator whose phase 2 is `function`.
///
/// # Safety
///
/// `size` and `out` are null or valid to write.
#[inline]
pub(crate) unsafe fn plan(
    function: Function,
    arguments: &[Raw],
    size: *mut u64,
    out: *mut *mut aclOpExecutor,
    rules: impl FnOnce(&Table) -> Result<Job>,
) -> Result {
    require_cache()?;
    let descriptors = arguments.iter().filter_map(|argument| match argument {
        Raw::Descriptor(handle) => Some(*handle),
        Raw::Plain(_) => None,
    });
    let descriptors: SmallVec<_> = descriptors.collect();
    ensure!(
        !size.is_null() && !out.is_null() && !descriptors.contains(&0),
        ACLNN_NULL,
        "an argument is null"
    );
    context::require().map_err(as_operator_error)?;
    let mut table = table();
    let mut job = rules(&table)?;
    if job.action.is_some() {
        crate::rules::require_kernel(function)?;
    }
    let key = (function != Function::aclnnHostRunExecutor && !job.on_ai_cpu)
        .then(|| cache_key(&table, function, arguments));
    let cached = key
        .and_then(|key| CACHE.try_with(|cache| cache.borrow().kernels.get(&key).copied()).ok()?);
    let reuse = match (cached, &mut job.action) {
        (None, _) => job.scalar_error.map_or(Ok(Reuse::Fresh(key)), Err)?,
        (Some(Some(old @ Kernel::Adamax { .. })), Some(Action::Kernel(new))) => {
            Reuse::CacheHit { stale_scalars: std::mem::replace(new, old) != old }
        }
        (Some(_), _) => Reuse::CacheHit { stale_scalars: false },
    };
    let Job { action, views, inputs, workspace, late_error, on_ai_cpu, .. } = job;
    let work = action.map(|action| Arc::new(Work { function, action, views, inputs, on_ai_cpu }));
    let executor = Executor { work, workspace, late_error, reuse, descriptors };
    // SAFETY: not null, so valid by the caller's promise.
    unsafe {
        size.write(workspace);
        out.write(table.insert(Object::Executor(executor)));
    }
    Ok(())
}

/// An operator reports any failure of the runtime under one status.
fn as_operator_error(mut error: Box<Error>) -> Box<Error> {
    error.status = ACLNN_RUNTIME;
    error
}

/// Looks an executor up, and releases it if `release` says so.
#[inline]
fn take(handle: *mut aclOpExecutor, release: impl FnOnce(&Executor) -> bool) -> Result<Executor> {
    let mut table = table();
    let Some(Object::Executor(executor)) = table.get(handle.addr()) else {
        let mut error = Error::stale(ACLNN_INVALID, "executor", handle.addr());
        error.message += "; a one-shot executor is released by its run";
        return Err(error);
    };
    let executor = executor.clone();
    if release(&executor) {
        table.remove(handle.addr(), "executor", |_| true)?;
    }
    // CANN's executor follows its pointers to the descriptors when it runs and when it is
    // destroyed.
    if context::current().is_some_and(|context| context.device.is_checked())
        && executor.descriptors.iter().any(|&descriptor| table.get(descriptor).is_none())
    {
        let error = Error::new(ACLNN_INVALID, "a descriptor was destroyed before its executor");
        return Err(error.breaks(FindingKind::DescriptorOrder));
    }
    Ok(executor)
}

/// Gives up a one-shot executor, as a failed phase 2 does.
pub(crate) fn abandon(handle: *mut aclOpExecutor) -> Result {
    take(handle, |executor| executor.reuse != Reuse::Repeatable).map(drop)
}

pub(crate) fn destroy(handle: *mut aclOpExecutor) -> Result {
    ensure!(!handle.is_null(), ACLNN_INNER_STEP, "the executor is null");
    take(handle, |_| true).map(drop)
}

pub(crate) fn set_repeatable(handle: *mut aclOpExecutor) -> Result {
    ensure!(!handle.is_null(), ACLNN_INNER_STEP, "the executor is null");
    let mut table = table();
    let Some(Object::Executor(executor)) = table.get_mut(handle.addr()) else {
        return Err(Error::stale(ACLNN_INVALID, "executor", handle.addr()));
    };
    let is_hit = matches!(executor.reuse, Reuse::CacheHit { .. });
    ensure!(!is_hit, ACLNN_INNER, "an executor from the thread's cache cannot be repeated");
    let is_memcpy = executor.work.as_deref().is_some_and(crate::rules::elementwise::is_memcpy);
    ensure!(!is_memcpy, ACLNN_INNER, "a plain copy of memory cannot be repeated");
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
    let executor = take(handle, |executor| no_workspace || executor.reuse != Reuse::Repeatable)?;
    require_cache()?;
    ensure!(!no_workspace, ACLNN_NULL, "the workspace is null");
    if let Some(error) = executor.late_error {
        return Err(error);
    }
    let Locked { device, mut state, key } = Locked::for_task(stream).map_err(as_operator_error)?;
    if executor.reuse == (Reuse::CacheHit { stale_scalars: true }) {
        let cause =
            "the executor came from the thread's cache, with the scalars of an earlier call";
        device.report(FindingKind::StaleScalars, function, cause);
    }
    if size < executor.workspace {
        // CANN does not compare the sizes, so the kernel would overrun the workspace.
        let cause =
            format!("the workspace has {size} bytes, and phase 1 asked for {}", executor.workspace);
        state.fault(device, key, FindingKind::Workspace, function, cause);
    } else if let Some(work) = &executor.work {
        let scratch =
            (executor.workspace > 0).then(|| View::bytes(workspace, executor.workspace as usize));
        state.submit(device, key, work, scratch.as_ref());
    }
    if let Reuse::Fresh(Some(key)) = executor.reuse {
        remember(key, executor.work.as_deref());
    }
    Ok(())
}
