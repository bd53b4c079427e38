//! The operators that read or write at positions which a tensor holds.
//!
//! None of them looks at an index in phase 1. Where the Ascend950's kernel would follow a bad one
//! out of its operand, the host's kernel faults.

mod read;
mod write;

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::View;

pub(crate) use self::read::{embedding, gather, index_select};
pub(crate) use self::write::{embedding_backward, index_add, index_copy};

const INDEX_DTYPES: &[DType] = &[I32, I64];

/// `view`, with a single element of rank 0 as one of rank 1.
fn with_an_axis(mut view: View) -> View {
    if view.shape.is_empty() {
        view.shape.push(1);
        view.strides.push(0);
    }
    view
}

/// The first element of `view`, with `rank` axes of extent 1.
fn unit_axes(view: &View, rank: usize) -> View {
    View {
        shape: std::iter::repeat_n(1, rank).collect(),
        strides: std::iter::repeat_n(0, rank).collect(),
        ..*view
    }
}

/// Indices of rank 0 or 1, laid along one axis of the given rank.
fn along(index: &View, axis: usize, rank: usize) -> View {
    let mut laid = unit_axes(index, rank);
    laid.shape[axis] = index.len();
    laid.strides[axis] = index.strides.first().copied().unwrap_or(0);
    laid
}
