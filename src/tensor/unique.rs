//! Memory that an operator has allocated.

use super::dyn_view::require_dtype;
use super::methods::{accessors, repetitions, selections};
use super::{DType, DynTensor, DynView, DynViewMut, Element, Input, Layout, Output, Tensor};
use crate::runtime::Block;
use crate::{Result, Stream};

/// A [`Tensor`] with a run-time element type: an operator's scratch, or its result before that gets
/// the [kind](super::Kind) of the operands. Unlike a [`DynTensor`], it costs no allocation on the heap.
pub struct UniqueTensor {
    block: Block,
    layout: Layout,
    pub(super) dtype: DType,
}

accessors!(UniqueTensor [] UniqueTensor);

impl UniqueTensor {
    /// Its values are unspecified. Errors name `operator`.
    pub(crate) fn new(
        operator: &str,
        stream: &Stream,
        dtype: DType,
        shape: &[usize],
    ) -> Result<Self> {
        let layout = Layout::dense(operator, shape)?;
        Ok(Self { block: stream.allocate(layout.len() * dtype.size())?, layout, dtype })
    }

    #[inline]
    pub(crate) fn view(&self) -> DynView<'_> {
        self.as_dyn()
    }

    #[inline]
    pub(crate) fn view_mut(&mut self) -> DynViewMut<'_> {
        self.as_dyn_mut()
    }

    #[inline]
    pub(crate) fn into_typed<T: Element>(self) -> Result<Tensor<T>> {
        require_dtype(self.dtype, T::DTYPE)?;
        Ok(Tensor::new(self.block, self.layout))
    }

    #[inline]
    pub(crate) fn into_shared(self) -> DynTensor {
        DynTensor::new(self.block, self.layout, self.dtype)
    }

    fn with_layout(&self, layout: Layout) -> DynView<'_> {
        DynView::new(&self.block, layout, self.dtype)
    }

    selections!(self: &Self => DynView<'_>);
    repetitions!(DynView<'_>);
}
