//! Tensors without their element types, so that the collectives are compiled once for all types.

use std::ffi::c_void;

use crate::runtime::Block;
use crate::tensor::Layout;
use crate::{
    AsView, AsViewMut, DType, Element, Result, Stream, Tensor, TensorView, TensorViewMut, ops,
};

/// A view to read.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub(super) block: &'a Block,
    pub(super) layout: &'a Layout,
    pub(super) dtype: DType,
}

/// A view to write. It comes only from an exclusive borrow or a new tensor, so never from `Indices`.
#[derive(Clone, Copy)]
pub(super) struct Output<'a>(Operand<'a>);

/// A new contiguous tensor.
pub(super) struct Dense {
    block: Block,
    layout: Layout,
    dtype: DType,
}

impl<'a> Operand<'a> {
    pub(super) fn of<V: AsView>(view: &'a V) -> Self {
        Self { block: view.block(), layout: view.layout(), dtype: V::Elem::DTYPE }
    }

    pub(super) fn shape(self) -> &'a [usize] {
        self.layout.shape()
    }

    /// The address of the first element.
    pub(super) fn address(self) -> *mut c_void {
        self.block.address().wrapping_byte_add(self.layout.offset() * self.dtype.size())
    }

    /// Whether it has as many elements as its block.
    pub(super) fn is_whole(self) -> bool {
        self.layout.len() * self.dtype.size() == self.block.bytes()
    }

    /// Copies the bits to a view of the same type and shape.
    pub(super) fn copy_to(self, stream: &Stream, Output(out): Output<'_>) -> Result<()> {
        fn copy_as<T: Element>(stream: &Stream, x: Operand<'_>, out: Operand<'_>) -> Result<()> {
            let x = TensorView::<T>::new(x.block, x.layout.clone());
            ops::copy_into(stream, &x, &mut TensorViewMut::new(out.block, out.layout.clone()))
        }

        match self.dtype.size() {
            1 => copy_as::<i8>(stream, self, out),
            2 => copy_as::<i16>(stream, self, out),
            4 => copy_as::<i32>(stream, self, out),
            _ => copy_as::<i64>(stream, self, out),
        }
    }
}

impl<'a> Output<'a> {
    pub(super) fn of(view: &'a mut impl AsViewMut) -> Self {
        Self(Operand::of(view))
    }

    pub(super) fn view(self) -> Operand<'a> {
        self.0
    }
}

impl Dense {
    pub(super) fn new(name: &str, stream: &Stream, dtype: DType, shape: &[usize]) -> Result<Self> {
        let layout = Layout::dense(name, shape)?;
        Ok(Self { block: stream.allocate(layout.len() * dtype.size())?, layout, dtype })
    }

    pub(super) fn output(&self) -> Output<'_> {
        Output(Operand { block: &self.block, layout: &self.layout, dtype: self.dtype })
    }

    /// `T` is the type that it was made for.
    pub(super) fn into_tensor<T: Element>(self) -> Tensor<T> {
        debug_assert_eq!(self.dtype, T::DTYPE);
        Tensor::new(self.block, self.layout)
    }
}
