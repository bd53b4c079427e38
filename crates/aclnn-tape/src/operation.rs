//! How an operator puts itself on the tape.

use aclnn::{DynTensor, DynViewMut, Error, Result, Stream};

use crate::Var;
use crate::backward::Pass;
use crate::node::{Origin, Target};

/// Hands the gradient of the result on to some of the operands.
type Step = Box<dyn FnOnce(&mut Pass<'_>, &DynTensor) -> Result<()> + Send>;

/// One call of an operator, with the rule for each operand's gradient. All of [`ops`](crate::ops) is made
/// with it, and so is an operator of your own.
///
/// Compute the result from the operands' [values](Var::value), give a rule for each operand, and
/// [`finish`](Self::finish). A rule is a closure that gets `grad`, the gradient of the result, which may be
/// any view. It *saves* a tensor by owning a clone. The rule of a constant is dropped at once, so only
/// what some gradient needs is saved, and that is freed as soon as its rule has run.
///
/// ```
/// use aclnn::{Result, Stream, ops as plain};
/// use aclnn_tape::{Operation, Var, gradients};
///
/// fn softplus(s: &Stream, x: &Var) -> Result<Var> {
///     let y = plain::log1p(s, &plain::exp(s, x.value())?)?;
///     let saved = x.value().clone();
///     Ok(Operation::new("softplus")
///         .input(x, move |s, grad| plain::mul(s, grad, &plain::sigmoid(s, &saved)?))
///         .finish(y))
/// }
///
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let x = Var::tracked(s.upload(&[0.0f32], &[])?)?;
/// let [slope] = gradients(s, &softplus(s, &x)?, [&x])?;
/// assert_eq!(s.item::<f32>(&slope)?, 0.5);
/// # Result::Ok(())
/// ```
#[must_use]
pub struct Operation {
    name: &'static str,
    steps: Vec<Step>,
}

impl Operation {
    /// `name` is the operator's, for errors.
    pub fn new(name: &'static str) -> Self {
        Self { name, steps: Vec::new() }
    }

    /// The rule gives the gradient of `x`, in its type. It has the shape of `x`, or one that `x` broadcasts
    /// to, and is then summed over the repeats.
    pub fn input(
        self,
        x: &Var,
        rule: impl FnOnce(&Stream, &DynTensor) -> Result<DynTensor> + Send + 'static,
    ) -> Self {
        let name = self.name;
        self.step(x, move |pass, grad, x| pass.add(name, x, rule(pass.stream, grad)?))
    }

    /// The rule overwrites its last argument, which has the shape and the type of `x`. For a weight that
    /// can be its place in the [`Gradients`](crate::Gradients), which saves a copy.
    pub fn input_into(
        self,
        x: &Var,
        rule: impl FnOnce(&Stream, &DynTensor, &mut DynViewMut<'_>) -> Result<()> + Send + 'static,
    ) -> Self {
        self.step(x, move |pass, grad, x| {
            let s = pass.stream;
            pass.write(x, Box::new(move |out| rule(s, grad, out)))
        })
    }

    /// The rule adds to its last argument, which holds the gradient of `x` so far. An operator that reads
    /// a small part of `x` then costs only that part.
    pub fn input_adding(
        self,
        x: &Var,
        rule: impl FnOnce(&Stream, &DynTensor, &mut DynViewMut<'_>) -> Result<()> + Send + 'static,
    ) -> Self {
        self.step(x, move |pass, grad, x| {
            let s = pass.stream;
            pass.update(x, Box::new(move |sum| rule(s, grad, sum)))
        })
    }

    /// One rule for several operands, each a `&Var` or an `Option<&Var>`. It is told which are tracked,
    /// and must give a gradient for each of those, as for [`Self::input`].
    pub fn inputs<'a, const N: usize>(
        mut self,
        operands: [impl Into<Option<&'a Var>>; N],
        rule: impl FnOnce(&Stream, &DynTensor, [bool; N]) -> Result<[Option<DynTensor>; N]>
        + Send
        + 'static,
    ) -> Self {
        let name = self.name;
        let targets = operands.map(|x| x.into().and_then(Var::target));
        let wanted = targets.each_ref().map(Option::is_some);
        if !wanted.contains(&true) {
            return self;
        }
        self.steps.push(Box::new(move |pass, grad| {
            let gradients = rule(pass.stream, grad, wanted)?;
            for (position, (x, gradient)) in targets.iter().zip(gradients).enumerate() {
                let Some(x) = x else { continue };
                let problem = || format!("its rule gave no gradient for operand {position}");
                pass.add(
                    name,
                    x,
                    gradient.ok_or_else(|| Error::invalid_argument(name, problem()))?,
                )?;
            }
            Ok(())
        }));
        self
    }

    /// The result depends on `x`, but there is no rule for it. If `x` is tracked, a backward pass that
    /// comes here is an error that names the operator.
    pub fn input_without_gradient(self, x: &Var) -> Self {
        let name = self.name;
        self.step(x, move |_, _, _| {
            Err(Error::invalid_argument(
                name,
                "it has no gradient, but the backward pass needs one",
            ))
        })
    }

    /// The operator's result, which is tracked if any operand is. An operator with several results makes an
    /// `Operation` for each.
    pub fn finish(self, result: impl Into<DynTensor>) -> Var {
        Var { value: result.into(), origin: self.into_origin() }
    }

    /// For an operator that has written its result over `x`.
    pub(crate) fn finish_in_place(self, x: &mut Var) {
        x.origin = self.into_origin();
    }

    fn step(
        mut self,
        x: &Var,
        step: impl FnOnce(&mut Pass<'_>, &DynTensor, &Target) -> Result<()> + Send + 'static,
    ) -> Self {
        if let Some(x) = x.target() {
            self.steps.push(Box::new(move |pass, grad| step(pass, grad, &x)));
        }
        self
    }

    fn into_origin(self) -> Option<Origin> {
        let Self { name, steps } = self;
        if steps.is_empty() {
            return None;
        }
        let rule = move |pass: &mut Pass<'_>, gradients: Vec<Option<DynTensor>>| {
            let Some(Some(grad)) = gradients.first() else { return Ok(()) };
            steps.into_iter().try_for_each(|step| step(pass, grad))
        };
        Some(Origin::operator(name, Box::new(rule)))
    }
}
