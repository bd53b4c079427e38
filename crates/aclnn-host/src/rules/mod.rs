//! What phase 1 of each operator accepts, and the work that it plans.
//!
//! The checks follow CANN's in effect and in order, including the ones that it leaves out.

pub(crate) mod adamax;
pub(crate) mod adds;
mod ai_cpu;
pub(crate) mod bernoulli;
pub(crate) mod cdist;
pub(crate) mod elementwise;
mod operand;
pub(crate) mod softshrink;

use smallvec::SmallVec;

pub(crate) use self::operand::Argument;
use crate::context;
use crate::error::{ACLNN_INNER_STEP, Error, Result};
use crate::interface::Function;
use crate::kernels::Kernel;
use crate::release::Release;
use crate::view::View;
use crate::work::Action;

/// What most of CANN's kernels ask for, however small the operands. The host never touches it.
const SYSTEM_WORKSPACE: u64 = 16 << 20;
/// Workspaces come in multiples of this, and are never smaller.
const WORKSPACE_UNIT: u64 = 512;

/// The outcome of phase 1.
#[derive(Default)]
pub(crate) struct Job {
    /// None if the call is empty.
    pub(crate) action: Option<Action>,
    pub(crate) views: SmallVec<[View; 2]>,
    pub(crate) inputs: usize,
    pub(crate) workspace: u64,
    /// An Ascend950 would run a step of it on the AI CPU.
    pub(crate) on_ai_cpu: bool,
    /// A refusal that is skipped on a cache hit, because the cache does not see the scalars.
    pub(crate) scalar_error: Option<Box<Error>>,
    /// A refusal that only phase 2 gives.
    pub(crate) late_error: Option<Box<Error>>,
}

impl Job {
    #[inline]
    pub(crate) fn new(
        action: Action,
        views: SmallVec<[View; 2]>,
        inputs: usize,
        workspace: u64,
    ) -> Self {
        Self {
            action: Some(action),
            views,
            inputs,
            workspace,
            on_ai_cpu: false,
            scalar_error: None,
            late_error: None,
        }
    }

    /// A kernel with one output, the last view, and the usual large workspace.
    #[inline]
    fn kernel(kernel: Kernel, views: SmallVec<[View; 2]>) -> Self {
        let (inputs, workspace) = (views.len() - 1, workspace(&views, SYSTEM_WORKSPACE));
        Self::new(Action::Kernel(kernel), views, inputs, workspace)
    }

    /// A kernel that needs the large workspace only to stage strided operands.
    fn light(action: Action, views: SmallVec<[View; 2]>, inputs: usize) -> Self {
        let all_dense = views.iter().all(operand::is_dense);
        let workspace = workspace(&views, if all_dense { 0 } else { SYSTEM_WORKSPACE });
        Self::new(action, views, inputs, workspace)
    }
}

/// Room for a dense copy of each strided operand, as on a device, on top of `base`.
#[inline]
fn workspace(views: &[View], base: u64) -> u64 {
    let staged = views.iter().filter(|view| !operand::is_dense(view));
    let units = staged.map(|view| {
        (view.len() as u64).saturating_mul(view.dtype.size() as u64).div_ceil(WORKSPACE_UNIT)
    });
    base.saturating_add((1 + units.sum::<u64>()).saturating_mul(WORKSPACE_UNIT))
}

/// Fails if the release that the device presents has the entry point but no Ascend950 kernel.
#[inline]
pub(crate) fn require_kernel(function: Function) -> Result {
    let since = match function {
        Function::aclnnSoftshrink | Function::aclnnCdistBackward | Function::aclnnApplyAdamax => {
            Release::V9_1_0
        }
        Function::aclnnSoftshrinkBackward => Release::V9_2_0Beta2,
        _ => return Ok(()),
    };
    match context::release() {
        Some(release) if release < since => {
            let message = format!("CANN {release} has no Ascend950 kernel for {}", function.name());
            Err(Error::new(ACLNN_INNER_STEP, message))
        }
        _ => Ok(()),
    }
}
