//! A call that a plan keeps: an erased one without its borrows.

use std::ffi::CString;

use smallvec::SmallVec;

use super::erased::{Erased, ErasedCall, INLINE_ARGUMENTS, Number};
use super::operands::{INLINE_OPERANDS, Operand};
use super::signature::Phase1Type;
use super::word::Word;
use crate::DType;
use crate::runtime::{Access, Block};
use crate::tensor::Layout;

pub(super) struct KeptCall {
    arguments: Vec<Kept>,
    operands: Vec<Held>,
    phase_1: &'static Phase1Type,
}

/// An [`Erased`] that owns its parts.
enum Kept {
    Tensor { index: usize },
    Scalar(Number),
    Plain(Word),
    Tensors { start: usize, end: usize },
    Scalars(Vec<Number>),
    Ints(Vec<i64>),
    Floats(Vec<f32>),
    Bools(Vec<bool>),
    Text(CString),
}

/// An operand that holds its tensor's memory instead of borrowing it. Unlike a
/// [`DynTensor`](crate::DynTensor), it does not count as sharing that memory.
struct Held {
    block: Block,
    layout: Layout,
    dtype: DType,
    role: Access,
}

impl Kept {
    fn new(argument: &Erased<'_>) -> Self {
        match *argument {
            Erased::Tensor { index } => Self::Tensor { index },
            Erased::Scalar(number) => Self::Scalar(number),
            Erased::Plain(word) => Self::Plain(word),
            Erased::Tensors { start, end } => Self::Tensors { start, end },
            Erased::Scalars(list) => Self::Scalars(list.to_numbers()),
            Erased::Ints(values) => Self::Ints(values.into()),
            Erased::Floats(values) => Self::Floats(values.into()),
            Erased::Bools(values) => Self::Bools(values.into()),
            Erased::Text(text) => Self::Text(text.into()),
        }
    }

    fn as_erased(&self) -> Erased<'_> {
        match self {
            &Self::Tensor { index } => Erased::Tensor { index },
            &Self::Scalar(number) => Erased::Scalar(number),
            &Self::Plain(word) => Erased::Plain(word),
            &Self::Tensors { start, end } => Erased::Tensors { start, end },
            Self::Scalars(list) => Erased::Scalars(list),
            Self::Ints(values) => Erased::Ints(values),
            Self::Floats(values) => Erased::Floats(values),
            Self::Bools(values) => Erased::Bools(values),
            Self::Text(text) => Erased::Text(text),
        }
    }
}

impl KeptCall {
    pub(super) fn new(call: &ErasedCall<'_>) -> Self {
        let hold = |&Operand { block, layout, dtype, role }: &Operand<'_>| Held {
            block: block.clone(),
            layout: layout.clone(),
            dtype,
            role,
        };
        Self {
            arguments: call.arguments.iter().map(Kept::new).collect(),
            operands: call.operands.iter().map(hold).collect(),
            phase_1: call.phase_1,
        }
    }

    #[inline]
    pub(super) fn operands(&self) -> SmallVec<[Operand<'_>; INLINE_OPERANDS]> {
        let mut operands = SmallVec::new();
        for &Held { ref block, ref layout, dtype, role } in &self.operands {
            operands.push(Operand { block, layout, dtype, role });
        }
        operands
    }

    /// Shows `launch` the call.
    pub(super) fn with_erased<R>(&self, launch: impl FnOnce(&ErasedCall<'_>) -> R) -> R {
        let arguments: SmallVec<[_; INLINE_ARGUMENTS]> =
            self.arguments.iter().map(Kept::as_erased).collect();
        let operands = &self.operands();
        launch(&ErasedCall { arguments: &arguments, operands, phase_1: self.phase_1 })
    }
}
