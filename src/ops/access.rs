//! How an operator of several launches names its operands to [`Stream::as_one`](crate::Stream).

use crate::runtime::{Access, Block};
use crate::tensor::Parts;

pub(crate) fn reads(x: &impl Parts) -> (&Block, Access) {
    (x.block(), Access::Read)
}

/// For an output whose old values do not matter.
pub(crate) fn writes(out: &impl Parts) -> (&Block, Access) {
    (out.block(), Access::OverwritePart)
}

/// For an operand that is read and written.
pub(crate) fn updates(x: &impl Parts) -> (&Block, Access) {
    (x.block(), Access::Write)
}
