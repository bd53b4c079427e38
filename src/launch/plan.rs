//! Phase 1 done once, for many runs of phase 2.

use std::cell::RefCell;
use std::fmt;

use super::descriptor::{Descriptor, Descriptors};
use super::erased::ErasedCall;
use super::executor::{Executor, require_running_thread};
use super::kept::KeptCall;
use super::lookup::Resolved;
use super::{body, phases};
use crate::runtime::{Access, Block, Entered, Mode, Recording, RecordingId, Touches};
use crate::{Device, Error, ErrorKind, Result, Stream};

/// Operators with their phase 1 done, made by [`Stream::plan`].
///
/// It holds the memory of its tensors, and uses that of a temporary again for later ones. It stays
/// on its thread, as CANN's executors must.
pub struct Plan {
    steps: Vec<Box<dyn Step>>,
    /// What a whole run does with each block.
    blocks: Vec<(Block, Access)>,
    device: Device,
}

/// One piece of a plan's work: an operator, a user's kernel, or a fill with zeros.
pub(crate) trait Step {
    fn run(&self, entered: &Entered, stream: &Stream) -> Result<()>;

    fn workspace_size(&self) -> u64 {
        0
    }

    fn is_repeatable(&self) -> bool {
        true
    }
}

/// An operator's step. The fields are dropped in this order, and each points into the next.
struct Launch {
    /// None if `aclSetAclOpExecutorRepeatable` failed. Each run then does phase 1 again.
    executor: Option<Executor>,
    _descriptors: Vec<Descriptor>,
    call: KeptCall,
    resolved: &'static Resolved,
    workspace_size: u64,
}

impl Step for Launch {
    fn run(&self, entered: &Entered, stream: &Stream) -> Result<()> {
        // SAFETY: these are the operator and the arguments that `add_operator`'s caller vouched for.
        unsafe {
            match &self.executor {
                Some(executor) => executor.run(entered, stream, &self.call.operands()),
                None => self
                    .call
                    .with_erased(|call| phases::run_once(entered, stream, self.resolved, call)),
            }
        }
    }

    fn workspace_size(&self) -> u64 {
        self.workspace_size
    }

    fn is_repeatable(&self) -> bool {
        self.executor.is_some()
    }
}

thread_local! {
    /// The plans that this thread is making, by number. A stream handle may cross threads and steps
    /// may not, so they gather here.
    static OPEN_PLANS: RefCell<Vec<(RecordingId, Plan)>> = const { RefCell::new(Vec::new()) };
}

/// Closes a plan however its making ends.
struct OpenPlan(Recording);

impl OpenPlan {
    fn close(&self) -> Option<Plan> {
        let innermost =
            OPEN_PLANS.try_with(|open| open.borrow_mut().pop_if(|(id, _)| *id == self.0.id()));
        let Ok(Some((_, mut plan))) = innermost else { return None };
        plan.blocks = self.0.finish().blocks;
        Some(plan)
    }
}

impl Drop for OpenPlan {
    fn drop(&mut self) {
        self.close();
    }
}

fn not_open() -> Error {
    Error::new(
        ErrorKind::Capture,
        "this stream belongs to a plan that is finished, or is another thread's",
    )
}

/// Appends a step, which touches the blocks of `work`, to a plan that this thread is making.
pub(crate) fn add_step(
    id: RecordingId,
    stream: &Stream,
    work: &(impl Touches + ?Sized),
    step: Box<dyn Step>,
) -> Result<()> {
    stream.require_no_other_recording()?;
    if Recording::of_this_thread() != Some(id) {
        return Err(not_open());
    }
    stream.note_planned(work)?;
    // A refused step is dropped after the borrow ends, since that may run a foreign tensor's owner.
    let mut step = Some(step);
    let _ = OPEN_PLANS.try_with(|open| {
        if let Some((_, plan)) = open.borrow_mut().iter_mut().find(|(open, _)| *open == id) {
            plan.steps.extend(step.take());
        }
    });
    if step.is_some() { Err(not_open()) } else { Ok(()) }
}

