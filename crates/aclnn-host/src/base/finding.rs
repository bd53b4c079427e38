//! The broken rules that the checked schedule records.

use std::fmt;

/// The rule of CANN's contract that a [`Finding`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// Two accesses to memory conflict, and no stream order, event or synchronise separates them.
    /// That includes an output that overlaps itself or another operand of its call.
    Race,
    /// Memory, a graph, a stream, a communicator or a binary was released while queued work may still
    /// use it.
    FreedInUse,
    /// An access is misaligned or outside every allocation, or an index leads out of its operand.
    OutOfBounds,
    /// A handle was used or destroyed after its release. A one-shot executor's run releases it.
    StaleHandle,
    /// A handle or an allocation was still alive when its device was reset.
    Leak,
    /// A descriptor was destroyed before the executor that was planned from it.
    DescriptorOrder,
    /// The workspace is smaller than phase 1 asked for.
    Workspace,
    /// The thread has no context, or not that of the handle.
    Context,
    /// The call is forbidden during a capture.
    Capture,
    /// A cached executor ran with the scalars of an earlier call.
    StaleScalars,
    /// An operator was called on an exiting thread, after the thread's executor cache was destroyed.
    ThreadExit,
    /// The ranks of a communicator made calls that do not fit together or are in different orders, or
    /// two threads were in HCCL on one device at once.
    Collective,
    /// A kernel was launched by its operator type in a way that corrupts CANN's cache of tilings, or
    /// the kernel's arguments.
    KernelByName,
}

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The rule.
    pub kind: FindingKind,
    /// The C function that broke it.
    pub function: &'static str,
    /// What happened.
    pub cause: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} in {}: {}", self.kind, self.function, self.cause)
    }
}

/// A device's findings, of which the newest still have to fail a synchronise.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) all: Vec<Finding>,
    unreported: Vec<String>,
}

impl Findings {
    // A broken loop must not exhaust memory, so each list keeps only its first.
    const MOST_KEPT: usize = 1000;
    const MOST_IN_ONE_ERROR: usize = 8;

    pub(crate) fn push(&mut self, finding: Finding) {
        if self.unreported.len() < Self::MOST_IN_ONE_ERROR {
            self.unreported.push(finding.to_string());
        }
        if self.all.len() < Self::MOST_KEPT {
            self.all.push(finding);
        }
    }

    pub(crate) fn take_unreported(&mut self) -> Option<String> {
        (!self.unreported.is_empty()).then(|| std::mem::take(&mut self.unreported).join("; "))
    }
}
