//! The pool: statistics, trimming, running out, and staying bounded.

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, ErrorKind, PoolStats, Result, ops};
use aclnn_testkit::in_own_process;

use crate::common::*;
use crate::{MIB, calls, on_checked};

#[test]
fn statistics_follow_use_and_a_trim_waits_for_queued_work() {
    on_checked(|host, stream| {
        let device = stream.device();
        let (x, buffer) = (stream.zeros::<u8>(&[MIB])?, device.pinned::<u8>(8192)?);
        assert!(matches!(
            device.pool_stats(),
            PoolStats { in_use: MIB, cached: 0, pinned_in_use: 8192, .. }
        ));
        assert_eq!(device.memory()?.total - device.memory()?.free, MIB);
        drop((x, buffer));
        assert!(matches!(
            device.pool_stats(),
            PoolStats { in_use: 0, cached: MIB, pinned_cached: 8192, .. }
        ));
        ops::adds(stream, &vector(stream, &[1]), 1)?;
        device.trim()?;
        assert_eq!((device.pool_stats(), host.live().device_bytes), (PoolStats::default(), 0));
        Ok(())
    });
}

#[test]
fn running_out_releases_the_cache_and_then_names_the_sizes() -> Result<()> {
    let host = HostDevice::with_memory(Schedule::Checked, 10 * MIB);
    let stream = Device::from_host(&host)?.stream()?;
    drop([(); 4].map(|()| stream.zeros::<u8>(&[2 * MIB])));
    let large = stream.zeros::<f32>(&[2 * MIB])?;
    assert_fails(
        stream.zeros::<u8>(&[3 * MIB]),
        ErrorKind::OutOfMemory,
        &["207001", "3145728 bytes", "8388608 in use", "2097152 of 10485760"],
    );
    assert_fails(
        ops::adds(&stream, &large.narrow(0, 0, 1)?, 1.0),
        ErrorKind::OutOfMemory,
        &["workspace"],
    );
    assert_fails(stream.empty::<f64>(&[(1 << 60) - 1]), ErrorKind::OutOfMemory, &[]);
    assert_eq!(stream.download(&large.narrow(0, 16, 1)?)?, [0.0]);
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn uploads_that_nobody_waits_for_use_bounded_pinned_memory() {
    on_checked(|host, stream| {
        for (length, count, most) in [(1, 2000, 2 * MIB), (3 * MIB, 40, 68 * MIB)] {
            let (data, mut x) = (vec![7u8; length], stream.empty(&[length])?);
            for _ in 0..count {
                stream.upload_into(&data, &mut x)?;
                assert!(host.live().pinned_bytes <= most);
            }
        }
        assert!(calls(host, "aclrtSynchronizeStream") <= 12);
        Ok(())
    });
}

#[test]
fn a_large_fill_goes_in_pieces_that_cann_does_not_cut_short() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let stream = Device::from_host(&host)?.stream()?;
    let x = stream.zeros::<u8>(&[257 * MIB])?;
    assert_eq!(calls(&host, "aclrtMemsetAsync"), 2);
    assert_eq!(stream.download(&x.narrow(0, 257 * MIB - 64, 64)?)?, [0; 64]);
    Ok(())
}

#[test]
fn ten_times_the_elements_take_at_most_about_ten_times_the_memory() -> Result<()> {
    let beyond_the_workspace = |rows: usize| {
        let host = HostDevice::new(Schedule::Eager);
        let stream = Device::from_host(&host)?.stream()?;
        let (x, centres) = (stream.zeros::<f32>(&[rows, 64])?, stream.zeros(&[64, 64])?);
        let distances = ops::cdist(&stream, &ops::adds(&stream, &x, 1.0)?, &centres, 2.0)?;
        // Cdist's backward is left out: its workspace has a cap, and a test of its own.
        ops::softshrink_backward(&stream, &distances, &x, 0.5)?;
        Ok((host.live().device_bytes - 18 * MIB) as f64)
    };
    let ratio = beyond_the_workspace(320_000)? / beyond_the_workspace(32_000)?;
    assert!((8.0..12.0).contains(&ratio), "{ratio}");
    Ok(())
}

/// The most RAM that this process has had at once.
fn peak_resident_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() << 10
}

#[test]
fn the_workspaces_of_many_streams_take_no_ram() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let launch_on = |streams: usize, schedule| -> Result<()> {
        // Only 56 workspaces fit, so more streams make the pool free them and allocate again.
        let device = Device::from_host(&HostDevice::with_memory(schedule, 1024 * MIB))?;
        let streams = (0..streams).map(|_| device.stream()).collect::<Result<Vec<_>>>()?;
        let x = streams[0].zeros::<f32>(&[4])?;
        let results: Vec<_> = streams.iter().map(|stream| ops::adds(stream, &x, 1.0)).collect();
        for y in results {
            assert_eq!(streams[0].download(&y?)?, [1.0; 4]);
        }
        Ok(())
    };
    for schedule in [Schedule::Eager, Schedule::Checked] {
        launch_on(1, schedule)?;
        let before = peak_resident_bytes();
        launch_on(200, schedule)?;
        let growth = (peak_resident_bytes() - before) / MIB;
        assert!(growth < 64, "{schedule:?}: 200 streams take {growth} MiB");
    }
    Ok(())
}

#[test]
fn pinned_buffers_just_over_a_huge_page_take_no_ram_for_a_second() -> Result<()> {
    if !in_own_process(|_, _| {}) {
        return Ok(());
    }
    let device = Device::from_host(&HostDevice::with_memory(Schedule::Eager, 1024 * MIB))?;
    let before = peak_resident_bytes();
    let pinned = |_| device.pinned::<u64>(9 * MIB / 4 / size_of::<u64>());
    let _buffers = (0..24).map(pinned).collect::<Result<Vec<_>>>()?;
    let growth = (peak_resident_bytes() - before) / MIB;
    assert!(growth < 84, "54 MiB of buffers take {growth} MiB");
    Ok(())
}

#[test]
fn large_fresh_memory_is_junk_on_the_checked_schedule_and_shares_no_write() {
    const LEN: usize = 9 * MIB;
    on_checked(|_, stream| {
        let mut written = stream.empty::<u8>(&[LEN])?;
        let mut expected = vec![0xA5; LEN];
        stream.upload_into(&[1; 64], &mut written.view_mut().narrow(0, 0, 64)?)?;
        stream.synchronize()?;
        assert!(stream.download(&stream.empty::<u8>(&[LEN])?)? == expected);
        expected[..64].fill(1);
        assert!(stream.download(&written)? == expected);
        Ok(())
    });
}
