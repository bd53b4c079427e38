//! Variances, norms, products, `logsumexp`, `any` and `all`; and the ways to name a reduction's axes.

use aclnn::{Keep, Result, ops};

use crate::common::*;

const INFINITY: f32 = f32::INFINITY;

#[track_caller]
fn assert_near(got: Vec<f32>, want: &[f32]) {
    assert_close(&widened(&got), &widened(want), 1e-6, 0.0);
}

#[test]
fn any_borrowed_list_names_axes() -> Result<()> {
    let s = &stream();
    let x = &s.zeros::<f32>(&[2, 3, 4])?;
    let list = vec![2, 0];
    let slice: &[usize] = &list[..1];
    let boxed: Box<[usize]> = slice.into();
    assert_eq!(ops::sum(s, x, &[1])?.shape(), [2, 4]);
    assert_eq!(ops::sum::<f32>(s, x, &[])?.shape(), [2, 3, 4]);
    assert_eq!(ops::sum(s, x, &list)?.shape(), [3]);
    assert_eq!(ops::sum(s, x, slice)?.shape(), [2, 3]);
    assert_eq!(ops::sum(s, x, &boxed)?.shape(), [2, 3]);
    assert_eq!(ops::sum(s, x, &(0..2).collect::<Vec<_>>())?.shape(), [4]);
    assert_eq!(ops::sum(s, x, Keep(&[]))?.shape(), [2, 3, 4]);
    assert_eq!(ops::sum(s, x, Keep(&list))?.shape(), [1, 3, 1]);
    assert_eq!(ops::sum(s, x, Keep(slice))?.shape(), [2, 3, 1]);
    assert_eq!(ops::argmax(s, x, 1)?.shape(), [2, 4]);
    assert_eq!(ops::argmin(s, &s.zeros::<f32>(&[])?, Keep(0))?.shape(), [0; 0]);
    Ok(())
}

#[test]
fn each_reduction_keeps_its_axes_in_an_output_too() -> Result<()> {
    let s = &stream();
    let x = &s.upload(&[1f32, 5.0, 3.0, 8.0, 4.0, 6.0], &[2, 3])?;
    let mut table = s.zeros::<f32>(&[2, 4])?;
    ops::sum_into(s, x, Keep(&[1]), &mut table.view_mut().narrow(1, 0, 1)?)?;
    ops::mean_into(s, x, Keep(&[1]), &mut table.view_mut().narrow(1, 1, 1)?)?;
    ops::amax_into(s, x, Keep(&[1]), &mut table.view_mut().narrow(1, 2, 1)?)?;
    ops::amin_into(s, x, Keep(&[1]), &mut table.view_mut().narrow(1, 3, 1)?)?;
    assert_near(s.download(&table)?, &[9.0, 3.0, 5.0, 1.0, 18.0, 6.0, 8.0, 4.0]);
    let mut indices = s.zeros::<i64>(&[2, 3])?;
    ops::argmax_into(s, x, Keep(0), &mut indices.view_mut().narrow(0, 0, 1)?)?;
    ops::argmin_into(s, x, Keep(0), &mut indices.view_mut().narrow(0, 1, 1)?)?;
    assert_eq!(s.download(&indices)?, [1, 0, 1, 0, 1, 0]);

    let mut flat = s.zeros::<f32>(&[2])?;
    assert_refused(ops::sum_into(s, x, Keep(&[1]), &mut flat), &["sum", "[2]", "[2, 1]"]);
    assert_refused(ops::var(s, x, Keep(&[1, 1]), 0), &["var", "axis 1 twice"]);
    assert_refused(ops::prod(s, x, &[2]), &["prod", "axis 2"]);
    Ok(())
}

/// CANN would give an infinity for both rows.
#[test]
fn a_variance_of_too_few_elements_divides_by_zero() -> Result<()> {
    let s = &stream();
    let x = &s.upload(&[5f32, 5.0, 1.0, 2.0], &[2, 2])?;
    assert_near(s.download(&ops::var(s, x, &[1], 2)?)?, &[f32::NAN, INFINITY]);
    assert_near(s.download(&ops::std(s, x, &[1], usize::MAX)?)?, &[f32::NAN, INFINITY]);
    Ok(())
}

/// The true deviation is 1.25e-25, but its square is too small for `f32`.
#[test]
fn a_deviation_whose_squares_vanish_is_not_nan() -> Result<()> {
    let s = &stream();
    let x = &vector(s, &[1e-25f32, 2e-25, 4e-25]);
    let deviation = s.item(&ops::std(s, x, &[0], 0)?)?;
    assert!((0.0..2e-25).contains(&deviation), "{deviation}");
    Ok(())
}

#[test]
fn logsumexp_is_right_for_infinities() -> Result<()> {
    let s = &stream();
    let rows = [
        [-INFINITY; 2],
        [INFINITY; 2],
        [-INFINITY, INFINITY],
        [-INFINITY, -3e38],
        [3e38; 2],
        [INFINITY, f32::NAN],
    ];
    let x = &s.upload(rows.as_flattened(), &[6, 2])?;
    let want = [-INFINITY, INFINITY, INFINITY, -3e38, 3e38, f32::NAN];
    assert_near(s.download(&ops::logsumexp(s, x, &[1])?)?, &want);
    Ok(())
}

/// CANN's powers would overflow in the first row, and vanish in the second.
#[test]
fn a_norm_with_a_large_p_is_finite_wherever_it_fits() -> Result<()> {
    let s = &stream();
    let x = &s.upload(&[1e3, -1e3, 1e-3, 1e-3, 0.0, 0.0, INFINITY, 1.0], &[4, 2])?;
    let root = 2f32.powf(0.02);
    assert_near(
        s.download(&ops::norm(s, x, &[1], 50.0)?)?,
        &[1e3 * root, 1e-3 * root, 0.0, INFINITY],
    );
    assert_near(s.download(&ops::norm(s, x, &[1], -50.0)?)?, &[1e3 / root, 1e-3 / root, 0.0, 1.0]);
    assert_refused(ops::norm(s, x, &[1], f32::NAN), &["norm", "p is NaN"]);
    Ok(())
}

#[test]
fn an_empty_axis_gives_the_result_of_no_elements() -> Result<()> {
    let s = &checked_stream();
    let x = &s.empty::<f32>(&[1, 0])?;
    assert_eq!(s.download(&ops::logsumexp(s, x, &[1])?)?, [-INFINITY]);
    assert_eq!(s.download(&ops::prod(s, x, &[1])?)?, [1.0]);
    assert_eq!(s.download(&ops::norm(s, x, &[1], 2.0)?)?, [0.0]);
    assert_near(s.download(&ops::var(s, x, &[1], 0)?)?, &[f32::NAN]);
    for p in [-1.0, INFINITY] {
        assert_refused(ops::norm(s, x, &[1], p), &["norm", "axis 1 must not be empty"]);
    }
    let flags = &s.empty::<bool>(&[0])?;
    assert!(s.item(&ops::all(s, flags, &[0])?)? && !s.item(&ops::any(s, flags, &[0])?)?);
    Ok(())
}
