//! Operands as tiles of matrices: cutting, copying, casting and mapping them.

mod blocks;
mod convert;
mod copy;
mod dense_copy;
mod elementwise;
mod formula;
mod matrix;
mod operands;
mod rearrange;
mod staging;
mod stand_in;

pub(crate) use self::{blocks::*, copy::*, dense_copy::*, elementwise::*, formula::*, matrix::*};
pub(crate) use self::{operands::*, rearrange::*, staging::*, stand_in::*};
