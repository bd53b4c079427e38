use aclnn_cases::reference::convolution::Convolution as Sizes;
use aclnn_kernels::{self as kernels, Convolution, ConvolutionAxis, Cpu, DType, Kernel};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_equal, assert_same, rounded, run};

/// Each method comes with edges, with several tiles, and with sums that take several passes.
fn sizes() -> Vec<Sizes> {
    let padded = |image| Sizes { padding: [1; 2], ..Sizes::new(image, [3; 2]) };
    let transposed = |image, filter| Sizes { is_transposed: true, ..Sizes::new(image, filter) };
    vec![
        Sizes { inputs: 530, outputs: 7, ..Sizes::new([7, 7], [1, 1]) },
        Sizes { batch: 3, inputs: 5, outputs: 26, stride: [2; 2], ..Sizes::new([13, 14], [1, 1]) },
        Sizes { batch: 2, groups: 2, inputs: 3, outputs: 13, ..padded([17, 19]) },
        Sizes { inputs: 60, outputs: 6, stride: [2; 2], ..padded([9, 12]) },
        Sizes {
            inputs: 3,
            outputs: 8,
            stride: [2; 2],
            padding: [3; 2],
            ..Sizes::new([9, 40], [7; 2])
        },
        Sizes { inputs: 2, outputs: 3, stride: [1, 3], dilation: [2, 5], ..padded([6, 70]) },
        Sizes { inputs: 2, padding: [0, 9], ..Sizes::new([30, 20], [25, 23]) },
        Sizes { batch: 40, inputs: 4, outputs: 7, ..Sizes::new([2, 2], [2, 2]) },
        Sizes {
            batch: 2,
            inputs: 3,
            outputs: 7,
            stride: [2; 2],
            dilation: [2, 1],
            padding: [0, 2],
            ..Sizes::new([14, 40], [3, 5])
        },
        // Depthwise.
        Sizes { batch: 2, groups: 3, outputs: 2, ..padded([7, 7]) },
        Sizes { groups: 2, ..padded([70, 45]) },
        Sizes { groups: 3, stride: [3, 2], dilation: [2, 1], ..padded([20, 37]) },
        Sizes { groups: 2, padding: [0, 1200], ..Sizes::new([1, 50], [1, 4]) },
        // Winograd's.
        Sizes { batch: 3, inputs: 35, outputs: 33, ..padded([7, 9]) },
        Sizes {
            groups: 2,
            inputs: 32,
            outputs: 32,
            padding: [0, 2],
            ..Sizes::new([6, 36], [3; 2])
        },
        Sizes { batch: 2, inputs: 130, outputs: 32, ..padded([7, 3]) },
        Sizes { batch: 4, inputs: 32, outputs: 32, padding: [5, 2], ..Sizes::new([3, 3], [3; 2]) },
        Sizes { groups: 2, inputs: 32, outputs: 33, ..transposed([5, 6], [3; 2]) },
        // Transposed.
        Sizes { inputs: 3, outputs: 7, stride: [2, 3], ..transposed([4, 5], [1; 2]) },
        Sizes {
            inputs: 5,
            outputs: 7,
            stride: [2; 2],
            padding: [1; 2],
            ..transposed([5, 9], [4; 2])
        },
        Sizes { groups: 3, stride: [2, 3], output_padding: [1, 2], ..transposed([4, 11], [3, 2]) },
        Sizes {
            groups: 2,
            inputs: 2,
            stride: [4, 6],
            dilation: [2, 4],
            padding: [5, 1],
            ..transposed([4, 3], [5, 4])
        },
    ]
}

/// More for the weight's gradient: several tiles, chunks and segments in each of its methods.
fn backward_sizes() -> Vec<Sizes> {
    let padded = |image| Sizes { padding: [1; 2], ..Sizes::new(image, [3; 2]) };
    let more = [
        Sizes { batch: 3, inputs: 66, outputs: 70, ..padded([5, 7]) },
        Sizes { inputs: 32, outputs: 32, ..padded([3, 131]) },
        Sizes { batch: 2, inputs: 2, outputs: 260, ..Sizes::new([3, 3], [2, 2]) },
        Sizes { batch: 2, inputs: 2, outputs: 5, ..padded([9, 300]) },
        Sizes { batch: 3, groups: 2, ..padded([50, 40]) },
        Sizes { inputs: 2, outputs: 5, stride: [5, 7], dilation: [1, 9], ..padded([20, 41]) },
        Sizes { is_transposed: true, batch: 2, inputs: 33, outputs: 40, ..padded([8, 7]) },
    ];
    sizes().into_iter().chain(more).collect()
}

