//! Element-wise arithmetic.

use aclnn::{DynView, DynViewMut};

use super::prelude::*;

/// No sum or product of two numbers up to this overflows `f16`, or any other type.
const MOST: f64 = 200.0;

/// The case of an operator on two tensors that broadcast, from its forms and its definition. The
/// result has the operands' dtype, unless `-> Bool` follows the forms.
macro_rules! pair {
    ($dtype:expr, $name:ident, $name_into:ident $(-> $result:ident)? $(, $in_place:ident)?: $definition:expr) => {
        Case::new(stringify!($name), $dtype, |trial| {
            let pair = Pair::new(trial, $definition)?;
            let forms = forms!($name, $name_into, &pair.a.view(), &pair.b.view());
            pair.check(trial, None$(.or(Some(DType::$result)))?, forms)?;
            $(pair.check_in_place(trial, |s, a, b| ops::$in_place(s, a, b))?;)?
            Ok(())
        })
    };
}
pub(super) use pair;

/// The case of an exact operator on one tensor.
macro_rules! single {
    ($dtype:expr, $name:ident, $name_into:ident, $definition:expr) => {
        Case::new(stringify!($name), $dtype, |trial| {
            let x = any_input(trial)?;
            let results = trial.launch_forms(x.shape(), forms!($name, $name_into, &x.view()))?;
            trial.expect_results(&results, &x.map($definition))
        })
        .exact()
    };
}
pub(super) use single;

