//! Scaled dot-product attention: CANN's fused operator, or else matrix products and a softmax.

mod backward;
mod causal_mask;
mod flash;
pub(in crate::ops) mod fused;
mod pieces;
mod steps;
mod values;

pub use self::backward::{
    AttentionGradientViews, AttentionGradients, AttentionOperand, attention_backward,
    attention_backward_into, flash_attention_backward, flash_attention_backward_into,
};
pub use self::causal_mask::CausalMask;
pub use self::flash::{Attended, SoftmaxStatistics, flash_attention, flash_attention_into};
use self::pieces::{Per, Piece, Pieces};
use self::steps::Scratch;
use super::matmul::MAX_RANK;
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::check::{of_dtype, on_device};
use crate::ops::{cast, ne_scalar, table};
use crate::runtime::{Access, Block};
use crate::tensor::{Layout, Shape};
use crate::{DType, DynView, DynViewMut, Error, FloatKind, Input, InputOf, Output, Result, Stream};

/// Which keys each query of [`attention`] sees, and how its scores are scaled. By default it sees
/// all of them, and the scale is 1/√D.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AttentionOptions<'a> {
    mask: Option<DynView<'a>>,
    additive_mask: Option<DynView<'a>>,
    is_causal: bool,
    causal_mask: Option<&'a CausalMask>,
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

    /// Adds `mask` to the scaled scores, as a bias of positions needs. It has any float type, and
    /// broadcasts to `[…, H, L, S]`. Where it is −∞, it hides the key as [`Self::mask`] does.
    pub fn additive_mask(self, mask: &'a impl Input<Elem: FloatKind>) -> Self {
        Self { additive_mask: Some(mask.as_dyn()), ..self }
    }

    /// Hides the keys that come after each query, besides those that a mask hides.
    ///
    /// The last query is aligned with the last key, as a cache of earlier keys needs: query `i` sees
    /// the keys up to `i + S − L`. PyTorch's `is_causal` aligns the first two instead.
    pub fn causal(self) -> Self {
        Self { is_causal: true, ..self }
    }

    /// [`Self::causal`], without the three launches with which each call makes CANN's mask. A call that
    /// also has a [`Self::mask`] makes its own all the same.
    pub fn causal_with(self, mask: &'a CausalMask) -> Self {
        Self { is_causal: true, causal_mask: Some(mask), ..self }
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
/// zeros, and so does one whose scores are all −∞; the lowest finite `f32` may count as that. A position
/// that one mask hides from all queries of its group may also hold any value. Elsewhere, as in PyTorch, a value that is not finite can turn the
/// results of its group into NaN.
///
/// It runs as CANN's flash attention, whose scratch memory grows with `L + S`. That reads `q`, `k` and `v`
/// where they lie if all are contiguous, or all are transposed out of contiguous `[…, L, H, D]`. The
/// promises above cost a pass over the result, and with a mask a copy of `v`; [`flash_attention`] saves both.
///
/// It is composed of matrix products and a softmax, in pieces of about four million scores, in these cases:
///
/// - There is an [additive mask](AttentionOptions::additive_mask).
/// - The scale is negative, or below 10⁻²⁰.
/// - `D` is above 768 or below `E`, `H` is above 256, or `L`, `S` or the batch is above 2²⁰.
/// - An operand's batch axes cannot be viewed as one.
/// - CANN lacks the operator.
///
/// To generate text, see [`PagedCache`](crate::PagedCache).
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
    let operands = Operands::new(&table::ATTENTION, stream, inputs, options)?;
    operands.run(out, |out| Ok(operands.try_guarded(out)?.is_some()))
}

