//! What the descriptors of tensors, scalars and lists hold.

use aclnn_kernels::{DType, MAX_RANK, Number};
use smallvec::SmallVec;

pub(crate) type Dims = SmallVec<[i64; MAX_RANK]>;

pub(crate) struct Tensor {
    pub(crate) shape: Dims,
    pub(crate) strides: Dims,
    pub(crate) offset: i64,
    /// The number of elements that the storage is said to have.
    pub(crate) storage: i64,
    /// Whether the storage's shape has rank 1 or more.
    pub(crate) has_storage_axes: bool,
    pub(crate) dtype: i32,
    pub(crate) format: i32,
    pub(crate) data: *mut u8,
}

// SAFETY: the address is only handed on, to work that is checked against the allocations.
unsafe impl Send for Tensor {}

#[derive(Clone, Copy)]
pub(crate) struct Scalar {
    pub(crate) dtype: DType,
    pub(crate) value: Number,
}

/// The handles in a list of tensors or of scalars. The list owns them.
pub(crate) type List = Vec<usize>;
