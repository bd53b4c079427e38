//! The index of the largest or the smallest element along an axis.

use super::axes::{Axis, Reduced};
use super::{indexed_extent, require_elements};
use crate::declare::{In, Operator, Out};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{ARG_MAX, ARG_MIN};
use crate::ops::table;
use crate::{DType, DynView, Input, NumericKind, OutputOf, Result, Stream, Tensor};

/// The index of the largest element along `axis`, which the result lacks unless it is in a
/// [`Keep`](crate::Keep).
///
/// Of equal elements the first wins, and a NaN wins over any number. A tensor of rank 0 counts as
/// one element along axis 0.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3.0f32, 7.0, 7.0, 1.0, f32::NAN, 0.0], &[2, 3])?;
/// assert_eq!(stream.download(&ops::argmax(&stream, &x, 1)?)?, [1, 1]);
/// assert_eq!(stream.download(&ops::argmin(&stream, &x, 1)?)?, [0, 1]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `axis` is not one of `x`, has no elements, or has 2³¹ or more.
#[doc = table::facts!(argmax)]
pub fn argmax<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: impl Axis,
) -> Result<Tensor<i64>> {
    allocating::<i64>(|out| {
        body(&table::ARGMAX, &ARG_MAX, stream, &x.as_dyn(), axis.reduced(), out)
    })
}

/// [`argmax`] into `out`, which has the result's shape.
pub fn argmax_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: impl Axis,
    out: &mut impl OutputOf<i64>,
) -> Result<()> {
    body(&table::ARGMAX, &ARG_MAX, stream, &x.as_dyn(), axis.reduced(), out.into())
}

/// The index of the smallest element along `axis`. All else is as for [`argmax`]: NaN wins here too.
#[doc = table::facts!(argmin)]
pub fn argmin<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: impl Axis,
) -> Result<Tensor<i64>> {
    allocating::<i64>(|out| {
        body(&table::ARGMIN, &ARG_MIN, stream, &x.as_dyn(), axis.reduced(), out)
    })
}

/// [`argmin`] into `out`, which has the result's shape.
pub fn argmin_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: impl Axis,
    out: &mut impl OutputOf<i64>,
) -> Result<()> {
    body(&table::ARGMIN, &ARG_MIN, stream, &x.as_dyn(), axis.reduced(), out.into())
}

fn body(
    row: &Row,
    entry: &'static Operator<(In, i64, bool, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    let axis = reduced.axes[0];
    indexed_extent(call.name, axis, x.shape())?;
    require_elements(call.name, axis, x.shape())?;
    let out = call.output_of("out", out, DType::I64, &reduced.result_shape(x.shape()))?;
    // For rank 0, ArgMin asks for no workspace and then uses one.
    let keep = reduced.are_kept && !x.shape().is_empty();
    let x = if x.shape().is_empty() { &x.unsqueeze(0)? } else { x };
    // SAFETY: `axis` is one of `x` and has elements, and `out` has the shape of the result.
    unsafe { entry.launch(stream, (x, axis as i64, keep, &out)) }
}
