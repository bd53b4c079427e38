//! Where the ranks of one communicator meet: who has joined, who has left, and the unread messages.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::base::lock;
use crate::state::collective::failure::Failure;
use crate::state::collective::message::{Content, Header, Identity, Message, Payload, Stage};
use crate::state::collective::root_info::RootInfo;

/// The groups that this process knows of, by their ids.
static GROUPS: Mutex<BTreeMap<u64, Arc<Group>>> = Mutex::new(BTreeMap::new());

/// Whether a process that uses MPI waits for the others when it exits. A peer that did not come may
/// never exit either. Without the wait MPI stays unfinalised, which makes the launcher end the job.
pub(super) static WAITS_AT_EXIT: AtomicBool = AtomicBool::new(true);

pub(super) struct Group {
    pub(super) id: u64,
    members: Mutex<Members>,
    changed: Condvar,
}

/// By rank.
type Members = BTreeMap<u32, Member>;

struct Member {
    identity: Identity,
    /// Why it has left, if it has.
    left: Option<String>,
    /// The calls that it has sent and their receivers have not read, by receiver.
    unread: BTreeMap<u32, VecDeque<(Stage, Header, Payload)>>,
    /// How many of its calls have started to run, by receiver.
    started: BTreeMap<u32, u64>,
}

impl Member {
    /// A call that it has started with `rank`, beyond the `queued` ones that `rank` has for it.
    fn call_beyond(&self, rank: u32, queued: u64) -> Option<Header> {
        let newer_ones = self.started.get(&rank)?.checked_sub(queued + 1)?;
        let mut runs = self.unread.get(&rank)?.iter().filter(|(stage, ..)| *stage == Stage::Run);
        runs.nth_back(newer_ones as usize).map(|&(_, header, _)| header)
    }
}

/// Makes the group of a new communicator.
pub(crate) fn open() -> RootInfo {
    let root = RootInfo::new();
    find_or_add(root.group);
    root
}

pub(super) fn find(id: u64) -> Option<Arc<Group>> {
    lock(&GROUPS).get(&id).cloned()
}

pub(super) fn find_or_add(id: u64) -> Arc<Group> {
    let new = || Arc::new(Group { id, members: Mutex::default(), changed: Condvar::new() });
    lock(&GROUPS).entry(id).or_insert_with(new).clone()
}

/// Every rank of that process has left.
#[cfg(feature = "mpi")]
pub(super) fn process_has_ended(process: u64) {
    let groups: Vec<Arc<Group>> = lock(&GROUPS).values().cloned().collect();
    for group in groups {
        for member in lock(&group.members).values_mut() {
            if member.identity.process == process {
                member.left.get_or_insert_with(|| "has ended its process".into());
            }
        }
        group.changed.notify_all();
    }
}

impl Group {
    /// Takes in a message, from this process or another.
    pub(super) fn deliver(&self, message: Message) {
        let mut members = lock(&self.members);
        match (message.content, members.get_mut(&message.from)) {
            (Content::Joined(identity), None) => {
                let member = Member {
                    identity,
                    left: None,
                    unread: BTreeMap::new(),
                    started: BTreeMap::new(),
                };
                members.insert(message.from, member);
            }
            (Content::Call { to, stage, header }, Some(sender)) => {
                *sender.started.entry(to).or_default() += u64::from(stage == Stage::Run);
                sender.unread.entry(to).or_default().push_back((stage, header, message.payload));
            }
            (Content::Left(reason), Some(sender)) => {
                sender.left.get_or_insert(reason);
                if members.values().all(|member| member.left.is_some()) {
                    lock(&GROUPS).remove(&self.id);
                }
            }
            // A second claim to a rank, or a message from no member.
            _ => {}
        }
        self.changed.notify_all();
    }

    /// Who has joined as this rank.
    pub(super) fn identity_of(&self, rank: u32) -> Option<Identity> {
        lock(&self.members).get(&rank).map(|member| member.identity)
    }

    /// Waits until all ranks have joined, and checks that they belong together.
    pub(super) fn wait_for_all(&self, ranks: u32, timeout: Duration) -> Result<(), Failure> {
        let look = |members: &mut Members| match check_members(members, ranks) {
            Ok(()) if members.len() < ranks as usize => {
                let (rank, reason) =
                    members.iter().find_map(|(rank, it)| Some((rank, it.left.as_ref()?)))?;
                Some(Err(Failure::Absence(format!("rank {rank} {reason}"))))
            }
            outcome => Some(outcome),
        };
        self.wait(timeout, look).unwrap_or_else(|members| {
            const MOST_NAMED: usize = 16;
            let missing = (0..ranks).filter(|rank| !members.contains_key(rank));
            let missing: Vec<u32> = missing.take(MOST_NAMED).collect();
            let problem = format!("of {ranks} ranks, {missing:?} did not join");
            Err(timed_out(&problem, timeout))
        })
    }

