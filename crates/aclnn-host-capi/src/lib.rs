// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! `libaclnn_host.so`: the host runtime, exported under CANN's own C names.
#![allow(non_camel_case_types)]
#![allow(dead_code, reason = "a type may occur only inside a struct")]

use std::ffi::*;

use runtime::c::{self, *};

pub(crate) type aclError = c_int;
pub(crate) type aclrtContext = *mut c_void;
pub(crate) type aclrtStream = *mut c_void;
pub(crate) type aclrtEvent = *mut c_void;
pub(crate) type aclmdlRI = *mut c_void;
pub(crate) type aclrtBinHandle = *mut c_void;
pub(crate) type aclrtFuncHandle = *mut c_void;
pub(crate) type aclDataType = c_int;
pub(crate) type aclFormat = c_int;
pub(crate) type aclSysParamOpt = c_uint;
pub(crate) type aclrtMemcpyKind = c_uint;
pub(crate) type aclrtMemMallocPolicy = c_uint;
pub(crate) type aclrtRunMode = c_uint;
pub(crate) type aclrtMemAttr = c_uint;
pub(crate) type aclrtStreamStatus = c_uint;
pub(crate) type aclrtEventRecordedStatus = c_uint;
pub(crate) type aclmdlRICaptureMode = c_uint;
pub(crate) type aclrtBinaryLoadOptionType = c_uint;
pub(crate) type aclnnStatus = i32;
pub(crate) type HcclComm = *mut c_void;
pub(crate) type HcclResult = c_uint;
pub(crate) type HcclDataType = c_uint;
pub(crate) type HcclReduceOp = c_uint;
pub(crate) type HcclSendRecvType = c_uint;
pub(crate) type aclrtcProg = *mut c_void;

