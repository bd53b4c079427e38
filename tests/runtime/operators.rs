//! What the operators ask of a device: memory, fills, the AI CPU and CANN's executor cache.

use aclnn::host::{HostDevice, Schedule};
use aclnn::{
    AdamaxParams, AttentionOptions, Device, ErrorKind, Order, Philox, Result, Stream, bf16, ops,
};

use crate::common::*;
use crate::{calls, on_checked};

const MIB: usize = 1 << 20;
const PHILOX: Philox = Philox { seed: 1, offset: 0 };

fn stream_with_memory(bytes: usize) -> Result<Stream> {
    Device::from_host(&HostDevice::with_memory(Schedule::Checked, bytes))?.stream()
}

#[test]
fn one_probability_is_not_expanded() -> Result<()> {
    // The mask fits, and as many probabilities in f32 do not.
    let stream = stream_with_memory(48 * MIB)?;
    let shape = [4096, 4096];
    let mut mask = stream.empty::<bool>(&shape)?;
    let chances = vector(&stream, &[0.0f32, 1.0]);
    let one = chances.narrow(0, 1, 1)?;
    let first_row = |mask: &aclnn::Tensor<bool>| stream.download(&mask.narrow(0, 0, 1)?);

    for prob in [one.reshape(&[])?, one.reshape(&[1, 1])?, one.broadcast_to(&shape)?] {
        ops::bernoulli_into(&stream, 0.0, PHILOX, &mut mask)?;
        ops::bernoulli_tensor_into(&stream, &prob, PHILOX, &mut mask)?;
        assert_eq!(first_row(&mask)?, [true; 4096]);
    }
    drop(mask);
    assert_eq!(first_row(&ops::bernoulli_tensor(&stream, &shape, &one, PHILOX)?)?, [true; 4096]);
    assert_eq!(first_row(&ops::bernoulli(&stream, &shape, 1.0, PHILOX)?)?, [true; 4096]);
    Ok(())
}

#[test]
fn a_warm_draw_with_probability_one_neither_fills_nor_allocates_nor_waits() {
    on_checked(|host, stream| {
        let mut mask = stream.empty::<u8>(&[100])?;
        ops::bernoulli_into(stream, 1.0, PHILOX, &mut mask)?;
        let before = host.calls();
        ops::bernoulli_into(stream, 1.0, PHILOX, &mut mask)?;
        let wasteful = ["Memset", "Memcpy", "Malloc", "Event", "Synchronize"];
        for (name, count) in host.calls() {
            if wasteful.iter().any(|word| name.contains(word)) {
                assert_eq!(before.get(name), Some(&count), "{name}");
            }
        }
        assert_eq!(stream.download(&mask)?, [1; 100]);
        Ok(())
    });
}

/// Whether a call stays in CANN's executor cache while `step` runs more often than that has room.
fn spares_the_cache(stream: &Stream, mut step: impl FnMut(u32) -> Result<()>) -> Result<bool> {
    const CACHE_ENTRIES: u32 = 10_000;
    let mut x = stream.zeros::<i32>(&[3])?;
    ops::adds_in_place(stream, &mut x, 1)?;
    (1..=CACHE_ENTRIES).try_for_each(&mut step)?;
    // Only a call that is still in the cache cannot be made repeatable.
    let (plan, ()) = stream.plan(|s| ops::adds_in_place(s, &mut x, 1))?;
    Ok(!plan.is_repeatable())
}

