//! What a random program is made of: each operator, on two square matrices `a` and `b`.

use aclnn::{
    DType, DynTensor, Gelu, Indices, Keep, Order, Pad, PadMode, Reduction, Result, Stream,
};
use aclnn_tape::Var;
use aclnn_tape::ops::*;

pub const SHAPE: [usize; 2] = [4, 4];

/// The operands that have no gradient.
#[derive(Clone)]
pub struct Constants {
    /// Half of it is true.
    mask: DynTensor,
    /// A position for each row, with a repeat.
    rows: Indices,
    /// A position for each element.
    elements: Indices,
    /// Classes, and -1.
    targets: DynTensor,
}

impl Constants {
    pub fn new(s: &Stream) -> Result<Self> {
        let positions = [3, 0, 0, 1, 2, 2, 1, 3, 0, 3, 3, 1, 2, 0, 1, 2];
        Ok(Self {
            mask: s.upload(&positions.map(|position| position < 2), &SHAPE)?.into(),
            rows: s.upload_indices(&[2, 0, 2, 3], &[4], 4)?,
            elements: s.upload_indices(&positions, &SHAPE, 4)?,
            targets: s.upload(&[2i64, -1, 0, 3], &[4])?.into(),
        })
    }
}

/// The result broadcasts to [`SHAPE`].
type Step = fn(&Stream, &Var, &Var, &Constants) -> Result<Var>;

/// An operand is from -1 to 1, and this makes it at least 1.
fn positive(s: &Stream, x: &Var) -> Result<Var> {
    adds(s, x, 2.0)
}

fn on_copy(s: &Stream, x: &Var, operator: impl FnOnce(&mut Var) -> Result<()>) -> Result<Var> {
    let mut copy = contiguous(s, x)?;
    operator(&mut copy)?;
    Ok(copy)
}

/// `x` in another shape, whatever its strides.
fn shaped(s: &Stream, x: &Var, shape: &[usize]) -> Result<Var> {
    contiguous(s, x)?.reshape(shape)
}

