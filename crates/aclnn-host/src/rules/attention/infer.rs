//! `aclnnFusedInferAttentionScoreV5`, on a paged cache.

use std::ffi::CStr;

use aclnn_kernels::DType::{Bool, F32, I8, I32, U8};
use aclnn_kernels::{Attention, AttentionMask, Sequence, Statistics, View};
use smallvec::smallvec;

use super::{Layout, band, extents, job, require_plain, triangle, with_axis};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::{Shape, expand, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;

const MOST_FEATURES: usize = 512;
/// The most elements of one token's keys in all groups.
const MOST_PER_TOKEN: usize = u16::MAX as usize;

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn score_v5(
    query: &Tensor,
    key: Vec<&Tensor>,
    value: Vec<&Tensor>,
    pse_shift: Option<&Tensor>,
    mask: Option<&Tensor>,
    query_lengths: Option<&[i64]>,
    key_lengths: Option<&[i64]>,
    deq_scale_1: Option<&Tensor>,
    quant_scale_1: Option<&Tensor>,
    deq_scale_2: Option<&Tensor>,
    quant_scale_2: Option<&Tensor>,
    quant_offset_2: Option<&Tensor>,
    antiquant_scale: Option<&Tensor>,
    antiquant_offset: Option<&Tensor>,
    table: Option<&Tensor>,
    query_padding: Option<&Tensor>,
    key_padding: Option<&Tensor>,
    key_scale: Option<&Tensor>,
    key_offset: Option<&Tensor>,
    value_scale: Option<&Tensor>,
    value_offset: Option<&Tensor>,
    key_prefix: Option<&Tensor>,
    value_prefix: Option<&Tensor>,
    _prefix_length: Option<&[i64]>,
    query_rope: Option<&Tensor>,
    key_rope: Option<&Tensor>,
    key_rope_scale: Option<&Tensor>,
    query_scale: Option<&Tensor>,
    sink: Option<&Tensor>,
    _query_start: Option<&[i64]>,
    _key_start: Option<&[i64]>,
    num_heads: i64,
    scale: f64,
    pre_tokens: i64,
    next_tokens: i64,
    layout: Option<&CStr>,
    num_groups: i64,
    sparse_mode: i64,
    inner_precise: i64,
    page_size: i64,
    _antiquant_mode: i64,
    wants_lse: bool,
    _key_antiquant_mode: i64,
    _value_antiquant_mode: i64,
    _query_quant_mode: i64,
    _pse_type: i64,
    out: &Tensor,
    lse: Option<&Tensor>,
) -> Result<Job> {
    #[rustfmt::skip]
    let extras = [
        pse_shift, deq_scale_1, quant_scale_1, deq_scale_2, quant_scale_2, quant_offset_2,
        antiquant_scale, antiquant_offset, query_padding, key_padding, key_scale, key_offset,
        value_scale, value_offset, key_prefix, value_prefix, query_rope, key_rope, key_rope_scale,
        query_scale, sink,
    ];
    let features = "position biases, padding, prefixes, sinks, latent and quantised attention";
    require_plain(extras.iter().all(Option::is_none), features)?;
    let (&[key], &[value], Some(table)) = (&key[..], &value[..], table) else {
        return Err(Error::new(NOT_SUPPORTED, "the host runtime has this only for a paged cache"));
    };
    let layout = Layout::named(layout)?;
    let table = table.view_of("blockTable", &[I32])?;
    let mut given: Views = smallvec![query.view()?, key.view()?, value.view()?, table.clone()];
    same_dtype(&[&given[0], &given[1], &given[2], &out.view()?])?;
    same_shape(&given[1], &given[2])?;
    same_shape(&given[0], &out.view()?)?;
    let q = layout.by_head("query", &given[0])?;
    if q.is_empty() {
        return Ok(Job::default());
    }
    query.check_storage(&given[0])?;
    let [batch, heads, queries, length] = extents(&q);
    let groups = usize::try_from(if num_groups == 0 { num_heads } else { num_groups }).unwrap_or(0);
    let fits = num_heads == heads as i64 && heads.is_multiple_of(groups) && length <= MOST_FEATURES;
    ensure!(fits, ACLNN_TILING, "{:?} does not fit {num_heads} heads in {groups} groups", q.shape);
    let k = pages(&given[1], page_size, groups, length)?;
    let v = pages(&given[2], page_size, groups, length)?;

    let sequences = sequences(layout, &q, query_lengths, key_lengths)?;
    let longest = sequences.iter().map(|it| it.keys).max().unwrap_or(0);
    let has_room = matches!(table.shape[..], [rows, width] if rows == sequences.len() && width >= longest.div_ceil(k.shape[2]));
    ensure!(has_room, ACLNN_TILING, "a table of {:?} cannot hold these sequences", table.shape);

    let mask = mask.map(|mask| mask.view_of("attenMask", &[Bool, I8, U8])).transpose()?;
    let (mut band, kind) = band(sparse_mode, pre_tokens, next_tokens, mask.as_ref())?;
    if queries == 1 && layout != Layout::Tnd && kind == AttentionMask::Any {
        (band.before, band.after) = (i64::MAX, i64::MAX);
    }
    let mut inputs: Views = smallvec![q, k, v];
    if let Some(mask) = mask.as_ref().filter(|_| kind == AttentionMask::Triangle) {
        inputs.push(triangle(mask));
    } else if let Some(mask) = &mask {
        require_plain(layout != Layout::Tnd, "a mask of any form with TND")?;
        let window = table.shape[1].saturating_mul(page_size as usize);
        inputs.push(for_scores(mask, [batch, heads, queries, window])?);
    }
    inputs.push(table);

    // It ignores the strides of its outputs.
    let dense = |view: View| View::dense(view.first, view.dtype, &view.shape);
    let mut outputs: Views = smallvec![layout.by_head("attentionOut", &dense(out.view()?))?];
    if wants_lse {
        let lse = lse.ok_or_else(|| Error::new(ACLNN_NULL, "softmaxLse is null"))?;
        let layout = if layout == Layout::Tnd { layout } else { Layout::Bnsd };
        let lse = layout.by_head("softmaxLse", &dense(lse.view_of("softmaxLse", &[F32])?))?;
        let fits = extents(&lse) == [batch, heads, queries, 1];
        ensure!(fits, ACLNN_TILING, "softmaxLse has shape {:?}", lse.shape);
        outputs.push(lse);
    }
    let attention = Attention {
        scale: scale as f32,
        sequences,
        band,
        mask: kind,
        is_paged: true,
        zeroes_blind_queries: kind != AttentionMask::Any || matches!(inner_precise, 2 | 3),
        statistics: if wants_lse { Statistics::LogSumExp } else { Statistics::None },
    };
    given.extend(mask);
    Ok(job(aclnn_kernels::attention(attention), given, inputs, &outputs))
}

/// A cache of `[pages, page size, groups × length]`, as `[pages, groups, page size, length]`.
fn pages(cache: &View, page_size: i64, groups: usize, length: usize) -> Result<View> {
    let is_usual = (16..=1024).contains(&page_size) && page_size % 16 == 0;
    ensure!(is_usual, ACLNN_TILING, "blockSize is {page_size}");
    let page = [page_size as usize, groups * length];
    let fits =
        cache.shape.get(1..) == Some(&page) && page[1] <= MOST_PER_TOKEN && !cache.is_empty();
    ensure!(fits, ACLNN_TILING, "a cache of {:?} does not have pages of {page:?}", cache.shape);
    ensure!(cache.is_dense(), ACLNN_INVALID, "the cache is not contiguous");
    let shape = Shape::from_iter([cache.shape[0], page[0], groups, length]);
    Layout::Bsnd.by_head("the cache", &View::dense(cache.first, cache.dtype, &shape))
}

/// With TND, the queries' lengths are running totals. The keys' never are.
fn sequences(
    layout: Layout,
    q: &View,
    query_lengths: Option<&[i64]>,
    key_lengths: Option<&[i64]>,
) -> Result<Vec<Sequence>> {
    let [batch, _, queries, _] = extents(q);
    let places: Vec<_> = if layout == Layout::Tnd {
        let ends = query_lengths.unwrap_or_default();
        let rises =
            ends.is_sorted() && ends.first() >= Some(&0) && ends.last() == Some(&(queries as i64));
        ensure!(rises, ACLNN_TILING, "actualSeqLengths {ends:?} do not rise to {queries}");
        let starts = [0].into_iter().chain(ends.iter().copied());
        starts.zip(ends).map(|(start, &end)| (0, start as usize..end as usize)).collect()
    } else {
        require_plain(query_lengths.is_none(), "actualSeqLengths without TND")?;
        (0..batch).map(|batch| (batch, 0..queries)).collect()
    };
    let lengths = key_lengths.unwrap_or_default();
    let fits = lengths.len() == places.len() && lengths.iter().all(|&keys| keys >= 0);
    ensure!(fits, ACLNN_TILING, "actualSeqLengthsKv is {lengths:?} for {} sequences", places.len());
    let sequence = |((batch, queries), &keys)| Sequence { batch, queries, keys: keys as usize };
    Ok(places.into_iter().zip(lengths).map(sequence).collect())
}

/// A mask of rank 3, or of rank 4 without heads, in the shape of the scores. It may be larger.
fn for_scores(mask: &View, scores: [usize; 4]) -> Result<View> {
    let [batch, _, queries, window] = scores;
    let mask = if mask.shape.len() == 3 { with_axis(mask, 1) } else { mask.clone() };
    let fits = matches!(mask.shape[..], [own, 1, rows, cols] if [1, batch].contains(&own) && rows >= queries && cols >= window);
    ensure!(fits, ACLNN_TILING, "a mask of {:?} does not fit scores of {scores:?}", mask.shape);
    Ok(expand(&mask, &scores))
}
