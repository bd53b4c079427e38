//! HCCL's operators.

use std::ffi::c_void;
use std::sync::Arc;

use crate::base::c_types::*;
use crate::base::error::{Error, Result, ensure};
use crate::base::function::Function;
use crate::exports::boundary::{array, hccl_status_or};
use crate::rules::collective::{
    Elements, PointToPoint, Uneven, collective, point_to_point, uneven_all_to_all,
};
use crate::state::collective::communicator::{self, Communicator};
use crate::state::collective::message::Operation;
use crate::state::collective::round::Round;

/// The body of each operator that names no single peer.
fn operator(
    function: Function,
    count: u64,
    comm: HcclComm,
    stream: aclrtStream,
    rule: impl FnOnce(Arc<Communicator>) -> Result<Round>,
) -> HcclResult {
    operator_with(function, None, count, comm, stream, rule)
}

/// The body of a send or a receive.
fn message(
    function: Function,
    item: PointToPoint,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let rule = |communicator| point_to_point(communicator, [item]);
    operator_with(function, Some(item.peer), item.elements.count, comm, stream, rule)
}

/// With a `count` of 0 an operator succeeds at once, unchecked, and meets no peer.
fn operator_with(
    function: Function,
    peer: Option<u32>,
    count: u64,
    comm: HcclComm,
    stream: aclrtStream,
    rule: impl FnOnce(Arc<Communicator>) -> Result<Round>,
) -> HcclResult {
    let body = || {
        if count == 0 {
            if let Ok(communicator) = communicator::find(comm) {
                communicator.tally_empty(function, peer);
            }
            return Ok(());
        }
        ensure!(!stream.is_null(), HCCL_E_PTR, "the stream is null");
        rule(communicator::find(comm)?)?.enqueue(function, stream)
    };
    let tell_peers = || {
        if let Ok(communicator) = communicator::find(comm) {
            communicator.give_up(&format!("{}: injected failure", function.name()));
        }
        Ok(())
    };
    hccl_status_or(function, body, tell_peers)
}

/// Holds the stream until every rank's has come here.
pub unsafe extern "C" fn HcclBarrier(comm: HcclComm, stream: aclrtStream) -> HcclResult {
    let nothing = Elements { count: 0, dtype: HCCL_DATA_TYPE_UINT8 };
    operator(Function::HcclBarrier, 1, comm, stream, |communicator| {
        collective(communicator, Operation::Barrier, nothing, std::ptr::null(), std::ptr::null())
    })
}

/// Gives every rank the reduction of all ranks' elements. As in HCCL, the order of the terms, and so
/// the last bits, may differ between ranks.
pub unsafe extern "C" fn HcclAllReduce(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    reduction: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let operation = Operation::AllReduce { reduction };
    operator(Function::HcclAllReduce, count, comm, stream, |communicator| {
        collective(communicator, operation, Elements { count, dtype }, send, recv)
    })
}

/// Gives the root alone the reduction, taken in the order of the ranks.
pub unsafe extern "C" fn HcclReduce(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    reduction: HcclReduceOp,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let operation = Operation::Reduce { reduction, root };
    operator(Function::HcclReduce, count, comm, stream, |communicator| {
        collective(communicator, operation, Elements { count, dtype }, send, recv)
    })
}

/// Gives each rank its own `count` elements of that reduction.
pub unsafe extern "C" fn HcclReduceScatter(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    reduction: HcclReduceOp,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let operation = Operation::ReduceScatter { reduction };
    operator(Function::HcclReduceScatter, count, comm, stream, |communicator| {
        collective(communicator, operation, Elements { count, dtype }, send, recv)
    })
}

/// Gives every rank all ranks' `count` elements, one after the other.
pub unsafe extern "C" fn HcclAllGather(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    operator(Function::HcclAllGather, count, comm, stream, |communicator| {
        collective(communicator, Operation::AllGather, Elements { count, dtype }, send, recv)
    })
}

/// Gives every rank the root's elements.
pub unsafe extern "C" fn HcclBroadcast(
    buffer: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let operation = Operation::Broadcast { root };
    operator(Function::HcclBroadcast, count, comm, stream, |communicator| {
        collective(communicator, operation, Elements { count, dtype }, buffer, buffer)
    })
}

/// Gives each rank its own `count` elements of the root's.
pub unsafe extern "C" fn HcclScatter(
    send: *mut c_void,
    recv: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    root: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    operator(Function::HcclScatter, count, comm, stream, |communicator| {
        collective(communicator, Operation::Scatter { root }, Elements { count, dtype }, send, recv)
    })
}