pub(super) fn cases() -> Vec<Case> {
    NUMERIC.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> Vec<Case> {
    let mut cases = vec![
        pair!(dtype, add, add_into, add_in_place: |a, b| a + b),
        pair!(dtype, sub, sub_into, sub_in_place: |a, b| a - b),
        pair!(dtype, mul, mul_into, mul_in_place: |a, b| a * b),
        pair!(dtype, maximum, maximum_into: |a, b| nan_or(a, b, a.max(b))).exact(),
        pair!(dtype, minimum, minimum_into: |a, b| nan_or(a, b, a.min(b))).exact(),
        Case::new("muls", dtype, muls),
        Case::new("clamp", dtype, clamp).exact(),
        single!(dtype, neg, neg_into, |x| -x),
        single!(dtype, abs, abs_into, f64::abs),
        Case::new("relu", dtype, relu).exact(),
        pair!(dtype, relu_backward, relu_backward_into: relu_backward).exact(),
    ];
    if FLOATS.contains(&dtype) {
        cases.push(pair!(dtype, div, div_into, div_in_place: |a, b| a / b));
    }
    cases
}

fn nan_or(a: f64, b: f64, otherwise: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { otherwise }
}

fn relu_backward(grad: f64, x: f64) -> f64 {
    if x <= 0.0 { 0.0 } else { grad }
}

pub(super) fn input(trial: &mut Trial, shape: &[usize]) -> Result<Operand> {
    trial.operand(shape, &|trial, count| values(trial, count, trial.dtype))
}

/// [`input`], of any shape.
pub(super) fn any_input(trial: &mut Trial) -> Result<Operand> {
    let shape = trial.shape();
    input(trial, &shape)
}

/// Every third element is -1, 0 or 1, so that two operands have ties. A property test puts special
/// floats among the others.
pub(super) fn values(trial: &mut Trial, count: usize, dtype: DType) -> Vec<f64> {
    const SPECIAL: [f64; 6] = [0.0, -0.0, 1e-40, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let mut values = trial.numbers(count, -MOST..MOST);
    if dtype == DType::Bool {
        return values.into_iter().map(|value| f64::from(value > 0.0)).collect();
    }
    for value in values.iter_mut().step_by(3) {
        *value = (*value / MOST).round();
    }
    if FLOATS.contains(&dtype) {
        for value in values.iter_mut().skip(1).step_by(5) {
            *value = trial.vary(*value, |rng| SPECIAL[rng.usize(..SPECIAL.len())]);
        }
    }
    values
}

/// Shapes that broadcast to exactly `shape`. Any one of them may be the one that has it.
pub(super) fn broadcasting<const N: usize>(trial: &mut Trial, shape: &[usize]) -> [Vec<usize>; N] {
    let mut shapes = [(); N].map(|()| trial.shape_within(shape));
    let longest = trial.vary(0, |rng| rng.usize(..N));
    let missing_axes = shape.len() - shapes[longest].len();
    shapes[longest].splice(..0, vec![1; missing_axes]);
    // That one gets each extent that no other has.
    for (axis, &extent) in shape.iter().enumerate() {
        let from_end = shape.len() - 1 - axis;
        if !shapes.iter().any(|other| other.iter().nth_back(from_end) == Some(&extent)) {
            shapes[longest][axis] = extent;
        }
    }
    shapes
}

/// The operands of an operator on two tensors that broadcast.
pub(super) struct Pair {
    pub(super) a: Operand,
    pub(super) b: Operand,
    shape: Vec<usize>,
    definition: fn(f64, f64) -> f64,
}

type InPlace = fn(&Stream, &mut DynViewMut, &DynView) -> Result<()>;

impl Pair {
    pub(super) fn new(trial: &mut Trial, definition: fn(f64, f64) -> f64) -> Result<Self> {
        let shape = trial.shape();
        let [a_shape, b_shape] = broadcasting(trial, &shape);
        Ok(Self { a: input(trial, &a_shape)?, b: input(trial, &b_shape)?, shape, definition })
    }

    fn wanted(&self, a: &Operand) -> Vec<f64> {
        let pairs = a.values_as(&self.shape).into_iter().zip(self.b.values_as(&self.shape));
        pairs.map(|(a, b)| (self.definition)(a, b)).collect()
    }

    pub(super) fn check(&self, trial: &mut Trial, result: Option<DType>, forms: Forms) -> Outcome {
        let results = match result {
            Some(dtype) => trial.launch_forms_of(dtype, &self.shape, forms)?,
            None => trial.launch_forms(&self.shape, forms)?,
        };
        trial.expect_results(&results, &self.wanted(&self.a))
    }

    fn check_in_place(&self, trial: &mut Trial, in_place: InPlace) -> Outcome {
        let mut a = input(trial, &self.shape)?;
        trial.launch(|s| in_place(s, &mut a.view_mut(), &self.b.view()))?;
        trial.expect(&a, &self.wanted(&a))
    }
}

/// A value of `f32`, and a whole one for an integer type.
fn scalar(trial: &mut Trial, usual: f64) -> f64 {
    let value = trial.vary(usual, |rng| between(rng, &(-MOST..MOST)));
    if FLOATS.contains(&trial.dtype) { f64::from(value as f32) } else { value.round() }
}

fn muls(trial: &mut Trial) -> Outcome {
    let factor = scalar(trial, -2.7);
    let mut x = any_input(trial)?;
    let results = trial.launch_forms(x.shape(), forms!(muls, muls_into, &x.view(), factor))?;
    trial.launch(|s| ops::muls_in_place(s, &mut x.view_mut(), factor))?;

    let want = x.map(|x| x * factor);
    trial.expect_results(&results, &want)?;
    trial.expect(&x, &want)
}

fn relu(trial: &mut Trial) -> Outcome {
    let mut x = any_input(trial)?;
    let results = trial.launch_forms(x.shape(), forms!(relu, relu_into, &x.view()))?;
    trial.launch(|s| ops::relu_in_place(s, &mut x.view_mut()))?;

    let want = x.map(|x| if x < 0.0 { 0.0 } else { x });
    trial.expect_results(&results, &want)?;
    trial.expect(&x, &want)
}

fn clamp(trial: &mut Trial) -> Outcome {
    let first = scalar(trial, -50.3);
    let second = scalar(trial, 120.7);
    let (min, max) = (first.min(second), first.max(second));
    let x = any_input(trial)?;
    let results = trial.launch_forms(x.shape(), forms!(clamp, clamp_into, &x.view(), min, max))?;
    trial.expect_results(&results, &x.map(|x| x.clamp(min, max)))
}
