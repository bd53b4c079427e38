//! Remainders, and comparisons with a scalar.

use super::arithmetic::{Pair, any_input, pair};
use super::prelude::*;

/// The case of a comparison with a scalar, from its forms and Rust's operator.
macro_rules! comparison {
    ($dtype:expr, $name:ident, $name_into:ident, $operator:tt) => {
        Case::new(stringify!($name), $dtype, |trial| {
            let value = threshold(trial);
            let x = any_input(trial)?;
            let forms = forms!($name, $name_into, &x.view(), value);
            let results = trial.launch_forms_of(DType::Bool, x.shape(), forms)?;
            let value = as_seen_by(trial.dtype, value);
            trial.expect_results(&results, &x.map(|x| f64::from(x $operator value)))
        })
    };
}

pub(super) fn cases() -> Vec<Case> {
    NUMERIC.into_iter().flat_map(numeric).map(Case::exact).collect()
}

fn numeric(dtype: DType) -> Vec<Case> {
    vec![
        comparison!(dtype, eq_scalar, eq_scalar_into, ==),
        comparison!(dtype, ne_scalar, ne_scalar_into, !=),
        comparison!(dtype, lt_scalar, lt_scalar_into, <),
        comparison!(dtype, le_scalar, le_scalar_into, <=),
        comparison!(dtype, gt_scalar, gt_scalar_into, >),
        comparison!(dtype, ge_scalar, ge_scalar_into, >=),
        if FLOATS.contains(&dtype) {
            pair!(dtype, remainder, remainder_into: remainder)
        } else {
            pair!(dtype, remainder, remainder_into: |a, b| if b == 0.0 { 0.0 } else { remainder(a, b) })
        },
        Case::new("remainder_scalar", dtype, remainder_scalar),
    ]
}

/// Often one that many elements equal, and at times one that their type cannot hold.
fn threshold(trial: &mut Trial) -> f64 {
    const VALUES: [f64; 12] = [
        0.0,
        0.0,
        1.0,
        -1.0,
        1.0001,
        -0.5,
        77.3,
        4294967297.0,
        -1e30,
        1e300,
        f64::INFINITY,
        f64::NAN,
    ];
    trial.vary(1.0, |rng| VALUES[rng.usize(..VALUES.len())])
}

/// Only a float type rounds a scalar.
fn as_seen_by(dtype: DType, value: f64) -> f64 {
    if FLOATS.contains(&dtype) { dtype.rounded(value) } else { value }
}

fn remainder(a: f64, b: f64) -> f64 {
    let rest = a % b;
    if rest * b.signum() < 0.0 { rest + b } else { rest }
}

fn remainder_scalar(trial: &mut Trial) -> Outcome {
    const DIVISORS: [f64; 6] = [1.0, -1.0, 16.0, -8.0, 3.3, -41.7];
    let divisor = trial.vary(7.3, |rng| DIVISORS[rng.usize(..DIVISORS.len())]);
    let divisor = trial.dtype.rounded(divisor);
    let x = any_input(trial)?;
    let forms = forms!(remainder_scalar, remainder_scalar_into, &x.view(), divisor);
    let results = trial.launch_forms(x.shape(), forms)?;
    trial.expect_results(&results, &x.map(|x| remainder(x, divisor)))
}
