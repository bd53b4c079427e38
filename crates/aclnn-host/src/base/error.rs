//! CANN's status codes, and the failure that carries one to the C boundary.

use crate::base::c_types;
use crate::base::finding::FindingKind;

pub(crate) const INVALID_PARAM: i32 = 100_000;
pub(crate) const REPEAT_INITIALIZE: i32 = c_types::ACL_ERROR_REPEAT_INITIALIZE;
pub(crate) const REPEAT_FINALIZE: i32 = 100_037;
pub(crate) const RT_PARAM_INVALID: i32 = 107_000;
pub(crate) const INVALID_DEVICE: i32 = 107_001;
pub(crate) const CONTEXT_NULL: i32 = 107_002;
pub(crate) const STREAM_CONTEXT: i32 = 107_003;
pub(crate) const MODEL_CONTEXT: i32 = 107_004;
pub(crate) const TASK_TIMEOUT: i32 = 107_020;
pub(crate) const STREAM_ABORT: i32 = 107_023;
pub(crate) const CAPTURE_DEPENDENCY: i32 = 107_024;
pub(crate) const STREAM_CAPTURED: i32 = 107_027;
pub(crate) const EVENT_CAPTURED: i32 = 107_028;
pub(crate) const STREAM_NOT_CAPTURED: i32 = 107_029;
pub(crate) const CAPTURE_MODE: i32 = 107_030;
pub(crate) const MODEL_RUNNING: i32 = 107_037;
pub(crate) const CAPTURE_WRONG_THREAD: i32 = 107_038;
pub(crate) const ACLNN_NULL: i32 = 161_001;
pub(crate) const ACLNN_INVALID: i32 = 161_002;
pub(crate) const NOT_SUPPORTED: i32 = 207_000;
pub(crate) const OUT_OF_MEMORY: i32 = c_types::ACL_ERROR_RT_MEMORY_ALLOCATION;
pub(crate) const NO_DEVICE: i32 = c_types::ACL_ERROR_RT_NO_DEVICE;
pub(crate) const NO_EVENT: i32 = 207_007;
pub(crate) const NO_STREAM: i32 = 207_008;
pub(crate) const ACLNN_RUNTIME: i32 = 361_001;
pub(crate) const INTERNAL: i32 = 507_000;
pub(crate) const AI_CPU_FAULT: i32 = 507_018;
pub(crate) const KERNEL_FAULT: i32 = 507_035;
pub(crate) const CONTEXT_RELEASE: i32 = 507_007;
pub(crate) const CAPTURE_INVALIDATED: i32 = 507_903;
pub(crate) const ACLNN_INNER: i32 = 561_000;
pub(crate) const ACLNN_TILING: i32 = 561_002;
pub(crate) const ACLNN_NO_BINARY: i32 = 561_003;
pub(crate) const ACLNN_INNER_STEP: i32 = 561_103;

pub(crate) type Result<T = ()> = std::result::Result<T, Box<Error>>;

/// The runtime's statuses are signed, and HCCL's are not.
pub(crate) trait Status {
    fn code(self) -> i32;
}

impl Status for i32 {
    fn code(self) -> i32 {
        self
    }
}

impl Status for c_types::HcclResult {
    fn code(self) -> i32 {
        self as i32
    }
}

#[derive(Clone)]
pub(crate) struct Error {
    pub(crate) status: i32,
    pub(crate) message: String,
    /// The rule that the caller broke, if the checked schedule should record this failure.
    pub(crate) broken: Option<FindingKind>,
    /// The ordinal of the device to record it on, if not the current one.
    pub(crate) device: Option<usize>,
}

impl Error {
    #[cold]
    pub(crate) fn new(status: impl Status, message: impl Into<String>) -> Box<Self> {
        Box::new(Self {
            status: status.code(),
            message: message.into(),
            broken: None,
            device: None,
        })
    }

    pub(crate) fn breaks(mut self: Box<Self>, rule: FindingKind) -> Box<Self> {
        self.broken = Some(rule);
        self
    }

    pub(crate) fn on(mut self: Box<Self>, device: usize) -> Box<Self> {
        self.device = Some(device);
        self
    }

    pub(crate) fn stale(status: impl Status, what: &str, handle: usize) -> Box<Self> {
        let message = format!("{handle:#x} is no live {what}: it was released, or never made");
        Self::new(status, message).breaks(FindingKind::StaleHandle)
    }
}

/// Fails with `status` and a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $status:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::base::error::Error::new($status, format!($($message)+)));
        }
    };
}
pub(crate) use ensure;
