//! The convolutions: bad arguments, and CANN's traps.

use aclnn::Wanted;
use aclnn::declare::{Array, In, Operator, Out};
use aclnn::ops::{self, ConvOptions};
use aclnn::{Result, Stream, Tensor};

use crate::common::*;

type Ints = Array<i64>;
type Signature = (In, In, Option<In>, Ints, Ints, Ints, bool, Ints, i64, Out, i8);

static LABELLED: Operator<Signature> = Operator::new("aclnnConvolution").formats_by_rank();
static UNLABELLED: Operator<Signature> = Operator::new("aclnnConvolution");

/// CANN's own 1-D form, with a bias and no padding.
fn raw(
    operator: &'static Operator<Signature>,
    stream: &Stream,
    [x, weight, bias]: [&Tensor<f32>; 3],
    stride: i64,
    shape: &[usize],
) -> Result<Vec<f32>> {
    let mut out = stream.zeros::<f32>(shape)?;
    let arguments = (x, weight, Some(bias), [stride], [0], [1], false, [0], 1, &mut out, 0);
    // SAFETY: the parameters are those of aclnn_convolution.h, which checks every shape.
    unsafe { operator.launch(stream, arguments)? };
    stream.download(&out)
}

#[test]
fn conv1d_avoids_the_shortcut_that_drops_the_bias_and_mixes_signals() -> Result<()> {
    let stream = stream();
    let bias = vector(&stream, &[0.5f32]);
    for (frame, from_cann) in [(63, [63.5, 126.5]), (64, [64.0, 10.0 + 2.0 * 54.0])] {
        // Each signal is one frame and ten samples: all 1 in the first, and all 2 in the second.
        let length = frame + 10;
        let x =
            stream.upload(&[vec![1f32; length], vec![2.0; length]].concat(), &[2, 1, length])?;
        let weight = stream.full(&[1, 1, frame], 1f32)?;
        let operands = [&x, &weight, &bias];
        assert_eq!(raw(&LABELLED, &stream, operands, frame as i64, &[2, 1, 1])?, from_cann);

        let options = ConvOptions::default().stride([frame]);
        let y = ops::conv1d(&stream, &x, &weight, Some(bias.view()), options)?;
        assert_eq!(stream.download(&y)?, [frame as f32 + 0.5, 2.0 * frame as f32 + 0.5]);
    }
    Ok(())
}

#[test]
fn cann_refuses_nd_a_wrong_output_and_sums_without_terms() -> Result<()> {
    const INVALID: i32 = 161_002;
    let stream = stream();
    let bias = vector(&stream, &[0.5f32]);
    let x = stream.full(&[1, 1, 1], 3f32)?;
    let empty = stream.empty::<f32>(&[1, 0, 1])?;
    assert_eq!(raw(&LABELLED, &stream, [&x, &x, &bias], 1, &[1, 1, 1])?, [9.5]);
    for refusal in [
        raw(&UNLABELLED, &stream, [&x, &x, &bias], 1, &[1, 1, 1]),
        raw(&LABELLED, &stream, [&x, &x, &bias], 1, &[1, 1, 2]),
        raw(&LABELLED, &stream, [&empty, &empty, &bias], 1, &[1, 1, 1]),
    ] {
        assert_eq!(refusal.unwrap_err().status(), Some(INVALID));
    }
    let y = ops::conv1d(&stream, &empty, &empty, Some(bias.view()), ConvOptions::default())?;
    assert_eq!(stream.download(&y)?, [0.5]);
    Ok(())
}

#[test]
fn a_bad_shape_or_option_is_refused_by_name() -> Result<()> {
    let stream = stream();
    let one = stream.zeros::<f32>(&[])?;
    let refuses = |is_transposed, x: &[usize], weight: &[usize], options, words: &str| {
        let x = one.broadcast_to(x).unwrap();
        let weight = one.broadcast_to(weight).unwrap();
        if is_transposed {
            let refusal = ops::conv_transpose2d(&stream, &x, &weight, None, options);
            assert_refused(refusal, &["conv_transpose2d", words]);
        } else {
            assert_refused(ops::conv2d(&stream, &x, &weight, None, options), &["conv2d", words]);
        }
    };
    let plain = ConvOptions::default();
    let image = [1, 4, 5, 5];
    let filters = [4, 4, 3, 3];
    for is_transposed in [false, true] {
        for (options, words) in [
            (plain.stride([1, 0]), "stride is [1, 0]"),
            (plain.stride([usize::MAX, 1]), "stride is"),
            (plain.dilation([0, 1]), "dilation is [0, 1]"),
            (plain.dilation([1, usize::MAX]), "dilation is"),
            (plain.padding([usize::MAX, 0]), "padding is"),
            (plain.output_padding([0, 1]), "output_padding is [0, 1]"),
            (plain.groups(0), "groups is 0"),
            (plain.groups(3), "groups is 3"),
            (plain.groups(65_536), "65535"),
        ] {
            refuses(is_transposed, &image, &filters, options, words);
        }
        refuses(is_transposed, &[4, 5, 5], &filters, plain, "x has shape [4, 5, 5]");
        refuses(is_transposed, &[1, 3, 5, 5], &filters, plain, "must have 4 channels");
        refuses(is_transposed, &[1, 4, 5, 1_000_001], &filters, plain, "no extent above 1000000");
        refuses(is_transposed, &image, &[4, 4, 3], plain, "weight has shape [4, 4, 3]");
        refuses(is_transposed, &image, &[4, 4, 0, 3], plain, "weight has shape [4, 4, 0, 3]");
    }
    refuses(false, &[1, 4, 5, 600], &[4, 4, 1, 512], plain, "from 1 to 511");
    refuses(false, &image, &filters, plain.dilation([3, 1]), "smaller than a filter");
    refuses(true, &image, &filters, plain.padding([0, 4]), "padding is [0, 4]");
    refuses(true, &[1, 4, 0, 5], &filters, plain, "must not be empty");
    refuses(
        true,
        &[1, 4, 1, 3000],
        &filters,
        plain.stride([1, 1_000_000]),
        "stride is [1, 1000000]",
    );
    refuses(true, &image, &filters, plain.stride([20_000; 2]), "have shape [80003, 80003]");

    let x = one.broadcast_to(&image)?;
    let weight = one.broadcast_to(&filters)?;
    let refusal = ops::conv2d(&stream, &x, &weight, Some(one.broadcast_to(&[3])?), plain);
    assert_refused(refusal, &["conv2d", "bias has shape [3]"]);
    Ok(())
}

#[test]
fn a_backward_call_refuses_a_gradient_of_the_wrong_shape_and_a_huge_filter() -> Result<()> {
    let stream = stream();
    let one = stream.full(&[], 1f32)?;
    let backward = |filter: usize, grad: usize| {
        let [x, weight, grad] = [2, filter, grad].map(|width| one.broadcast_to(&[1, 1, 1, width]));
        let options = ConvOptions::default();
        ops::conv_transpose2d_backward(&stream, &grad?, &x?, &weight?, options, Wanted::ALL)
    };
    let name = "conv_transpose2d_backward";
    assert_refused(backward(3, 2), &[name, "grad has shape [1, 1, 1, 2]"]);
    // The limit is 511, or on CANN 9.0.0 the lower one of the forward call.
    assert_refused(
        backward(512, 513),
        &[name, "weight has shape [1, 1, 1, 512]", "must be at most"],
    );
    Ok(())
}