/// Does phase 1 of an operator, and appends it to a plan that this thread is making.
///
/// # Safety
///
/// As for `Operator::launch`.
#[cold]
pub(super) unsafe fn add_operator(
    id: RecordingId,
    entered: &Entered,
    stream: &Stream,
    resolved: &'static Resolved,
    call: &ErasedCall<'_>,
) -> Result<()> {
    let kept = KeptCall::new(call);
    let mut descriptors = Descriptors::new();
    // SAFETY: the caller's promise. The executor is dropped first, here and in the step.
    let executor = kept.with_erased(|call| unsafe {
        Executor::for_call(entered, stream.device(), resolved, call, &mut descriptors)
    })?;
    let workspace_size = executor.workspace_size;
    let executor = executor.into_repeatable();
    if executor.is_none() {
        if resolved.avoids_cache {
            return Err(resolved.stuck_in_cache());
        }
        descriptors.clear();
    }
    let _descriptors = descriptors.into_iter().collect();
    let step = Launch { executor, _descriptors, call: kept, resolved, workspace_size };
    add_step(id, stream, call.operands, Box::new(step))
}

impl Stream {
    /// Does phase 1 of the operators that `record` launches on the stream that it is given, and
    /// runs none of them.
    ///
    /// Returns the plan and `record`'s result. Shapes and scalars are fixed from here on; the
    /// tensors' contents are not. Tensors that were made inside cannot be read until
    /// the first run. Like a graph, it holds the tensors' memory, so assigning a new tensor to a
    /// variable does not reach it.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let mut x = stream.zeros::<f32>(&[2])?;
    /// let (plan, y) = stream.plan(|s| ops::adds(s, &x, 0.5))?;
    /// for value in [1.0, 2.0] {
    ///     stream.upload_into(&[value, -value], &mut x)?;
    ///     plan.run(&stream)?;
    ///     assert_eq!(stream.download(&y)?, [0.5 + value, 0.5 - value]);
    /// }
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// `record`'s error. It refuses the same as [`Stream::capture`], and foreign work.
    pub fn plan<R>(&self, record: impl FnOnce(&Stream) -> Result<R>) -> Result<(Plan, R)> {
        self.require_live("plan")?;
        require_running_thread("plan")?;
        self.check_usable()?;
        let open = OpenPlan(Recording::begin(self.device()));
        let id = open.0.id();
        let plan = Plan { steps: Vec::new(), blocks: Vec::new(), device: self.device().clone() };
        OPEN_PLANS.try_with(|plans| plans.borrow_mut().push((id, plan))).map_err(|_| not_open())?;
        let result = body::run("plan", self, &open.0, &self.in_mode(Mode::Planning(id)), record)?;
        Ok((open.close().ok_or_else(not_open)?, result))
    }
}

impl Plan {
    /// Queues the operators on any stream of the plan's device, or records them in a capture.
    ///
    /// They are queued one by one. Another thread that uses one of their tensors meanwhile waits until
    /// all are queued.
    pub fn run(&self, stream: &Stream) -> Result<()> {
        let device = &self.device;
        stream.require_device("run", "the plan is for", device)?;
        if let Mode::Planning(_) = stream.mode() {
            stream.require_live("run")?;
        }
        let entered = device.enter()?;
        require_running_thread("run")?;
        if let [only] = &self.steps[..]
            && !self.blocks.iter().any(|(block, _)| block.fills_new_tensor())
        {
            return only.run(&entered, stream);
        }
        stream.as_one(&self.blocks[..]).run(|| {
            // Whatever can be refused is refused for the whole run, before its first step.
            stream.submit(&entered, &self.blocks[..], self.workspace_size(), |_, _| Ok(()))?;
            self.steps.iter().try_for_each(|step| step.run(&entered, stream))
        })
    }

    /// The bytes of workspace that a run needs. It comes from the stream, so plans share it.
    pub fn workspace_size(&self) -> u64 {
        self.steps.iter().map(|step| step.workspace_size()).max().unwrap_or(0)
    }

    /// Whether a run skips phase 1 for every operator.
    ///
    /// `aclSetAclOpExecutorRepeatable` fails for some executors, among them any that came from CANN's
    /// cache because this thread has already made the call with the same shapes and scalars. Those
    /// operators do phase 1 on each run, with the same results. So make a plan before the plain
    /// call, not after it. A [kernel by name](crate::ops::kernel_routes) always does phase 1 on each run.
    pub fn is_repeatable(&self) -> bool {
        self.steps.iter().all(|step| step.is_repeatable())
    }

    /// The device that the plan runs on.
    pub fn device(&self) -> &Device {
        &self.device
    }
}

impl Drop for Plan {
    fn drop(&mut self) {
        // The executors are destroyed even if the context cannot be entered.
        let _entered = self.device.enter();
        self.steps.clear();
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plan({} steps on {})", self.steps.len(), self.device)
    }
}
