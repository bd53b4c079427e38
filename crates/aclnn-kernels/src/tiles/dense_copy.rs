//! Scratch memory in the shape of a whole operand.

use arrayvec::ArrayVec;

use super::elementwise::cast_operands;
use super::operands::Operands;
use crate::base::{DType, MAX_RANK, NO_SCRATCH_MEMORY, Result, View};
use crate::threads::Cpu;

/// Row-major elements on the heap, which start as zeros.
pub(crate) struct DenseCopy {
    /// It is valid for as long as this lives.
    pub(crate) view: View,
    /// Words are aligned for any dtype.
    _memory: Vec<u64>,
}

impl DenseCopy {
    pub(crate) fn new(dtype: DType, shape: &ArrayVec<usize, MAX_RANK>) -> Result<Self> {
        let elements: usize = shape.iter().product();
        let words = elements.div_ceil(size_of::<u64>() / dtype.size());
        let mut memory = Vec::new();
        memory.try_reserve_exact(words).map_err(|_| NO_SCRATCH_MEMORY)?;
        memory.resize(words, 0);
        Ok(Self { view: View::dense(memory.as_mut_ptr().cast(), dtype, shape), _memory: memory })
    }

    /// The first elements in another shape, which has no more of them.
    pub(crate) fn reshaped(&self, shape: &ArrayVec<usize, MAX_RANK>) -> View {
        View::dense(self.view.first, self.view.dtype, shape)
    }
}

/// [`cast`](crate::cast) from one view to another.
///
/// # Safety
///
/// Both are valid operands of a kernel, and have one shape. `to` may be written.
pub(crate) unsafe fn cast_view(cpu: &Cpu, from: &View, to: &View) -> Result {
    let views = [from.clone(), to.clone()];
    // SAFETY: the caller promises the same.
    cast_operands(cpu, unsafe { Operands::new(&views) })
}