#[test]
fn changing_offsets_and_learning_rates_stay_out_of_the_executor_cache() {
    on_checked(|_, stream| {
        let at = |step: u32| Philox { seed: 1, offset: 4 * u64::from(step) };
        let [mut x, mut m, mut v, half] = [(); 4].map(|()| vector(stream, &[0.5f32]));
        assert!(spares_the_cache(stream, |n| ops::bernoulli_into(stream, 0.5, at(n), &mut x))?);
        assert!(spares_the_cache(stream, |n| {
            ops::bernoulli_tensor_into(stream, &half, at(n), &mut x)
        })?);
        assert!(spares_the_cache(stream, |n| {
            ops::bernoulli_tensor_in_place(stream, &mut x, at(n))
        })?);
        assert!(spares_the_cache(stream, |n| {
            let params = AdamaxParams { lr: 1.0 / n as f32, ..AdamaxParams::default() };
            ops::apply_adamax(stream, &mut x, &mut m, &mut v, &half, &params)
        })?);
        // A changing scalar in any other operator does push the call out.
        assert!(!spares_the_cache(stream, |n| ops::adds_in_place(stream, &mut x, n as f32))?);
        Ok(())
    });
}

#[test]
fn the_gradient_of_196_embeddings_of_16000_fits_a_small_device() -> Result<()> {
    const ROWS: usize = 196;
    const COLUMNS: usize = 16_000;
    let stream = stream_with_memory(400 * MIB)?;
    // Row `i` holds `i` throughout, so each of its sums counts the rows below less those above.
    let data: Vec<f32> = (0..ROWS * COLUMNS).map(|index| (index / COLUMNS) as f32).collect();
    let x = stream.upload(&data, &[ROWS, COLUMNS])?;
    let distances = ops::cdist(&stream, &x, &x, 1.0)?;
    let grad = stream.upload(&[1.0f32; ROWS * ROWS], &[ROWS, ROWS])?;
    let got = stream.download(&ops::cdist_backward(&stream, &grad, &x, &x, &distances, 1.0)?)?;
    let last = (ROWS - 1) as f32;
    assert!(got.iter().zip(data).all(|(&got, row)| got == row - (last - row)));
    Ok(())
}

#[test]
fn a_gradient_that_fits_the_workspace_is_one_launch() {
    on_checked(|host, stream| {
        let x = stream.zeros::<f32>(&[2, 128, 128])?;
        ops::cdist_backward(stream, &x, &x, &x, &x, 2.0)?;
        assert_eq!(calls(host, "aclnnCdistBackward"), 1);
        Ok(())
    });
}

#[test]
fn every_status_of_failed_work_is_a_fault() -> Result<()> {
    let core_faults = [507_010..=507_020, 507_034..=507_036, 507_042..=507_045, 507_048..=507_050];
    let memory_and_link_faults = [507_053..=507_057, 507_914..=507_916];
    let aborts = [107_020, 107_022, 107_023, 107_035, 507_023];
    let others = [207_003, 207_016, 207_017, 507_001, 507_900, 507_902, 507_904];
    let ranges = core_faults.into_iter().chain(memory_and_link_faults).flatten();
    for status in ranges.chain(aborts).chain(others) {
        let host = HostDevice::new(Schedule::Checked);
        let stream = Device::from_host(&host)?.stream()?;
        let x = vector(&stream, &[1f32]);
        host.fault_kernel(1, status);
        ops::adds(&stream, &x, 1.0)?;
        assert_fails(stream.synchronize(), ErrorKind::Fault, &[&status.to_string()]);
    }
    Ok(())
}

#[test]
fn every_status_of_a_broken_capture_has_that_kind() {
    on_checked(|host, stream| {
        for status in (107_024..=107_034).chain([107_036, 107_038, 107_041, 107_045, 507_903]) {
            assert!(host.fail_next("aclmdlRICaptureBegin", status));
            assert_fails(stream.capture(|_| Ok(())), ErrorKind::Capture, &[&status.to_string()]);
        }
        Ok(())
    });
}

