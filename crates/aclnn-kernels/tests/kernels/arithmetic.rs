use aclnn_kernels::{self as kernels, Arithmetic, Binary, DType, Number, Relation, Unary};

use super::tensor::{Layout, Tensor};
use super::{CPUS, FLOATS, Random, assert_same, rounded, run};

/// Tails alone, rows with and without a tail, more rows than are staged at once, and many tiles.
const SHAPES: [&[usize]; 7] = [&[], &[5], &[70, 3], &[19, 37], &[3, 64], &[2, 3, 100], &[9, 2100]];

const RELATIONS: [Relation; 6] = [
    Relation::Equal,
    Relation::NotEqual,
    Relation::Less,
    Relation::LessOrEqual,
    Relation::Greater,
    Relation::GreaterOrEqual,
];

fn holds<T: PartialOrd>(relation: Relation, x: T, y: T) -> bool {
    match relation {
        Relation::Equal => x == y,
        Relation::NotEqual => x != y,
        Relation::Less => x < y,
        Relation::LessOrEqual => x <= y,
        Relation::Greater => x > y,
        Relation::GreaterOrEqual => x >= y,
    }
}

/// Half of the inputs repeat along an axis, as broadcast ones do.
fn input(random: &mut Random, dtype: DType, shape: &[usize]) -> Tensor {
    let any = random.pick(&Layout::INPUTS);
    let layout = random.pick(&[any, Layout::Dense, Layout::RepeatedFirst, Layout::RepeatedLast]);
    Tensor::new(dtype, shape, layout)
}

fn output(random: &mut Random, dtype: DType, shape: &[usize]) -> Tensor {
    let any = random.pick(&Layout::OUTPUTS);
    Tensor::new(dtype, shape, random.pick(&[any, Layout::Dense]))
}

/// Runs an operation on every CPU, and hands `check` the output after each.
fn on_every_cpu(operation: Arithmetic, compute: DType, operands: &[&Tensor], check: impl Fn()) {
    for cpu in &*CPUS {
        // An output that is left unwritten must not pass on the last CPU's values.
        run(cpu, kernels::fill(Number::Int(77)), &operands[operands.len() - 1..]);
        run(cpu, kernels::arithmetic(operation, compute), operands);
        check();
    }
}

#[test]
fn float_arithmetic_gives_the_definitions_values() {
    type Definition = fn(f32, f32) -> f32;
    let half = Number::Float(0.5);
    let binary = Arithmetic::Binary;
    let clamp = |min, max| Arithmetic::Unary(Unary::Clamp { min, max });
    let cases: [(Arithmetic, Definition); 10] = [
        (binary(Binary::Add), |x, y| x + y),
        (binary(Binary::Sub), |x, y| x - y),
        (binary(Binary::SubScaled { alpha: Number::Int(3) }), |x, y| y.mul_add(-3.0, x)),
        (binary(Binary::Mul), |x, y| x * y),
        (binary(Binary::Div), |x, y| x / y),
        (binary(Binary::Maximum), |x, y| if x.is_nan() || x > y { x } else { y }),
        (binary(Binary::Minimum), |x, y| if x.is_nan() || x < y { x } else { y }),
        (clamp(Some(Number::Int(-1)), Some(half)), |x, _| x.clamp(-1.0, 0.5)),
        (clamp(Some(half), None), |x, _| x.clamp(0.5, f32::INFINITY)),
        (clamp(None, Some(Number::Float(f64::NAN))), |_, _| f32::NAN),
    ];
    let mut random = Random::new(4);
    for (operation, definition) in cases {
        for (dtype, shape) in FLOATS.into_iter().flat_map(|dtype| SHAPES.map(|it| (dtype, it))) {
            let [x, y] =
                [(); 2].map(|()| input(&mut random, dtype, shape).with_floats(|| random.awkward()));
            let out = output(&mut random, dtype, shape);
            let pairs = x.floats().into_iter().zip(y.floats());
            let want: Vec<f32> = pairs.map(|(x, y)| rounded(dtype, definition(x, y))).collect();
            let operands: &[&Tensor] = match operation {
                Arithmetic::Unary(_) => &[&x, &out],
                _ => &[&x, &y, &out],
            };
            on_every_cpu(operation, dtype, operands, || {
                assert_same(&out.floats(), &want, (operation, x.view(), y.view()));
            });
        }
    }
}

#[test]
fn floats_compare_as_ieee_says() {
    let mut random = Random::new(5);
    for relation in RELATIONS {
        for dtype in [DType::F32, DType::F16, DType::Bf16, DType::F64] {
            for shape in SHAPES {
                let [x, y] = [(); 2].map(|()| {
                    input(&mut random, dtype, shape).with_floats(|| random.awkward().round())
                });
                let out = output(&mut random, DType::Bool, shape);
                let pairs = x.floats().into_iter().zip(y.floats());
                let want: Vec<u64> = pairs.map(|(x, y)| holds(relation, x, y).into()).collect();
                on_every_cpu(Arithmetic::Compare(relation), dtype, &[&x, &y, &out], || {
                    assert_eq!(out.bits(), want, "{relation:?} {dtype:?} {shape:?}");
                });
            }
        }
    }
}

/// The value that an integer dtype or `bool` makes of a number.
fn wrapped(dtype: DType, value: i128) -> i128 {
    let spare_bits = 128 - 8 * dtype.size();
    match dtype {
        DType::Bool => (value != 0).into(),
        DType::I8 | DType::I16 | DType::I32 | DType::I64 => (value << spare_bits) >> spare_bits,
        _ => value.rem_euclid(1 << (8 * dtype.size())),
    }
}

