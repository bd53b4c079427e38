// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The simple element-wise functions, by name.

use aclnn::{Result, Stream, Tensor, ops};

type Function = fn(&Stream, &Tensor<f32>) -> Result<Tensor<f32>>;

pub const FUNCTIONS: &[(&str, Function)] = &[
    ("abs", ops::abs),
    ("ceil", ops::ceil),
    ("cos", ops::cos),
    ("erf", ops::erf),
    ("exp", ops::exp),
    ("floor", ops::floor),
    ("log", ops::log),
    ("log1p", ops::log1p),
    ("neg", ops::neg),
    ("reciprocal", ops::reciprocal),
    ("relu", ops::relu),
    ("round", ops::round),
    ("rsqrt", ops::rsqrt),
    ("sigmoid", ops::sigmoid),
    ("sign", ops::sign),
    ("silu", ops::silu),
    ("sin", ops::sin),
    ("sqrt", ops::sqrt),
    ("tanh", ops::tanh),
    ("trunc", ops::trunc),
];
