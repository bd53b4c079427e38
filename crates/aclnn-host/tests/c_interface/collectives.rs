//! HCCL: its statuses, the operators that only C callers have, and the rules that they can break.

use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use aclnn_host::Schedule::{Checked, Eager};
use aclnn_host::{FindingKind, HostDevice, Schedule};

use crate::harness::*;

// From the vendor's `hccl_types.h`.
const PARA: u32 = 1;
const PTR: u32 = 2;
const NOT_SUPPORT: u32 = 5;
const TIMEOUT: u32 = 9;
const AGAIN: u32 = 20;
const INT16: u32 = 1;
const INT32: u32 = 2;
const FP32: u32 = 4;
const UINT8: u32 = 7;
const INT128: u32 = 12;
const SUM: u32 = 0;
const PROD: u32 = 1;

/// A device for each rank, with its communicator's handle as a number that threads can share.
fn group<const N: usize>(schedule: Schedule) -> [(HostDevice, usize); N] {
    let hosts = [(); N].map(|()| HostDevice::new(schedule));
    let mut ordinals = hosts.each_ref().map(HostDevice::ordinal);
    let mut comms = [null_mut(); N];
    assert_eq!(call!(HcclCommInitAll(N as u32, ordinals.as_mut_ptr(), comms.as_mut_ptr())), 0);
    std::array::from_fn(|rank| (hosts[rank].clone(), comms[rank].addr()))
}

fn enter((host, comm): (HostDevice, usize)) -> (Rig, Handle) {
    (Rig::on(host), std::ptr::without_provenance_mut(comm))
}

fn on_ranks<const N: usize>(test: impl Fn(usize, &Rig, Handle) + Sync) {
    thread::scope(|scope| {
        for (rank, member) in group::<N>(Checked).into_iter().enumerate() {
            let test = &test;
            scope.spawn(move || {
                let (rig, comm) = enter(member);
                test(rank, &rig, comm);
                assert_eq!((call!(HcclCommDestroy(comm)), rig.host.findings()), (0, vec![]));
            });
        }
    });
}

fn alone(schedule: Schedule) -> (Rig, Handle) {
    let [member] = group(schedule);
    enter(member)
}

#[test]
fn bad_arguments_get_hccls_statuses_and_a_count_of_0_is_not_checked() {
    let (rig, comm) = alone(Eager);
    let (a, b, s, null) = (malloc(64), malloc(64), rig.stream, null_mut());
    let outcomes = [
        (call!(HcclAllReduce(null, null, 0, INT128, 9, null, null)), 0),
        (call!(HcclAllReduce(a, b, 1, FP32, SUM, comm, null)), PTR),
        (call!(HcclAllReduce(a, b, 1, FP32, SUM, null, s)), PTR),
        (call!(HcclAllReduce(null, b, 1, FP32, SUM, comm, s)), PTR),
        (call!(HcclAllReduce(a, b, 1 << 35, FP32, SUM, comm, s)), PARA),
        (call!(HcclAllReduce(a, b, 1, UINT8, SUM, comm, s)), NOT_SUPPORT),
        (call!(HcclAllReduce(a, b, 1, INT16, PROD, comm, s)), NOT_SUPPORT),
        (call!(HcclAllGather(a, b, 1, INT128, comm, s)), NOT_SUPPORT),
        (call!(HcclReduce(a, null, 1, FP32, SUM, 0, comm, s)), PTR),
        (call!(HcclBroadcast(a, 1, FP32, 1, comm, s)), PARA),
        (call!(HcclAlltoAll(a, 1, FP32, a, 1, FP32, comm, s)), PARA),
        (call!(HcclAlltoAll(a, 1, FP32, b, 2, FP32, comm, s)), PARA),
        (call!(HcclSend(a, 1, FP32, 0, comm, s)), NOT_SUPPORT),
        (call!(HcclRecv(a, 1, FP32, 1, comm, s)), PARA),
        (call!(HcclGetCommAsyncError(comm, &mut 0)), NOT_SUPPORT),
        (call!(HcclCommDestroy(comm)), 0),
        (call!(HcclBarrier(comm, s)), PARA),
    ];
    assert_eq!(outcomes.map(|(status, _)| status), outcomes.map(|(_, wanted)| wanted));
}

