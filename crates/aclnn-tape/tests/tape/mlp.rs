//! The step of the `mlp` example, against the hand-written one of its benchmark.
#![allow(dead_code, reason = "the example and the benchmark use the rest")]

#[path = "../../../../benches/mlp/by_hand.rs"]
mod by_hand;
#[path = "../../../../examples/data/mod.rs"]
mod data;
#[path = "../../../../examples/mlp/network.rs"]
mod network;
#[path = "../../../../examples/mlp/trainer.rs"]
mod trainer;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Result};

use self::by_hand::{Baseline, ByHand};
use self::data::{Digits, PIXELS};
use self::trainer::Trainer;
use crate::common::launches;

#[test]
fn a_step_gives_the_hand_written_ones_weights_in_at_most_15_percent_more_launches() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let s = &Device::from_host(&host)?.stream()?;
    let labels = vec![3, 1, 4, 1, 5];
    let pixels = (0..labels.len() * PIXELS).map(|at| (at % 17) as f32).collect();
    let digits = Digits { pixels, labels };
    // The first step also tries the kernels by name.
    let launches_of_second = |step: &mut dyn FnMut() -> Result<()>| {
        step()?;
        let before = launches(&host);
        step().map(|()| launches(&host) - before)
    };

    let mut tape = Trainer::new(s, None, &digits, 7)?;
    let ours = launches_of_second(&mut || tape.step())?;
    let weights = s.download::<f32>(tape.state.weights.flat())?;
    for (baseline, most_percent) in [(Baseline::Unchecked, 115), (Baseline::LikeForLike, 100)] {
        let mut by_hand = ByHand::new(s, baseline, &digits, 7)?;
        let theirs = launches_of_second(&mut || by_hand.step(s))?;
        assert!(100 * ours <= most_percent * theirs, "{ours} launches against {theirs}");
        assert!(s.download::<f32>(by_hand.weights.flat())? == weights);
    }
    Ok(())
}
