//! A tensor to the power of a scalar.

use super::prelude::*;

pub(super) fn cases() -> Vec<Case> {
    let floats = FLOATS.map(|dtype| Case::new("pow", dtype, of_floats).approximate());
    let integers = [DType::I32, DType::I64].map(|dtype| Case::new("pow", dtype, of_integers));
    floats.into_iter().chain(integers).collect()
}

fn of_floats(trial: &mut Trial) -> Outcome {
    // Neither half type holds 0.3 or -1.7.
    const EXPONENTS: [f32; 9] = [0.0, 1.0, 2.0, 3.0, -1.0, 0.5, -0.5, 0.3, -1.7];
    let shape = trial.shape();
    let exponent = trial.vary(0.3, |rng| EXPONENTS[rng.usize(..EXPONENTS.len())]);
    let bases = trial.vary(0.1..30.0, |_| -10.0..30.0);
    let x = trial.input(&shape, bases)?;
    let results = trial.launch_forms(&shape, forms!(pow, pow_into, &x.view(), exponent))?;

    let scale = trial.dtype.least_normal();
    trial.expect_results(&results, &x.map(|x| Want { value: x.powf(exponent.into()), scale }))
}

fn of_integers(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // 20⁷ fits i32.
    let exponent = trial.vary(3, |rng| rng.i32(0..=7));
    let x = trial.input(&shape, -20.0..20.0)?;
    let results = trial.launch_forms(&shape, forms!(pow, pow_into, &x.view(), exponent))?;
    trial.expect_results(&results, &x.map(|x| x.powi(exponent)))
}
