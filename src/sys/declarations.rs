// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! CANN's C types and constants, and the tables of the functions that the crate calls.
//!
//! With the feature `bindgen`, each type is the one from the toolkit's headers, and the build fails
//! if a type, a constant or a function's signature there differs from what is written here.
#![allow(non_camel_case_types, non_snake_case)]
#![allow(dead_code, reason = "some constants are in the table only for the C header")]

use std::ffi::*;

use super::symbol::{OptionalSymbol, Symbol};

#[cfg(feature = "bindgen")]
mod comparison;

#[cfg(feature = "bindgen")]
#[allow(unused_imports)]
pub use self::comparison::headers::{
    HcclComm, HcclCommConfig, HcclDataType, HcclReduceOp, HcclResult, HcclRootInfo,
    HcclSendRecvItem, HcclSendRecvType, aclBoolArray, aclDataType, aclError, aclFloatArray,
    aclFormat, aclIntArray, aclOpExecutor, aclScalar, aclScalarList, aclSysParamOpt, aclTensor,
    aclTensorList, aclmdlRI, aclmdlRICaptureMode, aclnnStatus, aclrtBinHandle,
    aclrtBinaryLoadOption, aclrtBinaryLoadOptionType, aclrtBinaryLoadOptionValue,
    aclrtBinaryLoadOptions, aclrtContext, aclrtEvent, aclrtEventRecordedStatus, aclrtFuncHandle,
    aclrtLaunchKernelCfg, aclrtMemAttr, aclrtMemMallocPolicy, aclrtMemcpyKind,
    aclrtPlaceHolderInfo, aclrtRunMode, aclrtStream, aclrtStreamStatus, aclrtcProg,
};

#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclrtLaunchKernelCfg([u8; 0]);
#[cfg(not(feature = "bindgen"))]
pub type aclError = c_int;
#[cfg(not(feature = "bindgen"))]
pub type aclrtContext = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclrtStream = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclrtEvent = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclmdlRI = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclrtBinHandle = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclrtFuncHandle = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type aclDataType = c_int;
#[cfg(not(feature = "bindgen"))]
pub type aclFormat = c_int;
#[cfg(not(feature = "bindgen"))]
pub type aclSysParamOpt = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtMemcpyKind = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtMemMallocPolicy = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtRunMode = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtMemAttr = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtStreamStatus = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtEventRecordedStatus = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclmdlRICaptureMode = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type aclrtBinaryLoadOptionType = c_uint;
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub union aclrtBinaryLoadOptionValue {
    pub isLazyLoad: u32,
    pub magic: u32,
    pub rsv: [u32; 4],
}
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct aclrtBinaryLoadOption {
    pub type_: aclrtBinaryLoadOptionType,
    pub value: aclrtBinaryLoadOptionValue,
}
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct aclrtBinaryLoadOptions {
    pub options: *mut aclrtBinaryLoadOption,
    pub numOpt: usize,
}
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct aclrtPlaceHolderInfo {
    pub addrOffset: u32,
    pub dataOffset: u32,
}

pub const ACL_SUCCESS: aclError = 0;
pub const ACL_ERROR_REPEAT_INITIALIZE: aclError = 100002;
pub const ACL_ERROR_COMPILING_STUB_MODE: aclError = 100039;
pub const ACL_ERROR_RT_SYSPARAMOPT_NOT_SET: aclError = 107021;
pub const ACL_ERROR_RT_MEMORY_ALLOCATION: aclError = 207001;
pub const ACL_ERROR_RT_NO_DEVICE: aclError = 207004;
pub const ACL_EVENT_SYNC: u32 = 1;
pub const ACL_EVENT_TIME_LINE: u32 = 8;
pub const ACL_STREAM_FAST_LAUNCH: u32 = 1;
pub const ACL_STREAM_FAST_SYNC: u32 = 2;
pub const ACL_CONTINUE_ON_FAILURE: u32 = 0;
pub const ACL_STOP_ON_FAILURE: u32 = 1;
pub const ACL_RT_BINARY_MAGIC_ELF_AICORE: u32 = 1129660997;
pub const ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE: u32 = 1094799942;
pub const ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE: u32 = 1095320387;
pub const ACL_DT_UNDEFINED: aclDataType = -1;
pub const ACL_FLOAT: aclDataType = 0;
pub const ACL_FLOAT16: aclDataType = 1;
pub const ACL_INT8: aclDataType = 2;
pub const ACL_INT32: aclDataType = 3;
pub const ACL_UINT8: aclDataType = 4;
pub const ACL_INT16: aclDataType = 6;
pub const ACL_UINT16: aclDataType = 7;
pub const ACL_UINT32: aclDataType = 8;
pub const ACL_INT64: aclDataType = 9;
pub const ACL_UINT64: aclDataType = 10;
pub const ACL_DOUBLE: aclDataType = 11;
pub const ACL_BOOL: aclDataType = 12;
pub const ACL_BF16: aclDataType = 27;
pub const ACL_HIFLOAT8: aclDataType = 34;
pub const ACL_FLOAT8_E5M2: aclDataType = 35;
pub const ACL_FLOAT8_E4M3FN: aclDataType = 36;
pub const ACL_FLOAT8_E8M0: aclDataType = 37;
pub const ACL_FORMAT_UNDEFINED: aclFormat = -1;
pub const ACL_FORMAT_NCHW: aclFormat = 0;
pub const ACL_FORMAT_ND: aclFormat = 2;
pub const ACL_FORMAT_NCDHW: aclFormat = 30;
pub const ACL_FORMAT_NCL: aclFormat = 47;
pub const ACL_OPT_DETERMINISTIC: aclSysParamOpt = 0;
pub const ACL_MEMCPY_HOST_TO_HOST: aclrtMemcpyKind = 0;
pub const ACL_MEMCPY_HOST_TO_DEVICE: aclrtMemcpyKind = 1;
pub const ACL_MEMCPY_DEVICE_TO_HOST: aclrtMemcpyKind = 2;
pub const ACL_MEMCPY_DEVICE_TO_DEVICE: aclrtMemcpyKind = 3;
pub const ACL_MEMCPY_DEFAULT: aclrtMemcpyKind = 4;
pub const ACL_MEM_MALLOC_HUGE_FIRST: aclrtMemMallocPolicy = 0;
pub const ACL_MEM_MALLOC_HUGE_ONLY: aclrtMemMallocPolicy = 1;
pub const ACL_MEM_MALLOC_NORMAL_ONLY: aclrtMemMallocPolicy = 2;
pub const ACL_DEVICE: aclrtRunMode = 0;
pub const ACL_HOST: aclrtRunMode = 1;
pub const ACL_DDR_MEM: aclrtMemAttr = 0;
pub const ACL_HBM_MEM: aclrtMemAttr = 1;
pub const ACL_STREAM_STATUS_COMPLETE: aclrtStreamStatus = 0;
pub const ACL_STREAM_STATUS_NOT_READY: aclrtStreamStatus = 1;
pub const ACL_EVENT_RECORDED_STATUS_NOT_READY: aclrtEventRecordedStatus = 0;
pub const ACL_EVENT_RECORDED_STATUS_COMPLETE: aclrtEventRecordedStatus = 1;
pub const ACL_MODEL_RI_CAPTURE_MODE_GLOBAL: aclmdlRICaptureMode = 0;
pub const ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL: aclmdlRICaptureMode = 1;
pub const ACL_MODEL_RI_CAPTURE_MODE_RELAXED: aclmdlRICaptureMode = 2;
pub const ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD: aclrtBinaryLoadOptionType = 1;
pub const ACL_RT_BINARY_LOAD_OPT_MAGIC: aclrtBinaryLoadOptionType = 2;

#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclTensor([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclScalar([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclIntArray([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclFloatArray([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclBoolArray([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclTensorList([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclScalarList([u8; 0]);
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
pub struct aclOpExecutor([u8; 0]);
#[cfg(not(feature = "bindgen"))]
pub type aclnnStatus = i32;

pub const NNOPBASE_OPTIONAL: u32 = 0;
pub const NNOPBASE_REQUIRED: u32 = 1;
pub const NNOPBASE_LIST: u32 = 2;
pub const NNOPBASE_BOOL: u32 = 0;
pub const NNOPBASE_FLOAT: u32 = 1;
pub const NNOPBASE_INT: u32 = 2;
pub const NNOPBASE_STRING: u32 = 3;
pub const NNOPBASE_OWN_DTYPE: u32 = 28;

#[cfg(not(feature = "bindgen"))]
pub type HcclComm = *mut c_void;
#[cfg(not(feature = "bindgen"))]
pub type HcclResult = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type HcclDataType = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type HcclReduceOp = c_uint;
#[cfg(not(feature = "bindgen"))]
pub type HcclSendRecvType = c_uint;
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HcclRootInfo {
    pub internal: [c_char; 4108],
}
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HcclSendRecvItem {
    pub sendRecvType: HcclSendRecvType,
    pub buf: *mut c_void,
    pub count: u64,
    pub dataType: HcclDataType,
    pub remoteRank: u32,
}
#[cfg(not(feature = "bindgen"))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HcclCommConfig {
    pub reserved: [c_char; 24],
    pub hcclBufferSize: u32,
    pub hcclDeterministic: u32,
    pub hcclCommName: [c_char; 128],
    pub hcclUdi: [c_char; 128],
    pub hcclOpExpansionMode: u32,
    pub hcclRdmaTrafficClass: u32,
    pub hcclRdmaServiceLevel: u32,
    pub hcclWorldRankID: u32,
    pub hcclJobID: u64,
    pub aclGraphZeroCopyEnable: u8,
    pub hcclExecTimeOut: i32,
    pub hcclAlgo: [c_char; 1600],
    pub hcclRetryEnable: [c_char; 50],
    pub hcclRetryParams: [c_char; 128],
    pub hcclBufferName: [c_char; 128],
    pub hcclQos: u32,
}

