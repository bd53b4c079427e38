//! What the cases of `nonzero` and `masked_select` do not reach.

use aclnn::{ErrorKind, Result, ops};

use crate::common::*;

#[test]
fn nan_and_tiny_numbers_are_not_zero_but_minus_zero_is() -> Result<()> {
    let s = &stream();
    let x = vector(s, &[-0.0, f32::NAN, 0.0, 1e-30, -0.25]);
    assert_eq!(s.download(&ops::nonzero(s, &x)?)?, [1, 3, 4]);
    assert_eq!(s.download(&ops::nonzero(s, &vector(s, &[0, 1i64 << 40]))?)?, [1]);
    Ok(())
}

#[test]
fn a_long_mask_gives_its_positions_in_order() -> Result<()> {
    let s = &stream();
    let mut rng = fastrand::Rng::with_seed(3);
    let mask: Vec<bool> = (0..70_000).map(|index| index < 33_000 || rng.bool()).collect();
    let want: Vec<i64> = (0..70_000).filter(|&index| mask[index as usize]).collect();
    assert!(s.download(&ops::nonzero(s, &vector(s, &mask))?)? == want);
    Ok(())
}

#[test]
fn each_replay_follows_the_mask_and_counts_what_does_not_fit() -> Result<()> {
    let s = &checked_stream();
    let x = vector(s, &[1.0, f32::NAN, 3.0, 4.0]);
    let mut mask = vector(s, &[false; 4]);
    let (graph, (chosen, count)) = s.capture(|s| ops::masked_select_padded(s, &x, &mask, 2))?;
    for (flags, want, want_count) in [
        ([true, false, true, true], [1.0, 3.0], 3),
        ([false, false, false, true], [4.0, 0.0], 1),
        ([false; 4], [0.0, 0.0], 0),
    ] {
        s.upload_into(&flags, &mut mask)?;
        graph.replay(s)?;
        assert_eq!(s.download(&chosen)?, want);
        assert_eq!(s.item(&count)?, want_count);
    }
    Ok(())
}

#[test]
fn a_recording_a_wrong_shape_and_a_huge_mask_are_refused() -> Result<()> {
    let s = &stream();
    let mask = vector(s, &[true, false]);
    assert_fails(s.capture(|s| ops::nonzero(s, &mask)), ErrorKind::Capture, &["nonzero_padded"]);
    let planned = s.plan(|s| ops::masked_select(s, &mask, &mask));
    assert_fails(planned, ErrorKind::Capture, &["masked_select_padded"]);
    assert_refused(ops::masked_select(s, &vector(s, &[1, 2, 3]), &mask), &["x [3] and mask [2]"]);
    let huge = mask.broadcast_to(&[1 << 30, 2])?;
    assert_refused(ops::nonzero_padded(s, &huge, 1), &["nonzero_padded: x", "2^31"]);
    assert_refused(ops::masked_select(s, &mask, &huge), &["masked_select", "2^31"]);
    Ok(())
}
