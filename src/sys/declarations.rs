//! The committed C declarations.
//!
//! With the feature `bindgen`, each type and constant is the generated one, and the build fails if
//! it, or a function's signature, differs from what is written here.
#![allow(dead_code, non_camel_case_types, non_snake_case)]

use std::ffi::{c_char, c_int, c_uint, c_void};

#[cfg(feature = "bindgen")]
#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}

macro_rules! opaque {
    ($($name:ident),*) => {$(
        #[cfg(not(feature = "bindgen"))]
        #[repr(C)]
        pub struct $name([u8; 0]);
        #[cfg(feature = "bindgen")]
        pub use generated::$name;
    )*};
}

macro_rules! aliases {
    ($($name:ident = $ty:ty;)*) => {$(
        #[cfg(not(feature = "bindgen"))]
        pub type $name = $ty;
        #[cfg(feature = "bindgen")]
        pub use generated::$name;
        const _: fn($name) -> $ty = |same| same;
    )*};
}

macro_rules! constants {
    ($($name:ident: $ty:ty = $value:expr;)*) => {$(
        #[cfg(not(feature = "bindgen"))]
        pub const $name: $ty = $value;
        #[cfg(feature = "bindgen")]
        pub const $name: $ty = generated::$name as $ty;
        #[cfg(feature = "bindgen")]
        const _: () = assert!($name == $value, concat!(stringify!($name), " differs in the headers"));
    )*};
}

/// A C function that knows its name, for error messages.
#[derive(Clone, Copy)]
pub struct Symbol<F> {
    pub name: &'static str,
    pub call: F,
}

/// Declares a table of functions, and how to fill it by name.
macro_rules! functions {
    ($table:ident { $($name:ident($($ty:ty),*) -> $ret:ty;)* }) => {
        pub struct $table {
            $(pub $name: Symbol<unsafe extern "C" fn($($ty),*) -> $ret>,)*
        }

        impl $table {
            /// Fails with the first name that `find` lacks.
            ///
            /// # Safety
            ///
            /// `find` gives CANN's function of each name, which stays loaded for good.
            pub unsafe fn fill(find: impl Fn(&str) -> Option<*const c_void>) -> Result<Self, &'static str> {
                Ok(Self {$($name: {
                    let name = stringify!($name);
                    let address = find(name).ok_or(name)?;
                    // SAFETY: the caller's promise.
                    let call = unsafe { std::mem::transmute::<*const c_void, unsafe extern "C" fn($($ty),*) -> $ret>(address) };
                    Symbol { name, call }
                },)*})
            }
        }

        $(
            #[cfg(feature = "bindgen")]
            const _: unsafe extern "C" fn($($ty),*) -> $ret = generated::$name;
        )*
    };
}

/// Declares the operators' phase 1. They are looked up on first use, and called through the types
/// that their `Operator` has; a test holds those against these.
macro_rules! operators {
    ($($run:ident $plan:ident($($ty:ty),*);)*) => {
        #[cfg(test)]
        pub fn phase_1_type(operator: &str) -> Option<&'static str> {
            match operator {
                $(stringify!($run) => Some(std::any::type_name::<
                    unsafe extern "C" fn($($ty,)* *mut u64, *mut *mut aclOpExecutor) -> aclnnStatus
                >()),)*
                _ => None,
            }
        }

        $(
            #[cfg(feature = "bindgen")]
            const _: unsafe extern "C" fn($($ty,)* *mut u64, *mut *mut aclOpExecutor) -> aclnnStatus = generated::$plan;
            #[cfg(feature = "bindgen")]
            const _: Phase2 = generated::$run;
        )*
    };
}

opaque!(
    aclTensor,
    aclScalar,
    aclIntArray,
    aclFloatArray,
    aclBoolArray,
    aclTensorList,
    aclOpExecutor
);

aliases! {
    aclError = c_int;
    aclnnStatus = i32;
    aclrtContext = *mut c_void;
    aclrtStream = *mut c_void;
    aclrtEvent = *mut c_void;
    aclmdlRI = *mut c_void;
    aclDataType = c_int;
    aclFormat = c_int;
    aclrtMemcpyKind = c_uint;
    aclrtMemMallocPolicy = c_uint;
    aclrtMemAttr = c_uint;
    aclrtStreamStatus = c_uint;
    aclrtEventRecordedStatus = c_uint;
    aclmdlRICaptureMode = c_uint;
}

