//! The launch of CANN's backward operator, and the guards of `attention` around it.

use super::super::fused::{Guarded, Hiding, Outer, UNLIMITED, batched, has_regular_batch};
use super::super::{Operands, Sizes, SoftmaxStatistics};
use super::Gradients;
use crate::ops::entry::FLASH_ATTENTION_GRADIENT;
use crate::ops::fallback::{is_fused, try_fused};
use crate::ops::{add_in_place, cast, cast_into, masked_fill, tril, where_cond};
use crate::tensor::UniqueTensor;
use crate::{DynTensor, DynView, DynViewMut, Input, Result, Tensor};

/// What a launch reads for each of its queries. All have one batch axis, and then the heads.
struct Rows<'a>([DynView<'a>; 5]);

impl<'a> Rows<'a> {
    /// So many queries of `q`, `grad`, the result and its two statistics, from `start` on.
    fn new(whole: [&DynView<'a>; 5], start: usize, length: usize) -> Result<Self> {
        let [q, grad, output, max, sum] =
            whole.map(|it| it.reshape(&batched(it.shape()))?.narrow(2, start, length));
        Ok(Self([q?, grad?, output?, max?, sum?]))
    }
}

impl Operands<'_> {
    pub(super) fn can_fuse_backward(&self, grad: &DynView<'_>, outs: &Gradients<'_>) -> bool {
        self.can_fuse()
            && has_regular_batch(grad)
            && outs.iter().flatten().all(has_regular_batch)
            && is_fused(self.call.stream.device(), &FLASH_ATTENTION_GRADIENT.lookup)
    }

    /// The forward operator and then the backward one, which gets zeros wherever it would multiply by a
    /// weight of 0 alone. False, with `outs` unchanged, if the call must be composed.
    pub(super) fn try_guarded_backward(
        &self,
        grad: &DynView<'_>,
        outs: &mut Gradients<'_>,
    ) -> Result<bool> {
        let Self { call, q, k, v, .. } = self;
        let Sizes { queries, keys, .. } = self.sizes;
        let stream = call.stream;
        // The causal order can hide a key from just those queries that the mask shows it to.
        let mut in_order = None;
        if let Some(mask) = &self.mask
            && let &[.., (2..), mask_keys] = mask.shape()
            && self.is_causal
        {
            if mask_keys != keys {
                // Both together would take a flag for each score.
                return Ok(false);
            }
            in_order = Some(tril(stream, mask, keys as isize - queries as isize)?);
        }

        let (a, b) = Outer::best_for(&[q, k, v]).swapped_axes(q.shape().len());
        let mut output = call.scratch(call.dtype, grad.transpose(a, b)?.shape())?;
        let Some(guarded) = self.try_guarded(&mut output.view_mut().transpose(a, b)?)? else {
            return Ok(false);
        };
        let Guarded { outer, statistics, used_values, has_no_weights, zero } = guarded;
        let visible = in_order.as_ref().map(DynTensor::view).or_else(|| self.mask.clone());
        let used_keys = visible.map(|it| self.without_unused(outer, k, &it, &zero)).transpose()?;
        let used_queries = where_cond(stream, &has_no_weights, &zero, &q.transpose(a, b)?)?;
        // CANN computes each weight as `exp(score - max) / sum`, which this makes 0.
        let has_no_weights = has_no_weights.transpose(a, b)?;
        let statistics = SoftmaxStatistics {
            max: masked_fill(stream, &statistics.max, &has_no_weights, f32::MAX)?,
            sum: masked_fill(stream, &statistics.sum, &has_no_weights, f32::MAX)?,
        };
        let guarded = Operands {
            q: used_queries.view().transpose(a, b)?,
            k: used_keys.as_ref().map_or_else(|| k.clone(), DynTensor::view),
            v: used_values.as_ref().map_or_else(|| v.clone(), DynTensor::view),
            ..self.clone()
        };
        guarded.try_fused_backward(grad, &output.transpose(a, b)?, &statistics, outs)
    }

