//! The paged cache. With keys of zeros, a row's result is the mean of the values that it sees.

use aclnn::{CacheShape, DType, ErrorKind, PagedCache, Result, Stream, Tensor, bf16, ops};

use crate::common::*;

const SHAPE: CacheShape = CacheShape {
    layers: 1,
    groups: 1,
    head_size: 64,
    pages: 4,
    page_size: 16,
    sliding_window: None,
};

/// A row of one head for each value.
fn rows<T: Real>(s: &Stream, values: &[f32]) -> Result<Tensor<T>> {
    let repeated: Vec<f32> = values.iter().flat_map(|&value| [value; SHAPE.head_size]).collect();
    s.upload(&narrowed(&repeated), &[values.len(), 1, SHAPE.head_size])
}

fn first_of_each<T: Real>(s: &Stream, y: &Tensor<T>) -> Result<Vec<f64>> {
    Ok(widened(&s.download(&y.select(2, 0)?)?))
}

/// Writes these values, with `key` in each key, and attends.
fn step<T: Real>(s: &Stream, cache: &mut PagedCache, key: f32, values: &[f32]) -> Result<Vec<f64>> {
    let keys = rows::<T>(s, &vec![key; values.len()])?;
    ops::paged_write(s, cache, 0, &keys, &rows(s, values)?)?;
    first_of_each(s, &ops::paged_attention(s, cache, 0, &keys, None)?)
}

/// Runs `test` with CANN's fused operators in bf16, with those that take f32, and with none.
macro_rules! on_each_route {
    ($test:ident) => {{
        let s = &checked_stream();
        $test::<bf16>(s)?;
        $test::<f32>(s)?;
        composed($test::<bf16>)
    }};
}

#[test]
fn one_graph_decodes_while_sequences_grow_come_and_go() -> Result<()> {
    fn check<T: Real>(s: &Stream) -> Result<()> {
        let mut cache = PagedCache::new(s, T::DTYPE, SHAPE)?;
        let shape = cache.begin_decode(s, [], 3)?;
        let (zeros, mut v) = (rows::<T>(s, &[0.0; 3])?, rows::<T>(s, &[0.0; 3])?);
        let (graph, y) = s.capture(|s| {
            ops::paged_write(s, &mut cache, 0, &zeros, &v)?;
            ops::paged_attention(s, &cache, 0, &zeros, None)
        })?;
        let (mut long, mut short) = (cache.sequence(), cache.sequence());
        for token in 0..20 {
            if token % 7 == 0 {
                short = cache.sequence();
            }
            assert_eq!(cache.begin_decode(s, [&mut short, &mut long], 3)?, shape);
            ops::copy_into(s, &rows(s, &[-(token as f32), token as f32, f32::NAN])?, &mut v)?;
            graph.replay(s)?;
            let want = [-f64::from(token + token / 7 * 7) / 2.0, f64::from(token) / 2.0];
            assert_close(&first_of_each(s, &y)?[..2], &want, 1e-2, 1.0);
        }
        assert_eq!((long.len(), short.len(), cache.free_pages()), (20, 6, 1));
        Ok(())
    }
    on_each_route!(check)
}

#[test]
fn what_a_freed_page_held_reaches_no_other_sequence() -> Result<()> {
    fn check<T: Real>(s: &Stream) -> Result<()> {
        let mut cache = PagedCache::new(s, T::DTYPE, SHAPE)?;
        cache.begin_prefill(s, [(&mut cache.sequence(), 64)])?;
        assert!(step::<T>(s, &mut cache, f32::NAN, &[f32::NAN; 64])?[63].is_nan());

        let (mut first, mut second) = (cache.sequence(), cache.sequence());
        cache.begin_decode(s, [&mut first], 1)?;
        assert_eq!(step::<T>(s, &mut cache, 0.0, &[3.0])?, [3.0]);
        // Even a step that is never written shows only zeros.
        cache.begin_prefill(s, [(&mut second, 31)])?;
        cache.begin_decode(s, [&mut first, &mut second], 2)?;
        assert_eq!(step::<T>(s, &mut cache, 0.0, &[5.0, 64.0])?, [4.0, 2.0]);
        Ok(())
    }
    on_each_route!(check)
}

