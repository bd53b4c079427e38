//! A communicator's life.

use std::sync::{Arc, Mutex};
use std::{fmt, thread};

use super::exchange_links::ExchangeLinks;
use super::meeting::Meeting;
use super::{RootInfo, hccl_of, in_hccl};
use crate::error::ensure;
use crate::runtime::{Block, Membership, Raw, lock};
use crate::sys::Hccl;
use crate::sys::hccl::{CommConfig, call_hccl};
use crate::sys::thread_exit::{self, CallKind};
use crate::{Device, Error, ErrorKind, Result};

/// One rank's end of a group of devices that exchange data.
///
/// All ranks must make the same calls in the same order, with the same element types, lengths,
/// reductions and roots. A call queues its work and returns, and is ordered with every other use of
/// its tensors and of the communicator, on any stream. But HCCL makes its links inside the calls, so
/// any of them may wait for the peers. **Each rank therefore needs a thread of its own.**
///
/// Operands may be any views, typed or of a [`DynTensor`](crate::DynTensor), and a result is of the
/// same kind. A view that is not contiguous costs a copy on the device.
///
/// A collective can be [captured](crate::Stream::capture), but not planned. All ranks capture
/// together, and later replay the graphs of the same capture together.
///
/// # Failures
///
/// HCCL matches the ranks' calls by their order alone, and sends whatever is in memory. So two rules
/// keep a rank's failure from reaching its peers as a wrong value. They get an error instead, after
/// HCCL's timeout or, under [`on_each_rank`](super::on_each_rank), at once.
///
/// - A call or a replay that fails for any reason, even a wrong argument, poisons the communicator:
///   later ones fail with [`ErrorKind::Poisoned`]. The rank then leaves, as if this were dropped. So
///   does one whose capture fails after it has recorded a call.
/// - Once a communicator has been made, a fault on its device stops the whole device, for the rest of
///   the process. No later work runs on the faulting stream, and every later launch or download fails.
///
/// Neither applies to a communicator of one rank, which has no peers.
///
/// If HCCL itself fails the call, or its stream fails before a synchronise has proved it, the
/// communicator is always poisoned. HCCL may then still be at work, so the communicator and the
/// operands are leaked when dropped, and the outputs cannot be used again.
///
/// Dropping it waits for its queued work, which takes until HCCL's timeout if a peer has gone. A
/// graph that uses it keeps it alive.
pub struct Communicator {
    /// Has no memory, and owns the [`Handle`]. Each call and replay writes it, so they never overlap,
    /// a failure passes from one to the next, and the handle outlives them all. None once the rank
    /// has left.
    token: Mutex<Option<Block>>,
    /// Valid while a handle to the token lives.
    pub(super) raw: Raw,
    pub(super) hccl: &'static Hccl,
    pub(super) membership: Arc<Membership>,
    pub(super) exchanges: Mutex<ExchangeLinks>,
    /// Set by [`on_each_rank`](super::on_each_rank).
    pub(super) meeting: Option<Arc<Meeting>>,
    device: Device,
    rank: usize,
    ranks: usize,
}

/// Destroys the C communicator. The token drops it only once all its work has succeeded.
struct Handle {
    raw: Raw,
    hccl: &'static Hccl,
    device: Device,
}

