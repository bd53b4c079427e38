//! After a failure HCCL may still be at work, so what it was given is never used or freed again.

use aclnn::ErrorKind::{Fault, Poisoned, Timeout};
use aclnn::collective::Communicator;
use aclnn::collective::Reduce::Sum;
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Result, Stream, Tensor, ops};

use super::{communicators, hccl_calls};
use crate::calls;
use crate::common::*;

const HCCL_E_TIMEOUT: i32 = 9;
const STREAM_TIMEOUT: i32 = 507_046;
/// The bytes of each tensor in these tests, which is a size that the pool does not round.
const BYTES: usize = 4096;
const LEN: usize = BYTES / size_of::<i32>();

/// Runs `test` as the only rank. Once all is dropped and the cache is freed, the communicator and so
/// many tensors must be left.
fn leaking(tensors: usize, test: impl FnOnce(&HostDevice, Communicator, &Stream) -> Result<()>) {
    let host = HostDevice::new(Schedule::Checked);
    let comm = communicators(std::slice::from_ref(&host)).unwrap().remove(0);
    let device = comm.device().clone();
    let of_communicator = host.live().device_bytes;
    test(&host, comm, &device.stream().unwrap()).unwrap();
    device.trim().unwrap();
    assert_eq!(calls(&host, "HcclCommDestroy"), 0);
    assert_eq!(host.live().device_bytes - of_communicator, tensors * BYTES);
    assert_eq!(host.findings(), []);
}

#[test]
fn a_failed_call_poisons_the_communicator_and_loses_its_output_but_spares_the_stream() {
    leaking(2, |host, comm, stream| {
        let (x, mut out) = (vector(stream, &[1; LEN]), vector(stream, &[7; LEN]));
        assert!(host.fail_next("HcclAllReduce", HCCL_E_TIMEOUT));
        let failed = comm.all_reduce_into(stream, &x, Sum, &mut out);
        assert_eq!(failed.as_ref().unwrap_err().status(), Some(HCCL_E_TIMEOUT));
        assert_fails(failed, Timeout, &["HcclAllReduce", "HCCL_E_TIMEOUT", "poisoned", "rank 0"]);

        let before = hccl_calls(host);
        assert_fails(comm.barrier(stream), Poisoned, &["HCCL_E_TIMEOUT", "barrier was refused"]);
        assert_fails(stream.capture(|s| comm.barrier(s)), Poisoned, &["HCCL_E_TIMEOUT"]);
        assert_eq!(hccl_calls(host), before);

        assert_fails(stream.download(&out), Poisoned, &["HCCL may still write"]);
        assert_fails(stream.upload_into(&[0; LEN], &mut out), Poisoned, &["HCCL may still write"]);
        assert_eq!(stream.download(&ops::adds(stream, &x, 1)?)?, [2; LEN]);

        drop((x, out));
        let allocations = calls(host, "aclrtMalloc");
        let fresh = [(); 3].map(|()| vector(stream, &[3; LEN]));
        assert_eq!(calls(host, "aclrtMalloc") - allocations, 2, "only the sum's block is reused");
        assert_eq!(stream.download(&fresh[2])?, [3; LEN]);
        Ok(())
    });
}

#[test]
fn a_failed_synchronise_does_the_same_although_a_second_one_succeeds() {
    leaking(2, |host, comm, stream| {
        let healthy = comm.device().stream()?;
        let x = vector(&healthy, &[1; LEN]);
        let mut y = comm.all_reduce(stream, &x, Sum)?;
        host.fail_next("aclrtSynchronizeStream", STREAM_TIMEOUT);
        assert_fails(stream.synchronize(), Timeout, &["507046"]);

        assert_fails(comm.barrier(&healthy), Poisoned, &["507046"]);
        assert_fails(healthy.upload_into(&[0; LEN], &mut y), Poisoned, &["HCCL may still write"]);
        assert_eq!(healthy.download(&x)?, [1; LEN]);
        Ok(())
    });
}

#[test]
fn what_a_synchronise_has_proved_is_not_lost_to_a_later_failure() {
    leaking(0, |host, comm, stream| {
        let y = comm.all_reduce(stream, &vector(stream, &[1; LEN]), Sum)?;
        stream.synchronize()?;
        comm.barrier(stream)?;
        host.fail_next("aclrtSynchronizeStream", STREAM_TIMEOUT);
        assert_fails(stream.synchronize(), Timeout, &[]);
        assert_eq!(comm.device().stream()?.download(&y)?, [1; LEN]);
        Ok(())
    });
}

#[test]
fn a_tensor_that_took_over_a_lent_block_is_lost_with_it() {
    leaking(2, |host, comm, stream| {
        let healthy = comm.device().stream()?;
        let x = vector(stream, &[1; LEN]);
        drop(comm.all_reduce(stream, &x, Sum)?);
        let mut heir = stream.empty::<i32>(&[LEN])?;
        healthy.upload_into(&[5; LEN], &mut heir)?;
        host.fault_kernel(1, 507_035);
        ops::adds(stream, &x, 1)?;
        assert_fails(healthy.download(&heir), Fault, &["507035"]);
        Ok(())
    });
}

