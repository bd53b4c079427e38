//! An 8-bit weight from the tensors of a checkpoint.

use super::scaled::Scaled;
use super::weight::begin;
use super::{Quantization, QuantizedWeight};
use crate::error::ensure;
use crate::ops::call::Call;
use crate::ops::check::{of_dtype, on_device, require_shape};
use crate::ops::{self, cast_into, copy_into};
use crate::{DType, DynTensor, Result, Stream};

/// The values that compressed-tensors packs into an `i32`.
const PER_WORD: usize = 4;

impl QuantizedWeight {
    /// The weight of a layer that computes in `dtype`, from its tensors as Transformers and
    /// compressed-tensors store them. `shape` is `[outputs, inputs]`, or `[N, K]`.
    ///
    /// Each number is `(value - zero_point) * scale`. That holds for a `weight_scale_inv` too, despite
    /// its name. Divisions round up here:
    ///
    /// | `scheme` | `values` | `scales` |
    /// |---|---|---|
    /// | `Int8Weights`, `Int8` | `i8` `[N, K]`, or packed `i32` `[N, K/4]` | floats: `[N, 1]`, `[N]`, or a single one |
    /// | `Int8WeightGroups(g)` | the same | floats `[N, K/g]` |
    /// | `Fp8` | `F8E4M3` `[N, K]` | floats: `[N, 1]`, `[N]`, or a single one |
    /// | `Fp8Blocks` | the same | floats `[N/128, K/128]` |
    /// | `MxFp8` | the same | `u8` or `F8E8M0` `[N, K/32]` |
    ///
    /// A packed `i32` holds four values from its lowest byte on, each plus 128. They are unpacked on the
    /// host, which waits for the stream. Contiguous values of 8 bits are shared, and not copied.
    ///
    /// Only `Int8Weights` and `Int8WeightGroups` take `zero_points`: `i8` in a shape that the scales may
    /// have, or `i32` that is packed along the outputs. Their scales are rounded to `dtype`, as CANN needs.
    ///
    /// # Errors
    ///
    /// `dtype` is no float type, or a tensor has another dtype or shape than these.
    pub fn from_stored(
        stream: &Stream,
        scheme: Quantization,
        dtype: DType,
        shape: [usize; 2],
        values: &DynTensor,
        scales: &DynTensor,
        zero_points: Option<&DynTensor>,
    ) -> Result<Self> {
        let call = begin("QuantizedWeight::from_stored", stream, dtype)?;
        scheme.check(call.name)?;
        let block_height = scheme.weight_block_height();
        let blocks = [shape[0].div_ceil(block_height), scheme.blocks_across(shape[1])];
        let stored = Stored { call, scheme, shape, blocks };
        stored.check_values(values)?;
        stored.check_scales(scales)?;
        zero_points.map_or(Ok(()), |points| stored.check_zero_points(points))?;

        let matrix = Scaled {
            scheme,
            block_height,
            values: stored.values(values)?,
            scales: stored.scales(scales)?,
            offsets: zero_points.map(|points| stored.offsets(points)).transpose()?,
        };
        Ok(Self { matrix, dtype, bias: None })
    }
}

/// What the stored tensors must fit.
struct Stored<'s> {
    call: Call<'s>,
    scheme: Quantization,
    shape: [usize; 2],
    /// How many blocks there are along each axis.
    blocks: [usize; 2],
}

