//! The table of every C function: its name, its signature and what it does.

use std::ffi::c_void;
use std::sync::atomic::Ordering::Relaxed;

/// Hands the table to a macro, here to define the functions and in `aclnn-host-capi` to export
/// them.
///
/// After `else` comes what a function still does when it is made to fail.
#[doc(hidden)]
#[macro_export]
macro_rules! with_interface {
    ($define:ident) => {
        $define! {
            status {
                aclInit(_config: *const c_char) => context::init();
                aclFinalize() => context::finalize(true).map(drop);
                aclFinalizeReference(left: *mut u64) => context::finalize(false).map(|count| drop(put(left, || Ok(count))));
                aclnnInit(_config: *const c_char) => Ok(());
                aclnnFinalize() => Ok(());
                aclsysGetVersionStr(_package: *mut c_char, version: *mut c_char) => context::version(version);
                aclrtGetDeviceCount(count: *mut u32) => put(count, context::device_count);
                aclrtSetDevice(device: i32) => context::set_device(device);
                aclrtResetDevice(device: i32) => context::reset_device(device);
                aclrtResetDeviceForce(device: i32) => context::reset_device_by_force(device);
                aclrtGetRunMode(mode: *mut u32) => put(mode, || Ok(ACL_HOST));
                aclrtGetDevice(device: *mut i32) => put(device, || Ok(context::ask()?.device.id as i32));
                aclrtSynchronizeDevice() => stream::synchronize_device();
                aclrtCreateContext(out: *mut Handle, device: i32) => put(out, || context::create(device));
                aclrtDestroyContext(handle: Handle) => context::destroy(handle), else context::destroy(handle);
                aclrtSetCurrentContext(handle: Handle) => context::set_current(handle);
                aclrtGetCurrentContext(out: *mut Handle) => put(out, || Ok(to_c(context::ask()?.handle)));

                aclrtCreateStream(out: *mut Handle) => put(out, || stream::create(0));
                aclrtCreateStreamWithConfig(out: *mut Handle, _priority: u32, flags: u32) => put(out, || stream::create(flags));
                aclrtDestroyStreamForce(handle: Handle) => stream::destroy_by_force(handle), else stream::destroy_by_force(handle);
                aclrtSetStreamFailureMode(handle: Handle, mode: u64) => stream::set_failure_mode(handle, mode);
                aclrtDestroyStream(handle: Handle) => stream::destroy(handle), else stream::destroy(handle);
                aclrtSynchronizeStream(handle: Handle) => stream::synchronize(handle, -1);
                aclrtSynchronizeStreamWithTimeout(handle: Handle, timeout: i32) => stream::synchronize(handle, timeout);
                aclrtStreamQuery(handle: Handle, status: *mut u32) => put(status, || stream::query(handle));

                aclrtCreateEvent(out: *mut Handle) => put(out, || event::create(event::SYNC | event::TIME_LINE, false));
                aclrtCreateEventWithFlag(out: *mut Handle, flags: u32) => put(out, || event::create(flags, false));
                aclrtCreateEventExWithFlag(out: *mut Handle, flags: u32) => put(out, || event::create(flags, true));
                aclrtDestroyEvent(handle: Handle) => event::destroy(handle), else event::destroy(handle);
                aclrtRecordEvent(handle: Handle, stream: Handle) => event::record(handle, stream);
                aclrtResetEvent(handle: Handle, stream: Handle) => event::reset(handle, stream);
                aclrtStreamWaitEvent(stream: Handle, handle: Handle) => event::wait(stream, handle);
                aclrtQueryEventStatus(handle: Handle, status: *mut u32) => put(status, || event::query(handle));
                aclrtSynchronizeEvent(handle: Handle) => event::synchronize(handle);
                aclrtEventElapsedTime(ms: *mut f32, start: Handle, end: Handle) => put(ms, || event::elapsed_ms(start, end));

                aclrtMalloc(out: *mut *mut c_void, size: usize, policy: u32) => put(out, || memory::allocate(Kind::Device, size, policy));
                aclrtMallocHost(out: *mut *mut c_void, size: usize) => put(out, || memory::allocate(Kind::Pinned, size, 0));
                aclrtFree(at: *mut c_void) => memory::free(Kind::Device, at), else memory::free(Kind::Device, at);
                aclrtFreeHost(at: *mut c_void) => memory::free(Kind::Pinned, at), else memory::free(Kind::Pinned, at);
                aclrtGetMemInfo(_attribute: u32, free: *mut usize, total: *mut usize)
                    => memory::info().and_then(|info| put(free, || Ok(info.0)).and(put(total, || Ok(info.1))));
                aclrtMemcpy(to: *mut c_void, room: usize, from: *const c_void, count: usize, kind: u32)
                    => if is_skipped(count) { Ok(()) } else { Transfer::copy(Function::aclrtMemcpy, to, room, from, count, kind)?.blocking() };
                aclrtMemcpyAsync(to: *mut c_void, room: usize, from: *const c_void, count: usize, kind: u32, stream: Handle)
                    => if is_skipped(count) { Ok(()) } else { Transfer::copy(Function::aclrtMemcpyAsync, to, room, from, count, kind)?.queued(stream) };
                aclrtMemset(to: *mut c_void, room: usize, value: i32, count: usize)
                    => if is_skipped(count) { Ok(()) } else { Transfer::fill(Function::aclrtMemset, to, room, value, count)?.blocking() };
                aclrtMemsetAsync(to: *mut c_void, room: usize, value: i32, count: usize, stream: Handle)
                    => if is_skipped(count) { Ok(()) } else { Transfer::fill(Function::aclrtMemsetAsync, to, room, value, count)?.queued(stream) };

                aclmdlRICaptureBegin(stream: Handle, mode: u32) => graph::begin(stream, mode);
                aclmdlRICaptureEnd(stream: Handle, out: *mut Handle)
                    => put(out, || graph::end(stream)), else graph::end(stream).and_then(graph::destroy);
                aclmdlRIExecuteAsync(handle: Handle, stream: Handle) => graph::replay(handle, stream);
                aclmdlRIDestroy(handle: Handle) => graph::destroy(handle), else graph::destroy(handle);

                aclDestroyTensor(it: *const aclTensor) => destroy_tensor(it.addr()), else destroy_tensor(it.addr());
                aclDestroyScalar(it: *const aclScalar) => destroy_scalar(it.addr()), else destroy_scalar(it.addr());
                aclDestroyIntArray(it: *const aclIntArray) => destroy_array(Int, it.addr()), else destroy_array(Int, it.addr());
                aclDestroyFloatArray(it: *const aclFloatArray) => destroy_array(Float, it.addr()), else destroy_array(Float, it.addr());
                aclDestroyBoolArray(it: *const aclBoolArray) => destroy_array(Bool, it.addr()), else destroy_array(Bool, it.addr());
                aclDestroyTensorList(it: *const aclTensorList) => destroy_array(Tensors, it.addr()), else destroy_array(Tensors, it.addr());
                aclSetAclOpExecutorRepeatable(it: *mut aclOpExecutor) => executor::set_repeatable(it);
                aclDestroyAclOpExecutor(it: *mut aclOpExecutor) => executor::destroy(it), else executor::destroy(it);

                aclnnHostGetTensor(tensor: *const aclTensor, out: *mut aclnnHostTensor) => put(out, || extension::tensor(tensor));
                aclnnHostGetScalar(scalar: *const aclScalar, out: *mut f64) => put(out, || extension::scalar(scalar));
                aclnnHostGetElements(it: *const c_void, data: *mut *const c_void, count: *mut u64)
                    => extension::elements(it).and_then(|found| put(data, || Ok(found.0)).and(put(count, || Ok(found.1))));
                aclnnHostCreateExecutor(
                    operands: *const *const aclTensor, inputs: u64, outputs: u64, kernel: aclnnHostKernel,
                    arguments: *const c_void, size: u64, workspace: u64, out: *mut *mut aclOpExecutor
                ) => extension::create_executor(
                    array(operands, inputs + outputs)?, inputs, kernel, copy_words(arguments.cast::<u8>(), size)?, workspace, out
                );
                aclnnHostRunExecutor(workspace: *mut c_void, size: u64, it: *mut aclOpExecutor, stream: Handle)
                    => executor::run(Function::aclnnHostRunExecutor, workspace, size, it, stream), else executor::abandon(it);
            }
            pointer {
                aclGetRecentErrMsg() -> *const c_char => Ok(boundary::recent_message());
                aclrtGetSocName() -> *const c_char => Ok(context::soc_name().as_ptr());
                aclCreateTensor(
                    shape: *const i64, rank: u64, dtype: i32, strides: *const i64, offset: i64, format: i32,
                    storage: *const i64, storage_rank: u64, data: *mut c_void
                ) -> *mut aclTensor => Ok(create_tensor(
                    array(shape, rank)?, (!strides.is_null()).then(|| array(strides, rank)).transpose()?, offset,
                    array(storage, storage_rank)?, (dtype, format), data
                ));
                aclCreateScalar(value: *mut c_void, dtype: i32) -> *mut aclScalar => create_scalar(value, dtype);
                aclCreateIntArray(values: *const i64, count: u64) -> *mut aclIntArray => create_array(Int, values, count);
                aclCreateFloatArray(values: *const f32, count: u64) -> *mut aclFloatArray => create_array(Float, values, count);
                aclCreateBoolArray(values: *const bool, count: u64) -> *mut aclBoolArray => create_array(Bool, values, count);
                aclCreateTensorList(values: *const *const aclTensor, count: u64) -> *mut aclTensorList => create_array(Tensors, values, count);
            }
            operator {
                aclnnAdds aclnnAddsGetWorkspaceSize(x: Tensor, other: Scalar, alpha: Scalar, out: Tensor) => adds::adds(x, other, alpha, out);
                aclnnInplaceAdds aclnnInplaceAddsGetWorkspaceSize(x: Tensor, other: Scalar, alpha: Scalar) => adds::adds(x, other, alpha, x);
                aclnnSoftshrink aclnnSoftshrinkGetWorkspaceSize(x: Tensor, lambda: Scalar, out: Tensor) => softshrink::forward(x, lambda, out);
                aclnnSoftshrinkBackward aclnnSoftshrinkBackwardGetWorkspaceSize(grad: Tensor, x: Tensor, lambda: Scalar, out: Tensor)
                    => softshrink::backward(grad, x, lambda, out);
                aclnnCdist aclnnCdistGetWorkspaceSize(x1: Tensor, x2: Tensor, p: f32, mode: i64, out: Tensor) => cdist::forward(x1, x2, p, mode, out);
                aclnnCdistBackward aclnnCdistBackwardGetWorkspaceSize(grad: Tensor, x1: Tensor, x2: Tensor, distances: Tensor, p: f32, out: Tensor)
                    => cdist::backward([grad, x1, x2, distances], p, out);
                aclnnBernoulli aclnnBernoulliGetWorkspaceSize(like: Tensor, prob: Scalar, seed: i64, offset: i64, out: Tensor)
                    => bernoulli::scalar(like, prob, seed, offset, out);
                aclnnInplaceBernoulli aclnnInplaceBernoulliGetWorkspaceSize(out: Tensor, prob: Scalar, seed: i64, offset: i64)
                    => bernoulli::scalar(out, prob, seed, offset, out);
                aclnnBernoulliTensor aclnnBernoulliTensorGetWorkspaceSize(like: Tensor, prob: Tensor, seed: i64, offset: i64, out: Tensor)
                    => bernoulli::tensor(like, prob, seed, offset, out);
                aclnnInplaceBernoulliTensor aclnnInplaceBernoulliTensorGetWorkspaceSize(out: Tensor, prob: Tensor, seed: i64, offset: i64)
                    => bernoulli::tensor(out, prob, seed, offset, out);
                aclnnApplyAdamax aclnnApplyAdamaxGetWorkspaceSize(
                    var: Tensor, m: Tensor, v: Tensor, beta1_power: Scalar, lr: Scalar, beta1: Scalar, beta2: Scalar,
                    epsilon: Scalar, grad: Tensor, var_out: Tensor, m_out: Tensor, v_out: Tensor
                ) => adamax::apply([var, m, v, grad], [beta1_power, lr, beta1, beta2, epsilon], [var_out, m_out, v_out]);
                aclnnCast aclnnCastGetWorkspaceSize(x: Tensor, dtype: i32, out: Tensor) => elementwise::cast(x, dtype, out);
                aclnnInplaceCopy aclnnInplaceCopyGetWorkspaceSize(out: Tensor, source: Tensor) => elementwise::copy(out, source);
                aclnnAdd aclnnAddGetWorkspaceSize(x: Tensor, y: Tensor, alpha: Scalar, out: Tensor) => elementwise::add(x, y, alpha, out);
                aclnnInplaceAdd aclnnInplaceAddGetWorkspaceSize(x: Tensor, y: Tensor, alpha: Scalar) => elementwise::add(x, y, alpha, x);
                aclnnMuls aclnnMulsGetWorkspaceSize(x: Tensor, factor: Scalar, out: Tensor) => elementwise::muls(x, factor, out);
                aclnnInplaceMuls aclnnInplaceMulsGetWorkspaceSize(x: Tensor, factor: Scalar) => elementwise::muls(x, factor, x);
                aclnnAbs aclnnAbsGetWorkspaceSize(x: Tensor, out: Tensor) => elementwise::abs(x, out);
                aclnnMaximum aclnnMaximumGetWorkspaceSize(x: Tensor, y: Tensor, out: Tensor) => elementwise::maximum(x, y, out);
                aclnnAddcdiv aclnnAddcdivGetWorkspaceSize(x: Tensor, a: Tensor, b: Tensor, value: Scalar, out: Tensor)
                    => elementwise::addcdiv(x, a, b, value, out);
                aclnnInplaceAddcdiv aclnnInplaceAddcdivGetWorkspaceSize(x: Tensor, a: Tensor, b: Tensor, value: Scalar)
                    => elementwise::addcdiv(x, a, b, value, x);
            }
        }
    };
}

