//! Element-wise arithmetic.

use aclnn::{DType, Numeric, Result, Stream, Tensor, TensorView, TensorViewMut, bf16, f16, ops};

use crate::device::trial::{Outcome, Trial, between};
use crate::{Case, Number, Operand, Real, Standard};

/// No sum or product of two numbers up to this overflows `f16`, or any other type.
const MOST: f64 = 200.0;

type New<T, R> = fn(&Stream, &TensorView<T>, &TensorView<T>) -> Result<Tensor<R>>;
type IntoOut<T, R> =
    fn(&Stream, &TensorView<T>, &TensorView<T>, &mut TensorViewMut<R>) -> Result<()>;
type InPlace<T> = fn(&Stream, &mut TensorViewMut<T>, &TensorView<T>) -> Result<()>;

/// An operator on two tensors that broadcast.
pub(super) struct Pair<T, R> {
    pub(super) new: New<T, R>,
    pub(super) into: IntoOut<T, R>,
    pub(super) in_place: Option<InPlace<T>>,
    pub(super) definition: fn(f64, f64) -> f64,
}

/// The case of an operator on two tensors of `$type`, from its forms and its definition.
macro_rules! pair {
    ($type:ty, $name:ident, $name_into:ident, $definition:expr) => {
        pair!($type, $name, $name_into, None, $definition)
    };
    ($type:ty, $name:ident, $name_into:ident, in place $in_place:ident, $definition:expr) => {
        pair!($type, $name, $name_into, Some(|s, a, b| ops::$in_place(s, a, b)), $definition)
    };
    ($type:ty, $name:ident, $name_into:ident, $in_place:expr, $definition:expr) => {
        Case::new::<$type>(stringify!($name), |trial| {
            let pair = Pair::<$type, _> {
                new: |s, a, b| ops::$name(s, a, b),
                into: |s, a, b, out| ops::$name_into(s, a, b, out),
                in_place: $in_place,
                definition: $definition,
            };
            pair.check(trial)
        })
    };
}
pub(super) use pair;

/// The case of an operator on one tensor of `$type`.
macro_rules! single {
    ($type:ty, $name:ident, $name_into:ident, $definition:expr) => {
        Case::new::<$type>(stringify!($name), |trial| {
            let into =
                |s: &_, x: &TensorView<_>, out: &mut TensorViewMut<_>| ops::$name_into(s, x, out);
            check_single::<$type>(trial, &|s, x| ops::$name(s, x), &into, &$definition).map(drop)
        })
        .standard(Standard::Exact)
    };
}
pub(super) use single;

pub(super) fn cases() -> Vec<Case> {
    let types =
        [floats::<f32>(), floats::<f16>(), floats::<bf16>(), numbers::<i32>(), numbers::<i64>()];
    types.into_iter().flatten().collect()
}

fn floats<T: Real>() -> Vec<Case> {
    let mut cases = numbers::<T>();
    cases.push(pair!(T, div, div_into, in place div_in_place, |a, b| a / b));
    cases
}

fn numbers<T: Number + Numeric>() -> Vec<Case> {
    vec![
        pair!(T, add, add_into, in place add_in_place, |a, b| a + b),
        pair!(T, sub, sub_into, in place sub_in_place, |a, b| a - b),
        pair!(T, mul, mul_into, in place mul_in_place, |a, b| a * b),
        pair!(T, maximum, maximum_into, |a, b| nan_or(a, b, a.max(b))).standard(Standard::Exact),
        pair!(T, minimum, minimum_into, |a, b| nan_or(a, b, a.min(b))).standard(Standard::Exact),
        Case::new::<T>("muls", muls::<T>),
        Case::new::<T>("clamp", clamp::<T>).standard(Standard::Exact),
        single!(T, neg, neg_into, |x: f64| -x),
        single!(T, abs, abs_into, f64::abs),
        single!(T, relu, relu_into, |x: f64| if x < 0.0 { 0.0 } else { x }),
        pair!(T, relu_backward, relu_backward_into, relu_backward).standard(Standard::Exact),
    ]
}

fn nan_or(a: f64, b: f64, otherwise: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { otherwise }
}

fn relu_backward(grad: f64, x: f64) -> f64 {
    if x <= 0.0 { 0.0 } else { grad }
}

