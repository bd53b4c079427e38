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
