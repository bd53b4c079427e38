use aclnn_cases::reference::bernoulli::{Draw, philox as plain_philox};
use fearless_simd::prelude::*;
use serde_json::{Value, json};

use super::tensor::{Layout, Tensor, float_bits};
use super::{CPUS, Random, run};
use crate::bernoulli::{Piece, pieces};
use crate::simd::{Isa, Level, dispatch, philox};
use crate::{Cpu, DType, Kernel};

/// The rows of one kind that `tests/vectors/bernoulli.py`, a model in NumPy, wrote.
fn vectors(op: &str) -> Vec<Value> {
    let lines = include_str!("../../../../tests/vectors/bernoulli.jsonl").lines();
    let rows = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows = Vec::from_iter(rows.filter(|row| row["op"] == op));
    assert!(!rows.is_empty(), "there is no row for {op}");
    rows
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn scalar_layout(len: usize, p: f32, seed: u64, offset: u64) -> Vec<bool> {
    (0..len).map(|i| Draw { seed, offset }.scalar_layout(i, len, p)).collect()
}

fn assert_samples(out: &Tensor, want: &[bool], cpu: &Cpu) {
    let view = out.view();
    let one = if view.dtype.is_float() { float_bits(view.dtype, 1.0) } else { 1 };
    let wrong = out.bits().iter().zip(want).position(|(&got, &want)| got != one * u64::from(want));
    assert_eq!(wrong, None, "{view:?}, {:?}", cpu.level);
}

/// The samples of both layouts for one probability.
fn both_layouts(cpu: &Cpu, len: usize, p: f32, seed: u64, offset: u64) -> [Vec<u64>; 2] {
    let out = Tensor::new(DType::Bool, &[len], Layout::Dense);
    run(cpu, Kernel::Bernoulli { p, seed, offset }, &[&out]);
    let scalar = out.bits();
    let prob = Tensor::new(DType::F32, &[len], Layout::RepeatedLast).with_floats(|| p);
    run(cpu, Kernel::BernoulliTensor { seed, offset }, &[&prob, &out]);
    [scalar, out.bits()]
}

#[test]
fn philox_gives_the_known_answers_of_random123() {
    fn encrypt<S: Isa>(s: S, counter: [u32; 4], key: [u32; 2]) -> [u32; 4] {
        let key = u64::from(key[0]) | u64::from(key[1]) << 32;
        philox(s, key, [counter.map(|word| S::u32s::splat(s, word))])[0]
            .map(|words| words[S::LANES - 1])
    }
    for (counter, key, want) in [
        ([0; 4], [0; 2], [0x6627_E8D5, 0xE169_C58D, 0xBC57_AC4C, 0x9B00_DBD8]),
        ([u32::MAX; 4], [u32::MAX; 2], [0x408F_276D, 0x41C8_3B0E, 0xA20B_C7C6, 0x6D54_51FD]),
        (
            [0x243F_6A88, 0x85A3_08D3, 0x1319_8A2E, 0x0370_7344],
            [0xA409_3822, 0x299F_31D0],
            [0xD16C_FE09, 0x94FD_CCEB, 0x5001_E420, 0x2412_6EA1],
        ),
    ] {
        assert_eq!(plain_philox(counter, key), want);
        for level in Level::available() {
            assert_eq!(dispatch!(level, s => encrypt(s, counter, key)), want, "{level:?}");
        }
    }
}

#[test]
fn both_layouts_give_the_samples_of_a_numpy_model() {
    for row in vectors("samples") {
        let len = number(&row["len"]) as usize;
        let p = row["p"].as_f64().unwrap() as f32;
        for cpu in &*CPUS {
            let got = both_layouts(cpu, len, p, number(&row["seed"]), number(&row["offset"]));
            for (samples, layout) in got.iter().zip(["scalar", "tensor"]) {
                let start = String::from_iter(samples.iter().take(32).map(u64::to_string));
                let zeros = Vec::from_iter((0..len).filter(|&i| samples[i] == 0));
                let sum: usize = zeros.iter().sum();
                let got = json!({"start": start, "zeros": zeros.len(), "sum_of_their_places": sum});
                assert_eq!(got, row[layout], "{layout} in {row}, {:?}", cpu.level);
            }
        }
    }
}

#[test]
fn samples_depend_on_neither_length_of_tail_nor_dtype_nor_strides() {
    let mut random = Random::new(6);
    let shapes = (1..=130).map(|len| vec![len]).chain([
        vec![],
        vec![3, 700],
        vec![1100, 3],
        vec![5, 7, 67],
        vec![2, 9001],
    ]);
    for shape in shapes {
        let (seed, offset) = (random.bits(), random.bits() & !3);
        let p = random.pick(&[0.0, 0.2, 0.5, 0.5, 0.9, f32::NAN]);
        let len = shape.iter().product();
        let dtype = random.pick(&[DType::F32, DType::F16, DType::Bf16, DType::F64]);
        let prob = Tensor::new(dtype, &shape, random.pick(&Layout::INPUTS))
            .with_floats(|| random.awkward() / 3.0 + 0.5);
        let by_scalar = scalar_layout(len, p, seed, offset);
        let by_tensor: Vec<_> = prob
            .floats()
            .iter()
            .enumerate()
            .map(|(i, &p)| Draw { seed, offset }.tensor_layout(i, p))
            .collect();
        for cpu in &*CPUS {
            let out =
                Tensor::new(random.pick(&DType::ARITHMETIC), &shape, random.pick(&Layout::OUTPUTS));
            run(cpu, Kernel::Bernoulli { p, seed, offset }, &[&out]);
            assert_samples(&out, &by_scalar, cpu);
            run(cpu, Kernel::BernoulliTensor { seed, offset }, &[&prob, &out]);
            assert_samples(&out, &by_tensor, cpu);
        }
    }
}

#[test]
fn the_scalar_layout_carries_its_step_into_the_high_word() {
    // One step serves four words of 624 blocks of 256 threads.
    let len = 4 * 624 * 256 + 1000;
    let seed = u64::MAX - 5;
    let offset = (1 << 34) - 4;
    let out = Tensor::new(DType::U8, &[len], Layout::Dense);
    let want = scalar_layout(len, 0.5, seed, offset);
    for cpu in &*CPUS {
        run(cpu, Kernel::Bernoulli { p: 0.5, seed, offset }, &[&out]);
        assert_samples(&out, &want, cpu);
    }
}

#[test]
fn an_output_of_two_gibibytes_is_halved_into_at_most_eight_pieces() {
    for row in vectors("pieces") {
        let len = number(&row["len"]) as usize;
        let got = pieces(len, number(&row["element_size"]) as usize, number(&row["step"]));
        let described = |piece: &Piece| json!([piece.start, piece.len, piece.step]);
        let got = got.map_or(Value::Null, |pieces| pieces.iter().map(described).collect());
        assert_eq!(got, row["pieces"], "{row}");
    }
    assert!(pieces(usize::MAX, 8, 0).is_err());
}
