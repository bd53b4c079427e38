//! Borrowed, strided parts of a tensor. Making one copies nothing and calls no C.

use std::fmt;
use std::marker::PhantomData;

use super::{AsView, AsViewMut, DType, Element, Layout, Parts, Tensor};
use crate::error::ensure;
use crate::runtime::Block;
use crate::{Device, Result};

/// Elements of a [`Tensor`] to read, like `&[T]`.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&x.transpose(0, 1)?.narrow(0, 1, 2)?)?, [2, 5, 3, 6]);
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

/// What a tensor and both kinds of view tell about themselves.
macro_rules! accessors {
    ($name:ident $(<$life:lifetime>)?) => {
        impl<T: Element> $name<$($life,)? T> {
            /// The extent of each axis.
            pub fn shape(&self) -> &[usize] {
                self.layout.shape()
            }

            /// The step along each axis, in elements.
            pub fn strides(&self) -> &[usize] {
                self.layout.strides()
            }

            /// The element type as a value.
            pub fn dtype(&self) -> DType {
                T::DTYPE
            }

            /// The number of elements.
            pub fn len(&self) -> usize {
                self.layout.len()
            }

            /// Whether some axis has extent 0.
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// Whether the elements lie side by side in row-major order.
            pub fn is_contiguous(&self) -> bool {
                self.layout.is_contiguous()
            }

            /// The device that holds the elements.
            pub fn device(&self) -> &Device {
                self.block.device()
            }

            /// A view of all of it.
            pub fn view(&self) -> TensorView<'_, T> {
                AsView::view(self)
            }
        }

        impl<T> Parts for $name<$($life,)? T> {
            #[inline]
            fn block(&self) -> &Block {
                &self.block
            }

            #[inline]
            fn layout(&self) -> &Layout {
                &self.layout
            }
        }

        impl<T: Element> AsView for $name<$($life,)? T> {
            type Elem = T;
        }

        /// Shows no values, which would take a download. [`Stream::display`](crate::Stream::display) does.
        impl<T: Element> fmt::Debug for $name<$($life,)? T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}<{}>({:?} on {})", stringify!($name), T::DTYPE, self.shape(), self.device())
            }
        }
    };
}
accessors!(Tensor);
accessors!(TensorView<'_>);
accessors!(TensorViewMut<'_>);

/// The ways to take a view that never repeat an element.
macro_rules! selections {
    ($this:ident: $receiver:ty => $view:ident<$life:lifetime>) => {
        /// The same elements in row-major order, with another shape.
        ///
        /// # Errors
        ///
        /// The number of elements differs, or no strides can express the new shape.
        pub fn reshape($this: $receiver, shape: &[usize]) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.reshape(shape)?))
        }

        /// The `length` indices of `axis` from `start` on.
        pub fn narrow(
            $this: $receiver,
            axis: usize,
            start: usize,
            length: usize,
        ) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.narrow(axis, start, length)?))
        }

        /// One index of `axis`, without that axis: `select(0, i)` is row `i` of a matrix.
        pub fn select($this: $receiver, axis: usize, index: usize) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.select(axis, index)?))
        }

        /// Two views: the indices of `axis` before `index`, and those from it on. They share no
        /// element, so of two mutable ones an operator may read one and write the other.
        pub fn split_at(
            $this: $receiver,
            axis: usize,
            index: usize,
        ) -> Result<($view<$life, T>, $view<$life, T>)> {
            let (before, after) = $this.layout.split_at(axis, index)?;
            Ok(($view::new(&$this.block, before), $view::new(&$this.block, after)))
        }

        /// Without `axis`, which has extent 1.
        pub fn squeeze($this: $receiver, axis: usize) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.squeeze(axis)?))
        }

        /// With a new axis of extent 1, which is axis `axis` of the result.
        pub fn unsqueeze($this: $receiver, axis: usize) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.unsqueeze(axis)?))
        }

        /// With two axes exchanged.
        pub fn transpose($this: $receiver, a: usize, b: usize) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.transpose(a, b)?))
        }

        /// With its axes reordered: axis `i` of the result is axis `axes[i]`.
        pub fn permute($this: $receiver, axes: &[usize]) -> Result<$view<$life, T>> {
            Ok($view::new(&$this.block, $this.layout.permute(axes)?))
        }
    };
}

