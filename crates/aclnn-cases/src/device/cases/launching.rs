//! Views, streams, pinned copies, plans and graphs, on integers so that every result is exact.

use aclnn::Tensor;

use super::prelude::*;

const SIDE: usize = 512;
const SQUARE: [usize; 2] = [SIDE, SIDE];
/// A shape that no other case has, since a call that is in CANN's cache cannot be made repeatable.
const RECORDED: [usize; 1] = [SIDE + 1];

pub(super) fn cases() -> Vec<Case> {
    let cases = [
        Case::new("adds", DType::I32, views).named("views"),
        Case::new("cast", DType::Bool, strided_bools).named("cast of a strided bool tensor"),
        Case::new("adds", DType::I32, two_streams).named("two streams"),
        Case::new("adds", DType::I32, pinned_copies).named("pinned copies"),
        Case::new("adds", DType::I32, plan).named("plan"),
        Case::new("adds", DType::I32, graph).named("graph"),
    ];
    cases.into_iter().map(|case| case.rounds(1).untimed()).collect()
}

/// A dense tensor, and what it holds.
fn integers(trial: &mut Trial, shape: &[usize]) -> Result<(Tensor<i32>, Vec<f64>)> {
    let numbers = trial.numbers(shape.iter().product(), -1e6..1e6);
    let data: Vec<i32> = numbers.into_iter().map(|number| number as i32).collect();
    Ok((trial.stream.upload(&data, shape)?, data.into_iter().map(f64::from).collect()))
}

fn plus(values: &[f64], addend: f64) -> Vec<f64> {
    values.iter().map(|value| value + addend).collect()
}

/// Three launches, with two temporaries.
fn plus_three(stream: &Stream, x: &Tensor<i32>) -> Result<Tensor<i32>> {
    ops::adds(stream, &ops::adds(stream, x, 1)?, 2.0)
}

/// Adds 1 to some columns of a transposed matrix, and stores them in other columns of another.
fn views(trial: &mut Trial) -> Outcome {
    const COLUMNS: usize = 100;
    const FIRST_READ: usize = 3;
    const FIRST_WRITTEN: usize = 7;
    let (x, values) = integers(trial, &SQUARE)?;
    let (mut out, mut want) = integers(trial, &SQUARE)?;
    let from = x.transpose(0, 1)?.narrow(1, FIRST_READ, COLUMNS)?;
    ops::adds_into(
        &trial.stream,
        &from,
        1,
        &mut out.view_mut().narrow(1, FIRST_WRITTEN, COLUMNS)?,
    )?;
    for row in 0..SIDE {
        for column in 0..COLUMNS {
            want[row * SIDE + FIRST_WRITTEN + column] =
                values[(FIRST_READ + column) * SIDE + row] + 1.0;
        }
    }
    trial.expect_tensor(&out, &SQUARE, &want)
}

/// CANN's manual rules this out, although its source treats `bool` like any other type.
fn strided_bools(trial: &mut Trial) -> Outcome {
    let flags: Vec<bool> = trial.numbers(SIDE * SIDE, -1.0..1.0).iter().map(|&x| x > 0.0).collect();
    let mask = trial.stream.upload(&flags, &SQUARE)?;
    let got = ops::cast::<f32>(&trial.stream, &mask.transpose(0, 1)?)?;
    let transposed = |index: usize| f64::from(flags[index % SIDE * SIDE + index / SIDE]);
    trial.expect_tensor(&got, &SQUARE, &Vec::from_iter((0..SIDE * SIDE).map(transposed)))
}

fn two_streams(trial: &mut Trial) -> Outcome {
    const ROUNDS: u32 = 20;
    let (mut x, values) = integers(trial, &SQUARE)?;
    let other = trial.stream.device().stream()?;
    for _ in 0..ROUNDS {
        ops::adds_in_place(&trial.stream, &mut x, 1)?;
        x = plus_three(&other, &x)?;
    }
    trial.expect_tensor(&x, &SQUARE, &plus(&values, f64::from(ROUNDS * (1 + 3))))
}

fn pinned_copies(trial: &mut Trial) -> Outcome {
    let (x, mut values) = integers(trial, &SQUARE)?;
    let stream = &trial.stream;
    let mut buffer = stream.device().pinned(SIDE * SIDE)?;
    let mut back = stream.zeros(&SQUARE)?;
    stream.download_pinned(&x, &mut buffer)?;
    buffer.as_mut_slice()?.reverse();
    stream.upload_pinned(&buffer, &mut back)?;
    buffer.as_mut_slice()?.fill(0);
    values.reverse();
    trial.expect_tensor(&back, &SQUARE, &values)
}

fn plan(trial: &mut Trial) -> Outcome {
    let mut x = trial.stream.zeros(&RECORDED)?;
    let (plan, y) = trial.stream.plan(|s| plus_three(s, &x))?;
    repeat(trial, &mut x, &y, |stream| plan.run(stream))
}

fn graph(trial: &mut Trial) -> Outcome {
    let mut x = trial.stream.zeros(&RECORDED)?;
    let (graph, y) = trial.stream.capture(|s| plus_three(s, &x))?;
    repeat(trial, &mut x, &y, |stream| graph.replay(stream))
}

/// Runs a recording of [`plus_three`] from `x` to `y` on new data three times.
fn repeat(
    trial: &mut Trial,
    x: &mut Tensor<i32>,
    y: &Tensor<i32>,
    run: impl Fn(&Stream) -> Result<()>,
) -> Outcome {
    for _ in 0..3 {
        let (fresh, values) = integers(trial, &RECORDED)?;
        ops::copy_into(&trial.stream, &fresh, x)?;
        run(&trial.stream)?;
        trial.expect_tensor(y, &RECORDED, &plus(&values, 3.0))?;
    }
    Ok(())
}
