//! One piece of queued work: what it does, and the memory that it touches.

use std::sync::{Arc, LazyLock};

use aclnn_kernels::{Aliasing, Cpu, Failure, Kernel, View};
use smallvec::SmallVec;

use crate::base::config::CONFIG;
use crate::base::function::Function;
use crate::state::data::custom::Custom;
use crate::state::data::peers::Collective;

/// The threads that all devices' kernels share.
static CPU: LazyLock<Result<Cpu, Failure>> = LazyLock::new(|| Cpu::detect(CONFIG.threads));

pub(crate) enum Action {
    /// From the first view's bytes to the second's.
    Copy,
    /// Sets every byte of the only view.
    Fill(u8),
    Kernel(Kernel),
    Custom(Custom),
    /// One of HCCL's operations, which the queue starts instead of running it.
    Collective(Arc<dyn Collective>),
    /// A call that CANN accepts although it does not keep to the extent of an operand.
    Defect(String),
}

impl Action {
    fn aliasing(&self) -> Aliasing {
        match self {
            Self::Kernel(kernel) => kernel.aliasing(),
            Self::Custom(custom) => custom.aliasing,
            // CANN skips a copy onto itself.
            Self::Copy => Aliasing::InPlace,
            // The inputs are copied before any output is written.
            Self::Collective(_) => Aliasing::InPlace,
            Self::Fill(_) | Self::Defect(_) => Aliasing::Disjoint,
        }
    }
}

pub(crate) struct Work {
    pub(crate) function: Function,
    pub(crate) action: Action,
    /// The inputs, then the outputs.
    pub(crate) views: SmallVec<[View; 2]>,
    pub(crate) inputs: usize,
    /// An Ascend950 would run a step of it on the AI CPU.
    pub(crate) on_ai_cpu: bool,
}

impl Work {
    pub(crate) fn is_kernel(&self) -> bool {
        !matches!(self.action, Action::Copy | Action::Fill(_))
    }

    pub(crate) fn is_collective(&self) -> bool {
        matches!(self.action, Action::Collective(_))
    }

    pub(crate) fn collective(&self) -> Option<&Arc<dyn Collective>> {
        if let Action::Collective(it) = &self.action { Some(it) } else { None }
    }

    /// Each view that has elements, and whether it is written.
    pub(crate) fn accesses(&self) -> impl Iterator<Item = (&View, bool)> {
        let all = self.views.iter().enumerate().map(|(index, view)| (view, index >= self.inputs));
        all.filter(|(view, _)| !view.is_empty())
    }

    /// An output that overlaps itself, or another operand in a way that the action does not allow.
    /// That is a race within one kernel.
    pub(crate) fn inner_race(&self) -> Option<String> {
        let works_in_place = self.action.aliasing() == Aliasing::InPlace;
        for (index, (view, is_output)) in self.accesses().enumerate() {
            let clashes = |(other, is_written): (&View, bool)| {
                let is_allowed = works_in_place && other == view && !is_written;
                !is_allowed && other.overlaps(view)
            };
            if is_output && (view.overlaps_itself() || self.accesses().take(index).any(clashes)) {
                let at = view.first;
                return Some(format!("the output at {at:p} overlaps itself or another operand"));
            }
        }
        None
    }

    /// # Safety
    ///
    /// Every view is aligned and lies in memory that no other thread uses meanwhile.
    pub(crate) unsafe fn run(&self) -> Result<(), String> {
        // SAFETY: the caller vouches for the memory. The rules that made this work gave it the
        // operands that its action takes.
        unsafe {
            match (&self.action, &self.views[..]) {
                (Action::Copy, [from, to]) => to.first.copy_from(from.first, to.len()),
                (Action::Fill(byte), [to]) => to.first.write_bytes(*byte, to.len()),
                (Action::Kernel(kernel), views) => {
                    kernel.run(CPU.as_ref().map_err(|&failure| failure)?, views)?
                }
                (Action::Custom(custom), views) => custom.run(views)?,
                _ => return Err("the work cannot run".into()),
            }
        }
        Ok(())
    }
}
