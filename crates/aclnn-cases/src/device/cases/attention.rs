//! Attention, and the rotary position embedding of its queries and keys.

use aclnn::{
    AttentionGradientViews, AttentionOperand, AttentionOptions, CausalMask, DynView, DynViewMut,
    RopePairs, Stream,
};

use super::prelude::*;
use crate::reference::matrices::{Token, attend, attend_backward, turned};

/// The length of a query, a key and a value in a benchmark, whose scores are the square.
const BENCH_LENGTH: usize = 64;
/// One less than a tensor may have, since the pairs take an axis.
const MAX_ROPE_RANK: usize = 7;
/// Fewer than usual, since each takes several times the work of a forward one.
const BACKWARD_ROUNDS: u64 = 24;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 6] {
    // The weights of halves are rounded, and then the result.
    let roundings = if dtype == DType::F32 { 1.0 } else { 2.0 };
    [
        Case::new("rope", dtype, |trial| rope(trial, Pass::Forward)).approximate(),
        Case::new("rope_backward", dtype, |trial| rope(trial, Pass::Backward)).approximate(),
        Case::new("attention", dtype, |trial| attention(trial, Form::Guarded))
            .within(roundings * dtype.few_roundings()),
        Case::new("flash_attention", dtype, |trial| attention(trial, Form::Flash))
            .within(roundings * dtype.few_roundings()),
        Case::new("attention_backward", dtype, |trial| gradients(trial, Form::Guarded))
            .within(roundings * dtype.few_roundings())
            .rounds(BACKWARD_ROUNDS),
        Case::new("flash_attention_backward", dtype, |trial| gradients(trial, Form::Flash))
            .within(roundings * dtype.few_roundings())
            .rounds(BACKWARD_ROUNDS),
    ]
}

/// Whether a case is that of an operator or of its gradient.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    Forward,
    Backward,
}

/// A sum of terms of about 1, which may cancel.
pub(super) fn sum(value: f64) -> Want {
    Want { value, scale: 1.0 }
}

fn rope(trial: &mut Trial, pass: Pass) -> Outcome {
    let mut angles = trial.shape();
    angles.truncate(MAX_ROPE_RANK);
    let count = angles.pop().unwrap_or(1);
    let count = if trial.side().is_some() { count / 2 } else { count };
    let shape = [&angles[..], &[2 * count]].concat();
    let table = [trial.shape_within(&angles), vec![count]].concat();
    angles.push(count);
    let pairs = trial.vary(RopePairs::Halves, |rng| {
        if rng.bool() { RopePairs::Halves } else { RopePairs::Interleaved }
    });
    // The usual angles are small, since the vendor's standards do not allow for sums that cancel.
    let [values, cosines, sines] =
        trial.vary([1.0..2.0, 0.9..1.0, -0.3..0.3], |_| [-2.0..2.0, -1.0..1.0, -1.0..1.0]);
    let x = trial.input(&shape, values)?;
    let cos = trial.input_of(DType::F32, &table, cosines)?;
    let sin = trial.input_of(DType::F32, &table, sines)?;
    let results = match pass {
        Pass::Forward => trial.launch_forms(
            &shape,
            forms!(rope, rope_into, &x.view(), &cos.view(), &sin.view(), pairs),
        )?,
        Pass::Backward => trial.launch_forms(
            &shape,
            forms!(rope_backward, rope_backward_into, &x.view(), &cos.view(), &sin.view(), pairs),
        )?,
    };

    let mut want = vec![sum(0.0); x.values().len()];
    let tables = cos.values_as(&angles).into_iter().zip(sin.values_as(&angles));
    for (index, (cos, sin)) in tables.enumerate() {
        let row_start = index / count * 2 * count;
        let pair = index % count;
        let places = match pairs {
            RopePairs::Halves => [row_start + pair, row_start + count + pair],
            _ => [row_start + 2 * pair, row_start + 2 * pair + 1],
        };
        let sin = if pass == Pass::Forward { sin } else { -sin };
        let point = turned(places.map(|place| x.values()[place]), cos, sin);
        places.into_iter().zip(point).for_each(|(place, value)| want[place] = sum(value));
    }
    trial.expect_results(&results, &want)
}

struct Sizes {
    batch: Vec<usize>,
    groups: usize,
    heads_per_group: usize,
    queries: usize,
    keys: usize,
    key_length: usize,
    value_length: usize,
}