pub const HCCL_ROOT_INFO_BYTES: u32 = 4108;
pub const HCCL_COMM_CONFIG_MAGIC_WORD: u32 = 4042322160;
pub const HCCL_SUCCESS: HcclResult = 0;
pub const HCCL_E_PARA: HcclResult = 1;
pub const HCCL_E_PTR: HcclResult = 2;
pub const HCCL_E_MEMORY: HcclResult = 3;
pub const HCCL_E_INTERNAL: HcclResult = 4;
pub const HCCL_E_NOT_SUPPORT: HcclResult = 5;
pub const HCCL_E_NOT_FOUND: HcclResult = 6;
pub const HCCL_E_UNAVAIL: HcclResult = 7;
pub const HCCL_E_SYSCALL: HcclResult = 8;
pub const HCCL_E_TIMEOUT: HcclResult = 9;
pub const HCCL_E_OPEN_FILE_FAILURE: HcclResult = 10;
pub const HCCL_E_TCP_CONNECT: HcclResult = 11;
pub const HCCL_E_ROCE_CONNECT: HcclResult = 12;
pub const HCCL_E_TCP_TRANSFER: HcclResult = 13;
pub const HCCL_E_ROCE_TRANSFER: HcclResult = 14;
pub const HCCL_E_RUNTIME: HcclResult = 15;
pub const HCCL_E_DRV: HcclResult = 16;
pub const HCCL_E_PROFILING: HcclResult = 17;
pub const HCCL_E_CCE: HcclResult = 18;
pub const HCCL_E_NETWORK: HcclResult = 19;
pub const HCCL_E_AGAIN: HcclResult = 20;
pub const HCCL_E_REMOTE: HcclResult = 21;
pub const HCCL_E_SUSPENDING: HcclResult = 22;
pub const HCCL_E_OPRETRY_FAIL: HcclResult = 23;
pub const HCCL_E_OOM: HcclResult = 24;
pub const HCCL_DATA_TYPE_INT8: HcclDataType = 0;
pub const HCCL_DATA_TYPE_INT16: HcclDataType = 1;
pub const HCCL_DATA_TYPE_INT32: HcclDataType = 2;
pub const HCCL_DATA_TYPE_FP16: HcclDataType = 3;
pub const HCCL_DATA_TYPE_FP32: HcclDataType = 4;
pub const HCCL_DATA_TYPE_INT64: HcclDataType = 5;
pub const HCCL_DATA_TYPE_UINT64: HcclDataType = 6;
pub const HCCL_DATA_TYPE_UINT8: HcclDataType = 7;
pub const HCCL_DATA_TYPE_UINT16: HcclDataType = 8;
pub const HCCL_DATA_TYPE_UINT32: HcclDataType = 9;
pub const HCCL_DATA_TYPE_FP64: HcclDataType = 10;
pub const HCCL_DATA_TYPE_BFP16: HcclDataType = 11;
pub const HCCL_DATA_TYPE_INT128: HcclDataType = 12;
pub const HCCL_DATA_TYPE_HIF8: HcclDataType = 14;
pub const HCCL_DATA_TYPE_FP8E4M3: HcclDataType = 15;
pub const HCCL_DATA_TYPE_FP8E5M2: HcclDataType = 16;
pub const HCCL_DATA_TYPE_FP8E8M0: HcclDataType = 17;
pub const HCCL_DATA_TYPE_RESERVED: HcclDataType = 255;
pub const HCCL_REDUCE_SUM: HcclReduceOp = 0;
pub const HCCL_REDUCE_PROD: HcclReduceOp = 1;
pub const HCCL_REDUCE_MAX: HcclReduceOp = 2;
pub const HCCL_REDUCE_MIN: HcclReduceOp = 3;
pub const HCCL_REDUCE_RESERVED: HcclReduceOp = 255;
pub const HCCL_SEND: HcclSendRecvType = 0;
pub const HCCL_RECV: HcclSendRecvType = 1;

#[cfg(not(feature = "bindgen"))]
pub type aclrtcProg = *mut c_void;

pub type aclInit = unsafe extern "C" fn(config: *const c_char) -> aclError;
pub type aclFinalizeReference = unsafe extern "C" fn(left: *mut u64) -> aclError;
pub type aclsysGetVersionStr =
    unsafe extern "C" fn(package: *mut c_char, version: *mut c_char) -> aclError;
pub type aclGetRecentErrMsg = unsafe extern "C" fn() -> *const c_char;
pub type aclrtGetSocName = unsafe extern "C" fn() -> *const c_char;
pub type aclrtGetDeviceCount = unsafe extern "C" fn(count: *mut u32) -> aclError;
pub type aclrtSetDevice = unsafe extern "C" fn(device: i32) -> aclError;
pub type aclrtSetCurrentContext = unsafe extern "C" fn(context: aclrtContext) -> aclError;
pub type aclrtGetCurrentContext = unsafe extern "C" fn(context: *mut aclrtContext) -> aclError;
pub type aclrtCreateStream = unsafe extern "C" fn(stream: *mut aclrtStream) -> aclError;
pub type aclrtCreateStreamWithConfig =
    unsafe extern "C" fn(stream: *mut aclrtStream, priority: u32, flags: u32) -> aclError;
pub type aclrtDestroyStream = unsafe extern "C" fn(stream: aclrtStream) -> aclError;
pub type aclrtSetStreamFailureMode =
    unsafe extern "C" fn(stream: aclrtStream, mode: u64) -> aclError;
pub type aclrtStreamAbort = unsafe extern "C" fn(stream: aclrtStream) -> aclError;
pub type aclrtSynchronizeStream = unsafe extern "C" fn(stream: aclrtStream) -> aclError;
pub type aclrtStreamQuery =
    unsafe extern "C" fn(stream: aclrtStream, status: *mut aclrtStreamStatus) -> aclError;
pub type aclrtCreateEventExWithFlag =
    unsafe extern "C" fn(event: *mut aclrtEvent, flags: u32) -> aclError;
pub type aclrtDestroyEvent = unsafe extern "C" fn(event: aclrtEvent) -> aclError;
pub type aclrtRecordEvent =
    unsafe extern "C" fn(event: aclrtEvent, stream: aclrtStream) -> aclError;
pub type aclrtStreamWaitEvent =
    unsafe extern "C" fn(stream: aclrtStream, event: aclrtEvent) -> aclError;
pub type aclrtQueryEventStatus =
    unsafe extern "C" fn(event: aclrtEvent, status: *mut aclrtEventRecordedStatus) -> aclError;
pub type aclrtSynchronizeEvent = unsafe extern "C" fn(event: aclrtEvent) -> aclError;
pub type aclrtEventElapsedTime =
    unsafe extern "C" fn(ms: *mut f32, start: aclrtEvent, end: aclrtEvent) -> aclError;
pub type aclrtMalloc = unsafe extern "C" fn(
    at: *mut *mut c_void,
    size: usize,
    policy: aclrtMemMallocPolicy,
) -> aclError;
pub type aclrtMallocHost = unsafe extern "C" fn(at: *mut *mut c_void, size: usize) -> aclError;
pub type aclrtFree = unsafe extern "C" fn(at: *mut c_void) -> aclError;
pub type aclrtFreeHost = unsafe extern "C" fn(at: *mut c_void) -> aclError;
pub type aclrtSetSysParamOpt = unsafe extern "C" fn(option: aclSysParamOpt, value: i64) -> aclError;
pub type aclrtGetSysParamOpt =
    unsafe extern "C" fn(option: aclSysParamOpt, value: *mut i64) -> aclError;
pub type aclrtCtxSetSysParamOpt =
    unsafe extern "C" fn(option: aclSysParamOpt, value: i64) -> aclError;
pub type aclrtCtxGetSysParamOpt =
    unsafe extern "C" fn(option: aclSysParamOpt, value: *mut i64) -> aclError;
pub type aclrtGetMemInfo = unsafe extern "C" fn(
    kind: aclrtMemAttr,
    free_bytes: *mut usize,
    total_bytes: *mut usize,
) -> aclError;
pub type aclrtMemcpyAsync = unsafe extern "C" fn(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
    stream: aclrtStream,
) -> aclError;
pub type aclrtMemset =
    unsafe extern "C" fn(to: *mut c_void, room: usize, byte: i32, count: usize) -> aclError;
pub type aclrtMemsetAsync = unsafe extern "C" fn(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
    stream: aclrtStream,
) -> aclError;
pub type aclmdlRICaptureBegin =
    unsafe extern "C" fn(stream: aclrtStream, mode: aclmdlRICaptureMode) -> aclError;
pub type aclmdlRICaptureEnd =
    unsafe extern "C" fn(stream: aclrtStream, graph: *mut aclmdlRI) -> aclError;
pub type aclmdlRIExecuteAsync =
    unsafe extern "C" fn(graph: aclmdlRI, stream: aclrtStream) -> aclError;
