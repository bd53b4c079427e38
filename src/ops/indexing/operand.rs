//! The operands in the form that CANN's indexing operators want.

use crate::ops::call::Call;
use crate::ops::entry::COPY;
use crate::ops::tiles::with_extent;
use crate::tensor::{Parts, Shape, UniqueTensor};
use crate::{DType, DynView, DynViewMut, Indices, Input, Result, Stream};

/// Another type of the same size, for the operators that only move elements. All of those run these
/// four types on the vector cores. They refuse some others, and give some to the AI CPU.
pub(in crate::ops) fn bits_of(dtype: DType) -> DType {
    match dtype.size() {
        1 => DType::U8,
        2 => DType::F16,
        4 => DType::I32,
        _ => DType::I64,
    }
}

/// The indices with rank 1. They stay contiguous, so CANN reads them where they lie.
pub(super) fn flattened(indices: &Indices) -> Result<DynView<'_>> {
    indices.as_dyn().reshape(&[indices.len()])
}

/// `slices` has the indices' shape from `axis` on, where CANN wants a single axis. If its strides
/// do not allow that, it must go through this temporary.
pub(super) fn temporary_for(
    call: Call<'_>,
    slices: &DynView<'_>,
    axis: usize,
    indices: &Indices,
) -> Result<Option<UniqueTensor>> {
    if slices.layout().can_join(axis..axis + indices.shape().len()) {
        return Ok(None);
    }
    COPY.require(call.stream)?;
    call.scratch(slices.dtype(), slices.shape()).map(Some)
}

/// The operands of an operator that writes slices of `x`, with their axes in [`memory_order`].
pub(super) struct Update<'a> {
    pub(super) x: DynViewMut<'a>,
    pub(super) axis: usize,
    pub(super) source: Source<'a>,
}

impl<'a> Update<'a> {
    /// `source` has `x`'s shape, with the indices' in place of the axis. This launches nothing.
    pub(super) fn new(
        call: Call<'_>,
        x: DynViewMut<'a>,
        axis: usize,
        indices: &Indices,
        source: DynView<'a>,
    ) -> Result<Self> {
        let temporary = temporary_for(call, &source, axis, indices)?;
        let flat_shape = with_extent(x.shape(), axis, indices.len());
        let order = memory_order(&x.view(), axis)?;
        Ok(Self {
            x: x.permute(&order)?,
            axis: order.iter().take_while(|&&other| other != axis).count(),
            source: Source { given: source, temporary, flat_shape, order },
        })
    }
}

/// The slices that an [`Update`] reads.
pub(super) struct Source<'a> {
    given: DynView<'a>,
    temporary: Option<UniqueTensor>,
    /// Their shape with a single axis for the indices.
    flat_shape: Shape,
    order: Shape,
}

impl Source<'_> {
    /// What to pass to CANN. That may take a launch.
    pub(super) fn load(&mut self, stream: &Stream) -> Result<DynView<'_>> {
        let slices = match &mut self.temporary {
            Some(temporary) => {
                // SAFETY: the shapes are equal.
                unsafe { COPY.launch(stream, (&mut *temporary, &self.given))? };
                temporary.view()
            }
            None => self.given.clone(),
        };
        slices.reshape(&self.flat_shape)?.permute(&self.order)
    }
}

/// The axes in the order of `x`'s memory if that makes `x` contiguous, and else as they are.
///
/// CANN copies all of a strided `x`, there and back. Some releases do the same unless the indexed
/// axis is the first, so the other axes of extent 1 go last.
fn memory_order(x: &DynView<'_>, indexed: usize) -> Result<Shape> {
    // The axes are sorted by this, the largest first.
    let coarseness = |axis: usize| match x.shape()[axis] {
        1 if axis == indexed => usize::MAX,
        1 => 0,
        _ => x.strides()[axis],
    };
    let given: Shape = (0..x.shape().len()).collect();
    let mut sorted = given.clone();
    sorted.sort_unstable_by_key(|&axis| (std::cmp::Reverse(coarseness(axis)), axis));
    Ok(if x.permute(&sorted)?.is_contiguous() { sorted } else { given })
}
