//! Keeps a hidden value that is NaN or infinite out of the result.
//!
//! Its weight is 0, but 0 times such a value is NaN. So the weights meet only *screened* values. If
//! all queries of a group see the same keys, it is enough to replace the hidden values by zeros.
//!
//! Otherwise one query may see a value that is hidden from the next. Then all values that are not
//! finite are replaced, and *marks* tell where they were: one tensor for +∞, one for −∞, and both
//! for NaN. A query that sees a mark gets that infinity added to its result, and both add up to NaN.

use super::steps::part_mut;
use super::{Call, Hiding, Sizes};
use crate::ops::{add_in_place, and, gt, lt, matmul_into, muls_in_place, where_cond};
use crate::tensor::Shape;
use crate::{Float, Result, Stream, Tensor, TensorView, TensorViewMut};

/// A sum of marks is 0 or at least this.
const MARK: f32 = 2.0;
/// These factors turn a sum of marks into the infinity that they stand for, and leave 0 as it is.
const OVERFLOWING: [f32; 2] = [f32::MAX, f32::MIN];

pub(super) struct Screened<T> {
    values: Tensor<T>,
    marks: Option<[Tensor<T>; 2]>,
}

impl<T: Float> Screened<T> {
    /// None if the call hides nothing.
    pub(super) fn new(
        stream: &Stream,
        call: &Call<'_, T>,
        zero: &Tensor<T>,
    ) -> Result<Option<Self>> {
        let v = &call.v;
        match (call.hiding(), &call.mask) {
            (Hiding::Nothing, _) => Ok(None),
            (Hiding::ByGroup, Some(mask)) => {
                let key_axis = mask.shape().len() - 1;
                let is_seen = mask.transpose(key_axis - 1, key_axis)?;
                Ok(Some(Self { values: where_cond(stream, &is_seen, v, zero)?, marks: None }))
            }
            _ => {
                let constant = |value| stream.full(&[], T::from_f32(value));
                let mark = constant(MARK)?;
                let is_below_infinity = lt(stream, v, &constant(f32::INFINITY)?)?;
                let is_above_minus_infinity = gt(stream, v, &constant(f32::NEG_INFINITY)?)?;
                let is_finite = and(stream, &is_below_infinity, &is_above_minus_infinity)?;
                let marks = [
                    where_cond(stream, &is_below_infinity, zero, &mark)?,
                    where_cond(stream, &is_above_minus_infinity, zero, &mark)?,
                ];
                Ok(Some(Self {
                    values: where_cond(stream, &is_finite, v, zero)?,
                    marks: Some(marks),
                }))
            }
        }
    }

    /// `call` with these values in place of its own.
    pub(super) fn in_call<'a>(&'a self, call: &Call<'a, T>) -> Call<'a, T> {
        let marks = self.marks.as_ref().map(|marks| marks.each_ref().map(Tensor::view));
        Call { v: self.values.view(), marks, ..call.clone() }
    }
}

/// Adds to a piece's `result` the NaNs and infinities that each query sees.
///
/// `visible` is `[…, H or 1, L, S]`, with 1 where a query sees a key and else 0. `scratch` is flat,
/// and as long as `result`. All three are contiguous.
pub(super) fn restore<T: Float>(
    stream: &Stream,
    piece: &Call<'_, T>,
    visible: &TensorView<'_, T>,
    scratch: &mut Tensor<T>,
    result: TensorViewMut<'_, T>,
) -> Result<()> {
    let Sizes { heads, groups, queries, keys, value_length, .. } = piece.sizes;
    let head_axis = piece.q.shape().len() - 3;
    let batched = |like: &[usize], rest: &[usize]| -> Shape {
        like[..head_axis].iter().chain(rest).copied().collect()
    };
    // If all heads see the same keys, one product serves all heads of a group.
    let differs_by_head = visible.shape()[head_axis] > 1;
    let visible_groups = if differs_by_head { groups } else { 1 };
    let distinct_heads = if differs_by_head { heads / groups } else { 1 };
    let rows = distinct_heads * queries;
    let visible = visible.reshape(&batched(visible.shape(), &[visible_groups, rows, keys]))?;
    let product_shape = batched(piece.q.shape(), &[groups, rows, value_length]);
    let by_head = |heads| batched(piece.q.shape(), &[groups, heads, queries, value_length]);

    let mut result = result.reshape(&by_head(heads / groups))?;
    let mut seen = part_mut(scratch, &product_shape)?;
    for (marks, factor) in piece.marks.iter().flatten().zip(OVERFLOWING) {
        matmul_into(stream, &visible, marks, &mut seen)?;
        muls_in_place(stream, &mut seen, factor)?;
        add_in_place(stream, &mut result, &seen.view().reshape(&by_head(distinct_heads))?)?;
    }
    Ok(())
}
