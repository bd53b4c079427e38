//! The bound of `Indices` holds at every moment. The checked schedule's fresh memory is junk.

use aclnn::ErrorKind::{Capture, Fault, Other, Poisoned};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Indices, MaxPoolOptions, Result, Stream, Tensor, ops};

use crate::common::*;
use crate::{MIB, calls, on_checked, reserved};

const VECTOR_CORE_FAULT: i32 = 507_035;
const INTERNAL_ERROR: i32 = 507_000;

/// What a kernel would find in the indices' memory now, whether or not it may be downloaded.
fn peek(stream: &Stream, indices: &Indices) -> Vec<i64> {
    let first = stream.foreign_work().read(indices);
    // SAFETY: the host runtime's device memory is ordinary memory, and on the checked schedule
    // work runs only inside this thread's calls.
    unsafe { std::slice::from_raw_parts(first, indices.len()) }.to_vec()
}

#[track_caller]
fn assert_in_range(stream: &Stream, indices: &Indices) {
    let range = 0..indices.bound() as i64;
    assert_eq!(peek(stream, indices).into_iter().find(|index| !range.contains(index)), None);
}

/// Leaves blocks in the cache that are full of values far above the tests' bounds.
fn litter(stream: &Stream, len: usize) -> Result<()> {
    let _tensor = vector(stream, &vec![1i64 << 40; len]);
    let _indices = stream.upload_indices(&vec![1u64 << 40; len], &[len], 1 << 41)?;
    stream.synchronize()
}

/// Launches the operators that the host, like a device, lets follow a bad index. One would show as
/// a finding once they have run.
fn follow(stream: &Stream, indices: &Indices) -> Result<()> {
    let mut table = stream.empty::<f32>(&[indices.bound()])?;
    let taken = ops::gather(stream, &table, 0, indices)?;
    ops::index_add_in_place(stream, &mut table, 0, indices, &taken)
}

/// Indices from `x`, where a dropped temporary has left a block of their size full of large values.
fn clamp_after_a_temporary(stream: &Stream, x: &Tensor<i64>) -> Result<Indices> {
    drop(ops::adds(stream, x, 1000)?);
    ops::clamp_indices(stream, x, 5)
}

#[test]
fn recorded_indices_are_in_range_before_the_first_run() {
    on_checked(|_, stream| {
        let x = vector(stream, &[3i64; 100]);
        litter(stream, 100)?;
        let (plan, planned) = stream.plan(|s| clamp_after_a_temporary(s, &x))?;
        let (graph, captured) = stream.capture(|s| clamp_after_a_temporary(s, &x))?;
        for indices in [&planned, &captured] {
            assert_in_range(stream, indices);
            assert_fails(follow(stream, indices), Capture, &["has not run yet"]);
        }
        plan.run(stream)?;
        graph.replay(stream)?;
        assert_eq!([stream.download(&planned)?, stream.download(&captured)?], [[3; 100]; 2]);
        Ok(())
    });
}

#[test]
fn recorded_indices_never_share_memory_with_those_of_a_larger_bound() {
    on_checked(|host, stream| {
        let x = vector(stream, &[900i64; 100]);
        let (graph, ()) = stream.capture(|s| {
            [5, 1000, 5]
                .into_iter()
                .try_for_each(|bound| follow(s, &ops::clamp_indices(s, &x, bound)?))
        })?;
        graph.replay(stream)?;
        stream.synchronize()?;
        // The first clamp fails, and leaves its indices with what the last replay wrote there.
        host.fault_kernel(1, VECTOR_CORE_FAULT);
        graph.replay(stream)?;
        assert_fails(stream.synchronize(), Fault, &["injected"]);
        Ok(())
    });
}

#[test]
fn work_that_follows_a_failed_clamp_finds_indices_in_range() {
    // For i32, the first kernel is a cast, whose failure leaves the clamp junk to read.
    for failing_kernel in 1..=2 {
        on_checked(|host, stream| {
            let x = vector(stream, &[3i32; 100]);
            litter(stream, 100)?;
            let other = stream.device().stream()?;
            host.fault_kernel(failing_kernel, VECTOR_CORE_FAULT);
            let indices = ops::clamp_indices(stream, &x, 5)?;
            follow(stream, &indices)?;
            follow(&other, &indices)?;
            assert_fails(other.download(&indices), Fault, &["injected"]);
            assert_in_range(&other, &indices);
            Ok(())
        });
    }
}

#[test]
fn a_clamp_that_could_not_be_queued_leaves_the_indices_in_range_and_unreadable() {
    on_checked(|host, stream| {
        let mut indices = stream.upload_indices(&[4; 100], &[100], 5)?;
        let x = vector(stream, &[7i64; 100]);
        assert!(host.fail_next("aclnnClamp", INTERNAL_ERROR));
        assert_fails(ops::clamp_indices_into(stream, &x, &mut indices), Other, &["507000"]);
        assert_fails(follow(stream, &indices), Poisoned, &["507000"]);
        assert_in_range(stream, &indices);
        Ok(())
    });
}

