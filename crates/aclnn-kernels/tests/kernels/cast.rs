use aclnn_kernels as kernels;
use aclnn_kernels::DType::{self, *};

use super::tensor::{Layout, Tensor, float_bits, float_value};
use super::{CPUS, Random, assert_each, assert_same, rounded, run};

fn cast(from: DType, to: DType, bits: u64) -> u64 {
    let wrapped = |value: i128| value.rem_euclid(1 << (8 * to.size())) as u64;
    if from == to {
        return bits;
    }
    if from.is_float() {
        let value = float_value(from, bits);
        let limit = if matches!(to, I64 | U64 | U32) { 1 << 63 } else { 1 << 31 };
        return match to {
            Bool => (value != 0.0).into(),
            F64 => value.to_bits(),
            F32 | F16 | Bf16 => float_bits(to, value as f32),
            _ => wrapped((value as i128).clamp(-limit, limit - 1)),
        };
    }
    let unused = 128 - 8 * from.size();
    let value = match from {
        Bool => (bits != 0).into(),
        I8 | I16 | I32 | I64 => i128::from(bits) << unused >> unused,
        _ => bits.into(),
    };
    match to {
        Bool => (value != 0).into(),
        F64 => (value as f64).to_bits(),
        F32 | F16 | Bf16 => float_bits(to, value as f32),
        _ => wrapped(value),
    }
}

fn check(random: &mut Random, shape: &[usize], [from, to]: [DType; 2], layouts: [Layout; 2]) {
    let x = Tensor::new(from, shape, layouts[0]).with_bits(|| match random.bits() % 3 {
        0 if from.is_float() => {
            float_bits(from, random.awkward() * random.pick(&[1.0, 300.0, 3e9]))
        }
        0 => random.bits() % 3,
        _ => random.bits(),
    });
    let want: Vec<_> = x.bits().into_iter().map(|bits| cast(from, to, bits)).collect();
    let is_nan = |bits| from != to && to.is_float() && float_value(to, bits).is_nan();
    for cpu in &*CPUS {
        let out = Tensor::new(to, shape, layouts[1]);
        run(cpu, kernels::cast(), &[&x, &out]);
        let case = (from, to, shape, layouts, cpu);
        assert_each(&out.bits(), &want, &case, |got, want| {
            got == want || is_nan(got) && is_nan(want)
        });
    }
}

#[test]
fn every_pair_of_dtypes_converts_by_the_stated_rules() {
    let mut random = Random::new(4);
    for from in DType::ARITHMETIC {
        for to in DType::ARITHMETIC {
            let layouts = [random.pick(&Layout::INPUTS), random.pick(&Layout::OUTPUTS)];
            check(&mut random, &[601], [from, to], [Layout::Dense; 2]);
            check(&mut random, &[19, 35], [from, to], layouts);
        }
    }
}

#[test]
fn a_copy_between_any_two_layouts_keeps_every_bit() {
    let mut random = Random::new(5);
    for dtype in [Bool, F16, F32, I64] {
        for from in Layout::INPUTS {
            for to in Layout::OUTPUTS {
                for shape in [&[2, 9, 21][..], &[300, 2], &[3, 2, 5]] {
                    check(&mut random, shape, [dtype; 2], [from, to]);
                }
            }
        }
        check(&mut random, &[150, 131], [dtype; 2], [Layout::Transposed, Layout::Dense]);
    }
}

#[test]
fn every_half_widens_exactly_and_every_tie_narrows_to_even() {
    for (dtype, half_step) in [(F16, 1 << 12), (Bf16, 1 << 15)] {
        let mut all = 0..;
        let halves = Tensor::dense(dtype, &[1 << 16]).with_bits(|| all.next().unwrap());
        let values = halves.floats();
        let mut near = values
            .iter()
            .enumerate()
            .map(|(i, x)| u64::from(x.to_bits()) + half_step + [0, 0, 1][i % 3]);
        let ties = Tensor::dense(F32, &[1 << 16]).with_bits(|| near.next().unwrap());
        let narrowed: Vec<_> = ties.floats().into_iter().map(|x| rounded(dtype, x)).collect();
        for cpu in &*CPUS {
            for (x, to, want) in [(&halves, F32, &values), (&ties, dtype, &narrowed)] {
                let out = Tensor::dense(to, &[1 << 16]);
                run(cpu, kernels::cast(), &[x, &out]);
                assert_same(&out.floats(), want, (dtype, to, cpu));
            }
        }
    }
}
