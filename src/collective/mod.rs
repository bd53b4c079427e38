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
mod operand;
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
const OLDEST_CANN: (u32, u32) = (9, 1);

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
    let _entered = device.enter()?;
    let problem = match device.api().version() {
        Ok(version) if is_too_old(&version) => format!("{device} has {version}"),
        Ok(_) => return device.api().hccl.get(),
        Err(error) => format!("its version is unknown ({error}). Source the toolkit's set_env.sh"),
    };
    let (major, minor) = OLDEST_CANN;
    let message = format!("collectives need CANN {major}.{minor}.0 or later, but {problem}");
    Err(Error::new(ErrorKind::Installation, message))
}

/// Reads only the first two numbers, because old versions such as `8.3.RC1` are not semantic ones.
/// A version that starts with no number is the host runtime's.
fn is_too_old(version: &str) -> bool {
    let mut numbers = version.split('.').map_while(|part| part.parse::<u32>().ok());
    let Some(major) = numbers.next() else { return false };
    let release = (major, numbers.next().unwrap_or(0));
    let is_preview = version.contains("alpha") || version.contains("beta");
    release < OLDEST_CANN || release == OLDEST_CANN && is_preview
}

/// Makes a call to HCCL, which takes one at a time on each device. It may block for minutes.
fn in_hccl<T>(device: &Device, kind: CallKind, call: impl FnOnce() -> T) -> T {
    let _alone = device.lock_for_hccl();
    let outcome = call();
    kind.was_made();
    outcome
}

#[test]
fn every_spelling_of_an_old_version_is_too_old() {
    assert_eq!(["8.3.RC1", "8.5.0.alpha001", "9.0.0", "9.0.T1"].map(is_too_old), [true; 4]);
    assert_eq!(["9.1.0-beta.1", "9.1.0.beta3", "9.1.0.alpha001"].map(is_too_old), [true; 3]);
    assert_eq!(["9.1.0", "9.2.0-beta.2", "9.10.0", "10.0.0"].map(is_too_old), [false; 4]);
}
