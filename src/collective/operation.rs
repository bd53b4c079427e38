//! The operations, and the C call that each one is.

use std::ffi::c_void;

use super::{Communicator, Reduce};
use crate::sys::hccl::call_hccl;
use crate::sys::thread_exit::CallKind;
use crate::sys::{self, HcclDataType, HcclReduceOp, HcclSendRecvItem};
use crate::{DType, DynView, DynViewMut, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    AllReduce(Reduce),
    Reduce { reduce: Reduce, root: usize },
    ReduceScatter(Reduce),
    AllGather,
    Broadcast { root: usize },
    AllToAll,
    Send { to: usize },
    Receive { from: usize },
    Exchange { to: usize, from: usize },
    Barrier,
}

/// What an operation reads and writes. The checks see to it that two views have one element type.
pub(super) enum Operands<'a> {
    None,
    Input(DynView<'a>),
    Output(DynViewMut<'a>),
    Both(DynView<'a>, DynViewMut<'a>),
    InPlace(DynViewMut<'a>),
}

impl Operands<'_> {
    pub(super) fn input(&self) -> Option<DynView<'_>> {
        match self {
            Self::Input(x) | Self::Both(x, _) => Some(x.clone()),
            Self::InPlace(x) => Some(x.view()),
            Self::None | Self::Output(_) => None,
        }
    }

    /// The input, or else the output.
    pub(super) fn first(&self) -> Option<DynView<'_>> {
        self.input().or_else(|| self.output())
    }

    pub(super) fn output(&self) -> Option<DynView<'_>> {
        match self {
            Self::Output(out) | Self::Both(_, out) | Self::InPlace(out) => Some(out.view()),
            Self::None | Self::Input(_) => None,
        }
    }
}

impl Operation {
    pub(super) fn name(self) -> &'static str {
        self.name_and_index().0
    }

    /// Each operation may have state of its own for each thread, inside HCCL.
    pub(super) fn call_kind(self) -> CallKind {
        CallKind::hccl_operation(self.name_and_index().1)
    }

    fn name_and_index(self) -> (&'static str, usize) {
        match self {
            Self::AllReduce(_) => ("all_reduce", 0),
            Self::Reduce { .. } => ("reduce", 1),
            Self::ReduceScatter(_) => ("reduce_scatter", 2),
            Self::AllGather => ("all_gather", 3),
            Self::Broadcast { .. } => ("broadcast", 4),
            Self::AllToAll => ("all_to_all", 5),
            Self::Send { .. } => ("send", 6),
            Self::Receive { .. } => ("receive", 7),
            Self::Exchange { .. } => ("exchange", 8),
            Self::Barrier => ("barrier", 9),
        }
    }
}

/// An operand as HCCL takes it.
#[derive(Clone, Copy)]
struct Buffer {
    address: *mut c_void,
    count: u64,
    dtype: HcclDataType,
}

impl Buffer {
    fn of(operand: Option<DynView<'_>>) -> Self {
        let none =
            Self { address: std::ptr::null_mut(), count: 0, dtype: sys::HCCL_DATA_TYPE_RESERVED };
        operand.map_or(none, |operand| Self {
            address: operand.address(),
            count: operand.len() as u64,
            dtype: type_code(operand.dtype()),
        })
    }

    fn item(self, direction: sys::HcclSendRecvType, peer: usize) -> HcclSendRecvItem {
        HcclSendRecvItem {
            sendRecvType: direction,
            buf: self.address,
            count: self.count,
            dataType: self.dtype,
            remoteRank: peer as u32,
        }
    }
}

