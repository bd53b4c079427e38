//! Comparisons, logic and selection.

use aclnn::{Numeric, TensorView, TensorViewMut, bf16, f16, ops};

use super::arithmetic::{Pair, broadcasting, check_single, input, pair, single};
use crate::device::trial::{Outcome, Trial};
use crate::{Case, Number, Standard};

pub(super) fn cases() -> Vec<Case> {
    let logic = vec![
        single!(bool, not, not_into, |x: f64| f64::from(x == 0.0)),
        pair!(bool, and, and_into, |a, b| f64::from(a != 0.0 && b != 0.0)),
        pair!(bool, or, or_into, |a, b| f64::from(a != 0.0 || b != 0.0)),
    ];
    let groups = [
        numbers::<f32>(),
        numbers::<f16>(),
        numbers::<bf16>(),
        numbers::<i32>(),
        numbers::<i64>(),
        elements::<bool>(),
        logic,
    ];
    groups.into_iter().flatten().map(|case| case.standard(Standard::Exact)).collect()
}

fn elements<T: Number>() -> Vec<Case> {
    vec![
        pair!(T, eq, eq_into, |a, b| f64::from(a == b)),
        pair!(T, ne, ne_into, |a, b| f64::from(a != b)),
        Case::new::<T>("where_cond", where_cond::<T>),
    ]
}

fn numbers<T: Number + Numeric>() -> Vec<Case> {
    let mut cases = elements::<T>();
    cases.extend([
        pair!(T, lt, lt_into, |a, b| f64::from(a < b)),
        pair!(T, le, le_into, |a, b| f64::from(a <= b)),
        pair!(T, gt, gt_into, |a, b| f64::from(a > b)),
        pair!(T, ge, ge_into, |a, b| f64::from(a >= b)),
    ]);
    cases
}

fn where_cond<T: Number>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let [condition_shape, a_shape, b_shape] = broadcasting(trial, &shape);
    let condition = input::<bool>(trial, &condition_shape)?;
    let a = input::<T>(trial, &a_shape)?;
    let b = input::<T>(trial, &b_shape)?;
    let mut out = trial.output(&shape)?;
    let views = (condition.view(), a.view(), b.view());
    trial.launch(|s| ops::where_cond_into(s, &views.0, &views.1, &views.2, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::where_cond(s, &views.0, &views.1, &views.2))?;

    let choices = a.values_as(&shape).into_iter().zip(b.values_as(&shape));
    let choose = |(condition, (a, b))| if condition != 0.0 { a } else { b };
    let want: Vec<f64> = condition.values_as(&shape).into_iter().zip(choices).map(choose).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}
