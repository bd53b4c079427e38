//! What is refused before HCCL sees it.

use aclnn::ErrorKind::{Capture, Installation, Poisoned};
use aclnn::collective::Reduce::{self, Max, Product, Sum};
use aclnn::collective::{self, Communicator, RootInfo};
use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Element, F8E4M3, Result, Stream, Tensor, bf16, ops};

use super::{hccl_calls, on_ranks};
use crate::calls;
use crate::common::*;

/// A call with a bad argument. It is given two elements to read, and three to write.
type BadCall = fn(&Communicator, &Stream, &Tensor<f32>, &mut Tensor<f32>) -> Result<()>;

fn reducing<T: Element>(comm: &Communicator, s: &Stream, reduce: Reduce) -> Result<()> {
    comm.all_reduce(s, &s.zeros::<T>(&[2])?, reduce).map(drop)
}

fn elsewhere() -> Result<Stream> {
    Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()
}

#[rustfmt::skip]
const BAD_CALLS: &[(BadCall, &[&str])] = &[
    (|comm, s, x, out| comm.all_reduce_into(s, x, Sum, out), &["all_reduce", "[3]", "[2]"]),
    (|comm, s, x, out| comm.reduce_into(s, x, Sum, 0, out), &["reduce", "[3]", "[2]"]),
    (|comm, s, x, out| comm.reduce_scatter_into(s, x, Sum, out), &["[3]", "must have [1]"]),
    (|comm, s, x, out| comm.all_gather_into(s, x, out), &["all_gather", "must have [4]"]),
    (|comm, s, x, out| comm.all_to_all_into(s, x, out), &["all_to_all", "must have [2]"]),
    (|comm, s, x, out| comm.exchange_into(s, x, comm.rank(), comm.rank(), out), &["must have [2]"]),
    (|comm, s, _, odd| comm.reduce_scatter(s, odd, Sum).map(drop), &["[3]", "evenly among 2 ranks"]),
    (|comm, s, _, odd| comm.all_to_all(s, odd).map(drop), &["[3]", "evenly among 2 ranks"]),
    (|comm, s, x, _| comm.all_to_all(s, &x.select(0, 0)?).map(drop), &["shape []"]),
    (|comm, s, x, _| comm.all_gather(s, &x.broadcast_to(&[1 << 34, 2])?).map(drop), &["34359738368 elements"]),

    (|comm, s, x, _| comm.reduce(s, x, Sum, 2).map(drop), &["root is 2", "only 2 ranks"]),
    (|comm, s, _, out| comm.broadcast_in_place(s, out, usize::MAX), &["broadcast", "root is"]),
    (|comm, s, x, _| comm.send(s, x, 2), &["send", "to is 2"]),
    (|comm, s, x, _| comm.send(s, x, comm.rank()), &["this rank itself"]),
    (|comm, s, _, _| comm.receive::<f32>(s, &[2], 1 << 32).map(drop), &["receive", "from is 4294967296"]),
    (|comm, s, _, out| comm.receive_into(s, comm.rank(), out), &["this rank itself"]),
    (|comm, s, x, _| comm.exchange(s, x, 1 - comm.rank(), 2).map(drop), &["exchange", "from is 2"]),
    (|comm, s, x, _| comm.exchange(s, x, 0, 1).map(drop), &["both or neither"]),

    (|comm, s, _, _| reducing::<bool>(comm, s, Max), &["not reduce bool"]),
    (|comm, s, _, _| comm.reduce(s, &s.zeros::<u8>(&[2])?, Sum, 0).map(drop), &["not reduce u8"]),
    (|comm, s, _, _| comm.reduce_scatter(s, &s.zeros::<u32>(&[2])?, Sum).map(drop), &["not reduce u32"]),
    (|comm, s, _, _| reducing::<F8E4M3>(comm, s, Sum), &["not reduce F8E4M3"]),
    (|comm, s, _, _| reducing::<i16>(comm, s, Product), &["no product of i16"]),
    (|comm, s, _, _| reducing::<bf16>(comm, s, Product), &["no product of bf16"]),

    (|comm, _, _, _| comm.barrier(&elsewhere()?), &["barrier", "the communicator is on"]),
    (|comm, s, _, _| comm.all_gather(s, &elsewhere()?.zeros::<f32>(&[2])?).map(drop), &["x is on", "Stream::transfer"]),
    (|comm, s, x, _| comm.all_reduce_into(s, x, Sum, &mut elsewhere()?.zeros(&[2])?), &["out is on"]),
];

