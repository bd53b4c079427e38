//! One piece of queued work: what it does, and the memory that it touches.

use smallvec::SmallVec;

use crate::extension::Custom;
use crate::interface::Function;
use crate::kernels::{Failure, Kernel};
use crate::view::{DType, View};

pub(crate) enum Action {
    /// From the first view's bytes to the second's.
    Copy,
    /// Sets every byte of the only view.
    Fill(u8),
    Kernel(Kernel),
    /// A kernel that reads its only input in flat order, whatever that input's shape.
    Flattening(Kernel),
    Custom(Custom),
    /// A call that CANN accepts although it does not keep to the extent of an operand.
    Defect(String),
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

    /// Each view that has elements, and whether it is written.
    pub(crate) fn accesses(&self) -> impl Iterator<Item = (&View, bool)> {
        let all = self.views.iter().enumerate().map(|(index, view)| (view, index >= self.inputs));
        all.filter(|(view, _)| !view.shape.contains(&0))
    }

    /// An output that overlaps itself or another operand, which is a race within one kernel. Only
    /// an element-wise kernel may write the very view that it reads.
    pub(crate) fn inner_race(&self) -> Option<String> {
        let reads_elsewhere = matches!(
            self.action,
            Action::Kernel(Kernel::Cdist { .. } | Kernel::CdistBackward { .. })
        );
        let mut outputs = self.accesses().enumerate().filter(|(_, (_, writes))| *writes);
        let (_, (out, _)) = outputs.find(|&(index, (out, _))| {
            let clashes = |(other, writes): (&View, bool)| {
                (other != out || writes || reads_elsewhere) && other.overlaps(out)
            };
            out.overlaps_itself() || self.accesses().take(index).any(clashes)
        })?;
        Some(format!("the output at {:p} overlaps itself or another operand", out.first))
    }

    /// # Safety
    ///
    /// Every view is aligned and lies in memory that no other thread uses meanwhile.
    pub(crate) unsafe fn run(&self) -> Result<(), Failure> {
        // SAFETY: the caller vouches for the memory. The rules that made this work gave it the
        // operands that its action takes.
        unsafe {
            match (&self.action, &self.views[..]) {
                (Action::Copy, [from, to]) => to.first.copy_from(from.first, to.len()),
                (Action::Fill(byte), [to]) => to.first.write_bytes(*byte, to.len()),
                (Action::Kernel(kernel), views) => kernel.run(views)?,
                (Action::Flattening(kernel), [input, out]) => {
                    let mut flat = Vec::<f32>::new();
                    flat.try_reserve_exact(input.len()).map_err(|_| "out of host memory")?;
                    let first = flat.as_mut_ptr().cast();
                    Kernel::Cast
                        .run(&[input.clone(), View::dense(first, DType::F32, &input.shape)])?;
                    kernel.run(&[View::dense(first, DType::F32, &out.shape), out.clone()])?;
                }
                (Action::Custom(custom), views) => custom.run(views)?,
                _ => return Err("the work cannot run"),
            }
        }
        Ok(())
    }
}
