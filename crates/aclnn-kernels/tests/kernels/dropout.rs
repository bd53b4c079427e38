use aclnn_cases::reference::bernoulli::SequentialDraw;
use aclnn_kernels::{self as kernels, Cpu, DType};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_same, rounded, run};

fn cpus_and_layouts() -> impl Iterator<Item = (&'static Cpu, Layout)> {
    CPUS.iter().flat_map(|cpu| Layout::OUTPUTS.map(|layout| (cpu, layout)))
}

fn bit(bytes: &[u64], index: usize) -> bool {
    bytes[index / 8] >> (index % 8) & 1 == 1
}

#[test]
fn a_mask_follows_the_counter_through_every_carry() {
    let seed = 0xFEDC_BA98_7654_3210;
    let host_offset = 12;
    let keep = 0.7;
    let number = |value| Tensor::dense(DType::I64, &[1]).with_bits(|| value);
    for offset in [0, (1 << 32) - 5, (1 << 32) - 2500, u64::MAX - 77] {
        let draw = SequentialDraw { seed, offset, host_offset };
        for (cpu, layout) in cpus_and_layouts() {
            let mask = Tensor::new(DType::U8, &[9, 16 * 17], layout);
            let kernel = kernels::dropout_mask(keep, host_offset);
            run(cpu, kernel, &[&number(seed), &number(offset), &mask]);
            let bytes = mask.bits();
            let wrong = (0..8 * bytes.len()).find(|&i| bit(&bytes, i) != draw.is_one(i, keep));
            assert_eq!(wrong, None, "offset {offset}, {cpu:?}");
        }
    }
}

#[test]
fn dropout_scales_what_its_mask_keeps_and_zeroes_even_nan() {
    let mut random = Random::new(1);
    let shape = [3, 31, 101];
    let scale = 1.1;
    for dtype in FLOATS {
        for (cpu, layout) in cpus_and_layouts() {
            let mask = Tensor::new(DType::U8, &[4, 300], layout).with_bits(|| random.bits() & 0xFF);
            let x = Tensor::new(dtype, &shape, layout).with_floats(|| random.awkward());
            let out = Tensor::new(DType::F32, &shape, random.pick(&Layout::OUTPUTS));
            run(cpu, kernels::dropout(scale), &[&mask, &x, &out]);
            let bytes = mask.bits();
            let of_element = |(index, x): (usize, f32)| {
                if bit(&bytes, index) { rounded(dtype, x * scale) } else { 0.0 }
            };
            let want: Vec<f32> = x.floats().into_iter().enumerate().map(of_element).collect();
            assert_same(&out.floats(), &want, (dtype, cpu));
        }
    }
}
