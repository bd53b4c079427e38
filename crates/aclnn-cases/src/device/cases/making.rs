//! `full`, `fill`, `arange` and `cat`.

use aclnn::{bf16, f16};

use super::prelude::*;

pub(super) fn cases() -> Vec<Case> {
    let others = [DType::Bool, DType::U8, DType::U16, DType::U64].into_iter().flat_map(moves);
    NUMERIC.into_iter().flat_map(cases_in).chain(others).collect()
}

fn cases_in(dtype: DType) -> impl Iterator<Item = Case> {
    moves(dtype).into_iter().chain([Case::new("arange", dtype, arange)])
}

/// The operators that only move values.
fn moves(dtype: DType) -> [Case; 2] {
    [Case::new("fill", dtype, fill).exact().rounds(32), Case::new("cat", dtype, cat).exact()]
}

fn fill(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let dtype = trial.dtype;
    let value = trial.vary(42.5, |rng| 90.0 * rng.f64());
    // The value's type settles the dtype of the output.
    let out = trial.operand_of(dtype, &shape, &no_values)?;
    let forms = Forms {
        new: &|s| with_type!(dtype, T => Ok(s.full(&shape, T::of(value))?.into())),
        into: &|s, out| with_type!(dtype, T => ops::fill(s, out, T::of(value))),
    };
    let results = trial.launch_on(out, forms)?;
    let zeros: DynTensor =
        trial.launch(|s| with_type!(dtype, T => Ok(s.zeros::<T>(&shape)?.into())))?;

    let count = shape.iter().product();
    trial.expect_results(&results, &vec![value; count])?;
    trial.expect_tensor(&zeros, &shape, &vec![0.0; count])
}

fn arange(trial: &mut Trial) -> Outcome {
    let len = trial.side().map_or(4181, |side| side * side);
    let len = trial.vary(len, |rng| [rng.usize(..40), rng.usize(..5000)][rng.usize(..2)]);
    // Every element is a multiple of this unit, so that f32 computes it without rounding.
    let unit = if trial.dtype.rounded(0.5) == 0.0 { 1.0 } else { 1.0 / 1024.0 };
    let start = unit * trial.vary(-7.0, |rng| f64::from(rng.i32(-9000..9000)));
    let step = unit * trial.vary(1.0, |rng| f64::from(rng.i32(1..999) * [1, -1][rng.usize(..2)]));
    // The end is the next element, or the first number after the last.
    let next = start + step * len as f64;
    let end =
        trial.vary(next, |rng| if rng.bool() { next } else { next - step + unit.copysign(step) });
    let dtype = trial.dtype;
    let forms = Forms {
        new: &|s| {
            with_type!(dtype, T in [f32, f16, bf16, i32, i64] => {
                Ok(ops::arange::<T>(s, start, end, step)?.into())
            })
        },
        into: &|s, out| ops::arange_into(s, start, end, step, out),
    };
    let results = trial.launch_forms(&[len], forms)?;

    let want: Vec<f64> = (0..len).map(|index| start + step * index as f64).collect();
    trial.expect_results(&results, &want)
}

fn cat(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    if shape.is_empty() {
        shape.push(1);
    }
    let axis = trial.vary(shape.len() - 1, |rng| rng.usize(..shape.len()));
    let extent = shape[axis];
    let mut cuts = trial
        .vary(vec![extent / 2], |rng| (0..rng.usize(..5)).map(|_| rng.usize(..=extent)).collect());
    cuts.extend([0, extent]);
    cuts.sort_unstable();
    let mut parts = Vec::new();
    for pair in cuts.windows(2) {
        let mut shape_of_part = shape.clone();
        shape_of_part[axis] = pair[1] - pair[0];
        parts.push(trial.input(&shape_of_part, 0.0..90.0)?);
    }
    let views = || Vec::from_iter(parts.iter().map(Operand::view));
    let results = trial.launch_forms(&shape, forms!(cat, cat_into, &views(), axis))?;

    // For each index of the earlier axes, the parts take turns.
    let turns: usize = shape[..axis].iter().product();
    let mut want = Vec::new();
    for turn in 0..turns {
        for part in &parts {
            let share = part.values().len() / turns;
            want.extend_from_slice(&part.values()[turn * share..][..share]);
        }
    }
    trial.expect_results(&results, &want)
}
