//! The arguments that a kernel gets, and the Rust types that it can take them as.

use std::any::type_name;
use std::fmt;

use aclnn_host::c::aclnnHostTensor;

use super::view::{Format, View, ViewMut};
use crate::{DType, Element, Error, Result};

/// A copy of one argument.
#[derive(Debug)]
pub enum Value {
    /// `index` counts among the call's outputs, or among its inputs.
    Tensor {
        is_output: bool,
        index: usize,
        format: Format,
    },
    Int(i128),
    Float(f64),
    Bool(bool),
    Text(String),
    Bytes(Vec<u8>),
    DType(DType),
    List(Vec<Value>),
    Absent,
}

/// One call of an operator, as its [kernel](super::define_kernel) sees it, or one launch that a
/// [twin](super::define_twin) stands in for.
///
/// A kernel takes each argument by its position in `GetWorkspaceSize`. This one replaces the built-in
/// convolution:
///
/// ```
/// use aclnn::declare::{Array, In, Operator, Out};
/// use aclnn::host::{Aliasing, Call, Format, KernelResult, View, ViewMut, define_kernel};
/// use aclnn::{Device, Result};
///
/// type Ints = Array<i64>;
/// // input, weight, bias, stride, padding, dilation, transposed, outputPadding, groups, output, cubeMathType
/// static CONVOLUTION: Operator<(In, In, Option<In>, Ints, Ints, Ints, bool, Ints, i64, Out, i8)> =
///     Operator::new("aclnnConvolution").formats_by_rank();
///
/// /// One dimension, which is all that this program needs.
/// fn convolution(call: &Call) -> KernelResult {
///     let input: View<f32> = call.get(0)?;
///     let weight: View<f32> = call.get(1)?;
///     let bias: Option<View<f32>> = call.get(2)?;
///     let [stride]: [usize; 1] = call.get(3)?;
///     let [padding]: [usize; 1] = call.get(4)?;
///     let [dilation]: [usize; 1] = call.get(5)?;
///     let transposed: bool = call.get(6)?;
///     let groups: usize = call.get(8)?;
///     let output: ViewMut<f32> = call.get(9)?;
///     if input.format() != Format::Ncl || padding != 0 || transposed || groups != 1 {
///         return Err("only a plain convolution of NCL tensors is written".into());
///     }
///
///     output.fill_with(|index| {
///         let (batch, filter, position) = (index[0], index[1], index[2]);
///         let mut sum = bias.as_ref().map_or(Ok(0.0), |bias| bias.get(&[filter]))?;
///         for channel in 0..weight.shape()[1] {
///             for tap in 0..weight.shape()[2] {
///                 let value = input.get(&[batch, channel, position * stride + tap * dilation])?;
///                 sum += value * weight.get(&[filter, channel, tap])?;
///             }
///         }
///         Ok(sum)
///     })?;
///     Ok(())
/// }
///
/// fn main() -> Result<()> {
///     define_kernel("aclnnConvolution", Aliasing::Disjoint, convolution)?;
///
///     let stream = Device::checked()?.stream()?;
///     let squares = stream.upload(&[1.0f32, 4.0, 9.0, 16.0], &[1, 1, 4])?;
///     let difference = stream.upload(&[-1.0f32, 1.0], &[1, 1, 2])?;
///     let bias = stream.upload(&[0.5f32], &[1])?;
///     let mut out = stream.empty::<f32>(&[1, 1, 3])?;
///     let arguments = (&squares, &difference, Some(&bias), [1], [0], [1], false, [0], 1, &mut out, 0);
///     // SAFETY: the parameters are those of aclnn_convolution.h, and the shapes fit.
///     unsafe { CONVOLUTION.launch(&stream, arguments)? };
///     assert_eq!(stream.download(&out)?, [3.5, 5.5, 7.5]);
///     Ok(())
/// }
/// ```
///
/// The launch takes the usual path, with a workspace of 16 MiB. A wrong element type or index is a fault,
/// through `?`. Views copy elements in and out, so no overlap between them is unsound. Inside a kernel, the
/// methods of its `HostDevice` that need the device's lock fail. Findings, `calls` and `fail_next` know the
/// two phases as `aclnnHostCreateExecutor` and `aclnnHostRunExecutor`.
pub struct Call<'a> {
    arguments: &'a [Value],
    inputs: &'a [aclnnHostTensor],
    outputs: &'a [aclnnHostTensor],
}

