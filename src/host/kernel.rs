//! Giving an operator a CPU kernel, and that operator's phase 1.

use std::any::Any;
use std::ffi::{CStr, c_void};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use aclnn_host::Aliasing;
use aclnn_host::c::{aclnnHostGetElements, aclnnHostRunExecutor};
use aclnn_host::rust_kernel::{self as runtime, Number};

use super::call::{Call, Value};
use super::view::Format;
use crate::error::ensure;
use crate::runtime::run_as_kernel;
use crate::sys::added::{Phase1, RawArgument};
use crate::sys::{ACL_SUCCESS, Api, aclOpExecutor, aclnnStatus};
use crate::{DType, Result};

/// What a kernel returns. `?` takes any error, and `Err("why".into())` makes one.
pub type KernelResult = std::result::Result<(), Box<dyn std::error::Error>>;

/// Gives an operator a CPU kernel on every simulated device of this process.
///
/// `name` is the C name, such as `aclnnConvolution`. From now on the operator is scheduled, checked,
/// planned and captured like a built-in one. The kernel replaces an earlier or a built-in one, except
/// in plans and graphs that exist already. NPUs are not affected. The closure is never dropped.
///
/// The kernel runs when the device gets to it, and takes its arguments from the [`Call`]. If it
/// returns an error or panics, the stream's next synchronise fails with [`Fault`](crate::ErrorKind::Fault) and its
/// message. Like a kernel on an NPU, it cannot queue work or wait for any: such a call fails, and a
/// drop that would have to wait leaks instead. Its device is locked meanwhile, so it must not wait for
/// another thread that uses the device.
///
/// `aliasing` says whether an output may be the very view that is read. The checked schedule
/// reports any other overlap as a race.
///
/// ```
/// use aclnn::Device;
/// use aclnn::declare::{In, Operator, Out};
/// use aclnn::host::{Aliasing, View, ViewMut, define_kernel};
///
/// static CEIL: Operator<(In, Out)> = Operator::new("aclnnCeil");
///
/// define_kernel("aclnnCeil", Aliasing::InPlace, |call| {
///     let x: View<f32> = call.get(0)?;
///     let out: ViewMut<f32> = call.get(1)?;
///     Ok(out.fill_with(|index| Ok(x.get(index)?.ceil()))?)
/// })?;
///
/// let stream = Device::checked()?.stream()?;
/// let x = stream.upload(&[0.5f32, -1.5], &[2])?;
/// let mut out = stream.empty::<f32>(&[2])?;
/// // SAFETY: the parameters are those of aclnn_ceil.h, and the shapes are equal.
/// unsafe { CEIL.launch(&stream, (&x, &mut out))? };
/// assert_eq!(stream.download(&out)?, [1.0, -1.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `name` ends in `GetWorkspaceSize`, or a setting of the host runtime makes no sense.
pub fn define_kernel(
    name: &'static str,
    aliasing: Aliasing,
    kernel: impl Fn(&Call<'_>) -> KernelResult + Send + Sync + 'static,
) -> Result<()> {
    ensure!(
        !name.ends_with("GetWorkspaceSize"),
        "define_kernel",
        "{name} is not an operator's name; leave out GetWorkspaceSize"
    );
    let api = Api::host()?;
    // It is leaked. If it were counted, queued work could hold the last reference, and would drop
    // whatever the closure has captured while the device is locked.
    let kernel = Box::leak(Box::new(Kernel { name, aliasing, closure: Box::new(kernel) }));
    api.added.add(name, kernel, aclnnHostRunExecutor as *const c_void);
    Ok(())
}

type Closure = dyn Fn(&Call<'_>) -> KernelResult + Send + Sync;

struct Kernel {
    name: &'static str,
    aliasing: Aliasing,
    closure: Box<Closure>,
}

impl Phase1 for Kernel {
    unsafe fn prepare(
        &'static self,
        arguments: &[RawArgument],
        size: *mut u64,
        executor: *mut *mut aclOpExecutor,
    ) -> aclnnStatus {
        let mut tensors = Tensors::default();
        // SAFETY: the caller's promise.
        let values = arguments.iter().map(|&argument| unsafe { tensors.read(argument) });
        let values: Vec<Value> = match values.collect() {
            Ok(values) => values,
            Err(status) => return status,
        };
        let run = move |inputs: &[_], outputs: &[_]| {
            // SAFETY: the host runtime has checked the operands' memory, and holds it for this run.
            let call = unsafe { Call::new(&values, inputs, outputs) };
            run_guarded(format_args!("the kernel of {}", self.name), || (self.closure)(&call))
        };
        let Tensors { inputs, outputs } = tensors;
        // SAFETY: a `Call` reaches only these operands, and writes only the outputs. The pointers
        // are valid by the caller's promise.
        unsafe {
            runtime::create_executor(&inputs, &outputs, self.aliasing, run, size, executor.cast())
        }
    }
}

/// Runs a user's closure as a kernel. An error or a panic becomes a message about `subject`.
pub(super) fn run_guarded(
    subject: impl Display,
    closure: impl FnOnce() -> KernelResult,
) -> std::result::Result<(), String> {
    // The error is printed and dropped in here, because either may panic too.
    let run = || closure().map_err(|error| error.to_string());
    match run_as_kernel(|| catch_unwind(AssertUnwindSafe(run))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(format!("{subject} failed: {error}")),
        Err(panic) => Err(format!("{subject} panicked: {}", message(panic))),
    }
}

fn message(panic: Box<dyn Any + Send>) -> String {
    match panic.downcast::<String>() {
        Ok(text) => *text,
        // It is leaked, because a value of an unknown type could panic again when it is dropped.
        Err(other) => {
            let leaked = Box::leak(other);
            leaked.downcast_ref::<&str>().unwrap_or(&"no message").to_string()
        }
    }
}

/// A call's tensor descriptors, in the order in which its kernel gets the operands.
#[derive(Default)]
struct Tensors {
    inputs: Vec<*const c_void>,
    outputs: Vec<*const c_void>,
}

/// The failure is a status, whose message the host runtime keeps.
type Read = std::result::Result<Value, aclnnStatus>;

impl Tensors {
    /// Copies an argument, which may be gone by the time that the kernel runs.
    ///
    /// # Safety
    ///
    /// Its pointer, if it has one, is null or what the variant says.
    unsafe fn read(&mut self, argument: RawArgument) -> Read {
        use RawArgument::*;
        // SAFETY: the caller's promise gives each array and list its type of element.
        unsafe {
            match argument {
                Input(handle) => self.tensor(handle, false),
                Output(handle) => self.tensor(handle, true),
                Inputs(list) => read_list(list, |handle| self.tensor(handle, false)),
                Outputs(list) => read_list(list, |handle| self.tensor(handle, true)),
                Scalar(handle) => scalar(handle),
                Scalars(list) => read_list(list, scalar),
                Ints(array) => read_list(array, |value: i64| Ok(Value::Int(value.into()))),
                Floats(array) => read_list(array, |value: f32| Ok(Value::Float(value.into()))),
                Bools(array) => read_list(array, |value: bool| Ok(Value::Bool(value))),
                Text(text) if text.is_null() => Ok(Value::Absent),
                Text(text) => Ok(Value::Text(CStr::from_ptr(text).to_string_lossy().into())),
                DType(code) => {
                    Ok(crate::DType::from_code(code).map_or(Value::Absent, Value::DType))
                }
                Int(value) => Ok(Value::Int(value)),
                Float(value) => Ok(Value::Float(value)),
                Bool(value) => Ok(Value::Bool(value)),
            }
        }
    }

    fn tensor(&mut self, handle: *const c_void, is_output: bool) -> Read {
        if handle.is_null() {
            return Ok(Value::Absent);
        }
        let format = Format::from_code(runtime::get_tensor_format(handle)?);
        let operands = if is_output { &mut self.outputs } else { &mut self.inputs };
        operands.push(handle);
        Ok(Value::Tensor { is_output, index: operands.len() - 1, format })
    }
}

fn scalar(handle: *const c_void) -> Read {
    if handle.is_null() {
        return Ok(Value::Absent);
    }
    let (code, number) = runtime::get_scalar(handle)?;
    Ok(match (DType::from_code(code), number) {
        (Some(DType::Bool), Number::Int(value)) => Value::Bool(value != 0),
        (Some(DType::U64), Number::Int(bits)) => Value::Int(bits.cast_unsigned().into()),
        (_, Number::Int(value)) => Value::Int(value.into()),
        (_, Number::Float(value)) => Value::Float(value),
    })
}

/// Copies each element of an array or a list.
///
/// # Safety
///
/// `array` is null, or an array or a list whose elements are of type `E`.
unsafe fn read_list<E: Copy>(array: *const c_void, read: impl FnMut(E) -> Read) -> Read {
    if array.is_null() {
        return Ok(Value::Absent);
    }
    let mut first = std::ptr::null();
    let mut count = 0;
    // SAFETY: both are valid to write.
    let status = unsafe { aclnnHostGetElements(array, &mut first, &mut count) };
    if status != ACL_SUCCESS {
        return Err(status);
    }
    // SAFETY: the caller's promise. The elements are aligned, and stay until the array is destroyed.
    let elements = unsafe { std::slice::from_raw_parts(first.cast::<E>(), count as usize) };
    elements.iter().copied().map(read).collect::<std::result::Result<_, _>>().map(Value::List)
}
