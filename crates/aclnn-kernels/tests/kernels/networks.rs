//! Softmax, the norms and their gradients, in every layout and on lines of every length.

use aclnn_cases::reference::{functions, gradients, networks as reference};
use aclnn_kernels::{self as kernels, Cpu, DType, Norm, NormBackward, formulas};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_each, assert_same, run};

/// Short and long lines with tails, few and many of them, and more than one tile.
const SHAPES: [&[usize]; 8] = [
    &[1, 1],
    &[1, 5000],
    &[300, 3],
    &[37, 16],
    &[41, 131],
    &[3, 9, 23],
    &[9, 2, 40],
    &[2, 3, 2, 7],
];

/// Within a few roundings of each value or of `scale`, whichever is larger.
#[track_caller]
fn assert_near(got: &Tensor, want: &[f64], scale: f64, case: impl std::fmt::Debug) {
    let error = match got.view().dtype {
        DType::F16 => 5e-4,
        DType::Bf16 => 4e-3,
        _ => 2e-6,
    };
    assert_each(&got.numbers(), want, &case, |got, want| {
        (got - want).abs() <= error * want.abs().max(scale)
    });
}

/// Calls `check` on each processor, and demands the same bits from one thread as from several.
fn on_every_cpu(check: impl Fn(&Cpu) -> Tensor) {
    let results: Vec<_> = CPUS.iter().map(|cpu| check(cpu).floats()).collect();
    assert_same(&results[results.len() - 1], &results[0], "several threads");
}

#[test]
fn softmax_and_its_logarithm_match_their_definition_in_every_layout() {
    let mut random = Random::new(1);
    for (shape, layout) in
        SHAPES.into_iter().flat_map(|it| Layout::INPUTS.map(|layout| (it, layout)))
    {
        let compute = random.pick(&FLOATS);
        let like_x = if Layout::OUTPUTS.contains(&layout) { layout } else { Layout::Dense };
        let x = Tensor::new(compute, shape, layout).with_floats(|| 100.0 + random.number());
        let logs =
            reference::along_axis(&x.numbers(), shape, shape.len() - 1, reference::log_softmax);
        let shares: Vec<f64> = logs.iter().map(|log| log.exp()).collect();
        for (name, layer, out_layout, want, scale) in [
            ("plain", kernels::softmax(compute), like_x, &shares, 1e-4),
            ("log", kernels::log_softmax(compute), random.pick(&Layout::OUTPUTS), &logs, 1.0),
        ] {
            on_every_cpu(|cpu| {
                let out = Tensor::new(compute, shape, out_layout);
                run(cpu, layer.clone(), &[&x, &out]);
                assert_near(&out, want, scale, (name, shape, layout, cpu));
                out
            });
        }
    }
}

#[test]
fn a_line_with_nan_or_without_a_finite_maximum_spoils_only_itself() {
    let nan = f32::NAN;
    let infinity = f32::INFINITY;
    let lines =
        [[nan, 1.0], [1.0, nan], [infinity, 1.0], [-infinity; 2], [-infinity, 3e38], [1.0; 2]];
    let want = [[nan; 2], [nan; 2], [nan; 2], [nan; 2], [0.0, 1.0], [0.5; 2]];
    // Few lines are computed one by one, and many side by side.
    for (cpu, copies) in CPUS.iter().flat_map(|cpu| [(cpu, 1), (cpu, 9)]) {
        let shape = [copies * lines.len(), 2];
        let x = Tensor::dense(DType::F32, &shape).with_values(&lines.concat().repeat(copies));
        let out = Tensor::dense(DType::F32, &shape);
        run(cpu, kernels::softmax(DType::F32), &[&x, &out]);
        assert_same(&out.floats(), &want.concat().repeat(copies), cpu);
    }
}

#[test]
fn the_sum_of_a_million_equal_terms_stays_accurate() {
    let len = 1 << 20;
    let mut values = [0.0].into_iter().chain(std::iter::repeat(-0.1));
    let x = Tensor::dense(DType::F32, &[len]).with_floats(|| values.next().unwrap());
    let out = Tensor::dense(DType::F32, &[len]);
    let want = 1.0 / (1.0 + (len - 1) as f64 * f64::from(-0.1f32).exp());
    for cpu in CPUS.iter() {
        run(cpu, kernels::softmax(DType::F32), &[&x, &out]);
        let error = f64::from(out.floats()[0]) / want - 1.0;
        assert!(error.abs() < 2e-5, "off by {error:e} at {cpu:?}");
    }
}

