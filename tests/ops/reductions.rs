use aclnn::Order::{Ascending, Descending};
use aclnn::declare::{In, Operator, Out};
use aclnn::{DType, bf16, f16, ops};

use crate::common::*;

#[test]
fn an_empty_list_of_axes_reduces_nothing() {
    let s = &stream();
    let x = s.upload(&[1f32, 2.0, 3.0, 4.0], &[2, 2]).unwrap();
    let empty = s.empty::<f32>(&[2, 0]).unwrap();
    for reduce in [ops::sum, ops::mean, ops::amax, ops::amin] {
        let same = reduce(s, &x, &[]).unwrap();
        assert_eq!(same.shape(), [2, 2]);
        assert_eq!(s.download(&same).unwrap(), [1.0, 2.0, 3.0, 4.0]);
        // CANN's Amax and Amin would leave a result of one element unwritten.
        assert_eq!(reduce(s, &empty, &[]).unwrap().shape(), [2, 0]);
    }
}

#[test]
fn an_empty_axis_has_a_sum_and_a_mean_but_no_extreme() {
    let s = &stream();
    let x = s.empty::<f32>(&[2, 0]).unwrap();
    let mut out = vector(s, &[7f32, 7.0]);
    ops::sum_into(s, &x, &[1], &mut out).unwrap();
    assert_eq!(s.download(&out).unwrap(), [0.0, 0.0]);
    ops::mean_into(s, &x, &[1], &mut out).unwrap();
    assert!(s.download(&out).unwrap().iter().all(|mean| mean.is_nan()));
    let why = "shape [2, 0], but axis 1 must not be empty";
    assert_refused(ops::amax(s, &x, &[1]), &["amax", why]);
    assert_refused(ops::amin(s, &x, &[0, 1]), &["amin", why]);
    assert_refused(ops::argmax(s, &x, 1), &["argmax", why]);
    assert_refused(ops::argmin(s, &x, 1), &["argmin", why]);
}

#[test]
fn missing_and_repeated_axes_are_refused() {
    let s = &stream();
    let x = s.zeros::<f32>(&[2, 3]).unwrap();
    let single = s.zeros::<f32>(&[]).unwrap();
    assert_refused(ops::sum(s, &x, &[2]), &["sum", "axis 2", "[2, 3]"]);
    assert_refused(ops::sum(s, &single, &[0]), &["sum", "axis 0", "[]"]);
    assert_refused(ops::mean(s, &x, &[1, 0, 1]), &["mean", "[1, 0, 1]", "twice"]);
    assert_refused(ops::amax(s, &x, &[0; 9]), &["amax", "twice"]);
    // As an i64, this would be CANN's name for the last axis.
    assert_refused(ops::amin(s, &x, &[usize::MAX]), &["amin", "axis 18446744073709551615"]);
    assert_refused(ops::argmax(s, &x, usize::MAX), &["argmax", "axis 18446744073709551615"]);
    assert_refused(ops::argmin(s, &single, 1), &["argmin", "axis 1"]);
    assert_refused(ops::topk(s, &x, 1, 2, Ascending), &["topk", "axis 2"]);
    assert_refused(ops::topk(s, &x, 4, 1, Ascending), &["topk", "k is 4", "[2, 3]"]);
    assert_refused(ops::topk(s, &single, 0, 0, Ascending), &["topk", "k is 0"]);
}

#[test]
fn an_axis_too_long_for_indices_of_32_bits_is_refused() {
    let s = &stream();
    let one = vector(s, &[1f32]);
    let long = one.broadcast_to(&[1 << 31]).unwrap();
    assert_refused(ops::argmax(s, &long, 0), &["argmax", "2147483648", "2^31"]);
    assert_refused(ops::topk(s, &long, 1, 0, Descending), &["topk", "2147483648", "2^31"]);
}

