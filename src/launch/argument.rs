//! The kinds of parameter that phase 1 takes, and the Rust values that can be passed for each.

use std::ffi::{CStr, CString, c_char};
use std::marker::PhantomData;

use super::descriptor::{Describer, Descriptor};
use crate::runtime::{Access, Block};
use crate::sys::{
    aclBoolArray, aclDataType, aclFloatArray, aclIntArray, aclScalar, aclTensor, aclTensorList,
};
use crate::tensor::{Layout, Parts, Value};
use crate::{AsView, AsViewMut, DType, Element, Result, Scalar, TensorViewMut};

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

/// A kind of parameter.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait Parameter: 'static {
    /// Its type in C.
    type C;
    /// What must live for as long as the executor.
    type Described: 'static;
    fn to_c(described: &Self::Described) -> Self::C;
}

/// Is shown each tensor of a call.
pub trait Visit: FnMut(&Block, &Layout, Access) -> Result<()> {}
impl<F: FnMut(&Block, &Layout, Access) -> Result<()>> Visit for F {}

/// A value that can be passed for a `P`.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait Argument<P: Parameter> {
    /// The same without borrows, for a plan.
    type Kept: Argument<P> + 'static;
    fn keep(&self) -> Self::Kept;
    fn describe(&self, describer: Describer) -> Result<P::Described>;

    #[inline]
    fn visit(&self, _: &mut impl Visit) -> Result<()> {
        Ok(())
    }
}

macro_rules! descriptors {
    ($($parameter:ty => $c:ty,)*) => {$(
        impl Parameter for $parameter {
            type C = *const $c;
            type Described = Descriptor<$c>;

            #[inline]
            fn to_c(described: &Descriptor<$c>) -> *const $c {
                described.raw
            }
        }
    )*};
}
descriptors! {
    In => aclTensor,
    Out => aclTensor,
    List<In> => aclTensorList,
    List<Out> => aclTensorList,
    Scalar => aclScalar,
    Array<i64> => aclIntArray,
    Array<f32> => aclFloatArray,
    Array<bool> => aclBoolArray,
}

/// A view that holds its tensor's memory instead of borrowing it.
#[derive(Clone)]
pub struct Held {
    block: Block,
    layout: Layout,
    dtype: DType,
}

/// A borrowed or a held view.
pub trait Typed: Parts {
    fn dtype(&self) -> DType;

    /// The access of an operator that reads the view.
    #[inline]
    fn reading(&self) -> Access {
        Access::Read
    }

    /// The access of an operator that writes all of the view, and reads none of it.
    #[inline]
    fn writing(&self) -> Access {
        // No two indices of a written view name one element, so its length tells if it is whole.
        let is_whole = self.layout().len() * self.dtype().size() == self.block().bytes();
        if is_whole { Access::Overwrite } else { Access::Write }
    }

    fn hold(&self) -> Held {
        Held { block: self.block().clone(), layout: self.layout().clone(), dtype: self.dtype() }
    }
}

impl<V: AsView> Typed for V {
    #[inline]
    fn dtype(&self) -> DType {
        V::Elem::DTYPE
    }
}

impl Typed for Held {
    fn dtype(&self) -> DType {
        self.dtype
    }
}

impl Parts for Held {
    fn block(&self) -> &Block {
        &self.block
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }
}

macro_rules! tensors {
    ($([$($generics:tt)*] $argument:ty => $parameter:ty, $access:ident;)*) => {$(
        impl<$($generics)*> Argument<$parameter> for $argument {
            type Kept = Held;

            fn keep(&self) -> Held {
                self.hold()
            }

            #[inline]
            fn describe(&self, describer: Describer) -> Result<Descriptor<aclTensor>> {
                describer.tensor(self, self.dtype())
            }

            #[inline]
            fn visit(&self, visit: &mut impl Visit) -> Result<()> {
                visit(self.block(), self.layout(), self.$access())
            }
        }
    )*};
}
tensors! {
    [V: AsView] &V => In, reading;
    [V: AsViewMut] &mut V => Out, writing;
    [T: Element] &TensorViewMut<'_, T> => Out, writing;
    [] Held => In, reading;
    [] Held => Out, writing;
}

