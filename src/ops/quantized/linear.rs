//! The product of an input and an 8-bit weight.

use super::input::{Prepared, Rows};
use super::scaled::{Scaled, widen_scales};
use super::{FP8_BLOCK, MX_BLOCK, Quantization, QuantizedInput, QuantizedWeight};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::on_device;
use crate::ops::entry::{QUANT_MATMUL_V5, WEIGHT_QUANT_BATCH_MATMUL_V2};
use crate::ops::fallback::try_fused;
use crate::ops::tiles::with_extent;
use crate::ops::{self, cast, cast_into, table};
use crate::{DType, DynTensor, DynView, DynViewMut, FloatKind, Output, Result, Stream, Tensor};

/// Older releases add the bias of an FP8 product before they scale it.
const ADDS_BIAS_LAST_SINCE: &str = "9.1.0";
/// CANN takes groups of int8 weights only in multiples of this.
const GROUP_UNIT: usize = 32;
/// CANN sums products of two `i8` in an `i32`, which more terms than this could overflow.
const MAX_INT8_TERMS: usize = i32::MAX as usize / (128 * 128);
/// CANN takes no longer axis.
const MAX_EXTENT: usize = i32::MAX as usize;

/// `x · weightᵀ`, plus the weight's bias if it has one: a [`linear`](crate::ops::linear) layer in 8 bits.
///
/// The result is `[…, outputs]`, in the dtype that `x` had. It takes one launch, except for:
///
/// | Case | Route |
/// |---|---|
/// | `f32` with int8 weights; groups that are no multiple of 32, or do not divide the inputs | composed: the weight is converted to `f32` in pieces, on each call |
/// | a bias with `Fp8Blocks`, or with `Fp8` for one row or on CANN 9.0.0 | two more launches add it |
///
/// With int8 weights alone, a device may round each weight to the layer's dtype before it multiplies.
///
/// ```
/// use aclnn::{Quantization, ops};
/// # let stream = &aclnn::Device::auto()?.stream()?;
/// let weight = stream.upload(&[448.0f32, 0.0, 56.0, -28.0], &[2, 2])?;
/// let weight = ops::quantize_weight(stream, &weight, Quantization::MxFp8)?;
///
/// let x = stream.upload(&[1.0f32, 3.01], &[2])?;
/// let x = ops::quantize_input(stream, &x, weight.scheme())?;
/// assert_eq!(stream.download(&ops::quantized_linear(stream, &x, &weight)?)?, [448.0, -28.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` and `weight` differ in their inputs or their dtype, or `x` was quantised for another scheme.
#[doc = table::facts!(quantized_linear)]
pub fn quantized_linear<T: FloatKind>(
    stream: &Stream,
    x: &QuantizedInput<'_, T>,
    weight: &QuantizedWeight,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.input, weight, out))
}

/// [`quantized_linear`] into `out`, which has the result's shape. One that is not contiguous costs a copy.
pub fn quantized_linear_into<T: FloatKind>(
    stream: &Stream,
    x: &QuantizedInput<'_, T>,
    weight: &QuantizedWeight,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.input, weight, out.into())
}

fn check(call: Call<'_>, x: &Prepared<'_>, weight: &QuantizedWeight) -> Result<()> {
    let Call { name, stream, dtype, .. } = call;
    on_device(name, stream, "x", &x.rows.elements())?;
    on_device(name, stream, "weight", &weight.matrix.values)?;
    ensure!(weight.dtype == dtype, name, "weight is for {}, but x is {dtype}", weight.dtype);
    let schemes = [x.scheme, weight.scheme()];
    ensure!(
        schemes[0] == schemes[1] || schemes.iter().all(|scheme| scheme.is_for_weights_alone()),
        name,
        "x is quantised for {:?}, but weight is {:?}",
        schemes[0],
        schemes[1]
    );
    let shape @ [_, inputs] = weight.shape();
    ensure!(
        x.shape.last() == Some(&inputs),
        name,
        "x has shape {:?}, but must end in the {inputs} inputs of weight {shape:?}",
        x.shape
    );
    Ok(())
}

