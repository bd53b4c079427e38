use aclnn_cases::reference::reduce::{arg_extreme, from_lines, lines, ranked};
use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, End};

use super::tensor::{Layout, Tensor, float_bits};
use super::{CPUS, FLOATS, Random, assert_equal, assert_same, rounded, run};

/// Shapes and reduced axes: every direction and tail, several runs and batches, lines of several
/// blocks, and more lines than a tile has.
const SMALL: [(&[usize], &[usize]); 14] = [
    (&[], &[]),
    (&[5, 1], &[1]),
    (&[3, 2], &[1]),
    (&[97], &[0]),
    (&[9, 45], &[1]),
    (&[70, 45], &[0]),
    (&[300, 3], &[0]),
    (&[300, 3], &[1]),
    (&[2, 4200], &[1]),
    (&[2, 2100], &[0]),
    (&[2100, 9], &[0]),
    (&[3, 20, 17], &[1]),
    (&[9, 3, 2], &[0, 2]),
    (&[2, 3, 4, 18], &[1, 3]),
];

/// Lines that are split among threads.
const LARGE: [(&[usize], &[usize]); 3] =
    [(&[2, 140_001], &[1]), (&[9001, 33], &[0]), (&[3, 2, 50_001], &[0, 2])];

const ENDS: [(End, bool); 2] = [(End::Largest, true), (End::Smallest, false)];

/// Each shape and its axes, with a dense layout and some other.
fn cases(random: &mut Random) -> Vec<(&'static [usize], &'static [usize], Layout)> {
    let all = SMALL.into_iter().chain(LARGE);
    all.flat_map(|(shape, axes)| {
        [(shape, axes, Layout::Dense), (shape, axes, random.pick(&Layout::INPUTS[1..]))]
    })
    .collect()
}

fn output(dtype: DType, shape: &[usize], axes: &[usize], len: usize, layout: Layout) -> Tensor {
    let extent = |axis| if axes.contains(&axis) { len } else { shape[axis] };
    Tensor::new(dtype, &(0..shape.len()).map(extent).collect::<Vec<_>>(), layout)
}

