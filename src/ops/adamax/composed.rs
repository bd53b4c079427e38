//! AdaMax from stock operators, in the fused kernel's order, so that only the division can round
//! differently.

use crate::launch::Lookup;
use crate::ops::copy::{cast, cast_into};
use crate::ops::entry::{
    ABS, ADD, ADDS, CAST, INPLACE_ADD, INPLACE_ADDCDIV, INPLACE_MUL, INPLACE_MULS, MAXIMUM, MUL,
    MULS,
};
use crate::{DType, Float, Result, Stream, Tensor, TensorView, TensorViewMut};

/// The numbers that a step computes with.
pub(super) struct Factors<N> {
    pub(super) beta1: N,
    pub(super) one_minus_beta1: N,
    pub(super) beta2: N,
    /// At least `f32::MIN_POSITIVE`, so that a zero gradient with zero state does not divide 0 by 0.
    pub(super) epsilon: N,
    /// `lr / (1 - beta1_power)`.
    pub(super) step_size: N,
}

/// The factors as numbers on the host, or as tensors on the device.
pub(super) enum AnyFactors<'a> {
    Host(Factors<f32>),
    /// Of rank 0.
    Device(&'a Factors<TensorView<'a, f32>>),
}

/// `state` is `var`, `m` and `v`, with `grad`'s shape.
pub(super) fn step<T: Float>(
    name: &str,
    stream: &Stream,
    mut state: [TensorViewMut<'_, T>; 3],
    grad: &TensorView<'_, T>,
    factors: &AnyFactors<'_>,
) -> Result<()> {
    let shared =
        [&INPLACE_ADD.lookup, &ABS.lookup, &MAXIMUM.lookup, &INPLACE_ADDCDIV.lookup, &CAST.lookup];
    let own = match factors {
        AnyFactors::Host(_) => [&INPLACE_MULS.lookup, &MULS.lookup, &ADDS.lookup],
        AnyFactors::Device(_) => [&INPLACE_MUL.lookup, &MUL.lookup, &ADD.lookup],
    };
    Lookup::require_all(stream.device(), &shared)?;
    Lookup::require_all(stream.device(), &own)?;

    let scratch = || stream.allocate_for::<f32>(name, grad.shape());
    let mut temporaries = [scratch()?, scratch()?];
    if T::DTYPE == DType::F32 {
        let state = state.map(TensorViewMut::reinterpreted);
        return in_f32(stream, &state, &grad.reinterpreted(), &mut temporaries, factors);
    }
    // Staying in f16 would lose a small epsilon, and divide 0 by 0.
    let mut wide = [scratch()?, scratch()?, scratch()?];
    let grad = cast::<f32>(stream, grad)?;
    state.iter().zip(&mut wide).try_for_each(|(narrow, wide)| cast_into(stream, narrow, wide))?;
    let wide_state = wide.each_mut().map(|wide| wide.view_mut());
    in_f32(stream, &wide_state, &grad.view(), &mut temporaries, factors)?;
    wide.iter().zip(&mut state).try_for_each(|(wide, narrow)| cast_into(stream, wide, narrow))
}

/// `t` and `s` are temporaries.
fn in_f32(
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
