//! The gradients as matrix products in `f32`, with the weights of one piece at a time.

use super::super::pieces::{Per, Piece};
use super::super::steps::by_group;
use super::super::{Operands, Sizes};
use super::Gradients;
use crate::ops::dense::Dense;
use crate::ops::{
    add_in_place, cast_into, is_finite, matmul, mul, mul_in_place, muls_in_place, sub_in_place,
    sum, where_cond,
};
use crate::tensor::{Shape, UniqueTensor};
use crate::{DType, DynTensor, DynView, Keep, Result};

/// The wanted gradients so far. Each has the rank of the scores.
struct Totals {
    q: Option<UniqueTensor>,
    k: Option<UniqueTensor>,
    v: Option<UniqueTensor>,
    bias: Option<UniqueTensor>,
}

/// What the gradients of the scores are multiplied by, for those of the keys and of the queries.
struct Factors {
    q: DynTensor,
    k: DynTensor,
}

impl Operands<'_> {
    pub(super) fn compose_backward(&self, grad: &DynView<'_>, outs: Gradients<'_>) -> Result<()> {
        let stream = self.call.stream;
        let [q, k, v, grad] =
            [&self.q, &self.k, &self.v, grad].map(|it| Dense::cast(stream, it, DType::F32));
        let (q, k, v, grad) = (q?, k?, v?, grad?);
        let mut call = self.call;
        call.dtype = DType::F32;
        let wide = Operands { call, q: q.view(), k: k.view(), v: v.view(), ..self.clone() };
        let factors = Factors { q: wide.factor(&wide.q)?, k: wide.factor(&wide.k)? };

        let zeros = |place: usize, operand: Option<&DynView<'_>>| {
            let wanted = operand.filter(|_| outs[place].is_some());
            wanted.map(|operand| call.zeros(DType::F32, operand.shape())).transpose()
        };
        let mut totals = Totals {
            q: zeros(0, Some(&self.q))?,
            k: zeros(1, Some(&self.k))?,
            v: zeros(2, Some(&self.v))?,
            bias: zeros(3, self.bias.as_ref())?,
        };
        wide.for_each_piece(&mut |scratch, piece, operands| {
            if operands.sizes.keys == 0 {
                return Ok(());
            }
            let weights = scratch.weights(stream, operands)?;
            totals.add(piece, operands, &weights, &grad.view(), &factors)
        })?;
        let Totals { q, k, v, bias } = totals;
        for (total, out) in [q, k, v, bias].into_iter().zip(outs) {
            if let Some((total, mut out)) = total.zip(out) {
                cast_into(stream, &total.reshape(out.shape())?, &mut out)?;
            }
        }
        Ok(())
    }

    /// The scaled queries or keys, with 0 for each element that is not finite. The scores of such an element
    /// have no weight, or else their gradients are NaN already.
    fn factor(&self, rows: &DynView<'_>) -> Result<DynTensor> {
        let stream = self.call.stream;
        let zero = self.call.zeros(DType::F32, &[1])?;
        let mut finite = where_cond(stream, &is_finite(stream, rows)?, rows, &zero)?;
        muls_in_place(stream, &mut finite.try_view_mut()?, self.scale)?;
        Ok(finite)
    }
}

impl Totals {
    /// Adds the terms of one piece. `grad` is that of the whole result.
    fn add(
        &mut self,
        piece: &Piece,
        operands: &Operands<'_>,
        weights: &DynView<'_>,
        grad: &DynView<'_>,
        factors: &Factors,
    ) -> Result<()> {
        let stream = operands.call.stream;
        let Sizes { keys, key_length, value_length, .. } = operands.sizes;
        let scores = weights.shape();
        let (rows, columns) = (scores.len() - 2, scores.len() - 1);
        let add = |total: &mut UniqueTensor, per: Per, term: DynTensor| {
            let mut part = piece.of_mut(total.view_mut(), per)?;
            let term = term.reshape(part.shape())?;
            add_in_place(stream, &mut part, &term)
        };

        let grad = Dense::new(stream, &piece.of(grad, Per::Query)?)?;
        let grad = grad.view().reshape(&by_group(operands, value_length))?;
        let weights = weights.reshape(&by_group(operands, keys))?;
        if let Some(total) = &mut self.v {
            add(total, Per::Key, matmul(stream, &weights.transpose(rows, columns)?, &grad)?)?;
        }
        if self.q.is_none() && self.k.is_none() && self.bias.is_none() {
            return Ok(());
        }

        // The gradients of the weights, and then through the softmax those of the scores.
        let mut slopes = matmul(stream, &grad, &operands.v.transpose(rows, columns)?)?;
        let mean = sum(stream, &mul(stream, &slopes, &weights)?, Keep(&[columns]))?;
        sub_in_place(stream, &mut slopes.try_view_mut()?, &mean)?;
        mul_in_place(stream, &mut slopes.try_view_mut()?, &weights)?;

        if let Some(total) = &mut self.q {
            let k = piece.of(&factors.k.view(), Per::Key)?;
            add(total, Per::Query, matmul(stream, &slopes, &k)?)?;
        }
        if let Some(total) = &mut self.k {
            let q = Dense::new(stream, &piece.of(&factors.q.view(), Per::Query)?)?;
            let q = q.view().reshape(&by_group(operands, key_length))?;
            add(total, Per::Key, matmul(stream, &slopes.transpose(rows, columns)?, &q)?)?;
        }
        if let Some(total) = &mut self.bias {
            let is_repeated = |&axis: &usize| total.shape()[axis] == 1 && scores[axis] > 1;
            let axes: Shape = (0..scores.len()).filter(is_repeated).collect();
            let slopes = slopes.reshape(scores)?;
            let term = if axes.is_empty() { slopes } else { sum(stream, &slopes, &axes)? };
            add(total, Per::Score, term)?;
        }
        Ok(())
    }
}
