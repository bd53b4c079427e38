//! Known answers and refusals of the operators that take `Indices`, and CANN's traps.

use aclnn::{Element, F8E4M3, Result, Stream, bf16, f16, ops};

use crate::common::*;

#[test]
fn indices_come_from_any_integer_type_and_read_as_i64() -> Result<()> {
    let s = &stream();
    let mut indices = s.upload_indices(&[3, 0, 1, 2], &[4], 4)?;
    s.upload_indices_into(&[1u32, 1, 0, 3], &mut indices)?;
    assert_eq!(s.download(&indices)?, [1, 1, 0, 3]);
    s.upload_indices_into(&[2usize, 1, 0, 3], &mut indices)?;
    indices.set_shape(&[2, 2])?;
    assert_eq!((indices.shape(), indices.bound()), (&[2, 2][..], 4));
    let columns = ops::cast::<u8>(s, &indices.view().transpose(0, 1)?)?;
    assert_eq!(s.download(&columns)?, [2, 0, 1, 3]);
    Ok(())
}

#[test]
fn an_index_out_of_range_is_refused_by_position_and_value() -> Result<()> {
    let s = &stream();
    assert_refused(
        s.upload_indices(&[0, 5], &[2], 5),
        &["upload_indices", "values[1] is 5", "0..5"],
    );
    assert_refused(s.upload_indices(&[-1i8], &[], 300), &["values[0] is -1"]);
    assert_refused(s.upload_indices(&[1u128 << 64], &[1], 5), &["is 18446744073709551616"]);
    assert_refused(s.upload_indices(&[0], &[1], 0), &["values[0] is 0", "0..0"]);
    assert_refused(s.upload_indices(&[0], &[1], usize::MAX), &["bound is 18446744073709551615"]);
    assert_refused(s.upload_indices(&[0], &[2], 5), &["values has 1 elements", "[2]"]);

    let mut indices = s.upload_indices(&[1, 2], &[2], 3)?;
    assert_refused(s.upload_indices_into(&[0, 3], &mut indices), &["values[1] is 3", "0..3"]);
    assert_refused(s.upload_indices_into(&[0], &mut indices), &["values has 1 elements"]);
    assert_refused(indices.set_shape(&[3]), &["[3]"]);
    assert_eq!(s.download(&indices)?, [1, 2]);
    Ok(())
}

#[test]
fn clamping_is_exact_for_every_value_and_bound() -> Result<()> {
    let s = &stream();
    // Neither f32 nor f64 holds the last position.
    let last = (1 << 60) + 1;
    let x = vector(s, &[i64::MIN, -1, last - 1, last + 1, i64::MAX]);
    let indices = ops::clamp_indices(s, &x, last as usize + 1)?;
    assert_eq!(s.download(&indices)?, [0, 0, last - 1, last, last]);
    // The bound does not fit the type of `x`.
    let narrow = ops::clamp_indices(s, &vector(s, &[i32::MIN, i32::MAX]), (1 << 32) + 6)?;
    assert_eq!(s.download(&narrow)?, [0, i32::MAX.into()]);
    assert_eq!(s.download(&ops::clamp_indices(s, &vector(s, &[u32::MAX]), 9)?)?, [8]);

    assert_refused(ops::clamp_indices(s, &x, 0), &["clamp_indices", "bound is 0", "[5]"]);
    assert_eq!(ops::clamp_indices(s, &s.zeros::<i32>(&[2, 0])?, 0)?.shape(), [2, 0]);
    let mut short = s.upload_indices(&[0], &[1], 1)?;
    assert_refused(ops::clamp_indices_into(s, &x, &mut short), &["out has shape [1]", "[5]"]);
    Ok(())
}

