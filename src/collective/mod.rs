//! Collective communication between devices, through HCCL.
//!
//! Each device takes part as one *rank*, through a [`Communicator`] that has a thread or a process
//! to itself. All ranks make the same calls in the same order.
//!
//! ```no_run
//! use aclnn::Device;
//! use aclnn::collective::{Communicator, Reduce, on_each_rank};
//!
//! fn work(comm: Communicator) -> aclnn::Result<()> {
//!     let stream = comm.device().stream()?;
//!     let mut x = stream.upload(&[comm.rank() as f32, 1.0], &[2])?;
//!     comm.all_reduce_in_place(&stream, &mut x, Reduce::Sum)?;
//!     assert_eq!(stream.download(&x)?, [6.0, 4.0]);
//!     Ok(())
//! }
//!
//! on_each_rank(&Device::auto_many(4)?, work)?;
//! # aclnn::Result::Ok(())
//! ```
//!
//! | The ranks are | Make the communicator with |
//! |---|---|
//! | threads of one process | [`on_each_rank`], or [`Communicator::for_devices`] for threads of your own |
//! | processes that `mpirun`, `torchrun` or `srun` started | [`Launcher`] |
//! | anything else that can pass bytes around | [`RootInfo`] and [`Communicator::new`] |
//!
//! # When ranks disagree
//!
//! A rank cannot know what its peers have called. The host runtime finds mistakes that HCCL does not:
//!
//! | Mistake | On NPUs, by the vendor's source | On the host runtime |
//! |---|---|---|
//! | ranks disagree on the operation, count, type, reduction, root or capture | wrong values or a timeout. CANN 9.2 compares an operator's first call | an error at once, with both ranks and their calls |
//! | one rank's tensor is empty, and another's is not | the empty call meets nobody, so later calls are mismatched | an error at the next call of that kind |
//! | ranks use two communicators in different orders | wrong values or a timeout | an error at once; a timeout if each rank waits for the other |
//! | two ranks both send first | a timeout | an error at once; a timeout for a longer ring |
//! | a peer has gone, or its device has stopped | a timeout | an error at once, with the rank. If its process was killed, `mpirun` ends the job |
//! | a peer does not come | a timeout | a timeout, with the rank |
//!
//! On the host runtime, the first call of an operator gives the error itself, and later ones give it at the
//! next synchronise. HCCL is told only a count and a type. So ranks may use different shapes with equally
//! many elements, and `bool` matches `u8`.
//!
//! # When a peer fails
//!
//! How soon the peers get their error depends on who started them:
//!
//! | The ranks run under | The peers |
//! |---|---|
//! | `on_each_rank` | are stopped as soon as the failed rank's closure returns. Their later calls fail, and their queued collectives are aborted, which may stop their devices too |
//! | `mpirun` or `torchrun` | are ended by the launcher when the failed process exits with an error. Give `srun` the option `--kill-on-bad-exit` for that |
//! | anything else | wait for the timeout |
//!
//! Nothing can interrupt HCCL while it makes its links, which it does inside the first call of each kind and
//! size. So under `on_each_rank` a rank waits for its peers before such a call, for up to 60 s, and only
//! then enters HCCL. If a peer fails later than that, or inside the call itself, the timeout applies.

mod checks;
mod communicator;
mod enqueue;
mod exchange_links;
mod launcher;
mod meeting;
mod operation;
mod point_to_point;
mod ranks;
mod rearranging;
mod reducing;
mod rendezvous;
mod root_info;

pub use self::communicator::Communicator;
pub use self::launcher::Launcher;
pub use self::ranks::on_each_rank;
pub use self::reducing::Reduce;
pub use self::root_info::RootInfo;
use crate::launch::require_running_thread;
use crate::sys::hccl::LoadedHccl;
use crate::sys::thread_exit::CallKind;
use crate::{Device, Error, ErrorKind, Result};

/// Before this release, HCCL may hand a call to an older implementation that we know nothing of. Its
/// betas still do that with a barrier, and the first lets the environment override our mode.
const OLDEST_CANN: &str = "9.1.0";

/// The library that provides a device's collectives. This opens it, if that has not happened yet.
///
/// # Errors
///
/// [`ErrorKind::Installation`] if `libhccl.so` is missing or broken, or CANN is not known to be
/// 9.1.0 or later. No communicator can be made then, and all else works as before.
pub fn library(device: &Device) -> Result<&str> {
    Ok(&hccl_of(device)?.library)
}

fn hccl_of(device: &Device) -> Result<&'static LoadedHccl> {
    require_running_thread("HCCL")?;
    if device.is_older_than(OLDEST_CANN) {
        let version = device.version();
        let message =
            format!("collectives need CANN {OLDEST_CANN} or later, but on {device} {version}");
        return Err(Error::new(ErrorKind::Installation, message));
    }
    device.api().hccl.get()
}

/// Makes a call to HCCL, which takes one at a time on each device. It may block for minutes.
fn in_hccl<T>(device: &Device, kind: CallKind, call: impl FnOnce() -> T) -> T {
    let _alone = device.lock_for_hccl();
    let outcome = call();
    kind.was_made();
    outcome
}
