//! `aclnnConvolution`, with its real signature. A program's own kernel goes before the host runtime's.

use aclnn::declare::{Array, In, Operator, Out};
use aclnn::host::{Aliasing, Call, Format, KernelResult, View, ViewMut, define_kernel};
use aclnn::{AsView, AsViewMut, ErrorKind, Result, Stream, Tensor};

use crate::streams;

type Ints = Array<i64>;
type Convolution = (In, In, Option<In>, Ints, Ints, Ints, bool, Ints, i64, Out, i8);

static LABELLED: Operator<Convolution> = Operator::new("aclnnConvolution").formats_by_rank();
static UNLABELLED: Operator<Convolution> = Operator::new("aclnnConvolution");

/// For one, two and three dimensions. Like CANN's, it needs to be told what the axes mean.
fn kernel(call: &Call) -> KernelResult {
    let input: View<f32> = call.get(0)?;
    let weight: View<f32> = call.get(1)?;
    let bias: Option<View<f32>> = call.get(2)?;
    let stride: Vec<usize> = call.get(3)?;
    let padding: Vec<usize> = call.get(4)?;
    let dilation: Vec<usize> = call.get(5)?;
    let groups: usize = call.get(8)?;
    let output: ViewMut<f32> = call.get(9)?;

    let format = [Format::Ncl, Format::Nchw, Format::Ncdhw][stride.len() - 1];
    let formats = [input.format(), weight.format(), output.format()];
    if formats != [format; 3] || bias.as_ref().is_some_and(|bias| bias.format() != Format::Nd) {
        return Err(format!("the formats are {formats:?}").into());
    }

    let weights = weight.to_vec()?;
    let [filters, channels, window @ ..] = weight.shape() else { return Err("no filters".into()) };
    let taps: usize = window.iter().product();
    output.fill_with(|at| {
        let filter = at[1];
        let first_channel = filter / (filters / groups) * channels;
        let mut sum = bias.as_ref().map_or(Ok(0.0), |bias| bias.get(&[filter]))?;
        for channel in 0..*channels {
            for tap in 0..taps {
                let mut index = vec![at[0], first_channel + channel];
                for axis in 0..window.len() {
                    let step = tap / window[axis + 1..].iter().product::<usize>() % window[axis];
                    let padded = at[axis + 2] * stride[axis] + step * dilation[axis];
                    index.push(padded.wrapping_sub(padding[axis]));
                }
                // What lies outside the input is padding.
                let value = input.get(&index).unwrap_or(0.0);
                sum += value * weights[(filter * channels + channel) * taps + tap];
            }
        }
        Ok(sum)
    })?;
    Ok(())
}

#[derive(Clone, Copy)]
struct Window<'a> {
    stride: &'a [i64],
    padding: &'a [i64],
    dilation: &'a [i64],
    groups: i64,
}

const PLAIN: Window = Window { stride: &[1], padding: &[0], dilation: &[1], groups: 1 };

fn convolve(
    operator: &'static Operator<Convolution>,
    stream: &Stream,
    (input, weight, bias): (&impl AsView<Elem = f32>, &Tensor<f32>, Option<&Tensor<f32>>),
    Window { stride, padding, dilation, groups }: Window,
    output: &mut impl AsViewMut<Elem = f32>,
) -> Result<()> {
    define_kernel("aclnnConvolution", Aliasing::Disjoint, kernel)?;
    let arguments = (input, weight, bias, stride, padding, dilation, false, [0], groups, output, 0);
    // SAFETY: the parameters are those of aclnn_convolution.h, and the kernel checks each index.
    unsafe { operator.launch(stream, arguments) }
}

/// Element `i` is `(i * step) % 11 - 5`.
fn pattern(stream: &Stream, shape: &[usize], step: usize) -> Tensor<f32> {
    let count = shape.iter().product();
    let values: Vec<f32> = (0..count).map(|i| (i * step % 11) as f32 - 5.0).collect();
    stream.upload(&values, shape).unwrap()
}

