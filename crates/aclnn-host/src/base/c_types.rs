// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! CANN's C types and constants.
#![allow(non_camel_case_types)]
#![allow(dead_code, reason = "some constants are in the table only for others")]

use std::ffi::*;

pub(crate) use self::exported::*;

/// The only ones that the crate exports.
pub(crate) mod exported {
    use super::*;

    /// CANN's opaque `aclrtLaunchKernelCfg`.
    #[repr(C)]
    pub struct aclrtLaunchKernelCfg([u8; 0]);
    /// CANN's `aclrtBinaryLoadOptionValue`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub union aclrtBinaryLoadOptionValue {
        pub isLazyLoad: u32,
        pub magic: u32,
        pub rsv: [u32; 4],
    }
    /// CANN's `aclrtBinaryLoadOption`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct aclrtBinaryLoadOption {
        pub type_: aclrtBinaryLoadOptionType,
        pub value: aclrtBinaryLoadOptionValue,
    }
    /// CANN's `aclrtBinaryLoadOptions`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct aclrtBinaryLoadOptions {
        pub options: *mut aclrtBinaryLoadOption,
        pub numOpt: usize,
    }
    /// CANN's `aclrtPlaceHolderInfo`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct aclrtPlaceHolderInfo {
        pub addrOffset: u32,
        pub dataOffset: u32,
    }
    /// CANN's opaque `aclTensor`.
    #[repr(C)]
    pub struct aclTensor([u8; 0]);
    /// CANN's opaque `aclScalar`.
    #[repr(C)]
    pub struct aclScalar([u8; 0]);
    /// CANN's opaque `aclIntArray`.
    #[repr(C)]
    pub struct aclIntArray([u8; 0]);
    /// CANN's opaque `aclFloatArray`.
    #[repr(C)]
    pub struct aclFloatArray([u8; 0]);
    /// CANN's opaque `aclBoolArray`.
    #[repr(C)]
    pub struct aclBoolArray([u8; 0]);
    /// CANN's opaque `aclTensorList`.
    #[repr(C)]
    pub struct aclTensorList([u8; 0]);
    /// CANN's opaque `aclScalarList`.
    #[repr(C)]
    pub struct aclScalarList([u8; 0]);
    /// CANN's opaque `aclOpExecutor`.
    #[repr(C)]
    pub struct aclOpExecutor([u8; 0]);
    /// CANN's `HcclRootInfo`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct HcclRootInfo {
        pub internal: [c_char; 4108],
    }
    /// CANN's `HcclSendRecvItem`.
    #[allow(missing_docs, non_snake_case)]
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct HcclSendRecvItem {
        pub sendRecvType: HcclSendRecvType,
        pub buf: *mut c_void,
        pub count: u64,
        pub dataType: HcclDataType,
        pub remoteRank: u32,
    }
    /// CANN's `HcclCommConfig`.
    #[allow(missing_docs, non_snake_case)]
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
}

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