/// All four operators on a tensor of shape `[2, n]`, with indices of shape `[1, 1]`.
fn each_operator(s: &Stream, n: usize, axis: usize, bound: usize) -> Result<[Result<()>; 4]> {
    let mut x = s.empty::<f32>(&[2, n])?;
    let source = s.zeros::<f32>(&[2, 1, 1])?;
    let indices = s.upload_indices(&[0], &[1, 1], bound)?;
    Ok([
        ops::index_select(s, &x, axis, &indices).map(drop),
        ops::gather(s, &x, axis, &indices).map(drop),
        ops::index_add_in_place(s, &mut x, axis, &indices, &source),
        ops::index_copy_in_place(s, &mut x, axis, &indices, &source),
    ])
}

/// Also with an empty axis, for which CANN would leave the result unwritten.
#[test]
fn no_operator_takes_indices_that_could_leave_the_axis() -> Result<()> {
    let s = &stream();
    each_operator(s, 3, 1, 3)?.into_iter().try_for_each(|outcome| outcome)?;
    let names = ["index_select", "gather", "index_add_in_place", "index_copy_in_place"];
    for (n, axis, bound, words) in [
        (3, 1, 4, "indices has the bound 4, which exceeds axis 1 of x's shape [2, 3]"),
        (0, 1, 1, "indices has the bound 1, which exceeds axis 1 of x's shape [2, 0]"),
        (3, 2, 1, "axis 2 is not one of shape [2, 3]"),
    ] {
        for (outcome, name) in each_operator(s, n, axis, bound)?.into_iter().zip(names) {
            assert_refused(outcome, &[name, words]);
        }
    }
    Ok(())
}

#[test]
fn operands_of_the_wrong_shape_are_refused() -> Result<()> {
    let s = &stream();
    let (mut x, other) = (s.zeros::<i32>(&[2, 3])?, s.zeros::<i32>(&[2, 2])?);
    let three = s.upload_indices(&[0, 1, 1], &[3], 2)?;
    let words = ["has shape [2, 2], but must have [3, 3]"];
    assert_refused(ops::index_add_in_place(s, &mut x, 0, &three, &other), &words);
    assert_refused(ops::index_copy_in_place(s, &mut x, 0, &three, &other), &words);
    assert_refused(ops::gather(s, &x, 0, &three), &["indices has shape [3]", "[2, 3]"]);
    let tall = s.upload_indices(&[0, 1, 1], &[3, 1], 2)?;
    assert_refused(ops::gather(s, &x, 1, &tall), &["indices has shape [3, 1]", "off axis 1"]);
    let deep = s.upload_indices(&[0], &[1; 8], 2)?;
    assert_refused(ops::index_select(s, &x, 0, &deep), &["the result has a rank above 8"]);
    assert_refused(ops::index_select(s, &s.zeros::<i32>(&[])?, 0, &three), &["axis 0", "[]"]);
    Ok(())
}

#[test]
fn operands_that_canns_counters_cannot_cover_are_refused() -> Result<()> {
    let s = &stream();
    let one = vector(s, &[7u8]);
    let indices = s.upload_indices(&[0; 4], &[4, 1], 1)?;
    let huge = one.broadcast_to(&[2, 1 << 30])?;
    assert_refused(ops::index_select(s, &huge, 0, &indices), &["x has shape", "2^31"]);
    assert_refused(ops::gather(s, &huge, 0, &indices), &["x has shape", "2^31"]);
    let wide = one.broadcast_to(&[1, 1 << 29])?;
    assert_refused(ops::index_select(s, &wide, 0, &indices), &["the result has shape", "2^31"]);
    let largest = one.broadcast_to(&[1, (1 << 31) - 1])?;
    assert_eq!(s.download(&ops::gather(s, &largest, 0, &indices)?)?, [7; 4]);
    Ok(())
}

