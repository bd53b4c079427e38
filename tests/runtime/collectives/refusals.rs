//! What is refused before HCCL sees it.

use aclnn::ErrorKind::{Capture, Installation};
use aclnn::collective::Reduce::{Max, Product, Sum};
use aclnn::collective::{self, Communicator, RootInfo};
use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, F8E4M3, Result, bf16, ops};

use super::{hccl_calls, on_ranks};
use crate::common::*;

#[test]
fn bad_arguments_reach_no_hccl_and_leave_the_communicator_usable() {
    on_ranks(2, |host, comm, s| {
        let (rank, peer, before) = (comm.rank(), 1 - comm.rank(), hccl_calls(host));
        let (x, odd) = (&vector(s, &[1f32, 2.0]), &s.zeros::<f32>(&[3, 2])?);
        let out = &mut vector(s, &[7f32; 3]);

        assert_refused(comm.all_reduce_into(s, x, Sum, out), &["all_reduce", "[3]", "[2]"]);
        assert_refused(comm.reduce_into(s, x, Sum, 0, out), &["reduce", "[3]", "[2]"]);
        assert_refused(comm.reduce_scatter_into(s, x, Sum, out), &["[3]", "must have [1]"]);
        assert_refused(comm.all_gather_into(s, x, out), &["all_gather", "must have [4]"]);
        assert_refused(comm.all_to_all_into(s, x, out), &["all_to_all", "must have [2]"]);
        assert_refused(comm.exchange_into(s, x, rank, rank, out), &["exchange", "must have [2]"]);
        assert_refused(comm.reduce_scatter(s, odd, Sum), &["[3, 2]", "evenly among 2 ranks"]);
        assert_refused(comm.all_to_all(s, odd), &["[3, 2]", "evenly among 2 ranks"]);
        assert_refused(comm.all_to_all(s, &x.select(0, 0)?), &["shape []"]);
        let huge = x.broadcast_to(&[1 << 34, 2])?;
        assert_refused(comm.send(s, &huge, peer), &["34359738368 elements"]);

        assert_refused(comm.reduce(s, x, Sum, 2), &["root is 2", "only 2 ranks"]);
        assert_refused(comm.broadcast_in_place(s, out, usize::MAX), &["broadcast", "root is"]);
        assert_refused(comm.send(s, x, 2), &["send", "to is 2"]);
        assert_refused(comm.send(s, x, rank), &["this rank itself"]);
        assert_refused(comm.receive::<f32>(s, &[2], 1 << 32), &["receive", "from is 4294967296"]);
        assert_refused(comm.receive_into(s, rank, out), &["this rank itself"]);
        assert_refused(comm.exchange(s, x, peer, 2), &["exchange", "from is 2"]);
        assert_refused(comm.exchange(s, x, rank, peer), &["both or neither"]);

        assert_refused(comm.all_reduce(s, &s.zeros::<bool>(&[2])?, Max), &["not reduce bool"]);
        assert_refused(comm.reduce(s, &s.zeros::<u8>(&[2])?, Sum, 0), &["not reduce u8"]);
        assert_refused(comm.reduce_scatter(s, &s.zeros::<u32>(&[2])?, Sum), &["not reduce u32"]);
        assert_refused(comm.all_reduce(s, &s.zeros::<F8E4M3>(&[2])?, Sum), &["not reduce F8E4M3"]);
        assert_refused(comm.all_reduce(s, &s.zeros::<i16>(&[2])?, Product), &["no product of i16"]);
        assert_refused(comm.all_reduce(s, &s.zeros::<bf16>(&[2])?, Product), &["product of bf16"]);

        let other = &Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()?;
        let elsewhere = &mut other.zeros::<f32>(&[2])?;
        assert_refused(comm.barrier(other), &["barrier", "the communicator is on"]);
        assert_refused(comm.all_gather(s, elsewhere), &["x is on", "Stream::transfer"]);
        assert_refused(comm.all_reduce_into(s, x, Sum, elsewhere), &["out is on"]);
        assert_fails(s.plan(|s| comm.all_reduce(s, x, Sum)), Capture, &["a plan", "graph"]);

        assert_eq!((hccl_calls(host), s.download(out)?), (before, vec![7.0; 3]));
        assert_eq!(s.download(&comm.all_reduce(s, x, Sum)?)?, [2.0, 4.0]);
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
    let words = ["CANN 9.1.0 or later", "has 9.0.0"];
    assert_fails(collective::library(&old), Installation, &words);
    assert_fails(RootInfo::new(&old), Installation, &words);
    assert_fails(Communicator::for_devices(&[new.clone(), old.clone()]), Installation, &words);
    assert_eq!(Communicator::for_devices(&[new])?.len(), 1);

    let stream = old.stream()?;
    assert_eq!(stream.download(&ops::adds(&stream, &vector(&stream, &[1]), 1)?)?, [2]);
    Ok(())
}
