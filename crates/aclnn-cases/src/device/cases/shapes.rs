//! `pad`, `flip`, `roll`, `repeat`, `stack`, `tril`, `triu` and `one_hot`.

use aclnn::{Pad, PadMode, bf16};

use super::prelude::*;
use crate::reference::shapes::{each_position, moved};

pub(super) fn cases() -> Vec<Case> {
    // They move bits, so one type of each size will do.
    [DType::F32, DType::Bf16, DType::I64, DType::U8].into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 10] {
    let padding = |name: &str, mode| {
        Case::new("pad", dtype, move |trial| pad(trial, mode)).named(format!("pad {name} {dtype}"))
    };
    [
        padding("constant", PadMode::Constant(FILLER.into())),
        padding("reflect", PadMode::Reflect),
        padding("replicate", PadMode::Replicate),
        Case::new("flip", dtype, flip),
        Case::new("roll", dtype, roll),
        Case::new("repeat", dtype, repeat),
        Case::new("stack", dtype, stack),
        Case::new("tril", dtype, tril),
        Case::new("triu", dtype, triu),
        Case::new("one_hot", dtype, one_hot),
    ]
    .map(|case| case.exact().rounds(24))
}

/// No input has this value.
const FILLER: f64 = 95.0;

fn input(trial: &mut Trial, shape: &[usize]) -> Result<Operand> {
    trial.input(shape, 1.0..90.0)
}

/// All axes of this rank, but in a property test at most three, in any order.
fn some_axes(trial: &mut Trial, rank: usize) -> Vec<usize> {
    let mut axes: Vec<usize> = (0..rank).collect();
    trial.vary(axes.clone(), |rng| {
        rng.shuffle(&mut axes);
        axes.truncate(rng.usize(..8).div_ceil(3));
        axes
    })
}

fn pad(trial: &mut Trial, mode: PadMode) -> Outcome {
    let shape = trial.shape();
    let mut padded = shape.clone();
    let mut pads = Vec::new();
    for axis in some_axes(trial, shape.len()) {
        let most = match mode {
            PadMode::Reflect => shape[axis].saturating_sub(1).min(20),
            PadMode::Replicate => (2 * shape[axis]).min(20),
            _ => 3,
        };
        let [before, after] =
            [2, 3].map(|usual| trial.vary(usual, |rng| rng.usize(..=most)).min(most));
        padded[axis] += before + after;
        pads.push(Pad { axis, before, after });
    }
    let x = input(trial, &shape)?;
    let results = trial.launch_forms(&padded, forms!(pad, pad_into, &x.view(), &pads, mode))?;

    let want = moved(x.values(), [&shape, &padded], FILLER, |axis, index| {
        let before = pads.iter().find(|pad| pad.axis == axis).map_or(0, |pad| pad.before);
        let index = index - before as i64;
        let last = shape[axis] as i64 - 1;
        match mode {
            PadMode::Reflect => Some(last - (last - index.abs()).abs()),
            PadMode::Replicate => Some(index.clamp(0, last)),
            _ => (0..=last).contains(&index).then_some(index),
        }
    });
    trial.expect_results(&results, &want)
}

fn flip(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let axes = some_axes(trial, shape.len());
    let x = input(trial, &shape)?;
    let results = trial.launch_forms(&shape, forms!(flip, flip_into, &x.view(), &axes))?;

    let want = moved(x.values(), [&shape, &shape], FILLER, |axis, index| {
        Some(if axes.contains(&axis) { shape[axis] as i64 - 1 - index } else { index })
    });
    trial.expect_results(&results, &want)
}

fn roll(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let axes = some_axes(trial, shape.len());
    let shifts: Vec<isize> = axes.iter().map(|_| trial.vary(5, |rng| rng.isize(-99..99))).collect();
    let x = input(trial, &shape)?;
    let results = trial.launch_forms(&shape, forms!(roll, roll_into, &x.view(), &shifts, &axes))?;

    let want = moved(x.values(), [&shape, &shape], FILLER, |axis, index| {
        let shift = axes.iter().position(|&it| it == axis).map_or(0, |place| shifts[place]);
        Some((index - shift as i64).rem_euclid(shape[axis] as i64))
    });
    trial.expect_results(&results, &want)
}

