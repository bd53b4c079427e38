//! Spoils one operand of a launch at a time, and checks that the operator refuses it.
//!
//! A case needs no code for this. Its launch asks each operand for a view, and an operand that is
//! being spoiled answers with a stand-in.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use aclnn::{DType, DynTensor, ErrorKind, Result, Stream};

use super::Launch;

/// No operand with a dtype of its own, such as a mask, may have this one.
const NEVER_WANTED: DType = DType::I16;

/// What [`Case::check_refusals`](super::Case::check_refusals) spoils operands with.
#[derive(Clone, Copy)]
pub struct BadInput<'a> {
    /// A stream of another device.
    pub elsewhere: &'a Stream,
    /// A dtype to mix with the case's. If the operator takes it too, only the mixing is wrong.
    pub other_dtype: DType,
    /// The dtypes that the operator does not take.
    pub refused_dtypes: &'a [DType],
    /// How many calls that launch or write the device has had.
    pub launches: &'a dyn Fn() -> u64,
}

/// What an operator asks of an operand.
#[derive(Clone, Copy)]
pub(super) struct Role {
    /// Whether it has the case's dtype, and not one of its own.
    pub(super) shares_dtype: bool,
    /// Whether it is an output whose shape follows from the other arguments.
    pub(super) has_fixed_shape: bool,
}

/// One way to spoil a launch. The number is an operand's place among those that the launch uses.
#[derive(Clone, PartialEq, Debug)]
pub(super) enum Fault {
    Elsewhere(usize),
    Retyped(usize, DType),
    Reshaped(usize, Vec<usize>),
    /// All operands that share the case's dtype have this one.
    Unsupported(DType),
}

/// An operand that a launch has used. Indices and the like can only be on the wrong device.
enum Use {
    Tensor { role: Role, dtype: DType, shape: Vec<usize> },
    Resource,
}

/// Shared by a trial and its operands.
#[derive(Default)]
pub(super) struct Spoiler {
    fault: RefCell<Option<Fault>>,
    uses: RefCell<Vec<Use>>,
    /// How many spoiled launches have been tried.
    pub(super) tried: Cell<usize>,
}

impl Spoiler {
    /// Notes a use, and gives its place and the current fault.
    fn note(&self, new: Use) -> Option<(usize, Fault)> {
        let mut uses = self.uses.borrow_mut();
        uses.push(new);
        Some((uses.len() - 1, self.fault.borrow().clone()?))
    }

    fn launch(&self, stream: &Stream, launch: Launch, fault: Option<Fault>) -> Result<()> {
        self.uses.take();
        self.fault.replace(fault);
        let outcome = launch(stream);
        self.fault.take();
        outcome
    }

    /// Launches once as it is, and then with each fault. Gives the first that was not refused well.
    pub(super) fn check(
        &self,
        stream: &Stream,
        launch: Launch,
        operator: &str,
        bad: BadInput,
    ) -> Result<Option<String>> {
        self.launch(stream, launch, None)?;
        let mut messages = HashSet::new();
        for (fault, words) in faults(&self.uses.take(), stream, bad) {
            self.tried.set(self.tried.get() + 1);
            let launches = (bad.launches)();
            let Err(error) = self.launch(stream, launch, Some(fault.clone())) else {
                return Ok(Some(format!("{fault:?} was accepted")));
            };
            let message = error.to_string();
            let named = message.split(':').next().unwrap_or_default();
            let problem = if error.kind() != ErrorKind::InvalidArgument || error.status().is_some()
            {
                "is not the binding's InvalidArgument".into()
            } else if named != operator && named.strip_suffix("_backward") != Some(operator) {
                "does not name the operator".into()
            } else if !words.iter().all(|word| mentions(&message, word)) {
                format!("does not name {words:?}")
            } else if (bad.launches)() != launches {
                "came after a launch".into()
            } else if matches!(fault, Fault::Elsewhere(_)) && !messages.insert(message.clone()) {
                "is the same for another operand".into()
            } else {
                continue;
            };
            return Ok(Some(format!("the error for {fault:?} {problem}: {message}")));
        }
        Ok(None)
    }
}

/// Whether `word` is in `message`, and not only as the end of another, as `f16` is in `bf16`.
fn mentions(message: &str, word: &str) -> bool {
    message.match_indices(word).any(|(at, _)| !message[..at].ends_with(char::is_alphanumeric))
}

