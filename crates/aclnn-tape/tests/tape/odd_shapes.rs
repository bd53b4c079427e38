//! An operator that takes an odd shape also gives a gradient for it.

use aclnn::{
    DType, DynTensor, Gelu, Indices, Keep, Order, Pad, PadMode, Reduction, Result, Stream,
    ops as plain,
};
use aclnn_tape::{Var, gradients, ops};

use crate::common::checked_stream;

const SHAPES: [&[usize]; 7] =
    [&[], &[1], &[0], &[0, 2], &[2, 0], &[1, 1], &[2, 1, 1, 1, 1, 1, 1, 2]];

type Operator = fn(&Stream, &Var) -> Result<Var>;

fn last(x: &Var) -> usize {
    x.shape().len().saturating_sub(1)
}

fn mask(s: &Stream, x: &Var) -> Result<DynTensor> {
    Ok(plain::gt_scalar(s, x.value(), 0.0)?.into())
}

/// Indices of this shape into an axis of `x`.
fn zeros(s: &Stream, shape: &[usize], x: &Var, axis: usize) -> Result<Indices> {
    let bound = x.shape().get(axis).copied().unwrap_or(1);
    s.upload_indices(&vec![0; shape.iter().product()], shape, bound)
}

fn padded(s: &Stream, x: &Var, mode: PadMode) -> Result<Var> {
    ops::pad(s, x, &[Pad { axis: last(x), before: 1, after: 0 }], mode)
}

fn written(s: &Stream, x: &Var, write: impl FnOnce(&mut Var) -> Result<()>) -> Result<Var> {
    let mut copy = ops::contiguous(s, x)?;
    write(&mut copy)?;
    Ok(copy)
}

