//! Ranks as processes, on the host runtime. Each test runs itself again under `mpirun`.

use std::ffi::{c_int, c_void};
use std::process::{Command, Output};
use std::ptr::null_mut;
use std::{env, thread};

use aclnn::collective::Reduce::Sum;
use aclnn::collective::{Communicator, Launcher, on_each_rank};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Result, Stream, f16, ops};

/// Runs the calling test as a job. `script` is the shell code that starts one rank, given as `"$@"`.
fn mpirun(ranks: usize, script: &str) -> Output {
    Command::new("mpirun")
        .args(["-n", &ranks.to_string(), "sh", "-c", script, "sh"])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        // MPICH ends a job that hangs after so many seconds, and says that it timed out.
        .env("MPIEXEC_TIMEOUT", "300")
        .output()
        .expect("these tests need mpirun")
}

const PLAIN: &str = r#"exec "$@""#;

fn text(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

fn assert_all_pass(ranks: usize, script: &str) {
    let output = mpirun(ranks, script);
    let passes = text(&output).matches("1 passed").count();
    assert!(output.status.success() && passes == ranks, "{}", text(&output));
}

fn assert_job_fails(output: &Output, words: &[&str]) {
    let text = text(output);
    assert!(!output.status.success() && !text.contains("TIMED OUT"), "{text}");
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}

fn checked_device() -> Device {
    Device::from_host(&HostDevice::new(Schedule::Checked)).unwrap()
}

/// This process's rank, if it is part of a job.
fn join() -> Option<(Communicator, Stream)> {
    let comm = Launcher::from_env().unwrap()?.connect(&checked_device()).unwrap();
    let stream = comm.device().stream().unwrap();
    Some((comm, stream))
}

/// Every collective, on values whose sums depend on their order. Gives the bits of all results.
fn every_collective(comm: &Communicator, s: &Stream) -> Result<Vec<u32>> {
    let (rank, ranks) = (comm.rank(), comm.ranks());
    let (next, previous) = ((rank + 1) % ranks, (rank + ranks - 1) % ranks);
    let mut random = fastrand::Rng::with_seed(rank as u64);
    let mut upload = |len| {
        let values: Vec<f32> = (0..len).map(|_| random.f32() * 1e3).collect();
        s.upload(&values, &[len])
    };
    let (mut x, larger_than_a_piece) = (upload(7 * ranks)?, upload((1 << 20) + 3)?);
    let halves = comm.all_reduce(s, &ops::cast::<f16>(s, &x)?, Sum)?;
    let mut results = vec![
        ops::cast::<f32>(s, &halves)?,
        comm.all_reduce(s, &larger_than_a_piece, Sum)?,
        comm.reduce_scatter(s, &x, Sum)?,
        comm.all_gather(s, &x)?,
        comm.all_to_all(s, &x)?,
        comm.exchange(s, &x, next, previous)?,
    ];
    results.extend(comm.reduce(s, &x, Sum, 1)?);
    match rank {
        0 => comm.send(s, &x, 1)?,
        1 => results.push(comm.receive(s, x.shape(), 0)?),
        _ => comm.send(s, &upload(0)?, 0)?,
    }
    comm.barrier(s)?;
    let (graph, ()) = s.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
    (0..3).try_for_each(|_| graph.replay(s))?;
    comm.broadcast_in_place(s, &mut x, ranks - 1)?;
    results.push(x);
    let values: Vec<Vec<f32>> = results.iter().map(|it| s.download(it)).collect::<Result<_>>()?;
    Ok(values.concat().into_iter().map(f32::to_bits).collect())
}

#[test]
fn processes_and_threads_give_the_same_bits() -> Result<()> {
    let Some((comm, stream)) = join() else {
        (2..=4).for_each(|ranks| assert_all_pass(ranks, PLAIN));
        return Ok(());
    };
    let of_processes = every_collective(&comm, &stream)?;
    let devices: Vec<Device> = (0..comm.ranks()).map(|_| checked_device()).collect();
    let of_threads =
        on_each_rank(&devices, |comm| every_collective(&comm, &comm.device().stream()?))?;
    assert!(of_processes == of_threads[comm.rank()]);
    assert_eq!(comm.device().as_host().unwrap().findings(), []);
    Ok(())
}

fn sum_of_ranks(comm: &Communicator, stream: &Stream, len: usize) -> Result<Vec<i32>> {
    let x = stream.upload(&vec![comm.rank() as i32; len], &[len])?;
    stream.download(&comm.all_reduce(stream, &x, Sum)?)
}

#[test]
fn torchruns_variables_set_the_ranks_and_a_job_may_have_several_communicators() -> Result<()> {
    let Some((first, stream)) = join() else {
        // The ranks run the other way round from MPI's.
        let variables = "RANK=$((2 - PMI_RANK)) WORLD_SIZE=3 LOCAL_RANK=$((2 - PMI_RANK)) \
                         LOCAL_WORLD_SIZE=3 TORCHELASTIC_RUN_ID=$PPID";
        assert_all_pass(3, &format!("{variables} {PLAIN}"));
        return Ok(());
    };
    assert_eq!(env::var("PMI_RANK"), Ok((2 - first.rank()).to_string()));
    let (second, other_stream) = join().unwrap();
    assert_eq!(sum_of_ranks(&second, &other_stream, 1)?, [3]);
    assert_eq!(sum_of_ranks(&first, &stream, 2)?, [3, 3]);
    Ok(())
}

#[test]
fn a_program_may_initialise_and_finalise_mpi_itself() -> Result<()> {
    const MPI_THREAD_MULTIPLE: c_int = 3;
    unsafe extern "C" {
        fn MPI_Init_thread(
            argc: *mut c_int,
            argv: *mut c_void,
            wanted: c_int,
            given: &mut c_int,
        ) -> c_int;
        fn MPI_Finalize() -> c_int;
    }
    if Launcher::from_env()?.is_none() {
        assert_all_pass(2, PLAIN);
        return Ok(());
    }
    // SAFETY: MPI allows null for the program's arguments.
    assert_eq!(unsafe { MPI_Init_thread(null_mut(), null_mut(), MPI_THREAD_MULTIPLE, &mut 0) }, 0);
    let (comm, stream) = join().unwrap();
    assert_eq!(sum_of_ranks(&comm, &stream, 1)?, [1]);
    // SAFETY: this thread has initialised MPI.
    assert_eq!(unsafe { MPI_Finalize() }, 0);
    Ok(())
}

#[test]
fn a_process_that_alone_makes_a_communicator_does_not_hang_at_exit() -> Result<()> {
    let Some(launcher) = Launcher::from_env()? else {
        let text = text(&mpirun(2, &format!("ACLNN_HOST_TIMEOUT_MS=3000 {PLAIN}")));
        assert!(text.matches("1 passed").count() == 2 && !text.contains("TIMED OUT"), "{text}");
        return Ok(());
    };
    if launcher.rank() == 0 {
        Communicator::for_devices(&[checked_device(), checked_device()])?;
    }
    Ok(())
}

#[test]
fn processes_that_disagree_are_named() -> Result<()> {
    let Some((comm, stream)) = join() else {
        let words = ["rank 0 is in an all-reduce (sum) of 1 i32", "rank 1 is in", "of 2 i32"];
        assert_job_fails(&mpirun(2, PLAIN), &words);
        return Ok(());
    };
    sum_of_ranks(&comm, &stream, 1)?;
    sum_of_ranks(&comm, &stream, 1 + comm.rank()).map(drop)
}

#[test]
fn a_fault_or_a_refusal_in_one_process_is_an_error_in_the_other() -> Result<()> {
    if Launcher::from_env()?.is_none() {
        assert_all_pass(2, PLAIN);
        return Ok(());
    }
    for cause in ["injected kernel fault", "has destroyed its communicator"] {
        let (comm, stream) = join().unwrap();
        let mut x = stream.upload(&[1], &[1])?;
        if comm.rank() == 0 {
            let error = sum_of_ranks(&comm, &stream, 1).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            continue;
        }
        if cause.contains("fault") {
            comm.device().as_host().unwrap().fault_kernel(1, 507_035);
            ops::adds_in_place(&stream, &mut x, 9)?;
        } else {
            comm.send(&stream, &x, 2).unwrap_err();
        }
        assert!(comm.all_reduce(&stream, &x, Sum).and_then(|y| stream.download(&y)).is_err());
    }
    Ok(())
}

/// After one sum, rank 1 ends in some way, and the others want a second.
fn lose_rank_1(end: impl FnOnce(), script: &str, words: &[&str]) -> Result<()> {
    let Some((comm, stream)) = join() else {
        let output = mpirun(3, script);
        assert!(text(&output).contains("rank 1 has summed"), "{}", text(&output));
        assert_job_fails(&output, words);
        return Ok(());
    };
    assert_eq!(sum_of_ranks(&comm, &stream, 1)?, [3]);
    if comm.rank() == 1 {
        println!("rank 1 has summed");
        end();
    }
    sum_of_ranks(&comm, &stream, 1).map(drop)
}

fn signal_this_process(signal: &str) {
    Command::new("sh").args(["-c", &format!("kill -{signal} $PPID")]).status().unwrap();
}

#[test]
fn a_killed_rank_ends_the_job_with_an_error() -> Result<()> {
    lose_rank_1(|| signal_this_process("KILL"), PLAIN, &["Killed"])
}

#[test]
fn a_rank_that_exits_early_is_named() -> Result<()> {
    lose_rank_1(|| std::process::exit(0), PLAIN, &["rank 1 has ended its process"])
}

#[test]
fn a_frozen_rank_is_named_after_the_timeout_and_the_job_ends() -> Result<()> {
    let script = format!("ACLNN_HOST_TIMEOUT_MS=5000 {PLAIN}");
    lose_rank_1(|| signal_this_process("STOP"), &script, &["rank 1 did not come within 5s"])
}
