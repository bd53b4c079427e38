//! Reading and writing a tensor at positions that another tensor holds.
//!
//! Every kernel here walks the elements of one operand, the *list*. Each has a partner in the
//! *table*: the element with the same indices, but for that on one axis, which `index` gives.

mod embedding;
mod scatter;
mod take;
mod walk;

pub use self::embedding::*;
use self::walk::Pairing;
use crate::base::{Failure, Number, Result};
use crate::kernel::Kernel;
use crate::threads::Cpu;
use crate::tiles::{Operands, cast_view};

/// What a kernel fails with where a device would touch memory outside its operand.
pub const INDEX_OUT_OF_RANGE: Failure = "an index is out of range";

/// An indexing kernel.
///
/// All operands have one rank, which is at least 1, and none is empty. `index` is i32 or i64, and
/// broadcasts to the list's shape. The others have one dtype. Off `axis`, the table is at least as
/// large as the list, or for [`Transfer::Take`] it may have extent 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Indexing {
    /// What happens to each element of the list and its partner.
    pub transfer: Transfer,
    /// The table's axis that `index` selects from.
    pub axis: usize,
    /// What an index outside that axis does.
    pub stray: Stray,
}

/// The direction and the arithmetic of an [`Indexing`] kernel.
///
/// To write, `index` must have extent 1 off the axis. Its positions take effect in order, whatever
/// the number of threads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Transfer {
    /// `[index, table, list]`, any dtype: reads the partners into the list.
    Take,
    /// `[index, list, table]`, any dtype: replaces the partners.
    Put,
    /// `[index, list, table]`, any arithmetic dtype: adds `alpha` times the list to the partners.
    /// `alpha` is cast to the dtype, and each sum is rounded to it. Integers wrap, and for `bool`
    /// adding is OR.
    Add { alpha: Number },
    /// `[index, list, table, out]`: as [`Transfer::Add`], and then copies the table to `out`.
    AddThenCopy { alpha: Number },
    /// `[index, list, table, out]`: copies the table to `out`, and then adds to that.
    CopyThenAdd { alpha: Number },
}

/// What becomes of an index that is negative or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// The kernel fails with [`INDEX_OUT_OF_RANGE`].
    Fails,
    /// A negative one counts from the end. If that is not enough, or it is too large, it fails.
    WrapsOrFails,
    /// It reads zeros, or writes nothing.
    Ignored,
}

/// The kernel of an [`Indexing`], whose [`Transfer`] lists the operands.
pub fn indexing(indexing: Indexing) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let pair = |list, table| Pairing::new(operands, list, table, &indexing);
        match indexing.transfer {
            Transfer::Take => take::take(cpu, &pair(2, 1).walk()),
            Transfer::Put => scatter::put(cpu, &pair(1, 2).walk()),
            Transfer::Add { alpha } => scatter::add(cpu, &pair(1, 2).walk(), alpha),
            Transfer::AddThenCopy { alpha } => {
                scatter::add(cpu, &pair(1, 2).walk(), alpha)?;
                copy_table_to_out(cpu, operands)
            }
            Transfer::CopyThenAdd { alpha } => {
                copy_table_to_out(cpu, operands)?;
                scatter::add(cpu, &pair(1, 3).walk(), alpha)
            }
        }
    })
}

fn copy_table_to_out(cpu: &Cpu, operands: Operands) -> Result {
    // SAFETY: both are operands of this kernel, they have one shape, and the second is an output.
    unsafe { cast_view(cpu, operands.view(2), operands.view(3)) }
}
