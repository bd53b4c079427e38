//! Counting what a rank has done with each peer, so that the two can compare their counts.
//!
//! Two calls may be equal and still not belong together, because one rank has made a call before it
//! that the other has not. So each message carries a [`Past`], which its receiver compares with its own.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::base::function::Function;
use crate::state::collective::group::Group;
use crate::state::collective::message::{Header, Part, Past};
use crate::state::data::peers::Traffic;

/// One communicator's counts.
#[derive(Default)]
pub(super) struct Tally {
    peers: BTreeMap<u32, WithPeer>,
    /// The calls with no elements, by their function's name and by their peer if they have only one.
    empty_calls: BTreeMap<(&'static str, Option<u32>), u64>,
    /// For each operation that is queued and has not started, [`Past::other_messages`] of its parts.
    unstarted: VecDeque<Vec<u64>>,
}

#[derive(Default)]
struct WithPeer {
    captured_calls: u64,
    /// The captures that those calls were in, and the handle of the last.
    captures: u64,
    last_capture: Option<usize>,
    queued_messages: u64,
    /// The device's [`Traffic`] with the peer, before this communicator's first message to it.
    earlier_traffic: Option<u64>,
}

impl Tally {
    pub(super) fn count_empty(&mut self, function: Function, peer: Option<u32>) {
        *self.empty_calls.entry((function.name(), peer)).or_default() += 1;
    }

    /// Counts a call, and writes what came before it into its headers. `capture` is the handle of the
    /// capture that records it, if one does.
    pub(super) fn count_call(
        &mut self,
        function: Function,
        capture: Option<usize>,
        parts: &mut [Part],
    ) {
        let mut counted = BTreeSet::new();
        for Part { peer, header, .. } in parts {
            let kind = match header.operation.direction() {
                Some(direction) => (direction.name(), Some(*peer)),
                None => (function.name(), None),
            };
            header.past.empty_calls = self.empty_calls.get(&kind).copied().unwrap_or(0);
            if capture.is_none() {
                continue;
            }
            let with_peer = self.peers.entry(*peer).or_default();
            if counted.insert(*peer) {
                with_peer.captured_calls += 1;
                with_peer.captures += u64::from(with_peer.last_capture != capture);
                with_peer.last_capture = capture;
            }
            header.capture = Some(with_peer.captured_calls);
            header.past.captures = with_peer.captures;
        }
    }

    /// Counts an operation that a call or a replay puts on a stream.
    pub(super) fn count_queued(
        &mut self,
        parts: &[Part],
        group: &Group,
        Traffic(traffic): &mut Traffic,
    ) {
        let count = |part: &Part| {
            let identity = group.identity_of(part.peer);
            let place = identity.map(|it| (it.process, it.device)).unwrap_or_default();
            let all = traffic.entry(place).or_default();
            let with_peer = self.peers.entry(part.peer).or_default();
            let earlier = *with_peer.earlier_traffic.get_or_insert(*all);
            *all += 1;
            with_peer.queued_messages += 1;
            *all - earlier - with_peer.queued_messages
        };
        let other_messages = parts.iter().map(count).collect();
        self.unstarted.push_back(other_messages);
    }

    /// The complete headers of the oldest queued operation, which is about to start.
    pub(super) fn headers_to_start(&mut self, parts: &[Part]) -> Vec<Header> {
        let mut headers: Vec<Header> = parts.iter().map(|part| part.header).collect();
        let counts = self.unstarted.pop_front().unwrap_or_default();
        for (header, other_messages) in headers.iter_mut().zip(counts) {
            header.past = Past { other_messages, ..header.past };
        }
        headers
    }

    pub(super) fn messages_queued_for(&self, peer: u32) -> u64 {
        self.peers.get(&peer).map_or(0, |with_peer| with_peer.queued_messages)
    }
}
