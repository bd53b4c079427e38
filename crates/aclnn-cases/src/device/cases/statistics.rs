//! Variances, norms, products, `logsumexp`, `any` and `all`.

use aclnn::Keep;

use super::prelude::*;
use crate::reference::reduce::lines;
use crate::reference::statistics as reference;

/// Fewer than the usual, since they share one template with the other reductions.
const ROUNDS: u64 = 48;

/// Checks both forms, with and without their axes, given `x`, the definition of one line's result, and any
/// further argument.
macro_rules! check {
    ($trial:expr, $name:ident, $name_into:ident, $x:ident, |$line:ident| $definition:expr $(, $argument:expr)?) => {
        check($trial, &$x, &|$line| $definition.into(), &|trial, shape, axes, keep| {
            let kept = forms!($name, $name_into, &$x.view(), Keep(axes) $(, $argument)?);
            let dropped = forms!($name, $name_into, &$x.view(), axes $(, $argument)?);
            trial.launch_forms(shape, if keep { kept } else { dropped })
        })
    };
}

pub(super) fn cases() -> Vec<Case> {
    let floats = FLOATS.into_iter().flat_map(|dtype| {
        [
            Case::new("var", dtype, var),
            Case::new("std", dtype, standard_deviation),
            Case::new("norm", dtype, norm),
            Case::new("logsumexp", dtype, logsumexp),
        ]
    });
    let products = NUMERIC.map(|dtype| Case::new("prod", dtype, prod));
    let flags = [Case::new("any", DType::Bool, any), Case::new("all", DType::Bool, all)];
    floats.chain(products).chain(flags).map(|case| case.approximate().rounds(ROUNDS)).collect()
}

/// Launches both forms, given the result's shape, the axes, and whether it keeps them.
type LaunchForms<'a> = &'a dyn Fn(&mut Trial, &[usize], &[usize], bool) -> Outcome<Results>;

fn check(
    trial: &mut Trial,
    x: &Operand,
    definition: &dyn Fn(&[f64]) -> Want,
    launch: LaunchForms,
) -> Outcome {
    let shape = x.shape();
    let usual = vec![(vec![1], false), (vec![0], true), (vec![0, 1], false)];
    let random = |rng: &mut Rng| {
        let mut axes: Vec<usize> = (0..shape.len()).filter(|_| rng.u8(..5) < 3).collect();
        rng.shuffle(&mut axes);
        vec![(axes, rng.bool())]
    };
    for (axes, keep) in trial.vary(usual, random) {
        let extent =
            |axis| if axes.contains(&axis) { keep.then_some(1) } else { Some(shape[axis]) };
        let result_shape: Vec<usize> = (0..shape.len()).filter_map(extent).collect();
        let results = launch(trial, &result_shape, &axes, keep)?;
        let want: Vec<Want> =
            lines(x.values(), shape, &axes).iter().map(|it| definition(it)).collect();
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}

/// Numbers around `centre`. A property test sometimes has a few zeros, NaNs and infinities among them.
fn input(trial: &mut Trial, shape: &[usize], centre: f64, radius: f64) -> Result<Operand> {
    const SPECIAL: [f64; 4] = [0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
    trial.operand(shape, &|trial, count| {
        let mut values = trial.numbers(count, centre - radius..centre + radius);
        trial.vary((), |rng| {
            for _ in 0..rng.usize(..8).saturating_sub(4).min(count) {
                values[rng.usize(..count)] = SPECIAL[rng.usize(..SPECIAL.len())];
            }
        });
        values
    })
}

/// Its mean is often large beside its spread. Also gives a correction.
fn sample(trial: &mut Trial) -> Result<(Operand, usize)> {
    let shape = trial.shape();
    let large = if trial.dtype == DType::F32 { 1000.0 } else { 100.0 };
    let mean = trial.vary(large, |rng| if rng.bool() { -large } else { 0.0 });
    Ok((input(trial, &shape, mean, 4.0)?, trial.vary(1, |rng| rng.usize(..3))))
}

/// Near 0, a result's error no longer shrinks with it.
fn rounded_in(dtype: DType, value: f64) -> Want {
    Want { value, scale: dtype.least_normal() }
}

fn var(trial: &mut Trial) -> Outcome {
    let (x, correction) = sample(trial)?;
    let dtype = trial.dtype;
    check!(
        trial,
        var,
        var_into,
        x,
        |line| rounded_in(dtype, reference::variance(line, correction)),
        correction
    )
}

fn standard_deviation(trial: &mut Trial) -> Outcome {
    let (x, correction) = sample(trial)?;
    check!(trial, std, std_into, x, |line| reference::variance(line, correction).sqrt(), correction)
}

fn norm(trial: &mut Trial) -> Outcome {
    const FOR_ANY_SHAPE: [f32; 7] = [0.0, 1.0, 2.0, 3.0, 1.5, 4.5, 80.0];
    const NOT_FOR_EMPTY: [f32; 4] = [f32::INFINITY, f32::NEG_INFINITY, -1.0, -30.0];
    let shape = trial.shape();
    let p = trial.vary(2.0, |rng| match rng.u8(..3) == 0 && !shape.contains(&0) {
        true => NOT_FOR_EMPTY[rng.usize(..NOT_FOR_EMPTY.len())],
        false => FOR_ANY_SHAPE[rng.usize(..FOR_ANY_SHAPE.len())],
    });
    let (x, dtype) = (input(trial, &shape, 0.0, 9.0)?, trial.dtype);
    check!(trial, norm, norm_into, x, |line| rounded_in(dtype, reference::norm(line, p.into())), p)
}

fn logsumexp(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let centre = trial.vary(200.0, |rng| [-200.0, 0.0, 200.0][rng.usize(..3)]);
    let x = input(trial, &shape, centre, 9.0)?;
    // The logarithm has an absolute error.
    check!(trial, logsumexp, logsumexp_into, x, |line| Want {
        value: reference::logsumexp(line),
        scale: 1.0
    })
}

/// All but a few factors are near 1 or -1, so that no product overflows.
fn prod(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let x = trial.operand(&shape, &|trial, count| {
        let near_one = |u: f64| (1.0 + (u.abs() - 0.5) / 32.0).copysign(u);
        let mut factors: Vec<f64> =
            trial.numbers(count, -1.0..1.0).into_iter().map(near_one).collect();
        if !FLOATS.contains(&trial.dtype) {
            factors.iter_mut().for_each(|factor| *factor = factor.round());
        }
        factors.iter_mut().step_by(count / 6 + 1).for_each(|factor| *factor *= 3.0);
        factors
    })?;
    check!(trial, prod, prod_into, x, |line| line.iter().product::<f64>())
}

/// So few flags are `rare` that some lines have none.
fn flags(trial: &mut Trial, rare: bool) -> Result<Operand> {
    let shape = trial.shape();
    let share = trial.vary(0.01, |rng| [0.0, 0.01, 0.3][rng.usize(..3)]);
    trial.operand(&shape, &|trial, count| {
        trial.numbers(count, 0.0..1.0).into_iter().map(|u| f64::from((u < share) == rare)).collect()
    })
}

fn any(trial: &mut Trial) -> Outcome {
    let x = flags(trial, true)?;
    check!(trial, any, any_into, x, |line| f64::from(line.contains(&1.0)))
}

fn all(trial: &mut Trial) -> Outcome {
    let x = flags(trial, false)?;
    check!(trial, all, all_into, x, |line| f64::from(!line.contains(&0.0)))
}