impl Communicator {
    /// One communicator for each device, in which its rank is its place in `devices`.
    ///
    /// Give each a thread. [`on_each_rank`](super::on_each_rank) does both.
    ///
    /// # Errors
    ///
    /// There is no device, one is there twice, or [`Communicator::new`] fails for one.
    ///
    /// # Example
    ///
    /// Each rank gets a thread, because a call may wait for the other ranks.
    ///
    /// ```
    /// use aclnn::Device;
    /// use aclnn::collective::{Communicator, Reduce};
    ///
    /// fn work(comm: &Communicator) -> aclnn::Result<()> {
    ///     let stream = comm.device().stream()?;
    ///     let mut gradient = stream.upload(&[comm.rank() as f32, 1.0], &[2])?;
    ///     comm.all_reduce_in_place(&stream, &mut gradient, Reduce::Sum)?;
    ///     assert_eq!(stream.download(&gradient)?, [1.0, 2.0]);
    ///     Ok(())
    /// }
    ///
    /// fn main() -> aclnn::Result<()> {
    ///     // Without CANN, these are two devices of the host runtime.
    ///     let comms = Communicator::for_devices(&Device::auto_many(2)?)?;
    ///     std::thread::scope(|scope| {
    ///         let threads: Vec<_> = comms.iter().map(|comm| scope.spawn(|| work(comm))).collect();
    ///         threads.into_iter().try_for_each(|thread| thread.join().unwrap())
    ///     })
    /// }
    /// ```
    pub fn for_devices(devices: &[Device]) -> Result<Vec<Self>> {
        // Two groups that share devices would each wait for a device that the other has.
        static ONE_GROUP_AT_A_TIME: Mutex<()> = Mutex::new(());

        check_group(devices)?;
        let _alone = lock(&ONE_GROUP_AT_A_TIME);
        let root = &RootInfo::new(&devices[0])?;
        let outcomes: Vec<Result<Self>> = thread::scope(|scope| {
            let start = |(rank, device)| {
                let join_group = move || Self::new(device, root, rank, devices.len());
                thread::Builder::new().spawn_scoped(scope, join_group)
            };
            let threads: Vec<_> = devices.iter().enumerate().map(start).collect();
            let finish = |thread: std::io::Result<thread::ScopedJoinHandle<'_, _>>| {
                let joined = thread.map_err(|error| thread_failed(&error))?.join();
                joined.unwrap_or_else(|_| Err(thread_failed(&"it panicked")))
            };
            threads.into_iter().map(finish).collect()
        });
        // One rank's failure makes the others time out, so their errors say less.
        let mut errors = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
        match errors.find(|error| error.kind() != ErrorKind::Timeout) {
            Some(cause) => Err(cause.clone()),
            None => outcomes.into_iter().collect(),
        }
    }

    /// Joins a communicator of `ranks` devices as `rank`, and blocks until all have joined.
    ///
    /// Each rank needs a device of its own. On an NPU this takes 400 MB of its memory, or twice what
    /// `HCCL_BUFFSIZE` says.
    ///
    /// # Errors
    ///
    /// As for [`library`](super::library), or the others did not join within HCCL's timeout.
    pub fn new(device: &Device, root: &RootInfo, rank: usize, ranks: usize) -> Result<Self> {
        const NAME: &str = "Communicator::new";
        ensure!(rank < ranks, NAME, "rank is {rank}, but there are only {ranks} ranks");
        ensure!(u32::try_from(ranks).is_ok(), NAME, "ranks is {ranks}, which is no u32");
        let api = device.api();
        ensure!(
            usize::from(root.runtime) == api.index,
            NAME,
            "the root info is from another runtime than {device}. CANN's devices and the host's \
             cannot be in one communicator"
        );
        let hccl = &hccl_of(device)?.functions;
        let _entered = device.enter()?;
        let config = CommConfig::for_ai_cpu();
        let mut raw = Raw::NULL;
        let joined = in_hccl(device, CallKind::HCCL_INIT, || {
            let (ranks, rank, config) = (ranks as u32, rank as u32, config.as_ptr());
            // SAFETY: the root info is one that this runtime made, the config is complete, and the
            // handle is valid to write.
            unsafe {
                call_hccl!(
                    api,
                    hccl,
                    HcclCommInitRootInfoConfig(ranks, &*root.raw, rank, config, &mut raw.0)
                )
            }
        });
        joined
            .map_err(|error| error.noting(format_args!("as rank {rank} of {ranks} on {device}")))?;
        let handle = Box::new(Handle { raw, hccl, device: device.clone() });
        let token = Block::foreign(device, std::ptr::null_mut(), 0, handle);
        Ok(Self {
            membership: Membership::new(&token, label(rank, ranks, device), ranks)?,
            token: Mutex::new(Some(token)),
            raw,
            hccl,
            exchanges: Mutex::default(),
            meeting: None,
            device: device.clone(),
            rank,
            ranks,
        })
    }

    /// This rank's number, from 0.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How many ranks there are.
    pub fn ranks(&self) -> usize {
        self.ranks
    }

    /// This rank's device.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// A handle to the token, for the call `name`. Fails if the communicator is poisoned.
    pub(super) fn token(&self, name: &str) -> Result<Block> {
        let token = lock(&self.token).clone();
        self.membership.check(name)?;
        let token = token.ok_or_else(|| Error::invalid_argument(name, "the rank has left"))?;
        token.check_values().map_err(|error| self.membership.refusal(name, error))?;
        Ok(token)
    }

    /// Makes a call. If it fails, a rank that has peers leaves, so that they do not take its next
    /// call for this one.
    pub(super) fn leave_unless<T>(&self, call: impl FnOnce() -> Result<T>) -> Result<T> {
        call().map_err(|error| {
            let error = self.membership.miss(error);
            if self.membership.failure().is_some() {
                // Dropping it may wait, which must not happen under the lock.
                let token = lock(&self.token).take();
                drop(token);
            }
            error
        })
    }
}

fn label(rank: usize, ranks: usize, device: &Device) -> String {
    format!("Communicator(rank {rank} of {ranks} on {device})")
}

/// Finds what would fail on one thread, before the others start to wait for it.
fn check_group(devices: &[Device]) -> Result<()> {
    const NAME: &str = "Communicator::for_devices";
    ensure!(!devices.is_empty(), NAME, "devices is empty");
    for (rank, device) in devices.iter().enumerate() {
        let is_repeated = devices[..rank].contains(device);
        ensure!(!is_repeated, NAME, "{device} is there twice, but each rank needs its own device");
        ensure!(
            device.api().index == devices[0].api().index,
            NAME,
            "{} and {device} belong to different runtimes",
            devices[0]
        );
        hccl_of(device)?;
    }
    Ok(())
}

fn thread_failed(cause: &dyn fmt::Display) -> Error {
    let message = format!("Communicator::for_devices: a rank's thread failed: {cause}");
    Error::new(ErrorKind::Other, message)
}

impl Drop for Handle {
    fn drop(&mut self) {
        let Self { raw, hccl, device } = self;
        // HCCL's state for an exiting thread may be gone, so the communicator is leaked there.
        if !thread_exit::is_exiting()
            && let Ok(_entered) = device.enter_to_release()
        {
            let _ = in_hccl(device, CallKind::HCCL_DESTROY, || {
                // SAFETY: this is the only owner, its work is over, and its graphs are destroyed.
                unsafe { call_hccl!(device.api(), hccl, HcclCommDestroy(raw.0)) }
            });
        }
    }
}

impl fmt::Debug for Communicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&label(self.rank, self.ranks, &self.device))
    }
}
