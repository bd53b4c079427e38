//! Rotary position embedding of the queries and the keys together.

use crate::error::ensure;
use crate::launch::Lookup;
use crate::ops::access::{reads, updates};
use crate::ops::call::{Call, Row};
use crate::ops::entry::{ADD, APPLY_ROTARY_POS_EMB_V2, CAST, COPY, MUL, SUB};
use crate::ops::fallback::try_fused;
use crate::ops::tiles::with_extent;
use crate::ops::{add_into, cast, cast_into, copy_into, mul, neg_into, sub_into, table};
use crate::tensor::{Shape, UniqueTensor};
use crate::{DynView, DynViewMut, FloatKind, Input, Output, Result, RopePairs, Stream};

/// The longest head that CANN's kernel takes.
const MAX_HEAD_SIZE: usize = 1024;
/// CANN's number for the order batch, tokens, heads, head size.
const LAYOUT_BSND: i64 = 1;

/// Rotary position embedding of `q` and `k`, in place and in one launch: each pair `(a, b)` along the
/// last axis becomes `(a·cos − b·sin, b·cos + a·sin)`.
///
/// `q` and `k` are `[tokens, heads, D]` or `[batch, tokens, heads, D]`, with an even `D`, and may
/// differ in their number of heads. The tables `cos` and `sin` are `[tokens, D]` or `[batch, tokens,
/// D]`. Unlike those of [`rope`](crate::ops::rope), they have the operands' dtype and an entry for each
/// element, as in Hugging Face's Llama, where both elements of a pair have its angle. It is computed in
/// `f32` and rounded once.
///
/// An operand that is not contiguous costs two copies. With `D` above 1024, or where CANN lacks the
/// operator, several simpler operators compute it.
///
/// ```
/// use aclnn::{RopePairs, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut q = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[1, 2, 2])?;
/// let mut k = stream.upload(&[5.0, 6.0], &[1, 1, 2])?;
/// // A quarter turn.
/// let (cos, sin) = (stream.zeros(&[1, 2])?, stream.full(&[1, 2], 1.0)?);
/// ops::rope_pair_in_place(&stream, &mut q, &mut k, &cos, &sin, RopePairs::Halves)?;
/// assert_eq!(stream.download(&q)?, [-2.0, 1.0, -4.0, 3.0]);
/// assert_eq!(stream.download(&k)?, [-6.0, 5.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit, or `D` is odd.
#[doc = table::facts!(rope_pair_in_place)]
pub fn rope_pair_in_place<T: FloatKind>(
    stream: &Stream,
    q: &mut impl Output<Elem = T>,
    k: &mut impl Output<Elem = T>,
    cos: &impl Input<Elem = T>,
    sin: &impl Input<Elem = T>,
    pairs: RopePairs,
) -> Result<()> {
    let heads = [q.as_dyn_mut(), k.as_dyn_mut()];
    let tables = [cos.as_dyn(), sin.as_dyn()];
    Rotation::new(&table::ROPE_PAIR_IN_PLACE, stream, &heads, tables, pairs)?.apply(heads)
}

/// The gradients of [`rope_pair_in_place`]. `q` and `k` hold those of its results, and get those of its
/// operands.
///
/// It takes two more launches, which exchange and negate the sines of each pair. So it is right for any
/// tables, also if the two elements of a pair have different entries.
///
/// ```
/// use aclnn::{RopePairs, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let mut q = stream.upload(&[1.0f32, 2.0], &[1, 1, 2])?;
/// let mut k = stream.upload(&[5.0, 6.0], &[1, 1, 2])?;
/// // A quarter turn.
/// let (cos, sin) = (stream.zeros(&[1, 2])?, stream.full(&[1, 2], 1.0)?);
/// ops::rope_pair_backward_in_place(&stream, &mut q, &mut k, &cos, &sin, RopePairs::Halves)?;
/// assert_eq!(stream.download(&q)?, [2.0, -1.0]);
/// assert_eq!(stream.download(&k)?, [6.0, -5.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit, or `D` is odd.
#[doc = table::facts!(rope_pair_backward_in_place)]
pub fn rope_pair_backward_in_place<T: FloatKind>(
    stream: &Stream,
    q: &mut impl Output<Elem = T>,
    k: &mut impl Output<Elem = T>,
    cos: &impl Input<Elem = T>,
    sin: &impl Input<Elem = T>,
    pairs: RopePairs,
) -> Result<()> {
    backward(stream, [q.as_dyn_mut(), k.as_dyn_mut()], [cos.as_dyn(), sin.as_dyn()], pairs)
}

