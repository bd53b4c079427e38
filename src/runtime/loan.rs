//! Blocks that HCCL uses on streams of its own.
//!
//! A collective is queued on our stream, but its data moves on others, which we cannot wait for. If
//! it succeeds, they are done when ours is. If it fails, they may go on at any later time. So its
//! blocks are *lent* until a synchronise shows that it succeeded, and *lost* if it did not.
//!
//! A loan belongs to the memory. It outlasts later writes, and the tensor too.

use std::borrow::Borrow;
use std::sync::Arc;

use super::history::Access;
use super::lane::{Lane, Stamp};
use super::{Block, Device, Membership, Touches, Visited};
use crate::{Error, ErrorKind, Result};

/// Work that lends some of its blocks: a collective, or a graph that holds one.
pub(crate) struct Lending<'a, B> {
    pub(crate) blocks: &'a [(B, Access)],
    /// Those of `blocks` that HCCL uses, with what it does to them.
    pub(crate) lent: &'a [(B, Access)],
}

impl<B: Borrow<Block>> Touches for Lending<'_, B> {
    #[inline]
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E> {
        self.blocks.each(visit)
    }

    #[inline]
    fn for_each_lent(&self, visit: impl FnMut(&Block, Access)) {
        self.lent.for_each(visit);
    }
}

/// The collective that a block is lent to.
enum Borrower {
    Queued(Stamp),
    /// Its call failed, and may have queued a part of its work.
    Failed(Error),
}

struct Loan {
    borrower: Borrower,
    is_written: bool,
}

impl Loan {
    /// The collective, if it was queued and is not known to have succeeded.
    fn unproven(&self, lanes: &[Lane]) -> Option<Stamp> {
        match self.borrower {
            Borrower::Queued(stamp) if !stamp.has_succeeded(lanes) => Some(stamp),
            _ => None,
        }
    }

    /// Fails if the collective is known to have failed.
    fn check(&self, lanes: &[Lane]) -> Result<()> {
        match &self.borrower {
            Borrower::Failed(error) => Err(error.clone()),
            Borrower::Queued(stamp) if stamp.has_succeeded(lanes) => Ok(()),
            Borrower::Queued(stamp) => lanes[stamp.lane].check(),
        }
    }
}

/// The collectives that may still use one block: on each stream, the last that read it and the last
/// that wrote it, and any whose call failed.
#[derive(Default)]
pub(super) struct Loans {
    list: Vec<Loan>,
    /// Set if the block is a communicator's token.
    pub(super) membership: Option<Arc<Membership>>,
}

impl Loans {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn add(&mut self, stamp: Stamp, access: Access) {
        let is_written = access != Access::Read;
        self.list.retain(|loan| match loan.borrower {
            Borrower::Queued(earlier) => {
                earlier.lane != stamp.lane || loan.is_written != is_written
            }
            Borrower::Failed(_) => true,
        });
        self.list.push(Loan { borrower: Borrower::Queued(stamp), is_written });
    }

    /// Forgets the loans to work that has succeeded.
    pub(super) fn settle(&mut self, lanes: &[Lane]) {
        self.list.retain(|loan| match loan.borrower {
            Borrower::Queued(stamp) => !stamp.has_succeeded(lanes),
            Borrower::Failed(_) => true,
        });
    }

    /// The collectives that are not known to have succeeded.
    pub(super) fn unproven(&self, lanes: &[Lane]) -> impl Iterator<Item = Stamp> {
        self.list.iter().filter_map(|loan| loan.unproven(lanes))
    }

    /// Those of them that write the block. Whatever it holds is right only if they succeed.
    pub(super) fn unproven_writes(&self, lanes: &[Lane]) -> impl Iterator<Item = Stamp> {
        self.writes().filter_map(|loan| loan.unproven(lanes))
    }

    /// Whether a failed collective may use the block for ever.
    pub(super) fn is_lost(&self, lanes: &[Lane]) -> bool {
        self.list.iter().any(|loan| loan.check(lanes).is_err())
    }

    /// Fails if a failed collective may still write the block. One that only reads does no harm.
    pub(super) fn check_writes(&self, lanes: &[Lane]) -> Result<()> {
        let note = "HCCL may still write to the outputs and the communicator of a failed \
            collective, so replace them with new ones";
        let outcome = self.writes().try_for_each(|loan| loan.check(lanes));
        outcome.map_err(|error| error.with_kind(ErrorKind::Poisoned).noting(note))
    }

    fn writes(&self) -> impl Iterator<Item = &Loan> {
        self.list.iter().filter(|loan| loan.is_written)
    }
}

impl Device {
    /// Gives up the lent blocks of a call that failed.
    #[cold]
    pub(crate) fn lose_lent_blocks(&self, work: &(impl Touches + ?Sized), failure: &Error) {
        let pool = &mut self.0.ledger().pool;
        work.for_each_lent(|block, access| {
            let borrower = Borrower::Failed(failure.clone());
            let loan = Loan { borrower, is_written: access != Access::Read };
            pool.slot(block.id()).history.loans_mut().list.push(loan);
        });
    }
}
