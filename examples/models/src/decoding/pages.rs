//! How large the cache is, and which texts have room in it.
//!
//! A text begins only once all the pages that it can ever need are reserved. So one that has begun
//! never waits for another, and there is no deadlock. A reservation takes no memory, since most texts
//! end far sooner: the cache grows as they do.

use aclnn::{CacheShape, CachedSequence, PagedCache, Stream};
use anyhow::{Context, Result};

use super::PROMPT_PIECE;
use crate::llama::Llama;

/// Unless the user says otherwise, the cache leaves half of the device's free memory to the steps,
/// and has at most these bytes.
const DEFAULT_MOST_BYTES: usize = 16 << 30;

/// One layer's keys must have fewer elements than this, with the two pages that a cache adds.
const ELEMENT_LIMIT: usize = 1 << 31;
const ADDED_PAGES: usize = 2;

/// A cache that is as large as the texts so far have needed, up to a limit.
pub(super) struct Pages<'a> {
    stream: &'a Stream,
    model: &'a Llama,
    /// None until the first text begins.
    cache: Option<PagedCache>,
    /// The most pages that the cache may have.
    limit: usize,
    reserved: usize,
}

impl<'a> Pages<'a> {
    pub(super) fn new(stream: &'a Stream, model: &'a Llama, tokens: Option<usize>) -> Result<Self> {
        let CacheShape { layers, groups, head_size, page_size, .. } = model.cache_shape(1);
        let page_elements = (page_size * groups * head_size).max(1);
        let limit = match tokens {
            Some(tokens) => tokens.div_ceil(page_size),
            None => {
                let bytes = (stream.device().memory()?.free / 2).min(DEFAULT_MOST_BYTES);
                // Each layer has keys and values.
                bytes / (2 * layers.max(1) * page_elements * model.dtype().size())
            }
        };
        let limit = limit.min(((ELEMENT_LIMIT - 1) / page_elements).saturating_sub(ADDED_PAGES));
        Ok(Self { stream, model, cache: None, limit, reserved: 0 })
    }

    /// The most tokens that a text holds at a time, however long it is.
    fn most_held(&self) -> usize {
        let CacheShape { page_size, sliding_window, .. } = self.model.cache_shape(1);
        // A step holds its own tokens and the window before them, which may begin anywhere in a page.
        sliding_window.map_or(usize::MAX, |it| it.saturating_add(PROMPT_PIECE + page_size))
    }

    /// The most tokens that a text can have, if the cache is all its own.
    pub(super) fn longest_text(&self) -> usize {
        let room = self.limit * self.model.cache_shape(1).page_size;
        if self.most_held() <= room { usize::MAX } else { room }
    }

    /// The most pages that a text of so many tokens holds at a time.
    pub(super) fn needed_for(&self, tokens: usize) -> usize {
        tokens.min(self.most_held()).div_ceil(self.model.cache_shape(1).page_size)
    }

    /// A sequence that can grow to so many pages, or None if its text must wait.
    pub(super) fn reserve(&mut self, pages: usize) -> Result<Option<CachedSequence>> {
        if self.reserved + pages > self.limit {
            return Ok(None);
        }
        if self.cache.is_none() {
            let shape = self.model.cache_shape(1);
            self.cache = Some(PagedCache::new(self.stream, self.model.dtype(), shape)?);
        }
        self.reserved += pages;
        Ok(Some(self.cache().sequence()))
    }

    /// Grows the cache if it lacks the pages for so many more tokens of each sequence. Then it calls
    /// `let_go` first.
    pub(super) fn make_room<'s>(
        &mut self,
        growths: impl Iterator<Item = (&'s CachedSequence, usize)>,
        let_go: impl FnOnce(),
    ) -> Result<()> {
        let Self { stream, reserved, .. } = *self;
        let cache = self.cache();
        let needed: usize = growths.map(|(it, tokens)| cache.pages_needed(it, tokens)).sum();
        let lacking = needed.saturating_sub(cache.free_pages());
        let CacheShape { pages, page_size, .. } = cache.shape();
        // A step may seem to need more than is reserved, but then its windows give pages back.
        if lacking == 0 || pages >= reserved {
            return Ok(());
        }
        let_go();
        // Doubling keeps the copies few.
        let pages = (pages + lacking.max(pages)).min(reserved);
        let grown = cache.grow(stream, pages);
        grown.with_context(|| format!("cannot make a cache of {} tokens", pages * page_size))?;
        Ok(stream.device().trim()?)
    }

    /// Ends a reservation, whose sequence is dropped before the next step.
    pub(super) fn release(&mut self, pages: usize) {
        self.reserved -= pages;
    }

    pub(super) fn cache(&mut self) -> &mut PagedCache {
        self.cache.as_mut().expect("a text has pages only once there is a cache")
    }
}
