//! The two forms that most operators have: one writes an output, and one allocates its result.

use aclnn::{DType, DynTensor, DynViewMut, Result, Stream};

use super::Operand;
use super::comparison::Want;
use super::trial::{Outcome, Trial};

/// Both forms, on the same arguments.
pub(super) struct Forms<'a> {
    pub(super) new: &'a dyn Fn(&Stream) -> Result<DynTensor>,
    pub(super) into: &'a dyn Fn(&Stream, &mut DynViewMut) -> Result<()>,
}

/// The [`Forms`] with these two names in `ops`. The arguments are evaluated for each launch.
macro_rules! forms {
    ($name:ident, $name_into:ident, $($argument:expr),*) => {
        $crate::device::forms::Forms {
            new: &|s| aclnn::ops::$name(s, $($argument),*).map(aclnn::DynTensor::from),
            into: &|s, out| aclnn::ops::$name_into(s, $($argument,)* out),
        }
    };
}
pub(super) use forms;

/// What both forms gave.
pub(super) struct Results {
    out: Operand,
    new: DynTensor,
}

impl Trial<'_> {
    /// Launches both forms, for a result of this shape in the case's dtype.
    pub(super) fn launch_forms(&mut self, shape: &[usize], forms: Forms) -> Outcome<Results> {
        let out = self.output(shape)?;
        self.launch_on(out, forms)
    }

    /// [`Self::launch_forms`], for a result with a dtype of its own.
    pub(super) fn launch_forms_of(
        &mut self,
        dtype: DType,
        shape: &[usize],
        forms: Forms,
    ) -> Outcome<Results> {
        let out = self.output_of(dtype, shape)?;
        self.launch_on(out, forms)
    }

    pub(super) fn launch_on(&mut self, mut out: Operand, forms: Forms) -> Outcome<Results> {
        self.launch(|s| (forms.into)(s, &mut out.view_mut()))?;
        Ok(Results { new: self.launch(forms.new)?, out })
    }

    /// Compares both results with their definition.
    pub(super) fn expect_results(
        &mut self,
        Results { out, new }: &Results,
        want: &[impl Into<Want> + Copy],
    ) -> Outcome {
        if new.dtype() != out.dtype() {
            self.comparison.fail(format!("the dtype is {}, not {}", new.dtype(), out.dtype()));
        }
        self.expect(out, want)?;
        self.expect_tensor(new, out.shape(), want)
    }
}
