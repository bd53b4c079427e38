//! The `aclnnHost*` functions, with which a custom package gives its operators CPU kernels.
//!
//! A real package is built on CANN's C++ internals. These stand in for them, so that its stand-in
//! is scheduled, captured, repeated and checked like a built-in operator.

use std::ffi::c_void;

use smallvec::SmallVec;

use crate::c::{aclOpExecutor, aclTensor, aclnnHostKernel, aclnnHostTensor};
use crate::error::*;
use crate::executor::{self, Raw};
use crate::interface::Function;
use crate::kernels::Failure;
use crate::objects::{Object, table};
use crate::rules::{Argument, Job};
use crate::view::{MAX_RANK, View};
use crate::work::Action;

pub(crate) struct Custom {
    kernel: unsafe extern "C" fn(*const aclnnHostTensor, *const c_void) -> i32,
    arguments: Vec<u64>,
}

impl Custom {
    /// # Safety
    ///
    /// The views are valid memory.
    pub(crate) unsafe fn run(&self, views: &[View]) -> std::result::Result<(), Failure> {
        let operands: Vec<_> = views.iter().map(describe).collect();
        // SAFETY: whoever made the executor promised a kernel that keeps to these operands.
        let status = unsafe { (self.kernel)(operands.as_ptr(), self.arguments.as_ptr().cast()) };
        if status == 0 { Ok(()) } else { Err("the custom kernel failed") }
    }
}

fn describe(view: &View) -> aclnnHostTensor {
    let (mut shape, mut strides) = ([1; MAX_RANK], [0; MAX_RANK]);
    for axis in 0..view.shape.len() {
        (shape[axis], strides[axis]) = (view.shape[axis] as i64, view.strides[axis] as i64);
    }
    aclnnHostTensor {
        data: view.first.cast(),
        dataType: view.dtype as i32,
        rank: view.shape.len() as u32,
        shape,
        strides,
    }
}

pub(crate) fn tensor(handle: *const aclTensor) -> Result<aclnnHostTensor> {
    ensure!(!handle.is_null(), ACLNN_NULL, "the tensor is null");
    Ok(describe(&handle.resolve(&table())?.view()?))
}

pub(crate) fn scalar(handle: *const crate::c::aclScalar) -> Result<f64> {
    ensure!(!handle.is_null(), ACLNN_NULL, "the scalar is null");
    Ok(handle.resolve(&table())?.value.to_f64())
}

/// The elements of an array or a list, which stay in place until it is destroyed.
pub(crate) fn elements(handle: *const c_void) -> Result<(*const c_void, u64)> {
    ensure!(!handle.is_null(), ACLNN_NULL, "the array is null");
    match table().get(handle.addr()) {
        Some(Object::Array(array)) => Ok((array.words.as_ptr().cast(), array.count)),
        _ => Err(Error::stale(ACLNN_INVALID, "array or list", handle.addr())),
    }
}

/// # Safety
///
/// `kernel` touches only the operands, and writes only those after the first `inputs`. `out` is
/// null or valid to write.
pub(crate) unsafe fn create_executor(
    operands: &[*const aclTensor],
    inputs: u64,
    kernel: aclnnHostKernel,
    arguments: Vec<u64>,
    mut workspace: u64,
    out: *mut *mut aclOpExecutor,
) -> Result {
    let kernel = kernel.ok_or_else(|| Error::new(ACLNN_NULL, "the kernel is null"))?;
    let raw: Vec<Raw> = operands.iter().map(|operand| operand.raw()).collect();
    let size = workspace;
    let rules = |table: &_| {
        let views = operands.iter().map(|operand| operand.resolve(table)?.view());
        let views = views.collect::<Result<SmallVec<_>>>()?;
        Ok(Job::new(Action::Custom(Custom { kernel, arguments }), views, inputs as usize, size))
    };
    // SAFETY: the caller's promise.
    unsafe { executor::plan(Function::aclnnHostRunExecutor, &raw, &raw mut workspace, out, rules) }
}
