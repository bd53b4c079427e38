//! What the cases of `sort` do not reach: long lines, wide keys, each of CANN's routes, and refusals.

use std::cmp::Ordering;

use aclnn::{Numeric, Order, Result, Stream, ops};

use crate::common::*;

/// Sorts each row in both orders, and compares with the standard library's stable sort.
fn assert_sorts<T: Numeric>(
    stream: &Stream,
    values: &[T],
    len: usize,
    compare: fn(&T, &T) -> Ordering,
) -> Result<()> {
    let x = stream.upload(values, &[values.len() / len, len])?;
    for order in [Order::Ascending, Order::Descending] {
        let (sorted, indices) = ops::sort(stream, &x, 1, order)?;
        let mut want_indices = Vec::new();
        let mut want_values = Vec::new();
        for row in values.chunks(len) {
            let mut ranks: Vec<usize> = (0..len).collect();
            ranks.sort_by(|&a, &b| match order {
                Order::Ascending => compare(&row[a], &row[b]),
                Order::Descending => compare(&row[b], &row[a]),
            });
            want_values.extend(ranks.iter().map(|&index| row[index]));
            want_indices.extend(ranks.iter().map(|&index| index as i64));
        }
        assert!(stream.download(&indices)? == want_indices, "rows of {len}, {order:?}");
        let bytes = |values: &[T]| bytemuck::cast_slice::<T, u8>(values).to_vec();
        assert!(bytes(&stream.download(&sorted)?) == bytes(&want_values), "rows of {len}");
    }
    Ok(())
}

#[test]
fn all_nans_are_equal_and_largest_on_every_route_and_keep_their_bits() -> Result<()> {
    let stream = checked_stream();
    let mut rng = fastrand::Rng::with_seed(1);
    let special = [0x7FC0_0000, 0xFFC0_0000, 0x7F80_0001, u32::MAX, 0x7F80_0000, 0, 1 << 31, 1];
    // CANN sorts these by insertion, by merging and by radix.
    for (rows, len) in [(1100, 4), (3, 100), (1, 5000)] {
        let element = |_| f32::from_bits(*special.get(rng.usize(..20)).unwrap_or(&rng.u32(..)));
        let values: Vec<f32> = (0..rows * len).map(element).collect();
        assert_sorts(&stream, &values, len, |a, b| {
            a.partial_cmp(b).unwrap_or(a.is_nan().cmp(&b.is_nan()))
        })?;
    }
    Ok(())
}

#[test]
fn integers_of_any_spread_are_sorted_stably() -> Result<()> {
    let stream = stream();
    let mut rng = fastrand::Rng::with_seed(2);
    let spreads: [fn(&mut fastrand::Rng) -> i64; 5] = [
        |_| -7,
        |rng| rng.i64(-3..3) << 40,
        |rng| rng.i64(-5000..5000),
        |rng| rng.i64(..),
        // Most of these agree in their leading 32 bits.
        |rng| [i64::MIN, 0, i64::MAX - 9][rng.usize(..3)] + rng.i64(0..10),
    ];
    for len in [50, 2100] {
        let values: Vec<i64> = (0..5 * len).map(|index| spreads[index / len](&mut rng)).collect();
        assert_sorts(&stream, &values, len, i64::cmp)?;
    }
    Ok(())
}

#[test]
fn a_bad_axis_size_or_indices_are_refused() -> Result<()> {
    let s = &stream();
    let order = Order::Ascending;
    let x = s.zeros::<f32>(&[1, 3])?;
    assert_refused(ops::sort(s, &x, 2, order), &["sort", "axis", "2"]);
    assert_refused(ops::sort(s, &x.broadcast_to(&[1 << 30, 3])?, 1, order), &["sort: x", "2^31"]);
    let mut wrong_bound = s.upload_indices(&[0; 3], &[1, 3], 2)?;
    let words = ["argsort: indices has the bound 2, but must have 3"];
    assert_refused(ops::argsort_into(s, &x, 1, order, &mut wrong_bound), &words);
    let mut wrong_shape = s.upload_indices(&[0; 3], &[3], 3)?;
    assert_refused(
        ops::argsort_into(s, &x, 1, order, &mut wrong_shape),
        &["indices has shape [3]"],
    );
    Ok(())
}
