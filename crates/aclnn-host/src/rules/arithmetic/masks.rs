//! The comparisons of two tensors, the logical operators, `aclnnIsFinite` and `aclnnSWhere`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{Arithmetic, Relation};

use super::{Operands, Route, USUAL, USUALLY_ON_AI_CPU, in_any_rank, require_among};
use crate::base::error::*;
use crate::rules::promotion::try_promote;
use crate::rules::{Job, elementwise};
use crate::state::data::descriptor::Tensor;

pub(super) const ANY: &[DType] = &DType::ARITHMETIC;
pub(super) const EQUATED: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64, U64, Bool];
pub(super) const ALL_BUT_U32: &[DType] =
    &[F32, F16, Bf16, F64, I8, U8, I16, U16, I32, I64, U64, Bool];

pub(crate) fn eq(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::Equal, [x, y], EQUATED, out)
}

pub(crate) fn ne(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::NotEqual, [x, y], EQUATED, out)
}

pub(crate) fn lt(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::Less, [x, y], ANY, out)
}

pub(crate) fn le(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::LessOrEqual, [x, y], ALL_BUT_U32, out)
}

pub(crate) fn gt(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::Greater, [x, y], ANY, out)
}

pub(crate) fn ge(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    compare(Relation::GreaterOrEqual, [x, y], ANY, out)
}

fn compare(
    relation: Relation,
    inputs: [&Tensor; 2],
    dtypes: &[DType],
    out: &Tensor,
) -> Result<Job> {
    // These two succeed on an empty input before any check, whatever `out` is, and do not write it.
    let skips_checks = matches!(relation, Relation::NotEqual | Relation::LessOrEqual);
    if skips_checks && inputs.iter().any(|input| input.shape.contains(&0)) {
        return Ok(Job::default());
    }
    let operands = Operands::new(&inputs, dtypes, out)?;
    operands.require_output_among(ANY)?;
    let compute = operands.promoted_by_rank()?;
    let on_ai_cpu = compared_on_ai_cpu(relation);
    let follows_strides =
        relation == Relation::GreaterOrEqual && compute != Bool && !on_ai_cpu.contains(&compute);
    let unstaged = [0, 1].map(|input| follows_strides && operands.dtype(input) == compute);
    let route = Route::new(Arithmetic::Compare(relation), compute, on_ai_cpu);
    operands.job(Route { unstaged, ..route })
}

pub(super) fn compared_on_ai_cpu(relation: Relation) -> &'static [DType] {
    match relation {
        Relation::Equal | Relation::Less => &[I16, U16, U32],
        _ => USUALLY_ON_AI_CPU,
    }
}

pub(crate) fn not(x: &Tensor, out: &Tensor) -> Result<Job> {
    in_any_rank([x, out], |[x, out]| {
        let inputs = [x];
        let operands = Operands::new(&inputs, USUAL, out)?;
        operands.require_output_among(USUAL)?;
        operands.job(Route::new(Arithmetic::Not, Bool, &[]))
    })
}

pub(crate) fn and(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    Operands::new(&[x, y], USUAL, out)?.job(Route::new(Arithmetic::And, Bool, &[]))
}

pub(crate) fn or(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    operands.require_output_among(ANY)?;
    operands.job(Route::new(Arithmetic::Or, Bool, &[]))
}

pub(crate) fn xor(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    operands.require_output_among(USUAL)?;
    operands.job(Route::new(Arithmetic::Xor, Bool, &[]))
}

pub(crate) fn is_finite(x: &Tensor, out: &Tensor) -> Result<Job> {
    let Some(views) = elementwise::operands(&[x], USUAL, out.view_of("out", &[Bool])?)? else {
        return Ok(Job::default());
    };
    let on_ai_cpu = views[0].dtype == F64;
    Ok(Job { on_ai_cpu, ..Job::kernel(aclnn_kernels::is_finite(), views) })
}

/// It checks neither that its inputs have a common dtype nor that the output holds it.
pub(crate) fn select(condition: &Tensor, x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [condition, x, y];
    let operands = Operands::new(&inputs, ANY, out)?;
    require_among("condition", operands.dtype(0), &[Bool, U8])?;
    operands.require_output_among(ANY)?;
    let out = operands.out();
    if out.is_empty() {
        return Ok(Job::default());
    }
    let (x, y) = (operands.dtype(1), operands.dtype(2));
    let Ok(compute) = try_promote(x, y) else {
        return Err(Error::new(ACLNN_INNER_STEP, format!("{x:?} and {y:?} have no common dtype")));
    };
    ensure!(
        compute != Bool || out.dtype == Bool,
        ACLNN_INNER_STEP,
        "a selection of Bool is not cast, but the output is {:?}",
        out.dtype
    );
    operands.job(Route::new(Arithmetic::Select, compute, &[I16, U16, U32, U64, F64]))
}