fn integers(tensor: &Tensor, dtype: DType) -> Vec<i128> {
    tensor.bits().into_iter().map(|bits| wrapped(dtype, bits.into())).collect()
}

/// The inputs are i64 in half of the rounds, and the output is in all, so a missing cast shows.
#[test]
fn integers_are_cast_to_the_compute_dtype_and_wrap_in_it() {
    use DType::*;
    type Definition = Box<dyn Fn(i128, i128) -> i128>;
    let mut random = Random::new(6);
    for compute in [Bool, I8, U8, I16, U16, I32, U32, I64, U64] {
        let scalar = Number::Int(300);
        let cast = wrapped(compute, 300);
        let unary = Arithmetic::Unary;
        let binary = Arithmetic::Binary;
        let mut cases: Vec<(Arithmetic, Definition)> = vec![
            (binary(Binary::Add), Box::new(|x, y| x + y)),
            (binary(Binary::Sub), Box::new(|x, y| x - y)),
            (binary(Binary::AddScaled { alpha: scalar }), Box::new(move |x, y| x + y * cast)),
            (binary(Binary::SubScaled { alpha: scalar }), Box::new(move |x, y| x - y * cast)),
            (binary(Binary::Mul), Box::new(i128::wrapping_mul)),
            (unary(Unary::Scale { factor: scalar }), Box::new(move |x, _| x * cast)),
        ];
        if compute != U64 {
            let at_most = Unary::Clamp { min: None, max: Some(scalar) };
            cases.push((unary(at_most), Box::new(move |x, _| x.min(cast))));
            cases.push((unary(Unary::Abs), Box::new(|x, _| x.abs())));
            cases.push((binary(Binary::Maximum), Box::new(i128::max)));
            cases.push((binary(Binary::Minimum), Box::new(i128::min)));
        }
        if compute == Bool {
            cases.push((Arithmetic::Not, Box::new(|x, _| 1 - x)));
            cases.push((Arithmetic::And, Box::new(|x, y| x & y)));
            cases.push((Arithmetic::Or, Box::new(|x, y| x | y)));
        }
        for relation in RELATIONS {
            let definition = move |x, y| holds(relation, x, y).into();
            cases.push((Arithmetic::Compare(relation), Box::new(definition)));
        }
        for (operation, definition) in cases {
            for given in [compute, I64] {
                let shape = random.pick(&SHAPES[2..6]);
                let [x, y] = [(); 2].map(|()| {
                    input(&mut random, given, shape)
                        .with_bits(|| random.bits() * (random.bits() & 1))
                });
                let out = output(&mut random, I64, shape);
                let pairs = integers(&x, compute).into_iter().zip(integers(&y, compute));
                let want: Vec<u64> =
                    pairs.map(|(x, y)| wrapped(compute, definition(x, y)) as u64).collect();
                let operands: &[&Tensor] = match operation {
                    Arithmetic::Unary(_) | Arithmetic::Not => &[&x, &out],
                    _ => &[&x, &y, &out],
                };
                on_every_cpu(operation, compute, operands, || {
                    assert_eq!(out.bits(), want, "{operation:?} of {given:?} in {compute:?}");
                });
            }
        }
    }
}

#[test]
fn the_remainder_by_one_i64_is_exact_at_both_ends_of_the_range() {
    let mut random = Random::new(8);
    for divisor in [3, 1000, (1 << 32) + 1, i64::MAX / 2 + 2, i64::MAX] {
        let edges = [0, -1, divisor - 1, divisor, -divisor, i64::MIN, i64::MAX];
        let x = Tensor::new(DType::I64, &[333], Layout::Dense).with_bits(|| {
            let choices = [random.pick(&edges).cast_unsigned(), random.bits()];
            random.pick(&choices)
        });
        let out = Tensor::new(DType::I64, &[333], Layout::Dense);
        let remainder = |x: u64| x.cast_signed().rem_euclid(divisor).cast_unsigned();
        let want: Vec<u64> = x.bits().into_iter().map(remainder).collect();
        let y = Number::Int(divisor);
        let kernel = kernels::arithmetic_with_scalar(Arithmetic::Remainder, DType::I64, y);
        run(&CPUS[0], kernel, &[&x, &out]);
        assert_eq!(out.bits(), want, "by {divisor}");
    }
}

#[test]
fn selection_keeps_every_bit_and_takes_any_non_zero_byte_as_true() {
    let mut random = Random::new(7);
    for dtype in [DType::I8, DType::F16, DType::F32, DType::F64] {
        for shape in SHAPES {
            let condition = input(&mut random, DType::Bool, shape);
            let condition = condition.with_bits(|| random.pick(&[0, 0, 1, 128]));
            let [x, y] =
                [(); 2].map(|()| input(&mut random, dtype, shape).with_bits(|| random.bits()));
            let out = output(&mut random, dtype, shape);
            let choices = condition.bits().into_iter().zip(x.bits().into_iter().zip(y.bits()));
            let want: Vec<u64> = choices.map(|(it, (x, y))| if it != 0 { x } else { y }).collect();
            on_every_cpu(Arithmetic::Select, dtype, &[&condition, &x, &y, &out], || {
                assert_eq!(out.bits(), want, "{dtype:?} {shape:?}");
            });
        }
    }
}
