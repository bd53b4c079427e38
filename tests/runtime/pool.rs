//! Which blocks the pool keeps, hands out again and gives back.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, ErrorKind, Result, Stream, Tensor, ops};
use fastrand::Rng;

use crate::common::*;
use crate::{MIB, calls, on_checked, reserved};

/// A device whose memory is never touched, so that large sizes cost nothing.
fn eager() -> Result<(HostDevice, Stream)> {
    let host = HostDevice::new(Schedule::Eager);
    let stream = Device::from_host(&host)?.stream()?;
    Ok((host, stream))
}

/// A tensor with work on it that is not known to be over.
fn in_use(stream: &Stream, bytes: usize) -> Result<Tensor<u8>> {
    let mut x = stream.empty(&[bytes])?;
    stream.upload_into(&[1], &mut x.view_mut().narrow(0, 0, 1)?)?;
    Ok(x)
}

#[test]
fn streams_that_share_no_tensor_never_wait_for_each_other() {
    on_checked(|host, stream| {
        let streams = (0..8).map(|_| stream.device().stream()).collect::<Result<Vec<_>>>()?;
        let round = || {
            for stream in &streams {
                for length in [1 << 20, 64, 1 << 16] {
                    ops::adds(stream, &stream.empty::<f32>(&[length])?, 1.0)?;
                }
            }
            Result::Ok(())
        };
        round()?;
        let mallocs = calls(host, "aclrtMalloc");
        (0..5).try_for_each(|_| round())?;
        assert_eq!(calls(host, "aclrtMalloc"), mallocs);
        assert_eq!(calls(host, "aclrtStreamWaitEvent") + calls(host, "aclrtSynchronizeStream"), 0);
        Ok(())
    });
}

#[test]
fn a_stream_takes_anothers_block_once_that_needs_no_wait_or_memory_is_short() -> Result<()> {
    let host = HostDevice::with_memory(Schedule::Checked, 12 * MIB);
    let device = Device::from_host(&host)?;
    let [first, second] = [device.stream()?, device.stream()?];
    first.zeros::<u8>(&[8 * MIB])?;
    first.synchronize()?;
    second.zeros::<u8>(&[8 * MIB])?;
    assert_eq!(calls(&host, "aclrtMalloc"), 1);
    first.zeros::<u8>(&[8 * MIB])?;
    assert_eq!((reserved(&device), host.findings()), (8 * MIB, vec![]));
    Ok(())
}

#[test]
fn a_producer_that_runs_ahead_of_its_consumer_waits_rather_than_grows() {
    on_checked(|_, consumer| {
        let producer = consumer.device().stream()?;
        let mut sum = consumer.zeros::<f32>(&[4096])?;
        let mut round = || ops::adds_into(consumer, &producer.zeros(&[4096])?, 1.0, &mut sum);
        round()?;
        let warm = reserved(consumer.device());
        (0..100).try_for_each(|_| round())?;
        assert_eq!(reserved(consumer.device()), warm);
        Ok(())
    });
}

/// Holds `count` tensors, replaces one with each size, and gives the most that was ever reserved
/// over the most that was alive.
fn worst_ratio(stream: &Stream, count: usize, sizes: impl Iterator<Item = usize>) -> Result<f64> {
    let mut rng = Rng::with_seed(1);
    let mut alive: Vec<Tensor<u8>> = Vec::new();
    let mut peak = 0;
    let mut worst: f64 = 0.0;
    for size in sizes {
        if alive.len() == count {
            alive.swap_remove(rng.usize(..count));
        }
        alive.push(in_use(stream, size)?);
        peak = peak.max(alive.iter().map(Tensor::len).sum());
        if peak > 2 * MIB {
            worst = worst.max(reserved(stream.device()) as f64 / peak as f64);
        }
    }
    Ok(worst)
}

#[test]
fn growing_and_random_shapes_reserve_at_most_three_times_the_live_peak() -> Result<()> {
    let mut rng = Rng::with_seed(2);
    for count in [1, 3, 20] {
        let growing: Vec<usize> = (1..=512).map(|step| step * MIB / 4).collect();
        let shrinking = growing.iter().rev().copied().collect();
        let uniform = (0..2000).map(|_| rng.usize(1..64 * MIB)).collect();
        let any_magnitude = (0..2000).map(|_| 2f64.powf(27.0 * rng.f64()) as usize).collect();
        for sizes in [growing, shrinking, uniform, any_magnitude] {
            let ratio = worst_ratio(&eager()?.1, count, sizes.into_iter())?;
            assert!((1.0..=3.0).contains(&ratio), "{ratio} with {count} tensors");
        }
    }
    Ok(())
}

