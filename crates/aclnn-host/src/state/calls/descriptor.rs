//! Making and destroying descriptors. Like CANN's, these functions check next to nothing.

use std::ffi::c_void;

use aclnn_kernels::{DType, Number};
use half::{bf16, f16};

use crate::base::c_types::{aclScalar, aclTensor};
use crate::base::dtype;
use crate::base::error::*;
use crate::state::calls::objects::{self, Kind, Object};
use crate::state::data::descriptor::{Dims, Scalar, Tensor};

#[inline]
pub(crate) fn create_tensor(
    shape: &[i64],
    strides: Option<&[i64]>,
    offset: i64,
    storage: &[i64],
    dtype: i32,
    format: i32,
    data: *mut c_void,
) -> *mut aclTensor {
    let product =
        |dims: &[i64]| dims.iter().fold(1, |count: i64, &extent| count.saturating_mul(extent));
    let row_major = || (1..=shape.len()).map(|after| product(&shape[after..])).collect();
    objects::insert(Object::Tensor(Tensor {
        shape: Dims::from_slice(shape),
        strides: strides.map_or_else(row_major, Dims::from_slice),
        offset,
        storage: product(storage),
        has_storage_axes: !storage.is_empty(),
        dtype,
        format,
        data: data.cast(),
    }))
}

/// # Safety
///
/// `value` is null or points to a value of `dtype`.
#[inline]
pub(crate) unsafe fn create_scalar(value: *const c_void, dtype: i32) -> Result<*mut aclScalar> {
    ensure!(!value.is_null(), ACLNN_NULL, "the value is null");
    let dtype = dtype::from_code(dtype)?;
    // SAFETY: each arm reads the type that the caller named.
    let value = unsafe {
        match dtype {
            DType::F32 => Number::Float(value.cast::<f32>().read().into()),
            DType::F16 => Number::Float(value.cast::<f16>().read().into()),
            DType::Bf16 => Number::Float(value.cast::<bf16>().read().into()),
            DType::F64 => Number::Float(value.cast::<f64>().read()),
            DType::Bool => Number::Int((value.cast::<u8>().read() != 0).into()),
            DType::I8 => Number::Int(value.cast::<i8>().read().into()),
            DType::U8 => Number::Int(value.cast::<u8>().read().into()),
            DType::I16 => Number::Int(value.cast::<i16>().read().into()),
            DType::U16 => Number::Int(value.cast::<u16>().read().into()),
            DType::I32 => Number::Int(value.cast::<i32>().read().into()),
            DType::U32 => Number::Int(value.cast::<u32>().read().into()),
            DType::I64 | DType::U64 => Number::Int(value.cast::<i64>().read()),
            _ => {
                let message = format!("the host runtime has no scalars of {dtype:?}");
                return Err(Error::new(ACLNN_INVALID, message));
            }
        }
    };
    Ok(objects::insert(Object::Scalar(Scalar { dtype, value })))
}

/// Destroying null does nothing.
#[inline]
pub(crate) fn destroy(kind: Kind, handle: usize) -> Result {
    if handle == 0 { Ok(()) } else { objects::table_of(handle).remove(handle, kind) }
}

/// Destroying a list destroys its members too.
pub(crate) fn destroy_list(kind: Kind, member_kind: Kind, handle: usize) -> Result {
    let members = objects::table_of(handle).get(handle).and_then(Object::as_list).cloned();
    destroy(kind, handle)?;
    members.into_iter().flatten().try_for_each(|member| destroy(member_kind, member))
}
