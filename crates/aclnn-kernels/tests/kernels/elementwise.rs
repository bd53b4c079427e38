use aclnn_cases::reference;
use aclnn_kernels::{self as kernels, Arithmetic, Binary, DType, Kernel, Number, Unary, formulas};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_same, rounded, run};

/// A kernel, and its output for one element of each input.
struct Case {
    name: &'static str,
    kernel: Kernel,
    inputs: usize,
    definition: fn(&[f32]) -> f32,
}

pub(super) fn adds(compute: DType, other: Number, alpha: i64) -> Kernel {
    kernels::adds(compute, other, Number::Int(alpha))
}

pub(super) fn add(compute: DType, alpha: Number) -> Kernel {
    kernels::arithmetic(Arithmetic::Binary(Binary::AddScaled { alpha }), compute)
}

pub(super) fn unary(unary: Unary) -> Kernel {
    kernels::arithmetic(Arithmetic::Unary(unary), DType::F32)
}

pub(super) fn muls(factor: f32) -> Kernel {
    unary(Unary::Scale { factor: Number::Float(factor.into()) })
}

fn shrunk(x: f32, lambda: f32) -> f32 {
    reference::softshrink(x.into(), lambda.into()) as f32
}

fn cases() -> [Case; 11] {
    let case = |name, kernel, inputs, definition| Case { name, kernel, inputs, definition };
    let plus = |alpha| adds(DType::F32, Number::Float(0.3), alpha);
    [
        case("adds", plus(1), 1, |x| reference::adds(x[0].into(), 0.3) as f32),
        case("adds with alpha", plus(3), 1, |x| 0.3f32.mul_add(3.0, x[0])),
        case("add", add(DType::F32, Number::Float(0.1)), 2, |x| x[1].mul_add(0.1, x[0])),
        case("muls", muls(0.7), 1, |x| x[0] * 0.7),
        case("abs", unary(Unary::Abs), 1, |x| x[0].abs()),
        case("addcdiv", formulas::addcdiv(-0.3).into(), 3, |x| (x[1] / x[2]).mul_add(-0.3, x[0])),
        case("softshrink by 0.3", kernels::softshrink(0.3), 1, |x| shrunk(x[0], 0.3)),
        case("softshrink by 0.5", kernels::softshrink(0.5), 1, |x| shrunk(x[0], 0.5)),
        case("softshrink by NaN", kernels::softshrink(f32::NAN), 1, |x| shrunk(x[0], f32::NAN)),
        case("softshrink zeroing NaN", kernels::softshrink_zeroing_nan(0.5), 1, |x| {
            if x[0].is_nan() { 0.0 } else { shrunk(x[0], 0.5) }
        }),
        case("softshrink's gradient", kernels::softshrink_backward(0.5), 2, |x| {
            reference::softshrink_backward(x[0].into(), x[1].into(), 0.5) as f32
        }),
    ]
}

/// Checks a case on every CPU. `choose` gives an operand's dtype and layout, told if it is written.
fn check(
    &Case { name, ref kernel, inputs, definition }: &Case,
    shape: &[usize],
    in_place: bool,
    mut choose: impl FnMut(bool) -> (DType, Layout),
) {
    let chosen: Vec<_> = (0..=inputs).map(|i| choose(in_place || i == inputs)).collect();
    let out = if in_place { 0 } else { inputs };
    let rounds_to_input = name.starts_with("softshrink ");
    let first_rounding = if rounds_to_input { chosen[0].0 } else { DType::F32 };
    let mut want = Vec::new();
    for cpu in &*CPUS {
        let mut random = Random::new(shape.iter().product::<usize>() as u64);
        let awkward = |&(dtype, layout): &(DType, Layout)| {
            Tensor::new(dtype, shape, layout).with_floats(|| random.awkward())
        };
        let tensors: Vec<_> = chosen.iter().map(awkward).collect();
        if want.is_empty() {
            let values: Vec<_> = tensors[..inputs].iter().map(Tensor::floats).collect();
            let element = |i: usize| {
                let exact = definition(&Vec::from_iter(values.iter().map(|input| input[i])));
                rounded(chosen[out].0, rounded(first_rounding, exact))
            };
            want = (0..values[0].len()).map(element).collect();
        }
        let operands: Vec<_> = tensors[..inputs].iter().chain([&tensors[out]]).collect();
        run(cpu, kernel.clone(), &operands);
        assert_same(&tensors[out].floats(), &want, (name, cpu, shape, &chosen, in_place));
    }
}

#[test]
fn every_tail_length_gives_the_definitions_bits() {
    for case in cases() {
        for dtype in FLOATS {
            for len in 1..=65 {
                check(&case, &[len], len % 3 == 0, |_| (dtype, Layout::Dense));
            }
        }
    }
}

#[test]
fn any_mix_of_strides_and_float_dtypes_gives_the_definitions_bits() {
    let shapes: [&[usize]; 7] =
        [&[], &[1, 1], &[70, 3], &[9, 37], &[40, 2, 2], &[3, 10, 11], &[2, 1, 2, 3, 1, 2, 2, 3]];
    let mut random = Random::new(1);
    for case in cases() {
        for shape in shapes {
            for in_place in [false, false, false, true] {
                check(&case, shape, in_place, |written| {
                    (
                        random.pick(&FLOATS),
                        random.pick(if written { &Layout::OUTPUTS } else { &Layout::INPUTS }),
                    )
                });
            }
        }
    }
}

