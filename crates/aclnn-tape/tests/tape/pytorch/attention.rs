use aclnn::{DType, Result, RopePairs, Stream};
use aclnn_tape::{AttentionOptions, Var, ops};

use super::harness::{Call, check};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_attention.jsonl");

type Attention = fn(&Stream, &Var, &Var, &Var, &AttentionOptions) -> Result<Var>;

fn attend(c: &Call<'_>, attention: Attention) -> Result<Var> {
    let mut options = AttentionOptions::new();
    if c.field("causal") {
        options = options.causal();
    }
    if let Some(scale) = c.field("scale") {
        options = options.scale(scale);
    }
    if !c.row["mask"].is_null() {
        options = options.mask(c.constant("mask"));
    }
    if let Some(bias) = c.x.get(3) {
        options = options.additive_mask(bias);
    }
    let arranged =
        |x: &Var| if c.field("tokens_first") { x.transpose(1, 2) } else { Ok(x.clone()) };
    let [q, k, v] = [arranged(&c.x[0])?, arranged(&c.x[1])?, arranged(&c.x[2])?];
    arranged(&attention(c.s, &q, &k, &v, &options)?)
}

#[test]
fn attention() {
    check(ROWS, "attention", |c| attend(c, ops::attention));
}

#[test]
fn flash_attention() {
    check(ROWS, "attention", |c| attend(c, ops::flash_attention));
}

fn pairs(c: &Call<'_>) -> RopePairs {
    if c.field("interleaved") { RopePairs::Interleaved } else { RopePairs::Halves }
}

/// It turns as many elements of each row as the tables have pairs for.
#[test]
fn rope() {
    check(ROWS, "rope", |c| {
        let [cos, sin] = [c.x[1].to_dtype(c.s, DType::F32)?, c.x[2].to_dtype(c.s, DType::F32)?];
        let last = c.x[0].shape().len() - 1;
        let (part, rest) = c.x[0].split_at(last, 2 * cos.shape().last().unwrap())?;
        ops::cat(c.s, &[ops::rope(c.s, &part, &cos, &sin, pairs(c))?, rest], last)
    });
}

fn turned_pair(c: &Call<'_>) -> Result<[Var; 2]> {
    let [mut q, mut k] = [ops::contiguous(c.s, &c.x[0])?, ops::contiguous(c.s, &c.x[1])?];
    ops::rope_pair_in_place(c.s, &mut q, &mut k, &c.x[2], &c.x[3], pairs(c))?;
    Ok([q, k])
}

#[test]
fn rope_pair() {
    check(ROWS, "rope_pair", |c| ops::cat(c.s, &turned_pair(c)?, c.x[0].shape().len() - 2));
}

#[test]
fn rope_pair_with_one_result_unused() {
    check(ROWS, "rope_pair", |c| {
        let ([q, _], [_, k]) = (turned_pair(c)?, turned_pair(c)?);
        ops::cat(c.s, &[q, k], c.x[0].shape().len() - 2)
    });
}