#[test]
fn the_norms_and_their_statistics_match_their_definition_in_every_layout() {
    let mut random = Random::new(2);
    for (shape, layout) in
        SHAPES.into_iter().flat_map(|it| Layout::INPUTS.map(|layout| (it, layout)))
    {
        let mut coin = || random.pick(&[false, true]);
        let norm = Norm {
            axes: 1 + usize::from(coin()),
            eps: 0.01,
            is_centred: coin(),
            has_weight: coin(),
            has_bias: coin(),
            has_mean: coin(),
            has_rstd: coin(),
        };
        check_norm(&norm, shape, layout, &mut random);
    }
}

fn check_norm(norm: &Norm, shape: &[usize], layout: Layout, random: &mut Random) {
    let dtype = random.pick(&FLOATS);
    let (outer, end) = shape.split_at(shape.len() - norm.axes);
    let x = Tensor::new(dtype, shape, layout).with_floats(|| random.number());
    let weight = Tensor::new(dtype, end, layout).with_floats(|| random.number());
    let bias = Tensor::new(DType::F32, end, layout).with_floats(|| random.number());

    let [mut results, mut means, mut rstds] = [const { Vec::new() }; 3];
    let weights = weight.numbers();
    let biases = bias.numbers();
    for line in x.numbers().chunks(weights.len()) {
        let mean = if norm.is_centred { reference::mean(line) } else { 0.0 };
        let rstd = reference::rstd(line, mean, norm.eps.into());
        for (i, x) in line.iter().enumerate() {
            let weight = if norm.has_weight { weights[i] } else { 1.0 };
            results.push((x - mean) * rstd * weight + if norm.has_bias { biases[i] } else { 0.0 });
        }
        means.push(mean);
        rstds.push(rstd);
    }

    let out_layout = random.pick(&Layout::OUTPUTS);
    let statistics_shape = [outer, &vec![1; norm.axes]].concat();
    on_every_cpu(|cpu| {
        let out = Tensor::new(dtype, shape, out_layout);
        let mean = Tensor::new(DType::F32, &statistics_shape, out_layout);
        let rstd = Tensor::dense(dtype, &statistics_shape);
        let operands = [
            Some(&x),
            norm.has_weight.then_some(&weight),
            norm.has_bias.then_some(&bias),
            Some(&out),
            norm.has_mean.then_some(&mean),
            norm.has_rstd.then_some(&rstd),
        ];
        let operands: Vec<_> = operands.into_iter().flatten().collect();
        run(cpu, kernels::norm(norm.clone()), &operands);
        let case = (norm, shape, layout, cpu);
        assert_near(&out, &results, 10.0, case);
        if norm.has_mean {
            assert_near(&mean, &means, 1.0, case);
        }
        if norm.has_rstd {
            assert_near(&rstd, &rstds, 0.0, case);
        }
        out
    });
}

/// Each shape in two of the layouts.
fn shapes_and_layouts(random: &mut Random) -> Vec<(&'static [usize], Layout)> {
    let two = |shape| [(shape, Layout::Dense), (shape, random.pick(&Layout::INPUTS))];
    SHAPES.into_iter().flat_map(two).collect()
}

#[test]
fn the_gradients_of_softmax_and_its_logarithm_match_their_definition() {
    let mut random = Random::new(3);
    for (shape, layout) in shapes_and_layouts(&mut random) {
        let dtype = random.pick(&FLOATS);
        let len = shape[shape.len() - 1];
        let grad = Tensor::new(dtype, shape, layout).with_floats(|| random.number());
        let y = Tensor::new(dtype, shape, random.pick(&Layout::INPUTS));
        let y = y.with_floats(|| random.number() / 2.0);
        let [mut plain, mut log] = [const { Vec::new() }; 2];
        for (grad, y) in grad.numbers().chunks(len).zip(y.numbers().chunks(len)) {
            let sum: f64 = grad.iter().sum();
            let product: f64 = grad.iter().zip(y).map(|(grad, y)| grad * y).sum();
            plain.extend(grad.iter().zip(y).map(|(grad, y)| y * (grad - product)));
            log.extend(grad.iter().zip(y).map(|(grad, y)| grad - y.exp() * sum));
        }
        let out_layout = random.pick(&Layout::OUTPUTS);
        for (name, kernel, want) in [
            ("plain", kernels::softmax_backward(), &plain),
            ("log", kernels::log_softmax_backward(), &log),
        ] {
            on_every_cpu(|cpu| {
                let out = Tensor::new(dtype, shape, out_layout);
                run(cpu, kernel.clone(), &[&grad, &y, &out]);
                assert_near(&out, want, (len as f64).sqrt(), (name, shape, layout, cpu));
                out
            });
        }
    }
}

#[test]
fn the_gradients_of_the_norms_match_their_definition_with_any_number_of_threads() {
    let mut random = Random::new(4);
    let many_tasks = (&[700, 70][..], Layout::Dense);
    for (shape, layout) in shapes_and_layouts(&mut random).into_iter().chain([many_tasks]) {
        let mut coin = || random.pick(&[false, true]);
        let has_outputs = [coin(), true, coin()];
        let backward = NormBackward { has_mean: coin(), has_weight: coin(), has_outputs };
        check_norm_backward(&backward, shape, layout, &mut random);
    }
}

