//! What an executor of a kernel by name has been told, and a device's cache of their tilings.

use crate::base::config::{CONFIG, InstalledKernels};
use crate::base::error::{ACLNN_INNER, Error, Result};
use crate::base::finding::FindingKind;

/// What a parameter was given.
#[derive(Clone, Copy)]
pub(crate) enum Given {
    Nothing,
    Tensor(usize),
    /// With the dtype that it is to be converted to.
    Scalar {
        handle: usize,
        dtype: u32,
    },
    /// An attribute, which CANN reads from its address in phase 1.
    Value {
        address: usize,
        size: usize,
        kind: u32,
    },
    /// A list or an array, which no kernel of the host takes.
    Several,
}

#[derive(Clone, Copy)]
pub(crate) enum Group {
    Inputs,
    Attributes,
    Outputs,
}

/// What an executor has been told.
#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) operator_type: &'static str,
    pub(crate) inputs: Vec<Given>,
    pub(crate) attributes: Vec<Given>,
    pub(crate) outputs: Vec<Given>,
    /// A bit for each input that has a name.
    pub(crate) named_inputs: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    /// It still points to the cache entry of its last use.
    Filling,
    /// A parameter could not be added, so it can never be released.
    Abandoned,
    /// Phase 1 failed, and left an unfinished entry in the cache if that is on.
    Refused,
    /// With the handle of the ordinary executor.
    Planned(usize),
}

pub(crate) struct NamedExecutor {
    pub(crate) request: Request,
    pub(crate) stage: Stage,
    pub(crate) is_repeatable: bool,
    /// Whether the cache was on in phase 1.
    pub(crate) has_entry: bool,
}

impl NamedExecutor {
    /// Whether it counts as a live executor. A planned one is counted through its ordinary executor.
    /// One that was abandoned, or refused and then taken out of the cache, is meant to be leaked.
    pub(crate) fn awaits_release(&self) -> bool {
        self.stage == Stage::Filling || (self.stage == Stage::Refused && !self.is_repeatable)
    }
}

pub(crate) fn misuse(problem: &str) -> Box<Error> {
    Error::new(ACLNN_INNER, problem).breaks(FindingKind::KernelByName)
}

/// A device's kernels by name. CANN has one such cache for the whole process.
pub(crate) struct Installation {
    pub(crate) kernels: InstalledKernels,
    /// CANN's recording of operator information, which a profiler can turn on at any time.
    pub(crate) is_recording: bool,
    /// For each key, a bit for each input that was a scalar. The key does not tell.
    pub(crate) tilings: foldhash::HashMap<u64, u64>,
}

impl Installation {
    pub(crate) fn new() -> Self {
        Self { kernels: CONFIG.kernels, is_recording: false, tilings: Default::default() }
    }

    pub(crate) fn caches(&self) -> bool {
        CONFIG.tiling_limit > 0 && !self.is_recording
    }

    pub(crate) fn consult_cache(&mut self, key: u64, scalar_inputs: u64) -> Result {
        if !self.caches() {
            return Ok(());
        }
        if self.tilings.len() >= CONFIG.tiling_limit && !self.tilings.contains_key(&key) {
            self.tilings.clear();
        }
        if *self.tilings.entry(key).or_insert(scalar_inputs) != scalar_inputs {
            return Err(misuse(
                "a scalar and a tensor of rank 0 have one key, so this call would run with the \
                 other's layout of arguments; give the tensor the shape [1]",
            ));
        }
        Ok(())
    }
}
