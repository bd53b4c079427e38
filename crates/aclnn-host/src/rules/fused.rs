//! `aclnnAddRmsNorm`, and those that CANN generates from operator definitions: `aclnnSwiGlu`, its
//! gradient and `aclnnApplyRotaryPosEmbV2`. Those write densely, whatever the strides of their outputs.

use std::ffi::CStr;

use aclnn_kernels::{self as kernels, DType, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::rules::Job;
use crate::rules::norm::statistics_shape;
use crate::rules::operand::{FLOATS, axis, expand, same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;

/// The longest head that the rope's tiling takes.
const MAX_HEAD_SIZE: usize = 1024;

pub(crate) fn add_rms_norm(
    x1: &Tensor,
    x2: &Tensor,
    gamma: &Tensor,
    eps: f64,
    y_out: &Tensor,
    rstd_out: &Tensor,
    x_out: &Tensor,
) -> Result<Job> {
    // This comes before every check, so outputs with elements stay unwritten.
    if x1.shape.contains(&0) || gamma.shape.contains(&0) {
        return Ok(Job::default());
    }
    let x = x1.view_of("x1", FLOATS)?;
    let [residual, weight, out, sum] = [x2.view()?, gamma.view()?, y_out.view()?, x_out.view()?];
    same_dtype(&[&x, &residual, &weight, &out, &sum])?;
    rstd_out.require_dtype("rstdOut", &[DType::F32])?;
    let axes = weight.shape.len();
    ensure!(!x.shape.is_empty() && axes > 0, ACLNN_INVALID, "x1 or gamma has rank 0");
    [&residual, &out, &sum].into_iter().try_for_each(|view| same_shape(&x, view))?;
    for (tensor, view) in [(x1, &x), (x2, &residual), (gamma, &weight)] {
        tensor.check_storage(view)?;
    }
    if axes > x.shape.len() {
        let message =
            "gamma has a higher rank than x1, so CANN would loop beyond the end of a shape";
        return Err(Error::new(ACLNN_INNER, message).breaks(FindingKind::OutOfBounds));
    }
    ensure!(
        x.shape.ends_with(&weight.shape),
        ACLNN_TILING,
        "gamma's shape {:?} is not the end of {:?}",
        weight.shape,
        x.shape
    );
    ensure!(eps >= 0.0 || eps.is_nan(), ACLNN_TILING, "epsilon is {eps}, below 0");
    let rstd = rstd_out.view_for_result(DType::F32, &statistics_shape(&x.shape, axes))?;
    let views = smallvec![x, residual, weight, out, rstd, sum];
    Ok(Job { inputs: 3, ..Job::kernel(kernels::add_rms_norm(eps as f32), views) })
}

/// The kernel writes half as many elements as `x` has, whatever the shape of `out`.
pub(crate) fn swi_glu(input: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    let x = input.view()?;
    let out = out.view()?;
    same_dtype(&[&x, &out])?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    ensure!(!x.is_empty() && !x.shape.is_empty(), ACLNN_TILING, "x has shape {:?}", x.shape);
    let axis = axis(dim, x.shape.len())?;
    input.check_storage(&x)?;

    // Tiling joins the axis with those after it, and halves that.
    let joined: usize = x.shape[axis..].iter().product();
    ensure!(joined.is_multiple_of(2), ACLNN_TILING, "{:?} cannot be halved at {dim}", x.shape);
    let mut gate = x.clone();
    if !x.shape[axis].is_multiple_of(2) {
        ensure!(x.is_dense(), ACLNN_INVALID, "the host halves an odd axis only of a dense x");
        let shape = x.shape[..axis].iter().copied().chain([joined]).collect();
        gate = View::dense(x.first, x.dtype, &shape);
    }
    gate.shape[axis] /= 2;
    let to_up = gate.strides[axis].wrapping_mul((gate.shape[axis] * x.dtype.size()) as isize);
    let up = View { first: gate.first.wrapping_offset(to_up), ..gate.clone() };
    let written = View::dense(out.first, out.dtype, &gate.shape);
    let count = written.len();

    // Only `x` as a whole is staged, and not its halves.
    let mut job = Job::kernel(kernels::swiglu(), smallvec![x, written.clone()]);
    job.views = smallvec![gate, up, written];
    job.inputs = 2;
    if out.len() < count {
        let cause = format!("the kernel writes {count} elements, and out has {}", out.len());
        job.action = Some(Action::Defect(cause));
    }
    Ok(job)
}

/// The kernel writes as many elements as `x` has, whatever the shape of `out`.
pub(crate) fn swi_glu_grad(y_grad: &Tensor, input: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    let (grad, x, out) = (y_grad.view()?, input.view()?, out.view()?);
    same_dtype(&[&grad, &x, &out])?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    let rank = x.shape.len() as i64;
    let is_usable = !x.is_empty() && (-rank..rank).contains(&dim);
    ensure!(is_usable, ACLNN_TILING, "x has shape {:?}, and dim is {dim}", x.shape);
    let axis = axis(dim, x.shape.len())?;
    let mut doubled = grad.shape.clone();
    if let Some(extent) = doubled.get_mut(axis) {
        *extent *= 2;
    }
    ensure!(
        doubled == x.shape,
        ACLNN_TILING,
        "yGrad {:?} is no half of x {:?}",
        grad.shape,
        x.shape
    );
    y_grad.check_storage(&grad)?;
    input.check_storage(&x)?;

    let written = View::dense(out.first, out.dtype, &x.shape);
    let count = written.len();
    let mut job = Job::kernel(kernels::swiglu_backward(axis), smallvec![grad, x, written]);
    if out.len() < count {
        let cause = format!("the kernel writes {count} elements, and out has {}", out.len());
        job.action = Some(Action::Defect(cause));
    }
    Ok(job)
}

pub(crate) fn apply_rotary_pos_emb(
    query: &Tensor,
    key: &Tensor,
    cos: &Tensor,
    sin: &Tensor,
    layout: i64,
    mode: Option<&CStr>,
) -> Result<Job> {
    let as_if_dense = |view: View| View::dense(view.first, view.dtype, &view.shape);
    let mut views =
        [cos.view()?, sin.view()?, as_if_dense(query.view()?), as_if_dense(key.view()?)];
    same_dtype(&views.each_ref())?;
    if views[2].is_empty() && views[3].is_empty() {
        return Ok(Job::default());
    }
    let are_usable = views.iter().all(|view| view.shape.len() == 4 && !view.is_empty());
    ensure!(are_usable, ACLNN_TILING, "each operand needs elements, and rank 4");
    cos.check_storage(&views[0])?;
    sin.check_storage(&views[1])?;
    let to_batch_tokens_heads = match layout {
        1 => [0, 1, 2, 3],
        2 => [1, 0, 2, 3],
        3 => [0, 2, 1, 3],
        _ => return Err(Error::new(ACLNN_TILING, format!("layout is {layout}, not 1, 2 or 3"))),
    };
    for view in &mut views {
        view.shape = to_batch_tokens_heads.iter().map(|&axis| view.shape[axis]).collect();
        view.strides = to_batch_tokens_heads.iter().map(|&axis| view.strides[axis]).collect();
    }

    let [cos, sin, q, k] = views;
    let [batch, tokens, size] = [0, 1, 3].map(|axis| q.shape[axis]);
    let table = [batch, tokens, 1, size];
    ensure!(
        k.shape[..] == [batch, tokens, k.shape[2], size]
            && cos.shape == sin.shape
            && [1, batch].contains(&cos.shape[0])
            && cos.shape[1..] == table[1..],
        ACLNN_TILING,
        "as BSND, the shapes {:?} do not fit",
        [&q.shape, &k.shape, &cos.shape, &sin.shape]
    );
    let distance = pair_distance(mode, size)?;
    let [cos, sin] = [cos, sin].map(|view| expand(&view, &table));
    let views = smallvec![cos, sin, q.clone(), k.clone(), q, k];
    Ok(Job { inputs: 4, ..Job::kernel(kernels::rope_pair(distance), views) })
}

/// How far apart the two elements of a pair lie, in a head of this size.
fn pair_distance(mode: Option<&CStr>, size: usize) -> Result<usize> {
    let (distance, unit) = match mode.map(CStr::to_bytes) {
        None | Some(b"half") => (size / 2, 2),
        Some(b"quarter") => (size / 4, 4),
        Some(b"interleave") => (1, 2),
        _ => return Err(Error::new(ACLNN_TILING, format!("rotaryMode is {mode:?}"))),
    };
    ensure!(
        size.is_multiple_of(unit) && size <= MAX_HEAD_SIZE,
        ACLNN_TILING,
        "D is {size}, but must be a multiple of {unit} up to {MAX_HEAD_SIZE}"
    );
    Ok(distance)
}