pub type aclmdlRIDestroy = unsafe extern "C" fn(graph: aclmdlRI) -> aclError;
pub type aclrtBinaryLoadFromData = unsafe extern "C" fn(
    data: *const c_void,
    size: usize,
    options: *const aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError;
pub type aclrtBinaryLoadFromFile = unsafe extern "C" fn(
    path: *const c_char,
    options: *mut aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError;
pub type aclrtBinaryUnLoad = unsafe extern "C" fn(binary: aclrtBinHandle) -> aclError;
pub type aclrtBinaryGetFunction = unsafe extern "C" fn(
    binary: aclrtBinHandle,
    name: *const c_char,
    function: *mut aclrtFuncHandle,
) -> aclError;
pub type aclrtFunctionGetParamCount =
    unsafe extern "C" fn(function: *const c_void, count: *mut usize) -> aclError;
pub type aclrtFunctionGetParamInfo = unsafe extern "C" fn(
    function: *const c_void,
    index: usize,
    offset: *mut usize,
    size: *mut usize,
) -> aclError;
pub type aclrtLaunchKernelWithArgsArray = unsafe extern "C" fn(
    function: *mut c_void,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut *mut c_void,
) -> aclError;
pub type aclrtLaunchKernelWithHostArgs = unsafe extern "C" fn(
    function: aclrtFuncHandle,
    blocks: u32,
    stream: aclrtStream,
    config: *mut aclrtLaunchKernelCfg,
    arguments: *mut c_void,
    size: usize,
    placeholders: *mut aclrtPlaceHolderInfo,
    placeholder_count: usize,
) -> aclError;

/// The functions of `libacl_rt.so`.
pub struct Runtime {
    pub aclInit: Symbol<aclInit>,
    pub aclFinalizeReference: Symbol<aclFinalizeReference>,
    pub aclsysGetVersionStr: OptionalSymbol<aclsysGetVersionStr>,
    pub aclGetRecentErrMsg: Symbol<aclGetRecentErrMsg>,
    pub aclrtGetSocName: Symbol<aclrtGetSocName>,
    pub aclrtGetDeviceCount: Symbol<aclrtGetDeviceCount>,
    pub aclrtSetDevice: Symbol<aclrtSetDevice>,
    pub aclrtSetCurrentContext: Symbol<aclrtSetCurrentContext>,
    pub aclrtGetCurrentContext: Symbol<aclrtGetCurrentContext>,
    pub aclrtCreateStream: Symbol<aclrtCreateStream>,
    pub aclrtCreateStreamWithConfig: Symbol<aclrtCreateStreamWithConfig>,
    pub aclrtDestroyStream: Symbol<aclrtDestroyStream>,
    pub aclrtSetStreamFailureMode: Symbol<aclrtSetStreamFailureMode>,
    pub aclrtStreamAbort: Symbol<aclrtStreamAbort>,
    pub aclrtSynchronizeStream: Symbol<aclrtSynchronizeStream>,
    pub aclrtStreamQuery: Symbol<aclrtStreamQuery>,
    pub aclrtCreateEventExWithFlag: Symbol<aclrtCreateEventExWithFlag>,
    pub aclrtDestroyEvent: Symbol<aclrtDestroyEvent>,
    pub aclrtRecordEvent: Symbol<aclrtRecordEvent>,
    pub aclrtStreamWaitEvent: Symbol<aclrtStreamWaitEvent>,
    pub aclrtQueryEventStatus: Symbol<aclrtQueryEventStatus>,
    pub aclrtSynchronizeEvent: Symbol<aclrtSynchronizeEvent>,
    pub aclrtEventElapsedTime: Symbol<aclrtEventElapsedTime>,
    pub aclrtMalloc: Symbol<aclrtMalloc>,
    pub aclrtMallocHost: Symbol<aclrtMallocHost>,
    pub aclrtFree: Symbol<aclrtFree>,
    pub aclrtFreeHost: Symbol<aclrtFreeHost>,
    pub aclrtSetSysParamOpt: OptionalSymbol<aclrtSetSysParamOpt>,
    pub aclrtGetSysParamOpt: OptionalSymbol<aclrtGetSysParamOpt>,
    pub aclrtCtxSetSysParamOpt: OptionalSymbol<aclrtCtxSetSysParamOpt>,
    pub aclrtCtxGetSysParamOpt: OptionalSymbol<aclrtCtxGetSysParamOpt>,
    pub aclrtGetMemInfo: Symbol<aclrtGetMemInfo>,
    pub aclrtMemcpyAsync: Symbol<aclrtMemcpyAsync>,
    pub aclrtMemset: Symbol<aclrtMemset>,
    pub aclrtMemsetAsync: Symbol<aclrtMemsetAsync>,
    pub aclmdlRICaptureBegin: Symbol<aclmdlRICaptureBegin>,
    pub aclmdlRICaptureEnd: Symbol<aclmdlRICaptureEnd>,
    pub aclmdlRIExecuteAsync: Symbol<aclmdlRIExecuteAsync>,
    pub aclmdlRIDestroy: Symbol<aclmdlRIDestroy>,
    pub aclrtBinaryLoadFromData: OptionalSymbol<aclrtBinaryLoadFromData>,
    pub aclrtBinaryLoadFromFile: OptionalSymbol<aclrtBinaryLoadFromFile>,
    pub aclrtBinaryUnLoad: OptionalSymbol<aclrtBinaryUnLoad>,
    pub aclrtBinaryGetFunction: OptionalSymbol<aclrtBinaryGetFunction>,
    pub aclrtFunctionGetParamCount: OptionalSymbol<aclrtFunctionGetParamCount>,
    pub aclrtFunctionGetParamInfo: OptionalSymbol<aclrtFunctionGetParamInfo>,
    pub aclrtLaunchKernelWithArgsArray: OptionalSymbol<aclrtLaunchKernelWithArgsArray>,
    pub aclrtLaunchKernelWithHostArgs: OptionalSymbol<aclrtLaunchKernelWithHostArgs>,
}

impl Runtime {
    /// Fails with the first name that `find` lacks, unless that function is optional.
    ///
    /// # Safety
    ///
    /// `find` gives CANN's function of each name, which stays loaded for good.
    pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
        // SAFETY: the caller's promise, and each field has the type of its function.
        unsafe {
            Ok(Self {
                aclInit: Symbol::new("aclInit", &find)?,
                aclFinalizeReference: Symbol::new("aclFinalizeReference", &find)?,
                aclsysGetVersionStr: OptionalSymbol::new("aclsysGetVersionStr", &find),
                aclGetRecentErrMsg: Symbol::new("aclGetRecentErrMsg", &find)?,
                aclrtGetSocName: Symbol::new("aclrtGetSocName", &find)?,
                aclrtGetDeviceCount: Symbol::new("aclrtGetDeviceCount", &find)?,
                aclrtSetDevice: Symbol::new("aclrtSetDevice", &find)?,
                aclrtSetCurrentContext: Symbol::new("aclrtSetCurrentContext", &find)?,
                aclrtGetCurrentContext: Symbol::new("aclrtGetCurrentContext", &find)?,
                aclrtCreateStream: Symbol::new("aclrtCreateStream", &find)?,
                aclrtCreateStreamWithConfig: Symbol::new("aclrtCreateStreamWithConfig", &find)?,
                aclrtDestroyStream: Symbol::new("aclrtDestroyStream", &find)?,
                aclrtSetStreamFailureMode: Symbol::new("aclrtSetStreamFailureMode", &find)?,
                aclrtStreamAbort: Symbol::new("aclrtStreamAbort", &find)?,
                aclrtSynchronizeStream: Symbol::new("aclrtSynchronizeStream", &find)?,
                aclrtStreamQuery: Symbol::new("aclrtStreamQuery", &find)?,
                aclrtCreateEventExWithFlag: Symbol::new("aclrtCreateEventExWithFlag", &find)?,
                aclrtDestroyEvent: Symbol::new("aclrtDestroyEvent", &find)?,
                aclrtRecordEvent: Symbol::new("aclrtRecordEvent", &find)?,
                aclrtStreamWaitEvent: Symbol::new("aclrtStreamWaitEvent", &find)?,
                aclrtQueryEventStatus: Symbol::new("aclrtQueryEventStatus", &find)?,
                aclrtSynchronizeEvent: Symbol::new("aclrtSynchronizeEvent", &find)?,
                aclrtEventElapsedTime: Symbol::new("aclrtEventElapsedTime", &find)?,
                aclrtMalloc: Symbol::new("aclrtMalloc", &find)?,
                aclrtMallocHost: Symbol::new("aclrtMallocHost", &find)?,
                aclrtFree: Symbol::new("aclrtFree", &find)?,
                aclrtFreeHost: Symbol::new("aclrtFreeHost", &find)?,
                aclrtSetSysParamOpt: OptionalSymbol::new("aclrtSetSysParamOpt", &find),
                aclrtGetSysParamOpt: OptionalSymbol::new("aclrtGetSysParamOpt", &find),
                aclrtCtxSetSysParamOpt: OptionalSymbol::new("aclrtCtxSetSysParamOpt", &find),
                aclrtCtxGetSysParamOpt: OptionalSymbol::new("aclrtCtxGetSysParamOpt", &find),
                aclrtGetMemInfo: Symbol::new("aclrtGetMemInfo", &find)?,
                aclrtMemcpyAsync: Symbol::new("aclrtMemcpyAsync", &find)?,
                aclrtMemset: Symbol::new("aclrtMemset", &find)?,
                aclrtMemsetAsync: Symbol::new("aclrtMemsetAsync", &find)?,
                aclmdlRICaptureBegin: Symbol::new("aclmdlRICaptureBegin", &find)?,
                aclmdlRICaptureEnd: Symbol::new("aclmdlRICaptureEnd", &find)?,
                aclmdlRIExecuteAsync: Symbol::new("aclmdlRIExecuteAsync", &find)?,
                aclmdlRIDestroy: Symbol::new("aclmdlRIDestroy", &find)?,
                aclrtBinaryLoadFromData: OptionalSymbol::new("aclrtBinaryLoadFromData", &find),
                aclrtBinaryLoadFromFile: OptionalSymbol::new("aclrtBinaryLoadFromFile", &find),
                aclrtBinaryUnLoad: OptionalSymbol::new("aclrtBinaryUnLoad", &find),
                aclrtBinaryGetFunction: OptionalSymbol::new("aclrtBinaryGetFunction", &find),
                aclrtFunctionGetParamCount: OptionalSymbol::new(
                    "aclrtFunctionGetParamCount",
                    &find,
                ),
                aclrtFunctionGetParamInfo: OptionalSymbol::new("aclrtFunctionGetParamInfo", &find),
                aclrtLaunchKernelWithArgsArray: OptionalSymbol::new(
                    "aclrtLaunchKernelWithArgsArray",
                    &find,
                ),
                aclrtLaunchKernelWithHostArgs: OptionalSymbol::new(
                    "aclrtLaunchKernelWithHostArgs",
                    &find,
                ),
            })
        }
    }
}

pub type aclCreateTensor = unsafe extern "C" fn(
    shape: *const i64,
    rank: u64,
    dtype: aclDataType,
    strides: *const i64,
    offset: i64,
    format: aclFormat,
    storage: *const i64,
    storage_rank: u64,
    data: *mut c_void,
) -> *mut aclTensor;
pub type aclCreateScalar =
    unsafe extern "C" fn(value: *mut c_void, dtype: aclDataType) -> *mut aclScalar;
pub type aclCreateIntArray =
    unsafe extern "C" fn(values: *const i64, count: u64) -> *mut aclIntArray;
pub type aclCreateFloatArray =
    unsafe extern "C" fn(values: *const f32, count: u64) -> *mut aclFloatArray;
pub type aclCreateBoolArray =
    unsafe extern "C" fn(values: *const bool, count: u64) -> *mut aclBoolArray;
pub type aclCreateTensorList =
    unsafe extern "C" fn(values: *const *const aclTensor, count: u64) -> *mut aclTensorList;
pub type aclCreateScalarList =
    unsafe extern "C" fn(values: *const *const aclScalar, count: u64) -> *mut aclScalarList;
pub type aclDestroyTensor = unsafe extern "C" fn(tensor: *const aclTensor) -> aclnnStatus;
pub type aclDestroyScalar = unsafe extern "C" fn(scalar: *const aclScalar) -> aclnnStatus;
pub type aclDestroyIntArray = unsafe extern "C" fn(array: *const aclIntArray) -> aclnnStatus;
pub type aclDestroyFloatArray = unsafe extern "C" fn(array: *const aclFloatArray) -> aclnnStatus;
pub type aclDestroyBoolArray = unsafe extern "C" fn(array: *const aclBoolArray) -> aclnnStatus;
pub type aclDestroyTensorList = unsafe extern "C" fn(list: *const aclTensorList) -> aclnnStatus;
pub type aclDestroyScalarList = unsafe extern "C" fn(list: *const aclScalarList) -> aclnnStatus;
pub type aclSetAclOpExecutorRepeatable =
    unsafe extern "C" fn(executor: *mut aclOpExecutor) -> aclnnStatus;
pub type aclDestroyAclOpExecutor =
    unsafe extern "C" fn(executor: *mut aclOpExecutor) -> aclnnStatus;

/// The functions of `libnnopbase.so`.
pub struct Descriptors {
    pub aclCreateTensor: Symbol<aclCreateTensor>,
    pub aclCreateScalar: Symbol<aclCreateScalar>,
    pub aclCreateIntArray: Symbol<aclCreateIntArray>,
    pub aclCreateFloatArray: Symbol<aclCreateFloatArray>,
    pub aclCreateBoolArray: Symbol<aclCreateBoolArray>,
    pub aclCreateTensorList: Symbol<aclCreateTensorList>,
    pub aclCreateScalarList: Symbol<aclCreateScalarList>,
    pub aclDestroyTensor: Symbol<aclDestroyTensor>,
    pub aclDestroyScalar: Symbol<aclDestroyScalar>,
    pub aclDestroyIntArray: Symbol<aclDestroyIntArray>,
    pub aclDestroyFloatArray: Symbol<aclDestroyFloatArray>,
    pub aclDestroyBoolArray: Symbol<aclDestroyBoolArray>,
    pub aclDestroyTensorList: Symbol<aclDestroyTensorList>,
    pub aclDestroyScalarList: Symbol<aclDestroyScalarList>,
    pub aclSetAclOpExecutorRepeatable: Symbol<aclSetAclOpExecutorRepeatable>,
    pub aclDestroyAclOpExecutor: Symbol<aclDestroyAclOpExecutor>,
}

impl Descriptors {
    /// Fails with the first name that `find` lacks, unless that function is optional.
    ///
    /// # Safety
    ///
    /// `find` gives CANN's function of each name, which stays loaded for good.
    pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
        // SAFETY: the caller's promise, and each field has the type of its function.
        unsafe {
            Ok(Self {
                aclCreateTensor: Symbol::new("aclCreateTensor", &find)?,
                aclCreateScalar: Symbol::new("aclCreateScalar", &find)?,
                aclCreateIntArray: Symbol::new("aclCreateIntArray", &find)?,
                aclCreateFloatArray: Symbol::new("aclCreateFloatArray", &find)?,
                aclCreateBoolArray: Symbol::new("aclCreateBoolArray", &find)?,
                aclCreateTensorList: Symbol::new("aclCreateTensorList", &find)?,
                aclCreateScalarList: Symbol::new("aclCreateScalarList", &find)?,
                aclDestroyTensor: Symbol::new("aclDestroyTensor", &find)?,
                aclDestroyScalar: Symbol::new("aclDestroyScalar", &find)?,
                aclDestroyIntArray: Symbol::new("aclDestroyIntArray", &find)?,
                aclDestroyFloatArray: Symbol::new("aclDestroyFloatArray", &find)?,
                aclDestroyBoolArray: Symbol::new("aclDestroyBoolArray", &find)?,
                aclDestroyTensorList: Symbol::new("aclDestroyTensorList", &find)?,
                aclDestroyScalarList: Symbol::new("aclDestroyScalarList", &find)?,
                aclSetAclOpExecutorRepeatable: Symbol::new("aclSetAclOpExecutorRepeatable", &find)?,
                aclDestroyAclOpExecutor: Symbol::new("aclDestroyAclOpExecutor", &find)?,
            })
        }
    }
}

