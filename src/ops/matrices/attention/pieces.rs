//! Cuts an attention into smaller ones, along its batch axes, its groups and its queries.

use super::{Operands, Sizes};
use crate::tensor::Shape;
use crate::{DynViewMut, Result};

/// The most scores of one piece, which is enough work to repay its launches.
const MAX_SCORES: usize = 1 << 22;

/// The most queries of a causal piece. Each piece leaves out the keys that none of its queries sees,
/// which saves up to half of the work.
const MAX_CAUSAL_QUERIES: usize = 128;

pub(super) struct Pieces {
    /// The extents of the batch axes, the groups and the queries.
    whole: Shape,
    /// Those of the largest piece, which is the first.
    piece: Shape,
}

impl Pieces {
    /// There are keys, and the result is not empty.
    pub(super) fn new(operands: &Operands<'_>) -> Self {
        let Sizes { heads, groups, queries, keys, key_length, value_length } = operands.sizes;
        let query_axis = operands.k.shape().len() - 2;
        let whole: Shape =
            operands.k.shape()[..query_axis].iter().copied().chain([queries]).collect();
        let mut piece = whole.clone();
        if operands.is_causal {
            piece[query_axis] = queries.min(MAX_CAUSAL_QUERIES);
        }
        let longest_row = keys.max(key_length).max(value_length);
        let mut room = MAX_SCORES / longest_row / (heads / groups);
        // The inner axes are cut last, since the products are faster the more queries they have.
        for extent in piece.iter_mut().rev() {
            *extent = room.clamp(1, *extent);
            room /= *extent;
        }
        Self { whole, piece }
    }

    pub(super) fn count(&self) -> usize {
        self.whole.iter().zip(&self.piece).map(|(whole, &piece)| whole.div_ceil(piece)).product()
    }

    /// One piece, and its part of `out`.
    pub(super) fn get<'a, 'o>(
        &self,
        operands: &Operands<'a>,
        mut index: usize,
        mut out: DynViewMut<'o>,
    ) -> Result<(Operands<'a>, DynViewMut<'o>)> {
        let (mut q, mut k, mut v) = (operands.q.clone(), operands.k.clone(), operands.v.clone());
        let mut masks = [&operands.mask, &operands.bias, &operands.bias_shows].map(Clone::clone);
        let mut narrow_masks = |axis: usize, start, length| -> Result<()> {
            for mask in masks.iter_mut().flatten().filter(|mask| mask.shape()[axis] > 1) {
                *mask = mask.narrow(axis, start, length)?;
            }
            Ok(())
        };
        let query_axis = self.whole.len() - 1;
        let head_axis = query_axis - 1;
        for axis in (0..=query_axis).rev() {
            let (whole, most) = (self.whole[axis], self.piece[axis]);
            // Counted from the end, where the queries see the most keys.
            let after = index % whole.div_ceil(most) * most;
            index /= whole.div_ceil(most);
            let length = most.min(whole - after);
            let start = whole - after - length;

            let factor =
                if axis == head_axis { operands.sizes.heads / operands.sizes.groups } else { 1 };
            q = q.narrow(axis, start * factor, length * factor)?;
            out = out.narrow(axis, start * factor, length * factor)?;
            narrow_masks(axis, start * factor, length * factor)?;
            if axis != query_axis {
                k = k.narrow(axis, start, length)?;
                v = v.narrow(axis, start, length)?;
            } else if operands.is_causal {
                // The piece's last query is now aligned with its last key, unless it sees none.
                let keys = operands.sizes.keys.saturating_sub(after);
                k = k.narrow(axis, 0, keys)?;
                v = v.narrow(axis, 0, keys)?;
                narrow_masks(axis + 1, 0, keys)?;
            }
        }
        let sizes = Sizes::new(operands.call.name, q.shape(), k.shape(), v.shape())?;
        let [mask, bias, bias_shows] = masks;
        Ok((Operands { q, k, v, mask, bias, bias_shows, sizes, ..*operands }, out))
    }
}
