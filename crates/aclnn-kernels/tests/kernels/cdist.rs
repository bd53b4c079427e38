use aclnn_cases::reference::cdist::{distance, slope};
use aclnn_kernels::{self as kernels, Cpu, DType};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_each, assert_same, rounded, run};

const NORMS: [f32; 6] = [0.0, 1.0, 2.0, f32::INFINITY, 0.5, 2.5];

/// `want` is a sum whose terms' magnitudes add up to `scale`.
#[track_caller]
fn assert_close(got: &Tensor, want: &[(f64, f64)], case: impl std::fmt::Debug) {
    let dtype = got.view().dtype;
    let (relative, absolute) = match dtype {
        DType::F16 => (5e-4, 6e-8),
        DType::Bf16 => (4e-3, 0.0),
        _ => (4e-6, 0.0),
    };
    assert_each(&got.floats(), want, &case, |got, (want, scale)| {
        let close =
            scale.is_finite() && (f64::from(got) - want).abs() <= relative * scale + absolute;
        close || got == rounded(dtype, want as f32) || (got.is_nan() && want.is_nan())
    });
}

/// Checks the distances and the gradient of `[batch, p, r, m]` on every CPU.
fn check(
    random: &mut Random,
    size: [usize; 4],
    norm: f32,
    dtype: DType,
    strided: bool,
    value: fn(&mut Random) -> f32,
) {
    let [batch, p, r, m] = size;
    let mut pick = |layouts: &[Layout]| {
        if strided { random.pick(layouts) } else { Layout::Dense }
    };
    let inputs = [(); 3].map(|()| pick(&Layout::INPUTS));
    let outputs = [(); 2].map(|()| pick(&Layout::OUTPUTS));
    let x1 = Tensor::new(dtype, &[batch, p, m], inputs[0]).with_floats(|| value(random));
    let x2 = Tensor::new(dtype, &[batch, r, m], inputs[1]).with_floats(|| value(random));
    let grad = Tensor::new(dtype, &[batch, p, r], inputs[2]).with_floats(|| random.number());
    let a = x1.floats();
    let b = x2.floats();
    let g = grad.floats();
    let difference = |pair: usize, k: usize| {
        f64::from(a[pair / r * m + k] - b[(pair / r / p * r + pair % r) * m + k])
    };

    let of_pair =
        |pair| distance(&(0..m).map(|k| difference(pair, k)).collect::<Vec<_>>(), norm.into());
    let distances: Vec<_> = (0..batch * p * r).map(of_pair).map(|c| (c, c)).collect();
    let cdist = Tensor::new(dtype, &[batch, p, r], outputs[0])
        .with_values(&distances.iter().map(|c| c.0 as f32).collect::<Vec<_>>());
    let c = cdist.floats();
    let of_element = |i: usize| {
        let terms = (i / m * r..(i / m + 1) * r).map(|pair| {
            f64::from(g[pair]) * slope(difference(pair, i % m), c[pair].into(), norm.into())
        });
        terms.fold((0.0, 0.0), |(sum, scale), term| (sum + term, scale + term.abs()))
    };
    let gradient: Vec<_> = (0..batch * p * m).map(of_element).collect();

    let results = CPUS.iter().map(|cpu| {
        let case = (size, norm, dtype, inputs, outputs, cpu);
        let forward = Tensor::new(dtype, &[batch, p, r], outputs[0]);
        let backward = Tensor::new(dtype, &[batch, p, m], outputs[1]);
        run(cpu, kernels::cdist(norm), &[&x1, &x2, &forward]);
        assert_close(&forward, &distances, ("forward", case));
        if m > 0 {
            run(cpu, kernels::cdist_backward(norm), &[&grad, &x1, &x2, &cdist, &backward]);
            assert_close(&backward, &gradient, ("backward", case));
        }
        [forward.floats(), backward.floats()].concat()
    });
    let results: Vec<_> = results.collect();
    assert_same(
        &results[results.len() - 1],
        &results[0],
        ("three threads against one", size, norm),
    );
}

