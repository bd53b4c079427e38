//! What ranks tell each other, and when two ranks' calls fit together.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use crate::base::c_types::{HcclDataType, HcclReduceOp};
use crate::base::function::Function;
use crate::state::collective::element::{name_and_size, reduction_name};

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Operation {
    Barrier,
    AllReduce {
        reduction: HcclReduceOp,
    },
    Reduce {
        reduction: HcclReduceOp,
        root: u32,
    },
    ReduceScatter {
        reduction: HcclReduceOp,
    },
    AllGather,
    Broadcast {
        root: u32,
    },
    Scatter {
        root: u32,
    },
    AllToAll,
    Send,
    Receive,
    /// The sends and receives of one batch do not wait for each other.
    SendInBatch,
    ReceiveInBatch,
}

impl Operation {
    /// What the peer has to call.
    fn counterpart(self) -> Self {
        match self {
            Self::Send => Self::Receive,
            Self::Receive => Self::Send,
            Self::SendInBatch => Self::ReceiveInBatch,
            Self::ReceiveInBatch => Self::SendInBatch,
            same => same,
        }
    }

    pub(super) fn is_in_batch(self) -> bool {
        matches!(self, Self::SendInBatch | Self::ReceiveInBatch)
    }
}

/// One rank's call, as far as it concerns one peer.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Header {
    pub(crate) operation: Operation,
    pub(crate) dtype: HcclDataType,
    pub(crate) count: u64,
    /// For a call in a graph, its number among the captured calls between the two ranks, from 1.
    pub(crate) capture: Option<u64>,
    pub(crate) past: Past,
}

/// What came before a call, as far as it concerns one peer.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Past {
    /// The calls of the same kind that had no elements.
    pub(super) empty_calls: u64,
    /// For a call in a graph, the captures with that peer, its own included.
    pub(super) captures: u64,
    /// The messages to the peer's device on other communicators, since this one's first.
    pub(super) other_messages: u64,
}

impl Past {
    /// If two ranks' pasts differ: what was counted, and both counts.
    pub(super) fn difference(self, theirs: Self) -> Option<(&'static str, u64, u64)> {
        let counts = [
            ("earlier calls of that kind with no elements", self.empty_calls, theirs.empty_calls),
            ("captures", self.captures, theirs.captures),
            ("earlier messages on other communicators", self.other_messages, theirs.other_messages),
        ];
        counts.into_iter().find(|(_, ours, theirs)| ours != theirs)
    }
}

impl Header {
    /// Whether the two calls fit together, whatever came before them.
    pub(super) fn fits(self, theirs: Self) -> bool {
        theirs == Self { operation: self.operation.counterpart(), past: theirs.past, ..self }
    }
}

/// Completes "rank 1 is in ...".
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (dtype, _) = name_and_size(self.dtype).unwrap_or_default();
        let data = format!("{} {dtype}", self.count);
        match self.operation {
            Operation::Barrier => write!(f, "a barrier"),
            Operation::AllReduce { reduction } => {
                write!(f, "an all-reduce ({}) of {data}", reduction_name(reduction))
            }
            Operation::Reduce { reduction, root } => {
                write!(f, "a reduce ({}) of {data} to root {root}", reduction_name(reduction))
            }
            Operation::ReduceScatter { reduction } => {
                write!(f, "a reduce-scatter ({}) of {data} a rank", reduction_name(reduction))
            }
            Operation::AllGather => write!(f, "an all-gather of {data} a rank"),
            Operation::Broadcast { root } => write!(f, "a broadcast of {data} from root {root}"),
            Operation::Scatter { root } => write!(f, "a scatter of {data} a rank from root {root}"),
            Operation::AllToAll => write!(f, "an all-to-all of {data} a rank"),
            Operation::Send => write!(f, "a send of {data}"),
            Operation::Receive => write!(f, "a receive of {data}"),
            Operation::SendInBatch => write!(f, "an exchange that sends {data}"),
            Operation::ReceiveInBatch => write!(f, "an exchange that receives {data}"),
        }?;
        match self.capture {
            Some(number) => write!(f, ", replayed from its captured call {number}"),
            None => Ok(()),
        }
    }
}

/// When two ranks meet.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Stage {
    /// Inside the first call of an operator with a peer.
    Link,
    /// When the streams reach the operation.
    Run,
}

/// Who a rank is.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Identity {
    pub(super) process: u64,
    pub(super) device: usize,
    /// How many ranks it expects.
    pub(super) ranks: u32,
}

#[derive(Clone)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Content {
    Joined(Identity),
    Call {
        to: u32,
        stage: Stage,
        header: Header,
    },
    /// The rank will send nothing more. The reason completes "rank 1 ...".
    Left(String),
}

#[derive(Clone)]
#[cfg_attr(feature = "mpi", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Message {
    /// The id of the communicator's group.
    #[cfg_attr(not(feature = "mpi"), allow(dead_code, reason = "only MPI has to look it up"))]
    pub(super) group: u64,
    pub(super) from: u32,
    pub(super) content: Content,
    #[cfg_attr(feature = "mpi", serde(skip))]
    pub(super) payload: Payload,
}

/// The elements that travel with a call. Messages to several peers share one copy of them.
#[derive(Clone, Default)]
pub(super) struct Payload {
    pub(super) buffer: Arc<Vec<u8>>,
    pub(super) range: Range<usize>,
}

impl Deref for Payload {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[self.range.clone()]
    }
}

/// Some bytes of an input or an output.
#[derive(Clone)]
pub(crate) struct Slice {
    /// Its place among the inputs, or among the outputs.
    pub(crate) operand: usize,
    pub(crate) bytes: Range<usize>,
}

/// One message to a peer, and its answer.
pub(crate) struct Part {
    pub(crate) peer: u32,
    pub(crate) header: Header,
    pub(crate) sends: Option<Slice>,
    pub(crate) receives: Option<Slice>,
}

impl Operation {
    /// For a message between two ranks, in a batch or not: the function that would make it alone.
    pub(crate) fn direction(self) -> Option<Function> {
        match self {
            Self::Send | Self::SendInBatch => Some(Function::HcclSend),
            Self::Receive | Self::ReceiveInBatch => Some(Function::HcclRecv),
            _ => None,
        }
    }
}
