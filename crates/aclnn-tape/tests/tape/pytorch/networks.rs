use aclnn::Gelu;
use aclnn_tape::ops;

use super::harness::{Call, check};

const ROWS: &str = include_str!("../../../../../tests/vectors/tape_networks.jsonl");
const EPS: f32 = 0.01;

#[test]
fn activations() {
    check(ROWS, "sigmoid", |c| ops::sigmoid(c.s, &c.x[0]));
    check(ROWS, "tanh", |c| ops::tanh(c.s, &c.x[0]));
    check(ROWS, "silu", |c| ops::silu(c.s, &c.x[0]));
    check(ROWS, "gelu_erf", |c| ops::gelu(c.s, &c.x[0], Gelu::Erf));
    check(ROWS, "gelu_tanh", |c| ops::gelu(c.s, &c.x[0], Gelu::Tanh));
    check(ROWS, "leaky_relu", |c| ops::leaky_relu(c.s, &c.x[0], c.field("slope")));
    check(ROWS, "swiglu", |c| ops::swiglu(c.s, &c.x[0]));
}

#[test]
fn softmaxes() {
    check(ROWS, "softmax", |c| ops::softmax(c.s, &c.x[0], c.field("axis")));
    check(ROWS, "log_softmax", |c| ops::log_softmax(c.s, &c.x[0], c.field("axis")));
}

#[test]
fn norms() {
    fn end(c: &Call<'_>) -> Vec<usize> {
        c.field("end")
    }
    check(ROWS, "layer_norm", |c| ops::layer_norm(c.s, &c.x[0], &c.x[1], &c.x[2], EPS));
    check(ROWS, "layer_norm_over", |c| {
        ops::layer_norm_over(c.s, &c.x[0], &end(c), None, c.x.get(1), EPS)
    });
    check(ROWS, "rms_norm", |c| ops::rms_norm(c.s, &c.x[0], &c.x[1], EPS));
    check(ROWS, "rms_norm_over", |c| ops::rms_norm_over(c.s, &c.x[0], &end(c), c.x.get(1), EPS));
    check(ROWS, "add_rms_norm", |c| {
        let (normed, sum) = ops::add_rms_norm(c.s, &c.x[0], &c.x[1], &c.x[2], EPS)?;
        ops::stack(c.s, &[normed, sum], 0)
    });
}

#[test]
fn embedding() {
    check(ROWS, "embedding", |c| ops::index_select(c.s, &c.x[0], 0, &c.indices("tokens", 4)?));
}
