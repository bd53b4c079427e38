//! The gradients of both norms.

use arrayvec::ArrayVec;

use super::{NormStatistics, end_with_an_axis, with_an_axis, with_an_axis_mut};
use crate::error::ensure;
use crate::ops::access::reads;
use crate::ops::call::{Call, Row};
use crate::ops::check::require_shape;
use crate::ops::entry::{LAYER_NORM_BACKWARD, RMS_NORM_GRAD};
use crate::ops::{cast_into, table};
use crate::tensor::{MAX_RANK, UniqueTensor};
use crate::{DType, DynTensor, DynView, FloatKind, Input, LayerGradients, Result, Stream, Wanted};

/// The gradients of `x`, the weight and the bias.
type Gradients = [Option<UniqueTensor>; 3];

/// The gradients of a [`layer_norm`](crate::ops::layer_norm), given `grad`, that of its result.
///
/// `x` and `weight` are what [`layer_norm_with_statistics`](crate::ops::layer_norm_with_statistics) took, and
/// `statistics` what it gave. The bias plays no part. Each gradient is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::{Wanted, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0], &[1, 2])?;
/// let (_, statistics) = ops::layer_norm_with_statistics(&stream, &x, &[2], None, None, 0.0)?;
/// let grad = stream.upload(&[3.0, 7.0], &[1, 2])?;
/// let gradients = ops::layer_norm_backward(&stream, &grad, &x, None, &statistics, Wanted::ALL)?;
/// assert_eq!(stream.download(&gradients.x.unwrap())?, [0.0, 0.0]);
/// assert_eq!(stream.download(&gradients.weight.unwrap())?, [-3.0, 7.0]);
/// assert_eq!(stream.download(&gradients.bias.unwrap())?, [3.0, 7.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// A shape is not that of the forward call, or `statistics` are those of an RMS norm.
#[doc = table::facts!(layer_norm_backward)]
pub fn layer_norm_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: Option<T::View<'_>>,
    statistics: &NormStatistics,
    wanted: Wanted,
) -> Result<LayerGradients<T>> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let operands = Operands { grad: grad.as_dyn(), x: x.as_dyn(), weight, statistics };
    LayerGradients::new(operands.layer(stream, wanted)?)
}

/// The gradients of an [`rms_norm`](crate::ops::rms_norm), given `grad`, that of its result.
///
/// `x` and `weight` are what [`rms_norm_with_statistics`](crate::ops::rms_norm_with_statistics) took, and
/// `statistics` what it gave. After an
/// [`add_rms_norm_with_statistics`](crate::ops::add_rms_norm_with_statistics), `x` is the sum. There is
/// no bias, and so no gradient of one.
///
/// CANN always computes both gradients, in `f32`. That of a weight of halves takes a cast, and without
/// a weight a further launch makes ones.
///
/// ```
/// use aclnn::{Wanted, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.0f32, -2.0], &[1, 2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let (_, statistics) = ops::rms_norm_with_statistics(&stream, &x, &[2], Some(weight.view()), 0.0)?;
/// let grad = stream.upload(&[2.0, 1.0], &[1, 2])?;
/// let wanted = Wanted { x: true, ..Wanted::default() };
/// let gradients = ops::rms_norm_backward(&stream, &grad, &x, Some(weight.view()), &statistics, wanted)?;
/// assert_eq!(stream.download(&gradients.x.unwrap())?, [3.0, 3.0]);
/// assert!(gradients.weight.is_none());
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// A shape is not that of the forward call, or `statistics` are those of a layer norm.
#[doc = table::facts!(rms_norm_backward)]
pub fn rms_norm_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    weight: Option<T::View<'_>>,
    statistics: &NormStatistics,
    wanted: Wanted,
) -> Result<LayerGradients<T>> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let operands = Operands { grad: grad.as_dyn(), x: x.as_dyn(), weight, statistics };
    LayerGradients::new(operands.rms(stream, Wanted { bias: false, ..wanted })?)
}

struct Operands<'a> {
    grad: DynView<'a>,
    x: DynView<'a>,
    weight: Option<DynView<'a>>,
    statistics: &'a NormStatistics,
}

