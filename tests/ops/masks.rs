//! Comparisons, logic and selection.

use aclnn::{Result, Tensor, ops};

use crate::common::*;

/// CANN's comparisons with a scalar would narrow it, or compare in f32.
#[test]
fn a_comparison_with_one_number_is_exact() -> Result<()> {
    let s = &stream();
    let big = (1i64 << 60) + 1;
    let x = &vector(s, &[big - 1, big, big + 1, 1]);
    let number = &s.upload(&[big], &[])?;
    assert_eq!(s.download(&ops::eq(s, x, number)?)?, [false, true, false, false]);
    assert_eq!(s.download(&ops::lt(s, x, number)?)?, [true, false, false, true]);
    Ok(())
}

#[test]
fn bytes_are_equated_and_selected_but_the_types_of_the_ai_cpu_are_refused() -> Result<()> {
    let s = &stream();
    let (a, b) = (&vector(s, &[255u8, 7]), &vector(s, &[255u8, 8]));
    let differs = &ops::ne(s, a, b)?;
    assert_eq!(s.download(differs)?, [false, true]);
    assert_eq!(s.download(&ops::where_cond(s, differs, b, a)?)?, [255, 8]);
    let signed = &vector(s, &[-1i8, 1]);
    assert_eq!(s.download(&ops::eq(s, signed, &s.upload(&[-1], &[])?)?)?, [true, false]);

    let wide = &vector(s, &[1u32, 2]);
    assert_refused(
        ops::eq(s, wide, wide),
        &["eq", "a is u32, but must be f32, f16, bf16, i32, i64, i8, u8 or bool"],
    );
    Ok(())
}

/// CANN would accept these two, and leave the output unwritten.
#[test]
fn an_empty_operand_with_an_output_that_is_not_empty_is_refused() -> Result<()> {
    let s = &stream();
    let (empty, full) = (&s.empty::<f32>(&[0])?, &vector(s, &[1.0f32]));
    let mut out: Tensor<bool> = s.empty(&[1])?;
    assert_refused(ops::ne_into(s, empty, full, &mut out), &["ne", "out has shape [1]", "[0]"]);
    assert_refused(ops::le_into(s, empty, empty, &mut out), &["le", "out has shape [1]", "[0]"]);
    Ok(())
}

#[test]
fn shapes_that_do_not_fit_are_refused() -> Result<()> {
    let s = &stream();
    let (two, three) = (&vector(s, &[true; 2]), &vector(s, &[true; 3]));
    assert_refused(ops::and(s, two, three), &["and", "a [2]", "b [3]"]);
    assert_refused(ops::where_cond(s, two, two, three), &["where_cond", "a [2]", "b [3]"]);
    assert_refused(ops::where_cond(s, three, two, two), &["where_cond", "condition [3]"]);
    Ok(())
}

#[test]
fn one_condition_for_each_long_row_selects_whole_rows() -> aclnn::Result<()> {
    const LENGTH: usize = 70;
    let s = &stream();
    let keep = [true, true, false, true, false, false];
    let counting = ops::arange::<i32>(s, 0, (keep.len() * LENGTH) as i64, 1)?;
    let x = counting.reshape(&[keep.len(), LENGTH])?;
    let y = ops::where_cond(s, &s.upload(&keep, &[keep.len(), 1])?, &x, &s.full(&[], -1)?)?;
    let want = (0..x.len()).map(|index| if keep[index / LENGTH] { index as i32 } else { -1 });
    assert_eq!(s.download(&y)?, want.collect::<Vec<_>>());
    Ok(())
}
