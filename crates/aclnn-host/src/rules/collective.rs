//! HCCL's operators: the checks of their arguments, and which bytes each rank sends to which.

use std::ffi::c_void;
use std::sync::Arc;

use aclnn_kernels::View;

use crate::base::c_types::*;
use crate::base::error::{Error, Result, ensure};
use crate::base::finding::FindingKind;
use crate::state::collective::communicator::Communicator;
use crate::state::collective::element::{combiner, name_and_size, reduction_name};
use crate::state::collective::message::{Header, Operation, Part, Past, Slice};
use crate::state::collective::round::Round;

const MAX_COUNT: u64 = (1 << 35) - 1;

/// So many elements of one type.
#[derive(Clone, Copy)]
pub(crate) struct Elements {
    pub(crate) count: u64,
    pub(crate) dtype: HcclDataType,
}

impl Elements {
    fn size(self) -> Result<usize> {
        let unsupported = || format!("HCCL has no data type {}", self.dtype);
        let found = name_and_size(self.dtype).map(|(_, size)| size);
        found.ok_or_else(|| Error::new(HCCL_E_NOT_SUPPORT, unsupported()))
    }

    pub(crate) fn bytes(self) -> Result<usize> {
        ensure!(self.count <= MAX_COUNT, HCCL_E_PARA, "the count {} is too large", self.count);
        Ok(self.count as usize * self.size()?)
    }

    /// A buffer that holds so many times these elements.
    fn buffer(self, first: *const c_void, times: u32) -> Result<View> {
        ensure!(!first.is_null(), HCCL_E_PTR, "a buffer is null");
        if !first.addr().is_multiple_of(self.size()?) {
            let error = Error::new(HCCL_E_PARA, format!("the buffer {first:p} is misaligned"));
            return Err(error.breaks(FindingKind::OutOfBounds));
        }
        Ok(View::bytes(first, self.bytes()?.saturating_mul(times as usize)))
    }

    fn header(self, operation: Operation) -> Header {
        Header {
            operation,
            dtype: self.dtype,
            count: self.count,
            capture: None,
            past: Past::default(),
        }
    }
}

/// How a rank uses its input or its output in a collective.
#[derive(Clone, Copy)]
enum Use {
    Unused,
    /// All of it goes to each rank, or the results of all are combined in it.
    Whole,
    /// It has a part for each rank.
    Parts,
    /// All of it goes to this rank alone, or comes from it.
    Only(u32),
}

impl Use {
    fn view(self, first: *const c_void, elements: Elements, ranks: u32) -> Result<Option<View>> {
        match self {
            Self::Unused => Ok(None),
            Self::Parts => elements.buffer(first, ranks).map(Some),
            Self::Whole | Self::Only(_) => elements.buffer(first, 1).map(Some),
        }
    }

    /// What concerns one peer, where a part has `bytes`.
    fn slice(self, peer: u32, bytes: usize) -> Option<Slice> {
        let start = match self {
            Self::Whole => 0,
            Self::Only(rank) if rank == peer => 0,
            Self::Parts => peer as usize * bytes,
            Self::Unused | Self::Only(_) => return None,
        };
        Some(Slice { operand: 0, bytes: start..start + bytes })
    }
}

/// An operation of all ranks. Where a buffer has a part for each rank, `elements` is one part.
pub(crate) fn collective(
    communicator: Arc<Communicator>,
    operation: Operation,
    elements: Elements,
    send: *const c_void,
    receive: *const c_void,
) -> Result<Round> {
    let (rank, ranks) = (communicator.rank, communicator.ranks);
    let on_root = |root: u32, usage| {
        ensure!(root < ranks, HCCL_E_PARA, "the root {root} is not one of {ranks} ranks");
        Ok(if rank == root { usage } else { Use::Unused })
    };
    let (input, output) = match operation {
        Operation::AllReduce { .. } => (Use::Whole, Use::Whole),
        Operation::Reduce { root, .. } => {
            ensure!(!receive.is_null(), HCCL_E_PTR, "a buffer is null");
            (Use::Only(root), on_root(root, Use::Whole)?)
        }
        Operation::ReduceScatter { .. } => (Use::Parts, Use::Whole),
        Operation::AllGather => (Use::Whole, Use::Parts),
        Operation::Broadcast { root } if rank == root => (Use::Whole, Use::Unused),
        Operation::Broadcast { root } => (on_root(root, Use::Whole)?, Use::Only(root)),
        Operation::Scatter { root } => (on_root(root, Use::Parts)?, Use::Only(root)),
        Operation::AllToAll => (Use::Parts, Use::Parts),
        _ => (Use::Unused, Use::Unused),
    };
    let inputs = input.view(send, elements, ranks)?.into_iter().collect();
    let outputs = output.view(receive, elements, ranks)?.into_iter().collect();
    let combine = match operation {
        Operation::AllReduce { reduction }
        | Operation::Reduce { reduction, .. }
        | Operation::ReduceScatter { reduction } => {
            let combine = combiner(elements.dtype, reduction);
            let (dtype, _) = name_and_size(elements.dtype).unwrap_or_default();
            let name = reduction_name(reduction);
            ensure!(combine.is_some(), HCCL_E_NOT_SUPPORT, "there is no {name} of {dtype}");
            combine
        }
        _ => None,
    };
    let bytes = elements.bytes()?;
    let part = |peer| Part {
        peer,
        header: elements.header(operation),
        sends: input.slice(peer, bytes),
        receives: output.slice(peer, bytes),
    };
    let mut parts: Vec<Part> = (0..ranks).map(part).collect();
    if let Operation::AllReduce { reduction } = operation
        && each_rank_reduces_all(reduction, elements.dtype, bytes)
    {
        // It starts from its own elements, and then takes the others' in the order of the ranks.
        parts[..=rank as usize].rotate_right(1);
    }
    Ok(Round { communicator, inputs, outputs, parts, combine })
}

