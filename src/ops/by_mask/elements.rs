//! The elements that a mask selects.

use super::FlatMask;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::check::broadcast;
use crate::ops::dense::Dense;
use crate::ops::indexing::check_size;
use crate::ops::{index_select_into, table};
use crate::tensor::Shape;
use crate::{
    DType, DynView, DynViewMut, Indices, Input, InputOf, Kind, Output, OutputOf, Result, Stream,
    Tensor,
};

/// The elements of `x` where `mask` is true, as a vector in row-major order. The two broadcast.
///
/// It waits for the stream, to learn the result's size. So plans and graphs need [`masked_select_padded`].
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
/// let mask = stream.upload(&[false, true], &[2])?;
/// assert_eq!(stream.download(&ops::masked_select(&stream, &x, &mask)?)?, [2, 4]);
///
/// let (chosen, count) = ops::masked_select_padded(&stream, &x, &mask, 3)?;
/// assert_eq!(stream.download(&chosen)?, [2, 4, 0]);
/// assert_eq!(stream.item(&count)?, 2);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// The shapes do not broadcast, or their common shape has 2³¹ elements or more. The stream is
/// recording a plan or a graph.
#[doc = table::facts!(masked_select)]
pub fn masked_select<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| all_elements(stream, &x.as_dyn(), &mask.as_dyn(), out))
}

fn all_elements(
    stream: &Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::MASKED_SELECT, stream, "x", x)?;
    let shape = common_shape(call, x, mask)?;
    let why = "the result's size is not known yet; use masked_select_padded";
    stream.require_live_because(call.name, why)?;
    stream.as_one(&[reads(x), reads(mask)]).run(|| {
        let mask = FlatMask::new(call, &mask.broadcast_to(&shape)?)?;
        let count = mask.wait_for_count()?;
        let mut out = call.output("out", out, &[count])?;
        if count == 0 {
            return Ok(());
        }
        take(stream, &x.broadcast_to(&shape)?, &mask.first(count)?.positions, &mut out)
    })
}

/// [`masked_select`] with exactly `size` elements, and a count of those that the mask selects, as a tensor
/// of rank 0.
///
/// If the count is below `size`, the remaining elements are 0. If it is above, the last ones are left
/// out. It does not wait for the stream, so a plan or a graph can record it.
///
/// # Errors
///
/// The shapes do not broadcast, or their common shape has 2³¹ elements or more.
#[doc = table::facts!(masked_select_padded)]
pub fn masked_select_padded<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    size: usize,
) -> Result<(T::Tensor, Tensor<i64>)> {
    let mut out = NewTensor::default();
    let mut count = NewTensor::default();
    padded_elements(
        stream,
        &x.as_dyn(),
        &mask.as_dyn(),
        size,
        out.destination(),
        count.destination(),
    )?;
    Ok((out.finish::<T>()?, count.finish::<i64>()?))
}

/// [`masked_select_padded`] into `out`, which has the shape `[size]`, and `count`, which has rank 0.
pub fn masked_select_padded_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mask: &impl InputOf<bool>,
    size: usize,
    out: &mut impl Output<Elem = T>,
    count: &mut impl OutputOf<i64>,
) -> Result<()> {
    padded_elements(stream, &x.as_dyn(), &mask.as_dyn(), size, out.into(), count.into())
}

fn padded_elements(
    stream: &Stream,
    x: &DynView<'_>,
    mask: &DynView<'_>,
    size: usize,
    out: Destination<'_>,
    count: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::MASKED_SELECT_PADDED, stream, "x", x)?;
    let shape = common_shape(call, x, mask)?;
    let out = call.output("out", out, &[size])?;
    let count = call.output_of("count", count, DType::I64, &[])?;
    stream.as_one(&[reads(x), reads(mask), writes(&out), writes(&count)]).run(|| {
        FlatMask::new(call, &mask.broadcast_to(&shape)?)?.write_padded(
            0,
            out,
            count,
            &|positions| {
                let mut elements = call.scratch(call.dtype, positions.shape())?;
                take(stream, &x.broadcast_to(&shape)?, positions, &mut elements.view_mut())?;
                Ok(elements.into_shared())
            },
        )
    })
}

fn common_shape(call: Call<'_>, x: &DynView<'_>, mask: &DynView<'_>) -> Result<Shape> {
    call.input_of("mask", mask, DType::Bool)?;
    let shape = broadcast(call.name, ("x", x.shape()), ("mask", mask.shape()))?;
    check_size(call.name, "the broadcast of x and mask", &shape)?;
    Ok(shape)
}

/// The elements of `x` at these row-major positions.
fn take(
    stream: &Stream,
    x: &DynView<'_>,
    positions: &Indices,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    index_select_into(
        stream,
        &Dense::new(stream, x)?.view().reshape(&[x.len()])?,
        0,
        positions,
        out,
    )
}
