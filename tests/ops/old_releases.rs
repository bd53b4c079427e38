//! Shapes for which an older CANN's softmax or embedding kernels go wrong.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, Reduction, Result, Stream, Tensor, bf16, ops};

use crate::common::*;

fn presenting(release: Release) -> Result<Stream> {
    Device::from_host(&HostDevice::with_release(Schedule::Checked, release))?.stream()
}

/// Each row of `got` is `first`, and then `others`.
fn assert_rows(s: &Stream, got: &Tensor<f32>, first: f64, others: f64) -> Result<()> {
    let axis = got.shape().len() - 1;
    let (head, tail) = got.split_at(axis, 1)?;
    let all_axes = Vec::from_iter(0..=axis);
    for (part, want) in [(head, first), (tail, others)] {
        let extremes = [ops::amin(s, &part, &all_axes)?, ops::amax(s, &part, &all_axes)?];
        assert_close(
            &widened(&[s.item(&extremes[0])?, s.item(&extremes[1])?]),
            &[want; 2],
            1e-5,
            1.0,
        );
    }
    Ok(())
}

/// One row of `first` and then `others`.
fn row(s: &Stream, len: usize, first: f32, others: f32) -> Tensor<f32> {
    vector(s, &Vec::from_iter((0..len).map(|index| if index == 0 { first } else { others })))
}

/// A core then has more rows than room for their sums.
const MANY_ROWS: [usize; 3] = [1, 56 * 83, 152];

#[test]
fn many_short_rows_take_a_softmax() -> Result<()> {
    let s = &presenting(Release::V9_1_0)?;
    let x = row(s, 152, 151f32.ln(), 0.0);
    let x = x.broadcast_to(&MANY_ROWS)?;
    assert_rows(s, &ops::softmax(s, &x, 2)?, 0.5, 0.5 / 151.0)
}

#[test]
fn many_short_rows_take_a_cross_entropy() -> Result<()> {
    let s = &presenting(Release::V9_1_0)?;
    let x = row(s, 152, 151f32.ln(), 0.0);
    let x = x.broadcast_to(&MANY_ROWS)?;
    let targets = s.upload_indices(&vec![0; MANY_ROWS[1]], &MANY_ROWS[..2], 152)?;
    let loss = s.item(&ops::cross_entropy(s, &x, &targets, Reduction::Mean)?)?;
    assert_close(&[loss.into()], &[2f64.ln()], 1e-5, 1.0);
    let one = s.full(&[], 1.0)?;
    let slopes = ops::cross_entropy_backward(s, &one, &x, &targets, Reduction::Sum)?;
    assert_rows(s, &slopes, -0.5, 0.5 / 151.0)
}

#[test]
fn many_short_rows_take_the_gradient_of_a_softmax() -> Result<()> {
    let s = &presenting(Release::V9_1_0)?;
    let shape = [56, 73, 144];
    let (grad, y) = (row(s, 144, 4.0, 0.0), row(s, 144, 0.5, 0.5 / 143.0));
    let (grad, y) = (grad.broadcast_to(&shape)?, y.broadcast_to(&shape)?);
    assert_rows(s, &ops::softmax_backward(s, &grad, &y, 2)?, 1.0, -1.0 / 143.0)
}

#[test]
fn a_very_long_row_takes_the_gradient_of_a_softmax() -> Result<()> {
    let s = &presenting(Release::V9_0_0)?;
    let (grad, y) = (row(s, 32769, 4.0, 0.0), row(s, 32769, 0.5, 1.0 / 65536.0));
    let (grad, y) = (ops::cast::<bf16>(s, &grad)?, ops::cast::<bf16>(s, &y)?);
    let dx = ops::cast::<f32>(s, &ops::softmax_backward(s, &grad, &y, 0)?)?;
    assert_rows(s, &dx, 1.0, -1.0 / 32768.0)
}

#[test]
fn an_embeddings_gradient_takes_many_indices() -> Result<()> {
    let s = &presenting(Release::V9_0_0)?;
    let tokens = s.upload_indices(&[0, 2, 2].repeat(1024), &[1024, 3], 3)?;
    let grad = s.full(&[1024, 3, 2], bf16::ONE)?;
    let mut table = s.full(&[3, 2], bf16::NAN)?;
    ops::embedding_backward_into(s, &grad, &tokens, 3, &mut table)?;
    assert_eq!(widened(&s.download(&table)?), [1024.0, 1024.0, 0.0, 0.0, 2048.0, 2048.0]);
    Ok(())
}
