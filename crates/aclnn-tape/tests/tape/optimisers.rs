//! The optimisers: against PyTorch's, and with gradients that are not finite and steps that fail.

use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{AdamaxParams, DType, Device, ErrorKind, Input, Result, Stream, ops as plain};
use aclnn_tape::{AdamwParams, Gradients, Optimiser, SgdParams, Weights, ops};
use serde_json::Value;

use crate::common::vectors::{data, field, rows};
use crate::common::*;

const ROWS: &str = include_str!("../../../../tests/vectors/tape_optimisers.jsonl");
const DTYPES: [DType; 3] = [DType::F32, DType::F16, DType::Bf16];

type Make = fn(&Stream, &Weights) -> Result<Optimiser>;

/// As in `tape_optimisers.py`.
const OPTIMISERS: [(&str, Make); 5] = [
    ("adamw", |s, w| {
        let params =
            AdamwParams { lr: 1.0, beta1: 0.5, beta2: 0.8, epsilon: 0.125, weight_decay: 0.25 };
        Optimiser::adamw(s, w, params)
    }),
    ("adamax", |s, w| {
        let params = AdamaxParams { lr: 1.0, beta1: 0.5, beta2: 0.8, ..Default::default() };
        Optimiser::adamax(s, w, params)
    }),
    ("sgd", |s, w| Optimiser::sgd(s, w, SgdParams { lr: 1.0, momentum: 0.75, weight_decay: 0.25 })),
    ("adamw with defaults", |s, w| Optimiser::adamw(s, w, AdamwParams::default())),
    ("sgd with defaults", |s, w| Optimiser::sgd(s, w, SgdParams::default())),
];

struct Training {
    weights: Weights,
    gradients: Gradients,
    optimiser: Optimiser,
}

impl Training {
    fn new(s: &Stream, make: Make, dtype: DType, start: &[f32]) -> Result<Self> {
        let mut weights = Weights::zeros(s, dtype, &[("a", &[start.len() - 1]), ("b", &[])])?;
        let (gradients, optimiser) = (Gradients::new(s, &weights)?, make(s, &weights)?);
        // This comes after the optimiser has taken its copy of halves.
        plain::cast_into(s, &vector(s, start), &mut weights.flat_mut()?)?;
        Ok(Self { weights, gradients, optimiser })
    }

    fn with_max_norm(self, s: &Stream, max_norm: Option<f32>) -> Result<Self> {
        let Some(max_norm) = max_norm else { return Ok(self) };
        Ok(Self { optimiser: self.optimiser.with_max_norm(s, max_norm)?, ..self })
    }

    fn set_gradients(&mut self, s: &Stream, values: &[f32]) -> Result<()> {
        s.upload_into(values, &mut self.gradients.flat_mut()?)
    }

    fn step(&mut self, s: &Stream) -> Result<()> {
        self.optimiser.step(s, &mut self.weights, &mut self.gradients)
    }

    fn step_with(&mut self, s: &Stream, gradients: &[f32]) -> Result<()> {
        self.set_gradients(s, gradients)?;
        self.step(s)
    }

    /// The bits of the weights, and of all of the optimiser's state except its count.
    fn read_all(&self, s: &Stream) -> Vec<Result<Vec<u64>>> {
        let state = self.optimiser.state();
        let state = state.iter().filter(|(name, _)| *name != "skipped_steps");
        let all = [read(s, self.weights.flat())].into_iter().chain(state.map(|it| read(s, &it.1)));
        all.map(|values| Ok(values?.into_iter().map(f64::to_bits).collect())).collect()
    }

    fn bits(&self, s: &Stream) -> Result<Vec<Vec<u64>>> {
        self.read_all(s).into_iter().collect()
    }

    fn load(&mut self, s: &Stream, other: &Self) -> Result<()> {
        plain::copy_into(s, other.weights.flat(), &mut self.weights.flat_mut()?)?;
        let mut pairs = other.optimiser.state().into_iter().zip(self.optimiser.state_mut());
        pairs.try_for_each(|((_, from), (_, mut to))| plain::copy_into(s, &from, &mut to))
    }
}

fn read(s: &Stream, x: &impl Input) -> Result<Vec<f64>> {
    Ok(widened(&s.download(&plain::cast::<f32>(s, x)?)?))
}

