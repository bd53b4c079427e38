//! Every kernel against a plain definition, at each level that this CPU has.

mod adamax;
mod arithmetic;
mod attention;
mod bernoulli;
mod cast;
mod cdist;
mod convolution;
mod dropout;
mod elementwise;
mod functions;
mod images;
mod networks;
mod one_byte;
mod product;
mod reduce;
mod serving;
mod tensor;

use std::fmt::Debug;
use std::sync::LazyLock;

use aclnn_kernels::{Cpu, DType, Kernel};

use self::tensor::Tensor;

const FLOATS: [DType; 3] = [DType::F32, DType::F16, DType::Bf16];

/// Each level on one thread, then the best level on three, which share even the smallest work.
static CPUS: LazyLock<Vec<Cpu>> = LazyLock::new(|| {
    Cpu::each(1).chain(Cpu::each(3).take(1).map(Cpu::treating_all_as_large)).collect()
});

/// The other tests pass over the instruction sets that this machine lacks.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_tests_reach_every_instruction_set() {
    if Cpu::each(1).count() < 3 {
        aclnn_testkit::skip(
            "no-avx512",
            "this CPU lacks AVX-512, or AVX2 too, so the kernels for that are not tested",
        );
    } else if !is_x86_feature_detected!("avx512bf16") {
        aclnn_testkit::skip(
            "no-bf16-dots",
            "this CPU lacks AVX-512's dot products of bf16, so `bf16_dots` is not tested",
        );
    }
}

#[test]
fn no_folder_imports_one_above_it() {
    let layers = ["base", "simd", "threads", "tiles", "kernel", "families"];
    aclnn_testkit::assert_layered(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), &layers);
}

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
fn assert_same(got: &[f32], want: &[f32], case: impl Debug) {
    assert_each(got, want, &case, |got, want| {
        got.to_bits() == want.to_bits() || got.is_nan() && want.is_nan()
    });
}

/// Equal values, except that all NaNs are alike.
#[track_caller]
fn assert_equal(got: &[f64], want: &[f64], case: impl Debug) {
    assert_each(got, want, &case, |got, want| got == want || got.is_nan() && want.is_nan());
}

#[track_caller]
fn assert_each<A: Copy + Debug, B: Copy + Debug>(
    got: &[A],
    want: &[B],
    case: &dyn Debug,
    fits: impl Fn(A, B) -> bool,
) {
    assert_eq!(got.len(), want.len(), "{case:?}");
    for (i, (&got, &want)) in got.iter().zip(want).enumerate() {
        assert!(fits(got, want), "element {i} is {got:?}, not {want:?}, in {case:?}");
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
