//! Cuts an attention into smaller ones, along its batch axes, its groups and its queries.

use super::{Operands, Sizes};
use crate::ops::tiles::{part, part_mut};
use crate::tensor::Shape;
use crate::{DynView, DynViewMut, Result};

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

    /// Where one piece lies. The first is the largest.
    pub(super) fn get(&self, operands: &Operands<'_>, mut index: usize) -> Piece {
        let mut corner = self.whole.clone();
        let mut extents = self.piece.clone();
        let query_axis = self.whole.len() - 1;
        let mut keys = operands.sizes.keys;
        for axis in (0..=query_axis).rev() {
            let (whole, most) = (self.whole[axis], self.piece[axis]);
            // Counted from the end, where the queries see the most keys.
            let after = index % whole.div_ceil(most) * most;
            index /= whole.div_ceil(most);
            extents[axis] = most.min(whole - after);
            corner[axis] = whole - after - extents[axis];
            if axis == query_axis && operands.is_causal {
                // The piece's last query is then aligned with its last key, unless it sees none.
                keys = keys.saturating_sub(after);
            }
        }
        let heads_per_group = operands.sizes.heads / operands.sizes.groups;
        Piece { corner, extents, heads_per_group, keys }
    }
}

/// Where a piece lies among the operands.
pub(super) struct Piece {
    /// Its first index on the batch axes, among the groups and among the queries.
    corner: Shape,
    extents: Shape,
    heads_per_group: usize,
    /// It takes the first keys.
    keys: usize,
}

/// What the last two axes of a tensor stand for.
#[derive(Clone, Copy)]
pub(super) enum Per {
    /// `[…, H, L, features]`.
    Query,
    /// `[…, G, S, features]`.
    Key,
    /// `[…, H, L, S]`, or 1 for any of these.
    Score,
}

impl Piece {
    /// Its part of a tensor.
    pub(super) fn of<'a>(&self, view: &DynView<'a>, per: Per) -> Result<DynView<'a>> {
        let (corner, shape) = self.window(view.shape(), per);
        part(view, &corner, &shape)
    }

    pub(super) fn of_mut<'a>(&self, view: DynViewMut<'a>, per: Per) -> Result<DynViewMut<'a>> {
        let (corner, shape) = self.window(view.shape(), per);
        part_mut(view, &corner, &shape)
    }

    /// The corner and the shape of its part of a tensor with this shape.
    fn window(&self, whole: &[usize], per: Per) -> (Shape, Shape) {
        let token_axis = whole.len() - 2;
        let mut corner = self.corner.clone();
        let mut shape = self.extents.clone();
        corner.push(0);
        shape.push(whole[token_axis + 1]);
        if let Per::Key = per {
            corner[token_axis] = 0;
            shape[token_axis] = self.keys;
        } else {
            corner[token_axis - 1] *= self.heads_per_group;
            shape[token_axis - 1] *= self.heads_per_group;
        }
        if let Per::Score = per {
            shape[token_axis + 1] = self.keys;
            for axis in (0..whole.len()).filter(|&axis| whole[axis] == 1) {
                corner[axis] = 0;
                shape[axis] = 1;
            }
        }
        (corner, shape)
    }

    /// Its part of each operand.
    pub(super) fn operands<'a>(&self, whole: &Operands<'a>) -> Result<Operands<'a>> {
        let q = self.of(&whole.q, Per::Query)?;
        let k = self.of(&whole.k, Per::Key)?;
        let v = self.of(&whole.v, Per::Key)?;
        let sizes = Sizes::new(whole.call.name, q.shape(), k.shape(), v.shape())?;
        let [mask, bias, bias_shows] = [&whole.mask, &whole.bias, &whole.bias_shows]
            .map(|mask| mask.as_ref().map(|mask| self.of(mask, Per::Score)).transpose());
        Ok(Operands { q, k, v, mask: mask?, bias: bias?, bias_shows: bias_shows?, sizes, ..*whole })
    }
}
