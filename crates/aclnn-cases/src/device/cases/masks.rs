//! Comparisons, logic and selection.

use super::arithmetic::{Pair, any_input, broadcasting, input, pair, single, values};
use super::prelude::*;

pub(super) fn cases() -> Vec<Case> {
    let logic = [
        single!(DType::Bool, not, not_into, |x| f64::from(x == 0.0)),
        pair!(DType::Bool, and, and_into: |a, b| f64::from(a != 0.0 && b != 0.0)),
        pair!(DType::Bool, or, or_into: |a, b| f64::from(a != 0.0 || b != 0.0)),
    ];
    let numbers = NUMERIC.into_iter().flat_map(|it| unordered(it).into_iter().chain(ordered(it)));
    numbers.chain(unordered(DType::Bool)).chain(logic).map(Case::exact).collect()
}

fn unordered(dtype: DType) -> [Case; 3] {
    [
        pair!(dtype, eq, eq_into -> Bool: |a, b| f64::from(a == b)),
        pair!(dtype, ne, ne_into -> Bool: |a, b| f64::from(a != b)),
        Case::new("where_cond", dtype, where_cond),
    ]
}

fn ordered(dtype: DType) -> [Case; 4] {
    [
        pair!(dtype, lt, lt_into -> Bool: |a, b| f64::from(a < b)),
        pair!(dtype, le, le_into -> Bool: |a, b| f64::from(a <= b)),
        pair!(dtype, gt, gt_into -> Bool: |a, b| f64::from(a > b)),
        pair!(dtype, ge, ge_into -> Bool: |a, b| f64::from(a >= b)),
    ]
}

fn where_cond(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let [condition_shape, a_shape, b_shape] = broadcasting(trial, &shape);
    let flags = |trial: &mut Trial, count| values(trial, count, DType::Bool);
    let condition = trial.operand_of(DType::Bool, &condition_shape, &flags)?;
    let a = input(trial, &a_shape)?;
    let b = input(trial, &b_shape)?;
    let forms = forms!(where_cond, where_cond_into, &condition.view(), &a.view(), &b.view());
    let results = trial.launch_forms(&shape, forms)?;

    let choices = a.values_as(&shape).into_iter().zip(b.values_as(&shape));
    let choose = |(condition, (a, b))| if condition != 0.0 { a } else { b };
    let want: Vec<f64> = condition.values_as(&shape).into_iter().zip(choices).map(choose).collect();
    trial.expect_results(&results, &want)?;

    let mut kept = trial.operand(&shape, &|_, _| a.values_as(&shape))?;
    trial.launch(|s| {
        ops::where_cond_in_place(s, &condition.view(), &mut kept.view_mut(), &b.view())
    })?;
    trial.expect(&kept, &want)
}
