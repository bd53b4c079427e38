//! Puts the indices of one line in the order of their keys, stably.
//!
//! An *entry* is a `u64` with an index in its low half. The high half holds the leading bits of those
//! in which the line's keys differ. So a line of halves or of small integers takes few passes, and
//! one loop serves keys of every size.

use crate::base::{NO_SCRATCH_MEMORY, Result};

const INDEX_BITS: u32 = 32;

/// A shorter line is sorted faster by comparisons.
const SHORTEST_FOR_RADIX: usize = 1024;

/// The counts for all digits of this size fit the first-level cache.
const DIGIT_BITS: u32 = 11;
const MOST_PASSES: usize = (u64::BITS - INDEX_BITS).div_ceil(DIGIT_BITS) as usize;

/// One thread's room for sorting lines of one length.
pub(super) struct Sorter {
    entries: Vec<u64>,
    spare: Vec<u64>,
}

impl Sorter {
    pub(super) fn new(line_len: usize) -> Result<Self> {
        u32::try_from(line_len).map_err(|_| "a sorted line has fewer than 2^32 elements")?;
        let zeros = || -> Result<Vec<u64>> {
            let mut zeros = Vec::new();
            zeros.try_reserve_exact(line_len).map_err(|_| NO_SCRATCH_MEMORY)?;
            zeros.resize(line_len, 0);
            Ok(zeros)
        };
        Ok(Self { entries: zeros()?, spare: zeros()? })
    }

    /// The indices, from that of the smallest key on. `read` fills a slice with the keys from an
    /// index on.
    pub(super) fn sort(
        &mut self,
        read: &dyn Fn(usize, &mut [u64]),
    ) -> impl Iterator<Item = usize> + use<'_> {
        read(0, &mut self.entries);
        let first = self.entries[0];
        let (mut least, mut most, mut differing) = (first, first, 0);
        for &key in &self.entries {
            least = least.min(key);
            most = most.max(key);
            differing |= key ^ first;
        }
        if differing == 0 {
            // Any one bit will do.
            differing = 1;
        }
        let top = u64::BITS - (most - least).leading_zeros();
        let bottom = differing.trailing_zeros().max(top.saturating_sub(u64::BITS - INDEX_BITS));
        for (index, entry) in self.entries.iter_mut().enumerate() {
            *entry = ((*entry - least) >> bottom << INDEX_BITS) | index as u64;
        }

        if self.entries.len() < SHORTEST_FOR_RADIX {
            self.entries.sort_unstable();
        } else {
            self.sort_by_digits(top - bottom);
        }
        if bottom > differing.trailing_zeros() {
            self.settle_ties(read, least, bottom);
        }
        self.entries.iter().map(|&entry| index_of(entry))
    }

    /// A counting sort for each digit of the entries' high halves, which have so many bits.
    fn sort_by_digits(&mut self, bits: u32) {
        const DIGITS: usize = 1 << DIGIT_BITS;
        let digit = |entry: u64, pass: usize| {
            (entry >> (INDEX_BITS + pass as u32 * DIGIT_BITS)) as usize % DIGITS
        };
        let mut tables = [[0u32; DIGITS]; MOST_PASSES];
        for &entry in &self.entries {
            for (pass, counts) in tables.iter_mut().enumerate() {
                counts[digit(entry, pass)] += 1;
            }
        }
        for (pass, places) in tables.iter_mut().enumerate().take(bits.div_ceil(DIGIT_BITS) as usize)
        {
            let mut next = 0;
            for place in places.iter_mut() {
                next += std::mem::replace(place, next);
            }
            let sorted = &mut self.spare[..];
            for &entry in &self.entries {
                let place = &mut places[digit(entry, pass)];
                sorted[*place as usize] = entry;
                *place += 1;
            }
            std::mem::swap(&mut self.entries, &mut self.spare);
        }
    }

    /// Sorts each run of equal high halves by the lowest `bits` of its keys, which they had no room for.
    fn settle_ties(&mut self, read: &dyn Fn(usize, &mut [u64]), least: u64, bits: u32) {
        let runs = self.entries.chunk_by_mut(|a, b| a >> INDEX_BITS == b >> INDEX_BITS);
        for run in runs.filter(|run| run.len() > 1) {
            for entry in run.iter_mut() {
                let index = index_of(*entry);
                let mut key = [0];
                read(index, &mut key);
                let rest = (key[0] - least) & ((1 << bits) - 1);
                *entry = (rest << INDEX_BITS) | index as u64;
            }
            run.sort_unstable();
        }
    }
}

fn index_of(entry: u64) -> usize {
    entry as u32 as usize
}
