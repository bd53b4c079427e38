//! What a training step asks of a device.

use aclnn::host::HostDevice;
use aclnn::train::{Adamax, Parameters};
use aclnn::{AdamaxParams, ErrorKind, Float, Result, Stream, Tensor, bf16, ops};

use crate::common::*;
use crate::on_checked;

fn launches(host: &HostDevice) -> u64 {
    let calls = host.calls().into_iter();
    calls.filter(|(name, _)| name.ends_with("GetWorkspaceSize")).map(|(_, count)| count).sum()
}

fn launches_of_a_step<T: Float>(host: &HostDevice, stream: &Stream, parts: usize) -> Result<u64> {
    let names: Vec<String> = (0..parts).map(|part| format!("layer {part}")).collect();
    let shapes: Vec<(&str, &[usize])> = names.iter().map(|name| (&name[..], &[3, 5][..])).collect();
    let mut weights = Parameters::<T>::zeros(stream, &shapes)?;
    let grads = weights.zeros_like::<T>(stream)?;
    let mut adamax = Adamax::new(stream, &weights.flat(), AdamaxParams::default())?;
    let before = launches(host);
    adamax.step(stream, &mut weights.flat_mut(), &grads.flat())?;
    Ok(launches(host) - before)
}

#[test]
fn the_optimisers_launches_do_not_grow_with_the_number_of_parameters() {
    on_checked(|host, stream| {
        for parts in [1, 200] {
            assert_eq!(launches_of_a_step::<f32>(host, stream, parts)?, 15);
            assert_eq!(launches_of_a_step::<bf16>(host, stream, parts)?, 26);
        }
        Ok(())
    });
}

/// The weights, and then the optimiser's state.
fn read_all<T: Real>(s: &Stream, weights: &Tensor<T>, adamax: &Adamax<T>) -> Vec<Result<Vec<f64>>> {
    let state = adamax.state().into_iter().map(|(_, x)| Ok(widened(&s.download(&x)?)));
    [s.download(weights).map(|values| widened(&values))].into_iter().chain(state).collect()
}

/// Makes each C call of a step fail in turn.
fn a_step_fails_at_each_call<T: Real>(host: &HostDevice, s: &Stream) -> Result<()> {
    const INTERNAL_ERROR: i32 = 507_000;
    let grad = vector(s, &[4f32, -2.0]);
    let params = AdamaxParams { lr: 0.25, beta1: 0.5, ..AdamaxParams::default() };
    let start = || -> Result<(Tensor<T>, Adamax<T>)> {
        let weights = vector(s, &narrowed::<T>(&[1.0, 2.0]));
        Adamax::new(s, &weights, params).map(|adamax| (weights, adamax))
    };
    let (first_weights, first_state) = start()?;
    let before = read_all(s, &first_weights, &first_state);
    let (mut unchanged, mut unreadable) = (0, 0);
    for failing_call in 1.. {
        let (mut weights, mut adamax) = start()?;
        let calls_before: u64 = host.calls().values().sum();
        host.fail_call(failing_call, INTERNAL_ERROR);
        let outcome = adamax.step(s, &mut weights, &grad);
        host.fail_call(0, 0);
        if host.calls().values().sum::<u64>() - calls_before < failing_call {
            break;
        }
        if outcome.is_err() {
            let now = read_all(s, &weights, &adamax);
            let is_as_before = |(now, before): (&Result<_>, &Result<_>)| match now {
                Ok(values) => before.as_ref().is_ok_and(|before| before == values),
                Err(error) => error.kind() == ErrorKind::Poisoned,
            };
            assert!(now.iter().zip(&before).all(is_as_before), "call {failing_call}: {now:?}");
            *(if now[0].is_ok() { &mut unchanged } else { &mut unreadable }) += 1;

            // A checkpoint mends it.
            ops::copy_into(s, &first_weights, &mut weights)?;
            for ((_, from), (_, mut to)) in first_state.state().into_iter().zip(adamax.state_mut())
            {
                ops::copy_into(s, &from, &mut to)?;
            }
            adamax.step(s, &mut weights, &grad)?;
        }
        // The first step moves each weight by the learning rate.
        assert_eq!(widened(&s.download(&weights)?), [0.75, 2.25], "call {failing_call}");
    }
    assert!(unchanged > 0 && unreadable > 0);
    Ok(())
}

#[test]
fn a_step_that_fails_leaves_the_old_state_or_an_unreadable_one() {
    on_checked(a_step_fails_at_each_call::<f32>);
    on_checked(a_step_fails_at_each_call::<bf16>);
}
