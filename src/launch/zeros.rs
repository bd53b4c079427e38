//! Tensors of zeros. A fill has no phase 1, but a plan must repeat it like an operator.

use super::plan::{Step, add};
use crate::runtime::{Access, Block, Entered, Mode};
use crate::tensor::Parts;
use crate::{Element, Result, Stream, Tensor};

struct Zero(Block);

impl Step for Zero {
    fn run(&self, _: &Entered, stream: &Stream) -> Result<()> {
        stream.fill_with_zeros(&self.0)
    }
}

impl Stream {
    /// A tensor of zeros. In a plan or a graph, each run zeroes it again.
    ///
    /// # Errors
    ///
    /// As for [`Stream::empty`].
    pub fn zeros<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T>> {
        let tensor = self.allocate_for("zeros", shape)?;
        let block = tensor.block();
        let work = [(block, Access::Overwrite)];
        self.reuse_spare_blocks(&work);
        if let Mode::Planning(id) = *self.mode() {
            add(id, Box::new(Zero(block.clone())))?;
            self.note_planned(&work)?;
        } else {
            self.fill_with_zeros(block)?;
        }
        Ok(tensor)
    }
}
