//! A view with its element type as a value, for the operators that do not yet take a `DynView`.

use crate::runtime::Block;
use crate::tensor::{Layout, Parts};
use crate::{DType, Dyn, Input};

/// It can be passed as an output too, so the caller of a launch vouches that it may be written.
#[derive(Clone)]
pub struct Untyped<'a> {
    pub(crate) block: &'a Block,
    pub(crate) layout: Layout,
    pub(crate) dtype: DType,
}

impl<'a> Untyped<'a> {
    #[inline]
    pub(crate) fn of<V: Input>(view: &'a V) -> Self {
        Self { block: view.block(), layout: view.layout().clone(), dtype: view.dtype() }
    }
}

impl Input for Untyped<'_> {
    type Elem = Dyn;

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