fn repeat(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let new_axes = trial.vary(0, |rng| rng.usize(..2)).min(8 - shape.len());
    let extended = [&vec![1; new_axes][..], &shape].concat();
    let mut counts = vec![1; extended.len()];
    for axis in some_axes(trial, extended.len()) {
        counts[axis] = trial.vary(2, |rng| [0, 2, 2, 2, 2, 3, 3, 3][rng.usize(..8)]);
    }
    let repeated: Vec<usize> = extended.iter().zip(&counts).map(|(n, count)| n * count).collect();
    let x = input(trial, &shape)?;
    let results = trial.launch_forms(&repeated, forms!(repeat, repeat_into, &x.view(), &counts))?;

    let source = |axis: usize, index: i64| Some(index % extended[axis] as i64);
    trial.expect_results(&results, &moved(x.values(), [&extended, &repeated], FILLER, source))
}

fn stack(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    shape.truncate(7);
    let axis = trial.vary(0, |rng| rng.usize(..=shape.len()));
    let count = trial.vary(2, |rng| rng.usize(1..4));
    let parts = (0..count).map(|_| input(trial, &shape)).collect::<Result<Vec<_>>>()?;
    let views = || Vec::from_iter(parts.iter().map(Operand::view));
    let mut stacked = shape.clone();
    stacked.insert(axis, count);
    let results = trial.launch_forms(&stacked, forms!(stack, stack_into, &views(), axis))?;

    let want = each_position(&stacked, |indices| {
        let others = (0..stacked.len()).filter(|&other| other != axis);
        let position = others.fold(0, |so_far, other| so_far * stacked[other] + indices[other]);
        parts[indices[axis]].values()[position]
    });
    trial.expect_results(&results, &want)
}

/// Matrices, and a diagonal that may lie beyond them.
fn matrices(trial: &mut Trial) -> Result<(Operand, isize)> {
    let mut shape = trial.shape();
    while shape.len() < 2 {
        shape.insert(0, 3);
    }
    let reach = shape[shape.len() - 1] as isize + 2;
    let diagonal = trial.vary(1, |rng| rng.isize(-reach..reach));
    Ok((input(trial, &shape)?, diagonal))
}

/// The elements whose column less their row is kept, and else zeros.
fn triangle(x: &Operand, is_kept: impl Fn(isize) -> bool) -> Vec<f64> {
    let ones = each_position(x.shape(), |indices| {
        let [row, col] = [2, 1].map(|from_end| indices[indices.len() - from_end] as isize);
        is_kept(col - row).into()
    });
    ones.iter().zip(x.values()).map(|(one, value)| one * value).collect()
}

fn tril(trial: &mut Trial) -> Outcome {
    let (x, diagonal) = matrices(trial)?;
    let results = trial.launch_forms(x.shape(), forms!(tril, tril_into, &x.view(), diagonal))?;
    trial.expect_results(&results, &triangle(&x, |own| own <= diagonal))
}

fn triu(trial: &mut Trial) -> Outcome {
    let (x, diagonal) = matrices(trial)?;
    let results = trial.launch_forms(x.shape(), forms!(triu, triu_into, &x.view(), diagonal))?;
    trial.expect_results(&results, &triangle(&x, |own| own >= diagonal))
}

fn one_hot(trial: &mut Trial) -> Outcome {
    let mut samples = trial.shape();
    let classes = samples.pop().unwrap_or(3).max(1);
    let numbers = trial.numbers(samples.iter().product(), 0.0..classes as f64);
    let labels: Vec<usize> = numbers.into_iter().map(|number| number as usize).collect();
    let indices = trial.resource(|s| s.upload_indices(&labels, &samples, classes))?;
    let dtype = trial.dtype;
    let forms = Forms {
        new: &|s| {
            with_type!(dtype, T in [f32, bf16, i64, u8] => {
                Ok(ops::one_hot::<T>(s, indices.get(), classes)?.into())
            })
        },
        into: &|s, out| ops::one_hot_into(s, indices.get(), classes, out),
    };
    let results = trial.launch_forms(&[&samples[..], &[classes]].concat(), forms)?;

    let want = each_position(&[labels.len(), classes], |at| (labels[at[0]] == at[1]).into());
    trial.expect_results(&results, &want)
}
