//! What the tape adds to a step of the `mlp` example: `cargo bench --bench mlp`.
//!
//! The example's own trainer and two hand-written ones take turns, a few steps at a time. All three must
//! end with the same weights. With `-- --profile` it also prints where a plain step's time goes.

mod by_hand;
#[path = "../../examples/data/mod.rs"]
mod data;
#[path = "../../examples/mlp/network.rs"]
mod network;
#[path = "../../examples/mlp/trainer.rs"]
#[allow(dead_code, reason = "the example uses the rest")]
mod trainer;

use std::time::Instant;

use aclnn::{Device, Result, Stream};
use aclnn_tape::Weights;
use by_hand::{Baseline, ByHand};
use data::Digits;
use trainer::{STEPS, Trainer};

/// Each is a whole training, with a seed of its own.
const RUNS: u64 = 7;
const STEPS_PER_TURN: usize = 10;

const NAMES: [&str; 3] = ["through the tape", "by hand", "by hand, like for like"];
const TAPE: usize = 0;

/// The trainers of [`NAMES`].
struct Trainers {
    tape: Trainer,
    by_hand: [ByHand; 2],
}

impl Trainers {
    fn new(s: &Stream, digits: &Digits, seed: u64) -> Result<Self> {
        let by_hand = |baseline| ByHand::new(s, baseline, digits, seed);
        Ok(Self {
            tape: Trainer::new(s, None, digits, seed)?,
            by_hand: [by_hand(Baseline::Unchecked)?, by_hand(Baseline::LikeForLike)?],
        })
    }

    fn capture(&mut self, s: &Stream) -> Result<()> {
        self.tape.capture()?;
        self.by_hand.iter_mut().try_for_each(|it| it.capture(s))
    }

    fn take_turn(&mut self, s: &Stream, which: usize) -> Result<()> {
        (0..STEPS_PER_TURN).try_for_each(|_| match which {
            TAPE => self.tape.step(),
            _ => self.by_hand[which - 1].step(s),
        })
    }

    fn assert_same_weights(&self, s: &Stream) -> Result<()> {
        let read = |weights: &Weights| s.download::<f32>(weights.flat());
        for by_hand in &self.by_hand {
            assert!(
                read(&by_hand.weights)? == read(&self.tape.state.weights)?,
                "the weights differ"
            );
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let s = &Device::auto()?.stream()?;
    let [digits, _] = data::load();
    println!("running on {}", s.device());
    let launches = count_launches(s, &digits)?;
    let graph = time(s, &digits, true)?;
    let plain = time(s, &digits, false)?;

    println!(
        "\nIn brackets: the tape's figure over this one. For a time, the median of all rounds' ratios.\n"
    );
    println!("| Step | Launches | In a graph | Plain |\n|---|---|---|---|");
    for (which, name) in NAMES.iter().enumerate() {
        let [graph, plain] = [&graph, &plain].map(|rounds| {
            let micros = median(rounds.iter().map(|round| round[which]));
            let ratio = median(rounds.iter().map(|round| round[TAPE] / round[which]));
            format!("{micros:.0} µs ({ratio:.3})")
        });
        let ratio = launches[TAPE] as f64 / launches[which] as f64;
        println!("| {name} | {} ({ratio:.3}) | {graph} | {plain} |", launches[which]);
    }
    println!("\nAll three ended each of {} runs with the same weights.", 2 * RUNS);
    Ok(())
}

/// Those of one plain step, for each trainer.
fn count_launches(s: &Stream, digits: &Digits) -> Result<[u64; 3]> {
    let mut trainers = Trainers::new(s, digits, 0)?;
    let mut launches = [0; 3];
    for (which, name) in NAMES.iter().enumerate() {
        // The first steps allocate, and try the kernels by name.
        trainers.take_turn(s, which)?;
        let (profile, ()) = s.profile(|s| trainers.take_turn(s, which))?;
        let rows = profile.rows().iter().filter(|row| row.work != "upload");
        launches[which] = rows.map(|row| row.calls).sum::<u64>() / STEPS_PER_TURN as u64;
        if std::env::args().any(|argument| argument == "--profile") {
            println!("\n{STEPS_PER_TURN} steps {name}:\n{profile}");
        }
    }
    Ok(launches)
}

/// For each round, the microseconds of each trainer's step.
fn time(s: &Stream, digits: &Digits, is_graph: bool) -> Result<Vec<[f64; 3]>> {
    let mut rounds = Vec::new();
    for seed in 0..RUNS {
        let mut trainers = Trainers::new(s, digits, seed)?;
        if is_graph {
            trainers.capture(s)?;
        }
        s.synchronize()?;
        for round in 0..STEPS / STEPS_PER_TURN {
            let mut micros = [0.0; 3];
            // Each goes first equally often.
            for which in (round..round + NAMES.len()).map(|turn| turn % NAMES.len()) {
                let start = Instant::now();
                trainers.take_turn(s, which)?;
                s.synchronize()?;
                micros[which] = 1e6 * start.elapsed().as_secs_f64() / STEPS_PER_TURN as f64;
            }
            rounds.push(micros);
        }
        trainers.assert_same_weights(s)?;
    }
    Ok(rounds)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