/// Whether HCCL may have each rank compute the whole of an all-reduce for itself. It does within one
/// machine up to 8 MiB, and between machines for products and f64 of any size.
fn each_rank_reduces_all(reduction: HcclReduceOp, dtype: HcclDataType, bytes: usize) -> bool {
    bytes <= 8 << 20 || reduction == HCCL_REDUCE_PROD || dtype == HCCL_DATA_TYPE_FP64
}

/// One send or receive.
#[derive(Clone, Copy)]
pub(crate) struct PointToPoint {
    pub(crate) operation: Operation,
    pub(crate) buffer: *const c_void,
    pub(crate) elements: Elements,
    pub(crate) peer: u32,
}

/// Sends and receives between pairs of ranks. An empty one is left out.
pub(crate) fn point_to_point(
    communicator: Arc<Communicator>,
    items: impl IntoIterator<Item = PointToPoint>,
) -> Result<Round> {
    let (rank, ranks) = (communicator.rank, communicator.ranks);
    let mut round =
        Round { communicator, inputs: vec![], outputs: vec![], parts: vec![], combine: None };
    for PointToPoint { operation, buffer, elements, peer } in items {
        ensure!(peer < ranks, HCCL_E_PARA, "the peer {peer} is not one of {ranks} ranks");
        let is_alone = matches!(operation, Operation::Send | Operation::Receive);
        ensure!(!is_alone || peer != rank, HCCL_E_NOT_SUPPORT, "the peer is this rank itself");
        let bytes = elements.bytes()?;
        if bytes == 0 {
            if let Some(direction) = operation.direction() {
                round.communicator.tally_empty(direction, Some(peer));
            }
            continue;
        }
        let mut part =
            Part { peer, header: elements.header(operation), sends: None, receives: None };
        let (operands, slice) = match operation {
            Operation::Send | Operation::SendInBatch => (&mut round.inputs, &mut part.sends),
            _ => (&mut round.outputs, &mut part.receives),
        };
        *slice = Some(Slice { operand: operands.len(), bytes: 0..bytes });
        operands.push(elements.buffer(buffer, 1)?);
        round.parts.push(part);
    }
    Ok(round)
}

/// One side of an all-to-all in which each pair of ranks has its own count.
pub(crate) struct Uneven<'a> {
    pub(crate) buffer: *const c_void,
    pub(crate) dtype: HcclDataType,
    /// By peer, in elements.
    pub(crate) counts: &'a [u64],
    pub(crate) offsets: &'a [u64],
}

/// That all-to-all is a batch with a send and a receive for each rank.
pub(crate) fn uneven_all_to_all(
    communicator: Arc<Communicator>,
    sent: Uneven<'_>,
    received: Uneven<'_>,
) -> Result<Round> {
    let mut batch = vec![];
    for (operation, side) in [(Operation::SendInBatch, sent), (Operation::ReceiveInBatch, received)]
    {
        let Uneven { buffer, dtype, counts, offsets } = side;
        for ((&count, &offset), peer) in counts.iter().zip(offsets).zip(0..) {
            ensure!(count == 0 || !buffer.is_null(), HCCL_E_PTR, "a buffer is null");
            let buffer = buffer.wrapping_byte_add(Elements { count: offset, dtype }.bytes()?);
            batch.push(PointToPoint {
                operation,
                buffer,
                elements: Elements { count, dtype },
                peer,
            });
        }
    }
    point_to_point(communicator, batch)
}
