//! What `aclnn::host::define_twin` needs beyond CANN's functions. No other crate may rely on this
//! module.

use std::cell::Cell;

use crate::state::data::twin::{self, Twin};
pub use crate::state::data::twin::{Argument, Body, Launch, Operand, Parameter};

thread_local! {
    static NEXT_OPERANDS: Cell<Vec<Operand>> = const { Cell::new(Vec::new()) };
}

/// Gives every binary a function of this name. Handles that were given out keep their twin.
///
/// # Safety
///
/// `body` touches only the launch's tensors, writes only its outputs and does not unwind.
pub unsafe fn define(name: &str, parameters: Vec<Parameter>, body: Box<Body>) {
    twin::define(name, Twin { parameters, body });
}

/// Names the tensors behind the pointers of this thread's next launch. They are checked like an
/// operator's operands.
pub fn describe_next_launch(operands: Vec<Operand>) {
    let _ = NEXT_OPERANDS.try_with(|next| next.set(operands));
}

pub(super) fn take_operands() -> Vec<Operand> {
    NEXT_OPERANDS.try_with(Cell::take).unwrap_or_default()
}
