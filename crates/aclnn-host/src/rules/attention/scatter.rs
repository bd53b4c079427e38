//! `aclnnScatterPaKvCache`.

use std::ffi::CStr;

use aclnn_kernels::View;
use smallvec::smallvec;

use super::{require_plain, with_axis};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::operand::same_dtype;
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn into_pages(
    key: &Tensor,
    key_cache: &Tensor,
    slots: &Tensor,
    value: &Tensor,
    value_cache: &Tensor,
    compress_lengths: Option<&Tensor>,
    compress_offsets: Option<&Tensor>,
    lengths: Option<&Tensor>,
    cache_mode: Option<&CStr>,
    scatter_mode: Option<&CStr>,
    _strides: Option<&[i64]>,
    _offsets: Option<&[i64]>,
) -> Result<Job> {
    let is_plain = [compress_lengths, compress_offsets, lengths].iter().all(Option::is_none)
        && cache_mode.is_none_or(|mode| mode == c"Norm")
        && scatter_mode.is_none_or(|mode| mode == c"None");
    require_plain(is_plain, "compressed caches and those in the NZ format")?;
    let [k, v, slots] = [key.any_view()?, value.any_view()?, slots.view()?];
    let caches = [key_cache.any_view()?, value_cache.any_view()?];
    same_dtype(&[&k, &v, &caches[0], &caches[1]])?;
    ensure!(k.dtype.size() <= 4, ACLNN_INVALID, "key is {:?}", k.dtype);
    if k.is_empty() {
        return Ok(Job::default());
    }
    let fits = |new: &View, cache: &View| {
        matches!((&new.shape[..], &cache.shape[..]), ([tokens, token @ ..], [_, _, slot @ ..])
            if slots.shape[..] == [*tokens] && token.len() == 2 && token == slot)
            && !cache.is_empty()
    };
    let all_fit = fits(&k, &caches[0])
        && fits(&v, &caches[1])
        && caches[0].shape[..2] == caches[1].shape[..2];
    ensure!(
        all_fit,
        ACLNN_TILING,
        "{:?} and {:?} do not fit their slots or caches",
        k.shape,
        v.shape
    );
    key.check_storage(&k)?;
    value.check_storage(&v)?;
    // A dense cache ends in a copy onto itself, which keeps the executor from being repeatable.
    let is_memcpy = caches.iter().all(View::is_dense);
    let [key_cache, value_cache] = caches;
    let views =
        smallvec![with_axis(&slots, 0), with_axis(&k, 0), with_axis(&v, 0), key_cache, value_cache];
    let mut job =
        Job { inputs: 3, is_memcpy, ..Job::kernel(aclnn_kernels::scatter_into_pages(), views) };
    let is_read_in_place = k.strides[2] == 1 && v.strides[2] == 1;
    if is_read_in_place && (gap_wraps(&k) || gap_wraps(&v)) {
        let cause = "the gap between the heads of key or value is negative, or 4 GiB or more";
        job.action = Some(Action::Defect(cause.into()));
    }
    Ok(job)
}

/// The kernel counts the bytes from the end of one head to the start of the next in a `u32`.
fn gap_wraps(new: &View) -> bool {
    let gap = new.strides[1] as i128 - new.shape[2] as i128;
    new.shape[1] > 1 && u32::try_from(gap * new.dtype.size() as i128).is_err()
}
