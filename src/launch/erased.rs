//! A call without its Rust types. Plans, captures and kernels by name work on this, and so are compiled
//! once instead of for each operator and each type of argument.

use std::ffi::CStr;

use super::operands::Operand;
use super::signature::Phase1Type;
use super::word::Word;
use crate::tensor::Value;
use crate::{Element, Scalar};

/// A list of more arguments than this is on the heap.
pub(super) const INLINE_ARGUMENTS: usize = 24;

/// The arguments of one call: one for each parameter of `phase_1`, and of its kind.
pub(super) struct ErasedCall<'a> {
    pub(super) arguments: &'a [Erased<'a>],
    pub(super) operands: &'a [Operand<'a>],
    pub(super) phase_1: &'static Phase1Type,
}

/// One argument. A tensor is an index into the call's operands.
#[derive(Clone, Copy)]
pub enum Erased<'a> {
    Tensor {
        index: usize,
    },
    Scalar(Number),
    /// What C is passed as it is: a number, or the null pointer of an absent argument.
    Plain(Word),
    Tensors {
        start: usize,
        end: usize,
    },
    Scalars(&'a dyn Numbers),
    Ints(&'a [i64]),
    Floats(&'a [f32]),
    Bools(&'a [bool]),
    Text(&'a CStr),
}

/// The contents of an `aclScalar`.
#[derive(Clone, Copy)]
pub struct Number {
    pub(super) value: Word,
    /// Its `aclDataType`.
    pub(super) code: i32,
}

impl Number {
    #[inline]
    fn new<T: Element>(value: T) -> Self {
        Self { value: Word::new(value), code: T::DTYPE.code() }
    }
}

/// What can be in an `aclScalar`.
#[diagnostic::on_unimplemented(note = "see the table in the module `aclnn::declare`")]
pub trait ToNumber {
    fn to_number(&self) -> Number;
}

impl<T: Element> ToNumber for T {
    #[inline]
    fn to_number(&self) -> Number {
        Number::new(*self)
    }
}

impl ToNumber for Scalar {
    #[inline]
    fn to_number(&self) -> Number {
        match self.0 {
            Value::Float(value) => Number::new(value),
            Value::Int(value) => Number::new(value),
        }
    }
}

impl ToNumber for Number {
    fn to_number(&self) -> Number {
        *self
    }
}

/// What can be in an `aclScalarList`.
pub trait Numbers {
    fn to_numbers(&self) -> Vec<Number>;
}
