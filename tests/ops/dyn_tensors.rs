//! The shared tensor: its views, and that shared memory is never written.

use aclnn::{
    DType, DynTensor, ErrorKind, Float, FloatKind, Input, Output, Result, Stream, Tensor, bf16, ops,
};

use crate::common::*;

fn matrix(s: &Stream) -> Result<DynTensor> {
    Ok(s.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?.into())
}

fn values(s: &Stream, x: &DynTensor) -> Result<Vec<i32>> {
    s.download(&x.typed::<i32>()?)
}

#[test]
fn a_view_outlives_the_tensor_that_it_was_taken_from() -> Result<()> {
    let s = &stream();
    let column = matrix(s)?.transpose(0, 1)?.select(0, 2)?;
    let repeated = matrix(s)?.narrow(1, 1, 1)?.broadcast_to(&[2, 2])?;
    let (_, right) = matrix(s)?.split_at(1, 1)?;
    // These would take the memory if it had been given back.
    let _others = [(); 3].map(|()| s.full(&[2, 3], -1));
    assert_eq!(values(s, &column)?, [3, 6]);
    assert_eq!(values(s, &repeated)?, [2, 2, 5, 5]);
    assert_eq!(values(s, &right)?, [2, 3, 5, 6]);
    assert_eq!(format!("{right:?}"), format!("DynTensor<i32>([2, 2] on {})", s.device()));
    Ok(())
}

#[test]
fn only_the_last_handle_can_be_written() -> Result<()> {
    let s = &stream();
    let mut x = matrix(s)?;
    let mut row = x.select(0, 1)?;
    assert_refused(x.try_view_mut(), &["try_view_mut", "shares its memory", "make_mut"]);
    assert_refused(row.try_view_mut(), &["shares its memory"]);
    drop(x);
    ops::fill(s, &mut row.try_view_mut()?.narrow(0, 0, 2)?, 0)?;
    assert_eq!(values(s, &row)?, [0, 0, 6]);
    Ok(())
}

#[test]
fn make_mut_copies_what_is_shared_or_repeated_and_nothing_else() -> Result<()> {
    let s = &stream();
    let x = matrix(s)?;
    let mut transposed = x.transpose(0, 1)?;
    ops::fill(s, &mut transposed.make_mut(s)?.select(0, 0)?, 0)?;
    assert_eq!(values(s, &transposed)?, [0, 0, 2, 5, 3, 6]);
    assert_eq!(values(s, &x)?, [1, 2, 3, 4, 5, 6]);

    let mut repeated = matrix(s)?.select(0, 0)?.broadcast_to(&[2, 3])?;
    assert_refused(repeated.try_view_mut(), &["repeats an element"]);
    ops::fill(s, &mut repeated.make_mut(s)?.select(0, 0)?, 0)?;
    assert_eq!(values(s, &repeated)?, [0, 0, 0, 1, 2, 3]);

    let mut alone = matrix(s)?.transpose(0, 1)?;
    assert_eq!(alone.make_mut(s)?.strides(), [1, 3]);
    Ok(())
}

#[test]
fn a_recording_may_write_a_tensor_that_is_not_shared_but_may_not_copy_one() -> Result<()> {
    let s = &stream();
    let one = DynTensor::from(s.upload(&[1], &[])?);
    let mut x = matrix(s)?;
    let mut step = |s: &Stream| ops::add_in_place(s, &mut x.make_mut(s)?, &one);
    let (graph, ()) = s.capture(&mut step)?;
    let (plan, ()) = s.plan(&mut step)?;
    graph.replay(s)?;
    plan.run(s)?;
    assert_eq!(values(s, &x)?, [3, 4, 5, 6, 7, 8]);

    let mut clone = x.clone();
    let mut step = |s: &Stream| ops::add_in_place(s, &mut clone.make_mut(s)?, &one);
    assert_fails(s.capture(&mut step), ErrorKind::Capture, &["make_mut", "shares its memory"]);
    assert_fails(s.plan(&mut step), ErrorKind::Capture, &["make_mut", "shares its memory"]);
    Ok(())
}

#[test]
fn a_recording_may_not_assign_to_a_variable_whose_memory_a_clone_keeps_alive() -> Result<()> {
    let s = &stream();
    let stored = matrix(s)?;
    let mut w = stored.clone();
    let assigned = s.capture(|s| ops::neg(s, &w).map(|next| w = next));
    assert_fails(assigned, ErrorKind::Capture, &["dropped a tensor of 24 bytes"]);

    // Handles that the closure makes or owns are harmless.
    let owned = stored.clone();
    let (graph, y) = s.capture(move |s| ops::neg(s, &ops::abs(s, &owned.transpose(0, 1)?)?))?;
    graph.replay(s)?;
    assert_eq!(values(s, &y)?, [-1, -4, -2, -5, -3, -6]);
    Ok(())
}

#[test]
fn to_dtype_converts_and_shares_what_needs_no_conversion() -> Result<()> {
    let s = &stream();
    let x = DynTensor::from(vector(s, &[1.0f32, 257.0]));
    let mut half = x.to_dtype(s, DType::Bf16)?;
    assert_eq!(s.download(&half.typed::<bf16>()?)?, [1.0, 256.0].map(bf16::from_f32));
    assert!(half.try_view_mut().is_ok());
    assert!(x.to_dtype(s, DType::F32)?.try_view_mut().is_err());
    assert_refused(half.typed::<f32>(), &["is bf16", "not f32"]);
    assert_refused(x.to_dtype(s, DType::HiFloat8), &["from f32 to HiFloat8"]);
    Ok(())
}

#[test]
fn typed_and_shared_tensors_meet_through_views() -> Result<()> {
    let s = &stream();
    let mut sum = s.empty::<i32>(&[2, 3])?;
    ops::add_into(s, &matrix(s)?, &vector(s, &[10, 20, 30]).as_dyn(), &mut sum.as_dyn_mut())?;
    assert_eq!(s.download(&sum)?, [11, 22, 33, 14, 25, 36]);

    let mut mask = DynTensor::zeros(s, DType::Bool, &[2, 3])?;
    assert_eq!(s.download(&ops::not(s, &mask)?)?, [true; 6]);
    assert_refused(ops::not(s, &matrix(s)?), &["not: x is i32, but must be bool"]);
    assert_refused(ops::fill(s, &mut mask.try_view_mut()?, 1u8), &["x is bool, but value is u8"]);
    Ok(())
}

#[test]
fn generic_code_gets_the_kind_that_it_gave() -> Result<()> {
    fn of_any_kind<T: FloatKind>(s: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
        ops::sqrt(s, &ops::abs(s, x)?)
    }
    fn typed<T: Float>(s: &Stream, x: &Tensor<T>) -> Result<Tensor<T>> {
        of_any_kind(s, x)
    }
    let s = &stream();
    let x = vector(s, &[-4.0f32]);
    assert_eq!(s.download(&typed(s, &x)?)?, [2.0]);
    let shared: DynTensor = of_any_kind(s, &DynTensor::from(x))?;
    assert_eq!(s.download(&shared.typed::<f32>()?)?, [2.0]);
    Ok(())
}
