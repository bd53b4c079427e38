//! AdaMax from stock operators, in the order of the vendor's kernel, so that only the division can round
//! differently.

use super::step::Numbers;
use super::{AdamaxParams, AdamaxTensors};
use crate::launch::Lookup;
use crate::ops::entry::{
    ABS, ADD, ADDS, INPLACE_ADD, INPLACE_ADDCDIV, INPLACE_MUL, INPLACE_MULS, MAXIMUM, MUL, MULS,
};
use crate::ops::{clamp, div, sub};
use crate::{Result, Stream, Tensor, TensorView, TensorViewMut};

/// The numbers that a step computes with.
struct Factors<N> {
    beta1: N,
    one_minus_beta1: N,
    beta2: N,
    /// At least `f32::MIN_POSITIVE`, so that a zero gradient with zero state does not divide 0 by 0.
    epsilon: N,
    /// `lr / (1 - beta1_power)`.
    step_size: N,
}

/// The factors as numbers on the host, or as tensors on the device.
enum AnyFactors<'a> {
    Host(Factors<f32>),
    /// Of rank 0.
    Device(&'a Factors<TensorView<'a, f32>>),
}

/// `state` is `var`, `m` and `v`, with `grad`'s shape.
pub(super) fn step(
    name: &str,
    stream: &Stream,
    state: &[TensorViewMut<'_, f32>; 3],
    grad: &TensorView<'_, f32>,
    numbers: Numbers<'_>,
) -> Result<()> {
    let shared = [&INPLACE_ADD.lookup, &ABS.lookup, &MAXIMUM.lookup, &INPLACE_ADDCDIV.lookup];
    let own = match numbers {
        Numbers::Host(_) => [&INPLACE_MULS.lookup, &MULS.lookup, &ADDS.lookup],
        Numbers::Device(_) => [&INPLACE_MUL.lookup, &MUL.lookup, &ADD.lookup],
    };
    Lookup::require_all(stream.device(), &shared)?;
    Lookup::require_all(stream.device(), &own)?;
    with_factors(stream, numbers, |factors| {
        let scratch = || stream.allocate_for::<f32>(name, grad.shape());
        launch_all(stream, state, grad, &mut [scratch()?, scratch()?], factors)
    })
}

/// Derives the factors where the numbers are, with the same operations in either place.
fn with_factors(
    stream: &Stream,
    numbers: Numbers<'_>,
    step: impl FnOnce(&AnyFactors<'_>) -> Result<()>,
) -> Result<()> {
    match numbers {
        Numbers::Host(&AdamaxParams { beta1_power, lr, beta1, beta2, epsilon }) => {
            step(&AnyFactors::Host(Factors {
                beta1,
                one_minus_beta1: 1.0 - beta1,
                beta2,
                epsilon: epsilon.max(f32::MIN_POSITIVE),
                step_size: lr / (1.0 - beta1_power),
            }))
        }
        Numbers::Device(AdamaxTensors { beta1_power, lr, beta1, beta2, epsilon }) => {
            let one = stream.full(&[], 1.0f32)?;
            let one_minus_beta1 = sub(stream, &one, beta1)?;
            let step_size = div(stream, lr, &sub(stream, &one, beta1_power)?)?;
            let epsilon = clamp(stream, epsilon, f32::MIN_POSITIVE, f32::INFINITY)?;
            step(&AnyFactors::Device(&Factors {
                beta1: beta1.clone(),
                one_minus_beta1: one_minus_beta1.view(),
                beta2: beta2.clone(),
                epsilon: epsilon.view(),
                step_size: step_size.view(),
            }))
        }
    }
}

/// `t` and `s` are temporaries.
fn launch_all(
    stream: &Stream,
    [var, m, v]: &[TensorViewMut<'_, f32>; 3],
    grad: &TensorView<'_, f32>,
    [t, s]: &mut [Tensor<f32>; 2],
    factors: &AnyFactors<'_>,
) -> Result<()> {
    let t = &t.view_mut();
    let s = &s.view_mut();
    // SAFETY: a factor has rank 0, and all other shapes are equal. No call writes a tensor that it
    // also reads as another operand.
    unsafe {
        // m = m · beta1 + grad · (1 - beta1), and t = v · beta2
        match factors {
            AnyFactors::Host(factors) => {
                INPLACE_MULS.launch(stream, (m, factors.beta1))?;
                MULS.launch(stream, (grad, factors.one_minus_beta1, s))?;
                MULS.launch(stream, (v, factors.beta2, t))?;
            }
            AnyFactors::Device(factors) => {
                INPLACE_MUL.launch(stream, (m, &factors.beta1))?;
                MUL.launch(stream, (grad, &factors.one_minus_beta1, s))?;
                MUL.launch(stream, (v, &factors.beta2, t))?;
            }
        }
        INPLACE_ADD.launch(stream, (m, s, 1.0f32))?;

        // v = max(t, |grad|)
        ABS.launch(stream, (grad, s))?;
        MAXIMUM.launch(stream, (t, s, v))?;

        // var = var - m · step_size / (v + epsilon)
        match factors {
            AnyFactors::Host(factors) => {
                ADDS.launch(stream, (v, factors.epsilon, 1.0f32, t))?;
                MULS.launch_sparing_cache(stream, (m, factors.step_size, s))?;
            }
            AnyFactors::Device(factors) => {
                ADD.launch(stream, (v, &factors.epsilon, 1.0f32, t))?;
                MUL.launch(stream, (m, &factors.step_size, s))?;
            }
        }
        INPLACE_ADDCDIV.launch(stream, (var, s, t, -1.0f32))
    }
}
