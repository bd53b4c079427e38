//! The backward pass.
//!
//! It always runs the rule of the newest node that has a gradient. All users of that node's results are
//! newer still, so its gradient is complete. The order is the same in every run, and so are the sums.

use std::collections::BTreeMap;
use std::sync::Arc;

use aclnn::{DType, DynTensor, DynViewMut, Error, Result, Stream, ops as plain};

use crate::gradients::Slots;
use crate::node::{Node, Origin, ResultGradients, Target};
use crate::{Var, ensure};

/// The gradient of `loss` by each of `inputs`, in that input's shape and type.
///
/// An input is a [tracked](Var::tracked) one, or any result on the way from those to the loss. A gradient
/// may be any view, and may share its memory with another. To train a model, see
/// [`Gradients`](crate::Gradients).
///
/// # Errors
///
/// - `loss` has not exactly one element, or does not depend on one of the inputs.
/// - It depends on an operator that has no gradient.
/// - An earlier backward pass has been through one of its operators, and freed what that had saved.
pub fn gradients<const N: usize>(
    stream: &Stream,
    loss: &Var,
    inputs: [&Var; N],
) -> Result<[DynTensor; N]> {
    const NAME: &str = "gradients";
    let mut pass = Pass::new(stream, None);
    for (position, input) in inputs.iter().enumerate() {
        let Some(origin) = &input.origin else {
            return Err(Error::invalid_argument(
                NAME,
                format!("inputs[{position}] is not tracked"),
            ));
        };
        pass.ask(position, origin);
    }
    pass.found = vec![None; N];
    pass.run(&loss_target(NAME, stream, loss)?)?;

    let found = pass.found;
    let reached = found.iter().take_while(|gradient| gradient.is_some()).count();
    let found: Vec<DynTensor> = found.into_iter().flatten().collect();
    found.try_into().map_err(|_| {
        let problem = format!("the loss does not depend on inputs[{reached}] through the tape");
        Error::invalid_argument(NAME, problem)
    })
}

/// Checks that a backward pass can start from `loss`.
pub(crate) fn loss_target(caller: &str, stream: &Stream, loss: &Var) -> Result<Target> {
    ensure!(
        loss.value().len() == 1,
        caller,
        "the loss has shape {:?}, but must be one number; take its sum or its mean",
        loss.shape()
    );
    ensure!(
        loss.device() == stream.device(),
        caller,
        "the loss is on {}, but the stream on {}",
        loss.device(),
        stream.device()
    );
    let problem = "the loss depends on nothing that is tracked";
    loss.target().ok_or_else(|| Error::invalid_argument(caller, problem))
}

/// What writes or adds to a gradient.
pub(crate) type Writer<'a> = Box<dyn FnOnce(&mut DynViewMut<'_>) -> Result<()> + 'a>;

pub(crate) struct Pass<'a> {
    pub(crate) stream: &'a Stream,
    /// The nodes that have a gradient and have not yet run, by their numbers.
    waiting: BTreeMap<u64, Waiting>,
    /// Where the gradients of a model's weights go instead.
    weights: Option<Slots<'a>>,
    /// The inputs of [`gradients`], by the numbers of their nodes.
    asked: BTreeMap<u64, Vec<Asked>>,
    /// Those of the node whose rule is running.
    asked_of_rule: Vec<Asked>,
    /// Their gradients, by their positions.
    found: Vec<Option<DynTensor>>,
}

/// The input of [`gradients`] at this position is this result of a node.
#[derive(Clone, Copy)]
struct Asked {
    position: usize,
    result: usize,
}

struct Waiting {
    node: Option<Arc<Node>>,
    gradients: ResultGradients,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(stream: &'a Stream, weights: Option<Slots<'a>>) -> Self {
        Self {
            stream,
            waiting: BTreeMap::new(),
            weights,
            asked: BTreeMap::new(),
            asked_of_rule: Vec::new(),
            found: Vec::new(),
        }
    }

