//! The tensors of one call, without their types.

use smallvec::SmallVec;

use crate::runtime::{Access, Block, Touches, Visited};
use crate::tensor::Layout;
use crate::{DType, Input};

/// A call with more tensors than this lists them on the heap.
pub(super) const INLINE_OPERANDS: usize = 8;

#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub(super) block: &'a Block,
    pub(super) layout: &'a Layout,
    pub(super) dtype: DType,
    /// What the call does to the view. One that it overwrites has [`Access::OverwritePart`].
    pub(super) role: Access,
}

impl Operand<'_> {
    /// What the call does to the block.
    #[inline]
    fn access(&self) -> Access {
        // No two indices of a written view name one element, so its length tells if it is whole.
        let is_whole = || self.layout.len() * self.dtype.size() == self.block.bytes();
        match self.role {
            Access::OverwritePart if is_whole() => Access::Overwrite,
            role => role,
        }
    }
}

/// The tensors of one call, in the order of its arguments.
pub struct Operands<'a> {
    list: SmallVec<[Operand<'a>; INLINE_OPERANDS]>,
    /// What the operator does to its outputs.
    output_role: Access,
}

impl<'a> Operands<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(output_role: Access) -> Self {
        Self { list: SmallVec::new(), output_role }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add<V: Input>(&mut self, view: &'a V, role: Access) {
        let dtype = view.dtype();
        self.list.push(Operand { block: view.block(), layout: view.layout(), dtype, role });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_input<V: Input>(&mut self, view: &'a V) {
        self.add(view, Access::Read);
    }

    /// For an operand that is read and written, whatever the operator does to its outputs.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_updated<V: Input>(&mut self, view: &'a V) {
        self.add(view, Access::Write);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_output<V: Input>(&mut self, view: &'a V) {
        self.add(view, self.output_role);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn as_slice(&self) -> &[Operand<'a>] {
        &self.list
    }
}

impl Touches for [Operand<'_>] {
    #[inline]
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E> {
        self.iter().try_for_each(|operand| visit(operand.block, operand.access()))
    }

    #[inline(always)]
    fn for_each_use(&self, mut visit: impl FnMut(&Block, bool)) {
        for operand in self {
            visit(operand.block, operand.role == Access::Read);
        }
    }
}

/// The shapes that are only read, and then those that are written: `[2, 3] [3] -> [2]`.
#[cold]
pub(super) fn describe_shapes(operands: &[Operand<'_>]) -> String {
    let shape = |operand: &Operand<'_>| format!("{:?}", operand.layout.shape());
    let inputs = operands.iter().filter(|operand| operand.role == Access::Read).map(shape);
    let outputs = operands.iter().filter(|operand| operand.role != Access::Read).map(shape);
    inputs.chain(["->".into()]).chain(outputs).collect::<Vec<_>>().join(" ")
}