#[test]
fn a_failed_replay_leaks_the_graph_too_and_poisons_the_communicator() {
    for is_refused in [true, false] {
        leaking(1, |host, comm, stream| {
            let healthy = comm.device().stream()?;
            let mut x = vector(stream, &[1; LEN]);
            let (graph, ()) = stream.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
            let function =
                if is_refused { "aclmdlRIExecuteAsync" } else { "aclrtSynchronizeStream" };
            host.fail_next(function, STREAM_TIMEOUT);
            let outcome = graph.replay(stream).and_then(|()| stream.synchronize());
            assert_fails(outcome, Timeout, &[function]);

            assert_fails(graph.replay(&healthy), Poisoned, &[function]);
            assert_fails(comm.barrier(&healthy), Poisoned, &[function]);
            drop(graph);
            assert_eq!(host.live().graphs, 1);
            Ok(())
        });
    }
}

#[test]
fn a_call_that_fails_in_a_capture_loses_no_tensor_but_stops_earlier_graphs() {
    leaking(0, |host, comm, stream| {
        let mut x = vector(stream, &[1; LEN]);
        let (earlier, ()) = stream.capture(|s| comm.barrier(s))?;
        host.fail_next("HcclAllReduce", HCCL_E_TIMEOUT);
        assert_fails(stream.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum)), Timeout, &[]);
        assert_fails(earlier.replay(stream), Poisoned, &["HCCL_E_TIMEOUT"]);
        assert_eq!(stream.download(&x)?, [1; LEN]);
        Ok(())
    });
}

#[test]
fn a_strided_output_of_a_failed_call_is_unreadable_until_it_is_overwritten() {
    // The contiguous tensor that stood in for it is lost instead.
    leaking(1, |host, comm, stream| {
        let mut x = stream.upload(&[1; LEN], &[2, LEN / 2])?;
        host.fail_next("HcclAllReduce", HCCL_E_TIMEOUT);
        let failed = comm.all_reduce_in_place(stream, &mut x.view_mut().transpose(0, 1)?, Sum);
        assert_fails(failed, Timeout, &[]);
        assert_fails(stream.download(&x), Poisoned, &["HCCL_E_TIMEOUT"]);
        stream.upload_into(&[2; LEN], &mut x)?;
        assert_eq!(stream.download(&x)?, [2; LEN]);
        Ok(())
    });
}

#[test]
fn values_that_are_known_to_have_failed_are_not_sent() {
    super::on_ranks(1, |host, comm, stream| {
        let failing = comm.device().stream()?;
        host.fault_kernel(1, 507_035);
        let bad = ops::adds(&failing, &vector(&failing, &[1]), 1)?;
        assert_fails(failing.synchronize(), Fault, &[]);
        assert_fails(comm.all_reduce(stream, &bad, Sum), Poisoned, &["507035"]);
        assert_eq!(calls(host, "HcclAllReduce"), 0);
        assert_eq!(stream.download(&comm.all_reduce(stream, &vector(stream, &[3]), Sum)?)?, [3]);
        Ok(())
    });
}

type Body = fn(&Communicator, &Stream, &Tensor<i32>) -> Result<Tensor<i32>>;

/// Each gives `x + 1` by way of a collective that writes a temporary.
const BODIES: [Body; 4] = [
    |comm, s, x| ops::adds(s, &comm.all_reduce(s, x, Sum)?, 1),
    |comm, s, x| {
        let mut y = ops::adds(s, x, 1)?;
        comm.all_reduce_in_place(s, &mut y, Sum).map(|()| y)
    },
    |comm, s, x| {
        let mut y = ops::neg(s, x)?;
        comm.all_reduce_into(s, x, Sum, &mut y)?;
        ops::adds(s, &y, 1)
    },
    |comm, s, x| {
        let mut y = ops::adds(s, x, 1)?;
        let mut view = y.view_mut().reshape(&[2, LEN / 2])?.transpose(0, 1)?;
        comm.all_reduce_in_place(s, &mut view, Sum).map(|()| y)
    },
];

#[test]
fn a_graph_loses_no_temporary_to_the_failed_collective_of_another() -> Result<()> {
    for body in BODIES {
        let host = HostDevice::new(Schedule::Checked);
        let comm = communicators(std::slice::from_ref(&host))?.remove(0);
        let stream = comm.device().stream()?;
        let x = vector(&stream, &[1; LEN]);
        let (plain, y) = stream.capture(|s| {
            let terms = [ops::adds(s, &x, 1)?, ops::adds(s, &x, 2)?];
            ops::add(s, &terms[0], &terms[1])
        })?;
        let (collective, z) = stream.capture(|s| body(&comm, s, &x))?;
        collective.replay(&stream)?;
        assert_eq!(stream.download(&z)?, [2; LEN]);

        host.fail_next("aclmdlRIExecuteAsync", STREAM_TIMEOUT);
        assert_fails(collective.replay(&stream), Timeout, &[]);
        plain.replay(&stream)?;
        assert_eq!(stream.download(&y)?, [5; LEN]);
        assert_eq!(host.findings(), []);
    }
    Ok(())
}
