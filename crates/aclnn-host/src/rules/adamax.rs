//! `aclnnApplyAdamax`, in the form of the vendor's experimental package.

use std::hash::BuildHasher;

use crate::base::error::*;
use crate::rules::job::Views;
use crate::rules::operand::{same_dtype, same_shape};
use crate::rules::{Caching, Job};
use crate::state::data::descriptor::{Scalar, Tensor};
use aclnn_kernels::{self as kernels, DType};

/// NaN passes every one of these tests.
fn check_scalars([beta1_power, _, beta1, beta2, epsilon]: [f32; 5]) -> Result {
    ensure!(epsilon >= 0.0 || epsilon.is_nan(), ACLNN_INVALID, "epsilon is {epsilon}, below 0");
    for (name, value) in [("beta1Power", beta1_power), ("beta1", beta1), ("beta2", beta2)] {
        ensure!(
            (0.0..1.0).contains(&value) || value.is_nan(),
            ACLNN_INVALID,
            "{name} is {value}, not in [0, 1)"
        );
    }
    Ok(())
}

/// The package leaves the five scalars out of the cache's key.
#[allow(clippy::too_many_arguments, reason = "a rule takes the parameters of its C function")]
pub(crate) fn apply(
    var: &Tensor,
    m: &Tensor,
    v: &Tensor,
    beta1_power: Scalar,
    lr: Scalar,
    beta1: Scalar,
    beta2: Scalar,
    epsilon: Scalar,
    grad: &Tensor,
    var_out: &Tensor,
    m_out: &Tensor,
    v_out: &Tensor,
) -> Result<Job> {
    let inputs = [var, m, v, grad];
    let scalars = [beta1_power, lr, beta1, beta2, epsilon];
    let outputs = [var_out, m_out, v_out];
    let views = inputs.iter().map(|input| input.view_of("an input", &[DType::F32, DType::F16]));
    let mut views = views.collect::<Result<Views>>()?;
    let var = views[0].clone();
    ensure!(!var.shape.is_empty(), ACLNN_INVALID, "the rank is 0");
    for view in &views {
        same_dtype(&[&var, view])?;
        same_shape(&var, view)?;
    }
    let scalars = scalars.map(|scalar| scalar.value.to_f32());
    let refusal = check_scalars(scalars).err();
    let fingerprint = foldhash::quality::FixedState::default().hash_one(scalars.map(f32::to_bits));
    if var.is_empty() {
        return Ok(Job {
            caching: Caching::IgnoringScalars { fingerprint, refusal },
            ..Job::default()
        });
    }
    let inputs_fit =
        inputs.iter().zip(&views).try_for_each(|(input, view)| input.check_storage(view));
    let outputs_fit = outputs.iter().try_for_each(|out| {
        out.view_for_result(var.dtype, &var.shape).map(|view| views.push(view))
    });
    if let Err(error) = inputs_fit.and(outputs_fit) {
        return Err(refusal.unwrap_or(error));
    }
    let [beta1_power, lr, beta1, beta2, epsilon] = scalars;
    let kernel = kernels::adamax(beta1_power, lr, beta1, beta2, epsilon);
    Ok(Job {
        caching: Caching::IgnoringScalars { fingerprint, refusal },
        ..Job::with_little_workspace(kernel, views, inputs.len())
    })
}
