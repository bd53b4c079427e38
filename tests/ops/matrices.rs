//! The matrix product and the linear layer.

use aclnn::{AsView, Result, Stream, bf16, f16, ops};

use crate::common::*;

#[test]
fn matmul_refuses_shapes_that_do_not_fit() -> Result<()> {
    let s = &stream();
    let product = |a: &[usize], b: &[usize]| ops::matmul(s, &s.zeros::<f32>(a)?, &s.zeros(b)?);
    assert_refused(product(&[2, 3], &[2, 3]), &["matmul: a has shape [2, 3]", "as many columns"]);
    assert_refused(product(&[3], &[4]), &["b has [4]", "as many columns"]);
    assert_refused(product(&[], &[1]), &["a has shape []", "1 to 6 axes"]);
    assert_refused(product(&[1], &[1; 7]), &["1 to 6 axes"]);
    assert_refused(product(&[2, 1, 1], &[3, 1, 1]), &["batch axes do not broadcast"]);
    let one = s.zeros::<f32>(&[])?;
    let (tall, wide) = (one.broadcast_to(&[1 << 40, 1])?, one.broadcast_to(&[1, 1 << 40])?);
    assert_refused(ops::matmul(s, &tall, &wide), &["matmul", "overflows"]);
    Ok(())
}

/// CANN would reshape the first product, and fill the second output with zeros.
#[test]
fn an_output_of_another_shape_is_refused_even_where_cann_would_take_it() -> Result<()> {
    let s = &stream();
    let b = s.zeros::<f16>(&[3, 4])?;
    for a in [s.zeros(&[2, 3])?, s.zeros(&[0, 3])?] {
        let outcome = ops::matmul_into(s, &a, &b, &mut s.zeros(&[4, 2])?);
        assert_refused(outcome, &["matmul: out has shape [4, 2]"]);
        let outcome = ops::matmul_f32_into(s, &a, &b, &mut s.zeros(&[4, 2])?);
        assert_refused(outcome, &["matmul_f32: out has shape [4, 2]"]);
        let outcome = ops::linear_into(s, &a, &b.transpose(0, 1)?, None, &mut s.zeros(&[4, 2])?);
        assert_refused(outcome, &["linear: out has shape [4, 2]"]);
    }
    Ok(())
}

#[test]
fn linear_refuses_shapes_that_do_not_fit() -> Result<()> {
    let s = &stream();
    let layer = |x: &[usize], weight: &[usize], bias: &[usize]| {
        ops::linear(s, &s.zeros::<f32>(x)?, &s.zeros(weight)?, Some(s.zeros(bias)?.view()))
    };
    assert_refused(layer(&[2, 3], &[3], &[1]), &["linear: weight has shape [3]"]);
    assert_refused(layer(&[2, 3], &[3, 4], &[3]), &["x has shape [2, 3]", "4 inputs"]);
    assert_refused(layer(&[], &[3, 1], &[3]), &["x has shape []"]);
    assert_refused(layer(&[2, 3], &[4, 3], &[1]), &["bias has shape [1], but must have [4]"]);
    // CANN would take this one, and leave the result unwritten.
    assert_refused(layer(&[2, 3], &[1, 3], &[0]), &["bias has shape [0], but must have [1]"]);
    Ok(())
}

/// bf16 has 256 and 258, and rounds 257 down.
#[test]
fn sums_of_halves_are_rounded_once_or_not_at_all() -> Result<()> {
    let s = &stream();
    let x = vector(s, &narrowed::<bf16>(&[256.0, 1.0, 1.0]));
    let ones = vector(s, &[bf16::ONE; 3]);
    assert_eq!(s.item(&ops::matmul(s, &x, &ones)?)?.to_f32(), 258.0);

    let (x, ones) = (x.narrow(0, 0, 2)?, ones.narrow(0, 0, 2)?);
    for x in [x.clone(), x.reshape(&[1, 2])?, x.reshape(&[1, 1, 2])?] {
        assert_eq!(s.download(&ops::matmul_f32(s, &x, &ones)?)?, [257.0]);
        let y = ops::linear(s, &x, &ones.unsqueeze(0)?, Some(ones.narrow(0, 0, 1)?))?;
        assert_eq!(s.download(&y)?, [bf16::from_f32(258.0)]);
    }
    Ok(())
}

fn workspace(s: &Stream, a: &impl AsView<Elem = f32>, b: &impl AsView<Elem = f32>) -> Result<u64> {
    Ok(s.plan(|s| ops::matmul(s, a, b))?.0.workspace_size())
}