/// Often equal, so that differences are 0 and maxima are tied.
fn coordinate(random: &mut Random) -> f32 {
    let x = random.number();
    if random.bits() & 1 == 0 { x.round() } else { x }
}

#[test]
fn every_tail_of_rows_and_coordinates_matches_f64() {
    let mut random = Random::new(7);
    for norm in NORMS {
        for n in 1..=34 {
            for size in [
                [1, 2, 3, n - 1],
                [1, 1, n, 17],
                [1, 1 + n % 9, n, 3],
                [1, 8 + n % 4, 7 + n, 9],
                [1, 2, 2, 33 + n],
                [n, 2, 3, 2],
            ] {
                check(&mut random, size, norm, DType::F32, false, coordinate);
            }
        }
    }
}

#[test]
fn any_strides_and_dtypes_match_f64() {
    let mut random = Random::new(8);
    for norm in NORMS {
        for dtype in FLOATS {
            for size in [
                [3, 9, 18, 20],
                [2, 40, 2, 35],
                [2, 3, 37, 1],
                [2, 21, 5, 4],
                [2, 3, 4, 0],
                [1, 1, 1, 1],
                [37, 3, 2, 5],
                [70, 5, 4, 17],
                [2, 70, 3, 2],
                [1, 27, 110, 109],
            ] {
                check(&mut random, size, norm, dtype, true, coordinate);
            }
        }
    }
}

#[test]
fn tiny_batches_along_several_broadcast_axes_meet_their_own_partners() {
    let mut random = Random::new(11);
    let shape = [3, 70, 1, 1];
    let x1 = Tensor::new(DType::F32, &shape, Layout::RepeatedFirst).with_floats(|| random.number());
    let x2 = Tensor::new(DType::F32, &shape, Layout::Padded).with_floats(|| random.number());
    let want: Vec<_> = x1.floats().iter().zip(x2.floats()).map(|(a, b)| (a - b).abs()).collect();
    for cpu in &*CPUS {
        let out = Tensor::new(DType::F32, &shape, Layout::ColumnMajor);
        run(cpu, kernels::cdist(2.0), &[&x1, &x2, &out]);
        assert_same(&out.floats(), &want, cpu);
    }
}

#[test]
fn sums_of_several_passes_and_outputs_of_several_blocks_match_f64() {
    let mut random = Random::new(9);
    for size in [
        [1, 8, 9, 1030],
        [1, 2, 9, 1030],
        [1, 2, 2100, 2],
        [1, 530, 9, 2],
        [1, 9, 140, 33],
        [600, 2, 2, 3],
        [1, 40, 30, 300],
    ] {
        for (norm, dtype) in [(2.0, DType::F32), (2.5, DType::F32), (f32::INFINITY, DType::Bf16)] {
            check(&mut random, size, norm, dtype, dtype != DType::F32, coordinate);
        }
    }
}

#[test]
fn nan_and_infinite_coordinates_reach_exactly_their_own_results() {
    fn rarely_not_finite(random: &mut Random) -> f32 {
        if random.bits() & 63 == 0 {
            random.pick(&[f32::NAN, f32::INFINITY])
        } else {
            coordinate(random)
        }
    }
    let mut random = Random::new(10);
    for norm in NORMS {
        for size in [[2, 9, 11, 18], [9, 3, 2, 19], [9, 5, 3, 3], [3, 9, 20, 1], [70, 2, 2, 3]] {
            check(&mut random, size, norm, DType::F32, false, rarely_not_finite);
        }
    }
}

/// The distance of `row` from the origin, by the methods for few and for many rows.
fn from_origin(cpu: &Cpu, row: &[f32], p: f32) -> [f32; 2] {
    let row = [row, &[0.0; 16]].concat();
    [1, 9].map(|rows| {
        let x1 = Tensor::dense(DType::F32, &[rows, row.len()]).with_values(&row.repeat(rows));
        let x2 = Tensor::dense(DType::F32, &[rows, row.len()]).with_floats(|| 0.0);
        let out = Tensor::dense(DType::F32, &[rows, rows]);
        run(cpu, kernels::cdist(p), &[&x1, &x2, &out]);
        out.floats()[0]
    })
}

