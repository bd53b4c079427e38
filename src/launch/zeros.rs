//! Zeros by the runtime's memset. That has no phase 1, but a plan must repeat it like an operator.

use super::plan::{Step, add_step};
use crate::runtime::{Access, Block, Entered, Mode};
use crate::{Result, Stream};

struct Zero(Block);

impl Step for Zero {
    fn run(&self, _: &Entered, stream: &Stream) -> Result<()> {
        stream.fill_with_zeros(&self.0)
    }
}

/// Zeroes a new block, now or in each run of a plan or a graph.
pub(crate) fn set_to_zero(stream: &Stream, block: &Block) -> Result<()> {
    let work = [(block, Access::Overwrite)];
    stream.reuse_spare_blocks(&work);
    if let Mode::Planning(id) = *stream.mode() {
        add_step(id, stream, &work, Box::new(Zero(block.clone())))
    } else {
        stream.fill_with_zeros(block)
    }
}