    /// The backward operator alone. False, with `outs` unchanged, if the call must be composed.
    pub(super) fn try_fused_backward(
        &self,
        grad: &DynView<'_>,
        output: &DynView<'_>,
        statistics: &SoftmaxStatistics,
        outs: &mut Gradients<'_>,
    ) -> Result<bool> {
        let Self { call, q, k, v, .. } = self;
        if !has_regular_batch(output) {
            return Ok(false);
        }
        let given: Vec<_> = outs.iter().flatten().map(DynViewMut::view).collect();
        let operands: Vec<_> = given.iter().chain([q, k, v, grad, output]).collect();
        let outer = Outer::best_for(&operands);
        let like = |operand| call.scratch(call.dtype, outer.arrange(operand)?.shape());

        // CANN computes all three.
        let mut unwanted = [None, None, None];
        let mut arranged = Vec::new();
        for ((out, spare), operand) in outs.iter_mut().zip(&mut unwanted).zip([q, k, v]) {
            arranged.push(match out {
                Some(out) => outer.arrange_mut(out.view_mut())?,
                None => spare.insert(like(operand)?).view_mut(),
            });
        }
        let [q_grad, k_grad, v_grad] = &mut arranged[..] else { return Ok(false) };

        // With a mask in several pieces, each gives a part of the gradients of all keys and values.
        let mut totals: Option<[Tensor<f32>; 2]> = None;
        let (max, sum) = (statistics.max.as_dyn(), statistics.sum.as_dyn());
        let token_axis = if outer == Outer::Tokens { 1 } else { 2 };
        let is_done = self.for_each_launch(&mut |start, length, hiding| {
            let rows = Rows::new([q, grad, output, &max, &sum], start, length)?;
            let q_grad = q_grad.view_mut().narrow(token_axis, start, length)?;
            let gradients = [q_grad, k_grad.view_mut(), v_grad.view_mut()];
            let launch = || self.launch_backward(outer, rows, hiding, gradients);
            if !try_fused(call.stream, &FLASH_ATTENTION_GRADIENT.lookup, launch)? {
                return Ok(false);
            }
            if length < self.sizes.queries {
                let mut parts = [cast(call.stream, k_grad)?, cast(call.stream, v_grad)?];
                for (part, total) in parts.iter_mut().zip(totals.iter().flatten()) {
                    add_in_place(call.stream, part, total)?;
                }
                totals = Some(parts);
            }
            Ok(true)
        })?;
        for (total, out) in totals.iter().flatten().zip([k_grad, v_grad]) {
            cast_into(call.stream, total, out)?;
        }
        Ok(is_done)
    }

    /// The gradients are in the order of `outer` already.
    fn launch_backward(
        &self,
        outer: Outer,
        Rows([q, grad, output, max, sum]): Rows<'_>,
        Hiding { hidden, mode, next_tokens }: Hiding<'_>,
        [q_grad, k_grad, v_grad]: [DynViewMut<'_>; 3],
    ) -> Result<()> {
        let [q, k, v] = [outer.arrange(&q)?, outer.arrange(&self.k)?, outer.arrange(&self.v)?];
        let [grad, output] = [outer.arrange(&grad)?, outer.arrange(&output)?];
        let tensor = None::<&UniqueTensor>;
        let array = None::<&[i64]>;
        let unused = || None::<&mut UniqueTensor>;
        let (keep_prob, pse_type, seed, offset, out_dtype) = (1.0, 1, 0, 0, 0);
        #[rustfmt::skip]
        let arguments = (
            &q, &k, &v, &grad, tensor, tensor, tensor, hidden, &max, &sum, tensor, &output,
            tensor, tensor, tensor, tensor, tensor, tensor, tensor, tensor,
            array, array, array, array, array,
            f64::from(self.scale), keep_prob, UNLIMITED, next_tokens, self.sizes.heads as i64,
            outer.name(), c"", self.precision(), mode, pse_type, seed, offset, out_dtype,
            &q_grad, &k_grad, &v_grad, unused(), unused(), unused(), unused(),
        );
        // SAFETY: every shape fits the others, and is within CANN's limits. No operand is an index.
        unsafe { FLASH_ATTENTION_GRADIENT.launch(self.call.stream, arguments) }
    }
}
