use aclnn_kernels::{self as kernels, Bias, DType, QuantizedProduct};

use super::tensor::Tensor;
use super::{CPUS, Random, assert_each, assert_equal, run};

/// Small whole numbers make every sum exact. The groups lie across the passes over a long sum.
#[test]
fn int8_weights_give_the_exact_product_by_every_method() {
    let mut random = Random::new(1);
    for [rows, depth, outputs] in [[1, 100, 301], [2, 31, 7], [5, 4200, 14], [17, 600, 35]] {
        for (width, has_offsets) in [(depth, false), (depth, true), (96, true)] {
            let weight = Tensor::dense(DType::I8, &[outputs, depth]).with_bits(|| random.bits());
            let mut whole = |shape: &[usize]| {
                Tensor::dense(DType::Bf16, shape).with_floats(|| random.number().round())
            };
            let groups = depth.div_ceil(width);
            let [x, scales, offsets, bias] =
                [[rows, depth], [outputs, groups], [outputs, groups], [1, outputs]]
                    .map(|it| whole(&it));

            let [left, values, factors, shifts, terms] =
                [&x, &weight, &scales, &offsets, &bias].map(Tensor::numbers);
            let element = |output: usize, i: usize| {
                let block = output * groups + i / width;
                (values[output * depth + i] + f64::from(has_offsets) * shifts[block])
                    * factors[block]
            };
            let sum = |index: usize| {
                let (row, output) = (index / outputs, index % outputs);
                let products = (0..depth).map(|i| left[row * depth + i] * element(output, i));
                products.sum::<f64>() + terms[output]
            };
            let want: Vec<f64> = (0..rows * outputs).map(sum).collect();

            let product = QuantizedProduct {
                x_block: None,
                weight_block: [1, width],
                has_offsets,
                bias: Bias::Plain,
            };
            for cpu in CPUS.iter() {
                let out = Tensor::dense(DType::F32, &[rows, outputs]);
                let mut operands = vec![&x, &weight, &scales];
                operands.extend(has_offsets.then_some(&offsets));
                operands.extend([&bias, &out]);
                run(cpu, kernels::quantized_product(product), &operands);
                assert_equal(&out.numbers(), &want, (rows, depth, outputs, product, cpu));
            }
        }
    }
}

#[test]
fn rope_turns_pairs_at_any_distance() {
    let mut random = Random::new(2);
    for (size, distance) in [(2, 1), (38, 1), (38, 19), (72, 18), (64, 32)] {
        let [cos, sin, q, k] = [1, 1, 3, 2].map(|heads| {
            Tensor::dense(DType::F16, &[5, heads, size])
                .with_floats(|| (4.0 * random.number()).round())
        });
        let turned = |x: &Tensor, heads: usize| -> Vec<f64> {
            let [x, cos, sin] = [x, &cos, &sin].map(Tensor::numbers);
            let element = |i: usize| {
                let is_first = (i / distance).is_multiple_of(2);
                let partner = if is_first { -x[i + distance] } else { x[i - distance] };
                let entry = i / (heads * size) * size + i % size;
                x[i] * cos[entry] + partner * sin[entry]
            };
            (0..x.len()).map(element).collect()
        };
        for cpu in CPUS.iter() {
            let [q_out, k_out] = [3, 2].map(|heads| Tensor::dense(DType::F16, &[5, heads, size]));
            run(cpu, kernels::rope_pair(distance), &[&cos, &sin, &q, &k, &q_out, &k_out]);
            assert_equal(&q_out.numbers(), &turned(&q, 3), (size, distance, cpu));
            assert_equal(&k_out.numbers(), &turned(&k, 2), (size, distance, cpu));
        }
    }
}

#[test]
fn a_sum_is_normalised_in_lines_of_any_length() {
    let mut random = Random::new(3);
    for [lines, len] in [[300, 5], [3, 4100]] {
        let [x, residual, weight] = [&[lines, len][..], &[lines, len], &[len]]
            .map(|shape| Tensor::dense(DType::F32, shape).with_floats(|| random.number()));
        let sums: Vec<f64> =
            x.numbers().iter().zip(residual.numbers()).map(|(a, b)| a + b).collect();
        let rstd_of = |line: &[f64]| aclnn_cases::reference::networks::rstd(line, 0.0, 0.5);
        let rstds: Vec<f64> = sums.chunks(len).map(rstd_of).collect();
        let weights = weight.numbers();
        let normed =
            Vec::from_iter((0..sums.len()).map(|i| sums[i] * rstds[i / len] * weights[i % len]));
        for cpu in CPUS.iter() {
            let [out, rstd, sum] =
                [len, 1, len].map(|len| Tensor::dense(DType::F32, &[lines, len]));
            run(cpu, kernels::add_rms_norm(0.5), &[&x, &residual, &weight, &out, &rstd, &sum]);
            for (got, want) in [(out, &normed), (rstd, &rstds), (sum, &sums)] {
                assert_each(&got.numbers(), want, &(len, cpu), |got, want| {
                    (got - want).abs() < 1e-5
                });
            }
        }
    }
}
