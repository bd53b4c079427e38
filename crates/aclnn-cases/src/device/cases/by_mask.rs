//! The positions and the elements where a mask is true.

use super::prelude::*;

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for dtype in NUMERIC.into_iter().chain([DType::I8, DType::U8, DType::Bool]) {
        cases.extend([
            Case::new("nonzero", dtype, |trial| nonzero(trial, false)).unrepeatable(),
            Case::new("nonzero_padded", dtype, |trial| nonzero(trial, true)),
            Case::new("masked_select", dtype, |trial| select(trial, false)).unrepeatable(),
            Case::new("masked_select_padded", dtype, |trial| select(trial, true)),
        ]);
    }
    cases.into_iter().map(|case| case.exact().rounds(16)).collect()
}

/// Ones and zeros. In a property test, sometimes only one of the two.
fn flags(trial: &mut Trial, count: usize) -> Vec<f64> {
    let share = trial.vary(0.3, |rng| f64::from(rng.u8(..=5)) / 5.0);
    trial.numbers(count, 0.0..1.0).into_iter().map(|number| f64::from(number < share)).collect()
}

/// A size for the padded form, which may be too small or exceed the number of elements.
fn size(trial: &mut Trial, shape: &[usize]) -> usize {
    let len: usize = shape.iter().product();
    trial.vary(len / 2, |rng| rng.usize(..len + 4))
}

fn padded(mut values: Vec<f64>, len: usize, padding: f64) -> Vec<f64> {
    values.resize(len, padding);
    values
}

fn nonzero(trial: &mut Trial, is_padded: bool) -> Outcome {
    let shape = trial.shape();
    let rank = shape.len();
    let x = trial.operand(&shape, &flags)?;
    let found: Vec<usize> =
        (0..x.values().len()).filter(|&index| x.values()[index] != 0.0).collect();
    let coordinate = |index: usize, axis: usize| {
        (index / shape[axis + 1..].iter().product::<usize>() % shape[axis]) as f64
    };
    let rows = found.iter().flat_map(|&index| (0..rank).map(move |axis| coordinate(index, axis)));
    let want: Vec<f64> = rows.collect();
    if !is_padded {
        let new = trial.launch(|s| ops::nonzero(s, &x.view()))?;
        return trial.expect_tensor(&new, &[found.len(), rank], &want);
    }

    let size = size(trial, &shape);
    let mut out = trial.output_of(DType::I64, &[size, rank])?;
    let mut count = trial.output_of(DType::I64, &[])?;
    trial.launch(|s| {
        ops::nonzero_padded_into(s, &x.view(), size, &mut out.view_mut(), &mut count.view_mut())
    })?;
    let (new, new_count) = trial.launch(|s| ops::nonzero_padded(s, &x.view(), size))?;
    let want = padded(want, size * rank, -1.0);
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &[size, rank], &want)?;
    trial.expect(&count, &[found.len() as f64])?;
    trial.expect_tensor(&new_count, &[], &[found.len() as f64])
}

fn select(trial: &mut Trial, is_padded: bool) -> Outcome {
    let shape = trial.shape();
    let mut shapes = [shape.clone(), trial.shape_within(&shape)];
    if trial.vary(false, Rng::bool) {
        shapes.reverse();
    }
    let x = trial.input(&shapes[0], 0.0..90.0)?;
    let mask = trial.operand_of(DType::Bool, &shapes[1], &flags)?;
    let chosen = || -> Vec<f64> {
        let pairs = x.values_as(&shape).into_iter().zip(mask.values_as(&shape));
        pairs.filter(|&(_, flag)| flag != 0.0).map(|(element, _)| element).collect()
    };
    if !is_padded {
        let new = trial.launch(|s| ops::masked_select(s, &x.view(), &mask.view()))?;
        let want = chosen();
        return trial.expect_tensor(&new, &[want.len()], &want);
    }

    let size = size(trial, &shape);
    let mut out = trial.output(&[size])?;
    let mut count = trial.output_of(DType::I64, &[])?;
    trial.launch(|s| {
        let (x, mask) = (&x.view(), &mask.view());
        ops::masked_select_padded_into(s, x, mask, size, &mut out.view_mut(), &mut count.view_mut())
    })?;
    let (new, new_count) =
        trial.launch(|s| ops::masked_select_padded(s, &x.view(), &mask.view(), size))?;
    let found = [chosen().len() as f64];
    let want = padded(chosen(), size, 0.0);
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &[size], &want)?;
    trial.expect(&count, &found)?;
    trial.expect_tensor(&new_count, &[], &found)
}
