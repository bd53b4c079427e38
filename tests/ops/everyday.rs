//! The small conveniences: single values, copies, printing and generic code.

use aclnn::{
    DType, DeviceGenerator, Float, Gelu, Philox, Reduction, Result, Stream, bf16, f16, ops,
};

use crate::common::*;

#[test]
fn item_takes_one_element_of_any_rank_and_nothing_else() -> Result<()> {
    let s = &stream();
    assert_eq!(s.item(&s.upload(&[7i64], &[1, 1, 1])?)?, 7);
    assert_refused(s.item(&vector(s, &[1, 2])), &["item", "[2]"]);
    assert_refused(s.item(&vector::<f32>(s, &[])), &["item", "[0]"]);
    Ok(())
}

#[test]
fn a_clone_has_memory_of_its_own() -> Result<()> {
    let s = &stream();
    let mut x = vector(s, &[1, 2]);
    let copy = x.try_clone(s)?;
    ops::fill(s, &mut x, 0)?;
    assert_eq!((copy.dtype(), s.download(&copy)?), (DType::I32, vec![1, 2]));
    Ok(())
}

#[test]
fn select_squeeze_and_unsqueeze_change_only_the_axes() -> Result<()> {
    let s = &stream();
    let x = s.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
    let column = x.select(1, 2)?;
    assert_eq!((column.shape(), s.download(&column)?), (&[2][..], vec![3, 6]));
    assert_eq!(column.select(0, 1)?.shape(), [0; 0]);
    for (axis, shape) in [(0, [1, 2, 3]), (1, [2, 1, 3]), (2, [2, 3, 1])] {
        let view = x.unsqueeze(axis)?;
        assert_eq!(view.shape(), shape);
        assert_eq!(view.strides(), s.empty::<i32>(&shape)?.strides());
        assert_eq!(view.squeeze(axis)?.shape(), [2, 3]);
    }
    assert_refused(x.select(1, 3), &["select", "index 3", "[2, 3]"]);
    assert_refused(x.select(2, 0), &["select", "axis 2"]);
    assert_refused(x.squeeze(0), &["squeeze", "axis 0", "[2, 3]"]);
    assert_refused(x.unsqueeze(3), &["unsqueeze", "axis 3"]);
    assert_refused(s.empty::<u8>(&[1; 8])?.unsqueeze(0), &["unsqueeze", "rank 8"]);
    Ok(())
}

#[test]
fn both_halves_of_a_mutable_split_can_be_operands_of_one_call() -> Result<()> {
    let s = &checked_stream();
    let mut x = s.upload(&[1, 2, 3, 4, 5, 6, 7, 8], &[2, 4])?;
    let (mut left, right) = x.split_at_mut(1, 2)?;
    ops::adds_into(s, &right, 10, &mut left)?;
    assert_eq!(s.download(&x)?, [13, 14, 3, 4, 17, 18, 7, 8]);
    let (all, none) = x.split_at(0, 2)?;
    assert_eq!([all.shape(), none.shape()], [[2, 4], [0, 4]]);
    assert_refused(x.split_at_mut(0, 3), &["split_at", "index 3"]);
    Ok(())
}

#[test]
fn values_print_as_nested_lists_with_long_axes_shortened() -> Result<()> {
    let s = &stream();
    let numbers = ops::arange::<i32>(s, 0, 1100, 1)?;
    let shown = |shape: &[usize]| -> Result<String> {
        let first = numbers.narrow(0, 0, shape.iter().product())?;
        Ok(s.display(&first.reshape(shape)?)?.to_string())
    };
    assert_eq!(shown(&[])?, "0");
    assert_eq!(shown(&[20, 0])?, "[]");
    assert_eq!(shown(&[10])?, "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]");
    assert_eq!(shown(&[2, 2, 1])?, "[[[0],\n  [1]],\n\n [[2],\n  [3]]]");
    let table = "\
[[   0,    1,    2, ...,   97,   98,   99],
 [ 100,  101,  102, ...,  197,  198,  199],
 [ 200,  201,  202, ...,  297,  298,  299],
 ...,
 [ 800,  801,  802, ...,  897,  898,  899],
 [ 900,  901,  902, ...,  997,  998,  999],
 [1000, 1001, 1002, ..., 1097, 1098, 1099]]";
    assert_eq!(shown(&[11, 100])?, table);
    assert_eq!(format!("{:.2}", s.display(&vector(s, &[true, false]))?), "[ true, false]");
    assert_eq!(format!("{:.2}", s.display(&vector(s, &[f16::from_f32(0.1)]))?), "[0.10]");
    Ok(())
}

#[test]
fn a_huge_view_prints_without_being_copied_whole() -> Result<()> {
    let s = &stream();
    let one = vector(s, &[1u8]);
    let text = s.display(&one.broadcast_to(&[1 << 50])?)?.to_string();
    assert_eq!(text, "[1, 1, 1, ..., 1, 1, 1]");
    Ok(())
}

#[test]
fn float_is_the_only_bound_that_generic_code_needs() -> Result<()> {
    fn one_and_a_half<T: Float>(s: &Stream) -> Result<f32> {
        let one = ops::bernoulli::<T>(s, &[], 1.0, Philox { seed: 1, offset: 0 })?;
        assert_eq!(s.item(&one)?, T::from_f32(1.0));
        Ok(s.item(&ops::adds(s, &one, 0.5)?)?.to_f32())
    }
    let s = &stream();
    assert_eq!(
        [one_and_a_half::<f32>(s)?, one_and_a_half::<f16>(s)?, one_and_a_half::<bf16>(s)?],
        [1.5; 3]
    );
    Ok(())
}

/// The property tests launch these on run-time dtypes, and nothing else here has them on typed tensors.
#[test]
fn the_forms_with_an_output_take_typed_tensors() -> Result<()> {
    let s = &stream();
    let (x, mut out) = (vector(s, &[3f32, 0.0]), s.zeros(&[2])?);
    ops::pow_into(s, &x, 2, &mut out)?;
    assert_eq!(s.download(&out)?, [9.0, 0.0]);
    ops::div_into(s, &x, &vector(s, &[2.0]), &mut out)?;
    assert_eq!(s.download(&out)?, [1.5, 0.0]);
    ops::gelu_into(s, &s.zeros(&[2])?, Gelu::Erf, &mut out)?;
    assert_eq!(s.download(&out)?, [0.0; 2]);
    let mut flags = s.zeros(&[2])?;
    ops::not_into(s, &vector(s, &[true, false]), &mut flags)?;
    ops::where_cond_into(s, &flags, &x, &vector(s, &[5.0]), &mut out)?;
    assert_eq!(s.download(&out)?, [5.0, 0.0]);

    let mut single = s.zeros(&[])?;
    ops::amin_into(s, &x, &[0], &mut single)?;
    assert_eq!(s.item(&single)?, 0.0);
    ops::cross_entropy_into(s, &x, &s.upload_indices(&[1], &[], 2)?, Reduction::Sum, &mut single)?;
    assert_close(&widened(&s.download(&single)?), &[3f64.exp().ln_1p()], 1e-5, 0.0);

    if !lacks_dropout(s) {
        let generator = &mut DeviceGenerator::new(s, 0)?;
        ops::random_mask_into(s, 1.0, generator, &mut flags)?;
        assert_eq!(s.download(&flags)?, [true; 2]);
        let mask = ops::dropout_into(s, &x, 0.0, generator, &mut out)?;
        ops::dropout_backward_into(s, &ops::neg(s, &out)?, &mask, &mut out)?;
        assert_eq!(s.download(&out)?, [-3.0, 0.0]);
    }
    Ok(())
}
