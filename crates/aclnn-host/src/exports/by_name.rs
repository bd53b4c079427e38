//! The C functions that launch an installed kernel by its operator type.

use std::ffi::{CStr, c_char, c_void};

use crate::base::c_types::*;
use crate::base::error::{ACLNN_INNER_STEP, ACLNN_NULL, Error, Result, ensure};
use crate::base::function::Function;
use crate::exports::boundary::{pointer, status, status_or};
use crate::rules::by_name::{find_type, is_float, plan};
use crate::state::calls::by_name;
use crate::state::data::by_name::{Given, Group, Request};

/// Makes a pool of executors for one operator type, unless `*space` is one already.
pub unsafe extern "C" fn NnopbaseCreateExecutorSpace(space: *mut *mut c_void) -> aclnnStatus {
    status(Function::NnopbaseCreateExecutorSpace, || {
        // SAFETY: the caller passes null, or a pointer that is valid to read and write.
        let space = unsafe { space.as_mut() };
        let space = space.ok_or_else(|| Error::new(ACLNN_INNER_STEP, "the space is null"))?;
        if space.is_null() {
            *space = by_name::create_space()?;
        }
        Ok(())
    })
}

/// An executor without parameters. It is null if the operator type is not installed.
pub unsafe extern "C" fn NnopbaseGetExecutor(
    space: *mut c_void,
    operator_type: *const c_char,
    _inputs: *mut c_char,
    input_count: u32,
    _outputs: *mut c_char,
    output_count: u32,
    _attributes: *mut c_char,
    attribute_count: u32,
) -> *mut c_void {
    pointer(Function::NnopbaseGetExecutor, || {
        ensure!(!operator_type.is_null(), ACLNN_NULL, "the operator type is null");
        // SAFETY: the caller passes a C string.
        let operator_type = find_type(unsafe { CStr::from_ptr(operator_type) })?;
        let [inputs, outputs, attributes] =
            [input_count, output_count, attribute_count].map(|n| vec![Given::Nothing; n as usize]);
        by_name::create(
            space,
            Request { operator_type, inputs, attributes, outputs, named_inputs: 0 },
        )
    })
}

fn add(function: Function, executor: *mut c_void, group: Group, index: usize, given: Given) -> i32 {
    let add = || by_name::add(executor, group, index, given);
    status_or(function, add, || by_name::abandon(executor))
}

fn tensor_or_nothing(tensor: *const aclTensor) -> Given {
    if tensor.is_null() { Given::Nothing } else { Given::Tensor(tensor.addr()) }
}

