//! A model's weights and their gradients.

use aclnn::{DType, Result, Stream, ops as plain};
use aclnn_tape::{Gradients, Operation, Var, Weights, ops};

use crate::common::{assert_refused, stream, vector};

/// `a` is 2 and `b` is 3.
fn two_weights(s: &Stream, dtype: DType) -> Result<Weights> {
    let mut weights = Weights::zeros(s, dtype, &[("a", &[1, 1]), ("b", &[1, 1])])?;
    plain::cast_into(s, &vector(s, &[2.0f32, 3.0]), &mut weights.flat_mut()?)?;
    Ok(weights)
}

#[test]
fn each_use_of_a_weight_adds_to_its_gradient() -> Result<()> {
    let s = &stream();
    for dtype in [DType::F32, DType::Bf16] {
        let weights = two_weights(s, dtype)?;
        let mut gradients = Gradients::new(s, &weights)?;
        // a · b · a + a, through a rule of each kind.
        let loss = |weights: &Weights| {
            let product = ops::linear(s, &weights.get("a")?, &weights.get("b")?, None)?;
            let product = ops::matmul(s, &product, &weights.get("a")?)?;
            ops::add(s, &product, &weights.get("a")?.select(0, 0)?)
        };
        for _ in 0..2 {
            let loss = gradients.compute(s, &weights, loss)?;
            assert_eq!(s.item(&plain::cast::<f32>(s, &loss)?)?, 14.0);
            assert_eq!(s.download(&gradients.flat()?)?, [13.0, 4.0]);
        }
        gradients.accumulate(s, &weights, loss)?;
        assert_eq!(s.download(&gradients.flat()?)?, [26.0, 8.0]);
    }
    Ok(())
}

#[test]
fn the_gradients_of_halves_add_up_in_f32() -> Result<()> {
    let s = &stream();
    let weights = two_weights(s, DType::Bf16)?;
    let mut gradients = Gradients::new(s, &weights)?.allowing_unused();
    gradients.compute(s, &weights, |weights| ops::muls(s, &weights.get("a")?, 1024.0))?;
    gradients.accumulate(s, &weights, |weights| weights.get("a"))?;
    assert_eq!(s.download(&gradients.flat()?)?, [1025.0, 0.0]);
    Ok(())
}

#[test]
fn a_weight_that_is_cut_off_is_named_unless_that_is_allowed() -> Result<()> {
    let s = &stream();
    let weights = two_weights(s, DType::F32)?;
    let whole = |weights: &Weights| ops::mul(s, &weights.get("a")?, &weights.get("b")?);
    let cut = |weights: &Weights| ops::mul(s, &weights.get("a")?, &weights.get("b")?.detach());
    let mut gradients = Gradients::new(s, &weights)?;
    assert_refused(gradients.compute(s, &weights, cut), &["\"b\"", "allowing_unused"]);

    let mut gradients = gradients.allowing_unused();
    gradients.compute(s, &weights, whole)?;
    gradients.accumulate(s, &weights, cut)?;
    assert_eq!(s.download(&gradients.flat()?)?, [6.0, 2.0]);
    gradients.compute(s, &weights, cut)?;
    assert_eq!(s.download(&gradients.flat()?)?, [3.0, 0.0]);
    Ok(())
}

#[test]
fn gradients_that_a_failed_pass_half_wrote_cannot_be_read() -> Result<()> {
    let s = &stream();
    let weights = two_weights(s, DType::F32)?;
    let mut gradients = Gradients::new(s, &weights)?;
    let whole = |weights: &Weights| ops::mul(s, &weights.get("a")?, &weights.get("b")?);
    let failing = |weights: &Weights| {
        let b = weights.get("b")?;
        let b = Operation::new("mystery").input_without_gradient(&b).finish(b.value().clone());
        ops::mul(s, &weights.get("a")?, &b)
    };
    assert_refused(gradients.compute(s, &weights, failing), &["mystery"]);
    assert_refused(gradients.get("a"), &["last backward pass failed"]);
    assert_refused(gradients.accumulate(s, &weights, whole), &["last backward pass failed"]);
    gradients.compute(s, &weights, whole)?;
    assert_eq!(s.download(&gradients.flat()?)?, [3.0, 2.0]);
    Ok(())
}

#[test]
fn weights_are_constants_elsewhere_and_cannot_be_written_while_one_is_held() -> Result<()> {
    let s = &stream();
    let mut weights = two_weights(s, DType::F32)?;
    let a: Var = weights.get("a")?;
    assert!(!a.is_tracked());
    assert_refused(weights.get_mut("b"), &["Weights", "a Var from `get` lives"]);
    drop(a);
    weights.get_mut("b").map(drop)
}

#[test]
fn gradients_refuse_other_weights() -> Result<()> {
    let s = &stream();
    let mut gradients = Gradients::new(s, &two_weights(s, DType::F32)?)?;
    let others = Weights::zeros(s, DType::F32, &[("b", &[1, 1]), ("a", &[1, 1])])?;
    assert_refused(gradients.compute(s, &others, |others| others.get("a")), &["other names"]);
    assert_refused(Weights::zeros(s, DType::I32, &[]), &["i32"]);
    Ok(())
}
