//! `aclnnDropoutGenMaskV2Tensor` and `aclnnDropoutDoMask`.

use aclnn_kernels::{self as kernels, DType, Number, View};
use half::{bf16, f16};
use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::operand::{FLOATS, require_probability, same_shape};
use crate::rules::promotion::require_can_cast;
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;

/// A mask has a bit for each element, in whole groups of this many.
const BITS_PER_GROUP: u64 = 128;

fn mask_bytes(elements: u64) -> u64 {
    elements.div_ceil(BITS_PER_GROUP) * (BITS_PER_GROUP / u8::BITS as u64)
}

/// CANN's test for the probabilities that need no mask.
fn is_nearly(prob: f64, value: f64) -> bool {
    (prob - value).abs() <= f64::EPSILON
}

fn filled(out: View, value: i64) -> Job {
    Job::kernel(kernels::fill(Number::Int(value)), smallvec![out])
}

/// `prob` is the chance of a 0. Ascend950 ignores its dtype.
pub(crate) fn generate_mask(
    shape: &[i64],
    prob: f64,
    seed: &Tensor,
    offset: &Tensor,
    host_offset: i64,
    _prob_dtype: i32,
    out: &Tensor,
) -> Result<Job> {
    let out = out.view()?;
    require_probability(prob)?;
    let elements = shape.iter().fold(1u64, |count, &extent| count.wrapping_mul(extent as u64));
    let needed = mask_bytes(elements);
    let given = out.len() as u64;
    ensure!(given == needed, ACLNN_INVALID, "out has {given} bytes, not {needed}");
    if out.is_empty() {
        return Ok(Job::default());
    }
    if is_nearly(prob, 0.0) {
        return Ok(filled(out, u8::MAX.into()));
    }
    if is_nearly(prob, 1.0) {
        return Ok(filled(out, 0));
    }

    // CANN tests none of the following.
    let (seed, offset) = (seed.any_view()?, offset.any_view()?);
    let is_one_i64 = |view: &View| view.dtype == DType::I64 && view.len() == 1;
    let defect = if !is_one_i64(&seed) || !is_one_i64(&offset) {
        Some("the kernel reads one i64 from each of seedTensor and offsetTensor")
    } else if elements > u32::MAX.into() {
        Some("the kernel counts the elements in 32 bits")
    } else {
        None
    };
    let kernel = kernels::dropout_mask((1.0 - prob) as f32, host_offset as u64);
    let mut job = Job::kernel(kernel, smallvec![seed, offset, out]);
    if let Some(cause) = defect {
        job.action = Some(Action::Defect(cause.into()));
    }
    Ok(job)
}

/// An empty mask leaves `out` unwritten.
pub(crate) fn apply_mask(input: &Tensor, mask: &Tensor, prob: f64, out: &Tensor) -> Result<Job> {
    if input.shape.contains(&0) || mask.shape.contains(&0) {
        return Ok(Job::default());
    }
    let x = input.view_of("self", FLOATS)?;
    let bits = mask.view_of("mask", &[DType::U8])?;
    let out = out.view()?;
    require_can_cast("the result", x.dtype, out.dtype)?;
    require_probability(prob)?;
    same_shape(&x, &out)?;
    let needed = mask_bytes(x.len() as u64);
    let given = bits.len() as u64;
    ensure!(given >= needed, ACLNN_INVALID, "mask has {given} bytes, not {needed}");
    input.check_storage(&x)?;
    mask.check_storage(&bits)?;

    // The kernel gets the share that is kept in the dtype of `self`, and compares again.
    let keep = (1.0 - prob) as f32;
    let keep = match x.dtype {
        DType::F16 => f16::from_f32(keep).into(),
        DType::Bf16 => bf16::from_f32(keep).into(),
        _ => keep,
    };
    Ok(if is_nearly(keep.into(), 1.0) {
        Job::kernel(kernels::cast(), smallvec![x, out])
    } else if is_nearly(keep.into(), 0.0) {
        filled(out, 0)
    } else {
        Job::kernel(kernels::dropout(1.0 / keep), smallvec![bits, x, out])
    })
}