constants! {
    ACL_SUCCESS: aclError = 0;
    ACL_ERROR_REPEAT_INITIALIZE: aclError = 100_002;
    ACL_ERROR_COMPILING_STUB_MODE: aclError = 100_039;
    ACL_ERROR_RT_MEMORY_ALLOCATION: aclError = 207_001;
    ACL_ERROR_RT_NO_DEVICE: aclError = 207_004;
    ACL_FLOAT: aclDataType = 0;
    ACL_FLOAT16: aclDataType = 1;
    ACL_INT8: aclDataType = 2;
    ACL_INT32: aclDataType = 3;
    ACL_UINT8: aclDataType = 4;
    ACL_INT16: aclDataType = 6;
    ACL_UINT16: aclDataType = 7;
    ACL_UINT32: aclDataType = 8;
    ACL_INT64: aclDataType = 9;
    ACL_UINT64: aclDataType = 10;
    ACL_DOUBLE: aclDataType = 11;
    ACL_BOOL: aclDataType = 12;
    ACL_BF16: aclDataType = 27;
    ACL_FORMAT_NCHW: aclFormat = 0;
    ACL_FORMAT_ND: aclFormat = 2;
    ACL_FORMAT_NCDHW: aclFormat = 30;
    ACL_FORMAT_NCL: aclFormat = 47;
    ACL_MEMCPY_HOST_TO_DEVICE: aclrtMemcpyKind = 1;
    ACL_MEMCPY_DEVICE_TO_HOST: aclrtMemcpyKind = 2;
    ACL_MEM_MALLOC_HUGE_FIRST: aclrtMemMallocPolicy = 0;
    ACL_HBM_MEM: aclrtMemAttr = 1;
    ACL_EVENT_SYNC: u32 = 0x1;
    ACL_EVENT_TIME_LINE: u32 = 0x8;
    ACL_STREAM_FAST_LAUNCH: u32 = 0x1;
    ACL_STREAM_FAST_SYNC: u32 = 0x2;
    ACL_STREAM_STATUS_COMPLETE: aclrtStreamStatus = 0;
    ACL_EVENT_RECORDED_STATUS_COMPLETE: aclrtEventRecordedStatus = 1;
    ACL_MODEL_RI_CAPTURE_MODE_RELAXED: aclmdlRICaptureMode = 2;
}

functions!(Runtime {
    aclInit(*const c_char) -> aclError;
    aclFinalizeReference(*mut u64) -> aclError;
    aclsysGetVersionStr(*mut c_char, *mut c_char) -> aclError;
    aclGetRecentErrMsg() -> *const c_char;
    aclrtGetSocName() -> *const c_char;
    aclrtGetDeviceCount(*mut u32) -> aclError;
    aclrtSetDevice(i32) -> aclError;
    aclrtSetCurrentContext(aclrtContext) -> aclError;
    aclrtGetCurrentContext(*mut aclrtContext) -> aclError;
    aclrtCreateStream(*mut aclrtStream) -> aclError;
    aclrtCreateStreamWithConfig(*mut aclrtStream, u32, u32) -> aclError;
    aclrtDestroyStream(aclrtStream) -> aclError;
    aclrtSynchronizeStream(aclrtStream) -> aclError;
    aclrtStreamQuery(aclrtStream, *mut aclrtStreamStatus) -> aclError;
    aclrtCreateEventExWithFlag(*mut aclrtEvent, u32) -> aclError;
    aclrtDestroyEvent(aclrtEvent) -> aclError;
    aclrtRecordEvent(aclrtEvent, aclrtStream) -> aclError;
    aclrtStreamWaitEvent(aclrtStream, aclrtEvent) -> aclError;
    aclrtQueryEventStatus(aclrtEvent, *mut aclrtEventRecordedStatus) -> aclError;
    aclrtSynchronizeEvent(aclrtEvent) -> aclError;
    aclrtEventElapsedTime(*mut f32, aclrtEvent, aclrtEvent) -> aclError;
    aclrtMalloc(*mut *mut c_void, usize, aclrtMemMallocPolicy) -> aclError;
    aclrtMallocHost(*mut *mut c_void, usize) -> aclError;
    aclrtFree(*mut c_void) -> aclError;
    aclrtFreeHost(*mut c_void) -> aclError;
    aclrtGetMemInfo(aclrtMemAttr, *mut usize, *mut usize) -> aclError;
    aclrtMemcpyAsync(*mut c_void, usize, *const c_void, usize, aclrtMemcpyKind, aclrtStream) -> aclError;
    aclrtMemsetAsync(*mut c_void, usize, i32, usize, aclrtStream) -> aclError;
    aclmdlRICaptureBegin(aclrtStream, aclmdlRICaptureMode) -> aclError;
    aclmdlRICaptureEnd(aclrtStream, *mut aclmdlRI) -> aclError;
    aclmdlRIExecuteAsync(aclmdlRI, aclrtStream) -> aclError;
    aclmdlRIDestroy(aclmdlRI) -> aclError;
});

