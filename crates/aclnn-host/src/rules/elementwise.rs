//! The operands of an element-wise operator.

use aclnn_kernels::{DType, View};

use crate::base::error::*;
use crate::rules::job::Views;
use crate::rules::operand::{Shape, broadcast, expand, require_result_shape};
use crate::state::data::descriptor::Tensor;

/// The inputs, expanded to the shape that they broadcast to, and then `out`, which must have it.
/// `None` if that shape is empty.
pub(super) fn operands(inputs: &[&Tensor], dtypes: &[DType], out: View) -> Result<Option<Views>> {
    let views = inputs.iter().map(|input| input.view_of("an input", dtypes));
    let mut views = views.collect::<Result<Views>>()?;
    let shape =
        views.iter().try_fold(Shape::new(), |shape, view| broadcast(&shape, &view.shape))?;
    require_result_shape(&shape, &out)?;
    if out.is_empty() {
        return Ok(None);
    }
    for (input, view) in inputs.iter().zip(&mut views) {
        input.check_storage(view)?;
        *view = expand(view, &shape);
    }
    views.push(out);
    Ok(Some(views))
}