/// The ways to take a view that may repeat an element, and so cannot be written.
macro_rules! repetitions {
    ($life:lifetime) => {
        /// Repeated along new leading axes and along those of extent 1, by NumPy's rule.
        pub fn broadcast_to(&self, shape: &[usize]) -> Result<TensorView<$life, T>> {
            Ok(TensorView::new(
                &self.block,
                self.layout.broadcast("broadcast_to", "the source", shape)?,
            ))
        }

        /// Any shape and strides over contiguous elements, starting `offset` elements in.
        ///
        /// # Errors
        ///
        /// The source is not contiguous, or the view would reach outside it.
        pub fn as_strided(
            &self,
            shape: &[usize],
            strides: &[usize],
            offset: usize,
        ) -> Result<TensorView<$life, T>> {
            Ok(TensorView::new(&self.block, self.layout.as_strided(shape, strides, offset)?))
        }
    };
}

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

    /// All of its bytes, in a row.
    pub(crate) fn bytes_mut(&mut self) -> Result<TensorViewMut<'_, i8>> {
        Ok(TensorViewMut::new(&self.block, Layout::dense("bytes", &[self.block.bytes()])?))
    }

    selections!(self: &Self => TensorView<'_>);
    repetitions!('_);
}

impl<'a, T: Element> TensorView<'a, T> {
    pub(crate) fn new(block: &'a Block, layout: Layout) -> Self {
        Self { block, layout, element: PhantomData }
    }

    selections!(self: &Self => TensorView<'a>);
    repetitions!('a);

    /// The same bits as another type, which has the same size.
    pub(crate) fn reinterpreted<U: Element>(&self) -> TensorView<'a, U> {
        debug_assert_eq!(size_of::<T>(), size_of::<U>());
        TensorView::new(self.block, self.layout.clone())
    }

    /// [`Self::broadcast_to`], with an error that names an operator's argument.
    pub(crate) fn broadcast_as(&self, operator: &str, name: &str, shape: &[usize]) -> Result<Self> {
        Ok(Self::new(self.block, self.layout.broadcast(operator, name, shape)?))
    }
}

impl<'a, T: Element> TensorViewMut<'a, T> {
    pub(crate) fn new(block: &'a Block, layout: Layout) -> Self {
        Self { block, layout, element: PhantomData }
    }

    /// A shorter borrow of this view, to select from without giving it up.
    pub fn view_mut(&mut self) -> TensorViewMut<'_, T> {
        AsViewMut::view_mut(self)
    }

    /// The same bits as another type, which has the same size.
    pub(crate) fn reinterpreted<U: Element>(self) -> TensorViewMut<'a, U> {
        debug_assert_eq!(size_of::<T>(), size_of::<U>());
        TensorViewMut::new(self.block, self.layout)
    }

    selections!(self: Self => TensorViewMut<'a>);

    /// Any shape and strides over contiguous elements, starting `offset` elements in.
    ///
    /// # Errors
    ///
    /// The source is not contiguous, the view would reach outside it, or it may overlap itself:
    /// each stride must exceed what the smaller strides reach together.
    pub fn as_strided(self, shape: &[usize], strides: &[usize], offset: usize) -> Result<Self> {
        let layout = self.layout.as_strided(shape, strides, offset)?;
        ensure!(
            layout.is_disjoint(),
            "as_strided",
            "shape {shape:?} with strides {strides:?} may overlap itself, so it cannot be written"
        );
        Ok(Self { layout, ..self })
    }
}

impl<T: Element> AsViewMut for Tensor<T> {}
impl<T: Element> AsViewMut for TensorViewMut<'_, T> {}