functions!(Descriptors {
    aclCreateTensor(*const i64, u64, aclDataType, *const i64, i64, aclFormat, *const i64, u64, *mut c_void) -> *mut aclTensor;
    aclCreateScalar(*mut c_void, aclDataType) -> *mut aclScalar;
    aclCreateIntArray(*const i64, u64) -> *mut aclIntArray;
    aclCreateFloatArray(*const f32, u64) -> *mut aclFloatArray;
    aclCreateBoolArray(*const bool, u64) -> *mut aclBoolArray;
    aclCreateTensorList(*const *const aclTensor, u64) -> *mut aclTensorList;
    aclDestroyTensor(*const aclTensor) -> aclnnStatus;
    aclDestroyScalar(*const aclScalar) -> aclnnStatus;
    aclDestroyIntArray(*const aclIntArray) -> aclnnStatus;
    aclDestroyFloatArray(*const aclFloatArray) -> aclnnStatus;
    aclDestroyBoolArray(*const aclBoolArray) -> aclnnStatus;
    aclDestroyTensorList(*const aclTensorList) -> aclnnStatus;
    aclSetAclOpExecutorRepeatable(*mut aclOpExecutor) -> aclnnStatus;
    aclDestroyAclOpExecutor(*mut aclOpExecutor) -> aclnnStatus;
});

/// The second half of every operator.
pub type Phase2 =
    unsafe extern "C" fn(*mut c_void, u64, *mut aclOpExecutor, aclrtStream) -> aclnnStatus;

operators! {
    aclnnAdds aclnnAddsGetWorkspaceSize(*const aclTensor, *const aclScalar, *const aclScalar, *mut aclTensor);
    aclnnInplaceAdds aclnnInplaceAddsGetWorkspaceSize(*const aclTensor, *const aclScalar, *const aclScalar);
    aclnnSoftshrink aclnnSoftshrinkGetWorkspaceSize(*const aclTensor, *const aclScalar, *mut aclTensor);
    aclnnSoftshrinkBackward aclnnSoftshrinkBackwardGetWorkspaceSize(*const aclTensor, *const aclTensor, *const aclScalar, *mut aclTensor);
    aclnnCdist aclnnCdistGetWorkspaceSize(*const aclTensor, *const aclTensor, f32, i64, *mut aclTensor);
    aclnnCdistBackward aclnnCdistBackwardGetWorkspaceSize(
        *const aclTensor, *const aclTensor, *const aclTensor, *const aclTensor, f32, *mut aclTensor
    );
    aclnnInplaceBernoulli aclnnInplaceBernoulliGetWorkspaceSize(*const aclTensor, *const aclScalar, i64, i64);
    aclnnInplaceBernoulliTensor aclnnInplaceBernoulliTensorGetWorkspaceSize(*const aclTensor, *const aclTensor, i64, i64);
    aclnnApplyAdamax aclnnApplyAdamaxGetWorkspaceSize(
        *const aclTensor, *const aclTensor, *const aclTensor,
        *const aclScalar, *const aclScalar, *const aclScalar, *const aclScalar, *const aclScalar,
        *const aclTensor, *mut aclTensor, *mut aclTensor, *mut aclTensor
    );
    aclnnCast aclnnCastGetWorkspaceSize(*const aclTensor, aclDataType, *mut aclTensor);
    aclnnInplaceCopy aclnnInplaceCopyGetWorkspaceSize(*mut aclTensor, *const aclTensor);
    aclnnMuls aclnnMulsGetWorkspaceSize(*const aclTensor, *const aclScalar, *mut aclTensor);
    aclnnInplaceMuls aclnnInplaceMulsGetWorkspaceSize(*mut aclTensor, *const aclScalar);
    aclnnInplaceAdd aclnnInplaceAddGetWorkspaceSize(*const aclTensor, *const aclTensor, *const aclScalar);
    aclnnAbs aclnnAbsGetWorkspaceSize(*const aclTensor, *mut aclTensor);
    aclnnMaximum aclnnMaximumGetWorkspaceSize(*const aclTensor, *const aclTensor, *mut aclTensor);
    aclnnInplaceAddcdiv aclnnInplaceAddcdivGetWorkspaceSize(*const aclTensor, *const aclTensor, *const aclTensor, *const aclScalar);
}
