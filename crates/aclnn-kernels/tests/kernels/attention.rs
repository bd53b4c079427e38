//! Attention, with sizes that reach several tiles, blocks and segments.

use aclnn_kernels::{
    Attention, AttentionMask, Band, Cpu, DType, Sequence, Statistics, attention, attention_backward,
};

use crate::tensor::{Layout, Tensor};
use crate::{CPUS, FLOATS, Random, assert_each, assert_equal, run};

const GROUPS: usize = 2;
const PAGE_SIZE: usize = 48;
const PAGES: usize = 7;

/// One sequence in pages. The mask hides some of its first keys, some of the last, and a few between.
fn check(random: &mut Random, [per_group, queries, keys, length]: [usize; 4], before: i64) {
    let (dtype, heads) = (random.pick(&FLOATS), GROUPS * per_group);
    let mut input = |shape: [usize; 4]| {
        let layout = random.pick(&[Layout::Dense, Layout::Padded, Layout::Transposed]);
        Tensor::new(dtype, &shape, layout).with_floats(|| random.number())
    };
    let q = input([1, heads, queries, length]);
    let [k, v] = [(); 2].map(|()| input([PAGES, GROUPS, PAGE_SIZE, length]));
    let mut pages = (0..PAGES as u64).rev();
    let table = Tensor::dense(DType::I32, &[1, PAGES]).with_bits(|| pages.next().unwrap());
    let mut places = (0..keys).cycle();
    let mask = Tensor::dense(DType::Bool, &[1, heads, queries, keys]).with_bits(|| {
        let key = places.next().unwrap();
        u64::from(key < 3 || key + 9 >= keys || (key < 64 && random.bits().is_multiple_of(8)))
    });

    let scale = 0.25;
    let [q_values, k_values, v_values, hidden] = [&q, &k, &v, &mask].map(Tensor::numbers);
    let (mut want, mut want_log_sums) = (Vec::new(), Vec::new());
    for row in 0..heads * queries {
        let own = row % queries + keys - queries;
        let mut total = 0.0;
        let mut mixed = vec![0.0; length];
        for key in (own.saturating_sub(before as usize)..=own)
            .filter(|key| hidden[row * keys + key] == 0.0)
        {
            let page = (PAGES - 1 - key / PAGE_SIZE) * GROUPS + row / queries / per_group;
            let at = (page * PAGE_SIZE + key % PAGE_SIZE) * length;
            let score: f64 =
                (0..length).map(|i| q_values[row * length + i] * k_values[at + i]).sum();
            let weight = (scale * score).exp();
            total += weight;
            (0..length).for_each(|i| mixed[i] += weight * v_values[at + i]);
        }
        want.extend(mixed.iter().map(|sum| if total == 0.0 { 0.0 } else { sum / total }));
        want_log_sums.push(total.ln());
    }

    let kernel = attention(Attention {
        scale: scale as f32,
        sequences: vec![Sequence { batch: 0, queries: 0..queries, keys }],
        band: Band { before, after: 0, aligns_last: true },
        mask: AttentionMask::Any,
        is_paged: true,
        zeroes_blind_queries: true,
        statistics: Statistics::LogSumExp,
    });
    let tolerance = if dtype == DType::F32 { 1e-5 } else { 2e-2 };
    for cpu in CPUS.iter() {
        let out = Tensor::new(dtype, &[1, heads, queries, length], random.pick(&Layout::OUTPUTS));
        let log_sums = Tensor::dense(DType::F32, &[1, heads, queries, 1]);
        run(cpu, kernel.clone(), &[&q, &k, &v, &mask, &table, &out, &log_sums]);
        let case = (cpu, dtype, per_group, queries, keys, length);
        assert_each(&out.numbers(), &want, &case, |got, want| (got - want).abs() < tolerance);
        let is_near = |got: f64, want: f64| (got - want).abs() < 1e-4 || got.max(want) < -1e38;
        assert_each(&log_sums.numbers(), &want_log_sums, &case, is_near);
    }
}

#[test]
fn single_queries_match_the_definition() {
    let mut random = Random::new(1);
    for per_group in 1..=7 {
        let length = random.pick(&[5, 32, 64]);
        check(
            &mut random,
            [per_group, 2, 300 + per_group, length],
            if per_group % 2 == 0 { 70 } else { i64::MAX },
        );
    }
}

#[test]
fn prompts_match_the_definition() {
    let mut random = Random::new(2);
    check(&mut random, [3, 70, 70, 8], i64::MAX);
    check(&mut random, [1, 37, 200, 32], i64::MAX);
    check(&mut random, [9, 33, 150, 3], 20);
}

