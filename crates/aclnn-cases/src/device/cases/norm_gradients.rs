//! The norms that give their statistics, and the backward operators that take them.

use aclnn::{DynView, NormStatistics, Wanted};

use super::gradients::gradient;
use super::prelude::*;
use crate::reference::{gradients, networks};

#[derive(Clone, Copy, PartialEq)]
enum Norm {
    Layer,
    Rms,
    /// With a residual of zeros, so that the sum is `x`.
    AddRms,
}

/// Which of the two operators a case launches as its own. Each case checks the results of both.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Forward,
    Backward,
}

pub(super) fn cases() -> Vec<Case> {
    let operators = [
        ("layer_norm_with_statistics", Norm::Layer, Subject::Forward),
        ("layer_norm_backward", Norm::Layer, Subject::Backward),
        ("rms_norm_with_statistics", Norm::Rms, Subject::Forward),
        ("add_rms_norm_with_statistics", Norm::AddRms, Subject::Forward),
        ("rms_norm_backward", Norm::Rms, Subject::Backward),
    ];
    let cases_in = |dtype| {
        operators.map(|(name, norm, subject)| {
            let case = Case::new(name, dtype, move |trial| both_ways(trial, norm, subject));
            match subject {
                Subject::Forward => case.rounds(8).untimed(),
                Subject::Backward => case.rounds(32),
            }
        })
    };
    FLOATS.into_iter().flat_map(cases_in).map(Case::approximate).collect()
}

fn both_ways(trial: &mut Trial, norm: Norm, subject: Subject) -> Outcome {
    let shape = trial.shape();
    let last = shape.len().saturating_sub(1);
    let end = &shape[trial.vary(last, |rng| rng.usize(..=last))..];
    let centre = trial.vary(0.0, |rng| 4.0 * rng.f64());
    let grad = gradient(trial, &shape)?;
    let x = trial.input(&shape, centre - 2.0..centre + 2.0)?;
    let weight = trial.input(end, 1.0..2.0)?;
    let weight = (norm == Norm::AddRms || trial.vary(true, Rng::bool)).then_some(&weight);
    let eps = trial.vary(1e-5, |rng| [1e-3, 0.5][rng.usize(..2)]);
    let wanted = trial.vary(Wanted::ALL, |rng| {
        let [x, weight, bias] = [(); 3].map(|()| rng.u8(..4) > 0);
        Wanted { x, weight, bias }
    });

    let forward =
        |s: &Stream, x: DynView, weight: Option<DynView>, residual: Option<DynView>| match (
            norm, residual, &weight,
        ) {
            (Norm::Layer, ..) => ops::layer_norm_with_statistics(s, &x, end, weight, None, eps),
            (_, Some(residual), Some(weight)) => {
                let (y, _, statistics) =
                    ops::add_rms_norm_with_statistics(s, &x, &residual, weight, eps)?;
                Ok((y, statistics))
            }
            _ => ops::rms_norm_with_statistics(s, &x, end, weight, eps),
        };
    let backward = |s: &Stream, statistics: &NormStatistics| {
        let (grad, x, weight) = (&grad.view(), &x.view(), weight.map(Operand::view));
        match norm {
            Norm::Layer => ops::layer_norm_backward(s, grad, x, weight, statistics, wanted),
            _ => ops::rms_norm_backward(s, grad, x, weight, statistics, wanted),
        }
    };
    let (y, got) = if subject == Subject::Forward {
        let zeros = |trial: &mut Trial| trial.input(&shape, 0.0..0.0);
        let residual = (norm == Norm::AddRms).then(|| zeros(trial)).transpose()?;
        let (y, statistics) = trial.launch(|s| {
            forward(s, x.view(), weight.map(Operand::view), residual.as_ref().map(Operand::view))
        })?;
        (y, backward(&trial.stream, &statistics)?)
    } else {
        let dtype = trial.dtype;
        let results = trial.resource(|s| {
            if s.device() == x.view().device() {
                forward(s, x.view(), weight.map(Operand::view), None)
            } else {
                forward(s, DynTensor::zeros(s, dtype, &shape)?.view(), None, None)
            }
        })?;
        (results.own.0.clone(), trial.launch(|s| backward(s, &results.get().1))?)
    };

    let want = Definition::new(&grad, &x, weight, end, eps, norm == Norm::Layer);
    trial.expect_tensor(&y, &shape, &want.y)?;
    for (got, is_wanted, shape, want) in [
        (got.x, wanted.x, &shape[..], want.dx),
        (got.weight, wanted.weight, end, want.dweight),
        (got.bias, wanted.bias && norm == Norm::Layer, end, want.dbias),
    ] {
        if got.as_ref().map(DynTensor::dtype) != is_wanted.then_some(trial.dtype) {
            trial.comparison.fail(format!("a gradient is {got:?}, for {wanted:?}"));
        }
        got.iter().try_for_each(|got| trial.expect_tensor(got, shape, &want))?;
    }
    Ok(())
}

struct Definition {
    y: Vec<Want>,
    dx: Vec<Want>,
    dweight: Vec<Want>,
    dbias: Vec<Want>,
}

impl Definition {
    fn new(
        grad: &Operand,
        x: &Operand,
        weight: Option<&Operand>,
        end: &[usize],
        eps: f32,
        is_centred: bool,
    ) -> Self {
        let len: usize = end.iter().product();
        let weights = weight.map_or(vec![1.0; len], |it| it.values().to_vec());
        let sums = vec![Want::from(0.0); len];
        let mut want = Self { y: Vec::new(), dx: Vec::new(), dweight: sums.clone(), dbias: sums };
        for (grad, x) in grad.values().chunks(len.max(1)).zip(x.values().chunks(len.max(1))) {
            let centre = if is_centred { networks::mean(x) } else { 0.0 };
            let rstd = networks::rstd(x, centre, f64::from(eps));
            let normed: Vec<f64> = x.iter().map(|x| (x - centre) * rstd).collect();
            // The mean is off by a few roundings, and rstd magnifies that.
            let scale = 0.1 * (1.0 + centre.abs() * rstd);
            for i in 0..len {
                want.y.push(Want { value: normed[i] * weights[i], scale });
                want.dweight[i].value += grad[i] * normed[i];
                want.dweight[i].scale += scale;
                want.dbias[i].value += grad[i];
                want.dbias[i].scale += 0.1;
            }
            let weighted: Vec<f64> = grad.iter().zip(&weights).map(|(a, b)| a * b).collect();
            let dx = gradients::norm(&weighted, &normed, rstd, is_centred);
            want.dx.extend(dx.into_iter().map(|value| Want { value, scale: 2.0 * scale * rstd }));
        }
        want
    }
}