fn body(
    stream: &Stream,
    x: &Prepared<'_>,
    weight: &QuantizedWeight,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::QUANTIZED_LINEAR, stream, "x", x.dtype)?;
    check(call, x, weight)?;
    let elements = x.rows.elements();
    let shape = [elements.shape()[0], weight.shape()[0]];
    let mut out = call.output("out", out, &with_extent(&x.shape, x.shape.len() - 1, shape[1]))?;
    if out.is_empty() {
        return Ok(());
    }
    let product = Product { call, x: &x.rows, weight: &weight.matrix };
    let bias = weight.bias.as_ref();
    let is_bias_separate = bias.is_some() && !product.kernel_takes_bias();
    let is_direct = out.is_contiguous() && !is_bias_separate;
    if is_direct && product.try_launch(bias, &out.view_mut().reshape(&shape)?)? {
        return Ok(());
    }

    let operands = [reads(&elements), reads(&weight.matrix.values), writes(&out)];
    stream.as_one(&operands).run(|| {
        if !is_direct {
            let dtype = if is_bias_separate { DType::F32 } else { call.dtype };
            let mut result = call.scratch(dtype, &shape)?;
            if product.try_launch(bias.filter(|_| !is_bias_separate), &result.view_mut())? {
                return finish(
                    stream,
                    result.view_mut(),
                    bias.filter(|_| is_bias_separate),
                    &mut out,
                );
            }
        }
        finish(stream, product.compose()?.as_dyn_mut(), bias, &mut out)
    })
}

/// Adds the bias to the matrix `result`, and rounds that into `out`.
fn finish(
    stream: &Stream,
    mut result: DynViewMut<'_>,
    bias: Option<&DynTensor>,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    if let Some(bias) = bias {
        let bias = bias.to_dtype(stream, result.dtype())?;
        ops::add_in_place(stream, &mut result, &bias)?;
    }
    let result = result.reshape(out.shape())?;
    cast_into(stream, &result, out)
}

/// Two matrices that fit each other, and whose product has elements.
struct Product<'a> {
    call: Call<'a>,
    x: &'a Rows<'a>,
    weight: &'a Scaled,
}

