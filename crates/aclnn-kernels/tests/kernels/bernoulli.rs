use aclnn_cases::reference::bernoulli::Draw;
use aclnn_kernels::{self as kernels, Cpu, DType};
use serde_json::{Value, json};

use super::tensor::{Layout, Tensor, float_bits};
use super::{CPUS, Random, run};

fn scalar_layout(len: usize, p: f32, seed: u64, offset: u64) -> Vec<bool> {
    (0..len).map(|i| Draw { seed, offset }.scalar_layout(i, len, p)).collect()
}

fn assert_samples(out: &Tensor, want: &[bool], cpu: &Cpu) {
    let view = out.view();
    let one = if view.dtype.is_float() { float_bits(view.dtype, 1.0) } else { 1 };
    let wrong = out.bits().iter().zip(want).position(|(&got, &want)| got != one * u64::from(want));
    assert_eq!(wrong, None, "{view:?}, {cpu:?}");
}

/// The samples of both layouts for one probability.
fn both_layouts(cpu: &Cpu, len: usize, p: f32, seed: u64, offset: u64) -> [Vec<u64>; 2] {
    let out = Tensor::dense(DType::Bool, &[len]);
    run(cpu, kernels::bernoulli(p, seed, offset), &[&out]);
    let scalar = out.bits();
    let prob = Tensor::new(DType::F32, &[len], Layout::RepeatedLast).with_floats(|| p);
    run(cpu, kernels::bernoulli_tensor(seed, offset), &[&prob, &out]);
    [scalar, out.bits()]
}

/// `tests/vectors/bernoulli.py` is the model.
#[test]
fn both_layouts_give_the_samples_of_a_numpy_model() {
    let lines = include_str!("../../../../tests/vectors/bernoulli.jsonl").lines();
    let rows = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows = Vec::from_iter(rows.filter(|row| row["op"] == "samples"));
    assert!(!rows.is_empty());
    for row in rows {
        let number = |key: &str| row[key].as_u64().unwrap();
        let len = number("len") as usize;
        let p = row["p"].as_f64().unwrap() as f32;
        for cpu in &*CPUS {
            let got = both_layouts(cpu, len, p, number("seed"), number("offset"));
            for (samples, layout) in got.iter().zip(["scalar", "tensor"]) {
                let start = String::from_iter(samples.iter().take(32).map(u64::to_string));
                let zeros = Vec::from_iter((0..len).filter(|&i| samples[i] == 0));
                let sum: usize = zeros.iter().sum();
                let got = json!({"start": start, "zeros": zeros.len(), "sum_of_their_places": sum});
                assert_eq!(got, row[layout], "{layout} in {row}, {cpu:?}");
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
            run(cpu, kernels::bernoulli(p, seed, offset), &[&out]);
            assert_samples(&out, &by_scalar, cpu);
            run(cpu, kernels::bernoulli_tensor(seed, offset), &[&prob, &out]);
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
    let out = Tensor::dense(DType::U8, &[len]);
    let want = scalar_layout(len, 0.5, seed, offset);
    for cpu in &*CPUS {
        run(cpu, kernels::bernoulli(0.5, seed, offset), &[&out]);
        assert_samples(&out, &want, cpu);
    }
}
