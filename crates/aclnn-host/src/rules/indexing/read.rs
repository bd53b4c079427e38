//! `aclnnIndexSelect`, `aclnnGather` and `aclnnEmbedding`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Indexing, MAX_RANK, Stray, Transfer, View};
use smallvec::smallvec;

use super::{INDEX_DTYPES, along, unit_axes, with_an_axis};
use crate::base::error::*;
use crate::rules::operand::{Shape, axis, same_dtype, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;

/// Embedding tests the range of its indices only for rows of this many bytes, and then only for
/// [`LEAST_GUARDED_INDICES`] of them.
const LEAST_GUARDED_ROW_BYTES: usize = 2048;
const LEAST_GUARDED_INDICES: usize = 32;

fn take(index: View, table: View, out: View, axis: usize, stray: Stray) -> Job {
    let on_ai_cpu = ai_cpu::reads(&table) || ai_cpu::writes(&out);
    let kernel = kernels::indexing(Indexing { transfer: Transfer::Take, axis, stray });
    Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![index, table, out]) }
}

pub(crate) fn index_select(
    input: &Tensor,
    dim: i64,
    indices: &Tensor,
    out: &Tensor,
) -> Result<Job> {
    let x = input.view_of("self", &DType::ARITHMETIC)?;
    let index = indices.view_of("index", INDEX_DTYPES)?;
    ensure!(out.dtype == input.dtype, ACLNN_INVALID, "out has another dtype than self");
    let is_scalar = x.shape.is_empty();
    ensure!(!is_scalar || out.shape.is_empty(), ACLNN_INVALID, "self has rank 0, and out does not");
    let axis = axis(dim, x.shape.len())?;
    ensure!(index.shape.len() <= 1, ACLNN_INVALID, "index has shape {:?}", index.shape);
    // Even an `out` that has elements is then neither checked nor written.
    if x.is_empty() || index.is_empty() {
        return Ok(Job::default());
    }
    let table = with_an_axis(x);
    let mut shape = table.shape.clone();
    shape[axis] = index.len();
    if !is_scalar {
        let actual = out.any_view()?.shape;
        ensure!(actual == shape, ACLNN_INVALID, "out has shape {actual:?}, not {shape:?}");
    }
    input.check_storage(&table)?;
    indices.check_storage(&index)?;
    let out = out.view_for_result(table.dtype, &shape)?;
    let is_on_ai_cpu = matches!(table.dtype, U32 | U64);
    let mut job = take(along(&index, axis, shape.len()), table, out, axis, Stray::Ignored);
    job.on_ai_cpu |= is_on_ai_cpu;
    Ok(job)
}

pub(crate) fn gather(input: &Tensor, dim: i64, indices: &Tensor, out: &Tensor) -> Result<Job> {
    let table = with_an_axis(input.any_view()?);
    ensure!(table.dtype != HiFloat8, ACLNN_INVALID, "self is HiFloat8");
    let (index, result) = (indices.any_view()?, out.any_view()?);
    if !index.is_empty() {
        indices.view_of("index", INDEX_DTYPES)?;
    }
    same_dtype(&[&table, &result])?;
    same_shape(&index, &result)?;
    let (index, result) = (with_an_axis(index), with_an_axis(result));
    let table_shape = &table.shape;
    let index_shape = &index.shape;
    ensure!(
        table_shape.len() == index_shape.len(),
        ACLNN_INVALID,
        "{table_shape:?} and {index_shape:?} differ in rank"
    );
    let axis = axis(dim, table_shape.len())?;
    if index.is_empty() {
        return Ok(Job::default());
    }
    let least_extent = |other| if other == axis { 1 } else { index_shape[other] };
    let fits = (0..table_shape.len()).all(|other| table_shape[other] >= least_extent(other));
    ensure!(
        fits,
        ACLNN_INVALID,
        "index {index_shape:?} does not fit self {table_shape:?} along axis {axis}"
    );
    // Only f64 has its strided inputs staged, and so checked, and it runs on the AI CPU.
    let on_ai_cpu = table.dtype == F64;
    if on_ai_cpu {
        input.check_storage(&table)?;
        indices.check_storage(&index)?;
    }
    Ok(Job { on_ai_cpu, ..take(index, table, result, axis, Stray::Fails) })
}

pub(crate) fn embedding(weight: &Tensor, indices: &Tensor, out: &Tensor) -> Result<Job> {
    let table = weight.view()?;
    let index = indices.view()?;
    let result = out.any_view()?;
    same_dtype(&[&table, &result])?;
    let out_shape = &result.shape;
    let index_shape = &index.shape;
    let has_one_more_axis =
        out_shape.split_last().is_some_and(|(_, leading)| leading == &index_shape[..]);
    ensure!(
        has_one_more_axis,
        ACLNN_INVALID,
        "out {out_shape:?} is not indices {index_shape:?} and an axis"
    );
    // Even an `out` that has elements is then left unwritten.
    if table.is_empty() || index.is_empty() {
        return Ok(Job::default());
    }

    // The result has the axes of the indices and then those of a row. Nothing has compared a row
    // with `out` so far.
    let row_shape = table.shape.get(1..).unwrap_or_default();
    let has_rows = !table.shape.is_empty() && index_shape.len() + row_shape.len() <= MAX_RANK;
    ensure!(has_rows, ACLNN_INNER_STEP, "weight has shape {:?}", table.shape);
    let shape: Shape = index_shape.iter().chain(row_shape).copied().collect();
    out.view_for_result(table.dtype, &shape)?;
    let is_staged = table.shape.len() != 2 || index.shape.len() != 2 || !result.is_dense();
    if is_staged {
        weight.check_storage(&table)?;
        indices.check_storage(&index)?;
    }
    let row_len: usize = row_shape.iter().product();
    let is_large = row_len * table.dtype.size() >= LEAST_GUARDED_ROW_BYTES
        && index.len() >= LEAST_GUARDED_INDICES;
    let is_strided = !table.is_dense() || !index.is_dense();
    let is_read_in_place = is_strided && !is_staged;
    let is_guarded = table.shape.len() != 2 || is_large && !is_read_in_place;
    let stray = if is_guarded { Stray::Ignored } else { Stray::Fails };
    let [index, table, result] = in_one_rank(index, &table, result);
    Ok(take(index, table, result, 0, stray))
}

/// Embedding's operands with axes of extent 1 put in, so that all have the rank of `out`, and the
/// table's rows are chosen along the first axis.
fn in_one_rank(index: View, table: &View, mut out: View) -> [View; 3] {
    if index.shape.is_empty() {
        out.shape.insert(0, 1);
        out.strides.insert(0, 0);
    }
    let mut index = with_an_axis(index);
    index.shape.push(1);
    index.strides.push(0);
    let last = out.shape.len() - 1;
    let mut rows = unit_axes(table, last + 1);
    (rows.shape[0], rows.strides[0]) = (table.shape[0], table.strides[0]);
    // A table of another rank than 2 has come this far only with rows of one element.
    if let [_, stride] = table.strides[..] {
        (rows.shape[last], rows.strides[last]) = (table.shape[1], stride);
    }
    [index, rows, out]
}
