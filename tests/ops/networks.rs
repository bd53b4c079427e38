//! Softmax, its logarithm, and the two norms.

use aclnn::{Wanted, bf16, ops};

use crate::common::*;

#[test]
fn sums_of_halves_are_kept_in_f32() {
    // A sum of ones in bf16 would stop at 256.
    let stream = stream();
    let ones = vector(&stream, &[bf16::ONE; 4096]);
    let shares = ops::softmax(&stream, &ones, 0).unwrap();
    assert_eq!(widened(&stream.download(&shares).unwrap()), [1.0 / 4096.0; 4096]);
    let normed = ops::rms_norm(&stream, &ones, &ones, 0.0).unwrap();
    assert_eq!(stream.download(&normed).unwrap(), [bf16::ONE; 4096]);
}

#[test]
fn a_large_mean_does_not_spoil_the_variance() {
    let stream = stream();
    let x = vector(&stream, &[99_999f32, 100_001.0].repeat(32));
    let (ones, zeros) = (vector(&stream, &[1f32; 64]), vector(&stream, &[0f32; 64]));
    let y = ops::layer_norm(&stream, &x, &ones, &zeros, 0.0).unwrap();
    assert_close(&widened(&stream.download(&y).unwrap()), &[-1.0, 1.0].repeat(32), 0.02, 0.0);
}

#[test]
fn an_empty_input_does_not_excuse_softmax_from_its_checks() {
    let stream = stream();
    let empty = stream.empty::<f32>(&[2, 0]).unwrap();
    let mut out = stream.empty::<f32>(&[2, 3]).unwrap();
    let refusal = ops::softmax_into(&stream, &empty, 1, &mut out);
    assert_refused(refusal, &["softmax", "out has shape [2, 3]"]);
    let refusal = ops::log_softmax_into(&stream, &empty, 1, &mut out);
    assert_refused(refusal, &["log_softmax", "out has shape [2, 3]"]);
    assert_refused(ops::softmax(&stream, &empty, 2), &["softmax", "axis 2", "[2, 0]"]);
    let single = stream.empty::<f32>(&[]).unwrap();
    assert_refused(ops::log_softmax(&stream, &single, 1), &["log_softmax", "axis 1", "[]"]);
}

#[test]
fn the_norms_refuse_parameters_that_do_not_fit() {
    let stream = stream();
    let zeros = |shape: &[usize]| stream.zeros::<f32>(shape).unwrap();
    let (x, fitting) = (zeros(&[2, 3]), zeros(&[3]));
    for shape in [&[2][..], &[1], &[1, 3], &[1, 2, 3], &[]] {
        let misfit = zeros(shape);
        let weight = format!("weight has shape {shape:?}");
        assert_refused(ops::rms_norm(&stream, &x, &misfit, 0.1), &["rms_norm", &weight]);
        let refusal = ops::layer_norm(&stream, &x, &misfit, &misfit, 0.1);
        assert_refused(refusal, &["layer_norm", &weight]);
        let refusal = ops::layer_norm(&stream, &x, &fitting, &misfit, 0.1);
        assert_refused(refusal, &["layer_norm", &format!("bias has shape {shape:?}")]);
    }
    for eps in [-1.0, f32::NAN] {
        let words = format!("eps is {eps}");
        assert_refused(ops::rms_norm(&stream, &x, &fitting, eps), &["rms_norm", &words]);
        let refusal = ops::layer_norm(&stream, &x, &fitting, &fitting, eps);
        assert_refused(refusal, &["layer_norm", &words]);
    }
}

#[test]
fn rms_norm_has_room_for_the_rstd_of_every_row() {
    let stream = checked_stream();
    let x = stream.upload(&vec![-4f32; 300_000], &[300, 500, 2]).unwrap();
    let y = ops::rms_norm(&stream, &x, &vector(&stream, &[1f32; 2]), 0.0).unwrap();
    assert_close(&widened(&stream.download(&y).unwrap()), &vec![-1.0; 300_000], 1e-6, 0.0);
}

