//! Results from PyTorch and TensorFlow, made by `tests/vectors/generate.py`.

use aclnn::{AdamaxParams, Result, Stream, Tensor, ops};
use serde_json::Value;

use crate::common::*;

fn rows(op: &str) -> Vec<Value> {
    let lines =
        [include_str!("../vectors/pytorch.jsonl"), include_str!("../vectors/tensorflow.jsonl")]
            .concat();
    let all = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows: Vec<Value> = all.filter(|row| row["op"] == op).collect();
    assert!(!rows.is_empty());
    rows
}

fn data(tensor: &Value) -> Vec<f32> {
    serde_json::from_value(tensor["data"].clone()).unwrap()
}

fn shape(tensor: &Value) -> Vec<usize> {
    serde_json::from_value(tensor["shape"].clone()).unwrap()
}

fn upload(stream: &Stream, tensor: &Value) -> Tensor<f32> {
    stream.upload(&data(tensor), &shape(tensor)).unwrap()
}

#[track_caller]
fn assert_matches(stream: &Stream, got: &Tensor<f32>, want: &Value) {
    assert_sum_matches(stream, got, &[], want);
}

/// `got` has the axes `batch` in front of those of `want`, and is summed over them.
#[track_caller]
fn assert_sum_matches(stream: &Stream, got: &Tensor<f32>, batch: &[usize], want: &Value) {
    assert_eq!(got.shape(), [batch, &shape(want)].concat());
    let got = widened(&stream.download(got).unwrap());
    let want = widened(&data(want));
    let sums: Vec<f64> =
        (0..want.len()).map(|start| got[start..].iter().step_by(want.len()).sum()).collect();
    assert_close(&sums, &want, 1e-4, 0.1);
}

#[test]
fn softshrink_and_its_backward_match_pytorch() -> Result<()> {
    let stream = stream();
    for row in rows("softshrink") {
        let [x, grad] = ["x", "grad"].map(|name| upload(&stream, &row[name]));
        let lambda = row["lambda"].as_f64().unwrap() as f32;
        if !lacks_softshrink(&stream) {
            assert_matches(&stream, &ops::softshrink(&stream, &x, lambda)?, &row["y"]);
        }
        if !lacks_softshrink_backward(&stream) {
            let dx = ops::softshrink_backward(&stream, &grad, &x, lambda)?;
            assert_matches(&stream, &dx, &row["dx"]);
        }
    }
    Ok(())
}

#[test]
fn cdist_and_its_gradients_for_both_inputs_match_pytorch() -> Result<()> {
    let stream = stream();
    for row in rows("cdist") {
        let [x1, x2, grad] = ["x1", "x2", "grad"].map(|name| upload(&stream, &row[name]));
        let p = row["p"].as_str().unwrap().parse().unwrap();
        let y = ops::cdist(&stream, &x1, &x2, p)?;
        assert_matches(&stream, &y, &row["y"]);
        if lacks_cdist_backward(&stream) {
            continue;
        }
        let dx1 = ops::cdist_backward(&stream, &grad, &x1, &x2, &y, p)?;
        assert_matches(&stream, &dx1, &row["dx1"]);

        // `x2` has no batch axes, and PyTorch sums its gradient over those of `x1`.
        let batch = &x1.shape()[..x1.shape().len() - 2];
        let grad = grad.transpose(batch.len(), batch.len() + 1)?;
        let y = y.transpose(batch.len(), batch.len() + 1)?;
        let dx2 = ops::cdist_backward(&stream, &grad, &x2, &x1, &y, p)?;
        assert_sum_matches(&stream, &dx2, batch, &row["dx2"]);
    }
    Ok(())
}

#[test]
fn adamax_matches_tensorflow() {
    let stream = stream();
    for row in rows("adamax") {
        let [mut var, mut m, mut v, grad] =
            ["var", "m", "v", "grad"].map(|name| upload(&stream, &row[name]));
        let [beta1_power, lr, beta1, beta2, epsilon] =
            ["beta1_power", "lr", "beta1", "beta2", "epsilon"]
                .map(|name| row[name].as_f64().unwrap() as f32);
        ops::apply_adamax(
            &stream,
            &mut var,
            &mut m,
            &mut v,
            &grad,
            &AdamaxParams { beta1_power, lr, beta1, beta2, epsilon },
        )
        .unwrap();
        for (got, name) in [(var, "new_var"), (m, "new_m"), (v, "new_v")] {
            assert_matches(&stream, &got, &row[name]);
        }
    }
}
