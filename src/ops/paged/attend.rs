//! Attention over the cache: in its pages, or else over a copy of those that a step names.

use std::ffi::CStr;

use super::cache::{CacheShape, MOST_ELEMENTS, PagedCache};
use super::step::{Decode, Prefill, Step};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::{INDEX_SELECT, INFER_ATTENTION};
use crate::ops::fallback::{is_fused, try_fused};
use crate::ops::indexing::operand::bits_of;
use crate::ops::matrices::attention::fused::{
    ANY_MASK, CAUSAL, LEAST_SCALE, MOST_HEADS, SLIDING, UNLIMITED, comes_after,
};
use crate::ops::matrices::attention::scale_or_default;
use crate::ops::{flash_attention_into, not, table};
use crate::tensor::UniqueTensor;
use crate::{
    AttentionOptions, DType, DynView, DynViewMut, FloatKind, Input, Result, Stream, Tensor,
};

/// CANN's limits for the sequences of a prefill, the heads of a group, a head's size, and a token's keys.
const MOST_PROMPTS: usize = 4096;
const MOST_PER_GROUP: usize = 64;
const MOST_FEATURES: usize = 512;
const MOST_PER_TOKEN: usize = u16::MAX as usize;

/// A composed decoding step copies at most this many elements of the keys at a time, or else one row's.
const MOST_COPIED: usize = 1 << 22;

/// Causal attention for one layer of the cache's current step. Each row sees its own token and the earlier
/// ones of its sequence, so call [`paged_write`](super::paged_write) first.
///
/// `q` and the result are `[rows, heads, head_size]`, where the cache's groups divide `heads`. The scores are
/// multiplied by `scale`, or else by 1/√`head_size`. It rounds as [`attention`](crate::ops::attention) does.
///
/// In `f16` and `bf16` it is one launch, which reads the pages where they lie. That needs a `head_size` of
/// 64 or 128, or else one that is a multiple of 16 with a `page_size` that is a multiple of 128. Otherwise,
/// and where CANN lacks the operator, it first copies the step's pages, for a few rows at a time.
/// [`PagedCache`] has an example.
///
/// # Errors
///
/// The cache is in no step or has no such layer, `q` has another shape or dtype, the scale is not finite, or
/// the step is a prefill and the stream belongs to a plan or a capture.
#[doc = table::facts!(paged_attention)]
pub fn paged_attention<T: FloatKind>(
    stream: &Stream,
    cache: &PagedCache,
    layer: usize,
    q: &impl Input<Elem = T>,
    scale: Option<f32>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| attend(stream, cache, layer, &q.as_dyn(), scale, out))
}

/// Whether CANN's operator takes this cache.
pub(super) fn takes_fused(stream: &Stream, cache: &PagedCache) -> bool {
    let CacheShape { groups, head_size, page_size, .. } = cache.shape;
    let has_usual_sizes = matches!(head_size, 64 | 128)
        || (head_size.is_multiple_of(16) && page_size.is_multiple_of(128));
    cache.dtype() != DType::F32
        && has_usual_sizes
        && head_size <= MOST_FEATURES
        && groups * head_size <= MOST_PER_TOKEN
        && is_fused(stream.device(), &INFER_ATTENTION.lookup)
}

fn attend(
    stream: &Stream,
    cache: &PagedCache,
    layer: usize,
    q: &DynView<'_>,
    scale: Option<f32>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::PAGED_ATTENTION, stream, "q", q)?;
    cache.check_call(call, "q", layer)?;
    let CacheShape { groups, head_size, page_size, .. } = cache.shape;
    let step = cache.steps.current(call)?;
    let rows = step.slots().len();
    let heads = q.shape().get(1).copied().unwrap_or(0);
    ensure!(
        q.shape() == [rows, heads, head_size] && heads.is_multiple_of(groups),
        call.name,
        "q has shape {:?}, but must have [{rows}, a multiple of {groups}, {head_size}]",
        q.shape()
    );
    let scale = scale_or_default(call, scale, head_size)?;
    let mut out = call.output("out", out, q.shape())?;
    if out.is_empty() {
        return Ok(());
    }
    let table = match step {
        Step::Prefill(it) => it.table.view(it.lengths.len(), it.width)?,
        Step::Decode(it) => it.table.view(rows, it.shape.window / page_size)?,
    };
    let pages = &cache.layers[layer];
    let attention = Attention { call, shape: cache.shape, pages, table, q, scale };
    let has_few_heads = heads <= MOST_HEADS && heads / groups <= MOST_PER_GROUP;
    let may_fuse = has_few_heads && scale >= LEAST_SCALE && takes_fused(stream, cache);
    if may_fuse && attention.try_fused(step, out.view_mut())? {
        return Ok(());
    }
    let [keys, values] = pages;
    let as_one = stream.as_one(&[reads(q), reads(keys), reads(values), writes(&out)]);
    as_one.run(|| match step {
        Step::Prefill(prefill) => attention.compose_prefill(prefill, out),
        Step::Decode(decode) => attention.compose_decode(decode, out),
    })
}

