//! A device with a stream, and both phases of an operator.

use std::ffi::{CStr, c_void};
use std::fmt::Debug;
use std::ptr::null_mut;

use aclnn_host::c::aclOpExecutor;
use aclnn_host::{FindingKind, HostDevice, Release, Schedule};

pub use crate::arguments::{Arg, args};
use crate::dispatch;

pub const NULL: i32 = 161_001;
pub const INVALID: i32 = 161_002;
pub const TILING: i32 = 561_002;
pub const INNER: i32 = 561_103;
pub const FAULT: i32 = 507_035;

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
    pub fn make_repeatable(&self) -> i32 {
        call!(aclSetAclOpExecutorRepeatable(self.executor))
    }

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

    pub fn presenting(release: Release) -> Self {
        Self::on(HostDevice::with_release(Schedule::Eager, release))
    }

    /// Both phases, which must succeed.
    #[track_caller]
    pub fn launch(&self, api: &str, args: &[Arg]) {
        assert_eq!(plan(api, args).run(self.stream), 0, "{api}: {}", message());
    }

    /// Both phases and a synchronise, which must succeed.
    #[track_caller]
    pub fn complete(&self, api: &str, args: &[Arg]) {
        self.launch(api, args);
        assert_eq!(self.synchronize(), 0, "{api}: {}", message());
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

/// Each call must end with its status: that of phase 1, else of phase 2, else of the synchronise.
#[track_caller]
pub fn assert_statuses(api: &str, calls: &[(&str, i32)]) {
    for &(call, want) in calls {
        let on_a_thread_with_an_empty_cache = || {
            let (rig, planned) = (Rig::new(Schedule::Eager), plan(api, &args(call)));
            let steps: [&dyn Fn() -> i32; 3] =
                [&|| planned.status, &|| planned.run(rig.stream), &|| rig.synchronize()];
            (steps.iter().map(|step| step()).find(|&status| status != 0).unwrap_or(0), message())
        };
        let (got, message) = std::thread::scope(|scope| {
            scope.spawn(on_a_thread_with_an_empty_cache).join().unwrap()
        });
        assert_eq!((got, message.is_empty()), (want, want == 0), "{api}({call}): {message}");
    }
}

/// The last argument's elements after a call whose first arguments hold `inputs`.
#[track_caller]
pub fn result_of<T, R: Default + Copy, const N: usize>(
    api: &str,
    call: &str,
    inputs: &[&[T]],
) -> [R; N] {
    let (rig, call) = (Rig::new(Schedule::Eager), args(call));
    call.iter().zip(inputs).for_each(|(arg, values)| rig.write(arg.data(), values));
    rig.complete(api, &call);
    rig.read(call[call.len() - 1].data())
}

#[track_caller]
pub fn assert_gives<T, R, const N: usize>(api: &str, call: &str, inputs: &[&[T]], want: [R; N])
where
    R: Default + Copy + PartialEq + Debug,
{
    assert_eq!(result_of::<T, R, N>(api, call, inputs), want, "{api}({call})");
}

/// Each call, with whether an Ascend950 would run a step of it on the AI CPU.
#[track_caller]
pub fn assert_on_ai_cpu(calls: &[(&str, &str, bool)]) {
    for &(api, call, want) in calls {
        let rig = Rig::new(Schedule::Eager);
        rig.launch(api, &args(call));
        assert_eq!(rig.host.ai_cpu_launches(), u64::from(want), "{api}({call})");
    }
}
