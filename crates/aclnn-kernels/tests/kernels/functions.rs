//! The error bounds that the formulas state, over all of f32.

use aclnn_cases::reference::functions as reference;
use aclnn_kernels::{self as kernels, Cpu, DType, Kernel, Number, View, formulas};

use super::CPUS;

/// The distance between the bit patterns that are tried. `ACLNN_TEST_FLOAT_STEP=1` tries them all.
fn step() -> usize {
    std::env::var("ACLNN_TEST_FLOAT_STEP").map_or(32_749, |step| step.parse().unwrap())
}

const SPECIAL: [f32; 12] = [
    0.0,
    1.0,
    f32::INFINITY,
    f32::NAN,
    f32::MAX,
    f32::MIN_POSITIVE,
    1e-45,
    std::f32::consts::PI,
    // The last finite power of e, and the last that is not 0.
    88.722_83,
    103.972_07,
    // Very close to a multiple of π/2, on either side of the limit for huge angles.
    252.898_21,
    7.729_179e28,
];

/// Special values, the range where the functions bend, and bit patterns from all of f32.
fn inputs() -> impl Iterator<Item = f32> {
    let special = SPECIAL.into_iter().flat_map(|x| [x, -x]);
    let bending = (-50_000..50_000).map(|i| i as f32 / 3001.0);
    special.chain(bending).chain((0..=u32::MAX).step_by(step()).map(f32::from_bits))
}

fn results<T: Copy>(cpu: &Cpu, kernel: &Kernel, dtype: DType, inputs: &[T]) -> Vec<T> {
    let mut values = inputs.to_vec();
    let view =
        View::dense(values.as_mut_ptr().cast(), dtype, &[values.len()].into_iter().collect());
    // SAFETY: the view is `values`, and these kernels work in place.
    unsafe { kernel.run(cpu, &[view.clone(), view]) }.unwrap();
    values
}

/// Infinite unless NaN, infinity and the sign of a zero are where they belong.
fn ulps(got: f32, want: f64) -> f64 {
    let rounded = want as f32;
    if got.to_bits() == rounded.to_bits() || got.is_nan() && want.is_nan() {
        return 0.0;
    }
    if !got.is_finite() || !rounded.is_finite() || want == 0.0 {
        return f64::INFINITY;
    }
    let binade = want.abs().log2().floor().max(-126.0);
    (f64::from(got) - want).abs() / (binade - 23.0).exp2()
}

#[track_caller]
fn assert_within(
    kernel: impl Into<Kernel>,
    definition: impl Fn(f64) -> f64,
    bound: impl Fn(f64) -> f64,
) {
    let kernel = kernel.into();
    let mut inputs = inputs().peekable();
    while inputs.peek().is_some() {
        let xs: Vec<f32> = inputs.by_ref().take(1 << 16).collect();
        let all = Vec::from_iter(CPUS.iter().map(|cpu| results(cpu, &kernel, DType::F32, &xs)));
        for (i, &x) in xs.iter().enumerate() {
            let want = definition(x.into());
            let mut checked = None;
            for (cpu, got) in CPUS.iter().zip(all.iter().map(|results| results[i])) {
                // Most CPUs agree, and the check takes longer than the kernel.
                if checked.replace(got.to_bits()) != Some(got.to_bits()) {
                    let error = ulps(got, want);
                    let is_close = error == 0.0 || error.is_finite() && error <= bound(x.into());
                    assert!(is_close, "{x:e} gives {got:e}, {error} ULP from {want:e}, on {cpu:?}");
                }
            }
        }
    }
}

#[test]
fn the_roots_keep_their_bounds() {
    assert_within(formulas::sqrt(), f64::sqrt, |_| 0.5);
    assert_within(formulas::rsqrt(), reference::rsqrt, |_| 1.5);
}

#[test]
fn exp_and_log_keep_their_bounds() {
    assert_within(formulas::exp(), f64::exp, |_| 1.2);
    assert_within(formulas::log(), f64::ln, |_| 1.5);
}