/// A pair `(a, b)` became `(a·cos₁ − b·sin₁, b·cos₂ + a·sin₂)`. The transpose of that map is the same with
/// the sines `(−sin₂, −sin₁)`.
fn backward(
    stream: &Stream,
    heads: [DynViewMut<'_>; 2],
    [cos, sin]: [DynView<'_>; 2],
    pairs: RopePairs,
) -> Result<()> {
    let row = &table::ROPE_PAIR_BACKWARD_IN_PLACE;
    let forward = Rotation::new(row, stream, &heads, [cos, sin.clone()], pairs)?;
    let [q, k] = &heads;
    stream.as_one(&[updates(q), updates(k), reads(&forward.cos), reads(&sin)]).run(|| {
        let mut exchanged = forward.call.scratch(sin.dtype(), sin.shape())?;
        let (split, within_pair) = pairs.split(sin.shape());
        let (first, second) = sin.reshape(&split)?.split_at(within_pair, 1)?;
        let (mut new_first, mut new_second) =
            exchanged.view_mut().reshape(&split)?.split_at(within_pair, 1)?;
        neg_into(stream, &second, &mut new_first)?;
        neg_into(stream, &first, &mut new_second)?;
        let sin = with_four_axes(forward.call, "sin", &exchanged.view(), heads[0].shape())?;
        Rotation { sin, ..forward }.apply(heads)
    })
}

fn check_heads(call: Call<'_>, q: &[usize], k: &[usize]) -> Result<()> {
    ensure!(
        matches!(q, [_, _, size] | [_, _, _, size] if size.is_multiple_of(2)),
        call.name,
        "q has shape {q:?}, but needs 3 or 4 axes, the last of even length"
    );
    let heads = q.len() - 2;
    ensure!(
        k.len() == q.len() && with_extent(k, heads, q[heads])[..] == *q,
        call.name,
        "k has shape {k:?}, but may differ from q, which has {q:?}, only in its heads"
    );
    Ok(())
}

/// A table as `[batch, tokens, 1, D]`, for a `q` of this shape.
fn with_four_axes<'a>(
    call: Call<'_>,
    name: &str,
    table: &DynView<'a>,
    q: &[usize],
) -> Result<DynView<'a>> {
    call.input(name, table)?;
    let mut wanted: Shape = q.iter().copied().collect();
    wanted.remove(q.len() - 2);
    let shape = table.shape();
    ensure!(
        shape.len() >= 2 && wanted.ends_with(shape),
        call.name,
        "{name} has shape {shape:?}, but must have {wanted:?} or its last two axes"
    );
    if wanted.len() == 2 {
        wanted.insert(0, 1);
    }
    table.broadcast_to(&wanted)?.unsqueeze(2)
}

fn with_a_batch(x: DynViewMut<'_>) -> Result<DynViewMut<'_>> {
    if x.shape().len() == 3 { x.unsqueeze(0) } else { Ok(x) }
}

/// The tables have four axes.
struct Rotation<'a> {
    call: Call<'a>,
    cos: DynView<'a>,
    sin: DynView<'a>,
    pairs: RopePairs,
}

