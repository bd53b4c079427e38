//! AdaMax with its numbers on the device, the optimiser, and the gradients of the example.

#[path = "../../examples/mlp/network.rs"]
#[allow(dead_code, reason = "the example uses the rest")]
mod network;

use aclnn::ops::AdamaxElement;
use aclnn::train::{Adamax, Parameters};
use aclnn::{
    AdamaxParams, AdamaxTensors, DeviceGenerator, ErrorKind, Result, Stream, Tensor, bf16, f16, ops,
};
use aclnn_tape::Gradients;

use crate::common::vectors::*;
use crate::common::*;

const VECTORS: &str = include_str!("../vectors/training.jsonl");

fn on_device(numbers: &Tensor<f32>) -> Result<AdamaxTensors<'_>> {
    Ok(AdamaxTensors {
        beta1_power: numbers.select(0, 0)?,
        lr: numbers.narrow(0, 1, 1)?,
        beta1: numbers.select(0, 2)?,
        beta2: numbers.select(0, 3)?,
        epsilon: numbers.select(0, 4)?,
    })
}

fn replays_give_the_bits_of_plain_steps<T: AdamaxElement + Real>(stream: &Stream) -> Result<()> {
    const LEN: usize = 1000;
    let mut rng = fastrand::Rng::with_seed(1);
    // With exact zeros, so that a step divides by epsilon alone.
    let mut random = |scale: f32| {
        let value = |index| T::of(if index < 10 { 0.0 } else { scale * (rng.f32() - 0.5) });
        (0..LEN).map(value).collect::<Vec<T>>()
    };
    let start = random(2.0);
    let zeros = vec![T::of(0.0); LEN];
    let state = || [&start, &zeros, &zeros].map(|values| vector(stream, values));
    let (mut plain, mut replayed) = (state(), state());
    let mut grad = stream.zeros::<T>(&[LEN])?;
    let mut numbers = stream.zeros::<f32>(&[5])?;
    let [var, m, v] = &mut replayed;
    let (graph, ()) =
        stream.capture(|s| ops::apply_adamax_tensor(s, var, m, v, &grad, &on_device(&numbers)?))?;

    for (step, beta1, beta2, epsilon) in
        [(1, 0.9, 0.999, 0.0), (2, 0.9, 0.999, 1e-8), (3, 0.3, 0.7, 0.1), (900, 0.0, 0.0, 1e-40)]
    {
        let lr = 0.07 / step as f32;
        let params = AdamaxParams { lr, beta1, beta2, epsilon, beta1_power: 0.0 }.at_step(step);
        stream.upload_into(&[params.beta1_power, lr, beta1, beta2, epsilon], &mut numbers)?;
        stream.upload_into(&random(1.0 / step as f32), &mut grad)?;
        graph.replay(stream)?;
        let [var, m, v] = &mut plain;
        ops::apply_adamax(stream, var, m, v, &grad, &params)?;
        for (replayed, plain) in replayed.iter().zip(&plain) {
            let bits = |x| -> Result<Vec<u64>> {
                Ok(widened(&stream.download(x)?).into_iter().map(f64::to_bits).collect())
            };
            assert_eq!(bits(replayed)?, bits(plain)?, "step {step}");
        }
    }
    Ok(())
}

#[test]
fn numbers_on_the_device_give_the_same_bits_as_numbers_on_the_host() -> Result<()> {
    replays_give_the_bits_of_plain_steps::<f32>(&stream())?;
    replays_give_the_bits_of_plain_steps::<f16>(&stream())
}

#[test]
fn replays_of_the_optimiser_follow_pytorch_through_a_changing_learning_rate() -> Result<()> {
    let stream = checked_stream();
    for row in rows(VECTORS, "adamax") {
        let mut weights = upload::<f32>(&stream, &row["weights"]);
        let mut grad = stream.zeros::<f32>(weights.shape())?;
        let params = AdamaxParams { beta1: field(&row["beta1"]), ..AdamaxParams::default() };
        let mut adamax = Adamax::new(&stream, &weights, params)?;
        let (graph, ()) = stream.capture(|s| adamax.step(s, &mut weights, &grad))?;
        for step in row["steps"].as_array().unwrap() {
            adamax.set_lr(&stream, field(&step["lr"]))?;
            stream.upload_into(&data(&step["grad"]), &mut grad)?;
            graph.replay(&stream)?;
            assert_matches(&stream, &weights, &step["weights"]);
        }
    }
    Ok(())
}