/// Temporaries are dropped before the indices are made, and made after the indices are dropped. If
/// the indices shared a block with either, a run whose clamp fails would follow its values.
#[test]
fn a_recording_shares_no_memory_between_indices_and_temporaries() {
    for is_plan in [false, true] {
        on_checked(|host, stream| {
            let x = vector(stream, &[3i64; 100]);
            let record = |s: &Stream| {
                follow(s, &clamp_after_a_temporary(s, &x)?)?;
                (0..3).map(|_| ops::adds(s, &x, 1000)).collect::<Result<Vec<_>>>()
            };
            let run: Box<dyn Fn() -> Result<()>> = if is_plan {
                let (plan, _) = stream.plan(record)?;
                Box::new(move || plan.run(stream))
            } else {
                let (graph, _) = stream.capture(record)?;
                Box::new(move || graph.replay(stream))
            };
            run()?;
            host.fault_kernel(2, VECTOR_CORE_FAULT);
            run()?;
            assert_fails(stream.synchronize(), Fault, &["aclnnClamp: injected"]);
            Ok(())
        });
    }
}

#[test]
fn a_graph_keeps_the_memory_of_dropped_indices_from_a_larger_bound() {
    on_checked(|_, stream| {
        let indices = stream.upload_indices(&[4; 100], &[100], 5)?;
        let (graph, ()) = stream.capture(|s| follow(s, &indices))?;
        drop(indices);
        let _larger = stream.upload_indices(&[999; 100], &[100], 1000)?;
        graph.replay(stream)?;
        stream.synchronize()
    });
}

#[test]
fn queued_readers_finish_before_their_memory_serves_a_larger_bound() {
    on_checked(|host, stream| {
        let reader = stream.device().stream()?;
        follow(&reader, &stream.upload_indices(&[4; 100], &[100], 5)?)?;
        let larger = stream.upload_indices(&[999; 100], &[100], 1000)?;
        assert_eq!(calls(host, "aclrtMemset"), 1);
        assert_eq!(stream.download(&larger)?, [999; 100]);
        reader.synchronize()
    });
}

#[test]
fn indices_are_in_range_before_their_upload_has_run() {
    on_checked(|_, stream| {
        assert_in_range(stream, &stream.upload_indices(&[4; 100], &[100], 5)?);
        stream.device().trim()?;
        litter(stream, 100)?;
        let indices = stream.upload_indices(&[4; 100], &[100], 5)?;
        assert_eq!(peek(stream, &indices), [0; 100]);
        assert_eq!(stream.download(&indices)?, [4; 100]);
        Ok(())
    });
}

#[test]
fn reused_memory_is_in_range_beyond_its_last_users_length() {
    on_checked(|host, stream| {
        drop(stream.upload_indices(&[1], &[1], 2)?);
        let longer = stream.upload_indices(&[2; 64], &[64], 3)?;
        assert_eq!(calls(host, "aclrtMalloc"), 1);
        assert_in_range(stream, &longer);
        Ok(())
    });
}

#[test]
fn a_tensor_never_takes_the_memory_of_indices() {
    on_checked(|_, stream| {
        drop(stream.upload_indices(&[1; 64], &[64], 2)?);
        drop(vector(stream, &[-1i64; 64]));
        stream.synchronize()?;
        assert_in_range(stream, &stream.upload_indices(&[1; 64], &[64], 2)?);
        Ok(())
    });
}

#[test]
fn an_upload_in_pieces_that_fails_at_any_call_leaves_the_indices_in_range_and_unreadable() {
    // A piece is 8 MiB.
    const LEN: usize = MIB + 3;
    on_checked(|host, stream| {
        let ones = vec![1u8; LEN];
        let twos = vec![2u8; LEN];
        let mut indices = stream.upload_indices(&ones, &[LEN], 3)?;
        let before: u64 = host.calls().values().sum();
        stream.upload_indices_into(&twos, &mut indices)?;
        let calls_of_an_upload = host.calls().values().sum::<u64>() - before;
        let mut half_written = 0;
        for call in 1..=calls_of_an_upload {
            stream.upload_indices_into(&ones, &mut indices)?;
            stream.synchronize()?;
            host.fail_call(call, INTERNAL_ERROR);
            let outcome = stream.upload_indices_into(&twos, &mut indices);
            host.fail_call(0, 0);
            stream.synchronize()?;
            assert_in_range(stream, &indices);
            let values = peek(stream, &indices);
            if values[0] != values[LEN - 1] {
                half_written += 1;
                assert_fails(outcome, Other, &["507000"]);
                assert_fails(stream.download(&indices), Poisoned, &["507000"]);
            }
        }
        assert!(half_written > 0);
        Ok(())
    });
}

#[test]
fn memory_that_could_not_be_zeroed_is_given_back() {
    on_checked(|host, stream| {
        assert!(host.fail_next("aclrtMemset", INTERNAL_ERROR));
        assert_fails(stream.upload_indices(&[1], &[1], 2), Other, &["aclrtMemset", "507000"]);
        assert_eq!((reserved(stream.device()), host.live().device_bytes), (0, 0));
        Ok(())
    });
}

