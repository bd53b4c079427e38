//! Attention and the rotary position embedding.

use aclnn::{AttentionOptions, Input, Result, RopePairs, Stream, Tensor, bf16, f16, ops};

use crate::common::*;

pub fn on_both_routes(test: impl Fn(&Stream) -> Result<()>) -> Result<()> {
    test(&stream())?;
    composed(test)
}

#[test]
fn rope_refuses_shapes_that_do_not_fit() -> Result<()> {
    let s = &stream();
    let turn = |x: &[usize], cos: &[usize], sin: &[usize]| {
        ops::rope(s, &s.zeros::<f16>(x)?, &s.zeros(cos)?, &s.zeros(sin)?, RopePairs::Halves)
    };
    assert_refused(turn(&[2, 5], &[2], &[2]), &["rope: x has shape [2, 5]", "even"]);
    assert_refused(turn(&[], &[1], &[1]), &["x has shape []"]);
    assert_refused(turn(&[2; 8], &[1], &[1]), &["1 to 7 axes"]);
    assert_refused(turn(&[3, 4], &[3, 4], &[3, 2]), &["cos has shape [3, 4]", "[3, 2]"]);
    assert_refused(turn(&[3, 4], &[3, 2], &[3, 1]), &["sin has shape [3, 1]"]);
    assert_refused(turn(&[3, 4], &[1, 3, 2], &[2]), &["cos has shape [1, 3, 2]"]);
    Ok(())
}

#[test]
fn attention_refuses_shapes_and_scales_that_do_not_fit() -> Result<()> {
    let s = &stream();
    let plain = AttentionOptions::new();
    let attend = |q: &[usize], k: &[usize], v: &[usize]| {
        ops::attention(s, &s.zeros::<f32>(q)?, &s.zeros(k)?, &s.zeros(v)?, &plain)
    };
    assert_refused(attend(&[2, 4], &[2, 4], &[2, 4]), &["attention: q has shape [2, 4]", "heads"]);
    assert_refused(attend(&[1; 7], &[1; 7], &[1; 7]), &["at most 3 batch axes"]);
    assert_refused(attend(&[2, 1, 1, 1], &[1; 4], &[1; 4]), &["batch axes must be equal"]);
    assert_refused(attend(&[1, 1, 4], &[1, 5, 4], &[1, 6, 4]), &["v has [1, 6, 4]", "differ only"]);
    assert_refused(attend(&[1, 1, 4], &[1, 5, 3], &[1, 5, 4]), &["same last axis"]);
    assert_refused(attend(&[3, 1, 4], &[2, 5, 4], &[2, 5, 4]), &["must divide"]);
    assert_refused(attend(&[3, 1, 4], &[0, 5, 4], &[0, 5, 4]), &["must divide"]);

    let (x, mask) = (s.zeros::<f32>(&[1, 2, 4])?, s.zeros::<bool>(&[3])?);
    let outcome = ops::attention(s, &x, &x, &x, &plain.clone().mask(&mask));
    assert_refused(outcome, &["attention: mask has shape [3]", "[1, 2, 2]"]);
    let outcome = ops::attention(s, &x, &x, &x, &plain.clone().scale(f32::NAN));
    assert_refused(outcome, &["attention: scale is NaN"]);
    Ok(())
}

#[test]
fn a_hidden_key_may_hold_anything_and_a_query_without_keys_gives_zeros() -> Result<()> {
    on_both_routes(|s| {
        let q = s.full(&[1, 2, 1], 1.0f32)?;
        let k = s.upload(&[-1e30, f32::NAN, f32::INFINITY], &[1, 3, 1])?;
        let v = s.upload(&[5.0, 6.0, 7.0], &[1, 3, 1])?;
        let mask = s.upload(&[true, false, false, false, false, false], &[2, 3])?;
        let y = ops::attention(s, &q, &k, &v, &AttentionOptions::new().mask(&mask))?;
        assert_eq!(s.download(&y)?, [5.0, 0.0]);
        Ok(())
    })
}

/// One head of two tokens, whose scores are their keys.
fn two_tokens(
    k: [f32; 2],
    v: [f32; 2],
    options: &AttentionOptions,
    s: &Stream,
) -> Result<Vec<f32>> {
    let [q, k, v] = [[1.0; 2], k, v].map(|values| s.upload(&values, &[1, 2, 1]));
    s.download(&ops::attention(s, &q?, &k?, &v?, options)?)
}

