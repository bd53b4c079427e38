// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! What bindgen made of the toolkit's headers, and a compile-time assertion that each type,
//! constant and function there is as the table has it.

use std::ffi::*;
use std::mem::offset_of;

use super::*;

#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
pub(super) mod headers {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}

const _: fn(aclError) -> c_int = |same| same;
const _: fn(aclrtContext) -> *mut c_void = |same| same;
const _: fn(aclrtStream) -> *mut c_void = |same| same;
const _: fn(aclrtEvent) -> *mut c_void = |same| same;
const _: fn(aclmdlRI) -> *mut c_void = |same| same;
const _: fn(aclrtBinHandle) -> *mut c_void = |same| same;
const _: fn(aclrtFuncHandle) -> *mut c_void = |same| same;
const _: fn(aclDataType) -> c_int = |same| same;
const _: fn(aclFormat) -> c_int = |same| same;
const _: fn(aclSysParamOpt) -> c_uint = |same| same;
const _: fn(aclrtMemcpyKind) -> c_uint = |same| same;
const _: fn(aclrtMemMallocPolicy) -> c_uint = |same| same;
const _: fn(aclrtRunMode) -> c_uint = |same| same;
const _: fn(aclrtMemAttr) -> c_uint = |same| same;
const _: fn(aclrtStreamStatus) -> c_uint = |same| same;
const _: fn(aclrtEventRecordedStatus) -> c_uint = |same| same;
const _: fn(aclmdlRICaptureMode) -> c_uint = |same| same;
const _: fn(aclrtBinaryLoadOptionType) -> c_uint = |same| same;
const _: () = assert!(
    ACL_SUCCESS as i64 == headers::ACL_SUCCESS as i64,
    "ACL_SUCCESS differs in the headers"
);
const _: () = assert!(
    ACL_ERROR_REPEAT_INITIALIZE as i64 == headers::ACL_ERROR_REPEAT_INITIALIZE as i64,
    "ACL_ERROR_REPEAT_INITIALIZE differs in the headers"
);
const _: () = assert!(
    ACL_ERROR_COMPILING_STUB_MODE as i64 == headers::ACL_ERROR_COMPILING_STUB_MODE as i64,
    "ACL_ERROR_COMPILING_STUB_MODE differs in the headers"
);
const _: () = assert!(
    ACL_ERROR_RT_SYSPARAMOPT_NOT_SET as i64 == headers::ACL_ERROR_RT_SYSPARAMOPT_NOT_SET as i64,
    "ACL_ERROR_RT_SYSPARAMOPT_NOT_SET differs in the headers"
);
const _: () = assert!(
    ACL_ERROR_RT_MEMORY_ALLOCATION as i64 == headers::ACL_ERROR_RT_MEMORY_ALLOCATION as i64,
    "ACL_ERROR_RT_MEMORY_ALLOCATION differs in the headers"
);
const _: () = assert!(
    ACL_ERROR_RT_NO_DEVICE as i64 == headers::ACL_ERROR_RT_NO_DEVICE as i64,
    "ACL_ERROR_RT_NO_DEVICE differs in the headers"
);
const _: () = assert!(
    ACL_EVENT_SYNC as i64 == headers::ACL_EVENT_SYNC as i64,
    "ACL_EVENT_SYNC differs in the headers"
);
const _: () = assert!(
    ACL_EVENT_TIME_LINE as i64 == headers::ACL_EVENT_TIME_LINE as i64,
    "ACL_EVENT_TIME_LINE differs in the headers"
);
const _: () = assert!(
    ACL_STREAM_FAST_LAUNCH as i64 == headers::ACL_STREAM_FAST_LAUNCH as i64,
    "ACL_STREAM_FAST_LAUNCH differs in the headers"
);
const _: () = assert!(
    ACL_STREAM_FAST_SYNC as i64 == headers::ACL_STREAM_FAST_SYNC as i64,
    "ACL_STREAM_FAST_SYNC differs in the headers"
);
const _: () = assert!(
    ACL_CONTINUE_ON_FAILURE as i64 == headers::ACL_CONTINUE_ON_FAILURE as i64,
    "ACL_CONTINUE_ON_FAILURE differs in the headers"
);
const _: () = assert!(
    ACL_STOP_ON_FAILURE as i64 == headers::ACL_STOP_ON_FAILURE as i64,
    "ACL_STOP_ON_FAILURE differs in the headers"
);
const _: () = assert!(
    ACL_RT_BINARY_MAGIC_ELF_AICORE as i64 == headers::ACL_RT_BINARY_MAGIC_ELF_AICORE as i64,
    "ACL_RT_BINARY_MAGIC_ELF_AICORE differs in the headers"
);
const _: () = assert!(
    ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE as i64
        == headers::ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE as i64,
    "ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE differs in the headers"
);
const _: () = assert!(
    ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE as i64 == headers::ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE as i64,
    "ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE differs in the headers"
);
const _: () = assert!(
    ACL_DT_UNDEFINED as i64 == headers::ACL_DT_UNDEFINED as i64,
    "ACL_DT_UNDEFINED differs in the headers"
);
const _: () =
    assert!(ACL_FLOAT as i64 == headers::ACL_FLOAT as i64, "ACL_FLOAT differs in the headers");
const _: () = assert!(
    ACL_FLOAT16 as i64 == headers::ACL_FLOAT16 as i64,
    "ACL_FLOAT16 differs in the headers"
);
const _: () =
    assert!(ACL_INT8 as i64 == headers::ACL_INT8 as i64, "ACL_INT8 differs in the headers");
const _: () =
    assert!(ACL_INT32 as i64 == headers::ACL_INT32 as i64, "ACL_INT32 differs in the headers");
const _: () =
    assert!(ACL_UINT8 as i64 == headers::ACL_UINT8 as i64, "ACL_UINT8 differs in the headers");
const _: () =
    assert!(ACL_INT16 as i64 == headers::ACL_INT16 as i64, "ACL_INT16 differs in the headers");
const _: () =
    assert!(ACL_UINT16 as i64 == headers::ACL_UINT16 as i64, "ACL_UINT16 differs in the headers");
const _: () =
    assert!(ACL_UINT32 as i64 == headers::ACL_UINT32 as i64, "ACL_UINT32 differs in the headers");
const _: () =
    assert!(ACL_INT64 as i64 == headers::ACL_INT64 as i64, "ACL_INT64 differs in the headers");
const _: () =
    assert!(ACL_UINT64 as i64 == headers::ACL_UINT64 as i64, "ACL_UINT64 differs in the headers");
const _: () =
    assert!(ACL_DOUBLE as i64 == headers::ACL_DOUBLE as i64, "ACL_DOUBLE differs in the headers");
const _: () =
    assert!(ACL_BOOL as i64 == headers::ACL_BOOL as i64, "ACL_BOOL differs in the headers");
const _: () =
    assert!(ACL_BF16 as i64 == headers::ACL_BF16 as i64, "ACL_BF16 differs in the headers");
