//! Ways to cut `0..len` into consecutive ranges.

use std::ops::Range;

/// `0..len` in consecutive ranges of `step`; the last may be shorter.
#[inline]
pub(crate) fn spans(len: usize, step: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let range = start..len.min(start + step);
        start = range.end;
        (!range.is_empty()).then_some(range)
    })
}

/// The range that [`spans`] yields at `index`.
#[inline]
pub(crate) fn span(len: usize, step: usize, index: usize) -> Range<usize> {
    index * step..len.min((index + 1) * step)
}

/// One of `count` parts of `0..len`, whose lengths differ by 1 at most.
#[inline]
pub(crate) fn even_span(len: usize, count: usize, index: usize) -> Range<usize> {
    let start = |index: usize| index * (len / count) + index.min(len % count);
    start(index)..start(index + 1)
}

/// The multiple of `unit` that cuts `len` into the fewest even parts of at most about `most`.
pub(crate) fn even_step(len: usize, most: usize, unit: usize) -> usize {
    let parts = len.div_ceil(most.max(1));
    len.div_ceil(parts).next_multiple_of(unit)
}