/// The results are PyTorch's.
#[test]
fn a_hidden_key_gets_no_weight_however_low_the_other_scores_are() -> Result<()> {
    on_both_routes(|s| {
        let first = vector(s, &[true, false]);
        let plain = AttentionOptions::new();
        for (score, of_first) in
            [(f32::NEG_INFINITY, 0.0), (f32::MIN.next_up(), 10.0), (-1e38, 10.0)]
        {
            let y = two_tokens([score, 0.0], [10.0, 777.0], &plain.clone().causal(), s)?;
            assert_eq!(y, [of_first, 777.0]);
            let y = two_tokens([score, 0.0], [10.0, 777.0], &plain.clone().mask(&first), s)?;
            assert_eq!(y, [of_first; 2]);
        }
        assert_eq!(two_tokens([f32::NEG_INFINITY; 2], [10.0, 777.0], &plain, s)?, [0.0; 2]);
        assert!(two_tokens([f32::NAN, 0.0], [10.0, 777.0], &plain.causal(), s)?[0].is_nan());
        Ok(())
    })
}

#[test]
fn halves_take_any_scale_and_give_zeros_where_all_scores_are_minus_infinity() -> Result<()> {
    on_both_routes(|s| {
        let attend = |k: [f32; 2], scale: f32| {
            let [q, k, v] = [[1.0; 2], k, [1.0, 3.0]]
                .map(|values| s.upload(&narrowed::<bf16>(&values), &[1, 2, 1]));
            let y = ops::attention(s, &q?, &k?, &v?, &AttentionOptions::new().scale(scale))?;
            Result::Ok(widened(&s.download(&y)?)[0])
        };
        let of_scales = [attend([0.0, 256.0], -1.0)?, attend([0.0, 256.0], 0.0)?];
        let of_no_scores = attend([f32::NEG_INFINITY; 2], 0.125)?;
        assert_eq!((of_scales, of_no_scores), ([1.0, 2.0], 0.0));
        Ok(())
    })
}

/// Four heads in two groups, and three tokens with equal scores. So each result is the mean of the
/// values that its query sees.
fn check_unused_values<T: Real>(s: &Stream) -> Result<()> {
    let q = s.zeros::<T>(&[4, 3, 1])?;
    let k = s.zeros::<T>(&[2, 3, 1])?;
    let mut rng = fastrand::Rng::with_seed(1);
    let mask_shapes = [&[3][..], &[3, 1], &[3, 3], &[4, 1, 3], &[4, 3, 3], &[]];
    for (shape, round) in mask_shapes.into_iter().flat_map(|shape| (0..8).map(move |n| (shape, n)))
    {
        let flags: Vec<bool> = (0..shape.iter().product()).map(|_| rng.u8(..4) == 0).collect();
        let mask = s.upload(&flags, shape)?;
        let unmasked = s.download(&mask.broadcast_to(&[4, 3, 3])?)?;
        // The six queries of a group are next to each other.
        let value = |group: usize, key: usize| {
            let is_used = (0..6).any(|query| unmasked[(group * 6 + query) * 3 + key]);
            if is_used { (1 + group * 3 + key) as f32 } else { [f32::NAN, f32::INFINITY][key % 2] }
        };
        let values: Vec<f32> = (0..6).map(|index| value(index / 3, index % 3)).collect();
        let v = s.upload(&narrowed::<T>(&values), k.shape())?;

        let is_causal = round % 2 == 1;
        let options = AttentionOptions::new().mask(&mask);
        let options = if is_causal { options.causal() } else { options };
        let y = s.download(&ops::attention(s, &q, &k, &v, &options)?)?;
        let mean = |row: usize| {
            let is_seen = |&key: &usize| unmasked[row * 3 + key] && (!is_causal || key <= row % 3);
            let seen = (0..3).filter(is_seen).map(|key| f64::from(value(row / 6, key)));
            seen.clone().sum::<f64>() / seen.count().max(1) as f64
        };
        assert_close(&widened(&y), &(0..y.len()).map(mean).collect::<Vec<_>>(), 1e-2, 0.0);
    }
    Ok(())
}

#[test]
fn a_position_that_no_query_of_its_group_sees_may_hold_any_value() -> Result<()> {
    on_both_routes(check_unused_values::<f32>)?;
    on_both_routes(check_unused_values::<f16>)?;
    on_both_routes(check_unused_values::<bf16>)
}

#[test]
fn an_additive_mask_hides_where_it_is_minus_infinity() -> Result<()> {
    let s = &stream();
    let plain = AttentionOptions::new();
    let first = vector(s, &[f16::ZERO, f16::NEG_INFINITY]);
    let options = plain.clone().additive_mask(&first);
    assert_eq!(two_tokens([0.0, f32::NAN], [10.0, f32::NAN], &options, s)?, [10.0; 2]);
    let second = vector(s, &[false, true]);
    assert_eq!(two_tokens([0.0; 2], [f32::NAN; 2], &options.mask(&second), s)?, [0.0; 2]);

    let long = s.zeros::<f32>(&[3])?;
    let outcome = two_tokens([0.0; 2], [0.0; 2], &plain.clone().additive_mask(&long), s);
    assert_refused(outcome, &["attention: additive_mask has shape [3]", "[1, 2, 2]"]);
    let outcome = two_tokens([0.0; 2], [0.0; 2], &plain.additive_mask(&second.as_dyn()), s);
    assert_refused(outcome, &["attention: additive_mask is bool"]);
    Ok(())
}

