//! Tensors of zeros. A fill has no phase 1, but a plan must repeat it like an operator.

use super::plan::{Step, add};
use crate::runtime::{Block, Entered, Mode};
use crate::tensor::Parts;
use crate::{Element, Result, Stream, Tensor};

struct Zero(Block);

impl Step for Zero {
    fn run(&self, _: &Entered, stream: &Stream) -> Result<()> {
        stream.fill_with_zeros(&self.0, self.0.bytes())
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
        match *self.mode() {
            Mode::Planning(id) => add(id, Box::new(Zero(block.clone())))?,
            _ => self.fill_with_zeros(block, block.bytes())?,
        }
        Ok(tensor)
    }
}