#[test]
fn updates_too_small_for_a_half_type_add_up_in_the_copy_in_f32() -> Result<()> {
    fn after_100_steps<T: Real>(stream: &Stream) -> Result<f64> {
        let mut weights = stream.full(&[1], T::of(1.0))?;
        let grad = stream.full(&[1], T::of(3.0))?;
        let params = AdamaxParams { lr: 1.0 / 6400.0, ..AdamaxParams::default() };
        let mut adamax = Adamax::new(stream, &weights, params)?;
        let (plan, ()) = stream.plan(|s| adamax.step(s, &mut weights, &grad))?;
        (0..100).try_for_each(|_| plan.run(stream))?;
        Ok(stream.item(&weights)?.into())
    }
    // With a constant gradient, each step moves by the learning rate.
    assert_eq!(after_100_steps::<f16>(&stream())?, 1.0 - 1.0 / 64.0);
    assert_eq!(after_100_steps::<bf16>(&stream())?, 1.0 - 1.0 / 64.0);
    Ok(())
}

/// With a constant gradient, each step moves by the learning rate. That is 1/8 of a unit in the last
/// place of the weights just below 1.
fn weights_are_written_between_steps<T: Real>(stream: &Stream, lr: f32) -> Result<()> {
    let mut weights = stream.zeros::<T>(&[2])?;
    let grad = stream.full(&[2], 3.0f32)?;
    let mut adamax = Adamax::new(stream, &weights, AdamaxParams { lr, ..Default::default() })?;
    let (graph, ()) = stream.capture(|s| adamax.step(s, &mut weights, &grad))?;
    let steps = |count: usize| (0..count).try_for_each(|_| graph.replay(stream));
    let lr = f64::from(lr);

    stream.upload_into(&narrowed(&[1.0, 1.0]), &mut weights)?;
    steps(3)?;
    assert_eq!(widened(&stream.download(&weights)?), [1.0, 1.0]);
    // The weight that is left alone keeps the three steps that it has gathered.
    ops::fill(stream, &mut weights.view_mut().narrow(0, 1, 1)?, T::of(0.75))?;
    steps(3)?;
    assert_eq!(widened(&stream.download(&weights)?), [1.0 - 8.0 * lr, 0.75]);
    Ok(())
}

#[test]
fn a_step_starts_from_the_weights_as_they_are_now() -> Result<()> {
    weights_are_written_between_steps::<bf16>(&checked_stream(), 1.0 / 2048.0)?;
    weights_are_written_between_steps::<f16>(&checked_stream(), 1.0 / 16384.0)
}

#[test]
fn a_checkpoint_whose_weights_were_edited_after_its_last_step_keeps_the_edit() -> Result<()> {
    let stream = stream();
    let mut weights = stream.zeros::<bf16>(&[2])?;
    let mut adamax = Adamax::new(&stream, &weights, AdamaxParams::default())?;
    // The second weight was pruned to 0, which is also what it is before the load.
    stream.upload_into(&narrowed(&[1.0, 0.0]), &mut weights)?;
    stream.upload_into(&[1.0, 5.0], &mut adamax.state_mut()[7].1)?;
    adamax.step(&stream, &mut weights, &stream.zeros::<f32>(&[2])?)?;
    assert_eq!(widened(&stream.download(&weights)?), [1.0, 0.0]);
    Ok(())
}

#[test]
fn writing_only_the_copy_replaces_weights_that_have_become_nan() -> Result<()> {
    let stream = stream();
    let mut weights = stream.full(&[1], f16::NAN)?;
    let mut adamax = Adamax::new(&stream, &weights, AdamaxParams::default())?;
    stream.upload_into(&[5.0], &mut adamax.state_mut()[7].1)?;
    adamax.step(&stream, &mut weights, &stream.zeros::<f32>(&[1])?)?;
    assert_eq!(stream.item(&weights)?.to_f32(), 5.0);
    Ok(())
}

#[test]
fn an_optimiser_that_is_given_the_state_of_another_goes_on_as_that_one() -> Result<()> {
    let stream = stream();
    let grad = vector(&stream, &[0.5f32, -2.0]);
    let mut weights = vector(&stream, &narrowed::<bf16>(&[1.0, 2.0]));
    let params = AdamaxParams { lr: 0.01, beta1: 0.7, beta2: 0.5, epsilon: 0.25, beta1_power: 0.0 };
    let mut original = Adamax::new(&stream, &weights, params)?;
    original.step(&stream, &mut weights, &vector(&stream, &[4.0f32, 9.0]))?;

    let mut other_weights = stream.zeros::<bf16>(&[2])?;
    let mut resumed = Adamax::new(&stream, &other_weights, AdamaxParams::default())?;
    let (graph, ()) = stream.capture(|s| resumed.step(s, &mut other_weights, &grad))?;
    for ((_, from), (_, mut to)) in original.state().into_iter().zip(resumed.state_mut()) {
        ops::copy_into(&stream, &from, &mut to)?;
    }
    graph.replay(&stream)?;
    original.step(&stream, &mut weights, &grad)?;

    assert_eq!(stream.download(&other_weights)?, stream.download(&weights)?);
    let values = |adamax: &Adamax<bf16>| -> Vec<(&str, Vec<f32>)> {
        adamax.state().into_iter().map(|(name, x)| (name, stream.download(&x).unwrap())).collect()
    };
    assert_eq!(values(&resumed), values(&original));
    let names: Vec<&str> = values(&resumed).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["m", "v", "beta1_power", "lr", "beta1", "beta2", "epsilon", "weights"]);
    assert_eq!(values(&resumed)[2].1, [0.7 * 0.7 * 0.7]);
    Ok(())
}

