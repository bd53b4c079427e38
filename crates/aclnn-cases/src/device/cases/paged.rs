//! A paged cache: prompts in two pieces, and then a decoding step.

use aclnn::{CacheShape, PagedCache, Stream};

use super::attention::{line, sum};
use super::prelude::*;
use crate::reference::matrices::{Token, attend};

/// Each round fills a cache in three steps.
const ROUNDS: u64 = 12;

pub(super) fn cases() -> Vec<Case> {
    let cases_in = |dtype: DType| {
        // The weights of halves are rounded, and then the result.
        let roundings = if dtype == DType::F32 { 1.0 } else { 2.0 };
        [("paged_write", Tried::Write), ("paged_attention", Tried::Attention)].map(
            |(name, tried)| {
                let mut case = Case::new(name, dtype, move |trial| paged(trial, tried));
                case.rounds = ROUNDS;
                case.within(roundings * dtype.few_roundings())
            },
        )
    };
    FLOATS.into_iter().flat_map(cases_in).collect()
}

/// Which operator of the last step is the trial's launch. Only the other can show that it is right.
#[derive(Clone, Copy, PartialEq)]
enum Tried {
    Write,
    Attention,
}

struct Sizes {
    cache: CacheShape,
    heads_per_group: usize,
    /// Each sequence's tokens in the two prefills.
    prompts: Vec<[usize; 2]>,
    spare_rows: usize,
}

impl Sizes {
    fn new(trial: &mut Trial) -> Self {
        let cache = CacheShape {
            layers: 2,
            groups: 2,
            head_size: 64,
            pages: 24,
            page_size: 16,
            sliding_window: None,
        };
        let usual =
            Self { cache, heads_per_group: 3, prompts: vec![[19, 1], [2, 17]], spare_rows: 1 };
        trial.vary(usual, |rng| Self {
            cache: CacheShape {
                groups: rng.usize(1..=2),
                head_size: if rng.u8(..4) == 0 { rng.usize(1..20) } else { 64 },
                sliding_window: rng.bool().then(|| rng.usize(1..40)),
                ..cache
            },
            heads_per_group: rng.usize(1..=5),
            prompts: (0..rng.usize(1..=3)).map(|_| [rng.usize(1..30), rng.usize(1..12)]).collect(),
            spare_rows: rng.usize(..3),
        })
    }
}

fn paged(trial: &mut Trial, tried: Tried) -> Outcome {
    let Sizes { cache: shape, heads_per_group, prompts, spare_rows } = Sizes::new(trial);
    let CacheShape { groups, head_size, .. } = shape;
    let heads = groups * heads_per_group;
    let (stream, dtype) = (trial.stream.clone(), trial.dtype);
    let mut cache = PagedCache::new(&stream, dtype, shape)?;
    let mut sequences: Vec<_> = prompts.iter().map(|_| cache.sequence()).collect();
    // The keys and values of each step, and the step and the row of each sequence's tokens.
    let mut written: Vec<[Operand; 2]> = Vec::new();
    let mut tokens = vec![Vec::new(); prompts.len()];
    for step in 0..3 {
        let counts: Vec<usize> =
            prompts.iter().map(|it| it.get(step).map_or(1, |&it| it)).collect();
        let is_decode = step == 2;
        let rows = counts.iter().sum::<usize>() + if is_decode { spare_rows } else { 0 };
        if is_decode {
            cache.begin_decode(&stream, &mut sequences, rows)?;
        } else {
            cache.begin_prefill(&stream, sequences.iter_mut().zip(counts.iter().copied()))?;
        }
        let q = trial.input(&[rows, heads, head_size], -1.5..1.5)?;
        let k = trial.input(&[rows, groups, head_size], -1.5..1.5)?;
        let v = trial.input(&[rows, groups, head_size], 0.1..1.0)?;
        let mut write = |s: &Stream| ops::paged_write(s, &mut cache, 1, &k.view(), &v.view());
        if is_decode && tried == Tried::Write {
            trial.launch(write)?
        } else {
            write(&stream)?
        }
        let read = |s: &Stream| ops::paged_attention(s, &cache, 1, &q.view(), None);
        let y = if is_decode && tried == Tried::Attention {
            trial.launch(read)?
        } else {
            read(&stream)?
        };
        written.push([k, v]);
        // A benchmark keeps no values to compare.
        if trial.side().is_some() {
            continue;
        }

        let mut want = Vec::new();
        let owners =
            counts.iter().enumerate().flat_map(|(it, &count)| std::iter::repeat_n(it, count));
        for (row, sequence) in owners.enumerate() {
            let own = &mut tokens[sequence];
            own.push((step, row));
            let seen = &own[own.len().saturating_sub(shape.sliding_window.unwrap_or(usize::MAX))..];
            for head in 0..heads {
                let token = |&(step, row): &(usize, usize)| {
                    let [key, value] = written[step]
                        .each_ref()
                        .map(|it| line(it, row * groups + head / heads_per_group));
                    Token { key, value, bias: 0.0 }
                };
                let seen: Vec<_> = seen.iter().map(token).collect();
                let scale = (head_size as f64).powf(-0.5);
                want.extend(
                    attend(line(&q, row * heads + head), &seen, scale, head_size)
                        .into_iter()
                        .map(sum),
                );
            }
        }
        let used = counts.iter().sum();
        trial.expect_tensor(&y.narrow(0, 0, used)?, &[used, heads, head_size], &want)?;
    }
    Ok(())
}
