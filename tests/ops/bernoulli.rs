use aclnn::{Generator, Philox, Stream, Tensor, ops};

use crate::common::*;

const SEED_42: Philox = Philox { seed: 42, offset: 0 };
const TENSOR_LAYOUT: &str = "01111110101011001011111000001011";
const SCALAR_LAYOUT: &str = "01111101011001110101100111110111";

fn digits(stream: &Stream, mask: aclnn::Result<Tensor<u8>>) -> String {
    stream.download(&mask.unwrap()).unwrap().iter().map(u8::to_string).collect()
}

/// CANN up to 9.2.0-beta.2 uses the tensor layout for a scalar probability too.
fn has_scalar_layout(stream: &Stream) -> bool {
    has_later_bernoulli(stream, || {
        digits(stream, ops::bernoulli(stream, &[32], 0.5, SEED_42)) == SCALAR_LAYOUT
    })
}

#[test]
fn a_saved_seed_and_offset_give_the_known_samples() {
    let stream = stream();
    assert_eq!(
        digits(
            &stream,
            ops::bernoulli_tensor(&stream, &[32], &vector(&stream, &[0.5f32]), SEED_42)
        ),
        TENSOR_LAYOUT
    );
    let want = if has_scalar_layout(&stream) { SCALAR_LAYOUT } else { TENSOR_LAYOUT };
    assert_eq!(digits(&stream, ops::bernoulli(&stream, &[32], 0.5, SEED_42)), want);
}

#[test]
fn a_million_samples_have_the_known_number_of_ones() {
    let (stream, philox, shape) = (stream(), Philox { seed: 7, offset: 8 }, [1_000_003]);
    let ones =
        |mask: Tensor<bool>| stream.download(&mask).unwrap().iter().filter(|&&one| one).count();
    assert_eq!(
        ones(ops::bernoulli_tensor(&stream, &shape, &vector(&stream, &[0.3f32]), philox).unwrap()),
        300_154
    );
    let want = if has_scalar_layout(&stream) { 300_026 } else { 300_154 };
    assert_eq!(ones(ops::bernoulli(&stream, &shape, 0.3, philox).unwrap()), want);
}

#[test]
fn probability_one_gives_no_zero_even_where_the_kernel_would() {
    let stream = stream();
    let mask =
        ops::bernoulli::<u8>(&stream, &[65_536], 1.0, Philox { seed: 689, offset: 0 }).unwrap();
    assert_eq!(stream.download(&mask).unwrap().iter().position(|&sample| sample != 1), None);
}

#[test]
fn probabilities_out_of_range_act_as_the_nearest_end_and_nan_as_zero() {
    let stream = stream();
    let prob = vector(&stream, &[-1.0, 0.0, f32::NAN, 1.0, 2.0]);
    assert_eq!(
        digits(&stream, ops::bernoulli_tensor(&stream, &[4, 5], &prob, SEED_42)),
        "00011".repeat(4)
    );
}

#[test]
fn a_bad_probability_offset_or_shape_is_refused() {
    let stream = stream();
    for p in [-2.0, 1.5, f32::NAN] {
        assert_refused(
            ops::bernoulli::<u8>(&stream, &[2], p, SEED_42),
            &["bernoulli", &format!("p is {p}")],
        );
    }
    let odd = Philox { seed: 1, offset: 10 };
    assert_refused(ops::bernoulli::<u8>(&stream, &[2], 0.5, odd), &["offset is 10"]);
    assert_refused(
        ops::bernoulli_tensor::<u8>(&stream, &[2], &vector(&stream, &[0.5f32]), odd),
        &["offset is 10"],
    );
    assert_refused(Generator::resume(odd), &["offset is 10"]);
    for length in [5, 0] {
        let prob = stream.zeros::<f32>(&[length]).unwrap();
        assert_refused(
            ops::bernoulli_tensor::<u8>(&stream, &[2, 3], &prob, SEED_42),
            &["prob", &format!("[{length}]"), "[2, 3]"],
        );
    }
    assert_refused(ops::bernoulli::<u64>(&stream, &[(1 << 31) + 1], 0.5, SEED_42), &["16 GiB"]);
}

#[test]
fn a_generator_moves_past_every_counter_that_a_draw_can_use() {
    let mut generator = Generator::new(9);
    let offsets = [1, 638_976, 638_977, 0, 1 << 28, (1 << 28) + 1]
        .map(|n| generator.next_for(&[n]).unwrap().offset);
    assert_eq!(offsets, [0, 4, 8, 16, 16, 1700]);
    // In 8-byte elements the last draw is cut in two: it skips 421 steps, and then uses 211 twice.
    assert_eq!(generator.state(), Philox { seed: 9, offset: 5100 });

    let mut last = Generator::resume(Philox { seed: 0, offset: u64::MAX - 3 }).unwrap();
    assert_refused(last.next_for(&[1]), &["end of the seed's stream"]);
    assert_eq!(last.state().offset, u64::MAX - 3);
}