#[test]
fn a_bad_argument_reaches_no_operator_changes_no_tensor_and_leaks_nothing() {
    for &(call, words) in BAD_CALLS {
        on_ranks(2, |host, comm, s| {
            let (before, mut out) = (hccl_calls(host), vector(s, &[7f32; 3]));
            assert_refused(call(&comm, s, &vector(s, &[1f32, 2.0]), &mut out), words);
            assert_eq!((hccl_calls(host) - before, calls(host, "HcclCommDestroy")), (1, 1));
            assert_eq!(s.download(&out)?, [7.0; 3]);
            assert_fails(comm.barrier(s), Poisoned, words);
            Ok(())
        });
    }
}

#[test]
fn a_refusal_for_which_no_peer_can_wait_leaves_the_communicator_usable() {
    on_ranks(1, |_, comm, s| {
        assert_refused(comm.reduce(s, &vector(s, &[1]), Sum, 1), &["root is 1"]);
        let x = &vector(s, &[1f32, 2.0]);
        assert_fails(s.plan(|s| comm.all_reduce(s, x, Sum)), Capture, &["a plan", "graph"]);
        assert_eq!(s.download(&comm.all_reduce(s, x, Sum)?)?, [1.0, 2.0]);
        Ok(())
    });
}

#[test]
fn a_communicator_in_a_capture_takes_no_call_from_outside_it() {
    on_ranks(1, |_, comm, stream| {
        let x = vector(stream, &[3i32]);
        let (graph, y) = stream.capture(|s| {
            let y = comm.all_reduce(s, &x, Sum)?;
            assert_fails(comm.barrier(stream), Capture, &["a capture in progress"]);
            Ok(y)
        })?;
        comm.barrier(stream)?;
        graph.replay(stream)?;
        assert_eq!(stream.download(&y)?, [3]);
        Ok(())
    });
}

#[test]
fn a_group_that_cannot_form_is_refused_before_anybody_waits() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let device = Device::from_host(&host)?;
    assert_refused(Communicator::for_devices(&[]), &["empty"]);
    assert_refused(Communicator::for_devices(&[device.clone(), device.clone()]), &["twice"]);
    assert_eq!(hccl_calls(&host), 0);

    let root = RootInfo::new(&device)?;
    assert_refused(Communicator::new(&device, &root, 2, 2), &["rank is 2", "only 2 ranks"]);
    assert_refused(Communicator::new(&device, &root, 0, 0), &["only 0 ranks"]);
    assert_refused(Communicator::new(&device, &root, 0, 1 << 32), &["4294967296"]);
    Ok(())
}

#[test]
fn root_info_that_was_cut_or_changed_is_refused() -> Result<()> {
    let device = Device::from_host(&HostDevice::new(Schedule::Checked))?;
    let bytes = RootInfo::new(&device)?.to_bytes();
    assert_eq!(RootInfo::from_bytes(&bytes)?.to_bytes(), bytes);
    assert_refused(RootInfo::from_bytes(&bytes[..100]), &["100 bytes"]);
    assert_refused(RootInfo::from_bytes(&vec![0; bytes.len()]), &["not from RootInfo::to_bytes"]);
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        assert_refused(RootInfo::from_bytes(&changed), &["RootInfo::from_bytes"]);
    }
    Ok(())
}

#[test]
fn cann_before_9_1_has_no_collectives_and_loses_nothing_else() -> Result<()> {
    let device = |release| Device::from_host(&HostDevice::with_release(Schedule::Checked, release));
    let (old, new) = (device(Release::V9_0_0)?, device(Release::V9_1_0)?);
    let words = ["CANN 9.1.0 or later", "version is 9.0.0"];
    assert_fails(collective::library(&old), Installation, &words);
    assert_fails(RootInfo::new(&old), Installation, &words);
    assert_fails(Communicator::for_devices(&[new.clone(), old.clone()]), Installation, &words);
    assert_eq!(Communicator::for_devices(&[new])?.len(), 1);

    let stream = old.stream()?;
    assert_eq!(stream.download(&ops::adds(&stream, &vector(&stream, &[1]), 1)?)?, [2]);
    Ok(())
}
