//! Pooling and upsampling, and what their rules share: formats, and arrays with a value for each axis.

pub(crate) mod pool;
pub(crate) mod upsample;

use aclnn_kernels::View;

use crate::base::c_types::{ACL_FORMAT_NCHW, ACL_FORMAT_NCL, aclFormat};
use crate::base::error::*;
use crate::rules::operand::same_dtype;
use crate::state::data::descriptor::Tensor;

/// The formats whose last axis has the channels.
pub(super) const NHWC: aclFormat = 1;
pub(super) const NDHWC: aclFormat = 27;

pub(super) fn same_format(x: &Tensor, out: &Tensor) -> Result {
    let (ours, theirs) = (x.format, out.format);
    ensure!(ours == theirs, ACLNN_INVALID, "the input has format {ours}, and the output {theirs}");
    x.require_plain_format()
}

/// Refuses every format but NCL at rank 3 and NCHW at rank 4. That includes ND.
fn require_channels_first(x: &Tensor) -> Result {
    let format = x.format;
    let wanted = if x.shape.len() == 3 { ACL_FORMAT_NCL } else { ACL_FORMAT_NCHW };
    ensure!(format == wanted, ACLNN_INVALID, "the format is {format}, not NCHW or NCL by rank");
    Ok(())
}

/// The elements of a tensor of rank 3 or 4, with the height and the width as their last axes.
fn planes(tensor: &Tensor) -> Result<View> {
    let mut view = tensor.view()?;
    let rank = view.shape.len();
    ensure!(rank == 3 || rank == 4, ACLNN_INVALID, "the rank is {rank}, not 3 or 4");
    if tensor.format == NHWC {
        view.shape[rank - 3..].rotate_right(1);
        view.strides[rank - 3..].rotate_right(1);
    }
    Ok(view)
}

/// The [`planes`] of an input and its result, which have one dtype and one format.
fn both_planes(x: &Tensor, out: &Tensor) -> Result<[View; 2]> {
    same_format(x, out)?;
    let views = [planes(x)?, planes(out)?];
    same_dtype(&[&views[0], &views[1]])?;
    Ok(views)
}

fn plane_shape(view: &View) -> [usize; 2] {
    let rank = view.shape.len();
    [view.shape[rank - 2], view.shape[rank - 1]]
}

/// Lets only the batch be empty.
fn require_images(x: &View) -> Result {
    let image = &x.shape[x.shape.len() - 3..];
    ensure!(!image.contains(&0), ACLNN_INVALID, "an image of shape {image:?} is empty");
    Ok(())
}

/// Checks that `out` has `x`'s shape with planes of this size.
fn require_planes_of(size: [i64; 2], x: &View, out: &View) -> Result {
    let batch = x.shape[..x.shape.len() - 2].iter().map(|&extent| extent as i64);
    ensure!(
        batch.chain(size).eq(out.shape.iter().map(|&extent| extent as i64)),
        ACLNN_INVALID,
        "out has shape {:?}, not that of self {:?} with planes of {size:?}",
        out.shape,
        x.shape
    );
    Ok(())
}

fn output_size(values: &[i64]) -> Result<[i64; 2]> {
    let wrong = |_| Error::new(ACLNN_INVALID, format!("outputSize {values:?} is not two values"));
    values.try_into().map_err(wrong)
}
