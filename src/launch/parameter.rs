//! The kinds of parameter that `GetWorkspaceSize` takes, and the C type of each.

use std::ffi::c_char;
use std::marker::PhantomData;

use super::InOut;
use crate::sys::added::RawArgument;
use crate::sys::{
    aclBoolArray, aclDataType, aclFloatArray, aclIntArray, aclScalar, aclScalarList, aclTensor,
    aclTensorList,
};
use crate::{DType, Scalar};

/// A tensor that the operator only reads.
#[derive(Debug)]
pub struct In(());

/// A tensor that the operator writes, and perhaps reads.
#[derive(Debug)]
pub struct Out(());

/// An `aclTensorList` of [`In`] or [`Out`].
#[derive(Debug)]
pub struct List<P>(PhantomData<P>);

/// An `aclIntArray` of `i64`, an `aclFloatArray` of `f32` or an `aclBoolArray` of `bool`.
#[derive(Debug)]
pub struct Array<E>(PhantomData<E>);

/// A C string, such as an attention operator's layout.
#[derive(Debug)]
pub struct Text(());

/// An `aclScalarList`, such as one factor for each tensor of a list.
#[derive(Debug)]
pub struct ScalarList(());

/// A kind of parameter.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait Parameter: 'static {
    /// Its type in C.
    type C: Copy;
    /// Tags a C value with its kind, for an added operator, which does not know the signature.
    fn to_raw(value: Self::C) -> RawArgument;
}

macro_rules! descriptors {
    ($($parameter:ty => $c:ty, $variant:ident;)*) => {$(
        impl Parameter for $parameter {
            type C = *const $c;

            fn to_raw(handle: *const $c) -> RawArgument {
                RawArgument::$variant(handle.cast())
            }
        }
    )*};
}
descriptors! {
    In => aclTensor, Input;
    Out => aclTensor, Output;
    InOut => aclTensor, Output;
    List<In> => aclTensorList, Inputs;
    List<Out> => aclTensorList, Outputs;
    Scalar => aclScalar, Scalar;
    ScalarList => aclScalarList, Scalars;
    Array<i64> => aclIntArray, Ints;
    Array<f32> => aclFloatArray, Floats;
    Array<bool> => aclBoolArray, Bools;
}

macro_rules! numbers {
    ($variant:ident: $($number:ty),*) => {$(
        impl Parameter for $number {
            type C = Self;

            fn to_raw(value: Self) -> RawArgument {
                RawArgument::$variant(value.into())
            }
        }
    )*};
}
numbers!(Int: i8, i16, i32, i64, u8, u16, u32, u64);
numbers!(Float: f32, f64);
numbers!(Bool: bool);

impl Parameter for DType {
    type C = aclDataType;

    fn to_raw(code: aclDataType) -> RawArgument {
        RawArgument::DType(code)
    }
}

impl Parameter for Text {
    type C = *const c_char;

    fn to_raw(text: *const c_char) -> RawArgument {
        RawArgument::Text(text)
    }
}

impl<T, P: Parameter<C = *const T>> Parameter for Option<P> {
    type C = *const T;

    fn to_raw(pointer: *const T) -> RawArgument {
        P::to_raw(pointer)
    }
}
