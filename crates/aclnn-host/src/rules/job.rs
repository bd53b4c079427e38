//! What a rule gives: the work, its workspace, and how CANN would cache it.

use aclnn_kernels::{Kernel, View};
use smallvec::SmallVec;

use crate::base::error::Error;
use crate::rules::operand::dense_bytes;
use crate::state::data::custom::Custom;
use crate::state::data::work::Action;

/// What most of CANN's kernels ask for, however small the operands. The host never touches it.
const SYSTEM_WORKSPACE: u64 = 16 << 20;
/// Workspaces come in multiples of this, and are never smaller.
const WORKSPACE_UNIT: u64 = 512;

/// A kernel's operands: the inputs, then the outputs. There may be any number of each.
pub(super) type Views = SmallVec<[View; 2]>;

/// How a call enters the thread's cache.
#[derive(Default)]
pub(crate) enum Caching {
    /// Under a key of all its arguments but the tensors' addresses.
    #[default]
    ByArguments,
    /// Under a key that leaves the scalars and numbers out too. A hit runs with the first call's, and
    /// skips the `refusal` of its own.
    IgnoringScalars {
        /// Equal for calls with equal scalars.
        fingerprint: u64,
        refusal: Option<Box<Error>>,
    },
    Never,
}

/// The default is an empty call.
#[derive(Default)]
pub(crate) struct Job {
    /// None if the call is empty.
    pub(crate) action: Option<Action>,
    pub(crate) views: Views,
    /// How many of the views are inputs.
    pub(crate) inputs: usize,
    pub(crate) workspace: u64,
    pub(crate) caching: Caching,
    /// An Ascend950 would run a step of it on the AI CPU. Such a call is never cached.
    pub(crate) on_ai_cpu: bool,
    /// CANN would do it with a memcpy instead of a kernel.
    pub(crate) is_memcpy: bool,
    /// Phase 1 succeeds without storing the workspace's size, so the caller's variable keeps its value.
    pub(crate) leaves_workspace_size: bool,
    /// A refusal that only phase 2 gives.
    pub(crate) late_error: Option<Box<Error>>,
}

impl Job {
    #[inline]
    pub(crate) fn new(action: Action, views: Views, inputs: usize, workspace: u64) -> Self {
        Self {
            action: Some(action),
            views,
            inputs,
            workspace,
            caching: Caching::ByArguments,
            on_ai_cpu: false,
            is_memcpy: false,
            leaves_workspace_size: false,
            late_error: None,
        }
    }

    /// A kernel with one output, the last view, and the usual large workspace.
    #[inline]
    pub(super) fn kernel(kernel: Kernel, views: Views) -> Self {
        let inputs = views.len() - 1;
        let workspace = workspace(&views, SYSTEM_WORKSPACE);
        Self::new(Action::Kernel(kernel), views, inputs, workspace)
    }

    /// Writes 0 to all of these, as for gradients that have no terms.
    pub(super) fn zeros(outputs: Views) -> Self {
        if outputs.is_empty() {
            return Self::default();
        }
        Self { inputs: 0, ..Self::kernel(aclnn_kernels::zeros(), outputs) }
    }

    /// A kernel that needs the large workspace only to stage strided operands.
    pub(super) fn with_little_workspace(kernel: Kernel, views: Views, inputs: usize) -> Self {
        let all_dense = views.iter().all(View::is_dense);
        let workspace = workspace(&views, if all_dense { 0 } else { SYSTEM_WORKSPACE });
        Self::new(Action::Kernel(kernel), views, inputs, workspace)
    }

    /// A kernel from outside, with the usual large workspace. Its other arguments are unknown here,
    /// so it cannot be cached.
    pub(crate) fn custom(kernel: Custom, views: Views, inputs: usize) -> Self {
        let workspace = workspace(&views, SYSTEM_WORKSPACE);
        let job = Self::new(Action::Custom(kernel), views, inputs, workspace);
        Self { caching: Caching::Never, ..job }
    }

    /// Moves `axis` to the end of each view, for a kernel that works along the last axis. Rank 0
    /// becomes rank 1. The workspace still follows the views as they were given.
    pub(super) fn along(mut self, axis: usize) -> Self {
        for view in &mut self.views {
            if view.shape.is_empty() {
                view.shape.push(1);
                view.strides.push(0);
            }
            view.shape[axis..].rotate_left(1);
            view.strides[axis..].rotate_left(1);
        }
        self
    }

    /// Asks for room for an intermediate tensor too.
    pub(super) fn reserve(&mut self, bytes: u64) {
        self.workspace = self.workspace.saturating_add(in_whole_units(bytes));
    }
}

fn in_whole_units(bytes: u64) -> u64 {
    bytes.div_ceil(WORKSPACE_UNIT).saturating_mul(WORKSPACE_UNIT)
}

/// Room for a dense copy of each strided operand, as on a device, on top of `base`.
#[inline]
fn workspace(views: &[View], base: u64) -> u64 {
    let staged = views.iter().filter(|view| !view.is_dense());
    let bytes = staged.map(dense_bytes);
    bytes.map(in_whole_units).fold(base + WORKSPACE_UNIT, u64::saturating_add)
}
