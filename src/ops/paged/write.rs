//! Adding a step's keys and values to the cache.

use super::cache::{CacheShape, PagedCache};
use crate::ops::access::{reads, updates};
use crate::ops::call::Call;
use crate::ops::entry::SCATTER_PA_KV_CACHE;
use crate::ops::fallback::try_fused;
use crate::ops::{index_copy_in_place, table};
use crate::{DynView, FloatKind, Input, Result, Stream};

/// Stores one layer's keys and values of the cache's current step. Both are `[rows, groups, head_size]`.
///
/// It is one launch. It is two where CANN lacks its operator, or an operand is broadcast along its groups.
/// [`PagedCache`] has an example.
///
/// # Errors
///
/// The cache is in no step or has no such layer, an operand has another shape or dtype, or the step is a
/// prefill and the stream belongs to a plan or a capture.
#[doc = table::facts!(paged_write)]
pub fn paged_write<T: FloatKind>(
    stream: &Stream,
    cache: &mut PagedCache,
    layer: usize,
    k: &impl Input<Elem = T>,
    v: &impl Input<Elem = T>,
) -> Result<()> {
    write(stream, cache, layer, &k.as_dyn(), &v.as_dyn())
}

fn write(
    stream: &Stream,
    cache: &mut PagedCache,
    layer: usize,
    k: &DynView<'_>,
    v: &DynView<'_>,
) -> Result<()> {
    let call = Call::begin(&table::PAGED_WRITE, stream, "k", k)?;
    cache.check_call(call, "k", layer)?;
    let CacheShape { groups, head_size, .. } = cache.shape;
    let slots = cache.steps.current(call)?.slots();
    call.input_shaped("k", k, &[slots.len(), groups, head_size])?;
    call.input_shaped("v", v, k.shape())?;
    let [keys, values] = &mut cache.layers[layer];

    let none = None::<&DynView<'_>>;
    let (format, mode) = (c"Norm", c"None");
    let (strides, offsets) = (Some([1, 1]), Some([0, 0]));
    let arguments =
        (k, &mut *keys, slots, v, &mut *values, none, none, none, format, mode, strides, offsets);
    // SAFETY: the shapes fit, the kernel can step through both operands, and every slot is in the cache.
    // Only spare rows can have equal ones.
    let launch = || unsafe { SCATTER_PA_KV_CACHE.launch(stream, arguments) };
    let may_fuse = has_countable_gaps(k) && has_countable_gaps(v);
    if may_fuse && try_fused(stream, &SCATTER_PA_KV_CACHE.lookup, launch)? {
        return Ok(());
    }
    let page_count = cache.shape.of_layer()[0];
    let as_one = stream.as_one(&[reads(k), reads(v), reads(slots), updates(keys), updates(values)]);
    as_one.run(|| {
        [(keys, k), (values, v)].into_iter().try_for_each(|(pages, new)| {
            let in_use = pages.view_mut().narrow(0, 0, page_count)?;
            let mut by_slot = in_use.reshape(&[slots.bound(), groups, head_size])?;
            index_copy_in_place(stream, &mut by_slot, 0, slots, new)
        })
    })
}

/// CANN reads heads where they lie, and counts the bytes from the end of one to the start of the next in a
/// `u32`. It checks neither that they do not overlap nor that this fits.
fn has_countable_gaps(new: &DynView<'_>) -> bool {
    let gap = new.strides()[1].checked_sub(new.shape()[2]);
    let fits = gap.is_some_and(|gap| gap <= u32::MAX as usize / new.dtype().size());
    // It first copies an operand whose last axis has gaps.
    fits || new.shape()[1] == 1 || new.strides()[2] != 1
}
