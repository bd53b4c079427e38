//! The quantisers: `aclnnDynamicQuantV2`, and the two that CANN generates from operator definitions,
//! `aclnnDynamicBlockQuant` and `aclnnDynamicMxQuant`. Those write densely, whatever the strides.
//!
//! The host computes the symmetric 8-bit forms along the last axis, of dense tensors or of matrices.

use std::ffi::CStr;

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Quantizer, ScaleRule, View};
use smallvec::smallvec;

use crate::base::dtype;
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::Job;
use crate::rules::operand::{Shape, require_among};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

pub(super) const FP8: &[DType] = &[F8E4M3, F8E5M2];

/// A view as a matrix with this many rows.
pub(super) fn as_matrix(view: View, rows: usize) -> Result<View> {
    let shape: Shape = [rows, view.len() / rows].into_iter().collect();
    if view.shape == shape {
        return Ok(view);
    }
    ensure!(view.is_dense(), ACLNN_INVALID, "the host takes the shape {:?} only dense", view.shape);
    Ok(View::dense(view.first, view.dtype, &shape))
}

fn as_if_dense(view: View) -> View {
    View::dense(view.first, view.dtype, &view.shape)
}

/// The output for the values, which `code` must name too.
fn values_view(out: &Tensor, code: i64, dtypes: &[DType]) -> Result<View> {
    let view = out.any_view()?;
    require_among("yOut", view.dtype, dtypes)?;
    let own = dtype::code(view.dtype);
    ensure!(code == own.into(), ACLNN_INVALID, "dstType is {code}, but yOut has the dtype {own}");
    Ok(view)
}

fn require_nearest(mode: Option<&CStr>) -> Result {
    ensure!(mode.is_none_or(|mode| mode == c"rint"), ACLNN_TILING, "roundMode is {mode:?}");
    Ok(())
}

/// `status` is that for outputs of the wrong shape.
fn job(
    quantizer: Quantizer,
    [x, values, scales]: [View; 3],
    blocks: &[usize],
    status: i32,
) -> Result<Job> {
    ensure!(
        values.shape == x.shape && scales.shape[..] == *blocks,
        status,
        "the outputs have the shapes {:?} and {:?}, not {:?} and {blocks:?}",
        values.shape,
        scales.shape,
        x.shape
    );
    if x.is_empty() {
        return Ok(Job::default());
    }
    let rows = x.len() / x.shape[x.shape.len() - 1];
    let bands = rows.div_ceil(quantizer.block[0]);
    let views = smallvec![as_matrix(x, rows)?, as_matrix(values, rows)?, as_matrix(scales, bands)?];
    Ok(Job { inputs: 1, ..Job::kernel(kernels::quantize(quantizer), views) })
}

pub(crate) fn rows(
    input: &Tensor,
    smooth_scales: Option<&Tensor>,
    group_index: Option<&Tensor>,
    code: i64,
    values: &Tensor,
    scales: &Tensor,
    offsets: Option<&Tensor>,
) -> Result<Job> {
    let is_plain = smooth_scales.or(group_index).or(offsets).is_none();
    ensure!(is_plain, ACLNN_INVALID, "the host computes no smoothing, groups or offsets");
    let x = input.view()?;
    let values = values_view(values, code, &[I8, F8E4M3, F8E5M2])?;
    ensure!(x.shape.len() >= 2, ACLNN_INVALID, "x has the shape {:?}, below rank 2", x.shape);
    input.check_storage(&x)?;
    let mut blocks = x.shape.clone();
    let width = blocks.pop().unwrap_or(1);
    let rule = ScaleRule::Ratio { cap: f32::INFINITY };
    let quantizer = Quantizer { block: [1, width], rule, overlooks_non_finite: false };
    job(quantizer, [x, values, scales.view()?], &blocks, ACLNN_INVALID)
}

/// Despite its name, `min_scale` caps each scale, at its reciprocal.
#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn blocks(
    input: &Tensor,
    min_scale: f64,
    mode: Option<&CStr>,
    code: i64,
    height: i64,
    width: i64,
    values: &Tensor,
    scales: &Tensor,
) -> Result<Job> {
    let x = input.view()?;
    let values = as_if_dense(values_view(values, code, FP8)?);
    require_nearest(mode)?;
    ensure!(x.shape.len() == 2, ACLNN_TILING, "x has the shape {:?}, and is no matrix", x.shape);
    ensure!(min_scale >= 0.0, ACLNN_TILING, "minScale is {min_scale}, below 0");
    let is_known = [1, 128, 256, 512].contains(&height) && [64, 128, 192, 256].contains(&width);
    ensure!(is_known, ACLNN_TILING, "there is no kernel for blocks of {height} by {width}");
    input.check_storage(&x)?;
    let block = [height as usize, width as usize];
    let blocks = [0, 1].map(|axis| x.shape[axis].div_ceil(block[axis]));
    let quantizer = Quantizer {
        block,
        rule: ScaleRule::Ratio { cap: (min_scale.abs() as f32).recip() },
        overlooks_non_finite: height == 1 && context::presents(Release::V9_0_0),
    };
    job(quantizer, [x, values, as_if_dense(scales.view()?)], &blocks, ACLNN_TILING)
}

#[allow(clippy::too_many_arguments, reason = "they are the C function's")]
pub(crate) fn microscaling(
    input: &Tensor,
    axis: i64,
    mode: Option<&CStr>,
    code: i64,
    width: i64,
    algorithm: i64,
    values: &Tensor,
    scales: &Tensor,
) -> Result<Job> {
    let x = input.view()?;
    let values = as_if_dense(values_view(values, code, FP8)?);
    let scales = as_if_dense(scales.view_of("mxscaleOut", &[F8E8M0])?);
    require_nearest(mode)?;
    let rank = x.shape.len();
    ensure!((1..=7).contains(&rank), ACLNN_TILING, "x has rank {rank}, not 1 to 7");
    let is_last = super::operand::axis(axis, rank)? == rank - 1;
    ensure!(is_last, ACLNN_INVALID, "the host quantises only along the last axis");
    let is_known = (32..=1024).contains(&width) && width % 32 == 0;
    ensure!(is_known, ACLNN_TILING, "blocksize is {width}, and no multiple of 32 up to 1024");
    let rule = match algorithm {
        0 => ScaleRule::PowerBelow,
        1 => ScaleRule::PowerAbove,
        _ => return Err(Error::new(ACLNN_TILING, format!("scaleAlg is {algorithm}, not 0 or 1"))),
    };
    input.check_storage(&x)?;
    let mut blocks = x.shape.clone();
    blocks[rank - 1] = x.shape[rank - 1].div_ceil(2 * width as usize);
    blocks.push(2);
    let quantizer = Quantizer { block: [1, width as usize], rule, overlooks_non_finite: false };
    job(quantizer, [x, values, scales], &blocks, ACLNN_TILING)
}
