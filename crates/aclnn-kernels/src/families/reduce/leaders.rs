//! Finds the best `k` elements of one line, in O(`n` + `k` log `k`) whatever their order.
//!
//! Vector code gathers the elements that reach a *bar* into a buffer of about `2 k`. Whenever that
//! is full, a selection keeps the best `k`, and the bar rises above the worst of them.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::End;
use super::ranking::{Key, Ranking, lanes, splat};
use super::rows::{Padding, Rows};
use crate::base::{DType, NO_SCRATCH_MEMORY, Result};
use crate::simd::{Isa, Level, MAX_PAIR, dispatch};
use crate::tiles::Matrix;

/// So few entries are sorted faster than the best of them are selected.
const FEW: usize = 20;

/// The elements at the start of a line that set the first bar. They stay in the first-level cache.
const SAMPLE: usize = 4096;

/// An element with its index, as one number that is smaller for a better element. Of two equal
/// elements, the earlier is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(i128);

impl Entry {
    #[cfg_attr(optimised, inline(always))]
    fn new(key: i64, index: usize) -> Self {
        Self(i128::from(!key) << 64 | index as i128)
    }

    fn key(self) -> i64 {
        !((self.0 >> 64) as i64)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The elements of one line, so far, that may be among its best `k`.
pub(super) struct Leaders {
    k: usize,
    entries: Vec<Entry>,
    /// The number of entries at which the best are selected.
    limit: usize,
    /// The worst key with which a later element can still be among the best.
    bar: i64,
}

impl Leaders {
    pub(super) fn new(k: usize, line_len: usize) -> Result<Self> {
        let limit = k + k.max(FEW);
        // The limit is checked after each vector.
        let capacity = line_len.min(limit + MAX_PAIR);
        let mut entries = Vec::new();
        entries.try_reserve_exact(capacity).map_err(|_| NO_SCRATCH_MEMORY)?;
        Ok(Self { k, entries, limit, bar: i64::MIN })
    }

    #[inline(never)]
    fn keep_best(&mut self) {
        let (_, worst, _) = self.entries.select_nth_unstable(self.k - 1);
        self.bar = worst.key().saturating_add(1);
        self.entries.truncate(self.k);
    }

    /// The best `k`, best first, once the whole line has been offered.
    pub(super) fn sorted(&mut self) -> &[Entry] {
        if self.entries.len() > self.k.max(FEW) {
            self.keep_best();
        }
        self.entries.sort_unstable();
        &self.entries[..self.k]
    }

    /// The bar, or the best key if it is above that.
    #[cfg_attr(optimised, inline(always))]
    fn bar<K: Key>(&self) -> K {
        K::wrapping_from(self.bar.min(K::MAX.into()))
    }

    /// Takes in the first `len` of `elements`, whose indices start at `first`. 0 starts a new line.
    #[cfg_attr(optimised, inline(always))]
    fn offer<S: Isa, K: Key>(
        &mut self,
        s: S,
        ranking: Ranking<K>,
        elements: &[Cell<K>],
        len: usize,
        first: usize,
    ) {
        let lanes = lanes::<S, K>();
        let mut padding = Padding::new();
        if first == 0 {
            let best = ranking.best_in_lanes(s, elements, len.min(SAMPLE), &mut padding);
            self.bar = reached_by::<S, K>(s, best, self.k).into();
            self.entries.clear();
        }
        let mut bar = splat(s, self.bar::<K>());
        for start in (0..len).step_by(lanes) {
            let keys = ranking.keys(s, padding.read(elements, start, lanes));
            let mut reaching = keys.simd_ge(bar).to_bitmask();
            if reaching == 0 {
                continue;
            }
            reaching &= (1 << lanes.min(len - start)) - 1;
            while reaching != 0 {
                let lane = reaching.trailing_zeros() as usize;
                self.entries.push(Entry::new(keys[lane].into(), first + start + lane));
                reaching &= reaching - 1;
            }
            if self.entries.len() >= self.limit {
                self.keep_best();
                bar = splat(s, self.bar::<K>());
            }
        }
    }
}

/// The best key that `k` of the lanes reach, or the worst of all if there are fewer lanes.
#[cfg_attr(optimised, inline(always))]
fn reached_by<S: Isa, K: Key>(s: S, keys: K::Vector<S>, k: usize) -> K {
    if k > lanes::<S, K>() {
        return K::MIN;
    }
    let mut counts = splat(s, K::zeroed());
    for &other in keys.as_slice() {
        let one_more = counts + splat(s, K::wrapping_from(1));
        counts = splat(s, other).simd_ge(keys).select(one_more, counts);
    }
    let is_reached = counts.simd_ge(splat(s, K::wrapping_from(k as i64)));
    is_reached.select(keys, splat(s, K::MIN)).reduce_max()
}

/// Shows leaders one dense row of a matrix. It gets the row's number, and then the index in the line
/// of its first element.
pub(super) type Offer = dyn Fn(&mut Leaders, Matrix, usize, usize) + Sync;

pub(super) fn offering<K: Key>(
    level: Level,
    dtype: DType,
    end: End,
) -> impl Fn(&mut Leaders, Matrix, usize, usize) + Sync + 'static {
    let ranking = Ranking::<K>::new(dtype, end).with_equal_zeros();
    move |leaders, matrix, row, first| {
        if let Some(elements) = Rows::new(matrix).within(row..row + 1).next() {
            dispatch!(level, s => leaders.offer(s, ranking, elements, matrix.cols(), first))
        }
    }
}
