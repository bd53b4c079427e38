//! Element types, layouts, tensors and their views, and pinned host buffers.

mod dyn_tensor;
mod dyn_view;
mod element;
mod float8;
mod kind;
mod layout;
mod methods;
mod operand;
mod pinned;
mod scalar;
mod unique;
mod view;

use std::marker::PhantomData;

pub use self::dyn_tensor::DynTensor;
pub use self::dyn_view::{DynView, DynViewMut};
pub use self::element::{
    AdamaxElement, AddsElement, BernoulliElement, DType, Element, Float, Numeric,
};
pub use self::float8::{F8E4M3, F8E5M2, F8E8M0, HiFloat8};
pub use self::kind::{
    AdamaxKind, AddsKind, BernoulliKind, Dyn, FloatKind, Input, InputOf, Kind, NumericKind, Output,
    OutputOf,
};
pub(crate) use self::layout::{Layout, MAX_RANK, Shape, broadcast_shapes, check_axis};
pub(crate) use self::operand::Parts;
pub use self::operand::{AsView, AsViewMut};
pub use self::pinned::PinnedBuffer;
pub use self::scalar::Scalar;
pub(crate) use self::scalar::Value;
pub(crate) use self::unique::UniqueTensor;
pub use self::view::{TensorView, TensorViewMut};
use crate::runtime::Block;
use crate::{Result, Stream};

/// Row-major elements in device memory, of rank 0 to 8. It is to its views as `Vec` is to slices.
///
/// Make one with [`Stream::upload`], [`Stream::zeros`] or an operator. It may be used on any stream
/// of its device, and dropped at any time: its memory is reused only after the work on it.
pub struct Tensor<T> {
    block: Block,
    layout: Layout,
    element: PhantomData<T>,
}

impl<T: Element> Tensor<T> {
    /// `block` has room for `layout`'s elements.
    pub(crate) fn new(block: Block, layout: Layout) -> Self {
        Self { block, layout, element: PhantomData }
    }

    /// Gives the tensor another shape with as many elements. Nothing is copied.
    pub fn set_shape(&mut self, shape: &[usize]) -> Result<()> {
        self.layout = self.layout.reshape(shape)?;
        Ok(())
    }
}

impl Stream {
    /// A tensor of unspecified values, for an operator to write. Reading it first is safe.
    ///
    /// # Errors
    ///
    /// The rank is above 8, the size overflows, or memory runs out.
    pub fn empty<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T>> {
        self.allocate_for("empty", shape)
    }

    /// [`Stream::empty`], with errors that name `operator`.
    pub(crate) fn allocate_for<T: Element>(
        &self,
        operator: &str,
        shape: &[usize],
    ) -> Result<Tensor<T>> {
        UniqueTensor::new(operator, self, T::DTYPE, shape)?.into_typed()
    }
}
