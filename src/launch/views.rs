//! The forms in which a launch meets a view.
//!
//! | Form | Its memory | Its element type | Used by |
//! |---|---|---|---|
//! | any [`AsView`] | borrowed | a Rust type | most launches |
//! | [`Untyped`] | borrowed | a value | operators whose code is compiled once for all types |
//! | [`Held`] | held | a value | plans |
//!
//! [`AnyView`] is what the three have in common.

use super::operands::Operands;
use super::storage;
use crate::runtime::Block;
use crate::tensor::{Layout, Parts};
use crate::{AsView, DType, Element};

/// A view that holds its tensor's memory instead of borrowing it.
#[derive(Clone)]
pub struct Held {
    block: Block,
    layout: Layout,
    dtype: DType,
}

/// A view with its element type as a value, so that code which serves several is compiled once.
/// It can be passed as an output too, so the caller of a launch vouches that it may be written.
#[derive(Clone)]
pub struct Untyped<'a> {
    pub(crate) block: &'a Block,
    pub(crate) layout: Layout,
    pub(crate) dtype: DType,
}

impl<'a> Untyped<'a> {
    #[inline]
    pub(crate) fn of<V: AsView>(view: &'a V) -> Self {
        Self { block: view.block(), layout: view.layout().clone(), dtype: V::Elem::DTYPE }
    }

    /// Whether a launch would refuse it, because its elements lie too far apart for CANN.
    #[inline]
    pub(crate) fn is_too_spread_out(&self) -> bool {
        storage::stated_len(&self.layout, self.block.bytes() / self.dtype.size()).is_none()
    }
}

impl AnyView for Untyped<'_> {
    fn dtype(&self) -> DType {
        self.dtype
    }
}

impl Parts for Untyped<'_> {
    fn block(&self) -> &Block {
        self.block
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }
}

/// A borrowed or a held view.
pub trait AnyView: Parts {
    fn dtype(&self) -> DType;

    #[inline]
    fn list_as_input<'a>(&'a self, operands: &mut Operands<'a>) {
        operands.add_input(self.block(), self.layout());
    }

    #[inline]
    fn list_as_output<'a>(&'a self, operands: &mut Operands<'a>) {
        operands.add_output(self.block(), self.layout(), self.dtype().size());
    }

    fn hold(&self) -> Held {
        Held { block: self.block().clone(), layout: self.layout().clone(), dtype: self.dtype() }
    }
}

impl<V: AsView> AnyView for V {
    #[inline]
    fn dtype(&self) -> DType {
        V::Elem::DTYPE
    }
}

impl AnyView for Held {
    fn dtype(&self) -> DType {
        self.dtype
    }
}

impl Parts for Held {
    fn block(&self) -> &Block {
        &self.block
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }
}