const _: () = assert!(
    ACL_HIFLOAT8 as i64 == headers::ACL_HIFLOAT8 as i64,
    "ACL_HIFLOAT8 differs in the headers"
);
const _: () = assert!(
    ACL_FLOAT8_E5M2 as i64 == headers::ACL_FLOAT8_E5M2 as i64,
    "ACL_FLOAT8_E5M2 differs in the headers"
);
const _: () = assert!(
    ACL_FLOAT8_E4M3FN as i64 == headers::ACL_FLOAT8_E4M3FN as i64,
    "ACL_FLOAT8_E4M3FN differs in the headers"
);
const _: () = assert!(
    ACL_FLOAT8_E8M0 as i64 == headers::ACL_FLOAT8_E8M0 as i64,
    "ACL_FLOAT8_E8M0 differs in the headers"
);
const _: () = assert!(
    ACL_FORMAT_UNDEFINED as i64 == headers::ACL_FORMAT_UNDEFINED as i64,
    "ACL_FORMAT_UNDEFINED differs in the headers"
);
const _: () = assert!(
    ACL_FORMAT_NCHW as i64 == headers::ACL_FORMAT_NCHW as i64,
    "ACL_FORMAT_NCHW differs in the headers"
);
const _: () = assert!(
    ACL_FORMAT_ND as i64 == headers::ACL_FORMAT_ND as i64,
    "ACL_FORMAT_ND differs in the headers"
);
const _: () = assert!(
    ACL_FORMAT_NCDHW as i64 == headers::ACL_FORMAT_NCDHW as i64,
    "ACL_FORMAT_NCDHW differs in the headers"
);
const _: () = assert!(
    ACL_FORMAT_NCL as i64 == headers::ACL_FORMAT_NCL as i64,
    "ACL_FORMAT_NCL differs in the headers"
);
const _: () = assert!(
    ACL_OPT_DETERMINISTIC as i64 == headers::ACL_OPT_DETERMINISTIC as i64,
    "ACL_OPT_DETERMINISTIC differs in the headers"
);
const _: () = assert!(
    ACL_MEMCPY_HOST_TO_HOST as i64 == headers::ACL_MEMCPY_HOST_TO_HOST as i64,
    "ACL_MEMCPY_HOST_TO_HOST differs in the headers"
);
const _: () = assert!(
    ACL_MEMCPY_HOST_TO_DEVICE as i64 == headers::ACL_MEMCPY_HOST_TO_DEVICE as i64,
    "ACL_MEMCPY_HOST_TO_DEVICE differs in the headers"
);
const _: () = assert!(
    ACL_MEMCPY_DEVICE_TO_HOST as i64 == headers::ACL_MEMCPY_DEVICE_TO_HOST as i64,
    "ACL_MEMCPY_DEVICE_TO_HOST differs in the headers"
);
const _: () = assert!(
    ACL_MEMCPY_DEVICE_TO_DEVICE as i64 == headers::ACL_MEMCPY_DEVICE_TO_DEVICE as i64,
    "ACL_MEMCPY_DEVICE_TO_DEVICE differs in the headers"
);
const _: () = assert!(
    ACL_MEMCPY_DEFAULT as i64 == headers::ACL_MEMCPY_DEFAULT as i64,
    "ACL_MEMCPY_DEFAULT differs in the headers"
);
const _: () = assert!(
    ACL_MEM_MALLOC_HUGE_FIRST as i64 == headers::ACL_MEM_MALLOC_HUGE_FIRST as i64,
    "ACL_MEM_MALLOC_HUGE_FIRST differs in the headers"
);
const _: () = assert!(
    ACL_MEM_MALLOC_HUGE_ONLY as i64 == headers::ACL_MEM_MALLOC_HUGE_ONLY as i64,
    "ACL_MEM_MALLOC_HUGE_ONLY differs in the headers"
);
const _: () = assert!(
    ACL_MEM_MALLOC_NORMAL_ONLY as i64 == headers::ACL_MEM_MALLOC_NORMAL_ONLY as i64,
    "ACL_MEM_MALLOC_NORMAL_ONLY differs in the headers"
);
const _: () =
    assert!(ACL_DEVICE as i64 == headers::ACL_DEVICE as i64, "ACL_DEVICE differs in the headers");
const _: () =
    assert!(ACL_HOST as i64 == headers::ACL_HOST as i64, "ACL_HOST differs in the headers");
const _: () = assert!(
    ACL_DDR_MEM as i64 == headers::ACL_DDR_MEM as i64,
    "ACL_DDR_MEM differs in the headers"
);
const _: () = assert!(
    ACL_HBM_MEM as i64 == headers::ACL_HBM_MEM as i64,
    "ACL_HBM_MEM differs in the headers"
);
const _: () = assert!(
    ACL_STREAM_STATUS_COMPLETE as i64 == headers::ACL_STREAM_STATUS_COMPLETE as i64,
    "ACL_STREAM_STATUS_COMPLETE differs in the headers"
);
const _: () = assert!(
    ACL_STREAM_STATUS_NOT_READY as i64 == headers::ACL_STREAM_STATUS_NOT_READY as i64,
    "ACL_STREAM_STATUS_NOT_READY differs in the headers"
);
const _: () = assert!(
    ACL_EVENT_RECORDED_STATUS_NOT_READY as i64
        == headers::ACL_EVENT_RECORDED_STATUS_NOT_READY as i64,
    "ACL_EVENT_RECORDED_STATUS_NOT_READY differs in the headers"
);
const _: () = assert!(
    ACL_EVENT_RECORDED_STATUS_COMPLETE as i64 == headers::ACL_EVENT_RECORDED_STATUS_COMPLETE as i64,
    "ACL_EVENT_RECORDED_STATUS_COMPLETE differs in the headers"
);
const _: () = assert!(
    ACL_MODEL_RI_CAPTURE_MODE_GLOBAL as i64 == headers::ACL_MODEL_RI_CAPTURE_MODE_GLOBAL as i64,
    "ACL_MODEL_RI_CAPTURE_MODE_GLOBAL differs in the headers"
);
const _: () = assert!(
    ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL as i64
        == headers::ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL as i64,
    "ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL differs in the headers"
);
const _: () = assert!(
    ACL_MODEL_RI_CAPTURE_MODE_RELAXED as i64 == headers::ACL_MODEL_RI_CAPTURE_MODE_RELAXED as i64,
    "ACL_MODEL_RI_CAPTURE_MODE_RELAXED differs in the headers"
);
const _: () = assert!(
    ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD as i64 == headers::ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD as i64,
    "ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD differs in the headers"
);
const _: () = assert!(
    ACL_RT_BINARY_LOAD_OPT_MAGIC as i64 == headers::ACL_RT_BINARY_LOAD_OPT_MAGIC as i64,
    "ACL_RT_BINARY_LOAD_OPT_MAGIC differs in the headers"
);
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub union Ours {
        pub isLazyLoad: u32,
        pub magic: u32,
        pub rsv: [u32; 4],
    }
    assert!(
        size_of::<Ours>() == size_of::<aclrtBinaryLoadOptionValue>(),
        "aclrtBinaryLoadOptionValue differs in the headers"
    );
    assert!(
        offset_of!(Ours, isLazyLoad) == offset_of!(aclrtBinaryLoadOptionValue, isLazyLoad),
        "aclrtBinaryLoadOptionValue differs in the headers"
    );
    assert!(
        offset_of!(Ours, magic) == offset_of!(aclrtBinaryLoadOptionValue, magic),
        "aclrtBinaryLoadOptionValue differs in the headers"
    );
    assert!(
        offset_of!(Ours, rsv) == offset_of!(aclrtBinaryLoadOptionValue, rsv),
        "aclrtBinaryLoadOptionValue differs in the headers"
    );
};
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
        pub type_: aclrtBinaryLoadOptionType,
        pub value: aclrtBinaryLoadOptionValue,
    }
    assert!(
        size_of::<Ours>() == size_of::<aclrtBinaryLoadOption>(),
        "aclrtBinaryLoadOption differs in the headers"
    );
    assert!(
        offset_of!(Ours, type_) == offset_of!(aclrtBinaryLoadOption, type_),
        "aclrtBinaryLoadOption differs in the headers"
    );
    assert!(
        offset_of!(Ours, value) == offset_of!(aclrtBinaryLoadOption, value),
        "aclrtBinaryLoadOption differs in the headers"
    );
};
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
        pub options: *mut aclrtBinaryLoadOption,
        pub numOpt: usize,
    }
    assert!(
        size_of::<Ours>() == size_of::<aclrtBinaryLoadOptions>(),
        "aclrtBinaryLoadOptions differs in the headers"
    );
    assert!(
        offset_of!(Ours, options) == offset_of!(aclrtBinaryLoadOptions, options),
        "aclrtBinaryLoadOptions differs in the headers"
    );
    assert!(
        offset_of!(Ours, numOpt) == offset_of!(aclrtBinaryLoadOptions, numOpt),
        "aclrtBinaryLoadOptions differs in the headers"
    );
};
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
        pub addrOffset: u32,
        pub dataOffset: u32,
    }
    assert!(
        size_of::<Ours>() == size_of::<aclrtPlaceHolderInfo>(),
        "aclrtPlaceHolderInfo differs in the headers"
    );
    assert!(
        offset_of!(Ours, addrOffset) == offset_of!(aclrtPlaceHolderInfo, addrOffset),
        "aclrtPlaceHolderInfo differs in the headers"
    );
    assert!(
        offset_of!(Ours, dataOffset) == offset_of!(aclrtPlaceHolderInfo, dataOffset),
        "aclrtPlaceHolderInfo differs in the headers"
    );
};
const _: aclInit = headers::aclInit;
const _: aclFinalizeReference = headers::aclFinalizeReference;
const _: aclsysGetVersionStr = headers::aclsysGetVersionStr;
const _: aclGetRecentErrMsg = headers::aclGetRecentErrMsg;
const _: aclrtGetSocName = headers::aclrtGetSocName;
const _: aclrtGetDeviceCount = headers::aclrtGetDeviceCount;
const _: aclrtSetDevice = headers::aclrtSetDevice;
const _: aclrtSetCurrentContext = headers::aclrtSetCurrentContext;
const _: aclrtGetCurrentContext = headers::aclrtGetCurrentContext;
const _: aclrtCreateStream = headers::aclrtCreateStream;
const _: aclrtCreateStreamWithConfig = headers::aclrtCreateStreamWithConfig;
const _: aclrtDestroyStream = headers::aclrtDestroyStream;
const _: aclrtSetStreamFailureMode = headers::aclrtSetStreamFailureMode;
const _: aclrtStreamAbort = headers::aclrtStreamAbort;
const _: aclrtSynchronizeStream = headers::aclrtSynchronizeStream;
const _: aclrtStreamQuery = headers::aclrtStreamQuery;
const _: aclrtCreateEventExWithFlag = headers::aclrtCreateEventExWithFlag;
const _: aclrtDestroyEvent = headers::aclrtDestroyEvent;
const _: aclrtRecordEvent = headers::aclrtRecordEvent;
const _: aclrtStreamWaitEvent = headers::aclrtStreamWaitEvent;
const _: aclrtQueryEventStatus = headers::aclrtQueryEventStatus;
const _: aclrtSynchronizeEvent = headers::aclrtSynchronizeEvent;
const _: aclrtEventElapsedTime = headers::aclrtEventElapsedTime;
const _: aclrtMalloc = headers::aclrtMalloc;
const _: aclrtMallocHost = headers::aclrtMallocHost;
const _: aclrtFree = headers::aclrtFree;
const _: aclrtFreeHost = headers::aclrtFreeHost;
const _: aclrtSetSysParamOpt = headers::aclrtSetSysParamOpt;
const _: aclrtGetSysParamOpt = headers::aclrtGetSysParamOpt;
const _: aclrtCtxSetSysParamOpt = headers::aclrtCtxSetSysParamOpt;
const _: aclrtCtxGetSysParamOpt = headers::aclrtCtxGetSysParamOpt;
const _: aclrtGetMemInfo = headers::aclrtGetMemInfo;
const _: aclrtMemcpyAsync = headers::aclrtMemcpyAsync;
const _: aclrtMemset = headers::aclrtMemset;
const _: aclrtMemsetAsync = headers::aclrtMemsetAsync;
const _: aclmdlRICaptureBegin = headers::aclmdlRICaptureBegin;
const _: aclmdlRICaptureEnd = headers::aclmdlRICaptureEnd;
const _: aclmdlRIExecuteAsync = headers::aclmdlRIExecuteAsync;
const _: aclmdlRIDestroy = headers::aclmdlRIDestroy;
const _: aclrtBinaryLoadFromData = headers::aclrtBinaryLoadFromData;
const _: aclrtBinaryLoadFromFile = headers::aclrtBinaryLoadFromFile;
const _: aclrtBinaryUnLoad = headers::aclrtBinaryUnLoad;
const _: aclrtBinaryGetFunction = headers::aclrtBinaryGetFunction;
const _: aclrtFunctionGetParamCount = headers::aclrtFunctionGetParamCount;
const _: aclrtFunctionGetParamInfo = headers::aclrtFunctionGetParamInfo;
const _: aclrtLaunchKernelWithArgsArray = headers::aclrtLaunchKernelWithArgsArray;
const _: aclrtLaunchKernelWithHostArgs = headers::aclrtLaunchKernelWithHostArgs;

