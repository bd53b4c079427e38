//! How time and memory grow with the number of streams, calls, parameters and faults.
//!
//! Each workload runs on the host runtime at one size and at ten times that. Both ratios should be
//! about 10 or less. Give a word to run only the workloads whose names have it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use aclnn::host::{HostDevice, Schedule};
use aclnn::train::Parameters;
use aclnn::{Device, Result, Stream, Tensor, ops};

const VECTOR_CORE_FAULT: i32 = 507_035;
const DEVICE_MEMORY: usize = 64 << 30;
/// The best of this many runs counts.
const RUNS: usize = 5;

type Workload = fn(&HostDevice, &Stream, usize) -> Result<()>;

/// Each has its name and its smaller size. A device has some two thousand streams.
const WORKLOADS: [(&str, usize, Workload); 11] = [
    ("streams that read one tensor", 190, |_, s, count| {
        let x = s.zeros::<f32>(&[4])?;
        let streams = streams(s, count)?;
        let results: Vec<_> = streams.iter().map(|s| ops::neg(s, &x)).collect::<Result<_>>()?;
        streams.iter().zip(&results).try_for_each(|(s, y)| s.download(y).map(drop))
    }),
    ("streams that each upload", 190, |_, s, count| {
        streams(s, count)?.iter().try_for_each(|s| ops::neg(s, &s.upload(&[1f32], &[1])?).map(drop))
    }),
    ("streams in a chain", 190, |_, s, count| {
        let streams = streams(s, count)?;
        let last = streams.iter().try_fold(s.zeros::<f32>(&[4])?, |x, s| ops::neg(s, &x))?;
        s.download(&last).map(drop)
    }),
    ("calls with ever new scalars", 5000, |_, s, count| {
        let add = |x: Tensor<f32>, number| ops::adds(s, &x, number as f32);
        s.download(&(0..count).try_fold(s.zeros(&[4])?, add)?).map(drop)
    }),
    ("calls whose results are kept", 2000, |_, s, count| results(s, count).map(drop)),
    ("calls with a falling bound", 1000, |_, s, count| {
        (1..=count).rev().try_for_each(|bound| s.upload_indices(&[0], &[1], bound).map(drop))
    }),
    ("calls in one graph", 2000, |_, s, count| s.capture(|s| results(s, count))?.0.replay(s)),
    ("calls in one plan", 2000, |_, s, count| s.plan(|s| results(s, count))?.0.run(s)),
    ("calls in a graph each", 190, |_, s, count| {
        let graphs =
            (0..count).map(|_| s.capture(|s| results(s, 1))).collect::<Result<Vec<_>>>()?;
        graphs.iter().try_for_each(|(graph, _)| graph.replay(s))
    }),
    ("parameters", 5000, |_, s, count| {
        let names: Vec<String> = (0..count).map(|layer| format!("layer.{layer}.bias")).collect();
        let shapes: Vec<(&str, &[usize])> = names.iter().map(|name| (&**name, &[2][..])).collect();
        let parameters = Parameters::<f32>::zeros(s, &shapes)?;
        names.iter().try_for_each(|name| parameters.get(name).map(drop))
    }),
    ("faults, each followed by good work", 1000, |host, s, count| {
        let x = s.zeros::<f32>(&[1])?;
        (0..count).try_for_each(|_| {
            let failing = s.device().stream()?;
            host.fault_kernel(1, VECTOR_CORE_FAULT);
            let sum = ops::add(&failing, &x, &failing.upload(&[1.0], &[1])?)?;
            assert!(failing.download(&sum).is_err());
            s.download(&ops::neg(&s.device().stream()?, &x)?).map(drop)
        })
    }),
];

fn streams(stream: &Stream, count: usize) -> Result<Vec<Stream>> {
    (0..count).map(|_| stream.device().stream()).collect()
}

/// Results that each come through a temporary.
fn results(s: &Stream, count: usize) -> Result<Vec<Tensor<f32>>> {
    let x = s.zeros::<f32>(&[4])?;
    (0..count).map(|_| ops::exp(s, &ops::neg(s, &x)?)).collect()
}

/// Counts the bytes on the heap.
struct Heap {
    now: AtomicUsize,
    peak: AtomicUsize,
}

// SAFETY: it forwards to the system's allocator.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.peak.fetch_max(self.now.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        self.now.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static HEAP: Heap = Heap { now: AtomicUsize::new(0), peak: AtomicUsize::new(0) };

struct Cost {
    seconds: f64,
    bytes: f64,
}

fn measure(schedule: Schedule, workload: Workload, count: usize) -> Result<Cost> {
    let mut best = Cost { seconds: f64::INFINITY, bytes: f64::INFINITY };
    for _ in 0..RUNS {
        let host = HostDevice::with_memory(schedule, DEVICE_MEMORY);
        let stream = Device::from_host(&host)?.stream()?;
        let heap_before = HEAP.now.load(Relaxed);
        HEAP.peak.store(heap_before, Relaxed);
        let start = Instant::now();
        workload(&host, &stream, count)?;
        drop(stream);
        best.seconds = best.seconds.min(start.elapsed().as_secs_f64());
        best.bytes = best.bytes.min((HEAP.peak.load(Relaxed) - heap_before) as f64);
    }
    Ok(best)
}

fn main() -> Result<()> {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!(
        "{:36} {:>6} {:8} {:>8} {:>6} {:>6}",
        "workload", "size", "schedule", "ms", "time", "heap"
    );
    for (name, count, workload) in WORKLOADS.into_iter().filter(|(name, ..)| name.contains(&word)) {
        for schedule in [Schedule::Eager, Schedule::Checked] {
            let small = measure(schedule, workload, count)?;
            let large = measure(schedule, workload, 10 * count)?;
            println!(
                "{name:36} {count:6} {:8} {:8.2} {:5.1}x {:5.1}x",
                format!("{schedule:?}"),
                small.seconds * 1e3,
                large.seconds / small.seconds,
                large.bytes / small.bytes
            );
        }
    }
    Ok(())
}