/// The factor of the scores, for queries of this length.
pub(in crate::ops) fn scale_or_default(
    call: Call<'_>,
    scale: Option<f32>,
    length: usize,
) -> Result<f32> {
    let scale = scale.unwrap_or((length.max(1) as f32).sqrt().recip());
    ensure!(scale.is_finite(), call.name, "scale is {scale}, but must be finite");
    Ok(scale)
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
    fn new(operator: &str, q: &[usize], k: &[usize], v: &[usize]) -> Result<Self> {
        let refuse = |why| {
            let problem = format_args!("q has shape {q:?}, k has {k:?} and v has {v:?}, but {why}");
            Err(Error::invalid_argument(operator, problem))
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
    /// It has the rank of the others, and each extent is that of the scores or 1. So have the next two.
    mask: Option<DynView<'a>>,
    /// The additive mask. In a piece it is `f32`.
    bias: Option<DynView<'a>>,
    /// In a piece, where that is not −∞.
    bias_shows: Option<DynView<'a>>,
    is_causal: bool,
    causal_mask: Option<&'a CausalMask>,
    scale: f32,
    sizes: Sizes,
}

impl<'a> Operands<'a> {
    fn new(
        row: &Row,
        stream: &'a Stream,
        [q, k, v]: [DynView<'a>; 3],
        options: &AttentionOptions<'a>,
    ) -> Result<Self> {
        let call = Call::begin(row, stream, "q", &q)?;
        call.input("k", &k)?;
        call.input("v", &v)?;
        let sizes = Sizes::new(call.name, q.shape(), k.shape(), v.shape())?;
        let scale = scale_or_default(call, options.scale, sizes.key_length)?;
        let scores = Layout::dense(call.name, &with_last(q.shape(), sizes.keys))?;
        let checked = |name, mask: &Option<DynView<'a>>, dtypes: &[DType]| {
            let Some(mut mask) = mask.clone() else { return Ok(None) };
            on_device(call.name, stream, name, &mask)?;
            of_dtype(call.name, name, &mask, dtypes)?;
            mask.broadcast_as(call.name, name, scores.shape())?;
            while mask.shape().len() < scores.shape().len() {
                mask = mask.unsqueeze(0)?;
            }
            Result::Ok(Some(mask))
        };
        let mask = checked("mask", &options.mask, &[DType::Bool])?;
        let bias = checked("additive_mask", &options.additive_mask, row.dtypes)?;
        // A single query is the last one, which sees every key.
        let is_causal = options.is_causal && sizes.queries > 1;
        let causal_mask = options.causal_mask;
        if let Some(causal_mask) = causal_mask {
            on_device(call.name, stream, "the causal mask", &causal_mask.hidden())?;
        }
        let bias_shows = None;
        Ok(Self { call, q, k, v, mask, bias, bias_shows, is_causal, causal_mask, scale, sizes })
    }

    /// All that it reads, with `q` in the place of each mask that it lacks.
    fn reads(&self) -> [(&Block, Access); 6] {
        let Self { q, k, v, .. } = self;
        let [mask, bias] = [&self.mask, &self.bias].map(|it| it.as_ref().map_or(reads(q), reads));
        let causal_mask = self.causal_mask.map_or(reads(q), CausalMask::reads);
        [reads(q), reads(k), reads(v), mask, bias, causal_mask]
    }

    /// Computes the result with `try_fused` if CANN's operator may serve, and else composes it.
    fn run(
        &self,
        out: Destination<'_>,
        try_fused: impl FnOnce(&mut DynViewMut<'_>) -> Result<bool>,
    ) -> Result<()> {
        let Self { call, q, sizes, .. } = self;
        let mut out = call.output("out", out, &with_last(q.shape(), sizes.value_length))?;
        if out.is_empty() || sizes.keys == 0 {
            return call.fill_with_zeros(out);
        }
        let [q, k, v, mask, bias, causal_mask] = self.reads();
        call.stream.as_one(&[q, k, v, mask, bias, causal_mask, writes(&out)]).run(|| {
            if self.can_fuse() && try_fused(&mut out)? {
                return Ok(());
            }
            self.for_each_piece(&mut |scratch, piece, operands| {
                scratch.attend(call.stream, operands, piece.of_mut(out.view_mut(), Per::Query)?)
            })
        })
    }

    /// Calls `compute` with each piece and its operands, in which the values of unused positions are zeros.
    fn for_each_piece(
        &self,
        compute: &mut dyn FnMut(&mut Scratch, &Piece, &Operands<'_>) -> Result<()>,
    ) -> Result<()> {
        let stream = self.call.stream;
        let pieces = Pieces::new(self);
        let largest = pieces.get(self, 0).operands(self)?;
        let mut scratch = Scratch::prepare(stream, self, &largest)?;
        let narrow_bias = self.bias.as_ref().filter(|bias| bias.dtype() != DType::F32);
        let widened = narrow_bias.map(|bias| cast::<f32>(stream, bias)).transpose()?;
        let shows = |bias| ne_scalar(stream, bias, f32::NEG_INFINITY);
        let bias_shows = self.bias.as_ref().map(shows).transpose()?;
        let whole = Operands {
            bias: widened.as_ref().map(Input::as_dyn).or_else(|| self.bias.clone()),
            bias_shows: bias_shows.as_ref().map(Input::as_dyn),
            ..self.clone()
        };
        let mut used = [None, None];
        let mut v = self.v.clone();
        for (mask, used) in [&whole.mask, &whole.bias_shows].into_iter().flatten().zip(&mut used) {
            let used = used.insert(self.call.scratch(self.call.dtype, v.shape())?);
            values::copy_without_unused(self, &v, mask, &scratch.zero, &mut used.view_mut())?;
            v = used.view();
        }
        let whole = Operands { v, ..whole.clone() };
        for index in 0..pieces.count() {
            let piece = pieces.get(&whole, index);
            compute(&mut scratch, &piece, &piece.operands(&whole)?)?;
        }
        Ok(())
    }
}

/// `shape` with another extent for its last axis.
fn with_last(shape: &[usize], extent: usize) -> Shape {
    shape[..shape.len() - 1].iter().copied().chain([extent]).collect()
}
