//! The gradient of an embedding's table.

use super::{check_size, index_add_in_place};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::entry::EMBEDDING_DENSE_BACKWARD;
use crate::ops::table;
use crate::{DType, DynView, FloatKind, Indices, Input, Output, Result, Stream};

/// Before that, CANN joins the sums of at most 64 cores, and some chips have 72.
const JOINS_ALL_CORES_SINCE: &str = "9.1.0";
/// A core takes 32 indices or more.
const MOST_FOR_64_CORES: usize = 64 * 32;

/// The gradient of a table of so many `rows`, from which [`index_select`](super::index_select) has taken
/// rows: `out[r]` is the sum of all `grad[i]` with `indices[i] == r`, or zeros.
///
/// `grad` has the indices' shape and one more axis, and the result is `[rows, that axis]`. It is summed
/// in `f32` and rounded once. Unlike [`index_add_in_place`](super::index_add_in_place), it is
/// deterministic on a device. But on CANN 9.0.0, more than 2,048 indices take that operator.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let tokens = stream.upload_indices(&[2, 0, 2], &[3], 3)?;
/// let grad = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0], &[3, 2])?;
/// let table = aclnn::ops::embedding_backward(&stream, &grad, &tokens, 3)?;
/// assert_eq!(stream.download(&table)?, [3.0, 4.0, 0.0, 0.0, 6.0, 8.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `grad` has another shape, the indices' bound exceeds `rows`, or an operand has 2^31 elements or more.
#[doc = table::facts!(embedding_backward)]
pub fn embedding_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &Indices,
    rows: usize,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &grad.as_dyn(), indices, rows, out))
}

/// [`embedding_backward`] into `out`, which has the table's shape. All of it is overwritten.
pub fn embedding_backward_into<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    indices: &Indices,
    rows: usize,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &grad.as_dyn(), indices, rows, out.into())
}

fn body(
    stream: &Stream,
    grad: &DynView<'_>,
    indices: &Indices,
    rows: usize,
    out: Destination<'_>,
) -> Result<()> {
    /// No index equals it.
    const NO_PADDING: u64 = u64::MAX;
    let call = Call::begin(&table::EMBEDDING_BACKWARD, stream, "grad", grad)?;
    call.input_of("indices", indices, DType::I64)?;
    let (shape, leading) = (grad.shape(), indices.shape());
    ensure!(
        shape.len() == leading.len() + 1 && shape.starts_with(leading),
        call.name,
        "grad has shape {shape:?}, but must have the indices' {leading:?} and one more axis"
    );
    let bound = indices.bound();
    ensure!(bound <= rows, call.name, "indices has the bound {bound}, but there are {rows} rows");
    let table = [rows, shape[leading.len()]];
    check_size(call.name, "grad", shape)?;
    check_size(call.name, "the table", &table)?;
    let mut out = call.output("out", out, &table)?;
    if out.is_empty() {
        return Ok(());
    }
    if indices.len() > MOST_FOR_64_CORES && stream.device().is_older_than(JOINS_ALL_CORES_SINCE) {
        return stream.as_one(&[reads(grad), reads(indices), writes(&out)]).run(|| {
            call.fill_with_zeros(out.view_mut())?;
            index_add_in_place(stream, &mut out, 0, indices, grad)
        });
    }
    let (mut grad, mut indices) = (grad.clone(), indices.as_dyn());
    if leading.is_empty() {
        grad = grad.unsqueeze(0)?;
        indices = indices.unsqueeze(0)?;
    }
    let averages = false;
    let arguments = (&grad, &indices, rows as u64, NO_PADDING, averages, &out);
    // SAFETY: `grad` has a row for each index, and every index names a row of `out`.
    unsafe { EMBEDDING_DENSE_BACKWARD.launch(stream, arguments) }
}