macro_rules! lists {
    ($([$($generics:tt)*] $argument:ty => $parameter:ty, $access:ident;)*) => {$(
        impl<$($generics)*> Argument<List<$parameter>> for $argument {
            type Kept = Vec<Held>;

            fn keep(&self) -> Vec<Held> {
                self.iter().map(Typed::hold).collect()
            }

            fn describe(&self, describer: Describer) -> Result<Descriptor<aclTensorList>> {
                describer.list(self.iter().map(|view| describer.tensor(view, view.dtype())))
            }

            fn visit(&self, visit: &mut impl Visit) -> Result<()> {
                self.iter().try_for_each(|view| visit(view.block(), view.layout(), view.$access()))
            }
        }
    )*};
}
lists! {
    [V: AsView] &[V] => In, reading;
    [V: AsViewMut] &mut [V] => Out, writing;
    [V: AsView, const N: usize] &[V; N] => In, reading;
    [V: AsViewMut, const N: usize] &mut [V; N] => Out, writing;
    [] Vec<Held> => In, reading;
    [] Vec<Held> => Out, writing;
}

/// Implements [`Argument`] for values that hold no tensor.
macro_rules! values {
    ($([$($generics:tt)*] $argument:ty => $parameter:ty, $kept:ty, |$value:ident, $describer:pat_param| $keep:expr, $describe:expr;)*) => {$(
        impl<$($generics)*> Argument<$parameter> for $argument {
            type Kept = $kept;

            fn keep(&self) -> $kept {
                let $value = self;
                $keep
            }

            #[inline]
            fn describe(&self, $describer: Describer) -> Result<<$parameter as Parameter>::Described> {
                let $value = self;
                $describe
            }
        }
    )*};
}
values! {
    [T: Element] T => Scalar, T, |value, describer| *value, describer.scalar(*value);
    [] Scalar => Scalar, Scalar, |value, describer| *value, match value.0 {
        Value::Float(value) => describer.scalar(value),
        Value::Int(value) => describer.scalar(value),
    };
    [] DType => DType, DType, |dtype, _| *dtype, Ok(*dtype);
    [] &CStr => Text, CString, |text, _| CString::from(*text), Ok(CString::from(*text));
    [] CString => Text, CString, |text, _| text.clone(), Ok(text.clone());
}

macro_rules! arrays {
    ($($element:ty: $create:ident $destroy:ident),*) => {
        values! {$(
            [A: AsRef<[$element]>] A => Array<$element>, Vec<$element>, |values, describer| values.as_ref().to_vec(), {
                let table = &describer.api.descriptors;
                describer.array(values.as_ref(), &table.$create, &table.$destroy)
            };
        )*}
    };
}
arrays!(i64: aclCreateIntArray aclDestroyIntArray, f32: aclCreateFloatArray aclDestroyFloatArray, bool: aclCreateBoolArray aclDestroyBoolArray);

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Parameter for $number {
            type C = Self;
            type Described = Self;

            #[inline]
            fn to_c(value: &Self) -> Self {
                *value
            }
        }

        values! { [] $number => $number, $number, |value, _| *value, Ok(*value); }
    )*};
}
numbers!(i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, bool);

impl Parameter for DType {
    type C = aclDataType;
    type Described = Self;

    fn to_c(dtype: &Self) -> aclDataType {
        dtype.code()
    }
}

impl Parameter for Text {
    type C = *const c_char;
    type Described = CString;

    fn to_c(text: &CString) -> *const c_char {
        text.as_ptr()
    }
}

impl<T, P: Parameter<C = *const T>> Parameter for Option<P> {
    type C = *const T;
    type Described = Option<P::Described>;

    fn to_c(described: &Self::Described) -> *const T {
        described.as_ref().map_or(std::ptr::null(), P::to_c)
    }
}

impl<T, P: Parameter<C = *const T>, A: Argument<P>> Argument<Option<P>> for Option<A> {
    type Kept = Option<A::Kept>;

    fn keep(&self) -> Self::Kept {
        self.as_ref().map(A::keep)
    }

    fn describe(&self, describer: Describer) -> Result<Option<P::Described>> {
        self.as_ref().map(|argument| argument.describe(describer)).transpose()
    }

    fn visit(&self, visit: &mut impl Visit) -> Result<()> {
        self.as_ref().map_or(Ok(()), |argument| argument.visit(visit))
    }
}
