//! Measures what this machine can do at best. `compare.py` builds it for the native CPU.
//!
//! `limits THREADS` prints the f32 multiply-adds in a second. `limits THREADS BYTES` prints the
//! bytes that a copy reads and writes in a second, within so much memory. `limits read THREADS BYTES`
//! prints the bytes that can be read in a second.

use std::hint::black_box;
use std::ops::Range;
use std::sync::Barrier;
use std::time::Instant;

/// Twelve registers of independent sums: enough to fill the pipelines, and none is spilled.
const REGISTERS: usize = 12;
const LANES: usize = match (cfg!(target_feature = "avx512f"), cfg!(target_feature = "avx")) {
    (true, _) => 16,
    (_, true) => 8,
    _ => 4,
};
const SUMS: usize = REGISTERS * LANES;
const STEPS: usize = 1 << 17;
/// So many bytes pass in well under the time that the system gives a thread at once.
const SLICE_BYTES: usize = 4 << 20;
const ROUNDS: usize = 16;

/// For Intel's CPUs, the compiler would use only half of each register by itself.
#[cfg(target_feature = "avx512f")]
fn multiply_add() {
    use std::arch::x86_64::{_mm512_fmadd_ps, _mm512_set1_ps};
    // SAFETY: the program is built for a CPU with these instructions.
    unsafe {
        let mut sums = black_box([_mm512_set1_ps(1.0); REGISTERS]);
        let factor = black_box(_mm512_set1_ps(0.5));
        for _ in 0..STEPS {
            for sum in &mut sums {
                *sum = _mm512_fmadd_ps(*sum, factor, factor);
            }
        }
        black_box(sums);
    }
}

#[cfg(not(target_feature = "avx512f"))]
fn multiply_add() {
    let (mut sums, factor) = (black_box([1f32; SUMS]), black_box(0.5));
    for _ in 0..STEPS {
        for sum in &mut sums {
            *sum = sum.mul_add(factor, factor);
        }
    }
    black_box(sums);
}

/// A copy that bypasses the caches, which is the faster kind for large sizes.
fn stream(from: &[u128], to: &mut [u128]) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instructions, a `u128` is an aligned vector, and a fence
    // follows.
    unsafe {
        use std::arch::x86_64::{__m128i, _mm_sfence, _mm_stream_si128};
        for (&from, to) in from.iter().zip(to) {
            _mm_stream_si128(
                std::ptr::from_mut(to).cast(),
                std::mem::transmute::<u128, __m128i>(from),
            );
        }
        _mm_sfence();
    }
    #[cfg(not(target_arch = "x86_64"))]
    to.copy_from_slice(from);
}

/// Reads from this many places side by side, since one core needs several streams to fill the bus.
fn read<const STREAMS: usize>(words: &[u64]) {
    const LINE: usize = 8;
    let lines = words.as_chunks::<LINE>().0;
    let length = lines.len() / STREAMS;
    let streams: [_; STREAMS] = std::array::from_fn(|index| &lines[index * length..][..length]);
    let mut bits = [0; LINE];
    for at in 0..length {
        for stream in streams {
            bits = std::array::from_fn(|word| bits[word] ^ stream[at][word]);
        }
    }
    black_box(bits);
}

/// Memory in huge pages where the system has them, so that finding pages takes the least time.
fn in_huge_pages(words: usize) -> Vec<u64> {
    let mut memory = Vec::<u64>::with_capacity(words);
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn madvise(start: *mut u64, bytes: usize, advice: i32) -> i32;
        }
        const MADV_HUGEPAGE: i32 = 14;
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().map_addr(|address| address.next_multiple_of(HUGE_PAGE));
        // SAFETY: the advice changes no contents.
        unsafe { madvise(start, (8 * words).saturating_sub(HUGE_PAGE), MADV_HUGEPAGE) };
    }
    memory.resize(words, 1);
    memory
}

/// The least seconds in which every thread runs its own `prepare()` on each of so many slices.
///
/// Each slice's best round counts. On a busy machine a long pass is always interrupted, and its time
/// would give a limit that a program can beat.
fn fastest<F: FnMut(usize)>(threads: usize, slices: usize, prepare: impl Fn() -> F + Sync) -> f64 {
    let barrier = Barrier::new(threads);
    let seconds = || {
        let (mut work, mut best) = (prepare(), vec![f64::INFINITY; slices]);
        for _ in 0..ROUNDS {
            barrier.wait();
            for (slice, best) in best.iter_mut().enumerate() {
                let start = Instant::now();
                work(slice);
                *best = best.min(start.elapsed().as_secs_f64());
            }
        }
        best.iter().sum()
    };
    std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|_| scope.spawn(seconds)).collect();
        let times = running.into_iter().map(|thread| thread.join().expect("no thread panics"));
        times.fold(0.0, f64::max)
    })
}

/// One of the `slices` nearly equal parts of `0..len`.
fn part(len: usize, slice: usize, slices: usize) -> Range<usize> {
    len * slice / slices..len * (slice + 1) / slices
}

fn main() {
    let mut arguments = std::env::args().skip(1).peekable();
    let only_reads = arguments.next_if_eq("read").is_some();
    let numbers: Result<Vec<usize>, _> = arguments.map(|text| text.parse()).collect();
    match numbers.as_deref() {
        Ok(&[threads, bytes]) if only_reads => {
            let (len, slices) = (bytes / threads / 8, (bytes / threads).div_ceil(SLICE_BYTES));
            let seconds = |read: fn(&[u64])| {
                fastest(threads, slices, || {
                    let words = in_huge_pages(len);
                    move |slice| read(black_box(&words[part(len, slice, slices)]))
                })
            };
            let times = [read::<1>, read::<4>, read::<8>].map(seconds);
            println!("{}", bytes as f64 / times.into_iter().fold(f64::INFINITY, f64::min));
        }
        Ok(&[threads]) => {
            let seconds = fastest(threads, 1, || |_| multiply_add());
            println!("{}", (threads * SUMS * STEPS) as f64 / seconds);
        }
        Ok(&[threads, bytes]) => {
            let (len, slices) = (bytes / 2 / threads / 16, (bytes / threads).div_ceil(SLICE_BYTES));
            // Less than a slice is copied again and again.
            let repeats = (threads * SLICE_BYTES).div_ceil(bytes);
            let seconds = |copy: fn(&[u128], &mut [u128])| {
                fastest(threads, slices, || {
                    let (from, mut to) = (vec![1; len], vec![2; len]);
                    move |slice| {
                        let part = part(len, slice, slices);
                        let (from, to) = (&from[part.clone()], &mut to[part]);
                        (0..repeats).for_each(|_| copy(from, black_box(&mut *to)));
                    }
                })
            };
            let best = seconds(|from, to| to.copy_from_slice(from)).min(seconds(stream));
            println!("{}", bytes as f64 * repeats as f64 / best);
        }
        _ => eprintln!("usage: limits THREADS [BYTES], or limits read THREADS BYTES"),
    }
}
