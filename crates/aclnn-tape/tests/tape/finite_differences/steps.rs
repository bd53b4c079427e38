//! What a random program is made of: each operator, on two square matrices `a` and `b`.

use aclnn::ops::{ConvOptions, quantize_weight};
use aclnn::{
    AvgPoolOptions, Corners, DType, DynTensor, Gelu, Indices, Keep, MaxPoolOptions, Order, Pad,
    PadMode, Quantization, QuantizedWeight, Reduction, Result, RopePairs, Stream,
};
use aclnn_tape::ops::*;
use aclnn_tape::{AttentionOptions, ChannelNormOptions, Var};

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
    /// From 0.25 to 1.
    floats: DynTensor,
    quantized: QuantizedWeight,
}

impl Constants {
    pub fn new(s: &Stream) -> Result<Self> {
        let positions = [3, 0, 0, 1, 2, 2, 1, 3, 0, 3, 3, 1, 2, 0, 1, 2];
        let floats = s.upload(&positions.map(|position| (position + 1) as f32 / 4.0), &SHAPE)?;
        Ok(Self {
            mask: s.upload(&positions.map(|position| position < 2), &SHAPE)?.into(),
            rows: s.upload_indices(&[2, 0, 2, 3], &[4], 4)?,
            elements: s.upload_indices(&positions, &SHAPE, 4)?,
            targets: s.upload(&[2i64, -1, 0, 3], &[4])?.into(),
            quantized: quantize_weight(s, &floats, Quantization::Int8Weights)?,
            floats: floats.into(),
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

/// Takes `x` for a batch of one image with one channel.
fn on_image(x: &Var, operator: impl FnOnce(&Var) -> Result<Var>) -> Result<Var> {
    operator(&x.unsqueeze(0)?.unsqueeze(0)?)?.squeeze(0)?.squeeze(0)
}

/// Takes the weights and the biases of four channels from `b`.
fn on_channels(
    b: &Var,
    operator: impl FnOnce(&ChannelNormOptions<'_>) -> Result<Var>,
) -> Result<Var> {
    let (weight, bias) = (b.select(0, 1)?, b.select(1, 2)?);
    operator(&ChannelNormOptions::new().weight(&weight).bias(&bias).eps(0.1))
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
    ("quantized_linear", |s, a, _, c| quantized_linear(s, a, &c.quantized)),
    ("conv1d", |s, a, b, _| {
        let (weight, options) = (shaped(s, b, &[4, 2, 2])?, ConvOptions::default().groups(2));
        let options = options.padding([1]).dilation([2]);
        conv1d(s, &a.unsqueeze(0)?, &weight, Some(&a.select(0, 2)?), options)?.squeeze(0)
    }),
    ("conv2d", |s, a, b, _| {
        let weight = b.narrow(0, 0, 3)?.narrow(1, 1, 3)?.unsqueeze(0)?.unsqueeze(0)?;
        on_image(a, |x| conv2d(s, x, &weight, None, ConvOptions::default().padding([1, 1])))
    }),
    ("conv_transpose2d", |s, a, b, _| {
        let weight = b.unsqueeze(0)?.unsqueeze(0)?;
        let options = ConvOptions::default().stride([2, 2]).padding([3, 3]);
        on_image(a, |x| conv_transpose2d(s, x, &weight, None, options))
    }),
    ("max_pool2d", |s, a, _, _| {
        let options = MaxPoolOptions::new().stride([1, 1]).padding([1, 0]);
        on_image(a, |x| max_pool2d(s, x, [3, 1], &options))
    }),
    ("avg_pool2d", |s, a, _, _| {
        let options = AvgPoolOptions::new().stride([1, 1]).padding([1, 1]);
        on_image(a, |x| avg_pool2d(s, x, [3, 3], &options))
    }),
    ("adaptive_max_pool2d and upsample_nearest2d", |s, a, _, _| {
        on_image(a, |x| upsample_nearest2d(s, &adaptive_max_pool2d(s, x, [3, 2])?, SHAPE))
    }),
    ("adaptive_avg_pool2d and upsample_bilinear2d", |s, a, _, _| {
        on_image(a, |x| {
            upsample_bilinear2d(s, &adaptive_avg_pool2d(s, x, [2, 3])?, SHAPE, Corners::Unaligned)
        })
    }),
    ("batch_norm", |s, a, b, c| {
        let (mean, variance) = (c.floats.select(0, 0)?, c.floats.select(0, 1)?);
        on_channels(b, |options| batch_norm(s, a, &mean, &variance, options))
    }),
    ("batch_norm_training", |s, a, b, _| {
        on_channels(b, |options| batch_norm_training(s, a, None, options))
    }),
    ("group_norm", |s, a, b, _| on_channels(b, |options| group_norm(s, a, 2, options))),
    ("attention", |s, a, b, c| {
        let (q, k) = (a.unsqueeze(0)?, b.unsqueeze(0)?);
        let options = AttentionOptions::new().mask(&c.mask).additive_mask(b);
        attention(s, &q, &k, &q.transpose(1, 2)?, &options)?.squeeze(0)
    }),
    ("flash_attention", |s, a, b, _| {
        let (q, k) = (shaped(s, a, &[2, 2, 4])?, b.unsqueeze(0)?);
        let v = a.unsqueeze(0)?;
        flash_attention(s, &q, &k, &v, &AttentionOptions::new().causal())?.reshape(&SHAPE)
    }),
    ("rope", |s, a, b, _| {
        let [cos, sin] = b.chunks(1)?;
        rope(s, a, &cos, &sin, RopePairs::Halves)
    }),
    ("rope_pair_in_place", |s, a, b, c| {
        let (mut q, mut k) = (shaped(s, a, &[4, 1, 4])?, shaped(s, b, &[4, 1, 4])?);
        rope_pair_in_place(s, &mut q, &mut k, &c.floats.clone().into(), a, RopePairs::Halves)?;
        mul(s, &q, &k)?.reshape(&SHAPE)
    }),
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
