//! A device with a stream, and operator calls written as text.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

use aclnn_host::c::{self, aclOpExecutor};
use aclnn_host::{FindingKind, HostDevice, Schedule};

pub type Handle = *mut c_void;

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

const DTYPES: [(&str, &str, i32, usize); 13] = [
    ("f32", "float32", 0, 4),
    ("f16", "float16", 1, 2),
    ("i8", "int8", 2, 1),
    ("i32", "int32", 3, 4),
    ("u8", "uint8", 4, 1),
    ("i16", "int16", 6, 2),
    ("u16", "uint16", 7, 2),
    ("u32", "uint32", 8, 4),
    ("i64", "int64", 9, 8),
    ("u64", "uint64", 10, 8),
    ("f64", "float64", 11, 8),
    ("bool", "bool", 12, 1),
    ("bf16", "bfloat16", 27, 2),
];

fn dtype(name: &str) -> (i32, usize) {
    let (_, _, code, size) =
        DTYPES.into_iter().find(|row| row.0 == name || row.1 == name).expect(name);
    (code, size)
}

/// One argument of phase 1.
#[derive(Clone, Copy, Debug)]
pub enum Arg {
    /// A descriptor, and a tensor's memory.
    Pointer(Handle, Handle),
    Int(i64),
    Float(f64),
}

impl Arg {
    /// Without `storage`, it is just large enough. Without `data`, so is a new allocation of zeros.
    pub fn tensor(
        name: &str,
        shape: &[i64],
        strides: Option<&[i64]>,
        offset: i64,
        storage: Option<&[i64]>,
        data: Option<Handle>,
    ) -> Self {
        let (code, size) = dtype(name);
        let reach = |strides: &[i64]| {
            shape.iter().zip(strides).map(|(n, step)| (n - 1).max(0) * step.max(&0)).sum::<i64>()
                + 1
        };
        let enough = [offset + strides.map_or_else(|| shape.iter().product(), reach)];
        let storage = storage.unwrap_or(&enough);
        let data = data.unwrap_or_else(|| {
            let bytes = storage.iter().product::<i64>().max(1) as usize * size;
            let data = malloc(bytes);
            assert_eq!(call!(aclrtMemset(data, bytes, 0, bytes)), 0);
            data
        });
        let (rank, strides) = (shape.len() as u64, strides.map_or(null(), <[i64]>::as_ptr));
        let made = call!(aclCreateTensor(
            shape.as_ptr(),
            rank,
            code,
            strides,
            offset,
            2,
            storage.as_ptr(),
            storage.len() as u64,
            data
        ));
        Self::Pointer(made.cast(), data)
    }

    pub fn scalar(name: &str, text: &str) -> Self {
        let (code, float) = (dtype(name).0, text.parse::<f64>().unwrap());
        let mut bits = match code {
            0 => (float as f32).to_bits().into(),
            1 => half::f16::from_f64(float).to_bits().into(),
            27 => half::bf16::from_f64(float).to_bits().into(),
            11 => float.to_bits(),
            _ => text.parse::<i64>().unwrap() as u64,
        };
        let value = (&raw mut bits).cast();
        Self::Pointer(call!(aclCreateScalar(value, code)).cast(), null_mut())
    }

    /// `null`, a number, a scalar `f32=0.5`, or a tensor `f32[2,3]` with perhaps
    /// `[strides][storage]`.
    pub fn parse(text: &str) -> Self {
        if let Some((name, value)) = text.split_once('=') {
            return Self::scalar(name, value);
        }
        let Some((name, lists)) = text.split_once('[') else {
            let float = |_| text.parse().map_or(Self::Pointer(null_mut(), null_mut()), Self::Float);
            return text.parse().map_or_else(float, Self::Int);
        };
        let numbers =
            |list: &str| list.trim_end_matches(']').split(',').flat_map(str::parse).collect();
        let lists: Vec<Vec<i64>> = lists.split('[').map(numbers).collect();
        Self::tensor(
            name,
            &lists[0],
            lists.get(1).map(|list| &list[..]),
            0,
            lists.get(2).map(|list| &list[..]),
            None,
        )
    }

    pub fn handle<T>(self) -> *const T {
        let Self::Pointer(handle, _) = self else { panic!("{self:?} is no descriptor") };
        handle.cast()
    }

    pub fn data(self) -> Handle {
        let Self::Pointer(_, data) = self else { panic!("{self:?} is no tensor") };
        data
    }

    fn int(self) -> i64 {
        let Self::Int(value) = self else { panic!("{self:?} is no integer") };
        value
    }

    fn code(self) -> i32 {
        self.int() as i32
    }

    fn float(self) -> f32 {
        if let Self::Float(value) = self { value as f32 } else { self.int() as f32 }
    }
}

pub fn args(text: &str) -> Vec<Arg> {
    text.split_whitespace().map(Arg::parse).collect()
}

/// The outcome of a phase 1.
pub struct Planned {
    pub status: i32,
    pub size: u64,
    pub executor: *mut aclOpExecutor,
    pub phase_2: unsafe extern "C" fn(Handle, u64, *mut aclOpExecutor, Handle) -> i32,
}

pub fn plan(api: &str, args: &[Arg]) -> Planned {
    let (mut size, mut executor, mut args) = (0, null_mut(), args.iter());
    macro_rules! dispatch {
        ($($run:ident $plan:ident($($kind:ident)*))*) => {
            match api {
                // SAFETY: see the crate's documentation.
                $(stringify!($run) => (unsafe { c::$plan($(args.next().unwrap().$kind(),)* &mut size, &mut executor) }, c::$run as _),)*
                _ => panic!("{api} is not in the harness"),
            }
        };
    }
    let (status, phase_2) = dispatch! {
        aclnnAdds aclnnAddsGetWorkspaceSize(handle handle handle handle)
        aclnnInplaceAdds aclnnInplaceAddsGetWorkspaceSize(handle handle handle)
        aclnnSoftshrink aclnnSoftshrinkGetWorkspaceSize(handle handle handle)
        aclnnSoftshrinkBackward aclnnSoftshrinkBackwardGetWorkspaceSize(handle handle handle handle)
        aclnnCdist aclnnCdistGetWorkspaceSize(handle handle float int handle)
        aclnnCdistBackward aclnnCdistBackwardGetWorkspaceSize(handle handle handle handle float handle)
        aclnnBernoulli aclnnBernoulliGetWorkspaceSize(handle handle int int handle)
        aclnnInplaceBernoulli aclnnInplaceBernoulliGetWorkspaceSize(handle handle int int)
        aclnnBernoulliTensor aclnnBernoulliTensorGetWorkspaceSize(handle handle int int handle)
        aclnnInplaceBernoulliTensor aclnnInplaceBernoulliTensorGetWorkspaceSize(handle handle int int)
        aclnnApplyAdamax aclnnApplyAdamaxGetWorkspaceSize(handle handle handle handle handle handle handle handle handle handle handle handle)
        aclnnCast aclnnCastGetWorkspaceSize(handle code handle)
        aclnnInplaceCopy aclnnInplaceCopyGetWorkspaceSize(handle handle)
        aclnnAddcdiv aclnnAddcdivGetWorkspaceSize(handle handle handle handle handle)
    };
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
