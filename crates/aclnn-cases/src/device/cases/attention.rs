//! Attention, and the rotary position embedding of its queries and keys.

use aclnn::{AttentionOptions, DynViewMut, RopePairs, Stream};

use super::prelude::*;
use crate::reference::matrices::{Token, attend, turned};

/// The length of a query, a key and a value in a benchmark, whose scores are the square.
const BENCH_LENGTH: usize = 64;
/// One less than a tensor may have, since the pairs take an axis.
const MAX_ROPE_RANK: usize = 7;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 3] {
    // The weights of halves are rounded, and then the result.
    let roundings = if dtype == DType::F32 { 1.0 } else { 2.0 };
    [
        Case::new("rope", dtype, rope).approximate(),
        Case::new("attention", dtype, |trial| attention(trial, Form::Guarded))
            .within(roundings * dtype.few_roundings()),
        Case::new("flash_attention", dtype, |trial| attention(trial, Form::Flash))
            .within(roundings * dtype.few_roundings()),
    ]
}

/// A sum of terms of about 1, which may cancel.
pub(super) fn sum(value: f64) -> Want {
    Want { value, scale: 1.0 }
}

fn rope(trial: &mut Trial) -> Outcome {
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
    let results = trial.launch_forms(
        &shape,
        forms!(rope, rope_into, &x.view(), &cos.view(), &sin.view(), pairs),
    )?;

    let mut want = vec![sum(0.0); x.values().len()];
    let tables = cos.values_as(&angles).into_iter().zip(sin.values_as(&angles));
    for (index, (cos, sin)) in tables.enumerate() {
        let row_start = index / count * 2 * count;
        let pair = index % count;
        let places = match pairs {
            RopePairs::Halves => [row_start + pair, row_start + count + pair],
            _ => [row_start + 2 * pair, row_start + 2 * pair + 1],
        };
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

fn attention(trial: &mut Trial, form: Form) -> Outcome {
    let sizes = Sizes::new(trial);
    let Sizes { heads_per_group, queries, keys, key_length, value_length, .. } = sizes;
    let q = trial.input(&sizes.per_query(key_length), -1.5..1.5)?;
    let k = trial.input(&sizes.per_key(key_length), -1.5..1.5)?;
    let values = trial.vary(0.1..1.0, |_| -1.0..1.0);
    let v = trial.input(&sizes.per_key(value_length), values)?;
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

    let launch = |s: &Stream, out: Option<&mut DynViewMut>| {
        let [q, k, v] = [&q, &k, &v].map(Operand::view);
        let [mask, bias] = [&mask, &bias].map(|it| it.as_ref().map(Operand::view));
        let mut options = AttentionOptions::new();
        options = if let Some(scale) = scale { options.scale(scale) } else { options };
        options = if is_causal { options.causal() } else { options };
        options = if let Some(mask) = &mask { options.mask(mask) } else { options };
        options = if let Some(bias) = &bias { options.additive_mask(bias) } else { options };
        match (form, out) {
            (Form::Guarded, None) => ops::attention(s, &q, &k, &v, &options).map(Some),
            (Form::Flash, None) => {
                ops::flash_attention(s, &q, &k, &v, &options).map(|it| Some(it.output))
            }
            (Form::Guarded, Some(out)) => {
                ops::attention_into(s, &q, &k, &v, &options, out).map(|()| None)
            }
            (Form::Flash, Some(out)) => {
                ops::flash_attention_into(s, &q, &k, &v, &options, out).map(|_| None)
            }
        }
    };
    let shape = sizes.per_query(value_length);
    let mut out = trial.output(&shape)?;
    trial.launch(|s| launch(s, Some(&mut out.view_mut())))?;
    let new = trial.launch(|s| launch(s, None))?;

    let scale = scale.map_or((key_length.max(1) as f64).powf(-0.5), f64::from);
    let mask = mask.as_ref().map(|mask| mask.values_as(&sizes.per_query(keys)));
    let bias = bias.as_ref().map(|bias| bias.values_as(&sizes.per_query(keys)));
    let mut want = Vec::new();
    for row in 0..sizes.per_query(1).iter().product() {
        let group = row / queries / heads_per_group;
        let query = row % queries;
        let bias = |key: usize| bias.as_ref().map_or(0.0, |bias| bias[row * keys + key]);
        let is_visible = |&key: &usize| {
            let is_in_order = !is_causal || key + queries <= query + keys;
            is_in_order
                && bias(key).is_finite()
                && mask.as_ref().is_none_or(|mask| mask[row * keys + key] != 0.0)
        };
        let token = |key| Token {
            key: line(&k, group * keys + key),
            value: line(&v, group * keys + key),
            bias: bias(key),
        };
        let seen: Vec<_> = (0..keys).filter(is_visible).map(token).collect();
        want.extend(attend(line(&q, row), &seen, scale, value_length).into_iter().map(sum));
    }
    trial.expect(&out, &want)?;
    new.iter().try_for_each(|new| trial.expect_tensor(new, &shape, &want))
}

/// One run along the last axis.
pub(super) fn line(operand: &Operand, index: usize) -> &[f64] {
    let length = operand.shape().last().copied().unwrap_or(1);
    &operand.values()[index * length..][..length]
}
