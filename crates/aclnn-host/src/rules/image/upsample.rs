//! `aclnnUpsampleNearest2d` and `aclnnUpsampleBilinear2d`.

use aclnn_kernels::{self as kernels, Kernel, Sampling, View};
use smallvec::smallvec;

use super::{NHWC, both_planes, output_size, plane_shape, require_images, require_planes_of};
use crate::base::c_types::ACL_FORMAT_NCHW;
use crate::base::error::*;
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::Tensor;

fn checked_planes(input: &Tensor, size: &[i64], out: &Tensor) -> Result<[View; 2]> {
    let (rank, format) = (input.shape.len(), input.format);
    ensure!(
        rank == 4 && [ACL_FORMAT_NCHW, NHWC].contains(&format),
        ACLNN_INVALID,
        "self has rank {rank} and format {format}, but must be NCHW or NHWC of rank 4"
    );
    let [x, out] = both_planes(input, out)?;
    require_planes_of(output_size(size)?, &x, &out)?;
    Ok([x, out])
}

/// The kernel writes a dense `output` itself. CANN's final copy then has one address for its source and
/// its destination, and such a call can be neither cached nor repeated.
fn job(kernel: Kernel, input: &Tensor, output: &Tensor, [x, out]: [View; 2]) -> Result<Job> {
    if x.is_empty() || out.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&input.view()?)?;
    let is_dense = output.view()?.is_dense();
    let caching = if is_dense { Caching::Never } else { Caching::ByArguments };
    Ok(Job { caching, is_memcpy: is_dense, ..Job::kernel(kernel, smallvec![x, out]) })
}

pub(crate) fn nearest(input: &Tensor, size: &[i64], output: &Tensor) -> Result<Job> {
    let [x, out] = checked_planes(input, size, output)?;
    require_images(&x)?;
    ensure!(!size.contains(&0), ACLNN_INVALID, "outputSize is {size:?}");
    let (from, to) = (plane_shape(&x), plane_shape(&out));
    let sampling = |axis: usize| Sampling { step: from[axis] as f32 / to[axis] as f32, shift: 0.0 };
    job(kernels::resize_nearest([0, 1].map(sampling)), input, output, [x, out])
}

/// It takes an input without rows or columns, and then leaves `output` unwritten.
pub(crate) fn bilinear(
    input: &Tensor,
    size: &[i64],
    aligns_corners: bool,
    scale_down: f64,
    scale_across: f64,
    output: &Tensor,
) -> Result<Job> {
    let [x, out] = checked_planes(input, size, output)?;
    let scales = [scale_down, scale_across];
    ensure!(!scales.iter().any(|&scale| scale < 0.0), ACLNN_INVALID, "the scales are {scales:?}");
    let sampling = |axis: usize| {
        let (from, to) = (plane_shape(&x)[axis] as f32, plane_shape(&out)[axis] as f32);
        if aligns_corners {
            let step = if to > 1.0 { (from - 1.0) / (to - 1.0) } else { 0.0 };
            return Sampling { step, shift: 0.0 };
        }
        let step = if scales[axis] > 0.0 { 1.0 / scales[axis] as f32 } else { from / to };
        Sampling { step, shift: 0.5 }
    };
    job(kernels::resize_bilinear([0, 1].map(sampling)), input, output, [x, out])
}
