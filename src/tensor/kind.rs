//! What lets one function take a typed tensor or a [`DynTensor`], and return the same kind.
//!
//! These traits stand beside [`AsView`] and [`Element`], and are implemented for all that has those.
//! So generic code over `T: Float` calls an operator as it is, and gets a `Tensor<T>`.

use std::fmt::Debug;

use super::operand::Exclusive;
use super::{
    AdamaxElement, AddsElement, AsView, AsViewMut, BernoulliElement, DType, DynTensor, DynView,
    DynViewMut, Element, Float, Numeric, Parts, Tensor, TensorView, UniqueTensor,
};
use crate::{Device, Result};

/// Stands for the element type of a [`DynTensor`], which is known only at run time.
#[derive(Clone, Copy, Debug)]
pub enum Dyn {}

mod private {
    pub trait Sealed {}
    impl<T: super::Element> Sealed for T {}
    impl Sealed for super::Dyn {}
}

/// An [`Element`] type, or [`Dyn`].
pub trait Kind: private::Sealed + Sized + 'static {
    /// What an operator returns for operands of this kind: a [`Tensor`] or a [`DynTensor`].
    type Tensor: Input<Elem = Self> + Debug + Send + Sync;

    /// What `view()` gives for this kind: a [`TensorView`] or a [`DynView`]. An optional operand has
    /// this type, so that a bare `None` needs no annotation.
    type View<'a>: Input<Elem = Self>;

    #[doc(hidden)]
    fn wrap(tensor: UniqueTensor) -> Result<Self::Tensor>;
}

impl<T: Element> Kind for T {
    type Tensor = Tensor<T>;
    type View<'a> = TensorView<'a, T>;

    #[inline]
    fn wrap(tensor: UniqueTensor) -> Result<Tensor<T>> {
        tensor.into_typed()
    }
}

impl Kind for Dyn {
    type Tensor = DynTensor;
    type View<'a> = DynView<'a>;

    #[inline]
    fn wrap(tensor: UniqueTensor) -> Result<DynTensor> {
        Ok(tensor.into_shared())
    }
}

macro_rules! kinds {
    ($($kind:ident [$($wider:tt)*] for $elements:ident;)*) => {$(
        #[doc = concat!("A type that has [`", stringify!($elements), "`], or [`Dyn`].")]
        pub trait $kind: $($wider)* {}
        impl<T: $elements> $kind for T {}
        impl $kind for Dyn {}
    )*};
}
kinds! {
    FloatKind [NumericKind] for Float;
    NumericKind [AddsKind + BernoulliKind] for Numeric;
    AddsKind [Kind] for AddsElement;
    BernoulliKind [Kind] for BernoulliElement;
    AdamaxKind [FloatKind] for AdamaxElement;
}

/// An operand to read: anything that has [`AsView`], a [`DynTensor`], or a view of one.
pub trait Input: Parts {
    /// The element type, or [`Dyn`].
    type Elem: Kind;

    /// The element type as a value.
    fn dtype(&self) -> DType;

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

    /// A view of all of it, with the element type as a value. It lets a typed tensor meet a
    /// [`DynTensor`] in one call.
    #[inline]
    fn as_dyn(&self) -> DynView<'_> {
        DynView::borrowing(self.block(), self.layout(), self.dtype())
    }
}

/// An operand to write: anything that has [`AsViewMut`], or a [`DynViewMut`].
pub trait Output: Input + Exclusive {
    /// A mutable view of all of it, with the element type as a value.
    #[inline]
    fn as_dyn_mut(&mut self) -> DynViewMut<'_> {
        DynViewMut::borrowing(Self::block(self), Self::layout(self), Self::dtype(self))
    }
}

/// An operand to read whose elements must be `T`. For a [`DynTensor`], the call checks that.
pub trait InputOf<T: Element>: Input {}

/// An operand to write whose elements must be `T`. For a [`DynViewMut`], the call checks that.
pub trait OutputOf<T: Element>: Output {}

impl<V: AsView> Input for V {
    type Elem = V::Elem;

    #[inline]
    fn dtype(&self) -> DType {
        V::Elem::DTYPE
    }
}

impl<V: AsViewMut> Output for V {}
impl<V: AsView> InputOf<V::Elem> for V {}
impl<V: AsViewMut> OutputOf<V::Elem> for V {}

/// A reference has no blanket implementation here, since that would overlap the one for [`AsView`].
macro_rules! dyn_inputs {
    ($($ty:ty),*) => {$(dyn_inputs!(@each $ty, &$ty, &mut $ty);)*};
    (@each $($ty:ty),*) => {$(
        impl Input for $ty {
            type Elem = Dyn;

            #[inline]
            fn dtype(&self) -> DType {
                self.dtype
            }
        }

        impl<T: Element> InputOf<T> for $ty {}
    )*};
}
dyn_inputs!(DynTensor, DynView<'_>, DynViewMut<'_>, UniqueTensor);

macro_rules! dyn_outputs {
    ($($ty:ty),*) => {$(
        impl Output for $ty {}
        impl<T: Element> OutputOf<T> for $ty {}
    )*};
}
dyn_outputs!(DynViewMut<'_>, &mut DynViewMut<'_>, UniqueTensor, &mut UniqueTensor);
