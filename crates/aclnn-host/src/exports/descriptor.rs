//! The C functions on descriptors and executors.

use std::ffi::c_void;

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::exports::boundary::{array, pointer, releasing, status};
use crate::state::calls::by_name;
use crate::state::calls::descriptor::{create_scalar, create_tensor, destroy, destroy_list};
use crate::state::calls::executor;
use crate::state::calls::objects::{self, Kind, Object};

/// Describes a tensor, without checking it. Null strides stand for row-major order.
pub unsafe extern "C" fn aclCreateTensor(
    shape: *const i64,
    rank: u64,
    dtype: aclDataType,
    strides: *const i64,
    offset: i64,
    format: aclFormat,
    storage: *const i64,
    storage_rank: u64,
    data: *mut c_void,
) -> *mut aclTensor {
    pointer(Function::aclCreateTensor, || {
        // SAFETY: the caller passes each array null or as long as its rank.
        unsafe {
            let shape = array(shape, rank)?;
            let strides = if strides.is_null() { None } else { Some(array(strides, rank)?) };
            let storage = array(storage, storage_rank)?;
            Ok(create_tensor(shape, strides, offset, storage, dtype, format, data))
        }
    })
}

/// Copies a value into a scalar.
pub unsafe extern "C" fn aclCreateScalar(value: *mut c_void, dtype: aclDataType) -> *mut aclScalar {
    // SAFETY: the caller passes a value of `dtype`, or null.
    pointer(Function::aclCreateScalar, || unsafe { create_scalar(value, dtype) })
}

/// Copies integers into an array.
pub unsafe extern "C" fn aclCreateIntArray(values: *const i64, count: u64) -> *mut aclIntArray {
    pointer(Function::aclCreateIntArray, || {
        // SAFETY: the caller passes `count` values, or null.
        let values = unsafe { array(values, count)? };
        Ok(objects::insert(Object::IntArray(values.to_vec())))
    })
}

/// Copies floats into an array.
pub unsafe extern "C" fn aclCreateFloatArray(values: *const f32, count: u64) -> *mut aclFloatArray {
    pointer(Function::aclCreateFloatArray, || {
        // SAFETY: the caller passes `count` values, or null.
        let values = unsafe { array(values, count)? };
        Ok(objects::insert(Object::FloatArray(values.to_vec())))
    })
}

/// Copies truth values into an array.
pub unsafe extern "C" fn aclCreateBoolArray(values: *const bool, count: u64) -> *mut aclBoolArray {
    pointer(Function::aclCreateBoolArray, || {
        // SAFETY: the caller passes `count` values, or null.
        let values = unsafe { array(values.cast::<u8>(), count)? };
        Ok(objects::insert(Object::BoolArray(values.iter().map(|&byte| byte != 0).collect())))
    })
}

/// Makes a list, which from now on owns the tensors.
pub unsafe extern "C" fn aclCreateTensorList(
    values: *const *const aclTensor,
    count: u64,
) -> *mut aclTensorList {
    pointer(Function::aclCreateTensorList, || {
        // SAFETY: the caller passes `count` values, or null.
        let values = unsafe { array(values, count)? };
        Ok(objects::insert(Object::TensorList(values.iter().map(|member| member.addr()).collect())))
    })
}

/// Makes a list, which from now on owns the scalars.
pub unsafe extern "C" fn aclCreateScalarList(
    values: *const *const aclScalar,
    count: u64,
) -> *mut aclScalarList {
    pointer(Function::aclCreateScalarList, || {
        // SAFETY: the caller passes `count` values, or null.
        let values = unsafe { array(values, count)? };
        Ok(objects::insert(Object::ScalarList(values.iter().map(|member| member.addr()).collect())))
    })
}

/// Destroys a tensor's descriptor, and leaves its memory.
pub unsafe extern "C" fn aclDestroyTensor(tensor: *const aclTensor) -> aclnnStatus {
    releasing(Function::aclDestroyTensor, || destroy(Kind::Tensor, tensor.addr()))
}

/// Destroys a scalar.
pub unsafe extern "C" fn aclDestroyScalar(scalar: *const aclScalar) -> aclnnStatus {
    releasing(Function::aclDestroyScalar, || destroy(Kind::Scalar, scalar.addr()))
}

/// Destroys an array of integers.
pub unsafe extern "C" fn aclDestroyIntArray(array: *const aclIntArray) -> aclnnStatus {
    releasing(Function::aclDestroyIntArray, || destroy(Kind::IntArray, array.addr()))
}

/// Destroys an array of floats.
pub unsafe extern "C" fn aclDestroyFloatArray(array: *const aclFloatArray) -> aclnnStatus {
    releasing(Function::aclDestroyFloatArray, || destroy(Kind::FloatArray, array.addr()))
}

/// Destroys an array of truth values.
pub unsafe extern "C" fn aclDestroyBoolArray(array: *const aclBoolArray) -> aclnnStatus {
    releasing(Function::aclDestroyBoolArray, || destroy(Kind::BoolArray, array.addr()))
}

/// Destroys a list and its tensors.
pub unsafe extern "C" fn aclDestroyTensorList(list: *const aclTensorList) -> aclnnStatus {
    releasing(Function::aclDestroyTensorList, || {
        destroy_list(Kind::TensorList, Kind::Tensor, list.addr())
    })
}

/// Destroys a list and its scalars.
pub unsafe extern "C" fn aclDestroyScalarList(list: *const aclScalarList) -> aclnnStatus {
    releasing(Function::aclDestroyScalarList, || {
        destroy_list(Kind::ScalarList, Kind::Scalar, list.addr())
    })
}

/// Lets an executor run many times. It fails for one that came from the thread's cache.
pub unsafe extern "C" fn aclSetAclOpExecutorRepeatable(handle: *mut aclOpExecutor) -> aclnnStatus {
    status(Function::aclSetAclOpExecutorRepeatable, || {
        if by_name::is_named(handle) {
            by_name::set_repeatable(handle.cast())
        } else {
            executor::set_repeatable(handle)
        }
    })
}

/// Destroys an executor that is repeatable or has not run.
pub unsafe extern "C" fn aclDestroyAclOpExecutor(handle: *mut aclOpExecutor) -> aclnnStatus {
    releasing(Function::aclDestroyAclOpExecutor, || {
        if by_name::is_named(handle) {
            by_name::destroy(handle.cast())
        } else {
            executor::destroy(handle)
        }
    })
}