/// Gives all bits at the end. A step that must be skipped comes before each of PyTorch's.
fn follow(
    s: &Stream,
    row: &Value,
    make: Make,
    dtype: DType,
    is_graph: bool,
) -> Result<Vec<Vec<u64>>> {
    let training = Training::new(s, make, dtype, &data(&row["weights"]))?;
    let mut training = training.with_max_norm(s, field(&row["max_norm"]))?;
    let graph = is_graph.then(|| s.capture(|s| training.step(s))).transpose()?;
    let take_step = |training: &mut Training, gradients: &[f32]| {
        training.set_gradients(s, gradients)?;
        graph.as_ref().map_or_else(|| training.step(s), |(graph, ())| graph.replay(s))
    };
    let not_finite = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
    for (number, step) in row["steps"].as_array().unwrap().iter().enumerate() {
        if let Some(lr) = field(&step["lr"]) {
            training.optimiser.set_lr(s, lr)?;
        }
        let mut spoiled: Vec<f32> = data(&step["grad"]);
        spoiled[number] = not_finite[number % not_finite.len()];
        let before = training.bits(s)?;
        take_step(&mut training, &spoiled)?;
        // The first step also makes the copy of halves follow the weights.
        assert!(number == 0 && dtype != DType::F32 || training.bits(s)? == before);
        assert!(!training.optimiser.last_norm(s)?.is_finite());

        take_step(&mut training, &data(&step["grad"]))?;
        assert_eq!(training.optimiser.skipped_steps(s)?, number as u64 + 1);
        let norm = training.optimiser.last_norm(s)?;
        assert_close(&[norm.into()], &[field(&step["norm"])], 1e-6, 0.0);
        let state = training.optimiser.state();
        let copy = state.iter().find(|(name, _)| *name == "weights");
        assert_eq!(copy.is_none(), dtype == DType::F32);
        let in_f32 = copy.map_or_else(|| training.weights.flat().view(), |it| it.1.as_dyn());
        let want = widened::<f32>(&data(&step["weights"]));
        assert_close(&read(s, &in_f32)?, &want, 2e-6, 1.0);
        let rounded = plain::contiguous(s, &in_f32)?.to_dtype(s, dtype)?;
        assert_eq!(read(s, training.weights.flat())?, read(s, &rounded)?);
    }
    training.bits(s)
}

#[test]
fn steps_follow_pytorch_and_skipped_ones_leave_no_trace() -> Result<()> {
    let s = &checked_stream();
    for (name, make) in OPTIMISERS {
        for row in rows(ROWS, name) {
            for dtype in DTYPES {
                println!("{name} in {dtype}, with the limit {}", row["max_norm"]);
                let plain_calls = follow(s, &row, make, dtype, false)?;
                assert_eq!(follow(s, &row, make, dtype, true)?, plain_calls);
            }
        }
    }
    Ok(())
}

#[test]
fn the_composed_adamax_skips_and_follows_pytorch_too() -> Result<()> {
    let (name, make) = OPTIMISERS[1];
    composed(|s| follow(s, &rows(ROWS, name)[0], make, DType::F32, true).map(drop))
}

#[test]
fn a_gradient_whose_squares_overflow_is_clipped_or_else_skipped() -> Result<()> {
    let s = &stream();
    let sgd: Make = |s, w| Optimiser::sgd(s, w, SgdParams { lr: 1.0, ..Default::default() });
    for scale in [1e19, 1e30, f32::MAX / 4.0] {
        let gradients = [3.0 * scale, -4.0 * scale];
        let training = || Training::new(s, sgd, DType::F32, &[0.0, 0.0]);
        let mut clipped = training()?.with_max_norm(s, Some(10.0))?;
        clipped.step_with(s, &gradients)?;
        assert_close(&read(s, clipped.weights.flat())?, &[-6.0, 8.0], 1e-6, 0.0);
        let norm = clipped.optimiser.last_norm(s)?;
        assert_close(&[norm.into()], &[(5.0 * scale).into()], 1e-6, 0.0);
        assert_eq!(clipped.optimiser.skipped_steps(s)?, 0);

        let mut unclipped = training()?;
        unclipped.step_with(s, &gradients)?;
        assert_eq!(read(s, unclipped.weights.flat())?, [0.0, 0.0]);
        assert_eq!(unclipped.optimiser.skipped_steps(s)?, 1);
    }
    Ok(())
}