fn swap_in_every_type(s: &Stream) -> Result<()> {
    fn swap<T: Element>(s: &Stream, a: T, b: T) -> Result<()> {
        let mut x = vector(s, &[a, b]);
        let reversed = s.upload_indices(&[1, 0], &[2], 2)?;
        assert_eq!(s.download(&ops::gather(s, &x, 0, &reversed)?)?, [b, a]);
        let swapped = ops::index_select(s, &x, 0, &reversed)?;
        assert_eq!(s.download(&swapped)?, [b, a]);
        ops::index_copy_in_place(s, &mut x, 0, &reversed, &vector(s, &[a, b]))?;
        assert_eq!(s.download(&x)?, [b, a]);
        Ok(())
    }
    swap(s, true, false)?;
    swap(s, F8E4M3::from_bits(1), F8E4M3::from_bits(0x70))?;
    // These are the bits of NaNs of f16.
    swap(s, 0x7C01u16, 0xFFFF)?;
    swap(s, i16::MAX, -1)?;
    swap(s, u32::MAX, 1)?;
    swap(s, u64::MAX, 1)?;
    swap(s, 0.1f64, f64::MIN_POSITIVE)
}

#[test]
fn every_element_type_moves_unchanged_and_stays_off_the_ai_cpu() -> Result<()> {
    swap_in_every_type(&checked_stream())?;
    #[cfg(feature = "host")]
    {
        let host = aclnn::host::HostDevice::new(aclnn::host::Schedule::Checked);
        swap_in_every_type(&aclnn::Device::from_host(&host)?.stream()?)?;
        assert_eq!(host.ai_cpu_launches(), 0);
    }
    Ok(())
}

/// A table of few rows is widened whole, and one of many only where the indices point.
#[test]
fn halves_are_summed_in_f32() -> Result<()> {
    fn count<T: Real>(s: &Stream, rows: usize) -> Result<()> {
        let start: Vec<f32> = (0..2 * rows).map(|place| (place % 64) as f32).collect();
        let mut x = s.upload(&narrowed::<T>(&start), &[rows, 2])?;
        let mut values = vec![1; 4094];
        values.insert(7, rows - 1);
        let indices = s.upload_indices(&values, &[values.len()], rows)?;
        let one = vector(s, &[T::of(1.0)]);
        let (graph, ()) = s.capture(|s| {
            ops::index_add_in_place(s, &mut x, 0, &indices, &one.broadcast_to(&[4095, 2])?)
        })?;
        graph.replay(s)?;

        let mut want = start;
        for (row, count) in [(1, 4094.0), (rows - 1, 1.0)] {
            want[2 * row..][..2].iter_mut().for_each(|sum| *sum += count);
        }
        assert!(s.download(&x)? == narrowed::<T>(&want), "{rows} rows of {}", T::DTYPE);
        Ok(())
    }
    let s = &checked_stream();
    for rows in [3, 100_000] {
        count::<bf16>(s, rows)?;
        count::<f16>(s, rows)?;
    }
    Ok(())
}

#[test]
fn halves_of_a_large_table_are_added_along_any_axis_for_the_indices_of_each_run() -> Result<()> {
    const EXTENT: usize = 70_000;
    let s = &checked_stream();
    let mut x = s.zeros::<f16>(&[2, EXTENT])?;
    let mut indices = s.upload_indices(&[0; 4], &[4], EXTENT)?;
    let terms = narrowed::<f16>(&[1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0]);
    let terms = s.upload(&terms, &[2, 4])?;
    let (plan, ()) = s.plan(|s| ops::index_add_in_place(s, &mut x, 1, &indices, &terms))?;
    for values in [[2, 0, 2, 1], [1, 1, 3, 2]] {
        s.upload_indices_into(&values, &mut indices)?;
        plan.run(s)?;
    }
    let want = [2.0, 11.0, 13.0, 4.0, 0.0, 32.0, 176.0, 208.0, 64.0, 0.0];
    assert_eq!(widened(&s.download(&x.narrow(1, 0, 5)?)?), want);
    Ok(())
}

