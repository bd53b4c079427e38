//! `aclnnMatmul`, and what `aclnnAddmm` shares with it.

use aclnn_kernels::DType::{self, F16, F32};
use aclnn_kernels::{self as kernels, Addend, Product, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::{Shape, broadcast, dense_bytes, expand};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

const MAX_RANK: usize = 6;
/// The highest `cubeMathType`. The host computes in full `f32` where 1 and 3 allow less.
const LAST_MATH_TYPE: i8 = 4;
/// The `cubeMathType` that rounds the factors to f16, unless both are bf16.
const USE_F16: i8 = 2;
/// What the matrix kernels ask for on top of the usual workspace.
pub(super) const CUBE_WORKSPACE: u64 = 4 << 20;

pub(crate) fn matmul(first: &Tensor, second: &Tensor, out: &Tensor, math_type: i8) -> Result<Job> {
    let a = first.view()?;
    let b = second.view()?;
    let out = out.view()?;
    let mut product = plain_product(&a, &b, out.dtype, math_type)?;
    let ranks = [a.shape.len(), b.shape.len()];
    let ranks_fit = ranks.iter().all(|rank| (1..=MAX_RANK).contains(rank));
    ensure!(ranks_fit, ACLNN_INVALID, "the ranks are {ranks:?}, not from 1 to {MAX_RANK}");

    let left = if ranks[0] == 1 { with_unit_axis(&a, 0) } else { a.clone() };
    let right = if ranks[1] == 1 { with_unit_axis(&b, 1) } else { b.clone() };
    let (left_batch, rows, depth) = split(&left);
    let (right_batch, lines, columns) = split(&right);
    ensure!(depth == lines, ACLNN_INVALID, "self has {depth} columns, and mat2 {lines} rows");
    let batch = broadcast(left_batch, right_batch)?;

    if a.is_empty() || b.is_empty() {
        // The shape of `out` is not looked at.
        return Ok(if out.is_empty() { Job::default() } else { Job::zeros(smallvec![out]) });
    }
    if ranks == [1, 1] {
        // Two vectors go to a kernel of their own, which knows no math type and no wider result.
        product.factors = if a.dtype == b.dtype { a.dtype } else { F32 };
        product.product = product.factors;
    }
    // `self` is folded or given more axes if only one factor has batch axes, which takes a copy.
    let is_a_reshaped = (ranks[0] > 2) != (ranks[1] > 2);
    let staged = [
        staged_bytes(first, &a, !is_a_reshaped && is_transposed(first))?,
        staged_bytes(second, &b, is_transposed(second))?,
        widened_bytes(&a, product.factors),
        widened_bytes(&b, product.factors),
    ];

    let join = |rows, columns| batch.iter().copied().chain([rows, columns]).collect::<Shape>();
    let shape = join(rows, columns);
    let count = shape.iter().try_fold(1, |count: usize, &extent| count.checked_mul(extent));
    ensure!(
        count == Some(out.len()),
        ACLNN_INNER_STEP,
        "the product has the shape {shape:?}, which cannot be reshaped to {:?}",
        out.shape
    );
    let mut views = [
        expand(&left, &join(rows, depth)),
        expand(&right, &join(depth, columns)),
        reshaped(out, &shape),
    ];
    if views[2].shape == shape {
        fold_batches_into_rows(&mut views);
    }
    let late_error = (ranks[0] == 3 && ranks[1] <= 2 && a.dtype == b.dtype)
        .then(|| check_rows_in_place(first, &a).err())
        .flatten();
    Ok(Job { late_error, ..job(product, views.into_iter().collect(), &staged) })
}

/// From 9.2.0-beta.2, CANN reads in place a batch of matrices that is narrowed along its rows and
/// its columns. Some of its kernels then take the rows to have no gaps, and read the wrong elements.
fn check_rows_in_place(tensor: &Tensor, view: &View) -> Result {
    let (&[batches, rows, columns], &[batch_stride, row_stride, 1]) =
        (&tensor.shape[..], &tensor.strides[..])
    else {
        return Ok(());
    };
    let is_in_place = context::release().is_none_or(|release| release >= Release::V9_2_0Beta2)
        && rows > 1
        && columns > 1
        && row_stride > 0
        && batches.checked_mul(batch_stride) == Some(tensor.storage)
        && tensor.is_slice(view);
    if is_in_place && columns < row_stride && rows < batch_stride / row_stride {
        let message = "self is narrowed on its last two axes, so CANN may read the wrong elements";
        return Err(Error::new(ACLNN_INNER, message).breaks(FindingKind::OutOfBounds));
    }
    Ok(())
}

/// `a · b`, with the roundings that CANN makes for these dtypes.
pub(super) fn plain_product(a: &View, b: &View, out: DType, math_type: i8) -> Result<Product> {
    ensure!(
        (0..=LAST_MATH_TYPE).contains(&math_type),
        ACLNN_INVALID,
        "cubeMathType is {math_type}, not from 0 to {LAST_MATH_TYPE}"
    );
    let are_alike_halves = a.dtype == b.dtype && a.dtype != F32;
    let factors = match math_type {
        _ if are_alike_halves => a.dtype,
        USE_F16 => F16,
        _ => F32,
    };
    let keeps_f32 = are_alike_halves && out == F32 && widens_halves();
    let product = if keeps_f32 { F32 } else { factors };
    Ok(Product { factors, product, alpha: 1.0, addend: Addend::None })
}

/// Whether a product of halves can stay in f32. 9.0.0 rounds it to their dtype, whatever `out` is.
pub(super) fn widens_halves() -> bool {
    !context::presents(Release::V9_0_0)
}

/// The job of a product whose last view is its output. `staged` has the bytes of each input's copy.
pub(super) fn job(product: Product, views: Views, staged: &[u64]) -> Job {
    // Only the output's strides tell whether it is staged.
    let out = views[views.len() - 1..].iter().cloned().collect();
    let inputs = views.len() - 1;
    let mut job = Job { views, inputs, ..Job::kernel(kernels::product(product), out) };
    job.reserve(CUBE_WORKSPACE);
    staged.iter().for_each(|&bytes| job.reserve(bytes));
    job
}

/// The bytes of the dense copy that CANN makes of an input, unless it `is_read_in_place`.
pub(super) fn staged_bytes(tensor: &Tensor, view: &View, is_read_in_place: bool) -> Result<u64> {
    if is_read_in_place || view.is_dense() {
        return Ok(0);
    }
    tensor.check_storage(view)?;
    Ok(dense_bytes(view))
}

/// The bytes of the copy in which CANN casts a whole factor to the dtype of the product.
fn widened_bytes(factor: &View, dtype: DType) -> u64 {
    if factor.dtype == dtype { 0 } else { dense_bytes(&View { dtype, ..factor.clone() }) }
}

/// Whether the strides are exactly those of a dense tensor whose last two axes were swapped. Even
/// those of axes with one element count.
pub(super) fn is_transposed(tensor: &Tensor) -> bool {
    let ([batch @ .., rows, columns], [batch_strides @ .., down, across]) =
        (&tensor.shape[..], &tensor.strides[..])
    else {
        return false;
    };
    let follows = |size: i64, (&extent, &stride): (&i64, &i64)| {
        (stride == size).then(|| size.saturating_mul(extent))
    };
    let mut batch_axes = batch.iter().zip(batch_strides).rev();
    *down == 1 && across == rows && batch_axes.try_fold(rows * columns, follows).is_some()
}

fn with_unit_axis(view: &View, axis: usize) -> View {
    let mut view = view.clone();
    view.shape.insert(axis, 1);
    view.strides.insert(axis, 0);
    view
}

/// The batch axes, rows and columns of a view of rank 2 or more.
fn split(view: &View) -> (&[usize], usize, usize) {
    let (batch, matrix) = view.shape.split_at(view.shape.len() - 2);
    (batch, matrix[0], matrix[1])
}

/// `out` in a shape with as many elements, if it is dense or only axes of extent 1 differ. Any
/// other is left to the kernel.
fn reshaped(out: View, shape: &Shape) -> View {
    if out.is_dense() {
        return View::dense(out.first, out.dtype, shape);
    }
    let mut long_axes = out.shape.iter().zip(&out.strides).filter(|&(&extent, _)| extent != 1);
    let stride_of = |&extent: &usize| match extent {
        1 => Some(0),
        _ => long_axes.next().filter(|&(&own, _)| own == extent).map(|(_, &stride)| stride),
    };
    match shape.iter().map(stride_of).collect() {
        Some(strides) => View { shape: shape.clone(), strides, ..out },
        None => out,
    }
}

/// Makes one tall product of the batches that share their `b`, as far as the strides allow.
fn fold_batches_into_rows([a, b, out]: &mut [View; 3]) {
    while let Some(batch) = a.shape.len().checked_sub(3) {
        let (count, rows) = (a.shape[batch], a.shape[batch + 1]);
        let continues_rows = |view: &View| {
            rows == 1 || view.strides[batch] == view.strides[batch + 1].wrapping_mul(rows as isize)
        };
        let folds = count == 1 || b.strides[batch] == 0 && continues_rows(a) && continues_rows(out);
        if !folds {
            return;
        }
        for view in [&mut *a, &mut *out] {
            view.shape.remove(batch);
            view.shape[batch] = count * rows;
            view.strides.remove(if rows == 1 { batch + 1 } else { batch });
        }
        b.shape.remove(batch);
        b.strides.remove(batch);
    }
}
