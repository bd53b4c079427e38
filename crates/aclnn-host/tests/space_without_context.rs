//! A trap that lasts for the whole process, and so needs one of its own.

use aclnn_host::{HostDevice, Schedule, c};

#[test]
fn a_first_executor_space_without_a_context_fails_for_good() {
    let host = HostDevice::new(Schedule::Eager);
    let mut space = std::ptr::null_mut();
    // SAFETY: the space is valid to read and write.
    unsafe {
        assert_eq!(c::NnopbaseCreateExecutorSpace(&mut space), 361_001);
        assert_eq!(c::aclrtSetDevice(host.ordinal()), 0);
        assert_eq!(c::NnopbaseCreateExecutorSpace(&mut space), 361_001);
    }
}
