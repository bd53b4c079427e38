//! Known answers and refusals of the cross-entropy loss, and its place in a training step.

use aclnn::{Reduction, Result, bf16, f16, ops};

use crate::common::*;

#[test]
fn halves_neither_overflow_the_sum_nor_miscount_the_mean() -> Result<()> {
    const SAMPLES: usize = 100_001;
    let s = &stream();
    let logits = s.zeros::<f16>(&[SAMPLES, 2])?;
    let targets = s.upload_indices(&vec![1; SAMPLES], &[SAMPLES], 2)?;
    let loss = |reduction| s.item(&ops::cross_entropy(s, &logits, &targets, reduction)?);
    let got = [loss(Reduction::Mean)?, loss(Reduction::Sum)?];
    assert_close(&widened(&got), &[2f64.ln(), SAMPLES as f64 * 2f64.ln()], 1e-5, 0.0);
    Ok(())
}

#[test]
fn a_confident_half_keeps_the_gradient_of_its_target() -> Result<()> {
    let s = &stream();
    // The target's probability is 0.99966, which bf16 would round to 1.
    let logits = vector(s, &narrowed::<bf16>(&[8.0, 0.0]));
    let target = s.upload_indices(&[0], &[], 2)?;
    let one = s.full(&[], 1.0)?;
    let slopes = ops::cross_entropy_backward(s, &one, &logits, &target, Reduction::Sum)?;
    let other = 1.0 / (1.0 + 8f64.exp());
    assert_close(&widened(&s.download(&slopes)?), &[-other, other], 8e-3, 0.0);
    Ok(())
}

#[test]
fn large_and_masked_logits_give_finite_results() -> Result<()> {
    let s = &stream();
    let logits = vector(s, &[1e4, f32::NEG_INFINITY, -1e4]);
    let target = s.upload_indices(&[2], &[], 3)?;
    assert_eq!(s.item(&ops::cross_entropy(s, &logits, &target, Reduction::Mean)?)?, 2e4);
    let one = s.full(&[], 1.0)?;
    let slopes = ops::cross_entropy_backward(s, &one, &logits, &target, Reduction::Mean)?;
    assert_eq!(s.download(&slopes)?, [1.0, 0.0, -1.0]);
    Ok(())
}

#[test]
fn no_samples_have_the_sum_zero_and_no_mean() -> Result<()> {
    let s = &checked_stream();
    let none = s.upload_indices::<u8>(&[], &[0], 0)?;
    for classes in [0, 3] {
        let logits = s.zeros::<f32>(&[0, classes])?;
        let loss = |reduction| ops::cross_entropy(s, &logits, &none, reduction);
        assert_eq!(s.item(&loss(Reduction::Sum)?)?, 0.0);
        assert!(s.item(&loss(Reduction::Mean)?)?.is_nan());
        assert_eq!(loss(Reduction::None)?.shape(), [0]);
        let one = s.full(&[], 1.0)?;
        let slopes = ops::cross_entropy_backward(s, &one, &logits, &none, Reduction::Mean)?;
        assert_eq!(slopes.shape(), [0, classes]);
    }
    Ok(())
}

#[test]
fn targets_and_gradients_that_do_not_fit_the_logits_are_refused() -> Result<()> {
    let s = &stream();
    let logits = s.zeros::<f32>(&[2, 3])?;
    let one = s.full(&[], 1.0)?;
    for (targets, words) in [
        (s.upload_indices(&[0, 0], &[2], 4)?, "targets has the bound 4, but logits has only 3"),
        (s.upload_indices(&[0, 0, 0], &[3], 3)?, "logits has shape [2, 3]"),
        (s.upload_indices(&[0, 0], &[2, 1], 3)?, "that of targets, [2, 1]"),
    ] {
        let forward = ops::cross_entropy(s, &logits, &targets, Reduction::Mean);
        assert_refused(forward, &["cross_entropy:", words]);
        let backward = ops::cross_entropy_backward(s, &one, &logits, &targets, Reduction::Mean);
        assert_refused(backward, &["cross_entropy_backward:", words]);
    }

    let targets = s.upload_indices(&[0, 0], &[2], 3)?;
    let pair = s.zeros::<f32>(&[2])?;
    let backward = ops::cross_entropy_backward(s, &pair, &logits, &targets, Reduction::Sum);
    assert_refused(backward, &["grad has shape [2]", "[]"]);
    Ok(())
}