/// The expected values are from SciPy's `signal.correlate`, on the padded input and the dilated
/// filters.
#[test]
fn each_rank_gets_its_format_and_scipys_values() -> Result<()> {
    let image = Window { stride: &[2, 1], padding: &[1, 0], dilation: &[1, 2], groups: 2 };
    let volume = Window { stride: &[1; 3], padding: &[0; 3], dilation: &[1; 3], groups: 1 };
    type Case<'a> = ([&'a [usize]; 3], Window<'a>, &'a [i16]);
    let cases: [Case; 3] = [
        (
            [&[2, 2, 5], &[2, 2, 3], &[2, 2, 3]],
            PLAIN,
            &[-14, 14, 9, 17, -2, -10, 24, -14, 14, -63, 17, -2],
        ),
        (
            [&[1, 4, 4, 5], &[4, 2, 3, 2], &[1, 4, 2, 3]],
            image,
            &[
                15, -9, 0, 5, 25, -21, -44, -32, 2, 39, -63, -44, 24, 61, -23, -32, 41, 48, 19,
                -40, 33, -71, 1, 7,
            ],
        ),
        (
            [&[1, 1, 3, 3, 3], &[1, 1, 2, 2, 2], &[1, 1, 2, 2, 2]],
            volume,
            &[8, 8, -47, -3, -47, 41, 8, 41],
        ),
    ];
    for stream in streams() {
        for ([input, weight, output], window, expected) in cases {
            let bias = pattern(&stream, &weight[..1], 4);
            let input = pattern(&stream, input, 7);
            let weight = pattern(&stream, weight, 3);
            let mut output = stream.empty(output)?;
            convolve(&LABELLED, &stream, (&input, &weight, Some(&bias)), window, &mut output)?;
            let expected: Vec<f32> = expected.iter().map(|&value| value.into()).collect();
            assert_eq!(stream.download(&output)?, expected);
        }
    }
    Ok(())
}

#[test]
fn without_formats_by_rank_every_tensor_is_nd() -> Result<()> {
    let [_, _, stream] = streams();
    let x = pattern(&stream, &[1, 1, 1], 1);
    let mut output = stream.empty(&[1, 1, 1])?;
    convolve(&UNLABELLED, &stream, (&x, &x, None), PLAIN, &mut output)?;
    let error = stream.synchronize().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Fault);
    assert!(error.to_string().contains("the formats are [Nd, Nd, Nd]"), "{error}");
    Ok(())
}

#[test]
fn plans_and_graphs_run_the_kernel_on_strided_views_and_new_contents() -> Result<()> {
    for stream in streams() {
        let difference = stream.upload(&[-1.0, 1.0], &[1, 1, 2])?;
        // The signal is the first column, and the result goes to the second column of `output`.
        let mut input = stream.zeros::<f32>(&[1, 3, 2])?;
        let mut output = stream.zeros::<f32>(&[1, 2, 2])?;
        let mut record = |stream: &Stream| {
            let signal = input.transpose(1, 2)?.narrow(1, 0, 1)?;
            let mut column = output.view_mut().transpose(1, 2)?.narrow(1, 1, 1)?;
            convolve(&LABELLED, stream, (&signal, &difference, None), PLAIN, &mut column)
        };
        let (plan, ()) = stream.plan(&mut record)?;
        let (graph, ()) = stream.capture(&mut record)?;

        stream.upload_into(&[1.0, 9.0, 4.0, 9.0, 9.0, 9.0], &mut input)?;
        plan.run(&stream)?;
        assert_eq!(stream.download(&output)?, [0.0, 3.0, 0.0, 5.0]);
        stream.upload_into(&[8.0, 9.0, 4.0, 9.0, 2.0, 9.0], &mut input)?;
        graph.replay(&stream)?;
        assert_eq!(stream.download(&output)?, [0.0, -4.0, 0.0, -2.0]);
    }
    Ok(())
}
