//! Why a round of messages did not complete, and the errors that tell it.

use crate::base::c_types::{HCCL_E_PARA, HCCL_E_TIMEOUT};
use crate::base::error::{AI_CPU_FAULT, Error, TASK_TIMEOUT};
use crate::base::finding::FindingKind;
use crate::base::function::Function;

/// Why a wait for peers has failed. The text names the ranks.
#[derive(Clone)]
pub(super) enum Failure {
    /// The ranks' calls do not fit together.
    Disagreement(String),
    /// A peer has gone, or did not come in time.
    Absence(String),
}

impl Failure {
    /// As the call that was waiting reports it.
    pub(super) fn in_call(self) -> Box<Error> {
        match self {
            Self::Disagreement(problem) => {
                Error::new(HCCL_E_PARA, problem).breaks(FindingKind::Collective)
            }
            Self::Absence(problem) => Error::new(HCCL_E_TIMEOUT, problem),
        }
    }

    /// As the next synchronise reports it.
    pub(super) fn on_stream(self, function: Function) -> Box<Error> {
        let (status, problem) = match self {
            Self::Disagreement(problem) => (AI_CPU_FAULT, problem),
            Self::Absence(problem) => (TASK_TIMEOUT, problem),
        };
        Error::new(status, format!("{}: {problem}", function.name()))
    }
}