#[test]
fn log1p_keeps_its_bound() {
    assert_within(formulas::log1p(), f64::ln_1p, |_| 2.0);
}

#[test]
fn sin_and_cos_keep_their_bounds() {
    assert_within(formulas::sin(), f64::sin, |_| 1.7);
    assert_within(formulas::cos(), f64::cos, |_| 1.7);
}

#[test]
fn tanh_sigmoid_and_silu_keep_their_bounds() {
    assert_within(formulas::tanh(), f64::tanh, |_| 3.0);
    assert_within(formulas::sigmoid(), reference::sigmoid, |_| 3.0);
    assert_within(formulas::silu(), reference::silu, |_| 4.0);
}

#[test]
fn erf_keeps_its_bound() {
    assert_within(formulas::erf(), reference::erf, |_| 2.0);
}

#[test]
fn an_extreme_neighbour_changes_no_result() {
    use formulas::{cos, exp, log, sigmoid, silu, sin};
    let usual: Vec<f32> = (-2000..2000).map(|i| i as f32 / 23.1).collect();
    for kernel in [exp(), log(), sin(), cos(), sigmoid(), silu()].map(Kernel::from) {
        for (cpu, extreme) in CPUS.iter().zip([-1e30, f32::NAN, 5000.0].into_iter().cycle()) {
            let mixed: Vec<f32> = usual.iter().flat_map(|&x| [x, extreme]).collect();
            let alone = results(cpu, &kernel, DType::F32, &usual);
            let beside = results(cpu, &kernel, DType::F32, &mixed);
            for ((x, alone), beside) in usual.iter().zip(alone).zip(beside.iter().step_by(2)) {
                assert_eq!(alone.to_bits(), beside.to_bits(), "{x} beside {extreme}, on {cpu:?}");
            }
        }
    }
}

#[test]
fn rounding_is_exact() {
    assert_within(formulas::floor(), f64::floor, |_| 0.0);
    assert_within(formulas::ceil(), f64::ceil, |_| 0.0);
    assert_within(formulas::round(), f64::round_ties_even, |_| 0.0);
    assert_within(formulas::trunc(), f64::trunc, |_| 0.0);
}

#[test]
fn both_gelus_keep_their_bounds() {
    let depth = |x: f64| (-x).clamp(0.0, 15.0);
    assert_within(formulas::gelu_erf(), reference::gelu_erf, |x| 10.0 + depth(x).powi(2));
    let z = |x: f64| 1.6 * (x + 0.044715 * x.powi(3));
    assert_within(formulas::gelu_tanh(), reference::gelu_tanh, |x| 4.0 + 4.0 * z(depth(x)));
}

#[test]
fn a_float_power_keeps_its_bound_and_has_the_special_values_of_powf() {
    let infinity = f32::INFINITY;
    for y in [0.0, 2.0, 3.0, -1.0, -4.0, 0.5, -0.3, 1e-3, 77.7, 3e7, infinity, -infinity, f32::NAN]
    {
        println!("the exponent is {y}");
        let kernel = kernels::power(DType::F32, Number::Float(y.into()));
        // C lets a signalling NaN differ from a quiet one, so widen it to a quiet one.
        assert_within(kernel, |x| if x.is_nan() { f64::NAN } else { x }.powf(y.into()), |_| 0.51);
    }
}

#[test]
fn an_integer_power_wraps() {
    let bases = [0, 1, -1, 2, -3, 7, 46_341, i32::MAX, i32::MIN];
    for exponent in [0, 1, 2, 5, 31, 32, 1_000_001] {
        let power = |compute| kernels::power(compute, Number::Int(exponent.into()));
        let narrow = results(&CPUS[0], &power(DType::I32), DType::I32, &bases);
        assert_eq!(narrow, bases.map(|base| base.wrapping_pow(exponent)));
        let wide = results(&CPUS[0], &power(DType::I64), DType::I64, &bases.map(i64::from));
        assert_eq!(wide, bases.map(|base| i64::from(base).wrapping_pow(exponent)));
    }
}
