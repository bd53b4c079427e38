//! The executor of a kernel by name, and the only ways of releasing it that CANN survives.
//!
//! | After | Release | Because |
//! |---|---|---|
//! | a failure to add an argument | none | until phase 1 it points to the cache entry of its last use |
//! | a failed phase 1 | see [`AfterRefusal`] | that leaves an unfinished entry, on which the same call would crash |
//! | phase 1 | destroy it | |
//! | phase 2, failed or not | none | CANN has taken it back, and a second release corrupts the space |

use std::ffi::{CString, c_void};
use std::ptr;

use super::parameter::{Filler, KernelSignature, Occurrences};
use crate::error::status::NO_BINARY;
use crate::launch::descriptor::{Describer, Descriptor, Descriptors, Style};
use crate::launch::erased::ErasedCall;
use crate::launch::executor::require_running_thread;
use crate::launch::operands::{Operand, describe_shapes};
use crate::runtime::{Entered, Raw};
use crate::sys::by_name::tiling_cache_is_off;
use crate::sys::thread_exit::CallKind;
use crate::sys::{ACL_SUCCESS, Api, ByName};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// CANN's pool of executors for one declaration. It hands out any idle one, whatever type and
/// parameters are asked for. It is never freed.
pub(super) struct Space {
    raw: Raw,
    name: &'static str,
    /// CANN keeps a pointer to it for its log.
    operator_type: CString,
    api: &'static Api,
    functions: &'static ByName,
    calls: CallKind,
}

/// What becomes of an executor whose phase 1 has failed, once its entry is out of the cache.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterRefusal {
    /// Unsound if a profiler had the cache off in phase 1.
    Destroy,
    Leak,
}

impl Space {
    /// Without a context, the process's first call would fail and so would all later ones.
    pub(super) fn new(
        _: &Entered,
        api: &'static Api,
        name: &'static str,
        operator_type: CString,
    ) -> Result<Self> {
        require_running_thread(name)?;
        let functions = api.by_name()?;
        let create = &functions.NnopbaseCreateExecutorSpace;
        let mut raw = Raw::NULL;
        // SAFETY: the handle is null, and valid to write.
        let status = unsafe { (create.call)(&mut raw.0) };
        let calls = CallKind::new();
        calls.was_made();
        api.check(create.name, status).map_err(|error| {
            error.noting(format_args!("{name} needs an ops package in ASCEND_OPP_PATH"))
        })?;
        Ok(Self { raw, name, operator_type, api, functions, calls })
    }

    #[cold]
    fn failure(&self, function: &str, status: i32) -> Error {
        let mut message = self.api.take_message();
        if status == NO_BINARY {
            // CANN's own text blames the chip and a list that only its generated callers have.
            message = "no installed binary takes these dtypes".into();
        }
        Error::from_status(&format!("{function} of {}", self.name), status, &message)
    }

    #[cold]
    fn missing(&self) -> Error {
        let problem = format_args!("no installed package has the operator type {}", self.name);
        Error::new(ErrorKind::MissingOperator, problem).noting(self.api.take_message())
    }

    /// Takes an executor, gives it the arguments and runs phase 1. It returns the workspace's size too.
    ///
    /// # Safety
    ///
    /// The space is for this signature, and the arguments are valid for its kernel.
    unsafe fn phase_1<S: KernelSignature>(
        &self,
        described: &[Descriptor],
        after_refusal: AfterRefusal,
    ) -> Result<(*mut c_void, u64)> {
        let Occurrences { mut inputs, mut attributes, mut outputs } = S::occurrences();
        // SAFETY: the space is alive, and each array has its count. CANN only reads them.
        let executor = unsafe {
            (self.functions.NnopbaseGetExecutor.call)(
                self.raw.0,
                self.operator_type.as_ptr(),
                inputs.as_mut_ptr(),
                inputs.len() as u32,
                outputs.as_mut_ptr(),
                outputs.len() as u32,
                attributes.as_mut_ptr(),
                attributes.len() as u32,
            )
        };
        if executor.is_null() {
            return Err(self.missing());
        }
        // SAFETY: the executor is fresh and was made for `S`. The arguments stay until phase 1 is over.
        unsafe { S::fill(described, &mut Filler::new(self.functions, executor)) }
            .map_err(|(function, status)| self.failure(function, status))?;

        let phase_1 = &self.functions.NnopbaseRunForWorkspace;
        let mut workspace_size = 0;
        // SAFETY: the executor has all its arguments, and the size is valid to write.
        let status = unsafe { (phase_1.call)(executor, &mut workspace_size) };
        if status != ACL_SUCCESS {
            let error = self.failure(phase_1.name, status);
            // SAFETY: its phase 1 has failed, and it is not used again.
            unsafe { self.release_refused(executor, after_refusal) };
            return Err(error);
        }
        Ok((executor, workspace_size))
    }