#[test]
fn large_i16_sums_stay_off_the_ai_cpu() {
    on_checked(|host, stream| {
        let mut x = stream.upload(&[i16::MAX; 4096], &[64, 64])?;
        let y = ops::adds(stream, &x.transpose(0, 1)?, 1)?;
        ops::adds_in_place(stream, &mut x, 2)?;
        assert_eq!(stream.download(&y)?, [i16::MIN; 4096]);
        assert_eq!(stream.download(&x)?, [i16::MIN + 1; 4096]);
        assert_eq!(host.ai_cpu_launches(), 0);
        // A small one is not worth two more launches.
        ops::adds(stream, &x.narrow(0, 0, 1)?, 1)?;
        assert_eq!(host.ai_cpu_launches(), 1);
        Ok(())
    });
}

/// The operators that `call` launches.
fn launches<T>(host: &HostDevice, call: impl FnOnce() -> Result<T>) -> Result<u64> {
    let so_far = || -> u64 {
        let first_phases =
            host.calls().into_iter().filter(|(name, _)| name.ends_with("WorkspaceSize"));
        first_phases.map(|(_, count)| count).sum()
    };
    let before = so_far();
    call()?;
    Ok(so_far() - before)
}

#[test]
fn cdist_topk_and_attention_keep_to_their_launches() {
    on_checked(|host, s| {
        let x = s.zeros::<f32>(&[1, 4, 4])?;
        for p in [0.0, 0.5, 1.0, 2.0, f32::INFINITY] {
            assert_eq!(launches(host, || ops::cdist(s, &x, &x, p))?, 1);
            assert_eq!(launches(host, || ops::cdist_backward(s, &x, &x, &x, &x, p))?, 1);
        }
        assert_eq!(launches(host, || ops::cdist(s, &x, &x, 3.0))?, 12);

        let halves = s.zeros::<bf16>(x.shape())?;
        let integers = s.zeros::<i32>(x.shape())?;
        assert_eq!(launches(host, || ops::topk(s, &integers, 2, 2, Order::Ascending))?, 1);
        assert_eq!(launches(host, || ops::topk(s, &x, 2, 2, Order::Ascending))?, 7);
        assert_eq!(launches(host, || ops::topk(s, &halves, 2, 2, Order::Ascending))?, 8);

        let in_use = s.zeros::<bool>(&[4])?;
        let plain = AttentionOptions::new();
        for (options, count) in
            [(plain.clone(), 3), (plain.clone().mask(&in_use), 5), (plain.causal(), 6)]
        {
            assert_eq!(launches(host, || ops::attention(s, &x, &x, &x, &options))?, count);
        }
        assert_eq!(host.ai_cpu_launches(), 0);
        Ok(())
    });
}

/// Without pieces, the first would store 4 GiB of differences, and the second 800 MiB of keys.
#[test]
fn the_scratch_memory_of_cdist_and_topk_is_bounded() -> Result<()> {
    let stream =
        Device::from_host(&HostDevice::with_memory(Schedule::Eager, 250 * MIB))?.stream()?;
    let one = vector(&stream, &[1f32]);
    let rows = one.broadcast_to(&[1024, 1024])?;
    stream.plan(|s| ops::cdist(s, &rows, &rows, 3.0))?;
    let lines = one.broadcast_to(&[1024, 65_536])?;
    stream.plan(|s| ops::topk(s, &lines, 1, 1, Order::Ascending))?;
    Ok(())
}

/// A copy of the table in f32 would not fit.
#[test]
fn adding_halves_to_a_few_rows_takes_memory_for_those_rows_only() -> Result<()> {
    let s = &Device::from_host(&HostDevice::with_memory(Schedule::Eager, 96 * MIB))?.stream()?;
    let mut table = s.zeros::<bf16>(&[16_384, 1024])?;
    let rows = s.upload_indices(&[9, 4, 9], &[3], 16_384)?;
    ops::index_add_in_place(s, &mut table, 0, &rows, &s.full(&[3, 1024], bf16::ONE)?)?;
    let column = s.download(&table.select(1, 7)?.narrow(0, 4, 6)?)?;
    assert_eq!(widened(&column), [1.0, 0.0, 0.0, 0.0, 0.0, 2.0]);
    Ok(())
}
