//! What the tape costs: launches, saved values and stack.

use std::sync::{Arc, Mutex};

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, DeviceGenerator, DynTensor, Result, Stream, ops as plain};
use aclnn_tape::{Operation, Var, gradients, ops, recompute};

const SIDE: usize = 128;
/// The bytes of a matrix.
const MATRIX: usize = SIDE * SIDE * size_of::<f32>();

/// A stream of a device that no other test uses.
fn own_stream() -> Result<(HostDevice, Stream)> {
    let host = HostDevice::new(Schedule::Eager);
    let stream = Device::from_host(&host)?.stream()?;
    Ok((host, stream))
}

fn matrix(s: &Stream) -> Result<DynTensor> {
    Ok(s.full(&[SIDE, SIDE], 0.5f32)?.into())
}

fn matrices_in_use(s: &Stream) -> usize {
    // That gives back the workspace.
    s.device().trim().unwrap();
    s.device().pool_stats().in_use / MATRIX
}

fn sines(s: &Stream, x: &Var, count: usize) -> Result<Var> {
    (0..count).try_fold(x.clone(), |x, _| ops::sin(s, &x))
}

#[test]
fn constants_cost_the_plain_launches_and_save_nothing() -> Result<()> {
    let (host, s) = &own_stream()?;
    let launches = |call: &dyn Fn() -> Result<DynTensor>| {
        let before = host.calls();
        let result = call().unwrap();
        assert_eq!(matrices_in_use(s), 2, "the input and {result:?}");
        let mut calls = host.calls();
        calls.retain(|name, _| name.ends_with("GetWorkspaceSize"));
        calls.iter_mut().for_each(|(name, count)| *count -= before.get(name).unwrap_or(&0));
        calls
    };
    let x = Var::from(matrix(s)?);
    let on_tape = launches(&|| {
        let input = x.clone();
        let [y] =
            recompute(s, move |s| Ok([ops::relu(s, &ops::linear(s, &input, &input, None)?)?]))?;
        Ok(ops::mul(s, &y.transpose(0, 1)?, &y)?.into_value())
    });
    let without = launches(&|| {
        let y = plain::relu(s, &plain::linear(s, x.value(), x.value(), None)?)?;
        plain::mul(s, &y.transpose(0, 1)?, &y)
    });
    assert_eq!(without.values().sum::<u64>(), 3);
    assert_eq!(on_tape, without);
    Ok(())
}

#[test]
fn a_product_with_a_constant_weight_does_not_save_its_input() -> Result<()> {
    let (_, s) = &own_stream()?;
    let (x, weight) = (Var::tracked(matrix(s)?)?, Var::from(matrix(s)?));
    let _y = (0..10).try_fold(x.clone(), |x, _| ops::linear(s, &x, &weight, None))?;
    assert_eq!(matrices_in_use(s), 3);
    Ok(())
}

#[test]
fn saved_values_are_freed_as_the_pass_goes_and_with_their_result() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(matrix(s)?)?;
    let (sender, in_use) = std::sync::mpsc::channel();
    let halfway = sines(s, &x, 10)?;
    let halfway = Operation::new("probe")
        .input(&halfway, move |s, grad| {
            sender.send(matrices_in_use(s)).unwrap();
            Ok(grad.clone())
        })
        .finish(halfway.into_value());
    let loss = ops::sum(s, &sines(s, &halfway, 10)?, &[0, 1])?;
    drop(halfway);
    // The input of each sine.
    assert_eq!(matrices_in_use(s), 20);
    gradients(s, &loss, [&x])?;
    // Those of the first ten, and the gradient.
    assert_eq!(in_use.recv().unwrap(), 11);
    assert_eq!(matrices_in_use(s), 1);

    drop(sines(s, &x, 10)?);
    assert_eq!(matrices_in_use(s), 1);
    Ok(())
}

#[test]
fn recomputed_blocks_keep_only_their_inputs_and_give_the_same_bits() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(matrix(s)?)?;
    let block = |x: Var, _| Ok(recompute(s, move |s| Ok([sines(s, &x, 10)?]))?[0].clone());
    let loss = ops::sum(s, &(0..4).try_fold(x.clone(), block)?, &[0, 1])?;
    assert_eq!(matrices_in_use(s), 4);
    let [recomputed] = gradients(s, &loss, [&x])?;
    let [saved] = gradients(s, &ops::sum(s, &sines(s, &x, 40)?, &[0, 1])?, [&x])?;
    assert_eq!(s.download::<f32>(&recomputed)?, s.download::<f32>(&saved)?);
    Ok(())
}

