//! Softmax and the norms, in every layout and on lines of every length.

use aclnn_cases::reference::networks as reference;
use aclnn_kernels::{self as kernels, Cpu, DType, Norm};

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