#[test]
fn an_all_reduce_starts_from_each_ranks_own_elements_and_goes_on_in_the_order_of_the_ranks() {
    on_ranks::<3>(|rank, rig, comm| {
        let x = malloc(8);
        // In f32, 1e8 + 1 is 1e8.
        rig.write(x, &[[1e8f32, 1e8], [1.0, -1e8], [-1e8, 1.0]][rank]);
        assert_eq!(call!(HcclAllReduce(x, x, 2, FP32, SUM, comm, rig.stream)), 0);
        assert_eq!(
            (rig.synchronize(), rig.read(x)),
            (0, [[0f32, 1.0], [0.0, 1.0], [1.0, 0.0]][rank])
        );
    });
}

#[test]
fn scatter_gives_each_rank_its_part_and_only_the_root_needs_an_input() {
    on_ranks::<3>(|rank, rig, comm| {
        let (x, out) = (malloc(24), malloc(8));
        rig.write(x, &[1, 2, 3, 4, 5, 6]);
        let x = if rank == 1 { x } else { null_mut() };
        assert_eq!(call!(HcclScatter(x, out, 2, INT32, 1, comm, rig.stream)), 0);
        assert_eq!(
            (rig.synchronize(), rig.read::<i32, 2>(out)),
            (0, [[1, 2], [3, 4], [5, 6]][rank])
        );
        let (mut id, mut size) = (0, 0);
        assert_eq!(
            [call!(HcclGetRankId(comm, &mut id)), call!(HcclGetRankSize(comm, &mut size))],
            [0; 2]
        );
        assert_eq!((id, size), (rank as u32, 3));
    });
}

#[test]
fn the_uneven_all_to_alls_follow_their_counts_and_offsets() {
    on_ranks::<2>(|rank, rig, comm| {
        let (x, out, s) = (malloc(12), malloc(16), rig.stream);
        rig.write(x, &[[1, 2, 3], [4, 5, 6]][rank]);
        // Rank 0 keeps one element and sends two. Rank 1 sends three, and keeps none.
        let matrix = [[1u64, 2], [3, 0]];
        rig.write(out, &[0; 4]);
        assert_eq!(call!(HcclAlltoAllVC(x, matrix.as_ptr().cast(), INT32, out, INT32, comm, s)), 0);
        assert_eq!(
            (rig.synchronize(), rig.read::<i32, 4>(out)),
            (0, [[1, 4, 5, 6], [2, 3, 0, 0]][rank])
        );

        let [ones, from, to] = [&[1u64, 1], &[2, 0], &[3, 1]].map(|it| it.as_ptr().cast());
        rig.write(out, &[0; 4]);
        assert_eq!(call!(HcclAlltoAllV(x, ones, from, INT32, out, ones, to, INT32, comm, s)), 0);
        assert_eq!(
            (rig.synchronize(), rig.read::<i32, 4>(out)),
            (0, [[0, 6, 0, 3], [0, 4, 0, 1]][rank])
        );
    });
}

#[test]
fn a_first_call_waits_for_its_peers_so_one_thread_cannot_serve_two_ranks() {
    let [first, _second] = group(Eager);
    let (rig, comm) = enter(first);
    rig.host.set_peer_timeout(Duration::from_millis(10));
    assert_eq!(call!(HcclBarrier(comm, rig.stream)), TIMEOUT);
    assert!(message().contains("rank 0 is in a barrier, but rank 1 did not come"));
}

#[test]
fn an_unordered_use_of_a_collectives_buffer_is_a_race() {
    for is_output in [false, true] {
        let (rig, comm) = alone(Checked);
        let (x, out) = (malloc(4), malloc(4));
        assert_eq!(call!(HcclAllReduce(x, out, 1, INT32, SUM, comm, rig.stream)), 0);
        assert_eq!(fill(if is_output { out } else { x }, 0, 4, new_stream()), 0);
        rig.assert_found(FindingKind::Race, "aclrtMemsetAsync", "by HcclAllReduce");
    }
}

#[test]
fn unordered_operations_of_one_communicator_are_a_race() {
    let (rig, comm) = alone(Checked);
    assert_eq!([rig.stream, new_stream()].map(|s| call!(HcclBarrier(comm, s))), [0; 2]);
    rig.assert_found(FindingKind::Race, "HcclBarrier", "by HcclBarrier");
}

