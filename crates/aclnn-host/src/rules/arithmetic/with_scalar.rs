//! The comparisons of a tensor with a scalar, and `aclnnInplaceMaskedFillScalar`.
//!
//! The scalar is cast to the tensor's dtype with no check of its range. Integers are compared
//! with a float scalar in f32.

use aclnn_kernels::{Arithmetic, DType, Relation};

use super::masks::{ALL_BUT_U32, ANY, EQUATED, compared_on_ai_cpu};
use super::unary::kind_of;
use super::{Operands, Route, promote_with_scalar, require_among};
use crate::base::error::*;
use crate::rules::Job;
use crate::state::data::descriptor::{Scalar, Tensor};

pub(crate) fn eq(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::Equal, x, y, EQUATED, out)
}

pub(crate) fn ne(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::NotEqual, x, y, EQUATED, out)
}

pub(crate) fn lt(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::Less, x, y, ANY, out)
}

pub(crate) fn le(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::LessOrEqual, x, y, ALL_BUT_U32, out)
}

pub(crate) fn gt(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::Greater, x, y, ANY, out)
}

pub(crate) fn ge(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    compare(Relation::GreaterOrEqual, x, y, ANY, out)
}

fn compare(
    relation: Relation,
    x: &Tensor,
    y: Scalar,
    dtypes: &[DType],
    out: &Tensor,
) -> Result<Job> {
    let inputs = [x];
    let operands = Operands::new(&inputs, dtypes, out)?;
    require_among("the scalar", y.dtype, dtypes)?;
    operands.require_output_among(ANY)?;
    let compute = promote_with_scalar(operands.dtype(0), kind_of(y))?;
    let on_ai_cpu = compared_on_ai_cpu(relation);
    let follows_strides = relation == Relation::Greater
        && compute == operands.dtype(0)
        && compute != DType::Bool
        && !on_ai_cpu.contains(&compute);
    let route = Route::new(Arithmetic::Compare(relation), compute, on_ai_cpu);
    operands.job(Route { unstaged: [follows_strides; 2], scalar: Some(y.value), ..route })
}

pub(crate) fn masked_fill(x: &Tensor, mask: &Tensor, value: Scalar) -> Result<Job> {
    let inputs = [mask, x];
    let operands = Operands::new(&inputs, ANY, x)?;
    let route = Route::new(Arithmetic::Select, operands.dtype(1), &[]);
    operands.job(Route { scalar: Some(value.value), ..route })
}