const _: fn(aclnnStatus) -> i32 = |same| same;
const _: aclCreateTensor = headers::aclCreateTensor;
const _: aclCreateScalar = headers::aclCreateScalar;
const _: aclCreateIntArray = headers::aclCreateIntArray;
const _: aclCreateFloatArray = headers::aclCreateFloatArray;
const _: aclCreateBoolArray = headers::aclCreateBoolArray;
const _: aclCreateTensorList = headers::aclCreateTensorList;
const _: aclCreateScalarList = headers::aclCreateScalarList;
const _: aclDestroyTensor = headers::aclDestroyTensor;
const _: aclDestroyScalar = headers::aclDestroyScalar;
const _: aclDestroyIntArray = headers::aclDestroyIntArray;
const _: aclDestroyFloatArray = headers::aclDestroyFloatArray;
const _: aclDestroyBoolArray = headers::aclDestroyBoolArray;
const _: aclDestroyTensorList = headers::aclDestroyTensorList;
const _: aclDestroyScalarList = headers::aclDestroyScalarList;
const _: aclSetAclOpExecutorRepeatable = headers::aclSetAclOpExecutorRepeatable;
const _: aclDestroyAclOpExecutor = headers::aclDestroyAclOpExecutor;

const _: () = assert!(
    NNOPBASE_OPTIONAL as i64 == headers::NNOPBASE_OPTIONAL as i64,
    "NNOPBASE_OPTIONAL differs in the headers"
);
const _: () = assert!(
    NNOPBASE_REQUIRED as i64 == headers::NNOPBASE_REQUIRED as i64,
    "NNOPBASE_REQUIRED differs in the headers"
);
const _: () = assert!(
    NNOPBASE_LIST as i64 == headers::NNOPBASE_LIST as i64,
    "NNOPBASE_LIST differs in the headers"
);
const _: () = assert!(
    NNOPBASE_BOOL as i64 == headers::NNOPBASE_BOOL as i64,
    "NNOPBASE_BOOL differs in the headers"
);
const _: () = assert!(
    NNOPBASE_FLOAT as i64 == headers::NNOPBASE_FLOAT as i64,
    "NNOPBASE_FLOAT differs in the headers"
);
const _: () = assert!(
    NNOPBASE_INT as i64 == headers::NNOPBASE_INT as i64,
    "NNOPBASE_INT differs in the headers"
);
const _: () = assert!(
    NNOPBASE_STRING as i64 == headers::NNOPBASE_STRING as i64,
    "NNOPBASE_STRING differs in the headers"
);
const _: () = assert!(
    NNOPBASE_OWN_DTYPE as i64 == headers::NNOPBASE_OWN_DTYPE as i64,
    "NNOPBASE_OWN_DTYPE differs in the headers"
);
const _: NnopbaseCreateExecutorSpace = headers::NnopbaseCreateExecutorSpace;
const _: NnopbaseGetExecutor = headers::NnopbaseGetExecutor;
const _: NnopbaseAddInput = headers::NnopbaseAddInput;
const _: NnopbaseAddDynamicInput = headers::NnopbaseAddDynamicInput;
const _: NnopbaseAddScalarInput = headers::NnopbaseAddScalarInput;
const _: NnopbaseAddOutput = headers::NnopbaseAddOutput;
const _: NnopbaseAddDynamicOutput = headers::NnopbaseAddDynamicOutput;
const _: NnopbaseAddAttrWithDtype = headers::NnopbaseAddAttrWithDtype;
const _: NnopbaseAddIntArrayAttr = headers::NnopbaseAddIntArrayAttr;
const _: NnopbaseAddFloatArrayAttr = headers::NnopbaseAddFloatArrayAttr;
const _: NnopbaseAddBoolArrayAttr = headers::NnopbaseAddBoolArrayAttr;
const _: NnopbaseAddParamName = headers::NnopbaseAddParamName;
const _: NnopbaseRunForWorkspace = headers::NnopbaseRunForWorkspace;
const _: NnopbaseRunWithWorkspace = headers::NnopbaseRunWithWorkspace;

