//! The traits through which operators take tensors and views alike.

use std::rc::Rc;
use std::sync::Arc;

use super::{Element, Layout, TensorView, TensorViewMut};
use crate::Device;
use crate::runtime::Block;

/// A view's memory and layout. Users cannot name this trait, which seals the others: an operand must
/// give the launch the same answer that it gave the checks.
pub trait Parts: Sized {
    #[doc(hidden)]
    fn block(&self) -> &Block;
    #[doc(hidden)]
    fn layout(&self) -> &Layout;
}

/// Seals [`AsViewMut`]: only these hold their elements exclusively, and name each once.
pub trait Exclusive {}

impl<T> Exclusive for crate::Tensor<T> {}
impl<T> Exclusive for TensorViewMut<'_, T> {}
impl Exclusive for super::DynViewMut<'_> {}
impl Exclusive for super::UniqueTensor {}
impl<V: Exclusive> Exclusive for &mut V {}
impl<V: Exclusive> Exclusive for Box<V> {}

/// An operand to read: a [`Tensor`](crate::Tensor) or a view, also behind a reference or an `Arc`.
pub trait AsView: Parts {
    /// The element type.
    type Elem: Element;

    /// A view of all of it.
    fn view(&self) -> TensorView<'_, Self::Elem> {
        TensorView::new(self.block(), self.layout().clone())
    }

    /// The extent of each axis.
    #[inline]
    fn shape(&self) -> &[usize] {
        self.layout().shape()
    }

    /// The device that holds the elements.
    #[inline]
    fn device(&self) -> &Device {
        self.block().device()
    }
}

/// An operand to write: a [`Tensor`](crate::Tensor) or a [`TensorViewMut`].
pub trait AsViewMut: AsView + Exclusive {
    /// A mutable view of all of it.
    fn view_mut(&mut self) -> TensorViewMut<'_, Self::Elem> {
        TensorViewMut::new(Self::block(self), self.layout().clone())
    }
}

/// Makes a pointer to an operand an operand too.
macro_rules! through {
    ($($pointer:ty),*) => {$(
        impl<V: Parts> Parts for $pointer {
            #[inline]
            fn block(&self) -> &Block {
                V::block(self)
            }

            #[inline]
            fn layout(&self) -> &Layout {
                V::layout(self)
            }
        }

        impl<V: AsView> AsView for $pointer {
            type Elem = V::Elem;
        }
    )*};
}
through!(&V, &mut V, Box<V>, Rc<V>, Arc<V>);

impl<V: AsViewMut> AsViewMut for &mut V {}
impl<V: AsViewMut> AsViewMut for Box<V> {}
