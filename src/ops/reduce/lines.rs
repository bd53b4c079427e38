//! A reduction along axes that CANN has no way to name: none at all, or several for a product.

use super::axes::Reduced;
use crate::ops::access::{reads, writes};
use crate::ops::call::Call;
use crate::ops::copy_into;
use crate::tensor::Shape;
use crate::{DynView, DynViewMut, Result};

/// The axis that [`as_matrix`] leaves to be reduced.
pub(super) const ALONG_ROWS: Reduced<'static> = Reduced { axes: &[1], are_kept: false };

/// Has `reduce` write a vector from a matrix that has a row for each result. It copies `x` and `out` only
/// where their strides do not allow those shapes. Neither is empty, and their shapes are checked.
pub(super) fn as_matrix(
    call: Call<'_>,
    x: &DynView<'_>,
    reduced: Reduced<'_>,
    mut out: DynViewMut<'_>,
    reduce: &dyn Fn(&DynView<'_>, DynViewMut<'_>) -> Result<()>,
) -> Result<()> {
    let stream = call.stream;
    let (mut order, last): (Shape, Shape) =
        (0..x.shape().len()).partition(|axis| !reduced.axes.contains(axis));
    order.extend(last);
    let x = x.permute(&order)?;
    let (rows, cols) = (out.len(), x.len() / out.len());

    let is_matrix = x.reshape(&[rows, cols]).is_ok();
    let is_vector = out.view().reshape(&[rows]).is_ok();
    let scratch =
        |is_needless: bool, shape| (!is_needless).then(|| call.scratch(call.dtype, shape));
    let mut dense_x = scratch(is_matrix, x.shape()).transpose()?;
    let mut dense_out = scratch(is_vector, out.shape()).transpose()?;
    stream.as_one(&[reads(&x), writes(&out)]).run(|| {
        if let Some(dense_x) = &mut dense_x {
            copy_into(stream, &x, dense_x)?;
        }
        let matrix = dense_x.as_ref().map_or(x.clone(), |it| it.view()).reshape(&[rows, cols])?;
        let Some(dense_out) = &mut dense_out else {
            return reduce(&matrix, out.reshape(&[rows])?);
        };
        reduce(&matrix, dense_out.view_mut().reshape(&[rows])?)?;
        copy_into(stream, dense_out, &mut out)
    })
}
