//! A view that a plan keeps.

use crate::runtime::Block;
use crate::tensor::{Layout, Parts};
use crate::{DType, Dyn, Input};

/// A view that holds its tensor's memory instead of borrowing it. Unlike a
/// [`DynTensor`](crate::DynTensor), it does not count as sharing that memory.
pub struct Held {
    block: Block,
    layout: Layout,
    dtype: DType,
}

impl Held {
    pub(super) fn of(view: &impl Input) -> Self {
        Self { block: view.block().clone(), layout: view.layout().clone(), dtype: view.dtype() }
    }
}

impl Input for Held {
    type Elem = Dyn;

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
