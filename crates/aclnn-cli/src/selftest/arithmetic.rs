//! Adds, Softshrink, Cdist and AdaMax against their definitions in `f64`.

use aclnn::ops::{self, AdamaxElement, AddsElement};
use aclnn::{AdamaxParams, Float, bf16, f16};

use super::Selftest;
use super::compare::Tolerance::{self, Exact, Mean, Pair};
use super::compare::{Comparison, Number, random};

/// Odd, so that every kernel has a tail.
const SHAPE: [usize; 2] = [37, 113];
const LAMBDA: f32 = 0.3;

pub fn check_all(test: &mut Selftest) {
    let (fine, coarse) = (Pair(1e-4, 1e-4), Pair(1e-3, 1e-3));
    adds::<f32>(test, fine, 4.0);
    adds::<f16>(test, coarse, 4.0);
    adds::<bf16>(test, coarse, 4.0);
    adds::<i16>(test, Exact, 3e4);
    adds::<i32>(test, Exact, 1e9);
    adds::<i64>(test, Exact, 1e9);
    let standard = [-13, -10, -7].map(|exponent| Mean(2f64.powi(exponent)));
    softshrink::<f32>(test, standard[0]);
    softshrink::<f16>(test, standard[1]);
    softshrink::<bf16>(test, standard[2]);
    softshrink_of_nan(test);
    cdist::<f32>(test, fine, standard[0]);
    cdist::<f16>(test, coarse, standard[1]);
    cdist::<bf16>(test, Pair(5e-3, 1e-3), standard[2]);
    adamax::<f32>(test, standard[0]);
    adamax::<f16>(test, standard[1]);
}

fn adds<T: AddsElement + Number>(test: &mut Selftest, tolerance: Tolerance, range: f64) {
    let is_integer = T::of(0.5).wide() == 0.0;
    test.check(format!("adds {}", T::DTYPE), tolerance, |stream| {
        let (mut x, values) = random::<T>(stream, &SHAPE, -range, range)?;
        let (tiny, tiny_values) = random::<T>(stream, &SHAPE, -2e-5, 2e-5)?;
        let in_f32 = |values: &[f64], value: f32| {
            values.iter().map(|&x| f64::from(x as f32 + value)).collect::<Vec<_>>()
        };
        let comparison =
            Comparison::of(stream, &ops::adds(stream, &x, -0.7)?, in_f32(&values, -0.7))?;
        let comparison =
            comparison.and(stream, &ops::adds(stream, &tiny, 1e-5)?, in_f32(&tiny_values, 1e-5))?;
        ops::adds_in_place(stream, &mut x, 3)?;
        comparison.and(
            stream,
            &x,
            if is_integer {
                values.iter().map(|x| x + 3.0).collect()
            } else {
                in_f32(&values, 3.0)
            },
        )
    });
}

fn softshrink<T: Float + Number>(test: &mut Selftest, tolerance: Tolerance) {
    let lambda = f64::from(LAMBDA);
    test.check(format!("softshrink {}", T::DTYPE), tolerance, |stream| {
        let (mut x, values) = random::<T>(stream, &SHAPE, -2.0, 2.0)?;
        let want = || values.iter().map(|x| x - x.clamp(-lambda, lambda));
        let comparison = Comparison::of(stream, &ops::softshrink(stream, &x, LAMBDA)?, want())?;
        ops::softshrink_in_place(stream, &mut x, LAMBDA)?;
        comparison.and(stream, &x, want())
    });
    test.check(format!("softshrink backward {}", T::DTYPE), tolerance, |stream| {
        let ((x, values), (grad, grads)) =
            (random::<T>(stream, &SHAPE, -2.0, 2.0)?, random::<T>(stream, &SHAPE, 1.0, 2.0)?);
        let want =
            values.iter().zip(grads).map(|(x, grad)| if x.abs() > lambda { grad } else { 0.0 });
        Comparison::of(stream, &ops::softshrink_backward(stream, &grad, &x, LAMBDA)?, want)
    });
}

fn softshrink_of_nan(test: &mut Selftest) {
    let mut variant = None;
    test.check("softshrink of NaN and infinity", Exact, |stream| {
        let y = ops::softshrink(
            stream,
            &stream.upload(&[f32::NAN, f32::INFINITY].repeat(99), &[198])?,
            LAMBDA,
        )?;
        let first = stream.download(&y)?[0];
        let (name, want) = if first == 0.0 {
            ("0, as in CANN up to 9.2.0-beta.2", 0.0)
        } else {
            ("NaN, as after CANN 9.2.0-beta.2", f64::NAN)
        };
        variant = (first == 0.0 || first.is_nan()).then_some(name);
        Comparison::of(stream, &y, [want, f64::INFINITY].repeat(99))
    });
    test.softshrink_nan = variant;
}