impl<'a> Rotation<'a> {
    /// Checks all operands.
    fn new(
        row: &Row,
        stream: &'a Stream,
        [q, k]: &[DynViewMut<'_>; 2],
        [cos, sin]: [DynView<'a>; 2],
        pairs: RopePairs,
    ) -> Result<Self> {
        let call = Call::begin(row, stream, "q", q)?;
        call.input("k", k)?;
        check_heads(call, q.shape(), k.shape())?;
        let cos = with_four_axes(call, "cos", &cos, q.shape())?;
        let sin = with_four_axes(call, "sin", &sin, q.shape())?;
        Ok(Self { call, cos, sin, pairs })
    }

    fn apply(&self, [q, k]: [DynViewMut<'_>; 2]) -> Result<()> {
        let stream = self.call.stream;
        let mut q = with_a_batch(q)?;
        let mut k = with_a_batch(k)?;
        if q.is_empty() && k.is_empty() {
            return Ok(());
        }
        if q.is_contiguous() && k.is_contiguous() && self.try_launch(&q, &k)? {
            return Ok(());
        }
        let others = [&COPY.lookup, &CAST.lookup, &MUL.lookup, &SUB.lookup, &ADD.lookup];
        Lookup::require_all(stream.device(), &others)?;
        let operands = [updates(&q), updates(&k), reads(&self.cos), reads(&self.sin)];
        stream.as_one(&operands).run(|| {
            if self.try_on_copies(&mut q, &mut k)? {
                return Ok(());
            }
            self.compose(q, k)
        })
    }

    /// `q` and `k` are contiguous. False if CANN's kernel cannot serve.
    fn try_launch(&self, q: &DynViewMut<'_>, k: &DynViewMut<'_>) -> Result<bool> {
        if q.is_empty() || k.is_empty() || q.shape()[3] > MAX_HEAD_SIZE {
            return Ok(false);
        }
        let stream = self.call.stream;
        let mode = match self.pairs {
            RopePairs::Halves => c"half",
            RopePairs::Interleaved => c"interleave",
        };
        let arguments = (q, k, &self.cos, &self.sin, LAYOUT_BSND, mode);
        // SAFETY: the four shapes differ only in their heads, of which the tables have one. `q` and `k`
        // are contiguous, and share no element.
        let launch = || unsafe { APPLY_ROTARY_POS_EMB_V2.launch(stream, arguments) };
        try_fused(stream, &APPLY_ROTARY_POS_EMB_V2.lookup, launch)
    }

    /// The kernel would ignore the strides, so an operand that has any passes through a copy.
    fn try_on_copies(&self, q: &mut DynViewMut<'_>, k: &mut DynViewMut<'_>) -> Result<bool> {
        let stream = self.call.stream;
        let copy_if_strided = |x: &DynViewMut<'_>| -> Result<Option<UniqueTensor>> {
            if x.is_contiguous() {
                return Ok(None);
            }
            let mut copy = self.call.scratch(self.call.dtype, x.shape())?;
            copy_into(stream, x, &mut copy)?;
            Ok(Some(copy))
        };
        let mut q_copy = copy_if_strided(q)?;
        let mut k_copy = copy_if_strided(k)?;
        let dense_q = q_copy.as_mut().map_or(q.view_mut(), UniqueTensor::view_mut);
        let dense_k = k_copy.as_mut().map_or(k.view_mut(), UniqueTensor::view_mut);
        if !self.try_launch(&dense_q, &dense_k)? {
            return Ok(false);
        }
        q_copy.map_or(Ok(()), |copy| copy_into(stream, &copy, q))?;
        k_copy.map_or(Ok(()), |copy| copy_into(stream, &copy, k))?;
        Ok(true)
    }

    /// Computes both results before it writes either operand.
    fn compose(&self, mut q: DynViewMut<'_>, mut k: DynViewMut<'_>) -> Result<()> {
        let stream = self.call.stream;
        let cos = cast::<f32>(stream, &self.cos)?;
        let sin = cast::<f32>(stream, &self.sin)?;
        let turned = |x: &DynViewMut<'_>| {
            let mut wide = cast::<f32>(stream, x)?;
            let (split, within_pair) = self.pairs.split(x.shape());
            let with_cos = mul(stream, &wide, &cos)?;
            let with_sin_of = |element: usize| {
                let partner = wide.reshape(&split)?.narrow(within_pair, 1 - element, 1)?;
                let sin = sin.reshape(&with_extent(&split, 2, 1))?;
                mul(stream, &partner, &sin.narrow(within_pair, element, 1)?)
            };
            let (b_sin, a_sin) = (with_sin_of(0)?, with_sin_of(1)?);
            let (a_cos, b_cos) = with_cos.reshape(&split)?.split_at(within_pair, 1)?;
            let (mut a, mut b) = wide.view_mut().reshape(&split)?.split_at(within_pair, 1)?;
            sub_into(stream, &a_cos, &b_sin, &mut a)?;
            add_into(stream, &b_cos, &a_sin, &mut b)?;
            Result::Ok(wide)
        };
        let (new_q, new_k) = (turned(&q)?, turned(&k)?);
        cast_into(stream, &new_q, &mut q)?;
        cast_into(stream, &new_k, &mut k)
    }
}