impl Operands<'_> {
    fn check<'s>(&self, row: &Row, stream: &'s Stream) -> Result<Call<'s>> {
        let Self { grad, x, weight, statistics } = self;
        let call = Call::begin(row, stream, "grad", grad)?;
        call.input_shaped("x", x, &statistics.shape)?;
        require_shape(call.name, "grad", grad.shape(), x.shape())?;
        weight.iter().try_for_each(|it| call.input_shaped("weight", it, statistics.end()))?;
        call.input_of("statistics", &statistics.rstd, DType::F32)?;
        Ok(call)
    }

    /// Has `make` make each wanted gradient, given its shape.
    fn each_wanted(
        &self,
        wanted: Wanted,
        make: &dyn Fn(&[usize]) -> Result<UniqueTensor>,
    ) -> Result<Gradients> {
        let made = |is_wanted: bool, shape| is_wanted.then(|| make(shape)).transpose();
        let end = self.statistics.end();
        Ok([made(wanted.x, self.x.shape())?, made(wanted.weight, end)?, made(wanted.bias, end)?])
    }

    fn layer(&self, stream: &Stream, wanted: Wanted) -> Result<Gradients> {
        let call = self.check(&table::LAYER_NORM_BACKWARD, stream)?;
        let NormStatistics { mean, rstd, .. } = self.statistics;
        ensure!(
            mean.is_some(),
            call.name,
            "statistics are those of an RMS norm, and lack the mean"
        );
        let Some(mean) = mean.as_ref().filter(|_| !self.x.is_empty()) else {
            return self.each_wanted(wanted, &|shape| call.zeros(call.dtype, shape));
        };
        let mut gradients = self.each_wanted(wanted, &|shape| call.scratch(call.dtype, shape))?;
        let mask = gradients.each_ref().map(Option::is_some);
        if mask.contains(&true) {
            let [dx, dweight, dbias] = gradients
                .each_mut()
                .map(|it| it.as_mut().map(|it| with_an_axis_mut(it.view_mut())).transpose());
            let (dx, dweight, dbias) = (dx?, dweight?, dbias?);
            let weight = self.weight.as_ref().map(with_an_axis).transpose()?;
            let end: ArrayVec<i64, MAX_RANK> =
                end_with_an_axis(self.statistics.end()).iter().map(|&len| len as i64).collect();
            let arguments = (
                &with_an_axis(&self.grad)?,
                &with_an_axis(&self.x)?,
                end,
                mean,
                rstd,
                weight.as_ref(),
                None::<&DynView<'_>>,
                mask,
                dx.as_ref(),
                dweight.as_ref(),
                dbias.as_ref(),
            );
            // SAFETY: the statistics were made for this shape of `x`. Each output has exactly its
            // operand's shape, without which CANN would leave it unwritten.
            unsafe { LAYER_NORM_BACKWARD.launch(stream, arguments)? };
        }
        Ok(gradients)
    }

    fn rms(&self, stream: &Stream, wanted: Wanted) -> Result<Gradients> {
        let call = self.check(&table::RMS_NORM_BACKWARD, stream)?;
        let NormStatistics { mean, rstd, .. } = self.statistics;
        ensure!(mean.is_none(), call.name, "statistics are those of a layer norm");
        if self.x.is_empty() || !(wanted.x || wanted.weight) {
            return self.each_wanted(wanted, &|shape| call.zeros(call.dtype, shape));
        }
        let end = self.statistics.end();
        let mut dx = call.scratch(call.dtype, self.x.shape())?;
        let mut dweight = call.scratch(DType::F32, end)?;
        let (grad, x) = (&with_an_axis(&self.grad)?, &with_an_axis(&self.x)?);
        stream.as_one(&[reads(grad), reads(x)]).run(|| {
            let ones;
            let weight = &match &self.weight {
                Some(weight) => with_an_axis(weight)?,
                None => {
                    let end = end_with_an_axis(self.statistics.end());
                    ones = DynTensor::full(stream, call.dtype, end, 1)?;
                    ones.view()
                }
            };
            {
                let dx = with_an_axis_mut(dx.view_mut())?;
                let dweight = with_an_axis_mut(dweight.view_mut())?;
                // SAFETY: the statistics were made for this shape of `x`. Both outputs are contiguous,
                // and have their operands' shapes.
                unsafe { RMS_NORM_GRAD.launch(stream, (grad, x, rstd, weight, &dx, &dweight))? };
            }
            if wanted.weight && call.dtype != DType::F32 {
                let mut narrow = call.scratch(call.dtype, end)?;
                cast_into(stream, &dweight, &mut narrow)?;
                dweight = narrow;
            }
            Ok(())
        })?;
        Ok([wanted.x.then_some(dx), wanted.weight.then_some(dweight), None])
    }
}