fn check_norm_backward(
    backward: &NormBackward,
    shape: &[usize],
    layout: Layout,
    random: &mut Random,
) {
    let dtype = random.pick(&FLOATS);
    let (outer, end) = shape.split_at(shape.len() - 1);
    let mut input =
        |dtype, shape| Tensor::new(dtype, shape, layout).with_floats(|| random.number());
    let (grad, x, weight) = (input(dtype, shape), input(dtype, shape), input(dtype, end));
    // The formula holds for any statistics.
    let (rstd, mean) = (input(DType::F32, outer), input(DType::F32, outer));

    let len = end[0];
    let weights = if backward.has_weight { weight.numbers() } else { vec![1.0; len] };
    let (rstds, means) = (rstd.numbers(), mean.numbers());
    let mut want = [Vec::new(), vec![0.0; len], vec![0.0; len]];
    for (line, (grad, x)) in grad.numbers().chunks(len).zip(x.numbers().chunks(len)).enumerate() {
        let centre = if backward.has_mean { means[line] } else { 0.0 };
        let normed: Vec<f64> = x.iter().map(|x| (x - centre) * rstds[line]).collect();
        let weighted: Vec<f64> = grad.iter().zip(&weights).map(|(a, b)| a * b).collect();
        want[0].extend(gradients::norm(&weighted, &normed, rstds[line], backward.has_mean));
        for i in 0..len {
            want[1][i] += grad[i] * normed[i];
            want[2][i] += grad[i];
        }
    }

    let out_layout = random.pick(&Layout::OUTPUTS);
    on_every_cpu(|cpu| {
        let outputs = [(dtype, shape), (DType::F32, end), (dtype, end)]
            .map(|(dtype, shape)| Tensor::new(dtype, shape, out_layout));
        let mut operands = vec![&grad, &x, &rstd];
        operands.extend(backward.has_mean.then_some(&mean));
        operands.extend(backward.has_weight.then_some(&weight));
        let present = (0..3).filter(|&index| backward.has_outputs[index]);
        operands.extend(present.clone().map(|index| &outputs[index]));
        run(cpu, kernels::norm_backward(backward.clone()), &operands);
        for index in present {
            let scale = 10.0 + rstds.len() as f64 / 10.0;
            assert_near(
                &outputs[index],
                &want[index],
                scale,
                (index, backward, shape, layout, cpu),
            );
        }
        let [_, dweight, _] = outputs;
        dweight
    });
}

#[test]
fn the_slopes_of_the_activations_hold_from_tiny_to_huge_inputs() {
    let near = (-300..300).map(|step| step as f32 / 16.0);
    let far = [1e-30, 50.0, 100.0, 200.0, 1e10, 1e30].into_iter().flat_map(|x| [x, -x]);
    let values: Vec<f32> = near.chain(far).collect();
    let shape = [values.len()];
    let x = Tensor::dense(DType::F32, &shape).with_values(&values);
    let threes = Tensor::dense(DType::F32, &shape).with_floats(|| 3.0);
    let want =
        |slope: fn(f64) -> f64| Vec::from_iter(values.iter().map(|&x| 3.0 * slope(x.into())));
    for cpu in CPUS.iter() {
        for (name, formula, slope) in [
            ("silu", formulas::silu_backward(), gradients::silu_slope as fn(f64) -> f64),
            ("erf", formulas::gelu_erf_backward(), gradients::gelu_erf_slope),
            ("tanh", formulas::gelu_tanh_backward(), gradients::gelu_tanh_slope),
        ] {
            let out = Tensor::dense(DType::F32, &shape);
            run(cpu, formula, &[&threes, &x, &out]);
            assert_near(&out, &want(slope), 0.5, (name, cpu));
        }
        // Each gate is followed by an `up` of 1, on the second axis.
        let pairs: Vec<f32> = values.iter().flat_map(|&gate| [gate, 1.0]).collect();
        let gated = Tensor::dense(DType::F32, &[shape[0], 2]).with_values(&pairs);
        let grad = Tensor::dense(DType::F32, &[shape[0], 1]).with_floats(|| 3.0);
        let out = Tensor::dense(DType::F32, &[shape[0], 2]);
        run(cpu, kernels::swiglu_backward(1), &[&grad, &gated, &out]);
        let both = want(gradients::silu_slope).into_iter().zip(want(functions::silu));
        assert_near(&out, &Vec::from_iter(both.flat_map(<[f64; 2]>::from)), 0.5, ("swiglu", cpu));
    }
}
