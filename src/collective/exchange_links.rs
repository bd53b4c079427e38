//! Keeps HCCL from freeing a table that exchanges still need.
//!
//! HCCL keeps the links of all exchanges in one table in device memory, which each exchange reads
//! when it runs, and so at every replay. An exchange with a new peer frees that table and makes a
//! larger one, without regard to queued work or to graphs.

use std::collections::BTreeSet;

use super::operation::{Operands, Operation};
use crate::runtime::Block;
use crate::{Error, ErrorKind, Result};

/// What a communicator's exchanges have done so far.
#[derive(Default)]
pub(super) struct ExchangeLinks {
    /// The ranks that they have named, this one included. There is a table once there is any.
    peers: BTreeSet<usize>,
    /// A graph may read the present table, so it can never be replaced.
    is_captured: bool,
}

impl ExchangeLinks {
    /// Notes a call that names these peers.
    pub(super) fn note(&mut self, peers: &[usize], is_captured: bool) {
        self.peers.extend(peers);
        self.is_captured |= is_captured && !peers.is_empty();
    }

    /// If a call with these peers would replace the table, waits until nothing needs it. `rank` and
    /// `token` are the communicator's.
    pub(super) fn make_room_for(&self, peers: &[usize], rank: usize, token: &Block) -> Result<()> {
        let is_new = |peer: &&usize| **peer != rank && !self.peers.contains(peer);
        let Some(peer) = peers.iter().find(is_new) else { return Ok(()) };
        if self.is_captured {
            let message = format!(
                "exchange: rank {peer} is a new peer, for which HCCL would free memory that a \
                 captured exchange reads. Exchange with every peer once before the first capture"
            );
            return Err(Error::new(ErrorKind::Capture, message));
        }
        if self.peers.is_empty() { Ok(()) } else { token.prove() }
    }
}

/// The ranks that an exchange names to HCCL, which leaves out an empty message. None for any other
/// operation.
pub(super) fn peers_of(operation: Operation, operands: &Operands<'_>) -> Vec<usize> {
    let (Operation::Exchange { to, from }, Operands::Both(x, out)) = (operation, operands) else {
        return Vec::new();
    };
    let messages = [(to, x.len()), (from, out.len())].into_iter();
    messages.filter(|&(_, len)| len > 0).map(|(peer, _)| peer).collect()
}
