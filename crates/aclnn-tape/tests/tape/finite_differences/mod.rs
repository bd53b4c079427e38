//! The gradients of seeded random programs, against the slopes of their results.

mod coverage;
mod steps;

use std::fmt;

use aclnn::{DynTensor, Result, Stream};
use aclnn_tape::{Var, gradients, ops, recompute};
use fastrand::Rng;

use self::steps::{Constants, SHAPE, STEPS};
use crate::common::{checked_stream, widened};

const ELEMENTS: usize = SHAPE[0] * SHAPE[1];
const INPUTS: usize = 2;
const LENGTH: usize = 6;
/// How many programs start with each step.
const ROUNDS: usize = 3;
/// The distance between the points at which a program is evaluated.
const SPACING: f32 = 1.0 / 128.0;

/// One step on two earlier values, which adds one more.
struct Line {
    step: usize,
    operands: [usize; 2],
    is_recomputed: bool,
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = if self.is_recomputed { ", recomputed" } else { "" };
        write!(f, "{} of {:?}{how}", STEPS[self.step].0, self.operands)
    }
}

fn random_program(rng: &mut Rng, first_step: usize) -> Vec<Line> {
    let line = |index| {
        let step = if index == 0 { first_step } else { rng.usize(..STEPS.len()) };
        let operands =
            if index == 0 { [0, 1] } else { [(); 2].map(|()| rng.usize(..INPUTS + index)) };
        Line { step, operands, is_recomputed: rng.u8(..4) == 0 }
    };
    (0..LENGTH).map(line).collect()
}

/// The sum of all values.
fn run(s: &Stream, program: &[Line], inputs: &[Var], constants: &Constants) -> Result<Var> {
    let mut values = inputs.to_vec();
    for line in program {
        let [a, b] = line.operands.map(|operand| values[operand].clone());
        let (step, constants) = (STEPS[line.step].1, constants.clone());
        // The sine keeps each value small and of one shape, whatever the step does.
        let block = move |s: &Stream| {
            Ok([ops::sin(s, &step(s, &a, &b, &constants)?.broadcast_to(&SHAPE)?)?])
        };
        let [value] = if line.is_recomputed { recompute(s, block)? } else { block(s)? };
        values.push(value);
    }
    ops::sum(s, &ops::stack(s, &values, 0)?, &[0])
}

fn dot(a: &[f64], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(a, &b)| a * f64::from(b)).sum()
}

/// The slope at the middle one of five values, unless they show a kink or a jump.
fn slope([a, b, c, d, e]: [f64; 5]) -> Option<f64> {
    let spacing = f64::from(SPACING);
    let third_difference = (e - a) / 2.0 - (d - b);
    let fourth_difference = a + e - 4.0 * (b + d) + 6.0 * c;
    let is_smooth = (third_difference.abs() + fourth_difference.abs()) / spacing < 5e-3;
    is_smooth.then_some((8.0 * (d - b) - (e - a)) / (12.0 * spacing))
}

/// Compares along one random direction. False if the program is not smooth there.
fn compare(s: &Stream, rng: &mut Rng, program: &[Line], constants: &Constants) -> Result<bool> {
    let mut random = |count| (0..count).map(|_| 2.0 * rng.f32() - 1.0).collect::<Vec<f32>>();
    let (point, direction) = (random(INPUTS * ELEMENTS), random(INPUTS * ELEMENTS));
    let weights = random(ELEMENTS);
    let inputs_at = |distance: f32| {
        let moved: Vec<f32> = point.iter().zip(&direction).map(|(x, d)| x + distance * d).collect();
        moved
            .chunks(ELEMENTS)
            .map(|x| DynTensor::from(s.upload(x, &SHAPE).unwrap()))
            .collect::<Vec<_>>()
    };

    let mut losses = [0.0; 5];
    for (loss, steps) in losses.iter_mut().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let inputs: Vec<Var> = inputs_at(steps * SPACING).into_iter().map(Var::from).collect();
        let y = run(s, program, &inputs, constants)?;
        *loss = dot(&widened(&s.download::<f32>(y.value())?), &weights);
    }
    let Some(expected) = slope(losses) else { return Ok(false) };

    let inputs: Vec<Var> = inputs_at(0.0).into_iter().map(Var::tracked).collect::<Result<_>>()?;
    let weighted =
        ops::mul(s, &run(s, program, &inputs, constants)?, &s.upload(&weights, &SHAPE)?.into())?;
    let [by_first, by_second] =
        gradients(s, &ops::sum(s, &weighted, &[0, 1])?, [&inputs[0], &inputs[1]])?;
    let gradient = [s.download::<f32>(&by_first)?, s.download(&by_second)?].concat();
    let got = dot(&widened(&gradient), &direction);
    assert!((got - expected).abs() < 1e-2, "the slope is {got}, not {expected}, in {program:#?}");
    Ok(true)
}

#[test]
fn random_programs_have_the_slopes_of_their_gradients() -> Result<()> {
    const MOST_TRIES: usize = 100;
    let s = &checked_stream();
    let constants = Constants::new(s)?;
    for (first_step, (name, _)) in STEPS.iter().enumerate() {
        let rng = &mut Rng::with_seed(first_step as u64);
        let mut compared = 0;
        for tries in 0.. {
            assert!(tries < MOST_TRIES, "too few programs with {name} are smooth");
            let program = random_program(rng, first_step);
            compared += usize::from(compare(s, rng, &program, &constants)?);
            if compared == ROUNDS {
                break;
            }
        }
    }
    Ok(())
}