/// A call that has passed its checks.
struct Attention<'a> {
    call: Call<'a>,
    shape: CacheShape,
    /// The keys and the values.
    pages: &'a [UniqueTensor; 2],
    /// A contiguous part of a `PageTable`, with a row for each sequence.
    table: DynView<'a>,
    q: &'a DynView<'a>,
    scale: f32,
}

/// The arguments in which a prefill and a decoding step differ.
struct Form<'a> {
    layout: &'static CStr,
    q: DynView<'a>,
    hidden: &'a Tensor<bool>,
    ends: Option<&'a [i64]>,
    lengths: Vec<i64>,
    mode: i64,
    /// How many tokens before and after its own a query sees.
    band: [i64; 2],
}

impl<'a> Attention<'a> {
    fn form(&self, step: Step<'a>) -> Result<Option<Form<'a>>> {
        Ok(match step {
            // The lengths would be fixed in a graph. So each is the window, and the mask tells the truth.
            Step::Decode(Decode { shape, hidden, .. }) => Some(Form {
                layout: c"BSND",
                q: self.q.unsqueeze(1)?,
                hidden,
                ends: None,
                lengths: vec![shape.window as i64; shape.rows],
                mode: ANY_MASK,
                band: [UNLIMITED; 2],
            }),
            Step::Prefill(Prefill { ends, lengths, triangle: Some(hidden), .. })
                if ends.len() <= MOST_PROMPTS =>
            {
                let (mode, band) = match self.shape.sliding_window {
                    Some(window) => (SLIDING, [(window - 1).min(UNLIMITED as usize) as i64, 0]),
                    None => (CAUSAL, [UNLIMITED; 2]),
                };
                let lengths = lengths.clone();
                Some(Form {
                    layout: c"TND",
                    q: self.q.clone(),
                    hidden,
                    ends: Some(ends),
                    lengths,
                    mode,
                    band,
                })
            }
            Step::Prefill(_) => None,
        })
    }

    fn try_fused(&self, step: Step<'a>, out: DynViewMut<'_>) -> Result<bool> {
        let Some(Form { layout, q, hidden, ends, lengths, mode, band: [before, after] }) =
            self.form(step)?
        else {
            return Ok(false);
        };
        let stream = self.call.stream;
        let CacheShape { page_size, groups, head_size, .. } = self.shape;
        let pages = self.pages[0].shape()[0];
        let [keys, values] =
            self.pages.each_ref().map(|it| it.reshape(&[pages, page_size, groups * head_size]));
        let [keys, values] = [[keys?], [values?]];
        let out = out.reshape(q.shape())?;
        let heads = self.q.shape()[1];
        // Without this output CANN makes a descriptor of its own, which a plan would outlive.
        let log_sums = [self.q.shape()[0], heads, 1, 1];
        let mut log_sums = self.call.scratch(DType::F32, &log_sums[..q.shape().len()])?;
        let tensor = None::<&UniqueTensor>;
        let array = None::<&[i64]>;
        let (precision, has_log_sums, unquantised, pse_type) = (0, true, 0, 0);
        #[rustfmt::skip]
        let arguments = (
            &q, &keys, &values, tensor, Some(hidden), ends, Some(&lengths),
            tensor, tensor, tensor, tensor, tensor, tensor, tensor, Some(&self.table),
            tensor, tensor, tensor, tensor, tensor, tensor, tensor, tensor, array,
            tensor, tensor, tensor, tensor, tensor, array, array,
            heads as i64, f64::from(self.scale), before, after, layout, groups as i64, mode, precision,
            page_size as i64, unquantised, has_log_sums, unquantised, unquantised, unquantised, pse_type,
            &out, Some(&mut log_sums),
        );
        // SAFETY: the table names only pages of the cache, whenever this runs. No length exceeds a row of
        // it, the queries' totals end at their number, and the outputs are contiguous.
        try_fused(stream, &INFER_ATTENTION.lookup, || unsafe {
            INFER_ATTENTION.launch(stream, arguments)
        })
    }

    /// A copy of the keys and the values in the pages that `table` names, as `[its rows, tokens, groups,
    /// head_size]`. It is a contiguous part of `self.table`.
    fn gather(&self, table: &DynView<'_>) -> Result<[UniqueTensor; 2]> {
        let Call { name, stream, dtype, .. } = self.call;
        let [_, page_size, groups, head_size] = self.shape.of_layer();
        let by_page = [table.len(), page_size, groups, head_size];
        let fits = by_page.into_iter().fold(1, usize::saturating_mul) <= MOST_ELEMENTS;
        ensure!(
            fits,
            name,
            "a copy of the step's {} pages would have 2^31 elements or more",
            table.len()
        );
        let numbers = table.reshape(&[table.len()])?;
        let gather = |pages: &UniqueTensor| -> Result<UniqueTensor> {
            let shape = [table.shape()[0], table.shape()[1] * page_size, groups, head_size];
            let mut copy = self.call.scratch(dtype, &shape)?;
            let from = pages.view().reinterpreted(bits_of(dtype));
            let to = copy.view_mut().reshape(&by_page)?.reinterpreted(bits_of(dtype));
            // SAFETY: the table names only pages of the cache, and is read where it lies.
            unsafe { INDEX_SELECT.launch(stream, (&from, 0, &numbers, &to))? };
            Ok(copy)
        };
        Ok([gather(&self.pages[0])?, gather(&self.pages[1])?])
    }

    fn compose_decode(&self, decode: &Decode, out: DynViewMut<'_>) -> Result<()> {
        let stream = self.call.stream;
        let (rows, window) = (decode.shape.rows, decode.shape.window);
        let at_once = (MOST_COPIED / window / (self.shape.groups * self.shape.head_size)).max(1);
        let visible = not(stream, &decode.hidden.unsqueeze(1)?)?;
        let mut out = out.unsqueeze(2)?;
        for start in (0..rows).step_by(at_once) {
            let count = at_once.min(rows - start);
            let [keys, values] = self.gather(&self.table.narrow(0, start, count)?)?;
            let [k, v] = [keys.transpose(1, 2)?, values.transpose(1, 2)?];
            let q = self.q.narrow(0, start, count)?.unsqueeze(2)?;
            let visible = visible.narrow(0, start, count)?;
            let options = AttentionOptions::new().scale(self.scale).mask(&visible);
            let mut out = out.view_mut().narrow(0, start, count)?;
            flash_attention_into(stream, &q, &k, &v, &options, &mut out)?;
        }
        Ok(())
    }

    fn compose_prefill(&self, prefill: &Prefill, mut out: DynViewMut<'_>) -> Result<()> {
        let stream = self.call.stream;
        let mut start = 0;
        for (row, (&end, &length)) in prefill.ends.iter().zip(&prefill.lengths).enumerate() {
            let tokens = end as usize - start;
            let length = length as usize;
            let pages = length.div_ceil(self.shape.page_size);
            let copies = self.gather(&self.table.narrow(0, row, 1)?.narrow(1, 0, pages)?)?;
            let [k, v] =
                copies.each_ref().map(|it| it.select(0, 0)?.narrow(0, 0, length)?.transpose(0, 1));
            let q = self.q.narrow(0, start, tokens)?.transpose(0, 1)?;
            let mut out = out.view_mut().narrow(0, start, tokens)?.transpose(0, 1)?;

            let window = self.shape.sliding_window.filter(|&window| window < length);
            let before_window = |window| (length - tokens) as i64 - window as i64;
            let is_recent = window
                .map(|it| comes_after(stream, before_window(it), tokens, length))
                .transpose()?;
            let mut options = AttentionOptions::new().scale(self.scale).causal();
            if let Some(is_recent) = &is_recent {
                options = options.mask(is_recent);
            }
            flash_attention_into(stream, &q, &k?, &v?, &options, &mut out)?;
            start += tokens;
        }
        Ok(())
    }
}