/// Defines one C function. Its body sees the C arguments, which its caller vouches for.
macro_rules! function {
    ($name:ident($($arg:ident: $ty:ty),*) -> $ret:ty, $body:expr, $injected:expr, $answer:expr) => {
        #[doc = concat!("`", stringify!($name), "`.\n\n# Safety\n\nPointers to host memory must be valid, as in C.")]
        #[allow(unused_unsafe, clippy::redundant_closure_call, clippy::too_many_arguments)]
        pub unsafe extern "C" fn $name($($arg: $ty),*) -> $ret {
            // SAFETY: each body needs of its pointers what the C contract does.
            let (body, injected) = unsafe { (|| $body, || $injected) };
            $answer(boundary::call(Function::$name, body, injected))
        }
    };
}

macro_rules! define {
    (
        status { $($status:ident($($arg:ident: $ty:ty),*) => $body:expr $(, else $injected:expr)?;)* }
        pointer { $($pointer:ident($($parg:ident: $pty:ty),*) -> $ret:ty => $pbody:expr;)* }
        operator { $($run:ident $plan:ident($($oarg:ident: $oty:ty),*) => $rules:expr;)* }
    ) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum Function { $($status,)* $($pointer,)* $($run, $plan,)* dlsym }

        impl Function {
            pub(crate) const NAMES: &[&str] = &[
                $(stringify!($status),)* $(stringify!($pointer),)* $(stringify!($run), stringify!($plan),)* "dlsym"
            ];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        fn address(name: &str) -> Option<*const c_void> {
            match name {
                $(stringify!($status) => Some(c::$status as _),)*
                $(stringify!($pointer) => Some(c::$pointer as _),)*
                $(stringify!($run) => Some(c::$run as _), stringify!($plan) => Some(c::$plan as _),)*
                _ => None,
            }
        }

        /// The C functions, under CANN's names. `include/` in the repository declares them for C.
        #[allow(non_snake_case)]
        pub mod c {
            use std::ffi::{c_char, c_void};

            use super::Function;
            use crate::boundary::{self, array, put};
            use crate::descriptor::{ArrayKind::*, copy_words, create_array, create_scalar, create_tensor};
            use crate::descriptor::{destroy_array, destroy_scalar, destroy_tensor};
            use crate::device::to_c;
            use crate::memory::{self, Kind};
            use crate::rules::*;
            use crate::transfer::{Transfer, is_skipped};
            pub use crate::types::*;
            use crate::{context, event, executor, extension, graph, stream};

            /// The `aclrtRunMode` of a program that runs beside the device and not on it.
            const ACL_HOST: u32 = 1;

            type Handle = *mut c_void;
            type Tensor = *const aclTensor;
            type Scalar = *const aclScalar;

            fn status(outcome: Result<(), i32>) -> i32 {
                outcome.err().unwrap_or(0)
            }

            $(function!($status($($arg: $ty),*) -> i32, $body, Ok(())$(.and($injected))?, status);)*
            $(function!($pointer($($parg: $pty),*) -> $ret, $pbody, Ok(()), Result::unwrap_or_default);)*
            $(
                function!(
                    $plan($($oarg: $oty,)* size: *mut u64, planned: *mut *mut aclOpExecutor) -> i32,
                    executor::plan(Function::$run, &[$($oarg.raw()),*], size, planned, |table| {
                        $(let $oarg = $oarg.resolve(table)?;)*
                        $rules
                    }),
                    Ok(()),
                    status
                );
                function!(
                    $run(workspace: *mut c_void, size: u64, planned: *mut aclOpExecutor, stream: Handle) -> i32,
                    executor::run(Function::$run, workspace, size, planned, stream),
                    executor::abandon(planned),
                    status
                );
            )*
        }
    };
}

with_interface!(define);

/// The address of the C function with this name, as `dlsym` would give it.
pub fn symbol(name: &str) -> Option<*const c_void> {
    if let Some(context) = crate::context::current() {
        context.device.calls[Function::dlsym as usize].fetch_add(1, Relaxed);
    }
    address(name)
}
