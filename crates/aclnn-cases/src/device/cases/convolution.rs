//! The convolutions.

use aclnn::Wanted;
use aclnn::ops::{ConvOperand, ConvOptions};

use super::prelude::*;
use crate::reference::convolution::Convolution;

/// The channels on either side in a benchmark, which share the square's elements.
const BENCH_CHANNELS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Signals,
    Images,
    Transposed,
}

pub(super) fn cases() -> Vec<Case> {
    let forms = [
        ("conv1d", "conv1d_backward", Form::Signals),
        ("conv2d", "conv2d_backward", Form::Images),
        ("conv_transpose2d", "conv_transpose2d_backward", Form::Transposed),
    ];
    let cases_in = |dtype| {
        forms.into_iter().flat_map(move |(name, backward_name, form)| {
            [
                Case::new(name, dtype, move |trial| convolve(trial, form)).approximate(),
                Case::new(backward_name, dtype, move |trial| backward(trial, form)).approximate(),
            ]
        })
    };
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn usual_sizes(trial: &Trial, form: Form) -> Convolution {
    let plain = Convolution { padding: [1; 2], ..Convolution::new([11, 13], [3; 2]) };
    let sizes = match trial.side() {
        Some(side) => {
            let image = [side.div_ceil(BENCH_CHANNELS.isqrt()); 2];
            let (batch, image) =
                if form == Form::Signals { (image[0], [1, image[1]]) } else { (1, image) };
            Convolution { batch, inputs: BENCH_CHANNELS, outputs: BENCH_CHANNELS, image, ..plain }
        }
        None => Convolution { batch: 2, groups: 2, inputs: 3, outputs: 7, stride: [2, 1], ..plain },
    };
    in_form(sizes, form)
}

fn random_sizes(rng: &mut Rng, form: Form) -> Convolution {
    let count = |rng: &mut Rng, most| if rng.u8(..24) == 0 { 0 } else { rng.usize(1..=most) };
    loop {
        let stride = [rng.usize(1..4), rng.usize(1..4)];
        let dilation = [rng.usize(1..4), rng.usize(1..4)];
        let sizes = Convolution {
            is_transposed: false,
            batch: count(rng, 2),
            groups: rng.usize(1..4),
            inputs: count(rng, 3),
            outputs: count(rng, 7),
            image: [count(rng, 5), count(rng, if form == Form::Signals { 40 } else { 10 })],
            filter: [rng.usize(1..4), rng.usize(1..5)],
            stride,
            padding: [rng.usize(..3), rng.usize(..4)],
            dilation,
            output_padding: [0, 1].map(|axis| rng.usize(..stride[axis].max(dilation[axis]))),
        };
        let sizes = in_form(sizes, form);
        if sizes.shapes().is_some() {
            return sizes;
        }
    }
}

fn in_form(mut sizes: Convolution, form: Form) -> Convolution {
    sizes.is_transposed = form == Form::Transposed;
    if sizes.is_transposed {
        // CANN 9.0.0 takes no more.
        sizes.padding = [0, 1].map(|axis| sizes.padding[axis].min(sizes.filter[axis] - 1));
    } else {
        sizes.output_padding = [0; 2];
    }
    if form == Form::Signals {
        sizes.image[0] = 1;
        sizes.filter[0] = 1;
        sizes.padding[0] = 0;
    }
    sizes
}

/// Those for the last `AXES` axes.
fn options<const AXES: usize>(sizes: &Convolution) -> ConvOptions<AXES> {
    let last = |pair: [usize; 2]| std::array::from_fn(|axis| pair[2 - AXES + axis]);
    ConvOptions::default()
        .stride(last(sizes.stride))
        .padding(last(sizes.padding))
        .dilation(last(sizes.dilation))
        .groups(sizes.groups)
        .output_padding(last(sizes.output_padding))
}

/// Those of `x`, the weight and the result.
fn shapes(sizes: &Convolution, form: Form) -> [Vec<usize>; 3] {
    sizes.shapes().unwrap_or_default().map(|shape| match form {
        Form::Signals => vec![shape[0], shape[1], shape[3]],
        _ => shape.to_vec(),
    })
}

fn convolve(trial: &mut Trial, form: Form) -> Outcome {
    let sizes = trial.vary(usual_sizes(trial, form), |rng| random_sizes(rng, form));
    let [x, weight, shape] = shapes(&sizes, form);
    // The usual values are positive, since the vendor's standards do not allow for sums that cancel.
    let range = trial.vary(0.1..1.0, |_| -2.0..2.0);
    let x = trial.input(&x, range.clone())?;
    let weight = trial.input(&weight, range.clone())?;
    let has_bias = trial.vary(true, Rng::bool);
    let bias = has_bias.then(|| trial.input(&shape[1..2], range)).transpose()?;
    let bias_view = || bias.as_ref().map(Operand::view);
    let results = match form {
        Form::Signals => trial.launch_forms(
            &shape,
            forms!(conv1d, conv1d_into, &x.view(), &weight.view(), bias_view(), options(&sizes)),
        ),
        Form::Images => trial.launch_forms(
            &shape,
            forms!(conv2d, conv2d_into, &x.view(), &weight.view(), bias_view(), options(&sizes)),
        ),
        Form::Transposed => trial.launch_forms(
            &shape,
            forms!(
                conv_transpose2d,
                conv_transpose2d_into,
                &x.view(),
                &weight.view(),
                bias_view(),
                options(&sizes)
            ),
        ),
    }?;

    let sums = sizes.apply(x.values(), weight.values(), bias.as_ref().map(Operand::values));
    let scale = ((sizes.inputs * sizes.filter[0] * sizes.filter[1]) as f64).sqrt();
    let want: Vec<Want> = sums.into_iter().map(|value| Want { value, scale }).collect();
    trial.expect_results(&results, &want)
}

fn backward(trial: &mut Trial, form: Form) -> Outcome {
    const OPERANDS: [ConvOperand; 3] = [ConvOperand::X, ConvOperand::Weight, ConvOperand::Bias];
    let sizes = trial.vary(usual_sizes(trial, form), |rng| random_sizes(rng, form));
    let [x_shape, weight_shape, shape] = shapes(&sizes, form);
    let gradient_shapes = [&x_shape[..], &weight_shape, &shape[1..2]];
    let range = trial.vary(0.1..1.0, |_| -2.0..2.0);
    let x = trial.input(&x_shape, range.clone())?;
    let weight = trial.input(&weight_shape, range.clone())?;
    let grad = trial.input(&shape, range)?;
    let single = trial.vary(1, |rng| rng.usize(..3));
    let mut out = trial.output(gradient_shapes[single])?;
    trial.launch(|s| {
        let (grad, x, weight) = (&grad.view(), &x.view(), &weight.view());
        let (wanted, out) = (OPERANDS[single], &mut out.view_mut());
        match form {
            Form::Signals => {
                ops::conv1d_backward_into(s, grad, x, weight, options(&sizes), wanted, out)
            }
            Form::Images => {
                ops::conv2d_backward_into(s, grad, x, weight, options(&sizes), wanted, out)
            }
            Form::Transposed => ops::conv_transpose2d_backward_into(
                s,
                grad,
                x,
                weight,
                options(&sizes),
                wanted,
                out,
            ),
        }
    })?;
    let is_wanted = trial.vary([true; 3], |rng| {
        let surely = rng.usize(..3);
        [0, 1, 2].map(|index| index == surely || rng.bool())
    });
    let wanted = Wanted { x: is_wanted[0], weight: is_wanted[1], bias: is_wanted[2] };
    let got = trial.launch(|s| {
        let (grad, x, weight) = (&grad.view(), &x.view(), &weight.view());
        match form {
            Form::Signals => ops::conv1d_backward(s, grad, x, weight, options(&sizes), wanted),
            Form::Images => ops::conv2d_backward(s, grad, x, weight, options(&sizes), wanted),
            Form::Transposed => {
                ops::conv_transpose2d_backward(s, grad, x, weight, options(&sizes), wanted)
            }
        }
    })?;

    let sums = sizes.gradients(grad.values(), x.values(), weight.values());
    let windows = grad.values().len() / shape[1].max(1);
    let terms = [sizes.outputs * sizes.filter[0] * sizes.filter[1], windows, windows];
    for (index, got) in [got.x, got.weight, got.bias].into_iter().enumerate() {
        let scale = (terms[index] as f64).sqrt();
        let want: Vec<Want> = sums[index].iter().map(|&value| Want { value, scale }).collect();
        if index == single {
            trial.expect(&out, &want)?;
        }
        if got.is_some() != is_wanted[index] {
            trial.comparison.fail(format!("the gradients are not those of {wanted:?}"));
        }
        if let Some(got) = got {
            trial.expect_tensor(&got, gradient_shapes[index], &want)?;
        }
    }
    Ok(())
}
