//! The Rust values that can be passed for each kind of parameter.
//!
//! A launch asks three things of an argument. It *describes* it, which makes the descriptor that C
//! gets. It *lists* its tensors, to order the work. And a plan *keeps* it: a copy without borrows,
//! in which each view has become a [`Held`].

use std::borrow::Cow;
use std::ffi::{CStr, CString};

use super::InOut;
use super::descriptor::{Describer, Descriptor};
use super::held::Held;
use super::operands::Operands;
use super::parameter::{Array, In, List, Out, Parameter, ScalarList, Text};
use crate::sys::{
    aclBoolArray, aclFloatArray, aclIntArray, aclScalar, aclScalarList, aclTensor, aclTensorList,
};
use crate::tensor::{Parts, Value};
use crate::{DType, DynViewMut, Element, Input, Output, Result, Scalar, TensorViewMut};

/// A value that can be passed for a `P`.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait Argument<P: Parameter> {
    /// The same without borrows, for a plan.
    type Kept: Argument<P> + 'static;

    /// Copies it for a plan.
    fn keep(&self) -> Self::Kept;

    /// Makes what C is passed.
    fn describe(&self, describer: &Describer<'_>) -> Result<P::Described>;

    /// Adds its tensors, if it has any, to those of the call.
    #[inline(always)]
    fn list<'a>(&'a self, _: &mut Operands<'a>) {}
}

/// Each row is `[generics] argument: the view behind it => parameter, how it is listed`.
macro_rules! tensors {
    ($([$($generics:tt)*] $argument:ty: $view:ty => $parameter:ty, $list:ident;)*) => {$(
        impl<$($generics)*> Argument<$parameter> for $argument {
            type Kept = Held;

            fn keep(&self) -> Held {
                let view: &$view = self;
Held::of(view)
            }

            #[inline(always)]
            fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<aclTensor>> {
                let view: &$view = self;
describer.tensor(view.block(), view.layout(), view.dtype())
            }

            #[inline(always)]
            fn list<'a>(&'a self, operands: &mut Operands<'a>) {
                operands.$list::<$view>(self);
            }
        }
    )*};
}
tensors! {
    [V: Input] &V: V => In, add_input;
    [V: Output] &mut V: V => Out, add_output;
    ['v, T: Element] &TensorViewMut<'v, T>: TensorViewMut<'v, T> => Out, add_output;
    ['v] &DynViewMut<'v>: DynViewMut<'v> => Out, add_output;
    [] Held: Held => In, add_input;
    [] Held: Held => Out, add_output;
    [V: Output] &mut V: V => InOut, add_updated;
    ['v, T: Element] &TensorViewMut<'v, T>: TensorViewMut<'v, T> => InOut, add_updated;
    ['v] &DynViewMut<'v>: DynViewMut<'v> => InOut, add_updated;
    [] Held: Held => InOut, add_updated;
}

macro_rules! lists {
    ($([$($generics:tt)*] $argument:ty => $parameter:ty, $list:ident;)*) => {$(
        impl<$($generics)*> Argument<List<$parameter>> for $argument {
            type Kept = Vec<Held>;

            fn keep(&self) -> Vec<Held> {
                self.iter().map(Held::of).collect()
            }

            fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<aclTensorList>> {
                let table = &describer.api.descriptors;
                let tensors = self.iter().map(|it| describer.tensor(it.block(), it.layout(), it.dtype()));
                describer.list(tensors, &table.aclCreateTensorList, &table.aclDestroyTensorList)
            }

            fn list<'a>(&'a self, operands: &mut Operands<'a>) {
                self.iter().for_each(|view| operands.$list(view));
            }
        }
    )*};
}
lists! {
    [V: Input] &[V] => In, add_input;
    [V: Output] &mut [V] => Out, add_output;
    [V: Input, const N: usize] &[V; N] => In, add_input;
    [V: Output, const N: usize] &mut [V; N] => Out, add_output;
    [] Vec<Held> => In, add_input;
    [] Vec<Held> => Out, add_output;
}

impl<T: Element> Argument<Scalar> for T {
    type Kept = Self;

    fn keep(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<aclScalar>> {
        describer.scalar(*self)
    }
}

impl Argument<Scalar> for Scalar {
    type Kept = Self;

    fn keep(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<aclScalar>> {
        match self.0 {
            Value::Float(value) => describer.scalar(value),
            Value::Int(value) => describer.scalar(value),
        }
    }
}

macro_rules! scalar_lists {
    ($([$($generics:tt)*] $argument:ty;)*) => {$(
        impl<S: Argument<Scalar>, $($generics)*> Argument<ScalarList> for $argument {
            type Kept = Vec<S::Kept>;

            fn keep(&self) -> Self::Kept {
                self.iter().map(S::keep).collect()
            }

            fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<aclScalarList>> {
                let table = &describer.api.descriptors;
                let scalars = self.iter().map(|scalar| scalar.describe(describer));
                describer.list(scalars, &table.aclCreateScalarList, &table.aclDestroyScalarList)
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
    ($($element:ty => $c:ty, $create:ident, $destroy:ident;)*) => {$(
        impl<A: AsRef<[$element]>> Argument<Array<$element>> for A {
            type Kept = Vec<$element>;

            fn keep(&self) -> Vec<$element> {
                self.as_ref().to_vec()
            }

            #[inline(always)]
            fn describe(&self, describer: &Describer<'_>) -> Result<Descriptor<$c>> {
                let table = &describer.api.descriptors;
                describer.array(self.as_ref(), &table.$create, &table.$destroy)
            }
        }
    )*};
}
arrays! {
    i64 => aclIntArray, aclCreateIntArray, aclDestroyIntArray;
    f32 => aclFloatArray, aclCreateFloatArray, aclDestroyFloatArray;
    bool => aclBoolArray, aclCreateBoolArray, aclDestroyBoolArray;
}

macro_rules! by_value {
    ($($plain:ty),*) => {$(
        impl Argument<$plain> for $plain {
            type Kept = Self;

            fn keep(&self) -> Self {
                *self
            }

            #[inline(always)]
            fn describe(&self, _: &Describer<'_>) -> Result<Self> {
                Ok(*self)
            }
        }
    )*};
}
by_value!(i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, bool, DType);

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument<Text> for $text {
            type Kept = CString;

            fn keep(&self) -> CString {
                CStr::to_owned(self)
            }

            fn describe(&self, _: &Describer<'_>) -> Result<Cow<'static, CStr>> {
                Ok(CStr::to_owned(self).into())
            }
        }
    )*};
}
texts!(&CStr, CString);

/// A text that lives for ever, and so needs no copy on the heap.
#[derive(Clone, Copy)]
pub(crate) struct Literal(pub(crate) &'static CStr);

impl Argument<Text> for Literal {
    type Kept = Self;

    fn keep(&self) -> Self {
        *self
    }

    fn describe(&self, _: &Describer<'_>) -> Result<Cow<'static, CStr>> {
        Ok(self.0.into())
    }
}

impl<T, P: Parameter<C = *const T>, A: Argument<P>> Argument<Option<P>> for Option<A> {
    type Kept = Option<A::Kept>;

    fn keep(&self) -> Self::Kept {
        self.as_ref().map(A::keep)
    }

    fn describe(&self, describer: &Describer<'_>) -> Result<Option<P::Described>> {
        self.as_ref().map(|argument| argument.describe(describer)).transpose()
    }

    fn list<'a>(&'a self, operands: &mut Operands<'a>) {
        self.iter().for_each(|argument| argument.list(operands));
    }
}
