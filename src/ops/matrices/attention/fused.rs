//! The launch of CANN's flash attention, and the masks that it takes.

use std::ffi::CStr;

use super::{CausalMask, Operands, Sizes, SoftmaxStatistics, values, with_last};
use crate::ops::entry::FLASH_ATTENTION;
use crate::ops::fallback::{is_fused, try_fused};
use crate::ops::{arange, gt, le_scalar, not, or, where_cond_into};
use crate::tensor::{Parts, Shape, UniqueTensor};
use crate::{DType, DynTensor, DynView, DynViewMut, Input, Result, Stream, Tensor};

const MOST_FEATURES: usize = 768;
pub(in crate::ops) const MOST_HEADS: usize = 256;
/// The limit for the queries, the keys and the batch.
const MOST_TOKENS: usize = 1 << 20;
/// CANN may find the greatest product first and scale afterwards, with the lowest `f32` as padding. A scale
/// below this would reverse their order, or give the padding a weight.
pub(in crate::ops) const LEAST_SCALE: f32 = 1e-20;

/// The side of the fixed mask that CANN's causal modes take, whatever the length.
pub(in crate::ops) const TRIANGLE: usize = 2048;
/// CANN cannot broadcast a mask along the queries. So they are cut into pieces with about this many flags.
const FLAGS_PER_PIECE: usize = 1 << 24;
/// CANN writes each statistic this many times.
pub(super) const COPIES: usize = 8;

/// A token window that hides nothing.
pub(in crate::ops) const UNLIMITED: i64 = i32::MAX as i64;
/// The values of `sparseMode`: any mask, the causal order, and a window that slides with the query.
pub(in crate::ops) const ANY_MASK: i64 = 0;
pub(in crate::ops) const CAUSAL: i64 = 3;
pub(in crate::ops) const SLIDING: i64 = 4;
/// The `innerPrecise` with which a query that sees no key gives zeros, and not a mean of hidden values.
const ZEROES_BLIND_QUERIES: i64 = 2;

/// Whether each key comes after each query, of which the first has this position.
pub(in crate::ops) fn comes_after(
    stream: &Stream,
    first: i64,
    queries: usize,
    keys: usize,
) -> Result<Tensor<bool>> {
    let queries = arange::<i32>(stream, first, first + queries as i64, 1)?;
    gt(stream, &arange::<i32>(stream, 0, keys as i64, 1)?, &queries.unsqueeze(1)?)
}

/// Which of the heads and the tokens CANN gets as the outer axis. It copies an operand that is not
/// contiguous in that order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outer {
    Heads,
    Tokens,
}

impl Outer {
    /// The order that copies the fewest elements.
    pub(super) fn best_for(operands: &[&DynView<'_>]) -> Self {
        let in_place = |outer: Self| -> usize {
            let is_dense = |view: &DynView<'_>| {
                let (a, b) = outer.swapped_axes(view.shape().len());
                view.transpose(a, b).is_ok_and(|it| it.is_contiguous())
            };
            operands.iter().filter(|view| is_dense(view)).map(|view| view.len()).sum()
        };
        if in_place(Self::Tokens) > in_place(Self::Heads) { Self::Tokens } else { Self::Heads }
    }

    /// The transposition between `[…, H, L, D]` and this order.
    pub(super) fn swapped_axes(self, rank: usize) -> (usize, usize) {
        (rank - 3, if self == Self::Tokens { rank - 2 } else { rank - 3 })
    }

    /// A view with one batch axis, in this order.
    pub(super) fn arrange<'a>(self, view: &DynView<'a>) -> Result<DynView<'a>> {
        let (a, b) = self.swapped_axes(4);
        view.reshape(&batched(view.shape()))?.transpose(a, b)
    }

    pub(super) fn arrange_mut(self, view: DynViewMut<'_>) -> Result<DynViewMut<'_>> {
        let (a, b) = self.swapped_axes(4);
        let shape = batched(view.shape());
        view.reshape(&shape)?.transpose(a, b)
    }

    pub(super) fn name(self) -> &'static CStr {
        if self == Self::Tokens { c"BSND" } else { c"BNSD" }
    }
}

/// `shape` with one batch axis.
pub(super) fn batched(shape: &[usize]) -> [usize; 4] {
    let (batch, own) = shape.split_at(shape.len() - 3);
    [batch.iter().product(), own[0], own[1], own[2]]
}

/// Whether a view can have one batch axis.
pub(super) fn has_regular_batch(view: &impl Parts) -> bool {
    view.layout().can_join(0..view.layout().shape().len() - 3)
}

/// What hides keys in one launch.
#[derive(Clone, Copy)]
pub(super) struct Hiding<'a> {
    pub(super) hidden: Option<&'a DynView<'a>>,
    pub(super) mode: i64,
    /// How far a key's number may exceed that of its query. CANN skips the tiles beyond.
    pub(super) next_tokens: i64,
}

