//! Finding one's place in a job from the environment. `tests/mpi.rs` has whole jobs.

use std::env;
use std::process::Command;

use aclnn::collective::Launcher;
use aclnn::{Device, Result};
use aclnn_testkit::{Toolkit, output};

const IS_CHILD: &str = "LAUNCHER_TEST_CHILD";

/// In a child process, connects and prints what came of it.
fn is_child() -> bool {
    let connect = || -> Result<String> {
        let Some(launcher) = Launcher::from_env()? else { return Ok("no launcher".into()) };
        let place = (launcher.rank(), launcher.ranks(), launcher.local_rank());
        println!("place {place:?}");
        Ok(format!("{:?}", launcher.connect(&Device::npu(0)?)?))
    };
    let is_child = env::var_os(IS_CHILD).is_some();
    if is_child {
        println!("{}", connect().unwrap_or_else(|error| error.to_string()));
    }
    is_child
}

/// The calling test as a child process, with `NAME=value` for each variable.
fn child(toolkit: &Toolkit, variables: &str) -> Command {
    let mut command = toolkit.command(env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    command.env(IS_CHILD, "1").env("TMPDIR", toolkit.root()).env("HCCL_CONNECT_TIMEOUT", "0");
    command.envs(variables.split_whitespace().filter_map(|it| it.split_once('=')));
    command
}

#[test]
fn each_launchers_variables_give_a_place_or_say_what_is_wrong() {
    if is_child() {
        return;
    }
    let toolkit = Toolkit::complete();
    let second_machine = "PMI_RANK=5 PMI_SIZE=8 MPI_LOCALRANKID=1 MPI_LOCALNRANKS=4";
    let shared = format!("{second_machine} ACLNN_SHARED_DIR={}", toolkit.root().display());
    let srun =
        "SLURM_PROCID=3 SLURM_STEP_NUM_TASKS=4 SLURM_LOCALID=1 SLURM_JOB_ID=7 SLURM_STEP_ID=0";
    for (variables, wanted) in [
        ("SLURM_PROCID=0 SLURM_NTASKS=4 SLURM_LOCALID=0", "no launcher"),
        (&format!("{srun} SLURM_STEP_NUM_NODES=1"), "rank 0 did not answer rank 3"),
        (&format!("{srun} SLURM_STEP_NUM_NODES=2"), "ACLNN_SHARED_DIR: the job spans"),
        (&format!("{srun} PMI_RANK=3 PMI_SIZE=4"), "place (3, 4, 1)"),
        (&format!("{srun} RANK=9 WORLD_SIZE=16 LOCAL_RANK=2"), "place (9, 16, 2)"),
        (&format!("{srun} RANK=9 WORLD_SIZE=16"), "LOCAL_RANK: it is not set"),
        ("RANK=3", "no launcher"),
        ("RANK=0 WORLD_SIZE=1 LOCAL_RANK=0", "rank 0 of 1"),
        ("RANK=0 WORLD_SIZE=3 LOCAL_RANK=0", "the ranks {1, 2} did not arrive"),
        ("RANK=1 WORLD_SIZE=3 LOCAL_RANK=1", "rank 0 did not answer rank 1"),
        ("RANK=1 WORLD_SIZE=3", "LOCAL_RANK: it is not set"),
        ("RANK=3 WORLD_SIZE=3 LOCAL_RANK=0", "RANK: it is 3, but WORLD_SIZE is 3"),
        ("RANK=x WORLD_SIZE=3 LOCAL_RANK=0", "\"x\" is not a number"),
        (
            "OMPI_COMM_WORLD_RANK=6 OMPI_COMM_WORLD_SIZE=8 OMPI_COMM_WORLD_LOCAL_RANK=2",
            "place (6, 8, 2)",
        ),
        (second_machine, "ACLNN_SHARED_DIR: the job spans several machines"),
        (&shared, "ACLNN_JOB: the job spans several machines"),
        (&format!("{shared} ACLNN_JOB=mine"), "rank 0 did not answer rank 5"),
    ] {
        let printed = output(&mut child(&toolkit, variables));
        assert!(printed.contains(wanted), "{variables}: {printed}");
    }
}

#[cfg(not(feature = "mpi"))]
#[test]
fn under_mpirun_every_rank_names_the_missing_feature_at_once() {
    if is_child() {
        return;
    }
    let toolkit = Toolkit::complete();
    let job = "PMI_SIZE=2 ACLNN_JOB=mine HCCL_CONNECT_TIMEOUT=120";
    let commands = [0, 1]
        .map(|rank| child(&toolkit, &format!("{job} PMI_RANK={rank} MPI_LOCALRANKID={rank}")));
    for thread in commands.map(|mut command| std::thread::spawn(move || output(&mut command))) {
        assert!(thread.join().unwrap().contains("build with the feature `mpi`"));
    }
}

/// Without MPI the host runtime refuses another process's root info, which shows that it arrived.
#[test]
fn the_root_info_reaches_another_process_and_leaves_no_file() {
    if is_child() {
        return;
    }
    let toolkit = Toolkit::complete();
    let job = "WORLD_SIZE=2 MASTER_PORT=1 HCCL_CONNECT_TIMEOUT=120 ACLNN_HOST_TIMEOUT_MS=1";
    let [mut first, mut second] =
        [0, 1].map(|rank| child(&toolkit, &format!("{job} RANK={rank} LOCAL_RANK={rank}")));
    let second = std::thread::spawn(move || output(&mut second));
    assert!(output(&mut first).contains("[1] did not join"));
    assert!(second.join().unwrap().contains("the root info is from another process"));

    let entries = std::fs::read_dir(toolkit.root()).unwrap().map(|entry| entry.unwrap());
    let mut folders = entries.filter(|it| it.file_name().to_string_lossy().starts_with("aclnn-"));
    assert_eq!(std::fs::read_dir(folders.next().unwrap().path()).unwrap().count(), 0);
}
