//! Borrowed, strided parts of a tensor. Making one copies nothing and calls no C.

use std::marker::PhantomData;

use super::methods::{accessors, disjoint_strides, repetitions, selections};
use super::{AsView, AsViewMut, Element, Layout, Tensor};
use crate::Result;
use crate::runtime::Block;

/// Elements of a [`Tensor`] to read, like `&[T]`.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&x.transpose(0, 1)?.narrow(0, 1, 2)?)?, [2, 5, 3, 6]);
///
/// let [top, bottom] = x.chunks(0)?;
/// assert_eq!(stream.download(&bottom)?, [4, 5, 6]);
/// assert_eq!(stream.download(&top.split(1, &[1, 2])?[1])?, [2, 3]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone)]
pub struct TensorView<'a, T> {
    block: &'a Block,
    layout: Layout,
    element: PhantomData<T>,
}

/// Elements of a [`Tensor`] to write, like `&mut [T]`. No two of its indices name one element.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut x = stream.zeros::<i32>(&[2, 2])?;
/// aclnn::ops::adds_in_place(&stream, &mut x.view_mut().narrow(1, 1, 1)?, 7)?;
/// assert_eq!(stream.download(&x)?, [0, 7, 0, 7]);
/// # aclnn::Result::Ok(())
/// ```
pub struct TensorViewMut<'a, T> {
    block: &'a Block,
    layout: Layout,
    element: PhantomData<&'a mut T>,
}

macro_rules! typed {
    ($($name:ident $ty:ty),*) => {$(
        accessors!($name [T: Element] $ty);

        impl<T: Element> $ty {
            /// A view of all of it.
            pub fn view(&self) -> TensorView<'_, T> {
                AsView::view(self)
            }
        }

        impl<T: Element> AsView for $ty {
            type Elem = T;
        }
    )*};
}
typed!(Tensor Tensor<T>, TensorView TensorView<'_, T>, TensorViewMut TensorViewMut<'_, T>);

impl<T: Element> Tensor<T> {
    /// A mutable view of all of it, to narrow or transpose into an output.
    pub fn view_mut(&mut self) -> TensorViewMut<'_, T> {
        AsViewMut::view_mut(self)
    }

    /// Like [`Self::split_at`], with two views to write.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let mut x = stream.upload(&[1, 0, 2, 0], &[2, 2])?;
    /// let (left, mut right) = x.split_at_mut(1, 1)?;
    /// aclnn::ops::adds_into(&stream, &left, 10, &mut right)?;
    /// assert_eq!(stream.download(&x)?, [1, 11, 2, 12]);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn split_at_mut(
        &mut self,
        axis: usize,
        index: usize,
    ) -> Result<(TensorViewMut<'_, T>, TensorViewMut<'_, T>)> {
        self.view_mut().split_at(axis, index)
    }

    fn with_layout(&self, layout: Layout) -> TensorView<'_, T> {
        TensorView::new(&self.block, layout)
    }

    selections!(self: &Self => TensorView<'_, T>);
    repetitions!(TensorView<'_, T>);
}

impl<'a, T: Element> TensorView<'a, T> {
    pub(crate) fn new(block: &'a Block, layout: Layout) -> Self {
        Self { block, layout, element: PhantomData }
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self::new(self.block, layout)
    }

    selections!(self: &Self => Self);
    repetitions!(Self);
}

impl<'a, T: Element> TensorViewMut<'a, T> {
    pub(crate) fn new(block: &'a Block, layout: Layout) -> Self {
        Self { block, layout, element: PhantomData }
    }

    /// A shorter borrow of this view, to select from without giving it up.
    pub fn view_mut(&mut self) -> TensorViewMut<'_, T> {
        AsViewMut::view_mut(self)
    }

    fn with_layout(&self, layout: Layout) -> Self {
        Self::new(self.block, layout)
    }

    selections!(self: Self => Self);
    disjoint_strides!();
}

impl<T: Element> AsViewMut for Tensor<T> {}
impl<T: Element> AsViewMut for TensorViewMut<'_, T> {}