#[test]
fn a_general_p_overflows_and_vanishes_with_its_unscaled_powers() {
    for cpu in &*CPUS {
        for (row, p, want) in [
            (&[3.0, -4.0][..], 0.5, 13.928_204),
            (&[3.0, -4.0], 3.0, 4.497_941_5),
            (&[3e12, -4e12], 3.0, 4.497_941_5e12),
            (&[3e13, -4e13], 3.0, f32::INFINITY),
            (&[3e-12, -4e-12], 3.0, 4.497_941_5e-12),
            (&[3e-16, -4e-16], 3.0, 0.0),
            (&[10.0, 10.0], 50.0, f32::INFINITY),
            (&[0.1, 0.1], 50.0, 0.0),
            (&[0.5, -1.0, 1.0], f32::MAX, 1.0),
            (&[0.0, -4.0], 1e-44, 1.0),
            (&[3.0, -4.0], 1e-30, f32::INFINITY),
            (&[0.0], 1e-30, 0.0),
        ] {
            for got in from_origin(cpu, row, p) {
                assert!(
                    got == want || (got / want - 1.0).abs() < 1e-5,
                    "{row:?}, p = {p:e}: {got:e}, not {want:e}"
                );
            }
        }
    }
}

#[test]
fn the_gradient_is_lost_to_unscaled_powers_and_to_a_rounded_largest_difference() {
    for cpu in &*CPUS {
        for (dtype, p, [a, b], want) in [
            (DType::F32, 50.0, [10.0, 0.0], f32::NAN),
            (DType::F32, 50.0, [0.1, 0.0], f32::NAN),
            (DType::Bf16, f32::INFINITY, [256.0, -0.5], 0.0),
        ] {
            let one = |value| Tensor::dense(dtype, &[1, 1]).with_values(&[value]);
            let out = one(7.0);
            let operands = [&one(1.0), &one(a), &one(b), &one(a - b), &out];
            run(cpu, kernels::cdist_backward(p), &operands);
            assert_same(&out.floats(), &[want], (dtype, p));
        }
    }
}

#[test]
fn the_euclidean_gradient_survives_a_quotient_of_grad_and_distance_beyond_f32() {
    for cpu in &*CPUS {
        for (g, c) in [
            (2f32.powi(100), 2f32.powi(-40)),
            (2f32.powi(-120), 2f32.powi(40)),
            (f32::INFINITY, 1.0),
        ] {
            let tensor =
                |values: &[f32]| Tensor::dense(DType::F32, &[1, values.len()]).with_values(values);
            let along_one_axis = |x| [&[x][..], &[0.0; 19]].concat();
            let x1 = tensor(&along_one_axis(c));
            let origin = tensor(&[0.0; 20]);
            let out = tensor(&[7.0; 20]);
            run(
                cpu,
                kernels::cdist_backward(2.0),
                &[&tensor(&[g]), &x1, &origin, &tensor(&[c]), &out],
            );
            assert_same(&out.floats(), &along_one_axis(g), (g, c));
        }
    }
}

#[test]
fn the_gradient_is_zero_without_rows_and_nan_for_a_nan_p() {
    for cpu in &*CPUS {
        for (r, p, want) in [(0, 2.0, 0.0), (1, f32::NAN, f32::NAN), (1, -1.0, 1.0)] {
            let filled =
                |shape: [usize; 2], value| Tensor::dense(DType::F32, &shape).with_floats(|| value);
            let ones = filled([2, r], 1.0);
            let out = filled([2, 3], 7.0);
            run(
                cpu,
                kernels::cdist_backward(p),
                &[&ones, &filled([2, 3], 3.0), &filled([r, 3], 2.0), &ones, &out],
            );
            assert_same(&out.floats(), &[want; 6], p);
        }
    }
}
