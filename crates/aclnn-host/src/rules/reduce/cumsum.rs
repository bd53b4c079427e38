//! `aclnnCumsum`.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, View};
use smallvec::smallvec;

use crate::base::dtype;
use crate::base::error::*;
use crate::rules::operand::{axis, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;

/// The most cores that CANN's kernel uses.
const CORES: usize = 64;
/// An axis of this length fits the buffer of one core, whatever the other axes are.
const SHORT_AXIS: usize = 256;

/// It casts `self`, of any dtype, to the output's first.
pub(crate) fn cumsum(input: &Tensor, dim: i64, dtype: i32, out: &Tensor) -> Result<Job> {
    let (x, out) = (input.view()?, out.view()?);
    let compute = dtype::from_code(dtype)?;
    ensure!(out.dtype == compute, ACLNN_INVALID, "out is {:?}, not {compute:?}", out.dtype);
    same_shape(&x, &out)?;
    let axis = axis(dim, x.shape.len())?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    let on_ai_cpu = matches!(compute, I16 | F64)
        || ai_cpu::reads(&x)
        || ai_cpu::casts(x.dtype, compute)
        || ai_cpu::writes(&out);
    let kernel = match piece_len(&x, axis) {
        Some(len) if matches!(compute, F16 | Bf16) => kernels::cumsum_in_pieces(compute, len),
        _ => kernels::cumsum(compute),
    };
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![x, out]) }.along(axis))
}

/// The length of each core's piece, if CANN may share `axis` among cores. It does that for a long
/// axis when the others leave half of the cores idle. The exact limits depend on the chip's buffers,
/// so this errs toward sharing.
fn piece_len(x: &View, axis: usize) -> Option<usize> {
    let len = *x.shape.get(axis)?;
    let cores = CORES / x.shape[..axis].iter().product::<usize>();
    (len > SHORT_AXIS && cores >= 2).then(|| len.div_ceil(cores))
}
