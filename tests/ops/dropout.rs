//! Masks from a generator on the device.

use aclnn::{DeviceGenerator, ErrorKind, Philox, Result, Stream, bf16, f16, ops};

use crate::common::*;

fn draw(stream: &Stream, generator: &mut DeviceGenerator) -> Result<Vec<bool>> {
    stream.download(&ops::random_mask(stream, &[256], 0.5, generator)?)
}

#[test]
fn each_run_of_a_graph_or_a_plan_draws_the_next_mask_of_the_plain_calls() -> Result<()> {
    let stream = checked_stream();
    if lacks_dropout(&stream) {
        return Ok(());
    }
    let mut plain = DeviceGenerator::new(&stream, 7)?;
    let mut recorded = DeviceGenerator::new(&stream, 7)?;
    let mut record = |s: &Stream| ops::random_mask::<bool>(s, &[256], 0.5, &mut recorded);
    let (plan, planned) = stream.plan(&mut record)?;
    let (graph, captured) = stream.capture(&mut record)?;
    let mut seen = Vec::new();
    for _ in 0..3 {
        graph.replay(&stream)?;
        plan.run(&stream)?;
        for mask in [stream.download(&captured)?, stream.download(&planned)?] {
            assert_eq!(mask, draw(&stream, &mut plain)?);
            assert!(!seen.contains(&mask));
            seen.push(mask);
        }
    }
    assert_eq!(recorded.state(&stream)?, Philox { seed: 7, offset: 6 * 4 });
    Ok(())
}

#[test]
fn ranks_draw_different_masks_and_resume_from_one_saved_state() -> Result<()> {
    let stream = stream();
    if lacks_dropout(&stream) {
        return Ok(());
    }
    let mut first = DeviceGenerator::for_rank(&stream, u64::MAX, 0)?;
    let mut second = DeviceGenerator::for_rank(&stream, u64::MAX, 1)?;
    assert_ne!(draw(&stream, &mut first)?, draw(&stream, &mut second)?);

    let mut resumed = DeviceGenerator::for_rank(&stream, 0, 1)?;
    resumed.set_state(&stream, first.state(&stream)?)?;
    assert_eq!(draw(&stream, &mut resumed)?, draw(&stream, &mut second)?);
    Ok(())
}

#[test]
fn a_tiny_probability_still_drops_elements_of_a_half_type() -> Result<()> {
    fn zeros<T: Real>(stream: &Stream) -> Result<Vec<usize>> {
        let x = stream.full(&[100_000], T::of(1.0))?;
        let (y, mask) = ops::dropout(stream, &x, 2e-4, &mut DeviceGenerator::new(stream, 1)?)?;
        let y = widened(&stream.download(&y)?);
        assert_eq!(widened(&stream.download(&ops::dropout_backward(stream, &x, &mask)?)?), y);
        Ok((0..y.len()).filter(|&index| y[index] == 0.0).collect())
    }
    let stream = stream();
    if lacks_dropout(&stream) {
        return Ok(());
    }
    let in_f32 = zeros::<f32>(&stream)?;
    assert!((5..50).contains(&in_f32.len()), "about 20 are expected: {in_f32:?}");
    assert_eq!(zeros::<f16>(&stream)?, in_f32);
    assert_eq!(zeros::<bf16>(&stream)?, in_f32);
    Ok(())
}

#[test]
fn bad_input_is_refused_and_leaves_the_generator_as_it_was() -> Result<()> {
    let stream = stream();
    if lacks_dropout(&stream) {
        return Ok(());
    }
    let generator = &mut DeviceGenerator::new(&stream, 5)?;
    let x = vector(&stream, &[1f32, 2.0]);
    let (_, mask) = ops::dropout(&stream, &x, 0.5, generator)?;
    let long = stream.zeros::<f32>(&[3])?;

    for p in [-0.1, 1.5, f32::NAN] {
        let value = format!("p is {p}");
        assert_refused(ops::dropout(&stream, &x, p, generator), &["dropout", &value]);
        let mask = ops::random_mask::<u8>(&stream, &[2], p, generator);
        assert_refused(mask, &["random_mask", &value]);
    }
    assert_refused(ops::dropout_backward(&stream, &long, &mask), &["grad has shape [3]", "[2]"]);
    let huge = x.narrow(0, 0, 1)?.broadcast_to(&[1 << 32])?;
    assert_refused(ops::dropout(&stream, &huge, 0.5, generator), &["4294967296", "2^32"]);
    for offset in [2, 1 << 61] {
        let outcome = generator.set_state(&stream, Philox { seed: 9, offset });
        assert_refused(outcome, &[&format!("offset is {offset}")]);
    }
    assert_refused(DeviceGenerator::for_rank(&stream, 0, 1 << 28), &["rank is 268435456"]);
    assert_eq!(generator.state(&stream)?, Philox { seed: 5, offset: 4 });
    Ok(())
}

#[test]
fn the_refusal_of_bernoulli_in_a_capture_points_here() {
    let philox = Philox { seed: 1, offset: 0 };
    let outcome = stream().capture(|s| ops::bernoulli::<u8>(s, &[1], 0.5, philox));
    assert_fails(outcome, ErrorKind::Capture, &["ops::random_mask", "DeviceGenerator"]);
}

#[test]
fn a_mask_has_the_same_samples_in_the_unsigned_types() -> Result<()> {
    fn draw<T: ops::BernoulliElement + Into<u64>>(s: &aclnn::Stream) -> Result<Vec<u64>> {
        let mask = ops::random_mask::<T>(s, &[64], 0.5, &mut DeviceGenerator::new(s, 7)?)?;
        Ok(s.download(&mask)?.into_iter().map(Into::into).collect())
    }
    let s = &stream();
    if lacks_dropout(s) {
        return Ok(());
    }
    let expected = draw::<bool>(s)?;
    assert!(expected.contains(&0) && expected.contains(&1));
    for samples in [draw::<u16>(s)?, draw::<u32>(s)?, draw::<u64>(s)?] {
        assert_eq!(samples, expected);
    }
    Ok(())
}
