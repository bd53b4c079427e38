//! Rotary position embedding.

use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{ADD, CAST, MUL, SUB};
use crate::ops::tiles::with_extent;
use crate::ops::{add_into, cast_into, mul_into, sub_into, table};
use crate::tensor::{Shape, UniqueTensor, broadcast_shapes};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, InputOf, Output, Result, Stream};

/// The two elements of a pair take an axis of their own.
const MAX_RANK: usize = 7;

/// Which two elements of a row [`rope`] turns together. A model's weights are made for one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RopePairs {
    /// Pair `i` is the elements `i` and `i + D/2`, as in GPT-NeoX and Hugging Face's Llama.
    Halves,
    /// Pair `i` is the elements `2i` and `2i + 1`, as in RoFormer, GPT-J and Meta's Llama.
    Interleaved,
}

impl RopePairs {
    /// `shape` with its last axis split in two, of which one counts the pairs. The other, whose place is given
    /// too, tells their elements apart.
    pub(in crate::ops) fn split(self, shape: &[usize]) -> (Shape, usize) {
        let last = shape.len() - 1;
        let within_pair = match self {
            Self::Halves => last,
            Self::Interleaved => last + 1,
        };
        let mut split = with_extent(shape, last, shape[last] / 2);
        split.insert(within_pair, 2);
        (split, within_pair)
    }
}

/// Rotary position embedding: turns each pair `(a, b)` along the last axis into
/// `(a·cos − b·sin, a·sin + b·cos)`.
///
/// `x` is `[…, D]` with an even `D`, and rank 1 to 7. The tables have one angle for each pair:
/// they end in `D/2`, and broadcast along `x`'s other axes. So for `[batch, heads, tokens, D]` they
/// are `[tokens, D/2]`, and for `[batch, tokens, heads, D]` they are `[tokens, 1, D/2]`. They are
/// always `f32`, in which it is computed and then rounded once.
///
/// ```
/// use aclnn::{RopePairs, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 2.0, 3.0, 4.0], &[4])?;
/// // The first pair stays, and the second makes a quarter turn.
/// let (cos, sin) = (stream.upload(&[1.0, 0.0], &[2])?, stream.upload(&[0.0, 1.0], &[2])?);
/// let y = ops::rope(&stream, &x, &cos, &sin, RopePairs::Halves)?;
/// assert_eq!(stream.download(&y)?, [1.0, -4.0, 3.0, 2.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has rank 0 or 8, `D` is odd, or a table does not fit.
#[doc = table::facts!(rope)]
pub fn rope<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    cos: &impl InputOf<f32>,
    sin: &impl InputOf<f32>,
    pairs: RopePairs,
) -> Result<T::Tensor> {
    let tables = [cos.as_dyn(), sin.as_dyn()];
    allocating::<T>(|out| apply(Turn::Forward, stream, &x.as_dyn(), tables, pairs, out))
}

/// [`rope`] into `out`, which has `x`'s shape.
pub fn rope_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    cos: &impl InputOf<f32>,
    sin: &impl InputOf<f32>,
    pairs: RopePairs,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    apply(Turn::Forward, stream, &x.as_dyn(), [cos.as_dyn(), sin.as_dyn()], pairs, out.into())
}

/// The gradient of [`rope`] for `x`: turns each pair of `grad` back, in as many launches.
///
/// ```
/// use aclnn::{RopePairs, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let grad = stream.upload(&[1.0f32, 2.0], &[2])?;
/// // A quarter turn.
/// let (cos, sin) = (stream.zeros(&[1])?, stream.full(&[1], 1.0)?);
/// let x_grad = ops::rope_backward(&stream, &grad, &cos, &sin, RopePairs::Halves)?;
/// assert_eq!(stream.download(&x_grad)?, [2.0, -1.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for `rope`, with `grad` in the place of `x`.
#[doc = table::facts!(rope_backward)]
pub fn rope_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    cos: &impl InputOf<f32>,
    sin: &impl InputOf<f32>,
    pairs: RopePairs,
) -> Result<T::Tensor> {
    let tables = [cos.as_dyn(), sin.as_dyn()];
    allocating::<T>(|out| apply(Turn::Back, stream, &grad.as_dyn(), tables, pairs, out))
}

/// [`rope_backward`] into `out`, which has `grad`'s shape.
pub fn rope_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    cos: &impl InputOf<f32>,
    sin: &impl InputOf<f32>,
    pairs: RopePairs,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    apply(Turn::Back, stream, &grad.as_dyn(), [cos.as_dyn(), sin.as_dyn()], pairs, out.into())
}