fn distance(a: &[f64], b: &[f64], p: f64) -> f64 {
    let differences = a.iter().zip(b).map(|(a, b)| (a - b).abs());
    match p {
        0.0 => differences.filter(|&d| d > 0.0).count() as f64,
        f64::INFINITY => differences.fold(0.0, f64::max),
        _ => differences.map(|d| d.powf(p)).sum::<f64>().powf(1.0 / p),
    }
}

fn cdist<T: Float + Number>(test: &mut Selftest, forward: Tolerance, backward: Tolerance) {
    // The device has one kernel for M = 1, one up to 256, and one beyond.
    for m in [1, 2, 70, 256, 777] {
        test.check(format!("cdist {}, M = {m}", T::DTYPE), forward, |stream| {
            let ((x1, a), (x2, b)) = (
                random::<T>(stream, &[2, 19, m], -1.0, 1.0)?,
                random::<T>(stream, &[33, m], -1.5, 1.0)?,
            );
            [0.0, 1.0, 2.0, 2.5, f64::INFINITY].into_iter().try_fold(
                Comparison::default(),
                |so_far, p| {
                    let want =
                        a.chunks(m).flat_map(|a| b.chunks(m).map(move |b| distance(a, b, p)));
                    so_far.and(stream, &ops::cdist(stream, &x1, &x2, p as f32)?, want)
                },
            )
        });
    }
    test.check(format!("cdist backward {}", T::DTYPE), backward, |stream| {
        // Every term is positive, so that no sum cancels and a relative error means something.
        let (rows1, rows2, m) = (19, 33, 70);
        let ((x1, a), (x2, b)) = (
            random::<T>(stream, &[rows1, m], 1.0, 2.0)?,
            random::<T>(stream, &[rows2, m], -1.0, 0.5)?,
        );
        let (grad, grads) = random::<T>(stream, &[rows1, rows2], 0.5, 1.0)?;
        [1.0, 1.5, 2.0, 3.0].into_iter().try_fold(Comparison::default(), |so_far, p| {
            let rounded: Vec<T> = a
                .chunks(m)
                .flat_map(|a| b.chunks(m).map(move |b| T::of(distance(a, b, p))))
                .collect();
            let term = |at: usize, row2: usize| {
                let pair = at / m * rows2 + row2;
                grads[pair] * ((a[at] - b[row2 * m + at % m]) / rounded[pair].wide()).powf(p - 1.0)
            };
            let got = ops::cdist_backward(
                stream,
                &grad,
                &x1,
                &x2,
                &stream.upload(&rounded, &[rows1, rows2])?,
                p as f32,
            )?;
            so_far.and(
                stream,
                &got,
                (0..rows1 * m).map(|at| (0..rows2).map(|row2| term(at, row2)).sum()),
            )
        })
    });
}

fn adamax<T: AdamaxElement + Number>(test: &mut Selftest, tolerance: Tolerance) {
    test.check(format!("adamax {}", T::DTYPE), tolerance, |stream| {
        // Two steps with different scalars, to catch a cached plan that repeats the first.
        [(1, 0.1), (2, 0.5)].into_iter().try_fold(Comparison::default(), |so_far, (step, lr)| {
            let params = AdamaxParams { lr, ..AdamaxParams::default() }.at_step(step);
            let [power, lr, beta1, beta2, epsilon] =
                [params.beta1_power, lr, params.beta1, params.beta2, params.epsilon].map(f64::from);
            let between = |low, high| random::<T>(stream, &SHAPE, low, high);
            let ((mut var, vars), (mut m, ms)) = (between(2.0, 4.0)?, between(-1.0, -0.1)?);
            let ((mut v, vs), (grad, grads)) = (between(0.5, 2.0)?, between(-2.0, -0.1)?);
            ops::apply_adamax(stream, &mut var, &mut m, &mut v, &grad, &params)?;
            let new_m = |i: usize| ms[i] * beta1 + grads[i] * (1.0 - beta1);
            let new_v = |i: usize| (vs[i] * beta2).max(grads[i].abs());
            let new_var = |i: usize| vars[i] - lr / (1.0 - power) * new_m(i) / (new_v(i) + epsilon);
            let all = || 0..vars.len();
            so_far.and(stream, &var, all().map(new_var))?.and(stream, &m, all().map(new_m))?.and(
                stream,
                &v,
                all().map(new_v),
            )
        })
    });
}