#[test]
fn outputs_whose_shapes_cann_would_not_check_are_refused() {
    let s = &stream();
    let floats = |shape: &[usize]| s.zeros::<f32>(shape).unwrap();
    let integers = |shape: &[usize]| s.zeros::<i64>(shape).unwrap();
    let empty = floats(&[0, 3]);
    assert_refused(ops::sum_into(s, &empty, &[0], &mut floats(&[4])), &["out", "[4]", "[3]"]);
    assert_refused(ops::argmax_into(s, &empty, 1, &mut integers(&[3])), &["out", "[3]", "[0]"]);
    assert_refused(ops::argmin_into(s, &empty, 1, &mut integers(&[3])), &["out", "[3]", "[0]"]);

    let topk = |x: &[usize], k, values: &[usize], indices: &[usize]| {
        ops::topk_into(s, &floats(x), k, 1, Ascending, &mut floats(values), &mut integers(indices))
    };
    assert_refused(topk(&[2, 1], 1, &[2, 1], &[3, 1]), &["topk", "indices", "[3, 1]"]);
    assert_refused(topk(&[2, 3], 3, &[2, 2], &[2, 3]), &["topk", "values", "[2, 2]"]);
    assert_refused(topk(&[2, 3], 2, &[2, 0], &[2, 2]), &["topk", "values", "[2, 0]"]);
}

/// Unsorted, CANN 9.0.0 would number these as if they lay along the last axis.
#[test]
fn topk_of_a_whole_first_axis_sorts_it() {
    let s = &stream();
    let x = s.upload(&[1, 5, 3, 4, 2, 6], &[2, 3]).unwrap();
    let (values, indices) = ops::topk(s, &x, 2, 0, Descending).unwrap();
    assert_eq!(s.download(&values).unwrap(), [4, 5, 6, 1, 2, 3]);
    assert_eq!(s.download(&indices).unwrap(), [1, 0, 1, 0, 1, 0]);
}

/// CANN's sorts differ with the number of rows.
fn check_nan_is_largest<T: Real>(nan: T) -> aclnn::Result<()> {
    let s = &stream();
    let line = [T::of(f32::INFINITY), nan, T::of(-0.0), T::of(-2.0)];
    let bytes = |values: &[T]| bytemuck::cast_slice::<T, u8>(values).to_vec();
    for rows in [1, 2000] {
        let x = s.upload(&line.repeat(rows), &[rows, line.len()])?;
        for (order, sorted) in [(Ascending, [3, 2, 0, 1]), (Descending, [1, 0, 2, 3])] {
            for k in 1..=line.len() {
                let (values, indices) = ops::topk(s, &x, k, 1, order)?;
                assert!(s.download(&indices)? == sorted[..k].repeat(rows), "{rows} rows, k = {k}");
                let want = sorted.map(|index| line[index as usize])[..k].repeat(rows);
                assert!(bytes(&s.download(&values)?) == bytes(&want), "{rows} rows, k = {k}");
            }
        }
    }
    Ok(())
}

#[test]
fn topk_takes_any_nan_for_the_largest_and_keeps_its_bits() -> aclnn::Result<()> {
    for bits in [0xFFC0_0000, 0xFF80_0001, 0xFFFF_FFFF, 0x7F80_0001, 0x7FFF_FFFF] {
        check_nan_is_largest(f32::from_bits(bits))?;
    }
    for bits in [0xFC01, 0xFFFF, 0x7E00] {
        check_nan_is_largest(f16::from_bits(bits))?;
    }
    for bits in [0xFF81, 0xFFFF, 0x7FC0] {
        check_nan_is_largest(bf16::from_bits(bits))?;
    }
    Ok(())
}

#[test]
fn topk_tells_the_least_and_the_greatest_floats_apart() -> aclnn::Result<()> {
    let s = &stream();
    let least = f32::from_bits(1);
    let x = vector(s, &[least, f32::MIN, 0.0, f32::MAX, -least, f32::NEG_INFINITY]);
    let (_, indices) = ops::topk(s, &x, 6, 0, Ascending)?;
    assert_eq!(s.download(&indices)?, [5, 1, 4, 2, 0, 3]);
    Ok(())
}

