//! The fused steps of a transformer's layer.

use aclnn::{Result, RopePairs, ops};

use crate::common::*;

#[test]
fn shapes_that_do_not_fit_are_refused() {
    let s = &stream();
    let zeros = |shape: &[usize]| s.zeros::<f32>(shape).unwrap();
    assert_refused(ops::swiglu(s, &zeros(&[2, 3])), &["swiglu", "[2, 3]", "even"]);
    assert_refused(ops::swiglu(s, &zeros(&[])), &["swiglu", "x has shape []"]);

    let x = zeros(&[2, 3]);
    let norm = |residual, weight| ops::add_rms_norm(s, &x, &zeros(residual), &zeros(weight), 0.1);
    assert_refused(norm(&[3], &[3]), &["add_rms_norm", "residual has shape [3]"]);
    assert_refused(norm(&[2, 3], &[1, 2, 3]), &["add_rms_norm", "weight has shape [1, 2, 3]"]);

    let rope = |q, k, sin| {
        let (q, k, cos) = (&mut zeros(q), &mut zeros(k), &zeros(&[5, 4]));
        ops::rope_pair_in_place(s, q, k, cos, &zeros(sin), RopePairs::Halves)
    };
    assert_refused(rope(&[5, 4], &[5, 4], &[5, 4]), &["q has shape [5, 4]"]);
    assert_refused(rope(&[5, 2, 3], &[5, 1, 3], &[5, 4]), &["q has shape [5, 2, 3]", "even"]);
    assert_refused(rope(&[5, 2, 4], &[4, 2, 4], &[5, 4]), &["k has shape [4, 2, 4]"]);
    assert_refused(rope(&[5, 2, 4], &[5, 1, 4], &[5, 2]), &["sin has shape [5, 2]", "[5, 4]"]);
}

#[test]
fn rope_turns_two_parts_of_one_tensor_and_heads_of_any_size() -> Result<()> {
    let s = &checked_stream();
    for (tokens, half) in [(1, 2), (3, 2), (2, 513)] {
        let head = [vec![1f32; half], vec![2.0; half]].concat();
        let mut qkv = s.upload(&head.repeat(tokens * 4), &[tokens, 4, 2 * half])?;
        let (mut q, rest) = qkv.view_mut().split_at(1, 2)?;
        let mut k = rest.narrow(1, 0, 1)?;
        let (cos, sin) = (s.zeros(&[tokens, 2 * half])?, s.full(&[tokens, 2 * half], 1.0)?);
        ops::rope_pair_in_place(s, &mut q, &mut k, &cos, &sin, RopePairs::Halves)?;
        let turned = [vec![-2.0; half], vec![1.0; half]].concat();
        assert_eq!(s.download(&qkv)?, [turned.repeat(3), head].concat().repeat(tokens));
    }
    Ok(())
}