#[test]
fn flash_attention_keeps_the_greatest_score_and_the_sum_of_each_query() -> Result<()> {
    let s = &stream();
    let (q, k) = (s.full(&[1, 2, 1], 2.0f32)?, s.upload(&[1.0, 1.5], &[1, 2, 1])?);
    let y = ops::flash_attention(s, &q, &k, &k, &AttentionOptions::new().causal())?;
    let statistics = y.statistics.unwrap();
    assert_eq!(s.download(&statistics.max)?, [[2.0; 8], [3.0; 8]].concat());
    let sums = [[1.0; 8], [1.0 + (-1f64).exp(); 8]].concat();
    assert_close(&widened(&s.download(&statistics.sum)?), &sums, 1e-6, 0.0);
    Ok(())
}

/// The first takes CANN's fixed causal mask, and the second a mask of its own in two pieces. Every key is 0.
#[test]
fn long_causal_prompts_see_the_keys_up_to_their_own() -> Result<()> {
    const KEYS: usize = 1 << 19;
    let s = &stream();
    let k = s.zeros::<f32>(&[1, KEYS, 1])?;
    let v = ops::relu(s, &ops::arange::<f32>(s, 40 - KEYS as i64, 40, 1)?)?;
    let nonzero = ops::gt_scalar(s, &v, 0)?;
    let causal = AttentionOptions::new().causal();
    for (queries, is_masked) in [(9, false), (33, true)] {
        let options = if is_masked { causal.clone().mask(&nonzero) } else { causal.clone() };
        let y = ops::attention(s, &k.narrow(1, 0, queries)?, &k, &v.reshape(k.shape())?, &options)?;
        let mean = |last: usize| {
            let seen = if is_masked { last } else { KEYS - 39 + last };
            (last * (last + 1) / 2) as f64 / seen as f64
        };
        let want: Vec<f64> = (40 - queries..40).map(mean).collect();
        assert_close(&widened(&s.download(&y)?), &want, 1e-5, 0.0);
    }
    Ok(())
}

/// The host asks for 16 MiB and 512 bytes, and for room for each operand that a device would copy.
#[cfg(feature = "host")]
#[test]
fn heads_that_lie_side_by_side_are_not_copied() -> Result<()> {
    let s = &aclnn::Device::host()?.stream()?;
    let (x, mut y) = (s.zeros::<bf16>(&[2, 9, 4, 8])?, s.zeros(&[2, 9, 4, 8])?);
    let (x, mut y) = (x.transpose(1, 2)?, y.view_mut().transpose(1, 2)?);
    let causal = AttentionOptions::new().causal();
    let (plan, _) = s.plan(|s| ops::flash_attention_into(s, &x, &x, &x, &causal, &mut y))?;
    assert_eq!(plan.workspace_size(), (16 << 20) + 512);
    // Only one statistic of each query is copied.
    let (plan, ()) = s.plan(|s| ops::attention_into(s, &x, &x, &x, &causal, &mut y))?;
    assert!(plan.workspace_size() <= (16 << 20) + 2 * 512);
    Ok(())
}

/// The scores are 90,000 and 90,001, which f16 can neither hold nor tell apart.
#[test]
fn the_scores_of_halves_stay_in_f32() -> Result<()> {
    on_both_routes(|s| {
        let q = s.upload(&narrowed::<f16>(&[300.0, 1.0]), &[1, 1, 2])?;
        let k = s.upload(&narrowed(&[300.0, 0.0, 300.0, 1.0]), &[1, 2, 2])?;
        let v = s.upload(&[f16::ZERO, f16::ONE], &[1, 2, 1])?;
        let y = ops::attention(s, &q, &k, &v, &AttentionOptions::new().scale(1.0))?;
        assert_close(&widened(&s.download(&y)?), &[1.0 / (1.0 + (-1f64).exp())], 1e-3, 0.0);
        Ok(())
    })
}

fn random(s: &Stream, shape: &[usize], seed: u64) -> Result<Tensor<f32>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let values: Vec<f32> = (0..shape.iter().product()).map(|_| 2.0 * rng.f32() - 1.0).collect();
    s.upload(&values, shape)
}