#[test]
fn bad_input_is_refused_and_changes_nothing() -> Result<()> {
    let stream = stream();
    let [mut var, mut m, mut v, grad] = [(); 4].map(|()| vector(&stream, &[1f32, 2.0]));
    let numbers = stream.full(&[5], 0.5)?;
    let params = AdamaxTensors { beta2: numbers.view(), ..on_device(&numbers)? };
    let outcome = ops::apply_adamax_tensor(&stream, &mut var, &mut m, &mut v, &grad, &params);
    assert_refused(outcome, &["apply_adamax_tensor", "beta2 has shape [5]"]);

    let good = AdamaxParams::default();
    let outcome = Adamax::new(&stream, &var, AdamaxParams { beta1: 1.0, ..good });
    assert_refused(outcome, &["Adamax::new", "beta1 is 1"]);
    let mut adamax = Adamax::new(&stream, &var, good)?;
    assert_refused(adamax.set_lr(&stream, f32::NAN), &["lr is NaN"]);
    assert_refused(adamax.step(&stream, &mut var, &numbers), &["grad has shape [5]", "[2]"]);
    assert_fails(stream.capture(|s| adamax.set_lr(s, 0.1)), ErrorKind::Capture, &["set_lr"]);
    assert_fails(stream.capture(|s| Adamax::new(s, &var, good)), ErrorKind::Capture, &["new"]);
    let outcome = stream.capture(|s| ops::apply_adamax(s, &mut var, &mut m, &mut v, &grad, &good));
    assert_fails(outcome, ErrorKind::Capture, &["ops::apply_adamax_tensor", "train::Adamax"]);
    assert_eq!([var, m, v].map(|x| stream.download(&x).unwrap()), [[1.0, 2.0]; 3]);
    Ok(())
}

#[test]
fn parameters_lie_in_their_order_and_refuse_wrong_names() -> Result<()> {
    let stream = stream();
    let shapes: [(&str, &[usize]); 4] =
        [("a", &[2, 1]), ("none", &[0, 3]), ("b", &[]), ("c", &[1])];
    let mut parts = Parameters::<i32>::zeros(&stream, &shapes)?;
    for (value, (name, shape)) in (1..).zip(shapes) {
        assert_eq!(parts.get(name)?.shape(), shape);
        ops::fill(&stream, &mut parts.get_mut(name)?, value)?;
    }
    assert_eq!(stream.download(&parts.flat())?, [1, 1, 3, 4]);
    let like = parts.zeros_like::<f32>(&stream)?;
    assert_eq!(like.names().collect::<Vec<_>>(), ["a", "none", "b", "c"]);

    assert_refused(parts.get("d"), &["no \"d\"", "\"none\""]);
    let zeros = |shapes| Parameters::<f32>::zeros(&stream, shapes);
    assert_refused(zeros(&[("a", &[1]), ("a", &[1])]), &["\"a\" is repeated"]);
    assert_refused(zeros(&[("deep", &[1; 9])]), &["\"deep\""]);
    Ok(())
}

#[test]
fn the_examples_loss_and_gradients_are_pytorchs() -> Result<()> {
    let stream = stream();
    if lacks_dropout(&stream) {
        return Ok(());
    }
    for row in rows(VECTORS, "mlp") {
        let [inputs, hidden, classes] = field(&row["sizes"]);
        let mut weights = network::zeros(&stream, inputs, hidden, classes)?;
        for name in weights.names().map(str::to_owned).collect::<Vec<_>>() {
            stream
                .upload_into(&data::<f32>(&row["weights"][&name]), &mut weights.get_mut(&name)?)?;
        }
        let labels: Vec<i64> = data(&row["labels"]);
        let batch = network::Batch {
            pixels: upload::<f32>(&stream, &row["pixels"]).into(),
            labels: stream.upload_indices(&labels, &[labels.len()], classes)?,
        };
        let mut generator =
            DeviceGenerator::for_rank(&stream, field(&row["seed"]), field(&row["rank"]))?;
        let mut grads = Gradients::new(&stream, &weights)?;
        let loss = grads
            .compute(&stream, &weights, |w| network::loss(&stream, w, &batch, &mut generator))?;
        assert_matches(&stream, &loss.typed::<f32>()?, &row["loss"]);
        for name in weights.names() {
            assert_matches(&stream, &grads.get(name)?, &row["grads"][name]);
        }
    }
    Ok(())
}
