//! `aclnnCdist` and its backward.

use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::operand::{FLOATS, Shape, broadcast, expand, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;
use aclnn_kernels::{self as kernels, MAX_RANK, View};

/// The only `compute_mode` that p = 2 may have: differences, and no matrix product.
const WITHOUT_MATRIX_PRODUCT: i64 = 2;
/// A `p` this close to 2 counts as 2.
const P_TOLERANCE: f64 = 1e-6;
/// The backward's way to write an infinite `p`.
const INFINITE_P: f32 = -1.0;
/// The backward adds an axis to its operands.
const MAX_BACKWARD_RANK: usize = MAX_RANK - 1;

/// The batch axes, the number of rows and the row length.
fn split(view: &View) -> Result<(&[usize], usize, usize)> {
    match &view.shape[..] {
        [batch @ .., rows, length] => Ok((batch, *rows, *length)),
        shape => {
            Err(Error::new(ACLNN_INVALID, format!("the shape {shape:?} has fewer than 2 axes")))
        }
    }
}

fn join(batch: &[usize], rows: usize, length: usize) -> Shape {
    batch.iter().copied().chain([rows, length]).collect()
}

pub(crate) fn forward(
    first: &Tensor,
    second: &Tensor,
    p: f32,
    mode: i64,
    out: &Tensor,
) -> Result<Job> {
    let x1 = first.view_of("x1", FLOATS)?;
    let x2 = second.view()?;
    let given = out.view()?;
    same_dtype(&[&x1, &x2, &given])?;
    let (batch1, rows1, m) = split(&x1)?;
    let (batch2, rows2, m2) = split(&x2)?;
    split(&given)?;
    ensure!(m == m2, ACLNN_INVALID, "the rows of x1 have {m} elements, and those of x2 {m2}");
    ensure!(p >= 0.0, ACLNN_INVALID, "p is {p}, not at least 0");
    let is_two = (f64::from(p) - 2.0).abs() < P_TOLERANCE;
    ensure!(
        mode == WITHOUT_MATRIX_PRODUCT || !is_two,
        ACLNN_INVALID,
        "compute_mode is {mode}, and p = 2 needs 2"
    );
    if rows1 == 0 || rows2 == 0 || batch1.contains(&0) || batch2.contains(&0) {
        return Ok(Job::default());
    }
    if m > 0 {
        first.check_storage(&x1)?;
        second.check_storage(&x2)?;
    }
    let batch = broadcast(batch1, batch2)?;
    let out = out.view_for_result(x1.dtype, &join(&batch, rows1, rows2))?;
    let views =
        smallvec![expand(&x1, &join(&batch, rows1, m)), expand(&x2, &join(&batch, rows2, m)), out];
    Ok(Job::kernel(kernels::cdist(p), views))
}

pub(crate) fn backward(
    grad: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    cdist: &Tensor,
    p: f32,
    out: &Tensor,
) -> Result<Job> {
    let inputs = [grad, x1, x2, cdist];
    let [grad, x1, x2, cdist] = inputs.map(|input| input.view_of("an input", FLOATS));
    let (grad, x1, x2, cdist, given) = (grad?, x1?, x2?, cdist?, out.view()?);
    let all = [&grad, &x1, &x2, &cdist, &given];
    same_dtype(&all)?;
    let rank = grad.shape.len();
    let ranks_fit = rank <= MAX_BACKWARD_RANK && all.iter().all(|view| view.shape.len() == rank);
    ensure!(ranks_fit, ACLNN_INVALID, "the five tensors must share one rank, from 2 to 7");
    let (batch1, rows1, m1) = split(&x1)?;
    let (batch2, rows2, m2) = split(&x2)?;
    let batch = broadcast(batch1, batch2)?;
    let m = broadcast(&[m1], &[m2])?[0];
    let forward = join(&batch, rows1, rows2);
    ensure!(
        cdist.shape == forward,
        ACLNN_INVALID,
        "cdist has shape {:?}, not {forward:?}",
        cdist.shape
    );
    same_shape(&grad, &cdist)?;
    same_shape(&x1, &given)?;
    let p = if p == INFINITE_P { f32::INFINITY } else { p };
    ensure!(p >= 0.0 || p.is_nan(), ACLNN_INVALID, "p is {p}, below 0");
    if all.iter().any(|view| view.is_empty()) {
        return Ok(Job::default());
    }
    inputs.iter().zip(all).try_for_each(|(input, view)| input.check_storage(view))?;
    let out = out.view_for_result(x1.dtype, &join(&batch, rows1, m))?;
    // CANN expands each of the four inputs to `[batch.., P, R, M]` in the workspace.
    let factors = forward.iter().copied().chain([m, x1.dtype.size()]);
    let expanded = factors.fold(1, |bytes: u64, factor| bytes.saturating_mul(factor as u64));
    let mut job = Job::kernel(kernels::cdist_backward(p), smallvec![grad, x1, x2, cdist, out]);
    inputs.iter().for_each(|_| job.reserve(expanded));
    job.views[2] = expand(&job.views[2], &join(&batch, rows2, m));
    Ok(job)
}
