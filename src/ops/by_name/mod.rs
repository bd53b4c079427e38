//! Choosing between a vendor's kernel that has no aclnn entry point, and the stock operators that
//! stand in for it.
//!
//! Such a kernel is launched by its operator type, through functions for which the vendor promises
//! nothing. So each device first *probes* it: it runs a few known values, once for each dtype.
//!
//! A probe runs on a thread of its own, because a thread that is making a plan or a graph may use no
//! other stream. The device keeps the verdict.

mod probe;

use std::thread;

use crate::declare::{In, InOut, KernelByName, Out};
use crate::error::ensure;
use crate::launch::{Attempt, require_running_thread};
use crate::runtime::KernelKey;
use crate::{DType, Device, Error, ErrorKind, Result, Scalar, Stream};

const VARIABLE: &str = "ACLNN_KERNELS_BY_NAME";
/// The first release that has either kernel for Ascend950.
const SINCE: &str = "9.1.0";

/// `x`, `value` and `y`, which may be `x`.
pub(super) static ADDS: KernelByName<(In, f32, Out)> = KernelByName::new("Adds").overwrites();

/// `var`, `m`, `v`, `beta1_power`, `lr`, `beta1`, `beta2`, `epsilon`, `grad`, the unused attribute
/// `use_locking`, and `var` again.
type Adamax<Number> =
    KernelByName<(InOut, InOut, InOut, Number, Number, Number, Number, Number, In, bool, Out)>;
pub(super) static ADAMAX_OF_SCALARS: Adamax<Scalar> = KernelByName::new("ApplyAdaMax");
pub(super) static ADAMAX_OF_TENSORS: Adamax<In> = KernelByName::new(ADAMAX_OF_SCALARS.name());

/// A kernel in one dtype.
#[derive(Clone, Copy)]
pub(super) enum Kernel {
    Adds(DType),
    /// In `f32`. The kernel for `f16` would need its hyper-parameters in `f16`.
    Adamax,
}

impl Kernel {
    /// All that the operators use. One launch of `aclnnAdds` serves every sum in `f32`.
    const ALL: [Self; 6] = [
        Self::Adamax,
        Self::Adds(DType::F16),
        Self::Adds(DType::Bf16),
        Self::Adds(DType::I16),
        Self::Adds(DType::I32),
        Self::Adds(DType::I64),
    ];

    fn operator_type(self) -> &'static str {
        match self {
            Self::Adds(_) => ADDS.name(),
            Self::Adamax => ADAMAX_OF_SCALARS.name(),
        }
    }

    fn dtype(self) -> DType {
        match self {
            Self::Adds(dtype) => dtype,
            Self::Adamax => DType::F32,
        }
    }

    fn key(self) -> KernelKey {
        (self.operator_type(), self.dtype().code())
    }

    /// Calls `launch` if the device has this kernel. False, with nothing changed, if the caller must
    /// compose it.
    pub(super) fn try_launch(
        self,
        stream: &Stream,
        launch: impl FnOnce() -> Result<Attempt>,
    ) -> Result<bool> {
        if !self.is_used(stream.device()) {
            return Ok(false);
        }
        match launch()? {
            Attempt::Launched => Ok(true),
            Attempt::Refused(error) => {
                stream.device().verdicts().reject(self.key(), error);
                Ok(false)
            }
        }
    }

    /// Like [`Self::verdict`], without the cost of an error.
    pub(super) fn is_used(self, device: &Device) -> bool {
        let verdicts = device.verdicts();
        !verdicts.is_suspended()
            && (verdicts.read(self.key(), Result::is_ok))
                .unwrap_or_else(|| self.verdict(device).is_ok())
    }

    /// Why the device does not use this kernel, if it does not.
    #[cold]
    fn verdict(self, device: &Device) -> Result<()> {
        // A thread that can launch nothing must not wait for a probe. A CPU kernel's has its device locked.
        require_running_thread(self.operator_type())?;
        let _entered = device.enter()?;
        device.verdicts().get_or_probe(self.key(), || {
            if !device.verdicts().is_allowed() {
                return Ok(Err(Error::new(ErrorKind::Other, format_args!("{VARIABLE} is 0"))));
            }
            if device.is_older_than(SINCE) {
                let problem = format_args!("{} needs CANN {SINCE} or later", self.operator_type());
                let error = Error::new(ErrorKind::MissingOperator, problem);
                return Ok(Err(error.noting(device.version())));
            }
            self.probe_on_own_thread(device)
        })
    }

    /// The caller's thread may be making a plan or a graph, and can then use no other stream.
    ///
    /// The outer error says nothing about the kernel, so a later call probes again.
    fn probe_on_own_thread(self, device: &Device) -> Result<Result<()>> {
        let no_thread = |why: &dyn std::fmt::Display| {
            Error::new(ErrorKind::Other, format_args!("the probe's thread failed: {why}"))
        };
        thread::scope(|scope| {
            let builder = thread::Builder::new().name("aclnn probe".into());
            let probe = builder.spawn_scoped(scope, || probe::run(self, device));
            probe.map_err(|error| no_thread(&error))?.join().map_err(|_| no_thread(&"a panic"))?
        })
    }
}

