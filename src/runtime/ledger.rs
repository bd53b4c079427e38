//! A device's ledger: what is known of its streams and its memory. It is all that its one lock guards.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::channel::Channel;
use super::claim::Claims;
use super::footprint::Footprint;
use super::lane::{Lane, Stamp};
use super::pool::Pool;
use super::recording::RecordingId;

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) lanes: Vec<Lane>,
    /// The lanes of dropped streams.
    pub(super) left_lanes: Vec<usize>,
    pub(super) pool: Pool,
    pub(super) claims: Claims,
    /// The plans and captures that are being made.
    pub(super) recordings: BTreeMap<RecordingId, Footprint>,
    /// The same, and also each capture that has had its last step but that CANN has yet to end.
    pub(super) unended: BTreeSet<RecordingId>,
    /// The C streams of dropped streams, with all their work over.
    pub(super) idle_channels: Vec<Arc<Channel>>,
    /// A list for [`Ledger::dependencies`] to work in, so that it allocates nothing when warm.
    pub(super) sources: Vec<Stamp>,
    /// The last submission's number.
    number: u64,
}

/// A submission's place in its stream.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) stamp: Stamp,
    /// The number of the submission before it on that stream.
    pub(super) previous: u64,
}

impl Ledger {
    /// An idle C stream that no thread still waits for or records an event on. The next stream may
    /// begin a capture, which allows neither.
    pub(super) fn take_idle_channel(&mut self) -> Option<Arc<Channel>> {
        let is_unused = |channel: &Arc<Channel>| Arc::strong_count(channel) == 1;
        let index = self.idle_channels.iter().position(is_unused)?;
        Some(self.idle_channels.remove(index))
    }

    /// Gives a new stream its lane.
    pub(super) fn add_lane(&mut self, channel: Arc<Channel>) -> usize {
        channel.set_queued(self.number);
        let lane = Lane::new(channel, self.number);
        while let Some(index) = self.left_lanes.pop() {
            if self.lanes[index].is_vacant() {
                self.lanes[index] = lane;
                return index;
            }
        }
        self.lanes.push(lane);
        self.lanes.len() - 1
    }

    /// A stream's last submission.
    pub(super) fn end_of(&self, lane: usize) -> Stamp {
        Stamp { lane, number: self.lanes[lane].last }
    }

    /// Numbers a submission. The caller must then take its [`Channel::turn`], whatever happens.
    #[inline]
    pub(super) fn next_place(&mut self, lane: usize) -> Place {
        self.number += 1;
        let previous = std::mem::replace(&mut self.lanes[lane].last, self.number);
        Place { stamp: Stamp { lane, number: self.number }, previous }
    }
}
