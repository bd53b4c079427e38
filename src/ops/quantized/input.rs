//! The input of 8-bit linear layers.

use std::fmt;
use std::marker::PhantomData;

use super::scaled::{Scaled, Unwritten};
use super::{FP8_BLOCK, MX_BLOCK, Quantization};
use crate::ops::access::reads;
use crate::ops::call::Call;
use crate::ops::entry::{DYNAMIC_BLOCK_QUANT, DYNAMIC_MX_QUANT, DYNAMIC_QUANT_V2};
use crate::ops::fallback::try_fused;
use crate::ops::{contiguous, table};
use crate::tensor::Shape;
use crate::{DType, DynTensor, DynView, DynViewMut, Error, FloatKind, Input, Result, Stream};

/// CANN's number for the MX scale that is the next power of two. The other one clips the largest values.
const SCALE_ROUNDS_UP: i64 = 1;
/// Older releases quantise a block as if its NaNs and infinities were finite.
const BLOCKS_KEEP_NAN_SINCE: &str = "9.1.0";

/// The input `[…, inputs]` of one or more [`quantized_linear`](super::quantized_linear) layers, from
/// [`quantize_input`].
pub struct QuantizedInput<'a, T> {
    pub(super) input: Prepared<'a>,
    kind: PhantomData<fn() -> T>,
}

/// A [`QuantizedInput`] of any kind.
pub(super) struct Prepared<'a> {
    pub(super) scheme: Quantization,
    /// The dtype and the shape that it had.
    pub(super) dtype: DType,
    pub(super) shape: Shape,
    pub(super) rows: Rows<'a>,
}

/// A contiguous matrix.
#[allow(clippy::large_enum_variant, reason = "it is made once for several products")]
pub(super) enum Rows<'a> {
    Borrowed(DynView<'a>),
    Copied(DynTensor),
    Quantized(Scaled),
}

impl Rows<'_> {
    /// The floats, or else the 8-bit values.
    pub(super) fn elements(&self) -> DynView<'_> {
        match self {
            Self::Borrowed(view) => view.clone(),
            Self::Copied(tensor) => tensor.view(),
            Self::Quantized(scaled) => scaled.values.view(),
        }
    }
}

impl<T> fmt::Debug for QuantizedInput<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Prepared { scheme, dtype, shape, .. } = &self.input;
        write!(f, "QuantizedInput<{dtype}>({shape:?} for {scheme:?})")
    }
}

/// Prepares `x`, which is `[…, inputs]`, for any number of layers whose weights have this scheme.
///
/// Where only the weights are quantised, it borrows a contiguous `x` and launches nothing. Otherwise it
/// quantises each row as [`quantize_weight`](super::quantize_weight) would: in one launch for `f16` and
/// `bf16`, and composed for `f32`. A row or a block of zeros stays zeros, and NaN or an infinity makes its
/// row's results NaN. For that, `Fp8Blocks` is composed on CANN 9.0.0 too.
///
/// [`quantized_linear`](super::quantized_linear) has an example.
///
/// # Errors
///
/// `x` has rank 0.
#[doc = table::facts!(quantize_input)]
pub fn quantize_input<'a, T: FloatKind>(
    stream: &Stream,
    x: &'a impl Input<Elem = T>,
    scheme: Quantization,
) -> Result<QuantizedInput<'a, T>> {
    Ok(QuantizedInput { input: prepare(stream, x.as_dyn(), scheme)?, kind: PhantomData })
}

fn prepare<'a>(stream: &Stream, x: DynView<'a>, scheme: Quantization) -> Result<Prepared<'a>> {
    let call = Call::begin(&table::QUANTIZE_INPUT, stream, "x", &x)?;
    let Some((&inputs, leading)) = x.shape().split_last() else {
        return Err(Error::invalid_argument(call.name, "x has shape [], but needs an axis"));
    };
    let shape = [leading.iter().product(), inputs];
    let mut rows = if x.is_contiguous() {
        Rows::Borrowed(x.reshape(&shape)?)
    } else {
        Rows::Copied(contiguous(stream, &x)?.reshape(&shape)?)
    };
    if !scheme.is_for_weights_alone() {
        rows = Rows::Quantized(quantize(call, &rows.elements(), scheme, shape)?);
    }
    Ok(Prepared { scheme, dtype: call.dtype, shape: x.shape().iter().copied().collect(), rows })
}

fn quantize(
    call: Call<'_>,
    x: &DynView<'_>,
    scheme: Quantization,
    shape: [usize; 2],
) -> Result<Scaled> {
    let stream = call.stream;
    let mut result = Unwritten::new(call, scheme, 1, shape)?;
    let Unwritten { values, scales, .. } = &mut result;
    let has_kernel = call.dtype.is_half() && !x.is_empty();
    if has_kernel && try_launch(stream, x, scheme, values.view_mut(), scales.view_mut())? {
        return Ok(result.finish());
    }
    stream.as_one(&[reads(x)]).run(|| result.compose(stream, x))
}

/// `values` and `scales` are those of an [`Unwritten`] for the matrix `x`.
///
/// The kernels divide a block of zeros by a scale of 0, but their saturating cast makes 0 of that NaN.
fn try_launch(
    stream: &Stream,
    x: &DynView<'_>,
    scheme: Quantization,
    values: DynViewMut<'_>,
    scales: DynViewMut<'_>,
) -> Result<bool> {
    let to = i64::from(values.dtype().code());
    let (rows, scales_across) = (scales.shape()[0], scales.shape()[1]);
    let to_nearest = Some(c"rint");
    match scheme {
        Quantization::MxFp8 => {
            let scales =
                scales.reinterpreted(DType::F8E8M0).reshape(&[rows, scales_across / 2, 2])?;
            let arguments =
                (x, 1i64, to_nearest, to, MX_BLOCK as i64, SCALE_ROUNDS_UP, &values, &scales);
            // SAFETY: the outputs are contiguous, with an element for each of `x` and for each block.
            let launch = || unsafe { DYNAMIC_MX_QUANT.launch(stream, arguments) };
            try_fused(stream, &DYNAMIC_MX_QUANT.lookup, launch)
        }
        Quantization::Fp8Blocks if stream.device().is_older_than(BLOCKS_KEEP_NAN_SINCE) => {
            Ok(false)
        }
        Quantization::Fp8Blocks => {
            let (no_cap, height, width) = (0f64, 1i64, FP8_BLOCK as i64);
            let arguments = (x, no_cap, to_nearest, to, height, width, &values, &scales);
            // SAFETY: as above.
            let launch = || unsafe { DYNAMIC_BLOCK_QUANT.launch(stream, arguments) };
            try_fused(stream, &DYNAMIC_BLOCK_QUANT.lookup, launch)
        }
        _ => {
            let scales = scales.reshape(&[rows])?;
            let (absent, no_offsets) = (None::<&DynView<'_>>, None::<&DynViewMut<'_>>);
            let arguments = (x, absent, absent, to, &values, &scales, no_offsets);
            // SAFETY: as above.
            let launch = || unsafe { DYNAMIC_QUANT_V2.launch(stream, arguments) };
            try_fused(stream, &DYNAMIC_QUANT_V2.lookup, launch)
        }
    }
}