pub(crate) const ACL_SUCCESS: aclError = 0;
pub(crate) const ACL_ERROR_REPEAT_INITIALIZE: aclError = 100002;
pub(crate) const ACL_ERROR_COMPILING_STUB_MODE: aclError = 100039;
pub(crate) const ACL_ERROR_RT_SYSPARAMOPT_NOT_SET: aclError = 107021;
pub(crate) const ACL_ERROR_RT_MEMORY_ALLOCATION: aclError = 207001;
pub(crate) const ACL_ERROR_RT_NO_DEVICE: aclError = 207004;
pub(crate) const ACL_EVENT_SYNC: u32 = 1;
pub(crate) const ACL_EVENT_TIME_LINE: u32 = 8;
pub(crate) const ACL_STREAM_FAST_LAUNCH: u32 = 1;
pub(crate) const ACL_STREAM_FAST_SYNC: u32 = 2;
pub(crate) const ACL_CONTINUE_ON_FAILURE: u32 = 0;
pub(crate) const ACL_STOP_ON_FAILURE: u32 = 1;
pub(crate) const ACL_RT_BINARY_MAGIC_ELF_AICORE: u32 = 1129660997;
pub(crate) const ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE: u32 = 1094799942;
pub(crate) const ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE: u32 = 1095320387;
pub(crate) const ACL_DT_UNDEFINED: aclDataType = -1;
pub(crate) const ACL_FLOAT: aclDataType = 0;
pub(crate) const ACL_FLOAT16: aclDataType = 1;
pub(crate) const ACL_INT8: aclDataType = 2;
pub(crate) const ACL_INT32: aclDataType = 3;
pub(crate) const ACL_UINT8: aclDataType = 4;
pub(crate) const ACL_INT16: aclDataType = 6;
pub(crate) const ACL_UINT16: aclDataType = 7;
pub(crate) const ACL_UINT32: aclDataType = 8;
pub(crate) const ACL_INT64: aclDataType = 9;
pub(crate) const ACL_UINT64: aclDataType = 10;
pub(crate) const ACL_DOUBLE: aclDataType = 11;
pub(crate) const ACL_BOOL: aclDataType = 12;
pub(crate) const ACL_BF16: aclDataType = 27;
pub(crate) const ACL_HIFLOAT8: aclDataType = 34;
pub(crate) const ACL_FLOAT8_E5M2: aclDataType = 35;
pub(crate) const ACL_FLOAT8_E4M3FN: aclDataType = 36;
pub(crate) const ACL_FLOAT8_E8M0: aclDataType = 37;
pub(crate) const ACL_FORMAT_UNDEFINED: aclFormat = -1;
pub(crate) const ACL_FORMAT_NCHW: aclFormat = 0;
pub(crate) const ACL_FORMAT_ND: aclFormat = 2;
pub(crate) const ACL_FORMAT_NCDHW: aclFormat = 30;
pub(crate) const ACL_FORMAT_NCL: aclFormat = 47;
pub(crate) const ACL_OPT_DETERMINISTIC: aclSysParamOpt = 0;
pub(crate) const ACL_MEMCPY_HOST_TO_HOST: aclrtMemcpyKind = 0;
pub(crate) const ACL_MEMCPY_HOST_TO_DEVICE: aclrtMemcpyKind = 1;
pub(crate) const ACL_MEMCPY_DEVICE_TO_HOST: aclrtMemcpyKind = 2;
pub(crate) const ACL_MEMCPY_DEVICE_TO_DEVICE: aclrtMemcpyKind = 3;
pub(crate) const ACL_MEMCPY_DEFAULT: aclrtMemcpyKind = 4;
pub(crate) const ACL_MEM_MALLOC_HUGE_FIRST: aclrtMemMallocPolicy = 0;
pub(crate) const ACL_MEM_MALLOC_HUGE_ONLY: aclrtMemMallocPolicy = 1;
pub(crate) const ACL_MEM_MALLOC_NORMAL_ONLY: aclrtMemMallocPolicy = 2;
pub(crate) const ACL_DEVICE: aclrtRunMode = 0;
pub(crate) const ACL_HOST: aclrtRunMode = 1;
pub(crate) const ACL_DDR_MEM: aclrtMemAttr = 0;
pub(crate) const ACL_HBM_MEM: aclrtMemAttr = 1;
pub(crate) const ACL_STREAM_STATUS_COMPLETE: aclrtStreamStatus = 0;
pub(crate) const ACL_STREAM_STATUS_NOT_READY: aclrtStreamStatus = 1;
pub(crate) const ACL_EVENT_RECORDED_STATUS_NOT_READY: aclrtEventRecordedStatus = 0;
pub(crate) const ACL_EVENT_RECORDED_STATUS_COMPLETE: aclrtEventRecordedStatus = 1;
pub(crate) const ACL_MODEL_RI_CAPTURE_MODE_GLOBAL: aclmdlRICaptureMode = 0;
pub(crate) const ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL: aclmdlRICaptureMode = 1;
pub(crate) const ACL_MODEL_RI_CAPTURE_MODE_RELAXED: aclmdlRICaptureMode = 2;
pub(crate) const ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD: aclrtBinaryLoadOptionType = 1;
pub(crate) const ACL_RT_BINARY_LOAD_OPT_MAGIC: aclrtBinaryLoadOptionType = 2;
pub(crate) const NNOPBASE_OPTIONAL: u32 = 0;
pub(crate) const NNOPBASE_REQUIRED: u32 = 1;
pub(crate) const NNOPBASE_LIST: u32 = 2;
pub(crate) const NNOPBASE_BOOL: u32 = 0;
pub(crate) const NNOPBASE_FLOAT: u32 = 1;
pub(crate) const NNOPBASE_INT: u32 = 2;
pub(crate) const NNOPBASE_STRING: u32 = 3;
pub(crate) const NNOPBASE_OWN_DTYPE: u32 = 28;
pub(crate) const HCCL_ROOT_INFO_BYTES: u32 = 4108;
pub(crate) const HCCL_COMM_CONFIG_MAGIC_WORD: u32 = 4042322160;
pub(crate) const HCCL_SUCCESS: HcclResult = 0;
pub(crate) const HCCL_E_PARA: HcclResult = 1;
pub(crate) const HCCL_E_PTR: HcclResult = 2;
pub(crate) const HCCL_E_MEMORY: HcclResult = 3;
pub(crate) const HCCL_E_INTERNAL: HcclResult = 4;
pub(crate) const HCCL_E_NOT_SUPPORT: HcclResult = 5;
pub(crate) const HCCL_E_NOT_FOUND: HcclResult = 6;
pub(crate) const HCCL_E_UNAVAIL: HcclResult = 7;
pub(crate) const HCCL_E_SYSCALL: HcclResult = 8;
pub(crate) const HCCL_E_TIMEOUT: HcclResult = 9;
pub(crate) const HCCL_E_OPEN_FILE_FAILURE: HcclResult = 10;
pub(crate) const HCCL_E_TCP_CONNECT: HcclResult = 11;
pub(crate) const HCCL_E_ROCE_CONNECT: HcclResult = 12;
pub(crate) const HCCL_E_TCP_TRANSFER: HcclResult = 13;
pub(crate) const HCCL_E_ROCE_TRANSFER: HcclResult = 14;
pub(crate) const HCCL_E_RUNTIME: HcclResult = 15;
pub(crate) const HCCL_E_DRV: HcclResult = 16;
pub(crate) const HCCL_E_PROFILING: HcclResult = 17;
pub(crate) const HCCL_E_CCE: HcclResult = 18;
pub(crate) const HCCL_E_NETWORK: HcclResult = 19;
pub(crate) const HCCL_E_AGAIN: HcclResult = 20;
pub(crate) const HCCL_E_REMOTE: HcclResult = 21;
pub(crate) const HCCL_E_SUSPENDING: HcclResult = 22;
pub(crate) const HCCL_E_OPRETRY_FAIL: HcclResult = 23;
pub(crate) const HCCL_E_OOM: HcclResult = 24;
pub(crate) const HCCL_DATA_TYPE_INT8: HcclDataType = 0;
pub(crate) const HCCL_DATA_TYPE_INT16: HcclDataType = 1;
pub(crate) const HCCL_DATA_TYPE_INT32: HcclDataType = 2;
pub(crate) const HCCL_DATA_TYPE_FP16: HcclDataType = 3;
pub(crate) const HCCL_DATA_TYPE_FP32: HcclDataType = 4;
pub(crate) const HCCL_DATA_TYPE_INT64: HcclDataType = 5;
pub(crate) const HCCL_DATA_TYPE_UINT64: HcclDataType = 6;
pub(crate) const HCCL_DATA_TYPE_UINT8: HcclDataType = 7;
pub(crate) const HCCL_DATA_TYPE_UINT16: HcclDataType = 8;
pub(crate) const HCCL_DATA_TYPE_UINT32: HcclDataType = 9;
pub(crate) const HCCL_DATA_TYPE_FP64: HcclDataType = 10;
pub(crate) const HCCL_DATA_TYPE_BFP16: HcclDataType = 11;
pub(crate) const HCCL_DATA_TYPE_INT128: HcclDataType = 12;
pub(crate) const HCCL_DATA_TYPE_HIF8: HcclDataType = 14;
pub(crate) const HCCL_DATA_TYPE_FP8E4M3: HcclDataType = 15;
pub(crate) const HCCL_DATA_TYPE_FP8E5M2: HcclDataType = 16;
pub(crate) const HCCL_DATA_TYPE_FP8E8M0: HcclDataType = 17;
pub(crate) const HCCL_DATA_TYPE_RESERVED: HcclDataType = 255;
pub(crate) const HCCL_REDUCE_SUM: HcclReduceOp = 0;
pub(crate) const HCCL_REDUCE_PROD: HcclReduceOp = 1;
pub(crate) const HCCL_REDUCE_MAX: HcclReduceOp = 2;
pub(crate) const HCCL_REDUCE_MIN: HcclReduceOp = 3;
pub(crate) const HCCL_REDUCE_RESERVED: HcclReduceOp = 255;
pub(crate) const HCCL_SEND: HcclSendRecvType = 0;
pub(crate) const HCCL_RECV: HcclSendRecvType = 1;
