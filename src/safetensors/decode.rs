//! Turns a tensor's bytes in a file into those of the element type that the caller asks for.
//!
//! The CPU converts on the way into pinned memory, so the device never holds the file's type too.
//! The format is little-endian, like every machine that CANN runs on.

use std::io;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::slice::HalfFloatSliceExt;
use safetensors::Dtype;

use super::header::stored_type;
use crate::{DType, F8E4M3, F8E5M2, F8E8M0, bf16, f16};

/// So many elements are converted at a time, which keeps them in the CPU's cache.
const BATCH: usize = 32 << 10;

type Widen = fn(&[u8], &mut [f32]);
type Narrow = fn(&[f32], &mut [u8]);

#[derive(Clone, Copy)]
pub(super) enum Decoder {
    /// The bytes are right as they are.
    Plain,
    /// Any byte but zero is `true`.
    Bool,
    /// From one float type to another through `f32`, as `ops::cast` goes.
    Floats { stored_size: usize, wanted_size: usize, widen: Widen, narrow: Narrow },
}

impl Decoder {
    /// The error tells why the one type does not load as the other.
    pub fn new(stored: Dtype, wanted: DType) -> Result<Self, &'static str> {
        if stored == stored_type(wanted) {
            return Ok(if wanted == DType::Bool { Self::Bool } else { Self::Plain });
        }
        let widen: Widen = match stored {
            Dtype::F32 => |from, to| to.copy_from_slice(cast_slice(from)),
            Dtype::F16 => |from, to| cast_slice::<_, f16>(from).convert_to_f32_slice(to),
            Dtype::BF16 => |from, to| cast_slice::<_, bf16>(from).convert_to_f32_slice(to),
            Dtype::F64 => |from, to| map(cast_slice(from), to, |x: f64| x as f32),
            Dtype::F8_E4M3 => |from, to| map(cast_slice(from), to, F8E4M3::to_f32),
            Dtype::F8_E5M2 => |from, to| map(cast_slice(from), to, F8E5M2::to_f32),
            Dtype::F8_E8M0 => |from, to| map(cast_slice(from), to, power_of_two),
            Dtype::BOOL => return Err("it loads only as bool"),
            Dtype::I8 | Dtype::I16 | Dtype::I32 | Dtype::I64 => return Err(INTEGERS),
            Dtype::U8 | Dtype::U16 | Dtype::U32 | Dtype::U64 => return Err(INTEGERS),
            _ => return Err("that dtype is unsupported"),
        };
        let narrow: Narrow = match wanted {
            DType::F32 => |from, to| to.copy_from_slice(cast_slice(from)),
            DType::F16 => |from, to| cast_slice_mut::<_, f16>(to).convert_from_f32_slice(from),
            DType::Bf16 => |from, to| cast_slice_mut::<_, bf16>(to).convert_from_f32_slice(from),
            DType::F64 => |from, to| map(from, cast_slice_mut(to), f64::from),
            _ => return Err("a float converts only to f32, f16, bf16 or f64"),
        };
        let stored_size = stored.bitsize() / 8;
        Ok(Self::Floats { stored_size, wanted_size: wanted.size(), widen, narrow })
    }

    /// Fills `out`, which is aligned for whole elements of the wanted type. Each call of `read` gives
    /// the next stored bytes.
    pub fn fill(
        self,
        out: &mut [u8],
        read: &mut dyn FnMut(&mut [u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::Plain => read(out)?,
            Self::Bool => {
                read(out)?;
                out.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
            }
            Self::Floats { stored_size, wanted_size, widen, narrow } => {
                let batch_len = BATCH.min(out.len() / wanted_size);
                // `u64` has the size and alignment of the widest stored type.
                let mut stored = vec![0u64; batch_len];
                let mut values = vec![0f32; batch_len];
                for batch in out.chunks_mut(BATCH * wanted_size) {
                    let len = batch.len() / wanted_size;
                    let stored = &mut cast_slice_mut(&mut stored)[..len * stored_size];
                    read(stored)?;
                    widen(stored, &mut values[..len]);
                    narrow(&values[..len], batch);
                }
            }
        }
        Ok(())
    }
}

const INTEGERS: &str = "an integer loads only as its own type";

fn map<A: Pod, B>(from: &[A], to: &mut [B], convert: impl Fn(A) -> B) {
    for (to, &from) in to.iter_mut().zip(from) {
        *to = convert(from);
    }
}

/// The bits of an `F8E8M0` are the exponent field of an `f32`, except at both ends.
fn power_of_two(scale: F8E8M0) -> f32 {
    match scale.to_bits() {
        0 => f32::MIN_POSITIVE / 2.0,
        u8::MAX => f32::NAN,
        exponent => f32::from_bits(u32::from(exponent) << (f32::MANTISSA_DIGITS - 1)),
    }
}