    /// # Safety
    ///
    /// The executor's phase 1 has just failed, and it is not used again.
    #[cold]
    unsafe fn release_refused(&self, executor: *mut c_void, after_refusal: AfterRefusal) {
        let table = &self.api.descriptors;
        let destroys = after_refusal == AfterRefusal::Destroy;
        // SAFETY: the caller's promise. Making it repeatable takes its entry out of the cache. Where the
        // cache is off there is no entry, and a repeatable executor must not be destroyed.
        unsafe {
            let has_no_entry = (destroys && tiling_cache_is_off())
                || (table.aclSetAclOpExecutorRepeatable.call)(executor.cast()) == ACL_SUCCESS;
            if destroys && has_no_entry {
                (table.aclDestroyAclOpExecutor.call)(executor.cast());
            }
        }
        // An unread message would turn up in the next error.
        self.api.take_message();
    }
}

/// An executor after a good phase 1.
pub(super) struct Prepared {
    /// Null once phase 2 has consumed it.
    executor: *mut c_void,
    space: &'static Space,
    /// Phase 2 reads the scalars among them.
    _described: Descriptors,
    pub(super) workspace_size: u64,
    /// That of its phase 2.
    kind: CallKind,
}

impl Prepared {
    /// The inner error is CANN's refusal of this kernel, and the outer one would stop any operator.
    ///
    /// # Safety
    ///
    /// The space is for this signature, and the arguments are valid for its kernel. They outlive the
    /// result.
    pub(super) unsafe fn new<S: KernelSignature>(
        _: &Entered,
        device: &Device,
        space: &'static Space,
        call: &ErasedCall<'_>,
        after_refusal: AfterRefusal,
    ) -> Result<Result<Self>> {
        require_running_thread(space.name)?;
        // The descriptors come first, because an executor cannot be released half filled.
        let Space { api, name, calls, .. } = *space;
        let describer = Describer { api, name, style: Style::ForKernelByName, calls };
        let kind = describer.check(device, call.operands)?;
        let described = describer.describe_all(call)?;
        // SAFETY: the caller's promise.
        let outcome = unsafe { space.phase_1::<S>(&described, after_refusal) };
        let phase_1 = kind.with(outcome.is_ok().into());
        phase_1.was_made();
        Ok(outcome.map(|(executor, workspace_size)| {
            let kind = phase_1.with_size(workspace_size);
            Self { executor, space, _described: described, workspace_size, kind }
        }))
    }

    /// Phase 2.
    ///
    /// # Safety
    ///
    /// The operands are those of its arguments.
    pub(super) unsafe fn run(
        mut self,
        entered: &Entered,
        stream: &Stream,
        operands: &[Operand<'_>],
    ) -> Result<()> {
        let Self { space, workspace_size, kind, .. } = self;
        #[cfg(feature = "tracing")]
        let _span = crate::launch::executor::launch_span(space.name, operands, workspace_size);
        let phase_2 = &space.functions.NnopbaseRunWithWorkspace;
        let label = || (space.name, describe_shapes(operands));
        stream.submit(entered, operands, workspace_size, |c_stream, workspace| {
            stream.timed(entered, label, || {
                let executor = std::mem::replace(&mut self.executor, ptr::null_mut());
                // SAFETY: the operands and a workspace of the size asked for are stamped for this
                // stream.
                let status =
                    unsafe { (phase_2.call)(executor, c_stream, workspace, workspace_size) };
                kind.with(status as u64).was_made();
                if status == ACL_SUCCESS {
                    Ok(())
                } else {
                    Err(space.failure(phase_2.name, status))
                }
            })
        })
    }
}

impl Drop for Prepared {
    fn drop(&mut self) {
        if !self.executor.is_null() {
            let destroy = self.space.api.descriptors.aclDestroyAclOpExecutor.call;
            // SAFETY: its phase 1 succeeded, it never ran, and its descriptors are still alive.
            unsafe { destroy(self.executor.cast()) };
        }
    }
}
