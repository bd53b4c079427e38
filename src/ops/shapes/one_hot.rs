//! Indices as ones among zeros.

use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::ONE_HOT;
use crate::ops::indexing::bits_of;
use crate::ops::table;
use crate::tensor::Shape;
use crate::{DType, Element, Indices, Kind, Output, Result, Stream, Tensor};

/// For each index, a row of `classes` zeros with a 1 at that index. The rows are a new last axis.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let labels = stream.upload_indices(&[2, 0], &[2], 3)?;
/// let rows = aclnn::ops::one_hot::<f32>(&stream, &labels, 3)?;
/// assert_eq!(stream.download(&rows)?, [0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `classes` is less than the bound of the indices, so that an index might not fit. `classes` is 2³¹ or
/// more, or the indices have rank 8.
#[doc = table::facts!(one_hot)]
pub fn one_hot<T: Element>(
    stream: &Stream,
    indices: &Indices,
    classes: usize,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| body(stream, T::DTYPE, indices, classes, out))
}

/// [`one_hot`] into `out`, which has the indices' shape and then the classes.
pub fn one_hot_into<T: Kind>(
    stream: &Stream,
    indices: &Indices,
    classes: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, out.dtype(), indices, classes, out.into())
}

fn body(
    stream: &Stream,
    dtype: DType,
    indices: &Indices,
    classes: usize,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::ONE_HOT, stream, "out", dtype)?;
    call.input_of("indices", indices, DType::I64)?;
    let bound = indices.bound();
    ensure!(
        (bound..=i32::MAX as usize).contains(&classes),
        call.name,
        "classes is {classes}, but must be at least the indices' bound {bound}, and below 2^31"
    );
    let mut shape: Shape = indices.shape().iter().copied().collect();
    ensure!(!shape.is_full(), call.name, "indices has shape {shape:?}, of the highest rank");
    shape.push(classes);
    let bits = bits_of(dtype);
    let out = call.output("out", out, &shape)?.reinterpreted(bits);
    if out.is_empty() {
        return Ok(());
    }
    ONE_HOT.require(stream)?;
    let mut one = call.scratch(dtype, &[1])?;
    let mut zero = call.scratch(dtype, &[1])?;
    stream.as_one(&[reads(indices), writes(&out)]).run(|| {
        call.fill_with(one.view_mut(), &call.element("one", 1.into())?)?;
        call.fill_with_zeros(zero.view_mut())?;
        let [on, off] = [&one, &zero].map(|value| value.view().reinterpreted(bits));
        const LAST_AXIS: i64 = -1;
        // SAFETY: `out` has a row of `classes` for each index, and both values have an element.
        unsafe { ONE_HOT.launch(stream, (indices, classes as i32, &on, &off, LAST_AXIS, &out)) }
    })
}