#[test]
fn a_row_that_was_divided_by_zero_is_not_the_nearest() -> aclnn::Result<()> {
    let s = &stream();
    let rows = s.upload(&[0.0f32, 2.0, 0.0, 0.0, 3.0, 0.0], &[3, 2])?;
    let unit = ops::div(s, &rows, &s.upload(&[2.0, 0.0, 3.0], &[3, 1])?)?;
    let distances = ops::cdist(s, &s.upload(&[1.0, 0.0], &[1, 2])?, &unit, 2.0)?;
    let (_, nearest) = ops::topk(s, &distances, 3, 1, Ascending)?;
    assert_eq!(s.download(&nearest)?, [2, 0, 1]);
    Ok(())
}

/// The elements count up, so the largest of each line is its last.
#[test]
fn the_pieces_of_a_large_topk_meet_their_own_lines() -> aclnn::Result<()> {
    const LINES: usize = 131;
    const LENGTH: usize = 1 << 16;
    let s = &stream();
    let counting = ops::arange::<f32>(s, 0, (LINES * LENGTH) as i64, 1)?;
    let x = counting.reshape(&[LINES, LENGTH])?;
    let want: Vec<f32> = (1..=LINES).map(|line| (line * LENGTH - 1) as f32).collect();
    for (x, axis) in [(x.clone(), 1), (x.transpose(0, 1)?, 0)] {
        let (values, indices) = ops::topk(s, &x, 1, axis, Descending)?;
        assert_eq!(s.download(&values)?, want);
        assert_eq!(s.download(&indices)?, [LENGTH as i64 - 1; LINES]);
    }
    Ok(())
}

#[test]
fn the_first_nan_of_either_sign_is_both_extremes() {
    let s = &stream();
    let x = vector(s, &[f32::INFINITY, f32::NEG_INFINITY, -f32::NAN, f32::NAN]);
    assert_eq!(s.item(&ops::argmax(s, &x, 0).unwrap()).unwrap(), 2);
    assert_eq!(s.item(&ops::argmin(s, &x, 0).unwrap()).unwrap(), 2);
    assert!(s.item(&ops::amax(s, &x, &[0]).unwrap()).unwrap().is_nan());
    assert!(s.item(&ops::amin(s, &x, &[0]).unwrap()).unwrap().is_nan());
}

#[test]
fn sums_of_halves_are_kept_in_f32() {
    let s = &stream();
    // In their own types, these would stop growing at 256 and overflow.
    let ones = vector(s, &[bf16::ONE; 4096]);
    assert_eq!(s.item(&ops::sum(s, &ones, &[0]).unwrap()).unwrap().to_f32(), 4096.0);
    let large = vector(s, &[f16::MAX; 64]);
    assert_eq!(s.item(&ops::mean(s, &large, &[0]).unwrap()).unwrap(), f16::MAX);
}

#[test]
fn a_sum_goes_on_where_adding_one_by_one_would_stop() {
    const COUNT: usize = (1 << 24) + (1 << 20);
    let s = &stream();
    let block = s.upload(&[1f32; 1024], &[1024]).unwrap();
    let ones = block.broadcast_to(&[COUNT / 1024, 1024]).unwrap();
    assert_eq!(s.item(&ops::sum(s, &ones, &[0, 1]).unwrap()).unwrap(), COUNT as f32);
}

