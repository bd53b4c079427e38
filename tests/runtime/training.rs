//! What a training step asks of a device.

use aclnn::host::{HostDevice, InstalledKernels, Live, Schedule};
use aclnn::train::{Adamax, Parameters};
use aclnn::{AdamaxParams, Device, ErrorKind, Float, Result, Stream, Tensor, bf16, ops};

use crate::common::*;
use crate::{launches, on_checked};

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
        assert!(ops::adamax_is_fused(stream.device()));
        for parts in [1, 200] {
            assert_eq!(launches_of_a_step::<f32>(host, stream, parts)?, 2);
            assert_eq!(launches_of_a_step::<bf16>(host, stream, parts)?, 13);
        }
        Ok(())
    });
}

/// The weights, and then the optimiser's state.
fn read_all<T: Real>(s: &Stream, weights: &Tensor<T>, adamax: &Adamax<T>) -> Vec<Result<Vec<f64>>> {
    let state = adamax.state().into_iter().map(|(_, x)| Ok(widened(&s.download(&x)?)));
    [s.download(weights).map(|values| widened(&values))].into_iter().chain(state).collect()
}

/// What a step leaves if one of its C calls fails.
#[derive(PartialEq)]
enum Left {
    Stepped,
    Unchanged,
    Unreadable,
}

/// None if the step makes fewer calls.
fn step_with_failure<T: Real>(host: &HostDevice, failing_call: u64) -> Result<Option<Left>> {
    const INTERNAL_ERROR: i32 = 507_000;
    let s = &Device::from_host(host)?.stream()?;
    let grad = vector(s, &[4f32, -2.0]);
    let params = AdamaxParams { lr: 0.25, beta1: 0.5, ..AdamaxParams::default() };
    let start = || -> Result<(Tensor<T>, Adamax<T>)> {
        let weights = vector(s, &narrowed::<T>(&[1.0, 2.0]));
        Adamax::new(s, &weights, params).map(|adamax| (weights, adamax))
    };
    let (first_weights, first_state) = start()?;
    let before = read_all(s, &first_weights, &first_state);
    let (mut weights, mut adamax) = start()?;
    // The calls of the probe are not the step's.
    ops::adamax_is_fused(s.device());

    let calls_before: u64 = host.calls().values().sum();
    host.fail_call(failing_call, INTERNAL_ERROR);
    let outcome = adamax.step(s, &mut weights, &grad);
    host.fail_call(0, 0);
    if host.calls().values().sum::<u64>() - calls_before < failing_call {
        return Ok(None);
    }
    let mut left = Left::Stepped;
    if outcome.is_err() {
        let now = read_all(s, &weights, &adamax);
        let is_as_before = |(now, before): (&Result<_>, &Result<_>)| match now {
            Ok(values) => before.as_ref().is_ok_and(|before| before == values),
            Err(error) => error.kind() == ErrorKind::Poisoned,
        };
        assert!(now.iter().zip(&before).all(is_as_before), "call {failing_call}: {now:?}");
        left = if now[0].is_ok() { Left::Unchanged } else { Left::Unreadable };

        // A checkpoint mends it.
        ops::copy_into(s, &first_weights, &mut weights)?;
        for ((_, from), (_, mut to)) in first_state.state().into_iter().zip(adamax.state_mut()) {
            ops::copy_into(s, &from, &mut to)?;
        }
        adamax.step(s, &mut weights, &grad)?;
    }
    // The first step moves each weight by the learning rate.
    assert_eq!(widened(&s.download(&weights)?), [0.75, 2.25], "call {failing_call}");
    Ok(Some(left))
}

/// Each failure has a device of its own, because one that has seen its kernel refused composes for good.
fn a_step_fails_at_each_call<T: Real>(kernels: InstalledKernels) {
    let with_failure = |failing_call| {
        let host = HostDevice::new(Schedule::Checked);
        host.set_installed_kernels(kernels);
        let left = step_with_failure::<T>(&host, failing_call).unwrap();
        assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
        left
    };
    let all: Vec<Left> = (1..).map_while(with_failure).collect();
    assert!(all.contains(&Left::Unchanged) && all.contains(&Left::Unreadable));
}

#[test]
fn a_step_that_fails_leaves_the_old_state_or_an_unreadable_one() {
    for kernels in [InstalledKernels::Working, InstalledKernels::NoOperatorTypes] {
        a_step_fails_at_each_call::<f32>(kernels);
        a_step_fails_at_each_call::<bf16>(kernels);
    }
}
