//! Element-wise arithmetic, comparisons and selection, in any dtype.
//!
//! | Module | Job |
//! |---|---|
//! | `vectors` | the formulas for f32, f16 and bf16 |
//! | `plain` | the loop for everything else, which the compiler vectorises |
//! | `remainder` | the remainder, which is too long to share a loop with the others |

mod plain;
mod remainder;
mod vectors;

use self::plain::{BLOCK, Numeric};
use self::vectors::Step;
use crate::base::{DType, Number, Result, with_bits};
use crate::kernel::Kernel;
use crate::simd::{Level, dispatch};
use crate::threads::Cpu;
use crate::tiles::{
    Compute, LONG_FORMULA, Matrices, Matrix, Operands, Stage, Staging, apply, cast_number, copy,
    in_blocks,
};

/// An element-wise operation. Its inputs are cast to the dtype that it computes in, and its result
/// is cast from there to the output's. Halves are computed in f32 and rounded once. Integers wrap,
/// and a `bool` counts as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    /// `[x, out]`.
    Unary(Unary),
    /// `[x, y, out]`.
    Binary(Binary),
    /// `[x, y, out]`: the remainder of `x / y` with the sign of `y`. It is -1 for an integer `y` of 0.
    Remainder,
    /// `[x, y, out]`, with a `bool` result.
    Compare(Relation),
    /// `[x, out]`, computed in `bool`.
    Not,
    /// `[x, y, out]`, computed in `bool`.
    And,
    /// `[x, y, out]`, computed in `bool`.
    Or,
    /// `[x, y, out]`, computed in `bool`.
    Xor,
    /// `[condition, x, y, out]`: the bits of `x` where `condition` is not zero, else those of `y`.
    Select,
}

/// A function of one number. Its scalars are cast to the dtype that it computes in, but are not
/// rounded below f32.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Unary<N = Number> {
    /// `|x|`.
    Abs,
    /// 1 above 0, -1 below it, and 0 for anything else, such as NaN.
    Sign,
    /// `x + term`.
    Add { term: N },
    /// `x + a * b`, rounded once.
    AddProduct { a: N, b: N },
    /// `x * factor`.
    Scale { factor: N },
    /// `minimum(maximum(x, min), max)`, without the step whose bound is absent.
    Clamp { min: Option<N>, max: Option<N> },
}

/// A function of two numbers. Its scalar is treated as those of [`Unary`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Binary<N = Number> {
    /// `x + y`.
    Add,
    /// `x - y`.
    Sub,
    /// `x + y * alpha`, rounded once.
    AddScaled { alpha: N },
    /// `x - y * alpha`, rounded once.
    SubScaled { alpha: N },
    /// `x * y`.
    Mul,
    /// `x / y`, for floats only.
    Div,
    /// The larger value, or NaN if either is NaN.
    Maximum,
    /// The smaller value, or NaN if either is NaN.
    Minimum,
}

/// How `x` must relate to `y`. With a NaN, only `NotEqual` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Unary {
    fn with_scalars<T>(self, cast: impl Fn(Number) -> T) -> Unary<T> {
        match self {
            Self::Abs => Unary::Abs,
            Self::Sign => Unary::Sign,
            Self::Add { term } => Unary::Add { term: cast(term) },
            Self::AddProduct { a, b } => Unary::AddProduct { a: cast(a), b: cast(b) },
            Self::Scale { factor } => Unary::Scale { factor: cast(factor) },
            Self::Clamp { min, max } => Unary::Clamp { min: min.map(&cast), max: max.map(&cast) },
        }
    }
}

impl Binary {
    fn with_scalars<T>(self, cast: impl Fn(Number) -> T) -> Binary<T> {
        match self {
            Self::Add => Binary::Add,
            Self::Sub => Binary::Sub,
            Self::AddScaled { alpha } => Binary::AddScaled { alpha: cast(alpha) },
            Self::SubScaled { alpha } => Binary::SubScaled { alpha: cast(alpha) },
            Self::Mul => Binary::Mul,
            Self::Div => Binary::Div,
            Self::Maximum => Binary::Maximum,
            Self::Minimum => Binary::Minimum,
        }
    }
}