#[test]
fn a_captured_training_step_learns_the_targets_that_it_is_given() -> Result<()> {
    let s = &checked_stream();
    let mut logits = s.zeros::<f32>(&[2, 3])?;
    let mut targets = s.upload_indices(&[0, 0], &[2], 3)?;
    let rate = s.full(&[], 4.0)?;
    let (step, loss) = s.capture(|s| {
        let loss = ops::cross_entropy(s, &logits, &targets, Reduction::Mean)?;
        let slopes = ops::cross_entropy_backward(s, &rate, &logits, &targets, Reduction::Mean)?;
        ops::copy_into(s, &ops::sub(s, &logits, &slopes)?, &mut logits)?;
        Ok(loss)
    })?;
    for labels in [[2, 1], [1, 0]] {
        s.upload_indices_into(&labels, &mut targets)?;
        step.replay(s)?;
        assert!(s.item(&loss)? > 1.0);
        (0..20).try_for_each(|_| step.replay(s))?;
        assert!(s.item(&loss)? < 0.05);
        assert_eq!(s.download(&ops::argmax(s, &logits, 1)?)?, labels);
    }
    Ok(())
}

#[test]
fn a_graph_ignores_the_targets_of_each_replay_and_gives_nan_for_those_of_no_class() -> Result<()> {
    const NAN: f64 = f64::NAN;
    let s = &checked_stream();
    let logits = s.upload(&[0.0, 0.0, 1.0, 1.0, f32::NAN, f32::INFINITY], &[3, 2])?;
    let mut targets = s.zeros::<i64>(&[3])?;
    let one = s.full(&[], 1.0)?;
    let (graph, results) = s.capture(|s| {
        let loss = |reduction| ops::cross_entropy_ignoring(s, &logits, &targets, -100, reduction);
        let mean = Reduction::Mean;
        let slopes = ops::cross_entropy_ignoring_backward(s, &one, &logits, &targets, -100, mean)?;
        Ok([loss(mean)?, loss(Reduction::Sum)?, slopes])
    })?;
    let each = 2f64.ln();
    for (labels, want) in [
        ([0, 1, -100], [each, 2.0 * each, -0.25, 0.25, 0.25, -0.25, 0.0, 0.0]),
        ([-100, -100, -100], [NAN, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
        ([2, 0, -100], [NAN, NAN, NAN, NAN, -0.25, 0.25, 0.0, 0.0]),
        ([-100, -1, -100], [NAN, NAN, 0.0, 0.0, NAN, NAN, 0.0, 0.0]),
        ([-100, 0, -100], [each, each, 0.0, 0.0, -0.5, 0.5, 0.0, 0.0]),
    ] {
        s.upload_into(&labels, &mut targets)?;
        graph.replay(s)?;
        let got = results.iter().map(|it| s.download(it)).collect::<Result<Vec<_>>>()?;
        assert_close(&widened(&got.concat()), &want, 1e-6, 0.0);
    }

    let loss = |shape: &[usize]| {
        ops::cross_entropy_ignoring(s, &s.zeros::<f32>(shape)?, &targets, -100, Reduction::Sum)
    };
    assert_refused(loss(&[3, 0]), &["cross_entropy_ignoring: logits has shape [3, 0], with no"]);
    assert_refused(loss(&[2, 3]), &["that of targets, [3]"]);
    Ok(())
}
