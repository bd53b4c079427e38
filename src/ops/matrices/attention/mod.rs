//! Scaled dot-product attention, composed of matrix products and a softmax.

mod pieces;
mod steps;
mod values;

use self::pieces::Pieces;
use self::steps::Scratch;
use super::matmul::MAX_RANK;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::table;
use crate::tensor::{Layout, Shape, UniqueTensor};
use crate::{DType, DynView, DynViewMut, Error, FloatKind, Input, InputOf, Output, Result, Stream};

const NAME: &str = table::ATTENTION.name;

/// Which keys each query of [`attention`] sees, and how its scores are scaled. By default it sees
/// all of them, and the scale is 1/√D.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AttentionOptions<'a> {
    mask: Option<DynView<'a>>,
    is_causal: bool,
    scale: Option<f32>,
}

impl<'a> AttentionOptions<'a> {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Hides a key from a query where `mask` is false. It broadcasts to `[…, H, L, S]`, so a mask of
    /// padding is `[batch, 1, 1, S]`.
    pub fn mask(self, mask: &'a impl InputOf<bool>) -> Self {
        Self { mask: Some(mask.as_dyn()), ..self }
    }

    /// Hides the keys that come after each query, besides those that a mask hides.
    ///
    /// The last query is aligned with the last key, as a cache of earlier keys needs: query `i` sees
    /// the keys up to `i + S − L`. PyTorch's `is_causal` aligns the first two instead.
    pub fn causal(self) -> Self {
        Self { is_causal: true, ..self }
    }

    /// Multiplies the scores by this, instead of by 1/√D.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }
}

/// Scaled dot-product attention: `softmax(q · kᵀ / √D) · v`.
///
/// | Operand | Shape |
/// |---|---|
/// | `q` | `[…, H, L, D]`: `L` queries for each of `H` heads |
/// | `k` | `[…, G, S, D]`: `S` keys for each of `G` groups |
/// | `v` | `[…, G, S, E]` |
/// | the result | `[…, H, L, E]` |
///
/// There may be up to three batch axes, which all operands share. `G` divides
/// `H`, and each run of `H / G` heads uses one group's keys and values, which are not repeated for
/// them. The scores and their softmax are `f32`; the weights are then rounded to the type of `v`.
///
/// A hidden key gets no weight, whatever it and the other scores are. A query that sees no key gives
/// zeros, and so does one whose scores are all −∞. A position that the mask hides from all queries of
/// its group may also hold any value. Elsewhere, as in PyTorch, a value that is not finite can turn the
/// results of its group into NaN.
///
/// A long prompt is worked through in pieces of about four million scores, so the scratch memory does
/// not grow with `L`. A piece holds at least one query for each head of one group. A mask takes a copy
/// of `v`.
///
/// **With a key-value cache in a plan or a graph**, whose shapes are fixed, pass the whole cache and
/// a [mask](AttentionOptions::mask) of the positions in use. The others may hold anything.
///
/// ```
/// use aclnn::{AttentionOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// // One head and two tokens, whose scores are all equal.
/// let (q, k) = (stream.zeros::<f32>(&[1, 2, 4])?, stream.zeros(&[1, 2, 4])?);
/// let v = stream.upload(&[10.0, 20.0], &[1, 2, 1])?;
/// let y = ops::attention(&stream, &q, &k, &v, &AttentionOptions::new().causal())?;
/// assert_eq!(stream.download(&y)?, [10.0, 15.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not fit, or the scale is not finite.
#[doc = table::facts!(attention)]
pub fn attention<T: FloatKind>(
    stream: &Stream,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| attend(stream, [q.as_dyn(), k.as_dyn(), v.as_dyn()], options, out))
}

/// [`attention`] into `out`, which has the result's shape.
///
/// To get the heads of each token side by side, pass a `[…, L, H, E]` tensor with those two axes
/// transposed.
pub fn attention_into<T: FloatKind>(
    stream: &Stream,
    q: &impl Input<Elem = T>,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
    options: &AttentionOptions<'_>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    attend(stream, [q.as_dyn(), k.as_dyn(), v.as_dyn()], options, out.into())
}

