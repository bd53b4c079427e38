//! `aclnnInplaceRandomWithoutFromToTensor`.

use aclnn_kernels as kernels;
use aclnn_kernels::DType::*;
use smallvec::smallvec;

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

pub(crate) fn whole_numbers(
    out: &Tensor,
    seed: &Tensor,
    offset: &Tensor,
    host_offset: i64,
) -> Result<Job> {
    let view = out.view()?;
    if view.is_empty() {
        return Ok(Job::default());
    }
    out.check_storage(&view)?;
    let seed = seed.view_of("seedTensor", &[I64])?;
    let offset = offset.view_of("offsetTensor", &[I64])?;
    // That release aims its final copy at its own dense copy of the tensor.
    let can_write = view.is_dense() || !context::presents(Release::V9_1_0);
    ensure!(can_write, ACLNN_INNER_STEP, "selfRef is not contiguous");
    if seed.len() != 1 || offset.len() != 1 {
        // Only the kernel's tiling checks this, and phase 1 discards its refusal.
        let error =
            Error::new(ACLNN_INNER_STEP, "a seed or an offset is not one number".to_owned());
        return Ok(Job { late_error: Some(error), ..Job::default() });
    }
    // A float's range includes the power of two that ends its whole numbers.
    let modulus = match view.dtype {
        F32 => (1 << 24) + 1,
        F16 => (1 << 11) + 1,
        Bf16 => (1 << 8) + 1,
        Bool => 2,
        I8 => 1 << 7,
        U8 => 1 << 8,
        I16 => 1 << 15,
        _ => 1 << 31,
    };
    let on_ai_cpu = view.dtype == F64 || ai_cpu::reads(&view);
    let kernel = kernels::random_whole_numbers(modulus, host_offset);
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![seed, offset, view]) })
}