#[test]
fn the_writers_change_only_their_target_and_nothing_without_indices() -> Result<()> {
    let s = &stream();
    let mut x = vector(s, &[1i64, 2, 3, 4]);
    let first = s.upload_indices(&[0], &[1], 1)?;
    let (mut target, source) = x.view_mut().split_at(0, 3)?;
    ops::index_add_in_place(s, &mut target, 0, &first, &source)?;
    let none = s.upload_indices::<u8>(&[], &[0], 0)?;
    ops::index_add_in_place(s, &mut x, 0, &none, &s.zeros(&[0])?)?;
    ops::index_copy_in_place(s, &mut x, 0, &none, &s.zeros(&[0])?)?;
    assert_eq!(s.download(&x)?, [5, 2, 3, 4]);
    Ok(())
}

#[test]
fn a_plan_and_a_graph_write_a_cache_at_each_new_position() -> Result<()> {
    let s = &checked_stream();
    // Stored by position, and used as [heads, positions, width].
    let mut cache = s.zeros::<f32>(&[4, 2, 1])?;
    let mut key = s.zeros::<f32>(&[2, 1])?;
    let mut position = s.upload_indices(&[0], &[], 4)?;
    let mut write = |s: &Stream| {
        ops::index_copy_in_place(s, &mut cache.view_mut().transpose(0, 1)?, 1, &position, &key)
    };
    let (plan, ()) = s.plan(&mut write)?;
    let (graph, ()) = s.capture(&mut write)?;
    for step in 0..3 {
        s.upload_indices_into(&[step], &mut position)?;
        s.upload_into(&[1.0 + step as f32, 5.0 + step as f32], &mut key)?;
        if step == 1 { plan.run(s)? } else { graph.replay(s)? }
    }
    assert_eq!(s.download(&cache)?, [1.0, 5.0, 2.0, 6.0, 3.0, 7.0, 0.0, 0.0]);
    Ok(())
}

/// CANN would stage a strided target in the workspace.
#[test]
fn a_cache_with_its_axes_in_any_order_is_written_where_it_lies() -> Result<()> {
    let s = &stream();
    let position = s.upload_indices(&[0], &[], 1)?;
    let key = s.zeros::<f16>(&[1, 8, 64])?;
    let workspace = |positions: usize| -> Result<u64> {
        let mut cache = s.empty::<f16>(&[positions, 1, 8, 64])?;
        let mut by_head = cache.view_mut().permute(&[1, 2, 0, 3])?;
        let (plan, ()) =
            s.plan(|s| ops::index_copy_in_place(s, &mut by_head, 2, &position, &key))?;
        Ok(plan.workspace_size())
    };
    assert_eq!(workspace(4096)?, workspace(2)?);
    Ok(())
}

/// Large enough for the host's threads.
#[test]
fn large_operands_match_a_loop() -> Result<()> {
    let s = &stream();
    let mut rng = fastrand::Rng::with_seed(12);
    const SIDE: usize = 600;
    let values: Vec<i32> = (0..SIDE * SIDE).map(|_| rng.i32(..)).collect();
    let positions: Vec<usize> = (0..SIDE).map(|_| rng.usize(..SIDE)).collect();
    let x = s.upload(&values, &[SIDE, SIDE])?;
    let indices = s.upload_indices(&positions, &[SIDE], SIDE)?;
    for axis in 0..2 {
        let partner = |place: usize| match axis {
            0 => positions[place / SIDE] * SIDE + place % SIDE,
            _ => place - place % SIDE + positions[place % SIDE],
        };
        let selected: Vec<i32> = (0..values.len()).map(|place| values[partner(place)]).collect();
        assert!(s.download(&ops::index_select(s, &x, axis, &indices)?)? == selected);

        let mut sums = vec![0i32; values.len()];
        for (place, &value) in values.iter().enumerate() {
            sums[partner(place)] = sums[partner(place)].wrapping_add(value);
        }
        let mut got = s.zeros(x.shape())?;
        ops::index_add_in_place(s, &mut got, axis, &indices, &x)?;
        assert!(s.download(&got)? == sums);
    }
    Ok(())
}
