//! The shared tensor.

use super::methods::{accessors, repetitions, selections};
use super::{DType, DynView, DynViewMut, Element, Input, Layout, Tensor, TensorView, UniqueTensor};
use crate::error::ensure;
use crate::runtime::{Block, SharedBlock};
use crate::{Result, Stream};

/// Elements in device memory that can be shared, with their type as a value.
///
/// A clone copies nothing. Nor do [`reshape`](Self::reshape), [`transpose`](Self::transpose) and the
/// other views, which are `DynTensor`s too, and keep all of the memory alive. The functions of
/// [`ops`](crate::ops) take it as they take a [`Tensor`], return a `DynTensor` for it, and refuse a
/// wrong or mixed dtype at run time.
///
/// Shared memory is never written: an output is a view from [`make_mut`](Self::make_mut) or
/// [`try_view_mut`](Self::try_view_mut). A plan or a graph does not count as sharing, so each of its runs
/// writes what its closure wrote, also if that has been cloned since.
///
/// ```
/// use aclnn::{DType, DynTensor, ops};
/// # let stream = &aclnn::Device::auto()?.stream()?;
/// let x = DynTensor::from(stream.upload(&[1.0f32, -2.0, 3.0, -4.0], &[2, 2])?);
/// let half = x.to_dtype(stream, DType::Bf16)?.transpose(0, 1)?;
/// let y = ops::relu(stream, &half)?.reshape(&[4])?;
/// assert_eq!(y.dtype(), DType::Bf16);
/// assert_eq!(stream.download(&ops::cast::<f32>(stream, &y)?)?, [1.0, 3.0, 0.0, 0.0]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct DynTensor {
    block: SharedBlock,
    layout: Layout,
    pub(super) dtype: DType,
}

accessors!(DynTensor [] DynTensor);

impl<T: Element> From<Tensor<T>> for DynTensor {
    fn from(tensor: Tensor<T>) -> Self {
        Self::new(tensor.block, tensor.layout, T::DTYPE)
    }
}

impl DynTensor {
    #[inline]
    pub(super) fn new(block: Block, layout: Layout, dtype: DType) -> Self {
        Self { block: SharedBlock::new(block), layout, dtype }
    }

    /// Like [`Stream::empty`], with the element type as a value.
    pub fn empty(stream: &Stream, dtype: DType, shape: &[usize]) -> Result<Self> {
        Ok(UniqueTensor::new("empty", stream, dtype, shape)?.into_shared())
    }

    /// A borrowed view of all of it.
    #[inline]
    pub fn view(&self) -> DynView<'_> {
        self.as_dyn()
    }

    /// A view of all of it, with its element type.
    ///
    /// # Errors
    ///
    /// That is not `T`.
    pub fn typed<T: Element>(&self) -> Result<TensorView<'_, T>> {
        self.view().typed()
    }

    /// A view of all of it to write, for an `_into` or `_in_place` form.
    ///
    /// # Errors
    ///
    /// A clone or another view shares its memory, or it repeats an element, as a broadcast does.
    #[inline]
    pub fn try_view_mut(&mut self) -> Result<DynViewMut<'_>> {
        ensure!(
            self.is_writable(),
            "try_view_mut",
            "{self:?} shares its memory with a clone or a view, or repeats an element; drop the \
             others, or let make_mut copy it"
        );
        Ok(DynViewMut::borrowing(&self.block, &self.layout, self.dtype))
    }

    /// Whether [`Self::try_view_mut`] would succeed.
    #[inline]
    pub fn is_writable(&mut self) -> bool {
        self.block.is_only_handle() && self.layout.is_disjoint()
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self { block: self.block.clone(), layout, dtype: self.dtype }
    }

    selections!(self: &Self => Self);
    repetitions!(Self);
}