#[test]
fn each_result_of_a_recomputed_block_has_its_own_gradient() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(s.upload(&[3.0f32], &[])?)?;
    let input = x.clone();
    let [_unused, square, constant, same] = recompute(s, move |s| {
        Ok([ops::exp(s, &input)?, ops::mul(s, &input, &input)?, input.detach(), input.clone()])
    })?;
    assert!(!constant.is_tracked());
    let [by_x, by_square] = gradients(s, &ops::mul(s, &square, &same)?, [&x, &square])?;
    assert_eq!([s.item::<f32>(&by_x)?, s.item(&by_square)?], [27.0, 3.0]);
    Ok(())
}

#[test]
fn a_recomputed_result_also_gets_the_gradient_that_comes_through_the_others() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(s.upload(&[3.0f32], &[])?)?;
    let input = x.clone();
    let inner = move |s: &Stream| {
        let double = ops::muls(s, &input, 2.0)?;
        let square = ops::mul(s, &double, &double)?;
        Ok([double, ops::muls(s, &square, 5.0)?, square])
    };
    let [double, scaled, square] = recompute(s, move |s| recompute(s, inner.clone()))?;
    // The loss is d + 5d², with d = 2x = 6.
    let [by_x, by_double, by_square] =
        gradients(s, &ops::add(s, &double, &scaled)?, [&x, &double, &square])?;
    assert_eq!([s.item::<f32>(&by_x)?, s.item(&by_double)?, s.item(&by_square)?], [122., 61., 5.]);
    Ok(())
}

#[test]
fn recomputed_dropouts_keep_their_masks_and_draw_once() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(s.full(&[256], 1.0f32)?)?;
    let generator = Arc::new(Mutex::new(DeviceGenerator::new(s, 7)?));
    let shared = generator.clone();
    let halve = move |s: &Stream, x: &Var| ops::dropout(s, x, 0.5, &mut shared.lock().unwrap());
    let input = x.clone();
    let [y] = recompute(s, move |s| {
        let factors = halve(s, &input.detach())?;
        let (halve_inside, input) = (halve.clone(), input.clone());
        let [inner] = recompute(s, move |s| Ok([halve_inside(s, &input)?]))?;
        Ok([halve(s, &ops::mul(s, &inner, &factors)?)?])
    })?;
    let [slopes] = gradients(s, &ops::sum(s, &y, &[0])?, [&x])?;
    // `y` is proportional to `x`, which is 1.
    let slopes = s.download::<f32>(&slopes)?;
    assert!(slopes.contains(&0.0) && slopes.contains(&8.0));
    assert_eq!(slopes, s.download::<f32>(y.value())?);

    let draw = |generator: &mut DeviceGenerator| {
        s.download::<f32>(ops::dropout(s, &x, 0.5, generator)?.value())
    };
    let mut fresh = DeviceGenerator::new(s, 7)?;
    let draws: Vec<_> = (0..4).map(|_| draw(&mut fresh)).collect::<Result<_>>()?;
    assert_eq!(draw(&mut generator.lock().unwrap())?, draws[3]);
    Ok(())
}

#[test]
fn another_thread_can_go_back_on_another_stream() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let device = Device::from_host(&host)?;
    let (s, other) = (&device.stream()?, device.stream()?);
    let x = Var::tracked(s.upload(&[1.0f32, 3.0], &[2])?)?;
    let input = x.clone();
    let [square] = recompute(s, move |s| Ok([ops::mul(s, &input, &input)?]))?;
    let loss = ops::mul(s, &square.select(0, 0)?, &ops::sum(s, &square, &[0])?)?;
    let [slopes] = std::thread::spawn(move || gradients(&other, &loss, [&x])).join().unwrap()?;
    // The loss is a⁴ + a²b².
    assert_eq!(s.download::<f32>(&slopes)?, [22.0, 6.0]);
    assert_eq!(host.findings(), []);
    Ok(())
}

#[test]
fn a_very_long_tape_overflows_no_stack() -> Result<()> {
    let (_, s) = &own_stream()?;
    let x = Var::tracked(s.upload(&[3.0f32], &[1])?)?;
    let long = || (0..50_000).try_fold(x.clone(), |x, _| x.transpose(0, 0));
    drop(long()?);
    assert_eq!(s.item::<f32>(&gradients(s, &long()?, [&x])?[0])?, 1.0);
    Ok(())
}
