//! What `aclnn::host::define_kernel` needs beyond the `aclnnHost*` functions, which C could not
//! give it: a kernel that is a closure. No other crate may rely on this module.
//!
//! Each function counts and fails as the C function that it is named after. An error is a status,
//! and `aclGetRecentErrMsg` has its message.

use std::ffi::c_void;

use aclnn_kernels::Aliasing;
pub use aclnn_kernels::Number;

use crate::base::c_types::{aclOpExecutor, aclScalar, aclTensor};
use crate::base::dtype;
use crate::base::extension_types::aclnnHostTensor;
use crate::base::function::Function;
use crate::exports::boundary::{phase_1, value};
use crate::rules::{Argument, Call, Job, Raw};
use crate::state::calls::objects::Objects;
use crate::state::data::custom::Custom;

/// A tensor's `aclFormat`.
pub fn get_tensor_format(tensor: *const c_void) -> Result<i32, i32> {
    value(Function::aclnnHostGetTensor, || {
        let objects = Objects::holding(&[tensor.addr()]);
        Ok(tensor.cast::<aclTensor>().resolve(&objects)?.format)
    })
}

/// A scalar's `aclDataType` and its exact value.
pub fn get_scalar(scalar: *const c_void) -> Result<(i32, Number), i32> {
    value(Function::aclnnHostGetScalar, || {
        let scalar = scalar.cast::<aclScalar>().resolve(&Objects::holding(&[scalar.addr()]))?;
        Ok((dtype::code(scalar.dtype), scalar.value))
    })
}

/// The end of phase 1. `kernel` gets the inputs and the outputs, and its error becomes a fault.
///
/// # Safety
///
/// `kernel` touches only the operands, writes only the outputs and does not unwind. The last two
/// pointers are null or valid to write.
pub unsafe fn create_executor(
    inputs: &[*const c_void],
    outputs: &[*const c_void],
    aliasing: Aliasing,
    kernel: impl Fn(&[aclnnHostTensor], &[aclnnHostTensor]) -> Result<(), String>
    + Send
    + Sync
    + 'static,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> i32 {
    let input_count = inputs.len();
    let kernel = Box::new(move |operands: &[aclnnHostTensor]| {
        let (inputs, outputs) = operands.split_at(input_count);
        kernel(inputs, outputs)
    });
    let operands: Vec<*const aclTensor> =
        inputs.iter().chain(outputs).map(|handle| handle.cast()).collect();
    let raw: Vec<Raw> = operands.iter().map(Argument::raw).collect();
    let call = Call { operator: Function::aclnnHostRunExecutor, missing_in: &[], arguments: &raw };
    let rule = |objects: &Objects| {
        let views = operands.iter().map(|operand| operand.resolve(objects)?.any_view());
        Ok(Job::custom(Custom { kernel, aliasing }, views.collect::<Result<_, _>>()?, input_count))
    };
    // SAFETY: the caller's promise.
    unsafe { phase_1(Function::aclnnHostCreateExecutor, call, rule, workspace_size, executor) }
}