fn kernel(sizes: &Sizes, dtype: DType) -> Kernel {
    kernels::convolution(convolution(sizes, dtype))
}

fn convolution(sizes: &Sizes, dtype: DType) -> Convolution {
    let axes = [0, 1].map(|axis| ConvolutionAxis {
        stride: sizes.stride[axis],
        dilation: sizes.dilation[axis],
        padding: sizes.padding[axis] as isize,
    });
    let Sizes { groups, is_transposed, .. } = *sizes;
    Convolution { axes, groups, is_transposed, dtype }
}

/// Compares every CPU's result with the definition. `inputs` are `x`, the weight and perhaps a bias.
fn assert_exact(sizes: &Sizes, inputs: &[&Tensor], dtype: DType, layout: Layout) {
    let values: Vec<_> = inputs.iter().map(|input| input.numbers()).collect();
    let sums = sizes.apply(&values[0], &values[1], values.get(2).map(Vec::as_slice));
    let want: Vec<f64> = sums.into_iter().map(|sum| rounded(dtype, sum as f32).into()).collect();
    for cpu in CPUS.iter() {
        let out = Tensor::new(dtype, &sizes.shapes().unwrap()[2], layout).with_floats(|| 0.25);
        run(cpu, kernel(sizes, dtype), &[inputs, &[&out]].concat());
        assert_equal(&out.numbers(), &want, (sizes, dtype, layout, cpu));
    }
}

/// Small whole numbers make every sum exact, in whatever order it is taken.
#[test]
fn whole_numbers_give_the_exact_convolution_in_every_layout() {
    let mut random = Random::new(1);
    for sizes in sizes() {
        let [x, weight, out] = sizes.shapes().unwrap();
        let dense = [Layout::Dense; 2];
        let scattered = [random.pick(&Layout::INPUTS), random.pick(&Layout::OUTPUTS)];
        let half = random.pick(&FLOATS[1..]);
        for (dtype, [input_layout, out_layout]) in
            [(DType::F32, dense), (half, dense), (random.pick(&FLOATS), scattered)]
        {
            let count = random.pick(&[2, 3, 3]);
            let inputs = [&x[..], &weight, &out[1..2]].map(|shape| {
                let layout = if shape.len() == 1 { Layout::Dense } else { input_layout };
                Tensor::new(dtype, shape, layout).with_floats(|| (2.0 * random.number()).round())
            });
            assert_exact(&sizes, &inputs.each_ref()[..count], dtype, out_layout);
        }
    }
}

#[test]
fn an_infinity_or_nan_reaches_only_the_windows_that_hold_it() {
    let mut random = Random::new(2);
    for (sizes, special) in sizes().into_iter().zip([f32::INFINITY, f32::NAN].into_iter().cycle()) {
        let [x, weight, _] = sizes.shapes().unwrap();
        let mut values: Vec<f32> =
            (0..x.iter().product()).map(|_| random.number().round()).collect();
        let place = random.bits() as usize % values.len();
        values[place] = special;
        let x = Tensor::dense(DType::F32, &x).with_values(&values);
        let weight = Tensor::dense(DType::F32, &weight).with_floats(|| random.number().round());
        assert_exact(&sizes, &[&x, &weight], DType::F32, Layout::Dense);
    }
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let mut random = Random::new(3);
    let cpus = [1, 2, 7].map(|threads| Cpu::detect(threads).unwrap().treating_all_as_large());
    for sizes in sizes() {
        let [x, weight, out] = sizes.shapes().unwrap();
        let [x, weight] = [x, weight]
            .map(|shape| Tensor::dense(DType::F32, &shape).with_floats(|| random.number()));
        let [alone, shared @ ..] = cpus.each_ref().map(|cpu| {
            let out = Tensor::dense(DType::F32, &out);
            run(cpu, kernel(&sizes, DType::F32), &[&x, &weight, &out]);
            out.floats()
        });
        shared.iter().for_each(|got| assert_same(got, &alone, sizes));
    }
}