/// CANN makes its copies in the workspace.
#[test]
fn a_transposed_or_repeated_operand_is_not_copied() -> Result<()> {
    const SIDE: usize = 256;
    let s = &stream();
    let (one, stack) = (s.zeros::<f32>(&[SIDE, SIDE])?, s.zeros::<f32>(&[2, SIDE, SIDE])?);
    let one_t = one.transpose(0, 1)?;
    let stack_t = stack.transpose(1, 2)?;
    let matrix_bytes = (one.len() * size_of::<f32>()) as u64;
    let with_a_copy = workspace(s, &stack, &stack)? + matrix_bytes;

    let plain = [one.view(), one_t.clone(), stack.view(), stack_t.clone()];
    let odd_strides = [one_t.unsqueeze(0)?, stack_t.unsqueeze(1)?];
    for a in plain.iter().chain(&odd_strides) {
        for b in plain.iter().chain(&odd_strides) {
            let asked = workspace(s, a, b)?;
            assert!(asked < with_a_copy, "strides {:?} by {:?}", a.strides(), b.strides());
        }
    }
    for repeated in [one.broadcast_to(stack.shape())?, one_t.broadcast_to(stack.shape())?] {
        assert!(workspace(s, &repeated, &stack)? < with_a_copy);
        assert!(workspace(s, &stack, &repeated)? < with_a_copy);
        assert_eq!(ops::matmul(s, &repeated, &repeated)?.shape(), stack.shape());
    }
    assert!(workspace(s, &stack, &stack.narrow(2, 1, SIDE - 1)?)? >= with_a_copy);
    Ok(())
}

#[test]
fn operands_that_are_described_anew_keep_their_values() -> Result<()> {
    let s = &stream();
    let matrix = s.upload(&[1.0f32, 2.0, 3.0, 4.0], &[2, 2])?;
    let transposed = matrix.transpose(0, 1)?;
    let stack = s.upload(&[1.0, 0.0, 0.0, 1.0, 0.0, 10.0, 10.0, 0.0], &[2, 2, 2])?;
    let want = [1.0, 3.0, 2.0, 4.0, 30.0, 10.0, 40.0, 20.0];
    for a in [transposed.clone(), transposed.unsqueeze(0)?, transposed.broadcast_to(&[2, 2, 2])?] {
        assert_eq!(s.download(&ops::matmul(s, &a, &stack)?)?, want);
    }
    let by_vector = ops::matmul(s, &stack.transpose(1, 2)?, &matrix.select(0, 0)?)?;
    assert_eq!(
        (by_vector.shape(), s.download(&by_vector)?),
        (&[2, 2][..], vec![1.0, 2.0, 20.0, 10.0])
    );
    Ok(())
}

#[test]
fn a_batch_that_is_narrowed_on_its_rows_and_columns_gives_its_product() -> Result<()> {
    let s = &stream();
    let counting: Vec<f32> = (0..24).map(|value| value as f32).collect();
    let whole = s.upload(&counting, &[2, 4, 3])?;
    // Its rows are [4, 5], [7, 8], [10, 11], and then those plus 12.
    let a = whole.narrow(1, 1, 3)?.narrow(2, 1, 2)?;
    let b = vector(s, &[100f32, 1.0]);
    let expected = [405.0, 708.0, 1011.0, 1617.0, 1920.0, 2223.0];
    assert_eq!(s.download(&ops::matmul(s, &a, &b.unsqueeze(1)?)?)?, expected);
    assert_eq!(s.download(&ops::matmul(s, &a, &b)?)?, expected);
    assert_eq!(s.download(&ops::linear(s, &a, &b.unsqueeze(0)?, None)?)?, expected);
    Ok(())
}

#[test]
fn a_bias_and_a_mask_may_have_a_run_time_dtype() -> Result<()> {
    use aclnn::{AttentionOptions, DType, DynTensor};
    let s = &aclnn::Device::auto()?.stream()?;
    let x = DynTensor::from(s.upload(&[1.0f32, 2.0], &[1, 2, 1])?);
    let weight = DynTensor::from(s.upload(&[3.0f32], &[1, 1])?);
    let bias = DynTensor::from(s.upload(&[10.0f32], &[1])?);
    assert_eq!(s.download(&ops::linear(s, &x, &weight, None)?.typed::<f32>()?)?, [3.0, 6.0]);
    let y = ops::linear(s, &x, &weight, Some(bias.view()))?;
    assert_eq!(s.download(&y.typed::<f32>()?)?, [13.0, 16.0]);
    let error =
        ops::linear(s, &x, &weight, Some(bias.to_dtype(s, DType::F16)?.view())).unwrap_err();
    assert_eq!(error.to_string(), "linear: bias is f16, but x is f32; cast one of them");

    let mask = DynTensor::from(s.upload(&[false, true], &[2])?);
    let attend = |mask| ops::attention(s, &x, &x, &y, &AttentionOptions::new().mask(mask));
    assert_eq!(s.download(&attend(&mask)?.typed::<f32>()?)?, [16.0, 16.0]);
    assert_eq!(attend(&bias).unwrap_err().to_string(), "attention: mask is f32, but must be bool");
    Ok(())
}