impl Product<'_> {
    fn kernel_takes_bias(&self) -> bool {
        match self.weight.scheme {
            Quantization::Fp8Blocks => false,
            // CANN takes the scale of a single row for that of a whole tensor, which allows no bias.
            Quantization::Fp8 => {
                self.x.elements().shape()[0] > 1
                    && !self.call.stream.device().is_older_than(ADDS_BIAS_LAST_SINCE)
            }
            _ => true,
        }
    }

    /// `out` is a contiguous matrix of the result's shape. False if no kernel of CANN can serve.
    fn try_launch(&self, bias: Option<&DynTensor>, out: &DynViewMut<'_>) -> Result<bool> {
        let [outputs, inputs] = self.weight.shape();
        let extents = [out.shape()[0], outputs, inputs];
        let needs_halves = self.weight.values.dtype() == DType::I8;
        if !extents.iter().all(|extent| (1..=MAX_EXTENT).contains(extent))
            || needs_halves && !self.call.dtype.is_half()
        {
            return Ok(false);
        }
        match self.x {
            Rows::Quantized(x) => self.try_with_both_quantized(x, bias, out),
            floats => self.try_with_floats(&floats.elements(), bias, out),
        }
    }

    fn try_with_floats(
        &self,
        x: &DynView<'_>,
        bias: Option<&DynTensor>,
        out: &DynViewMut<'_>,
    ) -> Result<bool> {
        let stream = self.call.stream;
        let [outputs, inputs] = self.weight.shape();
        let group = self.weight.scheme.block_width().filter(|&group| group < inputs);
        if group.is_some_and(|it| !it.is_multiple_of(GROUP_UNIT) || !inputs.is_multiple_of(it)) {
            return Ok(false);
        }
        // CANN wants `[inputs, outputs]`, and reads a transposed weight and its scales where they lie.
        let values = self.weight.values.view().transpose(0, 1)?;
        let arranged = |per_block| match group {
            Some(_) => DynTensor::view(per_block).transpose(0, 1),
            None => DynTensor::view(per_block).reshape(&[outputs]),
        };
        let scales = arranged(&self.weight.scales)?;
        let offsets = self.weight.offsets.as_ref().map(arranged).transpose()?;
        let absent = None::<&DynView<'_>>;
        let group = group.unwrap_or(0) as i32;
        let arguments = (x, &values, &scales, offsets.as_ref(), absent, absent, bias, group, out);
        // SAFETY: the matrices fit each other, the bias is one row of the result, and there is a scale
        // and perhaps an offset for each group of each output.
        let launch = || unsafe { WEIGHT_QUANT_BATCH_MATMUL_V2.launch(stream, arguments) };
        try_fused(stream, &WEIGHT_QUANT_BATCH_MATMUL_V2.lookup, launch)
    }

    fn try_with_both_quantized(
        &self,
        x: &Scaled,
        bias: Option<&DynTensor>,
        out: &DynViewMut<'_>,
    ) -> Result<bool> {
        let stream = self.call.stream;
        let Scaled { scheme, values, .. } = self.weight;
        if *scheme == Quantization::Int8 && values.shape()[1] > MAX_INT8_TERMS {
            return Ok(false);
        }
        // The extents of a block along the rows of `x`, the outputs and the inputs, in 16 bits each.
        let packed = |outputs: usize, inputs: usize| (1 << 32 | outputs << 16 | inputs) as i64;
        let group_size = match scheme {
            Quantization::Fp8Blocks => packed(FP8_BLOCK, FP8_BLOCK),
            Quantization::MxFp8 => packed(1, MX_BLOCK),
            _ => 0,
        };
        let (x_scales, scales) = (scales_for_cann(x)?, scales_for_cann(self.weight)?);
        let absent = None::<&DynView<'_>>;
        let (is_x_transposed, is_weight_transposed) = (false, true);
        #[rustfmt::skip]
        let arguments = (
            &x.values, values, Some(&x_scales), &scales, absent, absent, absent, absent, bias,
            is_x_transposed, is_weight_transposed, group_size, out,
        );
        // SAFETY: the matrices fit each other, the bias is one row of the result, and each block has
        // its scale.
        let launch = || unsafe { QUANT_MATMUL_V5.launch(stream, arguments) };
        try_fused(stream, &QUANT_MATMUL_V5.lookup, launch)
    }

    /// The product in `f32`, without the bias.
    fn compose(&self) -> Result<Tensor<f32>> {
        let stream = self.call.stream;
        let elements = self.x.elements();
        let shape = [elements.shape()[0], self.weight.shape()[0]];
        if elements.is_empty() {
            return stream.zeros(&shape);
        }
        let widened = match self.x {
            Rows::Quantized(x) => Some(x.widen(stream, 0..shape[0])?),
            _ if self.call.dtype.is_half() => Some(cast::<f32>(stream, &elements)?),
            _ => None,
        };
        let x = widened.as_ref().map_or_else(|| elements.typed(), |x| Ok(x.view()))?;

        // One scale for each output can wait for the sums, which spares a pass over the weight.
        let Scaled { scheme, values, scales, offsets, .. } = self.weight;
        let scales_sums = scheme.block_width().is_none() && offsets.is_none();
        let mut sums = self.call.scratch(DType::F32, &shape)?.into_typed::<f32>()?;
        for outputs in self.weight.pieces() {
            let mut place = sums.view_mut().narrow(1, outputs.start, outputs.len())?;
            let weight = if scales_sums {
                cast::<f32>(stream, &values.narrow(0, outputs.start, outputs.len())?)?
            } else {
                self.weight.widen(stream, outputs)?
            };
            ops::linear_into(stream, &x, &weight, None, &mut place)?;
        }
        if scales_sums {
            let scales = widen_scales(stream, &scales.view().reshape(&shape[1..])?)?;
            ops::mul_in_place(stream, &mut sums, &scales)?;
        }
        Ok(sums)
    }
}

/// The scales in the shape and the dtype that `aclnnQuantMatmulV5` takes.
fn scales_for_cann(matrix: &Scaled) -> Result<DynView<'_>> {
    let scales = matrix.scales.view();
    let (rows, across) = (scales.shape()[0], scales.shape()[1]);
    match matrix.scheme {
        Quantization::Fp8Blocks => Ok(scales),
        Quantization::MxFp8 => scales.reinterpreted(DType::F8E8M0).reshape(&[rows, across / 2, 2]),
        _ => scales.reshape(&[rows]),
    }
}