/// The operands that `operation` lists, any arithmetic dtypes, computed in `compute`.
pub fn arithmetic(operation: Arithmetic, compute: DType) -> Kernel {
    Kernel::in_place(move |cpu, operands| run(cpu, operands, operation, compute))
}

/// As [`arithmetic`], without the second of the operands. `second`, cast to `compute`, stands for
/// each of its elements.
pub fn arithmetic_with_scalar(operation: Arithmetic, compute: DType, second: Number) -> Kernel {
    Kernel::in_place(move |cpu, operands| run_with(cpu, operands, operation, compute, Some(second)))
}

pub(super) fn run(cpu: &Cpu, operands: Operands, operation: Arithmetic, compute: DType) -> Result {
    run_with(cpu, operands, operation, compute, None)
}

fn run_with(
    cpu: &Cpu,
    operands: Operands,
    operation: Arithmetic,
    compute: DType,
    second: Option<Number>,
) -> Result {
    if compute.is_one_byte_float() {
        return Err("one-byte floats have no arithmetic");
    }
    if operation == Arithmetic::Binary(Binary::Div) && !compute.is_float() {
        return Err("only floats are divided");
    }
    let level = cpu.level;
    let dtype = loop_dtype(operation, compute);
    let inputs = operands.count() - 1;
    let mask = match operation {
        Arithmetic::Compare(_) => Some(inputs),
        Arithmetic::Select => Some(0),
        _ => None,
    };
    let effort = if operation == Arithmetic::Remainder { LONG_FORMULA } else { 1 };
    let staging = Staging { inputs, dtype, through: compute, mask, takes_repeats: true, effort };
    let launch = |body: &Compute| {
        match second {
        None => staging.run(cpu, operands, body),
        Some(second) => staging.run(cpu, operands, &|tile, streamed| {
            let mut stage = Stage::<8>::new();
            let scalar = stage.matrix(dtype, 1, 1);
            with_bits!(dtype, T => scalar.at::<T>(0, 0).set(cast_number(level, second, compute, dtype)));
            let mut tile = Matrices::from_slice(tile);
            tile.insert(1, scalar.first_repeated_like(tile[0]));
            body(&tile, streamed)
        }),
    }
    };
    let plainly =
        |body: &Compute| launch(&|tile, _| in_blocks(tile, tile.len() - 1, BLOCK, false, body));

    match (operation, dtype) {
        (Arithmetic::Not, _) => plainly(&|tile, _| plain::not(level, tile)),
        (Arithmetic::And, _) => plainly(&|tile, _| plain::and(level, tile)),
        (Arithmetic::Or, _) => plainly(&|tile, _| plain::or(level, tile)),
        (Arithmetic::Xor, _) => plainly(&|tile, _| plain::xor(level, tile)),
        (Arithmetic::Select, _) => launch(&|tile, _| select(level, tile)),
        (Arithmetic::Compare(relation), _) => launch(&|tile, _| compare(level, relation, tile)),
        (Arithmetic::Remainder, _) => {
            launch(&|tile, streamed| remainder::remainder(level, tile, streamed))
        }

        (_, DType::I32) => in_numbers::<i32>(level, operation, compute, &plainly),
        (_, DType::I64) => in_numbers::<i64>(level, operation, compute, &plainly),
        (_, DType::F64) => in_numbers::<f64>(level, operation, compute, &plainly),

        (Arithmetic::Unary(unary), _) => {
            let step = Step::of(unary.with_scalars(Number::to_f32));
            launch(&|tile, streamed| apply(level, step, tile, streamed))
        }
        (Arithmetic::Binary(binary), _) => {
            let binary = binary.with_scalars(Number::to_f32);
            launch(&|tile, streamed| apply(level, binary, tile, streamed))
        }
    }
}