    /// Waits for the message with which `peer` answers the call `ours` of `rank`, which has `queued`
    /// messages for that peer so far.
    pub(super) fn receive(
        &self,
        (rank, peer): (u32, u32),
        stage: Stage,
        ours: Header,
        queued: u64,
        timeout: Duration,
    ) -> Result<Payload, Failure> {
        // Within a batch, the peer's sends answer our receives, whatever their order.
        let is_answer = |&(their_stage, theirs, _): &(Stage, Header, Payload)| {
            let is_for_another_item = stage == Stage::Run
                && ours.operation.is_in_batch()
                && ours.operation == theirs.operation;
            their_stage == stage && !is_for_another_item
        };
        let look = |members: &mut Members| {
            let sender = members.get_mut(&peer)?;
            let unread = sender.unread.entry(rank).or_default();
            let Some(position) = unread.iter().position(is_answer) else {
                // The peer has gone ahead with another call, for which it needs no new link.
                if stage == Stage::Link
                    && let Some(theirs) = sender.call_beyond(rank, queued)
                {
                    return Some(Err(Failure::Disagreement(both_calls(
                        (rank, ours),
                        (peer, theirs),
                    ))));
                }
                let reason = sender.left.as_ref()?;
                let problem = format!("rank {rank} is in {ours}, but rank {peer} {reason}");
                return Some(Err(Failure::Absence(problem)));
            };
            let (_, theirs, payload) = unread.remove(position)?;
            Some(check_calls(stage, (rank, ours), (peer, theirs)).map(|()| payload))
        };
        self.wait(timeout, look).unwrap_or_else(|members| {
            let other_call = members.get(&peer).and_then(|it| it.unread.get(&rank)?.front());
            let instead = match other_call {
                Some((_, theirs, _)) => format!("is in {theirs}, and "),
                None => String::new(),
            };
            let problem =
                format!("rank {rank} is in {ours}, but rank {peer} {instead}did not come");
            Err(timed_out(&problem, timeout))
        })
    }

    /// Calls `look` after each change until it gives something. If time is up, gives the members.
    fn wait<T>(
        &self,
        timeout: Duration,
        mut look: impl FnMut(&mut Members) -> Option<T>,
    ) -> Result<T, MutexGuard<'_, Members>> {
        let start = Instant::now();
        let mut members = lock(&self.members);
        loop {
            if let Some(found) = look(&mut members) {
                return Ok(found);
            }
            let Some(left) = timeout.checked_sub(start.elapsed()) else { return Err(members) };
            (members, _) =
                self.changed.wait_timeout(members, left).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

fn check_members(members: &Members, ranks: u32) -> Result<(), Failure> {
    let mut owners = BTreeMap::new();
    for (rank, Member { identity, .. }) in members {
        if identity.ranks != ranks {
            let problem = format!("rank {rank} expects {} ranks, not {ranks}", identity.ranks);
            return Err(Failure::Disagreement(problem));
        }
        if let Some(other) = owners.insert((identity.process, identity.device), rank) {
            let problem = format!("ranks {other} and {rank} are on one device");
            return Err(Failure::Disagreement(problem));
        }
    }
    Ok(())
}

fn check_calls(
    stage: Stage,
    (rank, ours): (u32, Header),
    (peer, theirs): (u32, Header),
) -> Result<(), Failure> {
    // A link is made with a batch's first item, so its other items are compared when they run.
    let links_two_batches =
        stage == Stage::Link && ours.operation.is_in_batch() && theirs.operation.is_in_batch();
    if links_two_batches {
        return Ok(());
    }
    let calls = || both_calls((rank, ours), (peer, theirs));
    let problem = if ours.fits(theirs) {
        let Some((what, our_count, their_count)) = ours.past.difference(theirs.past) else {
            return Ok(());
        };
        format!("{}, and their numbers of {what} differ: {our_count} and {their_count}", calls())
    } else if ours.operation == theirs.operation && ours.operation.direction().is_some() {
        format!("{} too, so each waits for the other. An exchange does both at once", calls())
    } else {
        calls()
    };
    Err(Failure::Disagreement(problem))
}

fn both_calls((rank, ours): (u32, Header), (peer, theirs): (u32, Header)) -> String {
    format!("rank {rank} is in {ours}, but rank {peer} is in {theirs}")
}

fn timed_out(problem: &str, timeout: Duration) -> Failure {
    WAITS_AT_EXIT.store(false, SeqCst);
    Failure::Absence(format!("{problem} within {timeout:?}. ACLNN_HOST_TIMEOUT_MS sets that time"))
}