impl<'a> Call<'a> {
    /// # Safety
    ///
    /// For `'a`, every element of every operand is initialised memory that no other thread uses.
    pub(super) unsafe fn new(
        arguments: &'a [Value],
        inputs: &'a [aclnnHostTensor],
        outputs: &'a [aclnnHostTensor],
    ) -> Self {
        Self { arguments, inputs, outputs }
    }

    /// The argument at a position in `GetWorkspaceSize`'s or the kernel's parameters, counting from 0.
    ///
    /// | Argument | `T` |
    /// |---|---|
    /// | a tensor | [`View`], or [`ViewMut`] if the operator writes it; [`DType`] for its element type |
    /// | an integer, plain or in an `aclScalar` | `i64`, `u64` or `usize`, if it fits; `f64`, `f32` |
    /// | a float, plain or in an `aclScalar` | `f64`, `f32` |
    /// | `bool`, `aclDataType`, `char *` | `bool`, [`DType`], `&str` |
    /// | a struct that a twin gets by value | `&[u8]` |
    /// | an array or a list | `Vec<T>`, or `[T; N]` if it has that length |
    /// | one that may be null | `Option<T>` |
    ///
    /// # Errors
    ///
    /// There is no such argument, or it is not a `T`. The error says what it is.
    pub fn get<T: FromArgument<'a>>(&self, position: usize) -> Result<T> {
        T::take(self.argument(position)?)
    }

    /// One element of a list, for a list whose tensors differ in their element type.
    ///
    /// # Errors
    ///
    /// As for [`Call::get`], or the list is too short.
    pub fn get_item<T: FromArgument<'a>>(&self, position: usize, index: usize) -> Result<T> {
        let list = self.argument(position)?;
        let item = list.items().and_then(|mut items| items.nth(index));
        T::take(item.ok_or_else(|| list.is_not(format_args!("a list with an element {index}")))?)
    }

    fn argument(&self, position: usize) -> Result<Argument<'a>> {
        let Some(value) = self.arguments.get(position) else {
            let count = self.arguments.len();
            return Err(refusal(position, format_args!("the call has only {count}, from 0")));
        };
        Ok(Argument { value, position, inputs: self.inputs, outputs: self.outputs })
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Call").field(&self.arguments).finish()
    }
}

pub(super) fn refusal(position: usize, problem: impl fmt::Display) -> Error {
    Error::invalid_argument(&format!("argument {position}"), problem)
}

/// An argument, or an element of one, with what it takes to reach a tensor's memory.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    value: &'a Value,
    position: usize,
    inputs: &'a [aclnnHostTensor],
    outputs: &'a [aclnnHostTensor],
}

impl<'a> Argument<'a> {
    fn operand(self) -> Option<&'a aclnnHostTensor> {
        match *self.value {
            Value::Tensor { is_output: true, index, .. } => self.outputs.get(index),
            Value::Tensor { is_output: false, index, .. } => self.inputs.get(index),
            _ => None,
        }
    }

    fn dtype(self) -> Option<DType> {
        match *self.value {
            Value::DType(dtype) => Some(dtype),
            _ => DType::from_code(self.operand()?.dataType),
        }
    }

    fn items(self) -> Option<impl Iterator<Item = Self>> {
        let Value::List(values) = self.value else { return None };
        Some(values.iter().map(move |value| Self { value, ..self }))
    }

    fn is_not(self, wanted: impl fmt::Display) -> Error {
        let actual = match (self.value, self.dtype()) {
            (Value::Tensor { is_output: true, .. }, Some(dtype)) => format!("an output of {dtype}"),
            (Value::Tensor { .. }, Some(dtype)) => format!("an input of {dtype}"),
            (Value::Tensor { .. }, None) => "a tensor of an unknown type".into(),
            (Value::Int(value), _) => format!("the integer {value}"),
            (Value::Float(value), _) => format!("the float {value:?}"),
            (Value::Bool(value), _) => value.to_string(),
            (Value::Text(text), _) => format!("the string {text:?}"),
            (Value::Bytes(bytes), _) => format!("a struct of {} bytes", bytes.len()),
            (Value::DType(dtype), _) => format!("the dtype {dtype}"),
            (Value::List(values), _) => format!("a list of {}", values.len()),
            (Value::Absent, _) => "null".into(),
        };
        refusal(self.position, format_args!("it is {actual}, not {wanted}"))
    }
}

