//! This process's place in a job, as `mpirun`, `torchrun` or `srun` tells it through the environment.

use std::os::unix::process::parent_id;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs};

use super::rendezvous::Rendezvous;
use super::{Communicator, RootInfo, hccl_of};
use crate::error::ensure;
use crate::{Device, Error, Result};

const FOLDER_VARIABLE: &str = "ACLNN_SHARED_DIR";
const JOB_VARIABLE: &str = "ACLNN_JOB";
const TIMEOUT_VARIABLE: &str = "HCCL_CONNECT_TIMEOUT";
/// HCCL's own default for that variable.
const DEFAULT_TIMEOUT_SECONDS: usize = 120;

/// The names of the variables that one launcher sets.
#[derive(Debug)]
struct Variables {
    rank: &'static str,
    ranks: &'static str,
    local_rank: &'static str,
    spread: Spread,
    /// These are equal on all ranks, and tell the job from others that run at the same time.
    job: &'static [&'static str],
}

/// The variable that tells whether a job is on one machine.
#[derive(Debug)]
enum Spread {
    /// It counts the ranks on this machine.
    LocalRanks(&'static str),
    /// It counts the machines.
    Machines(&'static str),
}

/// The inner ones come first: `mpirun` may start torchrun on each machine, and `srun` may start either.
static LAUNCHERS: [Variables; 4] = [
    Variables {
        rank: "RANK",
        ranks: "WORLD_SIZE",
        local_rank: "LOCAL_RANK",
        spread: Spread::LocalRanks("LOCAL_WORLD_SIZE"),
        job: &["MASTER_ADDR", "MASTER_PORT", "TORCHELASTIC_RUN_ID"],
    },
    // Open MPI
    Variables {
        rank: "OMPI_COMM_WORLD_RANK",
        ranks: "OMPI_COMM_WORLD_SIZE",
        local_rank: "OMPI_COMM_WORLD_LOCAL_RANK",
        spread: Spread::LocalRanks("OMPI_COMM_WORLD_LOCAL_SIZE"),
        job: &["PMIX_NAMESPACE", "OMPI_MCA_orte_precondition_transports"],
    },
    // MPICH
    Variables {
        rank: "PMI_RANK",
        ranks: "PMI_SIZE",
        local_rank: "MPI_LOCALRANKID",
        spread: Spread::LocalRanks("MPI_LOCALNRANKS"),
        job: &[],
    },
    // Slurm. A batch script has a rank too, but only the tasks of `srun` have a step.
    Variables {
        rank: "SLURM_PROCID",
        ranks: "SLURM_STEP_NUM_TASKS",
        local_rank: "SLURM_LOCALID",
        spread: Spread::Machines("SLURM_STEP_NUM_NODES"),
        job: &["SLURM_JOB_ID", "SLURM_STEP_ID"],
    },
];

/// This process's place in a job that MPICH's or Open MPI's `mpirun`, `torchrun`, or Slurm's `srun` has
/// started.
///
/// It reads only their environment variables, so the program links neither MPI nor PyTorch.
///
/// ```
/// use aclnn::Device;
/// use aclnn::collective::Launcher;
///
/// if let Some(launcher) = Launcher::from_env()? {
///     let device = Device::auto_at(launcher.local_rank())?;
///     let comm = launcher.connect(&device)?;
///     comm.barrier(&device.stream()?)?;
/// }
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Launcher {
    rank: usize,
    ranks: usize,
    local_rank: usize,
    is_on_one_machine: bool,
    variables: &'static Variables,
}

impl Launcher {
    /// None if no launcher has started this process.
    ///
    /// # Errors
    ///
    /// A launcher's variables are incomplete, or make no sense.
    pub fn from_env() -> Result<Option<Self>> {
        let has_started_us = |it: &&Variables| text(it.rank).is_some() && text(it.ranks).is_some();
        let mut candidates = LAUNCHERS.iter().filter(has_started_us);
        let Some(innermost) = candidates.clone().next() else { return Ok(None) };
        // Under `srun`, MPICH's variables lack the local rank, and Slurm's describe the same job.
        let is_complete = |it: &&Variables| {
            text(it.local_rank).is_some() && text(it.ranks) == text(innermost.ranks)
        };
        let variables = candidates.find(is_complete).unwrap_or(innermost);

        let required = |name| {
            let problem = format_args!("it is not set, although {} is", variables.rank);
            number(name)?.ok_or_else(|| Error::invalid_argument(name, problem))
        };
        let rank = required(variables.rank)?;
        let ranks = required(variables.ranks)?;
        let local_rank = required(variables.local_rank)?;
        for (name, value) in [(variables.rank, rank), (variables.local_rank, local_rank)] {
            ensure!(value < ranks, name, "it is {value}, but {} is {ranks}", variables.ranks);
        }
        let is_on_one_machine = match variables.spread {
            Spread::LocalRanks(name) => number(name)?.map(|local_ranks| local_ranks >= ranks),
            Spread::Machines(name) => number(name)?.map(|machines| machines == 1),
        };
        let is_on_one_machine = is_on_one_machine.unwrap_or(local_rank == rank);
        Ok(Some(Self { rank, ranks, local_rank, is_on_one_machine, variables }))
    }

    /// This process's number in the job, from 0.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How many processes the job has, on all machines together.
    pub fn ranks(&self) -> usize {
        self.ranks
    }

    /// This process's number on its own machine, which is usually the device that it should take.
    pub fn local_rank(&self) -> usize {
        self.local_rank
    }

    /// Makes a communicator of all the job's processes, and blocks until all have called this. To
    /// make several, call it in the same order on all of them.
    ///
    /// The [`RootInfo`] travels through files that only you can read, and that are removed again.
    ///
    /// | Variable | Meaning |
    /// |---|---|
    /// | `ACLNN_SHARED_DIR` | A folder that all the machines see. One machine needs none |
    /// | `ACLNN_JOB` | A name that no other running job of yours has. Only MPICH on several machines needs it |
    /// | `HCCL_CONNECT_TIMEOUT` | How many seconds to wait for the others; 120 by default |
    ///
    /// # Errors
    ///
    /// A variable that is needed is not set, a rank does not arrive in time, or
    /// [`Communicator::new`] fails.
    pub fn connect(&self, device: &Device) -> Result<Communicator> {
        static CALLS: AtomicUsize = AtomicUsize::new(0);
        let call = CALLS.fetch_add(1, Relaxed);
        hccl_of(device)?;
        if self.ranks == 1 {
            return Communicator::new(device, &RootInfo::new(device)?, 0, 1);
        }
        let timeout = number(TIMEOUT_VARIABLE)?.unwrap_or(DEFAULT_TIMEOUT_SECONDS);
        let timeout = Duration::from_secs(timeout as u64);
        let folder = self.folder()?;
        let meeting = format!("{} of {} ranks, communicator {call}", self.job()?, self.ranks);
        let rendezvous = Rendezvous::open(&folder, &meeting, timeout)?;
        let root = if self.rank == 0 {
            let root = RootInfo::new(device)?;
            rendezvous.hand_out(&root.to_bytes(), self.ranks)?;
            root
        } else {
            RootInfo::from_bytes(&rendezvous.ask(self.rank)?)?
        };
        Communicator::new(device, &root, self.rank, self.ranks)
    }

    fn folder(&self) -> Result<PathBuf> {
        if let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()) {
            return Ok(folder.into());
        }
        ensure!(
            self.is_on_one_machine,
            FOLDER_VARIABLE,
            "the job spans several machines, so set this to a folder that all of them see"
        );
        Ok(env::temp_dir())
    }

    /// What all ranks of this job call it, and no other job that runs at the same time.
    fn job(&self) -> Result<String> {
        if let Some(name) = text(JOB_VARIABLE) {
            return Ok(name);
        }
        let mut parts: Vec<String> = self.variables.job.iter().filter_map(|it| text(it)).collect();
        if parts.is_empty() {
            ensure!(
                self.is_on_one_machine,
                JOB_VARIABLE,
                "the job spans several machines and its launcher gives it no name, so set this to \
                 one that no other running job of yours has"
            );
            parts.push(launcher_process(self.variables.rank).to_string());
        }
        // Jobs on other machines may use the same folder, with the same local port or process id.
        let (Spread::LocalRanks(spread) | Spread::Machines(spread)) = self.variables.spread;
        if self.is_on_one_machine && text(spread).is_some() {
            parts.extend(fs::read_to_string("/proc/sys/kernel/hostname"));
        }
        Ok(parts.join(" "))
    }
}

/// The id of the nearest ancestor of this process that has no rank itself. That is the launcher,
/// even where it has started a script that then started us.
fn launcher_process(rank_variable: &str) -> u32 {
    let assignment = format!("{rank_variable}=");
    let has_rank = |id: u32| {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry.starts_with(assignment.as_bytes()))
    };
    let parent_of = |id: u32| -> Option<u32> {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()
    };
    let mut id = parent_id();
    while has_rank(id)
        && let Some(parent) = parent_of(id)
    {
        id = parent;
    }
    id
}

/// None if the variable is not set, or empty.
fn text(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

fn number(name: &str) -> Result<Option<usize>> {
    let Some(value) = text(name) else { return Ok(None) };
    match value.parse::<u32>() {
        Ok(number) => Ok(Some(number as usize)),
        Err(_) => Err(Error::invalid_argument(name, format_args!("{value:?} is not a number"))),
    }
}