#[unsafe(no_mangle)]
unsafe extern "C" fn aclInit(config: *const c_char) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclInit(config) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclFinalize() -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclFinalize() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclFinalizeReference(left: *mut u64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclFinalizeReference(left) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclsysGetVersionStr(package: *mut c_char, version: *mut c_char) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclsysGetVersionStr(package, version) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclGetRecentErrMsg() -> *const c_char {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclGetRecentErrMsg() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetSocName() -> *const c_char {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetSocName() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetDeviceCount(count: *mut u32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetDeviceCount(count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSetDevice(device: i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSetDevice(device) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtResetDevice(device: i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtResetDevice(device) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtResetDeviceForce(device: i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtResetDeviceForce(device) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetRunMode(mode: *mut aclrtRunMode) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetRunMode(mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetDevice(device: *mut i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetDevice(device) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSynchronizeDevice() -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSynchronizeDevice() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateContext(context: *mut aclrtContext, device: i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateContext(context, device) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtDestroyContext(context: aclrtContext) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtDestroyContext(context) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSetCurrentContext(context: aclrtContext) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSetCurrentContext(context) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetCurrentContext(context: *mut aclrtContext) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetCurrentContext(context) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateStream(stream: *mut aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateStream(stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateStreamWithConfig(
    stream: *mut aclrtStream,
    priority: u32,
    flags: u32,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateStreamWithConfig(stream, priority, flags) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtDestroyStream(stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtDestroyStream(stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtDestroyStreamForce(stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtDestroyStreamForce(stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSetStreamFailureMode(stream: aclrtStream, mode: u64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSetStreamFailureMode(stream, mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtStreamAbort(stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtStreamAbort(stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSynchronizeStream(stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSynchronizeStream(stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSynchronizeStreamWithTimeout(stream: aclrtStream, ms: i32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSynchronizeStreamWithTimeout(stream, ms) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtStreamQuery(
    stream: aclrtStream,
    status: *mut aclrtStreamStatus,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtStreamQuery(stream, status) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateEvent(event: *mut aclrtEvent) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateEvent(event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateEventWithFlag(event: *mut aclrtEvent, flags: u32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateEventWithFlag(event, flags) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCreateEventExWithFlag(event: *mut aclrtEvent, flags: u32) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCreateEventExWithFlag(event, flags) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtDestroyEvent(event: aclrtEvent) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtDestroyEvent(event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtRecordEvent(event: aclrtEvent, stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtRecordEvent(event, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtResetEvent(event: aclrtEvent, stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtResetEvent(event, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtStreamWaitEvent(stream: aclrtStream, event: aclrtEvent) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtStreamWaitEvent(stream, event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtQueryEventStatus(
    event: aclrtEvent,
    status: *mut aclrtEventRecordedStatus,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtQueryEventStatus(event, status) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSynchronizeEvent(event: aclrtEvent) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSynchronizeEvent(event) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtEventElapsedTime(
    ms: *mut f32,
    start: aclrtEvent,
    end: aclrtEvent,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtEventElapsedTime(ms, start, end) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMalloc(
    at: *mut *mut c_void,
    size: usize,
    policy: aclrtMemMallocPolicy,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMalloc(at, size, policy) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMallocHost(at: *mut *mut c_void, size: usize) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMallocHost(at, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtFree(at: *mut c_void) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtFree(at) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtFreeHost(at: *mut c_void) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtFreeHost(at) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtSetSysParamOpt(option: aclSysParamOpt, value: i64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtSetSysParamOpt(option, value) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetSysParamOpt(option: aclSysParamOpt, value: *mut i64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetSysParamOpt(option, value) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCtxSetSysParamOpt(option: aclSysParamOpt, value: i64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCtxSetSysParamOpt(option, value) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtCtxGetSysParamOpt(option: aclSysParamOpt, value: *mut i64) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtCtxGetSysParamOpt(option, value) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtGetMemInfo(
    kind: aclrtMemAttr,
    free_bytes: *mut usize,
    total_bytes: *mut usize,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtGetMemInfo(kind, free_bytes, total_bytes) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMemcpy(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMemcpy(to, room, from, count, kind) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMemcpyAsync(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
    stream: aclrtStream,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMemcpyAsync(to, room, from, count, kind, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMemset(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMemset(to, room, byte, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtMemsetAsync(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
    stream: aclrtStream,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtMemsetAsync(to, room, byte, count, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclmdlRICaptureBegin(
    stream: aclrtStream,
    mode: aclmdlRICaptureMode,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclmdlRICaptureBegin(stream, mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclmdlRICaptureEnd(stream: aclrtStream, graph: *mut aclmdlRI) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclmdlRICaptureEnd(stream, graph) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclmdlRIExecuteAsync(graph: aclmdlRI, stream: aclrtStream) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclmdlRIExecuteAsync(graph, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclmdlRIDestroy(graph: aclmdlRI) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclmdlRIDestroy(graph) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtBinaryLoadFromData(
    data: *const c_void,
    size: usize,
    options: *const aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtBinaryLoadFromData(data, size, options, binary) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtBinaryLoadFromFile(
    path: *const c_char,
    options: *mut aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtBinaryLoadFromFile(path, options, binary) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtBinaryUnLoad(binary: aclrtBinHandle) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtBinaryUnLoad(binary) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtBinaryGetFunction(
    binary: aclrtBinHandle,
    name: *const c_char,
    function: *mut aclrtFuncHandle,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtBinaryGetFunction(binary, name, function) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtFunctionGetParamCount(
    function: *const c_void,
    count: *mut usize,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtFunctionGetParamCount(function, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtFunctionGetParamInfo(
    function: *const c_void,
    index: usize,
    offset: *mut usize,
    size: *mut usize,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtFunctionGetParamInfo(function, index, offset, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtLaunchKernelWithArgsArray(
    function: *mut c_void,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut *mut c_void,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtLaunchKernelWithArgsArray(function, blocks, stream, config, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtLaunchKernelWithHostArgs(
    function: aclrtFuncHandle,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut c_void,
    size: usize,
    placeholders: *mut aclrtPlaceHolderInfo,
    placeholder_count: usize,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclrtLaunchKernelWithHostArgs(
            function,
            blocks,
            stream,
            config,
            arguments,
            size,
            placeholders,
            placeholder_count,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInit(config: *const c_char) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInit(config) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFinalize() -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFinalize() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateTensor(
    shape: *const i64,
    rank: u64,
    dtype: aclDataType,
    strides: *const i64,
    offset: i64,
    format: aclFormat,
    storage: *const i64,
    storage_rank: u64,
    data: *mut c_void,
) -> *mut aclTensor {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclCreateTensor(shape, rank, dtype, strides, offset, format, storage, storage_rank, data)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateScalar(value: *mut c_void, dtype: aclDataType) -> *mut aclScalar {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateScalar(value, dtype) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateIntArray(values: *const i64, count: u64) -> *mut aclIntArray {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateIntArray(values, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateFloatArray(values: *const f32, count: u64) -> *mut aclFloatArray {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateFloatArray(values, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateBoolArray(values: *const bool, count: u64) -> *mut aclBoolArray {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateBoolArray(values, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateTensorList(
    values: *const *const aclTensor,
    count: u64,
) -> *mut aclTensorList {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateTensorList(values, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclCreateScalarList(
    values: *const *const aclScalar,
    count: u64,
) -> *mut aclScalarList {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclCreateScalarList(values, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyTensor(tensor: *const aclTensor) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyTensor(tensor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyScalar(scalar: *const aclScalar) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyScalar(scalar) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyIntArray(array: *const aclIntArray) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyIntArray(array) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyFloatArray(array: *const aclFloatArray) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyFloatArray(array) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyBoolArray(array: *const aclBoolArray) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyBoolArray(array) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyTensorList(list: *const aclTensorList) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyTensorList(list) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyScalarList(list: *const aclScalarList) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyScalarList(list) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclSetAclOpExecutorRepeatable(executor: *mut aclOpExecutor) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclSetAclOpExecutorRepeatable(executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclDestroyAclOpExecutor(executor: *mut aclOpExecutor) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclDestroyAclOpExecutor(executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseCreateExecutorSpace(space: *mut *mut c_void) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseCreateExecutorSpace(space) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseGetExecutor(
    space: *mut c_void,
    operator_type: *const c_char,
    inputs: *mut c_char,
    input_count: u32,
    outputs: *mut c_char,
    output_count: u32,
    attributes: *mut c_char,
    attribute_count: u32,
) -> *mut c_void {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::NnopbaseGetExecutor(
            space,
            operator_type,
            inputs,
            input_count,
            outputs,
            output_count,
            attributes,
            attribute_count,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddInput(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddInput(executor, tensor, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddDynamicInput(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddDynamicInput(executor, list, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddScalarInput(
    executor: *mut c_void,
    scalar: *const aclScalar,
    index: u32,
    like_input: i32,
    dtype: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddScalarInput(executor, scalar, index, like_input, dtype) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddOutput(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddOutput(executor, tensor, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddDynamicOutput(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddDynamicOutput(executor, list, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddAttrWithDtype(
    executor: *mut c_void,
    value: *mut c_void,
    size: usize,
    index: usize,
    kind: u32,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddAttrWithDtype(executor, value, size, index, kind) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddIntArrayAttr(
    executor: *mut c_void,
    array: *const aclIntArray,
    index: usize,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddIntArrayAttr(executor, array, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddFloatArrayAttr(
    executor: *mut c_void,
    array: *const aclFloatArray,
    index: usize,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddFloatArrayAttr(executor, array, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddBoolArrayAttr(
    executor: *mut c_void,
    array: *const aclBoolArray,
    index: usize,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddBoolArrayAttr(executor, array, index) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseAddParamName(
    executor: *mut c_void,
    index: u32,
    name: *const c_char,
    is_input: bool,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseAddParamName(executor, index, name, is_input) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseRunForWorkspace(
    executor: *mut c_void,
    workspace_size: *mut u64,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseRunForWorkspace(executor, workspace_size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn NnopbaseRunWithWorkspace(
    executor: *mut c_void,
    stream: aclrtStream,
    workspace: *mut c_void,
    workspace_size: u64,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::NnopbaseRunWithWorkspace(executor, stream, workspace, workspace_size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclGetRootInfo(info: *mut HcclRootInfo) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclGetRootInfo(info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclCommInitRootInfo(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    comm: *mut HcclComm,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclCommInitRootInfo(ranks, info, rank, comm) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclCommInitRootInfoConfig(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    config: *const HcclCommConfig,
    comm: *mut HcclComm,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclCommInitRootInfoConfig(ranks, info, rank, config, comm) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclCommInitAll(
    count: u32,
    devices: *mut i32,
    comms: *mut HcclComm,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclCommInitAll(count, devices, comms) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclCommDestroy(comm: HcclComm) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclCommDestroy(comm) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclGetRankId(comm: HcclComm, rank: *mut u32) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclGetRankId(comm, rank) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclGetRankSize(comm: HcclComm, ranks: *mut u32) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclGetRankSize(comm, ranks) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclGetCommAsyncError(comm: HcclComm, error: *mut HcclResult) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclGetCommAsyncError(comm, error) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclGetErrorString(code: HcclResult) -> *const c_char {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclGetErrorString(code) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclBarrier(comm: HcclComm, stream: aclrtStream) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclBarrier(comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclAllReduce(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclAllReduce(send, recv, count, data_type, op, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclReduce(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclReduce(send, recv, count, data_type, op, root, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclReduceScatter(
    send: *mut c_void,
    recv: *mut c_void,
    recv_count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclReduceScatter(send, recv, recv_count, data_type, op, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclAllGather(
    send: *mut c_void,
    recv: *mut c_void,
    send_count: u64,
    data_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclAllGather(send, recv, send_count, data_type, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclBroadcast(
    buffer: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclBroadcast(buffer, count, data_type, root, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclScatter(
    send: *mut c_void,
    recv: *mut c_void,
    recv_count: u64,
    data_type: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclScatter(send, recv, recv_count, data_type, root, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclAlltoAll(
    send: *const c_void,
    send_count: u64,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_count: u64,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::HcclAlltoAll(send, send_count, send_type, recv, recv_count, recv_type, comm, stream)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclAlltoAllV(
    send: *const c_void,
    send_counts: *const c_void,
    send_offsets: *const c_void,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_counts: *const c_void,
    recv_offsets: *const c_void,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::HcclAlltoAllV(
            send,
            send_counts,
            send_offsets,
            send_type,
            recv,
            recv_counts,
            recv_offsets,
            recv_type,
            comm,
            stream,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclAlltoAllVC(
    send: *const c_void,
    count_matrix: *const c_void,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclAlltoAllVC(send, count_matrix, send_type, recv, recv_type, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclSend(
    send: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclSend(send, count, data_type, peer, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclRecv(
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclRecv(recv, count, data_type, peer, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn HcclBatchSendRecv(
    items: *mut HcclSendRecvItem,
    count: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    // SAFETY: the same function, with the same contract.
    unsafe { c::HcclBatchSendRecv(items, count, comm, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcCreateProg(
    program: *mut aclrtcProg,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    headers: *mut *const c_char,
    header_names: *mut *const c_char,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcCreateProg(program, source, name, header_count, headers, header_names) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcDestroyProg(program: *mut aclrtcProg) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcDestroyProg(program) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcAddNameExpr(program: aclrtcProg, expression: *const c_char) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcAddNameExpr(program, expression) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcCompileProg(
    program: aclrtcProg,
    option_count: c_int,
    options: *mut *const c_char,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcCompileProg(program, option_count, options) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcGetLoweredName(
    program: aclrtcProg,
    expression: *const c_char,
    symbol: *mut *const c_char,
) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcGetLoweredName(program, expression, symbol) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcGetBinDataSize(program: aclrtcProg, size: *mut usize) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcGetBinDataSize(program, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcGetBinData(program: aclrtcProg, data: *mut c_char) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcGetBinData(program, data) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcGetCompileLogSize(program: aclrtcProg, size: *mut usize) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcGetCompileLogSize(program, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclrtcGetCompileLog(program: aclrtcProg, log: *mut c_char) -> aclError {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclrtcGetCompileLog(program, log) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnHostGetTensor(
    tensor: *const aclTensor,
    out: *mut aclnnHostTensor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnHostGetTensor(tensor, out) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnHostGetScalar(scalar: *const aclScalar, out: *mut f64) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnHostGetScalar(scalar, out) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnHostGetElements(
    array: *const c_void,
    data: *mut *const c_void,
    count: *mut u64,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnHostGetElements(array, data, count) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnHostCreateExecutor(
    operands: *const *const aclTensor,
    inputs: u64,
    outputs: u64,
    kernel: aclnnHostKernel,
    arguments: *const c_void,
    arguments_size: u64,
    workspace: u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnHostCreateExecutor(
            operands,
            inputs,
            outputs,
            kernel,
            arguments,
            arguments_size,
            workspace,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnHostRunExecutor(
    workspace: *mut c_void,
    size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnHostRunExecutor(workspace, size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAbsGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAbsGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAbs(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAbs(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveAvgPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAdaptiveAvgPool2dGetWorkspaceSize(self_, output_size, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveAvgPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAdaptiveAvgPool2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
            grad_output,
            self_,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveAvgPool2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAdaptiveAvgPool2dBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveMaxPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    output_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAdaptiveMaxPool2dGetWorkspaceSize(
            self_,
            output_size,
            output_out,
            indices_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdaptiveMaxPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAdaptiveMaxPool2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAddGetWorkspaceSize(self_, other, alpha, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAdd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddRmsNormGetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *const aclTensor,
    rstd_out: *const aclTensor,
    x_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAddRmsNormGetWorkspaceSize(
            x1,
            x2,
            gamma,
            epsilon,
            y_out,
            rstd_out,
            x_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddRmsNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAddRmsNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddcdivGetWorkspaceSize(
    self_: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAddcdivGetWorkspaceSize(
            self_,
            tensor1,
            tensor2,
            value,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddcdiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAddcdiv(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddmmGetWorkspaceSize(
    self_: *const aclTensor,
    mat1: *const aclTensor,
    mat2: *const aclTensor,
    beta: *const aclScalar,
    alpha: *const aclScalar,
    out: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAddmmGetWorkspaceSize(
            self_,
            mat1,
            mat2,
            beta,
            alpha,
            out,
            cube_math_type,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddmm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAddmm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAddsGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAddsGetWorkspaceSize(self_, other, alpha, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAdds(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAdds(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAllGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAllGetWorkspaceSize(self_, dim, keepdim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAll(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAll(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAmaxGetWorkspaceSize(self_, dim, keep_dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAmax(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAminGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAminGetWorkspaceSize(self_, dim, keep_dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAmin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAmin(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAnyGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAnyGetWorkspaceSize(self_, dim, keepdim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAny(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAny(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyAdamWGetWorkspaceSize(
    var_ref: *const aclTensor,
    m_ref: *const aclTensor,
    v_ref: *const aclTensor,
    beta1_power: *const aclTensor,
    beta2_power: *const aclTensor,
    lr: *const aclTensor,
    weight_decay: *const aclTensor,
    beta1: *const aclTensor,
    beta2: *const aclTensor,
    eps: *const aclTensor,
    grad: *const aclTensor,
    max_grad_norm_optional: *const aclTensor,
    amsgrad: bool,
    maximize: bool,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnApplyAdamWGetWorkspaceSize(
            var_ref,
            m_ref,
            v_ref,
            beta1_power,
            beta2_power,
            lr,
            weight_decay,
            beta1,
            beta2,
            eps,
            grad,
            max_grad_norm_optional,
            amsgrad,
            maximize,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyAdamW(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnApplyAdamW(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyAdamaxGetWorkspaceSize(
    var: *const aclTensor,
    m: *const aclTensor,
    v: *const aclTensor,
    beta1_power: *const aclScalar,
    lr: *const aclScalar,
    beta1: *const aclScalar,
    beta2: *const aclScalar,
    epsilon: *const aclScalar,
    grad: *const aclTensor,
    var_out: *const aclTensor,
    m_out: *const aclTensor,
    v_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnApplyAdamaxGetWorkspaceSize(
            var,
            m,
            v,
            beta1_power,
            lr,
            beta1,
            beta2,
            epsilon,
            grad,
            var_out,
            m_out,
            v_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyAdamax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnApplyAdamax(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    query_ref: *const aclTensor,
    key_ref: *const aclTensor,
    cos: *const aclTensor,
    sin: *const aclTensor,
    layout: i64,
    rotary_mode: *const c_char,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
            query_ref,
            key_ref,
            cos,
            sin,
            layout,
            rotary_mode,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnApplyRotaryPosEmbV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnApplyRotaryPosEmbV2(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArangeGetWorkspaceSize(
    start: *const aclScalar,
    end: *const aclScalar,
    step: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArangeGetWorkspaceSize(start, end, step, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArange(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArange(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArgMaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArgMaxGetWorkspaceSize(self_, dim, keepdim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArgMax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArgMax(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArgMinGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArgMinGetWorkspaceSize(self_, dim, keepdim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnArgMin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnArgMin(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAvgPool2dGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    strides: *const aclIntArray,
    paddings: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAvgPool2dGetWorkspaceSize(
            self_,
            kernel_size,
            strides,
            paddings,
            ceil_mode,
            count_include_pad,
            divisor_override,
            cube_math_type,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAvgPool2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAvgPool2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAvgPool2dBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnAvgPool2dBackwardGetWorkspaceSize(
            grad_output,
            self_,
            kernel_size,
            stride,
            padding,
            ceil_mode,
            count_include_pad,
            divisor_override,
            cube_math_type,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnAvgPool2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnAvgPool2dBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBatchNormGetWorkspaceSize(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    running_mean: *const aclTensor,
    running_var: *const aclTensor,
    training: bool,
    momentum: f64,
    eps: f64,
    output: *const aclTensor,
    save_mean: *const aclTensor,
    save_invstd: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnBatchNormGetWorkspaceSize(
            input,
            weight,
            bias,
            running_mean,
            running_var,
            training,
            momentum,
            eps,
            output,
            save_mean,
            save_invstd,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBatchNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnBatchNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBatchNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    weight: *const aclTensor,
    running_mean: *const aclTensor,
    running_var: *const aclTensor,
    save_mean: *const aclTensor,
    save_invstd: *const aclTensor,
    training: bool,
    eps: f64,
    output_mask: *const aclBoolArray,
    grad_input: *const aclTensor,
    grad_weight: *const aclTensor,
    grad_bias: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnBatchNormBackwardGetWorkspaceSize(
            grad_out,
            input,
            weight,
            running_mean,
            running_var,
            save_mean,
            save_invstd,
            training,
            eps,
            output_mask,
            grad_input,
            grad_weight,
            grad_bias,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBatchNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnBatchNormBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBernoulliGetWorkspaceSize(
    self_: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnBernoulliGetWorkspaceSize(self_, prob, seed, offset, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBernoulli(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnBernoulli(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBernoulliTensorGetWorkspaceSize(
    self_: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnBernoulliTensorGetWorkspaceSize(
            self_,
            prob,
            seed,
            offset,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnBernoulliTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnBernoulliTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCastGetWorkspaceSize(
    self_: *const aclTensor,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCastGetWorkspaceSize(self_, dtype, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCast(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCast(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCatGetWorkspaceSize(
    tensors: *const aclTensorList,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCatGetWorkspaceSize(tensors, dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCat(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCat(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCdistGetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    p: f32,
    compute_mode: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCdistGetWorkspaceSize(x1, x2, p, compute_mode, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCdist(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCdist(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCdistBackwardGetWorkspaceSize(
    grad: *const aclTensor,
    x1: *const aclTensor,
    x2: *const aclTensor,
    cdist: *const aclTensor,
    p: f32,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnCdistBackwardGetWorkspaceSize(grad, x1, x2, cdist, p, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCdistBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCdistBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCeilGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCeilGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCeil(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCeil(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnClampGetWorkspaceSize(
    self_: *const aclTensor,
    clip_value_min: *const aclScalar,
    clip_value_max: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnClampGetWorkspaceSize(
            self_,
            clip_value_min,
            clip_value_max,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnClamp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnClamp(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConstantPadNdGetWorkspaceSize(
    self_: *const aclTensor,
    pad: *const aclIntArray,
    value: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnConstantPadNdGetWorkspaceSize(self_, pad, value, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConstantPadNd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnConstantPadNd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConvolutionGetWorkspaceSize(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    transposed: bool,
    output_padding: *const aclIntArray,
    groups: i64,
    output: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnConvolutionGetWorkspaceSize(
            input,
            weight,
            bias,
            stride,
            padding,
            dilation,
            transposed,
            output_padding,
            groups,
            output,
            cube_math_type,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConvolution(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnConvolution(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConvolutionBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    input: *const aclTensor,
    weight: *const aclTensor,
    bias_sizes: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    transposed: bool,
    output_padding: *const aclIntArray,
    groups: c_int,
    output_mask: *const aclBoolArray,
    cube_math_type: i8,
    grad_input: *const aclTensor,
    grad_weight: *const aclTensor,
    grad_bias: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnConvolutionBackwardGetWorkspaceSize(
            grad_output,
            input,
            weight,
            bias_sizes,
            stride,
            padding,
            dilation,
            transposed,
            output_padding,
            groups,
            output_mask,
            cube_math_type,
            grad_input,
            grad_weight,
            grad_bias,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnConvolutionBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnConvolutionBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCosGetWorkspaceSize(
    input: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCosGetWorkspaceSize(input, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCos(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCos(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCumsumGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCumsumGetWorkspaceSize(self_, dim, dtype, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnCumsum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnCumsum(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDivGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDivGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDiv(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDropoutDoMaskGetWorkspaceSize(
    self_: *const aclTensor,
    mask: *const aclTensor,
    prob: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnDropoutDoMaskGetWorkspaceSize(self_, mask, prob, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDropoutDoMask(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDropoutDoMask(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDropoutGenMaskV2TensorGetWorkspaceSize(
    shape: *const aclIntArray,
    prob: f64,
    seed_tensor: *const aclTensor,
    offset_tensor: *const aclTensor,
    offset: i64,
    prob_data_type: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnDropoutGenMaskV2TensorGetWorkspaceSize(
            shape,
            prob,
            seed_tensor,
            offset_tensor,
            offset,
            prob_data_type,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDropoutGenMaskV2Tensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDropoutGenMaskV2Tensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicBlockQuantGetWorkspaceSize(
    x: *const aclTensor,
    min_scale: f64,
    round_mode_optional: *const c_char,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnDynamicBlockQuantGetWorkspaceSize(
            x,
            min_scale,
            round_mode_optional,
            dst_type,
            row_block_size,
            col_block_size,
            y_out,
            scale_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicBlockQuant(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDynamicBlockQuant(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicMxQuantGetWorkspaceSize(
    x: *const aclTensor,
    axis: i64,
    round_mode_optional: *const c_char,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    y_out: *const aclTensor,
    mxscale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnDynamicMxQuantGetWorkspaceSize(
            x,
            axis,
            round_mode_optional,
            dst_type,
            blocksize,
            scale_alg,
            y_out,
            mxscale_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicMxQuant(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDynamicMxQuant(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicQuantV2GetWorkspaceSize(
    x: *const aclTensor,
    smooth_scales_optional: *const aclTensor,
    group_index_optional: *const aclTensor,
    dst_type: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    offset_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnDynamicQuantV2GetWorkspaceSize(
            x,
            smooth_scales_optional,
            group_index_optional,
            dst_type,
            y_out,
            scale_out,
            offset_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnDynamicQuantV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnDynamicQuantV2(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEmbeddingGetWorkspaceSize(
    weight: *const aclTensor,
    indices: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEmbeddingGetWorkspaceSize(weight, indices, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEmbedding(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEmbedding(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEmbeddingDenseBackwardGetWorkspaceSize(
    grad: *const aclTensor,
    indices: *const aclTensor,
    num_weights: u64,
    padding_idx: u64,
    scale_grad_by_freq: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnEmbeddingDenseBackwardGetWorkspaceSize(
            grad,
            indices,
            num_weights,
            padding_idx,
            scale_grad_by_freq,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEmbeddingDenseBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEmbeddingDenseBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEqScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEqScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEqScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEqScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEqTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEqTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnEqTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnEqTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnErfGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnErfGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnErf(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnErf(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnExpGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnExpGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnExp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnExp(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlashAttentionScoreGradV4GetWorkspaceSize(
    query: *const aclTensor,
    key_in: *const aclTensor,
    value: *const aclTensor,
    dy: *const aclTensor,
    pse_shift_optional: *const aclTensor,
    drop_mask_optional: *const aclTensor,
    padding_mask_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    softmax_max_optional: *const aclTensor,
    softmax_sum_optional: *const aclTensor,
    softmax_in_optional: *const aclTensor,
    attention_in_optional: *const aclTensor,
    sink_in_optional: *const aclTensor,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    d_scale_q_optional: *const aclTensor,
    d_scale_k_optional: *const aclTensor,
    d_scale_v_optional: *const aclTensor,
    d_scale_dy_optional: *const aclTensor,
    d_scale_o_optional: *const aclTensor,
    prefix_optional: *const aclIntArray,
    actual_seq_q_len_optional: *const aclIntArray,
    actual_seq_kv_len_optional: *const aclIntArray,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: *const c_char,
    softmax_in_layout: *const c_char,
    inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    seed: i64,
    offset: i64,
    out_dtype: i64,
    dq_out: *const aclTensor,
    dk_out: *const aclTensor,
    dv_out: *const aclTensor,
    dq_rope_out: *const aclTensor,
    dk_rope_out: *const aclTensor,
    dpse_out: *const aclTensor,
    dsink_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnFlashAttentionScoreGradV4GetWorkspaceSize(
            query,
            key_in,
            value,
            dy,
            pse_shift_optional,
            drop_mask_optional,
            padding_mask_optional,
            atten_mask_optional,
            softmax_max_optional,
            softmax_sum_optional,
            softmax_in_optional,
            attention_in_optional,
            sink_in_optional,
            query_rope_optional,
            key_rope_optional,
            d_scale_q_optional,
            d_scale_k_optional,
            d_scale_v_optional,
            d_scale_dy_optional,
            d_scale_o_optional,
            prefix_optional,
            actual_seq_q_len_optional,
            actual_seq_kv_len_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            scale_value,
            keep_prob,
            pre_tokens,
            next_tokens,
            head_num,
            input_layout,
            softmax_in_layout,
            inner_precise,
            sparse_mode,
            pse_type,
            seed,
            offset,
            out_dtype,
            dq_out,
            dk_out,
            dv_out,
            dq_rope_out,
            dk_rope_out,
            dpse_out,
            dsink_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlashAttentionScoreGradV4(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFlashAttentionScoreGradV4(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlashAttentionScoreV4GetWorkspaceSize(
    query: *const aclTensor,
    key: *const aclTensor,
    value: *const aclTensor,
    real_shift_optional: *const aclTensor,
    drop_mask_optional: *const aclTensor,
    padding_mask_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    d_scale_q_optional: *const aclTensor,
    d_scale_k_optional: *const aclTensor,
    d_scale_v_optional: *const aclTensor,
    sink_optional: *const aclTensor,
    prefix_optional: *const aclIntArray,
    actual_seq_q_len_optional: *const aclIntArray,
    actual_seq_kv_len_optional: *const aclIntArray,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    scale_value: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    input_layout: *const c_char,
    inner_precise: i64,
    sparse_mode: i64,
    out_dtype: i64,
    pse_type: i64,
    softmax_out_layout: *const c_char,
    seed: i64,
    offset: i64,
    softmax_max_out: *const aclTensor,
    softmax_sum_out: *const aclTensor,
    softmax_out_out: *const aclTensor,
    attention_out_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnFlashAttentionScoreV4GetWorkspaceSize(
            query,
            key,
            value,
            real_shift_optional,
            drop_mask_optional,
            padding_mask_optional,
            atten_mask_optional,
            query_rope_optional,
            key_rope_optional,
            d_scale_q_optional,
            d_scale_k_optional,
            d_scale_v_optional,
            sink_optional,
            prefix_optional,
            actual_seq_q_len_optional,
            actual_seq_kv_len_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            scale_value,
            keep_prob,
            pre_tokens,
            next_tokens,
            head_num,
            input_layout,
            inner_precise,
            sparse_mode,
            out_dtype,
            pse_type,
            softmax_out_layout,
            seed,
            offset,
            softmax_max_out,
            softmax_sum_out,
            softmax_out_out,
            attention_out_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlashAttentionScoreV4(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFlashAttentionScoreV4(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlipGetWorkspaceSize(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFlipGetWorkspaceSize(self_, dims, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFlip(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFlip(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFloorGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFloorGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFloor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFloor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFusedInferAttentionScoreV5GetWorkspaceSize(
    query: *const aclTensor,
    key: *const aclTensorList,
    value: *const aclTensorList,
    pse_shift_optional: *const aclTensor,
    atten_mask_optional: *const aclTensor,
    actual_seq_lengths_optional: *const aclIntArray,
    actual_seq_lengths_kv_optional: *const aclIntArray,
    deq_scale1_optional: *const aclTensor,
    quant_scale1_optional: *const aclTensor,
    deq_scale2_optional: *const aclTensor,
    quant_scale2_optional: *const aclTensor,
    quant_offset2_optional: *const aclTensor,
    antiquant_scale_optional: *const aclTensor,
    antiquant_offset_optional: *const aclTensor,
    block_table_optional: *const aclTensor,
    query_padding_size_optional: *const aclTensor,
    kv_padding_size_optional: *const aclTensor,
    key_antiquant_scale_optional: *const aclTensor,
    key_antiquant_offset_optional: *const aclTensor,
    value_antiquant_scale_optional: *const aclTensor,
    value_antiquant_offset_optional: *const aclTensor,
    key_shared_prefix_optional: *const aclTensor,
    value_shared_prefix_optional: *const aclTensor,
    actual_shared_prefix_len_optional: *const aclIntArray,
    query_rope_optional: *const aclTensor,
    key_rope_optional: *const aclTensor,
    key_rope_antiquant_scale_optional: *const aclTensor,
    dequant_scale_query_optional: *const aclTensor,
    learnable_sink_optional: *const aclTensor,
    q_start_idx_optional: *const aclIntArray,
    kv_start_idx_optional: *const aclIntArray,
    num_heads: i64,
    scale_value: f64,
    pre_tokens: i64,
    next_tokens: i64,
    input_layout: *const c_char,
    num_key_value_heads: i64,
    sparse_mode: i64,
    inner_precise: i64,
    block_size: i64,
    antiquant_mode: i64,
    softmax_lse_flag: bool,
    key_antiquant_mode: i64,
    value_antiquant_mode: i64,
    query_quant_mode: i64,
    pse_type: i64,
    attention_out: *const aclTensor,
    softmax_lse: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnFusedInferAttentionScoreV5GetWorkspaceSize(
            query,
            key,
            value,
            pse_shift_optional,
            atten_mask_optional,
            actual_seq_lengths_optional,
            actual_seq_lengths_kv_optional,
            deq_scale1_optional,
            quant_scale1_optional,
            deq_scale2_optional,
            quant_scale2_optional,
            quant_offset2_optional,
            antiquant_scale_optional,
            antiquant_offset_optional,
            block_table_optional,
            query_padding_size_optional,
            kv_padding_size_optional,
            key_antiquant_scale_optional,
            key_antiquant_offset_optional,
            value_antiquant_scale_optional,
            value_antiquant_offset_optional,
            key_shared_prefix_optional,
            value_shared_prefix_optional,
            actual_shared_prefix_len_optional,
            query_rope_optional,
            key_rope_optional,
            key_rope_antiquant_scale_optional,
            dequant_scale_query_optional,
            learnable_sink_optional,
            q_start_idx_optional,
            kv_start_idx_optional,
            num_heads,
            scale_value,
            pre_tokens,
            next_tokens,
            input_layout,
            num_key_value_heads,
            sparse_mode,
            inner_precise,
            block_size,
            antiquant_mode,
            softmax_lse_flag,
            key_antiquant_mode,
            value_antiquant_mode,
            query_quant_mode,
            pse_type,
            attention_out,
            softmax_lse,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnFusedInferAttentionScoreV5(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnFusedInferAttentionScoreV5(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGatherGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGatherGetWorkspaceSize(self_, dim, index, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGather(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGather(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnGeluBackwardGetWorkspaceSize(
            grad_output,
            self_,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeluBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluBackwardV2GetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    approximate: *const c_char,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnGeluBackwardV2GetWorkspaceSize(
            grad_output,
            self_,
            approximate,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluBackwardV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeluBackwardV2(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluV2GetWorkspaceSize(
    x: *const aclTensor,
    approximate: i64,
    y: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeluV2GetWorkspaceSize(x, approximate, y, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGeluV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGeluV2(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGroupNormGetWorkspaceSize(
    self_: *const aclTensor,
    gamma: *const aclTensor,
    beta: *const aclTensor,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    eps: f64,
    out: *const aclTensor,
    mean_out: *const aclTensor,
    rstd_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnGroupNormGetWorkspaceSize(
            self_,
            gamma,
            beta,
            n,
            c,
            hx_w,
            group,
            eps,
            out,
            mean_out,
            rstd_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGroupNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGroupNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGroupNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    mean: *const aclTensor,
    rstd: *const aclTensor,
    gamma: *const aclTensor,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    output_mask: *const aclBoolArray,
    grad_input: *const aclTensor,
    grad_gamma_out: *const aclTensor,
    grad_beta_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnGroupNormBackwardGetWorkspaceSize(
            grad_out,
            input,
            mean,
            rstd,
            gamma,
            n,
            c,
            hx_w,
            group,
            output_mask,
            grad_input,
            grad_gamma_out,
            grad_beta_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGroupNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGroupNormBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGtScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGtScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGtScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGtScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGtTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGtTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnGtTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnGtTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIndexAddGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnIndexAddGetWorkspaceSize(
            self_,
            dim,
            index,
            source,
            alpha,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIndexAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnIndexAdd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIndexSelectGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnIndexSelectGetWorkspaceSize(self_, dim, index, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIndexSelect(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnIndexSelect(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAddGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceAddGetWorkspaceSize(self_ref, other, alpha, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAdd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceAdd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAddcdivGetWorkspaceSize(
    self_ref: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceAddcdivGetWorkspaceSize(
            self_ref,
            tensor1,
            tensor2,
            value,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAddcdiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceAddcdiv(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAddsGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceAddsGetWorkspaceSize(self_ref, other, alpha, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceAdds(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceAdds(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceBernoulliGetWorkspaceSize(
    self_ref: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceBernoulliGetWorkspaceSize(
            self_ref,
            prob,
            seed,
            offset,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceBernoulli(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceBernoulli(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceBernoulliTensorGetWorkspaceSize(
    self_ref: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceBernoulliTensorGetWorkspaceSize(
            self_ref,
            prob,
            seed,
            offset,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceBernoulliTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceBernoulliTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceCopyGetWorkspaceSize(
    self_ref: *const aclTensor,
    src: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceCopyGetWorkspaceSize(self_ref, src, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceCopy(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceCopy(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceDivGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceDivGetWorkspaceSize(self_ref, other, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceDiv(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceDiv(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceFillScalarGetWorkspaceSize(
    self_ref: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceFillScalarGetWorkspaceSize(self_ref, value, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceFillScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceFillScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceIndexCopyGetWorkspaceSize(
    self_ref: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceIndexCopyGetWorkspaceSize(
            self_ref,
            dim,
            index,
            source,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceIndexCopy(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceIndexCopy(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMaskedFillScalarGetWorkspaceSize(
    self_ref: *const aclTensor,
    mask: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceMaskedFillScalarGetWorkspaceSize(
            self_ref,
            mask,
            value,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMaskedFillScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceMaskedFillScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMulGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceMulGetWorkspaceSize(self_ref, other, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceMul(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMulsGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceMulsGetWorkspaceSize(self_ref, other, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceMuls(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceMuls(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
    self_ref: *const aclTensor,
    seed_tensor: *const aclTensor,
    offset_tensor: *const aclTensor,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
            self_ref,
            seed_tensor,
            offset_tensor,
            offset,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceRandomWithoutFromToTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceRandomWithoutFromToTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceReluGetWorkspaceSize(
    self_ref: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceReluGetWorkspaceSize(self_ref, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceRelu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceSubGetWorkspaceSize(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceSubGetWorkspaceSize(self_ref, other, alpha, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnInplaceSub(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnInplaceSub(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIsFiniteGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnIsFiniteGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnIsFinite(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnIsFinite(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLayerNormGetWorkspaceSize(
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    eps: f64,
    out: *const aclTensor,
    mean_out_optional: *const aclTensor,
    rstd_out_optional: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLayerNormGetWorkspaceSize(
            input,
            normalized_shape,
            weight_optional,
            bias_optional,
            eps,
            out,
            mean_out_optional,
            rstd_out_optional,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLayerNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLayerNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLayerNormBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    mean: *const aclTensor,
    rstd: *const aclTensor,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    output_mask: *const aclBoolArray,
    grad_input_out: *const aclTensor,
    grad_weight_out: *const aclTensor,
    grad_bias_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLayerNormBackwardGetWorkspaceSize(
            grad_out,
            input,
            normalized_shape,
            mean,
            rstd,
            weight_optional,
            bias_optional,
            output_mask,
            grad_input_out,
            grad_weight_out,
            grad_bias_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLayerNormBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLayerNormBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeakyReluGetWorkspaceSize(
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLeakyReluGetWorkspaceSize(self_, negative_slope, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeakyRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeakyRelu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeakyReluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    self_is_result: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLeakyReluBackwardGetWorkspaceSize(
            grad_output,
            self_,
            negative_slope,
            self_is_result,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLeakyReluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLeakyReluBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLog(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLog(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLog1pGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLog1pGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLog1p(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLog1p(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSoftmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogSoftmaxGetWorkspaceSize(self_, dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSoftmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogSoftmax(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSoftmaxBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLogSoftmaxBackwardGetWorkspaceSize(
            grad_output,
            output,
            dim,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSoftmaxBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogSoftmaxBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSumExpGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnLogSumExpGetWorkspaceSize(self_, dim, keep_dim, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogSumExp(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogSumExp(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalAndGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalAndGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalAnd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalAnd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalNotGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalNotGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalNot(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalNot(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalOrGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalOrGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalOr(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalOr(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalXorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalXorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLogicalXor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLogicalXor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLtScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLtScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLtScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLtScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLtTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLtTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnLtTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnLtTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMatmulGetWorkspaceSize(
    self_: *const aclTensor,
    mat2: *const aclTensor,
    out: *const aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnMatmulGetWorkspaceSize(self_, mat2, out, cube_math_type, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMatmul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMatmul(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPoolGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_shape: *const aclIntArray,
    strides: *const aclIntArray,
    auto_pad: i64,
    pads: *const aclIntArray,
    dilations: *const aclIntArray,
    ceil_mode: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnMaxPoolGetWorkspaceSize(
            self_,
            kernel_shape,
            strides,
            auto_pad,
            pads,
            dilations,
            ceil_mode,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPool(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMaxPool(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPool2dWithIndicesGetWorkspaceSize(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    out: *const aclTensor,
    indices: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnMaxPool2dWithIndicesGetWorkspaceSize(
            self_,
            kernel_size,
            stride,
            padding,
            dilation,
            ceil_mode,
            out,
            indices,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPool2dWithIndices(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMaxPool2dWithIndices(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    indices: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
            grad_output,
            self_,
            indices,
            kernel_size,
            stride,
            padding,
            dilation,
            ceil_mode,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaxPool2dWithIndicesBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMaxPool2dWithIndicesBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaximumGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMaximumGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMaximum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMaximum(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMeanGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnMeanGetWorkspaceSize(self_, dim, keep_dim, dtype, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMean(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMean(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMinimumGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMinimumGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMinimum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMinimum(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMulGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMulGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMul(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMul(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMulsGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMulsGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnMuls(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnMuls(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNeScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNeScalarGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNeScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNeScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNeTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNeTensorGetWorkspaceSize(self_, other, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNeTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNeTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNegGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNegGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNeg(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNeg(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNormGetWorkspaceSize(
    self_: *const aclTensor,
    p_scalar: *const aclScalar,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnNormGetWorkspaceSize(self_, p_scalar, dim, keepdim, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnOneHotGetWorkspaceSize(
    self_: *const aclTensor,
    num_classes: c_int,
    on_value: *const aclTensor,
    off_value: *const aclTensor,
    axis: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnOneHotGetWorkspaceSize(
            self_,
            num_classes,
            on_value,
            off_value,
            axis,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnOneHot(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnOneHot(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnPowTensorScalarGetWorkspaceSize(
    self_: *const aclTensor,
    exponent: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnPowTensorScalarGetWorkspaceSize(self_, exponent, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnPowTensorScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnPowTensorScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnProdDimGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    keep_dim: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnProdDimGetWorkspaceSize(self_, dim, keep_dim, dtype, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnProdDim(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnProdDim(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnQuantMatmulV5GetWorkspaceSize(
    x1: *const aclTensor,
    x2: *const aclTensor,
    x1_scale: *const aclTensor,
    x2_scale: *const aclTensor,
    y_scale: *const aclTensor,
    x1_offset: *const aclTensor,
    x2_offset: *const aclTensor,
    y_offset: *const aclTensor,
    bias: *const aclTensor,
    transpose_x1: bool,
    transpose_x2: bool,
    group_size: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnQuantMatmulV5GetWorkspaceSize(
            x1,
            x2,
            x1_scale,
            x2_scale,
            y_scale,
            x1_offset,
            x2_offset,
            y_offset,
            bias,
            transpose_x1,
            transpose_x2,
            group_size,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnQuantMatmulV5(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnQuantMatmulV5(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReciprocalGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReciprocalGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReciprocal(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReciprocal(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReduceSumGetWorkspaceSize(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    keep_dims: bool,
    dtype: aclDataType,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnReduceSumGetWorkspaceSize(
            self_,
            dims,
            keep_dims,
            dtype,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReduceSum(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReduceSum(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReflectionPad2dGetWorkspaceSize(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnReflectionPad2dGetWorkspaceSize(self_, padding, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReflectionPad2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReflectionPad2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReluGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReluGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRelu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRelu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRemainderTensorScalarGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnRemainderTensorScalarGetWorkspaceSize(self_, other, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRemainderTensorScalar(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRemainderTensorScalar(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRemainderTensorTensorGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnRemainderTensorTensorGetWorkspaceSize(self_, other, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRemainderTensorTensor(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRemainderTensorTensor(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRepeatGetWorkspaceSize(
    self_: *const aclTensor,
    repeats: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRepeatGetWorkspaceSize(self_, repeats, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRepeat(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRepeat(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReplicationPad2dGetWorkspaceSize(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnReplicationPad2dGetWorkspaceSize(self_, padding, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnReplicationPad2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnReplicationPad2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRmsNormGetWorkspaceSize(
    x: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *const aclTensor,
    rstd_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnRmsNormGetWorkspaceSize(
            x,
            gamma,
            epsilon,
            y_out,
            rstd_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRmsNorm(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRmsNorm(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRmsNormGradGetWorkspaceSize(
    dy: *const aclTensor,
    x: *const aclTensor,
    rstd: *const aclTensor,
    gamma: *const aclTensor,
    dx_out: *const aclTensor,
    dgamma_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnRmsNormGradGetWorkspaceSize(
            dy,
            x,
            rstd,
            gamma,
            dx_out,
            dgamma_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRmsNormGrad(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRmsNormGrad(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRollGetWorkspaceSize(
    x: *const aclTensor,
    shifts: *const aclIntArray,
    dims: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRollGetWorkspaceSize(x, shifts, dims, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRoll(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRoll(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRoundGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRoundGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRound(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRound(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRsqrtGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRsqrtGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnRsqrt(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnRsqrt(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSWhereGetWorkspaceSize(
    condition: *const aclTensor,
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSWhereGetWorkspaceSize(condition, self_, other, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSWhere(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSWhere(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnScatterPaKvCacheGetWorkspaceSize(
    key: *const aclTensor,
    key_cache_ref: *const aclTensor,
    slot_mapping: *const aclTensor,
    value: *const aclTensor,
    value_cache_ref: *const aclTensor,
    compress_lens_optional: *const aclTensor,
    compress_seq_offset_optional: *const aclTensor,
    seq_lens_optional: *const aclTensor,
    cache_mode_optional: *const c_char,
    scatter_mode_optional: *const c_char,
    strides_optional: *const aclIntArray,
    offsets_optional: *const aclIntArray,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnScatterPaKvCacheGetWorkspaceSize(
            key,
            key_cache_ref,
            slot_mapping,
            value,
            value_cache_ref,
            compress_lens_optional,
            compress_seq_offset_optional,
            seq_lens_optional,
            cache_mode_optional,
            scatter_mode_optional,
            strides_optional,
            offsets_optional,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnScatterPaKvCache(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnScatterPaKvCache(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSigmoidGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSigmoidGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSigmoid(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSigmoid(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSigmoidBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSigmoidBackwardGetWorkspaceSize(
            grad_output,
            output,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSigmoidBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSigmoidBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSignGetWorkspaceSize(
    self_: *const aclTensor,
    result: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSignGetWorkspaceSize(self_, result, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSign(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSign(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSiluGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSiluGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSilu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSilu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSiluBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSiluBackwardGetWorkspaceSize(
            grad_output,
            self_,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSiluBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSiluBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSinGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSinGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSin(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSin(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftmaxGetWorkspaceSize(
    self_: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftmaxGetWorkspaceSize(self_, dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftmax(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftmax(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftmaxBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSoftmaxBackwardGetWorkspaceSize(
            grad_output,
            output,
            dim,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftmaxBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftmaxBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftshrinkGetWorkspaceSize(
    self_: *const aclTensor,
    lambd: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftshrinkGetWorkspaceSize(self_, lambd, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftshrink(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftshrink(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftshrinkBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    lambda: *const aclScalar,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSoftshrinkBackwardGetWorkspaceSize(
            grad_output,
            self_,
            lambda,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSoftshrinkBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSoftshrinkBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSortGetWorkspaceSize(
    self_: *const aclTensor,
    stable: bool,
    dim: i64,
    descending: bool,
    values_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnSortGetWorkspaceSize(
            self_,
            stable,
            dim,
            descending,
            values_out,
            indices_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSort(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSort(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSqrtGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSqrtGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSqrt(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSqrt(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnStdGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnStdGetWorkspaceSize(self_, dim, correction, keepdim, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnStd(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnStd(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSubGetWorkspaceSize(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSubGetWorkspaceSize(self_, other, alpha, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSub(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSub(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSwiGluGetWorkspaceSize(
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSwiGluGetWorkspaceSize(x, dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSwiGlu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSwiGlu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSwiGluGradGetWorkspaceSize(
    y_grad: *const aclTensor,
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSwiGluGradGetWorkspaceSize(y_grad, x, dim, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnSwiGluGrad(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnSwiGluGrad(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTanhGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTanhGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTanh(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTanh(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTanhBackwardGetWorkspaceSize(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnTanhBackwardGetWorkspaceSize(
            grad_output,
            output,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTanhBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTanhBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTopkGetWorkspaceSize(
    self_: *const aclTensor,
    k: i64,
    dim: i64,
    largest: bool,
    sorted: bool,
    values_out: *const aclTensor,
    indices_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnTopkGetWorkspaceSize(
            self_,
            k,
            dim,
            largest,
            sorted,
            values_out,
            indices_out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTopk(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTopk(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTrilGetWorkspaceSize(
    self_: *const aclTensor,
    diagonal: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTrilGetWorkspaceSize(self_, diagonal, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTril(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTril(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTriuGetWorkspaceSize(
    self_: *const aclTensor,
    diagonal: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTriuGetWorkspaceSize(self_, diagonal, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTriu(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTriu(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTruncGetWorkspaceSize(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTruncGetWorkspaceSize(self_, out, workspace_size, executor) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnTrunc(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnTrunc(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleBilinear2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnUpsampleBilinear2dGetWorkspaceSize(
            self_,
            output_size,
            align_corners,
            scales_h,
            scales_w,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleBilinear2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnUpsampleBilinear2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleBilinear2dBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnUpsampleBilinear2dBackwardGetWorkspaceSize(
            grad_out,
            output_size,
            input_size,
            align_corners,
            scales_h,
            scales_w,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleBilinear2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnUpsampleBilinear2dBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleNearest2dGetWorkspaceSize(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnUpsampleNearest2dGetWorkspaceSize(self_, output_size, out, workspace_size, executor)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleNearest2d(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnUpsampleNearest2d(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleNearest2dBackwardGetWorkspaceSize(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    scales_h: f64,
    scales_w: f64,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnUpsampleNearest2dBackwardGetWorkspaceSize(
            grad_out,
            output_size,
            input_size,
            scales_h,
            scales_w,
            grad_input,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnUpsampleNearest2dBackward(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnUpsampleNearest2dBackward(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnVarCorrectionGetWorkspaceSize(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnVarCorrectionGetWorkspaceSize(
            self_,
            dim,
            correction,
            keepdim,
            out,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnVarCorrection(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnVarCorrection(workspace, workspace_size, executor, stream) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
    x: *const aclTensor,
    weight: *const aclTensor,
    antiquant_scale: *const aclTensor,
    antiquant_offset_optional: *const aclTensor,
    quant_scale_optional: *const aclTensor,
    quant_offset_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    antiquant_group_size: c_int,
    y: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe {
        c::aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
            x,
            weight,
            antiquant_scale,
            antiquant_offset_optional,
            quant_scale_optional,
            quant_offset_optional,
            bias_optional,
            antiquant_group_size,
            y,
            workspace_size,
            executor,
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aclnnWeightQuantBatchMatmulV2(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus {
    // SAFETY: the same function, with the same contract.
    unsafe { c::aclnnWeightQuantBatchMatmulV2(workspace, workspace_size, executor, stream) }
}