const _: fn(HcclComm) -> *mut c_void = |same| same;
const _: fn(HcclResult) -> c_uint = |same| same;
const _: fn(HcclDataType) -> c_uint = |same| same;
const _: fn(HcclReduceOp) -> c_uint = |same| same;
const _: fn(HcclSendRecvType) -> c_uint = |same| same;
const _: () = assert!(
    HCCL_ROOT_INFO_BYTES as i64 == headers::HCCL_ROOT_INFO_BYTES as i64,
    "HCCL_ROOT_INFO_BYTES differs in the headers"
);
const _: () = assert!(
    HCCL_COMM_CONFIG_MAGIC_WORD as i64 == headers::HCCL_COMM_CONFIG_MAGIC_WORD as i64,
    "HCCL_COMM_CONFIG_MAGIC_WORD differs in the headers"
);
const _: () = assert!(
    HCCL_SUCCESS as i64 == headers::HCCL_SUCCESS as i64,
    "HCCL_SUCCESS differs in the headers"
);
const _: () = assert!(
    HCCL_E_PARA as i64 == headers::HCCL_E_PARA as i64,
    "HCCL_E_PARA differs in the headers"
);
const _: () =
    assert!(HCCL_E_PTR as i64 == headers::HCCL_E_PTR as i64, "HCCL_E_PTR differs in the headers");
const _: () = assert!(
    HCCL_E_MEMORY as i64 == headers::HCCL_E_MEMORY as i64,
    "HCCL_E_MEMORY differs in the headers"
);
const _: () = assert!(
    HCCL_E_INTERNAL as i64 == headers::HCCL_E_INTERNAL as i64,
    "HCCL_E_INTERNAL differs in the headers"
);
const _: () = assert!(
    HCCL_E_NOT_SUPPORT as i64 == headers::HCCL_E_NOT_SUPPORT as i64,
    "HCCL_E_NOT_SUPPORT differs in the headers"
);
const _: () = assert!(
    HCCL_E_NOT_FOUND as i64 == headers::HCCL_E_NOT_FOUND as i64,
    "HCCL_E_NOT_FOUND differs in the headers"
);
const _: () = assert!(
    HCCL_E_UNAVAIL as i64 == headers::HCCL_E_UNAVAIL as i64,
    "HCCL_E_UNAVAIL differs in the headers"
);
const _: () = assert!(
    HCCL_E_SYSCALL as i64 == headers::HCCL_E_SYSCALL as i64,
    "HCCL_E_SYSCALL differs in the headers"
);
const _: () = assert!(
    HCCL_E_TIMEOUT as i64 == headers::HCCL_E_TIMEOUT as i64,
    "HCCL_E_TIMEOUT differs in the headers"
);
const _: () = assert!(
    HCCL_E_OPEN_FILE_FAILURE as i64 == headers::HCCL_E_OPEN_FILE_FAILURE as i64,
    "HCCL_E_OPEN_FILE_FAILURE differs in the headers"
);
const _: () = assert!(
    HCCL_E_TCP_CONNECT as i64 == headers::HCCL_E_TCP_CONNECT as i64,
    "HCCL_E_TCP_CONNECT differs in the headers"
);
const _: () = assert!(
    HCCL_E_ROCE_CONNECT as i64 == headers::HCCL_E_ROCE_CONNECT as i64,
    "HCCL_E_ROCE_CONNECT differs in the headers"
);
const _: () = assert!(
    HCCL_E_TCP_TRANSFER as i64 == headers::HCCL_E_TCP_TRANSFER as i64,
    "HCCL_E_TCP_TRANSFER differs in the headers"
);
const _: () = assert!(
    HCCL_E_ROCE_TRANSFER as i64 == headers::HCCL_E_ROCE_TRANSFER as i64,
    "HCCL_E_ROCE_TRANSFER differs in the headers"
);
const _: () = assert!(
    HCCL_E_RUNTIME as i64 == headers::HCCL_E_RUNTIME as i64,
    "HCCL_E_RUNTIME differs in the headers"
);
const _: () =
    assert!(HCCL_E_DRV as i64 == headers::HCCL_E_DRV as i64, "HCCL_E_DRV differs in the headers");
const _: () = assert!(
    HCCL_E_PROFILING as i64 == headers::HCCL_E_PROFILING as i64,
    "HCCL_E_PROFILING differs in the headers"
);
const _: () =
    assert!(HCCL_E_CCE as i64 == headers::HCCL_E_CCE as i64, "HCCL_E_CCE differs in the headers");
const _: () = assert!(
    HCCL_E_NETWORK as i64 == headers::HCCL_E_NETWORK as i64,
    "HCCL_E_NETWORK differs in the headers"
);
const _: () = assert!(
    HCCL_E_AGAIN as i64 == headers::HCCL_E_AGAIN as i64,
    "HCCL_E_AGAIN differs in the headers"
);
const _: () = assert!(
    HCCL_E_REMOTE as i64 == headers::HCCL_E_REMOTE as i64,
    "HCCL_E_REMOTE differs in the headers"
);
const _: () = assert!(
    HCCL_E_SUSPENDING as i64 == headers::HCCL_E_SUSPENDING as i64,
    "HCCL_E_SUSPENDING differs in the headers"
);
const _: () = assert!(
    HCCL_E_OPRETRY_FAIL as i64 == headers::HCCL_E_OPRETRY_FAIL as i64,
    "HCCL_E_OPRETRY_FAIL differs in the headers"
);
const _: () =
    assert!(HCCL_E_OOM as i64 == headers::HCCL_E_OOM as i64, "HCCL_E_OOM differs in the headers");
