//! CANN's numbers for the kernels' element types.

use aclnn_kernels::DType;

use crate::base::c_types::*;
use crate::base::error::{ACLNN_INVALID, Error, Result};

/// The most common come first, because a look-up goes through them in order.
const CODES: [(aclDataType, DType); 17] = [
    (ACL_FLOAT, DType::F32),
    (ACL_FLOAT16, DType::F16),
    (ACL_BF16, DType::Bf16),
    (ACL_INT64, DType::I64),
    (ACL_DOUBLE, DType::F64),
    (ACL_INT32, DType::I32),
    (ACL_BOOL, DType::Bool),
    (ACL_INT8, DType::I8),
    (ACL_INT16, DType::I16),
    (ACL_UINT8, DType::U8),
    (ACL_UINT16, DType::U16),
    (ACL_UINT32, DType::U32),
    (ACL_UINT64, DType::U64),
    (ACL_FLOAT8_E4M3FN, DType::F8E4M3),
    (ACL_FLOAT8_E5M2, DType::F8E5M2),
    (ACL_HIFLOAT8, DType::HiFloat8),
    (ACL_FLOAT8_E8M0, DType::F8E8M0),
];

/// Fails for the types that the host does not have, such as the complex ones.
#[inline]
pub(crate) fn from_code(code: aclDataType) -> Result<DType> {
    match CODES.iter().find(|&&(known, _)| known == code) {
        Some(&(_, dtype)) => Ok(dtype),
        None => Err(Error::new(
            ACLNN_INVALID,
            format!("the host runtime does not compute dtype {code}"),
        )),
    }
}

pub(crate) fn code(dtype: DType) -> aclDataType {
    CODES.iter().find(|&&(_, known)| known == dtype).map_or(ACL_DT_UNDEFINED, |&(code, _)| code)
}