#[test]
fn a_skipped_step_does_not_spread_an_infinite_weight() -> Result<()> {
    let s = &stream();
    for (_, make) in OPTIMISERS {
        let mut training = Training::new(s, make, DType::F32, &[f32::INFINITY, 1.0])?;
        let before = training.bits(s)?;
        training.step_with(s, &[f32::NAN, 1.0])?;
        assert_eq!(training.bits(s)?, before);
    }
    Ok(())
}

#[test]
fn a_gradient_of_zero_with_no_epsilon_leaves_its_weight() -> Result<()> {
    let s = &stream();
    let make: Make = |s, w| {
        let params = AdamwParams { lr: 0.5, epsilon: 0.0, weight_decay: 0.0, ..Default::default() };
        Optimiser::adamw(s, w, params)
    };
    let mut training = Training::new(s, make, DType::F32, &[1.0, 1.0])?;
    training.step_with(s, &[0.0, 3.0])?;
    assert_close(&read(s, training.weights.flat())?, &[1.0, 0.5], 1e-6, 0.0);
    Ok(())
}

#[test]
fn an_optimiser_that_is_given_the_state_of_another_goes_on_as_that_one() -> Result<()> {
    let s = &stream();
    let names = [
        "m v beta1_power beta2_power skipped_steps lr weight_decay beta1 beta2 epsilon weights",
        "m v beta1_power skipped_steps lr beta1 beta2 epsilon weights",
        "velocity skipped_steps lr momentum weight_decay weights",
    ];
    for ((_, make), names) in OPTIMISERS.into_iter().zip(names) {
        let mut original = Training::new(s, make, DType::Bf16, &[1.0, 2.0])?;
        original.optimiser.set_lr(s, 0.001)?;
        original.step_with(s, &[4.0, -9.0])?;
        original.step_with(s, &[4.0, f32::NAN])?;

        let mut resumed = Training::new(s, make, DType::Bf16, &[0.0, 0.0])?;
        let (graph, ()) = s.capture(|s| resumed.step(s))?;
        resumed.load(s, &original)?;
        resumed.set_gradients(s, &[0.5, 3.0])?;
        graph.replay(s)?;
        original.step_with(s, &[0.5, 3.0])?;
        assert_eq!(resumed.bits(s)?, original.bits(s)?);
        assert_eq!(resumed.optimiser.skipped_steps(s)?, 1);

        let to_read: Vec<&str> = resumed.optimiser.state().iter().map(|it| it.0).collect();
        let to_write: Vec<&str> = resumed.optimiser.state_mut().iter().map(|it| it.0).collect();
        assert_eq!([to_read.join(" "), to_write.join(" ")], [names; 2]);
    }
    Ok(())
}

#[test]
fn a_step_takes_the_launches_that_its_documentation_states() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    let s = &Device::from_host(&host)?.stream()?;
    assert!(plain::adamax_is_fused(s.device()));
    for ((name, make), usual) in OPTIMISERS.into_iter().zip([15, 7, 12, 15, 9]) {
        for (dtype, max_norm, more) in
            [(DType::F32, None, 0), (DType::F32, Some(1.0), 9), (DType::Bf16, None, 10)]
        {
            let training = Training::new(s, make, dtype, &[1.0, 2.0])?;
            let mut training = training.with_max_norm(s, max_norm)?;
            let before = launches(&host);
            training.step(s)?;
            assert_eq!(launches(&host) - before, usual + more, "{name} in {dtype}");
        }
    }
    Ok(())
}

