//! The operands in the form that CANN's indexing operators want.

use super::replaced;
use crate::launch::Untyped;
use crate::ops::entry::COPY;
use crate::runtime::Block;
use crate::tensor::{Layout, Shape};
use crate::{AsView, DType, Indices, Result, Stream};

/// A view as another type of the same size, for the operators that only move elements. All of those
/// run these four types on the vector cores. They refuse some others, and give some to the AI CPU.
pub(super) fn as_bits<V: AsView>(view: &V) -> Untyped<'_> {
    let dtype = match size_of::<V::Elem>() {
        1 => DType::U8,
        2 => DType::F16,
        4 => DType::I32,
        _ => DType::I64,
    };
    Untyped { dtype, ..Untyped::of(view) }
}

/// The indices with rank 1. They stay contiguous, so CANN reads them where they lie.
pub(super) fn flattened(indices: &Indices) -> Result<Untyped<'_>> {
    let all = Untyped::of(indices);
    Ok(Untyped { layout: all.layout.reshape(&[indices.len()])?, ..all })
}

/// A contiguous temporary.
pub(super) struct Scratch {
    block: Block,
    layout: Layout,
    dtype: DType,
}

impl Scratch {
    pub(super) fn new(
        operator: &str,
        stream: &Stream,
        dtype: DType,
        shape: &[usize],
    ) -> Result<Self> {
        let layout = Layout::dense(operator, shape)?;
        Ok(Self { block: stream.allocate(layout.len() * dtype.size())?, layout, dtype })
    }

    pub(super) fn view(&self) -> Untyped<'_> {
        Untyped { block: &self.block, layout: self.layout.clone(), dtype: self.dtype }
    }
}

/// An operand with the indices' shape in place of an axis. CANN wants a single axis there, and a
/// view whose strides do not allow that goes through a temporary.
pub(super) struct Slices<'a> {
    given: Untyped<'a>,
    /// Its shape with the single axis.
    flat_shape: Shape,
    temporary: Option<Scratch>,
}

impl<'a> Slices<'a> {
    /// `given` has the indices' shape from `axis` on. This launches nothing.
    pub(super) fn new(
        operator: &str,
        stream: &Stream,
        given: Untyped<'a>,
        axis: usize,
        indices: &Indices,
    ) -> Result<Self> {
        let shape = given.layout.shape();
        let axes = axis..axis + indices.shape().len();
        // This has the rank of the indexed tensor, so it fits.
        let flat_shape = replaced(shape, axes.clone(), &[indices.len()]).unwrap_or_default();
        let mut temporary = None;
        if !given.layout.can_join(axes) {
            COPY.require(stream)?;
            temporary = Some(Scratch::new(operator, stream, given.dtype, shape)?);
        }
        Ok(Self { given, flat_shape, temporary })
    }

    /// What to pass to CANN.
    pub(super) fn flat(&self) -> Result<Untyped<'_>> {
        let view = self.temporary.as_ref().map_or_else(|| self.given.clone(), Scratch::view);
        Ok(Untyped { layout: view.layout.reshape(&self.flat_shape)?, ..view })
    }

    /// Makes [`Self::flat`] ready to be read.
    pub(super) fn load(&self, stream: &Stream) -> Result<()> {
        let Some(temporary) = &self.temporary else { return Ok(()) };
        // SAFETY: the shapes are equal, and the temporary is ours.
        unsafe { COPY.launch(stream, (&temporary.view(), &self.given)) }
    }

    /// Passes on what was written to [`Self::flat`].
    ///
    /// # Safety
    ///
    /// The given view may be written.
    pub(super) unsafe fn store(&self, stream: &Stream) -> Result<()> {
        let Some(temporary) = &self.temporary else { return Ok(()) };
        // SAFETY: the shapes are equal, and the caller vouches for the view.
        unsafe { COPY.launch(stream, (&self.given, &temporary.view())) }
    }
}

/// The operands of an operator that writes slices of `x`.
pub(super) struct Update<'a> {
    pub(super) x: Untyped<'a>,
    pub(super) axis: usize,
    pub(super) source: Untyped<'a>,
}

impl Update<'_> {
    /// The same update with the axes in the order of `x`'s memory, if that makes `x` contiguous.
    ///
    /// CANN copies all of a strided `x`, there and back. Some releases do the same unless the axis
    /// is the first, so the other axes of extent 1 go last.
    pub(super) fn in_memory_order(self) -> Result<Self> {
        let shape = self.x.layout.shape();
        let strides = self.x.layout.strides();
        // The axes are sorted by this, the largest first.
        let coarseness = |axis: usize| match shape[axis] {
            1 if axis == self.axis => usize::MAX,
            1 => 0,
            _ => strides[axis],
        };
        let mut order: Shape = (0..shape.len()).collect();
        order.sort_unstable_by_key(|&axis| (std::cmp::Reverse(coarseness(axis)), axis));
        let layout = self.x.layout.permute(&order)?;
        if !layout.is_contiguous() {
            return Ok(self);
        }
        Ok(Self {
            axis: order.iter().take_while(|&&axis| axis != self.axis).count(),
            x: Untyped { layout, ..self.x },
            source: Untyped { layout: self.source.layout.permute(&order)?, ..self.source },
        })
    }
}
