//! The launches of one piece of an attention, and the scratch tensors that all pieces share.

use super::{Operands, Sizes, with_last};
use crate::ops::{
    add_into, amax_into, and_into, arange_into, cast_into, copy_into, entry, fill, le_into,
    matmul_f32_into, matmul_into, muls_into, ne_into, softmax_into, where_cond_into,
};
use crate::tensor::{Shape, UniqueTensor};
use crate::{DType, DynView, DynViewMut, Keep, Result, Stream};

/// The score of a hidden key. A finite one would win over a visible score of −∞.
const HIDDEN: f32 = f32::NEG_INFINITY;

/// Each tensor is flat, and as long as the largest piece needs. That may be 0.
pub(super) struct Scratch {
    queries: UniqueTensor,
    /// In `f32`. Each step reads the first and writes the second, and then they change places.
    scores: [UniqueTensor; 2],
    /// The softmax of the scores, for a dtype other than `f32`.
    weights: UniqueTensor,
    /// The weighted sums of the values.
    mixed: UniqueTensor,
    visibility: Visibility,
    /// One element, [`HIDDEN`].
    hidden: UniqueTensor,
    best_scores: UniqueTensor,
    /// False for a query whose scores are all −∞. Its softmax is NaN, and its result is zeros.
    has_weights: UniqueTensor,
    /// One element.
    pub(super) zero: UniqueTensor,
}

/// What it takes to combine the causal order with the mask.
struct Visibility {
    /// 0, 1, 2 and so on, of which the queries and the keys each take the last ones.
    positions: UniqueTensor,
    /// Whether a key is not after a query.
    in_order: UniqueTensor,
    /// Whether it is also not masked.
    combined: UniqueTensor,
}

impl Visibility {
    /// Whether each query of a piece sees each key. None if it sees all of them.
    fn of<'a>(&'a mut self, stream: &Stream, piece: &Operands<'a>) -> Result<Option<DynView<'a>>> {
        if !piece.is_causal {
            return Ok(piece.mask.clone());
        }
        let Sizes { queries, keys, .. } = piece.sizes;
        let last = |count| self.positions.narrow(0, self.positions.len() - count, count);
        let mut in_order = part_mut(&mut self.in_order, &[queries, keys])?;
        le_into(stream, &last(keys)?, &last(queries)?.unsqueeze(1)?, &mut in_order)?;
        let in_order = part(&self.in_order, &[queries, keys])?;
        let Some(mask) = &piece.mask else { return Ok(Some(in_order)) };
        let shape = visibility_shape(piece);
        and_into(stream, mask, &in_order, &mut part_mut(&mut self.combined, &shape)?)?;
        part(&self.combined, &shape).map(Some)
    }
}

/// The shape of the scores, with 1 for each batch axis and for the heads if the mask has that.
fn visibility_shape(piece: &Operands<'_>) -> Shape {
    let outer_extent = |axis| piece.mask.as_ref().map_or(1, |mask| mask.shape()[axis]);
    let outer = (0..piece.q.shape().len() - 2).map(outer_extent);
    outer.chain([piece.sizes.queries, piece.sizes.keys]).collect()
}

