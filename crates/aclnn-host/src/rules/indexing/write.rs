//! `aclnnIndexAdd`, `aclnnInplaceIndexCopy` and `aclnnEmbeddingDenseBackward`.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, Indexing, Stray, Transfer, View};
use smallvec::smallvec;

use super::{along, with_an_axis};
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::{axis, dense_bytes, same_dtype, same_shape};
use crate::rules::{Caching, Job, ai_cpu};
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::data::work::Action;
use crate::state::machine::context;

/// Checks that `source` is `x` with an element for each index along the axis. Both have an axis.
fn check_source(x: &View, axis: usize, index: &View, source: &View) -> Result {
    ensure!(index.shape.len() <= 1, ACLNN_INVALID, "index has shape {:?}", index.shape);
    let mut shape = x.shape.clone();
    shape[axis] = index.len();
    let actual = &source.shape;
    ensure!(*actual == shape, ACLNN_INVALID, "source has shape {actual:?}, not {shape:?}");
    Ok(())
}

/// A kernel that updates `x` itself. If that is dense, CANN's final copy has one address for its
/// source and its destination, and such a call can be neither cached nor repeated.
fn in_place(indexing: Indexing, index: View, source: View, x: View) -> Job {
    let is_dense = x.is_dense();
    let on_ai_cpu = ai_cpu::reads(&source) || ai_cpu::writes(&x);
    let job = Job::kernel(kernels::indexing(indexing), smallvec![index, source, x]);
    let caching = if is_dense { Caching::Never } else { Caching::ByArguments };
    Job { on_ai_cpu, caching, is_memcpy: is_dense, ..job }
}

pub(crate) fn index_add(
    input: &Tensor,
    dim: i64,
    indices: &Tensor,
    terms: &Tensor,
    alpha: Scalar,
    out: &Tensor,
) -> Result<Job> {
    let x = input.view()?;
    let index = indices.view()?;
    let source = with_an_axis(terms.any_view()?);
    let out = out.any_view()?;
    same_dtype(&[&x, &source, &out])?;
    same_shape(&x, &out)?;
    let axis = axis(dim, x.shape.len())?;
    // CANN lets -1 through for rank 0, and then finds no such axis in `source`.
    ensure!(dim == 0 || !x.shape.is_empty(), ACLNN_INVALID, "dim is -1, and self has rank 0");
    let (x, out) = (with_an_axis(x), with_an_axis(out));
    check_source(&x, axis, &index, &source)?;
    // With no indices, `out` does not even become a copy of `self`.
    if x.is_empty() || source.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    terms.check_storage(&source)?;
    indices.check_storage(&index)?;

    let is_on_ai_cpu = x.dtype == F64;
    let index = along(&index, axis, x.shape.len());
    let alpha = alpha.value;
    let indexing = |transfer| Indexing { transfer, axis, stray: Stray::Fails };
    let mut job = if x == out {
        in_place(indexing(Transfer::Add { alpha }), index, source, x)
    } else if x.is_dense() {
        // The kernel is handed `self` uncopied, so that is an output too, although it is `const`.
        let kernel = kernels::indexing(indexing(Transfer::AddThenCopy { alpha }));
        Job { inputs: 2, ..Job::kernel(kernel, smallvec![index, source, x, out]) }
    } else {
        let kernel = kernels::indexing(indexing(Transfer::CopyThenAdd { alpha }));
        Job::kernel(kernel, smallvec![index, source, x, out])
    };
    job.on_ai_cpu |= is_on_ai_cpu;
    Ok(job)
}

pub(crate) fn index_copy(
    target: &Tensor,
    dim: i64,
    indices: &Tensor,
    rows: &Tensor,
) -> Result<Job> {
    let x = target.view()?;
    let index = indices.view()?;
    let source = with_an_axis(rows.any_view()?);
    same_dtype(&[&x, &source])?;
    let axis = axis(dim, x.shape.len())?;
    let x = with_an_axis(x);
    check_source(&x, axis, &index, &source)?;
    if x.is_empty() || index.is_empty() {
        return Ok(Job::default());
    }
    target.check_storage(&x)?;
    indices.check_storage(&index)?;
    rows.check_storage(&source)?;

    // Only the kernel for the first axis tests the range. For another axis, 9.0.0 transposes all
    // of the target to use that kernel, and the later releases have an unguarded one.
    let transposes = axis != 0 && context::presents(Release::V9_0_0);
    let is_guarded = axis == 0 || transposes;
    let is_on_ai_cpu = is_guarded && matches!(x.dtype, Bool | I16 | F64);
    let bytes = dense_bytes(&x);
    let stray = if is_guarded { Stray::Ignored } else { Stray::WrapsOrFails };
    let index = along(&index, axis, x.shape.len());
    let mut job = in_place(Indexing { transfer: Transfer::Put, axis, stray }, index, source, x);
    job.on_ai_cpu |= is_on_ai_cpu;
    if transposes {
        job.reserve(bytes);
        job.caching = Caching::ByArguments;
        job.is_memcpy = false;
    }
    Ok(job)
}

pub(crate) fn embedding_backward(
    terms: &Tensor,
    indices: &Tensor,
    rows: u64,
    padding: u64,
    averages: bool,
    table: &Tensor,
) -> Result<Job> {
    let (grad, index, out) = (terms.view()?, indices.view()?, table.view()?);
    let Some(&len) = grad.shape.last() else {
        return Err(Error::new(ACLNN_INVALID, "grad has rank 0"));
    };
    ensure!(
        len == 0 || grad.len() / len == index.len(),
        ACLNN_INVALID,
        "grad {:?} has no row for each of the indices {:?}",
        grad.shape,
        index.shape
    );
    let shape = [rows as usize, len];
    ensure!(out.shape[..] == shape, ACLNN_INVALID, "out has shape {:?}, not {shape:?}", out.shape);
    [terms, indices, table].into_iter().try_for_each(Tensor::require_plain_format)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    if grad.is_empty() {
        return Ok(Job::zeros(smallvec![out]));
    }
    terms.check_storage(&grad)?;
    indices.check_storage(&index)?;
    let kernel = kernels::embedding_backward(usize::try_from(padding).ok(), averages);
    let is_lost = context::presents(Release::V9_0_0) && takes_over_64_cores(index.len(), shape);
    let mut job = Job::kernel(kernel, smallvec![index, grad, out]);
    if is_lost {
        let cause = "on a chip with 72 vector cores, the sums of only 64 are joined";
        job.action = Some(Action::Defect(cause.into()));
    }
    Ok(job)
}

/// Whether CANN picks the kernel that shares out sorted indices, and has enough of them for 65 cores.
fn takes_over_64_cores(indices: usize, [rows, len]: [usize; 2]) -> bool {
    const FEWEST_FOR_A_CORE: usize = 32;
    const WIDE: usize = 2048;
    let sorts = indices > len || (len > WIDE && rows > 5 * len);
    sorts && indices > 64 * FEWEST_FOR_A_CORE
}
