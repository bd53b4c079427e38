//! Tensor, scalar, array and list descriptors. Like CANN's, they check next to nothing.

use std::ffi::c_void;

use half::{bf16, f16};
use smallvec::SmallVec;

use crate::boundary::array;
use crate::c::{aclScalar, aclTensor};
use crate::error::*;
use crate::objects::{Object, Table, table};
use crate::view::{DType, MAX_RANK, Number};

pub(crate) type Dims = SmallVec<[i64; MAX_RANK]>;

pub(crate) struct Tensor {
    pub(crate) shape: Dims,
    pub(crate) strides: Dims,
    pub(crate) offset: i64,
    /// The number of elements that the storage is said to have.
    pub(crate) storage: i64,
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

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum ArrayKind {
    Int,
    Float,
    Bool,
    Tensors,
}

/// A copy of an array's bytes, aligned for any element. A tensor list holds handles.
pub(crate) struct Array {
    kind: ArrayKind,
    pub(crate) count: u64,
    pub(crate) words: Vec<u64>,
}

/// # Safety
///
/// `data` is null or points to `count` values without padding.
pub(crate) unsafe fn copy_words<T>(data: *const T, count: u64) -> Result<Vec<u64>> {
    // SAFETY: the caller's promise.
    let values = unsafe { array(data, count)? };
    let mut words = vec![0u64; size_of_val(values).div_ceil(8)];
    // SAFETY: the words have room for the values.
    unsafe {
        words.as_mut_ptr().cast::<u8>().copy_from(values.as_ptr().cast(), size_of_val(values))
    };
    Ok(words)
}

#[inline]
pub(crate) fn create_tensor(
    shape: &[i64],
    strides: Option<&[i64]>,
    offset: i64,
    storage: &[i64],
    (dtype, format): (i32, i32),
    data: *mut c_void,
) -> *mut aclTensor {
    let product =
        |dims: &[i64]| dims.iter().fold(1, |count: i64, &extent| count.saturating_mul(extent));
    let row_major = || (1..=shape.len()).map(|after| product(&shape[after..])).collect();
    table().insert(Object::Tensor(Tensor {
        shape: Dims::from_slice(shape),
        strides: strides.map_or_else(row_major, Dims::from_slice),
        offset,
        storage: product(storage),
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
    let dtype = known(dtype)?;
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
        }
    };
    Ok(table().insert(Object::Scalar(Scalar { dtype, value })))
}

#[inline]
pub(crate) fn known(dtype: i32) -> Result<DType> {
    DType::from_code(dtype as u32).ok_or_else(|| {
        Error::new(ACLNN_INVALID, format!("the host runtime does not compute dtype {dtype}"))
    })
}

/// # Safety
///
/// As for [`copy_words`].
pub(crate) unsafe fn create_array<T, D>(
    kind: ArrayKind,
    data: *const T,
    count: u64,
) -> Result<*mut D> {
    // SAFETY: the caller's promise.
    let words = unsafe { copy_words(data, count)? };
    Ok(table().insert(Object::Array(Array { kind, count, words })))
}

#[inline]
pub(crate) fn destroy_tensor(handle: usize) -> Result {
    destroy(&mut table(), handle, "tensor", |object| matches!(object, Object::Tensor(_)))
}

#[inline]
pub(crate) fn destroy_scalar(handle: usize) -> Result {
    destroy(&mut table(), handle, "scalar", |object| matches!(object, Object::Scalar(_)))
}

/// Destroying a list destroys its tensors too.
pub(crate) fn destroy_array(kind: ArrayKind, handle: usize) -> Result {
    let mut table = table();
    let tensors = match table.get(handle) {
        Some(Object::Array(list)) if kind == ArrayKind::Tensors => list.words.clone(),
        _ => Vec::new(),
    };
    destroy(
        &mut table,
        handle,
        "array or list",
        |object| matches!(object, Object::Array(array) if array.kind == kind),
    )?;
    let is_tensor = |object: &Object| matches!(object, Object::Tensor(_));
    tensors
        .into_iter()
        .try_for_each(|tensor| destroy(&mut table, tensor as usize, "tensor", is_tensor))
}

#[inline]
fn destroy(
    table: &mut Table,
    handle: usize,
    what: &str,
    is_kind: impl FnOnce(&Object) -> bool,
) -> Result {
    if handle == 0 { Ok(()) } else { table.remove(handle, what, is_kind) }
}
