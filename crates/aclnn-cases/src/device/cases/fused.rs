//! The fused steps of a transformer's layer.

use aclnn::RopePairs;

use super::attention::Pass;
use super::prelude::*;
use crate::reference::networks::rstd;

pub(super) fn cases() -> Vec<Case> {
    let cases_in = |dtype| {
        [
            Case::new("add_rms_norm", dtype, add_rms_norm),
            Case::new("swiglu", dtype, swiglu),
            Case::new("rope_pair_in_place", dtype, |trial| rope_pair(trial, Pass::Forward)),
            Case::new("rope_pair_backward_in_place", dtype, |trial| {
                rope_pair(trial, Pass::Backward)
            }),
        ]
    };
    FLOATS.into_iter().flat_map(cases_in).map(Case::approximate).collect()
}

fn add_rms_norm(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let last = shape.len().saturating_sub(1);
    let end = &shape[trial.vary(last, |rng| rng.usize(..=last))..];
    let x = trial.input(&shape, -2.0..2.0)?;
    let residual = trial.input(&shape, -2.0..2.0)?;
    let weight = trial.input(end, -2.0..2.0)?;
    let eps = trial.vary(1e-5, |rng| [1e-12, 1e-5, 0.5][rng.usize(..3)]);
    let mut normed = trial.output(&shape)?;
    let mut sum = trial.output(&shape)?;
    trial.launch(|s| {
        let (x, residual, weight) = (&x.view(), &residual.view(), &weight.view());
        let (normed, sum) = (&mut normed.view_mut(), &mut sum.view_mut());
        ops::add_rms_norm_into(s, x, residual, weight, eps, normed, sum)
    })?;
    let (new_normed, new_sum) =
        trial.launch(|s| ops::add_rms_norm(s, &x.view(), &residual.view(), &weight.view(), eps))?;

    let sums: Vec<f64> = x.values().iter().zip(residual.values()).map(|(a, b)| a + b).collect();
    let mut want = Vec::new();
    for line in sums.chunks(weight.values().len().max(1)) {
        let rstd = rstd(line, 0.0, f64::from(eps));
        for (x, weight) in line.iter().zip(weight.values()) {
            want.push(Want { value: x * rstd * weight, scale: trial.dtype.least_normal() });
        }
    }
    trial.expect(&normed, &want)?;
    trial.expect(&sum, &sums)?;
    trial.expect_tensor(&new_normed, &shape, &want)?;
    trial.expect_tensor(&new_sum, &shape, &sums)
}

fn swiglu(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    let width = shape.pop().unwrap_or(1);
    let x = trial.input(&[&shape[..], &[2 * width]].concat(), -8.0..8.0)?;
    shape.push(width);
    let results = trial.launch_forms(&shape, forms!(swiglu, swiglu_into, &x.view()))?;

    let scale = trial.dtype.least_normal();
    let mut want = Vec::new();
    for row in x.values().chunks(2 * width.max(1)) {
        for (gate, up) in row.iter().zip(&row[width..]) {
            want.push(Want { value: gate / (1.0 + (-gate).exp()) * up, scale });
        }
    }
    trial.expect_results(&results, &want)
}

fn rope_pair(trial: &mut Trial, pass: Pass) -> Outcome {
    let usual = trial.side().map_or([19, 3, 2, 64], |side| [side, side.div_ceil(128), 1, 128]);
    let [tokens, q_heads, k_heads, size] = trial
        .vary(usual, |rng| [rng.usize(..6), rng.usize(..5), rng.usize(..4), 2 * rng.usize(..40)]);
    let batch = trial.vary(vec![], |rng| vec![rng.usize(1..4); rng.usize(..2)]);
    let table_batch = trial.vary(&batch[..], |rng| if rng.bool() { &batch[..] } else { &[] });
    let pairs = trial
        .vary(RopePairs::Halves, |rng| [RopePairs::Halves, RopePairs::Interleaved][rng.usize(..2)]);
    let is_composed = trial.vary(false, |rng| rng.u8(..3) == 0);
    let mut q = trial.state(&[&batch[..], &[tokens, q_heads, size]].concat(), -2.0..2.0)?;
    let mut k = trial.state(&[&batch[..], &[tokens, k_heads, size]].concat(), -2.0..2.0)?;
    // Every entry differs, which shows that each element gets its own.
    let cos = trial.input(&[table_batch, &[tokens, size]].concat(), -1.0..1.0)?;
    let sin = trial.input(cos.shape(), -1.0..1.0)?;
    trial.launch(|s| {
        let mut turn = || {
            let (q, k) = (&mut q.view_mut(), &mut k.view_mut());
            let (cos, sin) = (&cos.view(), &sin.view());
            match pass {
                Pass::Forward => ops::rope_pair_in_place(s, q, k, cos, sin, pairs),
                Pass::Backward => ops::rope_pair_backward_in_place(s, q, k, cos, sin, pairs),
            }
        };
        if is_composed { ops::composing(s.device(), turn) } else { turn() }
    })?;

    for (x, heads) in [(&q, q_heads), (&k, k_heads)] {
        let turned = |index: usize| {
            let (head, at) = (index / size, index % size);
            let (is_first, distance) = match pairs {
                RopePairs::Halves => (at < size / 2, size / 2),
                _ => (at % 2 == 0, 1),
            };
            let x = x.values();
            let partner = if is_first { -x[index + distance] } else { x[index - distance] };
            let entry = (head / heads * size + at) % cos.values().len();
            // An element went into its partner's result with the other sign, and with the partner's sine.
            let sin = match pass {
                Pass::Forward => sin.values()[entry],
                Pass::Backward if is_first => -sin.values()[entry + distance],
                Pass::Backward => -sin.values()[entry - distance],
            };
            let value = x[index] * cos.values()[entry] + partner * sin;
            Want { value, scale: 0.1 }
        };
        trial.expect(x, &Vec::from_iter((0..x.values().len()).map(turned)))?;
    }
    Ok(())
}
