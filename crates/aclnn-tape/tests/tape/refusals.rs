//! What would give a wrong gradient is an error that names its cause.

use aclnn::{DType, DynTensor, Order, Reduction, Result, Stream, ops as plain};
use aclnn_tape::{Gradients, Operation, Var, Weights, gradients, ops, recompute};

use crate::common::{assert_refused, stream, vector};

fn tracked(s: &Stream, values: &[f32]) -> Var {
    Var::tracked(vector(s, values)).unwrap()
}

#[test]
fn an_operator_without_a_gradient_is_named_only_if_the_loss_needs_it() -> Result<()> {
    let s = &stream();
    let x = tracked(s, &[3.0]);
    let mystery =
        |x: &Var| Operation::new("mystery").input_without_gradient(x).finish(x.value().clone());
    let loss = ops::add(s, &mystery(&x), &x)?;
    assert_refused(gradients(s, &loss, [&x]), &["mystery", "no gradient"]);

    let _unused = mystery(&x);
    let [slope] = gradients(s, &ops::mul(s, &mystery(&x.detach()), &x)?, [&x])?;
    assert_eq!(s.item::<f32>(&slope)?, 3.0);
    Ok(())
}

#[test]
fn a_second_backward_pass_names_the_operator() -> Result<()> {
    let s = &stream();
    let x = tracked(s, &[0.0]);
    let y = ops::exp(s, &x)?;
    gradients(s, &y, [&x])?;
    assert_refused(gradients(s, &y, [&x]), &["exp", "second backward pass"]);
    assert_refused(gradients(s, &ops::neg(s, &y)?, [&x]), &["exp", "second backward pass"]);
    // The input itself can start a new tape.
    assert_eq!(s.item::<f32>(&gradients(s, &ops::neg(s, &x)?, [&x])?[0])?, -1.0);
    Ok(())
}

#[test]
fn a_saved_value_cannot_be_written_until_the_pass_has_used_it() -> Result<()> {
    let s = &stream();
    let x = tracked(s, &[0.0]);
    let mut factor = Var::from(vector(s, &[2.0f32]));
    let mut y = ops::exp(s, &x)?;
    assert_refused(ops::adds_in_place(s, &mut y, 1.0), &["adds_in_place", "saved for a backward"]);
    assert_refused(y.try_view_mut(), &["tracked", "from exp"]);
    let loss = ops::mul(s, &y, &factor)?;
    assert_refused(factor.try_view_mut(), &["saved for a backward"]);

    assert_eq!(s.item::<f32>(&gradients(s, &loss, [&x])?[0])?, 2.0);
    s.upload_into(&[5.0f32], &mut factor.try_view_mut()?)
}

#[test]
fn saved_indices_cannot_be_written() -> Result<()> {
    let s = &stream();
    let logits = Var::tracked(s.zeros::<f32>(&[2, 2])?)?;
    let mut targets = s.upload_indices(&[1, 1], &[2], 2)?;
    let loss = ops::cross_entropy(s, &logits, &targets, Reduction::Sum)?;
    let zeros = s.zeros::<i64>(&[2])?;
    assert_refused(s.upload_indices_into(&[0, 0], &mut targets), &["out shares its memory"]);
    assert_refused(plain::clamp_indices_into(s, &zeros, &mut targets), &["out shares its memory"]);
    let sorted = plain::argsort_into(s, &zeros, 0, Order::Ascending, &mut targets);
    assert_refused(sorted, &["indices shares its memory"]);

    assert_eq!(s.download::<f32>(&gradients(s, &loss, [&logits])?[0])?, [0.5, -0.5, 0.5, -0.5]);
    s.upload_indices_into(&[0, 0], &mut targets)
}

#[test]
fn the_loss_is_one_number_that_depends_on_each_input() -> Result<()> {
    let s = &stream();
    let (x, other) = (tracked(s, &[1.0, 2.0]), tracked(s, &[1.0]));
    assert_refused(Var::tracked(vector(s, &[1])), &["i32"]);
    assert_refused(gradients(s, &x, [&x]), &["shape [2]", "one number"]);
    assert_refused(gradients(s, &other.detach(), [&other]), &["nothing that is tracked"]);
    assert_refused(gradients(s, &other, [&other, &x.detach()]), &["inputs[1] is not tracked"]);
    assert_refused(gradients(s, &other, [&other, &x]), &["does not depend on inputs[1]"]);
    Ok(())
}

#[test]
fn a_refused_loss_keeps_the_gradients_so_far() -> Result<()> {
    let s = &stream();
    let weights = Weights::zeros(s, DType::F32, &[("w", &[2])])?;
    let mut sums = Gradients::new(s, &weights)?;
    sums.compute(s, &weights, |weights| ops::sum(s, &weights.get("w")?, &[0]))?;
    assert_refused(sums.accumulate(s, &weights, |weights| weights.get("w")), &["one number"]);
    assert_eq!(s.download(&sums.get("w")?)?, [1.0, 1.0]);
    Ok(())
}

#[test]
fn a_rule_that_gives_the_wrong_thing_is_named() -> Result<()> {
    let s = &stream();
    let x = tracked(s, &[1.0, 2.0]);
    let with = |gradient: Option<DynTensor>| {
        let loss = Operation::new("mine").inputs([&x], |_, _, _| Ok([gradient]));
        gradients(s, &loss.finish(s.zeros::<f32>(&[])?), [&x])
    };
    assert_refused(with(None), &["mine", "no gradient for operand 0"]);
    assert_refused(with(Some(DynTensor::zeros(s, DType::F16, &[2])?)), &["mine", "f16", "f32"]);
    for shape in [&[][..], &[1], &[3], &[2, 1]] {
        let gradient = DynTensor::zeros(s, DType::F32, shape)?;
        assert_refused(with(Some(gradient)), &["mine", &format!("{shape:?}"), "[2]"]);
    }
    Ok(())
}

#[test]
fn a_block_that_changes_between_its_runs_is_refused() -> Result<()> {
    let s = &stream();
    let x = tracked(s, &[1.0]);
    let (input, has_run) = (x.clone(), std::cell::Cell::new(false));
    let [y] = recompute(s, move |_| {
        Ok([if has_run.replace(true) { input.detach() } else { input.clone() }])
    })?;
    assert_refused(gradients(s, &y, [&x]), &["recompute", "result 0 was tracked"]);
    Ok(())
}
