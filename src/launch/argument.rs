//! The Rust values that can be passed for each kind of parameter.

use std::ffi::{CStr, CString, c_void};

use super::InOut;
use super::erased::{Erased, Number, Numbers, ToNumber};
use super::operands::Operands;
use super::parameter::{Array, In, List, Out, Parameter, ScalarList, Text};
use super::word::Word;
use crate::{DType, DynViewMut, Element, Input, Output, Scalar, TensorViewMut};

/// A value that can be passed for a `P`.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait Argument<P: Parameter> {
    /// The form that gives C a `P`. It adds its tensors, if it has any, to those of the call.
    fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Erased<'a>;
}

/// Each row is `[generics] argument: the view behind it => parameter, how it is listed`.
macro_rules! tensors {
    ($([$($generics:tt)*] $argument:ty: $view:ty => $parameter:ty, $add:ident;)*) => {$(
        impl<$($generics)*> Argument<$parameter> for $argument {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Erased<'a> {
                let index = operands.as_slice().len();
                operands.$add::<$view>(self);
                Erased::Tensor { index }
            }
        }
    )*};
}
tensors! {
    [V: Input] &V: V => In, add_input;
    [V: Output] &mut V: V => Out, add_output;
    ['v, T: Element] &TensorViewMut<'v, T>: TensorViewMut<'v, T> => Out, add_output;
    ['v] &DynViewMut<'v>: DynViewMut<'v> => Out, add_output;
    [V: Output] &mut V: V => InOut, add_updated;
    ['v, T: Element] &TensorViewMut<'v, T>: TensorViewMut<'v, T> => InOut, add_updated;
    ['v] &DynViewMut<'v>: DynViewMut<'v> => InOut, add_updated;
}

macro_rules! lists {
    ($([$($generics:tt)*] $argument:ty => $parameter:ty, $add:ident;)*) => {$(
        impl<$($generics)*> Argument<List<$parameter>> for $argument {
            fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Erased<'a> {
                let start = operands.as_slice().len();
                for view in self.iter() {
                    operands.$add(view);
                }
                Erased::Tensors { start, end: start + self.len() }
            }
        }
    )*};
}
lists! {
    [V: Input] &[V] => In, add_input;
    [V: Output] &mut [V] => Out, add_output;
    [V: Input, const N: usize] &[V; N] => In, add_input;
    [V: Output, const N: usize] &mut [V; N] => Out, add_output;
}

macro_rules! scalars {
    ($([$($generics:tt)*] $argument:ty;)*) => {$(
        impl<$($generics)*> Argument<Scalar> for $argument {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
                Erased::Scalar(self.to_number())
            }
        }
    )*};
}
scalars! {
    [T: Element] T;
    [] Scalar;
}

macro_rules! scalar_lists {
    ($([$($generics:tt)*] $argument:ty;)*) => {$(
        impl<S: ToNumber, $($generics)*> Argument<ScalarList> for $argument {
            fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
                Erased::Scalars(self)
            }
        }

        impl<S: ToNumber, $($generics)*> Numbers for $argument {
            fn to_numbers(&self) -> Vec<Number> {
                self.iter().map(S::to_number).collect()
            }
        }
    )*};
}
scalar_lists! {
    [] &[S];
    [const N: usize] &[S; N];
    [] Vec<S>;
}

macro_rules! arrays {
    ($($element:ty => $variant:ident),*) => {$(
        impl<A: AsRef<[$element]>> Argument<Array<$element>> for A {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
                Erased::$variant(self.as_ref())
            }
        }
    )*};
}
arrays!(i64 => Ints, f32 => Floats, bool => Bools);

macro_rules! by_value {
    ($($plain:ty),*) => {$(
        impl Argument<$plain> for $plain {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
                Erased::Plain(Word::new(*self))
            }
        }
    )*};
}
by_value!(i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, bool);

impl Argument<Self> for DType {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
        Erased::Plain(Word::new(self.code()))
    }
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument<Text> for $text {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn erase<'a>(&'a self, _: &mut Operands<'a>) -> Erased<'a> {
                Erased::Text(self)
            }
        }
    )*};
}
texts!(&CStr, CString);

impl<T, P: Parameter<C = *const T>, A: Argument<P>> Argument<Option<P>> for Option<A> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn erase<'a>(&'a self, operands: &mut Operands<'a>) -> Erased<'a> {
        match self {
            Some(argument) => argument.erase(operands),
            None => Erased::Plain(Word::new(std::ptr::null::<c_void>())),
        }
    }
}
