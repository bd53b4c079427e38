//! Trains an [adapter](crate::adapter) on the lines of a file. A [`Trainer`] takes the steps, and
//! [`run`] is the program `finetune` around it.

mod examples;
mod folder;
mod interrupt;
mod job;
mod options;
mod rank;
mod trainer;

use aclnn::Device;
use aclnn::collective::{Communicator, Launcher, on_each_rank};
use anyhow::{Result, bail};

use self::job::Job;
pub use self::options::Arguments;
use self::rank::Rank;
pub use self::trainer::{Method, Step, Trainer};

/// How a run has ended. It is saved either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// After its last step.
    Finished,
    /// Before that, on request.
    Interrupted {
        /// The number of the signal that asked.
        signal: i32,
    },
}

/// Starts this process's ranks, and trains.
pub fn run(arguments: &Arguments) -> Result<Ending> {
    arguments.check()?;
    let launcher = Launcher::from_env()?.filter(|launcher| launcher.ranks() > 1);
    match (launcher, arguments.ranks) {
        (Some(_), Some(_)) => bail!("--ranks starts threads, but a launcher has started the ranks"),
        (Some(launcher), None) => {
            let device = Device::auto_at(launcher.local_rank())?;
            // This comes first, so that the others learn of it if this rank's inputs are bad.
            let group = launcher.connect(&device)?;
            Rank::run(&Job::prepare(arguments, group.rank() == 0)?, &device, Some(&group))
        }
        (None, None | Some(1)) => {
            let device = Device::auto()?;
            Rank::run(&Job::prepare(arguments, true)?, &device, None)
        }
        (None, Some(ranks)) => {
            let devices = Device::auto_many(ranks)?;
            let job = Job::prepare(arguments, true)?;
            let rank = |group: Communicator| Rank::run(&job, group.device(), Some(&group));
            Ok(on_each_rank(&devices, rank)?[0])
        }
    }
}
