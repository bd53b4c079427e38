//! The course of a launch, from its arguments to its two phases.

use super::descriptor::Descriptors;
use super::erased::ErasedCall;
use super::executor::Executor;
use super::lookup::{Lookup, Resolved};
use super::operands::{Operand, Operands};
use super::plan;
use super::signature::{Arguments, Signature};
use crate::error::ensure;
use crate::runtime::{Access, Entered, Mode};
use crate::sys::thread_exit;
use crate::{Result, Stream};

/// Queues or records a call. Only the usual case is compiled for each type of `arguments`: a live
/// stream, and an operator that was found before and has no conditions of its own.
///
/// # Safety
///
/// As for [`Operator::launch`](super::Operator::launch).
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) unsafe fn launch_typed<S: Signature, A: Arguments<S>>(
    lookup: &'static Lookup,
    stream: &Stream,
    arguments: A,
) -> Result<()> {
    let mut operands = Operands::new(lookup.output_role);
    let arguments = arguments.erase(&mut operands);
    let operands = operands.as_slice();
    let device = stream.device();
    let found = lookup.found_without_conditions(device);
    let is_usual = matches!(stream.mode(), Mode::Live) && !thread_exit::is_exiting();
    let (Some(resolved), true) = (found, is_usual) else {
        // Only this copy has to be in memory.
        let copy = arguments;
        let call = ErasedCall { arguments: copy.as_ref(), operands, phase_1: S::PHASE_1 };
        // SAFETY: the caller's promise.
        return unsafe { launch(lookup, stream, &call) };
    };
    let kind = resolved.describer.check(device, operands)?;
    let entered = device.enter()?;
    let descriptors = A::describe(arguments.as_ref(), operands, &resolved.describer)?;
    // SAFETY: the caller's promise. The thread is running, and the executor is dropped first.
    unsafe {
        let executor =
            Executor::new(&entered, device, resolved, S::PHASE_1, descriptors.as_ref(), kind)?;
        executor.run(&entered, stream, operands)
    }
}

/// Queues or records any call.
///
/// # Safety
///
/// As for [`launch_typed`].
#[cold]
pub(super) unsafe fn launch(
    lookup: &'static Lookup,
    stream: &Stream,
    call: &ErasedCall<'_>,
) -> Result<()> {
    let resolved = admit(lookup, stream, call)?;
    let entered = &stream.device().enter()?;
    // SAFETY: the caller's promise.
    unsafe {
        if let Mode::Planning(id) = *stream.mode() {
            plan::add_operator(id, entered, stream, resolved, call)
        } else if !resolved.avoids_cache {
            run_once(entered, stream, resolved, call)
        } else if run_uncached(entered, stream, resolved, call)? {
            Ok(())
        } else {
            Err(resolved.stuck_in_cache())
        }
    }
}

/// [`launch`], which keeps the call out of CANN's executor cache where it can.
///
/// # Safety
///
/// As for [`launch`]. The stream is live.
pub(super) unsafe fn launch_sparing_cache(
    lookup: &'static Lookup,
    stream: &Stream,
    call: &ErasedCall<'_>,
) -> Result<()> {
    let resolved = admit(lookup, stream, call)?;
    // SAFETY: the caller's promise.
    unsafe {
        if run_uncached(&stream.device().enter()?, stream, resolved, call)? {
            return Ok(());
        }
        launch(lookup, stream, call)
    }
}

/// Checks the operator's own conditions, and finds it. In a plan or a capture it also settles where
/// new outputs lie, so it comes before their addresses are read.
fn admit(
    lookup: &'static Lookup,
    stream: &Stream,
    call: &ErasedCall<'_>,
) -> Result<&'static Resolved> {
    require_repeatable(lookup, stream)?;
    if lookup.dense_outputs {
        require_dense_outputs(lookup.name, call.operands)?;
    }
    let resolved = lookup.find_to_launch(stream.device(), call.phase_1.adapter)?;
    lookup.remember_if_unconditional(stream.device());
    stream.reuse_spare_blocks(call.operands);
    Ok(resolved)
}

/// Refuses to record an operator that is [unrepeatable](super::Operator::unrepeatable).
pub(super) fn require_repeatable(lookup: &Lookup, stream: &Stream) -> Result<()> {
    lookup.unrepeatable.map_or(Ok(()), |why| stream.require_live_because(lookup.name, why))
}

fn require_dense_outputs(operator: &str, operands: &[Operand<'_>]) -> Result<()> {
    for &Operand { layout, role, .. } in operands {
        let shape = layout.shape();
        let strides = layout.strides();
        ensure!(
            role == Access::Read || layout.is_contiguous(),
            operator,
            "the output of shape {shape:?} has the strides {strides:?}, but must be contiguous"
        );
    }
    Ok(())
}

/// Both phases.
///
/// # Safety
///
/// As for [`launch`].
pub(super) unsafe fn run_once(
    entered: &Entered,
    stream: &Stream,
    resolved: &'static Resolved,
    call: &ErasedCall<'_>,
) -> Result<()> {
    let mut descriptors = Descriptors::new();
    // SAFETY: the caller's promise, and the executor is dropped first.
    unsafe {
        let executor =
            Executor::for_call(entered, stream.device(), resolved, call, &mut descriptors)?;
        executor.run(entered, stream, call.operands)
    }
}

/// Both phases, without entering or hitting CANN's executor cache. False, with nothing launched, if
/// that cannot be had.
///
/// # Safety
///
/// As for [`launch`].
unsafe fn run_uncached(
    entered: &Entered,
    stream: &Stream,
    resolved: &'static Resolved,
    call: &ErasedCall<'_>,
) -> Result<bool> {
    let mut descriptors = Descriptors::new();
    // SAFETY: the caller's promise, and the executor is dropped first.
    unsafe {
        let executor =
            Executor::for_call(entered, stream.device(), resolved, call, &mut descriptors)?;
        let Some(executor) = executor.into_repeatable() else { return Ok(false) };
        executor.run(entered, stream, call.operands).map(|()| true)
    }
}
