//! How large the cache is, and which texts have room in it.
//!
//! A text begins only once all the pages that it can ever need are reserved. So one that has begun
//! never waits for another, and there is no deadlock.

use aclnn::{CacheShape, CachedSequence, PagedCache, Stream};
use anyhow::{Context, Result, ensure};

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
    /// A text is waiting although the cache may grow. Only an empty cache can, so no text begins
    /// until those that run are over.
    must_grow: bool,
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
        Ok(Self { stream, model, cache: None, limit, reserved: 0, must_grow: false })
    }

    /// The most pages that a text of so many tokens holds at a time. It is an error if the cache can
    /// never have them.
    pub(super) fn needed_for(&self, tokens: usize) -> Result<usize> {
        let CacheShape { page_size, sliding_window, .. } = self.model.cache_shape(1);
        // A step holds its own tokens and the window before them, which may begin anywhere in a page.
        let in_window = sliding_window.map(|it| it.saturating_add(PROMPT_PIECE + page_size));
        let held = tokens.min(in_window.unwrap_or(tokens));
        let pages = held.div_ceil(page_size);
        ensure!(
            pages <= self.limit,
            "the prompt and its new tokens need room for {held} tokens, but the cache may hold only \
             {}; raise --cache-tokens or lower --tokens",
            self.limit * page_size
        );
        Ok(pages)
    }

    fn size(&self) -> usize {
        self.cache.as_ref().map_or(0, |cache| cache.shape().pages)
    }

    /// Replaces the cache, which no text is using, if it should have more pages. It calls `let_go`
    /// first.
    pub(super) fn grow(&mut self, wanted: usize, let_go: impl FnOnce()) -> Result<()> {
        let size = self.size();
        if size == self.limit || (wanted <= size && !self.must_grow) {
            return Ok(());
        }
        let_go();
        if self.cache.take().is_some() {
            self.stream.device().trim()?;
        }
        // Doubling keeps such pauses few.
        let shape = self.model.cache_shape(wanted.max(2 * size).min(self.limit));
        let cache = PagedCache::new(self.stream, self.model.dtype(), shape);
        let tokens = shape.pages * shape.page_size;
        self.cache =
            Some(cache.with_context(|| format!("cannot make a cache of {tokens} tokens"))?);
        self.must_grow = false;
        Ok(())
    }

    /// A sequence that can grow to so many pages, or None if its text must wait.
    pub(super) fn reserve(&mut self, pages: usize) -> Option<CachedSequence> {
        if self.must_grow || self.reserved + pages > self.size() {
            self.must_grow = self.size() < self.limit;
            return None;
        }
        self.reserved += pages;
        Some(self.cache().sequence())
    }

    /// Ends a reservation, whose sequence is dropped before the next step.
    pub(super) fn release(&mut self, pages: usize) {
        self.reserved -= pages;
    }

    pub(super) fn cache(&mut self) -> &mut PagedCache {
        self.cache.as_mut().expect("a text has pages only once there is a cache")
    }
}
