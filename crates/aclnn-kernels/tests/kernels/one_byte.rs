use aclnn_kernels as kernels;
use aclnn_kernels::DType::{self, F8E4M3, F8E5M2, F8E8M0, F32, HiFloat8};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_same, run};

/// A format of the OCP 8-bit floating point specification.
struct Format {
    dtype: DType,
    mantissa_bits: i32,
    bias: i32,
    /// The first code without a sign that is no finite number, and its value.
    overflow: (u64, f32),
}

const FORMATS: [Format; 2] = [
    Format { dtype: F8E4M3, mantissa_bits: 3, bias: 7, overflow: (0x7F, f32::NAN) },
    Format { dtype: F8E5M2, mantissa_bits: 2, bias: 15, overflow: (0x7C, f32::INFINITY) },
];

impl Format {
    /// The value of a code without a sign, as if no code were special.
    fn magnitude(&self, code: u64) -> f32 {
        let steps = 1 << self.mantissa_bits;
        let exponent = (code / steps) as i32;
        let significand = code % steps + if exponent == 0 { 0 } else { steps };
        let scale = exponent.max(1) - self.bias - self.mantissa_bits;
        significand as f32 * f32::from_bits(((127 + scale) as u32) << 23)
    }

    fn value(&self, code: u64) -> f32 {
        let magnitude = match code & 0x7F {
            unsigned if unsigned < self.overflow.0 => self.magnitude(unsigned),
            unsigned if unsigned == self.overflow.0 => self.overflow.1,
            _ => f32::NAN,
        };
        if code & 0x80 == 0 { magnitude } else { -magnitude }
    }
}

fn cast(x: &Tensor, len: usize, to: DType) -> Tensor {
    let out = Tensor::new(to, &[len], Layout::EveryOther);
    run(&CPUS[0], kernels::cast(), &[x, &out]);
    out
}

#[test]
fn every_code_widens_exactly() {
    for format in FORMATS {
        let mut codes = 0..;
        let x = Tensor::dense(format.dtype, &[256]).with_bits(|| codes.next().unwrap());
        let want: Vec<f32> = (0..256).map(|code| format.value(code)).collect();
        for to in FLOATS {
            assert_same(&cast(&x, 256, to).floats(), &want, (format.dtype, to));
        }
    }
}

#[test]
fn narrowing_rounds_to_nearest_even_and_overflows() {
    for format in FORMATS {
        let (overflow_code, overflow) = format.overflow;
        let mut cases = vec![(f32::NAN, f32::NAN), (f32::INFINITY, overflow), (1e9, overflow)];
        for code in 0..overflow_code {
            let tie = (format.magnitude(code) + format.magnitude(code + 1)) / 2.0;
            cases.push((tie.next_down(), format.value(code)));
            cases.push((tie, format.value(code + code % 2)));
            cases.push((tie.next_up(), format.value(code + 1)));
        }
        let negated: Vec<_> = cases.iter().map(|&(x, want)| (-x, -want)).collect();
        let (values, want): (Vec<f32>, Vec<f32>) = cases.into_iter().chain(negated).unzip();
        let x = Tensor::dense(F32, &[values.len()]).with_values(&values);
        let codes = cast(&x, values.len(), format.dtype).bits();
        let got: Vec<f32> = codes.into_iter().map(|code| format.value(code)).collect();
        assert_same(&got, &want, format.dtype);
    }
}

#[test]
fn all_four_are_copied_bit_for_bit_and_two_are_only_copied() {
    let mut random = Random::new(6);
    for dtype in [F8E4M3, F8E5M2, HiFloat8, F8E8M0] {
        let x = Tensor::new(dtype, &[999], Layout::Reversed).with_bits(|| random.bits());
        assert_eq!(cast(&x, 999, dtype).bits(), x.bits());

        let wide = Tensor::dense(F32, &[999]);
        // SAFETY: the tensors own their elements, and have one shape.
        let outcome = unsafe { kernels::cast().run(&CPUS[0], &[x.view(), wide.view()]) };
        assert_eq!(outcome.is_ok(), matches!(dtype, F8E4M3 | F8E5M2));
    }
}