impl Scratch {
    /// Looks up every operator and allocates every tensor, and only then launches the constants.
    pub(super) fn prepare(
        stream: &Stream,
        whole: &Operands<'_>,
        largest: &Operands<'_>,
    ) -> Result<Self> {
        let operators = [
            &entry::ADD.lookup,
            &entry::AMAX.lookup,
            &entry::ANY.lookup,
            &entry::ARANGE.lookup,
            &entry::CAST.lookup,
            &entry::COPY.lookup,
            &entry::FILL.lookup,
            &entry::LE_TENSOR.lookup,
            &entry::LOGICAL_AND.lookup,
            &entry::MATMUL.lookup,
            &entry::MULS.lookup,
            &entry::NE_TENSOR.lookup,
            &entry::SOFTMAX.lookup,
            &entry::S_WHERE.lookup,
        ];
        operators
            .into_iter()
            .try_for_each(|operator| operator.library(stream.device()).map(drop))?;

        let Sizes { queries, keys, key_length, value_length, .. } = largest.sizes;
        let rows: usize = with_last(largest.q.shape(), 1).iter().product();
        let only_if = |is_needed: bool, length: usize| if is_needed { length } else { 0 };
        let pairs = visibility_shape(largest).iter().product();
        let dtype = whole.call.dtype;
        let flat = |dtype, length| whole.call.scratch(dtype, &[length]);
        let mut scratch = Self {
            queries: flat(dtype, rows * key_length)?,
            scores: [flat(DType::F32, rows * keys)?, flat(DType::F32, rows * keys)?],
            weights: flat(dtype, only_if(dtype != DType::F32, rows * keys))?,
            mixed: flat(dtype, rows * value_length)?,
            visibility: Visibility {
                positions: flat(DType::I32, only_if(whole.is_causal, queries.max(keys)))?,
                in_order: flat(DType::Bool, only_if(whole.is_causal, queries * keys))?,
                combined: flat(
                    DType::Bool,
                    only_if(whole.is_causal && whole.mask.is_some(), pairs),
                )?,
            },
            hidden: flat(DType::F32, 1)?,
            best_scores: flat(DType::F32, rows)?,
            has_weights: flat(DType::Bool, rows)?,
            zero: flat(dtype, 1)?,
        };

        if whole.is_causal {
            let positions = &mut scratch.visibility.positions;
            arange_into(stream, 0, queries.max(keys) as i64, 1, positions)?;
        }
        fill(stream, &mut scratch.hidden, HIDDEN)?;
        whole.call.fill_with_zeros(scratch.zero.view_mut())?;
        Ok(scratch)
    }

    pub(super) fn attend(
        &mut self,
        stream: &Stream,
        piece: &Operands<'_>,
        mut out: DynViewMut<'_>,
    ) -> Result<()> {
        if piece.sizes.keys == 0 {
            return piece.call.fill_with_zeros(out);
        }
        self.softmax(stream, piece)?;
        let has_weights = part(&self.has_weights, &with_last(piece.q.shape(), 1))?;
        let weights = by_group(piece, piece.sizes.keys);
        let weights = if piece.call.dtype == DType::F32 {
            part_mut(&mut self.scores[0], &weights)?
        } else {
            let mut narrowed = part_mut(&mut self.weights, &weights)?;
            cast_into(stream, &part(&self.scores[0], &weights)?, &mut narrowed)?;
            narrowed
        };
        let mut mixed = part_mut(&mut self.mixed, &by_group(piece, piece.sizes.value_length))?;
        matmul_into(stream, &weights, &piece.v, &mut mixed)?;
        where_cond_into(stream, &has_weights, &mixed.reshape(out.shape())?, &self.zero, &mut out)
    }