/// Gives each rank its own `count` elements of every rank's.
pub unsafe extern "C" fn HcclAlltoAll(
    send: *const c_void,
    count: u64,
    dtype: HcclDataType,
    recv: *const c_void,
    recv_count: u64,
    recv_dtype: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    operator(Function::HcclAlltoAll, count.max(recv_count), comm, stream, |communicator| {
        ensure!(count == recv_count, HCCL_E_PARA, "the two counts differ");
        ensure!(dtype == recv_dtype, HCCL_E_PARA, "the two types differ");
        ensure!(send.is_null() || send != recv, HCCL_E_PARA, "the two buffers are the same");
        collective(communicator, Operation::AllToAll, Elements { count, dtype }, send, recv)
    })
}

/// # Safety
///
/// `first` is null or points to `len` numbers that stay unchanged for `'a`.
unsafe fn counts<'a>(first: *const c_void, len: u64) -> Result<&'a [u64]> {
    // SAFETY: the caller's promise.
    unsafe { array(first.cast(), len) }.map_err(|error| Error::new(HCCL_E_PTR, error.message))
}

/// An all-to-all with a count and an offset for each peer.
pub unsafe extern "C" fn HcclAlltoAllV(
    send: *const c_void,
    send_counts: *const c_void,
    send_offsets: *const c_void,
    send_dtype: HcclDataType,
    recv: *const c_void,
    recv_counts: *const c_void,
    recv_offsets: *const c_void,
    recv_dtype: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    operator(Function::HcclAlltoAllV, 1, comm, stream, |communicator| {
        // SAFETY: the caller passes arrays with a number for each rank.
        let by_peer = |first| unsafe { counts(first, communicator.ranks.into()) };
        let side = |buffer, dtype, counts, offsets| -> Result<Uneven<'_>> {
            Ok(Uneven { buffer, dtype, counts: by_peer(counts)?, offsets: by_peer(offsets)? })
        };
        let sent = side(send, send_dtype, send_counts, send_offsets)?;
        let received = side(recv, recv_dtype, recv_counts, recv_offsets)?;
        uneven_all_to_all(communicator, sent, received)
    })
}

/// The same, from a matrix of counts with a row for each sender. The parts have no gaps.
pub unsafe extern "C" fn HcclAlltoAllVC(
    send: *const c_void,
    matrix: *const c_void,
    send_dtype: HcclDataType,
    recv: *const c_void,
    recv_dtype: HcclDataType,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    operator(Function::HcclAlltoAllVC, 1, comm, stream, |communicator| {
        let (rank, ranks) = (communicator.rank as usize, communicator.ranks as usize);
        // SAFETY: the caller passes a count for each pair of ranks.
        let matrix = unsafe { counts(matrix, (ranks * ranks) as u64) }?;
        let row = &matrix[rank * ranks..][..ranks];
        let column: &Vec<u64> = &matrix.chunks(ranks).map(|row| row[rank]).collect();
        let sent = Uneven { buffer: send, dtype: send_dtype, counts: row, offsets: &starts(row) };
        let received =
            Uneven { buffer: recv, dtype: recv_dtype, counts: column, offsets: &starts(column) };
        uneven_all_to_all(communicator, sent, received)
    })
}

/// Where each part starts, if each follows the one before.
fn starts(counts: &[u64]) -> Vec<u64> {
    let start = |end: &mut u64, &count| Some(std::mem::replace(end, end.saturating_add(count)));
    counts.iter().scan(0, start).collect()
}

/// Sends to a peer, and holds the stream until the peer receives.
pub unsafe extern "C" fn HcclSend(
    buffer: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let elements = Elements { count, dtype };
    let item = PointToPoint { operation: Operation::Send, buffer, elements, peer };
    message(Function::HcclSend, item, comm, stream)
}

/// Receives what the peer sends next.
pub unsafe extern "C" fn HcclRecv(
    buffer: *mut c_void,
    count: u64,
    dtype: HcclDataType,
    peer: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let elements = Elements { count, dtype };
    let item = PointToPoint { operation: Operation::Receive, buffer, elements, peer };
    message(Function::HcclRecv, item, comm, stream)
}

/// Sends and receives that do not wait for each other. The peers must call this function too.
pub unsafe extern "C" fn HcclBatchSendRecv(
    items: *mut HcclSendRecvItem,
    count: u32,
    comm: HcclComm,
    stream: aclrtStream,
) -> HcclResult {
    let from_c = |item: &HcclSendRecvItem| {
        let operation = match item.sendRecvType {
            HCCL_SEND => Operation::SendInBatch,
            HCCL_RECV => Operation::ReceiveInBatch,
            other => return Err(Error::new(HCCL_E_PARA, format!("{other} is no direction"))),
        };
        let elements = Elements { count: item.count, dtype: item.dataType };
        Ok(PointToPoint { operation, buffer: item.buf, elements, peer: item.remoteRank })
    };
    operator(Function::HcclBatchSendRecv, count.into(), comm, stream, |communicator| {
        ensure!(!items.is_null(), HCCL_E_PTR, "the items are null");
        // SAFETY: the caller passes an array of that length.
        let items = unsafe { array(items, count.into()) }?;
        point_to_point(communicator, items.iter().map(from_c).collect::<Result<Vec<_>>>()?)
    })
}