/// Elements that often tie, from the whole range of an integer type. Among floats are both zeros,
/// and rarely both infinities and both signs of NaN.
fn to_rank(dtype: DType, shape: &[usize], layout: Layout, random: &mut Random) -> Tensor {
    let count: u64 = shape.iter().product::<usize>() as u64;
    Tensor::new(dtype, shape, layout).with_bits(|| {
        if !dtype.is_float() {
            return random.bits() >> 54 << 54 >> (64 - 8 * dtype.size());
        }
        let special = [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
        let is_special = random.bits().is_multiple_of(count.max(8));
        let usual = (random.number() * random.number() * 16.0).round();
        float_bits(dtype, if is_special { random.pick(&special) } else { usual })
    })
}

#[test]
fn a_sum_of_whole_numbers_is_exact_and_rounded_once() {
    let mut random = Random::new(1);
    for (shape, axes, layout) in cases(&mut random) {
        for dtype in FLOATS {
            let x =
                Tensor::new(dtype, shape, layout).with_floats(|| (random.number() * 9.0).round());
            let sum = |line: &Vec<f64>| rounded(dtype, (line.iter().sum::<f64>() + 0.0) as f32);
            let want: Vec<f32> = lines(&x.numbers(), shape, axes).iter().map(sum).collect();
            for cpu in CPUS.iter() {
                let out = output(dtype, shape, axes, 1, random.pick(&Layout::OUTPUTS));
                run(cpu, kernels::sum(dtype), &[&x, &out]);
                assert_same(&out.floats(), &want, (dtype, shape, axes, layout, cpu));
            }
        }
    }
}

#[test]
fn a_sum_is_accurate_and_has_the_same_bits_on_any_number_of_threads() {
    let mut random = Random::new(2);
    let alone = &CPUS[0];
    let shared = &CPUS[CPUS.len() - 1];
    for (shape, axes, layout) in cases(&mut random) {
        let x = Tensor::new(F32, shape, layout).with_floats(|| random.number() + 2.1);
        let [first, second] = [alone, shared].map(|cpu| {
            let out = output(F32, shape, axes, 1, Layout::Dense);
            run(cpu, kernels::sum(F32), &[&x, &out]);
            out.floats()
        });
        assert_same(&first, &second, (shape, axes, layout));
        for (line, got) in lines(&x.numbers(), shape, axes).iter().zip(first) {
            let error = f64::from(got) / line.iter().sum::<f64>() - 1.0;
            assert!(error.abs() < 70.0 * f64::from(f32::EPSILON) / 2.0, "{error} in {shape:?}");
        }
    }
}

#[test]
fn a_sum_casts_each_term_first_and_wraps() {
    let sum = |reduction, out: DType, terms: &[f32]| {
        let x = Tensor::dense(F32, &[terms.len()]).with_values(terms);
        let result = Tensor::dense(out, &[1]);
        run(&CPUS[0], reduction, &[&x, &result]);
        result.numbers()[0]
    };
    assert_eq!(sum(kernels::sum(I32), I32, &[1.9, 1.9, -0.5]), 2.0);
    assert_eq!(sum(kernels::sum(I8), I8, &[100.0, 100.0]), -56.0);
    assert_eq!(sum(kernels::sum(Bool), Bool, &[0.0, 0.5, -0.5]), 1.0);
    assert_eq!(sum(kernels::sum(Bool), Bool, &[0.0, -0.0]), 0.0);
    assert_eq!(sum(kernels::sum(F64), F64, &[1e10, 1.0]), 10_000_000_001.0);
    assert_eq!(sum(kernels::mean(I64), F32, &[-3.0, -4.0]), -3.0);
    assert_eq!(sum(kernels::mean(F64), F64, &[1.0, 0.0, 0.0]), 1.0 / 3.0);
    // 2049 is 2048 in f16, and so is the mean 2049 of the second call.
    assert_eq!(sum(kernels::mean(F16), F32, &[2049.0, -2048.0]), 0.0);
    assert_eq!(sum(kernels::mean(F16), F32, &[2048.0, 2050.0]), 2048.0);
}

#[test]
fn extremes_and_their_indices_match_their_definition_in_every_dtype() {
    let mut random = Random::new(3);
    for (shape, axes, layout) in cases(&mut random) {
        let is_large = LARGE.contains(&(shape, axes));
        for dtype in if is_large { &[F32, Bf16][..] } else { &DType::ARITHMETIC }.iter().copied() {
            let x = to_rank(dtype, shape, layout, &mut random);
            let lines = lines(&x.numbers(), shape, axes);
            let (end, largest) = random.pick(&ENDS);
            let places: Vec<usize> = lines.iter().map(|line| arg_extreme(line, largest)).collect();
            let values: Vec<f64> = lines.iter().zip(&places).map(|(line, &at)| line[at]).collect();
            let indices: Vec<f64> = places.iter().map(|&place| place as f64).collect();
            for cpu in CPUS.iter() {
                let case = (dtype, shape, axes, layout, end, cpu);
                let out = output(dtype, shape, axes, 1, random.pick(&Layout::OUTPUTS));
                run(cpu, kernels::extreme(end), &[&x, &out]);
                assert_equal(&out.numbers(), &values, case);
                if axes.len() <= 1 {
                    let out = output(I64, shape, axes, 1, random.pick(&Layout::OUTPUTS));
                    run(cpu, kernels::arg_extreme(end), &[&x, &out]);
                    assert_equal(&out.numbers(), &indices, case);
                }
            }
        }
    }
}

#[test]
fn topk_is_the_start_of_a_stable_sort_in_every_dtype() {
    let mut random = Random::new(4);
    for (shape, axes, layout) in cases(&mut random) {
        let &[axis] = axes else { continue };
        let is_large = LARGE.contains(&(shape, axes));
        for dtype in if is_large { &[F32][..] } else { &DType::ARITHMETIC }.iter().copied() {
            let x = to_rank(dtype, shape, layout, &mut random);
            let k = random.pick(&[1, 2, 10, 40, 1000, usize::MAX]).min(shape[axis]);
            let (end, largest) = random.pick(&ENDS);
            let best = |line: &Vec<f64>| ranked(line, largest)[..k].to_vec();
            let best: Vec<_> = lines(&x.numbers(), shape, axes).iter().map(best).collect();
            let pick =
                |(bits, best): (Vec<u64>, &Vec<usize>)| best.iter().map(|&at| bits[at]).collect();
            let picked: Vec<Vec<u64>> =
                lines(&x.bits(), shape, axes).into_iter().zip(&best).map(pick).collect();
            let mut result_shape = shape.to_vec();
            result_shape[axis] = k;
            let want_values = from_lines(&picked, &result_shape, axis);
            let want_indices = from_lines(&best, &result_shape, axis);
            for cpu in CPUS.iter() {
                let case = (dtype, shape, axis, k, layout, end, cpu);
                let values = output(dtype, shape, axes, k, random.pick(&Layout::OUTPUTS));
                let indices = output(I64, shape, axes, k, random.pick(&Layout::OUTPUTS));
                run(cpu, kernels::topk(axis, end), &[&x, &values, &indices]);
                let got_indices = indices.bits().into_iter().map(|index| index as usize);
                assert!(got_indices.eq(want_indices.iter().copied()), "{case:?}");
                assert!(values.bits() == want_values, "{case:?}");
            }
        }
    }
}
