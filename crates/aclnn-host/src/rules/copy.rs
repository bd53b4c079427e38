//! `aclnnCast` and `aclnnInplaceCopy`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, View};
use smallvec::smallvec;

use crate::base::dtype;
use crate::base::error::*;
use crate::rules::operand::{FLOATS, broadcast, expand, same_shape};
use crate::rules::{Job, ai_cpu, staging};
use crate::state::data::descriptor::Tensor;

/// Up to this size, CANN copies between dense tensors with a memcpy instead of a kernel.
const MAX_MEMCPY_BYTES: usize = 400_000;

pub(crate) fn cast(input: &Tensor, dtype: i32, out: &Tensor) -> Result<Job> {
    let x = input.any_view()?;
    let dtype = dtype::from_code(dtype)?;
    ensure!(x.dtype != F8E8M0 && dtype != F8E8M0, ACLNN_INVALID, "F8E8M0 can only be copied");
    same_shape(&x, &out.any_view()?)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    let out = out.view_for_result(dtype, &x.shape)?;
    convert(x, out)
}

pub(crate) fn copy(out: &Tensor, source: &Tensor) -> Result<Job> {
    let to = out.any_view()?;
    let from = source.any_view()?;
    let fits = broadcast(&to.shape, &from.shape)? == to.shape;
    ensure!(fits, ACLNN_INVALID, "{:?} does not broadcast to {:?}", from.shape, to.shape);
    if to.is_empty() {
        return Ok(Job::default());
    }
    source.check_storage(&from)?;
    convert(from, to)
}

/// Whether CANN copies between these views of one shape without a kernel.
pub(super) fn is_memcpy(from: &View, to: &View) -> bool {
    from.dtype == to.dtype
        && from.is_dense()
        && to.is_dense()
        && to.len() <= MAX_MEMCPY_BYTES / to.dtype.size()
}

/// CANN makes `from` dense, casts it, broadcasts it and copies it into `to`.
pub(super) fn convert(from: View, to: View) -> Result<Job> {
    require_cast(from.dtype, to.dtype)?;
    staging::check_write(&to)?;
    let on_ai_cpu = ai_cpu::reads(&from)
        || ai_cpu::casts(from.dtype, to.dtype)
        || (from.shape != to.shape && ai_cpu::broadcasts(to.dtype))
        || ai_cpu::writes(&to);
    let from = expand(&from, &to.shape);
    let is_dense_copy = from.is_dense() && to.is_dense();
    let is_memcpy = is_memcpy(&from, &to);
    // The vector kernel for larger dense copies lacks this type.
    let on_ai_cpu = on_ai_cpu || (to.dtype == F8E8M0 && is_dense_copy && !is_memcpy);
    Ok(Job { on_ai_cpu, is_memcpy, ..Job::kernel(kernels::cast(), smallvec![from, to]) })
}

/// A one-byte float has kernels only to and from f32, f16 and bf16, and e8m0 has none.
pub(super) fn require_cast(from: DType, to: DType) -> Result {
    let has_kernel = match (from, to) {
        _ if from == to => true,
        (F8E8M0, _) | (_, F8E8M0) => false,
        _ if from.is_one_byte_float() => FLOATS.contains(&to),
        _ if to.is_one_byte_float() => FLOATS.contains(&from),
        _ => true,
    };
    ensure!(has_kernel, ACLNN_INNER_STEP, "CANN has no cast from {from:?} to {to:?}");
    ensure!(
        from.casts_to(to),
        ACLNN_INVALID,
        "the host runtime does not compute the cast from {from:?} to {to:?}"
    );
    Ok(())
}