impl Communicator {
    /// # Safety
    ///
    /// The operands are contiguous, have passed the operation's checks, and are lent to work on
    /// this C stream. No other call to HCCL is in progress on the device, whose context is current.
    pub(super) unsafe fn call(
        &self,
        operation: Operation,
        operands: &Operands<'_>,
        stream: *mut c_void,
    ) -> Result<()> {
        let (api, hccl, comm) = (self.device().api(), self.hccl, self.raw.0);
        let x = Buffer::of(operands.input());
        let out = Buffer::of(operands.output());
        macro_rules! call {
            ($name:ident($($arg:expr),*)) => {
                // SAFETY: the caller's promise. Each count is taken from the length of a view, and
                // the checks have related the lengths of the two.
                unsafe { call_hccl!(api, hccl, $name($($arg,)* comm, stream)) }
            };
        }
        match operation {
            Operation::AllReduce(reduce) => {
                call!(HcclAllReduce(
                    x.address,
                    out.address,
                    x.count,
                    x.dtype,
                    reduce_code(reduce)
                ))?;
                if operands.input().is_some_and(|x| results_may_differ(&x, reduce, self.ranks())) {
                    call!(HcclBroadcast(out.address, out.count, out.dtype, 0))?;
                }
                Ok(())
            }
            Operation::Reduce { reduce, root } => {
                let reduce = reduce_code(reduce);
                call!(HcclReduce(x.address, out.address, x.count, x.dtype, reduce, root as u32))
            }
            Operation::ReduceScatter(reduce) => {
                let reduce = reduce_code(reduce);
                call!(HcclReduceScatter(x.address, out.address, out.count, x.dtype, reduce))
            }
            Operation::AllGather => call!(HcclAllGather(x.address, out.address, x.count, x.dtype)),
            Operation::Broadcast { root } => {
                call!(HcclBroadcast(out.address, out.count, out.dtype, root as u32))
            }
            Operation::AllToAll => {
                let part = x.count / self.ranks() as u64;
                call!(HcclAlltoAll(x.address, part, x.dtype, out.address, part, x.dtype))
            }
            Operation::Send { to } => call!(HcclSend(x.address, x.count, x.dtype, to as u32)),
            Operation::Receive { from } => {
                call!(HcclRecv(out.address, out.count, out.dtype, from as u32))
            }
            Operation::Exchange { to, from } => {
                let both = [x.item(sys::HCCL_SEND, to), out.item(sys::HCCL_RECV, from)];
                // An empty message is left out of the batch, on both sides. By itself it queues nothing,
                // and lets a runtime that compares the ranks' calls see it.
                if x.count == 0 {
                    call!(HcclSend(x.address, 0, x.dtype, to as u32))?;
                }
                if out.count == 0 {
                    call!(HcclRecv(out.address, 0, out.dtype, from as u32))?;
                }
                let mut items: arrayvec::ArrayVec<_, 2> =
                    both.into_iter().filter(|item| item.count > 0).collect();
                call!(HcclBatchSendRecv(items.as_mut_ptr(), items.len() as u32))
            }
            Operation::Barrier => call!(HcclBarrier()),
        }
    }
}

/// Whether HCCL's all-reduce may give the ranks different bits.
///
/// In some of its algorithms each rank computes the whole result, and starts from its own elements.
/// It chooses them within one machine up to 8 MiB, and between machines for products and for f64 of
/// any size. In the others, each element is reduced on one rank.
fn results_may_differ(x: &DynView<'_>, reduce: Reduce, ranks: usize) -> bool {
    let is_float = matches!(x.dtype(), DType::F32 | DType::F16 | DType::Bf16 | DType::F64);
    let order_matters = match reduce {
        Reduce::Sum | Reduce::Product => ranks > 2,
        // 0 and -0 are equal, so either may be chosen.
        Reduce::Max | Reduce::Min => ranks > 1,
    };
    let is_small = x.bytes() <= 8 << 20;
    is_float && order_matters && (is_small || reduce == Reduce::Product || x.dtype() == DType::F64)
}

fn reduce_code(reduce: Reduce) -> HcclReduceOp {
    match reduce {
        Reduce::Sum => sys::HCCL_REDUCE_SUM,
        Reduce::Product => sys::HCCL_REDUCE_PROD,
        Reduce::Max => sys::HCCL_REDUCE_MAX,
        Reduce::Min => sys::HCCL_REDUCE_MIN,
    }
}

fn type_code(dtype: DType) -> HcclDataType {
    match dtype {
        DType::F32 => sys::HCCL_DATA_TYPE_FP32,
        DType::F16 => sys::HCCL_DATA_TYPE_FP16,
        DType::Bf16 => sys::HCCL_DATA_TYPE_BFP16,
        DType::F64 => sys::HCCL_DATA_TYPE_FP64,
        DType::I8 => sys::HCCL_DATA_TYPE_INT8,
        DType::I16 => sys::HCCL_DATA_TYPE_INT16,
        DType::I32 => sys::HCCL_DATA_TYPE_INT32,
        DType::I64 => sys::HCCL_DATA_TYPE_INT64,
        // HCCL has no bool.
        DType::U8 | DType::Bool => sys::HCCL_DATA_TYPE_UINT8,
        DType::U16 => sys::HCCL_DATA_TYPE_UINT16,
        DType::U32 => sys::HCCL_DATA_TYPE_UINT32,
        DType::U64 => sys::HCCL_DATA_TYPE_UINT64,
        DType::F8E4M3 => sys::HCCL_DATA_TYPE_FP8E4M3,
        DType::F8E5M2 => sys::HCCL_DATA_TYPE_FP8E5M2,
        DType::HiFloat8 => sys::HCCL_DATA_TYPE_HIF8,
        DType::F8E8M0 => sys::HCCL_DATA_TYPE_FP8E8M0,
    }
}
