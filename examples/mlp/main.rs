//! Trains a network with one hidden layer on the handwritten digits. Each step is one replay of a
//! graph: forward with dropout, the tape's backward pass, the mean over the ranks, and AdaMax. `--help`
//! lists the options.

mod checkpoint;
#[path = "../data/mod.rs"]
mod data;
mod network;
mod options;
#[cfg(all(test, feature = "host"))]
mod tests;
mod trainer;

use std::process::ExitCode;

use aclnn::Device;
use aclnn::collective::{Communicator, Launcher, on_each_rank};
use options::{Options, USAGE};
use trainer::{STEPS, Trainer};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const STEPS_PER_REPORT: usize = 25;
const EXIT_FOR_BAD_OPTIONS: u8 = 2;

fn main() -> ExitCode {
    let options = match Options::parse(std::env::args_os().skip(1)) {
        Ok(options) => options,
        Err(error) => {
            eprintln!("error: {error}\n\n{USAGE}");
            return ExitCode::from(EXIT_FOR_BAD_OPTIONS);
        }
    };
    if options.help {
        println!("{USAGE}");
    } else if let Err(error) = run(&options) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Starts this process's ranks. Gives the number of test digits that the network reads correctly.
fn run(options: &Options) -> Outcome<usize> {
    let launcher = Launcher::from_env()?.filter(|launcher| launcher.ranks() > 1);
    match (launcher, options.ranks) {
        (Some(_), Some(_)) => {
            Err("--ranks starts threads, but a launcher has started the ranks".into())
        }
        (Some(launcher), None) => {
            let device = Device::auto_at(launcher.local_rank())?;
            train(options, &device, Some(launcher.connect(&device)?))
        }
        (None, None | Some(1)) => train(options, &Device::auto()?, None),
        (None, Some(ranks)) => train_on_threads(options, &Device::auto_many(ranks)?),
    }
}

fn train_on_threads(options: &Options, devices: &[Device]) -> Outcome<usize> {
    let rank = |group: Communicator| train(options, &devices[group.rank()], Some(group));
    Ok(on_each_rank(devices, rank)?[0])
}

/// One rank's part. Only rank 0 prints and saves.
fn train(options: &Options, device: &Device, group: Option<Communicator>) -> Outcome<usize> {
    let is_first = group.as_ref().is_none_or(|group| group.rank() == 0);
    let ranks = group.as_ref().map_or(1, Communicator::ranks);
    let report = |line: String| {
        if is_first {
            println!("{line}");
        }
    };
    report(format!("running on {device}"));

    let stream = device.stream()?;
    let [train, test] = data::load();
    let mut trainer = Trainer::new(&stream, group, &train, options.seed)?;
    if !options.plain {
        trainer.capture()?;
    }
    if let Some(path) = &options.resume {
        checkpoint::load(&stream, &mut trainer.state, path)?;
        let (step, stop_at) = (trainer.state.steps_done, options.stop_at);
        if step > stop_at {
            return Err(
                format!("{} is at step {step}, past --stop-at {stop_at}", path.display()).into()
            );
        }
        report(format!("resuming after step {step}"));
    }

    for step in trainer.state.steps_done + 1..=options.stop_at {
        trainer.step()?;
        if step % STEPS_PER_REPORT == 0 || step == options.stop_at {
            let loss = trainer.loss()?;
            if !loss.is_finite() {
                return Err(
                    format!("the loss is {loss} at step {step}, so nothing is saved").into()
                );
            }
            report(format!("step {step:3}/{STEPS}  loss {loss:.4}"));
        }
    }

    let skipped = trainer.state.optimiser.skipped_steps(&stream)?;
    if skipped > 0 {
        report(format!("steps skipped for a gradient that was not finite: {skipped}"));
    }
    if ranks > 1 {
        if !trainer.replicas_are_identical()? {
            return Err("the ranks' weights differ, so nothing is saved".into());
        }
        report(format!("all {ranks} replicas are identical"));
    }
    if is_first && let Some(path) = &options.save {
        checkpoint::save(&stream, &trainer.state, path)?;
        report(format!("saved {}", path.display()));
    }
    let right = trainer.right_answers(&test)?;
    report(format!("accuracy: {right}/{}", test.labels.len()));
    Ok(right)
}