const _: () = assert!(
    HCCL_DATA_TYPE_INT8 as i64 == headers::HCCL_DATA_TYPE_INT8 as i64,
    "HCCL_DATA_TYPE_INT8 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_INT16 as i64 == headers::HCCL_DATA_TYPE_INT16 as i64,
    "HCCL_DATA_TYPE_INT16 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_INT32 as i64 == headers::HCCL_DATA_TYPE_INT32 as i64,
    "HCCL_DATA_TYPE_INT32 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP16 as i64 == headers::HCCL_DATA_TYPE_FP16 as i64,
    "HCCL_DATA_TYPE_FP16 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP32 as i64 == headers::HCCL_DATA_TYPE_FP32 as i64,
    "HCCL_DATA_TYPE_FP32 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_INT64 as i64 == headers::HCCL_DATA_TYPE_INT64 as i64,
    "HCCL_DATA_TYPE_INT64 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_UINT64 as i64 == headers::HCCL_DATA_TYPE_UINT64 as i64,
    "HCCL_DATA_TYPE_UINT64 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_UINT8 as i64 == headers::HCCL_DATA_TYPE_UINT8 as i64,
    "HCCL_DATA_TYPE_UINT8 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_UINT16 as i64 == headers::HCCL_DATA_TYPE_UINT16 as i64,
    "HCCL_DATA_TYPE_UINT16 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_UINT32 as i64 == headers::HCCL_DATA_TYPE_UINT32 as i64,
    "HCCL_DATA_TYPE_UINT32 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP64 as i64 == headers::HCCL_DATA_TYPE_FP64 as i64,
    "HCCL_DATA_TYPE_FP64 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_BFP16 as i64 == headers::HCCL_DATA_TYPE_BFP16 as i64,
    "HCCL_DATA_TYPE_BFP16 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_INT128 as i64 == headers::HCCL_DATA_TYPE_INT128 as i64,
    "HCCL_DATA_TYPE_INT128 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_HIF8 as i64 == headers::HCCL_DATA_TYPE_HIF8 as i64,
    "HCCL_DATA_TYPE_HIF8 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP8E4M3 as i64 == headers::HCCL_DATA_TYPE_FP8E4M3 as i64,
    "HCCL_DATA_TYPE_FP8E4M3 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP8E5M2 as i64 == headers::HCCL_DATA_TYPE_FP8E5M2 as i64,
    "HCCL_DATA_TYPE_FP8E5M2 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_FP8E8M0 as i64 == headers::HCCL_DATA_TYPE_FP8E8M0 as i64,
    "HCCL_DATA_TYPE_FP8E8M0 differs in the headers"
);
const _: () = assert!(
    HCCL_DATA_TYPE_RESERVED as i64 == headers::HCCL_DATA_TYPE_RESERVED as i64,
    "HCCL_DATA_TYPE_RESERVED differs in the headers"
);
const _: () = assert!(
    HCCL_REDUCE_SUM as i64 == headers::HCCL_REDUCE_SUM as i64,
    "HCCL_REDUCE_SUM differs in the headers"
);
const _: () = assert!(
    HCCL_REDUCE_PROD as i64 == headers::HCCL_REDUCE_PROD as i64,
    "HCCL_REDUCE_PROD differs in the headers"
);
const _: () = assert!(
    HCCL_REDUCE_MAX as i64 == headers::HCCL_REDUCE_MAX as i64,
    "HCCL_REDUCE_MAX differs in the headers"
);
const _: () = assert!(
    HCCL_REDUCE_MIN as i64 == headers::HCCL_REDUCE_MIN as i64,
    "HCCL_REDUCE_MIN differs in the headers"
);
const _: () = assert!(
    HCCL_REDUCE_RESERVED as i64 == headers::HCCL_REDUCE_RESERVED as i64,
    "HCCL_REDUCE_RESERVED differs in the headers"
);
const _: () =
    assert!(HCCL_SEND as i64 == headers::HCCL_SEND as i64, "HCCL_SEND differs in the headers");
const _: () =
    assert!(HCCL_RECV as i64 == headers::HCCL_RECV as i64, "HCCL_RECV differs in the headers");
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
        pub internal: [c_char; 4108],
    }
    assert!(size_of::<Ours>() == size_of::<HcclRootInfo>(), "HcclRootInfo differs in the headers");
    assert!(
        offset_of!(Ours, internal) == offset_of!(HcclRootInfo, internal),
        "HcclRootInfo differs in the headers"
    );
};
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
        pub sendRecvType: HcclSendRecvType,
        pub buf: *mut c_void,
        pub count: u64,
        pub dataType: HcclDataType,
        pub remoteRank: u32,
    }
    assert!(
        size_of::<Ours>() == size_of::<HcclSendRecvItem>(),
        "HcclSendRecvItem differs in the headers"
    );
    assert!(
        offset_of!(Ours, sendRecvType) == offset_of!(HcclSendRecvItem, sendRecvType),
        "HcclSendRecvItem differs in the headers"
    );
    assert!(
        offset_of!(Ours, buf) == offset_of!(HcclSendRecvItem, buf),
        "HcclSendRecvItem differs in the headers"
    );
    assert!(
        offset_of!(Ours, count) == offset_of!(HcclSendRecvItem, count),
        "HcclSendRecvItem differs in the headers"
    );
    assert!(
        offset_of!(Ours, dataType) == offset_of!(HcclSendRecvItem, dataType),
        "HcclSendRecvItem differs in the headers"
    );
    assert!(
        offset_of!(Ours, remoteRank) == offset_of!(HcclSendRecvItem, remoteRank),
        "HcclSendRecvItem differs in the headers"
    );
};
const _: () = {
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct Ours {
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
    assert!(
        size_of::<Ours>() <= size_of::<HcclCommConfig>(),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, reserved) == offset_of!(HcclCommConfig, reserved),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclBufferSize) == offset_of!(HcclCommConfig, hcclBufferSize),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclDeterministic) == offset_of!(HcclCommConfig, hcclDeterministic),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclCommName) == offset_of!(HcclCommConfig, hcclCommName),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclUdi) == offset_of!(HcclCommConfig, hcclUdi),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclOpExpansionMode) == offset_of!(HcclCommConfig, hcclOpExpansionMode),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclRdmaTrafficClass) == offset_of!(HcclCommConfig, hcclRdmaTrafficClass),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclRdmaServiceLevel) == offset_of!(HcclCommConfig, hcclRdmaServiceLevel),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclWorldRankID) == offset_of!(HcclCommConfig, hcclWorldRankID),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclJobID) == offset_of!(HcclCommConfig, hcclJobID),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, aclGraphZeroCopyEnable)
            == offset_of!(HcclCommConfig, aclGraphZeroCopyEnable),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclExecTimeOut) == offset_of!(HcclCommConfig, hcclExecTimeOut),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclAlgo) == offset_of!(HcclCommConfig, hcclAlgo),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclRetryEnable) == offset_of!(HcclCommConfig, hcclRetryEnable),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclRetryParams) == offset_of!(HcclCommConfig, hcclRetryParams),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclBufferName) == offset_of!(HcclCommConfig, hcclBufferName),
        "HcclCommConfig differs in the headers"
    );
    assert!(
        offset_of!(Ours, hcclQos) == offset_of!(HcclCommConfig, hcclQos),
        "HcclCommConfig differs in the headers"
    );
};
const _: HcclGetRootInfo = headers::HcclGetRootInfo;
const _: HcclCommInitRootInfoConfig = headers::HcclCommInitRootInfoConfig;
const _: HcclCommDestroy = headers::HcclCommDestroy;
const _: HcclBarrier = headers::HcclBarrier;
const _: HcclAllReduce = headers::HcclAllReduce;
const _: HcclReduce = headers::HcclReduce;
const _: HcclReduceScatter = headers::HcclReduceScatter;
const _: HcclAllGather = headers::HcclAllGather;
const _: HcclBroadcast = headers::HcclBroadcast;
const _: HcclAlltoAll = headers::HcclAlltoAll;
const _: HcclSend = headers::HcclSend;
const _: HcclRecv = headers::HcclRecv;
const _: HcclBatchSendRecv = headers::HcclBatchSendRecv;

const _: fn(aclrtcProg) -> *mut c_void = |same| same;
const _: aclrtcCreateProg = headers::aclrtcCreateProg;
const _: aclrtcDestroyProg = headers::aclrtcDestroyProg;
const _: aclrtcAddNameExpr = headers::aclrtcAddNameExpr;
const _: aclrtcCompileProg = headers::aclrtcCompileProg;
const _: aclrtcGetLoweredName = headers::aclrtcGetLoweredName;
const _: aclrtcGetBinDataSize = headers::aclrtcGetBinDataSize;
const _: aclrtcGetBinData = headers::aclrtcGetBinData;
const _: aclrtcGetCompileLogSize = headers::aclrtcGetCompileLogSize;
const _: aclrtcGetCompileLog = headers::aclrtcGetCompileLog;

const _: aclnnAbsGetWorkspaceSize = headers::aclnnAbsGetWorkspaceSize;
const _: Phase2 = headers::aclnnAbs;
const _: aclnnAdaptiveAvgPool2dGetWorkspaceSize = headers::aclnnAdaptiveAvgPool2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnAdaptiveAvgPool2d;
const _: aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize =
    headers::aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnAdaptiveAvgPool2dBackward;