/// Whether a device that is being opened may use these kernels.
pub(crate) fn is_allowed() -> Result<bool> {
    let value = std::env::var_os(VARIABLE).unwrap_or_default();
    let is_valid = value.is_empty() || value == "0" || value == "1";
    ensure!(is_valid, VARIABLE, "{value:?} is neither 0 nor 1");
    Ok(value != "0")
}

/// Whether a device runs one of the vendor's kernels that have no aclnn entry point.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelRoute {
    /// `Adds` or `ApplyAdaMax`.
    pub operator_type: &'static str,
    /// The kernel's element type. AdaMax in `f16` uses the kernel for `f32`.
    pub dtype: DType,
    /// The error tells why stock operators stand in for it.
    pub by_name: Result<()>,
}

/// The route of each kernel that [`adds`](super::adds) and [`apply_adamax`](super::apply_adamax) launch
/// by its operator type.
///
/// A device runs a few known values through each before its first use, and waits for them. Call this
/// to have that done now. `ACLNN_KERNELS_BY_NAME=0` turns all of them off, and is read when the device
/// is opened.
///
/// ```
/// for route in aclnn::ops::kernel_routes(&aclnn::Device::auto()?) {
///     if let Err(why) = route.by_name {
///         println!("{} is composed in {}: {why}", route.operator_type, route.dtype);
///     }
/// }
/// # aclnn::Result::Ok(())
/// ```
///
/// # Conditions
///
/// A call goes by name if all of these hold:
///
/// - `ACLNN_KERNELS_BY_NAME` is not 0, and CANN is 9.1.0 or later.
/// - The operands are contiguous and not empty, since a kernel gets no strides. For AdaMax in f32, `var`, `m`
///   and `v` also start a multiple of 32 bytes into their memory.
/// - The kernel has passed its *probe*. At its first use in each dtype, the device runs a few known values
///   on a stream of its own, and the call waits for them. That works inside a plan or a capture too.
///   This function probes all of them at once, and tells why any is composed.
/// - CANN has not refused it since. A call that is refused before it is queued is composed, and so are all
///   later ones.
pub fn kernel_routes(device: &Device) -> Vec<KernelRoute> {
    let route = |kernel: Kernel| KernelRoute {
        operator_type: kernel.operator_type(),
        dtype: kernel.dtype(),
        by_name: kernel.verdict(device),
    };
    Kernel::ALL.map(route).into()
}

/// Calls `body`, during which every thread's operators on the device take their composed routes.
#[doc(hidden)] // For `aclnn selftest` and `aclnn bench`.
pub fn composing<T>(device: &Device, body: impl FnOnce() -> T) -> T {
    device.verdicts().while_suspended(body)
}
