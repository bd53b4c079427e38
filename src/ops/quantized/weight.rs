//! The weight of an 8-bit linear layer.

use super::Quantization;
use super::scaled::{Scaled, Unwritten};
use crate::error::ensure;
use crate::ops::access::reads;
use crate::ops::call::{Call, Row};
use crate::ops::check::on_device;
use crate::ops::tiles::with_extent;
use crate::ops::{cast_into, cat, table};
use crate::{DType, DynTensor, DynView, Error, FloatKind, Input, Result, Stream};

/// A linear layer's weight `[outputs, inputs]` in 8 bits, with its scales and perhaps its bias.
///
/// It comes from [`quantize_weight`], or [from a checkpoint](Self::from_stored), and goes to
/// [`quantized_linear`](super::quantized_linear). It never changes, and a clone copies nothing.
#[derive(Clone, Debug)]
pub struct QuantizedWeight {
    pub(super) matrix: Scaled,
    pub(super) dtype: DType,
    /// Contiguous, and in the dtype that CANN takes it in.
    pub(super) bias: Option<DynTensor>,
}

/// Quantises the weight `[outputs, inputs]` of a layer that computes in its dtype.
///
/// Each block gets the scale that takes its largest magnitude to 127 or 448, or for MXFP8 the next power of
/// two. Each value is then the nearest one. A block of zeros stays zeros, and NaN or an infinity spoils its
/// block. This takes many launches, so do it once, as a model loads.
///
/// [`quantized_linear`](super::quantized_linear) has an example.
///
/// # Errors
///
/// `weight` is no matrix, or `scheme` has groups of 0.
#[doc = table::facts!(quantize_weight)]
pub fn quantize_weight<T: FloatKind>(
    stream: &Stream,
    weight: &impl Input<Elem = T>,
    scheme: Quantization,
) -> Result<QuantizedWeight> {
    quantize(stream, &weight.as_dyn(), scheme)
}

fn quantize(
    stream: &Stream,
    weight: &DynView<'_>,
    scheme: Quantization,
) -> Result<QuantizedWeight> {
    let call = Call::begin(&table::QUANTIZE_WEIGHT, stream, "weight", weight)?;
    scheme.check(call.name)?;
    let shape = weight.shape();
    let &[outputs, inputs] = shape else {
        let problem = format_args!("weight has shape {shape:?}, but must be [outputs, inputs]");
        return Err(Error::invalid_argument(call.name, problem));
    };
    let unwritten = Unwritten::new(call, scheme, scheme.weight_block_height(), [outputs, inputs])?;
    let matrix = stream.as_one(&[reads(weight)]).run(|| unwritten.compose(stream, weight))?;
    Ok(QuantizedWeight { matrix, dtype: call.dtype, bias: None })
}

/// Begins a call of one of the methods, for a layer of this dtype.
pub(super) fn begin<'s>(name: &'static str, stream: &'s Stream, dtype: DType) -> Result<Call<'s>> {
    let row = Row { name, dtypes: table::QUANTIZE_WEIGHT.dtypes };
    Call::begin_with_dtype(&row, stream, "the layer's dtype", dtype)
}

impl QuantizedWeight {
    /// How it is quantised, and so how its input must be.
    pub fn scheme(&self) -> Quantization {
        self.matrix.scheme
    }

    /// `[outputs, inputs]`.
    pub fn shape(&self) -> [usize; 2] {
        self.matrix.shape()
    }

    /// The float type of the layer's input and result.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    fn begin<'s>(&self, name: &'static str, stream: &'s Stream) -> Result<Call<'s>> {
        on_device(name, stream, "the weight", &self.matrix.values)?;
        begin(name, stream, self.dtype)
    }

    /// The same weight with a copy of `bias`, which the product then adds. It replaces an earlier one.
    ///
    /// # Errors
    ///
    /// `bias` is not `[outputs]` of the layer's dtype.
    pub fn with_bias(&self, stream: &Stream, bias: &impl Input) -> Result<Self> {
        let call = self.begin("QuantizedWeight::with_bias", stream)?;
        call.input_shaped("bias", bias, &self.shape()[..1])?;
        let dtype = if self.scheme().is_for_weights_alone() { self.dtype } else { DType::F32 };
        let mut copy = call.scratch(dtype, bias.shape())?;
        cast_into(stream, bias, &mut copy)?;
        Ok(Self { bias: Some(copy.into_shared()), ..self.clone() })
    }

    /// The floats that it stands for, in the layer's dtype.
    pub fn dequantize(&self, stream: &Stream) -> Result<DynTensor> {
        let call = self.begin("QuantizedWeight::dequantize", stream)?;
        let mut floats = call.scratch(self.dtype, &self.shape())?;
        stream.as_one(&[reads(&self.matrix.values), reads(&self.matrix.scales)]).run(|| {
            self.matrix.pieces().try_for_each(|rows| {
                let mut place = floats.view_mut().narrow(0, rows.start, rows.len())?;
                cast_into(stream, &self.matrix.widen(stream, rows)?, &mut place)
            })
        })?;
        Ok(floats.into_shared())
    }

    /// Whether [`Self::stack`] can put another weight below it. With [`Quantization::Fp8Blocks`] that
    /// takes a multiple of 128 outputs, since a block cannot have the scales of two weights.
    pub fn is_stackable(&self) -> bool {
        self.shape()[0].is_multiple_of(self.matrix.block_height)
    }

    /// One weight with the outputs of `self` and then those of `below`, such as a gate above its `up`.
    /// Each number stays exactly as it is.
    ///
    /// # Errors
    ///
    /// They differ in their scheme, dtype or inputs, or `self` [is not stackable](Self::is_stackable).
    pub fn stack(&self, stream: &Stream, below: &Self) -> Result<Self> {
        let name = self.begin("QuantizedWeight::stack", stream)?.name;
        on_device(name, stream, "below", &below.matrix.values)?;
        let [ours, theirs] = [self, below].map(|it| (it.scheme(), it.dtype, it.shape()[1]));
        ensure!(
            ours == theirs,
            name,
            "below has the scheme, dtype and inputs {theirs:?}, but the weight has {ours:?}"
        );
        let [outputs, outputs_below] = [self, below].map(|it| it.shape()[0]);
        let height = self.matrix.block_height;
        ensure!(
            self.is_stackable(),
            name,
            "the weight's {outputs} outputs are no multiple of {height}"
        );

        // Where only one of the two has offsets or a bias, the other gets zeros.
        let join_optional = |parts: [&Option<DynTensor>; 2]| {
            let Some(given) = parts[0].as_ref().or(parts[1].as_ref()) else { return Ok(None) };
            let or_zeros = |part: &Option<DynTensor>, rows: usize| {
                let shape = with_extent(given.shape(), 0, rows);
                part.clone().map_or_else(|| DynTensor::zeros(stream, given.dtype(), &shape), Ok)
            };
            cat(stream, &[or_zeros(parts[0], outputs)?, or_zeros(parts[1], outputs_below)?], 0)
                .map(Some)
        };
        let (upper, lower) = (&self.matrix, &below.matrix);
        let matrix = Scaled {
            values: cat(stream, &[&upper.values, &lower.values], 0)?,
            scales: cat(stream, &[&upper.scales, &lower.scales], 0)?,
            offsets: join_optional([&upper.offsets, &lower.offsets])?,
            ..*upper
        };
        Ok(Self { matrix, dtype: self.dtype, bias: join_optional([&self.bias, &below.bias])? })
    }
}
