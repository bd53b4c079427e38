//! One rank's end of a group: joining it, sending to its peers, and leaving it.

use std::any::Any;
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::sync::{Arc, Mutex, OnceLock};

use aclnn_kernels::View;

use crate::base::c_types::*;
use crate::base::error::{Error, Result, ensure};
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::{lock, to_c};
use crate::state::calls::allocation::{self, DEFAULT_POLICY};
use crate::state::collective::failure::Failure;
use crate::state::collective::group::{self, Group};
use crate::state::collective::message::{Content, Header, Identity, Message, Payload, Stage};
#[cfg(feature = "mpi")]
use crate::state::collective::mpi;
use crate::state::collective::root_info::{RootInfo, THIS_PROCESS};
use crate::state::collective::tally::Tally;
use crate::state::data::memory::Kind;
use crate::state::data::peers::{CommunicatorId, Member};
use crate::state::machine::context;
use crate::state::machine::device::Device;
use crate::state::machine::registry;

/// Only the order of the accesses matters, so a few bytes stand for HCCL's 400 MB.
const STAGING_BYTES: usize = 64;
const BATCH_TABLE_BYTES: usize = 64;

pub(crate) struct Communicator {
    pub(crate) rank: u32,
    pub(crate) ranks: u32,
    pub(crate) device: &'static Device,
    /// Device memory that every operation counts as writing. So the checks of memory also find
    /// operations that overlap, and a communicator that is destroyed too early or never.
    pub(super) staging: View,
    /// Device memory that stands for HCCL's table of the links of `HcclBatchSendRecv`. The last is in
    /// use. Any others were replaced while work still needed them.
    batch_tables: Mutex<Vec<View>>,
    pub(super) group: Arc<Group>,
    /// The context that made it, if that was one of its device.
    context: Option<usize>,
    /// The other ranks may be in other processes.
    #[cfg(feature = "mpi")]
    uses_mpi: bool,
    /// The pairs of an operator's name and a peer that have met.
    links: Mutex<BTreeSet<(&'static str, u32)>>,
    pub(super) tally: Mutex<Tally>,
    /// After the first failure the ranks are out of step, so every later operation repeats it.
    failure: OnceLock<Failure>,
}

/// A communicator in its device's table. It leaves its group when it is destroyed or its device is
/// reset, although a graph may still refer to it.
struct Registered(Arc<Communicator>);

impl Member for Registered {
    fn note_stopped(&self, context: usize, fault: &str) {
        if self.0.context.is_none_or(|own| own == context) {
            self.0.give_up(fault);
        }
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        self.0.announce(Content::Left("has destroyed its communicator".into()));
    }
}

/// Joins a group, and gives the communicator's handle once all ranks have.
pub(crate) fn create(
    device: &'static Device,
    root: RootInfo,
    rank: u32,
    ranks: u32,
) -> Result<*mut c_void> {
    register(Communicator::join(device, root, rank, ranks)?)
}

/// One communicator for each device, in one new group.
pub(crate) fn create_all(devices: &[&'static Device]) -> Result<Vec<*mut c_void>> {
    let root = group::open();
    let join = |(&device, rank)| Communicator::join(device, root, rank, devices.len() as u32);
    let joined: Vec<Communicator> = devices.iter().zip(0..).map(join).collect::<Result<_>>()?;
    let handles: Vec<Result<_>> = joined.into_iter().map(register).collect();
    handles.into_iter().collect()
}

/// Waits for the other ranks, and puts the communicator in its device's table.
fn register(communicator: Communicator) -> Result<*mut c_void> {
    let Communicator { device, ranks, .. } = communicator;
    if let Err(failure) = communicator.group.wait_for_all(ranks, device.peer_timeout()) {
        let failure = communicator.fail(failure);
        allocation::free(Kind::Device, communicator.staging.first.cast())?;
        return Err(failure.in_call());
    }
    let handle = device.new_handle();
    device.state().communicators.insert(handle, Box::new(Registered(Arc::new(communicator))));
    Ok(to_c(handle))
}

pub(crate) fn find(handle: HcclComm) -> Result<Arc<Communicator>> {
    ensure!(!handle.is_null(), HCCL_E_PTR, "the communicator is null");
    let stale = || Error::stale(HCCL_E_PARA, "communicator", handle.addr());
    let device = registry::owner(handle.addr(), "communicator").map_err(|_| stale())?;
    let state = device.state();
    let member = state.communicators.get(&handle.addr()).map(|member| &**member as &dyn Any);
    let found = member.and_then(<dyn Any>::downcast_ref::<Registered>);
    Ok(found.ok_or_else(|| stale().on(device.ordinal))?.0.clone())
}

pub(crate) fn destroy(handle: HcclComm) -> Result {
    let communicator = find(handle)?;
    let device = communicator.device;
    allocation::free(Kind::Device, communicator.staging.first.cast()).map_err(|_| {
        let message = "the communicator is destroyed while its queued work may still run";
        Error::new(HCCL_E_AGAIN, message).breaks(FindingKind::FreedInUse).on(device.ordinal)
    })?;
    device.state().communicators.remove(&handle.addr());
    let tables = std::mem::take(&mut *lock(&communicator.batch_tables));
    tables.iter().try_for_each(|table| allocation::free(Kind::Device, table.first.cast()))
}

/// Whether MPICH's or Open MPI's launcher has started this job, with a process for each rank.
fn has_an_mpi_process_for_each(ranks: u32) -> bool {
    let is_job_size = |name| std::env::var(name).is_ok_and(|size| size.parse() == Ok(ranks));
    ranks > 1 && ["PMI_SIZE", "OMPI_COMM_WORLD_SIZE"].into_iter().any(is_job_size)
}

fn start_mpi() -> Result {
    #[cfg(feature = "mpi")]
    return mpi::start();
    #[cfg(not(feature = "mpi"))]
    Err(Error::new(HCCL_E_NOT_SUPPORT, "to join mpirun's processes, build with the feature `mpi`"))
}

impl Communicator {
    /// Tells the group that this rank is there, and does not wait for the others.
    fn join(device: &'static Device, root: RootInfo, rank: u32, ranks: u32) -> Result<Self> {
        ensure!(rank < ranks, HCCL_E_PARA, "rank {rank} is not one of {ranks} ranks");
        let uses_mpi = has_an_mpi_process_for_each(ranks);
        if uses_mpi {
            start_mpi()?;
        }
        let group = if root.process == *THIS_PROCESS {
            let problem = "the root info has served a communicator already";
            group::find(root.group).ok_or_else(|| Error::new(HCCL_E_PARA, problem))?
        } else {
            ensure!(
                uses_mpi,
                HCCL_E_NOT_SUPPORT,
                "the root info is from another process. The host runtime joins processes only if it \
                 is built with the feature `mpi`, and mpirun has started one for each rank"
            );
            group::find_or_add(root.group)
        };
        ensure!(
            group.identity_of(rank).is_none(),
            HCCL_E_PARA,
            "rank {rank} has joined with this root info already"
        );
        let staging = allocation::allocate_on(device, Kind::Device, STAGING_BYTES, DEFAULT_POLICY)?;
        let context = context::current().filter(|it| it.device.ordinal == device.ordinal);
        let communicator = Self {
            rank,
            ranks,
            device,
            staging: View::bytes(staging, STAGING_BYTES),
            batch_tables: Mutex::default(),
            group,
            context: context.map(|context| context.handle),
            #[cfg(feature = "mpi")]
            uses_mpi,
            links: Mutex::default(),
            tally: Mutex::default(),
            failure: OnceLock::new(),
        };
        let identity = Identity { process: *THIS_PROCESS, device: device.ordinal, ranks };
        communicator.announce(Content::Joined(identity));
        Ok(communicator)
    }

    pub(super) fn id(&self) -> CommunicatorId {
        CommunicatorId(std::ptr::from_ref(self).addr())
    }

    /// Counts a call with no elements, which meets no peer.
    pub(crate) fn tally_empty(&self, function: Function, peer: Option<u32>) {
        lock(&self.tally).count_empty(function, peer);
    }

    /// Tells all ranks.
    fn announce(&self, content: Content) {
        let message = self.message(content, Payload::default());
        #[cfg(feature = "mpi")]
        if self.uses_mpi {
            mpi::send_to_all(message.clone());
        }
        self.group.deliver(message);
    }

    pub(super) fn send(&self, to: u32, stage: Stage, header: Header, payload: Payload) {
        let message = self.message(Content::Call { to, stage, header }, payload);
        #[cfg(feature = "mpi")]
        if let Some(peer) = self.group.identity_of(to)
            && peer.process != *THIS_PROCESS
        {
            return mpi::send(peer.process, message);
        }
        self.group.deliver(message);
    }

    fn message(&self, content: Content, payload: Payload) -> Message {
        Message { group: self.group.id, from: self.rank, content, payload }
    }

    /// Waits for the peer's answer to a call that was sent to it.
    pub(super) fn receive(
        &self,
        peer: u32,
        stage: Stage,
        ours: Header,
    ) -> std::result::Result<Payload, Failure> {
        let timeout = self.device.peer_timeout();
        let queued = lock(&self.tally).messages_queued_for(peer);
        self.group.receive((self.rank, peer), stage, ours, queued, timeout)
    }

    /// The table that a batch with these peers reads each time it runs. Ask before its links are made.
    ///
    /// For a new peer, HCCL frees the table and makes another, without regard to queued batches or
    /// to graphs.
    pub(super) fn batch_table(&self, mut peers: impl Iterator<Item = u32>) -> Result<View> {
        let function = Function::HcclBatchSendRecv;
        let is_linked = |peer| lock(&self.links).contains(&(function.name(), peer));
        let has_new_peer = peers.any(|peer| peer != self.rank && !is_linked(peer));
        let mut tables = lock(&self.batch_tables);
        if let Some(table) = tables.last() {
            if !has_new_peer {
                return Ok(table.clone());
            }
            if allocation::free(Kind::Device, table.first.cast()).is_ok() {
                tables.pop();
            } else {
                let cause =
                    "a new peer frees the table of links that a queued batch may still read";
                self.device.report(FindingKind::FreedInUse, function, cause);
            }
        }
        let first =
            allocation::allocate_on(self.device, Kind::Device, BATCH_TABLE_BYTES, DEFAULT_POLICY)?;
        let table = View::bytes(first, BATCH_TABLE_BYTES);
        tables.push(table.clone());
        Ok(table)
    }

    /// Meets each peer with which this operator is used for the first time. HCCL makes its links
    /// there, inside the call, so one thread cannot serve two ranks.
    pub(super) fn link(&self, function: Function, calls: &[(u32, Header)]) -> Result {
        // A send and its receive make one link.
        let operator = if function == Function::HcclRecv { Function::HcclSend } else { function };
        let mut links = lock(&self.links);
        let new: Vec<_> =
            calls.iter().filter(|&&(peer, _)| links.insert((operator.name(), peer))).collect();
        drop(links);
        for &&(peer, header) in &new {
            self.send(peer, Stage::Link, header, Payload::default());
        }
        for &(peer, header) in new {
            self.receive(peer, Stage::Link, header)
                .map_err(|failure| self.fail(failure).in_call())?;
        }
        Ok(())
    }

    /// Fails for good. Otherwise the peers would take its next operation for one that it has missed.
    pub(crate) fn give_up(&self, problem: &str) {
        self.fail(Failure::Absence(problem.into()));
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        self.failure.get().cloned()
    }

    /// Keeps the first failure, and tells the peers, so that they need not wait for their timeout.
    pub(super) fn fail(&self, failure: Failure) -> Failure {
        let failure = self.failure.get_or_init(|| failure).clone();
        let (Failure::Disagreement(problem) | Failure::Absence(problem)) = &failure;
        self.announce(Content::Left(format!("has failed: {problem}")));
        failure
    }
}