    /// The weights of a piece in `f32` that has keys. They are zeros for a query that has none.
    pub(super) fn weights(&mut self, stream: &Stream, piece: &Operands<'_>) -> Result<DynView<'_>> {
        self.softmax(stream, piece)?;
        let shape = with_last(piece.q.shape(), piece.sizes.keys);
        let has_weights = part(&self.has_weights, &with_last(&shape, 1))?;
        advance(&mut self.scores, &shape, |from, to| {
            where_cond_into(stream, &has_weights, from, &self.zero, to)
        })?;
        part(&self.scores[0], &shape)
    }

    /// Leaves the softmax in the first of `scores`, and sets `has_weights`.
    fn softmax(&mut self, stream: &Stream, piece: &Operands<'_>) -> Result<()> {
        let shape = with_last(piece.q.shape(), piece.sizes.keys);
        let key_axis = shape.len() - 1;
        self.score(stream, piece, &shape)?;
        self.hide(stream, piece, &shape)?;
        let per_query = with_last(&shape, 1);
        let mut best = part_mut(&mut self.best_scores, &per_query)?;
        let scores = part(&self.scores[0], &shape)?;
        amax_into(stream, &scores, Keep(&[key_axis]), &mut best)?;
        let mut has_weights = part_mut(&mut self.has_weights, &per_query)?;
        ne_into(stream, &best, &self.hidden, &mut has_weights)?;
        advance(&mut self.scores, &shape, |from, to| softmax_into(stream, from, key_axis, to))
    }

    /// `q · kᵀ`, scaled.
    fn score(&mut self, stream: &Stream, piece: &Operands<'_>, shape: &[usize]) -> Result<()> {
        // There are usually fewer queries than scores, but scaling halves would round them.
        let scales_queries = piece.call.dtype == DType::F32;
        let mut copy = part_mut(&mut self.queries, piece.q.shape())?;
        let queries = if scales_queries {
            muls_into(stream, &piece.q, piece.scale, &mut copy)?;
            copy.view()
        } else if !piece.q.is_contiguous() {
            copy_into(stream, &piece.q, &mut copy)?;
            copy.view()
        } else {
            piece.q.clone()
        };
        let queries = queries.reshape(&by_group(piece, piece.sizes.key_length))?;
        let keys = piece.k.transpose(shape.len() - 2, shape.len() - 1)?;
        let mut scores = part_mut(&mut self.scores[0], &by_group(piece, piece.sizes.keys))?;
        matmul_f32_into(stream, &queries, &keys, &mut scores)?;
        if scales_queries {
            return Ok(());
        }
        advance(&mut self.scores, shape, |from, to| muls_into(stream, from, piece.scale, to))
    }

    /// Adds the bias. Replaces the scores of the keys that are masked or come too late, even where they
    /// are NaN.
    fn hide(&mut self, stream: &Stream, piece: &Operands<'_>, shape: &[usize]) -> Result<()> {
        if let Some((bias, shows)) = piece.bias.as_ref().zip(piece.bias_shows.as_ref()) {
            advance(&mut self.scores, shape, |from, to| add_into(stream, from, bias, to))?;
            advance(&mut self.scores, shape, |from, to| {
                where_cond_into(stream, shows, from, &self.hidden, to)
            })?;
        }
        let Some(visible) = self.visibility.of(stream, piece)? else { return Ok(()) };
        advance(&mut self.scores, shape, |from, to| {
            where_cond_into(stream, &visible, from, &self.hidden, to)
        })
    }
}

/// The shape in which the queries of all heads of a group are the rows of one matrix, each of this
/// length. One product then serves them all, so the keys and values need no repeating.
pub(super) fn by_group(piece: &Operands<'_>, length: usize) -> Shape {
    let Sizes { heads, groups, queries, .. } = piece.sizes;
    let batch = &piece.q.shape()[..piece.q.shape().len() - 3];
    batch.iter().copied().chain([groups, heads / groups * queries, length]).collect()
}

/// Takes the scores one step further.
fn advance(
    scores: &mut [UniqueTensor; 2],
    shape: &[usize],
    step: impl FnOnce(&DynView<'_>, &mut DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    let [from, to] = scores;
    step(&part(from, shape)?, &mut part_mut(to, shape)?)?;
    scores.swap(0, 1);
    Ok(())
}

/// The first elements of a flat tensor, in this shape.
fn part<'a>(flat: &'a UniqueTensor, shape: &[usize]) -> Result<DynView<'a>> {
    flat.narrow(0, 0, shape.iter().product())?.reshape(shape)
}

fn part_mut<'a>(flat: &'a mut UniqueTensor, shape: &[usize]) -> Result<DynViewMut<'a>> {
    flat.view_mut().narrow(0, 0, shape.iter().product())?.reshape(shape)
}
