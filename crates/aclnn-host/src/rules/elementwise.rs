//! Casts, copies and the arithmetic that AdaMax is composed from.
//!
//! CANN takes integers in the arithmetic too. The host computes f32, f16 and bf16 only.

use smallvec::{SmallVec, smallvec};

use super::operand::{FLOATS, Shape, broadcast, expand, is_dense, same_dtype, same_shape};
use super::{Job, ai_cpu};
use crate::descriptor::{Scalar, Tensor, known};
use crate::error::*;
use crate::kernels::Kernel;
use crate::view::{DType, View};
use crate::work::{Action, Work};

/// The inputs, expanded to the shape that they broadcast to, and then `out`, which must have it.
/// `None` if that shape is empty.
pub(super) fn operands(
    inputs: &[&Tensor],
    out: &Tensor,
    dtypes: &[DType],
) -> Result<Option<SmallVec<[View; 2]>>> {
    let views = inputs.iter().map(|input| input.view_of("an input", dtypes));
    let mut views = views.collect::<Result<SmallVec<[View; 2]>>>()?;
    let out = out.view_of("the output", dtypes)?;
    let shape =
        views.iter().try_fold(Shape::new(), |shape, view| broadcast(&shape, &view.shape))?;
    ensure!(
        shape == out.shape,
        ACLNN_INVALID,
        "the result has shape {shape:?}, not {:?}",
        out.shape
    );
    if out.len() == 0 {
        return Ok(None);
    }
    for (input, view) in inputs.iter().zip(&mut views) {
        input.stage(view)?;
        *view = expand(view, &shape);
    }
    views.push(out);
    Ok(Some(views))
}

fn floats(kernel: Kernel, inputs: &[&Tensor], out: &Tensor) -> Result<Job> {
    Ok(operands(inputs, out, FLOATS)?.map_or_else(Job::default, |views| Job::kernel(kernel, views)))
}

pub(crate) fn add(x: &Tensor, y: &Tensor, alpha: Scalar, out: &Tensor) -> Result<Job> {
    floats(Kernel::Add { alpha: alpha.value.to_f32() }, &[x, y], out)
}

pub(crate) fn muls(x: &Tensor, factor: Scalar, out: &Tensor) -> Result<Job> {
    floats(Kernel::Muls { factor: factor.value.to_f32() }, &[x], out)
}

pub(crate) fn abs(x: &Tensor, out: &Tensor) -> Result<Job> {
    same_dtype(&[&x.view()?, &out.view()?])?;
    floats(Kernel::Abs, &[x], out)
}

pub(crate) fn maximum(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    floats(Kernel::Maximum, &[x, y], out)
}

pub(crate) fn addcdiv(
    x: &Tensor,
    a: &Tensor,
    b: &Tensor,
    value: Scalar,
    out: &Tensor,
) -> Result<Job> {
    floats(Kernel::Addcdiv { value: value.value.to_f32() }, &[x, a, b], out)
}

pub(crate) fn cast(input: &Tensor, dtype: i32, out: &Tensor) -> Result<Job> {
    let (x, dtype) = (input.view()?, known(dtype)?);
    same_shape(&x, &out.view()?)?;
    if x.len() == 0 {
        return Ok(Job::default());
    }
    input.stage(&x)?;
    let out = out.receive(dtype, &x.shape)?;
    let on_ai_cpu = ai_cpu::reads(&x) || ai_cpu::casts(x.dtype, dtype) || ai_cpu::writes(&out);
    Ok(Job { on_ai_cpu, ..Job::kernel(Kernel::Cast, smallvec![x, out]) })
}

pub(crate) fn copy(out: &Tensor, source: &Tensor) -> Result<Job> {
    let (to, from) = (out.view()?, source.view()?);
    let fits = broadcast(&to.shape, &from.shape)? == to.shape;
    ensure!(fits, ACLNN_INVALID, "{:?} does not broadcast to {:?}", from.shape, to.shape);
    if to.len() == 0 {
        return Ok(Job::default());
    }
    source.stage(&from)?;
    let on_ai_cpu = ai_cpu::reads(&from)
        || ai_cpu::casts(from.dtype, to.dtype)
        || (from.shape != to.shape && ai_cpu::broadcasts(to.dtype))
        || ai_cpu::writes(&to);
    Ok(Job { on_ai_cpu, ..Job::kernel(Kernel::Cast, smallvec![expand(&from, &to.shape), to]) })
}

/// Whether CANN would make a copy with a memcpy instead of a kernel.
pub(crate) fn is_memcpy(work: &Work) -> bool {
    matches!((&work.action, &work.views[..]), (Action::Kernel(Kernel::Cast), [from, to])
        if from.dtype == to.dtype && is_dense(from) && is_dense(to) && to.len() <= 400_000 / to.dtype.size())
}
