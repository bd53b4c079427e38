//! Attention, with sizes that reach several tiles, blocks and segments.

use aclnn_kernels::{Attention, AttentionMask, Band, DType, Sequence, Statistics, attention};

use crate::tensor::{Layout, Tensor};
use crate::{CPUS, FLOATS, Random, assert_each, run};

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
