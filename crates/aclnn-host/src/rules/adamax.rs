//! `aclnnApplyAdamax`, in the form of the vendor's experimental package.

use smallvec::SmallVec;

use super::Job;
use super::operand::{same_dtype, same_shape};
use crate::descriptor::{Scalar, Tensor};
use crate::error::*;
use crate::kernels::Kernel;
use crate::view::{DType, View};
use crate::work::Action;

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

pub(crate) fn apply(
    inputs: [&Tensor; 4],
    scalars: [Scalar; 5],
    outputs: [&Tensor; 3],
) -> Result<Job> {
    let views = inputs.iter().map(|input| input.view_of("an input", &[DType::F32, DType::F16]));
    let mut views = views.collect::<Result<SmallVec<[View; 2]>>>()?;
    let var = views[0].clone();
    ensure!(!var.shape.is_empty(), ACLNN_INVALID, "the rank is 0");
    for view in &views {
        same_dtype(&[&var, view])?;
        same_shape(&var, view)?;
    }
    let scalars = scalars.map(|scalar| scalar.value.to_f32());
    let scalar_error = check_scalars(scalars).err();
    if var.len() == 0 {
        return Ok(Job { scalar_error, ..Job::default() });
    }
    let staged = inputs.iter().zip(&views).try_for_each(|(input, view)| input.stage(view));
    let received = outputs
        .iter()
        .try_for_each(|out| out.receive(var.dtype, &var.shape).map(|view| views.push(view)));
    if let Err(error) = staged.and(received) {
        return Err(scalar_error.unwrap_or(error));
    }
    let [beta1_power, lr, beta1, beta2, epsilon] = scalars;
    let kernel = Kernel::Adamax { beta1_power, lr, beta1, beta2, epsilon };
    Ok(Job { scalar_error, ..Job::light(Action::Kernel(kernel), views, inputs.len()) })
}
