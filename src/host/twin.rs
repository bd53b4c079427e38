//! Giving a user's own kernel a twin, which the host runtime runs in its place.

use aclnn_host::twin::{self as runtime, Argument, Launch};
use bytemuck::pod_read_unaligned as read;

use super::call::{Call, Value};
use super::kernel::{KernelResult, run_guarded};
use super::view::Format;
use crate::error::ensure;
use crate::{DType, Result, bf16, f16};

/// Far more than a device takes for all of a kernel's arguments.
const MOST_STRUCT_BYTES: usize = 1 << 16;

/// One parameter of a kernel, as its Ascend C source declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parameter {
    /// A pointer to device memory. The twin takes it as a [`View`](super::View) or a
    /// [`ViewMut`](super::ViewMut), of rank 1, or an `Option` of one if it may be null.
    Pointer,
    /// A number. The twin takes a one-byte float as the integer of its bits.
    Value(DType),
    /// A struct of so many bytes. The twin takes it as `&[u8]`.
    Struct(usize),
}

/// Gives [a kernel of your own](crate::kernel) a twin on every simulated device of this process.
///
/// **This never checks the Ascend C source.** The host runtime does not read it, not even for its
/// parameters. A twin lets you test the program around the kernel.
///
/// `name` is what [`Module::function`](crate::kernel::Module::function) is asked for, and every module
/// has it from now on. The twin replaces an earlier one, except in functions that exist already. NPUs
/// are not affected. The closure is never dropped.
///
/// It runs once for each launch, and gets the arguments and the number of blocks. As for
/// [`define_kernel`](super::define_kernel), an error or a panic is a fault, and it can neither queue
/// work nor wait for any.
///
/// # Errors
///
/// A struct has no bytes, or more than 64 KiB.
///
/// # What a twin sees
///
/// - The list of parameters stands in for the compiler's table of them. Copy it from the source.
/// - Each tensor is a view of rank 1. An index outside it, a write to one that was passed by `read`, and a
///   number where a pointer belongs are faults.
/// - Twins reach only the host runtime that is linked into the program, not `libaclnn_host.so`.
pub fn define_twin(
    name: &str,
    parameters: &[Parameter],
    twin: impl Fn(&Call<'_>, usize) -> KernelResult + Send + Sync + 'static,
) -> Result<()> {
    let mut table = Vec::new();
    for (position, &parameter) in parameters.iter().enumerate() {
        table.push(match parameter {
            Parameter::Pointer => runtime::Parameter::Pointer,
            Parameter::Value(dtype) => runtime::Parameter::Value(dtype.size()),
            Parameter::Struct(size) => {
                ensure!(
                    (1..=MOST_STRUCT_BYTES).contains(&size),
                    "define_twin",
                    "parameter {position} has {size} bytes, but must have 1 to {MOST_STRUCT_BYTES}"
                );
                runtime::Parameter::Value(size)
            }
        });
    }
    let parameters = parameters.to_vec();
    let subject = format!("the twin of {name}");
    let body = move |launch: &Launch<'_>| {
        let values: Vec<Value> = parameters.iter().zip(launch.arguments).map(value).collect();
        // SAFETY: the host runtime has checked the tensors' memory, and holds it for this run.
        let call = unsafe { Call::new(&values, launch.inputs, launch.outputs) };
        run_guarded(&subject, || twin(&call, launch.blocks))
    };
    // SAFETY: a `Call` reaches only the launch's tensors and writes only its outputs, and a panic is
    // caught.
    unsafe { runtime::define(name, table, Box::new(body)) };
    Ok(())
}

fn value((parameter, argument): (&Parameter, &Argument)) -> Value {
    let tensor = |is_output, index| Value::Tensor { is_output, index, format: Format::Nd };
    match (argument, parameter) {
        (&Argument::Input(index), _) => tensor(false, index),
        (&Argument::Output(index), _) => tensor(true, index),
        (Argument::Null, _) => Value::Absent,
        (Argument::Value(bytes), &Parameter::Value(dtype)) => number(dtype, bytes),
        (Argument::Value(bytes), _) => Value::Bytes(bytes.clone()),
    }
}

/// Reads the bytes as the parameter's type, as a device does whatever type the launch had.
fn number(dtype: DType, bytes: &[u8]) -> Value {
    match dtype {
        DType::F64 => Value::Float(read(bytes)),
        DType::F32 => Value::Float(read::<f32>(bytes).into()),
        DType::F16 => Value::Float(read::<f16>(bytes).into()),
        DType::Bf16 => Value::Float(read::<bf16>(bytes).into()),
        DType::I64 => Value::Int(read::<i64>(bytes).into()),
        DType::I32 => Value::Int(read::<i32>(bytes).into()),
        DType::I16 => Value::Int(read::<i16>(bytes).into()),
        DType::I8 => Value::Int(read::<i8>(bytes).into()),
        DType::Bool => Value::Bool(bytes != [0]),
        // The unsigned integers and the one-byte floats. The lowest byte comes first.
        _ => Value::Int(bytes.iter().rev().fold(0, |high, &byte| high << 8 | i128::from(byte))),
    }
}
