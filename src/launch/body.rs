//! Running the closure of a plan or a capture, and refusing one whose runs would differ from a plain
//! loop over it.

use std::fmt::Display;

use crate::runtime::{BodyDrops, Recording};
use crate::{DynTensor, Error, ErrorKind, Result, Stream, Tensor};

/// Calls `body` with `inner`, the stream of a recording that `outer` began.
pub(super) fn run<R, Body: FnOnce(&Stream) -> Result<R>>(
    name: &str,
    outer: &Stream,
    recording: &Recording,
    inner: &Stream,
    body: Body,
) -> Result<R> {
    let outer_before = outer.last_number();
    let result = body(inner)?;
    if let Some(failure) = recording.failure() {
        return Err(failure.noting(format_args!("that left a part of the call out of the {name}")));
    }
    // A body's own thread cannot launch there, but threads that it starts can.
    if !recording.has_steps() && outer.last_number() != outer_before {
        let problem = "nothing was recorded, and the outer stream was given work, which runs only \
            once; launch on the stream that the closure is given";
        return Err(refusal(name, problem));
    }
    match recording.drops() {
        Some(drops) if !are_of_moved_inputs::<R, Body>(drops) => {
            let problem = format_args!(
                "the closure dropped a tensor of {} bytes that it had read and did not make, as \
                 `x = ops::adds(s, &x, 1.0)?` does, so every run would start from the old one; write \
                 into it with an `_into` or `_in_place` form, or only borrow it",
                drops.bytes
            );
            Err(refusal(name, problem))
        }
        _ => Ok(result),
    }
}

/// Whether the inputs were dropped only because a `move` closure owned them.
///
/// Such a closure drops them last of all, and leaves new tensors only in its result. An assignment
/// shows in one of these ways: the closure owns nothing; it goes on, if only to drop the variable's new
/// tensor; or that tensor survives beside those that the result has room for.
fn are_of_moved_inputs<R, Body>(drops: BodyDrops) -> bool {
    let room_in_result = size_of::<R>() / size_of::<Tensor<u8>>().min(size_of::<DynTensor>());
    std::mem::needs_drop::<Body>() && !drops.went_on && drops.survivors <= room_in_result
}

fn refusal(name: &str, problem: impl Display) -> Error {
    Error::new(ErrorKind::Capture, format_args!("{name}: {problem}"))
}