#[derive(Clone, Copy)]
enum Turn {
    Forward,
    Back,
}

fn check(
    call: Call<'_>,
    name: &str,
    shape: &[usize],
    cos: &DynView<'_>,
    sin: &DynView<'_>,
) -> Result<()> {
    let has_pairs = shape.last().is_some_and(|length| length.is_multiple_of(2));
    ensure!(
        has_pairs && shape.len() <= MAX_RANK,
        call.name,
        "{name} has shape {shape:?}, but needs 1 to {MAX_RANK} axes, the last of even length"
    );
    let last = shape.len() - 1;
    let angles = with_extent(shape, last, shape[last] / 2);
    for (name, table) in [("cos", cos), ("sin", sin)] {
        call.input_of(name, table, DType::F32)?;
        let own = table.shape();
        ensure!(
            own.last() == angles.last() && broadcast_shapes(own, &angles).as_ref() == Some(&angles),
            call.name,
            "{name} has shape {own:?}, but must end like {angles:?} and broadcast to it"
        );
    }
    Ok(())
}

fn apply(
    turn: Turn,
    stream: &Stream,
    x: &DynView<'_>,
    tables: [DynView<'_>; 2],
    pairs: RopePairs,
    out: Destination<'_>,
) -> Result<()> {
    let [cos, sin] = &tables;
    let (row, name) = match turn {
        Turn::Forward => (&table::ROPE, "x"),
        Turn::Back => (&table::ROPE_BACKWARD, "grad"),
    };
    let call = Call::begin(row, stream, name, x)?;
    check(call, name, x.shape(), cos, sin)?;
    let mut out = call.output("out", out, x.shape())?;
    for entry in [&MUL.lookup, &SUB.lookup, &ADD.lookup, &CAST.lookup] {
        entry.library(stream.device())?;
    }
    let mut rotation = Rotation::new(call, x.shape(), pairs)?;
    stream.as_one(&[reads(x), reads(cos), reads(sin), writes(&out)]).run(|| {
        if call.dtype == DType::F32 {
            rotation.multiply(stream, x, cos, sin)?;
            return rotation.combine(stream, turn, out);
        }
        let mut wide = call.scratch(DType::F32, x.shape())?;
        cast_into(stream, x, &mut wide)?;
        rotation.multiply(stream, &wide.view(), cos, sin)?;
        rotation.combine(stream, turn, wide.view_mut())?;
        cast_into(stream, &wide, &mut out)
    })
}

/// The products of each element with its cosine and its sine, in `f32`. Their last axis is split in
/// two: one counts the pairs, and the other tells the two elements of a pair apart.
struct Rotation {
    with_cos: UniqueTensor,
    with_sin: UniqueTensor,
    /// The axis of extent 2.
    within_pair: usize,
}

impl Rotation {
    fn new(call: Call<'_>, shape: &[usize], pairs: RopePairs) -> Result<Self> {
        let (split, within_pair) = pairs.split(shape);
        let with_cos = call.scratch(DType::F32, &split)?;
        let with_sin = call.scratch(DType::F32, &split)?;
        Ok(Self { with_cos, with_sin, within_pair })
    }

    fn multiply(
        &mut self,
        stream: &Stream,
        x: &DynView<'_>,
        cos: &DynView<'_>,
        sin: &DynView<'_>,
    ) -> Result<()> {
        let split = x.reshape(self.with_cos.shape())?;
        for (table, product) in [(cos, &mut self.with_cos), (sin, &mut self.with_sin)] {
            let axes_lacking = x.shape().len() - table.shape().len();
            mul_into(stream, &split, &table.unsqueeze(self.within_pair - axes_lacking)?, product)?;
        }
        Ok(())
    }

    fn combine(&self, stream: &Stream, turn: Turn, out: DynViewMut<'_>) -> Result<()> {
        let axis = self.within_pair;
        let (a_cos, b_cos) = (self.with_cos.narrow(axis, 0, 1)?, self.with_cos.narrow(axis, 1, 1)?);
        let (a_sin, b_sin) = (self.with_sin.narrow(axis, 0, 1)?, self.with_sin.narrow(axis, 1, 1)?);
        let (mut first, mut second) = out.reshape(self.with_cos.shape())?.split_at(axis, 1)?;
        match turn {
            Turn::Forward => {
                sub_into(stream, &a_cos, &b_sin, &mut first)?;
                add_into(stream, &a_sin, &b_cos, &mut second)
            }
            Turn::Back => {
                add_into(stream, &a_cos, &b_sin, &mut first)?;
                sub_into(stream, &b_cos, &a_sin, &mut second)
            }
        }
    }
}