fn compare(level: Level, relation: Relation, tile: &[Matrix]) {
    let (test, tile) = Test::of(relation, [tile[0], tile[1], tile[2]]);
    let compare: fn(Level, Test, &[Matrix]) = match tile[0].dtype() {
        DType::I32 => |_, test, tile| plain::compare::<i32>(test, tile),
        // SSE2 cannot compare 64 bits, and indices are compared often.
        DType::I64 => |level, test, tile| dispatch!(level, _s => plain::compare::<i64>(test, tile)),
        DType::U64 => |_, test, tile| plain::compare::<u64>(test, tile),
        DType::F64 => |_, test, tile| plain::compare::<f64>(test, tile),
        _ => return apply(level, test, &tile, false),
    };
    in_blocks(&tile, 2, BLOCK, false, &|tile, _| compare(level, test, tile));
}

/// Selects in one tile. If each row has one condition, runs of whole rows are copied.
fn select(level: Level, tile: &[Matrix]) {
    let [condition, x, y, out] = [tile[0], tile[1], tile[2], tile[3]];
    if condition.has_dense_rows() {
        return in_blocks(tile, 3, BLOCK, false, &|tile, _| plain::select(level, tile));
    }
    let takes_x = |row| condition.at::<u8>(row, 0).get() != 0;
    let mut start = 0;
    while start < out.rows() {
        let end = (start..out.rows()).find(|&row| takes_x(row) != takes_x(start));
        let run = start..end.unwrap_or(out.rows());
        let [from, to] = [if takes_x(start) { x } else { y }, out];
        copy(level, from.part(run.clone(), 0..out.cols()), to.part(run.clone(), 0..out.cols()));
        start = run.end;
    }
}

/// The dtype that the loop works in. The rare integer types share the loops of wider ones.
fn loop_dtype(operation: Arithmetic, compute: DType) -> DType {
    use DType::*;
    match (operation, compute) {
        (Arithmetic::Not | Arithmetic::And | Arithmetic::Or | Arithmetic::Xor, _) => Bool,
        (Arithmetic::Select, _) | (Arithmetic::Compare(_), U64) => compute,
        (_, Bool | I8 | U8 | I16 | U16) => I32,
        (_, U32 | U64) => I64,
        _ => compute,
    }
}

/// Runs a loop over all tiles of the operands.
type Launch<'a> = dyn Fn(&Compute) -> Result + 'a;

/// A unary or a binary operation, in the plain loops for `T`.
fn in_numbers<T: Numeric>(
    level: Level,
    operation: Arithmetic,
    compute: DType,
    launch: &Launch,
) -> Result {
    let cast = |scalar| cast_number::<T>(level, scalar, compute, T::DTYPE);
    match operation {
        Arithmetic::Unary(unary) => {
            let unary = unary.with_scalars(cast);
            launch(&|tile, _| plain::unary(unary, tile))
        }
        Arithmetic::Binary(binary) => {
            let binary = binary.with_scalars(cast);
            launch(&|tile, _| plain::binary(binary, tile))
        }
        _ => Err("the operation does not compute a number"),
    }
}

/// The relations that have a loop. The other two are these with the inputs swapped.
#[derive(Clone, Copy)]
enum Test {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
}

impl Test {
    /// The test for `relation`, and the operands in the order that it takes them.
    fn of<T>(relation: Relation, [x, y, out]: [T; 3]) -> (Self, [T; 3]) {
        match relation {
            Relation::Equal => (Self::Equal, [x, y, out]),
            Relation::NotEqual => (Self::NotEqual, [x, y, out]),
            Relation::Less => (Self::Less, [x, y, out]),
            Relation::LessOrEqual => (Self::LessOrEqual, [x, y, out]),
            Relation::Greater => (Self::Less, [y, x, out]),
            Relation::GreaterOrEqual => (Self::LessOrEqual, [y, x, out]),
        }
    }
}
