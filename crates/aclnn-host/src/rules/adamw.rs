//! `aclnnApplyAdamW`.

use aclnn_kernels::{self as kernels, View};

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::{same_dtype, same_shape};
use crate::state::data::descriptor::Tensor;

#[allow(clippy::too_many_arguments, reason = "a rule takes the parameters of its C function")]
pub(crate) fn apply(
    var: &Tensor,
    m: &Tensor,
    v: &Tensor,
    beta1_power: &Tensor,
    beta2_power: &Tensor,
    lr: &Tensor,
    weight_decay: &Tensor,
    beta1: &Tensor,
    beta2: &Tensor,
    epsilon: &Tensor,
    grad: &Tensor,
    max_grad_norm: Option<&Tensor>,
    amsgrad: bool,
    maximize: bool,
) -> Result<Job> {
    ensure!(!amsgrad || max_grad_norm.is_some(), ACLNN_NULL, "amsgrad needs maxGradNormOptional");
    let numbers = [beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon];
    let inputs = [var, m, v, grad];
    let first = var.view()?;
    for tensor in inputs.into_iter().chain(max_grad_norm) {
        let view = tensor.view()?;
        same_dtype(&[&first, &view])?;
        same_shape(&first, &view)?;
    }
    let mut views = Views::new();
    for number in numbers {
        let view = number.view()?;
        same_dtype(&[&first, &view])?;
        ensure!(view.len() == 1, ACLNN_INVALID, "a hyper-parameter has shape {:?}", view.shape);
        views.push(View::dense(view.first, view.dtype, &Default::default()));
    }
    if first.is_empty() {
        return Ok(Job::default());
    }
    ensure!(!amsgrad, ACLNN_INVALID, "the host does not compute amsgrad");
    for tensor in inputs {
        let view = tensor.view()?;
        tensor.check_storage(&view)?;
        views.push(view);
    }
    let input_count = views.len();
    views.extend([first, m.view()?, v.view()?]);

    // The numbers reach the tiling as they were described, and it looks at their storage. Phase 1 drops
    // the status of that.
    let late_error = numbers.iter().find(|number| number.storage != 1).map(|number| {
        let problem = format!("a hyper-parameter lies in a storage of {} elements", number.storage);
        Error::new(ACLNN_TILING, problem)
    });
    Ok(Job { inputs: input_count, late_error, ..Job::kernel(kernels::adamw(maximize), views) })
}
