//! The settings that come from the environment, read once.

use std::sync::LazyLock;
use std::time::Duration;

use crate::base::release::Release;

/// When a device runs its queued work. Both are legal for an NPU, and both are deterministic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Schedule {
    /// At once, inside the call that queues it.
    Eager,
    /// As late as CANN's contract allows, recording each broken rule as a
    /// [`Finding`](crate::Finding).
    Checked,
}

/// What a device has of `Adds` and `ApplyAdaMax`, the kernels that are launched by operator type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstalledKernels {
    /// Both, unless the device presents CANN 9.0.0.
    Working,
    /// Neither type is known, so there is no executor for them.
    NoOperatorTypes,
    /// Both types are known, and phase 1 finds no binary.
    NoBinaries,
    /// Both run and give wrong values, as another package's kernels of the same names might.
    Wrong,
}

/// The ordinals below this are for the devices that `aclrtGetDeviceCount` counts.
pub(crate) const MAX_VISIBLE: usize = 64;

const MIB: usize = 1 << 20;
/// `aclsysGetVersionStr` fills a buffer of 128 bytes, and ends the text with a zero.
const MAX_VERSION_BYTES: usize = 127;

/// A variable that holds a number from 0 to `max`.
struct Number {
    name: &'static str,
    default: usize,
    max: usize,
}

const DEVICES: Number = Number { name: "ACLNN_HOST_DEVICES", default: 1, max: MAX_VISIBLE };
const MEMORY_MIB: Number = Number { name: "ACLNN_HOST_MEMORY_MIB", default: 8192, max: 1 << 30 };
const THREADS: Number = Number { name: "ACLNN_HOST_THREADS", default: 0, max: 4096 };
const CACHE_LIMIT: Number = Number { name: "ACLNN_CACHE_LIMIT", default: 10_000, max: 10_000_000 };
const TIMEOUT_MS: Number =
    Number { name: "ACLNN_HOST_TIMEOUT_MS", default: 60_000, max: u32::MAX as usize };

pub(crate) struct Config {
    pub(crate) devices: usize,
    pub(crate) schedule: Schedule,
    pub(crate) release: Option<Release>,
    /// What the query for the version gives in place of the release's. If it is empty, the query fails.
    pub(crate) version_text: Option<String>,
    /// The bytes of each device.
    pub(crate) memory: usize,
    /// 0 stands for all that are available.
    pub(crate) threads: usize,
    /// How many calls each thread's executor cache remembers.
    pub(crate) cache_limit: usize,
    /// How many tilings of kernels by name are remembered.
    pub(crate) tiling_limit: usize,
    pub(crate) kernels: InstalledKernels,
    /// How long a rank waits for a peer.
    pub(crate) peer_timeout: Duration,
    /// A variable that makes no sense. `aclInit` fails with it.
    pub(crate) problem: Option<String>,
}

pub(crate) static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    let text = |name| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
    let mut problem = None;
    let mut number = |Number { name, default, max }| {
        let Some(value) = text(name) else {
            return default;
        };
        value.parse().ok().filter(|&n| n <= max).unwrap_or_else(|| {
            problem = Some(format!("{name} is {value:?}, not a number from 0 to {max}"));
            default
        })
    };
    let devices = number(DEVICES);
    let memory = number(MEMORY_MIB) * MIB;
    let threads = number(THREADS);
    let cache_limit = number(CACHE_LIMIT);
    let peer_timeout = Duration::from_millis(number(TIMEOUT_MS) as u64);
    let schedule = match text("ACLNN_HOST_SCHEDULE").as_deref() {
        None | Some("eager") => Schedule::Eager,
        Some("checked") => Schedule::Checked,
        Some(other) => {
            problem = Some(format!("ACLNN_HOST_SCHEDULE is {other:?}, not eager or checked"));
            Schedule::Eager
        }
    };
    let release = text("ACLNN_HOST_RELEASE").and_then(|value| {
        let release = Release::ALL.into_iter().find(|release| release.version() == value);
        if release.is_none() {
            let known = Release::ALL.map(Release::version).join(", ");
            problem = Some(format!("ACLNN_HOST_RELEASE is {value:?}, not one of {known}"));
        }
        release
    });
    let mut version_text = text("ACLNN_HOST_VERSION_TEXT");
    if version_text.take_if(|text| text.len() > MAX_VERSION_BYTES).is_some() {
        problem = Some(format!("ACLNN_HOST_VERSION_TEXT has over {MAX_VERSION_BYTES} bytes"));
    }
    let kernels = match text("ACLNN_HOST_KERNELS").as_deref() {
        None | Some("working") => InstalledKernels::Working,
        Some("no-types") => InstalledKernels::NoOperatorTypes,
        Some("no-binaries") => InstalledKernels::NoBinaries,
        Some("wrong") => InstalledKernels::Wrong,
        Some(other) => {
            let known = "working, no-types, no-binaries or wrong";
            problem = Some(format!("ACLNN_HOST_KERNELS is {other:?}, not {known}"));
            InstalledKernels::Working
        }
    };
    // Any value turns the executor cache off, but only 1 the cache of tilings.
    let tiling_limit =
        if text("DISABLE_L2_CACHE").as_deref() == Some("1") { 0 } else { cache_limit };
    let cache_limit = if text("DISABLE_L2_CACHE").is_some() { 0 } else { cache_limit };
    Config {
        devices,
        schedule,
        release,
        version_text,
        memory,
        threads,
        cache_limit,
        tiling_limit,
        kernels,
        peer_timeout,
        problem,
    }
});