#[test]
fn one_graph_over_a_whole_cache_decodes_what_the_causal_prompt_gives() -> Result<()> {
    const TOKENS: usize = 5;
    const CAPACITY: usize = 8;
    let s = &checked_stream();
    let q = random(s, &[1, 4, TOKENS, 6], 1)?;
    let (k, v) = (random(s, &[1, 2, TOKENS, 6], 2)?, random(s, &[1, 2, TOKENS, 6], 3)?);
    let prompt = ops::attention(s, &q, &k, &v, &AttentionOptions::new().causal())?;

    let mut query = s.zeros(&[1, 4, 1, 6])?;
    let mut keys = s.full(&[1, 2, CAPACITY, 6], f32::NAN)?;
    let mut values = s.full(&[1, 2, CAPACITY, 6], f32::NAN)?;
    let mut in_use = s.zeros::<bool>(&[CAPACITY])?;
    let step = |s: &Stream| {
        ops::attention(s, &query, &keys, &values, &AttentionOptions::new().mask(&in_use))
    };
    let ((graph, replayed), (plan, planned)) = (s.capture(step)?, s.plan(step)?);
    for token in 0..TOKENS {
        ops::copy_into(s, &q.narrow(2, token, 1)?, &mut query)?;
        ops::copy_into(s, &k.select(2, token)?, &mut keys.view_mut().select(2, token)?)?;
        ops::copy_into(s, &v.select(2, token)?, &mut values.view_mut().select(2, token)?)?;
        ops::fill(s, &mut in_use.view_mut().select(0, token)?, true)?;
        graph.replay(s)?;
        plan.run(s)?;
        let want = widened(&s.download(&prompt.select(2, token)?)?);
        for got in [&replayed, &planned] {
            assert_close(&widened(&s.download(got)?), &want, 1e-5, 1.0);
        }
    }
    Ok(())
}

/// The first shape is cut along its batch and its groups, and the second along its queries.
/// With equal scores, a query gives the mean of the values that it sees.
#[test]
fn pieces_of_a_long_prompt_meet_their_own_values_and_mask() -> Result<()> {
    const KEYS: usize = 4096;
    composed(|s| {
        for [batch, groups, queries] in [[2, 3, 200], [1, 1, 600]] {
            let heads = 2 * groups;
            let q = s.zeros::<f32>(&[batch, heads, queries, 1])?;
            let k = s.zeros(&[batch, groups, KEYS, 1])?;
            let all_values = ops::arange::<f32>(s, 0, (batch * groups * KEYS) as i64, 1)?;
            let v = all_values.reshape(k.shape())?;
            // Row `r` of all the queries sees the keys up to `r`.
            let row_numbers = ops::arange::<i32>(s, 0, q.len() as i64, 1)?;
            let key_numbers = ops::arange::<i32>(s, 0, KEYS as i64, 1)?;
            let mask = ops::le(s, &key_numbers, &row_numbers.reshape(q.shape())?)?;
            let y = ops::attention(s, &q, &k, &v, &AttentionOptions::new().mask(&mask))?;
            let mean = |row: usize| (row / queries / 2 * KEYS) as f64 + row as f64 / 2.0;
            let want: Vec<f64> = (0..q.len()).map(mean).collect();
            assert_close(&widened(&s.download(&y)?), &want, 1e-5, 1.0);
        }
        Ok(())
    })
}

/// All scores at once would take 1 GiB.
#[cfg(feature = "host")]
#[test]
fn the_scratch_memory_of_a_long_prompt_is_bounded() -> Result<()> {
    use aclnn::host::{HostDevice, Schedule};
    let device = aclnn::Device::from_host(&HostDevice::new(Schedule::Eager))?;
    let s = &device.stream()?;
    let x = s.zeros::<f16>(&[1, 4, 8192, 8])?;
    let padding = s.zeros::<bool>(&[8192])?;
    let plain = AttentionOptions::new();
    for options in [plain.clone(), plain.clone().causal(), plain.causal().mask(&padding)] {
        let check = || {
            let _plan = s.plan(|s| ops::attention(s, &x, &x, &x, &options))?;
            let in_use = device.pool_stats().in_use;
            assert!((1 << 20..80 << 20).contains(&in_use), "{in_use} bytes");
            Result::Ok(())
        };
        check()?;
        ops::composing(&device, check)?;
    }
    Ok(())
}

#[test]
fn scores_too_many_to_count_are_refused() -> Result<()> {
    let s = &stream();
    let one = vector(s, &[1.0f32]);
    let (q, keys) = (one.broadcast_to(&[32, 1, 1])?, one.broadcast_to(&[1, 1 << 59, 1])?);
    let outcome = ops::attention(s, &q, &keys, &keys, &AttentionOptions::new());
    assert_refused(outcome, &["attention", "overflows"]);
    Ok(())
}