impl Sizes {
    fn new(trial: &mut Trial) -> Self {
        let ([groups, heads_per_group], [queries, keys], length) = match trial.side() {
            Some(side) => ([1, 1], [side, side], BENCH_LENGTH),
            None => ([2, 2], [19, 33], 40),
        };
        let usual = Self {
            batch: vec![1],
            groups,
            heads_per_group,
            queries,
            keys,
            key_length: length,
            value_length: length,
        };
        trial.vary(usual, |rng| {
            let up_to =
                |rng: &mut Rng, most| if rng.u8(..30) == 0 { 0 } else { rng.usize(1..=most) };
            // A long causal prompt is cut into pieces.
            let (batch_axes, tokens, length) =
                if rng.u8(..5) == 0 { (0, 300, 4) } else { (3, 9, 40) };
            let key_length = up_to(rng, length);
            // CANN's fused operator takes no longer values than keys.
            let longest_value = if rng.u8(..4) == 0 { length } else { key_length.max(1) };
            Self {
                batch: (0..rng.usize(..=batch_axes)).map(|_| up_to(rng, 2)).collect(),
                groups: up_to(rng, 2),
                heads_per_group: up_to(rng, 3),
                queries: up_to(rng, tokens),
                keys: up_to(rng, tokens),
                key_length,
                value_length: up_to(rng, longest_value),
            }
        })
    }

    /// The shape with a row of this length for each query.
    fn per_query(&self, length: usize) -> Vec<usize> {
        [&self.batch[..], &[self.groups * self.heads_per_group, self.queries, length]].concat()
    }

    fn per_key(&self, length: usize) -> Vec<usize> {
        [&self.batch[..], &[self.groups, self.keys, length]].concat()
    }
}

#[derive(Clone, Copy)]
enum Form {
    Guarded,
    Flash,
}

/// The operands and the options of an attention.
struct Problem {
    sizes: Sizes,
    q: Operand,
    k: Operand,
    v: Operand,
    mask: Option<Operand>,
    bias: Option<Operand>,
    is_causal: bool,
    causal_mask: Option<CausalMask>,
    scale: Option<f32>,
}

impl Problem {
    fn new(trial: &mut Trial, pass: Pass) -> Outcome<Self> {
        let sizes = Sizes::new(trial);
        let Sizes { keys, key_length, value_length, .. } = sizes;
        // The vendor's standards do not allow for sums that cancel. No gradient does if the queries are small
        // and positive, and each key has the sign of its value.
        let [q, k, v] = if trial.vary(pass == Pass::Backward, |_| false) {
            let q = trial.input(&sizes.per_query(key_length), 0.02..0.1)?;
            let mut alternating = |length: usize| {
                let signed = |(index, value): (usize, f64)| [value, -value][index / length % 2];
                trial.operand(&sizes.per_key(length), &|trial, count| {
                    trial.numbers(count, 0.5..1.0).into_iter().enumerate().map(signed).collect()
                })
            };
            [q, alternating(key_length)?, alternating(value_length)?]
        } else {
            let q = trial.input(&sizes.per_query(key_length), -1.5..1.5)?;
            let k = trial.input(&sizes.per_key(key_length), -1.5..1.5)?;
            let values = trial.vary(0.1..1.0, |_| -1.0..1.0);
            [q, k, trial.input(&sizes.per_key(value_length), values)?]
        };
        let has_mask = trial.vary(trial.side().is_none(), Rng::bool);
        let mask = has_mask.then(|| {
            let shape = trial.shape_within(&sizes.per_query(keys));
            // A third of these are 0.
            let draw = |trial: &mut Trial, count| trial.numbers(count, 0.0..3.0).into_iter();
            trial.operand_of(DType::Bool, &shape, &|trial, count| {
                draw(trial, count).map(f64::floor).collect()
            })
        });
        let mask = mask.transpose()?;
        let has_bias = trial.vary(false, |rng| rng.u8(..4) == 0);
        let bias = has_bias.then(|| {
            let shape = trial.shape_within(&sizes.per_query(keys));
            let dtype = trial.vary(DType::F32, |rng| FLOATS[rng.usize(..FLOATS.len())]);
            let hide_lowest = |value| if value < -1.5 { f64::NEG_INFINITY } else { value };
            trial.operand_of(dtype, &shape, &|trial, count| {
                trial.numbers(count, -2.0..2.0).into_iter().map(hide_lowest).collect()
            })
        });
        let bias = bias.transpose()?;
        let is_causal = trial.vary(true, Rng::bool);
        let scale = trial.vary(None, |rng| rng.bool().then(|| rng.f32() - 0.5));
        let keeps_mask = is_causal && trial.vary(false, |rng| rng.u8(..16) == 0);
        let causal_mask = keeps_mask.then(|| CausalMask::new(&trial.stream)).transpose()?;
        Ok(Self { sizes, q, k, v, mask, bias, is_causal, causal_mask, scale })
    }

