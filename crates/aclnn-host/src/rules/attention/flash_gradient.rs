//! `aclnnFlashAttentionScoreGradV4`.

use std::ffi::CStr;

use aclnn_kernels::DType::F32;
use aclnn_kernels::attention_backward;

use super::flash::{COPIES, Operands};
use super::{Layout, extents, job, require_plain};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::same_shape;
use crate::state::data::descriptor::Tensor;

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn score_grad_v4(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    grad: &Tensor,
    shift: Option<&Tensor>,
    drop_mask: Option<&Tensor>,
    _padding_mask: Option<&Tensor>,
    mask: Option<&Tensor>,
    max: &Tensor,
    sum: &Tensor,
    _softmax: Option<&Tensor>,
    result: &Tensor,
    sink: Option<&Tensor>,
    query_rope: Option<&Tensor>,
    key_rope: Option<&Tensor>,
    query_scale: Option<&Tensor>,
    key_scale: Option<&Tensor>,
    value_scale: Option<&Tensor>,
    grad_scale: Option<&Tensor>,
    result_scale: Option<&Tensor>,
    _prefix: Option<&[i64]>,
    _query_lengths: Option<&[i64]>,
    _key_lengths: Option<&[i64]>,
    _query_start: Option<&[i64]>,
    _key_start: Option<&[i64]>,
    scale: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    layout: Option<&CStr>,
    statistics_layout: Option<&CStr>,
    _inner_precise: i64,
    sparse_mode: i64,
    pse_type: i64,
    _seed: i64,
    _offset: i64,
    _out_dtype: i64,
    query_grad: &Tensor,
    key_grad: &Tensor,
    value_grad: &Tensor,
    _query_rope_grad: Option<&Tensor>,
    _key_rope_grad: Option<&Tensor>,
    _shift_grad: Option<&Tensor>,
    _sink_grad: Option<&Tensor>,
) -> Result<Job> {
    let layout = Layout::named(layout)?;
    let gradients = [query_grad, key_grad, value_grad];
    if gradients.iter().all(|output| output.shape.contains(&0)) {
        return Ok(Job::default());
    }
    let extras = [shift, drop_mask, sink, query_rope, key_rope];
    let scales = [query_scale, key_scale, value_scale, grad_scale, result_scale];
    let is_plain = extras.iter().chain(&scales).all(Option::is_none)
        && keep_prob == 1.0
        && matches!(pse_type, 0 | 1);
    require_plain(is_plain, "position biases, dropout, sinks, latent and quantised attention")?;
    require_plain(layout != Layout::Tnd, "TND in this operator")?;
    let has_usual_statistics = statistics_layout.is_none_or(CStr::is_empty);
    ensure!(has_usual_statistics, ACLNN_INVALID, "only TND takes a softmaxInLayout");

    let windows = [pre_tokens, next_tokens];
    let Operands { mut given, mut inputs, band, kind } =
        Operands::new(layout, [query, key, value], mask, head_num, sparse_mode, windows)?;
    let dtype = inputs[0].dtype;
    let [batch, heads, queries, _] = extents(&inputs[0]);
    let [_, _, keys, value_length] = extents(&inputs[2]);
    if mask.is_some() && matches!(sparse_mode, 0 | 4) {
        let shift = if band.aligns_last { keys as i64 - queries as i64 } else { 0 };
        let before = pre_tokens.saturating_sub(shift);
        let after = next_tokens.saturating_add(shift);
        let shows_some = before >= -(keys as i64)
            && after >= -(queries as i64)
            && before.saturating_add(after) >= 0;
        ensure!(shows_some, ACLNN_TILING, "the token windows {windows:?} hide every key");
    }

    // CANN's tiling compares the two with each other, and `dy` with the queries and the values.
    for (name, tensor) in [("dy", grad), ("attentionIn", result)] {
        let view = tensor.view()?;
        let by_head = layout.by_head(name, &view)?;
        let fits =
            view.dtype == dtype && extents(&by_head) == [batch, heads, queries, value_length];
        ensure!(fits, ACLNN_TILING, "{name} is {:?} {:?}", view.dtype, view.shape);
        tensor.check_storage(&view)?;
        given.push(view);
        inputs.push(by_head);
    }
    for tensor in [max, sum] {
        let view = tensor.view()?;
        let fits = view.dtype == F32 && view.shape[..] == [batch, heads, queries, COPIES];
        ensure!(fits, ACLNN_TILING, "a statistic is {:?} {:?}", view.dtype, view.shape);
        tensor.check_storage(&view)?;
        given.push(view.clone());
        inputs.push(view);
    }
    let mut outputs = Views::new();
    for (operand, gradient) in gradients.into_iter().enumerate() {
        let view = gradient.view()?;
        same_shape(&view, &given[operand])?;
        ensure!(view.dtype == dtype, ACLNN_NULL, "a gradient is {:?}, not {dtype:?}", view.dtype);
        outputs.push(layout.by_head("a gradient", &view)?);
        given.push(view);
    }
    let mut job = job(attention_backward(scale as f32, band, kind), given, inputs, &outputs);
    // A device's cores add the gradients of halves up in f32.
    if dtype != F32 {
        outputs.iter().for_each(|output| job.reserve((output.len() * F32.size()) as u64));
    }
    Ok(job)
}