#[test]
fn a_conversion_that_changes_its_answer_cannot_break_the_bound() {
    #[derive(Clone, Copy)]
    struct Fickle<'a>(&'a std::cell::Cell<usize>);

    impl From<Fickle<'_>> for usize {
        fn from(fickle: Fickle<'_>) -> Self {
            fickle.0.replace(1000)
        }
    }

    impl std::fmt::Display for Fickle<'_> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("fickle")
        }
    }

    on_checked(|_, stream| {
        let indices = stream.upload_indices(&[Fickle(&1.into())], &[1], 2)?;
        stream.synchronize()?;
        assert_in_range(stream, &indices);
        Ok(())
    });
}

#[test]
fn warm_indices_need_no_allocation_fill_or_synchronise() {
    on_checked(|host, stream| {
        let step = |position: usize| -> Result<()> {
            // Each is dropped before the next, and the last one's bound grows.
            for bound in [10, 50_000, 100 + position] {
                stream.upload_indices(&[bound - 1], &[1], bound)?;
            }
            Ok(())
        };
        (0..4).try_for_each(step)?;
        let blocking = ["aclrtMalloc", "aclrtMemset", "aclrtSynchronizeStream"];
        let before = blocking.map(|name| calls(host, name));
        (4..60).try_for_each(step)?;
        assert_eq!(blocking.map(|name| calls(host, name)), before);
        Ok(())
    });
}

#[test]
fn the_memory_of_indices_is_counted_bounded_and_trimmed() {
    on_checked(|host, stream| {
        const LEN: usize = 8192;
        let zeros = vec![0u8; LEN];
        // No block can serve the next bound, and all of them together would take 12.5 MiB.
        for bound in (1..=200).rev() {
            let _indices = stream.upload_indices(&zeros, &[LEN], bound)?;
            assert_eq!(stream.device().pool_stats().in_use, 8 * LEN);
            assert!(reserved(stream.device()) <= 4 * MIB);
            assert_eq!(reserved(stream.device()), host.live().device_bytes);
        }
        stream.device().trim()?;
        assert_eq!((reserved(stream.device()), host.live().device_bytes), (0, 0));
        Ok(())
    });
}

#[test]
fn gather_refuses_a_view_whose_offsets_outgrow_32_bits() -> Result<()> {
    // The eager schedule leaves fresh memory untouched.
    let host = HostDevice::with_memory(Schedule::Eager, 4096 * MIB);
    let stream = Device::from_host(&host)?.stream()?;
    let x = stream.empty::<u8>(&[3, 1 << 30])?;
    let column = x.narrow(1, 0, 1)?;
    let first = stream.upload_indices(&[0], &[1, 1], 1)?;
    assert_refused(ops::gather(&stream, &column, 0, &first), &["gather", "strides", "2^31"]);
    ops::gather(&stream, &column.narrow(0, 0, 2)?, 0, &first).map(drop)
}

/// The host faults on an index outside its plane, and for windows side by side on one outside its window.
#[test]
fn the_gradient_of_max_pooling_follows_no_index_that_a_failed_kernel_has_left() {
    // Adaptive pooling to 3 rows has four kernels, and the others have the first and the last of them.
    for (size, kernels) in [([4, 4], 2), ([3, 4], 4)] {
        for failing_kernel in 1..=kernels {
            on_checked(|host, stream| {
                let x = stream.full(&[2, 8, 8], f32::NEG_INFINITY)?;
                let grad = stream.full(&[2, size[0], size[1]], 1f32)?;
                litter(stream, grad.len())?;
                let other = stream.device().stream()?;
                host.fault_kernel(failing_kernel, VECTOR_CORE_FAULT);
                let (_, indices) = ops::adaptive_max_pool2d_with_indices(stream, &x, size)?;
                let dx = ops::adaptive_max_pool2d_backward(&other, &grad, &indices)?;
                assert_fails(other.download(&dx), Fault, &["injected"]);
                Ok(())
            });
        }
    }
}

#[test]
fn the_gradient_of_max_pooling_waits_for_the_graph_that_finds_its_indices() {
    on_checked(|_, stream| {
        let x =
            stream.upload(&[1.0, f32::NAN, f32::NEG_INFINITY, f32::NEG_INFINITY], &[1, 1, 4])?;
        let grad = stream.upload(&[3f32, 5.0], &[1, 1, 2])?;
        let pool = |s: &Stream| ops::max_pool2d_with_indices(s, &x, [1, 2], &MaxPoolOptions::new());
        let (graph, (_, indices)) = stream.capture(pool)?;
        assert_fails(
            ops::max_pool2d_backward(stream, &grad, &indices),
            Capture,
            &["has not run yet"],
        );
        graph.replay(stream)?;
        let dx = ops::max_pool2d_backward(stream, &grad, &indices)?;
        assert_eq!(stream.download(&dx)?, [0.0, 3.0, 5.0, 0.0]);
        Ok(())
    });
}
