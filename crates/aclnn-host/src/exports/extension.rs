//! The `aclnnHost*` functions, with which a custom package gives its operators CPU kernels.
//!
//! A real package is built on CANN's C++ internals. These stand in for them, so that its stand-in
//! is scheduled, captured, repeated and checked like a built-in operator.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use aclnn_kernels::Aliasing;
use smallvec::SmallVec;

use crate::base::c_types::*;
use crate::base::error::*;
use crate::base::extension_types::{aclnnHostKernel, aclnnHostTensor};
use crate::base::function::Function;
use crate::exports::boundary::{array, giving, phase_2, put, status};
use crate::rules::{Argument, Caching, Call, Job, Raw};
use crate::state::calls::objects::{self, Object, Objects};
use crate::state::data::custom::{Custom, describe};
use crate::state::data::work::Action;

/// What a tensor's descriptor says.
pub unsafe extern "C" fn aclnnHostGetTensor(
    tensor: *const aclTensor,
    out: *mut aclnnHostTensor,
) -> aclnnStatus {
    let look_up = || {
        ensure!(!tensor.is_null(), ACLNN_NULL, "the tensor is null");
        let objects = Objects::holding(&[tensor.addr()]);
        Ok(describe(&tensor.resolve(&objects)?.any_view()?))
    };
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclnnHostGetTensor, out, look_up) }
}

/// A scalar's value.
pub unsafe extern "C" fn aclnnHostGetScalar(
    scalar: *const aclScalar,
    out: *mut f64,
) -> aclnnStatus {
    let look_up = || {
        ensure!(!scalar.is_null(), ACLNN_NULL, "the scalar is null");
        Ok(scalar.resolve(&Objects::holding(&[scalar.addr()]))?.value.to_f64())
    };
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclnnHostGetScalar, out, look_up) }
}

/// The elements of an array, or the descriptors in a list. They stay until it is destroyed.
pub unsafe extern "C" fn aclnnHostGetElements(
    handle: *const c_void,
    data: *mut *const c_void,
    count: *mut u64,
) -> aclnnStatus {
    fn parts<T>(elements: &[T]) -> (*const c_void, u64) {
        (elements.as_ptr().cast(), elements.len() as u64)
    }
    status(Function::aclnnHostGetElements, || {
        ensure!(!handle.is_null(), ACLNN_NULL, "the array is null");
        let (first, len) = match objects::table_of(handle.addr()).get(handle.addr()) {
            Some(Object::IntArray(values)) => parts(values),
            Some(Object::FloatArray(values)) => parts(values),
            Some(Object::BoolArray(values)) => parts(values),
            Some(Object::TensorList(members) | Object::ScalarList(members)) => parts(members),
            _ => return Err(Error::stale(ACLNN_INVALID, "array or list", handle.addr())),
        };
        // SAFETY: the caller passes both null or valid to write.
        unsafe {
            put(data, || Ok(first))?;
            put(count, || Ok(len))
        }
    })
}

/// The end of a custom operator's phase 1. `kernel` must touch only the operands, and write only
/// the outputs, which come after the inputs. An output may be the very view of an input.
pub unsafe extern "C" fn aclnnHostCreateExecutor(
    operands: *const *const aclTensor,
    inputs: u64,
    outputs: u64,
    kernel: aclnnHostKernel,
    arguments: *const c_void,
    arguments_size: u64,
    workspace: u64,
    out: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    status(Function::aclnnHostCreateExecutor, || {
        // SAFETY: the caller passes that many operands, or null.
        let operands = unsafe { array(operands, inputs + outputs)? };
        // SAFETY: the caller passes that many bytes, or null.
        let arguments = aligned_copy(unsafe { array(arguments.cast(), arguments_size)? });
        let kernel = kernel.ok_or_else(|| Error::new(ACLNN_NULL, "the kernel is null"))?;
        ensure!(!out.is_null(), ACLNN_NULL, "an argument is null");

        let run = move |operands: &[aclnnHostTensor]| {
            // SAFETY: the operands are valid now, and the caller promised a kernel that keeps to them.
            let status = unsafe { kernel(operands.as_ptr(), arguments.as_ptr().cast()) };
            if status == 0 { Ok(()) } else { Err("the custom kernel failed".to_owned()) }
        };
        let raw: Vec<Raw> = operands.iter().map(Argument::raw).collect();
        let call =
            Call { operator: Function::aclnnHostRunExecutor, missing_in: &[], arguments: &raw };
        let planned = call.plan(|objects| {
            let views = operands.iter().map(|operand| operand.resolve(objects)?.any_view());
            let views = views.collect::<Result<SmallVec<_>>>()?;
            let action =
                Action::Custom(Custom { kernel: Box::new(run), aliasing: Aliasing::InPlace });
            Ok(Job {
                caching: Caching::Never,
                ..Job::new(action, views, inputs as usize, workspace)
            })
        })?;
        // SAFETY: the caller passes `out` null or valid to write.
        unsafe { put(out, || Ok(planned.executor)) }
    })
}

/// The bytes may be a struct's padding, so they are copied without being read.
fn aligned_copy(bytes: &[MaybeUninit<u8>]) -> Vec<MaybeUninit<u64>> {
    let mut words = vec![MaybeUninit::zeroed(); bytes.len().div_ceil(size_of::<u64>())];
    // SAFETY: the words have room for the bytes.
    unsafe { words.as_mut_ptr().cast::<MaybeUninit<u8>>().copy_from(bytes.as_ptr(), bytes.len()) };
    words
}

/// All of a custom operator's phase 2.
pub unsafe extern "C" fn aclnnHostRunExecutor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    phase_2(Function::aclnnHostRunExecutor, workspace, workspace_size, executor, stream)
}