/// One group, causal. The mask hides a quarter of the scores, and all of the second query's.
fn check_gradients(random: &mut Random, dtype: DType, [heads, queries, keys, length]: [usize; 4]) {
    let value_length = length - 1;
    let shapes = [[1, heads, queries, length], [1, 1, keys, length], [1, 1, keys, value_length]];
    let result_shape = [1, heads, queries, value_length];
    let mut input = |shape: [usize; 4]| {
        let layout = random.pick(&[Layout::Dense, Layout::Padded, Layout::Transposed]);
        Tensor::new(dtype, &shape, layout).with_floats(|| random.number())
    };
    let [q, k, v] = shapes.map(&mut input);
    let grad = input(result_shape);
    let mut places = 0..;
    let mask = Tensor::dense(DType::Bool, &[1, heads, queries, keys]).with_bits(|| {
        u64::from(places.next().unwrap() / keys == 1 || random.bits().is_multiple_of(4))
    });

    let scale = 0.25;
    let [q_values, k_values, v_values, grads, hidden] =
        [&q, &k, &v, &grad, &mask].map(Tensor::numbers);
    let mut want = [&q_values, &k_values, &v_values].map(|values| vec![0.0; values.len()]);
    let dot = |a: &[f64], b: &[f64], length| (0..length).map(|i| a[i] * b[i]).sum::<f64>();
    for row in 0..heads * queries {
        let (query, grad) = (&q_values[row * length..], &grads[row * value_length..]);
        let in_order = 0..(row % queries + 1 + keys).saturating_sub(queries);
        let seen: Vec<_> = in_order.filter(|key| hidden[row * keys + key] == 0.0).collect();
        let power = |key: usize| (scale * dot(query, &k_values[key * length..], length)).exp();
        let effect = |key: usize| dot(grad, &v_values[key * value_length..], value_length);
        let total: f64 = seen.iter().map(|&key| power(key)).sum();
        let mean = seen.iter().map(|&key| power(key) * effect(key)).sum::<f64>() / total;
        for key in seen {
            let weight = power(key) / total;
            let slope = scale * weight * (effect(key) - mean);
            for i in 0..length {
                want[0][row * length + i] += slope * k_values[key * length + i];
                want[1][key * length + i] += slope * query[i];
            }
            (0..value_length).for_each(|i| want[2][key * value_length + i] += weight * grad[i]);
        }
    }

    let band = Band { before: i64::MAX, after: 0, aligns_last: true };
    let forward = attention(Attention {
        scale: scale as f32,
        sequences: vec![Sequence { batch: 0, queries: 0..queries, keys }],
        band,
        mask: AttentionMask::Any,
        is_paged: false,
        zeroes_blind_queries: true,
        statistics: Statistics::MaxAndSum { lowest: f32::MIN },
    });
    let result = Tensor::dense(dtype, &result_shape);
    let [max, sum] = [(); 2].map(|()| Tensor::dense(DType::F32, &[1, heads, queries, 8]));
    run(&CPUS[0], forward, &[&q, &k, &v, &mask, &result, &max, &sum]);
    let tolerance = if dtype == DType::F32 { 1e-5 } else { 3e-2 };
    // One thread takes the group whole, and three cut it up.
    for cpus in Cpu::each(1).zip(Cpu::each(3).map(Cpu::treating_all_as_large)) {
        let case = (&cpus.0, dtype, heads, queries, keys, length);
        let [whole, cut] = [&cpus.0, &cpus.1].map(|cpu| {
            let outs =
                shapes.map(|shape| Tensor::new(dtype, &shape, random.pick(&Layout::OUTPUTS)));
            let [dq, dk, dv] = &outs;
            let kernel = attention_backward(scale as f32, band, AttentionMask::Any);
            run(cpu, kernel, &[&q, &k, &v, &mask, &grad, &result, &max, &sum, dq, dk, dv]);
            outs.each_ref().map(Tensor::numbers)
        });
        for ((whole, cut), want) in whole.iter().zip(&cut).zip(&want) {
            let is_near =
                |got: f64, want: f64| (got - want).abs() < tolerance * want.abs().max(1.0);
            assert_each(whole, want, &case, is_near);
            assert_equal(cut, whole, case);
        }
    }
}

#[test]
fn gradients_match_the_definition_however_the_work_is_cut() {
    let mut random = Random::new(3);
    check_gradients(&mut random, DType::F32, [2, 50, 290, 5]);
    check_gradients(&mut random, DType::Bf16, [1, 400, 70, 3]);
    check_gradients(&mut random, DType::F16, [3, 7, 19, 67]);
}
