//! The tensors of one call, without their types. All that orders a launch works on this list, and
//! so is compiled once instead of for each operator and element type.

use smallvec::SmallVec;

use crate::runtime::{Access, Block, Touches};
use crate::tensor::Layout;
use crate::{Input, Result};

/// A call with more tensors than this lists them on the heap.
const INLINE_OPERANDS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub(super) block: &'a Block,
    pub(super) layout: &'a Layout,
    pub(super) access: Access,
}

/// The tensors of one call, in the order of its arguments.
pub struct Operands<'a> {
    list: SmallVec<[Operand<'a>; INLINE_OPERANDS]>,
    /// Whether the operator is known to write all of each output, and to read none.
    overwrites: bool,
}

impl<'a> Operands<'a> {
    #[inline]
    pub(super) fn new(overwrites: bool) -> Self {
        Self { list: SmallVec::new(), overwrites }
    }

    #[inline(always)]
    pub(super) fn add_input<V: Input>(&mut self, view: &'a V) {
        self.list.push(Operand {
            block: view.block(),
            layout: view.layout(),
            access: Access::Read,
        });
    }

    /// For an operand that is read and written, whatever the operator does to its outputs.
    #[inline(always)]
    pub(super) fn add_updated<V: Input>(&mut self, view: &'a V) {
        let (block, layout) = (view.block(), view.layout());
        self.list.push(Operand { block, layout, access: Access::Write });
    }

    #[inline(always)]
    pub(super) fn add_output<V: Input>(&mut self, view: &'a V) {
        let (block, layout) = (view.block(), view.layout());
        // No two indices of a written view name one element, so its length tells if it is whole.
        let access = match self.overwrites {
            true if layout.len() * view.dtype().size() == block.bytes() => Access::Overwrite,
            true => Access::OverwritePart,
            false => Access::Write,
        };
        self.list.push(Operand { block, layout, access });
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[Operand<'a>] {
        &self.list
    }
}

impl Touches for [Operand<'_>] {
    #[inline]
    fn each(&self, visit: &mut impl FnMut(&Block, Access) -> Result<()>) -> Result<()> {
        self.iter().try_for_each(|operand| visit(operand.block, operand.access))
    }
}

/// The shapes that are only read, and then those that are written: `[2, 3] [3] -> [2]`.
#[cold]
pub(super) fn describe_shapes(operands: &[Operand<'_>]) -> String {
    let shape = |operand: &Operand<'_>| format!("{:?}", operand.layout.shape());
    let inputs = operands.iter().filter(|operand| operand.access == Access::Read).map(shape);
    let outputs = operands.iter().filter(|operand| operand.access != Access::Read).map(shape);
    inputs.chain(["->".into()]).chain(outputs).collect::<Vec<_>>().join(" ")
}