#[test]
fn bad_input_is_refused_and_changes_nothing() -> Result<()> {
    let s = &stream();
    let mut training = Training::new(s, OPTIMISERS[0].1, DType::F32, &[1.0, 2.0])?;
    training.set_gradients(s, &[3.0, 4.0])?;
    let before = training.bits(s)?;
    let Training { weights, gradients, optimiser } = &mut training;

    let good = AdamwParams::default();
    for (params, words) in [
        (AdamwParams { lr: f32::INFINITY, ..good }, "lr is inf"),
        (AdamwParams { beta2: 1.0, ..good }, "beta2 is 1"),
        (AdamwParams { epsilon: f32::NAN, ..good }, "epsilon is NaN"),
        (AdamwParams { weight_decay: -1.0, ..good }, "weight_decay is -1"),
    ] {
        assert_refused(Optimiser::adamw(s, weights, params), &["Optimiser::adamw", words]);
    }
    let params = SgdParams { momentum: -0.5, ..Default::default() };
    assert_refused(Optimiser::sgd(s, weights, params), &["momentum is -0.5"]);
    for max_norm in [0.0, f32::NAN, f32::INFINITY] {
        let outcome = Optimiser::adamw(s, weights, good)?.with_max_norm(s, max_norm);
        assert_refused(outcome, &["max_norm is"]);
    }
    assert_refused(optimiser.set_lr(s, f32::NAN), &["lr is NaN"]);
    assert_fails(s.capture(|s| optimiser.set_lr(s, 0.1)), ErrorKind::Capture, &[]);
    assert_fails(s.capture(|s| Optimiser::adamw(s, weights, good)), ErrorKind::Capture, &[]);

    let mut renamed = Weights::zeros(s, DType::F32, &[("b", &[1]), ("a", &[])])?;
    let mut halves = Weights::zeros(s, DType::F16, &[("a", &[1]), ("b", &[])])?;
    let elsewhere = Device::from_host(&HostDevice::new(Schedule::Checked))?.stream()?;
    assert_refused(optimiser.step(s, &mut renamed, gradients), &["other names"]);
    assert_refused(optimiser.step(s, &mut halves, gradients), &["f16"]);
    assert_refused(optimiser.step(s, weights, &mut Gradients::new(s, &renamed)?), &["Gradients"]);
    assert_refused(optimiser.step(&elsewhere, weights, gradients), &["the optimiser is on"]);
    let _held = weights.get("a")?;
    assert_refused(optimiser.step(s, weights, gradients), &["cannot be written"]);

    assert_eq!(s.download(&gradients.flat()?)?, [3.0, 4.0]);
    assert_eq!(training.bits(s)?, before);
    Ok(())
}

/// Whether the weights were unreadable after the failure. None if the step makes fewer calls.
fn step_with_failure(s: &Stream, make: Make, dtype: DType, call: u64) -> Result<Option<bool>> {
    const INTERNAL_ERROR: i32 = 507_000;
    let host = s.device().as_host().unwrap();
    // The gradient of the sum of the weights is all ones.
    let compute = |training: &mut Training| {
        let sum = |w: &Weights| ops::add(s, &w.get("a")?, &w.get("b")?);
        training.gradients.compute(s, &training.weights, sum).map(drop)
    };
    let after_a_step = || {
        let mut training = Training::new(s, make, dtype, &[1.0, 2.0])?;
        training.step_with(s, &[4.0, -2.0]).map(|()| training)
    };
    let (mut checkpoint, mut training) = (after_a_step()?, after_a_step()?);
    compute(&mut training)?;

    let calls_before: u64 = host.calls().values().sum();
    host.fail_call(call, INTERNAL_ERROR);
    let outcome = training.step(s);
    host.fail_call(0, 0);
    if host.calls().values().sum::<u64>() - calls_before < call {
        return Ok(None);
    }
    let left = training.read_all(s);
    if outcome.is_err() {
        for (now, before) in left.iter().zip(checkpoint.bits(s)?) {
            match now {
                Ok(values) => assert_eq!(*values, before, "call {call}"),
                Err(error) => assert_eq!(error.kind(), ErrorKind::Poisoned, "call {call}"),
            }
        }
        assert_refused(training.step(s), &["compute them again"]);
        training.load(s, &checkpoint)?;
        compute(&mut training)?;
        training.step(s)?;
    }
    checkpoint.step_with(s, &[1.0, 1.0])?;
    assert_eq!(training.bits(s)?, checkpoint.bits(s)?, "call {call}");
    Ok(Some(left[0].is_err()))
}

#[test]
fn a_step_that_fails_leaves_the_old_state_or_an_unreadable_one() {
    // Most calls only make or destroy a descriptor, and every launch has more than this many.
    const STRIDE: usize = 3;
    for (position, dtype) in [(0, DType::F32), (1, DType::Bf16), (2, DType::F32)] {
        let with_failure = |call| {
            let host = HostDevice::new(Schedule::Checked);
            let s = Device::from_host(&host).unwrap().stream().unwrap();
            let left = step_with_failure(&s, OPTIMISERS[position].1, dtype, call).unwrap();
            drop(s);
            assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
            left
        };
        let were_unreadable: Vec<bool> = (1..).step_by(STRIDE).map_while(with_failure).collect();
        assert!(were_unreadable.contains(&true) && were_unreadable.contains(&false));
    }
}