#[test]
fn small_tensors_that_stay_do_not_keep_large_blocks_from_being_freed() -> Result<()> {
    let (_host, stream) = eager()?;
    let mut kept = Vec::new();
    for size in (8..=256).step_by(4).map(|size| size * MIB) {
        in_use(&stream, size)?;
        kept.push(stream.empty::<u8>(&[size / 100])?);
    }
    let alive: usize = kept.iter().map(Tensor::len).sum();
    assert!(reserved(stream.device()) <= 3 * (256 * MIB + alive));
    stream.device().trim()?;
    assert!(reserved(stream.device()) <= 2 * alive);
    Ok(())
}

#[test]
fn a_loop_over_many_sizes_becomes_warm() -> Result<()> {
    let rising: Vec<usize> = (1..=100).map(|size| size * MIB).collect();
    let mut shuffled = rising.clone();
    Rng::with_seed(3).shuffle(&mut shuffled);
    for sizes in [rising, shuffled] {
        let (host, stream) = eager()?;
        let round = || sizes.iter().try_for_each(|&size| stream.empty::<u8>(&[size]).map(drop));
        (0..20).try_for_each(|_| round())?;
        let warm = host.calls();
        round()?;
        assert_eq!(host.calls(), warm);
    }
    Ok(())
}

#[test]
fn many_tiny_tensors_do_not_make_a_warm_loop_cold() -> Result<()> {
    let (host, stream) = eager()?;
    let _scalars = (0..20_000).map(|_| stream.empty::<f32>(&[])).collect::<Result<Vec<_>>>()?;
    for _ in 0..10 {
        stream.zeros::<f32>(&[1000])?;
        stream.zeros::<f32>(&[100_000])?;
    }
    assert_eq!([calls(&host, "aclrtMalloc"), calls(&host, "aclrtFree")], [20_002, 0]);
    Ok(())
}

#[test]
fn the_statistics_count_what_the_device_has_lost() -> Result<()> {
    let requests = [MIB - 32, MIB, MIB + 1, 2 * MIB, 2 * MIB + 1, 9 * MIB];
    // CANN 9.0.0 adds 32 bytes before it rounds up to pages of 2 MiB.
    for (release, taken_mib) in
        [(Release::V9_1_0, [1, 1, 2, 2, 4, 10]), (Release::V9_0_0, [1, 2, 2, 4, 4, 10])]
    {
        let device = Device::from_host(&HostDevice::with_release(Schedule::Checked, release))?;
        let stream = device.stream()?;
        let mut kept = Vec::new();
        for (bytes, taken_mib) in requests.into_iter().zip(taken_mib) {
            let before = reserved(&device);
            kept.push(stream.empty::<u8>(&[bytes])?);
            assert_eq!(reserved(&device) - before, taken_mib * MIB);
            let lost = device.memory()?.total - device.memory()?.free;
            assert_eq!(reserved(&device), lost.next_multiple_of(512));
        }
        stream.synchronize()?;
    }
    Ok(())
}

#[test]
fn threads_that_trim_and_retry_at_once_do_not_run_out_of_free_memory() -> Result<()> {
    const THREADS: usize = 4;
    for _ in 0..20 {
        // Each thread holds one block of at most 4 MiB.
        let host = HostDevice::with_memory(Schedule::Checked, THREADS * 4 * MIB);
        let device = Device::from_host(&host)?;
        let work = |thread: usize| -> Result<()> {
            let stream = device.stream()?;
            for round in 0..100 {
                in_use(&stream, MIB + (round + 7 * thread) % 24 * MIB / 8)?;
                if round % 24 == 23 {
                    device.trim()?;
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                (0..THREADS).map(|index| scope.spawn(move || work(index))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })?;
        assert_eq!(host.findings(), []);
    }
    Ok(())
}

/// A search of all the stranded blocks for each new tensor would take minutes, not fail.
#[test]
fn a_hundred_thousand_blocks_stranded_by_a_fault_are_passed_over() -> Result<()> {
    const COUNT: usize = 100_000;
    let (host, healthy) = eager()?;
    let failing = healthy.device().stream()?;
    let many =
        |stream: &Stream| (0..COUNT).map(|_| stream.zeros::<u8>(&[1])).collect::<Result<Vec<_>>>();
    let stranded = many(&failing)?;
    assert!(host.fail_next("aclrtSynchronizeStream", 507_046));
    assert_fails(failing.synchronize(), ErrorKind::Timeout, &[]);
    drop(stranded);
    let _fresh = many(&healthy)?;
    assert_eq!(calls(&host, "aclrtMalloc"), 2 * COUNT as u64);
    assert_eq!(calls(&host, "aclrtSynchronizeStream"), 1);
    Ok(())
}

#[test]
fn nothing_is_filled_but_zeros() {
    on_checked(|host, stream| {
        let x = vector(stream, &[1f32; 100]);
        let mut y = stream.empty(&[100])?;
        ops::adds_into(stream, &ops::adds(stream, &x, 1.0)?, 1.0, &mut y)?;
        assert_eq!(calls(host, "aclrtMemsetAsync"), 0);
        stream.zeros::<f32>(&[5000])?;
        assert_eq!(calls(host, "aclrtMemsetAsync"), 1);
        Ok(())
    });
}
