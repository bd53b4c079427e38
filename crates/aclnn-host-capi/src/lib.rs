//! `libaclnn_host.so`: the host runtime, exported under CANN's own C names.

use std::ffi::{c_char, c_void};

use runtime::c::{
    self, aclBoolArray, aclFloatArray, aclIntArray, aclOpExecutor, aclScalar, aclTensor,
    aclTensorList, aclnnHostKernel, aclnnHostTensor,
};

type Handle = *mut c_void;
type Tensor = *const aclTensor;
type Scalar = *const aclScalar;

macro_rules! forward {
    ($name:ident($($arg:ident: $ty:ty),*) -> $ret:ty) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($arg: $ty),*) -> $ret {
            // SAFETY: the same function, with the same contract.
            unsafe { c::$name($($arg),*) }
        }
    };
}

macro_rules! export {
    (
        status { $($status:ident($($arg:ident: $ty:ty),*) => $body:expr $(, else $injected:expr)?;)* }
        pointer { $($pointer:ident($($parg:ident: $pty:ty),*) -> $ret:ty => $pbody:expr;)* }
        operator { $($run:ident $plan:ident($($oarg:ident: $oty:ty),*) => $rules:expr;)* }
    ) => {
        $(forward!($status($($arg: $ty),*) -> i32);)*
        $(forward!($pointer($($parg: $pty),*) -> $ret);)*
        $(forward!($plan($($oarg: $oty,)* size: *mut u64, planned: *mut *mut aclOpExecutor) -> i32);)*
        $(forward!($run(workspace: *mut c_void, size: u64, planned: *mut aclOpExecutor, stream: Handle) -> i32);)*
    };
}

runtime::with_interface!(export);
