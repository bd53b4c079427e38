//! A device with a stream, and both phases of an operator.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use aclnn_host::c::aclOpExecutor;
use aclnn_host::{FindingKind, HostDevice, Schedule};

pub use crate::arguments::{Arg, args};
use crate::dispatch;

pub type Handle = *mut c_void;
pub type Phase2 = unsafe extern "C" fn(Handle, u64, *mut aclOpExecutor, Handle) -> i32;

/// Calls a C function and gives its result.
macro_rules! call {
    ($name:ident($($arg:expr),*)) => {
        // SAFETY: see the crate's documentation.
        unsafe { aclnn_host::c::$name($($arg),*) }
    };
}
pub(crate) use call;

/// The handle that a C function makes.
pub fn made<T>(make: impl FnOnce(*mut *mut T) -> i32) -> *mut T {
    let mut handle = null_mut();
    assert_eq!(make(&mut handle), 0, "{}", message());
    handle
}

pub fn message() -> String {
    let text = call!(aclGetRecentErrMsg());
    if text.is_null() {
        return String::new();
    }
    // SAFETY: a message is a C string.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into()
}

pub fn malloc(size: usize) -> Handle {
    made(|out| call!(aclrtMalloc(out, size, 0)))
}

pub fn new_stream() -> Handle {
    made(|out| call!(aclrtCreateStream(out)))
}

pub fn new_event() -> Handle {
    made(|out| call!(aclrtCreateEventExWithFlag(out, 0x9)))
}

pub fn fill(at: Handle, byte: i32, count: usize, stream: Handle) -> i32 {
    call!(aclrtMemsetAsync(at, count, byte, count, stream))
}

/// The outcome of a phase 1.
pub struct Planned {
    pub status: i32,
    pub size: u64,
    pub executor: *mut aclOpExecutor,
    pub phase_2: Phase2,
}

pub fn plan(api: &str, args: &[Arg]) -> Planned {
    let mut size = 0;
    let mut executor = null_mut();
    let (status, phase_2) = dispatch::phase_1(api, args, &mut size, &mut executor);
    Planned { status, size, executor, phase_2 }
}

impl Planned {
    pub fn run_with(&self, workspace: Handle, size: u64, stream: Handle) -> i32 {
        assert_eq!(self.status, 0, "{}", message());
        // SAFETY: see the crate's documentation.
        unsafe { (self.phase_2)(workspace, size, self.executor, stream) }
    }

    /// Phase 2 with a workspace of its own.
    pub fn run(&self, stream: Handle) -> i32 {
        self.run_with(
            if self.size == 0 { null_mut() } else { malloc(self.size as usize) },
            self.size,
            stream,
        )
    }
}

/// A device that is current on this thread, and a stream of it.
pub struct Rig {
    pub host: HostDevice,
    pub stream: Handle,
}

impl Rig {
    pub fn new(schedule: Schedule) -> Self {
        Self::on(HostDevice::new(schedule))
    }

    pub fn on(host: HostDevice) -> Self {
        assert_eq!(call!(aclrtSetDevice(host.ordinal())), 0);
        Self { host, stream: new_stream() }
    }

    pub fn synchronize(&self) -> i32 {
        call!(aclrtSynchronizeStream(self.stream))
    }

    pub fn read<T: Default + Copy, const N: usize>(&self, from: Handle) -> [T; N] {
        let mut values = [T::default(); N];
        let (to, bytes) = (values.as_mut_ptr().cast(), size_of_val(&values));
        assert_eq!(call!(aclrtMemcpy(to, bytes, from, bytes, 2)), 0, "{}", message());
        values
    }

    pub fn write<T>(&self, to: Handle, values: &[T]) {
        assert_eq!(
            call!(aclrtMemcpy(
                to,
                size_of_val(values),
                values.as_ptr().cast(),
                size_of_val(values),
                1
            )),
            0
        );
    }

    /// There is exactly this finding, and it fails the next synchronise and only that one.
    #[track_caller]
    pub fn assert_found(&self, kind: FindingKind, function: &str, cause: &str) {
        let findings = self.host.findings();
        assert!(
            matches!(&findings[..], [it] if it.kind == kind && it.function == function && it.cause.contains(cause)),
            "{findings:?}"
        );
        assert_eq!(call!(aclrtSetDevice(self.host.ordinal())), 0);
        assert_ne!(call!(aclrtSynchronizeDevice()), 0);
        assert!(message().contains(cause));
        assert_eq!(call!(aclrtSynchronizeDevice()), 0);
    }
}
