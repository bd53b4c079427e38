//! The one error type.

use std::fmt;

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or an environment variable was refused.
    InvalidArgument,
    /// CANN is missing, or its installation is broken.
    Installation,
    /// There is no such device.
    NoDevice,
    /// The installed libraries lack an operator or its kernel.
    MissingOperator,
    /// Memory ran out, even after the cache was released.
    OutOfMemory,
    /// A wait expired, and the work is still pending.
    Timeout,
    /// The call is not possible in a capture or a plan.
    Capture,
    /// Work failed on the device.
    Fault,
    /// An earlier synchronise of the stream failed.
    Poisoned,
    /// Any other status; see [`Error::status`].
    Other,
    /// A file could not be read or written, or is damaged.
    File,
}

/// The statuses of each kind, with CANN's names for them. Any other is [`ErrorKind::Other`].
const STATUSES: [(ErrorKind, &[i32]); 8] = [
    (
        ErrorKind::InvalidArgument,
        &[
            100_000, // ACL_ERROR_INVALID_PARAM
            107_000, // ACL_ERROR_RT_PARAM_INVALID
            161_001, // ACLNN_ERR_PARAM_NULLPTR
            161_002, // ACLNN_ERR_PARAM_INVALID
        ],
    ),
    (
        ErrorKind::Installation,
        &[
            100_039, // ACL_ERROR_COMPILING_STUB_MODE
            507_008, // ACL_ERROR_RT_SOC_VERSION
            561_107, // ACLNN_ERR_INNER_OPP_PATH_NOT_FOUND
            561_108, // ACLNN_ERR_INNER_LOAD_JSON_FAILED
        ],
    ),
    (
        ErrorKind::NoDevice,
        &[
            107_001, // ACL_ERROR_RT_INVALID_DEVICEID
            207_004, // ACL_ERROR_RT_NO_DEVICE
            507_033, // ACL_ERROR_RT_DEV_SETUP_ERROR
        ],
    ),
    (
        ErrorKind::MissingOperator,
        &[
            561_003, // ACLNN_ERR_INNER_FIND_KERNEL_ERROR
            561_112, // ACLNN_ERR_INNER_OPP_KERNEL_PKG_NOT_FOUND
        ],
    ),
    (
        ErrorKind::OutOfMemory,
        &[
            200_000, // ACL_ERROR_BAD_ALLOC
            207_001, // ACL_ERROR_RT_MEMORY_ALLOCATION
            207_018, // ACL_ERROR_RT_DEVICE_OOM
        ],
    ),
    (
        ErrorKind::Timeout,
        &[
            507_046, // ACL_ERROR_RT_STREAM_SYNC_TIMEOUT
            507_047, // ACL_ERROR_RT_EVENT_SYNC_TIMEOUT
        ],
    ),
    (
        ErrorKind::Capture,
        &[
            107_024, // ACL_ERROR_RT_CAPTURE_DEPENDENCY
            107_025, // ACL_ERROR_RT_STREAM_UNJOINED
            107_026, // ACL_ERROR_RT_MODEL_CAPTURED
            107_027, // ACL_ERROR_RT_STREAM_CAPTURED
            107_028, // ACL_ERROR_RT_EVENT_CAPTURED
            107_029, // ACL_ERROR_RT_STREAM_NOT_CAPTURED
            107_030, // ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT
            107_031, // ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT
            107_032, // ACL_ERROR_STREAM_CAPTURE_CONFLICT
            107_033, // ACL_ERROR_STREAM_TASK_GROUP_STATUS
            107_034, // ACL_ERROR_STREAM_TASK_GROUP_INTR
            107_036, // ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED
            107_038, // ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD
            107_041, // ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC
            107_045, // ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING
            507_903, // ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED
        ],
    ),
    (
        ErrorKind::Fault,
        &[
            107_020, // ACL_ERROR_RT_TASK_TIMEOUT
            107_022, // ACL_ERROR_RT_DEVICE_TASK_ABORT
            107_023, // ACL_ERROR_RT_STREAM_ABORT
            107_035, // ACL_ERROR_RT_TASK_ABORT_STOP
            207_003, // ACL_ERROR_RT_AICORE_OVER_FLOW
            207_016, // ACL_ERROR_RT_AIVEC_OVER_FLOW
            207_017, // ACL_ERROR_RT_OVER_FLOW
            507_001, // ACL_ERROR_RT_TS_ERROR
            507_010, // ACL_ERROR_RT_LOST_HEARTBEAT
            507_011, // ACL_ERROR_RT_MODEL_EXECUTE
            507_012, // ACL_ERROR_RT_REPORT_TIMEOUT
            507_013, // ACL_ERROR_RT_SYS_DMA
            507_014, // ACL_ERROR_RT_AICORE_TIMEOUT
            507_015, // ACL_ERROR_RT_AICORE_EXCEPTION
            507_016, // ACL_ERROR_RT_AICORE_TRAP_EXCEPTION
            507_017, // ACL_ERROR_RT_AICPU_TIMEOUT
            507_018, // ACL_ERROR_RT_AICPU_EXCEPTION
            507_019, // ACL_ERROR_RT_AICPU_DATADUMP_RSP_ERR
            507_020, // ACL_ERROR_RT_AICPU_MODEL_RSP_ERR
            507_023, // ACL_ERROR_RT_MODEL_ABORT_NORMAL
            507_034, // ACL_ERROR_RT_VECTOR_CORE_TIMEOUT
            507_035, // ACL_ERROR_RT_VECTOR_CORE_EXCEPTION
            507_036, // ACL_ERROR_RT_VECTOR_CORE_TRAP_EXCEPTION
            507_042, // ACL_ERROR_RT_AICORE_TRAP_READ_OVERFLOW
            507_043, // ACL_ERROR_RT_AICORE_TRAP_WRITE_OVERFLOW
            507_044, // ACL_ERROR_RT_VECTOR_CORE_TRAP_READ_OVERFLOW
            507_045, // ACL_ERROR_RT_VECTOR_CORE_TRAP_WRITE_OVERFLOW
            507_048, // ACL_ERROR_RT_FFTS_PLUS_TIMEOUT
            507_049, // ACL_ERROR_RT_FFTS_PLUS_EXCEPTION
            507_050, // ACL_ERROR_RT_FFTS_PLUS_TRAP_EXCEPTION
            507_053, // ACL_ERROR_RT_DEVICE_MEM_ERROR
            507_054, // ACL_ERROR_RT_HBM_MULTI_BIT_ECC_ERROR
            507_055, // ACL_ERROR_RT_SUSPECT_DEVICE_MEM_ERROR
            507_056, // ACL_ERROR_RT_LINK_ERROR
            507_057, // ACL_ERROR_RT_SUSPECT_REMOTE_ERROR
            507_900, // ACL_ERROR_RT_AICPU_INTERNAL_ERROR
            507_902, // ACL_ERROR_RT_AICPU_INFO_LOAD_RSP_ERR
            507_904, // ACL_ERROR_RT_COMM_OP_RETRY_FAIL
            507_914, // ACL_ERROR_RT_L3_PORT_ERROR
            507_915, // ACL_ERROR_RT_CCU_TIMEOUT
            507_916, // ACL_ERROR_RT_CCU_EXCEPTION
        ],
    ),
];

