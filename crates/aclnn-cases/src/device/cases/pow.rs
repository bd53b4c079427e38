//! A tensor to the power of a scalar.

use aclnn::{Numeric, bf16, f16, ops};

use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::{Case, Number, Real};

pub(super) fn cases() -> Vec<Case> {
    vec![
        Case::new::<f32>("pow", of_floats::<f32>).within(f32::FEW_ROUNDINGS),
        Case::new::<f16>("pow", of_floats::<f16>).within(f16::FEW_ROUNDINGS),
        Case::new::<bf16>("pow", of_floats::<bf16>).within(bf16::FEW_ROUNDINGS),
        Case::new::<i32>("pow", of_integers::<i32>),
        Case::new::<i64>("pow", of_integers::<i64>),
    ]
}

fn of_floats<T: Real>(trial: &mut Trial) -> Outcome {
    // Neither half type holds 0.3 or -1.7.
    const EXPONENTS: [f32; 9] = [0.0, 1.0, 2.0, 3.0, -1.0, 0.5, -0.5, 0.3, -1.7];
    let shape = trial.shape();
    let exponent = trial.vary(0.3, |rng| EXPONENTS[rng.usize(..EXPONENTS.len())]);
    let bases = trial.vary(0.1..30.0, |_| -10.0..30.0);
    let x = trial.input::<T>(&shape, bases)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::pow_into(s, &x.view(), exponent, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::pow(s, &x.view(), exponent))?;

    let definition = |x: &f64| Want { value: x.powf(exponent.into()), scale: T::LEAST_NORMAL };
    let want: Vec<Want> = x.values().iter().map(definition).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn of_integers<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // 20⁷ fits i32.
    let exponent = trial.vary(3, |rng| rng.i32(0..=7));
    let x = trial.input::<T>(&shape, -20.0..20.0)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::pow_into(s, &x.view(), exponent, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::pow(s, &x.view(), exponent))?;

    let want: Vec<f64> = x.values().iter().map(|x| x.powi(exponent)).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}
