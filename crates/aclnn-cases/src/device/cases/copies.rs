//! Copies and casts.

use super::prelude::*;

pub(super) fn cases() -> Vec<Case> {
    let cases_in = |dtype| {
        [
            Case::new("contiguous", dtype, contiguous),
            Case::new("copy_into", dtype, copy_into),
            Case::new("cast", dtype, cast),
        ]
    };
    NUMERIC.into_iter().flat_map(cases_in).map(|case| case.exact().rounds(8)).collect()
}

fn contiguous(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let x = trial.input(&shape, -90.0..90.0)?;
    let new = trial.launch(|s| ops::contiguous(s, &x.view()))?;
    trial.expect_tensor(&new, &shape, x.values())
}

fn copy_into(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let shape_of_x = trial.shape_within(&shape);
    let x = trial.input(&shape_of_x, -90.0..90.0)?;
    let mut out = trial.output_of_any_shape(&shape)?;
    trial.launch(|s| ops::copy_into(s, &x.view(), &mut out.view_mut()))?;
    trial.expect(&out, &x.values_as(&shape))
}

/// To `i16`, the one dtype that a trial does not swap for another, which would be as good here.
fn cast(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let x = trial.input(&shape, -90.0..90.0)?;
    let forms = Forms {
        new: &|s| ops::cast::<i16>(s, &x.view()).map(DynTensor::from),
        into: &|s, out| ops::cast_into(s, &x.view(), out),
    };
    let results = trial.launch_forms_of(DType::I16, &shape, forms)?;
    trial.expect_results(&results, x.values())
}
