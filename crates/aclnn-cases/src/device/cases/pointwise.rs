//! Remainders and signs, comparisons with a scalar, and other ways to make and use masks.

use super::arithmetic::{Pair, any_input, pair, single, values};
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

/// The case of a test of each float, from its forms and Rust's method.
macro_rules! test_of_floats {
    ($dtype:expr, $name:ident, $name_into:ident) => {
        Case::new(stringify!($name), $dtype, |trial| {
            let shape = trial.shape();
            let x = trial.operand(&shape, &with_specials)?;
            let forms = forms!($name, $name_into, &x.view());
            let results = trial.launch_forms_of(DType::Bool, &shape, forms)?;
            trial.expect_results(&results, &x.map(|x| f64::from(x.$name())))
        })
    };
}

/// Fewer than the usual, since these share their loops with the comparisons of two tensors.
const ROUNDS: u64 = 48;

pub(super) fn cases() -> Vec<Case> {
    let floats = FLOATS.into_iter().flat_map(|dtype| {
        [
            test_of_floats!(dtype, is_nan, is_nan_into),
            test_of_floats!(dtype, is_finite, is_finite_into),
        ]
    });
    let flags = [
        pair!(DType::Bool, xor, xor_into: |a, b| f64::from(a != b)),
        Case::new("masked_fill", DType::Bool, masked_fill),
    ];
    let cases = NUMERIC.into_iter().flat_map(numeric).chain(floats).chain(flags);
    cases.map(|case| case.exact().rounds(ROUNDS)).collect()
}

/// Even a selftest has infinities and NaN among them.
fn with_specials(trial: &mut Trial, count: usize) -> Vec<f64> {
    let mut numbers = values(trial, count, trial.dtype);
    let specials = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -f64::NAN].into_iter().cycle();
    numbers.iter_mut().step_by(7).zip(specials).for_each(|(number, special)| *number = special);
    numbers
}

fn masked_fill(trial: &mut Trial) -> Outcome {
    let mut x = any_input(trial)?;
    let mask_shape = trial.shape_within(x.shape());
    let flags = |trial: &mut Trial, count| values(trial, count, DType::Bool);
    let mask = trial.operand_of(DType::Bool, &mask_shape, &flags)?;
    let value = match trial.dtype {
        DType::Bool => 1.0,
        DType::I32 | DType::I64 => -321.0,
        _ => trial.vary(-0.3, |rng| if rng.bool() { f64::NEG_INFINITY } else { 7.0 }),
    };
    let forms = forms!(masked_fill, masked_fill_into, &x.view(), &mask.view(), value);
    let results = trial.launch_forms(x.shape(), forms)?;
    trial.launch(|s| ops::masked_fill_in_place(s, &mut x.view_mut(), &mask.view(), value))?;

    let pairs = mask.values_as(x.shape()).into_iter().zip(x.values());
    let want: Vec<f64> = pairs.map(|(flag, &x)| if flag != 0.0 { value } else { x }).collect();
    trial.expect_results(&results, &want)?;
    trial.expect(&x, &want)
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
        single!(dtype, sign, sign_into, |x| f64::from(x > 0.0) - f64::from(x < 0.0)),
        Case::new("masked_fill", dtype, masked_fill),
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
