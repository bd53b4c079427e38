//! Results from PyTorch and TensorFlow, made by `tests/vectors/generate.py`.

use aclnn::{AdamaxParams, AsView, Stream, Tensor, ops};
use serde_json::Value;

use crate::common::*;

fn rows(op: &str, count: usize) -> Vec<Value> {
    let lines =
        [include_str!("../vectors/pytorch.jsonl"), include_str!("../vectors/tensorflow.jsonl")]
            .concat();
    let all = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows: Vec<Value> = all.filter(|row| row["op"] == op).collect();
    assert_eq!(rows.len(), count);
    rows
}

fn data(tensor: &Value) -> Vec<f32> {
    serde_json::from_value(tensor["data"].clone()).unwrap()
}

fn upload(stream: &Stream, tensor: &Value) -> Tensor<f32> {
    stream
        .upload(
            &data(tensor),
            &serde_json::from_value::<Vec<usize>>(tensor["shape"].clone()).unwrap(),
        )
        .unwrap()
}

/// A gradient for a broadcast input is first summed over the batch.
#[track_caller]
fn assert_matches(stream: &Stream, got: &impl AsView<Elem = f32>, want: &Value) {
    let (got, want) = (widened(&stream.download(got).unwrap()), widened(&data(want)));
    let sums: Vec<f64> =
        (0..want.len()).map(|start| got[start..].iter().step_by(want.len()).sum()).collect();
    assert_close(&sums, &want, 1e-4, 0.1);
}

#[test]
fn softshrink_and_its_backward_match_pytorch() {
    let stream = stream();
    for row in rows("softshrink", 3) {
        let ([x, grad], lambda) = (
            ["x", "grad"].map(|name| upload(&stream, &row[name])),
            row["lambda"].as_f64().unwrap() as f32,
        );
        assert_matches(&stream, &ops::softshrink(&stream, &x, lambda).unwrap(), &row["y"]);
        assert_matches(
            &stream,
            &ops::softshrink_backward(&stream, &grad, &x, lambda).unwrap(),
            &row["dx"],
        );
    }
}

#[test]
fn cdist_and_its_gradients_for_both_inputs_match_pytorch() {
    let stream = stream();
    for row in rows("cdist", 14) {
        let ([x1, x2, grad], p) = (
            ["x1", "x2", "grad"].map(|name| upload(&stream, &row[name])),
            row["p"].as_str().unwrap().parse().unwrap(),
        );
        let y = ops::cdist(&stream, &x1, &x2, p).unwrap();
        assert_matches(&stream, &y, &row["y"]);
        assert_matches(
            &stream,
            &ops::cdist_backward(&stream, &grad, &x1, &x2, &y, p).unwrap(),
            &row["dx1"],
        );
        let last = y.shape().len() - 1;
        let [grad, y] = [&grad, &y].map(|x| x.transpose(last - 1, last).unwrap());
        assert_matches(
            &stream,
            &ops::cdist_backward(&stream, &grad, &x2, &x1, &y, p).unwrap(),
            &row["dx2"],
        );
    }
}

#[test]
fn adamax_matches_tensorflow() {
    let stream = stream();
    for row in rows("adamax", 3) {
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
