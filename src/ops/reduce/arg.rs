//! The index of the largest or the smallest element along an axis.

use super::{KEEP_AXES, indexed_extent, require_elements, without};
use crate::declare::{In, Operator, Out};
use crate::ops::call::{Call, Destination, Row, allocating};
use crate::ops::entry::{ARG_MAX, ARG_MIN};
use crate::ops::table;
use crate::{DType, DynView, Input, NumericKind, OutputOf, Result, Stream, Tensor};

/// The index of the largest element along `axis`, which the result lacks.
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
    axis: usize,
) -> Result<Tensor<i64>> {
    allocating::<i64>(|out| body(&table::ARGMAX, &ARG_MAX, stream, &x.as_dyn(), axis, out))
}

/// [`argmax`] into `out`, which has `x`'s shape without `axis`.
pub fn argmax_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl OutputOf<i64>,
) -> Result<()> {
    body(&table::ARGMAX, &ARG_MAX, stream, &x.as_dyn(), axis, out.into())
}

/// The index of the smallest element along `axis`. All else is as for [`argmax`]: NaN wins here too.
#[doc = table::facts!(argmin)]
pub fn argmin<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
) -> Result<Tensor<i64>> {
    allocating::<i64>(|out| body(&table::ARGMIN, &ARG_MIN, stream, &x.as_dyn(), axis, out))
}

/// [`argmin`] into `out`, which has `x`'s shape without `axis`.
pub fn argmin_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    out: &mut impl OutputOf<i64>,
) -> Result<()> {
    body(&table::ARGMIN, &ARG_MIN, stream, &x.as_dyn(), axis, out.into())
}

fn body(
    row: &Row,
    entry: &'static Operator<(In, i64, bool, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    axis: usize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "x", x)?;
    indexed_extent(call.name, axis, x.shape())?;
    require_elements(call.name, axis, x.shape())?;
    let out = call.output_of("out", out, DType::I64, &without(x.shape(), &[axis]))?;
    // For rank 0, ArgMin asks for no workspace and then uses one.
    let x = if x.shape().is_empty() { &x.unsqueeze(0)? } else { x };
    // SAFETY: `axis` is one of `x` and has elements, and `out` has the other axes.
    unsafe { entry.launch(stream, (x, axis as i64, KEEP_AXES, &out)) }
}
