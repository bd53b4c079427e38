//! Results from PyTorch and TensorFlow, made by `tests/vectors/generate.py`.

use aclnn::{AdamaxParams, Result, Stream, Tensor, ops};
use serde_json::Value;

use crate::common::vectors::*;
use crate::common::*;

const PYTORCH: &str = include_str!("../vectors/first_operators.jsonl");
const TENSORFLOW: &str = include_str!("../vectors/adamax.jsonl");

/// `got` has the axes `batch` in front of those of `want`, and is summed over them.
#[track_caller]
fn assert_sum_matches(stream: &Stream, got: &Tensor<f32>, batch: &[usize], want: &Value) {
    assert_eq!(got.shape(), [batch, &shape(want)].concat());
    let got = widened(&stream.download(got).unwrap());
    let want = widened::<f32>(&data(want));
    let sums: Vec<f64> =
        (0..want.len()).map(|start| got[start..].iter().step_by(want.len()).sum()).collect();
    assert_close(&sums, &want, 1e-4, 0.1);
}

#[test]
fn softshrink_and_its_backward_match_pytorch() -> Result<()> {
    let stream = stream();
    for row in rows(PYTORCH, "softshrink") {
        let [x, grad] = ["x", "grad"].map(|name| upload::<f32>(&stream, &row[name]));
        let lambda = row["lambda"].as_f64().unwrap() as f32;
        assert_matches(&stream, &ops::softshrink(&stream, &x, lambda)?, &row["y"]);
        assert_matches(&stream, &ops::softshrink_backward(&stream, &grad, &x, lambda)?, &row["dx"]);
    }
    Ok(())
}

#[test]
fn cdist_and_its_gradients_for_both_inputs_match_pytorch() -> Result<()> {
    let stream = stream();
    for row in rows(PYTORCH, "cdist") {
        let [x1, x2, grad] = ["x1", "x2", "grad"].map(|name| upload::<f32>(&stream, &row[name]));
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
    for row in rows(TENSORFLOW, "adamax") {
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
