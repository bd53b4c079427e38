// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The simple element-wise functions, by name.

use aclnn::{Result, Stream, Tensor, ops};

type Function = fn(&Stream, &Tensor<f32>) -> Result<Tensor<f32>>;

pub const FUNCTIONS: &[(&str, Function)] = &[
    ("abs", ops::abs),
    ("cos", ops::cos),
    ("exp", ops::exp),
    ("log", ops::log),
    ("log1p", ops::log1p),
    ("neg", ops::neg),
    ("relu", ops::relu),
    ("rsqrt", ops::rsqrt),
    ("sigmoid", ops::sigmoid),
    ("silu", ops::silu),
    ("sin", ops::sin),
    ("sqrt", ops::sqrt),
    ("tanh", ops::tanh),
];