#[test]
fn operands_of_many_tiles_and_tasks_give_the_definitions_bits() {
    let [add, ..] = cases();
    for layout in [Layout::Dense, Layout::Transposed, Layout::Padded, Layout::Reversed] {
        check(&add, &[2, 131, 150], false, |written| {
            (DType::F32, if written { Layout::Dense } else { layout })
        });
    }
    // Rows that are streamed, and of which only some are aligned.
    for dtype in FLOATS {
        check(&add, &[33, 2048], false, |_| (dtype, Layout::Padded));
    }
}

#[test]
fn adds_rounds_its_scalar_and_its_sum_to_the_compute_dtype() {
    let x = -1.001_358e-5;
    for cpu in &*CPUS {
        let sum = |compute, out| {
            let out = Tensor::dense(out, &[]);
            run(
                cpu,
                adds(compute, Number::Float(1e-5), 1),
                &[&Tensor::dense(DType::Bf16, &[]).with_values(&[x]), &out],
            );
            out.floats()[0]
        };
        assert_eq!(sum(DType::F32, DType::Bf16), -1.356_238_5e-8);
        assert_eq!(sum(DType::Bf16, DType::F32), 0.0);
        assert_eq!(sum(DType::F64, DType::F64), (f64::from(x) + 1e-5) as f32);
    }
}

#[test]
fn integer_adds_wraps_and_bool_adds_is_logical() {
    let mut random = Random::new(3);
    for cpu in &*CPUS {
        for dtype in DType::ARITHMETIC.into_iter().filter(|dtype| !dtype.is_float()) {
            for (len, other, alpha) in
                [(1, -7, 1), (67, i64::MAX - 2, 3), (300, 256, 1), (33, 5, 0)]
            {
                let x =
                    Tensor::dense(dtype, &[len]).with_bits(|| random.bits() * (random.bits() & 1));
                let out = Tensor::new(dtype, &[len], random.pick(&Layout::OUTPUTS));
                let sum = |x: u64| match dtype {
                    DType::Bool => u64::from(x != 0 || (other != 0 && alpha != 0)),
                    _ => (i128::from(x) + i128::from(other) * i128::from(alpha))
                        .rem_euclid(1 << (8 * dtype.size())) as u64,
                };
                let want: Vec<_> = x.bits().into_iter().map(sum).collect();
                for out in [&out, &x] {
                    run(cpu, adds(dtype, Number::Int(other), alpha), &[&x, out]);
                    assert_eq!(out.bits(), want, "{dtype:?} + {other} * {alpha}");
                }
            }
        }
    }
}

#[test]
fn add_computes_in_the_given_dtype() {
    let cases = [
        (DType::I8, [DType::I8, DType::Bool], [127.0, 1.0], 1, -128.0),
        (DType::I16, [DType::U8, DType::I8], [200.0, -3.0], -100, 500.0),
        (DType::I32, [DType::I32, DType::I32], [-5.0, 7.0], -2, -19.0),
        (DType::I64, [DType::I64, DType::I32], [0.0, 65536.0], 65536, 4_294_967_296.0),
        (DType::Bool, [DType::Bool, DType::Bool], [1.0, 1.0], 5, 1.0),
        (DType::Bool, [DType::Bool, DType::Bool], [0.0, 1.0], 0, 0.0),
        (DType::F16, [DType::F16, DType::I32], [2048.0, 1.0], 1, 2048.0),
        (DType::F64, [DType::F64, DType::F32], [0.5, 0.25], 3, 1.25),
    ];
    for cpu in &*CPUS {
        for (compute, dtypes, values, alpha, want) in cases {
            let [x, y] = [0, 1].map(|i| {
                let floats = Tensor::dense(DType::F32, &[40]).with_floats(|| values[i]);
                let input = Tensor::dense(dtypes[i], &[40]);
                run(cpu, kernels::cast(), &[&floats, &input]);
                input
            });
            let out = Tensor::dense(DType::F32, &[40]);
            run(cpu, add(compute, Number::Int(alpha)), &[&x, &y, &out]);
            assert_eq!(out.floats(), [want; 40], "{compute:?}");
        }
    }
}

#[test]
fn a_float_added_to_integers_is_truncated_as_rust_casts_it() {
    type Definition = fn(u64, f32) -> u64;
    let definitions: [(DType, Definition); 3] = [
        (DType::I16, |x, value| (f32::from(x as i16) + value) as i32 as u16 as u64),
        (DType::I32, |x, value| (x as i32 as f32 + value) as i32 as u32 as u64),
        (DType::I64, |x, value| (x as i64 as f32 + value) as i64 as u64),
    ];
    let values =
        [0.5, -1.5, 7e4, 2_147_483_648.0, -2_147_483_648.0, -1e30, f32::INFINITY, f32::NAN];
    for (dtype, definition) in definitions {
        for (cpu, layout) in CPUS.iter().flat_map(|cpu| Layout::OUTPUTS.map(|it| (cpu, it))) {
            for value in values {
                // Each power of two, its neighbours and their negatives.
                let near_powers = (0..64).flat_map(|bit| [-1, 0, 1].map(|by| (1i128 << bit) + by));
                let mut bits = near_powers.flat_map(|x| [x as u64, -x as u64]).cycle();
                let x = Tensor::new(dtype, &[3, 131], layout).with_bits(|| bits.next().unwrap());
                let want: Vec<u64> = x.bits().iter().map(|&x| definition(x, value)).collect();
                run(cpu, adds(DType::F32, Number::Float(value.into()), 1), &[&x, &x]);
                assert!(x.bits() == want, "{dtype:?} + {value} on {cpu:?}");
            }
        }
    }
}