#[test]
fn rows_without_elements_normalise_to_nothing() {
    let stream = stream();
    let x = stream.empty::<f32>(&[2, 0]).unwrap();
    let weight = stream.empty::<f32>(&[0]).unwrap();
    assert_eq!(ops::rms_norm(&stream, &x, &weight, 0.1).unwrap().shape(), [2, 0]);
    assert_eq!(ops::layer_norm(&stream, &x, &weight, &weight, 0.1).unwrap().shape(), [2, 0]);
}

#[test]
fn a_norm_over_a_shape_refuses_one_that_does_not_fit() -> aclnn::Result<()> {
    let s = &stream();
    let x = s.zeros::<f32>(&[2, 3])?;
    let words = ["rms_norm_over: the normalised part has shape [2]", "[2, 3]"];
    assert_refused(ops::rms_norm_over(s, &x, &[2], None, 0.0), &words);
    assert_refused(ops::layer_norm_over(s, &x, &[], None, None, 0.0), &["has shape []"]);
    let with_bias = ops::layer_norm_over(s, &x, &[3], None, Some(x.view()), 0.0);
    assert_refused(with_bias, &["layer_norm_over: bias has shape [2, 3], but must have [3]"]);
    Ok(())
}

#[test]
fn a_norms_gradient_refuses_what_does_not_fit_its_statistics() -> aclnn::Result<()> {
    let s = &stream();
    let (x, other) = (s.zeros::<f32>(&[2, 3])?, s.zeros::<f32>(&[4, 3])?);
    let (_, of_layer) = ops::layer_norm_with_statistics(s, &x, &[3], None, None, 0.1)?;
    let (_, of_rms) = ops::rms_norm_with_statistics(s, &x, &[3], None, 0.1)?;
    let all = Wanted::ALL;
    let refusal = ops::rms_norm_backward(s, &other, &other, None, &of_rms, all);
    assert_refused(refusal, &["rms_norm_backward: x has shape [4, 3], but must have [2, 3]"]);
    let refusal = ops::layer_norm_backward(s, &other, &x, None, &of_layer, all);
    assert_refused(refusal, &["layer_norm_backward: grad has shape [4, 3]"]);
    let refusal = ops::layer_norm_backward(s, &x, &x, Some(x.view()), &of_layer, all);
    assert_refused(refusal, &["weight has shape [2, 3], but must have [3]"]);
    assert_refused(ops::layer_norm_backward(s, &x, &x, None, &of_rms, all), &["an RMS norm"]);
    assert_refused(ops::rms_norm_backward(s, &x, &x, None, &of_layer, all), &["a layer norm"]);
    Ok(())
}

#[test]
fn the_other_backward_operators_refuse_what_does_not_fit() -> aclnn::Result<()> {
    let s = &stream();
    let (x, row) = (s.zeros::<f32>(&[2, 4])?, s.zeros::<f32>(&[3])?);
    assert_refused(ops::softmax_backward(s, &row, &x, 0), &["grad has shape [3]", "[2, 4]"]);
    assert_refused(ops::log_softmax_backward(s, &x, &x, 2), &["log_softmax_backward", "axis 2"]);
    assert_refused(ops::swiglu_backward(s, &x, &x), &["grad has shape [2, 4]", "[2, 2]"]);
    assert_refused(ops::swiglu_backward(s, &row, &row), &["swiglu_backward", "even length"]);
    assert_refused(ops::tanh_backward(s, &x, &row), &["grad [2, 4] and y [3] do not broadcast"]);
    assert_refused(ops::leaky_relu_backward(s, &x, &x, f32::NAN), &["slope is NaN"]);
    let tokens = s.upload_indices(&[0, 4], &[2], 5)?;
    assert_refused(ops::embedding_backward(s, &x, &tokens, 4), &["bound 5", "4 rows"]);
    assert_refused(ops::embedding_backward(s, &row, &tokens, 5), &["grad has shape [3]", "[2]"]);
    assert_refused(ops::embedding_backward(s, &x, &tokens, usize::MAX), &["the table", "2^31"]);
    Ok(())
}
