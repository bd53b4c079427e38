//! Hints to the CPU's caches.

/// The bytes that move into a cache at a time.
pub(crate) const CACHE_LINE: usize = 64;

/// Which cache is to get the memory.
#[derive(Clone, Copy)]
pub(crate) enum Cache {
    /// For a few KiB that are needed next.
    FirstLevel,
    /// For more, or for later.
    SecondLevel,
}

/// Asks for the cache line at `address`, which need not be valid. Only x86-64 takes the hint.
#[cfg_attr(optimised, inline(always))]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<T>(cache: Cache, address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it takes any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        match cache {
            Cache::FirstLevel => _mm_prefetch::<_MM_HINT_T0>(address.cast()),
            Cache::SecondLevel => _mm_prefetch::<_MM_HINT_T1>(address.cast()),
        }
    }
}