fn attend(
    stream: &Stream,
    inputs: [DynView<'_>; 3],
    options: &AttentionOptions<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let operands = Operands::new(stream, inputs, options)?;
    let Operands { call, q, k, v, mask, sizes, .. } = &operands;
    let out = call.output("out", out, &with_last(q.shape(), sizes.value_length))?;
    if out.is_empty() || sizes.keys == 0 {
        return call.fill_with_zeros(out);
    }
    let mask_or_q = mask.as_ref().map_or(reads(q), reads);
    let as_one = stream.as_one(&[reads(q), reads(k), reads(v), mask_or_q, writes(&out)]);
    as_one.run(|| operands.run_in_pieces(stream, out))
}

/// The extents of the last three axes of the operands.
#[derive(Clone, Copy)]
struct Sizes {
    heads: usize,
    groups: usize,
    queries: usize,
    keys: usize,
    key_length: usize,
    value_length: usize,
}

impl Sizes {
    fn new(q: &[usize], k: &[usize], v: &[usize]) -> Result<Self> {
        let refuse = |why| {
            let problem = format_args!("q has shape {q:?}, k has {k:?} and v has {v:?}, but {why}");
            Err(Error::invalid_argument(NAME, problem))
        };
        let (
            &[ref batch @ .., heads, queries, query_length],
            &[ref key_batch @ .., groups, keys, key_length],
            &[_, _, .., value_length],
        ) = (q, k, v)
        else {
            return refuse("each needs axes of heads, tokens and features");
        };
        if q.len() > MAX_RANK {
            refuse("there may be at most 3 batch axes")
        } else if batch != key_batch {
            refuse("their batch axes must be equal")
        } else if k[..k.len() - 1] != v[..v.len() - 1] {
            refuse("k and v may differ only in their last axis")
        } else if query_length != key_length {
            refuse("q and k must have the same last axis")
        } else if !heads.is_multiple_of(groups) {
            refuse("the heads of k must divide those of q")
        } else {
            Ok(Self { heads, groups, queries, keys, key_length, value_length })
        }
    }
}

/// The operands of a call that has passed its checks, or of one piece of it.
#[derive(Clone)]
struct Operands<'a> {
    call: Call<'a>,
    q: DynView<'a>,
    k: DynView<'a>,
    v: DynView<'a>,
    /// It has the rank of the others, and each extent is that of the scores or 1.
    mask: Option<DynView<'a>>,
    is_causal: bool,
    scale: f32,
    sizes: Sizes,
}

impl<'a> Operands<'a> {
    fn new(
        stream: &'a Stream,
        [q, k, v]: [DynView<'a>; 3],
        options: &AttentionOptions<'a>,
    ) -> Result<Self> {
        let call = Call::begin(&table::ATTENTION, stream, "q", &q)?;
        call.input("k", &k)?;
        call.input("v", &v)?;
        let sizes = Sizes::new(q.shape(), k.shape(), v.shape())?;
        let scale = options.scale.unwrap_or((sizes.key_length.max(1) as f32).sqrt().recip());
        ensure!(scale.is_finite(), NAME, "scale is {scale}, but must be finite");
        let scores = Layout::dense(NAME, &with_last(q.shape(), sizes.keys))?;
        let mut mask = options.mask.clone();
        if let Some(mask) = &mut mask {
            call.input_of("mask", mask, DType::Bool)?;
            mask.broadcast_as(NAME, "mask", scores.shape())?;
            while mask.shape().len() < q.shape().len() {
                *mask = mask.unsqueeze(0)?;
            }
        }
        // A single query is the last one, which sees every key.
        let is_causal = options.is_causal && sizes.queries > 1;
        Ok(Self { call, q, k, v, mask, is_causal, scale, sizes })
    }

    fn run_in_pieces(&self, stream: &Stream, mut out: DynViewMut<'_>) -> Result<()> {
        let pieces = Pieces::new(self);
        let (largest, _) = pieces.get(self, 0, out.view_mut())?;
        let mut scratch = Scratch::prepare(stream, self, &largest)?;
        let without_unused = |mask| values::without_unused(stream, self, mask, &scratch.zero);
        let used = self.mask.as_ref().map(without_unused).transpose()?;
        let v = used.as_ref().map_or_else(|| self.v.clone(), UniqueTensor::view);
        let whole = Operands { v, ..self.clone() };
        for index in 0..pieces.count() {
            let (piece, out) = pieces.get(&whole, index, out.view_mut())?;
            scratch.attend(stream, &piece, out)?;
        }
        Ok(())
    }
}

/// `shape` with another extent for its last axis.
fn with_last(shape: &[usize], extent: usize) -> Shape {
    shape[..shape.len() - 1].iter().copied().chain([extent]).collect()
}
