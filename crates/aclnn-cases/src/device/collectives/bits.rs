//! Moves elements of any dtype to a device and back, as their bits.

use aclnn::{DType, DynTensor, F8E4M3, F8E5M2, F8E8M0, HiFloat8, Result, Stream, bf16, f16};

/// `with_type!`, for every dtype.
macro_rules! with_any_type {
    ($dtype:expr, $name:ident => $body:expr) => {
        $crate::device::number::with_type!($dtype, $name in [
            f32, aclnn::f16, aclnn::bf16, f64, bool, i8, i16, i32, i64, u8, u16, u32, u64,
            aclnn::F8E4M3, aclnn::F8E5M2, aclnn::HiFloat8, aclnn::F8E8M0
        ] => $body)
    };
}
pub(super) use with_any_type;

trait FromBits {
    /// The value that has the lowest of these bits.
    fn of_bits(bits: u64) -> Self;
}

macro_rules! from_bits {
    ($($ty:ty),* => $of_bits:expr) => {
        $(impl FromBits for $ty {
            fn of_bits(bits: u64) -> Self {
                ($of_bits)(bits as _)
            }
        })*
    };
}

from_bits!(f32, f16, bf16, f64, F8E4M3, F8E5M2, HiFloat8, F8E8M0 => Self::from_bits);
from_bits!(i8, i16, i32, i64, u8, u16, u32, u64 => std::convert::identity::<Self>);
from_bits!(bool => |bits: u8| bits == 1);

/// A vector of the elements that have these bits.
pub(super) fn upload(stream: &Stream, dtype: DType, bits: &[u64]) -> Result<DynTensor> {
    with_any_type!(dtype, T => {
        let data: Vec<T> = bits.iter().map(|&bits| T::of_bits(bits)).collect();
        Ok(stream.upload(&data, &[data.len()])?.into())
    })
}

/// The bits of each element.
pub(super) fn download(stream: &Stream, x: &DynTensor) -> Result<Vec<u64>> {
    let bytes: Vec<u8> = with_any_type!(x.dtype(), T => {
        bytemuck::cast_slice(&stream.download(&x.typed::<T>()?)?).to_vec()
    });
    let widen = |element: &[u8]| match *element {
        [a] => a.into(),
        [a, b] => u16::from_ne_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]).into(),
        _ => bytemuck::pod_read_unaligned::<u64>(element),
    };
    Ok(bytes.chunks_exact(x.dtype().size()).map(widen).collect())
}

/// The element that has these bits, for a message.
pub(super) fn describe(dtype: DType, bits: u64) -> String {
    with_any_type!(dtype, T => format!("{:?}", T::of_bits(bits)))
}
