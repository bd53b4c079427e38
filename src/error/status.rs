//! The kind of error that each of CANN's statuses is.

use std::ops::RangeInclusive;

use super::ErrorKind;

/// `ACLNN_ERR_RUNTIME_ERROR`: a call of the runtime inside an operator failed.
pub(crate) const OPERATOR_RUNTIME_ERROR: i32 = 361_001;
/// `ACLNN_ERR_INNER_NULLPTR`: what phase 1 gives when an operator's symbol exists and its kernel does
/// not.
pub(crate) const OPERATOR_NULL_POINTER: i32 = 561_103;
/// `ACLNN_ERR_INNER_FIND_KERNEL_ERROR`: the operator type has no binary for the call's dtypes.
pub(crate) const NO_BINARY: i32 = 561_003;
/// `ACLNN_ERR_INNER` and its variants: the arguments were accepted, but the operator then failed.
pub(crate) const OPERATOR_INNER_ERRORS: RangeInclusive<i32> = 561_000..=561_999;

/// `ACL_ERROR_RT_TASK_TIMEOUT` and `ACL_ERROR_RT_AICPU_TIMEOUT`: what a queued collective gives when a
/// peer does not come.
pub(crate) const TASK_TIMEOUTS: [i32; 2] = [107_020, 507_017];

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
    pub(super) fn of_status(status: i32) -> Self {
        let row = STATUSES.iter().find(|(_, statuses)| statuses.contains(&status));
        row.map_or(Self::Other, |&(kind, _)| kind)
    }
}