#[test]
fn keys_and_values_may_be_broadcast_along_their_heads() -> Result<()> {
    let s = &checked_stream();
    let mut cache = PagedCache::new(s, DType::Bf16, CacheShape { groups: 2, ..SHAPE })?;
    cache.begin_prefill(s, [(&mut cache.sequence(), 2)])?;
    let (zeros, one_head) = (s.zeros::<bf16>(&[2, 2, 64])?, rows::<bf16>(s, &[1.0, 3.0])?);
    ops::paged_write(s, &mut cache, 0, &zeros, &one_head.broadcast_to(zeros.shape())?)?;
    let y = ops::paged_attention(s, &cache, 0, &zeros, None)?;
    assert_eq!(first_of_each(s, &y)?, [1.0, 1.0, 2.0, 2.0]);
    Ok(())
}

#[test]
fn a_graph_or_a_plan_of_an_earlier_step_is_refused() -> Result<()> {
    let s = &checked_stream();
    let mut cache = PagedCache::new(s, DType::Bf16, SHAPE)?;
    let mut sequence = cache.sequence();
    let x = rows::<bf16>(s, &[1.0])?;
    cache.begin_decode(s, [&mut sequence], 1)?;
    let (write, ()) = s.capture(|s| ops::paged_write(s, &mut cache, 0, &x, &x))?;
    let (read, y) = s.plan(|s| ops::paged_attention(s, &cache, 0, &x, None))?;
    write.replay(s)?;

    cache.begin_decode(s, [], 2)?;
    assert_fails(write.replay(s), ErrorKind::Capture, &["paged cache", "is over"]);
    assert_fails(read.run(s), ErrorKind::Capture, &["paged cache", "is over"]);
    cache.begin_decode(s, [&mut sequence], 1)?;
    write.replay(s)?;
    read.run(s)?;
    assert_eq!(first_of_each(s, &y)?, [1.0]);

    cache.begin_prefill(s, [(&mut sequence, 1)])?;
    assert_fails(write.replay(s), ErrorKind::Capture, &["is over"]);
    let outcome = s.capture(|s| ops::paged_attention(s, &cache, 0, &x, None)).map(drop);
    assert_fails(outcome, ErrorKind::Capture, &["paged_attention", "prefill"]);
    Ok(())
}

#[test]
fn a_cache_that_grows_keeps_its_tokens_and_refuses_its_old_graphs() -> Result<()> {
    fn check<T: Real>(s: &Stream) -> Result<()> {
        let mut cache = PagedCache::new(s, T::DTYPE, CacheShape { pages: 1, ..SHAPE })?;
        let mut sequence = cache.sequence();
        cache.begin_prefill(s, [(&mut sequence, 15)])?;
        step::<T>(s, &mut cache, 0.0, &[2.0; 15])?;
        let before = cache.begin_decode(s, [&mut sequence], 1)?;
        let (k, v) = (rows::<T>(s, &[0.0])?, rows::<T>(s, &[2.0])?);
        let (old, ()) = s.capture(|s| ops::paged_write(s, &mut cache, 0, &k, &v))?;
        old.replay(s)?;

        assert_refused(cache.grow(s, 0), &["grow: pages is 0, but the cache has 1"]);
        assert_refused(cache.grow(s, usize::MAX), &["grow: pages is", "2^31"]);
        cache.grow(s, 3)?;
        assert_eq!((cache.shape().pages, cache.free_pages()), (3, 2));
        assert_ne!(cache.begin_decode(s, [&mut sequence], 1)?, before);
        assert_fails(old.replay(s), ErrorKind::Capture, &["is over"]);
        assert_close(&step::<T>(s, &mut cache, 0.0, &[19.0])?, &[3.0], 1e-2, 1.0);
        Ok(())
    }
    on_each_route!(check)
}

