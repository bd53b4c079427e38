//! The positions and the elements where a mask is true.
//!
//! CANN's own operators for these synchronise, cannot be captured, and rewrite their output's
//! descriptor. One of them never checks that output's size. So we sort the mask instead: a stable sort
//! puts the true positions first, and in order.

mod elements;
mod positions;

pub use self::elements::*;
pub use self::positions::*;
use super::call::Call;
use super::dense::Dense;
use super::entry::REDUCE_SUM;
use super::reduce::sort;
use super::{clamp_indices, copy_into, fill, where_cond_into};
use crate::{DType, DynTensor, DynView, DynViewMut, Indices, Order, Output, Result, Tensor};

/// Whether each element of a tensor differs from 0, as a contiguous vector.
struct FlatMask<'a> {
    call: Call<'a>,
    flags: Dense<'a>,
    len: usize,
}

/// The start of a mask's positions, with the true ones first.
struct Leading {
    positions: Indices,
    /// The mask at those positions, and at all the later ones.
    is_true: Tensor<bool>,
}

impl<'a> FlatMask<'a> {
    fn new(call: Call<'a>, x: &DynView<'a>) -> Result<Self> {
        Ok(Self { call, flags: Dense::cast(call.stream, x, DType::Bool)?, len: x.len() })
    }

    fn flags(&self) -> Result<DynView<'_>> {
        self.flags.view().reshape(&[self.len])
    }

    /// `count` is an i64 of rank 0.
    fn write_count(&self, mut count: DynViewMut<'_>) -> Result<()> {
        let stream = self.call.stream;
        if self.len == 0 {
            return fill(stream, &mut count, 0i64);
        }
        // SAFETY: the flags are a vector with elements, and `count` has the shape and the type of their sum.
        unsafe {
            REDUCE_SUM.launch(stream, (&self.flags()?, &[0i64][..], false, DType::I64, &count))
        }
    }

    fn wait_for_count(&self) -> Result<usize> {
        let mut count = self.call.stream.allocate_for::<i64>(self.call.name, &[])?;
        self.write_count(count.as_dyn_mut())?;
        // A mask that was never written may have bytes above 1, which a device might add as they are.
        Ok((self.call.stream.item(&count)? as usize).min(self.len))
    }

    /// `size` is from 1 to the mask's length.
    fn first(&self, size: usize) -> Result<Leading> {
        let Call { name, stream, .. } = self.call;
        let flags = self.flags()?;
        let mut is_true = stream.allocate_for(name, flags.shape())?;
        let all =
            sort::positions(self.call, &flags, 0, Order::Descending, Some(&is_true.as_dyn_mut()))?;
        let positions = clamp_indices(stream, &all.narrow(0, 0, size)?, flags.len())?;
        Ok(Leading { positions, is_true })
    }

    /// Fills `out` with a row for each true position and then with `padding`, and writes the count.
    /// `rows_at` makes a row for each of some positions.
    fn write_padded(
        &self,
        padding: i64,
        mut out: DynViewMut<'_>,
        count: DynViewMut<'_>,
        rows_at: &dyn Fn(&Indices) -> Result<DynTensor>,
    ) -> Result<()> {
        let stream = self.call.stream;
        REDUCE_SUM.require(stream)?;
        if out.is_empty() {
            return self.write_count(count);
        }
        let size = out.shape()[0];
        let reached = size.min(self.len);
        let padding = DynTensor::full(stream, out.dtype(), &[], padding)?;
        if reached > 0 {
            let Leading { positions, is_true } = self.first(reached)?;
            let rows = rows_at(&positions)?;
            let is_true = is_true.narrow(0, 0, reached)?;
            let is_true = if rows.shape().len() == 2 { is_true.unsqueeze(1)? } else { is_true };
            let mut start = out.view_mut().narrow(0, 0, reached)?;
            where_cond_into(stream, &is_true, &rows, &padding, &mut start)?;
        }
        if reached < size {
            copy_into(stream, &padding, &mut out.narrow(0, reached, size - reached)?)?;
        }
        self.write_count(count)
    }
}