const _: aclnnAdaptiveMaxPool2dGetWorkspaceSize = headers::aclnnAdaptiveMaxPool2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnAdaptiveMaxPool2d;
const _: aclnnAddGetWorkspaceSize = headers::aclnnAddGetWorkspaceSize;
const _: Phase2 = headers::aclnnAdd;
const _: aclnnAddRmsNormGetWorkspaceSize = headers::aclnnAddRmsNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnAddRmsNorm;
const _: aclnnAddcdivGetWorkspaceSize = headers::aclnnAddcdivGetWorkspaceSize;
const _: Phase2 = headers::aclnnAddcdiv;
const _: aclnnAddmmGetWorkspaceSize = headers::aclnnAddmmGetWorkspaceSize;
const _: Phase2 = headers::aclnnAddmm;
const _: aclnnAddsGetWorkspaceSize = headers::aclnnAddsGetWorkspaceSize;
const _: Phase2 = headers::aclnnAdds;
const _: aclnnAllGetWorkspaceSize = headers::aclnnAllGetWorkspaceSize;
const _: Phase2 = headers::aclnnAll;
const _: aclnnAmaxGetWorkspaceSize = headers::aclnnAmaxGetWorkspaceSize;
const _: Phase2 = headers::aclnnAmax;
const _: aclnnAminGetWorkspaceSize = headers::aclnnAminGetWorkspaceSize;
const _: Phase2 = headers::aclnnAmin;
const _: aclnnAnyGetWorkspaceSize = headers::aclnnAnyGetWorkspaceSize;
const _: Phase2 = headers::aclnnAny;
const _: aclnnApplyAdamWGetWorkspaceSize = headers::aclnnApplyAdamWGetWorkspaceSize;
const _: Phase2 = headers::aclnnApplyAdamW;
const _: aclnnApplyAdamaxGetWorkspaceSize = headers::aclnnApplyAdamaxGetWorkspaceSize;
const _: Phase2 = headers::aclnnApplyAdamax;
const _: aclnnApplyRotaryPosEmbV2GetWorkspaceSize =
    headers::aclnnApplyRotaryPosEmbV2GetWorkspaceSize;
const _: Phase2 = headers::aclnnApplyRotaryPosEmbV2;
const _: aclnnArangeGetWorkspaceSize = headers::aclnnArangeGetWorkspaceSize;
const _: Phase2 = headers::aclnnArange;
const _: aclnnArgMaxGetWorkspaceSize = headers::aclnnArgMaxGetWorkspaceSize;
const _: Phase2 = headers::aclnnArgMax;
const _: aclnnArgMinGetWorkspaceSize = headers::aclnnArgMinGetWorkspaceSize;
const _: Phase2 = headers::aclnnArgMin;
const _: aclnnAvgPool2dGetWorkspaceSize = headers::aclnnAvgPool2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnAvgPool2d;
const _: aclnnAvgPool2dBackwardGetWorkspaceSize = headers::aclnnAvgPool2dBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnAvgPool2dBackward;
const _: aclnnBatchNormGetWorkspaceSize = headers::aclnnBatchNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnBatchNorm;
const _: aclnnBatchNormBackwardGetWorkspaceSize = headers::aclnnBatchNormBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnBatchNormBackward;
const _: aclnnBernoulliGetWorkspaceSize = headers::aclnnBernoulliGetWorkspaceSize;
const _: Phase2 = headers::aclnnBernoulli;
const _: aclnnBernoulliTensorGetWorkspaceSize = headers::aclnnBernoulliTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnBernoulliTensor;
const _: aclnnCastGetWorkspaceSize = headers::aclnnCastGetWorkspaceSize;
const _: Phase2 = headers::aclnnCast;
const _: aclnnCatGetWorkspaceSize = headers::aclnnCatGetWorkspaceSize;
const _: Phase2 = headers::aclnnCat;
const _: aclnnCdistGetWorkspaceSize = headers::aclnnCdistGetWorkspaceSize;
const _: Phase2 = headers::aclnnCdist;
const _: aclnnCdistBackwardGetWorkspaceSize = headers::aclnnCdistBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnCdistBackward;
const _: aclnnCeilGetWorkspaceSize = headers::aclnnCeilGetWorkspaceSize;
const _: Phase2 = headers::aclnnCeil;
const _: aclnnClampGetWorkspaceSize = headers::aclnnClampGetWorkspaceSize;
const _: Phase2 = headers::aclnnClamp;
const _: aclnnConstantPadNdGetWorkspaceSize = headers::aclnnConstantPadNdGetWorkspaceSize;
const _: Phase2 = headers::aclnnConstantPadNd;
const _: aclnnConvolutionGetWorkspaceSize = headers::aclnnConvolutionGetWorkspaceSize;
const _: Phase2 = headers::aclnnConvolution;
const _: aclnnConvolutionBackwardGetWorkspaceSize =
    headers::aclnnConvolutionBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnConvolutionBackward;
const _: aclnnCosGetWorkspaceSize = headers::aclnnCosGetWorkspaceSize;
const _: Phase2 = headers::aclnnCos;
const _: aclnnCumsumGetWorkspaceSize = headers::aclnnCumsumGetWorkspaceSize;
const _: Phase2 = headers::aclnnCumsum;
const _: aclnnDivGetWorkspaceSize = headers::aclnnDivGetWorkspaceSize;
const _: Phase2 = headers::aclnnDiv;
const _: aclnnDropoutDoMaskGetWorkspaceSize = headers::aclnnDropoutDoMaskGetWorkspaceSize;
const _: Phase2 = headers::aclnnDropoutDoMask;
const _: aclnnDropoutGenMaskV2TensorGetWorkspaceSize =
    headers::aclnnDropoutGenMaskV2TensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnDropoutGenMaskV2Tensor;
const _: aclnnDynamicBlockQuantGetWorkspaceSize = headers::aclnnDynamicBlockQuantGetWorkspaceSize;
const _: Phase2 = headers::aclnnDynamicBlockQuant;
const _: aclnnDynamicMxQuantGetWorkspaceSize = headers::aclnnDynamicMxQuantGetWorkspaceSize;
const _: Phase2 = headers::aclnnDynamicMxQuant;
const _: aclnnDynamicQuantV2GetWorkspaceSize = headers::aclnnDynamicQuantV2GetWorkspaceSize;
const _: Phase2 = headers::aclnnDynamicQuantV2;
const _: aclnnEmbeddingGetWorkspaceSize = headers::aclnnEmbeddingGetWorkspaceSize;
const _: Phase2 = headers::aclnnEmbedding;
const _: aclnnEmbeddingDenseBackwardGetWorkspaceSize =
    headers::aclnnEmbeddingDenseBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnEmbeddingDenseBackward;
const _: aclnnEqScalarGetWorkspaceSize = headers::aclnnEqScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnEqScalar;
const _: aclnnEqTensorGetWorkspaceSize = headers::aclnnEqTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnEqTensor;
const _: aclnnErfGetWorkspaceSize = headers::aclnnErfGetWorkspaceSize;
const _: Phase2 = headers::aclnnErf;
const _: aclnnExpGetWorkspaceSize = headers::aclnnExpGetWorkspaceSize;
const _: Phase2 = headers::aclnnExp;
const _: aclnnFlashAttentionScoreGradV4GetWorkspaceSize =
    headers::aclnnFlashAttentionScoreGradV4GetWorkspaceSize;
const _: Phase2 = headers::aclnnFlashAttentionScoreGradV4;
const _: aclnnFlashAttentionScoreV4GetWorkspaceSize =
    headers::aclnnFlashAttentionScoreV4GetWorkspaceSize;
const _: Phase2 = headers::aclnnFlashAttentionScoreV4;
const _: aclnnFlipGetWorkspaceSize = headers::aclnnFlipGetWorkspaceSize;
const _: Phase2 = headers::aclnnFlip;
const _: aclnnFloorGetWorkspaceSize = headers::aclnnFloorGetWorkspaceSize;
const _: Phase2 = headers::aclnnFloor;
const _: aclnnFusedInferAttentionScoreV5GetWorkspaceSize =
    headers::aclnnFusedInferAttentionScoreV5GetWorkspaceSize;