    /// Calls `launch` with `q`, `k`, `v` and the options.
    fn with_arguments<R>(&self, launch: impl FnOnce(&[DynView; 3], &AttentionOptions) -> R) -> R {
        let operands = [&self.q, &self.k, &self.v].map(Operand::view);
        let [mask, bias] = [&self.mask, &self.bias].map(|it| it.as_ref().map(Operand::view));
        let mut options = AttentionOptions::new();
        options = if let Some(scale) = self.scale { options.scale(scale) } else { options };
        options = if self.is_causal { options.causal() } else { options };
        options = if let Some(it) = &self.causal_mask { options.causal_with(it) } else { options };
        options = if let Some(mask) = &mask { options.mask(mask) } else { options };
        options = if let Some(bias) = &bias { options.additive_mask(bias) } else { options };
        launch(&operands, &options)
    }

    fn scale(&self) -> f64 {
        self.scale.map_or((self.sizes.key_length.max(1) as f64).powf(-0.5), f64::from)
    }

    /// Calls `visit` with the number of each query's row, the numbers of the rows of the keys that it sees,
    /// and those tokens.
    fn for_each_query(&self, mut visit: impl FnMut(usize, &[usize], &[Token])) {
        let Sizes { heads_per_group, queries, keys, .. } = self.sizes;
        let [mask, bias] = [&self.mask, &self.bias]
            .map(|it| it.as_ref().map(|it| it.values_as(&self.sizes.per_query(keys))));
        for row in 0..self.sizes.per_query(1).iter().product() {
            let first = row / queries / heads_per_group * keys;
            let query = row % queries;
            let bias = |key: usize| bias.as_ref().map_or(0.0, |bias| bias[row * keys + key]);
            let is_visible = |&key: &usize| {
                let is_in_order = !self.is_causal || key + queries <= query + keys;
                is_in_order
                    && bias(key).is_finite()
                    && mask.as_ref().is_none_or(|mask| mask[row * keys + key] != 0.0)
            };
            let places: Vec<_> = (0..keys).filter(is_visible).map(|key| first + key).collect();
            let token = |&place: &usize| Token {
                key: line(&self.k, place),
                value: line(&self.v, place),
                bias: bias(place - first),
            };
            visit(row, &places, &Vec::from_iter(places.iter().map(token)));
        }
    }
}

fn attention(trial: &mut Trial, form: Form) -> Outcome {
    let problem = Problem::new(trial, Pass::Forward)?;
    let launch = |s: &Stream, out: Option<&mut DynViewMut>| {
        problem.with_arguments(|[q, k, v], options| match (form, out) {
            (Form::Guarded, None) => ops::attention(s, q, k, v, options).map(Some),
            (Form::Flash, None) => {
                ops::flash_attention(s, q, k, v, options).map(|it| Some(it.output))
            }
            (Form::Guarded, Some(out)) => {
                ops::attention_into(s, q, k, v, options, out).map(|()| None)
            }
            (Form::Flash, Some(out)) => {
                ops::flash_attention_into(s, q, k, v, options, out).map(|_| None)
            }
        })
    };
    let length = problem.sizes.value_length;
    let shape = problem.sizes.per_query(length);
    let mut out = trial.output(&shape)?;
    trial.launch(|s| launch(s, Some(&mut out.view_mut())))?;
    let new = trial.launch(|s| launch(s, None))?;

    let mut want = Vec::new();
    problem.for_each_query(|row, _, seen| {
        let result = attend(line(&problem.q, row), seen, problem.scale(), length);
        want.extend(result.into_iter().map(sum));
    });
    trial.expect(&out, &want)?;
    new.iter().try_for_each(|new| trial.expect_tensor(new, &shape, &want))
}

