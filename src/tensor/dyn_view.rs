//! Views whose element type is a value. Each operator's body works on these, and so is compiled once.

use std::borrow::Cow;
use std::ffi::c_void;

use super::methods::{accessors, disjoint_strides, repetitions, selections};
use super::{DType, Element, Input, Layout, Output, TensorView, TensorViewMut};
use crate::runtime::Block;
use crate::{Error, Result};

/// A [`TensorView`] with a run-time element type, from [`Input::as_dyn`].
#[derive(Clone)]
pub struct DynView<'a> {
    block: &'a Block,
    layout: Cow<'a, Layout>,
    pub(super) dtype: DType,
}

/// A [`TensorViewMut`] with a run-time element type, from
/// [`DynTensor::make_mut`](crate::DynTensor::make_mut) or [`Output::as_dyn_mut`].
pub struct DynViewMut<'a> {
    block: &'a Block,
    layout: Cow<'a, Layout>,
    pub(super) dtype: DType,
}

accessors!(DynView [] DynView<'_>);
accessors!(DynViewMut [] DynViewMut<'_>);

impl<'a> DynView<'a> {
    #[inline]
    pub(crate) fn new(block: &'a Block, layout: Layout, dtype: DType) -> Self {
        Self { block, layout: Cow::Owned(layout), dtype }
    }

    /// [`Self::new`] without a copy of the layout, which every launch would pay for.
    #[inline]
    pub(crate) fn borrowing(block: &'a Block, layout: &'a Layout, dtype: DType) -> Self {
        Self { block, layout: Cow::Borrowed(layout), dtype }
    }

    /// The same view with its element type.
    ///
    /// # Errors
    ///
    /// That is not `T`.
    pub fn typed<T: Element>(&self) -> Result<TensorView<'a, T>> {
        require_dtype(self.dtype, T::DTYPE)?;
        Ok(TensorView::new(self.block, Layout::clone(&self.layout)))
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self::new(self.block, layout, self.dtype)
    }

    selections!(self: &Self => Self);
    repetitions!(Self);

    /// The size of its elements together.
    pub(crate) fn bytes(&self) -> usize {
        self.len() * self.dtype.size()
    }

    /// Whether it has as many elements as its block.
    pub(crate) fn is_whole(&self) -> bool {
        self.bytes() == self.block.bytes()
    }

    /// The device address of its first element.
    pub(crate) fn address(&self) -> *mut c_void {
        self.block.address().wrapping_byte_add(self.layout.offset() * self.dtype.size())
    }

    /// The same bits as another type, which has the same size.
    pub(crate) fn reinterpreted(&self, dtype: DType) -> Self {
        debug_assert_eq!(self.dtype.size(), dtype.size());
        Self { dtype, ..self.clone() }
    }

    /// [`Self::broadcast_to`], with an error that names an operator's argument.
    pub(crate) fn broadcast_as(&self, operator: &str, name: &str, shape: &[usize]) -> Result<Self> {
        Ok(self.with_layout(self.layout.broadcast(operator, name, shape)?))
    }
}

impl<'a> DynViewMut<'a> {
    /// Nothing else uses these elements for `'a`, and `layout` names each of them once.
    #[inline]
    pub(crate) fn new(block: &'a Block, layout: Layout, dtype: DType) -> Self {
        Self { block, layout: Cow::Owned(layout), dtype }
    }

    /// [`Self::new`] without a copy of the layout, which every launch would pay for.
    #[inline]
    pub(crate) fn borrowing(block: &'a Block, layout: &'a Layout, dtype: DType) -> Self {
        Self { block, layout: Cow::Borrowed(layout), dtype }
    }

    /// A view of all of it.
    #[inline]
    pub fn view(&self) -> DynView<'_> {
        self.as_dyn()
    }

    /// A shorter borrow of this view, to select from without giving it up.
    #[inline]
    pub fn view_mut(&mut self) -> DynViewMut<'_> {
        self.as_dyn_mut()
    }

    /// The same view with its element type.
    ///
    /// # Errors
    ///
    /// That is not `T`.
    pub fn typed<T: Element>(self) -> Result<TensorViewMut<'a, T>> {
        require_dtype(self.dtype, T::DTYPE)?;
        Ok(TensorViewMut::new(self.block, self.layout.into_owned()))
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self::new(self.block, layout, self.dtype)
    }

    selections!(self: Self => Self);
    disjoint_strides!();

    /// The same bits as another type, which has the same size.
    pub(crate) fn reinterpreted(self, dtype: DType) -> Self {
        debug_assert_eq!(self.dtype.size(), dtype.size());
        Self { dtype, ..self }
    }
}

#[inline]
pub(super) fn require_dtype(actual: DType, wanted: DType) -> Result<()> {
    if actual == wanted {
        return Ok(());
    }
    Err(Error::invalid_argument("typed", format_args!("the tensor is {actual}, and not {wanted}")))
}