const _: Phase2 = headers::aclnnFusedInferAttentionScoreV5;
const _: aclnnGatherGetWorkspaceSize = headers::aclnnGatherGetWorkspaceSize;
const _: Phase2 = headers::aclnnGather;
const _: aclnnGeScalarGetWorkspaceSize = headers::aclnnGeScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnGeScalar;
const _: aclnnGeTensorGetWorkspaceSize = headers::aclnnGeTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnGeTensor;
const _: aclnnGeluBackwardGetWorkspaceSize = headers::aclnnGeluBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnGeluBackward;
const _: aclnnGeluBackwardV2GetWorkspaceSize = headers::aclnnGeluBackwardV2GetWorkspaceSize;
const _: Phase2 = headers::aclnnGeluBackwardV2;
const _: aclnnGeluV2GetWorkspaceSize = headers::aclnnGeluV2GetWorkspaceSize;
const _: Phase2 = headers::aclnnGeluV2;
const _: aclnnGroupNormGetWorkspaceSize = headers::aclnnGroupNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnGroupNorm;
const _: aclnnGroupNormBackwardGetWorkspaceSize = headers::aclnnGroupNormBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnGroupNormBackward;
const _: aclnnGtScalarGetWorkspaceSize = headers::aclnnGtScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnGtScalar;
const _: aclnnGtTensorGetWorkspaceSize = headers::aclnnGtTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnGtTensor;
const _: aclnnIndexAddGetWorkspaceSize = headers::aclnnIndexAddGetWorkspaceSize;
const _: Phase2 = headers::aclnnIndexAdd;
const _: aclnnIndexSelectGetWorkspaceSize = headers::aclnnIndexSelectGetWorkspaceSize;
const _: Phase2 = headers::aclnnIndexSelect;
const _: aclnnInplaceAddGetWorkspaceSize = headers::aclnnInplaceAddGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceAdd;
const _: aclnnInplaceAddcdivGetWorkspaceSize = headers::aclnnInplaceAddcdivGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceAddcdiv;
const _: aclnnInplaceAddsGetWorkspaceSize = headers::aclnnInplaceAddsGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceAdds;
const _: aclnnInplaceBernoulliGetWorkspaceSize = headers::aclnnInplaceBernoulliGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceBernoulli;
const _: aclnnInplaceBernoulliTensorGetWorkspaceSize =
    headers::aclnnInplaceBernoulliTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceBernoulliTensor;
const _: aclnnInplaceCopyGetWorkspaceSize = headers::aclnnInplaceCopyGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceCopy;
const _: aclnnInplaceDivGetWorkspaceSize = headers::aclnnInplaceDivGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceDiv;
const _: aclnnInplaceFillScalarGetWorkspaceSize = headers::aclnnInplaceFillScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceFillScalar;
const _: aclnnInplaceIndexCopyGetWorkspaceSize = headers::aclnnInplaceIndexCopyGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceIndexCopy;
const _: aclnnInplaceMaskedFillScalarGetWorkspaceSize =
    headers::aclnnInplaceMaskedFillScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceMaskedFillScalar;
const _: aclnnInplaceMulGetWorkspaceSize = headers::aclnnInplaceMulGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceMul;
const _: aclnnInplaceMulsGetWorkspaceSize = headers::aclnnInplaceMulsGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceMuls;
const _: aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize =
    headers::aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceRandomWithoutFromToTensor;
const _: aclnnInplaceReluGetWorkspaceSize = headers::aclnnInplaceReluGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceRelu;
const _: aclnnInplaceSubGetWorkspaceSize = headers::aclnnInplaceSubGetWorkspaceSize;
const _: Phase2 = headers::aclnnInplaceSub;
const _: aclnnIsFiniteGetWorkspaceSize = headers::aclnnIsFiniteGetWorkspaceSize;
const _: Phase2 = headers::aclnnIsFinite;
const _: aclnnLayerNormGetWorkspaceSize = headers::aclnnLayerNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnLayerNorm;
const _: aclnnLayerNormBackwardGetWorkspaceSize = headers::aclnnLayerNormBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnLayerNormBackward;
const _: aclnnLeScalarGetWorkspaceSize = headers::aclnnLeScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnLeScalar;
const _: aclnnLeTensorGetWorkspaceSize = headers::aclnnLeTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnLeTensor;
const _: aclnnLeakyReluGetWorkspaceSize = headers::aclnnLeakyReluGetWorkspaceSize;
const _: Phase2 = headers::aclnnLeakyRelu;
const _: aclnnLeakyReluBackwardGetWorkspaceSize = headers::aclnnLeakyReluBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnLeakyReluBackward;
const _: aclnnLogGetWorkspaceSize = headers::aclnnLogGetWorkspaceSize;
const _: Phase2 = headers::aclnnLog;
const _: aclnnLog1pGetWorkspaceSize = headers::aclnnLog1pGetWorkspaceSize;
const _: Phase2 = headers::aclnnLog1p;
const _: aclnnLogSoftmaxGetWorkspaceSize = headers::aclnnLogSoftmaxGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogSoftmax;
const _: aclnnLogSoftmaxBackwardGetWorkspaceSize = headers::aclnnLogSoftmaxBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogSoftmaxBackward;
const _: aclnnLogSumExpGetWorkspaceSize = headers::aclnnLogSumExpGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogSumExp;
const _: aclnnLogicalAndGetWorkspaceSize = headers::aclnnLogicalAndGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogicalAnd;
const _: aclnnLogicalNotGetWorkspaceSize = headers::aclnnLogicalNotGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogicalNot;
const _: aclnnLogicalOrGetWorkspaceSize = headers::aclnnLogicalOrGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogicalOr;
const _: aclnnLogicalXorGetWorkspaceSize = headers::aclnnLogicalXorGetWorkspaceSize;
const _: Phase2 = headers::aclnnLogicalXor;
const _: aclnnLtScalarGetWorkspaceSize = headers::aclnnLtScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnLtScalar;
const _: aclnnLtTensorGetWorkspaceSize = headers::aclnnLtTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnLtTensor;
const _: aclnnMatmulGetWorkspaceSize = headers::aclnnMatmulGetWorkspaceSize;
const _: Phase2 = headers::aclnnMatmul;
const _: aclnnMaxPoolGetWorkspaceSize = headers::aclnnMaxPoolGetWorkspaceSize;
const _: Phase2 = headers::aclnnMaxPool;
const _: aclnnMaxPool2dWithIndicesGetWorkspaceSize =
    headers::aclnnMaxPool2dWithIndicesGetWorkspaceSize;
const _: Phase2 = headers::aclnnMaxPool2dWithIndices;
const _: aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize =
    headers::aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnMaxPool2dWithIndicesBackward;
