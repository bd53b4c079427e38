//! The fused attentions, and the write to a paged cache.
//!
//! The host computes their plain calls. It refuses what it lacks, such as dropout or quantised operands.

pub(crate) mod flash;
pub(crate) mod flash_gradient;
pub(crate) mod infer;
pub(crate) mod scatter;

use std::ffi::CStr;

use aclnn_kernels::{AttentionMask, Band, Kernel, View};

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;

/// The side of the fixed mask that the causal modes take.
const TRIANGLE: usize = 2048;

/// Refuses a call that uses a feature which the host lacks.
fn require_plain(is_plain: bool, features: &str) -> Result {
    ensure!(is_plain, NOT_SUPPORTED, "the host runtime lacks {features}");
    Ok(())
}

/// The order of an operand's axes: batch, sequence or all tokens, heads, and features.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Bnsd,
    Bsnd,
    Tnd,
}

impl Layout {
    fn named(name: Option<&CStr>) -> Result<Self> {
        match name.map(CStr::to_bytes) {
            Some(b"BNSD") => Ok(Self::Bnsd),
            Some(b"BSND") => Ok(Self::Bsnd),
            Some(b"TND") => Ok(Self::Tnd),
            Some(_) => {
                Err(Error::new(NOT_SUPPORTED, "the host runtime has only BNSD, BSND and TND"))
            }
            None => Err(Error::new(ACLNN_NULL, "inputLayout is null")),
        }
    }

    /// `view` as `[batch, heads, tokens, features]`.
    fn by_head(self, name: &str, view: &View) -> Result<View> {
        let rank = if self == Self::Tnd { 3 } else { 4 };
        ensure!(view.shape.len() == rank, ACLNN_INVALID, "{name} has shape {:?}", view.shape);
        let mut view = if self == Self::Tnd { with_axis(view, 0) } else { view.clone() };
        if self != Self::Bnsd {
            view.shape.swap(1, 2);
            view.strides.swap(1, 2);
        }
        Ok(view)
    }
}

/// `view` with a new axis of extent 1.
fn with_axis(view: &View, axis: usize) -> View {
    let mut view = view.clone();
    view.shape.insert(axis, 1);
    view.strides.insert(axis, 0);
    view
}

/// The extents of a view of rank 4.
fn extents(view: &View) -> [usize; 4] {
    std::array::from_fn(|axis| view.shape[axis])
}

/// What a `sparseMode` makes of the two token windows, and of the mask.
fn band(
    sparse_mode: i64,
    before: i64,
    after: i64,
    mask: Option<&View>,
) -> Result<(Band, AttentionMask)> {
    let everything = Band { before: i64::MAX, after: i64::MAX, aligns_last: false };
    let band = match sparse_mode {
        0 | 1 if mask.is_none() => return Ok((everything, AttentionMask::None)),
        0 => return Ok((Band { before, after, ..everything }, AttentionMask::Any)),
        1 => return Ok((everything, AttentionMask::Any)),
        2 => Band { after: 0, ..everything },
        3 => Band { after: 0, aligns_last: true, ..everything },
        4 => Band { before, after, aligns_last: true },
        _ => return Err(Error::new(NOT_SUPPORTED, "the host runtime has only sparseMode 0 to 4")),
    };
    let is_triangle = mask.is_some_and(|mask| {
        mask.shape.ends_with(&[TRIANGLE; 2]) && mask.len() == TRIANGLE * TRIANGLE
    });
    ensure!(is_triangle, ACLNN_TILING, "sparseMode {sparse_mode} needs a mask of [2048, 2048]");
    Ok((band, AttentionMask::Triangle))
}

/// A mask that [`band`] has taken for the triangle, with rank 4.
fn triangle(mask: &View) -> View {
    let strides = [0, 0].iter().chain(&mask.strides[mask.strides.len() - 2..]).copied().collect();
    View { shape: [1, 1, TRIANGLE, TRIANGLE].into_iter().collect(), strides, ..*mask }
}

/// `given` are the operands as the caller described them, which is how a device stages them. The kernel
/// gets `inputs` and `outputs`.
fn job(kernel: Kernel, given: Views, inputs: Views, outputs: &[View]) -> Job {
    let job = Job::kernel(kernel, given);
    let count = inputs.len();
    Job { views: inputs.into_iter().chain(outputs.iter().cloned()).collect(), inputs: count, ..job }
}