const OPERATORS: &[(&str, Operator)] = &[
    ("sum", |s, x| ops::sum(s, x, &[last(x)])),
    ("sum of no axes", |s, x| ops::sum(s, x, &[])),
    ("mean", |s, x| ops::mean(s, x, Keep(&[last(x)]))),
    ("mean of no axes", |s, x| ops::mean(s, x, &[])),
    ("amax", |s, x| ops::amax(s, x, &[last(x)])),
    ("amin of no axes", |s, x| ops::amin(s, x, &[])),
    ("prod", |s, x| ops::prod(s, x, &[last(x)])),
    ("prod of no axes", |s, x| ops::prod(s, x, &[])),
    ("logsumexp", |s, x| ops::logsumexp(s, x, &[last(x)])),
    ("norm", |s, x| ops::norm(s, x, &[last(x)], 3.0)),
    ("norm of no axes", |s, x| ops::norm(s, x, &[], f32::INFINITY)),
    ("var", |s, x| ops::var(s, x, &[last(x)], 1)),
    ("std", |s, x| ops::std(s, x, &[last(x)], 1)),
    ("cumsum", |s, x| ops::cumsum(s, x, last(x))),
    ("sort", |s, x| Ok(ops::sort(s, x, last(x), Order::Ascending)?.0)),
    ("topk", |s, x| Ok(ops::topk(s, x, 1, last(x), Order::Descending)?.0)),
    ("topk of none", |s, x| Ok(ops::topk(s, x, 0, last(x), Order::Descending)?.0)),
    ("softmax", |s, x| ops::softmax(s, x, last(x))),
    ("log_softmax", |s, x| ops::log_softmax(s, x, last(x))),
    ("gelu", |s, x| ops::gelu(s, x, Gelu::Erf)),
    ("swiglu", ops::swiglu),
    ("layer_norm", |s, x| ops::layer_norm(s, x, x, x, 0.1)),
    ("rms_norm", |s, x| ops::rms_norm(s, x, x, 0.1)),
    ("rms_norm of no axes", |s, x| ops::rms_norm_over(s, x, &[], None, 0.1)),
    ("add_rms_norm", |s, x| Ok(ops::add_rms_norm(s, x, x, x, 0.1)?.0)),
    ("maximum", |s, x| ops::maximum(s, x, x)),
    ("remainder", |s, x| ops::remainder(s, x, x)),
    ("matmul", |s, x| ops::matmul(s, x, &x.transpose(last(x).saturating_sub(1), last(x))?)),
    ("matmul by a vector", |s, x| ops::matmul(s, x, &ops::sum(s, x, &Vec::from_iter(0..last(x)))?)),
    ("linear", |s, x| ops::linear(s, x, x, Some(&ops::sum(s, x, &[last(x)])?))),
    // Its gradient stops at rank 7.
    ("cdist", |s, x| {
        let x = if x.shape().len() == 8 { &x.select(0, 0)? } else { x };
        ops::cdist(s, x, x, 2.0)
    }),
    ("cross_entropy", |s, x| {
        ops::cross_entropy(s, x, &zeros(s, &x.shape()[..last(x)], x, last(x))?, Reduction::Mean)
    }),
    ("masked_select", |s, x| ops::masked_select(s, x, &mask(s, x)?)),
    ("masked_select_padded", |s, x| Ok(ops::masked_select_padded(s, x, &mask(s, x)?, 2)?.0)),
    ("gather", |s, x| ops::gather(s, x, last(x), &zeros(s, x.shape(), x, last(x))?)),
    ("index_select of one", |s, x| ops::index_select(s, x, 0, &zeros(s, &[], x, 0)?)),
    ("index_select of none", |s, x| ops::index_select(s, x, 0, &zeros(s, &[0], x, 0)?)),
    ("index_add_in_place", |s, x| {
        let at = zeros(s, &x.shape()[last(x)..], x, last(x))?;
        written(s, x, |copy| ops::index_add_in_place(s, copy, last(x), &at, x))
    }),
    ("index_copy_in_place", |s, x| {
        let at = zeros(s, &x.shape()[last(x)..], x, last(x))?;
        written(s, x, |copy| ops::index_copy_in_place(s, copy, last(x), &at, x))
    }),
    ("cat", |s, x| ops::cat(s, &[x, x], last(x))),
    ("stack", |s, x| ops::stack(s, &[x, x], 0)),
    ("flip", |s, x| ops::flip(s, x, &[last(x)])),
    ("roll", |s, x| ops::roll(s, x, &[isize::MIN], &[last(x)])),
    ("tril", |s, x| ops::tril(s, x, 0)),
    ("repeat", |s, x| ops::repeat(s, x, &vec![2; last(x) + 1])),
    ("pad with zeros", |s, x| padded(s, x, PadMode::Zeros)),
    ("pad with a reflection", |s, x| padded(s, x, PadMode::Reflect)),
    ("as_strided of one", |_, x| x.as_strided(&[], &[], 0)),
    ("as_strided of none", |_, x| x.as_strided(&[0], &[1], 0)),
    ("narrow to none", |_, x| x.narrow(0, x.shape().first().copied().unwrap_or(0), 0)),
    ("broadcast_to none", |_, x| x.broadcast_to(&[&[0], x.shape()].concat())),
];

#[test]
fn each_operand_that_is_taken_gets_a_gradient() -> Result<()> {
    let s = &checked_stream();
    let mut failures = Vec::new();
    for (name, operator) in OPERATORS {
        let mut taken = 0;
        for shape in SHAPES {
            let x = Var::tracked(DynTensor::full(s, DType::F16, shape, 1.5)?)?;
            let y = match operator(s, &x) {
                Ok(y) => y,
                Err(error) if operator(s, &x.detach()).is_ok() => {
                    failures.push(format!("{name} of {shape:?}, only if tracked: {error}"));
                    continue;
                }
                Err(_) => continue,
            };
            taken += 1;
            let loss = ops::sum(s, &y, &Vec::from_iter(0..y.shape().len()))?;
            match gradients(s, &loss, [&x]) {
                Ok([gradient]) => assert_eq!(gradient.shape(), shape, "{name}"),
                Err(error) => failures.push(format!("{name} of {shape:?}: {error}")),
            }
            s.synchronize()?;
        }
        assert_ne!(taken, 0, "{name}");
    }
    assert!(failures.is_empty(), "{failures:#?}");
    Ok(())
}