pub type NnopbaseCreateExecutorSpace = unsafe extern "C" fn(space: *mut *mut c_void) -> aclnnStatus;
pub type NnopbaseGetExecutor = unsafe extern "C" fn(
    space: *mut c_void,
    operator_type: *const c_char,
    inputs: *mut c_char,
    input_count: u32,
    outputs: *mut c_char,
    output_count: u32,
    attributes: *mut c_char,
    attribute_count: u32,
) -> *mut c_void;
pub type NnopbaseAddInput = unsafe extern "C" fn(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus;
pub type NnopbaseAddDynamicInput = unsafe extern "C" fn(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus;
pub type NnopbaseAddScalarInput = unsafe extern "C" fn(
    executor: *mut c_void,
    scalar: *const aclScalar,
    index: u32,
    like_input: i32,
    dtype: u32,
) -> aclnnStatus;
pub type NnopbaseAddOutput = unsafe extern "C" fn(
    executor: *mut c_void,
    tensor: *const aclTensor,
    index: u32,
) -> aclnnStatus;
pub type NnopbaseAddDynamicOutput = unsafe extern "C" fn(
    executor: *mut c_void,
    list: *const aclTensorList,
    index: u32,
) -> aclnnStatus;
pub type NnopbaseAddAttrWithDtype = unsafe extern "C" fn(
    executor: *mut c_void,
    value: *mut c_void,
    size: usize,
    index: usize,
    kind: u32,
) -> aclnnStatus;
pub type NnopbaseAddIntArrayAttr = unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclIntArray,
    index: usize,
) -> aclnnStatus;
pub type NnopbaseAddFloatArrayAttr = unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclFloatArray,
    index: usize,
) -> aclnnStatus;
pub type NnopbaseAddBoolArrayAttr = unsafe extern "C" fn(
    executor: *mut c_void,
    array: *const aclBoolArray,
    index: usize,
) -> aclnnStatus;
pub type NnopbaseAddParamName = unsafe extern "C" fn(
    executor: *mut c_void,
    index: u32,
    name: *const c_char,
    is_input: bool,
) -> aclnnStatus;
pub type NnopbaseRunForWorkspace =
    unsafe extern "C" fn(executor: *mut c_void, workspace_size: *mut u64) -> aclnnStatus;
pub type NnopbaseRunWithWorkspace = unsafe extern "C" fn(
    executor: *mut c_void,
    stream: aclrtStream,
    workspace: *mut c_void,
    workspace_size: u64,
) -> aclnnStatus;

/// The functions of `libnnopbase.so`.
pub struct ByName {
    pub NnopbaseCreateExecutorSpace: Symbol<NnopbaseCreateExecutorSpace>,
    pub NnopbaseGetExecutor: Symbol<NnopbaseGetExecutor>,
    pub NnopbaseAddInput: Symbol<NnopbaseAddInput>,
    pub NnopbaseAddDynamicInput: Symbol<NnopbaseAddDynamicInput>,
    pub NnopbaseAddScalarInput: Symbol<NnopbaseAddScalarInput>,
    pub NnopbaseAddOutput: Symbol<NnopbaseAddOutput>,
    pub NnopbaseAddDynamicOutput: Symbol<NnopbaseAddDynamicOutput>,
    pub NnopbaseAddAttrWithDtype: Symbol<NnopbaseAddAttrWithDtype>,
    pub NnopbaseAddIntArrayAttr: Symbol<NnopbaseAddIntArrayAttr>,
    pub NnopbaseAddFloatArrayAttr: Symbol<NnopbaseAddFloatArrayAttr>,
    pub NnopbaseAddBoolArrayAttr: Symbol<NnopbaseAddBoolArrayAttr>,
    pub NnopbaseAddParamName: Symbol<NnopbaseAddParamName>,
    pub NnopbaseRunForWorkspace: Symbol<NnopbaseRunForWorkspace>,
    pub NnopbaseRunWithWorkspace: Symbol<NnopbaseRunWithWorkspace>,
}

impl ByName {
    /// Fails with the first name that `find` lacks, unless that function is optional.
    ///
    /// # Safety
    ///
    /// `find` gives CANN's function of each name, which stays loaded for good.
    pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
        // SAFETY: the caller's promise, and each field has the type of its function.
        unsafe {
            Ok(Self {
                NnopbaseCreateExecutorSpace: Symbol::new("NnopbaseCreateExecutorSpace", &find)?,
                NnopbaseGetExecutor: Symbol::new("NnopbaseGetExecutor", &find)?,
                NnopbaseAddInput: Symbol::new("NnopbaseAddInput", &find)?,
                NnopbaseAddDynamicInput: Symbol::new("NnopbaseAddDynamicInput", &find)?,
                NnopbaseAddScalarInput: Symbol::new("NnopbaseAddScalarInput", &find)?,
                NnopbaseAddOutput: Symbol::new("NnopbaseAddOutput", &find)?,
                NnopbaseAddDynamicOutput: Symbol::new("NnopbaseAddDynamicOutput", &find)?,
                NnopbaseAddAttrWithDtype: Symbol::new("NnopbaseAddAttrWithDtype", &find)?,
                NnopbaseAddIntArrayAttr: Symbol::new("NnopbaseAddIntArrayAttr", &find)?,
                NnopbaseAddFloatArrayAttr: Symbol::new("NnopbaseAddFloatArrayAttr", &find)?,
                NnopbaseAddBoolArrayAttr: Symbol::new("NnopbaseAddBoolArrayAttr", &find)?,
                NnopbaseAddParamName: Symbol::new("NnopbaseAddParamName", &find)?,
                NnopbaseRunForWorkspace: Symbol::new("NnopbaseRunForWorkspace", &find)?,
                NnopbaseRunWithWorkspace: Symbol::new("NnopbaseRunWithWorkspace", &find)?,
            })
        }
    }
}