#[test]
fn a_count_beyond_the_buffer_faults() {
    let (rig, comm) = alone(Eager);
    assert_eq!(call!(HcclAllGather(malloc(8), malloc(4), 2, INT32, comm, rig.stream)), 0);
    assert_ne!(rig.synchronize(), 0);
    assert!(message().contains("not within one allocation"));
}

#[test]
fn neither_a_communicator_nor_a_buffer_is_released_under_a_collective() {
    for schedule in [Eager, Checked] {
        let (rig, comm) = alone(schedule);
        let x = malloc(4);
        assert_eq!(call!(HcclAllReduce(x, x, 1, INT32, SUM, comm, rig.stream)), 0);
        assert_eq!(call!(HcclCommDestroy(comm)), AGAIN);
        assert_ne!(call!(aclrtFree(x)), 0);
        assert_eq!(rig.synchronize() == 0, schedule == Eager);
        assert_eq!((call!(HcclCommDestroy(comm)), call!(aclrtFree(x))), (0, 0));
    }
}

#[test]
fn a_collective_whose_stream_was_destroyed_by_force_writes_nothing() {
    let turn = std::sync::Barrier::new(2);
    on_ranks::<2>(|rank, rig, comm| {
        let (x, doomed) = (malloc(4), new_stream());
        let sum = |stream| assert_eq!(call!(HcclAllReduce(x, x, 1, INT32, SUM, comm, stream)), 0);
        rig.write(x, &[1]);
        sum(rig.stream);
        assert_eq!(rig.synchronize(), 0);
        if rank == 0 {
            sum(doomed);
            assert_eq!(call!(aclrtDestroyStreamForce(doomed)), 0);
        }
        turn.wait();
        if rank == 1 {
            sum(rig.stream);
            assert_eq!(rig.synchronize(), 0);
        }
        turn.wait();
        thread::sleep(Duration::from_millis(50));
        assert_eq!(rig.read::<i32, 1>(x), [[2], [4]][rank]);
    });
}

#[test]
fn while_a_capture_uses_a_communicator_a_call_or_a_replay_outside_it_is_a_finding() {
    for is_replay in [false, true] {
        let (rig, comm) = alone(Checked);
        let (capturing, relaxed) = (new_stream(), 2);
        let begin = || {
            [
                call!(aclmdlRICaptureBegin(capturing, relaxed)),
                call!(HcclBarrier(comm, capturing)) as i32,
            ]
        };
        assert_eq!(begin(), [0; 2]);
        let graph = made(|out| call!(aclmdlRICaptureEnd(capturing, out)));
        assert_eq!(begin(), [0; 2]);
        let (status, function) = match is_replay {
            true => (call!(aclmdlRIExecuteAsync(graph, rig.stream)), "aclmdlRIExecuteAsync"),
            false => (call!(HcclBarrier(comm, rig.stream)) as i32, "HcclBarrier"),
        };
        assert_ne!(status, 0);
        made(|out| call!(aclmdlRICaptureEnd(capturing, out)));
        rig.assert_found(FindingKind::Capture, function, "would hang");
    }
}

#[test]
fn a_batch_with_a_new_peer_frees_what_earlier_batches_read() {
    /// The vendor's `HcclSendRecvItem`: its direction, buffer, count, type and peer.
    #[repr(C)]
    struct Item(u32, Handle, u64, u32, u32);

    thread::scope(|scope| {
        for (member, rank) in group::<2>(Checked).into_iter().zip(0..) {
            scope.spawn(move || {
                let (rig, comm) = enter(member);
                let (x, out) = (malloc(4), malloc(4));
                for peer in [rank, 1 - rank] {
                    assert_eq!(rig.host.findings(), []);
                    let mut items = [Item(0, x, 1, INT32, peer), Item(1, out, 1, INT32, peer)];
                    let items = items.as_mut_ptr().cast();
                    assert_eq!(call!(HcclBatchSendRecv(items, 2, comm, rig.stream)), 0);
                }
                rig.assert_found(FindingKind::FreedInUse, "HcclBatchSendRecv", "a new peer");
            });
        }
    });
}