/// A type that [`Call::get`] can give. Its table lists them all.
pub trait FromArgument<'a>: Take<'a> {}
impl<'a, T: Take<'a>> FromArgument<'a> for T {}

/// Seals [`FromArgument`].
#[diagnostic::on_unimplemented(note = "see the table at `aclnn::host::Call::get`")]
pub trait Take<'a>: Sized {
    fn take(argument: Argument<'a>) -> Result<Self>;
}

impl<'a, T: Element> Take<'a> for View<'a, T> {
    fn take(argument: Argument<'a>) -> Result<Self> {
        match (argument.value, argument.operand()) {
            (&Value::Tensor { format, .. }, Some(operand))
                if operand.dataType == T::DTYPE.code() =>
            {
                // SAFETY: the elements are of this type, and `Call::new` was promised the memory.
                Ok(unsafe { View::new(operand, format, argument.position) })
            }
            _ => Err(argument.is_not(format_args!("a tensor of {}", T::DTYPE))),
        }
    }
}

impl<'a, T: Element> Take<'a> for ViewMut<'a, T> {
    fn take(argument: Argument<'a>) -> Result<Self> {
        match argument.value {
            Value::Tensor { is_output: true, .. } => View::take(argument).map(ViewMut),
            _ => Err(argument.is_not("an output")),
        }
    }
}

impl Take<'_> for DType {
    fn take(argument: Argument<'_>) -> Result<Self> {
        argument.dtype().ok_or_else(|| argument.is_not("a tensor or a dtype"))
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Take<'_> for $integer {
            fn take(argument: Argument<'_>) -> Result<Self> {
                let fitted = match *argument.value {
                    Value::Int(value) => Self::try_from(value).ok(),
                    _ => None,
                };
                fitted.ok_or_else(|| argument.is_not(format_args!("of type {}", type_name::<Self>())))
            }
        }
    )*};
}
integers!(i64, u64, usize);

impl Take<'_> for f64 {
    fn take(argument: Argument<'_>) -> Result<Self> {
        match *argument.value {
            Value::Float(value) => Ok(value),
            Value::Int(value) => Ok(value as f64),
            _ => Err(argument.is_not("a number")),
        }
    }
}

impl Take<'_> for f32 {
    fn take(argument: Argument<'_>) -> Result<Self> {
        f64::take(argument).map(|value| value as f32)
    }
}

impl Take<'_> for bool {
    fn take(argument: Argument<'_>) -> Result<Self> {
        match *argument.value {
            Value::Bool(value) => Ok(value),
            _ => Err(argument.is_not("a bool")),
        }
    }
}

impl<'a> Take<'a> for &'a str {
    fn take(argument: Argument<'a>) -> Result<Self> {
        match argument.value {
            Value::Text(text) => Ok(text),
            _ => Err(argument.is_not("a string")),
        }
    }
}

impl<'a> Take<'a> for &'a [u8] {
    fn take(argument: Argument<'a>) -> Result<Self> {
        match argument.value {
            Value::Bytes(bytes) => Ok(bytes),
            _ => Err(argument.is_not("a struct")),
        }
    }
}

impl<'a, T: Take<'a>> Take<'a> for Vec<T> {
    fn take(argument: Argument<'a>) -> Result<Self> {
        argument.items().ok_or_else(|| argument.is_not("a list"))?.map(T::take).collect()
    }
}

impl<'a, T: Take<'a>, const N: usize> Take<'a> for [T; N] {
    fn take(argument: Argument<'a>) -> Result<Self> {
        Vec::take(argument)?.try_into().map_err(|_| argument.is_not(format_args!("a list of {N}")))
    }
}

impl<'a, T: Take<'a>> Take<'a> for Option<T> {
    fn take(argument: Argument<'a>) -> Result<Self> {
        match argument.value {
            Value::Absent => Ok(None),
            _ => T::take(argument).map(Some),
        }
    }
}
