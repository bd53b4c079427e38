//! Writing new tokens into a paged cache.

use super::problem::Heads;
use crate::base::DType;
use crate::kernel::Kernel;
use crate::tiles::copy;

/// `[slots, keys, values, key_pages, value_pages]`: copies each token's key and value to its slot.
///
/// `slots` is `[1, tokens]`, i32 or i64. The keys and values are `[1, tokens, groups, length]`, and their
/// pages are `[pages, page size, groups, length]` of the same dtype. A slot that no page has is passed
/// over. Equal slots race on a device, so here they get the key of one token and the value of another.
pub fn scatter_into_pages() -> Kernel {
    Kernel::disjoint(|cpu, operands| {
        let slots = operands.first(1).batches().matrix(0, 0);
        let [keys, values, key_pages, value_pages] =
            [1, 2, 3, 4].map(|it| Heads::new(operands, it));
        let page_size = key_pages.extent(1);
        let write = |token: usize, from: Heads, pages: Heads| {
            let slot = match slots.dtype() {
                DType::I32 => slots.at::<i32>(0, token).get().into(),
                _ => slots.at::<i64>(0, token).get(),
            };
            if let Some(slot) =
                usize::try_from(slot).ok().filter(|it| it / page_size < pages.extent(0))
            {
                copy(
                    cpu.level,
                    from.head(0, token),
                    pages.head(slot / page_size, slot % page_size),
                );
            }
        };
        (0..slots.cols()).for_each(|token| write(token, keys, key_pages));
        (0..slots.cols()).rev().for_each(|token| write(token, values, value_pages));
        Ok(())
    })
}