#[test]
fn wider_operands_are_rounded_to_the_dtype_of_the_convolution() {
    let sizes = Sizes::new([1, 2], [1, 2]);
    // bf16 has 8 bits, so 257 becomes 256, and 256 + 1 does too.
    let x = Tensor::dense(DType::F32, &[1, 1, 1, 2]).with_values(&[257.0, 1.0]);
    let weight = Tensor::dense(DType::Bf16, &[1, 1, 1, 2]).with_values(&[1.0, 1.0]);
    let out = Tensor::dense(DType::F32, &[1; 4]);
    run(&CPUS[0], kernel(&sizes, DType::Bf16), &[&x, &weight, &out]);
    assert_eq!(out.floats(), [256.0]);
}

/// The three gradients, from `grad`, `x` and the weight.
fn gradients(
    cpu: &Cpu,
    sizes: &Sizes,
    inputs: &[Tensor; 3],
    dtype: DType,
    layout: Layout,
) -> [Tensor; 3] {
    let [x, weight, out] = sizes.shapes().unwrap();
    let outputs = [(&x[..], layout), (&weight, layout), (&out[1..2], Layout::Dense)]
        .map(|(shape, layout)| Tensor::new(dtype, shape, layout).with_floats(|| 0.25));
    let operands: Vec<&Tensor> = inputs.iter().chain(&outputs).collect();
    run(cpu, kernels::convolution_backward(convolution(sizes, dtype), [true; 3]), &operands);
    outputs
}

fn assert_exact_gradients(sizes: &Sizes, inputs: &[Tensor; 3], dtype: DType, layout: Layout) {
    let [grad, x, weight] = inputs.each_ref().map(Tensor::numbers);
    let want = sizes.gradients(&grad, &x, &weight).map(|sums| -> Vec<f64> {
        sums.into_iter().map(|sum| rounded(dtype, sum as f32).into()).collect()
    });
    for cpu in CPUS.iter() {
        for (index, got) in gradients(cpu, sizes, inputs, dtype, layout).iter().enumerate() {
            assert_equal(&got.numbers(), &want[index], (index, sizes, dtype, layout, cpu));
        }
    }
}

#[test]
fn whole_numbers_give_the_exact_gradients_in_every_layout() {
    let mut random = Random::new(4);
    for sizes in backward_sizes() {
        let [x, weight, out] = sizes.shapes().unwrap();
        let scattered = [random.pick(&Layout::INPUTS), random.pick(&Layout::OUTPUTS)];
        for (dtype, [input_layout, out_layout]) in
            [(DType::F32, [Layout::Dense; 2]), (random.pick(&FLOATS), scattered)]
        {
            let inputs = [out, x, weight].map(|shape| {
                Tensor::new(dtype, &shape, input_layout)
                    .with_floats(|| (2.0 * random.number()).round())
            });
            assert_exact_gradients(&sizes, &inputs, dtype, out_layout);
        }
    }
}

#[test]
fn an_infinite_gradient_reaches_only_its_own_window_and_filter() {
    let mut random = Random::new(5);
    // Winograd's methods would turn it into NaN.
    let sizes = Sizes { inputs: 32, outputs: 32, ..Sizes::new([13, 14], [3; 2]) };
    let [x, weight, out] = sizes.shapes().unwrap();
    let mut values = vec![1.0; out.iter().product()];
    values[1234] = f32::INFINITY;
    let [x, weight] = [x, weight]
        .map(|shape| Tensor::dense(DType::F32, &shape).with_floats(|| random.number().round()));
    let inputs = [Tensor::dense(DType::F32, &out).with_values(&values), x, weight];
    assert_exact_gradients(&sizes, &inputs, DType::F32, Layout::Dense);
}

#[test]
fn the_number_of_threads_changes_no_bit_of_a_gradient() {
    let mut random = Random::new(6);
    let cpus = [1, 2, 7].map(|threads| Cpu::detect(threads).unwrap().treating_all_as_large());
    let long_sums = Sizes { batch: 4, inputs: 32, outputs: 32, ..Sizes::new([34, 34], [3; 2]) };
    for sizes in backward_sizes().into_iter().chain([long_sums]) {
        let [x, weight, out] = sizes.shapes().unwrap();
        let inputs = [out, x, weight]
            .map(|shape| Tensor::dense(DType::F32, &shape).with_floats(|| random.number()));
        let [alone, shared @ ..] = cpus.each_ref().map(|cpu| {
            gradients(cpu, &sizes, &inputs, DType::F32, Layout::Dense)
                .map(|it| it.floats())
                .concat()
        });
        shared.iter().for_each(|got| assert_same(got, &alone, sizes));
    }
}