#[test]
fn integers_keep_every_bit_and_sums_wrap() {
    let s = &stream();
    let x = vector(s, &[i64::MAX - 1, i64::MAX, i64::MIN + 1, i64::MIN]);
    assert_eq!(s.item(&ops::sum(s, &x, &[0]).unwrap()).unwrap(), -2);
    assert_eq!(s.item(&ops::amin(s, &x, &[0]).unwrap()).unwrap(), i64::MIN);
    assert_eq!(s.item(&ops::argmax(s, &x, 0).unwrap()).unwrap(), 1);
    let (_, indices) = ops::topk(s, &x, 3, 0, Ascending).unwrap();
    assert_eq!(s.download(&indices).unwrap(), [3, 2, 0]);
    let x = vector(s, &[i32::MAX, 1]);
    assert_eq!(s.item(&ops::sum(s, &x, &[0]).unwrap()).unwrap(), i32::MIN);
}

#[test]
fn a_view_whose_copies_could_wrap_the_workspaces_size_is_refused() -> aclnn::Result<()> {
    let s = &stream();
    let one = vector(s, &[1i64]);
    let huge = one.broadcast_to(&[(1 << 60) - 1])?;
    assert_refused(ops::sum(s, &huge, &[0]), &["more than 2^52 elements"]);
    Ok(())
}

/// Every running sum fits f16, but that of a piece with the two large terms does not.
fn terms_that_overflow_in_pieces() -> Vec<f16> {
    let mut terms = vec![f16::ZERO; 1 << 16];
    terms[0] = f16::MIN;
    terms[40_000..40_002].fill(f16::MAX);
    terms
}

#[test]
fn cumsum_rounds_halves_once_where_cann_would_round_each_cores_sums() -> aclnn::Result<()> {
    let s = &stream();
    let x = vector(s, &terms_that_overflow_in_pieces());
    let sums = s.download(&ops::cumsum(s, &x, 0)?)?;
    assert_eq!(sums[39_999..40_003], [f16::MIN, f16::ZERO, f16::MAX, f16::MAX]);

    let ones = vector(s, &[bf16::ONE; 30_000]);
    let counts: Vec<bf16> = (1..=30_000).map(|count| bf16::from_f32(count as f32)).collect();
    assert!(s.download(&ops::cumsum(s, &ones, 0)?)? == counts);
    Ok(())
}

#[test]
fn cumsum_wraps_integers_and_carries_infinity_and_nan_forward_only() -> aclnn::Result<()> {
    let s = &stream();
    let sums = ops::cumsum(s, &vector(s, &[i32::MAX, 1, -1]), 0)?;
    assert_eq!(s.download(&sums)?, [i32::MAX, i32::MIN, i32::MAX]);
    let sums = ops::cumsum(s, &vector(s, &[i64::MAX - 1, 1, 1]), 0)?;
    assert_eq!(s.download(&sums)?, [i64::MAX - 1, i64::MAX, i64::MIN]);
    let x = vector(s, &[1.0, f32::INFINITY, 1.0, f32::NEG_INFINITY, 1.0]);
    let sums = s.download(&ops::cumsum(s, &x, 0)?)?;
    assert_eq!(sums[..3], [1.0, f32::INFINITY, f32::INFINITY]);
    assert!(sums[3..].iter().all(|sum| sum.is_nan()));
    Ok(())
}

#[test]
fn cumsum_refuses_a_missing_axis() {
    let s = &stream();
    assert_refused(ops::cumsum(s, &vector(s, &[1f32]), 1), &["cumsum", "axis 1"]);
}

#[test]
fn the_hosts_cumsum_rounds_each_cores_sums_as_cann_does() -> aclnn::Result<()> {
    let s = &checked_stream();
    let x = vector(s, &terms_that_overflow_in_pieces());
    static CUMSUM: Operator<(In, i64, DType, Out)> = Operator::new("aclnnCumsum");
    let mut direct = s.empty::<f16>(x.shape())?;
    // SAFETY: the parameters are those of aclnn_cumsum.h, and the shapes and dtypes are equal.
    unsafe { CUMSUM.launch(s, (&x, 0, DType::F16, &mut direct)) }?;
    assert_eq!(s.download(&direct)?[40_001], f16::INFINITY);
    Ok(())
}