pub const STEPS: &[(&str, Step)] = &[
    ("add", |s, a, b, _| add(s, a, &b.select(0, 1)?)),
    ("sub", |s, a, b, _| sub(s, &a.narrow(1, 2, 1)?, b)),
    ("mul", |s, a, b, _| mul(s, a, b)),
    ("div", |s, a, b, _| div(s, a, &positive(s, b)?)),
    ("maximum", |s, a, b, _| maximum(s, a, b)),
    ("minimum", |s, a, b, _| minimum(s, a, b)),
    ("muls", |s, a, _, _| muls(s, a, -1.5)),
    ("clamp", |s, a, _, _| clamp(s, a, -0.5, 0.5)),
    ("pow", |s, a, _, _| pow(s, &positive(s, a)?, 0.7)),
    ("remainder", |s, a, b, _| remainder(s, a, &positive(s, b)?)),
    ("remainder_scalar", |s, a, _, _| remainder_scalar(s, a, 0.8)),
    ("abs", |s, a, _, _| abs(s, a)),
    ("cos", |s, a, _, _| cos(s, a)),
    ("erf", |s, a, _, _| erf(s, a)),
    ("exp", |s, a, _, _| exp(s, a)),
    ("log", |s, a, _, _| log(s, &positive(s, a)?)),
    ("log1p", |s, a, _, _| log1p(s, &positive(s, a)?)),
    ("neg", |s, a, _, _| neg(s, a)),
    ("reciprocal", |s, a, _, _| reciprocal(s, &positive(s, a)?)),
    ("relu", |s, a, _, _| relu(s, a)),
    ("rsqrt", |s, a, _, _| rsqrt(s, &positive(s, a)?)),
    ("sqrt", |s, a, _, _| sqrt(s, &positive(s, a)?)),
    ("softshrink", |s, a, _, _| softshrink(s, a, 0.3)),
    ("sigmoid", |s, a, _, _| sigmoid(s, a)),
    ("tanh", |s, a, _, _| tanh(s, a)),
    ("silu", |s, a, _, _| silu(s, a)),
    ("gelu", |s, a, b, _| mul(s, &gelu(s, a, Gelu::Erf)?, &gelu(s, b, Gelu::Tanh)?)),
    ("leaky_relu", |s, a, _, _| leaky_relu(s, a, 0.25)),
    ("swiglu", |s, a, b, _| swiglu(s, &cat(s, &[a.clone(), b.clone()], 1)?)),
    ("softmax", |s, a, _, _| softmax(s, a, 0)),
    ("log_softmax", |s, a, _, _| log_softmax(s, a, 1)),
    ("layer_norm", |s, a, b, _| layer_norm(s, a, &b.select(0, 0)?, &b.select(1, 2)?, 0.1)),
    ("layer_norm_over", |s, a, b, _| layer_norm_over(s, a, &SHAPE, Some(b), None, 0.1)),
    ("rms_norm", |s, a, b, _| rms_norm(s, a, &b.select(1, 3)?, 0.1)),
    ("rms_norm_over", |s, a, _, _| rms_norm_over(s, a, &SHAPE, None, 0.1)),
    ("add_rms_norm", |s, a, b, _| {
        let (normed, sum) = add_rms_norm(s, a, b, &a.select(0, 1)?, 0.1)?;
        mul(s, &normed, &sum)
    }),
    ("staircases", |s, a, b, _| {
        [ceil, floor, round, sign, trunc]
            .iter()
            .try_fold(b.clone(), |sum, stair| add(s, &sum, &stair(s, a)?))
    }),
    ("arithmetic in place", |s, a, b, _| {
        on_copy(s, a, |x| {
            mul_in_place(s, x, b)?;
            adds_in_place(s, x, 0.5)?;
            sub_in_place(s, x, b)?;
            muls_in_place(s, x, 0.5)?;
            add_in_place(s, x, a)?;
            div_in_place(s, x, &positive(s, b)?)
        })
    }),
    ("relu_in_place", |s, a, _, _| on_copy(s, a, |x| relu_in_place(s, x))),
    ("softshrink_in_place", |s, a, _, _| on_copy(s, a, |x| softshrink_in_place(s, x, 0.3))),
    ("dropout", |s, a, _, _| dropout(s, a, 0.25, &mut aclnn::DeviceGenerator::new(s, 7)?)),
    ("where_cond", |s, a, b, c| where_cond(s, &c.mask, a, b)),
    ("masked_fill", |s, a, _, c| masked_fill(s, a, &c.mask, 0.5)),
    ("masked_fill_in_place", |s, a, _, c| {
        on_copy(s, a, |x| masked_fill_in_place(s, x, &c.mask, 0.5))
    }),
    ("masked_select", |s, a, _, c| masked_select(s, a, &c.mask)?.narrow(0, 2, 4)),
    ("masked_select_padded", |s, a, _, c| {
        masked_select_padded(s, a, &c.mask, 16)?.0.reshape(&SHAPE)
    }),
    ("sum", |s, a, _, _| sum(s, a, &[0])),
    ("mean", |s, a, _, _| mean(s, a, Keep(&[1]))),
    ("amax", |s, a, _, _| amax(s, a, &[1])),
    ("amin", |s, a, _, _| amin(s, a, &[0, 1])),
    ("prod", |s, a, _, _| prod(s, a, &[0])),
    ("cumsum", |s, a, _, _| cumsum(s, a, 1)),
    ("logsumexp", |s, a, _, _| logsumexp(s, a, &[1])),
    ("norm", |s, a, _, _| norm(s, a, &[0], 3.0)),
    ("var", |s, a, _, _| var(s, a, &[1], 0)),
    ("std", |s, a, _, _| std(s, a, &[0], 1)),
    ("sort", |s, a, _, _| Ok(sort(s, a, 0, Order::Descending)?.0)),
    ("topk", |s, a, _, _| Ok(topk(s, a, 1, 1, Order::Ascending)?.0)),
    ("matmul", |s, a, b, _| matmul(s, a, &b.transpose(0, 1)?)),
    ("matmul_f32", |s, a, b, _| matmul_f32(s, &a.select(1, 0)?, b)),
    ("linear", |s, a, b, _| linear(s, a, b, Some(&a.select(0, 3)?))),
    ("cdist", |s, a, b, _| cdist(s, a, &positive(s, b)?, 2.5)),
    ("cross_entropy", |s, a, _, c| cross_entropy(s, a, &c.rows, Reduction::None)),
    ("cross_entropy_ignoring", |s, a, _, c| {
        cross_entropy_ignoring(s, a, &c.targets, -1, Reduction::Mean)
    }),
    ("index_select", |s, a, _, c| index_select(s, a, 0, &c.rows)),
    ("gather", |s, a, _, c| gather(s, a, 1, &c.elements)),
    ("index_add_in_place", |s, a, b, c| on_copy(s, a, |x| index_add_in_place(s, x, 1, &c.rows, b))),
    ("index_copy_in_place", |s, a, b, c| {
        on_copy(s, a, |x| index_copy_in_place(s, x, 0, &c.rows, b))
    }),
    ("cat", |s, a, b, _| cat(s, &[a.split_at(0, 3)?.1, b.split(0, &[1, 3])?.remove(1)], 0)),
    ("chunks", |s, a, _, _| stack(s, &a.chunks::<2>(1)?, 1)?.reshape(&SHAPE)),
    ("permute", |s, a, _, _| shaped(s, &shaped(s, a, &[2, 4, 2])?.permute(&[2, 0, 1])?, &SHAPE)),
    ("squeeze", |_, a, _, _| a.unsqueeze(0)?.transpose(0, 2)?.squeeze(2)),
    ("as_strided", |s, a, _, _| contiguous(s, a)?.as_strided(&SHAPE, &[1, 2], 3)),
    ("to_dtype", |s, a, _, _| a.to_dtype(s, DType::F64)?.to_dtype(s, DType::F32)),
    ("flip", |s, a, _, _| flip(s, a, &[1])),
    ("roll", |s, a, _, _| roll(s, a, &[1], &[0])),
    ("tril", |s, a, _, _| tril(s, a, 0)),
    ("triu", |s, a, _, _| triu(s, a, -1)),
    ("repeat", |s, a, _, _| repeat(s, &a.narrow(1, 1, 2)?, &[1, 2])),
    ("pad", |s, a, _, _| pad(s, &a.narrow(0, 0, 2)?, &[Pad::both_ends(0, 1)], PadMode::Reflect)),
];