/// Gives an input a tensor.
pub unsafe extern "C" fn NnopbaseAddInput(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus {
    let given = tensor_or_nothing(tensor);
    add(Function::NnopbaseAddInput, executor, Group::Inputs, index as usize, given)
}

/// Gives an input a list of tensors.
pub unsafe extern "C" fn NnopbaseAddDynamicInput(
    executor: *mut c_void,
    _list: *const aclTensorList,
    index: u32,
) -> aclnnStatus {
    add(Function::NnopbaseAddDynamicInput, executor, Group::Inputs, index as usize, Given::Several)
}

/// Gives an input a value from the host. The scalar must live until phase 2.
pub unsafe extern "C" fn NnopbaseAddScalarInput(
    executor: *mut c_void,
    scalar: *const aclScalar,
    index: u32,
    _like_input: i32,
    dtype: u32,
) -> aclnnStatus {
    let given = Given::Scalar { handle: scalar.addr(), dtype };
    add(Function::NnopbaseAddScalarInput, executor, Group::Inputs, index as usize, given)
}

/// Gives an output a tensor.
pub unsafe extern "C" fn NnopbaseAddOutput(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus {
    let given = tensor_or_nothing(tensor);
    add(Function::NnopbaseAddOutput, executor, Group::Outputs, index as usize, given)
}

/// Gives an output a list of tensors.
pub unsafe extern "C" fn NnopbaseAddDynamicOutput(
    executor: *mut c_void,
    _list: *const aclTensorList,
    index: u32,
) -> aclnnStatus {
    let function = Function::NnopbaseAddDynamicOutput;
    add(function, executor, Group::Outputs, index as usize, Given::Several)
}

/// Gives an attribute the bytes at `value`, which must stay there until phase 1 has returned.
pub unsafe extern "C" fn NnopbaseAddAttrWithDtype(
    executor: *mut c_void,
    value: *mut c_void,
    size: usize,
    index: usize,
    kind: u32,
) -> aclnnStatus {
    let given = Given::Value { address: value.expose_provenance(), size, kind };
    add(Function::NnopbaseAddAttrWithDtype, executor, Group::Attributes, index, given)
}

/// Gives an attribute an array of integers.
pub unsafe extern "C" fn NnopbaseAddIntArrayAttr(
    executor: *mut c_void,
    _array: *const aclIntArray,
    index: usize,
) -> aclnnStatus {
    add(Function::NnopbaseAddIntArrayAttr, executor, Group::Attributes, index, Given::Several)
}

/// Gives an attribute an array of floats.
pub unsafe extern "C" fn NnopbaseAddFloatArrayAttr(
    executor: *mut c_void,
    _array: *const aclFloatArray,
    index: usize,
) -> aclnnStatus {
    add(Function::NnopbaseAddFloatArrayAttr, executor, Group::Attributes, index, Given::Several)
}

/// Gives an attribute an array of truth values.
pub unsafe extern "C" fn NnopbaseAddBoolArrayAttr(
    executor: *mut c_void,
    _array: *const aclBoolArray,
    index: usize,
) -> aclnnStatus {
    add(Function::NnopbaseAddBoolArrayAttr, executor, Group::Attributes, index, Given::Several)
}

/// Names an input or an output, for error messages.
pub unsafe extern "C" fn NnopbaseAddParamName(
    executor: *mut c_void,
    index: u32,
    _name: *const c_char,
    is_input: bool,
) -> aclnnStatus {
    let name = || by_name::name_parameter(executor, index, is_input);
    status_or(Function::NnopbaseAddParamName, name, || by_name::abandon(executor))
}

/// Phase 1. The executor stays the caller's, also after a failure.
pub unsafe extern "C" fn NnopbaseRunForWorkspace(
    executor: *mut c_void,
    workspace_size: *mut u64,
) -> aclnnStatus {
    let phase_1 = || -> Result {
        ensure!(!workspace_size.is_null(), ACLNN_INNER_STEP, "the workspace's size is null");
        let request = by_name::begin_planning(executor)?;
        let value = match request.attributes.first() {
            Some(&Given::Value { address, size, kind }) if address != 0 && is_float(size, kind) => {
                // SAFETY: the caller keeps an attribute's bytes until phase 1 has returned.
                Some(unsafe { std::ptr::with_exposed_provenance::<f32>(address).read_unaligned() })
            }
            _ => None,
        };
        let planned = plan(&request, value)?;
        // SAFETY: not null, so valid by the caller's promise.
        unsafe { workspace_size.write(planned.workspace.unwrap_or(0)) };
        by_name::finish_planning(executor, planned.executor)
    };
    let fail = || by_name::begin_planning(executor).map(drop);
    status_or(Function::NnopbaseRunForWorkspace, phase_1, fail)
}

/// Phase 2, which consumes a one-shot executor even if the launch fails.
pub unsafe extern "C" fn NnopbaseRunWithWorkspace(
    executor: *mut c_void,
    stream: aclrtStream,
    workspace: *mut c_void,
    workspace_size: u64,
) -> aclnnStatus {
    let run = || by_name::run(executor, stream, workspace, workspace_size);
    status_or(Function::NnopbaseRunWithWorkspace, run, || by_name::consume(executor))
}