/// A launch for the queries from a first one on, and so many of them. False if the device lacks the operator.
type Launch<'a> = dyn FnMut(usize, usize, Hiding<'_>) -> Result<bool> + 'a;

/// What the guarded operator has found besides its result. Its gradients need the same guards.
pub(super) struct Guarded {
    pub(super) outer: Outer,
    pub(super) statistics: SoftmaxStatistics,
    /// The values that it took, if there is a mask.
    pub(super) used_values: Option<DynTensor>,
    /// A flag for each query, in the order of `outer`.
    pub(super) has_no_weights: Tensor<bool>,
    /// One element.
    pub(super) zero: UniqueTensor,
}

impl Operands<'_> {
    /// Whether CANN's flash attention takes these operands. None of them is empty.
    pub(super) fn can_fuse(&self) -> bool {
        let Sizes { heads, queries, keys, key_length, value_length, .. } = self.sizes;
        self.bias.is_none()
            && self.scale >= LEAST_SCALE
            && (value_length..=MOST_FEATURES).contains(&key_length)
            && heads <= MOST_HEADS
            && queries.max(keys).max(batched(self.q.shape())[0]) <= MOST_TOKENS
            && [&self.q, &self.k, &self.v].into_iter().all(has_regular_batch)
            && is_fused(self.call.stream.device(), &FLASH_ATTENTION.lookup)
    }

    /// The fused operator, and what it takes to keep the promises of `attention`. None, with `out`
    /// unchanged, if the device turns out to lack it.
    pub(super) fn try_guarded(&self, out: &mut DynViewMut<'_>) -> Result<Option<Guarded>> {
        let Self { call, q, k, v, .. } = self;
        let outer = Outer::best_for(&[q, k, v]);
        let (a, b) = outer.swapped_axes(q.shape().len());
        let zero = call.zeros(call.dtype, &[1])?;
        let without_unused = |mask| self.without_unused(outer, v, mask, &zero);
        let used_values = self.mask.as_ref().map(without_unused).transpose()?;
        let mut mixed = call.scratch(call.dtype, out.view().transpose(a, b)?.shape())?;
        let v = used_values.as_ref().map_or_else(|| v.clone(), DynTensor::view);
        let fused = Operands { v, ..self.clone() };
        let Some(statistics) = fused.try_in_order(outer, mixed.view_mut().transpose(a, b)?)? else {
            return Ok(None);
        };
        // CANN gives NaN for a query whose scores are all −∞. Their greatest is then the lowest `f32`,
        // which it may have scaled.
        let lowest = f32::MIN * self.scale.min(1.0);
        let greatest = statistics.max.narrow(q.shape().len() - 1, 0, 1)?;
        let has_no_weights = le_scalar(call.stream, &greatest.transpose(a, b)?, lowest)?;
        let mut out = out.view_mut().transpose(a, b)?;
        where_cond_into(call.stream, &has_no_weights, &zero, &mixed, &mut out)?;
        Ok(Some(Guarded { outer, statistics, used_values, has_no_weights, zero }))
    }

    /// A copy of the keys or the values that is contiguous in this order, with zeros for each position that
    /// `mask` hides from all queries of its group.
    pub(super) fn without_unused(
        &self,
        outer: Outer,
        rows: &DynView<'_>,
        mask: &DynView<'_>,
        zero: &UniqueTensor,
    ) -> Result<DynTensor> {
        let (a, b) = outer.swapped_axes(rows.shape().len());
        let mut copy = self.call.scratch(self.call.dtype, rows.transpose(a, b)?.shape())?;
        values::copy_without_unused(self, rows, mask, zero, &mut copy.view_mut().transpose(a, b)?)?;
        copy.into_shared().transpose(a, b)
    }

    /// The fused operator alone. None, with `out` unchanged, if the device turns out to lack it.
    pub(super) fn try_fused(&self, out: DynViewMut<'_>) -> Result<Option<SoftmaxStatistics>> {
        self.try_in_order(Outer::best_for(&[&self.q, &self.k, &self.v, &out.view()]), out)
    }

    fn try_in_order(&self, outer: Outer, out: DynViewMut<'_>) -> Result<Option<SoftmaxStatistics>> {
        let stream = self.call.stream;
        let shape = with_last(self.q.shape(), COPIES);
        let mut max = self.call.scratch(DType::F32, &shape)?;
        let mut sum = self.call.scratch(DType::F32, &shape)?;
        let out_shape = batched(out.shape());
        let mut outputs = [
            max.view_mut().reshape(&batched(&shape))?,
            sum.view_mut().reshape(&batched(&shape))?,
            out.reshape(&out_shape)?,
        ];
        let is_done = self.for_each_launch(&mut |start, length, hiding| {
            let [max, sum, out] =
                outputs.each_mut().map(|it| it.view_mut().narrow(2, start, length));
            let q = self.q.reshape(&batched(self.q.shape()))?.narrow(2, start, length)?;
            let outputs = [max?, sum?, out?];
            try_fused(stream, &FLASH_ATTENTION.lookup, || self.launch(outer, q, hiding, outputs))
        })?;
        if !is_done {
            return Ok(None);
        }
        Ok(Some(SoftmaxStatistics { max: max.into_typed()?, sum: sum.into_typed()? }))
    }

    /// Makes CANN's masks, and calls `launch` with each. False as soon as that gives false.
    pub(super) fn for_each_launch(&self, launch: &mut Launch<'_>) -> Result<bool> {
        let Sizes { queries, keys, .. } = self.sizes;
        let unmasked = Hiding { hidden: None, mode: ANY_MASK, next_tokens: UNLIMITED };
        if self.mask.is_none() && !self.is_causal {
            return launch(0, queries, unmasked);
        }
        let is_long = queries * keys > TRIANGLE * TRIANGLE;
        if self.mask.is_none() && (is_long || self.causal_mask.is_some()) {
            let made = || CausalMask::new(self.call.stream);
            let triangle = self.causal_mask.cloned().map_or_else(made, Ok)?;
            let hidden = triangle.hidden();
            return launch(0, queries, Hiding { hidden: Some(&hidden), mode: CAUSAL, ..unmasked });
        }
        let flags_per_query: usize = self.mask_shape(1).iter().product();
        let step = (FLAGS_PER_PIECE / flags_per_query).max(1);
        for start in (0..queries).step_by(step) {
            let length = step.min(queries - start);
            let first = (start + keys) as i64 - queries as i64;
            let hidden = self.hidden(start, length, first)?;
            let next_tokens = if self.is_causal && first >= 0 { first } else { UNLIMITED };
            let hidden = hidden.as_dyn();
            if !launch(start, length, Hiding { hidden: Some(&hidden), next_tokens, ..unmasked })? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The value of `innerPrecise`.
    pub(super) fn precision(&self) -> i64 {
        let has_early_queries = self.is_causal && self.sizes.queries > self.sizes.keys;
        if self.mask.is_some() || has_early_queries { ZEROES_BLIND_QUERIES } else { 0 }
    }

    /// The smallest shape that CANN takes for the mask of so many queries, with the operands' rank.
    fn mask_shape(&self, queries: usize) -> Shape {
        let mut shape = with_last(self.q.shape(), self.sizes.keys);
        let head_axis = shape.len() - 3;
        let own = self.mask.as_ref().map_or(&[][..], |mask| &mask.shape()[..=head_axis]);
        if own.iter().all(|&extent| extent == 1) {
            shape[..=head_axis].fill(1);
        } else {
            shape[head_axis] = own[head_axis];
        }
        shape[head_axis + 1] = queries;
        shape
    }

    /// CANN's mask for some queries, in which true hides. The first of them is at the position `first`.
    fn hidden(&self, start: usize, length: usize, first: i64) -> Result<Tensor<bool>> {
        let stream = self.call.stream;
        let comes_after = || comes_after(stream, first, length, self.sizes.keys);
        let Some(mask) = &self.mask else { return comes_after() };
        let shape = self.mask_shape(length);
        let whole = mask.broadcast_to(&self.mask_shape(self.sizes.queries))?;
        let mut hidden = not(stream, &whole.narrow(shape.len() - 2, start, length)?)?;
        if self.is_causal {
            hidden = or(stream, &hidden, &comes_after()?)?;
        }
        hidden.set_shape(&batched(&shape))?;
        Ok(hidden)
    }

    /// `q` and the outputs have one batch axis, and the same queries.
    fn launch(
        &self,
        outer: Outer,
        q: DynView<'_>,
        Hiding { hidden, mode, next_tokens }: Hiding<'_>,
        [max, sum, out]: [DynViewMut<'_>; 3],
    ) -> Result<()> {
        let [q, k, v] = [outer.arrange(&q)?, outer.arrange(&self.k)?, outer.arrange(&self.v)?];
        let out = outer.arrange_mut(out)?;
        // CANN never writes it, and torch_npu passes the same.
        let mut softmax = self.call.scratch(self.call.dtype, &[0])?;
        let tensor = None::<&UniqueTensor>;
        let array = None::<&[i64]>;
        let (keep_prob, out_dtype, pse_type, seed, offset) = (1.0, 0, 1, 0, 0);
        #[rustfmt::skip]
        let arguments = (
            &q, &k, &v, tensor, tensor, tensor, hidden, tensor, tensor, tensor, tensor, tensor, tensor,
            array, array, array, array, array,
            f64::from(self.scale), keep_prob, UNLIMITED, next_tokens, self.sizes.heads as i64,
            outer.name(), self.precision(), mode, out_dtype, pse_type, c"", seed, offset,
            &max, &sum, Some(&mut softmax), &out,
        );
        // SAFETY: every shape fits the others, and is within CANN's limits. No operand is an index.
        unsafe { FLASH_ATTENTION.launch(self.call.stream, arguments) }
    }
}