fn is_float(dtype: DType) -> bool {
    matches!(dtype, DType::F32 | DType::F16 | DType::Bf16)
}

/// Every third element is -1, 0 or 1, so that two operands have ties. A property test puts special
/// floats among the others.
pub(super) fn input<T: Number>(trial: &mut Trial, shape: &[usize]) -> Result<Operand<T>> {
    trial.operand(shape, |trial, count| values(trial, count, T::DTYPE))
}

fn values(trial: &mut Trial, count: usize, dtype: DType) -> Vec<f64> {
    const SPECIAL: [f64; 6] = [0.0, -0.0, 1e-40, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let mut values = trial.numbers(count, -MOST..MOST);
    if dtype == DType::Bool {
        return values.into_iter().map(|value| f64::from(value > 0.0)).collect();
    }
    for value in values.iter_mut().step_by(3) {
        *value = (*value / MOST).round();
    }
    if is_float(dtype) {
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

impl<T: Number, R: Number> Pair<T, R> {
    pub(super) fn check(&self, trial: &mut Trial) -> Outcome {
        let shape = trial.shape();
        let [a_shape, b_shape] = broadcasting(trial, &shape);
        let a = input::<T>(trial, &a_shape)?;
        let b = input::<T>(trial, &b_shape)?;
        let mut out = trial.output(&shape)?;
        trial.launch(|s| (self.into)(s, &a.view(), &b.view(), &mut out.view_mut()))?;
        let new = trial.launch(|s| (self.new)(s, &a.view(), &b.view()))?;

        let wanted = |a: &Operand<T>| -> Vec<f64> {
            let pairs = a.values_as(&shape).into_iter().zip(b.values_as(&shape));
            pairs.map(|(a, b)| (self.definition)(a, b)).collect()
        };
        trial.expect(&out, &wanted(&a))?;
        trial.expect_tensor(&new, &shape, &wanted(&a))?;

        if let Some(in_place) = self.in_place {
            let mut a = input::<T>(trial, &shape)?;
            trial.launch(|s| in_place(s, &mut a.view_mut(), &b.view()))?;
            trial.expect(&a, &wanted(&a))?;
        }
        Ok(())
    }
}

type NewSingle<'a, T> = &'a dyn Fn(&Stream, &TensorView<T>) -> Result<Tensor<T>>;
type IntoSingle<'a, T> = &'a dyn Fn(&Stream, &TensorView<T>, &mut TensorViewMut<T>) -> Result<()>;

/// Gives the input and the wanted values, for a form in place.
pub(super) fn check_single<T: Number>(
    trial: &mut Trial,
    new: NewSingle<T>,
    into: IntoSingle<T>,
    definition: &dyn Fn(f64) -> f64,
) -> Outcome<(Operand<T>, Vec<f64>)> {
    let shape = trial.shape();
    let x = input::<T>(trial, &shape)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| into(s, &x.view(), &mut out.view_mut()))?;
    let new = trial.launch(|s| new(s, &x.view()))?;

    let want: Vec<f64> = x.values().iter().map(|&x| definition(x)).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;
    Ok((x, want))
}

/// A value of `f32`, and a whole one for an integer type.
fn scalar(trial: &mut Trial, dtype: DType, usual: f64) -> f64 {
    let value = trial.vary(usual, |rng| between(rng, &(-MOST..MOST)));
    if is_float(dtype) { f64::from(value as f32) } else { value.round() }
}

fn muls<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
    let factor = scalar(trial, T::DTYPE, -2.7);
    let (mut x, want) = check_single::<T>(
        trial,
        &|s, x| ops::muls(s, x, factor),
        &|s, x, out| ops::muls_into(s, x, factor, out),
        &|x| x * factor,
    )?;
    trial.launch(|s| ops::muls_in_place(s, &mut x.view_mut(), factor))?;
    trial.expect(&x, &want)
}

fn clamp<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
    let first = scalar(trial, T::DTYPE, -50.3);
    let second = scalar(trial, T::DTYPE, 120.7);
    let (min, max) = (first.min(second), first.max(second));
    check_single::<T>(
        trial,
        &|s, x| ops::clamp(s, x, min, max),
        &|s, x, out| ops::clamp_into(s, x, min, max, out),
        &|x| x.clamp(min, max),
    )
    .map(drop)
}