impl ErrorKind {
    fn of_status(status: i32) -> Self {
        let row = STATUSES.iter().find(|(_, statuses)| statuses.contains(&status));
        row.map_or(Self::Other, |&(kind, _)| kind)
    }
}

/// An error that names its cause: the operator, the argument and the value, or the C function, the
/// status and CANN's own message.
#[derive(Clone, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    status: Option<i32>,
    message: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { kind, status: None, message: message.to_string() }))
    }

    /// The refusal of an argument, for the checks of a [declared operator](crate::declare).
    ///
    /// ```
    /// let error = aclnn::Error::invalid_argument("topk", "k is 9, but the axis has 4 elements");
    /// assert_eq!(error.to_string(), "topk: k is 9, but the axis has 4 elements");
    /// ```
    #[cold]
    pub fn invalid_argument(operator: &str, problem: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, format_args!("{operator}: {problem}"))
    }

    #[cold]
    pub(crate) fn from_status(function: &str, status: i32, message: &str) -> Self {
        let colon = if message.is_empty() { "" } else { ": " };
        let message = format!("{function} failed with status {status}{colon}{message}");
        Self(Box::new(Details {
            kind: ErrorKind::of_status(status),
            status: Some(status),
            message,
        }))
    }

    /// Adds what the reader should know or do.
    pub(crate) fn noting(mut self, note: impl fmt::Display) -> Self {
        self.0.message = format!("{}; {note}", self.0.message);
        self
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The kind, to match on.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// CANN's status code, if a C function returned one.
    pub fn status(&self) -> Option<i32> {
        self.0.status
    }
}

/// Readable, because this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

/// Refuses an argument of `operator` with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $operator:expr, $($problem:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::invalid_argument($operator, format_args!($($problem)+)));
        }
    };
}
pub(crate) use ensure;
