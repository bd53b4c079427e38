//! HCCL's element types, and reducing the ranks' elements to one.

use bytemuck::Pod;
use half::{bf16, f16};

use crate::base::c_types::*;

/// The name and the size in bytes of each type that HCCL moves.
pub(crate) fn name_and_size(dtype: HcclDataType) -> Option<(&'static str, usize)> {
    Some(match dtype {
        HCCL_DATA_TYPE_INT8 => ("i8", 1),
        HCCL_DATA_TYPE_INT16 => ("i16", 2),
        HCCL_DATA_TYPE_INT32 => ("i32", 4),
        HCCL_DATA_TYPE_INT64 => ("i64", 8),
        HCCL_DATA_TYPE_UINT8 => ("u8", 1),
        HCCL_DATA_TYPE_UINT16 => ("u16", 2),
        HCCL_DATA_TYPE_UINT32 => ("u32", 4),
        HCCL_DATA_TYPE_UINT64 => ("u64", 8),
        HCCL_DATA_TYPE_FP16 => ("f16", 2),
        HCCL_DATA_TYPE_BFP16 => ("bf16", 2),
        HCCL_DATA_TYPE_FP32 => ("f32", 4),
        HCCL_DATA_TYPE_FP64 => ("f64", 8),
        HCCL_DATA_TYPE_HIF8 => ("hifloat8", 1),
        HCCL_DATA_TYPE_FP8E4M3 => ("f8e4m3", 1),
        HCCL_DATA_TYPE_FP8E5M2 => ("f8e5m2", 1),
        HCCL_DATA_TYPE_FP8E8M0 => ("f8e8m0", 1),
        _ => return None,
    })
}

pub(crate) fn reduction_name(reduction: HcclReduceOp) -> &'static str {
    match reduction {
        HCCL_REDUCE_SUM => "sum",
        HCCL_REDUCE_PROD => "product",
        HCCL_REDUCE_MAX => "maximum",
        HCCL_REDUCE_MIN => "minimum",
        _ => "unknown reduction",
    }
}

/// Combines each element of `results` with the one at its place in `terms`.
pub(crate) type Combine = fn(results: &mut [u8], terms: &[u8]);

/// None if an Ascend950 does not reduce this type in this way.
pub(crate) fn combiner(dtype: HcclDataType, reduction: HcclReduceOp) -> Option<Combine> {
    match (dtype, reduction) {
        (HCCL_DATA_TYPE_INT16 | HCCL_DATA_TYPE_BFP16, HCCL_REDUCE_PROD) => None,
        (HCCL_DATA_TYPE_INT8, _) => combiner_of::<i8>(reduction),
        (HCCL_DATA_TYPE_INT16, _) => combiner_of::<i16>(reduction),
        (HCCL_DATA_TYPE_INT32, _) => combiner_of::<i32>(reduction),
        (HCCL_DATA_TYPE_INT64, _) => combiner_of::<i64>(reduction),
        (HCCL_DATA_TYPE_UINT64, _) => combiner_of::<u64>(reduction),
        (HCCL_DATA_TYPE_FP16, _) => combiner_of::<f16>(reduction),
        (HCCL_DATA_TYPE_BFP16, _) => combiner_of::<bf16>(reduction),
        (HCCL_DATA_TYPE_FP32, _) => combiner_of::<f32>(reduction),
        (HCCL_DATA_TYPE_FP64, _) => combiner_of::<f64>(reduction),
        _ => None,
    }
}

fn combiner_of<T: Number>(reduction: HcclReduceOp) -> Option<Combine> {
    Some(match reduction {
        HCCL_REDUCE_SUM => |results, terms| combine(results, terms, T::plus),
        HCCL_REDUCE_PROD => |results, terms| combine(results, terms, T::times),
        HCCL_REDUCE_MAX => |results, terms| combine(results, terms, larger::<T>),
        HCCL_REDUCE_MIN => |results, terms| combine(results, terms, smaller::<T>),
        _ => return None,
    })
}

fn combine<T: Pod>(results: &mut [u8], terms: &[u8], function: impl Fn(T, T) -> T) {
    let results = results.chunks_exact_mut(size_of::<T>());
    for (result, term) in results.zip(terms.chunks_exact(size_of::<T>())) {
        let [a, b] = [&*result, term].map(bytemuck::pod_read_unaligned);
        result.copy_from_slice(bytemuck::bytes_of(&function(a, b)));
    }
}

fn larger<T: Number>(a: T, b: T) -> T {
    if b > a || b.is_nan() { b } else { a }
}

fn smaller<T: Number>(a: T, b: T) -> T {
    if b < a || b.is_nan() { b } else { a }
}

/// Integers wrap around, and floats round to their own type after each step.
trait Number: Pod + PartialOrd {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

macro_rules! numbers {
    ($($ty:ty),* => $plus:expr, $times:expr) => {
        $(impl Number for $ty {
            fn plus(self, other: Self) -> Self {
                $plus(self, other)
            }

            fn times(self, other: Self) -> Self {
                $times(self, other)
            }
        })*
    };
}

numbers!(i8, i16, i32, i64, u64 => Self::wrapping_add, Self::wrapping_mul);
numbers!(f16, bf16, f32, f64 => std::ops::Add::add, std::ops::Mul::mul);