pub type HcclGetRootInfo = unsafe extern "C" fn(info: *mut HcclRootInfo) -> HcclResult;
pub type HcclCommInitRootInfoConfig = unsafe extern "C" fn(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    config: *const HcclCommConfig,
    comm: *mut HcclComm,
) -> HcclResult;
pub type HcclCommDestroy = unsafe extern "C" fn(comm: HcclComm) -> HcclResult;
pub type HcclBarrier = unsafe extern "C" fn(comm: HcclComm, stream: aclrtStream) -> HcclResult;
pub type HcclAllReduce = unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclReduce = unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclReduceScatter = unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    recv_count: u64,
    data_type: HcclDataType,
    op: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclAllGather = unsafe extern "C" fn(
    send: *mut c_void,
    recv: *mut c_void,
    send_count: u64,
    data_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclBroadcast = unsafe extern "C" fn(
    buffer: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclAlltoAll = unsafe extern "C" fn(
    send: *const c_void,
    send_count: u64,
    send_type: HcclDataType,
    recv: *const c_void,
    recv_count: u64,
    recv_type: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclSend = unsafe extern "C" fn(
    send: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclRecv = unsafe extern "C" fn(
    recv: *mut c_void,
    count: u64,
    data_type: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;
pub type HcclBatchSendRecv = unsafe extern "C" fn(
    items: *mut HcclSendRecvItem,
    count: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult;

/// The functions of `libhccl.so`.
pub struct Hccl {
    pub HcclGetRootInfo: Symbol<HcclGetRootInfo>,
    pub HcclCommInitRootInfoConfig: Symbol<HcclCommInitRootInfoConfig>,
    pub HcclCommDestroy: Symbol<HcclCommDestroy>,
    pub HcclBarrier: Symbol<HcclBarrier>,
    pub HcclAllReduce: Symbol<HcclAllReduce>,
    pub HcclReduce: Symbol<HcclReduce>,
    pub HcclReduceScatter: Symbol<HcclReduceScatter>,
    pub HcclAllGather: Symbol<HcclAllGather>,
    pub HcclBroadcast: Symbol<HcclBroadcast>,
    pub HcclAlltoAll: Symbol<HcclAlltoAll>,
    pub HcclSend: Symbol<HcclSend>,
    pub HcclRecv: Symbol<HcclRecv>,
    pub HcclBatchSendRecv: Symbol<HcclBatchSendRecv>,
}

impl Hccl {
    /// Fails with the first name that `find` lacks, unless that function is optional.
    ///
    /// # Safety
    ///
    /// `find` gives CANN's function of each name, which stays loaded for good.
    pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
        // SAFETY: the caller's promise, and each field has the type of its function.
        unsafe {
            Ok(Self {
                HcclGetRootInfo: Symbol::new("HcclGetRootInfo", &find)?,
                HcclCommInitRootInfoConfig: Symbol::new("HcclCommInitRootInfoConfig", &find)?,
                HcclCommDestroy: Symbol::new("HcclCommDestroy", &find)?,
                HcclBarrier: Symbol::new("HcclBarrier", &find)?,
                HcclAllReduce: Symbol::new("HcclAllReduce", &find)?,
                HcclReduce: Symbol::new("HcclReduce", &find)?,
                HcclReduceScatter: Symbol::new("HcclReduceScatter", &find)?,
                HcclAllGather: Symbol::new("HcclAllGather", &find)?,
                HcclBroadcast: Symbol::new("HcclBroadcast", &find)?,
                HcclAlltoAll: Symbol::new("HcclAlltoAll", &find)?,
                HcclSend: Symbol::new("HcclSend", &find)?,
                HcclRecv: Symbol::new("HcclRecv", &find)?,
                HcclBatchSendRecv: Symbol::new("HcclBatchSendRecv", &find)?,
            })
        }
    }
}

pub type aclrtcCreateProg = unsafe extern "C" fn(
    program: *mut aclrtcProg,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    headers: *mut *const c_char,
    header_names: *mut *const c_char,
) -> aclError;
pub type aclrtcDestroyProg = unsafe extern "C" fn(program: *mut aclrtcProg) -> aclError;
pub type aclrtcAddNameExpr =
    unsafe extern "C" fn(program: aclrtcProg, expression: *const c_char) -> aclError;
pub type aclrtcCompileProg = unsafe extern "C" fn(
    program: aclrtcProg,
    option_count: c_int,
    options: *mut *const c_char,
) -> aclError;
pub type aclrtcGetLoweredName = unsafe extern "C" fn(
    program: aclrtcProg,
    expression: *const c_char,
    symbol: *mut *const c_char,
) -> aclError;
pub type aclrtcGetBinDataSize =
    unsafe extern "C" fn(program: aclrtcProg, size: *mut usize) -> aclError;
pub type aclrtcGetBinData =
    unsafe extern "C" fn(program: aclrtcProg, data: *mut c_char) -> aclError;
pub type aclrtcGetCompileLogSize =
    unsafe extern "C" fn(program: aclrtcProg, size: *mut usize) -> aclError;
pub type aclrtcGetCompileLog =
    unsafe extern "C" fn(program: aclrtcProg, log: *mut c_char) -> aclError;

/// The functions of `libacl_rtc.so`.
pub struct Compiler {
    pub aclrtcCreateProg: Symbol<aclrtcCreateProg>,
    pub aclrtcDestroyProg: Symbol<aclrtcDestroyProg>,
    pub aclrtcAddNameExpr: OptionalSymbol<aclrtcAddNameExpr>,
    pub aclrtcCompileProg: Symbol<aclrtcCompileProg>,
    pub aclrtcGetLoweredName: OptionalSymbol<aclrtcGetLoweredName>,
    pub aclrtcGetBinDataSize: Symbol<aclrtcGetBinDataSize>,
    pub aclrtcGetBinData: Symbol<aclrtcGetBinData>,
    pub aclrtcGetCompileLogSize: Symbol<aclrtcGetCompileLogSize>,
    pub aclrtcGetCompileLog: Symbol<aclrtcGetCompileLog>,
}

impl Compiler {
    /// Fails with the first name that `find` lacks, unless that function is optional.
    ///
    /// # Safety
    ///
    /// `find` gives CANN's function of each name, which stays loaded for good.
    pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
        // SAFETY: the caller's promise, and each field has the type of its function.
        unsafe {
            Ok(Self {
                aclrtcCreateProg: Symbol::new("aclrtcCreateProg", &find)?,
                aclrtcDestroyProg: Symbol::new("aclrtcDestroyProg", &find)?,
                aclrtcAddNameExpr: OptionalSymbol::new("aclrtcAddNameExpr", &find),
                aclrtcCompileProg: Symbol::new("aclrtcCompileProg", &find)?,
                aclrtcGetLoweredName: OptionalSymbol::new("aclrtcGetLoweredName", &find),
                aclrtcGetBinDataSize: Symbol::new("aclrtcGetBinDataSize", &find)?,
                aclrtcGetBinData: Symbol::new("aclrtcGetBinData", &find)?,
                aclrtcGetCompileLogSize: Symbol::new("aclrtcGetCompileLogSize", &find)?,
                aclrtcGetCompileLog: Symbol::new("aclrtcGetCompileLog", &find)?,
            })
        }
    }
}

/// The second half of every operator.
pub type Phase2 = unsafe extern "C" fn(
    workspace: *mut c_void,
    workspace_size: u64,
    executor: *mut aclOpExecutor,
    stream: aclrtStream,
) -> aclnnStatus;

pub type aclnnAbsGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAdaptiveAvgPool2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAdaptiveMaxPool2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    output_out: *mut aclTensor,
    indices_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAddGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAddRmsNormGetWorkspaceSize = unsafe extern "C" fn(
    x1: *const aclTensor,
    x2: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *mut aclTensor,
    rstd_out: *mut aclTensor,
    x_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAddcdivGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAddmmGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    mat1: *const aclTensor,
    mat2: *const aclTensor,
    beta: *const aclScalar,
    alpha: *const aclScalar,
    out: *mut aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAddsGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAllGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAmaxGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAminGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAnyGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnApplyAdamWGetWorkspaceSize = unsafe extern "C" fn(
    var_ref: *mut aclTensor,
    m_ref: *mut aclTensor,
    v_ref: *mut aclTensor,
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
) -> aclnnStatus;
pub type aclnnApplyAdamaxGetWorkspaceSize = unsafe extern "C" fn(
    var: *const aclTensor,
    m: *const aclTensor,
    v: *const aclTensor,
    beta1_power: *const aclScalar,
    lr: *const aclScalar,
    beta1: *const aclScalar,
    beta2: *const aclScalar,
    epsilon: *const aclScalar,
    grad: *const aclTensor,
    var_out: *mut aclTensor,
    m_out: *mut aclTensor,
    v_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnApplyRotaryPosEmbV2GetWorkspaceSize = unsafe extern "C" fn(
    query_ref: *mut aclTensor,
    key_ref: *mut aclTensor,
    cos: *const aclTensor,
    sin: *const aclTensor,
    layout: i64,
    rotary_mode: *mut c_char,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnArangeGetWorkspaceSize = unsafe extern "C" fn(
    start: *const aclScalar,
    end: *const aclScalar,
    step: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnArgMaxGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnArgMinGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAvgPool2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    strides: *const aclIntArray,
    paddings: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnAvgPool2dBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: i64,
    cube_math_type: i8,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnBatchNormGetWorkspaceSize = unsafe extern "C" fn(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    running_mean: *mut aclTensor,
    running_var: *mut aclTensor,
    training: bool,
    momentum: f64,
    eps: f64,
    output: *mut aclTensor,
    save_mean: *mut aclTensor,
    save_invstd: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnBatchNormBackwardGetWorkspaceSize = unsafe extern "C" fn(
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
    grad_input: *mut aclTensor,
    grad_weight: *mut aclTensor,
    grad_bias: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnBernoulliGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnBernoulliTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCastGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dtype: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCatGetWorkspaceSize = unsafe extern "C" fn(
    tensors: *const aclTensorList,
    dim: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCdistGetWorkspaceSize = unsafe extern "C" fn(
    x1: *const aclTensor,
    x2: *const aclTensor,
    p: f32,
    compute_mode: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCdistBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad: *const aclTensor,
    x1: *const aclTensor,
    x2: *const aclTensor,
    cdist: *const aclTensor,
    p: f32,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCeilGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnClampGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    clip_value_min: *const aclScalar,
    clip_value_max: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnConstantPadNdGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    pad: *const aclIntArray,
    value: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnConvolutionGetWorkspaceSize = unsafe extern "C" fn(
    input: *const aclTensor,
    weight: *const aclTensor,
    bias: *const aclTensor,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    transposed: bool,
    output_padding: *const aclIntArray,
    groups: i64,
    output: *mut aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnConvolutionBackwardGetWorkspaceSize = unsafe extern "C" fn(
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
    grad_input: *mut aclTensor,
    grad_weight: *mut aclTensor,
    grad_bias: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCosGetWorkspaceSize = unsafe extern "C" fn(
    input: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnCumsumGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    dtype: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDivGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDropoutDoMaskGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    mask: *const aclTensor,
    prob: f64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDropoutGenMaskV2TensorGetWorkspaceSize = unsafe extern "C" fn(
    shape: *const aclIntArray,
    prob: f64,
    seed_tensor: *const aclTensor,
    offset_tensor: *const aclTensor,
    offset: i64,
    prob_data_type: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDynamicBlockQuantGetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    min_scale: f64,
    round_mode_optional: *mut c_char,
    dst_type: i64,
    row_block_size: i64,
    col_block_size: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDynamicMxQuantGetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    axis: i64,
    round_mode_optional: *mut c_char,
    dst_type: i64,
    blocksize: i64,
    scale_alg: i64,
    y_out: *const aclTensor,
    mxscale_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnDynamicQuantV2GetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    smooth_scales_optional: *const aclTensor,
    group_index_optional: *const aclTensor,
    dst_type: i64,
    y_out: *const aclTensor,
    scale_out: *const aclTensor,
    offset_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnEmbeddingGetWorkspaceSize = unsafe extern "C" fn(
    weight: *const aclTensor,
    indices: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnEmbeddingDenseBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad: *const aclTensor,
    indices: *const aclTensor,
    num_weights: u64,
    padding_idx: u64,
    scale_grad_by_freq: bool,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnEqScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnEqTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnErfGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnExpGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnFlashAttentionScoreGradV4GetWorkspaceSize = unsafe extern "C" fn(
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
    input_layout: *mut c_char,
    softmax_in_layout: *mut c_char,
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
) -> aclnnStatus;
pub type aclnnFlashAttentionScoreV4GetWorkspaceSize = unsafe extern "C" fn(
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
    input_layout: *mut c_char,
    inner_precise: i64,
    sparse_mode: i64,
    out_dtype: i64,
    pse_type: i64,
    softmax_out_layout: *mut c_char,
    seed: i64,
    offset: i64,
    softmax_max_out: *const aclTensor,
    softmax_sum_out: *const aclTensor,
    softmax_out_out: *const aclTensor,
    attention_out_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnFlipGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnFloorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnFusedInferAttentionScoreV5GetWorkspaceSize = unsafe extern "C" fn(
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
    input_layout: *mut c_char,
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
) -> aclnnStatus;
pub type aclnnGatherGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGeScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGeTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGeluBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGeluBackwardV2GetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    approximate: *mut c_char,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGeluV2GetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    approximate: i64,
    y: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGroupNormGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    gamma: *const aclTensor,
    beta: *const aclTensor,
    n: i64,
    c: i64,
    hx_w: i64,
    group: i64,
    eps: f64,
    out: *mut aclTensor,
    mean_out: *mut aclTensor,
    rstd_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGroupNormBackwardGetWorkspaceSize = unsafe extern "C" fn(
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
    grad_input: *mut aclTensor,
    grad_gamma_out: *mut aclTensor,
    grad_beta_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGtScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnGtTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnIndexAddGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    alpha: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnIndexSelectGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    index: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceAddGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceAddcdivGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *const aclTensor,
    tensor1: *const aclTensor,
    tensor2: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceAddsGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *const aclTensor,
    other: *const aclScalar,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceBernoulliGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *const aclTensor,
    prob: *const aclScalar,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceBernoulliTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *const aclTensor,
    prob: *const aclTensor,
    seed: i64,
    offset: i64,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceCopyGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    src: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceDivGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceFillScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceIndexCopyGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    dim: i64,
    index: *const aclTensor,
    source: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceMaskedFillScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    mask: *const aclTensor,
    value: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceMulGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    other: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceMulsGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    other: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize =
    unsafe extern "C" fn(
        self_ref: *const aclTensor,
        seed_tensor: *const aclTensor,
        offset_tensor: *const aclTensor,
        offset: i64,
        workspace_size: *mut u64,
        executor: *mut *mut aclOpExecutor,
    ) -> aclnnStatus;
pub type aclnnInplaceReluGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnInplaceSubGetWorkspaceSize = unsafe extern "C" fn(
    self_ref: *mut aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnIsFiniteGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLayerNormGetWorkspaceSize = unsafe extern "C" fn(
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    eps: f64,
    out: *mut aclTensor,
    mean_out_optional: *mut aclTensor,
    rstd_out_optional: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLayerNormBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_out: *const aclTensor,
    input: *const aclTensor,
    normalized_shape: *const aclIntArray,
    mean: *const aclTensor,
    rstd: *const aclTensor,
    weight_optional: *const aclTensor,
    bias_optional: *const aclTensor,
    output_mask: *const aclBoolArray,
    grad_input_out: *mut aclTensor,
    grad_weight_out: *mut aclTensor,
    grad_bias_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLeScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLeTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLeakyReluGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLeakyReluBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    negative_slope: *const aclScalar,
    self_is_result: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLog1pGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogSoftmaxGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogSoftmaxBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogSumExpGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogicalAndGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogicalNotGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogicalOrGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLogicalXorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLtScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnLtTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMatmulGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    mat2: *const aclTensor,
    out: *mut aclTensor,
    cube_math_type: i8,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMaxPoolGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    kernel_shape: *const aclIntArray,
    strides: *const aclIntArray,
    auto_pad: i64,
    pads: *const aclIntArray,
    dilations: *const aclIntArray,
    ceil_mode: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMaxPool2dWithIndicesGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    out: *mut aclTensor,
    indices: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    indices: *const aclTensor,
    kernel_size: *const aclIntArray,
    stride: *const aclIntArray,
    padding: *const aclIntArray,
    dilation: *const aclIntArray,
    ceil_mode: bool,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMaximumGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMeanGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    keep_dim: bool,
    dtype: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMinimumGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMulGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnMulsGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnNeScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnNeTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnNegGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnNormGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    p_scalar: *const aclScalar,
    dim: *const aclIntArray,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnOneHotGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    num_classes: c_int,
    on_value: *const aclTensor,
    off_value: *const aclTensor,
    axis: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnPowTensorScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    exponent: *const aclScalar,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnProdDimGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    keep_dim: bool,
    dtype: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnQuantMatmulV5GetWorkspaceSize = unsafe extern "C" fn(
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
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnReciprocalGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnReduceSumGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dims: *const aclIntArray,
    keep_dims: bool,
    dtype: aclDataType,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnReflectionPad2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnReluGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRemainderTensorScalarGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRemainderTensorTensorGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRepeatGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    repeats: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnReplicationPad2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    padding: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRmsNormGetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    gamma: *const aclTensor,
    epsilon: f64,
    y_out: *const aclTensor,
    rstd_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRmsNormGradGetWorkspaceSize = unsafe extern "C" fn(
    dy: *const aclTensor,
    x: *const aclTensor,
    rstd: *const aclTensor,
    gamma: *const aclTensor,
    dx_out: *const aclTensor,
    dgamma_out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRollGetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    shifts: *const aclIntArray,
    dims: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRoundGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnRsqrtGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSWhereGetWorkspaceSize = unsafe extern "C" fn(
    condition: *const aclTensor,
    self_: *const aclTensor,
    other: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnScatterPaKvCacheGetWorkspaceSize = unsafe extern "C" fn(
    key: *const aclTensor,
    key_cache_ref: *mut aclTensor,
    slot_mapping: *const aclTensor,
    value: *const aclTensor,
    value_cache_ref: *mut aclTensor,
    compress_lens_optional: *const aclTensor,
    compress_seq_offset_optional: *const aclTensor,
    seq_lens_optional: *const aclTensor,
    cache_mode_optional: *mut c_char,
    scatter_mode_optional: *mut c_char,
    strides_optional: *const aclIntArray,
    offsets_optional: *const aclIntArray,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSigmoidGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSigmoidBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSignGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    result: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSiluGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSiluBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSinGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSoftmaxGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSoftmaxBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    dim: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSoftshrinkGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    lambd: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSoftshrinkBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    self_: *const aclTensor,
    lambda: *const aclScalar,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSortGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    stable: bool,
    dim: i64,
    descending: bool,
    values_out: *mut aclTensor,
    indices_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSqrtGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnStdGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSubGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    other: *const aclTensor,
    alpha: *const aclScalar,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSwiGluGetWorkspaceSize = unsafe extern "C" fn(
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnSwiGluGradGetWorkspaceSize = unsafe extern "C" fn(
    y_grad: *const aclTensor,
    x: *const aclTensor,
    dim: i64,
    out: *const aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTanhGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTanhBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_output: *const aclTensor,
    output: *const aclTensor,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTopkGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    k: i64,
    dim: i64,
    largest: bool,
    sorted: bool,
    values_out: *mut aclTensor,
    indices_out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTrilGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    diagonal: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTriuGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    diagonal: i64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnTruncGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnUpsampleBilinear2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnUpsampleBilinear2dBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    align_corners: bool,
    scales_h: f64,
    scales_w: f64,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnUpsampleNearest2dGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    output_size: *const aclIntArray,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnUpsampleNearest2dBackwardGetWorkspaceSize = unsafe extern "C" fn(
    grad_out: *const aclTensor,
    output_size: *const aclIntArray,
    input_size: *const aclIntArray,
    scales_h: f64,
    scales_w: f64,
    grad_input: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnVarCorrectionGetWorkspaceSize = unsafe extern "C" fn(
    self_: *const aclTensor,
    dim: *const aclIntArray,
    correction: i64,
    keepdim: bool,
    out: *mut aclTensor,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> aclnnStatus;
pub type aclnnWeightQuantBatchMatmulV2GetWorkspaceSize = unsafe extern "C" fn(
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
) -> aclnnStatus;

/// Operators are called through the types that their `Operator` has. A test compares those
/// with these.
#[cfg(test)]
pub fn phase_1_type(operator: &str) -> Option<&'static str> {
    use std::any::type_name;
    match operator {
        "aclnnAbs" => Some(type_name::<aclnnAbsGetWorkspaceSize>()),
        "aclnnAdaptiveAvgPool2d" => Some(type_name::<aclnnAdaptiveAvgPool2dGetWorkspaceSize>()),
        "aclnnAdaptiveAvgPool2dBackward" => {
            Some(type_name::<aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize>())
        }
        "aclnnAdaptiveMaxPool2d" => Some(type_name::<aclnnAdaptiveMaxPool2dGetWorkspaceSize>()),
        "aclnnAdd" => Some(type_name::<aclnnAddGetWorkspaceSize>()),
        "aclnnAddRmsNorm" => Some(type_name::<aclnnAddRmsNormGetWorkspaceSize>()),
        "aclnnAddcdiv" => Some(type_name::<aclnnAddcdivGetWorkspaceSize>()),
        "aclnnAddmm" => Some(type_name::<aclnnAddmmGetWorkspaceSize>()),
        "aclnnAdds" => Some(type_name::<aclnnAddsGetWorkspaceSize>()),
        "aclnnAll" => Some(type_name::<aclnnAllGetWorkspaceSize>()),
        "aclnnAmax" => Some(type_name::<aclnnAmaxGetWorkspaceSize>()),
        "aclnnAmin" => Some(type_name::<aclnnAminGetWorkspaceSize>()),
        "aclnnAny" => Some(type_name::<aclnnAnyGetWorkspaceSize>()),
        "aclnnApplyAdamW" => Some(type_name::<aclnnApplyAdamWGetWorkspaceSize>()),
        "aclnnApplyAdamax" => Some(type_name::<aclnnApplyAdamaxGetWorkspaceSize>()),
        "aclnnApplyRotaryPosEmbV2" => Some(type_name::<aclnnApplyRotaryPosEmbV2GetWorkspaceSize>()),
        "aclnnArange" => Some(type_name::<aclnnArangeGetWorkspaceSize>()),
        "aclnnArgMax" => Some(type_name::<aclnnArgMaxGetWorkspaceSize>()),
        "aclnnArgMin" => Some(type_name::<aclnnArgMinGetWorkspaceSize>()),
        "aclnnAvgPool2d" => Some(type_name::<aclnnAvgPool2dGetWorkspaceSize>()),
        "aclnnAvgPool2dBackward" => Some(type_name::<aclnnAvgPool2dBackwardGetWorkspaceSize>()),
        "aclnnBatchNorm" => Some(type_name::<aclnnBatchNormGetWorkspaceSize>()),
        "aclnnBatchNormBackward" => Some(type_name::<aclnnBatchNormBackwardGetWorkspaceSize>()),
        "aclnnBernoulli" => Some(type_name::<aclnnBernoulliGetWorkspaceSize>()),
        "aclnnBernoulliTensor" => Some(type_name::<aclnnBernoulliTensorGetWorkspaceSize>()),
        "aclnnCast" => Some(type_name::<aclnnCastGetWorkspaceSize>()),
        "aclnnCat" => Some(type_name::<aclnnCatGetWorkspaceSize>()),
        "aclnnCdist" => Some(type_name::<aclnnCdistGetWorkspaceSize>()),
        "aclnnCdistBackward" => Some(type_name::<aclnnCdistBackwardGetWorkspaceSize>()),
        "aclnnCeil" => Some(type_name::<aclnnCeilGetWorkspaceSize>()),
        "aclnnClamp" => Some(type_name::<aclnnClampGetWorkspaceSize>()),
        "aclnnConstantPadNd" => Some(type_name::<aclnnConstantPadNdGetWorkspaceSize>()),
        "aclnnConvolution" => Some(type_name::<aclnnConvolutionGetWorkspaceSize>()),
        "aclnnConvolutionBackward" => Some(type_name::<aclnnConvolutionBackwardGetWorkspaceSize>()),
        "aclnnCos" => Some(type_name::<aclnnCosGetWorkspaceSize>()),
        "aclnnCumsum" => Some(type_name::<aclnnCumsumGetWorkspaceSize>()),
        "aclnnDiv" => Some(type_name::<aclnnDivGetWorkspaceSize>()),
        "aclnnDropoutDoMask" => Some(type_name::<aclnnDropoutDoMaskGetWorkspaceSize>()),
        "aclnnDropoutGenMaskV2Tensor" => {
            Some(type_name::<aclnnDropoutGenMaskV2TensorGetWorkspaceSize>())
        }
        "aclnnDynamicBlockQuant" => Some(type_name::<aclnnDynamicBlockQuantGetWorkspaceSize>()),
        "aclnnDynamicMxQuant" => Some(type_name::<aclnnDynamicMxQuantGetWorkspaceSize>()),
        "aclnnDynamicQuantV2" => Some(type_name::<aclnnDynamicQuantV2GetWorkspaceSize>()),
        "aclnnEmbedding" => Some(type_name::<aclnnEmbeddingGetWorkspaceSize>()),
        "aclnnEmbeddingDenseBackward" => {
            Some(type_name::<aclnnEmbeddingDenseBackwardGetWorkspaceSize>())
        }
        "aclnnEqScalar" => Some(type_name::<aclnnEqScalarGetWorkspaceSize>()),
        "aclnnEqTensor" => Some(type_name::<aclnnEqTensorGetWorkspaceSize>()),
        "aclnnErf" => Some(type_name::<aclnnErfGetWorkspaceSize>()),
        "aclnnExp" => Some(type_name::<aclnnExpGetWorkspaceSize>()),
        "aclnnFlashAttentionScoreGradV4" => {
            Some(type_name::<aclnnFlashAttentionScoreGradV4GetWorkspaceSize>())
        }
        "aclnnFlashAttentionScoreV4" => {
            Some(type_name::<aclnnFlashAttentionScoreV4GetWorkspaceSize>())
        }
        "aclnnFlip" => Some(type_name::<aclnnFlipGetWorkspaceSize>()),
        "aclnnFloor" => Some(type_name::<aclnnFloorGetWorkspaceSize>()),
        "aclnnFusedInferAttentionScoreV5" => {
            Some(type_name::<aclnnFusedInferAttentionScoreV5GetWorkspaceSize>())
        }
        "aclnnGather" => Some(type_name::<aclnnGatherGetWorkspaceSize>()),
        "aclnnGeScalar" => Some(type_name::<aclnnGeScalarGetWorkspaceSize>()),
        "aclnnGeTensor" => Some(type_name::<aclnnGeTensorGetWorkspaceSize>()),
        "aclnnGeluBackward" => Some(type_name::<aclnnGeluBackwardGetWorkspaceSize>()),
        "aclnnGeluBackwardV2" => Some(type_name::<aclnnGeluBackwardV2GetWorkspaceSize>()),
        "aclnnGeluV2" => Some(type_name::<aclnnGeluV2GetWorkspaceSize>()),
        "aclnnGroupNorm" => Some(type_name::<aclnnGroupNormGetWorkspaceSize>()),
        "aclnnGroupNormBackward" => Some(type_name::<aclnnGroupNormBackwardGetWorkspaceSize>()),
        "aclnnGtScalar" => Some(type_name::<aclnnGtScalarGetWorkspaceSize>()),
        "aclnnGtTensor" => Some(type_name::<aclnnGtTensorGetWorkspaceSize>()),
        "aclnnIndexAdd" => Some(type_name::<aclnnIndexAddGetWorkspaceSize>()),
        "aclnnIndexSelect" => Some(type_name::<aclnnIndexSelectGetWorkspaceSize>()),
        "aclnnInplaceAdd" => Some(type_name::<aclnnInplaceAddGetWorkspaceSize>()),
        "aclnnInplaceAddcdiv" => Some(type_name::<aclnnInplaceAddcdivGetWorkspaceSize>()),
        "aclnnInplaceAdds" => Some(type_name::<aclnnInplaceAddsGetWorkspaceSize>()),
        "aclnnInplaceBernoulli" => Some(type_name::<aclnnInplaceBernoulliGetWorkspaceSize>()),
        "aclnnInplaceBernoulliTensor" => {
            Some(type_name::<aclnnInplaceBernoulliTensorGetWorkspaceSize>())
        }
        "aclnnInplaceCopy" => Some(type_name::<aclnnInplaceCopyGetWorkspaceSize>()),
        "aclnnInplaceDiv" => Some(type_name::<aclnnInplaceDivGetWorkspaceSize>()),
        "aclnnInplaceFillScalar" => Some(type_name::<aclnnInplaceFillScalarGetWorkspaceSize>()),
        "aclnnInplaceIndexCopy" => Some(type_name::<aclnnInplaceIndexCopyGetWorkspaceSize>()),
        "aclnnInplaceMaskedFillScalar" => {
            Some(type_name::<aclnnInplaceMaskedFillScalarGetWorkspaceSize>())
        }
        "aclnnInplaceMul" => Some(type_name::<aclnnInplaceMulGetWorkspaceSize>()),
        "aclnnInplaceMuls" => Some(type_name::<aclnnInplaceMulsGetWorkspaceSize>()),
        "aclnnInplaceRandomWithoutFromToTensor" => {
            Some(type_name::<aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize>())
        }
        "aclnnInplaceRelu" => Some(type_name::<aclnnInplaceReluGetWorkspaceSize>()),
        "aclnnInplaceSub" => Some(type_name::<aclnnInplaceSubGetWorkspaceSize>()),
        "aclnnIsFinite" => Some(type_name::<aclnnIsFiniteGetWorkspaceSize>()),
        "aclnnLayerNorm" => Some(type_name::<aclnnLayerNormGetWorkspaceSize>()),
        "aclnnLayerNormBackward" => Some(type_name::<aclnnLayerNormBackwardGetWorkspaceSize>()),
        "aclnnLeScalar" => Some(type_name::<aclnnLeScalarGetWorkspaceSize>()),
        "aclnnLeTensor" => Some(type_name::<aclnnLeTensorGetWorkspaceSize>()),
        "aclnnLeakyRelu" => Some(type_name::<aclnnLeakyReluGetWorkspaceSize>()),
        "aclnnLeakyReluBackward" => Some(type_name::<aclnnLeakyReluBackwardGetWorkspaceSize>()),
        "aclnnLog" => Some(type_name::<aclnnLogGetWorkspaceSize>()),
        "aclnnLog1p" => Some(type_name::<aclnnLog1pGetWorkspaceSize>()),
        "aclnnLogSoftmax" => Some(type_name::<aclnnLogSoftmaxGetWorkspaceSize>()),
        "aclnnLogSoftmaxBackward" => Some(type_name::<aclnnLogSoftmaxBackwardGetWorkspaceSize>()),
        "aclnnLogSumExp" => Some(type_name::<aclnnLogSumExpGetWorkspaceSize>()),
        "aclnnLogicalAnd" => Some(type_name::<aclnnLogicalAndGetWorkspaceSize>()),
        "aclnnLogicalNot" => Some(type_name::<aclnnLogicalNotGetWorkspaceSize>()),
        "aclnnLogicalOr" => Some(type_name::<aclnnLogicalOrGetWorkspaceSize>()),
        "aclnnLogicalXor" => Some(type_name::<aclnnLogicalXorGetWorkspaceSize>()),
        "aclnnLtScalar" => Some(type_name::<aclnnLtScalarGetWorkspaceSize>()),
        "aclnnLtTensor" => Some(type_name::<aclnnLtTensorGetWorkspaceSize>()),
        "aclnnMatmul" => Some(type_name::<aclnnMatmulGetWorkspaceSize>()),
        "aclnnMaxPool" => Some(type_name::<aclnnMaxPoolGetWorkspaceSize>()),
        "aclnnMaxPool2dWithIndices" => {
            Some(type_name::<aclnnMaxPool2dWithIndicesGetWorkspaceSize>())
        }
        "aclnnMaxPool2dWithIndicesBackward" => {
            Some(type_name::<aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize>())
        }
        "aclnnMaximum" => Some(type_name::<aclnnMaximumGetWorkspaceSize>()),
        "aclnnMean" => Some(type_name::<aclnnMeanGetWorkspaceSize>()),
        "aclnnMinimum" => Some(type_name::<aclnnMinimumGetWorkspaceSize>()),
        "aclnnMul" => Some(type_name::<aclnnMulGetWorkspaceSize>()),
        "aclnnMuls" => Some(type_name::<aclnnMulsGetWorkspaceSize>()),
        "aclnnNeScalar" => Some(type_name::<aclnnNeScalarGetWorkspaceSize>()),
        "aclnnNeTensor" => Some(type_name::<aclnnNeTensorGetWorkspaceSize>()),
        "aclnnNeg" => Some(type_name::<aclnnNegGetWorkspaceSize>()),
        "aclnnNorm" => Some(type_name::<aclnnNormGetWorkspaceSize>()),
        "aclnnOneHot" => Some(type_name::<aclnnOneHotGetWorkspaceSize>()),
        "aclnnPowTensorScalar" => Some(type_name::<aclnnPowTensorScalarGetWorkspaceSize>()),
        "aclnnProdDim" => Some(type_name::<aclnnProdDimGetWorkspaceSize>()),
        "aclnnQuantMatmulV5" => Some(type_name::<aclnnQuantMatmulV5GetWorkspaceSize>()),
        "aclnnReciprocal" => Some(type_name::<aclnnReciprocalGetWorkspaceSize>()),
        "aclnnReduceSum" => Some(type_name::<aclnnReduceSumGetWorkspaceSize>()),
        "aclnnReflectionPad2d" => Some(type_name::<aclnnReflectionPad2dGetWorkspaceSize>()),
        "aclnnRelu" => Some(type_name::<aclnnReluGetWorkspaceSize>()),
        "aclnnRemainderTensorScalar" => {
            Some(type_name::<aclnnRemainderTensorScalarGetWorkspaceSize>())
        }
        "aclnnRemainderTensorTensor" => {
            Some(type_name::<aclnnRemainderTensorTensorGetWorkspaceSize>())
        }
        "aclnnRepeat" => Some(type_name::<aclnnRepeatGetWorkspaceSize>()),
        "aclnnReplicationPad2d" => Some(type_name::<aclnnReplicationPad2dGetWorkspaceSize>()),
        "aclnnRmsNorm" => Some(type_name::<aclnnRmsNormGetWorkspaceSize>()),
        "aclnnRmsNormGrad" => Some(type_name::<aclnnRmsNormGradGetWorkspaceSize>()),
        "aclnnRoll" => Some(type_name::<aclnnRollGetWorkspaceSize>()),
        "aclnnRound" => Some(type_name::<aclnnRoundGetWorkspaceSize>()),
        "aclnnRsqrt" => Some(type_name::<aclnnRsqrtGetWorkspaceSize>()),
        "aclnnSWhere" => Some(type_name::<aclnnSWhereGetWorkspaceSize>()),
        "aclnnScatterPaKvCache" => Some(type_name::<aclnnScatterPaKvCacheGetWorkspaceSize>()),
        "aclnnSigmoid" => Some(type_name::<aclnnSigmoidGetWorkspaceSize>()),
        "aclnnSigmoidBackward" => Some(type_name::<aclnnSigmoidBackwardGetWorkspaceSize>()),
        "aclnnSign" => Some(type_name::<aclnnSignGetWorkspaceSize>()),
        "aclnnSilu" => Some(type_name::<aclnnSiluGetWorkspaceSize>()),
        "aclnnSiluBackward" => Some(type_name::<aclnnSiluBackwardGetWorkspaceSize>()),
        "aclnnSin" => Some(type_name::<aclnnSinGetWorkspaceSize>()),
        "aclnnSoftmax" => Some(type_name::<aclnnSoftmaxGetWorkspaceSize>()),
        "aclnnSoftmaxBackward" => Some(type_name::<aclnnSoftmaxBackwardGetWorkspaceSize>()),
        "aclnnSoftshrink" => Some(type_name::<aclnnSoftshrinkGetWorkspaceSize>()),
        "aclnnSoftshrinkBackward" => Some(type_name::<aclnnSoftshrinkBackwardGetWorkspaceSize>()),
        "aclnnSort" => Some(type_name::<aclnnSortGetWorkspaceSize>()),
        "aclnnSqrt" => Some(type_name::<aclnnSqrtGetWorkspaceSize>()),
        "aclnnStd" => Some(type_name::<aclnnStdGetWorkspaceSize>()),
        "aclnnSub" => Some(type_name::<aclnnSubGetWorkspaceSize>()),
        "aclnnSwiGlu" => Some(type_name::<aclnnSwiGluGetWorkspaceSize>()),
        "aclnnSwiGluGrad" => Some(type_name::<aclnnSwiGluGradGetWorkspaceSize>()),
        "aclnnTanh" => Some(type_name::<aclnnTanhGetWorkspaceSize>()),
        "aclnnTanhBackward" => Some(type_name::<aclnnTanhBackwardGetWorkspaceSize>()),
        "aclnnTopk" => Some(type_name::<aclnnTopkGetWorkspaceSize>()),
        "aclnnTril" => Some(type_name::<aclnnTrilGetWorkspaceSize>()),
        "aclnnTriu" => Some(type_name::<aclnnTriuGetWorkspaceSize>()),
        "aclnnTrunc" => Some(type_name::<aclnnTruncGetWorkspaceSize>()),
        "aclnnUpsampleBilinear2d" => Some(type_name::<aclnnUpsampleBilinear2dGetWorkspaceSize>()),
        "aclnnUpsampleBilinear2dBackward" => {
            Some(type_name::<aclnnUpsampleBilinear2dBackwardGetWorkspaceSize>())
        }
        "aclnnUpsampleNearest2d" => Some(type_name::<aclnnUpsampleNearest2dGetWorkspaceSize>()),
        "aclnnUpsampleNearest2dBackward" => {
            Some(type_name::<aclnnUpsampleNearest2dBackwardGetWorkspaceSize>())
        }
        "aclnnVarCorrection" => Some(type_name::<aclnnVarCorrectionGetWorkspaceSize>()),
        "aclnnWeightQuantBatchMatmulV2" => {
            Some(type_name::<aclnnWeightQuantBatchMatmulV2GetWorkspaceSize>())
        }
        _ => None,
    }
}