fn gradients(trial: &mut Trial, form: Form) -> Outcome {
    use AttentionOperand::{AdditiveMask, K, Q, V};
    let problem = Problem::new(trial, Pass::Backward)?;
    let values = trial.vary(0.5..1.0, |_| -1.0..1.0);
    let grad = trial.input(&problem.sizes.per_query(problem.sizes.value_length), values)?;
    let flash = |[q, k, v]: &[DynView; 3], options: &AttentionOptions| {
        ops::flash_attention(&trial.stream, q, k, v, options)
    };
    let attended =
        matches!(form, Form::Flash).then(|| problem.with_arguments(flash)).transpose()?;
    let forward = attended.as_ref().map(|it| (&it.output, it.statistics.as_ref()));
    let operands = [Some(&problem.q), Some(&problem.k), Some(&problem.v), problem.bias.as_ref()];
    let names = [Q, K, V, AdditiveMask];
    let mut outs = Vec::new();
    for (place, operand) in operands.into_iter().enumerate() {
        let Some(operand) = operand.filter(|_| trial.vary(true, |rng| rng.u8(..4) > 0)) else {
            continue;
        };
        let out = match names[place] {
            AdditiveMask => trial.output_of(operand.dtype(), operand.shape())?,
            _ => trial.output(operand.shape())?,
        };
        outs.push((place, out));
    }
    trial.launch(|s| {
        let mut views: Vec<_> = outs.iter_mut().map(|(it, out)| (*it, out.view_mut())).collect();
        let none = AttentionGradientViews::new();
        let outs = views.iter_mut().fold(none, |all, (place, out)| all.with(names[*place], out));
        let grad = &grad.view();
        problem.with_arguments(|[q, k, v], options| match forward {
            Some(it) => ops::flash_attention_backward_into(s, grad, q, k, v, it, options, outs),
            None => ops::attention_backward_into(s, grad, q, k, v, options, outs),
        })
    })?;
    let wanted: Vec<_> = outs.iter().map(|&(place, _)| names[place]).collect();
    let new = trial.launch(|s| {
        let grad = &grad.view();
        problem.with_arguments(|[q, k, v], options| match forward {
            Some(it) => ops::flash_attention_backward(s, grad, q, k, v, it, options, &wanted),
            None => ops::attention_backward(s, grad, q, k, v, options, &wanted),
        })
    })?;

    let wants = wanted_gradients(&problem, &grad);
    let new = [new.q, new.k, new.v, new.additive_mask];
    for (place, out) in &outs {
        trial.expect(out, &wants[*place])?;
        match &new[*place] {
            Some(new) => trial.expect_tensor(new, out.shape(), &wants[*place])?,
            None => trial.comparison.fail(format!("{:?} got no gradient", names[*place])),
        }
    }
    Ok(())
}

/// The gradients of `q`, `k`, `v` and the bias.
fn wanted_gradients(problem: &Problem, grad: &Operand) -> [Vec<Want>; 4] {
    let Problem { sizes, q, k, v, bias, .. } = problem;
    let zeros = |operand: &Operand| vec![sum(0.0); operand.values().len()];
    let [mut q_grad, mut k_grad, mut v_grad] = [q, k, v].map(zeros);
    let mut bias_grad = bias.as_ref().map(zeros).unwrap_or_default();
    // The terms may cancel, so the error of a sum is relative to their magnitudes.
    let add = |sums: &mut [Want], row: usize, factor: f64, terms: &[f64]| {
        for (sum, term) in sums[row * terms.len()..].iter_mut().zip(terms) {
            sum.value += factor * term;
            sum.scale += (factor * term).abs();
        }
    };
    let scale = problem.scale();
    let scores = sizes.per_query(sizes.keys);
    problem.for_each_query(|row, places, seen| {
        let (query, grad) = (line(q, row), line(grad, row));
        let gradients = attend_backward(query, seen, scale, grad);
        for ((&place, token), [slope, weight]) in places.iter().zip(seen).zip(gradients) {
            add(&mut q_grad, row, scale * slope, token.key);
            add(&mut k_grad, place, scale * slope, query);
            add(&mut v_grad, place, weight, grad);
            if let Some(bias) = bias {
                let score = row * sizes.keys + place % sizes.keys;
                add(&mut bias_grad, source_of(score, &scores, bias.shape()), slope, &[1.0]);
            }
        }
    });
    [q_grad, k_grad, v_grad, bias_grad]
}

/// The element of a tensor with the shape `own` that a broadcast to `shape` shows at `index`.
fn source_of(mut index: usize, shape: &[usize], own: &[usize]) -> usize {
    let mut source = 0;
    let mut stride = 1;
    for (extent, own) in shape.iter().rev().zip(own.iter().rev()) {
        source += index % extent % own * stride;
        index /= extent;
        stride *= own;
    }
    source
}

/// One run along the last axis.
pub(super) fn line(operand: &Operand, index: usize) -> &[f64] {
    let length = operand.shape().last().copied().unwrap_or(1);
    &operand.values()[index * length..][..length]
}
