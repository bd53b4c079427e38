//! Measures what this machine can do at best. `compare.py` builds it for the native CPU.
//!
//! `limits THREADS` prints the f32 multiply-adds in a second. `limits THREADS BYTES` prints the
//! bytes that a copy reads and writes in a second, within so much memory.

use std::hint::black_box;
use std::sync::Barrier;
use std::time::Instant;

/// Twelve registers of independent sums: enough to fill the pipelines, and none is spilled.
const SUMS: usize = 12 * if cfg!(target_feature = "avx") { 8 } else { 4 };
const STEPS: usize = 1 << 20;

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

/// The least seconds in which every thread runs its own `prepare()` once.
fn fastest<F: FnMut()>(threads: usize, prepare: impl Fn() -> F + Sync) -> f64 {
    let barrier = Barrier::new(threads);
    let rounds = || {
        let mut work = prepare();
        [(); 8].map(|()| {
            barrier.wait();
            let start = Instant::now();
            work();
            start.elapsed().as_secs_f64()
        })
    };
    let times: Vec<_> = std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|_| scope.spawn(rounds)).collect();
        running.into_iter().map(|thread| thread.join().expect("no thread panics")).collect()
    });
    let slowest = |round: usize| times.iter().map(|times| times[round]).fold(0.0, f64::max);
    (0..times[0].len()).map(slowest).fold(f64::INFINITY, f64::min)
}

fn main() {
    let numbers: Result<Vec<usize>, _> =
        std::env::args().skip(1).map(|text| text.parse()).collect();
    match numbers.as_deref() {
        Ok(&[threads]) => {
            println!("{}", (threads * SUMS * STEPS) as f64 / fastest(threads, || multiply_add));
        }
        Ok(&[threads, bytes]) => {
            let (len, repeats) = (bytes / 2 / threads / 16, (64usize << 20).div_ceil(bytes));
            let seconds = |copy: fn(&[u128], &mut [u128])| {
                fastest(threads, || {
                    let (from, mut to) = (vec![1; len], vec![2; len]);
                    move || (0..repeats).for_each(|_| copy(&from, black_box(&mut to)))
                })
            };
            let best = seconds(|from, to| to.copy_from_slice(from)).min(seconds(stream));
            println!("{}", bytes as f64 * repeats as f64 / best);
        }
        _ => eprintln!("usage: limits THREADS [BYTES]"),
    }
}
