//! `aclnnInplaceFillScalar`, `aclnnArange` and `aclnnCat`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Number};
use smallvec::smallvec;

use crate::base::dtype;
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::job::Views;
use crate::rules::operand::{axis, require_result_shape};
use crate::rules::promotion::{require_can_cast, try_promote};
use crate::rules::{Job, ai_cpu, copy, staging};
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::machine::context;

pub(crate) fn fill(out: &Tensor, value: Scalar) -> Result<Job> {
    let out = out.view()?;
    let is_wide_unsigned = matches!(out.dtype, U16 | U32 | U64);
    ensure!(
        !is_wide_unsigned || !context::presents(Release::V9_0_0),
        ACLNN_INVALID,
        "CANN 9.0.0 does not fill {:?}",
        out.dtype
    );
    try_promote(out.dtype, value.dtype)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    let on_ai_cpu = matches!(out.dtype, U8 | I16 | F64);
    Ok(Job { on_ai_cpu, ..Job::kernel(kernels::fill(value.value), smallvec![out]) })
}

/// The length of `out` is not checked: a surplus stays unwritten, and a shortfall cuts the range.
pub(crate) fn arange(start: Scalar, end: Scalar, step: Scalar, out: &Tensor) -> Result<Job> {
    for scalar in [start, end, step] {
        let is_taken = !matches!(scalar.dtype, U16 | U32 | U64);
        ensure!(is_taken, ACLNN_INVALID, "a range has no scalars of {:?}", scalar.dtype);
    }
    let out = out.view()?;
    let scalars = [start, end, step].map(|scalar| scalar.value);
    let integers = scalars.map(truncated);
    match out.dtype {
        I32 | I64 => check_step(integers)?,
        F64 => check_step(scalars.map(Number::to_f64))?,
        _ => check_step(scalars.map(Number::to_f32))?,
    }
    let count = if out.dtype == I64 {
        let [start, end, step] = integers;
        end.abs_diff(start).div_ceil(step.unsigned_abs()) as usize
    } else {
        let [start, end, step] = scalars.map(Number::to_f64);
        ((end - start) / step).ceil() as usize
    };
    if out.is_empty() {
        return Ok(Job::default());
    }
    let [start, _, step] = if out.dtype.is_float() { scalars } else { integers.map(Number::Int) };
    let kernel = kernels::arange(start, step, count.min(out.len()));
    Ok(Job { on_ai_cpu: out.dtype == F64, ..Job::kernel(kernel, smallvec![out]) })
}

fn truncated(number: Number) -> i64 {
    match number {
        Number::Int(int) => int,
        Number::Float(float) => float as i64,
    }
}

fn check_step<T: PartialOrd + Default>([start, end, step]: [T; 3]) -> Result {
    let rises = step > T::default();
    let falls = step < T::default();
    ensure!(rises || falls, ACLNN_INVALID, "the step is 0 or NaN");
    let points_away = if rises { start > end } else { start < end };
    ensure!(!points_away, ACLNN_INVALID, "the step points away from the end");
    Ok(())
}

pub(crate) fn cat(mut tensors: Vec<&Tensor>, dim: i64, out: &Tensor) -> Result<Job> {
    // As in PyTorch, an empty vector is left out, whatever the rank of the others.
    tensors.retain(|tensor| tensor.shape[..] != [0]);
    let Some(first) = tensors.first() else {
        return Ok(Job { leaves_workspace_size: true, ..Job::default() });
    };
    let mut views = tensors.iter().map(|tensor| tensor.any_view()).collect::<Result<Views>>()?;
    let common =
        views.iter().try_fold(views[0].dtype, |so_far, it| try_promote(so_far, it.dtype))?;
    let out_dtype: DType = dtype::from_code(out.dtype)?;
    require_can_cast("the result", common, out_dtype)?;
    let has_one_format = tensors.iter().chain([&out]).all(|tensor| tensor.format == first.format);
    ensure!(has_one_format, ACLNN_INVALID, "the formats differ");

    let mut shape = views[0].shape.clone();
    ensure!(!shape.is_empty(), ACLNN_INVALID, "tensors of rank 0 cannot be joined");
    let axis = axis(dim, shape.len())?;
    for view in &views[1..] {
        let fits = view.shape.len() == shape.len()
            && (0..shape.len()).all(|other| other == axis || view.shape[other] == shape[other]);
        ensure!(fits, ACLNN_INVALID, "{:?} cannot be joined to {:?}", view.shape, first.shape);
        shape[axis] = shape[axis].saturating_add(view.shape[axis]);
    }

    for (tensor, view) in tensors.iter().zip(&views).filter(|(_, view)| !view.is_empty()) {
        tensor.check_storage(view)?;
    }
    views.retain(|view| !view.is_empty());
    match &views[..] {
        // Then `out` is neither checked nor written.
        [] => return Ok(Job::default()),
        [only] => return copy::convert(only.clone(), out.view_for_result(out_dtype, &shape)?),
        _ => {}
    }
    let out = out.any_view()?;
    require_result_shape(&shape, &out)?;
    copy::require_cast(common, out_dtype)?;
    staging::check_write(&out)?;
    let on_ai_cpu = views.iter().any(|it| ai_cpu::reads(it) || ai_cpu::casts(it.dtype, common))
        || ai_cpu::casts(common, out_dtype)
        || ai_cpu::writes(&out);
    views.push(out);
    Ok(Job { on_ai_cpu, ..Job::kernel(kernels::cat(axis, common), views) })
}
