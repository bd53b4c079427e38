//! Every kernel against a plain definition, at each level that this CPU has.

mod adamax;
mod arithmetic;
mod base_two;
mod bernoulli;
mod cast;
mod cdist;
mod dropout;
mod elementwise;
mod functions;
mod networks;
mod one_byte;
mod product;
mod reduce;
mod tensor;
mod threads;

use std::sync::LazyLock;

use self::tensor::Tensor;
use super::Kernel;
use super::cpu::Cpu;
use super::simd::Level;
use crate::DType;

const FLOATS: [DType; 3] = [DType::F32, DType::F16, DType::Bf16];

/// Each level on one thread, then the best level on three, which share even the smallest work.
static CPUS: LazyLock<Vec<Cpu>> = LazyLock::new(|| {
    let alone = Level::available().map(|level| Cpu::new(level, 1));
    alone
        .chain(Level::available().take(1).map(|level| Cpu::new(level, 3).treating_all_as_large()))
        .collect()
});

/// Runs `kernel`, and checks that it wrote nothing between or around any operand's elements.
fn run(cpu: &Cpu, kernel: impl Into<Kernel>, operands: &[&Tensor]) {
    let kernel = kernel.into();
    let views: Vec<_> = operands.iter().map(|tensor| tensor.view()).collect();
    // SAFETY: the tensors own their elements, and each test shapes them for its kernel.
    unsafe { kernel.run(cpu, &views) }.unwrap();
    operands.iter().for_each(|tensor| tensor.assert_gaps_untouched());
}

/// Equal bits, except that all NaNs are alike.
#[track_caller]
fn assert_same(got: &[f32], want: &[f32], case: impl std::fmt::Debug) {
    assert_eq!(got.len(), want.len(), "{case:?}");
    for (i, (got, want)) in got.iter().zip(want).enumerate() {
        let same = got.to_bits() == want.to_bits() || (got.is_nan() && want.is_nan());
        assert!(same, "element {i} is {got:e}, not {want:e}, in {case:?}");
    }
}

/// The nearest value that a float dtype holds.
fn rounded(dtype: DType, x: f32) -> f32 {
    match dtype {
        DType::F16 => half::f16::from_f32(x).to_f32(),
        DType::Bf16 => half::bf16::from_f32(x).to_f32(),
        _ => x,
    }
}

struct Random(fastrand::Rng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    fn bits(&mut self) -> u64 {
        self.0.u64(..)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.bits() as usize % choices.len()]
    }

    /// Uniform between -2 and 2.
    fn number(&mut self) -> f32 {
        self.bits() as i32 as f32 / (1 << 30) as f32
    }

    /// Mostly [`Self::number`], and else a value that kernels get wrong.
    fn awkward(&mut self) -> f32 {
        const SPECIAL: [f32; 10] = [
            0.0,
            -0.0,
            0.5,
            -0.5,
            1e-40,
            6e4,
            f32::MAX,
            f32::INFINITY,
            f32::NEG_INFINITY,
            f32::NAN,
        ];
        if self.bits() & 7 == 0 { self.pick(&SPECIAL) } else { self.number() }
    }
}