    pub(crate) fn run(&mut self, loss: &Target) -> Result<()> {
        let one = match &self.weights {
            Some(slots) if slots.one.dtype() == loss.dtype => slots.one.reshape(&loss.shape)?,
            _ => DynTensor::full(self.stream, loss.dtype, &loss.shape, 1.0)?,
        };
        self.accept(loss, one)?;
        while let Some((number, Waiting { node, gradients })) = self.waiting.pop_last() {
            self.asked_of_rule = self.asked.remove(&number).unwrap_or_default();
            for asked in &self.asked_of_rule {
                self.found[asked.position] = gradients.get(asked.result).cloned().flatten();
            }
            if let Some(node) = node {
                node.take_rule()?(self, gradients)?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, position: usize, origin: &Origin) {
        let asked = Asked { position, result: origin.result };
        self.asked.entry(origin.number).or_default().push(asked);
    }

    /// The running rule has computed one of its results again. That one's gradient is the whole one, since
    /// it also has what comes through the rule's other results.
    pub(crate) fn replace_result(&mut self, result: usize, again: &Origin) {
        for asked in self.asked_of_rule.clone().iter().filter(|asked| asked.result == result) {
            self.ask(asked.position, again);
        }
    }

    /// Adds what an operator's rule gave to the gradient of `x`.
    pub(crate) fn add(&mut self, operator: &str, x: &Target, gradient: DynTensor) -> Result<()> {
        let (dtype, wanted) = (gradient.dtype(), x.dtype);
        ensure!(
            dtype == wanted,
            operator,
            "its rule gave a gradient in {dtype} for an operand in {wanted}"
        );
        let gradient = summed_to(operator, self.stream, gradient, &x.shape)?;
        self.accept(x, gradient)
    }

    /// Adds what `writer` writes to the gradient of `x`.
    pub(crate) fn write(&mut self, x: &Target, writer: Writer<'_>) -> Result<()> {
        if let Some((slots, position)) = self.slot_in_f32(x)
            && !slots.has_sum(position)
        {
            return writer(&mut slots.overwrite(position)?);
        }
        let mut gradient = DynTensor::empty(self.stream, x.dtype, &x.shape)?;
        writer(&mut gradient.try_view_mut()?)?;
        self.accept(x, gradient)
    }

    /// Has `adder` add to the gradient of `x`.
    pub(crate) fn update(&mut self, x: &Target, adder: Writer<'_>) -> Result<()> {
        let s = self.stream;
        if let Some((slots, position)) = self.slot_in_f32(x) {
            return adder(&mut slots.sum(s, position)?);
        }
        let so_far = self.waiting.get_mut(&x.origin.number);
        let so_far = so_far.and_then(|it| it.gradients.get_mut(x.origin.result)?.take());
        let mut sum = match so_far {
            Some(sum) => sum,
            None => DynTensor::zeros(s, x.dtype, &x.shape)?,
        };
        if !sum.is_writable() {
            sum = plain::contiguous(s, &sum)?;
        }
        adder(&mut sum.try_view_mut()?)?;
        self.accept(x, sum)
    }

    /// Adds a gradient that has the shape and the type of `x`.
    fn accept(&mut self, x: &Target, mut gradient: DynTensor) -> Result<()> {
        let s = self.stream;
        if let Some((slots, position)) = self.slot(x) {
            return slots.add(s, position, &gradient);
        }
        let place = self.place(&x.origin);
        if let Some(mut sum) = place.take() {
            if sum.is_writable() {
                plain::add_in_place(s, &mut sum.try_view_mut()?, &gradient)?;
                gradient = sum;
            } else {
                gradient = plain::add(s, &sum, &gradient)?;
            }
        }
        *place = Some(gradient);
        Ok(())
    }

    fn place(&mut self, origin: &Origin) -> &mut Option<DynTensor> {
        let new = || Waiting { node: origin.node.clone(), gradients: Vec::new() };
        let gradients = &mut self.waiting.entry(origin.number).or_insert_with(new).gradients;
        if gradients.len() <= origin.result {
            gradients.resize(origin.result + 1, None);
        }
        &mut gradients[origin.result]
    }

    /// If `x` is a weight, the weights' gradients and its position among them.
    fn slot(&mut self, x: &Target) -> Option<(&mut Slots<'a>, usize)> {
        let slots = self.weights.as_mut()?;
        let position = slots.position_of(x.origin.number)?;
        Some((slots, position))
    }

    /// The same if a rule can write there, which takes the weight's own type.
    fn slot_in_f32(&mut self, x: &Target) -> Option<(&mut Slots<'a>, usize)> {
        self.slot(x).filter(|_| x.dtype == DType::F32)
    }
}

/// Undoes a broadcast from `shape`, by summing over the repeats.
fn summed_to(
    operator: &str,
    s: &Stream,
    gradient: DynTensor,
    shape: &[usize],
) -> Result<DynTensor> {
    let wide = gradient.shape();
    if wide == shape {
        return Ok(gradient);
    }
    let mut extents = shape.iter().rev().zip(wide.iter().rev());
    ensure!(
        shape.len() <= wide.len() && extents.all(|(&narrow, &wide)| narrow == 1 || narrow == wide),
        operator,
        "its rule gave a gradient of shape {wide:?} for an operand of shape {shape:?}"
    );
    let added_axes = wide.len() - shape.len();
    let is_repeated =
        |&axis: &usize| wide[axis] != 1 && (axis < added_axes || shape[axis - added_axes] == 1);
    let repeated: Vec<usize> = (0..wide.len()).filter(is_repeated).collect();
    if repeated.is_empty() {
        return gradient.reshape(shape);
    }
    plain::sum(s, &gradient, &repeated)?.reshape(shape)
}
