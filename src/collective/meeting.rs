//! Where the threads of [`on_each_rank`](super::on_each_rank) wait for each other, instead of in HCCL.
//!
//! HCCL makes its links inside the first call of each algorithm. That waits for the peers, and nothing
//! can interrupt it. So before a call that may be such a first, a rank waits here until its peers have
//! come as far. This wait ends at once if one of them fails.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::operation::{Operands, Operation};
use crate::runtime::lock;
use crate::{Error, ErrorKind, Result};

/// After this long a rank goes on into HCCL, whose own timeout then applies.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Meeting {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    ranks: Vec<Rank>,
    /// Why all ranks must stop, if they must.
    stop: Option<Error>,
}

#[derive(Clone, Default)]
struct Rank {
    /// How many messages it has called for, by peer.
    messages: Vec<u64>,
    /// What it has called so far: each operation, with the size of an element and of the whole as a
    /// power of two. HCCL chooses its algorithm by those.
    kinds: HashSet<(Operation, usize, usize)>,
    /// The peers that it is waiting for, each with the messages that it had for them before this call.
    awaited: Vec<(usize, u64)>,
    has_returned: bool,
}

impl Meeting {
    pub(super) fn new(ranks: usize) -> Self {
        let rank = Rank { messages: vec![0; ranks], ..Rank::default() };
        let state = State { ranks: vec![rank; ranks], stop: None };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Notes a rank's call, and waits for its peers if it is the first of its kind.
    pub(super) fn arrive(
        &self,
        rank: usize,
        operation: Operation,
        operands: &Operands<'_>,
    ) -> Result<()> {
        let mut state = lock(&self.state);
        // The communicators have outlived `on_each_rank`, which returned them.
        if state.ranks[rank].has_returned {
            return Ok(());
        }
        let peers = peers_of(operation, operands, state.ranks.len());
        let us = &mut state.ranks[rank];
        if us.kinds.insert(kind_of(operation, operands)) {
            us.awaited = peers.iter().map(|&peer| (peer, us.messages[peer])).collect();
        }
        peers.iter().for_each(|&peer| us.messages[peer] += 1);
        self.changed.notify_all();

        let is_open = |state: &mut State| state.verdict(rank, operation).is_none();
        let waited = self.changed.wait_timeout_while(state, PATIENCE, is_open);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let verdict = state.verdict(rank, operation);
        state.ranks[rank].awaited.clear();
        verdict.unwrap_or(Ok(()))
    }

    /// Notes that a rank's closure has ended well.
    pub(super) fn leave(&self, rank: usize) {
        lock(&self.state).ranks[rank].has_returned = true;
        self.changed.notify_all();
    }

    pub(super) fn stop(&self, cause: &Error) {
        lock(&self.state).stop.get_or_insert_with(|| cause.clone());
        self.changed.notify_all();
    }
}

impl State {
    /// A peer that `rank` waits for, and that has not come.
    fn absent_peer(&self, rank: usize) -> Option<usize> {
        let is_absent =
            |&&(peer, before): &&(usize, u64)| self.ranks[peer].messages[rank] <= before;
        self.ranks[rank].awaited.iter().find(is_absent).map(|&(peer, _)| peer)
    }

    /// How the wait of `rank` ends. None if it goes on.
    fn verdict(&self, rank: usize, operation: Operation) -> Option<Result<()>> {
        // Peers that have all come may be inside HCCL already, so this comes before a stop.
        let Some(peer) = self.absent_peer(rank) else { return Some(Ok(())) };
        if let Some(cause) = &self.stop {
            return Some(Err(cause.clone()));
        }
        let is_stuck =
            |other: usize| self.ranks[other].has_returned || self.absent_peer(other).is_some();
        let problem = if self.ranks[peer].has_returned {
            "has returned without that call"
        } else if (0..self.ranks.len()).all(is_stuck) {
            "is in another call, and all ranks wait for each other"
        } else {
            return None;
        };
        let message =
            format!("{}: rank {rank} waits for rank {peer}, which {problem}", operation.name());
        Some(Err(Error::new(ErrorKind::Timeout, message)))
    }
}

/// The other end of each message. An empty one meets nobody.
fn peers_of(operation: Operation, operands: &Operands<'_>, ranks: usize) -> Vec<usize> {
    let is_empty = operands.first().is_some_and(|operand| operand.is_empty());
    match operation {
        Operation::Exchange { .. } => super::exchange_links::peers_of(operation, operands),
        _ if is_empty => Vec::new(),
        Operation::Send { to: peer } | Operation::Receive { from: peer } => vec![peer],
        _ => (0..ranks).collect(),
    }
}

fn kind_of(operation: Operation, operands: &Operands<'_>) -> (Operation, usize, usize) {
    let (size, len) = operands.first().map_or((0, 0), |it| (it.dtype().size(), it.len()));
    (operation, size, if len == 0 { 0 } else { len.next_power_of_two() })
}
