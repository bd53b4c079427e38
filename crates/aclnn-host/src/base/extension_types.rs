//! The types of `include/aclnn_host.h`, which CANN does not have.
#![allow(non_camel_case_types, non_snake_case)]

use std::ffi::c_void;

/// A tensor as a custom kernel sees it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct aclnnHostTensor {
    /// The element whose indices are all zero.
    pub data: *mut c_void,
    /// An `aclDataType`.
    pub dataType: i32,
    /// The number of axes.
    pub rank: u32,
    /// The extents, then ones.
    pub shape: [i64; 8],
    /// In elements. An axis of extent 1 has stride 0.
    pub strides: [i64; 8],
}

/// A custom kernel: it gets its inputs and outputs, and a copy of its arguments. Any result but 0
/// is a fault. An output may be the very view of an input.
pub type aclnnHostKernel =
    Option<unsafe extern "C" fn(operands: *const aclnnHostTensor, arguments: *const c_void) -> i32>;