#[test]
fn a_sliding_window_gives_its_old_pages_back() -> Result<()> {
    fn check<T: Real>(s: &Stream) -> Result<()> {
        let shape = CacheShape { pages: 3, sliding_window: Some(5), ..SHAPE };
        let mut cache = PagedCache::new(s, T::DTYPE, shape)?;
        let mut sequence = cache.sequence();
        for count in [20, 1, 27, 1, 1, 1, 1, 11, 1, 1, 20] {
            let positions = sequence.len()..sequence.len() + count;
            match count {
                1 => assert_eq!(cache.begin_decode(s, [&mut sequence], 1)?.window, 128),
                _ => cache.begin_prefill(s, [(&mut sequence, count)])?,
            }
            let values: Vec<f32> = positions.clone().map(|it| it as f32).collect();
            let want: Vec<f64> =
                positions.map(|it| (it + it.saturating_sub(4)) as f64 / 2.0).collect();
            assert_close(&step::<T>(s, &mut cache, 0.0, &values)?, &want, 1e-2, 1.0);
        }
        Ok(())
    }
    on_each_route!(check)
}

#[test]
fn in_f32_a_result_depends_on_neither_the_batch_nor_the_window() -> Result<()> {
    let s = &stream();
    if !is_cpu(s) {
        return Ok(());
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers: Vec<f32> = (0..1001 * 64).map(|_| rng.f32() - 0.5).collect();
    let x = s.upload(&numbers, &[1001, 1, 64])?;
    let decode_beside = |others: &[usize]| {
        let mut cache = PagedCache::new(s, DType::F32, CacheShape { pages: 90, ..SHAPE })?;
        let mut sequences = Vec::new();
        for &length in [300].iter().chain(others) {
            sequences.push(cache.sequence());
            cache.begin_prefill(s, sequences.last_mut().map(|it| (it, length)))?;
            ops::paged_write(s, &mut cache, 0, &x.narrow(0, 0, length)?, &x.narrow(0, 1, length)?)?;
        }
        let shape = cache.begin_decode(s, &mut sequences, 1 + others.len())?;
        let new = x.narrow(0, 500, shape.rows)?;
        ops::paged_write(s, &mut cache, 0, &new, &new)?;
        let y = ops::paged_attention(s, &cache, 0, &new, None)?;
        Result::Ok((shape.window, s.download(&y.select(0, 0)?)?))
    };
    let (alone, together) = (decode_beside(&[])?, decode_beside(&[1000, 3])?);
    assert_eq!((alone.0, together.0), (320, 1024));
    assert_eq!(alone.1, together.1);
    Ok(())
}

#[test]
fn bad_shapes_and_steps_are_refused_and_change_nothing() -> Result<()> {
    let s = &stream();
    let new = |shape| PagedCache::new(s, DType::F32, shape);
    assert_refused(PagedCache::new(s, DType::I32, SHAPE), &["PagedCache::new: dtype is i32"]);
    assert_refused(new(CacheShape { page_size: 24, ..SHAPE }), &["page_size is 24"]);
    assert_refused(new(CacheShape { groups: 0, ..SHAPE }), &["groups is 0"]);
    assert_refused(new(CacheShape { layers: usize::MAX, ..SHAPE }), &["layers is"]);
    assert_refused(new(CacheShape { pages: usize::MAX, ..SHAPE }), &["pages is", "2^31"]);
    assert_refused(new(CacheShape { sliding_window: Some(0), ..SHAPE }), &["sliding_window is 0"]);

    let mut cache = new(SHAPE)?;
    let (mut own, mut foreign) = (cache.sequence(), new(SHAPE)?.sequence());
    let x = rows::<f32>(s, &[7.0])?;
    assert_refused(ops::paged_write(s, &mut cache, 0, &x, &x), &["in no step"]);
    cache.begin_prefill(s, [(&mut own, 1)])?;
    assert_refused(cache.begin_prefill(s, []), &["sequences is empty"]);
    assert_refused(cache.begin_prefill(s, [(&mut own, 0)]), &["sequences[0] gets 0"]);
    assert_refused(cache.begin_decode(s, [&mut own, &mut foreign], 2), &["[1]", "another cache"]);
    assert_refused(cache.begin_decode(s, [&mut own], 0), &["begin_decode: rows is 0"]);
    for tokens in [64, usize::MAX] {
        let outcome = cache.begin_prefill(s, [(&mut own, tokens)]);
        assert_fails(outcome, ErrorKind::OutOfMemory, &["more pages, but 3 are free"]);
    }
    assert_refused(ops::paged_write(s, &mut cache, 1, &x, &x), &["layer is 1"]);
    let (two, half) = (rows::<f32>(s, &[0.0; 2])?, rows::<bf16>(s, &[0.0])?);
    assert_refused(ops::paged_write(s, &mut cache, 0, &x, &two), &["v has shape [2, 1, 64]"]);
    assert_refused(ops::paged_attention(s, &cache, 0, &two, None), &["q has shape [2, 1, 64]"]);
    assert_refused(ops::paged_attention(s, &cache, 0, &half, None), &["q is bf16", "cache is f32"]);
    assert_refused(ops::paged_attention(s, &cache, 0, &x, Some(f32::NAN)), &["scale is NaN"]);
    assert_eq!((own.len(), cache.free_pages(), cache.pages_needed(&own, 16)), (1, 3, 1));
    assert_eq!(step::<f32>(s, &mut cache, 0.0, &[7.0])?, [7.0]);
    Ok(())
}

#[cfg(feature = "host")]
mod on_the_host {
    use aclnn::Device;
    use aclnn::host::{HostDevice, Schedule};

    use super::*;

    const OUT_OF_MEMORY: i32 = 207_001;
    const KERNEL_FAULT: i32 = 507_035;

    #[test]
    fn a_decoding_step_in_bf16_is_two_launches_and_copies_no_cache() -> Result<()> {
        let host = HostDevice::new(Schedule::Checked);
        let s = &Device::from_host(&host)?.stream()?;
        let mut cache = PagedCache::new(s, DType::Bf16, SHAPE)?;
        let x = rows::<bf16>(s, &[1.0, 2.0])?;
        cache.begin_decode(s, [&mut cache.sequence()], 2)?;
        let before = host.calls();
        let (plan, _) = s.plan(|s| {
            ops::paged_write(s, &mut cache, 0, &x, &x)?;
            ops::paged_attention(s, &cache, 0, &x, None)
        })?;
        plan.run(s)?;
        let is_work = |name: &str| {
            ["aclnn", "aclrtMemcpy", "aclrtMemset"].iter().any(|it| name.starts_with(it))
                && !name.ends_with("GetWorkspaceSize")
        };
        let mut work = host.calls();
        work.iter_mut().for_each(|(name, count)| *count -= before.get(name).unwrap_or(&0));
        work.retain(|name, count| is_work(name) && *count > 0);
        assert_eq!(
            work,
            [("aclnnFusedInferAttentionScoreV5", 1), ("aclnnScatterPaKvCache", 1)].into()
        );
        // The host asks for this much, and for room for each operand that a device would copy.
        assert_eq!(plan.workspace_size(), (16 << 20) + 512);
        Ok(())
    }

    /// The memory is full of junk first, and a page out of range would be a fault.
    #[test]
    fn after_any_failed_call_a_replay_is_refused_or_right() -> Result<()> {
        for failing in 1.. {
            let host = HostDevice::new(Schedule::Checked);
            let s = &Device::from_host(&host)?.stream()?;
            let mut cache = PagedCache::new(s, DType::Bf16, CacheShape { pages: 1, ..SHAPE })?;
            let (zeros, mut v) = (rows::<bf16>(s, &[0.0])?, rows::<bf16>(s, &[f32::NAN])?);
            let mut old = cache.sequence();
            cache.begin_decode(s, [&mut old], 1)?;
            let (graph, y) = s.capture(|s| {
                ops::paged_write(s, &mut cache, 0, &zeros, &v)?;
                ops::paged_attention(s, &cache, 0, &zeros, None)
            })?;
            graph.replay(s)?;
            cache.begin_decode(s, [&mut old], 1)?;
            graph.replay(s)?;
            drop(old);
            ops::fill(s, &mut v, bf16::ONE)?;

            let mut new = cache.sequence();
            let calls = || host.calls().values().sum::<u64>();
            let before = calls();
            host.fail_call(failing, OUT_OF_MEMORY);
            let outcome = cache.begin_decode(s, [&mut new], 1);
            host.fail_call(0, 0);
            if calls() - before < failing {
                assert!(failing > 5);
                break;
            }
            if outcome.is_err() {
                assert!(new.is_empty() && graph.replay(s).is_err(), "call {failing}");
                if cache.begin_decode(s, [&mut new], 1).is_err() {
                    continue;
                }
            }
            if graph.replay(s).is_ok() {
                assert_eq!(first_of_each(s, &y)?, [1.0], "call {failing}");
            }
            assert_eq!(host.findings(), []);
        }
        Ok(())
    }

    #[test]
    fn a_cache_that_fails_to_grow_goes_on_as_it_was() -> Result<()> {
        let host = HostDevice::with_memory(Schedule::Checked, 120 << 20);
        let s = &Device::from_host(&host)?.stream()?;
        let mut cache = PagedCache::new(s, DType::Bf16, CacheShape { layers: 2, ..SHAPE })?;
        let mut sequence = cache.sequence();
        cache.begin_prefill(s, [(&mut sequence, 1)])?;
        step::<bf16>(s, &mut cache, 0.0, &[2.0])?;
        // Each layer would take 64 MiB, so only the first one grows.
        assert_fails(cache.grow(s, 1 << 14), ErrorKind::OutOfMemory, &[]);
        assert_eq!(cache.shape().pages, SHAPE.pages);
        cache.begin_decode(s, [&mut sequence], 1)?;
        assert_eq!(step::<bf16>(s, &mut cache, 0.0, &[4.0])?, [3.0]);
        assert_eq!(host.findings(), []);
        Ok(())
    }

    #[test]
    fn a_page_that_a_fault_has_left_dirty_gives_an_error() -> Result<()> {
        let host = HostDevice::new(Schedule::Checked);
        let device = Device::from_host(&host)?;
        let (s, other) = (&device.stream()?, &device.stream()?);
        let mut cache = PagedCache::new(s, DType::Bf16, CacheShape { pages: 1, ..SHAPE })?;
        for _ in 0..2 {
            cache.begin_decode(s, [&mut cache.sequence()], 1)?;
            step::<bf16>(s, &mut cache, 0.0, &[f32::NAN])?;
        }
        host.fault_kernel(2, KERNEL_FAULT);
        cache.begin_decode(s, [&mut cache.sequence()], 1)?;
        assert_fails(step::<bf16>(other, &mut cache, 0.0, &[1.0]), ErrorKind::Fault, &[]);
        assert_eq!(host.findings(), []);
        Ok(())
    }

    #[test]
    fn a_step_waits_for_a_plan_that_another_thread_is_running() -> Result<()> {
        use std::time::{Duration, Instant};

        /// More than a stream holds, so that the run blocks while the device is paused.
        const STEPS: usize = 2100;
        let host = HostDevice::new(Schedule::Checked);
        let device = Device::from_host(&host)?;
        let (s, other) = (&device.stream()?, &device.stream()?);
        let mut cache = PagedCache::new(s, DType::Bf16, SHAPE)?;
        let mut sequence = cache.sequence();
        cache.begin_decode(s, [&mut sequence], 1)?;
        let (zeros, v) = (rows::<bf16>(s, &[0.0])?, rows::<bf16>(s, &[1.0])?);
        let (plan, ()) = s.plan(|s| {
            (0..STEPS).try_for_each(|_| ops::paged_write(s, &mut cache, 0, &zeros, &v))
        })?;
        let (pause, start) = (host.pause(), Instant::now());
        std::thread::scope(|scope| {
            let next_step = scope.spawn(|| {
                while host.blocked_calls() == 0 {
                    assert!(start.elapsed().as_secs() < 120, "the run never blocked");
                    std::thread::sleep(Duration::from_millis(1));
                }
                scope.spawn(|| {
                    // The test can pass with any pause here, but needs one to be able to fail.
                    std::thread::sleep(Duration::from_millis(50));
                    drop(pause);
                });
                cache.begin_decode(other, [&mut sequence], 1)
            });
            plan.run(s).and(next_step.join().unwrap())
        })?;
        assert_eq!(step::<bf16>(s, &mut cache, 0.0, &[3.0])?, [2.0]);
        Ok(())
    }

    #[test]
    fn a_missing_kernel_is_composed_from_then_on() -> Result<()> {
        const NO_KERNEL: i32 = 561_103;
        let host = HostDevice::new(Schedule::Checked);
        let s = &Device::from_host(&host)?.stream()?;
        let fused = [
            "aclnnFlashAttentionScoreV4",
            "aclnnFusedInferAttentionScoreV5",
            "aclnnScatterPaKvCache",
        ];
        for name in fused {
            assert!(host.fail_next(&format!("{name}GetWorkspaceSize"), NO_KERNEL));
        }
        let mut cache = PagedCache::new(s, DType::Bf16, SHAPE)?;
        let mut sequence = cache.sequence();
        cache.begin_prefill(s, [(&mut sequence, 2)])?;
        assert_eq!(step::<bf16>(s, &mut cache, 0.0, &[1.0, 3.0])?, [1.0, 2.0]);
        cache.begin_prefill(s, [(&mut sequence, 2)])?;
        assert_eq!(step::<bf16>(s, &mut cache, 0.0, &[2.0, 6.0])?, [2.0, 3.0]);
        assert!(fused.iter().all(|name| !host.calls().contains_key(name)));
        Ok(())
    }
}

#[test]
#[cfg(feature = "host")]
fn one_long_sequence_does_not_make_a_step_copy_its_length_for_every_row_at_once() -> Result<()> {
    const LONG: usize = 4095;
    const ROWS: usize = 70;
    // No other test may use its pool.
    let s = &aclnn::Device::checked()?.stream()?;
    let shape = CacheShape { pages: 32 + ROWS, page_size: 128, ..SHAPE };
    let mut cache = PagedCache::new(s, DType::F32, shape)?;
    let mut sequences: Vec<_> = (0..ROWS).map(|_| cache.sequence()).collect();
    cache.begin_prefill(s, [(&mut sequences[0], LONG)])?;
    let zeros = s.zeros::<f32>(&[LONG, 1, SHAPE.head_size])?;
    ops::paged_write(s, &mut cache, 0, &zeros, &zeros)?;

    cache.begin_decode(s, &mut sequences, ROWS)?;
    let reserved = || s.device().pool_stats().in_use + s.device().pool_stats().cached;
    let before = reserved();
    let values: Vec<f32> = (0..ROWS).map(|row| row as f32).collect();
    assert_eq!(step::<f32>(s, &mut cache, 0.0, &values)?, widened(&values));
    let all_at_once = 2 * ROWS * LONG * SHAPE.head_size * size_of::<f32>();
    assert!(reserved() - before < all_at_once / 2, "{} bytes", reserved() - before);
    Ok(())
}
