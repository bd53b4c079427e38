//! The rule of the operators that apply one formula to each element.

use aclnn_kernels::{DType, Mapping, View};

use crate::base::error::*;
use crate::rules::job::Views;
use crate::rules::operand::{FLOATS, Shape, broadcast, expand, same_dtype};
use crate::rules::{Job, ai_cpu};
use crate::state::descriptor::Tensor;

/// What the row of such an operator says about its dtypes.
pub(crate) struct Accepts {
    pub(crate) inputs: &'static [DType],
    /// Whether the inputs and the output must all have one dtype.
    pub(crate) same_dtype: bool,
}

/// The inputs broadcast to the shape of `out`, which is f32, f16 or bf16.
pub(crate) fn formula<const INPUTS: usize>(
    formula: Mapping<INPUTS>,
    inputs: [&Tensor; INPUTS],
    out: &Tensor,
    accepts: Accepts,
) -> Result<Job> {
    if accepts.same_dtype {
        inputs.iter().try_for_each(|input| same_dtype(&[&input.view()?, &out.view()?]))?;
    }
    let Some(views) = operands(&inputs, accepts.inputs, out.view_of("the output", FLOATS)?)? else {
        return Ok(Job::default());
    };
    let on_ai_cpu = views[..INPUTS].iter().any(ai_cpu::reads);
    Ok(Job { on_ai_cpu, ..Job::kernel(formula.into(), views) })
}

/// The inputs, expanded to the shape that they broadcast to, and then `out`, which must have it.
/// `None` if that shape is empty.
pub(super) fn operands(inputs: &[&Tensor], dtypes: &[DType], out: View) -> Result<Option<Views>> {
    let views = inputs.iter().map(|input| input.view_of("an input", dtypes));
    let mut views = views.collect::<Result<Views>>()?;
    let shape =
        views.iter().try_fold(Shape::new(), |shape, view| broadcast(&shape, &view.shape))?;
    ensure!(
        shape == out.shape,
        ACLNN_INVALID,
        "the result has shape {shape:?}, not {:?}",
        out.shape
    );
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
