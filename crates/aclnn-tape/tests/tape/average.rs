//! The mean of the gradients over ranks.

use aclnn::collective::{Communicator, on_each_rank};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{DType, Device, Result};
use aclnn_tape::{Gradients, Optimiser, SgdParams, Var, Weights, ops};

use crate::common::*;

const LEN: usize = 23;
/// Room for five elements, so the last of five buckets is short.
const BUCKET_BYTES: usize = 22;

fn on_ranks<T: Send>(
    ranks: usize,
    work: impl Fn(Communicator) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let hosts: Vec<_> = (0..ranks).map(|_| HostDevice::new(Schedule::Checked)).collect();
    let results =
        on_each_rank(&hosts.iter().map(Device::from_host).collect::<Result<Vec<_>>>()?, work);
    assert!(hosts.iter().all(|host| host.findings().is_empty()));
    results
}

fn gradient_of(rank: usize, step: usize) -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed((10 * step + rank) as u64);
    (0..LEN).map(|_| rng.f32() - 0.5).collect()
}

/// Three steps of plain SGD, in the second of which the last rank has a NaN. Gives the weights.
fn train(group: &Communicator, is_graph: bool) -> Result<Vec<f32>> {
    let s = &group.device().stream()?;
    let mut weights = Weights::zeros(s, DType::F32, &[("w", &[1, LEN])])?;
    let mut gradients = Gradients::new(s, &weights)?;
    let mut optimiser = Optimiser::sgd(s, &weights, SgdParams { lr: 1.0, ..Default::default() })?;
    // The loss is `w · x`, so its gradient is `x`.
    let mut x = Var::from(s.zeros::<f32>(&[LEN])?);
    let mut launch = |s: &_, x: &Var| {
        gradients.compute(s, &weights, |w| ops::linear(s, x, &w.get("w")?, None))?;
        gradients.average_in_buckets(s, group, BUCKET_BYTES)?;
        optimiser.step(s, &mut weights, &mut gradients)
    };
    let graph = is_graph.then(|| s.capture(|s| launch(s, &x))).transpose()?;
    for step in 0..3 {
        let mut values = gradient_of(group.rank(), step);
        if step == 1 && group.rank() + 1 == group.ranks() {
            values[LEN - 1] = f32::NAN;
        }
        s.upload_into(&values, &mut x.try_view_mut()?)?;
        graph.as_ref().map_or_else(|| launch(s, &x), |(graph, ())| graph.replay(s))?;
    }
    assert_eq!(optimiser.skipped_steps(s)?, 1);
    s.download(weights.flat())
}

#[test]
fn all_ranks_get_the_same_mean_and_skip_the_same_step() -> Result<()> {
    for ranks in [1, 2, 3] {
        let mut want = [0.0; LEN];
        for (step, rank) in (0..ranks).flat_map(|rank| [(0, rank), (2, rank)]) {
            for (want, gradient) in want.iter_mut().zip(gradient_of(rank, step)) {
                *want -= f64::from(gradient) / ranks as f64;
            }
        }
        let all = on_ranks(ranks, |group| Ok([train(&group, false)?, train(&group, true)?]))?;
        assert_close(&widened(&all[0][0]), &want, 1e-6, 1.0);
        assert!(all.iter().flatten().all(|weights| *weights == all[0][0]));
    }
    Ok(())
}

#[test]
fn each_bucket_is_one_all_reduce_and_bad_input_makes_none() -> Result<()> {
    let work = |group: Communicator| {
        let s = &group.device().stream()?;
        let host = group.device().as_host().unwrap();
        let all_reduces = || host.calls().get("HcclAllReduce").copied().unwrap_or(0);
        let mut gradients = Gradients::new(s, &Weights::zeros(s, DType::F32, &[("w", &[LEN])])?)?;
        s.upload_into(&[group.rank() as f32; LEN], &mut gradients.flat_mut()?)?;

        let before = all_reduces();
        assert_refused(gradients.average_in_buckets(s, &group, 3), &["bucket_bytes is 3"]);
        let elsewhere = Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()?;
        assert_refused(gradients.average(&elsewhere, &group), &["the stream's device"]);
        gradients.average_in_buckets(s, &group, BUCKET_BYTES)?;
        assert_eq!(all_reduces() - before, 5);
        gradients.average(s, &group)?;
        assert_eq!(all_reduces() - before, 6);
        s.download(&gradients.flat()?)
    };
    assert_eq!(on_ranks(2, work)?, [[0.5; LEN]; 2]);
    Ok(())
}