impl Stored<'_> {
    fn check_kind(&self, name: &str, tensor: &DynTensor, dtypes: &[DType]) -> Result<()> {
        on_device(self.call.name, self.call.stream, name, tensor)?;
        of_dtype(self.call.name, name, tensor, dtypes)
    }

    fn check_values(&self, values: &DynTensor) -> Result<()> {
        let dtypes: &[DType] = match self.scheme.value_dtype() {
            DType::I8 => &[DType::I8, DType::I32],
            _ => &[DType::F8E4M3],
        };
        self.check_kind("values", values, dtypes)?;
        require_shape(self.call.name, "values", values.shape(), &as_stored(values, self.shape, 1))
    }

    fn check_scales(&self, scales: &DynTensor) -> Result<()> {
        let dtypes: &[DType] = match self.scheme {
            Quantization::MxFp8 => &[DType::U8, DType::F8E8M0],
            _ => &[DType::F32, DType::F16, DType::Bf16],
        };
        self.check_kind("scales", scales, dtypes)?;
        self.check_one_for_each_block("scales", scales)
    }

    fn check_zero_points(&self, points: &DynTensor) -> Result<()> {
        let Self { call, scheme, .. } = self;
        ensure!(scheme.is_for_weights_alone(), call.name, "{scheme:?} takes no zero_points");
        self.check_kind("zero_points", points, &[DType::I8, DType::I32])?;
        self.check_one_for_each_block("zero_points", points)
    }

    fn check_one_for_each_block(&self, name: &str, tensor: &DynTensor) -> Result<()> {
        let is_short_form = self.scheme.block_width().is_none()
            && tensor.dtype() != DType::I32
            && (matches!(tensor.shape(), [] | [1] | [1, 1]) || tensor.shape() == &self.shape[..1]);
        if is_short_form {
            return Ok(());
        }
        require_shape(self.call.name, name, tensor.shape(), &as_stored(tensor, self.blocks, 0))
    }

    fn values(&self, values: &DynTensor) -> Result<DynTensor> {
        match values.dtype() {
            DType::I32 => unpack(self.call.stream, values, self.shape, 1),
            _ if values.is_contiguous() => values.reshape(&self.shape),
            _ => ops::contiguous(self.call.stream, values),
        }
    }

    /// A checked tensor as a new matrix of `dtype`, with an element for each block.
    fn for_each_block(&self, tensor: &DynTensor, dtype: DType) -> Result<DynTensor> {
        let column = if tensor.shape().len() == 1 { &tensor.unsqueeze(1)? } else { tensor };
        let mut matrix = self.call.scratch(dtype, &self.blocks)?;
        cast_into(self.call.stream, &column.broadcast_to(&self.blocks)?, &mut matrix)?;
        Ok(matrix.into_shared())
    }

    fn scales(&self, scales: &DynTensor) -> Result<DynTensor> {
        let Self { call, scheme, shape, blocks } = *self;
        if scheme != Quantization::MxFp8 {
            return self.for_each_block(scales, scheme.scale_dtype(call.dtype));
        }
        let in_pairs = [blocks[0], scheme.scales_across(shape[1])];
        let mut padded = DynTensor::zeros(call.stream, DType::U8, &in_pairs)?;
        let bytes = scales.view().reinterpreted(DType::U8);
        copy_into(call.stream, &bytes, &mut padded.try_view_mut()?.narrow(1, 0, blocks[1])?)?;
        Ok(padded)
    }

    /// CANN adds its offsets, where a zero point is subtracted.
    fn offsets(&self, points: &DynTensor) -> Result<DynTensor> {
        let stream = self.call.stream;
        let is_packed = points.dtype() == DType::I32;
        let points = if is_packed { &unpack(stream, points, self.blocks, 0)? } else { points };
        ops::neg(stream, &self.for_each_block(points, self.call.dtype)?)
    }
}

/// The shape in which `tensor` holds a matrix of this shape. An `i32` is packed along `axis`.
fn as_stored(tensor: &DynTensor, mut shape: [usize; 2], axis: usize) -> [usize; 2] {
    if tensor.dtype() == DType::I32 {
        shape[axis] = shape[axis].div_ceil(PER_WORD);
    }
    shape
}

/// The `i8` matrix of this shape that is packed along `axis`.
fn unpack(
    stream: &Stream,
    packed: &DynTensor,
    shape: [usize; 2],
    axis: usize,
) -> Result<DynTensor> {
    let words: Vec<i32> = stream.download(&packed.transpose(axis, 1)?)?;
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    let values: Vec<i8> = bytes.map(|byte| byte.wrapping_sub(128).cast_signed()).collect();
    let padded = stream.upload(&values, &[shape[1 - axis], packed.shape()[axis] * PER_WORD])?;
    let matrix = padded.narrow(1, 0, shape[axis])?.transpose(axis, 1)?;
    Ok(ops::contiguous(stream, &matrix)?.into())
}
