//! The executors of kernels that are launched by operator type.
//!
//! Such an executor is filled one parameter at a time. Its phase 1 then plans an ordinary
//! [`executor`], which does the work. CANN corrupts its own memory if one is released in the wrong
//! way, and here each such way is a finding.

use std::ffi::c_void;
use std::sync::{Mutex, OnceLock};

use crate::base::c_types::aclOpExecutor;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::{lock, to_c};
use crate::state::calls::executor;
use crate::state::calls::objects::{self, Kind, Object};
use crate::state::data::by_name::{Given, Group, NamedExecutor, Request, Stage, misuse};
use crate::state::machine::context;

/// The operator type that each space has served.
static SPACES: Mutex<Vec<Option<&'static str>>> = Mutex::new(Vec::new());

pub(crate) fn create_space() -> Result<*mut c_void> {
    /// The first call asks the runtime for the chip, and CANN keeps the answer.
    static FIRST_CALL_HAD_CONTEXT: OnceLock<bool> = OnceLock::new();
    if !FIRST_CALL_HAD_CONTEXT.get_or_init(|| context::current().is_some()) {
        let problem = "the process's first executor space was made without a context";
        return Err(Error::new(ACLNN_RUNTIME, problem).breaks(FindingKind::Context));
    }
    let mut spaces = lock(&SPACES);
    spaces.push(None);
    Ok(to_c(spaces.len()))
}

pub(crate) fn create(space: *mut c_void, request: Request) -> Result<*mut c_void> {
    let mut spaces = lock(&SPACES);
    let served = spaces.get_mut(space.addr().wrapping_sub(1));
    let served = served.ok_or_else(|| Error::stale(ACLNN_NULL, "executor space", space.addr()))?;
    if *served.get_or_insert(request.operator_type) != request.operator_type {
        return Err(misuse("this space would hand out an executor of another operator type"));
    }
    let named =
        NamedExecutor { request, stage: Stage::Filling, is_repeatable: false, has_entry: false };
    Ok(objects::insert(Object::NamedExecutor(Box::new(named))))
}

/// Whether a live executor is one of these.
pub(crate) fn is_named(handle: *mut aclOpExecutor) -> bool {
    matches!(objects::table_of(handle.addr()).get(handle.addr()), Some(Object::NamedExecutor(_)))
}

fn with<T>(handle: *mut c_void, use_it: impl FnOnce(&mut NamedExecutor) -> Result<T>) -> Result<T> {
    ensure!(!handle.is_null(), ACLNN_NULL, "the executor is null");
    match objects::table_of(handle.addr()).get_mut(handle.addr()) {
        Some(Object::NamedExecutor(named)) => use_it(named),
        _ => Err(Kind::NamedExecutor.stale(handle.addr())),
    }
}

fn remove(handle: *mut c_void) -> Result {
    objects::table_of(handle.addr()).remove(handle.addr(), Kind::NamedExecutor)
}

fn ordinary(handle: usize) -> *mut aclOpExecutor {
    to_c(handle).cast()
}

/// Tensors and scalars must come by rising index.
pub(crate) fn add(handle: *mut c_void, group: Group, index: usize, given: Given) -> Result {
    with(handle, |named| {
        let (parameters, takes_any_order) = match group {
            Group::Inputs => (&mut named.request.inputs, false),
            Group::Attributes => (&mut named.request.attributes, true),
            Group::Outputs => (&mut named.request.outputs, false),
        };
        let is_late = parameters.iter().skip(index).any(|it| !matches!(it, Given::Nothing));
        if index >= parameters.len() || (is_late && !takes_any_order) {
            named.stage = Stage::Abandoned;
            return Err(Error::new(
                ACLNN_INVALID,
                format!("index {index} is out of turn or range"),
            ));
        }
        parameters[index] = given;
        Ok(())
    })
}

pub(crate) fn name_parameter(handle: *mut c_void, index: u32, is_input: bool) -> Result {
    with(handle, |NamedExecutor { request, .. }| {
        let count = if is_input { request.inputs.len() } else { request.outputs.len() };
        ensure!((index as usize) < count, ACLNN_INVALID, "index {index} is out of range");
        request.named_inputs |= u64::from(is_input).unbounded_shl(index);
        Ok(())
    })
}

/// What a failure to add a parameter leaves.
pub(crate) fn abandon(handle: *mut c_void) -> Result {
    with(handle, |named| {
        named.stage = Stage::Abandoned;
        Ok(())
    })
}

/// Begins phase 1, which counts as failed until [`finish_planning`].
pub(crate) fn begin_planning(handle: *mut c_void) -> Result<Request> {
    let has_entry = context::current().is_some_and(|it| lock(&it.device.by_name).caches());
    with(handle, |named| {
        if named.stage != Stage::Filling {
            return Err(misuse("phase 1 has run already, or a parameter could not be added"));
        }
        named.stage = Stage::Refused;
        named.has_entry = has_entry;
        Ok(named.request.clone())
    })
}

pub(crate) fn finish_planning(handle: *mut c_void, planned: *mut aclOpExecutor) -> Result {
    with(handle, |named| {
        named.stage = Stage::Planned(planned.addr());
        Ok(())
    })
}

const BEFORE_PHASE_1: &str =
    "before phase 1 an executor points to the cache entry of its last use, which may be freed";

pub(crate) fn set_repeatable(handle: *mut c_void) -> Result {
    let stage = with(handle, |named| {
        if matches!(named.stage, Stage::Filling | Stage::Abandoned) {
            return Err(misuse(BEFORE_PHASE_1));
        }
        named.is_repeatable = true;
        Ok(named.stage)
    })?;
    match stage {
        Stage::Planned(planned) => executor::set_repeatable(ordinary(planned)),
        _ => Ok(()),
    }
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    let (stage, is_repeatable, has_entry) =
        with(handle, |named| Ok((named.stage, named.is_repeatable, named.has_entry)))?;
    remove(handle)?;
    match stage {
        Stage::Filling | Stage::Abandoned => return Err(misuse(BEFORE_PHASE_1)),
        Stage::Refused if has_entry && !is_repeatable => {
            return Err(misuse(
                "the failed phase 1 left its entry in the cache, where the same call would find it \
                 and crash; make the executor repeatable first",
            ));
        }
        Stage::Refused => {}
        Stage::Planned(planned) => executor::destroy(ordinary(planned))?,
    }
    if is_repeatable && !has_entry {
        return Err(misuse(
            "the cache was off, so destroying a repeatable executor puts a part of itself there, \
             which an eviction would free",
        ));
    }
    Ok(())
}

/// Gives up a one-shot executor, as a failed phase 2 does.
pub(crate) fn consume(handle: *mut c_void) -> Result {
    match with(handle, |named| Ok(named.is_repeatable))? {
        true => Ok(()),
        false => destroy(handle),
    }
}

/// Phase 2. A null workspace is refused before the executor is touched.
pub(crate) fn run(
    handle: *mut c_void,
    stream: *mut c_void,
    workspace: *mut c_void,
    size: u64,
) -> Result {
    let (stage, is_repeatable) = with(handle, |named| Ok((named.stage, named.is_repeatable)))?;
    ensure!(size == 0 || !workspace.is_null(), ACLNN_NULL, "the workspace is null");
    let Stage::Planned(planned) = stage else {
        return Err(misuse("phase 1 has not succeeded"));
    };
    if !is_repeatable {
        remove(handle)?;
    }
    executor::run(Function::NnopbaseRunWithWorkspace, workspace, size, ordinary(planned), stream)
}