const _: aclnnMaximumGetWorkspaceSize = headers::aclnnMaximumGetWorkspaceSize;
const _: Phase2 = headers::aclnnMaximum;
const _: aclnnMeanGetWorkspaceSize = headers::aclnnMeanGetWorkspaceSize;
const _: Phase2 = headers::aclnnMean;
const _: aclnnMinimumGetWorkspaceSize = headers::aclnnMinimumGetWorkspaceSize;
const _: Phase2 = headers::aclnnMinimum;
const _: aclnnMulGetWorkspaceSize = headers::aclnnMulGetWorkspaceSize;
const _: Phase2 = headers::aclnnMul;
const _: aclnnMulsGetWorkspaceSize = headers::aclnnMulsGetWorkspaceSize;
const _: Phase2 = headers::aclnnMuls;
const _: aclnnNeScalarGetWorkspaceSize = headers::aclnnNeScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnNeScalar;
const _: aclnnNeTensorGetWorkspaceSize = headers::aclnnNeTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnNeTensor;
const _: aclnnNegGetWorkspaceSize = headers::aclnnNegGetWorkspaceSize;
const _: Phase2 = headers::aclnnNeg;
const _: aclnnNormGetWorkspaceSize = headers::aclnnNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnNorm;
const _: aclnnOneHotGetWorkspaceSize = headers::aclnnOneHotGetWorkspaceSize;
const _: Phase2 = headers::aclnnOneHot;
const _: aclnnPowTensorScalarGetWorkspaceSize = headers::aclnnPowTensorScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnPowTensorScalar;
const _: aclnnProdDimGetWorkspaceSize = headers::aclnnProdDimGetWorkspaceSize;
const _: Phase2 = headers::aclnnProdDim;
const _: aclnnQuantMatmulV5GetWorkspaceSize = headers::aclnnQuantMatmulV5GetWorkspaceSize;
const _: Phase2 = headers::aclnnQuantMatmulV5;
const _: aclnnReciprocalGetWorkspaceSize = headers::aclnnReciprocalGetWorkspaceSize;
const _: Phase2 = headers::aclnnReciprocal;
const _: aclnnReduceSumGetWorkspaceSize = headers::aclnnReduceSumGetWorkspaceSize;
const _: Phase2 = headers::aclnnReduceSum;
const _: aclnnReflectionPad2dGetWorkspaceSize = headers::aclnnReflectionPad2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnReflectionPad2d;
const _: aclnnReluGetWorkspaceSize = headers::aclnnReluGetWorkspaceSize;
const _: Phase2 = headers::aclnnRelu;
const _: aclnnRemainderTensorScalarGetWorkspaceSize =
    headers::aclnnRemainderTensorScalarGetWorkspaceSize;
const _: Phase2 = headers::aclnnRemainderTensorScalar;
const _: aclnnRemainderTensorTensorGetWorkspaceSize =
    headers::aclnnRemainderTensorTensorGetWorkspaceSize;
const _: Phase2 = headers::aclnnRemainderTensorTensor;
const _: aclnnRepeatGetWorkspaceSize = headers::aclnnRepeatGetWorkspaceSize;
const _: Phase2 = headers::aclnnRepeat;
const _: aclnnReplicationPad2dGetWorkspaceSize = headers::aclnnReplicationPad2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnReplicationPad2d;
const _: aclnnRmsNormGetWorkspaceSize = headers::aclnnRmsNormGetWorkspaceSize;
const _: Phase2 = headers::aclnnRmsNorm;
const _: aclnnRmsNormGradGetWorkspaceSize = headers::aclnnRmsNormGradGetWorkspaceSize;
const _: Phase2 = headers::aclnnRmsNormGrad;
const _: aclnnRollGetWorkspaceSize = headers::aclnnRollGetWorkspaceSize;
const _: Phase2 = headers::aclnnRoll;
const _: aclnnRoundGetWorkspaceSize = headers::aclnnRoundGetWorkspaceSize;
const _: Phase2 = headers::aclnnRound;
const _: aclnnRsqrtGetWorkspaceSize = headers::aclnnRsqrtGetWorkspaceSize;
const _: Phase2 = headers::aclnnRsqrt;
const _: aclnnSWhereGetWorkspaceSize = headers::aclnnSWhereGetWorkspaceSize;
const _: Phase2 = headers::aclnnSWhere;
const _: aclnnScatterPaKvCacheGetWorkspaceSize = headers::aclnnScatterPaKvCacheGetWorkspaceSize;
const _: Phase2 = headers::aclnnScatterPaKvCache;
const _: aclnnSigmoidGetWorkspaceSize = headers::aclnnSigmoidGetWorkspaceSize;
const _: Phase2 = headers::aclnnSigmoid;
const _: aclnnSigmoidBackwardGetWorkspaceSize = headers::aclnnSigmoidBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnSigmoidBackward;
const _: aclnnSignGetWorkspaceSize = headers::aclnnSignGetWorkspaceSize;
const _: Phase2 = headers::aclnnSign;
const _: aclnnSiluGetWorkspaceSize = headers::aclnnSiluGetWorkspaceSize;
const _: Phase2 = headers::aclnnSilu;
const _: aclnnSiluBackwardGetWorkspaceSize = headers::aclnnSiluBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnSiluBackward;
const _: aclnnSinGetWorkspaceSize = headers::aclnnSinGetWorkspaceSize;
const _: Phase2 = headers::aclnnSin;
const _: aclnnSoftmaxGetWorkspaceSize = headers::aclnnSoftmaxGetWorkspaceSize;
const _: Phase2 = headers::aclnnSoftmax;
const _: aclnnSoftmaxBackwardGetWorkspaceSize = headers::aclnnSoftmaxBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnSoftmaxBackward;
const _: aclnnSoftshrinkGetWorkspaceSize = headers::aclnnSoftshrinkGetWorkspaceSize;
const _: Phase2 = headers::aclnnSoftshrink;
const _: aclnnSoftshrinkBackwardGetWorkspaceSize = headers::aclnnSoftshrinkBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnSoftshrinkBackward;
const _: aclnnSortGetWorkspaceSize = headers::aclnnSortGetWorkspaceSize;
const _: Phase2 = headers::aclnnSort;
const _: aclnnSqrtGetWorkspaceSize = headers::aclnnSqrtGetWorkspaceSize;
const _: Phase2 = headers::aclnnSqrt;
const _: aclnnStdGetWorkspaceSize = headers::aclnnStdGetWorkspaceSize;
const _: Phase2 = headers::aclnnStd;
const _: aclnnSubGetWorkspaceSize = headers::aclnnSubGetWorkspaceSize;
const _: Phase2 = headers::aclnnSub;
const _: aclnnSwiGluGetWorkspaceSize = headers::aclnnSwiGluGetWorkspaceSize;
const _: Phase2 = headers::aclnnSwiGlu;
const _: aclnnSwiGluGradGetWorkspaceSize = headers::aclnnSwiGluGradGetWorkspaceSize;
const _: Phase2 = headers::aclnnSwiGluGrad;
const _: aclnnTanhGetWorkspaceSize = headers::aclnnTanhGetWorkspaceSize;
const _: Phase2 = headers::aclnnTanh;
const _: aclnnTanhBackwardGetWorkspaceSize = headers::aclnnTanhBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnTanhBackward;
const _: aclnnTopkGetWorkspaceSize = headers::aclnnTopkGetWorkspaceSize;
const _: Phase2 = headers::aclnnTopk;
const _: aclnnTrilGetWorkspaceSize = headers::aclnnTrilGetWorkspaceSize;
const _: Phase2 = headers::aclnnTril;
const _: aclnnTriuGetWorkspaceSize = headers::aclnnTriuGetWorkspaceSize;
const _: Phase2 = headers::aclnnTriu;
const _: aclnnTruncGetWorkspaceSize = headers::aclnnTruncGetWorkspaceSize;
const _: Phase2 = headers::aclnnTrunc;
const _: aclnnUpsampleBilinear2dGetWorkspaceSize = headers::aclnnUpsampleBilinear2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnUpsampleBilinear2d;
const _: aclnnUpsampleBilinear2dBackwardGetWorkspaceSize =
    headers::aclnnUpsampleBilinear2dBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnUpsampleBilinear2dBackward;
const _: aclnnUpsampleNearest2dGetWorkspaceSize = headers::aclnnUpsampleNearest2dGetWorkspaceSize;
const _: Phase2 = headers::aclnnUpsampleNearest2d;
const _: aclnnUpsampleNearest2dBackwardGetWorkspaceSize =
    headers::aclnnUpsampleNearest2dBackwardGetWorkspaceSize;
const _: Phase2 = headers::aclnnUpsampleNearest2dBackward;
const _: aclnnVarCorrectionGetWorkspaceSize = headers::aclnnVarCorrectionGetWorkspaceSize;
const _: Phase2 = headers::aclnnVarCorrection;
const _: aclnnWeightQuantBatchMatmulV2GetWorkspaceSize =
    headers::aclnnWeightQuantBatchMatmulV2GetWorkspaceSize;
const _: Phase2 = headers::aclnnWeightQuantBatchMatmulV2;