/// Each fault that a launch on these operands can have, with what its error must name.
fn faults(uses: &[Use], stream: &Stream, bad: BadInput) -> Vec<(Fault, Vec<String>)> {
    let is_sharing = |it: &&Use| matches!(it, Use::Tensor { role, .. } if role.shares_dtype);
    let sharing = uses.iter().filter(is_sharing).count();
    let devices = vec![stream.device().to_string(), bad.elsewhere.device().to_string()];
    let mut faults = Vec::new();
    for (place, used) in uses.iter().enumerate() {
        faults.push((Fault::Elsewhere(place), devices.clone()));
        let Use::Tensor { role, dtype, shape } = used else { continue };
        let wrong = if role.shares_dtype { bad.other_dtype } else { NEVER_WANTED };
        // An operand that alone has the case's dtype has nothing to be mixed with.
        if wrong != *dtype && !(role.shares_dtype && sharing == 1) {
            faults.push((Fault::Retyped(place, wrong), vec![dtype.to_string(), wrong.to_string()]));
        }
        for wrong in wrong_shapes(*role, shape) {
            let words = vec![format!("has shape {wrong:?}"), format!("{shape:?}")];
            faults.push((Fault::Reshaped(place, wrong), words));
        }
    }
    if sharing > 0 {
        let unsupported = |&dtype: &DType| (Fault::Unsupported(dtype), vec![dtype.to_string()]);
        faults.extend(bad.refused_dtypes.iter().map(unsupported));
    }
    faults
}

/// Two that the result would broadcast to, one too short, one too long, and one of as many elements.
fn wrong_shapes(role: Role, shape: &[usize]) -> Vec<Vec<usize>> {
    let mut shapes = vec![
        [&[1], shape].concat(),
        [&[2], shape].concat(),
        shape.iter().map(|extent| extent.saturating_sub(1)).collect(),
        shape.iter().map(|extent| extent + 1).collect(),
        shape.iter().rev().copied().collect(),
    ];
    shapes.retain(|wrong| role.has_fixed_shape && wrong != shape);
    shapes
}

/// The tensors that one operand can be swapped for. Nothing may read or write them.
pub(super) struct StandIns {
    spoiler: Rc<Spoiler>,
    role: Role,
    dtype: DType,
    shape: Vec<usize>,
    /// The first is on the other device, and each further one differs in its dtype or its shape.
    pub(super) tensors: Vec<DynTensor>,
}

impl StandIns {
    pub(super) fn new(
        spoiler: &Rc<Spoiler>,
        stream: &Stream,
        bad: BadInput,
        role: Role,
        dtype: DType,
        shape: &[usize],
    ) -> Result<Self> {
        let mut tensors = vec![DynTensor::empty(bad.elsewhere, dtype, shape)?];
        for &wrong in [bad.other_dtype, NEVER_WANTED].iter().chain(bad.refused_dtypes) {
            tensors.push(DynTensor::empty(stream, wrong, shape)?);
        }
        for wrong in wrong_shapes(role, shape) {
            tensors.push(DynTensor::empty(stream, dtype, &wrong)?);
        }
        Ok(Self { spoiler: spoiler.clone(), role, dtype, shape: shape.to_vec(), tensors })
    }

    /// Notes a use of the operand, and tells which stand-in takes its place in it.
    pub(super) fn choose(&self) -> Option<usize> {
        let Self { role, dtype, .. } = *self;
        let (own, fault) =
            self.spoiler.note(Use::Tensor { role, dtype, shape: self.shape.clone() })?;
        let (dtype, shape) = match &fault {
            Fault::Elsewhere(place) if *place == own => return Some(0),
            Fault::Retyped(place, wrong) if *place == own => (*wrong, &self.shape),
            Fault::Reshaped(place, wrong) if *place == own => (dtype, wrong),
            Fault::Unsupported(wrong) if role.shares_dtype => (*wrong, &self.shape),
            _ => return None,
        };
        self.tensors.iter().rposition(|it| it.dtype() == dtype && it.shape() == shape)
    }
}

/// An argument on the device that is no plain tensor, such as `Indices` or a generator.
pub(super) struct Resource<T> {
    pub(super) own: T,
    /// The same on the other device.
    pub(super) stand_in: Option<(Rc<Spoiler>, T)>,
}

impl<T> Resource<T> {
    fn is_spoiled(spoiler: &Spoiler) -> bool {
        spoiler.note(Use::Resource).is_some_and(|(own, fault)| fault == Fault::Elsewhere(own))
    }

    pub(super) fn get(&self) -> &T {
        match &self.stand_in {
            Some((spoiler, stand_in)) if Self::is_spoiled(spoiler) => stand_in,
            _ => &self.own,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut T {
        let stand_in = self.stand_in.as_mut().filter(|(spoiler, _)| Self::is_spoiled(spoiler));
        stand_in.map_or(&mut self.own, |(_, stand_in)| stand_in)
    }
}
